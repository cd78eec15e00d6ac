package main

import (
	"fmt"
	"reflect"
	"slices"
	"strings"

	"github.com/cosi-project/runtime/pkg/state"
	"github.com/siderolabs/talos/pkg/machinery/api/machine"
	"github.com/siderolabs/talos/pkg/machinery/config"
)

type node struct {
	firstAddress, address string
	// active is nil in maintenance mode. persistent is what the next boot runs.
	active, persistent config.Provider
	version, schematic string
	boots              int
	off                bool
	// unconfirmed is true from the time that it goes down until a health check has found it well.
	unconfirmed bool
	hasEtcd     bool
	uploaded    int
	events      chan *machine.Event
	resources   state.State
	listening   []string
}

func newNode(address string) *node {
	return &node{firstAddress: address, address: address, resources: newResources(), events: make(chan *machine.Event, 1)}
}

func (n *node) name() string {
	if n.active == nil {
		return n.address
	}
	return n.active.NetworkHostnameConfig().Hostname()
}

func (n *node) isControlPlane() bool {
	return n.active != nil && n.active.Machine().Type().IsControlPlane()
}

func (n *node) describe() map[string]any {
	facts := map[string]any{"address": n.address, "off": n.off, "etcd": n.hasEtcd, "talos": n.version}
	if n.active != nil {
		facts["schematic"] = n.schematic
		facts["kubernetes"] = tag(n.active.Machine().Kubelet().Image())
		facts["configuration"] = string(must(n.active.Bytes()))
	}
	return facts
}

func (n *node) obey(action string) {
	switch action {
	case "power-off":
		if !n.off && n.active != nil {
			n.goDown("power-off")
			n.off = true
		}
	case "power-on":
		if n.off {
			n.boot()
		}
	case "lose-disk":
		n.wipe()
	case "lose-etcd":
		n.hasEtcd = false
	}
}

func tag(image string) string {
	return image[strings.LastIndex(image, ":")+1:]
}

// install takes the version and the schematic from an image such as factory/nocloud-installer/SCHEMATIC:VERSION.
func (n *node) install(image string) {
	n.schematic, n.version, _ = strings.Cut(image[strings.LastIndex(image, "/")+1:], ":")
}

func (n *node) goDown(why string) {
	for _, other := range world.nodes {
		if other != n && other.active != nil && (other.unconfirmed || other.off) {
			world.Overlaps = append(world.Overlaps, fmt.Sprintf("%s went down with %s", n.name(), other.name()))
		}
	}
	n.unconfirmed = true
	note("%s %s", why, n.name())
}

func (n *node) boot() {
	n.boots++
	n.off, n.active = false, n.persistent
	if faulty("lose-etcd", n) {
		n.hasEtcd = false
	}
	n.publish()
	n.emit(&machine.MachineStatusEvent{
		Stage:  machine.MachineStatusEvent_RUNNING,
		Status: &machine.MachineStatusEvent_MachineStatus{Ready: true},
	})
}

func (n *node) wipe() {
	n.active, n.persistent, n.address = nil, nil, n.firstAddress
	n.hasEtcd, n.unconfirmed, n.off = false, false, false
}

// leaveMaintenance installs a first configuration, and moves to the address that it gives, if any.
func (n *node) leaveMaintenance(first config.Provider) {
	n.active, n.persistent = first, first
	n.install(first.Machine().Install().Image())
	for _, link := range first.NetworkCommonLinkConfigs() {
		for _, address := range link.Addresses() {
			n.address = address.Address().Addr().String()
		}
	}
	n.listen(n.address)
	note("install %s", n.name())
	n.hasEtcd = n.isControlPlane() && hasQuorum()
	n.publish()
}

// needsReboot compares the parts of a configuration that Talos reads only while it boots.
func (n *node) needsReboot(next config.Provider) bool {
	atBoot := func(provider config.Provider) []any {
		settings := provider.RawV1Alpha1().MachineConfig
		features := settings.MachineFeatures
		return []any{
			settings.MachineFiles, settings.MachineEnv, settings.MachineDisks, settings.MachineUdev,
			features.RBAC, features.StableHostname, features.ApidCheckExtKeyUsage,
		}
	}
	return !reflect.DeepEqual(atBoot(n.active), atBoot(next))
}

// etcdMembers is the size of etcd's member list, which a member that is lost does not shorten.
var etcdMembers int

func hasQuorum() bool {
	up := 0
	for _, n := range world.nodes {
		if n.hasEtcd && !n.off {
			up++
		}
	}
	etcdMembers = max(etcdMembers, up)
	return 2*up > etcdMembers
}

// trouble is what `talosctl health` would wait for. Once there is none, every node is known to be back.
func trouble(controlPlanes, workers []string) string {
	for _, address := range slices.Concat(controlPlanes, workers) {
		index := slices.IndexFunc(world.nodes, func(n *node) bool { return n.address == address })
		if index < 0 || world.nodes[index].off || world.nodes[index].active == nil {
			return "waiting for apid to be ready: " + address
		}
	}
	for _, n := range world.nodes {
		if n.isControlPlane() && !slices.Contains(controlPlanes, n.address) {
			return "waiting for etcd members to be control plane nodes: " + n.address
		}
		if n.isControlPlane() && !n.hasEtcd {
			return "waiting for etcd to be healthy: " + n.address
		}
	}
	for _, n := range world.nodes {
		n.unconfirmed = false
	}
	return ""
}
