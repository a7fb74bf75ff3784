"""Who may make each change to a club, and the statements that make it."""

import secrets
import sqlite3
import time
from collections.abc import Iterator
from dataclasses import dataclass, replace

from galoppo.club import changes as c
from galoppo.club.figures import figures
from galoppo.club.members import MOST_PROFILES, Club, Entered, FormerName, Profile, Stall
from galoppo.club.recognition import Recognised, recognise
from galoppo.rules import Refusal
from galoppo.rules.names import clean_name, require_recognisable
from galoppo.store import club_cards, clubs, families, games
from galoppo.store.writer import Statement
from galoppo.table.game.state import SILKS, Actor, TableState


def new_id() -> str:
    return secrets.token_hex(8)


def crediting_recognised(
    club: Club, entered: Entered, state: TableState, public: bool
) -> Iterator[Statement]:
    """Credit the recognised seats to their profiles, unless the table is still in its lobby.

    In the lobby a seat can be given up, and somebody else can then take its name. On a `public`
    server a latecomer may be a stranger, so typing a member's name does not give them that profile.
    """
    if state.evening.phase == "gathering":
        return
    for seat, occupant in zip(recognise(club, entered, state), state.seats, strict=True):
        if seat.profile and seat.name not in entered.credits:
            yield clubs.crediting(entered.code, seat.name, seat.profile.id)
            if seat.phone and not (seat.profile.key or (public and occupant.late)):
                yield clubs.saving_profile(club.id, replace(seat.profile, key=seat.phone))


