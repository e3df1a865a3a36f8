"""The ring and the tower of the Dragon Portal quest."""
