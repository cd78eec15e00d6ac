"""Keeps a stack's state private, and brings back one that the engine could not save."""

from __future__ import annotations

import contextlib
import json
import os
import re
import shlex
import tempfile
from collections.abc import Callable, Iterator
from pathlib import Path

from ..errors import CommandError
from ..files import write_atomically
from ..terraform.documents import Json, dig
from ..terraform.folder import RESCUED_STATE, create_for_state, keep_private
from .project import SynthesizedStack

_LINEAGE = re.compile(r'"lineage":\s*"([^"]+)"')


class StateFile:
    """The state of one stack, for the site or the sandbox whose engine data is in ``data_folder``."""

    def __init__(self, stack: SynthesizedStack, data_folder: Path) -> None:
        self._stack = stack
        local = dig(stack.document, "terraform", "backend", "local").get("path")
        self.path = Path(os.path.normpath(stack.folder / local)) if local else None
        """None unless it is a local file."""
        self.rescued = stack.folder / RESCUED_STATE
        # The site and its sandboxes share the stack's folder. This says whose apply left a rescued state there.
        self._applying = data_folder / "homelab-saving-state"

    @contextlib.contextmanager
    def being_written(self) -> Iterator[None]:
        """Surround an apply. The engine keeps the mode of a file that exists, and would open a new one to all."""
        self._applying.parent.mkdir(parents=True, exist_ok=True)
        self._applying.touch()
        made = [file for file in self._files() if not file.exists()]
        for file in made:
            with contextlib.suppress(OSError):  # The engine says so, and has its own way out.
                create_for_state(file.parent)
                file.touch(mode=0o600)
        self.keep_private()
        try:
            yield
        finally:
            self.keep_private()
            with contextlib.suppress(OSError):
                if not self.rescued.exists():
                    self._applying.unlink()
                for file in made:
                    if file != self.path and not file.stat().st_size:
                        file.unlink()

    def keep_private(self) -> None:
        for file in (*self._files(), self.rescued):
            keep_private(file)

    def fault(self) -> str | None:
        """Why a local state cannot be used, and what to do. None if nothing is wrong with it."""
        if self.path is None:
            return None
        nearest = next(path for path in (self.path, *self.path.parents) if os.path.lexists(path))
        if nearest != self.path and not nearest.is_dir():
            return f"The state {self.path} cannot be written: {nearest} is not a folder. Move that away."
        for path in (nearest, self.path.parent):
            if os.access(path, os.F_OK) and not os.access(path, os.R_OK | os.W_OK):
                return f"The state {self.path} cannot be written. Make {path} writable, then run this again."
        text, backup = _text(self.path), self._files()[1]
        if _parsed(text) or not (text or (nearest == self.path and _text(backup))):
            return None
        way_back = "Restore it from your backups."
        if _parsed(_text(backup)):
            command = shlex.join(["cp", str(backup), str(self.path)])
            way_back = f"Put back the one from before the last deploy with `{command}`, and adopt() what that made."
        return f"The state {self.path} is {'damaged' if text else 'empty'}, as after a full disk. {way_back}"

    def is_empty(self) -> bool:
        """Whether a local state is an empty file, and no engine that has locked it is about to fill it."""
        if self.path is None or self.path.with_name(f".{self.path.name}.lock.info").exists():
            return False
        return self.path.is_file() and not self.path.stat().st_size

    def put_back(self, engine_name: str, push: Callable[[], bool]) -> None:
        """Make the rescued state the stack's state, or raise with the steps if it is not surely the newer one."""
        rescued = _text(self.rescued)
        if not _parsed(rescued):
            raise CommandError(
                f"An earlier run could not save its state, and its copy {self.rescued} is damaged too. "
                "Free some space and delete the copy. Then run this again, and adopt() whatever already exists."
            )
        if self.path is None:
            restored = self._applying.exists() and push()
        elif restored := self._is_newer(self.path, _parsed(rescued)):
            try:
                write_atomically(self.path, rescued, private=True)
            except OSError as error:
                raise CommandError(
                    f"The only whole state is {self.rescued}, and {self.path} cannot be written: {error.strerror}. "
                    "Keep that file. Free some space or mend the folder, then run this again, which puts it back."
                ) from None
        if not restored:
            raise CommandError(self.steps_by_hand(engine_name))
        self.rescued.unlink()
        self._applying.unlink(missing_ok=True)

    def steps_by_hand(self, engine_name: str) -> str:
        command = [engine_name, f"-chdir={self._stack.folder}", "state", "push", "-force", RESCUED_STATE]
        if self.path:
            command = ["cp", str(self.rescued), str(self.path)]
        return (
            f"An earlier run could not save its state, and left it in {self.rescued}. "
            "It may be older than the stack's state, or belong to the site or a sandbox that this run is not for.\n"
            f"If it is this stack's latest, run `{shlex.join(command)}`. Then delete it, and run this again."
        )

    def after_failure(self, dumped: Json) -> str | None:
        """What became of the state, if the engine could not save it. It dumps one that it could not even rescue."""
        if dumped and not _parsed(_text(self.rescued)):
            try:
                with tempfile.NamedTemporaryFile("w", prefix="homelab-", suffix=".tfstate", delete=False) as file:
                    json.dump(dumped, file)
            except OSError:
                return "The state could be saved nowhere. Free some space, and adopt() what this run created."
            command = shlex.join(["mv", file.name, str(self.rescued)])
            return f"The state could not be saved. Free some space, run `{command}`, then run this again."
        if not self.rescued.exists():
            return None
        return f"Keep {self.rescued}: it is the only whole state. Once the state can be written, run this again."

    def texts(self) -> list[str]:
        """The states that are on this machine, secrets included."""
        return [_text(file) for file in (*self._files(), self.rescued)]

    def _files(self) -> list[Path]:
        return [self.path, self.path.with_name(f"{self.path.name}.backup")] if self.path else []

    def _is_newer(self, path: Path, rescued: Json) -> bool:
        ours = self._applying.exists()
        if current := _parsed(_text(path)):
            if current.get("lineage") != rescued.get("lineage"):
                return ours and not rescued.get("lineage") and self._written_last(path)
            return rescued.get("serial", 0) >= current.get("serial", 0) and self._written_last(path)
        # A file that was cut short still starts with its lineage.
        return ours or any(rescued.get("lineage") in _LINEAGE.findall(_text(file))[:1] for file in self._files())

    def _written_last(self, path: Path) -> bool:
        return self.rescued.stat().st_mtime_ns >= path.stat().st_mtime_ns


def _text(file: Path) -> str:
    try:
        return file.read_text(encoding="utf-8", errors="replace")
    except OSError:
        return ""


def _parsed(text: str) -> Json:
    with contextlib.suppress(ValueError):
        if isinstance(state := json.loads(text), dict):
            return state
    return {}
