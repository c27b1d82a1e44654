"""Makes worksheets, solves each problem from the pupil's page, and compares both keys and the JSON."""

import re
from functools import cache

import kit
from tests.answers.on_a_worksheet import Solved
from tests.skills.solving.arithmetic import is_true, side, statements_in, worked
from tests.skills.solving.marks import NUMBER, bare, is_an_answer, numbers_in, without_answers, words
from tests.skills.solving.pages import lists_in, read_problem, sheets_in
from tests.skills.solving.pictures.sorts import check_description
from tests.skills.solving.readings import Reading
from tests.skills.solving.solver import Solver
from tests.twin.dice import read_faces

SKILLS = {each["name"]: each for each in kit.list_skills()}
LEVELS = (1, 2, 3)
FROM_THE_GAME = "From the game. "


@cache
def skills_in(year):
    return kit.list_skills(year=year)


class Disagrees(AssertionError):
    """The solver cannot read a problem, or its key says otherwise."""


class Printed:
    """Some sheets of one skill: the pupil's pages, the same with the answers drawn in, the answer list and the JSON."""

    def __init__(self, skill, with_the_list=True, **options):
        """The list has the JSON's words, and takes as long again to make. So a sweep may read those in its place."""
        made = kit.render("worksheet", skill, key="sheets", **options)
        self.skill, self.options, self.data = skill, options, made.as_json()["sheets"]
        self.sheets, self.answered = map(sheets_in, made.files.values())
        self.lists = [[each["answer"] for each in sheet["problems"]] for sheet in self.data]
        if with_the_list:
            _, listed = kit.render("worksheet", skill, key="list", **options).files.values()
            self.lists = lists_in(listed)
        self.lines_used = set()

    def faults(self):
        """For each problem that is not as it should be: where it is, and the error."""
        for data, sheet, answered, keys in zip(self.data, self.sheets, self.answered, self.lists, strict=True):
            assert [*filter(None, sheet)] == [*range(1, len(data["problems"]) + 1)] == [*range(1, len(keys) + 1)]
            for number, panel in sheet.items():
                problem = data["problems"][number - 1] if number else {"question": "The one shown done"}
                try:
                    if number:
                        self.check(panel, answered[number], keys[number - 1], problem)
                    else:
                        self.check_shown_done(*panel)
                except Exception as error:
                    shown = {key: problem.get(key) for key in ("kind", "question", "shows", "answer")}
                    yield f"{self.skill} {self.options}, level {data['level']}, problem {number}: {shown}", error

    def check_all(self):
        for where, error in self.faults():
            raise Disagrees(where) from error

    def reading(self, problem, answered):
        reading = Reading(self.skill, problem, answered)
        self.lines_used.add(reading.found)
        return reading

    def check(self, panel, answered, key, data):
        assert bare(key) == bare(data["answer"])
        if data["example"]["step"]:
            self.check_the_game(*panel, key, data)
            return
        assert not has_answers(panel[1]), "The pupil's page has an answer on it"
        problem, answered = read_problem(*panel), read_problem(*answered)
        assert bare(problem.question) == bare(data["question"])
        reading = self.reading(problem, answered)
        assert reading or data["kind"] not in ("story", "ring", "tick"), "No line in readings/ reads it"
        solver = Solver(reading, problem, answered, key)
        for picture in problem.pictures:
            check_description(picture)
        check_slips(solver, data)
        check_answers(solver, key, data)
        check_working(solver, key)
        check_sentence(solver, data)

    def check_shown_done(self, instruction, parts):
        """It is solved with its answers rubbed out. Its way to think states nothing false."""
        assert has_answers(parts)
        blank = [without_answers(each) if each.name == "Figure" else each for each in parts]
        problem, answered = read_problem(instruction, blank), read_problem(instruction, parts)
        Solver(self.reading(problem, answered), problem, answered, "or an equal number")
        assert all(is_true(each) for note in answered.notes for each in statements_in(note))

    def check_the_game(self, instruction, parts, key, data):
        question = (words(parts[0]) if parts[0].name == "P" else instruction).removeprefix(FROM_THE_GAME)
        assert bare(question) == bare(data["question"])
        of_its_year = skills_in(self.options.get("year"))
        rules = next((each for each in of_its_year if each["name"] == self.skill), SKILLS[self.skill])["rules"]
        faces = read_faces(rules.get("faces", "1-6" if rules else "0-9"))  # A pupil has the dice in her hand.
        solved = Solved(question, [each for each in parts if each.name == "Figure"], key, faces)
        getattr(solved, data["kind"].replace("-", "_"))()


