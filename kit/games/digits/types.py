"""The shared types, as they are for this game."""

from kit.engine.rules import Play
from kit.games.digits.rules import Move, Rules, State
from kit.teaching.examples import Story
from kit.teaching.practice import Deal
from kit.teaching.screen import Turn

DigitsPlay = Play[State, Move]
DigitsStory = Story[State, Move]
DigitsDeal = Deal[Rules, State, Move]
DigitsTurn = Turn[State, Move]
