"""`homelab up`, with the real engine and stacks that only run shell commands."""

import contextlib
import os
import pty
import signal
import zipfile

import pytest

from tests.deploy.commands import log, results, start, steps
from tests.install.machine import no_tools
from tests.support import ROOT, eventually, require

pytestmark = pytest.mark.live


@pytest.fixture(autouse=True)
def _engine():
    require("tofu")


def meets(other):
    """A command that ends only if `other` is running at the same time."""
    return f"for _ in $(seq 600); do [ -e {other}.started ] && exit; sleep 0.1; done; exit 1"


@pytest.mark.parametrize("engine", ["tofu", "terraform"])
def test_stacks_run_in_order_and_siblings_at_the_same_time(project, engine):
    require(engine)
    site = project(
        steps(f"""
        last = step("a-last")
        first = step("z-first")
        last.add_dependency(step("left", "touch left.started; {meets("right")}", after=[first]))
        last.add_dependency(step("right", "touch right.started; {meets("left")}", after=[first]))
        """),
        engine=engine,
    )
    output = site.homelab("up", "--yes").stdout
    assert log(site) in (["z-first", "left", "right", "a-last"], ["z-first", "right", "left", "a-last"])
    assert results(output) == dict.fromkeys(log(site), "applied")
    assert "left: terraform_data.step: Creating..." in output
    assert "\x1b" not in output


def test_a_failure_holds_back_only_its_dependents_and_the_next_run_resumes(project):
    site = project(
        steps("""
        base = step("base")
        broken = step("broken", "[ -e mended ] || { echo the disk is full; exit 3; }", after=[base])
        step("grandchild", after=[step("child", after=[broken])])
        step("nephew", after=[step("sibling", after=[base])])
        """)
    )
    first = site.homelab("up", "--yes", "--parallel", "1", check=False)
    assert first.returncode == 1
    assert results(first.stdout) == {
        **dict.fromkeys(["base", "sibling", "nephew"], "applied"),
        "broken": "failed",
        **dict.fromkeys(["child", "grandchild"], "held back"),
    }
    assert "the disk is full" in first.stdout
    assert first.stdout.count("waits for broken") == 2
    (site.path / "mended").touch()
    second = results(site.homelab("up", "--yes").stdout)
    assert log(site) == ["base", "sibling", "nephew", "broken", "child", "grandchild"]
    assert [second[name] for name in log(site)] == ["unchanged"] * 3 + ["applied"] * 3


def test_a_named_stack_brings_what_it_comes_after_unless_told_not_to(project):
    site = project(steps('base = step("base"); step("wiki", after=[base]); step("mail", after=[base])'))
    assert results(site.homelab("up", "--yes", "--only", "ma*").stdout) == {"mail": "applied"}
    assert results(site.homelab("up", "--yes", "wiki").stdout) == {"base": "applied", "wiki": "applied"}
    assert site.stacks() == ["base", "wiki"]
    typo = site.homelab("up", "wikki", check=False)
    assert typo.returncode == 1
    assert "Did you mean 'wiki'?" in typo.stderr


def test_nothing_is_applied_without_a_yes(project):
    site = project(steps('step("d", after=[step("c", after=[step("b", after=[step("a")])])])'))
    unattended = site.homelab("up", check=False)
    assert (unattended.returncode, log(site)) == (1, [])
    assert "pass --yes" in unattended.stdout

    process = start(site, "up")
    output, _ = process.communicate("what?\ny\nn\n")
    assert process.returncode == 1
    assert results(output) == {"a": "applied", "b": "declined", "c": "held back", "d": "held back"}
    assert output.index("+ create terraform_data.step") < output.index("Apply a?")

    output, _ = start(site, "up").communicate("a\n")
    assert log(site) == ["a", "b", "c", "d"]
    assert output.count("Apply ") == 1


def test_on_a_terminal_progress_is_drawn_in_place_and_a_signal_ends_the_question(project):
    site = project(steps('step("b", after=[step("a")])'), env={"TERM": "xterm"})
    ours, theirs = pty.openpty()
    process = start(site, "up", stdin=theirs, stdout=theirs)
    os.close(theirs)
    screen = b""
    for question, reply in (
        (b"Apply a?", lambda: os.write(ours, b"y\n")),
        (b"Apply b?", lambda: process.send_signal(signal.SIGTERM)),
    ):
        while question not in screen:
            screen += os.read(ours, 4096)
        reply()
    with contextlib.suppress(OSError):
        while piece := os.read(ours, 4096):
            screen += piece
    os.close(ours)
    assert (process.wait(), log(site)) == (130, ["a"])
    assert b"1 of 2 done" in screen
    assert b"Traceback" not in screen
    assert screen.rindex(b"\x1b[?25h") > screen.rindex(b"\x1b[?25l"), "the cursor is left hidden"


SLOW = steps("""
    slow = step("slow", "touch started; while [ ! -e go ]; do sleep 0.1; done", after=[step("first")])
    step("last", after=[slow])
    """)


def test_ctrl_c_stops_cleanly_and_the_next_run_resumes(project, tmp_path):
    (temporary := tmp_path / "tmp").mkdir()
    site = project(SLOW, env={"TMPDIR": str(temporary)})
    process = start(site, "up", "--yes")
    eventually((site.path / "started").exists)
    os.killpg(process.pid, signal.SIGINT)
    output, _ = process.communicate()
    assert process.returncode == 130
    assert results(output) == {"first": "applied", "slow": "interrupted", "last": "held back"}
    assert "Traceback" not in output
    assert not [*site.path.rglob("*.lock.info"), *temporary.rglob("*plan*")]
    (site.path / "go").touch()
    site.homelab("up", "--yes")
    assert (log(site)[0], log(site)[-2:], log(site).count("first")) == ("first", ["slow", "last"], 1)


