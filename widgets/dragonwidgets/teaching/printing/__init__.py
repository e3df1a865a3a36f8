"""The printable pack. Importing this imports matplotlib, so the kit does that only to make a PDF."""
