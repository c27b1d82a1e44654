"""Race's tray: the four dice, and under them the two sums that are being made."""

from collections import Counter
from collections.abc import Callable
from functools import partial

from kit.games.race import figures
from kit.games.race.rules import Sums, sums_of
from kit.games.race.screen import mountain
from kit.games.race.screen.picked import DIE, Picked, RaceTurn
from kit.maths.dice import Roll
from kit.maths.making import Split, Working
from kit.page.blocks import Figure, Say
from kit.page.shapes import Ink, Label, Pen, Picture, Rect, Shape, side_by_side, stack
from kit.pictures import art, tray
from kit.pictures.dice import USUAL_DIE, die_picture
from kit.pictures.equations import terms
from kit.teaching.screen import Choice, Touchable

UNDER_THE_DICE = tray.STEP + 2
CAMP = 11.0  # Its height, where the board is too tall to show it.
BOX = 14.0
FOUND = Pen(Ink.ACCENT, Ink.GOLD, 0.6)
HIDDEN = "?"


def on_the_tray(turn: RaceTurn) -> Touchable | None:
    """The tray. Between rolls it still holds the last one, so that the class can follow what was done."""
    picked, say, maths = Picked.of(turn), turn.say, turn.state.rules.maths
    if turn.roll:
        roll, found = turn.roll, picked.columns
        split = picked.split(roll) if picked.is_paired else None
    elif turn.last:
        roll, found = turn.last.roll, turn.last.move.sums
        split = next((each for each in maths.splits(roll) if found and Counter(found) <= Counter(sums_of(each))), None)
    else:
        return None
    shapes, choices = list[Shape](), list[Choice]()
    for n, place in enumerate(tray.places(len(roll), 0)):
        shapes += tray.die(roll[n], place, n in picked.dice, maths.die)
        choices.append(Choice(DIE.format(n), say("play.die", face=roll[n]), place, n in picked.dice))
    sums, alts = _chosen_sums(turn, split, found) if split else _before_pairing(turn, roll)
    camp = mountain.camp_for_the_tray(turn)
    room = tray.SIZE.height - UNDER_THE_DICE - (CAMP + 1 if camp else 0)
    shapes.append(_fitted(sums, UNDER_THE_DICE, room))
    shapes += [_fitted(camp, tray.SIZE.height - CAMP, CAMP)] if camp else []
    alt = ". ".join([say("common.dice", roll=list(roll)), *alts])
    return Touchable(Figure(Picture(*tray.SIZE, shapes), alt), [] if picked.is_settled else choices)


def _chosen_sums(turn: RaceTurn, split: Split, found: Sums) -> tuple[Picture, list[str]]:
    """The two sums, and their descriptions. A total is hidden until the class finds its column."""
    maths, rows, alts, left = turn.state.rules.maths, [], [], list(found)
    for working in split:
        if is_found := working.number in left:
            left.remove(working.number)
        total = maths.written(working.number) if is_found or turn.shows_sums else HIDDEN
        rows.append(_sum(working, turn.say, partial(die_picture, die=maths.die), total, is_found))
        alts.append(turn.say("play.sum_alt", working=str(working), total=total))
    return stack(rows, gap=2), alts


def _before_pairing(turn: RaceTurn, roll: Roll) -> tuple[Picture, list[str]]:
    """Every split, if the teacher asks for the sums. Otherwise a new roll has two empty sums."""
    maths = turn.state.rules.maths
    if turn.shows_sums and (every := maths.splits(roll)):
        alts = [figures.split_alt(each, turn.say) for each in every]
        return stack((figures.split_picture(maths, each, turn.say) for each in every), gap=2), alts
    place = Picture(USUAL_DIE, USUAL_DIE, [Rect(0, 0, USUAL_DIE, USUAL_DIE, art.GHOST, 1.8)])
    empty = _sum(maths.ways_to_make(maths.numbers[0])[0], turn.say, lambda _: place, HIDDEN, is_found=False)
    return stack([empty] * 2 if turn.roll else [Picture(1, 1)], gap=2), []


def _sum(working: Working, say: Say, die: Callable[[int], Picture], total: str, is_found: bool) -> Picture:
    ink = Ink.SOFT if total == HIDDEN else Ink.DARK
    frame = Rect(0, 0, BOX, USUAL_DIE, FOUND if is_found else art.GHOST, 1.8)
    box = Picture(BOX, USUAL_DIE, [frame, Label(BOX / 2, USUAL_DIE / 2, total, 24, True, ink)])
    sign = partial(art.sign, size=20, bold=True)
    return side_by_side([*terms(working, say, die, sign), sign("="), box])


def _fitted(picture: Picture, y: float, height: float) -> Shape:
    scale = min((tray.SIZE.width - 2) / picture.width, (height - 1) / picture.height)
    return picture.centred(tray.SIZE.width / 2, y + height / 2, scale)
