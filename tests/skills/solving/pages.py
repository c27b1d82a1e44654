"""Reads a worksheet's PDF into its problems: each one's question, sentences, pictures and choices."""

import io
import re
from dataclasses import dataclass, field
from functools import cached_property
from itertools import pairwise
from math import inf

from tests.drawn import tags
from tests.drawn.tags import HAIR, Label
from tests.skills.solving.arithmetic import GAP, PLACE, side, worked
from tests.skills.solving.marks import (
    Gap,
    in_rows,
    is_a_box,
    is_an_answer,
    only,
    stacked,
    without_answers,
    words,
    written_in,
)
from tests.skills.solving.pictures.sorts import check_description, read_picture, reader_for

SENTENCE_WORDS = rf"(?:{PLACE}|r|of(?= [0-9]| gap)|half|double|to(?= nearest)|nearest|{GAP})\b"


@dataclass
class Sentence:
    text: str  # With each gap's name in its place.
    gaps: list
    sign: Gap | None  # A ring for <, = or >.
    alt: str
    with_the_keys_ink: str  # All its labels, from left to right.

    @property
    def printed(self):
        return re.sub(GAP, "?", self.text)

    @property
    def arithmetic(self):
        """Without a story's unit, or the = that follows its line to write on."""
        return re.sub(rf"^= | (?!{SENTENCE_WORDS})[^\W\d].*| °.*", "", self.text)


@dataclass
class Choice:
    shows: object  # A sentence or a picture.
    is_ringed: bool


@dataclass
class Problem:
    question: str
    sentences: list = field(default_factory=list)
    pictures: list = field(default_factory=list)
    cards: list = field(default_factory=list)  # To put in order.
    choices: list = field(default_factory=list)  # To ring, or to match with its partners.
    partners: list = field(default_factory=list)
    joined: list = field(default_factory=list)  # For each choice, the place of the partner that a key joins it to.
    ticks: dict = field(default_factory=dict)  # Each word, and whether a key ticks it.
    notes: list = field(default_factory=list)  # Other lines: a way to think, or a key's working.

    @property
    def gaps(self):
        return [gap for each in (*self.sentences, *self.pictures) for gap in each.gaps]

    @cached_property
    def false_pictures(self):
        """Those with no gap, whose numbers are at odds: a child's slip."""
        return [each for each in self.pictures if not each.gaps and not all(map(worked, each.facts))]


def amount_of(shown):
    """What a card or a choice comes to."""
    if isinstance(shown, Sentence):
        return worked(side(shown.text))
    check_description(shown)
    return sum(shown.numbers)


def sheets_in(pdf):
    """For each sheet, its panels, each with the instruction over it. The one shown done has the number 0."""
    sheets, instruction = [], ""
    for tag in tags.read(io.BytesIO(pdf)).children:
        if tag.name == "P" and not re.match("Name:|Date:|Sheet .* level", tag.text):
            instruction = words(tag)
        elif tag.name == "Div":
            first = tag.children[0]
            number = int(first.text) if first.name == "P" and first.text.isdigit() else 0
            if not sheets or number <= max(sheets[-1]):
                sheets.append({})
            sheets[-1][number] = instruction, tag.children[bool(number) :]
    return sheets


def lists_in(pdf):
    """For each sheet, the lines of its answer list."""
    sheets = []
    for item in tags.read(io.BytesIO(pdf)).all("LI"):
        label, body = item.children
        if label.text == "1.":
            sheets.append([])
        assert label.text == f"{len(sheets[-1]) + 1}."
        sheets[-1].append(words(body))
    return sheets


def read_problem(instruction, parts):
    """Its own question, if its panel starts with one, takes the place of the instruction."""
    has_its_own = parts[0].name == "P"
    problem = Problem(words(parts[0]) if has_its_own else instruction)
    for before, part in pairwise([None, *parts[has_its_own:]]):
        if part.name == "P" and before and before.alt.startswith("Box to tick"):
            problem.ticks[words(part)] = any(map(is_an_answer, before.marks))
        elif part.name == "P":
            problem.notes.append(words(part))
        elif part.alt.startswith("Choices:"):
            problem.choices = _choices(part, part.alt.partition(": ")[2])
        elif part.alt.startswith("To match:"):
            _read_matching(problem, part)
        elif reader_for(part.alt):
            problem.pictures.append(read_picture(part))
        elif any(each.form == "rounded" and not is_a_box(each) for each in part.outlines()):
            problem.cards = [each.shows for each in _choices(part, part.alt)]
        elif (part.labels or any(map(is_a_box, part.marks))) and not part.alt.startswith("Box to tick"):
            alts = part.alt.partition(" Answer:")[0].split("; ")
            problem.sentences += [read_sentence(*each) for each in zip(_lines_of(part), alts, strict=True)]
    return problem


