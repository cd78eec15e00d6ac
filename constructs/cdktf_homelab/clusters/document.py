"""Turn the bytes of a YAML file into plain data that remembers its lines.

Scalars stay text until a field says what they are, so version `1.10` never becomes the number 1.1.
"""

from __future__ import annotations

import re
from collections.abc import Iterator
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

from ruamel.yaml import YAML, events
from ruamel.yaml.error import MarkedYAMLError, YAMLError

from ..files import marked_encoding
from .problems import ClustersFileError, Place, Problem, shown

MAX_BYTES = 256 * 1024
MAX_DEPTH = 32
MAX_VALUES = 20_000

_CONTROL = re.compile("[\x00-\x08\x0b\x0c\x0e-\x1f\x7f-\x9f\ufffe\uffff]")
_ODD_INDENT = re.compile("^ *([\t\u00a0\u2000-\u200b\u202f\u3000])\\s*[^\\s#]")
_ODD_SEPARATOR = re.compile("^[^#\"']*?[:,-]([\u00a0\u2000-\u200b\u202f\u3000])")
_CORE_TAGS = {f"tag:yaml.org,2002:{name}" for name in ("str", "int", "float", "bool", "null", "map", "seq", "merge")}


class Unquoted(str):
    """A scalar written without quotes, which YAML may mean as a number or a boolean."""

    __slots__ = ()


@dataclass
class Document:
    """The content of a file."""

    data: Any = None
    """Dicts, lists, strings and None."""
    lines: dict[Place, int] = field(default_factory=dict)
    """The line of each value."""
    anchored: set[str | int] = field(default_factory=set)
    """The top-level keys below which an anchor is defined."""
    problems: list[Problem] = field(default_factory=list)
    """Faults that did not stop the reading, such as a key given twice."""

    def locate(self, problem: Problem) -> Problem:
        """Give a problem the line of its value, or of the nearest value around it."""
        place = problem.place
        while place and place not in self.lines:
            place = place[:-1]
        return Problem(problem.place, problem.message, problem.fix, problem.line or self.lines.get(place, 1))


@dataclass
class _Node:
    line: int
    value: str | dict[str, tuple[int, _Node]] | list[_Node] | None
    size: int = 1
    depth: int = 1


class _RefusedError(Exception):
    def __init__(self, message: str, fix: str, line: int | None = None) -> None:
        self.problem = Problem((), message, fix, line)


def read_document(path: Path) -> Document:
    """Read a file, or raise `ClustersFileError` if it is not YAML or is beyond the limits."""
    try:
        with path.open("rb") as stream:
            raw = stream.read(MAX_BYTES + 1)
    except OSError as error:
        problem = Problem((), f"cannot be read ({error.strerror})", "Give the path of a YAML file.")
        raise ClustersFileError(path, [problem]) from None
    try:
        if len(raw) > MAX_BYTES:
            raise _RefusedError(f"the file is larger than {MAX_BYTES // 1024} KiB", "Split it, or use anchors.")
        return parse_document(_decode(raw), path)
    except _RefusedError as refusal:
        raise ClustersFileError(path, [refusal.problem]) from None


def parse_document(text: str, origin: object) -> Document:
    """Read YAML text. Several documents count as one mapping."""
    try:
        return _Reader(text).read()
    except _RefusedError as refusal:
        raise ClustersFileError(origin, [refusal.problem]) from None
    except (YAMLError, AssertionError, ValueError, OverflowError) as error:  # ruamel raises all four for bad text
        raise ClustersFileError(origin, [_syntax_problem(error, text)]) from None


