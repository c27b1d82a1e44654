"""A worksheet from a bare formula. Each of its recipes becomes a skill, and they take turns down the page."""

from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import replace
from random import Random
from typing import Any

from kit.engine.arithmetic import WithArithmetic, die_of
from kit.errors import BadInput
from kit.inputs.sources import Source
from kit.maths.dice import TEN_SIDED
from kit.maths.expressions import expressions
from kit.maths.formulas import LETTERS, ROUNDED, Formula, Numeral, within
from kit.maths.numbers import read_number
from kit.maths.reading import formula
from kit.maths.signs import as_typed
from kit.messages import Flag, Message, Note, Value
from kit.skills.formula_numbers import RESULT, SOME, Dice, Recipe, length_of
from kit.skills.formula_problems import can_mix, has_a_method, likely_slip, numbers_of, problems_of
from kit.skills.lineups import Lineup, Slot
from kit.skills.mixing import slots_for
from kit.skills.numbers import Numbers
from kit.skills.own_sheet import OwnSheet, bare_skill
from kit.skills.skill import Skill
from kit.skills.words import Words
from kit.skills.writing import written
from kit.teaching.topic import Topic
from kit.wording.language import Wording

OPTIONS = ("make", "faces", "lowest", "highest", "shown-as")
LONGEST_RECIPE = 48  # Characters that a line of a page holds, with an answer.
# What each level lists, by its problems' names. A page keeps as much of it as fits.
IN_COLUMNS = {
    1: {"columns-plain": 7, "columns": 12},
    2: {"columns-plain": 3, "columns": 8, "gaps": 4, "judged": 2},
    3: {"columns-plain": 1, "columns": 6, "gaps": 4, "missing-digits": 2, "judged": 1, "put-right": 1},
}
IN_SENTENCES = {
    1: {"sums-plain": 16, "sums": 20},
    2: {"sums-plain": 6, "sums": 18, "gaps": 12, "judged": 2},
    3: {"sums-plain": 2, "sums": 10, "gaps": 24, "judged": 2, "put-right": 2},
}
SORTS = {"+": "add", "-": "subtract", "x": "multiply", "÷": "divide", "rem": "remainder"}
PAIRED = {frozenset({"add", "subtract"}): "add-subtract", frozenset({"multiply", "divide"}): "multiply-divide"}


class FormulaSheet(OwnSheet):
    def __init__(self, options: Mapping[str, object], regroup: str | None, year: int | None) -> None:
        """`options` are those of OPTIONS, as they were typed."""
        self.formula, self.flags = _read(options)
        dice = _dice(self.formula, self.flags, regroup)
        self._recipes = recipes = [Recipe(each, dice) for each in self.formula.recipes]
        for each in recipes:
            _check(each)
        if regroup == SOME and not all(map(any, zip(*map(can_mix, recipes), strict=True))):
            raise BadInput("own.no_mix", "regroup")
        self._in_columns = all(map(has_a_method, recipes))
        whole = bare_skill(Source(str(self.formula), b""), "formula_sheet", _year(recipes) if year is None else year)
        self.skill = replace(whole, facts=_about(recipes) | {"in_columns": self._in_columns})
        self._skills = [self._skill_of(each) for each in recipes]

    def slots(self, say: Wording, topic: Topic, kinds: Sequence[str], count: int | None, level: int) -> list[Slot]:
        """A slot of one recipe's is much like that of another's in the same place, so any may fill it."""
        its_kinds = {each["kind"]: None for skill in self._skills for each in skill.table["problems"].values()}
        for kind in (kind for kind in kinds if kind not in its_kinds):
            choices = [Value("kind", each) for each in its_kinds]
            raise BadInput("own.lacks_kind", "kind", kind=Value("kind", kind), kinds=choices)
        sheets = []
        for words in (Words(each, say) for each in self._skills):
            if {*kinds} <= {each["kind"] for each in words.skill.table["problems"].values()}:
                example = Slot(Lineup(words, level, topic).forms("example"), is_shown_done=True)
                slots = slots_for([words], topic, kinds, count, level)
                sheets.append([example if each.is_shown_done else each for each in slots])
        if not sheets:
            raise BadInput("own.kinds_apart", "kind")
        rng = Random(0)
        turns = (each for _ in sheets[0] for each in rng.sample(sheets, len(sheets)))
        return [sheet[place] for place, sheet in zip(range(len(sheets[0])), turns, strict=False)]

    @property
    def notes(self) -> list[Note]:
        recipe = self._recipes[0]
        (sentence,) = expressions(f"{recipe.text()} = {recipe.written(RESULT)}")
        example = written(Numbers(recipe.table).as_written(sentence), recipe.sample[0], None).text
        return [Note("own.read_as", "make", formula=str(self.formula), example=as_typed(example))]

    def _skill_of(self, recipe: Recipe) -> Skill:
        problems = problems_of(recipe, self._in_columns)
        usual, main = (IN_COLUMNS, "columns") if self._in_columns else (IN_SENTENCES, "sums")
        table: dict[str, Any] = {**self.skill.table, "numbers": numbers_of(recipe), "problems": problems}
        for level, counts in usual.items():
            runs = Counter[str]()
            for name, count in counts.items():  # Where it has no problems of some sort, it has more of its commonest.
                runs[name if name in problems else main] += count
            table[f"level-{level}"] = {"sheet": ", ".join(f"{count} {name}" for name, count in runs.items())}
        facts = _about([recipe]) | {"in_columns": self._in_columns, "slip": likely_slip(recipe)[0]}
        return replace(self.skill, table=table, facts=facts, pool=recipe.pool)


