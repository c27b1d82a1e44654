"""The errors and notes that a teacher is likeliest to meet, as the Spanish page is given them."""

import re

import pytest

from tests.web.asking import as_file, ask

ENGLISH = re.compile(r"(?i)\b(?:the|and|or|of|is|are|to|for|with|it|not|choose)\b|--\w")
USUAL = {"paper": "a4", "seed": "1"}
# Each gives an error or a note.
SLIPS = [
    ("race", "board", {"height": "0"}),
    ("race", "board", {"height": "20"}),
    ("race", "board", {"height": "1", "columns-to-win": "1"}),
    ("race", "board", {"height": "60"}),
    ("race", "board", {"players": "9"}),
    ("race", "board", {"players": "4", "columns-to-win": "9"}),
    ("race", "board", {"missing": "5"}),
    ("race", "board", {"minutes": "10"}),
    ("race", "board", {"minutes": "20", "height": "5"}),
    ("race", "board", {"minutes": "0"}),
    ("race", "board", {"square": "big, please"}),
    ("race", "board", {"square": "40mm", "with-rules": "true"}),
    ("race", "board", {"title": "中文"}),
    ("race", "pieces", {}),
    ("race", "rules", {"per-page": "99"}),
    ("race", "practice", {"pupils": "2", "only": "Zed"}),
    ("race", "practice", {"pupils": "2", "versions": "2"}),
    ("race", "practice", {"seed": "x"}),
    ("race", "practice", {"share": "x"}),
    ("digits", "board", {"missing": "500"}),
    ("digits", "board", {"missing": "90", "dice": "six"}),
    ("desk-jogging", "board", {"target": "10"}),
    ("desk-jogging", "board", {"target": "300"}),
]
LISTS = [
    b"Name,Class,Language\nAva Moreno,4B,Spanish\nBen Okafor,4C,\n",
    b"Ava\n",
    "José\nBegoña\n".encode("cp1252"),
    b"Class 4B\nFirst name,Last name,Level,Large print\nAva,Moreno,1,yes\n,,2,\nBen,Okafor,2,\nTotal,,,\n",
    b"Name,Level\nAva,Purple\nBen,Gold\n",
    b"Name,Level\nAva,1\nBen,7\n",
    b"Name,Level\n",
    b"Name,Student ID,Role\nAva Moreno,7,Student\nAva Moreno,7,Student\nJo Bell,8,Teacher\n",
    b"",
]


def messages_in(reply):
    answer = reply.get("answer", {})
    said = [reply.get("error"), answer.get("refusal"), *answer.get("notes", [])]
    return [each["text"] for each in said if each] + [each["why"] for each in answer.get("skipped", [])]


def in_spanish(what, **request):
    """Its messages, which must have the numbers that the English ones have, and no English."""
    english, spanish = (messages_in(ask(what, language=code, **request)) for code in ("en", "es"))
    assert spanish
    for original, translation in zip(english, spanish, strict=True):
        assert set(re.findall(r"\d+", original)) == set(re.findall(r"\d+", translation))
        assert not ENGLISH.search(translation), translation
    return " ".join(spanish)


@pytest.mark.parametrize(("game", "material", "options"), SLIPS)
def test_a_slip_in_the_form(game, material, options):
    in_spanish("make", game=game, material=material, options=USUAL | options)


@pytest.mark.parametrize("data", LISTS)
def test_a_class_list(data):
    in_spanish("pupils", file=as_file("4B.csv", data))


def test_one_name_is_singular():
    said = in_spanish("pupils", file=as_file("4B. list.csv", b"Ava"))
    assert said == "Se leyó 1 nombre de 4B. list.csv, uno por línea."


def test_families_languages():
    spoken = {"pupils": [{"name": "Ava", "language": "pl"}, {"name": "Ben", "language": "Somali"}]}
    said = in_spanish("make", game="digits", material="homework", options=USUAL, **{"class": spoken})
    assert 'Hojas bilingües: polaco (1). kitgen no tiene tareas en "Somali".' in said


def test_who_moved_level():
    scores = {"Moreno, Ava": [3, 3], "Ben": [2, 0]}
    scored = {
        "weeks": [{"number": 1, "topic": "digits", "seed": "1"}],
        "pupils": [{"name": name, "weeks": {"1": {"scores": each}}} for name, each in scores.items()],
    }
    said = in_spanish("make", game="digits", material="lesson", options=USUAL | {"day": "3"}, **{"class": scored})
    assert "cambian de nivel: Moreno, Ava (del 2 al 3), Ben (del 2 al 1)." in said
