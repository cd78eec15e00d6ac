"""Follows one apply for ``homelab up``: shows what it waits for, and ends it once a rollout has failed.

Gates tell of their own waits, and end at an interrupt. A wait inside a provider, such as Helm's, does neither. So it
is watched from here, and ended by ending the provider. The engine outlives that, and saves its state.
"""

from __future__ import annotations

import contextlib
import json
import re
import sys
import threading
import time
from collections import defaultdict
from collections.abc import Iterator
from pathlib import Path

from ...terraform.documents import Json
from ...terraform.gates import PYTHON, UNTOUCHED, WAITING, Gate, behind, is_gate
from ..api import ClusterApi
from ..diagnostics import event_in
from ..engine import Plan, Progress
from .steps import Step, entries, steps_of, untouched_gates
from .wait import POLL, Wait

_OTHERS_GET = 50
"""Seconds from the start of a wait that fails until the apply is stopped. Other mistakes show by then."""
_SLOW = 2
"""Seconds after which a provider is taken to be waiting, and not just sending a request."""
_IN_PROVIDER = re.compile(r"(^|\.)(helm|kubernetes)_\w+\.")
_PROVIDERS = ("terraform-provider-helm", "terraform-provider-kubernetes")


class Follower:
    """See ``engine.Observer``. It watches the cluster for the length of a ``with`` block."""

    def __init__(self, plan: Plan, progress: Progress) -> None:
        self.env = {PYTHON: sys.executable, UNTOUCHED: " ".join(untouched_gates(plan))}
        self.cut_short: list[Step] = []
        """What a provider was working on when it was ended."""
        self._plan, self._progress, self._api = plan, progress, ClusterApi.of(plan.stack)
        self._entries = entries(plan)
        self._steps = steps_of(plan) if self._api else {}
        self._running: dict[str, float] = {}
        """When each resource that the engine is working on was started."""
        self._waits: dict[str, Wait] = {}
        self._said: dict[str, str] = {}
        self._reports: dict[str, list[str]] = defaultdict(list)
        self._failed: dict[str, float] = {}
        self._stopped_at: float | None = None
        self._abandoned: list[str] = []
        self._over = threading.Event()

    @contextlib.contextmanager
    def watching(self) -> Iterator[None]:
        # A thread, so that a silent cluster cannot hold up an interrupt.
        threading.Thread(target=self._watch, daemon=True).start()
        try:
            yield
        finally:
            self._over.set()

    def hear(self, line: str) -> bool:
        event = event_in(line)
        hook = event.get("hook", {})
        address = hook.get("resource", {}).get("addr", "")
        match event.get("type"):
            case "apply_start" if hook["action"] != "read":
                self._running[address] = time.monotonic()
            case "apply_progress" if address in self._said:
                self._progress(f"{self._said[address]} [{hook['elapsed_seconds']}s]")
                return True
            case "provision_progress" if self._has_gate(address):
                self._hear_gate(address, hook["output"])
            case "apply_errored" | "provision_errored" if self._reports.get(address):
                self._fail(address)
                self._running.pop(address, None)
            case "apply_errored":
                self._running.pop(address, None)
            case "apply_complete":
                self._running.pop(address, None)
                self._reports.pop(address, None)
                self._failed.pop(address, None)
                self._said.pop(address, None)
        return is_gate(address)

    def wants_stop(self) -> bool:
        running, failed = dict(self._running), dict(self._failed)
        if not (running and failed):
            return False
        return running.keys() <= failed.keys() or time.monotonic() > min(failed.values()) + _OTHERS_GET

    def stopping(self, pid: int, *, by_user: bool) -> None:
        now = time.monotonic()
        if self._stopped_at is None:
            self._stopped_at, self._abandoned = now, [address for address in self._running if address in self._said]
        if self.cut_short or now < self._stopped_at + _SLOW:
            return
        # What is ended must be put right afterwards, which takes its name and its cluster.
        busy = [address for address in self._running if _IN_PROVIDER.search(address)]
        if busy and all(
            address in self._steps and (by_user or not self._steps[address].undoes_itself) for address in busy
        ):
            self.cut_short = [self._steps[address] for address in busy]
            _end_providers(pid)

    def explain(self, output: str) -> str:
        reports = [line for address in self._failed for line in self._reports[address]]
        for address in self._abandoned if self._failed else ():
            if address not in self._failed:
                reports += self._last_report(address, "either")
        timed_out = [address for address in self._waits if address not in (*self._failed, *self._abandoned)]
        lines = [line for line in output.split("\n") if not self._is_explained(event_in(line).get("diagnostic", {}))]
        for address in timed_out:
            if any(event_in(line).get("diagnostic", {}).get("address") == address for line in lines):
                reports += self._last_report(address, "in time")
        # As one diagnostic, since equal lines of plain output are shown only once.
        ours = json.dumps({"diagnostic": {"severity": "error", "summary": "\n".join(reports)}})
        return "\n".join([ours, *lines])

    def _has_gate(self, address: str) -> bool:
        return is_gate(address) or Gate.ROLLOUT.address_for(address) in self._entries

    def _hear_gate(self, address: str, text: str) -> None:
        if text.startswith(WAITING):
            self._say(address, text)
        elif "Suppressed by quiet=true" not in text:
            self._reports[address].append(text)

    def _say(self, address: str, text: str) -> None:
        text = self._plan.redact(text[0].lower() + text[1:])
        if self._said.get(address) != text:
            self._said[address] = text
            self._progress(text)

    def _fail(self, address: str) -> None:
        if address not in self._failed:
            self._failed[address] = self._running.get(address, time.monotonic())
            self._progress(self._plan.redact(f"gave up: {self._reports[address][0]}"))

    def _watch(self) -> None:
        while self._api and not self._over.wait(POLL):
            for address, started in dict(self._running).items():
                step = self._steps.get(address)
                if not (step and step.provider_waits and "delete" not in step.actions[-1:]) or address in self._failed:
                    continue
                if time.monotonic() > started + _SLOW and self._stopped_at is None:
                    self._look(self._waits.setdefault(address, Wait(self._api, step.ref, beside_helm=True)), address)

    def _look(self, wait: Wait, address: str) -> None:
        report = (
            wait.report(self._plan.redact) if wait.look().hopeless and not self._steps[address].undoes_itself else []
        )
        if address not in self._running or self._over.is_set():
            return
        if report:
            self._reports[address] = report
            self._fail(address)
        else:
            self._say(address, wait.progress())

    def _last_report(self, address: str, when: str) -> list[str]:
        step = self._steps.get(behind(address))
        if not (self._api and step):
            return []
        if address in self._waits:  # By now Helm has closed its record, so the look before this one tells more.
            wait = self._waits[address]
            return wait.report(self._plan.redact, when) if any(item.cause for item in wait.verdict.obstacles) else []
        wait = Wait(self._api, step.ref)
        return wait.report(self._plan.redact, when) if wait.look(last=True).obstacles else []

    def _is_explained(self, error: Json) -> bool:
        """Whether an error of the engine's only repeats that a gate failed, or that the apply was stopped."""
        address, summary = error.get("address", ""), error.get("summary", "")
        if address in self._failed or address in self._abandoned:
            return True
        stopped = self._stopped_at is not None and bool(self._failed)
        return stopped and any(sign in summary for sign in ("Plugin ", "execution halted", "Request cancelled"))


def _end_providers(engine: int) -> None:
    import psutil

    with contextlib.suppress(psutil.Error):
        for child in psutil.Process(engine).children():
            with contextlib.suppress(psutil.Error):
                if Path(child.exe()).name.startswith(_PROVIDERS):
                    child.kill()
