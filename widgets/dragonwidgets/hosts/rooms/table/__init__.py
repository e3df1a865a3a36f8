"""Friends at one table, each on their own device: `dragon-tavern table`."""
