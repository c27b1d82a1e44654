"""Puts letters in the order in which they are seen, by Unicode's bidirectional rules (UAX #9).

Only python-bidi's pure-Python stages run in a browser. They lack rule N0, for brackets, so that is added here.
"""

import unicodedata
from collections.abc import Sequence
from itertools import groupby
from typing import Any

from bidi import algorithm
from bidi.mirror import MIRRORED

# The library knows neither unassigned characters nor the newer controls; both count as neutral here.
KNOWN_TYPES = ("L", "R", "AL", "EN", "ES", "ET", "AN", "CS", "NSM", "WS", "ON")
STRONG = {"L": "L", "R": "R", "EN": "R", "AN": "R"}  # For brackets, numbers count as right to left.


def as_seen(letters: list[str]) -> list[tuple[str, bool]]:
    """The letters from left to right, each with whether it is read backwards. Shaping mirrors those brackets."""
    levels = levels_of(letters)
    return [(letters[n], levels[n] % 2 == 1) for n in order_of(levels)]


def levels_of(letters: Sequence[str], from_the_right: bool | None = None) -> list[int]:
    """How deeply each letter is nested in changes of direction. An odd level is read backwards."""
    bases = "".join(each[0] if unicodedata.bidirectional(each[0]) in KNOWN_TYPES else "*" for each in letters)
    storage = algorithm.get_empty_storage()
    storage["base_level"] = algorithm.get_base_level(bases) if from_the_right is None else int(from_the_right)
    storage["base_dir"] = "LR"[storage["base_level"]]
    algorithm.get_embedding_levels(bases, storage)
    algorithm.explicit_embed_and_overrides(storage, False)
    algorithm.resolve_weak_types(storage, False)
    _resolve_brackets(bases, storage["chars"], storage["base_dir"])
    algorithm.resolve_neutral_types(storage, False)
    algorithm.resolve_implicit_levels(storage, False)
    before_last_spaces = len(bases.rstrip())
    return [
        entry["level"] if n < before_last_spaces else storage["base_level"] for n, entry in enumerate(storage["chars"])
    ]


def order_of(levels: Sequence[int]) -> list[int]:
    """The places of one line's parts, from left to right."""
    order = list(range(len(levels)))
    for depth in range(max(levels, default=0), 0, -1):
        stretches = groupby(order, key=lambda n: levels[n] >= depth)
        order = [n for is_turned, stretch in stretches for n in list(stretch)[:: -1 if is_turned else 1]]
    return order


def _resolve_brackets(text: str, entries: list[dict[str, Any]], base: str) -> None:
    """Sets brackets' directions. A pair goes against the text's only where its contents and the letter before do."""
    for opening, closing in _bracket_pairs(text):
        inside = _directions(entries[opening:closing])
        if inside:
            before = [base, *_directions(entries[:opening])][-1]
            entries[opening]["type"] = entries[closing]["type"] = base if base in inside else before


def _directions(entries: list[dict[str, Any]]) -> list[str]:
    return [STRONG[entry["type"]] for entry in entries if entry["type"] in STRONG]


def _bracket_pairs(text: str) -> list[tuple[int, int]]:
    pairs, still_open = [], list[int]()
    for index, character in enumerate(text):
        category = unicodedata.category(character)
        if category == "Ps" and character in MIRRORED:
            still_open.append(index)
        elif category == "Pe" and (partners := [at for at in still_open if MIRRORED[text[at]] == character]):
            pairs.append((partners[-1], index))
            del still_open[still_open.index(partners[-1]) :]
    return sorted(pairs)
