"""The sea round a board."""

from itertools import cycle
from math import ceil

from kit.games.digits.sea import creatures, paints, things
from kit.games.digits.sea.arranging import SHRINKS, Arrangement
from kit.games.digits.sea.paints import CORNER, FISH
from kit.page.boards import JOIN, Stage, Tile
from kit.page.curves import straight_on, through
from kit.page.shapes import Area, Ink, Line, Pen, Picture, Rect, Shape, Size, solid

USUAL_WIDTH = 190.0  # The width of the sea on A4. The sea grows with larger paper.
WAVE = Size(16, 1.1)
KEEL = 2.6  # How far the boat sits under the surface.
DUNE = Size(74, 1.6)
DEEPEST_SAND = 20.0
FISH_SHRINKS = (0.95, 0.75, 0.6, 0.45)
SIDE_DEPTH = 27.0  # The depth of water for each animal beside the board.
SHOAL = Size(42, 18)  # The water that each fish has to itself.


def scenery(whole: Tile, stage: Stage) -> Picture:
    """The sea round one tile. `whole` is all of the board."""
    size, scale = stage.size, max(1, min(stage.size) / USUAL_WIDTH)
    is_tiled = stage.tile != whole
    board, words = stage.squares.grown(JOIN if is_tiled else 0.6), stage.clear[0]
    surface = words.foot + min(max((board.y - words.foot) * 0.35, 2.2), 12 * scale)
    sand = size.height - min(max((size.height - board.foot) * 0.45, 5), DEEPEST_SAND * scale)

    afloat, sunk = (Arrangement(size, [board, *(area.grown(0.5) for area in stage.clear)], scale) for _ in range(2))
    _dress_the_sky(afloat, min(surface + KEEL, board.y) if board.y > words.foot - 1 else surface + KEEL)
    sunk.taken.append(Area(0, 0, size.width, surface + WAVE.height))
    _dress_the_bed(sunk, sand)
    _dress_the_sides(sunk, board, surface, sand)
    _add_fish(sunk, surface + WAVE.height, sand)
    shapes: list[Shape] = [
        Rect(0, 0, *size, paints.SKY, CORNER),
        _swell(size, surface - 0.6, WAVE, paints.FAR_WATER, shift=0.5),
        *afloat.shapes,
        _swell(size, surface + 0.6, WAVE, paints.WATER),
        _swell(size, sand - 1, DUNE, paints.FAR_SAND, shift=0.4),
        _swell(size, sand + 1.5, DUNE, paints.SAND),
        *sunk.shapes,
        Rect(0, 0, *size, paints.EDGE, CORNER),
    ]
    if is_tiled:  # The joining marks stand on white.
        shapes.append(Rect(*board, solid(Ink.PAPER)))
    return Picture(*size, shapes, trimmed=CORNER)


def _dress_the_sky(sky: Arrangement, keel: float) -> None:
    sky.stand(things.boat(), 0.81, keel, (1, 0.85, 0.7, 0.55))
    sky.stand(things.sun(), 1, 15.5 * sky.scale, (1, 0.8))
    sky.stand(things.cloud(), 0.66, 9.5 * sky.scale, (0.9,))


def _dress_the_bed(sea: Arrangement, sand: float) -> None:
    floor, depth = sea.size.height - 1, sea.size.height - sand
    sea.stand(things.weed(paints.GREEN), 0, floor - depth * 0.3, (1.15, *SHRINKS))
    sea.stand(things.weed(paints.GREEN), 1, floor - depth * 0.3, (1.15, *SHRINKS))
    sea.stand(creatures.octopus(), 0.17, floor)
    sea.stand(creatures.crab(), 0.85, floor, SHRINKS[1:])
    sea.stand(creatures.turtle(), 0.85, floor - 17 * sea.scale, SHRINKS[:3])
    sea.stand(creatures.starfish(), 0.4, floor, SHRINKS[:4])
    for across in (0.3, 0.68):
        sea.stand(things.weed(paints.LIME), across, floor - depth * 0.4, SHRINKS[2:])
    for across in (0, 0.55, 1):
        sea.stand(things.pebbles(), across, floor, SHRINKS[:2])


def _dress_the_sides(sea: Arrangement, board: Area, surface: float, sand: float) -> None:
    """Animals swim down the water on each side of the board, and face it."""
    depths = int((sand - surface) / (SIDE_DEPTH * sea.scale))
    for is_right, x in ((False, board.x / 2), (True, (board.right + sea.size.width) / 2)):
        fish = [creatures.fish(*colours, faces_left=is_right) for colours in FISH]
        visitor = creatures.turtle() if is_right else creatures.octopus()
        swimmers = cycle((fish[is_right], things.bubbles(), visitor, fish[2], fish[not is_right]))
        for depth, swimmer in zip(range(depths), swimmers, strict=False):
            foot = surface + (sand - surface) * (depth + 0.85) / depths
            for shrink in SHRINKS:
                if sea.put(swimmer, x, foot, shrink):
                    break


def _add_fish(sea: Arrangement, surface: float, sand: float) -> None:
    """Puts fish wherever there is open water, such as just under the waves."""
    width, swum = sea.size.width, 0
    depths = ceil((sand - surface) / (SHOAL.height * sea.scale))
    for depth in range(depths):
        top = surface + (sand - surface) * depth / depths
        along = range(int(SHOAL.width * (0.3 + depth % 2 / 2)), int(width), int(SHOAL.width * sea.scale))
        for x in along:
            fish = creatures.fish(*FISH[swum % len(FISH)], faces_left=x > width / 2)
            for shrink in FISH_SHRINKS[swum % 2 :]:
                foot = top + 0.5 + fish.height * shrink * sea.scale
                if sea.put(fish, x, foot, shrink):
                    ahead = (fish.width / 2 + 4) * shrink * sea.scale
                    sea.put(things.bubbles(), x + (-ahead if x > width / 2 else ahead), foot - 3 * shrink, shrink * 0.9)
                    swum += 1
                    break


def _swell(size: Size, y: float, wave: Size, pen: Pen, shift: float = 0) -> Line:
    """A shape that fills everything under a wavy line."""
    halves = range(-2, ceil(2 * size.width / wave.width) + 2)
    crest = through([((n / 2 + shift) * wave.width, y + wave.height * (-1) ** n) for n in halves])
    below = size.height + 1
    return Line(straight_on(crest, (crest[-1][0], below), (crest[0][0], below)), pen, closed=True, curved=True)
