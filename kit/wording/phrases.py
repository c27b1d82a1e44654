"""A template file is a set of named phrases, each a {% block %}. Text outside them is the file's own phrase."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from functools import cached_property
from traceback import walk_tb
from typing import NamedTuple, cast

from jinja2 import Template, TemplateError, TemplateSyntaxError, nodes
from jinja2.runtime import Context
from markupsafe import Markup

from kit import limits
from kit.errors import BadInput
from kit.inputs.sources import InputFile
from kit.messages import Message
from kit.wording.prose import tidy
from kit.wording.sandbox import MissingFact, Refused, Sandbox, printed

WHOLE_FILE = ""
LONGEST = 100_000  # Characters that one phrase may give.
FAILURES = (
    MissingFact,
    TemplateError,
    ArithmeticError,
    LookupError,
    RecursionError,
    SyntaxError,
    TypeError,
    ValueError,
)


class Place(NamedTuple):
    file: str  # By its name in a language's folder, such as "race/board.j2".
    block: str


def place_of(game: str, key: str) -> Place:
    """Where a game's own phrase for a key is written. With no game, the shared one."""
    stem, _, block = key.partition(".")
    return Place(f"{game}/{stem}.j2" if game else f"{stem}.j2", block)


def places_of(game: str, key: str) -> list[Place]:
    """Where a key's phrase is looked for: in the game's folder, and then in the shared one."""
    return [place_of(game, key), place_of("", key)]


class Phrase:
    def __init__(self, file: InputFile, body: list[nodes.Node], sandbox: Sandbox, line: int) -> None:
        self.path, self.line = file, line
        self.tree, self._sandbox = nodes.Template(body, lineno=1, environment=sandbox), sandbox

    def render(self, facts: Mapping[str, object]) -> str:
        """Its words, with the facts put in. kitgen's own phrases come this way, so their length is not watched."""
        if (pieces := self._text_and_facts) and facts.keys() >= self.facts_read:
            return "".join([str(printed(facts[each])) if is_a_fact else each for each, is_a_fact in pieces])
        try:
            return "".join(self._parts(facts))
        except FAILURES as error:
            raise self.blamed(error, facts) from None

    def filled(self, facts: Mapping[str, object]) -> str:
        """The same for a teacher's phrase, which may be endless. It may raise any of FAILURES."""
        text = ""
        for part in self._parts(facts):
            text += part
            if len(text) > LONGEST:
                raise ValueError(Message("wording.too_long", most=LONGEST))
        return text

    def blamed(self, error: Exception, facts: Mapping[str, object]) -> BadInput:
        """One of FAILURES, as a message that names the file and line."""
        cause = Message("wording.with_facts", cause=_cause(error), facts=sorted(facts))
        return broken(self.path, self._line_of(error), cause)

    @cached_property
    def as_it_stands(self) -> Markup | None:
        """Its words, if it has no tags to fill in."""
        text = _plain_text(self.tree.body)
        return None if text is None or len(text) > LONGEST else Markup(tidy(text))

    @cached_property
    def facts_read(self) -> set[str]:
        """The names of the facts that it reads, on any of its branches."""
        names = list(self.tree.find_all(nodes.Name))
        of_loops = {"loop", *(each.name for each in names if each.ctx == "store")}
        return {each.name for each in names} - of_loops

    @property
    def length(self) -> int:
        """Of its words on all its branches, less its facts."""
        return sum(len(tidy(each.data)) for each in self.tree.find_all(nodes.TemplateData))

    @cached_property
    def _text_and_facts(self) -> list[tuple[str, bool]]:
        """Its text and its facts' names in turn, if it has no other tag. Most have none, and need no compiling."""
        parts = _parts_of(self.tree.body)
        plain = [each for each in parts if isinstance(each, nodes.TemplateData | nodes.Name)]
        pieces = [(each.name, True) if isinstance(each, nodes.Name) else (each.data, False) for each in plain]
        return pieces if len(plain) == len(parts) else []

    @cached_property
    def _parts(self) -> Callable[[Mapping[str, object]], Iterable[str]]:
        """A function from facts to its words. Compiling is slow, so it is done late, and never for plain text."""
        if (text := _plain_text(self.tree.body)) is not None:
            return lambda _: [text]
        code = self._sandbox.compile(self.tree, filename=str(self.path))
        render = Template.from_code(self._sandbox, code, {}).root_render_func
        return lambda facts: render(Context(self._sandbox, cast("dict[str, object]", facts), None, {}))

    def _line_of(self, error: Exception) -> int:
        for frame, line in walk_tb(error.__traceback__):
            if template := frame.f_globals.get("__jinja_template__"):
                return int(template.get_corresponding_lineno(line))
        return self.line


def read_phrases(file: InputFile, text: str, sandbox: Sandbox) -> dict[str, Phrase]:
    if text.count("{{") + text.count("{%") > limits.TEMPLATE_TAGS:
        raise broken(file, 1, Message("wording.too_many_tags", most=limits.TEMPLATE_TAGS))
    try:
        top = sandbox.parse(text).body
        blocks = [node for node in top if isinstance(node, nodes.Block)]
        loose = [node for node in top if not isinstance(node, nodes.Block) and not _is_blank(node)]
        for node in [*loose, *(node for block in blocks for node in block.body)]:
            sandbox.admit(node)
    except (TemplateSyntaxError, Refused) as error:
        raise broken(file, error.lineno, _cause(error)) from None
    except (RecursionError, ValueError):
        raise broken(file, 1, Message("wording.too_deep")) from None
    phrases = {block.name: Phrase(file, block.body, sandbox, block.lineno) for block in blocks}
    if loose:
        phrases[WHOLE_FILE] = Phrase(file, loose, sandbox, _first_line(loose[0]))
    return phrases


def broken(file: InputFile, line: int, cause: Message) -> BadInput:
    return BadInput("wording.broken", "templates", file=file, line=line, cause=cause)


def _cause(error: Exception) -> Message:
    """Why a template failed. kitgen's own errors hold a message, and those of jinja2 and Python hold English."""
    said = error.args[0] if error.args else error
    return said if isinstance(said, Message) else Message("wording.not_jinja", error=str(said)[:600].rstrip("."))


def _parts_of(body: Sequence[nodes.Node]) -> list[nodes.Node]:
    return [part for node in body for part in (node.nodes if isinstance(node, nodes.Output) else [node])]


def _plain_text(body: Sequence[nodes.Node]) -> str | None:
    """The text of these nodes, or None if they have any tag."""
    parts = _parts_of(body)
    texts = [part.data for part in parts if isinstance(part, nodes.TemplateData)]
    return "".join(texts) if len(texts) == len(parts) else None


def _is_blank(node: nodes.Node) -> bool:
    text = _plain_text([node])
    return text is not None and not text.strip()


def _first_line(node: nodes.Node) -> int:
    first = node.nodes[0] if isinstance(node, nodes.Output) else node
    text = first.data if isinstance(first, nodes.TemplateData) else ""
    return first.lineno + text.count("\n", 0, len(text) - len(text.lstrip()))
