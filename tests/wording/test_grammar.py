"""Plurals, lists and numbers are CLDR's, as Babel has them."""

import re
import runpy
from pathlib import Path

import pytest
from babel.lists import format_list
from babel.numbers import format_decimal

import kit
from kit.wording.filters import filters
from kit.wording.language import Wording, language
from kit.wording.plurals import CATEGORIES
from tests.wording.branches import files_of, spoken
from tests.wording.test_templates import own

SCRIPT = runpy.run_path(str(Path(__file__).parents[2] / "scripts/write_grammar.py"))


@pytest.mark.parametrize("path", SCRIPT["grammars"](), ids=lambda path: path.parent.name)
def test_a_language_follows_cldr(path):
    assert path.read_text(encoding="utf-8") == SCRIPT["rewritten"](path), "Run python scripts/write_grammar.py"
    ours, locale = filters(Wording(spoken(path.parent.name), "", {})), SCRIPT["locale_of"](path.parent.name)
    for count in [*range(230), 1000, 1002, 1_000_000, 0.5, 1.5, 2.25, 11.1]:
        assert ours["plural"](count, **{each: each for each in CATEGORIES}) == locale.plural_form(count)
    for length in range(1, 6):
        items = list("23456"[:length])
        assert ours["all_of"](items) == format_list(items, "standard", locale)
        assert ours["any_of"](items) == format_list(items, "or", locale)
    assert ours["number"](1234567.5, 1) == format_decimal(1234567.5, locale=locale).replace("\u202f", "\xa0")


def said(phrase, code="en"):
    return Wording(language(code, Path(own(phrase, f"{code}/race/rules.j2"))), "race", {})("rules")


def test_a_teachers_language_has_its_own_plurals():
    own("{% block plurals %}one: n = 1; two: n % 100 = 2{% endblock %}", "sl/grammar.j2")
    forms = 'plural(one="# a<b", two="pair", other="# more")'
    assert said(" ".join(f"{{{{ {n} | {forms} }}}}" for n in (1, 102, 1000)), "sl") == "1 a&lt;b pair 1,000 more"


@pytest.mark.parametrize("code", ["es", "de"])
def test_a_stored_grammar_applies_even_where_it_matches_another_languages(code):
    point, thousands = (".", ",") if code == "es" else (",", "\xa0")
    blocks = {"decimal_point": point, "thousands": thousands, "all_of": "{{ head }} + {{ last }}"}
    own("".join(f"{{% block {name} %}}{text}{{% endblock %}}" for name, text in blocks.items()), f"{code}/grammar.j2")
    assert said("{{ 12345.6 | number(1) }} {{ [1, 2, 3] | all_of }}", code) == f"12{thousands}345{point}6 1, 2 + 3"


@pytest.mark.parametrize(
    ("phrase", "rules", "complaint"),
    [
        ('{{ 1 | plural(one="a") }}', "", "needs other"),
        ('{{ 1 | plural(several="a", other="b") }}', "", "may have zero, one"),
        ('{{ "x" | plural(other="b") }}', "", "needs a number"),
        ('{{ 1 | plural(other="b") }}', "single: n = 1", 'plurals of grammar.j2, "single" is none of'),
        ('{{ 1 | plural(other="b") }}', "one: n % 0 = 1", "is not like"),
    ],
)
def test_slips(phrase, rules, complaint):
    own(f"{{% block plurals %}}{rules}{{% endblock %}}", "en/grammar.j2")
    with pytest.raises(kit.BadInput, match=complaint):
        said(phrase)


def test_a_spanish_worksheet_takes_its_signs_from_the_grammar():
    """So its words agree with its sentences, even where a school has changed them to ÷ and a decimal point."""
    of_its_own = re.compile(r"÷|\d[.,]\d|[\d}] : [\d{]")
    for file, path in files_of("es").items():
        if file.startswith(("skills/", "pictures/", "worksheet", "formula_sheet")):
            words = re.sub(r"\{\{.*?\}\}", "{}", path.read_text(encoding="utf-8"))
            assert not of_its_own.findall(words), f"{path}: say it in words, or use the filter number."
