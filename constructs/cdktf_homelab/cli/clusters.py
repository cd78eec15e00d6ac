"""`homelab clusters`: check the clusters file, and plan, upgrade, recover, destroy and reach its clusters."""

import dataclasses
import json
import os
import sys
from importlib import resources
from pathlib import Path
from typing import Annotated

import typer

from ..clusters.file import CLUSTERS_FILE, json_schema, load_clusters
from ..clusters.layout import Layout, Node
from ..clusters.problems import ClusterError, ClustersFileError
from ..deploy.clusters.changes import as_markdown, as_text
from ..deploy.clusters.fleet import Fleet
from ..deploy.clusters.kubeconfig import save
from ..deploy.clusters.recovery import Recovery
from ..deploy.clusters.rolling import Upgrade
from ..deploy.clusters.snapshots import default_path, opened, take_snapshot
from .display import reporting_errors, to_stderr


def _examples(*lines: str) -> str:
    return "\b\nExamples:\n" + "\n".join(f"  homelab clusters {line}" for line in lines)


app = typer.Typer(
    help="Check the clusters file, and plan, upgrade, recover, destroy and reach its clusters.",
    no_args_is_help=True,
    rich_markup_mode=None,
    epilog=_examples(
        "check                   Find every problem in clusters.yaml",
        "plan                    List the clusters to create, update and remove",
        "upgrade lab             Bring a cluster to its new versions, one node at a time",
        "kubeconfig lab --merge  Add a cluster to ~/.kube/config",
    ),
)

_Name = Annotated[str, typer.Argument(metavar="NAME", help="The cluster's name.", show_default=False)]
_Json = Annotated[bool, typer.Option("--json", help="Print JSON.")]
_Yes = Annotated[bool, typer.Option("--yes", "-y", help="Do not ask.")]

_WORKFLOWS = {
    "clusters-apply.yml": "workflows",
    "clusters-pull-request.yml": "workflows",
    "clusters-sweep.yml": "workflows",
    "action.yml": "actions/homelab",
}


@app.command(epilog=_examples("check", "check --json clusters.yaml", "check --pull-request 12 test-cluster.yaml"))
def check(
    file: Annotated[Path, typer.Argument(metavar="[FILE]", help="The clusters file.")] = Path(CLUSTERS_FILE),
    as_json: _Json = False,
    policy: Annotated[
        Path | None, typer.Option(help="The site's caps. Defaults to clusters.policy.yaml beside the file.")
    ] = None,
    pull_request: Annotated[
        int | None, typer.Option(metavar="NUMBER", min=1, help="Check it as the test cluster of this pull request.")
    ] = None,
) -> None:
    """Print the clusters with every default filled in, or every problem with its line."""
    with reporting_errors():
        try:
            layouts = load_clusters(file, policy=policy, pull_request=pull_request)
        except ClustersFileError as refusal:
            if not as_json:
                raise
            problems = [
                {"file": refusal.file, "line": p.line, "path": p.path, "message": p.message, "fix": p.fix}
                for p in refusal.problems
            ]
            typer.echo(json.dumps({"problems": problems}, indent=2))
            raise typer.Exit(1) from None
    if as_json:
        clusters = {name: layout.normalised() for name, layout in layouts.items()}
        typer.echo(json.dumps({"clusters": clusters}, indent=2, sort_keys=True))
    else:
        typer.echo("\n\n".join(map(_describe, layouts.values())) or "No test cluster.")


