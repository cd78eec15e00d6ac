"""Finds a project's clusters and their states, wherever those are kept, and destroys one."""

import contextlib
import json
import os
import re
import shutil
import tempfile
from collections.abc import Callable, Collection, Iterable, Iterator
from dataclasses import dataclass
from functools import cached_property, partial
from itertools import chain
from pathlib import Path
from typing import Self

from ... import environment, toolchain
from ...clusters import record
from ...clusters.file import CLUSTERS_FILE, TEST_CLUSTER, load_clusters
from ...clusters.problems import ClusterError, printable
from ...clusters.record import STACK_PREFIX, Record
from ...clusters.values import NAME
from ...clusters.versions import Version
from ...errors import CommandError, did_you_mean
from ...lock import file as lock_file
from ...lock.edits import forget_stacks
from ...lock.records import Kind
from ...terraform.documents import Json
from ...terraform.templates import unescape
from ..engine import Engine, Progress
from ..project import Project, Stacks, SynthesizedStack
from ..secrets.supply import encryption_settings, require_secrets, supply
from ..states import is_ciphertext
from .changes import Change, compare
from .kubeconfig import write_private
from .running import RunningCluster
from .stack import ClusterStack
from .state import ClusterState
from .talosctl import Talosctl, TalosError, private_file


@dataclass(frozen=True)
class _Location:
    backend: Json
    """The content of the stack's `backend` block. Paths in it start three folders below the project."""
    file: Path | None
    """The state file, if it is a local one."""


