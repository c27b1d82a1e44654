"""Digits' lessons: their tickets, their questions for the class and their plans, each solved again."""

import re
from collections import Counter
from itertools import combinations, product

import pytest

import kit
from kit.games.digits import GAME
from kit.games.digits.rules import Rules
from kit.page.blocks import words_in
from kit.page.markup import plain
from kit.teaching.levels import LEVELS
from kit.teaching.topic import family_of, lineups_in
from kit.teaching.week import days_of
from tests import pdfs
from tests.answers.digits import readings
from tests.answers.digits_week import DigitsWeek, count_of_lines, sign_between
from tests.answers.test_practice_keys import numbered, one_line
from tests.dealing import posed, prompts_of, topic_of
from tests.drawn import tags
from tests.games.twins import cells, is_line
from tests.printed import example_file, numbers, options_of
from tests.samples import ROOT

RULES = [
    Rules(),
    Rules(dice="six"),
    Rules(dice="tens-ones", numbers="0-99", bottom_up=True, length=4, line="gaps"),
    Rules(dice="six", length=5, line="any"),
]
under_many_rules = pytest.mark.parametrize("rules", RULES)
DAYS = days_of(GAME)
ON_TICKETS = [(level, kind) for day in DAYS for level in LEVELS for kind in day.ticket[level].kinds]
LONGEST_QUESTION = 38


def dealt(rules, level, kind, count, code="en"):
    problems = posed(topic_of(GAME, rules, code).kind(kind), level, count)
    assert len(problems) == count
    return problems


@pytest.mark.parametrize(
    ("rules", "level"), [*((RULES[0], level) for level in LEVELS), *zip(RULES[1:], LEVELS, strict=True)]
)
def test_every_ticket_problem_solved_again(rules, level):
    kinds = list(dict.fromkeys(kind for at, kind in ON_TICKETS if at == level))
    options = {"kind": kinds, "count": 2 * len(kinds), "level": level, "seed": level, **options_of(rules)}
    made = kit.practice("digits", key="sheets", **options)
    sheet, key = (numbered(tags.read(file.path)) for file in made.files)
    for problem, (asks, panel), (_, drawn_in) in zip(made.as_json()["sheets"][0]["problems"], sheet, key, strict=True):
        question, answer = one_line(problem["question"]), one_line(problem["answer"])
        seen = DigitsWeek(panel, asks, question, answer, rules, drawn_in, problem["value"])
        getattr(seen, problem["kind"].replace("-", "_"))()


@under_many_rules
@pytest.mark.parametrize("code", ["en", "es"])
def test_a_ticket_asks_in_one_line_and_its_slip_is_wrong(rules, code):
    for level, kind in dict.fromkeys(ON_TICKETS):
        for problem in dealt(rules, level, kind, 12, code):
            assert len(plain(problem.question)) <= LONGEST_QUESTION
            said = plain(problem.slip).partition(":")[0]
            if kind == "write-the-sign":
                assert {*re.findall("[<=>]", said)} - {*problem.value} == {*re.findall("[<=>]", said)} != set()
                continue
            slip, right = numbers(said), problem.value if isinstance(problem.value, list) else [problem.value]
            assert slip[: len(right)] != right
            assert slip[0] == problem.facts["slip"] or slip == problem.facts["slip"]


@pytest.mark.parametrize("rules", RULES[:2])
def test_no_one_answer_or_place_does_for_a_ticket_problem(rules):
    for level, kind in dict.fromkeys(ON_TICKETS):
        problems = dealt(rules, level, kind, 150)
        assert max(Counter(str(each.value) for each in problems).values()) < 0.5 * len(problems), (level, kind)


def families(lineups, level):
    return {family_of(GAME, kind) for kind in lineups[level].kinds}


@pytest.mark.parametrize("level", LEVELS)
def test_a_ticket_asks_what_its_days_sheet_taught_and_the_last_day_brings_nothing_new(level):
    *first_days, last = DAYS
    for day in first_days:
        assert families(day.ticket, level) <= families(day.sheet, level)
    taught = set().union(*(families(day.sheet, level) for day in first_days))
    assert families(last.sheet, level) | families(last.ticket, level) <= taught
    assert all(families(day.sheet, level) & families(last.sheet, level) for day in first_days[:3])


