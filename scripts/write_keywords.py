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
LONGEST_LINE = 120

Options = Mapping[str, Option]


def annotation(name: str, option: Option) -> str:
    """An option of several games may have the type that it has in any of them."""
    in_games = (each for command in commands().values() for each in command.by_game().get(name, {}).values())
    return " | ".join(dict.fromkeys(each.values.annotation for each in (option, *in_games)))


def typed_dict(name: str, options: Options, earlier: Mapping[str, Options]) -> str:
    """A class that inherits from the largest of the earlier ones whose keywords it has, and declares the rest."""
    parts = {base: set(its) for base, its in earlier.items() if its.keys() <= options.keys()}
    bases = [base for base, part in parts.items() if not any(part < other for other in parts.values())]
    keys = [
        f'    {each.attribute}: {annotation(key, each)} | None\n    """{each.help}"""\n'
        for key, each in options.items()
        if not any(key in part for part in parts.values())
    ]
    arguments = f"{', '.join(bases) or 'TypedDict'}, total=False"
    if len(opening := f"class {name}({arguments}):") > LONGEST_LINE:  # As ruff would break it.
        opening = f"class {name}(\n    {arguments}\n):"
    return f"\n\n{opening}\n" + ("".join(keys) or "    pass\n")


def in_all(commands: list[Options]) -> Options:
    return {name: each for name, each in commands[0].items() if all(name in other for other in commands)}


def keywords() -> str:
    of_commands = {f"{name.title()}Options": command.options() for name, command in commands().items()}
    of_materials = [material.options() for material in MATERIALS.values()]
    wanted = {
        "GameOptions": in_all(list(of_commands.values())),
        "PrintOptions": in_all(of_materials),
        "ClassOptions": in_all([options for options in of_materials if "class" in options]),
        **of_commands,
        "RenderOptions": {name: each for options in of_materials for name, each in options.items()},
    }
    text, written = OPENING, dict[str, Options]()
    for name, options in sorted(wanted.items(), key=lambda each: len(each[1])):
        text += typed_dict(name, options, written)
        if all(options.keys() != each.keys() for each in written.values()):
            written[name] = options
    return text


if __name__ == "__main__":
    KEYWORDS.write_text(keywords(), encoding="utf-8", newline="\n")
