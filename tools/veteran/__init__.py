"""Training the Inn's Veteran, and searching for a rival that beats it."""
