"""In place of the package of this name, which holds 30 fonts. Here each is a file that comes when it is wanted."""

from pathlib import Path

import late_parts


def myfont(name: str) -> bytes:
    file = f"fonts/{name}.ttf"
    late_parts.need(file)
    return (Path(__file__).parent / file).read_bytes()
