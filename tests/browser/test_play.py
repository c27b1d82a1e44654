"""The Play view: what a class can do on it, and what it must never do."""

import pytest
from playwright.sync_api import expect

from kit.games import find_game
from kit.teaching.week import days_of
from tests import pdfs
from tests.browser.classroom import Classroom
from tests.browser.teacher import lets_through
from tests.browser.test_access import VIOLATIONS
from tests.browser.test_choosing import WATCH_PRINTING
from tests.samples import GAMES

COMPUTER = "A pupil against the computer"


@pytest.fixture
def room(page, served):
    return Classroom(page, served)


@pytest.fixture
def touched(browser, served):
    with browser.new_context(locale="en-GB", has_touch=True, viewport={"width": 1024, "height": 768}) as context:
        yield Classroom(context.new_page(), served)


def hold_requests(page):
    held = []
    page.route("**/ask", lambda route: held.append(route), times=1)
    return held


def test_the_games_words_are_marked_with_their_language_and_the_pages_are_not(room):
    room.sets_up(lang="es").starts()
    expect(room.screen.locator(".moves button:lang(en)")).to_have_text("Roll")
    room.does("Roll")
    for part in (".prompt", ".board .art", ".tray .art", "[role=status] span"):
        expect(room.screen.locator(f"{part}:lang(es)")).to_have_count(1)


def test_a_refusal_costs_nothing_and_sums_wait_to_be_asked_for(room):
    room.sets_up().starts().does("Real dice", "Use these dice")
    expect(room.reply).to_have_text("Touch a number for each die.")
    room.enters(1, 3, 4, 6)
    room.touches("die-0", "die-1")
    before, hidden = room.kept, room.tray.locator("svg").text_content()
    room.touches("column-12")
    expect(room.screen.get_by_role("status")).to_contain_text("12 is not the sum")
    expect(room.reply).to_contain_text("12 is not the sum")
    assert room.kept == before
    expect(room.screen.locator(".chances")).to_be_hidden()
    room.does("Show the sums")
    assert "10" not in hidden
    expect(room.tray.locator("svg")).to_contain_text("10")
    room.touches("column-4", "column-10", "stop")
    expect(room.screen.get_by_role("status")).to_contain_text("Teacher played 4 and 10")
    room.enters(2, 2, 2, 2)
    expect(room.button("Show the sums")).to_have_attribute("aria-pressed", "false")
    room.does("Undo")
    assert room.entered == [2, 2, 2, 2]
    room.does(*["Undo"] * 5)
    assert (room.match.plays, room.match.roll) == ((), (1, 3, 4, 6))


def test_a_lessons_game_outlives_a_reload_and_its_names_stay_in_the_tab(room, page):
    room.sets_up(names=["Zoë", "<b>Ben"], game="digits", make="lesson", pupils=2).starts()
    digits = find_game("digits")
    assert room.match.rules == digits.rules_with(days_of(digits)[0].rules) != digits.rules_with({})
    room.plays_a_move()
    before = room.kept
    page.reload()
    expect(room.prompt).to_contain_text("<b>Ben")
    assert room.kept == before
    assert "Ben" not in page.evaluate("JSON.stringify([location.href, history.state, localStorage, document.title])")
    room.presses("Leave")
    expect(room.button("Play on the screen")).to_be_focused()
    room.presses("Play on the screen")
    room.does("Carry on the last game")
    assert room.kept == before
    room.does("Start again", "Set up a new game")
    assert room.starts().match.plays == ()
    assert room.match.names == ("Zoë", "<b>Ben")