def _lines_of(figure):
    """A line starts lower down than all before it, and no further on. So does a fraction's lower half, but not that."""
    lines, before = [[]], None
    for mark in stacked(figure.marks):
        if not is_an_answer(mark):
            is_lower = before and all(mark.y > each.y + 5 for each in lines[-1])
            if is_lower and _across(mark)[0] < _across(before)[1] and not _is_a_bar(mark) and not _is_a_bar(before):
                lines.append([])
            before = mark
        lines[-1].append(mark)
    return lines


def _is_a_bar(mark):
    return not isinstance(mark, Label) and mark.form == "line" and mark.height < HAIR


def read_sentence(marks, alt):
    """In the order in which it is written. A line with something over it and under it is a fraction's."""
    pieces, gaps, sign = [], [], None
    for mark in (each for each in marks if not is_an_answer(each)):
        if isinstance(mark, Label):
            pieces.append(mark.text)
        elif is_a_box(mark):
            gaps.append(Gap(written_in(mark, marks)))
            pieces.append(gaps[-1].name)
        elif mark.form == "circle":
            sign = Gap(written_in(mark, marks))
            pieces.append(sign.name)
        elif _is_a_bar(mark):
            pieces.append("/")
    everything = "".join(each.text for each in sorted(marks, key=lambda each: each.x) if isinstance(each, Label))
    text = re.sub(r" ?/ ?", "/", " ".join(" ".join(pieces).split()))
    return Sentence(re.sub(r"(?<=\() | (?=[)%])", "", text), gaps, sign, alt, everything)


def _apart(figure, count):
    """Cuts it into so many figures, from the left, at its widest spaces."""
    (_, reach), *others = sorted(map(_across, figure.marks))
    spaces = []
    for start, end in others:
        spaces.append((start - reach, start))
        reach = max(reach, end)
    cuts = [-inf, *sorted(start for _, start in sorted(spaces, reverse=True)[: count - 1]), inf]
    return [only(figure, lambda mark, ends=ends: ends[0] <= _across(mark)[0] < ends[1]) for ends in pairwise(cuts)]


def _across(mark):
    return mark.x - mark.width / 2, mark.x + mark.width / 2


def _down(mark):
    return (mark.y, mark.y) if isinstance(mark, Label) else (mark.top, mark.foot)


def _choices(figure, described):
    alts = described.partition(" Answer:")[0].split("; ")
    rings = [each for each in figure.outlines("rounded") if is_an_answer(each)]
    found = []
    for alt, part in zip(alts, _apart(without_answers(figure), len(alts)), strict=True):
        part.alt, bare_marks = alt, [each for each in stacked(part.marks) if not is_a_box(each)]
        middle = (min(_across(each)[0] for each in part.marks) + max(_across(each)[1] for each in part.marks)) / 2
        shows = read_picture(part) if reader_for(alt) else read_sentence(bare_marks, alt)
        found.append(Choice(shows, any(each.left < middle < each.right for each in rings)))
    return found


def _read_matching(problem, figure):
    """A key's lines join the spots under one row to the spots over the other."""
    described = figure.alt.partition(": ")[2].split(". With: ")
    count = described[0].count("; ") + 1
    spots = [each for each in figure.outlines("rectangle") if not is_an_answer(each)][: 2 * count]
    upper, lower = in_rows(spots)
    problem.choices = _choices(only(figure, lambda mark: _down(mark)[1] < upper[0].top), described[0])
    problem.partners = _choices(only(figure, lambda mark: _down(mark)[0] > lower[0].foot), described[1])
    for line in sorted(filter(is_an_answer, figure.outlines("line")), key=lambda each: each.points[0][0]):
        problem.joined.append(min(range(count), key=lambda n: abs(lower[n].x - line.points[-1][0])))
