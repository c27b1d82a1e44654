"""Plays each worked example through the rules, and compares the dice and the position drawn in every panel."""

from dataclasses import replace

import pytest

import kit
from kit.engine.replay import replay
from kit.games import find_game
from kit.games.desk_jogging import rules as jogging
from kit.games.digits import rules as digits
from kit.games.race import rules as race
from kit.inputs.examples import read_example
from kit.materials.wording import wording_for
from kit.maths.grids import numbers_on
from kit.teaching.picking import picked_example
from tests.answers.digits import corner_of
from tests.answers.race import splits, state_on
from tests.drawn import boards, pieces, tags
from tests.drawn.alts import check_alt
from tests.games.twins import is_line, race_plays
from tests.printed import example_file, numbers
from tests.samples import GAMES, ROOT


def digits_step(state, step, working, position):
    after = state.after(tuple(step["roll"]), state.rules.board.square_of(step["take"]) if "take" in step else None)
    board = boards.digits_board(position)
    corner_of(state.rules, board.numbers)
    assert [board.held["circle"], board.held["square"]] == [sorted(numbers_on(held)) for held in after.held]
    assert [int(figure.text) for figure in working] == state.rules.readings(step["roll"])
    framed = {pieces.number_in(frame, position) for frame in position.outlines("rounded") if frame.stroked}
    assert framed >= set(state.rules.readings(step["roll"])), "the board shows every number on offer"
    for figure in working:
        rods = [each for each in figure.outlines("rectangle") if each.height > 9 * each.width]
        assert len(rods) == int(figure.text) // 10
    assert bool(board.line_ends) == bool(after.winners)
    if after.winners:
        assert set(board.line_ends) <= set(numbers_on(after.held[state.player]))
        assert is_line(replace(state.rules, line="any"), {*board.line_ends, step["take"]})
    return after


def race_step(state, step, working, position):
    played = tuple(sorted(step.get("play", ())))
    after = state.after(tuple(step["roll"]), race.Move(played, step.get("stop", False)))
    board = boards.race_board(position)
    drawn = state_on(state.rules, board)
    assert (drawn.saved, drawn.claimed) == (after.saved, after.claimed)
    # Climbers are still shown after a stop or a bust, so that a child sees what is saved or lost.
    climbers = state.climb(played).climbers
    assert board.rows["climber"] == {column: row for column, row in climbers.items() if column not in after.claimed}
    assert board.rows["ghost"] == {column: state.climbers[column] for column in played if state.climbers[column]}
    offered, ticked, blocked = [], [], []
    for figure in working:
        if dice := pieces.dice(figure):
            offered.append(tuple(numbers(figure.text)))
            assert (sorted(dice), (sum(dice[:2]), sum(dice[2:]))) == (sorted(step["roll"]), offered[-1])
            assert figure.outlines("line") == [], "a true sum is never struck out"
        else:  # A tick or a no-entry sign, after its split.
            (blocked if figure.outlines("circle") else ticked).append(offered[-1])
    plays = race_plays(state, step["roll"])
    assert blocked == [split for split in offered if not {split, split[:1], split[1:]} & plays.keys()]
    assert sorted(offered) == splits(step["roll"])
    assert [set(played) <= set(split) for split in ticked] == ([True] if played else [])
    return after


def jogging_step(state, step, working, position):
    keep = tuple(sorted(step.get("keep", step["roll"])))
    groups = tuple(tuple(sorted(group)) for group in step.get("groups", ()))
    after = state.after(tuple(step["roll"]), jogging.Move(keep, groups))
    assert working == []
    if after.kept:
        assert pieces.groups(position) == [list(after.kept)]
        assert sorted(pieces.dice(position)) == sorted([*state.kept, *step["roll"]])
        return after
    ringed = [*map(list, groups)] or [sorted(state.kept + keep)]
    assert (pieces.groups(position), boards.jogging_hurdles(position)) == (ringed, [state.to_beat, *map(sum, ringed)])
    was, now = state.scores[state.player], after.scores[state.player]
    others = [each for n, each in enumerate(zip(pieces.SHAPES, after.scores, strict=False)) if n != state.player]
    assert boards.jogging_lane(position) == (
        pieces.SHAPES[state.player],
        [was, now - was, now] if groups else [now],
        None if after.ending else after.numbers_to_beat[state.player],
        pytest.approx(min(1, now / state.rules.target), abs=0.01),
        [] if after.ending in (None, "win") else others,
    )
    return after


RULES = {"digits": digits.Rules, "race": race.Rules, "desk-jogging": jogging.Rules}
STEPS = {"digits": digits_step, "race": race_step, "desk-jogging": jogging_step}


def check_panels(made, example, passed_over=(), **options):
    """`passed_over` has the state after each step that has no panel, by its place."""
    name = example["game"]
    state = RULES[name](**{"players": len(example["players"]), **options}).start()
    panels = tags.read(made.files[0].path).all("Div")
    for place, step in enumerate(example["step"]):
        if place in passed_over:
            state = passed_over[place]
            continue
        panel = panels.pop(0)
        roll, *working, position = panel.all("Figure")
        assert pieces.dice(roll) == step["roll"]
        assert example["players"][state.player] in panel.all("P")[1].text
        after = STEPS[name](state, step, working, position)
        state = state if step.get("suppose") else after
        for figure in panel.all("Figure"):
            check_alt(figure)
    assert panels == []
    return state


@pytest.mark.parametrize("name", GAMES)
@pytest.mark.parametrize("slides", [False, True])
def test_the_built_in_example(name, slides):
    """Every published step has a panel. The engine then plays on, and shows only its claim or win."""
    published = read_example(ROOT / "templates" / "examples" / f"{name}.toml", find_game)
    game, rules = published.game, published.rules
    whole = picked_example(find_game(name), rules, wording_for(game, rules), published, None).example
    assert whole.steps[: len(published.steps)] == published.steps
    later = list(enumerate(replay(whole)))[len(published.steps) : -1]
    end = check_panels(kit.example(name, slides=slides), whole.as_data(), {n: scene.play.after for n, scene in later})
    assert name != "race" or end.claimed


@pytest.mark.parametrize(
    ("name", "options"),
    [
        ("digits", {"dice": "six", "bottom_up": True, "line": "gaps"}),
        ("digits", {"dice": "tens-ones", "numbers": "0-99", "length": 4}),
        ("race", {"players": 4, "height": "pyramid", "need": "one"}),
        ("race", {"players": 3, "height": 1, "need": "one", "claimed": "closed"}),
        ("desk-jogging", {"players": 4, "after_miss": "reset", "target": 40}),
    ],
)
def test_an_example_from_a_file(name, options):
    made = kit.practice(name, kind=["paper-round"], count=1, level=3, seed=1, **options)
    example = made.as_json()["sheets"][0]["problems"][0]["example"]
    check_panels(kit.example(example_file("round", example)), example, **options)
