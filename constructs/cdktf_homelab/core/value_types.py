"""Gives the small public classes, such as ``Port``, the same plain refusals of a wrong call that constructs have."""

from __future__ import annotations

import dataclasses
import functools
import inspect
import reprlib
import sys
from collections.abc import Callable, Iterator
from pathlib import Path
from typing import Any

from ..errors import Fault, Problem, SynthError, did_you_mean

_WRONG_CALL = "_wrong_call"


def explain_wrong_calls(public: Any) -> None:
    """Wrap the constructor and named constructors of a dataclass. Anything else is left as it is."""
    if not (isinstance(public, type) and dataclasses.is_dataclass(public)):
        return
    for name, member in list(vars(public).items()):
        if name == "__init__":
            setattr(public, name, _explaining(member, public.__name__))
        elif isinstance(member, classmethod) and not name.startswith("_"):
            setattr(public, name, classmethod(_explaining(member.__func__, f"{public.__name__}.{name}")))


def _explaining(function: Callable[..., Any], title: str) -> Callable[..., Any]:
    @functools.wraps(function)
    def call(*args: Any, **kwargs: Any) -> Any:
        try:
            return function(*args, **kwargs)
        except TypeError:
            parameters = list(inspect.signature(function).parameters.values())[1:]
            if not (faults := list(_faults(parameters, args[1:], kwargs))):
                raise
        caller = sys._getframe(1)
        place = f"{Path(caller.f_code.co_filename).name}, line {caller.f_lineno}"
        try:
            made = _stand_in(function, parameters, args, kwargs)
        except (TypeError, ValueError, AttributeError):
            problems = [Problem("", place, f"{title}(): {fault.message}", fault.fix) for fault in faults]
            raise SynthError(problems) from None
        message = f"{title}(): {', and '.join(fault.message for fault in faults)} ({place})"
        fix = " ".join(dict.fromkeys(fault.fix for fault in faults))
        object.__setattr__(args[0] if made is None else made, _WRONG_CALL, Fault(message, fix))
        return made

    return call


def wrong_call(value: object) -> Fault | None:
    """What was wrong with the call that made a value. The construct that is given it reports that, with the rest."""
    fault: Fault | None = getattr(value, _WRONG_CALL, None) if dataclasses.is_dataclass(value) else None
    return fault


def _stand_in(
    function: Callable[..., Any], parameters: list[inspect.Parameter], args: tuple[Any, ...], kwargs: dict[str, Any]
) -> Any:
    """Make the call with what is usable of its arguments, so that the program can go on."""
    names = [item.name for item in parameters if item.kind in (item.POSITIONAL_OR_KEYWORD, item.KEYWORD_ONLY)]
    given = dict(zip(names, args[1:], strict=False)) | {name: kwargs[name] for name in names if name in kwargs}
    return function(args[0], **given)


def _faults(parameters: list[inspect.Parameter], args: tuple[Any, ...], kwargs: dict[str, Any]) -> Iterator[Fault]:
    kinds = {parameter.kind for parameter in parameters}
    positional = [item.name for item in parameters if item.kind is item.POSITIONAL_OR_KEYWORD]
    keywords = [item.name for item in parameters if item.kind is item.KEYWORD_ONLY]
    extras = () if inspect.Parameter.VAR_POSITIONAL in kinds else args[len(positional) :]
    for value in extras:
        allowed = f"Only {' and '.join(positional)} may go by position. " if positional else ""
        choices = f": {', '.join(f'{name}=' for name in keywords)}" if keywords else ""
        yield Fault(f"{reprlib.repr(value)} is passed by position", f"{allowed}Pass it by keyword{choices}.")
    for name in kwargs:
        if name in positional[: len(args)]:
            yield Fault(f"the argument {name!r} is given twice", f"Remove {name}=.")
        elif name not in (*positional, *keywords) and inspect.Parameter.VAR_KEYWORD not in kinds:
            yield Fault(f"there is no argument {name!r}", did_you_mean(name, [*positional, *keywords]))
    for item in parameters:
        required = item.default is item.empty and item.name in (*positional[len(args) :], *keywords)
        if required and item.name not in kwargs and not extras:
            yield Fault(f"the argument {item.name!r} is missing", f"Pass {item.name}=.")
