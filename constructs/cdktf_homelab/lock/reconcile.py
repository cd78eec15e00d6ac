"""Compares the lock file with the stacks of a program, giving the next lock file and the edits to refuse."""

from __future__ import annotations

import shlex
from collections import defaultdict
from collections.abc import Callable, Iterator
from dataclasses import dataclass, field, replace
from functools import cached_property
from itertools import product

from ..errors import Problem
from ..terraform.documents import Json, dig, many
from ..terraform.references import with_references_followed
from .changes import fault, growth_by_hand, is_rotated
from .records import Entry, Kind, Lock, Record, Release, site_of, stack_of

_ADOPTABLE = ("kubernetes_", "helm_", "random_password.")


@dataclass(eq=False)
class Current:
    """One stack as the program declares it now."""

    key: str
    state: str
    document: Json
    entries: list[Entry]
    """What holds data in it, and every namespace."""
    after: list[str] = field(default_factory=list)
    """The stacks that it comes after."""

    def body(self, entry: Entry) -> Json | None:
        """The resource that the stack declares at an entry's address, if any."""
        type_, _, name = entry.resource.partition(".")
        body: Json | None = self.document.get("resource", {}).get(type_, {}).get(name)
        return body

    @cached_property
    def by_identity(self) -> dict[tuple[Kind, str, str], list[Entry]]:
        """Its entries, by the live object that each stands for."""
        found = defaultdict(list)
        for entry in self.entries:
            found[entry.identity].append(entry)
        return found

    @cached_property
    def imported(self) -> set[str]:
        """The addresses that take over a live object."""
        passwords = {entry.address for entry in self.entries if entry.kind is Kind.PASSWORD}
        return passwords | {str(block.get("to")) for block in many(self.document.get("import"))}

    @cached_property
    def let_go(self) -> set[str]:
        """The addresses that leave the state without being destroyed."""
        blocks = many(self.document.get("removed"))
        return {str(block.get("from")) for block in blocks if dig(block, "lifecycle").get("destroy") is False}

    @cached_property
    def renamed(self) -> dict[str, str]:
        """The new address for each old one that a ``moved`` block names."""
        return {str(block.get("from")): str(block.get("to")) for block in many(self.document.get("moved"))}


