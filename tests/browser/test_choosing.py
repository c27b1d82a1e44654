"""What the teacher does: picks, chooses, looks, prints and shares."""

import re
import subprocess
import sys
from io import BytesIO
from zipfile import ZipFile

import pytest
from playwright.sync_api import expect

import kit
from kit.games import all_games
from kit.teaching.week import days_of
from kit.web.catalogue import catalogue
from tests import pdfs
from tests.browser.teacher import Teacher
from tests.samples import ROOT
from tests.test_fourth_game import WITH_THE_GAME

# Keeps each file that is given an address, and notes which frame is printed. No print window can open here.
WATCH_PRINTING = """
  const blobs = new Map(), addressFor = URL.createObjectURL;
  URL.createObjectURL = blob => { const address = addressFor(blob); blobs.set(address, blob); return address; };
  window.bytesAt = async address => [...new Uint8Array(await blobs.get(address).arrayBuffer())];
  window.printed = new Promise(done => Object.defineProperty(HTMLIFrameElement.prototype, "contentWindow", {
    get() { return { print: () => { if (window.isForbidden) throw new Error("Blocked"); done(this.src); } }; },
  }));
"""


def native(material="board", game="race", **options):
    return dict(kit.render(material, game, **{"paper": "a4", "seed": 4} | options).files)


def first(files):
    return next(iter(files.values()))


def test_she_picks_a_game_and_sees_its_pages(teacher, page):
    page.goto(teacher.site)
    expect(page.get_by_role("heading", level=2)).to_have_text([game.title for game in all_games().values()])
    page.locator(".card", has_text="Race to the Top").click(position={"x": 60, "y": 60})
    teacher.sees_pages()
    expect(teacher.preview).to_contain_text(re.compile(r"\d+ sheets of paper.*A game takes about \d+ minutes"))
    page.go_back()
    expect(page.get_by_role("heading", level=1)).to_have_text("A maths lesson in a minute")


def test_a_lesson_keeps_each_days_rules_until_she_sets_one(teacher, page):
    race, titles = all_games()["race"], catalogue()["words"]["en"]["games"]["race"]["days"]
    teacher.opens(make="", pupils=2).unfolds("Rules of the game")
    height = teacher.control("Column height")
    expect(height).to_have_attribute("placeholder", str(race.rules_with(days_of(race)[0].rules).height))
    expect(teacher.control("One roll a turn").locator(":checked")).to_have_text("As the day has it: Yes")
    teacher.control(f"3 {titles[2]}").check()
    expect(teacher.preview.get_by_role("heading", level=2)).to_have_text(f"Day 3: {titles[2]}")
    expect(teacher.control("One roll a turn").locator(":checked")).to_have_text("As the day has it: No")
    height.fill("6")
    assert teacher.downloads("Download: For you") == first(native("lesson", day=3, pupils=2, height=6))
    teacher.control("Whole week").check()
    expect(page.locator(".day")).to_have_text([f"Day {n}: {title}" for n, title in enumerate(titles, 1)])


def test_every_option_is_in_the_form_and_none_as_a_flag(teacher, page):
    page.route("**/ask", lambda route: None)
    for material in catalogue()["materials"]:
        for game, fields in material["games"].items():
            page.goto(f"{teacher.site}#game={game}&make={material['name']}")
            expect(page.get_by_role("radio", checked=True).first).to_have_value(material["name"])
            shown = page.locator("[data-option]").evaluate_all(
                "all => all.map(each => [each.dataset.option, each.checkVisibility()])"
            )
            needs_a_skill = ["year"] * material["is_set"]
            assert dict(shown) == {
                each["name"]: (each["in_view"] and each["name"] not in needs_a_skill) or each["name"] == "class"
                for each in fields
                if each["family"] != "class list" and each.get("low", 0) != each.get("high")
            }
            assert not re.search(r"--|kitgen [a-z]+ --|kitgen (games|init)", page.locator(".form").text_content())


