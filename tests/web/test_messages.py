import re
from dataclasses import dataclass

import pytest

from kit.engine.options import Whole, option
from kit.games import all_games
from kit.messages import Flag, Message, Note, entries
from kit.web.catalogue import catalogue
from kit.web.voice import PagesVoice
from tests.web.asking import as_file, ask


def told(material, game="race", language="en", **options):
    options = {"paper": "a4", "seed": "1"} | options
    reply = ask("make", material=material, game=game, language=language, options=options)
    return " ".join(each["text"] for each in ([reply["error"]] if "error" in reply else reply["answer"]["notes"]))


@pytest.mark.parametrize(
    ("material", "options", "wanted"),
    [
        ("board", {"height": "0"}, "“Column height” cannot be 0."),
        (
            "board",
            {"height": "20"},
            "set “Size of squares” to 20mm (which may take more sheets), or “Paper” to “A3” or",
        ),
        ("board", {"missing": "5"}, "Clear “Missing numbers”."),
        ("board", {"minutes": "0"}, "“Minutes of play” cannot be 0. It must be"),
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
        (Message("example.wrong", file="mine.toml", faults=[]), "Mend it."),
        (Message("class.many_groups", file="school.csv", count=2), "choose it under “Class”."),
        (Message("lessons.unfit", day=2, why="", rule=Flag("jump")), "other days one lesson at a time."),
    ],
)
def test_nothing_sends_her_to_a_terminal(said, shown):
    assert PagesVoice().told(Note(said))["text"].endswith(shown)


@pytest.mark.parametrize(
    ("game", "options", "english", "spanish"),
    [
        ("digits", {"variant": "six-sidd"}, "Did you mean “Ordinary dice”?", "¿Quiso decir «Dados comunes»?"),
        (
            "digits",
            {"variant": "six-sided,tens-and-ones"},
            "The variations “Ordinary dice” and “Tens and ones” both set “Dice”.",
            "Las variantes «Dados comunes» y «Decenas y unidades» cambian la misma regla, «Dados».",
        ),
        (
            "race",
            {"need": "x"},
            "be “Both numbers” or “At least one number”.",
            "«Los dos números» o «Al menos un número».",
        ),
        ("race", {"level": "9"}, "from 1 to 3, or “Mixed”.", "de 1 a 3, o «Mixto»."),
        ("digits", {"jump": True}, "“Jumping” belongs to Race to the Top.", "«Saltos» es de Carrera a la cima."),
        ("race", {"pupils": "0"}, "from 1 to 5,000.", "de 1 a 5\N{NARROW NO-BREAK SPACE}000."),
    ],
)
def test_a_value_is_named_by_its_label_in_the_pages_language(game, options, english, spanish):
    assert english in told("practice", game, "en", **options)
    assert spanish in told("practice", game, "es", **options)


def test_a_message_about_her_file_names_a_value_as_the_file_must():
    text = 'game = "race"\nplayers = ["Ava", "Ben"]\n[rules]\nneed = "x"'
    reply = ask("check", language="es", example={"name": "mío.toml", "text": text})
    assert reply["error"]["text"] == 'mío.toml: need no puede ser "x". Debe ser both o one.'


def test_two_games_options_of_one_name_each_have_their_own_label(monkeypatch):
    @dataclass(frozen=True)
    class Rules(all_games()["digits"].rules):
        height: int = option(1, Whole(1, 9), "Tower", "")

    monkeypatch.setattr(all_games()["digits"], "rules", Rules)
    assert PagesVoice("es", "race").flag("height", "") == "«Altura de las columnas»"
    assert PagesVoice("es", "digits").flag("height", "") == "«Tower»"


def test_an_american_meets_no_british_word_but_in_her_own_text():
    reply = ask("pupils", language="en-US", file=as_file("my pupils.csv", b"Pupil,Role\nAva,Pupil\nJo Bell,Teacher\n"))
    assert reply["answer"]["notes"][0]["text"] == (
        'Read 1 name from my pupils.csv, from the column "Pupil". Skipped 1 row: not a student\'s role (1).'
    )
    shown = " ".join(texts_in(catalogue()["words"]["en-US"]).values())
    assert re.findall(r"(?i)\b(?:pupil|maths|colour|neighbour|ring\b|tick\b)\w*", shown) == []


def texts_in(words, path=""):
    """Each text of a table of tables, by its path."""
    if isinstance(words, str):
        return {path: words}
    inner = words.items() if isinstance(words, dict) else enumerate(words)
    return {place: text for key, each in inner for place, text in texts_in(each, f"{path}/{key}").items()}


def test_all_that_the_page_names_has_spanish():
    """Add what is listed to kit/messages/es/labels.toml."""
    english, spanish = (texts_in(catalogue()["words"][code]) for code in ("en", "es"))
    alike = {"", "A3", "A4", "Legal", "Kit", "Desk-Jogging", "English", "English (US)", "Español"}
    assert [path for path, text in english.items() if spanish[path] == text and text not in alike] == []
    assert {"Altura de las columnas", "Todos los repartos", "Día de torneo", "Tarea"} <= set(spanish.values())


@pytest.mark.parametrize("code", ["en", "es"])
def test_every_label_is_for_something_that_the_page_names(code):
    named = texts_in(catalogue()["words"][code])
    named |= {re.sub(r"^/games/[^/]+", "", path): text for path, text in named.items()}
    assert texts_in(entries(code, "labels")).keys() - named.keys() == set()


@pytest.mark.parametrize("material", ["lesson", "practice", "homework"])
@pytest.mark.parametrize("who", [{"pupils": "2"}, {"class": {"name": "class.txt", "text": "Ava Moreno\nBen Okafor"}}])
def test_the_code_that_is_advised_for_one_pupil_is_taken(material, who):
    said = told(material, only="99", **who)
    assert ("a name from your class" in said) == ("class" in who)
    options = {"seed": "1", "only": re.search(r"such as (\w+)", said)[1], **who}
    assert ask("make", material=material, game="race", options=options)["answer"]["files"]
