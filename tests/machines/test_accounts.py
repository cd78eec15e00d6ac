"""The script that takes access away, with the real useradd and usermod on private copies of /etc, /home and /var."""

import os
import shutil

import pytest

from cdktf_homelab.machines.accounts import SCRIPT
from tests.support import run

BEFORE = """
set -e
cp -a /etc "$1/etc" && mount --bind "$1/etc" /etc
for folder in /home /var; do mount -t tmpfs tmpfs "$folder"; done
mkdir -p /var/lib /etc/sudoers.d
getent group admin >/dev/null || groupadd admin
groupadd wheels
for name in stays leaves; do
  useradd --create-home --groups wheels "$name"
  mkdir "/home/$name/.ssh" && echo key > "/home/$name/.ssh/authorized_keys"
  echo "# User rules for $name" >> /etc/sudoers.d/90-cloud-init-users
done
sh -c "$2" sh stays:15001:fresh:/bin/sh admin:::/bin/sh
id -u stays; id -Gn stays; id -Gn admin | grep -cw admin || true
getent shadow leaves | cut -d: -f8
find /home /etc/sudoers.d -name authorized_keys -o -name 90-cloud-init-users
"""


def test_access_that_left_the_program_goes_and_a_name_may_be_a_groups(tmp_path):
    if os.geteuid() or not shutil.which("useradd") or run("unshare", "-m", "true", check=False).returncode:
        pytest.skip("it needs root, useradd and a mount namespace")
    found = run("unshare", "-m", "sh", "-c", BEFORE, "sh", tmp_path, SCRIPT).stdout
    assert found.splitlines() == ["15001", "stays fresh", "0", "1"]
