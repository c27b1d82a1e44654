"""Fills a problem's gaps from its sentences, its pictures and its words, and compares what the key has written."""

import re
from fractions import Fraction

from tests.skills.solving.arithmetic import GAP, TERM, conditions, sides, term, worked
from tests.skills.solving.marks import NUMBER, Given, listed, numbers_in, value_of
from tests.skills.solving.pages import amount_of
from tests.skills.solving.search import Search

IS_A_CONDITION = re.compile(r"[=!]=|[<>]|^\S+ in |^is_")


class Filling:
    def __init__(self, reading, problem, answered, key):
        self.reading, self.problem, self.key = reading, problem, key
        self.written = {gap.name: its.written for gap, its in zip(problem.gaps, answered.gaps, strict=True)}
        assert all(self.written[each.name] for each in problem.gaps if each.is_asked), "The key leaves a gap empty"
        self.known = {name: value_of(each) for name, each in self.written.items() if each}
        self.completed = [
            re.sub(GAP, lambda gap: self.written.get(gap[0], "?"), each.arithmetic) for each in problem.sentences
        ]

    def blanks(self, sentences):
        """Each numeral that has a gap in it, such as ?/8. With none in a sentence, they are the pictures' gaps."""
        found = [term(each) for sentence in sentences for each in re.findall(TERM, sentence.text) if "gap" in each]
        return found or list(self.known)

    def search(self, sentences, parts):
        problem, blanks = self.problem, self.blanks(sentences)
        sources = [condition for each in sentences for condition in conditions(each.arithmetic)]
        for picture in (each for each in problem.pictures if each not in problem.false_pictures):
            sources += picture.facts
            if picture.ends_at and sentences:
                sources.append(f"{picture.ends_at} == {sides(sentences[-1].arithmetic)[-1]}")
        for part in parts:
            if IS_A_CONDITION.search(part):
                sources.append(part)
            elif blanks:
                answers = zip(blanks[::-1], _answers(part)[::-1], strict=False)
                sources += [f"{blank} == {Given(each)}" for blank, each in answers]
            else:
                sources.append(f"{listed(self.reading.drawings)} == [{part}]")
        cards = [*map(amount_of, problem.cards)]
        if cards:
            assert ("largest first" in problem.question) == (">" in sentences[0].text) and len(cards) == len(blanks)
            sources += [f"{blank} in {listed(cards)}" for blank in blanks]
        # The key's own numbers only make the search wider: as fine as they are, and as far.
        return Search(sources, [*self.reading.givens, *cards, *self.known.values()])

    def one_way(self):
        """The key's numbers meet every condition, and no others do unless it says so."""
        sentences = [each for each in self.problem.sentences if not each.sign]
        answers, search = list(self.known.values()), self.search(sentences, self.reading.parts())
        assert not search.broken_by(self.known), "The key is wrong"
        if "any others" not in self.key:
            self.check_it_is_the_only_way(search)
        if "simplest" in self.problem.question:
            whole, _, bottom = re.findall(NUMBER, self.completed[-1])[-1].partition("/")
            assert not bottom or Fraction(int(whole.split()[-1]), int(bottom)).denominator == int(bottom)
        return answers

    def check_it_is_the_only_way(self, search):
        gaps = [gap.name for gap in self.problem.gaps if any(gap.name in each.gaps for each in search.conditions)]
        assert set(self.known) <= set(gaps), "Nothing says what goes in a gap"
        search.add(f"{each} == {self.known[each]}" for each in self.storys_own_numbers())
        ways, answers = search.ways(gaps), list(self.known)
        if "equal number" in self.key:
            blanks = self.blanks(self.problem.sentences)
            answers = [*blanks, *(each for each in self.known if each not in re.findall(GAP, " ".join(blanks)))]
        found = {self.either_way_round([worked(each, way) for each in answers]) for way in ways}
        assert len(found) == 1, f"It has other answers, or none: {[[*map(str, each)] for each in list(found)[:4]]}"
        self.known |= next(way for way in ways if self.known.items() <= way.items())

    def storys_own_numbers(self):
        """The boxes before a story's answer, which take numbers from its words or its picture."""
        parts = self.reading.parts()
        if not parts or len(self.problem.sentences) != 1 or IS_A_CONDITION.search(parts[-1]):
            return []
        working = self.blanks(self.problem.sentences)[: -len(_answers(parts[-1]))]
        used = [worked(each, self.known) for each in working]
        assert {*used} <= {*self.reading.givens}, "The number sentence has a number that the story has not"
        return re.findall(GAP, " ".join(working))

    def either_way_round(self, way):
        """The first two boxes may change places if they are added or multiplied, and so may three that are added."""
        printed = self.problem.sentences[0].printed if self.problem.sentences else ""
        run = re.search(r"\?(/\d+|)(?:( [+×] )\?\1(?!/))+", printed)
        if not run or "?" in printed[: run.start()]:
            return tuple(way)
        count = run[0].count("?")
        return (*sorted(way[:count]), *way[count:])

    def all_the_ways(self):
        """The key has a different one for each line, and misses none."""
        sentences = self.problem.sentences
        names = [each.name for each in sentences[0].gaps]
        search = self.search(sentences[:1], self.reading.parts(sentences[0].gaps))
        ways = {self.either_way_round([way[each] for each in names]) for way in search.ways(names)}
        given = [[self.known[gap.name] for gap in each.gaps] for each in sentences]
        assert len({*map(tuple, given)}) == len(given) and len(given) in numbers_in(self.problem.question)
        assert not any(search.broken_by(dict(zip(names, each, strict=True))) for each in given), "The key is wrong"
        assert {*map(self.either_way_round, given)} == ways or "any others" in self.key, "There are other ways"
        return [each for way in given for each in way]


def _answers(part):
    found = worked(part)
    return list(found) if isinstance(found, tuple | list) else [found]
