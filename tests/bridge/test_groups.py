"""A plain Construct stays in Python with the constructs that it groups, and still answers as in stock CDKTF."""

import jsii
import pytest
from cdktf import Aspects, IAspect, TerraformResource, TerraformStack
from constructs import Construct

from cdktf_homelab import AppStack, ConfigMap, Deployment, adopt
from cdktf_homelab.core.app import bridge_of
from cdktf_homelab.testing import synthesize
from tests.helpers import IMAGE, make_site, resource, synth, synth_site


class Wiki(Construct):
    def __init__(self, scope, id_):
        super().__init__(scope, id_)
        self._location = self._twin = "the user's own"
        self.inner = Construct(scope=self, id="inner")
        self.web = Deployment(self, "web", image=IMAGE, port=80)
        self.settings = ConfigMap(self.inner, "settings", data={"a": "b"})
        self.web.expose()


def test_grouped_stacks_stay_out_of_node_and_give_what_node_gives():
    def build(app, *, move):
        site = make_site(app)
        team = Construct(site, "team")
        stack = AppStack(Construct(team, "apps"), "wiki")
        wiki = Wiki(stack, "wiki")
        if move:
            assert wiki.node.path == "home/team/apps/wiki/wiki"
        adopt(wiki.inner)
        Deployment(stack, "later", image=IMAGE, depends_on=[wiki])
        Deployment(AppStack(site, "after-group"), "web", image=IMAGE, depends_on=[wiki])
        Deployment(AppStack(site, "after-team"), "web", image=IMAGE, depends_on=[team])
        bridges.append(bridge_of(app))

    bridges = []
    documents = synthesize(lambda app: build(app, move=False))
    assert [path for path, twin in bridges[0].roots.items() if twin.in_node] == []
    assert list(bridges[0].program.stacks["after-group"].after) == ["wiki"]
    assert list(bridges[0].program.stacks["after-team"].after) == ["wiki"]
    assert [block["to"] for block in documents["wiki"]["import"]] == ["kubernetes_config_map_v1.settings"]
    assert "kubernetes_config_map_v1.settings" in resource(documents["wiki"], "deployment_v1", "later")["depends_on"]
    assert synthesize(lambda app: build(app, move=True)) == documents
    assert bridges[1].stacks["wiki"].in_node


def test_a_raw_resource_in_a_group_moves_only_its_stack_and_is_depended_on():
    def build(site):
        team = Construct(site, "team")
        stack, other = AppStack(team, "app"), AppStack(team, "other")
        wiki = Wiki(stack, "wiki")
        TerraformResource(wiki.inner, "raw", terraform_resource_type="terraform_data").override_logical_id("raw")
        Deployment(stack, "later", image=IMAGE, depends_on=[wiki])
        assert TerraformStack.of(wiki) is stack
        assert not other._twin.in_node

    document = synth_site(build)["app"]
    assert document["resource"]["terraform_data"]["raw"]["//"]["metadata"]["path"] == "home/team/app/wiki/inner/raw"
    after = resource(document, "deployment_v1", "later")["depends_on"]
    assert {"terraform_data.raw", "kubernetes_deployment_v1.web"} <= set(after)


@jsii.implements(IAspect)
class Labels:
    def visit(self, node):
        if isinstance(node, TerraformResource):
            node.add_override("metadata.labels.seen", "yes")


def test_an_aspect_on_a_group_and_an_override_inside_it():
    def build(stack):
        wiki = Wiki(stack, "wiki")
        Aspects.of(wiki.inner).add(Labels())
        wiki.web.resource.add_override("spec.min_ready_seconds", 7)

    document = synth(build)
    assert resource(document, "config_map_v1", "settings")["metadata"]["labels"]["seen"] == "yes"
    assert "seen" not in resource(document, "deployment_v1", "web")["metadata"]["labels"]
    assert resource(document, "deployment_v1", "web")["spec"]["min_ready_seconds"] == 7


def test_the_tree_holds_groups_in_the_order_they_were_made():
    def build(site):
        first, second = Construct(site, "first"), Construct(site, "second")
        stack = AppStack(second, "app", namespace="default")
        wiki, last = Wiki(stack, "wiki"), Construct(stack, "last")
        assert wiki.inner.node.scope is wiki
        assert wiki.inner.node.children == [wiki.settings]
        assert stack.node.children == [wiki, last]
        assert site.node.children == [first, second]
        assert Construct(first, "a/b").node.path == "home/first/a--b"

    synth_site(build)


@pytest.mark.parametrize(
    "clash",
    [
        lambda site: (Construct(site, "twice"), Construct(site, "twice")),
        lambda site: (Construct(stack := AppStack(site, "app"), "twice"), Construct(stack, "twice")),
        lambda site: (Construct(stack := AppStack(site, "app"), "configmap-a"), ConfigMap(stack, "a", data={})),
        lambda site: (ConfigMap(stack := AppStack(site, "app"), "a", data={}), Construct(stack, "configmap-a")),
    ],
)
def test_an_id_that_is_taken_is_refused(clash):
    with pytest.raises(RuntimeError, match="There is already a Construct with name"):
        synth_site(clash)


def test_a_group_does_not_rename_a_stack_of_its_name():
    assert list(synth_site(lambda site: (Construct(site, "app"), AppStack(site, "app")))) == ["app"]
