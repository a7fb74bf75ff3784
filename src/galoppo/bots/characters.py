"""The careful, reckless and superstitious bots."""

from galoppo.odds.outlook import squares_to_go
from galoppo.rules import Bet, Clause, Spur, Ticket, play
from galoppo.rules.rights import Offer
from galoppo.rules.spurs import SPURS
from galoppo.rules.tickets import horses_held
from galoppo.rules.tournament import Entry

from .bot import Bot, Seat
from .judgement import DiceWorth, risk, ticket_return

# In Italy 13 is the lucky number and 17 the unlucky one. Horses wear their index plus one.
LUCKY_HORSES = (2, 6, 12)
UNLUCKY_NUMBER = 17
HOME_STRAIGHT = 16


def within_limits(seat: Seat, wishes: dict[int, int]) -> dict[int, int]:
    """Cut each wished stake down to what chips and house rules leave room for."""
    stakes = {}
    for horse, wish in wishes.items():
        if stake := min(wish, seat.choices.stake_room[horse]):
            stakes[horse] = stake
            seat = Seat(play(seat.evening, Bet(seat.player, horse, stake)), seat.player)
    return stakes


def _field(seat: Seat) -> list[int]:
    return list(range(len(seat.evening.horses)))


def _share(seat: Seat, entry: Entry) -> int:
    return next(share.chips for share in entry.shares if share.player == seat.player)


def _open_horses(seat: Seat) -> list[int]:
    """Running horses that no deal or offer covers, leader first."""
    evening = seat.evening
    offered = {horse for offer in evening.rights.offers for horse in offer.horses}
    order = evening.race.order if evening.race else ()
    return [h for h in order if h not in offered and not evening.rights.horses[h].clauses]


def _rivals(seat: Seat, horse: int) -> list[int]:
    return [other for other in seat.evening.rights.horses[horse].backers if other != seat.player]


def _two_then_mine(bot: Bot, seat: Seat) -> tuple[Clause, ...]:
    """The first typical deal, for the shared horse on which it has most at stake."""
    shared = [h for h in _open_horses(seat) if h in seat.stakes and _rivals(seat, h)]
    if not shared:
        return ()
    horse = max(shared, key=seat.stakes.__getitem__)
    return Clause(horse, bot.rng.choice(_rivals(seat, horse)), 2), Clause(horse, seat.player)


def _gets(seat: Seat, offer: Offer) -> list[Clause]:
    return [clause for clause in offer.clauses if clause.player == seat.player]


def _is_own(seat: Seat, horse: int) -> bool:
    return horse in seat.stakes or horse in horses_held(seat.evening, seat.player)


def is_prudent(seat: Seat, ticket: Ticket) -> bool:
    """Whether the ticket is worth its price, and that is a small part of the seat's chips."""
    affordable = seat.evening.house.ticket_price * 3 <= seat.chips
    return affordable and ticket_return(seat.evening, ticket) >= 1


def _is_harmless(seat: Seat, offer: Offer) -> bool:
    return (
        not seat.evening.house.spurs
        or DiceWorth(seat.evening).deal_worth(seat.player, offer.clauses) >= 0
    )


class Careful(Bot):
    """Small stakes on several horses, short races, and no deal that gives its dice away.

    It keeps its spurs for a danger or the home straight, and buys a ticket only on a favourite.
    """

    def vote(self, seat: Seat) -> int:
        return 1

    def entry(self, seat: Seat) -> int | None:
        tournament = seat.evening.tournament
        cheap = tournament and tournament.fee * 6 <= seat.chips
        return self.rng.choice(seat.choices.entries) if cheap else None

    def schedina(self, seat: Seat) -> tuple[tuple[int, ...], tuple[int, ...]] | None:
        if seat.evening.house.schedina_price * 15 > seat.chips:
            return None
        return tuple(self.rng.sample(_field(seat), 3)), tuple(self.rng.sample(_field(seat), 2))

    def bets(self, seat: Seat) -> dict[int, int]:
        horses = self.rng.sample(_field(seat), 2)
        stake = seat.chips // (6 if seat.evening.finale else 12)
        return within_limits(seat, dict.fromkeys(horses, max(1, stake)))

    def joins_team(self, seat: Seat, entry: Entry) -> bool:
        return _share(seat, entry) * 5 <= seat.chips

    def offer(self, seat: Seat) -> tuple[Clause, ...]:
        at_gate = seat.evening.phase == "gate"
        return _two_then_mine(self, seat) if at_gate and self.rng.random() < 0.25 else ()

    def accepts(self, seat: Seat, offer: Offer) -> bool:
        stakes = seat.stakes
        favourite = max(stakes, key=stakes.__getitem__, default=None)
        keeps_a_hand = any(clause.horse == favourite for clause in _gets(seat, offer))
        return (favourite not in offer.horses or keeps_a_hand) and _is_harmless(seat, offer)

    def spur(self, seat: Seat) -> Spur | None:
        evening, race = seat.evening, seat.evening.race
        if not (race and _is_own(seat, race.horse)):
            return None
        safest = min(SPURS, key=lambda spur: risk(evening, spur, "lamed"))
        if risk(evening, None, "lamed") - risk(evening, safest, "lamed") > 0.04:
            return safest
        nearly_home = squares_to_go(evening.board, race, race.horse) <= HOME_STRAIGHT
        return "spur" if nearly_home and seat.spur_gains["spur"] > 0 else None

    def ticket(self, seat: Seat) -> Ticket | None:
        likely = (ticket for ticket in seat.tickets if seat.win_chances[ticket.horse] >= 0.4)
        return next((ticket for ticket in likely if is_prudent(seat, ticket)), None)


