"""The data that tests share, and random rules."""

import json
from pathlib import Path

import kit
from kit.engine.options import OneOf, Switch
from kit.errors import BadInput
from kit.games import all_games

ROOT = Path(__file__).parent.parent
DATA = ROOT / "tests" / "data"
FIGURES = json.loads((DATA / "figures.json").read_text())
GAMES = ["digits", "race", "desk-jogging"]
PAPERS = {
    "a4": (210, 297),
    "letter": (215.9, 279.4),
    "a3": (297, 420),
    "tabloid": (279.4, 431.8),
    "legal": (215.9, 355.6),
}
NEED_OTHER_RULES = {  # Kinds that the published rules make meaningless.
    "digits": [
        *("work-out", "missing-die", "place-the-dice", "true-or-false", "find-the-ways"),
        *("how-much", "show-it", "ring-its-squares", "use-the-roll", "make-it-win"),
        *("die-to-win", "place-to-win", "two-ways-to-win", "win-at-either-end"),
    ],
    "race": ["every-number", "place-the-dice", "read-the-amount", "count-and-climb", "show-the-flag", "both-parts"],
}


def usual_kinds(name):
    """Every kind that suits a game's published rules."""
    (kinds,) = (game["kinds"] for game in kit.list_games() if game["name"] == name)
    return [kind for kind in kinds if kind not in NEED_OTHER_RULES.get(name, [])]


def random_rules(name, rng):
    """Any rules that the game accepts, though never so tall a board that a game takes long."""
    game = all_games()[name]
    need_a_formula = getattr(game.rules, "only_with_a_formula", ())
    options = {key: option for key, option in game.rules.options().items() if key not in need_a_formula}
    while True:
        try:
            return game.rules_with({key: _value(option, rng) for key, option in options.items()})
        except BadInput:
            continue


def _value(option, rng):
    if option.default is None:  # A formula, and the rules that need one, are left unset.
        return None
    if rng.random() < 0.3:
        return option.default
    if isinstance(option.values, Switch):
        return rng.random() < 0.5
    if isinstance(option.values, OneOf):
        return rng.choice(option.values.choices)
    if option.name == "height":
        return rng.choice([1, 2, 3, rng.randint(4, 20), "pyramid", [rng.randint(1, 9) for _ in range(11)]])
    low, high = option.values.low, option.values.high
    return rng.choice([low, min(low + 1, high), rng.randint(low, high), high])


# A teacher's skill with no investigation of its own.
PLAIN_SKILL = [
    kit.Source(
        "skills/plain.toml",
        b"""years = [2]
game = { name = "race", make = "a + b" }
sheet = "6 sums"
numbers = { a = "2 to 9", b = "2 to 9", c = "a + b" }
problems.sums = { kind = "work-out", sentence = "a + b = [c]" }
""",
    ),
    kit.Source(
        "en/skills/plain.j2",
        b"{% block title %}Add{% endblock %}{% block can %}I can add.{% endblock %}"
        b"{% block think %}Count on.{% endblock %}",
    ),
]
