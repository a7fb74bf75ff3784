"""Payouts and final places are revealed in turn, and no device is ahead of the big screen."""

import pytest
from playwright.sync_api import expect

from tests.browser import play
from tests.browser.access import assert_accessible
from tests.browser.chromium import LAPTOP, PHONE
from tests.browser.legibility import illegible, watch_text
from tests.browser.play import button
from tests.server.devices import HORSES, Device, evening, join_stand

FURIA, LAMPO, SAETTA, TUONO = range(4)

# Every state that the table's page passes through, screen readers' logs included.
WATCH = """() => {
    window.seen = [];
    const table = document.querySelector('.table');
    new MutationObserver(() => seen.push({
        beat: table.querySelector('[data-beat]')?.dataset.beat ?? null,
        title: table.querySelector('.ribbon')?.textContent,
        text: table.textContent,
        confetti: Boolean(table.querySelector('.confetti')),
    })).observe(table, { subtree: true, childList: true, characterData: true });
    navigator.vibrate = () => seen.push({ ...seen.at(-1), buzz: true });
}"""

SKIP_IF_LATEST = """(words) => {
    const latest = document.querySelector('.ceremony [role=log] > :last-child');
    if (latest?.textContent.includes(words)) document.querySelector('.skips button').click();
}"""


@pytest.fixture
def party(server):
    """The host and three players at a results-only table, as connections without a page."""
    opened = []

    def open_party(races, names=("Anna", "Bruno", "Carla"), **table):
        house = {"races": races, "loan": 10}
        opened.extend(evening(server, names, dice="results", house=house, **table))
        opened[0].do("adjust", speed="fast")
        return opened

    yield open_party
    for connection in opened:
        connection.close()


def page_of(show, connection, size, **options):
    page = show(connection, size, **options)
    page.evaluate(WATCH)
    return page


def bet(*players):
    """Anna is paid 120 and Carla 20, and Bruno loses all that he has."""
    for seat, (horse, stake) in enumerate([(FURIA, 30), (TUONO, 100), (SAETTA, 10)]):
        players[seat].do("bet", player=seat, horse=horse, stake=stake)


def run(host):
    host.start().do("give_result", finished=[FURIA, LAMPO, SAETTA], lamed=[TUONO])


def skip_after(page, words):
    """On a busy machine the beat may end by itself, and then the next one must not be skipped."""
    expect(page.locator(".ceremony [role=log]")).to_contain_text(words)
    page.evaluate(SKIP_IF_LATEST, words)


def first(page, words):
    """The first state since the race that holds these words."""
    paid = (state for state in page.evaluate("seen") if state["title"])
    return next(state for state in paid if words in state["text"])


def test_a_race_is_paid_beat_by_beat_and_a_phone_shows_its_own_part(show, party):
    host, anna, bruno, carla = party(races=2, tournament_fee=5)
    tv = page_of(show, host, LAPTOP, reduced_motion="reduce")
    phone = page_of(show, anna, PHONE)
    bet(anna, bruno, carla)
    anna.do("fill_schedina", player=0, podium=[FURIA, SAETTA, LAMPO], lamed=[TUONO, LAMPO])
    anna.do("enter", player=0, horse=LAMPO)
    carla.do("enter", player=2, horse=SAETTA)
    run(host)

    skip_after(tv, "Tuono fell, but is unhurt")
    expect(phone.locator(".ribbon")).to_have_text("You won 90!")
    skip_after(phone, "Anna wins 90, Bruno loses 100 and Carla wins 10")
    skip_after(tv, "Anna: 2 points")
    skip_after(tv, "The schedina pool")
    skip_after(tv, "Lampo takes the duel!")
    skip_after(tv, "Anna wins 25")
    expect(phone.locator(".ribbon")).to_have_text("You are 1st")
    for page in (tv, phone):
        play.skip_ceremony(page)
        assert_accessible(page)

    titles = list(dict.fromkeys(state["title"] for state in tv.evaluate("seen") if state["title"]))
    podium = titles.index("The podium")
    assert titles[podium + 1 : podium + 4] == ["3rd: Saetta", "2nd: Lampo", "Furia wins!"]
    standings = play.standings_shown(tv)
    assert list(standings) == ["Anna", "Carla", "Bruno"]
    for page in (tv, phone):
        assert first(page, "120")["beat"] == "bets"
        assert first(page, "2 points")["beat"] == "schedina"
        assert first(page, "wins the Torneo")["beat"] == "champion"
        assert first(page, str(standings["Anna"]))["beat"] == "standings"
    assert "bets" in {state["beat"] for state in phone.evaluate("seen") if state.get("buzz")}


