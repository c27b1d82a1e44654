"""Requests as the page sends them."""

import json
from base64 import b64decode, b64encode

from kit.web.answers import answer


def ask(what, **request):
    return json.loads(answer(json.dumps({"ask": what, **request})))


def as_file(name, data):
    return {"name": name, "data": b64encode(data).decode()}


def files_in(reply):
    return {file["name"]: b64decode(file["data"]) for file in reply["answer"]["files"]}
