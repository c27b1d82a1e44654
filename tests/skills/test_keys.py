"""Each skill's sheet is read from its PDF and solved with no code of kitgen's, and its keys agree.

tests/sweeps/test_any_worksheet.py does the same for every year, level and kind.
"""

from dataclasses import replace

import pytest

from tests.drawn.tags import Label
from tests.skills.solving.keys import LEVELS, SKILLS, Disagrees, Printed
from tests.skills.solving.marks import ANSWER_INK, is_an_answer


def cases():
    """Each skill in one of its years and levels, in turn."""
    for n, (skill, about) in enumerate(SKILLS.items()):
        yield skill, str(about["years"][n // len(LEVELS) % len(about["years"])]), LEVELS[n % len(LEVELS)]


@pytest.mark.parametrize(("skill", "year", "level"), list(cases()))
def test_a_sheet_is_solved_from_its_page_and_both_keys_agree(skill, year, level):
    Printed(skill, year=year, level=level, seed=1).check_all()


class Planted:
    """One problem's figures, on the pupil's page and in the key, to plant a fault in."""

    def __init__(self, printed):
        self.data, self.listed = printed.data[0]["problems"][0], printed.lists[0]
        self.parts, self.answered = printed.sheets[0][1][1], printed.answered[0][1][1]

    @staticmethod
    def change_the_last(parts, is_it, change):
        """The last mark that passes the test gives way to those that `change` makes of it."""
        *_, (n, mark) = ((n, mark) for n, part in enumerate(parts) for mark in part.marks if is_it(mark))
        marks = [new for each in parts[n].marks for new in (change(each) if each is mark else [each])]
        parts[n] = replace(parts[n], marks=marks)

    def on_both(self, is_it, change):
        self.change_the_last(self.parts, is_it, change)
        self.change_the_last(self.answered, is_it, change)

    def a_wrong_answer_in_a_box(self):
        self.change_the_last(self.answered, lambda mark: is_written(mark) and mark.is_bold, one_more)

    def a_wrong_carry(self):
        self.change_the_last(self.answered, lambda mark: is_written(mark) and not mark.is_bold, one_more)

    def a_wrong_answer_in_the_list(self):
        self.listed[0] = self.data["answer"] = f"1{self.listed[0]}"

    def a_wrong_value(self):
        self.data["value"] += 1

    def a_counter_missing(self):
        self.on_both(lambda mark: getattr(mark, "form", "") == "circle", lambda _: [])

    def a_block_missing(self):
        self.on_both(lambda mark: getattr(mark, "form", "") == "rectangle", lambda _: [])

    def an_answer_on_the_pupils_page(self):
        self.change_the_last(self.parts, lambda mark: isinstance(mark, Label), lambda it: [it._replace(ink=ANSWER_INK)])

    def other_words(self):
        self.data["question"] = "Ali has 3 hats. What is his name?"
        self.parts[0] = replace(self.parts[0], marks=[self.parts[0].marks[0]._replace(text=self.data["question"])])

    def a_ring_missing(self):
        self.change_the_last(self.answered, is_an_answer, lambda _: [])


def is_written(mark):
    return isinstance(mark, Label) and is_an_answer(mark)


def one_more(label):
    return [label._replace(text=str(int(label.text) + 1))]


@pytest.mark.parametrize(
    ("skill", "kind", "fault"),
    [
        ("add-to-20", "work-out", Planted.a_wrong_answer_in_a_box),
        ("add-to-20", "story", Planted.a_wrong_answer_in_a_box),
        ("add-to-20", "work-out", Planted.a_wrong_answer_in_the_list),
        ("add-to-20", "work-out", Planted.a_wrong_value),
        ("add-to-20", "work-out", Planted.an_answer_on_the_pupils_page),
        ("add-to-20", "with-picture", Planted.a_counter_missing),
        ("add-to-20", "story", Planted.other_words),
        ("add-ones-to-100", "with-picture", Planted.a_block_missing),
        ("add-to-1000", "written-method", Planted.a_wrong_carry),
        ("factors", "ring", Planted.a_ring_missing),
    ],
    ids=lambda each: getattr(each, "__name__", each),
)
def test_it_finds_a_planted_fault(skill, kind, fault):
    printed = Printed(skill, with_the_list=False, level=1, kind=kind, count=1, seed=1)
    printed.check_all()
    fault(Planted(printed))
    with pytest.raises(Disagrees):
        printed.check_all()
