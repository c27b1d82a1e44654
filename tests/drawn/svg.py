"""Reads the shapes of an SVG back, with where each stands."""

import re
from typing import NamedTuple
from xml.etree import ElementTree

PLAYERS = ("#1d4ed8", "#ffb300", "#1fa35c", "#ffd6ec")
DARK = "#1f242e"


class Seen(NamedTuple):
    tag: str
    fill: str
    text: str
    x: float  # Of its middle.
    y: float
    width: float


def shapes_in(svg):
    root = ElementTree.fromstring(svg)
    by_id = {each.get("id"): each for each in root.iter() if each.get("id")}
    left, top = map(float, root.get("viewBox").split()[:2])

    def walk(element, x, y, scale):
        tag = element.tag.partition("}")[2]
        if moved := element.get("transform"):
            across, down, growth = _numbers(moved)
            x, y, scale = x + across * scale, y + down * scale, scale * growth
        if tag == "use":
            yield from walk(by_id[element.get("href")[1:]], x, y, scale)
        elif tag in ("svg", "g"):
            for child in element:
                yield from walk(child, x, y, scale)
        elif tag != "defs":
            across, down, width = _middle(tag, element)
            yield Seen(tag, element.get("fill"), element.text, x + across * scale, y + down * scale, width * scale)

    return list(walk(root, -left, -top, 1))


def inside(shape, area):
    x, y, width, height = area
    return x < shape.x < x + width and y < shape.y < y + height


def pips_in(shapes, area):
    return sum(each.tag == "circle" and each.fill == DARK and inside(each, area) for each in shapes)


def nearest(shape, others):
    return min(others, key=lambda other: abs(other.x - shape.x) + abs(other.y - shape.y))


def texts(picture):
    return [each.text for each in shapes_in(picture["svg"]) if each.text]


def _numbers(text):
    return [float(each) for each in re.findall(r"-?[\d.]+", text)]


def _middle(tag, element):
    def values(*names):
        return [float(element.get(name)) for name in names]

    if tag == "text":
        return *values("x", "y"), 0
    if tag == "circle":
        x, y, radius = values("cx", "cy", "r")
        return x, y, 2 * radius
    if tag == "rect":
        x, y, width, height = values("x", "y", "width", "height")
        return x + width / 2, y + height / 2, width
    points = _numbers(element.get("d"))
    xs, ys = points[::2], points[1::2]
    return (min(xs) + max(xs)) / 2, (min(ys) + max(ys)) / 2, max(xs) - min(xs)
