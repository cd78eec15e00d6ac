"""What was written against a release still works, and still means the same state and the same machines."""

import shutil

import pytest

from tests.releases import facts

each_release = pytest.mark.parametrize("release", facts.RELEASES, ids=lambda release: release.name)


def losses(released, today):
    """What a stack had in the release and has no longer. Additions are fine."""
    if today["backend"] != released["backend"]:
        yield f"its state moved from {released['backend']} to {today['backend']}"
    for address in sorted(set(released["addresses"]) - set(today["addresses"])):
        yield f"{address} is gone"
    for place, digest in released["machines"].items():
        if today["machines"].get(place) != digest:
            yield f"{place} changed, which reconfigures or replaces a machine"


def test_the_first_release_is_recorded():
    assert "d718781" in [release.name for release in facts.RELEASES]


@each_release
def test_programs_keep_their_stacks_state_addresses_machines_and_lock(release, tmp_path):
    record = facts.read_json(release / "record.json")["programs"]
    programs = shutil.copytree(release / "programs", tmp_path / "programs")
    facts.run_programs(*(programs / name for name in record))

    broken = []
    for name, stacks in record.items():
        documents = facts.documents(programs / name)
        for stack, released in stacks.items():
            lost = losses(released, facts.stack_facts(documents[stack])) if stack in documents else ["it is gone"]
            broken += [f"{name}, stack {stack}: {loss}" for loss in lost]
        unlocked = facts.lock_facts(release / "programs" / name) - facts.lock_facts(programs / name)
        broken += [f"{name}: homelab.lock lost {line}" for line in sorted(unlocked)]
    assert not broken, "\n".join(broken)


@each_release
def test_commands_keep_their_flags(release):
    today = facts.command_line()
    for command, flags in facts.read_json(release / "record.json")["command_line"].items():
        assert command in today
        assert set(flags) <= set(today[command]), command
