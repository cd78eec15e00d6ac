"""Opens the decrypted secrets in the user's editor.

``sops edit`` alone would write them to the disk, and would turn an unquoted ``007`` into ``7``.
"""

import json
import os
import subprocess
import tempfile
from collections.abc import Callable
from pathlib import Path

from ruamel.yaml import YAML

from ...errors import CommandError
from ...files import marked_encoding
from ...model.secrets_file import FILE_NAME, PASSWORD_SEED, RESERVED_PREFIX, STATE_KEY
from ...terraform.documents import Json
from .file import SecretsFile, load_yaml
from .values import check_name, check_value


def edit(file: SecretsFile, try_again: Callable[[str], bool]) -> bool:
    """Let the user edit the file, and return whether it changed. ``try_again`` is told what is wrong with an edit."""
    was, text = file.values(), file.plain_text()
    with tempfile.TemporaryDirectory(prefix="homelab-edit-", dir=_folder_in_memory()) as folder:
        draft, prepared = Path(folder, "secrets.yaml"), Path(folder, "prepared.yaml")
        draft.touch(mode=0o600)
        draft.write_bytes(text.encode())
        while True:
            _run_editor(draft)
            try:
                edited = _read(draft)
                if edited == text:
                    return False
                values = _checked(load_yaml(edited), was, load_yaml(text))
                prepared.write_bytes(_with_quotes(edited, values).encode())
                file.replace(prepared, was=was, becomes=values)
            except CommandError as error:
                if not try_again(str(error)):
                    raise CommandError(f"{error} Nothing was changed.") from None
            else:
                return True


def _folder_in_memory() -> str | None:
    """A folder whose files never reach a disk. macOS has none, and its own temporary folder is private."""
    folders = os.environ.get("XDG_RUNTIME_DIR"), "/dev/shm"
    return next((folder for folder in folders if folder and os.access(folder, os.W_OK)), None)


def _run_editor(draft: Path) -> None:
    editor = next(filter(None, map(os.environ.get, ("SOPS_EDITOR", "VISUAL", "EDITOR"))), "vi")
    if status := subprocess.run(["sh", "-c", f'{editor} "$1"', "sh", draft]).returncode:
        raise CommandError(f"The editor `{editor}` exited with status {status}. Nothing was changed. See EDITOR.")


def _read(draft: Path) -> str:
    try:
        raw = draft.read_bytes()
        return raw.decode(marked_encoding(raw))
    except (OSError, UnicodeError):
        raise CommandError("The editor left no UTF-8 text behind. Save the file as UTF-8.") from None


def _checked(edited: object, was: Json, was_as_text: Json) -> Json:
    """The values that an edit stands for. What it leaves alone is not judged: other tools may keep it here."""
    if not isinstance(edited, dict):
        raise CommandError(f"{FILE_NAME} must have a line `name: value` for each secret.")
    for name in (STATE_KEY, PASSWORD_SEED):
        if edited.get(name) != was.get(name):
            raise CommandError(f"{name} must stay as it is: states and passwords depend on it.")
    values = {}
    for name, value in edited.items():
        if name in was and value == was_as_text[name]:
            values[name] = was[name]
            continue
        if not (name in was and name.startswith(RESERVED_PREFIX)):
            check_name(str(name))
        values[name] = check_value(name, value)
    return values


def _with_quotes(text: str, values: Json) -> str:
    """The same YAML, in which each unquoted value is quoted, so that SOPS takes none for a number or a date."""
    pieces, position = [], 0
    for name, node in YAML(typ="base", pure=True).compose(text).value:
        if isinstance(values[name.value], str) and not node.style and node.start_mark.index >= position:
            pieces += [text[position : node.start_mark.index], json.dumps(node.value, ensure_ascii=False)]
            position = node.end_mark.index
    return "".join([*pieces, text[position:]])
