"""A class's own dice: reading tallies, testing fit, and pooling rolls."""
