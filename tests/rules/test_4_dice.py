from galoppo import rules as r
from galoppo.rules.rights import OFFER_WAIT_SECONDS, OVERDUE_SECONDS
from tests.rules.positions import (
    ANNA,
    BRUNO,
    CARLA,
    FURIA,
    GATE,
    LAMPO,
    TUONO,
    betting,
    close,
    racing,
    refused,
    start,
    throw,
)

LONG = r.Board(200)
BETS = (r.Bet(BRUNO, FURIA, 50), r.Bet(ANNA, FURIA, 1), r.Bet(CARLA, LAMPO, 5))


def race(**options):
    """Anna and Bruno back Furia, which is up; Carla backs Lampo."""
    return racing(*BETS, **{"board": LONG} | options)


def holders(evening, horse, rolls):
    """Who holds the horse's next rolls, as the race goes on by twos."""
    found = []
    while len(found) < rolls:
        if evening.race.horse == horse:
            found += evening.rollers or [None]
        evening = throw(evening, 2)
    return found


def deal(evening, player, *clauses):
    evening = r.play(evening, r.OfferDeal(player, clauses))
    for offer in evening.rights.offers[-1:]:
        for party in evening.rights.awaited(offer):
            evening = r.play(evening, r.AnswerOffer(party, offer.number, True))
    return evening


def test_4_1_any_stake_gives_the_right_to_roll():
    assert r.allowed(race(), r.Roll((1, 1), ANNA))
    assert refused(race(), r.Roll((1, 1), CARLA)) == "not_your_roll"


def test_4_2_backers_rotate_in_seat_order():
    assert holders(race(), FURIA, 3) == [ANNA, BRUNO, ANNA]
    assert refused(race(), r.Roll((1, 1), BRUNO)) == "not_your_roll"


def test_4_2_a_roll_handed_over_uses_up_the_holders_go():
    assert holders(r.play(race(), r.HandOver(ANNA, CARLA)), FURIA, 3) == [CARLA, BRUNO, ANNA]
    assert refused(race(), r.HandOver(BRUNO, CARLA)) == "not_your_roll"
    assert refused(race(), r.HandOver(ANNA, ANNA)) == "hand_to_self"


def test_4_2_once_overdue_any_backer_may_roll_and_it_uses_up_the_holders_go():
    overdue = r.play(race(), r.DeclareOverdue())
    assert (OVERDUE_SECONDS, overdue.rollers) == (15, (ANNA, BRUNO))
    assert holders(r.play(overdue, r.Roll((1, 1), BRUNO)), FURIA, 2) == [BRUNO, ANNA]


def test_4_2_a_turn_lost_at_a_hedge_uses_up_nobodys_go():
    assert holders(race(board=r.Board(200, hedges=(2,))), FURIA, 3) == [ANNA, BRUNO, ANNA]


def test_4_2_a_second_tap_for_the_same_turn_is_refused():
    evening = throw(race(), 2, 2, 2)
    tap = r.Roll((6, 6), turn=4)
    assert r.play(evening, tap).race.horse == TUONO
    assert refused(evening, tap, tap) == "already_rolled"
    assert refused(evening, r.Roll((6, 6), turn=5)) == "not_this_turn"


def test_4_3_you_roll_the_next_two_and_after_that_i_always_do():
    evening = deal(race(), ANNA, r.Clause(FURIA, BRUNO, 2), r.Clause(FURIA, ANNA))
    assert holders(evening, FURIA, 5) == [BRUNO, BRUNO, ANNA, ANNA, ANNA]


def test_4_3_players_swap_horses_they_have_no_bet_on():
    evening = deal(race(), ANNA, r.Clause(FURIA, CARLA), r.Clause(LAMPO, ANNA))
    assert (holders(evening, FURIA, 2), holders(evening, LAMPO, 2)) == ([CARLA] * 2, [ANNA] * 2)


def test_4_4_when_clauses_run_out_rotation_resumes_where_it_stopped():
    evening = deal(throw(race(), 2), CARLA, r.Clause(FURIA, CARLA, 3))
    assert holders(evening, FURIA, 5) == [CARLA, CARLA, CARLA, BRUNO, ANNA]


def test_4_4_the_rest_comes_last_and_a_clause_gives_at_least_one_roll():
    clauses = r.Clause(FURIA, ANNA), r.Clause(FURIA, BRUNO, 1)
    assert refused(race(), r.OfferDeal(ANNA, clauses)) == "rest_not_last"
    assert refused(race(), r.OfferDeal(ANNA, (r.Clause(FURIA, ANNA, 0),))) == "clause_rolls"
    assert refused(race(), r.OfferDeal(ANNA, ())) == "clause_count"


