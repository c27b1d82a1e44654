"""The tray on the screen under a teacher's formula: the dice to touch, over the formula that they go into."""

from kit.games.digits import workings
from kit.games.digits.arranging_dice import DIE, Arrangement
from kit.games.digits.rules import DigitsPlay
from kit.maths.formulas import parts_of, written
from kit.maths.making import Maths, Working
from kit.page.blocks import Figure, Say
from kit.page.shapes import Area, Picture, Place, Shape
from kit.pictures import tray
from kit.pictures.dice import USUAL_DIE, die_picture
from kit.pictures.equations import card, formula_terms, in_lines, letter_die, sign, terms
from kit.teaching.screen import Choice, Touchable

FORMULA = Area(2, tray.STEP + 4, tray.SIZE.width - 4, tray.SIZE.height - tray.STEP - 6)
MOST_GROWTH = 1.5
ONE_LINE = 84.0  # A longer formula is larger on two.


def while_arranging(arrangement: Arrangement, say: Say, shows_its_number: bool) -> Touchable:
    maths, roll, faces = arrangement.rules.maths, arrangement.roll, arrangement.faces
    may_touch, places = arrangement.has_an_order_to_choose, tray.places(len(roll), 1)
    is_in = [may_touch and place in arrangement.order for place in range(len(roll))]
    shapes = [shape for each in zip(roll, places, is_in, strict=True) for shape in tray.die(*each, maths.die)]
    choices = [Choice(f"{DIE}{n}", str(face), places[n], is_in[n]) for n, face in enumerate(roll) if may_touch]
    alt = say("common.dice", roll=list(roll))
    if recipe := arrangement.recipe:

        def die(letter: str) -> Picture:
            return die_picture(faces[letter], die=maths.die) if letter in faces else letter_die(letter, USUAL_DIE)

        parts, working = formula_terms(recipe, say, die), arrangement.working
        alt = f"{alt}. {written(parts_of(recipe), faces)}"
        if working and shows_its_number:
            parts += [sign("="), card(maths.written(working.number))]
            alt = f"{alt} = {maths.written(working.number)}"
        elif arrangement.is_complete:
            parts += [sign("="), card("?")]
        shapes.append(_under_the_dice(parts))
    return Touchable(Figure(Picture(*tray.SIZE, shapes), alt), choices)


def after_a_play(play: DigitsPlay, say: Say) -> Touchable:
    """The last dice, and how they made the number that was taken."""
    maths, places = play.before.rules.maths, tray.places(len(play.roll), 1)
    shapes: list[Shape] = [
        shape for face, place in zip(play.roll, places, strict=True) for shape in tray.die(face, place, faces=maths.die)
    ]
    alt = say("common.dice", roll=list(play.roll))
    if play.move:
        working = workings.working_for(maths, play.roll, play.move.number)
        shapes.append(_under_the_dice(_worked_out(working, maths, say)))
        alt = f"{alt}. {working} = {play.move.label}"
    return Touchable(Figure(Picture(*tray.SIZE, shapes), alt))


def _worked_out(working: Working, maths: Maths, say: Say) -> list[Picture]:
    parts = terms(working, say, lambda face: die_picture(face, die=maths.die))
    return [*parts, sign("="), card(maths.written(working.number))]


def _under_the_dice(parts: list[Picture]) -> Place:
    picture = in_lines(parts, 1.2, ONE_LINE)
    scale = min(FORMULA.width / picture.width, FORMULA.height / picture.height, MOST_GROWTH)
    return picture.centred(*FORMULA.middle, scale)
