"""Reads pictures of things to count: dots, dice, fingers, things, frames, groups and arrays."""

from collections import Counter
from math import dist

from tests.drawn import pieces
from tests.drawn.tags import HAIR
from tests.skills.solving.marks import WHITE, Picture, in_rows, is_an_answer, level, on_top

# Each sort of thing has one outline of its own colour that is its body: apple, fish, balloon, car and star.
BODIES = {"f4766c": "circle", "ffb04d": "circle", "c9a2ee": "circle", "7cc4f2": "rounded", "ffdb4d": "polygon"}


def sets(*counts, taken=0, drawn=()):
    """Of one sort, or of several. A sentence may speak of each, or of all together."""
    gone = [taken] * bool(taken)
    tells, in_all = [[*counts, *drawn, *gone]], [sum(counts) + sum(drawn), *gone]
    return Picture([*counts, *gone], tells=tells, in_all=in_all, drawn=drawn, also=[sum(counts)])


def stand_apart(circles):
    """So that a child can count them."""
    for n, one in enumerate(circles):
        assert all(dist((one.x, one.y), (other.x, other.y)) > one.width * 0.95 for other in circles[:n])
    return circles


def given_and_drawn(marks):
    drawn = sum(map(is_an_answer, marks))
    return len(marks) - drawn, [drawn] * bool(drawn)


def dots(figure):
    (plate,), circles = figure.outlines("rounded"), stand_apart(figure.outlines("circle"))
    assert all(map(plate.surrounds, circles))
    given, drawn = given_and_drawn(circles)
    return sets(*[given] * bool(given), drawn=drawn)


def dice(figure):
    pips = figure.outlines("circle")
    on_each = [[*filter(die.surrounds, pips)] for die in pieces.left_to_right(figure.outlines("rounded"))]
    given = [len(each) for each in on_each if each and not is_an_answer(each[0])]
    return sets(*given, drawn=[len(each) for each in on_each if each and is_an_answer(each[0])])


def fingers(figure):
    """A raised finger is a long strip, and a curled one is short. Each hand stands on a cuff."""
    cuffs = pieces.left_to_right(figure.outlines("rectangle"))
    strips = on_top(figure.outlines("polygon"))
    assert len(strips) == 5 * len(cuffs)
    raised = [each for each in strips if dist(each.points[4], each.points[13]) > cuffs[0].width]
    hands = Counter(min(cuffs, key=lambda cuff: abs(cuff.x - each.x)) for each in raised)
    return sets(*(hands[cuff] for cuff in cuffs))


def things(figure):
    bodies = [each for each in figure.outlines() if each.fill and BODIES.get(bytes(each.fill).hex()) == each.form]
    loops = [each for each in figure.outlines("rounded") if any(map(each.surrounds, bodies))]
    long_lines = [each for each in figure.outlines("line") if min(each.width, each.height) > bodies[0].width / 2]
    slashes = [each for each in long_lines if any(map(each.covers, bodies))]
    counts = [sum(map(loop.surrounds, bodies)) for loop in loops] or [len(bodies)]
    return crossed_out(counts, slashes)


def crossed_out(counts, slashes, drawn=()):
    taken, to_take = given_and_drawn(slashes)
    picture = sets(*counts, taken=taken, drawn=drawn)
    if to_take:
        picture.drawn, picture.tells, picture.in_all = to_take, [[sum(counts), *to_take]], ()
    return picture


def frames(figure):
    """Counters of one colour, and then of another. One that is crossed out has lost its colour."""
    cells, counters = on_top(figure.outlines("rectangle")), on_top(figure.outlines("circle"))
    slashes = on_top(figure.outlines("line"))
    assert len(cells) in (5, 10, 20) and all(sum(map(cell.covers, counters)) <= 1 for cell in cells)
    assert all(any(map(slash.covers, counters)) for slash in slashes)
    colours, colour = Counter(), None
    for each in counters:
        colour = colour if each.fill == WHITE else each.fill
        colours[colour] += not is_an_answer(each)
    _, drawn = given_and_drawn(counters)
    return crossed_out([each for each in colours.values() if each], slashes, drawn)


def two_rows(figure):
    rows = [given_and_drawn(row) for row in in_rows(figure.outlines("circle"))]
    return sets(*(given for given, _ in rows if given), drawn=[each for _, drawn in rows for each in drawn])


def plates_and_counters(figure):
    circles = figure.outlines("circle")
    return [each for each in circles if each.fill == WHITE], [each for each in circles if each.fill != WHITE]


def groups(figure):
    plates, counters = plates_and_counters(figure)
    (each,) = {sum(map(plate.surrounds, counters)) for plate in plates}
    left = len(counters) - each * len(plates)
    return Picture([len(plates), each, *[left] * bool(left)])


def to_group(figure):
    """The key rings equal groups, until too few are left for another."""
    counters, rings = figure.outlines("circle"), figure.outlines("rounded")
    sizes = {sum(map(ring.surrounds, counters)) for ring in rings}
    assert all(len(counters) // each == len(rings) for each in sizes)
    drawn = [*sizes, len(rings)] if rings else []
    return Picture([len(counters)], tells=[[len(counters), *sizes]], drawn=drawn, also=None)


def to_share(figure):
    plates, counters = plates_and_counters(figure)
    loose, _ = given_and_drawn(counters)
    (share,) = {sum(map(plate.surrounds, counters)) for plate in plates}
    assert share in (0, loose // len(plates))
    return Picture([loose, len(plates)], drawn=[share] * bool(share))


def array(figure):
    """Rows after a gap are hollow, and the last may be struck out."""
    rows = in_rows(figure.outlines("circle"))
    (each,) = {len(row) for row in rows}
    struck = sum(any(abs(line.y - row[0].y) < HAIR for line in level(figure)) for row in rows)
    solid = sum(row[0].fill != WHITE for row in rows)
    tells = [[len(rows) - struck, each], [solid, len(rows) - struck - solid, each]]
    more = [struck] if struck else [solid] if solid < len(rows) else []
    return Picture([len(rows), each, *more], tells=tells, also=[solid])
