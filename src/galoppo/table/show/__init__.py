"""How a game is presented: pacing, the throws that matter, stakes, quips and the ceremony."""
