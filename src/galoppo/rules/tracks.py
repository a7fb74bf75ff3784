"""The built-in boards and the stable's names. One pole each already lames about 14% a lap."""

from .board import Board

BOARDS = {
    "ippodromo": Board(40, (6, 17, 31), (11, 24, 36), (21,), "Ippodromo"),
    "piazza": Board(40, (5, 15, 35), (12, 22, 28), (30,), "Giro di Piazza"),
    "quadrifoglio": Board(40, (8, 18, 28), (4, 14, 34), (24,), "Quadrifoglio"),
    "girandola": Board(52, (13, 26, 39), (11, 37, 50), (24,), "Girandola"),
}

STABLE = (
    "Furia", "Lampo", "Saetta", "Tuono", "Brezza", "Cometa", "Zefiro", "Stella",
    "Fulmine", "Nebbia", "Orione", "Vento", "Aurora", "Pepe", "Scirocco", "Tempesta",
)  # fmt: skip
