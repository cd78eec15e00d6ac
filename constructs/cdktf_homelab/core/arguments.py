"""Checks a call's arguments against its annotations, so that a wrong type is a reported problem, not a traceback."""

from __future__ import annotations

import dataclasses
import functools
import inspect
import reprlib
import sys
import types
import typing
from collections.abc import Callable, Mapping, Sequence
from enum import Enum, StrEnum
from typing import Any, Literal, ParamSpec, TypeVar

from ..errors import STAND_IN, Fault, Problem, SynthError, did_you_mean
from ..model.secrets import SecretValue
from .location import Located, Location, locate
from .value_types import wrong_call

P = ParamSpec("P")
R = TypeVar("R")

_UNIONS = (typing.Union, types.UnionType)
# For built-in types, and for base classes that are not exported.
_WORDING = {
    "str": "a string",
    "int": "a whole number",
    "float": "a number",
    "bool": "True or False",
    "bytes": "bytes",
    "Sequence": "a list",
    "Mapping": "a dict",
    "Callable": "a function",
    "Claim": "a VolumeClaim or an NfsVolume",
    "Keyed": "a ConfigMap or a Secret",
    "NamespaceLike": "a Namespace or an AppStack",
    "PodOwner": "a workload",
    "SecretSource": "a Secret or an ExternalSecret",
}
_keys = functools.cache(typing.get_type_hints)
_SHORT = reprlib.Repr()
_SHORT.maxstring = _SHORT.maxother = 80


def checked(method: Callable[P, R]) -> Callable[P, R]:
    """Decorate a construct's ``__init__`` or method. A bad argument is reported, and the call goes on without it."""

    @functools.wraps(method)
    def call(*args: P.args, **kwargs: P.kwargs) -> R:
        positional, hints, required, rest = _signature(method)
        given = dict(zip(positional, args, strict=False)) | kwargs
        faults = {}
        for name, value in given.items():
            if fault := _argument_fault(name, value, hints, len(positional)):
                faults[name] = fault
        for name in required - given.keys():
            faults[name] = Fault(f"the argument {name!r} is missing", f"Pass {name}=.")
        for extra in args[len(positional) :]:
            if fault := _fault("an argument", extra, rest) if rest else _unnamed(extra, positional):
                faults[f"*{len(faults)}"] = fault
        for name in kwargs.keys() & positional[: len(args)]:
            faults[f"*{name}"] = Fault(f"the argument {name!r} is given twice", f"Remove {name}=.")
        if not faults:
            return method(*args, **kwargs)
        usable = {name: value for name, value in given.items() if name not in faults}
        stand_ins = {name: _stand_in(given.get(name), hints[name]) for name in required & faults.keys()}
        stop = functools.partial(_cannot_continue, given, type(args[0]).__name__, list(faults.values()))
        if None in stand_ins.values() or (rest and args[len(positional) :]):
            raise SynthError(stop())
        try:
            result = method(**usable, **stand_ins)  # type: ignore[call-arg, arg-type]
        except Exception:
            if stand_ins:
                raise SynthError(stop()) from None
            raise
        for message, fix in faults.values():
            given["self"]._location.report(message, fix)  # type: ignore[attr-defined]
        return result

    return call


def _stand_in(value: Any, hint: Any) -> Any:
    """Something to go on with in place of a required argument. None if nothing would do, as for a construct."""
    classes = dict(_options(hint))
    if str in classes:
        return STAND_IN
    if Mapping in classes:
        valid = value.items() if isinstance(value, Mapping) else ()
        kept = {key: item for key, item in valid if not _fault("", {key: item}, hint)}
        return kept or {STAND_IN: STAND_IN}
    if Sequence in classes and not _fault("", [STAND_IN], hint):
        return [STAND_IN]
    if Sequence in classes and isinstance(value, list | tuple):
        return [item for item in value if not _fault("", [item], hint)]
    return None


def valid_options(owner: Located, where: str, options: Mapping[str, Any], schema: type) -> Any:
    """The options that fit the TypedDict ``schema``. The others are reported."""
    hints = _keys(schema)
    faults = {name: _argument_fault(name, value, hints, 0) for name, value in options.items()}
    for message, fix in filter(None, faults.values()):
        owner._location.report(where + message, fix)
    return {name: value for name, value in options.items() if not faults[name]}


def _unnamed(value: Any, positional: list[str]) -> Fault:
    allowed = f"Only {' and '.join(positional[1:])} go by position. " if positional[1:] else ""
    return Fault(f"{_SHORT.repr(value)} is passed by position", f"{allowed}Pass it by keyword.")


def _argument_fault(name: str, value: Any, hints: Mapping[str, Any], positional: int) -> Fault | None:
    if name not in hints:
        return Fault(f"there is no argument {name!r}", did_you_mean(name, [*hints][positional:]))
    return _fault(name, value, hints[name])


