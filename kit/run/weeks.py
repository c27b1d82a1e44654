"""Which week of a class's record a lesson or a unit belongs to, and so its seed and options."""

import os
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import replace
from datetime import date
from pathlib import Path
from typing import NamedTuple

from kit import limits
from kit.errors import BadInput, concerning
from kit.games import all_games, known_game
from kit.inputs.config import read_config
from kit.inputs.settings import FILE_NAME
from kit.maths.reading import formula
from kit.messages import Flag, Message, Note
from kit.records.reading import ClassFile, PagesClass
from kit.records.record import FORMAT, GAME, Record, Week
from kit.run.commands import CONFIG
from kit.run.request import Request
from kit.teaching.game import AnyGame


class Settled(NamedTuple):
    request: Request  # With the week's seed and options.
    game: AnyGame  # A skill's week goes on in the one that it began in.
    record: Record  # With the week in it.
    week: Week
    is_new: bool
    notes: list[Note]


@concerning("class")
def settled(request: Request, game: AnyGame, read: ClassFile) -> Settled:
    record, request = _with_topic_told(read, request), _without_stored_seed(request, game, read)
    week = None if request.settings.new_week else _week_in_use(request, game, read, record)
    if week:
        game = _game_of(request, game, read, week)
        _check_options(request, game, read, week)
        request = request.over(game, week.choices)
    elif not isinstance(request.settings.level, int) and record.class_level:
        request = request.with_given({**request.given, "level": record.class_level})
    settings = request.settings
    seed = week.seed if week and week.seed is not None and settings.seed is None else settings.seed_or_fresh()
    request = replace(request, settings=replace(settings, seed=seed, new_week=False))
    record = replace(record, given_level=settings.level if isinstance(settings.level, int) else record.given_level)
    if week:
        notes = [*_notes(request, read, record, week), *_on_other_options(request, game, read, week)]
        if settings.seed is None and not settings.only and record.has_scores_on(week, settings.day):
            notes.append(Note("weeks.made_again", "new-week", day=settings.day, week=week.number))
        return Settled(request, game, record, week, False, notes)
    week = Week(record.next_number, request.topic(game), seed, date.today(), options_to_keep(request, game))
    is_past_its_record = settings.day > 1 and not read.is_record and not settings.only
    notes = [Note("weeks.started_late", "class", file=read.file, day=settings.day)] if is_past_its_record else []
    return Settled(request, game, record.with_week(week), week, True, notes)


def options_to_keep(request: Request, game: AnyGame) -> dict[str, str]:
    declared = request.command.settings
    settings = {
        name: each for name, each in request.settings.changes(declared).items() if declared[name].lasts_the_week
    }
    other_game = {GAME: game.name} if request.skills and request.skills[0].game != game.name else {}
    return {name: _typed(value) for name, value in (other_game | request.weeks_rules(game) | settings).items()}


def _typed(value: object) -> str:
    if isinstance(value, bool):
        return str(value).lower()
    return ",".join(map(str, value)) if isinstance(value, tuple | list) else str(value)


def _with_topic_told(read: ClassFile, request: Request) -> Record:
    """The record, with a format 1 week's game and options taken from the settings that were saved beside it."""
    if (
        read.format != 1
        or not isinstance(read.file, Path)
        or not os.path.isfile(beside := read.file.parent / FILE_NAME)
    ):
        return read.record
    (week,) = read.record.weeks
    with suppress(BadInput):  # Then they tell nothing.
        config = read_config(beside, all_games())
        if config.game and week.seed is not None and config.settings.get("seed") == week.seed:
            as_begun = replace(request, config=config).with_given({})
            options = options_to_keep(as_begun, all_games()[config.game])
            week = week._replace(topic=config.game, options=options)
    return replace(read.record, weeks=[week])


def _without_stored_seed(request: Request, game: AnyGame, read: ClassFile) -> Request:
    """The request less the seed in an earlier lesson's settings, unless that lesson is being made again.

    Those settings are found when kitgen is run in that lesson's folder, and must not pick this one's week.
    """
    config, given = request.config, request.given
    is_made_again = config.game == game.name and ("class" not in given or given.get(CONFIG.name))
    if not config.version or not (request.settings.new_week or (read.format and not is_made_again)):
        return request
    settings = {name: value for name, value in config.settings.items() if name != "seed"}
    return replace(request, config=replace(config, settings=settings)).with_given(given)


def _week_in_use(request: Request, game: AnyGame, read: ClassFile, record: Record) -> Week | None:
    """The record's week that the request belongs to, or None if it starts a new one."""
    seed, day = request.settings.seed, request.settings.day
    candidates = [each for each in record.weeks if each.topic is None or _is_its_topic(request, game, each)]
    if named := [each for each in candidates if seed is not None and each.seed == seed]:
        return named[-1]
    if not record.weeks or isinstance(read.file, PagesClass):  # The page names a week by its seed, or starts one.
        return None
    last = record.weeks[-1]
    is_still_open = record.days_scored(last) < day
    if not read.format or (last in candidates and is_still_open and (read.format < FORMAT or last.seed is None)):
        return last
    if last.topic is None and (seed is None or read.format < FORMAT):
        if is_still_open:
            return last
        raise _cannot_tell(request, read, game, last)
    if seed is None and (of_topic := [each for each in record.weeks if _is_its_topic(request, game, each)]):
        _check_not_over(request, game, read, record, of_topic[-1])
        return of_topic[-1]
    if day > 1:
        untold = [each for each in candidates if each.topic is None and each.seed is not None]
        raise BadInput(
            "terminal.no_such_week",
            file=read.file,
            game=_called(request, game),
            with_seed=None if seed is None else Message("terminal.with_the_seed", seed=seed),
            perhaps=Message("terminal.perhaps_that_week", week=untold[-1].number, seed=untold[-1].seed)
            if untold
            else _on_another_formula(request, game, record),
        )
    return None


