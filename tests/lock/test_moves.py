"""What `move` and `adopt` write, what they refuse, and how the lock file follows them."""

import json

import pytest
from cdktf import TerraformResource
from constructs import Construct

from cdktf_homelab import (
    AppStack,
    ConfigMap,
    Deployment,
    GeneratedPassword,
    HelmService,
    Secret,
    Site,
    VolumeClaim,
    adopt,
    move,
)
from cdktf_homelab.terraform.documents import resources_of
from tests.lock.folder import CLAIM, NAMESPACE, resources, wiki


def imports(folder, stack):
    document = folder.document(stack)
    for block in document.get("import", []):  # An import that no lookup guards would break a cold start.
        assert any(
            f"data.{kind}.{name}." in block["for_each"] for kind in document["data"] for name in document["data"][kind]
        )
    return {block["to"]: block["id"] for block in document.get("import", [])}


def claim_moves(size="10Gi", call=True, namespace="wiki"):
    def build(site):
        old = AppStack(site, "wiki")
        data = VolumeClaim(
            AppStack(site, "storage", namespace=old if namespace == "wiki" else namespace), "data", size=size
        )
        if call:
            move(data, from_stack=old)

    return build


def test_one_claim_moves_and_stays_protected(folder):
    folder.synth(wiki())
    assert "move(construct, from_stack='wiki')" in folder.refused(claim_moves(call=False))
    assert "shrinks" in folder.refused(claim_moves("1Gi"))
    assert "Pass namespace='wiki'" in folder.refused(claim_moves(namespace="elsewhere"))
    folder.synth(claim_moves())
    assert imports(folder, "storage") == {CLAIM: "wiki/data"}
    assert folder.removed() == [CLAIM]
    assert folder.held() == {"home/storage": ["the claim wiki/data"], "home/wiki": ["the namespace wiki"]}


def test_dropping_the_call_before_the_old_stack_is_deployed_deletes_nothing(folder):
    folder.synth(wiki())
    folder.synth(claim_moves())
    folder.synth(claim_moves(call=False))
    assert folder.removed() == [CLAIM]


def test_a_claim_cannot_move_out_from_under_its_namespace(folder):
    def build(site):
        AppStack(site, "wiki", create_namespace=False)
        new = AppStack(site, "storage", namespace="wiki", create_namespace=False)
        move(VolumeClaim(new, "data", size="10Gi"), from_stack="wiki")

    folder.synth(wiki())
    assert "would delete it, and the claim wiki/data with it" in folder.refused(build)


def test_a_stack_is_renamed_by_moving_all_of_it(folder):
    def build(site):
        pages = AppStack(site, "pages", namespace="wiki")
        move(pages, from_stack="wiki")  # Before its contents exist: the call takes effect at synth.
        VolumeClaim(pages, "data", size="10Gi")

    folder.synth(wiki())
    folder.synth(build)
    assert imports(folder, "pages") == {NAMESPACE: "wiki", CLAIM: "wiki/data"}
    assert list(folder.held()) == ["home/pages"]


def test_a_departed_stack_is_not_emptied_while_it_may_still_list_what_moved_out(folder):
    def settings(stack):
        return ConfigMap(stack, "settings", data={"a": "b"}, namespace="default")

    def moved(site):
        move(settings(AppStack(site, "pages")), from_stack="wiki")

    folder.synth(wiki(), lambda site: settings(site._location.bridge.stacks["wiki"].construct))
    folder.homelab("release", "wiki", "--delete")
    assert "would delete what moved out of it" in folder.refused(moved)
    folder.synth(moved, lambda site: AppStack(site, "wiki", create_namespace=False))
    assert folder.removed() == ["kubernetes_config_map_v1.default__settings"]


def test_overlapping_calls_import_each_object_once(folder):
    def build(site):
        stack = AppStack(site, "wiki")
        move(VolumeClaim(stack, "data", size="1Gi"), from_stack="old")
        adopt(stack)

    folder.synth(build)
    assert sorted(block["to"] for block in folder.document()["import"]) == [NAMESPACE, CLAIM]


def test_a_site_is_renamed_by_adopting_all_of_it(folder):
    folder.synth(wiki())
    folder.synth(wiki(), adopt, site="lab")
    assert list(folder.held()) == ["lab/wiki"]


def test_a_new_address_in_the_same_stack(folder):
    def build(site):
        adopt(VolumeClaim(AppStack(site, "wiki"), "data", size="10Gi", logical_id="files"), replaces=[CLAIM])

    folder.synth(wiki())
    folder.synth(build)
    assert (list(imports(folder, "wiki")), folder.removed()) == ([CLAIM.replace(".data", ".files")], [CLAIM])


