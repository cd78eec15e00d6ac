"""Generate docs/reference/api.md from the docstrings. With --check, exit 1 if it is out of date."""

import re
import sys
from collections.abc import Iterator
from pathlib import Path

import griffe

ROOT = Path(__file__).resolve().parents[1]
PAGE = ROOT / "docs" / "reference" / "api.md"
SECTIONS = {
    "core": "Sites, secrets and rules",
    "kubernetes": "Kubernetes objects",
    "workloads": "Workloads",
    "platform": "Platform services",
    "machines": "Machines",
    "clusters": "Clusters",
    "testing": "Testing",
}
HEAD = """\
# API reference

Generated from the docstrings by `make docs`. Import these names from `cdktf_homelab`, and those under Testing from
`cdktf_homelab.testing`. Nothing else is public.

Every construct also has `waive(check, reason=...)`: see [Checks](checks.md). A `Quantity` is a string such as `"1Gi"`,
or a number.
"""

OPTIONS = (
    "Each of these is a `TypedDict`. Import one to type the `**options` of "
    "[a wrapper](../how-to/extending.md#a-typed-wrapper)."
)

Row = tuple[str, str, str]


def _prose(text: str) -> str:
    return text.replace("``", "`").strip()


def _doc(item: griffe.Object) -> str:
    return _prose(item.docstring.value) if item.docstring else ""


def _table(first: str, rows: list[Row]) -> Iterator[str]:
    if rows:
        lines = [f"| {first} | Type and default | Meaning |", "| --- | --- | --- |"]
        for name, type_, text in rows:
            cells = (f"`{name}`", f"`{type_}`" if type_ else "", " ".join(_prose(text).split()))
            lines.append(f"| {' | '.join(cell.replace('|', chr(92) + '|') for cell in cells)} |")
        yield "\n".join(lines)


def _typed(annotation: object, default: object) -> str:
    return f"{annotation or ''}" + ("" if default is None else f" = {default}")


class Reference:
    """Renders the public names, and gathers the sets of shared options that they mention."""

    def __init__(self, package: griffe.Module) -> None:
        self.package = package
        self.option_sets: dict[str, griffe.Class] = {}

    def _link(self, expression: griffe.Expr) -> str:
        options = self.package.modules_collection[expression.canonical_path]
        self.option_sets[options.name] = options = options.final_target if options.is_alias else options
        return f"[{options.name}](#{options.name.lower()})"

    def _call(self, documented: griffe.Object, function: griffe.Function | None) -> Iterator[str]:
        """The text of a docstring, then a row for each argument."""
        described: dict[str, str] = {}
        for section in documented.docstring.parse("google", warnings=False) if documented.docstring else ():
            if isinstance(section, griffe.DocstringSectionText):
                yield _prose(section.value)
            elif isinstance(section, griffe.DocstringSectionParameters):
                described |= {parameter.name: parameter.description for parameter in section.value}
            elif isinstance(section, griffe.DocstringSectionRaises):
                yield from (f"Raises `{error.annotation}`: {error.description}" for error in section.value)
        rows, by_keyword = [], False
        for parameter in function.parameters if function else ():
            annotation, kind = parameter.annotation, parameter.kind
            if isinstance(annotation, griffe.ExprSubscript) and kind is griffe.ParameterKind.var_keyword:
                assert isinstance(annotation.slice, griffe.Expr)
                rows.append((f"**{parameter.name}", "", f"See {self._link(annotation.slice)}."))
            elif parameter.name not in ("self", "cls") and not parameter.name.startswith("_"):
                text = described.get(parameter.name) or (parameter.docstring.value if parameter.docstring else "")
                starred = kind is griffe.ParameterKind.var_positional
                if kind is griffe.ParameterKind.keyword_only and not by_keyword:
                    by_keyword = True
                    rows.append(("*", "", ""))
                rows.append(
                    ("*" * starred + parameter.name, _typed(annotation, None if starred else parameter.default), text)
                )
        if any(text for _, _, text in rows):
            marker = ("*", "", "Pass the rest by keyword only.")
            yield from _table("Argument", [marker if row[0] == "*" else row for row in rows])

    def entry(self, item: griffe.Object) -> Iterator[str]:
        """The paragraphs about one public name."""
        yield f"### {item.name}"
        if isinstance(item, griffe.Function):
            yield f"`{_signature(item)}`"
            yield from self._call(item, item)
        elif isinstance(item, griffe.Class):
            init = item.members.get("__init__")
            yield from self._call(item, init if isinstance(init, griffe.Function) else None)
            yield from self._members(item)

    def _members(self, item: griffe.Class) -> Iterator[str]:
        members = {name: _target(member) for name, member in item.all_members.items() if not name.startswith("_")}
        public = {str(name) for name in self.package.exports or ()} - {item.name}
        for ancestor in item.mro():
            if ancestor.name in public:
                yield f"It is a [{ancestor.name}](#{ancestor.name.lower()}), and has all of its attributes and methods."
        own = [m for m in members.values() if m.docstring and m.parent and m.parent.name not in {*public, "Located"}]
        if "dataclass" not in item.labels:
            attributes = [member for member in own if isinstance(member, griffe.Attribute)]
            rows = [(m.name, _typed(m.annotation, None), _doc(m)) for m in attributes if m.parent is item]
            yield from _table("Attribute", rows)
            if inherited := [f"`{member.name}`" for member in attributes if member.parent is not item]:
                yield f"It also has {', '.join(inherited)}."
        for method in own:
            if isinstance(method, griffe.Function):
                yield f"**`{item.name if 'classmethod' in method.labels else ''}.{_signature(method)}`**"
                yield from self._call(method, method)

    def shared_options(self) -> Iterator[str]:
        """The sets of options that ``**options`` stands for."""
        done: set[str] = set()
        while pending := sorted(self.option_sets.keys() - done):
            options = self.option_sets[pending[0]]
            done.add(options.name)
            bases = [self._link(b) for b in options.bases if isinstance(b, griffe.Expr) and str(b) != "TypedDict"]
            yield f"### {options.name}"
            yield _doc(options) + (f" See also {' and '.join(bases)}." if bases else "")
            fields = [field for field in options.members.values() if isinstance(field, griffe.Attribute)]
            yield from _table("Option", [(f.name, _typed(f.annotation, None), _doc(f)) for f in fields])


