"""One small host for a live class and for a table of friends. It imports no widgets, and starts no kernel."""
