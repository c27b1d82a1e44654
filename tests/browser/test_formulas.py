"""A formula in the form: picking one, typing one, mending one, and keeping it."""

from playwright.sync_api import expect

from tests.browser.teacher import Teacher
from tests.browser.test_access import VIOLATIONS
from tests.browser.test_choosing import first, native
from tests.browser.test_holding_up import use_line

FORMULAS_FOLD = "Faces, limits and more"
WATCH_STATES = """() => {
  window.states = new Set();
  const preview = document.querySelector(".preview");
  new MutationObserver(() => states.add(preview.dataset.state)).observe(preview, { attributes: true });
}"""
# The network cannot tell when a reply has come: Chromium may call a `no-store` stream aborted, though it was all read.
TELLING_LINE = """
  import { openLine as real } from "./line.js?real";
  export function openLine() {
    const line = real();
    return { ...line, async ask(request, ...rest) {
      const reply = await line.ask(request, ...rest);
      if (request.ask === "make" && reply.error) window.refusedFormula = request.options.make;
      return reply;
    } };
  }
"""


def starts_from(teacher, label):
    teacher.control("The maths").select_option(label=label)


def reading(teacher):
    return teacher.page.locator(".formula").get_by_role("status")


def test_a_starter_sets_its_rules_and_the_way_back_takes_them_off(teacher, page):
    teacher.opens(players=3, **{"columns-to-win": 4})
    expect(teacher.page.get_by_text(FORMULAS_FOLD)).to_be_hidden()
    starts_from(teacher, "Making 10 (ages 5–6)")
    making_ten = first(native(players=3, make="10 - a", faces="0-9", height=3))
    assert teacher.downloads("Download: Board") == making_ten
    expect(reading(teacher)).to_contain_text("A roll of 3 can make 10 − 3 = 7")
    starts_from(teacher, "The published game")
    assert teacher.downloads("Download: Board") == first(native(players=3))
    expect(reading(teacher)).to_be_empty()
    page.go_back()
    expect(teacher.chosen("The maths")).to_have_text("Making 10 (ages 5–6)")
    assert teacher.downloads("Download: Board") == making_ten


def test_no_error_flashes_as_she_types_and_one_that_stays_is_marked(teacher, page, axe):
    use_line(page, TELLING_LINE)
    page.clock.install(time=0)
    teacher.opens().sees_pages()
    page.clock.pause_at(3600)  # Her pauses are then as long as the test says, however slow the machine is.
    page.evaluate(WATCH_STATES)
    box = teacher.control("Formula")
    box.press_sequentially("7 x (a +")
    page.clock.run_for(1000)
    page.wait_for_function("() => window.refusedFormula === '7 x (a +'")
    page.clock.run_for(1000)
    box.press_sequentially(" b)")
    page.clock.resume()
    expect(reading(teacher)).to_contain_text("7 × (3 + 4) = 49")
    teacher.sees_pages()
    assert "refused" not in page.evaluate("[...states]")
    box.fill(" 7 x (a + 3b)")
    expect(teacher.field("make").locator("mark")).to_have_text("3b")
    expect(teacher.field("make")).to_contain_text("Write 3 x b to multiply")
    expect(teacher.preview.locator(".page img")).to_be_visible()
    page.evaluate(axe)
    assert page.evaluate(VIOLATIONS) == []
    teacher.presses("Show me")
    page.keyboard.type("b")
    expect(box).to_have_value(" 7 x (a + b)")


def test_a_formula_outlasts_a_reload_and_another_game_and_goes_in_a_link(teacher, page, context):
    typed, wanted = "a/4 + b/4", first(native(make="a/4 + b/4"))
    teacher.opens().control("Formula").fill(typed)
    expect(reading(teacher).get_by_role("img", name="1 and 3 over 4")).to_be_visible()
    link = page.url
    page.goto(f"{teacher.site}#game=digits&make=board")  # While the box has the focus.
    expect(teacher.control("Formula")).to_have_value("")
    page.reload()
    teacher.presses("Race to the Top")
    expect(teacher.control("Formula")).to_have_value(typed)
    colleague = Teacher(context.new_page(), teacher.site)
    colleague.page.goto(link)
    assert colleague.downloads("Download: Board") == wanted


def test_a_lesson_follows_a_formula_and_goes_back_to_the_published_game(teacher):
    teacher.opens(make="lesson", pupils=1, height=5)
    starts_from(teacher, "7 times table (ages 7–9)")
    expect(teacher.field("day")).to_contain_text("Work backwards")
    assert teacher.downloads("Download: For you") == first(native("lesson", pupils=1, make="7 x (a + b)", height=5))
    starts_from(teacher, "The published game")
    assert teacher.downloads("Download: For you") == first(native("lesson", pupils=1, height=5))
    starts_from(teacher, "Your own formula")
    expect(teacher.control("Formula")).to_be_focused()


def test_digits_rules_come_and_go_with_the_formula_and_no_hidden_one_counts(teacher):
    published = {"variant": "six-sided,four-in-a-row", "numbers": "0-99"}
    teacher.opens(game="digits", **published).unfolds("Rules of the game")
    teacher.control("Formula").fill("a + b")
    for each in (teacher.control("Ordinary dice"), teacher.field("dice"), teacher.field("numbers")):
        expect(each).to_be_hidden()
    teacher.unfolds(FORMULAS_FOLD)
    rows = [[2, 3, 4, 5], [6, 7, 8, 9], [9, 8, 7, 6], [5, 4, 3, 12]]
    teacher.control("Your own board").fill("".join("\t".join(map(str, row)) + "\n" for row in rows))
    assert teacher.downloads("Download: Board") == first(native(game="digits", make="a + b", length=4, grid=rows))
    teacher.control("Formula").fill("")
    expect(teacher.control("Your own board")).to_be_hidden()
    assert teacher.downloads("Download: Board") == first(native(game="digits", **published))


def test_defaults_and_ranges_follow_the_formula(teacher):
    teacher.opens(formula="a", faces="1-4").unfolds("Rules of the game")
    expect(teacher.control("Columns to win")).to_have_attribute("placeholder", "2")
    target = teacher.opens(game="desk-jogging", target=60).control("Target")
    starts_from(teacher, "Adding tenths (ages 9–10)")
    expect(target).to_have_attribute("placeholder", "10")
    expect(teacher.button("Target: one more")).to_be_hidden()
    target.fill("7,5")
    wanted = native(game="desk-jogging", make="0.a", after_miss="reset", target="7.5")
    assert teacher.downloads("Download: Board") == first(wanted)


def test_a_kind_that_does_not_suit_is_offered_only_to_be_taken_off(teacher):
    teacher.opens(make="practice", kind="add-two-dice")
    starts_from(teacher, "7 times table (ages 7–9)")
    expect(teacher.field("kind")).to_contain_text("does not suit")
    expect(teacher.control("Dice sum")).to_be_hidden()
    teacher.control("Add two dice").click()
    expect(teacher.waits().control("Add two dice")).to_be_hidden()
    starts_from(teacher, "The published game")
    expect(teacher.control("Add two dice")).to_be_visible()


def test_the_site_reads_a_formula_and_makes_its_board(page, hosted):
    teacher = Teacher(page, hosted).opens(game="digits", formula="a/b", highest=1)
    expect(reading(teacher)).to_contain_text("12 numbers")
    assert teacher.downloads("Download: Board") == first(native(game="digits", make="a/b", highest=1))
