"""Play, used as a class uses it. The simulated player says which move to make, and the class makes it by touch."""

from itertools import combinations
from random import Random
from urllib.parse import urlencode

from playwright.sync_api import expect

from kit.web.asked import Asked
from kit.web.matches import match_from
from tests.browser.teacher import USUAL, Teacher
from tests.web.playing import touches_for

# A class takes a moment between taps, or two in one place would be a double tap. This spares the tests the wait.
A_MOMENT_PASSES = """() => {
  const now = performance.now.bind(performance);
  window.skipped ??= (performance.now = () => now() + skipped, 0);
  skipped += 1000;
}"""


class Classroom(Teacher):
    def __init__(self, page, site):
        super().__init__(page, site)
        self.screen = page.locator("main.play")
        self.prompt, self.told, self.reply = (self.screen.locator(f".{each}") for each in ("prompt", "told", "reply"))
        self.board, self.tray = (page.get_by_role("group", name=name, exact=True) for name in ("Board", "Dice"))

    def sets_up(self, sides="Teacher against class", names=(), **choices):
        self.page.goto(f"{self.site}#{urlencode(USUAL | choices)}")
        self.presses("Play on the screen")
        self.control(sides).check()
        if len(names) > 2:
            self.dialog.get_by_label(str(len(names)), exact=True).check()
        for number, name in enumerate(names, 1):
            self.control(f"Player {number}").fill(name)
        return self

    def presses(self, name):
        super().presses(name)
        self.page.evaluate(A_MOMENT_PASSES)

    def starts(self):
        self.presses("Start a new game")
        expect(self.dialog).to_be_hidden()
        return self.settles()

    def settles(self):
        self.page.wait_for_selector("main.play:not([data-busy])")
        self.page.evaluate(A_MOMENT_PASSES)
        return self

    def does(self, *names):
        for name in names:
            self.presses(name)
            self.settles()

    def touches(self, *keys):
        for key in keys:
            self.screen.locator(f'[data-key="{key}"]').click()
            self.settles()

    def enters(self, *faces):
        for number, face in enumerate(faces, 1):
            self.page.get_by_role("radiogroup", name=f"Die {number}").get_by_label(str(face), exact=True).check()
        self.does("Use these dice")

    @property
    def kept(self):
        matches = self.page.evaluate("history.state?.['kitgen-play'] ?? JSON.parse(sessionStorage['kitgen-play'])")
        return matches[self.address["game"]]["match"]

    @property
    def entered(self):
        return self.screen.locator("input:checked").evaluate_all("keys => keys.map(key => Number(key.value))")

    @property
    def match(self):
        return match_from(Asked(self.kept))

    def plays_a_move(self):
        match = self.match
        if match.is_computers_turn:
            self.does(*["Next"] * (1 if match.roll else 2))
            return
        if not match.roll:
            self.does("Roll")
            match = self.match
        move = match.game.strategy.choose(match.state, match.roll, Random(len(match.plays)))
        self.touches(*(touches_for if match.rules.make else KEYS[match.game.name])(match, move))
        assert len(self.match.plays) == len(match.plays) + 1, self.reply.text_content()

    def plays_to_the_end(self):
        while not self.match.state.ending:
            self.plays_a_move()


def race_keys(match, move):
    if not move.sums:
        return ["bust"]
    roll, rules = match.roll, match.rules
    pairs = (pair for pair in combinations(range(4), 2) if sum(roll[place] for place in pair) == move.sums[0])
    keys = [*(f"die-{place}" for place in next(pairs)), *(f"column-{total}" for total in move.sums)]
    return keys + ["only"] * (len(move.sums) == 1) + ["stop" if move.stop else "go-on"] * (not rules.one_roll)


def digits_keys(match, move):
    return [move.label if move else "taken"]


def jogging_keys(match, move):
    def dice(faces, unused):
        for face in faces:
            place = unused.index(face)
            unused[place] = None
            yield f"die-{place}"

    if len(move.keep) < len(match.roll):
        return [*dice(move.keep, list(match.roll)), "roll-the-rest"]
    keys = ["keep-all"] * (len(match.roll) > 1)
    unused = [*match.state.kept, *match.roll]
    for group in move.groups:
        keys += [*dice(group, unused), "next-group"]
    return [*keys[:-1], "score"] if move.groups else [*keys, "miss"]


KEYS = {"race": race_keys, "digits": digits_keys, "desk-jogging": jogging_keys}
