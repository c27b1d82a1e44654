"""The panels of a worked example: the dice that are kept, a turn as a row of hurdles, and how the players stand."""

from collections.abc import Sequence
from itertools import pairwise

from kit.games.desk_jogging.athletes import runner
from kit.games.desk_jogging.ideas import finish, ideas, invent, one_turn, shown
from kit.games.desk_jogging.plays import JoggingPlay
from kit.games.desk_jogging.rules import Move, State
from kit.games.desk_jogging.world import CORNER, GRASS, SKY, high_jump
from kit.maths.dice import Roll
from kit.maths.groups import Groups, hand, last_sum, sums, without
from kit.page import curves
from kit.page.blocks import Block, Figure, Say, Text
from kit.page.shapes import (
    Ink,
    Label,
    Pen,
    Picture,
    Place,
    Rect,
    Shape,
    Size,
    digits_height,
    digits_width,
    side_by_side,
    solid,
    stack,
)
from kit.pictures import art, elements
from kit.pictures.dice import dice_figure, dice_picture
from kit.pictures.track import CLAY, CLAY_EDGE, hurdle
from kit.pictures.worth import valued_dice
from kit.teaching.examples import Story

__all__ = ["explain", "finish", "ideas", "invent", "legend", "one_turn", "position", "roll_figure", "shown"]

JoggingStory = Story[State, Move]

ROLLED_DIE = 9.0
WIDTH = 80.0
GROUND = 30.0
BOARD = Size(11.5, 7)  # On a hurdle, for its sum.
LONGEST_LEGS = 7.5
DIE = 8.5
WORDS = 29.0  # The room beside kept dice.
HIGH_JUMP = 9.0  # Where the middle of the number to beat is.
LEAPER = 0.68  # Her scale.
TRACK = 68.0
LANE_WORDS = 29.0  # The room that "Total" and "To beat" take.
COUNTER = 5.4
MOVE = Pen(Ink.ACCENT, width=0.5)


def legend(story: JoggingStory) -> list[Text | Figure]:
    return elements.players_legend(story.names, story.say)


def roll_figure(state: State, roll: Roll, say: Say) -> Figure:
    return dice_figure(roll, say, ROLLED_DIE, state.rules.maths.die)


def position(state: State, story: JoggingStory) -> Figure:
    others = _others(state)
    picture = stack([_lane(state, state, story.say), *_totals(state, others)], gap=2)
    return Figure(picture, _standing_alt(state, [state.player, *others], story))


def explain(play: JoggingPlay, story: JoggingStory) -> tuple[list[Block], Figure]:
    before, _, move, after = play
    say, name, worth = story.say, story.names[before.player], before.rules.worth
    if after.kept:
        words = say("example.keeps", name=name, keep=list(move.keep), left=len(after.dice))
        return [Text(words)], _keeping(play, say)
    lowest = before.lowest_move(play.roll).groups
    could_be_lower = bool(lowest) and last_sum(lowest) < last_sum(move.groups)
    words = say(
        "example.explain",
        name=name,
        earlier=list(before.kept),
        sums=worth.of_each(sums(move.groups)),
        total=worth.of(sum(before.kept + move.keep)),
        had_to_beat=worth.of(before.to_beat),
        score=worth.of(after.scores[before.player]),
        to_beat=worth.of(after.numbers_to_beat[before.player]),
        lower=worth.of_each(sums(lowest)) if could_be_lower else [],
        ending=after.ending or "",
        winners=[story.names[player] for player in after.winners],
    )
    return [Text(words)], _turn(play, story)


