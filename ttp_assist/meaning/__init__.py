"""Text -> sentences -> concepts, each with its mark, numbers and rank."""
