"""Desk-Jogging's five lessons: their questions solved again, their rules, and their paper."""

from collections import Counter
from dataclasses import replace
from textwrap import wrap

import pytest

import kit
from kit.engine.simulation import estimate
from kit.games.desk_jogging import GAME
from kit.games.desk_jogging.rules import Rules
from kit.games.desk_jogging.slides import board
from kit.materials.wording import wording_for
from kit.page.answers import with_answers
from kit.page.blocks import Columns
from kit.page.markup import plain
from kit.page.shapes import Size
from kit.teaching.levels import LEVELS
from kit.teaching.week import days_of
from tests import pdfs
from tests.answers.desk_jogging_week import Slide, Ticket, filled_in, groups_in, parts, printed_in, sums_in, ways
from tests.dealing import dealer_of, posed, prompts_of, topic_of
from tests.drawn import tags
from tests.printed import example_file, numbers

CHANGES = [{}, {"target": 25, "players": 4}, {"target": 300, "rounds": 30, "players": 1}, {"rounds": 2}]
ROUTINES = [
    ("quick_look", "which_scores", "same_points"),
    ("ten_and_more", "new_total", "count_up"),
    ("same_and_different", "lowest_to_beat", "who_scores"),
    ("three_dice", "new_way", "most_ways"),
    ("true_or_false", "which_roll_scores", "whole_turn"),
]
DAYS = days_of(GAME)
TICKETS = {name: (day, level) for day in DAYS[::-1] for level in LEVELS for name in day.ticket[level].kinds}


def rules_on(day, **changes):
    return replace(Rules(**{name.replace("-", "_"): value for name, value in day.rules.items()}), **changes)


