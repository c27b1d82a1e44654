"""What is carried and exchanged when whole numbers are worked in columns. Each list starts from the ones."""

from collections.abc import Sequence

from kit.maths.numbers import Number, places_in


def digits_of(number: int, at_least: int = 1) -> list[int]:
    return [int(digit) for digit in reversed(f"{abs(number):0{at_least}}")]


def lined_up(numbers: Sequence[Number]) -> tuple[list[int], int]:
    """The numbers as they stand in columns with their points left out, and how many columns follow the point."""
    places = max(places_in(each) or 0 for each in numbers)
    return [int(each * 10**places) for each in numbers], places


def columns_of(numbers: Sequence[int]) -> list[tuple[int, ...]]:
    longest = len(str(max(map(abs, numbers))))
    return list(zip(*(digits_of(each, longest) for each in numbers), strict=True))


def carried(totals: Sequence[int]) -> list[int]:
    """What each column passes to the next, where the columns come to these totals before any carrying."""
    carries = [0]
    for total in totals:
        carries.append((total + carries[-1]) // 10)
    return carries[1:]


def carried_in_adding(numbers: Sequence[int]) -> list[int]:
    return carried([*map(sum, columns_of(numbers))])


def carried_in_multiplying(number: int, digit: int) -> list[int]:
    return carried([each * digit for each in digits_of(number)])


def exchanged(larger: int, smaller: int) -> list[bool]:
    """Whether each column needs ten from the next."""
    return [larger % 10**place < smaller % 10**place for place in range(1, len(str(larger)) + 1)]
