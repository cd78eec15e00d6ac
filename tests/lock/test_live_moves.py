"""Moves and adoption against a real API server, and the cold start that must still work afterwards."""

import re
import shutil

import pytest

from tests.support import new_sandbox, require

pytestmark = pytest.mark.live

HEAD = """
from cdktf import App
from cdktf_homelab import AppStack, Deployment, ExternalSecret, GeneratedPassword, HelmService, Job, Namespace, Site
from cdktf_homelab import FromStore, VolumeClaim, adopt, move

app = App()
site = Site(app, "home", domain="example.com", kubeconfig="kubeconfig")
"""
CHART = {
    "chart/Chart.yaml": "apiVersion: v2\nname: cache\nversion: 1.0.0\n",
    "chart/templates/config.yaml": "apiVersion: v1\nkind: ConfigMap\nmetadata: {name: cache}\ndata: {a: b}\n",
}
SERVICE = """
data = VolumeClaim(stack, "data", size="1Gi", namespace=space)
token = ExternalSecret(stack, "token", keys={"TOKEN": FromStore("shop", "token")}, namespace=space)
cache = HelmService(stack, "cache", chart="./chart", namespace=space)
password = GeneratedPassword(stack, "database")
env = {"TOKEN": token["TOKEN"], "PASSWORD": password}
web = Deployment(stack, "web", image="shop:1.0", port=80, mounts={"/data": data}, env=env, namespace=space)
web.waive("rotating-secret", reason="The sandbox has no Reloader.")
web.expose(host="shop")
Job(stack, "migrate", image="shop:1.0", namespace=space)
app.synth()
"""
BASE = HEAD + 'base = AppStack(site, "base", namespace="move-base")\n'
BEFORE = BASE + 'stack, space = base, Namespace(base, "move-shop")' + SERVICE
AFTER = BASE + 'stack = space = AppStack(site, "shop", namespace="move-shop")\nmove(stack, from_stack=base)' + SERVICE
MOVED = [
    ("PersistentVolumeClaim", "data"),
    ("ExternalSecret", "token"),
    ("Secret", "token"),
    ("Secret", "web-deployment-env"),
    ("ConfigMap", "cache"),
    ("Deployment", "web"),
    ("Service", "web"),
    ("Ingress", "web"),
    ("Job", "migrate"),
]


@pytest.fixture(scope="module")
def empty():
    """A second cluster, on which nothing of these tests' has ever run."""
    with new_sandbox() as running:
        yield running


def uids(sandbox, namespace, objects):
    found = {(kind, name): sandbox.get(kind, name, namespace=namespace) for kind, name in objects}
    found["Namespace", namespace] = sandbox.get("Namespace", namespace)
    assert all(item and "deletionTimestamp" not in item["metadata"] for item in found.values()), found
    return {key: item["metadata"]["uid"] for key, item in found.items()}


def test_a_service_moves_to_its_own_stack_and_then_starts_cold(project, sandbox, empty):
    def password_and_pods():
        secret = sandbox.get("Secret", "web-deployment-env", namespace="move-shop")
        return secret["data"], sandbox.get("Deployment", "web", namespace="move-shop")["spec"]["template"]

    p = project(BEFORE, files=CHART, sandbox=sandbox, env={"HOMELAB_LOCK": "homelab.lock"})
    p.synth()
    p.apply("base")
    before = uids(sandbox, "move-shop", MOVED), password_and_pods()

    p.write(AFTER)
    p.deploy("*")
    assert (uids(sandbox, "move-shop", MOVED), password_and_pods()) == before
    assert (p.plan("base"), p.plan("shop")) == (0, 0)
    assert p.tofu("base", "state", "list").stdout.split() == ["kubernetes_namespace_v1.move-base"]

    cold = project(AFTER, files=CHART, sandbox=empty)
    cold.homelab("up", "--yes")
    assert uids(empty, "move-shop", MOVED)
    assert cold.plan("shop") == 0


