"""The public view of a table, in sections, so that a step sends only those that it changed."""
