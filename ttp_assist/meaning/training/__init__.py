"""Trains the tagger. Run `python -m ttp_assist.meaning.training --help`."""