def test_by_keys_alone(room, page):
    room.sets_up(game="digits").starts()
    page.keyboard.press("Enter")
    expect(room.board.locator('[data-key="1"]')).to_be_focused()
    for key in ("ArrowDown", "ArrowDown", "ArrowRight", "ArrowRight", "ArrowUp", "ArrowLeft"):
        page.keyboard.press(key)
    expect(room.board.locator('[data-key="12"]')).to_be_focused()
    page.keyboard.press("Tab")
    expect(room.screen.locator('[data-key="taken"]')).to_be_focused()
    page.keyboard.press("Shift+Tab")
    match = room.match
    number = match.rules.readings(match.roll)[0]
    room.board.locator(f'[data-key="{number}"]').press("Space")
    expect(room.button("Roll")).to_be_focused()
    assert room.match.plays[0].move.number == number


def test_touches_take_turns_and_an_old_games_answer_is_dropped(room, page):
    room.sets_up().starts().does("Roll")
    held = hold_requests(page)
    for key in ("die-0", "die-2"):
        room.tray.locator(f'[data-key="{key}"]').click()
    lets_through(page, held)
    assert room.settles().kept["picks"] == ["die-0", "die-2"]
    held = hold_requests(page)
    room.presses("Undo")
    room.presses("Start again")
    room.presses("Set up a new game")
    room.starts()
    lets_through(page, held)
    room.does("Show the sums")
    assert room.kept["roll"] == []


def test_a_lost_core_loses_no_move(room, page):
    room.sets_up().starts()
    page.route("**/ask", lambda route: route.abort(), times=1)
    room.does("Roll")
    expect(room.reply).to_contain_text("kitgen has stopped")
    room.does("Roll")
    assert len(room.match.roll) == 4


def test_the_computer_waits_for_next_or_plays_by_itself_and_its_turn_prints(room, page):
    page.clock.install()
    room.sets_up(COMPUTER, game="digits").starts().plays_a_move()
    page.clock.fast_forward(60_000)
    assert room.settles().match.roll is None
    room.does("Play by itself")
    for _ in ("roll", "move"):
        page.clock.fast_forward(3000)
        room.settles()
    expect(room.prompt).to_contain_text("Pupil, roll")
    room.presses("Print this game")
    whole = pdfs.text(room.downloads("Download the PDF"))
    room.control("The last turn").check()
    last = pdfs.text(room.downloads("Download the PDF"))
    assert "Computer" in last
    assert last.count("Pupil") < whole.count("Pupil")


def test_a_tall_board_follows_the_climbers(room, page):
    page.emulate_media(reduced_motion="reduce")
    room.sets_up(height=30).starts().does("Real dice")
    room.enters(1, 1, 1, 1)
    assert page.evaluate("document.getAnimations().length") == 0
    foot = room.board.evaluate("board => board.scrollTop")
    assert foot > 768
    for _ in range(4):
        room.touches("die-0", "die-1", "column-2", "column-2", "go-on")
        room.enters(1, 1, 1, 1)
    assert 0 < room.board.evaluate("board => board.scrollTop") < foot
    room.presses("Full screen")
    expect(room.button("Full screen")).to_have_attribute("aria-pressed", "true")


def states(room):
    room.sets_up("Teams", ["Owls", "Owls", "Foxes", "Bears"], height=20).presses("Start a new game")
    expect(room.dialog.get_by_role("alert")).to_contain_text("a name of their own")
    yield "setting up"
    room.control("Player 2").fill("Bees")
    room.starts().does("Real dice")
    yield "real dice"
    room.enters(1, 2, 3, 4)
    room.does("Show the chances")
    room.touches("die-0", "die-1", "column-12")
    yield "a refusal"
    room.presses("Print this game")
    yield "printing"
    room.does("Close", "Time is up")
    yield "out of time"
    room.does("Undo", "Start again")
    yield "unfinished"


def test_no_state_has_a_violation_or_overflows(room, page, axe):
    page.add_init_script(axe)
    for state in states(room):
        assert page.evaluate(VIOLATIONS) == [], state
        assert page.evaluate("[document.body.scrollWidth, document.body.scrollHeight]") == [1366, 768], state


def test_a_move_is_made_with_a_finger(touched):
    touched.sets_up().starts().does("Real dice")
    touched.enters(1, 3, 4, 6)
    for key in ("die-0", "die-1", "column-4", "column-10", "stop"):
        touched.screen.locator(f'[data-key="{key}"]').tap()
        touched.settles()
    assert [play.move.sums for play in touched.match.plays] == [(4, 10)]


