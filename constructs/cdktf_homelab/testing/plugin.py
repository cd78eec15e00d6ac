"""The pytest plugin. pytest finds it by itself wherever this package is installed."""

from collections.abc import Iterator

import pytest

from cdktf_homelab.testing.cluster import Sandbox


@pytest.fixture(scope="session")
def sandbox() -> Iterator[Sandbox]:
    """A pytest fixture: one running `Sandbox`, shared by the tests of a session."""
    with Sandbox() as running:
        yield running
