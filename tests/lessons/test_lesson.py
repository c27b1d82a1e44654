"""One lesson, as a teacher makes it."""

import re
from collections import Counter
from pathlib import Path

import pytest

import kit
from tests import pdfs
from tests.lessons.classes import class_of, commands_in, files_of, levels_in, names, pdfs_in
from tests.lessons.weeks import Made, check_minutes_and_slides, check_plans_and_paper
from tests.samples import GAMES

FILES = ["1-for-you.pdf", "2-print-once.pdf", "3-print-today.pdf", "4-slides.pdf"]
SIX = class_of(names(6))


def lesson(game, **options):
    """Its JSON, and the words on each page of each file."""
    bundle = kit.render("lesson", game, **{"seed": 7, **options})
    pages = {name[0]: pdfs.texts(data) for name, data in files_of(bundle).items() if name.endswith(".pdf")}
    return bundle.as_json(), pages


def test_the_folder_and_the_json(kitgen):
    Path("c.csv").write_bytes(SIX.data)
    made = kitgen("lesson race --class c.csv --homework --json").json
    (folder,) = Path("output").iterdir()
    listed = [*FILES, "5-homework.pdf", "class-record.xlsx"]
    assert [Path(file["path"]).name for file in made["files"]] == listed
    assert sorted(path.name for path in folder.iterdir()) == [*listed, "kitgen.toml"]
    pages = [file["pages"] for file in made["files"]]
    assert made["paper"] == {"teacher": pages[0], "once": 3, "today": 6 + 2, "homework": 6}
    assert (made["day"], made["moved"], str(made["seed"]) in folder.name) == (1, [], True)
    assert made["aim"] in pdfs.texts(folder / FILES[0])[0]
    for handouts in ("sheets", "tickets", "homework"):
        assert levels_in(made[handouts]) == dict(zip(names(6), [1, 2, 3] * 2, strict=True))
        assert made[handouts][0].keys() == {"pupil", "sheet", "level", "language", "problems"}
        assert made[handouts][0]["problems"][0].keys() >= {"kind", "skill", "question", "answer", "value", "example"}
    assert {len(ticket["problems"]) for ticket in made["tickets"]} == {3}
    assert [name in page for name, page in zip(names(6), pdfs.texts(folder / listed[4])[::2], strict=True)] == [
        True
    ] * 6
    assert "Homework: answer key" in pdfs.texts(folder / FILES[0])[-1]


def test_an_unnamed_class_has_three_piles_and_no_record():
    bundle = kit.render("lesson", "digits", seed=7)
    files, sheets = files_of(bundle), bundle.as_json()["sheets"]
    assert list(files) == [*FILES, "kitgen.toml"]
    piles = Counter((sheet["level"], sheet["sheet"]) for sheet in sheets)
    assert [(level, count) for (level, _), count in piles.items()] == [(1, 8), (2, 15), (3, 7)]
    said = "; ".join(f"{count} at level {level} ({code})" for (level, code), count in piles.items())
    assert said in pdfs.texts(files[FILES[0]])[0]
    printed = pdfs.texts(files[FILES[2]])
    assert [sheet["sheet"] in page for sheet, page in zip(sheets, printed, strict=False)] == [True] * 30


@pytest.mark.parametrize(
    ("options", "levels"),
    [
        ({"class_": kit.Source("c.txt", b"Ava\nBen")}, [2, 2]),
        ({"class_": kit.Source("c.csv", b"Name,Level\nAva,\nBen,3"), "level": 1}, [1, 3]),
        ({"pupils": 2, "level": 3}, [3, 3]),
        ({"pupils": 1}, [2]),
    ],
)
def test_where_pupils_start(options, levels):
    assert [sheet["level"] for sheet in kit.render("lesson", "digits", **options).as_json()["sheets"]] == levels


@pytest.mark.parametrize(("game", "day"), list(zip(GAMES, (2, 5, 4), strict=True)))
def test_the_plan_has_a_place_for_every_minute_slide_and_page(game, day):
    _, pages = lesson(game, day=day, class_=SIX, homework=True)
    plan, slides = pages["1"][0], pages["4"]
    check_minutes_and_slides(plan, slides, 45)
    handed_out = ("Hand out game sheets", "Hand out sheets", "Hand out tickets", "Send homework home")
    assert [words for words in handed_out if words not in plan] == []

    reveals = re.findall(r"Slide (\d+): (.{1,20})", plan)
    asked = [(int(number), answer) for number, answer in reveals if not slides[int(number) - 1].startswith("Together")]
    assert len(asked) >= 3
    for number, answer in asked:
        question, reveal = slides[number - 2 : number]
        assert answer in reveal
        assert answer not in question