@dataclass
class Reconciliation:
    """One comparison. Call ``run``, then read ``lock`` and ``problems``."""

    old: Lock
    stacks: dict[str, Current]
    sites: set[str]
    program: str
    """The program's script, relative to the project. Empty if it is none of the project's."""
    exists: Callable[[str], bool]
    """Whether a script is still in the project."""
    lock: Lock = field(default_factory=dict)
    problems: list[Problem] = field(default_factory=list)
    departed: list[str] = field(default_factory=list)
    """The keys of this program's recorded stacks that it no longer declares."""
    _marks: dict[tuple[str, str, str], Release] = field(default_factory=dict)
    _refused: list[tuple[str, Entry]] = field(default_factory=list)

    def run(self) -> None:
        """Fill in ``lock``, ``problems`` and ``departed``."""
        mine = self._own_records()
        self.departed = [key for key in mine if key not in self.stacks]
        self.lock = {key: record for key, record in self.old.items() if key not in mine}
        for key, stack in self.stacks.items():
            old = self.old.get(key) or Record(state=stack.state)
            program = old.program if self.exists(old.program) else self.program
            self.lock[key] = Record(program=program, state=stack.state, after=stack.after, keep=old.keep)
        taken_over = {stack.state for key, stack in self.stacks.items() if key not in self.old}
        for key in self.departed:
            record = self.lock[key] = replace(self.old[key], holds=[], released=[], left=True)
            if not self.old[key].left and not self.old[key].holds:
                record.unasked = any(entry.release is Release.DELETE for entry in self.old[key].released)
            if record.after is None or record.keep or record.state in taken_over:
                record.close()
        # Namespaces come second: what may become of one depends on what becomes of its contents.
        for namespaces in (False, True):
            for key in mine:
                holds = self.old[key].holds
                for index, entry in enumerate((*holds, *self.old[key].released)):
                    if (entry.kind is Kind.NAMESPACE) == namespaces:
                        self._follow(key, self._spelled_out(key, entry), held=index < len(holds) or entry in holds)
        for key, stack in self.stacks.items():
            for entry in stack.entries:
                if entry.kind is not Kind.NAMESPACE or self._contents.get((site_of(key), entry.name)):
                    mark = self._marks.get((key, entry.address, entry.name))
                    self.lock[key].holds.append(replace(entry, release=mark) if mark else entry)

    def protected(self, key: str) -> list[str]:
        """The resources of a stack whose destruction would lose data that has not been released. Call it last."""
        record, stack = self.lock[key], self.stacks[key]
        given_up = {entry.resource for entry in (*record.holds, *record.released) if entry.release is Release.DELETE}
        found = set()
        for entry in record.holds:
            if entry.kind is Kind.NAMESPACE:
                if (site_of(key), entry.name) in self._occupied:
                    found.add(entry.resource)
            elif entry.resource not in given_up and _goes_with_its_resource(entry, stack):
                found.add(entry.resource)
        return sorted(found)

    @cached_property
    def _occupied(self) -> set[tuple[str, str]]:
        """The namespaces that hold data which may not be deleted, each after its site."""
        found = set()
        for key, record in self.lock.items():
            entries = [entry for entry in record.holds if entry.release is not Release.DELETE]
            entries += [entry for entry in record.released if entry.release is Release.KEEP]
            found |= {(site_of(key), entry.namespace) for entry in entries}
        return found

    def _spelled_out(self, key: str, entry: Entry) -> Entry:
        """An entry as it would be recorded now. It may hold a reference that could not be followed then."""
        if key not in self.stacks or "${" not in repr(entry):
            return entry
        texts = {name: getattr(entry, name) for name in ("namespace", "name", "fixed")}
        return replace(entry, **with_references_followed(self.stacks[key].document, texts))

    def _own_records(self) -> list[str]:
        """The keys that this program answers for. Other programs may share the folder, and so the file."""
        new = {
            entry.identity
            for key, stack in self.stacks.items()
            if key not in self.old
            for entry in stack.entries
            if entry.kind not in (Kind.NAMESPACE, Kind.GENERATED)
        }
        sites, keys = set(self.sites), set(self.stacks)
        for key, record in self.old.items():
            # With its script gone, a record belongs to whoever now declares the same objects under another name.
            inherited = not self.exists(record.program) and any(entry.identity in new for entry in record.holds)
            if inherited or (self.program and record.program == self.program):
                keys.add(key)
                sites.add(site_of(key))
        sites.discard("")
        return [key for key in self.old if key in keys or site_of(key) in sites]

    def _same_state(self, key: str) -> Current | None:
        """The stack that now manages a record's state."""
        stack = self.stacks.get(key)
        return stack if stack and stack.state == self.old[key].state else None

    def _follow(self, key: str, entry: Entry, *, held: bool) -> None:
        stack = self._same_state(key)
        declared = stack is not None and stack.body(entry) is not None
        if stack and (new := self._successor(stack, entry)):
            self._stays(key, entry, new, held=held)
        elif held and declared and entry.kind is Kind.PROTECTED and stack and not self._at(stack, entry):
            pass  # The user took prevent_destroy off, which is explicit enough.
        elif entry.kind is Kind.PASSWORD:
            if declared and entry.release is not Release.DELETE and not self._rotates(key, entry.address):
                message = f"{entry.name} has its value only through move() or adopt(), and would now get a new one"
                fix = f"Put the call back. For a new password: `homelab lock release {_target(key, entry)} --delete`."
                self._refuse(key, entry, message, fix)
        elif not held:
            if declared and entry.release is not Release.DELETE:
                self._refuse_reuse(key, entry)
            elif stack or (key not in self.stacks and not self._overruled(key, entry)):
                self.lock[key].released.append(entry)
        elif (adopted := self._adopter(key, entry)) and (stack is None or entry.resource in stack.let_go):
            self._compare(key, entry, adopted)
            self._retire(key, entry, Release.MOVED)
        elif entry.kind is Kind.NAMESPACE:
            self._namespace_leaves(key, entry, stack)
        else:
            self._leaves(key, entry, stack)

    def _rotates(self, key: str, address: str) -> bool:
        before = [entry for entry in self.old[key].holds if entry.address == address]
        now = [entry for entry in self.stacks[key].entries if entry.address == address]
        return any(is_rotated(old, new) for old, new in product(before, now))

    def _overruled(self, key: str, entry: Entry) -> bool:
        """Whether an earlier release would have a departing stack emptied, though all that it holds is to stay."""
        holds = self.old[key].holds
        return entry.release is Release.DELETE and bool(holds) and all(h.release is not Release.DELETE for h in holds)

    def _successor(self, stack: Current, entry: Entry) -> Entry | None:
        addresses = entry.address, stack.renamed.get(entry.address)
        return next((new for new in stack.by_identity.get(entry.identity, ()) if new.address in addresses), None)

    def _at(self, stack: Current, entry: Entry) -> list[Entry]:
        return [new for new in stack.entries if (new.address, new.kind) == (entry.address, entry.kind)]

    def _stays(self, key: str, entry: Entry, new: Entry, *, held: bool) -> None:
        if held and is_rotated(entry, new):
            if new.address in self.stacks[key].imported:
                message = f"{entry} is rotated, but move() or adopt() would keep its live value"
                self._refuse(key, entry, message, "Once the move is deployed, remove that call in the same edit.")
            self._retire(key, entry, Release.DELETE)
            return
        if entry.release is Release.DELETE and fault(entry, new):
            self.lock[key].released.append(entry)
            return
        self._compare(key, entry, new)
        if held and entry.release:
            self._marks[key, new.address, new.name] = entry.release

    def _compare(self, key: str, entry: Entry, new: Entry) -> None:
        if found := fault(entry, new):
            target = _target(key, entry)
            others = (
                f"To replace it and lose its data: `homelab lock release {target} --delete`. "
                f"If the live object already matches the program: `homelab lock forget {target}`."
            )
            self._refuse(key, entry, found.message, f"{found.fix} {others}")
        elif steps := growth_by_hand(entry, new):
            message = f"{entry} grows from {entry.size} to {new.size}, and Terraform will not resize what exists"
            self.problems.append(Problem(stack_of(key), entry.address, message, steps, warning=True))

    @cached_property
    def _by_identity(self) -> dict[tuple[Kind, str, str], list[tuple[Current, Entry]]]:
        found = defaultdict(list)
        for stack in self.stacks.values():
            for entry in stack.entries:
                found[entry.identity].append((stack, entry))
        return found

    def _elsewhere(self, key: str, entry: Entry) -> Iterator[tuple[Current, Entry]]:
        """Where the program now declares the same live object. Another site is another cluster, unless it is new."""
        for stack, new in self._by_identity.get(entry.identity, ()):
            if entry.kind is Kind.GENERATED and stack.key != key and self._had(stack.key, entry):
                continue  # A password's name is its own only within a stack.
            if site_of(stack.key) == site_of(key) or (site_of(key) not in self.sites and stack.key not in self.old):
                yield stack, new

    def _had(self, key: str, entry: Entry) -> bool:
        return key in self.old and any(held.identity == entry.identity for held in self.old[key].holds)

    def _adopter(self, key: str, entry: Entry) -> Entry | None:
        return next((new for stack, new in self._elsewhere(key, entry) if new.address in stack.imported), None)

    def _stray(self, entry: Entry) -> Entry | None:
        """A namesake in another namespace that is newly adopted, and so is surely meant to be this one."""
        for stack in self.stacks.values():
            known = [held.identity for held in self.old[stack.key].holds] if stack.key in self.old else []
            for new in stack.entries:
                namesake = (new.kind, new.name) == (entry.kind, entry.name) and new.namespace != entry.namespace
                if namesake and new.address in stack.imported and new.identity not in known:
                    return new
        return None

    def _leaves(self, key: str, entry: Entry, stack: Current | None) -> None:
        if entry.release is None and (stray := self._stray(entry)):
            message = f"{entry} moves to the namespace {stray.namespace!r}, where it would start out empty"
            self._refuse(key, entry, message, f"Objects cannot change namespace. Pass namespace={entry.namespace!r}.")
        elif stack and entry.resource in stack.let_go:
            self._retire(key, entry, Release.KEEP)
        elif entry.release is None:
            self._refuse_loss(key, entry, stack)
        elif entry.release is Release.KEEP and stack and stack.body(entry) is not None:
            self._refuse_reuse(key, entry)
        else:
            self._retire(key, entry, entry.release)

    @cached_property
    def _contents(self) -> dict[tuple[str, str], list[Entry]]:
        """What must outlive this change, by site and namespace. Valid once all but namespaces have been followed."""
        staying = [(key, entry) for key, stack in self.stacks.items() for entry in stack.entries]
        staying += [(key, replace(entry, release=None)) for key, entry in self._refused]
        staying += [(key, e) for key, record in self.lock.items() for e in record.released if e.release is Release.KEEP]
        found = defaultdict(list)
        for key, entry in staying:
            found[site_of(key), entry.namespace].append(entry)
        return found

    def _namespace_leaves(self, key: str, entry: Entry, stack: Current | None) -> None:
        contents = self._contents.get((site_of(key), entry.name), [])
        if entry.release is Release.KEEP or (stack and entry.resource in stack.let_go):
            self._leaves(key, entry, stack)
        elif not contents:
            self._retire(key, entry, Release.DELETE)
        elif entry.release is Release.DELETE:
            fix = f"Keep the namespace: `homelab lock release {_target(key, entry)} --keep`."
            self._refuse(key, entry, f"deleting {entry} would take {contents[0]} with it", fix)
        elif all(content.release is Release.KEEP for content in contents):
            self._leaves(key, replace(entry, release=Release.KEEP), stack)
        elif stack or not any(refused == key for refused, _ in self._refused):
            self._refuse_loss(key, entry, stack, f", and {contents[0]} with it")

    def _retire(self, key: str, entry: Entry, release: Release) -> None:
        if key not in self.stacks or self._same_state(key):
            self.lock[key].released.append(replace(entry, release=release))

    def _refuse(self, key: str, entry: Entry, message: str, fix: str) -> None:
        self._refused.append((key, entry))
        self.problems.append(Problem(stack_of(key), entry.address, message, fix))

    def _refuse_reuse(self, key: str, entry: Entry) -> None:
        fix = (
            "Declare the new one under another name, or remove the whole resource. "
            f"If its release has been deployed: `homelab lock forget {_target(key, entry)}`."
        )
        self._refuse(key, entry, f"{entry} is to be kept, but its address now declares something else", fix)

    def _refuse_loss(self, key: str, entry: Entry, stack: Current | None, also: str = "") -> None:
        other, new = next(self._elsewhere(key, entry), (None, None))
        target = _target(key, entry) if stack else shlex.quote(key)
        choices = (
            f"To leave it running, unmanaged: `homelab lock release {target} --keep`. "
            f"To delete it: `homelab lock release {target} --delete`."
        )
        forget = f"`homelab lock forget {shlex.quote(key)}`"
        if stack is None and other and stack_of(other.key) == stack_of(key):
            message = f"the state that manages {entry} is {self.old[key].state}, and the stack now uses {other.state}"
            fix = f"Restore the site's name and backend. Or move the state there, then run {forget}."
        elif stack is None and key in self.stacks:
            message = f"{entry} is no longer declared, and the stack has left its state {self.old[key].state}"
            fix = f"Put it back. {choices}"
        elif other and new and other is stack:
            message = f"{entry} has the new address {new.address}, so Terraform would delete it{also}"
            fix = f"Restore the address, or call adopt(construct, replaces=[{entry.resource!r}])."
            if not entry.address.startswith(_ADOPTABLE):
                fix = f"Restore the address, or call .resource.move_from_id({entry.resource!r})."
        elif other:
            loss = f"this stack would delete it{also}" if stack else "only its old state knows it"
            message = f"{entry} is now declared in the stack {stack_of(other.key)!r}, but {loss}"
            fix = f"Call move(construct, from_stack={stack_of(key)!r}) on it, or on its whole stack."
            if entry.kind is Kind.GENERATED:
                fix = (
                    f"Call move(..., from_stack={stack_of(key)!r}) on its whole stack, "
                    f"or on it together with the Secret or workload that holds it. {choices}"
                )
            if not entry.address.startswith(_ADOPTABLE):
                fix = f"Carry it over with `tofu state mv`, then run `homelab lock forget {target}`."
        elif stack is None:
            gone = f"the site {site_of(key)!r}" if site_of(key) not in self.sites | {""} else "the stack"
            message, fix = f"{gone} is no longer in the program, but it holds {entry}", f"Put it back. {choices}"
            if any(held.kind is Kind.TALOS_SECRETS for held in self.old[key].holds):
                fix = "Put it back. To destroy the cluster: `homelab clusters destroy NAME`."
        elif renamed := [
            e for e in self._at(stack, entry) if all(e.identity != h.identity for h in self.old[key].holds)
        ]:
            message = f"{entry} becomes {renamed[0].full_name}, and a rename would delete it{also}"
            fix = f"Restore the name. To replace it and lose its data: `homelab lock release {target} --delete`."
        elif entry.kind is Kind.GENERATED:
            message = f"{entry} is no longer declared, and stored data may need it. Another name is another password"
            fix = f"Put it back, under the same name. To lose it: `homelab lock release {target} --delete`."
        else:
            message = f"{entry} is no longer declared, so Terraform would delete it{also}"
            fix = f"Put it back, under the same name. {choices}"
        self._refuse(key, entry, message, fix)


def _goes_with_its_resource(entry: Entry, stack: Current) -> bool:
    if entry.kind is Kind.CLAIM_TEMPLATE:  # Its claims outlive the StatefulSet, unless a policy says otherwise.
        body = stack.body(entry) or {}
        typed = dig(body, "spec", "persistent_volume_claim_retention_policy").get("when_deleted")
        return "Delete" in (
            typed,
            dig(body, "manifest", "spec", "persistentVolumeClaimRetentionPolicy").get("whenDeleted"),
        )
    return entry.kind is not Kind.PASSWORD


def _target(key: str, entry: Entry) -> str:
    """How ``homelab lock`` names an entry."""
    return shlex.join([key, entry.address])
