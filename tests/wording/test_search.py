"""`kitgen wording`, as a teacher uses it."""

from pathlib import Path

import pytest
from jinja2 import Environment, nodes

import kit
from kit.shipped import BUILT_IN
from kit.wording.dialects import dialect_of
from tests import pdfs
from tests.samples import ROOT

REMINDER = "Roll, add and climb. Claim three flags to win!"
BOARD = Path("templates/en/race/board.j2")


def found(words, **options):
    return [(each.file, each.block) for each in kit.find_wording(words, **options).phrases]


def edit(path, old, new):
    text = Path(path).read_text(encoding="utf-8")
    assert old in text
    Path(path).write_text(text.replace(old, new), encoding="utf-8")


def board(**options):
    return pdfs.text(kit.board(**options).files[0].path)


def test_she_changes_one_sentence_and_sees_it_on_the_page(kitgen):
    assert REMINDER in board()
    said = kitgen("wording --copy", REMINDER).out
    assert "en/race/board.j2, block reminder (race)" in said and f"Wrote {BOARD}" in said
    assert [path for path in Path("templates").rglob("*") if path.is_file()] == [BOARD]
    assert BOARD.read_text(encoding="utf-8").count("{% block") == 1
    edit(BOARD, "Claim", "Grab")
    assert "Grab three flags to win!" in board()


@pytest.mark.parametrize(
    ("words", "file", "block"),
    [
        ("ROLL, ADD\nand climb.  Claim 3 flags", "en/race/board.j2", "reminder"),
        ("Claim one flag to win", "en/race/board.j2", "reminder"),
        ("Sam plays 5 and 9. What is wrong?", "en/race/practice.j2", "find_the_mistake"),
        ("Sam calls this a bust. What is wrong?", "en/race/practice.j2", "find_the_mistake"),
        ("Column 4, row 2; column 9, row 1.", "en/race/practice.j2", "move_the_markers_answer"),
        ("run this in the folder that holds class.csv:", "en/common.j2", "reprint"),
        ("Circle every split that you can play", "en-US/race/practice.j2", "which_splits"),
        ("praca domowa", "pl/labels.j2", "homework"),
    ],
)
def test_words_are_found_as_a_page_shows_them(words, file, block):
    assert (file, block) in found(words)


def test_words_of_two_branches_are_not_one_sentence():
    result = kit.find_wording("Sam calls this a bust. plays only", lang="en")
    assert (result.phrases, result.nearest[0].block) == ([], "find_the_mistake")
    assert "some of them" in result.notes[0]


def test_the_json(kitgen):
    assert kitgen("wording every split that you can play --game race --lang en --json").json == {
        "phrases": [
            {
                "file": "en/race/practice.j2",
                "block": "which_splits",
                "game": "race",
                "text": '{{ "Ring" if listed else "Write" }} every split that you can play.',
                "facts": ["listed", "rules"],
                "edited_in": None,
            }
        ],
        "nearest": [],
        "files": [],
        "notes": [],
    }


def test_too_many_and_none(kitgen):
    assert "give more of the sentence" in kitgen("wording dice").out
    assert "Check their spelling" in kitgen("wording purple elephant --lang en --copy").out
    assert {file.split("/")[1] for file, _ in found("dice", game="digits") if file.count("/") == 2} == {
        "digits",
        "pictures",
        "skills",
        "tasks",
    }
    for line in ("dice --copy", "?!", "dice --lang xx", "dice --game chess", "dice --templates nowhere"):
        assert kitgen(f"wording {line}").code == 2
    assert list(Path().iterdir()) == []


def test_a_copy_is_added_to_her_file_and_never_replaces_her_edit():
    BOARD.parent.mkdir(parents=True)
    BOARD.write_text("{% block reminder %}Up we go, Zoë!{% endblock %}", encoding="utf-16")
    for words in (REMINDER, "up we go"):
        result = kit.find_wording(words, copy=True, lang="en", templates="templates")
        assert [(each.text, each.edited_in) for each in result.phrases] == [("Up we go, Zoë!", str(BOARD))]
        assert (result.files, "left as it is" in result.notes[0]) == ([], True)
    for _ in range(2):
        kit.find_wording("Board: columns 2 to 12, rows 1 to 6", copy=True, templates="templates")
    assert BOARD.read_text(encoding="utf-8").count("{% block") == 2
    assert "Up we go, Zoë!" in board(templates="templates")
    assert not Path("kitgen.toml").exists()


def test_a_whole_page_is_copied_whole_and_her_settings_are_left_alone():
    Path("kitgen.toml").write_text('ink = "bw"\n', encoding="utf-8")
    result = kit.find_wording("The first to claim three columns", copy=True)
    assert 'templates = "templates"' in result.notes[0]
    assert Path("kitgen.toml").read_text(encoding="utf-8") == 'ink = "bw"\n'
    edit("templates/en/race/guide.j2", "The first to claim", "Whoever grabs")
    assert "Whoever grabs three columns" in pdfs.text(kit.guide("race", templates="templates").files[0].path)


def test_an_american_copy_has_the_american_words():
    kit.find_wording("Circle every split that you can play", copy=True)
    edit("templates/en-US/race/practice.j2", "every split that", "all that")
    made = kit.practice("race", lang="en-US", kind=["which-splits"], level=1, seed=1)
    assert "Circle all that you can play" in pdfs.text(made.files[0].path)


def reword_what_is_printed(node, dialect):
    if isinstance(node, nodes.TemplateData):
        node.data = dialect.reworded(node.data)
    elif isinstance(node, nodes.Const) and isinstance(node.value, str):
        node.value = dialect.reworded(node.value)
    for child in node.iter_child_nodes(exclude=("test", "arg", "args")):  # Conditions, indexes and filters' arguments.
        reword_what_is_printed(child, dialect)


def test_american_changes_all_that_a_template_prints_and_nothing_else():
    american, jinja = dialect_of("en-US"), Environment()
    for path in (BUILT_IN / "en").rglob("*.j2"):
        source = path.read_text(encoding="utf-8")
        printed = jinja.parse(source)
        reword_what_is_printed(printed, american)
        assert jinja.parse(american.reworded_file(source)) == printed, path


def test_kitgens_own_templates_are_never_written_to():
    with pytest.raises(kit.BadInput, match="kitgen's own"):
        kit.find_wording("purple elephant", copy=True, templates=ROOT / "templates")
