"""What Desk-Jogging's week must do as teaching: ask what it taught, say what it assumes, and use few words."""

import re
from collections import Counter

import pytest

import kit
from kit.games.desk_jogging import GAME
from kit.materials.wording import wording_for
from kit.page.markup import plain
from kit.teaching.levels import LEVELS
from kit.teaching.topic import family_of, kinds_of
from tests.answers.desk_jogging_week import Ticket, lowest, ways
from tests.dealing import posed, prompts_of, topic_of
from tests.games.desk_jogging.test_week import DAYS, rules_on

AIMS = [{"compare-sums", "make-groups"}, {"keep-a-total"}, {"keep-it-low"}, {"find-every-way"}]
STAGES = ("warm_up", "launch", "play", "task", "wrap_up")
# A ticket has no rules over it, so where a child makes the groups its own words must give these.
MUST_SAY = {
    "ticket-two-groups": ["all 4 dice", "2 groups"],
    "ticket-three-groups": ["all 4 dice", "3 groups"],
    "ticket-low-pair": ["all 4 dice", "2 groups", "low"],
    "ticket-lowest-last": ["all 4 dice", "Beat", "go up", "low"],
    "ticket-another-way": ["all 4 dice", "2 new sums"],
    "ticket-count-the-ways": ["all 4 dice", "2 groups", "go up"],
    "ticket-move-a-die": ["1 die", "first group", "go up"],
}


def families(lineup):
    return {family_of(GAME, name) for name in lineup.kinds}


def problems_of(name, day, level, count):
    return posed(topic_of(GAME, rules_on(DAYS[day - 1])).kind(name), level, count)


@pytest.mark.parametrize("level", LEVELS)
def test_tickets_and_homework_ask_only_what_the_levels_sheets_have_had(level):
    had = set()
    for day in DAYS:
        today = families(day.sheet[level])
        assert today <= had or not day.is_tournament
        assert families(day.ticket[level]) | families(day.homework[level]) <= today
        had |= today


@pytest.mark.parametrize("level", LEVELS)
def test_tickets_and_homework_keep_to_the_days_aim(level):
    for day, aim in zip(DAYS[:4], AIMS, strict=True):
        assert {kinds_of(GAME)[name]["skill"] for name in (*day.ticket[level].kinds, *day.homework[level].kinds)} <= aim


def test_the_last_level_has_none_of_the_first_levels_work_until_the_check():
    for day in DAYS[:4]:
        assert set(day.sheet[1].kinds).isdisjoint(day.sheet[3].kinds)
        assert day.sheet[2].kinds[-1] not in day.sheet[1].kinds


@pytest.mark.parametrize("name", MUST_SAY)
def test_a_ticket_says_what_its_key_assumes(name):
    (problem,) = problems_of(name, 3, 2, 1)
    assert [words for words in MUST_SAY[name] if words not in plain(problem.question)] == []


@pytest.mark.parametrize("name", ["two-groups-low", "ticket-low-pair", "ticket-lowest-last"])
def test_no_number_of_groups_has_a_lower_last_sum_than_the_key(name):
    """1, 2, 5 and 5 were once given 7, though 2 < 5 < 6 scores."""
    for problem in problems_of(name, 3, 2, 200):
        seen = Ticket(problem.draw())
        assert seen.filled[-1] == lowest(ways(seen.dice, *seen.printed))[0][-1]


def test_the_last_level_is_shown_that_more_groups_can_do_better():
    done = topic_of(GAME, rules_on(DAYS[2])).kind("best-grouping").example(3)
    assert min(len(play.move.groups) for play in done.answers) > 2


def test_children_write_each_sign_about_as_often():
    signs = Counter(problem.value["sign"] for problem in problems_of("compare-groups", 1, 1, 150))
    assert min(signs[sign] for sign in "<=>") >= 30


def test_the_first_level_hops_no_more_than_ten_at_a_time():
    assert max(max(problem.value["sums"]) for problem in problems_of("hop-along", 2, 1, 60)) == 10


def test_past_the_first_level_not_every_die_can_be_moved():
    for problem in problems_of("move-a-die", 3, 2, 60):
        seen = Ticket(problem.draw()[:1])
        assert len(problem.value) < len(set(seen.groups[1]))


@pytest.mark.parametrize("level", LEVELS)
def test_a_pupils_sentences_are_short(level):
    for number, day in enumerate(DAYS, 1):
        for name in {*day.sheet[level].kinds, *day.ticket[level].kinds, *day.homework[level].kinds}:
            (problem,) = problems_of(name, number, level, 1)
            sentences = re.split("[.?]", plain(problem.question))
            assert max(len(sentence.split()) for sentence in sentences) <= 9, name


@pytest.mark.parametrize("number", range(1, 6))
def test_a_days_words_are_few(number):
    day = DAYS[number - 1]
    *warm_up, vote, wrap_up = (each.facts for each in prompts_of(topic_of(GAME, rules_on(day)), day, 1))
    say = wording_for(GAME, rules_on(day))

    def words(block):
        key = f"day_{number}.{block}"
        return len(plain(say(key, warm_up=warm_up, vote=vote, wrap_up=wrap_up)).split()) if say.has(key) else 0

    assert words("aim") <= 18
    assert max(map(words, STAGES)) <= 25
    assert sum(map(words, ["title", "aim", *STAGES, *(f"{stage}_answer" for stage in STAGES)])) <= 140


def test_every_sheet_keeps_all_its_problems_on_the_shorter_paper_in_the_longer_language():
    made = kit.render("unit", GAME.name, pupils=4, seed=3, paper="letter", lang="es", homework=True)
    for day, dealt in zip(DAYS, made.as_json()["days"], strict=True):
        for sheets, lineups in ((dealt["sheets"], day.sheet), (dealt["homework"], day.homework)):
            kinds = {sheet["level"]: [problem["kind"] for problem in sheet["problems"]] for sheet in sheets}
            assert kinds == {level: lineups[level].kinds for level in LEVELS}
