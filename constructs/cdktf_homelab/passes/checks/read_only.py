"""Copies of objects for a user's checks, which must not be able to change what is written."""

from __future__ import annotations

from dataclasses import replace
from typing import Any, NoReturn

from ...objects.object import KubeObject
from ...terraform.templates import is_known, unescape


def _refuse(*_: object, **__: object) -> NoReturn:
    raise TypeError("a check may only read an object")


class _Dict(dict[str, Any]):
    __setitem__ = __delitem__ = __ior__ = clear = pop = popitem = setdefault = update = _refuse


class _List(list[Any]):
    __setitem__ = __delitem__ = __iadd__ = __imul__ = _refuse
    append = clear = extend = insert = pop = remove = reverse = sort = _refuse


def _frozen(value: Any) -> Any:
    if isinstance(value, dict):
        return _Dict({_frozen(key): _frozen(item) for key, item in value.items()})
    if isinstance(value, list):
        return _List(map(_frozen, value))
    return unescape(value) if isinstance(value, str) and is_known(value) else value


def read_only(thing: KubeObject) -> KubeObject:
    """A copy whose parts refuse edits, and whose text is as the user wrote it, without Terraform's escapes."""
    return replace(thing, **{part: _frozen(getattr(thing, part)) for part in ("metadata", "spec", "pod")})
