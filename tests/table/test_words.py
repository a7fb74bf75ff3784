"""The lines, phrases, suggestions and figures that a table works out for its devices."""

import pytest
from pydantic import TypeAdapter

from galoppo import rules
from galoppo.history.story import replay, story
from galoppo.odds.results import Chances
from galoppo.rules import Clause, HouseRules
from galoppo.table.game import requests as r
from galoppo.table.live.messages import Ask, Done, Look, Odds
from galoppo.table.view.suggestions import MOST_OF_A_KIND, suggest
from galoppo.table.words.phrases import Phrase, render
from tests.table.tables import Table

PHRASE = TypeAdapter(Phrase)


def said(phrase, language="en"):
    return render(PHRASE.validate_python(phrase), language)


def latest(device, kind):
    return [message for message in device.heard if message["type"] == kind][-1]


def lines(table, language="en"):
    update = latest(table["screen"], "update")
    return [
        (update["events"][line["at"]]["type"], line["tone"], said(line, language))
        for line in update["lines"]
    ]


def test_a_roll_is_reported_alike_live_on_reconnecting_and_in_the_replay():
    table = Table(dice="real").back_all(0).start()
    horse = table.evening.horses[table.evening.race.horse]
    table.do("Anna", r.TypeRoll(1, (2, 4), 0))
    report = f"Anna rolls 6: {horse} stops at the hedge on 6."
    assert lines(table) == [("rolled", "log", report)]
    welcome = table.connect("late").heard[0]
    (line,) = welcome["lines"]
    assert (welcome["missed"][line["at"]]["type"], said(line)) == ("rolled", report)
    while table.evening.phase == "racing":
        table.type((5,) * table.evening.race.dice)
    told = [
        render(line, "en") for frame in replay(table.history(), 1).frames for line in frame.lines
    ]
    assert told[0] == report and f"{horse} loses a turn." in told


def test_the_outlook_names_the_totals():
    table = Table(dice="real").start()
    assert said(table["Anna"].view["turn"]["outlook"]) == "6 is the hedge · 11 is the water"
    table.type(*[(6, 6)] * 4)
    horse = table.evening.horses[table.evening.race.horse]
    assert said(table["Anna"].view["turn"]["outlook"]) == f"9 lames {horse} · 5 is the hedge"
    table.type(*[(6, 4)] * 8)
    assert (
        said(table["Anna"].view["turn"]["outlook"], "it") == "Con 8 o più vince · Con 4 c’è l’acqua"
    )


def test_an_offer_has_the_same_terms_as_a_draft_in_the_news_and_in_the_view():
    table = Table().back_all(0, 1).start()
    offer = rules.OfferDeal(0, (Clause(0, 1, 2), Clause(0, 2, 1), Clause(0, 0)))
    terms = (
        "Bruno takes the next 2 rolls for Furia, then Carla takes one, "
        "and after that Anna always rolls."
    )
    assert render(Done.of(Ask("a", offer, dry=True), 1, table.evening).terms, "en") == terms
    table.do("Anna", offer)
    assert lines(table) == [("offered", "loud", f"Anna offers: {terms}")]
    assert said(table["Bruno"].view["deals"]["offers"][0]["terms"]) == terms
    table.do("Bruno", rules.AnswerOffer(1, 1, False))
    assert lines(table) == [("offer_ended", "loud", "Bruno says no to Anna!")]


def test_loans_share_one_line_and_a_lost_loan_is_a_loss():
    table = Table(dice="results", house=HouseRules(starting_money=10, loan=10))
    for seat, name in enumerate(("Anna", "Bruno", "Carla")):
        table.do(name, rules.Bet(seat, 3, 10 - seat))
    assert lines(table) == []
    table.start().do("screen", rules.GiveResult((0, 1, 2)), rules.NextRace())
    assert lines(table) == [("transfer", "quiet", "The bank lends Anna 10, Bruno 9 and Carla 8.")]
    assert lines(table, "it")[0][2] == "Il banco presta 10 a Anna, 9 a Bruno e 8 a Carla."
    table.do("Anna", rules.Bet(0, 3, 10))
    table.start().do("screen", rules.GiveResult((0, 1, 2)))
    assert table["Anna"].view["purse"]["change"] == [-10, 0, 0]
    assert story(table.history()).pages[2].change == (-10, 0, 0)


def test_what_a_bet_would_return_is_what_it_is_paid():
    table = Table(dice="results", house=HouseRules(payouts=(7, 5, 1)))
    table.do("Bruno", rules.Bet(1, 2, 10))
    view = table["Bruno"].view
    assert (view["evening"]["payouts"], view["betting"]["returns"]) == ([7, 5, 1], [[70, 50, 10]])
    table.start()
    assert Odds.of(table.evening, (Chances(0.5, 0.2, 0.1, 0.1),) * 4).worth == (0, 46, 0)
    table.do("screen", rules.GiveResult((0, 2, 1)))
    assert view["purse"]["change"] == [0, 40, 0]


def test_suggestions_go_only_to_who_looks_and_can_all_be_offered():
    table = Table()
    table.do("Anna", rules.Bet(0, 0, 1))
    table.do("Bruno", rules.Bet(1, 0, 1), rules.Bet(1, 1, 1))
    table.tell("Anna", Look(odds=False, deals=True))
    assert latest(table["Anna"], "suggestions")["deals"] == []
    table.start()
    deals = latest(table["Anna"], "suggestions")["deals"]
    assert {(deal["kind"], deal["partner"], said(deal["terms"])) for deal in deals} == {
        ("two", 1, "Bruno takes the next 2 rolls for Furia, and after that Anna always rolls."),
        ("two", 2, "Carla takes the next 2 rolls for Furia, and after that Anna always rolls."),
        ("swap", 1, "Bruno gets all the rolls for Furia, and Anna gets all the rolls for Lampo."),
        ("claim", None, "Anna gets all the rolls for Saetta."),
        ("claim", None, "Anna gets all the rolls for Tuono."),
    }
    for deal in deals:
        clauses = tuple(Clause(**clause) for clause in deal["clauses"])
        table.do("Anna", rules.OfferDeal(deal["player"], clauses), dry=True)
    assert all(message["type"] != "suggestions" for message in table["Bruno"].heard)
    table.do("Anna", rules.OfferDeal(0, (Clause(1, 0),)))
    assert [message["type"] for message in table["Anna"].heard[-2:]] == ["update", "suggestions"]
    assert table["Anna"].heard[-1]["deals"] == []


def test_a_full_table_on_one_screen_gets_a_bounded_list():
    horses = tuple(f"H{number}" for number in range(16))
    table = Table([f"P{number}" for number in range(12)], horses=horses)
    table.back_all(*range(12)).start()
    assert 132 <= len(suggest(table.evening, range(12))) <= 2 * MOST_OF_A_KIND


@pytest.mark.parametrize("bots", [(), ("careful",)])
def test_opening_a_torneo_unreadies_everyone(bots):
    table = Table(bots=bots)
    table.do("Anna", rules.Ready(0))
    table.wait(5)
    assert len(table.evening.book.ready) == 1 + len(bots)
    table.do("screen", rules.OpenTournament(5))
    assert table.evening.book.ready == ()
    table.wait(5)
    assert len(table.evening.book.ready) == len(bots)
