"""Numbers, amounts and times, read from a sentence's words."""
