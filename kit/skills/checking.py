"""Checks the whole of a teacher's own skill, so that a slip in it is told whichever sheet she asks for."""

import re
from collections.abc import Iterator, Sequence
from contextlib import AbstractContextManager
from itertools import islice, product
from random import Random

from kit import limits
from kit.errors import BadInput, suggestion, within
from kit.inputs.toml import check_keys
from kit.messages import Message
from kit.page.answers import answered
from kit.skills.draws import Draw
from kit.skills.entries import FOR_SOME, Table, entry, texts
from kit.skills.forms import Form
from kit.skills.lineups import Lineup
from kit.skills.numbers import Numbers
from kit.skills.skill import KEYS, WEEK, YEARS, Skill
from kit.skills.words import Words
from kit.teaching.levels import DAYS, LEVELS
from kit.teaching.topic import Topic
from kit.teaching.week import DAYS_BLOCKS
from kit.wording.phrases import broken, place_of

MEANT_FOR_SOME = re.compile(r"(?i)(level|year|grade)[-_ ]?(\d+|[rk])")
OF_ANY_SKILL = ("title", "can", "also_called", "think", "slip", "why", "if_wrong", "to_watch")
ENDINGS = ("", "_think", "_unit", "_slip", "_why", "_if_wrong", "_to_watch")  # Of a problem's blocks.
TRIES, ENOUGH, FEWEST = 3_000, 100, 3  # At a form's numbers; and how many of those tries must succeed.
EDGES, DRAWN = 24, 12


def check_hers(words: Words, topic: Topic) -> None:
    """Raises BadInput. kitgen's own skills are left to its tests, but for any words of theirs that she has changed."""
    skill = words.skill
    if skill.is_hers:
        with _in_its_file(skill):
            _check_tables_for_some(skill.table, skill)
    tables = {(year, level): _table_for(skill.in_year(year), level) for year, level in product(skill.years, LEVELS)}
    blocks = [*OF_ANY_SKILL, *(block for table in tables.values() for block in _blocks_for(table))]
    _check_her_blocks(words, [*blocks, *_blocks_of_a_week()])
    if not skill.is_hers:
        return
    _check_the_language(words, blocks)
    with _in_its_file(skill):
        _ = words.title, words.can
    checked = set[str]()
    for (year, level), table in tables.items():
        lineup = Lineup(Words(skill.in_year(year), words.say), level, topic, with_its_week=True)
        with _in_its_file(skill):
            Numbers(table.get("numbers", {})).check()
        for form in (form for name in lineup.names for form in lineup.forms(name)):
            if (identity := repr([form.name, form.table, table.get("numbers")])) not in checked:
                checked.add(identity)
                _check_form(form)
        _check_sheet(lineup)


def _in_its_file(skill: Skill) -> AbstractContextManager[None]:
    return within("place.file", file=skill.file)


def _check_tables_for_some(table: Table, skill: Skill) -> None:
    """A table for a level or a year that there is not would never be used."""
    is_all_hers = len(skill.words_from) == 1  # A skill that it is like may have other years.
    known = [*(f"level-{each}" for each in LEVELS), *(f"year-{YEARS[each]}" for each in skill.years)]
    for key, inner in table.items():
        if type(inner) is not dict:
            continue
        if MEANT_FOR_SOME.fullmatch(key) and key not in known and (is_all_hers or not FOR_SOME.fullmatch(key)):
            raise BadInput("skills.not_for_any", key=key, choices=known)
        _check_tables_for_some(inner, skill)


def _table_for(skill: Skill, level: int) -> Table:
    with _in_its_file(skill):
        check_keys(table := skill.at(level), KEYS)
        problems = _problems_in(table)
        for name in problems:
            problem = entry(problems, name, dict)
            with within("skills.in_problem", name=name):
                levels = [*map(str, LEVELS)]
                if "levels" in problem and not set() < {*texts(problem, "levels")} <= {*levels}:
                    raise BadInput("skills.not_years", key="levels", choices=levels)
                entry(problem, "words", str, ""), entry(problem, "ticks", dict, {})
        return table


