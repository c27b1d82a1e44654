"""One problem as a pupil sees it, with its answer as the key prints it."""

from tests.drawn import pieces


class Seen:
    """Each game's subclass has a method for each kind of problem, which solves it and compares the whole answer."""

    def __init__(self, panel, instruction, question, answer, rules, answered, value):
        """`answered` is the same panel on the answered sheet, and `value` is the answer in the JSON."""
        self.panel, self.answer, self.rules, self.answered, self.value = panel, answer, rules, answered, value
        self.number, *self.words = (paragraph.text for paragraph in panel.all("P"))
        self.question = self.words.pop(0) if self.words[:1] == [question] else instruction
        self.figures = panel.all("Figure")

    @property
    def rolls(self):
        """The dice of each figure that has some."""
        return [faces for figure in self.figures if (faces := pieces.dice(figure))]

    @property
    def dice(self):
        return self.rolls[0]

    @property
    def board_figure(self):
        return max(self.figures, key=lambda figure: len(figure.labels))

    @property
    def table(self):
        """The cells of each row under the headings."""
        return [row.children for row in self.panel.all("TR")[1:]]

    def says(self, start):
        return self.answer.startswith(start)
