"""Runs OpenTofu or Terraform on one synthesized stack. One ``Engine`` may be used from several threads."""

import contextlib
import copy
import json
import os
import re
import shlex
import signal
import subprocess
import tempfile
import threading
from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from functools import partial
from pathlib import Path
from typing import Protocol, Self

from .. import environment, toolchain
from ..errors import CommandError
from ..passes.encryption import KEY_VARIABLE, is_encrypted, is_terraform
from ..terraform.documents import Json, dig
from ..terraform.folder import RESCUED_STATE, create
from ..terraform.gates import is_bookkeeping
from ..terraform.state_size import size_fault
from .changes import Change, Redactor, read_changes, secrets_in_state, secrets_of
from .diagnostics import errors_in, event_in, find_event, hints_for
from .notes import notes_in
from .plugin_cache import plugin_cache
from .project import SynthesizedStack
from .state_file import StateFile
from .states import States
from .stopped_vms import stopped_vms

_WAIT_FOR_LOCK = "-lock-timeout=10m"
"""Long enough for an apply that outlived a killed ``homelab`` to finish."""
_SILENT_NODE = re.compile(r"Node ([\d.]+): .*Using 'auto' mode \(may reboot\)")
_NEEDS_INIT = re.compile(r"\b(tofu|terraform)\s+init\b|Required plugins are not installed|Failed to load plugin")
_PROVISIONER_TOOLS = ("kubectl", "talosctl", "sops")
_LOGGING = ("TF_LOG", "TF_LOG_CORE", "TF_LOG_PROVIDER")
"""They have providers log whole objects, which without a TF_LOG_PATH would mix with the errors that are shown."""

Progress = Callable[[str], None]
"""Takes a line that says what the engine is doing."""


class Observer(Protocol):
    """Follows one apply, and may stop it."""

    env: dict[str, str]
    """More variables for the engine."""

    def hear(self, line: str) -> bool:
        """Take a line of the engine's output. True if nothing more should be shown of it."""

    def wants_stop(self) -> bool:
        """Whether the engine should be interrupted."""

    def stopping(self, pid: int, *, by_user: bool) -> None:
        """Called again and again from the first interrupt until the engine has ended."""

    def explain(self, output: str) -> str:
        """The output of an apply that failed, with better errors in place of those that it knows more about."""


class Interrupted(CommandError):
    """The work was stopped on request."""


class Killed(CommandError):
    """The engine was ended before it could save its state."""


class Prevented(CommandError):
    """The engine refused to plan, because of ``prevent_destroy``."""

    def __init__(self, message: str, raw: Json) -> None:
        super().__init__(message)
        self.raw = raw
        """The plan as far as it got, secrets included."""


@dataclass(frozen=True)
class Plan:
    """What applying a stack would do."""

    stack: SynthesizedStack
    file: str
    """The saved plan. It holds secrets, and is gone once the ``with`` block that made it ends."""
    raw: Json
    """The plan as ``show -json`` gives it, secrets included. Empty if there is nothing to do."""
    changes: list[Change]
    """Its steps, safe to print. Those of gates are left out."""
    redact: Redactor
    """Blanks the plan's secrets in other text."""
    notes: Sequence[str] = ()
    """What differs from the program although the plan leaves it alone, safe to print."""
    silent_nodes: Sequence[str] = ()
    """The Talos nodes that did not say whether their new configuration needs a reboot."""


def missing_variables(stack: SynthesizedStack) -> list[str]:
    """The environment variables that a stack needs and lacks. A CI secret that is not set arrives empty."""
    given_elsewhere = any("-var" in value for name, value in os.environ.items() if name.startswith("TF_CLI_ARGS"))
    if given_elsewhere or any(stack.folder.glob("*.tfvars*")):
        return []
    return [
        f"TF_VAR_{name}"
        for name, variable in stack.document.get("variable", {}).items()
        if "default" not in variable
        and os.environ.get(f"TF_VAR_{name}") in ((None, "") if variable.get("sensitive") else (None,))
    ]


