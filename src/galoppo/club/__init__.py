"""A family's racing club: its people and horses, and the figures derived from its games' logs."""
