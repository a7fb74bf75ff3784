"""The limit on wrong codes. docs/hosting.md works out the chance that it leaves a guesser."""

from galoppo.rules import Refusal
from galoppo.table.game.opening import CODE_LENGTH
from galoppo.table.game.state import Actor

from .allowance import Allowance, PerAddress


class Guesses:
    """Each address has an allowance of wrong codes. A public server also has one for them all.

    Guessers can use the shared allowance up. Every address therefore has a few spare tries, which
    it regains slowly, so that an honest typist still gets in. The spare tries have a ceiling too,
    which only very many addresses can reach. It is lower for the short codes of older games.
    """

    def __init__(self, per_address_per_minute: int) -> None:
        self._own = PerAddress(per_address_per_minute)
        self._shared = Allowance(20 / 60, burst=300)
        self._spare = PerAddress(1 / 5, burst=3)
        self._all_spare = Allowance(300 / 60, burst=3000)
        self._all_spare_for_short_codes = Allowance(20 / 60, burst=300)

    def check(self, actor: Actor, code: str, right: bool) -> None:
        """Refuse a wrong code, and count it. Past the limit, a right one is refused as well."""
        allowances = self._charged_for(actor, code)
        if not all(allowance.available() for allowance in allowances):
            raise Refusal("too_many_guesses")
        if not right:
            for allowance in allowances:
                allowance.spend()
            raise Refusal("no_such_table")

    def _charged_for(self, actor: Actor, code: str) -> list[Allowance]:
        own = self._own[actor.address]
        if not actor.public:
            return [own]
        if self._shared.available():
            return [own, self._shared]
        ceiling = self._all_spare_for_short_codes if len(code) == CODE_LENGTH else self._all_spare
        return [own, self._spare[actor.address], ceiling]
