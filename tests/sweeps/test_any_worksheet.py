"""Every skill's worksheets in every year and at every level, solved from their pages. Each has a seed of its own.

KITGEN_WIDER=9 tries nine times as many, and so has every kind of problem in every year and at every level.
"""

import os
from itertools import product
from zlib import crc32

import pytest

from tests.skills.solving.keys import LEVELS, SKILLS, Printed, kinds_of

TURNS = range(int(os.environ.get("KITGEN_WIDER", "1")))
OF_EACH_KIND = 6  # A kind goes through its forms in turn, and none has more.


def seed_for(*case):
    return crc32(repr(case).encode()) % 10**6


@pytest.mark.parametrize("turn", TURNS)
@pytest.mark.parametrize("skill", SKILLS)
def test_the_usual_sheets(skill, turn):
    for year in map(str, SKILLS[skill]["years"]):
        Printed(skill, with_the_list=False, year=year, level="all", seed=seed_for(skill, year, turn)).check_all()


@pytest.mark.parametrize("turn", TURNS)
@pytest.mark.parametrize("skill", SKILLS)
def test_every_form_of_every_kind(skill, turn):
    """The first turn has the last year's level 3, which may be given the most stories and puzzles."""
    settings = list(product(LEVELS, map(str, SKILLS[skill]["years"])))
    level, year = settings[(-1 - turn) % len(settings)]
    options = {"year": year, "level": level, "seed": seed_for(skill, turn)}
    kinds = [each for each in kinds_of(skill, **options) if each != "game"]
    Printed(skill, with_the_list=False, kind=kinds, count=OF_EACH_KIND * len(kinds), **options).check_all()
