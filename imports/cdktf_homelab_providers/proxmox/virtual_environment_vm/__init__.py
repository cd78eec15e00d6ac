r'''
# `proxmox_virtual_environment_vm`

Refer to the Terraform Registry for docs: [`proxmox_virtual_environment_vm`](https://registry.terraform.io/providers/bpg/proxmox/0.111.1/docs/resources/virtual_environment_vm).
'''
from pkgutil import extend_path
__path__ = extend_path(__path__, __name__)

import abc
import builtins
import datetime
import enum
import typing

import jsii
import publication
import typing_extensions

import typeguard
from importlib.metadata import version as _metadata_package_version
TYPEGUARD_MAJOR_VERSION = int(_metadata_package_version('typeguard').split('.')[0])

def check_type(argname: str, value: object, expected_type: typing.Any) -> typing.Any:
    if TYPEGUARD_MAJOR_VERSION <= 2:
        return typeguard.check_type(argname=argname, value=value, expected_type=expected_type) # type:ignore
    else:
        if isinstance(value, jsii._reference_map.InterfaceDynamicProxy): # pyright: ignore [reportAttributeAccessIssue]
           pass
        else:
            if TYPEGUARD_MAJOR_VERSION == 3:
                typeguard.config.collection_check_strategy = typeguard.CollectionCheckStrategy.ALL_ITEMS # type:ignore
                typeguard.check_type(value=value, expected_type=expected_type) # type:ignore
            else:
                typeguard.check_type(value=value, expected_type=expected_type, collection_check_strategy=typeguard.CollectionCheckStrategy.ALL_ITEMS) # type:ignore

from .._jsii import *

import cdktf as _cdktf_9a9027ec
import constructs as _constructs_77d1e7e8


class VirtualEnvironmentVm(
    _cdktf_9a9027ec.TerraformResource,
    metaclass=jsii.JSIIMeta,
    jsii_type="proxmox.virtualEnvironmentVm.VirtualEnvironmentVm",
):
    '''Represents a {@link https://registry.terraform.io/providers/bpg/proxmox/0.111.1/docs/resources/virtual_environment_vm proxmox_virtual_environment_vm}.'''

    def __init__(
        self,
        scope: _constructs_77d1e7e8.Construct,
        id_: builtins.str,
        *,
        node_name: builtins.str,
        acpi: typing.Optional[typing.Union[builtins.bool, _cdktf_9a9027ec.IResolvable]] = None,
        agent: typing.Optional[typing.Union["VirtualEnvironmentVmAgent", typing.Dict[builtins.str, typing.Any]]] = None,
        amd_sev: typing.Optional[typing.Union["VirtualEnvironmentVmAmdSev", typing.Dict[builtins.str, typing.Any]]] = None,
        audio_device: typing.Optional[typing.Union["VirtualEnvironmentVmAudioDevice", typing.Dict[builtins.str, typing.Any]]] = None,
        bios: typing.Optional[builtins.str] = None,
        boot_order: typing.Optional[typing.Sequence[builtins.str]] = None,
        cdrom: typing.Optional[typing.Union["VirtualEnvironmentVmCdrom", typing.Dict[builtins.str, typing.Any]]] = None,
        clone: typing.Optional[typing.Union["VirtualEnvironmentVmClone", typing.Dict[builtins.str, typing.Any]]] = None,
        cpu: typing.Optional[typing.Union["VirtualEnvironmentVmCpu", typing.Dict[builtins.str, typing.Any]]] = None,
        delete_unreferenced_disks_on_destroy: typing.Optional[typing.Union[builtins.bool, _cdktf_9a9027ec.IResolvable]] = None,
        description: typing.Optional[builtins.str] = None,
        disk: typing.Optional[typing.Union[_cdktf_9a9027ec.IResolvable, typing.Sequence[typing.Union["VirtualEnvironmentVmDisk", typing.Dict[builtins.str, typing.Any]]]]] = None,
        efi_disk: typing.Optional[typing.Union["VirtualEnvironmentVmEfiDisk", typing.Dict[builtins.str, typing.Any]]] = None,
        hook_script_file_id: typing.Optional[builtins.str] = None,
        hostpci: typing.Optional[typing.Union[_cdktf_9a9027ec.IResolvable, typing.Sequence[typing.Union["VirtualEnvironmentVmHostpci", typing.Dict[builtins.str, typing.Any]]]]] = None,
        hotplug: typing.Optional[builtins.str] = None,
        id: typing.Optional[builtins.str] = None,
        initialization: typing.Optional[typing.Union["VirtualEnvironmentVmInitialization", typing.Dict[builtins.str, typing.Any]]] = None,
        keyboard_layout: typing.Optional[builtins.str] = None,
        kvm_arguments: typing.Optional[builtins.str] = None,
        mac_addresses: typing.Optional[typing.Sequence[builtins.str]] = None,
        machine: typing.Optional[builtins.str] = None,
        memory: typing.Optional[typing.Union["VirtualEnvironmentVmMemory", typing.Dict[builtins.str, typing.Any]]] = None,
        migrate: typing.Optional[typing.Union[builtins.bool, _cdktf_9a9027ec.IResolvable]] = None,
        name: typing.Optional[builtins.str] = None,
        network_device: typing.Optional[typing.Union[_cdktf_9a9027ec.IResolvable, typing.Sequence[typing.Union["VirtualEnvironmentVmNetworkDevice", typing.Dict[builtins.str, typing.Any]]]]] = None,
        numa: typing.Optional[typing.Union[_cdktf_9a9027ec.IResolvable, typing.Sequence[typing.Union["VirtualEnvironmentVmNuma", typing.Dict[builtins.str, typing.Any]]]]] = None,
        on_boot: typing.Optional[typing.Union[builtins.bool, _cdktf_9a9027ec.IResolvable]] = None,
        operating_system: typing.Optional[typing.Union["VirtualEnvironmentVmOperatingSystem", typing.Dict[builtins.str, typing.Any]]] = None,
        pool_id: typing.Optional[builtins.str] = None,
        protection: typing.Optional[typing.Union[builtins.bool, _cdktf_9a9027ec.IResolvable]] = None,
        purge_on_destroy: typing.Optional[typing.Union[builtins.bool, _cdktf_9a9027ec.IResolvable]] = None,
        reboot: typing.Optional[typing.Union[builtins.bool, _cdktf_9a9027ec.IResolvable]] = None,
        reboot_after_update: typing.Optional[typing.Union[builtins.bool, _cdktf_9a9027ec.IResolvable]] = None,
        rng: typing.Optional[typing.Union[_cdktf_9a9027ec.IResolvable, typing.Sequence[typing.Union["VirtualEnvironmentVmRng", typing.Dict[builtins.str, typing.Any]]]]] = None,
        scsi_hardware: typing.Optional[builtins.str] = None,
        serial_device: typing.Optional[typing.Union[_cdktf_9a9027ec.IResolvable, typing.Sequence[typing.Union["VirtualEnvironmentVmSerialDevice", typing.Dict[builtins.str, typing.Any]]]]] = None,
        smbios: typing.Optional[typing.Union["VirtualEnvironmentVmSmbios", typing.Dict[builtins.str, typing.Any]]] = None,
        started: typing.Optional[typing.Union[builtins.bool, _cdktf_9a9027ec.IResolvable]] = None,
        startup: typing.Optional[typing.Union["VirtualEnvironmentVmStartup", typing.Dict[builtins.str, typing.Any]]] = None,
        stop_on_destroy: typing.Optional[typing.Union[builtins.bool, _cdktf_9a9027ec.IResolvable]] = None,
        tablet_device: typing.Optional[typing.Union[builtins.bool, _cdktf_9a9027ec.IResolvable]] = None,
        tags: typing.Optional[typing.Sequence[builtins.str]] = None,
        template: typing.Optional[typing.Union[builtins.bool, _cdktf_9a9027ec.IResolvable]] = None,
        timeout_clone: typing.Optional[jsii.Number] = None,
        timeout_create: typing.Optional[jsii.Number] = None,
        timeout_migrate: typing.Optional[jsii.Number] = None,
        timeout_move_disk: typing.Optional[jsii.Number] = None,
        timeout_reboot: typing.Optional[jsii.Number] = None,
        timeout_shutdown_vm: typing.Optional[jsii.Number] = None,
        timeout_start_vm: typing.Optional[jsii.Number] = None,
        timeout_stop_vm: typing.Optional[jsii.Number] = None,
        tpm_state: typing.Optional[typing.Union["VirtualEnvironmentVmTpmState", typing.Dict[builtins.str, typing.Any]]] = None,
        usb: typing.Optional[typing.Union[_cdktf_9a9027ec.IResolvable, typing.Sequence[typing.Union["VirtualEnvironmentVmUsb", typing.Dict[builtins.str, typing.Any]]]]] = None,
        vga: typing.Optional[typing.Union["VirtualEnvironmentVmVga", typing.Dict[builtins.str, typing.Any]]] = None,
        virtiofs: typing.Optional[typing.Union[_cdktf_9a9027ec.IResolvable, typing.Sequence[typing.Union["VirtualEnvironmentVmVirtiofs", typing.Dict[builtins.str, typing.Any]]]]] = None,
        vm_id: typing.Optional[jsii.Number] = None,
        watchdog: typing.Optional[typing.Union["VirtualEnvironmentVmWatchdog", typing.Dict[builtins.str, typing.Any]]] = None,
        connection: typing.Optional[typing.Union[typing.Union[_cdktf_9a9027ec.SSHProvisionerConnection, typing.Dict[builtins.str, typing.Any]], typing.Union[_cdktf_9a9027ec.WinrmProvisionerConnection, typing.Dict[builtins.str, typing.Any]]]] = None,
        count: typing.Optional[typing.Union[jsii.Number, _cdktf_9a9027ec.TerraformCount]] = None,
        depends_on: typing.Optional[typing.Sequence[_cdktf_9a9027ec.ITerraformDependable]] = None,
        for_each: typing.Optional[_cdktf_9a9027ec.ITerraformIterator] = None,
        lifecycle: typing.Optional[typing.Union[_cdktf_9a9027ec.TerraformResourceLifecycle, typing.Dict[builtins.str, typing.Any]]] = None,
        provider: typing.Optional[_cdktf_9a9027ec.TerraformProvider] = None,
        provisioners: typing.Optional[typing.Sequence[typing.Union[typing.Union[_cdktf_9a9027ec.FileProvisioner, typing.Dict[builtins.str, typing.Any]], typing.Union[_cdktf_9a9027ec.LocalExecProvisioner, typing.Dict[builtins.str, typing.Any]], typing.Union[_cdktf_9a9027ec.RemoteExecProvisioner, typing.Dict[builtins.str, typing.Any]]]]] = None,
    ) -> None:
        '''Create a new {@link https://registry.terraform.io/providers/bpg/proxmox/0.111.1/docs/resources/virtual_environment_vm proxmox_virtual_environment_vm} Resource.

        :param scope: The scope in which to define this construct.
        :param id_: The scoped construct ID. Must be unique amongst siblings in the same scope
        :param node_name: Docs at Terraform Registry: {@link https://registry.terraform.io/providers/bpg/proxmox/0.111.1/docs/resources/virtual_environment_vm#node_name VirtualEnvironmentVm#node_name}.
        :param acpi: Docs at Terraform Registry: {@link https://registry.terraform.io/providers/bpg/proxmox/0.111.1/docs/resources/virtual_environment_vm#acpi VirtualEnvironmentVm#acpi}.
        :param agent: agent block. Docs at Terraform Registry: {@link https://registry.terraform.io/providers/bpg/proxmox/0.111.1/docs/resources/virtual_environment_vm#agent VirtualEnvironmentVm#agent}
        :param amd_sev: amd_sev block. Docs at Terraform Registry: {@link https://registry.terraform.io/providers/bpg/proxmox/0.111.1/docs/resources/virtual_environment_vm#amd_sev VirtualEnvironmentVm#amd_sev}
        :param audio_device: audio_device block. Docs at Terraform Registry: {@link https://registry.terraform.io/providers/bpg/proxmox/0.111.1/docs/resources/virtual_environment_vm#audio_device VirtualEnvironmentVm#audio_device}
        :param bios: Docs at Terraform Registry: {@link https://registry.terraform.io/providers/bpg/proxmox/0.111.1/docs/resources/virtual_environment_vm#bios VirtualEnvironmentVm#bios}.
        :param boot_order: Docs at Terraform Registry: {@link https://registry.terraform.io/providers/bpg/proxmox/0.111.1/docs/resources/virtual_environment_vm#boot_order VirtualEnvironmentVm#boot_order}.
        :param cdrom: cdrom block. Docs at Terraform Registry: {@link https://registry.terraform.io/providers/bpg/proxmox/0.111.1/docs/resources/virtual_environment_vm#cdrom VirtualEnvironmentVm#cdrom}
        :param clone: clone block. Docs at Terraform Registry: {@link https://registry.terraform.io/providers/bpg/proxmox/0.111.1/docs/resources/virtual_environment_vm#clone VirtualEnvironmentVm#clone}
        :param cpu: cpu block. Docs at Terraform Registry: {@link https://registry.terraform.io/providers/bpg/proxmox/0.111.1/docs/resources/virtual_environment_vm#cpu VirtualEnvironmentVm#cpu}
        :param delete_unreferenced_disks_on_destroy: Docs at Terraform Registry: {@link https://registry.terraform.io/providers/bpg/proxmox/0.111.1/docs/resources/virtual_environment_vm#delete_unreferenced_disks_on_destroy VirtualEnvironmentVm#delete_unreferenced_disks_on_destroy}.
        :param description: Docs at Terraform Registry: {@link https://registry.terraform.io/providers/bpg/proxmox/0.111.1/docs/resources/virtual_environment_vm#description VirtualEnvironmentVm#description}.
        :param disk: disk block. Docs at Terraform Registry: {@link https://registry.terraform.io/providers/bpg/proxmox/0.111.1/docs/resources/virtual_environment_vm#disk VirtualEnvironmentVm#disk}
        :param efi_disk: efi_disk block. Docs at Terraform Registry: {@link https://registry.terraform.io/providers/bpg/proxmox/0.111.1/docs/resources/virtual_environment_vm#efi_disk VirtualEnvironmentVm#efi_disk}
        :param hook_script_file_id: Docs at Terraform Registry: {@link https://registry.terraform.io/providers/bpg/proxmox/0.111.1/docs/resources/virtual_environment_vm#hook_script_file_id VirtualEnvironmentVm#hook_script_file_id}.
        :param hostpci: hostpci block. Docs at Terraform Registry: {@link https://registry.terraform.io/providers/bpg/proxmox/0.111.1/docs/resources/virtual_environment_vm#hostpci VirtualEnvironmentVm#hostpci}
        :param hotplug: Docs at Terraform Registry: {@link https://registry.terraform.io/providers/bpg/proxmox/0.111.1/docs/resources/virtual_environment_vm#hotplug VirtualEnvironmentVm#hotplug}.
        :param id: Docs at Terraform Registry: {@link https://registry.terraform.io/providers/bpg/proxmox/0.111.1/docs/resources/virtual_environment_vm#id VirtualEnvironmentVm#id}. Please be aware that the id field is automatically added to all resources in Terraform providers using a Terraform provider SDK version below 2. If you experience problems setting this value it might not be settable. Please take a look at the provider documentation to ensure it should be settable.
        :param initialization: initialization block. Docs at Terraform Registry: {@link https://registry.terraform.io/providers/bpg/proxmox/0.111.1/docs/resources/virtual_environment_vm#initialization VirtualEnvironmentVm#initialization}
        :param keyboard_layout: Docs at Terraform Registry: {@link https://registry.terraform.io/providers/bpg/proxmox/0.111.1/docs/resources/virtual_environment_vm#keyboard_layout VirtualEnvironmentVm#keyboard_layout}.
        :param kvm_arguments: Docs at Terraform Registry: {@link https://registry.terraform.io/providers/bpg/proxmox/0.111.1/docs/resources/virtual_environment_vm#kvm_arguments VirtualEnvironmentVm#kvm_arguments}.
        :param mac_addresses: Docs at Terraform Registry: {@link https://registry.terraform.io/providers/bpg/proxmox/0.111.1/docs/resources/virtual_environment_vm#mac_addresses VirtualEnvironmentVm#mac_addresses}.
        :param machine: Docs at Terraform Registry: {@link https://registry.terraform.io/providers/bpg/proxmox/0.111.1/docs/resources/virtual_environment_vm#machine VirtualEnvironmentVm#machine}.
        :param memory: memory block. Docs at Terraform Registry: {@link https://registry.terraform.io/providers/bpg/proxmox/0.111.1/docs/resources/virtual_environment_vm#memory VirtualEnvironmentVm#memory}
        :param migrate: Docs at Terraform Registry: {@link https://registry.terraform.io/providers/bpg/proxmox/0.111.1/docs/resources/virtual_environment_vm#migrate VirtualEnvironmentVm#migrate}.
        :param name: Docs at Terraform Registry: {@link https://registry.terraform.io/providers/bpg/proxmox/0.111.1/docs/resources/virtual_environment_vm#name VirtualEnvironmentVm#name}.
        :param network_device: Docs at Terraform Registry: {@link https://registry.terraform.io/providers/bpg/proxmox/0.111.1/docs/resources/virtual_environment_vm#network_device VirtualEnvironmentVm#network_device}.
        :param numa: numa block. Docs at Terraform Registry: {@link https://registry.terraform.io/providers/bpg/proxmox/0.111.1/docs/resources/virtual_environment_vm#numa VirtualEnvironmentVm#numa}
        :param on_boot: Docs at Terraform Registry: {@link https://registry.terraform.io/providers/bpg/proxmox/0.111.1/docs/resources/virtual_environment_vm#on_boot VirtualEnvironmentVm#on_boot}.
        :param operating_system: operating_system block. Docs at Terraform Registry: {@link https://registry.terraform.io/providers/bpg/proxmox/0.111.1/docs/resources/virtual_environment_vm#operating_system VirtualEnvironmentVm#operating_system}
        :param pool_id: Docs at Terraform Registry: {@link https://registry.terraform.io/providers/bpg/proxmox/0.111.1/docs/resources/virtual_environment_vm#pool_id VirtualEnvironmentVm#pool_id}.
        :param protection: Docs at Terraform Registry: {@link https://registry.terraform.io/providers/bpg/proxmox/0.111.1/docs/resources/virtual_environment_vm#protection VirtualEnvironmentVm#protection}.
        :param purge_on_destroy: Docs at Terraform Registry: {@link https://registry.terraform.io/providers/bpg/proxmox/0.111.1/docs/resources/virtual_environment_vm#purge_on_destroy VirtualEnvironmentVm#purge_on_destroy}.
        :param reboot: Docs at Terraform Registry: {@link https://registry.terraform.io/providers/bpg/proxmox/0.111.1/docs/resources/virtual_environment_vm#reboot VirtualEnvironmentVm#reboot}.
        :param reboot_after_update: Docs at Terraform Registry: {@link https://registry.terraform.io/providers/bpg/proxmox/0.111.1/docs/resources/virtual_environment_vm#reboot_after_update VirtualEnvironmentVm#reboot_after_update}.
        :param rng: rng block. Docs at Terraform Registry: {@link https://registry.terraform.io/providers/bpg/proxmox/0.111.1/docs/resources/virtual_environment_vm#rng VirtualEnvironmentVm#rng}
        :param scsi_hardware: Docs at Terraform Registry: {@link https://registry.terraform.io/providers/bpg/proxmox/0.111.1/docs/resources/virtual_environment_vm#scsi_hardware VirtualEnvironmentVm#scsi_hardware}.
        :param serial_device: serial_device block. Docs at Terraform Registry: {@link https://registry.terraform.io/providers/bpg/proxmox/0.111.1/docs/resources/virtual_environment_vm#serial_device VirtualEnvironmentVm#serial_device}
        :param smbios: smbios block. Docs at Terraform Registry: {@link https://registry.terraform.io/providers/bpg/proxmox/0.111.1/docs/resources/virtual_environment_vm#smbios VirtualEnvironmentVm#smbios}
        :param started: Docs at Terraform Registry: {@link https://registry.terraform.io/providers/bpg/proxmox/0.111.1/docs/resources/virtual_environment_vm#started VirtualEnvironmentVm#started}.
        :param startup: startup block. Docs at Terraform Registry: {@link https://registry.terraform.io/providers/bpg/proxmox/0.111.1/docs/resources/virtual_environment_vm#startup VirtualEnvironmentVm#startup}
        :param stop_on_destroy: Docs at Terraform Registry: {@link https://registry.terraform.io/providers/bpg/proxmox/0.111.1/docs/resources/virtual_environment_vm#stop_on_destroy VirtualEnvironmentVm#stop_on_destroy}.
        :param tablet_device: Docs at Terraform Registry: {@link https://registry.terraform.io/providers/bpg/proxmox/0.111.1/docs/resources/virtual_environment_vm#tablet_device VirtualEnvironmentVm#tablet_device}.
        :param tags: Docs at Terraform Registry: {@link https://registry.terraform.io/providers/bpg/proxmox/0.111.1/docs/resources/virtual_environment_vm#tags VirtualEnvironmentVm#tags}.
        :param template: Docs at Terraform Registry: {@link https://registry.terraform.io/providers/bpg/proxmox/0.111.1/docs/resources/virtual_environment_vm#template VirtualEnvironmentVm#template}.
        :param timeout_clone: Docs at Terraform Registry: {@link https://registry.terraform.io/providers/bpg/proxmox/0.111.1/docs/resources/virtual_environment_vm#timeout_clone VirtualEnvironmentVm#timeout_clone}.
        :param timeout_create: Docs at Terraform Registry: {@link https://registry.terraform.io/providers/bpg/proxmox/0.111.1/docs/resources/virtual_environment_vm#timeout_create VirtualEnvironmentVm#timeout_create}.
        :param timeout_migrate: Docs at Terraform Registry: {@link https://registry.terraform.io/providers/bpg/proxmox/0.111.1/docs/resources/virtual_environment_vm#timeout_migrate VirtualEnvironmentVm#timeout_migrate}.
        :param timeout_move_disk: Docs at Terraform Registry: {@link https://registry.terraform.io/providers/bpg/proxmox/0.111.1/docs/resources/virtual_environment_vm#timeout_move_disk VirtualEnvironmentVm#timeout_move_disk}.
        :param timeout_reboot: Docs at Terraform Registry: {@link https://registry.terraform.io/providers/bpg/proxmox/0.111.1/docs/resources/virtual_environment_vm#timeout_reboot VirtualEnvironmentVm#timeout_reboot}.
        :param timeout_shutdown_vm: Docs at Terraform Registry: {@link https://registry.terraform.io/providers/bpg/proxmox/0.111.1/docs/resources/virtual_environment_vm#timeout_shutdown_vm VirtualEnvironmentVm#timeout_shutdown_vm}.
        :param timeout_start_vm: Docs at Terraform Registry: {@link https://registry.terraform.io/providers/bpg/proxmox/0.111.1/docs/resources/virtual_environment_vm#timeout_start_vm VirtualEnvironmentVm#timeout_start_vm}.
        :param timeout_stop_vm: Docs at Terraform Registry: {@link https://registry.terraform.io/providers/bpg/proxmox/0.111.1/docs/resources/virtual_environment_vm#timeout_stop_vm VirtualEnvironmentVm#timeout_stop_vm}.
        :param tpm_state: tpm_state block. Docs at Terraform Registry: {@link https://registry.terraform.io/providers/bpg/proxmox/0.111.1/docs/resources/virtual_environment_vm#tpm_state VirtualEnvironmentVm#tpm_state}
        :param usb: usb block. Docs at Terraform Registry: {@link https://registry.terraform.io/providers/bpg/proxmox/0.111.1/docs/resources/virtual_environment_vm#usb VirtualEnvironmentVm#usb}
        :param vga: vga block. Docs at Terraform Registry: {@link https://registry.terraform.io/providers/bpg/proxmox/0.111.1/docs/resources/virtual_environment_vm#vga VirtualEnvironmentVm#vga}
        :param virtiofs: virtiofs block. Docs at Terraform Registry: {@link https://registry.terraform.io/providers/bpg/proxmox/0.111.1/docs/resources/virtual_environment_vm#virtiofs VirtualEnvironmentVm#virtiofs}
        :param vm_id: Docs at Terraform Registry: {@link https://registry.terraform.io/providers/bpg/proxmox/0.111.1/docs/resources/virtual_environment_vm#vm_id VirtualEnvironmentVm#vm_id}.
        :param watchdog: watchdog block. Docs at Terraform Registry: {@link https://registry.terraform.io/providers/bpg/proxmox/0.111.1/docs/resources/virtual_environment_vm#watchdog VirtualEnvironmentVm#watchdog}
        :param connection: 
        :param count: 
        :param depends_on: 
        :param for_each: 
        :param lifecycle: 
        :param provider: 
        :param provisioners: 
        '''
        if __debug__:
            type_hints = typing.get_type_hints(_typecheckingstub__e33c4e11b09b9b1855a126c0a36ce61e4c9ca889ec84d3f35893da218dcbe4ef)
            check_type(argname="argument scope", value=scope, expected_type=type_hints["scope"])
            check_type(argname="argument id_", value=id_, expected_type=type_hints["id_"])
        config = VirtualEnvironmentVmConfig(
            node_name=node_name,
            acpi=acpi,
            agent=agent,
            amd_sev=amd_sev,
            audio_device=audio_device,
            bios=bios,
            boot_order=boot_order,
            cdrom=cdrom,
            clone=clone,
            cpu=cpu,
            delete_unreferenced_disks_on_destroy=delete_unreferenced_disks_on_destroy,
            description=description,
            disk=disk,
            efi_disk=efi_disk,
            hook_script_file_id=hook_script_file_id,
            hostpci=hostpci,
            hotplug=hotplug,
            id=id,
            initialization=initialization,
            keyboard_layout=keyboard_layout,
            kvm_arguments=kvm_arguments,
            mac_addresses=mac_addresses,
            machine=machine,
            memory=memory,
            migrate=migrate,
            name=name,
            network_device=network_device,
            numa=numa,
            on_boot=on_boot,
            operating_system=operating_system,
            pool_id=pool_id,
            protection=protection,
            purge_on_destroy=purge_on_destroy,
            reboot=reboot,
            reboot_after_update=reboot_after_update,
            rng=rng,
            scsi_hardware=scsi_hardware,
            serial_device=serial_device,
            smbios=smbios,
            started=started,
            startup=startup,
            stop_on_destroy=stop_on_destroy,
            tablet_device=tablet_device,
            tags=tags,
            template=template,
            timeout_clone=timeout_clone,
            timeout_create=timeout_create,
            timeout_migrate=timeout_migrate,
            timeout_move_disk=timeout_move_disk,
            timeout_reboot=timeout_reboot,
            timeout_shutdown_vm=timeout_shutdown_vm,
            timeout_start_vm=timeout_start_vm,
            timeout_stop_vm=timeout_stop_vm,
            tpm_state=tpm_state,
            usb=usb,
            vga=vga,
            virtiofs=virtiofs,
            vm_id=vm_id,
            watchdog=watchdog,
            connection=connection,
            count=count,
            depends_on=depends_on,
            for_each=for_each,
            lifecycle=lifecycle,
            provider=provider,
            provisioners=provisioners,
        )

        jsii.create(self.__class__, self, [scope, id_, config])

    @jsii.member(jsii_name="generateConfigForImport")
    @builtins.classmethod
    def generate_config_for_import(
        cls,
        scope: _constructs_77d1e7e8.Construct,
        import_to_id: builtins.str,
        import_from_id: builtins.str,
        provider: typing.Optional[_cdktf_9a9027ec.TerraformProvider] = None,
    ) -> _cdktf_9a9027ec.ImportableResource:
        '''Generates CDKTF code for importing a VirtualEnvironmentVm resource upon running "cdktf plan ".

        :param scope: The scope in which to define this construct.
        :param import_to_id: The construct id used in the generated config for the VirtualEnvironmentVm to import.
        :param import_from_id: The id of the existing VirtualEnvironmentVm that should be imported. Refer to the {@link https://registry.terraform.io/providers/bpg/proxmox/0.111.1/docs/resources/virtual_environment_vm#import import section} in the documentation of this resource for the id to use
        :param provider: ? Optional instance of the provider where the VirtualEnvironmentVm to import is found.
        '''
        if __debug__:
            type_hints = typing.get_type_hints(_typecheckingstub__d41912e392ceda41f1cbce948dec2306ca44ab9568858cbdd8611508fceb14b1)
            check_type(argname="argument scope", value=scope, expected_type=type_hints["scope"])
            check_type(argname="argument import_to_id", value=import_to_id, expected_type=type_hints["import_to_id"])
            check_type(argname="argument import_from_id", value=import_from_id, expected_type=type_hints["import_from_id"])
            check_type(argname="argument provider", value=provider, expected_type=type_hints["provider"])
        return typing.cast(_cdktf_9a9027ec.ImportableResource, jsii.sinvoke(cls, "generateConfigForImport", [scope, import_to_id, import_from_id, provider]))

    @jsii.member(jsii_name="putAgent")
    def put_agent(
        self,
        *,
        enabled: typing.Optional[typing.Union[builtins.bool, _cdktf_9a9027ec.IResolvable]] = None,
        timeout: typing.Optional[builtins.str] = None,
        trim: typing.Optional[typing.Union[builtins.bool, _cdktf_9a9027ec.IResolvable]] = None,
        type: typing.Optional[builtins.str] = None,
        wait_for_ip: typing.Optional[typing.Union["VirtualEnvironmentVmAgentWaitForIp", typing.Dict[builtins.str, typing.Any]]] = None,
    ) -> None:
        '''
        :param enabled: Docs at Terraform Registry: {@link https://registry.terraform.io/providers/bpg/proxmox/0.111.1/docs/resources/virtual_environment_vm#enabled VirtualEnvironmentVm#enabled}.
        :param timeout: Docs at Terraform Registry: {@link https://registry.terraform.io/providers/bpg/proxmox/0.111.1/docs/resources/virtual_environment_vm#timeout VirtualEnvironmentVm#timeout}.
        :param trim: Docs at Terraform Registry: {@link https://registry.terraform.io/providers/bpg/proxmox/0.111.1/docs/resources/virtual_environment_vm#trim VirtualEnvironmentVm#trim}.
        :param type: Docs at Terraform Registry: {@link https://registry.terraform.io/providers/bpg/proxmox/0.111.1/docs/resources/virtual_environment_vm#type VirtualEnvironmentVm#type}.
        :param wait_for_ip: wait_for_ip block. Docs at Terraform Registry: {@link https://registry.terraform.io/providers/bpg/proxmox/0.111.1/docs/resources/virtual_environment_vm#wait_for_ip VirtualEnvironmentVm#wait_for_ip}
        '''
        value = VirtualEnvironmentVmAgent(
            enabled=enabled,
            timeout=timeout,
            trim=trim,
            type=type,
            wait_for_ip=wait_for_ip,
        )

        return typing.cast(None, jsii.invoke(self, "putAgent", [value]))

    @jsii.member(jsii_name="putAmdSev")
    def put_amd_sev(
        self,
        *,
        allow_smt: typing.Optional[typing.Union[builtins.bool, _cdktf_9a9027ec.IResolvable]] = None,
        kernel_hashes: typing.Optional[typing.Union[builtins.bool, _cdktf_9a9027ec.IResolvable]] = None,
        no_debug: typing.Optional[typing.Union[builtins.bool, _cdktf_9a9027ec.IResolvable]] = None,
        no_key_sharing: typing.Optional[typing.Union[builtins.bool, _cdktf_9a9027ec.IResolvable]] = None,
        type: typing.Optional[builtins.str] = None,
    ) -> None:
        '''
        :param allow_smt: Docs at Terraform Registry: {@link https://registry.terraform.io/providers/bpg/proxmox/0.111.1/docs/resources/virtual_environment_vm#allow_smt VirtualEnvironmentVm#allow_smt}.
        :param kernel_hashes: Docs at Terraform Registry: {@link https://registry.terraform.io/providers/bpg/proxmox/0.111.1/docs/resources/virtual_environment_vm#kernel_hashes VirtualEnvironmentVm#kernel_hashes}.
        :param no_debug: Docs at Terraform Registry: {@link https://registry.terraform.io/providers/bpg/proxmox/0.111.1/docs/resources/virtual_environment_vm#no_debug VirtualEnvironmentVm#no_debug}.
        :param no_key_sharing: Docs at Terraform Registry: {@link https://registry.terraform.io/providers/bpg/proxmox/0.111.1/docs/resources/virtual_environment_vm#no_key_sharing VirtualEnvironmentVm#no_key_sharing}.
        :param type: Docs at Terraform Registry: {@link https://registry.terraform.io/providers/bpg/proxmox/0.111.1/docs/resources/virtual_environment_vm#type VirtualEnvironmentVm#type}.
        '''
        value = VirtualEnvironmentVmAmdSev(
            allow_smt=allow_smt,
            kernel_hashes=kernel_hashes,
            no_debug=no_debug,
            no_key_sharing=no_key_sharing,
            type=type,
        )

        return typing.cast(None, jsii.invoke(self, "putAmdSev", [value]))

    @jsii.member(jsii_name="putAudioDevice")
    def put_audio_device(
        self,
        *,
        device: typing.Optional[builtins.str] = None,
        driver: typing.Optional[builtins.str] = None,
        enabled: typing.Optional[typing.Union[builtins.bool, _cdktf_9a9027ec.IResolvable]] = None,
    ) -> None:
        '''
        :param device: Docs at Terraform Registry: {@link https://registry.terraform.io/providers/bpg/proxmox/0.111.1/docs/resources/virtual_environment_vm#device VirtualEnvironmentVm#device}.
        :param driver: Docs at Terraform Registry: {@link https://registry.terraform.io/providers/bpg/proxmox/0.111.1/docs/resources/virtual_environment_vm#driver VirtualEnvironmentVm#driver}.
        :param enabled: Docs at Terraform Registry: {@link https://registry.terraform.io/providers/bpg/proxmox/0.111.1/docs/resources/virtual_environment_vm#enabled VirtualEnvironmentVm#enabled}.
        '''
        value = VirtualEnvironmentVmAudioDevice(
            device=device, driver=driver, enabled=enabled
        )

        return typing.cast(None, jsii.invoke(self, "putAudioDevice", [value]))

    @jsii.member(jsii_name="putCdrom")
    def put_cdrom(
        self,
        *,
        enabled: typing.Optional[typing.Union[builtins.bool, _cdktf_9a9027ec.IResolvable]] = None,
        file_id: typing.Optional[builtins.str] = None,
        interface: typing.Optional[builtins.str] = None,
    ) -> None:
        '''
        :param enabled: Docs at Terraform Registry: {@link https://registry.terraform.io/providers/bpg/proxmox/0.111.1/docs/resources/virtual_environment_vm#enabled VirtualEnvironmentVm#enabled}.
        :param file_id: Docs at Terraform Registry: {@link https://registry.terraform.io/providers/bpg/proxmox/0.111.1/docs/resources/virtual_environment_vm#file_id VirtualEnvironmentVm#file_id}.
        :param interface: Docs at Terraform Registry: {@link https://registry.terraform.io/providers/bpg/proxmox/0.111.1/docs/resources/virtual_environment_vm#interface VirtualEnvironmentVm#interface}.
        '''
        value = VirtualEnvironmentVmCdrom(
            enabled=enabled, file_id=file_id, interface=interface
        )

        return typing.cast(None, jsii.invoke(self, "putCdrom", [value]))

    @jsii.member(jsii_name="putClone")
    def put_clone(
        self,
        *,
        vm_id: jsii.Number,
        datastore_id: typing.Optional[builtins.str] = None,
        full: typing.Optional[typing.Union[builtins.bool, _cdktf_9a9027ec.IResolvable]] = None,
        node_name: typing.Optional[builtins.str] = None,
        retries: typing.Optional[jsii.Number] = None,
    ) -> None:
        '''
        :param vm_id: Docs at Terraform Registry: {@link https://registry.terraform.io/providers/bpg/proxmox/0.111.1/docs/resources/virtual_environment_vm#vm_id VirtualEnvironmentVm#vm_id}.
        :param datastore_id: Docs at Terraform Registry: {@link https://registry.terraform.io/providers/bpg/proxmox/0.111.1/docs/resources/virtual_environment_vm#datastore_id VirtualEnvironmentVm#datastore_id}.
        :param full: Docs at Terraform Registry: {@link https://registry.terraform.io/providers/bpg/proxmox/0.111.1/docs/resources/virtual_environment_vm#full VirtualEnvironmentVm#full}.
        :param node_name: Docs at Terraform Registry: {@link https://registry.terraform.io/providers/bpg/proxmox/0.111.1/docs/resources/virtual_environment_vm#node_name VirtualEnvironmentVm#node_name}.
        :param retries: Docs at Terraform Registry: {@link https://registry.terraform.io/providers/bpg/proxmox/0.111.1/docs/resources/virtual_environment_vm#retries VirtualEnvironmentVm#retries}.
        '''
        value = VirtualEnvironmentVmClone(
            vm_id=vm_id,
            datastore_id=datastore_id,
            full=full,
            node_name=node_name,
            retries=retries,
        )

        return typing.cast(None, jsii.invoke(self, "putClone", [value]))

    @jsii.member(jsii_name="putCpu")
    def put_cpu(
        self,
        *,
        affinity: typing.Optional[builtins.str] = None,
        architecture: typing.Optional[builtins.str] = None,
        cores: typing.Optional[jsii.Number] = None,
        flags: typing.Optional[typing.Sequence[builtins.str]] = None,
        hotplugged: typing.Optional[jsii.Number] = None,
        limit: typing.Optional[jsii.Number] = None,
        numa: typing.Optional[typing.Union[builtins.bool, _cdktf_9a9027ec.IResolvable]] = None,
        sockets: typing.Optional[jsii.Number] = None,
        type: typing.Optional[builtins.str] = None,
        units: typing.Optional[jsii.Number] = None,
    ) -> None:
        '''
        :param affinity: Docs at Terraform Registry: {@link https://registry.terraform.io/providers/bpg/proxmox/0.111.1/docs/resources/virtual_environment_vm#affinity VirtualEnvironmentVm#affinity}.
        :param architecture: Docs at Terraform Registry: {@link https://registry.terraform.io/providers/bpg/proxmox/0.111.1/docs/resources/virtual_environment_vm#architecture VirtualEnvironmentVm#architecture}.
        :param cores: Docs at Terraform Registry: {@link https://registry.terraform.io/providers/bpg/proxmox/0.111.1/docs/resources/virtual_environment_vm#cores VirtualEnvironmentVm#cores}.
        :param flags: Docs at Terraform Registry: {@link https://registry.terraform.io/providers/bpg/proxmox/0.111.1/docs/resources/virtual_environment_vm#flags VirtualEnvironmentVm#flags}.
        :param hotplugged: Docs at Terraform Registry: {@link https://registry.terraform.io/providers/bpg/proxmox/0.111.1/docs/resources/virtual_environment_vm#hotplugged VirtualEnvironmentVm#hotplugged}.
        :param limit: Docs at Terraform Registry: {@link https://registry.terraform.io/providers/bpg/proxmox/0.111.1/docs/resources/virtual_environment_vm#limit VirtualEnvironmentVm#limit}.
        :param numa: Docs at Terraform Registry: {@link https://registry.terraform.io/providers/bpg/proxmox/0.111.1/docs/resources/virtual_environment_vm#numa VirtualEnvironmentVm#numa}.
        :param sockets: Docs at Terraform Registry: {@link https://registry.terraform.io/providers/bpg/proxmox/0.111.1/docs/resources/virtual_environment_vm#sockets VirtualEnvironmentVm#sockets}.
        :param type: Docs at Terraform Registry: {@link https://registry.terraform.io/providers/bpg/proxmox/0.111.1/docs/resources/virtual_environment_vm#type VirtualEnvironmentVm#type}.
        :param units: Docs at Terraform Registry: {@link https://registry.terraform.io/providers/bpg/proxmox/0.111.1/docs/resources/virtual_environment_vm#units VirtualEnvironmentVm#units}.
        '''
        value = VirtualEnvironmentVmCpu(
            affinity=affinity,
            architecture=architecture,
            cores=cores,
            flags=flags,
            hotplugged=hotplugged,
            limit=limit,
            numa=numa,
            sockets=sockets,
            type=type,
            units=units,
        )

        return typing.cast(None, jsii.invoke(self, "putCpu", [value]))

    @jsii.member(jsii_name="putDisk")
    def put_disk(
        self,
        value: typing.Union[_cdktf_9a9027ec.IResolvable, typing.Sequence[typing.Union["VirtualEnvironmentVmDisk", typing.Dict[builtins.str, typing.Any]]]],
    ) -> None:
        '''
        :param value: -
        '''
        if __debug__:
            type_hints = typing.get_type_hints(_typecheckingstub__d7adfdd5d3d1b2eed165f6e2b665adcabd30e52de5678713d06d74ca9c62b694)
            check_type(argname="argument value", value=value, expected_type=type_hints["value"])
        return typing.cast(None, jsii.invoke(self, "putDisk", [value]))

    @jsii.member(jsii_name="putEfiDisk")
    def put_efi_disk(
        self,
        *,
        datastore_id: typing.Optional[builtins.str] = None,
        file_format: typing.Optional[builtins.str] = None,
        pre_enrolled_keys: typing.Optional[typing.Union[builtins.bool, _cdktf_9a9027ec.IResolvable]] = None,
        type: typing.Optional[builtins.str] = None,
    ) -> None:
        '''
        :param datastore_id: Docs at Terraform Registry: {@link https://registry.terraform.io/providers/bpg/proxmox/0.111.1/docs/resources/virtual_environment_vm#datastore_id VirtualEnvironmentVm#datastore_id}.
        :param file_format: Docs at Terraform Registry: {@link https://registry.terraform.io/providers/bpg/proxmox/0.111.1/docs/resources/virtual_environment_vm#file_format VirtualEnvironmentVm#file_format}.
        :param pre_enrolled_keys: Docs at Terraform Registry: {@link https://registry.terraform.io/providers/bpg/proxmox/0.111.1/docs/resources/virtual_environment_vm#pre_enrolled_keys VirtualEnvironmentVm#pre_enrolled_keys}.
        :param type: Docs at Terraform Registry: {@link https://registry.terraform.io/providers/bpg/proxmox/0.111.1/docs/resources/virtual_environment_vm#type VirtualEnvironmentVm#type}.
        '''
        value = VirtualEnvironmentVmEfiDisk(
            datastore_id=datastore_id,
            file_format=file_format,
            pre_enrolled_keys=pre_enrolled_keys,
            type=type,
        )

        return typing.cast(None, jsii.invoke(self, "putEfiDisk", [value]))

    @jsii.member(jsii_name="putHostpci")
    def put_hostpci(
        self,
        value: typing.Union[_cdktf_9a9027ec.IResolvable, typing.Sequence[typing.Union["VirtualEnvironmentVmHostpci", typing.Dict[builtins.str, typing.Any]]]],
    ) -> None:
        '''
        :param value: -
        '''
        if __debug__:
            type_hints = typing.get_type_hints(_typecheckingstub__4aeee41d83d972c208ce2b63c4b1dffc9d5dbe7a8fd5273dce490f89d50aa8be)
            check_type(argname="argument value", value=value, expected_type=type_hints["value"])
        return typing.cast(None, jsii.invoke(self, "putHostpci", [value]))

    @jsii.member(jsii_name="putInitialization")
    def put_initialization(
        self,
        *,
        datastore_id: typing.Optional[builtins.str] = None,
        dns: typing.Optional[typing.Union["VirtualEnvironmentVmInitializationDns", typing.Dict[builtins.str, typing.Any]]] = None,
        file_format: typing.Optional[builtins.str] = None,
        interface: typing.Optional[builtins.str] = None,
        ip_config: typing.Optional[typing.Union[_cdktf_9a9027ec.IResolvable, typing.Sequence[typing.Union["VirtualEnvironmentVmInitializationIpConfig", typing.Dict[builtins.str, typing.Any]]]]] = None,
        meta_data_file_id: typing.Optional[builtins.str] = None,
        network_data_file_id: typing.Optional[builtins.str] = None,
        type: typing.Optional[builtins.str] = None,
        upgrade: typing.Optional[typing.Union[builtins.bool, _cdktf_9a9027ec.IResolvable]] = None,
        user_account: typing.Optional[typing.Union["VirtualEnvironmentVmInitializationUserAccount", typing.Dict[builtins.str, typing.Any]]] = None,
        user_data_file_id: typing.Optional[builtins.str] = None,
        vendor_data_file_id: typing.Optional[builtins.str] = None,
    ) -> None:
        '''
        :param datastore_id: Docs at Terraform Registry: {@link https://registry.terraform.io/providers/bpg/proxmox/0.111.1/docs/resources/virtual_environment_vm#datastore_id VirtualEnvironmentVm#datastore_id}.
        :param dns: dns block. Docs at Terraform Registry: {@link https://registry.terraform.io/providers/bpg/proxmox/0.111.1/docs/resources/virtual_environment_vm#dns VirtualEnvironmentVm#dns}
        :param file_format: Docs at Terraform Registry: {@link https://registry.terraform.io/providers/bpg/proxmox/0.111.1/docs/resources/virtual_environment_vm#file_format VirtualEnvironmentVm#file_format}.
        :param interface: Docs at Terraform Registry: {@link https://registry.terraform.io/providers/bpg/proxmox/0.111.1/docs/resources/virtual_environment_vm#interface VirtualEnvironmentVm#interface}.
        :param ip_config: ip_config block. Docs at Terraform Registry: {@link https://registry.terraform.io/providers/bpg/proxmox/0.111.1/docs/resources/virtual_environment_vm#ip_config VirtualEnvironmentVm#ip_config}
        :param meta_data_file_id: Docs at Terraform Registry: {@link https://registry.terraform.io/providers/bpg/proxmox/0.111.1/docs/resources/virtual_environment_vm#meta_data_file_id VirtualEnvironmentVm#meta_data_file_id}.
        :param network_data_file_id: Docs at Terraform Registry: {@link https://registry.terraform.io/providers/bpg/proxmox/0.111.1/docs/resources/virtual_environment_vm#network_data_file_id VirtualEnvironmentVm#network_data_file_id}.
        :param type: Docs at Terraform Registry: {@link https://registry.terraform.io/providers/bpg/proxmox/0.111.1/docs/resources/virtual_environment_vm#type VirtualEnvironmentVm#type}.
        :param upgrade: Docs at Terraform Registry: {@link https://registry.terraform.io/providers/bpg/proxmox/0.111.1/docs/resources/virtual_environment_vm#upgrade VirtualEnvironmentVm#upgrade}.
        :param user_account: user_account block. Docs at Terraform Registry: {@link https://registry.terraform.io/providers/bpg/proxmox/0.111.1/docs/resources/virtual_environment_vm#user_account VirtualEnvironmentVm#user_account}
        :param user_data_file_id: Docs at Terraform Registry: {@link https://registry.terraform.io/providers/bpg/proxmox/0.111.1/docs/resources/virtual_environment_vm#user_data_file_id VirtualEnvironmentVm#user_data_file_id}.
        :param vendor_data_file_id: Docs at Terraform Registry: {@link https://registry.terraform.io/providers/bpg/proxmox/0.111.1/docs/resources/virtual_environment_vm#vendor_data_file_id VirtualEnvironmentVm#vendor_data_file_id}.
        '''
        value = VirtualEnvironmentVmInitialization(
            datastore_id=datastore_id,
            dns=dns,
            file_format=file_format,
            interface=interface,
            ip_config=ip_config,
            meta_data_file_id=meta_data_file_id,
            network_data_file_id=network_data_file_id,
            type=type,
            upgrade=upgrade,
            user_account=user_account,
            user_data_file_id=user_data_file_id,
            vendor_data_file_id=vendor_data_file_id,
        )

        return typing.cast(None, jsii.invoke(self, "putInitialization", [value]))

    @jsii.member(jsii_name="putMemory")
    def put_memory(
        self,
        *,
        dedicated: typing.Optional[jsii.Number] = None,
        floating: typing.Optional[jsii.Number] = None,
        hugepages: typing.Optional[builtins.str] = None,
        keep_hugepages: typing.Optional[typing.Union[builtins.bool, _cdktf_9a9027ec.IResolvable]] = None,
        shared: typing.Optional[jsii.Number] = None,
    ) -> None:
        '''
        :param dedicated: Docs at Terraform Registry: {@link https://registry.terraform.io/providers/bpg/proxmox/0.111.1/docs/resources/virtual_environment_vm#dedicated VirtualEnvironmentVm#dedicated}.
        :param floating: Docs at Terraform Registry: {@link https://registry.terraform.io/providers/bpg/proxmox/0.111.1/docs/resources/virtual_environment_vm#floating VirtualEnvironmentVm#floating}.
        :param hugepages: Docs at Terraform Registry: {@link https://registry.terraform.io/providers/bpg/proxmox/0.111.1/docs/resources/virtual_environment_vm#hugepages VirtualEnvironmentVm#hugepages}.
        :param keep_hugepages: Docs at Terraform Registry: {@link https://registry.terraform.io/providers/bpg/proxmox/0.111.1/docs/resources/virtual_environment_vm#keep_hugepages VirtualEnvironmentVm#keep_hugepages}.
        :param shared: Docs at Terraform Registry: {@link https://registry.terraform.io/providers/bpg/proxmox/0.111.1/docs/resources/virtual_environment_vm#shared VirtualEnvironmentVm#shared}.
        '''
        value = VirtualEnvironmentVmMemory(
            dedicated=dedicated,
            floating=floating,
            hugepages=hugepages,
            keep_hugepages=keep_hugepages,
            shared=shared,
        )

        return typing.cast(None, jsii.invoke(self, "putMemory", [value]))

    @jsii.member(jsii_name="putNetworkDevice")
    def put_network_device(
        self,
        value: typing.Union[_cdktf_9a9027ec.IResolvable, typing.Sequence[typing.Union["VirtualEnvironmentVmNetworkDevice", typing.Dict[builtins.str, typing.Any]]]],
    ) -> None:
        '''
        :param value: -
        '''
        if __debug__:
            type_hints = typing.get_type_hints(_typecheckingstub__93607336c78119b41a657553ee8e368d7905b82f9bb115f672b2645f248b1be9)
            check_type(argname="argument value", value=value, expected_type=type_hints["value"])
        return typing.cast(None, jsii.invoke(self, "putNetworkDevice", [value]))

    @jsii.member(jsii_name="putNuma")
    def put_numa(
        self,
        value: typing.Union[_cdktf_9a9027ec.IResolvable, typing.Sequence[typing.Union["VirtualEnvironmentVmNuma", typing.Dict[builtins.str, typing.Any]]]],
    ) -> None:
        '''
        :param value: -
        '''
        if __debug__:
            type_hints = typing.get_type_hints(_typecheckingstub__efc740d49abb7ad3f51f22d268efafd9207b17b305aac41361d28cf0fe4c27ed)
            check_type(argname="argument value", value=value, expected_type=type_hints["value"])
        return typing.cast(None, jsii.invoke(self, "putNuma", [value]))

    @jsii.member(jsii_name="putOperatingSystem")
    def put_operating_system(
        self,
        *,
        type: typing.Optional[builtins.str] = None,
    ) -> None:
        '''
        :param type: Docs at Terraform Registry: {@link https://registry.terraform.io/providers/bpg/proxmox/0.111.1/docs/resources/virtual_environment_vm#type VirtualEnvironmentVm#type}.
        '''
        value = VirtualEnvironmentVmOperatingSystem(type=type)

        return typing.cast(None, jsii.invoke(self, "putOperatingSystem", [value]))

    @jsii.member(jsii_name="putRng")
    def put_rng(
        self,
        value: typing.Union[_cdktf_9a9027ec.IResolvable, typing.Sequence[typing.Union["VirtualEnvironmentVmRng", typing.Dict[builtins.str, typing.Any]]]],
    ) -> None:
        '''
        :param value: -
        '''
        if __debug__:
            type_hints = typing.get_type_hints(_typecheckingstub__5b521f3d9ffe4e74ecee485144dc8e9c4d7aa83def80e1537bc4049c256e221e)
            check_type(argname="argument value", value=value, expected_type=type_hints["value"])
        return typing.cast(None, jsii.invoke(self, "putRng", [value]))

    @jsii.member(jsii_name="putSerialDevice")
    def put_serial_device(
        self,
        value: typing.Union[_cdktf_9a9027ec.IResolvable, typing.Sequence[typing.Union["VirtualEnvironmentVmSerialDevice", typing.Dict[builtins.str, typing.Any]]]],
    ) -> None:
        '''
        :param value: -
        '''
        if __debug__:
            type_hints = typing.get_type_hints(_typecheckingstub__b3ba2182e4905f1afaddf63961ae0b009e2835354433281101e001453aa44207)
            check_type(argname="argument value", value=value, expected_type=type_hints["value"])
        return typing.cast(None, jsii.invoke(self, "putSerialDevice", [value]))

    @jsii.member(jsii_name="putSmbios")
    def put_smbios(
        self,
        *,
        family: typing.Optional[builtins.str] = None,
        manufacturer: typing.Optional[builtins.str] = None,
        product: typing.Optional[builtins.str] = None,
        serial: typing.Optional[builtins.str] = None,
        sku: typing.Optional[builtins.str] = None,
        uuid: typing.Optional[builtins.str] = None,
        version: typing.Optional[builtins.str] = None,
    ) -> None:
        '''
        :param family: Docs at Terraform Registry: {@link https://registry.terraform.io/providers/bpg/proxmox/0.111.1/docs/resources/virtual_environment_vm#family VirtualEnvironmentVm#family}.
        :param manufacturer: Docs at Terraform Registry: {@link https://registry.terraform.io/providers/bpg/proxmox/0.111.1/docs/resources/virtual_environment_vm#manufacturer VirtualEnvironmentVm#manufacturer}.
        :param product: Docs at Terraform Registry: {@link https://registry.terraform.io/providers/bpg/proxmox/0.111.1/docs/resources/virtual_environment_vm#product VirtualEnvironmentVm#product}.
        :param serial: Docs at Terraform Registry: {@link https://registry.terraform.io/providers/bpg/proxmox/0.111.1/docs/resources/virtual_environment_vm#serial VirtualEnvironmentVm#serial}.
        :param sku: Docs at Terraform Registry: {@link https://registry.terraform.io/providers/bpg/proxmox/0.111.1/docs/resources/virtual_environment_vm#sku VirtualEnvironmentVm#sku}.
        :param uuid: Docs at Terraform Registry: {@link https://registry.terraform.io/providers/bpg/proxmox/0.111.1/docs/resources/virtual_environment_vm#uuid VirtualEnvironmentVm#uuid}.
        :param version: Docs at Terraform Registry: {@link https://registry.terraform.io/providers/bpg/proxmox/0.111.1/docs/resources/virtual_environment_vm#version VirtualEnvironmentVm#version}.
        '''
        value = VirtualEnvironmentVmSmbios(
            family=family,
            manufacturer=manufacturer,
            product=product,
            serial=serial,
            sku=sku,
            uuid=uuid,
            version=version,
        )

        return typing.cast(None, jsii.invoke(self, "putSmbios", [value]))

    @jsii.member(jsii_name="putStartup")
    def put_startup(
        self,
        *,
        down_delay: typing.Optional[jsii.Number] = None,
        order: typing.Optional[jsii.Number] = None,
        up_delay: typing.Optional[jsii.Number] = None,
    ) -> None:
        '''
        :param down_delay: Docs at Terraform Registry: {@link https://registry.terraform.io/providers/bpg/proxmox/0.111.1/docs/resources/virtual_environment_vm#down_delay VirtualEnvironmentVm#down_delay}.
        :param order: Docs at Terraform Registry: {@link https://registry.terraform.io/providers/bpg/proxmox/0.111.1/docs/resources/virtual_environment_vm#order VirtualEnvironmentVm#order}.
        :param up_delay: Docs at Terraform Registry: {@link https://registry.terraform.io/providers/bpg/proxmox/0.111.1/docs/resources/virtual_environment_vm#up_delay VirtualEnvironmentVm#up_delay}.
        '''
        value = VirtualEnvironmentVmStartup(
            down_delay=down_delay, order=order, up_delay=up_delay
        )

        return typing.cast(None, jsii.invoke(self, "putStartup", [value]))

    @jsii.member(jsii_name="putTpmState")
    def put_tpm_state(
        self,
        *,
        datastore_id: typing.Optional[builtins.str] = None,
        version: typing.Optional[builtins.str] = None,
    ) -> None:
        '''
        :param datastore_id: Docs at Terraform Registry: {@link https://registry.terraform.io/providers/bpg/proxmox/0.111.1/docs/resources/virtual_environment_vm#datastore_id VirtualEnvironmentVm#datastore_id}.
        :param version: Docs at Terraform Registry: {@link https://registry.terraform.io/providers/bpg/proxmox/0.111.1/docs/resources/virtual_environment_vm#version VirtualEnvironmentVm#version}.
        '''
        value = VirtualEnvironmentVmTpmState(
            datastore_id=datastore_id, version=version
        )

        return typing.cast(None, jsii.invoke(self, "putTpmState", [value]))

    @jsii.member(jsii_name="putUsb")
    def put_usb(
        self,
        value: typing.Union[_cdktf_9a9027ec.IResolvable, typing.Sequence[typing.Union["VirtualEnvironmentVmUsb", typing.Dict[builtins.str, typing.Any]]]],
    ) -> None:
        '''
        :param value: -
        '''
        if __debug__:
            type_hints = typing.get_type_hints(_typecheckingstub__efd1db5e757d10dd150bd1ce460fe17855751354a7e9054a3d30a0106d86fc9e)
            check_type(argname="argument value", value=value, expected_type=type_hints["value"])
        return typing.cast(None, jsii.invoke(self, "putUsb", [value]))

    @jsii.member(jsii_name="putVga")
    def put_vga(
        self,
        *,
        clipboard: typing.Optional[builtins.str] = None,
        memory: typing.Optional[jsii.Number] = None,
        type: typing.Optional[builtins.str] = None,
    ) -> None:
        '''
        :param clipboard: Docs at Terraform Registry: {@link https://registry.terraform.io/providers/bpg/proxmox/0.111.1/docs/resources/virtual_environment_vm#clipboard VirtualEnvironmentVm#clipboard}.
        :param memory: Docs at Terraform Registry: {@link https://registry.terraform.io/providers/bpg/proxmox/0.111.1/docs/resources/virtual_environment_vm#memory VirtualEnvironmentVm#memory}.
        :param type: Docs at Terraform Registry: {@link https://registry.terraform.io/providers/bpg/proxmox/0.111.1/docs/resources/virtual_environment_vm#type VirtualEnvironmentVm#type}.
        '''
        value = VirtualEnvironmentVmVga(clipboard=clipboard, memory=memory, type=type)

        return typing.cast(None, jsii.invoke(self, "putVga", [value]))

    @jsii.member(jsii_name="putVirtiofs")
    def put_virtiofs(
        self,
        value: typing.Union[_cdktf_9a9027ec.IResolvable, typing.Sequence[typing.Union["VirtualEnvironmentVmVirtiofs", typing.Dict[builtins.str, typing.Any]]]],
    ) -> None:
        '''
        :param value: -
        '''
        if __debug__:
            type_hints = typing.get_type_hints(_typecheckingstub__b834818b946f6e6722bd7591603c84595b642ffd29eaf4387e5750e2756f7508)
            check_type(argname="argument value", value=value, expected_type=type_hints["value"])
        return typing.cast(None, jsii.invoke(self, "putVirtiofs", [value]))

    @jsii.member(jsii_name="putWatchdog")
    def put_watchdog(
        self,
        *,
        action: typing.Optional[builtins.str] = None,
        enabled: typing.Optional[typing.Union[builtins.bool, _cdktf_9a9027ec.IResolvable]] = None,
        model: typing.Optional[builtins.str] = None,
    ) -> None:
        '''
        :param action: Docs at Terraform Registry: {@link https://registry.terraform.io/providers/bpg/proxmox/0.111.1/docs/resources/virtual_environment_vm#action VirtualEnvironmentVm#action}.
        :param enabled: Docs at Terraform Registry: {@link https://registry.terraform.io/providers/bpg/proxmox/0.111.1/docs/resources/virtual_environment_vm#enabled VirtualEnvironmentVm#enabled}.
        :param model: Docs at Terraform Registry: {@link https://registry.terraform.io/providers/bpg/proxmox/0.111.1/docs/resources/virtual_environment_vm#model VirtualEnvironmentVm#model}.
        '''
        value = VirtualEnvironmentVmWatchdog(
            action=action, enabled=enabled, model=model
        )

        return typing.cast(None, jsii.invoke(self, "putWatchdog", [value]))

    @jsii.member(jsii_name="resetAcpi")
    def reset_acpi(self) -> None:
        return typing.cast(None, jsii.invoke(self, "resetAcpi", []))

    @jsii.member(jsii_name="resetAgent")
    def reset_agent(self) -> None:
        return typing.cast(None, jsii.invoke(self, "resetAgent", []))

    @jsii.member(jsii_name="resetAmdSev")
    def reset_amd_sev(self) -> None:
        return typing.cast(None, jsii.invoke(self, "resetAmdSev", []))

    @jsii.member(jsii_name="resetAudioDevice")
    def reset_audio_device(self) -> None:
        return typing.cast(None, jsii.invoke(self, "resetAudioDevice", []))

    @jsii.member(jsii_name="resetBios")
    def reset_bios(self) -> None:
        return typing.cast(None, jsii.invoke(self, "resetBios", []))

    @jsii.member(jsii_name="resetBootOrder")
    def reset_boot_order(self) -> None:
        return typing.cast(None, jsii.invoke(self, "resetBootOrder", []))

    @jsii.member(jsii_name="resetCdrom")
    def reset_cdrom(self) -> None:
        return typing.cast(None, jsii.invoke(self, "resetCdrom", []))

    @jsii.member(jsii_name="resetClone")
    def reset_clone(self) -> None:
        return typing.cast(None, jsii.invoke(self, "resetClone", []))

    @jsii.member(jsii_name="resetCpu")
    def reset_cpu(self) -> None:
        return typing.cast(None, jsii.invoke(self, "resetCpu", []))

    @jsii.member(jsii_name="resetDeleteUnreferencedDisksOnDestroy")
    def reset_delete_unreferenced_disks_on_destroy(self) -> None:
        return typing.cast(None, jsii.invoke(self, "resetDeleteUnreferencedDisksOnDestroy", []))

    @jsii.member(jsii_name="resetDescription")
    def reset_description(self) -> None:
        return typing.cast(None, jsii.invoke(self, "resetDescription", []))

    @jsii.member(jsii_name="resetDisk")
    def reset_disk(self) -> None:
        return typing.cast(None, jsii.invoke(self, "resetDisk", []))

    @jsii.member(jsii_name="resetEfiDisk")
    def reset_efi_disk(self) -> None:
        return typing.cast(None, jsii.invoke(self, "resetEfiDisk", []))

    @jsii.member(jsii_name="resetHookScriptFileId")
    def reset_hook_script_file_id(self) -> None:
        return typing.cast(None, jsii.invoke(self, "resetHookScriptFileId", []))

    @jsii.member(jsii_name="resetHostpci")
    def reset_hostpci(self) -> None:
        return typing.cast(None, jsii.invoke(self, "resetHostpci", []))

    @jsii.member(jsii_name="resetHotplug")
    def reset_hotplug(self) -> None:
        return typing.cast(None, jsii.invoke(self, "resetHotplug", []))

    @jsii.member(jsii_name="resetId")
    def reset_id(self) -> None:
        return typing.cast(None, jsii.invoke(self, "resetId", []))

    @jsii.member(jsii_name="resetInitialization")
    def reset_initialization(self) -> None:
        return typing.cast(None, jsii.invoke(self, "resetInitialization", []))

    @jsii.member(jsii_name="resetKeyboardLayout")
    def reset_keyboard_layout(self) -> None:
        return typing.cast(None, jsii.invoke(self, "resetKeyboardLayout", []))

    @jsii.member(jsii_name="resetKvmArguments")
    def reset_kvm_arguments(self) -> None:
        return typing.cast(None, jsii.invoke(self, "resetKvmArguments", []))

    @jsii.member(jsii_name="resetMacAddresses")
    def reset_mac_addresses(self) -> None:
        return typing.cast(None, jsii.invoke(self, "resetMacAddresses", []))

    @jsii.member(jsii_name="resetMachine")
    def reset_machine(self) -> None:
        return typing.cast(None, jsii.invoke(self, "resetMachine", []))

    @jsii.member(jsii_name="resetMemory")
    def reset_memory(self) -> None:
        return typing.cast(None, jsii.invoke(self, "resetMemory", []))

    @jsii.member(jsii_name="resetMigrate")
    def reset_migrate(self) -> None:
        return typing.cast(None, jsii.invoke(self, "resetMigrate", []))

    @jsii.member(jsii_name="resetName")
    def reset_name(self) -> None:
        return typing.cast(None, jsii.invoke(self, "resetName", []))

    @jsii.member(jsii_name="resetNetworkDevice")
    def reset_network_device(self) -> None:
        return typing.cast(None, jsii.invoke(self, "resetNetworkDevice", []))

    @jsii.member(jsii_name="resetNuma")
    def reset_numa(self) -> None:
        return typing.cast(None, jsii.invoke(self, "resetNuma", []))

    @jsii.member(jsii_name="resetOnBoot")
    def reset_on_boot(self) -> None:
        return typing.cast(None, jsii.invoke(self, "resetOnBoot", []))

    @jsii.member(jsii_name="resetOperatingSystem")
    def reset_operating_system(self) -> None:
        return typing.cast(None, jsii.invoke(self, "resetOperatingSystem", []))

    @jsii.member(jsii_name="resetPoolId")
    def reset_pool_id(self) -> None:
        return typing.cast(None, jsii.invoke(self, "resetPoolId", []))

    @jsii.member(jsii_name="resetProtection")
    def reset_protection(self) -> None:
        return typing.cast(None, jsii.invoke(self, "resetProtection", []))

    @jsii.member(jsii_name="resetPurgeOnDestroy")
    def reset_purge_on_destroy(self) -> None:
        return typing.cast(None, jsii.invoke(self, "resetPurgeOnDestroy", []))

    @jsii.member(jsii_name="resetReboot")
    def reset_reboot(self) -> None:
        return typing.cast(None, jsii.invoke(self, "resetReboot", []))

    @jsii.member(jsii_name="resetRebootAfterUpdate")
    def reset_reboot_after_update(self) -> None:
        return typing.cast(None, jsii.invoke(self, "resetRebootAfterUpdate", []))

    @jsii.member(jsii_name="resetRng")
    def reset_rng(self) -> None:
        return typing.cast(None, jsii.invoke(self, "resetRng", []))

    @jsii.member(jsii_name="resetScsiHardware")
    def reset_scsi_hardware(self) -> None:
        return typing.cast(None, jsii.invoke(self, "resetScsiHardware", []))

    @jsii.member(jsii_name="resetSerialDevice")
    def reset_serial_device(self) -> None:
        return typing.cast(None, jsii.invoke(self, "resetSerialDevice", []))

    @jsii.member(jsii_name="resetSmbios")
    def reset_smbios(self) -> None:
        return typing.cast(None, jsii.invoke(self, "resetSmbios", []))

    @jsii.member(jsii_name="resetStarted")
    def reset_started(self) -> None:
        return typing.cast(None, jsii.invoke(self, "resetStarted", []))

    @jsii.member(jsii_name="resetStartup")
    def reset_startup(self) -> None:
        return typing.cast(None, jsii.invoke(self, "resetStartup", []))

    @jsii.member(jsii_name="resetStopOnDestroy")
    def reset_stop_on_destroy(self) -> None:
        return typing.cast(None, jsii.invoke(self, "resetStopOnDestroy", []))

    @jsii.member(jsii_name="resetTabletDevice")
    def reset_tablet_device(self) -> None:
        return typing.cast(None, jsii.invoke(self, "resetTabletDevice", []))

    @jsii.member(jsii_name="resetTags")
    def reset_tags(self) -> None:
        return typing.cast(None, jsii.invoke(self, "resetTags", []))

    @jsii.member(jsii_name="resetTemplate")
    def reset_template(self) -> None:
        return typing.cast(None, jsii.invoke(self, "resetTemplate", []))

    @jsii.member(jsii_name="resetTimeoutClone")
    def reset_timeout_clone(self) -> None:
        return typing.cast(None, jsii.invoke(self, "resetTimeoutClone", []))

    @jsii.member(jsii_name="resetTimeoutCreate")
    def reset_timeout_create(self) -> None:
        return typing.cast(None, jsii.invoke(self, "resetTimeoutCreate", []))

    @jsii.member(jsii_name="resetTimeoutMigrate")
    def reset_timeout_migrate(self) -> None:
        return typing.cast(None, jsii.invoke(self, "resetTimeoutMigrate", []))

    @jsii.member(jsii_name="resetTimeoutMoveDisk")
    def reset_timeout_move_disk(self) -> None:
        return typing.cast(None, jsii.invoke(self, "resetTimeoutMoveDisk", []))

    @jsii.member(jsii_name="resetTimeoutReboot")
    def reset_timeout_reboot(self) -> None:
        return typing.cast(None, jsii.invoke(self, "resetTimeoutReboot", []))

    @jsii.member(jsii_name="resetTimeoutShutdownVm")
    def reset_timeout_shutdown_vm(self) -> None:
        return typing.cast(None, jsii.invoke(self, "resetTimeoutShutdownVm", []))

    @jsii.member(jsii_name="resetTimeoutStartVm")
    def reset_timeout_start_vm(self) -> None:
        return typing.cast(None, jsii.invoke(self, "resetTimeoutStartVm", []))

    @jsii.member(jsii_name="resetTimeoutStopVm")
    def reset_timeout_stop_vm(self) -> None:
        return typing.cast(None, jsii.invoke(self, "resetTimeoutStopVm", []))

    @jsii.member(jsii_name="resetTpmState")
    def reset_tpm_state(self) -> None:
        return typing.cast(None, jsii.invoke(self, "resetTpmState", []))

    @jsii.member(jsii_name="resetUsb")
    def reset_usb(self) -> None:
        return typing.cast(None, jsii.invoke(self, "resetUsb", []))

    @jsii.member(jsii_name="resetVga")
    def reset_vga(self) -> None:
        return typing.cast(None, jsii.invoke(self, "resetVga", []))

    @jsii.member(jsii_name="resetVirtiofs")
    def reset_virtiofs(self) -> None:
        return typing.cast(None, jsii.invoke(self, "resetVirtiofs", []))

    @jsii.member(jsii_name="resetVmId")
    def reset_vm_id(self) -> None:
        return typing.cast(None, jsii.invoke(self, "resetVmId", []))

    @jsii.member(jsii_name="resetWatchdog")
    def reset_watchdog(self) -> None:
        return typing.cast(None, jsii.invoke(self, "resetWatchdog", []))

    @jsii.member(jsii_name="synthesizeAttributes")
    def _synthesize_attributes(self) -> typing.Mapping[builtins.str, typing.Any]:
        return typing.cast(typing.Mapping[builtins.str, typing.Any], jsii.invoke(self, "synthesizeAttributes", []))

    @jsii.member(jsii_name="synthesizeHclAttributes")
    def _synthesize_hcl_attributes(self) -> typing.Mapping[builtins.str, typing.Any]:
        return typing.cast(typing.Mapping[builtins.str, typing.Any], jsii.invoke(self, "synthesizeHclAttributes", []))

    @jsii.python.classproperty
    @jsii.member(jsii_name="tfResourceType")
    def TF_RESOURCE_TYPE(cls) -> builtins.str:
        return typing.cast(builtins.str, jsii.sget(cls, "tfResourceType"))

    @builtins.property
    @jsii.member(jsii_name="agent")
    def agent(self) -> "VirtualEnvironmentVmAgentOutputReference":
        return typing.cast("VirtualEnvironmentVmAgentOutputReference", jsii.get(self, "agent"))

    @builtins.property
    @jsii.member(jsii_name="amdSev")
    def amd_sev(self) -> "VirtualEnvironmentVmAmdSevOutputReference":
        return typing.cast("VirtualEnvironmentVmAmdSevOutputReference", jsii.get(self, "amdSev"))

    @builtins.property
    @jsii.member(jsii_name="audioDevice")
    def audio_device(self) -> "VirtualEnvironmentVmAudioDeviceOutputReference":
        return typing.cast("VirtualEnvironmentVmAudioDeviceOutputReference", jsii.get(self, "audioDevice"))

    @builtins.property
    @jsii.member(jsii_name="cdrom")
    def cdrom(self) -> "VirtualEnvironmentVmCdromOutputReference":
        return typing.cast("VirtualEnvironmentVmCdromOutputReference", jsii.get(self, "cdrom"))

    @builtins.property
    @jsii.member(jsii_name="clone")
    def clone(self) -> "VirtualEnvironmentVmCloneOutputReference":
        return typing.cast("VirtualEnvironmentVmCloneOutputReference", jsii.get(self, "clone"))

    @builtins.property
    @jsii.member(jsii_name="cpu")
    def cpu(self) -> "VirtualEnvironmentVmCpuOutputReference":
        return typing.cast("VirtualEnvironmentVmCpuOutputReference", jsii.get(self, "cpu"))

    @builtins.property
    @jsii.member(jsii_name="disk")
    def disk(self) -> "VirtualEnvironmentVmDiskList":
        return typing.cast("VirtualEnvironmentVmDiskList", jsii.get(self, "disk"))

    @builtins.property
    @jsii.member(jsii_name="efiDisk")
    def efi_disk(self) -> "VirtualEnvironmentVmEfiDiskOutputReference":
        return typing.cast("VirtualEnvironmentVmEfiDiskOutputReference", jsii.get(self, "efiDisk"))

    @builtins.property
    @jsii.member(jsii_name="hostpci")
    def hostpci(self) -> "VirtualEnvironmentVmHostpciList":
        return typing.cast("VirtualEnvironmentVmHostpciList", jsii.get(self, "hostpci"))

    @builtins.property
    @jsii.member(jsii_name="initialization")
    def initialization(self) -> "VirtualEnvironmentVmInitializationOutputReference":
        return typing.cast("VirtualEnvironmentVmInitializationOutputReference", jsii.get(self, "initialization"))

    @builtins.property
    @jsii.member(jsii_name="ipv4Addresses")
    def ipv4_addresses(self) -> _cdktf_9a9027ec.StringListList:
        return typing.cast(_cdktf_9a9027ec.StringListList, jsii.get(self, "ipv4Addresses"))

    @builtins.property
    @jsii.member(jsii_name="ipv6Addresses")
    def ipv6_addresses(self) -> _cdktf_9a9027ec.StringListList:
        return typing.cast(_cdktf_9a9027ec.StringListList, jsii.get(self, "ipv6Addresses"))

    @builtins.property
    @jsii.member(jsii_name="memory")
    def memory(self) -> "VirtualEnvironmentVmMemoryOutputReference":
        return typing.cast("VirtualEnvironmentVmMemoryOutputReference", jsii.get(self, "memory"))

    @builtins.property
    @jsii.member(jsii_name="networkDevice")
    def network_device(self) -> "VirtualEnvironmentVmNetworkDeviceList":
        return typing.cast("VirtualEnvironmentVmNetworkDeviceList", jsii.get(self, "networkDevice"))

    @builtins.property
    @jsii.member(jsii_name="networkInterfaceNames")
    def network_interface_names(self) -> typing.List[builtins.str]:
        return typing.cast(typing.List[builtins.str], jsii.get(self, "networkInterfaceNames"))

    @builtins.property
    @jsii.member(jsii_name="numa")
    def numa(self) -> "VirtualEnvironmentVmNumaList":
        return typing.cast("VirtualEnvironmentVmNumaList", jsii.get(self, "numa"))

    @builtins.property
    @jsii.member(jsii_name="operatingSystem")
    def operating_system(self) -> "VirtualEnvironmentVmOperatingSystemOutputReference":
        return typing.cast("VirtualEnvironmentVmOperatingSystemOutputReference", jsii.get(self, "operatingSystem"))

    @builtins.property
    @jsii.member(jsii_name="rng")
    def rng(self) -> "VirtualEnvironmentVmRngList":
        return typing.cast("VirtualEnvironmentVmRngList", jsii.get(self, "rng"))

    @builtins.property
    @jsii.member(jsii_name="serialDevice")
    def serial_device(self) -> "VirtualEnvironmentVmSerialDeviceList":
        return typing.cast("VirtualEnvironmentVmSerialDeviceList", jsii.get(self, "serialDevice"))

    @builtins.property
    @jsii.member(jsii_name="smbios")
    def smbios(self) -> "VirtualEnvironmentVmSmbiosOutputReference":
        return typing.cast("VirtualEnvironmentVmSmbiosOutputReference", jsii.get(self, "smbios"))

    @builtins.property
    @jsii.member(jsii_name="startup")
    def startup(self) -> "VirtualEnvironmentVmStartupOutputReference":
        return typing.cast("VirtualEnvironmentVmStartupOutputReference", jsii.get(self, "startup"))

    @builtins.property
    @jsii.member(jsii_name="tpmState")
    def tpm_state(self) -> "VirtualEnvironmentVmTpmStateOutputReference":
        return typing.cast("VirtualEnvironmentVmTpmStateOutputReference", jsii.get(self, "tpmState"))

    @builtins.property
    @jsii.member(jsii_name="usb")
    def usb(self) -> "VirtualEnvironmentVmUsbList":
        return typing.cast("VirtualEnvironmentVmUsbList", jsii.get(self, "usb"))

    @builtins.property
    @jsii.member(jsii_name="vga")
    def vga(self) -> "VirtualEnvironmentVmVgaOutputReference":
        return typing.cast("VirtualEnvironmentVmVgaOutputReference", jsii.get(self, "vga"))

    @builtins.property
    @jsii.member(jsii_name="virtiofs")
    def virtiofs(self) -> "VirtualEnvironmentVmVirtiofsList":
        return typing.cast("VirtualEnvironmentVmVirtiofsList", jsii.get(self, "virtiofs"))

    @builtins.property
    @jsii.member(jsii_name="watchdog")
    def watchdog(self) -> "VirtualEnvironmentVmWatchdogOutputReference":
        return typing.cast("VirtualEnvironmentVmWatchdogOutputReference", jsii.get(self, "watchdog"))

    @builtins.property
    @jsii.member(jsii_name="acpiInput")
    def acpi_input(
        self,
    ) -> typing.Optional[typing.Union[builtins.bool, _cdktf_9a9027ec.IResolvable]]:
        return typing.cast(typing.Optional[typing.Union[builtins.bool, _cdktf_9a9027ec.IResolvable]], jsii.get(self, "acpiInput"))

    @builtins.property
    @jsii.member(jsii_name="agentInput")
    def agent_input(self) -> typing.Optional["VirtualEnvironmentVmAgent"]:
        return typing.cast(typing.Optional["VirtualEnvironmentVmAgent"], jsii.get(self, "agentInput"))

    @builtins.property
    @jsii.member(jsii_name="amdSevInput")
    def amd_sev_input(self) -> typing.Optional["VirtualEnvironmentVmAmdSev"]:
        return typing.cast(typing.Optional["VirtualEnvironmentVmAmdSev"], jsii.get(self, "amdSevInput"))

    @builtins.property
    @jsii.member(jsii_name="audioDeviceInput")
    def audio_device_input(self) -> typing.Optional["VirtualEnvironmentVmAudioDevice"]:
        return typing.cast(typing.Optional["VirtualEnvironmentVmAudioDevice"], jsii.get(self, "audioDeviceInput"))

    @builtins.property
    @jsii.member(jsii_name="biosInput")
    def bios_input(self) -> typing.Optional[builtins.str]:
        return typing.cast(typing.Optional[builtins.str], jsii.get(self, "biosInput"))

    @builtins.property
    @jsii.member(jsii_name="bootOrderInput")
    def boot_order_input(self) -> typing.Optional[typing.List[builtins.str]]:
        return typing.cast(typing.Optional[typing.List[builtins.str]], jsii.get(self, "bootOrderInput"))

    @builtins.property
    @jsii.member(jsii_name="cdromInput")
    def cdrom_input(self) -> typing.Optional["VirtualEnvironmentVmCdrom"]:
        return typing.cast(typing.Optional["VirtualEnvironmentVmCdrom"], jsii.get(self, "cdromInput"))

    @builtins.property
    @jsii.member(jsii_name="cloneInput")
    def clone_input(self) -> typing.Optional["VirtualEnvironmentVmClone"]:
        return typing.cast(typing.Optional["VirtualEnvironmentVmClone"], jsii.get(self, "cloneInput"))

    @builtins.property
    @jsii.member(jsii_name="cpuInput")
    def cpu_input(self) -> typing.Optional["VirtualEnvironmentVmCpu"]:
        return typing.cast(typing.Optional["VirtualEnvironmentVmCpu"], jsii.get(self, "cpuInput"))

    @builtins.property
    @jsii.member(jsii_name="deleteUnreferencedDisksOnDestroyInput")
    def delete_unreferenced_disks_on_destroy_input(
        self,
    ) -> typing.Optional[typing.Union[builtins.bool, _cdktf_9a9027ec.IResolvable]]:
        return typing.cast(typing.Optional[typing.Union[builtins.bool, _cdktf_9a9027ec.IResolvable]], jsii.get(self, "deleteUnreferencedDisksOnDestroyInput"))

    @builtins.property
    @jsii.member(jsii_name="descriptionInput")
    def description_input(self) -> typing.Optional[builtins.str]:
        return typing.cast(typing.Optional[builtins.str], jsii.get(self, "descriptionInput"))

    @builtins.property
    @jsii.member(jsii_name="diskInput")
    def disk_input(
        self,
    ) -> typing.Optional[typing.Union[_cdktf_9a9027ec.IResolvable, typing.List["VirtualEnvironmentVmDisk"]]]:
        return typing.cast(typing.Optional[typing.Union[_cdktf_9a9027ec.IResolvable, typing.List["VirtualEnvironmentVmDisk"]]], jsii.get(self, "diskInput"))

    @builtins.property
    @jsii.member(jsii_name="efiDiskInput")
    def efi_disk_input(self) -> typing.Optional["VirtualEnvironmentVmEfiDisk"]:
        return typing.cast(typing.Optional["VirtualEnvironmentVmEfiDisk"], jsii.get(self, "efiDiskInput"))

    @builtins.property
    @jsii.member(jsii_name="hookScriptFileIdInput")
    def hook_script_file_id_input(self) -> typing.Optional[builtins.str]:
        return typing.cast(typing.Optional[builtins.str], jsii.get(self, "hookScriptFileIdInput"))

    @builtins.property
    @jsii.member(jsii_name="hostpciInput")
    def hostpci_input(
        self,
    ) -> typing.Optional[typing.Union[_cdktf_9a9027ec.IResolvable, typing.List["VirtualEnvironmentVmHostpci"]]]:
        return typing.cast(typing.Optional[typing.Union[_cdktf_9a9027ec.IResolvable, typing.List["VirtualEnvironmentVmHostpci"]]], jsii.get(self, "hostpciInput"))

    @builtins.property
    @jsii.member(jsii_name="hotplugInput")
    def hotplug_input(self) -> typing.Optional[builtins.str]:
        return typing.cast(typing.Optional[builtins.str], jsii.get(self, "hotplugInput"))

    @builtins.property
    @jsii.member(jsii_name="idInput")
    def id_input(self) -> typing.Optional[builtins.str]:
        return typing.cast(typing.Optional[builtins.str], jsii.get(self, "idInput"))

    @builtins.property
    @jsii.member(jsii_name="initializationInput")
    def initialization_input(
        self,
    ) -> typing.Optional["VirtualEnvironmentVmInitialization"]:
        return typing.cast(typing.Optional["VirtualEnvironmentVmInitialization"], jsii.get(self, "initializationInput"))

    @builtins.property
    @jsii.member(jsii_name="keyboardLayoutInput")
    def keyboard_layout_input(self) -> typing.Optional[builtins.str]:
        return typing.cast(typing.Optional[builtins.str], jsii.get(self, "keyboardLayoutInput"))

    @builtins.property
    @jsii.member(jsii_name="kvmArgumentsInput")
    def kvm_arguments_input(self) -> typing.Optional[builtins.str]:
        return typing.cast(typing.Optional[builtins.str], jsii.get(self, "kvmArgumentsInput"))

    @builtins.property
    @jsii.member(jsii_name="macAddressesInput")
    def mac_addresses_input(self) -> typing.Optional[typing.List[builtins.str]]:
        return typing.cast(typing.Optional[typing.List[builtins.str]], jsii.get(self, "macAddressesInput"))

    @builtins.property
    @jsii.member(jsii_name="machineInput")
    def machine_input(self) -> typing.Optional[builtins.str]:
        return typing.cast(typing.Optional[builtins.str], jsii.get(self, "machineInput"))

    @builtins.property
    @jsii.member(jsii_name="memoryInput")
    def memory_input(self) -> typing.Optional["VirtualEnvironmentVmMemory"]:
        return typing.cast(typing.Optional["VirtualEnvironmentVmMemory"], jsii.get(self, "memoryInput"))

    @builtins.property
    @jsii.member(jsii_name="migrateInput")
    def migrate_input(
        self,
    ) -> typing.Optional[typing.Union[builtins.bool, _cdktf_9a9027ec.IResolvable]]:
        return typing.cast(typing.Optional[typing.Union[builtins.bool, _cdktf_9a9027ec.IResolvable]], jsii.get(self, "migrateInput"))

    @builtins.property
    @jsii.member(jsii_name="nameInput")
    def name_input(self) -> typing.Optional[builtins.str]:
        return typing.cast(typing.Optional[builtins.str], jsii.get(self, "nameInput"))

    @builtins.property
    @jsii.member(jsii_name="networkDeviceInput")
    def network_device_input(
        self,
    ) -> typing.Optional[typing.Union[_cdktf_9a9027ec.IResolvable, typing.List["VirtualEnvironmentVmNetworkDevice"]]]:
        return typing.cast(typing.Optional[typing.Union[_cdktf_9a9027ec.IResolvable, typing.List["VirtualEnvironmentVmNetworkDevice"]]], jsii.get(self, "networkDeviceInput"))

    @builtins.property
    @jsii.member(jsii_name="nodeNameInput")
    def node_name_input(self) -> typing.Optional[builtins.str]:
        return typing.cast(typing.Optional[builtins.str], jsii.get(self, "nodeNameInput"))

    @builtins.property
    @jsii.member(jsii_name="numaInput")
    def numa_input(
        self,
    ) -> typing.Optional[typing.Union[_cdktf_9a9027ec.IResolvable, typing.List["VirtualEnvironmentVmNuma"]]]:
        return typing.cast(typing.Optional[typing.Union[_cdktf_9a9027ec.IResolvable, typing.List["VirtualEnvironmentVmNuma"]]], jsii.get(self, "numaInput"))

    @builtins.property
    @jsii.member(jsii_name="onBootInput")
    def on_boot_input(
        self,
    ) -> typing.Optional[typing.Union[builtins.bool, _cdktf_9a9027ec.IResolvable]]:
        return typing.cast(typing.Optional[typing.Union[builtins.bool, _cdktf_9a9027ec.IResolvable]], jsii.get(self, "onBootInput"))

    @builtins.property
    @jsii.member(jsii_name="operatingSystemInput")
    def operating_system_input(
        self,
    ) -> typing.Optional["VirtualEnvironmentVmOperatingSystem"]:
        return typing.cast(typing.Optional["VirtualEnvironmentVmOperatingSystem"], jsii.get(self, "operatingSystemInput"))

    @builtins.property
    @jsii.member(jsii_name="poolIdInput")
    def pool_id_input(self) -> typing.Optional[builtins.str]:
        return typing.cast(typing.Optional[builtins.str], jsii.get(self, "poolIdInput"))

    @builtins.property
    @jsii.member(jsii_name="protectionInput")
    def protection_input(
        self,
    ) -> typing.Optional[typing.Union[builtins.bool, _cdktf_9a9027ec.IResolvable]]:
        return typing.cast(typing.Optional[typing.Union[builtins.bool, _cdktf_9a9027ec.IResolvable]], jsii.get(self, "protectionInput"))

    @builtins.property
    @jsii.member(jsii_name="purgeOnDestroyInput")
    def purge_on_destroy_input(
        self,
    ) -> typing.Optional[typing.Union[builtins.bool, _cdktf_9a9027ec.IResolvable]]:
        return typing.cast(typing.Optional[typing.Union[builtins.bool, _cdktf_9a9027ec.IResolvable]], jsii.get(self, "purgeOnDestroyInput"))

    @builtins.property
    @jsii.member(jsii_name="rebootAfterUpdateInput")
    def reboot_after_update_input(
        self,
    ) -> typing.Optional[typing.Union[builtins.bool, _cdktf_9a9027ec.IResolvable]]:
        return typing.cast(typing.Optional[typing.Union[builtins.bool, _cdktf_9a9027ec.IResolvable]], jsii.get(self, "rebootAfterUpdateInput"))

    @builtins.property
    @jsii.member(jsii_name="rebootInput")
    def reboot_input(
        self,
    ) -> typing.Optional[typing.Union[builtins.bool, _cdktf_9a9027ec.IResolvable]]:
        return typing.cast(typing.Optional[typing.Union[builtins.bool, _cdktf_9a9027ec.IResolvable]], jsii.get(self, "rebootInput"))

    @builtins.property
    @jsii.member(jsii_name="rngInput")
    def rng_input(
        self,
    ) -> typing.Optional[typing.Union[_cdktf_9a9027ec.IResolvable, typing.List["VirtualEnvironmentVmRng"]]]:
        return typing.cast(typing.Optional[typing.Union[_cdktf_9a9027ec.IResolvable, typing.List["VirtualEnvironmentVmRng"]]], jsii.get(self, "rngInput"))

    @builtins.property
    @jsii.member(jsii_name="scsiHardwareInput")
    def scsi_hardware_input(self) -> typing.Optional[builtins.str]:
        return typing.cast(typing.Optional[builtins.str], jsii.get(self, "scsiHardwareInput"))

    @builtins.property
    @jsii.member(jsii_name="serialDeviceInput")
    def serial_device_input(
        self,
    ) -> typing.Optional[typing.Union[_cdktf_9a9027ec.IResolvable, typing.List["VirtualEnvironmentVmSerialDevice"]]]:
        return typing.cast(typing.Optional[typing.Union[_cdktf_9a9027ec.IResolvable, typing.List["VirtualEnvironmentVmSerialDevice"]]], jsii.get(self, "serialDeviceInput"))

    @builtins.property
    @jsii.member(jsii_name="smbiosInput")
    def smbios_input(self) -> typing.Optional["VirtualEnvironmentVmSmbios"]:
        return typing.cast(typing.Optional["VirtualEnvironmentVmSmbios"], jsii.get(self, "smbiosInput"))

    @builtins.property
    @jsii.member(jsii_name="startedInput")
    def started_input(
        self,
    ) -> typing.Optional[typing.Union[builtins.bool, _cdktf_9a9027ec.IResolvable]]:
        return typing.cast(typing.Optional[typing.Union[builtins.bool, _cdktf_9a9027ec.IResolvable]], jsii.get(self, "startedInput"))

    @builtins.property
    @jsii.member(jsii_name="startupInput")
    def startup_input(self) -> typing.Optional["VirtualEnvironmentVmStartup"]:
        return typing.cast(typing.Optional["VirtualEnvironmentVmStartup"], jsii.get(self, "startupInput"))

    @builtins.property
    @jsii.member(jsii_name="stopOnDestroyInput")
    def stop_on_destroy_input(
        self,
    ) -> typing.Optional[typing.Union[builtins.bool, _cdktf_9a9027ec.IResolvable]]:
        return typing.cast(typing.Optional[typing.Union[builtins.bool, _cdktf_9a9027ec.IResolvable]], jsii.get(self, "stopOnDestroyInput"))

    @builtins.property
    @jsii.member(jsii_name="tabletDeviceInput")
    def tablet_device_input(
        self,
    ) -> typing.Optional[typing.Union[builtins.bool, _cdktf_9a9027ec.IResolvable]]:
        return typing.cast(typing.Optional[typing.Union[builtins.bool, _cdktf_9a9027ec.IResolvable]], jsii.get(self, "tabletDeviceInput"))

    @builtins.property
    @jsii.member(jsii_name="tagsInput")
    def tags_input(self) -> typing.Optional[typing.List[builtins.str]]:
        return typing.cast(typing.Optional[typing.List[builtins.str]], jsii.get(self, "tagsInput"))

    @builtins.property
    @jsii.member(jsii_name="templateInput")
    def template_input(
        self,
    ) -> typing.Optional[typing.Union[builtins.bool, _cdktf_9a9027ec.IResolvable]]:
        return typing.cast(typing.Optional[typing.Union[builtins.bool, _cdktf_9a9027ec.IResolvable]], jsii.get(self, "templateInput"))

    @builtins.property
    @jsii.member(jsii_name="timeoutCloneInput")
    def timeout_clone_input(self) -> typing.Optional[jsii.Number]:
        return typing.cast(typing.Optional[jsii.Number], jsii.get(self, "timeoutCloneInput"))

    @builtins.property
    @jsii.member(jsii_name="timeoutCreateInput")
    def timeout_create_input(self) -> typing.Optional[jsii.Number]:
        return typing.cast(typing.Optional[jsii.Number], jsii.get(self, "timeoutCreateInput"))

    @builtins.property
    @jsii.member(jsii_name="timeoutMigrateInput")
    def timeout_migrate_input(self) -> typing.Optional[jsii.Number]:
        return typing.cast(typing.Optional[jsii.Number], jsii.get(self, "timeoutMigrateInput"))

    @builtins.property
    @jsii.member(jsii_name="timeoutMoveDiskInput")
    def timeout_move_disk_input(self) -> typing.Optional[jsii.Number]:
        return typing.cast(typing.Optional[jsii.Number], jsii.get(self, "timeoutMoveDiskInput"))

    @builtins.property
    @jsii.member(jsii_name="timeoutRebootInput")
    def timeout_reboot_input(self) -> typing.Optional[jsii.Number]:
        return typing.cast(typing.Optional[jsii.Number], jsii.get(self, "timeoutRebootInput"))

    @builtins.property
    @jsii.member(jsii_name="timeoutShutdownVmInput")
    def timeout_shutdown_vm_input(self) -> typing.Optional[jsii.Number]:
        return typing.cast(typing.Optional[jsii.Number], jsii.get(self, "timeoutShutdownVmInput"))

    @builtins.property
    @jsii.member(jsii_name="timeoutStartVmInput")
    def timeout_start_vm_input(self) -> typing.Optional[jsii.Number]:
        return typing.cast(typing.Optional[jsii.Number], jsii.get(self, "timeoutStartVmInput"))

    @builtins.property
    @jsii.member(jsii_name="timeoutStopVmInput")
    def timeout_stop_vm_input(self) -> typing.Optional[jsii.Number]:
        return typing.cast(typing.Optional[jsii.Number], jsii.get(self, "timeoutStopVmInput"))

    @builtins.property
    @jsii.member(jsii_name="tpmStateInput")
    def tpm_state_input(self) -> typing.Optional["VirtualEnvironmentVmTpmState"]:
        return typing.cast(typing.Optional["VirtualEnvironmentVmTpmState"], jsii.get(self, "tpmStateInput"))

    @builtins.property
    @jsii.member(jsii_name="usbInput")
    def usb_input(
        self,
    ) -> typing.Optional[typing.Union[_cdktf_9a9027ec.IResolvable, typing.List["VirtualEnvironmentVmUsb"]]]:
        return typing.cast(typing.Optional[typing.Union[_cdktf_9a9027ec.IResolvable, typing.List["VirtualEnvironmentVmUsb"]]], jsii.get(self, "usbInput"))

    @builtins.property
    @jsii.member(jsii_name="vgaInput")
    def vga_input(self) -> typing.Optional["VirtualEnvironmentVmVga"]:
        return typing.cast(typing.Optional["VirtualEnvironmentVmVga"], jsii.get(self, "vgaInput"))

    @builtins.property
    @jsii.member(jsii_name="virtiofsInput")
    def virtiofs_input(
        self,
    ) -> typing.Optional[typing.Union[_cdktf_9a9027ec.IResolvable, typing.List["VirtualEnvironmentVmVirtiofs"]]]:
        return typing.cast(typing.Optional[typing.Union[_cdktf_9a9027ec.IResolvable, typing.List["VirtualEnvironmentVmVirtiofs"]]], jsii.get(self, "virtiofsInput"))

    @builtins.property
    @jsii.member(jsii_name="vmIdInput")
    def vm_id_input(self) -> typing.Optional[jsii.Number]:
        return typing.cast(typing.Optional[jsii.Number], jsii.get(self, "vmIdInput"))

    @builtins.property
    @jsii.member(jsii_name="watchdogInput")
    def watchdog_input(self) -> typing.Optional["VirtualEnvironmentVmWatchdog"]:
        return typing.cast(typing.Optional["VirtualEnvironmentVmWatchdog"], jsii.get(self, "watchdogInput"))

    @builtins.property
    @jsii.member(jsii_name="acpi")
    def acpi(self) -> typing.Union[builtins.bool, _cdktf_9a9027ec.IResolvable]:
        return typing.cast(typing.Union[builtins.bool, _cdktf_9a9027ec.IResolvable], jsii.get(self, "acpi"))

    @acpi.setter
    def acpi(
        self,
        value: typing.Union[builtins.bool, _cdktf_9a9027ec.IResolvable],
    ) -> None:
        if __debug__:
            type_hints = typing.get_type_hints(_typecheckingstub__e35f973f5b2f5c1d1d2fd41216fad4161bbdaf59912a9c463e88f92865878c31)
            check_type(argname="argument value", value=value, expected_type=type_hints["value"])
        jsii.set(self, "acpi", value) # pyright: ignore[reportArgumentType]

    @builtins.property
    @jsii.member(jsii_name="bios")
    def bios(self) -> builtins.str:
        return typing.cast(builtins.str, jsii.get(self, "bios"))

    @bios.setter
    def bios(self, value: builtins.str) -> None:
        if __debug__:
            type_hints = typing.get_type_hints(_typecheckingstub__ef2adeef374382ee0f6fcdcec36d23f1b9c73852409dde3dbd8de759e6ae94ad)
            check_type(argname="argument value", value=value, expected_type=type_hints["value"])
        jsii.set(self, "bios", value) # pyright: ignore[reportArgumentType]

    @builtins.property
    @jsii.member(jsii_name="bootOrder")
    def boot_order(self) -> typing.List[builtins.str]:
        return typing.cast(typing.List[builtins.str], jsii.get(self, "bootOrder"))

    @boot_order.setter
    def boot_order(self, value: typing.List[builtins.str]) -> None:
        if __debug__:
            type_hints = typing.get_type_hints(_typecheckingstub__9b7bd00ad877cd431ab2449cab05d3af82bf8b337bd1b35234d28e9e0eb8d5e9)
            check_type(argname="argument value", value=value, expected_type=type_hints["value"])
        jsii.set(self, "bootOrder", value) # pyright: ignore[reportArgumentType]

    @builtins.property
    @jsii.member(jsii_name="deleteUnreferencedDisksOnDestroy")
    def delete_unreferenced_disks_on_destroy(
        self,
    ) -> typing.Union[builtins.bool, _cdktf_9a9027ec.IResolvable]:
        return typing.cast(typing.Union[builtins.bool, _cdktf_9a9027ec.IResolvable], jsii.get(self, "deleteUnreferencedDisksOnDestroy"))

    @delete_unreferenced_disks_on_destroy.setter
    def delete_unreferenced_disks_on_destroy(
        self,
        value: typing.Union[builtins.bool, _cdktf_9a9027ec.IResolvable],
    ) -> None:
        if __debug__:
            type_hints = typing.get_type_hints(_typecheckingstub__6596b2979ca88d07bb41afeff92588f660da18e1a6a1ce21967d243d72c75775)
            check_type(argname="argument value", value=value, expected_type=type_hints["value"])
        jsii.set(self, "deleteUnreferencedDisksOnDestroy", value) # pyright: ignore[reportArgumentType]

    @builtins.property
    @jsii.member(jsii_name="description")
    def description(self) -> builtins.str:
        return typing.cast(builtins.str, jsii.get(self, "description"))

    @description.setter
    def description(self, value: builtins.str) -> None:
        if __debug__:
            type_hints = typing.get_type_hints(_typecheckingstub__80360ffbdab374e30f2c9152e0be9fbf5be93c6b1d21d8f13d165a152c6b2d9c)
            check_type(argname="argument value", value=value, expected_type=type_hints["value"])
        jsii.set(self, "description", value) # pyright: ignore[reportArgumentType]

    @builtins.property
    @jsii.member(jsii_name="hookScriptFileId")
    def hook_script_file_id(self) -> builtins.str:
        return typing.cast(builtins.str, jsii.get(self, "hookScriptFileId"))

    @hook_script_file_id.setter
    def hook_script_file_id(self, value: builtins.str) -> None:
        if __debug__:
            type_hints = typing.get_type_hints(_typecheckingstub__2954437bd8171d1d658dd49fde70e09f9bd6859544ae7fe47d289ea636b0c5da)
            check_type(argname="argument value", value=value, expected_type=type_hints["value"])
        jsii.set(self, "hookScriptFileId", value) # pyright: ignore[reportArgumentType]

    @builtins.property
    @jsii.member(jsii_name="hotplug")
    def hotplug(self) -> builtins.str:
        return typing.cast(builtins.str, jsii.get(self, "hotplug"))

    @hotplug.setter
    def hotplug(self, value: builtins.str) -> None:
        if __debug__:
            type_hints = typing.get_type_hints(_typecheckingstub__a2bdb6e1c7f4f733f29a0719e7852e1f9997cfeec57ff158d4a01604b39c02e7)
            check_type(argname="argument value", value=value, expected_type=type_hints["value"])
        jsii.set(self, "hotplug", value) # pyright: ignore[reportArgumentType]

    @builtins.property
    @jsii.member(jsii_name="id")
    def id(self) -> builtins.str:
        return typing.cast(builtins.str, jsii.get(self, "id"))

    @id.setter
    def id(self, value: builtins.str) -> None:
        if __debug__:
            type_hints = typing.get_type_hints(_typecheckingstub__dbe321761011fa408956eacd756d901169ce04bf0000e53d4f6683591e74b004)
            check_type(argname="argument value", value=value, expected_type=type_hints["value"])
        jsii.set(self, "id", value) # pyright: ignore[reportArgumentType]

    @builtins.property
    @jsii.member(jsii_name="keyboardLayout")
    def keyboard_layout(self) -> builtins.str:
        return typing.cast(builtins.str, jsii.get(self, "keyboardLayout"))

    @keyboard_layout.setter
    def keyboard_layout(self, value: builtins.str) -> None:
        if __debug__:
            type_hints = typing.get_type_hints(_typecheckingstub__19582d4b428fecb22c803b503fe141fe7bb0940b342d95fd12477e856730e2ae)
            check_type(argname="argument value", value=value, expected_type=type_hints["value"])
        jsii.set(self, "keyboardLayout", value) # pyright: ignore[reportArgumentType]

    @builtins.property
    @jsii.member(jsii_name="kvmArguments")
    def kvm_arguments(self) -> builtins.str:
        return typing.cast(builtins.str, jsii.get(self, "kvmArguments"))

    @kvm_arguments.setter
    def kvm_arguments(self, value: builtins.str) -> None:
        if __debug__:
            type_hints = typing.get_type_hints(_typecheckingstub__36d544b4970a6b7e80dbcb1be94b3df3fb346850ad90be6247a383fde7f1e4df)
            check_type(argname="argument value", value=value, expected_type=type_hints["value"])
        jsii.set(self, "kvmArguments", value) # pyright: ignore[reportArgumentType]

    @builtins.property
    @jsii.member(jsii_name="macAddresses")
    def mac_addresses(self) -> typing.List[builtins.str]:
        return typing.cast(typing.List[builtins.str], jsii.get(self, "macAddresses"))

    @mac_addresses.setter
    def mac_addresses(self, value: typing.List[builtins.str]) -> None:
        if __debug__:
            type_hints = typing.get_type_hints(_typecheckingstub__d694c0b528d67eb6d5cd22073ada63b1dc2e2f3797e8766cb4bf1f0312e06fb5)
            check_type(argname="argument value", value=value, expected_type=type_hints["value"])
        jsii.set(self, "macAddresses", value) # pyright: ignore[reportArgumentType]

    @builtins.property
    @jsii.member(jsii_name="machine")
    def machine(self) -> builtins.str:
        return typing.cast(builtins.str, jsii.get(self, "machine"))

    @machine.setter
    def machine(self, value: builtins.str) -> None:
        if __debug__:
            type_hints = typing.get_type_hints(_typecheckingstub__255d49846d66115fcd9dfb5d87bf78115e4ca74e409e53507a73fb0b475caafe)
            check_type(argname="argument value", value=value, expected_type=type_hints["value"])
        jsii.set(self, "machine", value) # pyright: ignore[reportArgumentType]

    @builtins.property
    @jsii.member(jsii_name="migrate")
    def migrate(self) -> typing.Union[builtins.bool, _cdktf_9a9027ec.IResolvable]:
        return typing.cast(typing.Union[builtins.bool, _cdktf_9a9027ec.IResolvable], jsii.get(self, "migrate"))

    @migrate.setter
    def migrate(
        self,
        value: typing.Union[builtins.bool, _cdktf_9a9027ec.IResolvable],
    ) -> None:
        if __debug__:
            type_hints = typing.get_type_hints(_typecheckingstub__181ec3e7ff0b24e27c1089bbcea8f1dfc4b02fcc6601e14dfd47339cce9d480d)
            check_type(argname="argument value", value=value, expected_type=type_hints["value"])
        jsii.set(self, "migrate", value) # pyright: ignore[reportArgumentType]

    @builtins.property
    @jsii.member(jsii_name="name")
    def name(self) -> builtins.str:
        return typing.cast(builtins.str, jsii.get(self, "name"))

    @name.setter
    def name(self, value: builtins.str) -> None:
        if __debug__:
            type_hints = typing.get_type_hints(_typecheckingstub__fac20d0203ed600c087e84f1fff3a37d36532941927a383cbc3d591bf7008972)
            check_type(argname="argument value", value=value, expected_type=type_hints["value"])
        jsii.set(self, "name", value) # pyright: ignore[reportArgumentType]

    @builtins.property
    @jsii.member(jsii_name="nodeName")
    def node_name(self) -> builtins.str:
        return typing.cast(builtins.str, jsii.get(self, "nodeName"))

    @node_name.setter
    def node_name(self, value: builtins.str) -> None:
        if __debug__:
            type_hints = typing.get_type_hints(_typecheckingstub__94ab3739f466e1c4c1c58eae05a7e410a622050d018ef80f48685bb850feed2d)
            check_type(argname="argument value", value=value, expected_type=type_hints["value"])
        jsii.set(self, "nodeName", value) # pyright: ignore[reportArgumentType]

    @builtins.property
    @jsii.member(jsii_name="onBoot")
    def on_boot(self) -> typing.Union[builtins.bool, _cdktf_9a9027ec.IResolvable]:
        return typing.cast(typing.Union[builtins.bool, _cdktf_9a9027ec.IResolvable], jsii.get(self, "onBoot"))

    @on_boot.setter
    def on_boot(
        self,
        value: typing.Union[builtins.bool, _cdktf_9a9027ec.IResolvable],
    ) -> None:
        if __debug__:
            type_hints = typing.get_type_hints(_typecheckingstub__e8b2726f486b2b75747c30e0c89f126ec61b25b0eaa044648e97e56ae5e6a767)
            check_type(argname="argument value", value=value, expected_type=type_hints["value"])
        jsii.set(self, "onBoot", value) # pyright: ignore[reportArgumentType]

    @builtins.property
    @jsii.member(jsii_name="poolId")
    def pool_id(self) -> builtins.str:
        return typing.cast(builtins.str, jsii.get(self, "poolId"))

    @pool_id.setter
    def pool_id(self, value: builtins.str) -> None:
        if __debug__:
            type_hints = typing.get_type_hints(_typecheckingstub__88c8d1f634daf8656248a62b974d2beac285b372bf737335749b4a3cf7400622)
            check_type(argname="argument value", value=value, expected_type=type_hints["value"])
        jsii.set(self, "poolId", value) # pyright: ignore[reportArgumentType]

    @builtins.property
    @jsii.member(jsii_name="protection")
    def protection(self) -> typing.Union[builtins.bool, _cdktf_9a9027ec.IResolvable]:
        return typing.cast(typing.Union[builtins.bool, _cdktf_9a9027ec.IResolvable], jsii.get(self, "protection"))

    @protection.setter
    def protection(
        self,
        value: typing.Union[builtins.bool, _cdktf_9a9027ec.IResolvable],
    ) -> None:
        if __debug__:
            type_hints = typing.get_type_hints(_typecheckingstub__4d8714e08bfb626d689936d28d09d16453aaaf3c16300f1fd2dbc11936698867)
            check_type(argname="argument value", value=value, expected_type=type_hints["value"])
        jsii.set(self, "protection", value) # pyright: ignore[reportArgumentType]

    @builtins.property
    @jsii.member(jsii_name="purgeOnDestroy")
    def purge_on_destroy(
        self,
    ) -> typing.Union[builtins.bool, _cdktf_9a9027ec.IResolvable]:
        return typing.cast(typing.Union[builtins.bool, _cdktf_9a9027ec.IResolvable], jsii.get(self, "purgeOnDestroy"))

    @purge_on_destroy.setter
    def purge_on_destroy(
        self,
        value: typing.Union[builtins.bool, _cdktf_9a9027ec.IResolvable],
    ) -> None:
        if __debug__:
            type_hints = typing.get_type_hints(_typecheckingstub__4dfec8ffcb09cbcc9b6a3692dadc7d8c9b03bd4f6eaf458611abcd4ae2b2a599)
            check_type(argname="argument value", value=value, expected_type=type_hints["value"])
        jsii.set(self, "purgeOnDestroy", value) # pyright: ignore[reportArgumentType]

    @builtins.property
    @jsii.member(jsii_name="reboot")
    def reboot(self) -> typing.Union[builtins.bool, _cdktf_9a9027ec.IResolvable]:
        return typing.cast(typing.Union[builtins.bool, _cdktf_9a9027ec.IResolvable], jsii.get(self, "reboot"))

    @reboot.setter
    def reboot(
        self,
        value: typing.Union[builtins.bool, _cdktf_9a9027ec.IResolvable],
    ) -> None:
        if __debug__:
            type_hints = typing.get_type_hints(_typecheckingstub__7f9a6da154ebe07b0da675ff98c46fc678f920b7c06a3232278aa4e33015c579)
            check_type(argname="argument value", value=value, expected_type=type_hints["value"])
        jsii.set(self, "reboot", value) # pyright: ignore[reportArgumentType]

    @builtins.property
    @jsii.member(jsii_name="rebootAfterUpdate")
    def reboot_after_update(
        self,
    ) -> typing.Union[builtins.bool, _cdktf_9a9027ec.IResolvable]:
        return typing.cast(typing.Union[builtins.bool, _cdktf_9a9027ec.IResolvable], jsii.get(self, "rebootAfterUpdate"))

    @reboot_after_update.setter
    def reboot_after_update(
        self,
        value: typing.Union[builtins.bool, _cdktf_9a9027ec.IResolvable],
    ) -> None:
        if __debug__:
            type_hints = typing.get_type_hints(_typecheckingstub__5b68d27387f5cc414f8ded6f7dddb9f40e5c9bf5b661f2834fe7f2364442b2b9)
            check_type(argname="argument value", value=value, expected_type=type_hints["value"])
        jsii.set(self, "rebootAfterUpdate", value) # pyright: ignore[reportArgumentType]

    @builtins.property
    @jsii.member(jsii_name="scsiHardware")
    def scsi_hardware(self) -> builtins.str:
        return typing.cast(builtins.str, jsii.get(self, "scsiHardware"))

    @scsi_hardware.setter
    def scsi_hardware(self, value: builtins.str) -> None:
        if __debug__:
            type_hints = typing.get_type_hints(_typecheckingstub__5b3d92a6d99053d12dc4a2eef043e80166cbee862bc8bd3169521dd33a1340f9)
            check_type(argname="argument value", value=value, expected_type=type_hints["value"])
        jsii.set(self, "scsiHardware", value) # pyright: ignore[reportArgumentType]

    @builtins.property
    @jsii.member(jsii_name="started")
    def started(self) -> typing.Union[builtins.bool, _cdktf_9a9027ec.IResolvable]:
        return typing.cast(typing.Union[builtins.bool, _cdktf_9a9027ec.IResolvable], jsii.get(self, "started"))

    @started.setter
    def started(
        self,
        value: typing.Union[builtins.bool, _cdktf_9a9027ec.IResolvable],
    ) -> None:
        if __debug__:
            type_hints = typing.get_type_hints(_typecheckingstub__bd81bcdbb9bd0cdb1769100a177b54ea7c85d734d702b3f50f71baa701b6aa79)
            check_type(argname="argument value", value=value, expected_type=type_hints["value"])
        jsii.set(self, "started", value) # pyright: ignore[reportArgumentType]

    @builtins.property
    @jsii.member(jsii_name="stopOnDestroy")
    def stop_on_destroy(
        self,
    ) -> typing.Union[builtins.bool, _cdktf_9a9027ec.IResolvable]:
        return typing.cast(typing.Union[builtins.bool, _cdktf_9a9027ec.IResolvable], jsii.get(self, "stopOnDestroy"))

    @stop_on_destroy.setter
    def stop_on_destroy(
        self,
        value: typing.Union[builtins.bool, _cdktf_9a9027ec.IResolvable],
    ) -> None:
        if __debug__:
            type_hints = typing.get_type_hints(_typecheckingstub__987eca79f768c127b129e174b97ba216887ec514a825315b42ae4014fba0a370)
            check_type(argname="argument value", value=value, expected_type=type_hints["value"])
        jsii.set(self, "stopOnDestroy", value) # pyright: ignore[reportArgumentType]

    @builtins.property
    @jsii.member(jsii_name="tabletDevice")
    def tablet_device(self) -> typing.Union[builtins.bool, _cdktf_9a9027ec.IResolvable]:
        return typing.cast(typing.Union[builtins.bool, _cdktf_9a9027ec.IResolvable], jsii.get(self, "tabletDevice"))

    @tablet_device.setter
    def tablet_device(
        self,
        value: typing.Union[builtins.bool, _cdktf_9a9027ec.IResolvable],
    ) -> None:
        if __debug__:
            type_hints = typing.get_type_hints(_typecheckingstub__9d1847210a20315af38ba270c82611f19db33bd17c3c2b66c9798755237dffa2)
            check_type(argname="argument value", value=value, expected_type=type_hints["value"])
        jsii.set(self, "tabletDevice", value) # pyright: ignore[reportArgumentType]

    @builtins.property
    @jsii.member(jsii_name="tags")
    def tags(self) -> typing.List[builtins.str]:
        return typing.cast(typing.List[builtins.str], jsii.get(self, "tags"))

    @tags.setter
    def tags(self, value: typing.List[builtins.str]) -> None:
        if __debug__:
            type_hints = typing.get_type_hints(_typecheckingstub__1a507ddc9db217a52fb550448059fdcdb6a4eee42382e4d1f2127371633dd869)
            check_type(argname="argument value", value=value, expected_type=type_hints["value"])
        jsii.set(self, "tags", value) # pyright: ignore[reportArgumentType]

    @builtins.property
    @jsii.member(jsii_name="template")
    def template(self) -> typing.Union[builtins.bool, _cdktf_9a9027ec.IResolvable]:
        return typing.cast(typing.Union[builtins.bool, _cdktf_9a9027ec.IResolvable], jsii.get(self, "template"))

    @template.setter
    def template(
        self,
        value: typing.Union[builtins.bool, _cdktf_9a9027ec.IResolvable],
    ) -> None:
        if __debug__:
            type_hints = typing.get_type_hints(_typecheckingstub__3bca5fca7bd818d5970cdf8e081d28536cfb88ac6e10cce4b0a40b17df1e8d9e)
            check_type(argname="argument value", value=value, expected_type=type_hints["value"])
        jsii.set(self, "template", value) # pyright: ignore[reportArgumentType]

    @builtins.property
    @jsii.member(jsii_name="timeoutClone")
    def timeout_clone(self) -> jsii.Number:
        return typing.cast(jsii.Number, jsii.get(self, "timeoutClone"))

    @timeout_clone.setter
    def timeout_clone(self, value: jsii.Number) -> None:
        if __debug__:
            type_hints = typing.get_type_hints(_typecheckingstub__bfdb536d737b9f4294301ebd3a649a70ff3f2b4e64770c7a75fb422cb6992a7e)
            check_type(argname="argument value", value=value, expected_type=type_hints["value"])
        jsii.set(self, "timeoutClone", value) # pyright: ignore[reportArgumentType]

    @builtins.property
    @jsii.member(jsii_name="timeoutCreate")
    def timeout_create(self) -> jsii.Number:
        return typing.cast(jsii.Number, jsii.get(self, "timeoutCreate"))

    @timeout_create.setter
    def timeout_create(self, value: jsii.Number) -> None:
        if __debug__:
            type_hints = typing.get_type_hints(_typecheckingstub__24b7267cc3f6b78045a11d10ccba88584b2383bfc167b36d38406f644c618701)
            check_type(argname="argument value", value=value, expected_type=type_hints["value"])
        jsii.set(self, "timeoutCreate", value) # pyright: ignore[reportArgumentType]

    @builtins.property
    @jsii.member(jsii_name="timeoutMigrate")
    def timeout_migrate(self) -> jsii.Number:
        return typing.cast(jsii.Number, jsii.get(self, "timeoutMigrate"))

    @timeout_migrate.setter
    def timeout_migrate(self, value: jsii.Number) -> None:
        if __debug__:
            type_hints = typing.get_type_hints(_typecheckingstub__b369707d52c4e41e484d2a9e8c56ee6e52997b0945a23fa30b8477dc4eef5dcc)
            check_type(argname="argument value", value=value, expected_type=type_hints["value"])
        jsii.set(self, "timeoutMigrate", value) # pyright: ignore[reportArgumentType]

    @builtins.property
    @jsii.member(jsii_name="timeoutMoveDisk")
    def timeout_move_disk(self) -> jsii.Number:
        return typing.cast(jsii.Number, jsii.get(self, "timeoutMoveDisk"))

    @timeout_move_disk.setter
    def timeout_move_disk(self, value: jsii.Number) -> None:
        if __debug__:
            type_hints = typing.get_type_hints(_typecheckingstub__9f0fe4efe6817c82f947e07e642c313d0703f6a144d62add33db8b717de03ddb)
            check_type(argname="argument value", value=value, expected_type=type_hints["value"])
        jsii.set(self, "timeoutMoveDisk", value) # pyright: ignore[reportArgumentType]

    @builtins.property
    @jsii.member(jsii_name="timeoutReboot")
    def timeout_reboot(self) -> jsii.Number:
        return typing.cast(jsii.Number, jsii.get(self, "timeoutReboot"))

    @timeout_reboot.setter
    def timeout_reboot(self, value: jsii.Number) -> None:
        if __debug__:
            type_hints = typing.get_type_hints(_typecheckingstub__4707aa503af2ecdd2bb0bb9fecb00011ee571ce980bf09a72d93350bd74cdb45)
            check_type(argname="argument value", value=value, expected_type=type_hints["value"])
        jsii.set(self, "timeoutReboot", value) # pyright: ignore[reportArgumentType]

    @builtins.property
    @jsii.member(jsii_name="timeoutShutdownVm")
    def timeout_shutdown_vm(self) -> jsii.Number:
        return typing.cast(jsii.Number, jsii.get(self, "timeoutShutdownVm"))

    @timeout_shutdown_vm.setter
    def timeout_shutdown_vm(self, value: jsii.Number) -> None:
        if __debug__:
            type_hints = typing.get_type_hints(_typecheckingstub__de5ab3ac8f1634a4bfed0f11d8f272d4502b397618b5fc470849ce302d405899)
            check_type(argname="argument value", value=value, expected_type=type_hints["value"])
        jsii.set(self, "timeoutShutdownVm", value) # pyright: ignore[reportArgumentType]

    @builtins.property
    @jsii.member(jsii_name="timeoutStartVm")
    def timeout_start_vm(self) -> jsii.Number:
        return typing.cast(jsii.Number, jsii.get(self, "timeoutStartVm"))

    @timeout_start_vm.setter
    def timeout_start_vm(self, value: jsii.Number) -> None:
        if __debug__:
            type_hints = typing.get_type_hints(_typecheckingstub__18c32eb0109e3f399688328d7ed2486230e64c685b22b7db46c9c07cb7f033bd)
            check_type(argname="argument value", value=value, expected_type=type_hints["value"])
        jsii.set(self, "timeoutStartVm", value) # pyright: ignore[reportArgumentType]

    @builtins.property
    @jsii.member(jsii_name="timeoutStopVm")
    def timeout_stop_vm(self) -> jsii.Number:
        return typing.cast(jsii.Number, jsii.get(self, "timeoutStopVm"))

    @timeout_stop_vm.setter
    def timeout_stop_vm(self, value: jsii.Number) -> None:
        if __debug__:
            type_hints = typing.get_type_hints(_typecheckingstub__6a6700430ab63f24b5d177bf13e467e52b565527c57a5c902ed489529e060b24)
            check_type(argname="argument value", value=value, expected_type=type_hints["value"])
        jsii.set(self, "timeoutStopVm", value) # pyright: ignore[reportArgumentType]

    @builtins.property
    @jsii.member(jsii_name="vmId")
    def vm_id(self) -> jsii.Number:
        return typing.cast(jsii.Number, jsii.get(self, "vmId"))

    @vm_id.setter
    def vm_id(self, value: jsii.Number) -> None:
        if __debug__:
            type_hints = typing.get_type_hints(_typecheckingstub__a49652b81a1c9011ea3495fd1e1e4cc70cf88bdc1f9f185d9f96f5470624fa46)
            check_type(argname="argument value", value=value, expected_type=type_hints["value"])
        jsii.set(self, "vmId", value) # pyright: ignore[reportArgumentType]


@jsii.data_type(
    jsii_type="proxmox.virtualEnvironmentVm.VirtualEnvironmentVmAgent",
    jsii_struct_bases=[],
    name_mapping={
        "enabled": "enabled",
        "timeout": "timeout",
        "trim": "trim",
        "type": "type",
        "wait_for_ip": "waitForIp",
    },
)
class VirtualEnvironmentVmAgent:
    def __init__(
        self,
        *,
        enabled: typing.Optional[typing.Union[builtins.bool, _cdktf_9a9027ec.IResolvable]] = None,
        timeout: typing.Optional[builtins.str] = None,
        trim: typing.Optional[typing.Union[builtins.bool, _cdktf_9a9027ec.IResolvable]] = None,
        type: typing.Optional[builtins.str] = None,
        wait_for_ip: typing.Optional[typing.Union["VirtualEnvironmentVmAgentWaitForIp", typing.Dict[builtins.str, typing.Any]]] = None,
    ) -> None:
        '''
        :param enabled: Docs at Terraform Registry: {@link https://registry.terraform.io/providers/bpg/proxmox/0.111.1/docs/resources/virtual_environment_vm#enabled VirtualEnvironmentVm#enabled}.
        :param timeout: Docs at Terraform Registry: {@link https://registry.terraform.io/providers/bpg/proxmox/0.111.1/docs/resources/virtual_environment_vm#timeout VirtualEnvironmentVm#timeout}.
        :param trim: Docs at Terraform Registry: {@link https://registry.terraform.io/providers/bpg/proxmox/0.111.1/docs/resources/virtual_environment_vm#trim VirtualEnvironmentVm#trim}.
        :param type: Docs at Terraform Registry: {@link https://registry.terraform.io/providers/bpg/proxmox/0.111.1/docs/resources/virtual_environment_vm#type VirtualEnvironmentVm#type}.
        :param wait_for_ip: wait_for_ip block. Docs at Terraform Registry: {@link https://registry.terraform.io/providers/bpg/proxmox/0.111.1/docs/resources/virtual_environment_vm#wait_for_ip VirtualEnvironmentVm#wait_for_ip}
        '''
        if isinstance(wait_for_ip, dict):
            wait_for_ip = VirtualEnvironmentVmAgentWaitForIp(**wait_for_ip)
        if __debug__:
            type_hints = typing.get_type_hints(_typecheckingstub__d36a6288dd3b8ebfcd63a527731ef6b2a228264d52b99c5f7e3a5e904f4995db)
            check_type(argname="argument enabled", value=enabled, expected_type=type_hints["enabled"])
            check_type(argname="argument timeout", value=timeout, expected_type=type_hints["timeout"])
            check_type(argname="argument trim", value=trim, expected_type=type_hints["trim"])
            check_type(argname="argument type", value=type, expected_type=type_hints["type"])
            check_type(argname="argument wait_for_ip", value=wait_for_ip, expected_type=type_hints["wait_for_ip"])
        self._values: typing.Dict[builtins.str, typing.Any] = {}
        if enabled is not None:
            self._values["enabled"] = enabled
        if timeout is not None:
            self._values["timeout"] = timeout
        if trim is not None:
            self._values["trim"] = trim
        if type is not None:
            self._values["type"] = type
        if wait_for_ip is not None:
            self._values["wait_for_ip"] = wait_for_ip

    @builtins.property
    def enabled(
        self,
    ) -> typing.Optional[typing.Union[builtins.bool, _cdktf_9a9027ec.IResolvable]]:
        '''Docs at Terraform Registry: {@link https://registry.terraform.io/providers/bpg/proxmox/0.111.1/docs/resources/virtual_environment_vm#enabled VirtualEnvironmentVm#enabled}.'''
        result = self._values.get("enabled")
        return typing.cast(typing.Optional[typing.Union[builtins.bool, _cdktf_9a9027ec.IResolvable]], result)

    @builtins.property
    def timeout(self) -> typing.Optional[builtins.str]:
        '''Docs at Terraform Registry: {@link https://registry.terraform.io/providers/bpg/proxmox/0.111.1/docs/resources/virtual_environment_vm#timeout VirtualEnvironmentVm#timeout}.'''
        result = self._values.get("timeout")
        return typing.cast(typing.Optional[builtins.str], result)

    @builtins.property
    def trim(
        self,
    ) -> typing.Optional[typing.Union[builtins.bool, _cdktf_9a9027ec.IResolvable]]:
        '''Docs at Terraform Registry: {@link https://registry.terraform.io/providers/bpg/proxmox/0.111.1/docs/resources/virtual_environment_vm#trim VirtualEnvironmentVm#trim}.'''
        result = self._values.get("trim")
        return typing.cast(typing.Optional[typing.Union[builtins.bool, _cdktf_9a9027ec.IResolvable]], result)

    @builtins.property
    def type(self) -> typing.Optional[builtins.str]:
        '''Docs at Terraform Registry: {@link https://registry.terraform.io/providers/bpg/proxmox/0.111.1/docs/resources/virtual_environment_vm#type VirtualEnvironmentVm#type}.'''
        result = self._values.get("type")
        return typing.cast(typing.Optional[builtins.str], result)

    @builtins.property
    def wait_for_ip(self) -> typing.Optional["VirtualEnvironmentVmAgentWaitForIp"]:
        '''wait_for_ip block.

        Docs at Terraform Registry: {@link https://registry.terraform.io/providers/bpg/proxmox/0.111.1/docs/resources/virtual_environment_vm#wait_for_ip VirtualEnvironmentVm#wait_for_ip}
        '''
        result = self._values.get("wait_for_ip")
        return typing.cast(typing.Optional["VirtualEnvironmentVmAgentWaitForIp"], result)

    def __eq__(self, rhs: typing.Any) -> builtins.bool:
        return isinstance(rhs, self.__class__) and rhs._values == self._values

    def __ne__(self, rhs: typing.Any) -> builtins.bool:
        return not (rhs == self)

    def __repr__(self) -> str:
        return "VirtualEnvironmentVmAgent(%s)" % ", ".join(
            k + "=" + repr(v) for k, v in self._values.items()
        )


class VirtualEnvironmentVmAgentOutputReference(
    _cdktf_9a9027ec.ComplexObject,
    metaclass=jsii.JSIIMeta,
    jsii_type="proxmox.virtualEnvironmentVm.VirtualEnvironmentVmAgentOutputReference",
):
    def __init__(
        self,
        terraform_resource: _cdktf_9a9027ec.IInterpolatingParent,
        terraform_attribute: builtins.str,
    ) -> None:
        '''
        :param terraform_resource: The parent resource.
        :param terraform_attribute: The attribute on the parent resource this class is referencing.
        '''
        if __debug__:
            type_hints = typing.get_type_hints(_typecheckingstub__ddaf1f6dbb21cf114e5ac9b262110bfa8431d4aaeefe9acf82443bf2ca677be5)
            check_type(argname="argument terraform_resource", value=terraform_resource, expected_type=type_hints["terraform_resource"])
            check_type(argname="argument terraform_attribute", value=terraform_attribute, expected_type=type_hints["terraform_attribute"])
        jsii.create(self.__class__, self, [terraform_resource, terraform_attribute])

    @jsii.member(jsii_name="putWaitForIp")
    def put_wait_for_ip(
        self,
        *,
        disabled: typing.Optional[typing.Union[builtins.bool, _cdktf_9a9027ec.IResolvable]] = None,
        ipv4: typing.Optional[typing.Union[builtins.bool, _cdktf_9a9027ec.IResolvable]] = None,
        ipv6: typing.Optional[typing.Union[builtins.bool, _cdktf_9a9027ec.IResolvable]] = None,
    ) -> None:
        '''
        :param disabled: Docs at Terraform Registry: {@link https://registry.terraform.io/providers/bpg/proxmox/0.111.1/docs/resources/virtual_environment_vm#disabled VirtualEnvironmentVm#disabled}.
        :param ipv4: Docs at Terraform Registry: {@link https://registry.terraform.io/providers/bpg/proxmox/0.111.1/docs/resources/virtual_environment_vm#ipv4 VirtualEnvironmentVm#ipv4}.
        :param ipv6: Docs at Terraform Registry: {@link https://registry.terraform.io/providers/bpg/proxmox/0.111.1/docs/resources/virtual_environment_vm#ipv6 VirtualEnvironmentVm#ipv6}.
        '''
        value = VirtualEnvironmentVmAgentWaitForIp(
            disabled=disabled, ipv4=ipv4, ipv6=ipv6
        )

        return typing.cast(None, jsii.invoke(self, "putWaitForIp", [value]))

    @jsii.member(jsii_name="resetEnabled")
    def reset_enabled(self) -> None:
        return typing.cast(None, jsii.invoke(self, "resetEnabled", []))

    @jsii.member(jsii_name="resetTimeout")
    def reset_timeout(self) -> None:
        return typing.cast(None, jsii.invoke(self, "resetTimeout", []))

    @jsii.member(jsii_name="resetTrim")
    def reset_trim(self) -> None:
        return typing.cast(None, jsii.invoke(self, "resetTrim", []))

    @jsii.member(jsii_name="resetType")
    def reset_type(self) -> None:
        return typing.cast(None, jsii.invoke(self, "resetType", []))

    @jsii.member(jsii_name="resetWaitForIp")
    def reset_wait_for_ip(self) -> None:
        return typing.cast(None, jsii.invoke(self, "resetWaitForIp", []))

    @builtins.property
    @jsii.member(jsii_name="waitForIp")
    def wait_for_ip(self) -> "VirtualEnvironmentVmAgentWaitForIpOutputReference":
        return typing.cast("VirtualEnvironmentVmAgentWaitForIpOutputReference", jsii.get(self, "waitForIp"))

    @builtins.property
    @jsii.member(jsii_name="enabledInput")
    def enabled_input(
        self,
    ) -> typing.Optional[typing.Union[builtins.bool, _cdktf_9a9027ec.IResolvable]]:
        return typing.cast(typing.Optional[typing.Union[builtins.bool, _cdktf_9a9027ec.IResolvable]], jsii.get(self, "enabledInput"))

    @builtins.property
    @jsii.member(jsii_name="timeoutInput")
    def timeout_input(self) -> typing.Optional[builtins.str]:
        return typing.cast(typing.Optional[builtins.str], jsii.get(self, "timeoutInput"))

    @builtins.property
    @jsii.member(jsii_name="trimInput")
    def trim_input(
        self,
    ) -> typing.Optional[typing.Union[builtins.bool, _cdktf_9a9027ec.IResolvable]]:
        return typing.cast(typing.Optional[typing.Union[builtins.bool, _cdktf_9a9027ec.IResolvable]], jsii.get(self, "trimInput"))

    @builtins.property
    @jsii.member(jsii_name="typeInput")
    def type_input(self) -> typing.Optional[builtins.str]:
        return typing.cast(typing.Optional[builtins.str], jsii.get(self, "typeInput"))

    @builtins.property
    @jsii.member(jsii_name="waitForIpInput")
    def wait_for_ip_input(
        self,
    ) -> typing.Optional["VirtualEnvironmentVmAgentWaitForIp"]:
        return typing.cast(typing.Optional["VirtualEnvironmentVmAgentWaitForIp"], jsii.get(self, "waitForIpInput"))

    @builtins.property
    @jsii.member(jsii_name="enabled")
    def enabled(self) -> typing.Union[builtins.bool, _cdktf_9a9027ec.IResolvable]:
        return typing.cast(typing.Union[builtins.bool, _cdktf_9a9027ec.IResolvable], jsii.get(self, "enabled"))

    @enabled.setter
    def enabled(
        self,
        value: typing.Union[builtins.bool, _cdktf_9a9027ec.IResolvable],
    ) -> None:
        if __debug__:
            type_hints = typing.get_type_hints(_typecheckingstub__f1a66c17b57d5fd5f374fbd55fcca7b2a1c5c16010b50e40579c51aec9b5d3ea)
            check_type(argname="argument value", value=value, expected_type=type_hints["value"])
        jsii.set(self, "enabled", value) # pyright: ignore[reportArgumentType]

    @builtins.property
    @jsii.member(jsii_name="timeout")
    def timeout(self) -> builtins.str:
        return typing.cast(builtins.str, jsii.get(self, "timeout"))

    @timeout.setter
    def timeout(self, value: builtins.str) -> None:
        if __debug__:
            type_hints = typing.get_type_hints(_typecheckingstub__6e339544f13a9f4f78998ec4dc8671cdc10e3b71ed62530f17e005b1d9ce3402)
            check_type(argname="argument value", value=value, expected_type=type_hints["value"])
        jsii.set(self, "timeout", value) # pyright: ignore[reportArgumentType]

    @builtins.property
    @jsii.member(jsii_name="trim")
    def trim(self) -> typing.Union[builtins.bool, _cdktf_9a9027ec.IResolvable]:
        return typing.cast(typing.Union[builtins.bool, _cdktf_9a9027ec.IResolvable], jsii.get(self, "trim"))

    @trim.setter
    def trim(
        self,
        value: typing.Union[builtins.bool, _cdktf_9a9027ec.IResolvable],
    ) -> None:
        if __debug__:
            type_hints = typing.get_type_hints(_typecheckingstub__f324076ab43ac20a712e11abb45ed524d7aefbff2fa8034127c48f2d7c6ae092)
            check_type(argname="argument value", value=value, expected_type=type_hints["value"])
        jsii.set(self, "trim", value) # pyright: ignore[reportArgumentType]

    @builtins.property
    @jsii.member(jsii_name="type")
    def type(self) -> builtins.str:
        return typing.cast(builtins.str, jsii.get(self, "type"))

    @type.setter
    def type(self, value: builtins.str) -> None:
        if __debug__:
            type_hints = typing.get_type_hints(_typecheckingstub__e0b49e8da23fbccc37d88c066cfd20e2f30c0688db1baeb31b1aa25399f88739)
            check_type(argname="argument value", value=value, expected_type=type_hints["value"])
        jsii.set(self, "type", value) # pyright: ignore[reportArgumentType]

    @builtins.property
    @jsii.member(jsii_name="internalValue")
    def internal_value(self) -> typing.Optional[VirtualEnvironmentVmAgent]:
        return typing.cast(typing.Optional[VirtualEnvironmentVmAgent], jsii.get(self, "internalValue"))

    @internal_value.setter
    def internal_value(self, value: typing.Optional[VirtualEnvironmentVmAgent]) -> None:
        if __debug__:
            type_hints = typing.get_type_hints(_typecheckingstub__af5f25b498dddc40c52607c5a6a5a6f4650d8904207db77aec4036405b9180cc)
            check_type(argname="argument value", value=value, expected_type=type_hints["value"])
        jsii.set(self, "internalValue", value) # pyright: ignore[reportArgumentType]


@jsii.data_type(
    jsii_type="proxmox.virtualEnvironmentVm.VirtualEnvironmentVmAgentWaitForIp",
    jsii_struct_bases=[],
    name_mapping={"disabled": "disabled", "ipv4": "ipv4", "ipv6": "ipv6"},
)
class VirtualEnvironmentVmAgentWaitForIp:
    def __init__(
        self,
        *,
        disabled: typing.Optional[typing.Union[builtins.bool, _cdktf_9a9027ec.IResolvable]] = None,
        ipv4: typing.Optional[typing.Union[builtins.bool, _cdktf_9a9027ec.IResolvable]] = None,
        ipv6: typing.Optional[typing.Union[builtins.bool, _cdktf_9a9027ec.IResolvable]] = None,
    ) -> None:
        '''
        :param disabled: Docs at Terraform Registry: {@link https://registry.terraform.io/providers/bpg/proxmox/0.111.1/docs/resources/virtual_environment_vm#disabled VirtualEnvironmentVm#disabled}.
        :param ipv4: Docs at Terraform Registry: {@link https://registry.terraform.io/providers/bpg/proxmox/0.111.1/docs/resources/virtual_environment_vm#ipv4 VirtualEnvironmentVm#ipv4}.
        :param ipv6: Docs at Terraform Registry: {@link https://registry.terraform.io/providers/bpg/proxmox/0.111.1/docs/resources/virtual_environment_vm#ipv6 VirtualEnvironmentVm#ipv6}.
        '''
        if __debug__:
            type_hints = typing.get_type_hints(_typecheckingstub__af49d2c71cd0a732a1322d68906526fa6d0d694dd7beab2e209546e82b919c20)
            check_type(argname="argument disabled", value=disabled, expected_type=type_hints["disabled"])
            check_type(argname="argument ipv4", value=ipv4, expected_type=type_hints["ipv4"])
            check_type(argname="argument ipv6", value=ipv6, expected_type=type_hints["ipv6"])
        self._values: typing.Dict[builtins.str, typing.Any] = {}
        if disabled is not None:
            self._values["disabled"] = disabled
        if ipv4 is not None:
            self._values["ipv4"] = ipv4
        if ipv6 is not None:
            self._values["ipv6"] = ipv6

    @builtins.property
    def disabled(
        self,
    ) -> typing.Optional[typing.Union[builtins.bool, _cdktf_9a9027ec.IResolvable]]:
        '''Docs at Terraform Registry: {@link https://registry.terraform.io/providers/bpg/proxmox/0.111.1/docs/resources/virtual_environment_vm#disabled VirtualEnvironmentVm#disabled}.'''
        result = self._values.get("disabled")
        return typing.cast(typing.Optional[typing.Union[builtins.bool, _cdktf_9a9027ec.IResolvable]], result)

    @builtins.property
    def ipv4(
        self,
    ) -> typing.Optional[typing.Union[builtins.bool, _cdktf_9a9027ec.IResolvable]]:
        '''Docs at Terraform Registry: {@link https://registry.terraform.io/providers/bpg/proxmox/0.111.1/docs/resources/virtual_environment_vm#ipv4 VirtualEnvironmentVm#ipv4}.'''
        result = self._values.get("ipv4")
        return typing.cast(typing.Optional[typing.Union[builtins.bool, _cdktf_9a9027ec.IResolvable]], result)

    @builtins.property
    def ipv6(
        self,
    ) -> typing.Optional[typing.Union[builtins.bool, _cdktf_9a9027ec.IResolvable]]:
        '''Docs at Terraform Registry: {@link https://registry.terraform.io/providers/bpg/proxmox/0.111.1/docs/resources/virtual_environment_vm#ipv6 VirtualEnvironmentVm#ipv6}.'''
        result = self._values.get("ipv6")
        return typing.cast(typing.Optional[typing.Union[builtins.bool, _cdktf_9a9027ec.IResolvable]], result)

    def __eq__(self, rhs: typing.Any) -> builtins.bool:
        return isinstance(rhs, self.__class__) and rhs._values == self._values

    def __ne__(self, rhs: typing.Any) -> builtins.bool:
        return not (rhs == self)

    def __repr__(self) -> str:
        return "VirtualEnvironmentVmAgentWaitForIp(%s)" % ", ".join(
            k + "=" + repr(v) for k, v in self._values.items()
        )


class VirtualEnvironmentVmAgentWaitForIpOutputReference(
    _cdktf_9a9027ec.ComplexObject,
    metaclass=jsii.JSIIMeta,
    jsii_type="proxmox.virtualEnvironmentVm.VirtualEnvironmentVmAgentWaitForIpOutputReference",
):
    def __init__(
        self,
        terraform_resource: _cdktf_9a9027ec.IInterpolatingParent,
        terraform_attribute: builtins.str,
    ) -> None:
        '''
        :param terraform_resource: The parent resource.
        :param terraform_attribute: The attribute on the parent resource this class is referencing.
        '''
        if __debug__:
            type_hints = typing.get_type_hints(_typecheckingstub__69cbecfcba99ae5194524bc55e7b14535c808bd4a6095b024981ae58179badcc)
            check_type(argname="argument terraform_resource", value=terraform_resource, expected_type=type_hints["terraform_resource"])
            check_type(argname="argument terraform_attribute", value=terraform_attribute, expected_type=type_hints["terraform_attribute"])
        jsii.create(self.__class__, self, [terraform_resource, terraform_attribute])

    @jsii.member(jsii_name="resetDisabled")
    def reset_disabled(self) -> None:
        return typing.cast(None, jsii.invoke(self, "resetDisabled", []))

    @jsii.member(jsii_name="resetIpv4")
    def reset_ipv4(self) -> None:
        return typing.cast(None, jsii.invoke(self, "resetIpv4", []))

    @jsii.member(jsii_name="resetIpv6")
    def reset_ipv6(self) -> None:
        return typing.cast(None, jsii.invoke(self, "resetIpv6", []))

    @builtins.property
    @jsii.member(jsii_name="disabledInput")
    def disabled_input(
        self,
    ) -> typing.Optional[typing.Union[builtins.bool, _cdktf_9a9027ec.IResolvable]]:
        return typing.cast(typing.Optional[typing.Union[builtins.bool, _cdktf_9a9027ec.IResolvable]], jsii.get(self, "disabledInput"))

    @builtins.property
    @jsii.member(jsii_name="ipv4Input")
    def ipv4_input(
        self,
    ) -> typing.Optional[typing.Union[builtins.bool, _cdktf_9a9027ec.IResolvable]]:
        return typing.cast(typing.Optional[typing.Union[builtins.bool, _cdktf_9a9027ec.IResolvable]], jsii.get(self, "ipv4Input"))

    @builtins.property
    @jsii.member(jsii_name="ipv6Input")
    def ipv6_input(
        self,
    ) -> typing.Optional[typing.Union[builtins.bool, _cdktf_9a9027ec.IResolvable]]:
        return typing.cast(typing.Optional[typing.Union[builtins.bool, _cdktf_9a9027ec.IResolvable]], jsii.get(self, "ipv6Input"))

    @builtins.property
    @jsii.member(jsii_name="disabled")
    def disabled(self) -> typing.Union[builtins.bool, _cdktf_9a9027ec.IResolvable]:
        return typing.cast(typing.Union[builtins.bool, _cdktf_9a9027ec.IResolvable], jsii.get(self, "disabled"))

    @disabled.setter
    def disabled(
        self,
        value: typing.Union[builtins.bool, _cdktf_9a9027ec.IResolvable],
    ) -> None:
        if __debug__:
            type_hints = typing.get_type_hints(_typecheckingstub__6c682304781f45120816f01c1ec9ece432c5ac0799f0c5b64f39d813bcdc1e3d)
            check_type(argname="argument value", value=value, expected_type=type_hints["value"])
        jsii.set(self, "disabled", value) # pyright: ignore[reportArgumentType]

    @builtins.property
    @jsii.member(jsii_name="ipv4")
    def ipv4(self) -> typing.Union[builtins.bool, _cdktf_9a9027ec.IResolvable]:
        return typing.cast(typing.Union[builtins.bool, _cdktf_9a9027ec.IResolvable], jsii.get(self, "ipv4"))

    @ipv4.setter
    def ipv4(
        self,
        value: typing.Union[builtins.bool, _cdktf_9a9027ec.IResolvable],
    ) -> None:
        if __debug__:
            type_hints = typing.get_type_hints(_typecheckingstub__f9e37687b777d0be6b2a374daa0940c3977d37221314459e9a4b472ac21139ba)
            check_type(argname="argument value", value=value, expected_type=type_hints["value"])
        jsii.set(self, "ipv4", value) # pyright: ignore[reportArgumentType]

    @builtins.property
    @jsii.member(jsii_name="ipv6")
    def ipv6(self) -> typing.Union[builtins.bool, _cdktf_9a9027ec.IResolvable]:
        return typing.cast(typing.Union[builtins.bool, _cdktf_9a9027ec.IResolvable], jsii.get(self, "ipv6"))

    @ipv6.setter
    def ipv6(
        self,
        value: typing.Union[builtins.bool, _cdktf_9a9027ec.IResolvable],
    ) -> None:
        if __debug__:
            type_hints = typing.get_type_hints(_typecheckingstub__f9847cc079b1e7d94b9d4ec3f352453132138888485891e22ed4197086216726)
            check_type(argname="argument value", value=value, expected_type=type_hints["value"])
        jsii.set(self, "ipv6", value) # pyright: ignore[reportArgumentType]

    @builtins.property
    @jsii.member(jsii_name="internalValue")
    def internal_value(self) -> typing.Optional[VirtualEnvironmentVmAgentWaitForIp]:
        return typing.cast(typing.Optional[VirtualEnvironmentVmAgentWaitForIp], jsii.get(self, "internalValue"))

    @internal_value.setter
    def internal_value(
        self,
        value: typing.Optional[VirtualEnvironmentVmAgentWaitForIp],
    ) -> None:
        if __debug__:
            type_hints = typing.get_type_hints(_typecheckingstub__2faabbb14f4e782864e1db31730a332ff4bf1660032c0793270c06becfaa8100)
            check_type(argname="argument value", value=value, expected_type=type_hints["value"])
        jsii.set(self, "internalValue", value) # pyright: ignore[reportArgumentType]


@jsii.data_type(
    jsii_type="proxmox.virtualEnvironmentVm.VirtualEnvironmentVmAmdSev",
    jsii_struct_bases=[],
    name_mapping={
        "allow_smt": "allowSmt",
        "kernel_hashes": "kernelHashes",
        "no_debug": "noDebug",
        "no_key_sharing": "noKeySharing",
        "type": "type",
    },
)
class VirtualEnvironmentVmAmdSev:
    def __init__(
        self,
        *,
        allow_smt: typing.Optional[typing.Union[builtins.bool, _cdktf_9a9027ec.IResolvable]] = None,
        kernel_hashes: typing.Optional[typing.Union[builtins.bool, _cdktf_9a9027ec.IResolvable]] = None,
        no_debug: typing.Optional[typing.Union[builtins.bool, _cdktf_9a9027ec.IResolvable]] = None,
        no_key_sharing: typing.Optional[typing.Union[builtins.bool, _cdktf_9a9027ec.IResolvable]] = None,
        type: typing.Optional[builtins.str] = None,
    ) -> None:
        '''
        :param allow_smt: Docs at Terraform Registry: {@link https://registry.terraform.io/providers/bpg/proxmox/0.111.1/docs/resources/virtual_environment_vm#allow_smt VirtualEnvironmentVm#allow_smt}.
        :param kernel_hashes: Docs at Terraform Registry: {@link https://registry.terraform.io/providers/bpg/proxmox/0.111.1/docs/resources/virtual_environment_vm#kernel_hashes VirtualEnvironmentVm#kernel_hashes}.
        :param no_debug: Docs at Terraform Registry: {@link https://registry.terraform.io/providers/bpg/proxmox/0.111.1/docs/resources/virtual_environment_vm#no_debug VirtualEnvironmentVm#no_debug}.
        :param no_key_sharing: Docs at Terraform Registry: {@link https://registry.terraform.io/providers/bpg/proxmox/0.111.1/docs/resources/virtual_environment_vm#no_key_sharing VirtualEnvironmentVm#no_key_sharing}.
        :param type: Docs at Terraform Registry: {@link https://registry.terraform.io/providers/bpg/proxmox/0.111.1/docs/resources/virtual_environment_vm#type VirtualEnvironmentVm#type}.
        '''
        if __debug__:
            type_hints = typing.get_type_hints(_typecheckingstub__5547a203579c4171814271f36be357c4d7fe211e282b9fe2ec03f87a27d7b5ff)
            check_type(argname="argument allow_smt", value=allow_smt, expected_type=type_hints["allow_smt"])
            check_type(argname="argument kernel_hashes", value=kernel_hashes, expected_type=type_hints["kernel_hashes"])
            check_type(argname="argument no_debug", value=no_debug, expected_type=type_hints["no_debug"])
            check_type(argname="argument no_key_sharing", value=no_key_sharing, expected_type=type_hints["no_key_sharing"])
            check_type(argname="argument type", value=type, expected_type=type_hints["type"])
        self._values: typing.Dict[builtins.str, typing.Any] = {}
        if allow_smt is not None:
            self._values["allow_smt"] = allow_smt
        if kernel_hashes is not None:
            self._values["kernel_hashes"] = kernel_hashes
        if no_debug is not None:
            self._values["no_debug"] = no_debug
        if no_key_sharing is not None:
            self._values["no_key_sharing"] = no_key_sharing
        if type is not None:
            self._values["type"] = type

    @builtins.property
    def allow_smt(
        self,
    ) -> typing.Optional[typing.Union[builtins.bool, _cdktf_9a9027ec.IResolvable]]:
        '''Docs at Terraform Registry: {@link https://registry.terraform.io/providers/bpg/proxmox/0.111.1/docs/resources/virtual_environment_vm#allow_smt VirtualEnvironmentVm#allow_smt}.'''
        result = self._values.get("allow_smt")
        return typing.cast(typing.Optional[typing.Union[builtins.bool, _cdktf_9a9027ec.IResolvable]], result)

    @builtins.property
    def kernel_hashes(
        self,
    ) -> typing.Optional[typing.Union[builtins.bool, _cdktf_9a9027ec.IResolvable]]:
        '''Docs at Terraform Registry: {@link https://registry.terraform.io/providers/bpg/proxmox/0.111.1/docs/resources/virtual_environment_vm#kernel_hashes VirtualEnvironmentVm#kernel_hashes}.'''
        result = self._values.get("kernel_hashes")
        return typing.cast(typing.Optional[typing.Union[builtins.bool, _cdktf_9a9027ec.IResolvable]], result)

    @builtins.property
    def no_debug(
        self,
    ) -> typing.Optional[typing.Union[builtins.bool, _cdktf_9a9027ec.IResolvable]]:
        '''Docs at Terraform Registry: {@link https://registry.terraform.io/providers/bpg/proxmox/0.111.1/docs/resources/virtual_environment_vm#no_debug VirtualEnvironmentVm#no_debug}.'''
        result = self._values.get("no_debug")
        return typing.cast(typing.Optional[typing.Union[builtins.bool, _cdktf_9a9027ec.IResolvable]], result)

    @builtins.property
    def no_key_sharing(
        self,
    ) -> typing.Optional[typing.Union[builtins.bool, _cdktf_9a9027ec.IResolvable]]:
        '''Docs at Terraform Registry: {@link https://registry.terraform.io/providers/bpg/proxmox/0.111.1/docs/resources/virtual_environment_vm#no_key_sharing VirtualEnvironmentVm#no_key_sharing}.'''
        result = self._values.get("no_key_sharing")
        return typing.cast(typing.Optional[typing.Union[builtins.bool, _cdktf_9a9027ec.IResolvable]], result)

    @builtins.property
    def type(self) -> typing.Optional[builtins.str]:
        '''Docs at Terraform Registry: {@link https://registry.terraform.io/providers/bpg/proxmox/0.111.1/docs/resources/virtual_environment_vm#type VirtualEnvironmentVm#type}.'''
        result = self._values.get("type")
        return typing.cast(typing.Optional[builtins.str], result)

    def __eq__(self, rhs: typing.Any) -> builtins.bool:
        return isinstance(rhs, self.__class__) and rhs._values == self._values

    def __ne__(self, rhs: typing.Any) -> builtins.bool:
        return not (rhs == self)

    def __repr__(self) -> str:
        return "VirtualEnvironmentVmAmdSev(%s)" % ", ".join(
            k + "=" + repr(v) for k, v in self._values.items()
        )


class VirtualEnvironmentVmAmdSevOutputReference(
    _cdktf_9a9027ec.ComplexObject,
    metaclass=jsii.JSIIMeta,
    jsii_type="proxmox.virtualEnvironmentVm.VirtualEnvironmentVmAmdSevOutputReference",
):
    def __init__(
        self,
        terraform_resource: _cdktf_9a9027ec.IInterpolatingParent,
        terraform_attribute: builtins.str,
    ) -> None:
        '''
        :param terraform_resource: The parent resource.
        :param terraform_attribute: The attribute on the parent resource this class is referencing.
        '''
        if __debug__:
            type_hints = typing.get_type_hints(_typecheckingstub__6673f274680c5d41c0cd59bcc3cbd0b42fe59174f4971d701cac3594357d6ac9)
            check_type(argname="argument terraform_resource", value=terraform_resource, expected_type=type_hints["terraform_resource"])
            check_type(argname="argument terraform_attribute", value=terraform_attribute, expected_type=type_hints["terraform_attribute"])
        jsii.create(self.__class__, self, [terraform_resource, terraform_attribute])

    @jsii.member(jsii_name="resetAllowSmt")
    def reset_allow_smt(self) -> None:
        return typing.cast(None, jsii.invoke(self, "resetAllowSmt", []))

    @jsii.member(jsii_name="resetKernelHashes")
    def reset_kernel_hashes(self) -> None:
        return typing.cast(None, jsii.invoke(self, "resetKernelHashes", []))

    @jsii.member(jsii_name="resetNoDebug")
    def reset_no_debug(self) -> None:
        return typing.cast(None, jsii.invoke(self, "resetNoDebug", []))

    @jsii.member(jsii_name="resetNoKeySharing")
    def reset_no_key_sharing(self) -> None:
        return typing.cast(None, jsii.invoke(self, "resetNoKeySharing", []))

    @jsii.member(jsii_name="resetType")
    def reset_type(self) -> None:
        return typing.cast(None, jsii.invoke(self, "resetType", []))

    @builtins.property
    @jsii.member(jsii_name="allowSmtInput")
    def allow_smt_input(
        self,
    ) -> typing.Optional[typing.Union[builtins.bool, _cdktf_9a9027ec.IResolvable]]:
        return typing.cast(typing.Optional[typing.Union[builtins.bool, _cdktf_9a9027ec.IResolvable]], jsii.get(self, "allowSmtInput"))

    @builtins.property
    @jsii.member(jsii_name="kernelHashesInput")
    def kernel_hashes_input(
        self,
    ) -> typing.Optional[typing.Union[builtins.bool, _cdktf_9a9027ec.IResolvable]]:
        return typing.cast(typing.Optional[typing.Union[builtins.bool, _cdktf_9a9027ec.IResolvable]], jsii.get(self, "kernelHashesInput"))

    @builtins.property
    @jsii.member(jsii_name="noDebugInput")
    def no_debug_input(
        self,
    ) -> typing.Optional[typing.Union[builtins.bool, _cdktf_9a9027ec.IResolvable]]:
        return typing.cast(typing.Optional[typing.Union[builtins.bool, _cdktf_9a9027ec.IResolvable]], jsii.get(self, "noDebugInput"))

    @builtins.property
    @jsii.member(jsii_name="noKeySharingInput")
    def no_key_sharing_input(
        self,
    ) -> typing.Optional[typing.Union[builtins.bool, _cdktf_9a9027ec.IResolvable]]:
        return typing.cast(typing.Optional[typing.Union[builtins.bool, _cdktf_9a9027ec.IResolvable]], jsii.get(self, "noKeySharingInput"))

    @builtins.property
    @jsii.member(jsii_name="typeInput")
    def type_input(self) -> typing.Optional[builtins.str]:
        return typing.cast(typing.Optional[builtins.str], jsii.get(self, "typeInput"))

    @builtins.property
    @jsii.member(jsii_name="allowSmt")
    def allow_smt(self) -> typing.Union[builtins.bool, _cdktf_9a9027ec.IResolvable]:
        return typing.cast(typing.Union[builtins.bool, _cdktf_9a9027ec.IResolvable], jsii.get(self, "allowSmt"))

    @allow_smt.setter
    def allow_smt(
        self,
        value: typing.Union[builtins.bool, _cdktf_9a9027ec.IResolvable],
    ) -> None:
        if __debug__:
            type_hints = typing.get_type_hints(_typecheckingstub__82fb8cfe65d143e9fbdcb4e4616ef4f40588c7d590c973d498374992d4342c9a)
            check_type(argname="argument value", value=value, expected_type=type_hints["value"])
        jsii.set(self, "allowSmt", value) # pyright: ignore[reportArgumentType]

    @builtins.property
    @jsii.member(jsii_name="kernelHashes")
    def kernel_hashes(self) -> typing.Union[builtins.bool, _cdktf_9a9027ec.IResolvable]:
        return typing.cast(typing.Union[builtins.bool, _cdktf_9a9027ec.IResolvable], jsii.get(self, "kernelHashes"))

    @kernel_hashes.setter
    def kernel_hashes(
        self,
        value: typing.Union[builtins.bool, _cdktf_9a9027ec.IResolvable],
    ) -> None:
        if __debug__:
            type_hints = typing.get_type_hints(_typecheckingstub__1e43e87ca45fd22a416b204e4d321a084e355bd4c97c6fba5c6cf04f65bb2405)
            check_type(argname="argument value", value=value, expected_type=type_hints["value"])
        jsii.set(self, "kernelHashes", value) # pyright: ignore[reportArgumentType]

    @builtins.property
    @jsii.member(jsii_name="noDebug")
    def no_debug(self) -> typing.Union[builtins.bool, _cdktf_9a9027ec.IResolvable]:
        return typing.cast(typing.Union[builtins.bool, _cdktf_9a9027ec.IResolvable], jsii.get(self, "noDebug"))

    @no_debug.setter
    def no_debug(
        self,
        value: typing.Union[builtins.bool, _cdktf_9a9027ec.IResolvable],
    ) -> None:
        if __debug__:
            type_hints = typing.get_type_hints(_typecheckingstub__50a920d215aeecd2987006965d431bfebae8b9c434b147aabb359c3a9510d7b0)
            check_type(argname="argument value", value=value, expected_type=type_hints["value"])
        jsii.set(self, "noDebug", value) # pyright: ignore[reportArgumentType]

    @builtins.property
    @jsii.member(jsii_name="noKeySharing")
    def no_key_sharing(
        self,
    ) -> typing.Union[builtins.bool, _cdktf_9a9027ec.IResolvable]:
        return typing.cast(typing.Union[builtins.bool, _cdktf_9a9027ec.IResolvable], jsii.get(self, "noKeySharing"))

    @no_key_sharing.setter
    def no_key_sharing(
        self,
        value: typing.Union[builtins.bool, _cdktf_9a9027ec.IResolvable],
    ) -> None:
        if __debug__:
            type_hints = typing.get_type_hints(_typecheckingstub__3bf3f24384ebec095a4486b2fade9e16df63d86249a6ce796574599ce7e1a274)
            check_type(argname="argument value", value=value, expected_type=type_hints["value"])
        jsii.set(self, "noKeySharing", value) # pyright: ignore[reportArgumentType]

    @builtins.property
    @jsii.member(jsii_name="type")
    def type(self) -> builtins.str:
        return typing.cast(builtins.str, jsii.get(self, "type"))

    @type.setter
    def type(self, value: builtins.str) -> None:
        if __debug__:
            type_hints = typing.get_type_hints(_typecheckingstub__10d09b29f5acee12081de83f13e0fb94c383a6f8713c0c2b44782474829dae4c)
            check_type(argname="argument value", value=value, expected_type=type_hints["value"])
        jsii.set(self, "type", value) # pyright: ignore[reportArgumentType]

    @builtins.property
    @jsii.member(jsii_name="internalValue")
    def internal_value(self) -> typing.Optional[VirtualEnvironmentVmAmdSev]:
        return typing.cast(typing.Optional[VirtualEnvironmentVmAmdSev], jsii.get(self, "internalValue"))

    @internal_value.setter
    def internal_value(
        self,
        value: typing.Optional[VirtualEnvironmentVmAmdSev],
    ) -> None:
        if __debug__:
            type_hints = typing.get_type_hints(_typecheckingstub__a34766532ff15e261bc0851a5bac014f76419f1bd6120a3c2264a77fa4d7bdeb)
            check_type(argname="argument value", value=value, expected_type=type_hints["value"])
        jsii.set(self, "internalValue", value) # pyright: ignore[reportArgumentType]


@jsii.data_type(
    jsii_type="proxmox.virtualEnvironmentVm.VirtualEnvironmentVmAudioDevice",
    jsii_struct_bases=[],
    name_mapping={"device": "device", "driver": "driver", "enabled": "enabled"},
)
class VirtualEnvironmentVmAudioDevice:
    def __init__(
        self,
        *,
        device: typing.Optional[builtins.str] = None,
        driver: typing.Optional[builtins.str] = None,
        enabled: typing.Optional[typing.Union[builtins.bool, _cdktf_9a9027ec.IResolvable]] = None,
    ) -> None:
        '''
        :param device: Docs at Terraform Registry: {@link https://registry.terraform.io/providers/bpg/proxmox/0.111.1/docs/resources/virtual_environment_vm#device VirtualEnvironmentVm#device}.
        :param driver: Docs at Terraform Registry: {@link https://registry.terraform.io/providers/bpg/proxmox/0.111.1/docs/resources/virtual_environment_vm#driver VirtualEnvironmentVm#driver}.
        :param enabled: Docs at Terraform Registry: {@link https://registry.terraform.io/providers/bpg/proxmox/0.111.1/docs/resources/virtual_environment_vm#enabled VirtualEnvironmentVm#enabled}.
        '''
        if __debug__:
            type_hints = typing.get_type_hints(_typecheckingstub__c26af6fbd47d6676f25f654331bd37e4e4c6acb520341b8c7c0b3752a453b86e)
            check_type(argname="argument device", value=device, expected_type=type_hints["device"])
            check_type(argname="argument driver", value=driver, expected_type=type_hints["driver"])
            check_type(argname="argument enabled", value=enabled, expected_type=type_hints["enabled"])
        self._values: typing.Dict[builtins.str, typing.Any] = {}
        if device is not None:
            self._values["device"] = device
        if driver is not None:
            self._values["driver"] = driver
        if enabled is not None:
            self._values["enabled"] = enabled

    @builtins.property
    def device(self) -> typing.Optional[builtins.str]:
        '''Docs at Terraform Registry: {@link https://registry.terraform.io/providers/bpg/proxmox/0.111.1/docs/resources/virtual_environment_vm#device VirtualEnvironmentVm#device}.'''
        result = self._values.get("device")
        return typing.cast(typing.Optional[builtins.str], result)

    @builtins.property
    def driver(self) -> typing.Optional[builtins.str]:
        '''Docs at Terraform Registry: {@link https://registry.terraform.io/providers/bpg/proxmox/0.111.1/docs/resources/virtual_environment_vm#driver VirtualEnvironmentVm#driver}.'''
        result = self._values.get("driver")
        return typing.cast(typing.Optional[builtins.str], result)

    @builtins.property
    def enabled(
        self,
    ) -> typing.Optional[typing.Union[builtins.bool, _cdktf_9a9027ec.IResolvable]]:
        '''Docs at Terraform Registry: {@link https://registry.terraform.io/providers/bpg/proxmox/0.111.1/docs/resources/virtual_environment_vm#enabled VirtualEnvironmentVm#enabled}.'''
        result = self._values.get("enabled")
        return typing.cast(typing.Optional[typing.Union[builtins.bool, _cdktf_9a9027ec.IResolvable]], result)

    def __eq__(self, rhs: typing.Any) -> builtins.bool:
        return isinstance(rhs, self.__class__) and rhs._values == self._values

    def __ne__(self, rhs: typing.Any) -> builtins.bool:
        return not (rhs == self)

    def __repr__(self) -> str:
        return "VirtualEnvironmentVmAudioDevice(%s)" % ", ".join(
            k + "=" + repr(v) for k, v in self._values.items()
        )


class VirtualEnvironmentVmAudioDeviceOutputReference(
    _cdktf_9a9027ec.ComplexObject,
    metaclass=jsii.JSIIMeta,
    jsii_type="proxmox.virtualEnvironmentVm.VirtualEnvironmentVmAudioDeviceOutputReference",
):
    def __init__(
        self,
        terraform_resource: _cdktf_9a9027ec.IInterpolatingParent,
        terraform_attribute: builtins.str,
    ) -> None:
        '''
        :param terraform_resource: The parent resource.
        :param terraform_attribute: The attribute on the parent resource this class is referencing.
        '''
        if __debug__:
            type_hints = typing.get_type_hints(_typecheckingstub__a73ac04091c0ee3708fff3c1163840b89a282af233114f1c2fc7f80e84359256)
            check_type(argname="argument terraform_resource", value=terraform_resource, expected_type=type_hints["terraform_resource"])
            check_type(argname="argument terraform_attribute", value=terraform_attribute, expected_type=type_hints["terraform_attribute"])
        jsii.create(self.__class__, self, [terraform_resource, terraform_attribute])

    @jsii.member(jsii_name="resetDevice")
    def reset_device(self) -> None:
        return typing.cast(None, jsii.invoke(self, "resetDevice", []))

    @jsii.member(jsii_name="resetDriver")
    def reset_driver(self) -> None:
        return typing.cast(None, jsii.invoke(self, "resetDriver", []))

    @jsii.member(jsii_name="resetEnabled")
    def reset_enabled(self) -> None:
        return typing.cast(None, jsii.invoke(self, "resetEnabled", []))

    @builtins.property
    @jsii.member(jsii_name="deviceInput")
    def device_input(self) -> typing.Optional[builtins.str]:
        return typing.cast(typing.Optional[builtins.str], jsii.get(self, "deviceInput"))

    @builtins.property
    @jsii.member(jsii_name="driverInput")
    def driver_input(self) -> typing.Optional[builtins.str]:
        return typing.cast(typing.Optional[builtins.str], jsii.get(self, "driverInput"))

    @builtins.property
    @jsii.member(jsii_name="enabledInput")
    def enabled_input(
        self,
    ) -> typing.Optional[typing.Union[builtins.bool, _cdktf_9a9027ec.IResolvable]]:
        return typing.cast(typing.Optional[typing.Union[builtins.bool, _cdktf_9a9027ec.IResolvable]], jsii.get(self, "enabledInput"))

    @builtins.property
    @jsii.member(jsii_name="device")
    def device(self) -> builtins.str:
        return typing.cast(builtins.str, jsii.get(self, "device"))

    @device.setter
    def device(self, value: builtins.str) -> None:
        if __debug__:
            type_hints = typing.get_type_hints(_typecheckingstub__b502e75b48bfe12feeb77d97ff1b4d96e4bd0adfe8d2f4e85cda44794ad7749a)
            check_type(argname="argument value", value=value, expected_type=type_hints["value"])
        jsii.set(self, "device", value) # pyright: ignore[reportArgumentType]

    @builtins.property
    @jsii.member(jsii_name="driver")
    def driver(self) -> builtins.str:
        return typing.cast(builtins.str, jsii.get(self, "driver"))

    @driver.setter
    def driver(self, value: builtins.str) -> None:
        if __debug__:
            type_hints = typing.get_type_hints(_typecheckingstub__238e3c85fa6ec819542873bbcb1b58ac3674ba6921551ff2e74aa04aec2fdc3e)
            check_type(argname="argument value", value=value, expected_type=type_hints["value"])
        jsii.set(self, "driver", value) # pyright: ignore[reportArgumentType]

    @builtins.property
    @jsii.member(jsii_name="enabled")
    def enabled(self) -> typing.Union[builtins.bool, _cdktf_9a9027ec.IResolvable]:
        return typing.cast(typing.Union[builtins.bool, _cdktf_9a9027ec.IResolvable], jsii.get(self, "enabled"))

    @enabled.setter
    def enabled(
        self,
        value: typing.Union[builtins.bool, _cdktf_9a9027ec.IResolvable],
    ) -> None:
        if __debug__:
            type_hints = typing.get_type_hints(_typecheckingstub__8a3451f779a6d27fbacfdf90124684e981619c766c5eba737ed80bb75f7c0b0a)
            check_type(argname="argument value", value=value, expected_type=type_hints["value"])
        jsii.set(self, "enabled", value) # pyright: ignore[reportArgumentType]

    @builtins.property
    @jsii.member(jsii_name="internalValue")
    def internal_value(self) -> typing.Optional[VirtualEnvironmentVmAudioDevice]:
        return typing.cast(typing.Optional[VirtualEnvironmentVmAudioDevice], jsii.get(self, "internalValue"))

    @internal_value.setter
    def internal_value(
        self,
        value: typing.Optional[VirtualEnvironmentVmAudioDevice],
    ) -> None:
        if __debug__:
            type_hints = typing.get_type_hints(_typecheckingstub__4dc3757e256184e1327c5bfd1eb8baecd8d7024fd638de0bfabe51be0963d808)
            check_type(argname="argument value", value=value, expected_type=type_hints["value"])
        jsii.set(self, "internalValue", value) # pyright: ignore[reportArgumentType]


@jsii.data_type(
    jsii_type="proxmox.virtualEnvironmentVm.VirtualEnvironmentVmCdrom",
    jsii_struct_bases=[],
    name_mapping={"enabled": "enabled", "file_id": "fileId", "interface": "interface"},
)
class VirtualEnvironmentVmCdrom:
    def __init__(
        self,
        *,
        enabled: typing.Optional[typing.Union[builtins.bool, _cdktf_9a9027ec.IResolvable]] = None,
        file_id: typing.Optional[builtins.str] = None,
        interface: typing.Optional[builtins.str] = None,
    ) -> None:
        '''
        :param enabled: Docs at Terraform Registry: {@link https://registry.terraform.io/providers/bpg/proxmox/0.111.1/docs/resources/virtual_environment_vm#enabled VirtualEnvironmentVm#enabled}.
        :param file_id: Docs at Terraform Registry: {@link https://registry.terraform.io/providers/bpg/proxmox/0.111.1/docs/resources/virtual_environment_vm#file_id VirtualEnvironmentVm#file_id}.
        :param interface: Docs at Terraform Registry: {@link https://registry.terraform.io/providers/bpg/proxmox/0.111.1/docs/resources/virtual_environment_vm#interface VirtualEnvironmentVm#interface}.
        '''
        if __debug__:
            type_hints = typing.get_type_hints(_typecheckingstub__60569bcde31e13e969357300e12062ea148debdb2db7a26c3a26edf8e38223a7)
            check_type(argname="argument enabled", value=enabled, expected_type=type_hints["enabled"])
            check_type(argname="argument file_id", value=file_id, expected_type=type_hints["file_id"])
            check_type(argname="argument interface", value=interface, expected_type=type_hints["interface"])
        self._values: typing.Dict[builtins.str, typing.Any] = {}
        if enabled is not None:
            self._values["enabled"] = enabled
        if file_id is not None:
            self._values["file_id"] = file_id
        if interface is not None:
            self._values["interface"] = interface

    @builtins.property
    def enabled(
        self,
    ) -> typing.Optional[typing.Union[builtins.bool, _cdktf_9a9027ec.IResolvable]]:
        '''Docs at Terraform Registry: {@link https://registry.terraform.io/providers/bpg/proxmox/0.111.1/docs/resources/virtual_environment_vm#enabled VirtualEnvironmentVm#enabled}.'''
        result = self._values.get("enabled")
        return typing.cast(typing.Optional[typing.Union[builtins.bool, _cdktf_9a9027ec.IResolvable]], result)

    @builtins.property
    def file_id(self) -> typing.Optional[builtins.str]:
        '''Docs at Terraform Registry: {@link https://registry.terraform.io/providers/bpg/proxmox/0.111.1/docs/resources/virtual_environment_vm#file_id VirtualEnvironmentVm#file_id}.'''
        result = self._values.get("file_id")
        return typing.cast(typing.Optional[builtins.str], result)

    @builtins.property
    def interface(self) -> typing.Optional[builtins.str]:
        '''Docs at Terraform Registry: {@link https://registry.terraform.io/providers/bpg/proxmox/0.111.1/docs/resources/virtual_environment_vm#interface VirtualEnvironmentVm#interface}.'''
        result = self._values.get("interface")
        return typing.cast(typing.Optional[builtins.str], result)

    def __eq__(self, rhs: typing.Any) -> builtins.bool:
        return isinstance(rhs, self.__class__) and rhs._values == self._values

    def __ne__(self, rhs: typing.Any) -> builtins.bool:
        return not (rhs == self)

    def __repr__(self) -> str:
        return "VirtualEnvironmentVmCdrom(%s)" % ", ".join(
            k + "=" + repr(v) for k, v in self._values.items()
        )


class VirtualEnvironmentVmCdromOutputReference(
    _cdktf_9a9027ec.ComplexObject,
    metaclass=jsii.JSIIMeta,
    jsii_type="proxmox.virtualEnvironmentVm.VirtualEnvironmentVmCdromOutputReference",
):
    def __init__(
        self,
        terraform_resource: _cdktf_9a9027ec.IInterpolatingParent,
        terraform_attribute: builtins.str,
    ) -> None:
        '''
        :param terraform_resource: The parent resource.
        :param terraform_attribute: The attribute on the parent resource this class is referencing.
        '''
        if __debug__:
            type_hints = typing.get_type_hints(_typecheckingstub__53e8abc20cc78c954e3d2761f6cf0229fde0993b2e43d2c9bc25131fefd73601)
            check_type(argname="argument terraform_resource", value=terraform_resource, expected_type=type_hints["terraform_resource"])
            check_type(argname="argument terraform_attribute", value=terraform_attribute, expected_type=type_hints["terraform_attribute"])
        jsii.create(self.__class__, self, [terraform_resource, terraform_attribute])

    @jsii.member(jsii_name="resetEnabled")
    def reset_enabled(self) -> None:
        return typing.cast(None, jsii.invoke(self, "resetEnabled", []))

    @jsii.member(jsii_name="resetFileId")
    def reset_file_id(self) -> None:
        return typing.cast(None, jsii.invoke(self, "resetFileId", []))

    @jsii.member(jsii_name="resetInterface")
    def reset_interface(self) -> None:
        return typing.cast(None, jsii.invoke(self, "resetInterface", []))

    @builtins.property
    @jsii.member(jsii_name="enabledInput")
    def enabled_input(
        self,
    ) -> typing.Optional[typing.Union[builtins.bool, _cdktf_9a9027ec.IResolvable]]:
        return typing.cast(typing.Optional[typing.Union[builtins.bool, _cdktf_9a9027ec.IResolvable]], jsii.get(self, "enabledInput"))

    @builtins.property
    @jsii.member(jsii_name="fileIdInput")
    def file_id_input(self) -> typing.Optional[builtins.str]:
        return typing.cast(typing.Optional[builtins.str], jsii.get(self, "fileIdInput"))

    @builtins.property
    @jsii.member(jsii_name="interfaceInput")
    def interface_input(self) -> typing.Optional[builtins.str]:
        return typing.cast(typing.Optional[builtins.str], jsii.get(self, "interfaceInput"))

    @builtins.property
    @jsii.member(jsii_name="enabled")
    def enabled(self) -> typing.Union[builtins.bool, _cdktf_9a9027ec.IResolvable]:
        return typing.cast(typing.Union[builtins.bool, _cdktf_9a9027ec.IResolvable], jsii.get(self, "enabled"))

    @enabled.setter
    def enabled(
        self,
        value: typing.Union[builtins.bool, _cdktf_9a9027ec.IResolvable],
    ) -> None:
        if __debug__:
            type_hints = typing.get_type_hints(_typecheckingstub__f86293eada311b5a05b408b6508d03c0896e01a0b96d4fe413917f314bf4e97c)
            check_type(argname="argument value", value=value, expected_type=type_hints["value"])
        jsii.set(self, "enabled", value) # pyright: ignore[reportArgumentType]

    @builtins.property
    @jsii.member(jsii_name="fileId")
    def file_id(self) -> builtins.str:
        return typing.cast(builtins.str, jsii.get(self, "fileId"))

    @file_id.setter
    def file_id(self, value: builtins.str) -> None:
        if __debug__:
            type_hints = typing.get_type_hints(_typecheckingstub__1261917664e8d06f79ecf49748c687f0ecac679930e46340f30cf9cd769715f3)
            check_type(argname="argument value", value=value, expected_type=type_hints["value"])
        jsii.set(self, "fileId", value) # pyright: ignore[reportArgumentType]

    @builtins.property
    @jsii.member(jsii_name="interface")
    def interface(self) -> builtins.str:
        return typing.cast(builtins.str, jsii.get(self, "interface"))

    @interface.setter
    def interface(self, value: builtins.str) -> None:
        if __debug__:
            type_hints = typing.get_type_hints(_typecheckingstub__e62921fbf4248341452d62891f36acde9d85e56229361bc7a0d74c963ed2e0da)
            check_type(argname="argument value", value=value, expected_type=type_hints["value"])
        jsii.set(self, "interface", value) # pyright: ignore[reportArgumentType]

    @builtins.property
    @jsii.member(jsii_name="internalValue")
    def internal_value(self) -> typing.Optional[VirtualEnvironmentVmCdrom]:
        return typing.cast(typing.Optional[VirtualEnvironmentVmCdrom], jsii.get(self, "internalValue"))

    @internal_value.setter
    def internal_value(self, value: typing.Optional[VirtualEnvironmentVmCdrom]) -> None:
        if __debug__:
            type_hints = typing.get_type_hints(_typecheckingstub__297b4bfa90b3fca332f02231550fd060d9e104e048a0efaf560f8fc4789958ea)
            check_type(argname="argument value", value=value, expected_type=type_hints["value"])
        jsii.set(self, "internalValue", value) # pyright: ignore[reportArgumentType]


@jsii.data_type(
    jsii_type="proxmox.virtualEnvironmentVm.VirtualEnvironmentVmClone",
    jsii_struct_bases=[],
    name_mapping={
        "vm_id": "vmId",
        "datastore_id": "datastoreId",
        "full": "full",
        "node_name": "nodeName",
        "retries": "retries",
    },
)
class VirtualEnvironmentVmClone:
    def __init__(
        self,
        *,
        vm_id: jsii.Number,
        datastore_id: typing.Optional[builtins.str] = None,
        full: typing.Optional[typing.Union[builtins.bool, _cdktf_9a9027ec.IResolvable]] = None,
        node_name: typing.Optional[builtins.str] = None,
        retries: typing.Optional[jsii.Number] = None,
    ) -> None:
        '''
        :param vm_id: Docs at Terraform Registry: {@link https://registry.terraform.io/providers/bpg/proxmox/0.111.1/docs/resources/virtual_environment_vm#vm_id VirtualEnvironmentVm#vm_id}.
        :param datastore_id: Docs at Terraform Registry: {@link https://registry.terraform.io/providers/bpg/proxmox/0.111.1/docs/resources/virtual_environment_vm#datastore_id VirtualEnvironmentVm#datastore_id}.
        :param full: Docs at Terraform Registry: {@link https://registry.terraform.io/providers/bpg/proxmox/0.111.1/docs/resources/virtual_environment_vm#full VirtualEnvironmentVm#full}.
        :param node_name: Docs at Terraform Registry: {@link https://registry.terraform.io/providers/bpg/proxmox/0.111.1/docs/resources/virtual_environment_vm#node_name VirtualEnvironmentVm#node_name}.
        :param retries: Docs at Terraform Registry: {@link https://registry.terraform.io/providers/bpg/proxmox/0.111.1/docs/resources/virtual_environment_vm#retries VirtualEnvironmentVm#retries}.
        '''
        if __debug__:
            type_hints = typing.get_type_hints(_typecheckingstub__26469245dcc2e87b6249d141e9e6c974ae2ca53ed7d60911cb37d12fbef3797c)
            check_type(argname="argument vm_id", value=vm_id, expected_type=type_hints["vm_id"])
            check_type(argname="argument datastore_id", value=datastore_id, expected_type=type_hints["datastore_id"])
            check_type(argname="argument full", value=full, expected_type=type_hints["full"])
            check_type(argname="argument node_name", value=node_name, expected_type=type_hints["node_name"])
            check_type(argname="argument retries", value=retries, expected_type=type_hints["retries"])
        self._values: typing.Dict[builtins.str, typing.Any] = {
            "vm_id": vm_id,
        }
        if datastore_id is not None:
            self._values["datastore_id"] = datastore_id
        if full is not None:
            self._values["full"] = full
        if node_name is not None:
            self._values["node_name"] = node_name
        if retries is not None:
            self._values["retries"] = retries

    @builtins.property
    def vm_id(self) -> jsii.Number:
        '''Docs at Terraform Registry: {@link https://registry.terraform.io/providers/bpg/proxmox/0.111.1/docs/resources/virtual_environment_vm#vm_id VirtualEnvironmentVm#vm_id}.'''
        result = self._values.get("vm_id")
        assert result is not None, "Required property 'vm_id' is missing"
        return typing.cast(jsii.Number, result)

    @builtins.property
    def datastore_id(self) -> typing.Optional[builtins.str]:
        '''Docs at Terraform Registry: {@link https://registry.terraform.io/providers/bpg/proxmox/0.111.1/docs/resources/virtual_environment_vm#datastore_id VirtualEnvironmentVm#datastore_id}.'''
        result = self._values.get("datastore_id")
        return typing.cast(typing.Optional[builtins.str], result)

    @builtins.property
    def full(
        self,
    ) -> typing.Optional[typing.Union[builtins.bool, _cdktf_9a9027ec.IResolvable]]:
        '''Docs at Terraform Registry: {@link https://registry.terraform.io/providers/bpg/proxmox/0.111.1/docs/resources/virtual_environment_vm#full VirtualEnvironmentVm#full}.'''
        result = self._values.get("full")
        return typing.cast(typing.Optional[typing.Union[builtins.bool, _cdktf_9a9027ec.IResolvable]], result)

    @builtins.property
    def node_name(self) -> typing.Optional[builtins.str]:
        '''Docs at Terraform Registry: {@link https://registry.terraform.io/providers/bpg/proxmox/0.111.1/docs/resources/virtual_environment_vm#node_name VirtualEnvironmentVm#node_name}.'''
        result = self._values.get("node_name")
        return typing.cast(typing.Optional[builtins.str], result)

    @builtins.property
    def retries(self) -> typing.Optional[jsii.Number]:
        '''Docs at Terraform Registry: {@link https://registry.terraform.io/providers/bpg/proxmox/0.111.1/docs/resources/virtual_environment_vm#retries VirtualEnvironmentVm#retries}.'''
        result = self._values.get("retries")
        return typing.cast(typing.Optional[jsii.Number], result)

    def __eq__(self, rhs: typing.Any) -> builtins.bool:
        return isinstance(rhs, self.__class__) and rhs._values == self._values

    def __ne__(self, rhs: typing.Any) -> builtins.bool:
        return not (rhs == self)

    def __repr__(self) -> str:
        return "VirtualEnvironmentVmClone(%s)" % ", ".join(
            k + "=" + repr(v) for k, v in self._values.items()
        )


class VirtualEnvironmentVmCloneOutputReference(
    _cdktf_9a9027ec.ComplexObject,
    metaclass=jsii.JSIIMeta,
    jsii_type="proxmox.virtualEnvironmentVm.VirtualEnvironmentVmCloneOutputReference",
):
    def __init__(
        self,
        terraform_resource: _cdktf_9a9027ec.IInterpolatingParent,
        terraform_attribute: builtins.str,
    ) -> None:
        '''
        :param terraform_resource: The parent resource.
        :param terraform_attribute: The attribute on the parent resource this class is referencing.
        '''
        if __debug__:
            type_hints = typing.get_type_hints(_typecheckingstub__ce9bbcb82d63dc853f15ed06fe5a28446c3bc2ca91bc319b6a504c3bcae48e59)
            check_type(argname="argument terraform_resource", value=terraform_resource, expected_type=type_hints["terraform_resource"])
            check_type(argname="argument terraform_attribute", value=terraform_attribute, expected_type=type_hints["terraform_attribute"])
        jsii.create(self.__class__, self, [terraform_resource, terraform_attribute])

    @jsii.member(jsii_name="resetDatastoreId")
    def reset_datastore_id(self) -> None:
        return typing.cast(None, jsii.invoke(self, "resetDatastoreId", []))

    @jsii.member(jsii_name="resetFull")
    def reset_full(self) -> None:
        return typing.cast(None, jsii.invoke(self, "resetFull", []))

    @jsii.member(jsii_name="resetNodeName")
    def reset_node_name(self) -> None:
        return typing.cast(None, jsii.invoke(self, "resetNodeName", []))

    @jsii.member(jsii_name="resetRetries")
    def reset_retries(self) -> None:
        return typing.cast(None, jsii.invoke(self, "resetRetries", []))

    @builtins.property
    @jsii.member(jsii_name="datastoreIdInput")
    def datastore_id_input(self) -> typing.Optional[builtins.str]:
        return typing.cast(typing.Optional[builtins.str], jsii.get(self, "datastoreIdInput"))

    @builtins.property
    @jsii.member(jsii_name="fullInput")
    def full_input(
        self,
    ) -> typing.Optional[typing.Union[builtins.bool, _cdktf_9a9027ec.IResolvable]]:
        return typing.cast(typing.Optional[typing.Union[builtins.bool, _cdktf_9a9027ec.IResolvable]], jsii.get(self, "fullInput"))

    @builtins.property
    @jsii.member(jsii_name="nodeNameInput")
    def node_name_input(self) -> typing.Optional[builtins.str]:
        return typing.cast(typing.Optional[builtins.str], jsii.get(self, "nodeNameInput"))

    @builtins.property
    @jsii.member(jsii_name="retriesInput")
    def retries_input(self) -> typing.Optional[jsii.Number]:
        return typing.cast(typing.Optional[jsii.Number], jsii.get(self, "retriesInput"))

    @builtins.property
    @jsii.member(jsii_name="vmIdInput")
    def vm_id_input(self) -> typing.Optional[jsii.Number]:
        return typing.cast(typing.Optional[jsii.Number], jsii.get(self, "vmIdInput"))

    @builtins.property
    @jsii.member(jsii_name="datastoreId")
    def datastore_id(self) -> builtins.str:
        return typing.cast(builtins.str, jsii.get(self, "datastoreId"))

    @datastore_id.setter
    def datastore_id(self, value: builtins.str) -> None:
        if __debug__:
            type_hints = typing.get_type_hints(_typecheckingstub__abdc210950f97873822ed8e75eafb65111b5c33a224328c68fcd10527a834e40)
            check_type(argname="argument value", value=value, expected_type=type_hints["value"])
        jsii.set(self, "datastoreId", value) # pyright: ignore[reportArgumentType]

    @builtins.property
    @jsii.member(jsii_name="full")
    def full(self) -> typing.Union[builtins.bool, _cdktf_9a9027ec.IResolvable]:
        return typing.cast(typing.Union[builtins.bool, _cdktf_9a9027ec.IResolvable], jsii.get(self, "full"))

    @full.setter
    def full(
        self,
        value: typing.Union[builtins.bool, _cdktf_9a9027ec.IResolvable],
    ) -> None:
        if __debug__:
            type_hints = typing.get_type_hints(_typecheckingstub__182c84ca3e457a5d5ea4cfd414b4c255dc4d34d4216db047c5020ea4ea5ae486)
            check_type(argname="argument value", value=value, expected_type=type_hints["value"])
        jsii.set(self, "full", value) # pyright: ignore[reportArgumentType]

    @builtins.property
    @jsii.member(jsii_name="nodeName")
    def node_name(self) -> builtins.str:
        return typing.cast(builtins.str, jsii.get(self, "nodeName"))

    @node_name.setter
    def node_name(self, value: builtins.str) -> None:
        if __debug__:
            type_hints = typing.get_type_hints(_typecheckingstub__ad46f13e60563e13968d6f1735b984ddb1cd6c9fb91cb2ac7a41b3a3fe25d29a)
            check_type(argname="argument value", value=value, expected_type=type_hints["value"])
        jsii.set(self, "nodeName", value) # pyright: ignore[reportArgumentType]

    @builtins.property
    @jsii.member(jsii_name="retries")
    def retries(self) -> jsii.Number:
        return typing.cast(jsii.Number, jsii.get(self, "retries"))

    @retries.setter
    def retries(self, value: jsii.Number) -> None:
        if __debug__:
            type_hints = typing.get_type_hints(_typecheckingstub__b3683d6ceb4fd5992ca22beee9c5ec6f57665205e6e8773007ec5edf96257ca1)
            check_type(argname="argument value", value=value, expected_type=type_hints["value"])
        jsii.set(self, "retries", value) # pyright: ignore[reportArgumentType]

    @builtins.property
    @jsii.member(jsii_name="vmId")
    def vm_id(self) -> jsii.Number:
        return typing.cast(jsii.Number, jsii.get(self, "vmId"))

    @vm_id.setter
    def vm_id(self, value: jsii.Number) -> None:
        if __debug__:
            type_hints = typing.get_type_hints(_typecheckingstub__e3db1fb639147be7c98e6d80a13689f9ea479911cf437134145069ff9f4c182a)
            check_type(argname="argument value", value=value, expected_type=type_hints["value"])
        jsii.set(self, "vmId", value) # pyright: ignore[reportArgumentType]

    @builtins.property
    @jsii.member(jsii_name="internalValue")
    def internal_value(self) -> typing.Optional[VirtualEnvironmentVmClone]:
        return typing.cast(typing.Optional[VirtualEnvironmentVmClone], jsii.get(self, "internalValue"))

    @internal_value.setter
    def internal_value(self, value: typing.Optional[VirtualEnvironmentVmClone]) -> None:
        if __debug__:
            type_hints = typing.get_type_hints(_typecheckingstub__8b596779881e0ff74c1465d09089e344d76e75eda125dfb29ca6a81110bdc1c6)
            check_type(argname="argument value", value=value, expected_type=type_hints["value"])
        jsii.set(self, "internalValue", value) # pyright: ignore[reportArgumentType]


@jsii.data_type(
    jsii_type="proxmox.virtualEnvironmentVm.VirtualEnvironmentVmConfig",
    jsii_struct_bases=[_cdktf_9a9027ec.TerraformMetaArguments],
    name_mapping={
        "connection": "connection",
        "count": "count",
        "depends_on": "dependsOn",
        "for_each": "forEach",
        "lifecycle": "lifecycle",
        "provider": "provider",
        "provisioners": "provisioners",
        "node_name": "nodeName",
        "acpi": "acpi",
        "agent": "agent",
        "amd_sev": "amdSev",
        "audio_device": "audioDevice",
        "bios": "bios",
        "boot_order": "bootOrder",
        "cdrom": "cdrom",
        "clone": "clone",
        "cpu": "cpu",
        "delete_unreferenced_disks_on_destroy": "deleteUnreferencedDisksOnDestroy",
        "description": "description",
        "disk": "disk",
        "efi_disk": "efiDisk",
        "hook_script_file_id": "hookScriptFileId",
        "hostpci": "hostpci",
        "hotplug": "hotplug",
        "id": "id",
        "initialization": "initialization",
        "keyboard_layout": "keyboardLayout",
        "kvm_arguments": "kvmArguments",
        "mac_addresses": "macAddresses",
        "machine": "machine",
        "memory": "memory",
        "migrate": "migrate",
        "name": "name",
        "network_device": "networkDevice",
        "numa": "numa",
        "on_boot": "onBoot",
        "operating_system": "operatingSystem",
        "pool_id": "poolId",
        "protection": "protection",
        "purge_on_destroy": "purgeOnDestroy",
        "reboot": "reboot",
        "reboot_after_update": "rebootAfterUpdate",
        "rng": "rng",
        "scsi_hardware": "scsiHardware",
        "serial_device": "serialDevice",
        "smbios": "smbios",
        "started": "started",
        "startup": "startup",
        "stop_on_destroy": "stopOnDestroy",
        "tablet_device": "tabletDevice",
        "tags": "tags",
        "template": "template",
        "timeout_clone": "timeoutClone",
        "timeout_create": "timeoutCreate",
        "timeout_migrate": "timeoutMigrate",
        "timeout_move_disk": "timeoutMoveDisk",
        "timeout_reboot": "timeoutReboot",
        "timeout_shutdown_vm": "timeoutShutdownVm",
        "timeout_start_vm": "timeoutStartVm",
        "timeout_stop_vm": "timeoutStopVm",
        "tpm_state": "tpmState",
        "usb": "usb",
        "vga": "vga",
        "virtiofs": "virtiofs",
        "vm_id": "vmId",
        "watchdog": "watchdog",
    },
)
class VirtualEnvironmentVmConfig(_cdktf_9a9027ec.TerraformMetaArguments):
    def __init__(
        self,
        *,
        connection: typing.Optional[typing.Union[typing.Union[_cdktf_9a9027ec.SSHProvisionerConnection, typing.Dict[builtins.str, typing.Any]], typing.Union[_cdktf_9a9027ec.WinrmProvisionerConnection, typing.Dict[builtins.str, typing.Any]]]] = None,
        count: typing.Optional[typing.Union[jsii.Number, _cdktf_9a9027ec.TerraformCount]] = None,
        depends_on: typing.Optional[typing.Sequence[_cdktf_9a9027ec.ITerraformDependable]] = None,
        for_each: typing.Optional[_cdktf_9a9027ec.ITerraformIterator] = None,
        lifecycle: typing.Optional[typing.Union[_cdktf_9a9027ec.TerraformResourceLifecycle, typing.Dict[builtins.str, typing.Any]]] = None,
        provider: typing.Optional[_cdktf_9a9027ec.TerraformProvider] = None,
        provisioners: typing.Optional[typing.Sequence[typing.Union[typing.Union[_cdktf_9a9027ec.FileProvisioner, typing.Dict[builtins.str, typing.Any]], typing.Union[_cdktf_9a9027ec.LocalExecProvisioner, typing.Dict[builtins.str, typing.Any]], typing.Union[_cdktf_9a9027ec.RemoteExecProvisioner, typing.Dict[builtins.str, typing.Any]]]]] = None,
        node_name: builtins.str,
        acpi: typing.Optional[typing.Union[builtins.bool, _cdktf_9a9027ec.IResolvable]] = None,
        agent: typing.Optional[typing.Union[VirtualEnvironmentVmAgent, typing.Dict[builtins.str, typing.Any]]] = None,
        amd_sev: typing.Optional[typing.Union[VirtualEnvironmentVmAmdSev, typing.Dict[builtins.str, typing.Any]]] = None,
        audio_device: typing.Optional[typing.Union[VirtualEnvironmentVmAudioDevice, typing.Dict[builtins.str, typing.Any]]] = None,
        bios: typing.Optional[builtins.str] = None,
        boot_order: typing.Optional[typing.Sequence[builtins.str]] = None,
        cdrom: typing.Optional[typing.Union[VirtualEnvironmentVmCdrom, typing.Dict[builtins.str, typing.Any]]] = None,
        clone: typing.Optional[typing.Union[VirtualEnvironmentVmClone, typing.Dict[builtins.str, typing.Any]]] = None,
        cpu: typing.Optional[typing.Union["VirtualEnvironmentVmCpu", typing.Dict[builtins.str, typing.Any]]] = None,
        delete_unreferenced_disks_on_destroy: typing.Optional[typing.Union[builtins.bool, _cdktf_9a9027ec.IResolvable]] = None,
        description: typing.Optional[builtins.str] = None,
        disk: typing.Optional[typing.Union[_cdktf_9a9027ec.IResolvable, typing.Sequence[typing.Union["VirtualEnvironmentVmDisk", typing.Dict[builtins.str, typing.Any]]]]] = None,
        efi_disk: typing.Optional[typing.Union["VirtualEnvironmentVmEfiDisk", typing.Dict[builtins.str, typing.Any]]] = None,
        hook_script_file_id: typing.Optional[builtins.str] = None,
        hostpci: typing.Optional[typing.Union[_cdktf_9a9027ec.IResolvable, typing.Sequence[typing.Union["VirtualEnvironmentVmHostpci", typing.Dict[builtins.str, typing.Any]]]]] = None,
        hotplug: typing.Optional[builtins.str] = None,
        id: typing.Optional[builtins.str] = None,
        initialization: typing.Optional[typing.Union["VirtualEnvironmentVmInitialization", typing.Dict[builtins.str, typing.Any]]] = None,
        keyboard_layout: typing.Optional[builtins.str] = None,
        kvm_arguments: typing.Optional[builtins.str] = None,
        mac_addresses: typing.Optional[typing.Sequence[builtins.str]] = None,
        machine: typing.Optional[builtins.str] = None,
        memory: typing.Optional[typing.Union["VirtualEnvironmentVmMemory", typing.Dict[builtins.str, typing.Any]]] = None,
        migrate: typing.Optional[typing.Union[builtins.bool, _cdktf_9a9027ec.IResolvable]] = None,
        name: typing.Optional[builtins.str] = None,
        network_device: typing.Optional[typing.Union[_cdktf_9a9027ec.IResolvable, typing.Sequence[typing.Union["VirtualEnvironmentVmNetworkDevice", typing.Dict[builtins.str, typing.Any]]]]] = None,
        numa: typing.Optional[typing.Union[_cdktf_9a9027ec.IResolvable, typing.Sequence[typing.Union["VirtualEnvironmentVmNuma", typing.Dict[builtins.str, typing.Any]]]]] = None,
        on_boot: typing.Optional[typing.Union[builtins.bool, _cdktf_9a9027ec.IResolvable]] = None,
        operating_system: typing.Optional[typing.Union["VirtualEnvironmentVmOperatingSystem", typing.Dict[builtins.str, typing.Any]]] = None,
        pool_id: typing.Optional[builtins.str] = None,
        protection: typing.Optional[typing.Union[builtins.bool, _cdktf_9a9027ec.IResolvable]] = None,
        purge_on_destroy: typing.Optional[typing.Union[builtins.bool, _cdktf_9a9027ec.IResolvable]] = None,
        reboot: typing.Optional[typing.Union[builtins.bool, _cdktf_9a9027ec.IResolvable]] = None,
        reboot_after_update: typing.Optional[typing.Union[builtins.bool, _cdktf_9a9027ec.IResolvable]] = None,
        rng: typing.Optional[typing.Union[_cdktf_9a9027ec.IResolvable, typing.Sequence[typing.Union["VirtualEnvironmentVmRng", typing.Dict[builtins.str, typing.Any]]]]] = None,
        scsi_hardware: typing.Optional[builtins.str] = None,
        serial_device: typing.Optional[typing.Union[_cdktf_9a9027ec.IResolvable, typing.Sequence[typing.Union["VirtualEnvironmentVmSerialDevice", typing.Dict[builtins.str, typing.Any]]]]] = None,
        smbios: typing.Optional[typing.Union["VirtualEnvironmentVmSmbios", typing.Dict[builtins.str, typing.Any]]] = None,
        started: typing.Optional[typing.Union[builtins.bool, _cdktf_9a9027ec.IResolvable]] = None,
        startup: typing.Optional[typing.Union["VirtualEnvironmentVmStartup", typing.Dict[builtins.str, typing.Any]]] = None,
        stop_on_destroy: typing.Optional[typing.Union[builtins.bool, _cdktf_9a9027ec.IResolvable]] = None,
        tablet_device: typing.Optional[typing.Union[builtins.bool, _cdktf_9a9027ec.IResolvable]] = None,
        tags: typing.Optional[typing.Sequence[builtins.str]] = None,
        template: typing.Optional[typing.Union[builtins.bool, _cdktf_9a9027ec.IResolvable]] = None,
        timeout_clone: typing.Optional[jsii.Number] = None,
        timeout_create: typing.Optional[jsii.Number] = None,
        timeout_migrate: typing.Optional[jsii.Number] = None,
        timeout_move_disk: typing.Optional[jsii.Number] = None,
        timeout_reboot: typing.Optional[jsii.Number] = None,
        timeout_shutdown_vm: typing.Optional[jsii.Number] = None,
        timeout_start_vm: typing.Optional[jsii.Number] = None,
        timeout_stop_vm: typing.Optional[jsii.Number] = None,
        tpm_state: typing.Optional[typing.Union["VirtualEnvironmentVmTpmState", typing.Dict[builtins.str, typing.Any]]] = None,
        usb: typing.Optional[typing.Union[_cdktf_9a9027ec.IResolvable, typing.Sequence[typing.Union["VirtualEnvironmentVmUsb", typing.Dict[builtins.str, typing.Any]]]]] = None,
        vga: typing.Optional[typing.Union["VirtualEnvironmentVmVga", typing.Dict[builtins.str, typing.Any]]] = None,
        virtiofs: typing.Optional[typing.Union[_cdktf_9a9027ec.IResolvable, typing.Sequence[typing.Union["VirtualEnvironmentVmVirtiofs", typing.Dict[builtins.str, typing.Any]]]]] = None,
        vm_id: typing.Optional[jsii.Number] = None,
        watchdog: typing.Optional[typing.Union["VirtualEnvironmentVmWatchdog", typing.Dict[builtins.str, typing.Any]]] = None,
    ) -> None:
        '''
        :param connection: 
        :param count: 
        :param depends_on: 
        :param for_each: 
        :param lifecycle: 
        :param provider: 
        :param provisioners: 
        :param node_name: Docs at Terraform Registry: {@link https://registry.terraform.io/providers/bpg/proxmox/0.111.1/docs/resources/virtual_environment_vm#node_name VirtualEnvironmentVm#node_name}.
        :param acpi: Docs at Terraform Registry: {@link https://registry.terraform.io/providers/bpg/proxmox/0.111.1/docs/resources/virtual_environment_vm#acpi VirtualEnvironmentVm#acpi}.
        :param agent: agent block. Docs at Terraform Registry: {@link https://registry.terraform.io/providers/bpg/proxmox/0.111.1/docs/resources/virtual_environment_vm#agent VirtualEnvironmentVm#agent}
        :param amd_sev: amd_sev block. Docs at Terraform Registry: {@link https://registry.terraform.io/providers/bpg/proxmox/0.111.1/docs/resources/virtual_environment_vm#amd_sev VirtualEnvironmentVm#amd_sev}
        :param audio_device: audio_device block. Docs at Terraform Registry: {@link https://registry.terraform.io/providers/bpg/proxmox/0.111.1/docs/resources/virtual_environment_vm#audio_device VirtualEnvironmentVm#audio_device}
        :param bios: Docs at Terraform Registry: {@link https://registry.terraform.io/providers/bpg/proxmox/0.111.1/docs/resources/virtual_environment_vm#bios VirtualEnvironmentVm#bios}.
        :param boot_order: Docs at Terraform Registry: {@link https://registry.terraform.io/providers/bpg/proxmox/0.111.1/docs/resources/virtual_environment_vm#boot_order VirtualEnvironmentVm#boot_order}.
        :param cdrom: cdrom block. Docs at Terraform Registry: {@link https://registry.terraform.io/providers/bpg/proxmox/0.111.1/docs/resources/virtual_environment_vm#cdrom VirtualEnvironmentVm#cdrom}
        :param clone: clone block. Docs at Terraform Registry: {@link https://registry.terraform.io/providers/bpg/proxmox/0.111.1/docs/resources/virtual_environment_vm#clone VirtualEnvironmentVm#clone}
        :param cpu: cpu block. Docs at Terraform Registry: {@link https://registry.terraform.io/providers/bpg/proxmox/0.111.1/docs/resources/virtual_environment_vm#cpu VirtualEnvironmentVm#cpu}
        :param delete_unreferenced_disks_on_destroy: Docs at Terraform Registry: {@link https://registry.terraform.io/providers/bpg/proxmox/0.111.1/docs/resources/virtual_environment_vm#delete_unreferenced_disks_on_destroy VirtualEnvironmentVm#delete_unreferenced_disks_on_destroy}.
        :param description: Docs at Terraform Registry: {@link https://registry.terraform.io/providers/bpg/proxmox/0.111.1/docs/resources/virtual_environment_vm#description VirtualEnvironmentVm#description}.
        :param disk: disk block. Docs at Terraform Registry: {@link https://registry.terraform.io/providers/bpg/proxmox/0.111.1/docs/resources/virtual_environment_vm#disk VirtualEnvironmentVm#disk}
        :param efi_disk: efi_disk block. Docs at Terraform Registry: {@link https://registry.terraform.io/providers/bpg/proxmox/0.111.1/docs/resources/virtual_environment_vm#efi_disk VirtualEnvironmentVm#efi_disk}
        :param hook_script_file_id: Docs at Terraform Registry: {@link https://registry.terraform.io/providers/bpg/proxmox/0.111.1/docs/resources/virtual_environment_vm#hook_script_file_id VirtualEnvironmentVm#hook_script_file_id}.
        :param hostpci: hostpci block. Docs at Terraform Registry: {@link https://registry.terraform.io/providers/bpg/proxmox/0.111.1/docs/resources/virtual_environment_vm#hostpci VirtualEnvironmentVm#hostpci}
        :param hotplug: Docs at Terraform Registry: {@link https://registry.terraform.io/providers/bpg/proxmox/0.111.1/docs/resources/virtual_environment_vm#hotplug VirtualEnvironmentVm#hotplug}.
        :param id: Docs at Terraform Registry: {@link https://registry.terraform.io/providers/bpg/proxmox/0.111.1/docs/resources/virtual_environment_vm#id VirtualEnvironmentVm#id}. Please be aware that the id field is automatically added to all resources in Terraform providers using a Terraform provider SDK version below 2. If you experience problems setting this value it might not be settable. Please take a look at the provider documentation to ensure it should be settable.
        :param initialization: initialization block. Docs at Terraform Registry: {@link https://registry.terraform.io/providers/bpg/proxmox/0.111.1/docs/resources/virtual_environment_vm#initialization VirtualEnvironmentVm#initialization}
        :param keyboard_layout: Docs at Terraform Registry: {@link https://registry.terraform.io/providers/bpg/proxmox/0.111.1/docs/resources/virtual_environment_vm#keyboard_layout VirtualEnvironmentVm#keyboard_layout}.
        :param kvm_arguments: Docs at Terraform Registry: {@link https://registry.terraform.io/providers/bpg/proxmox/0.111.1/docs/resources/virtual_environment_vm#kvm_arguments VirtualEnvironmentVm#kvm_arguments}.
        :param mac_addresses: Docs at Terraform Registry: {@link https://registry.terraform.io/providers/bpg/proxmox/0.111.1/docs/resources/virtual_environment_vm#mac_addresses VirtualEnvironmentVm#mac_addresses}.
        :param machine: Docs at Terraform Registry: {@link https://registry.terraform.io/providers/bpg/proxmox/0.111.1/docs/resources/virtual_environment_vm#machine VirtualEnvironmentVm#machine}.
        :param memory: memory block. Docs at Terraform Registry: {@link https://registry.terraform.io/providers/bpg/proxmox/0.111.1/docs/resources/virtual_environment_vm#memory VirtualEnvironmentVm#memory}
        :param migrate: Docs at Terraform Registry: {@link https://registry.terraform.io/providers/bpg/proxmox/0.111.1/docs/resources/virtual_environment_vm#migrate VirtualEnvironmentVm#migrate}.
        :param name: Docs at Terraform Registry: {@link https://registry.terraform.io/providers/bpg/proxmox/0.111.1/docs/resources/virtual_environment_vm#name VirtualEnvironmentVm#name}.
        :param network_device: Docs at Terraform Registry: {@link https://registry.terraform.io/providers/bpg/proxmox/0.111.1/docs/resources/virtual_environment_vm#network_device VirtualEnvironmentVm#network_device}.
        :param numa: numa block. Docs at Terraform Registry: {@link https://registry.terraform.io/providers/bpg/proxmox/0.111.1/docs/resources/virtual_environment_vm#numa VirtualEnvironmentVm#numa}
        :param on_boot: Docs at Terraform Registry: {@link https://registry.terraform.io/providers/bpg/proxmox/0.111.1/docs/resources/virtual_environment_vm#on_boot VirtualEnvironmentVm#on_boot}.
        :param operating_system: operating_system block. Docs at Terraform Registry: {@link https://registry.terraform.io/providers/bpg/proxmox/0.111.1/docs/resources/virtual_environment_vm#operating_system VirtualEnvironmentVm#operating_system}
        :param pool_id: Docs at Terraform Registry: {@link https://registry.terraform.io/providers/bpg/proxmox/0.111.1/docs/resources/virtual_environment_vm#pool_id VirtualEnvironmentVm#pool_id}.
        :param protection: Docs at Terraform Registry: {@link https://registry.terraform.io/providers/bpg/proxmox/0.111.1/docs/resources/virtual_environment_vm#protection VirtualEnvironmentVm#protection}.
        :param purge_on_destroy: Docs at Terraform Registry: {@link https://registry.terraform.io/providers/bpg/proxmox/0.111.1/docs/resources/virtual_environment_vm#purge_on_destroy VirtualEnvironmentVm#purge_on_destroy}.
        :param reboot: Docs at Terraform Registry: {@link https://registry.terraform.io/providers/bpg/proxmox/0.111.1/docs/resources/virtual_environment_vm#reboot VirtualEnvironmentVm#reboot}.
        :param reboot_after_update: Docs at Terraform Registry: {@link https://registry.terraform.io/providers/bpg/proxmox/0.111.1/docs/resources/virtual_environment_vm#reboot_after_update VirtualEnvironmentVm#reboot_after_update}.
        :param rng: rng block. Docs at Terraform Registry: {@link https://registry.terraform.io/providers/bpg/proxmox/0.111.1/docs/resources/virtual_environment_vm#rng VirtualEnvironmentVm#rng}
        :param scsi_hardware: Docs at Terraform Registry: {@link https://registry.terraform.io/providers/bpg/proxmox/0.111.1/docs/resources/virtual_environment_vm#scsi_hardware VirtualEnvironmentVm#scsi_hardware}.
        :param serial_device: serial_device block. Docs at Terraform Registry: {@link https://registry.terraform.io/providers/bpg/proxmox/0.111.1/docs/resources/virtual_environment_vm#serial_device VirtualEnvironmentVm#serial_device}
        :param smbios: smbios block. Docs at Terraform Registry: {@link https://registry.terraform.io/providers/bpg/proxmox/0.111.1/docs/resources/virtual_environment_vm#smbios VirtualEnvironmentVm#smbios}
        :param started: Docs at Terraform Registry: {@link https://registry.terraform.io/providers/bpg/proxmox/0.111.1/docs/resources/virtual_environment_vm#started VirtualEnvironmentVm#started}.
        :param startup: startup block. Docs at Terraform Registry: {@link https://registry.terraform.io/providers/bpg/proxmox/0.111.1/docs/resources/virtual_environment_vm#startup VirtualEnvironmentVm#startup}
        :param stop_on_destroy: Docs at Terraform Registry: {@link https://registry.terraform.io/providers/bpg/proxmox/0.111.1/docs/resources/virtual_environment_vm#stop_on_destroy VirtualEnvironmentVm#stop_on_destroy}.
        :param tablet_device: Docs at Terraform Registry: {@link https://registry.terraform.io/providers/bpg/proxmox/0.111.1/docs/resources/virtual_environment_vm#tablet_device VirtualEnvironmentVm#tablet_device}.
        :param tags: Docs at Terraform Registry: {@link https://registry.terraform.io/providers/bpg/proxmox/0.111.1/docs/resources/virtual_environment_vm#tags VirtualEnvironmentVm#tags}.
        :param template: Docs at Terraform Registry: {@link https://registry.terraform.io/providers/bpg/proxmox/0.111.1/docs/resources/virtual_environment_vm#template VirtualEnvironmentVm#template}.
        :param timeout_clone: Docs at Terraform Registry: {@link https://registry.terraform.io/providers/bpg/proxmox/0.111.1/docs/resources/virtual_environment_vm#timeout_clone VirtualEnvironmentVm#timeout_clone}.
        :param timeout_create: Docs at Terraform Registry: {@link https://registry.terraform.io/providers/bpg/proxmox/0.111.1/docs/resources/virtual_environment_vm#timeout_create VirtualEnvironmentVm#timeout_create}.
        :param timeout_migrate: Docs at Terraform Registry: {@link https://registry.terraform.io/providers/bpg/proxmox/0.111.1/docs/resources/virtual_environment_vm#timeout_migrate VirtualEnvironmentVm#timeout_migrate}.
        :param timeout_move_disk: Docs at Terraform Registry: {@link https://registry.terraform.io/providers/bpg/proxmox/0.111.1/docs/resources/virtual_environment_vm#timeout_move_disk VirtualEnvironmentVm#timeout_move_disk}.
        :param timeout_reboot: Docs at Terraform Registry: {@link https://registry.terraform.io/providers/bpg/proxmox/0.111.1/docs/resources/virtual_environment_vm#timeout_reboot VirtualEnvironmentVm#timeout_reboot}.
        :param timeout_shutdown_vm: Docs at Terraform Registry: {@link https://registry.terraform.io/providers/bpg/proxmox/0.111.1/docs/resources/virtual_environment_vm#timeout_shutdown_vm VirtualEnvironmentVm#timeout_shutdown_vm}.
        :param timeout_start_vm: Docs at Terraform Registry: {@link https://registry.terraform.io/providers/bpg/proxmox/0.111.1/docs/resources/virtual_environment_vm#timeout_start_vm VirtualEnvironmentVm#timeout_start_vm}.
        :param timeout_stop_vm: Docs at Terraform Registry: {@link https://registry.terraform.io/providers/bpg/proxmox/0.111.1/docs/resources/virtual_environment_vm#timeout_stop_vm VirtualEnvironmentVm#timeout_stop_vm}.
        :param tpm_state: tpm_state block. Docs at Terraform Registry: {@link https://registry.terraform.io/providers/bpg/proxmox/0.111.1/docs/resources/virtual_environment_vm#tpm_state VirtualEnvironmentVm#tpm_state}
        :param usb: usb block. Docs at Terraform Registry: {@link https://registry.terraform.io/providers/bpg/proxmox/0.111.1/docs/resources/virtual_environment_vm#usb VirtualEnvironmentVm#usb}
        :param vga: vga block. Docs at Terraform Registry: {@link https://registry.terraform.io/providers/bpg/proxmox/0.111.1/docs/resources/virtual_environment_vm#vga VirtualEnvironmentVm#vga}
        :param virtiofs: virtiofs block. Docs at Terraform Registry: {@link https://registry.terraform.io/providers/bpg/proxmox/0.111.1/docs/resources/virtual_environment_vm#virtiofs VirtualEnvironmentVm#virtiofs}
        :param vm_id: Docs at Terraform Registry: {@link https://registry.terraform.io/providers/bpg/proxmox/0.111.1/docs/resources/virtual_environment_vm#vm_id VirtualEnvironmentVm#vm_id}.
        :param watchdog: watchdog block. Docs at Terraform Registry: {@link https://registry.terraform.io/providers/bpg/proxmox/0.111.1/docs/resources/virtual_environment_vm#watchdog VirtualEnvironmentVm#watchdog}
        '''
        if isinstance(lifecycle, dict):
            lifecycle = _cdktf_9a9027ec.TerraformResourceLifecycle(**lifecycle)
        if isinstance(agent, dict):
            agent = VirtualEnvironmentVmAgent(**agent)
        if isinstance(amd_sev, dict):
            amd_sev = VirtualEnvironmentVmAmdSev(**amd_sev)
        if isinstance(audio_device, dict):
            audio_device = VirtualEnvironmentVmAudioDevice(**audio_device)
        if isinstance(cdrom, dict):
            cdrom = VirtualEnvironmentVmCdrom(**cdrom)
        if isinstance(clone, dict):
            clone = VirtualEnvironmentVmClone(**clone)
        if isinstance(cpu, dict):
            cpu = VirtualEnvironmentVmCpu(**cpu)
        if isinstance(efi_disk, dict):
            efi_disk = VirtualEnvironmentVmEfiDisk(**efi_disk)
        if isinstance(initialization, dict):
            initialization = VirtualEnvironmentVmInitialization(**initialization)
        if isinstance(memory, dict):
            memory = VirtualEnvironmentVmMemory(**memory)
        if isinstance(operating_system, dict):
            operating_system = VirtualEnvironmentVmOperatingSystem(**operating_system)
        if isinstance(smbios, dict):
            smbios = VirtualEnvironmentVmSmbios(**smbios)
        if isinstance(startup, dict):
            startup = VirtualEnvironmentVmStartup(**startup)
        if isinstance(tpm_state, dict):
            tpm_state = VirtualEnvironmentVmTpmState(**tpm_state)
        if isinstance(vga, dict):
            vga = VirtualEnvironmentVmVga(**vga)
        if isinstance(watchdog, dict):
            watchdog = VirtualEnvironmentVmWatchdog(**watchdog)
        if __debug__:
            type_hints = typing.get_type_hints(_typecheckingstub__e85e2d0d258fc5991e3f9f39d3fb358c69512b9a9e3f23393ff45719626aacb7)
            check_type(argname="argument connection", value=connection, expected_type=type_hints["connection"])
            check_type(argname="argument count", value=count, expected_type=type_hints["count"])
            check_type(argname="argument depends_on", value=depends_on, expected_type=type_hints["depends_on"])
            check_type(argname="argument for_each", value=for_each, expected_type=type_hints["for_each"])
            check_type(argname="argument lifecycle", value=lifecycle, expected_type=type_hints["lifecycle"])
            check_type(argname="argument provider", value=provider, expected_type=type_hints["provider"])
            check_type(argname="argument provisioners", value=provisioners, expected_type=type_hints["provisioners"])
            check_type(argname="argument node_name", value=node_name, expected_type=type_hints["node_name"])
            check_type(argname="argument acpi", value=acpi, expected_type=type_hints["acpi"])
            check_type(argname="argument agent", value=agent, expected_type=type_hints["agent"])
            check_type(argname="argument amd_sev", value=amd_sev, expected_type=type_hints["amd_sev"])
            check_type(argname="argument audio_device", value=audio_device, expected_type=type_hints["audio_device"])
            check_type(argname="argument bios", value=bios, expected_type=type_hints["bios"])
            check_type(argname="argument boot_order", value=boot_order, expected_type=type_hints["boot_order"])
            check_type(argname="argument cdrom", value=cdrom, expected_type=type_hints["cdrom"])
            check_type(argname="argument clone", value=clone, expected_type=type_hints["clone"])
            check_type(argname="argument cpu", value=cpu, expected_type=type_hints["cpu"])
            check_type(argname="argument delete_unreferenced_disks_on_destroy", value=delete_unreferenced_disks_on_destroy, expected_type=type_hints["delete_unreferenced_disks_on_destroy"])
            check_type(argname="argument description", value=description, expected_type=type_hints["description"])
            check_type(argname="argument disk", value=disk, expected_type=type_hints["disk"])
            check_type(argname="argument efi_disk", value=efi_disk, expected_type=type_hints["efi_disk"])
            check_type(argname="argument hook_script_file_id", value=hook_script_file_id, expected_type=type_hints["hook_script_file_id"])
            check_type(argname="argument hostpci", value=hostpci, expected_type=type_hints["hostpci"])
            check_type(argname="argument hotplug", value=hotplug, expected_type=type_hints["hotplug"])
            check_type(argname="argument id", value=id, expected_type=type_hints["id"])
            check_type(argname="argument initialization", value=initialization, expected_type=type_hints["initialization"])
            check_type(argname="argument keyboard_layout", value=keyboard_layout, expected_type=type_hints["keyboard_layout"])
            check_type(argname="argument kvm_arguments", value=kvm_arguments, expected_type=type_hints["kvm_arguments"])
            check_type(argname="argument mac_addresses", value=mac_addresses, expected_type=type_hints["mac_addresses"])
            check_type(argname="argument machine", value=machine, expected_type=type_hints["machine"])
            check_type(argname="argument memory", value=memory, expected_type=type_hints["memory"])
            check_type(argname="argument migrate", value=migrate, expected_type=type_hints["migrate"])
            check_type(argname="argument name", value=name, expected_type=type_hints["name"])
            check_type(argname="argument network_device", value=network_device, expected_type=type_hints["network_device"])
            check_type(argname="argument numa", value=numa, expected_type=type_hints["numa"])
            check_type(argname="argument on_boot", value=on_boot, expected_type=type_hints["on_boot"])
            check_type(argname="argument operating_system", value=operating_system, expected_type=type_hints["operating_system"])
            check_type(argname="argument pool_id", value=pool_id, expected_type=type_hints["pool_id"])
            check_type(argname="argument protection", value=protection, expected_type=type_hints["protection"])
            check_type(argname="argument purge_on_destroy", value=purge_on_destroy, expected_type=type_hints["purge_on_destroy"])
            check_type(argname="argument reboot", value=reboot, expected_type=type_hints["reboot"])
            check_type(argname="argument reboot_after_update", value=reboot_after_update, expected_type=type_hints["reboot_after_update"])
            check_type(argname="argument rng", value=rng, expected_type=type_hints["rng"])
            check_type(argname="argument scsi_hardware", value=scsi_hardware, expected_type=type_hints["scsi_hardware"])
            check_type(argname="argument serial_device", value=serial_device, expected_type=type_hints["serial_device"])
            check_type(argname="argument smbios", value=smbios, expected_type=type_hints["smbios"])
            check_type(argname="argument started", value=started, expected_type=type_hints["started"])
            check_type(argname="argument startup", value=startup, expected_type=type_hints["startup"])
            check_type(argname="argument stop_on_destroy", value=stop_on_destroy, expected_type=type_hints["stop_on_destroy"])
            check_type(argname="argument tablet_device", value=tablet_device, expected_type=type_hints["tablet_device"])
            check_type(argname="argument tags", value=tags, expected_type=type_hints["tags"])
            check_type(argname="argument template", value=template, expected_type=type_hints["template"])
            check_type(argname="argument timeout_clone", value=timeout_clone, expected_type=type_hints["timeout_clone"])
            check_type(argname="argument timeout_create", value=timeout_create, expected_type=type_hints["timeout_create"])
            check_type(argname="argument timeout_migrate", value=timeout_migrate, expected_type=type_hints["timeout_migrate"])
            check_type(argname="argument timeout_move_disk", value=timeout_move_disk, expected_type=type_hints["timeout_move_disk"])
            check_type(argname="argument timeout_reboot", value=timeout_reboot, expected_type=type_hints["timeout_reboot"])
            check_type(argname="argument timeout_shutdown_vm", value=timeout_shutdown_vm, expected_type=type_hints["timeout_shutdown_vm"])
            check_type(argname="argument timeout_start_vm", value=timeout_start_vm, expected_type=type_hints["timeout_start_vm"])
            check_type(argname="argument timeout_stop_vm", value=timeout_stop_vm, expected_type=type_hints["timeout_stop_vm"])
            check_type(argname="argument tpm_state", value=tpm_state, expected_type=type_hints["tpm_state"])
            check_type(argname="argument usb", value=usb, expected_type=type_hints["usb"])
            check_type(argname="argument vga", value=vga, expected_type=type_hints["vga"])
            check_type(argname="argument virtiofs", value=virtiofs, expected_type=type_hints["virtiofs"])
            check_type(argname="argument vm_id", value=vm_id, expected_type=type_hints["vm_id"])
            check_type(argname="argument watchdog", value=watchdog, expected_type=type_hints["watchdog"])
        self._values: typing.Dict[builtins.str, typing.Any] = {
            "node_name": node_name,
        }
        if connection is not None:
            self._values["connection"] = connection
        if count is not None:
            self._values["count"] = count
        if depends_on is not None:
            self._values["depends_on"] = depends_on
        if for_each is not None:
            self._values["for_each"] = for_each
        if lifecycle is not None:
            self._values["lifecycle"] = lifecycle
        if provider is not None:
            self._values["provider"] = provider
        if provisioners is not None:
            self._values["provisioners"] = provisioners
        if acpi is not None:
            self._values["acpi"] = acpi
        if agent is not None:
            self._values["agent"] = agent
        if amd_sev is not None:
            self._values["amd_sev"] = amd_sev
        if audio_device is not None:
            self._values["audio_device"] = audio_device
        if bios is not None:
            self._values["bios"] = bios
        if boot_order is not None:
            self._values["boot_order"] = boot_order
        if cdrom is not None:
            self._values["cdrom"] = cdrom
        if clone is not None:
            self._values["clone"] = clone
        if cpu is not None:
            self._values["cpu"] = cpu
        if delete_unreferenced_disks_on_destroy is not None:
            self._values["delete_unreferenced_disks_on_destroy"] = delete_unreferenced_disks_on_destroy
        if description is not None:
            self._values["description"] = description
        if disk is not None:
            self._values["disk"] = disk
        if efi_disk is not None:
            self._values["efi_disk"] = efi_disk
        if hook_script_file_id is not None:
            self._values["hook_script_file_id"] = hook_script_file_id
        if hostpci is not None:
            self._values["hostpci"] = hostpci
        if hotplug is not None:
            self._values["hotplug"] = hotplug
        if id is not None:
            self._values["id"] = id
        if initialization is not None:
            self._values["initialization"] = initialization
        if keyboard_layout is not None:
            self._values["keyboard_layout"] = keyboard_layout
        if kvm_arguments is not None:
            self._values["kvm_arguments"] = kvm_arguments
        if mac_addresses is not None:
            self._values["mac_addresses"] = mac_addresses
        if machine is not None:
            self._values["machine"] = machine
        if memory is not None:
            self._values["memory"] = memory
        if migrate is not None:
            self._values["migrate"] = migrate
        if name is not None:
            self._values["name"] = name
        if network_device is not None:
            self._values["network_device"] = network_device
        if numa is not None:
            self._values["numa"] = numa
        if on_boot is not None:
            self._values["on_boot"] = on_boot
        if operating_system is not None:
            self._values["operating_system"] = operating_system
        if pool_id is not None:
            self._values["pool_id"] = pool_id
        if protection is not None:
            self._values["protection"] = protection
        if purge_on_destroy is not None:
            self._values["purge_on_destroy"] = purge_on_destroy
        if reboot is not None:
            self._values["reboot"] = reboot
        if reboot_after_update is not None:
            self._values["reboot_after_update"] = reboot_after_update
        if rng is not None:
            self._values["rng"] = rng
        if scsi_hardware is not None:
            self._values["scsi_hardware"] = scsi_hardware
        if serial_device is not None:
            self._values["serial_device"] = serial_device
        if smbios is not None:
            self._values["smbios"] = smbios
        if started is not None:
            self._values["started"] = started
        if startup is not None:
            self._values["startup"] = startup
        if stop_on_destroy is not None:
            self._values["stop_on_destroy"] = stop_on_destroy
        if tablet_device is not None:
            self._values["tablet_device"] = tablet_device
        if tags is not None:
            self._values["tags"] = tags
        if template is not None:
            self._values["template"] = template
        if timeout_clone is not None:
            self._values["timeout_clone"] = timeout_clone
        if timeout_create is not None:
            self._values["timeout_create"] = timeout_create
        if timeout_migrate is not None:
            self._values["timeout_migrate"] = timeout_migrate
        if timeout_move_disk is not None:
            self._values["timeout_move_disk"] = timeout_move_disk
        if timeout_reboot is not None:
            self._values["timeout_reboot"] = timeout_reboot
        if timeout_shutdown_vm is not None:
            self._values["timeout_shutdown_vm"] = timeout_shutdown_vm
        if timeout_start_vm is not None:
            self._values["timeout_start_vm"] = timeout_start_vm
        if timeout_stop_vm is not None:
            self._values["timeout_stop_vm"] = timeout_stop_vm
        if tpm_state is not None:
            self._values["tpm_state"] = tpm_state
        if usb is not None:
            self._values["usb"] = usb
        if vga is not None:
            self._values["vga"] = vga
        if virtiofs is not None:
            self._values["virtiofs"] = virtiofs
        if vm_id is not None:
            self._values["vm_id"] = vm_id
        if watchdog is not None:
            self._values["watchdog"] = watchdog

    @builtins.property
    def connection(
        self,
    ) -> typing.Optional[typing.Union[_cdktf_9a9027ec.SSHProvisionerConnection, _cdktf_9a9027ec.WinrmProvisionerConnection]]:
        '''
        :stability: experimental
        '''
        result = self._values.get("connection")
        return typing.cast(typing.Optional[typing.Union[_cdktf_9a9027ec.SSHProvisionerConnection, _cdktf_9a9027ec.WinrmProvisionerConnection]], result)

    @builtins.property
    def count(
        self,
    ) -> typing.Optional[typing.Union[jsii.Number, _cdktf_9a9027ec.TerraformCount]]:
        '''
        :stability: experimental
        '''
        result = self._values.get("count")
        return typing.cast(typing.Optional[typing.Union[jsii.Number, _cdktf_9a9027ec.TerraformCount]], result)

    @builtins.property
    def depends_on(
        self,
    ) -> typing.Optional[typing.List[_cdktf_9a9027ec.ITerraformDependable]]:
        '''
        :stability: experimental
        '''
        result = self._values.get("depends_on")
        return typing.cast(typing.Optional[typing.List[_cdktf_9a9027ec.ITerraformDependable]], result)

    @builtins.property
    def for_each(self) -> typing.Optional[_cdktf_9a9027ec.ITerraformIterator]:
        '''
        :stability: experimental
        '''
        result = self._values.get("for_each")
        return typing.cast(typing.Optional[_cdktf_9a9027ec.ITerraformIterator], result)

    @builtins.property
    def lifecycle(self) -> typing.Optional[_cdktf_9a9027ec.TerraformResourceLifecycle]:
        '''
        :stability: experimental
        '''
        result = self._values.get("lifecycle")
        return typing.cast(typing.Optional[_cdktf_9a9027ec.TerraformResourceLifecycle], result)

    @builtins.property
    def provider(self) -> typing.Optional[_cdktf_9a9027ec.TerraformProvider]:
        '''
        :stability: experimental
        '''
        result = self._values.get("provider")
        return typing.cast(typing.Optional[_cdktf_9a9027ec.TerraformProvider], result)

    @builtins.property
    def provisioners(
        self,
    ) -> typing.Optional[typing.List[typing.Union[_cdktf_9a9027ec.FileProvisioner, _cdktf_9a9027ec.LocalExecProvisioner, _cdktf_9a9027ec.RemoteExecProvisioner]]]:
        '''
        :stability: experimental
        '''
        result = self._values.get("provisioners")
        return typing.cast(typing.Optional[typing.List[typing.Union[_cdktf_9a9027ec.FileProvisioner, _cdktf_9a9027ec.LocalExecProvisioner, _cdktf_9a9027ec.RemoteExecProvisioner]]], result)

    @builtins.property
    def node_name(self) -> builtins.str:
        '''Docs at Terraform Registry: {@link https://registry.terraform.io/providers/bpg/proxmox/0.111.1/docs/resources/virtual_environment_vm#node_name VirtualEnvironmentVm#node_name}.'''
        result = self._values.get("node_name")
        assert result is not None, "Required property 'node_name' is missing"
        return typing.cast(builtins.str, result)

    @builtins.property
    def acpi(
        self,
    ) -> typing.Optional[typing.Union[builtins.bool, _cdktf_9a9027ec.IResolvable]]:
        '''Docs at Terraform Registry: {@link https://registry.terraform.io/providers/bpg/proxmox/0.111.1/docs/resources/virtual_environment_vm#acpi VirtualEnvironmentVm#acpi}.'''
        result = self._values.get("acpi")
        return typing.cast(typing.Optional[typing.Union[builtins.bool, _cdktf_9a9027ec.IResolvable]], result)

    @builtins.property
    def agent(self) -> typing.Optional[VirtualEnvironmentVmAgent]:
        '''agent block.

        Docs at Terraform Registry: {@link https://registry.terraform.io/providers/bpg/proxmox/0.111.1/docs/resources/virtual_environment_vm#agent VirtualEnvironmentVm#agent}
        '''
        result = self._values.get("agent")
        return typing.cast(typing.Optional[VirtualEnvironmentVmAgent], result)

    @builtins.property
    def amd_sev(self) -> typing.Optional[VirtualEnvironmentVmAmdSev]:
        '''amd_sev block.

        Docs at Terraform Registry: {@link https://registry.terraform.io/providers/bpg/proxmox/0.111.1/docs/resources/virtual_environment_vm#amd_sev VirtualEnvironmentVm#amd_sev}
        '''
        result = self._values.get("amd_sev")
        return typing.cast(typing.Optional[VirtualEnvironmentVmAmdSev], result)

    @builtins.property
    def audio_device(self) -> typing.Optional[VirtualEnvironmentVmAudioDevice]:
        '''audio_device block.

        Docs at Terraform Registry: {@link https://registry.terraform.io/providers/bpg/proxmox/0.111.1/docs/resources/virtual_environment_vm#audio_device VirtualEnvironmentVm#audio_device}
        '''
        result = self._values.get("audio_device")
        return typing.cast(typing.Optional[VirtualEnvironmentVmAudioDevice], result)

    @builtins.property
    def bios(self) -> typing.Optional[builtins.str]:
        '''Docs at Terraform Registry: {@link https://registry.terraform.io/providers/bpg/proxmox/0.111.1/docs/resources/virtual_environment_vm#bios VirtualEnvironmentVm#bios}.'''
        result = self._values.get("bios")
        return typing.cast(typing.Optional[builtins.str], result)

    @builtins.property
    def boot_order(self) -> typing.Optional[typing.List[builtins.str]]:
        '''Docs at Terraform Registry: {@link https://registry.terraform.io/providers/bpg/proxmox/0.111.1/docs/resources/virtual_environment_vm#boot_order VirtualEnvironmentVm#boot_order}.'''
        result = self._values.get("boot_order")
        return typing.cast(typing.Optional[typing.List[builtins.str]], result)

    @builtins.property
    def cdrom(self) -> typing.Optional[VirtualEnvironmentVmCdrom]:
        '''cdrom block.

        Docs at Terraform Registry: {@link https://registry.terraform.io/providers/bpg/proxmox/0.111.1/docs/resources/virtual_environment_vm#cdrom VirtualEnvironmentVm#cdrom}
        '''
        result = self._values.get("cdrom")
        return typing.cast(typing.Optional[VirtualEnvironmentVmCdrom], result)

    @builtins.property
    def clone(self) -> typing.Optional[VirtualEnvironmentVmClone]:
        '''clone block.

        Docs at Terraform Registry: {@link https://registry.terraform.io/providers/bpg/proxmox/0.111.1/docs/resources/virtual_environment_vm#clone VirtualEnvironmentVm#clone}
        '''
        result = self._values.get("clone")
        return typing.cast(typing.Optional[VirtualEnvironmentVmClone], result)

    @builtins.property
    def cpu(self) -> typing.Optional["VirtualEnvironmentVmCpu"]:
        '''cpu block.

        Docs at Terraform Registry: {@link https://registry.terraform.io/providers/bpg/proxmox/0.111.1/docs/resources/virtual_environment_vm#cpu VirtualEnvironmentVm#cpu}
        '''
        result = self._values.get("cpu")
        return typing.cast(typing.Optional["VirtualEnvironmentVmCpu"], result)

    @builtins.property
    def delete_unreferenced_disks_on_destroy(
        self,
    ) -> typing.Optional[typing.Union[builtins.bool, _cdktf_9a9027ec.IResolvable]]:
        '''Docs at Terraform Registry: {@link https://registry.terraform.io/providers/bpg/proxmox/0.111.1/docs/resources/virtual_environment_vm#delete_unreferenced_disks_on_destroy VirtualEnvironmentVm#delete_unreferenced_disks_on_destroy}.'''
        result = self._values.get("delete_unreferenced_disks_on_destroy")
        return typing.cast(typing.Optional[typing.Union[builtins.bool, _cdktf_9a9027ec.IResolvable]], result)

    @builtins.property
    def description(self) -> typing.Optional[builtins.str]:
        '''Docs at Terraform Registry: {@link https://registry.terraform.io/providers/bpg/proxmox/0.111.1/docs/resources/virtual_environment_vm#description VirtualEnvironmentVm#description}.'''
        result = self._values.get("description")
        return typing.cast(typing.Optional[builtins.str], result)

    @builtins.property
    def disk(
        self,
    ) -> typing.Optional[typing.Union[_cdktf_9a9027ec.IResolvable, typing.List["VirtualEnvironmentVmDisk"]]]:
        '''disk block.

        Docs at Terraform Registry: {@link https://registry.terraform.io/providers/bpg/proxmox/0.111.1/docs/resources/virtual_environment_vm#disk VirtualEnvironmentVm#disk}
        '''
        result = self._values.get("disk")
        return typing.cast(typing.Optional[typing.Union[_cdktf_9a9027ec.IResolvable, typing.List["VirtualEnvironmentVmDisk"]]], result)

    @builtins.property
    def efi_disk(self) -> typing.Optional["VirtualEnvironmentVmEfiDisk"]:
        '''efi_disk block.

        Docs at Terraform Registry: {@link https://registry.terraform.io/providers/bpg/proxmox/0.111.1/docs/resources/virtual_environment_vm#efi_disk VirtualEnvironmentVm#efi_disk}
        '''
        result = self._values.get("efi_disk")
        return typing.cast(typing.Optional["VirtualEnvironmentVmEfiDisk"], result)

    @builtins.property
    def hook_script_file_id(self) -> typing.Optional[builtins.str]:
        '''Docs at Terraform Registry: {@link https://registry.terraform.io/providers/bpg/proxmox/0.111.1/docs/resources/virtual_environment_vm#hook_script_file_id VirtualEnvironmentVm#hook_script_file_id}.'''
        result = self._values.get("hook_script_file_id")
        return typing.cast(typing.Optional[builtins.str], result)

    @builtins.property
    def hostpci(
        self,
    ) -> typing.Optional[typing.Union[_cdktf_9a9027ec.IResolvable, typing.List["VirtualEnvironmentVmHostpci"]]]:
        '''hostpci block.

        Docs at Terraform Registry: {@link https://registry.terraform.io/providers/bpg/proxmox/0.111.1/docs/resources/virtual_environment_vm#hostpci VirtualEnvironmentVm#hostpci}
        '''
        result = self._values.get("hostpci")
        return typing.cast(typing.Optional[typing.Union[_cdktf_9a9027ec.IResolvable, typing.List["VirtualEnvironmentVmHostpci"]]], result)

    @builtins.property
    def hotplug(self) -> typing.Optional[builtins.str]:
        '''Docs at Terraform Registry: {@link https://registry.terraform.io/providers/bpg/proxmox/0.111.1/docs/resources/virtual_environment_vm#hotplug VirtualEnvironmentVm#hotplug}.'''
        result = self._values.get("hotplug")
        return typing.cast(typing.Optional[builtins.str], result)

    @builtins.property
    def id(self) -> typing.Optional[builtins.str]:
        '''Docs at Terraform Registry: {@link https://registry.terraform.io/providers/bpg/proxmox/0.111.1/docs/resources/virtual_environment_vm#id VirtualEnvironmentVm#id}.

        Please be aware that the id field is automatically added to all resources in Terraform providers using a Terraform provider SDK version below 2.
        If you experience problems setting this value it might not be settable. Please take a look at the provider documentation to ensure it should be settable.
        '''
        result = self._values.get("id")
        return typing.cast(typing.Optional[builtins.str], result)

    @builtins.property
    def initialization(self) -> typing.Optional["VirtualEnvironmentVmInitialization"]:
        '''initialization block.

        Docs at Terraform Registry: {@link https://registry.terraform.io/providers/bpg/proxmox/0.111.1/docs/resources/virtual_environment_vm#initialization VirtualEnvironmentVm#initialization}
        '''
        result = self._values.get("initialization")
        return typing.cast(typing.Optional["VirtualEnvironmentVmInitialization"], result)

    @builtins.property
    def keyboard_layout(self) -> typing.Optional[builtins.str]:
        '''Docs at Terraform Registry: {@link https://registry.terraform.io/providers/bpg/proxmox/0.111.1/docs/resources/virtual_environment_vm#keyboard_layout VirtualEnvironmentVm#keyboard_layout}.'''
        result = self._values.get("keyboard_layout")
        return typing.cast(typing.Optional[builtins.str], result)

    @builtins.property
    def kvm_arguments(self) -> typing.Optional[builtins.str]:
        '''Docs at Terraform Registry: {@link https://registry.terraform.io/providers/bpg/proxmox/0.111.1/docs/resources/virtual_environment_vm#kvm_arguments VirtualEnvironmentVm#kvm_arguments}.'''
        result = self._values.get("kvm_arguments")
        return typing.cast(typing.Optional[builtins.str], result)

    @builtins.property
    def mac_addresses(self) -> typing.Optional[typing.List[builtins.str]]:
        '''Docs at Terraform Registry: {@link https://registry.terraform.io/providers/bpg/proxmox/0.111.1/docs/resources/virtual_environment_vm#mac_addresses VirtualEnvironmentVm#mac_addresses}.'''
        result = self._values.get("mac_addresses")
        return typing.cast(typing.Optional[typing.List[builtins.str]], result)

    @builtins.property
    def machine(self) -> typing.Optional[builtins.str]:
        '''Docs at Terraform Registry: {@link https://registry.terraform.io/providers/bpg/proxmox/0.111.1/docs/resources/virtual_environment_vm#machine VirtualEnvironmentVm#machine}.'''
        result = self._values.get("machine")
        return typing.cast(typing.Optional[builtins.str], result)

    @builtins.property
    def memory(self) -> typing.Optional["VirtualEnvironmentVmMemory"]:
        '''memory block.

        Docs at Terraform Registry: {@link https://registry.terraform.io/providers/bpg/proxmox/0.111.1/docs/resources/virtual_environment_vm#memory VirtualEnvironmentVm#memory}
        '''
        result = self._values.get("memory")
        return typing.cast(typing.Optional["VirtualEnvironmentVmMemory"], result)

    @builtins.property
    def migrate(
        self,
    ) -> typing.Optional[typing.Union[builtins.bool, _cdktf_9a9027ec.IResolvable]]:
        '''Docs at Terraform Registry: {@link https://registry.terraform.io/providers/bpg/proxmox/0.111.1/docs/resources/virtual_environment_vm#migrate VirtualEnvironmentVm#migrate}.'''
        result = self._values.get("migrate")
        return typing.cast(typing.Optional[typing.Union[builtins.bool, _cdktf_9a9027ec.IResolvable]], result)

    @builtins.property
    def name(self) -> typing.Optional[builtins.str]:
        '''Docs at Terraform Registry: {@link https://registry.terraform.io/providers/bpg/proxmox/0.111.1/docs/resources/virtual_environment_vm#name VirtualEnvironmentVm#name}.'''
        result = self._values.get("name")
        return typing.cast(typing.Optional[builtins.str], result)

    @builtins.property
    def network_device(
        self,
    ) -> typing.Optional[typing.Union[_cdktf_9a9027ec.IResolvable, typing.List["VirtualEnvironmentVmNetworkDevice"]]]:
        '''Docs at Terraform Registry: {@link https://registry.terraform.io/providers/bpg/proxmox/0.111.1/docs/resources/virtual_environment_vm#network_device VirtualEnvironmentVm#network_device}.'''
        result = self._values.get("network_device")
        return typing.cast(typing.Optional[typing.Union[_cdktf_9a9027ec.IResolvable, typing.List["VirtualEnvironmentVmNetworkDevice"]]], result)

    @builtins.property
    def numa(
        self,
    ) -> typing.Optional[typing.Union[_cdktf_9a9027ec.IResolvable, typing.List["VirtualEnvironmentVmNuma"]]]:
        '''numa block.

        Docs at Terraform Registry: {@link https://registry.terraform.io/providers/bpg/proxmox/0.111.1/docs/resources/virtual_environment_vm#numa VirtualEnvironmentVm#numa}
        '''
        result = self._values.get("numa")
        return typing.cast(typing.Optional[typing.Union[_cdktf_9a9027ec.IResolvable, typing.List["VirtualEnvironmentVmNuma"]]], result)

    @builtins.property
    def on_boot(
        self,
    ) -> typing.Optional[typing.Union[builtins.bool, _cdktf_9a9027ec.IResolvable]]:
        '''Docs at Terraform Registry: {@link https://registry.terraform.io/providers/bpg/proxmox/0.111.1/docs/resources/virtual_environment_vm#on_boot VirtualEnvironmentVm#on_boot}.'''
        result = self._values.get("on_boot")
        return typing.cast(typing.Optional[typing.Union[builtins.bool, _cdktf_9a9027ec.IResolvable]], result)

    @builtins.property
    def operating_system(
        self,
    ) -> typing.Optional["VirtualEnvironmentVmOperatingSystem"]:
        '''operating_system block.

        Docs at Terraform Registry: {@link https://registry.terraform.io/providers/bpg/proxmox/0.111.1/docs/resources/virtual_environment_vm#operating_system VirtualEnvironmentVm#operating_system}
        '''
        result = self._values.get("operating_system")
        return typing.cast(typing.Optional["VirtualEnvironmentVmOperatingSystem"], result)

    @builtins.property
    def pool_id(self) -> typing.Optional[builtins.str]:
        '''Docs at Terraform Registry: {@link https://registry.terraform.io/providers/bpg/proxmox/0.111.1/docs/resources/virtual_environment_vm#pool_id VirtualEnvironmentVm#pool_id}.'''
        result = self._values.get("pool_id")
        return typing.cast(typing.Optional[builtins.str], result)

    @builtins.property
    def protection(
        self,
    ) -> typing.Optional[typing.Union[builtins.bool, _cdktf_9a9027ec.IResolvable]]:
        '''Docs at Terraform Registry: {@link https://registry.terraform.io/providers/bpg/proxmox/0.111.1/docs/resources/virtual_environment_vm#protection VirtualEnvironmentVm#protection}.'''
        result = self._values.get("protection")
        return typing.cast(typing.Optional[typing.Union[builtins.bool, _cdktf_9a9027ec.IResolvable]], result)

    @builtins.property
    def purge_on_destroy(
        self,
    ) -> typing.Optional[typing.Union[builtins.bool, _cdktf_9a9027ec.IResolvable]]:
        '''Docs at Terraform Registry: {@link https://registry.terraform.io/providers/bpg/proxmox/0.111.1/docs/resources/virtual_environment_vm#purge_on_destroy VirtualEnvironmentVm#purge_on_destroy}.'''
        result = self._values.get("purge_on_destroy")
        return typing.cast(typing.Optional[typing.Union[builtins.bool, _cdktf_9a9027ec.IResolvable]], result)

    @builtins.property
    def reboot(
        self,
    ) -> typing.Optional[typing.Union[builtins.bool, _cdktf_9a9027ec.IResolvable]]:
        '''Docs at Terraform Registry: {@link https://registry.terraform.io/providers/bpg/proxmox/0.111.1/docs/resources/virtual_environment_vm#reboot VirtualEnvironmentVm#reboot}.'''
        result = self._values.get("reboot")
        return typing.cast(typing.Optional[typing.Union[builtins.bool, _cdktf_9a9027ec.IResolvable]], result)

    @builtins.property
    def reboot_after_update(
        self,
    ) -> typing.Optional[typing.Union[builtins.bool, _cdktf_9a9027ec.IResolvable]]:
        '''Docs at Terraform Registry: {@link https://registry.terraform.io/providers/bpg/proxmox/0.111.1/docs/resources/virtual_environment_vm#reboot_after_update VirtualEnvironmentVm#reboot_after_update}.'''
        result = self._values.get("reboot_after_update")
        return typing.cast(typing.Optional[typing.Union[builtins.bool, _cdktf_9a9027ec.IResolvable]], result)

    @builtins.property
    def rng(
        self,
    ) -> typing.Optional[typing.Union[_cdktf_9a9027ec.IResolvable, typing.List["VirtualEnvironmentVmRng"]]]:
        '''rng block.

        Docs at Terraform Registry: {@link https://registry.terraform.io/providers/bpg/proxmox/0.111.1/docs/resources/virtual_environment_vm#rng VirtualEnvironmentVm#rng}
        '''
        result = self._values.get("rng")
        return typing.cast(typing.Optional[typing.Union[_cdktf_9a9027ec.IResolvable, typing.List["VirtualEnvironmentVmRng"]]], result)

    @builtins.property
    def scsi_hardware(self) -> typing.Optional[builtins.str]:
        '''Docs at Terraform Registry: {@link https://registry.terraform.io/providers/bpg/proxmox/0.111.1/docs/resources/virtual_environment_vm#scsi_hardware VirtualEnvironmentVm#scsi_hardware}.'''
        result = self._values.get("scsi_hardware")
        return typing.cast(typing.Optional[builtins.str], result)

    @builtins.property
    def serial_device(
        self,
    ) -> typing.Optional[typing.Union[_cdktf_9a9027ec.IResolvable, typing.List["VirtualEnvironmentVmSerialDevice"]]]:
        '''serial_device block.

        Docs at Terraform Registry: {@link https://registry.terraform.io/providers/bpg/proxmox/0.111.1/docs/resources/virtual_environment_vm#serial_device VirtualEnvironmentVm#serial_device}
        '''
        result = self._values.get("serial_device")
        return typing.cast(typing.Optional[typing.Union[_cdktf_9a9027ec.IResolvable, typing.List["VirtualEnvironmentVmSerialDevice"]]], result)

    @builtins.property
    def smbios(self) -> typing.Optional["VirtualEnvironmentVmSmbios"]:
        '''smbios block.

        Docs at Terraform Registry: {@link https://registry.terraform.io/providers/bpg/proxmox/0.111.1/docs/resources/virtual_environment_vm#smbios VirtualEnvironmentVm#smbios}
        '''
        result = self._values.get("smbios")
        return typing.cast(typing.Optional["VirtualEnvironmentVmSmbios"], result)

    @builtins.property
    def started(
        self,
    ) -> typing.Optional[typing.Union[builtins.bool, _cdktf_9a9027ec.IResolvable]]:
        '''Docs at Terraform Registry: {@link https://registry.terraform.io/providers/bpg/proxmox/0.111.1/docs/resources/virtual_environment_vm#started VirtualEnvironmentVm#started}.'''
        result = self._values.get("started")
        return typing.cast(typing.Optional[typing.Union[builtins.bool, _cdktf_9a9027ec.IResolvable]], result)

    @builtins.property
    def startup(self) -> typing.Optional["VirtualEnvironmentVmStartup"]:
        '''startup block.

        Docs at Terraform Registry: {@link https://registry.terraform.io/providers/bpg/proxmox/0.111.1/docs/resources/virtual_environment_vm#startup VirtualEnvironmentVm#startup}
        '''
        result = self._values.get("startup")
        return typing.cast(typing.Optional["VirtualEnvironmentVmStartup"], result)

    @builtins.property
    def stop_on_destroy(
        self,
    ) -> typing.Optional[typing.Union[builtins.bool, _cdktf_9a9027ec.IResolvable]]:
        '''Docs at Terraform Registry: {@link https://registry.terraform.io/providers/bpg/proxmox/0.111.1/docs/resources/virtual_environment_vm#stop_on_destroy VirtualEnvironmentVm#stop_on_destroy}.'''
        result = self._values.get("stop_on_destroy")
        return typing.cast(typing.Optional[typing.Union[builtins.bool, _cdktf_9a9027ec.IResolvable]], result)

    @builtins.property
    def tablet_device(
        self,
    ) -> typing.Optional[typing.Union[builtins.bool, _cdktf_9a9027ec.IResolvable]]:
        '''Docs at Terraform Registry: {@link https://registry.terraform.io/providers/bpg/proxmox/0.111.1/docs/resources/virtual_environment_vm#tablet_device VirtualEnvironmentVm#tablet_device}.'''
        result = self._values.get("tablet_device")
        return typing.cast(typing.Optional[typing.Union[builtins.bool, _cdktf_9a9027ec.IResolvable]], result)

    @builtins.property
    def tags(self) -> typing.Optional[typing.List[builtins.str]]:
        '''Docs at Terraform Registry: {@link https://registry.terraform.io/providers/bpg/proxmox/0.111.1/docs/resources/virtual_environment_vm#tags VirtualEnvironmentVm#tags}.'''
        result = self._values.get("tags")
        return typing.cast(typing.Optional[typing.List[builtins.str]], result)

    @builtins.property
    def template(
        self,
    ) -> typing.Optional[typing.Union[builtins.bool, _cdktf_9a9027ec.IResolvable]]:
        '''Docs at Terraform Registry: {@link https://registry.terraform.io/providers/bpg/proxmox/0.111.1/docs/resources/virtual_environment_vm#template VirtualEnvironmentVm#template}.'''
        result = self._values.get("template")
        return typing.cast(typing.Optional[typing.Union[builtins.bool, _cdktf_9a9027ec.IResolvable]], result)

    @builtins.property
    def timeout_clone(self) -> typing.Optional[jsii.Number]:
        '''Docs at Terraform Registry: {@link https://registry.terraform.io/providers/bpg/proxmox/0.111.1/docs/resources/virtual_environment_vm#timeout_clone VirtualEnvironmentVm#timeout_clone}.'''
        result = self._values.get("timeout_clone")
        return typing.cast(typing.Optional[jsii.Number], result)

    @builtins.property
    def timeout_create(self) -> typing.Optional[jsii.Number]:
        '''Docs at Terraform Registry: {@link https://registry.terraform.io/providers/bpg/proxmox/0.111.1/docs/resources/virtual_environment_vm#timeout_create VirtualEnvironmentVm#timeout_create}.'''
        result = self._values.get("timeout_create")
        return typing.cast(typing.Optional[jsii.Number], result)

    @builtins.property
    def timeout_migrate(self) -> typing.Optional[jsii.Number]:
        '''Docs at Terraform Registry: {@link https://registry.terraform.io/providers/bpg/proxmox/0.111.1/docs/resources/virtual_environment_vm#timeout_migrate VirtualEnvironmentVm#timeout_migrate}.'''
        result = self._values.get("timeout_migrate")
        return typing.cast(typing.Optional[jsii.Number], result)

    @builtins.property
    def timeout_move_disk(self) -> typing.Optional[jsii.Number]:
        '''Docs at Terraform Registry: {@link https://registry.terraform.io/providers/bpg/proxmox/0.111.1/docs/resources/virtual_environment_vm#timeout_move_disk VirtualEnvironmentVm#timeout_move_disk}.'''
        result = self._values.get("timeout_move_disk")
        return typing.cast(typing.Optional[jsii.Number], result)

    @builtins.property
    def timeout_reboot(self) -> typing.Optional[jsii.Number]:
        '''Docs at Terraform Registry: {@link https://registry.terraform.io/providers/bpg/proxmox/0.111.1/docs/resources/virtual_environment_vm#timeout_reboot VirtualEnvironmentVm#timeout_reboot}.'''
        result = self._values.get("timeout_reboot")
        return typing.cast(typing.Optional[jsii.Number], result)

    @builtins.property
    def timeout_shutdown_vm(self) -> typing.Optional[jsii.Number]:
        '''Docs at Terraform Registry: {@link https://registry.terraform.io/providers/bpg/proxmox/0.111.1/docs/resources/virtual_environment_vm#timeout_shutdown_vm VirtualEnvironmentVm#timeout_shutdown_vm}.'''
        result = self._values.get("timeout_shutdown_vm")
        return typing.cast(typing.Optional[jsii.Number], result)

    @builtins.property
    def timeout_start_vm(self) -> typing.Optional[jsii.Number]:
        '''Docs at Terraform Registry: {@link https://registry.terraform.io/providers/bpg/proxmox/0.111.1/docs/resources/virtual_environment_vm#timeout_start_vm VirtualEnvironmentVm#timeout_start_vm}.'''
        result = self._values.get("timeout_start_vm")
        return typing.cast(typing.Optional[jsii.Number], result)

    @builtins.property
    def timeout_stop_vm(self) -> typing.Optional[jsii.Number]:
        '''Docs at Terraform Registry: {@link https://registry.terraform.io/providers/bpg/proxmox/0.111.1/docs/resources/virtual_environment_vm#timeout_stop_vm VirtualEnvironmentVm#timeout_stop_vm}.'''
        result = self._values.get("timeout_stop_vm")
        return typing.cast(typing.Optional[jsii.Number], result)

    @builtins.property
    def tpm_state(self) -> typing.Optional["VirtualEnvironmentVmTpmState"]:
        '''tpm_state block.

        Docs at Terraform Registry: {@link https://registry.terraform.io/providers/bpg/proxmox/0.111.1/docs/resources/virtual_environment_vm#tpm_state VirtualEnvironmentVm#tpm_state}
        '''
        result = self._values.get("tpm_state")
        return typing.cast(typing.Optional["VirtualEnvironmentVmTpmState"], result)

    @builtins.property
    def usb(
        self,
    ) -> typing.Optional[typing.Union[_cdktf_9a9027ec.IResolvable, typing.List["VirtualEnvironmentVmUsb"]]]:
        '''usb block.

        Docs at Terraform Registry: {@link https://registry.terraform.io/providers/bpg/proxmox/0.111.1/docs/resources/virtual_environment_vm#usb VirtualEnvironmentVm#usb}
        '''
        result = self._values.get("usb")
        return typing.cast(typing.Optional[typing.Union[_cdktf_9a9027ec.IResolvable, typing.List["VirtualEnvironmentVmUsb"]]], result)

    @builtins.property
    def vga(self) -> typing.Optional["VirtualEnvironmentVmVga"]:
        '''vga block.

        Docs at Terraform Registry: {@link https://registry.terraform.io/providers/bpg/proxmox/0.111.1/docs/resources/virtual_environment_vm#vga VirtualEnvironmentVm#vga}
        '''
        result = self._values.get("vga")
        return typing.cast(typing.Optional["VirtualEnvironmentVmVga"], result)

    @builtins.property
    def virtiofs(
        self,
    ) -> typing.Optional[typing.Union[_cdktf_9a9027ec.IResolvable, typing.List["VirtualEnvironmentVmVirtiofs"]]]:
        '''virtiofs block.

        Docs at Terraform Registry: {@link https://registry.terraform.io/providers/bpg/proxmox/0.111.1/docs/resources/virtual_environment_vm#virtiofs VirtualEnvironmentVm#virtiofs}
        '''
        result = self._values.get("virtiofs")
        return typing.cast(typing.Optional[typing.Union[_cdktf_9a9027ec.IResolvable, typing.List["VirtualEnvironmentVmVirtiofs"]]], result)

    @builtins.property
    def vm_id(self) -> typing.Optional[jsii.Number]:
        '''Docs at Terraform Registry: {@link https://registry.terraform.io/providers/bpg/proxmox/0.111.1/docs/resources/virtual_environment_vm#vm_id VirtualEnvironmentVm#vm_id}.'''
        result = self._values.get("vm_id")
        return typing.cast(typing.Optional[jsii.Number], result)

    @builtins.property
    def watchdog(self) -> typing.Optional["VirtualEnvironmentVmWatchdog"]:
        '''watchdog block.

        Docs at Terraform Registry: {@link https://registry.terraform.io/providers/bpg/proxmox/0.111.1/docs/resources/virtual_environment_vm#watchdog VirtualEnvironmentVm#watchdog}
        '''
        result = self._values.get("watchdog")
        return typing.cast(typing.Optional["VirtualEnvironmentVmWatchdog"], result)

    def __eq__(self, rhs: typing.Any) -> builtins.bool:
        return isinstance(rhs, self.__class__) and rhs._values == self._values

    def __ne__(self, rhs: typing.Any) -> builtins.bool:
        return not (rhs == self)

    def __repr__(self) -> str:
        return "VirtualEnvironmentVmConfig(%s)" % ", ".join(
            k + "=" + repr(v) for k, v in self._values.items()
        )


@jsii.data_type(
    jsii_type="proxmox.virtualEnvironmentVm.VirtualEnvironmentVmCpu",
    jsii_struct_bases=[],
    name_mapping={
        "affinity": "affinity",
        "architecture": "architecture",
        "cores": "cores",
        "flags": "flags",
        "hotplugged": "hotplugged",
        "limit": "limit",
        "numa": "numa",
        "sockets": "sockets",
        "type": "type",
        "units": "units",
    },
)
class VirtualEnvironmentVmCpu:
    def __init__(
        self,
        *,
        affinity: typing.Optional[builtins.str] = None,
        architecture: typing.Optional[builtins.str] = None,
        cores: typing.Optional[jsii.Number] = None,
        flags: typing.Optional[typing.Sequence[builtins.str]] = None,
        hotplugged: typing.Optional[jsii.Number] = None,
        limit: typing.Optional[jsii.Number] = None,
        numa: typing.Optional[typing.Union[builtins.bool, _cdktf_9a9027ec.IResolvable]] = None,
        sockets: typing.Optional[jsii.Number] = None,
        type: typing.Optional[builtins.str] = None,
        units: typing.Optional[jsii.Number] = None,
    ) -> None:
        '''
        :param affinity: Docs at Terraform Registry: {@link https://registry.terraform.io/providers/bpg/proxmox/0.111.1/docs/resources/virtual_environment_vm#affinity VirtualEnvironmentVm#affinity}.
        :param architecture: Docs at Terraform Registry: {@link https://registry.terraform.io/providers/bpg/proxmox/0.111.1/docs/resources/virtual_environment_vm#architecture VirtualEnvironmentVm#architecture}.
        :param cores: Docs at Terraform Registry: {@link https://registry.terraform.io/providers/bpg/proxmox/0.111.1/docs/resources/virtual_environment_vm#cores VirtualEnvironmentVm#cores}.
        :param flags: Docs at Terraform Registry: {@link https://registry.terraform.io/providers/bpg/proxmox/0.111.1/docs/resources/virtual_environment_vm#flags VirtualEnvironmentVm#flags}.
        :param hotplugged: Docs at Terraform Registry: {@link https://registry.terraform.io/providers/bpg/proxmox/0.111.1/docs/resources/virtual_environment_vm#hotplugged VirtualEnvironmentVm#hotplugged}.
        :param limit: Docs at Terraform Registry: {@link https://registry.terraform.io/providers/bpg/proxmox/0.111.1/docs/resources/virtual_environment_vm#limit VirtualEnvironmentVm#limit}.
        :param numa: Docs at Terraform Registry: {@link https://registry.terraform.io/providers/bpg/proxmox/0.111.1/docs/resources/virtual_environment_vm#numa VirtualEnvironmentVm#numa}.
        :param sockets: Docs at Terraform Registry: {@link https://registry.terraform.io/providers/bpg/proxmox/0.111.1/docs/resources/virtual_environment_vm#sockets VirtualEnvironmentVm#sockets}.
        :param type: Docs at Terraform Registry: {@link https://registry.terraform.io/providers/bpg/proxmox/0.111.1/docs/resources/virtual_environment_vm#type VirtualEnvironmentVm#type}.
        :param units: Docs at Terraform Registry: {@link https://registry.terraform.io/providers/bpg/proxmox/0.111.1/docs/resources/virtual_environment_vm#units VirtualEnvironmentVm#units}.
        '''
        if __debug__:
            type_hints = typing.get_type_hints(_typecheckingstub__af70e626edf2869ca65dfb0b39f78e9074127633289d793fd56de7e1bad55955)
            check_type(argname="argument affinity", value=affinity, expected_type=type_hints["affinity"])
            check_type(argname="argument architecture", value=architecture, expected_type=type_hints["architecture"])
            check_type(argname="argument cores", value=cores, expected_type=type_hints["cores"])
            check_type(argname="argument flags", value=flags, expected_type=type_hints["flags"])
            check_type(argname="argument hotplugged", value=hotplugged, expected_type=type_hints["hotplugged"])
            check_type(argname="argument limit", value=limit, expected_type=type_hints["limit"])
            check_type(argname="argument numa", value=numa, expected_type=type_hints["numa"])
            check_type(argname="argument sockets", value=sockets, expected_type=type_hints["sockets"])
            check_type(argname="argument type", value=type, expected_type=type_hints["type"])
            check_type(argname="argument units", value=units, expected_type=type_hints["units"])
        self._values: typing.Dict[builtins.str, typing.Any] = {}
        if affinity is not None:
            self._values["affinity"] = affinity
        if architecture is not None:
            self._values["architecture"] = architecture
        if cores is not None:
            self._values["cores"] = cores
        if flags is not None:
            self._values["flags"] = flags
        if hotplugged is not None:
            self._values["hotplugged"] = hotplugged
        if limit is not None:
            self._values["limit"] = limit
        if numa is not None:
            self._values["numa"] = numa
        if sockets is not None:
            self._values["sockets"] = sockets
        if type is not None:
            self._values["type"] = type
        if units is not None:
            self._values["units"] = units

    @builtins.property
    def affinity(self) -> typing.Optional[builtins.str]:
        '''Docs at Terraform Registry: {@link https://registry.terraform.io/providers/bpg/proxmox/0.111.1/docs/resources/virtual_environment_vm#affinity VirtualEnvironmentVm#affinity}.'''
        result = self._values.get("affinity")
        return typing.cast(typing.Optional[builtins.str], result)

    @builtins.property
    def architecture(self) -> typing.Optional[builtins.str]:
        '''Docs at Terraform Registry: {@link https://registry.terraform.io/providers/bpg/proxmox/0.111.1/docs/resources/virtual_environment_vm#architecture VirtualEnvironmentVm#architecture}.'''
        result = self._values.get("architecture")
        return typing.cast(typing.Optional[builtins.str], result)

    @builtins.property
    def cores(self) -> typing.Optional[jsii.Number]:
        '''Docs at Terraform Registry: {@link https://registry.terraform.io/providers/bpg/proxmox/0.111.1/docs/resources/virtual_environment_vm#cores VirtualEnvironmentVm#cores}.'''
        result = self._values.get("cores")
        return typing.cast(typing.Optional[jsii.Number], result)

    @builtins.property
    def flags(self) -> typing.Optional[typing.List[builtins.str]]:
        '''Docs at Terraform Registry: {@link https://registry.terraform.io/providers/bpg/proxmox/0.111.1/docs/resources/virtual_environment_vm#flags VirtualEnvironmentVm#flags}.'''
        result = self._values.get("flags")
        return typing.cast(typing.Optional[typing.List[builtins.str]], result)

    @builtins.property
    def hotplugged(self) -> typing.Optional[jsii.Number]:
        '''Docs at Terraform Registry: {@link https://registry.terraform.io/providers/bpg/proxmox/0.111.1/docs/resources/virtual_environment_vm#hotplugged VirtualEnvironmentVm#hotplugged}.'''
        result = self._values.get("hotplugged")
        return typing.cast(typing.Optional[jsii.Number], result)

    @builtins.property
    def limit(self) -> typing.Optional[jsii.Number]:
        '''Docs at Terraform Registry: {@link https://registry.terraform.io/providers/bpg/proxmox/0.111.1/docs/resources/virtual_environment_vm#limit VirtualEnvironmentVm#limit}.'''
        result = self._values.get("limit")
        return typing.cast(typing.Optional[jsii.Number], result)

    @builtins.property
    def numa(
        self,
    ) -> typing.Optional[typing.Union[builtins.bool, _cdktf_9a9027ec.IResolvable]]:
        '''Docs at Terraform Registry: {@link https://registry.terraform.io/providers/bpg/proxmox/0.111.1/docs/resources/virtual_environment_vm#numa VirtualEnvironmentVm#numa}.'''
        result = self._values.get("numa")
        return typing.cast(typing.Optional[typing.Union[builtins.bool, _cdktf_9a9027ec.IResolvable]], result)

    @builtins.property
    def sockets(self) -> typing.Optional[jsii.Number]:
        '''Docs at Terraform Registry: {@link https://registry.terraform.io/providers/bpg/proxmox/0.111.1/docs/resources/virtual_environment_vm#sockets VirtualEnvironmentVm#sockets}.'''
        result = self._values.get("sockets")
        return typing.cast(typing.Optional[jsii.Number], result)

    @builtins.property
    def type(self) -> typing.Optional[builtins.str]:
        '''Docs at Terraform Registry: {@link https://registry.terraform.io/providers/bpg/proxmox/0.111.1/docs/resources/virtual_environment_vm#type VirtualEnvironmentVm#type}.'''
        result = self._values.get("type")
        return typing.cast(typing.Optional[builtins.str], result)

    @builtins.property
    def units(self) -> typing.Optional[jsii.Number]:
        '''Docs at Terraform Registry: {@link https://registry.terraform.io/providers/bpg/proxmox/0.111.1/docs/resources/virtual_environment_vm#units VirtualEnvironmentVm#units}.'''
        result = self._values.get("units")
        return typing.cast(typing.Optional[jsii.Number], result)

    def __eq__(self, rhs: typing.Any) -> builtins.bool:
        return isinstance(rhs, self.__class__) and rhs._values == self._values

    def __ne__(self, rhs: typing.Any) -> builtins.bool:
        return not (rhs == self)

    def __repr__(self) -> str:
        return "VirtualEnvironmentVmCpu(%s)" % ", ".join(
            k + "=" + repr(v) for k, v in self._values.items()
        )


class VirtualEnvironmentVmCpuOutputReference(
    _cdktf_9a9027ec.ComplexObject,
    metaclass=jsii.JSIIMeta,
    jsii_type="proxmox.virtualEnvironmentVm.VirtualEnvironmentVmCpuOutputReference",
):
    def __init__(
        self,
        terraform_resource: _cdktf_9a9027ec.IInterpolatingParent,
        terraform_attribute: builtins.str,
    ) -> None:
        '''
        :param terraform_resource: The parent resource.
        :param terraform_attribute: The attribute on the parent resource this class is referencing.
        '''
        if __debug__:
            type_hints = typing.get_type_hints(_typecheckingstub__66daf3d9d7e89a585832c308c03ebfa04d917a854d569735bd4cd9a6eb56d4d5)
            check_type(argname="argument terraform_resource", value=terraform_resource, expected_type=type_hints["terraform_resource"])
            check_type(argname="argument terraform_attribute", value=terraform_attribute, expected_type=type_hints["terraform_attribute"])
        jsii.create(self.__class__, self, [terraform_resource, terraform_attribute])

    @jsii.member(jsii_name="resetAffinity")
    def reset_affinity(self) -> None:
        return typing.cast(None, jsii.invoke(self, "resetAffinity", []))

    @jsii.member(jsii_name="resetArchitecture")
    def reset_architecture(self) -> None:
        return typing.cast(None, jsii.invoke(self, "resetArchitecture", []))

    @jsii.member(jsii_name="resetCores")
    def reset_cores(self) -> None:
        return typing.cast(None, jsii.invoke(self, "resetCores", []))

    @jsii.member(jsii_name="resetFlags")
    def reset_flags(self) -> None:
        return typing.cast(None, jsii.invoke(self, "resetFlags", []))

    @jsii.member(jsii_name="resetHotplugged")
    def reset_hotplugged(self) -> None:
        return typing.cast(None, jsii.invoke(self, "resetHotplugged", []))

    @jsii.member(jsii_name="resetLimit")
    def reset_limit(self) -> None:
        return typing.cast(None, jsii.invoke(self, "resetLimit", []))

    @jsii.member(jsii_name="resetNuma")
    def reset_numa(self) -> None:
        return typing.cast(None, jsii.invoke(self, "resetNuma", []))

    @jsii.member(jsii_name="resetSockets")
    def reset_sockets(self) -> None:
        return typing.cast(None, jsii.invoke(self, "resetSockets", []))

    @jsii.member(jsii_name="resetType")
    def reset_type(self) -> None:
        return typing.cast(None, jsii.invoke(self, "resetType", []))

    @jsii.member(jsii_name="resetUnits")
    def reset_units(self) -> None:
        return typing.cast(None, jsii.invoke(self, "resetUnits", []))

    @builtins.property
    @jsii.member(jsii_name="affinityInput")
    def affinity_input(self) -> typing.Optional[builtins.str]:
        return typing.cast(typing.Optional[builtins.str], jsii.get(self, "affinityInput"))

    @builtins.property
    @jsii.member(jsii_name="architectureInput")
    def architecture_input(self) -> typing.Optional[builtins.str]:
        return typing.cast(typing.Optional[builtins.str], jsii.get(self, "architectureInput"))

    @builtins.property
    @jsii.member(jsii_name="coresInput")
    def cores_input(self) -> typing.Optional[jsii.Number]:
        return typing.cast(typing.Optional[jsii.Number], jsii.get(self, "coresInput"))

    @builtins.property
    @jsii.member(jsii_name="flagsInput")
    def flags_input(self) -> typing.Optional[typing.List[builtins.str]]:
        return typing.cast(typing.Optional[typing.List[builtins.str]], jsii.get(self, "flagsInput"))

    @builtins.property
    @jsii.member(jsii_name="hotpluggedInput")
    def hotplugged_input(self) -> typing.Optional[jsii.Number]:
        return typing.cast(typing.Optional[jsii.Number], jsii.get(self, "hotpluggedInput"))

    @builtins.property
    @jsii.member(jsii_name="limitInput")
    def limit_input(self) -> typing.Optional[jsii.Number]:
        return typing.cast(typing.Optional[jsii.Number], jsii.get(self, "limitInput"))

    @builtins.property
    @jsii.member(jsii_name="numaInput")
    def numa_input(
        self,
    ) -> typing.Optional[typing.Union[builtins.bool, _cdktf_9a9027ec.IResolvable]]:
        return typing.cast(typing.Optional[typing.Union[builtins.bool, _cdktf_9a9027ec.IResolvable]], jsii.get(self, "numaInput"))

    @builtins.property
    @jsii.member(jsii_name="socketsInput")
    def sockets_input(self) -> typing.Optional[jsii.Number]:
        return typing.cast(typing.Optional[jsii.Number], jsii.get(self, "socketsInput"))

    @builtins.property
    @jsii.member(jsii_name="typeInput")
    def type_input(self) -> typing.Optional[builtins.str]:
        return typing.cast(typing.Optional[builtins.str], jsii.get(self, "typeInput"))

    @builtins.property
    @jsii.member(jsii_name="unitsInput")
    def units_input(self) -> typing.Optional[jsii.Number]:
        return typing.cast(typing.Optional[jsii.Number], jsii.get(self, "unitsInput"))

    @builtins.property
    @jsii.member(jsii_name="affinity")
    def affinity(self) -> builtins.str:
        return typing.cast(builtins.str, jsii.get(self, "affinity"))

    @affinity.setter
    def affinity(self, value: builtins.str) -> None:
        if __debug__:
            type_hints = typing.get_type_hints(_typecheckingstub__1b26c118d1da5ea5082d4edb7e2ff02f4e046c8e3e56f317c7468d2cb985bda1)
            check_type(argname="argument value", value=value, expected_type=type_hints["value"])
        jsii.set(self, "affinity", value) # pyright: ignore[reportArgumentType]

    @builtins.property
    @jsii.member(jsii_name="architecture")
    def architecture(self) -> builtins.str:
        return typing.cast(builtins.str, jsii.get(self, "architecture"))

    @architecture.setter
    def architecture(self, value: builtins.str) -> None:
        if __debug__:
            type_hints = typing.get_type_hints(_typecheckingstub__97b1ab75fbcfd0f2835ef2d735b5f26a5b82c1f1cc89534dbeb09997a2d90218)
            check_type(argname="argument value", value=value, expected_type=type_hints["value"])
        jsii.set(self, "architecture", value) # pyright: ignore[reportArgumentType]

    @builtins.property
    @jsii.member(jsii_name="cores")
    def cores(self) -> jsii.Number:
        return typing.cast(jsii.Number, jsii.get(self, "cores"))

    @cores.setter
    def cores(self, value: jsii.Number) -> None:
        if __debug__:
            type_hints = typing.get_type_hints(_typecheckingstub__1f6b2df5401ac64503696676121f4f8e08085a322c8ea57b18a71f8bf413c675)
            check_type(argname="argument value", value=value, expected_type=type_hints["value"])
        jsii.set(self, "cores", value) # pyright: ignore[reportArgumentType]

    @builtins.property
    @jsii.member(jsii_name="flags")
    def flags(self) -> typing.List[builtins.str]:
        return typing.cast(typing.List[builtins.str], jsii.get(self, "flags"))

    @flags.setter
    def flags(self, value: typing.List[builtins.str]) -> None:
        if __debug__:
            type_hints = typing.get_type_hints(_typecheckingstub__ba727c21d4084bc78f4bcd9834ae57b4e5daef245f78f7f4b5287271f7e3df62)
            check_type(argname="argument value", value=value, expected_type=type_hints["value"])
        jsii.set(self, "flags", value) # pyright: ignore[reportArgumentType]

    @builtins.property
    @jsii.member(jsii_name="hotplugged")
    def hotplugged(self) -> jsii.Number:
        return typing.cast(jsii.Number, jsii.get(self, "hotplugged"))

    @hotplugged.setter
    def hotplugged(self, value: jsii.Number) -> None:
        if __debug__:
            type_hints = typing.get_type_hints(_typecheckingstub__cc939472bd2b78834d2a948993448a20b0d26239074da48caa04be5e0cbad37b)
            check_type(argname="argument value", value=value, expected_type=type_hints["value"])
        jsii.set(self, "hotplugged", value) # pyright: ignore[reportArgumentType]

    @builtins.property
    @jsii.member(jsii_name="limit")
    def limit(self) -> jsii.Number:
        return typing.cast(jsii.Number, jsii.get(self, "limit"))

    @limit.setter
    def limit(self, value: jsii.Number) -> None:
        if __debug__:
            type_hints = typing.get_type_hints(_typecheckingstub__1b2be8c97c12bde5b7695894c828d4b0d8f27b3bfe2e42a06873b22e6f95d5d4)
            check_type(argname="argument value", value=value, expected_type=type_hints["value"])
        jsii.set(self, "limit", value) # pyright: ignore[reportArgumentType]

    @builtins.property
    @jsii.member(jsii_name="numa")
    def numa(self) -> typing.Union[builtins.bool, _cdktf_9a9027ec.IResolvable]:
        return typing.cast(typing.Union[builtins.bool, _cdktf_9a9027ec.IResolvable], jsii.get(self, "numa"))

    @numa.setter
    def numa(
        self,
        value: typing.Union[builtins.bool, _cdktf_9a9027ec.IResolvable],
    ) -> None:
        if __debug__:
            type_hints = typing.get_type_hints(_typecheckingstub__6448726b9f438bcfd03087e1ba861cf7c67772fe11f33802b8f8bc0b80e17249)
            check_type(argname="argument value", value=value, expected_type=type_hints["value"])
        jsii.set(self, "numa", value) # pyright: ignore[reportArgumentType]

    @builtins.property
    @jsii.member(jsii_name="sockets")
    def sockets(self) -> jsii.Number:
        return typing.cast(jsii.Number, jsii.get(self, "sockets"))

    @sockets.setter
    def sockets(self, value: jsii.Number) -> None:
        if __debug__:
            type_hints = typing.get_type_hints(_typecheckingstub__835734f7a84f0d3d069a6f2e9c44fcdd53f78ff5efeee610b810251a230ab333)
            check_type(argname="argument value", value=value, expected_type=type_hints["value"])
        jsii.set(self, "sockets", value) # pyright: ignore[reportArgumentType]

    @builtins.property
    @jsii.member(jsii_name="type")
    def type(self) -> builtins.str:
        return typing.cast(builtins.str, jsii.get(self, "type"))

    @type.setter
    def type(self, value: builtins.str) -> None:
        if __debug__:
            type_hints = typing.get_type_hints(_typecheckingstub__96a934b52c5fcd9b48a5858bd479e0dcd29264f3dbff44bfbaa1b36181019c70)
            check_type(argname="argument value", value=value, expected_type=type_hints["value"])
        jsii.set(self, "type", value) # pyright: ignore[reportArgumentType]

    @builtins.property
    @jsii.member(jsii_name="units")
    def units(self) -> jsii.Number:
        return typing.cast(jsii.Number, jsii.get(self, "units"))

    @units.setter
    def units(self, value: jsii.Number) -> None:
        if __debug__:
            type_hints = typing.get_type_hints(_typecheckingstub__683f7da04cefcc3cbee35bf7469b2c4d80b86c2e588135da3dad61a373d2fda3)
            check_type(argname="argument value", value=value, expected_type=type_hints["value"])
        jsii.set(self, "units", value) # pyright: ignore[reportArgumentType]

    @builtins.property
    @jsii.member(jsii_name="internalValue")
    def internal_value(self) -> typing.Optional[VirtualEnvironmentVmCpu]:
        return typing.cast(typing.Optional[VirtualEnvironmentVmCpu], jsii.get(self, "internalValue"))

    @internal_value.setter
    def internal_value(self, value: typing.Optional[VirtualEnvironmentVmCpu]) -> None:
        if __debug__:
            type_hints = typing.get_type_hints(_typecheckingstub__23e9c4e16935e351d695ddf044f1984ed9538e8ab32fb58bd532900cc6a20d7d)
            check_type(argname="argument value", value=value, expected_type=type_hints["value"])
        jsii.set(self, "internalValue", value) # pyright: ignore[reportArgumentType]


@jsii.data_type(
    jsii_type="proxmox.virtualEnvironmentVm.VirtualEnvironmentVmDisk",
    jsii_struct_bases=[],
    name_mapping={
        "interface": "interface",
        "aio": "aio",
        "backup": "backup",
        "cache": "cache",
        "datastore_id": "datastoreId",
        "discard": "discard",
        "file_format": "fileFormat",
        "file_id": "fileId",
        "import_from_attribute": "importFromAttribute",
        "iothread": "iothread",
        "path_in_datastore": "pathInDatastore",
        "queues": "queues",
        "replicate": "replicate",
        "serial": "serial",
        "size": "size",
        "speed": "speed",
        "ssd": "ssd",
    },
)
class VirtualEnvironmentVmDisk:
    def __init__(
        self,
        *,
        interface: builtins.str,
        aio: typing.Optional[builtins.str] = None,
        backup: typing.Optional[typing.Union[builtins.bool, _cdktf_9a9027ec.IResolvable]] = None,
        cache: typing.Optional[builtins.str] = None,
        datastore_id: typing.Optional[builtins.str] = None,
        discard: typing.Optional[builtins.str] = None,
        file_format: typing.Optional[builtins.str] = None,
        file_id: typing.Optional[builtins.str] = None,
        import_from_attribute: typing.Optional[builtins.str] = None,
        iothread: typing.Optional[typing.Union[builtins.bool, _cdktf_9a9027ec.IResolvable]] = None,
        path_in_datastore: typing.Optional[builtins.str] = None,
        queues: typing.Optional[jsii.Number] = None,
        replicate: typing.Optional[typing.Union[builtins.bool, _cdktf_9a9027ec.IResolvable]] = None,
        serial: typing.Optional[builtins.str] = None,
        size: typing.Optional[jsii.Number] = None,
        speed: typing.Optional[typing.Union["VirtualEnvironmentVmDiskSpeed", typing.Dict[builtins.str, typing.Any]]] = None,
        ssd: typing.Optional[typing.Union[builtins.bool, _cdktf_9a9027ec.IResolvable]] = None,
    ) -> None:
        '''
        :param interface: Docs at Terraform Registry: {@link https://registry.terraform.io/providers/bpg/proxmox/0.111.1/docs/resources/virtual_environment_vm#interface VirtualEnvironmentVm#interface}.
        :param aio: Docs at Terraform Registry: {@link https://registry.terraform.io/providers/bpg/proxmox/0.111.1/docs/resources/virtual_environment_vm#aio VirtualEnvironmentVm#aio}.
        :param backup: Docs at Terraform Registry: {@link https://registry.terraform.io/providers/bpg/proxmox/0.111.1/docs/resources/virtual_environment_vm#backup VirtualEnvironmentVm#backup}.
        :param cache: Docs at Terraform Registry: {@link https://registry.terraform.io/providers/bpg/proxmox/0.111.1/docs/resources/virtual_environment_vm#cache VirtualEnvironmentVm#cache}.
        :param datastore_id: Docs at Terraform Registry: {@link https://registry.terraform.io/providers/bpg/proxmox/0.111.1/docs/resources/virtual_environment_vm#datastore_id VirtualEnvironmentVm#datastore_id}.
        :param discard: Docs at Terraform Registry: {@link https://registry.terraform.io/providers/bpg/proxmox/0.111.1/docs/resources/virtual_environment_vm#discard VirtualEnvironmentVm#discard}.
        :param file_format: Docs at Terraform Registry: {@link https://registry.terraform.io/providers/bpg/proxmox/0.111.1/docs/resources/virtual_environment_vm#file_format VirtualEnvironmentVm#file_format}.
        :param file_id: Docs at Terraform Registry: {@link https://registry.terraform.io/providers/bpg/proxmox/0.111.1/docs/resources/virtual_environment_vm#file_id VirtualEnvironmentVm#file_id}.
        :param import_from_attribute: Docs at Terraform Registry: {@link https://registry.terraform.io/providers/bpg/proxmox/0.111.1/docs/resources/virtual_environment_vm#import_from VirtualEnvironmentVm#import_from}.
        :param iothread: Docs at Terraform Registry: {@link https://registry.terraform.io/providers/bpg/proxmox/0.111.1/docs/resources/virtual_environment_vm#iothread VirtualEnvironmentVm#iothread}.
        :param path_in_datastore: Docs at Terraform Registry: {@link https://registry.terraform.io/providers/bpg/proxmox/0.111.1/docs/resources/virtual_environment_vm#path_in_datastore VirtualEnvironmentVm#path_in_datastore}.
        :param queues: Docs at Terraform Registry: {@link https://registry.terraform.io/providers/bpg/proxmox/0.111.1/docs/resources/virtual_environment_vm#queues VirtualEnvironmentVm#queues}.
        :param replicate: Docs at Terraform Registry: {@link https://registry.terraform.io/providers/bpg/proxmox/0.111.1/docs/resources/virtual_environment_vm#replicate VirtualEnvironmentVm#replicate}.
        :param serial: Docs at Terraform Registry: {@link https://registry.terraform.io/providers/bpg/proxmox/0.111.1/docs/resources/virtual_environment_vm#serial VirtualEnvironmentVm#serial}.
        :param size: Docs at Terraform Registry: {@link https://registry.terraform.io/providers/bpg/proxmox/0.111.1/docs/resources/virtual_environment_vm#size VirtualEnvironmentVm#size}.
        :param speed: speed block. Docs at Terraform Registry: {@link https://registry.terraform.io/providers/bpg/proxmox/0.111.1/docs/resources/virtual_environment_vm#speed VirtualEnvironmentVm#speed}
        :param ssd: Docs at Terraform Registry: {@link https://registry.terraform.io/providers/bpg/proxmox/0.111.1/docs/resources/virtual_environment_vm#ssd VirtualEnvironmentVm#ssd}.
        '''
        if isinstance(speed, dict):
            speed = VirtualEnvironmentVmDiskSpeed(**speed)
        if __debug__:
            type_hints = typing.get_type_hints(_typecheckingstub__928ed6413fe9f7877ad95b411f34f852b23736db8d8467f2aea778baa19baec5)
            check_type(argname="argument interface", value=interface, expected_type=type_hints["interface"])
            check_type(argname="argument aio", value=aio, expected_type=type_hints["aio"])
            check_type(argname="argument backup", value=backup, expected_type=type_hints["backup"])
            check_type(argname="argument cache", value=cache, expected_type=type_hints["cache"])
            check_type(argname="argument datastore_id", value=datastore_id, expected_type=type_hints["datastore_id"])
            check_type(argname="argument discard", value=discard, expected_type=type_hints["discard"])
            check_type(argname="argument file_format", value=file_format, expected_type=type_hints["file_format"])
            check_type(argname="argument file_id", value=file_id, expected_type=type_hints["file_id"])
            check_type(argname="argument import_from_attribute", value=import_from_attribute, expected_type=type_hints["import_from_attribute"])
            check_type(argname="argument iothread", value=iothread, expected_type=type_hints["iothread"])
            check_type(argname="argument path_in_datastore", value=path_in_datastore, expected_type=type_hints["path_in_datastore"])
            check_type(argname="argument queues", value=queues, expected_type=type_hints["queues"])
            check_type(argname="argument replicate", value=replicate, expected_type=type_hints["replicate"])
            check_type(argname="argument serial", value=serial, expected_type=type_hints["serial"])
            check_type(argname="argument size", value=size, expected_type=type_hints["size"])
            check_type(argname="argument speed", value=speed, expected_type=type_hints["speed"])
            check_type(argname="argument ssd", value=ssd, expected_type=type_hints["ssd"])
        self._values: typing.Dict[builtins.str, typing.Any] = {
            "interface": interface,
        }
        if aio is not None:
            self._values["aio"] = aio
        if backup is not None:
            self._values["backup"] = backup
        if cache is not None:
            self._values["cache"] = cache
        if datastore_id is not None:
            self._values["datastore_id"] = datastore_id
        if discard is not None:
            self._values["discard"] = discard
        if file_format is not None:
            self._values["file_format"] = file_format
        if file_id is not None:
            self._values["file_id"] = file_id
        if import_from_attribute is not None:
            self._values["import_from_attribute"] = import_from_attribute
        if iothread is not None:
            self._values["iothread"] = iothread
        if path_in_datastore is not None:
            self._values["path_in_datastore"] = path_in_datastore
        if queues is not None:
            self._values["queues"] = queues
        if replicate is not None:
            self._values["replicate"] = replicate
        if serial is not None:
            self._values["serial"] = serial
        if size is not None:
            self._values["size"] = size
        if speed is not None:
            self._values["speed"] = speed
        if ssd is not None:
            self._values["ssd"] = ssd

    @builtins.property
    def interface(self) -> builtins.str:
        '''Docs at Terraform Registry: {@link https://registry.terraform.io/providers/bpg/proxmox/0.111.1/docs/resources/virtual_environment_vm#interface VirtualEnvironmentVm#interface}.'''
        result = self._values.get("interface")
        assert result is not None, "Required property 'interface' is missing"
        return typing.cast(builtins.str, result)

    @builtins.property
    def aio(self) -> typing.Optional[builtins.str]:
        '''Docs at Terraform Registry: {@link https://registry.terraform.io/providers/bpg/proxmox/0.111.1/docs/resources/virtual_environment_vm#aio VirtualEnvironmentVm#aio}.'''
        result = self._values.get("aio")
        return typing.cast(typing.Optional[builtins.str], result)

    @builtins.property
    def backup(
        self,
    ) -> typing.Optional[typing.Union[builtins.bool, _cdktf_9a9027ec.IResolvable]]:
        '''Docs at Terraform Registry: {@link https://registry.terraform.io/providers/bpg/proxmox/0.111.1/docs/resources/virtual_environment_vm#backup VirtualEnvironmentVm#backup}.'''
        result = self._values.get("backup")
        return typing.cast(typing.Optional[typing.Union[builtins.bool, _cdktf_9a9027ec.IResolvable]], result)

    @builtins.property
    def cache(self) -> typing.Optional[builtins.str]:
        '''Docs at Terraform Registry: {@link https://registry.terraform.io/providers/bpg/proxmox/0.111.1/docs/resources/virtual_environment_vm#cache VirtualEnvironmentVm#cache}.'''
        result = self._values.get("cache")
        return typing.cast(typing.Optional[builtins.str], result)

    @builtins.property
    def datastore_id(self) -> typing.Optional[builtins.str]:
        '''Docs at Terraform Registry: {@link https://registry.terraform.io/providers/bpg/proxmox/0.111.1/docs/resources/virtual_environment_vm#datastore_id VirtualEnvironmentVm#datastore_id}.'''
        result = self._values.get("datastore_id")
        return typing.cast(typing.Optional[builtins.str], result)

    @builtins.property
    def discard(self) -> typing.Optional[builtins.str]:
        '''Docs at Terraform Registry: {@link https://registry.terraform.io/providers/bpg/proxmox/0.111.1/docs/resources/virtual_environment_vm#discard VirtualEnvironmentVm#discard}.'''
        result = self._values.get("discard")
        return typing.cast(typing.Optional[builtins.str], result)

    @builtins.property
    def file_format(self) -> typing.Optional[builtins.str]:
        '''Docs at Terraform Registry: {@link https://registry.terraform.io/providers/bpg/proxmox/0.111.1/docs/resources/virtual_environment_vm#file_format VirtualEnvironmentVm#file_format}.'''
        result = self._values.get("file_format")
        return typing.cast(typing.Optional[builtins.str], result)

    @builtins.property
    def file_id(self) -> typing.Optional[builtins.str]:
        '''Docs at Terraform Registry: {@link https://registry.terraform.io/providers/bpg/proxmox/0.111.1/docs/resources/virtual_environment_vm#file_id VirtualEnvironmentVm#file_id}.'''
        result = self._values.get("file_id")
        return typing.cast(typing.Optional[builtins.str], result)

    @builtins.property
    def import_from_attribute(self) -> typing.Optional[builtins.str]:
        '''Docs at Terraform Registry: {@link https://registry.terraform.io/providers/bpg/proxmox/0.111.1/docs/resources/virtual_environment_vm#import_from VirtualEnvironmentVm#import_from}.'''
        result = self._values.get("import_from_attribute")
        return typing.cast(typing.Optional[builtins.str], result)

    @builtins.property
    def iothread(
        self,
    ) -> typing.Optional[typing.Union[builtins.bool, _cdktf_9a9027ec.IResolvable]]:
        '''Docs at Terraform Registry: {@link https://registry.terraform.io/providers/bpg/proxmox/0.111.1/docs/resources/virtual_environment_vm#iothread VirtualEnvironmentVm#iothread}.'''
        result = self._values.get("iothread")
        return typing.cast(typing.Optional[typing.Union[builtins.bool, _cdktf_9a9027ec.IResolvable]], result)

    @builtins.property
    def path_in_datastore(self) -> typing.Optional[builtins.str]:
        '''Docs at Terraform Registry: {@link https://registry.terraform.io/providers/bpg/proxmox/0.111.1/docs/resources/virtual_environment_vm#path_in_datastore VirtualEnvironmentVm#path_in_datastore}.'''
        result = self._values.get("path_in_datastore")
        return typing.cast(typing.Optional[builtins.str], result)

    @builtins.property
    def queues(self) -> typing.Optional[jsii.Number]:
        '''Docs at Terraform Registry: {@link https://registry.terraform.io/providers/bpg/proxmox/0.111.1/docs/resources/virtual_environment_vm#queues VirtualEnvironmentVm#queues}.'''
        result = self._values.get("queues")
        return typing.cast(typing.Optional[jsii.Number], result)

    @builtins.property
    def replicate(
        self,
    ) -> typing.Optional[typing.Union[builtins.bool, _cdktf_9a9027ec.IResolvable]]:
        '''Docs at Terraform Registry: {@link https://registry.terraform.io/providers/bpg/proxmox/0.111.1/docs/resources/virtual_environment_vm#replicate VirtualEnvironmentVm#replicate}.'''
        result = self._values.get("replicate")
        return typing.cast(typing.Optional[typing.Union[builtins.bool, _cdktf_9a9027ec.IResolvable]], result)

    @builtins.property
    def serial(self) -> typing.Optional[builtins.str]:
        '''Docs at Terraform Registry: {@link https://registry.terraform.io/providers/bpg/proxmox/0.111.1/docs/resources/virtual_environment_vm#serial VirtualEnvironmentVm#serial}.'''
        result = self._values.get("serial")
        return typing.cast(typing.Optional[builtins.str], result)

    @builtins.property
    def size(self) -> typing.Optional[jsii.Number]:
        '''Docs at Terraform Registry: {@link https://registry.terraform.io/providers/bpg/proxmox/0.111.1/docs/resources/virtual_environment_vm#size VirtualEnvironmentVm#size}.'''
        result = self._values.get("size")
        return typing.cast(typing.Optional[jsii.Number], result)

    @builtins.property
    def speed(self) -> typing.Optional["VirtualEnvironmentVmDiskSpeed"]:
        '''speed block.

        Docs at Terraform Registry: {@link https://registry.terraform.io/providers/bpg/proxmox/0.111.1/docs/resources/virtual_environment_vm#speed VirtualEnvironmentVm#speed}
        '''
        result = self._values.get("speed")
        return typing.cast(typing.Optional["VirtualEnvironmentVmDiskSpeed"], result)

    @builtins.property
    def ssd(
        self,
    ) -> typing.Optional[typing.Union[builtins.bool, _cdktf_9a9027ec.IResolvable]]:
        '''Docs at Terraform Registry: {@link https://registry.terraform.io/providers/bpg/proxmox/0.111.1/docs/resources/virtual_environment_vm#ssd VirtualEnvironmentVm#ssd}.'''
        result = self._values.get("ssd")
        return typing.cast(typing.Optional[typing.Union[builtins.bool, _cdktf_9a9027ec.IResolvable]], result)

    def __eq__(self, rhs: typing.Any) -> builtins.bool:
        return isinstance(rhs, self.__class__) and rhs._values == self._values

    def __ne__(self, rhs: typing.Any) -> builtins.bool:
        return not (rhs == self)

    def __repr__(self) -> str:
        return "VirtualEnvironmentVmDisk(%s)" % ", ".join(
            k + "=" + repr(v) for k, v in self._values.items()
        )


class VirtualEnvironmentVmDiskList(
    _cdktf_9a9027ec.ComplexList,
    metaclass=jsii.JSIIMeta,
    jsii_type="proxmox.virtualEnvironmentVm.VirtualEnvironmentVmDiskList",
):
    def __init__(
        self,
        terraform_resource: _cdktf_9a9027ec.IInterpolatingParent,
        terraform_attribute: builtins.str,
        wraps_set: builtins.bool,
    ) -> None:
        '''
        :param terraform_resource: The parent resource.
        :param terraform_attribute: The attribute on the parent resource this class is referencing.
        :param wraps_set: whether the list is wrapping a set (will add tolist() to be able to access an item via an index).
        '''
        if __debug__:
            type_hints = typing.get_type_hints(_typecheckingstub__211a89b0a0a78c19eb9ac39ec48a68eaba1a56781eab3ca3bb59f582b19b1a0b)
            check_type(argname="argument terraform_resource", value=terraform_resource, expected_type=type_hints["terraform_resource"])
            check_type(argname="argument terraform_attribute", value=terraform_attribute, expected_type=type_hints["terraform_attribute"])
            check_type(argname="argument wraps_set", value=wraps_set, expected_type=type_hints["wraps_set"])
        jsii.create(self.__class__, self, [terraform_resource, terraform_attribute, wraps_set])

    @jsii.member(jsii_name="get")
    def get(self, index: jsii.Number) -> "VirtualEnvironmentVmDiskOutputReference":
        '''
        :param index: the index of the item to return.
        '''
        if __debug__:
            type_hints = typing.get_type_hints(_typecheckingstub__bd96db9f815746efdff4281dd90c070d07e1913c7d1ee02600bb7ccbb8d271cc)
            check_type(argname="argument index", value=index, expected_type=type_hints["index"])
        return typing.cast("VirtualEnvironmentVmDiskOutputReference", jsii.invoke(self, "get", [index]))

    @builtins.property
    @jsii.member(jsii_name="terraformAttribute")
    def _terraform_attribute(self) -> builtins.str:
        '''The attribute on the parent resource this class is referencing.'''
        return typing.cast(builtins.str, jsii.get(self, "terraformAttribute"))

    @_terraform_attribute.setter
    def _terraform_attribute(self, value: builtins.str) -> None:
        if __debug__:
            type_hints = typing.get_type_hints(_typecheckingstub__6500e224877e2ad1f3b7135d7eae60eef03c9b75503e8f075f0486c815d771b5)
            check_type(argname="argument value", value=value, expected_type=type_hints["value"])
        jsii.set(self, "terraformAttribute", value) # pyright: ignore[reportArgumentType]

    @builtins.property
    @jsii.member(jsii_name="terraformResource")
    def _terraform_resource(self) -> _cdktf_9a9027ec.IInterpolatingParent:
        '''The parent resource.'''
        return typing.cast(_cdktf_9a9027ec.IInterpolatingParent, jsii.get(self, "terraformResource"))

    @_terraform_resource.setter
    def _terraform_resource(self, value: _cdktf_9a9027ec.IInterpolatingParent) -> None:
        if __debug__:
            type_hints = typing.get_type_hints(_typecheckingstub__7e23bc103769237e9339c42d3a191246f0ebf2f496abcccd3efa530d1e8360e3)
            check_type(argname="argument value", value=value, expected_type=type_hints["value"])
        jsii.set(self, "terraformResource", value) # pyright: ignore[reportArgumentType]

    @builtins.property
    @jsii.member(jsii_name="wrapsSet")
    def _wraps_set(self) -> builtins.bool:
        '''whether the list is wrapping a set (will add tolist() to be able to access an item via an index).'''
        return typing.cast(builtins.bool, jsii.get(self, "wrapsSet"))

    @_wraps_set.setter
    def _wraps_set(self, value: builtins.bool) -> None:
        if __debug__:
            type_hints = typing.get_type_hints(_typecheckingstub__ca0635c3cfbf7dc6494e20cfdb87dff76ef52994846f5edd82d7e97b4c908e75)
            check_type(argname="argument value", value=value, expected_type=type_hints["value"])
        jsii.set(self, "wrapsSet", value) # pyright: ignore[reportArgumentType]

    @builtins.property
    @jsii.member(jsii_name="internalValue")
    def internal_value(
        self,
    ) -> typing.Optional[typing.Union[_cdktf_9a9027ec.IResolvable, typing.List[VirtualEnvironmentVmDisk]]]:
        return typing.cast(typing.Optional[typing.Union[_cdktf_9a9027ec.IResolvable, typing.List[VirtualEnvironmentVmDisk]]], jsii.get(self, "internalValue"))

    @internal_value.setter
    def internal_value(
        self,
        value: typing.Optional[typing.Union[_cdktf_9a9027ec.IResolvable, typing.List[VirtualEnvironmentVmDisk]]],
    ) -> None:
        if __debug__:
            type_hints = typing.get_type_hints(_typecheckingstub__b20f96553b75a7bc095ea0f80e8bfc80737ce0949c2a7f52be2597af3af1dee2)
            check_type(argname="argument value", value=value, expected_type=type_hints["value"])
        jsii.set(self, "internalValue", value) # pyright: ignore[reportArgumentType]


class VirtualEnvironmentVmDiskOutputReference(
    _cdktf_9a9027ec.ComplexObject,
    metaclass=jsii.JSIIMeta,
    jsii_type="proxmox.virtualEnvironmentVm.VirtualEnvironmentVmDiskOutputReference",
):
    def __init__(
        self,
        terraform_resource: _cdktf_9a9027ec.IInterpolatingParent,
        terraform_attribute: builtins.str,
        complex_object_index: jsii.Number,
        complex_object_is_from_set: builtins.bool,
    ) -> None:
        '''
        :param terraform_resource: The parent resource.
        :param terraform_attribute: The attribute on the parent resource this class is referencing.
        :param complex_object_index: the index of this item in the list.
        :param complex_object_is_from_set: whether the list is wrapping a set (will add tolist() to be able to access an item via an index).
        '''
        if __debug__:
            type_hints = typing.get_type_hints(_typecheckingstub__331962cb02f8322563e7a71cb4c0c702da525af009e4abb9199badfb56ce7315)
            check_type(argname="argument terraform_resource", value=terraform_resource, expected_type=type_hints["terraform_resource"])
            check_type(argname="argument terraform_attribute", value=terraform_attribute, expected_type=type_hints["terraform_attribute"])
            check_type(argname="argument complex_object_index", value=complex_object_index, expected_type=type_hints["complex_object_index"])
            check_type(argname="argument complex_object_is_from_set", value=complex_object_is_from_set, expected_type=type_hints["complex_object_is_from_set"])
        jsii.create(self.__class__, self, [terraform_resource, terraform_attribute, complex_object_index, complex_object_is_from_set])

    @jsii.member(jsii_name="putSpeed")
    def put_speed(
        self,
        *,
        iops_read: typing.Optional[jsii.Number] = None,
        iops_read_burstable: typing.Optional[jsii.Number] = None,
        iops_write: typing.Optional[jsii.Number] = None,
        iops_write_burstable: typing.Optional[jsii.Number] = None,
        read: typing.Optional[jsii.Number] = None,
        read_burstable: typing.Optional[jsii.Number] = None,
        write: typing.Optional[jsii.Number] = None,
        write_burstable: typing.Optional[jsii.Number] = None,
    ) -> None:
        '''
        :param iops_read: Docs at Terraform Registry: {@link https://registry.terraform.io/providers/bpg/proxmox/0.111.1/docs/resources/virtual_environment_vm#iops_read VirtualEnvironmentVm#iops_read}.
        :param iops_read_burstable: Docs at Terraform Registry: {@link https://registry.terraform.io/providers/bpg/proxmox/0.111.1/docs/resources/virtual_environment_vm#iops_read_burstable VirtualEnvironmentVm#iops_read_burstable}.
        :param iops_write: Docs at Terraform Registry: {@link https://registry.terraform.io/providers/bpg/proxmox/0.111.1/docs/resources/virtual_environment_vm#iops_write VirtualEnvironmentVm#iops_write}.
        :param iops_write_burstable: Docs at Terraform Registry: {@link https://registry.terraform.io/providers/bpg/proxmox/0.111.1/docs/resources/virtual_environment_vm#iops_write_burstable VirtualEnvironmentVm#iops_write_burstable}.
        :param read: Docs at Terraform Registry: {@link https://registry.terraform.io/providers/bpg/proxmox/0.111.1/docs/resources/virtual_environment_vm#read VirtualEnvironmentVm#read}.
        :param read_burstable: Docs at Terraform Registry: {@link https://registry.terraform.io/providers/bpg/proxmox/0.111.1/docs/resources/virtual_environment_vm#read_burstable VirtualEnvironmentVm#read_burstable}.
        :param write: Docs at Terraform Registry: {@link https://registry.terraform.io/providers/bpg/proxmox/0.111.1/docs/resources/virtual_environment_vm#write VirtualEnvironmentVm#write}.
        :param write_burstable: Docs at Terraform Registry: {@link https://registry.terraform.io/providers/bpg/proxmox/0.111.1/docs/resources/virtual_environment_vm#write_burstable VirtualEnvironmentVm#write_burstable}.
        '''
        value = VirtualEnvironmentVmDiskSpeed(
            iops_read=iops_read,
            iops_read_burstable=iops_read_burstable,
            iops_write=iops_write,
            iops_write_burstable=iops_write_burstable,
            read=read,
            read_burstable=read_burstable,
            write=write,
            write_burstable=write_burstable,
        )

        return typing.cast(None, jsii.invoke(self, "putSpeed", [value]))

    @jsii.member(jsii_name="resetAio")
    def reset_aio(self) -> None:
        return typing.cast(None, jsii.invoke(self, "resetAio", []))

    @jsii.member(jsii_name="resetBackup")
    def reset_backup(self) -> None:
        return typing.cast(None, jsii.invoke(self, "resetBackup", []))

    @jsii.member(jsii_name="resetCache")
    def reset_cache(self) -> None:
        return typing.cast(None, jsii.invoke(self, "resetCache", []))

    @jsii.member(jsii_name="resetDatastoreId")
    def reset_datastore_id(self) -> None:
        return typing.cast(None, jsii.invoke(self, "resetDatastoreId", []))

    @jsii.member(jsii_name="resetDiscard")
    def reset_discard(self) -> None:
        return typing.cast(None, jsii.invoke(self, "resetDiscard", []))

    @jsii.member(jsii_name="resetFileFormat")
    def reset_file_format(self) -> None:
        return typing.cast(None, jsii.invoke(self, "resetFileFormat", []))

    @jsii.member(jsii_name="resetFileId")
    def reset_file_id(self) -> None:
        return typing.cast(None, jsii.invoke(self, "resetFileId", []))

    @jsii.member(jsii_name="resetImportFromAttribute")
    def reset_import_from_attribute(self) -> None:
        return typing.cast(None, jsii.invoke(self, "resetImportFromAttribute", []))

    @jsii.member(jsii_name="resetIothread")
    def reset_iothread(self) -> None:
        return typing.cast(None, jsii.invoke(self, "resetIothread", []))

    @jsii.member(jsii_name="resetPathInDatastore")
    def reset_path_in_datastore(self) -> None:
        return typing.cast(None, jsii.invoke(self, "resetPathInDatastore", []))

    @jsii.member(jsii_name="resetQueues")
    def reset_queues(self) -> None:
        return typing.cast(None, jsii.invoke(self, "resetQueues", []))

    @jsii.member(jsii_name="resetReplicate")
    def reset_replicate(self) -> None:
        return typing.cast(None, jsii.invoke(self, "resetReplicate", []))

    @jsii.member(jsii_name="resetSerial")
    def reset_serial(self) -> None:
        return typing.cast(None, jsii.invoke(self, "resetSerial", []))

    @jsii.member(jsii_name="resetSize")
    def reset_size(self) -> None:
        return typing.cast(None, jsii.invoke(self, "resetSize", []))

    @jsii.member(jsii_name="resetSpeed")
    def reset_speed(self) -> None:
        return typing.cast(None, jsii.invoke(self, "resetSpeed", []))

    @jsii.member(jsii_name="resetSsd")
    def reset_ssd(self) -> None:
        return typing.cast(None, jsii.invoke(self, "resetSsd", []))

    @builtins.property
    @jsii.member(jsii_name="speed")
    def speed(self) -> "VirtualEnvironmentVmDiskSpeedOutputReference":
        return typing.cast("VirtualEnvironmentVmDiskSpeedOutputReference", jsii.get(self, "speed"))

    @builtins.property
    @jsii.member(jsii_name="aioInput")
    def aio_input(self) -> typing.Optional[builtins.str]:
        return typing.cast(typing.Optional[builtins.str], jsii.get(self, "aioInput"))

    @builtins.property
    @jsii.member(jsii_name="backupInput")
    def backup_input(
        self,
    ) -> typing.Optional[typing.Union[builtins.bool, _cdktf_9a9027ec.IResolvable]]:
        return typing.cast(typing.Optional[typing.Union[builtins.bool, _cdktf_9a9027ec.IResolvable]], jsii.get(self, "backupInput"))

    @builtins.property
    @jsii.member(jsii_name="cacheInput")
    def cache_input(self) -> typing.Optional[builtins.str]:
        return typing.cast(typing.Optional[builtins.str], jsii.get(self, "cacheInput"))

    @builtins.property
    @jsii.member(jsii_name="datastoreIdInput")
    def datastore_id_input(self) -> typing.Optional[builtins.str]:
        return typing.cast(typing.Optional[builtins.str], jsii.get(self, "datastoreIdInput"))

    @builtins.property
    @jsii.member(jsii_name="discardInput")
    def discard_input(self) -> typing.Optional[builtins.str]:
        return typing.cast(typing.Optional[builtins.str], jsii.get(self, "discardInput"))

    @builtins.property
    @jsii.member(jsii_name="fileFormatInput")
    def file_format_input(self) -> typing.Optional[builtins.str]:
        return typing.cast(typing.Optional[builtins.str], jsii.get(self, "fileFormatInput"))

    @builtins.property
    @jsii.member(jsii_name="fileIdInput")
    def file_id_input(self) -> typing.Optional[builtins.str]:
        return typing.cast(typing.Optional[builtins.str], jsii.get(self, "fileIdInput"))

    @builtins.property
    @jsii.member(jsii_name="importFromAttributeInput")
    def import_from_attribute_input(self) -> typing.Optional[builtins.str]:
        return typing.cast(typing.Optional[builtins.str], jsii.get(self, "importFromAttributeInput"))

    @builtins.property
    @jsii.member(jsii_name="interfaceInput")
    def interface_input(self) -> typing.Optional[builtins.str]:
        return typing.cast(typing.Optional[builtins.str], jsii.get(self, "interfaceInput"))

    @builtins.property
    @jsii.member(jsii_name="iothreadInput")
    def iothread_input(
        self,
    ) -> typing.Optional[typing.Union[builtins.bool, _cdktf_9a9027ec.IResolvable]]:
        return typing.cast(typing.Optional[typing.Union[builtins.bool, _cdktf_9a9027ec.IResolvable]], jsii.get(self, "iothreadInput"))

    @builtins.property
    @jsii.member(jsii_name="pathInDatastoreInput")
    def path_in_datastore_input(self) -> typing.Optional[builtins.str]:
        return typing.cast(typing.Optional[builtins.str], jsii.get(self, "pathInDatastoreInput"))

    @builtins.property
    @jsii.member(jsii_name="queuesInput")
    def queues_input(self) -> typing.Optional[jsii.Number]:
        return typing.cast(typing.Optional[jsii.Number], jsii.get(self, "queuesInput"))

    @builtins.property
    @jsii.member(jsii_name="replicateInput")
    def replicate_input(
        self,
    ) -> typing.Optional[typing.Union[builtins.bool, _cdktf_9a9027ec.IResolvable]]:
        return typing.cast(typing.Optional[typing.Union[builtins.bool, _cdktf_9a9027ec.IResolvable]], jsii.get(self, "replicateInput"))

    @builtins.property
    @jsii.member(jsii_name="serialInput")
    def serial_input(self) -> typing.Optional[builtins.str]:
        return typing.cast(typing.Optional[builtins.str], jsii.get(self, "serialInput"))

    @builtins.property
    @jsii.member(jsii_name="sizeInput")
    def size_input(self) -> typing.Optional[jsii.Number]:
        return typing.cast(typing.Optional[jsii.Number], jsii.get(self, "sizeInput"))

    @builtins.property
    @jsii.member(jsii_name="speedInput")
    def speed_input(self) -> typing.Optional["VirtualEnvironmentVmDiskSpeed"]:
        return typing.cast(typing.Optional["VirtualEnvironmentVmDiskSpeed"], jsii.get(self, "speedInput"))

    @builtins.property
    @jsii.member(jsii_name="ssdInput")
    def ssd_input(
        self,
    ) -> typing.Optional[typing.Union[builtins.bool, _cdktf_9a9027ec.IResolvable]]:
        return typing.cast(typing.Optional[typing.Union[builtins.bool, _cdktf_9a9027ec.IResolvable]], jsii.get(self, "ssdInput"))

    @builtins.property
    @jsii.member(jsii_name="aio")
    def aio(self) -> builtins.str:
        return typing.cast(builtins.str, jsii.get(self, "aio"))

    @aio.setter
    def aio(self, value: builtins.str) -> None:
        if __debug__:
            type_hints = typing.get_type_hints(_typecheckingstub__b37829406f966588a8ea2d63546e5a42c261c5111e235849c5c91b81c1aed009)
            check_type(argname="argument value", value=value, expected_type=type_hints["value"])
        jsii.set(self, "aio", value) # pyright: ignore[reportArgumentType]

    @builtins.property
    @jsii.member(jsii_name="backup")
    def backup(self) -> typing.Union[builtins.bool, _cdktf_9a9027ec.IResolvable]:
        return typing.cast(typing.Union[builtins.bool, _cdktf_9a9027ec.IResolvable], jsii.get(self, "backup"))

    @backup.setter
    def backup(
        self,
        value: typing.Union[builtins.bool, _cdktf_9a9027ec.IResolvable],
    ) -> None:
        if __debug__:
            type_hints = typing.get_type_hints(_typecheckingstub__d3e0253064fadaef9de44aeb2ea2aecbb42dc8f6562e7fa528738080685afda5)
            check_type(argname="argument value", value=value, expected_type=type_hints["value"])
        jsii.set(self, "backup", value) # pyright: ignore[reportArgumentType]

    @builtins.property
    @jsii.member(jsii_name="cache")
    def cache(self) -> builtins.str:
        return typing.cast(builtins.str, jsii.get(self, "cache"))

    @cache.setter
    def cache(self, value: builtins.str) -> None:
        if __debug__:
            type_hints = typing.get_type_hints(_typecheckingstub__1031026522d72e7659f711edf06179adfa7870eaff61a6ad78e3e413d19dc570)
            check_type(argname="argument value", value=value, expected_type=type_hints["value"])
        jsii.set(self, "cache", value) # pyright: ignore[reportArgumentType]

    @builtins.property
    @jsii.member(jsii_name="datastoreId")
    def datastore_id(self) -> builtins.str:
        return typing.cast(builtins.str, jsii.get(self, "datastoreId"))

    @datastore_id.setter
    def datastore_id(self, value: builtins.str) -> None:
        if __debug__:
            type_hints = typing.get_type_hints(_typecheckingstub__c2ee57bfa49d5fbf486ff2e4de0b77b424e1716ac194dab1fca81bc5801750f9)
            check_type(argname="argument value", value=value, expected_type=type_hints["value"])
        jsii.set(self, "datastoreId", value) # pyright: ignore[reportArgumentType]

    @builtins.property
    @jsii.member(jsii_name="discard")
    def discard(self) -> builtins.str:
        return typing.cast(builtins.str, jsii.get(self, "discard"))

    @discard.setter
    def discard(self, value: builtins.str) -> None:
        if __debug__:
            type_hints = typing.get_type_hints(_typecheckingstub__048993383d260a34fa0b7c9daad82dc901bbd6eb4423939291a78b8fd93a65df)
            check_type(argname="argument value", value=value, expected_type=type_hints["value"])
        jsii.set(self, "discard", value) # pyright: ignore[reportArgumentType]

    @builtins.property
    @jsii.member(jsii_name="fileFormat")
    def file_format(self) -> builtins.str:
        return typing.cast(builtins.str, jsii.get(self, "fileFormat"))

    @file_format.setter
    def file_format(self, value: builtins.str) -> None:
        if __debug__:
            type_hints = typing.get_type_hints(_typecheckingstub__45e1626d4f6073a9ac6a9f5b09d5096d62dc0aee8a1970dc1b722196900abd70)
            check_type(argname="argument value", value=value, expected_type=type_hints["value"])
        jsii.set(self, "fileFormat", value) # pyright: ignore[reportArgumentType]

    @builtins.property
    @jsii.member(jsii_name="fileId")
    def file_id(self) -> builtins.str:
        return typing.cast(builtins.str, jsii.get(self, "fileId"))

    @file_id.setter
    def file_id(self, value: builtins.str) -> None:
        if __debug__:
            type_hints = typing.get_type_hints(_typecheckingstub__5d539cc027bebaa42e1373dba19d2d6338f6f973b9066040d33ce9d6c9094320)
            check_type(argname="argument value", value=value, expected_type=type_hints["value"])
        jsii.set(self, "fileId", value) # pyright: ignore[reportArgumentType]

    @builtins.property
    @jsii.member(jsii_name="importFromAttribute")
    def import_from_attribute(self) -> builtins.str:
        return typing.cast(builtins.str, jsii.get(self, "importFromAttribute"))

    @import_from_attribute.setter
    def import_from_attribute(self, value: builtins.str) -> None:
        if __debug__:
            type_hints = typing.get_type_hints(_typecheckingstub__e208b0b476a84e9bb29a6dbaa62a10a991dc009309faa28fd724240fe5ed964e)
            check_type(argname="argument value", value=value, expected_type=type_hints["value"])
        jsii.set(self, "importFromAttribute", value) # pyright: ignore[reportArgumentType]

    @builtins.property
    @jsii.member(jsii_name="interface")
    def interface(self) -> builtins.str:
        return typing.cast(builtins.str, jsii.get(self, "interface"))

    @interface.setter
    def interface(self, value: builtins.str) -> None:
        if __debug__:
            type_hints = typing.get_type_hints(_typecheckingstub__8de2a85b1f998c12c2f06dcd9dc1dda535fa0bc09bdd80c82b3cacbce41184b1)
            check_type(argname="argument value", value=value, expected_type=type_hints["value"])
        jsii.set(self, "interface", value) # pyright: ignore[reportArgumentType]

    @builtins.property
    @jsii.member(jsii_name="iothread")
    def iothread(self) -> typing.Union[builtins.bool, _cdktf_9a9027ec.IResolvable]:
        return typing.cast(typing.Union[builtins.bool, _cdktf_9a9027ec.IResolvable], jsii.get(self, "iothread"))

    @iothread.setter
    def iothread(
        self,
        value: typing.Union[builtins.bool, _cdktf_9a9027ec.IResolvable],
    ) -> None:
        if __debug__:
            type_hints = typing.get_type_hints(_typecheckingstub__4198a24274c25d5ab4db36bfae49d2a437fea28cac4038443e2ef38c634a67ad)
            check_type(argname="argument value", value=value, expected_type=type_hints["value"])
        jsii.set(self, "iothread", value) # pyright: ignore[reportArgumentType]

    @builtins.property
    @jsii.member(jsii_name="pathInDatastore")
    def path_in_datastore(self) -> builtins.str:
        return typing.cast(builtins.str, jsii.get(self, "pathInDatastore"))

    @path_in_datastore.setter
    def path_in_datastore(self, value: builtins.str) -> None:
        if __debug__:
            type_hints = typing.get_type_hints(_typecheckingstub__59a7f05e2ef0b1566018e264c33aa50c9de14774d539bb62b514332b295345c3)
            check_type(argname="argument value", value=value, expected_type=type_hints["value"])
        jsii.set(self, "pathInDatastore", value) # pyright: ignore[reportArgumentType]

    @builtins.property
    @jsii.member(jsii_name="queues")
    def queues(self) -> jsii.Number:
        return typing.cast(jsii.Number, jsii.get(self, "queues"))

    @queues.setter
    def queues(self, value: jsii.Number) -> None:
        if __debug__:
            type_hints = typing.get_type_hints(_typecheckingstub__41306d23c6ac81a0578f79ae4c3d4ca3b4c8d0fe26d9986485b38db6fe25a0c3)
            check_type(argname="argument value", value=value, expected_type=type_hints["value"])
        jsii.set(self, "queues", value) # pyright: ignore[reportArgumentType]

    @builtins.property
    @jsii.member(jsii_name="replicate")
    def replicate(self) -> typing.Union[builtins.bool, _cdktf_9a9027ec.IResolvable]:
        return typing.cast(typing.Union[builtins.bool, _cdktf_9a9027ec.IResolvable], jsii.get(self, "replicate"))

    @replicate.setter
    def replicate(
        self,
        value: typing.Union[builtins.bool, _cdktf_9a9027ec.IResolvable],
    ) -> None:
        if __debug__:
            type_hints = typing.get_type_hints(_typecheckingstub__e5a1a678641c145adf3f5de83ea971eead5647f67e5c7d00c3078153644824ed)
            check_type(argname="argument value", value=value, expected_type=type_hints["value"])
        jsii.set(self, "replicate", value) # pyright: ignore[reportArgumentType]

    @builtins.property
    @jsii.member(jsii_name="serial")
    def serial(self) -> builtins.str:
        return typing.cast(builtins.str, jsii.get(self, "serial"))

    @serial.setter
    def serial(self, value: builtins.str) -> None:
        if __debug__:
            type_hints = typing.get_type_hints(_typecheckingstub__3167ccd0d3e03037723d8b679ef8cdc6ecd3085ae11c20aa13d3764ded9cd5e2)
            check_type(argname="argument value", value=value, expected_type=type_hints["value"])
        jsii.set(self, "serial", value) # pyright: ignore[reportArgumentType]

    @builtins.property
    @jsii.member(jsii_name="size")
    def size(self) -> jsii.Number:
        return typing.cast(jsii.Number, jsii.get(self, "size"))

    @size.setter
    def size(self, value: jsii.Number) -> None:
        if __debug__:
            type_hints = typing.get_type_hints(_typecheckingstub__98ef66d45f0913da1c5eaeaf169a492ae0e0c39efd5f7d582035250f0b3dffe4)
            check_type(argname="argument value", value=value, expected_type=type_hints["value"])
        jsii.set(self, "size", value) # pyright: ignore[reportArgumentType]

    @builtins.property
    @jsii.member(jsii_name="ssd")
    def ssd(self) -> typing.Union[builtins.bool, _cdktf_9a9027ec.IResolvable]:
        return typing.cast(typing.Union[builtins.bool, _cdktf_9a9027ec.IResolvable], jsii.get(self, "ssd"))

    @ssd.setter
    def ssd(
        self,
        value: typing.Union[builtins.bool, _cdktf_9a9027ec.IResolvable],
    ) -> None:
        if __debug__:
            type_hints = typing.get_type_hints(_typecheckingstub__6fa586a8130f73ce9262c99fa63f0ddd1a26853dd8fef2d9e3b74dabfd28ecc8)
            check_type(argname="argument value", value=value, expected_type=type_hints["value"])
        jsii.set(self, "ssd", value) # pyright: ignore[reportArgumentType]

    @builtins.property
    @jsii.member(jsii_name="internalValue")
    def internal_value(
        self,
    ) -> typing.Optional[typing.Union[_cdktf_9a9027ec.IResolvable, VirtualEnvironmentVmDisk]]:
        return typing.cast(typing.Optional[typing.Union[_cdktf_9a9027ec.IResolvable, VirtualEnvironmentVmDisk]], jsii.get(self, "internalValue"))

    @internal_value.setter
    def internal_value(
        self,
        value: typing.Optional[typing.Union[_cdktf_9a9027ec.IResolvable, VirtualEnvironmentVmDisk]],
    ) -> None:
        if __debug__:
            type_hints = typing.get_type_hints(_typecheckingstub__5eb383bc5a539ce26135d453bcd97fde89b2d28ba25c4eeb86e4ef985339d437)
            check_type(argname="argument value", value=value, expected_type=type_hints["value"])
        jsii.set(self, "internalValue", value) # pyright: ignore[reportArgumentType]


@jsii.data_type(
    jsii_type="proxmox.virtualEnvironmentVm.VirtualEnvironmentVmDiskSpeed",
    jsii_struct_bases=[],
    name_mapping={
        "iops_read": "iopsRead",
        "iops_read_burstable": "iopsReadBurstable",
        "iops_write": "iopsWrite",
        "iops_write_burstable": "iopsWriteBurstable",
        "read": "read",
        "read_burstable": "readBurstable",
        "write": "write",
        "write_burstable": "writeBurstable",
    },
)
class VirtualEnvironmentVmDiskSpeed:
    def __init__(
        self,
        *,
        iops_read: typing.Optional[jsii.Number] = None,
        iops_read_burstable: typing.Optional[jsii.Number] = None,
        iops_write: typing.Optional[jsii.Number] = None,
        iops_write_burstable: typing.Optional[jsii.Number] = None,
        read: typing.Optional[jsii.Number] = None,
        read_burstable: typing.Optional[jsii.Number] = None,
        write: typing.Optional[jsii.Number] = None,
        write_burstable: typing.Optional[jsii.Number] = None,
    ) -> None:
        '''
        :param iops_read: Docs at Terraform Registry: {@link https://registry.terraform.io/providers/bpg/proxmox/0.111.1/docs/resources/virtual_environment_vm#iops_read VirtualEnvironmentVm#iops_read}.
        :param iops_read_burstable: Docs at Terraform Registry: {@link https://registry.terraform.io/providers/bpg/proxmox/0.111.1/docs/resources/virtual_environment_vm#iops_read_burstable VirtualEnvironmentVm#iops_read_burstable}.
        :param iops_write: Docs at Terraform Registry: {@link https://registry.terraform.io/providers/bpg/proxmox/0.111.1/docs/resources/virtual_environment_vm#iops_write VirtualEnvironmentVm#iops_write}.
        :param iops_write_burstable: Docs at Terraform Registry: {@link https://registry.terraform.io/providers/bpg/proxmox/0.111.1/docs/resources/virtual_environment_vm#iops_write_burstable VirtualEnvironmentVm#iops_write_burstable}.
        :param read: Docs at Terraform Registry: {@link https://registry.terraform.io/providers/bpg/proxmox/0.111.1/docs/resources/virtual_environment_vm#read VirtualEnvironmentVm#read}.
        :param read_burstable: Docs at Terraform Registry: {@link https://registry.terraform.io/providers/bpg/proxmox/0.111.1/docs/resources/virtual_environment_vm#read_burstable VirtualEnvironmentVm#read_burstable}.
        :param write: Docs at Terraform Registry: {@link https://registry.terraform.io/providers/bpg/proxmox/0.111.1/docs/resources/virtual_environment_vm#write VirtualEnvironmentVm#write}.
        :param write_burstable: Docs at Terraform Registry: {@link https://registry.terraform.io/providers/bpg/proxmox/0.111.1/docs/resources/virtual_environment_vm#write_burstable VirtualEnvironmentVm#write_burstable}.
        '''
        if __debug__:
            type_hints = typing.get_type_hints(_typecheckingstub__c1f07d382cac5142232987d96189236f00cd37acd3171e2067bc5a1ef08caef7)
            check_type(argname="argument iops_read", value=iops_read, expected_type=type_hints["iops_read"])
            check_type(argname="argument iops_read_burstable", value=iops_read_burstable, expected_type=type_hints["iops_read_burstable"])
            check_type(argname="argument iops_write", value=iops_write, expected_type=type_hints["iops_write"])
            check_type(argname="argument iops_write_burstable", value=iops_write_burstable, expected_type=type_hints["iops_write_burstable"])
            check_type(argname="argument read", value=read, expected_type=type_hints["read"])
            check_type(argname="argument read_burstable", value=read_burstable, expected_type=type_hints["read_burstable"])
            check_type(argname="argument write", value=write, expected_type=type_hints["write"])
            check_type(argname="argument write_burstable", value=write_burstable, expected_type=type_hints["write_burstable"])
        self._values: typing.Dict[builtins.str, typing.Any] = {}
        if iops_read is not None:
            self._values["iops_read"] = iops_read
        if iops_read_burstable is not None:
            self._values["iops_read_burstable"] = iops_read_burstable
        if iops_write is not None:
            self._values["iops_write"] = iops_write
        if iops_write_burstable is not None:
            self._values["iops_write_burstable"] = iops_write_burstable
        if read is not None:
            self._values["read"] = read
        if read_burstable is not None:
            self._values["read_burstable"] = read_burstable
        if write is not None:
            self._values["write"] = write
        if write_burstable is not None:
            self._values["write_burstable"] = write_burstable

    @builtins.property
    def iops_read(self) -> typing.Optional[jsii.Number]:
        '''Docs at Terraform Registry: {@link https://registry.terraform.io/providers/bpg/proxmox/0.111.1/docs/resources/virtual_environment_vm#iops_read VirtualEnvironmentVm#iops_read}.'''
        result = self._values.get("iops_read")
        return typing.cast(typing.Optional[jsii.Number], result)

    @builtins.property
    def iops_read_burstable(self) -> typing.Optional[jsii.Number]:
        '''Docs at Terraform Registry: {@link https://registry.terraform.io/providers/bpg/proxmox/0.111.1/docs/resources/virtual_environment_vm#iops_read_burstable VirtualEnvironmentVm#iops_read_burstable}.'''
        result = self._values.get("iops_read_burstable")
        return typing.cast(typing.Optional[jsii.Number], result)

    @builtins.property
    def iops_write(self) -> typing.Optional[jsii.Number]:
        '''Docs at Terraform Registry: {@link https://registry.terraform.io/providers/bpg/proxmox/0.111.1/docs/resources/virtual_environment_vm#iops_write VirtualEnvironmentVm#iops_write}.'''
        result = self._values.get("iops_write")
        return typing.cast(typing.Optional[jsii.Number], result)

    @builtins.property
    def iops_write_burstable(self) -> typing.Optional[jsii.Number]:
        '''Docs at Terraform Registry: {@link https://registry.terraform.io/providers/bpg/proxmox/0.111.1/docs/resources/virtual_environment_vm#iops_write_burstable VirtualEnvironmentVm#iops_write_burstable}.'''
        result = self._values.get("iops_write_burstable")
        return typing.cast(typing.Optional[jsii.Number], result)

    @builtins.property
    def read(self) -> typing.Optional[jsii.Number]:
        '''Docs at Terraform Registry: {@link https://registry.terraform.io/providers/bpg/proxmox/0.111.1/docs/resources/virtual_environment_vm#read VirtualEnvironmentVm#read}.'''
        result = self._values.get("read")
        return typing.cast(typing.Optional[jsii.Number], result)

    @builtins.property
    def read_burstable(self) -> typing.Optional[jsii.Number]:
        '''Docs at Terraform Registry: {@link https://registry.terraform.io/providers/bpg/proxmox/0.111.1/docs/resources/virtual_environment_vm#read_burstable VirtualEnvironmentVm#read_burstable}.'''
        result = self._values.get("read_burstable")
        return typing.cast(typing.Optional[jsii.Number], result)

    @builtins.property
    def write(self) -> typing.Optional[jsii.Number]:
        '''Docs at Terraform Registry: {@link https://registry.terraform.io/providers/bpg/proxmox/0.111.1/docs/resources/virtual_environment_vm#write VirtualEnvironmentVm#write}.'''
        result = self._values.get("write")
        return typing.cast(typing.Optional[jsii.Number], result)

    @builtins.property
    def write_burstable(self) -> typing.Optional[jsii.Number]:
        '''Docs at Terraform Registry: {@link https://registry.terraform.io/providers/bpg/proxmox/0.111.1/docs/resources/virtual_environment_vm#write_burstable VirtualEnvironmentVm#write_burstable}.'''
        result = self._values.get("write_burstable")
        return typing.cast(typing.Optional[jsii.Number], result)

    def __eq__(self, rhs: typing.Any) -> builtins.bool:
        return isinstance(rhs, self.__class__) and rhs._values == self._values

    def __ne__(self, rhs: typing.Any) -> builtins.bool:
        return not (rhs == self)

    def __repr__(self) -> str:
        return "VirtualEnvironmentVmDiskSpeed(%s)" % ", ".join(
            k + "=" + repr(v) for k, v in self._values.items()
        )


class VirtualEnvironmentVmDiskSpeedOutputReference(
    _cdktf_9a9027ec.ComplexObject,
    metaclass=jsii.JSIIMeta,
    jsii_type="proxmox.virtualEnvironmentVm.VirtualEnvironmentVmDiskSpeedOutputReference",
):
    def __init__(
        self,
        terraform_resource: _cdktf_9a9027ec.IInterpolatingParent,
        terraform_attribute: builtins.str,
    ) -> None:
        '''
        :param terraform_resource: The parent resource.
        :param terraform_attribute: The attribute on the parent resource this class is referencing.
        '''
        if __debug__:
            type_hints = typing.get_type_hints(_typecheckingstub__84746569150fe592b3e3ac818aa7afdf64412a70f803f3d598b6a7963dd94fe0)
            check_type(argname="argument terraform_resource", value=terraform_resource, expected_type=type_hints["terraform_resource"])
            check_type(argname="argument terraform_attribute", value=terraform_attribute, expected_type=type_hints["terraform_attribute"])
        jsii.create(self.__class__, self, [terraform_resource, terraform_attribute])

    @jsii.member(jsii_name="resetIopsRead")
    def reset_iops_read(self) -> None:
        return typing.cast(None, jsii.invoke(self, "resetIopsRead", []))

    @jsii.member(jsii_name="resetIopsReadBurstable")
    def reset_iops_read_burstable(self) -> None:
        return typing.cast(None, jsii.invoke(self, "resetIopsReadBurstable", []))

    @jsii.member(jsii_name="resetIopsWrite")
    def reset_iops_write(self) -> None:
        return typing.cast(None, jsii.invoke(self, "resetIopsWrite", []))

    @jsii.member(jsii_name="resetIopsWriteBurstable")
    def reset_iops_write_burstable(self) -> None:
        return typing.cast(None, jsii.invoke(self, "resetIopsWriteBurstable", []))

    @jsii.member(jsii_name="resetRead")
    def reset_read(self) -> None:
        return typing.cast(None, jsii.invoke(self, "resetRead", []))

    @jsii.member(jsii_name="resetReadBurstable")
    def reset_read_burstable(self) -> None:
        return typing.cast(None, jsii.invoke(self, "resetReadBurstable", []))

    @jsii.member(jsii_name="resetWrite")
    def reset_write(self) -> None:
        return typing.cast(None, jsii.invoke(self, "resetWrite", []))

    @jsii.member(jsii_name="resetWriteBurstable")
    def reset_write_burstable(self) -> None:
        return typing.cast(None, jsii.invoke(self, "resetWriteBurstable", []))

    @builtins.property
    @jsii.member(jsii_name="iopsReadBurstableInput")
    def iops_read_burstable_input(self) -> typing.Optional[jsii.Number]:
        return typing.cast(typing.Optional[jsii.Number], jsii.get(self, "iopsReadBurstableInput"))

    @builtins.property
    @jsii.member(jsii_name="iopsReadInput")
    def iops_read_input(self) -> typing.Optional[jsii.Number]:
        return typing.cast(typing.Optional[jsii.Number], jsii.get(self, "iopsReadInput"))

    @builtins.property
    @jsii.member(jsii_name="iopsWriteBurstableInput")
    def iops_write_burstable_input(self) -> typing.Optional[jsii.Number]:
        return typing.cast(typing.Optional[jsii.Number], jsii.get(self, "iopsWriteBurstableInput"))

    @builtins.property
    @jsii.member(jsii_name="iopsWriteInput")
    def iops_write_input(self) -> typing.Optional[jsii.Number]:
        return typing.cast(typing.Optional[jsii.Number], jsii.get(self, "iopsWriteInput"))

    @builtins.property
    @jsii.member(jsii_name="readBurstableInput")
    def read_burstable_input(self) -> typing.Optional[jsii.Number]:
        return typing.cast(typing.Optional[jsii.Number], jsii.get(self, "readBurstableInput"))

    @builtins.property
    @jsii.member(jsii_name="readInput")
    def read_input(self) -> typing.Optional[jsii.Number]:
        return typing.cast(typing.Optional[jsii.Number], jsii.get(self, "readInput"))

    @builtins.property
    @jsii.member(jsii_name="writeBurstableInput")
    def write_burstable_input(self) -> typing.Optional[jsii.Number]:
        return typing.cast(typing.Optional[jsii.Number], jsii.get(self, "writeBurstableInput"))

    @builtins.property
    @jsii.member(jsii_name="writeInput")
    def write_input(self) -> typing.Optional[jsii.Number]:
        return typing.cast(typing.Optional[jsii.Number], jsii.get(self, "writeInput"))

    @builtins.property
    @jsii.member(jsii_name="iopsRead")
    def iops_read(self) -> jsii.Number:
        return typing.cast(jsii.Number, jsii.get(self, "iopsRead"))

    @iops_read.setter
    def iops_read(self, value: jsii.Number) -> None:
        if __debug__:
            type_hints = typing.get_type_hints(_typecheckingstub__859f85f5b263ab590673ebc709ef04de80940a7ee8d2870b9e34a748cfefd2d7)
            check_type(argname="argument value", value=value, expected_type=type_hints["value"])
        jsii.set(self, "iopsRead", value) # pyright: ignore[reportArgumentType]

    @builtins.property
    @jsii.member(jsii_name="iopsReadBurstable")
    def iops_read_burstable(self) -> jsii.Number:
        return typing.cast(jsii.Number, jsii.get(self, "iopsReadBurstable"))

    @iops_read_burstable.setter
    def iops_read_burstable(self, value: jsii.Number) -> None:
        if __debug__:
            type_hints = typing.get_type_hints(_typecheckingstub__7154ea56bc769c0bf5fee785e5703ba3211f15745dc8f4fb769fe16274ceb15b)
            check_type(argname="argument value", value=value, expected_type=type_hints["value"])
        jsii.set(self, "iopsReadBurstable", value) # pyright: ignore[reportArgumentType]

    @builtins.property
    @jsii.member(jsii_name="iopsWrite")
    def iops_write(self) -> jsii.Number:
        return typing.cast(jsii.Number, jsii.get(self, "iopsWrite"))

    @iops_write.setter
    def iops_write(self, value: jsii.Number) -> None:
        if __debug__:
            type_hints = typing.get_type_hints(_typecheckingstub__4af03a1c248cb09122fa11f91e41e1f32e4a9de5f349e07e7f0452789baa55ae)
            check_type(argname="argument value", value=value, expected_type=type_hints["value"])
        jsii.set(self, "iopsWrite", value) # pyright: ignore[reportArgumentType]

    @builtins.property
    @jsii.member(jsii_name="iopsWriteBurstable")
    def iops_write_burstable(self) -> jsii.Number:
        return typing.cast(jsii.Number, jsii.get(self, "iopsWriteBurstable"))

    @iops_write_burstable.setter
    def iops_write_burstable(self, value: jsii.Number) -> None:
        if __debug__:
            type_hints = typing.get_type_hints(_typecheckingstub__90a7b1243c23fa3aa08b6b4a763ecf178669cb60798eade918f624677fe37535)
            check_type(argname="argument value", value=value, expected_type=type_hints["value"])
        jsii.set(self, "iopsWriteBurstable", value) # pyright: ignore[reportArgumentType]

    @builtins.property
    @jsii.member(jsii_name="read")
    def read(self) -> jsii.Number:
        return typing.cast(jsii.Number, jsii.get(self, "read"))

    @read.setter
    def read(self, value: jsii.Number) -> None:
        if __debug__:
            type_hints = typing.get_type_hints(_typecheckingstub__ef7651846c65ae88bd9d801e370364af74f83c4b0d7dcfda97f947bc4259909f)
            check_type(argname="argument value", value=value, expected_type=type_hints["value"])
        jsii.set(self, "read", value) # pyright: ignore[reportArgumentType]

    @builtins.property
    @jsii.member(jsii_name="readBurstable")
    def read_burstable(self) -> jsii.Number:
        return typing.cast(jsii.Number, jsii.get(self, "readBurstable"))

    @read_burstable.setter
    def read_burstable(self, value: jsii.Number) -> None:
        if __debug__:
            type_hints = typing.get_type_hints(_typecheckingstub__352be016ff78b9b235d475e7aab7c0024e303f8510a185c14cc804fc55fb4182)
            check_type(argname="argument value", value=value, expected_type=type_hints["value"])
        jsii.set(self, "readBurstable", value) # pyright: ignore[reportArgumentType]

    @builtins.property
    @jsii.member(jsii_name="write")
    def write(self) -> jsii.Number:
        return typing.cast(jsii.Number, jsii.get(self, "write"))

    @write.setter
    def write(self, value: jsii.Number) -> None:
        if __debug__:
            type_hints = typing.get_type_hints(_typecheckingstub__170c4bb135fa0a60ea5647cc485c60b7ab29ec96cabb51cf0ee330728e796794)
            check_type(argname="argument value", value=value, expected_type=type_hints["value"])
        jsii.set(self, "write", value) # pyright: ignore[reportArgumentType]

    @builtins.property
    @jsii.member(jsii_name="writeBurstable")
    def write_burstable(self) -> jsii.Number:
        return typing.cast(jsii.Number, jsii.get(self, "writeBurstable"))

    @write_burstable.setter
    def write_burstable(self, value: jsii.Number) -> None:
        if __debug__:
            type_hints = typing.get_type_hints(_typecheckingstub__651b9c66d67b234e695c1453046be7c7a352bb0ec1598acf37383288d419aeb0)
            check_type(argname="argument value", value=value, expected_type=type_hints["value"])
        jsii.set(self, "writeBurstable", value) # pyright: ignore[reportArgumentType]

    @builtins.property
    @jsii.member(jsii_name="internalValue")
    def internal_value(self) -> typing.Optional[VirtualEnvironmentVmDiskSpeed]:
        return typing.cast(typing.Optional[VirtualEnvironmentVmDiskSpeed], jsii.get(self, "internalValue"))

    @internal_value.setter
    def internal_value(
        self,
        value: typing.Optional[VirtualEnvironmentVmDiskSpeed],
    ) -> None:
        if __debug__:
            type_hints = typing.get_type_hints(_typecheckingstub__1e99c8bb5ca902158eb2f5aeb0ac395d1e75acef7e6b57d256e138e4a412b4d4)
            check_type(argname="argument value", value=value, expected_type=type_hints["value"])
        jsii.set(self, "internalValue", value) # pyright: ignore[reportArgumentType]


@jsii.data_type(
    jsii_type="proxmox.virtualEnvironmentVm.VirtualEnvironmentVmEfiDisk",
    jsii_struct_bases=[],
    name_mapping={
        "datastore_id": "datastoreId",
        "file_format": "fileFormat",
        "pre_enrolled_keys": "preEnrolledKeys",
        "type": "type",
    },
)
class VirtualEnvironmentVmEfiDisk:
    def __init__(
        self,
        *,
        datastore_id: typing.Optional[builtins.str] = None,
        file_format: typing.Optional[builtins.str] = None,
        pre_enrolled_keys: typing.Optional[typing.Union[builtins.bool, _cdktf_9a9027ec.IResolvable]] = None,
        type: typing.Optional[builtins.str] = None,
    ) -> None:
        '''
        :param datastore_id: Docs at Terraform Registry: {@link https://registry.terraform.io/providers/bpg/proxmox/0.111.1/docs/resources/virtual_environment_vm#datastore_id VirtualEnvironmentVm#datastore_id}.
        :param file_format: Docs at Terraform Registry: {@link https://registry.terraform.io/providers/bpg/proxmox/0.111.1/docs/resources/virtual_environment_vm#file_format VirtualEnvironmentVm#file_format}.
        :param pre_enrolled_keys: Docs at Terraform Registry: {@link https://registry.terraform.io/providers/bpg/proxmox/0.111.1/docs/resources/virtual_environment_vm#pre_enrolled_keys VirtualEnvironmentVm#pre_enrolled_keys}.
        :param type: Docs at Terraform Registry: {@link https://registry.terraform.io/providers/bpg/proxmox/0.111.1/docs/resources/virtual_environment_vm#type VirtualEnvironmentVm#type}.
        '''
        if __debug__:
            type_hints = typing.get_type_hints(_typecheckingstub__1717e65eda922a9de87c2d941e01bbdce322dd24d9d9449dfe945673eb8483ae)
            check_type(argname="argument datastore_id", value=datastore_id, expected_type=type_hints["datastore_id"])
            check_type(argname="argument file_format", value=file_format, expected_type=type_hints["file_format"])
            check_type(argname="argument pre_enrolled_keys", value=pre_enrolled_keys, expected_type=type_hints["pre_enrolled_keys"])
            check_type(argname="argument type", value=type, expected_type=type_hints["type"])
        self._values: typing.Dict[builtins.str, typing.Any] = {}
        if datastore_id is not None:
            self._values["datastore_id"] = datastore_id
        if file_format is not None:
            self._values["file_format"] = file_format
        if pre_enrolled_keys is not None:
            self._values["pre_enrolled_keys"] = pre_enrolled_keys
        if type is not None:
            self._values["type"] = type

    @builtins.property
    def datastore_id(self) -> typing.Optional[builtins.str]:
        '''Docs at Terraform Registry: {@link https://registry.terraform.io/providers/bpg/proxmox/0.111.1/docs/resources/virtual_environment_vm#datastore_id VirtualEnvironmentVm#datastore_id}.'''
        result = self._values.get("datastore_id")
        return typing.cast(typing.Optional[builtins.str], result)

    @builtins.property
    def file_format(self) -> typing.Optional[builtins.str]:
        '''Docs at Terraform Registry: {@link https://registry.terraform.io/providers/bpg/proxmox/0.111.1/docs/resources/virtual_environment_vm#file_format VirtualEnvironmentVm#file_format}.'''
        result = self._values.get("file_format")
        return typing.cast(typing.Optional[builtins.str], result)

    @builtins.property
    def pre_enrolled_keys(
        self,
    ) -> typing.Optional[typing.Union[builtins.bool, _cdktf_9a9027ec.IResolvable]]:
        '''Docs at Terraform Registry: {@link https://registry.terraform.io/providers/bpg/proxmox/0.111.1/docs/resources/virtual_environment_vm#pre_enrolled_keys VirtualEnvironmentVm#pre_enrolled_keys}.'''
        result = self._values.get("pre_enrolled_keys")
        return typing.cast(typing.Optional[typing.Union[builtins.bool, _cdktf_9a9027ec.IResolvable]], result)

    @builtins.property
    def type(self) -> typing.Optional[builtins.str]:
        '''Docs at Terraform Registry: {@link https://registry.terraform.io/providers/bpg/proxmox/0.111.1/docs/resources/virtual_environment_vm#type VirtualEnvironmentVm#type}.'''
        result = self._values.get("type")
        return typing.cast(typing.Optional[builtins.str], result)

    def __eq__(self, rhs: typing.Any) -> builtins.bool:
        return isinstance(rhs, self.__class__) and rhs._values == self._values

    def __ne__(self, rhs: typing.Any) -> builtins.bool:
        return not (rhs == self)

    def __repr__(self) -> str:
        return "VirtualEnvironmentVmEfiDisk(%s)" % ", ".join(
            k + "=" + repr(v) for k, v in self._values.items()
        )


class VirtualEnvironmentVmEfiDiskOutputReference(
    _cdktf_9a9027ec.ComplexObject,
    metaclass=jsii.JSIIMeta,
    jsii_type="proxmox.virtualEnvironmentVm.VirtualEnvironmentVmEfiDiskOutputReference",
):
    def __init__(
        self,
        terraform_resource: _cdktf_9a9027ec.IInterpolatingParent,
        terraform_attribute: builtins.str,
    ) -> None:
        '''
        :param terraform_resource: The parent resource.
        :param terraform_attribute: The attribute on the parent resource this class is referencing.
        '''
        if __debug__:
            type_hints = typing.get_type_hints(_typecheckingstub__0f2099b7c2fef26a2b437f6c7035aa3b4eaef2b74a1aa4eb0cbb69c9e04caf55)
            check_type(argname="argument terraform_resource", value=terraform_resource, expected_type=type_hints["terraform_resource"])
            check_type(argname="argument terraform_attribute", value=terraform_attribute, expected_type=type_hints["terraform_attribute"])
        jsii.create(self.__class__, self, [terraform_resource, terraform_attribute])

    @jsii.member(jsii_name="resetDatastoreId")
    def reset_datastore_id(self) -> None:
        return typing.cast(None, jsii.invoke(self, "resetDatastoreId", []))

    @jsii.member(jsii_name="resetFileFormat")
    def reset_file_format(self) -> None:
        return typing.cast(None, jsii.invoke(self, "resetFileFormat", []))

    @jsii.member(jsii_name="resetPreEnrolledKeys")
    def reset_pre_enrolled_keys(self) -> None:
        return typing.cast(None, jsii.invoke(self, "resetPreEnrolledKeys", []))

    @jsii.member(jsii_name="resetType")
    def reset_type(self) -> None:
        return typing.cast(None, jsii.invoke(self, "resetType", []))

    @builtins.property
    @jsii.member(jsii_name="datastoreIdInput")
    def datastore_id_input(self) -> typing.Optional[builtins.str]:
        return typing.cast(typing.Optional[builtins.str], jsii.get(self, "datastoreIdInput"))

    @builtins.property
    @jsii.member(jsii_name="fileFormatInput")
    def file_format_input(self) -> typing.Optional[builtins.str]:
        return typing.cast(typing.Optional[builtins.str], jsii.get(self, "fileFormatInput"))

    @builtins.property
    @jsii.member(jsii_name="preEnrolledKeysInput")
    def pre_enrolled_keys_input(
        self,
    ) -> typing.Optional[typing.Union[builtins.bool, _cdktf_9a9027ec.IResolvable]]:
        return typing.cast(typing.Optional[typing.Union[builtins.bool, _cdktf_9a9027ec.IResolvable]], jsii.get(self, "preEnrolledKeysInput"))

    @builtins.property
    @jsii.member(jsii_name="typeInput")
    def type_input(self) -> typing.Optional[builtins.str]:
        return typing.cast(typing.Optional[builtins.str], jsii.get(self, "typeInput"))

    @builtins.property
    @jsii.member(jsii_name="datastoreId")
    def datastore_id(self) -> builtins.str:
        return typing.cast(builtins.str, jsii.get(self, "datastoreId"))

    @datastore_id.setter
    def datastore_id(self, value: builtins.str) -> None:
        if __debug__:
            type_hints = typing.get_type_hints(_typecheckingstub__4866daa1fc1fd111a6f49e900885ed2fe63270bb7bdd7831df35c0e1ad5e4703)
            check_type(argname="argument value", value=value, expected_type=type_hints["value"])
        jsii.set(self, "datastoreId", value) # pyright: ignore[reportArgumentType]

    @builtins.property
    @jsii.member(jsii_name="fileFormat")
    def file_format(self) -> builtins.str:
        return typing.cast(builtins.str, jsii.get(self, "fileFormat"))

    @file_format.setter
    def file_format(self, value: builtins.str) -> None:
        if __debug__:
            type_hints = typing.get_type_hints(_typecheckingstub__9b3187851460ec0dc9a42c9ae513b0d629e2ac3578357c8a95789f0f99dbe99c)
            check_type(argname="argument value", value=value, expected_type=type_hints["value"])
        jsii.set(self, "fileFormat", value) # pyright: ignore[reportArgumentType]

    @builtins.property
    @jsii.member(jsii_name="preEnrolledKeys")
    def pre_enrolled_keys(
        self,
    ) -> typing.Union[builtins.bool, _cdktf_9a9027ec.IResolvable]:
        return typing.cast(typing.Union[builtins.bool, _cdktf_9a9027ec.IResolvable], jsii.get(self, "preEnrolledKeys"))

    @pre_enrolled_keys.setter
    def pre_enrolled_keys(
        self,
        value: typing.Union[builtins.bool, _cdktf_9a9027ec.IResolvable],
    ) -> None:
        if __debug__:
            type_hints = typing.get_type_hints(_typecheckingstub__6058c1a0e9dbd803c36f9a0603f8a3bc3efda4dc25c8b33d0e2ce96f82e08bf1)
            check_type(argname="argument value", value=value, expected_type=type_hints["value"])
        jsii.set(self, "preEnrolledKeys", value) # pyright: ignore[reportArgumentType]

    @builtins.property
    @jsii.member(jsii_name="type")
    def type(self) -> builtins.str:
        return typing.cast(builtins.str, jsii.get(self, "type"))

    @type.setter
    def type(self, value: builtins.str) -> None:
        if __debug__:
            type_hints = typing.get_type_hints(_typecheckingstub__9e42593b25af253f9002a4226b3fcbeba32f825e4d4b2e115c2b7d4d7039fe70)
            check_type(argname="argument value", value=value, expected_type=type_hints["value"])
        jsii.set(self, "type", value) # pyright: ignore[reportArgumentType]

    @builtins.property
    @jsii.member(jsii_name="internalValue")
    def internal_value(self) -> typing.Optional[VirtualEnvironmentVmEfiDisk]:
        return typing.cast(typing.Optional[VirtualEnvironmentVmEfiDisk], jsii.get(self, "internalValue"))

    @internal_value.setter
    def internal_value(
        self,
        value: typing.Optional[VirtualEnvironmentVmEfiDisk],
    ) -> None:
        if __debug__:
            type_hints = typing.get_type_hints(_typecheckingstub__0c4dd8d8e2cd0c160964887822cb459c2c8c0a1f61e2f3f91d7c0e4c27aa46bd)
            check_type(argname="argument value", value=value, expected_type=type_hints["value"])
        jsii.set(self, "internalValue", value) # pyright: ignore[reportArgumentType]


@jsii.data_type(
    jsii_type="proxmox.virtualEnvironmentVm.VirtualEnvironmentVmHostpci",
    jsii_struct_bases=[],
    name_mapping={
        "device": "device",
        "id": "id",
        "mapping": "mapping",
        "mdev": "mdev",
        "pcie": "pcie",
        "rombar": "rombar",
        "rom_file": "romFile",
        "xvga": "xvga",
    },
)
class VirtualEnvironmentVmHostpci:
    def __init__(
        self,
        *,
        device: builtins.str,
        id: typing.Optional[builtins.str] = None,
        mapping: typing.Optional[builtins.str] = None,
        mdev: typing.Optional[builtins.str] = None,
        pcie: typing.Optional[typing.Union[builtins.bool, _cdktf_9a9027ec.IResolvable]] = None,
        rombar: typing.Optional[typing.Union[builtins.bool, _cdktf_9a9027ec.IResolvable]] = None,
        rom_file: typing.Optional[builtins.str] = None,
        xvga: typing.Optional[typing.Union[builtins.bool, _cdktf_9a9027ec.IResolvable]] = None,
    ) -> None:
        '''
        :param device: Docs at Terraform Registry: {@link https://registry.terraform.io/providers/bpg/proxmox/0.111.1/docs/resources/virtual_environment_vm#device VirtualEnvironmentVm#device}.
        :param id: Docs at Terraform Registry: {@link https://registry.terraform.io/providers/bpg/proxmox/0.111.1/docs/resources/virtual_environment_vm#id VirtualEnvironmentVm#id}. Please be aware that the id field is automatically added to all resources in Terraform providers using a Terraform provider SDK version below 2. If you experience problems setting this value it might not be settable. Please take a look at the provider documentation to ensure it should be settable.
        :param mapping: Docs at Terraform Registry: {@link https://registry.terraform.io/providers/bpg/proxmox/0.111.1/docs/resources/virtual_environment_vm#mapping VirtualEnvironmentVm#mapping}.
        :param mdev: Docs at Terraform Registry: {@link https://registry.terraform.io/providers/bpg/proxmox/0.111.1/docs/resources/virtual_environment_vm#mdev VirtualEnvironmentVm#mdev}.
        :param pcie: Docs at Terraform Registry: {@link https://registry.terraform.io/providers/bpg/proxmox/0.111.1/docs/resources/virtual_environment_vm#pcie VirtualEnvironmentVm#pcie}.
        :param rombar: Docs at Terraform Registry: {@link https://registry.terraform.io/providers/bpg/proxmox/0.111.1/docs/resources/virtual_environment_vm#rombar VirtualEnvironmentVm#rombar}.
        :param rom_file: Docs at Terraform Registry: {@link https://registry.terraform.io/providers/bpg/proxmox/0.111.1/docs/resources/virtual_environment_vm#rom_file VirtualEnvironmentVm#rom_file}.
        :param xvga: Docs at Terraform Registry: {@link https://registry.terraform.io/providers/bpg/proxmox/0.111.1/docs/resources/virtual_environment_vm#xvga VirtualEnvironmentVm#xvga}.
        '''
        if __debug__:
            type_hints = typing.get_type_hints(_typecheckingstub__afbdd00e9d08a44d93713462905e60ec42064026536c84b435c46ed67d22907e)
            check_type(argname="argument device", value=device, expected_type=type_hints["device"])
            check_type(argname="argument id", value=id, expected_type=type_hints["id"])
            check_type(argname="argument mapping", value=mapping, expected_type=type_hints["mapping"])
            check_type(argname="argument mdev", value=mdev, expected_type=type_hints["mdev"])
            check_type(argname="argument pcie", value=pcie, expected_type=type_hints["pcie"])
            check_type(argname="argument rombar", value=rombar, expected_type=type_hints["rombar"])
            check_type(argname="argument rom_file", value=rom_file, expected_type=type_hints["rom_file"])
            check_type(argname="argument xvga", value=xvga, expected_type=type_hints["xvga"])
        self._values: typing.Dict[builtins.str, typing.Any] = {
            "device": device,
        }
        if id is not None:
            self._values["id"] = id
        if mapping is not None:
            self._values["mapping"] = mapping
        if mdev is not None:
            self._values["mdev"] = mdev
        if pcie is not None:
            self._values["pcie"] = pcie
        if rombar is not None:
            self._values["rombar"] = rombar
        if rom_file is not None:
            self._values["rom_file"] = rom_file
        if xvga is not None:
            self._values["xvga"] = xvga

    @builtins.property
    def device(self) -> builtins.str:
        '''Docs at Terraform Registry: {@link https://registry.terraform.io/providers/bpg/proxmox/0.111.1/docs/resources/virtual_environment_vm#device VirtualEnvironmentVm#device}.'''
        result = self._values.get("device")
        assert result is not None, "Required property 'device' is missing"
        return typing.cast(builtins.str, result)

    @builtins.property
    def id(self) -> typing.Optional[builtins.str]:
        '''Docs at Terraform Registry: {@link https://registry.terraform.io/providers/bpg/proxmox/0.111.1/docs/resources/virtual_environment_vm#id VirtualEnvironmentVm#id}.

        Please be aware that the id field is automatically added to all resources in Terraform providers using a Terraform provider SDK version below 2.
        If you experience problems setting this value it might not be settable. Please take a look at the provider documentation to ensure it should be settable.
        '''
        result = self._values.get("id")
        return typing.cast(typing.Optional[builtins.str], result)

    @builtins.property
    def mapping(self) -> typing.Optional[builtins.str]:
        '''Docs at Terraform Registry: {@link https://registry.terraform.io/providers/bpg/proxmox/0.111.1/docs/resources/virtual_environment_vm#mapping VirtualEnvironmentVm#mapping}.'''
        result = self._values.get("mapping")
        return typing.cast(typing.Optional[builtins.str], result)

    @builtins.property
    def mdev(self) -> typing.Optional[builtins.str]:
        '''Docs at Terraform Registry: {@link https://registry.terraform.io/providers/bpg/proxmox/0.111.1/docs/resources/virtual_environment_vm#mdev VirtualEnvironmentVm#mdev}.'''
        result = self._values.get("mdev")
        return typing.cast(typing.Optional[builtins.str], result)

    @builtins.property
    def pcie(
        self,
    ) -> typing.Optional[typing.Union[builtins.bool, _cdktf_9a9027ec.IResolvable]]:
        '''Docs at Terraform Registry: {@link https://registry.terraform.io/providers/bpg/proxmox/0.111.1/docs/resources/virtual_environment_vm#pcie VirtualEnvironmentVm#pcie}.'''
        result = self._values.get("pcie")
        return typing.cast(typing.Optional[typing.Union[builtins.bool, _cdktf_9a9027ec.IResolvable]], result)

    @builtins.property
    def rombar(
        self,
    ) -> typing.Optional[typing.Union[builtins.bool, _cdktf_9a9027ec.IResolvable]]:
        '''Docs at Terraform Registry: {@link https://registry.terraform.io/providers/bpg/proxmox/0.111.1/docs/resources/virtual_environment_vm#rombar VirtualEnvironmentVm#rombar}.'''
        result = self._values.get("rombar")
        return typing.cast(typing.Optional[typing.Union[builtins.bool, _cdktf_9a9027ec.IResolvable]], result)

    @builtins.property
    def rom_file(self) -> typing.Optional[builtins.str]:
        '''Docs at Terraform Registry: {@link https://registry.terraform.io/providers/bpg/proxmox/0.111.1/docs/resources/virtual_environment_vm#rom_file VirtualEnvironmentVm#rom_file}.'''
        result = self._values.get("rom_file")
        return typing.cast(typing.Optional[builtins.str], result)

    @builtins.property
    def xvga(
        self,
    ) -> typing.Optional[typing.Union[builtins.bool, _cdktf_9a9027ec.IResolvable]]:
        '''Docs at Terraform Registry: {@link https://registry.terraform.io/providers/bpg/proxmox/0.111.1/docs/resources/virtual_environment_vm#xvga VirtualEnvironmentVm#xvga}.'''
        result = self._values.get("xvga")
        return typing.cast(typing.Optional[typing.Union[builtins.bool, _cdktf_9a9027ec.IResolvable]], result)

    def __eq__(self, rhs: typing.Any) -> builtins.bool:
        return isinstance(rhs, self.__class__) and rhs._values == self._values

    def __ne__(self, rhs: typing.Any) -> builtins.bool:
        return not (rhs == self)

    def __repr__(self) -> str:
        return "VirtualEnvironmentVmHostpci(%s)" % ", ".join(
            k + "=" + repr(v) for k, v in self._values.items()
        )


class VirtualEnvironmentVmHostpciList(
    _cdktf_9a9027ec.ComplexList,
    metaclass=jsii.JSIIMeta,
    jsii_type="proxmox.virtualEnvironmentVm.VirtualEnvironmentVmHostpciList",
):
    def __init__(
        self,
        terraform_resource: _cdktf_9a9027ec.IInterpolatingParent,
        terraform_attribute: builtins.str,
        wraps_set: builtins.bool,
    ) -> None:
        '''
        :param terraform_resource: The parent resource.
        :param terraform_attribute: The attribute on the parent resource this class is referencing.
        :param wraps_set: whether the list is wrapping a set (will add tolist() to be able to access an item via an index).
        '''
        if __debug__:
            type_hints = typing.get_type_hints(_typecheckingstub__2bec1d8d544670cba276acde9647f2db66ea496c07ed5eb0c06d2c46954e4d32)
            check_type(argname="argument terraform_resource", value=terraform_resource, expected_type=type_hints["terraform_resource"])
            check_type(argname="argument terraform_attribute", value=terraform_attribute, expected_type=type_hints["terraform_attribute"])
            check_type(argname="argument wraps_set", value=wraps_set, expected_type=type_hints["wraps_set"])
        jsii.create(self.__class__, self, [terraform_resource, terraform_attribute, wraps_set])

    @jsii.member(jsii_name="get")
    def get(self, index: jsii.Number) -> "VirtualEnvironmentVmHostpciOutputReference":
        '''
        :param index: the index of the item to return.
        '''
        if __debug__:
            type_hints = typing.get_type_hints(_typecheckingstub__1cd32edc207a3bfaa612dc16a8096f3e30a0718efe39bebddd582b7f45bfb05d)
            check_type(argname="argument index", value=index, expected_type=type_hints["index"])
        return typing.cast("VirtualEnvironmentVmHostpciOutputReference", jsii.invoke(self, "get", [index]))

    @builtins.property
    @jsii.member(jsii_name="terraformAttribute")
    def _terraform_attribute(self) -> builtins.str:
        '''The attribute on the parent resource this class is referencing.'''
        return typing.cast(builtins.str, jsii.get(self, "terraformAttribute"))

    @_terraform_attribute.setter
    def _terraform_attribute(self, value: builtins.str) -> None:
        if __debug__:
            type_hints = typing.get_type_hints(_typecheckingstub__20c4f29398632f8591531c1cad2e479ec6b6fab50577f3726bbb5652d66977f4)
            check_type(argname="argument value", value=value, expected_type=type_hints["value"])
        jsii.set(self, "terraformAttribute", value) # pyright: ignore[reportArgumentType]

    @builtins.property
    @jsii.member(jsii_name="terraformResource")
    def _terraform_resource(self) -> _cdktf_9a9027ec.IInterpolatingParent:
        '''The parent resource.'''
        return typing.cast(_cdktf_9a9027ec.IInterpolatingParent, jsii.get(self, "terraformResource"))

    @_terraform_resource.setter
    def _terraform_resource(self, value: _cdktf_9a9027ec.IInterpolatingParent) -> None:
        if __debug__:
            type_hints = typing.get_type_hints(_typecheckingstub__e3d0e8ff02062a73097ec6f0ad9210e2d805a6085caac4b1df656ece13614513)
            check_type(argname="argument value", value=value, expected_type=type_hints["value"])
        jsii.set(self, "terraformResource", value) # pyright: ignore[reportArgumentType]

    @builtins.property
    @jsii.member(jsii_name="wrapsSet")
    def _wraps_set(self) -> builtins.bool:
        '''whether the list is wrapping a set (will add tolist() to be able to access an item via an index).'''
        return typing.cast(builtins.bool, jsii.get(self, "wrapsSet"))

    @_wraps_set.setter
    def _wraps_set(self, value: builtins.bool) -> None:
        if __debug__:
            type_hints = typing.get_type_hints(_typecheckingstub__1b3701ff8a43f33c955b6066714f25a52452cd85c24b855e49ded257245b63a0)
            check_type(argname="argument value", value=value, expected_type=type_hints["value"])
        jsii.set(self, "wrapsSet", value) # pyright: ignore[reportArgumentType]

    @builtins.property
    @jsii.member(jsii_name="internalValue")
    def internal_value(
        self,
    ) -> typing.Optional[typing.Union[_cdktf_9a9027ec.IResolvable, typing.List[VirtualEnvironmentVmHostpci]]]:
        return typing.cast(typing.Optional[typing.Union[_cdktf_9a9027ec.IResolvable, typing.List[VirtualEnvironmentVmHostpci]]], jsii.get(self, "internalValue"))

    @internal_value.setter
    def internal_value(
        self,
        value: typing.Optional[typing.Union[_cdktf_9a9027ec.IResolvable, typing.List[VirtualEnvironmentVmHostpci]]],
    ) -> None:
        if __debug__:
            type_hints = typing.get_type_hints(_typecheckingstub__3eade0c5891d7afecc41c37b913400247576f50e65bd3e87f1cdfa8cc26f6cc8)
            check_type(argname="argument value", value=value, expected_type=type_hints["value"])
        jsii.set(self, "internalValue", value) # pyright: ignore[reportArgumentType]


class VirtualEnvironmentVmHostpciOutputReference(
    _cdktf_9a9027ec.ComplexObject,
    metaclass=jsii.JSIIMeta,
    jsii_type="proxmox.virtualEnvironmentVm.VirtualEnvironmentVmHostpciOutputReference",
):
    def __init__(
        self,
        terraform_resource: _cdktf_9a9027ec.IInterpolatingParent,
        terraform_attribute: builtins.str,
        complex_object_index: jsii.Number,
        complex_object_is_from_set: builtins.bool,
    ) -> None:
        '''
        :param terraform_resource: The parent resource.
        :param terraform_attribute: The attribute on the parent resource this class is referencing.
        :param complex_object_index: the index of this item in the list.
        :param complex_object_is_from_set: whether the list is wrapping a set (will add tolist() to be able to access an item via an index).
        '''
        if __debug__:
            type_hints = typing.get_type_hints(_typecheckingstub__92b6f7f67a8742a3b909dc090a160510859ab60c8043bc25647429ef36cb4499)
            check_type(argname="argument terraform_resource", value=terraform_resource, expected_type=type_hints["terraform_resource"])
            check_type(argname="argument terraform_attribute", value=terraform_attribute, expected_type=type_hints["terraform_attribute"])
            check_type(argname="argument complex_object_index", value=complex_object_index, expected_type=type_hints["complex_object_index"])
            check_type(argname="argument complex_object_is_from_set", value=complex_object_is_from_set, expected_type=type_hints["complex_object_is_from_set"])
        jsii.create(self.__class__, self, [terraform_resource, terraform_attribute, complex_object_index, complex_object_is_from_set])

    @jsii.member(jsii_name="resetId")
    def reset_id(self) -> None:
        return typing.cast(None, jsii.invoke(self, "resetId", []))

    @jsii.member(jsii_name="resetMapping")
    def reset_mapping(self) -> None:
        return typing.cast(None, jsii.invoke(self, "resetMapping", []))

    @jsii.member(jsii_name="resetMdev")
    def reset_mdev(self) -> None:
        return typing.cast(None, jsii.invoke(self, "resetMdev", []))

    @jsii.member(jsii_name="resetPcie")
    def reset_pcie(self) -> None:
        return typing.cast(None, jsii.invoke(self, "resetPcie", []))

    @jsii.member(jsii_name="resetRombar")
    def reset_rombar(self) -> None:
        return typing.cast(None, jsii.invoke(self, "resetRombar", []))

    @jsii.member(jsii_name="resetRomFile")
    def reset_rom_file(self) -> None:
        return typing.cast(None, jsii.invoke(self, "resetRomFile", []))

    @jsii.member(jsii_name="resetXvga")
    def reset_xvga(self) -> None:
        return typing.cast(None, jsii.invoke(self, "resetXvga", []))

    @builtins.property
    @jsii.member(jsii_name="deviceInput")
    def device_input(self) -> typing.Optional[builtins.str]:
        return typing.cast(typing.Optional[builtins.str], jsii.get(self, "deviceInput"))

    @builtins.property
    @jsii.member(jsii_name="idInput")
    def id_input(self) -> typing.Optional[builtins.str]:
        return typing.cast(typing.Optional[builtins.str], jsii.get(self, "idInput"))

    @builtins.property
    @jsii.member(jsii_name="mappingInput")
    def mapping_input(self) -> typing.Optional[builtins.str]:
        return typing.cast(typing.Optional[builtins.str], jsii.get(self, "mappingInput"))

    @builtins.property
    @jsii.member(jsii_name="mdevInput")
    def mdev_input(self) -> typing.Optional[builtins.str]:
        return typing.cast(typing.Optional[builtins.str], jsii.get(self, "mdevInput"))

    @builtins.property
    @jsii.member(jsii_name="pcieInput")
    def pcie_input(
        self,
    ) -> typing.Optional[typing.Union[builtins.bool, _cdktf_9a9027ec.IResolvable]]:
        return typing.cast(typing.Optional[typing.Union[builtins.bool, _cdktf_9a9027ec.IResolvable]], jsii.get(self, "pcieInput"))

    @builtins.property
    @jsii.member(jsii_name="rombarInput")
    def rombar_input(
        self,
    ) -> typing.Optional[typing.Union[builtins.bool, _cdktf_9a9027ec.IResolvable]]:
        return typing.cast(typing.Optional[typing.Union[builtins.bool, _cdktf_9a9027ec.IResolvable]], jsii.get(self, "rombarInput"))

    @builtins.property
    @jsii.member(jsii_name="romFileInput")
    def rom_file_input(self) -> typing.Optional[builtins.str]:
        return typing.cast(typing.Optional[builtins.str], jsii.get(self, "romFileInput"))

    @builtins.property
    @jsii.member(jsii_name="xvgaInput")
    def xvga_input(
        self,
    ) -> typing.Optional[typing.Union[builtins.bool, _cdktf_9a9027ec.IResolvable]]:
        return typing.cast(typing.Optional[typing.Union[builtins.bool, _cdktf_9a9027ec.IResolvable]], jsii.get(self, "xvgaInput"))

    @builtins.property
    @jsii.member(jsii_name="device")
    def device(self) -> builtins.str:
        return typing.cast(builtins.str, jsii.get(self, "device"))

    @device.setter
    def device(self, value: builtins.str) -> None:
        if __debug__:
            type_hints = typing.get_type_hints(_typecheckingstub__817f01d0802213a16baac5e5357094021fa2103361445e34491a62aec8e46252)
            check_type(argname="argument value", value=value, expected_type=type_hints["value"])
        jsii.set(self, "device", value) # pyright: ignore[reportArgumentType]

    @builtins.property
    @jsii.member(jsii_name="id")
    def id(self) -> builtins.str:
        return typing.cast(builtins.str, jsii.get(self, "id"))

    @id.setter
    def id(self, value: builtins.str) -> None:
        if __debug__:
            type_hints = typing.get_type_hints(_typecheckingstub__39d1c1b9a2427b48f3ce20af9358d83e63e3b412ef7aaf2dab1048a6569e447a)
            check_type(argname="argument value", value=value, expected_type=type_hints["value"])
        jsii.set(self, "id", value) # pyright: ignore[reportArgumentType]

    @builtins.property
    @jsii.member(jsii_name="mapping")
    def mapping(self) -> builtins.str:
        return typing.cast(builtins.str, jsii.get(self, "mapping"))

    @mapping.setter
    def mapping(self, value: builtins.str) -> None:
        if __debug__:
            type_hints = typing.get_type_hints(_typecheckingstub__d3a23850451f883c69e0471a84f938ddcf1afb507104cf97fa5c98fc9aab55af)
            check_type(argname="argument value", value=value, expected_type=type_hints["value"])
        jsii.set(self, "mapping", value) # pyright: ignore[reportArgumentType]

    @builtins.property
    @jsii.member(jsii_name="mdev")
    def mdev(self) -> builtins.str:
        return typing.cast(builtins.str, jsii.get(self, "mdev"))

    @mdev.setter
    def mdev(self, value: builtins.str) -> None:
        if __debug__:
            type_hints = typing.get_type_hints(_typecheckingstub__675e637339f997c47213b03f8f931f966637689f07ab11c0a175345217220785)
            check_type(argname="argument value", value=value, expected_type=type_hints["value"])
        jsii.set(self, "mdev", value) # pyright: ignore[reportArgumentType]

    @builtins.property
    @jsii.member(jsii_name="pcie")
    def pcie(self) -> typing.Union[builtins.bool, _cdktf_9a9027ec.IResolvable]:
        return typing.cast(typing.Union[builtins.bool, _cdktf_9a9027ec.IResolvable], jsii.get(self, "pcie"))

    @pcie.setter
    def pcie(
        self,
        value: typing.Union[builtins.bool, _cdktf_9a9027ec.IResolvable],
    ) -> None:
        if __debug__:
            type_hints = typing.get_type_hints(_typecheckingstub__f5d6489352a92c36dbdeb57accec2fd683bf37de9f911b3e33aabeeae46ab071)
            check_type(argname="argument value", value=value, expected_type=type_hints["value"])
        jsii.set(self, "pcie", value) # pyright: ignore[reportArgumentType]

    @builtins.property
    @jsii.member(jsii_name="rombar")
    def rombar(self) -> typing.Union[builtins.bool, _cdktf_9a9027ec.IResolvable]:
        return typing.cast(typing.Union[builtins.bool, _cdktf_9a9027ec.IResolvable], jsii.get(self, "rombar"))

    @rombar.setter
    def rombar(
        self,
        value: typing.Union[builtins.bool, _cdktf_9a9027ec.IResolvable],
    ) -> None:
        if __debug__:
            type_hints = typing.get_type_hints(_typecheckingstub__17de3b3a0306fbab6d357dd1fd8b98d44a70ad179668855ab7dc5adbb0850b3a)
            check_type(argname="argument value", value=value, expected_type=type_hints["value"])
        jsii.set(self, "rombar", value) # pyright: ignore[reportArgumentType]

    @builtins.property
    @jsii.member(jsii_name="romFile")
    def rom_file(self) -> builtins.str:
        return typing.cast(builtins.str, jsii.get(self, "romFile"))

    @rom_file.setter
    def rom_file(self, value: builtins.str) -> None:
        if __debug__:
            type_hints = typing.get_type_hints(_typecheckingstub__610fe2c26355a0e441a099ee212ffa3c6e6c973337f15af533bc566c64fa2165)
            check_type(argname="argument value", value=value, expected_type=type_hints["value"])
        jsii.set(self, "romFile", value) # pyright: ignore[reportArgumentType]

    @builtins.property
    @jsii.member(jsii_name="xvga")
    def xvga(self) -> typing.Union[builtins.bool, _cdktf_9a9027ec.IResolvable]:
        return typing.cast(typing.Union[builtins.bool, _cdktf_9a9027ec.IResolvable], jsii.get(self, "xvga"))

    @xvga.setter
    def xvga(
        self,
        value: typing.Union[builtins.bool, _cdktf_9a9027ec.IResolvable],
    ) -> None:
        if __debug__:
            type_hints = typing.get_type_hints(_typecheckingstub__df4d854fecb551572b8f76308597e38b56c7b598106dce733a454498be5908e0)
            check_type(argname="argument value", value=value, expected_type=type_hints["value"])
        jsii.set(self, "xvga", value) # pyright: ignore[reportArgumentType]

    @builtins.property
    @jsii.member(jsii_name="internalValue")
    def internal_value(
        self,
    ) -> typing.Optional[typing.Union[_cdktf_9a9027ec.IResolvable, VirtualEnvironmentVmHostpci]]:
        return typing.cast(typing.Optional[typing.Union[_cdktf_9a9027ec.IResolvable, VirtualEnvironmentVmHostpci]], jsii.get(self, "internalValue"))

    @internal_value.setter
    def internal_value(
        self,
        value: typing.Optional[typing.Union[_cdktf_9a9027ec.IResolvable, VirtualEnvironmentVmHostpci]],
    ) -> None:
        if __debug__:
            type_hints = typing.get_type_hints(_typecheckingstub__34a1f345b09dca1b3ba1ce7e3356a68b97649863a904aeb5742b5fe1c2d04ad3)
            check_type(argname="argument value", value=value, expected_type=type_hints["value"])
        jsii.set(self, "internalValue", value) # pyright: ignore[reportArgumentType]


@jsii.data_type(
    jsii_type="proxmox.virtualEnvironmentVm.VirtualEnvironmentVmInitialization",
    jsii_struct_bases=[],
    name_mapping={
        "datastore_id": "datastoreId",
        "dns": "dns",
        "file_format": "fileFormat",
        "interface": "interface",
        "ip_config": "ipConfig",
        "meta_data_file_id": "metaDataFileId",
        "network_data_file_id": "networkDataFileId",
        "type": "type",
        "upgrade": "upgrade",
        "user_account": "userAccount",
        "user_data_file_id": "userDataFileId",
        "vendor_data_file_id": "vendorDataFileId",
    },
)
class VirtualEnvironmentVmInitialization:
    def __init__(
        self,
        *,
        datastore_id: typing.Optional[builtins.str] = None,
        dns: typing.Optional[typing.Union["VirtualEnvironmentVmInitializationDns", typing.Dict[builtins.str, typing.Any]]] = None,
        file_format: typing.Optional[builtins.str] = None,
        interface: typing.Optional[builtins.str] = None,
        ip_config: typing.Optional[typing.Union[_cdktf_9a9027ec.IResolvable, typing.Sequence[typing.Union["VirtualEnvironmentVmInitializationIpConfig", typing.Dict[builtins.str, typing.Any]]]]] = None,
        meta_data_file_id: typing.Optional[builtins.str] = None,
        network_data_file_id: typing.Optional[builtins.str] = None,
        type: typing.Optional[builtins.str] = None,
        upgrade: typing.Optional[typing.Union[builtins.bool, _cdktf_9a9027ec.IResolvable]] = None,
        user_account: typing.Optional[typing.Union["VirtualEnvironmentVmInitializationUserAccount", typing.Dict[builtins.str, typing.Any]]] = None,
        user_data_file_id: typing.Optional[builtins.str] = None,
        vendor_data_file_id: typing.Optional[builtins.str] = None,
    ) -> None:
        '''
        :param datastore_id: Docs at Terraform Registry: {@link https://registry.terraform.io/providers/bpg/proxmox/0.111.1/docs/resources/virtual_environment_vm#datastore_id VirtualEnvironmentVm#datastore_id}.
        :param dns: dns block. Docs at Terraform Registry: {@link https://registry.terraform.io/providers/bpg/proxmox/0.111.1/docs/resources/virtual_environment_vm#dns VirtualEnvironmentVm#dns}
        :param file_format: Docs at Terraform Registry: {@link https://registry.terraform.io/providers/bpg/proxmox/0.111.1/docs/resources/virtual_environment_vm#file_format VirtualEnvironmentVm#file_format}.
        :param interface: Docs at Terraform Registry: {@link https://registry.terraform.io/providers/bpg/proxmox/0.111.1/docs/resources/virtual_environment_vm#interface VirtualEnvironmentVm#interface}.
        :param ip_config: ip_config block. Docs at Terraform Registry: {@link https://registry.terraform.io/providers/bpg/proxmox/0.111.1/docs/resources/virtual_environment_vm#ip_config VirtualEnvironmentVm#ip_config}
        :param meta_data_file_id: Docs at Terraform Registry: {@link https://registry.terraform.io/providers/bpg/proxmox/0.111.1/docs/resources/virtual_environment_vm#meta_data_file_id VirtualEnvironmentVm#meta_data_file_id}.
        :param network_data_file_id: Docs at Terraform Registry: {@link https://registry.terraform.io/providers/bpg/proxmox/0.111.1/docs/resources/virtual_environment_vm#network_data_file_id VirtualEnvironmentVm#network_data_file_id}.
        :param type: Docs at Terraform Registry: {@link https://registry.terraform.io/providers/bpg/proxmox/0.111.1/docs/resources/virtual_environment_vm#type VirtualEnvironmentVm#type}.
        :param upgrade: Docs at Terraform Registry: {@link https://registry.terraform.io/providers/bpg/proxmox/0.111.1/docs/resources/virtual_environment_vm#upgrade VirtualEnvironmentVm#upgrade}.
        :param user_account: user_account block. Docs at Terraform Registry: {@link https://registry.terraform.io/providers/bpg/proxmox/0.111.1/docs/resources/virtual_environment_vm#user_account VirtualEnvironmentVm#user_account}
        :param user_data_file_id: Docs at Terraform Registry: {@link https://registry.terraform.io/providers/bpg/proxmox/0.111.1/docs/resources/virtual_environment_vm#user_data_file_id VirtualEnvironmentVm#user_data_file_id}.
        :param vendor_data_file_id: Docs at Terraform Registry: {@link https://registry.terraform.io/providers/bpg/proxmox/0.111.1/docs/resources/virtual_environment_vm#vendor_data_file_id VirtualEnvironmentVm#vendor_data_file_id}.
        '''
        if isinstance(dns, dict):
            dns = VirtualEnvironmentVmInitializationDns(**dns)
        if isinstance(user_account, dict):
            user_account = VirtualEnvironmentVmInitializationUserAccount(**user_account)
        if __debug__:
            type_hints = typing.get_type_hints(_typecheckingstub__7f1a6a1719c80031126a83f7fe1a7e42656fbc3a9d24259630984c3c1a6c8694)
            check_type(argname="argument datastore_id", value=datastore_id, expected_type=type_hints["datastore_id"])
            check_type(argname="argument dns", value=dns, expected_type=type_hints["dns"])
            check_type(argname="argument file_format", value=file_format, expected_type=type_hints["file_format"])
            check_type(argname="argument interface", value=interface, expected_type=type_hints["interface"])
            check_type(argname="argument ip_config", value=ip_config, expected_type=type_hints["ip_config"])
            check_type(argname="argument meta_data_file_id", value=meta_data_file_id, expected_type=type_hints["meta_data_file_id"])
            check_type(argname="argument network_data_file_id", value=network_data_file_id, expected_type=type_hints["network_data_file_id"])
            check_type(argname="argument type", value=type, expected_type=type_hints["type"])
            check_type(argname="argument upgrade", value=upgrade, expected_type=type_hints["upgrade"])
            check_type(argname="argument user_account", value=user_account, expected_type=type_hints["user_account"])
            check_type(argname="argument user_data_file_id", value=user_data_file_id, expected_type=type_hints["user_data_file_id"])
            check_type(argname="argument vendor_data_file_id", value=vendor_data_file_id, expected_type=type_hints["vendor_data_file_id"])
        self._values: typing.Dict[builtins.str, typing.Any] = {}
        if datastore_id is not None:
            self._values["datastore_id"] = datastore_id
        if dns is not None:
            self._values["dns"] = dns
        if file_format is not None:
            self._values["file_format"] = file_format
        if interface is not None:
            self._values["interface"] = interface
        if ip_config is not None:
            self._values["ip_config"] = ip_config
        if meta_data_file_id is not None:
            self._values["meta_data_file_id"] = meta_data_file_id
        if network_data_file_id is not None:
            self._values["network_data_file_id"] = network_data_file_id
        if type is not None:
            self._values["type"] = type
        if upgrade is not None:
            self._values["upgrade"] = upgrade
        if user_account is not None:
            self._values["user_account"] = user_account
        if user_data_file_id is not None:
            self._values["user_data_file_id"] = user_data_file_id
        if vendor_data_file_id is not None:
            self._values["vendor_data_file_id"] = vendor_data_file_id

    @builtins.property
    def datastore_id(self) -> typing.Optional[builtins.str]:
        '''Docs at Terraform Registry: {@link https://registry.terraform.io/providers/bpg/proxmox/0.111.1/docs/resources/virtual_environment_vm#datastore_id VirtualEnvironmentVm#datastore_id}.'''
        result = self._values.get("datastore_id")
        return typing.cast(typing.Optional[builtins.str], result)

    @builtins.property
    def dns(self) -> typing.Optional["VirtualEnvironmentVmInitializationDns"]:
        '''dns block.

        Docs at Terraform Registry: {@link https://registry.terraform.io/providers/bpg/proxmox/0.111.1/docs/resources/virtual_environment_vm#dns VirtualEnvironmentVm#dns}
        '''
        result = self._values.get("dns")
        return typing.cast(typing.Optional["VirtualEnvironmentVmInitializationDns"], result)

    @builtins.property
    def file_format(self) -> typing.Optional[builtins.str]:
        '''Docs at Terraform Registry: {@link https://registry.terraform.io/providers/bpg/proxmox/0.111.1/docs/resources/virtual_environment_vm#file_format VirtualEnvironmentVm#file_format}.'''
        result = self._values.get("file_format")
        return typing.cast(typing.Optional[builtins.str], result)

    @builtins.property
    def interface(self) -> typing.Optional[builtins.str]:
        '''Docs at Terraform Registry: {@link https://registry.terraform.io/providers/bpg/proxmox/0.111.1/docs/resources/virtual_environment_vm#interface VirtualEnvironmentVm#interface}.'''
        result = self._values.get("interface")
        return typing.cast(typing.Optional[builtins.str], result)

    @builtins.property
    def ip_config(
        self,
    ) -> typing.Optional[typing.Union[_cdktf_9a9027ec.IResolvable, typing.List["VirtualEnvironmentVmInitializationIpConfig"]]]:
        '''ip_config block.

        Docs at Terraform Registry: {@link https://registry.terraform.io/providers/bpg/proxmox/0.111.1/docs/resources/virtual_environment_vm#ip_config VirtualEnvironmentVm#ip_config}
        '''
        result = self._values.get("ip_config")
        return typing.cast(typing.Optional[typing.Union[_cdktf_9a9027ec.IResolvable, typing.List["VirtualEnvironmentVmInitializationIpConfig"]]], result)

    @builtins.property
    def meta_data_file_id(self) -> typing.Optional[builtins.str]:
        '''Docs at Terraform Registry: {@link https://registry.terraform.io/providers/bpg/proxmox/0.111.1/docs/resources/virtual_environment_vm#meta_data_file_id VirtualEnvironmentVm#meta_data_file_id}.'''
        result = self._values.get("meta_data_file_id")
        return typing.cast(typing.Optional[builtins.str], result)

    @builtins.property
    def network_data_file_id(self) -> typing.Optional[builtins.str]:
        '''Docs at Terraform Registry: {@link https://registry.terraform.io/providers/bpg/proxmox/0.111.1/docs/resources/virtual_environment_vm#network_data_file_id VirtualEnvironmentVm#network_data_file_id}.'''
        result = self._values.get("network_data_file_id")
        return typing.cast(typing.Optional[builtins.str], result)

    @builtins.property
    def type(self) -> typing.Optional[builtins.str]:
        '''Docs at Terraform Registry: {@link https://registry.terraform.io/providers/bpg/proxmox/0.111.1/docs/resources/virtual_environment_vm#type VirtualEnvironmentVm#type}.'''
        result = self._values.get("type")
        return typing.cast(typing.Optional[builtins.str], result)

    @builtins.property
    def upgrade(
        self,
    ) -> typing.Optional[typing.Union[builtins.bool, _cdktf_9a9027ec.IResolvable]]:
        '''Docs at Terraform Registry: {@link https://registry.terraform.io/providers/bpg/proxmox/0.111.1/docs/resources/virtual_environment_vm#upgrade VirtualEnvironmentVm#upgrade}.'''
        result = self._values.get("upgrade")
        return typing.cast(typing.Optional[typing.Union[builtins.bool, _cdktf_9a9027ec.IResolvable]], result)

    @builtins.property
    def user_account(
        self,
    ) -> typing.Optional["VirtualEnvironmentVmInitializationUserAccount"]:
        '''user_account block.

        Docs at Terraform Registry: {@link https://registry.terraform.io/providers/bpg/proxmox/0.111.1/docs/resources/virtual_environment_vm#user_account VirtualEnvironmentVm#user_account}
        '''
        result = self._values.get("user_account")
        return typing.cast(typing.Optional["VirtualEnvironmentVmInitializationUserAccount"], result)

    @builtins.property
    def user_data_file_id(self) -> typing.Optional[builtins.str]:
        '''Docs at Terraform Registry: {@link https://registry.terraform.io/providers/bpg/proxmox/0.111.1/docs/resources/virtual_environment_vm#user_data_file_id VirtualEnvironmentVm#user_data_file_id}.'''
        result = self._values.get("user_data_file_id")
        return typing.cast(typing.Optional[builtins.str], result)

    @builtins.property
    def vendor_data_file_id(self) -> typing.Optional[builtins.str]:
        '''Docs at Terraform Registry: {@link https://registry.terraform.io/providers/bpg/proxmox/0.111.1/docs/resources/virtual_environment_vm#vendor_data_file_id VirtualEnvironmentVm#vendor_data_file_id}.'''
        result = self._values.get("vendor_data_file_id")
        return typing.cast(typing.Optional[builtins.str], result)

    def __eq__(self, rhs: typing.Any) -> builtins.bool:
        return isinstance(rhs, self.__class__) and rhs._values == self._values

    def __ne__(self, rhs: typing.Any) -> builtins.bool:
        return not (rhs == self)

    def __repr__(self) -> str:
        return "VirtualEnvironmentVmInitialization(%s)" % ", ".join(
            k + "=" + repr(v) for k, v in self._values.items()
        )


@jsii.data_type(
    jsii_type="proxmox.virtualEnvironmentVm.VirtualEnvironmentVmInitializationDns",
    jsii_struct_bases=[],
    name_mapping={"domain": "domain", "servers": "servers"},
)
class VirtualEnvironmentVmInitializationDns:
    def __init__(
        self,
        *,
        domain: typing.Optional[builtins.str] = None,
        servers: typing.Optional[typing.Sequence[builtins.str]] = None,
    ) -> None:
        '''
        :param domain: Docs at Terraform Registry: {@link https://registry.terraform.io/providers/bpg/proxmox/0.111.1/docs/resources/virtual_environment_vm#domain VirtualEnvironmentVm#domain}.
        :param servers: Docs at Terraform Registry: {@link https://registry.terraform.io/providers/bpg/proxmox/0.111.1/docs/resources/virtual_environment_vm#servers VirtualEnvironmentVm#servers}.
        '''
        if __debug__:
            type_hints = typing.get_type_hints(_typecheckingstub__846de548f0e967e79d341b9ba672110038ede9295905f6109248f23762f4804f)
            check_type(argname="argument domain", value=domain, expected_type=type_hints["domain"])
            check_type(argname="argument servers", value=servers, expected_type=type_hints["servers"])
        self._values: typing.Dict[builtins.str, typing.Any] = {}
        if domain is not None:
            self._values["domain"] = domain
        if servers is not None:
            self._values["servers"] = servers

    @builtins.property
    def domain(self) -> typing.Optional[builtins.str]:
        '''Docs at Terraform Registry: {@link https://registry.terraform.io/providers/bpg/proxmox/0.111.1/docs/resources/virtual_environment_vm#domain VirtualEnvironmentVm#domain}.'''
        result = self._values.get("domain")
        return typing.cast(typing.Optional[builtins.str], result)

    @builtins.property
    def servers(self) -> typing.Optional[typing.List[builtins.str]]:
        '''Docs at Terraform Registry: {@link https://registry.terraform.io/providers/bpg/proxmox/0.111.1/docs/resources/virtual_environment_vm#servers VirtualEnvironmentVm#servers}.'''
        result = self._values.get("servers")
        return typing.cast(typing.Optional[typing.List[builtins.str]], result)

    def __eq__(self, rhs: typing.Any) -> builtins.bool:
        return isinstance(rhs, self.__class__) and rhs._values == self._values

    def __ne__(self, rhs: typing.Any) -> builtins.bool:
        return not (rhs == self)

    def __repr__(self) -> str:
        return "VirtualEnvironmentVmInitializationDns(%s)" % ", ".join(
            k + "=" + repr(v) for k, v in self._values.items()
        )


class VirtualEnvironmentVmInitializationDnsOutputReference(
    _cdktf_9a9027ec.ComplexObject,
    metaclass=jsii.JSIIMeta,
    jsii_type="proxmox.virtualEnvironmentVm.VirtualEnvironmentVmInitializationDnsOutputReference",
):
    def __init__(
        self,
        terraform_resource: _cdktf_9a9027ec.IInterpolatingParent,
        terraform_attribute: builtins.str,
    ) -> None:
        '''
        :param terraform_resource: The parent resource.
        :param terraform_attribute: The attribute on the parent resource this class is referencing.
        '''
        if __debug__:
            type_hints = typing.get_type_hints(_typecheckingstub__625ed0d42851b9be0f0e72967bf6a2ae8a557f0eeffc8d6748a71b1d4a33dcab)
            check_type(argname="argument terraform_resource", value=terraform_resource, expected_type=type_hints["terraform_resource"])
            check_type(argname="argument terraform_attribute", value=terraform_attribute, expected_type=type_hints["terraform_attribute"])
        jsii.create(self.__class__, self, [terraform_resource, terraform_attribute])

    @jsii.member(jsii_name="resetDomain")
    def reset_domain(self) -> None:
        return typing.cast(None, jsii.invoke(self, "resetDomain", []))

    @jsii.member(jsii_name="resetServers")
    def reset_servers(self) -> None:
        return typing.cast(None, jsii.invoke(self, "resetServers", []))

    @builtins.property
    @jsii.member(jsii_name="domainInput")
    def domain_input(self) -> typing.Optional[builtins.str]:
        return typing.cast(typing.Optional[builtins.str], jsii.get(self, "domainInput"))

    @builtins.property
    @jsii.member(jsii_name="serversInput")
    def servers_input(self) -> typing.Optional[typing.List[builtins.str]]:
        return typing.cast(typing.Optional[typing.List[builtins.str]], jsii.get(self, "serversInput"))

    @builtins.property
    @jsii.member(jsii_name="domain")
    def domain(self) -> builtins.str:
        return typing.cast(builtins.str, jsii.get(self, "domain"))

    @domain.setter
    def domain(self, value: builtins.str) -> None:
        if __debug__:
            type_hints = typing.get_type_hints(_typecheckingstub__2948d085234551f6d87590ac3d542399c851c0f7622fc54dae8a1fa9698bb582)
            check_type(argname="argument value", value=value, expected_type=type_hints["value"])
        jsii.set(self, "domain", value) # pyright: ignore[reportArgumentType]

    @builtins.property
    @jsii.member(jsii_name="servers")
    def servers(self) -> typing.List[builtins.str]:
        return typing.cast(typing.List[builtins.str], jsii.get(self, "servers"))

    @servers.setter
    def servers(self, value: typing.List[builtins.str]) -> None:
        if __debug__:
            type_hints = typing.get_type_hints(_typecheckingstub__d78002a04a3ef731be7e5c508a52a754a694bb0eb48c3482e7aa5fb3dc8f481e)
            check_type(argname="argument value", value=value, expected_type=type_hints["value"])
        jsii.set(self, "servers", value) # pyright: ignore[reportArgumentType]

    @builtins.property
    @jsii.member(jsii_name="internalValue")
    def internal_value(self) -> typing.Optional[VirtualEnvironmentVmInitializationDns]:
        return typing.cast(typing.Optional[VirtualEnvironmentVmInitializationDns], jsii.get(self, "internalValue"))

    @internal_value.setter
    def internal_value(
        self,
        value: typing.Optional[VirtualEnvironmentVmInitializationDns],
    ) -> None:
        if __debug__:
            type_hints = typing.get_type_hints(_typecheckingstub__37466b0109517bb7e4b3f255ae01c23ce34aa1db79e7afb137d526bf01894d9f)
            check_type(argname="argument value", value=value, expected_type=type_hints["value"])
        jsii.set(self, "internalValue", value) # pyright: ignore[reportArgumentType]


@jsii.data_type(
    jsii_type="proxmox.virtualEnvironmentVm.VirtualEnvironmentVmInitializationIpConfig",
    jsii_struct_bases=[],
    name_mapping={"ipv4": "ipv4", "ipv6": "ipv6"},
)
class VirtualEnvironmentVmInitializationIpConfig:
    def __init__(
        self,
        *,
        ipv4: typing.Optional[typing.Union["VirtualEnvironmentVmInitializationIpConfigIpv4", typing.Dict[builtins.str, typing.Any]]] = None,
        ipv6: typing.Optional[typing.Union["VirtualEnvironmentVmInitializationIpConfigIpv6", typing.Dict[builtins.str, typing.Any]]] = None,
    ) -> None:
        '''
        :param ipv4: ipv4 block. Docs at Terraform Registry: {@link https://registry.terraform.io/providers/bpg/proxmox/0.111.1/docs/resources/virtual_environment_vm#ipv4 VirtualEnvironmentVm#ipv4}
        :param ipv6: ipv6 block. Docs at Terraform Registry: {@link https://registry.terraform.io/providers/bpg/proxmox/0.111.1/docs/resources/virtual_environment_vm#ipv6 VirtualEnvironmentVm#ipv6}
        '''
        if isinstance(ipv4, dict):
            ipv4 = VirtualEnvironmentVmInitializationIpConfigIpv4(**ipv4)
        if isinstance(ipv6, dict):
            ipv6 = VirtualEnvironmentVmInitializationIpConfigIpv6(**ipv6)
        if __debug__:
            type_hints = typing.get_type_hints(_typecheckingstub__522acbc087ea8ff9b31e88fb28e2b6d6f868738cd8309a57d7e1b5b3d095168f)
            check_type(argname="argument ipv4", value=ipv4, expected_type=type_hints["ipv4"])
            check_type(argname="argument ipv6", value=ipv6, expected_type=type_hints["ipv6"])
        self._values: typing.Dict[builtins.str, typing.Any] = {}
        if ipv4 is not None:
            self._values["ipv4"] = ipv4
        if ipv6 is not None:
            self._values["ipv6"] = ipv6

    @builtins.property
    def ipv4(self) -> typing.Optional["VirtualEnvironmentVmInitializationIpConfigIpv4"]:
        '''ipv4 block.

        Docs at Terraform Registry: {@link https://registry.terraform.io/providers/bpg/proxmox/0.111.1/docs/resources/virtual_environment_vm#ipv4 VirtualEnvironmentVm#ipv4}
        '''
        result = self._values.get("ipv4")
        return typing.cast(typing.Optional["VirtualEnvironmentVmInitializationIpConfigIpv4"], result)

    @builtins.property
    def ipv6(self) -> typing.Optional["VirtualEnvironmentVmInitializationIpConfigIpv6"]:
        '''ipv6 block.

        Docs at Terraform Registry: {@link https://registry.terraform.io/providers/bpg/proxmox/0.111.1/docs/resources/virtual_environment_vm#ipv6 VirtualEnvironmentVm#ipv6}
        '''
        result = self._values.get("ipv6")
        return typing.cast(typing.Optional["VirtualEnvironmentVmInitializationIpConfigIpv6"], result)

    def __eq__(self, rhs: typing.Any) -> builtins.bool:
        return isinstance(rhs, self.__class__) and rhs._values == self._values

    def __ne__(self, rhs: typing.Any) -> builtins.bool:
        return not (rhs == self)

    def __repr__(self) -> str:
        return "VirtualEnvironmentVmInitializationIpConfig(%s)" % ", ".join(
            k + "=" + repr(v) for k, v in self._values.items()
        )


@jsii.data_type(
    jsii_type="proxmox.virtualEnvironmentVm.VirtualEnvironmentVmInitializationIpConfigIpv4",
    jsii_struct_bases=[],
    name_mapping={"address": "address", "gateway": "gateway"},
)
class VirtualEnvironmentVmInitializationIpConfigIpv4:
    def __init__(
        self,
        *,
        address: typing.Optional[builtins.str] = None,
        gateway: typing.Optional[builtins.str] = None,
    ) -> None:
        '''
        :param address: Docs at Terraform Registry: {@link https://registry.terraform.io/providers/bpg/proxmox/0.111.1/docs/resources/virtual_environment_vm#address VirtualEnvironmentVm#address}.
        :param gateway: Docs at Terraform Registry: {@link https://registry.terraform.io/providers/bpg/proxmox/0.111.1/docs/resources/virtual_environment_vm#gateway VirtualEnvironmentVm#gateway}.
        '''
        if __debug__:
            type_hints = typing.get_type_hints(_typecheckingstub__86d5591220b334e81dffe0f518308cb062ef3a0519a3d9ad10055a87034fb746)
            check_type(argname="argument address", value=address, expected_type=type_hints["address"])
            check_type(argname="argument gateway", value=gateway, expected_type=type_hints["gateway"])
        self._values: typing.Dict[builtins.str, typing.Any] = {}
        if address is not None:
            self._values["address"] = address
        if gateway is not None:
            self._values["gateway"] = gateway

    @builtins.property
    def address(self) -> typing.Optional[builtins.str]:
        '''Docs at Terraform Registry: {@link https://registry.terraform.io/providers/bpg/proxmox/0.111.1/docs/resources/virtual_environment_vm#address VirtualEnvironmentVm#address}.'''
        result = self._values.get("address")
        return typing.cast(typing.Optional[builtins.str], result)

    @builtins.property
    def gateway(self) -> typing.Optional[builtins.str]:
        '''Docs at Terraform Registry: {@link https://registry.terraform.io/providers/bpg/proxmox/0.111.1/docs/resources/virtual_environment_vm#gateway VirtualEnvironmentVm#gateway}.'''
        result = self._values.get("gateway")
        return typing.cast(typing.Optional[builtins.str], result)

    def __eq__(self, rhs: typing.Any) -> builtins.bool:
        return isinstance(rhs, self.__class__) and rhs._values == self._values

    def __ne__(self, rhs: typing.Any) -> builtins.bool:
        return not (rhs == self)

    def __repr__(self) -> str:
        return "VirtualEnvironmentVmInitializationIpConfigIpv4(%s)" % ", ".join(
            k + "=" + repr(v) for k, v in self._values.items()
        )


class VirtualEnvironmentVmInitializationIpConfigIpv4OutputReference(
    _cdktf_9a9027ec.ComplexObject,
    metaclass=jsii.JSIIMeta,
    jsii_type="proxmox.virtualEnvironmentVm.VirtualEnvironmentVmInitializationIpConfigIpv4OutputReference",
):
    def __init__(
        self,
        terraform_resource: _cdktf_9a9027ec.IInterpolatingParent,
        terraform_attribute: builtins.str,
    ) -> None:
        '''
        :param terraform_resource: The parent resource.
        :param terraform_attribute: The attribute on the parent resource this class is referencing.
        '''
        if __debug__:
            type_hints = typing.get_type_hints(_typecheckingstub__f50dbfa13120b8cfa46846329f8dd9ccb2eb9d35aac348931ddd21ebf64a716b)
            check_type(argname="argument terraform_resource", value=terraform_resource, expected_type=type_hints["terraform_resource"])
            check_type(argname="argument terraform_attribute", value=terraform_attribute, expected_type=type_hints["terraform_attribute"])
        jsii.create(self.__class__, self, [terraform_resource, terraform_attribute])

    @jsii.member(jsii_name="resetAddress")
    def reset_address(self) -> None:
        return typing.cast(None, jsii.invoke(self, "resetAddress", []))

    @jsii.member(jsii_name="resetGateway")
    def reset_gateway(self) -> None:
        return typing.cast(None, jsii.invoke(self, "resetGateway", []))

    @builtins.property
    @jsii.member(jsii_name="addressInput")
    def address_input(self) -> typing.Optional[builtins.str]:
        return typing.cast(typing.Optional[builtins.str], jsii.get(self, "addressInput"))

    @builtins.property
    @jsii.member(jsii_name="gatewayInput")
    def gateway_input(self) -> typing.Optional[builtins.str]:
        return typing.cast(typing.Optional[builtins.str], jsii.get(self, "gatewayInput"))

    @builtins.property
    @jsii.member(jsii_name="address")
    def address(self) -> builtins.str:
        return typing.cast(builtins.str, jsii.get(self, "address"))

    @address.setter
    def address(self, value: builtins.str) -> None:
        if __debug__:
            type_hints = typing.get_type_hints(_typecheckingstub__2f80c620b2e20cdcbaf94f915bc7dcac704400bacf9667fd98342007fd429417)
            check_type(argname="argument value", value=value, expected_type=type_hints["value"])
        jsii.set(self, "address", value) # pyright: ignore[reportArgumentType]

    @builtins.property
    @jsii.member(jsii_name="gateway")
    def gateway(self) -> builtins.str:
        return typing.cast(builtins.str, jsii.get(self, "gateway"))

    @gateway.setter
    def gateway(self, value: builtins.str) -> None:
        if __debug__:
            type_hints = typing.get_type_hints(_typecheckingstub__a169c05a22782efe211263004842b754ed81e8d647f907e603b77ceddca2e422)
            check_type(argname="argument value", value=value, expected_type=type_hints["value"])
        jsii.set(self, "gateway", value) # pyright: ignore[reportArgumentType]

    @builtins.property
    @jsii.member(jsii_name="internalValue")
    def internal_value(
        self,
    ) -> typing.Optional[VirtualEnvironmentVmInitializationIpConfigIpv4]:
        return typing.cast(typing.Optional[VirtualEnvironmentVmInitializationIpConfigIpv4], jsii.get(self, "internalValue"))

    @internal_value.setter
    def internal_value(
        self,
        value: typing.Optional[VirtualEnvironmentVmInitializationIpConfigIpv4],
    ) -> None:
        if __debug__:
            type_hints = typing.get_type_hints(_typecheckingstub__7e0970179c07d025e7465469092f1c71f72faf6f8395644975afdea78de007af)
            check_type(argname="argument value", value=value, expected_type=type_hints["value"])
        jsii.set(self, "internalValue", value) # pyright: ignore[reportArgumentType]


@jsii.data_type(
    jsii_type="proxmox.virtualEnvironmentVm.VirtualEnvironmentVmInitializationIpConfigIpv6",
    jsii_struct_bases=[],
    name_mapping={"address": "address", "gateway": "gateway"},
)
class VirtualEnvironmentVmInitializationIpConfigIpv6:
    def __init__(
        self,
        *,
        address: typing.Optional[builtins.str] = None,
        gateway: typing.Optional[builtins.str] = None,
    ) -> None:
        '''
        :param address: Docs at Terraform Registry: {@link https://registry.terraform.io/providers/bpg/proxmox/0.111.1/docs/resources/virtual_environment_vm#address VirtualEnvironmentVm#address}.
        :param gateway: Docs at Terraform Registry: {@link https://registry.terraform.io/providers/bpg/proxmox/0.111.1/docs/resources/virtual_environment_vm#gateway VirtualEnvironmentVm#gateway}.
        '''
        if __debug__:
            type_hints = typing.get_type_hints(_typecheckingstub__280a11322acf0918d8bf6d22541528c39d2ba0054749c6eed3b010de48f07f37)
            check_type(argname="argument address", value=address, expected_type=type_hints["address"])
            check_type(argname="argument gateway", value=gateway, expected_type=type_hints["gateway"])
        self._values: typing.Dict[builtins.str, typing.Any] = {}
        if address is not None:
            self._values["address"] = address
        if gateway is not None:
            self._values["gateway"] = gateway

    @builtins.property
    def address(self) -> typing.Optional[builtins.str]:
        '''Docs at Terraform Registry: {@link https://registry.terraform.io/providers/bpg/proxmox/0.111.1/docs/resources/virtual_environment_vm#address VirtualEnvironmentVm#address}.'''
        result = self._values.get("address")
        return typing.cast(typing.Optional[builtins.str], result)

    @builtins.property
    def gateway(self) -> typing.Optional[builtins.str]:
        '''Docs at Terraform Registry: {@link https://registry.terraform.io/providers/bpg/proxmox/0.111.1/docs/resources/virtual_environment_vm#gateway VirtualEnvironmentVm#gateway}.'''
        result = self._values.get("gateway")
        return typing.cast(typing.Optional[builtins.str], result)

    def __eq__(self, rhs: typing.Any) -> builtins.bool:
        return isinstance(rhs, self.__class__) and rhs._values == self._values

    def __ne__(self, rhs: typing.Any) -> builtins.bool:
        return not (rhs == self)

    def __repr__(self) -> str:
        return "VirtualEnvironmentVmInitializationIpConfigIpv6(%s)" % ", ".join(
            k + "=" + repr(v) for k, v in self._values.items()
        )


class VirtualEnvironmentVmInitializationIpConfigIpv6OutputReference(
    _cdktf_9a9027ec.ComplexObject,
    metaclass=jsii.JSIIMeta,
    jsii_type="proxmox.virtualEnvironmentVm.VirtualEnvironmentVmInitializationIpConfigIpv6OutputReference",
):
    def __init__(
        self,
        terraform_resource: _cdktf_9a9027ec.IInterpolatingParent,
        terraform_attribute: builtins.str,
    ) -> None:
        '''
        :param terraform_resource: The parent resource.
        :param terraform_attribute: The attribute on the parent resource this class is referencing.
        '''
        if __debug__:
            type_hints = typing.get_type_hints(_typecheckingstub__7cb5066d38546112e75e6ae49c5438113ee42b9ea0d98f8fa1610e4263613df3)
            check_type(argname="argument terraform_resource", value=terraform_resource, expected_type=type_hints["terraform_resource"])
            check_type(argname="argument terraform_attribute", value=terraform_attribute, expected_type=type_hints["terraform_attribute"])
        jsii.create(self.__class__, self, [terraform_resource, terraform_attribute])

    @jsii.member(jsii_name="resetAddress")
    def reset_address(self) -> None:
        return typing.cast(None, jsii.invoke(self, "resetAddress", []))

    @jsii.member(jsii_name="resetGateway")
    def reset_gateway(self) -> None:
        return typing.cast(None, jsii.invoke(self, "resetGateway", []))

    @builtins.property
    @jsii.member(jsii_name="addressInput")
    def address_input(self) -> typing.Optional[builtins.str]:
        return typing.cast(typing.Optional[builtins.str], jsii.get(self, "addressInput"))

    @builtins.property
    @jsii.member(jsii_name="gatewayInput")
    def gateway_input(self) -> typing.Optional[builtins.str]:
        return typing.cast(typing.Optional[builtins.str], jsii.get(self, "gatewayInput"))

    @builtins.property
    @jsii.member(jsii_name="address")
    def address(self) -> builtins.str:
        return typing.cast(builtins.str, jsii.get(self, "address"))

    @address.setter
    def address(self, value: builtins.str) -> None:
        if __debug__:
            type_hints = typing.get_type_hints(_typecheckingstub__8975e3302db71d52eaa480341867c1ac0b06f92c15feccf6b98c6c7c93b98af7)
            check_type(argname="argument value", value=value, expected_type=type_hints["value"])
        jsii.set(self, "address", value) # pyright: ignore[reportArgumentType]

    @builtins.property
    @jsii.member(jsii_name="gateway")
    def gateway(self) -> builtins.str:
        return typing.cast(builtins.str, jsii.get(self, "gateway"))

    @gateway.setter
    def gateway(self, value: builtins.str) -> None:
        if __debug__:
            type_hints = typing.get_type_hints(_typecheckingstub__6b451363ac9059557d3204c43ab049b7484cfe1d9867265266acdc1cd712b16b)
            check_type(argname="argument value", value=value, expected_type=type_hints["value"])
        jsii.set(self, "gateway", value) # pyright: ignore[reportArgumentType]

    @builtins.property
    @jsii.member(jsii_name="internalValue")
    def internal_value(
        self,
    ) -> typing.Optional[VirtualEnvironmentVmInitializationIpConfigIpv6]:
        return typing.cast(typing.Optional[VirtualEnvironmentVmInitializationIpConfigIpv6], jsii.get(self, "internalValue"))

    @internal_value.setter
    def internal_value(
        self,
        value: typing.Optional[VirtualEnvironmentVmInitializationIpConfigIpv6],
    ) -> None:
        if __debug__:
            type_hints = typing.get_type_hints(_typecheckingstub__320e742f51bd1dead567f736cc8b2051f565c90c33ae17733df4abff24d10506)
            check_type(argname="argument value", value=value, expected_type=type_hints["value"])
        jsii.set(self, "internalValue", value) # pyright: ignore[reportArgumentType]


class VirtualEnvironmentVmInitializationIpConfigList(
    _cdktf_9a9027ec.ComplexList,
    metaclass=jsii.JSIIMeta,
    jsii_type="proxmox.virtualEnvironmentVm.VirtualEnvironmentVmInitializationIpConfigList",
):
    def __init__(
        self,
        terraform_resource: _cdktf_9a9027ec.IInterpolatingParent,
        terraform_attribute: builtins.str,
        wraps_set: builtins.bool,
    ) -> None:
        '''
        :param terraform_resource: The parent resource.
        :param terraform_attribute: The attribute on the parent resource this class is referencing.
        :param wraps_set: whether the list is wrapping a set (will add tolist() to be able to access an item via an index).
        '''
        if __debug__:
            type_hints = typing.get_type_hints(_typecheckingstub__ed0858ea9188d5872fca89617a8453da9784c4352d32a945b1c320ac6f4fd414)
            check_type(argname="argument terraform_resource", value=terraform_resource, expected_type=type_hints["terraform_resource"])
            check_type(argname="argument terraform_attribute", value=terraform_attribute, expected_type=type_hints["terraform_attribute"])
            check_type(argname="argument wraps_set", value=wraps_set, expected_type=type_hints["wraps_set"])
        jsii.create(self.__class__, self, [terraform_resource, terraform_attribute, wraps_set])

    @jsii.member(jsii_name="get")
    def get(
        self,
        index: jsii.Number,
    ) -> "VirtualEnvironmentVmInitializationIpConfigOutputReference":
        '''
        :param index: the index of the item to return.
        '''
        if __debug__:
            type_hints = typing.get_type_hints(_typecheckingstub__f5e5dbd2b34fbe82f846046269290989996ad307294e7c4d38a2bf01da470e00)
            check_type(argname="argument index", value=index, expected_type=type_hints["index"])
        return typing.cast("VirtualEnvironmentVmInitializationIpConfigOutputReference", jsii.invoke(self, "get", [index]))

    @builtins.property
    @jsii.member(jsii_name="terraformAttribute")
    def _terraform_attribute(self) -> builtins.str:
        '''The attribute on the parent resource this class is referencing.'''
        return typing.cast(builtins.str, jsii.get(self, "terraformAttribute"))

    @_terraform_attribute.setter
    def _terraform_attribute(self, value: builtins.str) -> None:
        if __debug__:
            type_hints = typing.get_type_hints(_typecheckingstub__cbd7344892f7d0e692abf62237e6b55bc6ee4612871fcf5beaa4dd4d1866a8ed)
            check_type(argname="argument value", value=value, expected_type=type_hints["value"])
        jsii.set(self, "terraformAttribute", value) # pyright: ignore[reportArgumentType]

    @builtins.property
    @jsii.member(jsii_name="terraformResource")
    def _terraform_resource(self) -> _cdktf_9a9027ec.IInterpolatingParent:
        '''The parent resource.'''
        return typing.cast(_cdktf_9a9027ec.IInterpolatingParent, jsii.get(self, "terraformResource"))

    @_terraform_resource.setter
    def _terraform_resource(self, value: _cdktf_9a9027ec.IInterpolatingParent) -> None:
        if __debug__:
            type_hints = typing.get_type_hints(_typecheckingstub__1efd45ca1d557b3b47c570a2da65490095e471baf6c42bd1b099ea8bb7d59f16)
            check_type(argname="argument value", value=value, expected_type=type_hints["value"])
        jsii.set(self, "terraformResource", value) # pyright: ignore[reportArgumentType]

    @builtins.property
    @jsii.member(jsii_name="wrapsSet")
    def _wraps_set(self) -> builtins.bool:
        '''whether the list is wrapping a set (will add tolist() to be able to access an item via an index).'''
        return typing.cast(builtins.bool, jsii.get(self, "wrapsSet"))

    @_wraps_set.setter
    def _wraps_set(self, value: builtins.bool) -> None:
        if __debug__:
            type_hints = typing.get_type_hints(_typecheckingstub__67dbf7beaf32554a024d13f19e2d0239533a8fcea3f26941aed13ec55de6271d)
            check_type(argname="argument value", value=value, expected_type=type_hints["value"])
        jsii.set(self, "wrapsSet", value) # pyright: ignore[reportArgumentType]

    @builtins.property
    @jsii.member(jsii_name="internalValue")
    def internal_value(
        self,
    ) -> typing.Optional[typing.Union[_cdktf_9a9027ec.IResolvable, typing.List[VirtualEnvironmentVmInitializationIpConfig]]]:
        return typing.cast(typing.Optional[typing.Union[_cdktf_9a9027ec.IResolvable, typing.List[VirtualEnvironmentVmInitializationIpConfig]]], jsii.get(self, "internalValue"))

    @internal_value.setter
    def internal_value(
        self,
        value: typing.Optional[typing.Union[_cdktf_9a9027ec.IResolvable, typing.List[VirtualEnvironmentVmInitializationIpConfig]]],
    ) -> None:
        if __debug__:
            type_hints = typing.get_type_hints(_typecheckingstub__cc114ee21abd43f91db758c781a129236350a31d06854ee1d00bf2b634de7634)
            check_type(argname="argument value", value=value, expected_type=type_hints["value"])
        jsii.set(self, "internalValue", value) # pyright: ignore[reportArgumentType]


class VirtualEnvironmentVmInitializationIpConfigOutputReference(
    _cdktf_9a9027ec.ComplexObject,
    metaclass=jsii.JSIIMeta,
    jsii_type="proxmox.virtualEnvironmentVm.VirtualEnvironmentVmInitializationIpConfigOutputReference",
):
    def __init__(
        self,
        terraform_resource: _cdktf_9a9027ec.IInterpolatingParent,
        terraform_attribute: builtins.str,
        complex_object_index: jsii.Number,
        complex_object_is_from_set: builtins.bool,
    ) -> None:
        '''
        :param terraform_resource: The parent resource.
        :param terraform_attribute: The attribute on the parent resource this class is referencing.
        :param complex_object_index: the index of this item in the list.
        :param complex_object_is_from_set: whether the list is wrapping a set (will add tolist() to be able to access an item via an index).
        '''
        if __debug__:
            type_hints = typing.get_type_hints(_typecheckingstub__16e697c90c5bad4a4107ba5cd48d31ebe77cbceae6af08b6709e94986bbd0abb)
            check_type(argname="argument terraform_resource", value=terraform_resource, expected_type=type_hints["terraform_resource"])
            check_type(argname="argument terraform_attribute", value=terraform_attribute, expected_type=type_hints["terraform_attribute"])
            check_type(argname="argument complex_object_index", value=complex_object_index, expected_type=type_hints["complex_object_index"])
            check_type(argname="argument complex_object_is_from_set", value=complex_object_is_from_set, expected_type=type_hints["complex_object_is_from_set"])
        jsii.create(self.__class__, self, [terraform_resource, terraform_attribute, complex_object_index, complex_object_is_from_set])

    @jsii.member(jsii_name="putIpv4")
    def put_ipv4(
        self,
        *,
        address: typing.Optional[builtins.str] = None,
        gateway: typing.Optional[builtins.str] = None,
    ) -> None:
        '''
        :param address: Docs at Terraform Registry: {@link https://registry.terraform.io/providers/bpg/proxmox/0.111.1/docs/resources/virtual_environment_vm#address VirtualEnvironmentVm#address}.
        :param gateway: Docs at Terraform Registry: {@link https://registry.terraform.io/providers/bpg/proxmox/0.111.1/docs/resources/virtual_environment_vm#gateway VirtualEnvironmentVm#gateway}.
        '''
        value = VirtualEnvironmentVmInitializationIpConfigIpv4(
            address=address, gateway=gateway
        )

        return typing.cast(None, jsii.invoke(self, "putIpv4", [value]))

    @jsii.member(jsii_name="putIpv6")
    def put_ipv6(
        self,
        *,
        address: typing.Optional[builtins.str] = None,
        gateway: typing.Optional[builtins.str] = None,
    ) -> None:
        '''
        :param address: Docs at Terraform Registry: {@link https://registry.terraform.io/providers/bpg/proxmox/0.111.1/docs/resources/virtual_environment_vm#address VirtualEnvironmentVm#address}.
        :param gateway: Docs at Terraform Registry: {@link https://registry.terraform.io/providers/bpg/proxmox/0.111.1/docs/resources/virtual_environment_vm#gateway VirtualEnvironmentVm#gateway}.
        '''
        value = VirtualEnvironmentVmInitializationIpConfigIpv6(
            address=address, gateway=gateway
        )

        return typing.cast(None, jsii.invoke(self, "putIpv6", [value]))

    @jsii.member(jsii_name="resetIpv4")
    def reset_ipv4(self) -> None:
        return typing.cast(None, jsii.invoke(self, "resetIpv4", []))

    @jsii.member(jsii_name="resetIpv6")
    def reset_ipv6(self) -> None:
        return typing.cast(None, jsii.invoke(self, "resetIpv6", []))

    @builtins.property
    @jsii.member(jsii_name="ipv4")
    def ipv4(self) -> VirtualEnvironmentVmInitializationIpConfigIpv4OutputReference:
        return typing.cast(VirtualEnvironmentVmInitializationIpConfigIpv4OutputReference, jsii.get(self, "ipv4"))

    @builtins.property
    @jsii.member(jsii_name="ipv6")
    def ipv6(self) -> VirtualEnvironmentVmInitializationIpConfigIpv6OutputReference:
        return typing.cast(VirtualEnvironmentVmInitializationIpConfigIpv6OutputReference, jsii.get(self, "ipv6"))

    @builtins.property
    @jsii.member(jsii_name="ipv4Input")
    def ipv4_input(
        self,
    ) -> typing.Optional[VirtualEnvironmentVmInitializationIpConfigIpv4]:
        return typing.cast(typing.Optional[VirtualEnvironmentVmInitializationIpConfigIpv4], jsii.get(self, "ipv4Input"))

    @builtins.property
    @jsii.member(jsii_name="ipv6Input")
    def ipv6_input(
        self,
    ) -> typing.Optional[VirtualEnvironmentVmInitializationIpConfigIpv6]:
        return typing.cast(typing.Optional[VirtualEnvironmentVmInitializationIpConfigIpv6], jsii.get(self, "ipv6Input"))

    @builtins.property
    @jsii.member(jsii_name="internalValue")
    def internal_value(
        self,
    ) -> typing.Optional[typing.Union[_cdktf_9a9027ec.IResolvable, VirtualEnvironmentVmInitializationIpConfig]]:
        return typing.cast(typing.Optional[typing.Union[_cdktf_9a9027ec.IResolvable, VirtualEnvironmentVmInitializationIpConfig]], jsii.get(self, "internalValue"))

    @internal_value.setter
    def internal_value(
        self,
        value: typing.Optional[typing.Union[_cdktf_9a9027ec.IResolvable, VirtualEnvironmentVmInitializationIpConfig]],
    ) -> None:
        if __debug__:
            type_hints = typing.get_type_hints(_typecheckingstub__ee07e2fe8c3631511eb9f420cb7e326511d84360355937f6e96789e393875513)
            check_type(argname="argument value", value=value, expected_type=type_hints["value"])
        jsii.set(self, "internalValue", value) # pyright: ignore[reportArgumentType]


class VirtualEnvironmentVmInitializationOutputReference(
    _cdktf_9a9027ec.ComplexObject,
    metaclass=jsii.JSIIMeta,
    jsii_type="proxmox.virtualEnvironmentVm.VirtualEnvironmentVmInitializationOutputReference",
):
    def __init__(
        self,
        terraform_resource: _cdktf_9a9027ec.IInterpolatingParent,
        terraform_attribute: builtins.str,
    ) -> None:
        '''
        :param terraform_resource: The parent resource.
        :param terraform_attribute: The attribute on the parent resource this class is referencing.
        '''
        if __debug__:
            type_hints = typing.get_type_hints(_typecheckingstub__7a3b40da4cb8303eac38ead3ba038d984c5577eb42447d5349fea23625d56bac)
            check_type(argname="argument terraform_resource", value=terraform_resource, expected_type=type_hints["terraform_resource"])
            check_type(argname="argument terraform_attribute", value=terraform_attribute, expected_type=type_hints["terraform_attribute"])
        jsii.create(self.__class__, self, [terraform_resource, terraform_attribute])

    @jsii.member(jsii_name="putDns")
    def put_dns(
        self,
        *,
        domain: typing.Optional[builtins.str] = None,
        servers: typing.Optional[typing.Sequence[builtins.str]] = None,
    ) -> None:
        '''
        :param domain: Docs at Terraform Registry: {@link https://registry.terraform.io/providers/bpg/proxmox/0.111.1/docs/resources/virtual_environment_vm#domain VirtualEnvironmentVm#domain}.
        :param servers: Docs at Terraform Registry: {@link https://registry.terraform.io/providers/bpg/proxmox/0.111.1/docs/resources/virtual_environment_vm#servers VirtualEnvironmentVm#servers}.
        '''
        value = VirtualEnvironmentVmInitializationDns(domain=domain, servers=servers)

        return typing.cast(None, jsii.invoke(self, "putDns", [value]))

    @jsii.member(jsii_name="putIpConfig")
    def put_ip_config(
        self,
        value: typing.Union[_cdktf_9a9027ec.IResolvable, typing.Sequence[typing.Union[VirtualEnvironmentVmInitializationIpConfig, typing.Dict[builtins.str, typing.Any]]]],
    ) -> None:
        '''
        :param value: -
        '''
        if __debug__:
            type_hints = typing.get_type_hints(_typecheckingstub__037b82c07bf55f82b1db6752e09ec24af9941b7e4037e875fac3aa7f94e21fcc)
            check_type(argname="argument value", value=value, expected_type=type_hints["value"])
        return typing.cast(None, jsii.invoke(self, "putIpConfig", [value]))

    @jsii.member(jsii_name="putUserAccount")
    def put_user_account(
        self,
        *,
        keys: typing.Optional[typing.Sequence[builtins.str]] = None,
        password: typing.Optional[builtins.str] = None,
        username: typing.Optional[builtins.str] = None,
    ) -> None:
        '''
        :param keys: Docs at Terraform Registry: {@link https://registry.terraform.io/providers/bpg/proxmox/0.111.1/docs/resources/virtual_environment_vm#keys VirtualEnvironmentVm#keys}.
        :param password: Docs at Terraform Registry: {@link https://registry.terraform.io/providers/bpg/proxmox/0.111.1/docs/resources/virtual_environment_vm#password VirtualEnvironmentVm#password}.
        :param username: Docs at Terraform Registry: {@link https://registry.terraform.io/providers/bpg/proxmox/0.111.1/docs/resources/virtual_environment_vm#username VirtualEnvironmentVm#username}.
        '''
        value = VirtualEnvironmentVmInitializationUserAccount(
            keys=keys, password=password, username=username
        )

        return typing.cast(None, jsii.invoke(self, "putUserAccount", [value]))

    @jsii.member(jsii_name="resetDatastoreId")
    def reset_datastore_id(self) -> None:
        return typing.cast(None, jsii.invoke(self, "resetDatastoreId", []))

    @jsii.member(jsii_name="resetDns")
    def reset_dns(self) -> None:
        return typing.cast(None, jsii.invoke(self, "resetDns", []))

    @jsii.member(jsii_name="resetFileFormat")
    def reset_file_format(self) -> None:
        return typing.cast(None, jsii.invoke(self, "resetFileFormat", []))

    @jsii.member(jsii_name="resetInterface")
    def reset_interface(self) -> None:
        return typing.cast(None, jsii.invoke(self, "resetInterface", []))

    @jsii.member(jsii_name="resetIpConfig")
    def reset_ip_config(self) -> None:
        return typing.cast(None, jsii.invoke(self, "resetIpConfig", []))

    @jsii.member(jsii_name="resetMetaDataFileId")
    def reset_meta_data_file_id(self) -> None:
        return typing.cast(None, jsii.invoke(self, "resetMetaDataFileId", []))

    @jsii.member(jsii_name="resetNetworkDataFileId")
    def reset_network_data_file_id(self) -> None:
        return typing.cast(None, jsii.invoke(self, "resetNetworkDataFileId", []))

    @jsii.member(jsii_name="resetType")
    def reset_type(self) -> None:
        return typing.cast(None, jsii.invoke(self, "resetType", []))

    @jsii.member(jsii_name="resetUpgrade")
    def reset_upgrade(self) -> None:
        return typing.cast(None, jsii.invoke(self, "resetUpgrade", []))

    @jsii.member(jsii_name="resetUserAccount")
    def reset_user_account(self) -> None:
        return typing.cast(None, jsii.invoke(self, "resetUserAccount", []))

    @jsii.member(jsii_name="resetUserDataFileId")
    def reset_user_data_file_id(self) -> None:
        return typing.cast(None, jsii.invoke(self, "resetUserDataFileId", []))

    @jsii.member(jsii_name="resetVendorDataFileId")
    def reset_vendor_data_file_id(self) -> None:
        return typing.cast(None, jsii.invoke(self, "resetVendorDataFileId", []))

    @builtins.property
    @jsii.member(jsii_name="dns")
    def dns(self) -> VirtualEnvironmentVmInitializationDnsOutputReference:
        return typing.cast(VirtualEnvironmentVmInitializationDnsOutputReference, jsii.get(self, "dns"))

    @builtins.property
    @jsii.member(jsii_name="ipConfig")
    def ip_config(self) -> VirtualEnvironmentVmInitializationIpConfigList:
        return typing.cast(VirtualEnvironmentVmInitializationIpConfigList, jsii.get(self, "ipConfig"))

    @builtins.property
    @jsii.member(jsii_name="userAccount")
    def user_account(
        self,
    ) -> "VirtualEnvironmentVmInitializationUserAccountOutputReference":
        return typing.cast("VirtualEnvironmentVmInitializationUserAccountOutputReference", jsii.get(self, "userAccount"))

    @builtins.property
    @jsii.member(jsii_name="datastoreIdInput")
    def datastore_id_input(self) -> typing.Optional[builtins.str]:
        return typing.cast(typing.Optional[builtins.str], jsii.get(self, "datastoreIdInput"))

    @builtins.property
    @jsii.member(jsii_name="dnsInput")
    def dns_input(self) -> typing.Optional[VirtualEnvironmentVmInitializationDns]:
        return typing.cast(typing.Optional[VirtualEnvironmentVmInitializationDns], jsii.get(self, "dnsInput"))

    @builtins.property
    @jsii.member(jsii_name="fileFormatInput")
    def file_format_input(self) -> typing.Optional[builtins.str]:
        return typing.cast(typing.Optional[builtins.str], jsii.get(self, "fileFormatInput"))

    @builtins.property
    @jsii.member(jsii_name="interfaceInput")
    def interface_input(self) -> typing.Optional[builtins.str]:
        return typing.cast(typing.Optional[builtins.str], jsii.get(self, "interfaceInput"))

    @builtins.property
    @jsii.member(jsii_name="ipConfigInput")
    def ip_config_input(
        self,
    ) -> typing.Optional[typing.Union[_cdktf_9a9027ec.IResolvable, typing.List[VirtualEnvironmentVmInitializationIpConfig]]]:
        return typing.cast(typing.Optional[typing.Union[_cdktf_9a9027ec.IResolvable, typing.List[VirtualEnvironmentVmInitializationIpConfig]]], jsii.get(self, "ipConfigInput"))

    @builtins.property
    @jsii.member(jsii_name="metaDataFileIdInput")
    def meta_data_file_id_input(self) -> typing.Optional[builtins.str]:
        return typing.cast(typing.Optional[builtins.str], jsii.get(self, "metaDataFileIdInput"))

    @builtins.property
    @jsii.member(jsii_name="networkDataFileIdInput")
    def network_data_file_id_input(self) -> typing.Optional[builtins.str]:
        return typing.cast(typing.Optional[builtins.str], jsii.get(self, "networkDataFileIdInput"))

    @builtins.property
    @jsii.member(jsii_name="typeInput")
    def type_input(self) -> typing.Optional[builtins.str]:
        return typing.cast(typing.Optional[builtins.str], jsii.get(self, "typeInput"))

    @builtins.property
    @jsii.member(jsii_name="upgradeInput")
    def upgrade_input(
        self,
    ) -> typing.Optional[typing.Union[builtins.bool, _cdktf_9a9027ec.IResolvable]]:
        return typing.cast(typing.Optional[typing.Union[builtins.bool, _cdktf_9a9027ec.IResolvable]], jsii.get(self, "upgradeInput"))

    @builtins.property
    @jsii.member(jsii_name="userAccountInput")
    def user_account_input(
        self,
    ) -> typing.Optional["VirtualEnvironmentVmInitializationUserAccount"]:
        return typing.cast(typing.Optional["VirtualEnvironmentVmInitializationUserAccount"], jsii.get(self, "userAccountInput"))

    @builtins.property
    @jsii.member(jsii_name="userDataFileIdInput")
    def user_data_file_id_input(self) -> typing.Optional[builtins.str]:
        return typing.cast(typing.Optional[builtins.str], jsii.get(self, "userDataFileIdInput"))

    @builtins.property
    @jsii.member(jsii_name="vendorDataFileIdInput")
    def vendor_data_file_id_input(self) -> typing.Optional[builtins.str]:
        return typing.cast(typing.Optional[builtins.str], jsii.get(self, "vendorDataFileIdInput"))

    @builtins.property
    @jsii.member(jsii_name="datastoreId")
    def datastore_id(self) -> builtins.str:
        return typing.cast(builtins.str, jsii.get(self, "datastoreId"))

    @datastore_id.setter
    def datastore_id(self, value: builtins.str) -> None:
        if __debug__:
            type_hints = typing.get_type_hints(_typecheckingstub__db25de622923c8fc6cd0d899b252f9bad105b985002f6cac2845fd82bca24e34)
            check_type(argname="argument value", value=value, expected_type=type_hints["value"])
        jsii.set(self, "datastoreId", value) # pyright: ignore[reportArgumentType]

    @builtins.property
    @jsii.member(jsii_name="fileFormat")
    def file_format(self) -> builtins.str:
        return typing.cast(builtins.str, jsii.get(self, "fileFormat"))

    @file_format.setter
    def file_format(self, value: builtins.str) -> None:
        if __debug__:
            type_hints = typing.get_type_hints(_typecheckingstub__d30b0d1c9147293732d02b8fce33eadd1a41d8ffcafef447ef2673c2f7293b0f)
            check_type(argname="argument value", value=value, expected_type=type_hints["value"])
        jsii.set(self, "fileFormat", value) # pyright: ignore[reportArgumentType]

    @builtins.property
    @jsii.member(jsii_name="interface")
    def interface(self) -> builtins.str:
        return typing.cast(builtins.str, jsii.get(self, "interface"))

    @interface.setter
    def interface(self, value: builtins.str) -> None:
        if __debug__:
            type_hints = typing.get_type_hints(_typecheckingstub__584b3bb9073b8a8705a67ab03f14ccb1320bf9ef2179ade8ea292b707445cbbd)
            check_type(argname="argument value", value=value, expected_type=type_hints["value"])
        jsii.set(self, "interface", value) # pyright: ignore[reportArgumentType]

    @builtins.property
    @jsii.member(jsii_name="metaDataFileId")
    def meta_data_file_id(self) -> builtins.str:
        return typing.cast(builtins.str, jsii.get(self, "metaDataFileId"))

    @meta_data_file_id.setter
    def meta_data_file_id(self, value: builtins.str) -> None:
        if __debug__:
            type_hints = typing.get_type_hints(_typecheckingstub__bbca2526fa07c93349f62e6dcd85e4fc3d4601b42d2f90cd29af8c34e71ae519)
            check_type(argname="argument value", value=value, expected_type=type_hints["value"])
        jsii.set(self, "metaDataFileId", value) # pyright: ignore[reportArgumentType]

    @builtins.property
    @jsii.member(jsii_name="networkDataFileId")
    def network_data_file_id(self) -> builtins.str:
        return typing.cast(builtins.str, jsii.get(self, "networkDataFileId"))

    @network_data_file_id.setter
    def network_data_file_id(self, value: builtins.str) -> None:
        if __debug__:
            type_hints = typing.get_type_hints(_typecheckingstub__faeb3d3357026dcc1d9b03b266f01e923d4bc483efd236ab2719a519ac17a1c8)
            check_type(argname="argument value", value=value, expected_type=type_hints["value"])
        jsii.set(self, "networkDataFileId", value) # pyright: ignore[reportArgumentType]

    @builtins.property
    @jsii.member(jsii_name="type")
    def type(self) -> builtins.str:
        return typing.cast(builtins.str, jsii.get(self, "type"))

    @type.setter
    def type(self, value: builtins.str) -> None:
        if __debug__:
            type_hints = typing.get_type_hints(_typecheckingstub__555e9ae4350efc4549173b0bf355ba55f61f5a8e142fdce7696b68cb5b9f86f6)
            check_type(argname="argument value", value=value, expected_type=type_hints["value"])
        jsii.set(self, "type", value) # pyright: ignore[reportArgumentType]

    @builtins.property
    @jsii.member(jsii_name="upgrade")
    def upgrade(self) -> typing.Union[builtins.bool, _cdktf_9a9027ec.IResolvable]:
        return typing.cast(typing.Union[builtins.bool, _cdktf_9a9027ec.IResolvable], jsii.get(self, "upgrade"))

    @upgrade.setter
    def upgrade(
        self,
        value: typing.Union[builtins.bool, _cdktf_9a9027ec.IResolvable],
    ) -> None:
        if __debug__:
            type_hints = typing.get_type_hints(_typecheckingstub__52955e639a3086ac18cd9987003d72f9ecbaf0bd5440363edb5c0673183d8847)
            check_type(argname="argument value", value=value, expected_type=type_hints["value"])
        jsii.set(self, "upgrade", value) # pyright: ignore[reportArgumentType]

    @builtins.property
    @jsii.member(jsii_name="userDataFileId")
    def user_data_file_id(self) -> builtins.str:
        return typing.cast(builtins.str, jsii.get(self, "userDataFileId"))

    @user_data_file_id.setter
    def user_data_file_id(self, value: builtins.str) -> None:
        if __debug__:
            type_hints = typing.get_type_hints(_typecheckingstub__b87f958aaa0cd57a5316042ba68e0a647f227b9c3872d255d2d4ca1be25d6469)
            check_type(argname="argument value", value=value, expected_type=type_hints["value"])
        jsii.set(self, "userDataFileId", value) # pyright: ignore[reportArgumentType]

    @builtins.property
    @jsii.member(jsii_name="vendorDataFileId")
    def vendor_data_file_id(self) -> builtins.str:
        return typing.cast(builtins.str, jsii.get(self, "vendorDataFileId"))

    @vendor_data_file_id.setter
    def vendor_data_file_id(self, value: builtins.str) -> None:
        if __debug__:
            type_hints = typing.get_type_hints(_typecheckingstub__f283a1d942436c2a9e5a29df5708a4e53d721400c170eb01b7a0e6a3d176b1c8)
            check_type(argname="argument value", value=value, expected_type=type_hints["value"])
        jsii.set(self, "vendorDataFileId", value) # pyright: ignore[reportArgumentType]

    @builtins.property
    @jsii.member(jsii_name="internalValue")
    def internal_value(self) -> typing.Optional[VirtualEnvironmentVmInitialization]:
        return typing.cast(typing.Optional[VirtualEnvironmentVmInitialization], jsii.get(self, "internalValue"))

    @internal_value.setter
    def internal_value(
        self,
        value: typing.Optional[VirtualEnvironmentVmInitialization],
    ) -> None:
        if __debug__:
            type_hints = typing.get_type_hints(_typecheckingstub__b511c601c4f1e89dd87637c972ce74c5055da159d03e2f2f6a546a6f6a6b9270)
            check_type(argname="argument value", value=value, expected_type=type_hints["value"])
        jsii.set(self, "internalValue", value) # pyright: ignore[reportArgumentType]


@jsii.data_type(
    jsii_type="proxmox.virtualEnvironmentVm.VirtualEnvironmentVmInitializationUserAccount",
    jsii_struct_bases=[],
    name_mapping={"keys": "keys", "password": "password", "username": "username"},
)
class VirtualEnvironmentVmInitializationUserAccount:
    def __init__(
        self,
        *,
        keys: typing.Optional[typing.Sequence[builtins.str]] = None,
        password: typing.Optional[builtins.str] = None,
        username: typing.Optional[builtins.str] = None,
    ) -> None:
        '''
        :param keys: Docs at Terraform Registry: {@link https://registry.terraform.io/providers/bpg/proxmox/0.111.1/docs/resources/virtual_environment_vm#keys VirtualEnvironmentVm#keys}.
        :param password: Docs at Terraform Registry: {@link https://registry.terraform.io/providers/bpg/proxmox/0.111.1/docs/resources/virtual_environment_vm#password VirtualEnvironmentVm#password}.
        :param username: Docs at Terraform Registry: {@link https://registry.terraform.io/providers/bpg/proxmox/0.111.1/docs/resources/virtual_environment_vm#username VirtualEnvironmentVm#username}.
        '''
        if __debug__:
            type_hints = typing.get_type_hints(_typecheckingstub__0a1a0f878af2b9349333bcbd7d19fa12f805135419aa8117c2aa3abba122c9d1)
            check_type(argname="argument keys", value=keys, expected_type=type_hints["keys"])
            check_type(argname="argument password", value=password, expected_type=type_hints["password"])
            check_type(argname="argument username", value=username, expected_type=type_hints["username"])
        self._values: typing.Dict[builtins.str, typing.Any] = {}
        if keys is not None:
            self._values["keys"] = keys
        if password is not None:
            self._values["password"] = password
        if username is not None:
            self._values["username"] = username

    @builtins.property
    def keys(self) -> typing.Optional[typing.List[builtins.str]]:
        '''Docs at Terraform Registry: {@link https://registry.terraform.io/providers/bpg/proxmox/0.111.1/docs/resources/virtual_environment_vm#keys VirtualEnvironmentVm#keys}.'''
        result = self._values.get("keys")
        return typing.cast(typing.Optional[typing.List[builtins.str]], result)

    @builtins.property
    def password(self) -> typing.Optional[builtins.str]:
        '''Docs at Terraform Registry: {@link https://registry.terraform.io/providers/bpg/proxmox/0.111.1/docs/resources/virtual_environment_vm#password VirtualEnvironmentVm#password}.'''
        result = self._values.get("password")
        return typing.cast(typing.Optional[builtins.str], result)

    @builtins.property
    def username(self) -> typing.Optional[builtins.str]:
        '''Docs at Terraform Registry: {@link https://registry.terraform.io/providers/bpg/proxmox/0.111.1/docs/resources/virtual_environment_vm#username VirtualEnvironmentVm#username}.'''
        result = self._values.get("username")
        return typing.cast(typing.Optional[builtins.str], result)

    def __eq__(self, rhs: typing.Any) -> builtins.bool:
        return isinstance(rhs, self.__class__) and rhs._values == self._values

    def __ne__(self, rhs: typing.Any) -> builtins.bool:
        return not (rhs == self)

    def __repr__(self) -> str:
        return "VirtualEnvironmentVmInitializationUserAccount(%s)" % ", ".join(
            k + "=" + repr(v) for k, v in self._values.items()
        )


class VirtualEnvironmentVmInitializationUserAccountOutputReference(
    _cdktf_9a9027ec.ComplexObject,
    metaclass=jsii.JSIIMeta,
    jsii_type="proxmox.virtualEnvironmentVm.VirtualEnvironmentVmInitializationUserAccountOutputReference",
):
    def __init__(
        self,
        terraform_resource: _cdktf_9a9027ec.IInterpolatingParent,
        terraform_attribute: builtins.str,
    ) -> None:
        '''
        :param terraform_resource: The parent resource.
        :param terraform_attribute: The attribute on the parent resource this class is referencing.
        '''
        if __debug__:
            type_hints = typing.get_type_hints(_typecheckingstub__a08a9e598c289402ffa4d271965b0fde1e5e994b3e5883636d72b9a18cc1bec9)
            check_type(argname="argument terraform_resource", value=terraform_resource, expected_type=type_hints["terraform_resource"])
            check_type(argname="argument terraform_attribute", value=terraform_attribute, expected_type=type_hints["terraform_attribute"])
        jsii.create(self.__class__, self, [terraform_resource, terraform_attribute])

    @jsii.member(jsii_name="resetKeys")
    def reset_keys(self) -> None:
        return typing.cast(None, jsii.invoke(self, "resetKeys", []))

    @jsii.member(jsii_name="resetPassword")
    def reset_password(self) -> None:
        return typing.cast(None, jsii.invoke(self, "resetPassword", []))

    @jsii.member(jsii_name="resetUsername")
    def reset_username(self) -> None:
        return typing.cast(None, jsii.invoke(self, "resetUsername", []))

    @builtins.property
    @jsii.member(jsii_name="keysInput")
    def keys_input(self) -> typing.Optional[typing.List[builtins.str]]:
        return typing.cast(typing.Optional[typing.List[builtins.str]], jsii.get(self, "keysInput"))

    @builtins.property
    @jsii.member(jsii_name="passwordInput")
    def password_input(self) -> typing.Optional[builtins.str]:
        return typing.cast(typing.Optional[builtins.str], jsii.get(self, "passwordInput"))

    @builtins.property
    @jsii.member(jsii_name="usernameInput")
    def username_input(self) -> typing.Optional[builtins.str]:
        return typing.cast(typing.Optional[builtins.str], jsii.get(self, "usernameInput"))

    @builtins.property
    @jsii.member(jsii_name="keys")
    def keys(self) -> typing.List[builtins.str]:
        return typing.cast(typing.List[builtins.str], jsii.get(self, "keys"))

    @keys.setter
    def keys(self, value: typing.List[builtins.str]) -> None:
        if __debug__:
            type_hints = typing.get_type_hints(_typecheckingstub__3e6a7a8c0a71b2df6d446f4044c113cf07ccad13e6b24c03e97b2cecc4e07975)
            check_type(argname="argument value", value=value, expected_type=type_hints["value"])
        jsii.set(self, "keys", value) # pyright: ignore[reportArgumentType]

    @builtins.property
    @jsii.member(jsii_name="password")
    def password(self) -> builtins.str:
        return typing.cast(builtins.str, jsii.get(self, "password"))

    @password.setter
    def password(self, value: builtins.str) -> None:
        if __debug__:
            type_hints = typing.get_type_hints(_typecheckingstub__5853b971dc8242f5fba6a83e14568b4fc2b107ba19c8c0194f2958e67e017b44)
            check_type(argname="argument value", value=value, expected_type=type_hints["value"])
        jsii.set(self, "password", value) # pyright: ignore[reportArgumentType]

    @builtins.property
    @jsii.member(jsii_name="username")
    def username(self) -> builtins.str:
        return typing.cast(builtins.str, jsii.get(self, "username"))

    @username.setter
    def username(self, value: builtins.str) -> None:
        if __debug__:
            type_hints = typing.get_type_hints(_typecheckingstub__bd96ef1746574285b712fa70746464b7917f5dd5e2d20e7756e9398f5825d002)
            check_type(argname="argument value", value=value, expected_type=type_hints["value"])
        jsii.set(self, "username", value) # pyright: ignore[reportArgumentType]

    @builtins.property
    @jsii.member(jsii_name="internalValue")
    def internal_value(
        self,
    ) -> typing.Optional[VirtualEnvironmentVmInitializationUserAccount]:
        return typing.cast(typing.Optional[VirtualEnvironmentVmInitializationUserAccount], jsii.get(self, "internalValue"))

    @internal_value.setter
    def internal_value(
        self,
        value: typing.Optional[VirtualEnvironmentVmInitializationUserAccount],
    ) -> None:
        if __debug__:
            type_hints = typing.get_type_hints(_typecheckingstub__93b07578510c4b306d8caa7489541416174ebc92e1bb40f304b92d0a3f6d2f1f)
            check_type(argname="argument value", value=value, expected_type=type_hints["value"])
        jsii.set(self, "internalValue", value) # pyright: ignore[reportArgumentType]


@jsii.data_type(
    jsii_type="proxmox.virtualEnvironmentVm.VirtualEnvironmentVmMemory",
    jsii_struct_bases=[],
    name_mapping={
        "dedicated": "dedicated",
        "floating": "floating",
        "hugepages": "hugepages",
        "keep_hugepages": "keepHugepages",
        "shared": "shared",
    },
)
class VirtualEnvironmentVmMemory:
    def __init__(
        self,
        *,
        dedicated: typing.Optional[jsii.Number] = None,
        floating: typing.Optional[jsii.Number] = None,
        hugepages: typing.Optional[builtins.str] = None,
        keep_hugepages: typing.Optional[typing.Union[builtins.bool, _cdktf_9a9027ec.IResolvable]] = None,
        shared: typing.Optional[jsii.Number] = None,
    ) -> None:
        '''
        :param dedicated: Docs at Terraform Registry: {@link https://registry.terraform.io/providers/bpg/proxmox/0.111.1/docs/resources/virtual_environment_vm#dedicated VirtualEnvironmentVm#dedicated}.
        :param floating: Docs at Terraform Registry: {@link https://registry.terraform.io/providers/bpg/proxmox/0.111.1/docs/resources/virtual_environment_vm#floating VirtualEnvironmentVm#floating}.
        :param hugepages: Docs at Terraform Registry: {@link https://registry.terraform.io/providers/bpg/proxmox/0.111.1/docs/resources/virtual_environment_vm#hugepages VirtualEnvironmentVm#hugepages}.
        :param keep_hugepages: Docs at Terraform Registry: {@link https://registry.terraform.io/providers/bpg/proxmox/0.111.1/docs/resources/virtual_environment_vm#keep_hugepages VirtualEnvironmentVm#keep_hugepages}.
        :param shared: Docs at Terraform Registry: {@link https://registry.terraform.io/providers/bpg/proxmox/0.111.1/docs/resources/virtual_environment_vm#shared VirtualEnvironmentVm#shared}.
        '''
        if __debug__:
            type_hints = typing.get_type_hints(_typecheckingstub__ad0ce7f1c3e7e6e1ca53fc0355c2a7af01664b404035ba356cd94d24a796740f)
            check_type(argname="argument dedicated", value=dedicated, expected_type=type_hints["dedicated"])
            check_type(argname="argument floating", value=floating, expected_type=type_hints["floating"])
            check_type(argname="argument hugepages", value=hugepages, expected_type=type_hints["hugepages"])
            check_type(argname="argument keep_hugepages", value=keep_hugepages, expected_type=type_hints["keep_hugepages"])
            check_type(argname="argument shared", value=shared, expected_type=type_hints["shared"])
        self._values: typing.Dict[builtins.str, typing.Any] = {}
        if dedicated is not None:
            self._values["dedicated"] = dedicated
        if floating is not None:
            self._values["floating"] = floating
        if hugepages is not None:
            self._values["hugepages"] = hugepages
        if keep_hugepages is not None:
            self._values["keep_hugepages"] = keep_hugepages
        if shared is not None:
            self._values["shared"] = shared

    @builtins.property
    def dedicated(self) -> typing.Optional[jsii.Number]:
        '''Docs at Terraform Registry: {@link https://registry.terraform.io/providers/bpg/proxmox/0.111.1/docs/resources/virtual_environment_vm#dedicated VirtualEnvironmentVm#dedicated}.'''
        result = self._values.get("dedicated")
        return typing.cast(typing.Optional[jsii.Number], result)

    @builtins.property
    def floating(self) -> typing.Optional[jsii.Number]:
        '''Docs at Terraform Registry: {@link https://registry.terraform.io/providers/bpg/proxmox/0.111.1/docs/resources/virtual_environment_vm#floating VirtualEnvironmentVm#floating}.'''
        result = self._values.get("floating")
        return typing.cast(typing.Optional[jsii.Number], result)

    @builtins.property
    def hugepages(self) -> typing.Optional[builtins.str]:
        '''Docs at Terraform Registry: {@link https://registry.terraform.io/providers/bpg/proxmox/0.111.1/docs/resources/virtual_environment_vm#hugepages VirtualEnvironmentVm#hugepages}.'''
        result = self._values.get("hugepages")
        return typing.cast(typing.Optional[builtins.str], result)

    @builtins.property
    def keep_hugepages(
        self,
    ) -> typing.Optional[typing.Union[builtins.bool, _cdktf_9a9027ec.IResolvable]]:
        '''Docs at Terraform Registry: {@link https://registry.terraform.io/providers/bpg/proxmox/0.111.1/docs/resources/virtual_environment_vm#keep_hugepages VirtualEnvironmentVm#keep_hugepages}.'''
        result = self._values.get("keep_hugepages")
        return typing.cast(typing.Optional[typing.Union[builtins.bool, _cdktf_9a9027ec.IResolvable]], result)

    @builtins.property
    def shared(self) -> typing.Optional[jsii.Number]:
        '''Docs at Terraform Registry: {@link https://registry.terraform.io/providers/bpg/proxmox/0.111.1/docs/resources/virtual_environment_vm#shared VirtualEnvironmentVm#shared}.'''
        result = self._values.get("shared")
        return typing.cast(typing.Optional[jsii.Number], result)

    def __eq__(self, rhs: typing.Any) -> builtins.bool:
        return isinstance(rhs, self.__class__) and rhs._values == self._values

    def __ne__(self, rhs: typing.Any) -> builtins.bool:
        return not (rhs == self)

    def __repr__(self) -> str:
        return "VirtualEnvironmentVmMemory(%s)" % ", ".join(
            k + "=" + repr(v) for k, v in self._values.items()
        )


class VirtualEnvironmentVmMemoryOutputReference(
    _cdktf_9a9027ec.ComplexObject,
    metaclass=jsii.JSIIMeta,
    jsii_type="proxmox.virtualEnvironmentVm.VirtualEnvironmentVmMemoryOutputReference",
):
    def __init__(
        self,
        terraform_resource: _cdktf_9a9027ec.IInterpolatingParent,
        terraform_attribute: builtins.str,
    ) -> None:
        '''
        :param terraform_resource: The parent resource.
        :param terraform_attribute: The attribute on the parent resource this class is referencing.
        '''
        if __debug__:
            type_hints = typing.get_type_hints(_typecheckingstub__d75b7771fe38fbd3cb21296037b2e0f67f1f57f608e7aaa375e7d4f68277c300)
            check_type(argname="argument terraform_resource", value=terraform_resource, expected_type=type_hints["terraform_resource"])
            check_type(argname="argument terraform_attribute", value=terraform_attribute, expected_type=type_hints["terraform_attribute"])
        jsii.create(self.__class__, self, [terraform_resource, terraform_attribute])

    @jsii.member(jsii_name="resetDedicated")
    def reset_dedicated(self) -> None:
        return typing.cast(None, jsii.invoke(self, "resetDedicated", []))

    @jsii.member(jsii_name="resetFloating")
    def reset_floating(self) -> None:
        return typing.cast(None, jsii.invoke(self, "resetFloating", []))

    @jsii.member(jsii_name="resetHugepages")
    def reset_hugepages(self) -> None:
        return typing.cast(None, jsii.invoke(self, "resetHugepages", []))

    @jsii.member(jsii_name="resetKeepHugepages")
    def reset_keep_hugepages(self) -> None:
        return typing.cast(None, jsii.invoke(self, "resetKeepHugepages", []))

    @jsii.member(jsii_name="resetShared")
    def reset_shared(self) -> None:
        return typing.cast(None, jsii.invoke(self, "resetShared", []))

    @builtins.property
    @jsii.member(jsii_name="dedicatedInput")
    def dedicated_input(self) -> typing.Optional[jsii.Number]:
        return typing.cast(typing.Optional[jsii.Number], jsii.get(self, "dedicatedInput"))

    @builtins.property
    @jsii.member(jsii_name="floatingInput")
    def floating_input(self) -> typing.Optional[jsii.Number]:
        return typing.cast(typing.Optional[jsii.Number], jsii.get(self, "floatingInput"))

    @builtins.property
    @jsii.member(jsii_name="hugepagesInput")
    def hugepages_input(self) -> typing.Optional[builtins.str]:
        return typing.cast(typing.Optional[builtins.str], jsii.get(self, "hugepagesInput"))

    @builtins.property
    @jsii.member(jsii_name="keepHugepagesInput")
    def keep_hugepages_input(
        self,
    ) -> typing.Optional[typing.Union[builtins.bool, _cdktf_9a9027ec.IResolvable]]:
        return typing.cast(typing.Optional[typing.Union[builtins.bool, _cdktf_9a9027ec.IResolvable]], jsii.get(self, "keepHugepagesInput"))

    @builtins.property
    @jsii.member(jsii_name="sharedInput")
    def shared_input(self) -> typing.Optional[jsii.Number]:
        return typing.cast(typing.Optional[jsii.Number], jsii.get(self, "sharedInput"))

    @builtins.property
    @jsii.member(jsii_name="dedicated")
    def dedicated(self) -> jsii.Number:
        return typing.cast(jsii.Number, jsii.get(self, "dedicated"))

    @dedicated.setter
    def dedicated(self, value: jsii.Number) -> None:
        if __debug__:
            type_hints = typing.get_type_hints(_typecheckingstub__3f439e79b25a9cc936ee2f90eb12d74600de9c6670c71687bce2316b0e73eb9f)
            check_type(argname="argument value", value=value, expected_type=type_hints["value"])
        jsii.set(self, "dedicated", value) # pyright: ignore[reportArgumentType]

    @builtins.property
    @jsii.member(jsii_name="floating")
    def floating(self) -> jsii.Number:
        return typing.cast(jsii.Number, jsii.get(self, "floating"))

    @floating.setter
    def floating(self, value: jsii.Number) -> None:
        if __debug__:
            type_hints = typing.get_type_hints(_typecheckingstub__3b92c35cf9d5a017acb307a4f87cc7ac0d4a224f6faba278b0b6118f9f01ea17)
            check_type(argname="argument value", value=value, expected_type=type_hints["value"])
        jsii.set(self, "floating", value) # pyright: ignore[reportArgumentType]

    @builtins.property
    @jsii.member(jsii_name="hugepages")
    def hugepages(self) -> builtins.str:
        return typing.cast(builtins.str, jsii.get(self, "hugepages"))

    @hugepages.setter
    def hugepages(self, value: builtins.str) -> None:
        if __debug__:
            type_hints = typing.get_type_hints(_typecheckingstub__cf9d1a2b4c681523f3fcd74483829fc25d3dd919c10e7bdf6ccf22db46effcde)
            check_type(argname="argument value", value=value, expected_type=type_hints["value"])
        jsii.set(self, "hugepages", value) # pyright: ignore[reportArgumentType]

    @builtins.property
    @jsii.member(jsii_name="keepHugepages")
    def keep_hugepages(
        self,
    ) -> typing.Union[builtins.bool, _cdktf_9a9027ec.IResolvable]:
        return typing.cast(typing.Union[builtins.bool, _cdktf_9a9027ec.IResolvable], jsii.get(self, "keepHugepages"))

    @keep_hugepages.setter
    def keep_hugepages(
        self,
        value: typing.Union[builtins.bool, _cdktf_9a9027ec.IResolvable],
    ) -> None:
        if __debug__:
            type_hints = typing.get_type_hints(_typecheckingstub__a70c3642f1503f6eb29a5e670cde60baf861bb5a6bb070456c2cd98f2b05375d)
            check_type(argname="argument value", value=value, expected_type=type_hints["value"])
        jsii.set(self, "keepHugepages", value) # pyright: ignore[reportArgumentType]

    @builtins.property
    @jsii.member(jsii_name="shared")
    def shared(self) -> jsii.Number:
        return typing.cast(jsii.Number, jsii.get(self, "shared"))

    @shared.setter
    def shared(self, value: jsii.Number) -> None:
        if __debug__:
            type_hints = typing.get_type_hints(_typecheckingstub__fdae5dc71e50c02be4eaac49876fc38b40fdf670280f14cd2fc3575a97077288)
            check_type(argname="argument value", value=value, expected_type=type_hints["value"])
        jsii.set(self, "shared", value) # pyright: ignore[reportArgumentType]

    @builtins.property
    @jsii.member(jsii_name="internalValue")
    def internal_value(self) -> typing.Optional[VirtualEnvironmentVmMemory]:
        return typing.cast(typing.Optional[VirtualEnvironmentVmMemory], jsii.get(self, "internalValue"))

    @internal_value.setter
    def internal_value(
        self,
        value: typing.Optional[VirtualEnvironmentVmMemory],
    ) -> None:
        if __debug__:
            type_hints = typing.get_type_hints(_typecheckingstub__8010bd4126d06d94e98c7924053a7f2f57c8e22d4de0e034f583a070fcd1c952)
            check_type(argname="argument value", value=value, expected_type=type_hints["value"])
        jsii.set(self, "internalValue", value) # pyright: ignore[reportArgumentType]


@jsii.data_type(
    jsii_type="proxmox.virtualEnvironmentVm.VirtualEnvironmentVmNetworkDevice",
    jsii_struct_bases=[],
    name_mapping={
        "bridge": "bridge",
        "disconnected": "disconnected",
        "enabled": "enabled",
        "firewall": "firewall",
        "mac_address": "macAddress",
        "model": "model",
        "mtu": "mtu",
        "queues": "queues",
        "rate_limit": "rateLimit",
        "trunks": "trunks",
        "vlan_id": "vlanId",
    },
)
class VirtualEnvironmentVmNetworkDevice:
    def __init__(
        self,
        *,
        bridge: typing.Optional[builtins.str] = None,
        disconnected: typing.Optional[typing.Union[builtins.bool, _cdktf_9a9027ec.IResolvable]] = None,
        enabled: typing.Optional[typing.Union[builtins.bool, _cdktf_9a9027ec.IResolvable]] = None,
        firewall: typing.Optional[typing.Union[builtins.bool, _cdktf_9a9027ec.IResolvable]] = None,
        mac_address: typing.Optional[builtins.str] = None,
        model: typing.Optional[builtins.str] = None,
        mtu: typing.Optional[jsii.Number] = None,
        queues: typing.Optional[jsii.Number] = None,
        rate_limit: typing.Optional[jsii.Number] = None,
        trunks: typing.Optional[builtins.str] = None,
        vlan_id: typing.Optional[jsii.Number] = None,
    ) -> None:
        '''
        :param bridge: Docs at Terraform Registry: {@link https://registry.terraform.io/providers/bpg/proxmox/0.111.1/docs/resources/virtual_environment_vm#bridge VirtualEnvironmentVm#bridge}.
        :param disconnected: Docs at Terraform Registry: {@link https://registry.terraform.io/providers/bpg/proxmox/0.111.1/docs/resources/virtual_environment_vm#disconnected VirtualEnvironmentVm#disconnected}.
        :param enabled: Docs at Terraform Registry: {@link https://registry.terraform.io/providers/bpg/proxmox/0.111.1/docs/resources/virtual_environment_vm#enabled VirtualEnvironmentVm#enabled}.
        :param firewall: Docs at Terraform Registry: {@link https://registry.terraform.io/providers/bpg/proxmox/0.111.1/docs/resources/virtual_environment_vm#firewall VirtualEnvironmentVm#firewall}.
        :param mac_address: Docs at Terraform Registry: {@link https://registry.terraform.io/providers/bpg/proxmox/0.111.1/docs/resources/virtual_environment_vm#mac_address VirtualEnvironmentVm#mac_address}.
        :param model: Docs at Terraform Registry: {@link https://registry.terraform.io/providers/bpg/proxmox/0.111.1/docs/resources/virtual_environment_vm#model VirtualEnvironmentVm#model}.
        :param mtu: Docs at Terraform Registry: {@link https://registry.terraform.io/providers/bpg/proxmox/0.111.1/docs/resources/virtual_environment_vm#mtu VirtualEnvironmentVm#mtu}.
        :param queues: Docs at Terraform Registry: {@link https://registry.terraform.io/providers/bpg/proxmox/0.111.1/docs/resources/virtual_environment_vm#queues VirtualEnvironmentVm#queues}.
        :param rate_limit: Docs at Terraform Registry: {@link https://registry.terraform.io/providers/bpg/proxmox/0.111.1/docs/resources/virtual_environment_vm#rate_limit VirtualEnvironmentVm#rate_limit}.
        :param trunks: Docs at Terraform Registry: {@link https://registry.terraform.io/providers/bpg/proxmox/0.111.1/docs/resources/virtual_environment_vm#trunks VirtualEnvironmentVm#trunks}.
        :param vlan_id: Docs at Terraform Registry: {@link https://registry.terraform.io/providers/bpg/proxmox/0.111.1/docs/resources/virtual_environment_vm#vlan_id VirtualEnvironmentVm#vlan_id}.
        '''
        if __debug__:
            type_hints = typing.get_type_hints(_typecheckingstub__a149dd8693cd2db484ac3bf6773a25e9bfa9c705269d000530b83aef89ad553e)
            check_type(argname="argument bridge", value=bridge, expected_type=type_hints["bridge"])
            check_type(argname="argument disconnected", value=disconnected, expected_type=type_hints["disconnected"])
            check_type(argname="argument enabled", value=enabled, expected_type=type_hints["enabled"])
            check_type(argname="argument firewall", value=firewall, expected_type=type_hints["firewall"])
            check_type(argname="argument mac_address", value=mac_address, expected_type=type_hints["mac_address"])
            check_type(argname="argument model", value=model, expected_type=type_hints["model"])
            check_type(argname="argument mtu", value=mtu, expected_type=type_hints["mtu"])
            check_type(argname="argument queues", value=queues, expected_type=type_hints["queues"])
            check_type(argname="argument rate_limit", value=rate_limit, expected_type=type_hints["rate_limit"])
            check_type(argname="argument trunks", value=trunks, expected_type=type_hints["trunks"])
            check_type(argname="argument vlan_id", value=vlan_id, expected_type=type_hints["vlan_id"])
        self._values: typing.Dict[builtins.str, typing.Any] = {}
        if bridge is not None:
            self._values["bridge"] = bridge
        if disconnected is not None:
            self._values["disconnected"] = disconnected
        if enabled is not None:
            self._values["enabled"] = enabled
        if firewall is not None:
            self._values["firewall"] = firewall
        if mac_address is not None:
            self._values["mac_address"] = mac_address
        if model is not None:
            self._values["model"] = model
        if mtu is not None:
            self._values["mtu"] = mtu
        if queues is not None:
            self._values["queues"] = queues
        if rate_limit is not None:
            self._values["rate_limit"] = rate_limit
        if trunks is not None:
            self._values["trunks"] = trunks
        if vlan_id is not None:
            self._values["vlan_id"] = vlan_id

    @builtins.property
    def bridge(self) -> typing.Optional[builtins.str]:
        '''Docs at Terraform Registry: {@link https://registry.terraform.io/providers/bpg/proxmox/0.111.1/docs/resources/virtual_environment_vm#bridge VirtualEnvironmentVm#bridge}.'''
        result = self._values.get("bridge")
        return typing.cast(typing.Optional[builtins.str], result)

    @builtins.property
    def disconnected(
        self,
    ) -> typing.Optional[typing.Union[builtins.bool, _cdktf_9a9027ec.IResolvable]]:
        '''Docs at Terraform Registry: {@link https://registry.terraform.io/providers/bpg/proxmox/0.111.1/docs/resources/virtual_environment_vm#disconnected VirtualEnvironmentVm#disconnected}.'''
        result = self._values.get("disconnected")
        return typing.cast(typing.Optional[typing.Union[builtins.bool, _cdktf_9a9027ec.IResolvable]], result)

    @builtins.property
    def enabled(
        self,
    ) -> typing.Optional[typing.Union[builtins.bool, _cdktf_9a9027ec.IResolvable]]:
        '''Docs at Terraform Registry: {@link https://registry.terraform.io/providers/bpg/proxmox/0.111.1/docs/resources/virtual_environment_vm#enabled VirtualEnvironmentVm#enabled}.'''
        result = self._values.get("enabled")
        return typing.cast(typing.Optional[typing.Union[builtins.bool, _cdktf_9a9027ec.IResolvable]], result)

    @builtins.property
    def firewall(
        self,
    ) -> typing.Optional[typing.Union[builtins.bool, _cdktf_9a9027ec.IResolvable]]:
        '''Docs at Terraform Registry: {@link https://registry.terraform.io/providers/bpg/proxmox/0.111.1/docs/resources/virtual_environment_vm#firewall VirtualEnvironmentVm#firewall}.'''
        result = self._values.get("firewall")
        return typing.cast(typing.Optional[typing.Union[builtins.bool, _cdktf_9a9027ec.IResolvable]], result)

    @builtins.property
    def mac_address(self) -> typing.Optional[builtins.str]:
        '''Docs at Terraform Registry: {@link https://registry.terraform.io/providers/bpg/proxmox/0.111.1/docs/resources/virtual_environment_vm#mac_address VirtualEnvironmentVm#mac_address}.'''
        result = self._values.get("mac_address")
        return typing.cast(typing.Optional[builtins.str], result)

    @builtins.property
    def model(self) -> typing.Optional[builtins.str]:
        '''Docs at Terraform Registry: {@link https://registry.terraform.io/providers/bpg/proxmox/0.111.1/docs/resources/virtual_environment_vm#model VirtualEnvironmentVm#model}.'''
        result = self._values.get("model")
        return typing.cast(typing.Optional[builtins.str], result)

    @builtins.property
    def mtu(self) -> typing.Optional[jsii.Number]:
        '''Docs at Terraform Registry: {@link https://registry.terraform.io/providers/bpg/proxmox/0.111.1/docs/resources/virtual_environment_vm#mtu VirtualEnvironmentVm#mtu}.'''
        result = self._values.get("mtu")
        return typing.cast(typing.Optional[jsii.Number], result)

    @builtins.property
    def queues(self) -> typing.Optional[jsii.Number]:
        '''Docs at Terraform Registry: {@link https://registry.terraform.io/providers/bpg/proxmox/0.111.1/docs/resources/virtual_environment_vm#queues VirtualEnvironmentVm#queues}.'''
        result = self._values.get("queues")
        return typing.cast(typing.Optional[jsii.Number], result)

    @builtins.property
    def rate_limit(self) -> typing.Optional[jsii.Number]:
        '''Docs at Terraform Registry: {@link https://registry.terraform.io/providers/bpg/proxmox/0.111.1/docs/resources/virtual_environment_vm#rate_limit VirtualEnvironmentVm#rate_limit}.'''
        result = self._values.get("rate_limit")
        return typing.cast(typing.Optional[jsii.Number], result)

    @builtins.property
    def trunks(self) -> typing.Optional[builtins.str]:
        '''Docs at Terraform Registry: {@link https://registry.terraform.io/providers/bpg/proxmox/0.111.1/docs/resources/virtual_environment_vm#trunks VirtualEnvironmentVm#trunks}.'''
        result = self._values.get("trunks")
        return typing.cast(typing.Optional[builtins.str], result)

    @builtins.property
    def vlan_id(self) -> typing.Optional[jsii.Number]:
        '''Docs at Terraform Registry: {@link https://registry.terraform.io/providers/bpg/proxmox/0.111.1/docs/resources/virtual_environment_vm#vlan_id VirtualEnvironmentVm#vlan_id}.'''
        result = self._values.get("vlan_id")
        return typing.cast(typing.Optional[jsii.Number], result)

    def __eq__(self, rhs: typing.Any) -> builtins.bool:
        return isinstance(rhs, self.__class__) and rhs._values == self._values

    def __ne__(self, rhs: typing.Any) -> builtins.bool:
        return not (rhs == self)

    def __repr__(self) -> str:
        return "VirtualEnvironmentVmNetworkDevice(%s)" % ", ".join(
            k + "=" + repr(v) for k, v in self._values.items()
        )


class VirtualEnvironmentVmNetworkDeviceList(
    _cdktf_9a9027ec.ComplexList,
    metaclass=jsii.JSIIMeta,
    jsii_type="proxmox.virtualEnvironmentVm.VirtualEnvironmentVmNetworkDeviceList",
):
    def __init__(
        self,
        terraform_resource: _cdktf_9a9027ec.IInterpolatingParent,
        terraform_attribute: builtins.str,
        wraps_set: builtins.bool,
    ) -> None:
        '''
        :param terraform_resource: The parent resource.
        :param terraform_attribute: The attribute on the parent resource this class is referencing.
        :param wraps_set: whether the list is wrapping a set (will add tolist() to be able to access an item via an index).
        '''
        if __debug__:
            type_hints = typing.get_type_hints(_typecheckingstub__70e65a83900f9d6c25c00b74162670899a29830d5809dd04a356f056e011eb31)
            check_type(argname="argument terraform_resource", value=terraform_resource, expected_type=type_hints["terraform_resource"])
            check_type(argname="argument terraform_attribute", value=terraform_attribute, expected_type=type_hints["terraform_attribute"])
            check_type(argname="argument wraps_set", value=wraps_set, expected_type=type_hints["wraps_set"])
        jsii.create(self.__class__, self, [terraform_resource, terraform_attribute, wraps_set])

    @jsii.member(jsii_name="get")
    def get(
        self,
        index: jsii.Number,
    ) -> "VirtualEnvironmentVmNetworkDeviceOutputReference":
        '''
        :param index: the index of the item to return.
        '''
        if __debug__:
            type_hints = typing.get_type_hints(_typecheckingstub__e79a8fb2db5c262dfe1a46a69d7426cd450146e9496462c2ff693b4d8be510d5)
            check_type(argname="argument index", value=index, expected_type=type_hints["index"])
        return typing.cast("VirtualEnvironmentVmNetworkDeviceOutputReference", jsii.invoke(self, "get", [index]))

    @builtins.property
    @jsii.member(jsii_name="terraformAttribute")
    def _terraform_attribute(self) -> builtins.str:
        '''The attribute on the parent resource this class is referencing.'''
        return typing.cast(builtins.str, jsii.get(self, "terraformAttribute"))

    @_terraform_attribute.setter
    def _terraform_attribute(self, value: builtins.str) -> None:
        if __debug__:
            type_hints = typing.get_type_hints(_typecheckingstub__7d15c8a039690b49bc5795025173b52eae9c43f3fcc2da8056fef4e9703adda9)
            check_type(argname="argument value", value=value, expected_type=type_hints["value"])
        jsii.set(self, "terraformAttribute", value) # pyright: ignore[reportArgumentType]

    @builtins.property
    @jsii.member(jsii_name="terraformResource")
    def _terraform_resource(self) -> _cdktf_9a9027ec.IInterpolatingParent:
        '''The parent resource.'''
        return typing.cast(_cdktf_9a9027ec.IInterpolatingParent, jsii.get(self, "terraformResource"))

    @_terraform_resource.setter
    def _terraform_resource(self, value: _cdktf_9a9027ec.IInterpolatingParent) -> None:
        if __debug__:
            type_hints = typing.get_type_hints(_typecheckingstub__7ff3b70bc3dafc3703857cb20b81d0cadc6c2453ecef928c4248caedec8731c6)
            check_type(argname="argument value", value=value, expected_type=type_hints["value"])
        jsii.set(self, "terraformResource", value) # pyright: ignore[reportArgumentType]

    @builtins.property
    @jsii.member(jsii_name="wrapsSet")
    def _wraps_set(self) -> builtins.bool:
        '''whether the list is wrapping a set (will add tolist() to be able to access an item via an index).'''
        return typing.cast(builtins.bool, jsii.get(self, "wrapsSet"))

    @_wraps_set.setter
    def _wraps_set(self, value: builtins.bool) -> None:
        if __debug__:
            type_hints = typing.get_type_hints(_typecheckingstub__d66b81b1d7a1423119156ba47d3f8fe63541eddc41ddfabc64cc440fe533dda2)
            check_type(argname="argument value", value=value, expected_type=type_hints["value"])
        jsii.set(self, "wrapsSet", value) # pyright: ignore[reportArgumentType]

    @builtins.property
    @jsii.member(jsii_name="internalValue")
    def internal_value(
        self,
    ) -> typing.Optional[typing.Union[_cdktf_9a9027ec.IResolvable, typing.List[VirtualEnvironmentVmNetworkDevice]]]:
        return typing.cast(typing.Optional[typing.Union[_cdktf_9a9027ec.IResolvable, typing.List[VirtualEnvironmentVmNetworkDevice]]], jsii.get(self, "internalValue"))

    @internal_value.setter
    def internal_value(
        self,
        value: typing.Optional[typing.Union[_cdktf_9a9027ec.IResolvable, typing.List[VirtualEnvironmentVmNetworkDevice]]],
    ) -> None:
        if __debug__:
            type_hints = typing.get_type_hints(_typecheckingstub__1a7e916db805116bee0f44c667486083d9da2689ab7ecbf918dff8ac6c56dea5)
            check_type(argname="argument value", value=value, expected_type=type_hints["value"])
        jsii.set(self, "internalValue", value) # pyright: ignore[reportArgumentType]


class VirtualEnvironmentVmNetworkDeviceOutputReference(
    _cdktf_9a9027ec.ComplexObject,
    metaclass=jsii.JSIIMeta,
    jsii_type="proxmox.virtualEnvironmentVm.VirtualEnvironmentVmNetworkDeviceOutputReference",
):
    def __init__(
        self,
        terraform_resource: _cdktf_9a9027ec.IInterpolatingParent,
        terraform_attribute: builtins.str,
        complex_object_index: jsii.Number,
        complex_object_is_from_set: builtins.bool,
    ) -> None:
        '''
        :param terraform_resource: The parent resource.
        :param terraform_attribute: The attribute on the parent resource this class is referencing.
        :param complex_object_index: the index of this item in the list.
        :param complex_object_is_from_set: whether the list is wrapping a set (will add tolist() to be able to access an item via an index).
        '''
        if __debug__:
            type_hints = typing.get_type_hints(_typecheckingstub__e326cf42126d2813d70b7f53997691681d2429606b41656331c29b86fb2f1acc)
            check_type(argname="argument terraform_resource", value=terraform_resource, expected_type=type_hints["terraform_resource"])
            check_type(argname="argument terraform_attribute", value=terraform_attribute, expected_type=type_hints["terraform_attribute"])
            check_type(argname="argument complex_object_index", value=complex_object_index, expected_type=type_hints["complex_object_index"])
            check_type(argname="argument complex_object_is_from_set", value=complex_object_is_from_set, expected_type=type_hints["complex_object_is_from_set"])
        jsii.create(self.__class__, self, [terraform_resource, terraform_attribute, complex_object_index, complex_object_is_from_set])

    @jsii.member(jsii_name="resetBridge")
    def reset_bridge(self) -> None:
        return typing.cast(None, jsii.invoke(self, "resetBridge", []))

    @jsii.member(jsii_name="resetDisconnected")
    def reset_disconnected(self) -> None:
        return typing.cast(None, jsii.invoke(self, "resetDisconnected", []))

    @jsii.member(jsii_name="resetEnabled")
    def reset_enabled(self) -> None:
        return typing.cast(None, jsii.invoke(self, "resetEnabled", []))

    @jsii.member(jsii_name="resetFirewall")
    def reset_firewall(self) -> None:
        return typing.cast(None, jsii.invoke(self, "resetFirewall", []))

    @jsii.member(jsii_name="resetMacAddress")
    def reset_mac_address(self) -> None:
        return typing.cast(None, jsii.invoke(self, "resetMacAddress", []))

    @jsii.member(jsii_name="resetModel")
    def reset_model(self) -> None:
        return typing.cast(None, jsii.invoke(self, "resetModel", []))

    @jsii.member(jsii_name="resetMtu")
    def reset_mtu(self) -> None:
        return typing.cast(None, jsii.invoke(self, "resetMtu", []))

    @jsii.member(jsii_name="resetQueues")
    def reset_queues(self) -> None:
        return typing.cast(None, jsii.invoke(self, "resetQueues", []))

    @jsii.member(jsii_name="resetRateLimit")
    def reset_rate_limit(self) -> None:
        return typing.cast(None, jsii.invoke(self, "resetRateLimit", []))

    @jsii.member(jsii_name="resetTrunks")
    def reset_trunks(self) -> None:
        return typing.cast(None, jsii.invoke(self, "resetTrunks", []))

    @jsii.member(jsii_name="resetVlanId")
    def reset_vlan_id(self) -> None:
        return typing.cast(None, jsii.invoke(self, "resetVlanId", []))

    @builtins.property
    @jsii.member(jsii_name="bridgeInput")
    def bridge_input(self) -> typing.Optional[builtins.str]:
        return typing.cast(typing.Optional[builtins.str], jsii.get(self, "bridgeInput"))

    @builtins.property
    @jsii.member(jsii_name="disconnectedInput")
    def disconnected_input(
        self,
    ) -> typing.Optional[typing.Union[builtins.bool, _cdktf_9a9027ec.IResolvable]]:
        return typing.cast(typing.Optional[typing.Union[builtins.bool, _cdktf_9a9027ec.IResolvable]], jsii.get(self, "disconnectedInput"))

    @builtins.property
    @jsii.member(jsii_name="enabledInput")
    def enabled_input(
        self,
    ) -> typing.Optional[typing.Union[builtins.bool, _cdktf_9a9027ec.IResolvable]]:
        return typing.cast(typing.Optional[typing.Union[builtins.bool, _cdktf_9a9027ec.IResolvable]], jsii.get(self, "enabledInput"))

    @builtins.property
    @jsii.member(jsii_name="firewallInput")
    def firewall_input(
        self,
    ) -> typing.Optional[typing.Union[builtins.bool, _cdktf_9a9027ec.IResolvable]]:
        return typing.cast(typing.Optional[typing.Union[builtins.bool, _cdktf_9a9027ec.IResolvable]], jsii.get(self, "firewallInput"))

    @builtins.property
    @jsii.member(jsii_name="macAddressInput")
    def mac_address_input(self) -> typing.Optional[builtins.str]:
        return typing.cast(typing.Optional[builtins.str], jsii.get(self, "macAddressInput"))

    @builtins.property
    @jsii.member(jsii_name="modelInput")
    def model_input(self) -> typing.Optional[builtins.str]:
        return typing.cast(typing.Optional[builtins.str], jsii.get(self, "modelInput"))

    @builtins.property
    @jsii.member(jsii_name="mtuInput")
    def mtu_input(self) -> typing.Optional[jsii.Number]:
        return typing.cast(typing.Optional[jsii.Number], jsii.get(self, "mtuInput"))

    @builtins.property
    @jsii.member(jsii_name="queuesInput")
    def queues_input(self) -> typing.Optional[jsii.Number]:
        return typing.cast(typing.Optional[jsii.Number], jsii.get(self, "queuesInput"))

    @builtins.property
    @jsii.member(jsii_name="rateLimitInput")
    def rate_limit_input(self) -> typing.Optional[jsii.Number]:
        return typing.cast(typing.Optional[jsii.Number], jsii.get(self, "rateLimitInput"))

    @builtins.property
    @jsii.member(jsii_name="trunksInput")
    def trunks_input(self) -> typing.Optional[builtins.str]:
        return typing.cast(typing.Optional[builtins.str], jsii.get(self, "trunksInput"))

    @builtins.property
    @jsii.member(jsii_name="vlanIdInput")
    def vlan_id_input(self) -> typing.Optional[jsii.Number]:
        return typing.cast(typing.Optional[jsii.Number], jsii.get(self, "vlanIdInput"))

    @builtins.property
    @jsii.member(jsii_name="bridge")
    def bridge(self) -> builtins.str:
        return typing.cast(builtins.str, jsii.get(self, "bridge"))

    @bridge.setter
    def bridge(self, value: builtins.str) -> None:
        if __debug__:
            type_hints = typing.get_type_hints(_typecheckingstub__2b00aea21501ca75af7d136039dff44953fd0abe93752c5f3eca06bbba2a51ce)
            check_type(argname="argument value", value=value, expected_type=type_hints["value"])
        jsii.set(self, "bridge", value) # pyright: ignore[reportArgumentType]

    @builtins.property
    @jsii.member(jsii_name="disconnected")
    def disconnected(self) -> typing.Union[builtins.bool, _cdktf_9a9027ec.IResolvable]:
        return typing.cast(typing.Union[builtins.bool, _cdktf_9a9027ec.IResolvable], jsii.get(self, "disconnected"))

    @disconnected.setter
    def disconnected(
        self,
        value: typing.Union[builtins.bool, _cdktf_9a9027ec.IResolvable],
    ) -> None:
        if __debug__:
            type_hints = typing.get_type_hints(_typecheckingstub__7bfb68add9dbb739520930a9b7374912052b8dc584e30c045c9143962c22d547)
            check_type(argname="argument value", value=value, expected_type=type_hints["value"])
        jsii.set(self, "disconnected", value) # pyright: ignore[reportArgumentType]

    @builtins.property
    @jsii.member(jsii_name="enabled")
    def enabled(self) -> typing.Union[builtins.bool, _cdktf_9a9027ec.IResolvable]:
        return typing.cast(typing.Union[builtins.bool, _cdktf_9a9027ec.IResolvable], jsii.get(self, "enabled"))

    @enabled.setter
    def enabled(
        self,
        value: typing.Union[builtins.bool, _cdktf_9a9027ec.IResolvable],
    ) -> None:
        if __debug__:
            type_hints = typing.get_type_hints(_typecheckingstub__0eb3f4d74e90e48f12871a69f9e55854a06ecafe18bed3850ed6c9da99b258de)
            check_type(argname="argument value", value=value, expected_type=type_hints["value"])
        jsii.set(self, "enabled", value) # pyright: ignore[reportArgumentType]

    @builtins.property
    @jsii.member(jsii_name="firewall")
    def firewall(self) -> typing.Union[builtins.bool, _cdktf_9a9027ec.IResolvable]:
        return typing.cast(typing.Union[builtins.bool, _cdktf_9a9027ec.IResolvable], jsii.get(self, "firewall"))

    @firewall.setter
    def firewall(
        self,
        value: typing.Union[builtins.bool, _cdktf_9a9027ec.IResolvable],
    ) -> None:
        if __debug__:
            type_hints = typing.get_type_hints(_typecheckingstub__e408d968d41479aef8a961c8acb454929f96760f6db761107ab9aeda7c45e38f)
            check_type(argname="argument value", value=value, expected_type=type_hints["value"])
        jsii.set(self, "firewall", value) # pyright: ignore[reportArgumentType]

    @builtins.property
    @jsii.member(jsii_name="macAddress")
    def mac_address(self) -> builtins.str:
        return typing.cast(builtins.str, jsii.get(self, "macAddress"))

    @mac_address.setter
    def mac_address(self, value: builtins.str) -> None:
        if __debug__:
            type_hints = typing.get_type_hints(_typecheckingstub__73c23e7520eafd6bfe5f5f0f640339eeffbe4763565a1f3e742c63e02f1fc896)
            check_type(argname="argument value", value=value, expected_type=type_hints["value"])
        jsii.set(self, "macAddress", value) # pyright: ignore[reportArgumentType]

    @builtins.property
    @jsii.member(jsii_name="model")
    def model(self) -> builtins.str:
        return typing.cast(builtins.str, jsii.get(self, "model"))

    @model.setter
    def model(self, value: builtins.str) -> None:
        if __debug__:
            type_hints = typing.get_type_hints(_typecheckingstub__79e08f83b2c79fd61353bb0d2f05919b7b5f7a8fb52284ad817daa953614078d)
            check_type(argname="argument value", value=value, expected_type=type_hints["value"])
        jsii.set(self, "model", value) # pyright: ignore[reportArgumentType]

    @builtins.property
    @jsii.member(jsii_name="mtu")
    def mtu(self) -> jsii.Number:
        return typing.cast(jsii.Number, jsii.get(self, "mtu"))

    @mtu.setter
    def mtu(self, value: jsii.Number) -> None:
        if __debug__:
            type_hints = typing.get_type_hints(_typecheckingstub__bafac8161410f7f5132cbc9e37c541a1d907ff4e486e718f499d40365f28781e)
            check_type(argname="argument value", value=value, expected_type=type_hints["value"])
        jsii.set(self, "mtu", value) # pyright: ignore[reportArgumentType]

    @builtins.property
    @jsii.member(jsii_name="queues")
    def queues(self) -> jsii.Number:
        return typing.cast(jsii.Number, jsii.get(self, "queues"))

    @queues.setter
    def queues(self, value: jsii.Number) -> None:
        if __debug__:
            type_hints = typing.get_type_hints(_typecheckingstub__c59b70629d07def89c26468ef4fe95edf7cbad1ca03e53a6764184d88314c670)
            check_type(argname="argument value", value=value, expected_type=type_hints["value"])
        jsii.set(self, "queues", value) # pyright: ignore[reportArgumentType]

    @builtins.property
    @jsii.member(jsii_name="rateLimit")
    def rate_limit(self) -> jsii.Number:
        return typing.cast(jsii.Number, jsii.get(self, "rateLimit"))

    @rate_limit.setter
    def rate_limit(self, value: jsii.Number) -> None:
        if __debug__:
            type_hints = typing.get_type_hints(_typecheckingstub__a1da605ad48dfc9dffa22b5ebd9bf6538df3c03132dbf535d0d0894cc3dcf4b1)
            check_type(argname="argument value", value=value, expected_type=type_hints["value"])
        jsii.set(self, "rateLimit", value) # pyright: ignore[reportArgumentType]

    @builtins.property
    @jsii.member(jsii_name="trunks")
    def trunks(self) -> builtins.str:
        return typing.cast(builtins.str, jsii.get(self, "trunks"))

    @trunks.setter
    def trunks(self, value: builtins.str) -> None:
        if __debug__:
            type_hints = typing.get_type_hints(_typecheckingstub__80f4a8761b740ce78997f68faf45ab345787063f31909f41b10e54637985bc5d)
            check_type(argname="argument value", value=value, expected_type=type_hints["value"])
        jsii.set(self, "trunks", value) # pyright: ignore[reportArgumentType]

    @builtins.property
    @jsii.member(jsii_name="vlanId")
    def vlan_id(self) -> jsii.Number:
        return typing.cast(jsii.Number, jsii.get(self, "vlanId"))

    @vlan_id.setter
    def vlan_id(self, value: jsii.Number) -> None:
        if __debug__:
            type_hints = typing.get_type_hints(_typecheckingstub__83ed43308adf6e62a289c67f8acbc3c22dee69fb3487509f48690e109ec04b30)
            check_type(argname="argument value", value=value, expected_type=type_hints["value"])
        jsii.set(self, "vlanId", value) # pyright: ignore[reportArgumentType]

    @builtins.property
    @jsii.member(jsii_name="internalValue")
    def internal_value(
        self,
    ) -> typing.Optional[typing.Union[_cdktf_9a9027ec.IResolvable, VirtualEnvironmentVmNetworkDevice]]:
        return typing.cast(typing.Optional[typing.Union[_cdktf_9a9027ec.IResolvable, VirtualEnvironmentVmNetworkDevice]], jsii.get(self, "internalValue"))

    @internal_value.setter
    def internal_value(
        self,
        value: typing.Optional[typing.Union[_cdktf_9a9027ec.IResolvable, VirtualEnvironmentVmNetworkDevice]],
    ) -> None:
        if __debug__:
            type_hints = typing.get_type_hints(_typecheckingstub__e0f0d93bd1098df4085b0a539c3de16f3817a9b7a6677fa95f0d31fa2d485530)
            check_type(argname="argument value", value=value, expected_type=type_hints["value"])
        jsii.set(self, "internalValue", value) # pyright: ignore[reportArgumentType]


@jsii.data_type(
    jsii_type="proxmox.virtualEnvironmentVm.VirtualEnvironmentVmNuma",
    jsii_struct_bases=[],
    name_mapping={
        "cpus": "cpus",
        "device": "device",
        "memory": "memory",
        "hostnodes": "hostnodes",
        "policy": "policy",
    },
)
class VirtualEnvironmentVmNuma:
    def __init__(
        self,
        *,
        cpus: builtins.str,
        device: builtins.str,
        memory: jsii.Number,
        hostnodes: typing.Optional[builtins.str] = None,
        policy: typing.Optional[builtins.str] = None,
    ) -> None:
        '''
        :param cpus: Docs at Terraform Registry: {@link https://registry.terraform.io/providers/bpg/proxmox/0.111.1/docs/resources/virtual_environment_vm#cpus VirtualEnvironmentVm#cpus}.
        :param device: Docs at Terraform Registry: {@link https://registry.terraform.io/providers/bpg/proxmox/0.111.1/docs/resources/virtual_environment_vm#device VirtualEnvironmentVm#device}.
        :param memory: Docs at Terraform Registry: {@link https://registry.terraform.io/providers/bpg/proxmox/0.111.1/docs/resources/virtual_environment_vm#memory VirtualEnvironmentVm#memory}.
        :param hostnodes: Docs at Terraform Registry: {@link https://registry.terraform.io/providers/bpg/proxmox/0.111.1/docs/resources/virtual_environment_vm#hostnodes VirtualEnvironmentVm#hostnodes}.
        :param policy: Docs at Terraform Registry: {@link https://registry.terraform.io/providers/bpg/proxmox/0.111.1/docs/resources/virtual_environment_vm#policy VirtualEnvironmentVm#policy}.
        '''
        if __debug__:
            type_hints = typing.get_type_hints(_typecheckingstub__5c55596de6f51d9142f48ab3dfa3d17ad6496a490ba60c52d00b7b31fabf07ac)
            check_type(argname="argument cpus", value=cpus, expected_type=type_hints["cpus"])
            check_type(argname="argument device", value=device, expected_type=type_hints["device"])
            check_type(argname="argument memory", value=memory, expected_type=type_hints["memory"])
            check_type(argname="argument hostnodes", value=hostnodes, expected_type=type_hints["hostnodes"])
            check_type(argname="argument policy", value=policy, expected_type=type_hints["policy"])
        self._values: typing.Dict[builtins.str, typing.Any] = {
            "cpus": cpus,
            "device": device,
            "memory": memory,
        }
        if hostnodes is not None:
            self._values["hostnodes"] = hostnodes
        if policy is not None:
            self._values["policy"] = policy

    @builtins.property
    def cpus(self) -> builtins.str:
        '''Docs at Terraform Registry: {@link https://registry.terraform.io/providers/bpg/proxmox/0.111.1/docs/resources/virtual_environment_vm#cpus VirtualEnvironmentVm#cpus}.'''
        result = self._values.get("cpus")
        assert result is not None, "Required property 'cpus' is missing"
        return typing.cast(builtins.str, result)

    @builtins.property
    def device(self) -> builtins.str:
        '''Docs at Terraform Registry: {@link https://registry.terraform.io/providers/bpg/proxmox/0.111.1/docs/resources/virtual_environment_vm#device VirtualEnvironmentVm#device}.'''
        result = self._values.get("device")
        assert result is not None, "Required property 'device' is missing"
        return typing.cast(builtins.str, result)

    @builtins.property
    def memory(self) -> jsii.Number:
        '''Docs at Terraform Registry: {@link https://registry.terraform.io/providers/bpg/proxmox/0.111.1/docs/resources/virtual_environment_vm#memory VirtualEnvironmentVm#memory}.'''
        result = self._values.get("memory")
        assert result is not None, "Required property 'memory' is missing"
        return typing.cast(jsii.Number, result)

    @builtins.property
    def hostnodes(self) -> typing.Optional[builtins.str]:
        '''Docs at Terraform Registry: {@link https://registry.terraform.io/providers/bpg/proxmox/0.111.1/docs/resources/virtual_environment_vm#hostnodes VirtualEnvironmentVm#hostnodes}.'''
        result = self._values.get("hostnodes")
        return typing.cast(typing.Optional[builtins.str], result)

    @builtins.property
    def policy(self) -> typing.Optional[builtins.str]:
        '''Docs at Terraform Registry: {@link https://registry.terraform.io/providers/bpg/proxmox/0.111.1/docs/resources/virtual_environment_vm#policy VirtualEnvironmentVm#policy}.'''
        result = self._values.get("policy")
        return typing.cast(typing.Optional[builtins.str], result)

    def __eq__(self, rhs: typing.Any) -> builtins.bool:
        return isinstance(rhs, self.__class__) and rhs._values == self._values

    def __ne__(self, rhs: typing.Any) -> builtins.bool:
        return not (rhs == self)

    def __repr__(self) -> str:
        return "VirtualEnvironmentVmNuma(%s)" % ", ".join(
            k + "=" + repr(v) for k, v in self._values.items()
        )


class VirtualEnvironmentVmNumaList(
    _cdktf_9a9027ec.ComplexList,
    metaclass=jsii.JSIIMeta,
    jsii_type="proxmox.virtualEnvironmentVm.VirtualEnvironmentVmNumaList",
):
    def __init__(
        self,
        terraform_resource: _cdktf_9a9027ec.IInterpolatingParent,
        terraform_attribute: builtins.str,
        wraps_set: builtins.bool,
    ) -> None:
        '''
        :param terraform_resource: The parent resource.
        :param terraform_attribute: The attribute on the parent resource this class is referencing.
        :param wraps_set: whether the list is wrapping a set (will add tolist() to be able to access an item via an index).
        '''
        if __debug__:
            type_hints = typing.get_type_hints(_typecheckingstub__19506f9df041c4355e33d8c3728c968f03857784d1f34dd62a3fc8e88475b7da)
            check_type(argname="argument terraform_resource", value=terraform_resource, expected_type=type_hints["terraform_resource"])
            check_type(argname="argument terraform_attribute", value=terraform_attribute, expected_type=type_hints["terraform_attribute"])
            check_type(argname="argument wraps_set", value=wraps_set, expected_type=type_hints["wraps_set"])
        jsii.create(self.__class__, self, [terraform_resource, terraform_attribute, wraps_set])

    @jsii.member(jsii_name="get")
    def get(self, index: jsii.Number) -> "VirtualEnvironmentVmNumaOutputReference":
        '''
        :param index: the index of the item to return.
        '''
        if __debug__:
            type_hints = typing.get_type_hints(_typecheckingstub__be5385775c320b7d5587ecd615c4c7ae847a4ec898da16360669617a33a4d1cb)
            check_type(argname="argument index", value=index, expected_type=type_hints["index"])
        return typing.cast("VirtualEnvironmentVmNumaOutputReference", jsii.invoke(self, "get", [index]))

    @builtins.property
    @jsii.member(jsii_name="terraformAttribute")
    def _terraform_attribute(self) -> builtins.str:
        '''The attribute on the parent resource this class is referencing.'''
        return typing.cast(builtins.str, jsii.get(self, "terraformAttribute"))

    @_terraform_attribute.setter
    def _terraform_attribute(self, value: builtins.str) -> None:
        if __debug__:
            type_hints = typing.get_type_hints(_typecheckingstub__690b17f2952967b4e131334bde34a5728cdff3e21b2ffbefb02e29b8444be075)
            check_type(argname="argument value", value=value, expected_type=type_hints["value"])
        jsii.set(self, "terraformAttribute", value) # pyright: ignore[reportArgumentType]

    @builtins.property
    @jsii.member(jsii_name="terraformResource")
    def _terraform_resource(self) -> _cdktf_9a9027ec.IInterpolatingParent:
        '''The parent resource.'''
        return typing.cast(_cdktf_9a9027ec.IInterpolatingParent, jsii.get(self, "terraformResource"))

    @_terraform_resource.setter
    def _terraform_resource(self, value: _cdktf_9a9027ec.IInterpolatingParent) -> None:
        if __debug__:
            type_hints = typing.get_type_hints(_typecheckingstub__7784f1a09031386d0d7e380bcef4f040321a0771544f0dd11ecf21afac64d63e)
            check_type(argname="argument value", value=value, expected_type=type_hints["value"])
        jsii.set(self, "terraformResource", value) # pyright: ignore[reportArgumentType]

    @builtins.property
    @jsii.member(jsii_name="wrapsSet")
    def _wraps_set(self) -> builtins.bool:
        '''whether the list is wrapping a set (will add tolist() to be able to access an item via an index).'''
        return typing.cast(builtins.bool, jsii.get(self, "wrapsSet"))

    @_wraps_set.setter
    def _wraps_set(self, value: builtins.bool) -> None:
        if __debug__:
            type_hints = typing.get_type_hints(_typecheckingstub__a7c02813b04762ec9da014547fc6b14834e9eac6a436b4be34baab962a1fa3db)
            check_type(argname="argument value", value=value, expected_type=type_hints["value"])
        jsii.set(self, "wrapsSet", value) # pyright: ignore[reportArgumentType]

    @builtins.property
    @jsii.member(jsii_name="internalValue")
    def internal_value(
        self,
    ) -> typing.Optional[typing.Union[_cdktf_9a9027ec.IResolvable, typing.List[VirtualEnvironmentVmNuma]]]:
        return typing.cast(typing.Optional[typing.Union[_cdktf_9a9027ec.IResolvable, typing.List[VirtualEnvironmentVmNuma]]], jsii.get(self, "internalValue"))

    @internal_value.setter
    def internal_value(
        self,
        value: typing.Optional[typing.Union[_cdktf_9a9027ec.IResolvable, typing.List[VirtualEnvironmentVmNuma]]],
    ) -> None:
        if __debug__:
            type_hints = typing.get_type_hints(_typecheckingstub__bd90cf35063bbbddef964962068b2e5eb83aace723d2fe49400e6c383de10ebb)
            check_type(argname="argument value", value=value, expected_type=type_hints["value"])
        jsii.set(self, "internalValue", value) # pyright: ignore[reportArgumentType]


class VirtualEnvironmentVmNumaOutputReference(
    _cdktf_9a9027ec.ComplexObject,
    metaclass=jsii.JSIIMeta,
    jsii_type="proxmox.virtualEnvironmentVm.VirtualEnvironmentVmNumaOutputReference",
):
    def __init__(
        self,
        terraform_resource: _cdktf_9a9027ec.IInterpolatingParent,
        terraform_attribute: builtins.str,
        complex_object_index: jsii.Number,
        complex_object_is_from_set: builtins.bool,
    ) -> None:
        '''
        :param terraform_resource: The parent resource.
        :param terraform_attribute: The attribute on the parent resource this class is referencing.
        :param complex_object_index: the index of this item in the list.
        :param complex_object_is_from_set: whether the list is wrapping a set (will add tolist() to be able to access an item via an index).
        '''
        if __debug__:
            type_hints = typing.get_type_hints(_typecheckingstub__565d75253275c3b12aa491114f42cf8ea8c857862c13f9b522463b55d3302ec3)
            check_type(argname="argument terraform_resource", value=terraform_resource, expected_type=type_hints["terraform_resource"])
            check_type(argname="argument terraform_attribute", value=terraform_attribute, expected_type=type_hints["terraform_attribute"])
            check_type(argname="argument complex_object_index", value=complex_object_index, expected_type=type_hints["complex_object_index"])
            check_type(argname="argument complex_object_is_from_set", value=complex_object_is_from_set, expected_type=type_hints["complex_object_is_from_set"])
        jsii.create(self.__class__, self, [terraform_resource, terraform_attribute, complex_object_index, complex_object_is_from_set])

    @jsii.member(jsii_name="resetHostnodes")
    def reset_hostnodes(self) -> None:
        return typing.cast(None, jsii.invoke(self, "resetHostnodes", []))

    @jsii.member(jsii_name="resetPolicy")
    def reset_policy(self) -> None:
        return typing.cast(None, jsii.invoke(self, "resetPolicy", []))

    @builtins.property
    @jsii.member(jsii_name="cpusInput")
    def cpus_input(self) -> typing.Optional[builtins.str]:
        return typing.cast(typing.Optional[builtins.str], jsii.get(self, "cpusInput"))

    @builtins.property
    @jsii.member(jsii_name="deviceInput")
    def device_input(self) -> typing.Optional[builtins.str]:
        return typing.cast(typing.Optional[builtins.str], jsii.get(self, "deviceInput"))

    @builtins.property
    @jsii.member(jsii_name="hostnodesInput")
    def hostnodes_input(self) -> typing.Optional[builtins.str]:
        return typing.cast(typing.Optional[builtins.str], jsii.get(self, "hostnodesInput"))

    @builtins.property
    @jsii.member(jsii_name="memoryInput")
    def memory_input(self) -> typing.Optional[jsii.Number]:
        return typing.cast(typing.Optional[jsii.Number], jsii.get(self, "memoryInput"))

    @builtins.property
    @jsii.member(jsii_name="policyInput")
    def policy_input(self) -> typing.Optional[builtins.str]:
        return typing.cast(typing.Optional[builtins.str], jsii.get(self, "policyInput"))

    @builtins.property
    @jsii.member(jsii_name="cpus")
    def cpus(self) -> builtins.str:
        return typing.cast(builtins.str, jsii.get(self, "cpus"))

    @cpus.setter
    def cpus(self, value: builtins.str) -> None:
        if __debug__:
            type_hints = typing.get_type_hints(_typecheckingstub__dc94a8d4d056817f3a8ca36e9fca9320f24387f2b473ad025a5be70bb0c3483f)
            check_type(argname="argument value", value=value, expected_type=type_hints["value"])
        jsii.set(self, "cpus", value) # pyright: ignore[reportArgumentType]

    @builtins.property
    @jsii.member(jsii_name="device")
    def device(self) -> builtins.str:
        return typing.cast(builtins.str, jsii.get(self, "device"))

    @device.setter
    def device(self, value: builtins.str) -> None:
        if __debug__:
            type_hints = typing.get_type_hints(_typecheckingstub__2425b24785002651aeedcd0f9e6da845e97562ee9bddfc06df1e42cd13c3a682)
            check_type(argname="argument value", value=value, expected_type=type_hints["value"])
        jsii.set(self, "device", value) # pyright: ignore[reportArgumentType]

    @builtins.property
    @jsii.member(jsii_name="hostnodes")
    def hostnodes(self) -> builtins.str:
        return typing.cast(builtins.str, jsii.get(self, "hostnodes"))

    @hostnodes.setter
    def hostnodes(self, value: builtins.str) -> None:
        if __debug__:
            type_hints = typing.get_type_hints(_typecheckingstub__c85a70027219e0c332957e7bbe8b5da24dd73ca695f415511db885918a922a1e)
            check_type(argname="argument value", value=value, expected_type=type_hints["value"])
        jsii.set(self, "hostnodes", value) # pyright: ignore[reportArgumentType]

    @builtins.property
    @jsii.member(jsii_name="memory")
    def memory(self) -> jsii.Number:
        return typing.cast(jsii.Number, jsii.get(self, "memory"))

    @memory.setter
    def memory(self, value: jsii.Number) -> None:
        if __debug__:
            type_hints = typing.get_type_hints(_typecheckingstub__782a893144e65fd909425d276589a42e28a1d188cb5008a4220718a1dc2dc96c)
            check_type(argname="argument value", value=value, expected_type=type_hints["value"])
        jsii.set(self, "memory", value) # pyright: ignore[reportArgumentType]

    @builtins.property
    @jsii.member(jsii_name="policy")
    def policy(self) -> builtins.str:
        return typing.cast(builtins.str, jsii.get(self, "policy"))

    @policy.setter
    def policy(self, value: builtins.str) -> None:
        if __debug__:
            type_hints = typing.get_type_hints(_typecheckingstub__1c31e7d8d8da71edddf1b150d65099f1c33d83c888f41a87d20a188a2d2ec80e)
            check_type(argname="argument value", value=value, expected_type=type_hints["value"])
        jsii.set(self, "policy", value) # pyright: ignore[reportArgumentType]

    @builtins.property
    @jsii.member(jsii_name="internalValue")
    def internal_value(
        self,
    ) -> typing.Optional[typing.Union[_cdktf_9a9027ec.IResolvable, VirtualEnvironmentVmNuma]]:
        return typing.cast(typing.Optional[typing.Union[_cdktf_9a9027ec.IResolvable, VirtualEnvironmentVmNuma]], jsii.get(self, "internalValue"))

    @internal_value.setter
    def internal_value(
        self,
        value: typing.Optional[typing.Union[_cdktf_9a9027ec.IResolvable, VirtualEnvironmentVmNuma]],
    ) -> None:
        if __debug__:
            type_hints = typing.get_type_hints(_typecheckingstub__da7e29f704ac31ea594232e6a5a023457820f143a6767178f87276e7c9a1519b)
            check_type(argname="argument value", value=value, expected_type=type_hints["value"])
        jsii.set(self, "internalValue", value) # pyright: ignore[reportArgumentType]


@jsii.data_type(
    jsii_type="proxmox.virtualEnvironmentVm.VirtualEnvironmentVmOperatingSystem",
    jsii_struct_bases=[],
    name_mapping={"type": "type"},
)
class VirtualEnvironmentVmOperatingSystem:
    def __init__(self, *, type: typing.Optional[builtins.str] = None) -> None:
        '''
        :param type: Docs at Terraform Registry: {@link https://registry.terraform.io/providers/bpg/proxmox/0.111.1/docs/resources/virtual_environment_vm#type VirtualEnvironmentVm#type}.
        '''
        if __debug__:
            type_hints = typing.get_type_hints(_typecheckingstub__0dfb9f0cf86344183bc35de1c09b82e22a3f854c7cebceff1c73eea87ae3705c)
            check_type(argname="argument type", value=type, expected_type=type_hints["type"])
        self._values: typing.Dict[builtins.str, typing.Any] = {}
        if type is not None:
            self._values["type"] = type

    @builtins.property
    def type(self) -> typing.Optional[builtins.str]:
        '''Docs at Terraform Registry: {@link https://registry.terraform.io/providers/bpg/proxmox/0.111.1/docs/resources/virtual_environment_vm#type VirtualEnvironmentVm#type}.'''
        result = self._values.get("type")
        return typing.cast(typing.Optional[builtins.str], result)

    def __eq__(self, rhs: typing.Any) -> builtins.bool:
        return isinstance(rhs, self.__class__) and rhs._values == self._values

    def __ne__(self, rhs: typing.Any) -> builtins.bool:
        return not (rhs == self)

    def __repr__(self) -> str:
        return "VirtualEnvironmentVmOperatingSystem(%s)" % ", ".join(
            k + "=" + repr(v) for k, v in self._values.items()
        )


class VirtualEnvironmentVmOperatingSystemOutputReference(
    _cdktf_9a9027ec.ComplexObject,
    metaclass=jsii.JSIIMeta,
    jsii_type="proxmox.virtualEnvironmentVm.VirtualEnvironmentVmOperatingSystemOutputReference",
):
    def __init__(
        self,
        terraform_resource: _cdktf_9a9027ec.IInterpolatingParent,
        terraform_attribute: builtins.str,
    ) -> None:
        '''
        :param terraform_resource: The parent resource.
        :param terraform_attribute: The attribute on the parent resource this class is referencing.
        '''
        if __debug__:
            type_hints = typing.get_type_hints(_typecheckingstub__224176966fb336f50a6187c186f13b460e6eff2116fa9d040244b654a7587af7)
            check_type(argname="argument terraform_resource", value=terraform_resource, expected_type=type_hints["terraform_resource"])
            check_type(argname="argument terraform_attribute", value=terraform_attribute, expected_type=type_hints["terraform_attribute"])
        jsii.create(self.__class__, self, [terraform_resource, terraform_attribute])

    @jsii.member(jsii_name="resetType")
    def reset_type(self) -> None:
        return typing.cast(None, jsii.invoke(self, "resetType", []))

    @builtins.property
    @jsii.member(jsii_name="typeInput")
    def type_input(self) -> typing.Optional[builtins.str]:
        return typing.cast(typing.Optional[builtins.str], jsii.get(self, "typeInput"))

    @builtins.property
    @jsii.member(jsii_name="type")
    def type(self) -> builtins.str:
        return typing.cast(builtins.str, jsii.get(self, "type"))

    @type.setter
    def type(self, value: builtins.str) -> None:
        if __debug__:
            type_hints = typing.get_type_hints(_typecheckingstub__a57728ec9c9d2b974d4af2c4f3cff077b699c3fc7d920f8bd96225f01f7d6e9d)
            check_type(argname="argument value", value=value, expected_type=type_hints["value"])
        jsii.set(self, "type", value) # pyright: ignore[reportArgumentType]

    @builtins.property
    @jsii.member(jsii_name="internalValue")
    def internal_value(self) -> typing.Optional[VirtualEnvironmentVmOperatingSystem]:
        return typing.cast(typing.Optional[VirtualEnvironmentVmOperatingSystem], jsii.get(self, "internalValue"))

    @internal_value.setter
    def internal_value(
        self,
        value: typing.Optional[VirtualEnvironmentVmOperatingSystem],
    ) -> None:
        if __debug__:
            type_hints = typing.get_type_hints(_typecheckingstub__240a0d0157d3591dd1911a9e1346565e0359e46c11247a27115c7107f630b447)
            check_type(argname="argument value", value=value, expected_type=type_hints["value"])
        jsii.set(self, "internalValue", value) # pyright: ignore[reportArgumentType]


@jsii.data_type(
    jsii_type="proxmox.virtualEnvironmentVm.VirtualEnvironmentVmRng",
    jsii_struct_bases=[],
    name_mapping={"source": "source", "max_bytes": "maxBytes", "period": "period"},
)
class VirtualEnvironmentVmRng:
    def __init__(
        self,
        *,
        source: builtins.str,
        max_bytes: typing.Optional[jsii.Number] = None,
        period: typing.Optional[jsii.Number] = None,
    ) -> None:
        '''
        :param source: Docs at Terraform Registry: {@link https://registry.terraform.io/providers/bpg/proxmox/0.111.1/docs/resources/virtual_environment_vm#source VirtualEnvironmentVm#source}.
        :param max_bytes: Docs at Terraform Registry: {@link https://registry.terraform.io/providers/bpg/proxmox/0.111.1/docs/resources/virtual_environment_vm#max_bytes VirtualEnvironmentVm#max_bytes}.
        :param period: Docs at Terraform Registry: {@link https://registry.terraform.io/providers/bpg/proxmox/0.111.1/docs/resources/virtual_environment_vm#period VirtualEnvironmentVm#period}.
        '''
        if __debug__:
            type_hints = typing.get_type_hints(_typecheckingstub__8603b1fd68ae8e1d4e8e654774809faf033b0220bc1fdc3fc7760ef39edcb3df)
            check_type(argname="argument source", value=source, expected_type=type_hints["source"])
            check_type(argname="argument max_bytes", value=max_bytes, expected_type=type_hints["max_bytes"])
            check_type(argname="argument period", value=period, expected_type=type_hints["period"])
        self._values: typing.Dict[builtins.str, typing.Any] = {
            "source": source,
        }
        if max_bytes is not None:
            self._values["max_bytes"] = max_bytes
        if period is not None:
            self._values["period"] = period

    @builtins.property
    def source(self) -> builtins.str:
        '''Docs at Terraform Registry: {@link https://registry.terraform.io/providers/bpg/proxmox/0.111.1/docs/resources/virtual_environment_vm#source VirtualEnvironmentVm#source}.'''
        result = self._values.get("source")
        assert result is not None, "Required property 'source' is missing"
        return typing.cast(builtins.str, result)

    @builtins.property
    def max_bytes(self) -> typing.Optional[jsii.Number]:
        '''Docs at Terraform Registry: {@link https://registry.terraform.io/providers/bpg/proxmox/0.111.1/docs/resources/virtual_environment_vm#max_bytes VirtualEnvironmentVm#max_bytes}.'''
        result = self._values.get("max_bytes")
        return typing.cast(typing.Optional[jsii.Number], result)

    @builtins.property
    def period(self) -> typing.Optional[jsii.Number]:
        '''Docs at Terraform Registry: {@link https://registry.terraform.io/providers/bpg/proxmox/0.111.1/docs/resources/virtual_environment_vm#period VirtualEnvironmentVm#period}.'''
        result = self._values.get("period")
        return typing.cast(typing.Optional[jsii.Number], result)

    def __eq__(self, rhs: typing.Any) -> builtins.bool:
        return isinstance(rhs, self.__class__) and rhs._values == self._values

    def __ne__(self, rhs: typing.Any) -> builtins.bool:
        return not (rhs == self)

    def __repr__(self) -> str:
        return "VirtualEnvironmentVmRng(%s)" % ", ".join(
            k + "=" + repr(v) for k, v in self._values.items()
        )


class VirtualEnvironmentVmRngList(
    _cdktf_9a9027ec.ComplexList,
    metaclass=jsii.JSIIMeta,
    jsii_type="proxmox.virtualEnvironmentVm.VirtualEnvironmentVmRngList",
):
    def __init__(
        self,
        terraform_resource: _cdktf_9a9027ec.IInterpolatingParent,
        terraform_attribute: builtins.str,
        wraps_set: builtins.bool,
    ) -> None:
        '''
        :param terraform_resource: The parent resource.
        :param terraform_attribute: The attribute on the parent resource this class is referencing.
        :param wraps_set: whether the list is wrapping a set (will add tolist() to be able to access an item via an index).
        '''
        if __debug__:
            type_hints = typing.get_type_hints(_typecheckingstub__e5c27890331772aca7bf93301d0b66f23328ae97a7ae8ae92476ec0bd0ce5280)
            check_type(argname="argument terraform_resource", value=terraform_resource, expected_type=type_hints["terraform_resource"])
            check_type(argname="argument terraform_attribute", value=terraform_attribute, expected_type=type_hints["terraform_attribute"])
            check_type(argname="argument wraps_set", value=wraps_set, expected_type=type_hints["wraps_set"])
        jsii.create(self.__class__, self, [terraform_resource, terraform_attribute, wraps_set])

    @jsii.member(jsii_name="get")
    def get(self, index: jsii.Number) -> "VirtualEnvironmentVmRngOutputReference":
        '''
        :param index: the index of the item to return.
        '''
        if __debug__:
            type_hints = typing.get_type_hints(_typecheckingstub__c545058ba2583b87b3f6bb5ce75d652de54c8673010b5f46e41e91ab6f8e9d0a)
            check_type(argname="argument index", value=index, expected_type=type_hints["index"])
        return typing.cast("VirtualEnvironmentVmRngOutputReference", jsii.invoke(self, "get", [index]))

    @builtins.property
    @jsii.member(jsii_name="terraformAttribute")
    def _terraform_attribute(self) -> builtins.str:
        '''The attribute on the parent resource this class is referencing.'''
        return typing.cast(builtins.str, jsii.get(self, "terraformAttribute"))

    @_terraform_attribute.setter
    def _terraform_attribute(self, value: builtins.str) -> None:
        if __debug__:
            type_hints = typing.get_type_hints(_typecheckingstub__1915dd4f6e80b6afb5cceb3b7b962566c1a7663ca27804f9e591216c91dcb931)
            check_type(argname="argument value", value=value, expected_type=type_hints["value"])
        jsii.set(self, "terraformAttribute", value) # pyright: ignore[reportArgumentType]

    @builtins.property
    @jsii.member(jsii_name="terraformResource")
    def _terraform_resource(self) -> _cdktf_9a9027ec.IInterpolatingParent:
        '''The parent resource.'''
        return typing.cast(_cdktf_9a9027ec.IInterpolatingParent, jsii.get(self, "terraformResource"))

    @_terraform_resource.setter
    def _terraform_resource(self, value: _cdktf_9a9027ec.IInterpolatingParent) -> None:
        if __debug__:
            type_hints = typing.get_type_hints(_typecheckingstub__964aca8fd6f88669fe18ccfe9ce4157404aafa7d10030c765998a0aaca61f8fe)
            check_type(argname="argument value", value=value, expected_type=type_hints["value"])
        jsii.set(self, "terraformResource", value) # pyright: ignore[reportArgumentType]

    @builtins.property
    @jsii.member(jsii_name="wrapsSet")
    def _wraps_set(self) -> builtins.bool:
        '''whether the list is wrapping a set (will add tolist() to be able to access an item via an index).'''
        return typing.cast(builtins.bool, jsii.get(self, "wrapsSet"))

    @_wraps_set.setter
    def _wraps_set(self, value: builtins.bool) -> None:
        if __debug__:
            type_hints = typing.get_type_hints(_typecheckingstub__f197b2206da08723103e2781fa4eaa54152d1b332a3d1b19b923bdabe33d239b)
            check_type(argname="argument value", value=value, expected_type=type_hints["value"])
        jsii.set(self, "wrapsSet", value) # pyright: ignore[reportArgumentType]

    @builtins.property
    @jsii.member(jsii_name="internalValue")
    def internal_value(
        self,
    ) -> typing.Optional[typing.Union[_cdktf_9a9027ec.IResolvable, typing.List[VirtualEnvironmentVmRng]]]:
        return typing.cast(typing.Optional[typing.Union[_cdktf_9a9027ec.IResolvable, typing.List[VirtualEnvironmentVmRng]]], jsii.get(self, "internalValue"))

    @internal_value.setter
    def internal_value(
        self,
        value: typing.Optional[typing.Union[_cdktf_9a9027ec.IResolvable, typing.List[VirtualEnvironmentVmRng]]],
    ) -> None:
        if __debug__:
            type_hints = typing.get_type_hints(_typecheckingstub__cd0952db0a43d5c802b484dc08150bb708ab9bc563d6d5c81c66f9a21582d13c)
            check_type(argname="argument value", value=value, expected_type=type_hints["value"])
        jsii.set(self, "internalValue", value) # pyright: ignore[reportArgumentType]


class VirtualEnvironmentVmRngOutputReference(
    _cdktf_9a9027ec.ComplexObject,
    metaclass=jsii.JSIIMeta,
    jsii_type="proxmox.virtualEnvironmentVm.VirtualEnvironmentVmRngOutputReference",
):
    def __init__(
        self,
        terraform_resource: _cdktf_9a9027ec.IInterpolatingParent,
        terraform_attribute: builtins.str,
        complex_object_index: jsii.Number,
        complex_object_is_from_set: builtins.bool,
    ) -> None:
        '''
        :param terraform_resource: The parent resource.
        :param terraform_attribute: The attribute on the parent resource this class is referencing.
        :param complex_object_index: the index of this item in the list.
        :param complex_object_is_from_set: whether the list is wrapping a set (will add tolist() to be able to access an item via an index).
        '''
        if __debug__:
            type_hints = typing.get_type_hints(_typecheckingstub__4f3f583e30dab43d3bc16097e6b3620f497adc3279897d4b462baeadc4604928)
            check_type(argname="argument terraform_resource", value=terraform_resource, expected_type=type_hints["terraform_resource"])
            check_type(argname="argument terraform_attribute", value=terraform_attribute, expected_type=type_hints["terraform_attribute"])
            check_type(argname="argument complex_object_index", value=complex_object_index, expected_type=type_hints["complex_object_index"])
            check_type(argname="argument complex_object_is_from_set", value=complex_object_is_from_set, expected_type=type_hints["complex_object_is_from_set"])
        jsii.create(self.__class__, self, [terraform_resource, terraform_attribute, complex_object_index, complex_object_is_from_set])

    @jsii.member(jsii_name="resetMaxBytes")
    def reset_max_bytes(self) -> None:
        return typing.cast(None, jsii.invoke(self, "resetMaxBytes", []))

    @jsii.member(jsii_name="resetPeriod")
    def reset_period(self) -> None:
        return typing.cast(None, jsii.invoke(self, "resetPeriod", []))

    @builtins.property
    @jsii.member(jsii_name="maxBytesInput")
    def max_bytes_input(self) -> typing.Optional[jsii.Number]:
        return typing.cast(typing.Optional[jsii.Number], jsii.get(self, "maxBytesInput"))

    @builtins.property
    @jsii.member(jsii_name="periodInput")
    def period_input(self) -> typing.Optional[jsii.Number]:
        return typing.cast(typing.Optional[jsii.Number], jsii.get(self, "periodInput"))

    @builtins.property
    @jsii.member(jsii_name="sourceInput")
    def source_input(self) -> typing.Optional[builtins.str]:
        return typing.cast(typing.Optional[builtins.str], jsii.get(self, "sourceInput"))

    @builtins.property
    @jsii.member(jsii_name="maxBytes")
    def max_bytes(self) -> jsii.Number:
        return typing.cast(jsii.Number, jsii.get(self, "maxBytes"))

    @max_bytes.setter
    def max_bytes(self, value: jsii.Number) -> None:
        if __debug__:
            type_hints = typing.get_type_hints(_typecheckingstub__6c7b2aa49652b840e1e5f90b911ce702743ff4af1cfc3145482e705fa79028ef)
            check_type(argname="argument value", value=value, expected_type=type_hints["value"])
        jsii.set(self, "maxBytes", value) # pyright: ignore[reportArgumentType]

    @builtins.property
    @jsii.member(jsii_name="period")
    def period(self) -> jsii.Number:
        return typing.cast(jsii.Number, jsii.get(self, "period"))

    @period.setter
    def period(self, value: jsii.Number) -> None:
        if __debug__:
            type_hints = typing.get_type_hints(_typecheckingstub__732a48a555f9056f430f0ada352ea094142eb47b5d7d79ba38904c8a137211ae)
            check_type(argname="argument value", value=value, expected_type=type_hints["value"])
        jsii.set(self, "period", value) # pyright: ignore[reportArgumentType]

    @builtins.property
    @jsii.member(jsii_name="source")
    def source(self) -> builtins.str:
        return typing.cast(builtins.str, jsii.get(self, "source"))

    @source.setter
    def source(self, value: builtins.str) -> None:
        if __debug__:
            type_hints = typing.get_type_hints(_typecheckingstub__158b97e3176aefe7ca96b8335c000ff3ff409588317c98e40e10255271ccbf60)
            check_type(argname="argument value", value=value, expected_type=type_hints["value"])
        jsii.set(self, "source", value) # pyright: ignore[reportArgumentType]

    @builtins.property
    @jsii.member(jsii_name="internalValue")
    def internal_value(
        self,
    ) -> typing.Optional[typing.Union[_cdktf_9a9027ec.IResolvable, VirtualEnvironmentVmRng]]:
        return typing.cast(typing.Optional[typing.Union[_cdktf_9a9027ec.IResolvable, VirtualEnvironmentVmRng]], jsii.get(self, "internalValue"))

    @internal_value.setter
    def internal_value(
        self,
        value: typing.Optional[typing.Union[_cdktf_9a9027ec.IResolvable, VirtualEnvironmentVmRng]],
    ) -> None:
        if __debug__:
            type_hints = typing.get_type_hints(_typecheckingstub__68a14678770ddafd61a73653c3242dbb5284eaee0df3de87a08ab05f57b8fb73)
            check_type(argname="argument value", value=value, expected_type=type_hints["value"])
        jsii.set(self, "internalValue", value) # pyright: ignore[reportArgumentType]


@jsii.data_type(
    jsii_type="proxmox.virtualEnvironmentVm.VirtualEnvironmentVmSerialDevice",
    jsii_struct_bases=[],
    name_mapping={"device": "device"},
)
class VirtualEnvironmentVmSerialDevice:
    def __init__(self, *, device: typing.Optional[builtins.str] = None) -> None:
        '''
        :param device: Docs at Terraform Registry: {@link https://registry.terraform.io/providers/bpg/proxmox/0.111.1/docs/resources/virtual_environment_vm#device VirtualEnvironmentVm#device}.
        '''
        if __debug__:
            type_hints = typing.get_type_hints(_typecheckingstub__11b83df7524068f8768a3dc9ee23ba660c13e5916d76eaaa3dacc7edecacf0ec)
            check_type(argname="argument device", value=device, expected_type=type_hints["device"])
        self._values: typing.Dict[builtins.str, typing.Any] = {}
        if device is not None:
            self._values["device"] = device

    @builtins.property
    def device(self) -> typing.Optional[builtins.str]:
        '''Docs at Terraform Registry: {@link https://registry.terraform.io/providers/bpg/proxmox/0.111.1/docs/resources/virtual_environment_vm#device VirtualEnvironmentVm#device}.'''
        result = self._values.get("device")
        return typing.cast(typing.Optional[builtins.str], result)

    def __eq__(self, rhs: typing.Any) -> builtins.bool:
        return isinstance(rhs, self.__class__) and rhs._values == self._values

    def __ne__(self, rhs: typing.Any) -> builtins.bool:
        return not (rhs == self)

    def __repr__(self) -> str:
        return "VirtualEnvironmentVmSerialDevice(%s)" % ", ".join(
            k + "=" + repr(v) for k, v in self._values.items()
        )


class VirtualEnvironmentVmSerialDeviceList(
    _cdktf_9a9027ec.ComplexList,
    metaclass=jsii.JSIIMeta,
    jsii_type="proxmox.virtualEnvironmentVm.VirtualEnvironmentVmSerialDeviceList",
):
    def __init__(
        self,
        terraform_resource: _cdktf_9a9027ec.IInterpolatingParent,
        terraform_attribute: builtins.str,
        wraps_set: builtins.bool,
    ) -> None:
        '''
        :param terraform_resource: The parent resource.
        :param terraform_attribute: The attribute on the parent resource this class is referencing.
        :param wraps_set: whether the list is wrapping a set (will add tolist() to be able to access an item via an index).
        '''
        if __debug__:
            type_hints = typing.get_type_hints(_typecheckingstub__f641d2e3cef3d6c4f81eea568f1b48de724cd27bfd915ef4306e3a98cea914e1)
            check_type(argname="argument terraform_resource", value=terraform_resource, expected_type=type_hints["terraform_resource"])
            check_type(argname="argument terraform_attribute", value=terraform_attribute, expected_type=type_hints["terraform_attribute"])
            check_type(argname="argument wraps_set", value=wraps_set, expected_type=type_hints["wraps_set"])
        jsii.create(self.__class__, self, [terraform_resource, terraform_attribute, wraps_set])

    @jsii.member(jsii_name="get")
    def get(
        self,
        index: jsii.Number,
    ) -> "VirtualEnvironmentVmSerialDeviceOutputReference":
        '''
        :param index: the index of the item to return.
        '''
        if __debug__:
            type_hints = typing.get_type_hints(_typecheckingstub__11eb1e2c324e47e20b6c093e99ea9c83c8b1869c59374a472bd2deb540d4e2f4)
            check_type(argname="argument index", value=index, expected_type=type_hints["index"])
        return typing.cast("VirtualEnvironmentVmSerialDeviceOutputReference", jsii.invoke(self, "get", [index]))

    @builtins.property
    @jsii.member(jsii_name="terraformAttribute")
    def _terraform_attribute(self) -> builtins.str:
        '''The attribute on the parent resource this class is referencing.'''
        return typing.cast(builtins.str, jsii.get(self, "terraformAttribute"))

    @_terraform_attribute.setter
    def _terraform_attribute(self, value: builtins.str) -> None:
        if __debug__:
            type_hints = typing.get_type_hints(_typecheckingstub__1add4fb37d2da97aecf0b1b0e3fa48ab569459326a95c4b8b4164ea6303fa880)
            check_type(argname="argument value", value=value, expected_type=type_hints["value"])
        jsii.set(self, "terraformAttribute", value) # pyright: ignore[reportArgumentType]

    @builtins.property
    @jsii.member(jsii_name="terraformResource")
    def _terraform_resource(self) -> _cdktf_9a9027ec.IInterpolatingParent:
        '''The parent resource.'''
        return typing.cast(_cdktf_9a9027ec.IInterpolatingParent, jsii.get(self, "terraformResource"))

    @_terraform_resource.setter
    def _terraform_resource(self, value: _cdktf_9a9027ec.IInterpolatingParent) -> None:
        if __debug__:
            type_hints = typing.get_type_hints(_typecheckingstub__6d6b500a4548b775a027ae87e60b047566afef54ecc99efe03f98d11efb49dd9)
            check_type(argname="argument value", value=value, expected_type=type_hints["value"])
        jsii.set(self, "terraformResource", value) # pyright: ignore[reportArgumentType]

    @builtins.property
    @jsii.member(jsii_name="wrapsSet")
    def _wraps_set(self) -> builtins.bool:
        '''whether the list is wrapping a set (will add tolist() to be able to access an item via an index).'''
        return typing.cast(builtins.bool, jsii.get(self, "wrapsSet"))

    @_wraps_set.setter
    def _wraps_set(self, value: builtins.bool) -> None:
        if __debug__:
            type_hints = typing.get_type_hints(_typecheckingstub__425d4df198a20ca57c764452235ee6487792ffa8f742048641a765033bd38fb1)
            check_type(argname="argument value", value=value, expected_type=type_hints["value"])
        jsii.set(self, "wrapsSet", value) # pyright: ignore[reportArgumentType]

    @builtins.property
    @jsii.member(jsii_name="internalValue")
    def internal_value(
        self,
    ) -> typing.Optional[typing.Union[_cdktf_9a9027ec.IResolvable, typing.List[VirtualEnvironmentVmSerialDevice]]]:
        return typing.cast(typing.Optional[typing.Union[_cdktf_9a9027ec.IResolvable, typing.List[VirtualEnvironmentVmSerialDevice]]], jsii.get(self, "internalValue"))

    @internal_value.setter
    def internal_value(
        self,
        value: typing.Optional[typing.Union[_cdktf_9a9027ec.IResolvable, typing.List[VirtualEnvironmentVmSerialDevice]]],
    ) -> None:
        if __debug__:
            type_hints = typing.get_type_hints(_typecheckingstub__3d4d4cf65133dcc01b1d411e0b98a027588d8667fa6e18feccc4ecb8ff83275d)
            check_type(argname="argument value", value=value, expected_type=type_hints["value"])
        jsii.set(self, "internalValue", value) # pyright: ignore[reportArgumentType]


class VirtualEnvironmentVmSerialDeviceOutputReference(
    _cdktf_9a9027ec.ComplexObject,
    metaclass=jsii.JSIIMeta,
    jsii_type="proxmox.virtualEnvironmentVm.VirtualEnvironmentVmSerialDeviceOutputReference",
):
    def __init__(
        self,
        terraform_resource: _cdktf_9a9027ec.IInterpolatingParent,
        terraform_attribute: builtins.str,
        complex_object_index: jsii.Number,
        complex_object_is_from_set: builtins.bool,
    ) -> None:
        '''
        :param terraform_resource: The parent resource.
        :param terraform_attribute: The attribute on the parent resource this class is referencing.
        :param complex_object_index: the index of this item in the list.
        :param complex_object_is_from_set: whether the list is wrapping a set (will add tolist() to be able to access an item via an index).
        '''
        if __debug__:
            type_hints = typing.get_type_hints(_typecheckingstub__e5bc1d138039a5c0314cd973250970fae63d209d88060b1b590b5b262c08b98c)
            check_type(argname="argument terraform_resource", value=terraform_resource, expected_type=type_hints["terraform_resource"])
            check_type(argname="argument terraform_attribute", value=terraform_attribute, expected_type=type_hints["terraform_attribute"])
            check_type(argname="argument complex_object_index", value=complex_object_index, expected_type=type_hints["complex_object_index"])
            check_type(argname="argument complex_object_is_from_set", value=complex_object_is_from_set, expected_type=type_hints["complex_object_is_from_set"])
        jsii.create(self.__class__, self, [terraform_resource, terraform_attribute, complex_object_index, complex_object_is_from_set])

    @jsii.member(jsii_name="resetDevice")
    def reset_device(self) -> None:
        return typing.cast(None, jsii.invoke(self, "resetDevice", []))

    @builtins.property
    @jsii.member(jsii_name="deviceInput")
    def device_input(self) -> typing.Optional[builtins.str]:
        return typing.cast(typing.Optional[builtins.str], jsii.get(self, "deviceInput"))

    @builtins.property
    @jsii.member(jsii_name="device")
    def device(self) -> builtins.str:
        return typing.cast(builtins.str, jsii.get(self, "device"))

    @device.setter
    def device(self, value: builtins.str) -> None:
        if __debug__:
            type_hints = typing.get_type_hints(_typecheckingstub__bdfab4abe032a7f2925911dae3bfd44f89316515071fabb922d6b3b4b7a19b27)
            check_type(argname="argument value", value=value, expected_type=type_hints["value"])
        jsii.set(self, "device", value) # pyright: ignore[reportArgumentType]

    @builtins.property
    @jsii.member(jsii_name="internalValue")
    def internal_value(
        self,
    ) -> typing.Optional[typing.Union[_cdktf_9a9027ec.IResolvable, VirtualEnvironmentVmSerialDevice]]:
        return typing.cast(typing.Optional[typing.Union[_cdktf_9a9027ec.IResolvable, VirtualEnvironmentVmSerialDevice]], jsii.get(self, "internalValue"))

    @internal_value.setter
    def internal_value(
        self,
        value: typing.Optional[typing.Union[_cdktf_9a9027ec.IResolvable, VirtualEnvironmentVmSerialDevice]],
    ) -> None:
        if __debug__:
            type_hints = typing.get_type_hints(_typecheckingstub__7e14be6402e84bc97261d5fbd3ebc55cac88e0c28dd298bb0e0dbe109cc84609)
            check_type(argname="argument value", value=value, expected_type=type_hints["value"])
        jsii.set(self, "internalValue", value) # pyright: ignore[reportArgumentType]


@jsii.data_type(
    jsii_type="proxmox.virtualEnvironmentVm.VirtualEnvironmentVmSmbios",
    jsii_struct_bases=[],
    name_mapping={
        "family": "family",
        "manufacturer": "manufacturer",
        "product": "product",
        "serial": "serial",
        "sku": "sku",
        "uuid": "uuid",
        "version": "version",
    },
)
class VirtualEnvironmentVmSmbios:
    def __init__(
        self,
        *,
        family: typing.Optional[builtins.str] = None,
        manufacturer: typing.Optional[builtins.str] = None,
        product: typing.Optional[builtins.str] = None,
        serial: typing.Optional[builtins.str] = None,
        sku: typing.Optional[builtins.str] = None,
        uuid: typing.Optional[builtins.str] = None,
        version: typing.Optional[builtins.str] = None,
    ) -> None:
        '''
        :param family: Docs at Terraform Registry: {@link https://registry.terraform.io/providers/bpg/proxmox/0.111.1/docs/resources/virtual_environment_vm#family VirtualEnvironmentVm#family}.
        :param manufacturer: Docs at Terraform Registry: {@link https://registry.terraform.io/providers/bpg/proxmox/0.111.1/docs/resources/virtual_environment_vm#manufacturer VirtualEnvironmentVm#manufacturer}.
        :param product: Docs at Terraform Registry: {@link https://registry.terraform.io/providers/bpg/proxmox/0.111.1/docs/resources/virtual_environment_vm#product VirtualEnvironmentVm#product}.
        :param serial: Docs at Terraform Registry: {@link https://registry.terraform.io/providers/bpg/proxmox/0.111.1/docs/resources/virtual_environment_vm#serial VirtualEnvironmentVm#serial}.
        :param sku: Docs at Terraform Registry: {@link https://registry.terraform.io/providers/bpg/proxmox/0.111.1/docs/resources/virtual_environment_vm#sku VirtualEnvironmentVm#sku}.
        :param uuid: Docs at Terraform Registry: {@link https://registry.terraform.io/providers/bpg/proxmox/0.111.1/docs/resources/virtual_environment_vm#uuid VirtualEnvironmentVm#uuid}.
        :param version: Docs at Terraform Registry: {@link https://registry.terraform.io/providers/bpg/proxmox/0.111.1/docs/resources/virtual_environment_vm#version VirtualEnvironmentVm#version}.
        '''
        if __debug__:
            type_hints = typing.get_type_hints(_typecheckingstub__d3a71661a5f54d58abdb842eda9603a7cb799ef78ac6617c9780d344af19347a)
            check_type(argname="argument family", value=family, expected_type=type_hints["family"])
            check_type(argname="argument manufacturer", value=manufacturer, expected_type=type_hints["manufacturer"])
            check_type(argname="argument product", value=product, expected_type=type_hints["product"])
            check_type(argname="argument serial", value=serial, expected_type=type_hints["serial"])
            check_type(argname="argument sku", value=sku, expected_type=type_hints["sku"])
            check_type(argname="argument uuid", value=uuid, expected_type=type_hints["uuid"])
            check_type(argname="argument version", value=version, expected_type=type_hints["version"])
        self._values: typing.Dict[builtins.str, typing.Any] = {}
        if family is not None:
            self._values["family"] = family
        if manufacturer is not None:
            self._values["manufacturer"] = manufacturer
        if product is not None:
            self._values["product"] = product
        if serial is not None:
            self._values["serial"] = serial
        if sku is not None:
            self._values["sku"] = sku
        if uuid is not None:
            self._values["uuid"] = uuid
        if version is not None:
            self._values["version"] = version

    @builtins.property
    def family(self) -> typing.Optional[builtins.str]:
        '''Docs at Terraform Registry: {@link https://registry.terraform.io/providers/bpg/proxmox/0.111.1/docs/resources/virtual_environment_vm#family VirtualEnvironmentVm#family}.'''
        result = self._values.get("family")
        return typing.cast(typing.Optional[builtins.str], result)

    @builtins.property
    def manufacturer(self) -> typing.Optional[builtins.str]:
        '''Docs at Terraform Registry: {@link https://registry.terraform.io/providers/bpg/proxmox/0.111.1/docs/resources/virtual_environment_vm#manufacturer VirtualEnvironmentVm#manufacturer}.'''
        result = self._values.get("manufacturer")
        return typing.cast(typing.Optional[builtins.str], result)

    @builtins.property
    def product(self) -> typing.Optional[builtins.str]:
        '''Docs at Terraform Registry: {@link https://registry.terraform.io/providers/bpg/proxmox/0.111.1/docs/resources/virtual_environment_vm#product VirtualEnvironmentVm#product}.'''
        result = self._values.get("product")
        return typing.cast(typing.Optional[builtins.str], result)

    @builtins.property
    def serial(self) -> typing.Optional[builtins.str]:
        '''Docs at Terraform Registry: {@link https://registry.terraform.io/providers/bpg/proxmox/0.111.1/docs/resources/virtual_environment_vm#serial VirtualEnvironmentVm#serial}.'''
        result = self._values.get("serial")
        return typing.cast(typing.Optional[builtins.str], result)

    @builtins.property
    def sku(self) -> typing.Optional[builtins.str]:
        '''Docs at Terraform Registry: {@link https://registry.terraform.io/providers/bpg/proxmox/0.111.1/docs/resources/virtual_environment_vm#sku VirtualEnvironmentVm#sku}.'''
        result = self._values.get("sku")
        return typing.cast(typing.Optional[builtins.str], result)

    @builtins.property
    def uuid(self) -> typing.Optional[builtins.str]:
        '''Docs at Terraform Registry: {@link https://registry.terraform.io/providers/bpg/proxmox/0.111.1/docs/resources/virtual_environment_vm#uuid VirtualEnvironmentVm#uuid}.'''
        result = self._values.get("uuid")
        return typing.cast(typing.Optional[builtins.str], result)

    @builtins.property
    def version(self) -> typing.Optional[builtins.str]:
        '''Docs at Terraform Registry: {@link https://registry.terraform.io/providers/bpg/proxmox/0.111.1/docs/resources/virtual_environment_vm#version VirtualEnvironmentVm#version}.'''
        result = self._values.get("version")
        return typing.cast(typing.Optional[builtins.str], result)

    def __eq__(self, rhs: typing.Any) -> builtins.bool:
        return isinstance(rhs, self.__class__) and rhs._values == self._values

    def __ne__(self, rhs: typing.Any) -> builtins.bool:
        return not (rhs == self)

    def __repr__(self) -> str:
        return "VirtualEnvironmentVmSmbios(%s)" % ", ".join(
            k + "=" + repr(v) for k, v in self._values.items()
        )


class VirtualEnvironmentVmSmbiosOutputReference(
    _cdktf_9a9027ec.ComplexObject,
    metaclass=jsii.JSIIMeta,
    jsii_type="proxmox.virtualEnvironmentVm.VirtualEnvironmentVmSmbiosOutputReference",
):
    def __init__(
        self,
        terraform_resource: _cdktf_9a9027ec.IInterpolatingParent,
        terraform_attribute: builtins.str,
    ) -> None:
        '''
        :param terraform_resource: The parent resource.
        :param terraform_attribute: The attribute on the parent resource this class is referencing.
        '''
        if __debug__:
            type_hints = typing.get_type_hints(_typecheckingstub__ed94ba99a77c16ec57299f6b54096c8cce26af36fecaa5d18468b8995a9e96aa)
            check_type(argname="argument terraform_resource", value=terraform_resource, expected_type=type_hints["terraform_resource"])
            check_type(argname="argument terraform_attribute", value=terraform_attribute, expected_type=type_hints["terraform_attribute"])
        jsii.create(self.__class__, self, [terraform_resource, terraform_attribute])

    @jsii.member(jsii_name="resetFamily")
    def reset_family(self) -> None:
        return typing.cast(None, jsii.invoke(self, "resetFamily", []))

    @jsii.member(jsii_name="resetManufacturer")
    def reset_manufacturer(self) -> None:
        return typing.cast(None, jsii.invoke(self, "resetManufacturer", []))

    @jsii.member(jsii_name="resetProduct")
    def reset_product(self) -> None:
        return typing.cast(None, jsii.invoke(self, "resetProduct", []))

    @jsii.member(jsii_name="resetSerial")
    def reset_serial(self) -> None:
        return typing.cast(None, jsii.invoke(self, "resetSerial", []))

    @jsii.member(jsii_name="resetSku")
    def reset_sku(self) -> None:
        return typing.cast(None, jsii.invoke(self, "resetSku", []))

    @jsii.member(jsii_name="resetUuid")
    def reset_uuid(self) -> None:
        return typing.cast(None, jsii.invoke(self, "resetUuid", []))

    @jsii.member(jsii_name="resetVersion")
    def reset_version(self) -> None:
        return typing.cast(None, jsii.invoke(self, "resetVersion", []))

    @builtins.property
    @jsii.member(jsii_name="familyInput")
    def family_input(self) -> typing.Optional[builtins.str]:
        return typing.cast(typing.Optional[builtins.str], jsii.get(self, "familyInput"))

    @builtins.property
    @jsii.member(jsii_name="manufacturerInput")
    def manufacturer_input(self) -> typing.Optional[builtins.str]:
        return typing.cast(typing.Optional[builtins.str], jsii.get(self, "manufacturerInput"))

    @builtins.property
    @jsii.member(jsii_name="productInput")
    def product_input(self) -> typing.Optional[builtins.str]:
        return typing.cast(typing.Optional[builtins.str], jsii.get(self, "productInput"))

    @builtins.property
    @jsii.member(jsii_name="serialInput")
    def serial_input(self) -> typing.Optional[builtins.str]:
        return typing.cast(typing.Optional[builtins.str], jsii.get(self, "serialInput"))

    @builtins.property
    @jsii.member(jsii_name="skuInput")
    def sku_input(self) -> typing.Optional[builtins.str]:
        return typing.cast(typing.Optional[builtins.str], jsii.get(self, "skuInput"))

    @builtins.property
    @jsii.member(jsii_name="uuidInput")
    def uuid_input(self) -> typing.Optional[builtins.str]:
        return typing.cast(typing.Optional[builtins.str], jsii.get(self, "uuidInput"))

    @builtins.property
    @jsii.member(jsii_name="versionInput")
    def version_input(self) -> typing.Optional[builtins.str]:
        return typing.cast(typing.Optional[builtins.str], jsii.get(self, "versionInput"))

    @builtins.property
    @jsii.member(jsii_name="family")
    def family(self) -> builtins.str:
        return typing.cast(builtins.str, jsii.get(self, "family"))

    @family.setter
    def family(self, value: builtins.str) -> None:
        if __debug__:
            type_hints = typing.get_type_hints(_typecheckingstub__48497e6bbfa5923360c3ed6802cefdded5306586a01d7ba942d018dbd0c328c6)
            check_type(argname="argument value", value=value, expected_type=type_hints["value"])
        jsii.set(self, "family", value) # pyright: ignore[reportArgumentType]

    @builtins.property
    @jsii.member(jsii_name="manufacturer")
    def manufacturer(self) -> builtins.str:
        return typing.cast(builtins.str, jsii.get(self, "manufacturer"))

    @manufacturer.setter
    def manufacturer(self, value: builtins.str) -> None:
        if __debug__:
            type_hints = typing.get_type_hints(_typecheckingstub__cbe0f67588554dc9d17457e2583e1b59ffccdc01786408f69b90901fba1e8a7f)
            check_type(argname="argument value", value=value, expected_type=type_hints["value"])
        jsii.set(self, "manufacturer", value) # pyright: ignore[reportArgumentType]

    @builtins.property
    @jsii.member(jsii_name="product")
    def product(self) -> builtins.str:
        return typing.cast(builtins.str, jsii.get(self, "product"))

    @product.setter
    def product(self, value: builtins.str) -> None:
        if __debug__:
            type_hints = typing.get_type_hints(_typecheckingstub__1f7c978e59139cefe646e8862c2a410483d14b630db45cf90fe03aee31ff334d)
            check_type(argname="argument value", value=value, expected_type=type_hints["value"])
        jsii.set(self, "product", value) # pyright: ignore[reportArgumentType]

    @builtins.property
    @jsii.member(jsii_name="serial")
    def serial(self) -> builtins.str:
        return typing.cast(builtins.str, jsii.get(self, "serial"))

    @serial.setter
    def serial(self, value: builtins.str) -> None:
        if __debug__:
            type_hints = typing.get_type_hints(_typecheckingstub__e14f141d5398b6c6e04cb84a0d20a31011b4923df28b7c215de02ea572bf44b1)
            check_type(argname="argument value", value=value, expected_type=type_hints["value"])
        jsii.set(self, "serial", value) # pyright: ignore[reportArgumentType]

    @builtins.property
    @jsii.member(jsii_name="sku")
    def sku(self) -> builtins.str:
        return typing.cast(builtins.str, jsii.get(self, "sku"))

    @sku.setter
    def sku(self, value: builtins.str) -> None:
        if __debug__:
            type_hints = typing.get_type_hints(_typecheckingstub__09f86dec23d49819b0192a1054a949e370ca692263a33bde28ce1927b0779993)
            check_type(argname="argument value", value=value, expected_type=type_hints["value"])
        jsii.set(self, "sku", value) # pyright: ignore[reportArgumentType]

    @builtins.property
    @jsii.member(jsii_name="uuid")
    def uuid(self) -> builtins.str:
        return typing.cast(builtins.str, jsii.get(self, "uuid"))

    @uuid.setter
    def uuid(self, value: builtins.str) -> None:
        if __debug__:
            type_hints = typing.get_type_hints(_typecheckingstub__88adf52ff31a959466c94a9470f87a9d63dc0eeb1038329d4b8e020ccae3963d)
            check_type(argname="argument value", value=value, expected_type=type_hints["value"])
        jsii.set(self, "uuid", value) # pyright: ignore[reportArgumentType]

    @builtins.property
    @jsii.member(jsii_name="version")
    def version(self) -> builtins.str:
        return typing.cast(builtins.str, jsii.get(self, "version"))

    @version.setter
    def version(self, value: builtins.str) -> None:
        if __debug__:
            type_hints = typing.get_type_hints(_typecheckingstub__2027d9094c24684fbb824603ac5d92dec6b70d681cb86aea7c3a1b15cfd2590b)
            check_type(argname="argument value", value=value, expected_type=type_hints["value"])
        jsii.set(self, "version", value) # pyright: ignore[reportArgumentType]

    @builtins.property
    @jsii.member(jsii_name="internalValue")
    def internal_value(self) -> typing.Optional[VirtualEnvironmentVmSmbios]:
        return typing.cast(typing.Optional[VirtualEnvironmentVmSmbios], jsii.get(self, "internalValue"))

    @internal_value.setter
    def internal_value(
        self,
        value: typing.Optional[VirtualEnvironmentVmSmbios],
    ) -> None:
        if __debug__:
            type_hints = typing.get_type_hints(_typecheckingstub__7b124beca0801f29cca7743d9f96094cb6291890c43b8f089209c5dad73275bd)
            check_type(argname="argument value", value=value, expected_type=type_hints["value"])
        jsii.set(self, "internalValue", value) # pyright: ignore[reportArgumentType]


@jsii.data_type(
    jsii_type="proxmox.virtualEnvironmentVm.VirtualEnvironmentVmStartup",
    jsii_struct_bases=[],
    name_mapping={"down_delay": "downDelay", "order": "order", "up_delay": "upDelay"},
)
class VirtualEnvironmentVmStartup:
    def __init__(
        self,
        *,
        down_delay: typing.Optional[jsii.Number] = None,
        order: typing.Optional[jsii.Number] = None,
        up_delay: typing.Optional[jsii.Number] = None,
    ) -> None:
        '''
        :param down_delay: Docs at Terraform Registry: {@link https://registry.terraform.io/providers/bpg/proxmox/0.111.1/docs/resources/virtual_environment_vm#down_delay VirtualEnvironmentVm#down_delay}.
        :param order: Docs at Terraform Registry: {@link https://registry.terraform.io/providers/bpg/proxmox/0.111.1/docs/resources/virtual_environment_vm#order VirtualEnvironmentVm#order}.
        :param up_delay: Docs at Terraform Registry: {@link https://registry.terraform.io/providers/bpg/proxmox/0.111.1/docs/resources/virtual_environment_vm#up_delay VirtualEnvironmentVm#up_delay}.
        '''
        if __debug__:
            type_hints = typing.get_type_hints(_typecheckingstub__77ae93ec464794e145c9ef7c3acecdca5ebd1418ed484ba2bb89a98144b42cdf)
            check_type(argname="argument down_delay", value=down_delay, expected_type=type_hints["down_delay"])
            check_type(argname="argument order", value=order, expected_type=type_hints["order"])
            check_type(argname="argument up_delay", value=up_delay, expected_type=type_hints["up_delay"])
        self._values: typing.Dict[builtins.str, typing.Any] = {}
        if down_delay is not None:
            self._values["down_delay"] = down_delay
        if order is not None:
            self._values["order"] = order
        if up_delay is not None:
            self._values["up_delay"] = up_delay

    @builtins.property
    def down_delay(self) -> typing.Optional[jsii.Number]:
        '''Docs at Terraform Registry: {@link https://registry.terraform.io/providers/bpg/proxmox/0.111.1/docs/resources/virtual_environment_vm#down_delay VirtualEnvironmentVm#down_delay}.'''
        result = self._values.get("down_delay")
        return typing.cast(typing.Optional[jsii.Number], result)

    @builtins.property
    def order(self) -> typing.Optional[jsii.Number]:
        '''Docs at Terraform Registry: {@link https://registry.terraform.io/providers/bpg/proxmox/0.111.1/docs/resources/virtual_environment_vm#order VirtualEnvironmentVm#order}.'''
        result = self._values.get("order")
        return typing.cast(typing.Optional[jsii.Number], result)

    @builtins.property
    def up_delay(self) -> typing.Optional[jsii.Number]:
        '''Docs at Terraform Registry: {@link https://registry.terraform.io/providers/bpg/proxmox/0.111.1/docs/resources/virtual_environment_vm#up_delay VirtualEnvironmentVm#up_delay}.'''
        result = self._values.get("up_delay")
        return typing.cast(typing.Optional[jsii.Number], result)

    def __eq__(self, rhs: typing.Any) -> builtins.bool:
        return isinstance(rhs, self.__class__) and rhs._values == self._values

    def __ne__(self, rhs: typing.Any) -> builtins.bool:
        return not (rhs == self)

    def __repr__(self) -> str:
        return "VirtualEnvironmentVmStartup(%s)" % ", ".join(
            k + "=" + repr(v) for k, v in self._values.items()
        )


class VirtualEnvironmentVmStartupOutputReference(
    _cdktf_9a9027ec.ComplexObject,
    metaclass=jsii.JSIIMeta,
    jsii_type="proxmox.virtualEnvironmentVm.VirtualEnvironmentVmStartupOutputReference",
):
    def __init__(
        self,
        terraform_resource: _cdktf_9a9027ec.IInterpolatingParent,
        terraform_attribute: builtins.str,
    ) -> None:
        '''
        :param terraform_resource: The parent resource.
        :param terraform_attribute: The attribute on the parent resource this class is referencing.
        '''
        if __debug__:
            type_hints = typing.get_type_hints(_typecheckingstub__d45cb8694e89bb4a43e58c1805a394026c4be9e9de1e602a3ff05574a151e90e)
            check_type(argname="argument terraform_resource", value=terraform_resource, expected_type=type_hints["terraform_resource"])
            check_type(argname="argument terraform_attribute", value=terraform_attribute, expected_type=type_hints["terraform_attribute"])
        jsii.create(self.__class__, self, [terraform_resource, terraform_attribute])

    @jsii.member(jsii_name="resetDownDelay")
    def reset_down_delay(self) -> None:
        return typing.cast(None, jsii.invoke(self, "resetDownDelay", []))

    @jsii.member(jsii_name="resetOrder")
    def reset_order(self) -> None:
        return typing.cast(None, jsii.invoke(self, "resetOrder", []))

    @jsii.member(jsii_name="resetUpDelay")
    def reset_up_delay(self) -> None:
        return typing.cast(None, jsii.invoke(self, "resetUpDelay", []))

    @builtins.property
    @jsii.member(jsii_name="downDelayInput")
    def down_delay_input(self) -> typing.Optional[jsii.Number]:
        return typing.cast(typing.Optional[jsii.Number], jsii.get(self, "downDelayInput"))

    @builtins.property
    @jsii.member(jsii_name="orderInput")
    def order_input(self) -> typing.Optional[jsii.Number]:
        return typing.cast(typing.Optional[jsii.Number], jsii.get(self, "orderInput"))

    @builtins.property
    @jsii.member(jsii_name="upDelayInput")
    def up_delay_input(self) -> typing.Optional[jsii.Number]:
        return typing.cast(typing.Optional[jsii.Number], jsii.get(self, "upDelayInput"))

    @builtins.property
    @jsii.member(jsii_name="downDelay")
    def down_delay(self) -> jsii.Number:
        return typing.cast(jsii.Number, jsii.get(self, "downDelay"))

    @down_delay.setter
    def down_delay(self, value: jsii.Number) -> None:
        if __debug__:
            type_hints = typing.get_type_hints(_typecheckingstub__05993e9f25ad8936c41e14b2cd47186972955b1e31cc3576df936cb793bdfcba)
            check_type(argname="argument value", value=value, expected_type=type_hints["value"])
        jsii.set(self, "downDelay", value) # pyright: ignore[reportArgumentType]

    @builtins.property
    @jsii.member(jsii_name="order")
    def order(self) -> jsii.Number:
        return typing.cast(jsii.Number, jsii.get(self, "order"))

    @order.setter
    def order(self, value: jsii.Number) -> None:
        if __debug__:
            type_hints = typing.get_type_hints(_typecheckingstub__cc885eff0b7bbed75f1aa48ffc221beaad8e84777f7cebb9114630c9a5a7ecf6)
            check_type(argname="argument value", value=value, expected_type=type_hints["value"])
        jsii.set(self, "order", value) # pyright: ignore[reportArgumentType]

    @builtins.property
    @jsii.member(jsii_name="upDelay")
    def up_delay(self) -> jsii.Number:
        return typing.cast(jsii.Number, jsii.get(self, "upDelay"))

    @up_delay.setter
    def up_delay(self, value: jsii.Number) -> None:
        if __debug__:
            type_hints = typing.get_type_hints(_typecheckingstub__a70f18c9fdc89f941835acb6f533162ab13178b74db0468ca10b2fde3f0496e6)
            check_type(argname="argument value", value=value, expected_type=type_hints["value"])
        jsii.set(self, "upDelay", value) # pyright: ignore[reportArgumentType]

    @builtins.property
    @jsii.member(jsii_name="internalValue")
    def internal_value(self) -> typing.Optional[VirtualEnvironmentVmStartup]:
        return typing.cast(typing.Optional[VirtualEnvironmentVmStartup], jsii.get(self, "internalValue"))

    @internal_value.setter
    def internal_value(
        self,
        value: typing.Optional[VirtualEnvironmentVmStartup],
    ) -> None:
        if __debug__:
            type_hints = typing.get_type_hints(_typecheckingstub__317d787bc5fe8ef3114aec1a6768e83ae8bc20c00ed7bf4789e1718ad73d4e7e)
            check_type(argname="argument value", value=value, expected_type=type_hints["value"])
        jsii.set(self, "internalValue", value) # pyright: ignore[reportArgumentType]


@jsii.data_type(
    jsii_type="proxmox.virtualEnvironmentVm.VirtualEnvironmentVmTpmState",
    jsii_struct_bases=[],
    name_mapping={"datastore_id": "datastoreId", "version": "version"},
)
class VirtualEnvironmentVmTpmState:
    def __init__(
        self,
        *,
        datastore_id: typing.Optional[builtins.str] = None,
        version: typing.Optional[builtins.str] = None,
    ) -> None:
        '''
        :param datastore_id: Docs at Terraform Registry: {@link https://registry.terraform.io/providers/bpg/proxmox/0.111.1/docs/resources/virtual_environment_vm#datastore_id VirtualEnvironmentVm#datastore_id}.
        :param version: Docs at Terraform Registry: {@link https://registry.terraform.io/providers/bpg/proxmox/0.111.1/docs/resources/virtual_environment_vm#version VirtualEnvironmentVm#version}.
        '''
        if __debug__:
            type_hints = typing.get_type_hints(_typecheckingstub__a5d2f39e245ed40c175507c2250a08ca8932088a797b3a424c06495b863fae3c)
            check_type(argname="argument datastore_id", value=datastore_id, expected_type=type_hints["datastore_id"])
            check_type(argname="argument version", value=version, expected_type=type_hints["version"])
        self._values: typing.Dict[builtins.str, typing.Any] = {}
        if datastore_id is not None:
            self._values["datastore_id"] = datastore_id
        if version is not None:
            self._values["version"] = version

    @builtins.property
    def datastore_id(self) -> typing.Optional[builtins.str]:
        '''Docs at Terraform Registry: {@link https://registry.terraform.io/providers/bpg/proxmox/0.111.1/docs/resources/virtual_environment_vm#datastore_id VirtualEnvironmentVm#datastore_id}.'''
        result = self._values.get("datastore_id")
        return typing.cast(typing.Optional[builtins.str], result)

    @builtins.property
    def version(self) -> typing.Optional[builtins.str]:
        '''Docs at Terraform Registry: {@link https://registry.terraform.io/providers/bpg/proxmox/0.111.1/docs/resources/virtual_environment_vm#version VirtualEnvironmentVm#version}.'''
        result = self._values.get("version")
        return typing.cast(typing.Optional[builtins.str], result)

    def __eq__(self, rhs: typing.Any) -> builtins.bool:
        return isinstance(rhs, self.__class__) and rhs._values == self._values

    def __ne__(self, rhs: typing.Any) -> builtins.bool:
        return not (rhs == self)

    def __repr__(self) -> str:
        return "VirtualEnvironmentVmTpmState(%s)" % ", ".join(
            k + "=" + repr(v) for k, v in self._values.items()
        )


class VirtualEnvironmentVmTpmStateOutputReference(
    _cdktf_9a9027ec.ComplexObject,
    metaclass=jsii.JSIIMeta,
    jsii_type="proxmox.virtualEnvironmentVm.VirtualEnvironmentVmTpmStateOutputReference",
):
    def __init__(
        self,
        terraform_resource: _cdktf_9a9027ec.IInterpolatingParent,
        terraform_attribute: builtins.str,
    ) -> None:
        '''
        :param terraform_resource: The parent resource.
        :param terraform_attribute: The attribute on the parent resource this class is referencing.
        '''
        if __debug__:
            type_hints = typing.get_type_hints(_typecheckingstub__8bb09156a10967125045db868fd4889afc615b615ce953546ede709cd175c3b8)
            check_type(argname="argument terraform_resource", value=terraform_resource, expected_type=type_hints["terraform_resource"])
            check_type(argname="argument terraform_attribute", value=terraform_attribute, expected_type=type_hints["terraform_attribute"])
        jsii.create(self.__class__, self, [terraform_resource, terraform_attribute])

    @jsii.member(jsii_name="resetDatastoreId")
    def reset_datastore_id(self) -> None:
        return typing.cast(None, jsii.invoke(self, "resetDatastoreId", []))

    @jsii.member(jsii_name="resetVersion")
    def reset_version(self) -> None:
        return typing.cast(None, jsii.invoke(self, "resetVersion", []))

    @builtins.property
    @jsii.member(jsii_name="datastoreIdInput")
    def datastore_id_input(self) -> typing.Optional[builtins.str]:
        return typing.cast(typing.Optional[builtins.str], jsii.get(self, "datastoreIdInput"))

    @builtins.property
    @jsii.member(jsii_name="versionInput")
    def version_input(self) -> typing.Optional[builtins.str]:
        return typing.cast(typing.Optional[builtins.str], jsii.get(self, "versionInput"))

    @builtins.property
    @jsii.member(jsii_name="datastoreId")
    def datastore_id(self) -> builtins.str:
        return typing.cast(builtins.str, jsii.get(self, "datastoreId"))

    @datastore_id.setter
    def datastore_id(self, value: builtins.str) -> None:
        if __debug__:
            type_hints = typing.get_type_hints(_typecheckingstub__aaaecc19666f6586c6b8064718b29dcea7e0880af73d5461be7439a07a7a0203)
            check_type(argname="argument value", value=value, expected_type=type_hints["value"])
        jsii.set(self, "datastoreId", value) # pyright: ignore[reportArgumentType]

    @builtins.property
    @jsii.member(jsii_name="version")
    def version(self) -> builtins.str:
        return typing.cast(builtins.str, jsii.get(self, "version"))

    @version.setter
    def version(self, value: builtins.str) -> None:
        if __debug__:
            type_hints = typing.get_type_hints(_typecheckingstub__e1edd76f41ea99033ec295842238da93ca4789c60e51d15437a15e217681d9d7)
            check_type(argname="argument value", value=value, expected_type=type_hints["value"])
        jsii.set(self, "version", value) # pyright: ignore[reportArgumentType]

    @builtins.property
    @jsii.member(jsii_name="internalValue")
    def internal_value(self) -> typing.Optional[VirtualEnvironmentVmTpmState]:
        return typing.cast(typing.Optional[VirtualEnvironmentVmTpmState], jsii.get(self, "internalValue"))

    @internal_value.setter
    def internal_value(
        self,
        value: typing.Optional[VirtualEnvironmentVmTpmState],
    ) -> None:
        if __debug__:
            type_hints = typing.get_type_hints(_typecheckingstub__8b2f3744538c59d0bc008cbdd717a23ce51c7406cacc83480aba164a30ca8ef1)
            check_type(argname="argument value", value=value, expected_type=type_hints["value"])
        jsii.set(self, "internalValue", value) # pyright: ignore[reportArgumentType]


@jsii.data_type(
    jsii_type="proxmox.virtualEnvironmentVm.VirtualEnvironmentVmUsb",
    jsii_struct_bases=[],
    name_mapping={"host": "host", "mapping": "mapping", "usb3": "usb3"},
)
class VirtualEnvironmentVmUsb:
    def __init__(
        self,
        *,
        host: typing.Optional[builtins.str] = None,
        mapping: typing.Optional[builtins.str] = None,
        usb3: typing.Optional[typing.Union[builtins.bool, _cdktf_9a9027ec.IResolvable]] = None,
    ) -> None:
        '''
        :param host: Docs at Terraform Registry: {@link https://registry.terraform.io/providers/bpg/proxmox/0.111.1/docs/resources/virtual_environment_vm#host VirtualEnvironmentVm#host}.
        :param mapping: Docs at Terraform Registry: {@link https://registry.terraform.io/providers/bpg/proxmox/0.111.1/docs/resources/virtual_environment_vm#mapping VirtualEnvironmentVm#mapping}.
        :param usb3: Docs at Terraform Registry: {@link https://registry.terraform.io/providers/bpg/proxmox/0.111.1/docs/resources/virtual_environment_vm#usb3 VirtualEnvironmentVm#usb3}.
        '''
        if __debug__:
            type_hints = typing.get_type_hints(_typecheckingstub__07418a047fb20e7571bac162caa8a99245cd9b726998566afeaff952f9304b48)
            check_type(argname="argument host", value=host, expected_type=type_hints["host"])
            check_type(argname="argument mapping", value=mapping, expected_type=type_hints["mapping"])
            check_type(argname="argument usb3", value=usb3, expected_type=type_hints["usb3"])
        self._values: typing.Dict[builtins.str, typing.Any] = {}
        if host is not None:
            self._values["host"] = host
        if mapping is not None:
            self._values["mapping"] = mapping
        if usb3 is not None:
            self._values["usb3"] = usb3

    @builtins.property
    def host(self) -> typing.Optional[builtins.str]:
        '''Docs at Terraform Registry: {@link https://registry.terraform.io/providers/bpg/proxmox/0.111.1/docs/resources/virtual_environment_vm#host VirtualEnvironmentVm#host}.'''
        result = self._values.get("host")
        return typing.cast(typing.Optional[builtins.str], result)

    @builtins.property
    def mapping(self) -> typing.Optional[builtins.str]:
        '''Docs at Terraform Registry: {@link https://registry.terraform.io/providers/bpg/proxmox/0.111.1/docs/resources/virtual_environment_vm#mapping VirtualEnvironmentVm#mapping}.'''
        result = self._values.get("mapping")
        return typing.cast(typing.Optional[builtins.str], result)

    @builtins.property
    def usb3(
        self,
    ) -> typing.Optional[typing.Union[builtins.bool, _cdktf_9a9027ec.IResolvable]]:
        '''Docs at Terraform Registry: {@link https://registry.terraform.io/providers/bpg/proxmox/0.111.1/docs/resources/virtual_environment_vm#usb3 VirtualEnvironmentVm#usb3}.'''
        result = self._values.get("usb3")
        return typing.cast(typing.Optional[typing.Union[builtins.bool, _cdktf_9a9027ec.IResolvable]], result)

    def __eq__(self, rhs: typing.Any) -> builtins.bool:
        return isinstance(rhs, self.__class__) and rhs._values == self._values

    def __ne__(self, rhs: typing.Any) -> builtins.bool:
        return not (rhs == self)

    def __repr__(self) -> str:
        return "VirtualEnvironmentVmUsb(%s)" % ", ".join(
            k + "=" + repr(v) for k, v in self._values.items()
        )


class VirtualEnvironmentVmUsbList(
    _cdktf_9a9027ec.ComplexList,
    metaclass=jsii.JSIIMeta,
    jsii_type="proxmox.virtualEnvironmentVm.VirtualEnvironmentVmUsbList",
):
    def __init__(
        self,
        terraform_resource: _cdktf_9a9027ec.IInterpolatingParent,
        terraform_attribute: builtins.str,
        wraps_set: builtins.bool,
    ) -> None:
        '''
        :param terraform_resource: The parent resource.
        :param terraform_attribute: The attribute on the parent resource this class is referencing.
        :param wraps_set: whether the list is wrapping a set (will add tolist() to be able to access an item via an index).
        '''
        if __debug__:
            type_hints = typing.get_type_hints(_typecheckingstub__26ca537551d924d596e094a68d7de221ba3e1a412e90e0aa8de188394e444bea)
            check_type(argname="argument terraform_resource", value=terraform_resource, expected_type=type_hints["terraform_resource"])
            check_type(argname="argument terraform_attribute", value=terraform_attribute, expected_type=type_hints["terraform_attribute"])
            check_type(argname="argument wraps_set", value=wraps_set, expected_type=type_hints["wraps_set"])
        jsii.create(self.__class__, self, [terraform_resource, terraform_attribute, wraps_set])

    @jsii.member(jsii_name="get")
    def get(self, index: jsii.Number) -> "VirtualEnvironmentVmUsbOutputReference":
        '''
        :param index: the index of the item to return.
        '''
        if __debug__:
            type_hints = typing.get_type_hints(_typecheckingstub__a9e77c219c902124d5da7000127d23d0d4478e2ac6890300d2d44359ee538973)
            check_type(argname="argument index", value=index, expected_type=type_hints["index"])
        return typing.cast("VirtualEnvironmentVmUsbOutputReference", jsii.invoke(self, "get", [index]))

    @builtins.property
    @jsii.member(jsii_name="terraformAttribute")
    def _terraform_attribute(self) -> builtins.str:
        '''The attribute on the parent resource this class is referencing.'''
        return typing.cast(builtins.str, jsii.get(self, "terraformAttribute"))

    @_terraform_attribute.setter
    def _terraform_attribute(self, value: builtins.str) -> None:
        if __debug__:
            type_hints = typing.get_type_hints(_typecheckingstub__9b0edb0dffe0788cbf543868b68f453de30b21d968278b0b40fde59b9855589b)
            check_type(argname="argument value", value=value, expected_type=type_hints["value"])
        jsii.set(self, "terraformAttribute", value) # pyright: ignore[reportArgumentType]

    @builtins.property
    @jsii.member(jsii_name="terraformResource")
    def _terraform_resource(self) -> _cdktf_9a9027ec.IInterpolatingParent:
        '''The parent resource.'''
        return typing.cast(_cdktf_9a9027ec.IInterpolatingParent, jsii.get(self, "terraformResource"))

    @_terraform_resource.setter
    def _terraform_resource(self, value: _cdktf_9a9027ec.IInterpolatingParent) -> None:
        if __debug__:
            type_hints = typing.get_type_hints(_typecheckingstub__f02850ee4286d2dbadf5f083ec80b39f867aedd697b1865e34990ba03ddb2b81)
            check_type(argname="argument value", value=value, expected_type=type_hints["value"])
        jsii.set(self, "terraformResource", value) # pyright: ignore[reportArgumentType]

    @builtins.property
    @jsii.member(jsii_name="wrapsSet")
    def _wraps_set(self) -> builtins.bool:
        '''whether the list is wrapping a set (will add tolist() to be able to access an item via an index).'''
        return typing.cast(builtins.bool, jsii.get(self, "wrapsSet"))

    @_wraps_set.setter
    def _wraps_set(self, value: builtins.bool) -> None:
        if __debug__:
            type_hints = typing.get_type_hints(_typecheckingstub__36f7d736ad06f6d32b727019e99c531d5e887bf63d20120e1ac086b2611100fe)
            check_type(argname="argument value", value=value, expected_type=type_hints["value"])
        jsii.set(self, "wrapsSet", value) # pyright: ignore[reportArgumentType]

    @builtins.property
    @jsii.member(jsii_name="internalValue")
    def internal_value(
        self,
    ) -> typing.Optional[typing.Union[_cdktf_9a9027ec.IResolvable, typing.List[VirtualEnvironmentVmUsb]]]:
        return typing.cast(typing.Optional[typing.Union[_cdktf_9a9027ec.IResolvable, typing.List[VirtualEnvironmentVmUsb]]], jsii.get(self, "internalValue"))

    @internal_value.setter
    def internal_value(
        self,
        value: typing.Optional[typing.Union[_cdktf_9a9027ec.IResolvable, typing.List[VirtualEnvironmentVmUsb]]],
    ) -> None:
        if __debug__:
            type_hints = typing.get_type_hints(_typecheckingstub__dcccbe15f5138984eed541c0eae4127f0f02d8241a986fc7459b2b1eb751a37c)
            check_type(argname="argument value", value=value, expected_type=type_hints["value"])
        jsii.set(self, "internalValue", value) # pyright: ignore[reportArgumentType]


class VirtualEnvironmentVmUsbOutputReference(
    _cdktf_9a9027ec.ComplexObject,
    metaclass=jsii.JSIIMeta,
    jsii_type="proxmox.virtualEnvironmentVm.VirtualEnvironmentVmUsbOutputReference",
):
    def __init__(
        self,
        terraform_resource: _cdktf_9a9027ec.IInterpolatingParent,
        terraform_attribute: builtins.str,
        complex_object_index: jsii.Number,
        complex_object_is_from_set: builtins.bool,
    ) -> None:
        '''
        :param terraform_resource: The parent resource.
        :param terraform_attribute: The attribute on the parent resource this class is referencing.
        :param complex_object_index: the index of this item in the list.
        :param complex_object_is_from_set: whether the list is wrapping a set (will add tolist() to be able to access an item via an index).
        '''
        if __debug__:
            type_hints = typing.get_type_hints(_typecheckingstub__ec6bbfdacbb393bc08774b703fc9731b0977233be4340dc7e3490953c709ca5d)
            check_type(argname="argument terraform_resource", value=terraform_resource, expected_type=type_hints["terraform_resource"])
            check_type(argname="argument terraform_attribute", value=terraform_attribute, expected_type=type_hints["terraform_attribute"])
            check_type(argname="argument complex_object_index", value=complex_object_index, expected_type=type_hints["complex_object_index"])
            check_type(argname="argument complex_object_is_from_set", value=complex_object_is_from_set, expected_type=type_hints["complex_object_is_from_set"])
        jsii.create(self.__class__, self, [terraform_resource, terraform_attribute, complex_object_index, complex_object_is_from_set])

    @jsii.member(jsii_name="resetHost")
    def reset_host(self) -> None:
        return typing.cast(None, jsii.invoke(self, "resetHost", []))

    @jsii.member(jsii_name="resetMapping")
    def reset_mapping(self) -> None:
        return typing.cast(None, jsii.invoke(self, "resetMapping", []))

    @jsii.member(jsii_name="resetUsb3")
    def reset_usb3(self) -> None:
        return typing.cast(None, jsii.invoke(self, "resetUsb3", []))

    @builtins.property
    @jsii.member(jsii_name="hostInput")
    def host_input(self) -> typing.Optional[builtins.str]:
        return typing.cast(typing.Optional[builtins.str], jsii.get(self, "hostInput"))

    @builtins.property
    @jsii.member(jsii_name="mappingInput")
    def mapping_input(self) -> typing.Optional[builtins.str]:
        return typing.cast(typing.Optional[builtins.str], jsii.get(self, "mappingInput"))

    @builtins.property
    @jsii.member(jsii_name="usb3Input")
    def usb3_input(
        self,
    ) -> typing.Optional[typing.Union[builtins.bool, _cdktf_9a9027ec.IResolvable]]:
        return typing.cast(typing.Optional[typing.Union[builtins.bool, _cdktf_9a9027ec.IResolvable]], jsii.get(self, "usb3Input"))

    @builtins.property
    @jsii.member(jsii_name="host")
    def host(self) -> builtins.str:
        return typing.cast(builtins.str, jsii.get(self, "host"))

    @host.setter
    def host(self, value: builtins.str) -> None:
        if __debug__:
            type_hints = typing.get_type_hints(_typecheckingstub__5c00a5636c1e90ba4566ac3deace89815721eaa45db5a72cfd40297faf0b0b93)
            check_type(argname="argument value", value=value, expected_type=type_hints["value"])
        jsii.set(self, "host", value) # pyright: ignore[reportArgumentType]

    @builtins.property
    @jsii.member(jsii_name="mapping")
    def mapping(self) -> builtins.str:
        return typing.cast(builtins.str, jsii.get(self, "mapping"))

    @mapping.setter
    def mapping(self, value: builtins.str) -> None:
        if __debug__:
            type_hints = typing.get_type_hints(_typecheckingstub__f7cecca8b1ceed7ad1b25f7d45ba5ef58ccef2e188bb43d641d3cecca97f95f1)
            check_type(argname="argument value", value=value, expected_type=type_hints["value"])
        jsii.set(self, "mapping", value) # pyright: ignore[reportArgumentType]

    @builtins.property
    @jsii.member(jsii_name="usb3")
    def usb3(self) -> typing.Union[builtins.bool, _cdktf_9a9027ec.IResolvable]:
        return typing.cast(typing.Union[builtins.bool, _cdktf_9a9027ec.IResolvable], jsii.get(self, "usb3"))

    @usb3.setter
    def usb3(
        self,
        value: typing.Union[builtins.bool, _cdktf_9a9027ec.IResolvable],
    ) -> None:
        if __debug__:
            type_hints = typing.get_type_hints(_typecheckingstub__193044e8178ea8250c7754c5e726020ab245d954edcf06e170963b96b3f422c8)
            check_type(argname="argument value", value=value, expected_type=type_hints["value"])
        jsii.set(self, "usb3", value) # pyright: ignore[reportArgumentType]

    @builtins.property
    @jsii.member(jsii_name="internalValue")
    def internal_value(
        self,
    ) -> typing.Optional[typing.Union[_cdktf_9a9027ec.IResolvable, VirtualEnvironmentVmUsb]]:
        return typing.cast(typing.Optional[typing.Union[_cdktf_9a9027ec.IResolvable, VirtualEnvironmentVmUsb]], jsii.get(self, "internalValue"))

    @internal_value.setter
    def internal_value(
        self,
        value: typing.Optional[typing.Union[_cdktf_9a9027ec.IResolvable, VirtualEnvironmentVmUsb]],
    ) -> None:
        if __debug__:
            type_hints = typing.get_type_hints(_typecheckingstub__9be17e84bb16f81c82aab186ec84d3460905b924509a7ebb6ebcc1f8e8e7eba9)
            check_type(argname="argument value", value=value, expected_type=type_hints["value"])
        jsii.set(self, "internalValue", value) # pyright: ignore[reportArgumentType]


@jsii.data_type(
    jsii_type="proxmox.virtualEnvironmentVm.VirtualEnvironmentVmVga",
    jsii_struct_bases=[],
    name_mapping={"clipboard": "clipboard", "memory": "memory", "type": "type"},
)
class VirtualEnvironmentVmVga:
    def __init__(
        self,
        *,
        clipboard: typing.Optional[builtins.str] = None,
        memory: typing.Optional[jsii.Number] = None,
        type: typing.Optional[builtins.str] = None,
    ) -> None:
        '''
        :param clipboard: Docs at Terraform Registry: {@link https://registry.terraform.io/providers/bpg/proxmox/0.111.1/docs/resources/virtual_environment_vm#clipboard VirtualEnvironmentVm#clipboard}.
        :param memory: Docs at Terraform Registry: {@link https://registry.terraform.io/providers/bpg/proxmox/0.111.1/docs/resources/virtual_environment_vm#memory VirtualEnvironmentVm#memory}.
        :param type: Docs at Terraform Registry: {@link https://registry.terraform.io/providers/bpg/proxmox/0.111.1/docs/resources/virtual_environment_vm#type VirtualEnvironmentVm#type}.
        '''
        if __debug__:
            type_hints = typing.get_type_hints(_typecheckingstub__ca0f371d4a9487ad2bb1f57539e7dab6acdb5097042c0d8187887d65a984607d)
            check_type(argname="argument clipboard", value=clipboard, expected_type=type_hints["clipboard"])
            check_type(argname="argument memory", value=memory, expected_type=type_hints["memory"])
            check_type(argname="argument type", value=type, expected_type=type_hints["type"])
        self._values: typing.Dict[builtins.str, typing.Any] = {}
        if clipboard is not None:
            self._values["clipboard"] = clipboard
        if memory is not None:
            self._values["memory"] = memory
        if type is not None:
            self._values["type"] = type

    @builtins.property
    def clipboard(self) -> typing.Optional[builtins.str]:
        '''Docs at Terraform Registry: {@link https://registry.terraform.io/providers/bpg/proxmox/0.111.1/docs/resources/virtual_environment_vm#clipboard VirtualEnvironmentVm#clipboard}.'''
        result = self._values.get("clipboard")
        return typing.cast(typing.Optional[builtins.str], result)

    @builtins.property
    def memory(self) -> typing.Optional[jsii.Number]:
        '''Docs at Terraform Registry: {@link https://registry.terraform.io/providers/bpg/proxmox/0.111.1/docs/resources/virtual_environment_vm#memory VirtualEnvironmentVm#memory}.'''
        result = self._values.get("memory")
        return typing.cast(typing.Optional[jsii.Number], result)

    @builtins.property
    def type(self) -> typing.Optional[builtins.str]:
        '''Docs at Terraform Registry: {@link https://registry.terraform.io/providers/bpg/proxmox/0.111.1/docs/resources/virtual_environment_vm#type VirtualEnvironmentVm#type}.'''
        result = self._values.get("type")
        return typing.cast(typing.Optional[builtins.str], result)

    def __eq__(self, rhs: typing.Any) -> builtins.bool:
        return isinstance(rhs, self.__class__) and rhs._values == self._values

    def __ne__(self, rhs: typing.Any) -> builtins.bool:
        return not (rhs == self)

    def __repr__(self) -> str:
        return "VirtualEnvironmentVmVga(%s)" % ", ".join(
            k + "=" + repr(v) for k, v in self._values.items()
        )


class VirtualEnvironmentVmVgaOutputReference(
    _cdktf_9a9027ec.ComplexObject,
    metaclass=jsii.JSIIMeta,
    jsii_type="proxmox.virtualEnvironmentVm.VirtualEnvironmentVmVgaOutputReference",
):
    def __init__(
        self,
        terraform_resource: _cdktf_9a9027ec.IInterpolatingParent,
        terraform_attribute: builtins.str,
    ) -> None:
        '''
        :param terraform_resource: The parent resource.
        :param terraform_attribute: The attribute on the parent resource this class is referencing.
        '''
        if __debug__:
            type_hints = typing.get_type_hints(_typecheckingstub__6f9298fa498a599f4efcdfedb76ca2e4de17cda77171c6c1b6906f0cf7a49b51)
            check_type(argname="argument terraform_resource", value=terraform_resource, expected_type=type_hints["terraform_resource"])
            check_type(argname="argument terraform_attribute", value=terraform_attribute, expected_type=type_hints["terraform_attribute"])
        jsii.create(self.__class__, self, [terraform_resource, terraform_attribute])

    @jsii.member(jsii_name="resetClipboard")
    def reset_clipboard(self) -> None:
        return typing.cast(None, jsii.invoke(self, "resetClipboard", []))

    @jsii.member(jsii_name="resetMemory")
    def reset_memory(self) -> None:
        return typing.cast(None, jsii.invoke(self, "resetMemory", []))

    @jsii.member(jsii_name="resetType")
    def reset_type(self) -> None:
        return typing.cast(None, jsii.invoke(self, "resetType", []))

    @builtins.property
    @jsii.member(jsii_name="clipboardInput")
    def clipboard_input(self) -> typing.Optional[builtins.str]:
        return typing.cast(typing.Optional[builtins.str], jsii.get(self, "clipboardInput"))

    @builtins.property
    @jsii.member(jsii_name="memoryInput")
    def memory_input(self) -> typing.Optional[jsii.Number]:
        return typing.cast(typing.Optional[jsii.Number], jsii.get(self, "memoryInput"))

    @builtins.property
    @jsii.member(jsii_name="typeInput")
    def type_input(self) -> typing.Optional[builtins.str]:
        return typing.cast(typing.Optional[builtins.str], jsii.get(self, "typeInput"))

    @builtins.property
    @jsii.member(jsii_name="clipboard")
    def clipboard(self) -> builtins.str:
        return typing.cast(builtins.str, jsii.get(self, "clipboard"))

    @clipboard.setter
    def clipboard(self, value: builtins.str) -> None:
        if __debug__:
            type_hints = typing.get_type_hints(_typecheckingstub__f8fe6c1b3cb87ac5d7cda865b2ddc5277564aac43ee722f1e6039cb8b7634402)
            check_type(argname="argument value", value=value, expected_type=type_hints["value"])
        jsii.set(self, "clipboard", value) # pyright: ignore[reportArgumentType]

    @builtins.property
    @jsii.member(jsii_name="memory")
    def memory(self) -> jsii.Number:
        return typing.cast(jsii.Number, jsii.get(self, "memory"))

    @memory.setter
    def memory(self, value: jsii.Number) -> None:
        if __debug__:
            type_hints = typing.get_type_hints(_typecheckingstub__bdceb316a41b5937300c89902d2c5a29216cd5cbac8de1e6995659c8f5641fd6)
            check_type(argname="argument value", value=value, expected_type=type_hints["value"])
        jsii.set(self, "memory", value) # pyright: ignore[reportArgumentType]

    @builtins.property
    @jsii.member(jsii_name="type")
    def type(self) -> builtins.str:
        return typing.cast(builtins.str, jsii.get(self, "type"))

    @type.setter
    def type(self, value: builtins.str) -> None:
        if __debug__:
            type_hints = typing.get_type_hints(_typecheckingstub__82ca12d255e0fd8120236d6131b253e506dcce9e2ba7ca36a32553f79d77e9d2)
            check_type(argname="argument value", value=value, expected_type=type_hints["value"])
        jsii.set(self, "type", value) # pyright: ignore[reportArgumentType]

    @builtins.property
    @jsii.member(jsii_name="internalValue")
    def internal_value(self) -> typing.Optional[VirtualEnvironmentVmVga]:
        return typing.cast(typing.Optional[VirtualEnvironmentVmVga], jsii.get(self, "internalValue"))

    @internal_value.setter
    def internal_value(self, value: typing.Optional[VirtualEnvironmentVmVga]) -> None:
        if __debug__:
            type_hints = typing.get_type_hints(_typecheckingstub__76b9dd26f5781c596dad14f8cd672c0d0898eb0e7ed3a538ae6ccf1d25a7cdb9)
            check_type(argname="argument value", value=value, expected_type=type_hints["value"])
        jsii.set(self, "internalValue", value) # pyright: ignore[reportArgumentType]


@jsii.data_type(
    jsii_type="proxmox.virtualEnvironmentVm.VirtualEnvironmentVmVirtiofs",
    jsii_struct_bases=[],
    name_mapping={
        "mapping": "mapping",
        "cache": "cache",
        "direct_io": "directIo",
        "expose_acl": "exposeAcl",
        "expose_xattr": "exposeXattr",
    },
)
class VirtualEnvironmentVmVirtiofs:
    def __init__(
        self,
        *,
        mapping: builtins.str,
        cache: typing.Optional[builtins.str] = None,
        direct_io: typing.Optional[typing.Union[builtins.bool, _cdktf_9a9027ec.IResolvable]] = None,
        expose_acl: typing.Optional[typing.Union[builtins.bool, _cdktf_9a9027ec.IResolvable]] = None,
        expose_xattr: typing.Optional[typing.Union[builtins.bool, _cdktf_9a9027ec.IResolvable]] = None,
    ) -> None:
        '''
        :param mapping: Docs at Terraform Registry: {@link https://registry.terraform.io/providers/bpg/proxmox/0.111.1/docs/resources/virtual_environment_vm#mapping VirtualEnvironmentVm#mapping}.
        :param cache: Docs at Terraform Registry: {@link https://registry.terraform.io/providers/bpg/proxmox/0.111.1/docs/resources/virtual_environment_vm#cache VirtualEnvironmentVm#cache}.
        :param direct_io: Docs at Terraform Registry: {@link https://registry.terraform.io/providers/bpg/proxmox/0.111.1/docs/resources/virtual_environment_vm#direct_io VirtualEnvironmentVm#direct_io}.
        :param expose_acl: Docs at Terraform Registry: {@link https://registry.terraform.io/providers/bpg/proxmox/0.111.1/docs/resources/virtual_environment_vm#expose_acl VirtualEnvironmentVm#expose_acl}.
        :param expose_xattr: Docs at Terraform Registry: {@link https://registry.terraform.io/providers/bpg/proxmox/0.111.1/docs/resources/virtual_environment_vm#expose_xattr VirtualEnvironmentVm#expose_xattr}.
        '''
        if __debug__:
            type_hints = typing.get_type_hints(_typecheckingstub__d9a990a8055c574c1afe91ee66d8ac1ca9b70004478e495d7c26e05dccaad25c)
            check_type(argname="argument mapping", value=mapping, expected_type=type_hints["mapping"])
            check_type(argname="argument cache", value=cache, expected_type=type_hints["cache"])
            check_type(argname="argument direct_io", value=direct_io, expected_type=type_hints["direct_io"])
            check_type(argname="argument expose_acl", value=expose_acl, expected_type=type_hints["expose_acl"])
            check_type(argname="argument expose_xattr", value=expose_xattr, expected_type=type_hints["expose_xattr"])
        self._values: typing.Dict[builtins.str, typing.Any] = {
            "mapping": mapping,
        }
        if cache is not None:
            self._values["cache"] = cache
        if direct_io is not None:
            self._values["direct_io"] = direct_io
        if expose_acl is not None:
            self._values["expose_acl"] = expose_acl
        if expose_xattr is not None:
            self._values["expose_xattr"] = expose_xattr

    @builtins.property
    def mapping(self) -> builtins.str:
        '''Docs at Terraform Registry: {@link https://registry.terraform.io/providers/bpg/proxmox/0.111.1/docs/resources/virtual_environment_vm#mapping VirtualEnvironmentVm#mapping}.'''
        result = self._values.get("mapping")
        assert result is not None, "Required property 'mapping' is missing"
        return typing.cast(builtins.str, result)

    @builtins.property
    def cache(self) -> typing.Optional[builtins.str]:
        '''Docs at Terraform Registry: {@link https://registry.terraform.io/providers/bpg/proxmox/0.111.1/docs/resources/virtual_environment_vm#cache VirtualEnvironmentVm#cache}.'''
        result = self._values.get("cache")
        return typing.cast(typing.Optional[builtins.str], result)

    @builtins.property
    def direct_io(
        self,
    ) -> typing.Optional[typing.Union[builtins.bool, _cdktf_9a9027ec.IResolvable]]:
        '''Docs at Terraform Registry: {@link https://registry.terraform.io/providers/bpg/proxmox/0.111.1/docs/resources/virtual_environment_vm#direct_io VirtualEnvironmentVm#direct_io}.'''
        result = self._values.get("direct_io")
        return typing.cast(typing.Optional[typing.Union[builtins.bool, _cdktf_9a9027ec.IResolvable]], result)

    @builtins.property
    def expose_acl(
        self,
    ) -> typing.Optional[typing.Union[builtins.bool, _cdktf_9a9027ec.IResolvable]]:
        '''Docs at Terraform Registry: {@link https://registry.terraform.io/providers/bpg/proxmox/0.111.1/docs/resources/virtual_environment_vm#expose_acl VirtualEnvironmentVm#expose_acl}.'''
        result = self._values.get("expose_acl")
        return typing.cast(typing.Optional[typing.Union[builtins.bool, _cdktf_9a9027ec.IResolvable]], result)

    @builtins.property
    def expose_xattr(
        self,
    ) -> typing.Optional[typing.Union[builtins.bool, _cdktf_9a9027ec.IResolvable]]:
        '''Docs at Terraform Registry: {@link https://registry.terraform.io/providers/bpg/proxmox/0.111.1/docs/resources/virtual_environment_vm#expose_xattr VirtualEnvironmentVm#expose_xattr}.'''
        result = self._values.get("expose_xattr")
        return typing.cast(typing.Optional[typing.Union[builtins.bool, _cdktf_9a9027ec.IResolvable]], result)

    def __eq__(self, rhs: typing.Any) -> builtins.bool:
        return isinstance(rhs, self.__class__) and rhs._values == self._values

    def __ne__(self, rhs: typing.Any) -> builtins.bool:
        return not (rhs == self)

    def __repr__(self) -> str:
        return "VirtualEnvironmentVmVirtiofs(%s)" % ", ".join(
            k + "=" + repr(v) for k, v in self._values.items()
        )


class VirtualEnvironmentVmVirtiofsList(
    _cdktf_9a9027ec.ComplexList,
    metaclass=jsii.JSIIMeta,
    jsii_type="proxmox.virtualEnvironmentVm.VirtualEnvironmentVmVirtiofsList",
):
    def __init__(
        self,
        terraform_resource: _cdktf_9a9027ec.IInterpolatingParent,
        terraform_attribute: builtins.str,
        wraps_set: builtins.bool,
    ) -> None:
        '''
        :param terraform_resource: The parent resource.
        :param terraform_attribute: The attribute on the parent resource this class is referencing.
        :param wraps_set: whether the list is wrapping a set (will add tolist() to be able to access an item via an index).
        '''
        if __debug__:
            type_hints = typing.get_type_hints(_typecheckingstub__11b772d33b3a60a8c84002739634be791200e4dfe4361b63a11ea1c881f1eb28)
            check_type(argname="argument terraform_resource", value=terraform_resource, expected_type=type_hints["terraform_resource"])
            check_type(argname="argument terraform_attribute", value=terraform_attribute, expected_type=type_hints["terraform_attribute"])
            check_type(argname="argument wraps_set", value=wraps_set, expected_type=type_hints["wraps_set"])
        jsii.create(self.__class__, self, [terraform_resource, terraform_attribute, wraps_set])

    @jsii.member(jsii_name="get")
    def get(self, index: jsii.Number) -> "VirtualEnvironmentVmVirtiofsOutputReference":
        '''
        :param index: the index of the item to return.
        '''
        if __debug__:
            type_hints = typing.get_type_hints(_typecheckingstub__424a481adc5e3b757a82725b0d2c49313c980af6d877f94816420a6c87992719)
            check_type(argname="argument index", value=index, expected_type=type_hints["index"])
        return typing.cast("VirtualEnvironmentVmVirtiofsOutputReference", jsii.invoke(self, "get", [index]))

    @builtins.property
    @jsii.member(jsii_name="terraformAttribute")
    def _terraform_attribute(self) -> builtins.str:
        '''The attribute on the parent resource this class is referencing.'''
        return typing.cast(builtins.str, jsii.get(self, "terraformAttribute"))

    @_terraform_attribute.setter
    def _terraform_attribute(self, value: builtins.str) -> None:
        if __debug__:
            type_hints = typing.get_type_hints(_typecheckingstub__5c781e4ba22441a7b16564e7807e34bb5380a05a47fc5862758c6fce82bc1fc2)
            check_type(argname="argument value", value=value, expected_type=type_hints["value"])
        jsii.set(self, "terraformAttribute", value) # pyright: ignore[reportArgumentType]

    @builtins.property
    @jsii.member(jsii_name="terraformResource")
    def _terraform_resource(self) -> _cdktf_9a9027ec.IInterpolatingParent:
        '''The parent resource.'''
        return typing.cast(_cdktf_9a9027ec.IInterpolatingParent, jsii.get(self, "terraformResource"))

    @_terraform_resource.setter
    def _terraform_resource(self, value: _cdktf_9a9027ec.IInterpolatingParent) -> None:
        if __debug__:
            type_hints = typing.get_type_hints(_typecheckingstub__10bc8d7291b8ff3b9d19901dc7e97d647042a72e57b008ea412954fd1a54d4fc)
            check_type(argname="argument value", value=value, expected_type=type_hints["value"])
        jsii.set(self, "terraformResource", value) # pyright: ignore[reportArgumentType]

    @builtins.property
    @jsii.member(jsii_name="wrapsSet")
    def _wraps_set(self) -> builtins.bool:
        '''whether the list is wrapping a set (will add tolist() to be able to access an item via an index).'''
        return typing.cast(builtins.bool, jsii.get(self, "wrapsSet"))

    @_wraps_set.setter
    def _wraps_set(self, value: builtins.bool) -> None:
        if __debug__:
            type_hints = typing.get_type_hints(_typecheckingstub__d4ccfbc7b585b31664aa10713d2f3134d6c3980ab0a034765875ad90f41bc142)
            check_type(argname="argument value", value=value, expected_type=type_hints["value"])
        jsii.set(self, "wrapsSet", value) # pyright: ignore[reportArgumentType]

    @builtins.property
    @jsii.member(jsii_name="internalValue")
    def internal_value(
        self,
    ) -> typing.Optional[typing.Union[_cdktf_9a9027ec.IResolvable, typing.List[VirtualEnvironmentVmVirtiofs]]]:
        return typing.cast(typing.Optional[typing.Union[_cdktf_9a9027ec.IResolvable, typing.List[VirtualEnvironmentVmVirtiofs]]], jsii.get(self, "internalValue"))

    @internal_value.setter
    def internal_value(
        self,
        value: typing.Optional[typing.Union[_cdktf_9a9027ec.IResolvable, typing.List[VirtualEnvironmentVmVirtiofs]]],
    ) -> None:
        if __debug__:
            type_hints = typing.get_type_hints(_typecheckingstub__e413946f31df9bc7bb92650c05ed6dc82e01ee0883f05cdbc7ced7e67fbae5ab)
            check_type(argname="argument value", value=value, expected_type=type_hints["value"])
        jsii.set(self, "internalValue", value) # pyright: ignore[reportArgumentType]


class VirtualEnvironmentVmVirtiofsOutputReference(
    _cdktf_9a9027ec.ComplexObject,
    metaclass=jsii.JSIIMeta,
    jsii_type="proxmox.virtualEnvironmentVm.VirtualEnvironmentVmVirtiofsOutputReference",
):
    def __init__(
        self,
        terraform_resource: _cdktf_9a9027ec.IInterpolatingParent,
        terraform_attribute: builtins.str,
        complex_object_index: jsii.Number,
        complex_object_is_from_set: builtins.bool,
    ) -> None:
        '''
        :param terraform_resource: The parent resource.
        :param terraform_attribute: The attribute on the parent resource this class is referencing.
        :param complex_object_index: the index of this item in the list.
        :param complex_object_is_from_set: whether the list is wrapping a set (will add tolist() to be able to access an item via an index).
        '''
        if __debug__:
            type_hints = typing.get_type_hints(_typecheckingstub__6358ba09be6331c08251a57f88f1faf0a953e1bae361ffd6b23863b1ca8e2cae)
            check_type(argname="argument terraform_resource", value=terraform_resource, expected_type=type_hints["terraform_resource"])
            check_type(argname="argument terraform_attribute", value=terraform_attribute, expected_type=type_hints["terraform_attribute"])
            check_type(argname="argument complex_object_index", value=complex_object_index, expected_type=type_hints["complex_object_index"])
            check_type(argname="argument complex_object_is_from_set", value=complex_object_is_from_set, expected_type=type_hints["complex_object_is_from_set"])
        jsii.create(self.__class__, self, [terraform_resource, terraform_attribute, complex_object_index, complex_object_is_from_set])

    @jsii.member(jsii_name="resetCache")
    def reset_cache(self) -> None:
        return typing.cast(None, jsii.invoke(self, "resetCache", []))

    @jsii.member(jsii_name="resetDirectIo")
    def reset_direct_io(self) -> None:
        return typing.cast(None, jsii.invoke(self, "resetDirectIo", []))

    @jsii.member(jsii_name="resetExposeAcl")
    def reset_expose_acl(self) -> None:
        return typing.cast(None, jsii.invoke(self, "resetExposeAcl", []))

    @jsii.member(jsii_name="resetExposeXattr")
    def reset_expose_xattr(self) -> None:
        return typing.cast(None, jsii.invoke(self, "resetExposeXattr", []))

    @builtins.property
    @jsii.member(jsii_name="cacheInput")
    def cache_input(self) -> typing.Optional[builtins.str]:
        return typing.cast(typing.Optional[builtins.str], jsii.get(self, "cacheInput"))

    @builtins.property
    @jsii.member(jsii_name="directIoInput")
    def direct_io_input(
        self,
    ) -> typing.Optional[typing.Union[builtins.bool, _cdktf_9a9027ec.IResolvable]]:
        return typing.cast(typing.Optional[typing.Union[builtins.bool, _cdktf_9a9027ec.IResolvable]], jsii.get(self, "directIoInput"))

    @builtins.property
    @jsii.member(jsii_name="exposeAclInput")
    def expose_acl_input(
        self,
    ) -> typing.Optional[typing.Union[builtins.bool, _cdktf_9a9027ec.IResolvable]]:
        return typing.cast(typing.Optional[typing.Union[builtins.bool, _cdktf_9a9027ec.IResolvable]], jsii.get(self, "exposeAclInput"))

    @builtins.property
    @jsii.member(jsii_name="exposeXattrInput")
    def expose_xattr_input(
        self,
    ) -> typing.Optional[typing.Union[builtins.bool, _cdktf_9a9027ec.IResolvable]]:
        return typing.cast(typing.Optional[typing.Union[builtins.bool, _cdktf_9a9027ec.IResolvable]], jsii.get(self, "exposeXattrInput"))

    @builtins.property
    @jsii.member(jsii_name="mappingInput")
    def mapping_input(self) -> typing.Optional[builtins.str]:
        return typing.cast(typing.Optional[builtins.str], jsii.get(self, "mappingInput"))

    @builtins.property
    @jsii.member(jsii_name="cache")
    def cache(self) -> builtins.str:
        return typing.cast(builtins.str, jsii.get(self, "cache"))

    @cache.setter
    def cache(self, value: builtins.str) -> None:
        if __debug__:
            type_hints = typing.get_type_hints(_typecheckingstub__27b5daa6988da9c58ac3215eac24dbe07d8e4b2c42754c63746f347a5f9940cf)
            check_type(argname="argument value", value=value, expected_type=type_hints["value"])
        jsii.set(self, "cache", value) # pyright: ignore[reportArgumentType]

    @builtins.property
    @jsii.member(jsii_name="directIo")
    def direct_io(self) -> typing.Union[builtins.bool, _cdktf_9a9027ec.IResolvable]:
        return typing.cast(typing.Union[builtins.bool, _cdktf_9a9027ec.IResolvable], jsii.get(self, "directIo"))

    @direct_io.setter
    def direct_io(
        self,
        value: typing.Union[builtins.bool, _cdktf_9a9027ec.IResolvable],
    ) -> None:
        if __debug__:
            type_hints = typing.get_type_hints(_typecheckingstub__05a3860f7b86036dd29453c702669c04bab2d5897156c9df240acf765a6efe8c)
            check_type(argname="argument value", value=value, expected_type=type_hints["value"])
        jsii.set(self, "directIo", value) # pyright: ignore[reportArgumentType]

    @builtins.property
    @jsii.member(jsii_name="exposeAcl")
    def expose_acl(self) -> typing.Union[builtins.bool, _cdktf_9a9027ec.IResolvable]:
        return typing.cast(typing.Union[builtins.bool, _cdktf_9a9027ec.IResolvable], jsii.get(self, "exposeAcl"))

    @expose_acl.setter
    def expose_acl(
        self,
        value: typing.Union[builtins.bool, _cdktf_9a9027ec.IResolvable],
    ) -> None:
        if __debug__:
            type_hints = typing.get_type_hints(_typecheckingstub__2dc4b8fca1fb96dc51c5a6f577775e7c4d7961efc5b5758952a68057f9a827fb)
            check_type(argname="argument value", value=value, expected_type=type_hints["value"])
        jsii.set(self, "exposeAcl", value) # pyright: ignore[reportArgumentType]

    @builtins.property
    @jsii.member(jsii_name="exposeXattr")
    def expose_xattr(self) -> typing.Union[builtins.bool, _cdktf_9a9027ec.IResolvable]:
        return typing.cast(typing.Union[builtins.bool, _cdktf_9a9027ec.IResolvable], jsii.get(self, "exposeXattr"))

    @expose_xattr.setter
    def expose_xattr(
        self,
        value: typing.Union[builtins.bool, _cdktf_9a9027ec.IResolvable],
    ) -> None:
        if __debug__:
            type_hints = typing.get_type_hints(_typecheckingstub__f3e0b4673987fbafc3780a5c48ac32aa4fb60d918608ab8617d721a4a07f4da7)
            check_type(argname="argument value", value=value, expected_type=type_hints["value"])
        jsii.set(self, "exposeXattr", value) # pyright: ignore[reportArgumentType]

    @builtins.property
    @jsii.member(jsii_name="mapping")
    def mapping(self) -> builtins.str:
        return typing.cast(builtins.str, jsii.get(self, "mapping"))

    @mapping.setter
    def mapping(self, value: builtins.str) -> None:
        if __debug__:
            type_hints = typing.get_type_hints(_typecheckingstub__a3c39f06cb9f889e1d72904851c0e3fbff12825ee92cfd02d535a19de9b13f7c)
            check_type(argname="argument value", value=value, expected_type=type_hints["value"])
        jsii.set(self, "mapping", value) # pyright: ignore[reportArgumentType]

    @builtins.property
    @jsii.member(jsii_name="internalValue")
    def internal_value(
        self,
    ) -> typing.Optional[typing.Union[_cdktf_9a9027ec.IResolvable, VirtualEnvironmentVmVirtiofs]]:
        return typing.cast(typing.Optional[typing.Union[_cdktf_9a9027ec.IResolvable, VirtualEnvironmentVmVirtiofs]], jsii.get(self, "internalValue"))

    @internal_value.setter
    def internal_value(
        self,
        value: typing.Optional[typing.Union[_cdktf_9a9027ec.IResolvable, VirtualEnvironmentVmVirtiofs]],
    ) -> None:
        if __debug__:
            type_hints = typing.get_type_hints(_typecheckingstub__fa822be05d820d6cc4a2682ecb5525be760a71de14168c838c25ddaa081a116c)
            check_type(argname="argument value", value=value, expected_type=type_hints["value"])
        jsii.set(self, "internalValue", value) # pyright: ignore[reportArgumentType]


@jsii.data_type(
    jsii_type="proxmox.virtualEnvironmentVm.VirtualEnvironmentVmWatchdog",
    jsii_struct_bases=[],
    name_mapping={"action": "action", "enabled": "enabled", "model": "model"},
)
class VirtualEnvironmentVmWatchdog:
    def __init__(
        self,
        *,
        action: typing.Optional[builtins.str] = None,
        enabled: typing.Optional[typing.Union[builtins.bool, _cdktf_9a9027ec.IResolvable]] = None,
        model: typing.Optional[builtins.str] = None,
    ) -> None:
        '''
        :param action: Docs at Terraform Registry: {@link https://registry.terraform.io/providers/bpg/proxmox/0.111.1/docs/resources/virtual_environment_vm#action VirtualEnvironmentVm#action}.
        :param enabled: Docs at Terraform Registry: {@link https://registry.terraform.io/providers/bpg/proxmox/0.111.1/docs/resources/virtual_environment_vm#enabled VirtualEnvironmentVm#enabled}.
        :param model: Docs at Terraform Registry: {@link https://registry.terraform.io/providers/bpg/proxmox/0.111.1/docs/resources/virtual_environment_vm#model VirtualEnvironmentVm#model}.
        '''
        if __debug__:
            type_hints = typing.get_type_hints(_typecheckingstub__b40f278581dd88e1ef4f9b884aedaf1a5d5d928fd5f7f9a10a55c6ef7516c188)
            check_type(argname="argument action", value=action, expected_type=type_hints["action"])
            check_type(argname="argument enabled", value=enabled, expected_type=type_hints["enabled"])
            check_type(argname="argument model", value=model, expected_type=type_hints["model"])
        self._values: typing.Dict[builtins.str, typing.Any] = {}
        if action is not None:
            self._values["action"] = action
        if enabled is not None:
            self._values["enabled"] = enabled
        if model is not None:
            self._values["model"] = model

    @builtins.property
    def action(self) -> typing.Optional[builtins.str]:
        '''Docs at Terraform Registry: {@link https://registry.terraform.io/providers/bpg/proxmox/0.111.1/docs/resources/virtual_environment_vm#action VirtualEnvironmentVm#action}.'''
        result = self._values.get("action")
        return typing.cast(typing.Optional[builtins.str], result)

    @builtins.property
    def enabled(
        self,
    ) -> typing.Optional[typing.Union[builtins.bool, _cdktf_9a9027ec.IResolvable]]:
        '''Docs at Terraform Registry: {@link https://registry.terraform.io/providers/bpg/proxmox/0.111.1/docs/resources/virtual_environment_vm#enabled VirtualEnvironmentVm#enabled}.'''
        result = self._values.get("enabled")
        return typing.cast(typing.Optional[typing.Union[builtins.bool, _cdktf_9a9027ec.IResolvable]], result)

    @builtins.property
    def model(self) -> typing.Optional[builtins.str]:
        '''Docs at Terraform Registry: {@link https://registry.terraform.io/providers/bpg/proxmox/0.111.1/docs/resources/virtual_environment_vm#model VirtualEnvironmentVm#model}.'''
        result = self._values.get("model")
        return typing.cast(typing.Optional[builtins.str], result)

    def __eq__(self, rhs: typing.Any) -> builtins.bool:
        return isinstance(rhs, self.__class__) and rhs._values == self._values

    def __ne__(self, rhs: typing.Any) -> builtins.bool:
        return not (rhs == self)

    def __repr__(self) -> str:
        return "VirtualEnvironmentVmWatchdog(%s)" % ", ".join(
            k + "=" + repr(v) for k, v in self._values.items()
        )


class VirtualEnvironmentVmWatchdogOutputReference(
    _cdktf_9a9027ec.ComplexObject,
    metaclass=jsii.JSIIMeta,
    jsii_type="proxmox.virtualEnvironmentVm.VirtualEnvironmentVmWatchdogOutputReference",
):
    def __init__(
        self,
        terraform_resource: _cdktf_9a9027ec.IInterpolatingParent,
        terraform_attribute: builtins.str,
    ) -> None:
        '''
        :param terraform_resource: The parent resource.
        :param terraform_attribute: The attribute on the parent resource this class is referencing.
        '''
        if __debug__:
            type_hints = typing.get_type_hints(_typecheckingstub__88e6d44323451deb4a106a85506e1a2744d2a25847f4aced973de27259fbda29)
            check_type(argname="argument terraform_resource", value=terraform_resource, expected_type=type_hints["terraform_resource"])
            check_type(argname="argument terraform_attribute", value=terraform_attribute, expected_type=type_hints["terraform_attribute"])
        jsii.create(self.__class__, self, [terraform_resource, terraform_attribute])

    @jsii.member(jsii_name="resetAction")
    def reset_action(self) -> None:
        return typing.cast(None, jsii.invoke(self, "resetAction", []))

    @jsii.member(jsii_name="resetEnabled")
    def reset_enabled(self) -> None:
        return typing.cast(None, jsii.invoke(self, "resetEnabled", []))

    @jsii.member(jsii_name="resetModel")
    def reset_model(self) -> None:
        return typing.cast(None, jsii.invoke(self, "resetModel", []))

    @builtins.property
    @jsii.member(jsii_name="actionInput")
    def action_input(self) -> typing.Optional[builtins.str]:
        return typing.cast(typing.Optional[builtins.str], jsii.get(self, "actionInput"))

    @builtins.property
    @jsii.member(jsii_name="enabledInput")
    def enabled_input(
        self,
    ) -> typing.Optional[typing.Union[builtins.bool, _cdktf_9a9027ec.IResolvable]]:
        return typing.cast(typing.Optional[typing.Union[builtins.bool, _cdktf_9a9027ec.IResolvable]], jsii.get(self, "enabledInput"))

    @builtins.property
    @jsii.member(jsii_name="modelInput")
    def model_input(self) -> typing.Optional[builtins.str]:
        return typing.cast(typing.Optional[builtins.str], jsii.get(self, "modelInput"))

    @builtins.property
    @jsii.member(jsii_name="action")
    def action(self) -> builtins.str:
        return typing.cast(builtins.str, jsii.get(self, "action"))

    @action.setter
    def action(self, value: builtins.str) -> None:
        if __debug__:
            type_hints = typing.get_type_hints(_typecheckingstub__ff51a87600d0463ce2d8d8799c7a020a0ec17c8eb2011d6d9836ffbe0a6b5afe)
            check_type(argname="argument value", value=value, expected_type=type_hints["value"])
        jsii.set(self, "action", value) # pyright: ignore[reportArgumentType]

    @builtins.property
    @jsii.member(jsii_name="enabled")
    def enabled(self) -> typing.Union[builtins.bool, _cdktf_9a9027ec.IResolvable]:
        return typing.cast(typing.Union[builtins.bool, _cdktf_9a9027ec.IResolvable], jsii.get(self, "enabled"))

    @enabled.setter
    def enabled(
        self,
        value: typing.Union[builtins.bool, _cdktf_9a9027ec.IResolvable],
    ) -> None:
        if __debug__:
            type_hints = typing.get_type_hints(_typecheckingstub__c2992812d4c33f0d369ce7a85b943734d59b1db0659d6f18c7a6e060061af65b)
            check_type(argname="argument value", value=value, expected_type=type_hints["value"])
        jsii.set(self, "enabled", value) # pyright: ignore[reportArgumentType]

    @builtins.property
    @jsii.member(jsii_name="model")
    def model(self) -> builtins.str:
        return typing.cast(builtins.str, jsii.get(self, "model"))

    @model.setter
    def model(self, value: builtins.str) -> None:
        if __debug__:
            type_hints = typing.get_type_hints(_typecheckingstub__1fb872007091d09114ca0ee7f1adf51296ce0025e9e9f64b346da84d1ced712b)
            check_type(argname="argument value", value=value, expected_type=type_hints["value"])
        jsii.set(self, "model", value) # pyright: ignore[reportArgumentType]

    @builtins.property
    @jsii.member(jsii_name="internalValue")
    def internal_value(self) -> typing.Optional[VirtualEnvironmentVmWatchdog]:
        return typing.cast(typing.Optional[VirtualEnvironmentVmWatchdog], jsii.get(self, "internalValue"))

    @internal_value.setter
    def internal_value(
        self,
        value: typing.Optional[VirtualEnvironmentVmWatchdog],
    ) -> None:
        if __debug__:
            type_hints = typing.get_type_hints(_typecheckingstub__716b34104ff35818e35247aaeea59aa1a985cdd831d31fe8c9a5ad868a5c8e85)
            check_type(argname="argument value", value=value, expected_type=type_hints["value"])
        jsii.set(self, "internalValue", value) # pyright: ignore[reportArgumentType]


__all__ = [
    "VirtualEnvironmentVm",
    "VirtualEnvironmentVmAgent",
    "VirtualEnvironmentVmAgentOutputReference",
    "VirtualEnvironmentVmAgentWaitForIp",
    "VirtualEnvironmentVmAgentWaitForIpOutputReference",
    "VirtualEnvironmentVmAmdSev",
    "VirtualEnvironmentVmAmdSevOutputReference",
    "VirtualEnvironmentVmAudioDevice",
    "VirtualEnvironmentVmAudioDeviceOutputReference",
    "VirtualEnvironmentVmCdrom",
    "VirtualEnvironmentVmCdromOutputReference",
    "VirtualEnvironmentVmClone",
    "VirtualEnvironmentVmCloneOutputReference",
    "VirtualEnvironmentVmConfig",
    "VirtualEnvironmentVmCpu",
    "VirtualEnvironmentVmCpuOutputReference",
    "VirtualEnvironmentVmDisk",
    "VirtualEnvironmentVmDiskList",
    "VirtualEnvironmentVmDiskOutputReference",
    "VirtualEnvironmentVmDiskSpeed",
    "VirtualEnvironmentVmDiskSpeedOutputReference",
    "VirtualEnvironmentVmEfiDisk",
    "VirtualEnvironmentVmEfiDiskOutputReference",
    "VirtualEnvironmentVmHostpci",
    "VirtualEnvironmentVmHostpciList",
    "VirtualEnvironmentVmHostpciOutputReference",
    "VirtualEnvironmentVmInitialization",
    "VirtualEnvironmentVmInitializationDns",
    "VirtualEnvironmentVmInitializationDnsOutputReference",
    "VirtualEnvironmentVmInitializationIpConfig",
    "VirtualEnvironmentVmInitializationIpConfigIpv4",
    "VirtualEnvironmentVmInitializationIpConfigIpv4OutputReference",
    "VirtualEnvironmentVmInitializationIpConfigIpv6",
    "VirtualEnvironmentVmInitializationIpConfigIpv6OutputReference",
    "VirtualEnvironmentVmInitializationIpConfigList",
    "VirtualEnvironmentVmInitializationIpConfigOutputReference",
    "VirtualEnvironmentVmInitializationOutputReference",
    "VirtualEnvironmentVmInitializationUserAccount",
    "VirtualEnvironmentVmInitializationUserAccountOutputReference",
    "VirtualEnvironmentVmMemory",
    "VirtualEnvironmentVmMemoryOutputReference",
    "VirtualEnvironmentVmNetworkDevice",
    "VirtualEnvironmentVmNetworkDeviceList",
    "VirtualEnvironmentVmNetworkDeviceOutputReference",
    "VirtualEnvironmentVmNuma",
    "VirtualEnvironmentVmNumaList",
    "VirtualEnvironmentVmNumaOutputReference",
    "VirtualEnvironmentVmOperatingSystem",
    "VirtualEnvironmentVmOperatingSystemOutputReference",
    "VirtualEnvironmentVmRng",
    "VirtualEnvironmentVmRngList",
    "VirtualEnvironmentVmRngOutputReference",
    "VirtualEnvironmentVmSerialDevice",
    "VirtualEnvironmentVmSerialDeviceList",
    "VirtualEnvironmentVmSerialDeviceOutputReference",
    "VirtualEnvironmentVmSmbios",
    "VirtualEnvironmentVmSmbiosOutputReference",
    "VirtualEnvironmentVmStartup",
    "VirtualEnvironmentVmStartupOutputReference",
    "VirtualEnvironmentVmTpmState",
    "VirtualEnvironmentVmTpmStateOutputReference",
    "VirtualEnvironmentVmUsb",
    "VirtualEnvironmentVmUsbList",
    "VirtualEnvironmentVmUsbOutputReference",
    "VirtualEnvironmentVmVga",
    "VirtualEnvironmentVmVgaOutputReference",
    "VirtualEnvironmentVmVirtiofs",
    "VirtualEnvironmentVmVirtiofsList",
    "VirtualEnvironmentVmVirtiofsOutputReference",
    "VirtualEnvironmentVmWatchdog",
    "VirtualEnvironmentVmWatchdogOutputReference",
]

publication.publish()

def _typecheckingstub__e33c4e11b09b9b1855a126c0a36ce61e4c9ca889ec84d3f35893da218dcbe4ef(
    scope: _constructs_77d1e7e8.Construct,
    id_: builtins.str,
    *,
    node_name: builtins.str,
    acpi: typing.Optional[typing.Union[builtins.bool, _cdktf_9a9027ec.IResolvable]] = None,
    agent: typing.Optional[typing.Union[VirtualEnvironmentVmAgent, typing.Dict[builtins.str, typing.Any]]] = None,
    amd_sev: typing.Optional[typing.Union[VirtualEnvironmentVmAmdSev, typing.Dict[builtins.str, typing.Any]]] = None,
    audio_device: typing.Optional[typing.Union[VirtualEnvironmentVmAudioDevice, typing.Dict[builtins.str, typing.Any]]] = None,
    bios: typing.Optional[builtins.str] = None,
    boot_order: typing.Optional[typing.Sequence[builtins.str]] = None,
    cdrom: typing.Optional[typing.Union[VirtualEnvironmentVmCdrom, typing.Dict[builtins.str, typing.Any]]] = None,
    clone: typing.Optional[typing.Union[VirtualEnvironmentVmClone, typing.Dict[builtins.str, typing.Any]]] = None,
    cpu: typing.Optional[typing.Union[VirtualEnvironmentVmCpu, typing.Dict[builtins.str, typing.Any]]] = None,
    delete_unreferenced_disks_on_destroy: typing.Optional[typing.Union[builtins.bool, _cdktf_9a9027ec.IResolvable]] = None,
    description: typing.Optional[builtins.str] = None,
    disk: typing.Optional[typing.Union[_cdktf_9a9027ec.IResolvable, typing.Sequence[typing.Union[VirtualEnvironmentVmDisk, typing.Dict[builtins.str, typing.Any]]]]] = None,
    efi_disk: typing.Optional[typing.Union[VirtualEnvironmentVmEfiDisk, typing.Dict[builtins.str, typing.Any]]] = None,
    hook_script_file_id: typing.Optional[builtins.str] = None,
    hostpci: typing.Optional[typing.Union[_cdktf_9a9027ec.IResolvable, typing.Sequence[typing.Union[VirtualEnvironmentVmHostpci, typing.Dict[builtins.str, typing.Any]]]]] = None,
    hotplug: typing.Optional[builtins.str] = None,
    id: typing.Optional[builtins.str] = None,
    initialization: typing.Optional[typing.Union[VirtualEnvironmentVmInitialization, typing.Dict[builtins.str, typing.Any]]] = None,
    keyboard_layout: typing.Optional[builtins.str] = None,
    kvm_arguments: typing.Optional[builtins.str] = None,
    mac_addresses: typing.Optional[typing.Sequence[builtins.str]] = None,
    machine: typing.Optional[builtins.str] = None,
    memory: typing.Optional[typing.Union[VirtualEnvironmentVmMemory, typing.Dict[builtins.str, typing.Any]]] = None,
    migrate: typing.Optional[typing.Union[builtins.bool, _cdktf_9a9027ec.IResolvable]] = None,
    name: typing.Optional[builtins.str] = None,
    network_device: typing.Optional[typing.Union[_cdktf_9a9027ec.IResolvable, typing.Sequence[typing.Union[VirtualEnvironmentVmNetworkDevice, typing.Dict[builtins.str, typing.Any]]]]] = None,
    numa: typing.Optional[typing.Union[_cdktf_9a9027ec.IResolvable, typing.Sequence[typing.Union[VirtualEnvironmentVmNuma, typing.Dict[builtins.str, typing.Any]]]]] = None,
    on_boot: typing.Optional[typing.Union[builtins.bool, _cdktf_9a9027ec.IResolvable]] = None,
    operating_system: typing.Optional[typing.Union[VirtualEnvironmentVmOperatingSystem, typing.Dict[builtins.str, typing.Any]]] = None,
    pool_id: typing.Optional[builtins.str] = None,
    protection: typing.Optional[typing.Union[builtins.bool, _cdktf_9a9027ec.IResolvable]] = None,
    purge_on_destroy: typing.Optional[typing.Union[builtins.bool, _cdktf_9a9027ec.IResolvable]] = None,
    reboot: typing.Optional[typing.Union[builtins.bool, _cdktf_9a9027ec.IResolvable]] = None,
    reboot_after_update: typing.Optional[typing.Union[builtins.bool, _cdktf_9a9027ec.IResolvable]] = None,
    rng: typing.Optional[typing.Union[_cdktf_9a9027ec.IResolvable, typing.Sequence[typing.Union[VirtualEnvironmentVmRng, typing.Dict[builtins.str, typing.Any]]]]] = None,
    scsi_hardware: typing.Optional[builtins.str] = None,
    serial_device: typing.Optional[typing.Union[_cdktf_9a9027ec.IResolvable, typing.Sequence[typing.Union[VirtualEnvironmentVmSerialDevice, typing.Dict[builtins.str, typing.Any]]]]] = None,
    smbios: typing.Optional[typing.Union[VirtualEnvironmentVmSmbios, typing.Dict[builtins.str, typing.Any]]] = None,
    started: typing.Optional[typing.Union[builtins.bool, _cdktf_9a9027ec.IResolvable]] = None,
    startup: typing.Optional[typing.Union[VirtualEnvironmentVmStartup, typing.Dict[builtins.str, typing.Any]]] = None,
    stop_on_destroy: typing.Optional[typing.Union[builtins.bool, _cdktf_9a9027ec.IResolvable]] = None,
    tablet_device: typing.Optional[typing.Union[builtins.bool, _cdktf_9a9027ec.IResolvable]] = None,
    tags: typing.Optional[typing.Sequence[builtins.str]] = None,
    template: typing.Optional[typing.Union[builtins.bool, _cdktf_9a9027ec.IResolvable]] = None,
    timeout_clone: typing.Optional[jsii.Number] = None,
    timeout_create: typing.Optional[jsii.Number] = None,
    timeout_migrate: typing.Optional[jsii.Number] = None,
    timeout_move_disk: typing.Optional[jsii.Number] = None,
    timeout_reboot: typing.Optional[jsii.Number] = None,
    timeout_shutdown_vm: typing.Optional[jsii.Number] = None,
    timeout_start_vm: typing.Optional[jsii.Number] = None,
    timeout_stop_vm: typing.Optional[jsii.Number] = None,
    tpm_state: typing.Optional[typing.Union[VirtualEnvironmentVmTpmState, typing.Dict[builtins.str, typing.Any]]] = None,
    usb: typing.Optional[typing.Union[_cdktf_9a9027ec.IResolvable, typing.Sequence[typing.Union[VirtualEnvironmentVmUsb, typing.Dict[builtins.str, typing.Any]]]]] = None,
    vga: typing.Optional[typing.Union[VirtualEnvironmentVmVga, typing.Dict[builtins.str, typing.Any]]] = None,
    virtiofs: typing.Optional[typing.Union[_cdktf_9a9027ec.IResolvable, typing.Sequence[typing.Union[VirtualEnvironmentVmVirtiofs, typing.Dict[builtins.str, typing.Any]]]]] = None,
    vm_id: typing.Optional[jsii.Number] = None,
    watchdog: typing.Optional[typing.Union[VirtualEnvironmentVmWatchdog, typing.Dict[builtins.str, typing.Any]]] = None,
    connection: typing.Optional[typing.Union[typing.Union[_cdktf_9a9027ec.SSHProvisionerConnection, typing.Dict[builtins.str, typing.Any]], typing.Union[_cdktf_9a9027ec.WinrmProvisionerConnection, typing.Dict[builtins.str, typing.Any]]]] = None,
    count: typing.Optional[typing.Union[jsii.Number, _cdktf_9a9027ec.TerraformCount]] = None,
    depends_on: typing.Optional[typing.Sequence[_cdktf_9a9027ec.ITerraformDependable]] = None,
    for_each: typing.Optional[_cdktf_9a9027ec.ITerraformIterator] = None,
    lifecycle: typing.Optional[typing.Union[_cdktf_9a9027ec.TerraformResourceLifecycle, typing.Dict[builtins.str, typing.Any]]] = None,
    provider: typing.Optional[_cdktf_9a9027ec.TerraformProvider] = None,
    provisioners: typing.Optional[typing.Sequence[typing.Union[typing.Union[_cdktf_9a9027ec.FileProvisioner, typing.Dict[builtins.str, typing.Any]], typing.Union[_cdktf_9a9027ec.LocalExecProvisioner, typing.Dict[builtins.str, typing.Any]], typing.Union[_cdktf_9a9027ec.RemoteExecProvisioner, typing.Dict[builtins.str, typing.Any]]]]] = None,
) -> None:
    """Type checking stubs"""
    pass

def _typecheckingstub__d41912e392ceda41f1cbce948dec2306ca44ab9568858cbdd8611508fceb14b1(
    scope: _constructs_77d1e7e8.Construct,
    import_to_id: builtins.str,
    import_from_id: builtins.str,
    provider: typing.Optional[_cdktf_9a9027ec.TerraformProvider] = None,
) -> None:
    """Type checking stubs"""
    pass

def _typecheckingstub__d7adfdd5d3d1b2eed165f6e2b665adcabd30e52de5678713d06d74ca9c62b694(
    value: typing.Union[_cdktf_9a9027ec.IResolvable, typing.Sequence[typing.Union[VirtualEnvironmentVmDisk, typing.Dict[builtins.str, typing.Any]]]],
) -> None:
    """Type checking stubs"""
    pass

def _typecheckingstub__4aeee41d83d972c208ce2b63c4b1dffc9d5dbe7a8fd5273dce490f89d50aa8be(
    value: typing.Union[_cdktf_9a9027ec.IResolvable, typing.Sequence[typing.Union[VirtualEnvironmentVmHostpci, typing.Dict[builtins.str, typing.Any]]]],
) -> None:
    """Type checking stubs"""
    pass

def _typecheckingstub__93607336c78119b41a657553ee8e368d7905b82f9bb115f672b2645f248b1be9(
    value: typing.Union[_cdktf_9a9027ec.IResolvable, typing.Sequence[typing.Union[VirtualEnvironmentVmNetworkDevice, typing.Dict[builtins.str, typing.Any]]]],
) -> None:
    """Type checking stubs"""
    pass

def _typecheckingstub__efc740d49abb7ad3f51f22d268efafd9207b17b305aac41361d28cf0fe4c27ed(
    value: typing.Union[_cdktf_9a9027ec.IResolvable, typing.Sequence[typing.Union[VirtualEnvironmentVmNuma, typing.Dict[builtins.str, typing.Any]]]],
) -> None:
    """Type checking stubs"""
    pass

def _typecheckingstub__5b521f3d9ffe4e74ecee485144dc8e9c4d7aa83def80e1537bc4049c256e221e(
    value: typing.Union[_cdktf_9a9027ec.IResolvable, typing.Sequence[typing.Union[VirtualEnvironmentVmRng, typing.Dict[builtins.str, typing.Any]]]],
) -> None:
    """Type checking stubs"""
    pass

def _typecheckingstub__b3ba2182e4905f1afaddf63961ae0b009e2835354433281101e001453aa44207(
    value: typing.Union[_cdktf_9a9027ec.IResolvable, typing.Sequence[typing.Union[VirtualEnvironmentVmSerialDevice, typing.Dict[builtins.str, typing.Any]]]],
) -> None:
    """Type checking stubs"""
    pass

def _typecheckingstub__efd1db5e757d10dd150bd1ce460fe17855751354a7e9054a3d30a0106d86fc9e(
    value: typing.Union[_cdktf_9a9027ec.IResolvable, typing.Sequence[typing.Union[VirtualEnvironmentVmUsb, typing.Dict[builtins.str, typing.Any]]]],
) -> None:
    """Type checking stubs"""
    pass

def _typecheckingstub__b834818b946f6e6722bd7591603c84595b642ffd29eaf4387e5750e2756f7508(
    value: typing.Union[_cdktf_9a9027ec.IResolvable, typing.Sequence[typing.Union[VirtualEnvironmentVmVirtiofs, typing.Dict[builtins.str, typing.Any]]]],
) -> None:
    """Type checking stubs"""
    pass

def _typecheckingstub__e35f973f5b2f5c1d1d2fd41216fad4161bbdaf59912a9c463e88f92865878c31(
    value: typing.Union[builtins.bool, _cdktf_9a9027ec.IResolvable],
) -> None:
    """Type checking stubs"""
    pass

def _typecheckingstub__ef2adeef374382ee0f6fcdcec36d23f1b9c73852409dde3dbd8de759e6ae94ad(
    value: builtins.str,
) -> None:
    """Type checking stubs"""
    pass

def _typecheckingstub__9b7bd00ad877cd431ab2449cab05d3af82bf8b337bd1b35234d28e9e0eb8d5e9(
    value: typing.List[builtins.str],
) -> None:
    """Type checking stubs"""
    pass

def _typecheckingstub__6596b2979ca88d07bb41afeff92588f660da18e1a6a1ce21967d243d72c75775(
    value: typing.Union[builtins.bool, _cdktf_9a9027ec.IResolvable],
) -> None:
    """Type checking stubs"""
    pass

def _typecheckingstub__80360ffbdab374e30f2c9152e0be9fbf5be93c6b1d21d8f13d165a152c6b2d9c(
    value: builtins.str,
) -> None:
    """Type checking stubs"""
    pass

def _typecheckingstub__2954437bd8171d1d658dd49fde70e09f9bd6859544ae7fe47d289ea636b0c5da(
    value: builtins.str,
) -> None:
    """Type checking stubs"""
    pass

def _typecheckingstub__a2bdb6e1c7f4f733f29a0719e7852e1f9997cfeec57ff158d4a01604b39c02e7(
    value: builtins.str,
) -> None:
    """Type checking stubs"""
    pass

def _typecheckingstub__dbe321761011fa408956eacd756d901169ce04bf0000e53d4f6683591e74b004(
    value: builtins.str,
) -> None:
    """Type checking stubs"""
    pass

def _typecheckingstub__19582d4b428fecb22c803b503fe141fe7bb0940b342d95fd12477e856730e2ae(
    value: builtins.str,
) -> None:
    """Type checking stubs"""
    pass

def _typecheckingstub__36d544b4970a6b7e80dbcb1be94b3df3fb346850ad90be6247a383fde7f1e4df(
    value: builtins.str,
) -> None:
    """Type checking stubs"""
    pass

def _typecheckingstub__d694c0b528d67eb6d5cd22073ada63b1dc2e2f3797e8766cb4bf1f0312e06fb5(
    value: typing.List[builtins.str],
) -> None:
    """Type checking stubs"""
    pass

def _typecheckingstub__255d49846d66115fcd9dfb5d87bf78115e4ca74e409e53507a73fb0b475caafe(
    value: builtins.str,
) -> None:
    """Type checking stubs"""
    pass

def _typecheckingstub__181ec3e7ff0b24e27c1089bbcea8f1dfc4b02fcc6601e14dfd47339cce9d480d(
    value: typing.Union[builtins.bool, _cdktf_9a9027ec.IResolvable],
) -> None:
    """Type checking stubs"""
    pass

def _typecheckingstub__fac20d0203ed600c087e84f1fff3a37d36532941927a383cbc3d591bf7008972(
    value: builtins.str,
) -> None:
    """Type checking stubs"""
    pass

def _typecheckingstub__94ab3739f466e1c4c1c58eae05a7e410a622050d018ef80f48685bb850feed2d(
    value: builtins.str,
) -> None:
    """Type checking stubs"""
    pass

def _typecheckingstub__e8b2726f486b2b75747c30e0c89f126ec61b25b0eaa044648e97e56ae5e6a767(
    value: typing.Union[builtins.bool, _cdktf_9a9027ec.IResolvable],
) -> None:
    """Type checking stubs"""
    pass

def _typecheckingstub__88c8d1f634daf8656248a62b974d2beac285b372bf737335749b4a3cf7400622(
    value: builtins.str,
) -> None:
    """Type checking stubs"""
    pass

def _typecheckingstub__4d8714e08bfb626d689936d28d09d16453aaaf3c16300f1fd2dbc11936698867(
    value: typing.Union[builtins.bool, _cdktf_9a9027ec.IResolvable],
) -> None:
    """Type checking stubs"""
    pass

def _typecheckingstub__4dfec8ffcb09cbcc9b6a3692dadc7d8c9b03bd4f6eaf458611abcd4ae2b2a599(
    value: typing.Union[builtins.bool, _cdktf_9a9027ec.IResolvable],
) -> None:
    """Type checking stubs"""
    pass

def _typecheckingstub__7f9a6da154ebe07b0da675ff98c46fc678f920b7c06a3232278aa4e33015c579(
    value: typing.Union[builtins.bool, _cdktf_9a9027ec.IResolvable],
) -> None:
    """Type checking stubs"""
    pass

def _typecheckingstub__5b68d27387f5cc414f8ded6f7dddb9f40e5c9bf5b661f2834fe7f2364442b2b9(
    value: typing.Union[builtins.bool, _cdktf_9a9027ec.IResolvable],
) -> None:
    """Type checking stubs"""
    pass

def _typecheckingstub__5b3d92a6d99053d12dc4a2eef043e80166cbee862bc8bd3169521dd33a1340f9(
    value: builtins.str,
) -> None:
    """Type checking stubs"""
    pass

def _typecheckingstub__bd81bcdbb9bd0cdb1769100a177b54ea7c85d734d702b3f50f71baa701b6aa79(
    value: typing.Union[builtins.bool, _cdktf_9a9027ec.IResolvable],
) -> None:
    """Type checking stubs"""
    pass

def _typecheckingstub__987eca79f768c127b129e174b97ba216887ec514a825315b42ae4014fba0a370(
    value: typing.Union[builtins.bool, _cdktf_9a9027ec.IResolvable],
) -> None:
    """Type checking stubs"""
    pass

def _typecheckingstub__9d1847210a20315af38ba270c82611f19db33bd17c3c2b66c9798755237dffa2(
    value: typing.Union[builtins.bool, _cdktf_9a9027ec.IResolvable],
) -> None:
    """Type checking stubs"""
    pass

def _typecheckingstub__1a507ddc9db217a52fb550448059fdcdb6a4eee42382e4d1f2127371633dd869(
    value: typing.List[builtins.str],
) -> None:
    """Type checking stubs"""
    pass

def _typecheckingstub__3bca5fca7bd818d5970cdf8e081d28536cfb88ac6e10cce4b0a40b17df1e8d9e(
    value: typing.Union[builtins.bool, _cdktf_9a9027ec.IResolvable],
) -> None:
    """Type checking stubs"""
    pass

def _typecheckingstub__bfdb536d737b9f4294301ebd3a649a70ff3f2b4e64770c7a75fb422cb6992a7e(
    value: jsii.Number,
) -> None:
    """Type checking stubs"""
    pass

def _typecheckingstub__24b7267cc3f6b78045a11d10ccba88584b2383bfc167b36d38406f644c618701(
    value: jsii.Number,
) -> None:
    """Type checking stubs"""
    pass

def _typecheckingstub__b369707d52c4e41e484d2a9e8c56ee6e52997b0945a23fa30b8477dc4eef5dcc(
    value: jsii.Number,
) -> None:
    """Type checking stubs"""
    pass

def _typecheckingstub__9f0fe4efe6817c82f947e07e642c313d0703f6a144d62add33db8b717de03ddb(
    value: jsii.Number,
) -> None:
    """Type checking stubs"""
    pass

def _typecheckingstub__4707aa503af2ecdd2bb0bb9fecb00011ee571ce980bf09a72d93350bd74cdb45(
    value: jsii.Number,
) -> None:
    """Type checking stubs"""
    pass

def _typecheckingstub__de5ab3ac8f1634a4bfed0f11d8f272d4502b397618b5fc470849ce302d405899(
    value: jsii.Number,
) -> None:
    """Type checking stubs"""
    pass

def _typecheckingstub__18c32eb0109e3f399688328d7ed2486230e64c685b22b7db46c9c07cb7f033bd(
    value: jsii.Number,
) -> None:
    """Type checking stubs"""
    pass

def _typecheckingstub__6a6700430ab63f24b5d177bf13e467e52b565527c57a5c902ed489529e060b24(
    value: jsii.Number,
) -> None:
    """Type checking stubs"""
    pass

def _typecheckingstub__a49652b81a1c9011ea3495fd1e1e4cc70cf88bdc1f9f185d9f96f5470624fa46(
    value: jsii.Number,
) -> None:
    """Type checking stubs"""
    pass

def _typecheckingstub__d36a6288dd3b8ebfcd63a527731ef6b2a228264d52b99c5f7e3a5e904f4995db(
    *,
    enabled: typing.Optional[typing.Union[builtins.bool, _cdktf_9a9027ec.IResolvable]] = None,
    timeout: typing.Optional[builtins.str] = None,
    trim: typing.Optional[typing.Union[builtins.bool, _cdktf_9a9027ec.IResolvable]] = None,
    type: typing.Optional[builtins.str] = None,
    wait_for_ip: typing.Optional[typing.Union[VirtualEnvironmentVmAgentWaitForIp, typing.Dict[builtins.str, typing.Any]]] = None,
) -> None:
    """Type checking stubs"""
    pass

def _typecheckingstub__ddaf1f6dbb21cf114e5ac9b262110bfa8431d4aaeefe9acf82443bf2ca677be5(
    terraform_resource: _cdktf_9a9027ec.IInterpolatingParent,
    terraform_attribute: builtins.str,
) -> None:
    """Type checking stubs"""
    pass

def _typecheckingstub__f1a66c17b57d5fd5f374fbd55fcca7b2a1c5c16010b50e40579c51aec9b5d3ea(
    value: typing.Union[builtins.bool, _cdktf_9a9027ec.IResolvable],
) -> None:
    """Type checking stubs"""
    pass

def _typecheckingstub__6e339544f13a9f4f78998ec4dc8671cdc10e3b71ed62530f17e005b1d9ce3402(
    value: builtins.str,
) -> None:
    """Type checking stubs"""
    pass

def _typecheckingstub__f324076ab43ac20a712e11abb45ed524d7aefbff2fa8034127c48f2d7c6ae092(
    value: typing.Union[builtins.bool, _cdktf_9a9027ec.IResolvable],
) -> None:
    """Type checking stubs"""
    pass

def _typecheckingstub__e0b49e8da23fbccc37d88c066cfd20e2f30c0688db1baeb31b1aa25399f88739(
    value: builtins.str,
) -> None:
    """Type checking stubs"""
    pass

def _typecheckingstub__af5f25b498dddc40c52607c5a6a5a6f4650d8904207db77aec4036405b9180cc(
    value: typing.Optional[VirtualEnvironmentVmAgent],
) -> None:
    """Type checking stubs"""
    pass

def _typecheckingstub__af49d2c71cd0a732a1322d68906526fa6d0d694dd7beab2e209546e82b919c20(
    *,
    disabled: typing.Optional[typing.Union[builtins.bool, _cdktf_9a9027ec.IResolvable]] = None,
    ipv4: typing.Optional[typing.Union[builtins.bool, _cdktf_9a9027ec.IResolvable]] = None,
    ipv6: typing.Optional[typing.Union[builtins.bool, _cdktf_9a9027ec.IResolvable]] = None,
) -> None:
    """Type checking stubs"""
    pass

def _typecheckingstub__69cbecfcba99ae5194524bc55e7b14535c808bd4a6095b024981ae58179badcc(
    terraform_resource: _cdktf_9a9027ec.IInterpolatingParent,
    terraform_attribute: builtins.str,
) -> None:
    """Type checking stubs"""
    pass

def _typecheckingstub__6c682304781f45120816f01c1ec9ece432c5ac0799f0c5b64f39d813bcdc1e3d(
    value: typing.Union[builtins.bool, _cdktf_9a9027ec.IResolvable],
) -> None:
    """Type checking stubs"""
    pass

def _typecheckingstub__f9e37687b777d0be6b2a374daa0940c3977d37221314459e9a4b472ac21139ba(
    value: typing.Union[builtins.bool, _cdktf_9a9027ec.IResolvable],
) -> None:
    """Type checking stubs"""
    pass

def _typecheckingstub__f9847cc079b1e7d94b9d4ec3f352453132138888485891e22ed4197086216726(
    value: typing.Union[builtins.bool, _cdktf_9a9027ec.IResolvable],
) -> None:
    """Type checking stubs"""
    pass

def _typecheckingstub__2faabbb14f4e782864e1db31730a332ff4bf1660032c0793270c06becfaa8100(
    value: typing.Optional[VirtualEnvironmentVmAgentWaitForIp],
) -> None:
    """Type checking stubs"""
    pass

def _typecheckingstub__5547a203579c4171814271f36be357c4d7fe211e282b9fe2ec03f87a27d7b5ff(
    *,
    allow_smt: typing.Optional[typing.Union[builtins.bool, _cdktf_9a9027ec.IResolvable]] = None,
    kernel_hashes: typing.Optional[typing.Union[builtins.bool, _cdktf_9a9027ec.IResolvable]] = None,
    no_debug: typing.Optional[typing.Union[builtins.bool, _cdktf_9a9027ec.IResolvable]] = None,
    no_key_sharing: typing.Optional[typing.Union[builtins.bool, _cdktf_9a9027ec.IResolvable]] = None,
    type: typing.Optional[builtins.str] = None,
) -> None:
    """Type checking stubs"""
    pass

def _typecheckingstub__6673f274680c5d41c0cd59bcc3cbd0b42fe59174f4971d701cac3594357d6ac9(
    terraform_resource: _cdktf_9a9027ec.IInterpolatingParent,
    terraform_attribute: builtins.str,
) -> None:
    """Type checking stubs"""
    pass

def _typecheckingstub__82fb8cfe65d143e9fbdcb4e4616ef4f40588c7d590c973d498374992d4342c9a(
    value: typing.Union[builtins.bool, _cdktf_9a9027ec.IResolvable],
) -> None:
    """Type checking stubs"""
    pass

def _typecheckingstub__1e43e87ca45fd22a416b204e4d321a084e355bd4c97c6fba5c6cf04f65bb2405(
    value: typing.Union[builtins.bool, _cdktf_9a9027ec.IResolvable],
) -> None:
    """Type checking stubs"""
    pass

def _typecheckingstub__50a920d215aeecd2987006965d431bfebae8b9c434b147aabb359c3a9510d7b0(
    value: typing.Union[builtins.bool, _cdktf_9a9027ec.IResolvable],
) -> None:
    """Type checking stubs"""
    pass

def _typecheckingstub__3bf3f24384ebec095a4486b2fade9e16df63d86249a6ce796574599ce7e1a274(
    value: typing.Union[builtins.bool, _cdktf_9a9027ec.IResolvable],
) -> None:
    """Type checking stubs"""
    pass

def _typecheckingstub__10d09b29f5acee12081de83f13e0fb94c383a6f8713c0c2b44782474829dae4c(
    value: builtins.str,
) -> None:
    """Type checking stubs"""
    pass

def _typecheckingstub__a34766532ff15e261bc0851a5bac014f76419f1bd6120a3c2264a77fa4d7bdeb(
    value: typing.Optional[VirtualEnvironmentVmAmdSev],
) -> None:
    """Type checking stubs"""
    pass

def _typecheckingstub__c26af6fbd47d6676f25f654331bd37e4e4c6acb520341b8c7c0b3752a453b86e(
    *,
    device: typing.Optional[builtins.str] = None,
    driver: typing.Optional[builtins.str] = None,
    enabled: typing.Optional[typing.Union[builtins.bool, _cdktf_9a9027ec.IResolvable]] = None,
) -> None:
    """Type checking stubs"""
    pass

def _typecheckingstub__a73ac04091c0ee3708fff3c1163840b89a282af233114f1c2fc7f80e84359256(
    terraform_resource: _cdktf_9a9027ec.IInterpolatingParent,
    terraform_attribute: builtins.str,
) -> None:
    """Type checking stubs"""
    pass

def _typecheckingstub__b502e75b48bfe12feeb77d97ff1b4d96e4bd0adfe8d2f4e85cda44794ad7749a(
    value: builtins.str,
) -> None:
    """Type checking stubs"""
    pass

def _typecheckingstub__238e3c85fa6ec819542873bbcb1b58ac3674ba6921551ff2e74aa04aec2fdc3e(
    value: builtins.str,
) -> None:
    """Type checking stubs"""
    pass

def _typecheckingstub__8a3451f779a6d27fbacfdf90124684e981619c766c5eba737ed80bb75f7c0b0a(
    value: typing.Union[builtins.bool, _cdktf_9a9027ec.IResolvable],
) -> None:
    """Type checking stubs"""
    pass

def _typecheckingstub__4dc3757e256184e1327c5bfd1eb8baecd8d7024fd638de0bfabe51be0963d808(
    value: typing.Optional[VirtualEnvironmentVmAudioDevice],
) -> None:
    """Type checking stubs"""
    pass

def _typecheckingstub__60569bcde31e13e969357300e12062ea148debdb2db7a26c3a26edf8e38223a7(
    *,
    enabled: typing.Optional[typing.Union[builtins.bool, _cdktf_9a9027ec.IResolvable]] = None,
    file_id: typing.Optional[builtins.str] = None,
    interface: typing.Optional[builtins.str] = None,
) -> None:
    """Type checking stubs"""
    pass

def _typecheckingstub__53e8abc20cc78c954e3d2761f6cf0229fde0993b2e43d2c9bc25131fefd73601(
    terraform_resource: _cdktf_9a9027ec.IInterpolatingParent,
    terraform_attribute: builtins.str,
) -> None:
    """Type checking stubs"""
    pass

def _typecheckingstub__f86293eada311b5a05b408b6508d03c0896e01a0b96d4fe413917f314bf4e97c(
    value: typing.Union[builtins.bool, _cdktf_9a9027ec.IResolvable],
) -> None:
    """Type checking stubs"""
    pass

def _typecheckingstub__1261917664e8d06f79ecf49748c687f0ecac679930e46340f30cf9cd769715f3(
    value: builtins.str,
) -> None:
    """Type checking stubs"""
    pass

def _typecheckingstub__e62921fbf4248341452d62891f36acde9d85e56229361bc7a0d74c963ed2e0da(
    value: builtins.str,
) -> None:
    """Type checking stubs"""
    pass

def _typecheckingstub__297b4bfa90b3fca332f02231550fd060d9e104e048a0efaf560f8fc4789958ea(
    value: typing.Optional[VirtualEnvironmentVmCdrom],
) -> None:
    """Type checking stubs"""
    pass

def _typecheckingstub__26469245dcc2e87b6249d141e9e6c974ae2ca53ed7d60911cb37d12fbef3797c(
    *,
    vm_id: jsii.Number,
    datastore_id: typing.Optional[builtins.str] = None,
    full: typing.Optional[typing.Union[builtins.bool, _cdktf_9a9027ec.IResolvable]] = None,
    node_name: typing.Optional[builtins.str] = None,
    retries: typing.Optional[jsii.Number] = None,
) -> None:
    """Type checking stubs"""
    pass

def _typecheckingstub__ce9bbcb82d63dc853f15ed06fe5a28446c3bc2ca91bc319b6a504c3bcae48e59(
    terraform_resource: _cdktf_9a9027ec.IInterpolatingParent,
    terraform_attribute: builtins.str,
) -> None:
    """Type checking stubs"""
    pass

def _typecheckingstub__abdc210950f97873822ed8e75eafb65111b5c33a224328c68fcd10527a834e40(
    value: builtins.str,
) -> None:
    """Type checking stubs"""
    pass

def _typecheckingstub__182c84ca3e457a5d5ea4cfd414b4c255dc4d34d4216db047c5020ea4ea5ae486(
    value: typing.Union[builtins.bool, _cdktf_9a9027ec.IResolvable],
) -> None:
    """Type checking stubs"""
    pass

def _typecheckingstub__ad46f13e60563e13968d6f1735b984ddb1cd6c9fb91cb2ac7a41b3a3fe25d29a(
    value: builtins.str,
) -> None:
    """Type checking stubs"""
    pass

def _typecheckingstub__b3683d6ceb4fd5992ca22beee9c5ec6f57665205e6e8773007ec5edf96257ca1(
    value: jsii.Number,
) -> None:
    """Type checking stubs"""
    pass

def _typecheckingstub__e3db1fb639147be7c98e6d80a13689f9ea479911cf437134145069ff9f4c182a(
    value: jsii.Number,
) -> None:
    """Type checking stubs"""
    pass

def _typecheckingstub__8b596779881e0ff74c1465d09089e344d76e75eda125dfb29ca6a81110bdc1c6(
    value: typing.Optional[VirtualEnvironmentVmClone],
) -> None:
    """Type checking stubs"""
    pass

def _typecheckingstub__e85e2d0d258fc5991e3f9f39d3fb358c69512b9a9e3f23393ff45719626aacb7(
    *,
    connection: typing.Optional[typing.Union[typing.Union[_cdktf_9a9027ec.SSHProvisionerConnection, typing.Dict[builtins.str, typing.Any]], typing.Union[_cdktf_9a9027ec.WinrmProvisionerConnection, typing.Dict[builtins.str, typing.Any]]]] = None,
    count: typing.Optional[typing.Union[jsii.Number, _cdktf_9a9027ec.TerraformCount]] = None,
    depends_on: typing.Optional[typing.Sequence[_cdktf_9a9027ec.ITerraformDependable]] = None,
    for_each: typing.Optional[_cdktf_9a9027ec.ITerraformIterator] = None,
    lifecycle: typing.Optional[typing.Union[_cdktf_9a9027ec.TerraformResourceLifecycle, typing.Dict[builtins.str, typing.Any]]] = None,
    provider: typing.Optional[_cdktf_9a9027ec.TerraformProvider] = None,
    provisioners: typing.Optional[typing.Sequence[typing.Union[typing.Union[_cdktf_9a9027ec.FileProvisioner, typing.Dict[builtins.str, typing.Any]], typing.Union[_cdktf_9a9027ec.LocalExecProvisioner, typing.Dict[builtins.str, typing.Any]], typing.Union[_cdktf_9a9027ec.RemoteExecProvisioner, typing.Dict[builtins.str, typing.Any]]]]] = None,
    node_name: builtins.str,
    acpi: typing.Optional[typing.Union[builtins.bool, _cdktf_9a9027ec.IResolvable]] = None,
    agent: typing.Optional[typing.Union[VirtualEnvironmentVmAgent, typing.Dict[builtins.str, typing.Any]]] = None,
    amd_sev: typing.Optional[typing.Union[VirtualEnvironmentVmAmdSev, typing.Dict[builtins.str, typing.Any]]] = None,
    audio_device: typing.Optional[typing.Union[VirtualEnvironmentVmAudioDevice, typing.Dict[builtins.str, typing.Any]]] = None,
    bios: typing.Optional[builtins.str] = None,
    boot_order: typing.Optional[typing.Sequence[builtins.str]] = None,
    cdrom: typing.Optional[typing.Union[VirtualEnvironmentVmCdrom, typing.Dict[builtins.str, typing.Any]]] = None,
    clone: typing.Optional[typing.Union[VirtualEnvironmentVmClone, typing.Dict[builtins.str, typing.Any]]] = None,
    cpu: typing.Optional[typing.Union[VirtualEnvironmentVmCpu, typing.Dict[builtins.str, typing.Any]]] = None,
    delete_unreferenced_disks_on_destroy: typing.Optional[typing.Union[builtins.bool, _cdktf_9a9027ec.IResolvable]] = None,
    description: typing.Optional[builtins.str] = None,
    disk: typing.Optional[typing.Union[_cdktf_9a9027ec.IResolvable, typing.Sequence[typing.Union[VirtualEnvironmentVmDisk, typing.Dict[builtins.str, typing.Any]]]]] = None,
    efi_disk: typing.Optional[typing.Union[VirtualEnvironmentVmEfiDisk, typing.Dict[builtins.str, typing.Any]]] = None,
    hook_script_file_id: typing.Optional[builtins.str] = None,
    hostpci: typing.Optional[typing.Union[_cdktf_9a9027ec.IResolvable, typing.Sequence[typing.Union[VirtualEnvironmentVmHostpci, typing.Dict[builtins.str, typing.Any]]]]] = None,
    hotplug: typing.Optional[builtins.str] = None,
    id: typing.Optional[builtins.str] = None,
    initialization: typing.Optional[typing.Union[VirtualEnvironmentVmInitialization, typing.Dict[builtins.str, typing.Any]]] = None,
    keyboard_layout: typing.Optional[builtins.str] = None,
    kvm_arguments: typing.Optional[builtins.str] = None,
    mac_addresses: typing.Optional[typing.Sequence[builtins.str]] = None,
    machine: typing.Optional[builtins.str] = None,
    memory: typing.Optional[typing.Union[VirtualEnvironmentVmMemory, typing.Dict[builtins.str, typing.Any]]] = None,
    migrate: typing.Optional[typing.Union[builtins.bool, _cdktf_9a9027ec.IResolvable]] = None,
    name: typing.Optional[builtins.str] = None,
    network_device: typing.Optional[typing.Union[_cdktf_9a9027ec.IResolvable, typing.Sequence[typing.Union[VirtualEnvironmentVmNetworkDevice, typing.Dict[builtins.str, typing.Any]]]]] = None,
    numa: typing.Optional[typing.Union[_cdktf_9a9027ec.IResolvable, typing.Sequence[typing.Union[VirtualEnvironmentVmNuma, typing.Dict[builtins.str, typing.Any]]]]] = None,
    on_boot: typing.Optional[typing.Union[builtins.bool, _cdktf_9a9027ec.IResolvable]] = None,
    operating_system: typing.Optional[typing.Union[VirtualEnvironmentVmOperatingSystem, typing.Dict[builtins.str, typing.Any]]] = None,
    pool_id: typing.Optional[builtins.str] = None,
    protection: typing.Optional[typing.Union[builtins.bool, _cdktf_9a9027ec.IResolvable]] = None,
    purge_on_destroy: typing.Optional[typing.Union[builtins.bool, _cdktf_9a9027ec.IResolvable]] = None,
    reboot: typing.Optional[typing.Union[builtins.bool, _cdktf_9a9027ec.IResolvable]] = None,
    reboot_after_update: typing.Optional[typing.Union[builtins.bool, _cdktf_9a9027ec.IResolvable]] = None,
    rng: typing.Optional[typing.Union[_cdktf_9a9027ec.IResolvable, typing.Sequence[typing.Union[VirtualEnvironmentVmRng, typing.Dict[builtins.str, typing.Any]]]]] = None,
    scsi_hardware: typing.Optional[builtins.str] = None,
    serial_device: typing.Optional[typing.Union[_cdktf_9a9027ec.IResolvable, typing.Sequence[typing.Union[VirtualEnvironmentVmSerialDevice, typing.Dict[builtins.str, typing.Any]]]]] = None,
    smbios: typing.Optional[typing.Union[VirtualEnvironmentVmSmbios, typing.Dict[builtins.str, typing.Any]]] = None,
    started: typing.Optional[typing.Union[builtins.bool, _cdktf_9a9027ec.IResolvable]] = None,
    startup: typing.Optional[typing.Union[VirtualEnvironmentVmStartup, typing.Dict[builtins.str, typing.Any]]] = None,
    stop_on_destroy: typing.Optional[typing.Union[builtins.bool, _cdktf_9a9027ec.IResolvable]] = None,
    tablet_device: typing.Optional[typing.Union[builtins.bool, _cdktf_9a9027ec.IResolvable]] = None,
    tags: typing.Optional[typing.Sequence[builtins.str]] = None,
    template: typing.Optional[typing.Union[builtins.bool, _cdktf_9a9027ec.IResolvable]] = None,
    timeout_clone: typing.Optional[jsii.Number] = None,
    timeout_create: typing.Optional[jsii.Number] = None,
    timeout_migrate: typing.Optional[jsii.Number] = None,
    timeout_move_disk: typing.Optional[jsii.Number] = None,
    timeout_reboot: typing.Optional[jsii.Number] = None,
    timeout_shutdown_vm: typing.Optional[jsii.Number] = None,
    timeout_start_vm: typing.Optional[jsii.Number] = None,
    timeout_stop_vm: typing.Optional[jsii.Number] = None,
    tpm_state: typing.Optional[typing.Union[VirtualEnvironmentVmTpmState, typing.Dict[builtins.str, typing.Any]]] = None,
    usb: typing.Optional[typing.Union[_cdktf_9a9027ec.IResolvable, typing.Sequence[typing.Union[VirtualEnvironmentVmUsb, typing.Dict[builtins.str, typing.Any]]]]] = None,
    vga: typing.Optional[typing.Union[VirtualEnvironmentVmVga, typing.Dict[builtins.str, typing.Any]]] = None,
    virtiofs: typing.Optional[typing.Union[_cdktf_9a9027ec.IResolvable, typing.Sequence[typing.Union[VirtualEnvironmentVmVirtiofs, typing.Dict[builtins.str, typing.Any]]]]] = None,
    vm_id: typing.Optional[jsii.Number] = None,
    watchdog: typing.Optional[typing.Union[VirtualEnvironmentVmWatchdog, typing.Dict[builtins.str, typing.Any]]] = None,
) -> None:
    """Type checking stubs"""
    pass

def _typecheckingstub__af70e626edf2869ca65dfb0b39f78e9074127633289d793fd56de7e1bad55955(
    *,
    affinity: typing.Optional[builtins.str] = None,
    architecture: typing.Optional[builtins.str] = None,
    cores: typing.Optional[jsii.Number] = None,
    flags: typing.Optional[typing.Sequence[builtins.str]] = None,
    hotplugged: typing.Optional[jsii.Number] = None,
    limit: typing.Optional[jsii.Number] = None,
    numa: typing.Optional[typing.Union[builtins.bool, _cdktf_9a9027ec.IResolvable]] = None,
    sockets: typing.Optional[jsii.Number] = None,
    type: typing.Optional[builtins.str] = None,
    units: typing.Optional[jsii.Number] = None,
) -> None:
    """Type checking stubs"""
    pass

def _typecheckingstub__66daf3d9d7e89a585832c308c03ebfa04d917a854d569735bd4cd9a6eb56d4d5(
    terraform_resource: _cdktf_9a9027ec.IInterpolatingParent,
    terraform_attribute: builtins.str,
) -> None:
    """Type checking stubs"""
    pass

def _typecheckingstub__1b26c118d1da5ea5082d4edb7e2ff02f4e046c8e3e56f317c7468d2cb985bda1(
    value: builtins.str,
) -> None:
    """Type checking stubs"""
    pass

def _typecheckingstub__97b1ab75fbcfd0f2835ef2d735b5f26a5b82c1f1cc89534dbeb09997a2d90218(
    value: builtins.str,
) -> None:
    """Type checking stubs"""
    pass

def _typecheckingstub__1f6b2df5401ac64503696676121f4f8e08085a322c8ea57b18a71f8bf413c675(
    value: jsii.Number,
) -> None:
    """Type checking stubs"""
    pass

def _typecheckingstub__ba727c21d4084bc78f4bcd9834ae57b4e5daef245f78f7f4b5287271f7e3df62(
    value: typing.List[builtins.str],
) -> None:
    """Type checking stubs"""
    pass

def _typecheckingstub__cc939472bd2b78834d2a948993448a20b0d26239074da48caa04be5e0cbad37b(
    value: jsii.Number,
) -> None:
    """Type checking stubs"""
    pass

def _typecheckingstub__1b2be8c97c12bde5b7695894c828d4b0d8f27b3bfe2e42a06873b22e6f95d5d4(
    value: jsii.Number,
) -> None:
    """Type checking stubs"""
    pass

def _typecheckingstub__6448726b9f438bcfd03087e1ba861cf7c67772fe11f33802b8f8bc0b80e17249(
    value: typing.Union[builtins.bool, _cdktf_9a9027ec.IResolvable],
) -> None:
    """Type checking stubs"""
    pass

def _typecheckingstub__835734f7a84f0d3d069a6f2e9c44fcdd53f78ff5efeee610b810251a230ab333(
    value: jsii.Number,
) -> None:
    """Type checking stubs"""
    pass

def _typecheckingstub__96a934b52c5fcd9b48a5858bd479e0dcd29264f3dbff44bfbaa1b36181019c70(
    value: builtins.str,
) -> None:
    """Type checking stubs"""
    pass

def _typecheckingstub__683f7da04cefcc3cbee35bf7469b2c4d80b86c2e588135da3dad61a373d2fda3(
    value: jsii.Number,
) -> None:
    """Type checking stubs"""
    pass

def _typecheckingstub__23e9c4e16935e351d695ddf044f1984ed9538e8ab32fb58bd532900cc6a20d7d(
    value: typing.Optional[VirtualEnvironmentVmCpu],
) -> None:
    """Type checking stubs"""
    pass

def _typecheckingstub__928ed6413fe9f7877ad95b411f34f852b23736db8d8467f2aea778baa19baec5(
    *,
    interface: builtins.str,
    aio: typing.Optional[builtins.str] = None,
    backup: typing.Optional[typing.Union[builtins.bool, _cdktf_9a9027ec.IResolvable]] = None,
    cache: typing.Optional[builtins.str] = None,
    datastore_id: typing.Optional[builtins.str] = None,
    discard: typing.Optional[builtins.str] = None,
    file_format: typing.Optional[builtins.str] = None,
    file_id: typing.Optional[builtins.str] = None,
    import_from_attribute: typing.Optional[builtins.str] = None,
    iothread: typing.Optional[typing.Union[builtins.bool, _cdktf_9a9027ec.IResolvable]] = None,
    path_in_datastore: typing.Optional[builtins.str] = None,
    queues: typing.Optional[jsii.Number] = None,
    replicate: typing.Optional[typing.Union[builtins.bool, _cdktf_9a9027ec.IResolvable]] = None,
    serial: typing.Optional[builtins.str] = None,
    size: typing.Optional[jsii.Number] = None,
    speed: typing.Optional[typing.Union[VirtualEnvironmentVmDiskSpeed, typing.Dict[builtins.str, typing.Any]]] = None,
    ssd: typing.Optional[typing.Union[builtins.bool, _cdktf_9a9027ec.IResolvable]] = None,
) -> None:
    """Type checking stubs"""
    pass

def _typecheckingstub__211a89b0a0a78c19eb9ac39ec48a68eaba1a56781eab3ca3bb59f582b19b1a0b(
    terraform_resource: _cdktf_9a9027ec.IInterpolatingParent,
    terraform_attribute: builtins.str,
    wraps_set: builtins.bool,
) -> None:
    """Type checking stubs"""
    pass

def _typecheckingstub__bd96db9f815746efdff4281dd90c070d07e1913c7d1ee02600bb7ccbb8d271cc(
    index: jsii.Number,
) -> None:
    """Type checking stubs"""
    pass

def _typecheckingstub__6500e224877e2ad1f3b7135d7eae60eef03c9b75503e8f075f0486c815d771b5(
    value: builtins.str,
) -> None:
    """Type checking stubs"""
    pass

def _typecheckingstub__7e23bc103769237e9339c42d3a191246f0ebf2f496abcccd3efa530d1e8360e3(
    value: _cdktf_9a9027ec.IInterpolatingParent,
) -> None:
    """Type checking stubs"""
    pass

def _typecheckingstub__ca0635c3cfbf7dc6494e20cfdb87dff76ef52994846f5edd82d7e97b4c908e75(
    value: builtins.bool,
) -> None:
    """Type checking stubs"""
    pass

def _typecheckingstub__b20f96553b75a7bc095ea0f80e8bfc80737ce0949c2a7f52be2597af3af1dee2(
    value: typing.Optional[typing.Union[_cdktf_9a9027ec.IResolvable, typing.List[VirtualEnvironmentVmDisk]]],
) -> None:
    """Type checking stubs"""
    pass

def _typecheckingstub__331962cb02f8322563e7a71cb4c0c702da525af009e4abb9199badfb56ce7315(
    terraform_resource: _cdktf_9a9027ec.IInterpolatingParent,
    terraform_attribute: builtins.str,
    complex_object_index: jsii.Number,
    complex_object_is_from_set: builtins.bool,
) -> None:
    """Type checking stubs"""
    pass

def _typecheckingstub__b37829406f966588a8ea2d63546e5a42c261c5111e235849c5c91b81c1aed009(
    value: builtins.str,
) -> None:
    """Type checking stubs"""
    pass

def _typecheckingstub__d3e0253064fadaef9de44aeb2ea2aecbb42dc8f6562e7fa528738080685afda5(
    value: typing.Union[builtins.bool, _cdktf_9a9027ec.IResolvable],
) -> None:
    """Type checking stubs"""
    pass

def _typecheckingstub__1031026522d72e7659f711edf06179adfa7870eaff61a6ad78e3e413d19dc570(
    value: builtins.str,
) -> None:
    """Type checking stubs"""
    pass

def _typecheckingstub__c2ee57bfa49d5fbf486ff2e4de0b77b424e1716ac194dab1fca81bc5801750f9(
    value: builtins.str,
) -> None:
    """Type checking stubs"""
    pass

def _typecheckingstub__048993383d260a34fa0b7c9daad82dc901bbd6eb4423939291a78b8fd93a65df(
    value: builtins.str,
) -> None:
    """Type checking stubs"""
    pass

def _typecheckingstub__45e1626d4f6073a9ac6a9f5b09d5096d62dc0aee8a1970dc1b722196900abd70(
    value: builtins.str,
) -> None:
    """Type checking stubs"""
    pass

def _typecheckingstub__5d539cc027bebaa42e1373dba19d2d6338f6f973b9066040d33ce9d6c9094320(
    value: builtins.str,
) -> None:
    """Type checking stubs"""
    pass

def _typecheckingstub__e208b0b476a84e9bb29a6dbaa62a10a991dc009309faa28fd724240fe5ed964e(
    value: builtins.str,
) -> None:
    """Type checking stubs"""
    pass

def _typecheckingstub__8de2a85b1f998c12c2f06dcd9dc1dda535fa0bc09bdd80c82b3cacbce41184b1(
    value: builtins.str,
) -> None:
    """Type checking stubs"""
    pass

def _typecheckingstub__4198a24274c25d5ab4db36bfae49d2a437fea28cac4038443e2ef38c634a67ad(
    value: typing.Union[builtins.bool, _cdktf_9a9027ec.IResolvable],
) -> None:
    """Type checking stubs"""
    pass

def _typecheckingstub__59a7f05e2ef0b1566018e264c33aa50c9de14774d539bb62b514332b295345c3(
    value: builtins.str,
) -> None:
    """Type checking stubs"""
    pass

def _typecheckingstub__41306d23c6ac81a0578f79ae4c3d4ca3b4c8d0fe26d9986485b38db6fe25a0c3(
    value: jsii.Number,
) -> None:
    """Type checking stubs"""
    pass

def _typecheckingstub__e5a1a678641c145adf3f5de83ea971eead5647f67e5c7d00c3078153644824ed(
    value: typing.Union[builtins.bool, _cdktf_9a9027ec.IResolvable],
) -> None:
    """Type checking stubs"""
    pass

def _typecheckingstub__3167ccd0d3e03037723d8b679ef8cdc6ecd3085ae11c20aa13d3764ded9cd5e2(
    value: builtins.str,
) -> None:
    """Type checking stubs"""
    pass

def _typecheckingstub__98ef66d45f0913da1c5eaeaf169a492ae0e0c39efd5f7d582035250f0b3dffe4(
    value: jsii.Number,
) -> None:
    """Type checking stubs"""
    pass

def _typecheckingstub__6fa586a8130f73ce9262c99fa63f0ddd1a26853dd8fef2d9e3b74dabfd28ecc8(
    value: typing.Union[builtins.bool, _cdktf_9a9027ec.IResolvable],
) -> None:
    """Type checking stubs"""
    pass

def _typecheckingstub__5eb383bc5a539ce26135d453bcd97fde89b2d28ba25c4eeb86e4ef985339d437(
    value: typing.Optional[typing.Union[_cdktf_9a9027ec.IResolvable, VirtualEnvironmentVmDisk]],
) -> None:
    """Type checking stubs"""
    pass

def _typecheckingstub__c1f07d382cac5142232987d96189236f00cd37acd3171e2067bc5a1ef08caef7(
    *,
    iops_read: typing.Optional[jsii.Number] = None,
    iops_read_burstable: typing.Optional[jsii.Number] = None,
    iops_write: typing.Optional[jsii.Number] = None,
    iops_write_burstable: typing.Optional[jsii.Number] = None,
    read: typing.Optional[jsii.Number] = None,
    read_burstable: typing.Optional[jsii.Number] = None,
    write: typing.Optional[jsii.Number] = None,
    write_burstable: typing.Optional[jsii.Number] = None,
) -> None:
    """Type checking stubs"""
    pass

def _typecheckingstub__84746569150fe592b3e3ac818aa7afdf64412a70f803f3d598b6a7963dd94fe0(
    terraform_resource: _cdktf_9a9027ec.IInterpolatingParent,
    terraform_attribute: builtins.str,
) -> None:
    """Type checking stubs"""
    pass

def _typecheckingstub__859f85f5b263ab590673ebc709ef04de80940a7ee8d2870b9e34a748cfefd2d7(
    value: jsii.Number,
) -> None:
    """Type checking stubs"""
    pass

def _typecheckingstub__7154ea56bc769c0bf5fee785e5703ba3211f15745dc8f4fb769fe16274ceb15b(
    value: jsii.Number,
) -> None:
    """Type checking stubs"""
    pass

def _typecheckingstub__4af03a1c248cb09122fa11f91e41e1f32e4a9de5f349e07e7f0452789baa55ae(
    value: jsii.Number,
) -> None:
    """Type checking stubs"""
    pass

def _typecheckingstub__90a7b1243c23fa3aa08b6b4a763ecf178669cb60798eade918f624677fe37535(
    value: jsii.Number,
) -> None:
    """Type checking stubs"""
    pass

def _typecheckingstub__ef7651846c65ae88bd9d801e370364af74f83c4b0d7dcfda97f947bc4259909f(
    value: jsii.Number,
) -> None:
    """Type checking stubs"""
    pass

def _typecheckingstub__352be016ff78b9b235d475e7aab7c0024e303f8510a185c14cc804fc55fb4182(
    value: jsii.Number,
) -> None:
    """Type checking stubs"""
    pass

def _typecheckingstub__170c4bb135fa0a60ea5647cc485c60b7ab29ec96cabb51cf0ee330728e796794(
    value: jsii.Number,
) -> None:
    """Type checking stubs"""
    pass

def _typecheckingstub__651b9c66d67b234e695c1453046be7c7a352bb0ec1598acf37383288d419aeb0(
    value: jsii.Number,
) -> None:
    """Type checking stubs"""
    pass

def _typecheckingstub__1e99c8bb5ca902158eb2f5aeb0ac395d1e75acef7e6b57d256e138e4a412b4d4(
    value: typing.Optional[VirtualEnvironmentVmDiskSpeed],
) -> None:
    """Type checking stubs"""
    pass

def _typecheckingstub__1717e65eda922a9de87c2d941e01bbdce322dd24d9d9449dfe945673eb8483ae(
    *,
    datastore_id: typing.Optional[builtins.str] = None,
    file_format: typing.Optional[builtins.str] = None,
    pre_enrolled_keys: typing.Optional[typing.Union[builtins.bool, _cdktf_9a9027ec.IResolvable]] = None,
    type: typing.Optional[builtins.str] = None,
) -> None:
    """Type checking stubs"""
    pass

def _typecheckingstub__0f2099b7c2fef26a2b437f6c7035aa3b4eaef2b74a1aa4eb0cbb69c9e04caf55(
    terraform_resource: _cdktf_9a9027ec.IInterpolatingParent,
    terraform_attribute: builtins.str,
) -> None:
    """Type checking stubs"""
    pass

def _typecheckingstub__4866daa1fc1fd111a6f49e900885ed2fe63270bb7bdd7831df35c0e1ad5e4703(
    value: builtins.str,
) -> None:
    """Type checking stubs"""
    pass

def _typecheckingstub__9b3187851460ec0dc9a42c9ae513b0d629e2ac3578357c8a95789f0f99dbe99c(
    value: builtins.str,
) -> None:
    """Type checking stubs"""
    pass

def _typecheckingstub__6058c1a0e9dbd803c36f9a0603f8a3bc3efda4dc25c8b33d0e2ce96f82e08bf1(
    value: typing.Union[builtins.bool, _cdktf_9a9027ec.IResolvable],
) -> None:
    """Type checking stubs"""
    pass

def _typecheckingstub__9e42593b25af253f9002a4226b3fcbeba32f825e4d4b2e115c2b7d4d7039fe70(
    value: builtins.str,
) -> None:
    """Type checking stubs"""
    pass

def _typecheckingstub__0c4dd8d8e2cd0c160964887822cb459c2c8c0a1f61e2f3f91d7c0e4c27aa46bd(
    value: typing.Optional[VirtualEnvironmentVmEfiDisk],
) -> None:
    """Type checking stubs"""
    pass

def _typecheckingstub__afbdd00e9d08a44d93713462905e60ec42064026536c84b435c46ed67d22907e(
    *,
    device: builtins.str,
    id: typing.Optional[builtins.str] = None,
    mapping: typing.Optional[builtins.str] = None,
    mdev: typing.Optional[builtins.str] = None,
    pcie: typing.Optional[typing.Union[builtins.bool, _cdktf_9a9027ec.IResolvable]] = None,
    rombar: typing.Optional[typing.Union[builtins.bool, _cdktf_9a9027ec.IResolvable]] = None,
    rom_file: typing.Optional[builtins.str] = None,
    xvga: typing.Optional[typing.Union[builtins.bool, _cdktf_9a9027ec.IResolvable]] = None,
) -> None:
    """Type checking stubs"""
    pass

def _typecheckingstub__2bec1d8d544670cba276acde9647f2db66ea496c07ed5eb0c06d2c46954e4d32(
    terraform_resource: _cdktf_9a9027ec.IInterpolatingParent,
    terraform_attribute: builtins.str,
    wraps_set: builtins.bool,
) -> None:
    """Type checking stubs"""
    pass

def _typecheckingstub__1cd32edc207a3bfaa612dc16a8096f3e30a0718efe39bebddd582b7f45bfb05d(
    index: jsii.Number,
) -> None:
    """Type checking stubs"""
    pass

def _typecheckingstub__20c4f29398632f8591531c1cad2e479ec6b6fab50577f3726bbb5652d66977f4(
    value: builtins.str,
) -> None:
    """Type checking stubs"""
    pass

def _typecheckingstub__e3d0e8ff02062a73097ec6f0ad9210e2d805a6085caac4b1df656ece13614513(
    value: _cdktf_9a9027ec.IInterpolatingParent,
) -> None:
    """Type checking stubs"""
    pass

def _typecheckingstub__1b3701ff8a43f33c955b6066714f25a52452cd85c24b855e49ded257245b63a0(
    value: builtins.bool,
) -> None:
    """Type checking stubs"""
    pass

def _typecheckingstub__3eade0c5891d7afecc41c37b913400247576f50e65bd3e87f1cdfa8cc26f6cc8(
    value: typing.Optional[typing.Union[_cdktf_9a9027ec.IResolvable, typing.List[VirtualEnvironmentVmHostpci]]],
) -> None:
    """Type checking stubs"""
    pass

def _typecheckingstub__92b6f7f67a8742a3b909dc090a160510859ab60c8043bc25647429ef36cb4499(
    terraform_resource: _cdktf_9a9027ec.IInterpolatingParent,
    terraform_attribute: builtins.str,
    complex_object_index: jsii.Number,
    complex_object_is_from_set: builtins.bool,
) -> None:
    """Type checking stubs"""
    pass

def _typecheckingstub__817f01d0802213a16baac5e5357094021fa2103361445e34491a62aec8e46252(
    value: builtins.str,
) -> None:
    """Type checking stubs"""
    pass

def _typecheckingstub__39d1c1b9a2427b48f3ce20af9358d83e63e3b412ef7aaf2dab1048a6569e447a(
    value: builtins.str,
) -> None:
    """Type checking stubs"""
    pass

def _typecheckingstub__d3a23850451f883c69e0471a84f938ddcf1afb507104cf97fa5c98fc9aab55af(
    value: builtins.str,
) -> None:
    """Type checking stubs"""
    pass

def _typecheckingstub__675e637339f997c47213b03f8f931f966637689f07ab11c0a175345217220785(
    value: builtins.str,
) -> None:
    """Type checking stubs"""
    pass

def _typecheckingstub__f5d6489352a92c36dbdeb57accec2fd683bf37de9f911b3e33aabeeae46ab071(
    value: typing.Union[builtins.bool, _cdktf_9a9027ec.IResolvable],
) -> None:
    """Type checking stubs"""
    pass

def _typecheckingstub__17de3b3a0306fbab6d357dd1fd8b98d44a70ad179668855ab7dc5adbb0850b3a(
    value: typing.Union[builtins.bool, _cdktf_9a9027ec.IResolvable],
) -> None:
    """Type checking stubs"""
    pass

def _typecheckingstub__610fe2c26355a0e441a099ee212ffa3c6e6c973337f15af533bc566c64fa2165(
    value: builtins.str,
) -> None:
    """Type checking stubs"""
    pass

def _typecheckingstub__df4d854fecb551572b8f76308597e38b56c7b598106dce733a454498be5908e0(
    value: typing.Union[builtins.bool, _cdktf_9a9027ec.IResolvable],
) -> None:
    """Type checking stubs"""
    pass

def _typecheckingstub__34a1f345b09dca1b3ba1ce7e3356a68b97649863a904aeb5742b5fe1c2d04ad3(
    value: typing.Optional[typing.Union[_cdktf_9a9027ec.IResolvable, VirtualEnvironmentVmHostpci]],
) -> None:
    """Type checking stubs"""
    pass

def _typecheckingstub__7f1a6a1719c80031126a83f7fe1a7e42656fbc3a9d24259630984c3c1a6c8694(
    *,
    datastore_id: typing.Optional[builtins.str] = None,
    dns: typing.Optional[typing.Union[VirtualEnvironmentVmInitializationDns, typing.Dict[builtins.str, typing.Any]]] = None,
    file_format: typing.Optional[builtins.str] = None,
    interface: typing.Optional[builtins.str] = None,
    ip_config: typing.Optional[typing.Union[_cdktf_9a9027ec.IResolvable, typing.Sequence[typing.Union[VirtualEnvironmentVmInitializationIpConfig, typing.Dict[builtins.str, typing.Any]]]]] = None,
    meta_data_file_id: typing.Optional[builtins.str] = None,
    network_data_file_id: typing.Optional[builtins.str] = None,
    type: typing.Optional[builtins.str] = None,
    upgrade: typing.Optional[typing.Union[builtins.bool, _cdktf_9a9027ec.IResolvable]] = None,
    user_account: typing.Optional[typing.Union[VirtualEnvironmentVmInitializationUserAccount, typing.Dict[builtins.str, typing.Any]]] = None,
    user_data_file_id: typing.Optional[builtins.str] = None,
    vendor_data_file_id: typing.Optional[builtins.str] = None,
) -> None:
    """Type checking stubs"""
    pass

def _typecheckingstub__846de548f0e967e79d341b9ba672110038ede9295905f6109248f23762f4804f(
    *,
    domain: typing.Optional[builtins.str] = None,
    servers: typing.Optional[typing.Sequence[builtins.str]] = None,
) -> None:
    """Type checking stubs"""
    pass

def _typecheckingstub__625ed0d42851b9be0f0e72967bf6a2ae8a557f0eeffc8d6748a71b1d4a33dcab(
    terraform_resource: _cdktf_9a9027ec.IInterpolatingParent,
    terraform_attribute: builtins.str,
) -> None:
    """Type checking stubs"""
    pass

def _typecheckingstub__2948d085234551f6d87590ac3d542399c851c0f7622fc54dae8a1fa9698bb582(
    value: builtins.str,
) -> None:
    """Type checking stubs"""
    pass

def _typecheckingstub__d78002a04a3ef731be7e5c508a52a754a694bb0eb48c3482e7aa5fb3dc8f481e(
    value: typing.List[builtins.str],
) -> None:
    """Type checking stubs"""
    pass

def _typecheckingstub__37466b0109517bb7e4b3f255ae01c23ce34aa1db79e7afb137d526bf01894d9f(
    value: typing.Optional[VirtualEnvironmentVmInitializationDns],
) -> None:
    """Type checking stubs"""
    pass

def _typecheckingstub__522acbc087ea8ff9b31e88fb28e2b6d6f868738cd8309a57d7e1b5b3d095168f(
    *,
    ipv4: typing.Optional[typing.Union[VirtualEnvironmentVmInitializationIpConfigIpv4, typing.Dict[builtins.str, typing.Any]]] = None,
    ipv6: typing.Optional[typing.Union[VirtualEnvironmentVmInitializationIpConfigIpv6, typing.Dict[builtins.str, typing.Any]]] = None,
) -> None:
    """Type checking stubs"""
    pass

def _typecheckingstub__86d5591220b334e81dffe0f518308cb062ef3a0519a3d9ad10055a87034fb746(
    *,
    address: typing.Optional[builtins.str] = None,
    gateway: typing.Optional[builtins.str] = None,
) -> None:
    """Type checking stubs"""
    pass

def _typecheckingstub__f50dbfa13120b8cfa46846329f8dd9ccb2eb9d35aac348931ddd21ebf64a716b(
    terraform_resource: _cdktf_9a9027ec.IInterpolatingParent,
    terraform_attribute: builtins.str,
) -> None:
    """Type checking stubs"""
    pass

def _typecheckingstub__2f80c620b2e20cdcbaf94f915bc7dcac704400bacf9667fd98342007fd429417(
    value: builtins.str,
) -> None:
    """Type checking stubs"""
    pass

def _typecheckingstub__a169c05a22782efe211263004842b754ed81e8d647f907e603b77ceddca2e422(
    value: builtins.str,
) -> None:
    """Type checking stubs"""
    pass

def _typecheckingstub__7e0970179c07d025e7465469092f1c71f72faf6f8395644975afdea78de007af(
    value: typing.Optional[VirtualEnvironmentVmInitializationIpConfigIpv4],
) -> None:
    """Type checking stubs"""
    pass

def _typecheckingstub__280a11322acf0918d8bf6d22541528c39d2ba0054749c6eed3b010de48f07f37(
    *,
    address: typing.Optional[builtins.str] = None,
    gateway: typing.Optional[builtins.str] = None,
) -> None:
    """Type checking stubs"""
    pass

def _typecheckingstub__7cb5066d38546112e75e6ae49c5438113ee42b9ea0d98f8fa1610e4263613df3(
    terraform_resource: _cdktf_9a9027ec.IInterpolatingParent,
    terraform_attribute: builtins.str,
) -> None:
    """Type checking stubs"""
    pass

def _typecheckingstub__8975e3302db71d52eaa480341867c1ac0b06f92c15feccf6b98c6c7c93b98af7(
    value: builtins.str,
) -> None:
    """Type checking stubs"""
    pass

def _typecheckingstub__6b451363ac9059557d3204c43ab049b7484cfe1d9867265266acdc1cd712b16b(
    value: builtins.str,
) -> None:
    """Type checking stubs"""
    pass

def _typecheckingstub__320e742f51bd1dead567f736cc8b2051f565c90c33ae17733df4abff24d10506(
    value: typing.Optional[VirtualEnvironmentVmInitializationIpConfigIpv6],
) -> None:
    """Type checking stubs"""
    pass

def _typecheckingstub__ed0858ea9188d5872fca89617a8453da9784c4352d32a945b1c320ac6f4fd414(
    terraform_resource: _cdktf_9a9027ec.IInterpolatingParent,
    terraform_attribute: builtins.str,
    wraps_set: builtins.bool,
) -> None:
    """Type checking stubs"""
    pass

def _typecheckingstub__f5e5dbd2b34fbe82f846046269290989996ad307294e7c4d38a2bf01da470e00(
    index: jsii.Number,
) -> None:
    """Type checking stubs"""
    pass

def _typecheckingstub__cbd7344892f7d0e692abf62237e6b55bc6ee4612871fcf5beaa4dd4d1866a8ed(
    value: builtins.str,
) -> None:
    """Type checking stubs"""
    pass

def _typecheckingstub__1efd45ca1d557b3b47c570a2da65490095e471baf6c42bd1b099ea8bb7d59f16(
    value: _cdktf_9a9027ec.IInterpolatingParent,
) -> None:
    """Type checking stubs"""
    pass

def _typecheckingstub__67dbf7beaf32554a024d13f19e2d0239533a8fcea3f26941aed13ec55de6271d(
    value: builtins.bool,
) -> None:
    """Type checking stubs"""
    pass

def _typecheckingstub__cc114ee21abd43f91db758c781a129236350a31d06854ee1d00bf2b634de7634(
    value: typing.Optional[typing.Union[_cdktf_9a9027ec.IResolvable, typing.List[VirtualEnvironmentVmInitializationIpConfig]]],
) -> None:
    """Type checking stubs"""
    pass

def _typecheckingstub__16e697c90c5bad4a4107ba5cd48d31ebe77cbceae6af08b6709e94986bbd0abb(
    terraform_resource: _cdktf_9a9027ec.IInterpolatingParent,
    terraform_attribute: builtins.str,
    complex_object_index: jsii.Number,
    complex_object_is_from_set: builtins.bool,
) -> None:
    """Type checking stubs"""
    pass

def _typecheckingstub__ee07e2fe8c3631511eb9f420cb7e326511d84360355937f6e96789e393875513(
    value: typing.Optional[typing.Union[_cdktf_9a9027ec.IResolvable, VirtualEnvironmentVmInitializationIpConfig]],
) -> None:
    """Type checking stubs"""
    pass

def _typecheckingstub__7a3b40da4cb8303eac38ead3ba038d984c5577eb42447d5349fea23625d56bac(
    terraform_resource: _cdktf_9a9027ec.IInterpolatingParent,
    terraform_attribute: builtins.str,
) -> None:
    """Type checking stubs"""
    pass

def _typecheckingstub__037b82c07bf55f82b1db6752e09ec24af9941b7e4037e875fac3aa7f94e21fcc(
    value: typing.Union[_cdktf_9a9027ec.IResolvable, typing.Sequence[typing.Union[VirtualEnvironmentVmInitializationIpConfig, typing.Dict[builtins.str, typing.Any]]]],
) -> None:
    """Type checking stubs"""
    pass

def _typecheckingstub__db25de622923c8fc6cd0d899b252f9bad105b985002f6cac2845fd82bca24e34(
    value: builtins.str,
) -> None:
    """Type checking stubs"""
    pass

def _typecheckingstub__d30b0d1c9147293732d02b8fce33eadd1a41d8ffcafef447ef2673c2f7293b0f(
    value: builtins.str,
) -> None:
    """Type checking stubs"""
    pass

def _typecheckingstub__584b3bb9073b8a8705a67ab03f14ccb1320bf9ef2179ade8ea292b707445cbbd(
    value: builtins.str,
) -> None:
    """Type checking stubs"""
    pass

def _typecheckingstub__bbca2526fa07c93349f62e6dcd85e4fc3d4601b42d2f90cd29af8c34e71ae519(
    value: builtins.str,
) -> None:
    """Type checking stubs"""
    pass

def _typecheckingstub__faeb3d3357026dcc1d9b03b266f01e923d4bc483efd236ab2719a519ac17a1c8(
    value: builtins.str,
) -> None:
    """Type checking stubs"""
    pass

def _typecheckingstub__555e9ae4350efc4549173b0bf355ba55f61f5a8e142fdce7696b68cb5b9f86f6(
    value: builtins.str,
) -> None:
    """Type checking stubs"""
    pass

def _typecheckingstub__52955e639a3086ac18cd9987003d72f9ecbaf0bd5440363edb5c0673183d8847(
    value: typing.Union[builtins.bool, _cdktf_9a9027ec.IResolvable],
) -> None:
    """Type checking stubs"""
    pass

def _typecheckingstub__b87f958aaa0cd57a5316042ba68e0a647f227b9c3872d255d2d4ca1be25d6469(
    value: builtins.str,
) -> None:
    """Type checking stubs"""
    pass

def _typecheckingstub__f283a1d942436c2a9e5a29df5708a4e53d721400c170eb01b7a0e6a3d176b1c8(
    value: builtins.str,
) -> None:
    """Type checking stubs"""
    pass

def _typecheckingstub__b511c601c4f1e89dd87637c972ce74c5055da159d03e2f2f6a546a6f6a6b9270(
    value: typing.Optional[VirtualEnvironmentVmInitialization],
) -> None:
    """Type checking stubs"""
    pass

def _typecheckingstub__0a1a0f878af2b9349333bcbd7d19fa12f805135419aa8117c2aa3abba122c9d1(
    *,
    keys: typing.Optional[typing.Sequence[builtins.str]] = None,
    password: typing.Optional[builtins.str] = None,
    username: typing.Optional[builtins.str] = None,
) -> None:
    """Type checking stubs"""
    pass

def _typecheckingstub__a08a9e598c289402ffa4d271965b0fde1e5e994b3e5883636d72b9a18cc1bec9(
    terraform_resource: _cdktf_9a9027ec.IInterpolatingParent,
    terraform_attribute: builtins.str,
) -> None:
    """Type checking stubs"""
    pass

def _typecheckingstub__3e6a7a8c0a71b2df6d446f4044c113cf07ccad13e6b24c03e97b2cecc4e07975(
    value: typing.List[builtins.str],
) -> None:
    """Type checking stubs"""
    pass

def _typecheckingstub__5853b971dc8242f5fba6a83e14568b4fc2b107ba19c8c0194f2958e67e017b44(
    value: builtins.str,
) -> None:
    """Type checking stubs"""
    pass

def _typecheckingstub__bd96ef1746574285b712fa70746464b7917f5dd5e2d20e7756e9398f5825d002(
    value: builtins.str,
) -> None:
    """Type checking stubs"""
    pass

def _typecheckingstub__93b07578510c4b306d8caa7489541416174ebc92e1bb40f304b92d0a3f6d2f1f(
    value: typing.Optional[VirtualEnvironmentVmInitializationUserAccount],
) -> None:
    """Type checking stubs"""
    pass

def _typecheckingstub__ad0ce7f1c3e7e6e1ca53fc0355c2a7af01664b404035ba356cd94d24a796740f(
    *,
    dedicated: typing.Optional[jsii.Number] = None,
    floating: typing.Optional[jsii.Number] = None,
    hugepages: typing.Optional[builtins.str] = None,
    keep_hugepages: typing.Optional[typing.Union[builtins.bool, _cdktf_9a9027ec.IResolvable]] = None,
    shared: typing.Optional[jsii.Number] = None,
) -> None:
    """Type checking stubs"""
    pass

def _typecheckingstub__d75b7771fe38fbd3cb21296037b2e0f67f1f57f608e7aaa375e7d4f68277c300(
    terraform_resource: _cdktf_9a9027ec.IInterpolatingParent,
    terraform_attribute: builtins.str,
) -> None:
    """Type checking stubs"""
    pass

def _typecheckingstub__3f439e79b25a9cc936ee2f90eb12d74600de9c6670c71687bce2316b0e73eb9f(
    value: jsii.Number,
) -> None:
    """Type checking stubs"""
    pass

def _typecheckingstub__3b92c35cf9d5a017acb307a4f87cc7ac0d4a224f6faba278b0b6118f9f01ea17(
    value: jsii.Number,
) -> None:
    """Type checking stubs"""
    pass

def _typecheckingstub__cf9d1a2b4c681523f3fcd74483829fc25d3dd919c10e7bdf6ccf22db46effcde(
    value: builtins.str,
) -> None:
    """Type checking stubs"""
    pass

def _typecheckingstub__a70c3642f1503f6eb29a5e670cde60baf861bb5a6bb070456c2cd98f2b05375d(
    value: typing.Union[builtins.bool, _cdktf_9a9027ec.IResolvable],
) -> None:
    """Type checking stubs"""
    pass

def _typecheckingstub__fdae5dc71e50c02be4eaac49876fc38b40fdf670280f14cd2fc3575a97077288(
    value: jsii.Number,
) -> None:
    """Type checking stubs"""
    pass

def _typecheckingstub__8010bd4126d06d94e98c7924053a7f2f57c8e22d4de0e034f583a070fcd1c952(
    value: typing.Optional[VirtualEnvironmentVmMemory],
) -> None:
    """Type checking stubs"""
    pass

def _typecheckingstub__a149dd8693cd2db484ac3bf6773a25e9bfa9c705269d000530b83aef89ad553e(
    *,
    bridge: typing.Optional[builtins.str] = None,
    disconnected: typing.Optional[typing.Union[builtins.bool, _cdktf_9a9027ec.IResolvable]] = None,
    enabled: typing.Optional[typing.Union[builtins.bool, _cdktf_9a9027ec.IResolvable]] = None,
    firewall: typing.Optional[typing.Union[builtins.bool, _cdktf_9a9027ec.IResolvable]] = None,
    mac_address: typing.Optional[builtins.str] = None,
    model: typing.Optional[builtins.str] = None,
    mtu: typing.Optional[jsii.Number] = None,
    queues: typing.Optional[jsii.Number] = None,
    rate_limit: typing.Optional[jsii.Number] = None,
    trunks: typing.Optional[builtins.str] = None,
    vlan_id: typing.Optional[jsii.Number] = None,
) -> None:
    """Type checking stubs"""
    pass

def _typecheckingstub__70e65a83900f9d6c25c00b74162670899a29830d5809dd04a356f056e011eb31(
    terraform_resource: _cdktf_9a9027ec.IInterpolatingParent,
    terraform_attribute: builtins.str,
    wraps_set: builtins.bool,
) -> None:
    """Type checking stubs"""
    pass

def _typecheckingstub__e79a8fb2db5c262dfe1a46a69d7426cd450146e9496462c2ff693b4d8be510d5(
    index: jsii.Number,
) -> None:
    """Type checking stubs"""
    pass

def _typecheckingstub__7d15c8a039690b49bc5795025173b52eae9c43f3fcc2da8056fef4e9703adda9(
    value: builtins.str,
) -> None:
    """Type checking stubs"""
    pass

def _typecheckingstub__7ff3b70bc3dafc3703857cb20b81d0cadc6c2453ecef928c4248caedec8731c6(
    value: _cdktf_9a9027ec.IInterpolatingParent,
) -> None:
    """Type checking stubs"""
    pass

def _typecheckingstub__d66b81b1d7a1423119156ba47d3f8fe63541eddc41ddfabc64cc440fe533dda2(
    value: builtins.bool,
) -> None:
    """Type checking stubs"""
    pass

def _typecheckingstub__1a7e916db805116bee0f44c667486083d9da2689ab7ecbf918dff8ac6c56dea5(
    value: typing.Optional[typing.Union[_cdktf_9a9027ec.IResolvable, typing.List[VirtualEnvironmentVmNetworkDevice]]],
) -> None:
    """Type checking stubs"""
    pass

def _typecheckingstub__e326cf42126d2813d70b7f53997691681d2429606b41656331c29b86fb2f1acc(
    terraform_resource: _cdktf_9a9027ec.IInterpolatingParent,
    terraform_attribute: builtins.str,
    complex_object_index: jsii.Number,
    complex_object_is_from_set: builtins.bool,
) -> None:
    """Type checking stubs"""
    pass

def _typecheckingstub__2b00aea21501ca75af7d136039dff44953fd0abe93752c5f3eca06bbba2a51ce(
    value: builtins.str,
) -> None:
    """Type checking stubs"""
    pass

def _typecheckingstub__7bfb68add9dbb739520930a9b7374912052b8dc584e30c045c9143962c22d547(
    value: typing.Union[builtins.bool, _cdktf_9a9027ec.IResolvable],
) -> None:
    """Type checking stubs"""
    pass

def _typecheckingstub__0eb3f4d74e90e48f12871a69f9e55854a06ecafe18bed3850ed6c9da99b258de(
    value: typing.Union[builtins.bool, _cdktf_9a9027ec.IResolvable],
) -> None:
    """Type checking stubs"""
    pass

def _typecheckingstub__e408d968d41479aef8a961c8acb454929f96760f6db761107ab9aeda7c45e38f(
    value: typing.Union[builtins.bool, _cdktf_9a9027ec.IResolvable],
) -> None:
    """Type checking stubs"""
    pass

def _typecheckingstub__73c23e7520eafd6bfe5f5f0f640339eeffbe4763565a1f3e742c63e02f1fc896(
    value: builtins.str,
) -> None:
    """Type checking stubs"""
    pass

def _typecheckingstub__79e08f83b2c79fd61353bb0d2f05919b7b5f7a8fb52284ad817daa953614078d(
    value: builtins.str,
) -> None:
    """Type checking stubs"""
    pass

def _typecheckingstub__bafac8161410f7f5132cbc9e37c541a1d907ff4e486e718f499d40365f28781e(
    value: jsii.Number,
) -> None:
    """Type checking stubs"""
    pass

def _typecheckingstub__c59b70629d07def89c26468ef4fe95edf7cbad1ca03e53a6764184d88314c670(
    value: jsii.Number,
) -> None:
    """Type checking stubs"""
    pass

def _typecheckingstub__a1da605ad48dfc9dffa22b5ebd9bf6538df3c03132dbf535d0d0894cc3dcf4b1(
    value: jsii.Number,
) -> None:
    """Type checking stubs"""
    pass

def _typecheckingstub__80f4a8761b740ce78997f68faf45ab345787063f31909f41b10e54637985bc5d(
    value: builtins.str,
) -> None:
    """Type checking stubs"""
    pass

def _typecheckingstub__83ed43308adf6e62a289c67f8acbc3c22dee69fb3487509f48690e109ec04b30(
    value: jsii.Number,
) -> None:
    """Type checking stubs"""
    pass

def _typecheckingstub__e0f0d93bd1098df4085b0a539c3de16f3817a9b7a6677fa95f0d31fa2d485530(
    value: typing.Optional[typing.Union[_cdktf_9a9027ec.IResolvable, VirtualEnvironmentVmNetworkDevice]],
) -> None:
    """Type checking stubs"""
    pass

def _typecheckingstub__5c55596de6f51d9142f48ab3dfa3d17ad6496a490ba60c52d00b7b31fabf07ac(
    *,
    cpus: builtins.str,
    device: builtins.str,
    memory: jsii.Number,
    hostnodes: typing.Optional[builtins.str] = None,
    policy: typing.Optional[builtins.str] = None,
) -> None:
    """Type checking stubs"""
    pass

def _typecheckingstub__19506f9df041c4355e33d8c3728c968f03857784d1f34dd62a3fc8e88475b7da(
    terraform_resource: _cdktf_9a9027ec.IInterpolatingParent,
    terraform_attribute: builtins.str,
    wraps_set: builtins.bool,
) -> None:
    """Type checking stubs"""
    pass

def _typecheckingstub__be5385775c320b7d5587ecd615c4c7ae847a4ec898da16360669617a33a4d1cb(
    index: jsii.Number,
) -> None:
    """Type checking stubs"""
    pass

def _typecheckingstub__690b17f2952967b4e131334bde34a5728cdff3e21b2ffbefb02e29b8444be075(
    value: builtins.str,
) -> None:
    """Type checking stubs"""
    pass

def _typecheckingstub__7784f1a09031386d0d7e380bcef4f040321a0771544f0dd11ecf21afac64d63e(
    value: _cdktf_9a9027ec.IInterpolatingParent,
) -> None:
    """Type checking stubs"""
    pass

def _typecheckingstub__a7c02813b04762ec9da014547fc6b14834e9eac6a436b4be34baab962a1fa3db(
    value: builtins.bool,
) -> None:
    """Type checking stubs"""
    pass

def _typecheckingstub__bd90cf35063bbbddef964962068b2e5eb83aace723d2fe49400e6c383de10ebb(
    value: typing.Optional[typing.Union[_cdktf_9a9027ec.IResolvable, typing.List[VirtualEnvironmentVmNuma]]],
) -> None:
    """Type checking stubs"""
    pass

def _typecheckingstub__565d75253275c3b12aa491114f42cf8ea8c857862c13f9b522463b55d3302ec3(
    terraform_resource: _cdktf_9a9027ec.IInterpolatingParent,
    terraform_attribute: builtins.str,
    complex_object_index: jsii.Number,
    complex_object_is_from_set: builtins.bool,
) -> None:
    """Type checking stubs"""
    pass

def _typecheckingstub__dc94a8d4d056817f3a8ca36e9fca9320f24387f2b473ad025a5be70bb0c3483f(
    value: builtins.str,
) -> None:
    """Type checking stubs"""
    pass

def _typecheckingstub__2425b24785002651aeedcd0f9e6da845e97562ee9bddfc06df1e42cd13c3a682(
    value: builtins.str,
) -> None:
    """Type checking stubs"""
    pass

def _typecheckingstub__c85a70027219e0c332957e7bbe8b5da24dd73ca695f415511db885918a922a1e(
    value: builtins.str,
) -> None:
    """Type checking stubs"""
    pass

def _typecheckingstub__782a893144e65fd909425d276589a42e28a1d188cb5008a4220718a1dc2dc96c(
    value: jsii.Number,
) -> None:
    """Type checking stubs"""
    pass

def _typecheckingstub__1c31e7d8d8da71edddf1b150d65099f1c33d83c888f41a87d20a188a2d2ec80e(
    value: builtins.str,
) -> None:
    """Type checking stubs"""
    pass

def _typecheckingstub__da7e29f704ac31ea594232e6a5a023457820f143a6767178f87276e7c9a1519b(
    value: typing.Optional[typing.Union[_cdktf_9a9027ec.IResolvable, VirtualEnvironmentVmNuma]],
) -> None:
    """Type checking stubs"""
    pass

def _typecheckingstub__0dfb9f0cf86344183bc35de1c09b82e22a3f854c7cebceff1c73eea87ae3705c(
    *,
    type: typing.Optional[builtins.str] = None,
) -> None:
    """Type checking stubs"""
    pass

def _typecheckingstub__224176966fb336f50a6187c186f13b460e6eff2116fa9d040244b654a7587af7(
    terraform_resource: _cdktf_9a9027ec.IInterpolatingParent,
    terraform_attribute: builtins.str,
) -> None:
    """Type checking stubs"""
    pass

def _typecheckingstub__a57728ec9c9d2b974d4af2c4f3cff077b699c3fc7d920f8bd96225f01f7d6e9d(
    value: builtins.str,
) -> None:
    """Type checking stubs"""
    pass

def _typecheckingstub__240a0d0157d3591dd1911a9e1346565e0359e46c11247a27115c7107f630b447(
    value: typing.Optional[VirtualEnvironmentVmOperatingSystem],
) -> None:
    """Type checking stubs"""
    pass

def _typecheckingstub__8603b1fd68ae8e1d4e8e654774809faf033b0220bc1fdc3fc7760ef39edcb3df(
    *,
    source: builtins.str,
    max_bytes: typing.Optional[jsii.Number] = None,
    period: typing.Optional[jsii.Number] = None,
) -> None:
    """Type checking stubs"""
    pass

def _typecheckingstub__e5c27890331772aca7bf93301d0b66f23328ae97a7ae8ae92476ec0bd0ce5280(
    terraform_resource: _cdktf_9a9027ec.IInterpolatingParent,
    terraform_attribute: builtins.str,
    wraps_set: builtins.bool,
) -> None:
    """Type checking stubs"""
    pass

def _typecheckingstub__c545058ba2583b87b3f6bb5ce75d652de54c8673010b5f46e41e91ab6f8e9d0a(
    index: jsii.Number,
) -> None:
    """Type checking stubs"""
    pass

def _typecheckingstub__1915dd4f6e80b6afb5cceb3b7b962566c1a7663ca27804f9e591216c91dcb931(
    value: builtins.str,
) -> None:
    """Type checking stubs"""
    pass

def _typecheckingstub__964aca8fd6f88669fe18ccfe9ce4157404aafa7d10030c765998a0aaca61f8fe(
    value: _cdktf_9a9027ec.IInterpolatingParent,
) -> None:
    """Type checking stubs"""
    pass

def _typecheckingstub__f197b2206da08723103e2781fa4eaa54152d1b332a3d1b19b923bdabe33d239b(
    value: builtins.bool,
) -> None:
    """Type checking stubs"""
    pass

def _typecheckingstub__cd0952db0a43d5c802b484dc08150bb708ab9bc563d6d5c81c66f9a21582d13c(
    value: typing.Optional[typing.Union[_cdktf_9a9027ec.IResolvable, typing.List[VirtualEnvironmentVmRng]]],
) -> None:
    """Type checking stubs"""
    pass

def _typecheckingstub__4f3f583e30dab43d3bc16097e6b3620f497adc3279897d4b462baeadc4604928(
    terraform_resource: _cdktf_9a9027ec.IInterpolatingParent,
    terraform_attribute: builtins.str,
    complex_object_index: jsii.Number,
    complex_object_is_from_set: builtins.bool,
) -> None:
    """Type checking stubs"""
    pass

def _typecheckingstub__6c7b2aa49652b840e1e5f90b911ce702743ff4af1cfc3145482e705fa79028ef(
    value: jsii.Number,
) -> None:
    """Type checking stubs"""
    pass

def _typecheckingstub__732a48a555f9056f430f0ada352ea094142eb47b5d7d79ba38904c8a137211ae(
    value: jsii.Number,
) -> None:
    """Type checking stubs"""
    pass

def _typecheckingstub__158b97e3176aefe7ca96b8335c000ff3ff409588317c98e40e10255271ccbf60(
    value: builtins.str,
) -> None:
    """Type checking stubs"""
    pass

def _typecheckingstub__68a14678770ddafd61a73653c3242dbb5284eaee0df3de87a08ab05f57b8fb73(
    value: typing.Optional[typing.Union[_cdktf_9a9027ec.IResolvable, VirtualEnvironmentVmRng]],
) -> None:
    """Type checking stubs"""
    pass

def _typecheckingstub__11b83df7524068f8768a3dc9ee23ba660c13e5916d76eaaa3dacc7edecacf0ec(
    *,
    device: typing.Optional[builtins.str] = None,
) -> None:
    """Type checking stubs"""
    pass

def _typecheckingstub__f641d2e3cef3d6c4f81eea568f1b48de724cd27bfd915ef4306e3a98cea914e1(
    terraform_resource: _cdktf_9a9027ec.IInterpolatingParent,
    terraform_attribute: builtins.str,
    wraps_set: builtins.bool,
) -> None:
    """Type checking stubs"""
    pass

def _typecheckingstub__11eb1e2c324e47e20b6c093e99ea9c83c8b1869c59374a472bd2deb540d4e2f4(
    index: jsii.Number,
) -> None:
    """Type checking stubs"""
    pass

def _typecheckingstub__1add4fb37d2da97aecf0b1b0e3fa48ab569459326a95c4b8b4164ea6303fa880(
    value: builtins.str,
) -> None:
    """Type checking stubs"""
    pass

def _typecheckingstub__6d6b500a4548b775a027ae87e60b047566afef54ecc99efe03f98d11efb49dd9(
    value: _cdktf_9a9027ec.IInterpolatingParent,
) -> None:
    """Type checking stubs"""
    pass

def _typecheckingstub__425d4df198a20ca57c764452235ee6487792ffa8f742048641a765033bd38fb1(
    value: builtins.bool,
) -> None:
    """Type checking stubs"""
    pass

def _typecheckingstub__3d4d4cf65133dcc01b1d411e0b98a027588d8667fa6e18feccc4ecb8ff83275d(
    value: typing.Optional[typing.Union[_cdktf_9a9027ec.IResolvable, typing.List[VirtualEnvironmentVmSerialDevice]]],
) -> None:
    """Type checking stubs"""
    pass

def _typecheckingstub__e5bc1d138039a5c0314cd973250970fae63d209d88060b1b590b5b262c08b98c(
    terraform_resource: _cdktf_9a9027ec.IInterpolatingParent,
    terraform_attribute: builtins.str,
    complex_object_index: jsii.Number,
    complex_object_is_from_set: builtins.bool,
) -> None:
    """Type checking stubs"""
    pass

def _typecheckingstub__bdfab4abe032a7f2925911dae3bfd44f89316515071fabb922d6b3b4b7a19b27(
    value: builtins.str,
) -> None:
    """Type checking stubs"""
    pass

def _typecheckingstub__7e14be6402e84bc97261d5fbd3ebc55cac88e0c28dd298bb0e0dbe109cc84609(
    value: typing.Optional[typing.Union[_cdktf_9a9027ec.IResolvable, VirtualEnvironmentVmSerialDevice]],
) -> None:
    """Type checking stubs"""
    pass

def _typecheckingstub__d3a71661a5f54d58abdb842eda9603a7cb799ef78ac6617c9780d344af19347a(
    *,
    family: typing.Optional[builtins.str] = None,
    manufacturer: typing.Optional[builtins.str] = None,
    product: typing.Optional[builtins.str] = None,
    serial: typing.Optional[builtins.str] = None,
    sku: typing.Optional[builtins.str] = None,
    uuid: typing.Optional[builtins.str] = None,
    version: typing.Optional[builtins.str] = None,
) -> None:
    """Type checking stubs"""
    pass

def _typecheckingstub__ed94ba99a77c16ec57299f6b54096c8cce26af36fecaa5d18468b8995a9e96aa(
    terraform_resource: _cdktf_9a9027ec.IInterpolatingParent,
    terraform_attribute: builtins.str,
) -> None:
    """Type checking stubs"""
    pass

def _typecheckingstub__48497e6bbfa5923360c3ed6802cefdded5306586a01d7ba942d018dbd0c328c6(
    value: builtins.str,
) -> None:
    """Type checking stubs"""
    pass

def _typecheckingstub__cbe0f67588554dc9d17457e2583e1b59ffccdc01786408f69b90901fba1e8a7f(
    value: builtins.str,
) -> None:
    """Type checking stubs"""
    pass

def _typecheckingstub__1f7c978e59139cefe646e8862c2a410483d14b630db45cf90fe03aee31ff334d(
    value: builtins.str,
) -> None:
    """Type checking stubs"""
    pass

def _typecheckingstub__e14f141d5398b6c6e04cb84a0d20a31011b4923df28b7c215de02ea572bf44b1(
    value: builtins.str,
) -> None:
    """Type checking stubs"""
    pass

def _typecheckingstub__09f86dec23d49819b0192a1054a949e370ca692263a33bde28ce1927b0779993(
    value: builtins.str,
) -> None:
    """Type checking stubs"""
    pass

def _typecheckingstub__88adf52ff31a959466c94a9470f87a9d63dc0eeb1038329d4b8e020ccae3963d(
    value: builtins.str,
) -> None:
    """Type checking stubs"""
    pass

def _typecheckingstub__2027d9094c24684fbb824603ac5d92dec6b70d681cb86aea7c3a1b15cfd2590b(
    value: builtins.str,
) -> None:
    """Type checking stubs"""
    pass

def _typecheckingstub__7b124beca0801f29cca7743d9f96094cb6291890c43b8f089209c5dad73275bd(
    value: typing.Optional[VirtualEnvironmentVmSmbios],
) -> None:
    """Type checking stubs"""
    pass

def _typecheckingstub__77ae93ec464794e145c9ef7c3acecdca5ebd1418ed484ba2bb89a98144b42cdf(
    *,
    down_delay: typing.Optional[jsii.Number] = None,
    order: typing.Optional[jsii.Number] = None,
    up_delay: typing.Optional[jsii.Number] = None,
) -> None:
    """Type checking stubs"""
    pass

def _typecheckingstub__d45cb8694e89bb4a43e58c1805a394026c4be9e9de1e602a3ff05574a151e90e(
    terraform_resource: _cdktf_9a9027ec.IInterpolatingParent,
    terraform_attribute: builtins.str,
) -> None:
    """Type checking stubs"""
    pass

def _typecheckingstub__05993e9f25ad8936c41e14b2cd47186972955b1e31cc3576df936cb793bdfcba(
    value: jsii.Number,
) -> None:
    """Type checking stubs"""
    pass

def _typecheckingstub__cc885eff0b7bbed75f1aa48ffc221beaad8e84777f7cebb9114630c9a5a7ecf6(
    value: jsii.Number,
) -> None:
    """Type checking stubs"""
    pass

def _typecheckingstub__a70f18c9fdc89f941835acb6f533162ab13178b74db0468ca10b2fde3f0496e6(
    value: jsii.Number,
) -> None:
    """Type checking stubs"""
    pass

def _typecheckingstub__317d787bc5fe8ef3114aec1a6768e83ae8bc20c00ed7bf4789e1718ad73d4e7e(
    value: typing.Optional[VirtualEnvironmentVmStartup],
) -> None:
    """Type checking stubs"""
    pass

def _typecheckingstub__a5d2f39e245ed40c175507c2250a08ca8932088a797b3a424c06495b863fae3c(
    *,
    datastore_id: typing.Optional[builtins.str] = None,
    version: typing.Optional[builtins.str] = None,
) -> None:
    """Type checking stubs"""
    pass

def _typecheckingstub__8bb09156a10967125045db868fd4889afc615b615ce953546ede709cd175c3b8(
    terraform_resource: _cdktf_9a9027ec.IInterpolatingParent,
    terraform_attribute: builtins.str,
) -> None:
    """Type checking stubs"""
    pass

def _typecheckingstub__aaaecc19666f6586c6b8064718b29dcea7e0880af73d5461be7439a07a7a0203(
    value: builtins.str,
) -> None:
    """Type checking stubs"""
    pass

def _typecheckingstub__e1edd76f41ea99033ec295842238da93ca4789c60e51d15437a15e217681d9d7(
    value: builtins.str,
) -> None:
    """Type checking stubs"""
    pass

def _typecheckingstub__8b2f3744538c59d0bc008cbdd717a23ce51c7406cacc83480aba164a30ca8ef1(
    value: typing.Optional[VirtualEnvironmentVmTpmState],
) -> None:
    """Type checking stubs"""
    pass

def _typecheckingstub__07418a047fb20e7571bac162caa8a99245cd9b726998566afeaff952f9304b48(
    *,
    host: typing.Optional[builtins.str] = None,
    mapping: typing.Optional[builtins.str] = None,
    usb3: typing.Optional[typing.Union[builtins.bool, _cdktf_9a9027ec.IResolvable]] = None,
) -> None:
    """Type checking stubs"""
    pass

def _typecheckingstub__26ca537551d924d596e094a68d7de221ba3e1a412e90e0aa8de188394e444bea(
    terraform_resource: _cdktf_9a9027ec.IInterpolatingParent,
    terraform_attribute: builtins.str,
    wraps_set: builtins.bool,
) -> None:
    """Type checking stubs"""
    pass

def _typecheckingstub__a9e77c219c902124d5da7000127d23d0d4478e2ac6890300d2d44359ee538973(
    index: jsii.Number,
) -> None:
    """Type checking stubs"""
    pass

def _typecheckingstub__9b0edb0dffe0788cbf543868b68f453de30b21d968278b0b40fde59b9855589b(
    value: builtins.str,
) -> None:
    """Type checking stubs"""
    pass

def _typecheckingstub__f02850ee4286d2dbadf5f083ec80b39f867aedd697b1865e34990ba03ddb2b81(
    value: _cdktf_9a9027ec.IInterpolatingParent,
) -> None:
    """Type checking stubs"""
    pass

def _typecheckingstub__36f7d736ad06f6d32b727019e99c531d5e887bf63d20120e1ac086b2611100fe(
    value: builtins.bool,
) -> None:
    """Type checking stubs"""
    pass

def _typecheckingstub__dcccbe15f5138984eed541c0eae4127f0f02d8241a986fc7459b2b1eb751a37c(
    value: typing.Optional[typing.Union[_cdktf_9a9027ec.IResolvable, typing.List[VirtualEnvironmentVmUsb]]],
) -> None:
    """Type checking stubs"""
    pass

def _typecheckingstub__ec6bbfdacbb393bc08774b703fc9731b0977233be4340dc7e3490953c709ca5d(
    terraform_resource: _cdktf_9a9027ec.IInterpolatingParent,
    terraform_attribute: builtins.str,
    complex_object_index: jsii.Number,
    complex_object_is_from_set: builtins.bool,
) -> None:
    """Type checking stubs"""
    pass

def _typecheckingstub__5c00a5636c1e90ba4566ac3deace89815721eaa45db5a72cfd40297faf0b0b93(
    value: builtins.str,
) -> None:
    """Type checking stubs"""
    pass

def _typecheckingstub__f7cecca8b1ceed7ad1b25f7d45ba5ef58ccef2e188bb43d641d3cecca97f95f1(
    value: builtins.str,
) -> None:
    """Type checking stubs"""
    pass

def _typecheckingstub__193044e8178ea8250c7754c5e726020ab245d954edcf06e170963b96b3f422c8(
    value: typing.Union[builtins.bool, _cdktf_9a9027ec.IResolvable],
) -> None:
    """Type checking stubs"""
    pass

def _typecheckingstub__9be17e84bb16f81c82aab186ec84d3460905b924509a7ebb6ebcc1f8e8e7eba9(
    value: typing.Optional[typing.Union[_cdktf_9a9027ec.IResolvable, VirtualEnvironmentVmUsb]],
) -> None:
    """Type checking stubs"""
    pass

def _typecheckingstub__ca0f371d4a9487ad2bb1f57539e7dab6acdb5097042c0d8187887d65a984607d(
    *,
    clipboard: typing.Optional[builtins.str] = None,
    memory: typing.Optional[jsii.Number] = None,
    type: typing.Optional[builtins.str] = None,
) -> None:
    """Type checking stubs"""
    pass

def _typecheckingstub__6f9298fa498a599f4efcdfedb76ca2e4de17cda77171c6c1b6906f0cf7a49b51(
    terraform_resource: _cdktf_9a9027ec.IInterpolatingParent,
    terraform_attribute: builtins.str,
) -> None:
    """Type checking stubs"""
    pass

def _typecheckingstub__f8fe6c1b3cb87ac5d7cda865b2ddc5277564aac43ee722f1e6039cb8b7634402(
    value: builtins.str,
) -> None:
    """Type checking stubs"""
    pass

def _typecheckingstub__bdceb316a41b5937300c89902d2c5a29216cd5cbac8de1e6995659c8f5641fd6(
    value: jsii.Number,
) -> None:
    """Type checking stubs"""
    pass

def _typecheckingstub__82ca12d255e0fd8120236d6131b253e506dcce9e2ba7ca36a32553f79d77e9d2(
    value: builtins.str,
) -> None:
    """Type checking stubs"""
    pass

def _typecheckingstub__76b9dd26f5781c596dad14f8cd672c0d0898eb0e7ed3a538ae6ccf1d25a7cdb9(
    value: typing.Optional[VirtualEnvironmentVmVga],
) -> None:
    """Type checking stubs"""
    pass

def _typecheckingstub__d9a990a8055c574c1afe91ee66d8ac1ca9b70004478e495d7c26e05dccaad25c(
    *,
    mapping: builtins.str,
    cache: typing.Optional[builtins.str] = None,
    direct_io: typing.Optional[typing.Union[builtins.bool, _cdktf_9a9027ec.IResolvable]] = None,
    expose_acl: typing.Optional[typing.Union[builtins.bool, _cdktf_9a9027ec.IResolvable]] = None,
    expose_xattr: typing.Optional[typing.Union[builtins.bool, _cdktf_9a9027ec.IResolvable]] = None,
) -> None:
    """Type checking stubs"""
    pass

def _typecheckingstub__11b772d33b3a60a8c84002739634be791200e4dfe4361b63a11ea1c881f1eb28(
    terraform_resource: _cdktf_9a9027ec.IInterpolatingParent,
    terraform_attribute: builtins.str,
    wraps_set: builtins.bool,
) -> None:
    """Type checking stubs"""
    pass

def _typecheckingstub__424a481adc5e3b757a82725b0d2c49313c980af6d877f94816420a6c87992719(
    index: jsii.Number,
) -> None:
    """Type checking stubs"""
    pass

def _typecheckingstub__5c781e4ba22441a7b16564e7807e34bb5380a05a47fc5862758c6fce82bc1fc2(
    value: builtins.str,
) -> None:
    """Type checking stubs"""
    pass

def _typecheckingstub__10bc8d7291b8ff3b9d19901dc7e97d647042a72e57b008ea412954fd1a54d4fc(
    value: _cdktf_9a9027ec.IInterpolatingParent,
) -> None:
    """Type checking stubs"""
    pass

def _typecheckingstub__d4ccfbc7b585b31664aa10713d2f3134d6c3980ab0a034765875ad90f41bc142(
    value: builtins.bool,
) -> None:
    """Type checking stubs"""
    pass

def _typecheckingstub__e413946f31df9bc7bb92650c05ed6dc82e01ee0883f05cdbc7ced7e67fbae5ab(
    value: typing.Optional[typing.Union[_cdktf_9a9027ec.IResolvable, typing.List[VirtualEnvironmentVmVirtiofs]]],
) -> None:
    """Type checking stubs"""
    pass

def _typecheckingstub__6358ba09be6331c08251a57f88f1faf0a953e1bae361ffd6b23863b1ca8e2cae(
    terraform_resource: _cdktf_9a9027ec.IInterpolatingParent,
    terraform_attribute: builtins.str,
    complex_object_index: jsii.Number,
    complex_object_is_from_set: builtins.bool,
) -> None:
    """Type checking stubs"""
    pass

def _typecheckingstub__27b5daa6988da9c58ac3215eac24dbe07d8e4b2c42754c63746f347a5f9940cf(
    value: builtins.str,
) -> None:
    """Type checking stubs"""
    pass

def _typecheckingstub__05a3860f7b86036dd29453c702669c04bab2d5897156c9df240acf765a6efe8c(
    value: typing.Union[builtins.bool, _cdktf_9a9027ec.IResolvable],
) -> None:
    """Type checking stubs"""
    pass

def _typecheckingstub__2dc4b8fca1fb96dc51c5a6f577775e7c4d7961efc5b5758952a68057f9a827fb(
    value: typing.Union[builtins.bool, _cdktf_9a9027ec.IResolvable],
) -> None:
    """Type checking stubs"""
    pass

def _typecheckingstub__f3e0b4673987fbafc3780a5c48ac32aa4fb60d918608ab8617d721a4a07f4da7(
    value: typing.Union[builtins.bool, _cdktf_9a9027ec.IResolvable],
) -> None:
    """Type checking stubs"""
    pass

def _typecheckingstub__a3c39f06cb9f889e1d72904851c0e3fbff12825ee92cfd02d535a19de9b13f7c(
    value: builtins.str,
) -> None:
    """Type checking stubs"""
    pass

def _typecheckingstub__fa822be05d820d6cc4a2682ecb5525be760a71de14168c838c25ddaa081a116c(
    value: typing.Optional[typing.Union[_cdktf_9a9027ec.IResolvable, VirtualEnvironmentVmVirtiofs]],
) -> None:
    """Type checking stubs"""
    pass

def _typecheckingstub__b40f278581dd88e1ef4f9b884aedaf1a5d5d928fd5f7f9a10a55c6ef7516c188(
    *,
    action: typing.Optional[builtins.str] = None,
    enabled: typing.Optional[typing.Union[builtins.bool, _cdktf_9a9027ec.IResolvable]] = None,
    model: typing.Optional[builtins.str] = None,
) -> None:
    """Type checking stubs"""
    pass

def _typecheckingstub__88e6d44323451deb4a106a85506e1a2744d2a25847f4aced973de27259fbda29(
    terraform_resource: _cdktf_9a9027ec.IInterpolatingParent,
    terraform_attribute: builtins.str,
) -> None:
    """Type checking stubs"""
    pass

def _typecheckingstub__ff51a87600d0463ce2d8d8799c7a020a0ec17c8eb2011d6d9836ffbe0a6b5afe(
    value: builtins.str,
) -> None:
    """Type checking stubs"""
    pass

def _typecheckingstub__c2992812d4c33f0d369ce7a85b943734d59b1db0659d6f18c7a6e060061af65b(
    value: typing.Union[builtins.bool, _cdktf_9a9027ec.IResolvable],
) -> None:
    """Type checking stubs"""
    pass

def _typecheckingstub__1fb872007091d09114ca0ee7f1adf51296ce0025e9e9f64b346da84d1ced712b(
    value: builtins.str,
) -> None:
    """Type checking stubs"""
    pass

def _typecheckingstub__716b34104ff35818e35247aaeea59aa1a985cdd831d31fe8c9a5ad868a5c8e85(
    value: typing.Optional[VirtualEnvironmentVmWatchdog],
) -> None:
    """Type checking stubs"""
    pass
