"""Galoppo, the Italian horse-race betting board game. The library is `galoppo.rules`."""
