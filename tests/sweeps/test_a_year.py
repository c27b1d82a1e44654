"""A class through several weeks, with all that a teacher does to its record on the way."""

from itertools import count
from pathlib import Path
from random import Random

import pytest
from openpyxl.comments import Comment
from openpyxl.styles import Font

import kit
from kit.records.reading import read_class
from tests import pdfs
from tests.lessons.classes import as_csv, levels_in, names
from tests.records.teacher import Sheet, class_list, handouts, lesson, marks, saved_by_libreoffice
from tests.samples import GAMES


class Child:
    """What the teacher knows of a pupil, with the rule for levels written out again."""

    def __init__(self, name):
        self.name, self.level, self.had_three, self.scores, self.is_here = name, 2, False, {}, True

    def scored(self, week, day, score):
        self.scores[week, day] = score
        if score == 3 and self.had_three:
            self.level, self.had_three = min(3, self.level + 1), False
        elif score is not None:
            self.level, self.had_three = max(1, self.level - (score < 2)), score == 3


def mark_tickets(made, children, week, rng):
    here = [each for each in children if each.is_here]
    assert levels_in(made["sheets"]) == {each.name: each.level for each in here}
    scores = {each.name: rng.choice([0, 1, 2, 3, 3, 3, None]) for each in here}
    for each in here:
        each.scored(week, made["day"], scores[each.name])
        each.had_three &= made["day"] < 5
    return marks(made, {name: rng.choice([None, "abs"]) if each is None else each for name, each in scores.items()})


def check_every_score(path, children):
    found = {
        each.name: {
            (week, day): score
            for week, its in each.marks.items()
            for day, score in enumerate(its.scores, 1)
            if score is not None
        }
        for each in read_class(Path(path)).record.members
    }
    assert found == {
        each.name: {when: score for when, score in each.scores.items() if score is not None} for each in children
    }


def joins(sheet, children, rng, name):
    sheet.add(name)
    children.append(Child(name))


def leaves(sheet, children, rng, name):
    if len(here := [each for each in children if each.is_here and each.scores]) > 2:
        (child := rng.choice(here)).is_here = False
        sheet.fill("Status", {child.name: "Left"})
        sheet.cell(child.name, "Name").font = Font(strike=rng.random() < 0.5)


def is_corrected(sheet, children, rng, name):
    child = rng.choice(children)
    sheet.fill("Name", {child.name: name})
    child.name = name


def is_sorted(sheet, children, rng, name):
    sheet.sort(lambda _: rng.random())


def is_filtered(sheet, children, rng, name):
    sheet.sheet.row_dimensions[sheet.cell(rng.choice(children).name, "Name").row].hidden = True


def gains_a_column(sheet, children, rng, name):
    sheet.sheet.insert_cols(column := rng.randrange(2, sheet.sheet.max_column + 2))
    sheet.sheet.cell(1, column, f"Spelling {name}")
    sheet.sheet.cell(2, column, rng.randrange(4))


def gains_words(sheet, children, rng, name):
    heading = rng.choice([cell for cell in sheet.sheet[1] if "Day" in str(cell.value)])
    heading.value = rng.choice([f"{heading.value} (Mon)", heading.value.replace("Day ", "Day")])


EDITS = [joins, leaves, is_corrected, is_sorted, is_filtered, gains_a_column, gains_words]


@pytest.mark.parametrize("seed", range(12))
def test_no_edit_loses_a_score_or_moves_it_to_another_pupil_or_week(seed):
    rng, new_names = Random(seed), (f"Kit {chr(65 + n // 26)}{chr(97 + n % 26)}" for n in count())
    children, record = [Child(name) for name in names(6)], class_list(*names(6))
    for week in range(1, 4):
        game = rng.choice(GAMES)
        for day in range(1, 6):
            made = lesson(game, record, day=day, new_week=day == 1)
            record = mark_tickets(made, children, week, rng)
            with Sheet(record) as sheet:
                for edit in rng.choices(EDITS, k=rng.randrange(3)):
                    edit(sheet, children, rng, next(new_names))
            if day == 5 and rng.random() < 0.5:
                record = Path(f"week-{week}.csv")
                record.write_text(as_csv(sheet.sheet.values, delimiter=rng.choice(",;\t")), encoding="utf-8")
            check_every_score(record, children)


def test_a_class_of_30_through_three_games_with_libreoffice():
    rng, children, record, printed = Random(1), [Child(name) for name in names(30)], class_list(*names(30)), []
    for week, (game, form) in enumerate(zip(GAMES, ("ods", "csv", "xlsx"), strict=True), 1):
        for day in range(1, 6):
            made = lesson(game, record, day=day, **({"share": "each"} if (week, day) == (2, 1) else {}))
            child = rng.choice([each for each in children if each.is_here])
            page = next(each for each in pdfs.texts(made["files"][2]["path"]) if child.name in each)
            printed.append((game, made, child, child.name, page))
            record = mark_tickets(made, children, week, rng)
            with Sheet(record) as sheet:
                [joins, leaves, is_corrected, is_sorted, is_filtered][day - 1](
                    sheet, children, rng, f"Zoë {'ABC'[week - 1] * day}"
                )
            if day == 3:
                record = saved_by_libreoffice(record, "xlsx", f"week-{week}")
        record = saved_by_libreoffice(record, form, f"after-{week}")
        check_every_score(record, children)
    for game, made, child, name, page in printed:
        sheet, ticket = handouts(made)[name]
        again = lesson(
            game, record, day=made["day"], seed=made["seed"], only=child.name if child.is_here else sheet["sheet"]
        )
        assert [each["problems"] for each in (*again["sheets"], *again["tickets"])] == [
            sheet["problems"],
            ticket["problems"],
        ]
        if child.is_here:
            assert pdfs.texts(again["files"][0]["path"])[0] == page.replace(name, child.name)


def test_her_notes_come_through_an_opendocument_sheet():
    with Sheet(record := lesson("race", class_list("Ava", "Ben"))["record"]["path"]) as hers:
        hers.sheet["N1"], hers.sheet["N2"], hers.sheet["N3"] = "Notes", "needs cubes", "=1+1"
        hers.sheet["E3"].comment = Comment("at the dentist", "me")
        hers.book.create_sheet("Parents")["B2"] = "Tuesday"
    made = lesson("digits", saved_by_libreoffice(record, "ods"))
    new = Sheet(made["record"]["path"])
    assert [new.sheet["N2"].value, new.sheet["N3"].value, new.book["Parents"]["B2"].value] == [
        "needs cubes",
        2,
        "Tuesday",
    ]
    assert new.sheet["E3"].comment.text == "at the dentist"
    assert "formulas, though it has their values" in " ".join(made["notes"])
    assert [each.name for each in kit.pupils(saved_by_libreoffice(new.path, "xlsx")).pupils] == ["Ava", "Ben"]
