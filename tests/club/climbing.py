"""Playing the ladder's meetings on a table's own steps, with no clock, for their real stars."""

from random import Random

from galoppo import rules
from galoppo.bots import Bot, Seat
from galoppo.bots.bot import preparations, spur_of
from galoppo.bots.characters import within_limits
from galoppo.bots.judgement import risk
from galoppo.bots.shrewd import Shrewd
from galoppo.club.ladder import first_step, judge
from galoppo.club.members import USUAL_STABLE, Profile
from galoppo.club.results import derive
from galoppo.table.game.transaction import Transaction
from galoppo.table.live.autopilot import TIMEOUTS, Autopilot
from tests.bots.simple import Simple


class Sensible(Bot):
    """Works nothing out: half its chips on two horses, or all in the last race unless it leads.

    It joins the Torneo and the Schedina when they are on.
    """

    def _horses(self, seat):
        return self.rng.sample(range(len(seat.evening.horses)), len(seat.evening.horses))

    def entry(self, seat):
        return self.rng.choice(seat.choices.entries)

    def schedina(self, seat):
        picks = self._horses(seat)
        return tuple(picks[:3]), tuple(picks[-2:])

    def bets(self, seat):
        evening, chips = seat.evening, seat.chips
        worth = [
            w + sum(evening.book.stakes(p).values()) for p, w in enumerate(evening.ledger.worth)
        ]
        chasing = evening.number == evening.races and worth[seat.player] < max(worth)
        budget = min(chips if chasing else chips // 2, evening.house.max_stake or chips)
        horses = self._horses(seat)[: min(2, evening.house.max_horses_backed or 2)]
        return within_limits(seat, dict.fromkeys(horses, budget // len(horses)))


class Pupil(Shrewd):
    """Does what the briefing of its Palio meeting, the `lesson`, says."""

    lesson = None

    def bets(self, seat):
        horses = self._shuffled(seat)
        if self.lesson == "owl":
            theirs = max(seat.evening.book.receipts, key=lambda bet: bet.stake).horse
            return within_limits(seat, {theirs: 1, next(h for h in horses if h != theirs): 19})
        return within_limits(seat, dict.fromkeys(horses[:2], 20 if self.lesson == "deals" else 10))

    def offer(self, seat):
        horses = [*seat.stakes, *seat.evening.race.order] if self.lesson == "deals" else []
        rights = seat.evening.rights.horses
        free = (h for h in horses if h in seat.evening.race.order and not rights[h].clauses)
        horse = next((h for h in free if set(rights[h].backers) <= {seat.player}), None)
        return () if horse is None else (rules.Clause(horse, seat.player),)

    def spur(self, seat):
        evening, gains = seat.evening, seat.spur_gains
        stake = seat.stakes.get(evening.race.horse, 0)
        if self.lesson == "poles":
            safest = min(gains, key=lambda spur: risk(evening, spur, "lamed"))
            safer = risk(evening, safest, "lamed") < risk(evening, None, "lamed") - 0.02
            return safest if stake and safer else None
        if self.lesson == "owl":
            return "rein" if stake == 1 and gains["rein"] > 0 else None
        best = "spur" if self.lesson == "spurs" else max(gains, key=gains.get)
        return best if gains[best] > 0.3 else None

    def ticket(self, seat):
        price, chances = seat.evening.house.ticket_price, seat.win_chances
        return next((it for it in seat.tickets if chances[it.horse] * it.pays >= price), None)


class Careless(Simple):
    """Spends every spur at once, either way by lot, and buys any ticket."""

    def spur(self, seat):
        return self.rng.choice(("spur", "rein"))

    def ticket(self, seat):
        return self.rng.choice(seat.tickets)


PLAYERS = {
    "sensible": Sensible, "shrewd": Shrewd, "idle": Bot,
    "pupil": Pupil, "simple": Simple, "careless": Careless,
}  # fmt: skip


def _race(tx, pilot, bot):
    """The player has the first look at the tickets after each round, as a quick hand would."""
    round_ = 0
    while (evening := tx.state.evening).phase == "racing":
        seat, offers = Seat(evening, 0), rules.deal_choices(evening, 0)
        action = next((it for it in pilot.actions(tx.state) if it.kind not in TIMEOUTS), None)
        if offers.answer:
            tx.play(rules.AnswerOffer(0, offers.answer[0], False))
        elif evening.race.round > round_:
            round_ = evening.race.round
            if seat.tickets and (ticket := bot.ticket(seat)):
                tx.play(rules.BuyTicket(0, ticket.horse, ticket.number))
            if offers.offer and (clauses := bot.offer(seat)):
                tx.play(rules.OfferDeal(0, clauses))
        elif action:
            pilot.do(tx, action)
        else:
            tx.throw(0, spur=spur_of(bot, evening, 0))


def play_meeting(meeting, player, seed):
    """The game's result. The player bets last, as a person does, and every race is one lap."""
    chance, bot = Random(f"{seed}/dice"), PLAYERS[player](Random(f"{seed}/player"))
    bot.lesson = meeting.id
    pilot = Autopilot(Random(f"{seed}/rivals"))
    tx = first_step(meeting, Profile("", "Anna", 0, 0), USUAL_STABLE, "host", chance)
    steps = [tx.step()]
    while tx.state.evening.phase != "ended":
        tx = Transaction(tx.state, chance)
        while action := next(pilot.actions(tx.state), None):
            pilot.do(tx, action)
        for command in preparations(bot, tx.state.evening, 0):
            if not isinstance(command, rules.Vote):
                tx.play(command)
        tx.close_betting()
        tx.play(rules.Start())
        _race(tx, pilot, bot) if meeting.series == "palio" else tx.run_rest()
        tx.play(rules.NextRace() if tx.state.evening.has_races_left else rules.End())
        steps.append(tx.step())
    return derive(steps)


def star_shares(meeting, player, evenings):
    """How often it earns at least one star, at least two, and all three."""
    results = (play_meeting(meeting, player, f"{meeting.id}/{n}") for n in range(evenings))
    stars = [judge(meeting, result).stars for result in results]
    return [sum(won >= least for won in stars) / evenings for least in (1, 2, 3)]
