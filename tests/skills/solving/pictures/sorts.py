"""Which reader a figure needs. Its description's first words name its sort, and nothing else is taken from there."""

import re

from tests.skills.solving.marks import numbers_in
from tests.skills.solving.pictures import columns, counters, lines, parts, places

READERS = {
    "Dots on a plate": counters.dots,
    "Dice": counters.dice,
    "Raised fingers": counters.fingers,
    "Things to count": counters.things,
    "Counters in (a five frame|ten frames)": counters.frames,
    "Counters in two rows": counters.two_rows,
    "Equal groups": counters.groups,
    "Counters(?=.* to ring)": counters.to_group,
    "Counters(?=.* to share)": counters.to_share,
    "Array": counters.array,
    "Part-whole model": parts.part_whole,
    "Bar model(?=.*Equal parts)": parts.equal_bar,
    "Bar model": parts.bar_model,
    "Bars to compare": parts.compare_bars,
    "Multiplication grid": parts.area,
    "Fraction bars": parts.fraction_bars,
    "Fraction wall": parts.fraction_wall,
    "Square of 100": parts.hundred_square,
    "A number track": lines.track,
    "A piece of the 100-board": lines.hundred_board,
    "A number line": lines.number_line,
    "Hops along a line": lines.hops,
    "Groups of rods": places.groups_of_rods,
    "Rods, cubes": places.blocks,
    "A place value chart with counters": places.place_counters,
    "A place value chart": places.place_chart,
    "In columns": columns.in_columns,
    "Empty squares": columns.room_to_work,
    "Short division": columns.short_division,
    "(Addition|Subtraction|Multiplication).* missing digits": columns.missing_digits,
}


def reader_for(alt):
    """None for a figure that is not a picture."""
    return next((reader for name, reader in READERS.items() if re.match(name, alt)), None)


def read_picture(figure):
    picture = reader_for(figure.alt)(figure)
    picture.alt = figure.alt.partition(" Answer:")[0]
    return picture


def check_description(picture):
    """A screen reader is told the numbers that are drawn, and no others."""
    alt = picture.alt
    name = next(found for name in READERS if (found := re.match(name, alt)))
    said = numbers_in(alt[name.end() :])
    if "loose" in alt:
        loose = [int(count) * {"rods": 10, "cubes": 1}[sort] for sort, count in re.findall(r"loose (\w+): (\d+)", alt)]
        said[-len(loose) - 1 :] = [said[-len(loose) - 1] + sum(loose)]
    shown = set(picture.given)
    assert shown - {0} <= {*said} or said == [sum(picture.given)], f"{alt} leaves out some of {shown}"
    assert picture.also is None or {*said} <= {0, *shown, *picture.also}, f"{alt} is not {shown}"
