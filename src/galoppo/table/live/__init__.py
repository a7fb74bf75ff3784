"""A table in play: its commands in turn, its clocks, and the devices that are connected."""