def _keeping(play: JoggingPlay, say: Say) -> Figure:
    """The kept dice, in a dashed place as on the mat, over those that go back to be rolled."""
    kept, again = play.after.kept, without(hand(*play.roll), play.move.keep)
    die = play.after.rules.maths.die
    place, loose = art.ringed(dice_picture(kept, die=die), pad=1.5, pen=art.GHOST), dice_picture(again, die=die)
    below = place.height + 2
    shapes: list[Shape] = [
        Label(WORDS - 2, place.height / 2, say("example.kept"), bold=True, align="right"),
        Place(WORDS, 0, place),
        Label(WORDS - 2, below + loose.height / 2, say("example.roll_again"), bold=True, align="right"),
        Place(WORDS + 1.5, below, loose),
    ]
    alt = say("example.keeping_alt", kept=list(kept), again=list(again))
    return Figure(Picture(WORDS + max(place.width, loose.width + 1.5), below + loose.height, shapes), alt)


def _turn(play: JoggingPlay, story: JoggingStory) -> Figure:
    """A turn's hurdles, over the mover's lane. Others' totals are shown only if the game ends by comparing them."""
    before, _, move, after = play
    groups, say = move.groups or (hand(*before.kept, *move.keep),), story.say
    worth = before.rules.worth
    others = [] if after.ending in (None, "win") else _others(before)
    hurdles, scenery = _hurdles(groups, before, bool(move.groups), say)
    picture = stack([hurdles, _lane(before, after, say), *_totals(after, others)], gap=1.5)
    alts = [
        say("example.hurdles_alt", to_beat=worth.of(before.to_beat)),
        say("example.groups_alt", groups=worth.of_groups(groups), sums=worth.of_each(sums(groups))) + ".",
        _standing_alt(after, [before.player, *others], story),
    ]
    return Figure(picture, " ".join(alts), behind=scenery)


def _others(state: State) -> list[int]:
    return [player for player in range(state.rules.players) if player != state.player]


def _totals(state: State, players: Sequence[int]) -> list[Picture]:
    """A row with these players' totals, or nothing if there are none."""
    totals = {player: art.sign(state.rules.worth.written(state.scores[player]), 14, bold=True) for player in players}
    each = [side_by_side([art.player_mark(player, COUNTER), total]) for player, total in totals.items()]
    return [side_by_side(each, gap=8)] if each else []


def _standing_alt(state: State, players: Sequence[int], story: JoggingStory) -> str:
    worth = state.rules.worth
    rows = [[story.names[n], worth.of(state.scores[n]), worth.of(state.numbers_to_beat[n])] for n in players]
    return story.say("example.standing_alt", players=rows)


def _hurdles(groups: Groups, before: State, scores: bool, say: Say) -> tuple[Picture, Picture]:
    """Each group's sum on a hurdle over its dice, and the scenery. The last is gold, like the new number to beat."""
    worth = before.rules.worth
    fills = [*[Ink.PAPER] * (len(groups) - 1), Ink.GOLD if scores else Ink.PAPER]
    boards = [_number_board(worth.written(total), fill) for total, fill in zip(sums(groups), fills, strict=True)]
    rings = [art.ringed(valued_dice(group, DIE, worth)) for group in groups]
    if not worth.is_plain:
        rings = [art.padded(ring, max(ring.width, board.width)) for ring, board in zip(rings, boards, strict=True)]
    to_beat = high_jump(before.to_beat, worth)
    start, ground = max(HIGH_JUMP, to_beat.width / 2 + 1), GROUND + max(each.height for each in boards) - BOARD.height
    width = max(WIDTH, 2 * start + sum(ring.width + 1 for ring in rings))
    between = (width - 2 * start - sum(ring.width for ring in rings)) / len(rings)
    row, left = side_by_side(rings, between), 2 * start + between / 2
    middles = art.middles(rings, between, left)
    standing = [to_beat.standing(start, ground)]
    for n, (x, board) in enumerate(zip(middles, boards, strict=True), 1):
        legs = 4 + (LONGEST_LEGS - 4) * n / len(groups) if scores else 2
        standing.append(hurdle(board, legs).standing(x, ground))
    tops = [(each.x + each.picture.width / 2, each.y) for each in standing]
    shapes: list[Shape] = [*standing, Label(start, ground + 7, say("scoresheet.to_beat"))]
    shapes.append(Place(left, ground + 2, row))
    if scores:
        shapes += [curves.hop(*ends, 3, MOVE._replace(dashed=True)) for ends in pairwise(tops)]
        athlete = runner(before.player, leaping=True).standing(tops[-1][0], tops[-1][1] + 2, LEAPER)
    else:
        shapes.append(art.blocked(8).centred((start + middles[0]) / 2, ground - 6))
        athlete = runner(before.player).standing(width - 12, ground, LEAPER)
    field = [Rect(0, 0, width, ground, solid(SKY), CORNER), Rect(0, ground - 8, width, 8, solid(GRASS))]
    scenery: list[Shape] = [*field, Rect(0, ground - 3, width, 4, solid(CLAY)), athlete]
    return Picture(width, ground + 2 + row.height, shapes), Picture(width, ground + 1, scenery, trimmed=CORNER)