class Engine:
    """The OpenTofu or Terraform program."""

    def __init__(self, binary: str) -> None:
        self.binary = binary
        self.interrupts = 0
        """Each increase sends what is running one interrupt: the first stops it cleanly, and the second at once."""
        # The engine and its providers live for seconds, and by default spend much of that collecting garbage.
        self._env = {"GOGC": "200", **plugin_cache(), **os.environ, "TF_IN_AUTOMATION": "1"}
        self._env["PATH"] = toolchain.path_with(_PROVISIONER_TOOLS, os.pathsep.join(os.get_exec_path()))
        if not self._env.get("TF_LOG_PATH"):
            self._env = {name: value for name, value in self._env.items() if name not in _LOGGING}
        self._download_lock = threading.Lock()
        self._downloaded: set[str] = set()

    @classmethod
    def find(cls) -> Self:
        """The user's own engine, or else the pinned OpenTofu."""
        return cls(toolchain.engine())

    @contextlib.contextmanager
    def plan(
        self,
        stack: SynthesizedStack,
        progress: Progress = lambda _: None,
        *,
        destroy: bool = False,
        lock: bool = True,
        targets: Sequence[str] = (),
    ) -> Iterator[Plan]:
        """Plan a stack, after ``init`` if it needs that. Without ``lock`` it neither waits for nor blocks an apply."""
        if missing := missing_variables(stack):
            raise CommandError(f"Set {', '.join(missing)} in the environment.")
        variables = stack.document.get("variable", {})
        redact = Redactor(
            os.environ.get(f"TF_VAR_{name}", "") for name in variables if variables[name].get("sensitive")
        )
        state = self._usable_state(stack, progress, may_restore=lock)
        with _private_file() as file:
            arguments = ["plan", "-json", "-input=false", "-detailed-exitcode", f"-out={file}"]
            arguments.append(_WAIT_FOR_LOCK if lock else "-lock=false")
            arguments += [f"-target={address}" for address in targets]
            if destroy:
                arguments.append("-destroy")
            # The engine knows best when it needs another init, and asking it first costs less than one each time.
            run = partial(self._run, stack, *arguments, on_line=partial(_relay, progress, redact))
            status, output = run() if self.data_folder(stack).is_dir() else (None, "")
            if status is None or (status == 1 and _NEEDS_INIT.search(errors_in(output))):
                self._init(stack, redact)
                status, output = run()
            stopped = {} if destroy or status not in (0, 2) else stopped_vms(stack.document, output)
            if stopped:
                replacements = [f"-replace={address}" for address in stopped]
                status, output = run(*replacements)
            if status == 1 and (fault := state.fault()):
                raise CommandError(fault)
            if status not in (0, 2):
                failure = self._failure(stack, status, output, redact)
                if status == 1 and "prevent_destroy" in str(failure):
                    _, shown = self._run(stack, "show", "-json", "-no-color", file)
                    raise Prevented(str(failure), find_event(shown, "format_version"))
                raise failure
            raw = self._show(stack, file, redact) if status else {}
            public = json.dumps(stack.document)  # A Secret's plain entries, such as a user name, are marked too.
            redact = Redactor([*redact.secrets, *(secret for secret in secrets_of(raw) if secret not in public)])
            changes = read_changes(_without_bookkeeping(raw), redact)
            notes = [redact(note) for note in (*notes_in(output), *stopped.values())]
            yield Plan(stack, file, raw, changes, redact, notes, sorted(set(_SILENT_NODE.findall(output))))

    def apply(self, plan: Plan, progress: Progress = lambda _: None, observer: Observer | None = None) -> None:
        """Apply a plan, passing ``progress`` a line as each resource starts, goes on and ends."""
        if plan.silent_nodes:
            raise CommandError(
                f"Nothing was applied: no answer from {', '.join(plan.silent_nodes)}, so nobody can tell whether the "
                "new configuration needs a reboot. Bring the nodes back, or run `homelab clusters upgrade`."
            )
        planned = [change["change"].get("after") for change in plan.raw.get("resource_changes", [])]
        if not is_terraform(self.binary) and (fault := size_fault(plan.stack.document, planned)):
            raise CommandError(f"Nothing was applied: {fault.message}. {fault.fix}")
        arguments = "apply", "-json", "-input=false", _WAIT_FOR_LOCK, plan.file
        for name in _PROVISIONER_TOOLS:
            if f"command -v {name} " in json.dumps(plan.stack.document):
                toolchain.program(name)  # A download should not fail halfway through an apply.
        state, relay = self._state(plan.stack), partial(_relay, progress, plan.redact)
        with state.being_written():
            status, output = self._run(plan.stack, *arguments, on_line=relay, observer=observer)
        if status:
            output = observer.explain(output) if observer and not self.interrupts else output
            failure = self._failure(plan.stack, status, output, plan.redact)
            if unsaved := state.after_failure(find_event(output, "state").get("state", {})):
                raise CommandError(f"{failure}\n{unsaved}")
            raise failure

    def import_object(self, stack: SynthesizedStack, address: str, id_: str) -> bool:
        """Record an object in a stack's state. False if there is no such object."""
        with self._state(stack).being_written():
            status, _ = self._run(stack, "import", "-input=false", _WAIT_FOR_LOCK, address, id_)
        return status == 0

    def set_tainted(self, stack: SynthesizedStack, address: str, tainted: bool) -> bool:
        """Say in a stack's state whether a resource must be replaced. False on failure."""
        with self._state(stack).being_written():
            status, _ = self._run(stack, "taint" if tainted else "untaint", _WAIT_FOR_LOCK, address)
        return status == 0

    def undisturbed(self) -> Self:
        """The same engine without the interrupts so far, for the short steps that leave a state whole."""
        engine = copy.copy(self)
        engine.interrupts = 0
        return engine

    def pull_state(self, stack: SynthesizedStack, *, init: bool = True) -> str | None:
        """A stack's state as JSON, empty if it has none. None on failure, whose output may hold state."""
        if init:
            self._init(stack, Redactor([]))
        status, output = self._run(stack, "state", "pull")
        return None if status else output[output.find("{") : output.rfind("}") + 1]

    def _state(self, stack: SynthesizedStack) -> StateFile:
        return StateFile(stack, self.data_folder(stack))

    def _usable_state(self, stack: SynthesizedStack, progress: Progress, *, may_restore: bool) -> StateFile:
        """Put back a rescued state first: a plan without it would create again what already exists."""
        state = self._state(stack)
        state.keep_private()
        if state.rescued.exists():
            if not may_restore:
                raise CommandError(f"Its latest state is in {state.rescued}. `homelab up {stack.name}` puts it back.")
            state.put_back(Path(self.binary).name, partial(self._push, stack, state.rescued))
            progress(f"put back the state that an earlier run left in {RESCUED_STATE}")
        # The engine takes an empty file for a stack that was never deployed.
        if state.is_empty() and (fault := state.fault()):
            raise CommandError(fault)
        return state

    def _push(self, stack: SynthesizedStack, file: Path) -> bool:
        if is_encrypted(stack.document):  # `state push` takes only a state in the clear.
            return States(stack.folder, self.binary, [stack], self._env.get(KEY_VARIABLE)).push(stack, file)
        return self._run(stack, "state", "push", _WAIT_FOR_LOCK, file.name)[0] == 0

    def _show(self, stack: SynthesizedStack, file: str, redact: Redactor) -> Json:
        status, output = self._run(stack, "show", "-json", "-no-color", file)
        plan = find_event(output, "format_version")
        if status or not plan:  # A plan that was cut short could start any line, so show only from an error on.
            error = re.search(r"(?ms)^Error: .*", output)
            raise self._failure(stack, status, error[0] if error else "It did not show its plan.", redact)
        return plan

    def _init(self, stack: SynthesizedStack, redact: Redactor) -> None:
        providers = stack.document.get("terraform", {}).get("required_providers", {})
        wanted = {json.dumps(provider, sort_keys=True) for provider in providers.values()}
        # Terraform locks a whole PostgreSQL database to create a state in it, and does not wait for that lock.
        in_postgres = is_terraform(self.binary) and "pg" in dig(stack.document, "terraform", "backend")
        # Terraform's cache breaks if two processes fill it, so the first stack to need a provider goes alone.
        with contextlib.ExitStack() as alone:
            alone.enter_context(self._download_lock)
            if wanted <= self._downloaded and not in_postgres:
                alone.close()
            arguments = "init", "-input=false", "-no-color"
            status, output = self._run(stack, *arguments)
            if status and "-upgrade" in output:  # The program now pins another version of a provider.
                status, output = self._run(stack, *arguments, "-upgrade")
            if status:
                raise self._failure(stack, status, output[max(0, output.find("Error: ")) :], redact)
            self._downloaded.update(wanted)

    def add_to_environment(self, variables: Mapping[str, str]) -> None:
        """Give every later run these variables. This process gets them too, since it checks and redacts them."""
        os.environ.update(variables)
        self._env.update(variables)

    def data_folder(self, stack: SynthesizedStack) -> Path:
        """Where the engine notes a stack's backend. The sandbox's must not take the place of the real one."""
        if given := os.environ.get("TF_DATA_DIR"):
            return Path(given, stack.name) if Path(given).is_absolute() else stack.folder / given
        sandbox = environment.sandbox_folder()
        return sandbox / "terraform" / stack.name if sandbox else stack.folder / ".terraform"

    def _run(
        self,
        stack: SynthesizedStack,
        *arguments: str,
        on_line: Callable[[str], None] = lambda _: None,
        observer: Observer | None = None,
    ) -> tuple[int, str]:
        """Run the engine to its end, and return its exit status and output.

        It has a session of its own, so it gets exactly the interrupts that are sent here. It writes to a file, not a
        pipe, so if this process is killed it still finishes and saves its state.
        """
        if self.interrupts:
            raise Interrupted("Interrupted.")
        create(stack.folder)
        # A saved plan holds its configuration, so no synth has to wait for an apply.
        in_place = contextlib.nullcontext() if arguments[0] == "apply" else stack.in_place()
        with in_place, tempfile.TemporaryFile() as log:
            providers = toolchain.provider_settings(stack.folder) if arguments[0] == "init" else {}
            try:
                process = subprocess.Popen(
                    [self.binary, *arguments],
                    cwd=stack.folder,
                    env={
                        **self._env,
                        **providers,
                        "TF_DATA_DIR": str(self.data_folder(stack)),
                        **(observer.env if observer else {}),
                    },
                    stdin=subprocess.DEVNULL,
                    stdout=log,
                    stderr=log,
                    start_new_session=True,
                )
            except OSError as error:
                raise CommandError(f"Cannot run {self.binary}: {error.strerror}.") from None
            output, reported, sent = bytearray(), 0, 0
            while True:
                try:
                    with contextlib.suppress(subprocess.TimeoutExpired):
                        process.wait(0.1)
                except KeyboardInterrupt:
                    self.interrupts += 1
                while piece := os.pread(log.fileno(), 1 << 20, len(output)):
                    output += piece
                while (end := output.find(b"\n", reported)) >= 0:
                    line = output[reported:end].decode(errors="replace")
                    if not (observer and observer.hear(line)):
                        on_line(line)
                    reported = end + 1
                if process.returncode is not None:
                    return process.returncode, output.decode(errors="replace")
                if sent < self.interrupts or (not sent and observer and observer.wants_stop()):
                    sent += 1
                    process.send_signal(signal.SIGINT)
                if sent and observer:
                    observer.stopping(process.pid, by_user=self.interrupts > 0)

    def _failure(self, stack: SynthesizedStack, status: int, output: str, redact: Redactor) -> CommandError:
        name = Path(self.binary).name
        if self.interrupts == 1 and status != -signal.SIGKILL:
            return Interrupted("Interrupted.")
        if status < 0 or self.interrupts:
            return Killed(f"{name} was ended before it could save its state.")
        redact = Redactor([*redact.secrets, *self._stored_secrets(stack, output)])
        text = redact(errors_in(output)) or f"{name} exited with status {status}."
        return CommandError("\n".join([text, *hints_for(text, shlex.join([name, f"-chdir={stack.folder}"]))]))

    def _stored_secrets(self, stack: SynthesizedStack, output: str) -> list[str]:
        """An error may quote a secret that no plan has shown: one just generated, or any if the plan itself failed."""
        states = [*self._state(stack).texts(), json.dumps(find_event(output, "state").get("state"))]
        if '"resources"' not in states[0]:  # It is remote, or encrypted.
            _, pulled = self._run(stack, "state", "pull")
            states.append(pulled[pulled.find("{") : pulled.rfind("}") + 1])
        public, found = json.dumps(stack.document), set[str]()
        for state in states:
            found.update(secrets_in_state(state))
        return [secret for secret in found if secret not in public]


def _without_bookkeeping(raw: Json) -> Json:
    return raw | {"resource_changes": [item for item in raw.get("resource_changes", []) if not is_bookkeeping(item)]}


def _relay(progress: Progress, redact: Redactor, line: str) -> None:
    event = event_in(line)
    step = event.get("type") in ("apply_start", "apply_progress", "apply_complete")
    if step and event["hook"]["action"] != "read":
        progress(redact(event["@message"].partition(" [id=")[0]))
    elif "Acquiring state lock" in line:
        progress("waiting for the state's lock, which another run holds")


@contextlib.contextmanager
def _private_file() -> Iterator[str]:
    """A path for a plan. On Linux the file has no name, so not even a kill leaves it behind."""
    with tempfile.TemporaryFile() as nameless:
        if (path := Path(f"/proc/{os.getpid()}/fd/{nameless.fileno()}")).exists():
            yield str(path)
            return
    with tempfile.TemporaryDirectory(prefix="homelab-plan-") as folder:
        yield str(Path(folder, "plan"))
