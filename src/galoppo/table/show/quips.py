"""What bots say about their own moves."""

from collections.abc import Sequence
from random import Random

from galoppo.locales import catalogue
from galoppo.rules import events as e
from galoppo.table.game import events as te
from galoppo.table.game.state import TableState
from galoppo.table.words.phrases import Line, Phrase


class Quips:
    def __init__(self, rng: Random) -> None:
        self._rng = rng
        self._unsaid: dict[str, list[str]] = {}

    def about(self, events: Sequence[object], state: TableState) -> tuple[Line, ...]:
        """Return what a bot says about its own move in this step, if it says anything."""
        for event in events:
            occasion, seat = _occasion(event)
            if seat is not None and (character := state.seats[seat].bot):
                name = state.evening.players[seat].name
                words = Phrase(self._draw(f"quip.{character}.{occasion}."), {})
                return (
                    Line("quip.said", {"player": name, "seat": seat, "words": words}, 0, "quip"),
                )
        return ()

    def _draw(self, prefix: str) -> str:
        """Choose a quip at random. None is repeated until all with this prefix have been used."""
        if not self._unsaid.get(prefix):
            keys = catalogue(files="quips.json")
            self._unsaid[prefix] = [key for key in keys if key.startswith(prefix)]
        unsaid = self._unsaid[prefix]
        return unsaid.pop(self._rng.randrange(len(unsaid)))


def _occasion(event: object) -> tuple[str, int | None]:
    """Return the kind of quip that suits an event, and the seat that would make it."""
    match event:
        case e.Offered():
            return "offer", event.offer.player
        case e.OfferAccepted():
            return "yes", event.player
        case e.OfferEnded(why="refused"):
            return "no", event.player
        case te.DiceCalled():
            return "shout", event.player
        case e.HandedOver():
            return "give", event.player
        case te.DiceKept():
            return "keep", event.player
    return "", None
