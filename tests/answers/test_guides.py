"""Works out every figure that a guide prints again, with the slow rules."""

import re
from collections import Counter
from dataclasses import replace
from itertools import combinations, count, product
from random import Random

import pytest

import kit
from kit.games.desk_jogging import rules as jogging
from kit.games.digits import rules as digits
from kit.games.race import rules as race
from tests.answers.desk_jogging import lowest_last, ways_in
from tests.answers.digits import readings
from tests.answers.race import splits
from tests.drawn import boards, tags
from tests.games.desk_jogging.test_odds import best_average, groupings
from tests.games.race.test_odds import ROLLS
from tests.games.twins import cells, is_line, race_plays
from tests.printed import WORDS, in_words, listed, numbers, percent
from tests.samples import GAMES

LIST = r"((?:\d+, )*\d+(?: (?:and|or) \d+)?)"


class Guide:
    def __init__(self, game, **options):
        self.root = tags.read(kit.guide(game, **options).files[0].path)
        self.text, self.chart = self.root.text, self.root.all("Figure")[-1]

    def find(self, pattern):
        found = re.search(pattern, self.text)
        assert found, f"the guide does not say {pattern}"
        return found.groups()

    def check_bars(self, chances):
        tallest = max(chances.values())
        assert boards.bar_chart(self.chart) == {
            number: (percent(chance), pytest.approx(chance / tallest, abs=0.005)) for number, chance in chances.items()
        }
        assert self.chart.alt.strip().endswith(" ".join(f"{n}: {percent(chance)}." for n, chance in chances.items()))


def check_about(words, chance):
    """Such as "about 2 in 3". Only an exact chance goes without "about"."""
    some, every = numbers(words)
    assert some / every == pytest.approx(chance, rel=0.12)
    assert ("about" in words) == (some / every != pytest.approx(chance))


def rolls_making(column):
    return sum(ways for roll, ways in ROLLS.items() if any(column in split for split in splits(roll)))


def test_races_dice_and_chart():
    guide = Guide("race")
    making = {column: rolls_making(column) for column in range(2, 13)}
    launch, collected = guide.find(rf"Show the dice {LIST}\..*?has all of them: (.*?)\.")
    assert collected == "; ".join(map(listed, splits(numbers(launch))))
    roll, answer = guide.find(rf"How many ways can you split {LIST}\? (.*?)\.")
    ways = splits(numbers(roll))
    assert answer == f"{in_words(len(ways)).title()}: {'; '.join(map(listed, ways))}"
    assert any(low == high for low, high in ways)
    roll, one, total, other = guide.find(rf"One pair of {LIST} makes (\d+)\..*?four dice, (\d+), so it is (\d+)")
    assert int(total) == sum(numbers(roll))
    assert (int(one), int(other)) in splits(numbers(roll))
    most, often, seldom, least = guide.find(
        r"Column (\d+), because.*?can make it is (.*?), against (.*?) for column (\d+)"
    )
    assert (making[int(most)], making[int(least)]) == (max(making.values()), min(making.values()))
    check_about(often, making[int(most)] / 1296)
    check_about(seldom, making[int(least)] / 1296)
    assert (
        f"fall in {ROLLS.total():,} ways. In {making[int(most)]} of them some pair makes {most}, "
        f"and in only {making[int(least)]} does one make {least}."
    ) in guide.text
    guide.check_bars({column: ways / 1296 for column, ways in making.items()})


