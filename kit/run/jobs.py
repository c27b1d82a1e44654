"""From a request to its jobs, one for each game. Every input file is read here."""

import os
from collections.abc import Callable, Sequence
from contextlib import suppress
from dataclasses import replace
from functools import cache
from pathlib import Path
from typing import TYPE_CHECKING, NamedTuple

from kit import limits
from kit.engine.flaws import flaws
from kit.engine.rules import AnyRules
from kit.errors import BadInput, concerning, within
from kit.fonts.fonts import Fonts, fonts_with, usual_fonts
from kit.games import find_game
from kit.inputs.config import Config
from kit.inputs.examples import read_example
from kit.inputs.region import usual_paper
from kit.inputs.settings import SETTINGS, Settings, names_in
from kit.inputs.sources import InputFile, read_bytes
from kit.inputs.text import one_line, read_text
from kit.layout.paginator import Paginator
from kit.materials.job import ClassWeek, Job, OwnExample, Timetable
from kit.materials.printable import printable, unprintable, without_a_font
from kit.materials.recipients import not_a_reprint
from kit.materials.wording import wording_for
from kit.messages import Flag, Message, Note, Value
from kit.page.document import PAPERS
from kit.page.markup import escape
from kit.records.record import InClass
from kit.run import by_skill
from kit.run.commands import Material
from kit.run.register import MATERIALS
from kit.run.request import Request
from kit.teaching.game import AnyGame
from kit.wording.language import Wording

if TYPE_CHECKING:
    from kit.run.new_record import ToWrite
    from kit.teaching.week import Day

USUAL_CLASS, USUAL_GROUP = 30, 4


class Prepared(NamedTuple):
    job: Job
    notes: list[Note]


class Shared(NamedTuple):
    """What all the jobs of a run have in common, read once."""

    request: Request  # For a set, with its seed and its size of class.
    games: Sequence[AnyGame]
    fonts: Fonts
    notes: Sequence[Note] = ()
    pupils: Sequence[InClass] = ()
    class_week: ClassWeek | None = None
    to_write: "ToWrite | None" = None


def shared_by(material: Material, request: Request, games: Sequence[AnyGame]) -> Shared:
    shared = _with_class(material, Shared(request, games, _fonts(request.settings)))
    if not material.is_set:
        return shared
    settings = shared.request.settings
    is_a_group = material.name == "unit" and settings.short
    if settings.only and material.name == "unit" and not is_a_group:
        raise BadInput("lessons.only_needs_short", "only")
    notes = [*shared.notes, *([not_a_reprint()] if settings.only and settings.seed is None and not is_a_group else [])]
    usual = USUAL_GROUP if is_a_group else USUAL_CLASS
    pupils = settings.pupils or (None if settings.class_ or (is_a_group and settings.only) else usual)
    settings = replace(settings, seed=settings.seed_or_fresh(), pupils=pupils, new_week=False)
    return shared._replace(request=replace(shared.request, settings=settings), notes=notes)


def _with_class(material: Material, shared: Shared) -> Shared:
    settings = shared.request.settings
    if not settings.class_:
        return shared
    from kit.inputs.class_lists import Picks
    from kit.records.reading import read_class
    from kit.run.new_record import week_and_record
    from kit.run.weeks import settled

    picks = Picks(settings.name_column, settings.group, settings.sheet, settings.group_column)
    uses_a_week = material.by_day and not settings.short
    read = read_class(settings.class_, picks, needs_scores=uses_a_week)
    if not uses_a_week:
        is_given = "level" in shared.request.given or "level" in shared.request.config.settings
        level = settings.level if is_given and isinstance(settings.level, int) else read.record.given_level
        return shared._replace(pupils=replace(read.record, given_level=level).in_class(), notes=read.notes)
    week = settled(shared.request, shared.games[0], read)
    held, to_write, on_the_record = week_and_record(week, read)
    notes = [*read.notes, *week.notes, *on_the_record]
    if week.is_new and settings.only and settings.seed is None:
        notes.append(not_a_reprint())
    return Shared(week.request, [week.game], shared.fonts, notes, week.record.in_class(), held, to_write)


def for_game(material: Material, game: AnyGame, shared: Shared) -> Prepared:
    request, among_others = shared.request, len(shared.games) > 1
    timetable = _timetable(request, game, shared.class_week) if material.by_day else None
    if timetable:  # Each day has its own notes on its rules.
        rules, on_rules = timetable.rules_on(request.settings.day)[0], list[Note]()
    else:
        rules, on_rules = request.fitted_rules(game, among_others=among_others)
        rules, on_rules = (rules, []) if material.is_by_skill else _judged(request, game, rules, on_rules)
    settings = request.settings if material.is_by_skill else _with_own_kinds(request.settings, game, shared.games)
    job, notes = _prepared(material.name, game, rules, settings, shared.fonts)
    job = replace(job, pupils=shared.pupils, jobs_in_run=len(shared.games), timetable=timetable)
    if skills := request.skills:
        changes = job.rule_flags if timetable else by_skill.changes_to(skills[0], game, rules)
        job = replace(job, skills=skills, changes_to_the_skill=changes)
    if own := request.own_sheet:
        job = replace(job, skills=[own.skill], own_sheet=own)
    return Prepared(job, [*request.notes, *on_rules, *shared.notes, *notes])


