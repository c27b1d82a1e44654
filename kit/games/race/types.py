"""The shared types, as they are for this game."""

from kit.engine.rules import Play
from kit.games.race.rules import Move, Rules, State
from kit.teaching.examples import Story
from kit.teaching.practice import Deal, Kind
from kit.teaching.screen import Turn

RacePlay = Play[State, Move]
RaceStory = Story[State, Move]
RaceDeal = Deal[Rules, State, Move]
RaceKind = Kind[Rules, State, Move]
RaceTurn = Turn[State, Move]
