"""The round table of I Would Fight the Dragon."""
