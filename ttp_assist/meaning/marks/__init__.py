"""Marks other than negation proper: warnings, duties, allergens and links."""
