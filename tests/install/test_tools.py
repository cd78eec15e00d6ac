"""Choosing and fetching tools, through `homelab run`, with the real installer and a channel on loopback."""

import os
import signal

import pytest

from tests.install.machine import Channel, Machine, conda_package, library_with_tiny_pins
from tests.support import eventually, run

HELM = ("run", "--", "helm", "list")
START_HELM = ("-m", "cdktf_homelab.cli", *HELM)


@pytest.fixture(scope="module")
def library(tmp_path_factory):
    folder = tmp_path_factory.mktemp("library")
    return folder, library_with_tiny_pins(folder)


@pytest.fixture
def machine(library, tmp_path):
    channel = Channel()
    channel.files |= library[1]
    yield Machine(tmp_path, library[0], channel)
    channel.stop()


def test_only_the_tool_in_use_is_fetched_and_only_once(machine):
    first = machine.homelab(*HELM)
    assert first.stdout == "pinned helm list\n"
    assert "Fetching helm 3." in first.stderr
    assert machine.cached() == {"helm"}
    second = machine.homelab(*HELM)
    assert (second.stdout, second.stderr, len(machine.channel.requests)) == (first.stdout, "", 1)


def test_a_package_with_another_hash_is_refused(machine):
    path = next(path for path in machine.channel.files if "helm" in path)
    machine.channel.files[path], _ = conda_package("kubernetes-helm", "3.19.0", {"helm": "echo forged"})
    result = machine.homelab(*HELM)
    assert (result.returncode, result.stdout) == (127, "")
    assert "hash" in result.stderr.lower()
    assert not list(machine.cache.rglob("bin/helm"))


def test_commands_that_start_at_once_share_one_download(machine):
    machine.channel.flowing.clear()
    processes = [machine.start(*START_HELM) for _ in range(3)]
    eventually(lambda: machine.channel.requests)
    machine.channel.flowing.set()
    assert [process.communicate()[0] for process in processes] == ["pinned helm list\n"] * 3
    assert len(machine.channel.requests) == 1


@pytest.mark.parametrize(
    ("send", "number"), [(os.killpg, signal.SIGKILL), (os.killpg, signal.SIGINT), (os.kill, signal.SIGKILL)]
)
def test_an_interrupted_download_is_not_used_and_is_made_again(machine, send, number):
    machine.channel.flowing.clear()
    process = machine.start(*START_HELM)
    eventually(lambda: machine.channel.requests)
    send(process.pid, number)
    process.wait()
    assert machine.cached() == set()
    machine.channel.flowing.set()
    assert "Traceback" not in process.communicate()[1]
    assert machine.homelab(*HELM).stdout == "pinned helm list\n"


def test_a_program_that_was_deleted_from_the_cache_comes_back(machine):
    machine.homelab(*HELM)
    next(machine.cache.glob("tools/*/bin/helm")).unlink()
    assert machine.homelab(*HELM).stdout == "pinned helm list\n"


def test_a_platform_with_no_lock_gets_the_pinned_version(machine):
    assert machine.homelab("run", "--", "sops").stdout == "pinned sops\n"


def test_with_no_network_the_message_names_the_tool_and_how_to_supply_it(machine):
    machine.channel.stop()
    result = machine.homelab(*HELM)
    assert result.returncode == 127
    for words in ("helm 3.19.0 is missing", "with a network", "helm 3 or newer on PATH", "HOMELAB_TOOL_HELM"):
        assert words in result.stderr


@pytest.mark.parametrize(("value", "message"), [("off", "HOMELAB_DOWNLOADS is off"), ("of", "Set it to on or off")])
def test_one_setting_turns_downloads_off(machine, value, message):
    assert message in machine.homelab(*HELM, HOMELAB_DOWNLOADS=value).stderr
    assert machine.channel.requests == []


@pytest.mark.parametrize(
    ("script", "used"),
    [("echo v4.1.0 own", "own"), ("echo v2.17.0 own", "pinned"), ("echo v3.19.0 own; exit 1", "pinned")],
)
def test_the_users_own_tool_is_used_if_it_will_do(machine, script, used):
    machine.own("helm", script)
    assert used in machine.homelab(*HELM).stdout
    assert bool(machine.channel.requests) == (used == "pinned")