def _cannot_continue(given: Mapping[str, Any], kind: str, faults: list[Fault]) -> list[Problem]:
    name = f"{kind} {given.get('name', '')}".strip()
    location: Location | None = getattr(given["self"], "_location", None)
    if location:
        path, bridge = location.path, location.bridge
    else:
        location, above, bridge = locate(given.get("scope", given.get("site")), name)
        path = f"{above}/{name}".lstrip("/")
    stack = location.stack.name if location and location.stack else ""
    stopped = " The program stopped here, so what follows is not checked yet."
    return [*bridge.program.problems, *(Problem(stack, path, message, fix + stopped) for message, fix in faults)]


def _resolve(annotation: Any, module: str) -> Any:
    """An annotation as a type. One that is imported only for type checking raises, since it could not be checked."""
    return eval(annotation, vars(sys.modules[module])) if isinstance(annotation, str) else annotation


@functools.cache
def _signature(method: Callable[..., Any]) -> tuple[list[str], dict[str, Any], set[str], Any]:
    """The positional names, the hint of each name, the required names, and the hint of any ``*args``."""
    positional, required, rest = [], set(), None
    hints: dict[str, Any] = {}
    for name, parameter in inspect.signature(method).parameters.items():
        hint = Any if name == "self" else _resolve(parameter.annotation, method.__module__)
        if parameter.kind is parameter.VAR_KEYWORD:
            hints |= _keys(typing.get_args(hint)[0])
        elif parameter.kind is parameter.VAR_POSITIONAL:
            rest = hint
        else:
            hints[name] = hint
            if parameter.kind is not parameter.KEYWORD_ONLY:
                positional.append(name)
            if parameter.default is parameter.empty:
                required.add(name)
    return positional, hints, required, rest


@functools.cache
def _fields(class_: Any) -> list[tuple[str, Any]]:
    fields = dataclasses.fields(class_) if dataclasses.is_dataclass(class_) else ()
    return [(field.name, _resolve(field.type, class_.__module__)) for field in fields]


@functools.cache
def _options(hint: Any) -> list[tuple[Any, tuple[Any, ...]]]:
    """Each alternative of a hint, as its class and its type arguments."""
    options = typing.get_args(hint) if typing.get_origin(hint) in _UNIONS else (hint,)
    return [(typing.get_origin(option) or option, typing.get_args(option)) for option in options]


def _fault(name: str, value: Any, hint: Any) -> Fault | None:
    """What is wrong with ``value`` as a ``hint``, or None."""
    options = _options(hint)
    if (type(value), ()) in options and type(value).__module__ == "builtins":
        return None
    if fault := wrong_call(value):
        return fault
    for class_, arguments in options:
        if class_ is Any:
            return None
        if class_ is Literal:
            if value in arguments:
                return None
        elif isinstance(value, Enum) and not isinstance(value, StrEnum):  # As text, it would be "Class.NAME".
            return Fault(f"{name} is {value!r}", "Pass its .value.")
        elif _is_a(value, class_):
            return _fault_inside(name, value, class_, arguments)
    if isinstance(value, SecretValue):
        return Fault(
            f"{name} is the secret {value._label!r}, which is not safe there", "Put it in a Secret and pass that."
        )
    words = [str(word) for class_, arguments in options if class_ is Literal for word in arguments]
    expected = " or ".join(_describe(*option) for option in options if option[0] is not type(None))
    fix = did_you_mean(value, words) if words and isinstance(value, str) else f"Pass {expected}."
    return Fault(f"{name} is {_SHORT.repr(value)}", fix)


def _is_a(value: Any, class_: Any) -> bool:
    if class_ in (int, float):  # A cdktf number token is a float.
        return type(value) is int or (type(value) is float and (class_ is float or value < -1e289))
    if class_ is Sequence and isinstance(value, str | bytes):
        return False
    return not isinstance(class_, type) or isinstance(value, class_)


def _fault_inside(name: str, value: Any, class_: Any, arguments: tuple[Any, ...]) -> Fault | None:
    if class_ in (Mapping, dict) and arguments:
        parts = [(f"a key of {name}", key, arguments[0]) for key in value if type(key) is not arguments[0]]
        parts += [(f"{name}[{key!r}]", item, arguments[1]) for key, item in value.items()]
    elif class_ in (Sequence, list, tuple) and arguments:
        parts = [(f"{name}[{index}]", item, arguments[0]) for index, item in enumerate(value)]
    else:
        parts = [(f"{name}.{field}", getattr(value, field), hint) for field, hint in _fields(class_)]
    return next((fault for part in parts if (fault := _fault(*part))), None)


def _describe(class_: Any, arguments: tuple[Any, ...]) -> str:
    if class_ is Literal:
        return " or ".join(map(repr, arguments))
    name = class_.__name__
    return _WORDING.get(name) or f"{'an' if name[0] in 'AEIOU' else 'a'} {name}"
