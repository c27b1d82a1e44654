import re

import pytest

from kit.messages import Note
from kit.web.messages import message
from tests.web.asking import ask


def told(material, game="race", **options):
    reply = ask("make", material=material, game=game, options={"paper": "a4", "seed": "1"} | options)
    return " ".join(each["text"] for each in ([reply["error"]] if "error" in reply else reply["answer"]["notes"]))


@pytest.mark.parametrize(
    ("material", "options", "wanted"),
    [
        ("board", {"height": "0"}, "“Column height” cannot be 0."),
        ("board", {"height": "20"}, "set “Size of squares” to 20mm (which may take more sheets), or “Paper” to a3 or"),
        ("board", {"missing": "5"}, "Clear “Missing numbers”."),
        ("board", {"minutes": "10"}, "“Column height” is set to 6."),
        ("board", {"players": "4", "columns-to-win": "9"}, "With 4 players and “Columns to win” at 9,"),
        ("rules", {"per-page": "99"}, "set “Cards to a page” to "),
        ("practice", {"pupils": "2", "only": "Zed"}, "Give the code at the foot of a sheet, such as 1."),
        ("practice", {"pupils": "2", "versions": "2"}, "“Pupils” and “Versions” both say"),
    ],
)
def test_a_real_message_names_labels_and_no_flag(material, options, wanted):
    text = told(material, **options)
    assert wanted in text
    assert "--" not in text


def test_the_game_is_not_named():
    assert told("board", height="0").startswith("“Column height”")


def test_what_she_typed_is_never_reworded():
    assert '"use --height 8"' in told("board", square="use --height 8")


@pytest.mark.parametrize(
    ("said", "shown"),
    [
        ("Mend it, then run kitgen check on it.", "Mend it."),
        ("All are read. For one, add --group NAME. kitgen pupils lists their names.", "choose it under “Class”."),
        ("Leave --jump out, or make the other days with kitgen lesson --day.", "other days one lesson at a time."),
    ],
)
def test_nothing_sends_her_to_a_terminal(said, shown):
    assert message(Note(said))["text"].endswith(shown)


@pytest.mark.parametrize("material", ["lesson", "practice", "homework"])
@pytest.mark.parametrize("who", [{"pupils": "2"}, {"class": {"name": "class.txt", "text": "Ava Moreno\nBen Okafor"}}])
def test_the_code_that_is_advised_for_one_pupil_is_taken(material, who):
    said = told(material, only="99", **who)
    assert ("a name from your class" in said) == ("class" in who)
    options = {"seed": "1", "only": re.search(r"such as (\w+)", said)[1], **who}
    assert ask("make", material=material, game="race", options=options)["answer"]["files"]
