"""Frame times of a whole race on a 1920×1080 screen, in Chromium without a graphics card.

python benchmarks/frames.py --json                 With the processor slowed four times.
python benchmarks/frames.py --json --throttle 1
python benchmarks/frames.py --json --guests 500    A race night's rehearsal.
"""

import argparse
import json
import statistics
import tempfile

import support  # noqa: F401 (puts the tests' helpers on the path)
from playwright.sync_api import sync_playwright

from galoppo.rules import BOARDS
from galoppo.rules.tracks import STABLE
from tests.browser.chromium import NAME, TV, launch
from tests.browser.tables import open_table
from tests.server.devices import Device
from tests.serving import ServerProcess

# The time from each frame to the next, from the opening of the gate until the race is paid. The
# side view leaves frames out while its worker is behind, so there only those handed to it count.
RECORD = """(mostSeconds) => new Promise((done) => {
    const times = [], side = document.querySelector(".broadcast");
    const { postMessage } = Worker.prototype;
    let drawn = false;
    Worker.prototype.postMessage = function (message, ...rest) {
        drawn ||= "now" in message;
        postMessage.call(this, message, ...rest);
    };
    const frame = (now) => {
        const { phase } = document.querySelector(".table").dataset;
        if (phase === "racing" && (drawn || !side)) times.push(now);
        drawn = false;
        const over = times.length && (phase !== "racing" || now - times[0] > mostSeconds * 1000);
        if (over) done(times.slice(1).map((time, at) => time - times[at]));
        else requestAnimationFrame(frame);
    };
    requestAnimationFrame(frame);
})"""

# Chromium's throttle leaves workers alone, so the time that their scripts take is stretched here.
SLOW_DOWN = """(rate) => {
    const { buffer } = new WebAssembly.Memory({ initial: 1, maximum: 1, shared: true });
    const work = onmessage, never = new Int32Array(buffer);
    onmessage = (message) => {
        const began = performance.now();
        work(message);
        Atomics.wait(never, 0, 0, (performance.now() - began) * (rate - 1));
    };
}"""


def open_night(page, server, horses, guests, board):
    night = {"name": "Benchmark", "rehearsal": True}
    code = open_table(page, horses=horses, board=board, night=night, countdown=20)
    host = Device(server, json.loads(page.evaluate("localStorage['galoppo.key']"))).join(code)
    simulate = {"type": "simulate_guests", "guests": guests}
    host.send({"type": "stand", "id": "fill", "command": simulate})
    assert host.answer() == "done"
    host.do("begin", horses=STABLE[:horses]).socket.close()


def measure(horses, throttle, camera, seconds, guests, slow_workers, board):
    with (
        tempfile.TemporaryDirectory() as data,
        ServerProcess(data, "--bot-delay", "1", "--seed", "1") as server,
        sync_playwright() as playwright,
    ):
        page = launch(playwright).new_page(viewport={"width": TV[0], "height": TV[1]})
        page.add_init_script(f"localStorage['galoppo.camera'] = '\"{camera}\"'")
        page.goto(f"http://{NAME}:{server.port}/")
        if guests:
            open_night(page, server, horses, guests, board)
        else:
            bots = min(11, horses - 1)
            open_table(page, bots=bots, horses=horses, board=board, house={"max_horses_backed": 2})
        page.locator("[data-phase=racing] .course").wait_for(timeout=90_000)
        page.keyboard.press("Shift")  # browsers play sound only after a key or a tap
        devtools = page.context.new_cdp_session(page)
        devtools.send("Emulation.setCPUThrottlingRate", {"rate": throttle})
        for worker in page.workers if slow_workers else ():
            worker.evaluate(SLOW_DOWN, throttle)
        frames = page.evaluate(RECORD, seconds)
    return {
        "horses": horses,
        "guests": guests,
        "cpu_throttle": throttle,
        "slow_workers": slow_workers,
        "camera": camera,
        "board": board,
        "frames": len(frames),
        "seconds": round(sum(frames) / 1000, 1),
        "p50_frame_ms": round(statistics.median(frames), 1),
        "p95_frame_ms": round(statistics.quantiles(frames, n=20)[-1], 1),
        "worst_frame_ms": round(max(frames), 1),
        "late_share": round(sum(frame > 25 for frame in frames) / len(frames), 3),
    }


def main():
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--horses", type=int, default=12)
    parser.add_argument("--throttle", type=int, default=4, help="how many times slower")
    parser.add_argument("--camera", choices=("broadcast", "board"), default="broadcast")
    parser.add_argument("--board", choices=BOARDS, default="ippodromo", help="each has its scenery")
    parser.add_argument("--seconds", type=float, default=300, help="stop after this long")
    parser.add_argument("--guests", type=int, default=0, help="simulated, on a race night")
    parser.add_argument("--slow-workers", action="store_true", help="throttle those as well")
    parser.add_argument("--json", action="store_true")
    asked = parser.parse_args()
    figures = measure(
        asked.horses,
        asked.throttle,
        asked.camera,
        asked.seconds,
        asked.guests,
        asked.slow_workers,
        asked.board,
    )
    lines = (f"{key}: {value}" for key, value in figures.items())
    print(json.dumps(figures) if asked.json else "\n".join(lines))


if __name__ == "__main__":
    main()
