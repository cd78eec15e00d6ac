package main

import (
	"archive/tar"
	"bytes"
	"compress/gzip"
	"context"
	"fmt"
	"io"
	"os"
	"slices"

	pem "github.com/siderolabs/crypto/x509"
	"github.com/siderolabs/talos/pkg/machinery/api/cluster"
	"github.com/siderolabs/talos/pkg/machinery/api/common"
	"github.com/siderolabs/talos/pkg/machinery/api/machine"
	"github.com/siderolabs/talos/pkg/machinery/api/storage"
	"github.com/siderolabs/talos/pkg/machinery/config/configloader"
	"google.golang.org/grpc"
	"google.golang.org/grpc/codes"
	"google.golang.org/grpc/status"
	"google.golang.org/protobuf/proto"
	"google.golang.org/protobuf/types/known/anypb"
	"google.golang.org/protobuf/types/known/emptypb"
)

const actor = "stand-in"

type download = grpc.ServerStreamingServer[common.Data]

// api answers at one node's address. Calls with one answer run under the world's lock. Streams take it themselves.
type api struct {
	machine.UnimplementedMachineServiceServer
	storage.UnimplementedStorageServiceServer
	cluster.UnimplementedClusterServiceServer
	endpoint *node
}

func (a *api) Disks(context.Context, *emptypb.Empty) (*storage.DisksResponse, error) {
	return &storage.DisksResponse{Messages: []*storage.Disks{{}}}, nil
}

func (a *api) Version(ctx context.Context, _ *emptypb.Empty) (*machine.VersionResponse, error) {
	version := &machine.VersionInfo{Tag: a.target(ctx).version}
	return &machine.VersionResponse{Messages: []*machine.Version{{Version: version}}}, nil
}

func (a *api) ApplyConfiguration(
	ctx context.Context, request *machine.ApplyConfigurationRequest,
) (*machine.ApplyConfigurationResponse, error) {
	n, mode := a.target(ctx), request.Mode
	next, err := configloader.NewFromBytes(request.Data)
	if err != nil {
		return nil, status.Error(codes.InvalidArgument, err.Error())
	}
	if n.active == nil {
		if mode == machine.ApplyConfigurationRequest_STAGED || mode == machine.ApplyConfigurationRequest_NO_REBOOT {
			return nil, status.Errorf(codes.Unimplemented, "%s is not supported in maintenance mode", mode)
		}
		if issuer := next.Machine().Security().IssuingCA(); issuer != nil && len(issuer.Key) > 0 {
			authority = must(pem.NewCertificateAuthorityFromCertificateAndKey(issuer))
		}
		if !request.DryRun {
			n.leaveMaintenance(next)
		}
		// Talos names no mode here, which reads as REBOOT.
		return &machine.ApplyConfigurationResponse{Messages: []*machine.ApplyConfiguration{{}}}, nil
	}
	details := "Applied configuration without a reboot"
	if mode == machine.ApplyConfigurationRequest_AUTO {
		mode = machine.ApplyConfigurationRequest_NO_REBOOT
		if n.needsReboot(next) {
			mode, details = machine.ApplyConfigurationRequest_REBOOT, "Applied configuration with a reboot"
		}
	}
	if mode == machine.ApplyConfigurationRequest_NO_REBOOT && n.needsReboot(next) {
		return nil, status.Errorf(codes.InvalidArgument, "can't be applied in immediate mode\ndiff:\n%s", request.Data)
	}
	switch {
	case request.DryRun:
		details = fmt.Sprintf("Dry run summary:\n%s (skipped in dry-run).\nConfig diff:\n%s", details, request.Data)
	case mode == machine.ApplyConfigurationRequest_STAGED:
		n.persistent = next
		note("stage %s", n.name())
	case mode == machine.ApplyConfigurationRequest_NO_REBOOT:
		n.persistent, n.active = next, next
		note("configure %s", n.name())
		n.publish()
	default:
		n.persistent = next
		n.goDown("reboot")
		n.boot()
	}
	reply := &machine.ApplyConfiguration{Mode: mode, ModeDetails: details}
	return &machine.ApplyConfigurationResponse{Messages: []*machine.ApplyConfiguration{reply}}, nil
}

