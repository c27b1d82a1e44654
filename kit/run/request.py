"""From what a caller asked for, to settings and rules. An option beats a variant, and both beat the settings file."""

from collections.abc import Mapping, Sequence, Set
from contextlib import nullcontext, suppress
from dataclasses import dataclass, replace
from functools import cached_property
from math import inf
from pathlib import Path
from typing import TYPE_CHECKING, Any

from kit.engine.options import option_name
from kit.engine.rules import AnyRules
from kit.errors import BadInput, concerning, suggestion, within
from kit.games import all_games
from kit.inputs.config import Config, read_config, variant_rules
from kit.inputs.settings import FILE_NAME, SETTINGS, VARIANT, Settings, names_in
from kit.messages import Flag, Message, Note, Value
from kit.run import by_skill
from kit.run.commands import CONFIG, Command
from kit.teaching.game import AnyGame
from kit.version import VERSION

if TYPE_CHECKING:
    from kit.skills.own_sheet import OwnSheet
    from kit.skills.skill import Skill
    from kit.teaching.week import Day

YEAR_OR_GRADE = ("year", "grade")


@dataclass(frozen=True)
class Request:
    """One call of a command: what was given, and the settings that follow."""

    command: Command
    settings: Settings
    config: Config
    given: Mapping[str, Any]  # By the caller, under public names.
    output_is_folder: bool = False  # Whatever its name ends in.
    records_there: Sequence[Path] = ()  # Those that are in its set's folder already, the newest first.
    own_sheet: "OwnSheet | None" = None  # A worksheet from a formula or a file.
    names_its_game: bool = True  # Otherwise a skill, or a settings file, gave it.

    @staticmethod
    def read(command: Command, options: Mapping[str, object], *, find_config: bool = True) -> "Request":
        """Checks the options, and lays them over the settings file.

        `find_config` lets a `kitgen.toml` in the current folder count, where the caller names no other.
        """
        given = {option_name(key): value for key, value in options.items() if value is not None}
        known = command.options()
        for name in given:
            if name not in known:
                raise BadInput("options.unknown", name, command=command.name, name=name, remedy=suggestion(name, known))
        config = _config(given.get(CONFIG.name), find_config)
        return Request(command, _settings(command, config, given), config, given)

    @property
    def rule_options(self) -> list[str]:
        """The names of the given options that belong to a game."""
        return [name for name in self.given if name not in (*self.command.settings, CONFIG.name)]

    @property
    def notes(self) -> list[Note]:
        file, version = self.config.file, self.config.version
        notes = [Note("terminal.using_settings", CONFIG.name, file=file)] if file else []
        if version and version != VERSION:
            notes.append(Note("terminal.other_version", CONFIG.name, stored=version, version=VERSION))
        if self.config.passed_over:
            notes.append(
                Note("terminal.settings_passed_over", CONFIG.name, file=self.config.passed_over, name=FILE_NAME)
            )
        return [*notes, *by_skill.on_the_year(self.skills, self.settings)]

    @cached_property
    def skills(self) -> "Sequence[Skill]":
        """Those that are named, each in the year that is asked for."""
        with nullcontext() if "skill" in self.given else self.config.named_in_errors():
            return by_skill.named(self.settings, self.command)

    @property
    def named_pdf(self) -> Path | None:
        """The output, where it names one file and not a folder."""
        output = self.settings.output
        return output if output and output.suffix.lower() == ".pdf" and not self.output_is_folder else None

    @property
    def inputs(self) -> list[Path]:
        """The files on disk that it reads, and so must never replace."""
        named = [value for name, value in self.settings.changes().items() if name not in names_in("saving")]
        named.append(self.own_sheet and self.own_sheet.file)
        return [each for each in (*named, self.config.file) if isinstance(each, Path)]

    def chosen_rules(
        self, game: AnyGame, *, among_others: bool = False, without: Set[str] = frozenset()
    ) -> dict[str, Any]:
        """The rules that the teacher chose, over any skill's. `among_others` passes over other games' options.

        The skill's rules that are named in `without` are left out.
        """
        hers = self._her_rules(game, among_others)
        return by_skill.rules_under(self.skills[0], game, hers, without) if self.skills else hers

    def weeks_rules(self, game: AnyGame) -> dict[str, Any]:
        """Her rules, which hold all week. --minutes beats a size that only the settings file gives."""
        sizes = game.strategy.SIZES
        is_sized_by_time = sizes and self.settings.minutes and not self._is_fixed(game, sizes.option)
        beaten = sizes.option if sizes and is_sized_by_time else None
        return {name: value for name, value in self._her_rules(game, False).items() if name != beaten}

    def topic(self, game: AnyGame) -> str:
        """What a class record calls its week."""
        return self.skills[0].name if self.skills else game.name

    def formula(self, game: AnyGame) -> str | None:
        """Her --make, in its proper form."""
        return self._her_rules(game, False).get("make")

    def with_given(self, given: Mapping[str, Any]) -> "Request":
        """The same request, with these options in place of the caller's."""
        return replace(self, given=given, settings=_settings(self.command, self.config, given))

    def over(self, game: AnyGame, options: Mapping[str, str]) -> "Request":
        """The request with a week's options added where the caller gave none.

        They beat a settings file, unless she named it.
        """
        hers = {*self.given, *self._given_rules(game, False)}
        if self.given.get(CONFIG.name):
            hers |= {*self.config.settings, *self.config.rules.get(game.name, {})}
        if hers & set(YEAR_OR_GRADE):
            hers.update(YEAR_OR_GRADE)
        if "minutes" in hers and game.strategy.SIZES:
            hers.add(game.strategy.SIZES.option)
        return self.with_given({name: value for name, value in options.items() if name not in hers} | dict(self.given))

    def days(self, game: AnyGame) -> "Sequence[Day]":
        """The five of its week."""
        from kit.teaching.week import SESSION, SHORT_LESSON

        days, minutes = self._full_days(game), SESSION if self.command.name == "unit" else SHORT_LESSON
        return [each.shortened(minutes) for each in days] if self.settings.short else days

    def _full_days(self, game: AnyGame) -> "Sequence[Day]":
        if self.skills:
            from kit.skills.arc import days_in

            return days_in(self.skills[0].year)
        if self.formula(game):
            from kit.teaching.formula_week import days_with_a_formula

            return days_with_a_formula(game)
        from kit.teaching.week import days_of

        return days_of(game)

    def fitted_rules(
        self, game: AnyGame, *, among_others: bool = False, day: "Day | None" = None
    ) -> tuple[AnyRules, list[Note]]:
        """The rules, sized to any time that is given, and what the teacher should be told of that.

        A `day`'s rules stand in for the game's defaults, and its game is never sized to more time than it has.
        A short form's is cut down if it would overrun.
        """
        without = day.drops_from(game) if day else set()
        chosen, minutes = self.chosen_rules(game, among_others=among_others, without=without), self.settings.minutes
        with by_skill.named_in_errors(self.skills, game):
            rules = game.rules_with({**(day.rules if day else {}), **chosen})
        if not (minutes or (day and self.settings.short)):
            return rules, rules.notes
        from kit.engine import timing

        sizes, pace, picked = game.strategy.SIZES, timing.pace_of(game, self.settings.pace), None
        slot = min(minutes or inf, day.minutes_for_a_game if day else inf)
        if sizes and not self._is_fixed(game, sizes.option) and (minutes or timing.overruns(game, rules, slot, pace)):
            rules, picked = timing.fitted(game, rules, sizes, slot, pace), sizes.option
        return rules, [*rules.notes, *([timing.report(game, rules, slot, pace, picked)] if minutes else [])]

    def questions(self, game: AnyGame) -> dict[str, Any]:
        asked = {each: self.given[name] for name, each in game.questions().items() if name in self.given}
        return {each.attribute: each.read(value) for each, value in asked.items()}

    def _her_rules(self, game: AnyGame, among_others: bool) -> dict[str, Any]:
        return {**self._stored_rules(game), **self._given_rules(game, among_others)}

    def _stored_rules(self, game: AnyGame) -> Mapping[str, Any]:
        """The settings file's rules. They were chosen for another game than a skill's, unless the file names it too.

        A class's size of group still holds, where the game allows it.
        """
        stored = {} if self.own_sheet else self.config.rules.get(game.name, {})
        if not self.skills or self.settings.skill == self.config.settings.get("skill"):
            return stored
        with suppress(BadInput):
            if "players" in stored and not self.command.is_by_skill:
                return {"players": game.rules.options()["players"].read(stored["players"])}
        return {}

    def _is_fixed(self, game: AnyGame, name: str) -> bool:
        """Whether a rule was chosen at least as firmly as --minutes was, so that the time may not change it."""
        in_file = name in self._stored_rules(game)
        return name in self._given_rules(game, True) or (in_file and "minutes" not in self.given)

    def _given_rules(self, game: AnyGame, among_others: bool) -> dict[str, Any]:
        def is_ours(option: str, what: Flag | Message, owners: list[AnyGame]) -> bool:
            if owners and game not in owners and not among_others:
                owner = owners[0]
                raise BadInput(
                    "options.of_another_game",
                    option,
                    what=what,
                    title=Value("game", owner.name, owner.title),
                    owner=owner.name,
                    game=game.name,
                )
            return game in owners or not owners

        games, options = all_games().values(), game.rules.options()
        variants = [
            name
            for name in VARIANT.read(self.given.get(VARIANT.name, []))
            if is_ours(
                VARIANT.name,
                Message("options.the_variant", name=Value(VARIANT.name, name)),
                [each for each in games if name in each.variants],
            )
        ]
        chosen = variant_rules(game, variants)
        for name in self.rule_options:
            owners = [each for each in games if name in self.command.game_options(each)]
            if is_ours(name, Flag(name), owners) and name in options:
                with within("place.game", game=game.title):
                    chosen[name] = options[name].read(self.given[name])
        return chosen


