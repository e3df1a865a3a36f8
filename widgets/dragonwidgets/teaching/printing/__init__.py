"""The printable pack. Importing fpdf2 is slow, so the kit imports this only to make a PDF."""
