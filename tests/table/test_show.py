"""What a table does for devices that present the show, and never for programs that do not."""

from dataclasses import replace
from random import Random

import pytest

from galoppo import rules
from galoppo.formats.layout import Course
from galoppo.rules.events import OfferEnded
from galoppo.rules.race import Race, Runner
from galoppo.rules.running import is_decided
from galoppo.service.odds_jobs import roll_level
from galoppo.table.game import requests as r
from galoppo.table.live.messages import Cheer, Skip
from galoppo.table.show.pacing import GATE_MOST_READY
from galoppo.table.show.quips import Quips
from tests.table.shows import FAMILY, Show, caller_lines, family_race, in_a_browser
from tests.table.tables import Table

BOARD = rules.BOARDS["ippodromo"]


def at_gate(kind=Show, **setup):
    """Anna and Bruno share Furia, and Bruno and Carla have more on Lampo and Saetta."""
    table = kind(**setup)
    for name, seat, bets in (
        ("Anna", 0, {0: 10}),
        ("Bruno", 1, {0: 5, 1: 20}),
        ("Carla", 2, {2: 8}),
    ):
        table.do(name, *(rules.Bet(seat, *bet) for bet in bets.items()))
    table.do("screen", r.CloseBets())
    return table


def until_up(table, horse):
    """With real dice, move the others two squares each."""
    while table.evening.race.horse != horse:
        table.type((1, 1))
    return table


def level(*distances):
    """That of the first horse's throw."""
    order = tuple(sorted(range(len(distances)), key=lambda horse: -distances[horse]))
    race = Race(1, order, tuple(map(Runner, distances)), order, order[order.index(0) :], round=3)
    return roll_level(BOARD, race, [10] * len(distances), (4, 3, 2))


def test_a_throw_matters_when_it_can_change_the_result():
    assert level(33, 32, 30, 29) == "big"  # it can win, with the field on its heels
    assert level(39, 2, 3, 4) == "plain"  # a walkover
    assert level(1, 35, 34, 33) == "dull"


def test_a_lap_is_quick_the_caller_names_players_and_screens_keep_the_tables_time():
    table, seconds = family_race(seed=4)
    assert seconds < 180
    heard = table["screen"].heard
    spoken = caller_lines(heard)
    assert 3 * spoken["naming"] >= spoken["lines"] > 15
    updates = table.messages("update")
    timed = [sum(map(sum, update["timings"])) for update in updates]
    assert in_a_browser(heard)["lengths"] == pytest.approx(timed, abs=0.001)
    tumbles = {u["level"]: u["pace"]["dice"] for u in updates if u["pace"]}
    assert tumbles["dull"] < tumbles["plain"] < tumbles["big"]


@pytest.mark.parametrize("kind", [Show, Table])
def test_the_rest_is_run_unasked_whether_or_not_a_device_wants_the_show(kind):
    table = kind(horses=tuple("ABCDEFGH")).back_all(0).start()
    while not is_decided(table.evening):
        table.throw()
    table.wait(12)
    assert table.evening.phase == "paid" and table["screen"].events("hurried")


def test_a_program_hears_nothing_of_the_show():
    table = at_gate(Table)
    table.do("screen", rules.Start(), r.RunRest())
    assert {m["type"] for m in table["Anna"].heard} == {"welcome", "update", "room", "yours"}


def test_stakes_as_they_stand():
    table = at_gate(dice="real")
    assert table.messages("stakes")[-1]["contested"] == [0]
    table.do("screen", rules.Start())
    for _ in range(4):
        table.type({0: (6, 6), 1: (5, 5), 2: (1, 1), 3: (4, 4)}[table.evening.race.horse])
    stakes = table.messages("stakes")[-1]
    assert stakes["pays"] == [40, 20, 60, 0]
    assert [tuple(seat.values()) for seat in stakes["standings"]] == [
        (130, 30, 2), (155, 55, 1), (92, -8, 3)
    ]  # fmt: skip
    assert stakes["owls"][:2] == [[1, 2], [0, 2]]


def test_one_ready_player_does_not_open_the_gate_and_all_of_them_do():
    table = at_gate()
    table.do("Anna", r.GateReady(0))
    table.wait(30)
    assert table.evening.phase == "gate"
    table.do("Bruno", r.GateReady(1))
    table.do("Carla", r.GateReady(2))
    table.wait(1.1)
    assert table.evening.phase == "racing"


