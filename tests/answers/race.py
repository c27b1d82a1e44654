"""Solves Race's problems from the page."""

import re
from collections import Counter
from functools import cached_property
from itertools import permutations

from kit.games.race.rules import Rows
from tests.answers.seen import Seen
from tests.drawn import boards, pieces
from tests.games.race.test_odds import ROLLS, slow_values
from tests.games.twins import race_plays, race_step
from tests.printed import listed, numbers

FACES = [1, 2, 3, 4, 5, 6]
MOST_COLUMNS = 5


def splits(roll):
    return sorted({(a + b, c + d) for a, b, c, d in permutations(roll) if a + b <= c + d})


def working(pairs):
    """The numbers in "1 + 2 = 3, 4 + 6 = 10"."""
    return [number for pair in pairs for number in (*pair, sum(pair))]


def state_on(rules, board):
    """The position that a drawn board shows, with the circle to play. Columns that are left out are empty."""
    columns, rows = map(set, zip(*board.squares, strict=True))
    assert board.squares.keys() == {(c, row) for c in columns for row in rows if row <= rules.tops[c]}
    shapes = pieces.SHAPES[: rules.players]
    assert not any(board.rows[shape] for shape in pieces.SHAPES[rules.players :])
    assert board.rows["flag"] == {c: rules.tops[c] for c in board.claimed if rules.tops[c] in rows}
    markers, *saved = (Rows(board.rows[who]) for who in ("climber", *shapes))
    return rules.start()._replace(climbers=markers, saved=tuple(saved), claimed=frozenset(board.claimed))


def board_in(panel):
    return next((figure for figure in panel.all("Figure") if figure.alt.startswith("Board.")), None)


def new_labels(blank, filled):
    """The two figures may be at different heights on their pages, but not at different places across them."""
    printed = {(label.text, round(label.x)) for label in blank.labels}
    return [label for label in filled.labels if (label.text, round(label.x)) not in printed]


def places(rows):
    return [{"column": column, "row": row} for column, row in sorted(rows.items())]


