"""What the server needs when a double-click starts it, and nobody reads a terminal."""
