"""Whether kitgen refuses just the rules that the twin does, and whether what it advises then really does."""

import re

import kit
from kit.games import find_game
from tests.twin.desk_jogging import DeskJogging
from tests.twin.dice import Dice
from tests.twin.digits import Digits
from tests.twin.formula import Refused
from tests.twin.fuzzing import check_wording
from tests.twin.inventing import ANY_RULES, any_grid
from tests.twin.race import Race

TWINS = {"digits": Digits, "race": Race, "desk-jogging": DeskJogging}
ARITHMETIC = ("make", "faces", "lowest", "highest", "shown_as")
ABOUT_THE_COUNT = ("formula.too_many", "formula.far_too_many", "formula.too_few", "race.too_many_letters")
A_NUMBER = r"(?:[0-9]+ )?[0-9]+(?:[./][0-9]+)?%?"


def refusal_of(game, rules):
    """kitgen's refusal of these rules, if it has one. The twin must think the same."""
    try:
        TWINS[game](**rules)
        why_not = None
    except Refused as refused:
        why_not = refused
    try:
        find_game(game).rules(**rules)
    except kit.BadInput as refusal:
        assert why_not, (game, rules, str(refusal))
        check_wording(refusal)
        return refusal
    assert not why_not, (game, rules, why_not)
    return None


def remedies_in(refusal, game, rules):
    """Each game and rules that a teacher would try, on reading this."""
    said, changes = str(refusal), []
    for name, quoted, bare in re.findall(r'(?:[Uu]se|Set) --([a-z-]+) (?:to )?(?:"([^"]+)"|(\S*[^\s.,]))', said):
        changes.append({name: quoted or bare})
    changes += [{name: None} for name in re.findall(r"leave (?:out )?--([a-z-]+)", said)]
    changes += [{refusal.option: most} for most in re.findall(r"Choose ([0-9]+) or fewer", said)]
    changes += [{"make": formula} for formula in re.findall(r"Write (.*) for a fraction", said)]
    if "Leave it out" in said:
        changes.append({refusal.option: None})
    if targets := re.search(rf"(?:Use|be from) ({A_NUMBER}) (?:or|to) ({A_NUMBER})\.$", said):
        changes += [{"target": target} for target in targets.groups()]

    remedies = [(game, _changed(rules, change)) for change in changes]
    return remedies + [("digits", arithmetic_of(rules))] * ("play digits" in said)


def _changed(rules, change):
    ((name, typed),) = change.items()
    rules = {**rules, name.replace("-", "_"): int(typed) if typed and typed.isdigit() else typed}
    return {name: value for name, value in rules.items() if value is not None}


def arithmetic_of(rules):
    return {name: rules[name] for name in ARITHMETIC if name in rules}


def checked_remedies(refusal, game, rules):
    """A remedy for the count of numbers gives a game. Any other at least gets past what was refused."""
    remedies = remedies_in(refusal, game, rules)
    if count := re.search(r"makes ([0-9,]+) different", str(refusal)):
        assert int(count[1].replace(",", "")) == len(Dice(**rules).numbers)
    for other_game, mended in remedies:
        if refusal.message.id in ABOUT_THE_COUNT:
            assert not (again := refusal_of(other_game, arithmetic_of(mended))), (rules, str(refusal), str(again))
        elif again := refusal_of(other_game, mended):
            assert (again.message.id, again.option) != (refusal.message.id, refusal.option), (rules, str(refusal))
    return [mended for other_game, mended in remedies if other_game == game]


def any_accepted_rules(game, rng):
    """Random rules that make a game, reached as a teacher would: by doing what each refusal says."""
    rules = ANY_RULES[game](rng)
    while refusal := refusal_of(game, rules):
        rules = rng.choice([*checked_remedies(refusal, game, rules), ANY_RULES[game](rng)])
    if game == "digits" and rng.random() < 0.2:
        with_a_grid = rules | {"grid": any_grid(rng, Dice(**rules))}
        if not (refusal := refusal_of(game, with_a_grid)):
            return with_a_grid
        checked_remedies(refusal, game, with_a_grid)
    return rules
