package main

import (
	"context"
	"crypto/ecdsa"
	"crypto/elliptic"
	"crypto/rand"
	"crypto/tls"
	"crypto/x509"
	"errors"
	"log"
	"math/big"
	"net"
	"slices"
	"time"

	cosi "github.com/cosi-project/runtime/api/v1alpha1"
	cosiserver "github.com/cosi-project/runtime/pkg/state/protobuf/server"
	pem "github.com/siderolabs/crypto/x509"
	"github.com/siderolabs/talos/pkg/machinery/api/cluster"
	"github.com/siderolabs/talos/pkg/machinery/api/machine"
	"github.com/siderolabs/talos/pkg/machinery/api/storage"
	"google.golang.org/grpc"
	"google.golang.org/grpc/codes"
	"google.golang.org/grpc/credentials"
	"google.golang.org/grpc/metadata"
	"google.golang.org/grpc/status"
)

var serverKey = must(ecdsa.GenerateKey(elliptic.P256(), rand.Reader))

// authority signs every node's certificate. A worker's configuration lacks its key.
var authority *pem.CertificateAuthority

func listenOnLoopback(address, port string) net.Listener {
	if !net.ParseIP(address).IsLoopback() {
		log.Fatalf("%s is not a loopback address", address)
	}
	return must(net.Listen("tcp", net.JoinHostPort(address, port)))
}

// certificate returns one for an address, which is self-signed without a signer.
func certificate(address string, signer *pem.CertificateAuthority) tls.Certificate {
	template := &x509.Certificate{
		SerialNumber: big.NewInt(1),
		IPAddresses:  []net.IP{net.ParseIP(address)},
		NotBefore:    time.Now().Add(-time.Hour),
		NotAfter:     time.Now().AddDate(1, 0, 0),
	}
	parent, key := template, any(serverKey)
	if signer != nil {
		parent, key = signer.Crt, signer.Key
	}
	signed := must(x509.CreateCertificate(rand.Reader, template, parent, &serverKey.PublicKey, key))
	return tls.Certificate{Certificate: [][]byte{signed}, PrivateKey: serverKey}
}

func (n *node) listen(address string) {
	if slices.Contains(n.listening, address) {
		return
	}
	n.listening = append(n.listening, address)
	handshake := func(*tls.ClientHelloInfo) (*tls.Config, error) {
		world.Lock()
		defer world.Unlock()
		if n.off || n.address != address {
			return nil, errors.New("nothing is at this address")
		}
		settings := &tls.Config{NextProtos: []string{"h2"}, Certificates: []tls.Certificate{certificate(address, nil)}}
		if n.active != nil {
			settings.Certificates[0] = certificate(address, authority)
			settings.ClientAuth, settings.ClientCAs = tls.RequireAndVerifyClientCert, x509.NewCertPool()
			settings.ClientCAs.AddCert(authority.Crt)
		}
		return settings, nil
	}
	server := grpc.NewServer(
		grpc.Creds(credentials.NewTLS(&tls.Config{GetConfigForClient: handshake})),
		grpc.UnaryInterceptor(underLock),
	)
	calls := &api{endpoint: n}
	machine.RegisterMachineServiceServer(server, calls)
	storage.RegisterStorageServiceServer(server, calls)
	cluster.RegisterClusterServiceServer(server, calls)
	cosi.RegisterStateServer(server, &resourceAPI{calls: calls})
	go server.Serve(listenOnLoopback(address, "50000"))
}

func underLock(ctx context.Context, request any, _ *grpc.UnaryServerInfo, handle grpc.UnaryHandler) (any, error) {
	world.Lock()
	defer world.Unlock()
	return handle(ctx, request)
}

// target is the node that a call is for. As in Talos, any node passes on a call for another.
func (a *api) target(ctx context.Context) *node {
	named := slices.Concat(metadata.ValueFromIncomingContext(ctx, "node"), metadata.ValueFromIncomingContext(ctx, "nodes"))
	for _, n := range world.nodes {
		if slices.Contains(named, n.address) {
			return n
		}
	}
	return a.endpoint
}

// resourceAPI serves `talosctl get`, and what `upgrade-k8s` reads and watches.
type resourceAPI struct {
	cosi.UnimplementedStateServer
	calls *api
}

func (r *resourceAPI) of(ctx context.Context) *cosiserver.State {
	return cosiserver.NewState(r.calls.target(ctx).resources)
}

func (r *resourceAPI) Get(ctx context.Context, request *cosi.GetRequest) (*cosi.GetResponse, error) {
	if r.calls.target(ctx).off {
		return nil, status.Error(codes.Unavailable, "the node is off")
	}
	return r.of(ctx).Get(ctx, request)
}

func (r *resourceAPI) List(request *cosi.ListRequest, stream cosi.State_ListServer) error {
	return r.of(stream.Context()).List(request, stream)
}

func (r *resourceAPI) Watch(request *cosi.WatchRequest, stream cosi.State_WatchServer) error {
	return r.of(stream.Context()).Watch(request, stream)
}