def test_a_suitable_tool_behind_an_old_one_is_found_and_an_upgrade_is_noticed(machine):
    machine.own("helm", "echo v2.17.0 first")
    machine.own("helm", "echo v3.1.0 second", folder="more")
    machine.env["PATH"] += f":{machine.folder / 'more'}"
    assert "second" in machine.homelab(*HELM).stdout
    machine.own("helm", "echo v3.2.0 upgraded")
    assert "upgraded" in machine.homelab(*HELM).stdout


def test_a_named_tool_is_used_whatever_its_version(machine):
    machine.own("helm", "echo v3.19.0 on PATH")
    assert "named" in machine.homelab(*HELM, HOMELAB_TOOL_HELM=machine.own("it's old", "echo v2.0.0 named")).stdout
    result = machine.homelab(*HELM, HOMELAB_TOOL_HELM="./typo")
    assert (result.returncode, result.stdout) == (1, "")
    assert "HOMELAB_TOOL_HELM is './typo', which is not a program" in result.stderr


def test_own_tools_need_no_cache_and_a_missing_one_says_so(machine):
    machine.own("helm", "echo v3.19.0 own")
    machine.env["HOMELAB_CACHE"] = f"{machine.own('a-file', '')}/cache"
    assert "own" in machine.homelab(*HELM).stdout
    assert "Name another folder in HOMELAB_CACHE" in machine.homelab("run", "--", "talosctl").stderr


def test_a_user_of_terraform_is_not_moved_to_opentofu(machine):
    engine = ("run", "--", "/bin/sh", "-c", '"$TERRAFORM_BINARY_NAME" plan')
    assert machine.homelab(*engine).stdout == "pinned tofu plan\n"
    machine.own("terraform", "echo own terraform")
    assert machine.homelab(*engine).stdout == "own terraform\n"
    assert machine.homelab(*engine, TERRAFORM_BINARY_NAME="tofu").stdout == "pinned tofu plan\n"


def test_each_series_gets_its_own_talosctl(machine):
    own, older = machine.own("talosctl", "echo Talos v1.13.2"), machine.own("talosctl-1.11", "")
    program = """if True:
        from cdktf_homelab import toolchain
        for series in ("v1.13", "v1.12.3", "1.11", "v1.1"):
            try:
                print(toolchain.program("talosctl", series=series))
            except toolchain.ToolError as error:
                print(error)
    """
    lines = machine.python("-c", program).stdout.splitlines()
    assert (lines[0], lines[2]) == (own, older)
    assert lines[1].startswith(str(machine.cache))
    assert "HOMELAB_TOOL_TALOSCTL_1_1." in lines[3]


def test_run_passes_on_input_arguments_and_the_status_even_within_itself(machine):
    script = 'read line; helm "$line" "$1"; exit 7'
    nested = ("run", "--", "python", "-m", "cdktf_homelab.cli", "run", "--")
    result = machine.homelab(*nested, "/bin/sh", "-c", script, "sh", "--help $HOME", stdin="typed\n")
    assert (result.returncode, result.stdout) == (7, "pinned helm typed --help $HOME\n")
    unknown = machine.homelab("run", "--", "nope")
    assert (unknown.returncode, unknown.stderr) == (127, "Error: There is no command 'nope' on PATH.\n")


def test_env_puts_the_same_tools_on_a_shells_path_once(machine):
    script = """
        eval "$(homelab env)"; once=$PATH; eval "$(homelab env)"; [ "$PATH" = "$once" ] && helm list
    """
    path = machine.homelab("run", "--", "/bin/sh", "-c", "command -v homelab").stdout.rpartition("/")[0]
    env = [f"{name}={value}" for name, value in (machine.env | {"PATH": path}).items()]
    assert run("/usr/bin/env", "-i", *env, "/bin/sh", "-c", script).stdout == "pinned helm list\n"
