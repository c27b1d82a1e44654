"""Writes kit/keywords.py from the register, since a type checker cannot read the declarations themselves."""

from collections.abc import Mapping
from pathlib import Path

from kit.engine.options import Option
from kit.run.register import MATERIALS, commands

KEYWORDS = Path(__file__).parent.parent / "kit" / "keywords.py"
OPENING = '''"""The keywords of the public functions, for type checkers. Written by scripts/write_keywords.py."""

from collections.abc import Sequence
from os import PathLike
from typing import Literal, TypedDict

from kit.inputs.sources import Source
'''


def annotation(name: str, option: Option) -> str:
    """An option of several games may have the type that it has in any of them."""
    in_games = (each for command in commands().values() for each in command.by_game().get(name, {}).values())
    return " | ".join(dict.fromkeys(each.values.annotation for each in (option, *in_games)))


def typed_dict(name: str, base: str, options: Mapping[str, Option], inherited: Mapping[str, Option]) -> str:
    keys = [
        f'    {each.attribute}: {annotation(key, each)} | None\n    """{each.help}"""\n'
        for key, each in options.items()
        if key not in inherited
    ]
    return f"\n\nclass {name}({base}, total=False):\n" + ("".join(keys) or "    pass\n")


def in_all(commands: list[Mapping[str, Option]]) -> dict[str, Option]:
    return {name: each for name, each in commands[0].items() if all(name in other for other in commands)}


def keywords() -> str:
    of_materials = [material.options() for material in MATERIALS.values()]
    common, printing = in_all([command.options() for command in commands().values()]), in_all(of_materials)
    text = OPENING + typed_dict("GameOptions", "TypedDict", common, {})
    text += typed_dict("PrintOptions", "GameOptions", printing, common)
    for name, command in commands().items():
        base, inherited = ("PrintOptions", printing) if name in MATERIALS else ("GameOptions", common)
        text += typed_dict(f"{name.title()}Options", base, command.options(), inherited)
    in_any = {name: each for options in of_materials for name, each in options.items()}
    return text + typed_dict("RenderOptions", "PrintOptions", in_any, printing)


if __name__ == "__main__":
    KEYWORDS.write_text(keywords(), encoding="utf-8", newline="\n")
