"""Real runs, and the facts that they pass to each phrase. A phrase that none of them prints needs one more run."""

import re
from collections import defaultdict
from pathlib import Path
from tempfile import TemporaryDirectory
from unittest.mock import patch

from markupsafe import Markup

import kit
from kit.wording.phrases import Phrase
from tests.samples import PLAIN_SKILL, usual_kinds
from tests.wording.branches import ENGLISH, names_of_phrases

MISTAKES = Path(__file__).parent / "mistakes"
OTHER_WORDING = Markup("…")
WORD_IN_A_SENTENCE = re.compile(r"\d\xa0[a-z]{3}")  # As in a claim that 5 ones + 1 ten = 51.
THOUSANDS_SIGN = re.compile(r"(?<=\d),(?=\d{3}\b)")  # English has already put it in. Spanish would read a decimal.

# Its scores move pupils both ways.
ROWS = ["Name,Large print,Day 1", "Ava,yes,0", *(f"Ben {number},,3" for number in range(4))]
RECORD = kit.Source("record.csv", "\n".join(ROWS).encode())

WORKSHEET_FORMULAS = (
    *("abc + def", "a.b - c.d", "ab x 7", "abc ÷ d", "ab x cd", "a + b or a - b", "a x b or a ÷ b", "ab rem 7"),
    *("ab to nearest 10", "a/b of 60", "a/b + c/d", "7 x (a + b)", "a + b x c"),
)
OWN_SHEET = kit.Source(
    "sheet.toml", b'aim = "Aim"\n[[run]]\nproblems = [{ problem = "2 x 3", story = "Story", unit = "cats" }]'
)


def worksheet_on_several(skills, **options):
    return kit.worksheet(*skills, **options)


