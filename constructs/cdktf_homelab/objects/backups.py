"""How the containers that back up a claim are known, in a document and on a cluster."""

from __future__ import annotations

RESTORER, KEEPER, DUMPER = "homelab-restore-", "homelab-backup-", "homelab-dump-"
"""The starts of their names. The volume's name follows."""
SCRIPT = "/homelab/script/backup.sh"
VOLUME = "/homelab/volume"
WORK = "/homelab/work"
WRONG_PASSWORD = 12
"""The exit code of the script, as of restic."""
