"""Boxes that break across pages."""

from dataclasses import replace

from kit.layout.boxes import Box, pile, split


def test_a_repeated_heading_pushes_down_what_follows_its_table():
    table = replace(pile([Box(50, 10)] * 5, 50, gap=0), heading_rows=1)
    _, rest = split(pile([table, Box(50, 10)], 50, gap=2), room=35, force=True)
    assert [(y, box.height) for _, y, box in rest.children] == [(0, 30), (32, 10)]