def test_the_checklist_and_the_slides_seat_everyone_alike():
    _, pages = lesson("race", day=5, class_=class_of(names(7)))
    (_, checklist, rota, *_), rounds = pages["1"], [page for page in pages["4"] if page.startswith("Round")]
    assert len(rounds) == 3
    for name in names(7):
        tables = re.search(rf"{name} (\d)(?:, team)? (\d)(?:, team)? (\d)", rota).groups()
        assert re.search(rf"{tables[0]}(, team)? {name}", checklist)
        assert [re.search(rf"(\d) \D*{name}", page)[1] for page in rounds] == list(tables)
    assert rota.count(", team") == 2 * 3


@pytest.mark.parametrize(("game", "lang"), list(zip(GAMES, ("en", "es", "en"), strict=True)))
def test_no_level_shows_on_a_pupils_page_or_a_slide(game, lang):
    options = {"class_": SIX, "homework": True, "lang": lang, "day": 5, "level": 1}
    made, pages = lesson(game, **options)
    level = re.compile(r"\b(level|nivel|support|stretch)\b", re.IGNORECASE)
    assert level.search(" ".join(pages["1"]))
    assert [file for file in "2345" if level.search(" ".join(pages[file]))] == []
    assert lesson(game, **options, seed=8)[0]["sheets"][0]["sheet"] != made["sheets"][0]["sheet"]


@pytest.mark.parametrize(("game", "day"), list(zip(GAMES, (4, 3, 2), strict=True)))
def test_a_large_print_pupil_has_every_page_in_large_print(game, day):
    options = {"class_": class_of(names(4), large=["Ben Moreno"]), "day": day, "homework": True, "seed": 7}
    folder, alone = kit.lesson(game, **options).folder, kit.lesson(game, **options, only="Ben").folder
    for name in ("3-print-today.pdf", "5-homework.pdf"):
        pdfs.check_geometry(alone / name, 18, most_pages=9)
        his = [page for page in pdfs.texts(folder / name) if "Ben Moreno" in page and "Put it here" not in page]
        assert pdfs.texts(alone / name) == his
    assert pdfs.smallest_type(folder / "2-print-once.pdf", page=0) < 18
    assert pdfs.smallest_type(folder / "2-print-once.pdf", page=-1) >= 18


def test_the_teachers_pages_keep_their_size_in_large_print_and_their_commands_still_ask_for_it():
    for_you = kit.lesson("digits", class_=class_of(["Ava"]), large_print=True).files[0].path
    assert pdfs.smallest_type(for_you, page=0) <= 12
    assert ["--large-print" in command for command in commands_in(for_you)] == [True] * 3


def test_every_slide_starts_with_a_first_level_heading():
    slides = kit.lesson("digits", class_=SIX).files[3]
    headings = [tag for tag, _ in pdfs.structure(slides.path) if tag.startswith("H")]
    assert (set(headings), len(headings) >= slides.pages) == ({"H1"}, True)


def test_a_reveal_leaves_the_letters_of_its_choices_clear():
    slides = kit.lesson("digits", pupils=2, seed=3).files[3]
    pdfs.check_geometry(slides.path, 18, most_pages=slides.pages)


def test_only_reprints_one_pupils_pages(kitgen):
    Path("c.csv").write_bytes(SIX.data)
    whole = kitgen("lesson desk-jogging --day 3 --class c.csv --json").json
    folder = Path(whole["folders"][0])
    before = pdfs_in(folder)
    one = kitgen("", *commands_in(folder / FILES[0])[0], "--only", "cleo", "--json").json
    assert (one["sheets"], one["tickets"]) == ([whole["sheets"][2]], [whole["tickets"][2]])
    (file,) = one["files"]
    sheet, ticket = pdfs.texts(file["path"])
    assert sheet == pdfs.texts(folder / FILES[2])[2]
    assert (ticket.count("Moreno"), "Cleo Moreno" in ticket) == (1, True)
    assert pdfs_in(folder) == before
    assert "With no --seed this is a new sheet" in kitgen("lesson digits --class c.csv --only Ava").out


def test_only_gives_one_sheet_of_a_pile():
    code = lesson("digits", pupils=8)[0]["sheets"][4]["sheet"]
    assert [sheet["sheet"] for sheet in lesson("digits", pupils=8, only=code)[0]["sheets"]] == [code]


def test_two_sided_printing_leaves_the_back_of_all_that_is_handed_out_or_cut_blank():
    (made, pages), (_, one_sided) = lesson("race", class_=SIX, duplex=True), lesson("race", class_=SIX)
    for file in "23":
        assert pages[file][::2] == one_sided[file]
        assert set(pages[file][1::2]) == {""}
    assert "" not in [*pages["1"], *pages["4"]]
    assert made["paper"] == {"teacher": 3, "once": 3, "today": 8}


def test_a_teachers_option_beats_the_days_rule():
    def game_sheet(**options):
        return lesson("race", pupils=2, **options)[1]["2"][0]

    assert "--one-roll" in game_sheet()
    assert {"--one-roll", "--height"} <= set(game_sheet(height=9).split())
    assert "--height 9" in game_sheet(height=9)
    assert "--one-roll" not in game_sheet(day=2, one_roll=False)
    Path("mine.toml").write_text("[race]\nheight = 9")
    assert game_sheet(config="mine.toml") == game_sheet(height=9)


