"""What a week's sheets show done, and what its tickets keep clear of."""

import re
from io import BytesIO

import pytest

import kit
from kit.games import find_game
from kit.games.race.rules import Rules
from kit.teaching.dealer import Dealer, identities, why_left_out
from kit.teaching.topic import Lineup
from kit.teaching.week import days_of
from tests import pdfs
from tests.dealing import topic_of
from tests.lessons.classes import class_of, files_of, names
from tests.samples import GAMES


def dealer_that_introduces_all(kinds):
    lineups = dict.fromkeys((1, 2, 3), Lineup(kinds))
    return Dealer(topic_of(find_game("race"), Rules()).kind, lineups, introduces=lambda able, level: able)


@pytest.mark.parametrize("level", [1, 2, 3])
def test_an_example_is_on_no_sheet_as_a_problem(level):
    dealer = dealer_that_introduces_all(["missing-die"] * 3 + ["same-sum"] * 3)
    examples = dealer.examples(level)
    assert [each.kind.name for each in examples] == ["missing-die", "same-sum"]
    for key in "abcdefghij":
        assert identities(dealer.sheet(level, key)).isdisjoint(identities(examples))


def test_nothing_is_shown_done_that_is_a_whole_investigation_or_says_not():
    assert dealer_that_introduces_all(["tally-race", "read-the-chart", "dice-sum"]).examples(2) == []


def sums_in(words):
    return {tuple(sorted(pair)) for pair in re.findall(r"(\d) \+ (\d)", words)}


def with_her_ticket(day):
    return [
        (sheet["problems"], ticket["problems"]) for sheet, ticket in zip(day["sheets"], day["tickets"], strict=True)
    ]


@pytest.mark.parametrize("share", [1, 3, "each"])
def test_a_ticket_has_no_sum_of_any_sheet_at_its_level_even_turned_round(share):
    day = kit.render("lesson", "race", class_=class_of(names(9)), share=share, seed=6).as_json()
    for problems in with_her_ticket(day):
        on_sheet, on_ticket = (sums_in(" ".join(each["answer"] for each in some)) for some in problems)
        assert min(len(on_sheet), len(on_ticket)) >= 2
        assert on_sheet.isdisjoint(on_ticket)


@pytest.mark.parametrize("level", [1, 2])
def test_a_ticket_has_no_sum_that_is_shown_done(level):
    lesson = kit.render("lesson", "race", pupils=1, level=level, seed=6)
    ((_, ticket),) = with_her_ticket(lesson.as_json())
    described = [alt for _, alt in pdfs.structure(BytesIO(files_of(lesson)["3-print-today.pdf"])) if alt]
    shown_done = sums_in(" ".join(alt for alt in described if "Answer" in alt))
    assert shown_done
    assert shown_done.isdisjoint(sums_in(" ".join(each["answer"] for each in ticket)))


def numbers_shown(problem):
    """Its dice, or with none, all its numbers. Rows of a board are like nothing but other rows."""
    if rows := re.findall(r"on row \d+", " ".join(problem["shows"])):
        return tuple(sorted(rows))
    dice = [line for line in problem["shows"] if line.startswith("Dice")]
    return tuple(sorted(re.findall(r"\d+", " ".join(dice or problem["shows"]))))


@pytest.mark.parametrize("game", GAMES)
def test_no_ticket_of_the_week_shows_the_numbers_of_a_problem_on_her_sheet(game):
    days = kit.render("unit", game, class_=class_of(names(6)), share=2, seed=6).as_json()["days"]
    for sheet, ticket in (pair for day in days for pair in with_her_ticket(day)):
        several = {numbers for numbers in map(numbers_shown, ticket) if len(numbers) > 1}
        assert several.isdisjoint(map(numbers_shown, sheet))


@pytest.mark.parametrize("game", [*map(find_game, GAMES)], ids=GAMES)
def test_no_kind_is_too_rare_under_its_days_own_rules(game):
    """So a lesson need not try them."""
    for day in days_of(game):
        topic = topic_of(game, game.rules_with(day.rules))
        named = {
            (name, level)
            for sort in (day.sheet, day.ticket, day.homework)
            for level in sort
            for name in sort[level].kinds
        }
        assert [(name, level) for name, level in named if why_left_out(topic.kind(name), level)] == []


def test_a_day_with_few_sheets_shares_them_out_and_keeps_them_clear_of_the_ticket():
    day = kit.render("lesson", "race", day=4, pupils=12, level=1, share="each", seed=7).as_json()
    assert 1 < len({repr(sheet["problems"]) for sheet in day["sheets"]}) < 12
    for sheet, ticket in with_her_ticket(day):
        assert {each["question"] for each in sheet}.isdisjoint(each["question"] for each in ticket)
