"""Which of a skill's problems stand on each day's sheet, ticket, homework and slides, at one level."""

from collections.abc import Collection, Iterator, Sequence
from contextlib import contextmanager
from functools import cache
from itertools import chain, cycle, islice
from typing import NamedTuple

from kit.errors import BadInput, within
from kit.inputs.toml import check_keys
from kit.skills import arc
from kit.skills.entries import Table, entry
from kit.skills.forms import Form
from kit.skills.lineups import GAME, Lineup, Run, Slot
from kit.skills.skill import WEEK
from kit.skills.words import Words
from kit.teaching.levels import DAYS, LEVELS
from kit.teaching.practice import Stage
from kit.teaching.topic import Topic
from kit.teaching.week import ON_A_TICKET

THE_WAY = "the-way"  # The problem that its worksheet shows done.
OF_A_DAY = ("sheet", "ticket", "slides")
ON_THE_SLIDES = 3
FROM_THE_DICE = 3  # Problems to investigate.
LOOKING_BACK = 2  # Problems from each day, with any that is shown done.
FOR_TWO_PROBLEMS = 4  # A run so long is shared between two of the problems that could fill it.


class Slides(NamedTuple):
    """The forms that each of a day's questions for the whole class may take."""

    warm_up: Sequence[Form]
    launch: Sequence[Form]
    wrap_up: Sequence[Form]


