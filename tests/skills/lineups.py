"""Each skill's forms, without a page."""

from kit.games import find_game
from kit.materials.wording import wording_for
from kit.skills.library import Library
from kit.skills.lineups import Lineup
from kit.skills.words import Words
from kit.teaching.topic import Topic

SKILLS = Library().names


def years_of(name):
    """As the option takes them."""
    return ["R" if year == 0 else str(year) for year in Library().find(name).years]


def words_and_topic(name, year=None, lang="en"):
    skill = Library().find(name).in_year(year)
    game = find_game(skill.game)
    rules = game.rules_with({key: game.rules.options()[key].read(value) for key, value in skill.rules.items()})
    say = wording_for(game, rules, lang)
    return Words(skill, say), Topic(game, rules, say)


def lineup_of(name, level, year=None, lang="en"):
    words, topic = words_and_topic(name, year, lang)
    return Lineup(words, level, topic)


def forms_of(lineup):
    return [form for name in lineup.names for form in lineup.forms(name)]
