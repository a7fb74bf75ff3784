"""Playing the ladder's meetings on a table's own steps, with no clock, for their real stars."""

from random import Random

from galoppo import rules
from galoppo.bots import CHARACTERS, Bot
from galoppo.bots.bot import preparations
from galoppo.bots.characters import within_limits
from galoppo.club.ladder import first_step, judge
from galoppo.club.members import USUAL_STABLE, Profile
from galoppo.club.results import derive
from galoppo.table.game.transaction import Transaction
from galoppo.table.live.autopilot import Autopilot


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


PLAYERS = {"sensible": Sensible, "shrewd": CHARACTERS["shrewd"], "idle": Bot}


def play_meeting(meeting, player, seed):
    """The game's result. The player bets last, as a person does, and every race is one lap."""
    chance, bot = Random(f"{seed}/dice"), PLAYERS[player](Random(f"{seed}/player"))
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
        tx.run_rest()
        tx.play(rules.NextRace() if tx.state.evening.has_races_left else rules.End())
        steps.append(tx.step())
    return derive(steps)


def star_shares(meeting, player, evenings):
    """How often it earns at least one star, at least two, and all three."""
    results = (play_meeting(meeting, player, f"{meeting.id}/{n}") for n in range(evenings))
    stars = [judge(meeting, result).stars for result in results]
    return [sum(won >= least for won in stars) / evenings for least in (1, 2, 3)]
