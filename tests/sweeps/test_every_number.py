"""Every numeric option, over its whole range: it makes its pages, or is refused with advice that works."""

import re
from pathlib import Path

import pytest

import kit
from kit.games import all_games
from kit.run.register import commands
from tests import pdfs

ADVICE = re.compile(r"(?:Choose|use) (?:--[a-z-]+ )?(\d+)( ?mm)?\b(?:, or| or (?:less|more|fewer))")
EVERY_VALUE_UP_TO = 12
# Larger values are only slow, and the benchmark has them. Each command is also tried just past its limit.
LARGEST = {"pupils": 40, "versions": 40, "games": 300}
SQUARES = [f"{each}mm" for each in (*range(10, 20, 3), *range(20, 80, 20), 110, 180, 999)] + ["3in", "14cm", "0.75in"]
CLASS = {"pupils": 1}
# The commands whose pages or figures an option changes most. A rule is tried with RULES.
BY_SETTING = {
    "square": ["board", "pieces"],
    "per-page": ["scoresheet", "rules"],
    "missing": ["board"],
    "count": ["practice"],
    "versions": ["practice"],
    "pupils": ["lesson"],
    "share": ["lesson"],
    "level": ["homework"],
    "day": ["lesson"],
    "seed": ["practice"],
    "minutes": ["board"],
    "pace": ["simulate"],
    "games": ["simulate"],
}
RULES = ["board", "scoresheet", "rules", "pieces", "homework", "practice", "guide"]
LAID_OUT_TO_FIT = [{}, {"large_print": True}, {"paper": "letter", "lang": "es"}, {"paper": "a3", "title": "Owls " * 11}]


def values_of(option):
    """Every one of a short range. Of a long one: the first few, then ever larger steps, and both ends."""
    if option.name == "square":
        return SQUARES
    field = option.field()
    low, high = field["low"], min(field["high"], LARGEST.get(option.name, field["high"]))
    steps = range(int(low), EVERY_VALUE_UP_TO + 1) if high <= EVERY_VALUE_UP_TO or option.name == "per-page" else ()
    larger = (int(low) + 3**power for power in range(7))
    return sorted(each for each in {low, high, *steps, *larger} if low <= each <= high)


def cases():
    for name, game in all_games().items():
        for option in commands()["board"].game_options(game).values():
            if "low" in option.field():
                yield from (pytest.param(each, name, option, {}, id=f"{each} {name} {option.name}") for each in RULES)
        for setting, those in BY_SETTING.items():
            ways = LAID_OUT_TO_FIT if setting in ("square", "per-page") else [{}]
            for each, (number, way) in ((each, way) for each in those for way in enumerate(ways)):
                option = commands()[each].settings[setting]
                yield pytest.param(each, name, option, way, id=f"{each} {name} {setting} {number}")


def run(command, game, options):
    if command == "simulate":
        return kit.simulate(game, **{"games": 20, "seed": 1, **options})
    of_class = CLASS if command in ("lesson", "kit") else {}
    return kit.render(command, game, **{"seed": 1, **of_class, **options})


def made_or_advised(command, game, options, name, value):
    """What is made with that value, or with the one that its refusal advises, if it advises one."""
    try:
        return run(command, game, {**options, name: value})
    except kit.BadInput as refusal:
        assert "title" not in str(refusal) and refusal.option != "title"
        advice = ADVICE.search(str(refusal))
        assert advice or name not in ("square", "per_page"), refusal
        advised = advice and (f"{advice[1]}{advice[2]}" if advice[2] else int(advice[1]))
        return advised and run(command, game, {**options, name: value, refusal.option.replace("-", "_"): advised})


def test_every_numeric_setting_is_swept():
    numeric = {name for each in commands().values() for name, one in each.settings.items() if "low" in one.field()}
    assert numeric == set(BY_SETTING)


@pytest.mark.parametrize(("command", "game", "option", "options"), list(cases()))
def test_each_value_works_or_its_advice_does(command, game, option, options):
    for value in values_of(option):
        made = made_or_advised(command, game, options, option.attribute, value)
        if made and option.name in ("square", "per-page"):
            Path("made.pdf").write_bytes(next(iter(made.files.values())))
            pdfs.check_geometry("made.pdf", 18 if options.get("large_print") else 12, most_pages=2)
    if (high := option.field().get("high")) is not None:
        with pytest.raises(kit.BadInput, match=option.name):
            run(command, game, {option.attribute: high + 1})


@pytest.mark.parametrize("game", all_games())
@pytest.mark.parametrize(
    ("command", "name", "value"), [("kit", "per_page", 40), ("kit", "square", "30cm"), ("lesson", "square", "30cm")]
)
def test_a_sets_advice_works_for_all_its_parts(game, command, name, value):
    class_ = kit.Source("c.csv", b"Name,Large print\nAva,yes\nBen,")
    assert made_or_advised(command, game, {"class_": class_, "pupils": None}, name, value).files
