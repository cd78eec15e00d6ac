"""Which generated passwords a secrets file stands in for."""

import json

from cdktf import App, TerraformOutput

from cdktf_homelab import AppStack, GeneratedPassword, Secret
from tests.helpers import make_site, resource


def test_a_password_whose_hash_is_read_is_left_alone_and_the_others_are_kept(tmp_path, capsys):
    (tmp_path / "secrets.sops.yaml").write_text("homelab_password_seed: x\n")
    app = App(outdir=str(tmp_path / "cdktf.out"))
    stack = AppStack(make_site(app), "app")
    passwords = {name: GeneratedPassword(stack, name) for name in ("db", "db-admin", "web")}
    Secret(stack, "logins", data=passwords)
    hashed = passwords["db-admin"].resource.get_string_attribute("bcrypt_hash")
    TerraformOutput(stack, "hash", value=hashed, sensitive=True)
    app.synth()
    document = json.loads((tmp_path / "cdktf.out/stacks/app/cdk.tf.json").read_text())
    data = resource(document, "secret_v1", "logins")["data"]
    assert {name: text.count(".keepers[") for name, text in data.items()} == {"db": 1, "db-admin": 0, "web": 1}
    assert capsys.readouterr().err.count("whose bcrypt_hash is read") == 1
