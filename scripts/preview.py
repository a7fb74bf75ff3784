"""Save web/install/preview.jpg, the picture that a chat shows beside a link.

It is the top of the first page. After `python3 run.py test` has set things up, run this with the
Python under .venv: python -m scripts.preview
"""

import tempfile
from pathlib import Path

from playwright.sync_api import sync_playwright

from tests.browser.chromium import launch
from tests.serving import ServerProcess

PICTURE = Path(__file__).parents[1] / "web" / "install" / "preview.jpg"

# The picture has no words but the name, so it serves every language. Some chats show only its
# middle square, so the name fits in that.
FRAMING = """
    .hero { height: 630px; display: grid; grid-template-rows: 1fr auto }
    .hero .skyline { padding-top: 55px }
    .hero .skyline > :is(p, button) { display: none }
    .hero h1 { font-size: 140px }
    .hero .grandstand { height: 215px }
    .parade { height: 190px; gap: 0; border: 0; align-items: end; padding-bottom: 26px }
    .parade > svg { flex: none; width: 290px; margin: 0 -32px }
    .parade > svg:nth-child(even) { margin-bottom: 44px }
    .parade > svg:nth-child(odd) { position: relative }
"""


def main() -> None:
    with (
        tempfile.TemporaryDirectory() as data,
        ServerProcess(data) as server,
        sync_playwright() as playwright,
    ):
        page = launch(playwright).new_page(viewport={"width": 1200, "height": 630}, bypass_csp=True)
        page.goto(server.url)
        page.locator(".parade").wait_for()
        page.add_style_tag(content=FRAMING)
        page.evaluate("document.fonts.ready")
        page.screenshot(path=PICTURE, quality=85, animations="disabled")


if __name__ == "__main__":
    main()
