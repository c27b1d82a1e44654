"""One two-sided sheet to take home, perhaps in the family's language as well as the class's."""

from collections.abc import Sequence
from dataclasses import replace
from functools import cache
from itertools import repeat

from markupsafe import Markup

from kit.errors import BadInput
from kit.materials import example, key, picture_rules
from kit.materials.codes import Which
from kit.materials.families import Families
from kit.materials.furniture import band, handout, name_and_date
from kit.materials.job import Job
from kit.materials.printout import Printout, check_pages, printout, sides
from kit.materials.recipients import Recipient, notes_on, recipients
from kit.materials.sheets import FEW_PROBLEMS, Sheet, as_json, choose_sheets, different, panel, with_copies
from kit.materials.step_panels import GROWTHS, Shown, most_growth, on_paper
from kit.messages import Note
from kit.page.blocks import Block, Fitted, PageBreak, Text
from kit.page.document import Section
from kit.page.markup import Passage, parted
from kit.page.walking import without_passages
from kit.teaching.dealer import Dealer, why_left_out
from kit.teaching.equipment import RULE_PICTURE
from kit.teaching.levels import SUPPORT
from kit.teaching.picking import one_turn
from kit.teaching.practice import PAPER_ROUND
from kit.teaching.topic import practice_lineups
from kit.wording.bilingual import Bilingual, bilingual, passage
from kit.wording.home import HomeLanguage

NOBODY = Recipient(None, "1", Which(SUPPORT, 0), False)  # Has the trial sheets.


def make(job: Job) -> Printout:
    job, label = job.seeded(), job.say("labels.homework")
    everyone = recipients(job)
    if len(everyone) > FEW_PROBLEMS and not job.settings.only:
        check_pages(sides(job, sections(job, sheets_for(job, everyone[:1])), duplex=True) * len(everyone))
    sheets = sheets_for(job, everyone)
    notes = [*notes_on(job, (each.recipient for each in sheets)), *on_languages(job, sheets)]
    data = {"sheets": as_json(job, sheets)}
    return printout(job, label, sections(job, sheets), key_sections(job, sheets), notes, data, two_sided=True)


def sheets_for(job: Job, everyone: Sequence[Recipient]) -> list[Sheet]:
    dealer = Dealer(job.topic.kind, practice_lineups(job.game), [PAPER_ROUND], 1)
    if any(why_left_out(job.topic.kind(PAPER_ROUND), level) for level in {each.level for each in everyone}):
        raise BadInput("problems.no_round", "make")
    return for_families(job, choose_sheets(job, dealer, everyone, "homework"))


def for_families(job: Job, sheets: Sequence[Sheet]) -> list[Sheet]:
    """Gives each sheet its family's language. The problems are already chosen, so that cannot change them."""
    families = Families(job)
    return [each._replace(home=families.second_language(each.recipient.language)) for each in sheets]


def on_languages(job: Job, sheets: Sequence[Sheet]) -> list[Note]:
    return list(Families(job).notes(each.recipient.language for each in sheets))


def in_two_languages(job: Job, home: HomeLanguage | None) -> Job:
    return replace(job, say=bilingual(job.say, home)) if home else job


def sections(job: Job, sheets: Sequence[Sheet]) -> list[Section]:
    turn = example.steps_of(job, one_turn(job.game, job.rules, job.say))

    @cache
    def job_for(large_print: bool, home: HomeLanguage | None) -> Job:
        return in_two_languages(job.in_large_print if large_print else job, home)

    @cache
    def growth(large_print: bool, home: HomeLanguage | None) -> float:
        """How far the front's pictures can grow. A trial sheet settles it, so no pupil's page depends on another's."""
        nobody = NOBODY._replace(large_print=large_print)
        own = job_for(large_print, home)
        steps = next((each for each in _whole_or_last(turn) if _fits(own, nobody, _front(own, nobody, each))), [])
        return most_growth(own, lambda times: as_pages(own, nobody, _front(own, nobody, steps, times)))

    def section(sheet: Sheet) -> Section:
        sort = sheet.recipient.large_print, sheet.home
        return _section(job_for(*sort), sheet, turn, growth(*sort))

    return with_copies(sheets, section)


def key_sections(job: Job, sheets: Sequence[Sheet]) -> list[Section]:
    return (key.listed if job.settings.key == "list" else key.drawn)(job, different(sheets), job.say("labels.homework"))


