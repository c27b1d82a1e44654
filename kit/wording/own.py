"""Checks a teacher's own templates against kitgen's."""

from typing import TYPE_CHECKING

from kit.errors import BadInput, concerning, suggestion
from kit.inputs.sources import InputFile
from kit.wording.copies import released
from kit.wording.phrases import WHOLE_FILE, broken

if TYPE_CHECKING:
    from kit.wording.language import Language


@concerning("templates")
def checked(found: "Language") -> "Language":
    for name, file in found.own_files.items():
        _check_file(found, name, file)
    return found


def no_longer_printed(found: "Language", game: str) -> dict[InputFile, list[str]]:
    """The blocks that a teacher wrote for tasks which have since changed, in the files that this game reads."""
    retired = {}
    for name, file in found.own_files.items():
        current, untouched = _blocks_of(found, name), found.untouched(name, file)
        blocks = [block for block in found.file(file) if block not in current and block not in untouched]
        if blocks and name.rpartition("/")[0] in ("", game):
            retired[file] = blocks
    return retired


def _blocks_of(found: "Language", name: str) -> set[str]:
    """Those that a file of this name may replace today."""
    names = (name, name.rpartition("/")[2])
    return {block for files in found.originals for each in names for block in found.file(files.get(each))}


def _check_file(found: "Language", name: str, file: InputFile) -> None:
    """Wording that was never kitgen's is a slip that its author should hear of."""
    current = _blocks_of(found, name)
    known = current | {block for each, block in released() if each in (name, name.rpartition("/")[2])}
    if not known:
        names = [each for files in found.originals for each in files]
        raise BadInput(f"{file} replaces none of kitgen's templates. {suggestion(name, names)}")
    for block, phrase in found.file(file).items():
        if block == WHOLE_FILE and block not in known:
            raise broken(file, phrase.line, "Text outside {% block %} and {% endblock %} is never printed")
        if block not in known:
            raise broken(file, phrase.line, f"The block {block} is unknown. {suggestion(block, sorted(current))}")