def test_the_last_race_keeps_the_places_for_their_own_reveal(show, party):
    host, *players = party(races=1)
    tv = page_of(show, host, LAPTOP)
    bet(*players)
    run(host)
    skip_after(tv, "The podium")
    skip_after(tv, "Anna wins 90")
    button(tv, "Accounts").click()
    expect(tv.locator(".account")).to_have_count(3)
    assert_accessible(tv)
    play.close_dialog(tv)
    play.menu(tv, "The story")
    expect(tv.locator("dialog").last).to_contain_text("No peeking")
    play.close_dialog(tv)
    button(tv, "Final standings").click()

    skip_after(tv, "3rd: Bruno, 0 chips")
    expect(tv.locator(".finalists")).to_have_text("Anna or Carla?")
    expect(tv.locator(".winners")).to_contain_text("190 chips")
    assert first(tv, "190")["title"] == first(tv, "110")["title"] == "Anna wins the evening!"
    assert play.standings(tv) == {"Anna": 190, "Carla": 110, "Bruno": 0}
    assert_accessible(tv)


def test_results_are_net_and_only_a_gain_gets_confetti(show, party, server):
    host, anna, *_ = party(races=2)
    zoe = join_stand(host, "Zoe")
    for place_bet in (anna.do, zoe.in_stand):
        place_bet("bet", player=0, horse=TUONO, stake=45)
        place_bet("bet", player=0, horse=FURIA, stake=1)
    anna.do("fill_schedina", player=0, podium=[FURIA, SAETTA, LAMPO], lamed=[TUONO, LAMPO])
    host.start()
    late = Device(server).join(host.code).do("sit", name="Ugo")
    tv = page_of(show, host, LAPTOP)
    seat, guest, latecomer = (page_of(show, phone, PHONE) for phone in (anna, zoe, late))
    host.do("give_result", finished=[FURIA, LAMPO, SAETTA], lamed=[TUONO])

    expect(seat.locator(".recap")).to_be_visible()
    for page in (seat, guest):
        assert "−42" in first(page, "You lost 42")["text"]
    assert first(latecomer, "You had nothing on this race.")
    assert "Saetta" in first(seat, "Your schedina")["text"]  # it has been open since the gate
    for page in (tv, seat, guest, latecomer):
        assert not any(state["confetti"] for state in page.evaluate("seen"))


def test_phones_that_skip_together_skip_one_beat(show, party):
    host, *players = party(races=2)
    host.do("adjust", speed="slow")
    one, other = (page_of(show, player, PHONE) for player in players[:2])
    bet(*players)
    run(host)
    expect(other.locator("[data-beat=podium]")).to_be_visible()
    # The second tap lands just after the first one's effect has appeared.
    other.evaluate("""() => new MutationObserver((_, observer) => {
        if (!document.querySelector('[data-beat=bets]')) return;
        observer.disconnect();
        document.querySelector('.skips button').click();
    }).observe(document.body, { subtree: true, childList: true })""")
    one.locator(".skips button").first.click()
    expect(other.locator("[data-beat=bets]")).to_contain_text("−100")
    assert [message for message in other.sent if message["type"] == "skip"] == []


