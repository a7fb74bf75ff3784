"""The obstacles and the house rules' specs agree with the classes and texts that go with them."""

from dataclasses import fields
from typing import get_args

import pytest

from galoppo.locales import catalogue
from galoppo.rules import Board, HouseRules
from galoppo.rules.board import OBSTACLES, WAYS, Status
from galoppo.rules.house import SPECS

OBSTACLE_TEXTS = "word letter does marker hint count check list status stakes report"


def test_every_obstacle_has_a_field_and_a_status():
    keys = [obstacle.key for obstacle in OBSTACLES]
    assert sorted([*keys, "squares", "name"]) == sorted(field.name for field in fields(Board))
    statuses = {obstacle.status for obstacle in OBSTACLES}
    assert statuses | {"running", "finished"} == set(get_args(Status))


@pytest.mark.parametrize("obstacle", OBSTACLES, ids=lambda obstacle: obstacle.kind)
def test_an_obstacle_has_an_effect_and_its_texts(obstacle):
    assert obstacle.dice in (0, *WAYS)
    assert Board(8, **{obstacle.key: (3,)}).landing(11, laps=2) == obstacle.status
    wanted = OBSTACLE_TEXTS.split()
    wanted += [] if obstacle.lames else ["call.1", "call.2"]
    wanted += ["turn_lost", "waiting.1", "waiting.2"] if obstacle.loses_turn else []
    assert {f"obstacle.{obstacle.kind}.{text}" for text in wanted} - catalogue().keys() == set()
    in_terminal = {f"play.obstacle.{obstacle.kind}.{text}" for text in ("stakes", "report")}
    assert in_terminal <= catalogue().keys()


def test_every_house_rule_has_a_spec():
    assert sorted(spec.key for spec in SPECS) == sorted(field.name for field in fields(HouseRules))


@pytest.mark.parametrize("spec", SPECS, ids=lambda spec: spec.key)
def test_a_house_rule_has_its_texts(spec):
    others = [choice for choice in spec.choices if choice != spec.default]
    endings = {
        "number": [""] if spec.key == "races" else ["", ".line"],
        "per_place": ["", ".1", ".2", ".3", ".line"],
        "choice": [f".{choice}{text}" for choice in others for text in ("", ".hint", ".line")],
    }
    wanted = {f"house.{spec.key}{ending}" for ending in endings[spec.kind]}
    wanted |= {f"refusal.{spec.key}_unknown"} if spec.choices else set()
    assert wanted - catalogue().keys() == set()
