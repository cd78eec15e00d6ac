"""Fixtures for every test."""

import itertools
import os
import signal
from collections.abc import Callable, Iterator
from pathlib import Path

import pytest

pytest.register_assert_rewrite("tests.support")

from cdktf_homelab.testing import Sandbox  # noqa: E402
from tests.pods.fixtures import pod_cluster, pod_project, pods  # noqa: E402, F401
from tests.providers import TOOLS, engine_settings  # noqa: E402
from tests.slow import SLOW  # noqa: E402
from tests.support import Project, new_sandbox  # noqa: E402


def pytest_configure() -> None:
    """Keep the tests away from whatever the developer's shell points at."""
    for name in list(os.environ):
        if name in ("HOMELAB_SANDBOX", "HOMELAB_STACKS", "HOMELAB_LOCK", "TF_DATA_DIR") or name.startswith("KUBE_"):
            del os.environ[name]
    os.environ["KUBECONFIG"] = os.devnull
    if signal.getsignal(signal.SIGINT) == signal.SIG_IGN:  # As in a background job, whose children would ignore Ctrl-C.
        signal.signal(signal.SIGINT, signal.default_int_handler)
    os.environ.setdefault("GOGC", "400")  # The engine and its providers are short-lived, and collect less with this.
    if os.environ.get("TF_CLI_CONFIG_FILE") == str(TOOLS / "terraform.rc"):
        os.environ["TF_CLI_CONFIG_FILE"] = str(engine_settings())


def pytest_itemcollected(item: pytest.Item) -> None:
    """Mark tests by their fixtures, for `make snapshots` and `pytest -m "not live"`."""
    for fixture, marker in (
        ("snapshot", "snapshot"),
        ("sandbox", "live"),
        ("pod_cluster", "live"),
        ("pod_cluster", "pods"),
    ):
        if fixture in getattr(item, "fixturenames", ()):
            item.add_marker(marker)
    if item.get_closest_marker("live") and item.nodeid.startswith(SLOW):
        item.add_marker("slow")


def pytest_collection_modifyitems(items: list[pytest.Item]) -> None:
    """Start the long files first, so that the workers end together."""
    files = {name: {item.path for item in items if item.get_closest_marker(name)} for name in ("pods", "live")}
    items.sort(key=lambda item: (item.path not in files["pods"], item.path not in files["live"]))


@pytest.fixture(scope="module")
def sandbox() -> Iterator[Sandbox]:
    """One sandbox for each file. Its tests share it, so each uses names of its own."""
    with new_sandbox() as running:
        yield running


@pytest.fixture
def project(tmp_path: Path) -> Callable[..., Project]:
    """Makes a `Project` in a new folder at each call."""
    numbers = itertools.count(1)
    return lambda *arguments, **options: Project(tmp_path / f"project{next(numbers)}", *arguments, **options)
