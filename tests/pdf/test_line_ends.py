"""Where lines may not end: in a sum, or inside a word of a table."""

from pathlib import Path

import pytest

from kit.fonts.fonts import usual_fonts
from kit.layout.measuring import Layout
from kit.page.blocks import Table, Text
from tests import laid_out

LONG_NAME = "Maximiliana Wolfeschlegelsteinhausen-Bergerdorff de la Santísima Trinidad"


def measured(block, width):
    return Layout(usual_fonts(), True, False, 1, 250).box(block, width)


def broken_words(box):
    every = (each for _, _, each in laid_out.placed(box) if each.words)
    return [laid_out.lines(each) for each in every if not all(line.ends_word for line in each.words.lines)]


@pytest.mark.parametrize("width", range(25, 60, 5))
def test_a_sum_stays_on_one_line(width):
    lines = laid_out.lines(measured(Text("So we know that 12 + 3 = <b>15</b>, and that 4 &lt; 7 too."), width))
    assert [sum(each in line for line in lines) for each in ("12 + 3 = 15,", "4 < 7")] == [1, 1]
    assert " ".join(lines) == "So we know that 12 + 3 = 15, and that 4 < 7 too."


def test_a_sum_too_long_for_any_line_breaks_between_its_terms():
    assert broken_words(measured(Text(" + ".join(["100"] * 9)), 30)) == []


def test_a_narrow_column_takes_room_for_its_longest_word():
    table = measured(Table([["Name", "Exit ticket", "Table"], ["Ava", "", "2, equipo"]], [30, 1, 1]), 100)
    assert broken_words(table) == []
    assert sum(cell.width for cell in laid_out.tagged(table, "TH")) == pytest.approx(100)


def test_where_some_word_must_break_it_is_not_a_heading():
    table = measured(Table([["Name", "Ticket", "Table"], ["W" * 40, "", "2"]], [30, 1, 1]), 100)
    assert [set("".join(lines)) for lines in broken_words(table)] == [{"W"}]


@pytest.mark.parametrize(("lang", "paper"), [("en", "a4"), ("es", "letter")])
def test_a_long_name_breaks_no_word_in_the_checklist_or_the_tournaments_table(lang, paper):
    Path("class.csv").write_text(f"Name\n{LONG_NAME}\nBen\nCleo", encoding="utf-8")
    sections, _ = laid_out.sections("lesson", "digits", day=5, class_="class.csv", lang=lang, paper=paper, seed=1)
    tables = [each for pages in sections for page in pages for each in laid_out.tagged(laid_out.content(page), "Table")]
    with_names = [each for each in tables if "Cleo" in laid_out.lines(each)]
    assert [broken_words(each) for each in with_names] == [[], []]
