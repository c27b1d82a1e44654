"""Real jobs in each of the three forms, whose downloads must be the command's very bytes; and what a host may do."""

import io
import re
from pathlib import Path
from zipfile import ZipFile

import openpyxl
import pytest
from playwright.sync_api import expect

import kit
from kit.web.catalogue import catalogue
from tests.browser.hosting import SUB_PATH, hosting
from tests.browser.teacher import lets_through

BOARD = "#game=race&make=board&height=8&paper=a4"
KEPT_OFFLINE = """new Promise(resolve => {
  navigator.serviceWorker.oncontrollerchange = () => resolve();
  if (navigator.serviceWorker.controller) resolve();
})"""
RECORD = "class-record.xlsx"
NAMES = ["Zoë Müller", "ليلى حسن", "Nguyễn Thị Ánh", "Ben Okafor"]


@pytest.fixture
def requests(context):
    """Those of the page and of its workers, but for what is in memory already."""
    seen = []
    context.on("request", lambda request: request.url.startswith(("blob:", "data:")) or seen.append(request.url))
    return seen


def wait_for_a_page(page):
    expect(page.locator(".page[data-drawn] img").first).to_be_visible()


def download(page, button):
    with page.expect_download() as started:
        page.get_by_role("button", name=button).first.click()
    return started.value.suggested_filename, Path(started.value.path()).read_bytes()


def make_a_board(page, address):
    page.goto(address + BOARD)
    wait_for_a_page(page)
    assert [download(page, "Download:")] == list(kit.render("board", "race", height=8, paper="a4").files.items())


def make_a_lesson(page, address):
    """With a workbook and Arabic, this needs the late parts."""
    book = openpyxl.Workbook()
    for name in ["Name", *NAMES]:
        book.active.append([name])
    book.save("class.xlsx")
    page.goto(f"{address}#game=race&make=lesson&paper=a4&seed=7")
    page.get_by_role("button", name="Add names").click()
    page.get_by_role("dialog").locator("input[type=file]").set_input_files("class.xlsx")
    expect(page.get_by_label("Name of pupil 2")).to_have_value(NAMES[1])
    page.get_by_role("button", name="Done").click()
    expect(page).to_have_url(re.compile(f"pupils={len(NAMES)}"))
    with ZipFile(io.BytesIO(download(page, "Download all")[1])) as archive:
        made = {name: archive.read(name) for name in archive.namelist()}
    # The plan says how to make it again from the class record in the zip, so that is what the command is given.
    Path(RECORD).write_bytes(made.pop(next(name for name in made if name.endswith(RECORD))))
    assert [cell.value for cell in openpyxl.load_workbook(RECORD).active["A"][1:]] == NAMES
    assert made == dict(kit.render("lesson", "race", class_=RECORD, paper="a4", seed=7).files)


def make_her_example(page, address):
    game = next(each for each in catalogue()["games"] if each["example"])
    text = game["example"].replace("Ava", "Íde")
    assert text != game["example"]
    Path("my-example.toml").write_text(text, encoding="utf-8")
    page.goto(f"{address}#game={game['name']}&make=example&paper=a4")
    page.get_by_text("Your own example", exact=True).click()
    page.get_by_label("The example’s text").fill(text)
    expect(page.get_by_text("and no mistakes")).to_be_visible()
    assert [download(page, "Download:")] == list(kit.render("example", "my-example.toml", paper="a4").files.items())


@pytest.mark.parametrize("job", [make_a_board, make_a_lesson, make_her_example])
def test_a_job_gives_native_bytes_and_nothing_leaves_the_site(page, requests, each_form, job):
    job(page, each_form)
    assert requests
    assert [each for each in requests if not each.startswith(each_form)] == []


