package main

import (
	"bytes"
	"crypto/tls"
	"crypto/x509"
	"encoding/base64"
	"encoding/json"
	"encoding/pem"
	"io"
	"log"
	"net/http"
	"net/http/httputil"
	"net/url"
	"os"

	talospem "github.com/siderolabs/crypto/x509"
	"go.yaml.in/yaml/v4"
)

type object = map[string]any

// sandbox is the real API server behind the cluster's endpoint.
var sandbox struct {
	address   *url.URL
	token     string
	transport *http.Transport
	endpoints map[string]bool
	// registered holds what was last written to each path.
	registered map[string]string
}

func connectKubernetes(path string) {
	var file struct {
		Clusters []struct{ Cluster map[string]string }
		Users    []struct{ User map[string]string }
	}
	if err := yaml.Unmarshal(must(os.ReadFile(path)), &file); err != nil {
		log.Fatal(err)
	}
	cluster, roots := file.Clusters[0].Cluster, x509.NewCertPool()
	roots.AppendCertsFromPEM(must(base64.StdEncoding.DecodeString(cluster["certificate-authority-data"])))
	sandbox.address, sandbox.token = must(url.Parse(cluster["server"])), file.Users[0].User["token"]
	sandbox.transport = &http.Transport{TLSClientConfig: &tls.Config{RootCAs: roots, ServerName: cluster["tls-server-name"]}}
	sandbox.endpoints, sandbox.registered = map[string]bool{}, map[string]string{}
}

// kubeconfig opens the endpoint that a node's configuration names, and returns credentials for it.
func kubeconfig(n *node) []byte {
	endpoint, issuer := n.active.Cluster().Endpoint(), n.active.Cluster().IssuingCA()
	identity := certificate(endpoint.Hostname(), must(talospem.NewCertificateAuthorityFromCertificateAndKey(issuer)))
	if !sandbox.endpoints[endpoint.Host] {
		sandbox.endpoints[endpoint.Host] = true
		listener := listenOnLoopback(endpoint.Hostname(), endpoint.Port())
		go http.Serve(tls.NewListener(listener, &tls.Config{Certificates: []tls.Certificate{identity}}), http.HandlerFunc(relay))
	}
	user := object{
		"client-certificate-data": pem.EncodeToMemory(&pem.Block{Type: "CERTIFICATE", Bytes: identity.Certificate[0]}),
		"client-key-data":         pem.EncodeToMemory(&pem.Block{Type: "EC PRIVATE KEY", Bytes: must(x509.MarshalECPrivateKey(serverKey))}),
	}
	return must(json.Marshal(object{
		"apiVersion":      "v1",
		"kind":            "Config",
		"clusters":        []object{{"name": "lab", "cluster": object{"server": endpoint.String(), "certificate-authority-data": issuer.Crt}}},
		"users":           []object{{"name": "lab", "user": user}},
		"contexts":        []object{{"name": "lab", "context": object{"cluster": "lab", "user": "lab"}}},
		"current-context": "lab",
	}))
}

// relay passes a request to the sandbox, for as long as etcd has a quorum.
func relay(w http.ResponseWriter, r *http.Request) {
	world.Lock()
	alive := hasQuorum()
	world.Unlock()
	if !alive {
		http.Error(w, "etcdserver: no leader", http.StatusServiceUnavailable)
		return
	}
	rewrite := func(request *httputil.ProxyRequest) {
		request.SetURL(sandbox.address)
		request.Out.Header.Set("Authorization", "Bearer "+sandbox.token)
	}
	(&httputil.ReverseProxy{Rewrite: rewrite, Transport: sandbox.transport, FlushInterval: -1}).ServeHTTP(w, r)
}

func registerNode(n *node, kubelet string) {
	labels := object{"kubernetes.io/hostname": n.name()}
	for key, value := range n.active.Machine().NodeLabels() {
		labels[key] = value
	}
	if n.isControlPlane() {
		labels["node-role.kubernetes.io/control-plane"] = ""
	}
	ready := "True"
	if faulty("not-ready", n) {
		ready = "False"
	}
	register("/api/v1/nodes/"+n.name(), object{
		"apiVersion": "v1",
		"kind":       "Node",
		"metadata": object{
			"name": n.name(), "labels": labels, "annotations": object{"extensions.talos.dev/schematic": n.schematic},
		},
		"status": object{
			"addresses":  []object{{"type": "InternalIP", "address": n.address}},
			"conditions": []object{{"type": "Ready", "status": ready}},
			"nodeInfo":   object{"kubeletVersion": kubelet, "osImage": "Talos (" + n.version + ")"},
		},
	})
}

func registerPod(n *node, component, image, configVersion string) {
	name := component + "-" + n.name()
	register("/api/v1/namespaces/kube-system/pods/"+name, object{
		"apiVersion": "v1",
		"kind":       "Pod",
		"metadata": object{
			"name": name, "labels": object{"k8s-app": component}, "annotations": object{"talos.dev/config-version": configVersion},
		},
		"spec":   object{"containers": []object{{"name": component, "image": image}}},
		"status": object{"hostIP": n.address, "conditions": []object{{"type": "Ready", "status": "True"}}},
	})
}

func register(path string, manifest object) {
	body := must(json.Marshal(manifest))
	if sandbox.registered[path] == string(body) {
		return
	}
	sandbox.registered[path] = string(body)
	for _, part := range []string{"", "/status"} {
		address := sandbox.address.String() + path + part + "?fieldManager=stand-in&force=true"
		request := must(http.NewRequest(http.MethodPatch, address, bytes.NewReader(body)))
		request.Header.Set("Authorization", "Bearer "+sandbox.token)
		request.Header.Set("Content-Type", "application/apply-patch+yaml")
		response := must(sandbox.transport.RoundTrip(request))
		answer := must(io.ReadAll(response.Body))
		response.Body.Close()
		if response.StatusCode >= http.StatusBadRequest {
			log.Fatalf("%s: %s", path, answer)
		}
	}
}