# Beyond every game's kit, unit, kinds of problem, and file of mistakes.
MORE_RUNS = [
    *((kit.worksheet, None, {"make": make, "level": 3, "count": 20, "seed": 1}) for make in WORKSHEET_FORMULAS),
    *(
        (kit.worksheet, None, {"make": "a/4", "shown_as": form, "count": 2, "seed": 1})
        for form in ("fraction", "decimal", "percent")
    ),
    (kit.worksheet, "count-to-6", {"level": "all", "seed": 1}),
    (kit.worksheet, "add-fractions", {"key": "sheets", "seed": 1}),
    (kit.worksheet, "factors", {"kind": ["ring"], "count": 2, "seed": 1}),
    (kit.worksheet, "times-2", {"kind": ["game"], "count": 1, "seed": 1}),
    (worksheet_on_several, ["doubles", "compare-to-100"], {"versions": 2, "seed": 1}),
    (kit.worksheet, OWN_SHEET, {"slides": True, "seed": 1}),
    *(
        (kit.practice, "digits", {"kind": "work-out", "count": 4, "level": 1, "seed": 1, "make": make})
        for make in ("ab to nearest 10", "a/4 + b/4", "a/b of 60", "7 x (a + b)", "a - b", "a x b", "ab + c")
    ),
    *(
        (kit.practice, game, {"kind": kinds.split(), "count": 2 * len(kinds.split()), "seed": 1, **rules})
        for game, kinds, rules in (
            ("digits", "die-to-win two-ways-to-win win-at-either-end", {"make": "a + b"}),
            ("digits", "two-ways-to-win", {"make": "a + b", "faces": "2,4,6,8"}),
            ("digits", "die-to-win", {"make": "a + a"}),
            ("digits", "place-to-win", {"make": "ab + c"}),
            ("race", "count-and-climb show-the-flag", {"make": "a"}),
            ("race", "count-and-climb show-the-flag both-parts", {"make": "a/6"}),
            ("race", "die-to-the-flag two-flags", {"make": "a + a"}),
            ("race", "die-to-the-flag two-flags", {"make": "2 x (a + b)"}),
            ("desk-jogging", "jog-on", {"make": "10 x a"}),
        )
    ),
    (kit.practice, "race", {"kind": "place-the-dice", "count": 2, "seed": 1, "make": "ab rem 7"}),
    (kit.lesson, "digits", {"day": 2, "class_": RECORD, "seed": 1}),
    (kit.kit, "race", {"parts": ["guide"], "pupils": 2, "seed": 1}),
    (kit.kit, "race", {"parts": ["practice"], "share": 1, "class_": RECORD, "seed": 1}),
    (kit.kit, "race", {"parts": ["homework"], "pupils": 2, "home_lang": "pl", "seed": 1}),
    *(
        (kit.kit, game, {"short": True, "pupils": 2, "seed": 1, **rules})
        for game, rules in (
            ("race", {}),
            ("race", {"make": "a + 1 or a - 1"}),
            ("desk-jogging", {}),
            ("digits", {}),
            ("digits", {"make": "a + b or a - b"}),
            ("digits", {"make": "abc to nearest 100"}),
            ("digits", {"make": "ab + cd", "highest": 100}),
            ("digits", {"make": "ab - cd", "large_print": True}),
            ("digits", {"make": "a x b + c x d"}),
            ("digits", {"make": "a x b x c x d", "highest": 100}),
        )
    ),
    (kit.unit, None, {"skill": "plain", "templates": PLAIN_SKILL, "pupils": 3, "seed": 1}),
    (kit.unit, "race", {"make": "a + b", "pupils": 4, "seed": 1}),
    *((kit.lesson, "digits", {"make": "ab", "day": day, "pupils": 4, "seed": 1}) for day in (2, 3, 4)),
    (kit.unit, "race", {"make": "a", "short": True, "seed": 1}),
    (kit.lesson, "digits", {"short": True, "day": 4, "pupils": 2, "seed": 1}),
    *((kit.lesson, None, {"skill": skill, "day": 4, "pupils": 1, "seed": 1}) for skill in ("count-to-6", "times-7")),
    (kit.homework, "digits", {"home_lang": "fr", "seed": 1}),
    *((kit.lesson, "digits", {"day": day, "homework": True, "pupils": 2, "seed": 1}) for day in (1, 2)),
    (kit.homework, "desk-jogging", {"home_lang": "fr", "seed": 1}),
    (kit.homework, "race", {"class_": kit.Source("class.txt", b"Ava"), "seed": 1}),
    (kit.lesson, "race", {"day": 3, "one_roll": True, "pupils": 4, "seed": 1}),
    (kit.board, "race", {"height": 30}),
    (kit.homework, "race", {"height": 30, "seed": 1}),
    (kit.board, "digits", {"missing": 5}),
    (kit.rules, "digits", {"pictures": True, "dice": "six"}),
    (kit.practice, "digits", {"level": 1, "seed": 1}),
    (kit.practice, "digits", {"kind": ["work-out", "missing-die"], "dice": "tens-ones", "seed": 1}),
    (kit.practice, "race", {"kind": ["add-two-dice", "add-and-climb", "all-the-splits"], "level": 1, "seed": 1}),
    (kit.practice, "race", {"kind": ["move-the-markers"], "count": 12, "jump": True, "seed": 1}),
    (kit.practice, "desk-jogging", {"level": 1, "seed": 1}),
    (kit.practice, "desk-jogging", {"kind": ["find-the-mistake", "make-groups"], "count": 16, "seed": 1}),
    (kit.lesson, "desk-jogging", {"day": 4, "pupils": 4, "key": "list", "seed": 1}),
    (kit.homework, "desk-jogging", {"make": "0.a", "home_lang": "fr", "seed": 1}),
    (kit.guide, "desk-jogging", {"make": "a/4", "target": 5}),
    (kit.kit, "desk-jogging", {"make": "a", "faces": "2,3,5", "parts": ["guide", "rules"], "pupils": 2, "seed": 1}),
    (kit.kit, "digits", {"make": "a/b", "highest": 1, "pupils": 1, "seed": 1}),
    (kit.guide, "digits", {"make": "0.ab", "faces": "0-9"}),
    (kit.guide, "digits", {"make": "a x b", "faces": "2,5,10", "grid": "4 10 20; 25 50 4; 10 4 25"}),
    (kit.kit, "digits", {"make": "a x b", "faces": "2,5,10", "parts": ["pieces"], "seed": 1}),
    (kit.homework, "digits", {"make": "a + b + c or a x b x c", "faces": "1-10", "highest": 20, "seed": 1}),
    (kit.practice, "digits", {"make": "a x b", "kind": ["count-the-rolls"], "count": 1, "seed": 1}),
    (kit.practice, "digits", {"make": "a + b", "kind": ["ring-its-squares", "use-the-roll", "make-it-win"], "seed": 1}),
    (kit.practice, "digits", {"make": "a + b", "kind": ["paper-round"], "count": 1, "seed": 1}),
    (kit.rules, "digits", {"make": "a x b", "pictures": True}),
    (kit.rules, "race", {"height": "pyramid"}),
    (kit.rules, "race", {"pictures": True, "one_roll": True, "columns_to_win": 1}),
    (kit.scoresheet, "race", {"per_page": 2}),
    (kit.rules, "race", {"make": "a + b or a - b"}),
    (kit.rules, "race", {"make": "a + b or a - b", "pictures": True}),
    (kit.example, "race", {"make": "a ÷ b", "seed": 1}),
    (kit.practice, "race", {"make": "a ÷ b", "kind": ["claim-a-flag"], "count": 1, "seed": 1}),
    (kit.kit, "race", {"make": "a", "faces": "0-9", "height": 1, "pupils": 2, "seed": 1}),
    (kit.kit, "race", {"make": "a - b", "faces": "2,3,5", "height": 1, "pupils": 2, "seed": 1}),
    (kit.homework, "race", {"make": "a", "height": 30, "seed": 1}),
    (kit.practice, "race", {"kind": ["hidden-die"], "count": 1, "seed": 1}),
    (kit.rules, "race", {"height": [2, 3, 4, 5, 6, 7, 6, 5, 4, 3, 2]}),
]


