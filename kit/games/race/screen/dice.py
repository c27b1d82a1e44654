"""Race's tray: the dice, and under them the two sums that are being made."""

from collections import Counter
from collections.abc import Callable, Sequence
from functools import partial

from kit.games.race import figures, moments
from kit.games.race.ideas import MOST_SPLITS_SHOWN
from kit.games.race.rules import Sums, sums_of
from kit.games.race.screen import mountain
from kit.games.race.screen.picked import DIE, Picked, RaceTurn
from kit.maths.dice import Roll
from kit.maths.making import Working
from kit.page.blocks import Figure
from kit.page.shapes import Ink, Label, Pen, Picture, Rect, Shape, Size, side_by_side, stack
from kit.pictures import art, tray
from kit.pictures.dice import USUAL_DIE, dice_picture, die_picture
from kit.pictures.equations import in_lines, room_for_numbers, terms
from kit.teaching.screen import Choice, Touchable

UNDER_THE_DICE = tray.STEP + 2
CAMP = 11.0  # Its height, where the board is too tall to show it.
ROOM = Size(tray.SIZE.width, tray.SIZE.height - UNDER_THE_DICE)
BOX = 14.0
TOTAL_TYPE = 24
LONGEST_LINE = 150.0
FOUND = Pen(Ink.ACCENT, Ink.GOLD, 0.6)
HIDDEN = "?"


def on_the_tray(turn: RaceTurn) -> Touchable | None:
    """The tray. Between rolls it still holds the last one, so that the class can follow what was done."""
    picked, say, maths = Picked.of(turn), turn.say, turn.state.rules.maths
    if turn.roll:
        roll = turn.roll
        sums, alts = _groups(turn, picked) if picked.groups else _before_pairing(turn, roll)
    elif turn.last:
        roll, found = turn.last.roll, turn.last.move.sums
        split = next((each for each in maths.splits(roll) if found and Counter(found) <= Counter(sums_of(each))), None)
        sums, alts = _chosen_sums(turn, split, found) if split else _before_pairing(turn, roll)
    else:
        return None
    shapes, choices = list[Shape](), list[Choice]()
    for n, place in enumerate(tray.places(len(roll), 0)):
        shapes += tray.die(roll[n], place, n in picked.dice, maths.die)
        choices.append(Choice(DIE.format(n), say("play.die", face=roll[n]), place, n in picked.dice))
    camp = mountain.camp_for_the_tray(turn)
    room = tray.SIZE.height - UNDER_THE_DICE - (CAMP + 1 if camp else 0)
    shapes.append(_fitted(sums, UNDER_THE_DICE, room))
    shapes += [_fitted(camp, tray.SIZE.height - CAMP, CAMP)] if camp else []
    alt = ". ".join([say("common.dice", roll=list(roll)), *alts])
    return Touchable(
        Figure(Picture(*tray.SIZE, shapes), alt), choices if picked.has_pairs and not picked.is_settled else []
    )


def _groups(turn: RaceTurn, picked: Picked) -> tuple[Picture, list[str]]:
    """A group whose use is not yet chosen shows just its dice."""
    if all(picked.workings):
        return _chosen_sums(turn, [*filter(None, picked.workings)], picked.columns)
    maths, rows, alts = turn.state.rules.maths, [], []
    for n, (dice, working) in enumerate(zip(picked.groups, picked.workings, strict=True)):
        if working:
            row, described = _chosen_sums(turn, [working], ())
        else:
            pen = tray.PICKED._replace(width=0.6) if n == picked.choosing else art.GHOST
            row, described = art.ringed(dice_picture(dice, die=maths.die), 1.5, pen), []
        rows.append(row)
        alts += described
    return _arranged(rows), alts


def _chosen_sums(turn: RaceTurn, workings: Sequence[Working], found: Sums) -> tuple[Picture, list[str]]:
    """The sums, and their descriptions. A total is hidden until the class finds its column."""
    maths, rows, alts, left = turn.state.rules.maths, [], [], list(found)
    for working in workings:
        if is_found := working.number in left:
            left.remove(working.number)
        total = maths.written(working.number) if is_found or turn.shows_sums else HIDDEN
        rows.append(_sum(turn, working, partial(die_picture, die=maths.die), total, is_found))
        alts.append(turn.say("play.sum_alt", working=str(working), total=total))
    return _arranged(rows), alts


def _before_pairing(turn: RaceTurn, roll: Roll) -> tuple[Picture, list[str]]:
    """The splits, if the teacher asks for the sums and they are few. Otherwise a new roll has empty sums."""
    rules = turn.state.rules
    if turn.shows_sums and 0 < len(every := rules.maths.splits(roll)) <= MOST_SPLITS_SHOWN:
        alts = [figures.split_alt(each, turn.say) for each in every]
        return _arranged([figures.split_picture(rules.maths, each, turn.say) for each in every]), alts
    if not turn.roll:
        return Picture(1, 1), []
    place = Picture(USUAL_DIE, USUAL_DIE, [Rect(0, 0, USUAL_DIE, USUAL_DIE, art.GHOST, 1.8)])
    empty = [_sum(turn, each, lambda _: place, HIDDEN, is_found=False) for each in moments.each_choice(rules)]
    first, *others = empty
    word = art.sign(turn.say.signs.or_else, 16)
    return _arranged([first, *(side_by_side([word, each], gap=3) for each in others)] if others else empty * 2), []


def _sum(turn: RaceTurn, working: Working, die: Callable[[int], Picture], total: str, is_found: bool) -> Picture:
    room = room_for_numbers(turn.state.rules.maths, TOTAL_TYPE)
    width, height = max(BOX, room.width + 4), max(USUAL_DIE, room.height + 4)
    ink = Ink.SOFT if total == HIDDEN else Ink.DARK
    frame = Rect(0, 0, width, height, FOUND if is_found else art.GHOST, 1.8)
    box = Picture(width, height, [frame, Label(width / 2, height / 2, total, TOTAL_TYPE, True, ink)])
    sign = partial(art.sign, size=20, bold=True)
    return in_lines([*terms(working, turn.say, die, sign), sign("="), box], 1.5, LONGEST_LINE)


def _arranged(sums: Sequence[Picture]) -> Picture:
    """One under another, or two to a row if the tray can then show them larger."""
    under = stack(sums, gap=2)
    in_twos = stack((side_by_side(sums[n : n + 2], gap=7) for n in range(0, len(sums), 2)), gap=2)
    return max(under, in_twos, key=lambda each: min(ROOM.width / each.width, ROOM.height / each.height))


def _fitted(picture: Picture, y: float, height: float) -> Shape:
    scale = min((tray.SIZE.width - 2) / picture.width, (height - 1) / picture.height)
    return picture.centred(tray.SIZE.width / 2, y + height / 2, scale)
