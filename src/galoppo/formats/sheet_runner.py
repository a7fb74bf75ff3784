"""Turning a sheet's entries into the rules' commands. No chip is counted here."""

from collections import defaultdict
from dataclasses import replace

from galoppo import rules as r
from galoppo.rules import Refusal
from galoppo.rules.betting import agreed_laps
from galoppo.rules.grandstand import GuestCommand, Position, Presence
from galoppo.rules.referee import transcribe
from galoppo.rules.refusal import require_whole
from galoppo.rules.seating import require_chairs
from galoppo.rules.tickets import next_number

from .errors import FileFault, at
from .keys import EntryKeys, RaceKeys, RollKeys, SheetKeys, SpurKeys, TournamentKeys, thrown
from .roster import Roster
from .sheet_guests import SheetGuests

_Sales = dict[int | None, list[int]]


def _sales(race: RaceKeys) -> _Sales:
    """Group the indexes of a race's tickets by how many rolls had been made when each was sold."""
    sales: _Sales = defaultdict(list)
    rolls, latest = len(race.rolls or ()), 0
    for index, ticket in enumerate(race.tickets):
        with at("tickets", index):
            if race.gate is None and race.finished is None:
                raise Refusal("file_ticket_before_race")
            if (ticket.after is None) == bool(rolls):
                raise Refusal("file_after_needed" if rolls else "file_after_no_rolls")
            if ticket.after is not None:
                require_whole(ticket.after, 1, rolls, "file_after_range")
                if ticket.after < latest:
                    raise Refusal("file_tickets_order", after=ticket.after, latest=latest)
                latest = ticket.after
        sales[ticket.after].append(index)
    return sales


