"""The short lesson, and a small group's sessions."""

import re
from pathlib import Path

import pytest

import kit
from tests import pdfs
from tests.lessons.classes import class_of, commands_in, levels_in, names, pdfs_in, record_of
from tests.lessons.weeks import Made, check_short_lesson, check_small_group
from tests.samples import GAMES


@pytest.mark.parametrize(("game", "day"), list(zip(GAMES, (1, 4, 3), strict=True)))
def test_a_short_lesson_is_half_a_page_and_the_game_sheets(game, day):
    made = Made("lesson", game, short=True, day=day)
    check_short_lesson(made, pairs=15)
    with pdfs.opened(made.files["1-plan-and-game.pdf"]) as pdf:
        page = pdf[0]
        lower_half = page.get_textpage().get_text_bounded(bottom=page.get_height() / 12, top=page.get_height() * 0.46)
    assert lower_half.strip() == ""


def test_a_game_is_cut_down_only_if_it_would_overrun():
    def height(**options):
        return int(
            re.search(r"--height (\d+)", Made("lesson", "race", short=True, pupils=2, **options).pages("1")[1])[1]
        )

    assert height() == 4
    assert height(pace=45) < 4
    assert height(pace=45, height=7) == 7


@pytest.mark.parametrize("game", GAMES)
def test_a_small_group_has_five_sessions_between_two_checks(game):
    made = Made("unit", game, short=True)
    check_small_group(made, pupils=4)
    made.check_geometry("3", 12)
    for script in made.pages("1")[1:6]:
        assert sum(map(int, re.findall(r"\((\d) min\b", script))) == 15


def test_a_groups_adult_has_the_full_rules_and_each_sessions_things_once():
    pages = [" ".join(each.split()) for each in Made("unit", skill="count-to-10", short=True).pages("1")]
    assert "The rules in full, from session 1" in pages[6]
    assert "buttons" not in pages[0].partition("The sessions")[0]
    assert "two paper plates" in pages[0].partition("Session 4")[2]
    assert ["after the rules" in each for each in pages[1:6]] == [True, False, False, False, False]
    assert not any("--day" in each for each in pages)


def test_a_short_review_fetches_only_what_the_game_needs():
    assert "cubes" not in Made("lesson", skill="count-to-10", short=True, day=4, pupils=2).pages("1")[0]


@pytest.mark.parametrize(
    ("lang", "of_a_class"),
    [("en", r"the\s+slide|\bvote|\bclass\b|screen"), ("es", r"diapositiva|\bvot|la clase|pantalla")],
)
def test_no_launch_speaks_of_what_a_small_group_lacks(lang, of_a_class):
    files = (Path(__file__).parents[2] / "templates" / lang).rglob("*.j2")
    texts = {path: path.read_text(encoding="utf-8") for path in files if path.stem != "day_5"}
    launch = re.compile(r"{% block (?:day_[1-4]_)?launch(?:_answer)? %}(.*?){% endblock", re.S)
    said = [(path, re.sub(r"{[{%].*?[%}]}", "", each)) for path, text in texts.items() for each in launch.findall(text)]
    assert len(said) > 100
    assert [path.name for path, words in said if re.search(of_a_class, words, re.I)] == []


def test_a_group_follows_the_records_levels_and_uses_no_week(kitgen):
    record = record_of({"Ava": (1, [3, 3]), "Ben Moreno": (3, [0]), "Cy": (2, [])})
    Path("r.csv").write_bytes(record.data)
    made = kitgen("unit --skill add-to-20 --short --class r.csv --json", "--only", "Ben Moreno", "--only", "ava").json
    folder = Path(made["folders"][0])
    assert levels_in(made["before"]) == levels_in(made["sessions"][4]["sheets"]) == {"Ava": 2, "Ben Moreno": 2}
    assert list(folder.glob("*.xlsx")) == []
    for again in (commands_in(folder / "1-for-you.pdf")[0], ["unit", "--config", folder / "kitgen.toml"]):
        assert pdfs_in(kitgen("", *again, "-o", f"again-{len(again)}", "--json").json["folders"][0]) == pdfs_in(folder)


def test_names_with_no_list_are_the_group():
    assert levels_in(Made("unit", "race", short=True, only=["Ava", "Ben"], level=3).json["after"]) == {
        "Ava": 3,
        "Ben": 3,
    }


def test_a_short_lesson_seats_a_class_and_starts_no_week():
    made = Made("lesson", skill="times-7", short=True, class_=class_of(names(4)))
    assert sorted(made.files) == ["1-plan-and-game.pdf", "2-slides.pdf", "kitgen.toml"]
    assert any(all(name in page for name in names(4)) for page in made.pages("2"))


def test_several_pupils_sheets_can_be_printed_again_at_once():
    made = kit.render("practice", "race", class_=class_of(names(4)), seed=1, only=["Dev", "Ava", "ava moreno"])
    assert [each["pupil"] for each in made.as_json()["sheets"]] == ["Dev Moreno", "Ava Moreno"]