def test_4_5_anyone_may_have_one_open_offer_once_betting_has_closed():
    offer = r.OfferDeal(CARLA, (r.Clause(FURIA, CARLA),))
    assert refused(betting(*BETS), offer) == "phase_betting"
    assert len(r.play(close(betting(*BETS)), offer).rights.offers) == 1
    assert refused(race(), offer, offer) == "offer_open"


def test_4_5_a_deal_binds_when_backers_and_named_players_have_all_accepted():
    evening = r.play(race(), r.OfferDeal(ANNA, (r.Clause(FURIA, CARLA),)))
    evening = r.play(evening, r.AnswerOffer(BRUNO, 1, True))
    assert evening.rollers == (ANNA,)
    assert r.play(evening, r.AnswerOffer(CARLA, 1, True)).rollers == (CARLA,)


def test_4_5_a_deal_replaces_earlier_clauses_only_with_their_holders_consent():
    evening = deal(race(), CARLA, r.Clause(FURIA, CARLA))
    offer = r.OfferDeal(ANNA, (r.Clause(FURIA, BRUNO, 1),))
    evening = r.play(evening, offer, r.AnswerOffer(BRUNO, 2, True))
    assert evening.rollers == (CARLA,)
    evening = r.play(evening, r.AnswerOffer(CARLA, 2, True))
    assert holders(evening, FURIA, 3) == [BRUNO, ANNA, BRUNO]


def test_4_5_one_refusal_or_a_withdrawal_ends_an_offer():
    evening = r.play(race(), r.OfferDeal(ANNA, (r.Clause(FURIA, ANNA),)))
    assert refused(evening, r.AnswerOffer(CARLA, 1, False)) == "not_a_party"
    for ending in (r.AnswerOffer(BRUNO, 1, False), r.WithdrawOffer(ANNA)):
        assert refused(evening, ending, r.AnswerOffer(BRUNO, 1, True)) == "offer_gone"


def test_4_5_a_deal_ends_rival_offers_and_no_others():
    rival = r.OfferDeal(BRUNO, (r.Clause(FURIA, BRUNO),))
    other = r.OfferDeal(CARLA, (r.Clause(LAMPO, ANNA),))
    evening = deal(r.play(race(), rival, other), ANNA, r.Clause(FURIA, ANNA))
    assert [offer.player for offer in evening.rights.offers] == [CARLA]


def test_4_5_people_may_go_on_rolling_under_an_offer():
    evening = r.play(race(), r.OfferDeal(BRUNO, (r.Clause(FURIA, BRUNO),)), r.Roll((1, 1), ANNA))
    assert (len(evening.rights.offers), evening.race.rolls, OFFER_WAIT_SECONDS) == (1, 1, 20)


def test_4_6_half_a_swap_stands_when_the_other_horse_falls_and_no_chips_move():
    before = race(board=r.Board(200, poles=(3,)))
    evening = throw(deal(before, ANNA, r.Clause(FURIA, CARLA), r.Clause(LAMPO, ANNA)), 3)
    assert (evening.race.lamed, holders(evening, LAMPO, 2)) == ((FURIA,), [ANNA, ANNA])
    assert evening.ledger == before.ledger
    assert refused(evening, r.OfferDeal(ANNA, (r.Clause(FURIA, ANNA),))) == "horse_out"


def test_4_6_deals_end_with_the_race():
    evening = deal(race(), CARLA, r.Clause(FURIA, CARLA))
    evening = r.play(evening, r.GiveResult(GATE), r.NextRace(), *BETS)
    assert start(evening).rollers == (ANNA,)


def test_4_7_the_bank_rolls_for_an_unbacked_horse_unless_somebody_claims_it_first():
    assert holders(race(), TUONO, 2) == [None, None]
    claims = (r.OfferDeal(seat, (r.Clause(TUONO, seat),)) for seat in (BRUNO, ANNA))
    assert holders(r.play(race(), *claims), TUONO, 2) == [BRUNO, BRUNO]


def test_4_8_the_host_may_roll_for_any_holder_and_the_record_says_so():
    evening, (rolled,) = r.decide(race(), r.Roll((1, 1), CARLA, by_host=True))
    assert (rolled.player, rolled.holder, rolled.by_host) == (CARLA, ANNA, True)
    assert holders(evening, FURIA, 1) == [BRUNO]


def test_4_4_clauses_run_from_acceptance_even_if_the_roll_was_handed_over_and_overdue():
    evening = r.play(race(), r.HandOver(ANNA, BRUNO), r.DeclareOverdue())
    assert deal(evening, CARLA, r.Clause(FURIA, CARLA, 1)).rollers == (CARLA,)
