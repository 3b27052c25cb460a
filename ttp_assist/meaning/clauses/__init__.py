"""Units -> clauses, and which of their words a rule is about."""
