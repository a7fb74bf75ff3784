"""The kit, printed to PDF."""

import re

import pytest
from playwright.sync_api import expect

from galoppo.locales import catalogue
from tests.browser.access import assert_accessible
from tests.browser.chromium import LAPTOP, PHONE
from tests.browser.play import button

SPILLING = """() => [...document.querySelectorAll(
        '.leaf, .masthead, .caption, .cuts, .cuts:not(.knockout) > *')]
    .filter((it) => it.scrollHeight > it.clientHeight + 2 || it.scrollWidth > it.clientWidth + 2)
    .map((it) => it.className)"""


def printed_pages(page, paper):
    return len(re.findall(rb"/Type\s*/Page\b", page.pdf(format=paper)))


@pytest.mark.parametrize(
    ("language", "words"), [("In English", "Betting receipt"), ("In italiano", "Ricevuta")]
)
def test_the_whole_kit_fits_its_pages_on_both_papers(device, language, words):
    page = device(LAPTOP, "#/print")
    button(page, language).click()
    expect(page.get_by_role("heading", name=words, exact=True)).to_have_count(15)
    expect(button(page, "Print 13 pages")).to_be_visible()
    assert_accessible(page)
    assert [printed_pages(page, paper) for paper in ("A4", "Letter")] == [13, 13]
    page.emulate_media(media="print")
    assert page.evaluate(SPILLING) == []


def test_the_board_alone_takes_the_pages_and_the_square_size_promised(device):
    page = device(PHONE, "#/print/piazza")
    expect(page.get_by_role("checkbox")).to_have_count(8)
    for box in page.get_by_role("checkbox").all()[1:]:
        box.uncheck()
    assert_accessible(page)
    for size, pages, millimetres in (("Small", 1, 16), ("For pawns", 4, 32), ("Large", 6, 44)):
        choice = button(page, size, exact=False)
        choice.click()
        expect(choice).to_contain_text(re.compile(rf"{pages} pages?{millimetres}\smm"))
        page.emulate_media(media="print")
        assert printed_pages(page, "Letter") == pages
        tile = page.locator("[data-square='1'] .spot").first.bounding_box()
        assert tile["width"] * 25.4 / 96 == pytest.approx(millimetres + 0.5, abs=0.6)
        page.emulate_media(media="screen")


def test_the_pieces_fit_the_squares_of_a_one_page_board(device):
    page = device(LAPTOP, "#/print/ippodromo")
    page.emulate_media(media="print")
    pieces = [page.locator(kind).first for kind in (".marker", ".stand-up", ".flat-token")]
    for size, millimetres in (("For pawns", 24), ("Small", 13)):
        page.locator("button", has_text=size).dispatch_event("click")
        widths = [piece.bounding_box()["width"] * 25.4 / 96 for piece in pieces]
        assert widths == pytest.approx([millimetres - 0.25] * 3, abs=0.25)


def test_wide_margins_suit_a_browser_that_keeps_its_own(device):
    page = device(LAPTOP, "#/print", bypass_csp=True)
    page.add_style_tag(content="@page { margin: 25mm 12mm }")
    page.get_by_text("Wide margins").click()
    assert printed_pages(page, "Letter") == 13


def test_neighbouring_pages_repeat_exactly_the_strip_that_is_glued(device):
    page = device(LAPTOP, "#/print/ippodromo")
    expect(page.locator(".tile")).to_have_count(4)
    first, right, below, _ = (
        [float(number) for number in board.get_attribute("viewBox").split()]
        for board in page.locator(".tile > .board").all()
    )
    millimetres = 255 / first[2]
    assert (first[0] + first[2] - right[0]) * millimetres == pytest.approx(10)
    assert (first[1] + first[3] - below[1]) * millimetres == pytest.approx(10)
    expect(page.locator(".tile").first.locator(".joins text")).to_have_text(["A2", "B1"])


def test_the_printed_rules_hold_every_rule_and_ruling(device):
    paragraphs = device(LAPTOP, "#/print").locator(".summary .columns p")
    rules = [text for key, text in catalogue().items() if key.startswith("rule.")]
    expect(paragraphs).to_have_count(len(rules))
    printed = " ".join(paragraphs.all_text_contents())
    assert [text for text in rules if text.replace("§", "") not in printed] == []
