"""Builds the table. Run `python -m offline_counts.builder --help`."""
