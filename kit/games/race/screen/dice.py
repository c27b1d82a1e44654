"""Race's tray: the four dice, and under them the two sums that are being made."""

from collections.abc import Sequence

from kit.games.race import figures
from kit.games.race.rules import Pair, Sums, pairings
from kit.games.race.screen import mountain
from kit.games.race.screen.picked import DIE_KEYS, RaceTurn, Working
from kit.maths.dice import Roll
from kit.page.blocks import Figure
from kit.page.shapes import Ink, Label, Pen, Picture, Rect, Shape, side_by_side, stack
from kit.pictures import art, tray
from kit.pictures.dice import USUAL_DIE, die_picture
from kit.teaching.screen import Choice, Touchable

UNDER_THE_DICE = tray.STEP + 2
CAMP = 11.0  # Its height, where the board is too tall to show it.
BOX = 14.0
FOUND = Pen(Ink.ACCENT, Ink.GOLD, 0.6)
HIDDEN = "?"


def on_the_tray(turn: RaceTurn) -> Touchable | None:
    """Between rolls it still holds the last one, so that the class can follow what was done."""
    working, say = Working.of(turn.picks), turn.say
    if turn.roll:
        roll, found = turn.roll, working.columns
        pairs = working.pairs(roll) if working.is_paired else None
    elif turn.last:
        roll, found = turn.last.roll, turn.last.move.sums
        pairs = next((each for each in pairings(roll) if found and found[0] in map(sum, each)), None)
    else:
        return None
    shapes, choices = list[Shape](), list[Choice]()
    for (key, n), place in zip(DIE_KEYS.items(), tray.places(len(roll), 0), strict=True):
        shapes += tray.die(roll[n], place, n in working.dice)
        choices.append(Choice(key, say("play.die", face=roll[n]), place, n in working.dice))
    sums, alts = _sums(turn, roll, pairs, found)
    camp = mountain.camp_for_the_tray(turn)
    room = tray.SIZE.height - UNDER_THE_DICE - (CAMP + 1 if camp else 0)
    shapes.append(_fitted(sums, UNDER_THE_DICE, room))
    shapes += [_fitted(camp, tray.SIZE.height - CAMP, CAMP)] if camp else []
    alt = ". ".join([say("common.dice", roll=list(roll)), *alts])
    return Touchable(Figure(Picture(*tray.SIZE, shapes), alt), [] if working.is_settled else choices)


def _sums(turn: RaceTurn, roll: Roll, pairs: Sequence[Pair] | None, found: Sums) -> tuple[Picture, list[str]]:
    if pairs:
        rows, alts, left = [], [], list(found)
        for pair in pairs:
            if is_found := sum(pair) in left:
                left.remove(sum(pair))
            total = str(sum(pair)) if is_found or turn.shows_sums else HIDDEN
            rows.append(_sum([die_picture(face) for face in pair], total, is_found))
            alts.append(turn.say("play.sum_alt", pair=pair, total=total))
        return stack(rows, gap=2), alts
    if turn.shows_sums:
        every = pairings(roll)
        alts = [figures.split_alt(each, turn.say) for each in every]
        return stack(map(figures.split_picture, every), gap=2), alts
    place = Picture(USUAL_DIE, USUAL_DIE, [Rect(0, 0, USUAL_DIE, USUAL_DIE, art.GHOST, 1.8)])
    return stack([_sum([place, place], HIDDEN, is_found=False)] * 2 if turn.roll else [Picture(1, 1)], gap=2), []


def _sum(dice: Sequence[Picture], total: str, is_found: bool) -> Picture:
    ink = Ink.SOFT if total == HIDDEN else Ink.DARK
    frame = Rect(0, 0, BOX, USUAL_DIE, FOUND if is_found else art.GHOST, 1.8)
    box = Picture(BOX, USUAL_DIE, [frame, Label(BOX / 2, USUAL_DIE / 2, total, 24, True, ink)])
    return side_by_side([dice[0], art.sign("+", 20, bold=True), dice[1], art.sign("=", 20, bold=True), box])


def _fitted(picture: Picture, y: float, height: float) -> Shape:
    scale = min((tray.SIZE.width - 2) / picture.width, (height - 1) / picture.height)
    return picture.centred(tray.SIZE.width / 2, y + height / 2, scale)
