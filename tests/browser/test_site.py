"""What only the static site has: storage in the browser, tabs, backups, offline play, updates."""

import gzip
import runpy
import shutil
import sqlite3
import subprocess
import sys
from contextlib import closing, suppress
from pathlib import Path
from zipfile import ZipFile

import psutil
import pytest
from playwright.sync_api import expect

from tests.browser import play
from tests.browser.access import assert_accessible
from tests.browser.chromium import LAPTOP, NAME, PHONE
from tests.browser.conftest import prepare
from tests.browser.play import button
from tests.browser.tables import open_table
from tests.serving import HOST, ServerProcess, eventually
from tests.site.hosting import BUILT, StaticHost

ROOT = Path(__file__).parents[2]
VERSIONS_HELD = """async () => {
    const pageIn = (cacheName) => caches.match("index.html", { cacheName });
    return (await Promise.all((await caches.keys()).map(pageIn))).filter(Boolean).length;
}"""
# Each launch of Python costs seconds, and `--site some` has to be quick.
thorough = pytest.mark.skipif("config.getoption('site') != 'all'", reason="Needs --site all.")


@pytest.fixture
def host():
    with StaticHost() as running:
        yield running


@pytest.fixture
def context(browser, host):
    """One device, whose tabs share storage. It may ask no other host for anything."""
    size = {"width": PHONE[0], "height": PHONE[1]}
    context = browser.new_context(viewport=size, locale="en-GB", reduced_motion="reduce")
    prepare(context)
    faults = []
    own = (host.url, host.url.replace(HOST, NAME), "blob:")
    context.on("weberror", lambda error: faults.append(error.error))
    context.on("console", lambda m: "Content Security" in m.text and faults.append(m.text))
    context.on("request", lambda r: r.url.startswith(own) or faults.append(r.url))
    yield context
    context.close()
    assert faults == []


@pytest.fixture
def builder(monkeypatch):
    """The names in scripts/site.py, which an import would take for Python's own `site`."""
    monkeypatch.syspath_prepend(ROOT / "scripts")
    return runpy.run_path(str(ROOT / "scripts" / "site.py"))


def tab(context, address):
    page = context.new_page()
    page.goto(address)
    return page


def expect_bets(page, *horses):
    expect(page.locator(".own-receipts li")).to_contain_text(list(horses))
    expect(page.locator(".own-receipts li")).to_have_count(len(horses))


def open_backups(page):
    play.unfold_home(page)
    button(page, "Backups").click()


def kill(page):
    """The browser's pages and workers end at once, with no chance to save anything."""
    session = page.context.browser.new_browser_cdp_session()

    def renderers():
        found = session.send("SystemInfo.getProcessInfo")["processInfo"]
        return {process["id"] for process in found if process["type"] == "renderer"}

    killed = renderers()
    with page.expect_event("crash"):
        for process in killed:
            with suppress(psutil.NoSuchProcess):
                psutil.Process(process).kill()
    eventually(lambda: not killed & renderers())  # or a new tab could be given a dead one
    page.close()


def test_offline_a_bet_survives_a_killed_tab(context, host):
    page = tab(context, host.url)
    expect(page.locator(".no-phones")).to_contain_text("Galoppo app")
    expect(page.get_by_label("Table code")).to_have_count(0)
    open_backups(page)
    expect(page.locator("dialog")).to_contain_text("is ready to play offline")
    assert_accessible(page)
    play.close_dialog(page)
    manifest = context.new_cdp_session(page).send("Page.getAppManifest")
    assert (manifest["url"], manifest["errors"]) == (f"{host.url}manifest.json", [])

    page.evaluate("void (navigator.storage.persist = async () => window.askedToPersist = true)")
    host.stop()
    open_table(page, ["Anna"])
    table = page.url
    play.bet(page, "Furia")
    assert page.evaluate("window.askedToPersist")
    kill(page)

    page = tab(context, table)
    expect_bets(page, "Furia")
    play.menu(page, "Invite")
    expect(page.locator("dialog")).to_contain_text("Galoppo app")


