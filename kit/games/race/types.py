"""The shared types, as they are for this game."""

from kit.engine.rules import Play
from kit.games.race.rules import Move, Rules, State
from kit.teaching.practice import Deal

RacePlay = Play[State, Move]
RaceDeal = Deal[Rules, State, Move]