def test_a_phone_that_is_reloaded_in_a_beat_goes_on_from_where_the_others_are(show, party):
    host, *players = party(races=2)
    host.do("adjust", speed="slow")
    page = page_of(show, players[0], PHONE)
    bet(*players)
    run(host)
    expect(page.locator(".ribbon")).to_have_text("2nd: Lampo")
    page.reload()
    log = page.locator(".ceremony [role=log]")
    expect(log).to_contain_text("Anna wins 90")
    assert "The podium" not in log.text_content()


def test_the_gate_shows_a_deal(show, server):
    host, anna, bruno = evening(server, dice="real", house={"races": 1})
    anna.do("bet", player=0, horse=FURIA, stake=30)
    bruno.do("bet", player=1, horse=FURIA, stake=10)
    host.do("close_bets")
    tv = show(host, LAPTOP)
    anna.do("offer_deal", player=0, clauses=[{"horse": FURIA, "player": 0}])
    bruno.do("answer_offer", player=1, offer=anna.view["deals"]["offers"][0]["number"], accept=True)
    expect(tv.locator(".gate li")).to_contain_text("Anna rolls")


@pytest.mark.parametrize("tied", [6, 60])
def test_all_guests_who_tie_for_first_are_winners(show, server, tied):
    host = Device(server)
    host.join(host.create(dice="results", night={}, house={"races": 1})).do("begin", horses=HORSES)
    for guest in range(tied + 1):
        host.in_stand("join_stand", name=f"Guest {guest}", no_phone=True)
    host.in_stand("bet", player=0, horse=TUONO, stake=5)
    run(host)
    host.do("end")
    tv = watch_text(show(host, (1280, 720)))
    play.skip_ceremony(tv)
    expect(tv.locator(".ribbon")).to_have_text(f"{tied} winners share the evening!")
    names = [f"Guest {guest + 1}" for guest in range(min(tied, 50))]
    expect(tv.locator(".picture .happy .tag")).to_have_text(names)
    assert ("and 10 more" in tv.locator(".picture").inner_text()) == (tied == 60)
    assert illegible(tv) == []


def test_impatient_taps_start_no_race_and_add_only_one(show, party):
    host, *players = party(races=1)
    page = page_of(show, host, PHONE)
    bet(*players)
    run(host)
    play.skip_ceremony(page)

    # Both land before the table has answered the first.
    button(page, "One more race").evaluate(
        "(more) => [more, more, more.nextElementSibling].forEach((button) => button.click())"
    )
    expect(button(page, "Next race")).to_be_visible()
    assert (host.sync().view["evening"]["races"], host.phase) == (2, "paid")

    host.do("next_race").do("add_races", races=1)
    run(host)
    expect(page.locator(".ceremony")).to_be_visible()
    box = button(page, "Skip all").bounding_box()
    button(page, "Skip all").click()
    for _ in range(12):
        page.mouse.click(box["x"] + 9, box["y"] + 9, delay=100)
    assert host.sync().phase == "paid"
    button(page, "Next race").click()
    play.wait_for_phase(page, "betting")


def test_debts_are_shown_and_the_chart_ends_at_the_standings_after_a_refund(show, party):
    host, anna, bruno, _ = party(races=4)
    bruno.do("bet", player=1, horse=TUONO, stake=100)
    run(host)
    host.do("next_race").do("open_tournament", fee=20)
    bruno.do("bet", player=1, horse=TUONO, stake=10)
    for horse in (FURIA, LAMPO, SAETTA):
        anna.do("enter", player=0, horse=horse)
    run(host)
    host.do("next_race").do("end")
    page = page_of(show, host, LAPTOP)
    assert play.standings(page) == {"Anna": 100, "Carla": 100, "Bruno": -10}
    expect(page.locator(".standings li").last).to_contain_text("0 − 10 owed")

    button(page, "The story").click()
    expect(page.locator(".chart")).to_contain_text("End")
    lines = page.locator(".chart g:has(> .name)")
    heights = {
        line.locator(".name").text_content(): line.locator("path")
        .first.get_attribute("d")
        .split()[-1]
        for line in lines.all()
    }
    assert heights["Anna"] == heights["Carla"] != heights["Bruno"]
