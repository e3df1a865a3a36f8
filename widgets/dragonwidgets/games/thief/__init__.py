"""The face of The Dragon and the Thief."""
