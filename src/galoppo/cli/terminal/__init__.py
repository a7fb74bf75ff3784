"""`galoppo play`: one keyboard and one screen in front of an ordinary table."""
