"""The catalogue of messages, against the code that uses it."""

import ast
import pickle
import re
import subprocess
import sys
from pathlib import Path

import pytest

import kit
from kit.messages import FOLDER, GAP, Flag, Message, Note, Value, entries

PACKAGE = Path(kit.__file__).parent
TAKE_AN_ID = {"BadInput", "CannotWrite", "KitgenError", "Message", "Note", "WrongExample", "within"}
ONLY_IN_A_TERMINAL = ("saving.", "terminal.", "wording.give_words", "wording.no_folder")
IN_A_TERMINAL = re.compile(r"(?<![\w{])--?[a-z]|\bkitgen (check|games|init|lesson|pupils|wording)\b|\bFILE\b")


def catalogue(language):
    topics = [path.stem for path in (FOLDER / language).glob("*.toml") if path.stem != "labels"]
    return {f"{topic}.{key}": entry for topic in topics for key, entry in entries(language, topic).items()}


ENGLISH, SPANISH = catalogue("en"), catalogue("es")
TREES = {path.relative_to(PACKAGE): ast.parse(path.read_bytes()) for path in PACKAGE.rglob("*.py")}


def half(entry, where):
    return entry if isinstance(entry, str) else entry[where]


def facts_in(text):
    return {name for _, name, _ in re.findall(GAP, text) if not name.startswith("--")}


def written(node):
    """The texts that an argument may be, where they are written in its place."""
    if isinstance(node, ast.IfExp):
        return written(node.body) + written(node.orelse)
    return [node] if isinstance(node, ast.JoinedStr | ast.Constant) else []


def uses():
    """Each text that is given as an ID, with its file and the names of the facts that it is given."""
    for path, tree in TREES.items():
        for call in (node for node in ast.walk(tree) if isinstance(node, ast.Call) and node.args):
            name = getattr(call.func, "id", None) or getattr(call.func, "attr", None)
            if name in TAKE_AN_ID or name == "noting":
                facts = {each.arg for each in call.keywords} - {"option"} | ({"said"} if name == "within" else set())
                yield from ((path, text, facts) for text in written(call.args[0]))
            elif name == "track" and isinstance(call.func, ast.Name):
                yield path, call.args[1], set()


USES = list(uses())


def test_no_error_or_note_is_a_sentence_or_an_id_that_the_catalogue_lacks():
    strays = [(path, text) for path, text, _ in USES if getattr(text, "value", None) not in ENGLISH]
    assert [f"{path}:{text.lineno}" for path, text in strays] == []


def test_every_entry_is_used_and_given_just_the_facts_that_it_has_gaps_for():
    """An ID that is handed on, and not made into a message where it is written, is given no facts."""
    facts_at = {text: facts for _, text, facts in USES}
    constants = [node for tree in TREES.values() for node in ast.walk(tree) if isinstance(node, ast.Constant)]
    given = [(each.value, facts_at.get(each, set())) for each in constants if each.value in ENGLISH]
    assert ENGLISH.keys() - {id for id, _ in given} == set()
    gaps = {id: facts_in(half(entry, "terminal") + half(entry, "page")) for id, entry in ENGLISH.items()}
    assert [(id, facts) for id, facts in given if facts != gaps[id]] == []


def test_spanish_has_every_entry_with_the_facts_that_the_english_page_has():
    assert SPANISH.keys() == ENGLISH.keys()
    assert [id for id, text in SPANISH.items() if facts_in(text) != facts_in(half(ENGLISH[id], "page"))] == []


@pytest.mark.parametrize("language", [ENGLISH, SPANISH], ids=["en", "es"])
def test_the_page_is_told_of_no_flag_or_command(language):
    on_the_page = {id: half(each, "page") for id, each in language.items() if not id.startswith(ONLY_IN_A_TERMINAL)}
    assert [id for id, text in on_the_page.items() if IN_A_TERMINAL.search(re.sub(GAP, "", text))] == []


def test_a_users_text_stays_text():
    with pytest.raises(kit.BadInput) as raised:
        kit.render("practice", "race", class_=kit.Source("{file} {--height}.csv", b""))
    assert str(raised.value) == "{file} {--height}.csv has no names in it. Type one name on each line."


@pytest.mark.parametrize(
    ("message", "worded"),
    [
        (Message("place.days", days=[2], said="Rest."), "Day 2: Rest."),
        (Message("place.days", days=[2, 3], said=None), "Days 2, 3:"),
        (Message("value.one_of", choices=["a", "b", Value("dice", "six")]), "a, b or six"),
        (Message("value.whole", low=1, high=2000), "a whole number from 1 to 2,000"),
        (Message("rules.picked", rule=Flag("height"), value=8), "height 8 is picked"),
        (Message("terminal.no_source", value=10**50), "a huge number is no file."),
        (Message("terminal.no_source", value="x" * 99), f'"{"x" * 56}... is no file.'),
    ],
)
def test_how_the_terminal_words_facts(message, worded):
    assert str(message).startswith(worded)


def test_an_error_and_a_note_can_be_sent_to_another_process():
    sent = [kit.BadInput("class.no_names", "class", file="a.csv"), Note("class.no_names", "class", file="a.csv")]
    for each in pickle.loads(pickle.dumps(sent)):
        assert (str(each), each.option) == ("a.csv has no names in it. Type one name on each line.", "class")


def test_a_run_with_nothing_to_tell_reads_no_catalogue():
    run = "import kit; kit.render('scoresheet', 'race'); print(kit.shipped.table_in.cache_info().currsize)"
    assert subprocess.check_output([sys.executable, "-c", run], text=True, cwd=PACKAGE.parent) == "0\n"