@dataclass(slots=True)
class ClubEditor:
    """Checks and prepares one device's changes. The caller has checked that it may see the club."""

    db: sqlite3.Connection
    club: Club
    actor: Actor

    def statements(self, change: c.ClubChange) -> list[Statement]:
        club = self.club
        if not isinstance(
            change, c.SetProfile | c.DeleteProfile | c.SetHorse | c.Enrol | c.UseClub
        ):
            club.require_host(self.actor)
        if isinstance(change, c.SetProfile | c.SetHorse):
            families.require_small(self.actor, club)
        match change:
            case c.RenameClub(name):
                require_recognisable(clean_name(name), ())
                return [clubs.renaming(club.id, clean_name(name))]
            case c.SetProfile():
                return self._set_profile(change)
            case c.MergeProfiles(profile, into):
                return self._merge(club.profile(profile), club.profile(into))
            case c.DeleteProfile(profile):
                return clubs.deleting_profile(club.own_profile(self.actor, profile).id)
            case c.SetHorse():
                return self._set_horse(change)
            case c.CloseSeason(season):
                return self._close_season() if season == club.season else []
            case c.AddEvening(table):
                return self.add_evening(table)
            case c.RemoveEvening(table):
                return [clubs.withdrawing(self._entered(table).code)]
            case c.Enrol(table, seat):
                return self._enrol(self._entered(table), seat)
            case c.CreditSeat(table, seat, profile):
                return self._credit(self._entered(table), seat, profile)
            case c.AnswerClaim(table, seat, yes):
                return self._answer_claim(self._entered(table), seat, yes)
            case c.UseClub():
                return clubs.choosing(club.id, self.actor)

    def add_evening(self, code: str, enrol: bool = False) -> list[Statement]:
        """Add a game to the club. The host chose it, so seats are matched by name on any phone."""
        families.require_claim(self.db, self.actor, code)
        state = games.load(self.db, code).state
        if entered := clubs.entry_of(self.db, code):
            if entered.club != self.club.id:
                raise Refusal("evening_in_another_club")
            return []
        listed = games.describe(self.db, code)
        played = listed.updated if listed else time.time()
        ended = state.evening.phase == "ended"
        season = self.club.season_at(played) if ended else self.club.season
        entered = Entered(code, self.club.id, season, played, self.actor.key, None, {}, state.step)
        statements = [clubs.forgetting_kept(code, self.club.id), *clubs.entering(entered)]
        for at, seat in enumerate(recognise(self.club, entered, state)):
            profile = seat.profile or seat.claim
            if enrol and seat.person and not profile:
                statements += self._profile_for(entered, state, at, seat)
            elif profile and state.evening.phase != "gathering":
                statements.append(clubs.crediting(code, seat.name, profile.id))
        return statements

    def _entered(self, code: str) -> Entered:
        entered = clubs.entry_of(self.db, code)
        if entered is None or entered.club != self.club.id:
            raise Refusal("no_such_table")
        return entered

    def _seat(self, entered: Entered, name: str) -> tuple[TableState, int, Recognised]:
        state = games.load(self.db, entered.code).state
        for at, seat in enumerate(recognise(self.club, entered, state)):
            if seat.name == name:
                return state, at, seat
        raise Refusal("no_such_player")

    def _save(self, profile: Profile) -> Statement:
        others = [it.name for it in self.club.profiles.values() if it.id != profile.id]
        require_recognisable(profile.name, others)
        if len(others) >= MOST_PROFILES:
            raise Refusal("club_full", most=MOST_PROFILES)
        self.club = replace(self.club, profiles=self.club.profiles | {profile.id: profile})
        return clubs.saving_profile(self.club.id, profile)

    def _new_profile(self, name: str, face: int, key: str | None = None) -> Profile:
        worn = [profile.silks for profile in self.club.profiles.values()]
        return Profile(new_id(), name, face, min(range(SILKS), key=worn.count), key)

    def _set_profile(self, change: c.SetProfile) -> list[Statement]:
        name = clean_name(change.name)
        if change.profile is None:
            self.club.require_host(self.actor)
            old = self._new_profile(name, change.face)
        else:
            old = self.club.own_profile(self.actor, change.profile)
        silks = old.silks if change.silks is None else change.silks
        statements = [self._save(replace(old, name=name, face=change.face, silks=silks))]
        if name != old.name:
            statements.append(clubs.remembering_name(self.club.id, old.name, FormerName(old.id)))
        return statements

    def _merge(self, profile: Profile, into: Profile) -> list[Statement]:
        if profile == into or clubs.sat_together(self.db, profile.id, into.id):
            raise Refusal("profiles_sat_together", one=profile.name, other=into.name)
        kept = replace(into, key=into.key or profile.key)
        name = clubs.remembering_name(self.club.id, profile.name, FormerName(into.id, profile.key))
        return [*clubs.deleting_profile(profile.id, into.id), self._save(kept), name]

    def _set_horse(self, change: c.SetHorse) -> list[Statement]:
        club, name = self.club, clean_name(change.name)
        if not 0 <= change.stall < len(club.stable):
            raise Refusal("malformed", field="stall")
        others = {at: horse for at, horse in enumerate(club.stable) if at != change.stall}
        require_recognisable(name, (horse.name for horse in others.values()))
        changed = {
            at: replace(horse, silks=club.stable[change.stall].silks)
            for at, horse in others.items()
            if horse.silks == change.silks
        } | {change.stall: Stall(name, change.silks)}
        return [
            it for at, horse in changed.items() for it in clubs.saving_horse(club.id, at, horse)
        ]

    def _close_season(self) -> list[Statement]:
        """Close the season. An evening that has not ended moves to the next one."""
        played, _ = clubs.games_of(self.db, self.club.id)
        if not figures(self.club, played).seasons[0].table:
            raise Refusal("season_empty")
        unfinished = [game.entered.code for game in played if not game.result.ended]
        return clubs.closing_season(self.club, unfinished)

    def _profile_for(
        self, entered: Entered, state: TableState, at: int, seat: Recognised
    ) -> list[Statement]:
        profile = self._new_profile(seat.name, state.faces[at], seat.phone)
        saving = self._save(profile)
        if state.evening.phase == "gathering" and seat.name not in entered.credits:
            return [saving]  # The seat will be recognised by its name.
        return [saving, clubs.crediting(entered.code, seat.name, profile.id)]

    def _enrol(self, entered: Entered, name: str) -> list[Statement]:
        state, at, seat = self._seat(entered, name)
        if state.seats[at].key != self.actor.key:
            self.club.require_host(self.actor)
        return [] if seat.profile else self._profile_for(entered, state, at, seat)

    def _credit(self, entered: Entered, name: str, profile: str | None) -> list[Statement]:
        """Credit a seat to a profile.

        Any other seat of that profile in this game loses its credit.
        """
        self._seat(entered, name)
        if profile is None:
            return [clubs.crediting(entered.code, name, None)]
        self.club.profile(profile)
        former = (seat for seat, credited in entered.credits.items() if credited == profile)
        return [
            *(clubs.crediting(entered.code, seat, None) for seat in former),
            clubs.crediting(entered.code, name, profile),
        ]

    def _answer_claim(self, entered: Entered, name: str, yes: bool) -> list[Statement]:
        state, _, seat = self._seat(entered, name)
        if seat.claim is None:
            return []
        if not yes:
            return [clubs.crediting(entered.code, name, None)]
        assert seat.phone
        moving = club_cards.moving_profile(
            self.club, seat.claim, seat.phone, self.actor.key, self.actor.public
        )
        saving = self._save(replace(seat.claim, key=seat.phone))
        return [
            *moving,
            saving,
            *crediting_recognised(self.club, entered, state, self.actor.public),
        ]
