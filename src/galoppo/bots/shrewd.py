"""A bot that plays to finish richest, which is not the same as winning the most chips."""

from collections.abc import Iterator, Sequence
from functools import cache
from math import ceil, exp, log, sqrt

from galoppo.odds.lab import chip_return, finishers
from galoppo.odds.outlook import squares_to_go
from galoppo.rules import Clause, Evening, Spur, Ticket, payouts
from galoppo.rules.rights import Offer
from galoppo.rules.schedina import POOL_MULTIPLIER
from galoppo.rules.tickets import CLOSING_SQUARES
from galoppo.rules.tournament import PRIZE_MULTIPLIER, Entry

from .bargains import best_deal
from .bot import Bot, Seat
from .characters import HOME_STRAIGHT, within_limits
from .judgement import DiceWorth, Loyalty, prizes, spur_gains, ticket_return

IMAGINED_RACES = 72
SHARES_STAKED = (0.15, 0.4, 0.7, 1.0)
# What it expects of a rival who has yet to bet: this share of their chips, on one horse.
RIVAL_SHARE = 0.35
# How far one race's luck moves a player, in the units of `_wealth`.
SWING = 0.6
LAST_RACE_SWING = 0.05
# While the sale has long to run, a ticket must return this much more than its price.
TICKET_MARGIN = 0.1
LAST_TICKET_MARGIN = 0.03
# It spends a spur unless it expects this many better throws for each spur that it has left.
SPUR_PATIENCE = 1.3


