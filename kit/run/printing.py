"""What the printing commands and `render` share: from a caller's arguments to a bundle, and on to files."""

import os
from collections.abc import Mapping
from dataclasses import replace
from os import PathLike
from pathlib import Path

from kit.errors import BadInput
from kit.games import all_games, find_game, game_suggestion, known_game
from kit.inputs.sources import InputFile, Source, input_file
from kit.messages import Note
from kit.records.record import FILE_NAME
from kit.results import Bundle, Made
from kit.run.commands import Material
from kit.run.rendering import render
from kit.run.request import Request
from kit.saving.placing import Destination, records_in_the_way
from kit.saving.saving import folder_named, save
from kit.teaching.game import AnyGame


def in_memory(material: Material, game: object, options: Mapping[str, object]) -> Bundle:
    request = Request.read(material, _with_skills(material, game, options), find_config=False)
    return render(material, request, _subject(material, request, game))


def to_files(material: Material, game: object, options: Mapping[str, object]) -> Made:
    request = Request.read(material, _with_skills(material, game, options))
    subject, output = _subject(material, request, game), request.settings.output
    request = replace(request, output_is_folder=bool(output and os.path.isdir(output)))
    folder = request.named_pdf.parent if request.named_pdf else folder_named(output)
    inputs = [*request.inputs, *([subject] if isinstance(subject, Path) else [])]
    destination = Destination(folder, request.named_pdf.name if request.named_pdf else None, inputs)
    bundle = render(material, request, subject, folder)
    if there := records_in_the_way(bundle, folder, FILE_NAME):  # The plans must name the file that has the week.
        bundle = render(material, replace(request, records_there=there), subject, folder)
    made = save(bundle, destination)
    return _shown(made) if request.settings.open_ else made


def _with_skills(material: Material, named: object, options: Mapping[str, object]) -> Mapping[str, object]:
    return {**options, "skill": named} if material.is_by_skill and named else options


def _subject(material: Material, request: Request, game: object) -> list[AnyGame] | InputFile:
    if material.is_by_skill:
        return [find_game(request.skills[0].game)]
    if material.is_set and game is None:
        if request.config.game:
            return [find_game(request.config.game)]
        if not material.for_every_game:
            raise BadInput("terminal.needs_a_game", "game", material=material.name, games=list(all_games()))
        return list(all_games().values())
    if material.reads_examples and isinstance(game, Source | PathLike):
        return input_file(game)
    if material.reads_examples and isinstance(game, str) and not known_game(game):
        if not Path(game).suffix and not os.path.isfile(game):
            raise BadInput("terminal.no_game_or_file", "game", name=game, remedy=game_suggestion(game))
        return input_file(game)
    return [find_game(game)]


def _shown(made: Made) -> Made:
    from kit.saving.viewer import show

    path = made.folder or made.files[0].path
    if show(path):
        return made
    return replace(made, notes=[*made.notes, Note("saving.no_viewer", "open", path=path)])
