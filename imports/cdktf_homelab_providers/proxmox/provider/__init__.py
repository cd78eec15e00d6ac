r'''
# `provider`

Refer to the Terraform Registry for docs: [`proxmox`](https://registry.terraform.io/providers/bpg/proxmox/0.111.1/docs).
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


class ProxmoxProvider(
    _cdktf_9a9027ec.TerraformProvider,
    metaclass=jsii.JSIIMeta,
    jsii_type="proxmox.provider.ProxmoxProvider",
):
    '''Represents a {@link https://registry.terraform.io/providers/bpg/proxmox/0.111.1/docs proxmox}.'''

    def __init__(
        self,
        scope: _constructs_77d1e7e8.Construct,
        id: builtins.str,
        *,
        alias: typing.Optional[builtins.str] = None,
        api_token: typing.Optional[builtins.str] = None,
        auth_ticket: typing.Optional[builtins.str] = None,
        csrf_prevention_token: typing.Optional[builtins.str] = None,
        endpoint: typing.Optional[builtins.str] = None,
        insecure: typing.Optional[typing.Union[builtins.bool, _cdktf_9a9027ec.IResolvable]] = None,
        min_tls: typing.Optional[builtins.str] = None,
        otp: typing.Optional[builtins.str] = None,
        password: typing.Optional[builtins.str] = None,
        random_vm_id_end: typing.Optional[jsii.Number] = None,
        random_vm_ids: typing.Optional[typing.Union[builtins.bool, _cdktf_9a9027ec.IResolvable]] = None,
        random_vm_id_start: typing.Optional[jsii.Number] = None,
        ssh: typing.Optional[typing.Union["ProxmoxProviderSsh", typing.Dict[builtins.str, typing.Any]]] = None,
        tmp_dir: typing.Optional[builtins.str] = None,
        username: typing.Optional[builtins.str] = None,
    ) -> None:
        '''Create a new {@link https://registry.terraform.io/providers/bpg/proxmox/0.111.1/docs proxmox} Resource.

        :param scope: The scope in which to define this construct.
        :param id: The scoped construct ID. Must be unique amongst siblings in the same scope
        :param alias: Alias name. Docs at Terraform Registry: {@link https://registry.terraform.io/providers/bpg/proxmox/0.111.1/docs#alias ProxmoxProvider#alias}
        :param api_token: Docs at Terraform Registry: {@link https://registry.terraform.io/providers/bpg/proxmox/0.111.1/docs#api_token ProxmoxProvider#api_token}.
        :param auth_ticket: Docs at Terraform Registry: {@link https://registry.terraform.io/providers/bpg/proxmox/0.111.1/docs#auth_ticket ProxmoxProvider#auth_ticket}.
        :param csrf_prevention_token: Docs at Terraform Registry: {@link https://registry.terraform.io/providers/bpg/proxmox/0.111.1/docs#csrf_prevention_token ProxmoxProvider#csrf_prevention_token}.
        :param endpoint: Docs at Terraform Registry: {@link https://registry.terraform.io/providers/bpg/proxmox/0.111.1/docs#endpoint ProxmoxProvider#endpoint}.
        :param insecure: Docs at Terraform Registry: {@link https://registry.terraform.io/providers/bpg/proxmox/0.111.1/docs#insecure ProxmoxProvider#insecure}.
        :param min_tls: Docs at Terraform Registry: {@link https://registry.terraform.io/providers/bpg/proxmox/0.111.1/docs#min_tls ProxmoxProvider#min_tls}.
        :param otp: Docs at Terraform Registry: {@link https://registry.terraform.io/providers/bpg/proxmox/0.111.1/docs#otp ProxmoxProvider#otp}.
        :param password: Docs at Terraform Registry: {@link https://registry.terraform.io/providers/bpg/proxmox/0.111.1/docs#password ProxmoxProvider#password}.
        :param random_vm_id_end: Docs at Terraform Registry: {@link https://registry.terraform.io/providers/bpg/proxmox/0.111.1/docs#random_vm_id_end ProxmoxProvider#random_vm_id_end}.
        :param random_vm_ids: Docs at Terraform Registry: {@link https://registry.terraform.io/providers/bpg/proxmox/0.111.1/docs#random_vm_ids ProxmoxProvider#random_vm_ids}.
        :param random_vm_id_start: Docs at Terraform Registry: {@link https://registry.terraform.io/providers/bpg/proxmox/0.111.1/docs#random_vm_id_start ProxmoxProvider#random_vm_id_start}.
        :param ssh: ssh block. Docs at Terraform Registry: {@link https://registry.terraform.io/providers/bpg/proxmox/0.111.1/docs#ssh ProxmoxProvider#ssh}
        :param tmp_dir: Docs at Terraform Registry: {@link https://registry.terraform.io/providers/bpg/proxmox/0.111.1/docs#tmp_dir ProxmoxProvider#tmp_dir}.
        :param username: Docs at Terraform Registry: {@link https://registry.terraform.io/providers/bpg/proxmox/0.111.1/docs#username ProxmoxProvider#username}.
        '''
        if __debug__:
            type_hints = typing.get_type_hints(_typecheckingstub__d90d83e989cd6ef2ea6c142c611a5ccd619fa1af2de1d776537cc075f6e78177)
            check_type(argname="argument scope", value=scope, expected_type=type_hints["scope"])
            check_type(argname="argument id", value=id, expected_type=type_hints["id"])
        config = ProxmoxProviderConfig(
            alias=alias,
            api_token=api_token,
            auth_ticket=auth_ticket,
            csrf_prevention_token=csrf_prevention_token,
            endpoint=endpoint,
            insecure=insecure,
            min_tls=min_tls,
            otp=otp,
            password=password,
            random_vm_id_end=random_vm_id_end,
            random_vm_ids=random_vm_ids,
            random_vm_id_start=random_vm_id_start,
            ssh=ssh,
            tmp_dir=tmp_dir,
            username=username,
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
        '''Generates CDKTF code for importing a ProxmoxProvider resource upon running "cdktf plan ".

        :param scope: The scope in which to define this construct.
        :param import_to_id: The construct id used in the generated config for the ProxmoxProvider to import.
        :param import_from_id: The id of the existing ProxmoxProvider that should be imported. Refer to the {@link https://registry.terraform.io/providers/bpg/proxmox/0.111.1/docs#import import section} in the documentation of this resource for the id to use
        :param provider: ? Optional instance of the provider where the ProxmoxProvider to import is found.
        '''
        if __debug__:
            type_hints = typing.get_type_hints(_typecheckingstub__433d5085b3684616c1722dbd7c64586cb0e4777bcb683ba412d80e8eba73527e)
            check_type(argname="argument scope", value=scope, expected_type=type_hints["scope"])
            check_type(argname="argument import_to_id", value=import_to_id, expected_type=type_hints["import_to_id"])
            check_type(argname="argument import_from_id", value=import_from_id, expected_type=type_hints["import_from_id"])
            check_type(argname="argument provider", value=provider, expected_type=type_hints["provider"])
        return typing.cast(_cdktf_9a9027ec.ImportableResource, jsii.sinvoke(cls, "generateConfigForImport", [scope, import_to_id, import_from_id, provider]))

    @jsii.member(jsii_name="resetAlias")
    def reset_alias(self) -> None:
        return typing.cast(None, jsii.invoke(self, "resetAlias", []))

    @jsii.member(jsii_name="resetApiToken")
    def reset_api_token(self) -> None:
        return typing.cast(None, jsii.invoke(self, "resetApiToken", []))

    @jsii.member(jsii_name="resetAuthTicket")
    def reset_auth_ticket(self) -> None:
        return typing.cast(None, jsii.invoke(self, "resetAuthTicket", []))

    @jsii.member(jsii_name="resetCsrfPreventionToken")
    def reset_csrf_prevention_token(self) -> None:
        return typing.cast(None, jsii.invoke(self, "resetCsrfPreventionToken", []))

    @jsii.member(jsii_name="resetEndpoint")
    def reset_endpoint(self) -> None:
        return typing.cast(None, jsii.invoke(self, "resetEndpoint", []))

    @jsii.member(jsii_name="resetInsecure")
    def reset_insecure(self) -> None:
        return typing.cast(None, jsii.invoke(self, "resetInsecure", []))

    @jsii.member(jsii_name="resetMinTls")
    def reset_min_tls(self) -> None:
        return typing.cast(None, jsii.invoke(self, "resetMinTls", []))

    @jsii.member(jsii_name="resetOtp")
    def reset_otp(self) -> None:
        return typing.cast(None, jsii.invoke(self, "resetOtp", []))

    @jsii.member(jsii_name="resetPassword")
    def reset_password(self) -> None:
        return typing.cast(None, jsii.invoke(self, "resetPassword", []))

    @jsii.member(jsii_name="resetRandomVmIdEnd")
    def reset_random_vm_id_end(self) -> None:
        return typing.cast(None, jsii.invoke(self, "resetRandomVmIdEnd", []))

    @jsii.member(jsii_name="resetRandomVmIds")
    def reset_random_vm_ids(self) -> None:
        return typing.cast(None, jsii.invoke(self, "resetRandomVmIds", []))

    @jsii.member(jsii_name="resetRandomVmIdStart")
    def reset_random_vm_id_start(self) -> None:
        return typing.cast(None, jsii.invoke(self, "resetRandomVmIdStart", []))

    @jsii.member(jsii_name="resetSsh")
    def reset_ssh(self) -> None:
        return typing.cast(None, jsii.invoke(self, "resetSsh", []))

    @jsii.member(jsii_name="resetTmpDir")
    def reset_tmp_dir(self) -> None:
        return typing.cast(None, jsii.invoke(self, "resetTmpDir", []))

    @jsii.member(jsii_name="resetUsername")
    def reset_username(self) -> None:
        return typing.cast(None, jsii.invoke(self, "resetUsername", []))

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
    @jsii.member(jsii_name="aliasInput")
    def alias_input(self) -> typing.Optional[builtins.str]:
        return typing.cast(typing.Optional[builtins.str], jsii.get(self, "aliasInput"))

    @builtins.property
    @jsii.member(jsii_name="apiTokenInput")
    def api_token_input(self) -> typing.Optional[builtins.str]:
        return typing.cast(typing.Optional[builtins.str], jsii.get(self, "apiTokenInput"))

    @builtins.property
    @jsii.member(jsii_name="authTicketInput")
    def auth_ticket_input(self) -> typing.Optional[builtins.str]:
        return typing.cast(typing.Optional[builtins.str], jsii.get(self, "authTicketInput"))

    @builtins.property
    @jsii.member(jsii_name="csrfPreventionTokenInput")
    def csrf_prevention_token_input(self) -> typing.Optional[builtins.str]:
        return typing.cast(typing.Optional[builtins.str], jsii.get(self, "csrfPreventionTokenInput"))

    @builtins.property
    @jsii.member(jsii_name="endpointInput")
    def endpoint_input(self) -> typing.Optional[builtins.str]:
        return typing.cast(typing.Optional[builtins.str], jsii.get(self, "endpointInput"))

    @builtins.property
    @jsii.member(jsii_name="insecureInput")
    def insecure_input(
        self,
    ) -> typing.Optional[typing.Union[builtins.bool, _cdktf_9a9027ec.IResolvable]]:
        return typing.cast(typing.Optional[typing.Union[builtins.bool, _cdktf_9a9027ec.IResolvable]], jsii.get(self, "insecureInput"))

    @builtins.property
    @jsii.member(jsii_name="minTlsInput")
    def min_tls_input(self) -> typing.Optional[builtins.str]:
        return typing.cast(typing.Optional[builtins.str], jsii.get(self, "minTlsInput"))

    @builtins.property
    @jsii.member(jsii_name="otpInput")
    def otp_input(self) -> typing.Optional[builtins.str]:
        return typing.cast(typing.Optional[builtins.str], jsii.get(self, "otpInput"))

    @builtins.property
    @jsii.member(jsii_name="passwordInput")
    def password_input(self) -> typing.Optional[builtins.str]:
        return typing.cast(typing.Optional[builtins.str], jsii.get(self, "passwordInput"))

    @builtins.property
    @jsii.member(jsii_name="randomVmIdEndInput")
    def random_vm_id_end_input(self) -> typing.Optional[jsii.Number]:
        return typing.cast(typing.Optional[jsii.Number], jsii.get(self, "randomVmIdEndInput"))

    @builtins.property
    @jsii.member(jsii_name="randomVmIdsInput")
    def random_vm_ids_input(
        self,
    ) -> typing.Optional[typing.Union[builtins.bool, _cdktf_9a9027ec.IResolvable]]:
        return typing.cast(typing.Optional[typing.Union[builtins.bool, _cdktf_9a9027ec.IResolvable]], jsii.get(self, "randomVmIdsInput"))

    @builtins.property
    @jsii.member(jsii_name="randomVmIdStartInput")
    def random_vm_id_start_input(self) -> typing.Optional[jsii.Number]:
        return typing.cast(typing.Optional[jsii.Number], jsii.get(self, "randomVmIdStartInput"))

    @builtins.property
    @jsii.member(jsii_name="sshInput")
    def ssh_input(self) -> typing.Optional["ProxmoxProviderSsh"]:
        return typing.cast(typing.Optional["ProxmoxProviderSsh"], jsii.get(self, "sshInput"))

    @builtins.property
    @jsii.member(jsii_name="tmpDirInput")
    def tmp_dir_input(self) -> typing.Optional[builtins.str]:
        return typing.cast(typing.Optional[builtins.str], jsii.get(self, "tmpDirInput"))

    @builtins.property
    @jsii.member(jsii_name="usernameInput")
    def username_input(self) -> typing.Optional[builtins.str]:
        return typing.cast(typing.Optional[builtins.str], jsii.get(self, "usernameInput"))

    @builtins.property
    @jsii.member(jsii_name="alias")
    def alias(self) -> typing.Optional[builtins.str]:
        return typing.cast(typing.Optional[builtins.str], jsii.get(self, "alias"))

    @alias.setter
    def alias(self, value: typing.Optional[builtins.str]) -> None:
        if __debug__:
            type_hints = typing.get_type_hints(_typecheckingstub__0edcb15ab1eaa69ffdaa5156d027bd602485bc10f4e76d4e6c49ec471f1168cb)
            check_type(argname="argument value", value=value, expected_type=type_hints["value"])
        jsii.set(self, "alias", value) # pyright: ignore[reportArgumentType]

    @builtins.property
    @jsii.member(jsii_name="apiToken")
    def api_token(self) -> typing.Optional[builtins.str]:
        return typing.cast(typing.Optional[builtins.str], jsii.get(self, "apiToken"))

    @api_token.setter
    def api_token(self, value: typing.Optional[builtins.str]) -> None:
        if __debug__:
            type_hints = typing.get_type_hints(_typecheckingstub__b288023f1bc71ba327eeeb72f386f0372522ed48b4710b439ec992bc4565c9a9)
            check_type(argname="argument value", value=value, expected_type=type_hints["value"])
        jsii.set(self, "apiToken", value) # pyright: ignore[reportArgumentType]

    @builtins.property
    @jsii.member(jsii_name="authTicket")
    def auth_ticket(self) -> typing.Optional[builtins.str]:
        return typing.cast(typing.Optional[builtins.str], jsii.get(self, "authTicket"))

    @auth_ticket.setter
    def auth_ticket(self, value: typing.Optional[builtins.str]) -> None:
        if __debug__:
            type_hints = typing.get_type_hints(_typecheckingstub__6001780809c437bf04000f398dade90ffc9da2104a17291805818182d3e96b69)
            check_type(argname="argument value", value=value, expected_type=type_hints["value"])
        jsii.set(self, "authTicket", value) # pyright: ignore[reportArgumentType]

    @builtins.property
    @jsii.member(jsii_name="csrfPreventionToken")
    def csrf_prevention_token(self) -> typing.Optional[builtins.str]:
        return typing.cast(typing.Optional[builtins.str], jsii.get(self, "csrfPreventionToken"))

    @csrf_prevention_token.setter
    def csrf_prevention_token(self, value: typing.Optional[builtins.str]) -> None:
        if __debug__:
            type_hints = typing.get_type_hints(_typecheckingstub__f972f93173fee0121362dc8537f1f0c1155b6e284794c65f3f65fbf5a78eaea8)
            check_type(argname="argument value", value=value, expected_type=type_hints["value"])
        jsii.set(self, "csrfPreventionToken", value) # pyright: ignore[reportArgumentType]

    @builtins.property
    @jsii.member(jsii_name="endpoint")
    def endpoint(self) -> typing.Optional[builtins.str]:
        return typing.cast(typing.Optional[builtins.str], jsii.get(self, "endpoint"))

    @endpoint.setter
    def endpoint(self, value: typing.Optional[builtins.str]) -> None:
        if __debug__:
            type_hints = typing.get_type_hints(_typecheckingstub__a9bb73b6273c9f2ea838abf3b7f6349cce4ab966cbba1496ee7b7aca8064acf8)
            check_type(argname="argument value", value=value, expected_type=type_hints["value"])
        jsii.set(self, "endpoint", value) # pyright: ignore[reportArgumentType]

    @builtins.property
    @jsii.member(jsii_name="insecure")
    def insecure(
        self,
    ) -> typing.Optional[typing.Union[builtins.bool, _cdktf_9a9027ec.IResolvable]]:
        return typing.cast(typing.Optional[typing.Union[builtins.bool, _cdktf_9a9027ec.IResolvable]], jsii.get(self, "insecure"))

    @insecure.setter
    def insecure(
        self,
        value: typing.Optional[typing.Union[builtins.bool, _cdktf_9a9027ec.IResolvable]],
    ) -> None:
        if __debug__:
            type_hints = typing.get_type_hints(_typecheckingstub__5691a822554965caf038bd923ca2abfb6bc364c854b30b22c06697cb16d4ba56)
            check_type(argname="argument value", value=value, expected_type=type_hints["value"])
        jsii.set(self, "insecure", value) # pyright: ignore[reportArgumentType]

    @builtins.property
    @jsii.member(jsii_name="minTls")
    def min_tls(self) -> typing.Optional[builtins.str]:
        return typing.cast(typing.Optional[builtins.str], jsii.get(self, "minTls"))

    @min_tls.setter
    def min_tls(self, value: typing.Optional[builtins.str]) -> None:
        if __debug__:
            type_hints = typing.get_type_hints(_typecheckingstub__fb1ff949e1268b14f9b075b567ed84b5af72940061e3d1c7a4f4b99ec1b8d01b)
            check_type(argname="argument value", value=value, expected_type=type_hints["value"])
        jsii.set(self, "minTls", value) # pyright: ignore[reportArgumentType]

    @builtins.property
    @jsii.member(jsii_name="otp")
    def otp(self) -> typing.Optional[builtins.str]:
        return typing.cast(typing.Optional[builtins.str], jsii.get(self, "otp"))

    @otp.setter
    def otp(self, value: typing.Optional[builtins.str]) -> None:
        if __debug__:
            type_hints = typing.get_type_hints(_typecheckingstub__e58cc86902dc76c20eb8c1cb9fb97beca2fd25ec89a8b84b8c08df87507e866e)
            check_type(argname="argument value", value=value, expected_type=type_hints["value"])
        jsii.set(self, "otp", value) # pyright: ignore[reportArgumentType]

    @builtins.property
    @jsii.member(jsii_name="password")
    def password(self) -> typing.Optional[builtins.str]:
        return typing.cast(typing.Optional[builtins.str], jsii.get(self, "password"))

    @password.setter
    def password(self, value: typing.Optional[builtins.str]) -> None:
        if __debug__:
            type_hints = typing.get_type_hints(_typecheckingstub__97a6985b5c65aba0ae9df3e6686d6173256a4e2097fcdfcd18da82ec74cf1923)
            check_type(argname="argument value", value=value, expected_type=type_hints["value"])
        jsii.set(self, "password", value) # pyright: ignore[reportArgumentType]

    @builtins.property
    @jsii.member(jsii_name="randomVmIdEnd")
    def random_vm_id_end(self) -> typing.Optional[jsii.Number]:
        return typing.cast(typing.Optional[jsii.Number], jsii.get(self, "randomVmIdEnd"))

    @random_vm_id_end.setter
    def random_vm_id_end(self, value: typing.Optional[jsii.Number]) -> None:
        if __debug__:
            type_hints = typing.get_type_hints(_typecheckingstub__342d8bbee5bf81d56b821afe289e09620088a66bd04fa0df56e6261bea20b5f3)
            check_type(argname="argument value", value=value, expected_type=type_hints["value"])
        jsii.set(self, "randomVmIdEnd", value) # pyright: ignore[reportArgumentType]

    @builtins.property
    @jsii.member(jsii_name="randomVmIds")
    def random_vm_ids(
        self,
    ) -> typing.Optional[typing.Union[builtins.bool, _cdktf_9a9027ec.IResolvable]]:
        return typing.cast(typing.Optional[typing.Union[builtins.bool, _cdktf_9a9027ec.IResolvable]], jsii.get(self, "randomVmIds"))

    @random_vm_ids.setter
    def random_vm_ids(
        self,
        value: typing.Optional[typing.Union[builtins.bool, _cdktf_9a9027ec.IResolvable]],
    ) -> None:
        if __debug__:
            type_hints = typing.get_type_hints(_typecheckingstub__a99dd6f211fdbbabb05e6f6595d4e09d179a451fa5ae9958ba49cc4048ba3c04)
            check_type(argname="argument value", value=value, expected_type=type_hints["value"])
        jsii.set(self, "randomVmIds", value) # pyright: ignore[reportArgumentType]

    @builtins.property
    @jsii.member(jsii_name="randomVmIdStart")
    def random_vm_id_start(self) -> typing.Optional[jsii.Number]:
        return typing.cast(typing.Optional[jsii.Number], jsii.get(self, "randomVmIdStart"))

    @random_vm_id_start.setter
    def random_vm_id_start(self, value: typing.Optional[jsii.Number]) -> None:
        if __debug__:
            type_hints = typing.get_type_hints(_typecheckingstub__375c94e024d85c8d89c7b24fa9008c644fe3a451d81ea5e3d0f748dde78a532a)
            check_type(argname="argument value", value=value, expected_type=type_hints["value"])
        jsii.set(self, "randomVmIdStart", value) # pyright: ignore[reportArgumentType]

    @builtins.property
    @jsii.member(jsii_name="ssh")
    def ssh(self) -> typing.Optional["ProxmoxProviderSsh"]:
        return typing.cast(typing.Optional["ProxmoxProviderSsh"], jsii.get(self, "ssh"))

    @ssh.setter
    def ssh(self, value: typing.Optional["ProxmoxProviderSsh"]) -> None:
        if __debug__:
            type_hints = typing.get_type_hints(_typecheckingstub__438983d83e42ee528c2f2d707841180046547a936d2bf507f0adfc1042cc399a)
            check_type(argname="argument value", value=value, expected_type=type_hints["value"])
        jsii.set(self, "ssh", value) # pyright: ignore[reportArgumentType]

    @builtins.property
    @jsii.member(jsii_name="tmpDir")
    def tmp_dir(self) -> typing.Optional[builtins.str]:
        return typing.cast(typing.Optional[builtins.str], jsii.get(self, "tmpDir"))

    @tmp_dir.setter
    def tmp_dir(self, value: typing.Optional[builtins.str]) -> None:
        if __debug__:
            type_hints = typing.get_type_hints(_typecheckingstub__1f3209f8c120b9f0de26357c7e0680341ebd88aa3fc1ee7a6e05a650762d3616)
            check_type(argname="argument value", value=value, expected_type=type_hints["value"])
        jsii.set(self, "tmpDir", value) # pyright: ignore[reportArgumentType]

    @builtins.property
    @jsii.member(jsii_name="username")
    def username(self) -> typing.Optional[builtins.str]:
        return typing.cast(typing.Optional[builtins.str], jsii.get(self, "username"))

    @username.setter
    def username(self, value: typing.Optional[builtins.str]) -> None:
        if __debug__:
            type_hints = typing.get_type_hints(_typecheckingstub__a87409eb4db4bb4d566ef1eac0f868789aa2b3405cebbfa12990be82e4b56c84)
            check_type(argname="argument value", value=value, expected_type=type_hints["value"])
        jsii.set(self, "username", value) # pyright: ignore[reportArgumentType]


@jsii.data_type(
    jsii_type="proxmox.provider.ProxmoxProviderConfig",
    jsii_struct_bases=[],
    name_mapping={
        "alias": "alias",
        "api_token": "apiToken",
        "auth_ticket": "authTicket",
        "csrf_prevention_token": "csrfPreventionToken",
        "endpoint": "endpoint",
        "insecure": "insecure",
        "min_tls": "minTls",
        "otp": "otp",
        "password": "password",
        "random_vm_id_end": "randomVmIdEnd",
        "random_vm_ids": "randomVmIds",
        "random_vm_id_start": "randomVmIdStart",
        "ssh": "ssh",
        "tmp_dir": "tmpDir",
        "username": "username",
    },
)
class ProxmoxProviderConfig:
    def __init__(
        self,
        *,
        alias: typing.Optional[builtins.str] = None,
        api_token: typing.Optional[builtins.str] = None,
        auth_ticket: typing.Optional[builtins.str] = None,
        csrf_prevention_token: typing.Optional[builtins.str] = None,
        endpoint: typing.Optional[builtins.str] = None,
        insecure: typing.Optional[typing.Union[builtins.bool, _cdktf_9a9027ec.IResolvable]] = None,
        min_tls: typing.Optional[builtins.str] = None,
        otp: typing.Optional[builtins.str] = None,
        password: typing.Optional[builtins.str] = None,
        random_vm_id_end: typing.Optional[jsii.Number] = None,
        random_vm_ids: typing.Optional[typing.Union[builtins.bool, _cdktf_9a9027ec.IResolvable]] = None,
        random_vm_id_start: typing.Optional[jsii.Number] = None,
        ssh: typing.Optional[typing.Union["ProxmoxProviderSsh", typing.Dict[builtins.str, typing.Any]]] = None,
        tmp_dir: typing.Optional[builtins.str] = None,
        username: typing.Optional[builtins.str] = None,
    ) -> None:
        '''
        :param alias: Alias name. Docs at Terraform Registry: {@link https://registry.terraform.io/providers/bpg/proxmox/0.111.1/docs#alias ProxmoxProvider#alias}
        :param api_token: Docs at Terraform Registry: {@link https://registry.terraform.io/providers/bpg/proxmox/0.111.1/docs#api_token ProxmoxProvider#api_token}.
        :param auth_ticket: Docs at Terraform Registry: {@link https://registry.terraform.io/providers/bpg/proxmox/0.111.1/docs#auth_ticket ProxmoxProvider#auth_ticket}.
        :param csrf_prevention_token: Docs at Terraform Registry: {@link https://registry.terraform.io/providers/bpg/proxmox/0.111.1/docs#csrf_prevention_token ProxmoxProvider#csrf_prevention_token}.
        :param endpoint: Docs at Terraform Registry: {@link https://registry.terraform.io/providers/bpg/proxmox/0.111.1/docs#endpoint ProxmoxProvider#endpoint}.
        :param insecure: Docs at Terraform Registry: {@link https://registry.terraform.io/providers/bpg/proxmox/0.111.1/docs#insecure ProxmoxProvider#insecure}.
        :param min_tls: Docs at Terraform Registry: {@link https://registry.terraform.io/providers/bpg/proxmox/0.111.1/docs#min_tls ProxmoxProvider#min_tls}.
        :param otp: Docs at Terraform Registry: {@link https://registry.terraform.io/providers/bpg/proxmox/0.111.1/docs#otp ProxmoxProvider#otp}.
        :param password: Docs at Terraform Registry: {@link https://registry.terraform.io/providers/bpg/proxmox/0.111.1/docs#password ProxmoxProvider#password}.
        :param random_vm_id_end: Docs at Terraform Registry: {@link https://registry.terraform.io/providers/bpg/proxmox/0.111.1/docs#random_vm_id_end ProxmoxProvider#random_vm_id_end}.
        :param random_vm_ids: Docs at Terraform Registry: {@link https://registry.terraform.io/providers/bpg/proxmox/0.111.1/docs#random_vm_ids ProxmoxProvider#random_vm_ids}.
        :param random_vm_id_start: Docs at Terraform Registry: {@link https://registry.terraform.io/providers/bpg/proxmox/0.111.1/docs#random_vm_id_start ProxmoxProvider#random_vm_id_start}.
        :param ssh: ssh block. Docs at Terraform Registry: {@link https://registry.terraform.io/providers/bpg/proxmox/0.111.1/docs#ssh ProxmoxProvider#ssh}
        :param tmp_dir: Docs at Terraform Registry: {@link https://registry.terraform.io/providers/bpg/proxmox/0.111.1/docs#tmp_dir ProxmoxProvider#tmp_dir}.
        :param username: Docs at Terraform Registry: {@link https://registry.terraform.io/providers/bpg/proxmox/0.111.1/docs#username ProxmoxProvider#username}.
        '''
        if isinstance(ssh, dict):
            ssh = ProxmoxProviderSsh(**ssh)
        if __debug__:
            type_hints = typing.get_type_hints(_typecheckingstub__0cb1ed4a5bbe5eeb29390736846d48f7d1ddf0210d5f2fa1643b7d289821ae0f)
            check_type(argname="argument alias", value=alias, expected_type=type_hints["alias"])
            check_type(argname="argument api_token", value=api_token, expected_type=type_hints["api_token"])
            check_type(argname="argument auth_ticket", value=auth_ticket, expected_type=type_hints["auth_ticket"])
            check_type(argname="argument csrf_prevention_token", value=csrf_prevention_token, expected_type=type_hints["csrf_prevention_token"])
            check_type(argname="argument endpoint", value=endpoint, expected_type=type_hints["endpoint"])
            check_type(argname="argument insecure", value=insecure, expected_type=type_hints["insecure"])
            check_type(argname="argument min_tls", value=min_tls, expected_type=type_hints["min_tls"])
            check_type(argname="argument otp", value=otp, expected_type=type_hints["otp"])
            check_type(argname="argument password", value=password, expected_type=type_hints["password"])
            check_type(argname="argument random_vm_id_end", value=random_vm_id_end, expected_type=type_hints["random_vm_id_end"])
            check_type(argname="argument random_vm_ids", value=random_vm_ids, expected_type=type_hints["random_vm_ids"])
            check_type(argname="argument random_vm_id_start", value=random_vm_id_start, expected_type=type_hints["random_vm_id_start"])
            check_type(argname="argument ssh", value=ssh, expected_type=type_hints["ssh"])
            check_type(argname="argument tmp_dir", value=tmp_dir, expected_type=type_hints["tmp_dir"])
            check_type(argname="argument username", value=username, expected_type=type_hints["username"])
        self._values: typing.Dict[builtins.str, typing.Any] = {}
        if alias is not None:
            self._values["alias"] = alias
        if api_token is not None:
            self._values["api_token"] = api_token
        if auth_ticket is not None:
            self._values["auth_ticket"] = auth_ticket
        if csrf_prevention_token is not None:
            self._values["csrf_prevention_token"] = csrf_prevention_token
        if endpoint is not None:
            self._values["endpoint"] = endpoint
        if insecure is not None:
            self._values["insecure"] = insecure
        if min_tls is not None:
            self._values["min_tls"] = min_tls
        if otp is not None:
            self._values["otp"] = otp
        if password is not None:
            self._values["password"] = password
        if random_vm_id_end is not None:
            self._values["random_vm_id_end"] = random_vm_id_end
        if random_vm_ids is not None:
            self._values["random_vm_ids"] = random_vm_ids
        if random_vm_id_start is not None:
            self._values["random_vm_id_start"] = random_vm_id_start
        if ssh is not None:
            self._values["ssh"] = ssh
        if tmp_dir is not None:
            self._values["tmp_dir"] = tmp_dir
        if username is not None:
            self._values["username"] = username

    @builtins.property
    def alias(self) -> typing.Optional[builtins.str]:
        '''Alias name.

        Docs at Terraform Registry: {@link https://registry.terraform.io/providers/bpg/proxmox/0.111.1/docs#alias ProxmoxProvider#alias}
        '''
        result = self._values.get("alias")
        return typing.cast(typing.Optional[builtins.str], result)

    @builtins.property
    def api_token(self) -> typing.Optional[builtins.str]:
        '''Docs at Terraform Registry: {@link https://registry.terraform.io/providers/bpg/proxmox/0.111.1/docs#api_token ProxmoxProvider#api_token}.'''
        result = self._values.get("api_token")
        return typing.cast(typing.Optional[builtins.str], result)

    @builtins.property
    def auth_ticket(self) -> typing.Optional[builtins.str]:
        '''Docs at Terraform Registry: {@link https://registry.terraform.io/providers/bpg/proxmox/0.111.1/docs#auth_ticket ProxmoxProvider#auth_ticket}.'''
        result = self._values.get("auth_ticket")
        return typing.cast(typing.Optional[builtins.str], result)

    @builtins.property
    def csrf_prevention_token(self) -> typing.Optional[builtins.str]:
        '''Docs at Terraform Registry: {@link https://registry.terraform.io/providers/bpg/proxmox/0.111.1/docs#csrf_prevention_token ProxmoxProvider#csrf_prevention_token}.'''
        result = self._values.get("csrf_prevention_token")
        return typing.cast(typing.Optional[builtins.str], result)

    @builtins.property
    def endpoint(self) -> typing.Optional[builtins.str]:
        '''Docs at Terraform Registry: {@link https://registry.terraform.io/providers/bpg/proxmox/0.111.1/docs#endpoint ProxmoxProvider#endpoint}.'''
        result = self._values.get("endpoint")
        return typing.cast(typing.Optional[builtins.str], result)

    @builtins.property
    def insecure(
        self,
    ) -> typing.Optional[typing.Union[builtins.bool, _cdktf_9a9027ec.IResolvable]]:
        '''Docs at Terraform Registry: {@link https://registry.terraform.io/providers/bpg/proxmox/0.111.1/docs#insecure ProxmoxProvider#insecure}.'''
        result = self._values.get("insecure")
        return typing.cast(typing.Optional[typing.Union[builtins.bool, _cdktf_9a9027ec.IResolvable]], result)

    @builtins.property
    def min_tls(self) -> typing.Optional[builtins.str]:
        '''Docs at Terraform Registry: {@link https://registry.terraform.io/providers/bpg/proxmox/0.111.1/docs#min_tls ProxmoxProvider#min_tls}.'''
        result = self._values.get("min_tls")
        return typing.cast(typing.Optional[builtins.str], result)

    @builtins.property
    def otp(self) -> typing.Optional[builtins.str]:
        '''Docs at Terraform Registry: {@link https://registry.terraform.io/providers/bpg/proxmox/0.111.1/docs#otp ProxmoxProvider#otp}.'''
        result = self._values.get("otp")
        return typing.cast(typing.Optional[builtins.str], result)

    @builtins.property
    def password(self) -> typing.Optional[builtins.str]:
        '''Docs at Terraform Registry: {@link https://registry.terraform.io/providers/bpg/proxmox/0.111.1/docs#password ProxmoxProvider#password}.'''
        result = self._values.get("password")
        return typing.cast(typing.Optional[builtins.str], result)

    @builtins.property
    def random_vm_id_end(self) -> typing.Optional[jsii.Number]:
        '''Docs at Terraform Registry: {@link https://registry.terraform.io/providers/bpg/proxmox/0.111.1/docs#random_vm_id_end ProxmoxProvider#random_vm_id_end}.'''
        result = self._values.get("random_vm_id_end")
        return typing.cast(typing.Optional[jsii.Number], result)

    @builtins.property
    def random_vm_ids(
        self,
    ) -> typing.Optional[typing.Union[builtins.bool, _cdktf_9a9027ec.IResolvable]]:
        '''Docs at Terraform Registry: {@link https://registry.terraform.io/providers/bpg/proxmox/0.111.1/docs#random_vm_ids ProxmoxProvider#random_vm_ids}.'''
        result = self._values.get("random_vm_ids")
        return typing.cast(typing.Optional[typing.Union[builtins.bool, _cdktf_9a9027ec.IResolvable]], result)

    @builtins.property
    def random_vm_id_start(self) -> typing.Optional[jsii.Number]:
        '''Docs at Terraform Registry: {@link https://registry.terraform.io/providers/bpg/proxmox/0.111.1/docs#random_vm_id_start ProxmoxProvider#random_vm_id_start}.'''
        result = self._values.get("random_vm_id_start")
        return typing.cast(typing.Optional[jsii.Number], result)

    @builtins.property
    def ssh(self) -> typing.Optional["ProxmoxProviderSsh"]:
        '''ssh block.

        Docs at Terraform Registry: {@link https://registry.terraform.io/providers/bpg/proxmox/0.111.1/docs#ssh ProxmoxProvider#ssh}
        '''
        result = self._values.get("ssh")
        return typing.cast(typing.Optional["ProxmoxProviderSsh"], result)

    @builtins.property
    def tmp_dir(self) -> typing.Optional[builtins.str]:
        '''Docs at Terraform Registry: {@link https://registry.terraform.io/providers/bpg/proxmox/0.111.1/docs#tmp_dir ProxmoxProvider#tmp_dir}.'''
        result = self._values.get("tmp_dir")
        return typing.cast(typing.Optional[builtins.str], result)

    @builtins.property
    def username(self) -> typing.Optional[builtins.str]:
        '''Docs at Terraform Registry: {@link https://registry.terraform.io/providers/bpg/proxmox/0.111.1/docs#username ProxmoxProvider#username}.'''
        result = self._values.get("username")
        return typing.cast(typing.Optional[builtins.str], result)

    def __eq__(self, rhs: typing.Any) -> builtins.bool:
        return isinstance(rhs, self.__class__) and rhs._values == self._values

    def __ne__(self, rhs: typing.Any) -> builtins.bool:
        return not (rhs == self)

    def __repr__(self) -> str:
        return "ProxmoxProviderConfig(%s)" % ", ".join(
            k + "=" + repr(v) for k, v in self._values.items()
        )


@jsii.data_type(
    jsii_type="proxmox.provider.ProxmoxProviderSsh",
    jsii_struct_bases=[],
    name_mapping={
        "agent": "agent",
        "agent_forwarding": "agentForwarding",
        "agent_socket": "agentSocket",
        "node_address_source": "nodeAddressSource",
        "node_attribute": "nodeAttribute",
        "password": "password",
        "private_key": "privateKey",
        "socks5_password": "socks5Password",
        "socks5_server": "socks5Server",
        "socks5_username": "socks5Username",
        "username": "username",
    },
)
class ProxmoxProviderSsh:
    def __init__(
        self,
        *,
        agent: typing.Optional[typing.Union[builtins.bool, _cdktf_9a9027ec.IResolvable]] = None,
        agent_forwarding: typing.Optional[typing.Union[builtins.bool, _cdktf_9a9027ec.IResolvable]] = None,
        agent_socket: typing.Optional[builtins.str] = None,
        node_address_source: typing.Optional[builtins.str] = None,
        node_attribute: typing.Optional[typing.Union[_cdktf_9a9027ec.IResolvable, typing.Sequence[typing.Union["ProxmoxProviderSshNode", typing.Dict[builtins.str, typing.Any]]]]] = None,
        password: typing.Optional[builtins.str] = None,
        private_key: typing.Optional[builtins.str] = None,
        socks5_password: typing.Optional[builtins.str] = None,
        socks5_server: typing.Optional[builtins.str] = None,
        socks5_username: typing.Optional[builtins.str] = None,
        username: typing.Optional[builtins.str] = None,
    ) -> None:
        '''
        :param agent: Docs at Terraform Registry: {@link https://registry.terraform.io/providers/bpg/proxmox/0.111.1/docs#agent ProxmoxProvider#agent}.
        :param agent_forwarding: Docs at Terraform Registry: {@link https://registry.terraform.io/providers/bpg/proxmox/0.111.1/docs#agent_forwarding ProxmoxProvider#agent_forwarding}.
        :param agent_socket: Docs at Terraform Registry: {@link https://registry.terraform.io/providers/bpg/proxmox/0.111.1/docs#agent_socket ProxmoxProvider#agent_socket}.
        :param node_address_source: Docs at Terraform Registry: {@link https://registry.terraform.io/providers/bpg/proxmox/0.111.1/docs#node_address_source ProxmoxProvider#node_address_source}.
        :param node_attribute: node block. Docs at Terraform Registry: {@link https://registry.terraform.io/providers/bpg/proxmox/0.111.1/docs#node ProxmoxProvider#node}
        :param password: Docs at Terraform Registry: {@link https://registry.terraform.io/providers/bpg/proxmox/0.111.1/docs#password ProxmoxProvider#password}.
        :param private_key: Docs at Terraform Registry: {@link https://registry.terraform.io/providers/bpg/proxmox/0.111.1/docs#private_key ProxmoxProvider#private_key}.
        :param socks5_password: Docs at Terraform Registry: {@link https://registry.terraform.io/providers/bpg/proxmox/0.111.1/docs#socks5_password ProxmoxProvider#socks5_password}.
        :param socks5_server: Docs at Terraform Registry: {@link https://registry.terraform.io/providers/bpg/proxmox/0.111.1/docs#socks5_server ProxmoxProvider#socks5_server}.
        :param socks5_username: Docs at Terraform Registry: {@link https://registry.terraform.io/providers/bpg/proxmox/0.111.1/docs#socks5_username ProxmoxProvider#socks5_username}.
        :param username: Docs at Terraform Registry: {@link https://registry.terraform.io/providers/bpg/proxmox/0.111.1/docs#username ProxmoxProvider#username}.
        '''
        if __debug__:
            type_hints = typing.get_type_hints(_typecheckingstub__1c1b4385a26b82cf0dded306d62b1cd7a448a224c36c194177af46c3e6d14e7a)
            check_type(argname="argument agent", value=agent, expected_type=type_hints["agent"])
            check_type(argname="argument agent_forwarding", value=agent_forwarding, expected_type=type_hints["agent_forwarding"])
            check_type(argname="argument agent_socket", value=agent_socket, expected_type=type_hints["agent_socket"])
            check_type(argname="argument node_address_source", value=node_address_source, expected_type=type_hints["node_address_source"])
            check_type(argname="argument node_attribute", value=node_attribute, expected_type=type_hints["node_attribute"])
            check_type(argname="argument password", value=password, expected_type=type_hints["password"])
            check_type(argname="argument private_key", value=private_key, expected_type=type_hints["private_key"])
            check_type(argname="argument socks5_password", value=socks5_password, expected_type=type_hints["socks5_password"])
            check_type(argname="argument socks5_server", value=socks5_server, expected_type=type_hints["socks5_server"])
            check_type(argname="argument socks5_username", value=socks5_username, expected_type=type_hints["socks5_username"])
            check_type(argname="argument username", value=username, expected_type=type_hints["username"])
        self._values: typing.Dict[builtins.str, typing.Any] = {}
        if agent is not None:
            self._values["agent"] = agent
        if agent_forwarding is not None:
            self._values["agent_forwarding"] = agent_forwarding
        if agent_socket is not None:
            self._values["agent_socket"] = agent_socket
        if node_address_source is not None:
            self._values["node_address_source"] = node_address_source
        if node_attribute is not None:
            self._values["node_attribute"] = node_attribute
        if password is not None:
            self._values["password"] = password
        if private_key is not None:
            self._values["private_key"] = private_key
        if socks5_password is not None:
            self._values["socks5_password"] = socks5_password
        if socks5_server is not None:
            self._values["socks5_server"] = socks5_server
        if socks5_username is not None:
            self._values["socks5_username"] = socks5_username
        if username is not None:
            self._values["username"] = username

    @builtins.property
    def agent(
        self,
    ) -> typing.Optional[typing.Union[builtins.bool, _cdktf_9a9027ec.IResolvable]]:
        '''Docs at Terraform Registry: {@link https://registry.terraform.io/providers/bpg/proxmox/0.111.1/docs#agent ProxmoxProvider#agent}.'''
        result = self._values.get("agent")
        return typing.cast(typing.Optional[typing.Union[builtins.bool, _cdktf_9a9027ec.IResolvable]], result)

    @builtins.property
    def agent_forwarding(
        self,
    ) -> typing.Optional[typing.Union[builtins.bool, _cdktf_9a9027ec.IResolvable]]:
        '''Docs at Terraform Registry: {@link https://registry.terraform.io/providers/bpg/proxmox/0.111.1/docs#agent_forwarding ProxmoxProvider#agent_forwarding}.'''
        result = self._values.get("agent_forwarding")
        return typing.cast(typing.Optional[typing.Union[builtins.bool, _cdktf_9a9027ec.IResolvable]], result)

    @builtins.property
    def agent_socket(self) -> typing.Optional[builtins.str]:
        '''Docs at Terraform Registry: {@link https://registry.terraform.io/providers/bpg/proxmox/0.111.1/docs#agent_socket ProxmoxProvider#agent_socket}.'''
        result = self._values.get("agent_socket")
        return typing.cast(typing.Optional[builtins.str], result)

    @builtins.property
    def node_address_source(self) -> typing.Optional[builtins.str]:
        '''Docs at Terraform Registry: {@link https://registry.terraform.io/providers/bpg/proxmox/0.111.1/docs#node_address_source ProxmoxProvider#node_address_source}.'''
        result = self._values.get("node_address_source")
        return typing.cast(typing.Optional[builtins.str], result)

    @builtins.property
    def node_attribute(
        self,
    ) -> typing.Optional[typing.Union[_cdktf_9a9027ec.IResolvable, typing.List["ProxmoxProviderSshNode"]]]:
        '''node block.

        Docs at Terraform Registry: {@link https://registry.terraform.io/providers/bpg/proxmox/0.111.1/docs#node ProxmoxProvider#node}
        '''
        result = self._values.get("node_attribute")
        return typing.cast(typing.Optional[typing.Union[_cdktf_9a9027ec.IResolvable, typing.List["ProxmoxProviderSshNode"]]], result)

    @builtins.property
    def password(self) -> typing.Optional[builtins.str]:
        '''Docs at Terraform Registry: {@link https://registry.terraform.io/providers/bpg/proxmox/0.111.1/docs#password ProxmoxProvider#password}.'''
        result = self._values.get("password")
        return typing.cast(typing.Optional[builtins.str], result)

    @builtins.property
    def private_key(self) -> typing.Optional[builtins.str]:
        '''Docs at Terraform Registry: {@link https://registry.terraform.io/providers/bpg/proxmox/0.111.1/docs#private_key ProxmoxProvider#private_key}.'''
        result = self._values.get("private_key")
        return typing.cast(typing.Optional[builtins.str], result)

    @builtins.property
    def socks5_password(self) -> typing.Optional[builtins.str]:
        '''Docs at Terraform Registry: {@link https://registry.terraform.io/providers/bpg/proxmox/0.111.1/docs#socks5_password ProxmoxProvider#socks5_password}.'''
        result = self._values.get("socks5_password")
        return typing.cast(typing.Optional[builtins.str], result)

    @builtins.property
    def socks5_server(self) -> typing.Optional[builtins.str]:
        '''Docs at Terraform Registry: {@link https://registry.terraform.io/providers/bpg/proxmox/0.111.1/docs#socks5_server ProxmoxProvider#socks5_server}.'''
        result = self._values.get("socks5_server")
        return typing.cast(typing.Optional[builtins.str], result)

    @builtins.property
    def socks5_username(self) -> typing.Optional[builtins.str]:
        '''Docs at Terraform Registry: {@link https://registry.terraform.io/providers/bpg/proxmox/0.111.1/docs#socks5_username ProxmoxProvider#socks5_username}.'''
        result = self._values.get("socks5_username")
        return typing.cast(typing.Optional[builtins.str], result)

    @builtins.property
    def username(self) -> typing.Optional[builtins.str]:
        '''Docs at Terraform Registry: {@link https://registry.terraform.io/providers/bpg/proxmox/0.111.1/docs#username ProxmoxProvider#username}.'''
        result = self._values.get("username")
        return typing.cast(typing.Optional[builtins.str], result)

    def __eq__(self, rhs: typing.Any) -> builtins.bool:
        return isinstance(rhs, self.__class__) and rhs._values == self._values

    def __ne__(self, rhs: typing.Any) -> builtins.bool:
        return not (rhs == self)

    def __repr__(self) -> str:
        return "ProxmoxProviderSsh(%s)" % ", ".join(
            k + "=" + repr(v) for k, v in self._values.items()
        )


@jsii.data_type(
    jsii_type="proxmox.provider.ProxmoxProviderSshNode",
    jsii_struct_bases=[],
    name_mapping={"address": "address", "name": "name", "port": "port"},
)
class ProxmoxProviderSshNode:
    def __init__(
        self,
        *,
        address: builtins.str,
        name: builtins.str,
        port: typing.Optional[jsii.Number] = None,
    ) -> None:
        '''
        :param address: Docs at Terraform Registry: {@link https://registry.terraform.io/providers/bpg/proxmox/0.111.1/docs#address ProxmoxProvider#address}.
        :param name: Docs at Terraform Registry: {@link https://registry.terraform.io/providers/bpg/proxmox/0.111.1/docs#name ProxmoxProvider#name}.
        :param port: Docs at Terraform Registry: {@link https://registry.terraform.io/providers/bpg/proxmox/0.111.1/docs#port ProxmoxProvider#port}.
        '''
        if __debug__:
            type_hints = typing.get_type_hints(_typecheckingstub__8e8624710f6775fcf906f0c0dac9d1286c1142d72fa19ea0cdbcee346ad259be)
            check_type(argname="argument address", value=address, expected_type=type_hints["address"])
            check_type(argname="argument name", value=name, expected_type=type_hints["name"])
            check_type(argname="argument port", value=port, expected_type=type_hints["port"])
        self._values: typing.Dict[builtins.str, typing.Any] = {
            "address": address,
            "name": name,
        }
        if port is not None:
            self._values["port"] = port

    @builtins.property
    def address(self) -> builtins.str:
        '''Docs at Terraform Registry: {@link https://registry.terraform.io/providers/bpg/proxmox/0.111.1/docs#address ProxmoxProvider#address}.'''
        result = self._values.get("address")
        assert result is not None, "Required property 'address' is missing"
        return typing.cast(builtins.str, result)

    @builtins.property
    def name(self) -> builtins.str:
        '''Docs at Terraform Registry: {@link https://registry.terraform.io/providers/bpg/proxmox/0.111.1/docs#name ProxmoxProvider#name}.'''
        result = self._values.get("name")
        assert result is not None, "Required property 'name' is missing"
        return typing.cast(builtins.str, result)

    @builtins.property
    def port(self) -> typing.Optional[jsii.Number]:
        '''Docs at Terraform Registry: {@link https://registry.terraform.io/providers/bpg/proxmox/0.111.1/docs#port ProxmoxProvider#port}.'''
        result = self._values.get("port")
        return typing.cast(typing.Optional[jsii.Number], result)

    def __eq__(self, rhs: typing.Any) -> builtins.bool:
        return isinstance(rhs, self.__class__) and rhs._values == self._values

    def __ne__(self, rhs: typing.Any) -> builtins.bool:
        return not (rhs == self)

    def __repr__(self) -> str:
        return "ProxmoxProviderSshNode(%s)" % ", ".join(
            k + "=" + repr(v) for k, v in self._values.items()
        )


__all__ = [
    "ProxmoxProvider",
    "ProxmoxProviderConfig",
    "ProxmoxProviderSsh",
    "ProxmoxProviderSshNode",
]

publication.publish()

def _typecheckingstub__d90d83e989cd6ef2ea6c142c611a5ccd619fa1af2de1d776537cc075f6e78177(
    scope: _constructs_77d1e7e8.Construct,
    id: builtins.str,
    *,
    alias: typing.Optional[builtins.str] = None,
    api_token: typing.Optional[builtins.str] = None,
    auth_ticket: typing.Optional[builtins.str] = None,
    csrf_prevention_token: typing.Optional[builtins.str] = None,
    endpoint: typing.Optional[builtins.str] = None,
    insecure: typing.Optional[typing.Union[builtins.bool, _cdktf_9a9027ec.IResolvable]] = None,
    min_tls: typing.Optional[builtins.str] = None,
    otp: typing.Optional[builtins.str] = None,
    password: typing.Optional[builtins.str] = None,
    random_vm_id_end: typing.Optional[jsii.Number] = None,
    random_vm_ids: typing.Optional[typing.Union[builtins.bool, _cdktf_9a9027ec.IResolvable]] = None,
    random_vm_id_start: typing.Optional[jsii.Number] = None,
    ssh: typing.Optional[typing.Union[ProxmoxProviderSsh, typing.Dict[builtins.str, typing.Any]]] = None,
    tmp_dir: typing.Optional[builtins.str] = None,
    username: typing.Optional[builtins.str] = None,
) -> None:
    """Type checking stubs"""
    pass

def _typecheckingstub__433d5085b3684616c1722dbd7c64586cb0e4777bcb683ba412d80e8eba73527e(
    scope: _constructs_77d1e7e8.Construct,
    import_to_id: builtins.str,
    import_from_id: builtins.str,
    provider: typing.Optional[_cdktf_9a9027ec.TerraformProvider] = None,
) -> None:
    """Type checking stubs"""
    pass

def _typecheckingstub__0edcb15ab1eaa69ffdaa5156d027bd602485bc10f4e76d4e6c49ec471f1168cb(
    value: typing.Optional[builtins.str],
) -> None:
    """Type checking stubs"""
    pass

def _typecheckingstub__b288023f1bc71ba327eeeb72f386f0372522ed48b4710b439ec992bc4565c9a9(
    value: typing.Optional[builtins.str],
) -> None:
    """Type checking stubs"""
    pass

def _typecheckingstub__6001780809c437bf04000f398dade90ffc9da2104a17291805818182d3e96b69(
    value: typing.Optional[builtins.str],
) -> None:
    """Type checking stubs"""
    pass

def _typecheckingstub__f972f93173fee0121362dc8537f1f0c1155b6e284794c65f3f65fbf5a78eaea8(
    value: typing.Optional[builtins.str],
) -> None:
    """Type checking stubs"""
    pass

def _typecheckingstub__a9bb73b6273c9f2ea838abf3b7f6349cce4ab966cbba1496ee7b7aca8064acf8(
    value: typing.Optional[builtins.str],
) -> None:
    """Type checking stubs"""
    pass

def _typecheckingstub__5691a822554965caf038bd923ca2abfb6bc364c854b30b22c06697cb16d4ba56(
    value: typing.Optional[typing.Union[builtins.bool, _cdktf_9a9027ec.IResolvable]],
) -> None:
    """Type checking stubs"""
    pass

def _typecheckingstub__fb1ff949e1268b14f9b075b567ed84b5af72940061e3d1c7a4f4b99ec1b8d01b(
    value: typing.Optional[builtins.str],
) -> None:
    """Type checking stubs"""
    pass

def _typecheckingstub__e58cc86902dc76c20eb8c1cb9fb97beca2fd25ec89a8b84b8c08df87507e866e(
    value: typing.Optional[builtins.str],
) -> None:
    """Type checking stubs"""
    pass

def _typecheckingstub__97a6985b5c65aba0ae9df3e6686d6173256a4e2097fcdfcd18da82ec74cf1923(
    value: typing.Optional[builtins.str],
) -> None:
    """Type checking stubs"""
    pass

def _typecheckingstub__342d8bbee5bf81d56b821afe289e09620088a66bd04fa0df56e6261bea20b5f3(
    value: typing.Optional[jsii.Number],
) -> None:
    """Type checking stubs"""
    pass

def _typecheckingstub__a99dd6f211fdbbabb05e6f6595d4e09d179a451fa5ae9958ba49cc4048ba3c04(
    value: typing.Optional[typing.Union[builtins.bool, _cdktf_9a9027ec.IResolvable]],
) -> None:
    """Type checking stubs"""
    pass

def _typecheckingstub__375c94e024d85c8d89c7b24fa9008c644fe3a451d81ea5e3d0f748dde78a532a(
    value: typing.Optional[jsii.Number],
) -> None:
    """Type checking stubs"""
    pass

def _typecheckingstub__438983d83e42ee528c2f2d707841180046547a936d2bf507f0adfc1042cc399a(
    value: typing.Optional[ProxmoxProviderSsh],
) -> None:
    """Type checking stubs"""
    pass

def _typecheckingstub__1f3209f8c120b9f0de26357c7e0680341ebd88aa3fc1ee7a6e05a650762d3616(
    value: typing.Optional[builtins.str],
) -> None:
    """Type checking stubs"""
    pass

def _typecheckingstub__a87409eb4db4bb4d566ef1eac0f868789aa2b3405cebbfa12990be82e4b56c84(
    value: typing.Optional[builtins.str],
) -> None:
    """Type checking stubs"""
    pass

def _typecheckingstub__0cb1ed4a5bbe5eeb29390736846d48f7d1ddf0210d5f2fa1643b7d289821ae0f(
    *,
    alias: typing.Optional[builtins.str] = None,
    api_token: typing.Optional[builtins.str] = None,
    auth_ticket: typing.Optional[builtins.str] = None,
    csrf_prevention_token: typing.Optional[builtins.str] = None,
    endpoint: typing.Optional[builtins.str] = None,
    insecure: typing.Optional[typing.Union[builtins.bool, _cdktf_9a9027ec.IResolvable]] = None,
    min_tls: typing.Optional[builtins.str] = None,
    otp: typing.Optional[builtins.str] = None,
    password: typing.Optional[builtins.str] = None,
    random_vm_id_end: typing.Optional[jsii.Number] = None,
    random_vm_ids: typing.Optional[typing.Union[builtins.bool, _cdktf_9a9027ec.IResolvable]] = None,
    random_vm_id_start: typing.Optional[jsii.Number] = None,
    ssh: typing.Optional[typing.Union[ProxmoxProviderSsh, typing.Dict[builtins.str, typing.Any]]] = None,
    tmp_dir: typing.Optional[builtins.str] = None,
    username: typing.Optional[builtins.str] = None,
) -> None:
    """Type checking stubs"""
    pass

def _typecheckingstub__1c1b4385a26b82cf0dded306d62b1cd7a448a224c36c194177af46c3e6d14e7a(
    *,
    agent: typing.Optional[typing.Union[builtins.bool, _cdktf_9a9027ec.IResolvable]] = None,
    agent_forwarding: typing.Optional[typing.Union[builtins.bool, _cdktf_9a9027ec.IResolvable]] = None,
    agent_socket: typing.Optional[builtins.str] = None,
    node_address_source: typing.Optional[builtins.str] = None,
    node_attribute: typing.Optional[typing.Union[_cdktf_9a9027ec.IResolvable, typing.Sequence[typing.Union[ProxmoxProviderSshNode, typing.Dict[builtins.str, typing.Any]]]]] = None,
    password: typing.Optional[builtins.str] = None,
    private_key: typing.Optional[builtins.str] = None,
    socks5_password: typing.Optional[builtins.str] = None,
    socks5_server: typing.Optional[builtins.str] = None,
    socks5_username: typing.Optional[builtins.str] = None,
    username: typing.Optional[builtins.str] = None,
) -> None:
    """Type checking stubs"""
    pass

def _typecheckingstub__8e8624710f6775fcf906f0c0dac9d1286c1142d72fa19ea0cdbcee346ad259be(
    *,
    address: builtins.str,
    name: builtins.str,
    port: typing.Optional[jsii.Number] = None,
) -> None:
    """Type checking stubs"""
    pass
