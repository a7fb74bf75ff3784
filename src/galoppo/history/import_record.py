"""Playing a scored sheet into a table, with whatever its records say that still fits it."""

from collections.abc import Collection, Iterable, Sequence
from contextlib import suppress
from dataclasses import replace
from itertools import groupby, takewhile

from galoppo import rules
from galoppo.formats.roster import Roster
from galoppo.formats.sheet import Sheet
from galoppo.rules import Refusal
from galoppo.rules import events as e
from galoppo.rules.cutting import by_race
from galoppo.table.game import dice
from galoppo.table.game import events as te
from galoppo.table.game.state import Settings
from galoppo.table.game.transaction import Transaction

from . import record as rec


class RecordImporter:
    """The sheet's own keys decide every chip that they name. A record only adds to them.

    Whatever it adds that could move a chip or the dice goes through the rules, and is dropped if
    they refuse it.
    """

    def __init__(self, tx: Transaction, sheet: Sheet, game: rec.GameRecord) -> None:
        self._tx, self._sheet, self._game = tx, sheet, game
        self._players = Roster("player", sheet.evening.balances)
        self._horses = Roster("horse", sheet.evening.horses)
        self._seats = {
            seat: record for record in game.seats if (seat := self._seat(record.player)) is not None
        }

    def restore(self, proven: Collection[int]) -> None:
        """Replay the sheet. `proven` holds the numbers of the races whose dice fit their secret."""
        tx, sheet, game = self._tx, self._sheet, self._game
        events = [event for event in sheet.events if not isinstance(event, e.Ended)]
        before, *races = by_race(events)
        tx.restate(before)
        for number, race in enumerate(races, 1):
            written = sheet.records[number - 1] if sheet.records else None
            record = rec.read_record(rec.RaceRecord, written) or rec.RaceRecord()
            self._race(race, record, number in proven and tx.state.setup.dice == "digital")
        settings = Settings(
            game.speed,
            game.show_odds,
            countdown=game.countdown,
            cheers=game.cheers,
            guest_names=game.guest_names,
        )
        tx.record(te.SettingsChanged(settings))
        for seat, occupant in self._seats.items():
            tx.choose_face(seat, occupant.face)
            if occupant.bot:
                tx.record(te.SeatGiven(seat, None, occupant.bot))
        agreed = sheet.evening.house.races + game.added_races
        if game.now and self._stops_at(game.now):
            self._resume(game.now)
        else:
            agreed = max(agreed, sheet.evening.races)
        if agreed != tx.state.evening.races:
            tx.restate([e.RacesAdded(agreed)])
        if sheet.evening.phase == "ended":
            tx.restate([e.Ended()])

    def _seat(self, name: str | None) -> int | None:
        return None if name is None else self._players.find(name)

    def _known(self, names: Iterable[str]) -> list[int]:
        return [seat for seat in map(self._seat, names) if seat is not None]

    def _race(self, events: Sequence[rules.Event], record: rec.RaceRecord, proven: bool) -> None:
        tx = self._tx
        rolls = (event for event in events if isinstance(event, e.Rolled))
        # If an edit has given a roll to another horse, the rest of the record no longer applies.
        fitting = takewhile(
            lambda pair: self._horses.find(pair[1].horse) == pair[0].horse,
            zip(rolls, record.rolls, strict=False),
        )
        throws = {roll.turn: self._thrown(roll, written) for roll, written in fitting}
        secret = record.secret if proven and len(throws) == len(record.rolls) else None
        deals: dict[int, list[list[rec.DealRecord]]] = {}
        for (turn, _), lines in groupby(record.deals, lambda line: (line.from_roll, line.deal)):
            deals.setdefault(turn, []).append(list(lines))
        for event in events:
            tx.restate([throws.get(event.turn, event) if isinstance(event, e.Rolled) else event])
            match event:
                case e.BettingOpened():
                    if secret:
                        tx.record(te.SecretDrawn(secret))
                    if record.corrections:
                        tx.record(te.CorrectionsCounted(record.corrections))
                case e.BettingClosed():
                    self._strike(deals.get(1, ()))
                case e.Rolled(turn) if turn in throws:
                    self._strike(deals.get(turn + 1, ()))
                case e.RaceEnded() if secret:
                    tx.record(te.SecretRevealed(secret))

    def _thrown(self, roll: e.Rolled, written: rec.RollRecord) -> e.Rolled:
        player, holder = self._seat(written.by), self._seat(written.holder or written.by)
        salt = written.salt or dice.FIXED_SALT
        if roll.spur:  # The sheet itself says whose spur it was.
            return replace(roll, holder=holder, salt=salt)
        return replace(roll, player=player, holder=holder, by_host=written.host, salt=salt)

    def _strike(self, deals: Iterable[list[rec.DealRecord]]) -> None:
        for clauses in deals:
            self._offer(clauses[0].by, clauses, range(len(self._tx.state.seats)))

    def _offer(self, by: str, written: Iterable[rec.ClauseRecord], yes: Collection[int]) -> None:
        tx = self._tx
        with suppress(Refusal):
            clauses = tuple(
                rules.Clause(
                    self._horses.one(clause.horse),
                    self._players.one(clause.player),
                    None if clause.rolls == "rest" else clause.rolls,
                )
                for clause in written
            )
            tx.play(rules.OfferDeal(self._players.one(by), clauses))
            rights = tx.state.evening.rights
            for offer in rights.offers:
                if offer.number == rights.offers_made:
                    for seat in rights.awaited(offer):
                        if seat in yes:
                            tx.play(rules.AnswerOffer(seat, offer.number, True))

    def _stops_at(self, now: rec.Moment) -> bool:
        evening = self._sheet.evening
        rolls = evening.race.rolls if evening.race and evening.phase == "racing" else 0
        return (now.race, now.phase, now.rolls) == (evening.number, evening.phase, rolls)

    def _resume(self, now: rec.Moment) -> None:
        tx = self._tx
        # While bets are taken, the race's own `joins` and `leaves` are up to date.
        leavers_first = sorted(self._seats.items(), key=lambda pair: not pair[1].away)
        for seat, occupant in leavers_first if now.phase != "betting" else ():
            self._try(rules.Leave(seat) if occupant.away else rules.ComeBack(seat))
        if now.fee is not None:
            self._try(rules.OpenTournament(now.fee))
        for entry in now.entries:
            self._enter(entry)
        for seat in self._known(now.ready):
            self._try(rules.Ready(seat))
        if now.sale_closed:
            self._try(rules.CloseSale())
        for offer in now.offers:
            self._offer(offer.by, offer.clauses, self._known(offer.accepted))
        race, to = tx.state.evening.race, self._seat(now.handed_to)
        if to is not None and now.phase == "racing" and race:
            for holder in tx.state.evening.holders(race.horse)[:1]:
                tx.restate([e.HandedOver(holder, to, race.horse)])

    def _enter(self, entry: rec.EntryRecord) -> None:
        with suppress(Refusal):
            horse, awaited = self._horses.one(entry.horse), self._known(entry.awaited)
            shares = tuple(rules.Share(self._players.one(s.player), s.chips) for s in entry.shares)
            agreed = [share.player for share in shares if share.player not in awaited]
            for first in agreed[:1]:
                self._tx.play(rules.Enter(first, horse, shares))
            for player in agreed[1:]:
                self._tx.play(rules.AnswerTeam(player, horse, True))

    def _try(self, command: rules.Command) -> None:
        with suppress(Refusal):
            self._tx.play(command)
