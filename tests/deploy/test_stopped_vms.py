"""Which VMs a plan's events show to be switched off. tests/machines/test_live_stopped.py has the real provider."""

import json

import pytest

from cdktf_homelab.deploy.stopped_vms import stopped_vms
from tests.machines.lab import Lab

LOOKUP = "data.libvirt_domain_interface_addresses.web_runs"


def warning(detail):
    return {"type": "diagnostic", "diagnostic": {"address": LOOKUP, "detail": detail}}


def planned(action):
    return {"type": "planned_change", "change": {"resource": {"addr": "libvirt_domain.web"}, "action": action}}


@pytest.mark.parametrize(
    ("event", "meant_to_run", "replaced"),
    [
        (warning("Requested operation is not valid: domain is not running"), True, True),
        (planned("update"), True, True),
        (warning("no lease"), True, False),
        (planned("replace"), True, False),
        (warning("Requested operation is not valid: domain is not running"), False, False),
    ],
)
def test_only_a_vm_that_should_run_and_does_not_is_replaced(tmp_path, event, meant_to_run, replaced):
    lab = Lab(tmp_path)
    lab.vm()
    lab.vm("other", address="10.9.0.11")
    document = lab.synth()
    document["resource"]["libvirt_domain"]["web"]["running"] = meant_to_run
    assert list(stopped_vms(document, json.dumps(event))) == (["libvirt_domain.web"] if replaced else [])
