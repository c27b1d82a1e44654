"""A station's sign: all that pupils need to start, play and tidy up with no adult."""

from dataclasses import replace

from kit.lessons import station_record
from kit.materials.furniture import on_a_band, section_of
from kit.materials.job import Job
from kit.materials.picture_rules import picture_rules, steps, to_say
from kit.maths.dice import Die
from kit.maths.formulas import Operation, bare
from kit.page.answers import answered
from kit.page.blocks import Block, Columns, Figure, Fitted, Panel, Strip, Text, Together
from kit.page.document import Section
from kit.page.markup import plain
from kit.page.shapes import Picture, side_by_side, stack
from kit.pictures import art, elements, stationery
from kit.pictures.dice import die_picture

ZOOMS = (1.5, 1.4, 1.3, 1.22, 1.15, 1.08, 1.0)
LONG_TITLE = 30
COUNTER, BESIDE_A_STEP, BETWEEN_THINGS = 7.0, 6.0, 5.0
INVERSES = {"+": "take_away", "-": "add"}


def section(job: Job, can: str, has_card: bool) -> Section:
    """One page. Where that cannot hold the picture rules, it points to those of the game sheet."""
    say, rules = job.say, picture_rules(job)
    opening: list[Block] = [
        on_a_band(
            job, [Text(job.title, "long title" if len(job.title) > LONG_TITLE else "title"), Text(can, "subheading")]
        ),
        Text(say("station.you_need"), "heading"),
        _needs(job, has_card),
        Text(say("station.what_to_do"), "heading"),
        _what_to_do(job, has_card),
        Text(rules.goal, "heading"),
    ]
    closing: list[Block] = [Text(to_say(job, rules)), Panel([Text(say("station.tidy_up"))], look="tinted")]
    zooms = [each * job.paper.zoom for each in ZOOMS if each * job.paper.zoom >= job.handout_zoom]

    def sign(how: Block) -> Section:
        page = section_of(job, [*opening, how, *closing], say("station.sign"))
        return replace(page, zoom=job.handout_zoom, one_page_zooms=zooms, one_sided=True)

    whole = sign(Fitted(lambda room: [steps(rules, room.width)]))
    return whole if len(job.paginator.pages(whole)) == 1 else sign(Text(say("station.see_the_rules")))


def _way_to_check(job: Job) -> str:
    """With no card: undo a sum or a difference, and work anything else out again."""
    maths = job.rules.maths
    working = maths.example
    match bare(working.recipe):
        case Operation(left, sign, right) if sign in INVERSES and len(maths.formula.recipes) == 1:
            first, last = (maths.written(working.value_of(each) or 0) for each in (left, right))
            return job.say(f"station.{INVERSES[sign]}", first=first, last=last, number=maths.written(working.number))
    return job.say("station.work_it_again")


def _needs(job: Job, has_card: bool) -> Strip:
    """Each thing, pictured over its name."""
    say, dice = job.say, job.rules.start().dice
    things = {
        say("station.so_many_dice", dice=len(dice)): side_by_side(map(_a_die, dict.fromkeys(dice)), 1),
        say("station.counters"): side_by_side(art.player_mark(each, COUNTER) for each in range(job.rules.players)),
        say("station.board"): stationery.game_sheet(),
        say("station.pencil"): stationery.pencil(),
        say("station.sheet"): stationery.lined_sheet(),
        **({say("station.card"): stationery.ruled_card()} if has_card else {}),
    }
    named = [Figure(stack([_as_high(thing), art.sign(plain(name))], 1), name) for name, thing in things.items()]
    return Strip(named, BETWEEN_THINGS, "centre")


def _what_to_do(job: Job, has_card: bool) -> Together:
    """Three steps, each beside its picture."""
    say = job.say
    each_step = [
        (stationery.lined_sheet(), say("station.name_first")),
        (stationery.pencil(), say("station.write")),
        (art.tick(stationery.SIZE), say("station.use_the_card") if has_card else _way_to_check(job)),
    ]
    name, write, check = (
        Columns(
            [[Figure(picture, "", scale=BESIDE_A_STEP / picture.width)], [Text(words)]], [BESIDE_A_STEP, 0], 0, True
        )
        for picture, words in each_step
    )
    return Together([name, write, replace(answered([station_record.line(job)])[0], align="centre"), check])


def _a_die(die: Die) -> Picture:
    return die_picture(die[len(die) * 2 // 3], stationery.SIZE, die)


def _as_high(thing: Picture) -> Picture:
    return elements.piece(thing, thing.width, max(thing.height, stationery.SIZE))