def _decode(raw: bytes) -> str:
    encoding = marked_encoding(raw)
    if encoding == "utf-8-sig" and len(raw) >= 4 and 0 in raw[:2]:
        wide = "utf-32" if raw[1:3] == b"\0\0" else "utf-16"
        encoding = f"{wide}-be" if raw[0] == 0 else f"{wide}-le"
    # Bytes of a legacy encoding are harmless in a comment. The reader refuses them in a key or a value.
    text = raw.decode(encoding, errors="replace").rstrip("\x1a\0")
    text = re.sub("(?m)^\ufeff+", "", re.sub("\r\r?\n|\r", "\n", text))
    if control := _CONTROL.search(text):
        raise _RefusedError(
            f"the file holds the control character U+{ord(control[0]):04X}",
            "Remove it, and save the file as UTF-8 text.",
            text.count("\n", 0, control.start()) + 1,
        )
    return text


def _syntax_problem(error: Exception, text: str) -> Problem:
    if not isinstance(error, MarkedYAMLError) or error.problem_mark is None:
        return Problem((), f"this is not valid YAML ({' '.join(str(error).split())})", "Correct it.", 1)
    lines = text.split("\n")
    for number, line in enumerate(lines, 1):
        if line.startswith(("<<<<<<< ", ">>>>>>> ")):
            return Problem((), "the file holds a merge conflict marker", "Finish the merge.", number)
        if line.startswith("```"):
            return Problem((), "the file holds a Markdown code fence", "Remove the lines of backticks.", number)
    number = min(error.problem_mark.line + 1, len(lines))
    for near in (number, max(number - 1, 1)):
        if odd := _odd_space(lines[near - 1], near):
            return odd.problem
    if "\t" in lines[number - 1]:
        return Problem((), "the line holds a tab", "Replace it with spaces.", number)
    start = f" {error.context} from line {error.context_mark.line + 1}" if error.context_mark else ""
    fix = "Check the indentation, the quotes and brackets, and that a space follows each colon."
    return Problem((), f"this is not valid YAML ({error.problem}{start})", fix, number)


def _odd_space(line: str, number: int) -> _RefusedError | None:
    if not (match := _ODD_INDENT.match(line) or _ODD_SEPARATOR.match(line)):
        return None
    if match[1] == "\t":
        return _RefusedError("the line is indented with a tab", "Indent with spaces.", number)
    message = f"the line holds a non-breaking or other special space (U+{ord(match[1]):04X})"
    return _RefusedError(message, "Replace it with a plain space.", number)


