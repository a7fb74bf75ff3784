"""The windows and browser settings that every screen must survive."""

from contextlib import contextmanager

USUAL_TEXT, LARGE_TEXT = 16, 32
# The last is a window zoomed to 400%, and less than a phone's keyboard leaves.
PHONES = [(280, 653), (320, 568), (568, 320), (653, 280), (320, 256)]
LARGER = [(820, 1180), (800, 600), (900, 700)]

PHONE_CELLS = [(size, USUAL_TEXT) for size in PHONES]
PHONE_CELLS += [((360, 640), LARGE_TEXT), ((640, 360), LARGE_TEXT)]
CELLS = PHONE_CELLS + [(size, USUAL_TEXT) for size in LARGER]
CELLS += [((1680, 720), USUAL_TEXT), ((1280, 720), LARGE_TEXT)]
# Slow to paint, and laid out as 720p and the ultrawide above are, so one screen is tried in them.
HUGE_CELLS = [((3840, 2160), USUAL_TEXT), ((2560, 1080), USUAL_TEXT)]

CUT_SHORT = """(parts) => parts
    .filter((part) => getComputedStyle(part).textOverflow === "ellipsis")
    .filter((part) => part.scrollWidth > part.clientWidth)
    .map((part) => part.textContent)"""

_FAULTS = """async (selector) => {
    await new Promise((done) => requestAnimationFrame(() => setTimeout(done)));
    const faults = [], root = document.documentElement;
    const strips = ".sideways, .staking .paddock";
    const name = (it) => `${it.localName}.${it.getAttribute("class") ?? ""}`;
    const frame = [...document.querySelectorAll("dialog[open]")].at(-1) ?? document;
    for (const it of frame.querySelectorAll("*")) {
        if (!(it instanceof HTMLElement) || it.scrollWidth <= it.clientWidth + 1) continue;
        const scrolls = it === root || /auto|scroll/.test(getComputedStyle(it).overflowX);
        if (scrolls && !it.matches(strips)) faults.push(`${name(it)} scrolls sideways`);
    }
    const control = [...frame.querySelectorAll(selector)].find((it) => it.offsetWidth);
    if (!control) return [...faults, "the control is missing"];
    control.scrollIntoView({ block: "center" });
    for (let it = control.parentElement; it; it = it.parentElement) {
        const locked = it.scrollTop > 1 && getComputedStyle(it).overflowY === "hidden";
        if (locked) faults.push(`${name(it)} hides the control and does not scroll`);
    }
    const { left, right, top, bottom } = control.getBoundingClientRect();
    const onTop = document.elementFromPoint((left + right) / 2, (top + bottom) / 2);
    // For a moment after they appear, controls let taps through to what holds them.
    const settling = control.closest(".settling, [data-settling]");
    const reached = control.contains(onTop) || (settling && onTop);
    if (!reached) faults.push(`the control is under ${onTop ? name(onTop) : "the edge"}`);
    if (left < -1 || right > root.clientWidth + 1) faults.push("the control is cut at the side");
    if (Math.min(right - left, bottom - top) < 24) faults.push("the control is too small");
    return faults;
}"""


@contextmanager
def devtools(page):
    """Whatever is emulated through the session ends with it."""
    session = page.context.new_cdp_session(page)
    yield session
    session.detach()


def faults_in_every_cell(page, control, cells):
    """Where the page scrolls sideways, or `control` cannot be brought into view and tapped."""
    usual, faults = page.viewport_size, []
    with devtools(page) as session:
        for (width, height), text in cells:
            session.send("Page.setFontSizes", {"fontSizes": {"standard": text}})
            page.set_viewport_size({"width": width, "height": height})
            cell = f"{control} at {width}x{height}, text {text}"
            faults += [f"{cell}: {fault}" for fault in page.evaluate(_FAULTS, control)]
        session.send("Page.setFontSizes", {"fontSizes": {"standard": USUAL_TEXT}})
    page.set_viewport_size(usual)
    return faults