def _describe(layout: Layout) -> str:
    spec, kind = layout.spec, "LAN" if layout.on_lan else "NAT"
    lines = [
        f"{layout.name}: Talos {spec.versions.talos}, Kubernetes {spec.versions.k8s}, API {layout.endpoint}",
        f"  network {layout.cidr} ({f'bridge {layout.bridge}' if layout.bridge else kind}), gateway {layout.gateway}",
    ]
    if spec.host:
        lines.append(f"  host {spec.host}")
    lines += [f"  extension {name}" for name in spec.extensions]
    lines += [f"  mirror of {name}: {', '.join(urls)}" for name, urls in sorted(spec.registry_mirrors.items())]
    if spec.patches:
        lines.append(f"  patches: {len(spec.patches)}")
    width = max(len(node.name) for node in layout.nodes)
    for node in layout.nodes:
        pool, facts = node.pool, _hardware(node)
        facts += [f"label {key}={value}" for key, value in sorted(pool.labels.items())]
        facts += [*(f"taint {taint}" for taint in pool.taints), *(f"extension {name}" for name in pool.extensions)]
        if pool.patches:
            facts.append(f"patches: {len(pool.patches)}")
        lines.append(f"  {node.name:<{width}}  {node.address:<15}  {', '.join(facts)}")
    if any(node.machine for node in layout.nodes):
        lines.append("  `homelab clusters plan` names the image from which to boot each new machine")
    return "\n".join(lines)


def _hardware(node: Node) -> list[str]:
    if machine := node.machine:
        facts = [
            f"machine on {machine.interface}",
            f"first at {node.first_address}",
            f"installs on {machine.install_disk}",
        ]
        return facts + [f"disk {name} {disk}" for name, disk in machine.disks.items()]
    pool = node.pool
    cores = "cores" if pool.cpu_cores > 1 else "core"
    facts = [f"{pool.cpu_cores} {cores}", f"{pool.memory} MiB", f"{pool.disk_size} GiB"]
    return facts + [f"disk {name} {disk.size} GiB" for name, disk in pool.disks.items()]


@app.command(epilog=_examples("plan", "plan --json", 'plan --markdown >> "$GITHUB_STEP_SUMMARY"'))
def plan(
    file: Annotated[
        Path | None, typer.Argument(metavar="[FILE]", help="Compare only this file, without running the program.")
    ] = None,
    as_json: _Json = False,
    markdown: Annotated[bool, typer.Option("--markdown", help="Print a job summary.")] = False,
    durable_state: Annotated[
        bool, typer.Option("--durable-state", help="Fail if a state is kept inside the checkout. For CI.")
    ] = False,
    closed: Annotated[
        list[int] | None,
        typer.Option(metavar="NUMBER", min=1, help="A closed pull request, whose test cluster is to be removed."),
    ] = None,
) -> None:
    """List the clusters to create, update and remove, and those that need `upgrade`.

    It reads the states and changes nothing. It exits with 1 if a running cluster cannot become the wanted one.
    """
    with reporting_errors(), Fleet.open(file, to_stderr) as fleet:
        changes = fleet.changes(durable=durable_state, closed=closed or ())
    if as_json:
        names: dict[str, list[str]] = {"create": [], "update": [], "remove": [], "unchanged": [], "test": []}
        for change in changes:
            names[change.action].append(change.name)
        typer.echo(json.dumps(names | {"clusters": [dataclasses.asdict(change) for change in changes]}, indent=2))
    else:
        typer.echo(as_markdown(changes) if markdown else as_text(changes))
    if any(change.obstacles for change in changes):
        raise typer.Exit(1)


