"""Proposes words for the lexicon. It never writes to the tables: proposals are reviewed first."""
