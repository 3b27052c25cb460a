"""Text -> sentences of words that know their class and base form."""