def has_answers(parts):
    return any(is_an_answer(mark) for part in parts for mark in part.marks)


def flat(value):
    if isinstance(value, list):
        return [each for part in value for each in flat(part)]
    text = str(value).replace("-", "−")
    return numbers_in(text) if re.fullmatch(NUMBER, text) else [text]


def check_slips(solver, data):
    """A child who is to be put right is wrong, and nothing else is."""
    problem = solver.problem
    is_wrong = problem.false_pictures or not all(map(is_true, statements_in(problem.question)))
    if data["kind"] == "put-right":
        assert is_wrong or "!=" in solver.reading.line, "The child is right"
    elif data["kind"] != "true-or-false":
        assert not is_wrong, "It states something false"


def check_answers(solver, key, data):
    """The JSON's value and the list give the solver's answers."""
    problem, answers, value = solver.problem, solver.answers, flat(data["value"])
    given = key.removeprefix("From the left: ").partition(". ")[0]
    in_sentences = sum(len(each.gaps) for each in problem.sentences)
    if problem.ticks:
        written = solver.filling.written.values()
        assert value[0].lower() == answers[0].lower() and key.startswith("; ".join([*written, *answers]))
    elif problem.choices:
        assert value == answers == [worked(side(each)) for each in given.split("; ")]
    elif solver.completed and (in_sentences or not solver.reading.drawings):
        signs = sum(bool(each.sign) for each in problem.sentences)
        expected = answers[: in_sentences + signs or None]
        assert value == (expected[-len(value) :] if data["kind"] == "story" else expected)
        assert all(bare(each) in bare(key) for each in solver.completed)
    else:
        in_order = sorted if problem.pictures[0].alt.startswith("A piece") else list  # A 100-board has no one order.
        assert in_order(value) == in_order([*answers, *solver.reading.drawings])
        assert value == numbers_in(given)[-len(value) :]


def check_working(solver, key):
    """The sums in the key are true, up to where it starts to speak of a slip."""
    assert all(map(is_true, statements_in(re.split(r"\. (?=[A-Z])", key)[0]))), "The key states something false"
    for working in solver.answered.notes:
        assert all(map(is_true, statements_in(working)))
        if solver.problem.sentences and solver.problem.sentences[0].text.startswith("= "):
            assert is_true(f"{working.split('; ')[-1]} = {solver.completed[0]}")


def check_sentence(solver, data):
    """The JSON's sentence is true with the answer in it, and is the page's own."""
    problem, sentence = solver.problem, data["sentence"]
    if not sentence:
        return
    assert is_true(sentence.replace("?", str(data["value"]).replace("-", "−")))
    if data["kind"] == "written-method":
        assert numbers_in(sentence) == problem.pictures[-1].given
    elif problem.sentences and data["kind"] != "story":
        assert bare(sentence) in (bare(each.printed) for each in problem.sentences)


def kinds_of(skill, **options):
    """As kitgen lists them when it is asked for one that the skill has not."""
    for kind in ("brackets", "match", "tick"):
        try:
            kit.render("worksheet", skill, kind=kind, count=1, **options)
        except kit.BadInput as error:
            return str(error).partition("Choose from: ")[2].removesuffix(".").split(", ")
    raise AssertionError(f"{skill} has every kind")