@app.command(epilog=_examples("upgrade lab --dry-run", "upgrade lab"))
def upgrade(
    name: _Name,
    dry_run: Annotated[bool, typer.Option("--dry-run", help="Only show the steps.")] = False,
    yes: _Yes = False,
) -> None:
    """Bring a cluster to the program's versions, extensions, VM sizes and configuration, one node at a time.

    It stops at the first failure. Run again, it carries on from what the nodes report.
    """
    with reporting_errors(), Fleet.open(None, to_stderr) as fleet:
        stack = fleet.stack(name, typer.echo)
        cluster, applied = fleet.running(stack.read_state(), typer.echo, stack.wanted)
        work = Upgrade(cluster, stack, applied, fleet.folder)
        if not work.steps:
            typer.echo(f"The cluster {name} is what the program says.")
            return
        typer.echo(f"To upgrade the cluster {name}:")
        for number, step in enumerate(work.steps, 1):
            typer.echo(f"{number:>4}. {step.text}")
        if work.stack_changes:
            typer.echo("\n  ".join(["The stack's changes:", *work.stack_changes]))
        if work.silent:
            typer.echo(f"No answer from {', '.join(work.silent)}. No other node stops until all are healthy.")
        if dry_run:
            return
        if not yes:
            _require_terminal("nothing was changed")
            if not typer.confirm("Go on?"):
                raise ClusterError("Nothing was changed.")
        try:
            work.run()
        except KeyboardInterrupt:
            typer.echo(f"Run `homelab clusters upgrade {name}` again to carry on.", err=True)
            raise
    typer.echo(f"The cluster {name} runs Talos {stack.wanted.talos} and Kubernetes {stack.wanted.k8s}.")


@app.command(epilog=_examples("snapshot lab", "snapshot lab --output /mnt/backup/lab.db"))
def snapshot(
    name: _Name,
    output: Annotated[
        Path | None, typer.Option("--output", "-o", help="The file. Defaults to a new one in state/snapshots.")
    ] = None,
) -> None:
    """Write a verified snapshot of a cluster's etcd, with mode 0600."""
    with reporting_errors(), Fleet.open(None, to_stderr) as fleet:
        cluster, _ = fleet.running(fleet.existing(name), typer.echo)
        path = output.expanduser() if output else default_path(fleet.folder, name)
        take_snapshot(cluster, path)
    typer.echo(f"Wrote {path}. To restore it takes the cluster's state too, which holds its keys.")


@app.command(epilog=_examples("recover lab --from lab.db", "recover lab --from lab.snap.age --identity keys.txt"))
def recover(
    name: _Name,
    source: Annotated[Path, typer.Option("--from", metavar="FILE", help="The snapshot.", show_default=False)],
    identity: Annotated[Path | None, typer.Option(metavar="FILE", help="The age key of an encrypted snapshot.")] = None,
) -> None:
    """Start etcd again from a snapshot, after it has lost its quorum. It refuses while there is one.

    It always asks for the cluster's name before it wipes anything. A script can pipe the name in.
    """
    with reporting_errors(), opened(source.expanduser(), identity) as found, Fleet.open(None, to_stderr) as fleet:
        stack = fleet.stack(name, typer.echo)
        cluster, applied = fleet.running(stack.read_state(), typer.echo, stack.wanted)
        work = Recovery(cluster, stack, applied, fleet.folder)
        planes = ", ".join(node.name for node in cluster.control_planes)
        typer.echo(f"This wipes etcd, the logs and the cached images on {planes}, and restores {source}.")
        typer.echo("Every change to the cluster's objects since that snapshot is lost. Data disks are kept.")
        if work.lost:
            typer.echo(f"It first rebuilds {', '.join(work.lost)}.")
        if not found.has_checksum:
            typer.echo("The file has no checksum, as a database that was copied off a node, so it may be damaged.")
        _ask_for_name(name, "changed")
        work.run(found)
    typer.echo(f"The cluster {name} is back. Run `homelab up` to bring its sites up to date.")


def _require_terminal(outcome: str) -> None:
    if not sys.stdin.isatty():
        raise ClusterError(f"There is no terminal to ask on, so {outcome}. Add --yes.")


def _ask_for_name(name: str, verb: str) -> None:
    typer.echo("Type its name to go on: ", nl=False)
    answer = sys.stdin.readline()
    if not answer:
        raise ClusterError(f"No name was given, so nothing was {verb}. In a script, pipe it in: `echo {name} | ...`")
    if answer.strip() != name:
        raise ClusterError(f"That is not its name. Nothing was {verb}.")


