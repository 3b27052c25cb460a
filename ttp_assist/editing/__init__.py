"""A caregiver's changes to a board. Each is a function from one frozen `Sheet` to the next."""
