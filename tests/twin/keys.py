"""Solves a sheet's problems again, and looks through all that a run makes for numbers that are badly written."""

import io
import json
import re

import kit
from tests import pdfs
from tests.printed import example_file
from tests.twin.comparing import digits_on
from tests.twin.dice import Dice, number
from tests.twin.refusals import TWINS, any_accepted_rules
from tests.twin.replaying import replay
from tests.twin.solving.desk_jogging import DeskJoggingProblem
from tests.twin.solving.digits import DigitsProblem
from tests.twin.solving.race import RaceProblem

SOLVERS = {"digits": DigitsProblem, "race": RaceProblem, "desk-jogging": DeskJoggingProblem}
TINY = 3
LEAK = re.compile(r".{0,30}(?:[\ue000-\uf8ff\U000f0000-\U0010ffff]|\w\(-?\d+, \d+\)|\d\.\d{9}).{0,30}")
# The version and the options that a teacher types keep their points, and Spanish writes 10.000 for ten thousand.
OTHER_POINTS = re.compile(r"kitgen [\d.]+|--(?:make|grid|lowest|highest|target) .*?(?= --| ·|$)|\b[1-9]\d+\.\d{3}\b")


def twin_of(game, rules):
    if game == "digits":
        return digits_on(kit.render("board", game, **rules).as_json()["squares"], rules)
    return TWINS[game](**rules)


def solve_again(game, twin, problems):
    for problem in problems:
        example = problem["example"]
        if grid := example.get("rules", {}).get("grid"):
            assert [[*map(number, row)] for row in grid] == twin.rows
        seen = SOLVERS[game](problem, twin, replay(example, twin))
        try:
            getattr(seen, problem["kind"].replace("-", "_"))()
        except Exception as error:
            error.add_note(json.dumps({**problem, "example": example.get("step", [])[-2:]}, ensure_ascii=False))
            raise

    checked = kit.check(*(example_file(n, problem["example"]) for n, problem in enumerate(problems)))
    assert [list(example.problems) for example in checked.examples] == [[]] * len(problems)


def _unless_tiny(rules, *what, **settings):
    """What is made. Only a game with hardly any numbers may have too few problems for a sheet."""
    try:
        return kit.render(*what, **settings, **rules)
    except kit.BadInput as refusal:
        assert refusal.message.id.startswith("problems.") and len(Dice(**rules).numbers) <= TINY, (rules, str(refusal))
        return None


def check_keys(game, rules, rng):
    """Practice at each level, and homework at one."""
    twin, seed = twin_of(game, rules), rng.randrange(10**6)
    for material, level in (("practice", "all"), ("homework", rng.choice([1, 2, 3]))):
        if not (made := _unless_tiny(rules, material, game, level=level, seed=seed)):
            continue
        for sheet in made.as_json()["sheets"]:
            assert sheet["problems"]
            solve_again(game, twin, sheet["problems"])
        check_writing(made)


def check_named_kind(game, rules, rng):
    """One of the kinds that the twin can solve, by name, unless it does not suit the rules."""
    (kinds,) = (each["kinds"] for each in kit.list_games() if each["name"] == game)
    kind = rng.choice([kind for kind in kinds if hasattr(SOLVERS[game], kind.replace("-", "_"))])
    try:
        made = kit.render("practice", game, kind=kind, count=3, level="all", seed=rng.randrange(10**6), **rules)
    except kit.BadInput as refusal:
        assert refusal.message.id.startswith("problems."), (kind, str(refusal))
        return
    problems = [problem for sheet in made.as_json()["sheets"] for problem in sheet["problems"]]
    solve_again(game, twin_of(game, rules), problems)


def check_writing(made, is_spanish=False):
    """No private mark, Python fraction or float is in the JSON or in a file, nor a decimal point on a Spanish page."""
    assert not LEAK.findall(json.dumps(made.as_json(), ensure_ascii=False))
    for name, data in made.files.items():
        if not name.endswith(".pdf"):
            assert not LEAK.findall(data.decode()), name
            continue
        alts = " ".join(alt for _, alt in pdfs.structure(io.BytesIO(data)))
        for text in [alts, *pdfs.texts(data)]:
            assert not LEAK.findall(text), (name, LEAK.findall(text))
            points = is_spanish and re.findall(r".{0,30}\d\.\d.{0,30}", OTHER_POINTS.sub("", text))
            assert not points, (name, points)


def check_any_keys(game, rng):
    rules = any_accepted_rules(game, rng)
    check_keys(game, rules, rng)
    check_named_kind(game, rules, rng)


def check_spanish_kit(game, rules):
    if made := _unless_tiny(rules, "kit", game, lang="es", pupils=3, level="all", seed=1):
        check_writing(made, is_spanish=True)
