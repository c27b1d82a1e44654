"""A template file is a set of named phrases, each a {% block %}. Text outside them is the file's own phrase."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from functools import cached_property
from traceback import walk_tb

from jinja2 import Template, TemplateError, TemplateSyntaxError, nodes
from jinja2.runtime import Context

from kit import limits
from kit.errors import BadInput
from kit.inputs.sources import InputFile
from kit.wording.sandbox import Sandbox

WHOLE_FILE = ""
LONGEST = 100_000  # Characters that one phrase may give.


class Phrase:
    def __init__(self, file: InputFile, body: list[nodes.Node], sandbox: Sandbox, line: int) -> None:
        self.path, self.line = file, line
        self._tree, self._sandbox = nodes.Template(body, lineno=1), sandbox

    def render(self, facts: Mapping[str, object]) -> str:
        parts, length = [], 0
        try:
            for part in self._parts(facts):
                parts.append(part)
                length += len(part)
                if length > LONGEST:
                    raise ValueError(f"it gives more than the limit of {LONGEST:,} characters")
        except (
            TemplateError,
            ArithmeticError,
            LookupError,
            RecursionError,
            SyntaxError,
            TypeError,
            ValueError,
        ) as error:
            known = ", ".join(sorted(facts))
            raise broken(self.path, self._line_of(error), f"{error}. The facts here are: {known}") from None
        return "".join(parts)

    def edit(self, change: Callable[[nodes.Node], None]) -> None:
        """Only before it is first rendered."""
        for node in self._tree.body:
            change(node)

    @cached_property
    def _parts(self) -> Callable[[Mapping[str, object]], Iterable[str]]:
        """Compiling is slow, so it waits until the phrase is wanted, and plain text does without."""
        if (text := _plain_text(self._tree.body)) is not None:
            return lambda _: [text]
        tree = self._tree.set_environment(self._sandbox)
        code = self._sandbox.compile(tree, filename=str(self.path))  # type: ignore[call-overload]
        render = Template.from_code(self._sandbox, code, {}).root_render_func
        return lambda facts: render(Context(self._sandbox, dict(facts), None, {}))

    def _line_of(self, error: Exception) -> int:
        for frame, line in walk_tb(error.__traceback__):
            if template := frame.f_globals.get("__jinja_template__"):
                return int(template.get_corresponding_lineno(line))
        return self.line


def read_phrases(file: InputFile, text: str, sandbox: Sandbox) -> dict[str, Phrase]:
    if text.count("{{") + text.count("{%") > limits.TEMPLATE_TAGS:
        raise broken(file, 1, f"It has more than the limit of {limits.TEMPLATE_TAGS:,} {{{{ }}}} and {{% %}} tags")
    try:
        top = sandbox.parse(text).body
        blocks = [node for node in top if isinstance(node, nodes.Block)]
        loose = [node for node in top if not isinstance(node, nodes.Block) and not _is_blank(node)]
        for node in [*loose, *(node for block in blocks for node in block.body)]:
            sandbox.admit(node)
    except TemplateSyntaxError as error:
        raise broken(file, error.lineno, str(error.message)) from None
    except (RecursionError, ValueError):
        raise broken(file, 1, "It is nested too deeply, or has too long a number, for the limit") from None
    phrases = {block.name: Phrase(file, block.body, sandbox, block.lineno) for block in blocks}
    if loose:
        phrases[WHOLE_FILE] = Phrase(file, loose, sandbox, _first_line(loose[0]))
    return phrases


def broken(file: InputFile, line: int, cause: str) -> BadInput:
    return BadInput(
        f"{file}, line {line}: {cause[:600].rstrip('.')}. Mend it, or delete the file to use kitgen's wording.",
        option="templates",
    )


def _plain_text(body: Sequence[nodes.Node]) -> str | None:
    """None if it has any tag."""
    parts = [part for node in body for part in (node.nodes if isinstance(node, nodes.Output) else [node])]
    texts = [part.data for part in parts if isinstance(part, nodes.TemplateData)]
    return "".join(texts) if len(texts) == len(parts) else None


def _is_blank(node: nodes.Node) -> bool:
    text = _plain_text([node])
    return text is not None and not text.strip()


def _first_line(node: nodes.Node) -> int:
    first = node.nodes[0] if isinstance(node, nodes.Output) else node
    text = first.data if isinstance(first, nodes.TemplateData) else ""
    return first.lineno + text.count("\n", 0, len(text) - len(text.lstrip()))
