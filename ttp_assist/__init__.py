"""Signs, menus and instructions as pictures."""
