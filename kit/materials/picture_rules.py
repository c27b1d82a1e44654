"""The rules in pictures: on a card of their own, or as panels beside a board or on homework."""

from dataclasses import replace
from math import ceil

from kit.materials.furniture import band, section_of
from kit.materials.job import Job
from kit.page.blocks import Block, Figure, Fitted, Panel, Panels, Strip, Text
from kit.page.document import Section
from kit.page.shapes import Size
from kit.teaching.equipment import RULE_PICTURE, PictureRules, WideStep

GAP = 2.0
PADS = 3.7
CLEAR = 2.0  # A picture that grows stays this much narrower than its panel's room.
NARROWEST = RULE_PICTURE.width + PADS
SNUG_PICTURE = 37.0  # Steps may be this narrow, to stay in one row along Letter paper.
WORDS_ON_A_CARD = 19.0  # The height of a step's words and pads.
TO_SAY = 16.0
LARGEST_ZOOM = 1.5
LARGEST_PICTURE = 2.0
LARGEST_IN_A_ROW = 1.5
LOW_ROW = 10.0  # Lower pictures grow to this, even beside a board.
BETWEEN_ITEMS, ROUND_AN_ITEM = 2.0, 8.5  # The second has room for an "or".


def picture_rules(job: Job) -> PictureRules:
    return job.game.equipment.picture_rules(job.rules, job.say)


def steps(rules: PictureRules, width: float, tallest: float = 0) -> Panels:
    """The rules' steps as panels, in even rows across this width. Pictures grow to `tallest`, if they can."""
    across = _across(rules, width)
    room = (width + GAP) / across - GAP - PADS
    panels = [_wide(rules.first, width, tallest)] if rules.first else []
    for number, (words, figure) in enumerate(rules.steps, len(panels) + 1):
        scale = min((room - CLEAR) / figure.picture.width, tallest / figure.picture.height, LARGEST_PICTURE)
        panels.append(
            Panel([Text(words, "subheading"), replace(figure, align="centre", scale=max(scale, 1))], number, "rule")
        )
    return Panels(panels, room + PADS - 0.01, GAP)


def least_width(rules: PictureRules) -> float:
    """That the steps need, one under another."""
    pictures = [*(rules.first.pictures if rules.first else ()), *(step.figure.picture for step in rules.steps)]
    return PADS + max(each.width for each in pictures)


def _wide(step: WideStep, width: float, tallest: float) -> Panel:
    by_height = max(tallest, LOW_ROW) / max(each.height for each in step.pictures)
    scale = max(1, min(by_height, _most_on_one_line(step, width), LARGEST_IN_A_ROW))
    items = [replace(each, scale=scale) if isinstance(each, Figure) else each for each in step.items]
    return Panel([Text(step.words, "subheading"), Strip(items, BETWEEN_ITEMS, "centre")], 1, "rule", wide=True)


def _most_on_one_line(step: WideStep, width: float) -> float:
    """How far its pictures can grow and share one line. It is under 1 if they need more lines."""
    return (width - PADS) / sum(each.width + ROUND_AN_ITEM for each in step.pictures)


def _height_on_a_card(step: WideStep | None, width: float) -> float:
    if not step:
        return 0
    growth, tallest = _most_on_one_line(step, width), max(each.height for each in step.pictures)
    return WORDS_ON_A_CARD + (tallest + GAP) * (LARGEST_IN_A_ROW if growth >= 1 else ceil(1 / growth))


def to_say(job: Job, rules: PictureRules) -> str:
    return job.say("common.say_it", sentence=rules.to_say)


def picture_card(job: Job) -> Section:
    rules, label = picture_rules(job), job.say("labels.rules")

    def filling(room: Size) -> list[Block]:
        rows = ceil(len(rules.steps) / _across(rules, room.width))
        height = room.height - TO_SAY - _height_on_a_card(rules.first, room.width)
        return [steps(rules, room.width, height / rows - WORDS_ON_A_CARD)]

    card = section_of(
        job, [band(job, label, rules.goal), Fitted(filling), Panel([Text(to_say(job, rules))], look="tinted")], label
    )
    return replace(card, most_zoom=max(card.zoom, LARGEST_ZOOM) * job.paper.zoom)


def _across(rules: PictureRules, width: float) -> int:
    count, widest = len(rules.steps), max(SNUG_PICTURE, *(step.figure.picture.width for step in rules.steps))
    if count * (widest + PADS + GAP) <= width + GAP:
        return count
    most = max(1, int((width + GAP) / (max(NARROWEST, widest + PADS) + GAP)))
    return ceil(count / ceil(count / most))