def test_an_apply_outlives_a_killed_homelab_and_the_next_run_waits_for_it(project):
    site = project(SLOW)
    killed = start(site, "up", "--yes")
    eventually((site.path / "started").exists)
    os.killpg(killed.pid, signal.SIGKILL)
    killed.communicate()
    again = start(site, "up", "--yes")
    try:
        assert any("waiting for the state's lock" in line for line in again.stdout)
    finally:
        (site.path / "go").touch()
    again.communicate()
    assert (again.returncode, log(site)) == (0, ["first", "slow", "last"])


def test_secrets_are_asked_for_by_name_and_never_printed_or_left_in_a_file(project, tmp_path):
    (temporary := tmp_path / "tmp").mkdir()
    site = project(
        steps("""
        step("plain")
        step("leaky", "echo rejected $TF_VAR_token; exit 1", input=SensitiveVariable("token"))
        step("other", input=SensitiveVariable("key"))
        """),
        env={"TMPDIR": str(temporary), "TF_VAR_key": ""},
    )
    missing = site.homelab("up", "--yes", check=False)
    assert results(missing.stdout) == {"plain": "applied", "leaky": "failed", "other": "failed"}
    assert "TF_VAR_key, for other\n  TF_VAR_token, for leaky" in missing.stdout

    site.env |= {"TF_VAR_token": "correct-horse", "TF_VAR_key": "battery-staple"}
    result = site.homelab("up", "--yes", check=False)
    assert "rejected (secret)" in result.stdout
    for secret in ("correct-horse", "battery-staple"):
        assert secret not in result.stdout + result.stderr
    files = [path for path in tmp_path.rglob("*") if path.is_file() and path.parent.name != "state"]
    assert not [path for path in files if path.read_bytes().startswith(b"PK") or b"battery-staple" in path.read_bytes()]


def test_a_moved_backend_is_never_taken_for_an_empty_one(project):
    program = steps('step("a")')
    site = project(program)
    site.homelab("up", "--yes")
    backend = "Stack(app, name, backend=__import__('cdktf_homelab').LocalBackend(folder='elsewhere'))"
    site.write(program.replace("Stack(app, name)", backend))
    result = site.homelab("up", "--yes", check=False)
    assert (result.returncode, log(site)) == (1, ["a"])
    assert "cdktf.out/stacks/a init -migrate-state" in result.stdout


def test_a_provider_is_fetched_once_for_all_stacks(project, tmp_path):
    [binary] = ROOT.glob(".tools/providers/registry.opentofu.org/hashicorp/random/*/*/terraform-provider-*")
    (folder := tmp_path / "mirror/registry.opentofu.org/hashicorp/random").mkdir(parents=True)
    package = folder / f"terraform-provider-random_{'_'.join(binary.parts[-3:-1])}.zip"
    with zipfile.ZipFile(package, "w") as archive:
        archive.write(binary, binary.name)
    config = f'provider_installation {{\n filesystem_mirror {{\n path = "{tmp_path}/mirror"\n }}\n}}\n'
    program = """
        from cdktf_homelab import GeneratedPassword
        for name in "abc":
            GeneratedPassword(Stack(app, name), "password")
    """
    site = project(steps(program), files={"tofurc": config}, env={"XDG_CACHE_HOME": str(tmp_path / "cache")})
    site.env["TF_CLI_CONFIG_FILE"] = str(site.path / "tofurc")
    site.homelab("up", "--yes", "a")
    package.write_text("Any further fetch fails.")
    assert results(site.homelab("up", "--yes", "b", "c").stdout) == {"b": "applied", "c": "applied"}


def test_an_app_of_ordinary_cdktf_stacks_works_too(project):
    site = project("""
        from cdktf import App, TerraformOutput, TerraformStack
        app = App()
        one, two, _ = (TerraformStack(app, name) for name in ("one", "two", "three"))
        TerraformOutput(two, "answer", value=42)
        two.add_dependency(one)
        app.synth()
        """)
    assert results(site.homelab("up", "--yes", "two").stdout) == {"one": "unchanged", "two": "applied"}


@pytest.mark.parametrize(
    ("arguments", "files", "env", "message"),
    [
        (["up"], {}, {"TERRAFORM_BINARY_NAME": "", **no_tools("/nowhere")}, "install tofu"),
        (["drift"], {}, {"TERRAFORM_BINARY_NAME": "tofoo"}, "'tofoo', which is not on PATH"),
        (["graph"], {}, no_tools("/nowhere"), "install node 20 or newer"),
        (["drift", "--parallel", "0"], {}, {}, "--parallel is 0"),
        (["up"], {"cdktf.json": "{"}, {}, "Cannot read"),
        (["up"], {"cdktf.json": "{}"}, {}, 'Add "app"'),
        (["up"], {"main.py": ""}, {}, "End the program with app.synth()"),
        (["drift"], {"main.py": "raise SystemExit('two problems')"}, {}, "two problems"),
    ],
)
def test_what_stops_a_command_is_said_plainly(project, monkeypatch, arguments, files, env, message):
    monkeypatch.delenv("VIRTUAL_ENV", raising=False)
    result = project(steps(""), files=files, env=env).homelab(*arguments, check=False)
    assert result.returncode == 1
    assert message in result.stderr
    assert "Traceback" not in result.stderr