@pytest.mark.parametrize("level", LEVELS)
def test_homework_practises_what_its_days_sheet_had(level):
    for number, table in enumerate(GAME.data("weeks")["day"], 1):
        had = DAYS if number == len(DAYS) else [DAYS[number - 1]]
        taught = set().union(*(families(day.sheet, level) for day in had))
        assert families(lineups_in(table["homework"]), level) <= taught


@pytest.mark.parametrize("variant", [{}, {"variant": "six-sided"}, {"dice": "tens-ones"}])
def test_on_day_2_every_pupil_writes_all_three_signs_and_a_sign_on_her_ticket(variant):
    made = kit.lesson("digits", day=2, pupils=3, level="all", seed=1, **variant).as_json()
    for handouts, fewest in ((made["sheets"], 3), (made["tickets"], 1)):
        assert len(handouts) == 3
        for each in handouts:
            answers = " ".join(str(problem["value"]) for problem in each["problems"])
            assert len({*re.findall("[<=>]", answers)}) >= fewest


def test_what_a_sign_compares_is_harder_at_each_level():
    """Numerals, then tens and ones, then a ten traded for ones."""
    added = [
        {
            int(ones)
            for each in dealt(RULES[0], level, "write-the-sign", 40)
            for ones in re.findall(r"\+\s(\d+)", each.answer)
        }
        for level in LEVELS
    ]
    assert not added[0]
    assert max(added[1]) < 10 < min(added[2])


def test_a_line_is_finished_at_its_end_then_at_either_end_then_anywhere():
    lines = ([each.facts for each in dealt(RULES[0], level, "finish-the-line", 40)] for level in LEVELS)
    assert [{each["line"].index(each["number"]) for each in some} for some in lines] == [{2}, {0, 2}, {0, 1, 2}]


def test_a_star_has_more_lines_to_count_at_each_level():
    counts = [{each.value for each in dealt(RULES[0], level, "count-its-lines", 40)} for level in LEVELS]
    assert counts == [{3, 4, 5}, {4, 6, 7}, {7, 9, 12}]


@under_many_rules
def test_a_days_own_words_on_its_plan_are_few(rules):
    stages = ("warm_up", "launch", "play", "task", "wrap_up")
    blocks = ["aim", "fetch", *stages, *(f"{stage}_answer" for stage in stages)]
    say = topic_of(GAME, rules).kind("missing-part").say
    for number, day in enumerate(DAYS, 1):
        *warm_up, vote, wrap_up = (each.facts for each in prompts_of(topic_of(GAME, rules), day, 1))
        source = (ROOT / "templates" / "en" / "digits" / f"day_{number}.j2").read_text(encoding="utf-8")
        facts = {"warm_up": warm_up, "vote": vote, "wrap_up": wrap_up}
        words = [say(f"day_{number}.{name}", **facts).split() for name in blocks if f"block {name} " in source]
        assert len(words[0]) <= 18
        assert sum(map(len, words)) <= 140


@pytest.mark.parametrize("day", [2, 3])
def test_a_later_day_that_uses_blocks_fetches_them(day):
    plan = one_line(pdfs.texts(kit.lesson("digits", day=day, pupils=2, seed=1).files[0].path)[0])
    assert "rods" in plan.partition("Print")[0]


def test_the_class_counts_a_stars_lines_together_before_it_investigates():
    slides = next(
        each.path for each in kit.lesson("digits", day=4, pupils=2, seed=1).files if "slides" in each.path.name
    )
    assert one_line(pdfs.text(slides)).count("Together: How many lines of 3 use the star?") == 2


def test_day_1_fetches_blocks_and_builds_with_them():
    plan = one_line(pdfs.texts(kit.lesson("digits", pupils=2, seed=1).files[0].path)[0])
    assert "9 ten-rods and 20 ones" in plan
    assert "they build each picture with rods and cubes" in plan


@under_many_rules
def test_every_ticket_has_an_example_that_check_accepts(rules):
    tickets = kit.lesson("digits", day=4, pupils=4, seed=1, **options_of(rules)).as_json()["tickets"]
    problems = [problem for ticket in tickets for problem in ticket["problems"]]
    assert {"count-its-lines", "star-in-a-row"} <= {problem["kind"] for problem in problems}
    checked = kit.check(*(example_file(n, problem["example"]) for n, problem in enumerate(problems)))
    assert [list(example.problems) for example in checked.examples] == [[]] * len(problems)


