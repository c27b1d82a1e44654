"""A teacher's templates under a later release, whose blocks and facts are not those that she copied."""

import re
import shutil
from pathlib import Path

import pytest

import kit
from kit.shipped import BUILT_IN
from kit.wording import renames
from kit.wording.copies import stamped
from kit.wording.language import Wording, language
from tests import pdfs
from tests.samples import DATA

SUMS = "{% block question %}Add {{ dice | plus }}.{% endblock %}{% block again %}Again.{% endblock %}"


def block(name, words):
    return f"{{% block {name} %}}{words}{{% endblock %}}\n"


def write(name, text):
    path = Path(name)
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_text(text, encoding="utf-8")


@pytest.fixture
def later(monkeypatch):
    """A release that has `sums.j2`, and this table of renames. It gives a game's wording, with her templates."""

    def wording(table, game="race"):
        write("later/en/sums.j2", SUMS)
        write("renames.toml", table)
        renames.renames.cache_clear()
        return Wording(language("en", Path("mine"), [Path("later").resolve()]), game, {})

    monkeypatch.setattr(renames, "TABLE", Path("renames.toml"))
    yield wording
    renames.renames.cache_clear()


def notes(say):
    return [note.partition(",")[2].partition(".")[0].strip() for note in say.language.notes(say.game)]


@pytest.mark.parametrize("release", ["1.0.0", "1.2.0"])
def test_an_edit_follows_its_block_and_facts_in_its_own_game(later, release):
    shutil.copytree(DATA / "stored" / release / "templates", "mine")
    path = Path("mine/en/race/practice.j2")
    text = path.read_text(encoding="utf-8")
    write(
        path, text.replace("{% block hidden_die_answer %}", "{% block hidden_die_answer %}Zebra {{ roll | commas }} ")
    )
    table = '["race/practice.j2"]\nhidden_die_answer = { to = "sums.question", facts = { roll = "dice" } }'
    facts = {"dice": [3, 4], "hidden": 1, "total": 8, "seen": 7, "working": ""}
    race, digits = later(table), later(table, "digits")
    assert race("sums.question", **facts).startswith("Zebra 3, 4 <b>1.</b>")
    assert digits("sums.question", **facts) == "Add 3\xa0+\xa04."
    assert notes(race) == notes(digits) == []


def test_a_shared_block_moves_for_every_game_or_for_the_one_whose_file_she_put_it_in(later):
    write("mine/en/lesson.j2", block("after_the_tickets", "All"))
    write("mine/en/race/lesson.j2", block("after_the_tickets", "Race"))
    table = '["lesson.j2"]\nafter_the_tickets = ["sums.question", "sums.again"]'
    said = [later(table, game)(key) for game in ("race", "digits") for key in ("sums.question", "sums.again")]
    assert said == ["Race", "Race", "All", "All"]


def test_of_two_edits_for_one_place_the_other_is_named(later):
    write("mine/en/race/practice.j2", block("two_boxes", "Old"))
    write("mine/en/race/sums.j2", block("again", "New"))
    say = later('["race/practice.j2"]\ntwo_boxes = "sums.again"')
    assert say("sums.again") == "New"
    assert notes(say) == ["your wording of two_boxes is no longer printed, because that part has changed"]


def test_a_name_that_is_used_again_takes_only_an_edit_of_the_new_block(later):
    table, copy = '["sums.j2"]\nagain = []', stamped("sums.j2", block("again", "Again."))
    write("mine/en/sums.j2", block("again", "Old"))
    assert (later(table)("sums.again"), len(notes(later(table)))) == ("Again.", 1)
    write("mine/en/sums.j2", copy.replace("Again.", "New"))
    assert (later(table)("sums.again"), notes(later(table))) == ("New", [])


@pytest.mark.parametrize(
    ("words", "gone"),
    [
        ("{{ way }}", "way"),
        ("{% if way is defined %}{{ way }}{% endif %}", "way"),
        ("{% if dice | length > 2 %}{{ fault }}{% endif %}", "fault"),
        ("{% for each in numbers %}{{ each }}{% endfor %}", "numbers"),
        ("{{ split.levels | number }}", "levels"),
        ("{{ split.levels[0] }}", "levels"),
        ("{{ split.roll | plus }}", "roll"),
    ],
)
def test_an_edit_that_reads_a_fact_which_has_gone_gives_way(later, words, gone):
    write("mine/en/sums.j2", block("question", words))
    say = later("")
    assert say("sums.question", dice=[3], split={"sums": [3]}) == "Add 3."
    assert notes(say) == [f"your wording of question is not printed, because kitgen no longer gives it {gone}"]


@pytest.mark.parametrize("facts", ['{ roll = "" }', "{}"], ids=["gone", "another shape"])
def test_a_moved_edit_gives_way_when_a_fact_of_its_name_is_another(later, facts):
    write("mine/en/race/practice.j2", block("two_boxes", "{{ roll | commas }}"))
    say = later(f'["race/practice.j2"]\ntwo_boxes = {{ to = "sums.question", facts = {facts} }}')
    assert say("sums.question", dice=[3], roll=True) == "Add 3."
    assert ["two_boxes" in note for note in notes(say)] == [True]


