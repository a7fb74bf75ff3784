"""Pages are laid out and take taps as usual, but are painted only while a test looks at them."""

from contextlib import contextmanager
from io import BytesIO

from PIL import Image

# Chromium does not paint what is transparent. An open dialog is painted apart from the page.
UNPAINTED = """{
    const sheet = window.unpainted = new CSSStyleSheet({ media: "screen" });
    sheet.replaceSync("html, dialog, ::backdrop { opacity: 0 !important; }");
    document.adoptedStyleSheets.push(sheet);
}"""


@contextmanager
def painted(page):
    page.evaluate("if (window.unpainted) unpainted.disabled = true")
    yield
    page.evaluate("if (window.unpainted) unpainted.disabled = false")


def picture(locator):
    """In shades of grey."""
    with painted(locator.page):
        return Image.open(BytesIO(locator.screenshot())).convert("L")
