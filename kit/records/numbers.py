"""Each pupil's number: the identity that settles her own sheets.

It is drawn from her name, so a plain list and the record made from it agree. The record then keeps it as her ID.
"""

from collections.abc import Sequence
from hashlib import sha256

NUMBERS = range(10_000, 59_000)


def number_for(name: str) -> int:
    return NUMBERS[int.from_bytes(sha256(name.casefold().encode()).digest()) % len(NUMBERS)]


def numbers_for(names: Sequence[str], kept: Sequence[int | None]) -> list[int]:
    """A different number for each pupil: the one that is kept for her, or the first free one from her name's on.

    Where a row was copied with its ID, the pupil whose name gave that number keeps it.
    """
    numbers, taken = dict[int, int](), set[int]()
    for place in sorted(range(len(names)), key=lambda each: steps_from_name(names[each], kept[each] or 0)):
        if (number := kept[place]) and number in NUMBERS and number not in taken:
            numbers[place] = number
            taken.add(number)
    last_given: dict[int, int] = {}
    for place in sorted(set(range(len(names))) - numbers.keys(), key=lambda each: (names[each].casefold(), each)):
        first = number_for(names[place])
        number = last_given.get(first, first)
        while number in taken:
            number = NUMBERS[(NUMBERS.index(number) + 1) % len(NUMBERS)]
        numbers[place] = last_given[first] = number
        taken.add(number)
    return [numbers[place] for place in range(len(names))]


def steps_from_name(name: str, number: int) -> int:
    """How far a number is past the one that the name gives: 0 for the first pupil of that name."""
    return (number - number_for(name)) % len(NUMBERS)