def test_every_level_of_a_day_has_the_same_i_can_line():
    made = kit.lesson("digits", day=5, pupils=3, level="all", seed=1)
    (today,) = (each.path for each in made.files if "print-today" in each.path.stem)
    assert ["I can use tens and ones to play well." in page for page in pdfs.texts(today)[:3]] == [True] * 3


def test_no_number_to_split_into_tens_and_ones_has_equal_digits():
    kinds = {name for day in DAYS for lineup in day.sheet.values() for name in lineup.kinds if "tens-and-ones" in name}
    numbers = {each.value["number"] for kind in kinds for each in dealt(RULES[0], 2, kind, 100)}
    assert numbers
    assert all(number // 10 != number % 10 for number in numbers)


def asked(rules, day):
    """For some seeds, each prompt's question, what its picture shows, and its answer."""
    for seed in range(6):
        prompts = prompts_of(topic_of(GAME, rules), DAYS[day - 1], seed)
        yield [(plain(each.question), " ".join(words_in(each.draw())), plain(each.answer)) for each in prompts]


def built(shown):
    return [10 * int(rods) + int(cubes) for rods, cubes in re.findall(r"(\d+) rods? of ten and (\d+)", shown)]


def lettered(shown):
    return {letter: numbers(words) for letter, words in re.findall(r"([A-D]): (.*?)\.", shown)}


def held(shown, shapes):
    return numbers(shown.partition(f"{shapes} on")[2].partition(".")[0])


def wins(rules, number, squares):
    return any(is_line(rules, {number, *rest}) for rest in combinations(set(squares) - {number}, rules.length - 1))


@under_many_rules
def test_the_slides_of_day_1(rules):
    for first, second, (question, shown, answer), (mistake, blocks, mended) in asked(rules, 1):
        (number,) = built(first[1])
        assert numbers(first[2]) == [number // 10, *[number // 10 * 10] * 2, number % 10, number]
        assert built(second[1]) == numbers(second[2]) == [number + 10]
        (wanted,), (*roll, a, b, c) = numbers(question), numbers(shown)
        rows = sorted(cells(rules)[each][0] for each in (a, b, c))
        assert wanted in readings(rules, roll)
        assert answer[0] == "ABC"[rows.index(cells(rules)[wanted][0])]
        assert numbers(answer) == [rules.board.row(cells(rules)[wanted][0])[0].number, wanted]
        (number,) = built(blocks)
        assert (numbers(mistake), numbers(mended)[0]) == ([int(f"{number // 10}0{number % 10}")], number)


@under_many_rules
def test_the_slides_of_day_2(rules):
    for (_, blocks, compared), (_, shown, answer), (_, tens, verdict) in asked(rules, 2):
        assert numbers(compared) == sorted(built(blocks), reverse=True)
        first, second = numbers(shown)
        says = "is less than" if first < second else "is greater than"
        assert f"{answer[0]}: {says}." in shown
        assert one_line(answer)[3:].startswith(f"{first} {sign_between(first, second)} {second},")
        assert numbers(verdict) == [max(numbers(tens))] != [min(numbers(tens))]


@under_many_rules
def test_the_slides_of_day_3(rules):
    for (_, piece, steps), (_, shown, answer), (_, counters, verdict) in asked(rules, 3):
        _, number, one_more, _, _, ten_more = numbers(steps)
        assert (one_more, ten_more) == (number + 1, number + 10)
        assert {number, one_more, ten_more} & set(numbers(piece)) == {number}
        mine, theirs = held(shown, "Circles"), held(shown, "Squares")
        free = {letter: set(readings(rules, roll)) - {*mine, *theirs} for letter, roll in lettered(shown).items()}
        assert [letter for letter in free if any(wins(rules, each, mine) for each in free[letter])] == [answer[0]]
        assert len(numbers(counters)) == rules.length
        assert not is_line(rules, numbers(counters))
        assert [cells(rules)[each][1] for each in numbers(verdict)] == [len(rules.board.columns) - 1, 0]


@under_many_rules
def test_the_slides_of_day_4(rules):
    most = max(count_of_lines(rules, each) for each in cells(rules))
    for corner, row, (_, shown, answer), (_, _, summary) in asked(rules, 4):
        in_a_corner = count_of_lines(rules, numbers(corner[1].partition("Starred")[2])[0])
        assert numbers(corner[2]) == [in_a_corner]
        squares, star = numbers(row[1])
        starts = range(1, squares - rules.length + 2)
        assert numbers(row[2]) == [sum(start <= star < start + rules.length for start in starts)]
        turns = lettered(shown)
        counts = {letter: count_of_lines(rules, number) for letter, (*_, number) in turns.items()}
        assert all(number in readings(rules, roll) for *roll, number in turns.values())
        assert answer[0] == max(counts, key=counts.get)
        assert sorted(numbers(answer)[1:]) == sorted(counts.values())
        assert max(counts.values()) < most, "the plan asks for a square that beats it"
        assert numbers(summary) == [in_a_corner, most]


@pytest.mark.parametrize("rules", [each for each in RULES if each.has_choice])
def test_the_slides_of_day_5(rules):
    for (_, pictures, odd), (_, shown, answer), (_, clues, solved) in asked(rules, 5):
        worth = {letter: sum(terms) for letter, terms in lettered(pictures).items()} | {"A": built(pictures)[0]}
        assert [letter for letter in worth if [*worth.values()].count(worth[letter]) == 1] == [odd[0]]
        assert Counter(worth.values()) == dict(zip(numbers(odd), (1, 3), strict=True))
        offered = lettered(shown)
        assert [number for (number,) in offered.values()] == readings(rules, numbers(shown)[:2])
        assert [letter for letter, (n,) in offered.items() if wins(rules, n, held(shown, "Squares"))] == [answer[0]]
        assert not any(wins(rules, number, held(shown, "Circles")) for (number,) in offered.values())
        low, high, total = numbers(clues)
        assert [n for n in range(low, high + 1) if sum(map(int, str(n))) == total] == numbers(solved)[:1]


def test_with_gaps_the_plan_gives_the_count_of_every_winning_line():
    rules = Rules(dice="six", line="gaps")
    plan = pdfs.texts(kit.lesson("digits", day=4, pupils=2, seed=1, **options_of(rules)).files[0].path)[0]
    middle, in_the_middle, corner, in_a_corner = numbers(plan.partition("Counting gaps too")[2])[:4]
    for number, lines in ((middle, in_the_middle), (corner, in_a_corner)):
        assert lines == sum(is_line(rules, {number, *two}) for two in combinations(cells(rules).keys() - {number}, 2))


@pytest.mark.parametrize(
    "options", [{"variant": "six-sided"}, {"variant": "tens-and-ones", "length": 5, "line": "any"}]
)
def test_other_rules_get_a_whole_week_on_as_little_paper(options):
    made = kit.unit("digits", pupils=4, seed=1, lang="es", paper="letter", **options)
    pages = {name: [len(pdfs.sizes(each.path)) for each in made.files if name in each.path.name] for name in "13"}
    assert pages == {"1": [6, 6, 6, 6, 7], "3": [5] * 5}
    for slides in (each.path for each in made.files if "slides" in each.path.name):
        pdfs.check_geometry(slides, most_pages=20)


def test_a_school_with_ordinary_dice_is_told_of_no_others():
    made = kit.unit("digits", pupils=2, seed=1, variant="six-sided")
    words = " ".join(pdfs.text(each.path) for each in made.files)
    assert "ordinary dice" in words
    assert not re.findall(r"ten-sided|tens dic?e\b|0–9|0 to 9|zeros|1-100", words)


def test_the_plan_offers_pens_before_hundreds_of_counters_and_says_when_a_few_are_still_needed():
    plan = one_line(pdfs.texts(kit.lesson("digits", day=4, pupils=30, seed=1).files[0].path)[0])
    assert re.search(r"Each pair needs 3 counters each for the task;.*pens or 17 counters each", plan)


@pytest.mark.parametrize(("paper", "lang"), list(product(["a4", "letter"], ["en", "es"])))
@pytest.mark.parametrize("large_print", [False, True])
def test_the_tracing_starts_under_its_heading_and_takes_one_page_or_two_in_large_print(paper, lang, large_print):
    options = {"paper": paper, "lang": lang, "large_print": large_print}
    pages = pdfs.texts(kit.practice("digits", kind=["best-squares"], count=1, level=1, seed=1, **options).files[0].path)
    assert len(pages) == 1 + large_print
    assert re.search("corner|esquina", pages[0])
