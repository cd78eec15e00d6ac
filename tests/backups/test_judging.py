"""When a backup is overdue, and which one a restore takes."""

from datetime import UTC, datetime, timedelta

import pytest

from cdktf_homelab.deploy.backups import Snapshot, choose
from cdktf_homelab.deploy.health.backups import judge
from cdktf_homelab.errors import CommandError

HOUR, DAY = 3600, 86400


def log(hours):
    return f"Latest backup: {datetime.now(UTC) - timedelta(hours=hours):%Y-%m-%d %H:%M:%S}\nDone.\n"


@pytest.mark.parametrize(
    ("hours", "interval", "overdue"), [(25, DAY, False), (27, DAY, True), (1.5, HOUR, False), (2.5, HOUR, True)]
)
def test_an_old_backup_is_overdue(hours, interval, overdue):
    state = judge(log(100) + log(hours), interval, 0)
    assert state.age == pytest.approx(hours * HOUR, abs=600)
    assert (state.cause is not None and "overdue" in state.cause.text) == overdue


def test_a_new_app_gets_time_for_its_first_backup():
    none = "Latest backup: none\nDone.\n"
    assert judge(none, DAY, 60) == (None, None)
    assert "overdue" in judge(none, DAY, DAY).cause.text
    assert judge("Latest backup: none\nThe volume is empty, so there is nothing to back up.\n", DAY, DAY).cause is None


def test_a_failure_counts_until_a_try_succeeds():
    failed = log(1) + "Failed: The backup did not finish.\n"
    assert judge(failed, DAY, 0).cause.text == "its backups fail: The backup did not finish"
    assert judge(failed + log(0), DAY, 0).cause is None


SNAPSHOTS = [
    Snapshot(letter * 64, datetime(2026, 3, day, hour, 0, 0, 500).astimezone(), 1)
    for letter, day, hour in (("a", 1, 3), ("b", 1, 20), ("c", 2, 3))
]


@pytest.mark.parametrize(
    ("wanted", "letter"),
    [(None, "c"), ("aaaaaaaa", "a"), ("2026-03-01", "b"), ("2026-03-01 19:59", "a"), ("2026-03-01 20:00:00", "b")],
)
def test_a_restore_takes_the_last_backup_up_to_a_time(wanted, letter):
    assert choose(SNAPSHOTS, wanted).id[0] == letter


@pytest.mark.parametrize(
    ("wanted", "words"),
    [("2026-02-28", "The oldest is aaaaaaaa"), ("yesterday", "neither"), ("20260301", "neither"), ("", "neither")],
)
def test_a_restore_does_not_guess(wanted, words):
    with pytest.raises(CommandError, match=words):
        choose(SNAPSHOTS, wanted)
