from pathlib import Path

import pytest

import kit
from kit.fonts.faces import built_in, covers
from kit.page.chance import one_in
from kit.shipped import BUILT_IN
from kit.wording.folders import languages_in, templates_in
from kit.wording.language import Wording, language
from tests import pdfs


def own(text, name="en/race/rules.j2", encoding="utf-8"):
    path = Path("mine", name)
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_text(text, encoding=encoding, newline="\r\n")
    return "mine"


def phrases(code):
    kitgens = language(code, None).built_in[0]
    return {(file, block) for file in kitgens.files for block in kitgens.phrases(file)}


@pytest.mark.parametrize("code", [code for code in languages_in(BUILT_IN) if not code.startswith("en")])
def test_a_language_has_every_piece_of_wording(code):
    assert phrases(code) == phrases("en")


@pytest.mark.parametrize("code", templates_in(BUILT_IN).languages)
def test_the_fonts_have_a_languages_characters(code):
    characters = set("".join(path.read_text(encoding="utf-8") for path in (BUILT_IN / code).rglob("*.j2"))) - {"\n"}
    assert [
        each for each in characters if not (covers(built_in("figo"), each) and covers(built_in("figbo"), each))
    ] == []


def test_a_teachers_file_replaces_the_built_in_one():
    folder = own(
        "# Our way\nClimb {{ rules.height | words }} <i>steps</i>, if a<b &amp; so.\n1. Roll\n  again.",
        encoding="utf-8-sig",
    )
    text = pdfs.text(kit.rules("race", templates=folder).files[0].path)
    assert "Our way Climb six steps, if a<b & so. 1. Roll again. Race to the Top" in text


def test_blocks_that_a_file_lacks_come_from_the_built_in_one():
    text = pdfs.text(
        kit.board(templates=own("{% block reminder %}Up we go!{% endblock %}", "en/race/board.j2")).files[0].path
    )
    assert "Up we go!" in text
    assert "Climbers" in text


def test_a_new_language_is_a_folder():
    assert "Lancez" in pdfs.text(
        kit.rules("race", templates=own("Lancez", "fr/race/rules.j2"), lang="fr").files[0].path
    )


def test_large_print_has_no_italics():
    for large_print in (False, True):
        made = kit.rules("race", templates=own("<i>Lean</i>"), large_print=large_print)
        assert any("Italic" in name for name in pdfs.font_names(made.files[0].path)) != large_print


@pytest.mark.parametrize(
    "line",
    [
        "{% if %}",
        "{{ nothing }}",
        "{{ rules.heigth }}",
        "{{ rules.__class__ }}",
        "{{ rules.keys }}",
        "{{ self }}",
        "{{ 9 ** (9 ** 9) }}",
        "{{ 'x' * 1000000000 }}",
        "{{ 'x' | center(1000000000) }}",
        "{{ 'text' | commas }}",
        "{{ 1 | each(2) }}",
        "{% for n in range(1000000000) %}{% endfor %}",
        "{% for n in [1, 2] %}{% endfor %}",
        "{% for n in rules.need %}{% endfor %}",
        "{% for a in rules %}{% for b in rules %}{% for c in rules %}{% endfor %}{% endfor %}{% endfor %}",
        "{% for a in rules recursive %}{% endfor %}",
        "{% macro again() %}{{ again() }}{% endmacro %}",
        "{% set a = 1 %}",
        "{% include 'rules.j2' %}",
        '<img src="photo.png"/>',
        "{% block unknown %}{% endblock %}",
    ],
)
def test_a_broken_template_is_reported_with_its_file_and_line(line):
    with pytest.raises(kit.BadInput, match=r"rules\.j2, line 3: "):
        kit.rules("race", templates=own(f"One\nTwo\n{line}\nFour"))
    assert not Path("output").exists()


@pytest.mark.parametrize(
    ("text", "name", "complaint"),
    [
        (
            "{% for a in rules %}{% for b in rules %}" + "x" * 2000 + "{% endfor %}{% endfor %}",
            "en/race/rules.j2",
            "limit",
        ),
        ("{{ " + "(" * 5000 + "1" + ")" * 5000 + " }}", "en/race/rules.j2", "nested too deeply"),
        ("{{ 1 }}" * 10_001, "en/race/rules.j2", "limit of 10,000"),
        ("@pictrue", "en/race/rules.j2", "Did you mean picture"),
        ("Hello", "en/race/rule.j2", "Did you mean race/rules.j2"),
        ("\nHello", "en/race/board.j2", "line 2: Text outside"),
    ],
    ids=range(6),
)
def test_other_slips(text, name, complaint):
    with pytest.raises(kit.BadInput, match=complaint):
        kit.rules("race", templates=own(text, name))


@pytest.mark.parametrize(
    ("code", "phrase", "words"),
    [
        ("en", "{{ 12345.67 | number(1) }} {{ 13 | words }} {{ [1, 2, 8] | any_of }}", "12,345.7 13 1, 2 or 8"),
        ("en", "{{ 0.9999 | percent }} {{ 1 | percent }} {{ 0.398 | about }}", "99.9% 100% about 2 in 5"),
        ("es", "{{ 1296.5 | number(1) }} {{ [7, 8] | any_of }} {{ [7, 9] | any_of }}", "1296,5 7 u 8 7 o 9"),
    ],
)
def test_filters(code, phrase, words):
    assert Wording(language(code, Path(own(phrase, f"{code}/race/rules.j2"))), "race", {})("rules") == words


@pytest.mark.parametrize(
    ("share", "ratio"), [(0, (0, 1)), (0.02, (1, 50)), (0.5, (1, 2)), (0.64, (2, 3)), (0.99, (99, 100))]
)
def test_chances_as_people_say_them(share, ratio):
    assert one_in(share) == ratio
