"""A card on the mat that says what each face is worth."""

from kit.games.desk_jogging.mat.parts import FRAME
from kit.maths.dice import ONE_TO_TEN
from kit.maths.worth import Worth
from kit.page.blocks import Figure
from kit.page.shapes import Picture, Size, side_by_side, stack
from kit.pictures import art
from kit.pictures.dice import die_picture
from kit.pictures.worth import room_up_to
from kit.teaching.equipment import BoardSetup

DIE = 7.0
PAD = 1.5


def key(setup: BoardSetup, worth: Worth, room: Size) -> Figure | None:
    """As many of the faces as fit the room. It is None if none does, or each is worth just what it shows."""
    pips_by_face = {} if worth.is_plain else {face: face for face in worth.die}
    if worth.die == ONE_TO_TEN:  # A real one shows 0 for its ten.
        pips_by_face = {0: 10} | {face: pips for face, pips in pips_by_face.items() if pips < 10}
    number, is_upright = room_up_to(worth, max(worth.die), 12), room.height > room.width

    def entry(face: int, pips: int) -> Picture:
        label = art.sign(worth.written(pips), bold=True).centred(number.width / 2, number.height / 2)
        both = [die_picture(face, DIE, worth.die), Picture(*number, [label])]
        return side_by_side([both[0], art.sign("="), both[1]], 1) if is_upright or worth.is_plain else stack(both, 0.8)

    entries = [entry(*each) for each in pips_by_face.items()]
    if not entries:
        return None
    length, step, gap = (room.height, entries[0].height, 1) if is_upright else (room.width, entries[0].width, 3)
    count = min(len(entries), int((length / setup.zoom - 2 * PAD + gap) / (step + gap)))
    if count < 1:
        return None
    card = art.scaled(art.ringed((stack if is_upright else side_by_side)(entries[:count], gap), PAD, FRAME), setup.zoom)
    if card.width > room.width or card.height > room.height:
        return None
    shown = [*pips_by_face.items()][:count]
    facts = {"roll": [face for face, _ in shown], "worths": [worth.of(pips) for _, pips in shown]}
    return Figure(card, setup.say("practice.worth_alt", **facts), exact=True)