def _is_its_topic(request: Request, game: AnyGame, week: Week) -> bool:
    """A skill is one topic under any rules. A game is another with each formula."""
    return week.topic == request.topic(game) and bool(request.skills or _formula_of(week) == request.formula(game))


def _formula_of(week: Week) -> str | None:
    """In its proper form, however a teacher has retyped it."""
    with suppress(BadInput, KeyError):
        return str(formula(week.options["make"]))
    return week.options.get("make")


def _called(request: Request, game: AnyGame) -> str | Message:
    """The topic, in a message."""
    if request.skills:
        return request.skills[0].name
    make = request.formula(game)
    return Message("terminal.with_a_formula", game=game.title, formula=make) if make else game.title


def _on_another_formula(request: Request, game: AnyGame, record: Record, after: int = 0) -> Message | None:
    """What to type for the game's latest week, which a teacher may have meant, if that comes after this week."""
    weeks = [each for each in record.weeks if each.topic == request.topic(game) and each.number > after]
    if not weeks or _is_its_topic(request, game, weeks[-1]):
        return None
    if make := _formula_of(weeks[-1]):
        return Message("terminal.add_the_formula", week=weeks[-1].number, formula=make)
    return Message("terminal.no_formula", week=weeks[-1].number)


def _game_of(request: Request, game: AnyGame, read: ClassFile, week: Week) -> AnyGame:
    """The week's. Its rules would mean nothing in another."""
    if not (request.skills and week.topic):
        return game
    name = week.options.get(GAME, request.skills[0].game)
    if not (its_own := known_game(name)):
        raise BadInput("weeks.unknown_option", file=read.file, week=week.number, typed=f"{GAME}={name}")
    if its_own is not game and request.names_its_game:
        raise BadInput("weeks.other_game", week=week.number, skill=week.topic, title=its_own.title, game=its_own.name)
    return its_own


def _cannot_tell(request: Request, read: ClassFile, game: AnyGame, week: Week) -> BadInput:
    if week.seed is None:
        same = Message("terminal.name_the_game", game=request.topic(game))
    else:
        same = Message("terminal.add_the_seed", seed=week.seed)
    return BadInput("terminal.week_untold", file=read.file, game=_called(request, game), remedy=same)


def _check_not_over(request: Request, game: AnyGame, read: ClassFile, record: Record, week: Week) -> None:
    """Refuses a week that is finished or old, whose scores would be typed over or taken for a new week's."""
    scored, day = record.days_scored(week), request.settings.day
    if scored == limits.DAYS or (day == 1 and scored and week != record.weeks[-1]):
        how = Message("terminal.is_finished")
    elif week.begun and (date.today() - week.begun).days > limits.WEEK_DAYS:
        how = Message("terminal.began_long_ago", date=week.begun)
    else:
        return
    raise BadInput(
        "terminal.week_over",
        file=read.file,
        game=_called(request, game),
        how=how,
        seed=week.seed,
        perhaps=_on_another_formula(request, game, record, week.number),
    )


def _check_options(request: Request, game: AnyGame, read: ClassFile, week: Week) -> None:
    settings = {name: each for name, each in request.command.settings.items() if each.lasts_the_week}
    known = {**settings, **game.rules.options()}
    for name, value in week.choices.items():
        try:
            known[name].read(value)
        except (KeyError, BadInput):
            raise BadInput("weeks.unknown_option", file=read.file, week=week.number, typed=f"{name}={value}") from None


def _on_other_options(request: Request, game: AnyGame, read: ClassFile, week: Week) -> Iterator[Note]:
    """A note on options that differ from the week's, since a record that a command is given is never changed."""
    others = [name for name, value in options_to_keep(request, game).items() if week.options.get(name) != value]
    given = [Flag(name) for name in others if name in game.rules.options() or name in ("minutes", "share")]
    if given and week.topic and not isinstance(read.file, PagesClass) and not request.settings.only:
        yield Note("terminal.other_options", "class", options=given)


def _notes(request: Request, read: ClassFile, record: Record, week: Week) -> Iterator[Note]:
    seed, day = request.settings.seed, request.settings.day
    if week.seed != seed:
        cause = Message("weeks.no_seed") if week.seed is None else Message("weeks.other_seed", seed=week.seed)
        yield Note("weeks.keep_the_seed", "seed", cause=cause, seed=seed)
    if week != record.weeks[-1]:
        yield Note("weeks.earlier", "class", week=week.number)
    elif day > 1 and not request.settings.only and not record.has_scores_on(week, day - 1):
        yield Note("weeks.no_scores", "class", heading=read.headings_of(week)[day - 2], day=day - 1)
