"""A station's recording sheet: a line for each number that a pupil makes, with a box for her partner's tick."""

from dataclasses import replace
from math import ceil

from kit.lessons.station_tables import telling_roll
from kit.materials.furniture import name_again, name_and_date, on_a_band, section_of
from kit.materials.job import Job
from kit.maths.dice import SIX_SIDED, Die
from kit.maths.making import Maths, Working
from kit.maths.worth import worth_in
from kit.page.answers import answered
from kit.page.blocks import Block, Figure, Fitted, Say, Strip, Text, Together
from kit.page.document import LARGE_PRINT, Section
from kit.page.markup import plain
from kit.page.shapes import Picture, Place, Size, digits_height, digits_width, side_by_side
from kit.pictures import art
from kit.pictures.dice import die_picture, to_write_on
from kit.pictures.equations import ANSWER_TYPE, ROUND_AN_ANSWER, box, equation, formula_terms, number_box
from kit.skills.skill import RECEPTION
from kit.tasks.needs import is_only_read

# The size of type, and the fewest lines to fill in that are worth half a page.
FOR_THE_YOUNGEST: dict[int | None, tuple[float, int]] = {RECEPTION: (LARGE_PRINT, 4), 1: (1.25, 6)}
FOR_OLDER = (1.0, 7)
TO_A_PAGE = 2
DIE = 11.5
IN_PENCIL = 14.0
LONGEST_FRAME = 85.0  # A longer formula is not printed for her.
NARROWEST_WORKING, WIDEST_WORKING = 30.0, 46.0
BETWEEN_COLUMNS, BETWEEN_LINES, ABOVE = 6.0, 1.6, 4.0
HIGH_TOTAL = 25  # Times the best die.


def section(job: Job) -> Section:
    """Two to a page, to be cut apart, where that leaves each pupil enough lines."""
    say, year = job.say, _year(job)
    for_the_year, fewest = FOR_THE_YOUNGEST.get(year, FOR_OLDER)
    zoom, label = max(job.handout_zoom, for_the_year), say("station.recording_sheet")
    head: list[Block] = [on_a_band(job, [Text(job.title, "long title")])]
    # In Reception she can read no instruction, and write no date. The first line shows her what to do.
    head += [name_again(job)] if year == RECEPTION else [name_and_date(job), Text(say("station.record_how"))]
    blank = line(job)

    def sheet(fewest: int, cards: int) -> Section:
        lines = Fitted(lambda room: [_lines(blank, room, fewest)])
        return replace(section_of(job, [*head, lines], label), zoom=zoom, cards=cards, one_sided=True)

    halves = sheet(fewest, TO_A_PAGE)
    return halves if job.paginator.most_cards(halves, TO_A_PAGE) == TO_A_PAGE else sheet(1, 1)


def line(job: Job) -> Figure:
    """One line to write in. Answered, it is the sample."""
    rules, say = job.rules, job.say
    if rules.keeps_a_total:
        frame, sample = _running_total(rules.maths, len(rules.start().dice))
    else:
        working = rules.maths.example
        frame = _sentence(rules.maths, working, say, writes_a_working=_year(job) != RECEPTION)
        sample = f"{working} = {rules.maths.written(working.number)}"
    picture = side_by_side([frame, art.tick_box(is_right=True)], gap=1)
    return Figure(picture, say("station.line_alt"), answer_alt=say("station.sample_alt", sample=sample))


def _year(job: Job) -> int | None:
    return job.skills[0].year if job.skills else None


def _lines(blank: Figure, room: Size, fewest: int) -> Block:
    """As many as fit, spread out to fill the room. The first is filled in."""
    width, height = blank.picture.width, blank.picture.height
    across = max(1, int((room.width + BETWEEN_COLUMNS) / (width + BETWEEN_COLUMNS)))
    down = max(int((room.height - ABOVE) / (height + BETWEEN_LINES)), ceil((fewest + 1) / across))
    apart = BETWEEN_COLUMNS + max(0, room.width - across * (width + BETWEEN_COLUMNS)) / (across + 1)
    first, *others = [[blank] * across] * down
    rows = [Strip(each, apart, "centre") for each in ([*answered(first[:1]), *first[1:]], *others)]
    return Together(rows, max((room.height - ABOVE) / down - height, BETWEEN_LINES))


def _sentence(maths: Maths, working: Working, say: Say, writes_a_working: bool) -> Picture:
    """The formula with its dice blank; or the dice, and room for a working where she chooses it."""
    dice = {letter: _die(die, face) for (letter, face), die in zip(working.faces.items(), maths.dice, strict=True)}
    number, rolled = number_box(working.number, maths, height=DIE), side_by_side(dice.values(), 0.5)
    if maths.is_written("ab"):
        tens, ones = (art.sign(plain(say(f"station.{each}"))) for each in ("tens", "ones"))
        return equation(dice["a"], tens, dice["b"], ones, "=", number)
    if maths.is_written("a") and maths.die == SIX_SIDED and is_only_read(maths):  # She draws the dots.
        dots = die_picture(working.dice[0], DIE - 1).centred(DIE / 2, DIE / 2)
        return equation(Picture(DIE, DIE, to_write_on(maths.die, DIE).shapes, answers=[dots]), art.arrow(), number)
    if is_only_read(maths):
        return equation(rolled, art.arrow(), number)
    frame = side_by_side(formula_terms(working.recipe, say, dice.__getitem__, _word_or_sign), 0.8)
    if len(maths.formula.recipes) == 1 and frame.width <= LONGEST_FRAME:
        return equation(frame, "=", number)
    if not writes_a_working:
        return equation(rolled, art.arrow(), number)
    return equation(rolled, art.arrow(3.4), _working_box(say.signs.put_in(str(working))), "=", number, gap=0.8)


def _word_or_sign(text: str) -> Picture:
    return art.sign(text) if any(map(str.isalpha, text)) else art.sign(text, IN_PENCIL, bold=True)


def _working_box(sample: str) -> Picture:
    """A sample that is too long for it is left out."""
    needed = digits_width(sample, IN_PENCIL) + ROUND_AN_ANSWER
    height = max(DIE, digits_height(sample, IN_PENCIL) + ROUND_AN_ANSWER)
    return box(sample if needed <= WIDEST_WORKING else "", min(max(NARROWEST_WORKING, needed), WIDEST_WORKING), height)


def _running_total(maths: Maths, count: int) -> tuple[Picture, str]:
    """The dice, and then the total before + the score = the new total."""
    worth, roll = worth_in(maths), telling_roll(maths, count)
    start, widest = sum(maths.die[-2:]), [worth.written(HIGH_TOTAL * maths.die[-1] + n) for n in range(2)]
    width = max(digits_width(each, ANSWER_TYPE) for each in widest) + ROUND_AN_ANSWER
    height = max(DIE, *(digits_height(each, ANSWER_TYPE) + ROUND_AN_ANSWER for each in widest))
    numbers = [worth.written(pips) for pips in (start, sum(roll), start + sum(roll))]
    before, score, after = (box(each, width, height) for each in numbers)
    rolled = side_by_side((_die(maths.die, face) for face in roll), 0.3)
    return equation(rolled, art.arrow(3.4), before, "+", score, "=", after, gap=0.8), "{} + {} = {}".format(*numbers)


def _die(die: Die, face: int) -> Picture:
    written = art.answer_label(DIE / 2, DIE * 0.53, face, IN_PENCIL)
    return Picture(DIE, DIE, [Place(0, 0, to_write_on(die, DIE))], answers=[written])
