"""Loads provider bindings on demand, and builds their classes from Terraform JSON."""

from __future__ import annotations

import importlib
import importlib.util
import inspect
import keyword
import pkgutil
import sys
import types
import typing
from collections.abc import Mapping, Sequence
from functools import cache
from typing import Any

import cdktf
from constructs import Construct

from ..terraform.documents import Json
from ..terraform.providers import Provider


def register_lazily(package: str) -> None:
    """Make ``package`` importable without running its ``__init__``, which imports every submodule.

    Each submodule loads when it is imported or read as an attribute, so every form of import still works.
    """
    spec = None if package in sys.modules else importlib.util.find_spec(package)
    if spec is None:
        return
    module = importlib.util.module_from_spec(spec)
    names = [found.name for found in pkgutil.iter_modules(module.__path__) if not found.name.startswith("_")]

    def load(name: str) -> types.ModuleType:
        if name not in names:
            raise AttributeError(f"module {package!r} has no attribute {name!r}")
        return importlib.import_module(f"{package}.{name}")

    vars(module).update(__all__=names, __getattr__=load, __dir__=lambda: names)
    sys.modules[package] = module


def _binding(provider: Provider | None, type_: str, data: bool) -> Any:
    if provider is None or provider.package is None:
        return None
    name = f"data_{type_}" if data else type_.removeprefix(f"{provider.name}_")
    try:
        module = importlib.import_module(f"{provider.package}.{name}")
    except ModuleNotFoundError as error:
        if error.name != f"{provider.package}.{name}":
            raise
        return None
    return next(getattr(module, found) for found in module.__all__ if found.lower() == name.replace("_", ""))


@cache
def _options(class_: Any) -> dict[str, Any]:
    hints = typing.get_type_hints(class_.__init__)
    parameters = inspect.signature(class_.__init__).parameters.values()
    return {found.name: hints[found.name] for found in parameters if found.kind is found.KEYWORD_ONLY}


_NO_FIT = object()
Overrides = list[tuple[str, Any]]


def _fit(value: Any, hint: Any, path: str, rest: Overrides) -> Any:
    """``value`` in the form that ``hint`` asks for, or ``_NO_FIT``."""
    origin, arguments = typing.get_origin(hint), typing.get_args(hint)
    if origin is typing.Union:
        fits = (_fit(value, option, path, rest) for option in arguments)
        return next((fit for fit in fits if fit is not _NO_FIT), _NO_FIT)
    if hasattr(hint, "__jsii_name_mapping__") and isinstance(value, dict):
        return hint(**_arguments(hint, value, f"{path}.", rest))
    if origin is Sequence and isinstance(value, list):
        items = [_fit(item, arguments[0], f"{path}.{index}", rest) for index, item in enumerate(value)]
        return _NO_FIT if any(item is _NO_FIT for item in items) else items
    if origin is Mapping and isinstance(value, dict):
        fits_all = all(_fit(item, arguments[1], path, []) is not _NO_FIT for item in value.values())
        return value if fits_all else _NO_FIT
    if hint is Any or (hint in (str, int, float, bool) and type(value) is hint):
        return value
    if hint is float and isinstance(value, str) and value.startswith("${"):
        return cdktf.Token.as_number(cdktf.Token.as_any(value))
    return _NO_FIT


def _arguments(class_: Any, body: Json, prefix: str, rest: Overrides) -> Json:
    hints = _options(class_)
    arguments = {}
    for key, value in body.items():
        name = f"{key}_" if keyword.iskeyword(key) else key
        fit = _fit(value, hints[name], prefix + key, rest) if name in hints else _NO_FIT
        if fit is _NO_FIT:
            rest.append((prefix + key, value))
        else:
            arguments[name] = fit
    return arguments


def _keep_empty(value: Any) -> Any:
    """cdktf drops an empty object from an override unless it is wrapped."""
    if isinstance(value, dict):
        return {key: _keep_empty(item) for key, item in value.items()} if value else cdktf.Token.as_any({})
    return value


def instantiate(
    scope: Construct, id_: str, provider: Provider | None, type_: str, body: Json, *, data: bool
) -> tuple[cdktf.TerraformResource, list[str]]:
    """Build the binding's class for a resource. Also returns the paths that it has no typed argument for.

    Structs are built explicitly: given a snake_case dict inside a list, the bindings drop its keys silently.
    """
    class_ = _binding(provider, type_, data)
    rest: Overrides = []
    if class_ is None:
        plain: Any = cdktf.TerraformDataSource if data else cdktf.TerraformResource
        resource = plain(scope, id_, terraform_resource_type=type_)
        rest = list(body.items())
    else:
        resource = class_(scope, id_, **_arguments(class_, body, "", rest))
    for path, value in rest:
        resource.add_override(path, _keep_empty(value))
    return resource, [path for path, _ in rest]


register_lazily("cdktf_cdktf_provider_kubernetes")