def _read(options: Mapping[str, object]) -> tuple[Formula, dict[str, Any]]:
    """The formula, and each option in its proper form."""
    if not isinstance(text := options["make"], str) or not text.strip():
        raise BadInput("value.refused", "make", name=Flag("make"), value=text, wanted=Message("formula.wanted"))
    try:
        read = formula(text, LETTERS)
    except BadInput as error:
        error.option = "make"
        raise
    others = {name: WithArithmetic.options()[name].read(options[name]) for name in OPTIONS[1:] if name in options}
    return read, {"make": str(read), **others}


def _dice(read: Formula, flags: Mapping[str, Any], regroup: str | None) -> Dice:
    faces = die_of(flags["faces"]) if "faces" in flags else TEN_SIDED
    lowest, highest = read_number(flags.get("lowest", 0)), read_number(flags["highest"]) if "highest" in flags else None
    if read.dice_as_digits and faces[-1] not in TEN_SIDED:
        raise BadInput("formula.digits_under_ten", "faces", numeral=read.dice_as_digits[0], face=faces[-1])
    if highest is not None and highest < lowest:
        raise BadInput("formula.highest_too_low", "highest", lowest=str(lowest), highest=str(highest))
    return Dice(faces, lowest, highest, flags.get("shown-as"), regroup)


def _check(recipe: Recipe) -> None:
    typed, regroup = str(Formula((recipe.term,))), recipe.dice.regroup
    if len(typed) > LONGEST_RECIPE:
        raise BadInput("own.too_wide", "make", text=typed, most=LONGEST_RECIPE)
    is_rewritten = recipe.form == "percent" or (recipe.form == "fraction" and "." in typed)
    if isinstance(recipe.term, Numeral) and not is_rewritten:
        raise BadInput("own.one_number", "make", text=typed)
    if regroup and not recipe.regroupings:
        raise BadInput("own.no_regrouping", "regroup", text=typed)
    if recipe.sample:
        return
    if regroup and Recipe(recipe.term, recipe.dice._replace(regroup=None)).sample:
        raise BadInput("own.cannot_regroup", "regroup", text=typed, regroup=Value("regroup", regroup))
    raise BadInput("own.no_numbers", "make", text=typed)


def _about(recipes: Sequence[Recipe]) -> dict[str, object]:
    """What its title and its way to think are chosen by."""
    sorts = frozenset(sort for each in recipes for sort in _sorts(each))
    sort = min(sorts) if len(sorts) == 1 else PAIRED.get(sorts, "mixed")
    numerals = [each for recipe in recipes for each in within(recipe.term) if isinstance(each, Numeral)]
    lengths, fixed = {*map(length_of, numerals)}, {each.digits for each in numerals if each.digits.isdigit()}
    if sort in ("mixed", "remainder", "rewrite", "round", "part"):
        numbers = ""
    elif any("/" in each.signs for each in recipes):
        numbers = "fractions"
    elif any("." in each.digits for each in numerals):
        numbers = "decimals"
    elif sort in ("multiply", "divide") and len(fixed) == 1 and all(map(_is_by_a_fixed_number, recipes)):
        numbers = "by"
    elif sort in ("multiply", "divide") and len(recipes) == 1 and recipes[0].regroupings:
        numbers, lengths = "by-digits", {length_of(recipes[0].operands[1])}
    else:
        numbers = "of-a-length" if len(lengths) == 1 and lengths != {1} and not fixed else "any"
    return {"sort": sort, "numbers": numbers, "number": min(fixed) if numbers == "by" else max(lengths)}


def _is_by_a_fixed_number(recipe: Recipe) -> bool:
    return any(each.digits.isdigit() for each in recipe.operands[recipe.sign == "÷" :])


def _sorts(recipe: Recipe) -> set[str]:
    if recipe.is_one_number or recipe.sign == ROUNDED:
        return {"round" if recipe.sign == ROUNDED else "rewrite"}
    if recipe.signs == {"/", "of"}:
        return {"part"}
    return {SORTS.get(each, "mixed") for each in recipe.signs - {"/"}} or {"mixed"}


def _year(recipes: Sequence[Recipe]) -> int:
    """The one whose size of type suits such sums."""
    results = [each for recipe in recipes for each in recipe.of_the_sample(RESULT)]
    only_adds = all(each.signs <= {"+", "-"} for each in recipes) and all(type(each) is int for each in results)
    return 1 if only_adds and 0 <= min(results) <= max(results) <= 20 else 4
