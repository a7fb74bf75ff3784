from dataclasses import replace

import pytest

from galoppo import rules as r
from galoppo.rules.evening import usual_field
from tests.rules.positions import (
    ANNA,
    BOARD,
    BRUNO,
    CARLA,
    FURIA,
    GATE,
    HORSES,
    LAMPO,
    PLAYERS,
    SAETTA,
    TUONO,
    betting,
    chips,
    close,
    racing,
    refusal_of,
    refused,
    result,
    start,
    throw,
)

TWO_ENTRIES = (r.OpenTournament(10), r.Enter(ANNA, FURIA), r.Enter(BRUNO, LAMPO))
THREE_ENTRIES = (*TWO_ENTRIES, r.Enter(CARLA, SAETTA))


def test_1_1_any_circuit_will_do_with_three_kinds_of_obstacle():
    assert [BOARD.landing(square, 1) for square in (4, 5, 7, 13)] == [
        "running",
        "hedge",
        "water",
        "lamed",
    ]
    assert throw(racing(board=r.Board(8)), 8, 8, 8, 8).outcome.finished == GATE


def test_1_2_a_circuit_has_8_to_500_squares():
    assert [r.Board(size).squares for size in (8, 500)] == [8, 500]
    assert {refusal_of(r.Board, size) for size in (7, 501, 40.0, True)} == {"board_size"}


def test_1_2_a_square_holds_one_obstacle_at_most_and_the_start_none():
    assert refusal_of(r.Board, 20, poles=(0,)) == "obstacle_on_start"
    assert refusal_of(r.Board, 20, water=(20,)) == "obstacle_off_board"
    assert refusal_of(r.Board, 20, hedges=(5,), water=(5,)) == "obstacle_twice"


def test_1_2_an_obstacle_acts_on_every_lap():
    assert [BOARD.landing(distance, 3) for distance in (13, 33, 53)] == ["lamed"] * 3


def test_1_3_everyone_starts_with_100_and_the_bank_never_runs_out():
    assert chips(betting()) == [100, 100, 100]
    assert chips(result(betting(*(r.Bet(seat, FURIA, 100) for seat in range(3))))) == [400] * 3


def test_1_4_a_table_has_1_to_12_players_and_3_to_16_horses():
    names = [f"N{n}" for n in range(17)]
    assert len(r.new_evening(names[:1], names[:3], BOARD).horses) == 3
    assert len(r.new_evening(names[:12], names[:16], BOARD).players) == 12
    assert refusal_of(r.new_evening, [], HORSES, BOARD) == "no_players"
    assert refusal_of(r.new_evening, names[:13], HORSES, BOARD) == "table_full"
    for field in (names[:2], names):
        assert refusal_of(r.new_evening, PLAYERS, field, BOARD) == "horse_count"


def test_1_4_the_usual_field_is_one_more_than_the_players_and_at_least_four():
    assert [usual_field(players) for players in (1, 3, 4, 12)] == [4, 4, 5, 13]


def test_1_5_the_evening_lasts_its_agreed_races_unless_the_host_adds_some():
    evening = result(betting())
    for _ in range(4):
        evening = result(r.play(evening, r.NextRace()))
    assert refused(evening, r.NextRace()) == "no_races_left"
    assert r.play(evening, r.AddRaces(2), r.NextRace()).races == 7


def test_1_5_the_evening_goes_on_until_the_tournament_has_its_champion():
    final = r.play(result(betting(*THREE_ENTRIES, races=1)), r.NextRace())
    assert refused(result(final), r.NextRace()) == "no_races_left"


def test_1_5_ending_refunds_only_an_unfinished_tournament():
    assert chips(r.play(result(betting(*THREE_ENTRIES)), r.End())) == [100, 100, 100]
    assert chips(r.play(result(betting(*TWO_ENTRIES)), r.End())) == [150, 90, 100]


def test_1_5_ending_during_betting_gives_everything_back():
    slip = r.FillSchedina(BRUNO, (0, 1, 2), (0, 1))
    ended = betting(*TWO_ENTRIES, r.Bet(ANNA, FURIA, 30), slip, r.End())
    assert (chips(ended), ended.number) == ([100, 100, 100], 0)
    assert refused(ended, r.Join("Dario")) == "phase_ended"


