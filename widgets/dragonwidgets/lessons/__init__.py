"""Each lesson's own labs, style sheet and homework checks. No lesson imports another."""