@app.command(epilog=_examples("destroy lab", "destroy --yes pr-12"))
def destroy(
    name: _Name,
    yes: _Yes = False,
    no_reset: Annotated[bool, typer.Option("--no-reset", help="Leave its physical machines as they are.")] = False,
) -> None:
    """Destroy one cluster with all its disks, whether or not it is still in the file. Its repository is kept.

    Its state stays until the destroy has succeeded, so after a failure, run it again.
    """
    with reporting_errors(), Fleet.open(None, to_stderr) as fleet:
        fleet.check_file()
        state = fleet.existing(name)
        if state.instances and not yes:
            typer.echo(f"This destroys the cluster {name}, and the data on its nodes' disks:")
            typer.echo("\n".join(f"  {address}" for address in state.instances if not address.startswith("terraform_")))
            _require_terminal("nothing was destroyed")
            _ask_for_name(name, "destroyed")
        if not no_reset:
            fleet.reset_machines(state, typer.echo)
        fleet.destroy(state, typer.echo)
    outcome = "is destroyed" if state.instances else "had nothing in its state, and has left the lock file"
    typer.echo(f"The cluster {name} {outcome}. Commit the lock file, if it changed.")


@app.command(epilog=_examples("kubeconfig lab", "kubeconfig lab --merge", "kubeconfig lab --output lab.yaml"))
def kubeconfig(
    name: _Name,
    output: Annotated[Path | None, typer.Option("--output", "-o", help="The file to write or merge into.")] = None,
    merge: Annotated[
        bool, typer.Option("--merge", help="Add it to --output, or else to $KUBECONFIG or ~/.kube/config.")
    ] = False,
    context: Annotated[str | None, typer.Option(help="Another name for its context, cluster and user.")] = None,
) -> None:
    """Write a cluster's admin kubeconfig from its state, with mode 0600. It is never printed.

    With no option, it restores the kubeconfig and the talosconfig in state/clusters/NAME.
    """
    with reporting_errors(), Fleet.open(None, to_stderr) as fleet:
        if context and not (output or merge):
            raise ClusterError("--context needs --output or --merge.")
        state = fleet.existing(name)
        files = state.credentials
        if "kubeconfig" not in files:
            raise ClusterError(f"The cluster {name} has no kubeconfig yet. Run `homelab up cluster-{name}`.")
        if output or merge:
            first = os.environ.get("KUBECONFIG", "").strip(os.pathsep).partition(os.pathsep)[0]
            path = (output or Path(first or "~/.kube/config")).expanduser()
            typer.echo(f"Wrote the context {save(path, files['kubeconfig'], merge=merge, context=context)} to {path}")
            return
        for written in fleet.restore_credentials(state):
            typer.echo(f"Wrote {written}")


@app.command(epilog=_examples("schema > clusters.schema.json"))
def schema() -> None:
    """Print the JSON Schema of the clusters file, for editors."""
    typer.echo(json.dumps(json_schema(), indent=2))


@app.command(epilog=_examples("workflows"))
def workflows(
    folder: Annotated[Path, typer.Argument(metavar="[FOLDER]", help="The top of the repository.")] = Path(),
) -> None:
    """Add GitHub Actions workflows: apply on push, a test cluster for each pull request, and a sweep of those."""
    targets = {name: folder / ".github" / where / name for name, where in _WORKFLOWS.items()}
    with reporting_errors():
        if present := [str(target) for target in targets.values() if target.exists()]:
            raise ClusterError(f"Nothing was written, because these exist: {', '.join(present)}. Move them first.")
        for name, target in targets.items():
            try:
                target.parent.mkdir(parents=True, exist_ok=True)
                target.write_bytes((resources.files("cdktf_homelab.clusters") / "workflows" / name).read_bytes())
            except OSError as error:
                raise ClusterError(f"{target} cannot be written ({error.strerror}).") from None
            typer.echo(f"Wrote {target}")
