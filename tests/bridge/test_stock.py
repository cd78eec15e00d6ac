"""The library's constructs answer as stock CDKTF's do."""

import json
from pathlib import Path

import cdktf
import pytest
from cdktf import App, TerraformStack
from constructs import Construct, ConstructOrder

from cdktf_homelab import AppStack, ConfigMap
from cdktf_homelab.core.app import bridge_of
from tests.helpers import make_site


@pytest.fixture
def app(tmp_path):
    return App(outdir=str(tmp_path / "cdktf.out"))


def order(app):
    stacks = json.loads(Path(app.outdir, "manifest.json").read_text())["stacks"]
    return {name: stack["dependencies"] for name, stack in stacks.items()}


def in_node(app):
    return [name for name, twin in bridge_of(app).stacks.items() if twin.in_node]


def test_dependencies_are_read_back_and_move_nothing(app):
    site = make_site(app)
    a, b, c = (AppStack(site, name) for name in "abc")
    a.add_dependency(b), a.add_dependency(b), b.add_dependency(c)
    assert (a.dependencies, c.dependencies) == ([b], [])
    assert (a.depends_on(b), a.depends_on(c), c.depends_on(a)) == (True, True, False)
    app.synth()
    assert in_node(app) == []
    a.node.path  # noqa: B018
    app.synth()
    assert in_node(app) == ["a"]
    assert order(app) == {"a": ["b"], "b": ["c"], "c": []}


def test_dependencies_cross_ordinary_stacks_and_can_be_assigned(app):
    site = make_site(app)
    a, b, c, plain = *(AppStack(site, name) for name in "abc"), TerraformStack(app, "plain")
    a.add_dependency(plain), plain.add_dependency(b), b.add_dependency(c)
    assert a.depends_on(c) and plain.depends_on(c)
    a.dependencies = [c]
    app.synth()
    assert order(app) == {"a": ["c"], "b": ["c"], "c": [], "plain": ["b"]}


def test_the_tree_is_whole_and_in_the_order_it_was_made(app):
    site = make_site(app)
    first = AppStack(site, "first", create_namespace=False)
    group = Construct(site, "group")
    inner = AppStack(group, "inner", create_namespace=False)
    last = AppStack(site, "last", create_namespace=False)
    settings = ConfigMap(inner, "c", data={"a": "b"})
    assert (site.node.path, in_node(app)) == ("home", [])
    assert site.node.find_child("last") is last
    assert site.node.try_find_child("none") is None
    assert in_node(app) == ["last"]
    assert site.node.children == [first, group, last]
    assert group.node.try_find_child("inner") is inner
    assert app.node.find_all() == [app, site, first, group, inner, settings, settings.resource, last]
    assert group.node.find_all(ConstructOrder.POSTORDER) == [settings.resource, settings, inner, group]


def test_find_all_from_the_app_reaches_what_never_moved(app):
    settings = ConfigMap(AppStack(make_site(app), "a"), "c", data={"a": "b"})
    assert settings in app.node.find_all()


def test_synth_through_the_class(app):
    AppStack(make_site(app), "a")
    App.synth(app)
    assert order(app) == {"a": []}


def test_a_subclass_has_its_own_synth(tmp_path, capsys):
    class Own(App):
        def synth(self):
            AppStack(site, "late")
            super().synth()

    app = Own(outdir=str(tmp_path / "cdktf.out"))
    site = make_site(app)
    app.synth()
    assert order(app) == {"late": []}
    assert capsys.readouterr().err == ""


def test_an_app_that_was_made_in_node(monkeypatch):
    monkeypatch.setenv("HOMELAB_LOCK", "off")
    app = cdktf.Testing.app()
    AppStack(Construct(make_site(app), "group"), "a")
    app.synth()
    assert order(app) == {"a": []}


def test_an_app_without_the_library_is_left_alone(app):
    TerraformStack(app, "b").add_dependency(TerraformStack(app, "a"))
    app.synth()
    assert order(app) == {"a": [], "b": ["a"]}
    assert not Path(app.outdir, "order.json").exists()
