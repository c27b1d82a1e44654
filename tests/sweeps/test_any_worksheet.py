"""Every skill's problems, of every kind, year and level, solved from their pages.

Each of those has its own seed. KITGEN_WIDER=5 tries five times as many.
"""

import os
from zlib import crc32

import pytest

from tests.skills.solving.keys import LEVELS, SKILLS, Printed, kinds_of

WIDER = int(os.environ.get("KITGEN_WIDER", "1"))
OF_EACH_KIND = 3


@pytest.mark.parametrize("turn", range(WIDER))
@pytest.mark.parametrize("skill", SKILLS)
def test_each_problem_is_solved_from_its_page_and_the_key_agrees(skill, turn):
    for year in map(str, SKILLS[skill]["years"]):
        for level in LEVELS:
            options = {"year": year, "level": level, "seed": crc32(f"{skill} {year} {level} {turn}".encode()) % 10**6}
            kinds = kinds_of(skill, **options)
            Printed(skill, with_the_list=False, kind=kinds, count=OF_EACH_KIND * len(kinds), **options).check_all()
