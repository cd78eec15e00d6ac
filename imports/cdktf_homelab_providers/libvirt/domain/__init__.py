r'''
# `libvirt_domain`

Refer to the Terraform Registry for docs: [`libvirt_domain`](https://registry.terraform.io/providers/dmacvicar/libvirt/0.9.7/docs/resources/domain).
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


class Domain(
    _cdktf_9a9027ec.TerraformResource,
    metaclass=jsii.JSIIMeta,
    jsii_type="libvirt.domain.Domain",
):
    '''Represents a {@link https://registry.terraform.io/providers/dmacvicar/libvirt/0.9.7/docs/resources/domain libvirt_domain}.'''

    def __init__(
        self,
        scope: _constructs_77d1e7e8.Construct,
        id: builtins.str,
        *,
        name: builtins.str,
        type: builtins.str,
        autostart: typing.Optional[typing.Union[builtins.bool, _cdktf_9a9027ec.IResolvable]] = None,
        cpu: typing.Optional[typing.Union["DomainCpu", typing.Dict[builtins.str, typing.Any]]] = None,
        description: typing.Optional[builtins.str] = None,
        destroy: typing.Optional[typing.Union["DomainDestroy", typing.Dict[builtins.str, typing.Any]]] = None,
        devices: typing.Optional[typing.Union["DomainDevices", typing.Dict[builtins.str, typing.Any]]] = None,
        features: typing.Optional[typing.Union["DomainFeatures", typing.Dict[builtins.str, typing.Any]]] = None,
        memory: typing.Optional[jsii.Number] = None,
        memory_unit: typing.Optional[builtins.str] = None,
        os: typing.Optional[typing.Union["DomainOs", typing.Dict[builtins.str, typing.Any]]] = None,
        running: typing.Optional[typing.Union[builtins.bool, _cdktf_9a9027ec.IResolvable]] = None,
        update: typing.Optional[typing.Union["DomainUpdate", typing.Dict[builtins.str, typing.Any]]] = None,
        vcpu: typing.Optional[jsii.Number] = None,
        connection: typing.Optional[typing.Union[typing.Union[_cdktf_9a9027ec.SSHProvisionerConnection, typing.Dict[builtins.str, typing.Any]], typing.Union[_cdktf_9a9027ec.WinrmProvisionerConnection, typing.Dict[builtins.str, typing.Any]]]] = None,
        count: typing.Optional[typing.Union[jsii.Number, _cdktf_9a9027ec.TerraformCount]] = None,
        depends_on: typing.Optional[typing.Sequence[_cdktf_9a9027ec.ITerraformDependable]] = None,
        for_each: typing.Optional[_cdktf_9a9027ec.ITerraformIterator] = None,
        lifecycle: typing.Optional[typing.Union[_cdktf_9a9027ec.TerraformResourceLifecycle, typing.Dict[builtins.str, typing.Any]]] = None,
        provider: typing.Optional[_cdktf_9a9027ec.TerraformProvider] = None,
        provisioners: typing.Optional[typing.Sequence[typing.Union[typing.Union[_cdktf_9a9027ec.FileProvisioner, typing.Dict[builtins.str, typing.Any]], typing.Union[_cdktf_9a9027ec.LocalExecProvisioner, typing.Dict[builtins.str, typing.Any]], typing.Union[_cdktf_9a9027ec.RemoteExecProvisioner, typing.Dict[builtins.str, typing.Any]]]]] = None,
    ) -> None:
        '''Create a new {@link https://registry.terraform.io/providers/dmacvicar/libvirt/0.9.7/docs/resources/domain libvirt_domain} Resource.

        :param scope: The scope in which to define this construct.
        :param id: The scoped construct ID. Must be unique amongst siblings in the same scope
        :param name: Docs at Terraform Registry: {@link https://registry.terraform.io/providers/dmacvicar/libvirt/0.9.7/docs/resources/domain#name Domain#name}.
        :param type: Docs at Terraform Registry: {@link https://registry.terraform.io/providers/dmacvicar/libvirt/0.9.7/docs/resources/domain#type Domain#type}.
        :param autostart: Docs at Terraform Registry: {@link https://registry.terraform.io/providers/dmacvicar/libvirt/0.9.7/docs/resources/domain#autostart Domain#autostart}.
        :param cpu: Docs at Terraform Registry: {@link https://registry.terraform.io/providers/dmacvicar/libvirt/0.9.7/docs/resources/domain#cpu Domain#cpu}.
        :param description: Docs at Terraform Registry: {@link https://registry.terraform.io/providers/dmacvicar/libvirt/0.9.7/docs/resources/domain#description Domain#description}.
        :param destroy: Docs at Terraform Registry: {@link https://registry.terraform.io/providers/dmacvicar/libvirt/0.9.7/docs/resources/domain#destroy Domain#destroy}.
        :param devices: Docs at Terraform Registry: {@link https://registry.terraform.io/providers/dmacvicar/libvirt/0.9.7/docs/resources/domain#devices Domain#devices}.
        :param features: Docs at Terraform Registry: {@link https://registry.terraform.io/providers/dmacvicar/libvirt/0.9.7/docs/resources/domain#features Domain#features}.
        :param memory: Docs at Terraform Registry: {@link https://registry.terraform.io/providers/dmacvicar/libvirt/0.9.7/docs/resources/domain#memory Domain#memory}.
        :param memory_unit: Docs at Terraform Registry: {@link https://registry.terraform.io/providers/dmacvicar/libvirt/0.9.7/docs/resources/domain#memory_unit Domain#memory_unit}.
        :param os: Docs at Terraform Registry: {@link https://registry.terraform.io/providers/dmacvicar/libvirt/0.9.7/docs/resources/domain#os Domain#os}.
        :param running: Docs at Terraform Registry: {@link https://registry.terraform.io/providers/dmacvicar/libvirt/0.9.7/docs/resources/domain#running Domain#running}.
        :param update: Docs at Terraform Registry: {@link https://registry.terraform.io/providers/dmacvicar/libvirt/0.9.7/docs/resources/domain#update Domain#update}.
        :param vcpu: Docs at Terraform Registry: {@link https://registry.terraform.io/providers/dmacvicar/libvirt/0.9.7/docs/resources/domain#vcpu Domain#vcpu}.
        :param connection: 
        :param count: 
        :param depends_on: 
        :param for_each: 
        :param lifecycle: 
        :param provider: 
        :param provisioners: 
        '''
        if __debug__:
            type_hints = typing.get_type_hints(_typecheckingstub__f08ce5592300df3006f0dcfcf5ac2fd27b6f0c9fc6ec8053dc56d3f28a2a8e27)
            check_type(argname="argument scope", value=scope, expected_type=type_hints["scope"])
            check_type(argname="argument id", value=id, expected_type=type_hints["id"])
        config = DomainConfig(
            name=name,
            type=type,
            autostart=autostart,
            cpu=cpu,
            description=description,
            destroy=destroy,
            devices=devices,
            features=features,
            memory=memory,
            memory_unit=memory_unit,
            os=os,
            running=running,
            update=update,
            vcpu=vcpu,
            connection=connection,
            count=count,
            depends_on=depends_on,
            for_each=for_each,
            lifecycle=lifecycle,
            provider=provider,
            provisioners=provisioners,
        )

        jsii.create(self.__class__, self, [scope, id, config])

    @jsii.member(jsii_name="generateConfigForImport")
    @builtins.classmethod
    def generate_config_for_import(
        cls,
        scope: _constructs_77d1e7e8.Construct,
        import_to_id: builtins.str,
        import_from_id: builtins.str,
        provider: typing.Optional[_cdktf_9a9027ec.TerraformProvider] = None,
    ) -> _cdktf_9a9027ec.ImportableResource:
        '''Generates CDKTF code for importing a Domain resource upon running "cdktf plan ".

        :param scope: The scope in which to define this construct.
        :param import_to_id: The construct id used in the generated config for the Domain to import.
        :param import_from_id: The id of the existing Domain that should be imported. Refer to the {@link https://registry.terraform.io/providers/dmacvicar/libvirt/0.9.7/docs/resources/domain#import import section} in the documentation of this resource for the id to use
        :param provider: ? Optional instance of the provider where the Domain to import is found.
        '''
        if __debug__:
            type_hints = typing.get_type_hints(_typecheckingstub__f07ca475ed20be22d520ab95c8d4b38da5e9eccf638c7b822809cf175b0ca649)
            check_type(argname="argument scope", value=scope, expected_type=type_hints["scope"])
            check_type(argname="argument import_to_id", value=import_to_id, expected_type=type_hints["import_to_id"])
            check_type(argname="argument import_from_id", value=import_from_id, expected_type=type_hints["import_from_id"])
            check_type(argname="argument provider", value=provider, expected_type=type_hints["provider"])
        return typing.cast(_cdktf_9a9027ec.ImportableResource, jsii.sinvoke(cls, "generateConfigForImport", [scope, import_to_id, import_from_id, provider]))

    @jsii.member(jsii_name="putCpu")
    def put_cpu(self, *, mode: typing.Optional[builtins.str] = None) -> None:
        '''
        :param mode: Docs at Terraform Registry: {@link https://registry.terraform.io/providers/dmacvicar/libvirt/0.9.7/docs/resources/domain#mode Domain#mode}.
        '''
        value = DomainCpu(mode=mode)

        return typing.cast(None, jsii.invoke(self, "putCpu", [value]))

    @jsii.member(jsii_name="putDestroy")
    def put_destroy(
        self,
        *,
        graceful: typing.Optional[typing.Union[builtins.bool, _cdktf_9a9027ec.IResolvable]] = None,
        shutdown: typing.Optional[typing.Union["DomainDestroyShutdown", typing.Dict[builtins.str, typing.Any]]] = None,
    ) -> None:
        '''
        :param graceful: Docs at Terraform Registry: {@link https://registry.terraform.io/providers/dmacvicar/libvirt/0.9.7/docs/resources/domain#graceful Domain#graceful}.
        :param shutdown: Docs at Terraform Registry: {@link https://registry.terraform.io/providers/dmacvicar/libvirt/0.9.7/docs/resources/domain#shutdown Domain#shutdown}.
        '''
        value = DomainDestroy(graceful=graceful, shutdown=shutdown)

        return typing.cast(None, jsii.invoke(self, "putDestroy", [value]))

    @jsii.member(jsii_name="putDevices")
    def put_devices(
        self,
        *,
        channels: typing.Optional[typing.Union[_cdktf_9a9027ec.IResolvable, typing.Sequence[typing.Union["DomainDevicesChannels", typing.Dict[builtins.str, typing.Any]]]]] = None,
        consoles: typing.Optional[typing.Union[_cdktf_9a9027ec.IResolvable, typing.Sequence[typing.Union["DomainDevicesConsoles", typing.Dict[builtins.str, typing.Any]]]]] = None,
        disks: typing.Optional[typing.Union[_cdktf_9a9027ec.IResolvable, typing.Sequence[typing.Union["DomainDevicesDisks", typing.Dict[builtins.str, typing.Any]]]]] = None,
        interfaces: typing.Optional[typing.Union[_cdktf_9a9027ec.IResolvable, typing.Sequence[typing.Union["DomainDevicesInterfaces", typing.Dict[builtins.str, typing.Any]]]]] = None,
        rngs: typing.Optional[typing.Union[_cdktf_9a9027ec.IResolvable, typing.Sequence[typing.Union["DomainDevicesRngs", typing.Dict[builtins.str, typing.Any]]]]] = None,
    ) -> None:
        '''
        :param channels: Docs at Terraform Registry: {@link https://registry.terraform.io/providers/dmacvicar/libvirt/0.9.7/docs/resources/domain#channels Domain#channels}.
        :param consoles: Docs at Terraform Registry: {@link https://registry.terraform.io/providers/dmacvicar/libvirt/0.9.7/docs/resources/domain#consoles Domain#consoles}.
        :param disks: Docs at Terraform Registry: {@link https://registry.terraform.io/providers/dmacvicar/libvirt/0.9.7/docs/resources/domain#disks Domain#disks}.
        :param interfaces: Docs at Terraform Registry: {@link https://registry.terraform.io/providers/dmacvicar/libvirt/0.9.7/docs/resources/domain#interfaces Domain#interfaces}.
        :param rngs: Docs at Terraform Registry: {@link https://registry.terraform.io/providers/dmacvicar/libvirt/0.9.7/docs/resources/domain#rngs Domain#rngs}.
        '''
        value = DomainDevices(
            channels=channels,
            consoles=consoles,
            disks=disks,
            interfaces=interfaces,
            rngs=rngs,
        )

        return typing.cast(None, jsii.invoke(self, "putDevices", [value]))

    @jsii.member(jsii_name="putFeatures")
    def put_features(
        self,
        *,
        acpi: typing.Optional[typing.Union[builtins.bool, _cdktf_9a9027ec.IResolvable]] = None,
        apic: typing.Optional[typing.Union["DomainFeaturesApic", typing.Dict[builtins.str, typing.Any]]] = None,
    ) -> None:
        '''
        :param acpi: Docs at Terraform Registry: {@link https://registry.terraform.io/providers/dmacvicar/libvirt/0.9.7/docs/resources/domain#acpi Domain#acpi}.
        :param apic: Docs at Terraform Registry: {@link https://registry.terraform.io/providers/dmacvicar/libvirt/0.9.7/docs/resources/domain#apic Domain#apic}.
        '''
        value = DomainFeatures(acpi=acpi, apic=apic)

        return typing.cast(None, jsii.invoke(self, "putFeatures", [value]))

    @jsii.member(jsii_name="putOs")
    def put_os(
        self,
        *,
        boot_devices: typing.Optional[typing.Union[_cdktf_9a9027ec.IResolvable, typing.Sequence[typing.Union["DomainOsBootDevices", typing.Dict[builtins.str, typing.Any]]]]] = None,
        firmware: typing.Optional[builtins.str] = None,
        firmware_info: typing.Optional[typing.Union["DomainOsFirmwareInfo", typing.Dict[builtins.str, typing.Any]]] = None,
        loader: typing.Optional[builtins.str] = None,
        loader_readonly: typing.Optional[builtins.str] = None,
        loader_type: typing.Optional[builtins.str] = None,
        type: typing.Optional[builtins.str] = None,
        type_arch: typing.Optional[builtins.str] = None,
        type_machine: typing.Optional[builtins.str] = None,
    ) -> None:
        '''
        :param boot_devices: Docs at Terraform Registry: {@link https://registry.terraform.io/providers/dmacvicar/libvirt/0.9.7/docs/resources/domain#boot_devices Domain#boot_devices}.
        :param firmware: Docs at Terraform Registry: {@link https://registry.terraform.io/providers/dmacvicar/libvirt/0.9.7/docs/resources/domain#firmware Domain#firmware}.
        :param firmware_info: Docs at Terraform Registry: {@link https://registry.terraform.io/providers/dmacvicar/libvirt/0.9.7/docs/resources/domain#firmware_info Domain#firmware_info}.
        :param loader: Docs at Terraform Registry: {@link https://registry.terraform.io/providers/dmacvicar/libvirt/0.9.7/docs/resources/domain#loader Domain#loader}.
        :param loader_readonly: Docs at Terraform Registry: {@link https://registry.terraform.io/providers/dmacvicar/libvirt/0.9.7/docs/resources/domain#loader_readonly Domain#loader_readonly}.
        :param loader_type: Docs at Terraform Registry: {@link https://registry.terraform.io/providers/dmacvicar/libvirt/0.9.7/docs/resources/domain#loader_type Domain#loader_type}.
        :param type: Docs at Terraform Registry: {@link https://registry.terraform.io/providers/dmacvicar/libvirt/0.9.7/docs/resources/domain#type Domain#type}.
        :param type_arch: Docs at Terraform Registry: {@link https://registry.terraform.io/providers/dmacvicar/libvirt/0.9.7/docs/resources/domain#type_arch Domain#type_arch}.
        :param type_machine: Docs at Terraform Registry: {@link https://registry.terraform.io/providers/dmacvicar/libvirt/0.9.7/docs/resources/domain#type_machine Domain#type_machine}.
        '''
        value = DomainOs(
            boot_devices=boot_devices,
            firmware=firmware,
            firmware_info=firmware_info,
            loader=loader,
            loader_readonly=loader_readonly,
            loader_type=loader_type,
            type=type,
            type_arch=type_arch,
            type_machine=type_machine,
        )

        return typing.cast(None, jsii.invoke(self, "putOs", [value]))

    @jsii.member(jsii_name="putUpdate")
    def put_update(
        self,
        *,
        shutdown: typing.Optional[typing.Union["DomainUpdateShutdown", typing.Dict[builtins.str, typing.Any]]] = None,
    ) -> None:
        '''
        :param shutdown: Docs at Terraform Registry: {@link https://registry.terraform.io/providers/dmacvicar/libvirt/0.9.7/docs/resources/domain#shutdown Domain#shutdown}.
        '''
        value = DomainUpdate(shutdown=shutdown)

        return typing.cast(None, jsii.invoke(self, "putUpdate", [value]))

    @jsii.member(jsii_name="resetAutostart")
    def reset_autostart(self) -> None:
        return typing.cast(None, jsii.invoke(self, "resetAutostart", []))

    @jsii.member(jsii_name="resetCpu")
    def reset_cpu(self) -> None:
        return typing.cast(None, jsii.invoke(self, "resetCpu", []))

    @jsii.member(jsii_name="resetDescription")
    def reset_description(self) -> None:
        return typing.cast(None, jsii.invoke(self, "resetDescription", []))

    @jsii.member(jsii_name="resetDestroy")
    def reset_destroy(self) -> None:
        return typing.cast(None, jsii.invoke(self, "resetDestroy", []))

    @jsii.member(jsii_name="resetDevices")
    def reset_devices(self) -> None:
        return typing.cast(None, jsii.invoke(self, "resetDevices", []))

    @jsii.member(jsii_name="resetFeatures")
    def reset_features(self) -> None:
        return typing.cast(None, jsii.invoke(self, "resetFeatures", []))

    @jsii.member(jsii_name="resetMemory")
    def reset_memory(self) -> None:
        return typing.cast(None, jsii.invoke(self, "resetMemory", []))

    @jsii.member(jsii_name="resetMemoryUnit")
    def reset_memory_unit(self) -> None:
        return typing.cast(None, jsii.invoke(self, "resetMemoryUnit", []))

    @jsii.member(jsii_name="resetOs")
    def reset_os(self) -> None:
        return typing.cast(None, jsii.invoke(self, "resetOs", []))

    @jsii.member(jsii_name="resetRunning")
    def reset_running(self) -> None:
        return typing.cast(None, jsii.invoke(self, "resetRunning", []))

    @jsii.member(jsii_name="resetUpdate")
    def reset_update(self) -> None:
        return typing.cast(None, jsii.invoke(self, "resetUpdate", []))

    @jsii.member(jsii_name="resetVcpu")
    def reset_vcpu(self) -> None:
        return typing.cast(None, jsii.invoke(self, "resetVcpu", []))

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
    @jsii.member(jsii_name="cpu")
    def cpu(self) -> "DomainCpuOutputReference":
        return typing.cast("DomainCpuOutputReference", jsii.get(self, "cpu"))

    @builtins.property
    @jsii.member(jsii_name="destroy")
    def destroy(self) -> "DomainDestroyOutputReference":
        return typing.cast("DomainDestroyOutputReference", jsii.get(self, "destroy"))

    @builtins.property
    @jsii.member(jsii_name="devices")
    def devices(self) -> "DomainDevicesOutputReference":
        return typing.cast("DomainDevicesOutputReference", jsii.get(self, "devices"))

    @builtins.property
    @jsii.member(jsii_name="features")
    def features(self) -> "DomainFeaturesOutputReference":
        return typing.cast("DomainFeaturesOutputReference", jsii.get(self, "features"))

    @builtins.property
    @jsii.member(jsii_name="id")
    def id(self) -> jsii.Number:
        return typing.cast(jsii.Number, jsii.get(self, "id"))

    @builtins.property
    @jsii.member(jsii_name="os")
    def os(self) -> "DomainOsOutputReference":
        return typing.cast("DomainOsOutputReference", jsii.get(self, "os"))

    @builtins.property
    @jsii.member(jsii_name="update")
    def update(self) -> "DomainUpdateOutputReference":
        return typing.cast("DomainUpdateOutputReference", jsii.get(self, "update"))

    @builtins.property
    @jsii.member(jsii_name="uuid")
    def uuid(self) -> builtins.str:
        return typing.cast(builtins.str, jsii.get(self, "uuid"))

    @builtins.property
    @jsii.member(jsii_name="autostartInput")
    def autostart_input(
        self,
    ) -> typing.Optional[typing.Union[builtins.bool, _cdktf_9a9027ec.IResolvable]]:
        return typing.cast(typing.Optional[typing.Union[builtins.bool, _cdktf_9a9027ec.IResolvable]], jsii.get(self, "autostartInput"))

    @builtins.property
    @jsii.member(jsii_name="cpuInput")
    def cpu_input(
        self,
    ) -> typing.Optional[typing.Union[_cdktf_9a9027ec.IResolvable, "DomainCpu"]]:
        return typing.cast(typing.Optional[typing.Union[_cdktf_9a9027ec.IResolvable, "DomainCpu"]], jsii.get(self, "cpuInput"))

    @builtins.property
    @jsii.member(jsii_name="descriptionInput")
    def description_input(self) -> typing.Optional[builtins.str]:
        return typing.cast(typing.Optional[builtins.str], jsii.get(self, "descriptionInput"))

    @builtins.property
    @jsii.member(jsii_name="destroyInput")
    def destroy_input(
        self,
    ) -> typing.Optional[typing.Union[_cdktf_9a9027ec.IResolvable, "DomainDestroy"]]:
        return typing.cast(typing.Optional[typing.Union[_cdktf_9a9027ec.IResolvable, "DomainDestroy"]], jsii.get(self, "destroyInput"))

    @builtins.property
    @jsii.member(jsii_name="devicesInput")
    def devices_input(
        self,
    ) -> typing.Optional[typing.Union[_cdktf_9a9027ec.IResolvable, "DomainDevices"]]:
        return typing.cast(typing.Optional[typing.Union[_cdktf_9a9027ec.IResolvable, "DomainDevices"]], jsii.get(self, "devicesInput"))

    @builtins.property
    @jsii.member(jsii_name="featuresInput")
    def features_input(
        self,
    ) -> typing.Optional[typing.Union[_cdktf_9a9027ec.IResolvable, "DomainFeatures"]]:
        return typing.cast(typing.Optional[typing.Union[_cdktf_9a9027ec.IResolvable, "DomainFeatures"]], jsii.get(self, "featuresInput"))

    @builtins.property
    @jsii.member(jsii_name="memoryInput")
    def memory_input(self) -> typing.Optional[jsii.Number]:
        return typing.cast(typing.Optional[jsii.Number], jsii.get(self, "memoryInput"))

    @builtins.property
    @jsii.member(jsii_name="memoryUnitInput")
    def memory_unit_input(self) -> typing.Optional[builtins.str]:
        return typing.cast(typing.Optional[builtins.str], jsii.get(self, "memoryUnitInput"))

    @builtins.property
    @jsii.member(jsii_name="nameInput")
    def name_input(self) -> typing.Optional[builtins.str]:
        return typing.cast(typing.Optional[builtins.str], jsii.get(self, "nameInput"))

    @builtins.property
    @jsii.member(jsii_name="osInput")
    def os_input(
        self,
    ) -> typing.Optional[typing.Union[_cdktf_9a9027ec.IResolvable, "DomainOs"]]:
        return typing.cast(typing.Optional[typing.Union[_cdktf_9a9027ec.IResolvable, "DomainOs"]], jsii.get(self, "osInput"))

    @builtins.property
    @jsii.member(jsii_name="runningInput")
    def running_input(
        self,
    ) -> typing.Optional[typing.Union[builtins.bool, _cdktf_9a9027ec.IResolvable]]:
        return typing.cast(typing.Optional[typing.Union[builtins.bool, _cdktf_9a9027ec.IResolvable]], jsii.get(self, "runningInput"))

    @builtins.property
    @jsii.member(jsii_name="typeInput")
    def type_input(self) -> typing.Optional[builtins.str]:
        return typing.cast(typing.Optional[builtins.str], jsii.get(self, "typeInput"))

    @builtins.property
    @jsii.member(jsii_name="updateInput")
    def update_input(
        self,
    ) -> typing.Optional[typing.Union[_cdktf_9a9027ec.IResolvable, "DomainUpdate"]]:
        return typing.cast(typing.Optional[typing.Union[_cdktf_9a9027ec.IResolvable, "DomainUpdate"]], jsii.get(self, "updateInput"))

    @builtins.property
    @jsii.member(jsii_name="vcpuInput")
    def vcpu_input(self) -> typing.Optional[jsii.Number]:
        return typing.cast(typing.Optional[jsii.Number], jsii.get(self, "vcpuInput"))

    @builtins.property
    @jsii.member(jsii_name="autostart")
    def autostart(self) -> typing.Union[builtins.bool, _cdktf_9a9027ec.IResolvable]:
        return typing.cast(typing.Union[builtins.bool, _cdktf_9a9027ec.IResolvable], jsii.get(self, "autostart"))

    @autostart.setter
    def autostart(
        self,
        value: typing.Union[builtins.bool, _cdktf_9a9027ec.IResolvable],
    ) -> None:
        if __debug__:
            type_hints = typing.get_type_hints(_typecheckingstub__2ac7b4f211596cd73824f42a9ececd56997da696c7dd9f59b34b17af84054235)
            check_type(argname="argument value", value=value, expected_type=type_hints["value"])
        jsii.set(self, "autostart", value) # pyright: ignore[reportArgumentType]

    @builtins.property
    @jsii.member(jsii_name="description")
    def description(self) -> builtins.str:
        return typing.cast(builtins.str, jsii.get(self, "description"))

    @description.setter
    def description(self, value: builtins.str) -> None:
        if __debug__:
            type_hints = typing.get_type_hints(_typecheckingstub__0d135d0953ad0314009200069377a33116cc8f1c5e70e72c873747d6102670fb)
            check_type(argname="argument value", value=value, expected_type=type_hints["value"])
        jsii.set(self, "description", value) # pyright: ignore[reportArgumentType]

    @builtins.property
    @jsii.member(jsii_name="memory")
    def memory(self) -> jsii.Number:
        return typing.cast(jsii.Number, jsii.get(self, "memory"))

    @memory.setter
    def memory(self, value: jsii.Number) -> None:
        if __debug__:
            type_hints = typing.get_type_hints(_typecheckingstub__115cdf3e8c4aca725cabf335be093158abfba8f13d6801c08f9c0ed0cfb93773)
            check_type(argname="argument value", value=value, expected_type=type_hints["value"])
        jsii.set(self, "memory", value) # pyright: ignore[reportArgumentType]

    @builtins.property
    @jsii.member(jsii_name="memoryUnit")
    def memory_unit(self) -> builtins.str:
        return typing.cast(builtins.str, jsii.get(self, "memoryUnit"))

    @memory_unit.setter
    def memory_unit(self, value: builtins.str) -> None:
        if __debug__:
            type_hints = typing.get_type_hints(_typecheckingstub__e84432a0e0d685a2d96664d2aab04cd5a31bb0e8524e7fd227964ecea99c43a4)
            check_type(argname="argument value", value=value, expected_type=type_hints["value"])
        jsii.set(self, "memoryUnit", value) # pyright: ignore[reportArgumentType]

    @builtins.property
    @jsii.member(jsii_name="name")
    def name(self) -> builtins.str:
        return typing.cast(builtins.str, jsii.get(self, "name"))

    @name.setter
    def name(self, value: builtins.str) -> None:
        if __debug__:
            type_hints = typing.get_type_hints(_typecheckingstub__e8899a70160a8366e43f32fee66a45fe54679d5ec7f845b71d67e449543f8999)
            check_type(argname="argument value", value=value, expected_type=type_hints["value"])
        jsii.set(self, "name", value) # pyright: ignore[reportArgumentType]

    @builtins.property
    @jsii.member(jsii_name="running")
    def running(self) -> typing.Union[builtins.bool, _cdktf_9a9027ec.IResolvable]:
        return typing.cast(typing.Union[builtins.bool, _cdktf_9a9027ec.IResolvable], jsii.get(self, "running"))

    @running.setter
    def running(
        self,
        value: typing.Union[builtins.bool, _cdktf_9a9027ec.IResolvable],
    ) -> None:
        if __debug__:
            type_hints = typing.get_type_hints(_typecheckingstub__ebc4bb4ce2a15843391e0f3ffed8621b55eb1d70a99ea6479ee650046ede9907)
            check_type(argname="argument value", value=value, expected_type=type_hints["value"])
        jsii.set(self, "running", value) # pyright: ignore[reportArgumentType]

    @builtins.property
    @jsii.member(jsii_name="type")
    def type(self) -> builtins.str:
        return typing.cast(builtins.str, jsii.get(self, "type"))

    @type.setter
    def type(self, value: builtins.str) -> None:
        if __debug__:
            type_hints = typing.get_type_hints(_typecheckingstub__4e1c56b30bf522501d7e49a738aba9cfa62ad1f9d531a2a8d5a37815f7e67038)
            check_type(argname="argument value", value=value, expected_type=type_hints["value"])
        jsii.set(self, "type", value) # pyright: ignore[reportArgumentType]

    @builtins.property
    @jsii.member(jsii_name="vcpu")
    def vcpu(self) -> jsii.Number:
        return typing.cast(jsii.Number, jsii.get(self, "vcpu"))

    @vcpu.setter
    def vcpu(self, value: jsii.Number) -> None:
        if __debug__:
            type_hints = typing.get_type_hints(_typecheckingstub__a7f583c44b29d4f851d1d1c34446efe1f2bc23c4768684116bdf60368376d438)
            check_type(argname="argument value", value=value, expected_type=type_hints["value"])
        jsii.set(self, "vcpu", value) # pyright: ignore[reportArgumentType]


@jsii.data_type(
    jsii_type="libvirt.domain.DomainConfig",
    jsii_struct_bases=[_cdktf_9a9027ec.TerraformMetaArguments],
    name_mapping={
        "connection": "connection",
        "count": "count",
        "depends_on": "dependsOn",
        "for_each": "forEach",
        "lifecycle": "lifecycle",
        "provider": "provider",
        "provisioners": "provisioners",
        "name": "name",
        "type": "type",
        "autostart": "autostart",
        "cpu": "cpu",
        "description": "description",
        "destroy": "destroy",
        "devices": "devices",
        "features": "features",
        "memory": "memory",
        "memory_unit": "memoryUnit",
        "os": "os",
        "running": "running",
        "update": "update",
        "vcpu": "vcpu",
    },
)
class DomainConfig(_cdktf_9a9027ec.TerraformMetaArguments):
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
        name: builtins.str,
        type: builtins.str,
        autostart: typing.Optional[typing.Union[builtins.bool, _cdktf_9a9027ec.IResolvable]] = None,
        cpu: typing.Optional[typing.Union["DomainCpu", typing.Dict[builtins.str, typing.Any]]] = None,
        description: typing.Optional[builtins.str] = None,
        destroy: typing.Optional[typing.Union["DomainDestroy", typing.Dict[builtins.str, typing.Any]]] = None,
        devices: typing.Optional[typing.Union["DomainDevices", typing.Dict[builtins.str, typing.Any]]] = None,
        features: typing.Optional[typing.Union["DomainFeatures", typing.Dict[builtins.str, typing.Any]]] = None,
        memory: typing.Optional[jsii.Number] = None,
        memory_unit: typing.Optional[builtins.str] = None,
        os: typing.Optional[typing.Union["DomainOs", typing.Dict[builtins.str, typing.Any]]] = None,
        running: typing.Optional[typing.Union[builtins.bool, _cdktf_9a9027ec.IResolvable]] = None,
        update: typing.Optional[typing.Union["DomainUpdate", typing.Dict[builtins.str, typing.Any]]] = None,
        vcpu: typing.Optional[jsii.Number] = None,
    ) -> None:
        '''
        :param connection: 
        :param count: 
        :param depends_on: 
        :param for_each: 
        :param lifecycle: 
        :param provider: 
        :param provisioners: 
        :param name: Docs at Terraform Registry: {@link https://registry.terraform.io/providers/dmacvicar/libvirt/0.9.7/docs/resources/domain#name Domain#name}.
        :param type: Docs at Terraform Registry: {@link https://registry.terraform.io/providers/dmacvicar/libvirt/0.9.7/docs/resources/domain#type Domain#type}.
        :param autostart: Docs at Terraform Registry: {@link https://registry.terraform.io/providers/dmacvicar/libvirt/0.9.7/docs/resources/domain#autostart Domain#autostart}.
        :param cpu: Docs at Terraform Registry: {@link https://registry.terraform.io/providers/dmacvicar/libvirt/0.9.7/docs/resources/domain#cpu Domain#cpu}.
        :param description: Docs at Terraform Registry: {@link https://registry.terraform.io/providers/dmacvicar/libvirt/0.9.7/docs/resources/domain#description Domain#description}.
        :param destroy: Docs at Terraform Registry: {@link https://registry.terraform.io/providers/dmacvicar/libvirt/0.9.7/docs/resources/domain#destroy Domain#destroy}.
        :param devices: Docs at Terraform Registry: {@link https://registry.terraform.io/providers/dmacvicar/libvirt/0.9.7/docs/resources/domain#devices Domain#devices}.
        :param features: Docs at Terraform Registry: {@link https://registry.terraform.io/providers/dmacvicar/libvirt/0.9.7/docs/resources/domain#features Domain#features}.
        :param memory: Docs at Terraform Registry: {@link https://registry.terraform.io/providers/dmacvicar/libvirt/0.9.7/docs/resources/domain#memory Domain#memory}.
        :param memory_unit: Docs at Terraform Registry: {@link https://registry.terraform.io/providers/dmacvicar/libvirt/0.9.7/docs/resources/domain#memory_unit Domain#memory_unit}.
        :param os: Docs at Terraform Registry: {@link https://registry.terraform.io/providers/dmacvicar/libvirt/0.9.7/docs/resources/domain#os Domain#os}.
        :param running: Docs at Terraform Registry: {@link https://registry.terraform.io/providers/dmacvicar/libvirt/0.9.7/docs/resources/domain#running Domain#running}.
        :param update: Docs at Terraform Registry: {@link https://registry.terraform.io/providers/dmacvicar/libvirt/0.9.7/docs/resources/domain#update Domain#update}.
        :param vcpu: Docs at Terraform Registry: {@link https://registry.terraform.io/providers/dmacvicar/libvirt/0.9.7/docs/resources/domain#vcpu Domain#vcpu}.
        '''
        if isinstance(lifecycle, dict):
            lifecycle = _cdktf_9a9027ec.TerraformResourceLifecycle(**lifecycle)
        if isinstance(cpu, dict):
            cpu = DomainCpu(**cpu)
        if isinstance(destroy, dict):
            destroy = DomainDestroy(**destroy)
        if isinstance(devices, dict):
            devices = DomainDevices(**devices)
        if isinstance(features, dict):
            features = DomainFeatures(**features)
        if isinstance(os, dict):
            os = DomainOs(**os)
        if isinstance(update, dict):
            update = DomainUpdate(**update)
        if __debug__:
            type_hints = typing.get_type_hints(_typecheckingstub__ae7067743acdda5e59683d1113f500a3766ee9aa2eeb14dcbec4975e742a63c4)
            check_type(argname="argument connection", value=connection, expected_type=type_hints["connection"])
            check_type(argname="argument count", value=count, expected_type=type_hints["count"])
            check_type(argname="argument depends_on", value=depends_on, expected_type=type_hints["depends_on"])
            check_type(argname="argument for_each", value=for_each, expected_type=type_hints["for_each"])
            check_type(argname="argument lifecycle", value=lifecycle, expected_type=type_hints["lifecycle"])
            check_type(argname="argument provider", value=provider, expected_type=type_hints["provider"])
            check_type(argname="argument provisioners", value=provisioners, expected_type=type_hints["provisioners"])
            check_type(argname="argument name", value=name, expected_type=type_hints["name"])
            check_type(argname="argument type", value=type, expected_type=type_hints["type"])
            check_type(argname="argument autostart", value=autostart, expected_type=type_hints["autostart"])
            check_type(argname="argument cpu", value=cpu, expected_type=type_hints["cpu"])
            check_type(argname="argument description", value=description, expected_type=type_hints["description"])
            check_type(argname="argument destroy", value=destroy, expected_type=type_hints["destroy"])
            check_type(argname="argument devices", value=devices, expected_type=type_hints["devices"])
            check_type(argname="argument features", value=features, expected_type=type_hints["features"])
            check_type(argname="argument memory", value=memory, expected_type=type_hints["memory"])
            check_type(argname="argument memory_unit", value=memory_unit, expected_type=type_hints["memory_unit"])
            check_type(argname="argument os", value=os, expected_type=type_hints["os"])
            check_type(argname="argument running", value=running, expected_type=type_hints["running"])
            check_type(argname="argument update", value=update, expected_type=type_hints["update"])
            check_type(argname="argument vcpu", value=vcpu, expected_type=type_hints["vcpu"])
        self._values: typing.Dict[builtins.str, typing.Any] = {
            "name": name,
            "type": type,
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
        if autostart is not None:
            self._values["autostart"] = autostart
        if cpu is not None:
            self._values["cpu"] = cpu
        if description is not None:
            self._values["description"] = description
        if destroy is not None:
            self._values["destroy"] = destroy
        if devices is not None:
            self._values["devices"] = devices
        if features is not None:
            self._values["features"] = features
        if memory is not None:
            self._values["memory"] = memory
        if memory_unit is not None:
            self._values["memory_unit"] = memory_unit
        if os is not None:
            self._values["os"] = os
        if running is not None:
            self._values["running"] = running
        if update is not None:
            self._values["update"] = update
        if vcpu is not None:
            self._values["vcpu"] = vcpu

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
    def name(self) -> builtins.str:
        '''Docs at Terraform Registry: {@link https://registry.terraform.io/providers/dmacvicar/libvirt/0.9.7/docs/resources/domain#name Domain#name}.'''
        result = self._values.get("name")
        assert result is not None, "Required property 'name' is missing"
        return typing.cast(builtins.str, result)

    @builtins.property
    def type(self) -> builtins.str:
        '''Docs at Terraform Registry: {@link https://registry.terraform.io/providers/dmacvicar/libvirt/0.9.7/docs/resources/domain#type Domain#type}.'''
        result = self._values.get("type")
        assert result is not None, "Required property 'type' is missing"
        return typing.cast(builtins.str, result)

    @builtins.property
    def autostart(
        self,
    ) -> typing.Optional[typing.Union[builtins.bool, _cdktf_9a9027ec.IResolvable]]:
        '''Docs at Terraform Registry: {@link https://registry.terraform.io/providers/dmacvicar/libvirt/0.9.7/docs/resources/domain#autostart Domain#autostart}.'''
        result = self._values.get("autostart")
        return typing.cast(typing.Optional[typing.Union[builtins.bool, _cdktf_9a9027ec.IResolvable]], result)

    @builtins.property
    def cpu(self) -> typing.Optional["DomainCpu"]:
        '''Docs at Terraform Registry: {@link https://registry.terraform.io/providers/dmacvicar/libvirt/0.9.7/docs/resources/domain#cpu Domain#cpu}.'''
        result = self._values.get("cpu")
        return typing.cast(typing.Optional["DomainCpu"], result)

    @builtins.property
    def description(self) -> typing.Optional[builtins.str]:
        '''Docs at Terraform Registry: {@link https://registry.terraform.io/providers/dmacvicar/libvirt/0.9.7/docs/resources/domain#description Domain#description}.'''
        result = self._values.get("description")
        return typing.cast(typing.Optional[builtins.str], result)

    @builtins.property
    def destroy(self) -> typing.Optional["DomainDestroy"]:
        '''Docs at Terraform Registry: {@link https://registry.terraform.io/providers/dmacvicar/libvirt/0.9.7/docs/resources/domain#destroy Domain#destroy}.'''
        result = self._values.get("destroy")
        return typing.cast(typing.Optional["DomainDestroy"], result)

    @builtins.property
    def devices(self) -> typing.Optional["DomainDevices"]:
        '''Docs at Terraform Registry: {@link https://registry.terraform.io/providers/dmacvicar/libvirt/0.9.7/docs/resources/domain#devices Domain#devices}.'''
        result = self._values.get("devices")
        return typing.cast(typing.Optional["DomainDevices"], result)

    @builtins.property
    def features(self) -> typing.Optional["DomainFeatures"]:
        '''Docs at Terraform Registry: {@link https://registry.terraform.io/providers/dmacvicar/libvirt/0.9.7/docs/resources/domain#features Domain#features}.'''
        result = self._values.get("features")
        return typing.cast(typing.Optional["DomainFeatures"], result)

    @builtins.property
    def memory(self) -> typing.Optional[jsii.Number]:
        '''Docs at Terraform Registry: {@link https://registry.terraform.io/providers/dmacvicar/libvirt/0.9.7/docs/resources/domain#memory Domain#memory}.'''
        result = self._values.get("memory")
        return typing.cast(typing.Optional[jsii.Number], result)

    @builtins.property
    def memory_unit(self) -> typing.Optional[builtins.str]:
        '''Docs at Terraform Registry: {@link https://registry.terraform.io/providers/dmacvicar/libvirt/0.9.7/docs/resources/domain#memory_unit Domain#memory_unit}.'''
        result = self._values.get("memory_unit")
        return typing.cast(typing.Optional[builtins.str], result)

    @builtins.property
    def os(self) -> typing.Optional["DomainOs"]:
        '''Docs at Terraform Registry: {@link https://registry.terraform.io/providers/dmacvicar/libvirt/0.9.7/docs/resources/domain#os Domain#os}.'''
        result = self._values.get("os")
        return typing.cast(typing.Optional["DomainOs"], result)

    @builtins.property
    def running(
        self,
    ) -> typing.Optional[typing.Union[builtins.bool, _cdktf_9a9027ec.IResolvable]]:
        '''Docs at Terraform Registry: {@link https://registry.terraform.io/providers/dmacvicar/libvirt/0.9.7/docs/resources/domain#running Domain#running}.'''
        result = self._values.get("running")
        return typing.cast(typing.Optional[typing.Union[builtins.bool, _cdktf_9a9027ec.IResolvable]], result)

    @builtins.property
    def update(self) -> typing.Optional["DomainUpdate"]:
        '''Docs at Terraform Registry: {@link https://registry.terraform.io/providers/dmacvicar/libvirt/0.9.7/docs/resources/domain#update Domain#update}.'''
        result = self._values.get("update")
        return typing.cast(typing.Optional["DomainUpdate"], result)

    @builtins.property
    def vcpu(self) -> typing.Optional[jsii.Number]:
        '''Docs at Terraform Registry: {@link https://registry.terraform.io/providers/dmacvicar/libvirt/0.9.7/docs/resources/domain#vcpu Domain#vcpu}.'''
        result = self._values.get("vcpu")
        return typing.cast(typing.Optional[jsii.Number], result)

    def __eq__(self, rhs: typing.Any) -> builtins.bool:
        return isinstance(rhs, self.__class__) and rhs._values == self._values

    def __ne__(self, rhs: typing.Any) -> builtins.bool:
        return not (rhs == self)

    def __repr__(self) -> str:
        return "DomainConfig(%s)" % ", ".join(
            k + "=" + repr(v) for k, v in self._values.items()
        )


@jsii.data_type(
    jsii_type="libvirt.domain.DomainCpu",
    jsii_struct_bases=[],
    name_mapping={"mode": "mode"},
)
class DomainCpu:
    def __init__(self, *, mode: typing.Optional[builtins.str] = None) -> None:
        '''
        :param mode: Docs at Terraform Registry: {@link https://registry.terraform.io/providers/dmacvicar/libvirt/0.9.7/docs/resources/domain#mode Domain#mode}.
        '''
        if __debug__:
            type_hints = typing.get_type_hints(_typecheckingstub__1e4a0e7dceef07956b36f0791dca27e23c6d36de24034b421f653ae35e3dc111)
            check_type(argname="argument mode", value=mode, expected_type=type_hints["mode"])
        self._values: typing.Dict[builtins.str, typing.Any] = {}
        if mode is not None:
            self._values["mode"] = mode

    @builtins.property
    def mode(self) -> typing.Optional[builtins.str]:
        '''Docs at Terraform Registry: {@link https://registry.terraform.io/providers/dmacvicar/libvirt/0.9.7/docs/resources/domain#mode Domain#mode}.'''
        result = self._values.get("mode")
        return typing.cast(typing.Optional[builtins.str], result)

    def __eq__(self, rhs: typing.Any) -> builtins.bool:
        return isinstance(rhs, self.__class__) and rhs._values == self._values

    def __ne__(self, rhs: typing.Any) -> builtins.bool:
        return not (rhs == self)

    def __repr__(self) -> str:
        return "DomainCpu(%s)" % ", ".join(
            k + "=" + repr(v) for k, v in self._values.items()
        )


class DomainCpuOutputReference(
    _cdktf_9a9027ec.ComplexObject,
    metaclass=jsii.JSIIMeta,
    jsii_type="libvirt.domain.DomainCpuOutputReference",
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
            type_hints = typing.get_type_hints(_typecheckingstub__4392f36095f8c2033898406eb388b73b2e59340bce4a0dceda006c116bfeb7cc)
            check_type(argname="argument terraform_resource", value=terraform_resource, expected_type=type_hints["terraform_resource"])
            check_type(argname="argument terraform_attribute", value=terraform_attribute, expected_type=type_hints["terraform_attribute"])
        jsii.create(self.__class__, self, [terraform_resource, terraform_attribute])

    @jsii.member(jsii_name="resetMode")
    def reset_mode(self) -> None:
        return typing.cast(None, jsii.invoke(self, "resetMode", []))

    @builtins.property
    @jsii.member(jsii_name="modeInput")
    def mode_input(self) -> typing.Optional[builtins.str]:
        return typing.cast(typing.Optional[builtins.str], jsii.get(self, "modeInput"))

    @builtins.property
    @jsii.member(jsii_name="mode")
    def mode(self) -> builtins.str:
        return typing.cast(builtins.str, jsii.get(self, "mode"))

    @mode.setter
    def mode(self, value: builtins.str) -> None:
        if __debug__:
            type_hints = typing.get_type_hints(_typecheckingstub__660e1f183345e917282c0062e5ad62bdcecd5dd1acf9518515fb6995dc998656)
            check_type(argname="argument value", value=value, expected_type=type_hints["value"])
        jsii.set(self, "mode", value) # pyright: ignore[reportArgumentType]

    @builtins.property
    @jsii.member(jsii_name="internalValue")
    def internal_value(
        self,
    ) -> typing.Optional[typing.Union[_cdktf_9a9027ec.IResolvable, DomainCpu]]:
        return typing.cast(typing.Optional[typing.Union[_cdktf_9a9027ec.IResolvable, DomainCpu]], jsii.get(self, "internalValue"))

    @internal_value.setter
    def internal_value(
        self,
        value: typing.Optional[typing.Union[_cdktf_9a9027ec.IResolvable, DomainCpu]],
    ) -> None:
        if __debug__:
            type_hints = typing.get_type_hints(_typecheckingstub__6462972d4c39cbe81cc2cbdf014ce4c9e27d88f564e5fe517924e13187dcef0c)
            check_type(argname="argument value", value=value, expected_type=type_hints["value"])
        jsii.set(self, "internalValue", value) # pyright: ignore[reportArgumentType]


@jsii.data_type(
    jsii_type="libvirt.domain.DomainDestroy",
    jsii_struct_bases=[],
    name_mapping={"graceful": "graceful", "shutdown": "shutdown"},
)
class DomainDestroy:
    def __init__(
        self,
        *,
        graceful: typing.Optional[typing.Union[builtins.bool, _cdktf_9a9027ec.IResolvable]] = None,
        shutdown: typing.Optional[typing.Union["DomainDestroyShutdown", typing.Dict[builtins.str, typing.Any]]] = None,
    ) -> None:
        '''
        :param graceful: Docs at Terraform Registry: {@link https://registry.terraform.io/providers/dmacvicar/libvirt/0.9.7/docs/resources/domain#graceful Domain#graceful}.
        :param shutdown: Docs at Terraform Registry: {@link https://registry.terraform.io/providers/dmacvicar/libvirt/0.9.7/docs/resources/domain#shutdown Domain#shutdown}.
        '''
        if isinstance(shutdown, dict):
            shutdown = DomainDestroyShutdown(**shutdown)
        if __debug__:
            type_hints = typing.get_type_hints(_typecheckingstub__056e9b4d9220ac771e0413009b7287d755b8192a2ecaf51805c7703e7723b3e3)
            check_type(argname="argument graceful", value=graceful, expected_type=type_hints["graceful"])
            check_type(argname="argument shutdown", value=shutdown, expected_type=type_hints["shutdown"])
        self._values: typing.Dict[builtins.str, typing.Any] = {}
        if graceful is not None:
            self._values["graceful"] = graceful
        if shutdown is not None:
            self._values["shutdown"] = shutdown

    @builtins.property
    def graceful(
        self,
    ) -> typing.Optional[typing.Union[builtins.bool, _cdktf_9a9027ec.IResolvable]]:
        '''Docs at Terraform Registry: {@link https://registry.terraform.io/providers/dmacvicar/libvirt/0.9.7/docs/resources/domain#graceful Domain#graceful}.'''
        result = self._values.get("graceful")
        return typing.cast(typing.Optional[typing.Union[builtins.bool, _cdktf_9a9027ec.IResolvable]], result)

    @builtins.property
    def shutdown(self) -> typing.Optional["DomainDestroyShutdown"]:
        '''Docs at Terraform Registry: {@link https://registry.terraform.io/providers/dmacvicar/libvirt/0.9.7/docs/resources/domain#shutdown Domain#shutdown}.'''
        result = self._values.get("shutdown")
        return typing.cast(typing.Optional["DomainDestroyShutdown"], result)

    def __eq__(self, rhs: typing.Any) -> builtins.bool:
        return isinstance(rhs, self.__class__) and rhs._values == self._values

    def __ne__(self, rhs: typing.Any) -> builtins.bool:
        return not (rhs == self)

    def __repr__(self) -> str:
        return "DomainDestroy(%s)" % ", ".join(
            k + "=" + repr(v) for k, v in self._values.items()
        )


class DomainDestroyOutputReference(
    _cdktf_9a9027ec.ComplexObject,
    metaclass=jsii.JSIIMeta,
    jsii_type="libvirt.domain.DomainDestroyOutputReference",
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
            type_hints = typing.get_type_hints(_typecheckingstub__129423014a98c208756f4ca68c34617e389e1d8200e027e3a93be0d340539d3b)
            check_type(argname="argument terraform_resource", value=terraform_resource, expected_type=type_hints["terraform_resource"])
            check_type(argname="argument terraform_attribute", value=terraform_attribute, expected_type=type_hints["terraform_attribute"])
        jsii.create(self.__class__, self, [terraform_resource, terraform_attribute])

    @jsii.member(jsii_name="putShutdown")
    def put_shutdown(self, *, timeout: typing.Optional[jsii.Number] = None) -> None:
        '''
        :param timeout: Docs at Terraform Registry: {@link https://registry.terraform.io/providers/dmacvicar/libvirt/0.9.7/docs/resources/domain#timeout Domain#timeout}.
        '''
        value = DomainDestroyShutdown(timeout=timeout)

        return typing.cast(None, jsii.invoke(self, "putShutdown", [value]))

    @jsii.member(jsii_name="resetGraceful")
    def reset_graceful(self) -> None:
        return typing.cast(None, jsii.invoke(self, "resetGraceful", []))

    @jsii.member(jsii_name="resetShutdown")
    def reset_shutdown(self) -> None:
        return typing.cast(None, jsii.invoke(self, "resetShutdown", []))

    @builtins.property
    @jsii.member(jsii_name="shutdown")
    def shutdown(self) -> "DomainDestroyShutdownOutputReference":
        return typing.cast("DomainDestroyShutdownOutputReference", jsii.get(self, "shutdown"))

    @builtins.property
    @jsii.member(jsii_name="gracefulInput")
    def graceful_input(
        self,
    ) -> typing.Optional[typing.Union[builtins.bool, _cdktf_9a9027ec.IResolvable]]:
        return typing.cast(typing.Optional[typing.Union[builtins.bool, _cdktf_9a9027ec.IResolvable]], jsii.get(self, "gracefulInput"))

    @builtins.property
    @jsii.member(jsii_name="shutdownInput")
    def shutdown_input(
        self,
    ) -> typing.Optional[typing.Union[_cdktf_9a9027ec.IResolvable, "DomainDestroyShutdown"]]:
        return typing.cast(typing.Optional[typing.Union[_cdktf_9a9027ec.IResolvable, "DomainDestroyShutdown"]], jsii.get(self, "shutdownInput"))

    @builtins.property
    @jsii.member(jsii_name="graceful")
    def graceful(self) -> typing.Union[builtins.bool, _cdktf_9a9027ec.IResolvable]:
        return typing.cast(typing.Union[builtins.bool, _cdktf_9a9027ec.IResolvable], jsii.get(self, "graceful"))

    @graceful.setter
    def graceful(
        self,
        value: typing.Union[builtins.bool, _cdktf_9a9027ec.IResolvable],
    ) -> None:
        if __debug__:
            type_hints = typing.get_type_hints(_typecheckingstub__88f397fa26bd745ffb84af805939af9f3757d83a5ddd6df9cb2287381bd7f3f8)
            check_type(argname="argument value", value=value, expected_type=type_hints["value"])
        jsii.set(self, "graceful", value) # pyright: ignore[reportArgumentType]

    @builtins.property
    @jsii.member(jsii_name="internalValue")
    def internal_value(
        self,
    ) -> typing.Optional[typing.Union[_cdktf_9a9027ec.IResolvable, DomainDestroy]]:
        return typing.cast(typing.Optional[typing.Union[_cdktf_9a9027ec.IResolvable, DomainDestroy]], jsii.get(self, "internalValue"))

    @internal_value.setter
    def internal_value(
        self,
        value: typing.Optional[typing.Union[_cdktf_9a9027ec.IResolvable, DomainDestroy]],
    ) -> None:
        if __debug__:
            type_hints = typing.get_type_hints(_typecheckingstub__c2bc92c23382c25da10cb81b271d1b81a76413b588aef53c3e90fa40ade88a48)
            check_type(argname="argument value", value=value, expected_type=type_hints["value"])
        jsii.set(self, "internalValue", value) # pyright: ignore[reportArgumentType]


@jsii.data_type(
    jsii_type="libvirt.domain.DomainDestroyShutdown",
    jsii_struct_bases=[],
    name_mapping={"timeout": "timeout"},
)
class DomainDestroyShutdown:
    def __init__(self, *, timeout: typing.Optional[jsii.Number] = None) -> None:
        '''
        :param timeout: Docs at Terraform Registry: {@link https://registry.terraform.io/providers/dmacvicar/libvirt/0.9.7/docs/resources/domain#timeout Domain#timeout}.
        '''
        if __debug__:
            type_hints = typing.get_type_hints(_typecheckingstub__dd1dd893d45f2e078d0edee78442aba22d5dd64d3c496bae58fdc1a76142e052)
            check_type(argname="argument timeout", value=timeout, expected_type=type_hints["timeout"])
        self._values: typing.Dict[builtins.str, typing.Any] = {}
        if timeout is not None:
            self._values["timeout"] = timeout

    @builtins.property
    def timeout(self) -> typing.Optional[jsii.Number]:
        '''Docs at Terraform Registry: {@link https://registry.terraform.io/providers/dmacvicar/libvirt/0.9.7/docs/resources/domain#timeout Domain#timeout}.'''
        result = self._values.get("timeout")
        return typing.cast(typing.Optional[jsii.Number], result)

    def __eq__(self, rhs: typing.Any) -> builtins.bool:
        return isinstance(rhs, self.__class__) and rhs._values == self._values

    def __ne__(self, rhs: typing.Any) -> builtins.bool:
        return not (rhs == self)

    def __repr__(self) -> str:
        return "DomainDestroyShutdown(%s)" % ", ".join(
            k + "=" + repr(v) for k, v in self._values.items()
        )


class DomainDestroyShutdownOutputReference(
    _cdktf_9a9027ec.ComplexObject,
    metaclass=jsii.JSIIMeta,
    jsii_type="libvirt.domain.DomainDestroyShutdownOutputReference",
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
            type_hints = typing.get_type_hints(_typecheckingstub__b059487e5adf4ebf7a94ee669a4f97e7782443244a67c6ce8558675064522518)
            check_type(argname="argument terraform_resource", value=terraform_resource, expected_type=type_hints["terraform_resource"])
            check_type(argname="argument terraform_attribute", value=terraform_attribute, expected_type=type_hints["terraform_attribute"])
        jsii.create(self.__class__, self, [terraform_resource, terraform_attribute])

    @jsii.member(jsii_name="resetTimeout")
    def reset_timeout(self) -> None:
        return typing.cast(None, jsii.invoke(self, "resetTimeout", []))

    @builtins.property
    @jsii.member(jsii_name="timeoutInput")
    def timeout_input(self) -> typing.Optional[jsii.Number]:
        return typing.cast(typing.Optional[jsii.Number], jsii.get(self, "timeoutInput"))

    @builtins.property
    @jsii.member(jsii_name="timeout")
    def timeout(self) -> jsii.Number:
        return typing.cast(jsii.Number, jsii.get(self, "timeout"))

    @timeout.setter
    def timeout(self, value: jsii.Number) -> None:
        if __debug__:
            type_hints = typing.get_type_hints(_typecheckingstub__76be8b58e5ee92619926aa69d14d75afe337aa2d08f25e387d78fd35e5759dff)
            check_type(argname="argument value", value=value, expected_type=type_hints["value"])
        jsii.set(self, "timeout", value) # pyright: ignore[reportArgumentType]

    @builtins.property
    @jsii.member(jsii_name="internalValue")
    def internal_value(
        self,
    ) -> typing.Optional[typing.Union[_cdktf_9a9027ec.IResolvable, DomainDestroyShutdown]]:
        return typing.cast(typing.Optional[typing.Union[_cdktf_9a9027ec.IResolvable, DomainDestroyShutdown]], jsii.get(self, "internalValue"))

    @internal_value.setter
    def internal_value(
        self,
        value: typing.Optional[typing.Union[_cdktf_9a9027ec.IResolvable, DomainDestroyShutdown]],
    ) -> None:
        if __debug__:
            type_hints = typing.get_type_hints(_typecheckingstub__104eca92557c356fe17deb2dce6732e8e02a4417cc0401ecc08c7fbe304e5b17)
            check_type(argname="argument value", value=value, expected_type=type_hints["value"])
        jsii.set(self, "internalValue", value) # pyright: ignore[reportArgumentType]


@jsii.data_type(
    jsii_type="libvirt.domain.DomainDevices",
    jsii_struct_bases=[],
    name_mapping={
        "channels": "channels",
        "consoles": "consoles",
        "disks": "disks",
        "interfaces": "interfaces",
        "rngs": "rngs",
    },
)
class DomainDevices:
    def __init__(
        self,
        *,
        channels: typing.Optional[typing.Union[_cdktf_9a9027ec.IResolvable, typing.Sequence[typing.Union["DomainDevicesChannels", typing.Dict[builtins.str, typing.Any]]]]] = None,
        consoles: typing.Optional[typing.Union[_cdktf_9a9027ec.IResolvable, typing.Sequence[typing.Union["DomainDevicesConsoles", typing.Dict[builtins.str, typing.Any]]]]] = None,
        disks: typing.Optional[typing.Union[_cdktf_9a9027ec.IResolvable, typing.Sequence[typing.Union["DomainDevicesDisks", typing.Dict[builtins.str, typing.Any]]]]] = None,
        interfaces: typing.Optional[typing.Union[_cdktf_9a9027ec.IResolvable, typing.Sequence[typing.Union["DomainDevicesInterfaces", typing.Dict[builtins.str, typing.Any]]]]] = None,
        rngs: typing.Optional[typing.Union[_cdktf_9a9027ec.IResolvable, typing.Sequence[typing.Union["DomainDevicesRngs", typing.Dict[builtins.str, typing.Any]]]]] = None,
    ) -> None:
        '''
        :param channels: Docs at Terraform Registry: {@link https://registry.terraform.io/providers/dmacvicar/libvirt/0.9.7/docs/resources/domain#channels Domain#channels}.
        :param consoles: Docs at Terraform Registry: {@link https://registry.terraform.io/providers/dmacvicar/libvirt/0.9.7/docs/resources/domain#consoles Domain#consoles}.
        :param disks: Docs at Terraform Registry: {@link https://registry.terraform.io/providers/dmacvicar/libvirt/0.9.7/docs/resources/domain#disks Domain#disks}.
        :param interfaces: Docs at Terraform Registry: {@link https://registry.terraform.io/providers/dmacvicar/libvirt/0.9.7/docs/resources/domain#interfaces Domain#interfaces}.
        :param rngs: Docs at Terraform Registry: {@link https://registry.terraform.io/providers/dmacvicar/libvirt/0.9.7/docs/resources/domain#rngs Domain#rngs}.
        '''
        if __debug__:
            type_hints = typing.get_type_hints(_typecheckingstub__73e7f69358cbd3f7edcf91807df8580ccad906ee67783654ce6870f87916267e)
            check_type(argname="argument channels", value=channels, expected_type=type_hints["channels"])
            check_type(argname="argument consoles", value=consoles, expected_type=type_hints["consoles"])
            check_type(argname="argument disks", value=disks, expected_type=type_hints["disks"])
            check_type(argname="argument interfaces", value=interfaces, expected_type=type_hints["interfaces"])
            check_type(argname="argument rngs", value=rngs, expected_type=type_hints["rngs"])
        self._values: typing.Dict[builtins.str, typing.Any] = {}
        if channels is not None:
            self._values["channels"] = channels
        if consoles is not None:
            self._values["consoles"] = consoles
        if disks is not None:
            self._values["disks"] = disks
        if interfaces is not None:
            self._values["interfaces"] = interfaces
        if rngs is not None:
            self._values["rngs"] = rngs

    @builtins.property
    def channels(
        self,
    ) -> typing.Optional[typing.Union[_cdktf_9a9027ec.IResolvable, typing.List["DomainDevicesChannels"]]]:
        '''Docs at Terraform Registry: {@link https://registry.terraform.io/providers/dmacvicar/libvirt/0.9.7/docs/resources/domain#channels Domain#channels}.'''
        result = self._values.get("channels")
        return typing.cast(typing.Optional[typing.Union[_cdktf_9a9027ec.IResolvable, typing.List["DomainDevicesChannels"]]], result)

    @builtins.property
    def consoles(
        self,
    ) -> typing.Optional[typing.Union[_cdktf_9a9027ec.IResolvable, typing.List["DomainDevicesConsoles"]]]:
        '''Docs at Terraform Registry: {@link https://registry.terraform.io/providers/dmacvicar/libvirt/0.9.7/docs/resources/domain#consoles Domain#consoles}.'''
        result = self._values.get("consoles")
        return typing.cast(typing.Optional[typing.Union[_cdktf_9a9027ec.IResolvable, typing.List["DomainDevicesConsoles"]]], result)

    @builtins.property
    def disks(
        self,
    ) -> typing.Optional[typing.Union[_cdktf_9a9027ec.IResolvable, typing.List["DomainDevicesDisks"]]]:
        '''Docs at Terraform Registry: {@link https://registry.terraform.io/providers/dmacvicar/libvirt/0.9.7/docs/resources/domain#disks Domain#disks}.'''
        result = self._values.get("disks")
        return typing.cast(typing.Optional[typing.Union[_cdktf_9a9027ec.IResolvable, typing.List["DomainDevicesDisks"]]], result)

    @builtins.property
    def interfaces(
        self,
    ) -> typing.Optional[typing.Union[_cdktf_9a9027ec.IResolvable, typing.List["DomainDevicesInterfaces"]]]:
        '''Docs at Terraform Registry: {@link https://registry.terraform.io/providers/dmacvicar/libvirt/0.9.7/docs/resources/domain#interfaces Domain#interfaces}.'''
        result = self._values.get("interfaces")
        return typing.cast(typing.Optional[typing.Union[_cdktf_9a9027ec.IResolvable, typing.List["DomainDevicesInterfaces"]]], result)

    @builtins.property
    def rngs(
        self,
    ) -> typing.Optional[typing.Union[_cdktf_9a9027ec.IResolvable, typing.List["DomainDevicesRngs"]]]:
        '''Docs at Terraform Registry: {@link https://registry.terraform.io/providers/dmacvicar/libvirt/0.9.7/docs/resources/domain#rngs Domain#rngs}.'''
        result = self._values.get("rngs")
        return typing.cast(typing.Optional[typing.Union[_cdktf_9a9027ec.IResolvable, typing.List["DomainDevicesRngs"]]], result)

    def __eq__(self, rhs: typing.Any) -> builtins.bool:
        return isinstance(rhs, self.__class__) and rhs._values == self._values

    def __ne__(self, rhs: typing.Any) -> builtins.bool:
        return not (rhs == self)

    def __repr__(self) -> str:
        return "DomainDevices(%s)" % ", ".join(
            k + "=" + repr(v) for k, v in self._values.items()
        )


@jsii.data_type(
    jsii_type="libvirt.domain.DomainDevicesChannels",
    jsii_struct_bases=[],
    name_mapping={"source": "source", "target": "target"},
)
class DomainDevicesChannels:
    def __init__(
        self,
        *,
        source: typing.Optional[typing.Union["DomainDevicesChannelsSource", typing.Dict[builtins.str, typing.Any]]] = None,
        target: typing.Optional[typing.Union["DomainDevicesChannelsTarget", typing.Dict[builtins.str, typing.Any]]] = None,
    ) -> None:
        '''
        :param source: Docs at Terraform Registry: {@link https://registry.terraform.io/providers/dmacvicar/libvirt/0.9.7/docs/resources/domain#source Domain#source}.
        :param target: Docs at Terraform Registry: {@link https://registry.terraform.io/providers/dmacvicar/libvirt/0.9.7/docs/resources/domain#target Domain#target}.
        '''
        if isinstance(source, dict):
            source = DomainDevicesChannelsSource(**source)
        if isinstance(target, dict):
            target = DomainDevicesChannelsTarget(**target)
        if __debug__:
            type_hints = typing.get_type_hints(_typecheckingstub__7b7354596b456041522146459bdf0ace51d83f8ddf6d88e7bcf4304e173e085a)
            check_type(argname="argument source", value=source, expected_type=type_hints["source"])
            check_type(argname="argument target", value=target, expected_type=type_hints["target"])
        self._values: typing.Dict[builtins.str, typing.Any] = {}
        if source is not None:
            self._values["source"] = source
        if target is not None:
            self._values["target"] = target

    @builtins.property
    def source(self) -> typing.Optional["DomainDevicesChannelsSource"]:
        '''Docs at Terraform Registry: {@link https://registry.terraform.io/providers/dmacvicar/libvirt/0.9.7/docs/resources/domain#source Domain#source}.'''
        result = self._values.get("source")
        return typing.cast(typing.Optional["DomainDevicesChannelsSource"], result)

    @builtins.property
    def target(self) -> typing.Optional["DomainDevicesChannelsTarget"]:
        '''Docs at Terraform Registry: {@link https://registry.terraform.io/providers/dmacvicar/libvirt/0.9.7/docs/resources/domain#target Domain#target}.'''
        result = self._values.get("target")
        return typing.cast(typing.Optional["DomainDevicesChannelsTarget"], result)

    def __eq__(self, rhs: typing.Any) -> builtins.bool:
        return isinstance(rhs, self.__class__) and rhs._values == self._values

    def __ne__(self, rhs: typing.Any) -> builtins.bool:
        return not (rhs == self)

    def __repr__(self) -> str:
        return "DomainDevicesChannels(%s)" % ", ".join(
            k + "=" + repr(v) for k, v in self._values.items()
        )


class DomainDevicesChannelsList(
    _cdktf_9a9027ec.ComplexList,
    metaclass=jsii.JSIIMeta,
    jsii_type="libvirt.domain.DomainDevicesChannelsList",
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
            type_hints = typing.get_type_hints(_typecheckingstub__87036bd0c6fbfff5c20ec8121837ad326967befedaa9262f4f6bee8358c17b76)
            check_type(argname="argument terraform_resource", value=terraform_resource, expected_type=type_hints["terraform_resource"])
            check_type(argname="argument terraform_attribute", value=terraform_attribute, expected_type=type_hints["terraform_attribute"])
            check_type(argname="argument wraps_set", value=wraps_set, expected_type=type_hints["wraps_set"])
        jsii.create(self.__class__, self, [terraform_resource, terraform_attribute, wraps_set])

    @jsii.member(jsii_name="get")
    def get(self, index: jsii.Number) -> "DomainDevicesChannelsOutputReference":
        '''
        :param index: the index of the item to return.
        '''
        if __debug__:
            type_hints = typing.get_type_hints(_typecheckingstub__93b53a15b495a572d91efd40d3e59d05fc5fe2db470d14ae9333d40a28282e58)
            check_type(argname="argument index", value=index, expected_type=type_hints["index"])
        return typing.cast("DomainDevicesChannelsOutputReference", jsii.invoke(self, "get", [index]))

    @builtins.property
    @jsii.member(jsii_name="terraformAttribute")
    def _terraform_attribute(self) -> builtins.str:
        '''The attribute on the parent resource this class is referencing.'''
        return typing.cast(builtins.str, jsii.get(self, "terraformAttribute"))

    @_terraform_attribute.setter
    def _terraform_attribute(self, value: builtins.str) -> None:
        if __debug__:
            type_hints = typing.get_type_hints(_typecheckingstub__27de1f4e8bcbd25a26404a43c0d670234318f56d8662f4cd0eeea8bfdf6c51e7)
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
            type_hints = typing.get_type_hints(_typecheckingstub__3f9806a0fbaeee3fe128b7ece552b79d0b1541ffdd35df5693150c5383feb030)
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
            type_hints = typing.get_type_hints(_typecheckingstub__1c5c01e0c6626146fe68e76a542d8a090af76ba8873fe6578b84d72986dec4a8)
            check_type(argname="argument value", value=value, expected_type=type_hints["value"])
        jsii.set(self, "wrapsSet", value) # pyright: ignore[reportArgumentType]

    @builtins.property
    @jsii.member(jsii_name="internalValue")
    def internal_value(
        self,
    ) -> typing.Optional[typing.Union[_cdktf_9a9027ec.IResolvable, typing.List[DomainDevicesChannels]]]:
        return typing.cast(typing.Optional[typing.Union[_cdktf_9a9027ec.IResolvable, typing.List[DomainDevicesChannels]]], jsii.get(self, "internalValue"))

    @internal_value.setter
    def internal_value(
        self,
        value: typing.Optional[typing.Union[_cdktf_9a9027ec.IResolvable, typing.List[DomainDevicesChannels]]],
    ) -> None:
        if __debug__:
            type_hints = typing.get_type_hints(_typecheckingstub__f263a5e46d7a5d472914f17dad6945fb13ee22023bb199372083e0f750da13e0)
            check_type(argname="argument value", value=value, expected_type=type_hints["value"])
        jsii.set(self, "internalValue", value) # pyright: ignore[reportArgumentType]


class DomainDevicesChannelsOutputReference(
    _cdktf_9a9027ec.ComplexObject,
    metaclass=jsii.JSIIMeta,
    jsii_type="libvirt.domain.DomainDevicesChannelsOutputReference",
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
            type_hints = typing.get_type_hints(_typecheckingstub__fdc3e32d04edade74a869a8cfd794b1e0ca25988abbccd8e903e843a02267d70)
            check_type(argname="argument terraform_resource", value=terraform_resource, expected_type=type_hints["terraform_resource"])
            check_type(argname="argument terraform_attribute", value=terraform_attribute, expected_type=type_hints["terraform_attribute"])
            check_type(argname="argument complex_object_index", value=complex_object_index, expected_type=type_hints["complex_object_index"])
            check_type(argname="argument complex_object_is_from_set", value=complex_object_is_from_set, expected_type=type_hints["complex_object_is_from_set"])
        jsii.create(self.__class__, self, [terraform_resource, terraform_attribute, complex_object_index, complex_object_is_from_set])

    @jsii.member(jsii_name="putSource")
    def put_source(
        self,
        *,
        unix: typing.Optional[typing.Union["DomainDevicesChannelsSourceUnix", typing.Dict[builtins.str, typing.Any]]] = None,
    ) -> None:
        '''
        :param unix: Docs at Terraform Registry: {@link https://registry.terraform.io/providers/dmacvicar/libvirt/0.9.7/docs/resources/domain#unix Domain#unix}.
        '''
        value = DomainDevicesChannelsSource(unix=unix)

        return typing.cast(None, jsii.invoke(self, "putSource", [value]))

    @jsii.member(jsii_name="putTarget")
    def put_target(
        self,
        *,
        virt_io: typing.Optional[typing.Union["DomainDevicesChannelsTargetVirtIo", typing.Dict[builtins.str, typing.Any]]] = None,
    ) -> None:
        '''
        :param virt_io: Docs at Terraform Registry: {@link https://registry.terraform.io/providers/dmacvicar/libvirt/0.9.7/docs/resources/domain#virt_io Domain#virt_io}.
        '''
        value = DomainDevicesChannelsTarget(virt_io=virt_io)

        return typing.cast(None, jsii.invoke(self, "putTarget", [value]))

    @jsii.member(jsii_name="resetSource")
    def reset_source(self) -> None:
        return typing.cast(None, jsii.invoke(self, "resetSource", []))

    @jsii.member(jsii_name="resetTarget")
    def reset_target(self) -> None:
        return typing.cast(None, jsii.invoke(self, "resetTarget", []))

    @builtins.property
    @jsii.member(jsii_name="source")
    def source(self) -> "DomainDevicesChannelsSourceOutputReference":
        return typing.cast("DomainDevicesChannelsSourceOutputReference", jsii.get(self, "source"))

    @builtins.property
    @jsii.member(jsii_name="target")
    def target(self) -> "DomainDevicesChannelsTargetOutputReference":
        return typing.cast("DomainDevicesChannelsTargetOutputReference", jsii.get(self, "target"))

    @builtins.property
    @jsii.member(jsii_name="sourceInput")
    def source_input(
        self,
    ) -> typing.Optional[typing.Union[_cdktf_9a9027ec.IResolvable, "DomainDevicesChannelsSource"]]:
        return typing.cast(typing.Optional[typing.Union[_cdktf_9a9027ec.IResolvable, "DomainDevicesChannelsSource"]], jsii.get(self, "sourceInput"))

    @builtins.property
    @jsii.member(jsii_name="targetInput")
    def target_input(
        self,
    ) -> typing.Optional[typing.Union[_cdktf_9a9027ec.IResolvable, "DomainDevicesChannelsTarget"]]:
        return typing.cast(typing.Optional[typing.Union[_cdktf_9a9027ec.IResolvable, "DomainDevicesChannelsTarget"]], jsii.get(self, "targetInput"))

    @builtins.property
    @jsii.member(jsii_name="internalValue")
    def internal_value(
        self,
    ) -> typing.Optional[typing.Union[_cdktf_9a9027ec.IResolvable, DomainDevicesChannels]]:
        return typing.cast(typing.Optional[typing.Union[_cdktf_9a9027ec.IResolvable, DomainDevicesChannels]], jsii.get(self, "internalValue"))

    @internal_value.setter
    def internal_value(
        self,
        value: typing.Optional[typing.Union[_cdktf_9a9027ec.IResolvable, DomainDevicesChannels]],
    ) -> None:
        if __debug__:
            type_hints = typing.get_type_hints(_typecheckingstub__2f581d6361c357989cad4262da1920b2849e537f99af0627aabef8fb8262dab7)
            check_type(argname="argument value", value=value, expected_type=type_hints["value"])
        jsii.set(self, "internalValue", value) # pyright: ignore[reportArgumentType]


@jsii.data_type(
    jsii_type="libvirt.domain.DomainDevicesChannelsSource",
    jsii_struct_bases=[],
    name_mapping={"unix": "unix"},
)
class DomainDevicesChannelsSource:
    def __init__(
        self,
        *,
        unix: typing.Optional[typing.Union["DomainDevicesChannelsSourceUnix", typing.Dict[builtins.str, typing.Any]]] = None,
    ) -> None:
        '''
        :param unix: Docs at Terraform Registry: {@link https://registry.terraform.io/providers/dmacvicar/libvirt/0.9.7/docs/resources/domain#unix Domain#unix}.
        '''
        if isinstance(unix, dict):
            unix = DomainDevicesChannelsSourceUnix(**unix)
        if __debug__:
            type_hints = typing.get_type_hints(_typecheckingstub__eb6b8f4f22fc8509c4a9488ee6988c44b56d377a3d8e13abab8ab59a187187da)
            check_type(argname="argument unix", value=unix, expected_type=type_hints["unix"])
        self._values: typing.Dict[builtins.str, typing.Any] = {}
        if unix is not None:
            self._values["unix"] = unix

    @builtins.property
    def unix(self) -> typing.Optional["DomainDevicesChannelsSourceUnix"]:
        '''Docs at Terraform Registry: {@link https://registry.terraform.io/providers/dmacvicar/libvirt/0.9.7/docs/resources/domain#unix Domain#unix}.'''
        result = self._values.get("unix")
        return typing.cast(typing.Optional["DomainDevicesChannelsSourceUnix"], result)

    def __eq__(self, rhs: typing.Any) -> builtins.bool:
        return isinstance(rhs, self.__class__) and rhs._values == self._values

    def __ne__(self, rhs: typing.Any) -> builtins.bool:
        return not (rhs == self)

    def __repr__(self) -> str:
        return "DomainDevicesChannelsSource(%s)" % ", ".join(
            k + "=" + repr(v) for k, v in self._values.items()
        )


class DomainDevicesChannelsSourceOutputReference(
    _cdktf_9a9027ec.ComplexObject,
    metaclass=jsii.JSIIMeta,
    jsii_type="libvirt.domain.DomainDevicesChannelsSourceOutputReference",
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
            type_hints = typing.get_type_hints(_typecheckingstub__b7c32a7695703273659315d811ec291e672fecf45b5e80c6706e0b6a2d1b83f2)
            check_type(argname="argument terraform_resource", value=terraform_resource, expected_type=type_hints["terraform_resource"])
            check_type(argname="argument terraform_attribute", value=terraform_attribute, expected_type=type_hints["terraform_attribute"])
        jsii.create(self.__class__, self, [terraform_resource, terraform_attribute])

    @jsii.member(jsii_name="putUnix")
    def put_unix(self, *, mode: typing.Optional[builtins.str] = None) -> None:
        '''
        :param mode: Docs at Terraform Registry: {@link https://registry.terraform.io/providers/dmacvicar/libvirt/0.9.7/docs/resources/domain#mode Domain#mode}.
        '''
        value = DomainDevicesChannelsSourceUnix(mode=mode)

        return typing.cast(None, jsii.invoke(self, "putUnix", [value]))

    @jsii.member(jsii_name="resetUnix")
    def reset_unix(self) -> None:
        return typing.cast(None, jsii.invoke(self, "resetUnix", []))

    @builtins.property
    @jsii.member(jsii_name="unix")
    def unix(self) -> "DomainDevicesChannelsSourceUnixOutputReference":
        return typing.cast("DomainDevicesChannelsSourceUnixOutputReference", jsii.get(self, "unix"))

    @builtins.property
    @jsii.member(jsii_name="unixInput")
    def unix_input(
        self,
    ) -> typing.Optional[typing.Union[_cdktf_9a9027ec.IResolvable, "DomainDevicesChannelsSourceUnix"]]:
        return typing.cast(typing.Optional[typing.Union[_cdktf_9a9027ec.IResolvable, "DomainDevicesChannelsSourceUnix"]], jsii.get(self, "unixInput"))

    @builtins.property
    @jsii.member(jsii_name="internalValue")
    def internal_value(
        self,
    ) -> typing.Optional[typing.Union[_cdktf_9a9027ec.IResolvable, DomainDevicesChannelsSource]]:
        return typing.cast(typing.Optional[typing.Union[_cdktf_9a9027ec.IResolvable, DomainDevicesChannelsSource]], jsii.get(self, "internalValue"))

    @internal_value.setter
    def internal_value(
        self,
        value: typing.Optional[typing.Union[_cdktf_9a9027ec.IResolvable, DomainDevicesChannelsSource]],
    ) -> None:
        if __debug__:
            type_hints = typing.get_type_hints(_typecheckingstub__e563d3c39a0072ca1cd1b3105af74c11f5d338a3dae8e6ed9e7022aac5db858b)
            check_type(argname="argument value", value=value, expected_type=type_hints["value"])
        jsii.set(self, "internalValue", value) # pyright: ignore[reportArgumentType]


@jsii.data_type(
    jsii_type="libvirt.domain.DomainDevicesChannelsSourceUnix",
    jsii_struct_bases=[],
    name_mapping={"mode": "mode"},
)
class DomainDevicesChannelsSourceUnix:
    def __init__(self, *, mode: typing.Optional[builtins.str] = None) -> None:
        '''
        :param mode: Docs at Terraform Registry: {@link https://registry.terraform.io/providers/dmacvicar/libvirt/0.9.7/docs/resources/domain#mode Domain#mode}.
        '''
        if __debug__:
            type_hints = typing.get_type_hints(_typecheckingstub__eac179ca9e1200374585b49d5e6e9cdd857be064ba3c93fc450c94a6fd0aa04b)
            check_type(argname="argument mode", value=mode, expected_type=type_hints["mode"])
        self._values: typing.Dict[builtins.str, typing.Any] = {}
        if mode is not None:
            self._values["mode"] = mode

    @builtins.property
    def mode(self) -> typing.Optional[builtins.str]:
        '''Docs at Terraform Registry: {@link https://registry.terraform.io/providers/dmacvicar/libvirt/0.9.7/docs/resources/domain#mode Domain#mode}.'''
        result = self._values.get("mode")
        return typing.cast(typing.Optional[builtins.str], result)

    def __eq__(self, rhs: typing.Any) -> builtins.bool:
        return isinstance(rhs, self.__class__) and rhs._values == self._values

    def __ne__(self, rhs: typing.Any) -> builtins.bool:
        return not (rhs == self)

    def __repr__(self) -> str:
        return "DomainDevicesChannelsSourceUnix(%s)" % ", ".join(
            k + "=" + repr(v) for k, v in self._values.items()
        )


class DomainDevicesChannelsSourceUnixOutputReference(
    _cdktf_9a9027ec.ComplexObject,
    metaclass=jsii.JSIIMeta,
    jsii_type="libvirt.domain.DomainDevicesChannelsSourceUnixOutputReference",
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
            type_hints = typing.get_type_hints(_typecheckingstub__234b57f25d5a31ca362e8d43bd20f8fede222550f03eb643493e1067957b9632)
            check_type(argname="argument terraform_resource", value=terraform_resource, expected_type=type_hints["terraform_resource"])
            check_type(argname="argument terraform_attribute", value=terraform_attribute, expected_type=type_hints["terraform_attribute"])
        jsii.create(self.__class__, self, [terraform_resource, terraform_attribute])

    @jsii.member(jsii_name="resetMode")
    def reset_mode(self) -> None:
        return typing.cast(None, jsii.invoke(self, "resetMode", []))

    @builtins.property
    @jsii.member(jsii_name="modeInput")
    def mode_input(self) -> typing.Optional[builtins.str]:
        return typing.cast(typing.Optional[builtins.str], jsii.get(self, "modeInput"))

    @builtins.property
    @jsii.member(jsii_name="mode")
    def mode(self) -> builtins.str:
        return typing.cast(builtins.str, jsii.get(self, "mode"))

    @mode.setter
    def mode(self, value: builtins.str) -> None:
        if __debug__:
            type_hints = typing.get_type_hints(_typecheckingstub__52949e410681a9e00de9bdd122d7b8be4d2927dc4b6468efaf5540632465a04c)
            check_type(argname="argument value", value=value, expected_type=type_hints["value"])
        jsii.set(self, "mode", value) # pyright: ignore[reportArgumentType]

    @builtins.property
    @jsii.member(jsii_name="internalValue")
    def internal_value(
        self,
    ) -> typing.Optional[typing.Union[_cdktf_9a9027ec.IResolvable, DomainDevicesChannelsSourceUnix]]:
        return typing.cast(typing.Optional[typing.Union[_cdktf_9a9027ec.IResolvable, DomainDevicesChannelsSourceUnix]], jsii.get(self, "internalValue"))

    @internal_value.setter
    def internal_value(
        self,
        value: typing.Optional[typing.Union[_cdktf_9a9027ec.IResolvable, DomainDevicesChannelsSourceUnix]],
    ) -> None:
        if __debug__:
            type_hints = typing.get_type_hints(_typecheckingstub__cc8bf8297f591945fba76f19123b7146a7491f00830f7ba304d9d46b53966c93)
            check_type(argname="argument value", value=value, expected_type=type_hints["value"])
        jsii.set(self, "internalValue", value) # pyright: ignore[reportArgumentType]


@jsii.data_type(
    jsii_type="libvirt.domain.DomainDevicesChannelsTarget",
    jsii_struct_bases=[],
    name_mapping={"virt_io": "virtIo"},
)
class DomainDevicesChannelsTarget:
    def __init__(
        self,
        *,
        virt_io: typing.Optional[typing.Union["DomainDevicesChannelsTargetVirtIo", typing.Dict[builtins.str, typing.Any]]] = None,
    ) -> None:
        '''
        :param virt_io: Docs at Terraform Registry: {@link https://registry.terraform.io/providers/dmacvicar/libvirt/0.9.7/docs/resources/domain#virt_io Domain#virt_io}.
        '''
        if isinstance(virt_io, dict):
            virt_io = DomainDevicesChannelsTargetVirtIo(**virt_io)
        if __debug__:
            type_hints = typing.get_type_hints(_typecheckingstub__5b151c18254ab3a57faa7674902ebfefbc65ce505ac698a300b56118b0066015)
            check_type(argname="argument virt_io", value=virt_io, expected_type=type_hints["virt_io"])
        self._values: typing.Dict[builtins.str, typing.Any] = {}
        if virt_io is not None:
            self._values["virt_io"] = virt_io

    @builtins.property
    def virt_io(self) -> typing.Optional["DomainDevicesChannelsTargetVirtIo"]:
        '''Docs at Terraform Registry: {@link https://registry.terraform.io/providers/dmacvicar/libvirt/0.9.7/docs/resources/domain#virt_io Domain#virt_io}.'''
        result = self._values.get("virt_io")
        return typing.cast(typing.Optional["DomainDevicesChannelsTargetVirtIo"], result)

    def __eq__(self, rhs: typing.Any) -> builtins.bool:
        return isinstance(rhs, self.__class__) and rhs._values == self._values

    def __ne__(self, rhs: typing.Any) -> builtins.bool:
        return not (rhs == self)

    def __repr__(self) -> str:
        return "DomainDevicesChannelsTarget(%s)" % ", ".join(
            k + "=" + repr(v) for k, v in self._values.items()
        )


class DomainDevicesChannelsTargetOutputReference(
    _cdktf_9a9027ec.ComplexObject,
    metaclass=jsii.JSIIMeta,
    jsii_type="libvirt.domain.DomainDevicesChannelsTargetOutputReference",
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
            type_hints = typing.get_type_hints(_typecheckingstub__01c2f8f820544a5e7568d313eec2202f2386aa7f223016e3f5ad5046d9d3e841)
            check_type(argname="argument terraform_resource", value=terraform_resource, expected_type=type_hints["terraform_resource"])
            check_type(argname="argument terraform_attribute", value=terraform_attribute, expected_type=type_hints["terraform_attribute"])
        jsii.create(self.__class__, self, [terraform_resource, terraform_attribute])

    @jsii.member(jsii_name="putVirtIo")
    def put_virt_io(self, *, name: typing.Optional[builtins.str] = None) -> None:
        '''
        :param name: Docs at Terraform Registry: {@link https://registry.terraform.io/providers/dmacvicar/libvirt/0.9.7/docs/resources/domain#name Domain#name}.
        '''
        value = DomainDevicesChannelsTargetVirtIo(name=name)

        return typing.cast(None, jsii.invoke(self, "putVirtIo", [value]))

    @jsii.member(jsii_name="resetVirtIo")
    def reset_virt_io(self) -> None:
        return typing.cast(None, jsii.invoke(self, "resetVirtIo", []))

    @builtins.property
    @jsii.member(jsii_name="virtIo")
    def virt_io(self) -> "DomainDevicesChannelsTargetVirtIoOutputReference":
        return typing.cast("DomainDevicesChannelsTargetVirtIoOutputReference", jsii.get(self, "virtIo"))

    @builtins.property
    @jsii.member(jsii_name="virtIoInput")
    def virt_io_input(
        self,
    ) -> typing.Optional[typing.Union[_cdktf_9a9027ec.IResolvable, "DomainDevicesChannelsTargetVirtIo"]]:
        return typing.cast(typing.Optional[typing.Union[_cdktf_9a9027ec.IResolvable, "DomainDevicesChannelsTargetVirtIo"]], jsii.get(self, "virtIoInput"))

    @builtins.property
    @jsii.member(jsii_name="internalValue")
    def internal_value(
        self,
    ) -> typing.Optional[typing.Union[_cdktf_9a9027ec.IResolvable, DomainDevicesChannelsTarget]]:
        return typing.cast(typing.Optional[typing.Union[_cdktf_9a9027ec.IResolvable, DomainDevicesChannelsTarget]], jsii.get(self, "internalValue"))

    @internal_value.setter
    def internal_value(
        self,
        value: typing.Optional[typing.Union[_cdktf_9a9027ec.IResolvable, DomainDevicesChannelsTarget]],
    ) -> None:
        if __debug__:
            type_hints = typing.get_type_hints(_typecheckingstub__ae954dfa3f04677d24dc94684f8af60597854a7e949f578a05da70dd88ae9f9f)
            check_type(argname="argument value", value=value, expected_type=type_hints["value"])
        jsii.set(self, "internalValue", value) # pyright: ignore[reportArgumentType]


@jsii.data_type(
    jsii_type="libvirt.domain.DomainDevicesChannelsTargetVirtIo",
    jsii_struct_bases=[],
    name_mapping={"name": "name"},
)
class DomainDevicesChannelsTargetVirtIo:
    def __init__(self, *, name: typing.Optional[builtins.str] = None) -> None:
        '''
        :param name: Docs at Terraform Registry: {@link https://registry.terraform.io/providers/dmacvicar/libvirt/0.9.7/docs/resources/domain#name Domain#name}.
        '''
        if __debug__:
            type_hints = typing.get_type_hints(_typecheckingstub__1fd80766e4c3fc53d21fd232b13a937443facf4dd7a6947e506d89e5f1b51346)
            check_type(argname="argument name", value=name, expected_type=type_hints["name"])
        self._values: typing.Dict[builtins.str, typing.Any] = {}
        if name is not None:
            self._values["name"] = name

    @builtins.property
    def name(self) -> typing.Optional[builtins.str]:
        '''Docs at Terraform Registry: {@link https://registry.terraform.io/providers/dmacvicar/libvirt/0.9.7/docs/resources/domain#name Domain#name}.'''
        result = self._values.get("name")
        return typing.cast(typing.Optional[builtins.str], result)

    def __eq__(self, rhs: typing.Any) -> builtins.bool:
        return isinstance(rhs, self.__class__) and rhs._values == self._values

    def __ne__(self, rhs: typing.Any) -> builtins.bool:
        return not (rhs == self)

    def __repr__(self) -> str:
        return "DomainDevicesChannelsTargetVirtIo(%s)" % ", ".join(
            k + "=" + repr(v) for k, v in self._values.items()
        )


class DomainDevicesChannelsTargetVirtIoOutputReference(
    _cdktf_9a9027ec.ComplexObject,
    metaclass=jsii.JSIIMeta,
    jsii_type="libvirt.domain.DomainDevicesChannelsTargetVirtIoOutputReference",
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
            type_hints = typing.get_type_hints(_typecheckingstub__eec1f908d5a41bf50de7a852c7f07016fb3a99125303b40281ed5ff1d4a651ed)
            check_type(argname="argument terraform_resource", value=terraform_resource, expected_type=type_hints["terraform_resource"])
            check_type(argname="argument terraform_attribute", value=terraform_attribute, expected_type=type_hints["terraform_attribute"])
        jsii.create(self.__class__, self, [terraform_resource, terraform_attribute])

    @jsii.member(jsii_name="resetName")
    def reset_name(self) -> None:
        return typing.cast(None, jsii.invoke(self, "resetName", []))

    @builtins.property
    @jsii.member(jsii_name="nameInput")
    def name_input(self) -> typing.Optional[builtins.str]:
        return typing.cast(typing.Optional[builtins.str], jsii.get(self, "nameInput"))

    @builtins.property
    @jsii.member(jsii_name="name")
    def name(self) -> builtins.str:
        return typing.cast(builtins.str, jsii.get(self, "name"))

    @name.setter
    def name(self, value: builtins.str) -> None:
        if __debug__:
            type_hints = typing.get_type_hints(_typecheckingstub__f2801ad531c13fcd6ab51e5a588751ee3406d30be8594128d6fc05952f162a44)
            check_type(argname="argument value", value=value, expected_type=type_hints["value"])
        jsii.set(self, "name", value) # pyright: ignore[reportArgumentType]

    @builtins.property
    @jsii.member(jsii_name="internalValue")
    def internal_value(
        self,
    ) -> typing.Optional[typing.Union[_cdktf_9a9027ec.IResolvable, DomainDevicesChannelsTargetVirtIo]]:
        return typing.cast(typing.Optional[typing.Union[_cdktf_9a9027ec.IResolvable, DomainDevicesChannelsTargetVirtIo]], jsii.get(self, "internalValue"))

    @internal_value.setter
    def internal_value(
        self,
        value: typing.Optional[typing.Union[_cdktf_9a9027ec.IResolvable, DomainDevicesChannelsTargetVirtIo]],
    ) -> None:
        if __debug__:
            type_hints = typing.get_type_hints(_typecheckingstub__eedd538a6b6fc9996b2b813d248bfbe4f67a93b9e3fe3f9e1af3eea2a63421c4)
            check_type(argname="argument value", value=value, expected_type=type_hints["value"])
        jsii.set(self, "internalValue", value) # pyright: ignore[reportArgumentType]


@jsii.data_type(
    jsii_type="libvirt.domain.DomainDevicesConsoles",
    jsii_struct_bases=[],
    name_mapping={"target": "target"},
)
class DomainDevicesConsoles:
    def __init__(
        self,
        *,
        target: typing.Optional[typing.Union["DomainDevicesConsolesTarget", typing.Dict[builtins.str, typing.Any]]] = None,
    ) -> None:
        '''
        :param target: Docs at Terraform Registry: {@link https://registry.terraform.io/providers/dmacvicar/libvirt/0.9.7/docs/resources/domain#target Domain#target}.
        '''
        if isinstance(target, dict):
            target = DomainDevicesConsolesTarget(**target)
        if __debug__:
            type_hints = typing.get_type_hints(_typecheckingstub__cb77cbeadaca83801ccc2841d6b205ef0ead7c94ac908c41966b48531602dbde)
            check_type(argname="argument target", value=target, expected_type=type_hints["target"])
        self._values: typing.Dict[builtins.str, typing.Any] = {}
        if target is not None:
            self._values["target"] = target

    @builtins.property
    def target(self) -> typing.Optional["DomainDevicesConsolesTarget"]:
        '''Docs at Terraform Registry: {@link https://registry.terraform.io/providers/dmacvicar/libvirt/0.9.7/docs/resources/domain#target Domain#target}.'''
        result = self._values.get("target")
        return typing.cast(typing.Optional["DomainDevicesConsolesTarget"], result)

    def __eq__(self, rhs: typing.Any) -> builtins.bool:
        return isinstance(rhs, self.__class__) and rhs._values == self._values

    def __ne__(self, rhs: typing.Any) -> builtins.bool:
        return not (rhs == self)

    def __repr__(self) -> str:
        return "DomainDevicesConsoles(%s)" % ", ".join(
            k + "=" + repr(v) for k, v in self._values.items()
        )


class DomainDevicesConsolesList(
    _cdktf_9a9027ec.ComplexList,
    metaclass=jsii.JSIIMeta,
    jsii_type="libvirt.domain.DomainDevicesConsolesList",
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
            type_hints = typing.get_type_hints(_typecheckingstub__0922459b069c66e851137ce920f1f54bdd7897a408cf4c4b6a8506b71c353c6d)
            check_type(argname="argument terraform_resource", value=terraform_resource, expected_type=type_hints["terraform_resource"])
            check_type(argname="argument terraform_attribute", value=terraform_attribute, expected_type=type_hints["terraform_attribute"])
            check_type(argname="argument wraps_set", value=wraps_set, expected_type=type_hints["wraps_set"])
        jsii.create(self.__class__, self, [terraform_resource, terraform_attribute, wraps_set])

    @jsii.member(jsii_name="get")
    def get(self, index: jsii.Number) -> "DomainDevicesConsolesOutputReference":
        '''
        :param index: the index of the item to return.
        '''
        if __debug__:
            type_hints = typing.get_type_hints(_typecheckingstub__12b1543d3031d82aa13b3a8f981957d9961683e1ba552eee0b2949efea60b2b1)
            check_type(argname="argument index", value=index, expected_type=type_hints["index"])
        return typing.cast("DomainDevicesConsolesOutputReference", jsii.invoke(self, "get", [index]))

    @builtins.property
    @jsii.member(jsii_name="terraformAttribute")
    def _terraform_attribute(self) -> builtins.str:
        '''The attribute on the parent resource this class is referencing.'''
        return typing.cast(builtins.str, jsii.get(self, "terraformAttribute"))

    @_terraform_attribute.setter
    def _terraform_attribute(self, value: builtins.str) -> None:
        if __debug__:
            type_hints = typing.get_type_hints(_typecheckingstub__4c27e8aa7dede4273889a5d8b975cb61e15dfaabd640bce44176214844eb4dd2)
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
            type_hints = typing.get_type_hints(_typecheckingstub__1e6dad2f4e8909c352ea2c2412ce9af280a715cdf0762663150078ea00f8791d)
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
            type_hints = typing.get_type_hints(_typecheckingstub__af81a6cc4bede46b238ad7c1257bf64b130e2e2f00de25605385fe4e50d668f6)
            check_type(argname="argument value", value=value, expected_type=type_hints["value"])
        jsii.set(self, "wrapsSet", value) # pyright: ignore[reportArgumentType]

    @builtins.property
    @jsii.member(jsii_name="internalValue")
    def internal_value(
        self,
    ) -> typing.Optional[typing.Union[_cdktf_9a9027ec.IResolvable, typing.List[DomainDevicesConsoles]]]:
        return typing.cast(typing.Optional[typing.Union[_cdktf_9a9027ec.IResolvable, typing.List[DomainDevicesConsoles]]], jsii.get(self, "internalValue"))

    @internal_value.setter
    def internal_value(
        self,
        value: typing.Optional[typing.Union[_cdktf_9a9027ec.IResolvable, typing.List[DomainDevicesConsoles]]],
    ) -> None:
        if __debug__:
            type_hints = typing.get_type_hints(_typecheckingstub__39e4da938f4ba28b2adbe78d3d5ca8b8c0e765000d0b6038e63a24797ccd21e2)
            check_type(argname="argument value", value=value, expected_type=type_hints["value"])
        jsii.set(self, "internalValue", value) # pyright: ignore[reportArgumentType]


class DomainDevicesConsolesOutputReference(
    _cdktf_9a9027ec.ComplexObject,
    metaclass=jsii.JSIIMeta,
    jsii_type="libvirt.domain.DomainDevicesConsolesOutputReference",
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
            type_hints = typing.get_type_hints(_typecheckingstub__86cb1cc8363df13c9404ad71d022c18cddefb1beb287925f82cc7eff3efaaa20)
            check_type(argname="argument terraform_resource", value=terraform_resource, expected_type=type_hints["terraform_resource"])
            check_type(argname="argument terraform_attribute", value=terraform_attribute, expected_type=type_hints["terraform_attribute"])
            check_type(argname="argument complex_object_index", value=complex_object_index, expected_type=type_hints["complex_object_index"])
            check_type(argname="argument complex_object_is_from_set", value=complex_object_is_from_set, expected_type=type_hints["complex_object_is_from_set"])
        jsii.create(self.__class__, self, [terraform_resource, terraform_attribute, complex_object_index, complex_object_is_from_set])

    @jsii.member(jsii_name="putTarget")
    def put_target(
        self,
        *,
        port: typing.Optional[jsii.Number] = None,
        type: typing.Optional[builtins.str] = None,
    ) -> None:
        '''
        :param port: Docs at Terraform Registry: {@link https://registry.terraform.io/providers/dmacvicar/libvirt/0.9.7/docs/resources/domain#port Domain#port}.
        :param type: Docs at Terraform Registry: {@link https://registry.terraform.io/providers/dmacvicar/libvirt/0.9.7/docs/resources/domain#type Domain#type}.
        '''
        value = DomainDevicesConsolesTarget(port=port, type=type)

        return typing.cast(None, jsii.invoke(self, "putTarget", [value]))

    @jsii.member(jsii_name="resetTarget")
    def reset_target(self) -> None:
        return typing.cast(None, jsii.invoke(self, "resetTarget", []))

    @builtins.property
    @jsii.member(jsii_name="target")
    def target(self) -> "DomainDevicesConsolesTargetOutputReference":
        return typing.cast("DomainDevicesConsolesTargetOutputReference", jsii.get(self, "target"))

    @builtins.property
    @jsii.member(jsii_name="targetInput")
    def target_input(
        self,
    ) -> typing.Optional[typing.Union[_cdktf_9a9027ec.IResolvable, "DomainDevicesConsolesTarget"]]:
        return typing.cast(typing.Optional[typing.Union[_cdktf_9a9027ec.IResolvable, "DomainDevicesConsolesTarget"]], jsii.get(self, "targetInput"))

    @builtins.property
    @jsii.member(jsii_name="internalValue")
    def internal_value(
        self,
    ) -> typing.Optional[typing.Union[_cdktf_9a9027ec.IResolvable, DomainDevicesConsoles]]:
        return typing.cast(typing.Optional[typing.Union[_cdktf_9a9027ec.IResolvable, DomainDevicesConsoles]], jsii.get(self, "internalValue"))

    @internal_value.setter
    def internal_value(
        self,
        value: typing.Optional[typing.Union[_cdktf_9a9027ec.IResolvable, DomainDevicesConsoles]],
    ) -> None:
        if __debug__:
            type_hints = typing.get_type_hints(_typecheckingstub__a7b0bc22b2d9b5b701986ff0288423355b6f6a2138a5f96a27b61f64ea31da7b)
            check_type(argname="argument value", value=value, expected_type=type_hints["value"])
        jsii.set(self, "internalValue", value) # pyright: ignore[reportArgumentType]


@jsii.data_type(
    jsii_type="libvirt.domain.DomainDevicesConsolesTarget",
    jsii_struct_bases=[],
    name_mapping={"port": "port", "type": "type"},
)
class DomainDevicesConsolesTarget:
    def __init__(
        self,
        *,
        port: typing.Optional[jsii.Number] = None,
        type: typing.Optional[builtins.str] = None,
    ) -> None:
        '''
        :param port: Docs at Terraform Registry: {@link https://registry.terraform.io/providers/dmacvicar/libvirt/0.9.7/docs/resources/domain#port Domain#port}.
        :param type: Docs at Terraform Registry: {@link https://registry.terraform.io/providers/dmacvicar/libvirt/0.9.7/docs/resources/domain#type Domain#type}.
        '''
        if __debug__:
            type_hints = typing.get_type_hints(_typecheckingstub__e5b1df3dc0e578e5ecb08626182d0b843c367b4b1b6c920cc5c78841adff94d1)
            check_type(argname="argument port", value=port, expected_type=type_hints["port"])
            check_type(argname="argument type", value=type, expected_type=type_hints["type"])
        self._values: typing.Dict[builtins.str, typing.Any] = {}
        if port is not None:
            self._values["port"] = port
        if type is not None:
            self._values["type"] = type

    @builtins.property
    def port(self) -> typing.Optional[jsii.Number]:
        '''Docs at Terraform Registry: {@link https://registry.terraform.io/providers/dmacvicar/libvirt/0.9.7/docs/resources/domain#port Domain#port}.'''
        result = self._values.get("port")
        return typing.cast(typing.Optional[jsii.Number], result)

    @builtins.property
    def type(self) -> typing.Optional[builtins.str]:
        '''Docs at Terraform Registry: {@link https://registry.terraform.io/providers/dmacvicar/libvirt/0.9.7/docs/resources/domain#type Domain#type}.'''
        result = self._values.get("type")
        return typing.cast(typing.Optional[builtins.str], result)

    def __eq__(self, rhs: typing.Any) -> builtins.bool:
        return isinstance(rhs, self.__class__) and rhs._values == self._values

    def __ne__(self, rhs: typing.Any) -> builtins.bool:
        return not (rhs == self)

    def __repr__(self) -> str:
        return "DomainDevicesConsolesTarget(%s)" % ", ".join(
            k + "=" + repr(v) for k, v in self._values.items()
        )


class DomainDevicesConsolesTargetOutputReference(
    _cdktf_9a9027ec.ComplexObject,
    metaclass=jsii.JSIIMeta,
    jsii_type="libvirt.domain.DomainDevicesConsolesTargetOutputReference",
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
            type_hints = typing.get_type_hints(_typecheckingstub__b9e8b561fd0bf546441c38f6a660894cfdc6203241776d9fef0961682f2182ff)
            check_type(argname="argument terraform_resource", value=terraform_resource, expected_type=type_hints["terraform_resource"])
            check_type(argname="argument terraform_attribute", value=terraform_attribute, expected_type=type_hints["terraform_attribute"])
        jsii.create(self.__class__, self, [terraform_resource, terraform_attribute])

    @jsii.member(jsii_name="resetPort")
    def reset_port(self) -> None:
        return typing.cast(None, jsii.invoke(self, "resetPort", []))

    @jsii.member(jsii_name="resetType")
    def reset_type(self) -> None:
        return typing.cast(None, jsii.invoke(self, "resetType", []))

    @builtins.property
    @jsii.member(jsii_name="portInput")
    def port_input(self) -> typing.Optional[jsii.Number]:
        return typing.cast(typing.Optional[jsii.Number], jsii.get(self, "portInput"))

    @builtins.property
    @jsii.member(jsii_name="typeInput")
    def type_input(self) -> typing.Optional[builtins.str]:
        return typing.cast(typing.Optional[builtins.str], jsii.get(self, "typeInput"))

    @builtins.property
    @jsii.member(jsii_name="port")
    def port(self) -> jsii.Number:
        return typing.cast(jsii.Number, jsii.get(self, "port"))

    @port.setter
    def port(self, value: jsii.Number) -> None:
        if __debug__:
            type_hints = typing.get_type_hints(_typecheckingstub__29553a8a734f2b733c4459cdc7a78fafc503ca7c69bd301c5675ecc60f1bbe4f)
            check_type(argname="argument value", value=value, expected_type=type_hints["value"])
        jsii.set(self, "port", value) # pyright: ignore[reportArgumentType]

    @builtins.property
    @jsii.member(jsii_name="type")
    def type(self) -> builtins.str:
        return typing.cast(builtins.str, jsii.get(self, "type"))

    @type.setter
    def type(self, value: builtins.str) -> None:
        if __debug__:
            type_hints = typing.get_type_hints(_typecheckingstub__493252be520b93d41ac9b570429f56deebe5c1c5b673ff36a59a6a63eab40f9a)
            check_type(argname="argument value", value=value, expected_type=type_hints["value"])
        jsii.set(self, "type", value) # pyright: ignore[reportArgumentType]

    @builtins.property
    @jsii.member(jsii_name="internalValue")
    def internal_value(
        self,
    ) -> typing.Optional[typing.Union[_cdktf_9a9027ec.IResolvable, DomainDevicesConsolesTarget]]:
        return typing.cast(typing.Optional[typing.Union[_cdktf_9a9027ec.IResolvable, DomainDevicesConsolesTarget]], jsii.get(self, "internalValue"))

    @internal_value.setter
    def internal_value(
        self,
        value: typing.Optional[typing.Union[_cdktf_9a9027ec.IResolvable, DomainDevicesConsolesTarget]],
    ) -> None:
        if __debug__:
            type_hints = typing.get_type_hints(_typecheckingstub__0778cbfa9e072806f9f3a11585e79471974cedccb6719a7b94ede7bafe6ca9b7)
            check_type(argname="argument value", value=value, expected_type=type_hints["value"])
        jsii.set(self, "internalValue", value) # pyright: ignore[reportArgumentType]


@jsii.data_type(
    jsii_type="libvirt.domain.DomainDevicesDisks",
    jsii_struct_bases=[],
    name_mapping={
        "device": "device",
        "driver": "driver",
        "read_only": "readOnly",
        "serial": "serial",
        "source": "source",
        "target": "target",
    },
)
class DomainDevicesDisks:
    def __init__(
        self,
        *,
        device: typing.Optional[builtins.str] = None,
        driver: typing.Optional[typing.Union["DomainDevicesDisksDriver", typing.Dict[builtins.str, typing.Any]]] = None,
        read_only: typing.Optional[typing.Union[builtins.bool, _cdktf_9a9027ec.IResolvable]] = None,
        serial: typing.Optional[builtins.str] = None,
        source: typing.Optional[typing.Union["DomainDevicesDisksSource", typing.Dict[builtins.str, typing.Any]]] = None,
        target: typing.Optional[typing.Union["DomainDevicesDisksTarget", typing.Dict[builtins.str, typing.Any]]] = None,
    ) -> None:
        '''
        :param device: Docs at Terraform Registry: {@link https://registry.terraform.io/providers/dmacvicar/libvirt/0.9.7/docs/resources/domain#device Domain#device}.
        :param driver: Docs at Terraform Registry: {@link https://registry.terraform.io/providers/dmacvicar/libvirt/0.9.7/docs/resources/domain#driver Domain#driver}.
        :param read_only: Docs at Terraform Registry: {@link https://registry.terraform.io/providers/dmacvicar/libvirt/0.9.7/docs/resources/domain#read_only Domain#read_only}.
        :param serial: Docs at Terraform Registry: {@link https://registry.terraform.io/providers/dmacvicar/libvirt/0.9.7/docs/resources/domain#serial Domain#serial}.
        :param source: Docs at Terraform Registry: {@link https://registry.terraform.io/providers/dmacvicar/libvirt/0.9.7/docs/resources/domain#source Domain#source}.
        :param target: Docs at Terraform Registry: {@link https://registry.terraform.io/providers/dmacvicar/libvirt/0.9.7/docs/resources/domain#target Domain#target}.
        '''
        if isinstance(driver, dict):
            driver = DomainDevicesDisksDriver(**driver)
        if isinstance(source, dict):
            source = DomainDevicesDisksSource(**source)
        if isinstance(target, dict):
            target = DomainDevicesDisksTarget(**target)
        if __debug__:
            type_hints = typing.get_type_hints(_typecheckingstub__3a4fd1186cdebfb16e84fecb3754a8f5bd65c4bb1522b29d8c1138d431d83007)
            check_type(argname="argument device", value=device, expected_type=type_hints["device"])
            check_type(argname="argument driver", value=driver, expected_type=type_hints["driver"])
            check_type(argname="argument read_only", value=read_only, expected_type=type_hints["read_only"])
            check_type(argname="argument serial", value=serial, expected_type=type_hints["serial"])
            check_type(argname="argument source", value=source, expected_type=type_hints["source"])
            check_type(argname="argument target", value=target, expected_type=type_hints["target"])
        self._values: typing.Dict[builtins.str, typing.Any] = {}
        if device is not None:
            self._values["device"] = device
        if driver is not None:
            self._values["driver"] = driver
        if read_only is not None:
            self._values["read_only"] = read_only
        if serial is not None:
            self._values["serial"] = serial
        if source is not None:
            self._values["source"] = source
        if target is not None:
            self._values["target"] = target

    @builtins.property
    def device(self) -> typing.Optional[builtins.str]:
        '''Docs at Terraform Registry: {@link https://registry.terraform.io/providers/dmacvicar/libvirt/0.9.7/docs/resources/domain#device Domain#device}.'''
        result = self._values.get("device")
        return typing.cast(typing.Optional[builtins.str], result)

    @builtins.property
    def driver(self) -> typing.Optional["DomainDevicesDisksDriver"]:
        '''Docs at Terraform Registry: {@link https://registry.terraform.io/providers/dmacvicar/libvirt/0.9.7/docs/resources/domain#driver Domain#driver}.'''
        result = self._values.get("driver")
        return typing.cast(typing.Optional["DomainDevicesDisksDriver"], result)

    @builtins.property
    def read_only(
        self,
    ) -> typing.Optional[typing.Union[builtins.bool, _cdktf_9a9027ec.IResolvable]]:
        '''Docs at Terraform Registry: {@link https://registry.terraform.io/providers/dmacvicar/libvirt/0.9.7/docs/resources/domain#read_only Domain#read_only}.'''
        result = self._values.get("read_only")
        return typing.cast(typing.Optional[typing.Union[builtins.bool, _cdktf_9a9027ec.IResolvable]], result)

    @builtins.property
    def serial(self) -> typing.Optional[builtins.str]:
        '''Docs at Terraform Registry: {@link https://registry.terraform.io/providers/dmacvicar/libvirt/0.9.7/docs/resources/domain#serial Domain#serial}.'''
        result = self._values.get("serial")
        return typing.cast(typing.Optional[builtins.str], result)

    @builtins.property
    def source(self) -> typing.Optional["DomainDevicesDisksSource"]:
        '''Docs at Terraform Registry: {@link https://registry.terraform.io/providers/dmacvicar/libvirt/0.9.7/docs/resources/domain#source Domain#source}.'''
        result = self._values.get("source")
        return typing.cast(typing.Optional["DomainDevicesDisksSource"], result)

    @builtins.property
    def target(self) -> typing.Optional["DomainDevicesDisksTarget"]:
        '''Docs at Terraform Registry: {@link https://registry.terraform.io/providers/dmacvicar/libvirt/0.9.7/docs/resources/domain#target Domain#target}.'''
        result = self._values.get("target")
        return typing.cast(typing.Optional["DomainDevicesDisksTarget"], result)

    def __eq__(self, rhs: typing.Any) -> builtins.bool:
        return isinstance(rhs, self.__class__) and rhs._values == self._values

    def __ne__(self, rhs: typing.Any) -> builtins.bool:
        return not (rhs == self)

    def __repr__(self) -> str:
        return "DomainDevicesDisks(%s)" % ", ".join(
            k + "=" + repr(v) for k, v in self._values.items()
        )


@jsii.data_type(
    jsii_type="libvirt.domain.DomainDevicesDisksDriver",
    jsii_struct_bases=[],
    name_mapping={"discard": "discard", "name": "name", "type": "type"},
)
class DomainDevicesDisksDriver:
    def __init__(
        self,
        *,
        discard: typing.Optional[builtins.str] = None,
        name: typing.Optional[builtins.str] = None,
        type: typing.Optional[builtins.str] = None,
    ) -> None:
        '''
        :param discard: Docs at Terraform Registry: {@link https://registry.terraform.io/providers/dmacvicar/libvirt/0.9.7/docs/resources/domain#discard Domain#discard}.
        :param name: Docs at Terraform Registry: {@link https://registry.terraform.io/providers/dmacvicar/libvirt/0.9.7/docs/resources/domain#name Domain#name}.
        :param type: Docs at Terraform Registry: {@link https://registry.terraform.io/providers/dmacvicar/libvirt/0.9.7/docs/resources/domain#type Domain#type}.
        '''
        if __debug__:
            type_hints = typing.get_type_hints(_typecheckingstub__f3e51a8d339ba8ebe49d5f661b7aed635641ba93bd41271e02d2b7b9b233f321)
            check_type(argname="argument discard", value=discard, expected_type=type_hints["discard"])
            check_type(argname="argument name", value=name, expected_type=type_hints["name"])
            check_type(argname="argument type", value=type, expected_type=type_hints["type"])
        self._values: typing.Dict[builtins.str, typing.Any] = {}
        if discard is not None:
            self._values["discard"] = discard
        if name is not None:
            self._values["name"] = name
        if type is not None:
            self._values["type"] = type

    @builtins.property
    def discard(self) -> typing.Optional[builtins.str]:
        '''Docs at Terraform Registry: {@link https://registry.terraform.io/providers/dmacvicar/libvirt/0.9.7/docs/resources/domain#discard Domain#discard}.'''
        result = self._values.get("discard")
        return typing.cast(typing.Optional[builtins.str], result)

    @builtins.property
    def name(self) -> typing.Optional[builtins.str]:
        '''Docs at Terraform Registry: {@link https://registry.terraform.io/providers/dmacvicar/libvirt/0.9.7/docs/resources/domain#name Domain#name}.'''
        result = self._values.get("name")
        return typing.cast(typing.Optional[builtins.str], result)

    @builtins.property
    def type(self) -> typing.Optional[builtins.str]:
        '''Docs at Terraform Registry: {@link https://registry.terraform.io/providers/dmacvicar/libvirt/0.9.7/docs/resources/domain#type Domain#type}.'''
        result = self._values.get("type")
        return typing.cast(typing.Optional[builtins.str], result)

    def __eq__(self, rhs: typing.Any) -> builtins.bool:
        return isinstance(rhs, self.__class__) and rhs._values == self._values

    def __ne__(self, rhs: typing.Any) -> builtins.bool:
        return not (rhs == self)

    def __repr__(self) -> str:
        return "DomainDevicesDisksDriver(%s)" % ", ".join(
            k + "=" + repr(v) for k, v in self._values.items()
        )


class DomainDevicesDisksDriverOutputReference(
    _cdktf_9a9027ec.ComplexObject,
    metaclass=jsii.JSIIMeta,
    jsii_type="libvirt.domain.DomainDevicesDisksDriverOutputReference",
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
            type_hints = typing.get_type_hints(_typecheckingstub__e7abbf7c35526a10e07c25af03ec52206d1db5bc696bd59c7a0cd53773562cc7)
            check_type(argname="argument terraform_resource", value=terraform_resource, expected_type=type_hints["terraform_resource"])
            check_type(argname="argument terraform_attribute", value=terraform_attribute, expected_type=type_hints["terraform_attribute"])
        jsii.create(self.__class__, self, [terraform_resource, terraform_attribute])

    @jsii.member(jsii_name="resetDiscard")
    def reset_discard(self) -> None:
        return typing.cast(None, jsii.invoke(self, "resetDiscard", []))

    @jsii.member(jsii_name="resetName")
    def reset_name(self) -> None:
        return typing.cast(None, jsii.invoke(self, "resetName", []))

    @jsii.member(jsii_name="resetType")
    def reset_type(self) -> None:
        return typing.cast(None, jsii.invoke(self, "resetType", []))

    @builtins.property
    @jsii.member(jsii_name="discardInput")
    def discard_input(self) -> typing.Optional[builtins.str]:
        return typing.cast(typing.Optional[builtins.str], jsii.get(self, "discardInput"))

    @builtins.property
    @jsii.member(jsii_name="nameInput")
    def name_input(self) -> typing.Optional[builtins.str]:
        return typing.cast(typing.Optional[builtins.str], jsii.get(self, "nameInput"))

    @builtins.property
    @jsii.member(jsii_name="typeInput")
    def type_input(self) -> typing.Optional[builtins.str]:
        return typing.cast(typing.Optional[builtins.str], jsii.get(self, "typeInput"))

    @builtins.property
    @jsii.member(jsii_name="discard")
    def discard(self) -> builtins.str:
        return typing.cast(builtins.str, jsii.get(self, "discard"))

    @discard.setter
    def discard(self, value: builtins.str) -> None:
        if __debug__:
            type_hints = typing.get_type_hints(_typecheckingstub__667bf18e40a5417d04f86a8221ab5810de84a2a25da380a2cd261a2f25562952)
            check_type(argname="argument value", value=value, expected_type=type_hints["value"])
        jsii.set(self, "discard", value) # pyright: ignore[reportArgumentType]

    @builtins.property
    @jsii.member(jsii_name="name")
    def name(self) -> builtins.str:
        return typing.cast(builtins.str, jsii.get(self, "name"))

    @name.setter
    def name(self, value: builtins.str) -> None:
        if __debug__:
            type_hints = typing.get_type_hints(_typecheckingstub__72e85c63d04bb58861e2c2d0cbabca9b45df25a68e2f14b44424b0c3ff027c88)
            check_type(argname="argument value", value=value, expected_type=type_hints["value"])
        jsii.set(self, "name", value) # pyright: ignore[reportArgumentType]

    @builtins.property
    @jsii.member(jsii_name="type")
    def type(self) -> builtins.str:
        return typing.cast(builtins.str, jsii.get(self, "type"))

    @type.setter
    def type(self, value: builtins.str) -> None:
        if __debug__:
            type_hints = typing.get_type_hints(_typecheckingstub__07db6723ed061f753a41b49a2d349337221785f643e707e7c6359253943b4892)
            check_type(argname="argument value", value=value, expected_type=type_hints["value"])
        jsii.set(self, "type", value) # pyright: ignore[reportArgumentType]

    @builtins.property
    @jsii.member(jsii_name="internalValue")
    def internal_value(
        self,
    ) -> typing.Optional[typing.Union[_cdktf_9a9027ec.IResolvable, DomainDevicesDisksDriver]]:
        return typing.cast(typing.Optional[typing.Union[_cdktf_9a9027ec.IResolvable, DomainDevicesDisksDriver]], jsii.get(self, "internalValue"))

    @internal_value.setter
    def internal_value(
        self,
        value: typing.Optional[typing.Union[_cdktf_9a9027ec.IResolvable, DomainDevicesDisksDriver]],
    ) -> None:
        if __debug__:
            type_hints = typing.get_type_hints(_typecheckingstub__25cc6ed915599cc92f29cbb0c584434963c98933537de282b83839ef161378a9)
            check_type(argname="argument value", value=value, expected_type=type_hints["value"])
        jsii.set(self, "internalValue", value) # pyright: ignore[reportArgumentType]


class DomainDevicesDisksList(
    _cdktf_9a9027ec.ComplexList,
    metaclass=jsii.JSIIMeta,
    jsii_type="libvirt.domain.DomainDevicesDisksList",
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
            type_hints = typing.get_type_hints(_typecheckingstub__14ab218099e2211aef22af4822b2909156112cf3feccffeacd4f84f12287c527)
            check_type(argname="argument terraform_resource", value=terraform_resource, expected_type=type_hints["terraform_resource"])
            check_type(argname="argument terraform_attribute", value=terraform_attribute, expected_type=type_hints["terraform_attribute"])
            check_type(argname="argument wraps_set", value=wraps_set, expected_type=type_hints["wraps_set"])
        jsii.create(self.__class__, self, [terraform_resource, terraform_attribute, wraps_set])

    @jsii.member(jsii_name="get")
    def get(self, index: jsii.Number) -> "DomainDevicesDisksOutputReference":
        '''
        :param index: the index of the item to return.
        '''
        if __debug__:
            type_hints = typing.get_type_hints(_typecheckingstub__0733d104ce99774583dde854b05f77a6047097544c40895d01c3c359d6f70bdf)
            check_type(argname="argument index", value=index, expected_type=type_hints["index"])
        return typing.cast("DomainDevicesDisksOutputReference", jsii.invoke(self, "get", [index]))

    @builtins.property
    @jsii.member(jsii_name="terraformAttribute")
    def _terraform_attribute(self) -> builtins.str:
        '''The attribute on the parent resource this class is referencing.'''
        return typing.cast(builtins.str, jsii.get(self, "terraformAttribute"))

    @_terraform_attribute.setter
    def _terraform_attribute(self, value: builtins.str) -> None:
        if __debug__:
            type_hints = typing.get_type_hints(_typecheckingstub__03b6cca8d2b2c515066bd31073f51b33f5dcd05cea44e24d9d38f2a3c9d4ed61)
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
            type_hints = typing.get_type_hints(_typecheckingstub__8e7062e6a167c4583a854379768bfadaadef6bf9663f33919c895a5f7200071d)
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
            type_hints = typing.get_type_hints(_typecheckingstub__48e5ca096ff219539fdc69d099a595fcf03b278e15153a7561e7f4dc479c0eba)
            check_type(argname="argument value", value=value, expected_type=type_hints["value"])
        jsii.set(self, "wrapsSet", value) # pyright: ignore[reportArgumentType]

    @builtins.property
    @jsii.member(jsii_name="internalValue")
    def internal_value(
        self,
    ) -> typing.Optional[typing.Union[_cdktf_9a9027ec.IResolvable, typing.List[DomainDevicesDisks]]]:
        return typing.cast(typing.Optional[typing.Union[_cdktf_9a9027ec.IResolvable, typing.List[DomainDevicesDisks]]], jsii.get(self, "internalValue"))

    @internal_value.setter
    def internal_value(
        self,
        value: typing.Optional[typing.Union[_cdktf_9a9027ec.IResolvable, typing.List[DomainDevicesDisks]]],
    ) -> None:
        if __debug__:
            type_hints = typing.get_type_hints(_typecheckingstub__96f218db934cefa0a99fe55aa1299246d6b5da3dd41a85c080ea5da573567a2e)
            check_type(argname="argument value", value=value, expected_type=type_hints["value"])
        jsii.set(self, "internalValue", value) # pyright: ignore[reportArgumentType]


class DomainDevicesDisksOutputReference(
    _cdktf_9a9027ec.ComplexObject,
    metaclass=jsii.JSIIMeta,
    jsii_type="libvirt.domain.DomainDevicesDisksOutputReference",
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
            type_hints = typing.get_type_hints(_typecheckingstub__e2f497fc435b1080ecb19f3453df95fff27daa1c773870dcda2aec0299d7a80c)
            check_type(argname="argument terraform_resource", value=terraform_resource, expected_type=type_hints["terraform_resource"])
            check_type(argname="argument terraform_attribute", value=terraform_attribute, expected_type=type_hints["terraform_attribute"])
            check_type(argname="argument complex_object_index", value=complex_object_index, expected_type=type_hints["complex_object_index"])
            check_type(argname="argument complex_object_is_from_set", value=complex_object_is_from_set, expected_type=type_hints["complex_object_is_from_set"])
        jsii.create(self.__class__, self, [terraform_resource, terraform_attribute, complex_object_index, complex_object_is_from_set])

    @jsii.member(jsii_name="putDriver")
    def put_driver(
        self,
        *,
        discard: typing.Optional[builtins.str] = None,
        name: typing.Optional[builtins.str] = None,
        type: typing.Optional[builtins.str] = None,
    ) -> None:
        '''
        :param discard: Docs at Terraform Registry: {@link https://registry.terraform.io/providers/dmacvicar/libvirt/0.9.7/docs/resources/domain#discard Domain#discard}.
        :param name: Docs at Terraform Registry: {@link https://registry.terraform.io/providers/dmacvicar/libvirt/0.9.7/docs/resources/domain#name Domain#name}.
        :param type: Docs at Terraform Registry: {@link https://registry.terraform.io/providers/dmacvicar/libvirt/0.9.7/docs/resources/domain#type Domain#type}.
        '''
        value = DomainDevicesDisksDriver(discard=discard, name=name, type=type)

        return typing.cast(None, jsii.invoke(self, "putDriver", [value]))

    @jsii.member(jsii_name="putSource")
    def put_source(
        self,
        *,
        file: typing.Optional[typing.Union["DomainDevicesDisksSourceFile", typing.Dict[builtins.str, typing.Any]]] = None,
    ) -> None:
        '''
        :param file: Docs at Terraform Registry: {@link https://registry.terraform.io/providers/dmacvicar/libvirt/0.9.7/docs/resources/domain#file Domain#file}.
        '''
        value = DomainDevicesDisksSource(file=file)

        return typing.cast(None, jsii.invoke(self, "putSource", [value]))

    @jsii.member(jsii_name="putTarget")
    def put_target(
        self,
        *,
        bus: typing.Optional[builtins.str] = None,
        dev: typing.Optional[builtins.str] = None,
    ) -> None:
        '''
        :param bus: Docs at Terraform Registry: {@link https://registry.terraform.io/providers/dmacvicar/libvirt/0.9.7/docs/resources/domain#bus Domain#bus}.
        :param dev: Docs at Terraform Registry: {@link https://registry.terraform.io/providers/dmacvicar/libvirt/0.9.7/docs/resources/domain#dev Domain#dev}.
        '''
        value = DomainDevicesDisksTarget(bus=bus, dev=dev)

        return typing.cast(None, jsii.invoke(self, "putTarget", [value]))

    @jsii.member(jsii_name="resetDevice")
    def reset_device(self) -> None:
        return typing.cast(None, jsii.invoke(self, "resetDevice", []))

    @jsii.member(jsii_name="resetDriver")
    def reset_driver(self) -> None:
        return typing.cast(None, jsii.invoke(self, "resetDriver", []))

    @jsii.member(jsii_name="resetReadOnly")
    def reset_read_only(self) -> None:
        return typing.cast(None, jsii.invoke(self, "resetReadOnly", []))

    @jsii.member(jsii_name="resetSerial")
    def reset_serial(self) -> None:
        return typing.cast(None, jsii.invoke(self, "resetSerial", []))

    @jsii.member(jsii_name="resetSource")
    def reset_source(self) -> None:
        return typing.cast(None, jsii.invoke(self, "resetSource", []))

    @jsii.member(jsii_name="resetTarget")
    def reset_target(self) -> None:
        return typing.cast(None, jsii.invoke(self, "resetTarget", []))

    @builtins.property
    @jsii.member(jsii_name="driver")
    def driver(self) -> DomainDevicesDisksDriverOutputReference:
        return typing.cast(DomainDevicesDisksDriverOutputReference, jsii.get(self, "driver"))

    @builtins.property
    @jsii.member(jsii_name="source")
    def source(self) -> "DomainDevicesDisksSourceOutputReference":
        return typing.cast("DomainDevicesDisksSourceOutputReference", jsii.get(self, "source"))

    @builtins.property
    @jsii.member(jsii_name="target")
    def target(self) -> "DomainDevicesDisksTargetOutputReference":
        return typing.cast("DomainDevicesDisksTargetOutputReference", jsii.get(self, "target"))

    @builtins.property
    @jsii.member(jsii_name="deviceInput")
    def device_input(self) -> typing.Optional[builtins.str]:
        return typing.cast(typing.Optional[builtins.str], jsii.get(self, "deviceInput"))

    @builtins.property
    @jsii.member(jsii_name="driverInput")
    def driver_input(
        self,
    ) -> typing.Optional[typing.Union[_cdktf_9a9027ec.IResolvable, DomainDevicesDisksDriver]]:
        return typing.cast(typing.Optional[typing.Union[_cdktf_9a9027ec.IResolvable, DomainDevicesDisksDriver]], jsii.get(self, "driverInput"))

    @builtins.property
    @jsii.member(jsii_name="readOnlyInput")
    def read_only_input(
        self,
    ) -> typing.Optional[typing.Union[builtins.bool, _cdktf_9a9027ec.IResolvable]]:
        return typing.cast(typing.Optional[typing.Union[builtins.bool, _cdktf_9a9027ec.IResolvable]], jsii.get(self, "readOnlyInput"))

    @builtins.property
    @jsii.member(jsii_name="serialInput")
    def serial_input(self) -> typing.Optional[builtins.str]:
        return typing.cast(typing.Optional[builtins.str], jsii.get(self, "serialInput"))

    @builtins.property
    @jsii.member(jsii_name="sourceInput")
    def source_input(
        self,
    ) -> typing.Optional[typing.Union[_cdktf_9a9027ec.IResolvable, "DomainDevicesDisksSource"]]:
        return typing.cast(typing.Optional[typing.Union[_cdktf_9a9027ec.IResolvable, "DomainDevicesDisksSource"]], jsii.get(self, "sourceInput"))

    @builtins.property
    @jsii.member(jsii_name="targetInput")
    def target_input(
        self,
    ) -> typing.Optional[typing.Union[_cdktf_9a9027ec.IResolvable, "DomainDevicesDisksTarget"]]:
        return typing.cast(typing.Optional[typing.Union[_cdktf_9a9027ec.IResolvable, "DomainDevicesDisksTarget"]], jsii.get(self, "targetInput"))

    @builtins.property
    @jsii.member(jsii_name="device")
    def device(self) -> builtins.str:
        return typing.cast(builtins.str, jsii.get(self, "device"))

    @device.setter
    def device(self, value: builtins.str) -> None:
        if __debug__:
            type_hints = typing.get_type_hints(_typecheckingstub__51a31ec93a65cd3edf0a8ecf9250b5d90bf01fd99b8fd8cbfa205ca5980f70a3)
            check_type(argname="argument value", value=value, expected_type=type_hints["value"])
        jsii.set(self, "device", value) # pyright: ignore[reportArgumentType]

    @builtins.property
    @jsii.member(jsii_name="readOnly")
    def read_only(self) -> typing.Union[builtins.bool, _cdktf_9a9027ec.IResolvable]:
        return typing.cast(typing.Union[builtins.bool, _cdktf_9a9027ec.IResolvable], jsii.get(self, "readOnly"))

    @read_only.setter
    def read_only(
        self,
        value: typing.Union[builtins.bool, _cdktf_9a9027ec.IResolvable],
    ) -> None:
        if __debug__:
            type_hints = typing.get_type_hints(_typecheckingstub__4f984563a098344d63ba20ed40916b59ada0d4b61cf5ab46b19bcd4419ef648a)
            check_type(argname="argument value", value=value, expected_type=type_hints["value"])
        jsii.set(self, "readOnly", value) # pyright: ignore[reportArgumentType]

    @builtins.property
    @jsii.member(jsii_name="serial")
    def serial(self) -> builtins.str:
        return typing.cast(builtins.str, jsii.get(self, "serial"))

    @serial.setter
    def serial(self, value: builtins.str) -> None:
        if __debug__:
            type_hints = typing.get_type_hints(_typecheckingstub__d7131e51b9f9ce5a0b48638bb5a216c41c1ac7f3b22430877fbb472b227afc59)
            check_type(argname="argument value", value=value, expected_type=type_hints["value"])
        jsii.set(self, "serial", value) # pyright: ignore[reportArgumentType]

    @builtins.property
    @jsii.member(jsii_name="internalValue")
    def internal_value(
        self,
    ) -> typing.Optional[typing.Union[_cdktf_9a9027ec.IResolvable, DomainDevicesDisks]]:
        return typing.cast(typing.Optional[typing.Union[_cdktf_9a9027ec.IResolvable, DomainDevicesDisks]], jsii.get(self, "internalValue"))

    @internal_value.setter
    def internal_value(
        self,
        value: typing.Optional[typing.Union[_cdktf_9a9027ec.IResolvable, DomainDevicesDisks]],
    ) -> None:
        if __debug__:
            type_hints = typing.get_type_hints(_typecheckingstub__c0debbf830d6db49250b54d56ae0f90456750d8d5ba51ea8d20333fba63e5aae)
            check_type(argname="argument value", value=value, expected_type=type_hints["value"])
        jsii.set(self, "internalValue", value) # pyright: ignore[reportArgumentType]


@jsii.data_type(
    jsii_type="libvirt.domain.DomainDevicesDisksSource",
    jsii_struct_bases=[],
    name_mapping={"file": "file"},
)
class DomainDevicesDisksSource:
    def __init__(
        self,
        *,
        file: typing.Optional[typing.Union["DomainDevicesDisksSourceFile", typing.Dict[builtins.str, typing.Any]]] = None,
    ) -> None:
        '''
        :param file: Docs at Terraform Registry: {@link https://registry.terraform.io/providers/dmacvicar/libvirt/0.9.7/docs/resources/domain#file Domain#file}.
        '''
        if isinstance(file, dict):
            file = DomainDevicesDisksSourceFile(**file)
        if __debug__:
            type_hints = typing.get_type_hints(_typecheckingstub__7b8f37f42b2ca08e2bc5ffdf5e3af8a5c6b4e5e2cfb79de1ab6708ca2469b35e)
            check_type(argname="argument file", value=file, expected_type=type_hints["file"])
        self._values: typing.Dict[builtins.str, typing.Any] = {}
        if file is not None:
            self._values["file"] = file

    @builtins.property
    def file(self) -> typing.Optional["DomainDevicesDisksSourceFile"]:
        '''Docs at Terraform Registry: {@link https://registry.terraform.io/providers/dmacvicar/libvirt/0.9.7/docs/resources/domain#file Domain#file}.'''
        result = self._values.get("file")
        return typing.cast(typing.Optional["DomainDevicesDisksSourceFile"], result)

    def __eq__(self, rhs: typing.Any) -> builtins.bool:
        return isinstance(rhs, self.__class__) and rhs._values == self._values

    def __ne__(self, rhs: typing.Any) -> builtins.bool:
        return not (rhs == self)

    def __repr__(self) -> str:
        return "DomainDevicesDisksSource(%s)" % ", ".join(
            k + "=" + repr(v) for k, v in self._values.items()
        )


@jsii.data_type(
    jsii_type="libvirt.domain.DomainDevicesDisksSourceFile",
    jsii_struct_bases=[],
    name_mapping={"file": "file"},
)
class DomainDevicesDisksSourceFile:
    def __init__(self, *, file: typing.Optional[builtins.str] = None) -> None:
        '''
        :param file: Docs at Terraform Registry: {@link https://registry.terraform.io/providers/dmacvicar/libvirt/0.9.7/docs/resources/domain#file Domain#file}.
        '''
        if __debug__:
            type_hints = typing.get_type_hints(_typecheckingstub__99968010d576a57ffddad1cd99602efaee4d71a7bbcfe2b3c0e383363c7af91c)
            check_type(argname="argument file", value=file, expected_type=type_hints["file"])
        self._values: typing.Dict[builtins.str, typing.Any] = {}
        if file is not None:
            self._values["file"] = file

    @builtins.property
    def file(self) -> typing.Optional[builtins.str]:
        '''Docs at Terraform Registry: {@link https://registry.terraform.io/providers/dmacvicar/libvirt/0.9.7/docs/resources/domain#file Domain#file}.'''
        result = self._values.get("file")
        return typing.cast(typing.Optional[builtins.str], result)

    def __eq__(self, rhs: typing.Any) -> builtins.bool:
        return isinstance(rhs, self.__class__) and rhs._values == self._values

    def __ne__(self, rhs: typing.Any) -> builtins.bool:
        return not (rhs == self)

    def __repr__(self) -> str:
        return "DomainDevicesDisksSourceFile(%s)" % ", ".join(
            k + "=" + repr(v) for k, v in self._values.items()
        )


class DomainDevicesDisksSourceFileOutputReference(
    _cdktf_9a9027ec.ComplexObject,
    metaclass=jsii.JSIIMeta,
    jsii_type="libvirt.domain.DomainDevicesDisksSourceFileOutputReference",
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
            type_hints = typing.get_type_hints(_typecheckingstub__f5db00375ae59560f9d6408267c909a2988748369d9ba3debae6b911f0ecfa76)
            check_type(argname="argument terraform_resource", value=terraform_resource, expected_type=type_hints["terraform_resource"])
            check_type(argname="argument terraform_attribute", value=terraform_attribute, expected_type=type_hints["terraform_attribute"])
        jsii.create(self.__class__, self, [terraform_resource, terraform_attribute])

    @jsii.member(jsii_name="resetFile")
    def reset_file(self) -> None:
        return typing.cast(None, jsii.invoke(self, "resetFile", []))

    @builtins.property
    @jsii.member(jsii_name="fileInput")
    def file_input(self) -> typing.Optional[builtins.str]:
        return typing.cast(typing.Optional[builtins.str], jsii.get(self, "fileInput"))

    @builtins.property
    @jsii.member(jsii_name="file")
    def file(self) -> builtins.str:
        return typing.cast(builtins.str, jsii.get(self, "file"))

    @file.setter
    def file(self, value: builtins.str) -> None:
        if __debug__:
            type_hints = typing.get_type_hints(_typecheckingstub__2519642b1531666a59423c490cd24f2b631d8f3a1be61838727f173ade84f1ca)
            check_type(argname="argument value", value=value, expected_type=type_hints["value"])
        jsii.set(self, "file", value) # pyright: ignore[reportArgumentType]

    @builtins.property
    @jsii.member(jsii_name="internalValue")
    def internal_value(
        self,
    ) -> typing.Optional[typing.Union[_cdktf_9a9027ec.IResolvable, DomainDevicesDisksSourceFile]]:
        return typing.cast(typing.Optional[typing.Union[_cdktf_9a9027ec.IResolvable, DomainDevicesDisksSourceFile]], jsii.get(self, "internalValue"))

    @internal_value.setter
    def internal_value(
        self,
        value: typing.Optional[typing.Union[_cdktf_9a9027ec.IResolvable, DomainDevicesDisksSourceFile]],
    ) -> None:
        if __debug__:
            type_hints = typing.get_type_hints(_typecheckingstub__054915e5392296e65bfda87f609b64f79f126f922b3a50269d010daff2979b63)
            check_type(argname="argument value", value=value, expected_type=type_hints["value"])
        jsii.set(self, "internalValue", value) # pyright: ignore[reportArgumentType]


class DomainDevicesDisksSourceOutputReference(
    _cdktf_9a9027ec.ComplexObject,
    metaclass=jsii.JSIIMeta,
    jsii_type="libvirt.domain.DomainDevicesDisksSourceOutputReference",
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
            type_hints = typing.get_type_hints(_typecheckingstub__1d78f8ffff75cfbe41b3ec64af67bcd64529d51d37a6e9eb31c60543cc10bb90)
            check_type(argname="argument terraform_resource", value=terraform_resource, expected_type=type_hints["terraform_resource"])
            check_type(argname="argument terraform_attribute", value=terraform_attribute, expected_type=type_hints["terraform_attribute"])
        jsii.create(self.__class__, self, [terraform_resource, terraform_attribute])

    @jsii.member(jsii_name="putFile")
    def put_file(self, *, file: typing.Optional[builtins.str] = None) -> None:
        '''
        :param file: Docs at Terraform Registry: {@link https://registry.terraform.io/providers/dmacvicar/libvirt/0.9.7/docs/resources/domain#file Domain#file}.
        '''
        value = DomainDevicesDisksSourceFile(file=file)

        return typing.cast(None, jsii.invoke(self, "putFile", [value]))

    @jsii.member(jsii_name="resetFile")
    def reset_file(self) -> None:
        return typing.cast(None, jsii.invoke(self, "resetFile", []))

    @builtins.property
    @jsii.member(jsii_name="file")
    def file(self) -> DomainDevicesDisksSourceFileOutputReference:
        return typing.cast(DomainDevicesDisksSourceFileOutputReference, jsii.get(self, "file"))

    @builtins.property
    @jsii.member(jsii_name="fileInput")
    def file_input(
        self,
    ) -> typing.Optional[typing.Union[_cdktf_9a9027ec.IResolvable, DomainDevicesDisksSourceFile]]:
        return typing.cast(typing.Optional[typing.Union[_cdktf_9a9027ec.IResolvable, DomainDevicesDisksSourceFile]], jsii.get(self, "fileInput"))

    @builtins.property
    @jsii.member(jsii_name="internalValue")
    def internal_value(
        self,
    ) -> typing.Optional[typing.Union[_cdktf_9a9027ec.IResolvable, DomainDevicesDisksSource]]:
        return typing.cast(typing.Optional[typing.Union[_cdktf_9a9027ec.IResolvable, DomainDevicesDisksSource]], jsii.get(self, "internalValue"))

    @internal_value.setter
    def internal_value(
        self,
        value: typing.Optional[typing.Union[_cdktf_9a9027ec.IResolvable, DomainDevicesDisksSource]],
    ) -> None:
        if __debug__:
            type_hints = typing.get_type_hints(_typecheckingstub__2ee7eecf265f35f2b883fa2bf5ba5d6f22b9912119ea6d6038331b02a81fcbb9)
            check_type(argname="argument value", value=value, expected_type=type_hints["value"])
        jsii.set(self, "internalValue", value) # pyright: ignore[reportArgumentType]


@jsii.data_type(
    jsii_type="libvirt.domain.DomainDevicesDisksTarget",
    jsii_struct_bases=[],
    name_mapping={"bus": "bus", "dev": "dev"},
)
class DomainDevicesDisksTarget:
    def __init__(
        self,
        *,
        bus: typing.Optional[builtins.str] = None,
        dev: typing.Optional[builtins.str] = None,
    ) -> None:
        '''
        :param bus: Docs at Terraform Registry: {@link https://registry.terraform.io/providers/dmacvicar/libvirt/0.9.7/docs/resources/domain#bus Domain#bus}.
        :param dev: Docs at Terraform Registry: {@link https://registry.terraform.io/providers/dmacvicar/libvirt/0.9.7/docs/resources/domain#dev Domain#dev}.
        '''
        if __debug__:
            type_hints = typing.get_type_hints(_typecheckingstub__bcc735831a6819056689f36228c657a370d0a289876106000a30510c7f46a0d6)
            check_type(argname="argument bus", value=bus, expected_type=type_hints["bus"])
            check_type(argname="argument dev", value=dev, expected_type=type_hints["dev"])
        self._values: typing.Dict[builtins.str, typing.Any] = {}
        if bus is not None:
            self._values["bus"] = bus
        if dev is not None:
            self._values["dev"] = dev

    @builtins.property
    def bus(self) -> typing.Optional[builtins.str]:
        '''Docs at Terraform Registry: {@link https://registry.terraform.io/providers/dmacvicar/libvirt/0.9.7/docs/resources/domain#bus Domain#bus}.'''
        result = self._values.get("bus")
        return typing.cast(typing.Optional[builtins.str], result)

    @builtins.property
    def dev(self) -> typing.Optional[builtins.str]:
        '''Docs at Terraform Registry: {@link https://registry.terraform.io/providers/dmacvicar/libvirt/0.9.7/docs/resources/domain#dev Domain#dev}.'''
        result = self._values.get("dev")
        return typing.cast(typing.Optional[builtins.str], result)

    def __eq__(self, rhs: typing.Any) -> builtins.bool:
        return isinstance(rhs, self.__class__) and rhs._values == self._values

    def __ne__(self, rhs: typing.Any) -> builtins.bool:
        return not (rhs == self)

    def __repr__(self) -> str:
        return "DomainDevicesDisksTarget(%s)" % ", ".join(
            k + "=" + repr(v) for k, v in self._values.items()
        )


class DomainDevicesDisksTargetOutputReference(
    _cdktf_9a9027ec.ComplexObject,
    metaclass=jsii.JSIIMeta,
    jsii_type="libvirt.domain.DomainDevicesDisksTargetOutputReference",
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
            type_hints = typing.get_type_hints(_typecheckingstub__ca689218219c2e5f4372c4229b9fc4d16ff23d8628844208323ea7c5b6382278)
            check_type(argname="argument terraform_resource", value=terraform_resource, expected_type=type_hints["terraform_resource"])
            check_type(argname="argument terraform_attribute", value=terraform_attribute, expected_type=type_hints["terraform_attribute"])
        jsii.create(self.__class__, self, [terraform_resource, terraform_attribute])

    @jsii.member(jsii_name="resetBus")
    def reset_bus(self) -> None:
        return typing.cast(None, jsii.invoke(self, "resetBus", []))

    @jsii.member(jsii_name="resetDev")
    def reset_dev(self) -> None:
        return typing.cast(None, jsii.invoke(self, "resetDev", []))

    @builtins.property
    @jsii.member(jsii_name="busInput")
    def bus_input(self) -> typing.Optional[builtins.str]:
        return typing.cast(typing.Optional[builtins.str], jsii.get(self, "busInput"))

    @builtins.property
    @jsii.member(jsii_name="devInput")
    def dev_input(self) -> typing.Optional[builtins.str]:
        return typing.cast(typing.Optional[builtins.str], jsii.get(self, "devInput"))

    @builtins.property
    @jsii.member(jsii_name="bus")
    def bus(self) -> builtins.str:
        return typing.cast(builtins.str, jsii.get(self, "bus"))

    @bus.setter
    def bus(self, value: builtins.str) -> None:
        if __debug__:
            type_hints = typing.get_type_hints(_typecheckingstub__fc92941a81e5961d14ba4a56ce04e854185348241bea93b5c7f470787cdb1ff6)
            check_type(argname="argument value", value=value, expected_type=type_hints["value"])
        jsii.set(self, "bus", value) # pyright: ignore[reportArgumentType]

    @builtins.property
    @jsii.member(jsii_name="dev")
    def dev(self) -> builtins.str:
        return typing.cast(builtins.str, jsii.get(self, "dev"))

    @dev.setter
    def dev(self, value: builtins.str) -> None:
        if __debug__:
            type_hints = typing.get_type_hints(_typecheckingstub__a73acaa0ca8c6ff5d7a4d018a9bd2bec3b285aa0702f3d48cf522d90de9f3eaa)
            check_type(argname="argument value", value=value, expected_type=type_hints["value"])
        jsii.set(self, "dev", value) # pyright: ignore[reportArgumentType]

    @builtins.property
    @jsii.member(jsii_name="internalValue")
    def internal_value(
        self,
    ) -> typing.Optional[typing.Union[_cdktf_9a9027ec.IResolvable, DomainDevicesDisksTarget]]:
        return typing.cast(typing.Optional[typing.Union[_cdktf_9a9027ec.IResolvable, DomainDevicesDisksTarget]], jsii.get(self, "internalValue"))

    @internal_value.setter
    def internal_value(
        self,
        value: typing.Optional[typing.Union[_cdktf_9a9027ec.IResolvable, DomainDevicesDisksTarget]],
    ) -> None:
        if __debug__:
            type_hints = typing.get_type_hints(_typecheckingstub__cf68d86d34aa715db7044bf6bd1bfe2779d8f594c65d75d571f94cfffa2bc867)
            check_type(argname="argument value", value=value, expected_type=type_hints["value"])
        jsii.set(self, "internalValue", value) # pyright: ignore[reportArgumentType]


@jsii.data_type(
    jsii_type="libvirt.domain.DomainDevicesInterfaces",
    jsii_struct_bases=[],
    name_mapping={
        "mac": "mac",
        "model": "model",
        "source": "source",
        "wait_for_ip": "waitForIp",
    },
)
class DomainDevicesInterfaces:
    def __init__(
        self,
        *,
        mac: typing.Optional[typing.Union["DomainDevicesInterfacesMac", typing.Dict[builtins.str, typing.Any]]] = None,
        model: typing.Optional[typing.Union["DomainDevicesInterfacesModel", typing.Dict[builtins.str, typing.Any]]] = None,
        source: typing.Optional[typing.Union["DomainDevicesInterfacesSource", typing.Dict[builtins.str, typing.Any]]] = None,
        wait_for_ip: typing.Optional[typing.Union["DomainDevicesInterfacesWaitForIp", typing.Dict[builtins.str, typing.Any]]] = None,
    ) -> None:
        '''
        :param mac: Docs at Terraform Registry: {@link https://registry.terraform.io/providers/dmacvicar/libvirt/0.9.7/docs/resources/domain#mac Domain#mac}.
        :param model: Docs at Terraform Registry: {@link https://registry.terraform.io/providers/dmacvicar/libvirt/0.9.7/docs/resources/domain#model Domain#model}.
        :param source: Docs at Terraform Registry: {@link https://registry.terraform.io/providers/dmacvicar/libvirt/0.9.7/docs/resources/domain#source Domain#source}.
        :param wait_for_ip: Docs at Terraform Registry: {@link https://registry.terraform.io/providers/dmacvicar/libvirt/0.9.7/docs/resources/domain#wait_for_ip Domain#wait_for_ip}.
        '''
        if isinstance(mac, dict):
            mac = DomainDevicesInterfacesMac(**mac)
        if isinstance(model, dict):
            model = DomainDevicesInterfacesModel(**model)
        if isinstance(source, dict):
            source = DomainDevicesInterfacesSource(**source)
        if isinstance(wait_for_ip, dict):
            wait_for_ip = DomainDevicesInterfacesWaitForIp(**wait_for_ip)
        if __debug__:
            type_hints = typing.get_type_hints(_typecheckingstub__9b0adff6f8581214d4dd96ec429d016d2c5b6e77330212b48c3cc98670789ff3)
            check_type(argname="argument mac", value=mac, expected_type=type_hints["mac"])
            check_type(argname="argument model", value=model, expected_type=type_hints["model"])
            check_type(argname="argument source", value=source, expected_type=type_hints["source"])
            check_type(argname="argument wait_for_ip", value=wait_for_ip, expected_type=type_hints["wait_for_ip"])
        self._values: typing.Dict[builtins.str, typing.Any] = {}
        if mac is not None:
            self._values["mac"] = mac
        if model is not None:
            self._values["model"] = model
        if source is not None:
            self._values["source"] = source
        if wait_for_ip is not None:
            self._values["wait_for_ip"] = wait_for_ip

    @builtins.property
    def mac(self) -> typing.Optional["DomainDevicesInterfacesMac"]:
        '''Docs at Terraform Registry: {@link https://registry.terraform.io/providers/dmacvicar/libvirt/0.9.7/docs/resources/domain#mac Domain#mac}.'''
        result = self._values.get("mac")
        return typing.cast(typing.Optional["DomainDevicesInterfacesMac"], result)

    @builtins.property
    def model(self) -> typing.Optional["DomainDevicesInterfacesModel"]:
        '''Docs at Terraform Registry: {@link https://registry.terraform.io/providers/dmacvicar/libvirt/0.9.7/docs/resources/domain#model Domain#model}.'''
        result = self._values.get("model")
        return typing.cast(typing.Optional["DomainDevicesInterfacesModel"], result)

    @builtins.property
    def source(self) -> typing.Optional["DomainDevicesInterfacesSource"]:
        '''Docs at Terraform Registry: {@link https://registry.terraform.io/providers/dmacvicar/libvirt/0.9.7/docs/resources/domain#source Domain#source}.'''
        result = self._values.get("source")
        return typing.cast(typing.Optional["DomainDevicesInterfacesSource"], result)

    @builtins.property
    def wait_for_ip(self) -> typing.Optional["DomainDevicesInterfacesWaitForIp"]:
        '''Docs at Terraform Registry: {@link https://registry.terraform.io/providers/dmacvicar/libvirt/0.9.7/docs/resources/domain#wait_for_ip Domain#wait_for_ip}.'''
        result = self._values.get("wait_for_ip")
        return typing.cast(typing.Optional["DomainDevicesInterfacesWaitForIp"], result)

    def __eq__(self, rhs: typing.Any) -> builtins.bool:
        return isinstance(rhs, self.__class__) and rhs._values == self._values

    def __ne__(self, rhs: typing.Any) -> builtins.bool:
        return not (rhs == self)

    def __repr__(self) -> str:
        return "DomainDevicesInterfaces(%s)" % ", ".join(
            k + "=" + repr(v) for k, v in self._values.items()
        )


class DomainDevicesInterfacesList(
    _cdktf_9a9027ec.ComplexList,
    metaclass=jsii.JSIIMeta,
    jsii_type="libvirt.domain.DomainDevicesInterfacesList",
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
            type_hints = typing.get_type_hints(_typecheckingstub__d3ca91f2b4795ba38c7f3f576bb7c66549fb66049916c54cfc97946343150698)
            check_type(argname="argument terraform_resource", value=terraform_resource, expected_type=type_hints["terraform_resource"])
            check_type(argname="argument terraform_attribute", value=terraform_attribute, expected_type=type_hints["terraform_attribute"])
            check_type(argname="argument wraps_set", value=wraps_set, expected_type=type_hints["wraps_set"])
        jsii.create(self.__class__, self, [terraform_resource, terraform_attribute, wraps_set])

    @jsii.member(jsii_name="get")
    def get(self, index: jsii.Number) -> "DomainDevicesInterfacesOutputReference":
        '''
        :param index: the index of the item to return.
        '''
        if __debug__:
            type_hints = typing.get_type_hints(_typecheckingstub__a55442351b64210422d6efcac87bfb0583467f956749f7d488c23bd42ee4e3f6)
            check_type(argname="argument index", value=index, expected_type=type_hints["index"])
        return typing.cast("DomainDevicesInterfacesOutputReference", jsii.invoke(self, "get", [index]))

    @builtins.property
    @jsii.member(jsii_name="terraformAttribute")
    def _terraform_attribute(self) -> builtins.str:
        '''The attribute on the parent resource this class is referencing.'''
        return typing.cast(builtins.str, jsii.get(self, "terraformAttribute"))

    @_terraform_attribute.setter
    def _terraform_attribute(self, value: builtins.str) -> None:
        if __debug__:
            type_hints = typing.get_type_hints(_typecheckingstub__cc1babde76a01e5a494a1285dc0011909a2b336ec7a115caffcb270ef99fc74f)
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
            type_hints = typing.get_type_hints(_typecheckingstub__3f9ad0e9b240e8c453b9ad4f154be92839f7e4a76a3715e02e008d897d9c5ddb)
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
            type_hints = typing.get_type_hints(_typecheckingstub__cb749f06b56d423f4d187c578cf558d4d87bcd5f07a025322f4cac1c21a13dff)
            check_type(argname="argument value", value=value, expected_type=type_hints["value"])
        jsii.set(self, "wrapsSet", value) # pyright: ignore[reportArgumentType]

    @builtins.property
    @jsii.member(jsii_name="internalValue")
    def internal_value(
        self,
    ) -> typing.Optional[typing.Union[_cdktf_9a9027ec.IResolvable, typing.List[DomainDevicesInterfaces]]]:
        return typing.cast(typing.Optional[typing.Union[_cdktf_9a9027ec.IResolvable, typing.List[DomainDevicesInterfaces]]], jsii.get(self, "internalValue"))

    @internal_value.setter
    def internal_value(
        self,
        value: typing.Optional[typing.Union[_cdktf_9a9027ec.IResolvable, typing.List[DomainDevicesInterfaces]]],
    ) -> None:
        if __debug__:
            type_hints = typing.get_type_hints(_typecheckingstub__dffc6b5ac4642133278ba5d270f797231290d06a1cd830ef76a3bf49bf513b23)
            check_type(argname="argument value", value=value, expected_type=type_hints["value"])
        jsii.set(self, "internalValue", value) # pyright: ignore[reportArgumentType]


@jsii.data_type(
    jsii_type="libvirt.domain.DomainDevicesInterfacesMac",
    jsii_struct_bases=[],
    name_mapping={"address": "address"},
)
class DomainDevicesInterfacesMac:
    def __init__(self, *, address: builtins.str) -> None:
        '''
        :param address: Docs at Terraform Registry: {@link https://registry.terraform.io/providers/dmacvicar/libvirt/0.9.7/docs/resources/domain#address Domain#address}.
        '''
        if __debug__:
            type_hints = typing.get_type_hints(_typecheckingstub__2990c611f2bc02098b705b772a8da3091f31277aae13cd42c06c63ff9e4763e3)
            check_type(argname="argument address", value=address, expected_type=type_hints["address"])
        self._values: typing.Dict[builtins.str, typing.Any] = {
            "address": address,
        }

    @builtins.property
    def address(self) -> builtins.str:
        '''Docs at Terraform Registry: {@link https://registry.terraform.io/providers/dmacvicar/libvirt/0.9.7/docs/resources/domain#address Domain#address}.'''
        result = self._values.get("address")
        assert result is not None, "Required property 'address' is missing"
        return typing.cast(builtins.str, result)

    def __eq__(self, rhs: typing.Any) -> builtins.bool:
        return isinstance(rhs, self.__class__) and rhs._values == self._values

    def __ne__(self, rhs: typing.Any) -> builtins.bool:
        return not (rhs == self)

    def __repr__(self) -> str:
        return "DomainDevicesInterfacesMac(%s)" % ", ".join(
            k + "=" + repr(v) for k, v in self._values.items()
        )


class DomainDevicesInterfacesMacOutputReference(
    _cdktf_9a9027ec.ComplexObject,
    metaclass=jsii.JSIIMeta,
    jsii_type="libvirt.domain.DomainDevicesInterfacesMacOutputReference",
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
            type_hints = typing.get_type_hints(_typecheckingstub__d76485bb86c9115f1fa975d7a2778543a1df4de164a2bdf6568f17b2c5ece882)
            check_type(argname="argument terraform_resource", value=terraform_resource, expected_type=type_hints["terraform_resource"])
            check_type(argname="argument terraform_attribute", value=terraform_attribute, expected_type=type_hints["terraform_attribute"])
        jsii.create(self.__class__, self, [terraform_resource, terraform_attribute])

    @builtins.property
    @jsii.member(jsii_name="addressInput")
    def address_input(self) -> typing.Optional[builtins.str]:
        return typing.cast(typing.Optional[builtins.str], jsii.get(self, "addressInput"))

    @builtins.property
    @jsii.member(jsii_name="address")
    def address(self) -> builtins.str:
        return typing.cast(builtins.str, jsii.get(self, "address"))

    @address.setter
    def address(self, value: builtins.str) -> None:
        if __debug__:
            type_hints = typing.get_type_hints(_typecheckingstub__b02e577b3a6779cc9e6d5200a620091c3ee924d3cccf08d50f6327b701e0c885)
            check_type(argname="argument value", value=value, expected_type=type_hints["value"])
        jsii.set(self, "address", value) # pyright: ignore[reportArgumentType]

    @builtins.property
    @jsii.member(jsii_name="internalValue")
    def internal_value(
        self,
    ) -> typing.Optional[typing.Union[_cdktf_9a9027ec.IResolvable, DomainDevicesInterfacesMac]]:
        return typing.cast(typing.Optional[typing.Union[_cdktf_9a9027ec.IResolvable, DomainDevicesInterfacesMac]], jsii.get(self, "internalValue"))

    @internal_value.setter
    def internal_value(
        self,
        value: typing.Optional[typing.Union[_cdktf_9a9027ec.IResolvable, DomainDevicesInterfacesMac]],
    ) -> None:
        if __debug__:
            type_hints = typing.get_type_hints(_typecheckingstub__8a7ce3ff9ada683ddd307d3c50b591a3ba872ce4ca4bf6f069d447ce4fe7110a)
            check_type(argname="argument value", value=value, expected_type=type_hints["value"])
        jsii.set(self, "internalValue", value) # pyright: ignore[reportArgumentType]


@jsii.data_type(
    jsii_type="libvirt.domain.DomainDevicesInterfacesModel",
    jsii_struct_bases=[],
    name_mapping={"type": "type"},
)
class DomainDevicesInterfacesModel:
    def __init__(self, *, type: builtins.str) -> None:
        '''
        :param type: Docs at Terraform Registry: {@link https://registry.terraform.io/providers/dmacvicar/libvirt/0.9.7/docs/resources/domain#type Domain#type}.
        '''
        if __debug__:
            type_hints = typing.get_type_hints(_typecheckingstub__e62364311e43cf6e4b39f733a903093e199304a9eb89590f1170d127a1b9497b)
            check_type(argname="argument type", value=type, expected_type=type_hints["type"])
        self._values: typing.Dict[builtins.str, typing.Any] = {
            "type": type,
        }

    @builtins.property
    def type(self) -> builtins.str:
        '''Docs at Terraform Registry: {@link https://registry.terraform.io/providers/dmacvicar/libvirt/0.9.7/docs/resources/domain#type Domain#type}.'''
        result = self._values.get("type")
        assert result is not None, "Required property 'type' is missing"
        return typing.cast(builtins.str, result)

    def __eq__(self, rhs: typing.Any) -> builtins.bool:
        return isinstance(rhs, self.__class__) and rhs._values == self._values

    def __ne__(self, rhs: typing.Any) -> builtins.bool:
        return not (rhs == self)

    def __repr__(self) -> str:
        return "DomainDevicesInterfacesModel(%s)" % ", ".join(
            k + "=" + repr(v) for k, v in self._values.items()
        )


class DomainDevicesInterfacesModelOutputReference(
    _cdktf_9a9027ec.ComplexObject,
    metaclass=jsii.JSIIMeta,
    jsii_type="libvirt.domain.DomainDevicesInterfacesModelOutputReference",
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
            type_hints = typing.get_type_hints(_typecheckingstub__042d23530525672af94f515d520904c6eb9b6b3b8d7ea675f299b981e37c9c0a)
            check_type(argname="argument terraform_resource", value=terraform_resource, expected_type=type_hints["terraform_resource"])
            check_type(argname="argument terraform_attribute", value=terraform_attribute, expected_type=type_hints["terraform_attribute"])
        jsii.create(self.__class__, self, [terraform_resource, terraform_attribute])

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
            type_hints = typing.get_type_hints(_typecheckingstub__a2f0e8b1c4b6b4647d53469b83b1da0aa30253bf78525751a838bfe4424e693f)
            check_type(argname="argument value", value=value, expected_type=type_hints["value"])
        jsii.set(self, "type", value) # pyright: ignore[reportArgumentType]

    @builtins.property
    @jsii.member(jsii_name="internalValue")
    def internal_value(
        self,
    ) -> typing.Optional[typing.Union[_cdktf_9a9027ec.IResolvable, DomainDevicesInterfacesModel]]:
        return typing.cast(typing.Optional[typing.Union[_cdktf_9a9027ec.IResolvable, DomainDevicesInterfacesModel]], jsii.get(self, "internalValue"))

    @internal_value.setter
    def internal_value(
        self,
        value: typing.Optional[typing.Union[_cdktf_9a9027ec.IResolvable, DomainDevicesInterfacesModel]],
    ) -> None:
        if __debug__:
            type_hints = typing.get_type_hints(_typecheckingstub__af76f94aef759ffb18777a622cb40f711298586e32ad51c9ad6ef7d5e0ba5912)
            check_type(argname="argument value", value=value, expected_type=type_hints["value"])
        jsii.set(self, "internalValue", value) # pyright: ignore[reportArgumentType]


class DomainDevicesInterfacesOutputReference(
    _cdktf_9a9027ec.ComplexObject,
    metaclass=jsii.JSIIMeta,
    jsii_type="libvirt.domain.DomainDevicesInterfacesOutputReference",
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
            type_hints = typing.get_type_hints(_typecheckingstub__dc20fe56c129532df32eb5e653473e37dc5941e426d5b8977246774be9ad45f9)
            check_type(argname="argument terraform_resource", value=terraform_resource, expected_type=type_hints["terraform_resource"])
            check_type(argname="argument terraform_attribute", value=terraform_attribute, expected_type=type_hints["terraform_attribute"])
            check_type(argname="argument complex_object_index", value=complex_object_index, expected_type=type_hints["complex_object_index"])
            check_type(argname="argument complex_object_is_from_set", value=complex_object_is_from_set, expected_type=type_hints["complex_object_is_from_set"])
        jsii.create(self.__class__, self, [terraform_resource, terraform_attribute, complex_object_index, complex_object_is_from_set])

    @jsii.member(jsii_name="putMac")
    def put_mac(self, *, address: builtins.str) -> None:
        '''
        :param address: Docs at Terraform Registry: {@link https://registry.terraform.io/providers/dmacvicar/libvirt/0.9.7/docs/resources/domain#address Domain#address}.
        '''
        value = DomainDevicesInterfacesMac(address=address)

        return typing.cast(None, jsii.invoke(self, "putMac", [value]))

    @jsii.member(jsii_name="putModel")
    def put_model(self, *, type: builtins.str) -> None:
        '''
        :param type: Docs at Terraform Registry: {@link https://registry.terraform.io/providers/dmacvicar/libvirt/0.9.7/docs/resources/domain#type Domain#type}.
        '''
        value = DomainDevicesInterfacesModel(type=type)

        return typing.cast(None, jsii.invoke(self, "putModel", [value]))

    @jsii.member(jsii_name="putSource")
    def put_source(
        self,
        *,
        bridge: typing.Optional[typing.Union["DomainDevicesInterfacesSourceBridge", typing.Dict[builtins.str, typing.Any]]] = None,
        network: typing.Optional[typing.Union["DomainDevicesInterfacesSourceNetwork", typing.Dict[builtins.str, typing.Any]]] = None,
    ) -> None:
        '''
        :param bridge: Docs at Terraform Registry: {@link https://registry.terraform.io/providers/dmacvicar/libvirt/0.9.7/docs/resources/domain#bridge Domain#bridge}.
        :param network: Docs at Terraform Registry: {@link https://registry.terraform.io/providers/dmacvicar/libvirt/0.9.7/docs/resources/domain#network Domain#network}.
        '''
        value = DomainDevicesInterfacesSource(bridge=bridge, network=network)

        return typing.cast(None, jsii.invoke(self, "putSource", [value]))

    @jsii.member(jsii_name="putWaitForIp")
    def put_wait_for_ip(
        self,
        *,
        source: typing.Optional[builtins.str] = None,
        timeout: typing.Optional[jsii.Number] = None,
    ) -> None:
        '''
        :param source: Docs at Terraform Registry: {@link https://registry.terraform.io/providers/dmacvicar/libvirt/0.9.7/docs/resources/domain#source Domain#source}.
        :param timeout: Docs at Terraform Registry: {@link https://registry.terraform.io/providers/dmacvicar/libvirt/0.9.7/docs/resources/domain#timeout Domain#timeout}.
        '''
        value = DomainDevicesInterfacesWaitForIp(source=source, timeout=timeout)

        return typing.cast(None, jsii.invoke(self, "putWaitForIp", [value]))

    @jsii.member(jsii_name="resetMac")
    def reset_mac(self) -> None:
        return typing.cast(None, jsii.invoke(self, "resetMac", []))

    @jsii.member(jsii_name="resetModel")
    def reset_model(self) -> None:
        return typing.cast(None, jsii.invoke(self, "resetModel", []))

    @jsii.member(jsii_name="resetSource")
    def reset_source(self) -> None:
        return typing.cast(None, jsii.invoke(self, "resetSource", []))

    @jsii.member(jsii_name="resetWaitForIp")
    def reset_wait_for_ip(self) -> None:
        return typing.cast(None, jsii.invoke(self, "resetWaitForIp", []))

    @builtins.property
    @jsii.member(jsii_name="mac")
    def mac(self) -> DomainDevicesInterfacesMacOutputReference:
        return typing.cast(DomainDevicesInterfacesMacOutputReference, jsii.get(self, "mac"))

    @builtins.property
    @jsii.member(jsii_name="model")
    def model(self) -> DomainDevicesInterfacesModelOutputReference:
        return typing.cast(DomainDevicesInterfacesModelOutputReference, jsii.get(self, "model"))

    @builtins.property
    @jsii.member(jsii_name="source")
    def source(self) -> "DomainDevicesInterfacesSourceOutputReference":
        return typing.cast("DomainDevicesInterfacesSourceOutputReference", jsii.get(self, "source"))

    @builtins.property
    @jsii.member(jsii_name="waitForIp")
    def wait_for_ip(self) -> "DomainDevicesInterfacesWaitForIpOutputReference":
        return typing.cast("DomainDevicesInterfacesWaitForIpOutputReference", jsii.get(self, "waitForIp"))

    @builtins.property
    @jsii.member(jsii_name="macInput")
    def mac_input(
        self,
    ) -> typing.Optional[typing.Union[_cdktf_9a9027ec.IResolvable, DomainDevicesInterfacesMac]]:
        return typing.cast(typing.Optional[typing.Union[_cdktf_9a9027ec.IResolvable, DomainDevicesInterfacesMac]], jsii.get(self, "macInput"))

    @builtins.property
    @jsii.member(jsii_name="modelInput")
    def model_input(
        self,
    ) -> typing.Optional[typing.Union[_cdktf_9a9027ec.IResolvable, DomainDevicesInterfacesModel]]:
        return typing.cast(typing.Optional[typing.Union[_cdktf_9a9027ec.IResolvable, DomainDevicesInterfacesModel]], jsii.get(self, "modelInput"))

    @builtins.property
    @jsii.member(jsii_name="sourceInput")
    def source_input(
        self,
    ) -> typing.Optional[typing.Union[_cdktf_9a9027ec.IResolvable, "DomainDevicesInterfacesSource"]]:
        return typing.cast(typing.Optional[typing.Union[_cdktf_9a9027ec.IResolvable, "DomainDevicesInterfacesSource"]], jsii.get(self, "sourceInput"))

    @builtins.property
    @jsii.member(jsii_name="waitForIpInput")
    def wait_for_ip_input(
        self,
    ) -> typing.Optional[typing.Union[_cdktf_9a9027ec.IResolvable, "DomainDevicesInterfacesWaitForIp"]]:
        return typing.cast(typing.Optional[typing.Union[_cdktf_9a9027ec.IResolvable, "DomainDevicesInterfacesWaitForIp"]], jsii.get(self, "waitForIpInput"))

    @builtins.property
    @jsii.member(jsii_name="internalValue")
    def internal_value(
        self,
    ) -> typing.Optional[typing.Union[_cdktf_9a9027ec.IResolvable, DomainDevicesInterfaces]]:
        return typing.cast(typing.Optional[typing.Union[_cdktf_9a9027ec.IResolvable, DomainDevicesInterfaces]], jsii.get(self, "internalValue"))

    @internal_value.setter
    def internal_value(
        self,
        value: typing.Optional[typing.Union[_cdktf_9a9027ec.IResolvable, DomainDevicesInterfaces]],
    ) -> None:
        if __debug__:
            type_hints = typing.get_type_hints(_typecheckingstub__450a7c3338ae66509a9bcf993c064acc5b3a9331b3b647eb326146c3f9b13daa)
            check_type(argname="argument value", value=value, expected_type=type_hints["value"])
        jsii.set(self, "internalValue", value) # pyright: ignore[reportArgumentType]


@jsii.data_type(
    jsii_type="libvirt.domain.DomainDevicesInterfacesSource",
    jsii_struct_bases=[],
    name_mapping={"bridge": "bridge", "network": "network"},
)
class DomainDevicesInterfacesSource:
    def __init__(
        self,
        *,
        bridge: typing.Optional[typing.Union["DomainDevicesInterfacesSourceBridge", typing.Dict[builtins.str, typing.Any]]] = None,
        network: typing.Optional[typing.Union["DomainDevicesInterfacesSourceNetwork", typing.Dict[builtins.str, typing.Any]]] = None,
    ) -> None:
        '''
        :param bridge: Docs at Terraform Registry: {@link https://registry.terraform.io/providers/dmacvicar/libvirt/0.9.7/docs/resources/domain#bridge Domain#bridge}.
        :param network: Docs at Terraform Registry: {@link https://registry.terraform.io/providers/dmacvicar/libvirt/0.9.7/docs/resources/domain#network Domain#network}.
        '''
        if isinstance(bridge, dict):
            bridge = DomainDevicesInterfacesSourceBridge(**bridge)
        if isinstance(network, dict):
            network = DomainDevicesInterfacesSourceNetwork(**network)
        if __debug__:
            type_hints = typing.get_type_hints(_typecheckingstub__b869bbc88cb9fc366c8116b5cfc27e5b3f906663ebbd218c07bebd424ef6956a)
            check_type(argname="argument bridge", value=bridge, expected_type=type_hints["bridge"])
            check_type(argname="argument network", value=network, expected_type=type_hints["network"])
        self._values: typing.Dict[builtins.str, typing.Any] = {}
        if bridge is not None:
            self._values["bridge"] = bridge
        if network is not None:
            self._values["network"] = network

    @builtins.property
    def bridge(self) -> typing.Optional["DomainDevicesInterfacesSourceBridge"]:
        '''Docs at Terraform Registry: {@link https://registry.terraform.io/providers/dmacvicar/libvirt/0.9.7/docs/resources/domain#bridge Domain#bridge}.'''
        result = self._values.get("bridge")
        return typing.cast(typing.Optional["DomainDevicesInterfacesSourceBridge"], result)

    @builtins.property
    def network(self) -> typing.Optional["DomainDevicesInterfacesSourceNetwork"]:
        '''Docs at Terraform Registry: {@link https://registry.terraform.io/providers/dmacvicar/libvirt/0.9.7/docs/resources/domain#network Domain#network}.'''
        result = self._values.get("network")
        return typing.cast(typing.Optional["DomainDevicesInterfacesSourceNetwork"], result)

    def __eq__(self, rhs: typing.Any) -> builtins.bool:
        return isinstance(rhs, self.__class__) and rhs._values == self._values

    def __ne__(self, rhs: typing.Any) -> builtins.bool:
        return not (rhs == self)

    def __repr__(self) -> str:
        return "DomainDevicesInterfacesSource(%s)" % ", ".join(
            k + "=" + repr(v) for k, v in self._values.items()
        )


@jsii.data_type(
    jsii_type="libvirt.domain.DomainDevicesInterfacesSourceBridge",
    jsii_struct_bases=[],
    name_mapping={"bridge": "bridge"},
)
class DomainDevicesInterfacesSourceBridge:
    def __init__(self, *, bridge: builtins.str) -> None:
        '''
        :param bridge: Docs at Terraform Registry: {@link https://registry.terraform.io/providers/dmacvicar/libvirt/0.9.7/docs/resources/domain#bridge Domain#bridge}.
        '''
        if __debug__:
            type_hints = typing.get_type_hints(_typecheckingstub__ed504efaea1c0d933e7f8b422ebde1724c181ce78dd757ae049589aed557e777)
            check_type(argname="argument bridge", value=bridge, expected_type=type_hints["bridge"])
        self._values: typing.Dict[builtins.str, typing.Any] = {
            "bridge": bridge,
        }

    @builtins.property
    def bridge(self) -> builtins.str:
        '''Docs at Terraform Registry: {@link https://registry.terraform.io/providers/dmacvicar/libvirt/0.9.7/docs/resources/domain#bridge Domain#bridge}.'''
        result = self._values.get("bridge")
        assert result is not None, "Required property 'bridge' is missing"
        return typing.cast(builtins.str, result)

    def __eq__(self, rhs: typing.Any) -> builtins.bool:
        return isinstance(rhs, self.__class__) and rhs._values == self._values

    def __ne__(self, rhs: typing.Any) -> builtins.bool:
        return not (rhs == self)

    def __repr__(self) -> str:
        return "DomainDevicesInterfacesSourceBridge(%s)" % ", ".join(
            k + "=" + repr(v) for k, v in self._values.items()
        )


class DomainDevicesInterfacesSourceBridgeOutputReference(
    _cdktf_9a9027ec.ComplexObject,
    metaclass=jsii.JSIIMeta,
    jsii_type="libvirt.domain.DomainDevicesInterfacesSourceBridgeOutputReference",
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
            type_hints = typing.get_type_hints(_typecheckingstub__8e47e11f4961ab29728cae8a0034a7e1804857440d9b79620acbe312230d893b)
            check_type(argname="argument terraform_resource", value=terraform_resource, expected_type=type_hints["terraform_resource"])
            check_type(argname="argument terraform_attribute", value=terraform_attribute, expected_type=type_hints["terraform_attribute"])
        jsii.create(self.__class__, self, [terraform_resource, terraform_attribute])

    @builtins.property
    @jsii.member(jsii_name="bridgeInput")
    def bridge_input(self) -> typing.Optional[builtins.str]:
        return typing.cast(typing.Optional[builtins.str], jsii.get(self, "bridgeInput"))

    @builtins.property
    @jsii.member(jsii_name="bridge")
    def bridge(self) -> builtins.str:
        return typing.cast(builtins.str, jsii.get(self, "bridge"))

    @bridge.setter
    def bridge(self, value: builtins.str) -> None:
        if __debug__:
            type_hints = typing.get_type_hints(_typecheckingstub__6e1dda049807c9fb6274d7f110d6b27592da6372e97eb3bb1045284c657c2259)
            check_type(argname="argument value", value=value, expected_type=type_hints["value"])
        jsii.set(self, "bridge", value) # pyright: ignore[reportArgumentType]

    @builtins.property
    @jsii.member(jsii_name="internalValue")
    def internal_value(
        self,
    ) -> typing.Optional[typing.Union[_cdktf_9a9027ec.IResolvable, DomainDevicesInterfacesSourceBridge]]:
        return typing.cast(typing.Optional[typing.Union[_cdktf_9a9027ec.IResolvable, DomainDevicesInterfacesSourceBridge]], jsii.get(self, "internalValue"))

    @internal_value.setter
    def internal_value(
        self,
        value: typing.Optional[typing.Union[_cdktf_9a9027ec.IResolvable, DomainDevicesInterfacesSourceBridge]],
    ) -> None:
        if __debug__:
            type_hints = typing.get_type_hints(_typecheckingstub__7fc94dcdb1b2d4ba06c214426325517903e85ddc74983e345020b90a0e0ab822)
            check_type(argname="argument value", value=value, expected_type=type_hints["value"])
        jsii.set(self, "internalValue", value) # pyright: ignore[reportArgumentType]


@jsii.data_type(
    jsii_type="libvirt.domain.DomainDevicesInterfacesSourceNetwork",
    jsii_struct_bases=[],
    name_mapping={"network": "network"},
)
class DomainDevicesInterfacesSourceNetwork:
    def __init__(self, *, network: typing.Optional[builtins.str] = None) -> None:
        '''
        :param network: Docs at Terraform Registry: {@link https://registry.terraform.io/providers/dmacvicar/libvirt/0.9.7/docs/resources/domain#network Domain#network}.
        '''
        if __debug__:
            type_hints = typing.get_type_hints(_typecheckingstub__af9f76cd5c5ef65aa8263317697d1476f1f7ff5102ca506f3cb3b61d266dde79)
            check_type(argname="argument network", value=network, expected_type=type_hints["network"])
        self._values: typing.Dict[builtins.str, typing.Any] = {}
        if network is not None:
            self._values["network"] = network

    @builtins.property
    def network(self) -> typing.Optional[builtins.str]:
        '''Docs at Terraform Registry: {@link https://registry.terraform.io/providers/dmacvicar/libvirt/0.9.7/docs/resources/domain#network Domain#network}.'''
        result = self._values.get("network")
        return typing.cast(typing.Optional[builtins.str], result)

    def __eq__(self, rhs: typing.Any) -> builtins.bool:
        return isinstance(rhs, self.__class__) and rhs._values == self._values

    def __ne__(self, rhs: typing.Any) -> builtins.bool:
        return not (rhs == self)

    def __repr__(self) -> str:
        return "DomainDevicesInterfacesSourceNetwork(%s)" % ", ".join(
            k + "=" + repr(v) for k, v in self._values.items()
        )


class DomainDevicesInterfacesSourceNetworkOutputReference(
    _cdktf_9a9027ec.ComplexObject,
    metaclass=jsii.JSIIMeta,
    jsii_type="libvirt.domain.DomainDevicesInterfacesSourceNetworkOutputReference",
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
            type_hints = typing.get_type_hints(_typecheckingstub__7c6bcaadbb8e1005fffa0533d7538eac6dba2e8b9645de61e7bd1bbf505d176a)
            check_type(argname="argument terraform_resource", value=terraform_resource, expected_type=type_hints["terraform_resource"])
            check_type(argname="argument terraform_attribute", value=terraform_attribute, expected_type=type_hints["terraform_attribute"])
        jsii.create(self.__class__, self, [terraform_resource, terraform_attribute])

    @jsii.member(jsii_name="resetNetwork")
    def reset_network(self) -> None:
        return typing.cast(None, jsii.invoke(self, "resetNetwork", []))

    @builtins.property
    @jsii.member(jsii_name="networkInput")
    def network_input(self) -> typing.Optional[builtins.str]:
        return typing.cast(typing.Optional[builtins.str], jsii.get(self, "networkInput"))

    @builtins.property
    @jsii.member(jsii_name="network")
    def network(self) -> builtins.str:
        return typing.cast(builtins.str, jsii.get(self, "network"))

    @network.setter
    def network(self, value: builtins.str) -> None:
        if __debug__:
            type_hints = typing.get_type_hints(_typecheckingstub__28274f5544b21a69ce74b515beb0f6aa51745f208a7f8331ed0ce7b0e479c547)
            check_type(argname="argument value", value=value, expected_type=type_hints["value"])
        jsii.set(self, "network", value) # pyright: ignore[reportArgumentType]

    @builtins.property
    @jsii.member(jsii_name="internalValue")
    def internal_value(
        self,
    ) -> typing.Optional[typing.Union[_cdktf_9a9027ec.IResolvable, DomainDevicesInterfacesSourceNetwork]]:
        return typing.cast(typing.Optional[typing.Union[_cdktf_9a9027ec.IResolvable, DomainDevicesInterfacesSourceNetwork]], jsii.get(self, "internalValue"))

    @internal_value.setter
    def internal_value(
        self,
        value: typing.Optional[typing.Union[_cdktf_9a9027ec.IResolvable, DomainDevicesInterfacesSourceNetwork]],
    ) -> None:
        if __debug__:
            type_hints = typing.get_type_hints(_typecheckingstub__cdb5079037af4e1293ffcda9b761b73766528032749a77f5e8460bcb5ef8cd34)
            check_type(argname="argument value", value=value, expected_type=type_hints["value"])
        jsii.set(self, "internalValue", value) # pyright: ignore[reportArgumentType]


class DomainDevicesInterfacesSourceOutputReference(
    _cdktf_9a9027ec.ComplexObject,
    metaclass=jsii.JSIIMeta,
    jsii_type="libvirt.domain.DomainDevicesInterfacesSourceOutputReference",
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
            type_hints = typing.get_type_hints(_typecheckingstub__e9e7039968df4439a44aa55a1c2778cb05ec98de10eeee244dd6a2ef41c57bb3)
            check_type(argname="argument terraform_resource", value=terraform_resource, expected_type=type_hints["terraform_resource"])
            check_type(argname="argument terraform_attribute", value=terraform_attribute, expected_type=type_hints["terraform_attribute"])
        jsii.create(self.__class__, self, [terraform_resource, terraform_attribute])

    @jsii.member(jsii_name="putBridge")
    def put_bridge(self, *, bridge: builtins.str) -> None:
        '''
        :param bridge: Docs at Terraform Registry: {@link https://registry.terraform.io/providers/dmacvicar/libvirt/0.9.7/docs/resources/domain#bridge Domain#bridge}.
        '''
        value = DomainDevicesInterfacesSourceBridge(bridge=bridge)

        return typing.cast(None, jsii.invoke(self, "putBridge", [value]))

    @jsii.member(jsii_name="putNetwork")
    def put_network(self, *, network: typing.Optional[builtins.str] = None) -> None:
        '''
        :param network: Docs at Terraform Registry: {@link https://registry.terraform.io/providers/dmacvicar/libvirt/0.9.7/docs/resources/domain#network Domain#network}.
        '''
        value = DomainDevicesInterfacesSourceNetwork(network=network)

        return typing.cast(None, jsii.invoke(self, "putNetwork", [value]))

    @jsii.member(jsii_name="resetBridge")
    def reset_bridge(self) -> None:
        return typing.cast(None, jsii.invoke(self, "resetBridge", []))

    @jsii.member(jsii_name="resetNetwork")
    def reset_network(self) -> None:
        return typing.cast(None, jsii.invoke(self, "resetNetwork", []))

    @builtins.property
    @jsii.member(jsii_name="bridge")
    def bridge(self) -> DomainDevicesInterfacesSourceBridgeOutputReference:
        return typing.cast(DomainDevicesInterfacesSourceBridgeOutputReference, jsii.get(self, "bridge"))

    @builtins.property
    @jsii.member(jsii_name="network")
    def network(self) -> DomainDevicesInterfacesSourceNetworkOutputReference:
        return typing.cast(DomainDevicesInterfacesSourceNetworkOutputReference, jsii.get(self, "network"))

    @builtins.property
    @jsii.member(jsii_name="bridgeInput")
    def bridge_input(
        self,
    ) -> typing.Optional[typing.Union[_cdktf_9a9027ec.IResolvable, DomainDevicesInterfacesSourceBridge]]:
        return typing.cast(typing.Optional[typing.Union[_cdktf_9a9027ec.IResolvable, DomainDevicesInterfacesSourceBridge]], jsii.get(self, "bridgeInput"))

    @builtins.property
    @jsii.member(jsii_name="networkInput")
    def network_input(
        self,
    ) -> typing.Optional[typing.Union[_cdktf_9a9027ec.IResolvable, DomainDevicesInterfacesSourceNetwork]]:
        return typing.cast(typing.Optional[typing.Union[_cdktf_9a9027ec.IResolvable, DomainDevicesInterfacesSourceNetwork]], jsii.get(self, "networkInput"))

    @builtins.property
    @jsii.member(jsii_name="internalValue")
    def internal_value(
        self,
    ) -> typing.Optional[typing.Union[_cdktf_9a9027ec.IResolvable, DomainDevicesInterfacesSource]]:
        return typing.cast(typing.Optional[typing.Union[_cdktf_9a9027ec.IResolvable, DomainDevicesInterfacesSource]], jsii.get(self, "internalValue"))

    @internal_value.setter
    def internal_value(
        self,
        value: typing.Optional[typing.Union[_cdktf_9a9027ec.IResolvable, DomainDevicesInterfacesSource]],
    ) -> None:
        if __debug__:
            type_hints = typing.get_type_hints(_typecheckingstub__a3be3bb11b2578523f26320bbe0ec079f3b5061a68bccc59ad4ec28e847b8e55)
            check_type(argname="argument value", value=value, expected_type=type_hints["value"])
        jsii.set(self, "internalValue", value) # pyright: ignore[reportArgumentType]


@jsii.data_type(
    jsii_type="libvirt.domain.DomainDevicesInterfacesWaitForIp",
    jsii_struct_bases=[],
    name_mapping={"source": "source", "timeout": "timeout"},
)
class DomainDevicesInterfacesWaitForIp:
    def __init__(
        self,
        *,
        source: typing.Optional[builtins.str] = None,
        timeout: typing.Optional[jsii.Number] = None,
    ) -> None:
        '''
        :param source: Docs at Terraform Registry: {@link https://registry.terraform.io/providers/dmacvicar/libvirt/0.9.7/docs/resources/domain#source Domain#source}.
        :param timeout: Docs at Terraform Registry: {@link https://registry.terraform.io/providers/dmacvicar/libvirt/0.9.7/docs/resources/domain#timeout Domain#timeout}.
        '''
        if __debug__:
            type_hints = typing.get_type_hints(_typecheckingstub__82b064323f326c3272513c541a25564d3d9e2591cae39f614c8882365d0e4b80)
            check_type(argname="argument source", value=source, expected_type=type_hints["source"])
            check_type(argname="argument timeout", value=timeout, expected_type=type_hints["timeout"])
        self._values: typing.Dict[builtins.str, typing.Any] = {}
        if source is not None:
            self._values["source"] = source
        if timeout is not None:
            self._values["timeout"] = timeout

    @builtins.property
    def source(self) -> typing.Optional[builtins.str]:
        '''Docs at Terraform Registry: {@link https://registry.terraform.io/providers/dmacvicar/libvirt/0.9.7/docs/resources/domain#source Domain#source}.'''
        result = self._values.get("source")
        return typing.cast(typing.Optional[builtins.str], result)

    @builtins.property
    def timeout(self) -> typing.Optional[jsii.Number]:
        '''Docs at Terraform Registry: {@link https://registry.terraform.io/providers/dmacvicar/libvirt/0.9.7/docs/resources/domain#timeout Domain#timeout}.'''
        result = self._values.get("timeout")
        return typing.cast(typing.Optional[jsii.Number], result)

    def __eq__(self, rhs: typing.Any) -> builtins.bool:
        return isinstance(rhs, self.__class__) and rhs._values == self._values

    def __ne__(self, rhs: typing.Any) -> builtins.bool:
        return not (rhs == self)

    def __repr__(self) -> str:
        return "DomainDevicesInterfacesWaitForIp(%s)" % ", ".join(
            k + "=" + repr(v) for k, v in self._values.items()
        )


class DomainDevicesInterfacesWaitForIpOutputReference(
    _cdktf_9a9027ec.ComplexObject,
    metaclass=jsii.JSIIMeta,
    jsii_type="libvirt.domain.DomainDevicesInterfacesWaitForIpOutputReference",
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
            type_hints = typing.get_type_hints(_typecheckingstub__e20972edb5adb7e92ea17d1b984091903876a381531412dcfa70aed4ea76659a)
            check_type(argname="argument terraform_resource", value=terraform_resource, expected_type=type_hints["terraform_resource"])
            check_type(argname="argument terraform_attribute", value=terraform_attribute, expected_type=type_hints["terraform_attribute"])
        jsii.create(self.__class__, self, [terraform_resource, terraform_attribute])

    @jsii.member(jsii_name="resetSource")
    def reset_source(self) -> None:
        return typing.cast(None, jsii.invoke(self, "resetSource", []))

    @jsii.member(jsii_name="resetTimeout")
    def reset_timeout(self) -> None:
        return typing.cast(None, jsii.invoke(self, "resetTimeout", []))

    @builtins.property
    @jsii.member(jsii_name="sourceInput")
    def source_input(self) -> typing.Optional[builtins.str]:
        return typing.cast(typing.Optional[builtins.str], jsii.get(self, "sourceInput"))

    @builtins.property
    @jsii.member(jsii_name="timeoutInput")
    def timeout_input(self) -> typing.Optional[jsii.Number]:
        return typing.cast(typing.Optional[jsii.Number], jsii.get(self, "timeoutInput"))

    @builtins.property
    @jsii.member(jsii_name="source")
    def source(self) -> builtins.str:
        return typing.cast(builtins.str, jsii.get(self, "source"))

    @source.setter
    def source(self, value: builtins.str) -> None:
        if __debug__:
            type_hints = typing.get_type_hints(_typecheckingstub__c2932bf42c06bf267bbfc75845f7e280a121a05e4f1544794c9f423457f91679)
            check_type(argname="argument value", value=value, expected_type=type_hints["value"])
        jsii.set(self, "source", value) # pyright: ignore[reportArgumentType]

    @builtins.property
    @jsii.member(jsii_name="timeout")
    def timeout(self) -> jsii.Number:
        return typing.cast(jsii.Number, jsii.get(self, "timeout"))

    @timeout.setter
    def timeout(self, value: jsii.Number) -> None:
        if __debug__:
            type_hints = typing.get_type_hints(_typecheckingstub__6b1d7cf5d34c56208f836b8f5c8ffaba15707521378ca147b8225a7bac9eed2d)
            check_type(argname="argument value", value=value, expected_type=type_hints["value"])
        jsii.set(self, "timeout", value) # pyright: ignore[reportArgumentType]

    @builtins.property
    @jsii.member(jsii_name="internalValue")
    def internal_value(
        self,
    ) -> typing.Optional[typing.Union[_cdktf_9a9027ec.IResolvable, DomainDevicesInterfacesWaitForIp]]:
        return typing.cast(typing.Optional[typing.Union[_cdktf_9a9027ec.IResolvable, DomainDevicesInterfacesWaitForIp]], jsii.get(self, "internalValue"))

    @internal_value.setter
    def internal_value(
        self,
        value: typing.Optional[typing.Union[_cdktf_9a9027ec.IResolvable, DomainDevicesInterfacesWaitForIp]],
    ) -> None:
        if __debug__:
            type_hints = typing.get_type_hints(_typecheckingstub__77c0223f00fcb7e6520a8d466b10bb636ccb0fdf764d23320c96e72734acabd9)
            check_type(argname="argument value", value=value, expected_type=type_hints["value"])
        jsii.set(self, "internalValue", value) # pyright: ignore[reportArgumentType]


class DomainDevicesOutputReference(
    _cdktf_9a9027ec.ComplexObject,
    metaclass=jsii.JSIIMeta,
    jsii_type="libvirt.domain.DomainDevicesOutputReference",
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
            type_hints = typing.get_type_hints(_typecheckingstub__71bec5cbc0383dc335e3e48cd87289eafe323d6007556322d8f63eece516d380)
            check_type(argname="argument terraform_resource", value=terraform_resource, expected_type=type_hints["terraform_resource"])
            check_type(argname="argument terraform_attribute", value=terraform_attribute, expected_type=type_hints["terraform_attribute"])
        jsii.create(self.__class__, self, [terraform_resource, terraform_attribute])

    @jsii.member(jsii_name="putChannels")
    def put_channels(
        self,
        value: typing.Union[_cdktf_9a9027ec.IResolvable, typing.Sequence[typing.Union[DomainDevicesChannels, typing.Dict[builtins.str, typing.Any]]]],
    ) -> None:
        '''
        :param value: -
        '''
        if __debug__:
            type_hints = typing.get_type_hints(_typecheckingstub__68f9d7f27c2a2d71f3cc7e12642416d42de58d84ef2fdfcfb7ce8c4509a62de2)
            check_type(argname="argument value", value=value, expected_type=type_hints["value"])
        return typing.cast(None, jsii.invoke(self, "putChannels", [value]))

    @jsii.member(jsii_name="putConsoles")
    def put_consoles(
        self,
        value: typing.Union[_cdktf_9a9027ec.IResolvable, typing.Sequence[typing.Union[DomainDevicesConsoles, typing.Dict[builtins.str, typing.Any]]]],
    ) -> None:
        '''
        :param value: -
        '''
        if __debug__:
            type_hints = typing.get_type_hints(_typecheckingstub__ab512edcb14fc81092440e27ded6693b2b5ccc140b1be06f7a85b3aa74fd034c)
            check_type(argname="argument value", value=value, expected_type=type_hints["value"])
        return typing.cast(None, jsii.invoke(self, "putConsoles", [value]))

    @jsii.member(jsii_name="putDisks")
    def put_disks(
        self,
        value: typing.Union[_cdktf_9a9027ec.IResolvable, typing.Sequence[typing.Union[DomainDevicesDisks, typing.Dict[builtins.str, typing.Any]]]],
    ) -> None:
        '''
        :param value: -
        '''
        if __debug__:
            type_hints = typing.get_type_hints(_typecheckingstub__b2bb98b712d5397d160cb4984e6e58562af1b6d75a14a53f92f31cfd8b7c913f)
            check_type(argname="argument value", value=value, expected_type=type_hints["value"])
        return typing.cast(None, jsii.invoke(self, "putDisks", [value]))

    @jsii.member(jsii_name="putInterfaces")
    def put_interfaces(
        self,
        value: typing.Union[_cdktf_9a9027ec.IResolvable, typing.Sequence[typing.Union[DomainDevicesInterfaces, typing.Dict[builtins.str, typing.Any]]]],
    ) -> None:
        '''
        :param value: -
        '''
        if __debug__:
            type_hints = typing.get_type_hints(_typecheckingstub__5e7d3b6f67310624d9867573a7c8e4c4822c11842fee7f64b31e441fdec3bc52)
            check_type(argname="argument value", value=value, expected_type=type_hints["value"])
        return typing.cast(None, jsii.invoke(self, "putInterfaces", [value]))

    @jsii.member(jsii_name="putRngs")
    def put_rngs(
        self,
        value: typing.Union[_cdktf_9a9027ec.IResolvable, typing.Sequence[typing.Union["DomainDevicesRngs", typing.Dict[builtins.str, typing.Any]]]],
    ) -> None:
        '''
        :param value: -
        '''
        if __debug__:
            type_hints = typing.get_type_hints(_typecheckingstub__a196780ac5d38c29810cef9c031558c0deea47360e257baa3d81d3f3224bfa74)
            check_type(argname="argument value", value=value, expected_type=type_hints["value"])
        return typing.cast(None, jsii.invoke(self, "putRngs", [value]))

    @jsii.member(jsii_name="resetChannels")
    def reset_channels(self) -> None:
        return typing.cast(None, jsii.invoke(self, "resetChannels", []))

    @jsii.member(jsii_name="resetConsoles")
    def reset_consoles(self) -> None:
        return typing.cast(None, jsii.invoke(self, "resetConsoles", []))

    @jsii.member(jsii_name="resetDisks")
    def reset_disks(self) -> None:
        return typing.cast(None, jsii.invoke(self, "resetDisks", []))

    @jsii.member(jsii_name="resetInterfaces")
    def reset_interfaces(self) -> None:
        return typing.cast(None, jsii.invoke(self, "resetInterfaces", []))

    @jsii.member(jsii_name="resetRngs")
    def reset_rngs(self) -> None:
        return typing.cast(None, jsii.invoke(self, "resetRngs", []))

    @builtins.property
    @jsii.member(jsii_name="channels")
    def channels(self) -> DomainDevicesChannelsList:
        return typing.cast(DomainDevicesChannelsList, jsii.get(self, "channels"))

    @builtins.property
    @jsii.member(jsii_name="consoles")
    def consoles(self) -> DomainDevicesConsolesList:
        return typing.cast(DomainDevicesConsolesList, jsii.get(self, "consoles"))

    @builtins.property
    @jsii.member(jsii_name="disks")
    def disks(self) -> DomainDevicesDisksList:
        return typing.cast(DomainDevicesDisksList, jsii.get(self, "disks"))

    @builtins.property
    @jsii.member(jsii_name="interfaces")
    def interfaces(self) -> DomainDevicesInterfacesList:
        return typing.cast(DomainDevicesInterfacesList, jsii.get(self, "interfaces"))

    @builtins.property
    @jsii.member(jsii_name="rngs")
    def rngs(self) -> "DomainDevicesRngsList":
        return typing.cast("DomainDevicesRngsList", jsii.get(self, "rngs"))

    @builtins.property
    @jsii.member(jsii_name="channelsInput")
    def channels_input(
        self,
    ) -> typing.Optional[typing.Union[_cdktf_9a9027ec.IResolvable, typing.List[DomainDevicesChannels]]]:
        return typing.cast(typing.Optional[typing.Union[_cdktf_9a9027ec.IResolvable, typing.List[DomainDevicesChannels]]], jsii.get(self, "channelsInput"))

    @builtins.property
    @jsii.member(jsii_name="consolesInput")
    def consoles_input(
        self,
    ) -> typing.Optional[typing.Union[_cdktf_9a9027ec.IResolvable, typing.List[DomainDevicesConsoles]]]:
        return typing.cast(typing.Optional[typing.Union[_cdktf_9a9027ec.IResolvable, typing.List[DomainDevicesConsoles]]], jsii.get(self, "consolesInput"))

    @builtins.property
    @jsii.member(jsii_name="disksInput")
    def disks_input(
        self,
    ) -> typing.Optional[typing.Union[_cdktf_9a9027ec.IResolvable, typing.List[DomainDevicesDisks]]]:
        return typing.cast(typing.Optional[typing.Union[_cdktf_9a9027ec.IResolvable, typing.List[DomainDevicesDisks]]], jsii.get(self, "disksInput"))

    @builtins.property
    @jsii.member(jsii_name="interfacesInput")
    def interfaces_input(
        self,
    ) -> typing.Optional[typing.Union[_cdktf_9a9027ec.IResolvable, typing.List[DomainDevicesInterfaces]]]:
        return typing.cast(typing.Optional[typing.Union[_cdktf_9a9027ec.IResolvable, typing.List[DomainDevicesInterfaces]]], jsii.get(self, "interfacesInput"))

    @builtins.property
    @jsii.member(jsii_name="rngsInput")
    def rngs_input(
        self,
    ) -> typing.Optional[typing.Union[_cdktf_9a9027ec.IResolvable, typing.List["DomainDevicesRngs"]]]:
        return typing.cast(typing.Optional[typing.Union[_cdktf_9a9027ec.IResolvable, typing.List["DomainDevicesRngs"]]], jsii.get(self, "rngsInput"))

    @builtins.property
    @jsii.member(jsii_name="internalValue")
    def internal_value(
        self,
    ) -> typing.Optional[typing.Union[_cdktf_9a9027ec.IResolvable, DomainDevices]]:
        return typing.cast(typing.Optional[typing.Union[_cdktf_9a9027ec.IResolvable, DomainDevices]], jsii.get(self, "internalValue"))

    @internal_value.setter
    def internal_value(
        self,
        value: typing.Optional[typing.Union[_cdktf_9a9027ec.IResolvable, DomainDevices]],
    ) -> None:
        if __debug__:
            type_hints = typing.get_type_hints(_typecheckingstub__ecfec735f31a74dd5b2368fc82b597f6aeb09e4e4f1bcf1c6a5c95bffce8b3b0)
            check_type(argname="argument value", value=value, expected_type=type_hints["value"])
        jsii.set(self, "internalValue", value) # pyright: ignore[reportArgumentType]


@jsii.data_type(
    jsii_type="libvirt.domain.DomainDevicesRngs",
    jsii_struct_bases=[],
    name_mapping={"model": "model", "backend": "backend"},
)
class DomainDevicesRngs:
    def __init__(
        self,
        *,
        model: builtins.str,
        backend: typing.Optional[typing.Union["DomainDevicesRngsBackend", typing.Dict[builtins.str, typing.Any]]] = None,
    ) -> None:
        '''
        :param model: Docs at Terraform Registry: {@link https://registry.terraform.io/providers/dmacvicar/libvirt/0.9.7/docs/resources/domain#model Domain#model}.
        :param backend: Docs at Terraform Registry: {@link https://registry.terraform.io/providers/dmacvicar/libvirt/0.9.7/docs/resources/domain#backend Domain#backend}.
        '''
        if isinstance(backend, dict):
            backend = DomainDevicesRngsBackend(**backend)
        if __debug__:
            type_hints = typing.get_type_hints(_typecheckingstub__07bf5675629af8fd53c68f9b36aa95d089806fb74d70fd86f19e341659839032)
            check_type(argname="argument model", value=model, expected_type=type_hints["model"])
            check_type(argname="argument backend", value=backend, expected_type=type_hints["backend"])
        self._values: typing.Dict[builtins.str, typing.Any] = {
            "model": model,
        }
        if backend is not None:
            self._values["backend"] = backend

    @builtins.property
    def model(self) -> builtins.str:
        '''Docs at Terraform Registry: {@link https://registry.terraform.io/providers/dmacvicar/libvirt/0.9.7/docs/resources/domain#model Domain#model}.'''
        result = self._values.get("model")
        assert result is not None, "Required property 'model' is missing"
        return typing.cast(builtins.str, result)

    @builtins.property
    def backend(self) -> typing.Optional["DomainDevicesRngsBackend"]:
        '''Docs at Terraform Registry: {@link https://registry.terraform.io/providers/dmacvicar/libvirt/0.9.7/docs/resources/domain#backend Domain#backend}.'''
        result = self._values.get("backend")
        return typing.cast(typing.Optional["DomainDevicesRngsBackend"], result)

    def __eq__(self, rhs: typing.Any) -> builtins.bool:
        return isinstance(rhs, self.__class__) and rhs._values == self._values

    def __ne__(self, rhs: typing.Any) -> builtins.bool:
        return not (rhs == self)

    def __repr__(self) -> str:
        return "DomainDevicesRngs(%s)" % ", ".join(
            k + "=" + repr(v) for k, v in self._values.items()
        )


@jsii.data_type(
    jsii_type="libvirt.domain.DomainDevicesRngsBackend",
    jsii_struct_bases=[],
    name_mapping={"random": "random"},
)
class DomainDevicesRngsBackend:
    def __init__(self, *, random: typing.Optional[builtins.str] = None) -> None:
        '''
        :param random: Docs at Terraform Registry: {@link https://registry.terraform.io/providers/dmacvicar/libvirt/0.9.7/docs/resources/domain#random Domain#random}.
        '''
        if __debug__:
            type_hints = typing.get_type_hints(_typecheckingstub__81b507f183babe90206ca3bdcf2e43ddb36f7eff009d3a4c9330cb4edd4eed77)
            check_type(argname="argument random", value=random, expected_type=type_hints["random"])
        self._values: typing.Dict[builtins.str, typing.Any] = {}
        if random is not None:
            self._values["random"] = random

    @builtins.property
    def random(self) -> typing.Optional[builtins.str]:
        '''Docs at Terraform Registry: {@link https://registry.terraform.io/providers/dmacvicar/libvirt/0.9.7/docs/resources/domain#random Domain#random}.'''
        result = self._values.get("random")
        return typing.cast(typing.Optional[builtins.str], result)

    def __eq__(self, rhs: typing.Any) -> builtins.bool:
        return isinstance(rhs, self.__class__) and rhs._values == self._values

    def __ne__(self, rhs: typing.Any) -> builtins.bool:
        return not (rhs == self)

    def __repr__(self) -> str:
        return "DomainDevicesRngsBackend(%s)" % ", ".join(
            k + "=" + repr(v) for k, v in self._values.items()
        )


class DomainDevicesRngsBackendOutputReference(
    _cdktf_9a9027ec.ComplexObject,
    metaclass=jsii.JSIIMeta,
    jsii_type="libvirt.domain.DomainDevicesRngsBackendOutputReference",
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
            type_hints = typing.get_type_hints(_typecheckingstub__9d7de3a4e5043d7c7d5219f6e1e4b0b0e37609b49e85f2dc3326334ce34c7711)
            check_type(argname="argument terraform_resource", value=terraform_resource, expected_type=type_hints["terraform_resource"])
            check_type(argname="argument terraform_attribute", value=terraform_attribute, expected_type=type_hints["terraform_attribute"])
        jsii.create(self.__class__, self, [terraform_resource, terraform_attribute])

    @jsii.member(jsii_name="resetRandom")
    def reset_random(self) -> None:
        return typing.cast(None, jsii.invoke(self, "resetRandom", []))

    @builtins.property
    @jsii.member(jsii_name="randomInput")
    def random_input(self) -> typing.Optional[builtins.str]:
        return typing.cast(typing.Optional[builtins.str], jsii.get(self, "randomInput"))

    @builtins.property
    @jsii.member(jsii_name="random")
    def random(self) -> builtins.str:
        return typing.cast(builtins.str, jsii.get(self, "random"))

    @random.setter
    def random(self, value: builtins.str) -> None:
        if __debug__:
            type_hints = typing.get_type_hints(_typecheckingstub__92669c9686adf275fbb11e996104628d95dba0908dbd2fc03265927a07c67611)
            check_type(argname="argument value", value=value, expected_type=type_hints["value"])
        jsii.set(self, "random", value) # pyright: ignore[reportArgumentType]

    @builtins.property
    @jsii.member(jsii_name="internalValue")
    def internal_value(
        self,
    ) -> typing.Optional[typing.Union[_cdktf_9a9027ec.IResolvable, DomainDevicesRngsBackend]]:
        return typing.cast(typing.Optional[typing.Union[_cdktf_9a9027ec.IResolvable, DomainDevicesRngsBackend]], jsii.get(self, "internalValue"))

    @internal_value.setter
    def internal_value(
        self,
        value: typing.Optional[typing.Union[_cdktf_9a9027ec.IResolvable, DomainDevicesRngsBackend]],
    ) -> None:
        if __debug__:
            type_hints = typing.get_type_hints(_typecheckingstub__8c8a83442ab9a383e6e02c9a675f40d6df9cd6434929a837b8c63f17b55d8aa2)
            check_type(argname="argument value", value=value, expected_type=type_hints["value"])
        jsii.set(self, "internalValue", value) # pyright: ignore[reportArgumentType]


class DomainDevicesRngsList(
    _cdktf_9a9027ec.ComplexList,
    metaclass=jsii.JSIIMeta,
    jsii_type="libvirt.domain.DomainDevicesRngsList",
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
            type_hints = typing.get_type_hints(_typecheckingstub__09a962a0947d92bb5750a0359df5866d5efb2c29c4a1fc3bf56e90cd1a29a7ad)
            check_type(argname="argument terraform_resource", value=terraform_resource, expected_type=type_hints["terraform_resource"])
            check_type(argname="argument terraform_attribute", value=terraform_attribute, expected_type=type_hints["terraform_attribute"])
            check_type(argname="argument wraps_set", value=wraps_set, expected_type=type_hints["wraps_set"])
        jsii.create(self.__class__, self, [terraform_resource, terraform_attribute, wraps_set])

    @jsii.member(jsii_name="get")
    def get(self, index: jsii.Number) -> "DomainDevicesRngsOutputReference":
        '''
        :param index: the index of the item to return.
        '''
        if __debug__:
            type_hints = typing.get_type_hints(_typecheckingstub__93c5d9da68e14c6f6521deca01c3cc66d2216357fe62c66c075aab581743da4e)
            check_type(argname="argument index", value=index, expected_type=type_hints["index"])
        return typing.cast("DomainDevicesRngsOutputReference", jsii.invoke(self, "get", [index]))

    @builtins.property
    @jsii.member(jsii_name="terraformAttribute")
    def _terraform_attribute(self) -> builtins.str:
        '''The attribute on the parent resource this class is referencing.'''
        return typing.cast(builtins.str, jsii.get(self, "terraformAttribute"))

    @_terraform_attribute.setter
    def _terraform_attribute(self, value: builtins.str) -> None:
        if __debug__:
            type_hints = typing.get_type_hints(_typecheckingstub__32d8bf18322742e73a8d0b4c143b42e0c28b278f7469b1980f6fa99427150006)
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
            type_hints = typing.get_type_hints(_typecheckingstub__5fc96bcfa8679cafb833d0024aaaa91c70af5ea1d23218f6bb88da25dd578c14)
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
            type_hints = typing.get_type_hints(_typecheckingstub__0218d9b1d3db8e4a61e4e52aff9c9d2e7a495aadf697eda34a672d583105c734)
            check_type(argname="argument value", value=value, expected_type=type_hints["value"])
        jsii.set(self, "wrapsSet", value) # pyright: ignore[reportArgumentType]

    @builtins.property
    @jsii.member(jsii_name="internalValue")
    def internal_value(
        self,
    ) -> typing.Optional[typing.Union[_cdktf_9a9027ec.IResolvable, typing.List[DomainDevicesRngs]]]:
        return typing.cast(typing.Optional[typing.Union[_cdktf_9a9027ec.IResolvable, typing.List[DomainDevicesRngs]]], jsii.get(self, "internalValue"))

    @internal_value.setter
    def internal_value(
        self,
        value: typing.Optional[typing.Union[_cdktf_9a9027ec.IResolvable, typing.List[DomainDevicesRngs]]],
    ) -> None:
        if __debug__:
            type_hints = typing.get_type_hints(_typecheckingstub__7b441b26d02e4673e27bccd1a475a186fc0a5cf0dbd597f567d18748211c9635)
            check_type(argname="argument value", value=value, expected_type=type_hints["value"])
        jsii.set(self, "internalValue", value) # pyright: ignore[reportArgumentType]


class DomainDevicesRngsOutputReference(
    _cdktf_9a9027ec.ComplexObject,
    metaclass=jsii.JSIIMeta,
    jsii_type="libvirt.domain.DomainDevicesRngsOutputReference",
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
            type_hints = typing.get_type_hints(_typecheckingstub__ef0333d8cc2e47a0e977c5eb993f6ad3d76b8d09d8f99be94efebdb52d1ace87)
            check_type(argname="argument terraform_resource", value=terraform_resource, expected_type=type_hints["terraform_resource"])
            check_type(argname="argument terraform_attribute", value=terraform_attribute, expected_type=type_hints["terraform_attribute"])
            check_type(argname="argument complex_object_index", value=complex_object_index, expected_type=type_hints["complex_object_index"])
            check_type(argname="argument complex_object_is_from_set", value=complex_object_is_from_set, expected_type=type_hints["complex_object_is_from_set"])
        jsii.create(self.__class__, self, [terraform_resource, terraform_attribute, complex_object_index, complex_object_is_from_set])

    @jsii.member(jsii_name="putBackend")
    def put_backend(self, *, random: typing.Optional[builtins.str] = None) -> None:
        '''
        :param random: Docs at Terraform Registry: {@link https://registry.terraform.io/providers/dmacvicar/libvirt/0.9.7/docs/resources/domain#random Domain#random}.
        '''
        value = DomainDevicesRngsBackend(random=random)

        return typing.cast(None, jsii.invoke(self, "putBackend", [value]))

    @jsii.member(jsii_name="resetBackend")
    def reset_backend(self) -> None:
        return typing.cast(None, jsii.invoke(self, "resetBackend", []))

    @builtins.property
    @jsii.member(jsii_name="backend")
    def backend(self) -> DomainDevicesRngsBackendOutputReference:
        return typing.cast(DomainDevicesRngsBackendOutputReference, jsii.get(self, "backend"))

    @builtins.property
    @jsii.member(jsii_name="backendInput")
    def backend_input(
        self,
    ) -> typing.Optional[typing.Union[_cdktf_9a9027ec.IResolvable, DomainDevicesRngsBackend]]:
        return typing.cast(typing.Optional[typing.Union[_cdktf_9a9027ec.IResolvable, DomainDevicesRngsBackend]], jsii.get(self, "backendInput"))

    @builtins.property
    @jsii.member(jsii_name="modelInput")
    def model_input(self) -> typing.Optional[builtins.str]:
        return typing.cast(typing.Optional[builtins.str], jsii.get(self, "modelInput"))

    @builtins.property
    @jsii.member(jsii_name="model")
    def model(self) -> builtins.str:
        return typing.cast(builtins.str, jsii.get(self, "model"))

    @model.setter
    def model(self, value: builtins.str) -> None:
        if __debug__:
            type_hints = typing.get_type_hints(_typecheckingstub__2d72a8f6a8044d707474e27247dbe1807a5ce3aebc8a38e38e8c7a15f7dfe1a5)
            check_type(argname="argument value", value=value, expected_type=type_hints["value"])
        jsii.set(self, "model", value) # pyright: ignore[reportArgumentType]

    @builtins.property
    @jsii.member(jsii_name="internalValue")
    def internal_value(
        self,
    ) -> typing.Optional[typing.Union[_cdktf_9a9027ec.IResolvable, DomainDevicesRngs]]:
        return typing.cast(typing.Optional[typing.Union[_cdktf_9a9027ec.IResolvable, DomainDevicesRngs]], jsii.get(self, "internalValue"))

    @internal_value.setter
    def internal_value(
        self,
        value: typing.Optional[typing.Union[_cdktf_9a9027ec.IResolvable, DomainDevicesRngs]],
    ) -> None:
        if __debug__:
            type_hints = typing.get_type_hints(_typecheckingstub__f114351d7d8b25bb6e2465e59cad155aebd0847279c6c790cf3d9be2b31aea3d)
            check_type(argname="argument value", value=value, expected_type=type_hints["value"])
        jsii.set(self, "internalValue", value) # pyright: ignore[reportArgumentType]


@jsii.data_type(
    jsii_type="libvirt.domain.DomainFeatures",
    jsii_struct_bases=[],
    name_mapping={"acpi": "acpi", "apic": "apic"},
)
class DomainFeatures:
    def __init__(
        self,
        *,
        acpi: typing.Optional[typing.Union[builtins.bool, _cdktf_9a9027ec.IResolvable]] = None,
        apic: typing.Optional[typing.Union["DomainFeaturesApic", typing.Dict[builtins.str, typing.Any]]] = None,
    ) -> None:
        '''
        :param acpi: Docs at Terraform Registry: {@link https://registry.terraform.io/providers/dmacvicar/libvirt/0.9.7/docs/resources/domain#acpi Domain#acpi}.
        :param apic: Docs at Terraform Registry: {@link https://registry.terraform.io/providers/dmacvicar/libvirt/0.9.7/docs/resources/domain#apic Domain#apic}.
        '''
        if isinstance(apic, dict):
            apic = DomainFeaturesApic(**apic)
        if __debug__:
            type_hints = typing.get_type_hints(_typecheckingstub__21815d3546a6850868943490b73feb4b2fe8ce60fc7eb184bd533346065c0858)
            check_type(argname="argument acpi", value=acpi, expected_type=type_hints["acpi"])
            check_type(argname="argument apic", value=apic, expected_type=type_hints["apic"])
        self._values: typing.Dict[builtins.str, typing.Any] = {}
        if acpi is not None:
            self._values["acpi"] = acpi
        if apic is not None:
            self._values["apic"] = apic

    @builtins.property
    def acpi(
        self,
    ) -> typing.Optional[typing.Union[builtins.bool, _cdktf_9a9027ec.IResolvable]]:
        '''Docs at Terraform Registry: {@link https://registry.terraform.io/providers/dmacvicar/libvirt/0.9.7/docs/resources/domain#acpi Domain#acpi}.'''
        result = self._values.get("acpi")
        return typing.cast(typing.Optional[typing.Union[builtins.bool, _cdktf_9a9027ec.IResolvable]], result)

    @builtins.property
    def apic(self) -> typing.Optional["DomainFeaturesApic"]:
        '''Docs at Terraform Registry: {@link https://registry.terraform.io/providers/dmacvicar/libvirt/0.9.7/docs/resources/domain#apic Domain#apic}.'''
        result = self._values.get("apic")
        return typing.cast(typing.Optional["DomainFeaturesApic"], result)

    def __eq__(self, rhs: typing.Any) -> builtins.bool:
        return isinstance(rhs, self.__class__) and rhs._values == self._values

    def __ne__(self, rhs: typing.Any) -> builtins.bool:
        return not (rhs == self)

    def __repr__(self) -> str:
        return "DomainFeatures(%s)" % ", ".join(
            k + "=" + repr(v) for k, v in self._values.items()
        )


@jsii.data_type(
    jsii_type="libvirt.domain.DomainFeaturesApic",
    jsii_struct_bases=[],
    name_mapping={"eoi": "eoi"},
)
class DomainFeaturesApic:
    def __init__(self, *, eoi: typing.Optional[builtins.str] = None) -> None:
        '''
        :param eoi: Docs at Terraform Registry: {@link https://registry.terraform.io/providers/dmacvicar/libvirt/0.9.7/docs/resources/domain#eoi Domain#eoi}.
        '''
        if __debug__:
            type_hints = typing.get_type_hints(_typecheckingstub__4c50225dc89303b78011046f0c780c110c1aedfc6e99b9d540e97c63bcfdbab3)
            check_type(argname="argument eoi", value=eoi, expected_type=type_hints["eoi"])
        self._values: typing.Dict[builtins.str, typing.Any] = {}
        if eoi is not None:
            self._values["eoi"] = eoi

    @builtins.property
    def eoi(self) -> typing.Optional[builtins.str]:
        '''Docs at Terraform Registry: {@link https://registry.terraform.io/providers/dmacvicar/libvirt/0.9.7/docs/resources/domain#eoi Domain#eoi}.'''
        result = self._values.get("eoi")
        return typing.cast(typing.Optional[builtins.str], result)

    def __eq__(self, rhs: typing.Any) -> builtins.bool:
        return isinstance(rhs, self.__class__) and rhs._values == self._values

    def __ne__(self, rhs: typing.Any) -> builtins.bool:
        return not (rhs == self)

    def __repr__(self) -> str:
        return "DomainFeaturesApic(%s)" % ", ".join(
            k + "=" + repr(v) for k, v in self._values.items()
        )


class DomainFeaturesApicOutputReference(
    _cdktf_9a9027ec.ComplexObject,
    metaclass=jsii.JSIIMeta,
    jsii_type="libvirt.domain.DomainFeaturesApicOutputReference",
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
            type_hints = typing.get_type_hints(_typecheckingstub__83f8a7072bd0eb3723d5c91d8182f9e06dc32de9dfb960d3d2a01f58da0beea7)
            check_type(argname="argument terraform_resource", value=terraform_resource, expected_type=type_hints["terraform_resource"])
            check_type(argname="argument terraform_attribute", value=terraform_attribute, expected_type=type_hints["terraform_attribute"])
        jsii.create(self.__class__, self, [terraform_resource, terraform_attribute])

    @jsii.member(jsii_name="resetEoi")
    def reset_eoi(self) -> None:
        return typing.cast(None, jsii.invoke(self, "resetEoi", []))

    @builtins.property
    @jsii.member(jsii_name="eoiInput")
    def eoi_input(self) -> typing.Optional[builtins.str]:
        return typing.cast(typing.Optional[builtins.str], jsii.get(self, "eoiInput"))

    @builtins.property
    @jsii.member(jsii_name="eoi")
    def eoi(self) -> builtins.str:
        return typing.cast(builtins.str, jsii.get(self, "eoi"))

    @eoi.setter
    def eoi(self, value: builtins.str) -> None:
        if __debug__:
            type_hints = typing.get_type_hints(_typecheckingstub__d084e07a6dfb4d4252483d05bf015090f8c5ecac1b79adc96bfc62dbe4707263)
            check_type(argname="argument value", value=value, expected_type=type_hints["value"])
        jsii.set(self, "eoi", value) # pyright: ignore[reportArgumentType]

    @builtins.property
    @jsii.member(jsii_name="internalValue")
    def internal_value(
        self,
    ) -> typing.Optional[typing.Union[_cdktf_9a9027ec.IResolvable, DomainFeaturesApic]]:
        return typing.cast(typing.Optional[typing.Union[_cdktf_9a9027ec.IResolvable, DomainFeaturesApic]], jsii.get(self, "internalValue"))

    @internal_value.setter
    def internal_value(
        self,
        value: typing.Optional[typing.Union[_cdktf_9a9027ec.IResolvable, DomainFeaturesApic]],
    ) -> None:
        if __debug__:
            type_hints = typing.get_type_hints(_typecheckingstub__8bfd1bb554e755b536607ba802cde730cca5b4b423936a314a8c68cbfe55283f)
            check_type(argname="argument value", value=value, expected_type=type_hints["value"])
        jsii.set(self, "internalValue", value) # pyright: ignore[reportArgumentType]


class DomainFeaturesOutputReference(
    _cdktf_9a9027ec.ComplexObject,
    metaclass=jsii.JSIIMeta,
    jsii_type="libvirt.domain.DomainFeaturesOutputReference",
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
            type_hints = typing.get_type_hints(_typecheckingstub__2dc28e7bb4753e4c17a3801f9c76587c0e7d40749f32bf958ad3257b5cfd62aa)
            check_type(argname="argument terraform_resource", value=terraform_resource, expected_type=type_hints["terraform_resource"])
            check_type(argname="argument terraform_attribute", value=terraform_attribute, expected_type=type_hints["terraform_attribute"])
        jsii.create(self.__class__, self, [terraform_resource, terraform_attribute])

    @jsii.member(jsii_name="putApic")
    def put_apic(self, *, eoi: typing.Optional[builtins.str] = None) -> None:
        '''
        :param eoi: Docs at Terraform Registry: {@link https://registry.terraform.io/providers/dmacvicar/libvirt/0.9.7/docs/resources/domain#eoi Domain#eoi}.
        '''
        value = DomainFeaturesApic(eoi=eoi)

        return typing.cast(None, jsii.invoke(self, "putApic", [value]))

    @jsii.member(jsii_name="resetAcpi")
    def reset_acpi(self) -> None:
        return typing.cast(None, jsii.invoke(self, "resetAcpi", []))

    @jsii.member(jsii_name="resetApic")
    def reset_apic(self) -> None:
        return typing.cast(None, jsii.invoke(self, "resetApic", []))

    @builtins.property
    @jsii.member(jsii_name="apic")
    def apic(self) -> DomainFeaturesApicOutputReference:
        return typing.cast(DomainFeaturesApicOutputReference, jsii.get(self, "apic"))

    @builtins.property
    @jsii.member(jsii_name="acpiInput")
    def acpi_input(
        self,
    ) -> typing.Optional[typing.Union[builtins.bool, _cdktf_9a9027ec.IResolvable]]:
        return typing.cast(typing.Optional[typing.Union[builtins.bool, _cdktf_9a9027ec.IResolvable]], jsii.get(self, "acpiInput"))

    @builtins.property
    @jsii.member(jsii_name="apicInput")
    def apic_input(
        self,
    ) -> typing.Optional[typing.Union[_cdktf_9a9027ec.IResolvable, DomainFeaturesApic]]:
        return typing.cast(typing.Optional[typing.Union[_cdktf_9a9027ec.IResolvable, DomainFeaturesApic]], jsii.get(self, "apicInput"))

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
            type_hints = typing.get_type_hints(_typecheckingstub__7d7b6312bb8abbd394dfcde97889c0c2277ed6c6ac84ac15bfdb7c2a1fc7b34a)
            check_type(argname="argument value", value=value, expected_type=type_hints["value"])
        jsii.set(self, "acpi", value) # pyright: ignore[reportArgumentType]

    @builtins.property
    @jsii.member(jsii_name="internalValue")
    def internal_value(
        self,
    ) -> typing.Optional[typing.Union[_cdktf_9a9027ec.IResolvable, DomainFeatures]]:
        return typing.cast(typing.Optional[typing.Union[_cdktf_9a9027ec.IResolvable, DomainFeatures]], jsii.get(self, "internalValue"))

    @internal_value.setter
    def internal_value(
        self,
        value: typing.Optional[typing.Union[_cdktf_9a9027ec.IResolvable, DomainFeatures]],
    ) -> None:
        if __debug__:
            type_hints = typing.get_type_hints(_typecheckingstub__1cca10f7be99a5bb00dd5e37e748060c1370f670a60335de20ec4ba7be6061d7)
            check_type(argname="argument value", value=value, expected_type=type_hints["value"])
        jsii.set(self, "internalValue", value) # pyright: ignore[reportArgumentType]


@jsii.data_type(
    jsii_type="libvirt.domain.DomainOs",
    jsii_struct_bases=[],
    name_mapping={
        "boot_devices": "bootDevices",
        "firmware": "firmware",
        "firmware_info": "firmwareInfo",
        "loader": "loader",
        "loader_readonly": "loaderReadonly",
        "loader_type": "loaderType",
        "type": "type",
        "type_arch": "typeArch",
        "type_machine": "typeMachine",
    },
)
class DomainOs:
    def __init__(
        self,
        *,
        boot_devices: typing.Optional[typing.Union[_cdktf_9a9027ec.IResolvable, typing.Sequence[typing.Union["DomainOsBootDevices", typing.Dict[builtins.str, typing.Any]]]]] = None,
        firmware: typing.Optional[builtins.str] = None,
        firmware_info: typing.Optional[typing.Union["DomainOsFirmwareInfo", typing.Dict[builtins.str, typing.Any]]] = None,
        loader: typing.Optional[builtins.str] = None,
        loader_readonly: typing.Optional[builtins.str] = None,
        loader_type: typing.Optional[builtins.str] = None,
        type: typing.Optional[builtins.str] = None,
        type_arch: typing.Optional[builtins.str] = None,
        type_machine: typing.Optional[builtins.str] = None,
    ) -> None:
        '''
        :param boot_devices: Docs at Terraform Registry: {@link https://registry.terraform.io/providers/dmacvicar/libvirt/0.9.7/docs/resources/domain#boot_devices Domain#boot_devices}.
        :param firmware: Docs at Terraform Registry: {@link https://registry.terraform.io/providers/dmacvicar/libvirt/0.9.7/docs/resources/domain#firmware Domain#firmware}.
        :param firmware_info: Docs at Terraform Registry: {@link https://registry.terraform.io/providers/dmacvicar/libvirt/0.9.7/docs/resources/domain#firmware_info Domain#firmware_info}.
        :param loader: Docs at Terraform Registry: {@link https://registry.terraform.io/providers/dmacvicar/libvirt/0.9.7/docs/resources/domain#loader Domain#loader}.
        :param loader_readonly: Docs at Terraform Registry: {@link https://registry.terraform.io/providers/dmacvicar/libvirt/0.9.7/docs/resources/domain#loader_readonly Domain#loader_readonly}.
        :param loader_type: Docs at Terraform Registry: {@link https://registry.terraform.io/providers/dmacvicar/libvirt/0.9.7/docs/resources/domain#loader_type Domain#loader_type}.
        :param type: Docs at Terraform Registry: {@link https://registry.terraform.io/providers/dmacvicar/libvirt/0.9.7/docs/resources/domain#type Domain#type}.
        :param type_arch: Docs at Terraform Registry: {@link https://registry.terraform.io/providers/dmacvicar/libvirt/0.9.7/docs/resources/domain#type_arch Domain#type_arch}.
        :param type_machine: Docs at Terraform Registry: {@link https://registry.terraform.io/providers/dmacvicar/libvirt/0.9.7/docs/resources/domain#type_machine Domain#type_machine}.
        '''
        if isinstance(firmware_info, dict):
            firmware_info = DomainOsFirmwareInfo(**firmware_info)
        if __debug__:
            type_hints = typing.get_type_hints(_typecheckingstub__ba95448c23fa848cb034c0af4ea6fd5fe6031ff371360325e59897181ec170f4)
            check_type(argname="argument boot_devices", value=boot_devices, expected_type=type_hints["boot_devices"])
            check_type(argname="argument firmware", value=firmware, expected_type=type_hints["firmware"])
            check_type(argname="argument firmware_info", value=firmware_info, expected_type=type_hints["firmware_info"])
            check_type(argname="argument loader", value=loader, expected_type=type_hints["loader"])
            check_type(argname="argument loader_readonly", value=loader_readonly, expected_type=type_hints["loader_readonly"])
            check_type(argname="argument loader_type", value=loader_type, expected_type=type_hints["loader_type"])
            check_type(argname="argument type", value=type, expected_type=type_hints["type"])
            check_type(argname="argument type_arch", value=type_arch, expected_type=type_hints["type_arch"])
            check_type(argname="argument type_machine", value=type_machine, expected_type=type_hints["type_machine"])
        self._values: typing.Dict[builtins.str, typing.Any] = {}
        if boot_devices is not None:
            self._values["boot_devices"] = boot_devices
        if firmware is not None:
            self._values["firmware"] = firmware
        if firmware_info is not None:
            self._values["firmware_info"] = firmware_info
        if loader is not None:
            self._values["loader"] = loader
        if loader_readonly is not None:
            self._values["loader_readonly"] = loader_readonly
        if loader_type is not None:
            self._values["loader_type"] = loader_type
        if type is not None:
            self._values["type"] = type
        if type_arch is not None:
            self._values["type_arch"] = type_arch
        if type_machine is not None:
            self._values["type_machine"] = type_machine

    @builtins.property
    def boot_devices(
        self,
    ) -> typing.Optional[typing.Union[_cdktf_9a9027ec.IResolvable, typing.List["DomainOsBootDevices"]]]:
        '''Docs at Terraform Registry: {@link https://registry.terraform.io/providers/dmacvicar/libvirt/0.9.7/docs/resources/domain#boot_devices Domain#boot_devices}.'''
        result = self._values.get("boot_devices")
        return typing.cast(typing.Optional[typing.Union[_cdktf_9a9027ec.IResolvable, typing.List["DomainOsBootDevices"]]], result)

    @builtins.property
    def firmware(self) -> typing.Optional[builtins.str]:
        '''Docs at Terraform Registry: {@link https://registry.terraform.io/providers/dmacvicar/libvirt/0.9.7/docs/resources/domain#firmware Domain#firmware}.'''
        result = self._values.get("firmware")
        return typing.cast(typing.Optional[builtins.str], result)

    @builtins.property
    def firmware_info(self) -> typing.Optional["DomainOsFirmwareInfo"]:
        '''Docs at Terraform Registry: {@link https://registry.terraform.io/providers/dmacvicar/libvirt/0.9.7/docs/resources/domain#firmware_info Domain#firmware_info}.'''
        result = self._values.get("firmware_info")
        return typing.cast(typing.Optional["DomainOsFirmwareInfo"], result)

    @builtins.property
    def loader(self) -> typing.Optional[builtins.str]:
        '''Docs at Terraform Registry: {@link https://registry.terraform.io/providers/dmacvicar/libvirt/0.9.7/docs/resources/domain#loader Domain#loader}.'''
        result = self._values.get("loader")
        return typing.cast(typing.Optional[builtins.str], result)

    @builtins.property
    def loader_readonly(self) -> typing.Optional[builtins.str]:
        '''Docs at Terraform Registry: {@link https://registry.terraform.io/providers/dmacvicar/libvirt/0.9.7/docs/resources/domain#loader_readonly Domain#loader_readonly}.'''
        result = self._values.get("loader_readonly")
        return typing.cast(typing.Optional[builtins.str], result)

    @builtins.property
    def loader_type(self) -> typing.Optional[builtins.str]:
        '''Docs at Terraform Registry: {@link https://registry.terraform.io/providers/dmacvicar/libvirt/0.9.7/docs/resources/domain#loader_type Domain#loader_type}.'''
        result = self._values.get("loader_type")
        return typing.cast(typing.Optional[builtins.str], result)

    @builtins.property
    def type(self) -> typing.Optional[builtins.str]:
        '''Docs at Terraform Registry: {@link https://registry.terraform.io/providers/dmacvicar/libvirt/0.9.7/docs/resources/domain#type Domain#type}.'''
        result = self._values.get("type")
        return typing.cast(typing.Optional[builtins.str], result)

    @builtins.property
    def type_arch(self) -> typing.Optional[builtins.str]:
        '''Docs at Terraform Registry: {@link https://registry.terraform.io/providers/dmacvicar/libvirt/0.9.7/docs/resources/domain#type_arch Domain#type_arch}.'''
        result = self._values.get("type_arch")
        return typing.cast(typing.Optional[builtins.str], result)

    @builtins.property
    def type_machine(self) -> typing.Optional[builtins.str]:
        '''Docs at Terraform Registry: {@link https://registry.terraform.io/providers/dmacvicar/libvirt/0.9.7/docs/resources/domain#type_machine Domain#type_machine}.'''
        result = self._values.get("type_machine")
        return typing.cast(typing.Optional[builtins.str], result)

    def __eq__(self, rhs: typing.Any) -> builtins.bool:
        return isinstance(rhs, self.__class__) and rhs._values == self._values

    def __ne__(self, rhs: typing.Any) -> builtins.bool:
        return not (rhs == self)

    def __repr__(self) -> str:
        return "DomainOs(%s)" % ", ".join(
            k + "=" + repr(v) for k, v in self._values.items()
        )


@jsii.data_type(
    jsii_type="libvirt.domain.DomainOsBootDevices",
    jsii_struct_bases=[],
    name_mapping={"dev": "dev"},
)
class DomainOsBootDevices:
    def __init__(self, *, dev: builtins.str) -> None:
        '''
        :param dev: Docs at Terraform Registry: {@link https://registry.terraform.io/providers/dmacvicar/libvirt/0.9.7/docs/resources/domain#dev Domain#dev}.
        '''
        if __debug__:
            type_hints = typing.get_type_hints(_typecheckingstub__eb69338b43ead77c5265473382cb1b9b079389add90f56c9eaf4e278c9345c6f)
            check_type(argname="argument dev", value=dev, expected_type=type_hints["dev"])
        self._values: typing.Dict[builtins.str, typing.Any] = {
            "dev": dev,
        }

    @builtins.property
    def dev(self) -> builtins.str:
        '''Docs at Terraform Registry: {@link https://registry.terraform.io/providers/dmacvicar/libvirt/0.9.7/docs/resources/domain#dev Domain#dev}.'''
        result = self._values.get("dev")
        assert result is not None, "Required property 'dev' is missing"
        return typing.cast(builtins.str, result)

    def __eq__(self, rhs: typing.Any) -> builtins.bool:
        return isinstance(rhs, self.__class__) and rhs._values == self._values

    def __ne__(self, rhs: typing.Any) -> builtins.bool:
        return not (rhs == self)

    def __repr__(self) -> str:
        return "DomainOsBootDevices(%s)" % ", ".join(
            k + "=" + repr(v) for k, v in self._values.items()
        )


class DomainOsBootDevicesList(
    _cdktf_9a9027ec.ComplexList,
    metaclass=jsii.JSIIMeta,
    jsii_type="libvirt.domain.DomainOsBootDevicesList",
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
            type_hints = typing.get_type_hints(_typecheckingstub__8dd556eb609d7e6e8be88a910cc87d4640074db1cd652b1a04280de1d8c1ad02)
            check_type(argname="argument terraform_resource", value=terraform_resource, expected_type=type_hints["terraform_resource"])
            check_type(argname="argument terraform_attribute", value=terraform_attribute, expected_type=type_hints["terraform_attribute"])
            check_type(argname="argument wraps_set", value=wraps_set, expected_type=type_hints["wraps_set"])
        jsii.create(self.__class__, self, [terraform_resource, terraform_attribute, wraps_set])

    @jsii.member(jsii_name="get")
    def get(self, index: jsii.Number) -> "DomainOsBootDevicesOutputReference":
        '''
        :param index: the index of the item to return.
        '''
        if __debug__:
            type_hints = typing.get_type_hints(_typecheckingstub__fd31483852b1fa3ebfd09b7cece20523680048be83ce8d55f07a7826b89f98bd)
            check_type(argname="argument index", value=index, expected_type=type_hints["index"])
        return typing.cast("DomainOsBootDevicesOutputReference", jsii.invoke(self, "get", [index]))

    @builtins.property
    @jsii.member(jsii_name="terraformAttribute")
    def _terraform_attribute(self) -> builtins.str:
        '''The attribute on the parent resource this class is referencing.'''
        return typing.cast(builtins.str, jsii.get(self, "terraformAttribute"))

    @_terraform_attribute.setter
    def _terraform_attribute(self, value: builtins.str) -> None:
        if __debug__:
            type_hints = typing.get_type_hints(_typecheckingstub__cfb442e4af977981ea365fef7fa3474c04eff30225713d28d4ceec1400884f74)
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
            type_hints = typing.get_type_hints(_typecheckingstub__3d977aa88430303b306a5aceadb5d69dcdecba691f38cdabe7083321ace319da)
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
            type_hints = typing.get_type_hints(_typecheckingstub__e9a810b621800c53863df6fbd4aca0f6fd02474afd5d86fbc594c294bca77fee)
            check_type(argname="argument value", value=value, expected_type=type_hints["value"])
        jsii.set(self, "wrapsSet", value) # pyright: ignore[reportArgumentType]

    @builtins.property
    @jsii.member(jsii_name="internalValue")
    def internal_value(
        self,
    ) -> typing.Optional[typing.Union[_cdktf_9a9027ec.IResolvable, typing.List[DomainOsBootDevices]]]:
        return typing.cast(typing.Optional[typing.Union[_cdktf_9a9027ec.IResolvable, typing.List[DomainOsBootDevices]]], jsii.get(self, "internalValue"))

    @internal_value.setter
    def internal_value(
        self,
        value: typing.Optional[typing.Union[_cdktf_9a9027ec.IResolvable, typing.List[DomainOsBootDevices]]],
    ) -> None:
        if __debug__:
            type_hints = typing.get_type_hints(_typecheckingstub__9bb896ba777d4fe87ac329a333abb87c08860b2634c497e4317687bf2a8c811c)
            check_type(argname="argument value", value=value, expected_type=type_hints["value"])
        jsii.set(self, "internalValue", value) # pyright: ignore[reportArgumentType]


class DomainOsBootDevicesOutputReference(
    _cdktf_9a9027ec.ComplexObject,
    metaclass=jsii.JSIIMeta,
    jsii_type="libvirt.domain.DomainOsBootDevicesOutputReference",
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
            type_hints = typing.get_type_hints(_typecheckingstub__39178b013829ed2c8e5efc9529e0b9b4522fb5121bc3e88a885271bb832777f5)
            check_type(argname="argument terraform_resource", value=terraform_resource, expected_type=type_hints["terraform_resource"])
            check_type(argname="argument terraform_attribute", value=terraform_attribute, expected_type=type_hints["terraform_attribute"])
            check_type(argname="argument complex_object_index", value=complex_object_index, expected_type=type_hints["complex_object_index"])
            check_type(argname="argument complex_object_is_from_set", value=complex_object_is_from_set, expected_type=type_hints["complex_object_is_from_set"])
        jsii.create(self.__class__, self, [terraform_resource, terraform_attribute, complex_object_index, complex_object_is_from_set])

    @builtins.property
    @jsii.member(jsii_name="devInput")
    def dev_input(self) -> typing.Optional[builtins.str]:
        return typing.cast(typing.Optional[builtins.str], jsii.get(self, "devInput"))

    @builtins.property
    @jsii.member(jsii_name="dev")
    def dev(self) -> builtins.str:
        return typing.cast(builtins.str, jsii.get(self, "dev"))

    @dev.setter
    def dev(self, value: builtins.str) -> None:
        if __debug__:
            type_hints = typing.get_type_hints(_typecheckingstub__d7cdb8feb21ddd64330ef478d83d5cfd86fd5f42bf2b32bc48fd9fbfc96b4f49)
            check_type(argname="argument value", value=value, expected_type=type_hints["value"])
        jsii.set(self, "dev", value) # pyright: ignore[reportArgumentType]

    @builtins.property
    @jsii.member(jsii_name="internalValue")
    def internal_value(
        self,
    ) -> typing.Optional[typing.Union[_cdktf_9a9027ec.IResolvable, DomainOsBootDevices]]:
        return typing.cast(typing.Optional[typing.Union[_cdktf_9a9027ec.IResolvable, DomainOsBootDevices]], jsii.get(self, "internalValue"))

    @internal_value.setter
    def internal_value(
        self,
        value: typing.Optional[typing.Union[_cdktf_9a9027ec.IResolvable, DomainOsBootDevices]],
    ) -> None:
        if __debug__:
            type_hints = typing.get_type_hints(_typecheckingstub__4f7e85422172c27a8641bf9f880033a1bf3e0773678eb7b7ddd3500d23154cac)
            check_type(argname="argument value", value=value, expected_type=type_hints["value"])
        jsii.set(self, "internalValue", value) # pyright: ignore[reportArgumentType]


@jsii.data_type(
    jsii_type="libvirt.domain.DomainOsFirmwareInfo",
    jsii_struct_bases=[],
    name_mapping={"features": "features"},
)
class DomainOsFirmwareInfo:
    def __init__(
        self,
        *,
        features: typing.Optional[typing.Union[_cdktf_9a9027ec.IResolvable, typing.Sequence[typing.Union["DomainOsFirmwareInfoFeatures", typing.Dict[builtins.str, typing.Any]]]]] = None,
    ) -> None:
        '''
        :param features: Docs at Terraform Registry: {@link https://registry.terraform.io/providers/dmacvicar/libvirt/0.9.7/docs/resources/domain#features Domain#features}.
        '''
        if __debug__:
            type_hints = typing.get_type_hints(_typecheckingstub__860b4b6a87d86fcdea7c83eb23af3ec950693e5c22e92f35f60fc5ab148b812c)
            check_type(argname="argument features", value=features, expected_type=type_hints["features"])
        self._values: typing.Dict[builtins.str, typing.Any] = {}
        if features is not None:
            self._values["features"] = features

    @builtins.property
    def features(
        self,
    ) -> typing.Optional[typing.Union[_cdktf_9a9027ec.IResolvable, typing.List["DomainOsFirmwareInfoFeatures"]]]:
        '''Docs at Terraform Registry: {@link https://registry.terraform.io/providers/dmacvicar/libvirt/0.9.7/docs/resources/domain#features Domain#features}.'''
        result = self._values.get("features")
        return typing.cast(typing.Optional[typing.Union[_cdktf_9a9027ec.IResolvable, typing.List["DomainOsFirmwareInfoFeatures"]]], result)

    def __eq__(self, rhs: typing.Any) -> builtins.bool:
        return isinstance(rhs, self.__class__) and rhs._values == self._values

    def __ne__(self, rhs: typing.Any) -> builtins.bool:
        return not (rhs == self)

    def __repr__(self) -> str:
        return "DomainOsFirmwareInfo(%s)" % ", ".join(
            k + "=" + repr(v) for k, v in self._values.items()
        )


@jsii.data_type(
    jsii_type="libvirt.domain.DomainOsFirmwareInfoFeatures",
    jsii_struct_bases=[],
    name_mapping={"enabled": "enabled", "name": "name"},
)
class DomainOsFirmwareInfoFeatures:
    def __init__(
        self,
        *,
        enabled: typing.Optional[builtins.str] = None,
        name: typing.Optional[builtins.str] = None,
    ) -> None:
        '''
        :param enabled: Docs at Terraform Registry: {@link https://registry.terraform.io/providers/dmacvicar/libvirt/0.9.7/docs/resources/domain#enabled Domain#enabled}.
        :param name: Docs at Terraform Registry: {@link https://registry.terraform.io/providers/dmacvicar/libvirt/0.9.7/docs/resources/domain#name Domain#name}.
        '''
        if __debug__:
            type_hints = typing.get_type_hints(_typecheckingstub__63a2961e2caf2bcfaa2fda489f61e2ee8d364e425d0412813cdbf05008c4197f)
            check_type(argname="argument enabled", value=enabled, expected_type=type_hints["enabled"])
            check_type(argname="argument name", value=name, expected_type=type_hints["name"])
        self._values: typing.Dict[builtins.str, typing.Any] = {}
        if enabled is not None:
            self._values["enabled"] = enabled
        if name is not None:
            self._values["name"] = name

    @builtins.property
    def enabled(self) -> typing.Optional[builtins.str]:
        '''Docs at Terraform Registry: {@link https://registry.terraform.io/providers/dmacvicar/libvirt/0.9.7/docs/resources/domain#enabled Domain#enabled}.'''
        result = self._values.get("enabled")
        return typing.cast(typing.Optional[builtins.str], result)

    @builtins.property
    def name(self) -> typing.Optional[builtins.str]:
        '''Docs at Terraform Registry: {@link https://registry.terraform.io/providers/dmacvicar/libvirt/0.9.7/docs/resources/domain#name Domain#name}.'''
        result = self._values.get("name")
        return typing.cast(typing.Optional[builtins.str], result)

    def __eq__(self, rhs: typing.Any) -> builtins.bool:
        return isinstance(rhs, self.__class__) and rhs._values == self._values

    def __ne__(self, rhs: typing.Any) -> builtins.bool:
        return not (rhs == self)

    def __repr__(self) -> str:
        return "DomainOsFirmwareInfoFeatures(%s)" % ", ".join(
            k + "=" + repr(v) for k, v in self._values.items()
        )


class DomainOsFirmwareInfoFeaturesList(
    _cdktf_9a9027ec.ComplexList,
    metaclass=jsii.JSIIMeta,
    jsii_type="libvirt.domain.DomainOsFirmwareInfoFeaturesList",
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
            type_hints = typing.get_type_hints(_typecheckingstub__e854ae4bad9cf689f1d562203839b4a961c27c706a7c9431d2e3f17221df683f)
            check_type(argname="argument terraform_resource", value=terraform_resource, expected_type=type_hints["terraform_resource"])
            check_type(argname="argument terraform_attribute", value=terraform_attribute, expected_type=type_hints["terraform_attribute"])
            check_type(argname="argument wraps_set", value=wraps_set, expected_type=type_hints["wraps_set"])
        jsii.create(self.__class__, self, [terraform_resource, terraform_attribute, wraps_set])

    @jsii.member(jsii_name="get")
    def get(self, index: jsii.Number) -> "DomainOsFirmwareInfoFeaturesOutputReference":
        '''
        :param index: the index of the item to return.
        '''
        if __debug__:
            type_hints = typing.get_type_hints(_typecheckingstub__9760bd1f405dd2e65727be62dd1171443f7f6c2890c89916d018e642bde31e37)
            check_type(argname="argument index", value=index, expected_type=type_hints["index"])
        return typing.cast("DomainOsFirmwareInfoFeaturesOutputReference", jsii.invoke(self, "get", [index]))

    @builtins.property
    @jsii.member(jsii_name="terraformAttribute")
    def _terraform_attribute(self) -> builtins.str:
        '''The attribute on the parent resource this class is referencing.'''
        return typing.cast(builtins.str, jsii.get(self, "terraformAttribute"))

    @_terraform_attribute.setter
    def _terraform_attribute(self, value: builtins.str) -> None:
        if __debug__:
            type_hints = typing.get_type_hints(_typecheckingstub__588d1e7cbd9fa45094e3be20f2374bf251f809793af38b19d152df07defc520f)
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
            type_hints = typing.get_type_hints(_typecheckingstub__727aa954f457e215beb69bf06f5322b1371dd140eff4329cd6f78d75024944a2)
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
            type_hints = typing.get_type_hints(_typecheckingstub__1c20b51cc157c839cade1c79705116268b05a33ade0349028f43d9ddc7f19676)
            check_type(argname="argument value", value=value, expected_type=type_hints["value"])
        jsii.set(self, "wrapsSet", value) # pyright: ignore[reportArgumentType]

    @builtins.property
    @jsii.member(jsii_name="internalValue")
    def internal_value(
        self,
    ) -> typing.Optional[typing.Union[_cdktf_9a9027ec.IResolvable, typing.List[DomainOsFirmwareInfoFeatures]]]:
        return typing.cast(typing.Optional[typing.Union[_cdktf_9a9027ec.IResolvable, typing.List[DomainOsFirmwareInfoFeatures]]], jsii.get(self, "internalValue"))

    @internal_value.setter
    def internal_value(
        self,
        value: typing.Optional[typing.Union[_cdktf_9a9027ec.IResolvable, typing.List[DomainOsFirmwareInfoFeatures]]],
    ) -> None:
        if __debug__:
            type_hints = typing.get_type_hints(_typecheckingstub__14e325455be575932d1ce684a1f73ed19470a10d5904d0dd04878df0440357d2)
            check_type(argname="argument value", value=value, expected_type=type_hints["value"])
        jsii.set(self, "internalValue", value) # pyright: ignore[reportArgumentType]


class DomainOsFirmwareInfoFeaturesOutputReference(
    _cdktf_9a9027ec.ComplexObject,
    metaclass=jsii.JSIIMeta,
    jsii_type="libvirt.domain.DomainOsFirmwareInfoFeaturesOutputReference",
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
            type_hints = typing.get_type_hints(_typecheckingstub__a88482d6283e9eff8906d69228cd0901fe62aa2a10f13a1d19b983758d8b400e)
            check_type(argname="argument terraform_resource", value=terraform_resource, expected_type=type_hints["terraform_resource"])
            check_type(argname="argument terraform_attribute", value=terraform_attribute, expected_type=type_hints["terraform_attribute"])
            check_type(argname="argument complex_object_index", value=complex_object_index, expected_type=type_hints["complex_object_index"])
            check_type(argname="argument complex_object_is_from_set", value=complex_object_is_from_set, expected_type=type_hints["complex_object_is_from_set"])
        jsii.create(self.__class__, self, [terraform_resource, terraform_attribute, complex_object_index, complex_object_is_from_set])

    @jsii.member(jsii_name="resetEnabled")
    def reset_enabled(self) -> None:
        return typing.cast(None, jsii.invoke(self, "resetEnabled", []))

    @jsii.member(jsii_name="resetName")
    def reset_name(self) -> None:
        return typing.cast(None, jsii.invoke(self, "resetName", []))

    @builtins.property
    @jsii.member(jsii_name="enabledInput")
    def enabled_input(self) -> typing.Optional[builtins.str]:
        return typing.cast(typing.Optional[builtins.str], jsii.get(self, "enabledInput"))

    @builtins.property
    @jsii.member(jsii_name="nameInput")
    def name_input(self) -> typing.Optional[builtins.str]:
        return typing.cast(typing.Optional[builtins.str], jsii.get(self, "nameInput"))

    @builtins.property
    @jsii.member(jsii_name="enabled")
    def enabled(self) -> builtins.str:
        return typing.cast(builtins.str, jsii.get(self, "enabled"))

    @enabled.setter
    def enabled(self, value: builtins.str) -> None:
        if __debug__:
            type_hints = typing.get_type_hints(_typecheckingstub__5d78121c0275ec783710ef282ef13e1fe652da68911333712b783831092828f1)
            check_type(argname="argument value", value=value, expected_type=type_hints["value"])
        jsii.set(self, "enabled", value) # pyright: ignore[reportArgumentType]

    @builtins.property
    @jsii.member(jsii_name="name")
    def name(self) -> builtins.str:
        return typing.cast(builtins.str, jsii.get(self, "name"))

    @name.setter
    def name(self, value: builtins.str) -> None:
        if __debug__:
            type_hints = typing.get_type_hints(_typecheckingstub__131c62d8d79b6eaa0656984a1dff004ba8d884dc6c67ce571bcdd6cab7947c8d)
            check_type(argname="argument value", value=value, expected_type=type_hints["value"])
        jsii.set(self, "name", value) # pyright: ignore[reportArgumentType]

    @builtins.property
    @jsii.member(jsii_name="internalValue")
    def internal_value(
        self,
    ) -> typing.Optional[typing.Union[_cdktf_9a9027ec.IResolvable, DomainOsFirmwareInfoFeatures]]:
        return typing.cast(typing.Optional[typing.Union[_cdktf_9a9027ec.IResolvable, DomainOsFirmwareInfoFeatures]], jsii.get(self, "internalValue"))

    @internal_value.setter
    def internal_value(
        self,
        value: typing.Optional[typing.Union[_cdktf_9a9027ec.IResolvable, DomainOsFirmwareInfoFeatures]],
    ) -> None:
        if __debug__:
            type_hints = typing.get_type_hints(_typecheckingstub__7c1be55c395a7f3d4e954c0ea3789a7e4f1e6b4b613196912d60b6b86f1d1573)
            check_type(argname="argument value", value=value, expected_type=type_hints["value"])
        jsii.set(self, "internalValue", value) # pyright: ignore[reportArgumentType]


class DomainOsFirmwareInfoOutputReference(
    _cdktf_9a9027ec.ComplexObject,
    metaclass=jsii.JSIIMeta,
    jsii_type="libvirt.domain.DomainOsFirmwareInfoOutputReference",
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
            type_hints = typing.get_type_hints(_typecheckingstub__8105fcda33a672bfcc6483d58638fa67e66e9a31937bf675bccd1dfcf4ce4685)
            check_type(argname="argument terraform_resource", value=terraform_resource, expected_type=type_hints["terraform_resource"])
            check_type(argname="argument terraform_attribute", value=terraform_attribute, expected_type=type_hints["terraform_attribute"])
        jsii.create(self.__class__, self, [terraform_resource, terraform_attribute])

    @jsii.member(jsii_name="putFeatures")
    def put_features(
        self,
        value: typing.Union[_cdktf_9a9027ec.IResolvable, typing.Sequence[typing.Union[DomainOsFirmwareInfoFeatures, typing.Dict[builtins.str, typing.Any]]]],
    ) -> None:
        '''
        :param value: -
        '''
        if __debug__:
            type_hints = typing.get_type_hints(_typecheckingstub__e50ee5298ac1e60e3d8c460352c000872986ece31a25a5c33b83d75b6150b6ce)
            check_type(argname="argument value", value=value, expected_type=type_hints["value"])
        return typing.cast(None, jsii.invoke(self, "putFeatures", [value]))

    @jsii.member(jsii_name="resetFeatures")
    def reset_features(self) -> None:
        return typing.cast(None, jsii.invoke(self, "resetFeatures", []))

    @builtins.property
    @jsii.member(jsii_name="features")
    def features(self) -> DomainOsFirmwareInfoFeaturesList:
        return typing.cast(DomainOsFirmwareInfoFeaturesList, jsii.get(self, "features"))

    @builtins.property
    @jsii.member(jsii_name="featuresInput")
    def features_input(
        self,
    ) -> typing.Optional[typing.Union[_cdktf_9a9027ec.IResolvable, typing.List[DomainOsFirmwareInfoFeatures]]]:
        return typing.cast(typing.Optional[typing.Union[_cdktf_9a9027ec.IResolvable, typing.List[DomainOsFirmwareInfoFeatures]]], jsii.get(self, "featuresInput"))

    @builtins.property
    @jsii.member(jsii_name="internalValue")
    def internal_value(
        self,
    ) -> typing.Optional[typing.Union[_cdktf_9a9027ec.IResolvable, DomainOsFirmwareInfo]]:
        return typing.cast(typing.Optional[typing.Union[_cdktf_9a9027ec.IResolvable, DomainOsFirmwareInfo]], jsii.get(self, "internalValue"))

    @internal_value.setter
    def internal_value(
        self,
        value: typing.Optional[typing.Union[_cdktf_9a9027ec.IResolvable, DomainOsFirmwareInfo]],
    ) -> None:
        if __debug__:
            type_hints = typing.get_type_hints(_typecheckingstub__863bb552903e87c0bf86015647d4df3bb3560513fc01778794d4f153c00b8f21)
            check_type(argname="argument value", value=value, expected_type=type_hints["value"])
        jsii.set(self, "internalValue", value) # pyright: ignore[reportArgumentType]


class DomainOsOutputReference(
    _cdktf_9a9027ec.ComplexObject,
    metaclass=jsii.JSIIMeta,
    jsii_type="libvirt.domain.DomainOsOutputReference",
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
            type_hints = typing.get_type_hints(_typecheckingstub__5f123566b660d0486d49197d8bb3b8d4a1ffaa3cc0e658b257c390b343b22846)
            check_type(argname="argument terraform_resource", value=terraform_resource, expected_type=type_hints["terraform_resource"])
            check_type(argname="argument terraform_attribute", value=terraform_attribute, expected_type=type_hints["terraform_attribute"])
        jsii.create(self.__class__, self, [terraform_resource, terraform_attribute])

    @jsii.member(jsii_name="putBootDevices")
    def put_boot_devices(
        self,
        value: typing.Union[_cdktf_9a9027ec.IResolvable, typing.Sequence[typing.Union[DomainOsBootDevices, typing.Dict[builtins.str, typing.Any]]]],
    ) -> None:
        '''
        :param value: -
        '''
        if __debug__:
            type_hints = typing.get_type_hints(_typecheckingstub__0158fc75c3600cc5de8d51cda6d9c0c03dedcb440b98930f88151308df3dd961)
            check_type(argname="argument value", value=value, expected_type=type_hints["value"])
        return typing.cast(None, jsii.invoke(self, "putBootDevices", [value]))

    @jsii.member(jsii_name="putFirmwareInfo")
    def put_firmware_info(
        self,
        *,
        features: typing.Optional[typing.Union[_cdktf_9a9027ec.IResolvable, typing.Sequence[typing.Union[DomainOsFirmwareInfoFeatures, typing.Dict[builtins.str, typing.Any]]]]] = None,
    ) -> None:
        '''
        :param features: Docs at Terraform Registry: {@link https://registry.terraform.io/providers/dmacvicar/libvirt/0.9.7/docs/resources/domain#features Domain#features}.
        '''
        value = DomainOsFirmwareInfo(features=features)

        return typing.cast(None, jsii.invoke(self, "putFirmwareInfo", [value]))

    @jsii.member(jsii_name="resetBootDevices")
    def reset_boot_devices(self) -> None:
        return typing.cast(None, jsii.invoke(self, "resetBootDevices", []))

    @jsii.member(jsii_name="resetFirmware")
    def reset_firmware(self) -> None:
        return typing.cast(None, jsii.invoke(self, "resetFirmware", []))

    @jsii.member(jsii_name="resetFirmwareInfo")
    def reset_firmware_info(self) -> None:
        return typing.cast(None, jsii.invoke(self, "resetFirmwareInfo", []))

    @jsii.member(jsii_name="resetLoader")
    def reset_loader(self) -> None:
        return typing.cast(None, jsii.invoke(self, "resetLoader", []))

    @jsii.member(jsii_name="resetLoaderReadonly")
    def reset_loader_readonly(self) -> None:
        return typing.cast(None, jsii.invoke(self, "resetLoaderReadonly", []))

    @jsii.member(jsii_name="resetLoaderType")
    def reset_loader_type(self) -> None:
        return typing.cast(None, jsii.invoke(self, "resetLoaderType", []))

    @jsii.member(jsii_name="resetType")
    def reset_type(self) -> None:
        return typing.cast(None, jsii.invoke(self, "resetType", []))

    @jsii.member(jsii_name="resetTypeArch")
    def reset_type_arch(self) -> None:
        return typing.cast(None, jsii.invoke(self, "resetTypeArch", []))

    @jsii.member(jsii_name="resetTypeMachine")
    def reset_type_machine(self) -> None:
        return typing.cast(None, jsii.invoke(self, "resetTypeMachine", []))

    @builtins.property
    @jsii.member(jsii_name="bootDevices")
    def boot_devices(self) -> DomainOsBootDevicesList:
        return typing.cast(DomainOsBootDevicesList, jsii.get(self, "bootDevices"))

    @builtins.property
    @jsii.member(jsii_name="firmwareInfo")
    def firmware_info(self) -> DomainOsFirmwareInfoOutputReference:
        return typing.cast(DomainOsFirmwareInfoOutputReference, jsii.get(self, "firmwareInfo"))

    @builtins.property
    @jsii.member(jsii_name="bootDevicesInput")
    def boot_devices_input(
        self,
    ) -> typing.Optional[typing.Union[_cdktf_9a9027ec.IResolvable, typing.List[DomainOsBootDevices]]]:
        return typing.cast(typing.Optional[typing.Union[_cdktf_9a9027ec.IResolvable, typing.List[DomainOsBootDevices]]], jsii.get(self, "bootDevicesInput"))

    @builtins.property
    @jsii.member(jsii_name="firmwareInfoInput")
    def firmware_info_input(
        self,
    ) -> typing.Optional[typing.Union[_cdktf_9a9027ec.IResolvable, DomainOsFirmwareInfo]]:
        return typing.cast(typing.Optional[typing.Union[_cdktf_9a9027ec.IResolvable, DomainOsFirmwareInfo]], jsii.get(self, "firmwareInfoInput"))

    @builtins.property
    @jsii.member(jsii_name="firmwareInput")
    def firmware_input(self) -> typing.Optional[builtins.str]:
        return typing.cast(typing.Optional[builtins.str], jsii.get(self, "firmwareInput"))

    @builtins.property
    @jsii.member(jsii_name="loaderInput")
    def loader_input(self) -> typing.Optional[builtins.str]:
        return typing.cast(typing.Optional[builtins.str], jsii.get(self, "loaderInput"))

    @builtins.property
    @jsii.member(jsii_name="loaderReadonlyInput")
    def loader_readonly_input(self) -> typing.Optional[builtins.str]:
        return typing.cast(typing.Optional[builtins.str], jsii.get(self, "loaderReadonlyInput"))

    @builtins.property
    @jsii.member(jsii_name="loaderTypeInput")
    def loader_type_input(self) -> typing.Optional[builtins.str]:
        return typing.cast(typing.Optional[builtins.str], jsii.get(self, "loaderTypeInput"))

    @builtins.property
    @jsii.member(jsii_name="typeArchInput")
    def type_arch_input(self) -> typing.Optional[builtins.str]:
        return typing.cast(typing.Optional[builtins.str], jsii.get(self, "typeArchInput"))

    @builtins.property
    @jsii.member(jsii_name="typeInput")
    def type_input(self) -> typing.Optional[builtins.str]:
        return typing.cast(typing.Optional[builtins.str], jsii.get(self, "typeInput"))

    @builtins.property
    @jsii.member(jsii_name="typeMachineInput")
    def type_machine_input(self) -> typing.Optional[builtins.str]:
        return typing.cast(typing.Optional[builtins.str], jsii.get(self, "typeMachineInput"))

    @builtins.property
    @jsii.member(jsii_name="firmware")
    def firmware(self) -> builtins.str:
        return typing.cast(builtins.str, jsii.get(self, "firmware"))

    @firmware.setter
    def firmware(self, value: builtins.str) -> None:
        if __debug__:
            type_hints = typing.get_type_hints(_typecheckingstub__f59e363ec601fcf5d834e6246b63d165941874e79cfb4ab4dd9c096afcda993b)
            check_type(argname="argument value", value=value, expected_type=type_hints["value"])
        jsii.set(self, "firmware", value) # pyright: ignore[reportArgumentType]

    @builtins.property
    @jsii.member(jsii_name="loader")
    def loader(self) -> builtins.str:
        return typing.cast(builtins.str, jsii.get(self, "loader"))

    @loader.setter
    def loader(self, value: builtins.str) -> None:
        if __debug__:
            type_hints = typing.get_type_hints(_typecheckingstub__cd385c1d9db25218378a05aa7df275fb8d40f95cb71fc2051c01a928b40912ba)
            check_type(argname="argument value", value=value, expected_type=type_hints["value"])
        jsii.set(self, "loader", value) # pyright: ignore[reportArgumentType]

    @builtins.property
    @jsii.member(jsii_name="loaderReadonly")
    def loader_readonly(self) -> builtins.str:
        return typing.cast(builtins.str, jsii.get(self, "loaderReadonly"))

    @loader_readonly.setter
    def loader_readonly(self, value: builtins.str) -> None:
        if __debug__:
            type_hints = typing.get_type_hints(_typecheckingstub__ec39ad710bb9af78b466320c417f69d999f9e1b6687d0891d086ec38edba67ae)
            check_type(argname="argument value", value=value, expected_type=type_hints["value"])
        jsii.set(self, "loaderReadonly", value) # pyright: ignore[reportArgumentType]

    @builtins.property
    @jsii.member(jsii_name="loaderType")
    def loader_type(self) -> builtins.str:
        return typing.cast(builtins.str, jsii.get(self, "loaderType"))

    @loader_type.setter
    def loader_type(self, value: builtins.str) -> None:
        if __debug__:
            type_hints = typing.get_type_hints(_typecheckingstub__80cce9e49d42cdf1a1083119ca5f235d5a852104e17a255897669f0506cd607b)
            check_type(argname="argument value", value=value, expected_type=type_hints["value"])
        jsii.set(self, "loaderType", value) # pyright: ignore[reportArgumentType]

    @builtins.property
    @jsii.member(jsii_name="type")
    def type(self) -> builtins.str:
        return typing.cast(builtins.str, jsii.get(self, "type"))

    @type.setter
    def type(self, value: builtins.str) -> None:
        if __debug__:
            type_hints = typing.get_type_hints(_typecheckingstub__8e9353a48b3a0ff4be748bad51eabcee0605374b9f7a4a6542d6908567a13906)
            check_type(argname="argument value", value=value, expected_type=type_hints["value"])
        jsii.set(self, "type", value) # pyright: ignore[reportArgumentType]

    @builtins.property
    @jsii.member(jsii_name="typeArch")
    def type_arch(self) -> builtins.str:
        return typing.cast(builtins.str, jsii.get(self, "typeArch"))

    @type_arch.setter
    def type_arch(self, value: builtins.str) -> None:
        if __debug__:
            type_hints = typing.get_type_hints(_typecheckingstub__1ac84f66ac212b1cc005a9810b711506979d5fe426f1a238ac75734eafd01219)
            check_type(argname="argument value", value=value, expected_type=type_hints["value"])
        jsii.set(self, "typeArch", value) # pyright: ignore[reportArgumentType]

    @builtins.property
    @jsii.member(jsii_name="typeMachine")
    def type_machine(self) -> builtins.str:
        return typing.cast(builtins.str, jsii.get(self, "typeMachine"))

    @type_machine.setter
    def type_machine(self, value: builtins.str) -> None:
        if __debug__:
            type_hints = typing.get_type_hints(_typecheckingstub__88c2c8027a68cb41628f0b9333086b86d50aa713b0cf5bfafdc0811f5380128e)
            check_type(argname="argument value", value=value, expected_type=type_hints["value"])
        jsii.set(self, "typeMachine", value) # pyright: ignore[reportArgumentType]

    @builtins.property
    @jsii.member(jsii_name="internalValue")
    def internal_value(
        self,
    ) -> typing.Optional[typing.Union[_cdktf_9a9027ec.IResolvable, DomainOs]]:
        return typing.cast(typing.Optional[typing.Union[_cdktf_9a9027ec.IResolvable, DomainOs]], jsii.get(self, "internalValue"))

    @internal_value.setter
    def internal_value(
        self,
        value: typing.Optional[typing.Union[_cdktf_9a9027ec.IResolvable, DomainOs]],
    ) -> None:
        if __debug__:
            type_hints = typing.get_type_hints(_typecheckingstub__03c3648516122ac52385162caab8b8e0d840011204b4b6decf1b04822867805f)
            check_type(argname="argument value", value=value, expected_type=type_hints["value"])
        jsii.set(self, "internalValue", value) # pyright: ignore[reportArgumentType]


@jsii.data_type(
    jsii_type="libvirt.domain.DomainUpdate",
    jsii_struct_bases=[],
    name_mapping={"shutdown": "shutdown"},
)
class DomainUpdate:
    def __init__(
        self,
        *,
        shutdown: typing.Optional[typing.Union["DomainUpdateShutdown", typing.Dict[builtins.str, typing.Any]]] = None,
    ) -> None:
        '''
        :param shutdown: Docs at Terraform Registry: {@link https://registry.terraform.io/providers/dmacvicar/libvirt/0.9.7/docs/resources/domain#shutdown Domain#shutdown}.
        '''
        if isinstance(shutdown, dict):
            shutdown = DomainUpdateShutdown(**shutdown)
        if __debug__:
            type_hints = typing.get_type_hints(_typecheckingstub__cac977f66835bc018ba8d2544736757ffc88127a3e6472c8d81d718df46c34ca)
            check_type(argname="argument shutdown", value=shutdown, expected_type=type_hints["shutdown"])
        self._values: typing.Dict[builtins.str, typing.Any] = {}
        if shutdown is not None:
            self._values["shutdown"] = shutdown

    @builtins.property
    def shutdown(self) -> typing.Optional["DomainUpdateShutdown"]:
        '''Docs at Terraform Registry: {@link https://registry.terraform.io/providers/dmacvicar/libvirt/0.9.7/docs/resources/domain#shutdown Domain#shutdown}.'''
        result = self._values.get("shutdown")
        return typing.cast(typing.Optional["DomainUpdateShutdown"], result)

    def __eq__(self, rhs: typing.Any) -> builtins.bool:
        return isinstance(rhs, self.__class__) and rhs._values == self._values

    def __ne__(self, rhs: typing.Any) -> builtins.bool:
        return not (rhs == self)

    def __repr__(self) -> str:
        return "DomainUpdate(%s)" % ", ".join(
            k + "=" + repr(v) for k, v in self._values.items()
        )


class DomainUpdateOutputReference(
    _cdktf_9a9027ec.ComplexObject,
    metaclass=jsii.JSIIMeta,
    jsii_type="libvirt.domain.DomainUpdateOutputReference",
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
            type_hints = typing.get_type_hints(_typecheckingstub__47ce760ec35ebe2d001c19fd3e664109b21ea849b3b80be7786d5d83dc24b792)
            check_type(argname="argument terraform_resource", value=terraform_resource, expected_type=type_hints["terraform_resource"])
            check_type(argname="argument terraform_attribute", value=terraform_attribute, expected_type=type_hints["terraform_attribute"])
        jsii.create(self.__class__, self, [terraform_resource, terraform_attribute])

    @jsii.member(jsii_name="putShutdown")
    def put_shutdown(self, *, timeout: typing.Optional[jsii.Number] = None) -> None:
        '''
        :param timeout: Docs at Terraform Registry: {@link https://registry.terraform.io/providers/dmacvicar/libvirt/0.9.7/docs/resources/domain#timeout Domain#timeout}.
        '''
        value = DomainUpdateShutdown(timeout=timeout)

        return typing.cast(None, jsii.invoke(self, "putShutdown", [value]))

    @jsii.member(jsii_name="resetShutdown")
    def reset_shutdown(self) -> None:
        return typing.cast(None, jsii.invoke(self, "resetShutdown", []))

    @builtins.property
    @jsii.member(jsii_name="shutdown")
    def shutdown(self) -> "DomainUpdateShutdownOutputReference":
        return typing.cast("DomainUpdateShutdownOutputReference", jsii.get(self, "shutdown"))

    @builtins.property
    @jsii.member(jsii_name="shutdownInput")
    def shutdown_input(
        self,
    ) -> typing.Optional[typing.Union[_cdktf_9a9027ec.IResolvable, "DomainUpdateShutdown"]]:
        return typing.cast(typing.Optional[typing.Union[_cdktf_9a9027ec.IResolvable, "DomainUpdateShutdown"]], jsii.get(self, "shutdownInput"))

    @builtins.property
    @jsii.member(jsii_name="internalValue")
    def internal_value(
        self,
    ) -> typing.Optional[typing.Union[_cdktf_9a9027ec.IResolvable, DomainUpdate]]:
        return typing.cast(typing.Optional[typing.Union[_cdktf_9a9027ec.IResolvable, DomainUpdate]], jsii.get(self, "internalValue"))

    @internal_value.setter
    def internal_value(
        self,
        value: typing.Optional[typing.Union[_cdktf_9a9027ec.IResolvable, DomainUpdate]],
    ) -> None:
        if __debug__:
            type_hints = typing.get_type_hints(_typecheckingstub__b9765402e3e495dbbb5eb95c7367b69f051ce9d42f119c4027748219b963293e)
            check_type(argname="argument value", value=value, expected_type=type_hints["value"])
        jsii.set(self, "internalValue", value) # pyright: ignore[reportArgumentType]


@jsii.data_type(
    jsii_type="libvirt.domain.DomainUpdateShutdown",
    jsii_struct_bases=[],
    name_mapping={"timeout": "timeout"},
)
class DomainUpdateShutdown:
    def __init__(self, *, timeout: typing.Optional[jsii.Number] = None) -> None:
        '''
        :param timeout: Docs at Terraform Registry: {@link https://registry.terraform.io/providers/dmacvicar/libvirt/0.9.7/docs/resources/domain#timeout Domain#timeout}.
        '''
        if __debug__:
            type_hints = typing.get_type_hints(_typecheckingstub__3e97d8accfb51368be3449478cc611982999ea882da72ed4ee896f47694f6532)
            check_type(argname="argument timeout", value=timeout, expected_type=type_hints["timeout"])
        self._values: typing.Dict[builtins.str, typing.Any] = {}
        if timeout is not None:
            self._values["timeout"] = timeout

    @builtins.property
    def timeout(self) -> typing.Optional[jsii.Number]:
        '''Docs at Terraform Registry: {@link https://registry.terraform.io/providers/dmacvicar/libvirt/0.9.7/docs/resources/domain#timeout Domain#timeout}.'''
        result = self._values.get("timeout")
        return typing.cast(typing.Optional[jsii.Number], result)

    def __eq__(self, rhs: typing.Any) -> builtins.bool:
        return isinstance(rhs, self.__class__) and rhs._values == self._values

    def __ne__(self, rhs: typing.Any) -> builtins.bool:
        return not (rhs == self)

    def __repr__(self) -> str:
        return "DomainUpdateShutdown(%s)" % ", ".join(
            k + "=" + repr(v) for k, v in self._values.items()
        )


class DomainUpdateShutdownOutputReference(
    _cdktf_9a9027ec.ComplexObject,
    metaclass=jsii.JSIIMeta,
    jsii_type="libvirt.domain.DomainUpdateShutdownOutputReference",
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
            type_hints = typing.get_type_hints(_typecheckingstub__c05be127433253143c5789ddcb8b73ee72bb4a215da200f64bb5e02f4095fd70)
            check_type(argname="argument terraform_resource", value=terraform_resource, expected_type=type_hints["terraform_resource"])
            check_type(argname="argument terraform_attribute", value=terraform_attribute, expected_type=type_hints["terraform_attribute"])
        jsii.create(self.__class__, self, [terraform_resource, terraform_attribute])

    @jsii.member(jsii_name="resetTimeout")
    def reset_timeout(self) -> None:
        return typing.cast(None, jsii.invoke(self, "resetTimeout", []))

    @builtins.property
    @jsii.member(jsii_name="timeoutInput")
    def timeout_input(self) -> typing.Optional[jsii.Number]:
        return typing.cast(typing.Optional[jsii.Number], jsii.get(self, "timeoutInput"))

    @builtins.property
    @jsii.member(jsii_name="timeout")
    def timeout(self) -> jsii.Number:
        return typing.cast(jsii.Number, jsii.get(self, "timeout"))

    @timeout.setter
    def timeout(self, value: jsii.Number) -> None:
        if __debug__:
            type_hints = typing.get_type_hints(_typecheckingstub__432b1eafc235bafdacbc2629f0a75f68e269beb5fcc42b36bda38af0ab5ca72f)
            check_type(argname="argument value", value=value, expected_type=type_hints["value"])
        jsii.set(self, "timeout", value) # pyright: ignore[reportArgumentType]

    @builtins.property
    @jsii.member(jsii_name="internalValue")
    def internal_value(
        self,
    ) -> typing.Optional[typing.Union[_cdktf_9a9027ec.IResolvable, DomainUpdateShutdown]]:
        return typing.cast(typing.Optional[typing.Union[_cdktf_9a9027ec.IResolvable, DomainUpdateShutdown]], jsii.get(self, "internalValue"))

    @internal_value.setter
    def internal_value(
        self,
        value: typing.Optional[typing.Union[_cdktf_9a9027ec.IResolvable, DomainUpdateShutdown]],
    ) -> None:
        if __debug__:
            type_hints = typing.get_type_hints(_typecheckingstub__e8062633efebb85f91061d9ce44f3653c5285493428ec824335673ee0db9ac67)
            check_type(argname="argument value", value=value, expected_type=type_hints["value"])
        jsii.set(self, "internalValue", value) # pyright: ignore[reportArgumentType]


__all__ = [
    "Domain",
    "DomainConfig",
    "DomainCpu",
    "DomainCpuOutputReference",
    "DomainDestroy",
    "DomainDestroyOutputReference",
    "DomainDestroyShutdown",
    "DomainDestroyShutdownOutputReference",
    "DomainDevices",
    "DomainDevicesChannels",
    "DomainDevicesChannelsList",
    "DomainDevicesChannelsOutputReference",
    "DomainDevicesChannelsSource",
    "DomainDevicesChannelsSourceOutputReference",
    "DomainDevicesChannelsSourceUnix",
    "DomainDevicesChannelsSourceUnixOutputReference",
    "DomainDevicesChannelsTarget",
    "DomainDevicesChannelsTargetOutputReference",
    "DomainDevicesChannelsTargetVirtIo",
    "DomainDevicesChannelsTargetVirtIoOutputReference",
    "DomainDevicesConsoles",
    "DomainDevicesConsolesList",
    "DomainDevicesConsolesOutputReference",
    "DomainDevicesConsolesTarget",
    "DomainDevicesConsolesTargetOutputReference",
    "DomainDevicesDisks",
    "DomainDevicesDisksDriver",
    "DomainDevicesDisksDriverOutputReference",
    "DomainDevicesDisksList",
    "DomainDevicesDisksOutputReference",
    "DomainDevicesDisksSource",
    "DomainDevicesDisksSourceFile",
    "DomainDevicesDisksSourceFileOutputReference",
    "DomainDevicesDisksSourceOutputReference",
    "DomainDevicesDisksTarget",
    "DomainDevicesDisksTargetOutputReference",
    "DomainDevicesInterfaces",
    "DomainDevicesInterfacesList",
    "DomainDevicesInterfacesMac",
    "DomainDevicesInterfacesMacOutputReference",
    "DomainDevicesInterfacesModel",
    "DomainDevicesInterfacesModelOutputReference",
    "DomainDevicesInterfacesOutputReference",
    "DomainDevicesInterfacesSource",
    "DomainDevicesInterfacesSourceBridge",
    "DomainDevicesInterfacesSourceBridgeOutputReference",
    "DomainDevicesInterfacesSourceNetwork",
    "DomainDevicesInterfacesSourceNetworkOutputReference",
    "DomainDevicesInterfacesSourceOutputReference",
    "DomainDevicesInterfacesWaitForIp",
    "DomainDevicesInterfacesWaitForIpOutputReference",
    "DomainDevicesOutputReference",
    "DomainDevicesRngs",
    "DomainDevicesRngsBackend",
    "DomainDevicesRngsBackendOutputReference",
    "DomainDevicesRngsList",
    "DomainDevicesRngsOutputReference",
    "DomainFeatures",
    "DomainFeaturesApic",
    "DomainFeaturesApicOutputReference",
    "DomainFeaturesOutputReference",
    "DomainOs",
    "DomainOsBootDevices",
    "DomainOsBootDevicesList",
    "DomainOsBootDevicesOutputReference",
    "DomainOsFirmwareInfo",
    "DomainOsFirmwareInfoFeatures",
    "DomainOsFirmwareInfoFeaturesList",
    "DomainOsFirmwareInfoFeaturesOutputReference",
    "DomainOsFirmwareInfoOutputReference",
    "DomainOsOutputReference",
    "DomainUpdate",
    "DomainUpdateOutputReference",
    "DomainUpdateShutdown",
    "DomainUpdateShutdownOutputReference",
]

publication.publish()

def _typecheckingstub__f08ce5592300df3006f0dcfcf5ac2fd27b6f0c9fc6ec8053dc56d3f28a2a8e27(
    scope: _constructs_77d1e7e8.Construct,
    id: builtins.str,
    *,
    name: builtins.str,
    type: builtins.str,
    autostart: typing.Optional[typing.Union[builtins.bool, _cdktf_9a9027ec.IResolvable]] = None,
    cpu: typing.Optional[typing.Union[DomainCpu, typing.Dict[builtins.str, typing.Any]]] = None,
    description: typing.Optional[builtins.str] = None,
    destroy: typing.Optional[typing.Union[DomainDestroy, typing.Dict[builtins.str, typing.Any]]] = None,
    devices: typing.Optional[typing.Union[DomainDevices, typing.Dict[builtins.str, typing.Any]]] = None,
    features: typing.Optional[typing.Union[DomainFeatures, typing.Dict[builtins.str, typing.Any]]] = None,
    memory: typing.Optional[jsii.Number] = None,
    memory_unit: typing.Optional[builtins.str] = None,
    os: typing.Optional[typing.Union[DomainOs, typing.Dict[builtins.str, typing.Any]]] = None,
    running: typing.Optional[typing.Union[builtins.bool, _cdktf_9a9027ec.IResolvable]] = None,
    update: typing.Optional[typing.Union[DomainUpdate, typing.Dict[builtins.str, typing.Any]]] = None,
    vcpu: typing.Optional[jsii.Number] = None,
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

def _typecheckingstub__f07ca475ed20be22d520ab95c8d4b38da5e9eccf638c7b822809cf175b0ca649(
    scope: _constructs_77d1e7e8.Construct,
    import_to_id: builtins.str,
    import_from_id: builtins.str,
    provider: typing.Optional[_cdktf_9a9027ec.TerraformProvider] = None,
) -> None:
    """Type checking stubs"""
    pass

def _typecheckingstub__2ac7b4f211596cd73824f42a9ececd56997da696c7dd9f59b34b17af84054235(
    value: typing.Union[builtins.bool, _cdktf_9a9027ec.IResolvable],
) -> None:
    """Type checking stubs"""
    pass

def _typecheckingstub__0d135d0953ad0314009200069377a33116cc8f1c5e70e72c873747d6102670fb(
    value: builtins.str,
) -> None:
    """Type checking stubs"""
    pass

def _typecheckingstub__115cdf3e8c4aca725cabf335be093158abfba8f13d6801c08f9c0ed0cfb93773(
    value: jsii.Number,
) -> None:
    """Type checking stubs"""
    pass

def _typecheckingstub__e84432a0e0d685a2d96664d2aab04cd5a31bb0e8524e7fd227964ecea99c43a4(
    value: builtins.str,
) -> None:
    """Type checking stubs"""
    pass

def _typecheckingstub__e8899a70160a8366e43f32fee66a45fe54679d5ec7f845b71d67e449543f8999(
    value: builtins.str,
) -> None:
    """Type checking stubs"""
    pass

def _typecheckingstub__ebc4bb4ce2a15843391e0f3ffed8621b55eb1d70a99ea6479ee650046ede9907(
    value: typing.Union[builtins.bool, _cdktf_9a9027ec.IResolvable],
) -> None:
    """Type checking stubs"""
    pass

def _typecheckingstub__4e1c56b30bf522501d7e49a738aba9cfa62ad1f9d531a2a8d5a37815f7e67038(
    value: builtins.str,
) -> None:
    """Type checking stubs"""
    pass

def _typecheckingstub__a7f583c44b29d4f851d1d1c34446efe1f2bc23c4768684116bdf60368376d438(
    value: jsii.Number,
) -> None:
    """Type checking stubs"""
    pass

def _typecheckingstub__ae7067743acdda5e59683d1113f500a3766ee9aa2eeb14dcbec4975e742a63c4(
    *,
    connection: typing.Optional[typing.Union[typing.Union[_cdktf_9a9027ec.SSHProvisionerConnection, typing.Dict[builtins.str, typing.Any]], typing.Union[_cdktf_9a9027ec.WinrmProvisionerConnection, typing.Dict[builtins.str, typing.Any]]]] = None,
    count: typing.Optional[typing.Union[jsii.Number, _cdktf_9a9027ec.TerraformCount]] = None,
    depends_on: typing.Optional[typing.Sequence[_cdktf_9a9027ec.ITerraformDependable]] = None,
    for_each: typing.Optional[_cdktf_9a9027ec.ITerraformIterator] = None,
    lifecycle: typing.Optional[typing.Union[_cdktf_9a9027ec.TerraformResourceLifecycle, typing.Dict[builtins.str, typing.Any]]] = None,
    provider: typing.Optional[_cdktf_9a9027ec.TerraformProvider] = None,
    provisioners: typing.Optional[typing.Sequence[typing.Union[typing.Union[_cdktf_9a9027ec.FileProvisioner, typing.Dict[builtins.str, typing.Any]], typing.Union[_cdktf_9a9027ec.LocalExecProvisioner, typing.Dict[builtins.str, typing.Any]], typing.Union[_cdktf_9a9027ec.RemoteExecProvisioner, typing.Dict[builtins.str, typing.Any]]]]] = None,
    name: builtins.str,
    type: builtins.str,
    autostart: typing.Optional[typing.Union[builtins.bool, _cdktf_9a9027ec.IResolvable]] = None,
    cpu: typing.Optional[typing.Union[DomainCpu, typing.Dict[builtins.str, typing.Any]]] = None,
    description: typing.Optional[builtins.str] = None,
    destroy: typing.Optional[typing.Union[DomainDestroy, typing.Dict[builtins.str, typing.Any]]] = None,
    devices: typing.Optional[typing.Union[DomainDevices, typing.Dict[builtins.str, typing.Any]]] = None,
    features: typing.Optional[typing.Union[DomainFeatures, typing.Dict[builtins.str, typing.Any]]] = None,
    memory: typing.Optional[jsii.Number] = None,
    memory_unit: typing.Optional[builtins.str] = None,
    os: typing.Optional[typing.Union[DomainOs, typing.Dict[builtins.str, typing.Any]]] = None,
    running: typing.Optional[typing.Union[builtins.bool, _cdktf_9a9027ec.IResolvable]] = None,
    update: typing.Optional[typing.Union[DomainUpdate, typing.Dict[builtins.str, typing.Any]]] = None,
    vcpu: typing.Optional[jsii.Number] = None,
) -> None:
    """Type checking stubs"""
    pass

def _typecheckingstub__1e4a0e7dceef07956b36f0791dca27e23c6d36de24034b421f653ae35e3dc111(
    *,
    mode: typing.Optional[builtins.str] = None,
) -> None:
    """Type checking stubs"""
    pass

def _typecheckingstub__4392f36095f8c2033898406eb388b73b2e59340bce4a0dceda006c116bfeb7cc(
    terraform_resource: _cdktf_9a9027ec.IInterpolatingParent,
    terraform_attribute: builtins.str,
) -> None:
    """Type checking stubs"""
    pass

def _typecheckingstub__660e1f183345e917282c0062e5ad62bdcecd5dd1acf9518515fb6995dc998656(
    value: builtins.str,
) -> None:
    """Type checking stubs"""
    pass

def _typecheckingstub__6462972d4c39cbe81cc2cbdf014ce4c9e27d88f564e5fe517924e13187dcef0c(
    value: typing.Optional[typing.Union[_cdktf_9a9027ec.IResolvable, DomainCpu]],
) -> None:
    """Type checking stubs"""
    pass

def _typecheckingstub__056e9b4d9220ac771e0413009b7287d755b8192a2ecaf51805c7703e7723b3e3(
    *,
    graceful: typing.Optional[typing.Union[builtins.bool, _cdktf_9a9027ec.IResolvable]] = None,
    shutdown: typing.Optional[typing.Union[DomainDestroyShutdown, typing.Dict[builtins.str, typing.Any]]] = None,
) -> None:
    """Type checking stubs"""
    pass

def _typecheckingstub__129423014a98c208756f4ca68c34617e389e1d8200e027e3a93be0d340539d3b(
    terraform_resource: _cdktf_9a9027ec.IInterpolatingParent,
    terraform_attribute: builtins.str,
) -> None:
    """Type checking stubs"""
    pass

def _typecheckingstub__88f397fa26bd745ffb84af805939af9f3757d83a5ddd6df9cb2287381bd7f3f8(
    value: typing.Union[builtins.bool, _cdktf_9a9027ec.IResolvable],
) -> None:
    """Type checking stubs"""
    pass

def _typecheckingstub__c2bc92c23382c25da10cb81b271d1b81a76413b588aef53c3e90fa40ade88a48(
    value: typing.Optional[typing.Union[_cdktf_9a9027ec.IResolvable, DomainDestroy]],
) -> None:
    """Type checking stubs"""
    pass

def _typecheckingstub__dd1dd893d45f2e078d0edee78442aba22d5dd64d3c496bae58fdc1a76142e052(
    *,
    timeout: typing.Optional[jsii.Number] = None,
) -> None:
    """Type checking stubs"""
    pass

def _typecheckingstub__b059487e5adf4ebf7a94ee669a4f97e7782443244a67c6ce8558675064522518(
    terraform_resource: _cdktf_9a9027ec.IInterpolatingParent,
    terraform_attribute: builtins.str,
) -> None:
    """Type checking stubs"""
    pass

def _typecheckingstub__76be8b58e5ee92619926aa69d14d75afe337aa2d08f25e387d78fd35e5759dff(
    value: jsii.Number,
) -> None:
    """Type checking stubs"""
    pass

def _typecheckingstub__104eca92557c356fe17deb2dce6732e8e02a4417cc0401ecc08c7fbe304e5b17(
    value: typing.Optional[typing.Union[_cdktf_9a9027ec.IResolvable, DomainDestroyShutdown]],
) -> None:
    """Type checking stubs"""
    pass

def _typecheckingstub__73e7f69358cbd3f7edcf91807df8580ccad906ee67783654ce6870f87916267e(
    *,
    channels: typing.Optional[typing.Union[_cdktf_9a9027ec.IResolvable, typing.Sequence[typing.Union[DomainDevicesChannels, typing.Dict[builtins.str, typing.Any]]]]] = None,
    consoles: typing.Optional[typing.Union[_cdktf_9a9027ec.IResolvable, typing.Sequence[typing.Union[DomainDevicesConsoles, typing.Dict[builtins.str, typing.Any]]]]] = None,
    disks: typing.Optional[typing.Union[_cdktf_9a9027ec.IResolvable, typing.Sequence[typing.Union[DomainDevicesDisks, typing.Dict[builtins.str, typing.Any]]]]] = None,
    interfaces: typing.Optional[typing.Union[_cdktf_9a9027ec.IResolvable, typing.Sequence[typing.Union[DomainDevicesInterfaces, typing.Dict[builtins.str, typing.Any]]]]] = None,
    rngs: typing.Optional[typing.Union[_cdktf_9a9027ec.IResolvable, typing.Sequence[typing.Union[DomainDevicesRngs, typing.Dict[builtins.str, typing.Any]]]]] = None,
) -> None:
    """Type checking stubs"""
    pass

def _typecheckingstub__7b7354596b456041522146459bdf0ace51d83f8ddf6d88e7bcf4304e173e085a(
    *,
    source: typing.Optional[typing.Union[DomainDevicesChannelsSource, typing.Dict[builtins.str, typing.Any]]] = None,
    target: typing.Optional[typing.Union[DomainDevicesChannelsTarget, typing.Dict[builtins.str, typing.Any]]] = None,
) -> None:
    """Type checking stubs"""
    pass

def _typecheckingstub__87036bd0c6fbfff5c20ec8121837ad326967befedaa9262f4f6bee8358c17b76(
    terraform_resource: _cdktf_9a9027ec.IInterpolatingParent,
    terraform_attribute: builtins.str,
    wraps_set: builtins.bool,
) -> None:
    """Type checking stubs"""
    pass

def _typecheckingstub__93b53a15b495a572d91efd40d3e59d05fc5fe2db470d14ae9333d40a28282e58(
    index: jsii.Number,
) -> None:
    """Type checking stubs"""
    pass

def _typecheckingstub__27de1f4e8bcbd25a26404a43c0d670234318f56d8662f4cd0eeea8bfdf6c51e7(
    value: builtins.str,
) -> None:
    """Type checking stubs"""
    pass

def _typecheckingstub__3f9806a0fbaeee3fe128b7ece552b79d0b1541ffdd35df5693150c5383feb030(
    value: _cdktf_9a9027ec.IInterpolatingParent,
) -> None:
    """Type checking stubs"""
    pass

def _typecheckingstub__1c5c01e0c6626146fe68e76a542d8a090af76ba8873fe6578b84d72986dec4a8(
    value: builtins.bool,
) -> None:
    """Type checking stubs"""
    pass

def _typecheckingstub__f263a5e46d7a5d472914f17dad6945fb13ee22023bb199372083e0f750da13e0(
    value: typing.Optional[typing.Union[_cdktf_9a9027ec.IResolvable, typing.List[DomainDevicesChannels]]],
) -> None:
    """Type checking stubs"""
    pass

def _typecheckingstub__fdc3e32d04edade74a869a8cfd794b1e0ca25988abbccd8e903e843a02267d70(
    terraform_resource: _cdktf_9a9027ec.IInterpolatingParent,
    terraform_attribute: builtins.str,
    complex_object_index: jsii.Number,
    complex_object_is_from_set: builtins.bool,
) -> None:
    """Type checking stubs"""
    pass

def _typecheckingstub__2f581d6361c357989cad4262da1920b2849e537f99af0627aabef8fb8262dab7(
    value: typing.Optional[typing.Union[_cdktf_9a9027ec.IResolvable, DomainDevicesChannels]],
) -> None:
    """Type checking stubs"""
    pass

def _typecheckingstub__eb6b8f4f22fc8509c4a9488ee6988c44b56d377a3d8e13abab8ab59a187187da(
    *,
    unix: typing.Optional[typing.Union[DomainDevicesChannelsSourceUnix, typing.Dict[builtins.str, typing.Any]]] = None,
) -> None:
    """Type checking stubs"""
    pass

def _typecheckingstub__b7c32a7695703273659315d811ec291e672fecf45b5e80c6706e0b6a2d1b83f2(
    terraform_resource: _cdktf_9a9027ec.IInterpolatingParent,
    terraform_attribute: builtins.str,
) -> None:
    """Type checking stubs"""
    pass

def _typecheckingstub__e563d3c39a0072ca1cd1b3105af74c11f5d338a3dae8e6ed9e7022aac5db858b(
    value: typing.Optional[typing.Union[_cdktf_9a9027ec.IResolvable, DomainDevicesChannelsSource]],
) -> None:
    """Type checking stubs"""
    pass

def _typecheckingstub__eac179ca9e1200374585b49d5e6e9cdd857be064ba3c93fc450c94a6fd0aa04b(
    *,
    mode: typing.Optional[builtins.str] = None,
) -> None:
    """Type checking stubs"""
    pass

def _typecheckingstub__234b57f25d5a31ca362e8d43bd20f8fede222550f03eb643493e1067957b9632(
    terraform_resource: _cdktf_9a9027ec.IInterpolatingParent,
    terraform_attribute: builtins.str,
) -> None:
    """Type checking stubs"""
    pass

def _typecheckingstub__52949e410681a9e00de9bdd122d7b8be4d2927dc4b6468efaf5540632465a04c(
    value: builtins.str,
) -> None:
    """Type checking stubs"""
    pass

def _typecheckingstub__cc8bf8297f591945fba76f19123b7146a7491f00830f7ba304d9d46b53966c93(
    value: typing.Optional[typing.Union[_cdktf_9a9027ec.IResolvable, DomainDevicesChannelsSourceUnix]],
) -> None:
    """Type checking stubs"""
    pass

def _typecheckingstub__5b151c18254ab3a57faa7674902ebfefbc65ce505ac698a300b56118b0066015(
    *,
    virt_io: typing.Optional[typing.Union[DomainDevicesChannelsTargetVirtIo, typing.Dict[builtins.str, typing.Any]]] = None,
) -> None:
    """Type checking stubs"""
    pass

def _typecheckingstub__01c2f8f820544a5e7568d313eec2202f2386aa7f223016e3f5ad5046d9d3e841(
    terraform_resource: _cdktf_9a9027ec.IInterpolatingParent,
    terraform_attribute: builtins.str,
) -> None:
    """Type checking stubs"""
    pass

def _typecheckingstub__ae954dfa3f04677d24dc94684f8af60597854a7e949f578a05da70dd88ae9f9f(
    value: typing.Optional[typing.Union[_cdktf_9a9027ec.IResolvable, DomainDevicesChannelsTarget]],
) -> None:
    """Type checking stubs"""
    pass

def _typecheckingstub__1fd80766e4c3fc53d21fd232b13a937443facf4dd7a6947e506d89e5f1b51346(
    *,
    name: typing.Optional[builtins.str] = None,
) -> None:
    """Type checking stubs"""
    pass

def _typecheckingstub__eec1f908d5a41bf50de7a852c7f07016fb3a99125303b40281ed5ff1d4a651ed(
    terraform_resource: _cdktf_9a9027ec.IInterpolatingParent,
    terraform_attribute: builtins.str,
) -> None:
    """Type checking stubs"""
    pass

def _typecheckingstub__f2801ad531c13fcd6ab51e5a588751ee3406d30be8594128d6fc05952f162a44(
    value: builtins.str,
) -> None:
    """Type checking stubs"""
    pass

def _typecheckingstub__eedd538a6b6fc9996b2b813d248bfbe4f67a93b9e3fe3f9e1af3eea2a63421c4(
    value: typing.Optional[typing.Union[_cdktf_9a9027ec.IResolvable, DomainDevicesChannelsTargetVirtIo]],
) -> None:
    """Type checking stubs"""
    pass

def _typecheckingstub__cb77cbeadaca83801ccc2841d6b205ef0ead7c94ac908c41966b48531602dbde(
    *,
    target: typing.Optional[typing.Union[DomainDevicesConsolesTarget, typing.Dict[builtins.str, typing.Any]]] = None,
) -> None:
    """Type checking stubs"""
    pass

def _typecheckingstub__0922459b069c66e851137ce920f1f54bdd7897a408cf4c4b6a8506b71c353c6d(
    terraform_resource: _cdktf_9a9027ec.IInterpolatingParent,
    terraform_attribute: builtins.str,
    wraps_set: builtins.bool,
) -> None:
    """Type checking stubs"""
    pass

def _typecheckingstub__12b1543d3031d82aa13b3a8f981957d9961683e1ba552eee0b2949efea60b2b1(
    index: jsii.Number,
) -> None:
    """Type checking stubs"""
    pass

def _typecheckingstub__4c27e8aa7dede4273889a5d8b975cb61e15dfaabd640bce44176214844eb4dd2(
    value: builtins.str,
) -> None:
    """Type checking stubs"""
    pass

def _typecheckingstub__1e6dad2f4e8909c352ea2c2412ce9af280a715cdf0762663150078ea00f8791d(
    value: _cdktf_9a9027ec.IInterpolatingParent,
) -> None:
    """Type checking stubs"""
    pass

def _typecheckingstub__af81a6cc4bede46b238ad7c1257bf64b130e2e2f00de25605385fe4e50d668f6(
    value: builtins.bool,
) -> None:
    """Type checking stubs"""
    pass

def _typecheckingstub__39e4da938f4ba28b2adbe78d3d5ca8b8c0e765000d0b6038e63a24797ccd21e2(
    value: typing.Optional[typing.Union[_cdktf_9a9027ec.IResolvable, typing.List[DomainDevicesConsoles]]],
) -> None:
    """Type checking stubs"""
    pass

def _typecheckingstub__86cb1cc8363df13c9404ad71d022c18cddefb1beb287925f82cc7eff3efaaa20(
    terraform_resource: _cdktf_9a9027ec.IInterpolatingParent,
    terraform_attribute: builtins.str,
    complex_object_index: jsii.Number,
    complex_object_is_from_set: builtins.bool,
) -> None:
    """Type checking stubs"""
    pass

def _typecheckingstub__a7b0bc22b2d9b5b701986ff0288423355b6f6a2138a5f96a27b61f64ea31da7b(
    value: typing.Optional[typing.Union[_cdktf_9a9027ec.IResolvable, DomainDevicesConsoles]],
) -> None:
    """Type checking stubs"""
    pass

def _typecheckingstub__e5b1df3dc0e578e5ecb08626182d0b843c367b4b1b6c920cc5c78841adff94d1(
    *,
    port: typing.Optional[jsii.Number] = None,
    type: typing.Optional[builtins.str] = None,
) -> None:
    """Type checking stubs"""
    pass

def _typecheckingstub__b9e8b561fd0bf546441c38f6a660894cfdc6203241776d9fef0961682f2182ff(
    terraform_resource: _cdktf_9a9027ec.IInterpolatingParent,
    terraform_attribute: builtins.str,
) -> None:
    """Type checking stubs"""
    pass

def _typecheckingstub__29553a8a734f2b733c4459cdc7a78fafc503ca7c69bd301c5675ecc60f1bbe4f(
    value: jsii.Number,
) -> None:
    """Type checking stubs"""
    pass

def _typecheckingstub__493252be520b93d41ac9b570429f56deebe5c1c5b673ff36a59a6a63eab40f9a(
    value: builtins.str,
) -> None:
    """Type checking stubs"""
    pass

def _typecheckingstub__0778cbfa9e072806f9f3a11585e79471974cedccb6719a7b94ede7bafe6ca9b7(
    value: typing.Optional[typing.Union[_cdktf_9a9027ec.IResolvable, DomainDevicesConsolesTarget]],
) -> None:
    """Type checking stubs"""
    pass

def _typecheckingstub__3a4fd1186cdebfb16e84fecb3754a8f5bd65c4bb1522b29d8c1138d431d83007(
    *,
    device: typing.Optional[builtins.str] = None,
    driver: typing.Optional[typing.Union[DomainDevicesDisksDriver, typing.Dict[builtins.str, typing.Any]]] = None,
    read_only: typing.Optional[typing.Union[builtins.bool, _cdktf_9a9027ec.IResolvable]] = None,
    serial: typing.Optional[builtins.str] = None,
    source: typing.Optional[typing.Union[DomainDevicesDisksSource, typing.Dict[builtins.str, typing.Any]]] = None,
    target: typing.Optional[typing.Union[DomainDevicesDisksTarget, typing.Dict[builtins.str, typing.Any]]] = None,
) -> None:
    """Type checking stubs"""
    pass

def _typecheckingstub__f3e51a8d339ba8ebe49d5f661b7aed635641ba93bd41271e02d2b7b9b233f321(
    *,
    discard: typing.Optional[builtins.str] = None,
    name: typing.Optional[builtins.str] = None,
    type: typing.Optional[builtins.str] = None,
) -> None:
    """Type checking stubs"""
    pass

def _typecheckingstub__e7abbf7c35526a10e07c25af03ec52206d1db5bc696bd59c7a0cd53773562cc7(
    terraform_resource: _cdktf_9a9027ec.IInterpolatingParent,
    terraform_attribute: builtins.str,
) -> None:
    """Type checking stubs"""
    pass

def _typecheckingstub__667bf18e40a5417d04f86a8221ab5810de84a2a25da380a2cd261a2f25562952(
    value: builtins.str,
) -> None:
    """Type checking stubs"""
    pass

def _typecheckingstub__72e85c63d04bb58861e2c2d0cbabca9b45df25a68e2f14b44424b0c3ff027c88(
    value: builtins.str,
) -> None:
    """Type checking stubs"""
    pass

def _typecheckingstub__07db6723ed061f753a41b49a2d349337221785f643e707e7c6359253943b4892(
    value: builtins.str,
) -> None:
    """Type checking stubs"""
    pass

def _typecheckingstub__25cc6ed915599cc92f29cbb0c584434963c98933537de282b83839ef161378a9(
    value: typing.Optional[typing.Union[_cdktf_9a9027ec.IResolvable, DomainDevicesDisksDriver]],
) -> None:
    """Type checking stubs"""
    pass

def _typecheckingstub__14ab218099e2211aef22af4822b2909156112cf3feccffeacd4f84f12287c527(
    terraform_resource: _cdktf_9a9027ec.IInterpolatingParent,
    terraform_attribute: builtins.str,
    wraps_set: builtins.bool,
) -> None:
    """Type checking stubs"""
    pass

def _typecheckingstub__0733d104ce99774583dde854b05f77a6047097544c40895d01c3c359d6f70bdf(
    index: jsii.Number,
) -> None:
    """Type checking stubs"""
    pass

def _typecheckingstub__03b6cca8d2b2c515066bd31073f51b33f5dcd05cea44e24d9d38f2a3c9d4ed61(
    value: builtins.str,
) -> None:
    """Type checking stubs"""
    pass

def _typecheckingstub__8e7062e6a167c4583a854379768bfadaadef6bf9663f33919c895a5f7200071d(
    value: _cdktf_9a9027ec.IInterpolatingParent,
) -> None:
    """Type checking stubs"""
    pass

def _typecheckingstub__48e5ca096ff219539fdc69d099a595fcf03b278e15153a7561e7f4dc479c0eba(
    value: builtins.bool,
) -> None:
    """Type checking stubs"""
    pass

def _typecheckingstub__96f218db934cefa0a99fe55aa1299246d6b5da3dd41a85c080ea5da573567a2e(
    value: typing.Optional[typing.Union[_cdktf_9a9027ec.IResolvable, typing.List[DomainDevicesDisks]]],
) -> None:
    """Type checking stubs"""
    pass

def _typecheckingstub__e2f497fc435b1080ecb19f3453df95fff27daa1c773870dcda2aec0299d7a80c(
    terraform_resource: _cdktf_9a9027ec.IInterpolatingParent,
    terraform_attribute: builtins.str,
    complex_object_index: jsii.Number,
    complex_object_is_from_set: builtins.bool,
) -> None:
    """Type checking stubs"""
    pass

def _typecheckingstub__51a31ec93a65cd3edf0a8ecf9250b5d90bf01fd99b8fd8cbfa205ca5980f70a3(
    value: builtins.str,
) -> None:
    """Type checking stubs"""
    pass

def _typecheckingstub__4f984563a098344d63ba20ed40916b59ada0d4b61cf5ab46b19bcd4419ef648a(
    value: typing.Union[builtins.bool, _cdktf_9a9027ec.IResolvable],
) -> None:
    """Type checking stubs"""
    pass

def _typecheckingstub__d7131e51b9f9ce5a0b48638bb5a216c41c1ac7f3b22430877fbb472b227afc59(
    value: builtins.str,
) -> None:
    """Type checking stubs"""
    pass

def _typecheckingstub__c0debbf830d6db49250b54d56ae0f90456750d8d5ba51ea8d20333fba63e5aae(
    value: typing.Optional[typing.Union[_cdktf_9a9027ec.IResolvable, DomainDevicesDisks]],
) -> None:
    """Type checking stubs"""
    pass

def _typecheckingstub__7b8f37f42b2ca08e2bc5ffdf5e3af8a5c6b4e5e2cfb79de1ab6708ca2469b35e(
    *,
    file: typing.Optional[typing.Union[DomainDevicesDisksSourceFile, typing.Dict[builtins.str, typing.Any]]] = None,
) -> None:
    """Type checking stubs"""
    pass

def _typecheckingstub__99968010d576a57ffddad1cd99602efaee4d71a7bbcfe2b3c0e383363c7af91c(
    *,
    file: typing.Optional[builtins.str] = None,
) -> None:
    """Type checking stubs"""
    pass

def _typecheckingstub__f5db00375ae59560f9d6408267c909a2988748369d9ba3debae6b911f0ecfa76(
    terraform_resource: _cdktf_9a9027ec.IInterpolatingParent,
    terraform_attribute: builtins.str,
) -> None:
    """Type checking stubs"""
    pass

def _typecheckingstub__2519642b1531666a59423c490cd24f2b631d8f3a1be61838727f173ade84f1ca(
    value: builtins.str,
) -> None:
    """Type checking stubs"""
    pass

def _typecheckingstub__054915e5392296e65bfda87f609b64f79f126f922b3a50269d010daff2979b63(
    value: typing.Optional[typing.Union[_cdktf_9a9027ec.IResolvable, DomainDevicesDisksSourceFile]],
) -> None:
    """Type checking stubs"""
    pass

def _typecheckingstub__1d78f8ffff75cfbe41b3ec64af67bcd64529d51d37a6e9eb31c60543cc10bb90(
    terraform_resource: _cdktf_9a9027ec.IInterpolatingParent,
    terraform_attribute: builtins.str,
) -> None:
    """Type checking stubs"""
    pass

def _typecheckingstub__2ee7eecf265f35f2b883fa2bf5ba5d6f22b9912119ea6d6038331b02a81fcbb9(
    value: typing.Optional[typing.Union[_cdktf_9a9027ec.IResolvable, DomainDevicesDisksSource]],
) -> None:
    """Type checking stubs"""
    pass

def _typecheckingstub__bcc735831a6819056689f36228c657a370d0a289876106000a30510c7f46a0d6(
    *,
    bus: typing.Optional[builtins.str] = None,
    dev: typing.Optional[builtins.str] = None,
) -> None:
    """Type checking stubs"""
    pass

def _typecheckingstub__ca689218219c2e5f4372c4229b9fc4d16ff23d8628844208323ea7c5b6382278(
    terraform_resource: _cdktf_9a9027ec.IInterpolatingParent,
    terraform_attribute: builtins.str,
) -> None:
    """Type checking stubs"""
    pass

def _typecheckingstub__fc92941a81e5961d14ba4a56ce04e854185348241bea93b5c7f470787cdb1ff6(
    value: builtins.str,
) -> None:
    """Type checking stubs"""
    pass

def _typecheckingstub__a73acaa0ca8c6ff5d7a4d018a9bd2bec3b285aa0702f3d48cf522d90de9f3eaa(
    value: builtins.str,
) -> None:
    """Type checking stubs"""
    pass

def _typecheckingstub__cf68d86d34aa715db7044bf6bd1bfe2779d8f594c65d75d571f94cfffa2bc867(
    value: typing.Optional[typing.Union[_cdktf_9a9027ec.IResolvable, DomainDevicesDisksTarget]],
) -> None:
    """Type checking stubs"""
    pass

def _typecheckingstub__9b0adff6f8581214d4dd96ec429d016d2c5b6e77330212b48c3cc98670789ff3(
    *,
    mac: typing.Optional[typing.Union[DomainDevicesInterfacesMac, typing.Dict[builtins.str, typing.Any]]] = None,
    model: typing.Optional[typing.Union[DomainDevicesInterfacesModel, typing.Dict[builtins.str, typing.Any]]] = None,
    source: typing.Optional[typing.Union[DomainDevicesInterfacesSource, typing.Dict[builtins.str, typing.Any]]] = None,
    wait_for_ip: typing.Optional[typing.Union[DomainDevicesInterfacesWaitForIp, typing.Dict[builtins.str, typing.Any]]] = None,
) -> None:
    """Type checking stubs"""
    pass

def _typecheckingstub__d3ca91f2b4795ba38c7f3f576bb7c66549fb66049916c54cfc97946343150698(
    terraform_resource: _cdktf_9a9027ec.IInterpolatingParent,
    terraform_attribute: builtins.str,
    wraps_set: builtins.bool,
) -> None:
    """Type checking stubs"""
    pass

def _typecheckingstub__a55442351b64210422d6efcac87bfb0583467f956749f7d488c23bd42ee4e3f6(
    index: jsii.Number,
) -> None:
    """Type checking stubs"""
    pass

def _typecheckingstub__cc1babde76a01e5a494a1285dc0011909a2b336ec7a115caffcb270ef99fc74f(
    value: builtins.str,
) -> None:
    """Type checking stubs"""
    pass

def _typecheckingstub__3f9ad0e9b240e8c453b9ad4f154be92839f7e4a76a3715e02e008d897d9c5ddb(
    value: _cdktf_9a9027ec.IInterpolatingParent,
) -> None:
    """Type checking stubs"""
    pass

def _typecheckingstub__cb749f06b56d423f4d187c578cf558d4d87bcd5f07a025322f4cac1c21a13dff(
    value: builtins.bool,
) -> None:
    """Type checking stubs"""
    pass

def _typecheckingstub__dffc6b5ac4642133278ba5d270f797231290d06a1cd830ef76a3bf49bf513b23(
    value: typing.Optional[typing.Union[_cdktf_9a9027ec.IResolvable, typing.List[DomainDevicesInterfaces]]],
) -> None:
    """Type checking stubs"""
    pass

def _typecheckingstub__2990c611f2bc02098b705b772a8da3091f31277aae13cd42c06c63ff9e4763e3(
    *,
    address: builtins.str,
) -> None:
    """Type checking stubs"""
    pass

def _typecheckingstub__d76485bb86c9115f1fa975d7a2778543a1df4de164a2bdf6568f17b2c5ece882(
    terraform_resource: _cdktf_9a9027ec.IInterpolatingParent,
    terraform_attribute: builtins.str,
) -> None:
    """Type checking stubs"""
    pass

def _typecheckingstub__b02e577b3a6779cc9e6d5200a620091c3ee924d3cccf08d50f6327b701e0c885(
    value: builtins.str,
) -> None:
    """Type checking stubs"""
    pass

def _typecheckingstub__8a7ce3ff9ada683ddd307d3c50b591a3ba872ce4ca4bf6f069d447ce4fe7110a(
    value: typing.Optional[typing.Union[_cdktf_9a9027ec.IResolvable, DomainDevicesInterfacesMac]],
) -> None:
    """Type checking stubs"""
    pass

def _typecheckingstub__e62364311e43cf6e4b39f733a903093e199304a9eb89590f1170d127a1b9497b(
    *,
    type: builtins.str,
) -> None:
    """Type checking stubs"""
    pass

def _typecheckingstub__042d23530525672af94f515d520904c6eb9b6b3b8d7ea675f299b981e37c9c0a(
    terraform_resource: _cdktf_9a9027ec.IInterpolatingParent,
    terraform_attribute: builtins.str,
) -> None:
    """Type checking stubs"""
    pass

def _typecheckingstub__a2f0e8b1c4b6b4647d53469b83b1da0aa30253bf78525751a838bfe4424e693f(
    value: builtins.str,
) -> None:
    """Type checking stubs"""
    pass

def _typecheckingstub__af76f94aef759ffb18777a622cb40f711298586e32ad51c9ad6ef7d5e0ba5912(
    value: typing.Optional[typing.Union[_cdktf_9a9027ec.IResolvable, DomainDevicesInterfacesModel]],
) -> None:
    """Type checking stubs"""
    pass

def _typecheckingstub__dc20fe56c129532df32eb5e653473e37dc5941e426d5b8977246774be9ad45f9(
    terraform_resource: _cdktf_9a9027ec.IInterpolatingParent,
    terraform_attribute: builtins.str,
    complex_object_index: jsii.Number,
    complex_object_is_from_set: builtins.bool,
) -> None:
    """Type checking stubs"""
    pass

def _typecheckingstub__450a7c3338ae66509a9bcf993c064acc5b3a9331b3b647eb326146c3f9b13daa(
    value: typing.Optional[typing.Union[_cdktf_9a9027ec.IResolvable, DomainDevicesInterfaces]],
) -> None:
    """Type checking stubs"""
    pass

def _typecheckingstub__b869bbc88cb9fc366c8116b5cfc27e5b3f906663ebbd218c07bebd424ef6956a(
    *,
    bridge: typing.Optional[typing.Union[DomainDevicesInterfacesSourceBridge, typing.Dict[builtins.str, typing.Any]]] = None,
    network: typing.Optional[typing.Union[DomainDevicesInterfacesSourceNetwork, typing.Dict[builtins.str, typing.Any]]] = None,
) -> None:
    """Type checking stubs"""
    pass

def _typecheckingstub__ed504efaea1c0d933e7f8b422ebde1724c181ce78dd757ae049589aed557e777(
    *,
    bridge: builtins.str,
) -> None:
    """Type checking stubs"""
    pass

def _typecheckingstub__8e47e11f4961ab29728cae8a0034a7e1804857440d9b79620acbe312230d893b(
    terraform_resource: _cdktf_9a9027ec.IInterpolatingParent,
    terraform_attribute: builtins.str,
) -> None:
    """Type checking stubs"""
    pass

def _typecheckingstub__6e1dda049807c9fb6274d7f110d6b27592da6372e97eb3bb1045284c657c2259(
    value: builtins.str,
) -> None:
    """Type checking stubs"""
    pass

def _typecheckingstub__7fc94dcdb1b2d4ba06c214426325517903e85ddc74983e345020b90a0e0ab822(
    value: typing.Optional[typing.Union[_cdktf_9a9027ec.IResolvable, DomainDevicesInterfacesSourceBridge]],
) -> None:
    """Type checking stubs"""
    pass

def _typecheckingstub__af9f76cd5c5ef65aa8263317697d1476f1f7ff5102ca506f3cb3b61d266dde79(
    *,
    network: typing.Optional[builtins.str] = None,
) -> None:
    """Type checking stubs"""
    pass

def _typecheckingstub__7c6bcaadbb8e1005fffa0533d7538eac6dba2e8b9645de61e7bd1bbf505d176a(
    terraform_resource: _cdktf_9a9027ec.IInterpolatingParent,
    terraform_attribute: builtins.str,
) -> None:
    """Type checking stubs"""
    pass

def _typecheckingstub__28274f5544b21a69ce74b515beb0f6aa51745f208a7f8331ed0ce7b0e479c547(
    value: builtins.str,
) -> None:
    """Type checking stubs"""
    pass

def _typecheckingstub__cdb5079037af4e1293ffcda9b761b73766528032749a77f5e8460bcb5ef8cd34(
    value: typing.Optional[typing.Union[_cdktf_9a9027ec.IResolvable, DomainDevicesInterfacesSourceNetwork]],
) -> None:
    """Type checking stubs"""
    pass

def _typecheckingstub__e9e7039968df4439a44aa55a1c2778cb05ec98de10eeee244dd6a2ef41c57bb3(
    terraform_resource: _cdktf_9a9027ec.IInterpolatingParent,
    terraform_attribute: builtins.str,
) -> None:
    """Type checking stubs"""
    pass

def _typecheckingstub__a3be3bb11b2578523f26320bbe0ec079f3b5061a68bccc59ad4ec28e847b8e55(
    value: typing.Optional[typing.Union[_cdktf_9a9027ec.IResolvable, DomainDevicesInterfacesSource]],
) -> None:
    """Type checking stubs"""
    pass

def _typecheckingstub__82b064323f326c3272513c541a25564d3d9e2591cae39f614c8882365d0e4b80(
    *,
    source: typing.Optional[builtins.str] = None,
    timeout: typing.Optional[jsii.Number] = None,
) -> None:
    """Type checking stubs"""
    pass

def _typecheckingstub__e20972edb5adb7e92ea17d1b984091903876a381531412dcfa70aed4ea76659a(
    terraform_resource: _cdktf_9a9027ec.IInterpolatingParent,
    terraform_attribute: builtins.str,
) -> None:
    """Type checking stubs"""
    pass

def _typecheckingstub__c2932bf42c06bf267bbfc75845f7e280a121a05e4f1544794c9f423457f91679(
    value: builtins.str,
) -> None:
    """Type checking stubs"""
    pass

def _typecheckingstub__6b1d7cf5d34c56208f836b8f5c8ffaba15707521378ca147b8225a7bac9eed2d(
    value: jsii.Number,
) -> None:
    """Type checking stubs"""
    pass

def _typecheckingstub__77c0223f00fcb7e6520a8d466b10bb636ccb0fdf764d23320c96e72734acabd9(
    value: typing.Optional[typing.Union[_cdktf_9a9027ec.IResolvable, DomainDevicesInterfacesWaitForIp]],
) -> None:
    """Type checking stubs"""
    pass

def _typecheckingstub__71bec5cbc0383dc335e3e48cd87289eafe323d6007556322d8f63eece516d380(
    terraform_resource: _cdktf_9a9027ec.IInterpolatingParent,
    terraform_attribute: builtins.str,
) -> None:
    """Type checking stubs"""
    pass

def _typecheckingstub__68f9d7f27c2a2d71f3cc7e12642416d42de58d84ef2fdfcfb7ce8c4509a62de2(
    value: typing.Union[_cdktf_9a9027ec.IResolvable, typing.Sequence[typing.Union[DomainDevicesChannels, typing.Dict[builtins.str, typing.Any]]]],
) -> None:
    """Type checking stubs"""
    pass

def _typecheckingstub__ab512edcb14fc81092440e27ded6693b2b5ccc140b1be06f7a85b3aa74fd034c(
    value: typing.Union[_cdktf_9a9027ec.IResolvable, typing.Sequence[typing.Union[DomainDevicesConsoles, typing.Dict[builtins.str, typing.Any]]]],
) -> None:
    """Type checking stubs"""
    pass

def _typecheckingstub__b2bb98b712d5397d160cb4984e6e58562af1b6d75a14a53f92f31cfd8b7c913f(
    value: typing.Union[_cdktf_9a9027ec.IResolvable, typing.Sequence[typing.Union[DomainDevicesDisks, typing.Dict[builtins.str, typing.Any]]]],
) -> None:
    """Type checking stubs"""
    pass

def _typecheckingstub__5e7d3b6f67310624d9867573a7c8e4c4822c11842fee7f64b31e441fdec3bc52(
    value: typing.Union[_cdktf_9a9027ec.IResolvable, typing.Sequence[typing.Union[DomainDevicesInterfaces, typing.Dict[builtins.str, typing.Any]]]],
) -> None:
    """Type checking stubs"""
    pass

def _typecheckingstub__a196780ac5d38c29810cef9c031558c0deea47360e257baa3d81d3f3224bfa74(
    value: typing.Union[_cdktf_9a9027ec.IResolvable, typing.Sequence[typing.Union[DomainDevicesRngs, typing.Dict[builtins.str, typing.Any]]]],
) -> None:
    """Type checking stubs"""
    pass

def _typecheckingstub__ecfec735f31a74dd5b2368fc82b597f6aeb09e4e4f1bcf1c6a5c95bffce8b3b0(
    value: typing.Optional[typing.Union[_cdktf_9a9027ec.IResolvable, DomainDevices]],
) -> None:
    """Type checking stubs"""
    pass

def _typecheckingstub__07bf5675629af8fd53c68f9b36aa95d089806fb74d70fd86f19e341659839032(
    *,
    model: builtins.str,
    backend: typing.Optional[typing.Union[DomainDevicesRngsBackend, typing.Dict[builtins.str, typing.Any]]] = None,
) -> None:
    """Type checking stubs"""
    pass

def _typecheckingstub__81b507f183babe90206ca3bdcf2e43ddb36f7eff009d3a4c9330cb4edd4eed77(
    *,
    random: typing.Optional[builtins.str] = None,
) -> None:
    """Type checking stubs"""
    pass

def _typecheckingstub__9d7de3a4e5043d7c7d5219f6e1e4b0b0e37609b49e85f2dc3326334ce34c7711(
    terraform_resource: _cdktf_9a9027ec.IInterpolatingParent,
    terraform_attribute: builtins.str,
) -> None:
    """Type checking stubs"""
    pass

def _typecheckingstub__92669c9686adf275fbb11e996104628d95dba0908dbd2fc03265927a07c67611(
    value: builtins.str,
) -> None:
    """Type checking stubs"""
    pass

def _typecheckingstub__8c8a83442ab9a383e6e02c9a675f40d6df9cd6434929a837b8c63f17b55d8aa2(
    value: typing.Optional[typing.Union[_cdktf_9a9027ec.IResolvable, DomainDevicesRngsBackend]],
) -> None:
    """Type checking stubs"""
    pass

def _typecheckingstub__09a962a0947d92bb5750a0359df5866d5efb2c29c4a1fc3bf56e90cd1a29a7ad(
    terraform_resource: _cdktf_9a9027ec.IInterpolatingParent,
    terraform_attribute: builtins.str,
    wraps_set: builtins.bool,
) -> None:
    """Type checking stubs"""
    pass

def _typecheckingstub__93c5d9da68e14c6f6521deca01c3cc66d2216357fe62c66c075aab581743da4e(
    index: jsii.Number,
) -> None:
    """Type checking stubs"""
    pass

def _typecheckingstub__32d8bf18322742e73a8d0b4c143b42e0c28b278f7469b1980f6fa99427150006(
    value: builtins.str,
) -> None:
    """Type checking stubs"""
    pass

def _typecheckingstub__5fc96bcfa8679cafb833d0024aaaa91c70af5ea1d23218f6bb88da25dd578c14(
    value: _cdktf_9a9027ec.IInterpolatingParent,
) -> None:
    """Type checking stubs"""
    pass

def _typecheckingstub__0218d9b1d3db8e4a61e4e52aff9c9d2e7a495aadf697eda34a672d583105c734(
    value: builtins.bool,
) -> None:
    """Type checking stubs"""
    pass

def _typecheckingstub__7b441b26d02e4673e27bccd1a475a186fc0a5cf0dbd597f567d18748211c9635(
    value: typing.Optional[typing.Union[_cdktf_9a9027ec.IResolvable, typing.List[DomainDevicesRngs]]],
) -> None:
    """Type checking stubs"""
    pass

def _typecheckingstub__ef0333d8cc2e47a0e977c5eb993f6ad3d76b8d09d8f99be94efebdb52d1ace87(
    terraform_resource: _cdktf_9a9027ec.IInterpolatingParent,
    terraform_attribute: builtins.str,
    complex_object_index: jsii.Number,
    complex_object_is_from_set: builtins.bool,
) -> None:
    """Type checking stubs"""
    pass

def _typecheckingstub__2d72a8f6a8044d707474e27247dbe1807a5ce3aebc8a38e38e8c7a15f7dfe1a5(
    value: builtins.str,
) -> None:
    """Type checking stubs"""
    pass

def _typecheckingstub__f114351d7d8b25bb6e2465e59cad155aebd0847279c6c790cf3d9be2b31aea3d(
    value: typing.Optional[typing.Union[_cdktf_9a9027ec.IResolvable, DomainDevicesRngs]],
) -> None:
    """Type checking stubs"""
    pass

def _typecheckingstub__21815d3546a6850868943490b73feb4b2fe8ce60fc7eb184bd533346065c0858(
    *,
    acpi: typing.Optional[typing.Union[builtins.bool, _cdktf_9a9027ec.IResolvable]] = None,
    apic: typing.Optional[typing.Union[DomainFeaturesApic, typing.Dict[builtins.str, typing.Any]]] = None,
) -> None:
    """Type checking stubs"""
    pass

def _typecheckingstub__4c50225dc89303b78011046f0c780c110c1aedfc6e99b9d540e97c63bcfdbab3(
    *,
    eoi: typing.Optional[builtins.str] = None,
) -> None:
    """Type checking stubs"""
    pass

def _typecheckingstub__83f8a7072bd0eb3723d5c91d8182f9e06dc32de9dfb960d3d2a01f58da0beea7(
    terraform_resource: _cdktf_9a9027ec.IInterpolatingParent,
    terraform_attribute: builtins.str,
) -> None:
    """Type checking stubs"""
    pass

def _typecheckingstub__d084e07a6dfb4d4252483d05bf015090f8c5ecac1b79adc96bfc62dbe4707263(
    value: builtins.str,
) -> None:
    """Type checking stubs"""
    pass

def _typecheckingstub__8bfd1bb554e755b536607ba802cde730cca5b4b423936a314a8c68cbfe55283f(
    value: typing.Optional[typing.Union[_cdktf_9a9027ec.IResolvable, DomainFeaturesApic]],
) -> None:
    """Type checking stubs"""
    pass

def _typecheckingstub__2dc28e7bb4753e4c17a3801f9c76587c0e7d40749f32bf958ad3257b5cfd62aa(
    terraform_resource: _cdktf_9a9027ec.IInterpolatingParent,
    terraform_attribute: builtins.str,
) -> None:
    """Type checking stubs"""
    pass

def _typecheckingstub__7d7b6312bb8abbd394dfcde97889c0c2277ed6c6ac84ac15bfdb7c2a1fc7b34a(
    value: typing.Union[builtins.bool, _cdktf_9a9027ec.IResolvable],
) -> None:
    """Type checking stubs"""
    pass

def _typecheckingstub__1cca10f7be99a5bb00dd5e37e748060c1370f670a60335de20ec4ba7be6061d7(
    value: typing.Optional[typing.Union[_cdktf_9a9027ec.IResolvable, DomainFeatures]],
) -> None:
    """Type checking stubs"""
    pass

def _typecheckingstub__ba95448c23fa848cb034c0af4ea6fd5fe6031ff371360325e59897181ec170f4(
    *,
    boot_devices: typing.Optional[typing.Union[_cdktf_9a9027ec.IResolvable, typing.Sequence[typing.Union[DomainOsBootDevices, typing.Dict[builtins.str, typing.Any]]]]] = None,
    firmware: typing.Optional[builtins.str] = None,
    firmware_info: typing.Optional[typing.Union[DomainOsFirmwareInfo, typing.Dict[builtins.str, typing.Any]]] = None,
    loader: typing.Optional[builtins.str] = None,
    loader_readonly: typing.Optional[builtins.str] = None,
    loader_type: typing.Optional[builtins.str] = None,
    type: typing.Optional[builtins.str] = None,
    type_arch: typing.Optional[builtins.str] = None,
    type_machine: typing.Optional[builtins.str] = None,
) -> None:
    """Type checking stubs"""
    pass

def _typecheckingstub__eb69338b43ead77c5265473382cb1b9b079389add90f56c9eaf4e278c9345c6f(
    *,
    dev: builtins.str,
) -> None:
    """Type checking stubs"""
    pass

def _typecheckingstub__8dd556eb609d7e6e8be88a910cc87d4640074db1cd652b1a04280de1d8c1ad02(
    terraform_resource: _cdktf_9a9027ec.IInterpolatingParent,
    terraform_attribute: builtins.str,
    wraps_set: builtins.bool,
) -> None:
    """Type checking stubs"""
    pass

def _typecheckingstub__fd31483852b1fa3ebfd09b7cece20523680048be83ce8d55f07a7826b89f98bd(
    index: jsii.Number,
) -> None:
    """Type checking stubs"""
    pass

def _typecheckingstub__cfb442e4af977981ea365fef7fa3474c04eff30225713d28d4ceec1400884f74(
    value: builtins.str,
) -> None:
    """Type checking stubs"""
    pass

def _typecheckingstub__3d977aa88430303b306a5aceadb5d69dcdecba691f38cdabe7083321ace319da(
    value: _cdktf_9a9027ec.IInterpolatingParent,
) -> None:
    """Type checking stubs"""
    pass

def _typecheckingstub__e9a810b621800c53863df6fbd4aca0f6fd02474afd5d86fbc594c294bca77fee(
    value: builtins.bool,
) -> None:
    """Type checking stubs"""
    pass

def _typecheckingstub__9bb896ba777d4fe87ac329a333abb87c08860b2634c497e4317687bf2a8c811c(
    value: typing.Optional[typing.Union[_cdktf_9a9027ec.IResolvable, typing.List[DomainOsBootDevices]]],
) -> None:
    """Type checking stubs"""
    pass

def _typecheckingstub__39178b013829ed2c8e5efc9529e0b9b4522fb5121bc3e88a885271bb832777f5(
    terraform_resource: _cdktf_9a9027ec.IInterpolatingParent,
    terraform_attribute: builtins.str,
    complex_object_index: jsii.Number,
    complex_object_is_from_set: builtins.bool,
) -> None:
    """Type checking stubs"""
    pass

def _typecheckingstub__d7cdb8feb21ddd64330ef478d83d5cfd86fd5f42bf2b32bc48fd9fbfc96b4f49(
    value: builtins.str,
) -> None:
    """Type checking stubs"""
    pass

def _typecheckingstub__4f7e85422172c27a8641bf9f880033a1bf3e0773678eb7b7ddd3500d23154cac(
    value: typing.Optional[typing.Union[_cdktf_9a9027ec.IResolvable, DomainOsBootDevices]],
) -> None:
    """Type checking stubs"""
    pass

def _typecheckingstub__860b4b6a87d86fcdea7c83eb23af3ec950693e5c22e92f35f60fc5ab148b812c(
    *,
    features: typing.Optional[typing.Union[_cdktf_9a9027ec.IResolvable, typing.Sequence[typing.Union[DomainOsFirmwareInfoFeatures, typing.Dict[builtins.str, typing.Any]]]]] = None,
) -> None:
    """Type checking stubs"""
    pass

def _typecheckingstub__63a2961e2caf2bcfaa2fda489f61e2ee8d364e425d0412813cdbf05008c4197f(
    *,
    enabled: typing.Optional[builtins.str] = None,
    name: typing.Optional[builtins.str] = None,
) -> None:
    """Type checking stubs"""
    pass

def _typecheckingstub__e854ae4bad9cf689f1d562203839b4a961c27c706a7c9431d2e3f17221df683f(
    terraform_resource: _cdktf_9a9027ec.IInterpolatingParent,
    terraform_attribute: builtins.str,
    wraps_set: builtins.bool,
) -> None:
    """Type checking stubs"""
    pass

def _typecheckingstub__9760bd1f405dd2e65727be62dd1171443f7f6c2890c89916d018e642bde31e37(
    index: jsii.Number,
) -> None:
    """Type checking stubs"""
    pass

def _typecheckingstub__588d1e7cbd9fa45094e3be20f2374bf251f809793af38b19d152df07defc520f(
    value: builtins.str,
) -> None:
    """Type checking stubs"""
    pass

def _typecheckingstub__727aa954f457e215beb69bf06f5322b1371dd140eff4329cd6f78d75024944a2(
    value: _cdktf_9a9027ec.IInterpolatingParent,
) -> None:
    """Type checking stubs"""
    pass

def _typecheckingstub__1c20b51cc157c839cade1c79705116268b05a33ade0349028f43d9ddc7f19676(
    value: builtins.bool,
) -> None:
    """Type checking stubs"""
    pass

def _typecheckingstub__14e325455be575932d1ce684a1f73ed19470a10d5904d0dd04878df0440357d2(
    value: typing.Optional[typing.Union[_cdktf_9a9027ec.IResolvable, typing.List[DomainOsFirmwareInfoFeatures]]],
) -> None:
    """Type checking stubs"""
    pass

def _typecheckingstub__a88482d6283e9eff8906d69228cd0901fe62aa2a10f13a1d19b983758d8b400e(
    terraform_resource: _cdktf_9a9027ec.IInterpolatingParent,
    terraform_attribute: builtins.str,
    complex_object_index: jsii.Number,
    complex_object_is_from_set: builtins.bool,
) -> None:
    """Type checking stubs"""
    pass

def _typecheckingstub__5d78121c0275ec783710ef282ef13e1fe652da68911333712b783831092828f1(
    value: builtins.str,
) -> None:
    """Type checking stubs"""
    pass

def _typecheckingstub__131c62d8d79b6eaa0656984a1dff004ba8d884dc6c67ce571bcdd6cab7947c8d(
    value: builtins.str,
) -> None:
    """Type checking stubs"""
    pass

def _typecheckingstub__7c1be55c395a7f3d4e954c0ea3789a7e4f1e6b4b613196912d60b6b86f1d1573(
    value: typing.Optional[typing.Union[_cdktf_9a9027ec.IResolvable, DomainOsFirmwareInfoFeatures]],
) -> None:
    """Type checking stubs"""
    pass

def _typecheckingstub__8105fcda33a672bfcc6483d58638fa67e66e9a31937bf675bccd1dfcf4ce4685(
    terraform_resource: _cdktf_9a9027ec.IInterpolatingParent,
    terraform_attribute: builtins.str,
) -> None:
    """Type checking stubs"""
    pass

def _typecheckingstub__e50ee5298ac1e60e3d8c460352c000872986ece31a25a5c33b83d75b6150b6ce(
    value: typing.Union[_cdktf_9a9027ec.IResolvable, typing.Sequence[typing.Union[DomainOsFirmwareInfoFeatures, typing.Dict[builtins.str, typing.Any]]]],
) -> None:
    """Type checking stubs"""
    pass

def _typecheckingstub__863bb552903e87c0bf86015647d4df3bb3560513fc01778794d4f153c00b8f21(
    value: typing.Optional[typing.Union[_cdktf_9a9027ec.IResolvable, DomainOsFirmwareInfo]],
) -> None:
    """Type checking stubs"""
    pass

def _typecheckingstub__5f123566b660d0486d49197d8bb3b8d4a1ffaa3cc0e658b257c390b343b22846(
    terraform_resource: _cdktf_9a9027ec.IInterpolatingParent,
    terraform_attribute: builtins.str,
) -> None:
    """Type checking stubs"""
    pass

def _typecheckingstub__0158fc75c3600cc5de8d51cda6d9c0c03dedcb440b98930f88151308df3dd961(
    value: typing.Union[_cdktf_9a9027ec.IResolvable, typing.Sequence[typing.Union[DomainOsBootDevices, typing.Dict[builtins.str, typing.Any]]]],
) -> None:
    """Type checking stubs"""
    pass

def _typecheckingstub__f59e363ec601fcf5d834e6246b63d165941874e79cfb4ab4dd9c096afcda993b(
    value: builtins.str,
) -> None:
    """Type checking stubs"""
    pass

def _typecheckingstub__cd385c1d9db25218378a05aa7df275fb8d40f95cb71fc2051c01a928b40912ba(
    value: builtins.str,
) -> None:
    """Type checking stubs"""
    pass

def _typecheckingstub__ec39ad710bb9af78b466320c417f69d999f9e1b6687d0891d086ec38edba67ae(
    value: builtins.str,
) -> None:
    """Type checking stubs"""
    pass

def _typecheckingstub__80cce9e49d42cdf1a1083119ca5f235d5a852104e17a255897669f0506cd607b(
    value: builtins.str,
) -> None:
    """Type checking stubs"""
    pass

def _typecheckingstub__8e9353a48b3a0ff4be748bad51eabcee0605374b9f7a4a6542d6908567a13906(
    value: builtins.str,
) -> None:
    """Type checking stubs"""
    pass

def _typecheckingstub__1ac84f66ac212b1cc005a9810b711506979d5fe426f1a238ac75734eafd01219(
    value: builtins.str,
) -> None:
    """Type checking stubs"""
    pass

def _typecheckingstub__88c2c8027a68cb41628f0b9333086b86d50aa713b0cf5bfafdc0811f5380128e(
    value: builtins.str,
) -> None:
    """Type checking stubs"""
    pass

def _typecheckingstub__03c3648516122ac52385162caab8b8e0d840011204b4b6decf1b04822867805f(
    value: typing.Optional[typing.Union[_cdktf_9a9027ec.IResolvable, DomainOs]],
) -> None:
    """Type checking stubs"""
    pass

def _typecheckingstub__cac977f66835bc018ba8d2544736757ffc88127a3e6472c8d81d718df46c34ca(
    *,
    shutdown: typing.Optional[typing.Union[DomainUpdateShutdown, typing.Dict[builtins.str, typing.Any]]] = None,
) -> None:
    """Type checking stubs"""
    pass

def _typecheckingstub__47ce760ec35ebe2d001c19fd3e664109b21ea849b3b80be7786d5d83dc24b792(
    terraform_resource: _cdktf_9a9027ec.IInterpolatingParent,
    terraform_attribute: builtins.str,
) -> None:
    """Type checking stubs"""
    pass

def _typecheckingstub__b9765402e3e495dbbb5eb95c7367b69f051ce9d42f119c4027748219b963293e(
    value: typing.Optional[typing.Union[_cdktf_9a9027ec.IResolvable, DomainUpdate]],
) -> None:
    """Type checking stubs"""
    pass

def _typecheckingstub__3e97d8accfb51368be3449478cc611982999ea882da72ed4ee896f47694f6532(
    *,
    timeout: typing.Optional[jsii.Number] = None,
) -> None:
    """Type checking stubs"""
    pass

def _typecheckingstub__c05be127433253143c5789ddcb8b73ee72bb4a215da200f64bb5e02f4095fd70(
    terraform_resource: _cdktf_9a9027ec.IInterpolatingParent,
    terraform_attribute: builtins.str,
) -> None:
    """Type checking stubs"""
    pass

def _typecheckingstub__432b1eafc235bafdacbc2629f0a75f68e269beb5fcc42b36bda38af0ab5ca72f(
    value: jsii.Number,
) -> None:
    """Type checking stubs"""
    pass

def _typecheckingstub__e8062633efebb85f91061d9ce44f3653c5285493428ec824335673ee0db9ac67(
    value: typing.Optional[typing.Union[_cdktf_9a9027ec.IResolvable, DomainUpdateShutdown]],
) -> None:
    """Type checking stubs"""
    pass
