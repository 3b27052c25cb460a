"""How picturable a word is."""
