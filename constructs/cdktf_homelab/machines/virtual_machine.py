"""A virtual machine on a libvirt host."""

from __future__ import annotations

from collections.abc import Sequence
from typing import Literal

from cdktf import TerraformResource
from constructs import Construct

from ..core.arguments import checked
from ..core.component import declare, depend, report
from ..model.secrets import SecretValue
from ..syntax.names import DNS_LABEL
from ..terraform.templates import literal
from . import domain
from .cloud_init import CloudInit
from .disks import DataDisk, declare_boot_disk, declare_data_disks, mounts_of
from .hosts import LIBVIRT, Hosted
from .login import add_outputs, login_user
from .nics import Nic, interface, settle_nics
from .replacement import replace_on_change
from .seed import declare_seed
from .sizes import MEBIBYTE, size_in_bytes
from .storage import BaseImage, StoragePool

_MOST_CPUS = 255


class VirtualMachine(Hosted):
    """An x86-64 VM with a disposable boot disk, and data disks that outlive it. It starts with the host.

    A new image or ``disk_size`` replaces the boot disk. Changed cloud-init runs on the same boot disk. Every change
    shuts the VM down and defines it anew, and none touches a data disk. The outputs ``<name>_address`` and
    ``<name>_ssh`` say how to reach it.

    Args:
        scope: The host, or a construct in its stack.
        name: The VM's name in libvirt, and its host name.
        image: What its boot disk starts as.
        cpu_cores: The number of virtual CPUs.
        memory: Its memory.
        disk_size: The size of the boot disk, no smaller than the image's virtual size.
        nics: Its network interfaces. The first with a way out gets the default route.
        disks: Its data disks.
        cloud_init: Typed settings, or raw user data, which may be a secret or hold one.
        login: False says that nobody needs to log in. A name says which user the ssh command is for.
        pool: Where its disks are kept. Defaults to the image's pool.
        firmware: How it boots. EFI is without Secure Boot.
        console: Whether it has a serial console, for ``virsh console``.
        guest_agent: Whether it has a channel for ``qemu-guest-agent``, which the image or ``packages`` must bring.
        timeout: Seconds to wait for a lease, if it has no static address. 0 does not wait.
        shutdown_timeout: Seconds that the guest gets to shut down for a change or a destroy, which fails if it has
            not. 0 cuts the power at once.
        depends_on: What must exist before it starts.
        logical_id: The stem of its Terraform addresses, volume names and default MACs. Defaults to ``name``. To rename
            a VM and keep its disks, give the old name here.
    """

    address: str | None
    """Its first static address, if it has one."""
    macs: tuple[str, ...]
    """The MAC of each interface."""

    @checked
    def __init__(
        self,
        scope: Construct,
        name: str,
        *,
        image: BaseImage,
        cpu_cores: int = 2,
        memory: str = "2Gi",
        disk_size: str = "20Gi",
        nics: Sequence[Nic] = (),
        disks: Sequence[DataDisk] = (),
        cloud_init: CloudInit | str | SecretValue | None = None,
        login: bool | str = True,
        pool: StoragePool | None = None,
        firmware: Literal["bios", "efi"] = "bios",
        console: bool = True,
        guest_agent: bool = True,
        timeout: int = 300,
        shutdown_timeout: int = 120,
        depends_on: Sequence[Construct] = (),
        logical_id: str | None = None,
    ) -> None:
        super().__init__(scope, name, "vm", DNS_LABEL)
        self._check_options(cpu_cores, logical_id, {"timeout": timeout, "shutdown_timeout": shutdown_timeout})
        stem, pool = self._claim_name(logical_id or name), pool or image._pool
        nics = settle_nics(self, stem, nics)
        self.address = next((nic.address for nic in nics if nic.address), None)
        self.macs = tuple(str(nic.mac) for nic in nics)
        user = login_user(self, login, cloud_init, nics)
        if login is True and user is None and not console and isinstance(cloud_init, CloudInit):
            report(self, "nobody could log in: it has neither SSH keys nor a console", "Add one, or pass login=False.")

        self._boot = declare_boot_disk(self, stem, image, pool, disk_size)
        self._data = declare_data_disks(self, stem, disks, pool)
        seed = declare_seed(self, stem, pool, cloud_init, nics, mounts_of(self, disks))
        interfaces = [interface(self, nic) for nic in nics]
        # libvirt knows the leases of its own networks. On a bridge only the agent can tell.
        if nics and timeout and not self.address and (guest_agent or nics[0].network._mode != "bridge"):
            interfaces[0]["wait_for_ip"] = {"source": "any", "timeout": timeout}
        # A VM would keep running on a deleted boot disk, or stay plugged into a deleted bridge.
        networks = [block for nic in nics if (block := nic.network._block) and block.stack is self._boot.stack]
        triggers = dict.fromkeys(f"{block.address}.id" for block in (self._boot, *networks))
        body = {
            "name": literal(name),
            "vcpu": cpu_cores,
            "memory": size_in_bytes(self, "memory", memory) // MEBIBYTE,
            "memory_unit": "MiB",
            "running": True,
            "autostart": True,
            **domain.machine(self._host, firmware),
            **domain.stopping(shutdown_timeout),
            "devices": domain.devices(
                self._boot, self._data, seed, interfaces, console=console, guest_agent=guest_agent
            ),
            "lifecycle": {"replace_triggered_by": list(triggers)},
        }
        self._domain = declare(self, "libvirt_domain", stem, body, provider=LIBVIRT)
        # The provider's update restarts the VM and then fails, because the restart has changed the domain's id.
        replace_on_change(self, self._domain)
        depend(self._domain, depends_on)
        for nic in nics:
            nic.network._precede(self._domain)
        # The provider never reads back whether a VM runs. Asked for its leases, it warns of one that does not.
        lookup = {"domain": self._domain.ref("name"), "source": "lease"}
        declare(self, "libvirt_domain_interface_addresses", f"{stem}_runs", lookup, provider=LIBVIRT, data=True)
        add_outputs(self, stem, self._domain, nics, user)

    @property
    def resource(self) -> TerraformResource:
        """The underlying ``libvirt_domain``. Its ``add_override`` reaches attributes that the bindings leave out."""
        return self._twin.resource(self._domain)

    def _check_options(self, cpu_cores: int, logical_id: str | None, timeouts: dict[str, int]) -> None:
        if not 1 <= cpu_cores <= _MOST_CPUS:
            report(self, f"cpu_cores is {cpu_cores}", f"Use 1 to {_MOST_CPUS}.")
        for argument, seconds in timeouts.items():
            if seconds < 0:
                report(self, f"{argument} is {seconds}", "Give it in seconds, or 0 not to wait.")
        if logical_id is not None and (fault := DNS_LABEL.fault(logical_id)):
            report(self, f"logical_id {fault.message}", fault.fix)
