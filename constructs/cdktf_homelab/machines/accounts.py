"""Brings the accounts on a kept boot disk in line with the program. cloud-init itself only ever adds access."""

from __future__ import annotations

from collections.abc import Sequence

from ..terraform.templates import literal
from .cloud_init import GuestUser

# It runs before cloud-init's own module for users, which then writes the keys and the sudo rules that are still wanted.
SCRIPT = r"""
sudoers=/etc/sudoers.d/90-cloud-init-users
record=/var/lib/homelab-users
earlier=$(cat "$record" 2>/dev/null; sed -n 's/^# User rules for //p' "$sudoers" 2>/dev/null)
rm -f "$sudoers"
: > "$record"
forget_keys() { rm -f "$(getent passwd "$1" | cut -d: -f6)/.ssh/authorized_keys"; }
for account in "$@"; do
  IFS=: read -r name uid groups shell <<END
$account
END
  echo "$name" >> "$record"
  if ! getent passwd "$name" >/dev/null; then
    # useradd refuses a name that a group has, such as admin on Ubuntu. That group may have rights, so it is not joined.
    getent group "$name" >/dev/null || continue
    useradd --create-home --no-user-group "$name"
  fi
  for group in $(echo "$groups" | tr , ' '); do getent group "$group" >/dev/null || groupadd "$group"; done
  usermod --groups "$groups" --shell "$shell" --expiredate '' "$name"
  [ -z "$uid" ] || usermod --uid "$uid" "$name"
  forget_keys "$name"
done
for name in $earlier; do
  if getent passwd "$name" >/dev/null && ! grep -qx "$name" "$record"; then
    forget_keys "$name"
    [ "$name" = root ] || usermod --lock --expiredate 1 "$name"
  fi
done
"""


def boot_command(users: Sequence[GuestUser]) -> list[str]:
    """An entry of ``bootcmd``, which runs once after each change to the VM's cloud-init."""
    accounts = [f"{user.name}:{user.uid or ''}:{','.join(user.groups)}:{user.shell}" for user in users]
    return [literal(word) for word in ["cloud-init-per", "instance", "accounts", "sh", "-c", SCRIPT, "sh", *accounts]]
