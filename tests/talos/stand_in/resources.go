package main

import (
	"context"

	"github.com/cosi-project/runtime/pkg/resource"
	"github.com/cosi-project/runtime/pkg/resource/meta"
	"github.com/cosi-project/runtime/pkg/state"
	"github.com/cosi-project/runtime/pkg/state/impl/inmem"
	"github.com/cosi-project/runtime/pkg/state/impl/namespaced"
	"github.com/cosi-project/runtime/pkg/state/registry"
	"github.com/siderolabs/talos/pkg/machinery/resources/config"
	"github.com/siderolabs/talos/pkg/machinery/resources/k8s"
	"github.com/siderolabs/talos/pkg/machinery/resources/runtime"
	"github.com/siderolabs/talos/pkg/machinery/resources/v1alpha1"
)

var background = context.Background()

func newResources() state.State {
	resources := state.WrapCore(namespaced.NewState(inmem.Build))
	definitions := registry.NewResourceRegistry(resources)
	for _, kind := range []meta.ResourceWithRD{&runtime.ExtensionStatus{}, &config.MachineConfig{}} {
		definitions.Register(background, kind)
	}
	return resources
}

// put creates or updates a resource, and returns its version.
func (n *node) put(wanted resource.Resource) string {
	found, err := n.resources.Get(background, wanted.Metadata())
	if err != nil {
		n.resources.Create(background, wanted)
	} else {
		wanted.Metadata().SetVersion(found.Metadata().Version())
		if !resource.Equal(found, wanted) {
			n.resources.Update(background, wanted)
		}
	}
	return wanted.Metadata().Version().String()
}

// publish does what a node's controllers and its kubelet would do with its image and its configuration.
func (n *node) publish() {
	if n.active == nil {
		return
	}
	n.resources.Destroy(background, config.NewMachineConfig(n.active).Metadata())
	n.put(config.NewMachineConfig(n.active))
	for name, version := range map[string]string{"schematic": n.schematic, "modules.dep": "6.12"} {
		extension := runtime.NewExtensionStatus(runtime.NamespaceName, name)
		extension.TypedSpec().Metadata.Name, extension.TypedSpec().Metadata.Version = name, version
		n.put(extension)
	}
	n.publishKubelet()
	if n.isControlPlane() {
		n.publishControlPlane()
	}
}

func (n *node) publishKubelet() {
	image := n.active.Machine().Kubelet().Image()
	spec, service := k8s.NewKubeletSpec(k8s.NamespaceName, "kubelet"), v1alpha1.NewService("kubelet")
	spec.TypedSpec().Image = image
	service.TypedSpec().Running, service.TypedSpec().Healthy = true, true
	if before, err := n.resources.Get(background, spec.Metadata()); err == nil {
		if before.(*k8s.KubeletSpec).TypedSpec().Image != image {
			note("kubelet %s %s", tag(image), n.name())
			n.resources.Destroy(background, service.Metadata())
		}
	}
	n.put(spec)
	n.put(service)
	registerNode(n, tag(image))
}

func (n *node) publishControlPlane() {
	settings := n.active.Cluster()
	server, manager, scheduler := k8s.NewAPIServerConfig(), k8s.NewControllerManagerConfig(), k8s.NewSchedulerConfig()
	server.TypedSpec().Image = settings.APIServer().Image()
	manager.TypedSpec().Image = settings.ControllerManager().Image()
	scheduler.TypedSpec().Image = settings.Scheduler().Image()
	registerPod(n, "kube-apiserver", server.TypedSpec().Image, n.put(server))
	registerPod(n, "kube-controller-manager", manager.TypedSpec().Image, n.put(manager))
	registerPod(n, "kube-scheduler", scheduler.TypedSpec().Image, n.put(scheduler))

	// `upgrade-k8s` prints the difference between this and the cluster, as it does for the real bootstrap token.
	secret := object{
		"apiVersion": "v1",
		"kind":       "Secret",
		"metadata":   object{"name": "stand-in-token", "namespace": "kube-system"},
		"stringData": object{"token": "never-print-this"},
	}
	manifest := k8s.NewManifest(k8s.ControlPlaneNamespaceName, "token")
	manifest.TypedSpec().Items = []k8s.SingleManifest{{Object: secret}}
	n.put(manifest)
}
