"""`homelab import`: what already runs becomes code."""

import keyword
from collections import defaultdict
from pathlib import Path
from typing import Annotated

import typer

from ..deploy.api import ClusterApi
from ..errors import CommandError
from ..importer.choosing import choose
from ..importer.cluster_input import Reading, read_cluster
from ..importer.drafts import Module, Topic
from ..importer.releases import add_releases
from ..importer.run import import_modules, notes_of
from ..importer.yaml_input import read_files
from .display import reporting_errors

EXAMPLES = """\b
Examples:
  homelab import wiki media --kubeconfig ~/.kube/home.yaml    Write stacks/wiki.py and stacks/media.py
  homelab import --file app.yaml manifests/                   The same from YAML
  kubectl kustomize apps/wiki | homelab import --file -
  homelab import db --kubeconfig home.yaml --chart postgres=https://charts.example.com
"""

_HEADINGS: dict[Topic, str] = {
    "left out": "Left out",
    "manifest": "Written as a Manifest",
    "patch": "Written with patch=",
    "waiver": "Waived",
    "drift": "Drift rules",
    "secret": "Secrets",
    "warning": "Before you deploy",
    "difference": "Differs from what was read",
}


def import_(
    sources: Annotated[
        list[str] | None, typer.Argument(metavar="NAMESPACE...", help="The namespaces. With --file: more paths.")
    ] = None,
    kubeconfig: Annotated[Path | None, typer.Option(help="The kubeconfig of the cluster to read.")] = None,
    context: Annotated[str | None, typer.Option(help="A context in it. Defaults to its current one.")] = None,
    file: Annotated[
        list[str] | None, typer.Option("--file", "-f", metavar="PATH...", help="YAML files, folders, or - for stdin.")
    ] = None,
    namespace: Annotated[
        str, typer.Option("--namespace", "-n", help="With --file: the namespace of objects that name none.")
    ] = "default",
    chart: Annotated[
        list[str] | None,
        typer.Option(metavar="RELEASE=SOURCE", help="A Helm release's repository, oci:// address or ./folder."),
    ] = None,
    output: Annotated[Path, typer.Option(metavar="DIR", help="The folder to write to.")] = Path("stacks"),
    force: Annotated[bool, typer.Option("--force", help="Overwrite files that exist.")] = False,
) -> None:
    """Write the code that adopts what already runs, without a restart.

    It only reads the cluster. It synthesizes the code, compares the result with what it read, and lists any difference.
    """
    with reporting_errors():
        charts = _charts(chart or [])
        reading = _read(sources or [], file or [], kubeconfig, context)
        modules = choose(reading.objects, namespace)
        add_releases(modules, reading.releases, charts)
        import_modules(modules, output, overwrite=force)
    for module in modules:
        _print(module, output)
    for unread in dict.fromkeys(reading.unread):
        typer.echo(f"Not read: {unread}")
    stem = modules[0].stem
    typer.echo(f"Next, call build(site) of each module in main.py, such as {stem}.build(site), and run: homelab up")


def _charts(given: list[str]) -> dict[str, str]:
    charts = {}
    for pair in given:
        release, _, source = pair.partition("=")
        if not source.startswith(("https://", "http://", "oci://", "./", "../", "/")):
            raise CommandError(f"--chart is {pair!r}. Write it as RELEASE=https://..., =oci://... or =./folder.")
        charts[release] = source
    return charts


def _read(sources: list[str], files: list[str], kubeconfig: Path | None, context: str | None) -> Reading:
    if files and (kubeconfig or context):
        raise CommandError("Both --file and a cluster are given. Import from one at a time.")
    if files:
        if objects := read_files([*files, *sources]):
            return Reading(objects, [], [])
        raise CommandError(f"There is no Kubernetes object in {', '.join([*files, *sources])}. Check the path.")
    if not sources or kubeconfig is None:
        raise CommandError("Name what to import: NAMESPACE... --kubeconfig PATH, or --file PATH...")
    return read_cluster(ClusterApi(kubeconfig.expanduser(), context), list(dict.fromkeys(sources)))


def _print(module: Module, output: Path) -> None:
    count, notes = len(module.drafts), notes_of(module)
    lines = [f"Wrote {output / module.stem}.py, with {count} {'object' if count == 1 else 'objects'}."]
    for topic, heading in _HEADINGS.items():
        subjects = defaultdict(list)
        for note in notes:
            if note.topic == topic:
                subjects[note.text].append(note.subject)
        if subjects:
            lines.append(f"  {heading}:")
            lines += [f"    {', '.join(names)}: {text.removesuffix('.')}." for text, names in subjects.items()]
    if not any(note.topic == "difference" for note in notes):
        lines.append("  The code makes what was read, with no difference.")
    if keyword.iskeyword(module.stem) or not module.stem.isidentifier():
        lines.append(f"  An import statement cannot name {module.stem}. Use importlib.import_module.")
    for line in [*lines, ""]:  # A name from a file must not steer the terminal.
        typer.echo("".join(letter if letter.isprintable() else ascii(letter)[1:-1] for letter in line))
