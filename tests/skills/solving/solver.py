"""Solves a problem as its pupil reads it, and holds the key's copy of it to that solution."""

import re
from itertools import combinations

from tests.skills.solving.arithmetic import GAP, is_true, sides, worked
from tests.skills.solving.gaps import Filling
from tests.skills.solving.marks import Given, bare, numbers_in
from tests.skills.solving.pages import amount_of
from tests.skills.solving.search import Search


class Solver:
    """Makes `answers`, which are numbers, signs or words, and `completed`, the sentences with those in them."""

    def __init__(self, reading, problem, answered, key):
        self.reading, self.problem, self.answered = reading, problem, answered
        self.filling = Filling(reading, problem, answered, key)
        self.completed = self.filling.completed
        self.answers = self.way_to_solve()()
        for each in problem.sentences:
            assert bare(each.alt) == bare(each.printed)
        for picture, its_copy in zip(problem.pictures, answered.pictures, strict=True):
            self.check_picture(picture, its_copy)

    def way_to_solve(self):
        problem = self.problem
        if "brackets" in problem.question and not problem.gaps:
            return self.brackets
        assert [each.printed for each in self.answered.sentences] == [each.printed for each in problem.sentences]
        if problem.choices:
            return self.match if problem.partners else self.ring
        if problem.ticks:
            return self.tick
        if any(each.sign for each in problem.sentences):
            return self.compare
        is_repeated = len(problem.sentences) > 1 and len({each.printed for each in problem.sentences}) == 1
        return self.filling.all_the_ways if is_repeated else self.filling.one_way

    def ring(self):
        (test,), them = self.reading.parts(), [amount_of(each.shows) for each in self.problem.choices]
        right = [bool(worked(test, {"it": it, "them": them})) for it in them]
        assert [each.is_ringed for each in self.answered.choices] == right and any(right) and not all(right)
        return [it for it, is_right in zip(them, right, strict=True) if is_right]

    def match(self):
        top, under = ([amount_of(each.shows) for each in row] for row in (self.problem.choices, self.problem.partners))
        assert len(set(top)) == len(top) and self.answered.joined == [*map(under.index, top)]
        return top

    def tick(self):
        words, known = list(self.problem.ticks), self.filling.known
        if words == ["True", "False"] and not self.reading:
            assert self.completed or self.problem.pictures
            verdict = all(map(is_true, self.completed)) and not self.problem.false_pictures
        else:
            *holds, verdict = (worked(each, known) for each in self.reading.parts())
            assert all(holds) and (holds or not known)
        word = verdict if isinstance(verdict, str) else words[not verdict]
        assert self.answered.ticks == {each: each == word for each in words}
        return [word]

    def compare(self):
        """The sign is in the last sentence. Any before it are steps, with gaps of their own."""
        (*steps, sentence), answered = self.problem.sentences, self.answered.sentences[-1]
        on_the_way = self.filling.one_way() if steps else []
        (sign,) = (each for each in "<=>" if is_true(sentence.text.replace(sentence.sign.name, each)))
        assert answered.sign.written == sign and all(map(worked, self.reading.parts()))
        self.completed = [*self.completed[:-1], sentence.text.replace(sentence.sign.name, sign)]
        return [*on_the_way, sign]

    def brackets(self):
        """One pair, round two numbers or more. The key's copy has the two brackets just there."""
        (sentence,) = self.problem.sentences
        terms = sentence.text.split()
        ways = [
            " ".join([*terms[:first], f"({' '.join(terms[first : last + 1])})", *terms[last + 1 :]])
            for first, last in combinations(range(0, len(terms), 2), 2)
            if "=" not in terms[first:last]
        ]
        (right,) = self.completed = [*filter(is_true, ways)]
        assert not is_true(sentence.text) and bare(self.answered.sentences[0].with_the_keys_ink) == bare(right)
        return [right]

    def check_picture(self, picture, answered):
        """As the key leaves it, it is true, and it shows numbers that the words and the finished sentences state."""
        filled = self.filling.known
        gaps = zip(picture.gaps, answered.gaps, strict=True)
        known = {its.name: filled[gap.name] for gap, its in gaps if gap.name in filled}
        if picture not in self.problem.false_pictures:
            assert not Search(answered.facts, []).broken_by(known), "The key's picture is wrong"
        if self.reading.speaks_of(answered):
            return
        if not self.completed:
            assert not answered.drawn or self.reading, "Nothing says what to draw"
            return
        stated = {0, *numbers_in(self.problem.question), *numbers_in("; ".join(self.completed))}
        stated |= {worked(each) for sentence in self.completed for each in sides(sentence)}
        tells = [[*map(str, each)] for each in answered.tells or [answered.numbers]]
        if answered.in_all and not re.search("[+×]", "".join(self.completed)):
            tells.append([str(Given(each)) for each in answered.in_all])
        told = ({worked(one, known) for one in each if {*re.findall(GAP, one)} <= known.keys()} for each in tells)
        assert any(each <= stated for each in told), f"The picture shows {tells}"
