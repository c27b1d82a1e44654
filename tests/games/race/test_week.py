"""Race's lessons: tickets and the investigation solved from the page, and slides solved from their dice."""

import re
from collections import Counter
from functools import cache
from itertools import product
from random import Random

import pytest

import kit
from kit.games import find_game
from kit.games.race.rules import Rules
from kit.games.race.small_board import SmallBoard
from kit.materials.wording import wording_for
from kit.page.answers import with_answers
from kit.page.markup import plain
from kit.page.shapes import Label, Place
from kit.teaching import week
from kit.teaching.levels import LEVELS
from kit.teaching.week import days_of
from tests import pdfs
from tests.answers.race import FACES, splits
from tests.answers.race_week import WAYS, ways_listed
from tests.answers.test_practice_keys import numbered
from tests.dealing import dealer_of, prompts_of, topic_of
from tests.drawn import pieces, tags
from tests.games.race.test_odds import ROLLS, slow_values
from tests.games.twins import race_plays
from tests.printed import numbers
from tests.samples import ROOT

GAME, RULES = find_game("race"), Rules(height=4)
DAYS = days_of(GAME)
SEEDS = range(12)
MOSTLY = 0.6


@pytest.mark.parametrize("level", LEVELS)
def test_the_investigations_key_counts_every_roll(level):
    kinds = ["tally-race", "grid-and-chart", "read-the-chart"]
    made = kit.practice("race", kind=kinds, count=len(kinds), level=level, seed=level, key="sheets")
    (_, tally), (_, counting), (_, reading) = numbered(tags.read(made.files[1].path))
    assert numbers(tally.all("TR")[0].text) == sorted(WAYS)

    grid, chart = counting.all("Figure")
    in_order = sorted((label for label in grid.labels if label.text != "+"), key=lambda at: (round(at.y / 9), at.x))
    assert [int(label.text) for label in in_order] == [a + b for a, b in product(FACES, FACES)]
    coloured = [square for square in chart.outlines("rectangle") if square.filled]
    rings = {pieces.number_in(ring, chart): ring for ring in chart.outlines("circle")}
    assert {n: sum(square.left < ring.x < square.right for square in coloured) for n, ring in rings.items()} == WAYS

    (column,) = numbers(reading.all("P")[3].text)
    twin = next(each for each in WAYS if each != column and WAYS[each] == WAYS[column])
    written = [int(figure.text) for figure in reading.all("Figure")]
    assert written == [max(WAYS, key=WAYS.get), twin if level == 3 else WAYS[column]]


@cache
def dealt(name, level=2, code="en"):
    kind = topic_of(GAME, RULES, code).kind(name)
    answers, rng = (True, False) if kind.task.two_way else (True,), Random(1)
    tries = 150 if kind.size(level) else 1200 // len(answers)
    return [problem for yes in answers for problem in kind.problems(level, rng, yes, tries)]


ON_TICKETS = sorted({name for day in DAYS for lineup in day.ticket.values() for part in lineup for name in part})


@pytest.mark.parametrize("name", ON_TICKETS)
def test_no_one_answer_serves_for_a_ticket_and_its_slip_is_wrong(name):
    problems = dealt(name)
    (_, commonest), *_ = Counter(repr(problem.value) for problem in problems).most_common()
    assert commonest / len(problems) < 0.5
    for problem in problems:
        slip, *_ = plain(problem.slip).split("?")
        value = problem.value["squares"] if isinstance(problem.value, dict) else problem.value
        right = value if isinstance(value, list) else [value]
        assert numbers(slip) and numbers(slip) != right


@pytest.mark.parametrize("code", ["en", "es"])
def test_a_tickets_question_is_one_short_line(code):
    for name, level in product(ON_TICKETS, (1, 2)):
        for problem in dealt(name, level, code)[:40]:
            assert len(plain(problem.question)) <= 38, name


def as_they_lie(problem):
    a, b, c, d = problem.facts["roll"]
    return sorted((a + b, c + d))