@pytest.mark.parametrize("form", ["hosted", "one_file"])
def test_the_pages_policy_binds_the_worker(page, request, form):
    with page.expect_worker() as started:
        page.goto(request.getfixturevalue(form))
    refused_by = """address => new Promise(resolve => {
      addEventListener("securitypolicyviolation", event => {
        if (event.blockedURI === address) resolve(event.effectiveDirective);
      });
      const request = new XMLHttpRequest();
      request.onload = () => resolve("nothing");
      request.open("GET", address);
      request.send();
    })"""
    with hosting({"index.html": b"another site"}) as another:
        another.headers["Access-Control-Allow-Origin"] = "*"
        assert started.value.evaluate(refused_by, another.address) == "connect-src"
        assert another.asked == []


def test_the_site_asks_only_for_its_own_files_and_then_works_offline(page, host):
    make_a_board(page, host.address)
    page.evaluate(KEPT_OFFLINE)
    assert {each.removeprefix(SUB_PATH) or "index.html" for each in host.asked} == set(host.files) - {
        host.pack(f"font-{region}") for region in ("sc", "tc", "jp", "kr")
    }
    host.is_down = True
    page.goto("about:blank")
    make_a_lesson(page, f"{host.address}index.html?from=a-colleague")


def test_a_new_release_is_there_at_the_visit_after_it_came(page, host):
    page.goto(host.address + BOARD)
    page.evaluate(KEPT_OFFLINE)
    page.evaluate("caches.open('another site on this host').then(() => null)")
    for release in ("second", "third"):
        host.files["index.html"] = re.sub(rb"<html [^>]*>", f'<html id="{release}">'.encode(), host.files["index.html"])
        host.files["service-worker.js"] = re.sub(
            rb'name:"\w+"', f'name:"{release}"'.encode(), host.files["service-worker.js"]
        )
        page.evaluate("""async () => {
          const taken = new Promise(resolve => navigator.serviceWorker.oncontrollerchange = resolve);
          await (await navigator.serviceWorker.ready).update();
          await taken;
        }""")
        page.reload()
        assert page.locator("html").get_attribute("id") == release
    assert [name.split()[-1] for name in page.evaluate("caches.keys()")] == ["host", "second", "third"]


def test_at_most_12_mb_come_before_the_first_preview_and_the_form_before_the_core(page, host):
    held = []
    page.route("**/runtime-*", lambda route: held.append(route))
    page.clock.install(time=0)
    page.clock.pause_at(3600)  # So the parts for later are not sent for.
    page.goto(f"{host.address}#game=race")
    page.get_by_role("button", name="Add names").click()
    page.get_by_role("button", name="Done").click()
    lets_through(page, held)
    wait_for_a_page(page)
    assert len(held) == 1
    assert sum(len(host.files[each.removeprefix(SUB_PATH) or "index.html"]) for each in host.asked) <= 12e6


@pytest.mark.parametrize("how", ["by policy", "switched off"])
def test_it_says_so_where_webassembly_is_blocked(page, host, how):
    if how == "by policy":
        host.headers["Content-Security-Policy"] = "script-src 'self'"
    else:
        page.add_init_script("delete globalThis.WebAssembly")
    page.goto(host.address + BOARD)
    expect(page.get_by_role("alert").filter(has_text="blocks WebAssembly").first).to_be_visible()


def test_it_says_so_where_loading_fails(page, host):
    del host.files[host.pack("core")]
    page.goto(host.address + BOARD)
    expect(page.get_by_role("alert").filter(has_text="could not finish loading").first).to_be_visible()


@pytest.mark.parametrize("form", ["hosted", "one_file"])
def test_the_welcome_screen_links_to_the_licences(page, form, request):
    page.goto(request.getfixturevalue(form))
    with page.context.expect_page() as opened:
        page.get_by_role("link", name="Licences").click()
    expect(opened.value.locator("body")).to_contain_text("Mozilla Public License")


def test_both_builds_carry_the_licences(built, site_files):
    licences = site_files["licences.txt"].decode()
    parts = {match[1] for name in site_files if (match := re.fullmatch(r"parts/(?!font)(\w+)-\w+\.pack", name))}
    for name in parts - {"core", "preview", "python", "runtime", "worker"} | {"markupsafe", "pymupdf_fonts", "Pyodide"}:
        assert re.search(rf"(?m)^={{80}}\n{name} \d", licences), name
    assert licences.encode() in (built / "kitgen.html").read_bytes()
