"""What each game looks like: its board, coach, art, still and style sheet."""