func (a *api) Upgrade(ctx context.Context, request *machine.UpgradeRequest) (*machine.UpgradeResponse, error) {
	n := a.target(ctx)
	n.goDown("upgrade to " + tag(request.Image))
	if !faulty("roll-back", n) {
		n.install(request.Image)
	}
	n.boot()
	return &machine.UpgradeResponse{Messages: []*machine.Upgrade{{ActorId: actor}}}, nil
}

func (a *api) Reboot(ctx context.Context, _ *machine.RebootRequest) (*machine.RebootResponse, error) {
	n := a.target(ctx)
	n.goDown("reboot")
	n.boot()
	return &machine.RebootResponse{Messages: []*machine.Reboot{{ActorId: actor}}}, nil
}

func (a *api) Shutdown(ctx context.Context, _ *machine.ShutdownRequest) (*machine.ShutdownResponse, error) {
	n := a.target(ctx)
	n.goDown("shutdown")
	n.off = true
	n.emit(&machine.TaskEvent{Task: "stopAllServices"})
	return &machine.ShutdownResponse{Messages: []*machine.Shutdown{{ActorId: actor}}}, nil
}

func (a *api) Reset(ctx context.Context, request *machine.ResetRequest) (*machine.ResetResponse, error) {
	n := a.target(ctx)
	var labels []string
	for _, partition := range request.SystemPartitionsToWipe {
		labels = append(labels, partition.Label)
	}
	note("reset %s %v graceful=%t reboot=%t", n.name(), labels, request.Graceful, request.Reboot)
	if request.Graceful && n.hasEtcd {
		etcdMembers--
	}
	n.boots++
	n.hasEtcd = false
	if len(labels) == 0 || slices.Contains(labels, "STATE") {
		n.wipe()
	}
	n.emit(&machine.TaskEvent{Task: "stopAllServices"})
	return &machine.ResetResponse{Messages: []*machine.Reset{{ActorId: actor}}}, nil
}

func (a *api) Bootstrap(ctx context.Context, request *machine.BootstrapRequest) (*machine.BootstrapResponse, error) {
	n := a.target(ctx)
	if n.hasEtcd {
		return nil, status.Error(codes.AlreadyExists, "etcd data directory is not empty")
	}
	if request.RecoverEtcd {
		note("recover %s from %d bytes unchecked=%t", n.name(), n.uploaded, request.RecoverSkipHashCheck)
	} else {
		note("bootstrap %s", n.name())
	}
	etcdMembers = 0
	for _, other := range world.nodes {
		other.hasEtcd = other.isControlPlane() && !other.off
	}
	hasQuorum()
	return &machine.BootstrapResponse{Messages: []*machine.Bootstrap{{}}}, nil
}

func (a *api) EtcdStatus(ctx context.Context, _ *emptypb.Empty) (*machine.EtcdStatusResponse, error) {
	if !a.target(ctx).hasEtcd {
		return nil, status.Error(codes.Unavailable, "etcd is not running")
	}
	member := &machine.EtcdMemberStatus{MemberId: 0xa1}
	if hasQuorum() {
		member.Leader = 0xa1
	}
	return &machine.EtcdStatusResponse{Messages: []*machine.EtcdStatus{{MemberStatus: member}}}, nil
}

func (a *api) ServiceList(ctx context.Context, _ *emptypb.Empty) (*machine.ServiceListResponse, error) {
	etcd := &machine.ServiceInfo{Id: "etcd", State: "Preparing", Events: &machine.ServiceEvents{}, Health: &machine.ServiceHealth{}}
	if a.target(ctx).hasEtcd {
		etcd.State = "Running"
	}
	return &machine.ServiceListResponse{Messages: []*machine.ServiceList{{Services: []*machine.ServiceInfo{etcd}}}}, nil
}