def test_a_unit_is_played_as_the_day_that_she_picks(room):
    race = find_game("race")
    first, third = (race.rules_with(days_of(race)[day].rules) for day in (0, 2))
    room.sets_up(make="unit", pupils=2).dialog.get_by_role("combobox").select_option("3")
    assert room.starts().match.rules == third != first


def test_print_is_given_the_pdf_that_download_gives(room, page):
    page.add_init_script(WATCH_PRINTING)
    room.sets_up(game="digits").starts().plays_a_move()
    room.presses("Print this game")
    downloaded = room.downloads("Download the PDF")
    room.dialog.get_by_role("button", name="Print", exact=True).click()
    assert bytes(page.evaluate("printed.then(bytesAt)")) == downloaded
    expect(room.dialog).to_be_hidden()


def taps_twice(room, control, across=0.75):
    """The second tap lands once the first has been answered. The clock stands still, however slow the machine is."""
    box = control.bounding_box()
    room.page.evaluate("() => { window.running = performance.now; const now = running(); performance.now = () => now }")
    for _ in range(2):
        room.page.touchscreen.tap(box["x"] + box["width"] * across, box["y"] + box["height"] / 2)
        room.page.wait_for_selector("main.play:not([data-busy])", state="attached")
    room.page.evaluate("() => { performance.now = running }")
    room.settles()


@pytest.mark.parametrize("game", GAMES)
def test_a_double_tap_on_roll_only_rolls(touched, game):
    taps_twice(touched.sets_up(game=game).starts(), touched.button("Roll"))
    assert touched.kept["roll"] and not touched.kept["picks"] and not touched.match.plays
    expect(touched.reply).to_be_hidden()


def test_a_double_tap_picks_a_die_once_but_undoes_twice_and_a_quick_neighbour_counts(touched):
    touched.page.set_viewport_size({"width": 390, "height": 844})
    touched.sets_up().starts().does("Real dice")
    touched.enters(3, 3, 3, 4)
    for key in ("die-0", "die-1"):
        taps_twice(touched, touched.tray.locator(f'[data-key="{key}"]'))
    for key in ("column-6", "column-7"):
        touched.board.locator(f'[data-key="{key}"]').tap()
    assert touched.settles().kept["picks"] == ["die-0", "die-1", "column-6", "column-7"]
    taps_twice(touched, touched.button("Undo"))
    assert touched.kept["picks"] == ["die-0", "die-1"]


def test_no_second_press_skips_the_computers_pause(touched):
    page = touched.page
    touched.sets_up(COMPUTER, game="digits").starts().plays_a_move()
    before = touched.kept

    def impatiently():
        held = hold_requests(page)
        touched.presses("Next")
        touched.presses("Next")
        lets_through(page, held)

    def holding_enter():
        touched.button("Next").focus()
        for _ in range(2):
            page.keyboard.down("Enter")
            touched.settles()
        page.keyboard.up("Enter")

    for press in (lambda: taps_twice(touched, touched.button("Next")), impatiently, holding_enter):
        press()
        assert touched.settles().match.roll and touched.kept["example"] == before["example"]
        touched.does("Undo")
        touched.plays_a_move()


def test_an_unfinished_game_comes_first_under_any_pages_and_names_its_own_rules(room, page):
    room.sets_up(names=["Owls", "Bees"], make="lesson", pupils=2, day=2).starts().plays_a_move()
    before = room.kept
    room.sets_up(game="digits").starts().plays_a_move()
    for choices in ({"make": "board", "height": 9}, {"make": "lesson", "pupils": 2, "day": 4}):
        room.opens(**choices).presses("Play on the screen")
        expect(room.dialog).to_contain_text("OwlsBees")
        expect(room.dialog).to_contain_text("those of day 2")
        expect(room.dialog).not_to_contain_text("day 4")
        page.keyboard.press("Enter")
        expect(room.screen).to_be_visible()
        assert room.settles().kept == before
    room.does("Start again", "Set up a new game")
    expect(room.dialog).to_contain_text("The rules are those of day 4")
    expect(room.dialog).to_contain_text("takes the place of the unfinished one")