def test_minutes_size_the_days_game_and_name_the_folder():
    short, long = (kit.lesson("race", pupils=2, minutes=minutes, seed=1).folder for minutes in (3, 25))
    assert short != long
    heights = [re.search(r"--height (\d+)", pdfs.text(folder / FILES[1])) for folder in (short, long)]
    assert int(heights[0][1]) < int(heights[1][1])


def test_more_minutes_than_a_lesson_plays_for_give_a_game_that_fits_and_point_to_the_short_form():
    made, pages = lesson("race", pupils=2, minutes=20)
    slot = re.search(r"Play (\d+)–(\d+) min", pages["1"][0])
    assert int(re.search(r"A game takes (\d+) min", pages["1"][0])[1]) <= int(slot[2]) - int(slot[1])
    assert any("for one of 20, use --short" in note for note in made["notes"])
    assert not any("--short" in note for note in lesson("race", pupils=2, minutes=5)[0]["notes"])


def test_a_game_that_her_rules_make_too_long_is_stopped_on_time():
    assert "Stop after 12 min. When time is up" in lesson("race", pupils=2, height=30)[1]["1"][0]


def test_a_lesson_made_again_clears_its_old_images_and_keeps_the_teachers_files():
    folder = kit.lesson("digits", pupils=1, seed=1).folder
    (folder / "3-print-today-1.png").write_bytes(kit.board(png=True).files[1].path.read_bytes())
    (folder / "1-for-you.pdf").write_text("Her notes")
    kit.lesson("digits", pupils=1, seed=1)
    assert sorted(path.name for path in folder.iterdir()) == sorted([*FILES, "1-for-you_2.pdf", "kitgen.toml"])
    assert (folder / "1-for-you.pdf").read_text() == "Her notes"


def test_a_lesson_for_300():
    made, pages = lesson("digits", day=5, class_=class_of([f"Pupil {name}{n}" for n in range(100) for name in "ABC"]))
    assert (made["paper"]["once"], made["paper"]["today"]) == (150, 375)
    assert [" ".join(pages[file]).count("Pupil C99") for file in "34"] == [2, 3]
    assert sum("answer key" in page for page in pages["1"]) == 3


@pytest.mark.parametrize(
    ("line", "complaint"),
    [
        ("lesson race --day 6", "1 to 5"),
        ("lesson race --day 0", "1 to 5"),
        ("lesson", "needs a game"),
        ("unit", "needs a game"),
        ("lesson rase", "Did you mean race"),
        ("lesson race -o x.pdf", "Give -o a folder"),
        ("unit race -o x.pdf", "Give -o a folder"),
        ("unit race --day 2", "--day"),
        ("unit race --only Ava", "Add --short"),
        ("lesson race --short --homework", "--homework"),
        ("unit race --short --pupils 50", "small group"),
        ("lesson race --only Ava", "no sheet for"),
        ("lesson race --dice six", "belongs to Digits"),
        ("unit race --pupils 3000", "over the limit of 20,000"),
        ("lesson race --pupils 5000 --duplex --homework", "over the limit of 20,000"),
    ],
)
def test_bad_input_is_refused_before_anything_is_written(kitgen, line, complaint):
    ran = kitgen(line)
    assert ran.code == 2
    assert complaint in " ".join(ran.err.split())
    assert list(Path().iterdir()) == []


@pytest.mark.parametrize(("pupils", "has_notes"), [(4, True), (30, False)])
def test_the_checklist_of_a_small_class_has_lines_for_notes(pupils, has_notes):
    _, checklist, after = lesson("race", pupils=pupils)[1]["1"][:3]
    assert ("Notes" in checklist) == has_notes
    assert "answer key" in after


@pytest.mark.parametrize("game", GAMES)
def test_a_week_can_be_taught_at_a_glance_and_shows_only_the_rules_that_changed(game):
    unit, seen = Made("unit", game), set()
    check_plans_and_paper(unit, 30)
    for day in range(1, 6):
        slides = unit.pages(f"day-{day}/4")
        rules = {found[1] for page in slides if (found := re.match(r"(?:New r|R)ule \d: (.+[.!?]) ", page))}
        assert seen.isdisjoint(rules)
        assert bool(rules) <= (unit.json["days"][day - 1]["same_game_sheets_as"] is None)
        assert day == 4 or sum(page.startswith("Together") for page in slides) == 2
        seen |= rules


def test_tickets_cut_and_stacked_are_in_the_checklists_order_with_a_place_kept_for_large_print():
    _, pages = lesson("race", class_=class_of(names(7), large=["Cleo Moreno"]))
    on_pages = [re.findall(r"\w+ Moreno", page) for page in pages["3"] if page.count("Exit ticket") > 2]
    stacked = [page[place] for place in range(4) for page in on_pages if place < len(page)]
    assert stacked == re.findall(r"\w+ Moreno", pages["1"][1]) == names(7)
