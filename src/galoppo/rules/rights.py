"""Who holds each horse's dice (section 4)."""

from dataclasses import dataclass, replace

from .ledger import put

OVERDUE_SECONDS = 15
OFFER_WAIT_SECONDS = 20


@dataclass(frozen=True, slots=True)
class Clause:
    """`player` rolls for `horse` this many times; `None` is the rest of the race."""

    horse: int
    player: int
    rolls: int | None = None


@dataclass(frozen=True, slots=True)
class Offer:
    """`latecomers` became backers by a ticket after the offer was made, and have no say (10.6)."""

    number: int
    player: int
    clauses: tuple[Clause, ...]
    accepted: tuple[int, ...]
    latecomers: tuple[int, ...] = ()

    @property
    def horses(self) -> frozenset[int]:
        return frozenset(clause.horse for clause in self.clauses)


@dataclass(frozen=True, slots=True)
class Right:
    """One horse's dice: its backers in rotation, the goes they have had, and the deal on it."""

    backers: tuple[int, ...] = ()
    goes: int = 0
    clauses: tuple[Clause, ...] = ()

    def holders(self, first_to_tap: bool) -> tuple[int, ...]:
        """Who holds the next roll: nobody (the bank), one player, or whoever taps first."""
        if self.clauses:
            return (self.clauses[0].player,)
        if first_to_tap or not self.backers:
            return self.backers
        return (self.backers[self.goes % len(self.backers)],)

    def joined(self, player: int) -> "Right":
        """A new backer has a go after each of the others has had one more."""
        next_up = self.goes % (len(self.backers) or 1)
        return Right((*self.backers[next_up:], *self.backers[:next_up], player), 0, self.clauses)

    def used(self) -> "Right":
        if not self.clauses:
            return Right(self.backers, self.goes + 1)
        clause, later = self.clauses[0], self.clauses[1:]
        if clause.rolls is None:
            return self
        left = (replace(clause, rolls=clause.rolls - 1),) if clause.rolls > 1 else ()
        return Right(self.backers, self.goes, left + later)


@dataclass(frozen=True, slots=True)
class Rights:
    """The dice of a whole race. `handed_to` and `overdue` are about the roll that is up.

    `joining` have bought a ticket on the horse that is up, and back it once it has been rolled.
    """

    horses: tuple[Right, ...] = ()
    offers: tuple[Offer, ...] = ()
    offers_made: int = 0
    handed_to: int | None = None
    overdue: bool = False
    joining: tuple[int, ...] = ()

    def rolled(self, horse: int) -> "Rights":
        horses = put(self.horses, horse, self.horses[horse].used())
        rights = Rights(horses, self.offers, self.offers_made)
        for player in self.joining:
            rights = rights.backed(horse, player)
        return rights

    def backed(self, horse: int, player: int) -> "Rights":
        """The rights once a ticket has made the player a backer of the horse (rule 10.6)."""
        if player in self.horses[horse].backers:
            return self
        offers = tuple(
            replace(offer, latecomers=(*offer.latecomers, player))
            if horse in offer.horses and player not in self._backers(offer)
            else offer
            for offer in self.offers
        )
        horses = put(self.horses, horse, self.horses[horse].joined(player))
        return replace(self, horses=horses, offers=offers)

    def _backers(self, offer: Offer) -> set[int]:
        backers = {backer for horse in offer.horses for backer in self.horses[horse].backers}
        return backers.difference(offer.latecomers)

    def parties(self, offer: Offer) -> tuple[int, ...]:
        """Everyone whose yes the offer needs (rule 4.5)."""
        parties = {clause.player for clause in offer.clauses} | self._backers(offer)
        for horse in offer.horses:
            parties.update(clause.player for clause in self.horses[horse].clauses)
        return tuple(sorted(parties))

    def awaited(self, offer: Offer) -> tuple[int, ...]:
        return tuple(party for party in self.parties(offer) if party not in offer.accepted)
