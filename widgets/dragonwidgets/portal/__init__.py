"""The Dragon Portal quest: its board, its coach, and the lesson on doubles."""
