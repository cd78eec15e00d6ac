"""Which claims and workloads synth orders. tests/pods/test_edits.py shows what that does on a node."""

import pytest

from cdktf_homelab import AppStack, CronJob, Deployment, Existing, NfsVolume, StatefulSet, StorageClass, VolumeClaim
from tests.helpers import IMAGE, resource, synth, synth_site


def goes_last(document, claim="data"):
    return resource(document, "persistent_volume_claim_v1", claim).get("lifecycle", {}).get("create_before_destroy")


def guards(document):
    found = document["resource"].get("terraform_data", {})
    return {name: body for name, body in found.items() if name.startswith("homelab-writers--")}


def test_only_a_mounted_claim_is_deleted_last():
    def build(stack):
        VolumeClaim(stack, "spare", size="1Gi")
        mounts = {"/data": VolumeClaim(stack, "data", size="1Gi")}
        mounts["/media"] = NfsVolume(stack, "media", server="192.0.2.7", path="/media")
        Deployment(stack, "web", image=IMAGE, mounts=mounts)

    document = synth(build)
    assert [goes_last(document, claim) for claim in ("data", "media", "spare")] == [True, True, None]
    assert list(guards(document)) == ["homelab-writers--app--data"]


def test_a_storage_class_beside_its_claim_can_still_be_replaced():
    def build(stack):
        fast = StorageClass(stack, "fast", provisioner="csi.example.com")
        Deployment(stack, "web", image=IMAGE, mounts={"/d": VolumeClaim(stack, "data", size="1Gi", storage_class=fast)})

    assert not goes_last(synth(build))


@pytest.mark.parametrize(("access", "guarded"), [("ReadWriteOnce", True), ("ReadWriteMany", False)])
def test_a_claim_of_another_stack_is_guarded_where_it_is_mounted(access, guarded):
    def build(site):
        storage = AppStack(site, "storage")
        claim = VolumeClaim(storage, "data", size="1Gi", access=access)
        Deployment(AppStack(site, "app", namespace=storage), "web", image=IMAGE, mounts={"/data": claim})

    documents = synth_site(build)
    assert bool(guards(documents["app"])) == guarded
    assert not guards(documents["storage"])


def test_the_guard_knows_its_writers_and_the_sites_own_cluster():
    def build(stack):
        StatefulSet(stack, "db", image=IMAGE, selector={"app": "db"}, mounts={"/data": Existing.claim("data")})
        CronJob(stack, "copy", image=IMAGE, schedule="@daily", mounts={"/data": Existing.claim("copies")})

    document = synth(build, context="home")
    [(name, guard)] = guards(document).items()
    assert guard["triggers_replace"] == ["statefulset/db app=db"]
    assert f"terraform_data.{name}" in resource(document, "stateful_set_v1", "db")["depends_on"]
    environment = guard["provisioner"][0]["local-exec"]["environment"]
    assert environment["KUBECONFIG"] == document["provider"]["kubernetes"][0]["config_path"]
    assert environment["CONTEXT"] == "home"