class Shrewd(Bot):
    """Samples many results of the race, and makes the bets that most often leave it in front.

    So it spreads its chips when the field is small, guards a lead, and gambles when behind.
    """

    def vote(self, seat: Seat) -> int:
        """Long races leave places unpaid, which suits only a leader where bets lose money."""
        leading = seat.evening.ledger.places[seat.player] == 1
        return 3 if leading and _return(seat.evening, payouts(seat.evening)) < 1 else 1

    def entry(self, seat: Seat) -> int | None:
        tournament = seat.evening.tournament
        worth_it = tournament and _tournament_pays(seat, tournament.fee)
        return self.rng.choice(seat.choices.entries) if worth_it else None

    def joins_team(self, seat: Seat, entry: Entry) -> bool:
        share = next(share.chips for share in entry.shares if share.player == seat.player)
        return _tournament_pays(seat, share)

    def schedina(self, seat: Seat) -> tuple[tuple[int, ...], tuple[int, ...]] | None:
        house = seat.evening.house
        if (house.schedina_min_points or 0) > 1:
            return None
        if not _beats_betting(seat, house.schedina_price, POOL_MULTIPLIER, races=1):
            return None
        # Lamed picks from outside the podium picks can come true together with them.
        picks = self._shuffled(seat)
        return tuple(picks[:3]), tuple(picks[-2:])

    def accepts(self, seat: Seat, offer: Offer) -> bool:
        """Without spurs it always does, since who throws does not change the odds."""
        if not seat.evening.house.spurs:
            return True
        return DiceWorth(seat.evening).deal_worth(seat.player, offer.clauses) >= 0

    def offer(self, seat: Seat) -> tuple[Clause, ...]:
        """It haggles at the gate, and again for the last throws before the race is won."""
        evening, race = seat.evening, seat.evening.race
        if not (race and evening.spurs_left(seat.player)) or race.finished:
            return ()
        nearly_home = squares_to_go(evening.board, race, race.order[0]) <= HOME_STRAIGHT
        timely = evening.phase == "gate" or nearly_home
        return best_deal(evening, seat.player, evening.present) if timely else ()

    def spur(self, seat: Seat) -> Spur | None:
        evening, loyalty = seat.evening, _loyalty(seat)
        spur, gain = max(spur_gains(evening, loyalty).items(), key=lambda it: it[1])
        if gain < 0.01:
            return None
        better = DiceWorth(evening).better_throws(seat.player, loyalty, gain)
        return spur if better < SPUR_PATIENCE * evening.spurs_left(seat.player) else None

    def ticket(self, seat: Seat) -> Ticket | None:
        """It buys the best value, and asks more of it while there is time for a better one."""
        evening, race = seat.evening, seat.evening.race
        assert race
        if not evening.has_races_left:
            return _ticket_to_win_the_evening(seat)
        best = max(seat.tickets, key=lambda ticket: ticket_return(evening, ticket))
        sale_left = squares_to_go(evening.board, race, race.order[0]) - CLOSING_SQUARES
        margin = TICKET_MARGIN * min(2, max(0, sale_left - 7) / 14)
        return best if ticket_return(evening, best) > 1 + margin else None

    def bets(self, seat: Seat) -> dict[int, int]:
        evening = seat.evening
        rivals = [player for player in evening.present if player != seat.player]
        swing = SWING * sqrt(_races_to_come(evening)) or LAST_RACE_SWING

        @cache  # the same few sums recur in every imagined race
        def wealth(worth: int) -> float:
            return _wealth(evening, worth) / swing

        futures = []
        for pays in self._imagined_races(seat):
            ends = (self._rival_after(evening, rival, pays) for rival in rivals)
            futures.append((pays, _soft_max([*map(wealth, ends)] or [wealth(seat.chips)])))
        worth = evening.ledger.worth[seat.player]

        def prospects(stakes: dict[int, int]) -> tuple[float, int]:
            """How often it would end in front; among equals, the richer plan."""
            kept, wins, chips = worth - sum(stakes.values()), 0.0, 0
            for pays, to_beat in futures:
                end = kept
                for horse, times in pays.items():
                    end += stakes.get(horse, 0) * times
                wins += 1 / (1 + exp(min(50, to_beat - wealth(end))))
                chips += end
            return round(wins, 3), chips

        return within_limits(seat, max(self._plans(seat, rivals), key=prospects))

    def _shuffled(self, seat: Seat) -> list[int]:
        return self.rng.sample(range(len(seat.evening.horses)), len(seat.evening.horses))

    def _imagined_races(self, seat: Seat) -> Iterator[dict[int, int]]:
        """Multipliers by placed horse. Each horse gets each place equally often."""
        evening = seat.evening
        field = len(evening.horses)
        weights = finishers(evening.board, field, evening.book.laps)
        for _ in range(ceil(IMAGINED_RACES / field)):
            order = self._shuffled(seat)
            paid = payouts(evening)[: self.rng.choices(range(field + 1), weights)[0]]
            for shift in range(field):
                yield {order[shift - place]: times for place, times in enumerate(paid)}

    def _rival_after(self, evening: Evening, rival: int, pays: dict[int, int]) -> int:
        worth, stakes = evening.ledger.worth[rival], evening.book.stakes(rival)
        if not stakes and rival not in evening.book.ready:
            stake = round(evening.ledger.chips[rival] * RIVAL_SHARE)
            stake = min(stake, evening.house.max_stake or stake)
            worth, stakes = worth - stake, {self.rng.randrange(len(evening.horses)): stake}
        return worth + sum(stake * pays.get(horse, 0) for horse, stake in stakes.items())

    def _plans(self, seat: Seat, rivals: list[int]) -> Iterator[dict[int, int]]:
        """Even stakes on the horses its rivals shun, or on the ones they back; or none at all."""
        evening = seat.evening
        room = max(seat.choices.stake_room, default=0)
        backing = [0] * len(evening.horses)
        for receipt in evening.book.receipts:
            if receipt.player in rivals:
                backing[receipt.horse] += receipt.stake
        shunned_first = sorted(self._shuffled(seat), key=backing.__getitem__)
        most = min(len(backing), evening.house.max_horses_backed or len(backing))
        yield {}
        for count in sorted({min(most, count) for count in (1, 2, 3, most)}):
            for horses in dict.fromkeys(
                (tuple(sorted(shunned_first[:count])), tuple(sorted(shunned_first[-count:])))
            ):
                for share in SHARES_STAKED:
                    if stake := int(room * share) // count:
                        yield dict.fromkeys(horses, stake)


