"""A sheet's result, in the shape that `galoppo score --json` promises to other programs."""

from typing import Any

from galoppo.rules import Evening
from galoppo.rules.ledger import Ledger
from galoppo.rules.payout import winning_tickets

from .sheet import Sheet

__all__ = ["score"]


def score(sheet: Sheet) -> dict[str, Any]:
    result = {"races": [race_score(evening) for evening in sheet.races]}
    result |= _purses(
        list(sheet.evening.balances), sheet.ledger, dict(enumerate(sheet.ledger.places))
    )
    if sheet.guests is None:
        return result
    ledger = sheet.guest_ledger
    teams = sheet.guests.team_standings(ledger.worth)
    return result | {
        "grandstand": _purses(
            sheet.guests.grandstand.names, ledger, sheet.guests.places(ledger.worth)
        ),
        "teams": [{"team": team, "score": mean, "place": place} for team, mean, place in teams],
    }


def _purses(names: list[str], ledger: Ledger, places: dict[int, int]) -> dict[str, Any]:
    ranked = sorted(places, key=places.__getitem__)
    return {
        "balances": dict(zip(names, ledger.chips, strict=True)),
        "debts": dict(zip(names, ledger.debts, strict=True)),
        "standings": [{"player": names[at], "place": places[at]} for at in ranked],
    }


def _tickets(evening: Evening) -> list[dict[str, Any]]:
    return [
        {
            "player": evening.players[ticket.player].name,
            "horse": evening.horses[ticket.horse],
            "paid": ticket.pays if ticket in winning_tickets(evening) else 0,
        }
        for ticket in evening.book.tickets
    ]


def race_score(evening: Evening) -> dict[str, Any]:
    """Describe the race just paid. `finale` and `tickets` appear only with their house rules."""
    outcome, tournament, horses = evening.outcome, evening.tournament, evening.horses
    assert outcome and evening.race
    champion = tournament.champion if tournament else None
    return {
        "laps": evening.race.laps,
        **({"finale": evening.finale} if evening.house.finale else {}),
        "finished": [horses[horse] for horse in outcome.finished],
        "lamed": [horses[horse] for horse in outcome.lamed],
        "schedina_points": {
            evening.players[schedina.player].name: schedina.points(outcome)
            for schedina in evening.book.schedine
        },
        **({"tickets": _tickets(evening)} if evening.house.tickets else {}),
        "still_in_tournament": [horses[horse] for horse in tournament.still_in]
        if tournament
        else [],
        "champion": None if champion is None else horses[champion],
        "balances": evening.balances,
    }
