"""Reads and changes ``secrets.sops.yaml``, through the real ``sops``."""

import contextlib
import fcntl
import json
import os
import shlex
import tempfile
from collections.abc import Iterator, Mapping, Sequence
from pathlib import Path
from typing import Any

from ruamel.yaml import YAML
from ruamel.yaml.error import YAMLError

from ...errors import CommandError
from ...files import marked_encoding, write_atomically
from ...model.secrets_file import FILE_NAME
from ...terraform.documents import Json, many, one
from . import age

MAX_FILE_BYTES = 4_000_000

_NO_KEY_FITS = 128
_NOTHING_CHANGED = 200
_RESTORE = f"Restore it with `git checkout -- {FILE_NAME}`, and change it only with `homelab secrets` or `sops`."


class SecretsFile:
    """A project's secrets file. Every change replaces it in one step, or leaves it as it was."""

    def __init__(self, project: Path) -> None:
        self.path = project / FILE_NAME

    def names(self) -> list[str]:
        """The names in it. This needs no key."""
        return [str(name) for name in _parse(self._text()) if name != "sops"]

    def recipients(self) -> list[str]:
        """The public keys that it is encrypted to. This needs no key."""
        return [str(entry.get("recipient")) for entry in many(_parse(self._text())["sops"].get("age"))]

    def values(self) -> Json:
        """Its decrypted content."""
        with self._copy() as copy:
            return self._values_of(copy)

    def plain_text(self) -> str:
        """Its decrypted YAML, with the comments."""
        with self._copy() as copy:
            return self._sops("decrypt", str(copy)).decode()

    def create(self, recipient: str, values: Mapping[str, str]) -> None:
        """Write it for the first time."""
        options = "--age", recipient, "--filename-override", FILE_NAME, "--input-type", "json", "--output-type", "yaml"
        write_atomically(self.path, self._sops("encrypt", *options, stdin=json.dumps(values).encode()).decode())

    def update(self, values: Mapping[str, str], *, remove: Sequence[str] = ()) -> None:
        """Set and remove entries. The lines of the others stay as they are."""
        with self._changing() as copy:
            for name, value in values.items():
                self._sops("set", "--value-stdin", str(copy), json.dumps([name]), stdin=json.dumps(value).encode())
            for name in remove:
                self._sops("unset", str(copy), json.dumps([name]))

    def replace(self, prepared: Path, *, was: Json, becomes: Json) -> None:
        """Give it the content of a decrypted YAML file, if nobody has changed it meanwhile."""
        with self._changing() as copy:
            if self._values_of(copy) != was:
                raise CommandError(f"{FILE_NAME} was changed by something else meanwhile. Edit it again.")
            editor = {"SOPS_EDITOR": shlex.join(["cp", str(prepared)]), "TMPDIR": str(prepared.parent)}
            self._sops("edit", str(copy), env=editor)
            if misread := [name for name, value in self._values_of(copy).items() if value != becomes.get(name)]:
                raise CommandError(f"SOPS reads {misread[0]} in another way. Put its value in double quotes.")

    def change_recipients(self, option: str, recipient: str) -> None:
        """Apply ``--add-age`` or ``--rm-age``, with a new data key: one who has left may have kept the old."""
        with self._changing() as copy:
            self._sops("rotate", "--in-place", option, recipient, str(copy))

    def _text(self) -> str:
        try:
            if self.path.stat().st_size > MAX_FILE_BYTES:
                raise CommandError(f"{self.path} is larger than {MAX_FILE_BYTES:,} bytes. Keep large files elsewhere.")
            raw = self.path.read_bytes()
            return raw.decode(marked_encoding(raw))
        except FileNotFoundError:
            raise CommandError(f"There is no {self.path}. Run `homelab secrets init`.") from None
        except OSError as error:
            raise CommandError(f"Cannot read {self.path}: {error.strerror}.") from None
        except UnicodeError:
            raise CommandError(f"{self.path} is not UTF-8 text. {_RESTORE}") from None

    @contextlib.contextmanager
    def _copy(self) -> Iterator[Path]:
        """An encrypted copy for SOPS to work on."""
        text = self._text()
        _parse(text)
        with tempfile.TemporaryDirectory(prefix="homelab-sops-") as folder:
            copy = Path(folder, FILE_NAME)
            copy.write_bytes(text.encode())
            yield copy

    @contextlib.contextmanager
    def _changing(self) -> Iterator[Path]:
        # The lock is on the folder, since the file itself is replaced.
        folder = os.open(self.path.parent, os.O_RDONLY)
        try:
            fcntl.flock(folder, fcntl.LOCK_EX)
            with self._copy() as copy:
                before = _in_the_clear(copy)
                yield copy
                if exposed := _in_the_clear(copy) - before:
                    raise CommandError(
                        f"SOPS would leave {min(exposed)} unencrypted, because of its name. Choose another name."
                    )
                write_atomically(self.path, copy.read_text(encoding="utf-8"))
        except OSError as error:
            raise CommandError(f"Cannot write {self.path}: {error.strerror}.") from None
        finally:
            os.close(folder)

    def _values_of(self, copy: Path) -> Json:
        return dict(json.loads(self._sops("decrypt", "--output-type", "json", str(copy))))

    def _sops(self, *arguments: str, stdin: bytes = b"", env: Mapping[str, str] = {}) -> bytes:
        # A .sops.yaml that was written for other files would refuse this one.
        result = age.run_tool("sops", "--config", os.devnull, *arguments, stdin=stdin, env=env)
        if result.returncode == _NO_KEY_FITS:
            raise CommandError(self._key_problem())
        if result.returncode not in (0, _NOTHING_CHANGED):
            words = result.stderr.decode(errors="replace").strip().partition("\n")[0]
            if "MAC" in words or "decrypt" in words.lower():  # The rest may quote a value.
                raise CommandError(f"{self.path} was changed without SOPS, as by a merge. {_RESTORE}")
            raise CommandError(f"sops failed on {self.path}: {words}. If the file is damaged: {_RESTORE}")
        return result.stdout

    def _key_problem(self) -> str:
        wanted = f"It is encrypted to {', '.join(self.recipients())}."
        if not age.has_key():
            return (
                f"There is no age key at {age.key_file()}, so {FILE_NAME} cannot be opened. {wanted} "
                "Put your copy of the key there, or name it in SOPS_AGE_KEY_FILE."
            )
        mine = age.public_keys()
        if not mine:
            return f"{age.key_source()} holds no age key that can be read. One starts with AGE-SECRET-KEY-1. {wanted}"
        if set(mine) & set(self.recipients()):
            return f"The part of {self.path} that holds its key is damaged. {_RESTORE}"
        return (
            f"The age key in {age.key_source()} does not open {FILE_NAME}. {wanted} Name the right key in "
            f"SOPS_AGE_KEY_FILE, or ask someone who has it to run `homelab secrets add-recipient {mine[0]}`."
        )