def _section(job: Job, sheet: Sheet, turn: Sequence[Shown], growth: float) -> Section:
    who, (back, from_the_back) = sheet.recipient, _back(job, sheet)
    tries = [(steps, times) for steps in _whole_or_last(turn) for times in (growth, 1)]
    # A second language, or a teacher's own rules, may leave no room for the example.
    tries += [([], times) for times in GROWTHS]
    fronts = (_front(job, who, steps, times, from_the_back) for steps, times in tries)
    front = next((each for each in fronts if _fits(job, who, each)), None) or _front(job, who, [], 1, from_the_back)
    return as_pages(job, who, [*front, PageBreak(), *back])


def _whole_or_last(turn: Sequence[Shown]) -> list[Sequence[Shown]]:
    """The forms of the example to try: the whole turn, and then only the step that scores."""
    last = [turn[-1]._replace(number=None)]
    return [turn, last] if len(turn) > 1 else [last]


def _front(
    job: Job, who: Recipient, steps: Sequence[Shown], growth: float = 1, from_the_back: Sequence[Block] = ()
) -> list[Block]:
    families = Text(job.say("homework.families", is_on_the_back=False))
    heading = Text(job.say("homework.example"), "heading")
    shown: list[Block] = [heading, on_paper(steps, repeat(growth))] if steps else []
    return [
        title_band(job, who),
        name_and_date(job, who.name),
        families,
        *how_to_play(job, growth),
        *shown,
        *from_the_back,
        *unchecked(job),
    ]


def title_band(job: Job, who: Recipient, line: str = "") -> Block:
    _, translated = parted(job.say("labels.homework"))
    return band(job, _label(job, who), line, [Text(translated.after(""))] if translated else [])


def unchecked(job: Job) -> list[Block]:
    """The line that tells a family how its language was translated."""
    home = job.say.home if isinstance(job.say, Bilingual) else None
    return [Text(passage(home.unchecked, home).after(""), "soft")] if home and home.unchecked else []


def _back(job: Job, sheet: Sheet) -> tuple[list[Block], list[Block]]:
    """The back's blocks; and, to go on the front, the translations of any task that has no room for them."""
    say, problem = job.say, sheet.problems[0]
    headings = [Text(say("homework.on_paper"), "heading"), Text(say("homework.with_dice"), "heading")]
    asks = say(problem.kind.words, **problem.facts) + _round_words(job)
    tasks = [[panel(problem, None, asks)], job.game.equipment.home_record(job.rules, say)]
    between = [PageBreak()] if job.settings.large_print else []

    def back() -> list[Block]:
        return [headings[0], *tasks[0], *between, headings[1], *tasks[1]]

    def sides_of(blocks: Sequence[Block]) -> int:
        """How many sides they take. They are tried after a first page, since later ones lose room to the name."""
        return len(job.paginator.pages(as_pages(job, sheet.recipient, [name_and_date(job), PageBreak(), *blocks]))) - 1

    def has_room(n: int) -> bool:
        """Whether the back fits one side; or, in large print, whether this task does."""
        return sides_of([headings[n], *tasks[n]] if job.settings.large_print else back()) == 1

    moved: list[Block] = []
    for n in reversed(range(len(tasks))) if sheet.home else ():
        if has_room(n):
            continue
        passages: list[Passage] = []
        tasks[n] = without_passages(tasks[n], passages.append)
        sides_of(back())  # Some words are chosen only as they are laid out.
        moved[:0] = [headings[n], Text("".join(each.after("") for each in dict.fromkeys(passages)))]
    return back(), moved


def _round_words(job: Job) -> Markup:
    """Translates the words of the round's table over it, since the table has no room for a second language."""
    return job.say.word_list("homework.round_words") if isinstance(job.say, Bilingual) else Markup()


def how_to_play(job: Job, growth: float = 1, in_pictures: bool = False) -> list[Block]:
    """The rules in pictures; or the teacher's own rule card, if she wrote one and no translation is needed."""
    if job.say.is_her_own("rules") and not (in_pictures or isinstance(job.say, Bilingual)):
        return job.say.prose("rules", {"picture": []})
    rules = picture_rules.picture_rules(job)
    tallest = RULE_PICTURE.height * growth if growth > 1 else 0
    steps = Fitted(lambda room: [picture_rules.steps(rules, room.width, tallest)])
    return [Text(rules.goal, "heading"), steps, Text(picture_rules.to_say(job, rules))]


def _fits(job: Job, who: Recipient, front: Sequence[Block]) -> bool:
    """Whether the front fits its one side, or its two in large print."""
    return len(job.paginator.pages(as_pages(job, who, front))) <= 1 + job.settings.large_print


def as_pages(job: Job, who: Recipient, blocks: Sequence[Block]) -> Section:
    return handout(job, blocks, who.name, who.code, _label(job, who))


def _label(job: Job, who: Recipient) -> str:
    return job.say("practice.label", label=job.say("labels.homework"), sheet=who.code)
