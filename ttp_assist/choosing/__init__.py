"""Concept -> picture."""