HCL = """
terraform {
  required_providers {
    kubernetes = { source = "hashicorp/kubernetes" }
  }
}
provider "kubernetes" {
  config_path = "../.sandbox/kubeconfig"
}
resource "kubernetes_namespace" "blog" {
  metadata { name = "SPACE" }
}
resource "kubernetes_persistent_volume_claim" "posts" {
  wait_until_bound = false
  metadata {
    name      = "blog-posts"
    namespace = kubernetes_namespace.blog.id
  }
  spec {
    access_modes = ["ReadWriteOnce"]
    resources { requests = { storage = "2Gi" } }
  }
}
module "server" {
  source    = "./server"
  namespace = kubernetes_namespace.blog.id
}
"""
MODULE = """
variable "namespace" {}
resource "kubernetes_deployment" "this" {
  wait_for_rollout = false
  metadata {
    name      = "blog"
    namespace = var.namespace
  }
  spec {
    selector { match_labels = { app = "blog" } }
    template {
      metadata { labels = { app = "blog" } }
      spec {
        container {
          name  = "blog"
          image = "blog:1.0"
          port { container_port = 80 }
        }
      }
    }
  }
}
resource "kubernetes_service" "this" {
  metadata {
    name      = "blog"
    namespace = var.namespace
  }
  spec {
    selector = { app = "blog" }
    port { port = 80 }
  }
}
"""
ADOPTER = """
blog = AppStack(site, "blog", namespace="SPACE")
posts = VolumeClaim(blog, "blog-posts", size="2Gi")
Deployment(blog, "blog", image="blog:1.0", port=80, mounts={"/posts": posts}, selector={"app": "blog"}).expose()
adopt(blog, replaces=["kubernetes_namespace.blog", "kubernetes_persistent_volume_claim.posts", "module.server"])
app.synth()
"""
ADOPTED = [("PersistentVolumeClaim", "blog-posts"), ("Deployment", "blog"), ("Service", "blog")]


@pytest.mark.parametrize("engine", ["tofu", "terraform"])
def test_an_app_from_hcl_is_adopted_with_its_state_and_then_starts_cold(project, sandbox, empty, engine):
    space = f"adopt-{engine}"
    program = HEAD + ADOPTER.replace("SPACE", space)
    files = {"hcl/main.tf": HCL.replace("SPACE", space), "hcl/server/main.tf": MODULE}
    p = project(program, files=files, sandbox=sandbox, engine=engine)
    p.run(require(engine), "-chdir=hcl", "init")
    p.run(engine, "-chdir=hcl", "apply", "-auto-approve")
    before = uids(sandbox, space, ADOPTED)
    (p.path / ".sandbox/state/home").mkdir(parents=True)
    shutil.copy(p.path / "hcl/terraform.tfstate", p.path / ".sandbox/state/home/blog.tfstate")

    # One likely slip with each engine. Neither may touch the objects.
    if engine == "terraform":
        p.write(program.replace(', selector={"app": "blog"}', ""))
        p.synth()
        refusal = " ".join(p.apply("blog", check=False).stderr.split())
        assert f'Adopting the Deployment {space}/blog would replace it. Give it selector={{"app":"blog"}}' in refusal
    else:
        p.write(program.replace(', "module.server"', ""))
        result = p.homelab("up", "--yes", check=False)
        assert result.returncode == 1
        assert "module.server.kubernetes_deployment.this" in result.stdout + result.stderr

    p.write(program)
    p.synth()
    assert not re.findall(r"kubernetes_\S+: Creating", p.apply("blog").stdout)
    assert uids(sandbox, space, ADOPTED) == before
    assert p.plan("blog") == 0

    cold = project(program, sandbox=empty, engine=engine)
    cold.synth()
    cold.apply("blog")
    assert uids(empty, space, ADOPTED)
    assert cold.plan("blog") == 0
