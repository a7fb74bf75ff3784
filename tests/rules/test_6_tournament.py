import pytest

from galoppo import rules as r
from galoppo.rules.tournament import pair_off
from tests.rules.positions import (
    ANNA,
    BRUNO,
    CARLA,
    FURIA,
    GATE,
    HORSES,
    LAMPO,
    SAETTA,
    TUONO,
    betting,
    chips,
    close,
    refused,
    result,
    start,
)

OPEN = r.OpenTournament(10)
DUEL = (OPEN, r.Enter(ANNA, FURIA), r.Enter(BRUNO, LAMPO))
TEAM = r.Enter(ANNA, FURIA, (r.Share(ANNA, 7), r.Share(BRUNO, 3)))
AGREE = r.AnswerTeam(BRUNO, FURIA, True)


def test_6_1_a_knockout_over_the_ordinary_races_at_a_fixed_fee():
    evening = betting(OPEN, *(r.Enter(ANNA, horse) for horse in GATE))
    assert chips(evening) == [60, 100, 100]
    paid = result(evening, (TUONO, LAMPO, FURIA))
    assert paid.tournament.still_in == (LAMPO, TUONO)
    assert result(r.play(paid, r.NextRace())).tournament.champion == LAMPO
    assert refused(betting(OPEN), r.Enter(ANNA, FURIA, (r.Share(ANNA, 9),))) == "fee_not_met"


def test_6_2_a_team_pays_one_fee_and_shares_the_prize():
    evening = betting(OPEN, TEAM, AGREE, r.Enter(CARLA, LAMPO))
    assert chips(evening) == [93, 97, 90]
    assert chips(result(evening)) == [93 + 42, 97 + 18, 90]


def test_6_3_an_entry_changes_no_bet_and_gives_no_right_to_roll():
    evening = betting(*DUEL, r.Bet(CARLA, LAMPO, 10))
    assert start(evening).rollers == ()
    assert chips(result(evening))[CARLA] == 120


def test_6_4_the_better_placed_goes_through_once_the_bets_are_paid():
    evening = close(betting(*DUEL, r.Bet(CARLA, TUONO, 1)))
    paid, events = r.decide(evening, r.GiveResult((TUONO, SAETTA, LAMPO, FURIA)))
    assert paid.tournament.champion == LAMPO
    assert [event.reason for event in events if event.type == "transfer"] == ["winnings", "prize"]


@pytest.mark.parametrize("lamed", [(FURIA, LAMPO), (LAMPO, FURIA)])
def test_6_4_of_two_lamed_horses_the_later_to_fall_goes_through(lamed):
    assert result(betting(*DUEL), (SAETTA, TUONO), lamed).tournament.champion == lamed[-1]


def test_6_4_a_result_must_settle_every_duel():
    evening = close(betting(*DUEL, horses=(*HORSES, "Vento")))
    assert refused(evening, r.GiveResult((2, 3, 4))) == "result_duel_open"


def test_6_5_the_champion_collects_three_times_all_the_fees():
    evening = result(betting(*DUEL, r.Enter(CARLA, SAETTA)))
    assert chips(result(r.play(evening, r.NextRace()))) == [90 + 90, 90, 90]


def test_6_6_a_finisher_beats_a_lamed_horse_and_the_loser_still_races():
    evening = betting(*DUEL, horses=(*HORSES, "Vento"))
    paid = result(evening, (2, 3, 4), lamed=(FURIA,))
    assert paid.tournament.champion == LAMPO
    assert FURIA in start(r.play(paid, r.NextRace())).race.order


def test_6_7_one_tournament_at_a_time_and_one_entry_a_horse():
    assert refused(betting(*DUEL), r.Enter(CARLA, FURIA)) == "horse_entered"
    running = r.play(result(betting(*DUEL, r.Enter(ANNA, SAETTA))), r.NextRace())
    assert refused(running, OPEN) == "tournament_running"
    assert refused(running, r.Enter(CARLA, TUONO)) == "entries_closed"
    assert r.allowed(result(running), r.NextRace(), *DUEL)


def test_6_7_a_lone_entry_is_refunded():
    evening = close(betting(OPEN, r.Enter(ANNA, FURIA)))
    assert (evening.tournament, chips(evening)) == (None, [100, 100, 100])


def test_6_7_nobody_is_charged_without_agreeing():
    invited = betting(OPEN, TEAM, r.Enter(CARLA, LAMPO), r.Enter(CARLA, TUONO))
    assert chips(invited) == [100, 100, 80]
    assert refused(invited, r.AnswerTeam(CARLA, FURIA, True)) == "not_invited"
    for evening in (invited, r.play(invited, r.AnswerTeam(BRUNO, FURIA, False))):
        paid = result(evening)
        assert (paid.tournament.rounds[0], chips(paid)) == ((LAMPO, TUONO), [100, 100, 140])


def test_6_7_entries_are_not_offered_when_no_team_could_pay():
    assert r.betting_choices(betting(r.OpenTournament(300)), ANNA).entries == GATE
    assert r.betting_choices(betting(r.OpenTournament(301)), ANNA).entries == ()


@pytest.mark.parametrize(
    ("entries", "byes"), [(2, 0), (3, 1), (4, 0), (5, 3), (7, 1), (9, 7), (16, 0)]
)
def test_6_8_the_first_entries_have_the_byes_and_the_rest_pair_off_in_order(entries, byes):
    duels = tuple((horse, horse + 1) for horse in range(byes, entries, 2))
    assert pair_off(tuple(range(entries))) == (tuple(range(byes)), duels)


def test_6_8_the_next_round_lists_the_byes_then_the_winners_in_drawn_order():
    evening = betting(OPEN, *(r.Enter(ANNA, horse) for horse in range(6)), horses=tuple("ABCDEF"))
    gate = tuple(range(6))
    paid = r.play(evening, r.CloseBetting(gate, draw=(5, 3, 4, 2, 0, 1)), r.GiveResult(gate))
    assert paid.tournament.still_in == (5, 3, 2, 0)
    assert refused(evening, r.CloseBetting(gate, draw=(0, 1))) == "draw_mismatch"


def test_6_7_betting_waits_for_an_invited_player_who_was_ready():
    assert betting(OPEN, r.Ready(BRUNO), r.Ready(CARLA), TEAM).book.ready == (CARLA,)


def test_6_7_leaving_before_the_draw_refunds_the_whole_team():
    evening = betting(OPEN, TEAM, AGREE, r.Leave(BRUNO))
    assert (evening.tournament.entries, chips(evening)) == ((), [100, 100, 100])