SHORTCUTS = {
    ("missing-die", "the die that is shown"): lambda p: p.value == p.facts["shown"],
    ("same-sum", "a die that is shown"): lambda p: p.value in (*p.facts["pair"], p.facts["shown"]),
    ("make-the-sum", "a pair as it lies"): lambda p: p.value in as_they_lie(p),
    ("last-split", "the dice as they lie"): lambda p: p.value == as_they_lie(p),
    ("ticket-safe-split", "the dice as they lie"): lambda p: p.value == as_they_lie(p),
    ("ticket-safe-split", "the first climbers"): lambda p: p.value == p.facts["climbers"][:2],
    ("ticket-safe-split", "equal sums"): lambda p: p.value[0] == p.value[1],
    ("safe-die", "a die that is shown"): lambda p: p.value in p.facts["seen"],
    ("ticket-squares-at-risk", "count the climbers"): lambda p: p.value == len(p.facts["climbs"]),
    ("fourth-die", "the gap between the sums"): lambda p: p.value == p.facts["sums"][1] - p.facts["sums"][0],
    ("stop-by-a-rule", "count the climbers"): lambda p: p.facts["squares"] == len(p.facts["climbs"]),
    ("who-stops", "whoever stands higher"): lambda p: (
        (p.value[0] > p.value[1]) == (p.facts["slip"][0] > p.facts["slip"][1])
    ),
    ("how-many-splits", "three"): lambda p: p.value == 3,
    ("comes-up-more", "the larger sum"): lambda p: p.value == max(p.facts["columns"]),
    ("comes-up-more", "the smaller sum"): lambda p: p.value == min(p.facts["columns"]),
    ("how-many-ways", "one less than the sum"): lambda p: p.value == p.facts["column"] - 1,
}


@pytest.mark.parametrize(("name", "shortcut"), SHORTCUTS)
def test_no_shortcut_answers_a_ticket(name, shortcut):
    assert sum(map(SHORTCUTS[name, shortcut], dealt(name))) / len(dealt(name)) < MOSTLY


def test_the_first_levels_ticket_does_not_pair_the_safe_split():
    problems = dealt("ticket-safe-split", level=1)
    assert problems
    assert all(each.value != as_they_lie(each) and len(splits(each.facts["roll"])) == 2 for each in problems)


@pytest.mark.parametrize("level", LEVELS)
def test_every_sheet_on_splitting_has_three_splits_to_write_and_no_roll_twice(level):
    dealer = dealer_of(GAME, RULES, lineups=DAYS[1].sheet)
    for seed in SEEDS:
        sheet = dealer.sheet(level, str(seed))
        assert 3 in {len(each.value) for each in sheet if each.kind.family == "all-the-splits"}
        rolls = [each.identity for each in sheet if each.kind.family in ("all-the-splits", "last-split")]
        assert len(set(rolls)) == len(rolls)


# Short forms that a sheet teaches as a part of a longer problem.
TAUGHT_BY = {
    "ring-the-column": {"add-and-climb", "move-the-markers"},
    "how-many-ways": {"read-the-chart"},
    "twin-column": {"read-the-chart"},
}
# The kinds that ask for each day's aim.
ON_THE_AIM = {
    1: {"dice-sum", "ring-the-column"},
    2: {"three-splits"},
    3: {"stop-by-a-rule", "who-stops"},
    4: {"how-many-ways", "comes-up-more", "more-ways"},
}


def rules_on(day, **changes):
    return Rules(**{name.replace("-", "_"): value for name, value in day.rules.items()} | changes)


def kinds_on(lineups, level, rules=RULES):
    return dealer_of(GAME, rules, lineups=lineups).lineup(level)


@pytest.mark.parametrize("level", LEVELS)
@pytest.mark.parametrize("changes", [{}, {"one_roll": True}, {"height": 8}])
def test_tickets_and_homework_have_only_what_their_level_was_taught(level, changes):
    taught = set()
    for day in DAYS:
        rules = rules_on(day, **changes)
        taught |= {each for kind in kinds_on(day.sheet, level, rules) for each in (kind.name, kind.family)}
        for kind in (*kinds_on(day.ticket, level, rules), *kinds_on(day.homework, level, rules)):
            assert taught & TAUGHT_BY.get(kind.name, {kind.family}), kind.name


@pytest.mark.parametrize(("number", "level"), list(product(ON_THE_AIM, LEVELS)))
def test_a_ticket_asks_for_the_days_aim(number, level):
    assert ON_THE_AIM[number] & {kind.name for kind in kinds_on(DAYS[number - 1].ticket, level)}


@pytest.mark.parametrize("level", LEVELS)
def test_the_usual_rules_need_no_stand_in_and_the_last_day_has_no_new_form(level):
    for day in DAYS:
        rules = rules_on(day)
        for lineups in (day.sheet, day.ticket):
            assert [kind.name for kind in kinds_on(lineups, level, rules)] == lineups[level].kinds
    assert set(DAYS[-1].sheet[level].kinds) <= {name for day in DAYS[:-1] for name in day.sheet[level].kinds}


def test_the_first_and_last_levels_never_have_the_same_problem_to_do():
    """Where they share a kind, the first has help, and so its question differs."""
    topic = topic_of(GAME, RULES)
    for day in DAYS:
        for kind in map(topic.kind, set(day.sheet[1].kinds) & set(day.sheet[3].kinds)):
            assert kind.is_wide or kind.example(1).question != kind.example(3).question


