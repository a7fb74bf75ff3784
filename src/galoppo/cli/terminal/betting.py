"""Before a race, each person in turn votes, bets and says when they are done."""

from functools import partial

from galoppo import rules
from galoppo.rules import Refusal
from galoppo.table.game import requests as r
from galoppo.table.words.narration import would_return

from . import common_verbs, reading, reports
from .menu import Menu, Verbs, hint
from .session import Reply, Session


class BettingRound:
    """One race's betting. It remembers only whose turn it is, and who chose not to vote."""

    def __init__(self, session: Session) -> None:
        self.number = session.evening.number
        self._session = session
        self._seat = self._greeted = -1
        self._abstained: set[int] = set()

    def menu(self) -> Menu:
        session, book = self._session, self._session.evening.book
        people, choices = session.table.state.people, session.table.view["betting"].choices
        for seat in people:
            for horse in choices[seat].invitations:
                return self._invitation(seat, horse)
        waiting = [seat for seat in people if seat not in book.ready]
        if not waiting:
            return Menu("empty", {}, {"close": self._close} | common_verbs.common(session))
        seat = self._seat = self._seat if self._seat in waiting else waiting[0]
        own = self._verbs(choices[seat])
        verbs = own | {"turn": self._turn, "close": self._close} | common_verbs.common(session)
        if self._greeted != seat:
            self._greet(list(own))
        params = {"player": session.name(seat), "n": session.evening.ledger.chips[seat]}
        if seat in self._abstained or any(ballot.player == seat for ballot in book.votes):
            return Menu("bets", params, verbs, self._done, self._bet)
        minutes = " / ".join(map(str, session.table.view["evening"].minutes))
        params["minutes"] = minutes
        return Menu("vote", params, verbs, lambda _: self._abstained.add(seat), self._vote_or_bet)

    def _verbs(self, choices: rules.BettingChoices) -> Verbs:
        may = self._session.table.may
        verbs: Verbs = {"bet": self._bet, "withdraw": self._withdraw, "vote": self._vote}
        if "fill_schedina" in may:
            verbs |= {"schedina": self._schedina, "tear": self._tear}
        if "open_tournament" in may:
            verbs["torneo"] = self._torneo
        if "enter" in may:
            if choices.entries:
                verbs |= {"entry": self._enter, "team": self._team}
            verbs["scratch"] = self._scratch
        return verbs | {"done": self._done}

    def _greet(self, verbs: list[str]) -> None:
        session, self._greeted = self._session, self._seat
        session.display.line()
        session.display.say("your_go", "bold", player=session.name(self._seat))
        reports.receipts(session.display, session.table.state)
        if session.evening.tournament:
            reports.bracket(session.display, session.table.state)
        session.display.say("bet_example", "dim", horse=session.evening.horses[1])
        hint(session, verbs)

    def _invitation(self, seat: int, horse: int) -> Menu:
        session = self._session
        entry = session.evening.tournament and session.evening.tournament.entry(horse)
        assert entry

        def answer(agree: bool, reply: Reply) -> None:
            reply.send(rules.AnswerTeam(seat, horse, agree))

        share = entry.shares[entry.team.index(seat)].chips
        params = {"player": session.name(seat), "horse": session.evening.horses[horse], "n": share}
        verbs: Verbs = {"yes": partial(answer, True), "no": partial(answer, False)}
        return Menu("invitation", params, verbs | common_verbs.looking(session))

    def _vote_or_bet(self, reply: Reply) -> None:
        """Take a number alone as a vote, and anything else as a bet."""
        alone = " " not in reply.rest and not reply.rest[0].isalpha()
        (self._vote if alone else self._bet)(reply)

    def _vote(self, reply: Reply) -> None:
        vote = partial(rules.Vote, self._seat)
        reply.send(vote(reply.take("laps", reading.number, legal=vote)))

    def _bet(self, reply: Reply) -> None:
        seat = self._seat
        horse = reply.horse(legal=lambda horse: rules.Bet(seat, horse, 1))
        bet = partial(rules.Bet, seat, horse)
        most = self._session.table.view["betting"].choices[seat].stake_room[horse]
        name, example = self._session.evening.horses[horse], would_return(self._session.evening, 10)
        stake = reply.take(
            "stake", reading.number, legal=bet, horse=name, most=most, returns=example
        )
        reply.send(bet(stake))

    def _withdraw(self, reply: Reply) -> None:
        withdraw = partial(rules.WithdrawBet, self._seat)
        reply.send(withdraw(reply.horse(legal=withdraw)))

    def _schedina(self, reply: Reply) -> None:
        if reply.rest:
            raise Refusal("play_schedina_alone")
        fill, horses = partial(rules.FillSchedina, self._seat), reading.several(reply.read_horse)
        # Stand-in picks let the rules refuse the price, then the podium, before more is typed.
        self._session.table.attempt(fill((0, 1, 2), (0, 1)))
        podium = reply.take("podium", horses, legal=lambda picks: fill(picks, (0, 1)), hidden=True)
        lamed = reply.take("lamed", horses, legal=partial(fill, podium), hidden=True)
        reply.send(fill(podium, lamed))

    def _tear(self, reply: Reply) -> None:
        reply.send(rules.WithdrawSchedina(self._seat))

    def _torneo(self, reply: Reply) -> None:
        fee = reply.take("fee", reading.number, legal=rules.OpenTournament)
        reply.send(rules.OpenTournament(fee))
        hint(self._session, ["entry", "team"])

    def _enter(self, reply: Reply) -> None:
        enter = partial(rules.Enter, self._seat)
        reply.send(enter(reply.horse(legal=enter)))

    def _team(self, reply: Reply) -> None:
        seat, torneo = self._seat, self._session.evening.tournament
        assert torneo
        # Until the last partner is named, whoever proposes may seem unable to pay the rest.
        short = ("not_enough_chips",)
        horse = reply.horse(legal=partial(rules.Enter, seat), despite=short)
        partners: list[rules.Share] = []

        def entry(*more: rules.Share) -> rules.Enter:
            shares = (*partners, *more)
            own = rules.Share(seat, torneo.fee - sum(share.chips for share in shares))
            return rules.Enter(seat, horse, (own, *shares))

        def add(partner: int) -> None:
            share = partial(rules.Share, partner)
            chips = reply.take(
                "share",
                reading.number,
                None,
                lambda n: entry(share(n)),
                short,
                player=self._session.name(partner),
                fee=torneo.fee,
            )
            partners.append(share(chips))

        add(reply.player("partner", lambda partner: entry(rules.Share(partner, 1)), short))
        while reply.rest or reply.guided:
            if (partner := reply.take("next_partner", reply.read_player, default=-1)) < 0:
                break
            add(partner)
        reply.send(entry())

    def _scratch(self, reply: Reply) -> None:
        scratch = partial(rules.WithdrawEntry, self._seat)
        reply.send(scratch(reply.horse(legal=scratch)))

    def _done(self, reply: Reply) -> None:
        evening, seat = self._session.evening, self._seat
        paid = any(line.player == seat and line.chips < 0 for line in evening.ledger.account)
        if not paid and evening.ledger.chips[seat]:
            # Enter also rolls the dice, so an extra press must not make somebody miss a race.
            reply.confirm("sit_out", player=self._session.name(seat))
        reply.send(rules.Ready(seat))

    def _turn(self, reply: Reply) -> None:
        seat = reply.player(legal=lambda seat: rules.Ready(seat, False))
        reply.send(rules.Ready(seat, False))
        self._seat = seat

    def _close(self, reply: Reply) -> None:
        reply.confirm("close")
        reply.send(r.CloseBets())