def test_on_plain_http_neither_full_storage_nor_a_second_tab_loses_a_bet(context, host):
    page = tab(context, host.url.replace(HOST, NAME))
    assert not page.evaluate("'locks' in navigator")
    open_table(page, ["Anna"])
    play.bet(page, "Furia")
    (engine,) = (worker for worker in page.workers if worker.url.endswith("engine.js"))
    # A browser that is over its quota aborts the transaction, after its requests have succeeded.
    engine.evaluate("""() => {
        const { add } = IDBObjectStore.prototype;
        self.makeRoom = () => IDBObjectStore.prototype.add = add;
        IDBObjectStore.prototype.add = function (value) {
            const request = add.call(this, value);
            request.addEventListener("success", () => this.transaction.abort());
            return request;
        };
    }""")
    page.locator(".stall", has_text="Lampo").click()
    page.locator(".chips button").first.click()
    expect(page.locator(".site-trouble")).to_contain_text("no room left")
    expect(page.locator(".notices")).to_contain_text("did not count")
    assert_accessible(page)
    engine.evaluate("void makeRoom()")
    button(page.locator(".site-trouble"), "Close").click()
    play.bet(page, "Saetta")
    expect_bets(page, "Furia", "Saetta")

    second = tab(context, page.url)
    expect_bets(second, "Furia", "Saetta")
    page.locator(".stall", has_text="Lampo").click()
    page.locator(".chips button").first.click()
    expect(page.locator("dialog")).to_contain_text("open in another tab")
    play.bet(second, "Tuono")
    expect_bets(second, "Furia", "Saetta", "Tuono")


@thorough
def test_a_failed_download_and_refused_storage_are_said(context, host, tmp_path):
    host.files = shutil.copytree(BUILT, tmp_path / "site")
    engine = host.files / "engine.js"
    refusing = "indexedDB.open = () => { throw new DOMException('', 'SecurityError'); };\n"
    engine.write_text(refusing + engine.read_text("utf-8"), "utf-8")
    host.missing = lambda path: "/engine/wasm" in path
    page = tab(context, host.url.replace(HOST, NAME))
    expect(page.locator("dialog")).to_contain_text("The download did not finish")
    host.missing = lambda path: False
    button(page, "Try again").click()
    expect(page.locator(".site-trouble")).to_contain_text("does not let Galoppo save")
    button(page, "Close").click()
    open_backups(page)
    expect(page.locator("dialog")).to_contain_text("does not let Galoppo save")
    play.close_dialog(page)
    open_table(page, ["Anna"])
    play.bet(page, "Furia")


def test_a_browser_that_cannot_run_python_says_so(context, host, tmp_path):
    host.files = shutil.copytree(BUILT, tmp_path / "site")
    (wasm,) = host.files.glob("engine/wasm-*")
    wasm.write_bytes(gzip.compress(b"\0asm of a later kind"))
    page = tab(context, host.url.replace(HOST, NAME))
    expect(page.locator("dialog")).to_contain_text("too old, or short of memory")


def test_a_publisher_can_link_to_the_app(context, host, tmp_path, builder):
    link = 'https://galoppo.test/get?a="1"&b'
    host.files = shutil.copytree(BUILT, tmp_path / "site")
    host.missing = lambda path: "/engine/" in path
    builder["write_page"](host.files, link)
    page = tab(context, host.url.replace(HOST, NAME))
    expect(page.locator(".no-phones a")).to_have_attribute("href", link)