class Race(Seen):
    noun = "sum"  # What the page calls a column's number.

    @cached_property
    def state(self):
        """Where free climbers are counted, any that are neither free nor shown are in columns that do not matter."""
        board = board_in(self.panel)
        state = state_on(self.rules, boards.race_board(board)) if board else self.rules.start()
        legend = [words for words in self.words if re.search("always safe|closed", words)]
        assert [numbers(words) for words in legend] == ([sorted(state.claimed)] if state.claimed else [])
        assert ("your shape" in self.words) == bool(state.saved[0])
        for free in (numbers(words.replace("none", "0"))[0] for words in self.words if words.endswith(" free")):
            if hidden := state.free_climbers - free:
                assert self.rules.markers - free >= MOST_COLUMNS
                offered = {column for split in splits(self.dice) for column in split}
                elsewhere = [c for c in self.rules.tops if c not in offered and not state.climbers[c]][:hidden]
                state = state._replace(climbers=Rows(state.climbers | dict.fromkeys(elsewhere, 1)))
        return state

    @property
    def rolls(self):
        """A piece on a square is no pip."""
        return [faces for each in self.figures if each is not board_in(self.panel) and (faces := pieces.dice(each))]

    @property
    def markers(self):
        return dict(sorted(self.state.climbers.items()))

    @property
    def written(self):
        """The numbers that the answered sheet adds to each figure, from left to right."""
        added = []
        for blank, filled in zip(self.figures, self.answered.all("Figure"), strict=True):
            if labels := pieces.left_to_right(new_labels(blank, filled)):
                added.append([int(label.text) for label in labels])
        return added

    @property
    def lines(self):
        """The words that the answered sheet adds."""
        printed = {paragraph.text for paragraph in self.panel.all("P")}
        return [paragraph.text for paragraph in self.answered.all("P") if paragraph.text not in printed]

    @property
    def marked(self):
        """The figures to which the answered sheet adds a tick or a ring."""
        both = zip(self.figures, self.answered.all("Figure"), strict=True)
        return [blank for blank, filled in both if len(filled.outlines()) > len(blank.outlines())]

    @property
    def ticked(self):
        """The words beside the one ticked box."""
        (box,) = self.marked
        (square,) = box.outlines()
        beside = [
            label for words in self.panel.all("P") for label in words.labels if square.top < label.y < square.foot
        ]
        return min((label for label in beside if label.x > square.x), key=lambda label: label.x).text

    def what_to_play(self):
        return "; ".join(map(listed, sorted(race_plays(self.state, self.dice)))) or "No split works."

    def obstacles(self, sums):
        """Each true reason why these sums cannot be played together: in a verdict's words, and in a mistake's."""
        state, rules, markers = self.state, self.rules, self.markers
        unmarked = sorted(set(sums) - markers.keys() - state.claimed)
        free, reasons = rules.markers - len(markers), []
        if unmarked and not free:
            reasons += [
                (f"no climber for {listed(unmarked, 'or')}", f"there is no free climber for {c}") for c in unmarked
            ]
        if len(unmarked) == 2 and free == 1:
            reasons.append(("needs two climbers", "only one climber is free"))
        for column in sums:
            once = race_step(state, markers, column)
            if column in state.claimed and rules.claimed == "closed":
                reasons.append((f"{column} is closed", f"column {column} is closed"))
            if markers.get(column) == rules.tops[column]:
                reasons.append((f"{column} is at the top", f"the climber on {column} is at the top"))
            if sums == (column, column) and once and once.get(column) == rules.tops[column]:
                reasons.append((f"room for one {column}", f"the first {column} takes the climber to the top"))
        return reasons

    def check_verdicts(self, verdicts, roll):
        plays = race_plays(self.state, roll)
        for split, verdict in zip(splits(roll), sorted(verdicts.rstrip(".").split("; "), key=numbers), strict=True):
            alone = [column for column in sorted(set(split)) if (column,) in plays]
            ruling = f"yes, as {listed(alone, 'or')} alone" if alone else "no"
            right = ["yes"] if split in plays else [f"{ruling} ({why})" for why, _ in self.obstacles(split)]
            assert verdict in [f"{listed(split)}: {each}" for each in right]

    def add_two_dice(self):
        assert numbers(self.answer) == [sum(self.dice), *self.dice]
        assert (self.written, self.value) == ([[sum(self.dice)]], sum(self.dice))

    def add_the_pairs(self):
        sums = [*map(sum, self.rolls)]
        assert numbers(self.answer) == [*sums, *working(self.rolls)]
        assert (self.written, self.value) == ([[each] for each in sums], sums)

    def add_and_climb(self):
        board, column = boards.race_board(board_in(self.panel)), sum(self.dice)
        row = max(board.rows[who].get(column, 0) for who in ("climber", "circle")) + 1
        assert numbers(self.answer) == [column, *self.dice, column, row]
        assert (self.written, [self.value]) == ([[column]], places({column: row}))
        answered = board_in(self.answered)
        coloured = answered.outlines()[-1]
        assert self.marked == [board_in(self.panel)]
        assert boards.race_board(answered).squares[column, row] is coloured

    find_and_climb = add_and_climb

    def make_both(self):
        totals, placed = [numbers(figure.text)[-1] for figure in self.figures[1:]], self.written
        assert [sum(pair) for pair in placed] == totals
        assert sorted(die for pair in placed for die in pair) == sorted(self.dice)
        assert sum(self.dice[:2]) not in totals
        assert (numbers(self.answer), self.value) == (working(placed), placed)

    def unseen_die(self):
        sums, (hidden, a, b, low, c, d, high) = tuple(numbers(self.words[0])), numbers(self.answer)
        assert [face for face in FACES if sums in splits([*self.dice, face])] == [hidden] == [self.value]
        assert (a + b, c + d) == (low, high) == sums
        assert sorted([a, b, c, d]) == sorted([*self.dice, hidden])
        assert self.written == [[hidden]]

    def claim_a_flag(self):
        board = boards.race_board(board_in(self.panel))
        state = self.rules.start()
        state = state._replace(saved=(Rows(board.rows["circle"]), *state.saved[1:]))
        reached = {place for markers in race_plays(state, self.dice).values() for place in markers.items()}
        ((column, row),) = reached & board.rows["flag"].items()
        said, a, b, total = numbers(self.answer)
        assert said == a + b == total == column == self.value
        assert Counter([a, b]) <= Counter(self.dice)
        answered = board_in(self.answered)
        assert boards.race_board(answered).squares[column, row] is answered.outlines()[-1]
        assert self.lines == [f"{a} + {b} = {column}"]

    def all_the_splits(self):
        said = numbers(self.answer)
        parts = [said[start : start + 6] for start in range(0, len(said), 6)]
        assert sorted(tuple(sorted(part[:2])) for part in parts) == splits(self.dice) == [*map(tuple, self.value)]
        for (first, second, a, b, c, d), given, written in zip(parts, self.rolls[1:], self.written, strict=True):
            assert (a + b, c + d, sorted([a, b, c, d])) == (first, second, sorted(self.dice))
            assert (given, written) in (([a], [b, first, c, d, second]), ([a, b], [first, c, d, second]))

    def hidden_die(self):
        sums = tuple(numbers(self.words[0]))
        hidden, total, shown, a, b, low, c, d, high = numbers(self.answer)
        assert [face for face in FACES if sums in splits([*self.dice, face])] == [hidden] == [self.value]
        assert (total, shown) == (sum(sums), sum(self.dice))
        assert (a + b, c + d) == (low, high) == sums
        assert sorted([a, b, c, d]) == sorted([*self.dice, hidden])
        assert (self.written, self.lines) == ([[hidden]], [f"{total} − {shown} = {hidden}"])

    def count_the_ways(self):
        (column,), (shown, to_ring) = numbers(self.question), self.rolls
        faces = [face for face in FACES if any(column in split for split in splits([*shown, face]))]
        pairs = [(face, partner) for face in faces for partner in set(shown) if face + partner == column]
        assert to_ring == FACES
        assert numbers(self.answer) == [len(faces), 6, *(die for pair in pairs for die in pair)]
        assert pieces.groups(self.answered.all("Figure")[1]) == [[face] for face in faces]
        assert (self.written, self.value) == ([[len(faces)]], faces)

    def move_the_markers(self):
        markers = self.markers
        for pair in self.rolls:
            markers = race_step(self.state, markers, sum(pair))
        moved = dict(sorted(markers.items() - self.markers.items()))
        said = [numbers(part) for part in self.answer.split(".")]
        assert said == [[n for place in moved.items() for n in place], working(self.rolls), []]
        assert boards.race_board(board_in(self.answered)).rows["cross"] == moved
        assert (self.written, self.value) == ([[sum(pair)] for pair in self.rolls], places(moved))

    def bust_or_safe(self):
        verdict, reasons = self.answer.split(". ", 1)
        assert verdict == ("Safe" if race_plays(self.state, self.dice) else "Bust")
        self.check_verdicts(reasons, self.dice)
        assert (self.ticked, self.value, self.lines) == (verdict, verdict.lower(), [self.what_to_play()])

    def which_splits(self):
        plays = race_plays(self.state, self.dice)
        playable = [split for split in splits(self.dice) if {split, split[:1], split[1:]} & plays.keys()]
        self.check_verdicts(self.answer, self.dice)
        assert ": no" in self.answer
        assert self.value == [*map(list, playable)]
        if "Ring" in self.question:
            offered = [figure.text for figure in self.figures if " and " in figure.text]
            assert sorted(tuple(numbers(words)) for words in offered) == splits(self.dice)
        shown = [figure.text for figure in self.marked] if "Ring" in self.question else self.lines
        assert sorted(tuple(numbers(words)) for words in shown) == playable

    def find_the_mistake(self):
        plays, claimed = race_plays(self.state, self.dice), tuple(numbers(self.question))
        legal = ", or as ".join(map(listed, sorted(plays)))
        slip, fault = self.answer.split(". ", 1)
        assert claimed not in plays if claimed else plays
        assert self.lines == [f"{slip}.", self.what_to_play()]
        if not claimed:
            assert (slip, self.value) == ("It is not a bust", "no-bust")
            assert fault == f"This is no bust, so the roll must be played: as {legal}."
        elif not any(claimed in (split, split[:1], split[1:]) for split in splits(self.dice)):
            wrong, truth = fault.split("They make")
            assert (slip, self.value) == (f"Wrong {self.noun}s", "wrong-sums")
            assert wrong == f"These dice do not split into {listed(claimed)}. "
            assert sorted(tuple(numbers(split)) for split in truth.split(", or")) == splits(self.dice)
        elif obstacles := self.obstacles(claimed):
            assert (slip, self.value) == (f"A {self.noun} is blocked", "blocked")
            assert fault in [f"{listed(claimed)} cannot be played: {why}." for _, why in obstacles]
        else:
            instead = f"can be played as {legal}" if plays else "is a bust"
            assert (slip, self.value) == (f"A {self.noun} is left out", "one-sum")
            assert fault == f"{listed(claimed)} cannot be played alone. The roll {instead}."

    def who_is_safer(self):
        chart, first, _, second, _ = self.figures
        rivals = [numbers(figure.text) for figure in (first, second)]
        ways = [[numbers(chart.text).count(column) for column in columns] for columns in rivals]
        safe_rolls = [
            sum(n for roll, n in ROLLS.items() if race_plays(self.rules.start(), roll, dict.fromkeys(columns, 1)))
            for columns in rivals
        ]
        safer = safe_rolls.index(max(safe_rolls))
        assert [len(columns) for columns in rivals] == [self.rules.markers] * 2
        assert sum(ways[safer]) > sum(ways[1 - safer])
        assert safe_rolls[safer] > safe_rolls[1 - safer]
        assert self.says(f"{self.words[safer]}.")
        assert self.ticked == self.words[safer]
        assert self.written == [[*each, sum(each)] for each in ways]
        assert numbers(self.answer) == [*self.written[0], *self.written[1]]
        assert self.value == {"safer": rivals[safer], "ways": [*map(sum, ways)]}

    def check_the_choice(self):
        """The verdict is the best play, and the chance shown is the true one. Gives the squares and the safe rolls."""
        stop, rolling = slow_values(self.state, rolls_ahead=2)(self.markers)
        safe = round(10 * sum(ways for roll, ways in ROLLS.items() if race_plays(self.state, roll)) / 1296)
        verdict = "Roll again" if rolling > stop else "Stop"
        assert self.words[0] == f"Safe rolls: about {safe} in 10."
        assert self.says(f"{verdict}.")
        assert (self.ticked, self.value) == (verdict, verdict.split()[0].lower())
        return stop, safe

    def stop_or_roll(self):
        (stop, safe), (climb,) = self.check_the_choice(), numbers(self.words[1])
        assert numbers(self.answer) == [10, stop, 10 * stop, safe, stop + climb, safe * (stop + climb)]
        assert (safe * (stop + climb) > 10 * stop) == (self.value == "roll")

    def why_stop(self):
        stop, safe = self.check_the_choice()
        assert (safe > 5) == (self.value == "roll") == ("Most are safe" in self.lines[0])
        assert (numbers(self.answer), numbers(self.lines[0])) == ([safe, 10, stop], [stop])

    @property
    def printed(self):
        """The numbers in the first figure, from left to right."""
        return [n for label in pieces.left_to_right(self.figures[0].labels) for n in numbers(label.text)]

    def check_working(self, said, roll):
        """The sums of a split of this roll, from its working."""
        a, b, first, c, d, second = said
        assert (a + b, c + d, sorted([a, b, c, d])) == (first, second, sorted(roll))
        return first, second

    def missing_die(self):
        (shown,), (total,) = self.dice, self.printed
        assert numbers(self.answer) == [total - shown, shown, total - shown, total]
        assert (self.written, self.value in FACES) == ([[total - shown]], True)

    def same_sum(self):
        a, b, shown = self.dice
        (missing,) = (face for face in FACES if a + b == shown + face)
        assert numbers(self.answer) == [missing, a, b, shown, missing, a + b]
        assert (self.written, self.value) == ([[missing]], missing)

    def make_the_sum(self):
        roll, *given = pieces.rows_of_dice(self.figures[0])
        (column,), said = self.printed, numbers(self.answer)
        (other,) = {sum(split) - column for split in splits(roll) if column in split}
        assert self.check_working(said, roll) == (column, other)
        assert [*(given[0] if given else []), *self.written[0]] == [*said[:2], *said[3:]]
        assert self.value == other

    def last_split(self):
        given = {tuple(sorted(self.printed[:2])), tuple(sorted(self.printed[2:]))}
        (last,), said = set(splits(self.dice)) - given, numbers(self.answer)
        assert [*self.check_working(said[2:], self.dice)] == said[:2] == self.written[0]
        assert sorted(said[:2]) == self.value == list(last)

    def squares_at_risk(self):
        climbs = [row - self.state.saved[0][column] for column, row in self.markers.items()]
        assert numbers(self.answer) == [sum(climbs), *climbs]
        assert (self.written, self.value) == ([[sum(climbs)]], sum(climbs))

    def safe_splits(self, roll):
        """With every climber out, on the columns in the rings."""
        climbers = self.printed[: self.rules.markers]
        assert (len(climbers), "No climber is free" in self.figures[0].text) == (self.rules.markers, True)
        plays = race_plays(self.rules.start(), roll, dict.fromkeys(climbers, 0))
        return [split for split in splits(roll) if {split, split[:1], split[1:]} & plays.keys()]

    def safe_split(self):
        (safe,), said = self.safe_splits(self.dice), numbers(self.answer)
        given = self.printed[self.rules.markers :]
        assert [*self.check_working(said[2:], self.dice)] == said[:2] == given + self.written[0]
        assert sorted(said[:2]) == self.value == list(safe)

    def safe_die(self):
        (last,), said = [face for face in FACES if self.safe_splits([*self.dice, face])], numbers(self.answer)
        roll = [*self.dice, last]
        assert tuple(sorted(self.check_working(said[1:], roll))) in self.safe_splits(roll)
        assert (said[0], self.written, self.value) == (last, [[last]], last)

    def paper_round(self):
        state, markers, played = self.state, {}, []
        assert state == self.rules.start()
        for who, dice, _, then in self.table:
            assert pieces.players(*who.all("Figure")) == [pieces.SHAPES[state.player]]
            plays = race_plays(state, pieces.dice(*dice.all("Figure")), markers)
            sums = max(plays, key=max, default=())
            markers = plays.get(sums, {})
            played.append(listed(sums) if sums else "bust")
            if then.text != "roll":
                mine = Rows(state.saved[state.player] | markers)
                saved = tuple(mine if n == state.player else each for n, each in enumerate(state.saved))
                claimed = state.claimed | {c for c in markers if markers[c] == self.rules.tops[c]}
                state, markers = state._replace(saved=saved, claimed=claimed, turns=state.turns + 1), {}
        sentences = ["; ".join(played)]
        for shape, saved in zip(pieces.SHAPES, state.saved, strict=False):
            reached = [f"column {column}, row {row}" for column, row in sorted(saved.items())]
            sentences.append(f"{shape.title()}: {'; '.join(reached) or 'nothing'}")
        assert self.answer == ". ".join(sentences) + "."
        assert [row.children[2].text.lower() for row in self.answered.all("TR")[1:]] == played
        drawn = boards.race_board(board_in(self.answered)).rows
        saved = list(state.saved)
        assert [drawn[shape] for shape in pieces.SHAPES[: len(saved)]] == saved
        assert [listed(sums) if sums else "bust" for sums in self.value["plays"]] == played
        assert self.value["saved"] == [*map(places, saved)]