def load_yaml(text: str) -> Any:
    """YAML in which every scalar is text. The error quotes no line, since that may hold a secret."""
    try:
        return YAML(typ="base", pure=True).load(text)
    except RecursionError:
        raise CommandError(f"{FILE_NAME} is nested too deeply. Each secret belongs at the top level.") from None
    except YAMLError as error:
        mark = getattr(error, "problem_mark", None)
        place = f"{FILE_NAME}, line {mark.line + 1}," if mark else FILE_NAME
        cause = "repeats a name" if "duplicate key" in str(error) else "is not valid YAML"
        raise CommandError(f"{place} {cause}.") from None


def _parse(text: str) -> Json:
    try:
        content = load_yaml(text)
    except CommandError as error:
        conflict = " It has the marks of a merge conflict." if "<<<<<<< " in text else ""
        raise CommandError(f"{error}{conflict} {_RESTORE}") from None
    if not isinstance(content, dict) or not isinstance(content.get("sops"), dict):
        raise CommandError(
            f"{FILE_NAME} is not encrypted with SOPS. Do not commit it. Move it away, and run `homelab secrets init`."
        )
    return content


def _in_the_clear(file: Path) -> set[str]:
    content = one(_parse(file.read_text(encoding="utf-8")))
    return {name for name, value in content.items() if isinstance(value, str) and not value.startswith("ENC[")}
