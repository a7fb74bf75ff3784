"""One whole evening between bots, on the real engine."""

from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from random import Random

from galoppo import rules
from galoppo.rules import Board, Evening, HouseRules, Refusal, play
from galoppo.rules.entries import taking_entries
from galoppo.rules.spurs import dice_thrown
from galoppo.rules.tracks import STABLE

from .bot import Seat, preparations, spur_of
from .custom import Watched


@dataclass(frozen=True, slots=True)
class Lineup:
    """`bots` has one name a seat, as `find_bot` takes them. A `fee` of 0 is no Torneo."""

    bots: tuple[str, ...]
    board: Board
    horses: int
    house: HouseRules
    fee: int = 0
    schedine: bool = True

    def first_race(self) -> Evening:
        """The evening as betting first opens; refuses a table that the rules do not allow."""
        joins = (rules.Join(f"#{seat + 1}") for seat in range(len(self.bots)))
        horses = tuple(STABLE[h] if h < len(STABLE) else str(h) for h in range(self.horses))
        evening = play(Evening(self.board, self.house, self.schedine), *joins, rules.Begin(horses))
        if self.fee:
            play(evening, rules.OpenTournament(self.fee))
        return evening


@dataclass(frozen=True, slots=True)
class Played:
    """`bots` names the seats; `openings` holds the evening as each race's betting opened."""

    bots: tuple[str, ...]
    openings: tuple[Evening, ...]
    end: Evening
    deals: int
    tournaments: int


class IllegalMove(Exception):
    """A bot asked for something that the rules refuse."""

    def __init__(self, bot: str, refusal: Refusal) -> None:
        super().__init__(bot, refusal)
        self.bot, self.refusal = bot, refusal


def play_evening(setup: Lineup, seed: str) -> Played:
    """The same `seed` gives the same evening. Seats, betting order and dice are drawn by lot."""
    lots, dice = Random(f"{seed}/lots"), Random(f"{seed}/dice")
    names = tuple(lots.sample(setup.bots, len(setup.bots)))
    bots = [Watched(name, Random(f"{seed}/{seat}")) for seat, name in enumerate(names)]
    evening, openings, deals, tournaments = setup.first_race(), [], 0, 0
    while True:
        openings.append(evening)
        if setup.fee and _room_for_tournament(evening):
            evening = play(evening, rules.OpenTournament(setup.fee))
        evening = _take_bets(evening, bots, lots)
        evening, struck = _run_race(evening, bots, dice, lots)
        deals += struck
        tournaments += bool(evening.tournament and evening.tournament.champion is not None)
        if not evening.has_races_left:
            return Played(names, tuple(openings), play(evening, rules.End()), deals, tournaments)
        evening = play(evening, rules.NextRace())


@contextmanager
def _answering(bot: Watched) -> Iterator[None]:
    try:
        yield
    except Refusal as refusal:
        if refusal.code.startswith("bot_"):
            raise
        raise IllegalMove(bot.name, refusal) from refusal


def _room_for_tournament(evening: Evening) -> bool:
    """Whether a bracket with an entry from everyone would end within the agreed races."""
    rounds = (min(len(evening.players), len(evening.horses)) - 1).bit_length()
    return not evening.tournament and 0 < rounds <= evening.races - evening.number + 1


def _take_bets(evening: Evening, bots: list[Watched], lots: Random) -> Evening:
    # Bets are open, so betting late is an advantage, and nobody should always have it.
    for player in lots.sample(range(len(bots)), len(bots)):
        with _answering(bots[player]):
            evening = play(evening, *preparations(bots[player], evening, player))
    gate = lots.sample(range(len(evening.horses)), len(evening.horses))
    tournament = taking_entries(evening)
    entered = [entry.horse for entry in tournament.paid_entries] if tournament else []
    lots.shuffle(entered)
    return play(evening, rules.CloseBetting(tuple(gate), tuple(entered)))


def _run_race(
    evening: Evening, bots: list[Watched], dice: Random, lots: Random
) -> tuple[Evening, int]:
    evening, deals = _haggle(evening, bots)
    evening, round_ = play(evening, rules.Start()), 1
    while evening.phase == "racing":
        race = evening.race
        assert race
        if race.round > round_:
            evening, struck = _haggle(_sell_tickets(evening, bots, lots), bots)
            deals, round_ = deals + struck, race.round
        thrower = spur = None
        if evening.house.spurs and evening.rollers:
            thrower = lots.choice(evening.rollers)  # Of several, any may be the first to tap.
            spur = spur_of(bots[thrower], evening, thrower)
        faces = tuple(dice.randint(1, 6) for _ in range(dice_thrown(race.dice, spur)))
        evening = play(evening, rules.Roll(faces, thrower, spur=spur))
    return evening, deals


def _sell_tickets(evening: Evening, bots: list[Watched], lots: Random) -> Evening:
    """Each bot may buy one ticket, in an order drawn by lot."""
    for player in lots.sample(range(len(bots)), len(bots)) if rules.on_sale(evening) else ():
        seat = Seat(evening, player)
        if seat.tickets and (ticket := bots[player].ticket(seat)):
            with _answering(bots[player]):
                evening = play(evening, rules.BuyTicket(player, ticket.horse, ticket.number))
    return evening


def _haggle(evening: Evening, bots: list[Watched]) -> tuple[Evening, int]:
    """Each bot may offer a deal, which is settled before the next bot speaks."""
    deals = 0
    for player, bot in enumerate(bots):
        if not (clauses := bot.offer(Seat.of(evening, player))):
            continue
        with _answering(bot):
            evening = play(evening, rules.OfferDeal(player, tuple(clauses)))
        agreed = True
        while evening.rights.offers:
            offer = evening.rights.offers[0]
            party = evening.rights.awaited(offer)[0]
            agreed = bots[party].accepts(Seat.of(evening, party), offer)
            evening = play(evening, rules.AnswerOffer(party, offer.number, agreed))
        deals += agreed
    return evening, deals
