"""Turning a sheet's entries into the rules' commands. No chip is counted here."""

from collections.abc import Iterable

from galoppo import rules as r
from galoppo.rules import Refusal
from galoppo.rules.betting import agreed_laps
from galoppo.rules.names import appearance, name_key
from galoppo.rules.referee import transcribe

from .errors import FileFault, at, unknown
from .keys import EntryKeys, RaceKeys, SheetKeys, TournamentKeys


class Roster:
    """Finds a player or a horse by any spelling that a person would take for the same name."""

    def __init__(self, kind: str, names: Iterable[str] = ()) -> None:
        self._kind = kind
        self._names = {name_key(name): name for name in names}
        self._numbers = {key: number for number, key in enumerate(self._names)}
        self._looks = [appearance(name) for name in self._names.values()]

    def find(self, name: str) -> int | None:
        number = self._numbers.get(name_key(name))
        if number is None and self._looks.count(drawn := appearance(name)) == 1:
            return self._looks.index(drawn)
        return number

    def one(self, name: str) -> int:
        number = self.find(name)
        if number is None:
            raise unknown(self._kind, name, self._names)
        return number

    def each(self, key: str, names: Iterable[str]) -> tuple[int, ...]:
        with at(key):
            return tuple(map(self.one, names))


class SheetRunner:
    """Plays a sheet from an empty evening, keeping its events and the evening after each race."""

    def __init__(self, evening: r.Evening, sheet: SheetKeys) -> None:
        self.evening = evening
        self.events: list[r.Event] = []
        self.paid: list[r.Evening] = []
        self._sheet = sheet
        self._players = Roster("player")
        self._horses = Roster("horse")

    def play_evening(self) -> None:
        self._seat()
        races = self._sheet.races
        for index, race in enumerate(races):
            with at("races", index):
                self._open(race, first=index == 0)
                self._take_payments(race)
                self._vote(race)
                self._run(race)
                if self.evening.phase == "paid":
                    self.paid.append(self.evening)
                else:
                    self._leave_incomplete(race, last=index == len(races) - 1)
        if self._sheet.ended:
            self._do(r.End())

    def _do(self, *commands: r.Command, finale: bool | None = None) -> None:
        self.evening, events = transcribe(self.evening, *commands, finale=finale)
        self.events += events

    def _seat(self) -> None:
        for index, name in enumerate(self._sheet.players):
            with at("players", index):
                self._do(r.Join(name))
        begin = r.Begin(tuple(self._sheet.horses))
        with at("horses" if self._sheet.players else "players"):
            transcribe(self.evening, begin)  # tried alone, so that its faults get their own place
        with at("races", 0, "finale"):
            self._do(begin, finale=self._sheet.races[0].finale if self._sheet.races else None)
        self._players = Roster("player", self.evening.balances)
        self._horses = Roster("horse", self.evening.horses)
        joins_first: dict[int, bool] = {}
        for index, race in enumerate(self._sheet.races):
            with at("races", index):
                for key, names in (("joins", race.joins), ("leaves", race.leaves)):
                    for seat in self._players.each(key, names):
                        joins_first.setdefault(seat, key == "joins")
        self._do(*(r.Leave(seat) for seat, late in joins_first.items() if late))

    def _open(self, race: RaceKeys, first: bool) -> None:
        joins = set(self._players.each("joins", race.joins))
        leaves = set(self._players.each("leaves", race.leaves))
        present = set(self.evening.present)
        # Named in both lists, a player came and went, or went and came back: nothing changes.
        self._do(*map(r.Leave, sorted((leaves - joins) & present)))
        self._do(*map(r.ComeBack, sorted(joins - leaves - present)))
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
                player = self._players.one(schedina.player)
                if self.evening.book.schedina(player):
                    raise Refusal("file_second_schedina", player=self.evening.players[player].name)
                podium = self._horses.each("podium", schedina.podium)
                self._do(r.FillSchedina(player, podium, self._horses.each("lamed", schedina.lamed)))
        for index, bet in enumerate(race.bets):
            with at("bets", index):
                player, horse = self._players.one(bet.player), self._horses.one(bet.horse)
                self._do(r.Bet(player, horse, bet.stake))

    def _open_tournament(self, tournament: TournamentKeys) -> None:
        self._do(r.OpenTournament(tournament.fee))
        if len(tournament.entries) < 2:
            raise Refusal("file_two_entries")
        for index, entry in enumerate(tournament.entries):
            with at("entries", index):
                self._enter(entry, tournament.fee)

    def _enter(self, entry: EntryKeys, fee: int) -> None:
        horse = self._horses.one(entry.horse)
        paid = zip(self._players.each("paid", entry.paid), entry.paid.values(), strict=True)
        shares = tuple(r.Share(player, chips) for player, chips in paid if chips)
        if not shares:
            raise Refusal("fee_not_met", paid=0, fee=fee)
        agreements = (r.AnswerTeam(share.player, horse, True) for share in shares[1:])
        self._do(r.Enter(shares[0].player, horse, shares), *agreements)

    def _vote(self, race: RaceKeys) -> None:
        for name, laps in race.votes.items():
            with at("votes", name):
                player = self._players.one(name)
                if any(ballot.player == player for ballot in self.evening.book.votes):
                    raise Refusal("file_second_vote", player=self.evening.players[player].name)
                self._do(r.Vote(player, laps))
        with at("laps"):
            agreed_laps(self.evening, race.laps)

    def _run(self, race: RaceKeys) -> None:
        if (race.finished or race.lamed) and (race.gate or race.rolls):
            raise Refusal("file_rolls_and_result")
        if race.rolls and not race.gate:
            raise Refusal("file_rolls_no_gate")
        if race.lamed and race.finished is None:
            raise Refusal("file_lamed_no_finished")
        if race.finished is not None and not race.gate:
            finished = self._horses.each("finished", race.finished)
            result = r.GiveResult(finished, self._horses.each("lamed", race.lamed))
            any_gate = tuple(range(len(self.evening.horses)))
            with at("finished"):
                self._do(r.CloseBetting(any_gate, laps=race.laps), result)
        elif race.gate is not None:
            gate = self._horses.each("gate", race.gate)
            with at("gate"):
                self._do(r.CloseBetting(gate, laps=race.laps))
            if race.rolls is not None:
                self._roll(race.rolls)
        elif race.laps and not race.votes:
            # While betting is open, the evening can hold an agreed length only as a vote.
            self._do(*(r.Vote(player, race.laps) for player in self.evening.present))

    def _roll(self, rolls: list[list[int]]) -> None:
        if rolls and self._sheet.board is None:
            raise FileFault(Refusal("file_rolls_no_board"), ("rolls",))
        self._do(r.Start())
        for index, faces in enumerate(rolls):
            with at("rolls", index):
                if self.evening.phase == "paid":
                    raise Refusal("file_roll_after_end", n=len(rolls) - index)
                self._do(r.Roll(tuple(faces), by_host=True))

    def _leave_incomplete(self, race: RaceKeys, last: bool) -> None:
        running = self.evening.race
        if not last and running:
            raise Refusal("file_rolls_missing", horse=self.evening.horses[running.horse])
        if not last:
            raise Refusal("file_not_run")
        if self._sheet.ended and (running or race.bets or race.schedine or race.tournament):
            raise Refusal("file_ended_mid_race")