func (a *api) EtcdSnapshot(_ *machine.EtcdSnapshotRequest, stream download) error {
	world.Lock()
	defer world.Unlock()
	n, content := a.target(stream.Context()), must(os.ReadFile(world.snapshot))
	if !n.hasEtcd {
		return status.Error(codes.Unavailable, "etcd is not running")
	}
	if faulty("bad-snapshot", n) {
		content[len(content)-1]++
	}
	note("snapshot %s", n.name())
	return send(stream, content)
}

func (a *api) EtcdRecover(stream grpc.ClientStreamingServer[common.Data, machine.EtcdRecoverResponse]) error {
	size := 0
	for {
		piece, err := stream.Recv()
		if err == io.EOF {
			break
		} else if err != nil {
			return err
		}
		size += len(piece.Bytes)
	}
	world.Lock()
	defer world.Unlock()
	a.target(stream.Context()).uploaded = size
	return stream.SendAndClose(&machine.EtcdRecoverResponse{Messages: []*machine.EtcdRecover{{}}})
}

func (a *api) Copy(_ *machine.CopyRequest, stream download) error {
	world.Lock()
	defer world.Unlock()
	if !a.target(stream.Context()).hasEtcd {
		return status.Error(codes.NotFound, "no such file or directory")
	}
	content := must(os.ReadFile(world.snapshot))
	return send(stream, archive("db", content[:len(content)-32]))
}

func (a *api) Kubeconfig(_ *emptypb.Empty, stream download) error {
	world.Lock()
	defer world.Unlock()
	return send(stream, archive("kubeconfig", kubeconfig(a.target(stream.Context()))))
}

// Read serves the only file that clients read, the boot id.
func (a *api) Read(_ *machine.ReadRequest, stream download) error {
	world.Lock()
	defer world.Unlock()
	return send(stream, fmt.Appendf(nil, "boot-%d", a.target(stream.Context()).boots))
}

func (a *api) HealthCheck(request *cluster.HealthCheckRequest, _ grpc.ServerStreamingServer[cluster.HealthCheckProgress]) error {
	world.Lock()
	defer world.Unlock()
	if found := trouble(request.ClusterInfo.ControlPlaneNodes, request.ClusterInfo.WorkerNodes); found != "" {
		return status.Error(codes.DeadlineExceeded, found)
	}
	return nil
}

func (a *api) Events(_ *machine.EventsRequest, stream grpc.ServerStreamingServer[machine.Event]) error {
	world.Lock()
	n := a.target(stream.Context())
	events := n.events
	world.Unlock()
	stream.Send(&machine.Event{})
	for {
		select {
		case event := <-events:
			stream.Send(event)
		case <-stream.Context().Done():
			return nil
		}
	}
}

// emit gives an event to the client that waits for one. A client that made the call may subscribe only after it.
func (n *node) emit(payload proto.Message) {
	name := "talos/runtime/" + string(payload.ProtoReflect().Descriptor().FullName())
	event := &machine.Event{ActorId: actor, Data: &anypb.Any{TypeUrl: name, Value: must(proto.Marshal(payload))}}
	select {
	case <-n.events: // Nobody waited for the one before.
	default:
	}
	n.events <- event
}

func send(stream download, content []byte) error {
	for piece := range slices.Chunk(content, 1<<20) {
		if err := stream.Send(&common.Data{Bytes: piece}); err != nil {
			return err
		}
	}
	return nil
}

func archive(name string, content []byte) []byte {
	var packed bytes.Buffer
	compressor := gzip.NewWriter(&packed)
	files := tar.NewWriter(compressor)
	files.WriteHeader(&tar.Header{Name: name, Size: int64(len(content)), Mode: 0o600})
	files.Write(content)
	files.Close()
	compressor.Close()
	return packed.Bytes()
}
