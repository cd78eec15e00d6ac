"""`homelab secrets`: keep the project's secrets in one encrypted file."""

import getpass
import sys
from typing import Annotated

import typer

from ..deploy.project import Project
from ..deploy.secrets import age, editing, setup
from ..deploy.secrets.file import SecretsFile
from ..deploy.secrets.values import MAX_VALUE_BYTES, check_name, check_value, from_input
from ..errors import CommandError
from ..model.secrets_file import FILE_NAME, RESERVED_PREFIX
from .display import reporting_errors, to_stderr


def _examples(*lines: str) -> str:
    return "\b\nExamples:\n" + "\n".join(f"  homelab secrets {line}" for line in lines)


app = typer.Typer(
    help=f"Keep the project's secrets in {FILE_NAME}, encrypted with one age key.",
    no_args_is_help=True,
    rich_markup_mode=None,
    epilog=_examples(
        "init              Make the key and the file, and encrypt the states",
        "set longhorn_key  Give the SensitiveVariable of that name its value",
        "list              Show the names",
    ),
)

_Recipient = Annotated[str, typer.Argument(metavar="PUBLIC_KEY", help="An age public key.", show_default=False)]


def _file() -> SecretsFile:
    return SecretsFile(Project.find(to_stderr).folder)


@app.command(epilog=_examples("init", "init --no-encrypt-state"))
def init(
    no_encrypt_state: Annotated[
        bool, typer.Option("--no-encrypt-state", help="Leave the states as they are. Terraform needs this.")
    ] = False,
) -> None:
    """Make the secrets file and, if you have none, an age key. Encrypt the states, and store existing passwords.

    The key is in SOPS_AGE_KEY_FILE, or where SOPS looks by default. Nothing that exists is overwritten, so it is safe
    to run again.
    """
    with reporting_errors():
        setup.initialize(Project.find(to_stderr), typer.echo, encrypt_state=not no_encrypt_state)


@app.command("set", epilog=_examples("set longhorn_key", "set tls_key < key.pem", "set --exact token < token.txt"))
def set_(
    name: Annotated[str, typer.Argument(metavar="NAME", help="The SensitiveVariable's name.", show_default=False)],
    exact: Annotated[bool, typer.Option("--exact", help="Keep every byte, the end of a single line too.")] = False,
) -> None:
    """Store one secret, which it reads from standard input or asks for.

    A single line loses its line end, which `echo` and editors add. Several lines are stored as they are.
    """
    with reporting_errors():
        file = _file()
        check_name(name)
        file.values()  # Before the user types anything, in case the key is missing.
        if sys.stdin.isatty():
            value = check_value(name, _ask(name))
        else:
            # UTF-32 takes four bytes for each one that is allowed.
            value = from_input(name, sys.stdin.buffer.read(4 * MAX_VALUE_BYTES + 16), exact=exact)
        file.update({name: value})
    if not exact and "\n" not in value and value != value.strip():
        typer.echo("Warning: the value starts or ends with a space, which was kept.", err=True)
    typer.echo(f"Stored {name} in {FILE_NAME}.")


def _ask(name: str) -> str:
    try:
        value = getpass.getpass(f"Value of {name} (one line): ")
        if value != getpass.getpass("Again: "):
            raise CommandError("The two differ, so nothing was stored. Give several lines with `< FILE`.")
    except EOFError:
        return ""
    return value


@app.command(epilog=_examples("edit"))
def edit() -> None:
    """Open the secrets in $EDITOR. Delete a line to remove its secret."""

    def try_again(problem: str) -> bool:
        return sys.stdin.isatty() and typer.confirm(f"{problem} Go back to the editor?", default=True)

    with reporting_errors():
        changed = editing.edit(_file(), try_again)
    typer.echo(f"Saved {FILE_NAME}." if changed else "Nothing was changed.")


@app.command("list", epilog=_examples("list", "list --recipients"))
def list_(
    recipients: Annotated[bool, typer.Option("--recipients", help="List the public keys that open it.")] = False,
) -> None:
    """Print the names of the secrets, and never their values. It needs no key."""
    with reporting_errors():
        file = _file()
        own = sorted(name for name in file.names() if not name.startswith(RESERVED_PREFIX))
        for line in file.recipients() if recipients else own:
            typer.echo(line)


@app.command(epilog=_examples("add-recipient age1..."))
def add_recipient(recipient: _Recipient) -> None:
    """Let another key open the file, and with it the states."""
    with reporting_errors():
        file, recipient = _file(), recipient.strip()
        age.check_recipient(recipient)
        if recipient not in file.recipients():
            file.change_recipients("--add-age", recipient)
    typer.echo(f"{recipient} can open {FILE_NAME}. Commit it.")


@app.command(epilog=_examples("remove-recipient age1..."))
def remove_recipient(recipient: _Recipient) -> None:
    """Stop a key from opening later versions of the file."""
    with reporting_errors():
        file, recipient = _file(), recipient.strip()
        age.check_recipient(recipient)
        if recipient not in file.recipients():
            raise CommandError(f"{recipient} is not a recipient. They are: {', '.join(file.recipients())}.")
        if set(file.recipients()) == {recipient}:
            raise CommandError("That is the only recipient, and nobody could open the file. Add another first.")
        file.change_recipients("--rm-age", recipient)
    typer.echo(f"Removed {recipient}. It still opens the versions in git's history, so change the secrets in them.")


@app.command(epilog=_examples("decrypt-state"))
def decrypt_state() -> None:
    """Turn the encryption of the states off, and write them in the clear. `init` turns it on again."""
    with reporting_errors():
        setup.decrypt_states(Project.find(to_stderr), typer.echo)