@pytest.mark.parametrize(("day", "routines"), list(zip(DAYS, ROUTINES, strict=True)), ids=range(1, 6))
def test_every_slide_solved_again(day, routines):
    votes = set()
    for seed in range(40):
        prompts = prompts_of(topic_of(GAME, rules_on(day, **CHANGES[seed // 10])), day, seed)
        for routine, prompt in zip(routines, prompts, strict=True):
            getattr(Slide(prompt), routine)()
        votes.add(prompts[1].answer[0])
    assert votes == set("ABC")


@pytest.mark.parametrize("name", TICKETS)
def test_every_ticket_solved_again_and_not_by_a_guess(name):
    (day, level), answers = TICKETS[name], Counter()
    kind = topic_of(GAME, rules_on(day)).kind(name)
    for problem in (problems := posed(kind, level, 60)):
        seen = Ticket(problem.draw())
        right = getattr(seen, name.removeprefix("ticket-").replace("-", "_"))()
        answer, slip = map(plain, (problem.answer, problem.slip))
        assert seen.filled in right
        if len(seen.filled) > 1:
            assert sorted(map(numbers, answer.split(" or "))) == right
        else:
            assert seen.filled[0] in numbers(answer)
        assert numbers(slip.partition("?")[0]) not in right
        as_they_lie = sorted([sum(seen.dice[:2]), sum(seen.dice[2:])])
        assert as_they_lie not in right or name not in ("ticket-two-groups", "ticket-low-pair")
        answers.update(map(tuple, right))
    assert len(problems) == 60
    assert max(answers.values()) / len(problems) <= 0.4
    for asked in (problem.question, wording_for(GAME, kind.rules, "es")(kind.words, **problem.facts)):
        assert len([line for part in asked.split("<br>") for line in wrap(plain(part), 38)]) <= 2


@pytest.mark.parametrize("level", LEVELS)
def test_an_investigation_has_every_way(level):
    (name,) = DAYS[3].sheet[level].kinds
    problems = {each.identity: each for each in posed(topic_of(GAME, Rules()).kind(name), level, 150)}
    assert len(problems) > 10
    for problem in problems.values():
        roll, *blocks = problem.draw()
        dice = numbers(roll.alt)
        right = sorted(ways(dice), key=lambda sums: (len(sums), sums))
        assert problem.value == right
        if level == 1:
            *rows, count, lowest = blocks
            assert all(isinstance(row, Columns) for row in rows)
            frames = [panel.blocks[0].picture for row in rows for (panel,) in row.cells]
            expected = [sorted([*dice, *sums]) for sums in right]
            assert sorted(sorted(filled_in(frame)) for frame in frames) == sorted([*expected, []])
            assert filled_in(lowest.items[1].picture) == [min(sums[-1] for sums in right)]
        else:
            *rows, count, _, reason = blocks
            assert len(rows) == 4
            for size, row in enumerate(rows, 1):
                (_, counted), (places,) = row.blocks[0].cells
                pictures = [place.picture for place in places.items]
                if size == 2:
                    done = pictures[0]
                    assert [printed_in(done), sums_in(done)] == ways(dice, groups=2)[:1] * 2
                # Otherwise the pupil's page is the same whatever the roll, and so gives nothing away.
                blank = pictures[size == 2 :]
                assert len(pictures) == (6 if size in (2, 3) else 2)
                assert {len(parts(row)) for (row,) in map(parts, blank)} == {2 * size - 1}
                assert not any(printed_in(picture) or groups_in(picture) for picture in blank)
                drawn = [groups for picture in pictures if (groups := groups_in(with_answers(picture)))]
                assert [[*map(sum, groups)] for groups in drawn] == ways(dice, groups=size)
                assert [sums for picture in pictures if (sums := filled_in(picture))] == ways(dice, groups=size)
                assert all(sorted(sum(groups, ())) == dice for groups in drawn)
                assert filled_in(counted.items[1].picture) == [len(drawn)]
            if level == 2:
                assert ways(dice, groups=4) == [] and dice.count(numbers(reason.answer)[0]) > 1
            else:
                assert numbers(reason.answer) == [sum(dice), *(first for first, _ in ways(dice, groups=2))]
        assert filled_in(count.items[1].picture) == [len(right)]


@pytest.mark.parametrize(("paper", "lang"), [("a4", "en"), ("a4", "es"), ("letter", "en"), ("letter", "es")])
@pytest.mark.parametrize(("large_print", "pages"), [(False, 1), (True, 2)])
def test_an_investigations_hurdles_fit_their_pages(paper, lang, large_print, pages):
    options = {"paper": paper, "lang": lang, "large_print": large_print}
    made = kit.lesson(GAME.name, day=4, pupils=1, level=3, seed=1, **options)
    (today,) = [file for file in made.files if file.path.name.startswith("3-")]
    assert today.pages == pages + 1  # With the ticket.
    pdfs.check_geometry(today.path, 18 if large_print else 12)


@pytest.mark.parametrize("changes", CHANGES)
def test_each_level_keeps_its_own_kinds(changes):
    """A stand-in would stray from the day's aim."""
    for day in DAYS:
        rules = rules_on(day, **changes)
        for lineups in (day.ticket, *[day.sheet] * (not changes)):
            dealer = dealer_of(GAME, rules, lineups=lineups)
            assert all([kind.name for kind in dealer.lineup(level)] == lineups[level].kinds for level in LEVELS)


def test_a_game_fits_its_minutes_and_two_game_sheets_serve_the_week():
    assert len({rules_on(day) for day in DAYS}) == 2
    for day in DAYS:
        game = estimate(GAME, rules_on(day), 1_500).minutes(GAME.strategy.PACE)
        assert sum(day.minutes) == 45
        assert game.median <= day.minutes.play / (3 if day.is_tournament else 1)


@pytest.mark.parametrize(
    ("day", "options", "option"),
    [(3, {"rounds": 1}, "rounds"), (2, {"rounds": 1}, "rounds"), (5, {"target": 24}, "target")],
)
def test_a_day_whose_aim_means_nothing_is_refused(day, options, option, tmp_path):
    with pytest.raises(kit.BadInput, match=f"Day {day} does not suit") as refusal:
        kit.lesson(GAME.name, day=day, seed=1, **options)
    assert (refusal.value.option, list(tmp_path.iterdir())) == (option, [])


def test_the_plan_follows_the_teachers_rules():
    def plan(day, **options):
        made = kit.lesson(GAME.name, day=day, pupils=2, seed=1, output=f"day-{day}", **options)
        return tags.read(next(file.path for file in made.files if "for-you" in str(file.path))).text

    assert "number to beat stays" in plan(3) and "beat stays" not in plan(3, variant="fresh-start")
    assert "How far are you from 90?" in plan(2, target=90, after_miss="keep")
    alone = plan(1, rounds=1, players=1)
    assert "goes down" in alone and "too low" not in alone


def test_a_unit_keeps_to_its_paper_in_the_longer_language_and_its_plays_are_legal():
    made = kit.unit(GAME.name, pupils=4, seed=2, paper="letter", lang="es")
    pages = Counter((file.path.name, file.pages) for file in made.files)
    assert [pages["1-for-you.pdf", 6], pages["1-for-you.pdf", 7]] == [4, 1]
    assert [pages["2-print-once.pdf", 2], pages["3-print-today.pdf", 5]] == [5, 5]
    sheets = [sheet for day in made.as_json()["days"] for sheet in (*day["sheets"], *day["tickets"])]
    examples = [problem["example"] for sheet in sheets for problem in sheet["problems"]]
    checked = kit.check(*(example_file(n, each) for n, each in enumerate(examples)))
    assert [list(each.problems) for each in checked.examples] == [[]] * len(examples) != []


@pytest.mark.parametrize("target", [10, 75, 100, 300])
def test_the_slides_board_has_the_whole_track_or_both_its_ends(target):
    rules = Rules(target=target)
    track = printed_in(board(rules, wording_for(GAME, rules), Size(200, 88)).picture)[25:]
    assert track == ([*range(1, target + 1)] if target <= 100 else [*range(1, 81), *range(291, 301)])