def test_the_first_level_is_never_told_to_split_dice_that_are_split():
    for problem in dealt("three-ways", level=1)[:10]:
        _, lines = problem.draw()
        assert "Split" not in problem.question
        assert [len(numbers(line.alt)) for line in lines.blocks] == [2, 2, 2]


@pytest.mark.parametrize("seed", range(3))
def test_the_rule_to_stop_by_gives_the_best_play(seed, monkeypatch):
    shown, draw = [], SmallBoard.figure
    monkeypatch.setattr(SmallBoard, "figure", lambda board, *rest: shown.append(board.state) or draw(board, *rest))
    for yes in (True, False):
        problem = next(topic_of(GAME, RULES).kind("stop-by-a-rule").problems(2, Random(seed), yes))
        problem.draw()
        stop, rolling = slow_values(shown[-1], rolls_ahead=2)(dict(shown[-1].climbers))
        assert problem.value == {"squares": stop, "roll": rolling > stop}


@pytest.mark.parametrize("number", range(1, 6))
@pytest.mark.parametrize("changes", [{}, {"one_roll": True}])
def test_a_days_own_words_on_the_plan_are_few(number, changes):
    rules, day = rules_on(DAYS[number - 1], **changes), DAYS[number - 1]
    *warm_up, vote, wrap_up = (each.facts for each in prompts_of(topic_of(GAME, rules), day, 1))
    say, stages = wording_for(GAME, rules, "en"), ("warm_up", "launch", "play", "task", "wrap_up")
    blocks = re.findall(r"block (\w+)", (ROOT / f"templates/en/race/day_{number}.j2").read_text())
    said = {each: plain(say(f"day_{number}.{each}", warm_up=warm_up, vote=vote, wrap_up=wrap_up)) for each in blocks}
    assert len(said["aim"].split()) <= 18
    assert (
        sum(len(words.split()) for block, words in said.items() if block.startswith(("title", "aim", *stages))) <= 140
    )


@pytest.mark.parametrize("options", [{"lang": "es"}, {"one_roll": True}])
def test_on_letter_a_sheet_keeps_every_problem_and_tickets_go_four_to_a_page(options):
    made = kit.unit("race", pupils=4, paper="letter", seed=11, **options)
    for day, dealt_out in zip(DAYS, made.as_json()["days"], strict=True):
        assert all(len(sheet["problems"]) == len(day.sheet[sheet["level"]].kinds) for sheet in dealt_out["sheets"])
    assert [len(pdfs.texts(each.path)) for each in made.files if "print-today" in each.path.stem] == [4 + 1] * 5


def prompts(day, stage, rules=RULES):
    topic, today = topic_of(GAME, rules), DAYS[day - 1]
    if stage == "warm_up":
        return [[week.prompt(topic, name, str(seed)) for name in today.warm_up] for seed in SEEDS]
    return [week.prompt(topic, getattr(today, stage), str(seed)) for seed in SEEDS]


def read(prompt):
    """The numbers in its question, in its picture's words, and in its answer."""
    return numbers(prompt.question), numbers(prompt.draw()[0].alt), numbers(prompt.answer)


def chosen(prompt):
    return "ABCD".index(plain(prompt.answer)[0])


def in_twos(items):
    return [items[n : n + 2] for n in range(0, len(items), 2)]


def sums_on_cards(prompt):
    return in_twos([*map(sum, in_twos(read(prompt)[1]))])


def test_the_warm_ups_solved_again():
    for double, near in prompts(1, "warm_up"):
        (_, (a, b), said), (_, pair, next_said) = read(double), read(near)
        assert (a, said, next_said) == (b, [a, b, a + b], [*pair, a + b + 1, a, b])
        assert sum(pair) == a + b + 1
    for (prompt,) in prompts(2, "warm_up"):
        _, shown, said = read(prompt)
        assert sorted(tuple(sorted(each)) for each in in_twos(shown[4:])) == splits(shown[:4])
        assert said == [sum(shown[:4])]
    for (prompt,) in prompts(3, "warm_up"):
        sums = [*map(sum, in_twos(read(prompt)[1]))]
        odd = sums.pop(chosen(prompt))
        assert read(prompt)[2] == [odd, *set(sums)] != [odd, odd]
    for (prompt,) in prompts(4, "warm_up"):
        (column,), _, said = read(prompt)
        assert said == [WAYS[column], *ways_listed(column)[:2], *ways_listed(column)[-2:]]
    for (prompt,) in prompts(5, "warm_up"):
        _, shown, said = read(prompt)
        assert sorted(tuple(sorted(each)) for each in in_twos([*shown[4:], *said[:2]])) == splits(shown[:4])


