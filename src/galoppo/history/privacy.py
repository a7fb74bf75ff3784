"""What is taken out of a game's history for anybody but its host and the server's owner."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import count

from galoppo.locales import Language, say
from galoppo.table.game import events as te
from galoppo.table.game.guest_log import GuestEdited, GuestJoined, GuestRow
from galoppo.table.game.log import LoggedEvent, Step


def without_guest_list(steps: Sequence[Step]) -> list[Step]:
    """Return the steps without the list of expected guests in a race night's programme."""
    return [replace(step, events=tuple(map(_unlisted, step.events))) for step in steps]


def _unlisted(event: LoggedEvent) -> LoggedEvent:
    if isinstance(event, te.Opened) and (night := event.setup.night):
        return replace(event, setup=replace(event.setup, night=replace(night, guests=())))
    if isinstance(event, te.ProgrammeSet):
        return replace(event, programme=replace(event.programme, guests=()))
    return event


def as_shown(rows: Sequence[GuestRow], named: bool, language: Language) -> Iterator[GuestRow]:
    """Yield the rows with a number in place of each name that the big screen would not show."""
    arrivals = count()
    for row in rows:
        if isinstance(event := row.event, GuestJoined | GuestEdited):
            guest = next(arrivals) if isinstance(event, GuestJoined) else event.guest
            shown = named and not event.held
            name = event.name if shown else say("guests.guest", language, n=guest + 1)
            yield replace(row, event=replace(event, name=name))
        else:
            yield row