def _is_option_set(item: griffe.Class) -> bool:
    return any(str(base) == "TypedDict" for owner in (item, *item.mro()) for base in owner.bases)


def _section(item: griffe.Object) -> str:
    folder = item.path.split(".")[1]
    return folder if folder in SECTIONS else "core"


def _target(member: griffe.Object | griffe.Alias) -> griffe.Object:
    return member.final_target if isinstance(member, griffe.Alias) else member


def _signature(function: griffe.Function) -> str:
    stars = {griffe.ParameterKind.var_positional: "*", griffe.ParameterKind.var_keyword: "**"}
    parts = [
        f"{stars[p.kind]}{p.name}" if p.kind in stars else p.name + ("" if p.default is None else f"={p.default}")
        for p in function.parameters
        if p.name not in ("self", "cls")
    ]
    kinds = [p.kind for p in function.parameters if p.name not in ("self", "cls")]
    if griffe.ParameterKind.keyword_only in kinds and griffe.ParameterKind.var_positional not in kinds:
        parts.insert(kinds.index(griffe.ParameterKind.keyword_only), "*")
    return f"{function.name}({', '.join(parts)})"


def render() -> str:
    """The whole page."""
    package = griffe.load("cdktf_homelab", search_paths=[ROOT / "constructs"], allow_inspection=False)
    assert isinstance(package, griffe.Module)
    reference = Reference(package)
    items = [_target(module[str(name)]) for module in (package, package["testing"]) for name in module.exports or ()]
    # A set of options is described once, under "Shared options".
    items = [item for item in items if not (isinstance(item, griffe.Class) and _is_option_set(item))]
    paragraphs = [HEAD.strip()]
    for layer, title in SECTIONS.items():
        section = sorted((item for item in items if _section(item) == layer), key=lambda item: item.name)
        paragraphs += [f"## {title}", " · ".join(f"[{item.name}](#{item.name.lower()})" for item in section)]
        paragraphs += [paragraph for item in section for paragraph in reference.entry(item)]
    paragraphs += ["## Shared options", OPTIONS, *reference.shared_options()]
    return re.sub(r"\n{3,}", "\n\n", "\n\n".join(paragraphs)) + "\n"


if __name__ == "__main__":
    if sys.argv[1:] != ["--check"]:
        PAGE.write_text(render(), encoding="utf-8")
    elif PAGE.read_text(encoding="utf-8") != render():
        sys.exit("docs/reference/api.md is out of date. Run `make docs`.")
