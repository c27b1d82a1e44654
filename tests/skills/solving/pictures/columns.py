"""Reads written methods square by square, and works each again to check the small figures that a key adds."""

from itertools import pairwise

from tests.drawn.tags import HAIR
from tests.skills.solving.arithmetic import SIGNS, division
from tests.skills.solving.marks import Gap, Picture, entries, is_an_answer, level, upright, value_of


class Squares:
    """A grid. Rows count from the top, and columns from the right."""

    def __init__(self, figure, paper):
        def within(line):
            return paper.left - HAIR < line.x < paper.right + HAIR and paper.top - HAIR < line.y < paper.foot + HAIR

        self.paper, self.labels = paper, [each for each in figure.labels if paper.covers(each)]
        self.tops = sorted({round(each.y, 1) for each in level(figure) if within(each)})
        self.side = paper.width / (sum(map(within, upright(figure))) - 1)
        self.rows = len(self.tops) - 1

    def row_of(self, mark):
        return sum(top < mark.y for top in self.tops) - 1

    def across(self, mark):
        """In squares, from the middle of the last."""
        return (self.paper.right - mark.x) / self.side - 0.5

    def in_row(self, row):
        return sorted((each for each in self.labels if self.row_of(each) == row), key=lambda each: each.x)

    def figures(self, row):
        """The digits and the point of the number in a row. A key's are bold, and its small working is not."""
        found = [each for each in self.in_row(row) if each.text in "0123456789." and not is_working(each)]
        columns = [self.across(each) for each in found if each.text != "."]
        assert all(abs(one - other - 1) < 0.05 for one, other in pairwise(columns)), "a digit to a square"
        return found

    def digits(self, row):
        return "".join(each.text for each in self.figures(row)).replace(".", "")

    def number(self, row):
        figures = self.figures(row)
        printed = "".join(each.text for each in figures if not is_an_answer(each))
        written = "".join(each.text for each in figures)
        assert not printed or value_of(printed) == value_of(written), "a key adds only zeros to a number"
        return value_of(printed) if printed else Gap(written)

    def ones_column(self, row):
        whole = "".join(each.text for each in self.figures(row)).partition(".")[0]
        return round(self.across(self.figures(row)[len(whole) - 1]))

    def working(self, row):
        """By column."""
        return {round(self.across(each)): int(each.text) for each in self.in_row(row) if is_working(each)}


def is_working(label):
    return is_an_answer(label) and not label.is_bold


def papers(figure):
    return [Squares(figure, each) for each in figure.outlines("rectangle")]


def carries(totals, first=0):
    """What goes into each next column, given what each comes to by itself. The last goes straight into the answer."""
    found, carried = {}, 0
    for column, total in enumerate(totals[:-1], first + 1):
        carried = (total + carried) // 10
        found |= {column: carried} if carried else {}
    return found


def digits_of(number):
    return [int(each) for each in str(int(number))[::-1]]


def column_totals(numbers):
    return [sum(each // 10**n % 10 for each in numbers) for n in range(len(digits_of(max(numbers))))]


def exchanges(larger, smaller):
    """What each digit that is altered becomes."""
    top, under = digits_of(larger), [*digits_of(smaller), *[0] * 9]
    now = list(top)
    for column in range(len(top)):
        if now[column] < under[column]:
            lender = next(n for n in range(column + 1, len(top)) if now[n])
            now[column : lender + 1] = [now[column] + 10, *[9] * (lender - column - 1), now[lender] - 1]
    return {column: digit for column, digit in enumerate(now) if digit != top[column]}


def in_columns(figure):
    (squares,) = papers(figure)
    (sign,) = (each for each in squares.labels if each.text in "+−×")
    last, under = squares.rows - 1, squares.row_of(sign)
    rows = [row for row in range(under + 1) if squares.figures(row)]
    numbers, result = [*map(squares.number, rows)], squares.number(last)
    is_worked = isinstance(result, Gap) and bool(result.written)
    if sign.text != "×":
        (places,) = {squares.ones_column(row) for row in rows + [last] * is_worked}
        if is_worked:
            _check_regrouping(figure, squares, sign.text, [int(each * 10**places) for each in numbers])
    elif is_worked:
        _check_multiplying(squares, under, *(int(squares.digits(row)) for row in rows))
    fact = f"{f' {SIGNS.get(sign.text, sign.text)} '.join(map(str, numbers))} == {result}"
    return Picture([*numbers, result], [fact], [numbers])


def _check_regrouping(figure, squares, sign, numbers):
    struck = {round(squares.across(each)) for each in figure.outlines("line") if is_an_answer(each)}
    if sign == "+":
        assert (squares.working(0), struck) == (carries(column_totals(numbers)), set())
    else:
        assert squares.working(0) == exchanges(*numbers) and struck == squares.working(0).keys()


def _check_multiplying(squares, under, number, by):
    steps = [(column, digit) for column, digit in enumerate(digits_of(by)) if digit]
    if len(steps) == 1:
        assert squares.working(0) == carries([each * steps[0][1] for each in digits_of(number)])
        return
    partials = [number * digit * 10**column for column, digit in steps]
    for row, partial, (column, digit) in zip(range(under + 1, squares.rows - 1), partials, steps, strict=True):
        assert (int(squares.number(row).written), squares.ones_column(row)) == (partial, 0)
        assert squares.working(row) == carries([each * digit for each in digits_of(number)], column)
    assert squares.working(squares.rows - 1) == carries(column_totals(partials))


def room_to_work(figure):
    assert not figure.labels
    return Picture([])


def short_division(figure):
    squares, *room = papers(figure)
    (divisor,) = (value_of(each.text) for each in figure.labels if each.x < squares.paper.left)
    amount, result, left = squares.number(1), squares.number(0), [each.number(0) for each in room]
    if isinstance(result, Gap) and result.written:
        assert squares.ones_column(0) == squares.ones_column(1)
        digits = squares.digits(1)
        carried = {len(digits) - 1 - n: int(digits[:n]) % divisor for n in range(1, len(digits))}
        assert squares.working(1) == {column: each for column, each in carried.items() if each}
    facts = division(amount, divisor, result, *left) if left else [f"{amount} / {divisor} == {result}"]
    return Picture([amount, divisor, result, *left], facts, [[amount, divisor]])


def missing_digits(figure):
    (squares,), found = papers(figure), entries(figure)
    (sign,) = (each for _, each in found if each in ("+", "−", "×"))
    rows, digits = [[], [], []], [(mark, each) for mark, each in found if not isinstance(each, str)]
    for mark, each in sorted(digits, key=lambda each: (squares.row_of(each[0]), each[0].x)):
        rows[squares.row_of(mark)].append((each, 10 ** round(squares.across(mark))))
    first, second, result = (f"({' + '.join(f'{each} * {worth}' for each, worth in row)})" for row in rows)
    numbers = [each for row in rows for each, _ in row]
    places = [round(squares.across(mark) + 0.5) for mark, each in found if each == "."]
    facts = [f"{each} in span(0, 9)" for each in numbers if isinstance(each, Gap)]
    return Picture(numbers, [*facts, f"{first} {SIGNS.get(sign, sign)} {second} == {result}"], [[]], also=places)