def _ticket_to_win_the_evening(seat: Seat) -> Ticket | None:
    """In the last race a ticket is worth only what it adds to the chance of finishing richest."""
    evening, chances = seat.evening, seat.win_chances
    price, horses = evening.house.ticket_price, range(len(evening.horses))
    own = {player: prizes(evening, {player: 1}) for player in evening.present}
    # Who will come second and third is left open, and blurs every total by about this much.
    blur = max(price, *(row[1] for rows in own.values() for row in rows)) / 5

    def total(player: int, winner: int) -> float:
        shares = {horse: sqrt(chances[horse]) for horse in horses if horse != winner}
        placed = sum(share * sum(own[player][h][1:]) for h, share in shares.items())
        won = own[player][winner][0] + placed / (sum(shares.values()) or 1)
        return (evening.ledger.worth[player] + won) / blur

    rivals = [player for player in evening.present if player != seat.player]
    leads = [
        total(seat.player, h) - _soft_max([total(r, h) for r in rivals] or [0]) for h in horses
    ]

    def prospects(ticket: Ticket | None) -> float:
        gains = [
            (ticket.pays * (h == ticket.horse) - price) / blur if ticket else 0 for h in horses
        ]
        return sum(chances[h] / (1 + exp(min(50, -leads[h] - gains[h]))) for h in horses)

    best = max(seat.tickets, key=prospects)
    return best if prospects(best) > prospects(None) * (1 + LAST_TICKET_MARGIN) else None


def _loyalty(seat: Seat) -> Loyalty:
    """A chip that its rivals win counts against it, and most if it goes to the richest of them."""
    evening = seat.evening
    rivals = [player for player in evening.present if player != seat.player]
    swing = SWING * sqrt(1 + _races_to_come(evening))
    wealth = [_wealth(evening, evening.ledger.worth[rival]) / swing for rival in rivals]
    total = _soft_max(wealth or [0])
    return {seat.player: 1} | {r: -exp(w - total) for r, w in zip(rivals, wealth, strict=True)}


def _wealth(evening: Evening, worth: int) -> float:
    """Wealth on a scale that is logarithmic up to the stake limit, and linear beyond it."""
    floor = evening.house.loan or 1
    limit = floor + (evening.house.max_stake or abs(worth))
    chips = worth + floor
    if chips < floor:
        return log(floor) + worth / floor
    return log(chips) if chips <= limit else log(limit) + chips / limit - 1


def _soft_max(values: list[float]) -> float:
    top = max(values)
    return top + log(sum(exp(value - top) for value in values))


def _races_to_come(evening: Evening) -> int:
    """The luck still to come, in ordinary races. A Gran Premio's variance is that of several."""
    later = max(0, evening.races - evening.number)
    return later - 1 + (evening.house.finale or 1) ** 2 if later else 0


def _return(evening: Evening, paid: Sequence[int]) -> float:
    return chip_return(evening.board, len(evening.horses), 1, paid)


def _growth(evening: Evening, races: int) -> float:
    """What a chip becomes on average if it is bet on this race and the next ones."""
    finales = evening.finale + (evening.finale_ahead and evening.races < evening.number + races)
    times = float(evening.house.finale or 1)
    return _return(evening, evening.house.payouts) ** races * times**finales


def _beats_betting(seat: Seat, price: int, multiplier: int, races: int) -> bool:
    """Whether chips tied up for so many races do better there than on the horses."""
    limit = seat.evening.house.max_stake
    if limit is not None and seat.chips - price >= limit:
        return True
    return price < seat.chips and _growth(seat.evening, races) < multiplier


def _tournament_pays(seat: Seat, price: int) -> bool:
    rounds = (len(seat.evening.present) - 1).bit_length()
    return _beats_betting(seat, price, PRIZE_MULTIPLIER, rounds)