@pytest.mark.parametrize("options", [{}, {"need": "one"}, {"need": "one", "markers": 2}])
def test_races_advice_on_stopping(options):
    guide, rules = Guide("race", height=3, **options), race.Rules(height=100, **options)

    def climbs(columns):
        """The most squares that a roll can climb, 0 for a bust, and the rolls that do."""
        markers, found = dict.fromkeys(columns, 1), Counter()
        for roll, ways in ROLLS.items():
            plays = race_plays(rules.start(), roll, markers).values()
            found[max((sum(after.values()) - len(markers) for after in plays), default=0)] += ways
        return found

    def stop_at(columns):
        """The fewest squares at stake for which one more roll saves no more, on average."""
        safe = {squares: ways for squares, ways in climbs(columns).items() if squares}
        return next(n for n in count(1) if sum((n + squares) * ways for squares, ways in safe.items()) <= n * 1296)

    said = guide.find(
        rf"climbers on {LIST} are safe for (\S+) of rolls. Climbers on {LIST} are safe for (\S+)\. "
        rf"With one free and the rest on {LIST}, (\S+) of rolls"
    )
    middle, edges, one_free = map(numbers, said[::2])
    ranked = sorted(map(rolls_making, range(2, 13)))
    assert sorted(map(rolls_making, middle)) == ranked[-rules.markers :]
    assert sorted(map(rolls_making, edges)) == ranked[: rules.markers]
    assert sorted(map(rolls_making, one_free)) == ranked[-rules.markers + 1 :]
    assert list(said[1::2]) == [percent(1 - climbs(columns)[0] / 1296) for columns in (middle, edges, one_free)]

    in_middle, at_edges = guide.find(rf"on {listed(middle)}, stop (.*?)\. On {listed(edges)}, stop (.*?)\.")
    for advice, columns in ((in_middle, middle), (at_edges, edges)):
        if (squares := stop_at(columns)) > rules.markers:
            assert f" {in_words(squares)} or more" in advice
        else:  # With every marker out, that many squares are already at stake.
            assert advice in ("as soon as the last climber is out", "at once")


def winning_lines(rules):
    """Every set of squares that wins. Each is found from its first two squares."""
    any_slope = replace(rules, line="any")
    for first, second in combinations(cells(rules), 2):
        if is_line(rules, [first, second]):
            further = [n for n in cells(rules) if n > second and is_line(any_slope, [first, second, n])]
            lines = ({first, second, *rest} for rest in combinations(further, rules.length - 2))
            yield from (line for line in lines if is_line(rules, line))


@pytest.mark.parametrize(
    "options",
    [{}, {"dice": "six", "line": "any", "bottom_up": True}, {"dice": "tens-ones", "numbers": "0-99", "length": 4}],
)
def test_digits_lines_and_rolls(options):
    guide, rules = Guide("digits", **options), digits.Rules(**options)
    lines = list(winning_lines(rules))
    through = Counter(number for line in lines for number in line)
    rolls = list(product(*rules.start().dice))

    def rolls_offering(*wanted):
        return sum(bool(set(wanted) & set(readings(rules, roll))) for roll in rolls)

    better, worse = map(int, guide.find(r"(?:you can take|you rather roll) (\d+) or (\d+)"))
    assert rules.dice == "tens-ones" or f"{better:02}" == f"{worse:02}"[::-1]
    if through[better] == through[worse]:
        assert f"Neither: each lies on {through[better]} winning lines." in guide.text
    else:
        assert through[better] > through[worse]
        assert f"{better} lies on {through[better]} winning lines, and {worse} on {through[worse]}." in guide.text

    held, wins, about, exactly = guide.find(
        rf"You have {LIST}\. Which squares would win\? {LIST}\..*?roll is (.*?) \((.*?)\)"
    )
    assert numbers(wins) == [number for number in cells(rules) if {number, *numbers(held)} in lines]
    assert exactly == percent(rolls_offering(*numbers(wins)) / len(rolls))
    check_about(about, rolls_offering(*numbers(wins)) / len(rolls))

    run, starts_row = guide.find(rf"Are {LIST} side by side\? No.*?but (\d+) starts a new row")
    at = sorted(cells(rules)).index(int(starts_row))
    assert numbers(run) == sorted(cells(rules))[at - 2 : at + 1]
    assert cells(rules)[int(starts_row)][1] == 0

    (answer,) = guide.find(r"Is 33 as easy to roll as 34\? (.*?) Common mistakes")
    if rolls_offering(33) == rolls_offering(34):
        assert (answer[:3], numbers(answer)) == ("Yes", [rolls_offering(33), len(rolls)])
    else:
        assert answer.startswith(f"No. Of the {len(rolls)} ways that the dice can fall, {rolls_offering(34)} offer 34")
        assert answer.endswith(f"only {rolls_offering(33)} offers 33.")

    assert f"a step {'up' if rules.bottom_up else 'down'} adds ten" in guide.text
    assert f"have {len(lines):,} ways to make a winning line" in guide.text
    assert f"from {min(through.values())} to {max(through.values())}." in guide.text
    chart = boards.digits_board(guide.chart).numbers
    assert chart == {place: through[number] for number, place in cells(rules).items()}
    assert numbers(guide.chart.alt) == list(chart.values())


