"""Families' languages: what their folders hold, and how one is found."""

from pathlib import Path

import pytest

import kit
from kit.games import find_game
from kit.shipped import BUILT_IN
from kit.teaching.week import days_of
from kit.wording.folders import languages_in, templates_in
from kit.wording.home import find_home_language, home_languages, is_home_phrase
from kit.wording.language import Wording, language
from tests.dealing import topic_of
from tests.samples import GAMES
from tests.wording.branches import ENGLISH, Name, traced_phrases
from tests.wording.test_templates import own

ONLY_FOR_HOMEWORK = sorted({*templates_in(BUILT_IN).languages} - {*languages_in(BUILT_IN)})
REMINDERS = {
    "race/practice.j2": ["marker", "is_saved", "reminder"],
    "desk-jogging/practice.j2": ["reminder"],
    "tasks/comparing.j2": ["signs", "sign_says"],
}
GERMAN = "{% block name %}Deutsch{% endblock %}{% block names %}German{% endblock %}"


def key_of(name):
    return f"{Path(name.file).stem}.{name.block}"


def test_six_languages_and_english_are_offered():
    offered = home_languages(language(ENGLISH, None))
    assert [each.code for each in offered] == ["ar", "en", "es", "fr", "pl", "pt", "vi"]
    assert [each.code for each in offered if each.right_to_left] == ["ar"]
    assert [each.code for each in offered if not each.unchecked] == ["en"]


@pytest.mark.parametrize("code", ONLY_FOR_HOMEWORK)
def test_a_folder_has_the_home_phrases_and_no_others(code):
    wanted = {name for name in traced_phrases(ENGLISH) if is_home_phrase(key_of(name)) or name.file == "language.j2"}
    assert {name for name in traced_phrases(code) if name.file != "grammar.j2"} == wanted | asked_at_home()


def asked_at_home():
    """The questions of the games' homework under their usual rules, and the reminders that stand over them."""
    found = {Name(file, block) for file, blocks in REMINDERS.items() for block in blocks}
    for game in map(find_game, GAMES):
        topic = topic_of(game, game.rules())
        for name in {name for day in days_of(game) for lineup in day.homework.values() for name in lineup.kinds}:
            file, _, block = topic.kind(name).words.partition(".")
            found.add(Name(f"{file}.j2" if file.startswith("tasks/") else f"{game.name}/{file}.j2", block))
    return found


@pytest.mark.parametrize("code", ONLY_FOR_HOMEWORK)
def test_it_is_not_a_language_for_all_pages(code):
    with pytest.raises(kit.BadInput, match="only for homework, with --home-lang"):
        kit.board(lang=code)


@pytest.mark.parametrize(
    ("code", "spellings"),
    [
        ("pl", ["pl", "pl-PL", "POL", "Polish", " polski "]),
        ("pt", ["Portuguese (Brazil)", "pt_BR", "portugues"]),
        ("ar", ["العربية", "العَرَبِيَّة", "Arabic"]),
        ("vi", ["tieng viet", "TIẾNG VIỆT"]),
        ("es", ["Spanish; Castilian", "espanol", "es-419"]),
        (None, ["", "-", "Urdu", "Polabian"]),
    ],
)
def test_a_language_is_found_however_a_list_spells_it(code, spellings):
    offered = home_languages(language(ENGLISH, None))
    found = [find_home_language(each, offered) for each in spellings]
    assert [each and each.code for each in found] == [code] * len(spellings)


def test_a_teacher_adds_a_language_with_a_folder():
    own(GERMAN, "de/language.j2")
    english = language(ENGLISH, Path(own("{% block homework %}Hausaufgabe{% endblock %}", "de/labels.j2")))
    german = find_home_language("german", home_languages(english))
    assert german.wording(Wording(english, "race", {}))("labels.homework") == "Hausaufgabe"


def test_a_wrong_direction_is_reported():
    folder = Path(own("{% block direction %}left{% endblock %}", "de/language.j2"))
    with pytest.raises(kit.BadInput, match=r"language\.j2, line 1: The direction must be ltr or rtl"):
        home_languages(language(ENGLISH, folder))


def test_a_teachers_own_french_pages_still_take_what_they_lack_from_english():
    say = Wording(language("fr", Path(own("Lancez", "fr/race/rules.j2"))), "race", {})
    assert (say("rules"), say("labels.homework")) == ("Lancez", "Homework")
