"""Desk-Jogging's tray: the dice that were rolled, over the four places for those that are kept."""

from kit.games.desk_jogging.screen.touches import DIE_KEYS, KEEP_ALL, JoggingTurn, Touches
from kit.maths.groups import DICE
from kit.page.blocks import Figure
from kit.page.shapes import Area, Ink, Label, Picture, Rect, Shape, solid
from kit.pictures import art, tray
from kit.teaching.screen import Choice, Touchable

ROLLED = tray.places(DICE, 3)
KEPT = tray.places(DICE, 37)
SHELF = Area(0, 27, tray.SIZE.width, 32)


def on_the_tray(turn: JoggingTurn) -> Touchable:
    """The tray's picture. A die that is touched drops into the place under it, and then goes on to a hurdle."""
    state, say = turn.state, turn.say
    touches = _touches(turn)
    shapes: list[Shape] = [Rect(*SHELF, solid(Ink.TINT), 3)]
    shapes += [Rect(x + 2.5, y + 2.5, width - 5, height - 5, art.GHOST, 3) for x, y, width, height in KEPT]
    choices, kept, rolled = list[Choice](), list[int](), list[int]()
    for (key, n), face in zip(DIE_KEYS.items(), touches.dice, strict=False):
        is_touched, was_kept = n in touches.touched, n < len(state.kept)
        is_kept = is_touched or was_kept or touches.is_grouping
        (kept if is_kept else rolled).append(face)
        if touches.is_grouping and is_touched:
            continue
        place = KEPT[n] if is_kept else ROLLED[n]
        shapes += tray.die(face, place, is_touched, state.rules.maths.die)
        if touches.is_grouping or not was_kept:
            choices.append(Choice(key, say("play.die", face=face), place, is_touched))
    caption, alt = say("board.kept"), say("play.dice_alt", rolled=rolled, kept=kept)
    if kept and turn.shows_sums:
        caption = say("play.kept_total", total=state.rules.worth.of(sum(kept)))
        alt = f"{alt} {caption}"
    shapes.append(Label(SHELF.middle[0], SHELF.y + 5.5, caption, 16, True, Ink.ACCENT))
    return Touchable(Figure(Picture(*tray.SIZE, shapes), alt), choices)


def _touches(turn: JoggingTurn) -> Touches:
    """The dice to show. A miss stays until the next roll, so that the class can see why; so do a game's last dice."""
    last = turn.last
    if not turn.roll and last and not last.after.kept and (last.after.ending or not last.move.groups):
        return Touches.of(turn._replace(state=last.before, roll=last.roll, picks=(KEEP_ALL,)))
    return Touches.of(turn)
