"""Opening a table from a page without going through its forms."""

from galoppo.bots import CHARACTERS
from galoppo.rules.tracks import STABLE
from tests.site.hosting import FOLDER

# On the static site, `window.engine` is the worker that stands in for the server.
_CREATE_ON_SITE = """(table) => new Promise((resolve, reject) => {
    engine.addEventListener("message", ({ data }) => {
        if (data.type !== "answer" || data.id !== 0) return;
        const { value, failure } = JSON.parse(data.answer);
        if (failure) return reject(new Error(failure.message.en));
        location.hash = `#/t/${value.code}`;
        resolve(value.code);
    });
    const values = [JSON.stringify(table)];
    engine.postMessage({ type: "call", id: 0, name: "create_table", values });
})"""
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
    on_site = FOLDER in page.url
    page.wait_for_function(
        "() => window.engine" if on_site else "() => localStorage['galoppo.key']"
    )
    create = _CREATE_ON_SITE if on_site else _CREATE
    code = page.evaluate(create, {"guests": guests, "horses": STABLE[:horses], **table})
    page.locator(".table").wait_for()
    return code