def _settings(command: Command, config: Config, given: Mapping[str, object]) -> Settings:
    own = command.settings
    # There are several ways to say who the sheets are for. One from the caller replaces any in the settings file.
    replaced = names_in("audience", "class list") if given.keys() & names_in("audience") else []
    replaced += YEAR_OR_GRADE if given.keys() & YEAR_OR_GRADE else ()
    values = {name: value for name, value in config.settings.items() if name in own and name not in replaced}
    values |= {name: own[name].read(value) for name, value in given.items() if name in own}
    if not values.get("skill") and not command.is_by_skill:
        if typed := next((name for name in YEAR_OR_GRADE if name in given), None):
            raise BadInput("skills.year_needs_one", typed, name=Flag(typed))
        values = {name: value for name, value in values.items() if name not in YEAR_OR_GRADE}
    if values.keys() >= set(YEAR_OR_GRADE):
        with nullcontext() if "year" in given else config.named_in_errors():
            raise BadInput("skills.year_and_grade", "grade")
    for name in names_in("class list"):
        if name in given and "class" not in values:
            raise BadInput("options.needs_a_list", name, name=Flag(name))
    if len(ways := sorted(values.keys() & names_in("audience"))) > 1:
        with config.named_in_errors():
            raise BadInput("options.two_audiences", ways[1], one=Flag(ways[0]), other=Flag(ways[1]))
    for name in command.not_when_short if values.get("short") else ():
        if values.pop(name, None) not in (None, own[name].default) and name in given:  # A file's is passed over.
            raise BadInput("options.not_when_short", name, name=Flag(name))
    if not config.version:  # Settings that kitgen stored make the same pages in any region.
        values = {name: usual() for name, usual in command.regional.items()} | values
    return Settings(**{SETTINGS[name].attribute: value for name, value in {**command.defaults, **values}.items()})


@concerning(CONFIG.name)
def _config(given: object, find: bool) -> Config:
    """Reads the settings file that is given, or else looks for one if `find`. `False` means none at all."""
    if given is False or (given is None and not find):
        return Config()
    if given is None and not Path(FILE_NAME).exists():
        from_notepad = Path(f"{FILE_NAME}.txt")
        return Config(passed_over=from_notepad if from_notepad.exists() else None)
    return read_config(CONFIG.read(FILE_NAME if given is None else given), all_games())
