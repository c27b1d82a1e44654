"""American English: its words, whose words beat them, and where it is the default."""

import re
import shlex
from pathlib import Path

import pikepdf
import pytest
from jinja2 import nodes

import kit
from kit.shipped import BUILT_IN
from kit.wording.dialects import dialect_of
from kit.wording.language import Wording, language
from tests import pdfs
from tests.samples import ROOT
from tests.wording.branches import ENGLISH, files_of, walk
from tests.wording.test_templates import own

BRITISH = re.compile(
    r"""(?ix)\b(?:
    (?:colo|neighbo|favo|behavio|hono|humo)ur\w* | (?:cent|met|lit)res? | grey\w* | maths | practis\w+ | whilst | learnt
    | (?:organ|recogn|real|summar|memor|visual|emphas)is(?:e[sd]?|ing) | (?:label|model|travel|total)l(?:ed|ing)
    | (?:back|to|up|down|after)wards | ring(?:s|ed|ing)? | tick(?:s|ed|ing)? | pupils? | fetch\w* | rubb(?:er|ing)
    | primary | dry-wipe | wipe-clean | squared\ paper | a\ draw | pips? | noughts? | anticlockwise | plenary
    | exchang\w+ | (?<!-)(?:carr(?:y|ie[sd])|brackets?) | put\ it\ right | sweets | biscuits? | crisps | lorr(?:y|ies)
    | how\ many(?:\ \w+)?\ has\ (?!been) | (?-i:r)
    | (?:go|goes|way|turned|division)\ round | \w+\ round\ (?:it|each) | mark(?:\ \w+){1,2}\ out\ of | (?:a|to)\ mark\b
    )\b"""
)
TEXT = (nodes.TemplateData, nodes.Const)
LESSON = {"pupils": 2, "seed": 1, "paper": "letter"}


def texts(code):
    """All that each English phrase can print, on any branch, and what it compares with."""
    english = language(code, None).built_in[-1]
    for file in files_of(ENGLISH):
        for block, phrase in english.phrases(file).items():
            if block == "also_called":  # Words to search by, of both countries.
                continue
            leaves = walk(phrase.tree)
            words = (getattr(each, "data", None) or each.value for each in leaves if isinstance(each, TEXT))
            yield f"{file} {block}", " ".join(" ".join(map(str, words)).split())


def british_in(code):
    return {name: found for name, text in texts(code) if (found := BRITISH.findall(text))}


def test_no_phrase_keeps_a_british_word():
    assert british_in(ENGLISH)
    assert british_in("en-US") == {}, "Add to templates/en-US/words.toml"


def test_a_word_with_several_senses_is_changed_only_in_the_sense_that_is_meant():
    american = dialect_of("en-US")
    of_other_senses = "Round each number. Count each tick on the line. Carry on. They exchange cards."
    assert american.reworded(of_other_senses) == of_other_senses
    assert american.reworded("Draw your shape round each number.") == "Draw your shape around each number."


def test_a_worksheet_regroups_and_has_a_capital_for_its_remainders():
    def sheet(skill):
        return pdfs.text(kit.worksheet(skill, lang="en-US", level="all", seed=1).files[0].path)

    assert re.search(r"Regroup a ten as 10\s+ones", sheet("subtract-to-1000"))
    assert set(re.findall(r"\b[rR]\b", sheet("remainders"))) == {"R"}


def test_every_phrase_of_the_table_is_still_in_the_english():
    of_the_page = [*(BUILT_IN / "messages" / ENGLISH).iterdir(), *(ROOT / "kit/web/page/words").glob("*en.js")]
    phrases = [*(text for _, text in texts(ENGLISH)), *(path.read_text(encoding="utf-8") for path in of_the_page)]
    english = " ".join(phrases).lower()
    assert [each for each in dialect_of("en-US").words if " " in each and each.lower() not in english] == []


def test_only_whole_words_change_and_never_a_flag():
    text = "Ring the pupils’ string of tickets with --pupils, as you\n  go round."
    assert (
        dialect_of("en-US").reworded(text) == "Circle the students’ string of tickets with --pupils, as you circulate."
    )


@pytest.mark.parametrize("game", [each["name"] for each in kit.list_games()])
def test_a_lesson_is_american_throughout(game):
    for file in kit.lesson(game, lang="EN_us", homework=True, title="Tick", **LESSON).files:
        if file.path.suffix == ".pdf":
            assert set(BRITISH.findall(pdfs.text(file.path).replace("--pupils", ""))) <= {"Tick"}, file.path
            with pikepdf.open(file.path) as pdf:
                assert pdf.Root.Lang == "en-US"


def test_a_plan_does_not_name_englands_year():
    plan = kit.lesson(skill="count-to-6", short=True, lang="en-US", **LESSON).files[0]
    assert "Ages 4 to 5 · K.CC.B.4" in " ".join(pdfs.text(plan.path).split())


def test_a_teachers_english_beats_it_but_her_untouched_copies_do_not():
    kit.init(templates=True)
    mine = Path("templates/en/practice.j2")
    mine.write_text(mine.read_text(encoding="utf-8").replace("Box to tick", "Tick here"), encoding="utf-8")
    say = Wording(language("en-US", Path("templates")), "race", {})
    assert (say("practice.tick_box"), say("practice.ticked")) == ("Tick here", "Checked")
    assert say("grammar.all_of", head="1, 2", last=3, count=3) == "1, 2, and 3"


def test_her_american_beats_her_english():
    own("British", "en/race/rules.j2")
    assert Wording(language("en-US", Path(own("Colour", "en-us/race/rules.j2"))), "race", {})("rules") == "Colour"


def test_released_commands_keep_their_wording_in_the_us(monkeypatch):
    monkeypatch.setenv("LC_ALL", "en_US.UTF-8")
    assert "Ring the columns" in pdfs.text(kit.scoresheet("race", one_roll=False).files[0].path)


@pytest.mark.parametrize(("here", "there", "word"), [("en_US", "en_GB", "student"), ("en_GB", "en_US", "pupil")])
def test_a_lesson_follows_the_region_and_is_made_again_in_any_other(kitgen, monkeypatch, here, there, word):
    def pages(folder):
        return {path.name: pdfs.text(path) for path in Path(folder).rglob("*.pdf")}

    monkeypatch.setenv("LC_ALL", here)
    kit.init()
    kit.lesson("digits", output="first", **LESSON)
    first = pages("first")
    everything = " ".join(first.values())
    assert re.search(rf" {word}s?\b", everything)
    monkeypatch.setenv("LC_ALL", there)
    kit.lesson(config=next(Path("first").rglob("kitgen.toml")), output="stored")
    assert pages("stored") == first
    commands = re.findall(r"kitgen (lesson digits .*?--no-config)", everything)
    assert commands
    assert all("--lang en" in each for each in commands)
    assert kitgen("", *shlex.split(next(each for each in commands if "--day 2" not in each)), "-o", "typed").code == 0
    assert pages("typed") == first
