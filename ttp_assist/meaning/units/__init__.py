"""Words -> units: quantities, cues, and terms with their senses."""