@pytest.mark.parametrize(("game", "players"), [("race", 4), ("desk-jogging", 1)])
def test_there_are_as_many_teams_as_the_pages_have_players(room, game, players):
    room.sets_up(game=game).starts()
    room.opens(game=game, players=players).presses("Play on the screen")
    assert room.starts().match.names == tuple(f"Team {number + 1}" for number in range(players))


def test_real_dice_are_typed_and_taken_back_one_at_a_time(room, page):
    room.sets_up().starts().does("Real dice")
    page.keyboard.type("357")
    expect(room.reply).to_have_text("That die has no 7. Look again.")
    page.keyboard.type("12")
    page.keyboard.press("Backspace")
    room.does("Undo")
    assert room.entered == [3, 5]
    page.keyboard.type("64\n")
    assert room.settles().match.roll == (3, 5, 6, 4)
    room.does("Undo")
    assert room.entered == [3, 5, 6, 4]


@pytest.mark.parametrize("typed", ["47", "407"])
def test_digits_two_keypads_stand_apart_and_a_tens_die_is_typed(room, page, typed):
    room.sets_up(game="digits", dice="tens-ones").starts().does("Real dice")
    first, second = (each.bounding_box() for each in page.get_by_role("radiogroup").all())
    assert second["x"] - first["x"] - first["width"] > 15
    assert first["width"] == pytest.approx(second["width"], abs=1)
    page.keyboard.type(f"{typed}\n")
    assert room.settles().match.roll == (40, 7)


MEASURES = """() => {
  const said = document.querySelector(".said"), tools = [...document.querySelectorAll(".tool span")];
  return {
    dice: document.querySelector(".tray .sheet").getBoundingClientRect().toJSON(),
    words_fit: said.firstChild.offsetHeight <= said.clientHeight,
    smallest_label: Math.min(...tools.map(label => parseFloat(getComputedStyle(label).fontSize))),
    page: [document.body.scrollWidth, document.body.scrollHeight],
  };
}"""


@pytest.mark.parametrize("game", GAMES)
def test_help_never_moves_the_dice_and_labels_can_be_read(room, page, game):
    room.sets_up(game=game, lang="es").starts().does("Roll")
    for width, height in ((1024, 768), (1366, 768), (390, 664)):
        page.set_viewport_size({"width": width, "height": height})
        before = page.evaluate(MEASURES)
        room.does("Show the chances", "Show the sums", "Hint")
        after = page.evaluate(MEASURES)
        assert after["dice"] == before["dice"] and after["words_fit"]
        assert after["smallest_label"] >= 12 and after["page"] == [width, height]
        room.does("Show the chances", "Show the sums")


def test_a_game_is_ended_on_time_and_can_be_seen_again(room):
    room.sets_up(names=["Owls", "Bees"], game="digits").starts().plays_a_move()
    room.does("Time is up")
    expect(room.prompt).to_have_text("Owls won!")
    room.does("Play again", "See the last game")
    expect(room.told).to_have_text("Time is up. The longest line wins. Owls: 1. Bees: 0.")


def test_a_note_on_the_printed_game_is_read_before_it_prints(room, page):
    page.add_init_script(WATCH_PRINTING)
    room.sets_up(names=["ᏣᎳᎩ", "Bees"], game="digits").starts().plays_a_move()
    room.presses("Print this game")
    room.presses("Print")
    expect(room.dialog.locator(".notes")).to_contain_text("ᏣᎳᎩ")
    assert not page.locator("iframe").count()
    room.presses("Print")
    assert bytes(page.evaluate("printed.then(bytesAt)")).startswith(b"%PDF")
