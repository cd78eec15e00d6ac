"""The secrets file, with the real sops and age."""

import json
import shlex
import stat
import subprocess

import pytest
from typer.testing import CliRunner

from cdktf_homelab import toolchain
from cdktf_homelab.cli.secrets import app
from cdktf_homelab.deploy.secrets import age
from cdktf_homelab.deploy.secrets.file import SecretsFile
from cdktf_homelab.deploy.secrets.supply import check_key
from cdktf_homelab.errors import CommandError


@pytest.fixture
def file(tmp_path, monkeypatch):
    (tmp_path / "cdktf.json").write_text('{"app": "false"}')
    (tmp_path / ".sops.yaml").write_text("creation_rules:\n  - path_regex: other\n    age: nobody\n")
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("SOPS_AGE_KEY_FILE", str(tmp_path / "keys" / "mine.txt"))
    monkeypatch.setenv("XDG_CONFIG_HOME", str(tmp_path / "config"))
    age.create_key()
    made = SecretsFile(tmp_path)
    made.create(age.public_keys()[0], {"homelab_state_key": "a2V5", "first": "one"})
    return made


def secrets(*arguments, stdin=None):
    return CliRunner().invoke(app, arguments, input=stdin)


def real_sops(file):
    command = [toolchain.program("sops"), "decrypt", "--output-type", "json", file.path]
    return json.loads(subprocess.check_output(command, cwd="/"))


def editor(monkeypatch, script):
    monkeypatch.setenv("SOPS_EDITOR", shlex.join(["sh", "-c", script, "editor"]))


def test_values_are_stored_to_the_byte_and_the_real_sops_reads_them(file):
    values = {"zeros": "007", "word": "no", "odd": " ${a} %{b} \\ \"'#: é😀\u0085 ", "pem": "\n a\r\n\tb \n\n"}
    for name, value in values.items():
        assert secrets("set", name, stdin=value.encode()).exit_code == 0
    assert real_sops(file).items() >= values.items()
    assert secrets("list").stdout.split() == ["first", "odd", "pem", "word", "zeros"]


@pytest.mark.parametrize(
    ("options", "given", "stored"),
    [
        ((), b"abc\n", "abc"),
        ((), b"abc \n  \n", "abc "),
        ((), "abc\r\n".encode("utf-16"), "abc"),
        (("--exact",), b"abc\n", "abc\n"),
    ],
)
def test_one_line_loses_its_end_unless_told_otherwise(file, options, given, stored):
    result = secrets("set", *options, "token", stdin=given)
    assert ("ends with a space" in result.stderr) == stored.endswith(" ")
    assert file.values()["token"] == stored


@pytest.mark.parametrize(
    ("name", "given", "words"),
    [
        ("a", b"\n", "is empty"),
        ("a", b"hunter2\0", "is binary"),
        ("a", b"hunter2\xff", "not UTF-8"),
        ("a", "hunter2e\u0301".encode(), "composed form"),
        ("a", b"hunter2" * 100_000, "longer than 120,000 bytes"),
        ("a-b", b"hunter2", "letters, digits and '_'"),
        ("a=hunter2", b"", "the name alone"),
        ("TF_VAR_a", b"hunter2", "the name is a."),
        ("homelab_state_key", b"hunter2", "taken by homelab"),
        ("a_unencrypted", b"hunter2", "would leave a_unencrypted unencrypted"),
    ],
    ids=lambda value: value[:20] if isinstance(value, str) else "",
)
def test_what_could_not_arrive_whole_is_refused(file, name, given, words):
    before = file.path.read_bytes()
    result = secrets("set", name, stdin=given)
    assert (result.exit_code, file.path.read_bytes()) == (1, before)
    assert words in result.stderr
    assert "hunter2" not in result.output


