"""Tables and lists about the evening. Every state here has been through `visibility.visible`."""

from collections.abc import Iterable, Sequence
from dataclasses import astuple, replace

from galoppo.cli.figures import percent
from galoppo.cli.house_options import house_lines
from galoppo.cli.obstacles import obstacle_lines
from galoppo.locales import say
from galoppo.rules import Clause, Evening, on_sale
from galoppo.rules.payout import payouts
from galoppo.rules.schedina import Schedina
from galoppo.table.game.state import TableState
from galoppo.table.view import sections
from galoppo.table.words import wording
from galoppo.table.words.narration import shares, would_return

from . import track
from .display import Display


def names(evening: Evening, horses: Iterable[int]) -> str:
    return ", ".join(evening.horses[horse] for horse in horses)


def terms(display: Display, evening: Evening, clauses: Sequence[Clause]) -> str:
    return display.phrase(wording.terms(evening, clauses)) if clauses else ""


def _headings(display: Display, *columns: str) -> list[str]:
    return [column and display.words(f"column.{column}") for column in columns]


def house(display: Display, state: TableState) -> None:
    board, rules = state.evening.board, state.evening.house
    if state.setup.dice != "results":
        display.say(
            "house.board", name=board.name or display.words("house.unnamed"), n=board.squares
        )
        for line in obstacle_lines(board, display.language):
            display.line(line)
    display.say("house.payouts", returns=would_return(replace(state.evening, finale=False), 10))
    if state.setup.schedina:
        display.line(say("house.schedina_price.line", display.language, n=rules.schedina_price))
    for line in house_lines(rules, display.language, schedina=state.setup.schedina):
        display.line(line)


def finale(display: Display, evening: Evening) -> None:
    if evening.finale:
        first, second, third = payouts(evening)
        pays = say("house.finale.pays", display.language, first=first, second=second, third=third)
        display.line(pays, "bold yellow")


def seats(display: Display, state: TableState) -> None:
    players = (_seat(display, state, seat) for seat in range(len(state.seats)))
    display.say("seats", list=", ".join(players))


def _seat(display: Display, state: TableState, seat: int) -> str:
    player, bot = state.evening.players[seat], state.seats[seat].bot
    notes = [display.words("a_bot", character=display.words(f"character.{bot}"))] if bot else []
    notes += [] if player.present else [display.words("away")]
    return f"{player.name} ({', '.join(notes)})" if notes else player.name


def receipts(display: Display, state: TableState) -> None:
    evening = state.evening
    book, players = evening.book, evening.players
    rows = []
    for horse, name in enumerate(evening.horses):
        slips = [slip for slip in book.receipts if slip.horse == horse]
        backers = "\n".join(players[slip.player].name for slip in slips)
        stakes = "\n".join(would_return(evening, slip.stake) for slip in slips)
        rows.append((str(horse + 1), name, backers or "-", stakes))
    display.table(_headings(display, "", "horse", "backers", "returns"), rows, "rlll")
    if book.votes and evening.phase == "betting":
        votes = ", ".join(f"{players[ballot.player].name} {ballot.laps}" for ballot in book.votes)
        display.say("votes", list=votes, n=book.laps)
    if sealed := [players[slip.player].name for slip in book.schedine if not slip.podium]:
        display.say("sealed", list=", ".join(sealed))
    elif book.schedine:
        opened = (_slip(evening, slip) for slip in book.schedine)
        display.line()
        display.table(_headings(display, "schedina", "podium", "lamed"), opened, "lll")


def tickets(display: Display, evening: Evening) -> None:
    """Print each horse's next ticket, and who holds those that are sold."""
    pays, rows = {ticket.horse: str(ticket.pays) for ticket in on_sale(evening)}, []
    for horse, name in enumerate(evening.horses):
        sold = (ticket for ticket in evening.book.tickets if ticket.horse == horse)
        holders = ", ".join(f"{evening.players[it.player].name} {it.pays}" for it in sold)
        if holders or horse in pays:
            rows.append((str(horse + 1), name, pays.get(horse, "-"), holders))
    if rows:
        display.table(_headings(display, "", "horse", "on_sale", "sold"), rows, "rlrl")
    display.say("sale_open" if pays else "sale_shut", "dim", n=evening.house.ticket_price)


def _slip(evening: Evening, slip: Schedina, hits: Iterable[bool] = (False,) * 5) -> list[str]:
    picks = zip(slip.podium + slip.lamed, hits, strict=True)
    marked = [evening.horses[horse] + "✓" * hit for horse, hit in picks]
    return [evening.players[slip.player].name, ", ".join(marked[:3]), ", ".join(marked[3:])]


