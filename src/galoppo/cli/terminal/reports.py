"""Tables and lists about the evening. Every state here has been through `visibility.visible`."""

from collections.abc import Iterable, Sequence
from dataclasses import astuple

from galoppo.cli.figures import percent
from galoppo.cli.house_options import house_lines
from galoppo.cli.obstacles import obstacle_lines
from galoppo.locales import say
from galoppo.rules import Clause, Evening
from galoppo.rules.payout import payouts
from galoppo.rules.schedina import Schedina
from galoppo.table import wording
from galoppo.table.narration import shares, would_return
from galoppo.table.state import TableState
from galoppo.table.view import sections

from . import track
from .screen import Screen


def names(evening: Evening, horses: Iterable[int]) -> str:
    return ", ".join(evening.horses[horse] for horse in horses)


def terms(screen: Screen, evening: Evening, clauses: Sequence[Clause]) -> str:
    return screen.phrase(wording.terms(evening, clauses)) if clauses else ""


def _headings(screen: Screen, *columns: str) -> list[str]:
    return [column and screen.words(f"column.{column}") for column in columns]


def house(screen: Screen, state: TableState) -> None:
    board, rules = state.evening.board, state.evening.house
    if state.setup.dice != "results":
        screen.say("house.board", name=board.name or screen.words("house.unnamed"), n=board.squares)
        for line in obstacle_lines(board, screen.language):
            screen.line(line)
    screen.say("house.payouts", returns=would_return(state.evening, 10))
    if state.setup.schedina:
        screen.say("house.schedina", n=rules.schedina_price)
    for line in house_lines(rules, screen.language):
        screen.line(line)


def seats(screen: Screen, state: TableState) -> None:
    players = (_seat(screen, state, seat) for seat in range(len(state.seats)))
    screen.say("seats", list=", ".join(players))


def _seat(screen: Screen, state: TableState, seat: int) -> str:
    player, bot = state.evening.players[seat], state.seats[seat].bot
    notes = [screen.words("a_bot", character=screen.words(f"character.{bot}"))] if bot else []
    notes += [] if player.present else [screen.words("away")]
    return f"{player.name} ({', '.join(notes)})" if notes else player.name


def receipts(screen: Screen, state: TableState) -> None:
    evening = state.evening
    book, players = evening.book, evening.players
    rows = []
    for horse, name in enumerate(evening.horses):
        slips = [slip for slip in book.receipts if slip.horse == horse]
        backers = "\n".join(players[slip.player].name for slip in slips)
        stakes = "\n".join(would_return(evening, slip.stake) for slip in slips)
        rows.append((str(horse + 1), name, backers or "-", stakes))
    screen.table(_headings(screen, "", "horse", "backers", "returns"), rows, "rlll")
    if book.votes and evening.phase == "betting":
        votes = ", ".join(f"{players[ballot.player].name} {ballot.laps}" for ballot in book.votes)
        screen.say("votes", list=votes, n=book.laps)
    if sealed := [players[slip.player].name for slip in book.schedine if not slip.podium]:
        screen.say("sealed", list=", ".join(sealed))
    elif book.schedine:
        opened = (_slip(evening, slip) for slip in book.schedine)
        screen.line()
        screen.table(_headings(screen, "schedina", "podium", "lamed"), opened, "lll")


def _slip(evening: Evening, slip: Schedina, hits: Iterable[bool] = (False,) * 5) -> list[str]:
    picks = zip(slip.podium + slip.lamed, hits, strict=True)
    marked = [evening.horses[horse] + "✓" * hit for horse, hit in picks]
    return [evening.players[slip.player].name, ", ".join(marked[:3]), ", ".join(marked[3:])]


def result(screen: Screen, state: TableState) -> None:
    evening, ending = state.evening, sections.result(state)
    assert ending
    screen.heading(screen.words("title.result", number=evening.number))
    for place, horse in enumerate(ending.finished[:3], 1):
        times = payouts(evening)[place - 1]
        screen.say("podium", "bold", place=place, horse=evening.horses[horse], times=times)
    if not ending.finished:
        screen.say("nobody_home", "bold")
    for key, horses in (("also_ran", ending.finished[3:]), ("fallen", ending.lamed)):
        if horses:
            screen.say(key, list=names(evening, horses))
    if ending.schedine:
        rows = ([*_slip(evening, m.schedina, m.hits), str(m.points)] for m in ending.schedine)
        screen.line()
        screen.table(_headings(screen, "schedina", "podium", "lamed", "points"), rows, "lllr")
    if evening.tournament:
        screen.line()
        bracket(screen, state)
    screen.line()
    accounts(screen, state)


