"""What a sentence forbids, or says is not there."""