def test_a_fact_that_kitgen_never_had_is_a_slip_even_in_a_moved_block(later):
    write("mine/en/race/practice.j2", "\n" + block("two_boxes", "{{ dyce }}"))
    with pytest.raises(kit.BadInput, match=r"practice\.j2, line 2: dyce is unknown. The facts here are: dice"):
        later('["race/practice.j2"]\ntwo_boxes = "sums.question"')("sums.question", dice=[3])


def test_a_fact_that_is_missed_while_pages_are_made_is_in_the_runs_notes():
    write("mine/en/common.j2", block("name", "{{ levels }}"))
    write("mine/pl/labels.j2", block("homework", "{{ fault }}"))
    made = kit.homework("race", templates="mine", home_lang="pl")
    assert all(words in pdfs.text(made.files[0].path) for words in ("Name:", "Praca domowa"))
    assert re.findall(r"no longer gives it (\w+)", " ".join(made.notes)) == ["levels", "fault"]


@pytest.mark.parametrize("file", ["sums.j2", "race/sums.j2"])
def test_a_stamped_copy_follows_later_wording_until_she_edits_it(later, file):
    copy = stamped("sums.j2", block("again", "As it\n  was.")).replace("\n", "\r\n")
    write(f"mine/en/{file}", copy)
    assert later("")("sums.again") == "Again."
    write(f"mine/en/{file}", f"{{# {block('again', 'Aside')} #}}" + copy.replace("was", "is"))
    assert later("")("sums.again") == "As it is."


def test_a_whole_page_is_stamped_too():
    copy = stamped("race/rules.j2", "Old rules\n")
    for text, is_printed in ((copy, False), (copy + "And mine.", True)):
        write("mine/en/race/rules.j2", text)
        assert ("Old rules" in pdfs.text(kit.rules("race", templates="mine").files[0].path)) == is_printed


def test_a_stamp_shows_that_kitgen_once_had_a_block(later):
    copy = stamped("race/passing.j2", block("edited", "One") + block("untouched", "Two"))
    write("mine/en/race/passing.j2", copy.replace("One", "Mine"))
    assert notes(later("")) == ["your wording of edited is no longer printed, because that part has changed"]
    write("mine/en/race/passing.j2", copy.replace("untouched", "mistyped"))
    with pytest.raises(kit.BadInput, match="line 2: The block mistyped is unknown"):
        later("")


def test_init_stamps_every_block_and_changes_no_page():
    kit.init(templates=True)
    for path in Path("templates").rglob("*.j2"):
        text = path.read_text(encoding="utf-8")
        assert text.count("{# as copied: ") == (text.count("endblock") or 1), path
    hers, ours = (kit.render("guide", "race", templates=each, output="x.pdf") for each in ("templates", None))
    assert (hers.files["x.pdf"], hers.notes) == (ours.files["x.pdf"], [])


def test_a_new_language_keeps_the_signs_and_direction_that_she_copied_into_it():
    kit.init(templates=True)
    shutil.copytree("templates/es", "mine/de")
    shutil.copy("templates/ar/language.j2", "mine/de")
    say = Wording(language("de", Path("mine")), "", {})
    assert (say("grammar.decimal_point"), say("language.direction")) == (",", "rtl")


def test_every_rename_leads_to_a_phrase():
    english = language("en", None)
    for (file, _), places in renames.renames().items():
        games = [each.parent.name for each in (BUILT_IN / "en").glob("*/game.j2")]
        for place in places:
            game = [each for each in games if file.startswith(f"{each}/")]
            assert any(english.built_in[0].find(each, place.to) for each in game or games), f"{file}: {place.to}"
            assert place.facts.keys() <= renames.released_facts()


@pytest.mark.parametrize(
    ("game", "day", "file", "name", "words", "printed"),
    [
        ("digits", 2, "practice", "can_comparing", "I can zebra.", "I can zebra."),
        ("race", 3, "practice", "can_choose_well", "I can zebra.", "I can zebra."),
        ("desk-jogging", 5, "practice", "can_play_a_turn", "I can zebra.", "I can zebra."),
        ("race", 4, "day_4", "aim", "Zebras find {{ rolls }} sums.", "Zebras find 36 sums."),
        ("digits", 4, "day_4", "wrap_up", "Zebras count {{ corner.lines }}.", "Zebras count 3."),
    ],
)
def test_a_lesson_prints_edits_from_before_its_week_was_data(game, day, file, name, words, printed):
    write(f"mine/en/{game}/{file}.j2", block(name, words))
    made = kit.lesson(game, day=day, pupils=3, seed=1, templates="mine")
    assert printed in " ".join(" ".join(pdfs.text(each.path).split()) for each in made.files if each.pages)
    assert [note for note in made.notes if name in note] == []


def test_a_shared_tasks_sentence_can_be_changed_for_one_game():
    write("mine/en/race/tasks/sentences.j2", block("missing_die", "Find the zebra."))
    race = kit.practice("race", kind="missing-die", templates="mine")
    digits = kit.practice("digits", kind="missing-die", dice="tens-ones", templates="mine")
    assert ["Find the zebra." in pdfs.text(each.files[0].path) for each in (race, digits)] == [True, False]
