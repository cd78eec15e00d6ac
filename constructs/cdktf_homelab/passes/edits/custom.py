"""Lets a custom resource gain and lose blocks whose schema has defaults.

The provider plans each field that a manifest leaves out as it is now. So it does not expect the defaults of a new
block, and sends back those of a removed one. A field named in ``computed_fields`` is instead sent just as written,
but is then not watched for drift. So ``spec`` is named there from an edit of its blocks on, until the live object
next differs from the program. Going back any sooner would be a change in the second plan.
"""

from __future__ import annotations

import hashlib
import json
import shlex
from collections.abc import Iterator
from typing import Any

from ...objects.object import KubeObject
from ...terraform.documents import Json, one, steps
from ...terraform.expressions import as_expression
from .helpers import Helpers

_Path = tuple[str | int, ...]

_NOT_CONTENT = ("apiVersion", "kind", "metadata")
_A_VALUE = r'":[^n\\x7b]"'
"""A pattern for JSON that holds more than blocks of nulls, which is how a lookup spells what is absent."""
_COMPUTED_BY_DEFAULT = ["metadata.annotations", "metadata.labels"]


def send_whole_when_reshaped(helpers: Helpers, thing: KubeObject) -> None:
    """Have the provider send exactly what the program says, in a deploy that adds or removes a block."""
    body = thing.resource.body
    manifest = one(body.get("manifest"))
    computed = body.get("computed_fields", _COMPUTED_BY_DEFAULT)
    if not (manifest and thing.known(thing.name) and isinstance(computed, list)):
        return
    content = {name: value for name, value in manifest.items() if name not in _NOT_CONTENT}
    first = helpers.resource(thing, "first", _record("plantimestamp()", None))
    last = helpers.resource(thing, "reshaped", _record("plantimestamp()", _shape(content)))
    # A lookup that named the two itself would wait for the apply.
    reshaped = helpers.local(thing, "reshaped", f"{first}.input != {last}.input")
    # Until the first such edit it finds nothing. A `count` would break `import` and `destroy` before the first apply.
    only_then = {"label_selector": f'${{{reshaped} ? null : "cdktf-homelab/nothing"}}'}
    query = {"api_version": thing.api_version, "kind": thing.kind, "field_selector": f"metadata.name={thing.name}"}
    query |= {"namespace": thing.namespace} if thing.namespace else {}
    live = helpers.lookup(thing, "kubernetes_resources", query | only_then) + ".objects[0]"

    # An edit has yet to arrive for as long as the object is as it was when the edit was first planned.
    # A lookup has the generation only if the schema names `metadata`, as most do.
    signs = [
        f"try({live}.metadata.generation, 0)",
        *(f"try({_at(live, (name,))}, 0)" for name in {"spec": 0} | content),
    ]
    version = f"sha256(jsonencode([{', '.join(signs)}]))"
    before = helpers.resource(thing, "before", _record(version, _shape(content)))
    pending = f"{reshaped} && {before}.input == {version}"
    # The timestamp is unknown in a plan, which replaces the record. It then comes to null, as with no difference.
    agrees = f"({reshaped} ? {_matches(content, live, computed)} : true)"
    upon_difference = f'${{{agrees} ? null : timestamp() == "" ? "" : null}}'
    whole = helpers.resource(thing, "whole", _record(pending, [_shape(content), upon_difference]))
    usual = as_expression(body.get("computed_fields"))
    more = as_expression([*computed, *filter(str.isidentifier, content)])
    is_whole = f"{whole}.input"
    body["computed_fields"] = f"${{{is_whole} ? tolist({more}) : {usual}}}"
    message = (
        f"The {thing.title} differs from the program, and the provider would leave it so. "
        "Give it the program's values with `kubectl edit`, and deploy again."
    )
    helpers.require(thing, f"!{is_whole} || {_matches(content, 'self.object', computed)}", message)

    _refuse_emptying(helpers, thing, content, live, pending, last)


def _refuse_emptying(helpers: Helpers, thing: KubeObject, content: Json, live: str, pending: str, last: str) -> None:
    """The server takes a block that loses all its fields for null, and the provider keeps a ``spec`` that is gone."""
    steps_by_path = {path: "replace" for path, value in _parts(content) if value == {} and _is_outside_lists(path)}
    if "spec" not in content:
        steps_by_path["spec",] = "remove"
    for path, step in steps_by_path.items():
        pointer = "".join(f"/{str(name).replace('~', '~0').replace('/', '~1')}" for name in path)
        since = helpers.resource(thing, f"empty-{_hash([step, path])}", _record("plantimestamp()", None))
        is_filled = f"try(length(regexall({_A_VALUE}, jsonencode({_at(live, path)}))) > 0, false)"
        patch = json.dumps([{"op": step, "path": pointer} | ({"value": {}} if step == "replace" else {})])
        namespace = f" -n {thing.namespace}" if thing.namespace else ""
        command = f"kubectl{namespace} patch {thing.kind.lower()}.{thing.group} {thing.name} --type=json"
        message = (
            f"The provider cannot take all fields out of {'.'.join(map(str, path))} of the {thing.title}. "
            f"Keep one field in it, or run `{command} -p {shlex.quote(patch)}` and deploy again."
        )
        helpers.require(thing, f"!({pending} && {since}.input == {last}.input && {is_filled})", message)


def _is_outside_lists(path: _Path) -> bool:
    """Whether a path names a block that the server merges. It usually takes a list whole."""
    return bool(path) and all(isinstance(step, str) for step in path)


def _at(live: str, path: _Path) -> str:
    return live + "".join(f"[{as_expression(step)}]" for step in path)


def _hash(value: object) -> str:
    return hashlib.sha256(repr(value).encode()).hexdigest()[:16]


def _record(expression: str, triggers: Any) -> Json:
    """A resource that keeps the value which an expression had when ``triggers`` last changed."""
    body: Json = {"input": f"${{{expression}}}", "lifecycle": {"ignore_changes": ["input"]}}
    return body | {"triggers_replace": triggers} if triggers else body


def _parts(value: Any, path: _Path = ()) -> Iterator[tuple[_Path, Any]]:
    yield path, value
    if isinstance(value, dict):
        for key in sorted(value):
            yield from _parts(value[key], (*path, key))
    elif isinstance(value, list):
        for index, item in enumerate(value):
            yield from _parts(item, (*path, index))


def _shape(content: Json) -> str:
    """A hash of where the blocks are, and which of them are empty."""
    return _hash([(path, bool(value)) for path, value in _parts(content) if isinstance(value, dict)])


def _matches(content: Json, live: str, computed: list[str]) -> str:
    """An expression for whether the live object has each value of the program, but those that are someone else's."""
    theirs = list(filter(None, map(steps, computed)))
    tests = []
    for path, value in _parts(content):
        if isinstance(value, dict) or value is None or any(path[: len(start)] == start for start in theirs):
            continue
        found = _at(live, path)
        if isinstance(value, list):
            tests.append(f"try(length({found}), 0) == {len(value)}")
        else:
            tests.append(f'try(coalesce(tostring({found})), "") == try(coalesce(tostring({as_expression(value)})), "")')
    return f"alltrue([{', '.join(tests)}])"
