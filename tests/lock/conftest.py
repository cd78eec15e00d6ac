"""Synthesizes successive versions of a program in one folder, in this process."""

import pytest

from tests.lock.folder import Folder


@pytest.fixture
def folder(tmp_path, monkeypatch):
    return Folder(tmp_path, monkeypatch)
