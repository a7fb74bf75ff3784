"""What may be shown of the guests: their totals, their standings, and one guest's slip."""

from dataclasses import replace
from heapq import nlargest
from itertools import islice

from galoppo.rules.betting import stake_room
from galoppo.rules.board import LAPS
from galoppo.rules.grandstand import MOST_GUESTS, team_standings
from galoppo.rules.ledger import Places
from galoppo.rules.names import plain_letters
from galoppo.rules.payout import returns, schedina_pool
from galoppo.rules.schedina import Schedina
from galoppo.table.game.guest_log import Guests
from galoppo.table.game.state import TableState

from . import messages as m

TOP_GUESTS, TOP_TEAMS, LATEST, FOUND = 5, 8, 6, 20
# At the end everybody who shares first place is shown, up to this many.
MOST_WINNERS = 50


class Standings:
    """The places of guests and teams. A removed guest has none, and counts for no team (rule 9.5).

    They must be worked out again when a guest joins, leaves or is edited, or the table's position
    changes. A bet does not affect them.
    """

    def __init__(self, guests: Guests, teams: int) -> None:
        here = (number for number, guest in enumerate(guests.by_number) if not guest.removed)
        self.worth = {guest: guests.grandstand.worth(guest) for guest in here}
        self._team_count = teams
        self.places = Places(self.worth.values())
        members: dict[int, list[int]] = {team: [] for team in range(teams)}
        for guest in self.worth:
            if (team := guests.by_number[guest].team) in members:
                members[team].append(guest)
        self.teams = {
            team: m.TeamLine(team, len(members[team]), score, place)
            for team, score, place in team_standings(members, self.worth.__getitem__)
        }

    def line(self, guests: Guests, guest: int, named: bool = True) -> m.GuestLine:
        grandstand, at = guests.grandstand, guests.by_number[guest]
        worth = grandstand.worth(guest)
        change = (
            grandstand.purses[guest].ledger.change[0] if grandstand.position.phase == "paid" else 0
        )
        name = grandstand.name(guest) if named and not at.held else ""
        team = at.team if at.team is not None and at.team < self._team_count else None
        place = 0 if at.removed else self.places.of(worth)
        return m.GuestLine(guest, name, at.face, team, worth, change, place)

    def slip(self, guests: Guests, guest: int) -> m.GuestSlip:
        """Only the guest, the host and stewards see a slip, so it always has the name."""
        purse, at = guests.grandstand.purses[guest], guests.by_number[guest]
        line = replace(self.line(guests, guest), name=guests.grandstand.name(guest))
        book, outcome = purse.book, guests.grandstand.position.outcome
        schedina = book.schedina(0)
        return m.GuestSlip(
            line=line,
            team=None if line.team is None else self.teams.get(line.team),
            chips=purse.ledger.chips[0],
            debt=purse.ledger.debts[0],
            bets=tuple(
                m.GuestBet(r.horse, r.stake, returns(purse, r.stake)) for r in book.receipts
            ),
            room=stake_room(purse, 0),
            schedina=schedina,
            points=schedina.points(outcome) if schedina and outcome else None,
            laps=book.votes[0].laps if book.votes else None,
            account=purse.ledger.account,
            steward=at.steward,
            no_phone=at.key is None,
            held=at.held,
            removed=not purse.present,
        )

    def found(self, guests: Guests, find: m.FindGuests) -> m.FoundGuests:
        """An exact match comes first, then names that wait for the host, and the removed last."""
        wanted, each = plain_letters(find.text), guests.by_number
        spelt = dict(enumerate(map(plain_letters, guests.grandstand.names)))
        matches = [
            guest
            for guest, name in spelt.items()
            if wanted in name and not (find.no_phone and (each[guest].key or each[guest].removed))
        ]
        matches.sort(
            key=lambda it: (spelt[it] != wanted, each[it].removed, not each[it].held, spelt[it])
        )
        slips = (self.slip(guests, guest) for guest in matches[:FOUND])
        return m.FoundGuests(find.text, len(matches), tuple(_sealed(guests, it) for it in slips))

    def totals(self, guests: Guests, state: TableState, online: int) -> m.GuestTotals:
        horses, named = len(state.evening.horses), state.settings.guest_names
        staked, backers, votes = [0] * horses, [0] * horses, dict.fromkeys(LAPS, 0)
        bettors = schedine = 0
        for purse in guests.grandstand.purses:
            book = purse.book
            bettors += bool(book.receipts)
            schedine += len(book.schedine)
            for receipt in book.receipts:
                staked[receipt.horse] += receipt.stake
                backers[receipt.horse] += 1
            for ballot in book.votes:
                votes[ballot.laps] += 1
        here, ended = list(self.worth), state.evening.phase == "ended"
        winners = sum(self.places.of(worth) == 1 for worth in self.worth.values())
        winning_teams = sum(team.place == 1 for team in self.teams.values())
        top = nlargest(
            max(TOP_GUESTS, min(winners, MOST_WINNERS) if ended else 0),
            here,
            key=self.worth.__getitem__,
        )
        latest = here[-LATEST:] if state.evening.phase == "gathering" else ()
        paid = (
            [it.ledger for it in guests.grandstand.purses] if state.evening.phase == "paid" else []
        )
        gain, luckiest = max(((paid[at].change[0], at) for at in here if paid), default=(0, 0))
        return m.GuestTotals(
            guests=len(here),
            online=online,
            bettors=bettors,
            staked=tuple(staked),
            backers=tuple(backers),
            votes=tuple(votes.values()),
            schedine=schedine,
            pool=schedina_pool(state.setup.house, schedine),
            top=tuple(self.line(guests, guest, named) for guest in top),
            latest=tuple(self.line(guests, guest, named) for guest in latest),
            teams=tuple(islice(self.teams.values(), max(TOP_TEAMS, winning_teams if ended else 0))),
            full=len(guests.listed()) >= MOST_GUESTS,
            pool_winners=sum(line.reason == "pool" for it in paid for line in it.account),
            luckiest=self.line(guests, luckiest, named) if gain > 0 else None,
            winners=winners,
            held=sum(guests.by_number[guest].held for guest in here),
        )


def _sealed(guests: Guests, slip: m.GuestSlip) -> m.GuestSlip:
    sealed = slip.schedina and not slip.no_phone and guests.grandstand.position.phase == "betting"
    return replace(slip, schedina=Schedina(0)) if sealed else slip
