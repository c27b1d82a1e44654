"""Every arm of every phrase is rendered in every language, and a translation states what the English does."""

import pytest

from tests.skills.lineups import SKILLS
from tests.wording.branches import ENGLISH, LANGUAGES, Name, traced_phrases
from tests.wording.cases import cases_of
from tests.wording.runs import make_the_runs, real_facts
from tests.wording.screens import play_on_the_screen
from tests.wording.skills import word_the_skills, word_the_weeks
from tests.wording.statements import differences, paragraphs, reader

NO_RUN = "No run prints this phrase: add one to MORE_RUNS in tests/wording/runs.py, or a step to mistakes/ beside it."
NO_FACTS = "Add a run to MORE_RUNS in tests/wording/runs.py, or values to RARE_VALUES in tests/wording/cases.py."
MEANT_TO_DIFFER = [
    *(Name("grammar.j2", block) for block in ("grouped_from", "percent", "plurals", "numbers")),
    Name("language.j2", "unchecked"),
    *(Name(f"skills/{skill}.j2", "also_called") for skill in SKILLS),  # What teachers search by, in each language.
]
# Only a new game prints the first, and kitgen passes it the same facts as the second.
FOR_A_NEW_GAME = {Name("plan.j2", "for_a_group"): Name("race/plan.j2", "for_a_group")}
WITH_NO_YEAR = "en-US", Name("lesson.j2", "suits")  # An American would take England's for a grade.


def test_every_arm_renders_and_states_what_the_english_does():
    """One test, so that only one of pytest's workers makes the runs."""
    check_phrases(real_facts(make_the_runs, play_on_the_screen, word_the_skills), of_skills=False)


@pytest.mark.in_full
def test_every_arm_of_a_skills_own_words_renders_and_states_what_the_english_does():
    check_phrases(real_facts(word_the_skills, word_the_weeks), of_skills=True)


@pytest.mark.parametrize("code", LANGUAGES)
def test_a_language_has_words_for_every_verdict(code):
    assert reader(code).verdicts.keys() == reader(ENGLISH).verdicts.keys()


def check_phrases(real, *, of_skills):
    def wanted(code):
        phrases = traced_phrases(code)
        return {name: phrases[name] for name in phrases if name.file.startswith("skills/") == of_skills}

    cases = {name: cases_of(name, real.get(FOR_A_NEW_GAME.get(name, name), [{}])) for name in wanted(ENGLISH)}
    faults = []
    for code in LANGUAGES:
        for name, phrase in wanted(code).items():
            faults += faults_in_rendering(code, phrase, cases.get(name))
            if code != ENGLISH and name not in MEANT_TO_DIFFER and (code, name) != WITH_NO_YEAR:
                faults += faults_in_meaning(code, name, phrase, cases.get(name, []))
    if faults:
        pytest.fail("\n".join(dict.fromkeys(faults)), pytrace=False)


def faults_in_rendering(code, phrase, cases):
    if cases is None:
        yield f"{phrase.path} has a block that the English file lacks."
        return
    reached = set()
    for case in cases:
        rendered = case.rendered[code]
        if not rendered.error:
            reached |= rendered.trace
        elif case.is_real or not case.rendered[ENGLISH].error:  # Varied facts that break the English are impossible.
            yield rendered.error if case.facts else f"{rendered.error} {NO_RUN}"
            return
    for arm in sorted(set(phrase.arms) - reached):
        errors = [case.rendered[code].error for case in cases if arm in case.rendered[code].trace]
        yield errors[0] if errors else f"{phrase.path}, line {arm.line}: no facts reach the {arm.what}. {NO_FACTS}"


def faults_in_meaning(code, name, phrase, cases):
    pairs = {}
    for case in cases:
        english, translation = case.rendered[ENGLISH].text, case.rendered[code].text
        if english is None or translation is None:
            continue
        if name.block:
            pairs[english, translation] = None
        elif len(paragraphs(english)) == len(paragraphs(translation)):
            pairs |= dict.fromkeys(zip(paragraphs(english), paragraphs(translation), strict=True))
        else:
            yield f"{phrase.path} has not as many paragraphs as the English, with the rules {case.facts['rules']}."
    faults = {}
    for english, translation in pairs:
        if found := "; ".join(differences(english, translation, code)):
            faults.setdefault(  # One example of each is enough.
                name.block or english[:20],
                f"{phrase.path} {name.block}: {found}. If they do agree, add to tests/wording/verdicts/{code}.toml.\n"
                f"    {' '.join(english.split())}\n    {' '.join(translation.split())}",
            )
    yield from faults.values()
