"""The live class behind `dragon-tavern class`."""
