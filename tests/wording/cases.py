"""Facts that take every arm of a phrase, each rendered in every language that has the phrase."""

from typing import NamedTuple

from tests.wording.branches import ENGLISH, LANGUAGES, Name, traced_phrases
from tests.wording.variations import choices_of_rules, deciding_facts, values_at, varied

# Values that neither the runs nor their variations give. Each is laid over the phrase's real facts.
RARE_VALUES = {
    Name("grammar.j2", "all_of"): [{"last": "Inés"}],
    Name("grammar.j2", "any_of"): [{"last": 8}],
    Name("practice.j2", "key_heading"): [{"name": "Ava"}],
    Name("pictures/places.j2", "blocks"): [{"rods": 3}],
    Name("pictures/shares.j2", "hundred_square"): [{"more": 1}],
    Name("pictures/written_methods.j2", "digits_subtract"): [{"places": 2}],
    Name("race/check.j2", "blocked"): [{"why": "top_after_one"}],
    Name("race/play.j2", "blocked"): [{"why": "top_after_one"}],
    Name("desk-jogging/play.j2", "ended"): [{"ending": "win"}],
    Name("race/practice.j2", "verdict"): [{"why": "top_after_one", "column": 7}],
    Name("race/example.j2", "explain"): [{"safe": [7]}, {"claims": [7]}],
    Name("desk-jogging/example.j2", "explain"): [{"winners": ["Ava"]}, {"winners": ["Ava", "Ben"]}],
    Name("digits/practice.j2", "line_reason"): [{"why": "apart"}],
    Name("digits/practice.j2", "winning_squares_answer"): [
        {"rolls": True, "wins": [{"square": "12", "line": [10, 12, 14], "roll": [2, 6], "other_rolls": [[3, 4]]}]}
    ],
    Name("digits/practice.j2", "paper_round_answer"): [{"taken": [12, ""]}],
}


class Case(NamedTuple):
    facts: dict
    is_real: bool
    rendered: dict  # By language.


def cases_of(name, real):
    """Varies any facts that took a new way through the phrase, until none does."""
    phrases = {code: traced_phrases(code)[name] for code in LANGUAGES if name in traced_phrases(code)}
    deciding = deciding_facts(tree for phrase in phrases.values() for tree in phrase.tree)
    known = {route: known_values(name, route, real) for route in deciding}
    waiting = [(facts, True) for facts in real] + [(facts, False) for facts in with_rare_values(name, real[0])]
    cases, seen = {}, set()
    for facts, is_real in waiting:
        if repr(facts) in cases:
            continue
        rendered = {code: phrase.render(facts) for code, phrase in phrases.items()}
        cases[repr(facts)] = Case(facts, is_real, rendered)
        steps = {(code, step) for code, each in rendered.items() for step in each.trace}
        if not rendered[ENGLISH].error and not steps <= seen:
            seen |= steps
            for route, constants in deciding.items():
                waiting += [(each, False) for each in varied(facts, route, constants, known[route])]
    return list(cases.values())


def known_values(name, route, real):
    """A rule's choices, or else one real value of each sort: every word, an empty list, a full one."""
    values = [value for facts in real for value in values_at(route, facts)]
    sorts = {value if isinstance(value, str) else (type(value), bool(value)): value for value in values}
    return choices_of_rules(name.file.partition("/")[0]).get(route, list(sorts.values()))


def with_rare_values(name, facts):
    for values in RARE_VALUES.get(name, []):
        assert values.keys() <= facts.keys(), f"RARE_VALUES gives {name} a fact that kitgen does not pass: {values}"
        yield facts | values