def test_the_votes_solved_again():
    for prompt in prompts(1, "vote"):
        first, second, *choices = in_twos(read(prompt)[1])
        assert [n for n, each in enumerate(choices) if set(each) == {sum(first), sum(second)}] == [chosen(prompt)]
    for prompt in prompts(2, "vote"):
        assert [n for n, sums in enumerate(sums_on_cards(prompt)) if read(prompt)[0][0] in sums] == [chosen(prompt)]
    for prompt in prompts(4, "vote"):
        cards = sums_on_cards(prompt)
        best = cards.pop(chosen(prompt))
        assert all(sum(map(WAYS.get, best)) > sum(map(WAYS.get, other)) for other in cards)
        assert read(prompt)[2] == best


@pytest.mark.parametrize("rules", [RULES, Rules(height=6, markers=2, need="one")])
def test_the_vote_to_stop_or_roll_is_right_for_the_board_that_it_shows(rules, monkeypatch):
    shown, draw = [], SmallBoard.figure
    monkeypatch.setattr(SmallBoard, "figure", lambda board, say: shown.append(board.state) or draw(board, say))
    asked = prompts(3, "vote", rules)
    for prompt, state in zip(asked[:4], shown, strict=False):
        markers = dict(state.climbers)
        stop, rolling = slow_values(state, rolls_ahead=2)(markers)
        safe = sum(ways for roll, ways in ROLLS.items() if race_plays(state, roll))
        assert (chosen(prompt), numbers(prompt.answer)) == (rolling > stop, [stop])
        assert ("Most rolls are safe" in prompt.answer) == (safe > 1296 / 2) == (rolling > stop)
        assert read(prompt)[1][-2:] == [round(10 * safe / 1296), 10]
    assert len(shown) == len(asked)
    assert {*map(chosen, asked)} == {0, 1}


def labels_in(picture):
    for shape in picture.shapes:
        if isinstance(shape, Place):
            yield from labels_in(shape.picture)
        elif isinstance(shape, Label):
            yield shape.text


def test_the_wrap_ups_solved_again():
    for prompt in prompts(1, "wrap_up"):
        (column,), _, said = read(prompt)
        assert in_twos(said) == [pair for pair in in_twos(ways_listed(column)) if pair[0] <= pair[1]]
    for prompt in prompts(2, "wrap_up"):
        _, roll, said = read(prompt)
        assert sorted(tuple(sorted(each)) for each in in_twos(said)) == splits(roll)
        assert ("True" in prompt.answer) == (len(splits(roll)) == 3)
    for prompt in prompts(4, "wrap_up"):
        (rare,), _, said = read(prompt)
        assert said == [*WAYS.most_common(1)[0], rare, WAYS[rare]]
        picture = prompt.draw()[0].picture
        revealed = Counter(labels_in(with_answers(picture))) - Counter(labels_in(picture))
        assert revealed == Counter(f"{a}+{b}" for a, b in product(FACES, FACES))


@pytest.mark.parametrize(("day", "stage"), list(product(range(1, 6), ("warm_up", "vote", "wrap_up"))))
def test_a_new_seed_gives_a_new_question(day, stage):
    firsts = [each[0] if stage == "warm_up" else each for each in prompts(day, stage)]
    assert len({(prompt.question, prompt.answer) for prompt in firsts}) > 2


@pytest.mark.parametrize(
    "changes",
    [{"one_roll": True}, {"markers": 2, "need": "one"}, {"markers": 11}, {"height": 1}, {"height": "pyramid"}],
)
def test_other_rules_fill_every_sheet_and_ticket(changes):
    rules = Rules(**{"height": 4, **changes})
    for day, level in product(DAYS, LEVELS):
        sheet, ticket = (dealer_of(GAME, rules, lineups=each) for each in (day.sheet, day.ticket))
        assert len(sheet.sheet(level, "key")) == len(day.sheet[level].kinds)
        assert len(ticket.sheet(level, "key")) == 3


def plan_of_day_3(**options):
    made = kit.lesson("race", day=3, pupils=2, seed=1, **options)
    return tags.read(next(file.path for file in made.files if "for-you" in file.path.name)).text


def test_the_plan_counts_the_teachers_climbers():
    assert "You have four climbers" in plan_of_day_3(markers=4)


def test_with_one_roll_the_third_day_names_its_stand_in():
    plan = plan_of_day_3(one_roll=True)
    assert "this aim stands in" in plan
    assert "climber" not in plan


def test_two_runs_that_ask_the_same_share_one_instruction():
    made = kit.lesson("race", day=2, pupils=3, seed=1)
    (today,) = (each.path for each in made.files if "print-today" in each.path.stem)
    assert pdfs.texts(today)[1].count("Split the dice into two pairs.") == 1
