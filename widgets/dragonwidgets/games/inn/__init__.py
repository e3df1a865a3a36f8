"""The face of The Red Dragon Inn."""
