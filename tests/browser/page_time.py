"""Making a page's clock run fast and its frames few, so that a race costs a second or two."""

from contextlib import contextmanager

RATE = 30

# A camera, which asks for each frame during the one before, gets two a second. Style sheets'
# animations go straight to their end.
FEW_FRAMES = """{
    const { setTimeout: later, requestAnimationFrame: onFrame } = window;
    let drawing = false;
    const ask = (draw) => onFrame((time) => {
        drawing = true;
        try { draw(time); } finally { drawing = false; }
    });
    window.requestAnimationFrame = (draw) => drawing ? later(ask, 500, draw) : ask(draw);
    const sheet = new CSSStyleSheet();
    sheet.replaceSync(`*, ::before, ::after {
        animation-iteration-count: 1 !important;
        animation-duration: 0s !important;
        animation-delay: 0s !important;
        transition: none !important;
    }`);
    document.adoptedStyleSheets.push(sheet);
}"""

# Timers of three seconds or more keep real time. They are the connection's patience and the life
# of a notice, and a busy machine would lose the race against them.
_SET_RATE = """(rate) => {
    if (!window.pageTime) {
        const real = performance.now.bind(performance);
        const time = window.pageTime = { rate: 1, since: 0, reading: 0, real };
        performance.now = () => time.reading + (real() - time.since) * time.rate;
        const { setTimeout: later, requestAnimationFrame: onFrame } = window;
        window.setTimeout = (run, ms = 0, ...rest) =>
            later(run, ms < 3000 ? ms / time.rate : ms, ...rest);
        window.requestAnimationFrame = (draw) => onFrame(() => draw(performance.now()));
    }
    Object.assign(pageTime, { reading: performance.now(), since: pageTime.real(), rate });
}"""


@contextmanager
def fast_forward(pages, rate=RATE):
    for page in pages:
        page.evaluate(_SET_RATE, rate)
    yield
    for page in pages:
        page.evaluate(_SET_RATE, 1)
