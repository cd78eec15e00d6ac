"""Reads resources from Terraform's native syntax."""

import re
from collections.abc import Container, Iterator
from itertools import chain

from hcl2.api import parses_to_tree
from lark import Token, Tree
from lark.exceptions import UnexpectedInput

from .source import DEEPEST, Resource, syntax_error, too_deep

# Valid HCL that python-hcl2 refuses: an escape with no closing brace, strip markers in an interpolation, and letters
# beyond ASCII in names. Each is masked at the same length, so that positions still index the original text.
_MASKED = re.compile(r"\$\$\{|%%\{|(?P<strip>(?<=\$\{)~|~(?=\}))|[^\W\x00-\x7f]")
_IN_CODE = re.compile(r'#.*|//.*|/\*(?s:.*?)(?:\*/|\Z)|<<-?(?P<heredoc>[\w-]+)\n|[][(){}"]')
_IN_STRING = re.compile(r'\\.|\$\$\{|%%\{|[$%]\{|["\n]')


def read_hcl(text: str, types: Container[str]) -> Iterator[Resource]:
    """Parse a whole file and yield its resources of the given types."""
    _check_depth(text)
    try:
        tree = parses_to_tree(_MASKED.sub(lambda found: " " if found["strip"] else "x" * len(found[0]), text))
    except UnexpectedInput as error:
        ended = getattr(getattr(error, "token", None), "type", None) == "$END"
        reason = "it ends inside a block, bracket or string" if ended else f"syntax error at column {error.column}"
        raise syntax_error(text, reason, error.line) from None
    for labels, block in _blocks(tree, text):
        if len(labels) == 3 and labels[0] == "resource" and labels[1] in types:
            yield Resource(labels[1], labels[2], block.meta.line, tuple(_ignored(block, text)), _comments(block))


def _check_depth(text: str) -> None:
    """Count open brackets and strings, in one pass. Whatever else is wrong is left to the parser."""
    opened: list[str] = []
    position = 0
    while found := (_IN_STRING if opened[-1:] == ['"'] else _IN_CODE).search(text, position):
        sign, position = found[0], found.end()
        if marker := found.groupdict().get("heredoc"):
            end = re.compile(rf"^[ \t]*{marker}[ \t]*$", re.MULTILINE).search(text, position)
            position = end.end() if end else len(text)
        elif sign in (")", "]", "}", "\n") or (sign == '"' and opened[-1:] == ['"']):
            del opened[-1:]
        elif sign in ("(", "[", "{", '"', "${", "%{"):
            opened.append(sign)
            if len(opened) > DEEPEST:
                raise too_deep(text, position)


def _branches(node: Tree[Token], *kinds: str) -> list[Tree[Token]]:
    return [child for child in node.children if isinstance(child, Tree) and child.data in kinds]


def _in_body(node: Tree[Token], kind: str) -> Iterator[Tree[Token]]:
    return chain.from_iterable(_branches(body, kind) for body in _branches(node, "body"))


def _source(node: Tree[Token], text: str) -> str:
    return text[node.meta.start_pos : node.meta.end_pos].strip().removeprefix('"').removesuffix('"')


def _blocks(parent: Tree[Token], text: str) -> Iterator[tuple[list[str], Tree[Token]]]:
    for block in _in_body(parent, "block"):
        yield [_source(label, text) for label in _branches(block, "identifier", "string")], block


def _ignored(resource: Tree[Token], text: str) -> Iterator[str]:
    for labels, block in _blocks(resource, text):
        if labels != ["lifecycle"]:
            continue
        for attribute in _in_body(block, "attribute"):
            if [_source(name, text) for name in _branches(attribute, "identifier")] != ["ignore_changes"]:
                continue
            for value in _branches(attribute, "expr_term"):
                lists = _branches(value, "tuple")
                entries = _branches(lists[0], "expr_term") if lists else [value]
                yield from (_source(entry, text) for entry in entries)


def _comments(block: Tree[Token]) -> tuple[str, ...]:
    gaps = chain.from_iterable(map(str, node.children) for node in block.find_data("new_line_or_comment"))
    return tuple(gap for gap in gaps if not gap.isspace())
