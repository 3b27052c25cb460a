"""How much of a medicine a sentence says to take, and how often."""
