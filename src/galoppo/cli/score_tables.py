"""An evening as tables in the terminal."""

from collections import Counter
from collections.abc import Iterable, Iterator

from rich import box
from rich.table import Table
from rich.text import Text

from galoppo.formats.score import race_score
from galoppo.formats.sheet import Sheet
from galoppo.locales import Language, say
from galoppo.rules import Evening, payouts
from galoppo.rules.ledger import Ledger

from . import figures

_COLUMNS = {
    "loan": "loan",
    "stake": "staked",
    "winnings": "won",
    "ticket": "tickets",
    "ticket_winnings": "tickets",
    "schedina": "schedina",
    "pool": "schedina",
    "fee": "tournament",
    "prize": "tournament",
}


def print_evening(sheet: Sheet, language: Language) -> None:
    console = figures.console()
    unfinished = (sheet.evening,) if len(sheet.records) > len(sheet.races) else ()
    for evening in (*sheet.races, *unfinished):
        console.print(Text(_title(evening, language), style="bold"))
        for line in _news(evening, language):
            console.print(line)
        if not evening.night:
            console.print(_accounts(evening, language))
        console.print()
    for event in sheet.events:
        if event.type == "transfer" and event.reason == "fee_refund":
            console.print(say("score.refunded", language), end="\n\n")
            break
    title = "score.final" if sheet.evening.phase == "ended" else "score.standings"
    console.print(Text(say(title, language), style="bold"))
    if not sheet.evening.night:
        console.print(
            _standings(
                list(sheet.evening.balances),
                sheet.ledger,
                dict(enumerate(sheet.ledger.places)),
                language,
            )
        )
    if sheet.guests:
        ledger = sheet.guest_ledger
        console.print(Text(say("score.grandstand", language), style="bold"))
        places = sheet.guests.places(ledger.worth)
        console.print(_standings(sheet.guests.grandstand.names, ledger, places, language))
        teams = _table(["place", "team", "score"], language)
        for team, mean, place in sheet.guests.team_standings(ledger.worth):
            teams.add_row(str(place), Text(team), str(mean))
        if teams.row_count:
            console.print(teams)


def _title(evening: Evening, language: Language) -> str:
    if evening.race is None:
        return say("score.betting", language, number=evening.number)
    key = "score.race" if evening.phase == "paid" else "score.running"
    return say(key, language, number=evening.number, n=evening.race.laps)


def _news(evening: Evening, language: Language) -> Iterator[str]:
    ending, race, horses = evening.outcome or evening.race, evening.race, evening.horses
    lists: dict[str, Iterable[str]] = {}
    if ending:
        # A no-break space keeps a place on the same line as its horse.
        lists["finished"] = (f"{n}.\xa0{horses[h]}" for n, h in enumerate(ending.finished, 1))
        lists["lamed"] = (horses[horse] for horse in ending.lamed)
    if evening.phase == "paid":
        result = race_score(evening)
        lists["points"] = (f"{name}\xa0{n}" for name, n in result["schedina_points"].items())
        lists["still_in"] = result["still_in_tournament"]
        lists["champion"] = filter(None, [result["champion"]])
    elif race:
        lists["order"] = (horses[horse] for horse in race.order)
        lists["next"] = [horses[race.horse]]
    lists["tickets"] = (
        f"{evening.players[ticket.player].name}\xa0({horses[ticket.horse]},\xa0{ticket.pays})"
        for ticket in evening.book.tickets
    )
    if evening.finale:
        first, second, third = payouts(evening)
        yield say("house.finale.pays", language, first=first, second=second, third=third)
    for key, items in lists.items():
        if listed := ", ".join(items):
            yield say(f"score.{key}", language, list=listed)


def _accounts(evening: Evening, language: Language) -> Table:
    moved: Counter[tuple[int, str]] = Counter()
    for line in evening.ledger.account:
        if line.reason in _COLUMNS:
            moved[line.player, _COLUMNS[line.reason]] += line.chips
    used = {column for _, column in moved}
    columns = [column for column in dict.fromkeys(_COLUMNS.values()) if column in used]
    table = _table(["player", *columns, "chips"], language)
    for seat in evening.present:
        cells = (
            f"{moved[seat, column]:+}" if (seat, column) in moved else "" for column in columns
        )
        table.add_row(Text(evening.players[seat].name), *cells, str(evening.ledger.chips[seat]))
    return table


def _standings(
    names: list[str], ledger: Ledger, places: dict[int, int], language: Language
) -> Table:
    columns = {"chips": ledger.chips}
    if any(ledger.debts):
        columns |= {"debt": ledger.debts, "worth": ledger.worth}
    table = _table(["place", "player", *columns], language)
    for place, seat in sorted((place, seat) for seat, place in places.items()):
        cells = (str(figure[seat]) for figure in columns.values())
        table.add_row(str(place), Text(names[seat]), *cells)
    return table


def _table(columns: Iterable[str], language: Language) -> Table:
    table = Table(box=box.SQUARE)
    for column in columns:
        header = say(f"score.column.{column}", language)
        if column in ("player", "team"):
            table.add_column(header, overflow="fold")
        else:
            table.add_column(header, justify="right", no_wrap=True)
    return table
