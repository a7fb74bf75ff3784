from dataclasses import replace
from random import Random
from statistics import mean

import pytest

from galoppo import rules
from galoppo.bots import CHARACTERS, Bot, Seat
from galoppo.bots.bot import preparations
from galoppo.bots.evening import Lineup, play_evening
from galoppo.bots.tally import Tally
from galoppo.rules import BOARDS, CLASSIC, FAMILY, Board, Clause, HouseRules, Share, play
from galoppo.rules.ledger import Ledger
from galoppo.rules.rights import Offer
from galoppo.rules.tournament import Entry
from galoppo.rules.tracks import STABLE

BOARD = BOARDS["ippodromo"]


def table(horses=8, house=CLASSIC, chips=(100, 100)):
    evening = rules.new_evening(["Anna", "Bruno"], STABLE[:horses], BOARD, house)
    return replace(evening, ledger=Ledger(chips, (0, 0), -sum(chips)))


def bots(character, count=20):
    return [CHARACTERS[character](Random(seed)) for seed in range(count)]


def bets(character, evening):
    return [bot.bets(Seat.of(evening, 0)) for bot in bots(character)]


@pytest.mark.slow
@pytest.mark.parametrize("number", range(60))
def test_every_move_is_legal_at_any_table(number):
    """The engine refuses an illegal move, and `play_evening` lets that through."""
    rng = Random(number)
    house = HouseRules(
        starting_money=rng.choice([1, 6, 17, 100, 10**9]),
        races=rng.randint(1, 4),
        schedina_price=rng.choice([1, 5, 100]),
        payouts=rng.choice([(4, 3, 2), (0, 0, 0), (1000, 0, 1)]),
        max_stake=rng.choice([None, 1, 17, 30]),
        max_horses_backed=rng.choice([None, 1, 2]),
        finale=(None, 2, 5)[number % 3],
        loan=rng.choice([None, 0, 10, 10**9]),
        schedina_min_points=rng.choice([None, 1, 5]),
        dice_right=rng.choice(["turns", "first"]),
    )
    board = rng.choice([Board(8), Board(16, (3,), (5,), (7,)), Board(8, poles=(2, 4, 5, 6, 7))])
    seats = tuple(rng.choices(list(CHARACTERS), k=rng.randint(1, 12)))
    fee = rng.randint(0, house.max_stake or 20)
    setup = Lineup(seats, board, rng.randint(3, 16), house, fee, rng.random() < 0.8)
    end = play_evening(setup, str(number)).end
    assert (end.phase, end.number) == ("ended", house.races)
    assert min(end.ledger.chips) >= 0
    assert sum(end.ledger.chips) + end.ledger.bank == 0


def test_rule_7_4_a_bot_is_never_shown_a_sealed_schedina():
    shown = []

    class Spy(Bot):
        def vote(self, seat):
            shown.append(seat.evening.book.schedina(1))

        entry = vote

        def schedina(self, seat):
            self.vote(seat)
            return (0, 1, 2), (3, 4)

        def bets(self, seat):
            self.vote(seat)
            assert seat.evening.book.schedina(0).podium == (0, 1, 2)
            return {}

    evening = play(table(), rules.OpenTournament(5), rules.FillSchedina(1, (5, 6, 7), (0, 1)))
    list(preparations(Spy(Random(0)), evening, 0))
    assert [(slip.podium, slip.lamed) for slip in shown] == [((), ())] * 4


def test_careful_spreads_a_little_and_reckless_piles_up_a_lot():
    assert all(len(b) == 2 and sum(b.values()) <= 20 for b in bets("careful", table()))
    assert all(len(b) == 1 and sum(b.values()) >= 30 for b in bets("reckless", table()))
    seat = Seat.of(table(), 0)
    assert (bots("careful")[0].vote(seat), bots("reckless")[0].vote(seat)) == (1, 3)


def test_superstitious_backs_lucky_numbers_and_never_stakes_17():
    assert {horse + 1 for b in bets("superstitious", table(16)) for horse in b} == {3, 7, 13}
    cornered = table(house=replace(CLASSIC, max_stake=17), chips=(200, 100))
    assert {stake for b in bets("superstitious", cornered) for stake in b.values()} == {16}


def test_they_answer_a_deal_and_a_team_differently():
    evening = play(table(), rules.Bet(0, 0, 10), rules.Bet(1, 0, 5))
    seat = Seat.of(play(evening, rules.CloseBetting(tuple(range(8)))), 0)
    takes_its_dice = Offer(1, 1, (Clause(0, 1), Clause(1, 0)), (1,))
    dear = Entry(0, (Share(1, 5), Share(0, 50)), (0,))
    careful, reckless = bots("careful")[0], bots("reckless")[0]
    assert not careful.accepts(seat, takes_its_dice)
    assert reckless.accepts(seat, takes_its_dice)
    assert not careful.joins_team(seat, dear)
    assert reckless.joins_team(seat, dear)


def test_shrewd_backs_a_small_field_whole():
    assert mean(len(stakes) == 5 for stakes in bets("shrewd", table(5))) > 0.8


def last_race(chips):
    evening = table(12, replace(CLASSIC, races=1), chips)
    return play(evening, rules.Bet(1, 0, 10), rules.Ready(1))


def test_shrewd_guards_a_lead_in_the_last_race():
    for stakes in bets("shrewd", last_race((200, 100))):
        assert 200 - sum(stakes.values()) > 130  # all that the rival can end with


def test_shrewd_gambles_when_only_a_win_will_do():
    for stakes in bets("shrewd", last_race((100, 350))):
        assert list(stakes.values()) == [100]
        assert 0 not in stakes


@pytest.mark.slow
@pytest.mark.parametrize("house", [CLASSIC, FAMILY])
def test_shrewd_beats_a_bot_that_plays_for_fun(house):
    setup, tally = Lineup(("shrewd", "careful"), Board(12, poles=(11,)), 4, house), Tally()
    for number in range(60):
        tally.record(play_evening(setup, str(number)))
    best = tally.summary().standings[0]
    assert best.bot == "shrewd"
    assert best.wins.low > 0.5


def test_shrewd_bets_on_a_gran_premio_as_it_would_on_any_race_that_paid_as_much():
    def last_race(**rules):
        return bets("shrewd", table(12, HouseRules(races=1, **rules), chips=(100, 500)))

    assert last_race(finale=3) == last_race(payouts=(12, 9, 6)) != last_race()


def test_shrewd_keeps_out_of_a_tournament_that_would_tie_its_chips_up_over_a_gran_premio():
    def enters(finale):
        house = HouseRules(races=2, finale=finale)
        evening = rules.new_evening("ABCD", STABLE[:8], BOARD, house)
        return bots("shrewd")[0].entry(Seat.of(play(evening, rules.OpenTournament(10)), 0))

    assert enters(None) is not None
    assert enters(3) is None


def test_careful_and_reckless_raise_their_stakes_for_a_gran_premio():
    evening = table(house=HouseRules(races=1, finale=2), chips=(120, 100))
    assert {sum(stakes.values()) for stakes in bets("careful", evening)} == {40}
    assert {sum(stakes.values()) for stakes in bets("reckless", evening)} == {120}
