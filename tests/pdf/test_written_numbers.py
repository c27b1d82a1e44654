"""Numbers on a page: fractions are stacked, and signs follow the language, but a teacher's own text is left alone."""

import re

import pytest

import kit
from tests.drawn import tags


def key_of(make, **options):
    return tags.read(kit.practice("race", make=make, kind="work-out", count=3, seed=1, **options).files[1].path)


def test_a_fraction_in_a_sentence_is_stacked_and_clears_the_next_line():
    answers = key_of("a/4 + b/4").all("LBody")
    for answer in answers:
        lines = answer.outlines("rectangle")
        assert len(lines) >= 2
        for line in lines:
            over, under = (each for each in answer.labels if line.left < each.x < line.right and each.text != "/")
            assert over.y < line.top < line.foot < under.y
            assert (over.x, under.text) == (pytest.approx(under.x, abs=0.1), "4")
    lowest, highest = ([pick(each.y for each in answer.labels) for answer in answers] for pick in (max, min))
    assert all(below - above > 8 for above, below in zip(lowest, highest[1:], strict=False))


@pytest.mark.parametrize(
    ("lang", "make", "shown_as", "number", "sign"),
    [
        ("en", "a ÷ 10", None, r"0\.\d", "÷"),
        ("es", "a ÷ 10", None, r"0,\d", ":"),
        ("en", "a ÷ 10", "percent", r"\d0%", "÷"),
        ("es", "a ÷ 10", "percent", r"\d0 %", ":"),
    ],
)
def test_signs_follow_the_language_in_words_and_in_pictures(lang, make, shown_as, number, sign):
    options = {"lang": lang, "shown_as": shown_as}
    for answer in key_of(make, **options).all("LBody"):
        assert re.fullmatch(rf"{number} \(\d {sign} 10\)", answer.text)
    for figure in key_of(make, key="sheets", output="answered.pdf", **options).all("Figure"):
        assert re.fullmatch(rf"{sign} 10 = {number}", figure.text)


@pytest.mark.parametrize(("lang", "point"), [("en", "."), ("es", ",")])
def test_the_whole_of_a_decimal_stands_over_a_fractions_line(lang, point):
    for answer in key_of("0.a/0.2", lang=lang).all("LBody"):
        line = answer.outlines("rectangle")[-1]
        over, _, under = (each.text for each in answer.labels if line.left < each.x < line.right)
        assert (over[:2], len(over), under) == (f"0{point}", 3, f"0{point}2")


def test_a_title_keeps_its_own_signs():
    sheet = tags.read(kit.board("race", make="0.a", title="Year 1/2: 4.5 ÷ 3, 5%", lang="es").files[0].path)
    assert sheet.all("H1")[0].text == "Year 1/2: 4.5 ÷ 3, 5%"