def test_a_phone_left_on_the_sofa_gets_a_countdown_and_an_offer_restarts_it():
    table = at_gate()
    table.do("Anna", r.GateReady(0))
    table.do("Bruno", r.GateReady(1))
    assert table["Carla"].room["countdown"] == GATE_MOST_READY
    table.wait(GATE_MOST_READY - 1)
    table.do("Carla", rules.OfferDeal(2, (rules.Clause(0, 2),)))
    table.wait(GATE_MOST_READY - 1)
    assert table.evening.phase == "gate"
    table.wait(2)
    assert table.evening.phase == "racing"


def test_each_backer_of_a_contested_horse_has_an_offer_ready():
    table = at_gate()

    def featured(name):
        deals = table.messages("suggestions", name)[-1]["deals"]
        return [deal["clauses"] for deal in deals if deal["featured"]]

    mine = [{"horse": 0, "player": 1, "rolls": 2}, {"horse": 0, "player": 0, "rolls": None}]
    assert (featured("Anna"), len(featured("Bruno")), featured("Carla")) == ([mine], 1, [])


def test_a_shout_moves_no_dice_until_the_holder_gives_way():
    table = at_gate(dice="real")
    table.do("screen", rules.Start())
    until_up(table, 0)
    assert table.refused("Carla", r.CallDice(2, table.turn)) == "cannot_call"
    assert table.refused("Anna", r.KeepDice(0, table.turn)) == "nobody_called"
    table.do("Bruno", r.CallDice(1, table.turn))
    table.restart()
    assert (table["Anna"].view["turn"]["callers"], table.evening.rollers) == ([1], (0,))
    table.do("Anna", rules.HandOver(0, 1, table.turn))
    assert (table["Anna"].view["turn"]["callers"], table.evening.rollers) == ([], (1,))


def test_a_no_to_a_shout_is_final_for_that_throw():
    table = at_gate(dice="real")
    table.do("screen", rules.Start())
    until_up(table, 0).do("Bruno", r.CallDice(1, table.turn))
    table.do("Anna", r.KeepDice(0, table.turn))
    assert table.refused("Bruno", r.CallDice(1, table.turn)) == "cannot_call"
    assert table.evening.rollers == (0,)


def test_cheers_are_limited_can_be_muted_and_are_only_for_ones_own_seat():
    table = at_gate()

    def cheer(seat=0):
        table.tell("Anna", Cheer(seat, 0, "forza"))
        return len(table.messages("cheer"))

    assert [cheer(), cheer()] == [1, 1]
    table.wait(2)
    assert cheer() == 2
    table.do("screen", r.Adjust(cheers=False))
    table.wait(2)
    assert cheer() == 2
    with pytest.raises(rules.Refusal, match="not_your_seat"):
        cheer(seat=1)


def test_faces_differ_and_outlast_a_restart():
    table = Show(begin=False)
    table.do("Anna", r.SetFace(0, 2))
    assert table.refused("Bruno", r.SetFace(1, 2)) == "face_taken"
    table.do("Dario", r.Sit("Dario", face=2))
    table.restart()
    faces = [seat["face"] for seat in table["screen"].view["seats"]]
    assert (faces[:2], len(set(faces))) == ([2, 1], 4)


def test_three_high_throws_make_a_hot_hand_and_a_fall_a_jinxed_one():
    table = Show(dice="real").back_all(0).start()
    table.type((4, 4), (5, 4), (5, 5))
    assert table.messages("stakes")[-1]["hands"] == ["hot", None, None]
    table.type((6, 6), (4, 5))  # the fourth horse leads from 12, and rolls again onto the pole
    table.restart()
    assert table.messages("stakes")[-1]["hands"] == ["jinxed", None, None]


def quips(table):
    lines = (line for update in table.messages("update") for line in update["lines"])
    return [line["params"]["words"]["key"] for line in lines if line["tone"] == "quip"]


def sharing_with_a_bot(character, seed):
    table = Show(["Anna"], [character], seed=seed, bot_rng=seed)
    table.wait(1)
    table.back_all(0).do("screen", r.CloseBets())
    table.wait(5)
    return table


