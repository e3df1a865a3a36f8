"""What a live class keeps, and its exports. Internal: docs/classroom.md describes what is stored."""
