import pytest

from tests.talos.nodes import running_nodes, write_snapshot


@pytest.fixture(scope="module")
def etcd_snapshot(sandbox, tmp_path_factory):
    return write_snapshot(sandbox, tmp_path_factory.mktemp("etcd") / "snapshot.db")


@pytest.fixture
def nodes(sandbox, etcd_snapshot):
    with running_nodes(sandbox, etcd_snapshot) as running:
        yield running
