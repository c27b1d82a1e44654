from kit.page.blocks import Figure
from kit.page.shapes import Label, Picture
from kit.pictures import art
from kit.teaching.screen import Screen, Touchable

STEP = 8


class GameScreen(Screen):
    def board(self, turn):
        post, squares = turn.state.rules.post, turn.state.squares
        numbers = [Label((n + 0.5) * STEP, STEP / 2, str(n)) for n in range(post + 1)]
        marks = [
            art.player_mark(player, STEP - 2).centred((min(square, post) + 0.5) * STEP, (player + 1.5) * STEP)
            for player, square in enumerate(squares)
        ]
        picture = Picture((post + 1) * STEP, (len(squares) + 1) * STEP, numbers + marks)
        return Touchable(Figure(picture, turn.say("play.board_alt", squares=list(squares))))