def _timetable(request: Request, game: AnyGame, held: ClassWeek | None) -> Timetable:
    rules_on = as_begun = _rules_by_day(request, game)
    if held and held.week.topic:
        skill = {"skill": request.settings.skill} if request.skills else {}
        begun = replace(request, config=Config()).with_given(skill | held.week.choices)
        if _settling(begun, game) != _settling(request, game):
            as_begun = _rules_by_day(begun, game)
    return Timetable(request.days(game), request.weeks_rules(game), rules_on, lambda day: as_begun(day)[0], held)


def _settling(request: Request, game: AnyGame) -> object:
    """All that a day's rules depend on, for telling whether two requests give the same ones."""
    return request.weeks_rules(game), request.settings.minutes, request.settings.pace


def _rules_by_day(request: Request, game: AnyGame) -> Callable[[int], tuple[AnyRules, list[Note]]]:
    @cache
    def rules_on(day: int) -> tuple[AnyRules, list[Note]]:
        first_alike = next(number for number, each in enumerate(days, 1) if settling(each) == settling(days[day - 1]))
        if first_alike < day:  # Fitting a game to the minutes is slow.
            with suppress(BadInput):
                return rules_on(first_alike)
        with within("place.day", day=day):
            return _judged(request, game, *request.fitted_rules(game, day=days[day - 1]))

    def settling(day: "Day") -> object:
        return day.rules, day.is_whole_game, min(request.settings.minutes or 0, day.minutes_for_a_game)

    days = request.days(game)
    return rules_on


def _judged(request: Request, game: AnyGame, rules: AnyRules, timing: list[Note]) -> tuple[AnyRules, list[Note]]:
    return rules, [*timing, *flaws(game, rules, request.settings.pace)]


def for_example(request: Request, file: InputFile) -> Prepared:
    example = read_example(file, find_game)
    for name in request.given:
        if name in request.rule_options or name in ("minutes", *names_in("skill")):
            raise BadInput("example.has_own_rules", name, name=Flag(name), file=file)
    game, settings = find_game(example.game.name), request.settings.only_these(SETTINGS.keys() - names_in("skill"))
    job, notes = _prepared(request.command.name, game, example.rules, settings, _fonts(settings))
    return Prepared(replace(job, own_example=OwnExample(str(file), example)), [*request.notes, *notes])


def _prepared(material: str, game: AnyGame, rules: AnyRules, settings: Settings, fonts: Fonts) -> Prepared:
    say = wording_for(game, rules, settings.lang, settings.templates)
    notes = unprintable(fonts, settings.title, "fonts.the_title", "fonts.games_title_instead")
    notes += _on_templates(say, fonts)
    title = escape(printable(fonts, settings.title)) or say("game.heading")
    paper = PAPERS[settings.paper or usual_paper()]
    takes = {name: each.settings for name, each in MATERIALS.items()}
    paginator = Paginator(fonts.with_signs(say.signs))
    return Prepared(Job(game, rules, settings, paper, say, paginator, title, material, takes), notes)


def _on_templates(say: Wording, fonts: Fonts) -> list[Note]:
    notes = []
    for file in (file for own in say.language.own_in_use for file in own.files.values()):
        whose = Message("fonts.the_template", file=file)
        notes += without_a_font(fonts, one_line(read_text(file)), whose, "fonts.that_left_out")
    return notes


def _with_own_kinds(settings: Settings, game: AnyGame, games: Sequence[AnyGame]) -> Settings:
    """The settings with the kinds of problem to deal. Those that only other games of the run have are left out."""
    if not settings.kind:
        return settings
    from kit.teaching.topic import kinds_of, with_those_they_follow

    kinds = {each: set(kinds_of(each)) for each in games}
    others = set().union(*kinds.values()) - kinds[game]
    if not (own := tuple(name for name in settings.kind if name not in others)):
        raise BadInput("options.no_such_kinds", "kind", kinds=[Value("kind", each) for each in settings.kind])
    return replace(settings, kind=with_those_they_follow(game, own))


@concerning("font")
def _fonts(settings: Settings) -> Fonts:
    """kitgen's fonts, and any of the teacher's. A file that is no font is refused, even if no name needs it."""
    if not settings.font:
        return usual_fonts()
    if isinstance(settings.font, Path) and not os.path.isfile(settings.font):
        raise BadInput("fonts.no_file", file=settings.font)
    return fonts_with(str(settings.font), read_bytes(settings.font, limits.FONT_BYTES))