def real_facts(*makers):
    """For each English phrase, every different set of facts that these functions gave it."""
    names, passed, render = names_of_phrases(ENGLISH), defaultdict(dict), Phrase.render

    def record(phrase, facts):
        text = render(phrase, facts)  # First, since a skill's words for any problem are passed over if they fail.
        if name := names.get((phrase.path, phrase.line)):  # A family's language has the facts of the English.
            neutral = without_english(dict(facts))
            passed[name][repr(neutral)] = neutral
        return text

    with patch.object(Phrase, "render", record):
        for make in makers:
            make()
    return {name: list(facts.values()) for name, facts in passed.items()}


def make_the_runs():
    with TemporaryDirectory() as folder:
        for number, (command, game, options) in enumerate(runs()):
            made = command(game, **options, paper="a4", config=False, output=Path(folder, str(number)))
            if command is kit.unit:
                made.as_json()  # Only this words the answers of a lesson's own kinds.


def runs():
    for game in kit.list_games():
        kinds = usual_kinds(game["name"])
        yield kit.kit, game["name"], {"pupils": 2, "seed": 1}
        yield kit.unit, game["name"], {"pupils": 4, "seed": 1}
        yield kit.practice, game["name"], {"kind": kinds, "count": 3 * len(kinds), "seed": 1}
    for path in sorted(MISTAKES.glob("*.toml")):
        yield kit.example, path, {}
    yield from MORE_RUNS


def without_english(fact):
    """A fact may be another phrase's words, which are compared where they are made, or flags, which stay English."""
    match fact:
        case Markup():
            return fact and OTHER_WORDING
        case str() if fact.startswith("--") or WORD_IN_A_SENTENCE.search(fact):
            return OTHER_WORDING
        case str():
            return THOUSANDS_SIGN.sub("", fact)
        case dict():
            return {key: without_english(value) for key, value in fact.items()}
        case list() | tuple():
            return [without_english(item) for item in fact]
    return fact
