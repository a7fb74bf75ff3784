"""A live game: seats, dice, pacing, bots and what each viewer may see. It knows no sockets."""