def _problems_in(table: Table) -> Table:
    return entry(table, "problems", dict) | entry(entry(table, WEEK, dict, {}), "problems", dict, {})


def _blocks_of_a_week() -> list[str]:
    return [f"{start}_{block}" for start in (WEEK, *(f"day_{each}" for each in DAYS)) for block in DAYS_BLOCKS]


def _blocks_for(table: Table) -> Iterator[str]:
    for name, problem in _problems_in(table).items():
        starts = (name, problem.get("words", name), str(problem.get("kind")))
        yield from (each.replace("-", "_") for each in problem.get("ticks", ()))
        yield from (f"{start}{ending}".replace("-", "_") for start, ending in product(starts, ENDINGS))


def _check_her_blocks(words: Words, known: Sequence[str]) -> None:
    """One that is misspelt would be left out without a word."""
    file = place_of("", words.skill.words_from[0]).file
    for own in words.say.language.own_in_use:
        for place, edit in own.edits.items():
            if place.file == file and place.block not in known:
                remedy = suggestion(place.block, dict.fromkeys(known))
                cause = Message("wording.unknown_block", block=place.block, remedy=remedy)
                raise broken(edit.phrase.path, edit.phrase.line, cause)


def _check_the_language(words: Words, blocks: Sequence[str]) -> None:
    """Where kitgen has a worksheet's other words in this language, English ones would spoil it."""
    say, language = words.say, words.say.language
    if language.code.startswith("en") or not language.has_translated(say.game, "worksheet.label"):
        return
    for block in (each for each in blocks if each != "also_called"):
        if (key := words.key(block)) and not language.has_translated(say.game, key):
            with _in_its_file(words.skill):
                file = f"{language.code}/{place_of('', key).file}"
                raise BadInput("skills.only_in_english", "templates", block=block, file=file)


def _check_sheet(lineup: Lineup) -> None:
    slots = lineup.usual()
    with _in_its_file(lineup.skill):
        if not any(slot.forms for slot in slots):
            raise BadInput("skills.only_the_game")
        if len(slots) > limits.PROBLEMS_ON_A_SHEET + 1:
            raise BadInput("skills.long_sheet", most=limits.PROBLEMS_ON_A_SHEET)
    for form in (slot.forms[0] for slot in slots if slot.is_shown_done):
        form.way_to_think(form.draws.sample[0].values)


def _check_form(form: Form) -> None:
    """It tries many numbers in its sentences, and words and draws those at the ends of their ranges."""
    with form.blamed():
        form.numbers.check()
        draws = form.draws.every or _many_of(form)
        ends = [end(draws, key=lambda draw: draw.values[name]) for name in draws[0].values for end in (min, max)]
        some = [*{id(each): each for each in (*ends, *draws[:: 1 + len(draws) // DRAWN])}.values()]
    for turn, draw in enumerate(some):
        places = sorted(draw.places) or [0]
        for place in places[:2] if turn == 0 else [places[turn % len(places)]]:
            problem = form.posed(draw, place)
            _ = problem.question, problem.answer, problem.sentence(), answered(problem.draw())


def _many_of(form: Form) -> list[Draw]:
    rng, at_the_edges = Random(0), _AtTheEdges(0)
    found = [*islice(filter(None, (form.draws.attempt(rng) for _ in range(TRIES))), ENOUGH)]
    if len(found) < FEWEST:
        raise BadInput("skills.rare_numbers")
    return [*found, *filter(None, (form.draws.attempt(at_the_edges) for _ in range(EDGES)))]


class _AtTheEdges(Random):
    """Chance that gives only the first or the last of any range."""

    def random(self) -> float:
        return 0.0 if super().random() < 0.5 else 1 - 2**-53
