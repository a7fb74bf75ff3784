"""A table: its game, how that is worded, presented and viewed, and the table in play."""
