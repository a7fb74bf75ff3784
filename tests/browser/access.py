"""Checks that hold for every screen."""

from pathlib import Path

from tests.browser.pixels import painted

AXE = Path(__file__).parents[2] / "web" / "node_modules" / "axe-core" / "axe.min.js"
_VIOLATIONS = """async () =>
    (await axe.run({ preload: false, resultTypes: ["violations"] })).violations"""


def assert_accessible(page):
    """No serious axe-core finding, and nothing that makes the page scroll sideways."""
    if not page.evaluate("'axe' in window"):
        page.evaluate(AXE.read_text("utf-8") + "; 0")
    page.evaluate(
        """Promise.allSettled(document.getAnimations()
            .filter((a) => a.effect.getTiming().iterations !== Infinity).map((a) => a.finished))"""
    )
    with painted(page):  # axe-core does not check the contrast of what is transparent
        found = page.evaluate(_VIOLATIONS)
    serious = [
        (violation["id"], node["html"][:200], node["failureSummary"])
        for violation in found
        if violation["impact"] in ("serious", "critical")
        for node in violation["nodes"]
    ]
    assert serious == [], serious
    assert page.evaluate("document.documentElement.scrollWidth") <= page.viewport_size["width"]
