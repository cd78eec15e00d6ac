"""Compare the public API with its committed baseline.

api.py             exit 1 if a change would break a user's program, or is not in the baseline yet
api.py --update    rewrite the baseline

The baseline is one stub file for each public module, so a review shows every change to the API. It says nothing of
where a name is defined, which users cannot rely on.
"""

import difflib
import sys
from collections.abc import Iterator, Sequence
from pathlib import Path

import griffe

ROOT = Path(__file__).resolve().parents[1]
SOURCE = ROOT / "constructs"
BASELINE = ROOT / "tests" / "tooling" / "api"
MODULES = ("cdktf_homelab", "cdktf_homelab.testing")

Kind = griffe.ParameterKind


def render(source: Path, modules: Sequence[str]) -> dict[str, str]:
    """A stub of what each module's `__all__` lists, read from the source without running it."""
    extensions = griffe.load_extensions("unpack_typeddict")
    package = griffe.load(modules[0], search_paths=[source], extensions=extensions, allow_inspection=False)
    stubs = {}
    for name in modules:
        module = package.modules_collection[name]
        if not module.exports:
            sys.exit(f"{name} has no literal __all__.")
        exported = {export: _target(module[export]) for export in sorted(map(str, module.exports))}
        public = {item.path for item in exported.values()}
        stubs[name] = "\n".join("\n".join(_lines(export, item, public)) + "\n" for export, item in exported.items())
    return stubs


def breakages(old: str, new: str) -> list[str]:
    """What griffe finds in the stub `new` that would break a program written against the stub `old`."""

    def load(stub: str) -> griffe.Module:
        collection = griffe.ModulesCollection()
        module = griffe.visit("api", Path("api.pyi"), stub, modules_collection=collection)
        collection["api"] = module
        return module

    found = []
    for breakage in griffe.find_breaking_changes(load(old), load(new)):
        parameters = [
            value for value in (breakage.old_value, breakage.new_value) if isinstance(value, griffe.Parameter)
        ]
        detail = f"({parameters[0].name})" if parameters else ""
        found.append(f"{breakage.obj.path.removeprefix('api.')}{detail}: {breakage.kind.value}")
    return found


def problems(stubs: dict[str, str], baseline: Path) -> list[str]:
    """Every way in which `stubs` differ from the baseline."""
    found = []
    for name, stub in stubs.items():
        path = baseline / f"{name}.pyi"
        recorded = path.read_text() if path.exists() else ""
        found += [f"Breaks users: {name}.{breakage}" for breakage in breakages(recorded, stub)]
        if recorded != stub:
            diff = difflib.unified_diff(recorded.splitlines(), stub.splitlines(), "baseline", "now", lineterm="", n=1)
            found.append(
                "\n".join([f"{name} differs from its baseline. If users lose nothing, run `make api`.", *diff])
            )
    return found


def _target(member: griffe.Object | griffe.Alias) -> griffe.Object:
    return member.final_target if isinstance(member, griffe.Alias) else member


def _lines(name: str, item: griffe.Object, public: set[str]) -> Iterator[str]:
    if isinstance(item, griffe.Class):
        yield from _class_lines(name, item, public)
    elif isinstance(item, griffe.Function):
        yield from (f"@{label}" for label in sorted(item.labels & {"classmethod", "staticmethod"}))
        returns = f" -> {item.returns}" if item.returns else ""
        parameters = list(_parameters(item))
        if len(line := f"def {name}({', '.join(parameters)}){returns}: ...") <= 116:
            yield line
        else:
            yield from (f"def {name}(", *(f"    {parameter}," for parameter in parameters), f"){returns}: ...")
    else:
        yield f"{name}: {getattr(item, 'annotation', None) or 'object'}"


def _class_lines(name: str, item: griffe.Class, public: set[str]) -> Iterator[str]:
    """A class, with what it inherits from unexported classes written out as its own."""
    ancestors = item.mro()
    internal = {ancestor.name for ancestor in ancestors}
    bases = [ancestor.name for ancestor in ancestors if ancestor.path in public]
    bases += [str(base) for owner in (item, *ancestors) for base in owner.bases if str(base) not in internal]
    yield f"class {name}({', '.join(dict.fromkeys(bases))}):".replace("()", "")
    body: list[str] = []
    for key, member in sorted(item.all_members.items()):
        target = _target(member)
        owner = target.parent.path if target.parent else item.path
        special = key.endswith("__") and target.is_function and key != "__post_init__"
        if (special or not key.startswith("_")) and (owner == item.path or owner not in public):
            body += _lines(key, target, public)
    yield from (f"    {line}" for line in body or ["..."])


def _parameters(function: griffe.Function) -> Iterator[str]:
    previous = None
    for parameter in function.parameters:
        if parameter.name.startswith("_"):
            continue
        if previous is Kind.positional_only and parameter.kind is not previous:
            yield "/"
        if parameter.kind is Kind.keyword_only and previous not in (Kind.keyword_only, Kind.var_positional):
            yield "*"
        previous = parameter.kind
        stars = {Kind.var_positional: "*", Kind.var_keyword: "**"}.get(previous or Kind.keyword_only, "")
        annotation = f": {parameter.annotation}" if parameter.annotation else ""
        default = f" = {parameter.default}" if parameter.default is not None and not stars else ""
        yield f"{stars}{parameter.name}{annotation}{default}"
    if previous is Kind.positional_only:
        yield "/"


def main(arguments: list[str]) -> None:
    """Check or rewrite the baseline."""
    if arguments not in ([], ["--update"]):
        sys.exit(__doc__)
    stubs = render(SOURCE, MODULES)
    if arguments:
        BASELINE.mkdir(exist_ok=True)
        for name, stub in stubs.items():
            (BASELINE / f"{name}.pyi").write_text(stub)
    elif found := problems(stubs, BASELINE):
        sys.exit("\n".join(found))


if __name__ == "__main__":
    main(sys.argv[1:])
