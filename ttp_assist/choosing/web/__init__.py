"""Pictures from the web, for words that the library lacks."""
