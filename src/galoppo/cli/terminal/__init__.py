"""`galoppo play`: one keyboard and one display in front of an ordinary table."""
