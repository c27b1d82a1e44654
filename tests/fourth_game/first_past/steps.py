from kit.engine.steps import number

ACTIONS = {"land": number}
CLAIMS = {}


def read_move(state, roll, actions):
    return actions.get("land")


def write_move(play):
    return {"land": play.move}


def roll_facts(state, roll):
    return {}


def move_facts(play):
    return {}