def _number_board(number: str, fill: Ink) -> Picture:
    size = Size(max(BOARD.width, digits_width(number, 14) + 2), max(BOARD.height, digits_height(number, 14) + 2.5))
    label = Label(size.width / 2, size.height / 2, number, 14, bold=True)
    return Picture(*size, [Rect(0, 0, *size, Pen(Ink.SOFT, fill, 0.35), 1), label])


def _lane(before: State, after: State, say: Say) -> Picture:
    """The mover's total and number to beat, over the track. A dashed counter stands where they were."""
    player = before.player
    was, now, target = before.scores[player], after.scores[player], after.rules.finish
    worth = after.rules.worth
    total = f"{worth.written(was)} + {worth.written(now - was)} = " * (now > was) + worth.written(now)
    finish = worth.written(target)
    shapes: list[Shape] = []
    words, half = max(2.9, digits_height(total, 14) / 2 + 1), 3.2
    sum_at = words
    if not after.ending:
        to_beat = after.numbers_to_beat[player]
        jump = high_jump(to_beat, worth, is_new=to_beat != before.to_beat)
        words = sum_at = max(words, jump.height / 2 + 0.3)
        if digits_width(total, 14) + jump.width + LANE_WORDS > WIDTH:  # The total then has a line of its own.
            sum_at = 2 * words + digits_height(total, 14) / 2 + 1
        shapes.append(Label(WIDTH - jump.width - 1.5, words, say("scoresheet.to_beat"), align="right"))
        shapes.append(Place(WIDTH - jump.width, 0, jump))
    half = max(half, digits_height(finish) / 2)
    middle = half + (2 * words if sum_at == words else sum_at + digits_height(total, 14) / 2 + 1.5)
    length = min(TRACK, WIDTH - digits_width(finish) - 4.5)
    start, end = (COUNTER / 2 + (length - COUNTER) * min(1, score / target) for score in (was, now))
    shapes += [
        Label(0, sum_at, say("scoresheet.total"), align="left"),
        Label(12, sum_at, total, 14, bold=True, align="left"),
        Rect(0, middle - half, length, 2 * half, Pen(CLAY_EDGE, CLAY, 0.25)),
        *(Rect(length + 1.6 * (n % 2), middle - 3.2 + 1.6 * n, 1.6, 1.6, solid(Ink.DARK)) for n in range(4)),
        Label(WIDTH, middle, finish, align="right"),
    ]
    if now > was:
        shapes.append(art.player_mark(player, COUNTER, art.GHOST).centred(start, middle))
    if end - start > COUNTER + 3:
        shapes += art.pointing((start + COUNTER / 2 + 0.5, middle), (end - COUNTER / 2 - 0.5, middle), MOVE, 1.5)
    shapes.append(art.player_mark(player, COUNTER).centred(end, middle))
    return Picture(WIDTH, middle + half, shapes)
