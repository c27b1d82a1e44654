"""Whole lines in two directions, against python-bidi's compiled algorithm, which is written apart from ours."""

import re
from random import Random

import pytest
from bidi import get_display

from kit.fonts.fonts import usual_fonts
from kit.layout.measuring import Layout
from kit.layout.paragraphs import break_lines
from kit.layout.styles import STYLES
from kit.page.blocks import Items, Text
from kit.page.markup import Passage, escape, parted, plain
from kit.wording.prose import tidy
from tests import laid_out
from tests.samples import ROOT

WORDS = ["שלום", "עולם", "نرد", "رقم", "Ava", "dice", "7", "(אב)", "(ab)", "סוף.", "مرة،", "x!"]


def lines_of(markup, width=500, from_the_right=None):
    return break_lines(markup, 12, width, usual_fonts(), False, True, from_the_right)


def seen(line):
    return "".join(span.text[:: -1 if span.backwards else 1] for span in line.spans)


@pytest.mark.parametrize("from_the_right", [True, False])
def test_a_line_is_ordered_whole_wherever_its_bold_words_are(from_the_right):
    random = Random(1)
    for _ in range(150):
        words = ["אחד", *random.choices(WORDS, k=random.randint(1, 7))]
        random.shuffle(words)
        markup = " ".join(f"<b>{word}</b>" if random.random() < 0.4 else word for word in words)
        (line,) = lines_of(markup, from_the_right=from_the_right)
        assert seen(line) == get_display(" ".join(words), base_dir="R" if from_the_right else "L"), markup
        assert line.as_read == " ".join(words)


def test_the_bold_word_stays_bold():
    (line,) = lines_of("<b>אחד</b> שניים שלושה")
    assert [(span.text.strip(), span.bold) for span in line.spans] == [("שניים שלושה", False), ("אחד", True)]


def test_lines_break_in_the_order_of_reading_and_keep_the_paragraphs_direction():
    text = "אחד שניים שלושה ארבעה Ava חמישה שישה שבעה dice שמונה תשעה."
    for width in (20, 30, 45):
        lines = lines_of(text.replace("שישה", "<b>שישה</b>"), width)
        assert len(lines) > 2
        assert " ".join(line.as_read for line in lines) == text
        assert [seen(line) for line in lines] == [get_display(line.as_read, base_dir="R") for line in lines]
        assert max(line.width for line in lines) <= width + 0.01


@pytest.mark.parametrize("terms", ["2 + 3 = 5", "12 − 4 = <b>8</b>", "2, 3, 4", "2، 3، 4", "__ + 3 = ___", "3 &lt; 5"])
def test_sums_and_lists_stay_left_to_right(terms):
    (line,) = lines_of(f"قل {terms} الآن.")
    assert seen(line) == f".{'الآن'[::-1]} {plain(terms)} {'قل'[::-1]}"


def test_arabic_homework_points_the_way_that_its_sums_rise():
    (pages, _key), _ = laid_out.sections("homework", "desk-jogging", home_lang="ar", seed=1)
    boxes = (box for page in pages for _, _, box in laid_out.placed(laid_out.content(page)) if box.words)
    arabic = [seen(line) for box in boxes for line in box.words.lines if line.from_the_right]
    assert any("2 → 3 → 4" in line for line in arabic)


def test_no_arabic_phrase_has_a_bare_list_whose_order_depends_on_the_reader():
    files = [path for path in (ROOT / "templates" / "ar").rglob("*.j2") if path.name != "grammar.j2"]
    bare_list = re.compile(r"\|\s*(commas|semicolons)|(\d|}})\s*[,،]\s*(\d|{{)")
    assert files
    assert [path.name for path in files if bare_list.search(path.read_text(encoding="utf-8"))] == []


def test_a_name_does_not_turn_an_english_sentence():
    (line,) = lines_of(f"{escape('محمد علي')} <b>rolls</b> 3.")
    assert not line.from_the_right
    assert [run.text for span in line.spans for run in usual_fonts().runs(*span)] == ["محمد علي", " ", "rolls", " 3."]


def test_a_latin_name_does_not_turn_a_hebrew_sentence():
    (line,) = lines_of(f"Ava מטילה עם {escape('נועה (Noa)')} קוביות.")
    assert seen(line) == get_display("Ava מטילה עם נועה (Noa) קוביות.", base_dir="R")


def test_words_and_bullets_start_from_the_right():
    layout = Layout(usual_fonts(), True, False, 1, 250)
    assert [layout.box(Text(each), 100).words.align for each in ("שלום", "Hello", escape("שלום"))] == [
        "right",
        "left",
        "left",
    ]
    ((_, _, item),) = layout.box(Items(["שלום"]), 100).children
    bullets_left, words_left = (x for x, _, _ in item.children)
    assert bullets_left > words_left


def test_a_passage_is_a_paragraph_of_its_own():
    both = " ".join(
        Passage(family, "pl", False).after(school) for school, family in (("One.", "Raz."), ("Two.", "Dwa."))
    )
    assert parted(both) == ("One. Two.", Passage("Raz. Dwa.", "pl", False))
    paragraph = Layout(usual_fonts(), True, False, 1, 250).paragraph(both, STYLES["body"], 100)
    (_, _, school), (_, familys_top, _) = paragraph.children
    assert familys_top >= school.height


def test_neither_users_nor_templates_can_write_a_passage():
    tag = str(Passage("Raz", "pl", False).after(""))
    assert parted(tag)[1]
    assert parted(escape(tag))[1] is parted(tidy(tag))[1] is None
