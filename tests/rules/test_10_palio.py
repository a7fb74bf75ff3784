"""Spurs and late tickets."""

from dataclasses import replace

import pytest

from galoppo import rules as r
from tests.rules.positions import (
    ANNA,
    BRUNO,
    CARLA,
    FURIA,
    LAMPO,
    SAETTA,
    TUONO,
    chips,
    racing,
    refused,
    throw,
)  # fmt: skip

LONG = r.Board(40, water=(7,), poles=(9,))
ON_FURIA = r.Bet(ANNA, FURIA, 10)


def selling(*commands, **house):
    """Furia has made the first roll, and Lampo is up."""
    return throw(racing(*commands, board=LONG, **{"tickets": 2} | house), 2)


def won_by_furia(evening):
    while evening.phase == "racing":
        evening = throw(evening, 12 if evening.race.horse == FURIA else 2)
    return evening


@pytest.mark.parametrize(("spur", "moved", "dropped"), [("spur", 11, 1), ("rein", 7, 0)])
def test_10_1_a_spur_drops_the_lowest_die_and_a_rein_the_highest(spur, moved, dropped):
    after, events = r.decide(racing(ON_FURIA, spurs=2), r.Roll((6, 2, 5), spur=spur))
    assert (after.race.runners[FURIA].distance, events[0].dropped) == (moved, dropped)
    assert [after.spurs_left(seat) for seat in (ANNA, BRUNO)] == [1, 2]


def test_10_1_after_water_it_is_the_better_of_two():
    wet = throw(racing(ON_FURIA, spurs=1), 7, 2, 2, 2)
    assert refused(wet, r.Roll((1, 2, 3), spur="spur")) == "spur_dice"
    assert r.play(wet, r.Roll((1, 4), spur="spur")).race.runners[FURIA].distance == 11
    assert [to.ways for to in wet.race.reach(wet.board, "spur")] == [1, 3, 5, 7, 9, 11]


def test_10_2_only_the_thrower_spends_a_spur_and_only_their_own():
    spurred, evening = r.Roll((1, 1, 1), spur="spur"), racing(ON_FURIA, spurs=1)
    assert refused(racing(ON_FURIA), spurred) == "spurs_off"
    assert refused(racing(spurs=1), spurred) == "spur_not_own"
    assert refused(evening, replace(spurred, player=ANNA, by_host=True)) == "spur_not_own"
    assert refused(evening, replace(spurred, player=BRUNO)) == "not_your_roll"
    assert refused(throw(r.play(evening, spurred), 2, 2, 2), spurred) == "no_spurs_left"
    handed = r.play(evening, r.HandOver(ANNA, BRUNO), spurred)
    assert [handed.spurs_left(seat) for seat in (ANNA, BRUNO)] == [1, 0]


@pytest.mark.parametrize(("finale", "times"), [(None, 1), (3, 3)])
def test_10_3_the_winners_tickets_pay_in_the_order_sold(finale, times):
    sales = [r.BuyTicket(seat, FURIA, n) for n, seat in enumerate((CARLA, ANNA, BRUNO), 1)]
    evening = r.play(selling(races=1, finale=finale), *sales, r.BuyTicket(ANNA, LAMPO, 1))
    assert FURIA not in [ticket.horse for ticket in r.on_sale(evening)]
    assert chips(won_by_furia(evening)) == [80 + 30 * times, 90 + 20 * times, 90 + 40 * times]


def test_10_4_the_sale_runs_from_the_first_roll_until_a_horse_is_twelve_squares_from_home():
    buy, board = r.BuyTicket(ANNA, TUONO, 1), r.Board(24, poles=(14,))
    evening = racing(board=board, tickets=1)
    assert refused(evening, buy) == "sale_not_open"
    assert r.allowed(throw(evening, 11, 2, 2, 2, 3), buy)  # A lamed horse closes nothing.
    assert refused(throw(evening, 12), buy) == "sale_closed"
    assert refused(throw(evening, 12, 2, 2, 2, 2), buy) == "sale_closed"  # A fall reopens nothing.


def test_10_4_a_player_buys_one_ticket_on_a_running_horse_whatever_the_betting_limits():
    evening = selling(ON_FURIA, max_stake=10, max_horses_backed=1)
    evening = r.play(evening, r.BuyTicket(ANNA, SAETTA, 1))
    assert refused(evening, r.BuyTicket(ANNA, SAETTA, 2)) == "ticket_held"
    assert refused(throw(evening, 9), r.BuyTicket(ANNA, LAMPO, 1)) == "horse_out"
    third = r.BuyTicket(ANNA, TUONO, 1), r.BuyTicket(ANNA, FURIA, 1)
    assert refused(evening, *third) == "no_tickets_left"
    assert refused(selling(ticket_price=101), third[0]) == "not_enough_chips"


def test_10_5_a_ticket_that_has_gone_is_not_replaced_by_the_next():
    both = r.BuyTicket(ANNA, FURIA, 1), r.BuyTicket(BRUNO, FURIA, 1)
    assert refused(selling(), *both) == "ticket_gone"


def test_10_6_a_buyer_joins_the_end_of_the_rotation():
    evening = selling(r.Bet(BRUNO, FURIA, 1), r.Bet(CARLA, FURIA, 1))
    evening, holders = r.play(evening, r.BuyTicket(ANNA, FURIA, 1)), []
    while len(holders) < 4:
        holders += evening.rollers if evening.race.horse == FURIA else ()
        evening = throw(evening, 2)
    assert holders == [CARLA, BRUNO, ANNA, CARLA]


def test_10_6_the_roll_that_is_up_stays_with_its_holder():
    evening = r.play(selling(), r.BuyTicket(ANNA, LAMPO, 1))
    assert (evening.rollers, throw(evening, 2).holders(LAMPO)) == ((), (ANNA,))


def test_10_6_an_open_offer_does_not_wait_for_a_later_buyer():
    offer = r.OfferDeal(BRUNO, (r.Clause(FURIA, BRUNO),))
    evening = r.play(selling(ON_FURIA), offer, r.BuyTicket(CARLA, FURIA, 1))
    assert r.play(evening, r.AnswerOffer(ANNA, 1, True)).holders(FURIA) == (BRUNO,)


def test_10_7_with_results_only_the_people_close_the_sale():
    evening = replace(racing(tickets=1), results_only=True)
    evening = r.play(evening, r.BuyTicket(ANNA, TUONO, 1), r.CloseSale())
    assert refused(evening, r.BuyTicket(BRUNO, TUONO, 2)) == "sale_closed"
    assert chips(r.play(evening, r.GiveResult((TUONO, FURIA, LAMPO)))) == [130, 100, 100]
    assert refused(selling(), r.CloseSale()) == "sale_closes_itself"