def result(display: Display, state: TableState) -> None:
    evening, ending = state.evening, sections.result(state)
    assert ending
    display.heading(display.words("title.result", number=evening.number))
    for place, horse in enumerate(ending.finished[:3], 1):
        times = payouts(evening)[place - 1]
        display.say("podium", "bold", place=place, horse=evening.horses[horse], times=times)
    if not ending.finished:
        display.say("nobody_home", "bold")
    for key, horses in (("also_ran", ending.finished[3:]), ("fallen", ending.lamed)):
        if horses:
            display.say(key, list=names(evening, horses))
    if ending.schedine:
        rows = ([*_slip(evening, m.schedina, m.hits), str(m.points)] for m in ending.schedine)
        display.line()
        display.table(_headings(display, "schedina", "podium", "lamed", "points"), rows, "lllr")
    if evening.tournament:
        display.line()
        bracket(display, state)
    display.line()
    accounts(display, state)


def accounts(display: Display, state: TableState) -> None:
    evening, rows = state.evening, []
    for seat, player in enumerate(evening.players):
        lines = [t for t in evening.ledger.account if t.player == seat and t.reason != "start"]
        for at, line in enumerate(lines):
            horse = "" if line.horse is None else evening.horses[line.horse]
            item = display.words(f"item.{line.reason}", horse=horse)
            rows.append(["" if at else player.name, item, f"{line.chips:+}", "", ""])
        if lines:
            rows[-1][3:] = f"{evening.ledger.change[seat]:+}", str(evening.ledger.chips[seat])
    if rows:
        display.table(_headings(display, "player", "item", "", "race", "chips"), rows, "llrrr")
    else:
        display.say("no_accounts")


def standings(display: Display, state: TableState) -> None:
    ledger = state.evening.ledger
    figures = {"chips": ledger.chips}
    if any(ledger.debts):
        figures.update(debt=ledger.debts, worth=ledger.worth)
    rows = (
        (
            f"{ledger.places[seat]}.",
            _seat(display, state, seat),
            *(str(f[seat]) for f in figures.values()),
        )
        for seat in sorted(range(len(state.seats)), key=ledger.places.__getitem__)
    )
    display.table(_headings(display, "", "standings", *figures), rows, "rl" + "r" * len(figures))


def final_standings(display: Display, state: TableState) -> None:
    evening = state.evening
    display.heading(display.words("title.final"))
    standings(display, state)
    places = zip(evening.players, evening.ledger.places, strict=True)
    winners = [player.name for player, place in places if place == 1]
    display.say("winners", "bold green", list=", ".join(winners), n=len(winners))


def bracket(display: Display, state: TableState) -> None:
    evening, torneo = state.evening, sections.tournament(state)
    if torneo is None:
        display.say("torneo.none")
        return
    display.say("torneo.title", "bold", fee=torneo.fee, prize=torneo.prize)
    for entry in torneo.entries:
        key = "torneo.invited" if entry.awaited else "torneo.entry"
        owners = display.words(key, horse=evening.horses[entry.horse], team=shares(evening, entry))
        display.line(f"  {owners}")
    for number, played in enumerate(torneo.rounds, 1):
        final = len(played.duels) == 1 and not played.byes
        display.say("torneo.final" if final else "torneo.round", number=number)
        if played.byes:
            display.line("  " + display.words("torneo.byes", list=names(evening, played.byes)))
        for duel in played.duels:
            one, other = (evening.horses[horse] for horse in duel)
            winner = "".join(f" → {evening.horses[h]}" for h in duel if h in played.through)
            display.line("  " + display.words("torneo.duel", one=one, other=other) + winner)
    if torneo.champion is not None:
        display.say("torneo.champion", "bold green", horse=evening.horses[torneo.champion])


def dice_rights(display: Display, state: TableState) -> None:
    evening, rows = state.evening, []
    for horse in sorted(evening.race.order if evening.race else ()):
        right = evening.rights.horses[horse]
        backers = ", ".join(evening.players[seat].name for seat in right.backers)
        holder, deal = (
            track.holders(display, evening, horse),
            terms(display, evening, right.clauses),
        )
        rows.append((str(horse + 1), evening.horses[horse], holder, backers or "-", deal))
    display.table(_headings(display, "", "horse", "holder", "backers", "deal"), rows, "rllll")


def odds(display: Display, state: TableState) -> None:
    from galoppo.odds.chances import chances  # This imports NumPy, which is slow.

    evening = state.evening
    assert evening.race
    rows = (
        (name, *(percent(share, display.language) for share in astuple(row)))
        for name, row in zip(evening.horses, chances(evening.board, evening.race), strict=True)
    )
    columns = ("horse", "first", "second", "third", "lamed")
    display.table([say(f"chances.{column}", display.language) for column in columns], rows, "lrrrr")
    if any(map(evening.spurs_left, evening.present)):
        display.line(say("chances.no_more_spurs", display.language), "dim")
