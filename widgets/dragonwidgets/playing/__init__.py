"""The play panel and the stepper, written once for every game."""