class SheetRunner:
    """Plays a sheet from an empty evening, keeping its events and the evening after each race.

    People are numbered with the players first, and then the guests.
    """

    def __init__(self, evening: r.Evening, sheet: SheetKeys) -> None:
        self.evening = evening
        self.events: list[r.Event] = []
        self.paid: list[r.Evening] = []
        self._sheet = sheet
        self.guests: SheetGuests | None = None
        self._people = Roster("player")
        self._horses = Roster("horse")

    def play_evening(self) -> None:
        self._seat()
        races = self._sheet.races
        for index, race in enumerate(races):
            with at("races", index):
                self._open(race, first=index == 0)
                self._take_payments(race)
                self._run(race, self._vote(race))
                if self.evening.phase == "paid":
                    self.paid.append(self.evening)
                else:
                    self._leave_incomplete(race, last=index == len(races) - 1)
        if self._sheet.ended:
            self._do(r.End())

    def _do(self, *commands: r.Command, finale: bool | None = None) -> None:
        self.evening, events = transcribe(self.evening, *commands, finale=finale)
        self.events += events
        if self.guests:
            self.guests.do(Position.of(self.evening))

    def _guest(self, person: int) -> int | None:
        seats = len(self.evening.players)
        return None if person < seats else person - seats

    def _purse(self, person: int) -> tuple[r.Evening, int]:
        """Return the evening that holds this person's chips, and their seat in it."""
        guest = self._guest(person)
        if self.guests is None or guest is None:
            return self.evening, person
        return self.guests.grandstand.purses[guest], 0

    def _play(self, command: GuestCommand) -> None:
        guest = self._guest(command.player)
        if self.guests is None or guest is None:
            self._do(command)
        else:
            self.guests.do(replace(command, player=guest))

    def _set_present(self, person: int, present: bool) -> None:
        (purse, seat), guest = self._purse(person), self._guest(person)
        if purse.players[seat].present == present:
            return
        if self.guests is None or guest is None:
            self._do(r.ComeBack(seat) if present else r.Leave(seat))
        else:
            self.guests.do(Presence(guest, present))

    def _seat(self) -> None:
        for index, name in enumerate(self._sheet.players):
            with at("players", index):
                self._do(r.Join(name))
        if self._sheet.guests is not None or self._sheet.teams or self._sheet.removed:
            names, teams, removed = self._sheet.guests or (), self._sheet.teams, self._sheet.removed
            self.guests = SheetGuests.admitted(self.evening, names, teams, removed)
        begin = r.Begin(tuple(self._sheet.horses))
        with at("horses" if self._sheet.players or self.evening.night else "players"):
            transcribe(self.evening, begin)  # This trial run reports any fault at the right key.
        with at("races", 0, "finale"):
            self._do(begin, finale=self._sheet.races[0].finale if self._sheet.races else None)
        guests = self.guests.grandstand.names if self.guests else ()
        self._people = Roster("player", [*self.evening.balances, *guests])
        self._horses = Roster("horse", self.evening.horses)
        joins_first: dict[int, bool] = {}
        for index, race in enumerate(self._sheet.races):
            with at("races", index):
                for key, names in (("joins", race.joins), ("leaves", race.leaves)):
                    for person in self._people.each(key, names):
                        joins_first.setdefault(person, key == "joins")
        for person, late in joins_first.items():
            self._set_present(person, not late)
        # Those whom the first race lists as leaving may never have been there.
        if not (self._sheet.ended or any(race.leaves for race in self._sheet.races[:1])):
            with at("players"):
                require_chairs(self.evening)

    def _open(self, race: RaceKeys, first: bool) -> None:
        joins = set(self._people.each("joins", race.joins))
        leaves = set(self._people.each("leaves", race.leaves))
        # A player in both lists came and went, or went and came back, so nothing changes.
        for person in (*sorted(leaves - joins), *sorted(joins - leaves)):
            self._set_present(person, person in joins)
        with at("joins"):
            require_chairs(self.evening)
        if not first:
            if not self.evening.has_races_left:
                self._do(r.AddRaces(1))
            with at("finale"):
                self._do(r.NextRace(), finale=race.finale)

    def _take_payments(self, race: RaceKeys) -> None:
        if race.tournament:
            with at("tournament"):
                self._open_tournament(race.tournament)
        for index, schedina in enumerate(race.schedine):
            with at("schedine", index):
                player = self._people.one(schedina.player)
                purse, seat = self._purse(player)
                if purse.book.schedina(seat):
                    raise Refusal("file_second_schedina", player=purse.players[seat].name)
                podium = self._horses.each("podium", schedina.podium)
                self._play(
                    r.FillSchedina(player, podium, self._horses.each("lamed", schedina.lamed))
                )
        for index, bet in enumerate(race.bets):
            with at("bets", index):
                player, horse = self._people.one(bet.player), self._horses.one(bet.horse)
                self._play(r.Bet(player, horse, bet.stake))

    def _open_tournament(self, tournament: TournamentKeys) -> None:
        self._do(r.OpenTournament(tournament.fee))
        if len(tournament.entries) < 2:
            raise Refusal("file_two_entries")
        for index, entry in enumerate(tournament.entries):
            with at("entries", index):
                self._enter(entry, tournament.fee)

    def _enter(self, entry: EntryKeys, fee: int) -> None:
        horse = self._horses.one(entry.horse)
        paid = zip(self._people.each("paid", entry.paid), entry.paid.values(), strict=True)
        shares = tuple(r.Share(player, chips) for player, chips in paid if chips)
        if any(self._guest(share.player) is not None for share in shares):
            raise Refusal("file_guest_in_tournament")
        if not shares:
            raise Refusal("fee_not_met", paid=0, fee=fee)
        agreements = (r.AnswerTeam(share.player, horse, True) for share in shares[1:])
        self._do(r.Enter(shares[0].player, horse, shares), *agreements)

    def _vote(self, race: RaceKeys) -> int | None:
        """Cast the votes, and return the laps for closing the betting if they do not decide."""
        for name, laps in race.votes.items():
            with at("votes", name):
                player = self._people.one(name)
                purse, seat = self._purse(player)
                if any(ballot.player == seat for ballot in purse.book.votes):
                    raise Refusal("file_second_vote", player=purse.players[seat].name)
                self._play(r.Vote(player, laps))
        with at("laps"):
            if self.guests and self.evening.night:
                return agreed_laps(
                    replace(self.evening, book=self.guests.grandstand.votes), race.laps
                )
            agreed_laps(self.evening, race.laps)
        return race.laps

    def _run(self, race: RaceKeys, laps: int | None) -> None:
        if (race.finished or race.lamed) and (race.gate or race.rolls):
            raise Refusal("file_rolls_and_result")
        if race.rolls and not race.gate:
            raise Refusal("file_rolls_no_gate")
        if race.lamed and race.finished is None:
            raise Refusal("file_lamed_no_finished")
        sales = _sales(race)
        if race.finished is not None and not race.gate:
            finished = self._horses.each("finished", race.finished)
            result = r.GiveResult(finished, self._horses.each("lamed", race.lamed))
            any_gate = tuple(range(len(self.evening.horses)))
            with at("finished"):
                self._do(r.CloseBetting(any_gate, laps=laps))
            self._sell_without_rolls(race, sales[None])
            with at("finished"):
                self._do(result)
        elif race.gate is not None:
            gate = self._horses.each("gate", race.gate)
            with at("gate"):
                self._do(r.CloseBetting(gate, laps=laps))
            self._sell_without_rolls(race, sales[None])
            if race.rolls is not None:
                self._run_rolls(race, race.rolls, sales)
        elif race.laps and not race.votes:
            # While betting is open, the evening can hold an agreed length only as a vote.
            self._do(*(r.Vote(player, race.laps) for player in self.evening.present))

    def _run_rolls(self, race: RaceKeys, rolls: list[RollKeys], sales: _Sales) -> None:
        if rolls and self._sheet.board is None:
            raise FileFault(Refusal("file_rolls_no_board"), ("rolls",))
        if self.evening.phase == "gate":
            self._do(r.Start())
        for index, roll in enumerate(rolls):
            with at("rolls", index):
                if self.evening.phase == "paid":
                    raise Refusal("file_roll_after_end", n=len(rolls) - index)
                faces, spur = thrown(roll)
                player = self._seated(roll.by) if isinstance(roll, SpurKeys) else None
                self._do(r.Roll(faces, player, by_host=player is None, spur=spur))
            self._sell(race, sales.get(index + 1, []))

    def _seated(self, name: str) -> int:
        person = self._people.one(name)
        if self._guest(person) is not None:
            raise Refusal("file_guest_in_palio")
        return person

    def _sell(self, race: RaceKeys, entries: list[int]) -> None:
        for index in entries:
            with at("tickets", index):
                ticket = race.tickets[index]
                player, horse = self._seated(ticket.player), self._horses.one(ticket.horse)
                self._do(r.BuyTicket(player, horse, next_number(self.evening, horse)))

    def _sell_without_rolls(self, race: RaceKeys, entries: list[int]) -> None:
        """Sell tickets as on a real board. Other races of the same sheet may have rolls."""
        if entries:
            self._do(r.Start())
            self.evening = replace(self.evening, results_only=True)
            self._sell(race, entries)
            self.evening = replace(self.evening, results_only=False)

    def _leave_incomplete(self, race: RaceKeys, last: bool) -> None:
        running = self.evening.race
        if not last and running:
            raise Refusal("file_rolls_missing", horse=self.evening.horses[running.horse])
        if not last:
            raise Refusal("file_not_run")
        if self._sheet.ended and (running or race.bets or race.schedine or race.tournament):
            raise Refusal("file_ended_mid_race")