class Reckless(Bot):
    """Half its chips on one horse, long races, and yes to any deal that gives it rolls.

    It spends its spurs at the first chance, and snatches the leader's tickets.
    """

    def vote(self, seat: Seat) -> int:
        return 3

    def entry(self, seat: Seat) -> int:
        return self.rng.choice(seat.choices.entries)

    def schedina(self, seat: Seat) -> tuple[tuple[int, ...], tuple[int, ...]] | None:
        if seat.chips <= seat.evening.house.schedina_price:
            return None
        picks = self.rng.sample(_field(seat), len(_field(seat)))
        return tuple(picks[:3]), tuple(picks[-2:])

    def bets(self, seat: Seat) -> dict[int, int]:
        stake = max(1, round(seat.chips * self.rng.uniform(0.3, 0.6)))
        stake = seat.chips if seat.evening.finale else stake
        return within_limits(seat, {self.rng.choice(_field(seat)): stake})

    def joins_team(self, seat: Seat, entry: Entry) -> bool:
        return True

    def offer(self, seat: Seat) -> tuple[Clause, ...]:
        """The second typical deal: its own horse's dice for those of one further ahead."""
        if self.rng.random() > (0.5 if seat.evening.phase == "gate" else 0.06):
            return ()
        horses = _open_horses(seat)
        mine = [horse for horse in horses if horse in seat.stakes]
        theirs = [horse for horse in horses if horse not in seat.stakes and _rivals(seat, horse)]
        if not mine or not theirs:
            return ()
        return Clause(mine[0], _rivals(seat, theirs[0])[0]), Clause(theirs[0], seat.player)

    def accepts(self, seat: Seat, offer: Offer) -> bool:
        return bool(_gets(seat, offer)) or self.rng.random() < 0.6

    def spur(self, seat: Seat) -> Spur:
        return "spur" if seat.evening.race and _is_own(seat, seat.evening.race.horse) else "rein"

    def ticket(self, seat: Seat) -> Ticket | None:
        leader = seat.evening.race.order[0] if seat.evening.race else None
        return next((ticket for ticket in seat.tickets if ticket.horse == leader), None)


class Superstitious(Bot):
    """Backs 3, 7 and 13, never stakes 17, and gives its rolls only to those who are winning.

    It spurs its horses in every third round and away from square 17, and gives others the evil eye.
    """

    def _favourites(self, seat: Seat) -> list[int]:
        field = self.rng.sample(_field(seat), len(_field(seat)))
        return sorted(field, key=lambda horse: horse not in LUCKY_HORSES)

    def _is_lucky(self, seat: Seat, player: int) -> bool:
        ledger = seat.evening.ledger
        staked = sum(seat.evening.book.stakes(player).values())
        return player == seat.player or ledger.worth[player] + staked >= ledger.worth[seat.player]

    def vote(self, seat: Seat) -> int:
        return self.rng.choice((1, 3))

    def entry(self, seat: Seat) -> int | None:
        return next((h for h in self._favourites(seat)[:3] if h in seat.choices.entries), None)

    def schedina(self, seat: Seat) -> tuple[tuple[int, ...], tuple[int, ...]] | None:
        if seat.chips <= seat.evening.house.schedina_price:
            return None
        favourites = self._favourites(seat)
        return tuple(favourites[:3]), tuple(favourites[-2:])

    def bets(self, seat: Seat) -> dict[int, int]:
        first, second = self._favourites(seat)[:2]
        stakes = within_limits(seat, {first: 13 * max(1, seat.chips // 65), second: 7})
        return {horse: stake - (stake == UNLUCKY_NUMBER) for horse, stake in stakes.items()}

    def joins_team(self, seat: Seat, entry: Entry) -> bool:
        return entry.horse in LUCKY_HORSES or all(self._is_lucky(seat, p) for p in entry.team)

    def offer(self, seat: Seat) -> tuple[Clause, ...]:
        race = seat.evening.race
        if race and race.order[-1] in seat.stakes and race.order[-1] in _open_horses(seat):
            # Its horse is last, so it thinks itself unlucky, and offers its rolls to the richest.
            richest = max(seat.evening.present, key=seat.evening.ledger.worth.__getitem__)
            if richest != seat.player and self.rng.random() < 0.3:
                return (Clause(race.order[-1], richest, 3),)
        at_gate = seat.evening.phase == "gate"
        return _two_then_mine(self, seat) if at_gate and self.rng.random() < 0.25 else ()

    def accepts(self, seat: Seat, offer: Offer) -> bool:
        mine = (clause for clause in offer.clauses if clause.horse in seat.stakes)
        return all(self._is_lucky(seat, clause.player) for clause in mine)

    def spur(self, seat: Seat) -> Spur | None:
        race = seat.evening.race
        assert race
        if not _is_own(seat, race.horse):
            return None if race.horse in LUCKY_HORSES else "rein"
        to_unlucky = (
            UNLUCKY_NUMBER - race.runners[race.horse].distance
        ) % seat.evening.board.squares
        return "spur" if race.round % 3 == 0 or 0 < to_unlucky <= 7 else None

    def ticket(self, seat: Seat) -> Ticket | None:
        """A lucky horse among the first three is a sign."""
        in_front = seat.evening.race.order[:3] if seat.evening.race else ()
        signs = (it for it in seat.tickets if it.horse in LUCKY_HORSES and it.horse in in_front)
        return next(signs, None)
