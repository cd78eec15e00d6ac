"""Reads a project's states, and writes them again encrypted or in the clear. No decrypted state touches the disk."""

import fcntl
import json
import os
import subprocess
import tempfile
from collections.abc import Callable, Collection
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass
from pathlib import Path

from ..errors import CommandError
from ..files import write_atomically
from ..model.secrets_file import FILE_NAME
from ..passes.encryption import KEY_VARIABLE, manages_own_state, migration_block
from ..terraform.documents import Json, dig
from .project import SynthesizedStack

_BESIDE_A_STACK = ("errored.tfstate", "terraform.tfstate", "terraform.tfstate.backup")


def is_ciphertext(text: str) -> bool:
    """Whether the text of a state file is encrypted."""
    return "encrypted_data" in _json(text)


def _json(text: str) -> Json:
    try:
        content = json.loads(text)
    except ValueError:
        return {}
    return content if isinstance(content, dict) else {}


@dataclass(frozen=True)
class States:
    """The states of a project's stacks."""

    project: Path
    binary: str
    stacks: Collection[SynthesizedStack]
    key: str | None
    """The state key, if any state may be encrypted."""

    def read(self, stack: SynthesizedStack) -> str:
        """A stack's state as JSON, empty if it has none."""
        if file := _state_file(stack):
            return self._decrypted(file.read_text(encoding="utf-8")) if file.exists() else ""
        with self._workspace(stack) as folder:
            return self._pull(Path(folder), stack, encrypt=True)

    def push(self, stack: SynthesizedStack, file: Path) -> bool:
        """Make a state file the remote state of a stack. False if the backend refuses it, as it does an older one."""
        with self._workspace(stack) as name:
            try:
                self._pull(Path(name), stack, encrypt=True)
                self._run(Path(name), "state", "push", "-", stdin=self._decrypted(file.read_text(encoding="utf-8")))
            except CommandError:
                return False
        return True

    def rewrite(self, *, encrypt: bool, say: Callable[[str], None]) -> None:
        """Bring every state to one form. It goes on past a failure, and can be run again."""
        ours = [stack for stack in self.stacks if not manages_own_state(stack.document)]
        with ThreadPoolExecutor(4) as pool:
            jobs = {self._shown(file): pool.submit(self._rewrite_file, file, encrypt) for file in self._files(ours)}
            for stack in ours:
                if _state_file(stack) is None:
                    jobs[f"the state of {stack.name}"] = pool.submit(self._rewrite_remote, stack, encrypt)
        failures = []
        for name, job in jobs.items():
            try:
                if job.result():
                    say(f"{'Encrypted' if encrypt else 'Decrypted'} {name}")
            except (CommandError, OSError, UnicodeError) as error:
                failures.append(f"  {name}: {error}")
        for stack in ours:  # The plan that cdktf saved holds a copy of the state, and is made anew for each deploy.
            (stack.folder / "plan").unlink(missing_ok=True)
        if failures:
            raise CommandError("\n".join(["These states were left as they are:", *failures, "Mend that and repeat."]))

    def _shown(self, file: Path) -> str:
        return str(file.relative_to(self.project) if file.is_relative_to(self.project) else file)

    def _files(self, stacks: Collection[SynthesizedStack]) -> list[Path]:
        """Local states with their backup copies. Inside the project that includes those of stacks that have left."""
        found = set((self.project / "state").rglob("*.tfstate*"))
        for stack in stacks:
            found |= {stack.folder / name for name in _BESIDE_A_STACK}
            if file := _state_file(stack):
                folder_is_ours = file.parent != self.project and file.is_relative_to(self.project)
                found |= set(file.parent.glob("*.tfstate*" if folder_is_ours else f"{file.name}*"))
        foreign = [_state_file(stack) for stack in self.stacks if stack not in stacks]
        found -= {path for path in found if any(file and str(path).startswith(str(file)) for file in foreign)}
        return sorted({path.resolve() for path in found if path.is_file()})

    def _rewrite_file(self, file: Path, encrypt: bool) -> bool:
        with file.open("r+", encoding="utf-8") as held:
            try:
                fcntl.lockf(held, fcntl.LOCK_EX | fcntl.LOCK_NB)  # The engine's own lock.
            except OSError:
                raise CommandError("a deploy is using it.") from None
            text = held.read()
            if not text.strip() or file.name.endswith(".lock.info") or is_ciphertext(text) == encrypt:
                return False
            state = self._decrypted(text)
            if "lineage" not in _json(state):
                raise CommandError("it is not a whole state. Restore it, or delete it if it is only a copy.")
            write_atomically(file, self._encrypted(state) if encrypt else state, private=True)
        return True

    def _decrypted(self, text: str) -> str:
        if not is_ciphertext(text):
            return text
        with tempfile.TemporaryDirectory(prefix="homelab-state-") as name:
            folder = self._configure(Path(name), {}, encrypt=True)
            (folder / "terraform.tfstate").write_text(text, encoding="utf-8")
            return self._run(folder, "state", "pull")

    def _encrypted(self, state: str) -> str:
        with tempfile.TemporaryDirectory(prefix="homelab-state-") as name:
            folder = self._configure(Path(name), {}, encrypt=True)
            self._run(folder, "state", "push", "-force", "-", stdin=state)
            if _json(self._run(folder, "state", "pull")).get("lineage") != _json(state)["lineage"]:
                raise CommandError("its encrypted form could not be read back.")
            return (folder / "terraform.tfstate").read_text(encoding="utf-8")

    def _rewrite_remote(self, stack: SynthesizedStack, encrypt: bool) -> bool:
        with self._workspace(stack) as name:
            state = self._pull(Path(name), stack, encrypt=encrypt)
            if not _json(state).get("serial"):
                return False
            # Without -force, the engine refuses if a deploy has written a later state meanwhile.
            self._run(Path(name), "state", "push", "-", stdin=state)
        return True

    def _workspace(self, stack: SynthesizedStack) -> tempfile.TemporaryDirectory[str]:
        """A folder beside the stack's, so that relative paths mean the same. It needs none of the providers."""
        return tempfile.TemporaryDirectory(prefix=".homelab-", dir=stack.folder.parent)

    def _pull(self, folder: Path, stack: SynthesizedStack, *, encrypt: bool) -> str:
        self._configure(folder, {"backend": dig(stack.document, "terraform", "backend")}, encrypt=encrypt)
        self._run(folder, "init", "-input=false", "-no-color")
        return self._run(folder, "state", "pull")

    def _configure(self, folder: Path, settings: Json, *, encrypt: bool) -> Path:
        if self.key:
            settings = settings | {"encryption": migration_block(FILE_NAME, write_clear=not encrypt)}
        (folder / "main.tf.json").write_text(json.dumps({"terraform": settings}), encoding="utf-8")
        return folder

    def _run(self, folder: Path, *arguments: str, stdin: str = "") -> str:
        ours = {KEY_VARIABLE: self.key or "", "TF_DATA_DIR": str(folder / ".terraform"), "TF_CLI_ARGS": "-no-color"}
        result = subprocess.run(
            [self.binary, *arguments],
            cwd=folder,
            env=os.environ | ours,
            input=stdin,
            capture_output=True,
            encoding="utf-8",
        )
        if result.returncode:
            raise CommandError(" ".join(result.stderr.split())[:400])
        return result.stdout


def _state_file(stack: SynthesizedStack) -> Path | None:
    """None if the state is not a local file."""
    settings = dig(stack.document, "terraform")
    if "cloud" in settings or dig(settings, "backend").keys() - {"local"}:
        return None
    return Path(stack.folder, dig(settings, "backend", "local").get("path", "terraform.tfstate")).resolve()
