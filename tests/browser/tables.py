"""Opening a table from a page without going through its forms."""

from galoppo.bots import CHARACTERS
from galoppo.rules.tracks import STABLE

_CREATE = """async (table) => {
    const headers = { "x-galoppo-key": JSON.parse(localStorage["galoppo.key"]) };
    const body = JSON.stringify(table);
    const answer = await fetch("api/tables", { method: "POST", headers, body });
    const { code, message } = await answer.json();
    if (!answer.ok) throw new Error(message.en);
    location.hash = `#/t/${code}`;
    return code;
}"""


def open_table(page, people=(), bots=0, horses=4, **table):
    """The page's device is the host, and plays the people. Returns the table's code."""
    characters = list(CHARACTERS)
    guests = [{"name": name} for name in people]
    guests += [{"name": f"Bot {n + 1}", "bot": characters[n % 4]} for n in range(bots)]
    page.wait_for_function("() => localStorage['galoppo.key']")
    code = page.evaluate(_CREATE, {"guests": guests, "horses": STABLE[:horses], **table})
    page.locator(".table").wait_for()
    return code
