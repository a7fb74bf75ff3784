"""The phrases for a roll, for what the next throw could do, and for a deal's terms."""

from collections.abc import Sequence
from functools import reduce

from galoppo.rules import Clause, Evening
from galoppo.rules import events as e
from galoppo.rules.board import OBSTACLE_OF, OBSTACLES, Status
from galoppo.rules.race import Reach

from .phrases import Listing, Param, Phrase

_PLACES = ("first", "second", "third")
_MOST_TELLING = ("lamed", "finished")
_PROSPECTS_IN_OUTLOOK = 2


def status_key(topic: str, status: Status) -> str:
    obstacle = OBSTACLE_OF.get(status)
    return f"obstacle.{obstacle.kind}.{topic}" if obstacle else f"{topic}.{status}"


def report(evening: Evening, roll: e.Rolled) -> Phrase:
    """Describe a roll. `evening` may be any state of the same race from that roll onwards."""
    total = sum(roll.kept)
    # No roller is named on a race night, or for a roll that was imported or run at once.
    if evening.night or (roll.by_host and not roll.salt):
        thrown = Phrase("report.unthrown", {"total": total})
    else:
        thrower: Param = (
            Phrase("race.host" if roll.by_host else "race.bank", {})
            if roll.player is None
            else evening.players[roll.player].name
        )
        thrown = Phrase(f"report.{roll.spur or 'thrown'}", {"player": thrower, "total": total})
    params: dict[str, Param] = {
        "thrown": thrown,
        "horse": evening.horses[roll.horse],
        "square": roll.distance % evening.board.squares,
    }
    if roll.status == "finished" and evening.race:
        params["place"] = (*evening.race.finished, roll.horse).index(roll.horse) + 1
    return Phrase(status_key("report", roll.status), params)


def prospects(reach: Sequence[Reach], horse: str, horses_home: int) -> dict[Status, Phrase]:
    """Return a phrase for each obstacle that the next roll could reach, and for the finish."""
    statuses: tuple[Status, ...] = (*(obstacle.status for obstacle in OBSTACLES), "finished")
    totals = {s: [option.total for option in reach if option.status == s] for s in statuses}
    return {
        status: _finish(reach, numbers[0], horses_home)
        if status == "finished"
        else Phrase(
            status_key("stakes", status), {"totals": Listing(tuple(numbers), "or"), "horse": horse}
        )
        for status, numbers in totals.items()
        if numbers
    }


def _finish(reach: Sequence[Reach], least: int, horses_home: int) -> Phrase:
    totals: Param = Phrase("stakes.or_more", {"total": least})
    if least == reach[0].total:
        totals = Phrase("stakes.any", {})
    elif least == reach[-1].total:
        totals = least
    place = _place(horses_home)
    return Phrase("stakes.finished", {"totals": totals, "least": least, "place": place})


def _place(horses_home: int) -> Phrase:
    return Phrase(f"stakes.{_PLACES[horses_home] if horses_home < len(_PLACES) else 'home'}", {})


def outlook(reach: Sequence[Reach], horse: str, horses_home: int) -> Phrase:
    """Describe the two prospects that matter most, as in "7 lames Furia · 9 or more wins"."""
    found = prospects(reach, horse, horses_home)
    ranked = dict.fromkeys((*_MOST_TELLING, *found))
    parts = [found[status] for status in ranked if status in found][:_PROSPECTS_IN_OUTLOOK]
    return _chain("stakes.both", parts) if parts else Phrase("stakes.clear", {})


def chances(reach: Sequence[Reach], horses_home: int) -> Phrase:
    """Sum up one way of rolling, as in "about 8 squares · 12% lames it"."""
    throws = sum(to.ways for to in reach)
    mean = round(sum(to.total * to.ways for to in reach) / throws)
    place, parts = _place(horses_home), [Phrase("chance.squares", {"n": mean})]
    for status in _MOST_TELLING:
        if ways := sum(to.ways for to in reach if to.status == status):
            # Only a certainty is given as 100%, and nothing possible as 0%.
            percent = 100 if ways == throws else min(99, max(1, round(100 * ways / throws)))
            parts.append(Phrase(f"chance.{status}", {"percent": percent, "place": place}))
    return _chain("stakes.both", parts)


def terms(evening: Evening, clauses: Sequence[Clause]) -> Phrase:
    """Describe a deal in one sentence. It must have at least one clause."""
    parts = []
    for at, clause in enumerate(clauses):
        then = "then_" if at and clauses[at - 1].horse == clause.horse else ""
        params: dict[str, Param] = {
            "player": evening.players[clause.player].name,
            "horse": evening.horses[clause.horse],
        }
        if clause.rolls is None:
            parts.append(Phrase(f"clause.{then}rest", params))
        else:
            parts.append(Phrase(f"clause.{then}rolls", params | {"n": clause.rolls}))
    *earlier, last = parts
    if not earlier:
        return Phrase("clause.only", {"last": last})
    return Phrase("clause.and", {"first": _chain("clause.comma", earlier), "last": last})


def _chain(key: str, parts: Sequence[Phrase]) -> Phrase:
    return reduce(lambda first, last: Phrase(key, {"first": first, "last": last}), parts)
