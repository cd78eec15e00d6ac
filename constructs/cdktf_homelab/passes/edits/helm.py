"""Makes a Helm release follow its local chart and its values, and reports one that was changed by hand."""

from __future__ import annotations

import hashlib
import re
from collections.abc import Iterator
from fnmatch import fnmatchcase
from pathlib import Path

from ...lock.records import MOVED_FROM
from ...model.document import StackDocument
from ...objects.object import KubeObject
from ...terraform.documents import many
from ...terraform.templates import is_known, unescape
from .helpers import Helpers

CHANGED_BY_HAND = "was changed outside the program"
"""Marks a note that counts as drift."""
_NO_VALUES = re.compile(r"#.*|---|\{\}|\s")


def by_hand(release: KubeObject) -> str:
    """How the note about a release that was changed by hand starts."""
    return f"The {release.title} {CHANGED_BY_HAND}"


def follow_chart_and_values(stack: StackDocument, release: KubeObject) -> None:
    """The provider compares a release only by its arguments."""
    body = release.resource.body
    if chart := _local_chart(stack, release):
        try:
            body["description"] = f"{body.get('description', '')} (chart files {_digest(chart)})".lstrip()
        except OSError as error:
            stack.report(
                release.resource, f"cannot read {error.filename!r}: {error.strerror}", "Mend the chart's files."
            )
    has_values = any(_NO_VALUES.sub("", str(text)) for text in body.get("values") or ())
    if not has_values and not any(map(body.get, ("set", "set_list", "set_sensitive", "set_wo", "reuse_values"))):
        body.setdefault("reset_values", True)  # Given no values at all, Helm would keep the old ones.
        if body.get("upgrade_install"):  # Taking over a release ignores that. Every chart accepts this value.
            body["values"] = ['{"global": {}}']


def warn_of_shown_values(stack: StackDocument, release: KubeObject) -> None:
    """The engine's plan prints all values of a release that it imports, and cannot know which are secret."""
    body = release.resource.body
    blocks = [block for block in many(stack.json.get("import")) if block.get("to") == release.resource.address]
    if not blocks or body.get("upgrade_install"):
        return
    is_moved = str(blocks[0].get("//")).startswith(MOVED_FROM)
    if body.get("set_sensitive") or not is_moved:
        message = "it is imported, so `cdktf diff` and `cdktf deploy` would print its live values, secrets too"
        fix = "Make this deploy with `homelab up`, which hides them."
        stack.report(release.resource, message, fix, warning=True)


def _local_chart(stack: StackDocument, release: KubeObject) -> Path | None:
    chart = release.fields.get("chart")
    if not isinstance(chart, str) or not is_known(chart) or release.fields.get("repository"):
        return None
    environment = stack.model.environment
    inside = unescape(chart).removeprefix(f"{environment.way_to_project}/")
    if inside == environment.way_to_project:
        return environment.project
    if inside == unescape(chart) and not Path(inside).is_absolute():  # Such as a repository's "owner/chart".
        return None
    return path if (path := environment.project / inside).exists() else None


def _digest(chart: Path) -> str:
    """A hash of the files that Helm reads, from a folder or an archive."""
    if chart.is_file():
        return hashlib.sha256(chart.read_bytes()).hexdigest()[:16]
    ignore = chart / ".helmignore"
    lines = [line.strip() for line in ignore.read_text("utf-8-sig", "replace").splitlines()] if ignore.is_file() else []
    patterns = [line for line in lines if line and not line.startswith("#")]
    if any(pattern.startswith("!") for pattern in patterns):  # Hashing too much costs only a needless upgrade.
        patterns = []
    total = hashlib.sha256()
    for file in _files(chart, chart, [".git", *patterns]):
        total.update(bytes(file.relative_to(chart)) + b"\0" + hashlib.sha256(file.read_bytes()).digest())
    return total.hexdigest()[:16]


def _files(chart: Path, folder: Path, ignored: list[str]) -> Iterator[Path]:
    for path in sorted(folder.iterdir()):
        if any(_matches(pattern, path, chart) for pattern in ignored):
            continue
        if path.is_dir():
            yield from _files(chart, path, ignored)
        elif path.is_file():
            yield path


def _matches(pattern: str, path: Path, chart: Path) -> bool:
    """Whether a line of ``.helmignore`` names a path. One with a slash inside starts at the chart's folder."""
    if pattern.endswith("/") and not path.is_dir():
        return False
    pattern = pattern.rstrip("/")
    if "/" not in pattern:
        return fnmatchcase(path.name, pattern)
    wanted, parts = pattern.lstrip("/").split("/"), path.relative_to(chart).parts
    return len(wanted) == len(parts) and all(map(fnmatchcase, parts, wanted))


def note_values_set_by_hand(helpers: Helpers, release: KubeObject) -> None:
    """Record what each deploy of the release left, and compare that with what each plan reads."""
    address = release.resource.address
    values = f"sha256({address}.metadata.values)"
    record = {
        "input": {"values": f"${{{values}}}", "revision": f"${{{address}.metadata.revision}}"},
        "lifecycle": {"ignore_changes": ["input"], "replace_triggered_by": [address]},
    }
    deployed = helpers.resource(release, "deployed", record) + ".input"
    message = (
        f"{by_hand(release)}: it has other values than the last deploy gave it. Put them in the program, or undo that "
        f"with `helm -n {release.namespace} rollback {release.name} ${{{deployed}.revision}}`."
    )
    helpers.note(release, "values", f"{values} == {deployed}.values", message)
