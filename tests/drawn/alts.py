"""Checks that a figure's English text alternative says what is drawn."""

import re

from tests.drawn import boards, pieces
from tests.printed import in_words, numbers


def check_alt(figure):
    alt, _, answer = " ".join(figure.alt.split()).partition(" Answer:")  # A problem that is shown done has one.
    assert alt.startswith("Board.") or set(numbers(answer)) <= set(numbers(figure.text))  # A board's are squares.
    if alt.startswith(("Dice in", "Groups:")):
        said = re.split("; | and ", alt.partition("Sums")[0])
        assert [numbers(group) for group in said] == pieces.groups(figure)
        assert numbers(alt.partition("Sums")[2] or answer) == numbers(figure.text)
    elif alt.startswith("Dice kept"):
        assert sorted(numbers(alt)) == sorted(pieces.dice(figure))
        assert [numbers(alt.partition(".")[0])] == pieces.groups(figure)
    elif alt.startswith("Dice"):
        assert numbers(alt) == pieces.dice(figure)
    elif alt.startswith("Puzzle:"):
        pips = [] if figure.outlines("hexagon") else pieces.dice(figure)  # A ten-sided die's face is in the text.
        assert sorted(numbers(alt) + numbers(answer)) == sorted([*pips, *numbers(figure.text)])
    elif alt.startswith("A row of"):
        walls = sorted(each.x for each in figure.outlines("line"))
        held = [each for each in figure.outlines() if each.filled and each.form != "rounded"]
        assert numbers(alt) == [len(walls) + 1, *{1 + sum(wall < each.x for wall in walls) for each in held}]
    elif alt.startswith("A board with"):
        rows, columns, stars = boards.stars_board(figure)
        assert numbers(alt) == [rows, columns, *(each + 1 for star in stars for each in star)]
    elif alt.startswith("Turn"):
        assert numbers(alt) == [int(pieces.left_to_right(figure.labels)[0].text), *pieces.dice(figure)]
        assert [shape for shape in pieces.SHAPES if shape in alt] == pieces.players(figure)
    elif alt.startswith("Room to draw"):  # It is drawn in where the problem is shown done.
        sticks, dots = (len(figure.outlines(form)) for form in ("line", "circle"))
        assert alt.endswith(f"sticks, {in_words(sticks)}; dots, {in_words(dots)}." if sticks else "draw in")
    elif "Starred:" in alt:
        frames = [pieces.number_in(frame, figure) for frame in figure.outlines("rounded")]
        assert numbers(alt) == [min(numbers(figure.text)), max(numbers(figure.text)), *frames]
    elif alt.startswith("Board from"):
        _check_digits_board(alt, boards.digits_board(figure))
    elif alt.startswith("Board."):
        _check_race_board(alt, boards.race_board(figure))
    elif alt.startswith("Number line up to") and "hops" in alt:
        last, start, end = numbers(alt)
        hops = [each for each in figure.outlines() if each.form != "line"]
        left, right = min(hop.left for hop in hops), max(hop.right for hop in hops)
        assert numbers(figure.text) == [*range(last + 1)]
        assert [int(each.text) for each in figure.labels if left - 1 < each.x < right + 1] == [*range(start, end + 1)]
    elif alt.startswith("Counters in ten frames"):
        first, *others = numbers(alt)
        crossed_out = sum(others) if alt.endswith("crossed out") else 0
        drawn = len(figure.outlines("circle")), len(figure.outlines("line"))
        assert drawn == (first + sum(others) - crossed_out, crossed_out)
    elif alt.startswith("Rods and cubes for"):
        tens, ones = zip(*(divmod(number, 10) for number in numbers(alt)), strict=True)
        assert pieces.rods_and_cubes(figure) == (sum(tens), sum(ones))
    elif "A climber on row" in alt:
        assert numbers(alt) == [row for column in boards.race_climbs(figure) for row in column if row]
    elif alt.startswith("Safe rolls"):
        busts = len(figure.outlines("circle"))
        assert numbers(alt) == [len(figure.outlines("line")) - busts, len(figure.outlines("line"))]
    elif alt.startswith("Climbers on"):
        assert numbers(alt) == numbers(figure.text)
    elif alt.startswith("Chart of every sum"):
        assert sorted(numbers(figure.text)) == sorted(a + b for a in range(1, 7) for b in range(1, 7))
    elif alt.startswith("A piece"):
        squares = boards.digits_piece(figure)
        assert f"{squares[1, 1]} in the middle, and {in_words(len(squares) - 1)} empty" in alt
    elif alt.startswith("Part of"):
        written = [number for number in boards.digits_piece(figure).values() if number is not None]
        assert sorted(numbers(alt) + numbers(answer)) == sorted(written)
    elif re.match(r"\d+ rods? of ten", alt):
        assert tuple(numbers(alt)) == pieces.rods_and_cubes(figure)
    elif re.match(r"\d \+ \d =", alt):
        faces, sums = pieces.dice(figure), numbers(figure.text)
        assert numbers(alt) == [*faces[:2], sums[0], *faces[2:], sums[1]]
    elif alt.startswith("A box and the dice"):
        assert numbers(alt) == pieces.dice(figure) + numbers(figure.text)
    elif "number to beat" in alt:
        _check_jogging_turn(alt, figure)
    elif alt in pieces.SHAPES:
        assert [alt] == pieces.players(figure)
    elif answer:
        assert sorted(numbers(alt) + numbers(answer)) == sorted(numbers(figure.text))
    else:
        assert (numbers(alt), []) == (numbers(figure.text), pieces.dice(figure))


def _check_jogging_turn(alt, figure):
    lane, said = boards.jogging_lane(figure), re.findall(r"total (\d+), number to beat (\d+)", alt)
    assert [int(total) for total, _ in said] == [lane.total[-1], *(total for _, total in lane.others)]
    assert lane.to_beat in (int(said[0][1]), None)
    if hurdles := re.match(r"Hurdles after (\d+)\. Groups: (.*?)\. Sums: (.*?)\.", alt):
        assert [numbers(group) for group in hurdles[2].split(";")] == pieces.groups(figure)
        assert [int(hurdles[1]), *numbers(hurdles[3])] == boards.jogging_hurdles(figure)


def _check_digits_board(alt, board):
    def said(start):
        return numbers(alt.partition(start)[2].partition(".")[0])

    assert said("Board from") == [min(board.numbers.values()), max(board.numbers.values())]
    assert (said("Circles on"), said("Squares on")) == (board.held["circle"], board.held["square"])
    assert len(board.line_ends) == (2 if said("A line") else 0)
    assert set(board.line_ends) <= set(said("A line"))


def _check_race_board(alt, board):
    alt, _, free = alt.partition("Free climbers:")
    said = re.findall(r"(\w+) in column (\d+), row (\d+)", alt)
    drawn = {(who, *place) for who in ("climber", *pieces.SHAPES) for place in board.rows[who].items()}
    assert {(who.lower(), int(column), int(row)) for who, column, row in said} == drawn
    assert numbers(alt.split(".")[1]) == sorted({column for column, _ in board.squares})
    assert int(free or 0) == board.waiting
    assert set(numbers(alt.partition("Claimed")[2])) == board.claimed