@pytest.mark.process
def test_backups_go_from_the_app_to_the_site_and_back(device, server, context, host, tmp_path):
    screen = device(PHONE, reduced_motion="reduce")
    code = open_table(screen, ["Anna"])
    play.bet(screen, "Furia")
    backup = ["-m", "galoppo", "backup", tmp_path / "from-app", "--data", server.data]
    subprocess.run([sys.executable, *backup], check=True)
    screen.close()

    page = tab(context, host.url.replace(HOST, NAME))
    open_backups(page)
    page.get_by_label("Open a backup").set_input_files(ROOT / "LICENSE")
    expect(page.locator("#app > .notices")).to_contain_text("LICENSE is not a Galoppo backup")
    button(page, "Backups").click()
    page.get_by_label("Open a backup").set_input_files(tmp_path / "from-app" / "galoppo.sqlite3")
    button(page, "Open the backup").click()
    expect(page.locator("dialog")).to_contain_text("Done. Added:1 game")
    play.close_dialog(page)
    page.locator(".resume").click()
    play.bet(page, "Lampo")
    expect_bets(page, "Furia", "Lampo")

    page.goto(page.url.split("#")[0] + "#/")
    # On plain HTTP no browser promises to keep the games.
    reminder = page.get_by_role("complementary", name="Keep your games safe")
    with page.expect_download() as download:
        button(reminder, "Save a backup").click()
    expect(reminder).to_have_count(0)
    saved = tmp_path / "from-site" / download.value.suggested_filename
    download.value.save_as(saved)
    with closing(sqlite3.connect(saved)) as database:
        assert database.execute("PRAGMA integrity_check").fetchall() == [("ok",)]
    server.stop()
    with ServerProcess(saved.parent, port=server.port) as app:
        screen = device(LAPTOP, f"#owner={app.owner_key}", reduced_motion="reduce")
        screen.locator(".resume").click()
        button(screen, "Carry on as host here").click()
        expect(screen.locator(".stall", has_text="Lampo")).to_contain_text("10")
        assert play.code_of(screen) == code


@thorough
def test_safari_asks_for_a_backup_at_the_table_unless_it_promises_to_keep_the_games(context, host):
    context.add_init_script("""
        Object.defineProperty(navigator, "vendor", { value: "Apple Computer, Inc." });
        const answer = async () => !!localStorage.promise;
        Object.assign(navigator.storage ?? {}, { persist: answer, persisted: answer });
    """)
    page = tab(context, host.url)
    reminder = page.get_by_role("complementary", name="Keep your games safe")
    open_table(page, ["Anna"])
    expect(reminder).to_contain_text("seven days")
    page.evaluate("localStorage.promise = 'yes'")
    page.goto(host.url)
    expect(page.locator(".resume")).to_be_visible()
    expect(reminder).to_have_count(0)


@thorough
def test_a_new_version_waits_for_the_end_of_the_evening_in_any_tab(
    context, host, tmp_path, builder
):
    newer = shutil.copytree(BUILT, tmp_path / "newer")
    with (newer / "app.js").open("a", encoding="utf-8") as script:
        script.write("\nwindow.newer = true;")
    builder["seal"](newer)

    def holds(page, versions):
        return eventually(lambda: page.evaluate(VERSIONS_HELD) == versions)

    page = tab(context, host.url)
    open_table(page, ["Anna"])
    play.bet(page, "Furia")
    assert holds(page, 1)
    host.files = newer
    page.evaluate("document.dispatchEvent(new Event('visibilitychange'))")
    assert holds(page, 2)

    # Not even when another tab takes the evening up from the first page.
    first, page = page, tab(context, host.url)
    expect(page.locator("dialog")).to_contain_text("open in another tab")
    assert_accessible(page)
    button(page, "Play here").click()
    expect(first.locator("dialog")).to_contain_text("open in another tab")
    first.close()
    page.locator(".resume").click()
    expect_bets(page, "Furia")
    assert not page.evaluate("window.newer")
    play.menu(page, "End the evening", "Yes, go ahead")
    expect(page.locator(".table")).to_have_attribute("data-phase", "ended")
    assert not page.evaluate("window.newer")

    with page.expect_event("load"):
        page.evaluate("location.hash = '#/'")
    assert page.evaluate("window.newer")
    expect(page.locator(".saved li")).to_have_count(1)
    assert holds(page, 1)


def test_an_imported_night_gives_its_results_as_a_workbook(context, host):
    page = tab(context, host.url)
    play.unfold_home(page)
    night = b'format = 1\nplayers = []\nhorses = ["A", "B", "C"]\nguests = ["Al;=1+1;"]\n'
    night += b'[[races]]\nfinished = ["A", "B", "C"]\n'
    sheet = {"name": "night.toml", "mimeType": "text/plain", "buffer": night}
    page.locator("[type=file]").first.set_input_files(sheet)
    page.get_by_text("More controls").click()
    with page.expect_download() as download:
        button(page, "Results (Excel)").click()
    assert b"Al;=1+1;" in ZipFile(download.value.path()).read("xl/sharedStrings.xml")
