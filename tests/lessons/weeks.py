"""What any week of lessons must hold to, read from its pages and its JSON with no code of kitgen's."""

import re
import tomllib
from itertools import pairwise, product
from pathlib import Path

import kit
from tests import pdfs
from tests.lessons.classes import files_of
from tests.skills.arithmetic import filled, is_true
from tests.skills.solving import arithmetic

STAGE = re.compile(
    r"(?:Warm-up|Launch|Play|Task|Wrap-up|Exit ticket|Watch) (\d+)–(\d+) min(?: slides? (\d+)(?:–(\d+))?)?"
)
REMAINDER = re.compile(r"remainder\sof\s(\d+)\s÷\s(\d+)")
NUMBER = re.compile(r"−?\d+(?:\.\d+)?")
MOST_WORDS = 340
MOST_PAPER = 60


class Made:
    """A lesson or a unit: its JSON, and the words on each page of each file."""

    def __init__(self, material, game=None, **options):
        bundle = kit.render(material, game, **{"seed": 7, "paper": "a4", "lang": "en", **options})
        self.json, self.files, self.notes = bundle.as_json(), files_of(bundle), list(map(str, bundle.notes))
        self.lengths = {name.partition("/")[2]: count for name, count in bundle.pages.items()}
        self.sheets_of_paper = bundle.sheets_of_paper

    def pages(self, start):
        """Of the file whose name starts so."""
        return next((pdfs.texts(data) for name, data in self.files.items() if name.startswith(start)), [])

    def plan(self, day):
        return self.pages(f"day-{day}/1")[0].partition("To reprint")[0]

    def check_geometry(self, start, least_type):
        for name in (name for name in self.files if name.startswith(start) and name.endswith(".pdf")):
            Path("pages.pdf").write_bytes(self.files[name])
            pdfs.check_geometry("pages.pdf", least_type, most_pages=6)


def words_in(text):
    return [each for each in text.split() if re.search("[A-Za-z]", each)]


def check_minutes_and_slides(plan, slides, minutes):
    """The plan has a place for every minute and every slide, and each answer is on the slide that it names."""
    stages = [[int(each) if each else None for each in found] for found in STAGE.findall(plan)]
    assert (stages[0][0], stages[-1][1]) == (0, minutes)
    assert all(after[0] == before[1] for before, after in pairwise(stages))
    shown = [n for _, _, first, last in stages if first for n in range(first, (last or first) + 1)]
    assert shown == [*range(1, len(slides) + 1)]
    assert all(f"slide {number}" in page for number, page in enumerate(slides, 1))
    reveals = [*map(int, re.findall(r"Slide (\d+):", plan))]
    assert reveals
    for number in reveals:
        question, reveal = slides[number - 2 : number]
        assert re.split("[.?!]", question)[0][:40] == re.split("[.?!]", reveal)[0][:40], f"slide {number}"


def by_level(handouts):
    return {each["level"]: each["problems"] for each in handouts}


def check_answers(problems):
    for problem in problems:
        if problem["sentence"]:
            assert is_true(filled(problem)), problem
        if not problem["example"]["step"]:  # What follows the first full stop may tell of a slip.
            answer = REMAINDER.sub(lambda found: str(int(found[1]) % int(found[2])), problem["answer"])
            stated = arithmetic.statements_in(re.split(r"\. (?=[A-Z])| \([^()]* and [^()]*\)$", answer)[0])
            assert all(map(arithmetic.is_true, stated)), problem


def form_of(problem):
    """Its kind, whether or not it has a picture to help."""
    return problem["kind"].removeprefix("ticket-").removesuffix("-with-help")


def as_asked(problem):
    """The same for two problems of one form with the same numbers, in any order."""
    told = problem["answer"].partition(". ")[0]
    if not re.search("[<=>]", told):  # Its answer is not its whole sentence.
        told = " ".join([problem["question"], *problem["shows"], told])
    return form_of(problem), re.sub(r"[^A-Za-z]", "", problem["question"]), tuple(sorted(NUMBER.findall(told)))


def as_shown(problem):
    """For dice with so few facts that one must come back turned round."""
    return form_of(problem), problem["question"], *problem["shows"]


def check_tickets(days, told_apart=as_asked):
    """Each has only forms that its level's sheets have had, and repeats nothing from that day's."""
    taught = {}
    for day in days:
        sheets = by_level(day["sheets"])
        for level, ticket in by_level(day["tickets"]).items():
            where = f"day {day['day']}, level {level}"
            taught.setdefault(level, set()).update(map(form_of, sheets.get(level, ())))
            assert {*map(form_of, ticket)} <= taught[level], where
            if len(ticket) > 1:  # One that is only watched is done with real things.
                assert len({*map(told_apart, ticket)}) == len(ticket), where
                assert {*map(told_apart, ticket)}.isdisjoint(map(told_apart, sheets[level])), where


def check_plans_and_paper(unit, pupils, is_for_reception=False):
    """For a unit in English, with all three levels in its class."""
    days, tickets = unit.json["days"], 0 if is_for_reception else -(-pupils // 4)
    assert unit.lengths["overview.pdf"] == 1
    for number, day in enumerate(days, 1):
        plan, paper, where = unit.plan(number), day["paper"], f"day {number}"
        assert len(words_in(plan)) <= MOST_WORDS, where
        check_minutes_and_slides(plan, unit.pages(f"day-{number}/4"), 20 if is_for_reception else 45)
        assert paper["today"] == len(day["sheets"]) + tickets, where
        assert paper["once"] in (0, pupils // 2), where
        assert paper.get("homework", pupils) == pupils, where
    if pupils == 30 and "homework" not in days[0]:
        assert sum(days[0]["paper"].values()) <= MOST_PAPER


def check_unit(unit, pupils, is_for_reception=False, told_apart=as_asked):
    check_plans_and_paper(unit, pupils, is_for_reception)
    for day, handouts in product(unit.json["days"], ("sheets", "tickets", "homework")):
        for problems in by_level(day.get(handouts, ())).values():
            check_answers(problems)
    check_tickets(unit.json["days"], told_apart)


def check_short_lesson(made, pairs):
    assert made.lengths.keys() == {"1-plan-and-game.pdf", "2-slides.pdf"}
    plan, *boards = made.pages("1")
    assert len(boards) == pairs == made.sheets_of_paper - 1
    assert len(made.pages("2")) <= 6
    check_minutes_and_slides(plan, made.pages("2"), 20)
    assert "Stop after" not in plan


def check_small_group(made, pupils):
    sessions, before, after = (made.json[each] for each in ("sessions", "before", "after"))
    full_rules = sum(each["same_game_sheets_as"] is None for each in sessions)
    assert made.lengths["1-for-you.pdf"] == 7 + full_rules
    assert made.lengths["3-checks-and-sheets.pdf"] == 7 * pupils
    for first, last in zip(before, after, strict=True):
        assert [each["kind"] for each in first["problems"]] == [each["kind"] for each in last["problems"]]
        assert [*map(as_asked, first["problems"])] != [*map(as_asked, last["problems"])]
    for handouts in (before, after, *(each["sheets"] for each in sessions)):
        assert len(handouts) == pupils
        for problems in by_level(handouts).values():
            check_answers(problems)


def formulas_to_start_from():
    """Each that the web page offers, as its game and its keywords."""
    table = tomllib.loads((Path(__file__).parents[2] / "templates" / "formulas.toml").read_text(encoding="utf-8"))
    return {
        f"{game} {name}": (game, {key.replace("-", "_"): value for key, value in each["rules"].items()})
        for game, offered in table.items()
        for name, each in offered.items()
    }
