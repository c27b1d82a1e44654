"""Desk-Jogging's board on the screen: dice on the hurdles, counters on the mat, and the scores in large world."""

from collections.abc import Sequence
from typing import NamedTuple

from kit.games.desk_jogging import world
from kit.games.desk_jogging.mat import parts
from kit.games.desk_jogging.rules import State
from kit.games.desk_jogging.screen import backdrop
from kit.games.desk_jogging.screen.backdrop import FRAMES, SIZE, SQUARE, TO_BEAT, TRACK, Stretch
from kit.games.desk_jogging.screen.touches import JoggingTurn, Touches
from kit.maths.groups import DICE, Groups, sums
from kit.page.blocks import Figure
from kit.page.markup import plain
from kit.page.shapes import Area, Ink, Label, Pen, Picture, Rect, Shape, Size, solid, stack, type_to_fit
from kit.pictures import art
from kit.pictures.worth import valued_dice
from kit.teaching.screen import Choice, Touchable

NEXT_HURDLE = "next-hurdle"
DIE = 13.0
SUM = 11.0  # The height of its line, at a hurdle's foot.
OPEN = Pen(Ink.ACCENT, Ink.GOLD, 1)
COVER = Pen(Ink.SOFT, Ink.PAPER, 0.3)
HEADINGS = 9.0
TALLEST_LINE = 24.0
SCORE_SHARE = 0.32  # Of their width, for one number.
COLUMNS = (0.11, 0.42, 0.79)  # Of the scores: the shape, the total and the number to beat.


class Shown(NamedTuple):
    """What the hurdles show."""

    before: State  # Whose groups are on the hurdles.
    groups: Groups = ()
    open_hurdle: int | None = None
    has_sums: bool = False


class Spot(NamedTuple):
    """Where a counter stands."""

    square: Area
    number: str  # Empty at the start.


def board(turn: JoggingTurn) -> Touchable:
    state, shown, say = turn.state, _shown(turn), turn.say
    mover = shown.before.player
    in_view = backdrop.in_view(state.rules, state.numbers_to_beat[mover], state.scores[mover])
    shapes = [*_hurdles(shown), *_counters(state, shown.before, in_view), *_scores(turn)]
    if state.rules.rounds:
        words = plain(say("play.round", round=min(state.round, state.rules.rounds)))
        shapes.append(Label(TRACK.right, TRACK.foot + 4.5, words, 16, bold=True, align="right"))
    worth = state.rules.worth
    standing = zip(turn.names, worth.of_each(state.scores), worth.of_each(state.numbers_to_beat), strict=True)
    alts = [say("example.standing_alt", players=list(standing))]
    if shown.groups:
        totals = worth.of_each(sums(shown.groups)) if shown.has_sums else []
        alts.append(say("play.groups_alt", groups=worth.of_groups(shown.groups), sums=totals))
    figure = Figure(Picture(*SIZE, shapes), " ".join(alts), behind=backdrop.picture(state.rules, *in_view, say))
    if Touches.of(turn).may_start_a_group:
        return Touchable(figure, [Choice(NEXT_HURDLE, say("play.next_hurdle"), FRAMES[len(shown.groups)])])
    return Touchable(figure)


def _shown(turn: JoggingTurn) -> Shown:
    """The groups that are being made, or until the next roll those that were last played."""
    if not turn.roll:
        return Shown(turn.last.before, turn.last.move.groups, has_sums=True) if turn.last else Shown(turn.state)
    touches = Touches.of(turn)
    if not touches.is_grouping:
        return Shown(turn.state)
    open_hurdle = None if touches.has_touched_all else len(touches.places) - 1
    return Shown(turn.state, touches.groups, open_hurdle, turn.shows_sums)