class WeeksLineup:
    def __init__(self, words: Words, level: int, topic: Topic) -> None:
        self._skill, self._level = words.skill, level
        self._lineup = Lineup(words, level, topic, with_its_week=True)
        self._usual = [name for name, _ in self._lineup.sheet]
        self._runs = cache(self._runs_on_the_sheet)

    def sheet(self, day: int) -> list[Slot]:
        """A run opens with a problem that is shown done if it is the sheet's first, or is new this week."""
        met = {self._form_of(name) for earlier in range(1, day) for name, _ in self._runs(earlier)}
        slots: list[Slot] = []
        for name, count in self._runs(day):
            run = self._lineup.run(name, count)
            is_new = self._form_of(name) not in met and (count > 1 or run[0].stage <= Stage.NUMERALS)
            slots += [*_shown_done(run if is_new or not slots else ()), *run]
            met.add(self._form_of(name))
        return slots

    def homework(self, day: int) -> list[Slot]:
        """A shorter sheet of the same problems, less the game's. A day of free play looks back over the week."""
        runs = self._runs(day) or self._looking_back(day)
        first, *others = [self._lineup.run(name, times - times // 4) for name, times in runs if name != GAME]
        return [*_shown_done(first), *first, *chain(*others)]

    def ticket(self, day: int) -> list[Sequence[Form]]:
        """The forms that each of its problems may take. All have been on this level's sheets."""
        taught = self._taught(day)
        with self._reading(day, "ticket") as runs:
            for name in (name for name, _ in runs if name in self._lineup.names and not self._is_among(name, taught)):
                raise BadInput("skills.not_taught", name=name, level=self._level)
            filled = [each for run in runs for each in self._filled(run, taught, day)]
            slots = [slot for each in filled for slot in self._lineup.run(*each)]
        wanted = [slot.forms for slot in slots if slot.forms]
        return [*islice(cycle(wanted or self.spare(day)), self._on_a_ticket(day))]

    def spare(self, day: int) -> list[Sequence[Form]]:
        """Others that the day's ticket may have, where its own are too tall for it or have no new numbers left."""
        names = [name for name, _ in self._runs(day)] or self._taught(day)
        every: list[Sequence[Form]] = [forms for name in names if (forms := self._lineup.named_by(name))]
        return [forms for forms in every if not forms[0].is_a_list] or every

    def slides(self, day: int) -> Slides:
        with self._reading(day, "slides") as runs:
            if len(runs) != ON_THE_SLIDES:
                raise BadInput("skills.three_slides")
            names = (self._filled(Run(name, 1), self._lineup.names, day) for name, _ in runs)
            return Slides(*((found and self._lineup.named_by(found[0].name)) or self.spare(day)[0] for found in names))

    def has_a_way_to_think(self, form: Form) -> bool:
        """The skill's own is written for the problems that its worksheets show done."""
        sheets = (entry(self._skill.at(level), "sheet", str) for level in LEVELS)
        return bool(form.own_key("think")) or any(form.name == each.split(",")[0].split()[-1] for each in sheets)

    def investigates_the_dice(self, day: int) -> bool:
        """A skill with no investigation of its own has one on its game's dice."""
        its_day, forms = arc.days_in(self._skill.year)[day - 1], map(self._lineup.named_by, self._lineup.names)
        if its_day.has_game or its_day.is_watched or "sheet" in self._own_day(day):
            return False
        return not any(each[0].is_a_list for each in forms if each)

    def _looking_back(self, day: int) -> list[Run]:
        """A little of what each earlier sheet opens with, but for an investigation."""
        names = dict.fromkeys(runs[0].name for earlier in range(1, day) if (runs := self._runs(earlier)))
        short = [name for name in names if not any(form.is_a_list for form in self._lineup.named_by(name))]
        return [Run(name, LOOKING_BACK if n else 1) for n, name in enumerate(short or names)]

    def _on_a_ticket(self, day: int) -> int:
        return 1 if arc.days_in(self._skill.year)[day - 1].is_watched else ON_A_TICKET

    def _taught(self, day: int) -> list[str]:
        """The problems of its sheets so far, the day's own first."""
        return [*dict.fromkeys(name for each in range(day, 0, -1) for name, _ in self._runs(each))]

    def _runs_on_the_sheet(self, day: int) -> list[Run]:
        found = {GAME: FROM_THE_DICE} if self.investigates_the_dice(day) else {}
        with self._reading(day, "sheet") as runs:
            for run in runs:
                found |= self._filled(run, [name for name in self._lineup.names if name not in found], day)
            if [*found] == [GAME]:
                if "sheet" in self._own_day(day):
                    raise BadInput("skills.only_the_game")
                return self._lineup.sheet  # It has none of the kinds that the usual day asks for.
        is_free_play = not arc.days_in(self._skill.year)[day - 1].minutes.task
        return [Run(*each) for each in found.items()] or ([] if is_free_play else self._lineup.sheet)

    def _filled(self, run: Run, among: Collection[str], day: int) -> list[Run]:
        """The run itself; or for one such as any-picture, the problems that it stands for. There may be none."""
        if run.name == THE_WAY:
            return [run._replace(name=self._usual[0])]
        if run.name not in arc.stand_ins():
            return [run]
        names = self._standing_for(run.name, among)
        if names and self._lineup.kind_of(names[0]) == "story":  # No two on a sheet are in the same words.
            return [run._replace(name="story")]
        if run.name == "any-slip":
            names = [*islice(cycle(names), day - 1, day)]
        names = names[: 1 + (run.times >= FOR_TWO_PROBLEMS)]
        return [Run(name, len(range(n, run.times, len(names)))) for n, name in enumerate(names)]

    def _standing_for(self, stand_in: str, among: Collection[str]) -> list[str]:
        """Those of this level's worksheet, if it has any, since they are known to suit the level."""
        for kinds in arc.stand_ins()[stand_in]:
            if names := [name for name in among if self._lineup.kind_of(name) in kinds]:
                return [name for name in self._usual if name in names] or names
        return []

    def _is_among(self, name: str, names: Collection[str]) -> bool:
        return name in names or self._lineup.kind_of(name) in names

    def _form_of(self, name: str) -> object:
        """Problems of one kind, with the same words, way to think and sort of picture, need showing only once."""
        form = next(iter(self._lineup.named_by(name)), None)
        if not form or form.stage == Stage.STORY:
            return self._lineup.kind_of(name)
        return form.table["kind"], form.question_key, form.own_key("think"), *(each.name for each in form.sketches)

    @contextmanager
    def _reading(self, day: int, key: str) -> Iterator[list[Run]]:
        """Gives the runs of one of a day's keys, and names that key in any bad input."""
        with within("place.file", file=self._skill.file), within("skills.in_key", key=f"{WEEK}.day-{day}.{key}"):
            text = entry({**arc.usual_day(day, self._level, self._skill.year), **self._own_day(day)}, key, str)
            yield self._lineup.runs_in(text, also=[THE_WAY, *arc.stand_ins()]) if text else []

    def _own_day(self, day: int) -> Table:
        week = entry(self._skill.at(self._level), WEEK, dict, {})
        check_keys(week, ["problems", *(f"day-{each}" for each in DAYS)])
        check_keys(own := entry(week, f"day-{day}", dict, {}), OF_A_DAY)
        return own


def _shown_done(run: Sequence[Slot]) -> list[Slot]:
    """None for a list to be found, or for a problem to reason about, which it would give away."""
    can_be = bool(run) and run[0].stage not in (Stage.REASONING, Stage.GAME)
    return [Slot(run[0].forms[:1], is_shown_done=True)] if can_be else []
