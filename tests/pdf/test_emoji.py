"""An emoji is left out of a name or title, and the rest is printed."""

from pathlib import Path

import pytest
from rich._emoji_codes import EMOJI

import kit
from kit.fonts import fonts, system
from kit.materials.printable import printable
from tests import pdfs

SCOTLAND = "🏴\U000e0067\U000e0062\U000e0073\U000e0063\U000e0074\U000e007f"
KINDS = [
    "😀",
    "👍🏽",
    "👩🏿‍🚀",
    "🇵🇱",
    SCOTLAND,
    "3\ufe0f\u20e3",
    "❤\ufe0f",
    "❤\ufe0e",
    "©\ufe0f",
    "🙂\u200d↔\ufe0f",
    "🫩",
]


@pytest.fixture
def built_in_fonts(monkeypatch):
    monkeypatch.setattr(system, "system_font_files", list)
    return fonts.Fonts()


def test_none_in_richs_list_blanks_a_name(built_in_fonts):
    signs = "©®™‼⁉ℹ↔↕↖↗↘↙↩↪▪▫▶◀"  # These stay, as text, if a font has them.
    printed = {printable(built_in_fonts, f"Ava {each} Li") for each in EMOJI.values()}
    assert printed - {f"Ava {sign} Li" for sign in signs} == {"Ava Li"}


@pytest.mark.parametrize(
    ("typed", "printed"),
    [
        *((f"{each}Zoë{each}{each}Li {each}", "Zoë Li") for each in KINDS),
        ("Go🎲!", "Go!"),
        ("Mia ✿", "Mia"),
        ("Ava\ufe0f", "Ava"),
        ("Class 3 © #1 2×3 ≤", "Class 3 © #1 2×3 ≤"),
        ("علی\u200cرضا 🌹", "علی\u200cرضا"),
        ("क्\u200dष 🙏🏽", "क्\u200dष"),
    ],
)
def test_the_letters_stay_as_they_are(built_in_fonts, typed, printed):
    assert printable(built_in_fonts, typed) == printed


def test_a_lesson_prints_names_and_its_title_without_them():
    names = [f"Ava {letter}" for letter in "ABCDEFGHIJK"]
    Path("class.txt").write_text("\n".join(map(" ".join, zip(names, KINDS, strict=True))), encoding="utf-8")
    made = kit.lesson("race", class_="class.txt", title="Owls 🦉 race", seed=1)
    assert [note for note in made.notes if note.option == "font"] == []
    texts = [pdfs.text(file.path) for file in made.files if file.path.suffix == ".pdf"]
    assert any(all(name in text for name in [*names, "Owls race"]) for text in texts)
    assert not set("".join(texts)) & set("".join(KINDS)) - set("3©")


def test_a_title_of_nothing_else_is_noted():
    assert kit.rules("race", title="🎲 🎲").notes == [
        'The title "🎲 🎲" has only emoji, which are not printed. The game\'s title is printed instead.'
    ]
