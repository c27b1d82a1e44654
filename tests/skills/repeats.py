"""Finds the facts that come twice on a sheet, from its printed words and its answers alone."""

import re
from itertools import combinations
from typing import NamedTuple
from unittest.mock import patch

import kit
from kit.materials.worksheet_pages import Pages
from kit.skills.lineups import KINDS

NUMBER = r"(?:\d+\s(?=\d+/))?\d+(?:[./]\d+)?"  # A mixed number is one.
SUM = rf"({NUMBER}) [-−+×÷] ({NUMBER})"
ON_THE_WAY = re.compile(rf"(?<=\d) = {NUMBER} [-−+] {NUMBER}(?= = )")  # As in 8 + 5 = 10 + 3 = 13.
ALONE = r"(?<![-−+×÷] )(?<![\d./−]){}(?![./]?\d| [-−+×÷r])"
SENTENCES = [re.compile(ALONE.format(each)) for each in (rf"{SUM} = ({NUMBER})", rf"({NUMBER}) = {SUM}")]
WORDED = {"story", "puzzle", "put-right", "true-or-false", "compare", "ring", "tick", "match", "order", "all-the-ways"}


class Seen(NamedTuple):
    number: int  # The one that is shown done has 0.
    kind: str
    shape: str  # What it prints, less its numbers.
    facts: set[tuple[str, ...]]
    printed: set[str]
    answers: set[str]


def facts_of(text):
    """3 + 4 = 7, 7 = 4 + 3 and 7 − 4 = 3 are one fact."""
    text = ON_THE_WAY.sub("", " ".join(re.sub("<[^>]*>", "", text).split()))
    return {tuple(sorted(found)) for sentence in SENTENCES for found in sentence.findall(text)}


def read(number, problem):
    printed = " ".join([problem["question"], *problem["shows"]])
    # After a slip's own sentence, the key goes on to advise the teacher.
    answer = problem["answer"].split(". ")[0] if problem["kind"] == "put-right" else problem["answer"]
    facts = facts_of(answer) | facts_of(printed if problem["value"] is True else "")
    if problem["kind"] == "put-right":
        facts |= {
            tuple(sorted([one, other, str(int(one) * int(other))]))
            for one, other in re.findall(r"(?<![./\d])(\d+)\s×\s(\d+)\s=", problem["question"])
        }
    if whole := re.search(r"pair that makes (\d+)", problem["question"]):
        facts.add(tuple(sorted([whole[1], *map(str, problem["value"])])))
    numbers, answers = (set(re.findall(NUMBER, each)) for each in (printed, str(problem["value"])))
    return Seen(number, problem["kind"], re.sub(NUMBER, "n", printed), facts, numbers, answers)


def sheets_seen(skill, **options):
    """Each sheet's level and problems. JSON lacks the one that is shown done, so that is taken from the page."""
    with patch.object(Pages, "examples", autospec=True, side_effect=Pages.examples) as examples:
        made = kit.render("worksheet", skill, **options)
    pages = {sheet.recipient.level: (pages, sheet) for (pages, sheet), _ in examples.call_args_list}
    for sheet in made.as_json()["sheets"]:
        answers = [each.problem.answer for each in Pages.examples(*pages[sheet["level"]])]
        done = [Seen(0, "done", "", facts_of(each), set(), set()) for each in answers]
        yield sheet["level"], [*done, *(read(*each) for each in enumerate(sheet["problems"], 1))]


def faults_in(sheet):
    """Each pair that shares a fact, with all that is wrong with it."""
    for one, other in combinations(sheet, 2):
        if one.facts & other.facts:
            both_ways = (one, other), (other, one)
            faults = {
                "shown done": one.kind == "done",
                "beside": other.number - one.number == 1,
                "same form": one.shape == other.shape,
                "both worded": all(each.kind in WORDED or each.kind not in (*KINDS, "done") for each in (one, other)),
                "answer printed": any(a.kind in WORDED and a.printed & b.answers for a, b in both_ways),
            }
            yield one, other, [name for name, is_so in faults.items() if is_so]