def test_desk_joggings_groupings_and_chart():
    guide = Guide("desk-jogging")
    launch, total = guide.find(rf"Show the dice {LIST}\..*?Every one scores (\d+)")
    assert int(total) == sum(numbers(launch))
    roll, how_many, worked = guide.find(rf"can you group {LIST} on your first turn\? (\w+): (.*?)\.")
    ways = sorted(groupings(tuple(numbers(roll)), 0))
    assert (WORDS.index(how_many.lower()), ways_in(worked)) == (len(ways), ways)
    sums, leaves = guide.find(rf"lowest number to beat\? {LIST}, which leaves (\d+)")
    assert numbers(sums) in [[sum(group) for group in groups] for groups in lowest_last(ways)]
    assert int(leaves) == numbers(sums)[-1]
    after_sixes = min(sum(groups[-1]) for groups in groupings((6, 6, 6, 6), 0))
    assert (
        f"scores 24, but the last group is then at least {after_sixes}. Played as one group it leaves 24" in guide.text
    )
    assert "nobody beats 24. So it ends after 15 rounds" in guide.text

    chances = {to_beat: best_average(lambda dice, n=to_beat: sum(dice) > n)(()) for to_beat in range(12, 25)}
    even = max(to_beat for to_beat, chance in chances.items() if chance > 0.5)
    likely, unlikely = percent(chances[even]), percent(chances[even + 1])
    assert (f"beats {even} on {likely} of turns, and the next number up on only {unlikely}") in guide.text
    guide.check_bars(chances)


def steady_jogger(state, roll):
    """The computer's player, from its description in docs/maths.md."""
    roll = tuple(sorted(roll))
    if ways := jogging.groupings(tuple(sorted(state.kept + roll)), state.to_beat):
        return jogging.Move(roll, lowest_last(ways)[0])
    return jogging.Move(tuple(die for die in roll if die >= 5) or roll[-1:])


def test_desk_joggings_misses_and_finishes():
    guide, rng, games = Guide("desk-jogging"), Random(1), 150
    said = guide.find(r"no fresh start, (\S+)% of turns were misses, and (\S+)% of games.*?were (\S+)% and (\S+)%")
    for after_miss, misses, finishes in (("keep", *said[:2]), ("reset", *said[2:])):
        missed, won = [], 0
        for _ in range(games):
            state = jogging.Rules(after_miss=after_miss).start()
            while not state.ending:
                roll = tuple(rng.choice(die) for die in state.dice)
                state = state.after(roll, move := steady_jogger(state, roll))
                missed += [] if state.kept else [not move.groups]
            won += state.ending == "win"
        # These are other games than the guide's, so the shares differ by chance.
        assert float(misses) == pytest.approx(100 * sum(missed) / len(missed), abs=4)
        assert float(finishes) == pytest.approx(100 * won / games, abs=12)


@pytest.mark.parametrize("name", GAMES)
def test_times_are_those_of_the_simulate_command(name):
    guide = Guide(name)
    (games,) = guide.find(r"Times come from ([\d,]+) games")
    played = kit.simulate(name, games=int(games.replace(",", "")), seed=0)
    median, p90 = (round(rolls * played.pace / 60) for rolls in played.rolls)
    assert f"about {median} minutes a game; nine games in ten end within about {p90}." in guide.text
    assert f"an assumed {played.pace:g} seconds a roll" in guide.text
    assert (
        f"had {played.turns.median} turns, and the first player won {percent(played.first_player_wins)}" in guide.text
    )

    rows = guide.root.all("TR")[1:]
    assert len(rows) >= 2
    for flag, what, time in ([cell.text for cell in row.children] for row in rows):
        option, value = flag.removeprefix("--").split()
        varied = kit.simulate(name, games=40, seed=0, **{option: int(value) if value.isdigit() else value})
        assert not value.isdigit() or numbers(what) == [int(value)]
        # The guide does not say how many games it played of each variation.
        assert numbers(time) == [pytest.approx(varied.minutes.median, rel=0.15, abs=1)]
