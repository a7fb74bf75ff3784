"""Finished play: the log cut into races, its story, export, import and dice proofs."""
