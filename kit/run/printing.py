"""What the printing commands and `render` share: from a caller's arguments to a bundle, and on to files."""

import os
from collections.abc import Mapping
from dataclasses import replace
from pathlib import Path

from kit.messages import Note
from kit.records.record import FILE_NAME
from kit.results import Bundle, Made
from kit.run.commands import Material
from kit.run.own_sheets import request_for
from kit.run.rendering import render
from kit.run.subjects import subject_of
from kit.saving.placing import Destination, records_in_the_way
from kit.saving.saving import folder_named, save


def in_memory(material: Material, game: object, options: Mapping[str, object]) -> Bundle:
    request = replace(request_for(material, game, options, find_config=False), names_its_game=game is not None)
    return render(material, request, subject_of(material, request, game))


def to_files(material: Material, game: object, options: Mapping[str, object]) -> Made:
    request = request_for(material, game, options, find_config=True)
    subject, output = subject_of(material, request, game), request.settings.output
    request = replace(request, output_is_folder=bool(output and os.path.isdir(output)), names_its_game=game is not None)
    folder = request.named_pdf.parent if request.named_pdf else folder_named(output)
    inputs = [*request.inputs, *([subject] if isinstance(subject, Path) else [])]
    destination = Destination(folder, request.named_pdf.name if request.named_pdf else None, inputs)
    bundle = render(material, request, subject, folder)
    if there := records_in_the_way(bundle, folder, FILE_NAME):  # The plans must name the file that has the week.
        bundle = render(material, replace(request, records_there=there), subject, folder)
    made = save(bundle, destination)
    return _shown(made) if request.settings.open_ else made


def _shown(made: Made) -> Made:
    from kit.saving.viewer import show

    path = made.folder or made.files[0].path
    if show(path):
        return made
    return replace(made, notes=[*made.notes, Note("saving.no_viewer", "open", path=path)])