def accounts(screen: Screen, state: TableState) -> None:
    evening, rows = state.evening, []
    for seat, player in enumerate(evening.players):
        lines = [t for t in evening.ledger.account if t.player == seat and t.reason != "start"]
        for at, line in enumerate(lines):
            horse = "" if line.horse is None else evening.horses[line.horse]
            item = screen.words(f"item.{line.reason}", horse=horse)
            rows.append(["" if at else player.name, item, f"{line.chips:+}", "", ""])
        if lines:
            rows[-1][3:] = f"{evening.ledger.change[seat]:+}", str(evening.ledger.chips[seat])
    if rows:
        screen.table(_headings(screen, "player", "item", "", "race", "chips"), rows, "llrrr")
    else:
        screen.say("no_accounts")


def standings(screen: Screen, state: TableState) -> None:
    ledger = state.evening.ledger
    figures = {"chips": ledger.chips}
    if any(ledger.debts):
        figures.update(debt=ledger.debts, worth=ledger.worth)
    rows = (
        (
            f"{ledger.places[seat]}.",
            _seat(screen, state, seat),
            *(str(f[seat]) for f in figures.values()),
        )
        for seat in sorted(range(len(state.seats)), key=ledger.places.__getitem__)
    )
    screen.table(_headings(screen, "", "standings", *figures), rows, "rl" + "r" * len(figures))


def finale(screen: Screen, state: TableState) -> None:
    evening = state.evening
    screen.heading(screen.words("title.final"))
    standings(screen, state)
    places = zip(evening.players, evening.ledger.places, strict=True)
    winners = [player.name for player, place in places if place == 1]
    screen.say("winners", "bold green", list=", ".join(winners), n=len(winners))


def bracket(screen: Screen, state: TableState) -> None:
    evening, torneo = state.evening, sections.tournament(state)
    if torneo is None:
        screen.say("torneo.none")
        return
    screen.say("torneo.title", "bold", fee=torneo.fee, prize=torneo.prize)
    for entry in torneo.entries:
        key = "torneo.invited" if entry.awaited else "torneo.entry"
        owners = screen.words(key, horse=evening.horses[entry.horse], team=shares(evening, entry))
        screen.line(f"  {owners}")
    for number, played in enumerate(torneo.rounds, 1):
        final = len(played.duels) == 1 and not played.byes
        screen.say("torneo.final" if final else "torneo.round", number=number)
        if played.byes:
            screen.line("  " + screen.words("torneo.byes", list=names(evening, played.byes)))
        for duel in played.duels:
            one, other = (evening.horses[horse] for horse in duel)
            winner = "".join(f" → {evening.horses[h]}" for h in duel if h in played.through)
            screen.line("  " + screen.words("torneo.duel", one=one, other=other) + winner)
    if torneo.champion is not None:
        screen.say("torneo.champion", "bold green", horse=evening.horses[torneo.champion])


def dice_rights(screen: Screen, state: TableState) -> None:
    evening, rows = state.evening, []
    for horse in sorted(evening.race.order if evening.race else ()):
        right = evening.rights.horses[horse]
        backers = ", ".join(evening.players[seat].name for seat in right.backers)
        holder, deal = track.holders(screen, evening, horse), terms(screen, evening, right.clauses)
        rows.append((str(horse + 1), evening.horses[horse], holder, backers or "-", deal))
    screen.table(_headings(screen, "", "horse", "holder", "backers", "deal"), rows, "rllll")


def odds(screen: Screen, state: TableState) -> None:
    from galoppo.odds.chances import chances  # NumPy, only for those who ask

    evening = state.evening
    assert evening.race
    rows = (
        (name, *(percent(share, screen.language) for share in astuple(row)))
        for name, row in zip(evening.horses, chances(evening.board, evening.race), strict=True)
    )
    columns = ("horse", "first", "second", "third", "lamed")
    screen.table([say(f"chances.{column}", screen.language) for column in columns], rows, "lrrrr")