def test_an_edit_keeps_comments_and_spelling_and_leaves_no_copy(file, monkeypatch, tmp_path):
    lines = "# the door\\npin: 007\\nday: 2026-01-02\\nflag: yes # on\\ntext: |\\n  a\\n  b\\n"
    editor(monkeypatch, f'sed -i /^first/d "$1"; printf "{lines}" >> "$1"; echo "$1" > {tmp_path}/where')
    assert secrets("edit").exit_code == 0
    wanted = {"homelab_state_key": "a2V5", "pin": "007", "day": "2026-01-02", "flag": "yes", "text": "a\nb\n"}
    assert real_sops(file) == wanted
    assert "# the door" in file.plain_text()
    assert not (tmp_path / (tmp_path / "where").read_text().strip()).parent.exists()


@pytest.mark.parametrize(
    ("script", "words"),
    [
        ('echo "b: \\"hunter2" >> "$1"', "is not valid YAML"),
        ('echo "first: hunter2" >> "$1"', "line 3, repeats a name"),
        ('echo "b: {c: hunter2}" >> "$1"', "at the top level"),
        ('sed -i /^homelab/d "$1"', "homelab_state_key must stay"),
        ('echo "b: c" >> "$1"; exit 3', "status 3"),
    ],
)
def test_a_bad_edit_changes_nothing(file, monkeypatch, script, words):
    before = file.path.read_bytes()
    editor(monkeypatch, script)
    result = secrets("edit")
    assert (result.exit_code, file.path.read_bytes()) == (1, before)
    assert words in result.stderr
    assert "hunter2" not in result.output


def test_a_recipient_is_added_and_removed(file, monkeypatch, tmp_path):
    [mine] = file.recipients()
    with monkeypatch.context() as as_other:
        as_other.setenv("SOPS_AGE_KEY_FILE", str(tmp_path / "other.txt"))
        with pytest.raises(CommandError, match=r"no age key at .*other\.txt"):
            check_key(tmp_path)
        assert secrets("list").stdout == "first\n"
        age.create_key()
        [other] = age.public_keys()
        with pytest.raises(CommandError, match=f"does not open.*add-recipient {other}"):
            check_key(tmp_path)

    assert "only recipient" in secrets("remove-recipient", mine).stderr
    assert "private key" in secrets("add-recipient", "AGE-SECRET-KEY-1ABC").stderr
    secrets("add-recipient", other)
    assert secrets("list", "--recipients").stdout.split() == [mine, other]
    secrets("remove-recipient", mine)
    with pytest.raises(CommandError, match="does not open"):
        file.values()
    monkeypatch.setenv("SOPS_AGE_KEY_FILE", str(tmp_path / "other.txt"))
    assert "(secrets: 1). The states are encrypted." in check_key(tmp_path)


def test_a_key_is_private_and_never_overwritten(file):
    assert stat.S_IMODE(age.key_file().stat().st_mode) == 0o600
    age.key_file().write_text("my notes")
    assert "holds no age key" in secrets("set", "a", stdin="b").stderr
    file.path.unlink()
    assert "left as it is" in secrets("init").stderr
    assert (age.key_file().read_text(), file.path.exists()) == ("my notes", False)


@pytest.mark.parametrize(
    ("damage", "words"),
    [
        (lambda text: text.replace("first:", "second:"), "changed without SOPS"),
        (lambda text: f"<<<<<<< HEAD\n{text}", "merge conflict"),
        (lambda text: "first: one\n", "not encrypted with SOPS"),
        (lambda text: "a: " + "[" * 5000, "nested too deeply"),
    ],
)
def test_a_damaged_file_says_how_to_mend_it(file, damage, words):
    file.path.write_text(damage(file.path.read_text()))
    with pytest.raises(CommandError, match=words):
        file.values()


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
def test_a_file_saved_on_windows_opens(file, encoding):
    file.path.write_bytes(file.path.read_text().replace("\n", "\r\n").encode(encoding))
    assert file.values()["first"] == "one"
