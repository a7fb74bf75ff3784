"""The player with no judgement, against whom Palio is measured."""

from galoppo.bots import Bot
from galoppo.bots.characters import Reckless


class Simple(Bot):
    """Bets the most on a horse drawn by lot, follows the leader, and spends its spurs at once."""

    spur, ticket = Reckless.spur, Reckless.ticket

    def bets(self, seat):
        horse = self.rng.randrange(len(seat.evening.horses))
        stake = seat.choices.stake_room[horse]
        return {horse: stake} if stake else {}
