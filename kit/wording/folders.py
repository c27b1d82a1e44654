"""Where the built-in templates are: inside the package once it is installed, and beside it in a clone."""

from pathlib import Path

_PACKAGE = Path(__file__).parent.parent

BUILT_IN = _PACKAGE / "_templates" if (_PACKAGE / "_templates").is_dir() else _PACKAGE.parent / "templates"
FALLBACK_LANGUAGE = "en"


def languages_in(folder: Path) -> list[str]:
    return sorted(
        {path.relative_to(folder).parts[0] for below in ("*/*.j2", "*/*/*.j2") for path in folder.glob(below)}
    )


def built_in_example(game: str, own_templates: Path | None) -> Path | None:
    path = (own_templates or BUILT_IN) / "examples" / f"{game}.toml"
    return path if path.is_file() else None
