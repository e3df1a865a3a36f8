"""The game as a scene for role-players: heroes, regulars, and prompts for the game master. All ours."""