def test_1_5_the_evening_cannot_end_during_a_race():
    assert refused(close(betting()), r.End()) == "phase_gate"
    assert refused(racing(), r.End()) == "phase_racing"


def test_1_5_the_richest_wins_and_equals_share_the_place():
    paid = result(betting(r.Bet(BRUNO, FURIA, 10), r.Bet(CARLA, FURIA, 10)))
    assert paid.ledger.places == (3, 1, 1)


def test_1_6_a_newcomer_gets_the_starting_money():
    assert r.play(result(betting(starting_money=40)), r.Join("Dario")).balances["Dario"] == 40


def test_1_6_whoever_leaves_keeps_chips_and_share_and_may_come_back():
    away = r.play(result(betting(*THREE_ENTRIES)), r.Leave(ANNA), r.NextRace())
    assert refused(away, r.Bet(ANNA, FURIA, 1)) == "player_away"
    back = r.play(result(away), r.ComeBack(ANNA))
    assert (chips(back), back.present) == ([180, 90, 90], (0, 1, 2))


def test_1_6_coming_and_going_during_a_race_waits_for_the_payout():
    evening = r.play(racing(r.Bet(ANNA, FURIA, 10)), r.Leave(ANNA), r.Join("Dario"))
    assert evening.present == (0, 1, 2)
    paid = r.play(evening, r.GiveResult((FURIA, LAMPO, SAETTA)))
    assert (paid.present, chips(paid)) == ((1, 2, 3), [130, 100, 100, 100])


def test_1_6_a_broke_player_stays_votes_and_can_be_handed_the_dice():
    broke = r.play(result(betting(r.Bet(ANNA, TUONO, 100))), r.NextRace())
    evening = start(r.play(broke, r.Vote(ANNA, 2), r.Bet(BRUNO, FURIA, 1)))
    assert (chips(evening)[ANNA], evening.race.laps) == (0, 2)
    assert r.play(evening, r.HandOver(BRUNO, ANNA)).rollers == (ANNA,)


def test_when_every_player_is_broke_the_evening_goes_on_and_ends_cleanly():
    paid = result(betting(*(r.Bet(seat, TUONO, 100) for seat in range(3))))
    ended = r.play(result(r.play(paid, r.NextRace())), r.End())
    assert (ended.phase, chips(ended), ended.ledger.places) == ("ended", [0, 0, 0], (1, 1, 1))


@pytest.mark.parametrize(
    "name", ["Niccolò", "D'Amico", "🐎", "👩‍🌾", "<b>x</b>", "[red]x", "{player}"]
)
def test_names_are_kept_as_typed(name):
    assert betting(r.Join(f" {name} ")).players[-1].name == name


@pytest.mark.parametrize(
    ("name", "code"),
    [
        ("Luca", "name_taken"),
        (" LUCA", "name_taken"),
        ("Lu\u200bca", "name_taken"),
        ("Niccolo\u0300", "name_taken"),
        ("x" * 200, "name_too_long"),
        (" ", "name_empty"),
        ("a\nb", "name_unprintable"),
        ("a\x1b[31m", "name_unprintable"),
        ("a\u202eb", "name_unprintable"),
    ],
)
def test_names_that_cannot_be_told_apart_or_shown_are_refused(name, code):
    assert refused(betting(r.Join("Luca"), r.Join("Niccolò")), r.Join(name)) == code


def test_the_repr_shows_the_position():
    evening = throw(racing(r.Bet(ANNA, FURIA, 10)), 8, 7, 5, 11, 9, 5)
    assert repr(evening) == (
        "<Evening race 1/5 racing | Anna 90, Bruno 100, Carla 100"
        " | Tuono #1, *Lampo 7 water, Saetta 5 hedge, Furia lamed>"
    )
    assert repr(r.Evening(BOARD)) == "<Evening race 0/0 gathering>"
    assert repr(replace(result(betting()), players=())).endswith("Furia #1, Lampo #2, Saetta #3>")
