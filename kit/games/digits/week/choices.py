"""Lettered choices, for a show of hands."""

from collections.abc import Sequence
from dataclasses import replace

from kit.games.digits import figures
from kit.games.digits.rules import Rules
from kit.games.digits.throws import as_read
from kit.page.blocks import Figure, Say
from kit.page.shapes import Picture, side_by_side, stack
from kit.pictures import art, elements
from kit.pictures.choices import LETTERS, badge


def in_a_row(options: Sequence[Figure], right: int, say: Say) -> Figure:
    tallest = max(each.picture.height for each in options)
    alike = [elements.piece(each.picture, each.picture.width, tallest) for each in options]
    lettered = [art.to_ring(stack([each, badge(n)], 2), n == right, 2) for n, each in enumerate(alike)]
    return _figure(side_by_side(lettered, 5), options, right, say)


def in_a_column(options: Sequence[Figure], right: int, say: Say) -> Figure:
    widest = max(each.picture.width for each in options)
    alike = [art.padded(each.picture, widest) for each in options]
    lettered = [art.to_ring(side_by_side([badge(n), each], 2), n == right, 0.8) for n, each in enumerate(alike)]
    return _figure(stack(lettered, 0), options, right, say)


def _figure(picture: Picture, options: Sequence[Figure], right: int, say: Say) -> Figure:
    alt = " ".join(f"{letter}: {each.alt}." for letter, each in zip(LETTERS, options, strict=False))
    return elements.to_answer(say, picture, alt, LETTERS[right])


def roll_as_read(rules: Rules, number: int, say: Say, height: float | None = None) -> Figure:
    """The dice that make a number, with its tens first."""
    dice = figures.dice_figure(rules, as_read(rules, number), say)
    return replace(dice, picture=art.scaled(dice.picture, height / dice.picture.height)) if height else dice


def roll_and_number(rules: Rules, number: int, say: Say) -> Figure:
    dice = roll_as_read(rules, number, say, art.WRITING_HEIGHT)
    return Figure(side_by_side([dice.picture, art.arrow(4), figures.card(number)], 1), f"{dice.alt}: {number}")
