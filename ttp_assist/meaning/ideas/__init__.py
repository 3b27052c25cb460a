"""Analysed sentences -> ideas: one for each card, with what it must show."""
