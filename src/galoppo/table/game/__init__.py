"""The game at a table: its state, its events and who may ask what. It has no clock."""
