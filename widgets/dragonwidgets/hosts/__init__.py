"""What shows a panel to somebody."""
