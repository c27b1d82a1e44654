"""In place of kitgen's own. A worker sees none of the computer's fonts, so the site has some for East Asian names."""

from collections.abc import Iterator
from functools import cache
from pathlib import Path

import late_parts

from kit.fonts.east_asian import REGIONS, regions_for
from kit.fonts.shaping import Face

LIBRARY = Path(late_parts.__file__).parent


def system_faces(text: str) -> Iterator[Face]:
    """Those that have these characters, the likeliest first. Each is fetched only when its turn comes."""
    having = [region for region in REGIONS if all(_characters(region) >> ord(each) & 1 for each in text)]
    for region in regions_for(text) if having else ():
        if region in having and (face := _face(region)):
            yield face


@cache
def _characters(region: str) -> int:
    """A bit for each, which `site/east_asian_fonts.py` writes."""
    return int.from_bytes((LIBRARY / f"fonts/{region}.characters").read_bytes())


@cache
def _face(region: str) -> Face | None:
    """None in the one file, and where the site cannot be reached."""
    file = f"fonts/{region}.ttf"
    late_parts.need(file)
    return Face((LIBRARY / file).read_bytes()) if (LIBRARY / file).exists() else None
