"""The fixtures for tests on real pods. tests/conftest.py gives them to every test."""

import contextlib
import itertools
from collections.abc import Callable, Iterator

import pytest

from tests.pods.cluster import PodCluster
from tests.pods.programs import UnavailableError
from tests.support import Project, unavailable


@pytest.fixture(scope="session")
def pod_cluster() -> Iterator[PodCluster]:
    """One cluster for each worker. A fixture of a wider scope than one test uses it inside `tidied()`."""
    with contextlib.ExitStack() as cleanup:
        try:
            cluster = cleanup.enter_context(PodCluster())
        except UnavailableError as error:
            unavailable(f"Pods cannot run here. {error}")
        yield cluster


@pytest.fixture
def pods(pod_cluster) -> Iterator[PodCluster]:
    """The shared cluster. A test's namespaces take a while to go after it, so each test uses names of its own."""
    with pod_cluster.tidied():
        yield pod_cluster


@pytest.fixture
def pod_project(pods, tmp_path) -> Callable[..., Project]:
    """Makes a `Project` on the shared cluster, in a new folder at each call."""
    numbers = itertools.count(1)
    return lambda *arguments, **options: pods.project(tmp_path / f"site{next(numbers)}", *arguments, **options)