def test_a_new_game_appears_with_no_change_to_the_page(page):
    command = [sys.executable, "-uc", WITH_THE_GAME, ROOT / "tests" / "fourth_game", "web", "--no-open"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as server:
        try:
            teacher = Teacher(page, re.search(r"http\S+", server.stdout.readline())[0])
            teacher.opens().presses("First Past the Post")
            teacher.control("Sprint").check()
            assert "First Past the Post · --post" in pdfs.text(teacher.downloads("Download: Board"))
        finally:
            server.terminate()


def test_each_type_of_control_reaches_the_pdf_and_the_link(teacher, page, browser):
    teacher.opens().unfolds("Rules of the game", "What is on the pages", "More about printing")
    teacher.control("Picture rules beside the board").check()
    teacher.control("First column").check()
    teacher.presses("Column height: one less")
    teacher.control("Paper").select_option("A3")
    teacher.control("Black and white").check()
    teacher.control("Jumping").select_option("Yes")
    teacher.control("Español").check()
    teacher.control("Size of squares").fill("2,5 cm")
    teacher.control("Title").fill("Maths & more #1")
    chosen = {"with_rules": True, "variant": "first-column", "height": 5, "paper": "a3", "ink": "bw", "jump": True}
    wanted = first(native(**chosen, lang="es", square="2.5cm", title="Maths & more #1"))
    assert teacher.downloads("Download: Tablero") == wanted
    with browser.new_context(locale="en-US") as elsewhere:
        colleague = Teacher(elsewhere.new_page(), teacher.site)
        colleague.page.goto(page.url)
        assert colleague.downloads("Download: Tablero") == wanted


def test_her_own_wording_is_a_folder(teacher, tmp_path):
    (tmp_path / "mine/en/race").mkdir(parents=True)
    (tmp_path / "mine/en/race/board.j2").write_text("{% block reminder %}Onwards and upwards!{% endblock %}")
    teacher.opens().unfolds("More about printing")
    teacher.control("Choose a folder").set_input_files(tmp_path / "mine")
    expect(teacher.field("templates")).to_contain_text("1 file")
    assert "Onwards and upwards!" in pdfs.text(teacher.downloads("Download: Board"))
    teacher.presses("Clear")
    assert teacher.downloads("Download: Board") == first(native())


def test_a_rule_is_one_games_own_and_outlasts_a_change_of_game(teacher):
    teacher.opens(players=4, ink="bw").presses("Digits Three in a Row")
    assert teacher.downloads("Download: Board") == first(native(game="digits", ink="bw"))
    teacher.presses("Race to the Top")
    assert teacher.address["players"] == "4"


def test_minutes_settle_the_rule_that_she_left_alone(teacher):
    teacher.opens(minutes=20)
    picked = re.search(r"“Column height” is set to (\d+)", teacher.preview.text_content())[1]
    assert picked != "6"
    expect(teacher.control("Column height")).to_have_attribute("placeholder", picked)


@pytest.mark.parametrize(("locale", "paper"), [("en-US", "letter"), ("es-MX", "letter"), ("es-419", "a4")])
def test_paper_follows_the_region_and_is_always_passed(browser, served, locale, paper):
    with browser.new_context(locale=locale) as context:
        teacher = Teacher(context.new_page(), served).opens(paper="")
        expect(teacher.field("paper").get_by_role("combobox")).to_have_value(paper)
        assert teacher.asked[0]["options"]["paper"] == teacher.address["paper"] == paper


def test_the_seed_stays_until_she_asks_for_new_problems(teacher):
    longest = 2**63 - 1
    teacher.opens(make="practice", seed=longest)
    assert teacher.downloads("Download: Practice") == first(native("practice", seed=longest))
    teacher.presses("New problems")
    assert (seed := int(teacher.address["seed"])) != longest
    assert teacher.downloads("Download: Practice") == first(native("practice", seed=seed))


def test_several_files_come_as_a_zip(teacher):
    teacher.opens(make="kit", pupils=2, parts="board,rules")
    with ZipFile(BytesIO(teacher.downloads("Download all"))) as packed:
        assert {name: packed.read(name) for name in packed.namelist()} == native("kit", pupils=2, parts="board,rules")


def test_print_is_given_the_very_pdf(teacher, page):
    page.add_init_script(WATCH_PRINTING)
    teacher.opens().control("Column height").fill("8")
    teacher.presses("Print: Board")
    assert bytes(page.evaluate("printed.then(bytesAt)")) == first(native(height=8))


def test_print_names_the_sides(teacher, page):
    page.add_init_script(WATCH_PRINTING)
    teacher.opens(make="homework", pupils=2)
    for make, button, sides in [("Homework", "Print: Homework", "Two-sided"), ("Board", "Print: Board", "One-sided")]:
        teacher.page.get_by_role("radio", name=make, exact=True).check()
        expect(teacher.button(button)).to_have_accessible_description(sides)
        expect(teacher.preview.get_by_role("article").first.get_by_text(sides)).to_be_visible()
        teacher.presses(button)
        expect(page.locator(".toast")).to_contain_text(f"Choose {sides.lower()} printing.")


@pytest.mark.parametrize("game", all_games())
def test_only_a_board_with_numbers_offers_to_leave_some_out(teacher, game):
    expect(teacher.opens(game=game, missing=5).field("missing")).to_have_count(int(game == "digits"))


def test_the_page_and_the_plan_give_one_playing_time(teacher):
    plan = pdfs.text(teacher.opens(game="digits", make="lesson", pupils=2).downloads("Download: For you"))
    minutes = re.search(r"A game takes (\d+) min", " ".join(plan.split()))[1]
    expect(teacher.preview.locator(".facts")).to_contain_text("A game takes")
    assert f"about {minutes} minutes" in teacher.preview.locator(".facts").text_content()


def test_a_frame_that_cannot_print_gives_way_to_a_tab(teacher, page):
    page.add_init_script(f"{WATCH_PRINTING}; window.isForbidden = true")
    with page.expect_popup():
        teacher.opens().presses("Print: Board")
    link = page.locator("p", has_text="print it from there").get_by_role("link", name="Open the PDF")
    assert bytes(link.evaluate("link => bytesAt(link.href)")) == first(native())


def test_a_browser_with_no_viewer_downloads_what_it_cannot_print(teacher, page):
    page.add_init_script("Object.defineProperty(navigator, 'pdfViewerEnabled', { value: false })")
    assert teacher.opens().downloads("Print: Board") == first(native())
    expect(page.get_by_text("cannot print from here")).to_be_visible()


def test_her_own_example_is_checked_and_printed(teacher, page):
    right = next(game["example"] for game in catalogue()["games"] if game["name"] == "race")
    teacher.opens(height=8).drops("mine.toml", right.replace("play = [5, 7]", "play = [6, 7]").encode("utf-16"))
    teacher.waits("refused")
    expect(page.locator(".example li").first).to_contain_text("Step 2: ")
    teacher.control("The example’s text").fill("game = ")
    expect(page.locator(".example .error")).to_contain_text("mine.toml")
    teacher.control("The example’s text").fill(right)
    expect(page.locator(".example")).to_contain_text("Checked: 7 steps, and no mistakes.")
    expect(teacher.field("height")).to_be_hidden()
    wanted = first(native("example", kit.Source("mine.toml", right.encode())))
    assert teacher.downloads("Download: Worked example") == wanted