@pytest.mark.slow
@pytest.mark.parametrize("character", ["careful", "reckless", "superstitious", "shrewd"])
def test_bots_offer_shout_and_answer_in_character(character):
    said, offered = set(), 0
    for seed in range(6):
        table = sharing_with_a_bot(character, seed)
        for offer in table.evening.rights.offers:
            offered += 1
            table.do("Anna", rules.AnswerOffer(0, offer.number, False))
        table.do("screen", rules.Start())
        while table.evening.phase == "racing":
            table.rate("big")
            if 0 in table["Anna"].view["turn"]["may_call"]:
                table.do("Anna", r.CallDice(0, table.turn))
            table.wait(5)
            if table.evening.rollers == (0,):
                table.throw()
        said |= {key.rsplit(".", 1)[0] for key in quips(table)}
    assert offered >= 3
    assert said >= {f"quip.{character}.{kind}" for kind in ("offer", "shout", "give", "keep")}


@pytest.mark.parametrize("character", ["careful", "reckless", "superstitious", "shrewd"])
def test_a_bot_has_a_new_answer_to_each_of_five_offers(character):
    table = sharing_with_a_bot(character, seed=1)
    quips, refusal = Quips(Random(1)), OfferEnded(0, "refused", 1)
    said = [quips.about([refusal], table.state)[0].params["words"].key for _ in range(10)]
    assert len(set(said[:5])) == len(set(said[5:])) == 5


def test_a_gran_premio_multiplies_what_the_show_says_bets_pay():
    table = at_gate(house=replace(rules.CLASSIC, races=1, finale=3))
    view = table["screen"].view
    assert (view["evening"]["finale"], view["betting"]["returns"][0]) == (True, [120, 90, 60])


def beats(message):
    return [(beat["kind"], beat["item"]) for beat in message["ceremony"]["beats"]]


def test_the_ceremonies_reveal_in_order_and_the_last_race_keeps_the_places_back():
    table = Show(FAMILY, dice="results", house=replace(rules.CLASSIC, races=2))
    table.back(Anna={0: 10}, Bruno={1: 10}, Carla={3: 10}, Dario={3: 10})
    table.do("Anna", rules.FillSchedina(0, (0, 1, 2), (2, 3)))
    table.do("Bruno", rules.FillSchedina(1, (3, 2, 1), (0, 1)))
    table.start().do("screen", rules.GiveResult((0, 1, 2)))
    assert beats(table.messages("update")[-1]) == [
        ("podium", None), ("bets", None), ("schedina", 1), ("schedina", 0), ("pool", None),
        ("standings", None),
    ]  # fmt: skip
    table.do("screen", rules.NextRace())
    table.start().do("screen", rules.GiveResult((0, 1, 2)))
    assert beats(table.messages("update")[-1]) == [("podium", None)]
    table.do("screen", rules.End())
    last_first = [("place", 2), ("place", 4), ("winner", None), ("awards", None)]
    assert beats(table.messages("update")[-1]) == last_first


def test_a_phone_that_reloads_joins_the_ceremony_where_it_has_got_to():
    table = at_gate(dice="results")
    table.do("screen", rules.Start(), rules.GiveResult((0, 1, 2)))

    def beat_on_arrival():
        table.disconnect("Anna")
        ceremony = table["Anna"].heard[0]["ceremony"]
        return ceremony and (ceremony["at"], ceremony["elapsed"])

    assert beat_on_arrival() == (0, -2.2)  # screens are still opening the gate
    table.wait(3.5)
    assert beat_on_arrival() == (0, 1.3)
    table.tell("Bruno", Skip(2))
    assert table.messages("skip", "Carla") == [{"to": 2, "type": "skip"}]
    assert beat_on_arrival() == (2, 0)
    table.wait(4)
    assert beat_on_arrival() == (2, 4)
    table.wait(2)
    assert beat_on_arrival() is None


def test_the_rest_of_a_race_takes_a_bounded_time_however_many_rolls_it_has():
    table = Table(course=Course(rules.Board(300))).run_race()
    timings = [it for it in table["screen"].heard if it["type"] == "update"][-1]["timings"]
    assert len(timings) > 150 and sum(map(sum, timings)) < 4
