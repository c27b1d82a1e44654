"""Reads pages as they are laid out, before they are drawn. That is quick, and tells where each line ends."""

from unittest.mock import patch

import kit
from kit.layout.boxes import Box
from kit.run import rendering


def sections(material, game, **options):
    """The pages of each section of a run's files, and its bundle."""
    found, write = [], rendering.write

    def watched(document, paginator, **how):
        found.extend(paginator.pages(each) for each in document.sections)
        return write(document, paginator, **how)

    with patch.object(rendering, "write", watched):
        return found, kit.render(material, game, **options)


def content(page) -> Box:
    return page.parts[0].box


def placed(box, x=0.0, y=0.0):
    """The box and all that are in it, in reading order, each after its left and top."""
    yield x, y, box
    for left, top, inner in box.children:
        yield from placed(inner, x + left, y + top)


def tagged(box, tag):
    return [each for _, _, each in placed(box) if each.tag == tag]


def lines(box):
    every = (line for _, _, each in placed(box) if each.words for line in each.words.lines)
    return ["".join(span.text for span in line.spans) for line in every]
