"""Which steps of a plan stop `homelab up`. Real plans are in test_live_lock.py."""

import pytest

from cdktf_homelab.lock.plans import guarded_changes, settle
from tests.lock.folder import CLAIM, NAMESPACE, resources, wiki

REPLACE = ["delete", "create"]


def step(address, actions, before):
    kind, name = address.split(".")
    change = {"actions": actions, "before": before}
    return {"address": address, "mode": "managed", "type": kind, "name": name, "change": change}


def claim(actions, size="10Gi"):
    spec = {"access_modes": ["ReadWriteOnce"], "resources": [{"requests": {"storage": size}}]}
    return step(CLAIM, actions, {"metadata": [{"name": "data", "namespace": "wiki"}], "spec": [spec]})


def stopped(folder, *steps, stack="wiki"):
    losses = guarded_changes(folder.path, stack, folder.document(stack), {"resource_changes": list(steps)})
    return [(loss.action, loss.what) for loss in losses]


@pytest.mark.parametrize(
    ("actions", "stops"),
    [(["delete"], "delete"), (REPLACE, "replace"), (REPLACE[::-1], "replace"), (["update"], None), (["forget"], None)],
)
def test_only_deleting_and_replacing_stop(folder, actions, stops):
    folder.synth(wiki())
    harmless = step("kubernetes_deployment_v1.web", REPLACE, {"metadata": [{"name": "web"}]})
    assert stopped(folder, harmless, claim(actions)) == ([(stops, "the claim wiki/data")] if stops else [])


def test_a_stateful_set_that_would_be_replaced_is_told_how_to_keep_its_claims(folder):
    folder.synth(wiki())
    spec = {"volume_claim_template": [{"metadata": [{"name": "data"}]}]}
    before = {"metadata": [{"name": "db", "namespace": "wiki"}], "spec": [spec]}
    plan = {"resource_changes": [step("kubernetes_stateful_set_v1.db", REPLACE, before)]}
    [loss] = guarded_changes(folder.path, "wiki", folder.document("wiki"), plan)
    assert "`kubectl -n wiki delete statefulset db --cascade=orphan`" in loss.fix


def test_a_namespace_stops_only_if_it_holds_data(folder):
    folder.synth(wiki(name=None))
    namespace = step(NAMESPACE, ["delete"], {"metadata": [{"name": "wiki"}]})
    assert stopped(folder, namespace) == []
    assert stopped(folder, namespace, claim(["forget"])) == [("delete", "the namespace wiki")]


def test_a_data_disk_stops_and_a_boot_disk_does_not(folder):
    boot = {"name": "boot", "backing_store": {"path": "base"}}
    folder.synth(resources({"libvirt_volume.data": {"name": "data"}, "libvirt_volume.boot": boot}))
    steps = [step(f"libvirt_volume.{name}", REPLACE, {"name": name}) for name in ("boot", "data")]
    assert stopped(folder, *steps, stack="infra") == [("replace", "the data disk data")]


def test_a_release_covers_the_old_claim_and_not_its_successor(folder):
    folder.synth(wiki())
    folder.homelab("release", "wiki", CLAIM, "--delete")
    folder.synth(wiki(size="5Gi"))
    assert stopped(folder, claim(REPLACE)) == []
    assert stopped(folder, claim(REPLACE, "5Gi")) != []


def test_a_release_is_used_up_by_the_plan_that_needed_it(folder):
    folder.synth(wiki())
    folder.homelab("release", "wiki", CLAIM, "--delete")
    settle(folder.path, "wiki", folder.document(), {})
    assert stopped(folder, claim(REPLACE)) == []
    settle(folder.path, "wiki", folder.document(), {"resource_changes": [claim(REPLACE)]})
    assert stopped(folder, claim(REPLACE)) != []


def test_a_release_to_keep_or_in_another_site_allows_nothing(folder):
    folder.synth(wiki(), site="alpha", script="alpha.py")
    folder.synth(wiki())
    folder.homelab("release", "alpha/wiki", "--delete")
    folder.homelab("release", "home/wiki", "--keep")
    assert stopped(folder, claim(REPLACE)) != []
