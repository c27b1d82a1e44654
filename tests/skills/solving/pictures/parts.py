"""Reads pictures of a whole and its parts: part-whole and bar models, the grid method, and shaded fractions."""

from fractions import Fraction
from itertools import pairwise, product

from tests.drawn.pieces import left_to_right
from tests.drawn.tags import HAIR
from tests.skills.solving.marks import (
    WHITE,
    Gap,
    Given,
    Picture,
    are_alike,
    entries,
    entry_in,
    in_rows,
    is_an_answer,
    level,
    on_top,
    stacked,
    upright,
)


def added(whole, parts):
    return Picture([whole, *parts], [f"{whole} == {' + '.join(map(str, parts))}"])


def part_whole(figure):
    """A line joins the whole to each part."""
    found, lines = entries(figure), figure.outlines("line")
    rings = [each for each in figure.outlines("circle", "rounded") if each.stroked]
    (whole,), parts = ([entry_in(each, found) for each in row] for row in in_rows(rings))
    assert len(lines) == len(parts)
    return added(whole, parts)


def bars_in(figure):
    return in_rows(each for each in on_top(figure.outlines("rectangle")) if each.stroked and not is_an_answer(each))


def are_to_scale(bars, numbers):
    """As far as that the longer bar never has the smaller number. A label may need more than its share."""
    known = [(bar.width, each) for bar, each in zip(bars, numbers, strict=True) if not isinstance(each, Gap)]
    return all(n >= m or one < 1.5 * other for (one, n), (other, m) in product(known, repeat=2))


def bar_model(figure):
    found, ((top,), under) = entries(figure), bars_in(figure)
    parts = [entry_in(each, found) for each in under]
    assert abs(top.width - sum(each.width for each in under)) < HAIR and are_to_scale(under, parts)
    return added(entry_in(top, found), parts)


def compare_bars(figure):
    found, ((long,), (short,)) = entries(figure), bars_in(figure)
    between = [each for mark, each in found if mark.y > long.foot and mark.x > short.right]
    assert short.width < long.width
    return added(entry_in(long, found), [entry_in(short, found), *(between or [Gap(is_asked=False)])])


def equal_bar(figure):
    """The whole is over it, and what the shaded parts come to is under it."""
    found, marks = entries(figure), stacked(figure.marks)
    bar, *cells = (each for each in figure.outlines("rectangle") if each.stroked)
    rings = [each for each in cells if each.height < bar.height - HAIR]  # Round the parts that a pupil shades.
    cells = [each for each in cells if each not in rings]
    given = [each for each in cells if not is_an_answer(each)]
    assert are_alike(each.width for each in cells)
    is_cut = abs(sum(each.width for each in given) - bar.width) < 1
    count = Given(len(given)) if is_cut else Gap(str(len(cells)) if len(cells) > 1 else "", is_asked=False)
    each, *others = (entry_in(cell, found, marks) for cell in given)
    assert all(other.written == each.written if isinstance(each, Gap) else other == each for other in others)
    (whole,) = [each for mark, each in found if mark.y < bar.top] or [Gap(is_asked=False)]
    share, shaded = [each for mark, each in found if mark.y > bar.foot], sum(each.filled for each in given)
    facts = [f"{whole} == {count} * {each}", *(f"{one} == {shaded} * {each}" for one in share if shaded)]
    taken = shaded or len(rings)
    tells = [[whole, count], [whole, each], [count, each], [whole, f"{taken} / {count}"], [each, f"{taken} / {count}"]]
    numbers = [whole, count, each, *[shaded] * bool(shaded), *share]
    return Picture(numbers, facts, tells, drawn=[len(rings)] * bool(rings))


def area(figure):
    """Each cell holds the product of what stands over it and what stands beside it."""
    found, rows = entries(figure), bars_in(figure)
    top = [each for cell in rows[0] for at, each in found if at.y < cell.top and cell.left < at.x < cell.right]
    side = [each for cell, *_ in rows for at, each in found if at.x < cell.left and cell.top < at.y < cell.foot]
    products = [entry_in(cell, found) for row in rows for cell in row]
    facts = [f"{made} == {one} * {other}" for made, (one, other) in zip(products, product(side, top), strict=True)]
    tells = [[" + ".join(map(str, each)) for each in (top, side)], [" + ".join(map(str, products))]]
    return Picture([*side, *top, *products], facts, tells)


def shadings(patches, parts):
    """The share that each run of one colour takes, as given and as a key has drawn it."""
    runs = []
    for before, patch in pairwise([None, *patches]):
        if not before or before.fill != patch.fill:
            runs.append([is_an_answer(patch), 0])
        runs[-1][1] += Fraction(1, parts)
    return [share for is_drawn, share in runs if not is_drawn], [share for is_drawn, share in runs if is_drawn]


def shaded(rows, also=()):
    """Each row is what is given and what is drawn."""
    given, drawn = ([each for row in rows for each in row[n]] for n in (0, 1))
    tells = [[*given, *drawn], [sum([*one, *other]) for one, other in rows]]
    return Picture(given, tells=tells, drawn=drawn, also=[*also, *tells[1]])


def fraction_bars(figure):
    """Lines from top to foot cut a whole into its parts. Shorter ones are dashes that cut those again."""
    boxes, lines = on_top(figure.outlines("rectangle")), on_top(upright(figure))
    tallest = max(each.height for each in boxes)
    patches = [each for each in boxes if each.height < tallest - HAIR]
    crosses = on_top(each for each in figure.outlines("line") if each.width > HAIR)
    rows, also, gone = [], [], 0
    for wholes in in_rows(each for each in boxes if each not in patches):
        cuts = [each for each in lines if wholes[0].covers(each)]
        edges = sorted([wholes[0].left, wholes[0].right, *(each.x for each in cuts if each.height > tallest - HAIR)])
        assert are_alike(after - before for before, after in pairwise(edges)), "parts are equal"
        parts = len(edges) - 1
        inside = left_to_right(each for each in patches if any(whole.covers(each) for whole in wholes))
        crossed = Fraction(sum(any(map(each.covers, crosses)) for each in inside), parts)
        given, drawn = shadings(inside, parts)
        rows.append(([sum(given)], drawn) if crossed and given else (given, drawn))
        also, gone = [*also, len(cuts) + 1, len(given)], gone + crossed
    picture = shaded(rows, also)
    if gone:
        picture.numbers.append(Given(gone))
        picture.tells = [[*picture.tells[0], gone]]
    return picture


def fraction_wall(figure):
    found, (_, *rows) = entries(figure), in_rows(on_top(each for each in figure.outlines("rectangle") if each.stroked))
    for bricks in rows:
        assert are_alike(each.width for each in bricks)
        assert {each for mark, each in found if abs(mark.y - bricks[0].y) < 3} == {Fraction(1, len(bricks))}
    return shaded([shadings([each for each in bricks if each.fill != WHITE], len(bricks)) for bricks in rows])


def hundred_square(figure):
    boxes = on_top(figure.outlines("rectangle"))
    side = max(each.width for each in boxes)
    squares = [each for each in boxes if each.width > side - HAIR]
    for rules in (upright(figure), level(figure)):
        assert len(on_top(rules)) == 9 * len(squares)
    picture = shaded([shadings([each for each in boxes if each not in squares], 100)])
    total = sum([*picture.numbers, *picture.drawn])
    picture.tells += [[100 * total]]
    return picture
