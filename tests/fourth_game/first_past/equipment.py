from kit.page.blocks import Figure
from kit.page.boards import Grid
from kit.page.shapes import Label, Rect
from kit.pictures import art, elements
from kit.pictures.dice import dice_figure
from kit.teaching.equipment import PictureRules, Pieces, RuleStep, Scoresheet

ACROSS = 5


def board(rules, setup):
    def draw(tile, square):
        for down, row in enumerate(tile.rows):
            for across, column in enumerate(tile.columns):
                yield Rect(across * square, down * square, square, square)
                yield Label(
                    (across + 0.5) * square, (down + 0.5) * square, str(row * ACROSS + column + 1), setup.least_type
                )

    return Grid(ACROSS, -(-rules.post // ACROSS), draw, lambda tile: setup.say("board.reminder"))


def home_record(rules, say):
    return [elements.record_table([say("board.rolled"), say("board.landed")], ["4", "4"], [1, 1])]


def scoresheet(rules, say):
    return Scoresheet(home_record(rules, say), for_each_pupil=True)


def illustration(rules, say):
    return [dice_figure([4], say)]


def supplies(rules, groups):
    return {"dice": groups}


def pieces(rules, square, say):
    return [Pieces(say("labels.cut"), elements.counters(rules.players, 1, square), say("labels.counters_alt"))]


def picture_rules(rules, say):
    steps = [
        RuleStep(say("board.rolled"), dice_figure([4], say)),
        RuleStep(say("board.landed"), Figure(art.sign(4), "4")),
    ]
    return PictureRules(say("board.reminder"), steps, say("example.lands", square=4))
