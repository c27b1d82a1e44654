"""Reads a station's check card as a partner would, and compares it with the twin's arithmetic."""

import re
from itertools import product
from unittest.mock import patch

import kit
from kit.lessons import station_card
from kit.maths.signs import as_typed
from kit.page.blocks import Figure
from tests.twin.dice import Dice, number
from tests.twin.formula import NoNumber, value


def station_and_card(game=None, **options):
    """What is made, and each table on its card as rows of text."""
    cards, section = [], station_card.section
    with patch.object(station_card, "section", lambda job: cards.append(section(job)) or cards[-1]):
        made = kit.kit(game, short=True, **{"seed": 1, "paper": "a4", **options})
    lines = cards[0].blocks[-1].blocks if cards[0] else []
    tables = [cell[-1] for line in lines for cell in line.cells if cell]
    return made, [[[*map(_text, row)] for row in table.rows] for table in tables]


def _text(cell):
    return cell.alt.removeprefix("Dice: ") if isinstance(cell, Figure) else as_typed(cell.markup)


def _faces(heading):
    return tuple(map(int, heading.split(", ")))


def _read(cell):
    return number(cell.rpartition("= ")[2]) if cell else None


def _made(dice, choice, faces):
    try:
        made = value(choice, faces)
    except NoNumber:
        return None
    return made if dice._is_allowed(made) else None


def check_every_roll(tables, rules):
    dice = Dice(**{name.replace("-", "_"): each for name, each in rules.items()})
    rolls = [*product(dice.faces, repeat=len(dice.letters))]
    as_read = "".join(dict.fromkeys(re.findall(r"[a-d]", re.sub("to nearest|rem|or|of", "", rules["make"]))))
    expected = [
        {roll: _made(dice, choice, dict(zip(as_read, roll, strict=True))) for roll in rolls} for choice in dice.choices
    ]
    assert _looked_up(tables, rolls) == expected


def _looked_up(tables, rolls):
    """What each roll makes, for each choice in the formula."""
    heading, rows = tables[0][0], [row for table in tables for row in table[1:]]
    if heading[0] == "Die":
        return [{_faces(row[0]): _read(row[choice]) for row in rows} for choice in range(1, len(heading))]
    if heading[0] == "Dice":
        runs = [(ends[0], ends[-1], made) for run, made in rows for ends in [re.findall(r"\d+", run.replace(".", ""))]]
        found = {
            roll: [_read(made) for first, last, made in runs if first <= "".join(map(str, roll)) <= last]
            for roll in rolls
        }
        return [{roll: made for roll, (made,) in found.items()}]
    cells = [
        (_faces(row[0]) + _faces(top), _read(cell))
        for row in rows
        for top, cell in zip(heading[1:], row[1:], strict=True)
    ]
    return [dict(cells[start : start + len(rolls)]) for start in range(0, len(cells), len(rolls))]


def check_every_hand(tables, rules):
    """Desk-Jogging's card is followed die by die, so each group on the way is checked too."""
    dice = Dice(**{"make": "a", **rules})
    tops = [int(each) for each in tables[0][0][1:]]
    rows = {number(row[0]): dict(zip(tops, map(number, row[1:]), strict=True)) for table in tables for row in table[1:]}
    worth = {face: value(dice.choices[0], {"a": face}) for face in dice.faces}
    for roll in product(dice.faces, repeat=4):
        so_far = 0
        for count, face in enumerate(roll, 1):
            so_far = rows[so_far][face]
            assert so_far == sum(worth[each] for each in roll[:count])