class _Reader:
    """Builds nodes from the parser's events, and counts as it goes, so that a huge expansion is never made."""

    def __init__(self, text: str) -> None:
        self._lines = text.split("\n")
        # Blank lines and comments may start with any kind of space, which the parser would refuse.
        text = "\n".join(re.sub(r"^[\s\u200b]+(?=#|$)", lambda m: " " * len(m[0]), line) for line in self._lines)
        self._events: Iterator[Any] = iter(YAML(typ="safe", pure=True).parse(text))
        self._anchors: dict[str, _Node] = {}
        self._values = self._checked = 0
        self._document = Document()

    def read(self) -> Document:
        root: _Node | None = None
        for event in self._events:
            if not isinstance(event, events.NodeEvent):
                continue
            node = self._node(event, ())
            if root is None or root.value is None:
                root = node
            elif isinstance(root.value, dict) and isinstance(node.value, dict):
                for key, (line, value) in node.value.items():
                    self._put(root.value, (), key, line, value)
            elif node.value is not None:
                raise _RefusedError("a second YAML document starts here", "Remove the '---' above it.", node.line)
        if root is not None:
            self._document.data = self._plain(root, (), root.line)
        return self._document

    def _node(self, event: Any, place: Place) -> _Node:
        line = event.start_mark.line + 1
        if isinstance(event, events.AliasEvent):
            if event.anchor not in self._anchors:
                fix = "Define the anchor above, outside the value that uses it. Quote text that starts with '*'."
                raise _RefusedError(f"the alias *{event.anchor} has no anchor", fix, line)
            node = self._anchors[event.anchor]
            self._count(node.size, len(place) + node.depth, line)
            return node
        self._count(1, len(place) + 1, line)
        if event.tag and str(event.tag) not in _CORE_TAGS:
            raise _RefusedError(f"the tag {event.tag} is not supported", "Write the value itself.", line)
        before = self._values
        if isinstance(event, events.ScalarEvent):
            node = _Node(line, self._scalar(event, place, line))
        elif isinstance(event, events.SequenceStartEvent):
            items = [self._node(item, (*place, i)) for i, item in enumerate(self._until(events.SequenceEndEvent))]
            node = _Node(line, items, depth=1 + max((item.depth for item in items), default=0))
        else:
            entries = self._mapping(place)
            node = _Node(line, entries, depth=1 + max((item.depth for _, item in entries.values()), default=0))
        node.size += self._values - before
        if event.anchor:
            self._anchors[event.anchor] = node
            self._document.anchored.update(place[:1])
        return node

    def _until(self, end: type) -> Iterator[Any]:
        while not isinstance(event := next(self._events), end):
            yield event

    def _count(self, values: int, depth: int, line: int) -> None:
        self._values += values
        if depth > MAX_DEPTH:
            raise _RefusedError(f"values are nested more than {MAX_DEPTH} deep", "Flatten them.", line)
        if self._values > MAX_VALUES:
            message = f"the file holds more than {MAX_VALUES} keys and values, counting what its aliases repeat"
            raise _RefusedError(message, "Split the file.", line)

    def _scalar(self, event: Any, place: Place, line: int) -> str | None:
        # JSON writes some characters as two escapes. Join those, and mark a half that stands alone.
        text: str = event.value.encode("utf-16", "surrogatepass").decode("utf-16", "replace")
        if len(text) > 1024:  # an alias repeats a long text for free, so its length counts too
            self._count(len(text) // 64, 0, line)
        if "\ufffd" in text:
            fix = "Save the file as UTF-8."
            self._document.problems.append(Problem(place, f"{shown(text)} has bytes that are not UTF-8", fix, line))
        if event.style or str(event.tag).endswith(":str"):
            return text
        if line > self._checked and (odd := _odd_space(self._lines[line - 1], line)):
            raise odd
        self._checked = line
        if text[:1] in tuple("\u201c\u201d\u2018\u2019\u201e"):
            message = f"{shown(text)} is in typographic quotes"
            raise _RefusedError(message, "Use straight quotes, or none.", line)
        return None if text in ("", "~", "null", "Null", "NULL") else Unquoted(text)

    def _mapping(self, place: Place) -> dict[str, tuple[int, _Node]]:
        entries: dict[str, tuple[int, _Node]] = {}
        merged: dict[str, tuple[int, _Node]] = {}
        for event in self._until(events.MappingEndEvent):
            key = None if isinstance(event, events.CollectionStartEvent) else self._node(event, place).value
            line = event.start_mark.line + 1
            if not isinstance(key, str):
                message = "a key is empty or is not text"
                raise _RefusedError(message, "Write 'name: value'. Templates such as {{ x }} are not expanded.", line)
            value = self._node(next(self._events), (*place, str(key)))
            if key != "<<" or not isinstance(key, Unquoted):
                self._put(entries, place, str(key), line, value)
                continue
            for source in value.value if isinstance(value.value, list) else [value]:
                if not isinstance(source.value, dict):
                    raise _RefusedError("'<<' merges something that is not a mapping", "Write '<<: *anchor'.", line)
                merged = source.value | merged
        return merged | entries

    def _put(self, entries: dict[str, tuple[int, _Node]], place: Place, key: str, line: int, value: _Node) -> None:
        if key in entries:
            message = f"duplicate key: {shown(key)} is already on line {entries[key][0]}"
            self._document.problems.append(Problem((*place, key), message, "Rename or remove one of them.", line))
        else:
            entries[key] = (line, value)

    def _plain(self, node: _Node, place: Place, line: int) -> Any:
        self._document.lines[place] = line
        if isinstance(node.value, dict):
            return {key: self._plain(item, (*place, key), at) for key, (at, item) in node.value.items()}
        if isinstance(node.value, list):
            return [self._plain(item, (*place, i), item.line) for i, item in enumerate(node.value)]
        return node.value
