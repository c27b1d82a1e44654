"""The shared types, as they are for this game."""

from kit.engine.rules import Play
from kit.games.desk_jogging.rules import Move, Rules, State
from kit.teaching.examples import Story
from kit.teaching.practice import Deal
from kit.teaching.screen import Turn

JoggingPlay = Play[State, Move]
JoggingStory = Story[State, Move]
JoggingDeal = Deal[Rules, State, Move]
JoggingTurn = Turn[State, Move]
