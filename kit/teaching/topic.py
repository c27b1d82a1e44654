"""Reads `templates/kinds/GAME.toml`: the kinds of problem that a game has, and those on each level's sheet.

docs/new-game.md gives the format.
"""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from functools import cache, partial
from importlib import import_module
from typing import Any, NamedTuple

from kit.engine.rules import AnyRules
from kit.errors import BadInput, suggestion
from kit.messages import Value
from kit.page.blocks import Say
from kit.remembering import remembered
from kit.teaching.game import AnyGame
from kit.teaching.levels import LEVELS
from kit.teaching.practice import Kind, Task

STAND_INS = "stand-ins"
WITH_A_FORMULA = "levels-with-a-formula"
ABOUT_THE_KIND = ("file", "task", "skill", "words", "family", "after", "maths")


class Lineup(NamedTuple):
    """The kind of each problem on a sheet, by name, and of others to replace any that the rules leave out."""

    kinds: Sequence[str]
    stand_ins: Sequence[str] = ()


def lineups_in(table: Mapping[str, Any]) -> dict[int, Lineup]:
    """Each level's lineup, from counts such as `1 = { same-sum = 2, stand-ins = { missing-die = 2 } }`."""

    def listed(counts: Mapping[str, int]) -> list[str]:
        return [name for name, count in counts.items() if name != STAND_INS for _ in range(count)]

    for_every_level, levels = table.get(STAND_INS, {}), {level: table[str(level)] for level in LEVELS}
    return {n: Lineup(listed(each), listed(each.get(STAND_INS, for_every_level))) for n, each in levels.items()}


@cache
def kinds_of(game: AnyGame) -> dict[str, dict[str, Any]]:
    """Each kind's entry, by its name. Its `file` is the table that it stands in."""
    return entries_in(game.data("kinds")["kinds"])


def entries_in(files: Mapping[str, Any]) -> dict[str, dict[str, Any]]:
    return {name: {"file": file, **entry} for file, kinds in files.items() for name, entry in kinds.items()}


def family_of(game: AnyGame, name: str) -> str:
    """Kinds of one family pose the same problems in different forms, so a pupil meets each problem in only one."""
    return _family(name, kinds_of(game)[name])


def _family(name: str, entry: Mapping[str, Any]) -> str:
    return str(entry.get("family", entry.get("task", name)))


def with_those_they_follow(game: AnyGame, names: Sequence[str]) -> tuple[str, ...]:
    """These kinds, each after the one whose work it asks about, such as a chart that the pupil has drawn."""
    earlier = {name: entry["after"] for name, entry in kinds_of(game).items() if "after" in entry}
    return tuple(dict.fromkeys(each for name in names for each in (earlier.get(name, name), name)))


def usual_first(game: AnyGame) -> list[str]:
    """Every kind: those on the levels' sheets, from the easiest, and then the others by name."""
    usual = [name for lineup in practice_lineups(game).values() for name in lineup.kinds]
    return list(dict.fromkeys([*usual, *sorted(kinds_of(game))]))


def practice_lineups(game: AnyGame, rules: AnyRules | None = None) -> dict[int, Lineup]:
    """Each level's lineup. A game may have others for a teacher's formula."""
    tables, has_a_formula = game.data("kinds"), rules and rules.has_a_formula
    return lineups_in(tables[WITH_A_FORMULA if has_a_formula and WITH_A_FORMULA in tables else "levels"])


class Topic:
    """A game under some rules, with its wording. It makes kinds from their names."""

    def __init__(self, game: AnyGame, rules: AnyRules, say: Say, more: Mapping[str, Any] | None = None) -> None:
        """`more` has the entries of other kinds than the game's."""
        self.game, self.rules, self._say = game, rules, say
        self._entries, self.kind = {**kinds_of(game), **(more or {})}, cache(self._kind)

    def _kind(self, name: str) -> Kind:
        if name not in self._entries:
            # The list is long enough without those that end a worksheet, or are cut down for a ticket.
            endings = {each for names in self.game.data("kinds").get("worksheet", {}).values() for each in names}
            endings |= {each for each, entry in self._entries.items() if entry.get("on-a-ticket")}
            usual = {each for lineup in practice_lineups(self.game).values() for each in lineup.kinds}
            offered = [each for each in self._entries if each in usual or each not in endings]
            game, remedy = Value("game", self.game.name), suggestion(name, offered, of="kind")
            raise BadInput("problems.no_such_kind", "kind", game=game, name=name, remedy=remedy)
        return self._made(name, self._entries[name], _family(name, self._entries[name]))

    def prompt(self, name: str) -> Kind:
        """A question for the whole class: a kind, or else a task by its file and name, as "ways.guess-first"."""
        file, _, task = name.rpartition(".")
        return self._made(task, {"file": file}) if file else self.kind(name)

    def _made(self, name: str, entry: Mapping[str, Any], family: str = "") -> Kind:
        """Any other key of the entry changes that field of the task, or else is an option of its function."""
        options = {_in_python(key): value for key, value in entry.items() if key not in ABOUT_THE_KIND}
        file, task = entry["file"], entry.get("task", name)
        found: Task = self._find(task, file)
        traits = {key: self._trait(options.pop(key), file) for key in vars(found).keys() & options.keys()}
        changed = replace(found, pose=partial(found.pose, **options), **traits)
        words = f"{found.template}.{_in_python(entry.get('words', task))}"
        skill, maths = entry.get("skill", ""), entry.get("maths")
        return Kind(name, skill, changed, words, family, self.game, self.rules, self._say, own_maths=maths)

    def _trait(self, value: object, file: str) -> Any:
        """Text names a function."""
        if isinstance(value, list):
            return tuple(self._trait(each, file) for each in value)
        return self._find(value, file) if isinstance(value, str) else value

    def _find(self, name: str, file: str) -> Any:
        """Something in this file of tasks, or in the one that its name starts with."""
        named_file, _, name = name.rpartition(".")
        file = named_file or file
        is_the_games = file.partition(".")[0] in ("practice", "slides")
        return getattr(self.game.part(file) if is_the_games else import_module(f"kit.tasks.{file}"), _in_python(name))


@remembered
def topic_of(game: AnyGame, rules: AnyRules, say: Say) -> Topic:
    """The same one for a whole run, so that its kinds list their problems only once."""
    return Topic(game, rules, say)


def _in_python(name: str) -> str:
    return name.replace("-", "_")