@pytest.mark.parametrize("outward", [True, False], ids=["to its own stack", "to a shared stack"])
def test_the_old_stack_lets_go_of_all_that_a_service_had_there(folder, outward):
    def program(own, moving):
        def build(site):
            base = AppStack(site, "base")
            ConfigMap(base, "stays", data={"a": "b"})
            Secret(base, "key", data={"a": "of the same name, in another namespace"})
            if moving and not own:
                AppStack(site, "cache", create_namespace=False)
            chart = {"chart": "oci://example.com/cache", "version": "1.0.0"}
            service = HelmService(site if own else base, "cache", secrets={"key": {"a": "b"}}, **chart)
            if moving:
                move(service, from_stack="base" if own else "cache")

        return build

    def declared(stack):
        addresses = {resource.address for resource in resources_of(folder.document(stack))}
        return {address for address in addresses if not address.startswith("terraform_data.")}

    old, new = ("base", "cache") if outward else ("cache", "base")
    folder.synth(program(own=not outward, moving=False))
    before = declared(old)
    folder.synth(program(own=outward, moving=True))
    assert len(before - declared(old)) == 3
    assert before - declared(old) <= set(folder.removed(old))
    assert not declared(old) & set(folder.removed(old))
    assert sorted(imports(folder, new).values()) == ["cache", "cache/cache", "cache/key"]


def test_a_workload_takes_what_it_exposes_along_and_a_group_takes_its_raw_resources(folder):
    def build(site):
        stack = AppStack(site, "wiki")
        web = Deployment(stack, "web", image="web:1", port=80)
        web.expose(host="wiki")
        Deployment(stack, "other", image="web:1", port=80).expose()
        group = Construct(stack, "group")
        raw = TerraformResource(group, "raw", terraform_resource_type="kubernetes_priority_class")
        raw.add_override("metadata", {"name": "urgent"})
        raw.override_logical_id("raw")
        adopt(web, group)

    folder.synth(build)
    kinds = ("deployment", "service", "ingress")
    expected = {f"kubernetes_{kind}_v1.web": "wiki/web" for kind in kinds} | {"kubernetes_priority_class.raw": "urgent"}
    assert imports(folder, "wiki") == expected


def passwords(call=True, data=lambda password: {"password": password}):
    def build(site):
        stack = AppStack(site, "wiki")
        password = GeneratedPassword(stack, "admin")
        Secret(stack, "admin", data=data(password))
        Secret(stack, "url", data={"url": f"postgres://admin:{password}@db"})
        if call:
            move(stack, from_stack="old")

    return build


def test_a_generated_password_keeps_its_value_for_as_long_as_the_call_stays(folder):
    folder.synth(passwords())
    secrets = folder.document()["resource"]["kubernetes_secret_v1"]
    live = 'data.kubernetes_secret_v1.adopt-kubernetes_secret_v1-admin.data["password"]'
    assert secrets["url"]["data"]["url"] == f"postgres://admin:${{try({live}, random_password.admin.result)}}@db"
    message = folder.refused(passwords(call=False))
    assert "would now get a new one" in message
    folder.follow(message, "--delete")
    folder.synth(passwords(call=False))
    assert "try(" not in json.dumps(folder.document())


def test_a_password_whose_value_cannot_be_read_back_does_not_move(folder):
    assert "a new one would be generated" in folder.refused(passwords(data=lambda password: {"a": f"x{password}"}))


def config(site, stack="wiki"):
    return ConfigMap(AppStack(site, stack, namespace="default"), "config", data={"a": "b"})


def other_site(site):
    return AppStack(Site(site._location.bridge.app, "lab", kubeconfig="lab"), "old")


def machine(site):
    resources({"libvirt_domain.vm": {"name": "vm"}})(site)
    return site._location.bridge.stacks["infra"].construct


@pytest.mark.parametrize(
    ("build", "says"),
    [
        (lambda site: adopt(), "not a construct"),
        (lambda site: adopt([config(site)]), "each as an argument of its own"),
        (lambda site: adopt(AppStack(site, "wiki", create_namespace=False)), "nothing in it"),
        (lambda site: adopt(config(site), replaces="module.wiki"), "Pass a list"),
        (lambda site: adopt(config(site), replaces=["a_b.c[0]"]), "'a_b.c[0]' is not the address"),
        (lambda site: move(config(site), from_stack=None), "from_stack is None"),
        (lambda site: move(config(site), from_stack="wiki"), "the stack it is in"),
        (lambda site: move(config(site), from_stack=other_site(site)), "another site"),
        (lambda site: (config(site, "legacy"), move(config(site), from_stack="legacy")), "still declares it"),
        (lambda site: (AppStack(site, "legacy"), move(config(site), from_stack="legasy")), "Did you mean 'legacy'?"),
        (lambda site: move(machine(site), from_stack="old"), "tofu state mv"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_bad_input(folder, build, says):
    assert says in folder.refused(build)
