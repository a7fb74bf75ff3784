"""A table's guests. They have their own log, so that no bet of theirs is a step of the game."""
