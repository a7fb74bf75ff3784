"""Making a page's clock run fast, so that a race is shown whole in a second or two."""

from contextlib import contextmanager

RATE = 30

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
