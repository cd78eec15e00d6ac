"""A Helm release becomes code once its chart's source is named, and its passwords stay out."""

import base64
import gzip
import json

from cdktf_homelab.importer.choosing import choose
from cdktf_homelab.importer.releases import add_releases
from cdktf_homelab.importer.run import import_modules, notes_of

VALUES = {"auth": {"password": "hunter2", "existingSecret": "db"}, "replicas": 2}
RELEASE = {"chart": {"metadata": {"name": "postgres", "version": "1.2.3"}}, "config": VALUES}
STORED = {
    "metadata": {"name": "sh.helm.release.v1.db.v1", "namespace": "db", "labels": {"name": "db"}},
    "data": {"release": base64.b64encode(base64.b64encode(gzip.compress(json.dumps(RELEASE).encode())))},
}
OWNED = {
    "apiVersion": "v1",
    "kind": "ConfigMap",
    "metadata": {"name": "db", "namespace": "db", "annotations": {"meta.helm.sh/release-name": "db"}},
}


def test_a_release_with_no_source_is_left_out_with_what_it_owns():
    modules = choose([OWNED], "default")
    add_releases(modules, [STORED], {})
    left_out = {note.subject: note.text for note in notes_of(modules[0]) if note.topic == "left out"}
    assert left_out["ConfigMap db"] == "the Helm release db owns it"
    assert "--chart db=REPOSITORY_URL" in left_out["HelmRelease db"]


def test_its_passwords_become_variables(tmp_path):
    modules = choose([OWNED], "default")
    add_releases(modules, [STORED], {"db": "https://charts.example.com"})
    import_modules(modules, tmp_path, overwrite=False)
    code = (tmp_path / "db.py").read_text()
    assert "hunter2" not in code + str(notes_of(modules[0]))
    assert '"auth.password": SensitiveVariable("helm_db_auth_password")' in code
    assert 'version="1.2.3"' in code and '"existingSecret": "db"' in code
