r'''
# `data_talos_machine_configuration`

Refer to the Terraform Registry for docs: [`data_talos_machine_configuration`](https://registry.terraform.io/providers/siderolabs/talos/0.11.0/docs/data-sources/machine_configuration).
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


class DataTalosMachineConfiguration(
    _cdktf_9a9027ec.TerraformDataSource,
    metaclass=jsii.JSIIMeta,
    jsii_type="talos.dataTalosMachineConfiguration.DataTalosMachineConfiguration",
):
    '''Represents a {@link https://registry.terraform.io/providers/siderolabs/talos/0.11.0/docs/data-sources/machine_configuration talos_machine_configuration}.'''

    def __init__(
        self,
        scope: _constructs_77d1e7e8.Construct,
        id: builtins.str,
        *,
        cluster_endpoint: builtins.str,
        cluster_name: builtins.str,
        machine_secrets: typing.Union["DataTalosMachineConfigurationMachineSecrets", typing.Dict[builtins.str, typing.Any]],
        machine_type: builtins.str,
        config_patches: typing.Optional[typing.Sequence[builtins.str]] = None,
        docs: typing.Optional[typing.Union[builtins.bool, _cdktf_9a9027ec.IResolvable]] = None,
        examples: typing.Optional[typing.Union[builtins.bool, _cdktf_9a9027ec.IResolvable]] = None,
        kubernetes_version: typing.Optional[builtins.str] = None,
        talos_version: typing.Optional[builtins.str] = None,
        connection: typing.Optional[typing.Union[typing.Union[_cdktf_9a9027ec.SSHProvisionerConnection, typing.Dict[builtins.str, typing.Any]], typing.Union[_cdktf_9a9027ec.WinrmProvisionerConnection, typing.Dict[builtins.str, typing.Any]]]] = None,
        count: typing.Optional[typing.Union[jsii.Number, _cdktf_9a9027ec.TerraformCount]] = None,
        depends_on: typing.Optional[typing.Sequence[_cdktf_9a9027ec.ITerraformDependable]] = None,
        for_each: typing.Optional[_cdktf_9a9027ec.ITerraformIterator] = None,
        lifecycle: typing.Optional[typing.Union[_cdktf_9a9027ec.TerraformResourceLifecycle, typing.Dict[builtins.str, typing.Any]]] = None,
        provider: typing.Optional[_cdktf_9a9027ec.TerraformProvider] = None,
        provisioners: typing.Optional[typing.Sequence[typing.Union[typing.Union[_cdktf_9a9027ec.FileProvisioner, typing.Dict[builtins.str, typing.Any]], typing.Union[_cdktf_9a9027ec.LocalExecProvisioner, typing.Dict[builtins.str, typing.Any]], typing.Union[_cdktf_9a9027ec.RemoteExecProvisioner, typing.Dict[builtins.str, typing.Any]]]]] = None,
    ) -> None:
        '''Create a new {@link https://registry.terraform.io/providers/siderolabs/talos/0.11.0/docs/data-sources/machine_configuration talos_machine_configuration} Data Source.

        :param scope: The scope in which to define this construct.
        :param id: The scoped construct ID. Must be unique amongst siblings in the same scope
        :param cluster_endpoint: Docs at Terraform Registry: {@link https://registry.terraform.io/providers/siderolabs/talos/0.11.0/docs/data-sources/machine_configuration#cluster_endpoint DataTalosMachineConfiguration#cluster_endpoint}.
        :param cluster_name: Docs at Terraform Registry: {@link https://registry.terraform.io/providers/siderolabs/talos/0.11.0/docs/data-sources/machine_configuration#cluster_name DataTalosMachineConfiguration#cluster_name}.
        :param machine_secrets: Docs at Terraform Registry: {@link https://registry.terraform.io/providers/siderolabs/talos/0.11.0/docs/data-sources/machine_configuration#machine_secrets DataTalosMachineConfiguration#machine_secrets}.
        :param machine_type: Docs at Terraform Registry: {@link https://registry.terraform.io/providers/siderolabs/talos/0.11.0/docs/data-sources/machine_configuration#machine_type DataTalosMachineConfiguration#machine_type}.
        :param config_patches: Docs at Terraform Registry: {@link https://registry.terraform.io/providers/siderolabs/talos/0.11.0/docs/data-sources/machine_configuration#config_patches DataTalosMachineConfiguration#config_patches}.
        :param docs: Docs at Terraform Registry: {@link https://registry.terraform.io/providers/siderolabs/talos/0.11.0/docs/data-sources/machine_configuration#docs DataTalosMachineConfiguration#docs}.
        :param examples: Docs at Terraform Registry: {@link https://registry.terraform.io/providers/siderolabs/talos/0.11.0/docs/data-sources/machine_configuration#examples DataTalosMachineConfiguration#examples}.
        :param kubernetes_version: Docs at Terraform Registry: {@link https://registry.terraform.io/providers/siderolabs/talos/0.11.0/docs/data-sources/machine_configuration#kubernetes_version DataTalosMachineConfiguration#kubernetes_version}.
        :param talos_version: Docs at Terraform Registry: {@link https://registry.terraform.io/providers/siderolabs/talos/0.11.0/docs/data-sources/machine_configuration#talos_version DataTalosMachineConfiguration#talos_version}.
        :param connection: 
        :param count: 
        :param depends_on: 
        :param for_each: 
        :param lifecycle: 
        :param provider: 
        :param provisioners: 
        '''
        if __debug__:
            type_hints = typing.get_type_hints(_typecheckingstub__cccd225c14e897413128363b69d97f90e8649a3200cac740d43c37fc088a48fd)
            check_type(argname="argument scope", value=scope, expected_type=type_hints["scope"])
            check_type(argname="argument id", value=id, expected_type=type_hints["id"])
        config = DataTalosMachineConfigurationConfig(
            cluster_endpoint=cluster_endpoint,
            cluster_name=cluster_name,
            machine_secrets=machine_secrets,
            machine_type=machine_type,
            config_patches=config_patches,
            docs=docs,
            examples=examples,
            kubernetes_version=kubernetes_version,
            talos_version=talos_version,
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
        '''Generates CDKTF code for importing a DataTalosMachineConfiguration resource upon running "cdktf plan ".

        :param scope: The scope in which to define this construct.
        :param import_to_id: The construct id used in the generated config for the DataTalosMachineConfiguration to import.
        :param import_from_id: The id of the existing DataTalosMachineConfiguration that should be imported. Refer to the {@link https://registry.terraform.io/providers/siderolabs/talos/0.11.0/docs/data-sources/machine_configuration#import import section} in the documentation of this resource for the id to use
        :param provider: ? Optional instance of the provider where the DataTalosMachineConfiguration to import is found.
        '''
        if __debug__:
            type_hints = typing.get_type_hints(_typecheckingstub__70a3f0d5b5db5edd7235b244371a52440bc1d06f6e49083760d4313138ac8fee)
            check_type(argname="argument scope", value=scope, expected_type=type_hints["scope"])
            check_type(argname="argument import_to_id", value=import_to_id, expected_type=type_hints["import_to_id"])
            check_type(argname="argument import_from_id", value=import_from_id, expected_type=type_hints["import_from_id"])
            check_type(argname="argument provider", value=provider, expected_type=type_hints["provider"])
        return typing.cast(_cdktf_9a9027ec.ImportableResource, jsii.sinvoke(cls, "generateConfigForImport", [scope, import_to_id, import_from_id, provider]))

    @jsii.member(jsii_name="putMachineSecrets")
    def put_machine_secrets(
        self,
        *,
        certs: typing.Union["DataTalosMachineConfigurationMachineSecretsCerts", typing.Dict[builtins.str, typing.Any]],
        cluster: typing.Union["DataTalosMachineConfigurationMachineSecretsCluster", typing.Dict[builtins.str, typing.Any]],
        secrets: typing.Union["DataTalosMachineConfigurationMachineSecretsSecrets", typing.Dict[builtins.str, typing.Any]],
        trustdinfo: typing.Union["DataTalosMachineConfigurationMachineSecretsTrustdinfo", typing.Dict[builtins.str, typing.Any]],
    ) -> None:
        '''
        :param certs: Docs at Terraform Registry: {@link https://registry.terraform.io/providers/siderolabs/talos/0.11.0/docs/data-sources/machine_configuration#certs DataTalosMachineConfiguration#certs}.
        :param cluster: Docs at Terraform Registry: {@link https://registry.terraform.io/providers/siderolabs/talos/0.11.0/docs/data-sources/machine_configuration#cluster DataTalosMachineConfiguration#cluster}.
        :param secrets: Docs at Terraform Registry: {@link https://registry.terraform.io/providers/siderolabs/talos/0.11.0/docs/data-sources/machine_configuration#secrets DataTalosMachineConfiguration#secrets}.
        :param trustdinfo: Docs at Terraform Registry: {@link https://registry.terraform.io/providers/siderolabs/talos/0.11.0/docs/data-sources/machine_configuration#trustdinfo DataTalosMachineConfiguration#trustdinfo}.
        '''
        value = DataTalosMachineConfigurationMachineSecrets(
            certs=certs, cluster=cluster, secrets=secrets, trustdinfo=trustdinfo
        )

        return typing.cast(None, jsii.invoke(self, "putMachineSecrets", [value]))

    @jsii.member(jsii_name="resetConfigPatches")
    def reset_config_patches(self) -> None:
        return typing.cast(None, jsii.invoke(self, "resetConfigPatches", []))

    @jsii.member(jsii_name="resetDocs")
    def reset_docs(self) -> None:
        return typing.cast(None, jsii.invoke(self, "resetDocs", []))

    @jsii.member(jsii_name="resetExamples")
    def reset_examples(self) -> None:
        return typing.cast(None, jsii.invoke(self, "resetExamples", []))

    @jsii.member(jsii_name="resetKubernetesVersion")
    def reset_kubernetes_version(self) -> None:
        return typing.cast(None, jsii.invoke(self, "resetKubernetesVersion", []))

    @jsii.member(jsii_name="resetTalosVersion")
    def reset_talos_version(self) -> None:
        return typing.cast(None, jsii.invoke(self, "resetTalosVersion", []))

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
    @jsii.member(jsii_name="id")
    def id(self) -> builtins.str:
        return typing.cast(builtins.str, jsii.get(self, "id"))

    @builtins.property
    @jsii.member(jsii_name="machineConfiguration")
    def machine_configuration(self) -> builtins.str:
        return typing.cast(builtins.str, jsii.get(self, "machineConfiguration"))

    @builtins.property
    @jsii.member(jsii_name="machineSecrets")
    def machine_secrets(
        self,
    ) -> "DataTalosMachineConfigurationMachineSecretsOutputReference":
        return typing.cast("DataTalosMachineConfigurationMachineSecretsOutputReference", jsii.get(self, "machineSecrets"))

    @builtins.property
    @jsii.member(jsii_name="clusterEndpointInput")
    def cluster_endpoint_input(self) -> typing.Optional[builtins.str]:
        return typing.cast(typing.Optional[builtins.str], jsii.get(self, "clusterEndpointInput"))

    @builtins.property
    @jsii.member(jsii_name="clusterNameInput")
    def cluster_name_input(self) -> typing.Optional[builtins.str]:
        return typing.cast(typing.Optional[builtins.str], jsii.get(self, "clusterNameInput"))

    @builtins.property
    @jsii.member(jsii_name="configPatchesInput")
    def config_patches_input(self) -> typing.Optional[typing.List[builtins.str]]:
        return typing.cast(typing.Optional[typing.List[builtins.str]], jsii.get(self, "configPatchesInput"))

    @builtins.property
    @jsii.member(jsii_name="docsInput")
    def docs_input(
        self,
    ) -> typing.Optional[typing.Union[builtins.bool, _cdktf_9a9027ec.IResolvable]]:
        return typing.cast(typing.Optional[typing.Union[builtins.bool, _cdktf_9a9027ec.IResolvable]], jsii.get(self, "docsInput"))

    @builtins.property
    @jsii.member(jsii_name="examplesInput")
    def examples_input(
        self,
    ) -> typing.Optional[typing.Union[builtins.bool, _cdktf_9a9027ec.IResolvable]]:
        return typing.cast(typing.Optional[typing.Union[builtins.bool, _cdktf_9a9027ec.IResolvable]], jsii.get(self, "examplesInput"))

    @builtins.property
    @jsii.member(jsii_name="kubernetesVersionInput")
    def kubernetes_version_input(self) -> typing.Optional[builtins.str]:
        return typing.cast(typing.Optional[builtins.str], jsii.get(self, "kubernetesVersionInput"))

    @builtins.property
    @jsii.member(jsii_name="machineSecretsInput")
    def machine_secrets_input(
        self,
    ) -> typing.Optional[typing.Union[_cdktf_9a9027ec.IResolvable, "DataTalosMachineConfigurationMachineSecrets"]]:
        return typing.cast(typing.Optional[typing.Union[_cdktf_9a9027ec.IResolvable, "DataTalosMachineConfigurationMachineSecrets"]], jsii.get(self, "machineSecretsInput"))

    @builtins.property
    @jsii.member(jsii_name="machineTypeInput")
    def machine_type_input(self) -> typing.Optional[builtins.str]:
        return typing.cast(typing.Optional[builtins.str], jsii.get(self, "machineTypeInput"))

    @builtins.property
    @jsii.member(jsii_name="talosVersionInput")
    def talos_version_input(self) -> typing.Optional[builtins.str]:
        return typing.cast(typing.Optional[builtins.str], jsii.get(self, "talosVersionInput"))

    @builtins.property
    @jsii.member(jsii_name="clusterEndpoint")
    def cluster_endpoint(self) -> builtins.str:
        return typing.cast(builtins.str, jsii.get(self, "clusterEndpoint"))

    @cluster_endpoint.setter
    def cluster_endpoint(self, value: builtins.str) -> None:
        if __debug__:
            type_hints = typing.get_type_hints(_typecheckingstub__ab687407ab31ae951b2d2be74f8d69fd570e4ee5cddcb823406f07adb67252d9)
            check_type(argname="argument value", value=value, expected_type=type_hints["value"])
        jsii.set(self, "clusterEndpoint", value) # pyright: ignore[reportArgumentType]

    @builtins.property
    @jsii.member(jsii_name="clusterName")
    def cluster_name(self) -> builtins.str:
        return typing.cast(builtins.str, jsii.get(self, "clusterName"))

    @cluster_name.setter
    def cluster_name(self, value: builtins.str) -> None:
        if __debug__:
            type_hints = typing.get_type_hints(_typecheckingstub__d158899a56cadaf0f41fe3182ab4bb95006a43a1cc1b498c55da03745b470e49)
            check_type(argname="argument value", value=value, expected_type=type_hints["value"])
        jsii.set(self, "clusterName", value) # pyright: ignore[reportArgumentType]

    @builtins.property
    @jsii.member(jsii_name="configPatches")
    def config_patches(self) -> typing.List[builtins.str]:
        return typing.cast(typing.List[builtins.str], jsii.get(self, "configPatches"))

    @config_patches.setter
    def config_patches(self, value: typing.List[builtins.str]) -> None:
        if __debug__:
            type_hints = typing.get_type_hints(_typecheckingstub__b83d21c24b3539408428b1d3ed256442f65f876dfdfecd24e8f532912fb939fa)
            check_type(argname="argument value", value=value, expected_type=type_hints["value"])
        jsii.set(self, "configPatches", value) # pyright: ignore[reportArgumentType]

    @builtins.property
    @jsii.member(jsii_name="docs")
    def docs(self) -> typing.Union[builtins.bool, _cdktf_9a9027ec.IResolvable]:
        return typing.cast(typing.Union[builtins.bool, _cdktf_9a9027ec.IResolvable], jsii.get(self, "docs"))

    @docs.setter
    def docs(
        self,
        value: typing.Union[builtins.bool, _cdktf_9a9027ec.IResolvable],
    ) -> None:
        if __debug__:
            type_hints = typing.get_type_hints(_typecheckingstub__04f555d6ce78a10928eeb8c6171d2945f9d5f7fb77a781ca06b089f6cdc2bbde)
            check_type(argname="argument value", value=value, expected_type=type_hints["value"])
        jsii.set(self, "docs", value) # pyright: ignore[reportArgumentType]

    @builtins.property
    @jsii.member(jsii_name="examples")
    def examples(self) -> typing.Union[builtins.bool, _cdktf_9a9027ec.IResolvable]:
        return typing.cast(typing.Union[builtins.bool, _cdktf_9a9027ec.IResolvable], jsii.get(self, "examples"))

    @examples.setter
    def examples(
        self,
        value: typing.Union[builtins.bool, _cdktf_9a9027ec.IResolvable],
    ) -> None:
        if __debug__:
            type_hints = typing.get_type_hints(_typecheckingstub__faf9a2a251aa842e8a4ec6a50737a1b17d32bc10a9dca4eb66ba52682be64ca9)
            check_type(argname="argument value", value=value, expected_type=type_hints["value"])
        jsii.set(self, "examples", value) # pyright: ignore[reportArgumentType]

    @builtins.property
    @jsii.member(jsii_name="kubernetesVersion")
    def kubernetes_version(self) -> builtins.str:
        return typing.cast(builtins.str, jsii.get(self, "kubernetesVersion"))

    @kubernetes_version.setter
    def kubernetes_version(self, value: builtins.str) -> None:
        if __debug__:
            type_hints = typing.get_type_hints(_typecheckingstub__35a2795015e7b63679600e936521b59624a40a60a5b3b1a89fc874a302661acd)
            check_type(argname="argument value", value=value, expected_type=type_hints["value"])
        jsii.set(self, "kubernetesVersion", value) # pyright: ignore[reportArgumentType]

    @builtins.property
    @jsii.member(jsii_name="machineType")
    def machine_type(self) -> builtins.str:
        return typing.cast(builtins.str, jsii.get(self, "machineType"))

    @machine_type.setter
    def machine_type(self, value: builtins.str) -> None:
        if __debug__:
            type_hints = typing.get_type_hints(_typecheckingstub__7694cefb0cad1d57e9533e2a1b7b909f85cd5e315177a3c79e1bb757faf746f1)
            check_type(argname="argument value", value=value, expected_type=type_hints["value"])
        jsii.set(self, "machineType", value) # pyright: ignore[reportArgumentType]

    @builtins.property
    @jsii.member(jsii_name="talosVersion")
    def talos_version(self) -> builtins.str:
        return typing.cast(builtins.str, jsii.get(self, "talosVersion"))

    @talos_version.setter
    def talos_version(self, value: builtins.str) -> None:
        if __debug__:
            type_hints = typing.get_type_hints(_typecheckingstub__51b5bf8cf6d4631de20a6ba9c2d6917189295308c938be88e1e8e01670c8491b)
            check_type(argname="argument value", value=value, expected_type=type_hints["value"])
        jsii.set(self, "talosVersion", value) # pyright: ignore[reportArgumentType]


@jsii.data_type(
    jsii_type="talos.dataTalosMachineConfiguration.DataTalosMachineConfigurationConfig",
    jsii_struct_bases=[_cdktf_9a9027ec.TerraformMetaArguments],
    name_mapping={
        "connection": "connection",
        "count": "count",
        "depends_on": "dependsOn",
        "for_each": "forEach",
        "lifecycle": "lifecycle",
        "provider": "provider",
        "provisioners": "provisioners",
        "cluster_endpoint": "clusterEndpoint",
        "cluster_name": "clusterName",
        "machine_secrets": "machineSecrets",
        "machine_type": "machineType",
        "config_patches": "configPatches",
        "docs": "docs",
        "examples": "examples",
        "kubernetes_version": "kubernetesVersion",
        "talos_version": "talosVersion",
    },
)
class DataTalosMachineConfigurationConfig(_cdktf_9a9027ec.TerraformMetaArguments):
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
        cluster_endpoint: builtins.str,
        cluster_name: builtins.str,
        machine_secrets: typing.Union["DataTalosMachineConfigurationMachineSecrets", typing.Dict[builtins.str, typing.Any]],
        machine_type: builtins.str,
        config_patches: typing.Optional[typing.Sequence[builtins.str]] = None,
        docs: typing.Optional[typing.Union[builtins.bool, _cdktf_9a9027ec.IResolvable]] = None,
        examples: typing.Optional[typing.Union[builtins.bool, _cdktf_9a9027ec.IResolvable]] = None,
        kubernetes_version: typing.Optional[builtins.str] = None,
        talos_version: typing.Optional[builtins.str] = None,
    ) -> None:
        '''
        :param connection: 
        :param count: 
        :param depends_on: 
        :param for_each: 
        :param lifecycle: 
        :param provider: 
        :param provisioners: 
        :param cluster_endpoint: Docs at Terraform Registry: {@link https://registry.terraform.io/providers/siderolabs/talos/0.11.0/docs/data-sources/machine_configuration#cluster_endpoint DataTalosMachineConfiguration#cluster_endpoint}.
        :param cluster_name: Docs at Terraform Registry: {@link https://registry.terraform.io/providers/siderolabs/talos/0.11.0/docs/data-sources/machine_configuration#cluster_name DataTalosMachineConfiguration#cluster_name}.
        :param machine_secrets: Docs at Terraform Registry: {@link https://registry.terraform.io/providers/siderolabs/talos/0.11.0/docs/data-sources/machine_configuration#machine_secrets DataTalosMachineConfiguration#machine_secrets}.
        :param machine_type: Docs at Terraform Registry: {@link https://registry.terraform.io/providers/siderolabs/talos/0.11.0/docs/data-sources/machine_configuration#machine_type DataTalosMachineConfiguration#machine_type}.
        :param config_patches: Docs at Terraform Registry: {@link https://registry.terraform.io/providers/siderolabs/talos/0.11.0/docs/data-sources/machine_configuration#config_patches DataTalosMachineConfiguration#config_patches}.
        :param docs: Docs at Terraform Registry: {@link https://registry.terraform.io/providers/siderolabs/talos/0.11.0/docs/data-sources/machine_configuration#docs DataTalosMachineConfiguration#docs}.
        :param examples: Docs at Terraform Registry: {@link https://registry.terraform.io/providers/siderolabs/talos/0.11.0/docs/data-sources/machine_configuration#examples DataTalosMachineConfiguration#examples}.
        :param kubernetes_version: Docs at Terraform Registry: {@link https://registry.terraform.io/providers/siderolabs/talos/0.11.0/docs/data-sources/machine_configuration#kubernetes_version DataTalosMachineConfiguration#kubernetes_version}.
        :param talos_version: Docs at Terraform Registry: {@link https://registry.terraform.io/providers/siderolabs/talos/0.11.0/docs/data-sources/machine_configuration#talos_version DataTalosMachineConfiguration#talos_version}.
        '''
        if isinstance(lifecycle, dict):
            lifecycle = _cdktf_9a9027ec.TerraformResourceLifecycle(**lifecycle)
        if isinstance(machine_secrets, dict):
            machine_secrets = DataTalosMachineConfigurationMachineSecrets(**machine_secrets)
        if __debug__:
            type_hints = typing.get_type_hints(_typecheckingstub__830f057df060d0f9500beea48d397047f1271f9cb3860a5a919e9b944ad1dc84)
            check_type(argname="argument connection", value=connection, expected_type=type_hints["connection"])
            check_type(argname="argument count", value=count, expected_type=type_hints["count"])
            check_type(argname="argument depends_on", value=depends_on, expected_type=type_hints["depends_on"])
            check_type(argname="argument for_each", value=for_each, expected_type=type_hints["for_each"])
            check_type(argname="argument lifecycle", value=lifecycle, expected_type=type_hints["lifecycle"])
            check_type(argname="argument provider", value=provider, expected_type=type_hints["provider"])
            check_type(argname="argument provisioners", value=provisioners, expected_type=type_hints["provisioners"])
            check_type(argname="argument cluster_endpoint", value=cluster_endpoint, expected_type=type_hints["cluster_endpoint"])
            check_type(argname="argument cluster_name", value=cluster_name, expected_type=type_hints["cluster_name"])
            check_type(argname="argument machine_secrets", value=machine_secrets, expected_type=type_hints["machine_secrets"])
            check_type(argname="argument machine_type", value=machine_type, expected_type=type_hints["machine_type"])
            check_type(argname="argument config_patches", value=config_patches, expected_type=type_hints["config_patches"])
            check_type(argname="argument docs", value=docs, expected_type=type_hints["docs"])
            check_type(argname="argument examples", value=examples, expected_type=type_hints["examples"])
            check_type(argname="argument kubernetes_version", value=kubernetes_version, expected_type=type_hints["kubernetes_version"])
            check_type(argname="argument talos_version", value=talos_version, expected_type=type_hints["talos_version"])
        self._values: typing.Dict[builtins.str, typing.Any] = {
            "cluster_endpoint": cluster_endpoint,
            "cluster_name": cluster_name,
            "machine_secrets": machine_secrets,
            "machine_type": machine_type,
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
        if config_patches is not None:
            self._values["config_patches"] = config_patches
        if docs is not None:
            self._values["docs"] = docs
        if examples is not None:
            self._values["examples"] = examples
        if kubernetes_version is not None:
            self._values["kubernetes_version"] = kubernetes_version
        if talos_version is not None:
            self._values["talos_version"] = talos_version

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
    def cluster_endpoint(self) -> builtins.str:
        '''Docs at Terraform Registry: {@link https://registry.terraform.io/providers/siderolabs/talos/0.11.0/docs/data-sources/machine_configuration#cluster_endpoint DataTalosMachineConfiguration#cluster_endpoint}.'''
        result = self._values.get("cluster_endpoint")
        assert result is not None, "Required property 'cluster_endpoint' is missing"
        return typing.cast(builtins.str, result)

    @builtins.property
    def cluster_name(self) -> builtins.str:
        '''Docs at Terraform Registry: {@link https://registry.terraform.io/providers/siderolabs/talos/0.11.0/docs/data-sources/machine_configuration#cluster_name DataTalosMachineConfiguration#cluster_name}.'''
        result = self._values.get("cluster_name")
        assert result is not None, "Required property 'cluster_name' is missing"
        return typing.cast(builtins.str, result)

    @builtins.property
    def machine_secrets(self) -> "DataTalosMachineConfigurationMachineSecrets":
        '''Docs at Terraform Registry: {@link https://registry.terraform.io/providers/siderolabs/talos/0.11.0/docs/data-sources/machine_configuration#machine_secrets DataTalosMachineConfiguration#machine_secrets}.'''
        result = self._values.get("machine_secrets")
        assert result is not None, "Required property 'machine_secrets' is missing"
        return typing.cast("DataTalosMachineConfigurationMachineSecrets", result)

    @builtins.property
    def machine_type(self) -> builtins.str:
        '''Docs at Terraform Registry: {@link https://registry.terraform.io/providers/siderolabs/talos/0.11.0/docs/data-sources/machine_configuration#machine_type DataTalosMachineConfiguration#machine_type}.'''
        result = self._values.get("machine_type")
        assert result is not None, "Required property 'machine_type' is missing"
        return typing.cast(builtins.str, result)

    @builtins.property
    def config_patches(self) -> typing.Optional[typing.List[builtins.str]]:
        '''Docs at Terraform Registry: {@link https://registry.terraform.io/providers/siderolabs/talos/0.11.0/docs/data-sources/machine_configuration#config_patches DataTalosMachineConfiguration#config_patches}.'''
        result = self._values.get("config_patches")
        return typing.cast(typing.Optional[typing.List[builtins.str]], result)

    @builtins.property
    def docs(
        self,
    ) -> typing.Optional[typing.Union[builtins.bool, _cdktf_9a9027ec.IResolvable]]:
        '''Docs at Terraform Registry: {@link https://registry.terraform.io/providers/siderolabs/talos/0.11.0/docs/data-sources/machine_configuration#docs DataTalosMachineConfiguration#docs}.'''
        result = self._values.get("docs")
        return typing.cast(typing.Optional[typing.Union[builtins.bool, _cdktf_9a9027ec.IResolvable]], result)

    @builtins.property
    def examples(
        self,
    ) -> typing.Optional[typing.Union[builtins.bool, _cdktf_9a9027ec.IResolvable]]:
        '''Docs at Terraform Registry: {@link https://registry.terraform.io/providers/siderolabs/talos/0.11.0/docs/data-sources/machine_configuration#examples DataTalosMachineConfiguration#examples}.'''
        result = self._values.get("examples")
        return typing.cast(typing.Optional[typing.Union[builtins.bool, _cdktf_9a9027ec.IResolvable]], result)

    @builtins.property
    def kubernetes_version(self) -> typing.Optional[builtins.str]:
        '''Docs at Terraform Registry: {@link https://registry.terraform.io/providers/siderolabs/talos/0.11.0/docs/data-sources/machine_configuration#kubernetes_version DataTalosMachineConfiguration#kubernetes_version}.'''
        result = self._values.get("kubernetes_version")
        return typing.cast(typing.Optional[builtins.str], result)

    @builtins.property
    def talos_version(self) -> typing.Optional[builtins.str]:
        '''Docs at Terraform Registry: {@link https://registry.terraform.io/providers/siderolabs/talos/0.11.0/docs/data-sources/machine_configuration#talos_version DataTalosMachineConfiguration#talos_version}.'''
        result = self._values.get("talos_version")
        return typing.cast(typing.Optional[builtins.str], result)

    def __eq__(self, rhs: typing.Any) -> builtins.bool:
        return isinstance(rhs, self.__class__) and rhs._values == self._values

    def __ne__(self, rhs: typing.Any) -> builtins.bool:
        return not (rhs == self)

    def __repr__(self) -> str:
        return "DataTalosMachineConfigurationConfig(%s)" % ", ".join(
            k + "=" + repr(v) for k, v in self._values.items()
        )


@jsii.data_type(
    jsii_type="talos.dataTalosMachineConfiguration.DataTalosMachineConfigurationMachineSecrets",
    jsii_struct_bases=[],
    name_mapping={
        "certs": "certs",
        "cluster": "cluster",
        "secrets": "secrets",
        "trustdinfo": "trustdinfo",
    },
)
class DataTalosMachineConfigurationMachineSecrets:
    def __init__(
        self,
        *,
        certs: typing.Union["DataTalosMachineConfigurationMachineSecretsCerts", typing.Dict[builtins.str, typing.Any]],
        cluster: typing.Union["DataTalosMachineConfigurationMachineSecretsCluster", typing.Dict[builtins.str, typing.Any]],
        secrets: typing.Union["DataTalosMachineConfigurationMachineSecretsSecrets", typing.Dict[builtins.str, typing.Any]],
        trustdinfo: typing.Union["DataTalosMachineConfigurationMachineSecretsTrustdinfo", typing.Dict[builtins.str, typing.Any]],
    ) -> None:
        '''
        :param certs: Docs at Terraform Registry: {@link https://registry.terraform.io/providers/siderolabs/talos/0.11.0/docs/data-sources/machine_configuration#certs DataTalosMachineConfiguration#certs}.
        :param cluster: Docs at Terraform Registry: {@link https://registry.terraform.io/providers/siderolabs/talos/0.11.0/docs/data-sources/machine_configuration#cluster DataTalosMachineConfiguration#cluster}.
        :param secrets: Docs at Terraform Registry: {@link https://registry.terraform.io/providers/siderolabs/talos/0.11.0/docs/data-sources/machine_configuration#secrets DataTalosMachineConfiguration#secrets}.
        :param trustdinfo: Docs at Terraform Registry: {@link https://registry.terraform.io/providers/siderolabs/talos/0.11.0/docs/data-sources/machine_configuration#trustdinfo DataTalosMachineConfiguration#trustdinfo}.
        '''
        if isinstance(certs, dict):
            certs = DataTalosMachineConfigurationMachineSecretsCerts(**certs)
        if isinstance(cluster, dict):
            cluster = DataTalosMachineConfigurationMachineSecretsCluster(**cluster)
        if isinstance(secrets, dict):
            secrets = DataTalosMachineConfigurationMachineSecretsSecrets(**secrets)
        if isinstance(trustdinfo, dict):
            trustdinfo = DataTalosMachineConfigurationMachineSecretsTrustdinfo(**trustdinfo)
        if __debug__:
            type_hints = typing.get_type_hints(_typecheckingstub__695d2b719c7b4d32f6a50129a0faa436b4f072b7a5a626c093a56c1c8c45211b)
            check_type(argname="argument certs", value=certs, expected_type=type_hints["certs"])
            check_type(argname="argument cluster", value=cluster, expected_type=type_hints["cluster"])
            check_type(argname="argument secrets", value=secrets, expected_type=type_hints["secrets"])
            check_type(argname="argument trustdinfo", value=trustdinfo, expected_type=type_hints["trustdinfo"])
        self._values: typing.Dict[builtins.str, typing.Any] = {
            "certs": certs,
            "cluster": cluster,
            "secrets": secrets,
            "trustdinfo": trustdinfo,
        }

    @builtins.property
    def certs(self) -> "DataTalosMachineConfigurationMachineSecretsCerts":
        '''Docs at Terraform Registry: {@link https://registry.terraform.io/providers/siderolabs/talos/0.11.0/docs/data-sources/machine_configuration#certs DataTalosMachineConfiguration#certs}.'''
        result = self._values.get("certs")
        assert result is not None, "Required property 'certs' is missing"
        return typing.cast("DataTalosMachineConfigurationMachineSecretsCerts", result)

    @builtins.property
    def cluster(self) -> "DataTalosMachineConfigurationMachineSecretsCluster":
        '''Docs at Terraform Registry: {@link https://registry.terraform.io/providers/siderolabs/talos/0.11.0/docs/data-sources/machine_configuration#cluster DataTalosMachineConfiguration#cluster}.'''
        result = self._values.get("cluster")
        assert result is not None, "Required property 'cluster' is missing"
        return typing.cast("DataTalosMachineConfigurationMachineSecretsCluster", result)

    @builtins.property
    def secrets(self) -> "DataTalosMachineConfigurationMachineSecretsSecrets":
        '''Docs at Terraform Registry: {@link https://registry.terraform.io/providers/siderolabs/talos/0.11.0/docs/data-sources/machine_configuration#secrets DataTalosMachineConfiguration#secrets}.'''
        result = self._values.get("secrets")
        assert result is not None, "Required property 'secrets' is missing"
        return typing.cast("DataTalosMachineConfigurationMachineSecretsSecrets", result)

    @builtins.property
    def trustdinfo(self) -> "DataTalosMachineConfigurationMachineSecretsTrustdinfo":
        '''Docs at Terraform Registry: {@link https://registry.terraform.io/providers/siderolabs/talos/0.11.0/docs/data-sources/machine_configuration#trustdinfo DataTalosMachineConfiguration#trustdinfo}.'''
        result = self._values.get("trustdinfo")
        assert result is not None, "Required property 'trustdinfo' is missing"
        return typing.cast("DataTalosMachineConfigurationMachineSecretsTrustdinfo", result)

    def __eq__(self, rhs: typing.Any) -> builtins.bool:
        return isinstance(rhs, self.__class__) and rhs._values == self._values

    def __ne__(self, rhs: typing.Any) -> builtins.bool:
        return not (rhs == self)

    def __repr__(self) -> str:
        return "DataTalosMachineConfigurationMachineSecrets(%s)" % ", ".join(
            k + "=" + repr(v) for k, v in self._values.items()
        )


@jsii.data_type(
    jsii_type="talos.dataTalosMachineConfiguration.DataTalosMachineConfigurationMachineSecretsCerts",
    jsii_struct_bases=[],
    name_mapping={
        "etcd": "etcd",
        "k8_s": "k8S",
        "k8_s_aggregator": "k8SAggregator",
        "k8_s_serviceaccount": "k8SServiceaccount",
        "os": "os",
    },
)
class DataTalosMachineConfigurationMachineSecretsCerts:
    def __init__(
        self,
        *,
        etcd: typing.Union["DataTalosMachineConfigurationMachineSecretsCertsEtcd", typing.Dict[builtins.str, typing.Any]],
        k8_s: typing.Union["DataTalosMachineConfigurationMachineSecretsCertsK8S", typing.Dict[builtins.str, typing.Any]],
        k8_s_aggregator: typing.Union["DataTalosMachineConfigurationMachineSecretsCertsK8SAggregator", typing.Dict[builtins.str, typing.Any]],
        k8_s_serviceaccount: typing.Union["DataTalosMachineConfigurationMachineSecretsCertsK8SServiceaccount", typing.Dict[builtins.str, typing.Any]],
        os: typing.Union["DataTalosMachineConfigurationMachineSecretsCertsOs", typing.Dict[builtins.str, typing.Any]],
    ) -> None:
        '''
        :param etcd: Docs at Terraform Registry: {@link https://registry.terraform.io/providers/siderolabs/talos/0.11.0/docs/data-sources/machine_configuration#etcd DataTalosMachineConfiguration#etcd}.
        :param k8_s: Docs at Terraform Registry: {@link https://registry.terraform.io/providers/siderolabs/talos/0.11.0/docs/data-sources/machine_configuration#k8s DataTalosMachineConfiguration#k8s}.
        :param k8_s_aggregator: Docs at Terraform Registry: {@link https://registry.terraform.io/providers/siderolabs/talos/0.11.0/docs/data-sources/machine_configuration#k8s_aggregator DataTalosMachineConfiguration#k8s_aggregator}.
        :param k8_s_serviceaccount: Docs at Terraform Registry: {@link https://registry.terraform.io/providers/siderolabs/talos/0.11.0/docs/data-sources/machine_configuration#k8s_serviceaccount DataTalosMachineConfiguration#k8s_serviceaccount}.
        :param os: Docs at Terraform Registry: {@link https://registry.terraform.io/providers/siderolabs/talos/0.11.0/docs/data-sources/machine_configuration#os DataTalosMachineConfiguration#os}.
        '''
        if isinstance(etcd, dict):
            etcd = DataTalosMachineConfigurationMachineSecretsCertsEtcd(**etcd)
        if isinstance(k8_s, dict):
            k8_s = DataTalosMachineConfigurationMachineSecretsCertsK8S(**k8_s)
        if isinstance(k8_s_aggregator, dict):
            k8_s_aggregator = DataTalosMachineConfigurationMachineSecretsCertsK8SAggregator(**k8_s_aggregator)
        if isinstance(k8_s_serviceaccount, dict):
            k8_s_serviceaccount = DataTalosMachineConfigurationMachineSecretsCertsK8SServiceaccount(**k8_s_serviceaccount)
        if isinstance(os, dict):
            os = DataTalosMachineConfigurationMachineSecretsCertsOs(**os)
        if __debug__:
            type_hints = typing.get_type_hints(_typecheckingstub__96d347f56d909a22c6ce4f3568ed392a202210885bc39a49a567e45fca089820)
            check_type(argname="argument etcd", value=etcd, expected_type=type_hints["etcd"])
            check_type(argname="argument k8_s", value=k8_s, expected_type=type_hints["k8_s"])
            check_type(argname="argument k8_s_aggregator", value=k8_s_aggregator, expected_type=type_hints["k8_s_aggregator"])
            check_type(argname="argument k8_s_serviceaccount", value=k8_s_serviceaccount, expected_type=type_hints["k8_s_serviceaccount"])
            check_type(argname="argument os", value=os, expected_type=type_hints["os"])
        self._values: typing.Dict[builtins.str, typing.Any] = {
            "etcd": etcd,
            "k8_s": k8_s,
            "k8_s_aggregator": k8_s_aggregator,
            "k8_s_serviceaccount": k8_s_serviceaccount,
            "os": os,
        }

    @builtins.property
    def etcd(self) -> "DataTalosMachineConfigurationMachineSecretsCertsEtcd":
        '''Docs at Terraform Registry: {@link https://registry.terraform.io/providers/siderolabs/talos/0.11.0/docs/data-sources/machine_configuration#etcd DataTalosMachineConfiguration#etcd}.'''
        result = self._values.get("etcd")
        assert result is not None, "Required property 'etcd' is missing"
        return typing.cast("DataTalosMachineConfigurationMachineSecretsCertsEtcd", result)

    @builtins.property
    def k8_s(self) -> "DataTalosMachineConfigurationMachineSecretsCertsK8S":
        '''Docs at Terraform Registry: {@link https://registry.terraform.io/providers/siderolabs/talos/0.11.0/docs/data-sources/machine_configuration#k8s DataTalosMachineConfiguration#k8s}.'''
        result = self._values.get("k8_s")
        assert result is not None, "Required property 'k8_s' is missing"
        return typing.cast("DataTalosMachineConfigurationMachineSecretsCertsK8S", result)

    @builtins.property
    def k8_s_aggregator(
        self,
    ) -> "DataTalosMachineConfigurationMachineSecretsCertsK8SAggregator":
        '''Docs at Terraform Registry: {@link https://registry.terraform.io/providers/siderolabs/talos/0.11.0/docs/data-sources/machine_configuration#k8s_aggregator DataTalosMachineConfiguration#k8s_aggregator}.'''
        result = self._values.get("k8_s_aggregator")
        assert result is not None, "Required property 'k8_s_aggregator' is missing"
        return typing.cast("DataTalosMachineConfigurationMachineSecretsCertsK8SAggregator", result)

    @builtins.property
    def k8_s_serviceaccount(
        self,
    ) -> "DataTalosMachineConfigurationMachineSecretsCertsK8SServiceaccount":
        '''Docs at Terraform Registry: {@link https://registry.terraform.io/providers/siderolabs/talos/0.11.0/docs/data-sources/machine_configuration#k8s_serviceaccount DataTalosMachineConfiguration#k8s_serviceaccount}.'''
        result = self._values.get("k8_s_serviceaccount")
        assert result is not None, "Required property 'k8_s_serviceaccount' is missing"
        return typing.cast("DataTalosMachineConfigurationMachineSecretsCertsK8SServiceaccount", result)

    @builtins.property
    def os(self) -> "DataTalosMachineConfigurationMachineSecretsCertsOs":
        '''Docs at Terraform Registry: {@link https://registry.terraform.io/providers/siderolabs/talos/0.11.0/docs/data-sources/machine_configuration#os DataTalosMachineConfiguration#os}.'''
        result = self._values.get("os")
        assert result is not None, "Required property 'os' is missing"
        return typing.cast("DataTalosMachineConfigurationMachineSecretsCertsOs", result)

    def __eq__(self, rhs: typing.Any) -> builtins.bool:
        return isinstance(rhs, self.__class__) and rhs._values == self._values

    def __ne__(self, rhs: typing.Any) -> builtins.bool:
        return not (rhs == self)

    def __repr__(self) -> str:
        return "DataTalosMachineConfigurationMachineSecretsCerts(%s)" % ", ".join(
            k + "=" + repr(v) for k, v in self._values.items()
        )


@jsii.data_type(
    jsii_type="talos.dataTalosMachineConfiguration.DataTalosMachineConfigurationMachineSecretsCertsEtcd",
    jsii_struct_bases=[],
    name_mapping={"cert": "cert", "key": "key"},
)
class DataTalosMachineConfigurationMachineSecretsCertsEtcd:
    def __init__(self, *, cert: builtins.str, key: builtins.str) -> None:
        '''
        :param cert: Docs at Terraform Registry: {@link https://registry.terraform.io/providers/siderolabs/talos/0.11.0/docs/data-sources/machine_configuration#cert DataTalosMachineConfiguration#cert}.
        :param key: Docs at Terraform Registry: {@link https://registry.terraform.io/providers/siderolabs/talos/0.11.0/docs/data-sources/machine_configuration#key DataTalosMachineConfiguration#key}.
        '''
        if __debug__:
            type_hints = typing.get_type_hints(_typecheckingstub__3fdaa179365f41d8f8770783a7660442ad1ee5a5301a16a285b06a6f34070336)
            check_type(argname="argument cert", value=cert, expected_type=type_hints["cert"])
            check_type(argname="argument key", value=key, expected_type=type_hints["key"])
        self._values: typing.Dict[builtins.str, typing.Any] = {
            "cert": cert,
            "key": key,
        }

    @builtins.property
    def cert(self) -> builtins.str:
        '''Docs at Terraform Registry: {@link https://registry.terraform.io/providers/siderolabs/talos/0.11.0/docs/data-sources/machine_configuration#cert DataTalosMachineConfiguration#cert}.'''
        result = self._values.get("cert")
        assert result is not None, "Required property 'cert' is missing"
        return typing.cast(builtins.str, result)

    @builtins.property
    def key(self) -> builtins.str:
        '''Docs at Terraform Registry: {@link https://registry.terraform.io/providers/siderolabs/talos/0.11.0/docs/data-sources/machine_configuration#key DataTalosMachineConfiguration#key}.'''
        result = self._values.get("key")
        assert result is not None, "Required property 'key' is missing"
        return typing.cast(builtins.str, result)

    def __eq__(self, rhs: typing.Any) -> builtins.bool:
        return isinstance(rhs, self.__class__) and rhs._values == self._values

    def __ne__(self, rhs: typing.Any) -> builtins.bool:
        return not (rhs == self)

    def __repr__(self) -> str:
        return "DataTalosMachineConfigurationMachineSecretsCertsEtcd(%s)" % ", ".join(
            k + "=" + repr(v) for k, v in self._values.items()
        )


class DataTalosMachineConfigurationMachineSecretsCertsEtcdOutputReference(
    _cdktf_9a9027ec.ComplexObject,
    metaclass=jsii.JSIIMeta,
    jsii_type="talos.dataTalosMachineConfiguration.DataTalosMachineConfigurationMachineSecretsCertsEtcdOutputReference",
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
            type_hints = typing.get_type_hints(_typecheckingstub__8b86617dfcace859735d7e977c6e48021412cc6cb862150b7c5a6f51d0c6f1fc)
            check_type(argname="argument terraform_resource", value=terraform_resource, expected_type=type_hints["terraform_resource"])
            check_type(argname="argument terraform_attribute", value=terraform_attribute, expected_type=type_hints["terraform_attribute"])
        jsii.create(self.__class__, self, [terraform_resource, terraform_attribute])

    @builtins.property
    @jsii.member(jsii_name="certInput")
    def cert_input(self) -> typing.Optional[builtins.str]:
        return typing.cast(typing.Optional[builtins.str], jsii.get(self, "certInput"))

    @builtins.property
    @jsii.member(jsii_name="keyInput")
    def key_input(self) -> typing.Optional[builtins.str]:
        return typing.cast(typing.Optional[builtins.str], jsii.get(self, "keyInput"))

    @builtins.property
    @jsii.member(jsii_name="cert")
    def cert(self) -> builtins.str:
        return typing.cast(builtins.str, jsii.get(self, "cert"))

    @cert.setter
    def cert(self, value: builtins.str) -> None:
        if __debug__:
            type_hints = typing.get_type_hints(_typecheckingstub__7635f29bdbd867b22e6baf744a33a5979f1cb148146b2999fc8ff8893698278c)
            check_type(argname="argument value", value=value, expected_type=type_hints["value"])
        jsii.set(self, "cert", value) # pyright: ignore[reportArgumentType]

    @builtins.property
    @jsii.member(jsii_name="key")
    def key(self) -> builtins.str:
        return typing.cast(builtins.str, jsii.get(self, "key"))

    @key.setter
    def key(self, value: builtins.str) -> None:
        if __debug__:
            type_hints = typing.get_type_hints(_typecheckingstub__6e979355e62b79a02383752bf83c8bcbc08dfe7d19fde2c45d0996d2442f90a1)
            check_type(argname="argument value", value=value, expected_type=type_hints["value"])
        jsii.set(self, "key", value) # pyright: ignore[reportArgumentType]

    @builtins.property
    @jsii.member(jsii_name="internalValue")
    def internal_value(
        self,
    ) -> typing.Optional[typing.Union[_cdktf_9a9027ec.IResolvable, DataTalosMachineConfigurationMachineSecretsCertsEtcd]]:
        return typing.cast(typing.Optional[typing.Union[_cdktf_9a9027ec.IResolvable, DataTalosMachineConfigurationMachineSecretsCertsEtcd]], jsii.get(self, "internalValue"))

    @internal_value.setter
    def internal_value(
        self,
        value: typing.Optional[typing.Union[_cdktf_9a9027ec.IResolvable, DataTalosMachineConfigurationMachineSecretsCertsEtcd]],
    ) -> None:
        if __debug__:
            type_hints = typing.get_type_hints(_typecheckingstub__4eeb2db916867c6f3378dd88a636318e44400fc1191723e8f3f2ea8daf94bef8)
            check_type(argname="argument value", value=value, expected_type=type_hints["value"])
        jsii.set(self, "internalValue", value) # pyright: ignore[reportArgumentType]


@jsii.data_type(
    jsii_type="talos.dataTalosMachineConfiguration.DataTalosMachineConfigurationMachineSecretsCertsK8S",
    jsii_struct_bases=[],
    name_mapping={"cert": "cert", "key": "key"},
)
class DataTalosMachineConfigurationMachineSecretsCertsK8S:
    def __init__(self, *, cert: builtins.str, key: builtins.str) -> None:
        '''
        :param cert: Docs at Terraform Registry: {@link https://registry.terraform.io/providers/siderolabs/talos/0.11.0/docs/data-sources/machine_configuration#cert DataTalosMachineConfiguration#cert}.
        :param key: Docs at Terraform Registry: {@link https://registry.terraform.io/providers/siderolabs/talos/0.11.0/docs/data-sources/machine_configuration#key DataTalosMachineConfiguration#key}.
        '''
        if __debug__:
            type_hints = typing.get_type_hints(_typecheckingstub__0a988edd3723f675acc0734f290079c1ee9ce60b23267e13ed8aa367332dcbbf)
            check_type(argname="argument cert", value=cert, expected_type=type_hints["cert"])
            check_type(argname="argument key", value=key, expected_type=type_hints["key"])
        self._values: typing.Dict[builtins.str, typing.Any] = {
            "cert": cert,
            "key": key,
        }

    @builtins.property
    def cert(self) -> builtins.str:
        '''Docs at Terraform Registry: {@link https://registry.terraform.io/providers/siderolabs/talos/0.11.0/docs/data-sources/machine_configuration#cert DataTalosMachineConfiguration#cert}.'''
        result = self._values.get("cert")
        assert result is not None, "Required property 'cert' is missing"
        return typing.cast(builtins.str, result)

    @builtins.property
    def key(self) -> builtins.str:
        '''Docs at Terraform Registry: {@link https://registry.terraform.io/providers/siderolabs/talos/0.11.0/docs/data-sources/machine_configuration#key DataTalosMachineConfiguration#key}.'''
        result = self._values.get("key")
        assert result is not None, "Required property 'key' is missing"
        return typing.cast(builtins.str, result)

    def __eq__(self, rhs: typing.Any) -> builtins.bool:
        return isinstance(rhs, self.__class__) and rhs._values == self._values

    def __ne__(self, rhs: typing.Any) -> builtins.bool:
        return not (rhs == self)

    def __repr__(self) -> str:
        return "DataTalosMachineConfigurationMachineSecretsCertsK8S(%s)" % ", ".join(
            k + "=" + repr(v) for k, v in self._values.items()
        )


@jsii.data_type(
    jsii_type="talos.dataTalosMachineConfiguration.DataTalosMachineConfigurationMachineSecretsCertsK8SAggregator",
    jsii_struct_bases=[],
    name_mapping={"cert": "cert", "key": "key"},
)
class DataTalosMachineConfigurationMachineSecretsCertsK8SAggregator:
    def __init__(self, *, cert: builtins.str, key: builtins.str) -> None:
        '''
        :param cert: Docs at Terraform Registry: {@link https://registry.terraform.io/providers/siderolabs/talos/0.11.0/docs/data-sources/machine_configuration#cert DataTalosMachineConfiguration#cert}.
        :param key: Docs at Terraform Registry: {@link https://registry.terraform.io/providers/siderolabs/talos/0.11.0/docs/data-sources/machine_configuration#key DataTalosMachineConfiguration#key}.
        '''
        if __debug__:
            type_hints = typing.get_type_hints(_typecheckingstub__841ac44a4024432b5fadfc64befc3b0bcb4a8f30467062b498a489eb16fd57e3)
            check_type(argname="argument cert", value=cert, expected_type=type_hints["cert"])
            check_type(argname="argument key", value=key, expected_type=type_hints["key"])
        self._values: typing.Dict[builtins.str, typing.Any] = {
            "cert": cert,
            "key": key,
        }

    @builtins.property
    def cert(self) -> builtins.str:
        '''Docs at Terraform Registry: {@link https://registry.terraform.io/providers/siderolabs/talos/0.11.0/docs/data-sources/machine_configuration#cert DataTalosMachineConfiguration#cert}.'''
        result = self._values.get("cert")
        assert result is not None, "Required property 'cert' is missing"
        return typing.cast(builtins.str, result)

    @builtins.property
    def key(self) -> builtins.str:
        '''Docs at Terraform Registry: {@link https://registry.terraform.io/providers/siderolabs/talos/0.11.0/docs/data-sources/machine_configuration#key DataTalosMachineConfiguration#key}.'''
        result = self._values.get("key")
        assert result is not None, "Required property 'key' is missing"
        return typing.cast(builtins.str, result)

    def __eq__(self, rhs: typing.Any) -> builtins.bool:
        return isinstance(rhs, self.__class__) and rhs._values == self._values

    def __ne__(self, rhs: typing.Any) -> builtins.bool:
        return not (rhs == self)

    def __repr__(self) -> str:
        return "DataTalosMachineConfigurationMachineSecretsCertsK8SAggregator(%s)" % ", ".join(
            k + "=" + repr(v) for k, v in self._values.items()
        )


class DataTalosMachineConfigurationMachineSecretsCertsK8SAggregatorOutputReference(
    _cdktf_9a9027ec.ComplexObject,
    metaclass=jsii.JSIIMeta,
    jsii_type="talos.dataTalosMachineConfiguration.DataTalosMachineConfigurationMachineSecretsCertsK8SAggregatorOutputReference",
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
            type_hints = typing.get_type_hints(_typecheckingstub__368bb0c33ec9f4e541e45bde89dc9a19ad9115ec6954f685761898e1b2c13899)
            check_type(argname="argument terraform_resource", value=terraform_resource, expected_type=type_hints["terraform_resource"])
            check_type(argname="argument terraform_attribute", value=terraform_attribute, expected_type=type_hints["terraform_attribute"])
        jsii.create(self.__class__, self, [terraform_resource, terraform_attribute])

    @builtins.property
    @jsii.member(jsii_name="certInput")
    def cert_input(self) -> typing.Optional[builtins.str]:
        return typing.cast(typing.Optional[builtins.str], jsii.get(self, "certInput"))

    @builtins.property
    @jsii.member(jsii_name="keyInput")
    def key_input(self) -> typing.Optional[builtins.str]:
        return typing.cast(typing.Optional[builtins.str], jsii.get(self, "keyInput"))

    @builtins.property
    @jsii.member(jsii_name="cert")
    def cert(self) -> builtins.str:
        return typing.cast(builtins.str, jsii.get(self, "cert"))

    @cert.setter
    def cert(self, value: builtins.str) -> None:
        if __debug__:
            type_hints = typing.get_type_hints(_typecheckingstub__dda1bba93553d5bc81f2974ee8c2feb0ec5ff259af103eded1c90044ee17b8bd)
            check_type(argname="argument value", value=value, expected_type=type_hints["value"])
        jsii.set(self, "cert", value) # pyright: ignore[reportArgumentType]

    @builtins.property
    @jsii.member(jsii_name="key")
    def key(self) -> builtins.str:
        return typing.cast(builtins.str, jsii.get(self, "key"))

    @key.setter
    def key(self, value: builtins.str) -> None:
        if __debug__:
            type_hints = typing.get_type_hints(_typecheckingstub__cc00e1f7d0807296313b1376b31e42941d6a4dd9d0edc661fbfe4e512bb0fce9)
            check_type(argname="argument value", value=value, expected_type=type_hints["value"])
        jsii.set(self, "key", value) # pyright: ignore[reportArgumentType]

    @builtins.property
    @jsii.member(jsii_name="internalValue")
    def internal_value(
        self,
    ) -> typing.Optional[typing.Union[_cdktf_9a9027ec.IResolvable, DataTalosMachineConfigurationMachineSecretsCertsK8SAggregator]]:
        return typing.cast(typing.Optional[typing.Union[_cdktf_9a9027ec.IResolvable, DataTalosMachineConfigurationMachineSecretsCertsK8SAggregator]], jsii.get(self, "internalValue"))

    @internal_value.setter
    def internal_value(
        self,
        value: typing.Optional[typing.Union[_cdktf_9a9027ec.IResolvable, DataTalosMachineConfigurationMachineSecretsCertsK8SAggregator]],
    ) -> None:
        if __debug__:
            type_hints = typing.get_type_hints(_typecheckingstub__90c3ea9ddf9795e6f1f1b4f0c1109ffffe808ee022f1323bbbe4dc379d9e7a85)
            check_type(argname="argument value", value=value, expected_type=type_hints["value"])
        jsii.set(self, "internalValue", value) # pyright: ignore[reportArgumentType]


class DataTalosMachineConfigurationMachineSecretsCertsK8SOutputReference(
    _cdktf_9a9027ec.ComplexObject,
    metaclass=jsii.JSIIMeta,
    jsii_type="talos.dataTalosMachineConfiguration.DataTalosMachineConfigurationMachineSecretsCertsK8SOutputReference",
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
            type_hints = typing.get_type_hints(_typecheckingstub__3521d037bf3738a4fdf80272e07e83781fe120c7da3cdd4b0f74097263ff15ed)
            check_type(argname="argument terraform_resource", value=terraform_resource, expected_type=type_hints["terraform_resource"])
            check_type(argname="argument terraform_attribute", value=terraform_attribute, expected_type=type_hints["terraform_attribute"])
        jsii.create(self.__class__, self, [terraform_resource, terraform_attribute])

    @builtins.property
    @jsii.member(jsii_name="certInput")
    def cert_input(self) -> typing.Optional[builtins.str]:
        return typing.cast(typing.Optional[builtins.str], jsii.get(self, "certInput"))

    @builtins.property
    @jsii.member(jsii_name="keyInput")
    def key_input(self) -> typing.Optional[builtins.str]:
        return typing.cast(typing.Optional[builtins.str], jsii.get(self, "keyInput"))

    @builtins.property
    @jsii.member(jsii_name="cert")
    def cert(self) -> builtins.str:
        return typing.cast(builtins.str, jsii.get(self, "cert"))

    @cert.setter
    def cert(self, value: builtins.str) -> None:
        if __debug__:
            type_hints = typing.get_type_hints(_typecheckingstub__07cc3dd9c47f3aa70a317d7c24fc49074f25dde0da90b0b4c167d825013d6dff)
            check_type(argname="argument value", value=value, expected_type=type_hints["value"])
        jsii.set(self, "cert", value) # pyright: ignore[reportArgumentType]

    @builtins.property
    @jsii.member(jsii_name="key")
    def key(self) -> builtins.str:
        return typing.cast(builtins.str, jsii.get(self, "key"))

    @key.setter
    def key(self, value: builtins.str) -> None:
        if __debug__:
            type_hints = typing.get_type_hints(_typecheckingstub__5476172bc4b927dc3f37efa48c7790edcb9c0f202bab6edce9658ec7a0232fff)
            check_type(argname="argument value", value=value, expected_type=type_hints["value"])
        jsii.set(self, "key", value) # pyright: ignore[reportArgumentType]

    @builtins.property
    @jsii.member(jsii_name="internalValue")
    def internal_value(
        self,
    ) -> typing.Optional[typing.Union[_cdktf_9a9027ec.IResolvable, DataTalosMachineConfigurationMachineSecretsCertsK8S]]:
        return typing.cast(typing.Optional[typing.Union[_cdktf_9a9027ec.IResolvable, DataTalosMachineConfigurationMachineSecretsCertsK8S]], jsii.get(self, "internalValue"))

    @internal_value.setter
    def internal_value(
        self,
        value: typing.Optional[typing.Union[_cdktf_9a9027ec.IResolvable, DataTalosMachineConfigurationMachineSecretsCertsK8S]],
    ) -> None:
        if __debug__:
            type_hints = typing.get_type_hints(_typecheckingstub__868afd4229c98a2f8671eef20f796220ad1d147066bd258736e7e0186d148393)
            check_type(argname="argument value", value=value, expected_type=type_hints["value"])
        jsii.set(self, "internalValue", value) # pyright: ignore[reportArgumentType]


@jsii.data_type(
    jsii_type="talos.dataTalosMachineConfiguration.DataTalosMachineConfigurationMachineSecretsCertsK8SServiceaccount",
    jsii_struct_bases=[],
    name_mapping={"key": "key"},
)
class DataTalosMachineConfigurationMachineSecretsCertsK8SServiceaccount:
    def __init__(self, *, key: builtins.str) -> None:
        '''
        :param key: Docs at Terraform Registry: {@link https://registry.terraform.io/providers/siderolabs/talos/0.11.0/docs/data-sources/machine_configuration#key DataTalosMachineConfiguration#key}.
        '''
        if __debug__:
            type_hints = typing.get_type_hints(_typecheckingstub__91b2c59ff77c2e40d74365d014e45cd8fa0bc478dabf4a72c396a97324735f42)
            check_type(argname="argument key", value=key, expected_type=type_hints["key"])
        self._values: typing.Dict[builtins.str, typing.Any] = {
            "key": key,
        }

    @builtins.property
    def key(self) -> builtins.str:
        '''Docs at Terraform Registry: {@link https://registry.terraform.io/providers/siderolabs/talos/0.11.0/docs/data-sources/machine_configuration#key DataTalosMachineConfiguration#key}.'''
        result = self._values.get("key")
        assert result is not None, "Required property 'key' is missing"
        return typing.cast(builtins.str, result)

    def __eq__(self, rhs: typing.Any) -> builtins.bool:
        return isinstance(rhs, self.__class__) and rhs._values == self._values

    def __ne__(self, rhs: typing.Any) -> builtins.bool:
        return not (rhs == self)

    def __repr__(self) -> str:
        return "DataTalosMachineConfigurationMachineSecretsCertsK8SServiceaccount(%s)" % ", ".join(
            k + "=" + repr(v) for k, v in self._values.items()
        )


class DataTalosMachineConfigurationMachineSecretsCertsK8SServiceaccountOutputReference(
    _cdktf_9a9027ec.ComplexObject,
    metaclass=jsii.JSIIMeta,
    jsii_type="talos.dataTalosMachineConfiguration.DataTalosMachineConfigurationMachineSecretsCertsK8SServiceaccountOutputReference",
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
            type_hints = typing.get_type_hints(_typecheckingstub__322c7420bfefc2ceab0eec6168acc5a593abd0ae0550f368d93d77fd4f558d58)
            check_type(argname="argument terraform_resource", value=terraform_resource, expected_type=type_hints["terraform_resource"])
            check_type(argname="argument terraform_attribute", value=terraform_attribute, expected_type=type_hints["terraform_attribute"])
        jsii.create(self.__class__, self, [terraform_resource, terraform_attribute])

    @builtins.property
    @jsii.member(jsii_name="keyInput")
    def key_input(self) -> typing.Optional[builtins.str]:
        return typing.cast(typing.Optional[builtins.str], jsii.get(self, "keyInput"))

    @builtins.property
    @jsii.member(jsii_name="key")
    def key(self) -> builtins.str:
        return typing.cast(builtins.str, jsii.get(self, "key"))

    @key.setter
    def key(self, value: builtins.str) -> None:
        if __debug__:
            type_hints = typing.get_type_hints(_typecheckingstub__2831702ccddd5d9a87c62eea524a6fcc23f12c2f163c882cf085a31dbf1575ec)
            check_type(argname="argument value", value=value, expected_type=type_hints["value"])
        jsii.set(self, "key", value) # pyright: ignore[reportArgumentType]

    @builtins.property
    @jsii.member(jsii_name="internalValue")
    def internal_value(
        self,
    ) -> typing.Optional[typing.Union[_cdktf_9a9027ec.IResolvable, DataTalosMachineConfigurationMachineSecretsCertsK8SServiceaccount]]:
        return typing.cast(typing.Optional[typing.Union[_cdktf_9a9027ec.IResolvable, DataTalosMachineConfigurationMachineSecretsCertsK8SServiceaccount]], jsii.get(self, "internalValue"))

    @internal_value.setter
    def internal_value(
        self,
        value: typing.Optional[typing.Union[_cdktf_9a9027ec.IResolvable, DataTalosMachineConfigurationMachineSecretsCertsK8SServiceaccount]],
    ) -> None:
        if __debug__:
            type_hints = typing.get_type_hints(_typecheckingstub__3e94df99aec0ff8a0b568270619f61691471224811f83e8899a7f43d23bfaba4)
            check_type(argname="argument value", value=value, expected_type=type_hints["value"])
        jsii.set(self, "internalValue", value) # pyright: ignore[reportArgumentType]


@jsii.data_type(
    jsii_type="talos.dataTalosMachineConfiguration.DataTalosMachineConfigurationMachineSecretsCertsOs",
    jsii_struct_bases=[],
    name_mapping={"cert": "cert", "key": "key"},
)
class DataTalosMachineConfigurationMachineSecretsCertsOs:
    def __init__(self, *, cert: builtins.str, key: builtins.str) -> None:
        '''
        :param cert: Docs at Terraform Registry: {@link https://registry.terraform.io/providers/siderolabs/talos/0.11.0/docs/data-sources/machine_configuration#cert DataTalosMachineConfiguration#cert}.
        :param key: Docs at Terraform Registry: {@link https://registry.terraform.io/providers/siderolabs/talos/0.11.0/docs/data-sources/machine_configuration#key DataTalosMachineConfiguration#key}.
        '''
        if __debug__:
            type_hints = typing.get_type_hints(_typecheckingstub__e2fce4c696d685cecba9f9073304686c25e61c94e275a645b35520914ac92529)
            check_type(argname="argument cert", value=cert, expected_type=type_hints["cert"])
            check_type(argname="argument key", value=key, expected_type=type_hints["key"])
        self._values: typing.Dict[builtins.str, typing.Any] = {
            "cert": cert,
            "key": key,
        }

    @builtins.property
    def cert(self) -> builtins.str:
        '''Docs at Terraform Registry: {@link https://registry.terraform.io/providers/siderolabs/talos/0.11.0/docs/data-sources/machine_configuration#cert DataTalosMachineConfiguration#cert}.'''
        result = self._values.get("cert")
        assert result is not None, "Required property 'cert' is missing"
        return typing.cast(builtins.str, result)

    @builtins.property
    def key(self) -> builtins.str:
        '''Docs at Terraform Registry: {@link https://registry.terraform.io/providers/siderolabs/talos/0.11.0/docs/data-sources/machine_configuration#key DataTalosMachineConfiguration#key}.'''
        result = self._values.get("key")
        assert result is not None, "Required property 'key' is missing"
        return typing.cast(builtins.str, result)

    def __eq__(self, rhs: typing.Any) -> builtins.bool:
        return isinstance(rhs, self.__class__) and rhs._values == self._values

    def __ne__(self, rhs: typing.Any) -> builtins.bool:
        return not (rhs == self)

    def __repr__(self) -> str:
        return "DataTalosMachineConfigurationMachineSecretsCertsOs(%s)" % ", ".join(
            k + "=" + repr(v) for k, v in self._values.items()
        )


class DataTalosMachineConfigurationMachineSecretsCertsOsOutputReference(
    _cdktf_9a9027ec.ComplexObject,
    metaclass=jsii.JSIIMeta,
    jsii_type="talos.dataTalosMachineConfiguration.DataTalosMachineConfigurationMachineSecretsCertsOsOutputReference",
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
            type_hints = typing.get_type_hints(_typecheckingstub__06ca12f9b45fc19b891c7bbe1f7fab077118c8f6efe7f511d752035737381a04)
            check_type(argname="argument terraform_resource", value=terraform_resource, expected_type=type_hints["terraform_resource"])
            check_type(argname="argument terraform_attribute", value=terraform_attribute, expected_type=type_hints["terraform_attribute"])
        jsii.create(self.__class__, self, [terraform_resource, terraform_attribute])

    @builtins.property
    @jsii.member(jsii_name="certInput")
    def cert_input(self) -> typing.Optional[builtins.str]:
        return typing.cast(typing.Optional[builtins.str], jsii.get(self, "certInput"))

    @builtins.property
    @jsii.member(jsii_name="keyInput")
    def key_input(self) -> typing.Optional[builtins.str]:
        return typing.cast(typing.Optional[builtins.str], jsii.get(self, "keyInput"))

    @builtins.property
    @jsii.member(jsii_name="cert")
    def cert(self) -> builtins.str:
        return typing.cast(builtins.str, jsii.get(self, "cert"))

    @cert.setter
    def cert(self, value: builtins.str) -> None:
        if __debug__:
            type_hints = typing.get_type_hints(_typecheckingstub__560348791364ad47c2bad39de8ca890982b6d079f48a5b8cd275f54f185549e2)
            check_type(argname="argument value", value=value, expected_type=type_hints["value"])
        jsii.set(self, "cert", value) # pyright: ignore[reportArgumentType]

    @builtins.property
    @jsii.member(jsii_name="key")
    def key(self) -> builtins.str:
        return typing.cast(builtins.str, jsii.get(self, "key"))

    @key.setter
    def key(self, value: builtins.str) -> None:
        if __debug__:
            type_hints = typing.get_type_hints(_typecheckingstub__f58b086213f6d0dd326ac52bee00916ecf15d5607bc116e7d7a8473ee512f5b7)
            check_type(argname="argument value", value=value, expected_type=type_hints["value"])
        jsii.set(self, "key", value) # pyright: ignore[reportArgumentType]

    @builtins.property
    @jsii.member(jsii_name="internalValue")
    def internal_value(
        self,
    ) -> typing.Optional[typing.Union[_cdktf_9a9027ec.IResolvable, DataTalosMachineConfigurationMachineSecretsCertsOs]]:
        return typing.cast(typing.Optional[typing.Union[_cdktf_9a9027ec.IResolvable, DataTalosMachineConfigurationMachineSecretsCertsOs]], jsii.get(self, "internalValue"))

    @internal_value.setter
    def internal_value(
        self,
        value: typing.Optional[typing.Union[_cdktf_9a9027ec.IResolvable, DataTalosMachineConfigurationMachineSecretsCertsOs]],
    ) -> None:
        if __debug__:
            type_hints = typing.get_type_hints(_typecheckingstub__42601a2cd2434e7a4b93cbda129f2e53e64452955d5ee75c8e308063b62e3c85)
            check_type(argname="argument value", value=value, expected_type=type_hints["value"])
        jsii.set(self, "internalValue", value) # pyright: ignore[reportArgumentType]


class DataTalosMachineConfigurationMachineSecretsCertsOutputReference(
    _cdktf_9a9027ec.ComplexObject,
    metaclass=jsii.JSIIMeta,
    jsii_type="talos.dataTalosMachineConfiguration.DataTalosMachineConfigurationMachineSecretsCertsOutputReference",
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
            type_hints = typing.get_type_hints(_typecheckingstub__184d2884ff82d7cd657697f60a552c0d6095665bc085c7763b099c341ec56fae)
            check_type(argname="argument terraform_resource", value=terraform_resource, expected_type=type_hints["terraform_resource"])
            check_type(argname="argument terraform_attribute", value=terraform_attribute, expected_type=type_hints["terraform_attribute"])
        jsii.create(self.__class__, self, [terraform_resource, terraform_attribute])

    @jsii.member(jsii_name="putEtcd")
    def put_etcd(self, *, cert: builtins.str, key: builtins.str) -> None:
        '''
        :param cert: Docs at Terraform Registry: {@link https://registry.terraform.io/providers/siderolabs/talos/0.11.0/docs/data-sources/machine_configuration#cert DataTalosMachineConfiguration#cert}.
        :param key: Docs at Terraform Registry: {@link https://registry.terraform.io/providers/siderolabs/talos/0.11.0/docs/data-sources/machine_configuration#key DataTalosMachineConfiguration#key}.
        '''
        value = DataTalosMachineConfigurationMachineSecretsCertsEtcd(
            cert=cert, key=key
        )

        return typing.cast(None, jsii.invoke(self, "putEtcd", [value]))

    @jsii.member(jsii_name="putK8S")
    def put_k8_s(self, *, cert: builtins.str, key: builtins.str) -> None:
        '''
        :param cert: Docs at Terraform Registry: {@link https://registry.terraform.io/providers/siderolabs/talos/0.11.0/docs/data-sources/machine_configuration#cert DataTalosMachineConfiguration#cert}.
        :param key: Docs at Terraform Registry: {@link https://registry.terraform.io/providers/siderolabs/talos/0.11.0/docs/data-sources/machine_configuration#key DataTalosMachineConfiguration#key}.
        '''
        value = DataTalosMachineConfigurationMachineSecretsCertsK8S(cert=cert, key=key)

        return typing.cast(None, jsii.invoke(self, "putK8S", [value]))

    @jsii.member(jsii_name="putK8SAggregator")
    def put_k8_s_aggregator(self, *, cert: builtins.str, key: builtins.str) -> None:
        '''
        :param cert: Docs at Terraform Registry: {@link https://registry.terraform.io/providers/siderolabs/talos/0.11.0/docs/data-sources/machine_configuration#cert DataTalosMachineConfiguration#cert}.
        :param key: Docs at Terraform Registry: {@link https://registry.terraform.io/providers/siderolabs/talos/0.11.0/docs/data-sources/machine_configuration#key DataTalosMachineConfiguration#key}.
        '''
        value = DataTalosMachineConfigurationMachineSecretsCertsK8SAggregator(
            cert=cert, key=key
        )

        return typing.cast(None, jsii.invoke(self, "putK8SAggregator", [value]))

    @jsii.member(jsii_name="putK8SServiceaccount")
    def put_k8_s_serviceaccount(self, *, key: builtins.str) -> None:
        '''
        :param key: Docs at Terraform Registry: {@link https://registry.terraform.io/providers/siderolabs/talos/0.11.0/docs/data-sources/machine_configuration#key DataTalosMachineConfiguration#key}.
        '''
        value = DataTalosMachineConfigurationMachineSecretsCertsK8SServiceaccount(
            key=key
        )

        return typing.cast(None, jsii.invoke(self, "putK8SServiceaccount", [value]))

    @jsii.member(jsii_name="putOs")
    def put_os(self, *, cert: builtins.str, key: builtins.str) -> None:
        '''
        :param cert: Docs at Terraform Registry: {@link https://registry.terraform.io/providers/siderolabs/talos/0.11.0/docs/data-sources/machine_configuration#cert DataTalosMachineConfiguration#cert}.
        :param key: Docs at Terraform Registry: {@link https://registry.terraform.io/providers/siderolabs/talos/0.11.0/docs/data-sources/machine_configuration#key DataTalosMachineConfiguration#key}.
        '''
        value = DataTalosMachineConfigurationMachineSecretsCertsOs(cert=cert, key=key)

        return typing.cast(None, jsii.invoke(self, "putOs", [value]))

    @builtins.property
    @jsii.member(jsii_name="etcd")
    def etcd(
        self,
    ) -> DataTalosMachineConfigurationMachineSecretsCertsEtcdOutputReference:
        return typing.cast(DataTalosMachineConfigurationMachineSecretsCertsEtcdOutputReference, jsii.get(self, "etcd"))

    @builtins.property
    @jsii.member(jsii_name="k8S")
    def k8_s(
        self,
    ) -> DataTalosMachineConfigurationMachineSecretsCertsK8SOutputReference:
        return typing.cast(DataTalosMachineConfigurationMachineSecretsCertsK8SOutputReference, jsii.get(self, "k8S"))

    @builtins.property
    @jsii.member(jsii_name="k8SAggregator")
    def k8_s_aggregator(
        self,
    ) -> DataTalosMachineConfigurationMachineSecretsCertsK8SAggregatorOutputReference:
        return typing.cast(DataTalosMachineConfigurationMachineSecretsCertsK8SAggregatorOutputReference, jsii.get(self, "k8SAggregator"))

    @builtins.property
    @jsii.member(jsii_name="k8SServiceaccount")
    def k8_s_serviceaccount(
        self,
    ) -> DataTalosMachineConfigurationMachineSecretsCertsK8SServiceaccountOutputReference:
        return typing.cast(DataTalosMachineConfigurationMachineSecretsCertsK8SServiceaccountOutputReference, jsii.get(self, "k8SServiceaccount"))

    @builtins.property
    @jsii.member(jsii_name="os")
    def os(self) -> DataTalosMachineConfigurationMachineSecretsCertsOsOutputReference:
        return typing.cast(DataTalosMachineConfigurationMachineSecretsCertsOsOutputReference, jsii.get(self, "os"))

    @builtins.property
    @jsii.member(jsii_name="etcdInput")
    def etcd_input(
        self,
    ) -> typing.Optional[typing.Union[_cdktf_9a9027ec.IResolvable, DataTalosMachineConfigurationMachineSecretsCertsEtcd]]:
        return typing.cast(typing.Optional[typing.Union[_cdktf_9a9027ec.IResolvable, DataTalosMachineConfigurationMachineSecretsCertsEtcd]], jsii.get(self, "etcdInput"))

    @builtins.property
    @jsii.member(jsii_name="k8SAggregatorInput")
    def k8_s_aggregator_input(
        self,
    ) -> typing.Optional[typing.Union[_cdktf_9a9027ec.IResolvable, DataTalosMachineConfigurationMachineSecretsCertsK8SAggregator]]:
        return typing.cast(typing.Optional[typing.Union[_cdktf_9a9027ec.IResolvable, DataTalosMachineConfigurationMachineSecretsCertsK8SAggregator]], jsii.get(self, "k8SAggregatorInput"))

    @builtins.property
    @jsii.member(jsii_name="k8SInput")
    def k8_s_input(
        self,
    ) -> typing.Optional[typing.Union[_cdktf_9a9027ec.IResolvable, DataTalosMachineConfigurationMachineSecretsCertsK8S]]:
        return typing.cast(typing.Optional[typing.Union[_cdktf_9a9027ec.IResolvable, DataTalosMachineConfigurationMachineSecretsCertsK8S]], jsii.get(self, "k8SInput"))

    @builtins.property
    @jsii.member(jsii_name="k8SServiceaccountInput")
    def k8_s_serviceaccount_input(
        self,
    ) -> typing.Optional[typing.Union[_cdktf_9a9027ec.IResolvable, DataTalosMachineConfigurationMachineSecretsCertsK8SServiceaccount]]:
        return typing.cast(typing.Optional[typing.Union[_cdktf_9a9027ec.IResolvable, DataTalosMachineConfigurationMachineSecretsCertsK8SServiceaccount]], jsii.get(self, "k8SServiceaccountInput"))

    @builtins.property
    @jsii.member(jsii_name="osInput")
    def os_input(
        self,
    ) -> typing.Optional[typing.Union[_cdktf_9a9027ec.IResolvable, DataTalosMachineConfigurationMachineSecretsCertsOs]]:
        return typing.cast(typing.Optional[typing.Union[_cdktf_9a9027ec.IResolvable, DataTalosMachineConfigurationMachineSecretsCertsOs]], jsii.get(self, "osInput"))

    @builtins.property
    @jsii.member(jsii_name="internalValue")
    def internal_value(
        self,
    ) -> typing.Optional[typing.Union[_cdktf_9a9027ec.IResolvable, DataTalosMachineConfigurationMachineSecretsCerts]]:
        return typing.cast(typing.Optional[typing.Union[_cdktf_9a9027ec.IResolvable, DataTalosMachineConfigurationMachineSecretsCerts]], jsii.get(self, "internalValue"))

    @internal_value.setter
    def internal_value(
        self,
        value: typing.Optional[typing.Union[_cdktf_9a9027ec.IResolvable, DataTalosMachineConfigurationMachineSecretsCerts]],
    ) -> None:
        if __debug__:
            type_hints = typing.get_type_hints(_typecheckingstub__ab35d285cfd2b18fc4c0b692de4152de192a81d485adc54375801a9b80b8360f)
            check_type(argname="argument value", value=value, expected_type=type_hints["value"])
        jsii.set(self, "internalValue", value) # pyright: ignore[reportArgumentType]


@jsii.data_type(
    jsii_type="talos.dataTalosMachineConfiguration.DataTalosMachineConfigurationMachineSecretsCluster",
    jsii_struct_bases=[],
    name_mapping={"id": "id", "secret": "secret"},
)
class DataTalosMachineConfigurationMachineSecretsCluster:
    def __init__(self, *, id: builtins.str, secret: builtins.str) -> None:
        '''
        :param id: Docs at Terraform Registry: {@link https://registry.terraform.io/providers/siderolabs/talos/0.11.0/docs/data-sources/machine_configuration#id DataTalosMachineConfiguration#id}. Please be aware that the id field is automatically added to all resources in Terraform providers using a Terraform provider SDK version below 2. If you experience problems setting this value it might not be settable. Please take a look at the provider documentation to ensure it should be settable.
        :param secret: Docs at Terraform Registry: {@link https://registry.terraform.io/providers/siderolabs/talos/0.11.0/docs/data-sources/machine_configuration#secret DataTalosMachineConfiguration#secret}.
        '''
        if __debug__:
            type_hints = typing.get_type_hints(_typecheckingstub__127ab0d948cbd69f6fb922f4a2e496697a294800f328d902308b1ec1bf8b06f2)
            check_type(argname="argument id", value=id, expected_type=type_hints["id"])
            check_type(argname="argument secret", value=secret, expected_type=type_hints["secret"])
        self._values: typing.Dict[builtins.str, typing.Any] = {
            "id": id,
            "secret": secret,
        }

    @builtins.property
    def id(self) -> builtins.str:
        '''Docs at Terraform Registry: {@link https://registry.terraform.io/providers/siderolabs/talos/0.11.0/docs/data-sources/machine_configuration#id DataTalosMachineConfiguration#id}.

        Please be aware that the id field is automatically added to all resources in Terraform providers using a Terraform provider SDK version below 2.
        If you experience problems setting this value it might not be settable. Please take a look at the provider documentation to ensure it should be settable.
        '''
        result = self._values.get("id")
        assert result is not None, "Required property 'id' is missing"
        return typing.cast(builtins.str, result)

    @builtins.property
    def secret(self) -> builtins.str:
        '''Docs at Terraform Registry: {@link https://registry.terraform.io/providers/siderolabs/talos/0.11.0/docs/data-sources/machine_configuration#secret DataTalosMachineConfiguration#secret}.'''
        result = self._values.get("secret")
        assert result is not None, "Required property 'secret' is missing"
        return typing.cast(builtins.str, result)

    def __eq__(self, rhs: typing.Any) -> builtins.bool:
        return isinstance(rhs, self.__class__) and rhs._values == self._values

    def __ne__(self, rhs: typing.Any) -> builtins.bool:
        return not (rhs == self)

    def __repr__(self) -> str:
        return "DataTalosMachineConfigurationMachineSecretsCluster(%s)" % ", ".join(
            k + "=" + repr(v) for k, v in self._values.items()
        )


class DataTalosMachineConfigurationMachineSecretsClusterOutputReference(
    _cdktf_9a9027ec.ComplexObject,
    metaclass=jsii.JSIIMeta,
    jsii_type="talos.dataTalosMachineConfiguration.DataTalosMachineConfigurationMachineSecretsClusterOutputReference",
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
            type_hints = typing.get_type_hints(_typecheckingstub__855c0083cfc859e2508228b4b95a79822945669dd67403d004569b59b8e86ca1)
            check_type(argname="argument terraform_resource", value=terraform_resource, expected_type=type_hints["terraform_resource"])
            check_type(argname="argument terraform_attribute", value=terraform_attribute, expected_type=type_hints["terraform_attribute"])
        jsii.create(self.__class__, self, [terraform_resource, terraform_attribute])

    @builtins.property
    @jsii.member(jsii_name="idInput")
    def id_input(self) -> typing.Optional[builtins.str]:
        return typing.cast(typing.Optional[builtins.str], jsii.get(self, "idInput"))

    @builtins.property
    @jsii.member(jsii_name="secretInput")
    def secret_input(self) -> typing.Optional[builtins.str]:
        return typing.cast(typing.Optional[builtins.str], jsii.get(self, "secretInput"))

    @builtins.property
    @jsii.member(jsii_name="id")
    def id(self) -> builtins.str:
        return typing.cast(builtins.str, jsii.get(self, "id"))

    @id.setter
    def id(self, value: builtins.str) -> None:
        if __debug__:
            type_hints = typing.get_type_hints(_typecheckingstub__289bebd5d8082630e0388d8efe07e3454f442ece9b61280d8772aecd92447fb3)
            check_type(argname="argument value", value=value, expected_type=type_hints["value"])
        jsii.set(self, "id", value) # pyright: ignore[reportArgumentType]

    @builtins.property
    @jsii.member(jsii_name="secret")
    def secret(self) -> builtins.str:
        return typing.cast(builtins.str, jsii.get(self, "secret"))

    @secret.setter
    def secret(self, value: builtins.str) -> None:
        if __debug__:
            type_hints = typing.get_type_hints(_typecheckingstub__9b5e6d9bef2647b81e76eb8b839ee85bb8a06f6319c8ef2d3a1a17361fee6fb6)
            check_type(argname="argument value", value=value, expected_type=type_hints["value"])
        jsii.set(self, "secret", value) # pyright: ignore[reportArgumentType]

    @builtins.property
    @jsii.member(jsii_name="internalValue")
    def internal_value(
        self,
    ) -> typing.Optional[typing.Union[_cdktf_9a9027ec.IResolvable, DataTalosMachineConfigurationMachineSecretsCluster]]:
        return typing.cast(typing.Optional[typing.Union[_cdktf_9a9027ec.IResolvable, DataTalosMachineConfigurationMachineSecretsCluster]], jsii.get(self, "internalValue"))

    @internal_value.setter
    def internal_value(
        self,
        value: typing.Optional[typing.Union[_cdktf_9a9027ec.IResolvable, DataTalosMachineConfigurationMachineSecretsCluster]],
    ) -> None:
        if __debug__:
            type_hints = typing.get_type_hints(_typecheckingstub__581f31b4be0135d74dac5f6eb974bc679f3091467d432f72a31fbd19440529c6)
            check_type(argname="argument value", value=value, expected_type=type_hints["value"])
        jsii.set(self, "internalValue", value) # pyright: ignore[reportArgumentType]


class DataTalosMachineConfigurationMachineSecretsOutputReference(
    _cdktf_9a9027ec.ComplexObject,
    metaclass=jsii.JSIIMeta,
    jsii_type="talos.dataTalosMachineConfiguration.DataTalosMachineConfigurationMachineSecretsOutputReference",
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
            type_hints = typing.get_type_hints(_typecheckingstub__6d357b3748a66de659f2d477a9d31f93c320ccf35a783fa33e89f1ac0e7cf8d9)
            check_type(argname="argument terraform_resource", value=terraform_resource, expected_type=type_hints["terraform_resource"])
            check_type(argname="argument terraform_attribute", value=terraform_attribute, expected_type=type_hints["terraform_attribute"])
        jsii.create(self.__class__, self, [terraform_resource, terraform_attribute])

    @jsii.member(jsii_name="putCerts")
    def put_certs(
        self,
        *,
        etcd: typing.Union[DataTalosMachineConfigurationMachineSecretsCertsEtcd, typing.Dict[builtins.str, typing.Any]],
        k8_s: typing.Union[DataTalosMachineConfigurationMachineSecretsCertsK8S, typing.Dict[builtins.str, typing.Any]],
        k8_s_aggregator: typing.Union[DataTalosMachineConfigurationMachineSecretsCertsK8SAggregator, typing.Dict[builtins.str, typing.Any]],
        k8_s_serviceaccount: typing.Union[DataTalosMachineConfigurationMachineSecretsCertsK8SServiceaccount, typing.Dict[builtins.str, typing.Any]],
        os: typing.Union[DataTalosMachineConfigurationMachineSecretsCertsOs, typing.Dict[builtins.str, typing.Any]],
    ) -> None:
        '''
        :param etcd: Docs at Terraform Registry: {@link https://registry.terraform.io/providers/siderolabs/talos/0.11.0/docs/data-sources/machine_configuration#etcd DataTalosMachineConfiguration#etcd}.
        :param k8_s: Docs at Terraform Registry: {@link https://registry.terraform.io/providers/siderolabs/talos/0.11.0/docs/data-sources/machine_configuration#k8s DataTalosMachineConfiguration#k8s}.
        :param k8_s_aggregator: Docs at Terraform Registry: {@link https://registry.terraform.io/providers/siderolabs/talos/0.11.0/docs/data-sources/machine_configuration#k8s_aggregator DataTalosMachineConfiguration#k8s_aggregator}.
        :param k8_s_serviceaccount: Docs at Terraform Registry: {@link https://registry.terraform.io/providers/siderolabs/talos/0.11.0/docs/data-sources/machine_configuration#k8s_serviceaccount DataTalosMachineConfiguration#k8s_serviceaccount}.
        :param os: Docs at Terraform Registry: {@link https://registry.terraform.io/providers/siderolabs/talos/0.11.0/docs/data-sources/machine_configuration#os DataTalosMachineConfiguration#os}.
        '''
        value = DataTalosMachineConfigurationMachineSecretsCerts(
            etcd=etcd,
            k8_s=k8_s,
            k8_s_aggregator=k8_s_aggregator,
            k8_s_serviceaccount=k8_s_serviceaccount,
            os=os,
        )

        return typing.cast(None, jsii.invoke(self, "putCerts", [value]))

    @jsii.member(jsii_name="putCluster")
    def put_cluster(self, *, id: builtins.str, secret: builtins.str) -> None:
        '''
        :param id: Docs at Terraform Registry: {@link https://registry.terraform.io/providers/siderolabs/talos/0.11.0/docs/data-sources/machine_configuration#id DataTalosMachineConfiguration#id}. Please be aware that the id field is automatically added to all resources in Terraform providers using a Terraform provider SDK version below 2. If you experience problems setting this value it might not be settable. Please take a look at the provider documentation to ensure it should be settable.
        :param secret: Docs at Terraform Registry: {@link https://registry.terraform.io/providers/siderolabs/talos/0.11.0/docs/data-sources/machine_configuration#secret DataTalosMachineConfiguration#secret}.
        '''
        value = DataTalosMachineConfigurationMachineSecretsCluster(
            id=id, secret=secret
        )

        return typing.cast(None, jsii.invoke(self, "putCluster", [value]))

    @jsii.member(jsii_name="putSecrets")
    def put_secrets(
        self,
        *,
        bootstrap_token: builtins.str,
        secretbox_encryption_secret: builtins.str,
        aescbc_encryption_secret: typing.Optional[builtins.str] = None,
    ) -> None:
        '''
        :param bootstrap_token: Docs at Terraform Registry: {@link https://registry.terraform.io/providers/siderolabs/talos/0.11.0/docs/data-sources/machine_configuration#bootstrap_token DataTalosMachineConfiguration#bootstrap_token}.
        :param secretbox_encryption_secret: Docs at Terraform Registry: {@link https://registry.terraform.io/providers/siderolabs/talos/0.11.0/docs/data-sources/machine_configuration#secretbox_encryption_secret DataTalosMachineConfiguration#secretbox_encryption_secret}.
        :param aescbc_encryption_secret: Docs at Terraform Registry: {@link https://registry.terraform.io/providers/siderolabs/talos/0.11.0/docs/data-sources/machine_configuration#aescbc_encryption_secret DataTalosMachineConfiguration#aescbc_encryption_secret}.
        '''
        value = DataTalosMachineConfigurationMachineSecretsSecrets(
            bootstrap_token=bootstrap_token,
            secretbox_encryption_secret=secretbox_encryption_secret,
            aescbc_encryption_secret=aescbc_encryption_secret,
        )

        return typing.cast(None, jsii.invoke(self, "putSecrets", [value]))

    @jsii.member(jsii_name="putTrustdinfo")
    def put_trustdinfo(self, *, token: builtins.str) -> None:
        '''
        :param token: Docs at Terraform Registry: {@link https://registry.terraform.io/providers/siderolabs/talos/0.11.0/docs/data-sources/machine_configuration#token DataTalosMachineConfiguration#token}.
        '''
        value = DataTalosMachineConfigurationMachineSecretsTrustdinfo(token=token)

        return typing.cast(None, jsii.invoke(self, "putTrustdinfo", [value]))

    @builtins.property
    @jsii.member(jsii_name="certs")
    def certs(self) -> DataTalosMachineConfigurationMachineSecretsCertsOutputReference:
        return typing.cast(DataTalosMachineConfigurationMachineSecretsCertsOutputReference, jsii.get(self, "certs"))

    @builtins.property
    @jsii.member(jsii_name="cluster")
    def cluster(
        self,
    ) -> DataTalosMachineConfigurationMachineSecretsClusterOutputReference:
        return typing.cast(DataTalosMachineConfigurationMachineSecretsClusterOutputReference, jsii.get(self, "cluster"))

    @builtins.property
    @jsii.member(jsii_name="secrets")
    def secrets(
        self,
    ) -> "DataTalosMachineConfigurationMachineSecretsSecretsOutputReference":
        return typing.cast("DataTalosMachineConfigurationMachineSecretsSecretsOutputReference", jsii.get(self, "secrets"))

    @builtins.property
    @jsii.member(jsii_name="trustdinfo")
    def trustdinfo(
        self,
    ) -> "DataTalosMachineConfigurationMachineSecretsTrustdinfoOutputReference":
        return typing.cast("DataTalosMachineConfigurationMachineSecretsTrustdinfoOutputReference", jsii.get(self, "trustdinfo"))

    @builtins.property
    @jsii.member(jsii_name="certsInput")
    def certs_input(
        self,
    ) -> typing.Optional[typing.Union[_cdktf_9a9027ec.IResolvable, DataTalosMachineConfigurationMachineSecretsCerts]]:
        return typing.cast(typing.Optional[typing.Union[_cdktf_9a9027ec.IResolvable, DataTalosMachineConfigurationMachineSecretsCerts]], jsii.get(self, "certsInput"))

    @builtins.property
    @jsii.member(jsii_name="clusterInput")
    def cluster_input(
        self,
    ) -> typing.Optional[typing.Union[_cdktf_9a9027ec.IResolvable, DataTalosMachineConfigurationMachineSecretsCluster]]:
        return typing.cast(typing.Optional[typing.Union[_cdktf_9a9027ec.IResolvable, DataTalosMachineConfigurationMachineSecretsCluster]], jsii.get(self, "clusterInput"))

    @builtins.property
    @jsii.member(jsii_name="secretsInput")
    def secrets_input(
        self,
    ) -> typing.Optional[typing.Union[_cdktf_9a9027ec.IResolvable, "DataTalosMachineConfigurationMachineSecretsSecrets"]]:
        return typing.cast(typing.Optional[typing.Union[_cdktf_9a9027ec.IResolvable, "DataTalosMachineConfigurationMachineSecretsSecrets"]], jsii.get(self, "secretsInput"))

    @builtins.property
    @jsii.member(jsii_name="trustdinfoInput")
    def trustdinfo_input(
        self,
    ) -> typing.Optional[typing.Union[_cdktf_9a9027ec.IResolvable, "DataTalosMachineConfigurationMachineSecretsTrustdinfo"]]:
        return typing.cast(typing.Optional[typing.Union[_cdktf_9a9027ec.IResolvable, "DataTalosMachineConfigurationMachineSecretsTrustdinfo"]], jsii.get(self, "trustdinfoInput"))

    @builtins.property
    @jsii.member(jsii_name="internalValue")
    def internal_value(
        self,
    ) -> typing.Optional[typing.Union[_cdktf_9a9027ec.IResolvable, DataTalosMachineConfigurationMachineSecrets]]:
        return typing.cast(typing.Optional[typing.Union[_cdktf_9a9027ec.IResolvable, DataTalosMachineConfigurationMachineSecrets]], jsii.get(self, "internalValue"))

    @internal_value.setter
    def internal_value(
        self,
        value: typing.Optional[typing.Union[_cdktf_9a9027ec.IResolvable, DataTalosMachineConfigurationMachineSecrets]],
    ) -> None:
        if __debug__:
            type_hints = typing.get_type_hints(_typecheckingstub__42256008a265fc4d61da54a65675dd3251a8f90078b755d98c941987d95ef70e)
            check_type(argname="argument value", value=value, expected_type=type_hints["value"])
        jsii.set(self, "internalValue", value) # pyright: ignore[reportArgumentType]


@jsii.data_type(
    jsii_type="talos.dataTalosMachineConfiguration.DataTalosMachineConfigurationMachineSecretsSecrets",
    jsii_struct_bases=[],
    name_mapping={
        "bootstrap_token": "bootstrapToken",
        "secretbox_encryption_secret": "secretboxEncryptionSecret",
        "aescbc_encryption_secret": "aescbcEncryptionSecret",
    },
)
class DataTalosMachineConfigurationMachineSecretsSecrets:
    def __init__(
        self,
        *,
        bootstrap_token: builtins.str,
        secretbox_encryption_secret: builtins.str,
        aescbc_encryption_secret: typing.Optional[builtins.str] = None,
    ) -> None:
        '''
        :param bootstrap_token: Docs at Terraform Registry: {@link https://registry.terraform.io/providers/siderolabs/talos/0.11.0/docs/data-sources/machine_configuration#bootstrap_token DataTalosMachineConfiguration#bootstrap_token}.
        :param secretbox_encryption_secret: Docs at Terraform Registry: {@link https://registry.terraform.io/providers/siderolabs/talos/0.11.0/docs/data-sources/machine_configuration#secretbox_encryption_secret DataTalosMachineConfiguration#secretbox_encryption_secret}.
        :param aescbc_encryption_secret: Docs at Terraform Registry: {@link https://registry.terraform.io/providers/siderolabs/talos/0.11.0/docs/data-sources/machine_configuration#aescbc_encryption_secret DataTalosMachineConfiguration#aescbc_encryption_secret}.
        '''
        if __debug__:
            type_hints = typing.get_type_hints(_typecheckingstub__f582cd644707028ea0b92612e33d88b7e67ee2fc4c14db6a318d45d64548496b)
            check_type(argname="argument bootstrap_token", value=bootstrap_token, expected_type=type_hints["bootstrap_token"])
            check_type(argname="argument secretbox_encryption_secret", value=secretbox_encryption_secret, expected_type=type_hints["secretbox_encryption_secret"])
            check_type(argname="argument aescbc_encryption_secret", value=aescbc_encryption_secret, expected_type=type_hints["aescbc_encryption_secret"])
        self._values: typing.Dict[builtins.str, typing.Any] = {
            "bootstrap_token": bootstrap_token,
            "secretbox_encryption_secret": secretbox_encryption_secret,
        }
        if aescbc_encryption_secret is not None:
            self._values["aescbc_encryption_secret"] = aescbc_encryption_secret

    @builtins.property
    def bootstrap_token(self) -> builtins.str:
        '''Docs at Terraform Registry: {@link https://registry.terraform.io/providers/siderolabs/talos/0.11.0/docs/data-sources/machine_configuration#bootstrap_token DataTalosMachineConfiguration#bootstrap_token}.'''
        result = self._values.get("bootstrap_token")
        assert result is not None, "Required property 'bootstrap_token' is missing"
        return typing.cast(builtins.str, result)

    @builtins.property
    def secretbox_encryption_secret(self) -> builtins.str:
        '''Docs at Terraform Registry: {@link https://registry.terraform.io/providers/siderolabs/talos/0.11.0/docs/data-sources/machine_configuration#secretbox_encryption_secret DataTalosMachineConfiguration#secretbox_encryption_secret}.'''
        result = self._values.get("secretbox_encryption_secret")
        assert result is not None, "Required property 'secretbox_encryption_secret' is missing"
        return typing.cast(builtins.str, result)

    @builtins.property
    def aescbc_encryption_secret(self) -> typing.Optional[builtins.str]:
        '''Docs at Terraform Registry: {@link https://registry.terraform.io/providers/siderolabs/talos/0.11.0/docs/data-sources/machine_configuration#aescbc_encryption_secret DataTalosMachineConfiguration#aescbc_encryption_secret}.'''
        result = self._values.get("aescbc_encryption_secret")
        return typing.cast(typing.Optional[builtins.str], result)

    def __eq__(self, rhs: typing.Any) -> builtins.bool:
        return isinstance(rhs, self.__class__) and rhs._values == self._values

    def __ne__(self, rhs: typing.Any) -> builtins.bool:
        return not (rhs == self)

    def __repr__(self) -> str:
        return "DataTalosMachineConfigurationMachineSecretsSecrets(%s)" % ", ".join(
            k + "=" + repr(v) for k, v in self._values.items()
        )


class DataTalosMachineConfigurationMachineSecretsSecretsOutputReference(
    _cdktf_9a9027ec.ComplexObject,
    metaclass=jsii.JSIIMeta,
    jsii_type="talos.dataTalosMachineConfiguration.DataTalosMachineConfigurationMachineSecretsSecretsOutputReference",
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
            type_hints = typing.get_type_hints(_typecheckingstub__fe874ef79bed899957280faa197ae9e516f74cbf94e29490f9da599f7327dd61)
            check_type(argname="argument terraform_resource", value=terraform_resource, expected_type=type_hints["terraform_resource"])
            check_type(argname="argument terraform_attribute", value=terraform_attribute, expected_type=type_hints["terraform_attribute"])
        jsii.create(self.__class__, self, [terraform_resource, terraform_attribute])

    @jsii.member(jsii_name="resetAescbcEncryptionSecret")
    def reset_aescbc_encryption_secret(self) -> None:
        return typing.cast(None, jsii.invoke(self, "resetAescbcEncryptionSecret", []))

    @builtins.property
    @jsii.member(jsii_name="aescbcEncryptionSecretInput")
    def aescbc_encryption_secret_input(self) -> typing.Optional[builtins.str]:
        return typing.cast(typing.Optional[builtins.str], jsii.get(self, "aescbcEncryptionSecretInput"))

    @builtins.property
    @jsii.member(jsii_name="bootstrapTokenInput")
    def bootstrap_token_input(self) -> typing.Optional[builtins.str]:
        return typing.cast(typing.Optional[builtins.str], jsii.get(self, "bootstrapTokenInput"))

    @builtins.property
    @jsii.member(jsii_name="secretboxEncryptionSecretInput")
    def secretbox_encryption_secret_input(self) -> typing.Optional[builtins.str]:
        return typing.cast(typing.Optional[builtins.str], jsii.get(self, "secretboxEncryptionSecretInput"))

    @builtins.property
    @jsii.member(jsii_name="aescbcEncryptionSecret")
    def aescbc_encryption_secret(self) -> builtins.str:
        return typing.cast(builtins.str, jsii.get(self, "aescbcEncryptionSecret"))

    @aescbc_encryption_secret.setter
    def aescbc_encryption_secret(self, value: builtins.str) -> None:
        if __debug__:
            type_hints = typing.get_type_hints(_typecheckingstub__a263061354d01ab5cbe0592777f83fd367a06391b60f288dd10daab545ffb256)
            check_type(argname="argument value", value=value, expected_type=type_hints["value"])
        jsii.set(self, "aescbcEncryptionSecret", value) # pyright: ignore[reportArgumentType]

    @builtins.property
    @jsii.member(jsii_name="bootstrapToken")
    def bootstrap_token(self) -> builtins.str:
        return typing.cast(builtins.str, jsii.get(self, "bootstrapToken"))

    @bootstrap_token.setter
    def bootstrap_token(self, value: builtins.str) -> None:
        if __debug__:
            type_hints = typing.get_type_hints(_typecheckingstub__40517950cd4d1c61f7e6f6a71fc2a450c07c0932504d1d29673c52600647741d)
            check_type(argname="argument value", value=value, expected_type=type_hints["value"])
        jsii.set(self, "bootstrapToken", value) # pyright: ignore[reportArgumentType]

    @builtins.property
    @jsii.member(jsii_name="secretboxEncryptionSecret")
    def secretbox_encryption_secret(self) -> builtins.str:
        return typing.cast(builtins.str, jsii.get(self, "secretboxEncryptionSecret"))

    @secretbox_encryption_secret.setter
    def secretbox_encryption_secret(self, value: builtins.str) -> None:
        if __debug__:
            type_hints = typing.get_type_hints(_typecheckingstub__680636b80d9aff342afa28d9112282993dbe4994e1d17dd317f68ee978e95b05)
            check_type(argname="argument value", value=value, expected_type=type_hints["value"])
        jsii.set(self, "secretboxEncryptionSecret", value) # pyright: ignore[reportArgumentType]

    @builtins.property
    @jsii.member(jsii_name="internalValue")
    def internal_value(
        self,
    ) -> typing.Optional[typing.Union[_cdktf_9a9027ec.IResolvable, DataTalosMachineConfigurationMachineSecretsSecrets]]:
        return typing.cast(typing.Optional[typing.Union[_cdktf_9a9027ec.IResolvable, DataTalosMachineConfigurationMachineSecretsSecrets]], jsii.get(self, "internalValue"))

    @internal_value.setter
    def internal_value(
        self,
        value: typing.Optional[typing.Union[_cdktf_9a9027ec.IResolvable, DataTalosMachineConfigurationMachineSecretsSecrets]],
    ) -> None:
        if __debug__:
            type_hints = typing.get_type_hints(_typecheckingstub__752525a2e0a4f4f5426bba04f275ed1889a54a1177057614c98250933ad1c77e)
            check_type(argname="argument value", value=value, expected_type=type_hints["value"])
        jsii.set(self, "internalValue", value) # pyright: ignore[reportArgumentType]


@jsii.data_type(
    jsii_type="talos.dataTalosMachineConfiguration.DataTalosMachineConfigurationMachineSecretsTrustdinfo",
    jsii_struct_bases=[],
    name_mapping={"token": "token"},
)
class DataTalosMachineConfigurationMachineSecretsTrustdinfo:
    def __init__(self, *, token: builtins.str) -> None:
        '''
        :param token: Docs at Terraform Registry: {@link https://registry.terraform.io/providers/siderolabs/talos/0.11.0/docs/data-sources/machine_configuration#token DataTalosMachineConfiguration#token}.
        '''
        if __debug__:
            type_hints = typing.get_type_hints(_typecheckingstub__58acb03ead596b681b89d388f00a2e6ee4294064706e9e6777a41d96caf11afb)
            check_type(argname="argument token", value=token, expected_type=type_hints["token"])
        self._values: typing.Dict[builtins.str, typing.Any] = {
            "token": token,
        }

    @builtins.property
    def token(self) -> builtins.str:
        '''Docs at Terraform Registry: {@link https://registry.terraform.io/providers/siderolabs/talos/0.11.0/docs/data-sources/machine_configuration#token DataTalosMachineConfiguration#token}.'''
        result = self._values.get("token")
        assert result is not None, "Required property 'token' is missing"
        return typing.cast(builtins.str, result)

    def __eq__(self, rhs: typing.Any) -> builtins.bool:
        return isinstance(rhs, self.__class__) and rhs._values == self._values

    def __ne__(self, rhs: typing.Any) -> builtins.bool:
        return not (rhs == self)

    def __repr__(self) -> str:
        return "DataTalosMachineConfigurationMachineSecretsTrustdinfo(%s)" % ", ".join(
            k + "=" + repr(v) for k, v in self._values.items()
        )


class DataTalosMachineConfigurationMachineSecretsTrustdinfoOutputReference(
    _cdktf_9a9027ec.ComplexObject,
    metaclass=jsii.JSIIMeta,
    jsii_type="talos.dataTalosMachineConfiguration.DataTalosMachineConfigurationMachineSecretsTrustdinfoOutputReference",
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
            type_hints = typing.get_type_hints(_typecheckingstub__ecd1aa4bb923b2d900414cffcc22075186063f8b63f34bb2915c01ae232ff613)
            check_type(argname="argument terraform_resource", value=terraform_resource, expected_type=type_hints["terraform_resource"])
            check_type(argname="argument terraform_attribute", value=terraform_attribute, expected_type=type_hints["terraform_attribute"])
        jsii.create(self.__class__, self, [terraform_resource, terraform_attribute])

    @builtins.property
    @jsii.member(jsii_name="tokenInput")
    def token_input(self) -> typing.Optional[builtins.str]:
        return typing.cast(typing.Optional[builtins.str], jsii.get(self, "tokenInput"))

    @builtins.property
    @jsii.member(jsii_name="token")
    def token(self) -> builtins.str:
        return typing.cast(builtins.str, jsii.get(self, "token"))

    @token.setter
    def token(self, value: builtins.str) -> None:
        if __debug__:
            type_hints = typing.get_type_hints(_typecheckingstub__3046906a3e617c0c4e80700b61ec65e8a0e7a565fb7916f5fe4d2b0503eb28c1)
            check_type(argname="argument value", value=value, expected_type=type_hints["value"])
        jsii.set(self, "token", value) # pyright: ignore[reportArgumentType]

    @builtins.property
    @jsii.member(jsii_name="internalValue")
    def internal_value(
        self,
    ) -> typing.Optional[typing.Union[_cdktf_9a9027ec.IResolvable, DataTalosMachineConfigurationMachineSecretsTrustdinfo]]:
        return typing.cast(typing.Optional[typing.Union[_cdktf_9a9027ec.IResolvable, DataTalosMachineConfigurationMachineSecretsTrustdinfo]], jsii.get(self, "internalValue"))

    @internal_value.setter
    def internal_value(
        self,
        value: typing.Optional[typing.Union[_cdktf_9a9027ec.IResolvable, DataTalosMachineConfigurationMachineSecretsTrustdinfo]],
    ) -> None:
        if __debug__:
            type_hints = typing.get_type_hints(_typecheckingstub__35f91cf100c427c80740ce0367666a2ce8d2b387b6259a700e0a45f4328ce73d)
            check_type(argname="argument value", value=value, expected_type=type_hints["value"])
        jsii.set(self, "internalValue", value) # pyright: ignore[reportArgumentType]


__all__ = [
    "DataTalosMachineConfiguration",
    "DataTalosMachineConfigurationConfig",
    "DataTalosMachineConfigurationMachineSecrets",
    "DataTalosMachineConfigurationMachineSecretsCerts",
    "DataTalosMachineConfigurationMachineSecretsCertsEtcd",
    "DataTalosMachineConfigurationMachineSecretsCertsEtcdOutputReference",
    "DataTalosMachineConfigurationMachineSecretsCertsK8S",
    "DataTalosMachineConfigurationMachineSecretsCertsK8SAggregator",
    "DataTalosMachineConfigurationMachineSecretsCertsK8SAggregatorOutputReference",
    "DataTalosMachineConfigurationMachineSecretsCertsK8SOutputReference",
    "DataTalosMachineConfigurationMachineSecretsCertsK8SServiceaccount",
    "DataTalosMachineConfigurationMachineSecretsCertsK8SServiceaccountOutputReference",
    "DataTalosMachineConfigurationMachineSecretsCertsOs",
    "DataTalosMachineConfigurationMachineSecretsCertsOsOutputReference",
    "DataTalosMachineConfigurationMachineSecretsCertsOutputReference",
    "DataTalosMachineConfigurationMachineSecretsCluster",
    "DataTalosMachineConfigurationMachineSecretsClusterOutputReference",
    "DataTalosMachineConfigurationMachineSecretsOutputReference",
    "DataTalosMachineConfigurationMachineSecretsSecrets",
    "DataTalosMachineConfigurationMachineSecretsSecretsOutputReference",
    "DataTalosMachineConfigurationMachineSecretsTrustdinfo",
    "DataTalosMachineConfigurationMachineSecretsTrustdinfoOutputReference",
]

publication.publish()

def _typecheckingstub__cccd225c14e897413128363b69d97f90e8649a3200cac740d43c37fc088a48fd(
    scope: _constructs_77d1e7e8.Construct,
    id: builtins.str,
    *,
    cluster_endpoint: builtins.str,
    cluster_name: builtins.str,
    machine_secrets: typing.Union[DataTalosMachineConfigurationMachineSecrets, typing.Dict[builtins.str, typing.Any]],
    machine_type: builtins.str,
    config_patches: typing.Optional[typing.Sequence[builtins.str]] = None,
    docs: typing.Optional[typing.Union[builtins.bool, _cdktf_9a9027ec.IResolvable]] = None,
    examples: typing.Optional[typing.Union[builtins.bool, _cdktf_9a9027ec.IResolvable]] = None,
    kubernetes_version: typing.Optional[builtins.str] = None,
    talos_version: typing.Optional[builtins.str] = None,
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

def _typecheckingstub__70a3f0d5b5db5edd7235b244371a52440bc1d06f6e49083760d4313138ac8fee(
    scope: _constructs_77d1e7e8.Construct,
    import_to_id: builtins.str,
    import_from_id: builtins.str,
    provider: typing.Optional[_cdktf_9a9027ec.TerraformProvider] = None,
) -> None:
    """Type checking stubs"""
    pass

def _typecheckingstub__ab687407ab31ae951b2d2be74f8d69fd570e4ee5cddcb823406f07adb67252d9(
    value: builtins.str,
) -> None:
    """Type checking stubs"""
    pass

def _typecheckingstub__d158899a56cadaf0f41fe3182ab4bb95006a43a1cc1b498c55da03745b470e49(
    value: builtins.str,
) -> None:
    """Type checking stubs"""
    pass

def _typecheckingstub__b83d21c24b3539408428b1d3ed256442f65f876dfdfecd24e8f532912fb939fa(
    value: typing.List[builtins.str],
) -> None:
    """Type checking stubs"""
    pass

def _typecheckingstub__04f555d6ce78a10928eeb8c6171d2945f9d5f7fb77a781ca06b089f6cdc2bbde(
    value: typing.Union[builtins.bool, _cdktf_9a9027ec.IResolvable],
) -> None:
    """Type checking stubs"""
    pass

def _typecheckingstub__faf9a2a251aa842e8a4ec6a50737a1b17d32bc10a9dca4eb66ba52682be64ca9(
    value: typing.Union[builtins.bool, _cdktf_9a9027ec.IResolvable],
) -> None:
    """Type checking stubs"""
    pass

def _typecheckingstub__35a2795015e7b63679600e936521b59624a40a60a5b3b1a89fc874a302661acd(
    value: builtins.str,
) -> None:
    """Type checking stubs"""
    pass

def _typecheckingstub__7694cefb0cad1d57e9533e2a1b7b909f85cd5e315177a3c79e1bb757faf746f1(
    value: builtins.str,
) -> None:
    """Type checking stubs"""
    pass

def _typecheckingstub__51b5bf8cf6d4631de20a6ba9c2d6917189295308c938be88e1e8e01670c8491b(
    value: builtins.str,
) -> None:
    """Type checking stubs"""
    pass

def _typecheckingstub__830f057df060d0f9500beea48d397047f1271f9cb3860a5a919e9b944ad1dc84(
    *,
    connection: typing.Optional[typing.Union[typing.Union[_cdktf_9a9027ec.SSHProvisionerConnection, typing.Dict[builtins.str, typing.Any]], typing.Union[_cdktf_9a9027ec.WinrmProvisionerConnection, typing.Dict[builtins.str, typing.Any]]]] = None,
    count: typing.Optional[typing.Union[jsii.Number, _cdktf_9a9027ec.TerraformCount]] = None,
    depends_on: typing.Optional[typing.Sequence[_cdktf_9a9027ec.ITerraformDependable]] = None,
    for_each: typing.Optional[_cdktf_9a9027ec.ITerraformIterator] = None,
    lifecycle: typing.Optional[typing.Union[_cdktf_9a9027ec.TerraformResourceLifecycle, typing.Dict[builtins.str, typing.Any]]] = None,
    provider: typing.Optional[_cdktf_9a9027ec.TerraformProvider] = None,
    provisioners: typing.Optional[typing.Sequence[typing.Union[typing.Union[_cdktf_9a9027ec.FileProvisioner, typing.Dict[builtins.str, typing.Any]], typing.Union[_cdktf_9a9027ec.LocalExecProvisioner, typing.Dict[builtins.str, typing.Any]], typing.Union[_cdktf_9a9027ec.RemoteExecProvisioner, typing.Dict[builtins.str, typing.Any]]]]] = None,
    cluster_endpoint: builtins.str,
    cluster_name: builtins.str,
    machine_secrets: typing.Union[DataTalosMachineConfigurationMachineSecrets, typing.Dict[builtins.str, typing.Any]],
    machine_type: builtins.str,
    config_patches: typing.Optional[typing.Sequence[builtins.str]] = None,
    docs: typing.Optional[typing.Union[builtins.bool, _cdktf_9a9027ec.IResolvable]] = None,
    examples: typing.Optional[typing.Union[builtins.bool, _cdktf_9a9027ec.IResolvable]] = None,
    kubernetes_version: typing.Optional[builtins.str] = None,
    talos_version: typing.Optional[builtins.str] = None,
) -> None:
    """Type checking stubs"""
    pass

def _typecheckingstub__695d2b719c7b4d32f6a50129a0faa436b4f072b7a5a626c093a56c1c8c45211b(
    *,
    certs: typing.Union[DataTalosMachineConfigurationMachineSecretsCerts, typing.Dict[builtins.str, typing.Any]],
    cluster: typing.Union[DataTalosMachineConfigurationMachineSecretsCluster, typing.Dict[builtins.str, typing.Any]],
    secrets: typing.Union[DataTalosMachineConfigurationMachineSecretsSecrets, typing.Dict[builtins.str, typing.Any]],
    trustdinfo: typing.Union[DataTalosMachineConfigurationMachineSecretsTrustdinfo, typing.Dict[builtins.str, typing.Any]],
) -> None:
    """Type checking stubs"""
    pass

def _typecheckingstub__96d347f56d909a22c6ce4f3568ed392a202210885bc39a49a567e45fca089820(
    *,
    etcd: typing.Union[DataTalosMachineConfigurationMachineSecretsCertsEtcd, typing.Dict[builtins.str, typing.Any]],
    k8_s: typing.Union[DataTalosMachineConfigurationMachineSecretsCertsK8S, typing.Dict[builtins.str, typing.Any]],
    k8_s_aggregator: typing.Union[DataTalosMachineConfigurationMachineSecretsCertsK8SAggregator, typing.Dict[builtins.str, typing.Any]],
    k8_s_serviceaccount: typing.Union[DataTalosMachineConfigurationMachineSecretsCertsK8SServiceaccount, typing.Dict[builtins.str, typing.Any]],
    os: typing.Union[DataTalosMachineConfigurationMachineSecretsCertsOs, typing.Dict[builtins.str, typing.Any]],
) -> None:
    """Type checking stubs"""
    pass

def _typecheckingstub__3fdaa179365f41d8f8770783a7660442ad1ee5a5301a16a285b06a6f34070336(
    *,
    cert: builtins.str,
    key: builtins.str,
) -> None:
    """Type checking stubs"""
    pass

def _typecheckingstub__8b86617dfcace859735d7e977c6e48021412cc6cb862150b7c5a6f51d0c6f1fc(
    terraform_resource: _cdktf_9a9027ec.IInterpolatingParent,
    terraform_attribute: builtins.str,
) -> None:
    """Type checking stubs"""
    pass

def _typecheckingstub__7635f29bdbd867b22e6baf744a33a5979f1cb148146b2999fc8ff8893698278c(
    value: builtins.str,
) -> None:
    """Type checking stubs"""
    pass

def _typecheckingstub__6e979355e62b79a02383752bf83c8bcbc08dfe7d19fde2c45d0996d2442f90a1(
    value: builtins.str,
) -> None:
    """Type checking stubs"""
    pass

def _typecheckingstub__4eeb2db916867c6f3378dd88a636318e44400fc1191723e8f3f2ea8daf94bef8(
    value: typing.Optional[typing.Union[_cdktf_9a9027ec.IResolvable, DataTalosMachineConfigurationMachineSecretsCertsEtcd]],
) -> None:
    """Type checking stubs"""
    pass

def _typecheckingstub__0a988edd3723f675acc0734f290079c1ee9ce60b23267e13ed8aa367332dcbbf(
    *,
    cert: builtins.str,
    key: builtins.str,
) -> None:
    """Type checking stubs"""
    pass

def _typecheckingstub__841ac44a4024432b5fadfc64befc3b0bcb4a8f30467062b498a489eb16fd57e3(
    *,
    cert: builtins.str,
    key: builtins.str,
) -> None:
    """Type checking stubs"""
    pass

def _typecheckingstub__368bb0c33ec9f4e541e45bde89dc9a19ad9115ec6954f685761898e1b2c13899(
    terraform_resource: _cdktf_9a9027ec.IInterpolatingParent,
    terraform_attribute: builtins.str,
) -> None:
    """Type checking stubs"""
    pass

def _typecheckingstub__dda1bba93553d5bc81f2974ee8c2feb0ec5ff259af103eded1c90044ee17b8bd(
    value: builtins.str,
) -> None:
    """Type checking stubs"""
    pass

def _typecheckingstub__cc00e1f7d0807296313b1376b31e42941d6a4dd9d0edc661fbfe4e512bb0fce9(
    value: builtins.str,
) -> None:
    """Type checking stubs"""
    pass

def _typecheckingstub__90c3ea9ddf9795e6f1f1b4f0c1109ffffe808ee022f1323bbbe4dc379d9e7a85(
    value: typing.Optional[typing.Union[_cdktf_9a9027ec.IResolvable, DataTalosMachineConfigurationMachineSecretsCertsK8SAggregator]],
) -> None:
    """Type checking stubs"""
    pass

def _typecheckingstub__3521d037bf3738a4fdf80272e07e83781fe120c7da3cdd4b0f74097263ff15ed(
    terraform_resource: _cdktf_9a9027ec.IInterpolatingParent,
    terraform_attribute: builtins.str,
) -> None:
    """Type checking stubs"""
    pass

def _typecheckingstub__07cc3dd9c47f3aa70a317d7c24fc49074f25dde0da90b0b4c167d825013d6dff(
    value: builtins.str,
) -> None:
    """Type checking stubs"""
    pass

def _typecheckingstub__5476172bc4b927dc3f37efa48c7790edcb9c0f202bab6edce9658ec7a0232fff(
    value: builtins.str,
) -> None:
    """Type checking stubs"""
    pass

def _typecheckingstub__868afd4229c98a2f8671eef20f796220ad1d147066bd258736e7e0186d148393(
    value: typing.Optional[typing.Union[_cdktf_9a9027ec.IResolvable, DataTalosMachineConfigurationMachineSecretsCertsK8S]],
) -> None:
    """Type checking stubs"""
    pass

def _typecheckingstub__91b2c59ff77c2e40d74365d014e45cd8fa0bc478dabf4a72c396a97324735f42(
    *,
    key: builtins.str,
) -> None:
    """Type checking stubs"""
    pass

def _typecheckingstub__322c7420bfefc2ceab0eec6168acc5a593abd0ae0550f368d93d77fd4f558d58(
    terraform_resource: _cdktf_9a9027ec.IInterpolatingParent,
    terraform_attribute: builtins.str,
) -> None:
    """Type checking stubs"""
    pass

def _typecheckingstub__2831702ccddd5d9a87c62eea524a6fcc23f12c2f163c882cf085a31dbf1575ec(
    value: builtins.str,
) -> None:
    """Type checking stubs"""
    pass

def _typecheckingstub__3e94df99aec0ff8a0b568270619f61691471224811f83e8899a7f43d23bfaba4(
    value: typing.Optional[typing.Union[_cdktf_9a9027ec.IResolvable, DataTalosMachineConfigurationMachineSecretsCertsK8SServiceaccount]],
) -> None:
    """Type checking stubs"""
    pass

def _typecheckingstub__e2fce4c696d685cecba9f9073304686c25e61c94e275a645b35520914ac92529(
    *,
    cert: builtins.str,
    key: builtins.str,
) -> None:
    """Type checking stubs"""
    pass

def _typecheckingstub__06ca12f9b45fc19b891c7bbe1f7fab077118c8f6efe7f511d752035737381a04(
    terraform_resource: _cdktf_9a9027ec.IInterpolatingParent,
    terraform_attribute: builtins.str,
) -> None:
    """Type checking stubs"""
    pass

def _typecheckingstub__560348791364ad47c2bad39de8ca890982b6d079f48a5b8cd275f54f185549e2(
    value: builtins.str,
) -> None:
    """Type checking stubs"""
    pass

def _typecheckingstub__f58b086213f6d0dd326ac52bee00916ecf15d5607bc116e7d7a8473ee512f5b7(
    value: builtins.str,
) -> None:
    """Type checking stubs"""
    pass

def _typecheckingstub__42601a2cd2434e7a4b93cbda129f2e53e64452955d5ee75c8e308063b62e3c85(
    value: typing.Optional[typing.Union[_cdktf_9a9027ec.IResolvable, DataTalosMachineConfigurationMachineSecretsCertsOs]],
) -> None:
    """Type checking stubs"""
    pass

def _typecheckingstub__184d2884ff82d7cd657697f60a552c0d6095665bc085c7763b099c341ec56fae(
    terraform_resource: _cdktf_9a9027ec.IInterpolatingParent,
    terraform_attribute: builtins.str,
) -> None:
    """Type checking stubs"""
    pass

def _typecheckingstub__ab35d285cfd2b18fc4c0b692de4152de192a81d485adc54375801a9b80b8360f(
    value: typing.Optional[typing.Union[_cdktf_9a9027ec.IResolvable, DataTalosMachineConfigurationMachineSecretsCerts]],
) -> None:
    """Type checking stubs"""
    pass

def _typecheckingstub__127ab0d948cbd69f6fb922f4a2e496697a294800f328d902308b1ec1bf8b06f2(
    *,
    id: builtins.str,
    secret: builtins.str,
) -> None:
    """Type checking stubs"""
    pass

def _typecheckingstub__855c0083cfc859e2508228b4b95a79822945669dd67403d004569b59b8e86ca1(
    terraform_resource: _cdktf_9a9027ec.IInterpolatingParent,
    terraform_attribute: builtins.str,
) -> None:
    """Type checking stubs"""
    pass

def _typecheckingstub__289bebd5d8082630e0388d8efe07e3454f442ece9b61280d8772aecd92447fb3(
    value: builtins.str,
) -> None:
    """Type checking stubs"""
    pass

def _typecheckingstub__9b5e6d9bef2647b81e76eb8b839ee85bb8a06f6319c8ef2d3a1a17361fee6fb6(
    value: builtins.str,
) -> None:
    """Type checking stubs"""
    pass

def _typecheckingstub__581f31b4be0135d74dac5f6eb974bc679f3091467d432f72a31fbd19440529c6(
    value: typing.Optional[typing.Union[_cdktf_9a9027ec.IResolvable, DataTalosMachineConfigurationMachineSecretsCluster]],
) -> None:
    """Type checking stubs"""
    pass

def _typecheckingstub__6d357b3748a66de659f2d477a9d31f93c320ccf35a783fa33e89f1ac0e7cf8d9(
    terraform_resource: _cdktf_9a9027ec.IInterpolatingParent,
    terraform_attribute: builtins.str,
) -> None:
    """Type checking stubs"""
    pass

def _typecheckingstub__42256008a265fc4d61da54a65675dd3251a8f90078b755d98c941987d95ef70e(
    value: typing.Optional[typing.Union[_cdktf_9a9027ec.IResolvable, DataTalosMachineConfigurationMachineSecrets]],
) -> None:
    """Type checking stubs"""
    pass

def _typecheckingstub__f582cd644707028ea0b92612e33d88b7e67ee2fc4c14db6a318d45d64548496b(
    *,
    bootstrap_token: builtins.str,
    secretbox_encryption_secret: builtins.str,
    aescbc_encryption_secret: typing.Optional[builtins.str] = None,
) -> None:
    """Type checking stubs"""
    pass

def _typecheckingstub__fe874ef79bed899957280faa197ae9e516f74cbf94e29490f9da599f7327dd61(
    terraform_resource: _cdktf_9a9027ec.IInterpolatingParent,
    terraform_attribute: builtins.str,
) -> None:
    """Type checking stubs"""
    pass

def _typecheckingstub__a263061354d01ab5cbe0592777f83fd367a06391b60f288dd10daab545ffb256(
    value: builtins.str,
) -> None:
    """Type checking stubs"""
    pass

def _typecheckingstub__40517950cd4d1c61f7e6f6a71fc2a450c07c0932504d1d29673c52600647741d(
    value: builtins.str,
) -> None:
    """Type checking stubs"""
    pass

def _typecheckingstub__680636b80d9aff342afa28d9112282993dbe4994e1d17dd317f68ee978e95b05(
    value: builtins.str,
) -> None:
    """Type checking stubs"""
    pass

def _typecheckingstub__752525a2e0a4f4f5426bba04f275ed1889a54a1177057614c98250933ad1c77e(
    value: typing.Optional[typing.Union[_cdktf_9a9027ec.IResolvable, DataTalosMachineConfigurationMachineSecretsSecrets]],
) -> None:
    """Type checking stubs"""
    pass

def _typecheckingstub__58acb03ead596b681b89d388f00a2e6ee4294064706e9e6777a41d96caf11afb(
    *,
    token: builtins.str,
) -> None:
    """Type checking stubs"""
    pass

def _typecheckingstub__ecd1aa4bb923b2d900414cffcc22075186063f8b63f34bb2915c01ae232ff613(
    terraform_resource: _cdktf_9a9027ec.IInterpolatingParent,
    terraform_attribute: builtins.str,
) -> None:
    """Type checking stubs"""
    pass

def _typecheckingstub__3046906a3e617c0c4e80700b61ec65e8a0e7a565fb7916f5fe4d2b0503eb28c1(
    value: builtins.str,
) -> None:
    """Type checking stubs"""
    pass

def _typecheckingstub__35f91cf100c427c80740ce0367666a2ce8d2b387b6259a700e0a45f4328ce73d(
    value: typing.Optional[typing.Union[_cdktf_9a9027ec.IResolvable, DataTalosMachineConfigurationMachineSecretsTrustdinfo]],
) -> None:
    """Type checking stubs"""
    pass
