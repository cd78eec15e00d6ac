"""Runs a project's program as the cdktf CLI does, and reads what it wrote."""

import fnmatch
import json
import os
import subprocess
import tempfile
from collections.abc import Callable, Mapping, Sequence
from contextlib import AbstractContextManager, nullcontext
from dataclasses import dataclass, field
from functools import cached_property
from pathlib import Path
from typing import Self

from .. import environment, toolchain
from ..errors import CommandError, did_you_mean
from ..lock.records import stack_of
from ..terraform.documents import Json
from ..terraform.folder import DOCUMENT, Configuration, holding
from ..terraform.folder import read as read_configuration


@dataclass(frozen=True)
class Departure:
    """Marks an empty stack that stands in for one that has left the program, and whose deploy deletes that."""

    key: str
    """Its key in the lock file."""
    in_use: frozenset[tuple[str, ...]]
    """The identities of the objects that it must spare."""


@dataclass(frozen=True)
class SynthesizedStack:
    """One stack of a synth's output."""

    name: str
    folder: Path
    """The folder in which Terraform runs."""
    after: Mapping[str, Sequence[str]]
    """The stacks that it comes after, each with the reasons."""
    configuration: Configuration = field(default_factory=dict, repr=False)
    """Its files as this run synthesized them, whatever the folder holds by now. Empty in a folder of its own."""
    departure: Departure | None = None

    @cached_property
    def document(self) -> Json:
        return dict(json.loads(self.configuration.get(DOCUMENT) or (self.folder / DOCUMENT).read_bytes()))

    def in_place(self) -> AbstractContextManager[None]:
        """Surround a command of the engine's that reads the configuration."""
        return holding(self.folder, self.configuration) if self.configuration else nullcontext()


Stacks = dict[str, SynthesizedStack]


@dataclass(frozen=True)
class Output:
    """What one run of the program gave."""

    stacks: Stacks
    orphans: list[str]
    """The stacks that have left the program and are yet to be deleted or let go, each as ``site/stack``."""


@dataclass(frozen=True)
class Project:
    """A folder with a ``cdktf.json``."""

    folder: Path
    config: Json
    say: Callable[[str], None]
    """Gets what the program prints, and its warnings, with their line ends."""

    @classmethod
    def find(cls, say: Callable[[str], None]) -> Self:
        """The project at or above the working folder."""
        here = Path.cwd()
        file = next((path for folder in (here, *here.parents) if (path := folder / "cdktf.json").is_file()), None)
        if file is None:
            raise CommandError(
                f"There is no cdktf.json in {here} or above it. Start a project with `homelab init DIR`."
            )
        try:
            config = json.loads(file.read_text(encoding="utf-8"))
        except (OSError, ValueError) as error:
            raise CommandError(f"Cannot read {file}: {error}") from None
        if not isinstance(config, dict) or not isinstance(config.get("app"), str):
            raise CommandError(f'{file} does not say how to run the program. Add "app": "python main.py".')
        return cls(file.parent, config, say)

    def synth(
        self, stacks: Sequence[str] = (), *, env: Mapping[str, str] | None = None, outdir: Path | None = None
    ) -> Stacks:
        """Run the program, and return the stacks that match ``stacks`` with all that they come after."""
        return self.output(stacks, env=env, outdir=outdir).stacks

    def output(
        self, stacks: Sequence[str] = (), *, env: Mapping[str, str] | None = None, outdir: Path | None = None
    ) -> Output:
        """As ``synth``, with the stacks that have left the program too."""
        outdir = outdir or Path(self.config.get("output") or "cdktf.out")
        manifest = self.folder / outdir / "manifest.json"
        before = _written_at(manifest)
        ours = {"CDKTF_OUTDIR": str(outdir), "CDKTF_CONTEXT_JSON": json.dumps(self.config.get("context", {}))}
        if stacks:
            ours[environment.STACKS] = ",".join(stacks)
        with tempfile.TemporaryDirectory(prefix="homelab-output-") as copy:
            ours[environment.OUTPUT_COPY] = copy
            self._run_app({**os.environ, "PATH": toolchain.path_with_our_python(), **ours, **(env or {})})
            if _written_at(manifest) == before:
                raise CommandError(
                    f"`{self.config['app']}` wrote no {outdir / manifest.name}. "
                    "End the program with app.synth(), and give App() no outdir."
                )
            own = Path(copy, manifest.name)  # A program with none of this library's stacks makes no copy.
            return _read_output(own if own.exists() else manifest, manifest.parent, stacks, self.say)

    def _run_app(self, env: Mapping[str, str]) -> None:
        command, no_node = self.config["app"], None
        try:
            env = {**env, "JSII_NODE": toolchain.program("node")}
        except toolchain.ToolError as error:  # Not raised yet: the command may bring a Node of its own.
            no_node = error
        result = subprocess.run(
            command,
            shell=True,
            cwd=self.folder,
            env=env,
            stdin=subprocess.DEVNULL,
            stdout=subprocess.PIPE,
            stderr=subprocess.STDOUT,
            text=True,
            errors="replace",
        )
        if no_node and result.returncode and ("jsii" in result.stdout or "Node.js" in result.stdout):
            raise no_node
        self.say(result.stdout)
        if result.returncode:
            raise CommandError(f"`{command}` exited with status {result.returncode}.")


def _written_at(file: Path) -> int | None:
    return file.stat().st_mtime_ns if file.exists() else None


def _read_output(manifest: Path, outdir: Path, patterns: Sequence[str], say: Callable[[str], None]) -> Output:
    entries = json.loads(manifest.read_text(encoding="utf-8"))["stacks"]
    reasons, departed = _beside(manifest, "order.json"), _beside(manifest, "departed.json")
    departures = {
        stack_of(key): Departure(key, frozenset(map(tuple, found["in_use"])))
        for key, found in departed.items()
        if found
    }
    stacks: Stacks = {}
    errors = []
    pending = matching(list(entries), patterns)
    while pending:
        if (name := pending.pop()) in stacks:
            continue
        entry = entries[name]
        after = {
            other: reasons.get(name, {}).get(other) or ["declared in the program"] for other in entry["dependencies"]
        }
        folder = entry["workingDirectory"]
        configuration = read_configuration(manifest.parent / folder)
        stacks[name] = SynthesizedStack(name, outdir / folder, after, configuration, departures.get(name))
        pending += after
        for note in entry["annotations"]:
            text = f"{note['constructPath'] or name}: {note['message']}"
            if note["level"] == "@cdktf/error":
                errors.append(text)
            elif note["level"] == "@cdktf/warn":
                say(f"Warning: {text}\n")
    if errors:
        raise CommandError("\n".join(errors))
    return Output(dict(sorted(stacks.items())), sorted(departed))


def _beside(manifest: Path, name: str) -> Json:
    """One of the files that only a program with stacks of this library's writes."""
    file = manifest.with_name(name)
    return dict(json.loads(file.read_bytes())) if file.exists() else {}


def matching(names: Sequence[str], patterns: Sequence[str]) -> list[str]:
    """The names that match any of the patterns, or all of them if there is no pattern."""
    found: list[str] = []
    for pattern in " ".join(patterns).replace(",", " ").split() or ["*"]:
        if not (matches := fnmatch.filter(names, pattern)) and patterns:
            raise CommandError(f"{pattern!r} matches no stack. {did_you_mean(pattern, sorted(names))}")
        found += matches
    return sorted(set(found))
