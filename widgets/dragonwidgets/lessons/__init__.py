"""The nine lessons. Each has its `content`, its `labs` and their style sheet, and imports no other."""