class Fleet:
    """The clusters of one project. Nothing here writes `cdktf.out`."""

    def __init__(self, project: Project | None, file: Path | None, cleanup: contextlib.ExitStack) -> None:
        self.folder = project.folder if project else Path.cwd()
        self._project, self._file, self._cleanup = project, file, cleanup
        self._locations: dict[str, _Location] = {}

    @classmethod
    @contextlib.contextmanager
    def open(cls, file: Path | None, say: Callable[[str], None]) -> Iterator[Self]:
        """Work on the project around the working folder. Given a file, or with no project, the program is not run."""
        if environment.sandbox_folder():
            raise ClusterError(f"The sandbox has no clusters. Unset {environment.SANDBOX} to work on the real ones.")
        here = Path.cwd()
        found = any((folder / "cdktf.json").is_file() for folder in (here, *here.parents))
        with contextlib.ExitStack() as cleanup:
            yield cls(Project.find(say) if found else None, file or (None if found else Path(CLUSTERS_FILE)), cleanup)

    def changes(self, *, durable: bool, closed: Collection[int] = ()) -> list[Change]:
        """Compare every cluster that is wanted or has a state. In a pull request, that is only its test cluster.

        The test clusters of the `closed` pull requests are looked for, and are to be removed.
        """
        number = os.environ.get(record.PULL_REQUEST)
        leaked = {name for old in closed for name in _test_clusters(str(old))}
        known = _test_clusters(number) if number else self._locked() | self._on_disk() | leaked
        if self._file:
            stacks, wanted = {}, {name: Record.of(layout) for name, layout in load_clusters(self._file).items()}
        else:
            stacks = self._synth(known)
            wanted = {found.name: found for stack in stacks.values() if (found := _record_in(stack))}
        if not wanted and not number:
            raise ClusterError("The program describes no cluster. To remove one, run `homelab clusters destroy NAME`.")
        if not number:
            known |= {*wanted, *self._on_disk()}
        changes = []
        for name in sorted(known):
            state = self._read(name)
            # A test cluster belongs to its pull request, and is not in the file.
            if TEST_CLUSTER.fullmatch(name) and not number and name not in leaked:
                if state.teardown:
                    advice = f"if its pull request is closed, run `homelab clusters destroy {name}`"
                    changes.append(Change(name, "test", details=[advice]))
                continue
            own = _downstream(stacks, STACK_PREFIX + name) if name in wanted else []
            if durable:
                self._check_durable(name, own, stacks)
            if name in wanted or state.teardown or (not state.instances and name in self._locked()):
                changes.append(change := compare(wanted.get(name), state))
                change.stacks, change.repositories = own, _repositories(stacks[stack] for stack in own)
        return changes

    def _check_durable(self, cluster: str, own: list[str], stacks: Stacks) -> None:
        """Stop if applying a cluster with its sites, and what those come after, would keep a state in the checkout."""
        applied = list(own)
        for name in applied:
            applied += [earlier for earlier in stacks[name].after if earlier not in applied]
        files = {name: self._state_file(stacks[name].document["terraform"].get("backend", {})) for name in applied}
        files[STACK_PREFIX + cluster] = self._locate(cluster).file
        if lost := sorted(name for name, file in files.items() if file and file.is_relative_to(self.folder.resolve())):
            raise ClusterError(
                f"The state of {', '.join(lost)} would be kept in the checkout, and lost with it. "
                "Pass backend= to Clusters, to each Site and to each GitHubRepository."
            )

    def check_file(self) -> None:
        """Stop if the clusters file is broken: then nobody knows which clusters are wanted."""
        if (path := self.folder / CLUSTERS_FILE).exists():
            load_clusters(path, allow_empty=True)

    def existing(self, name: str) -> ClusterState:
        """The state of a cluster that has one, or that the lock file remembers."""
        if re.fullmatch(NAME, name):
            state = self._state_in_use(name)
            if state.instances and not state.teardown:
                raise ClusterError(f"The stack {STACK_PREFIX}{name} is not a cluster of this library's.")
            if state.instances or name in self._locked():
                return state
        others = sorted((self._locked() | self._on_disk()) - {name})
        raise ClusterError(
            f"No cluster named '{printable(name)}' has been created. {did_you_mean(name, others) if others else ''}"
        )

    def _state_in_use(self, name: str) -> ClusterState:
        """The state where the program keeps it. A file on disk counts only if the program has none, or cannot run."""
        on_disk = self._read(name)
        try:
            if self._project:
                self._synth([name], allow_empty=True)
        except CommandError:
            if not on_disk.instances:
                raise
        state = self._read(name)
        if on_disk.instances and not state.instances:
            self._locations.pop(name, None)
            return on_disk
        return state

    def restore_credentials(self, state: ClusterState) -> list[str]:
        """Write a cluster's kubeconfig and talosconfig from its state, and return their paths in the project."""
        paths = {record.credentials(state.name, file): text for file, text in state.credentials.items()}
        for path, text in paths.items():
            write_private(self.folder / path, text)
        return list(paths)

    def running(self, state: ClusterState, progress: Progress, *wanted: Record) -> tuple[RunningCluster, Record]:
        """The nodes of a cluster that has been applied, and the record of that apply."""
        name, applied = state.name, state.applied
        if applied is None:
            raise ClusterError(f"No apply of the cluster {name} has finished. Run `homelab up {STACK_PREFIX}{name}`.")
        self.restore_credentials(state)
        talosconfig, kubeconfig = (self.folder / record.credentials(name, f) for f in ("talosconfig", "kubeconfig"))
        timeout = (wanted[0] if wanted else applied).timeout
        talosctl = Talosctl.nearest(Version.parse(applied.talos), talosconfig, timeout)
        return RunningCluster(name, state.members(applied, *wanted), talosctl, kubeconfig, progress), applied

    def stack(self, name: str, progress: Progress) -> ClusterStack:
        """A cluster's stack as the program now describes it, checked against the lock file."""
        if not self._project:
            raise ClusterError("There is no cdktf.json here or above. Run this in the project that has the cluster.")
        stacks = self._project.synth(env={environment.STACKS: ""}, outdir=Path(self._scratch.name))
        wanted = {found.name: found for stack in stacks.values() if (found := _record_in(stack))}
        if name not in wanted:
            advice = did_you_mean(name, sorted(wanted)) if wanted else ""
            raise ClusterError(f"The program has no cluster named '{printable(name)}'. {advice}")
        stack = stacks[STACK_PREFIX + name]
        self._remember(name, stack.document["terraform"].get("backend", {}))
        supply(self.folder, self._engine, [stack])
        require_secrets(self.folder, [stack])
        return ClusterStack(self._engine, self.folder, stack, wanted[name], partial(self._read, name), progress)

    def reset_machines(self, state: ClusterState, progress: Progress) -> None:
        """Put a cluster's physical machines into maintenance mode, so that none runs on with the cluster's keys."""
        if not state.machines:
            return
        nodes = state.applied.nodes if state.applied else {}
        with private_file(state.talosconfig) as talosconfig:
            talosctl = Talosctl(toolchain.program("talosctl"), talosconfig, timeout=60)
            for node in state.machines:
                first_address = nodes[node.name].maintenance_address if node.name in nodes else None
                if talosctl.in_maintenance(node._replace(address=first_address or node.address)):
                    continue
                progress(f"Resetting {node.name} to maintenance mode")
                try:
                    talosctl.wipe(node, "STATE", "EPHEMERAL")
                except TalosError as error:
                    raise ClusterError(
                        f"{error}\nThe cluster {state.name} is not destroyed. Switch the machine on and try again, "
                        "or add --no-reset and wipe its disk yourself."
                    ) from None

    def destroy(self, state: ClusterState, progress: Progress) -> None:
        """Destroy everything in a cluster's state. What a second try would need goes last."""
        name, teardown = state.name, state.teardown
        if teardown:
            # The nodes are about to be deleted, and may be down, so they are not asked to reset.
            applies = [found for found in state.instances if found.startswith("talos_machine_configuration_apply.")]
            removed = [{"from": address, "lifecycle": {"destroy": False}} for address in applies]
            document = teardown.document({address.partition("_")[0] for address in state.instances})
            document |= {"resource": {"terraform_data": {record.TEARDOWN: {"lifecycle": {"ignore_changes": "all"}}}}}
            stack = self._stack(name, document | ({"removed": removed} if removed else {}), teardown.depth)
            for last in (False, True):
                try:
                    with self._engine.plan(stack, destroy=last) as plan:
                        self._engine.apply(plan, progress)
                except CommandError as error:
                    again = f"The state is kept. Run `homelab clusters destroy {name}` again."
                    raise ClusterError(f"{error}\nThe cluster {name} is not destroyed. {again}") from None
        if file := self._locate(name).file:
            for path in (file, file.with_name(f"{file.name}.backup")):
                path.unlink(missing_ok=True)
        shutil.rmtree(self.folder / record.credentials(name, ""), ignore_errors=True)
        # What ran on the cluster is gone with it. Its repository stays, and may now leave the program.
        others = [*(f"{site}/*" for site in teardown.sites), *teardown.repositories] if teardown else []
        forget_stacks(self.folder, [f"/{STACK_PREFIX}{name}", *others])

    @cached_property
    def _engine(self) -> Engine:
        return Engine.find()

    @cached_property
    def _encryption(self) -> Json:
        return encryption_settings(self.folder, self._engine)

    @cached_property
    def _scratch(self) -> Path:
        """A folder beside `cdktf.out`, so that relative paths mean the same in both."""
        return Path(self._cleanup.enter_context(tempfile.TemporaryDirectory(prefix=".homelab-", dir=self.folder)))

    def _synth(self, locate: Iterable[str], *, allow_empty: bool = False) -> Stacks:
        assert self._project
        env = {record.LOCATE: " ".join(sorted(locate)), environment.LOCK: "off", environment.STACKS: ""}
        env[record.ALLOW_EMPTY] = "1" if allow_empty else ""
        stacks = self._project.synth(env=env, outdir=Path(self._scratch.name))
        for stack in stacks.values():
            if stack.name.startswith(STACK_PREFIX) and (_record_in(stack) or "resource" not in stack.document):
                self._remember(stack.name.removeprefix(STACK_PREFIX), stack.document["terraform"].get("backend", {}))
        return stacks

    def _remember(self, name: str, backend: Json) -> None:
        self._locations[name] = _Location(backend, self._state_file(backend))

    def _state_file(self, backend: Json) -> Path | None:
        """The file of a local backend, whose path starts in a stack's folder."""
        path = backend.get("local", {}).get("path")
        return Path(os.path.normpath(self._scratch / "stacks" / "any" / path)).resolve() if path else None

    def _locate(self, name: str) -> _Location:
        """Where the program keeps the state, or else where it is on disk or would be by default."""
        if name in self._locations:
            return self._locations[name]
        files = [folder / f"{STACK_PREFIX}{name}.tfstate" for folder in self._state_folders()]
        file = next(filter(Path.exists, files), files[0])
        return _Location({"local": {"path": str(file)}}, file)

    def _state_folders(self) -> list[Path]:
        used = [location.file.parent for location in self._locations.values() if location.file]
        return list(dict.fromkeys([(self.folder / "state").resolve(), *used]))

    def _on_disk(self) -> set[str]:
        files = chain.from_iterable(folder.glob(f"{STACK_PREFIX}*.tfstate") for folder in self._state_folders())
        return {name for file in files if re.fullmatch(NAME, name := file.stem.removeprefix(STACK_PREFIX))}

    def _locked(self) -> set[str]:
        path = environment.lock_path(self.folder)
        lock = lock_file.read(path) if path else {}
        names = set()
        for key, entries in lock.items():
            kinds = {entry.kind for entry in (*entries.holds, *entries.released)}
            if re.fullmatch(STACK_PREFIX + NAME, key) and Kind.TALOS_SECRETS in kinds:
                names.add(key.removeprefix(STACK_PREFIX))
        return names

    def _read(self, name: str) -> ClusterState:
        if file := self._locate(name).file:
            try:
                stored = file.read_text("utf-8", "replace") if file.exists() else ""
            except OSError as error:
                raise ClusterError(f"{file} cannot be read ({error.strerror}).") from None
            if not is_ciphertext(stored):
                return ClusterState.parse(name, stored)
        text = self._engine.pull_state(self._stack(name, {}))
        if text is None:
            raise ClusterError(f"The state of the cluster {name} cannot be read from its backend.")
        return ClusterState.parse(name, text)

    def _stack(self, name: str, document: Json, depth: int = 3) -> SynthesizedStack:
        """A working folder on a cluster's state, `depth` folders below the project."""
        location = self._locate(name)
        backend = {"local": {"path": str(location.file)}} if location.file else location.backend
        folder = self._scratch.joinpath(*["work"] * (depth - 2), name)
        folder.mkdir(parents=True, exist_ok=True)
        terraform = document.get("terraform", {}) | {"backend": backend} | self._encryption
        (folder / "cdk.tf.json").write_text(json.dumps(document | {"terraform": terraform}), encoding="utf-8")
        stack = SynthesizedStack(STACK_PREFIX + name, folder, {})
        supply(self.folder, self._engine, [stack])
        return stack


def _test_clusters(pull_request: str) -> set[str]:
    return {f"pr-{pull_request}", f"turnk8s-{pull_request}"}


def _record_in(stack: SynthesizedStack) -> Record | None:
    notes = stack.document.get("resource", {}).get("terraform_data", {})
    if not stack.name.startswith(STACK_PREFIX) or not {record.APPLIED, record.TEARDOWN} <= notes.keys():
        return None
    return Record.model_validate_json(unescape(notes[record.APPLIED]["input"]))


def _downstream(stacks: Stacks, first: str) -> list[str]:
    found = [first] if first in stacks else []
    for name in found:
        found += [other for other, stack in stacks.items() if name in stack.after and other not in found]
    return found


def _repositories(stacks: Iterable[SynthesizedStack]) -> list[str]:
    found = []
    for stack in stacks:
        for key in stack.document.get("resource", {}).get("github_repository_deploy_key", {}).values():
            if "owner" in (provider := stack.document["provider"]["github"][0]):
                found.append(f"{provider['owner']}/{key['repository']}")
    return sorted(found)
