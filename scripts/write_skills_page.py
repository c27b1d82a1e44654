"""Writes docs/skills.md from the skills' files. With --pictures, it draws that page's pictures and the README's too."""

import sys
from itertools import groupby
from pathlib import Path

import pypdfium2
from PIL import Image, ImageOps

import kit
from kit.games import find_game

DOCS = Path(__file__).parent.parent / "docs"
PAGE = DOCS / "skills.md"
WIDTH = 420  # Of a sheet, in pixels.
COLOURS = 64
PICTURED = {
    "R": ("count-to-10", "put-together", "make-10"),
    1: ("doubles", "tens-and-ones", "add-to-20"),
    2: ("add-to-100", "running-totals", "times-5"),
    3: ("add-to-1000", "name-fractions", "divide"),
    4: ("times-7", "equal-fractions", "remainders"),
    5: ("long-multiplication", "percent", "add-decimals"),
    6: ("multiply-decimals", "order-of-operations", "negative-numbers"),
}
IN_THE_README = ("make-10", "times-7", "equal-fractions", "long-multiplication")
OPENING = """# Skills

<!-- Written by scripts/write_skills_page.py. -->

Each skill has [worksheets](worksheets.md) at three levels, and a game. It is listed under its first year in England,
and `--year` or `--grade` gives its numbers for another. `kitgen skills` finds one by its words or its codes, and you
can [add your own](new-skill.md). The pictures are of level 2.

A skill practises its standards, often only in part. The codes are those of the Common Core and of England's
ready-to-progress criteria. A model matched them to the skills, and most were checked against third-party copies of
the standards.
"""


def year_name(year: int | str) -> str:
    return "Reception" if year == "R" else f"Year {year}"


def row(skill: dict) -> str:
    game, formula = find_game(skill["game"]).title, skill["rules"].get("make")
    years, grades = (", ".join(map(str, skill[key])) for key in ("years", "grades"))
    cells = f"`{skill['name']}`", skill["title"], years, grades, f"{game}: `{formula}`" if formula else game
    return f"| {' | '.join(cells)} | {', '.join(skill['standards'])} |\n"


def page() -> str:
    text = OPENING
    for year, skills in groupby(kit.list_skills().as_json()["skills"], key=lambda skill: skill["years"][0]):
        text += f"\n## {year_name(year)}\n\n"
        text += f"![Worksheets for {', '.join(PICTURED[year])}](images/year-{str(year).lower()}.png)\n\n"
        text += "| Skill | Title | Years | Grades | Game | Practises |\n" + "| --- " * 6 + "|\n"
        text += "".join(map(row, skills))
    return text


def draw(name: str, skills: tuple[str, ...], year: int | str | None = None) -> None:
    sheets = []
    for skill in skills:
        pdf, _ = kit.render("worksheet", skill, year=year, seed=7, paper="a4").files.values()
        sheet = pypdfium2.PdfDocument(pdf)[0]
        sheets.append(ImageOps.expand(sheet.render(scale=WIDTH / sheet.get_width()).to_pil(), 3, "#c5c8cf"))
    side_by_side = Image.new("RGB", (len(sheets) * sheets[0].width, sheets[0].height))
    for place, sheet in enumerate(sheets):
        side_by_side.paste(sheet, (place * sheet.width, 0))
    side_by_side.quantize(COLOURS, Image.Quantize.FASTOCTREE).save(DOCS / "images" / f"{name}.png", optimize=True)


if __name__ == "__main__":
    PAGE.write_text(page(), encoding="utf-8", newline="\n")
    if "--pictures" in sys.argv:
        draw("worksheets", IN_THE_README)
        for year, skills in PICTURED.items():
            draw(f"year-{str(year).lower()}", skills, year)