def _hurdles(shown: Shown) -> list[Shape]:
    worth, (x, y) = shown.before.rules.worth, TO_BEAT.middle
    shapes: list[Shape] = [world.high_jump(shown.before.to_beat, worth).filling(TO_BEAT)]
    shapes.append(art.player_mark(shown.before.player, 9).standing(x, TO_BEAT.y + 2.5))
    if shown.open_hurdle is not None:
        x, y, width, height = FRAMES[shown.open_hurdle]
        shapes.append(Rect(x + 1.8, y + parts.BAR + 1, width - 3.6, height - parts.BAR - 2, OPEN, 1.5))
    for group, frame in zip(shown.groups, FRAMES, strict=False):
        across = 2 if worth.is_plain else DICE  # Dice over their worths are too tall for two rows.
        rows = [valued_dice(group[first : first + across], DIE, worth) for first in range(0, len(group), across)]
        dice, room, x = stack(rows, gap=1), frame.height - parts.BAR - SUM - 3, frame.middle[0]
        scale = min(1 if worth.is_plain else 1.5, room / dice.height, (frame.width - 4) / dice.width)
        shapes.append(dice.standing(x, frame.foot - SUM, scale))
        total = worth.written(sum(group)) if shown.has_sums else "?"
        points = type_to_fit([total], Size(frame.width - 4, SUM - 1.5), 28)
        shapes.append(
            Label(x, frame.foot - SUM / 2 - 0.5, total, points, True, Ink.DARK if shown.has_sums else Ink.SOFT)
        )
    return shapes


def _counters(state: State, before: State, in_view: Sequence[Stretch]) -> list[Shape]:
    """Each player's two counters, and dashed ones where the mover's stood before."""
    standing: dict[Spot, list[int]] = {}
    for player in range(state.rules.players):
        for spot in _spots(state, player, in_view):
            standing.setdefault(spot, []).append(player)
    mover = before.player
    were, are = _spots(before, mover, in_view), _spots(state, mover, in_view)
    shapes = [shape for spot in were if spot not in standing for shape in _alone(spot, mover, COVER, is_ghost=True)]
    for spot, players in standing.items():
        under = OPEN if spot in are and spot not in were else COVER
        if len(players) == 1:
            shapes += _alone(spot, players[0], under)
        else:
            marks = [art.player_mark(player, SQUARE) for player in players]
            shapes += [Rect(*spot.square, under), *art.huddled(marks, spot.square)]
    return shapes


def _spots(state: State, player: int, in_view: Sequence[Stretch]) -> list[Spot]:
    numbers = state.numbers_to_beat[player], min(state.scores[player], state.rules.finish)
    squares = ((stretch.square(number, player), number) for stretch, number in zip(in_view, numbers, strict=True))
    return [Spot(square, state.rules.worth.written(pips) if pips else "") for square, pips in squares if square]


def _alone(spot: Spot, player: int, under: Pen, is_ghost: bool = False) -> list[Shape]:
    """A counter that has a square to itself, and so bears the square's number."""
    (square, number), pen = spot, art.GHOST if is_ghost else None
    x, y = square.middle
    if not number:
        return [art.player_mark(player, square.height * 0.8, pen).centred(x, y)]
    is_triangle = art.PLAYER_SHAPES[player] == "triangle"  # Its room is low down.
    ink = Ink.SOFT if is_ghost else art.ON_A_PLAYER[player]
    fitting = type_to_fit([number], Size(SQUARE - 2, SQUARE - 3), 13 if len(number) < 3 else 10.5)
    label = Label(x, y + 2 * is_triangle, number, fitting, True, ink)
    return [Rect(*square, under), art.player_mark(player, square.height * 0.96, pen).centred(x, y), label]


def _scores(turn: JoggingTurn) -> list[Shape]:
    state, say = turn.state, turn.say
    left, top, width, height = backdrop.SCORES
    line = min((height - HEADINGS - 2) / state.rules.players, TALLEST_LINE)
    shape, total, to_beat = (left + width * share for share in COLUMNS)
    shapes: list[Shape] = [Rect(left, top, width, HEADINGS + 2 + line * state.rules.players, parts.FRAME, 3)]
    for x, name in ((total, "score"), (to_beat, "to_beat")):
        shapes.append(Label(x, top + HEADINGS * 0.6, plain(say(f"board.{name}")), 13, True, Ink.ACCENT))
    written, room = state.rules.worth.written, Size(width * SCORE_SHARE, line - 2.5)
    points = type_to_fit(map(written, state.scores + state.numbers_to_beat), room, min(line * 2.6, 46))
    for player, numbers in enumerate(zip(state.scores, state.numbers_to_beat, strict=True)):
        y = top + HEADINGS + (player + 0.5) * line
        if player == state.player and not (state.ending or turn.is_time_up):
            shapes.append(Rect(left + 1.5, y - line / 2, width - 3, line, solid(Ink.GOLD), 2))
        shapes.append(art.player_mark(player, min(line * 0.75, 13)).centred(shape, y))
        texts = map(written, numbers)
        shapes += [Label(x, y, text, points, bold=True) for x, text in zip((total, to_beat), texts, strict=True)]
    return shapes
