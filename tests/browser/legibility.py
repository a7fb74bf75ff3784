"""A check for text that is cut, overlaps other text, is off the screen, or is too small to read."""

# What can be scrolled to is not cut. A line is taken as the middle of its box, where the ink is.
_ILLEGIBLE = """() => {
    const frame = [...document.querySelectorAll("dialog[open]")].at(-1) ?? document.body;
    const texts = document.createTreeWalker(frame, NodeFilter.SHOW_TEXT), range = new Range();
    const faults = [], lines = [];
    // These are pictures, or are meant to be out of sight or to lie over other things.
    const exempt = `.unseen, svg:not(.chart), .camera, .news, .staking .paddock`;
    for (let text; (text = texts.nextNode());) {
        const holder = text.parentElement, words = text.data.trim();
        const seen = { opacityProperty: !window.unpainted, visibilityProperty: true };
        if (words.length < 2 || holder.closest(exempt) || !holder.checkVisibility(seen)) continue;
        if (getComputedStyle(holder).opacity === "0") continue;
        const where = holder.parentElement.closest("[class]").getAttribute("class");
        const fault = (what) => faults.push(`${words} (in ${where}) ${what}`);
        if (parseFloat(getComputedStyle(holder).fontSize) < 8.5) fault("is too small");
        range.selectNodeContents(text);
        for (const { left, right, top, height } of range.getClientRects()) {
            const line = { left, right, top: top + height * 0.25, bottom: top + height * 0.8 };
            let scrolls = false, away = right - left < 2;
            for (let it = holder; it && !scrolls; it = it.parentElement) {
                const { overflowY } = getComputedStyle(it), page = it === document.documentElement;
                if ((overflowY === "visible" || !it.getClientRects().length) && !page) continue;
                const box = it.getBoundingClientRect();
                const beside = left < box.left - 1 || right > box.right + 1;
                const beyond = line.top < box.top - 1 || line.bottom > box.bottom + 1;
                // Nobody scrolls a television, except in a dialog.
                const inHand = innerWidth < 900 || it.closest("dialog");
                scrolls = inHand && /auto|scroll/.test(overflowY);
                if (beside || (beyond && !scrolls)) fault("is cut");
                away ||= beyond;
            }
            if (away) continue;
            for (const other of lines) {
                const across = Math.min(right, other.right) - Math.max(left, other.left);
                const down = Math.min(line.bottom, other.bottom) - Math.max(line.top, other.top);
                if (across > 2 && down > 2) fault(`overlaps ${other.words}`);
            }
            lines.push({ ...line, words });
        }
    }
    return faults;
}"""

_WATCH = f"""() => {{
    window.illegible = new Set();
    let due = false;
    const look = () => {{
        if (due) return;
        due = true;
        // The page fits its text in the next frame, so this waits until a frame has passed.
        requestAnimationFrame(() => setTimeout(() => {{
            due = false;
            if (window.changedSinceFrame) return look();
            for (const fault of ({_ILLEGIBLE})()) illegible.add(fault);
        }}));
    }};
    new MutationObserver(() => {{
        window.changedSinceFrame = true;
        requestAnimationFrame(() => window.changedSinceFrame = false);
        look();
    }}).observe(document.body, {{ subtree: true, childList: true, characterData: true }});
    return document.fonts.ready.then(look);
}}"""


def watch_text(page):
    """From now on, the page checks all its text whenever it has changed."""
    page.evaluate(_WATCH)
    return page


def illegible(page):
    """All that the page has found since `watch_text`."""
    page.evaluate("new Promise((done) => requestAnimationFrame(() => setTimeout(done, 50)))")
    return sorted(page.evaluate("[...illegible]"))
