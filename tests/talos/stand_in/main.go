// Stand-ins for Talos nodes, their image factory and their API server's address, on loopback.
//
// They keep Talos' rules on what a node accepts and when it reboots, and write down what happened. Nothing boots.
// Usage: stand-in PREFIX SANDBOX-KUBECONFIG SNAPSHOT OCTET...   The nodes are at PREFIX.OCTET, such as 127.9.4.11.
package main

import (
	"crypto/sha256"
	"encoding/json"
	"fmt"
	"io"
	"log"
	"net"
	"net/http"
	"os"
	"slices"
	"sync"
)

// world is everything that the stand-ins know. One lock guards it all.
var world struct {
	sync.Mutex
	nodes    []*node
	snapshot string
	// Journal has a line for each thing that changed a node.
	Journal []string
	// Overlaps has a line for each time that a node went down before another was known to be back.
	Overlaps []string
	// Faults holds what is to go wrong, as "<fault> <node>".
	Faults []string
}

func note(format string, values ...any) {
	world.Journal = append(world.Journal, fmt.Sprintf(format, values...))
}

func faulty(fault string, n *node) bool {
	return slices.Contains(world.Faults, fault+" "+n.name())
}

func must[T any](value T, err error) T {
	if err != nil {
		log.Fatal(err)
	}
	return value
}

func main() {
	prefix := os.Args[1]
	if !net.ParseIP(prefix + ".1").IsLoopback() {
		log.Fatal("the stand-ins listen on loopback only")
	}
	// First, so that a second instance with the same prefix stops here.
	control := must(net.Listen("tcp", prefix+".1:8080"))
	connectKubernetes(os.Args[2])
	world.snapshot = os.Args[3]
	for _, octet := range os.Args[4:] {
		world.nodes = append(world.nodes, newNode(prefix+"."+octet))
	}
	for _, n := range world.nodes {
		n.listen(n.firstAddress)
	}
	http.HandleFunc("POST /schematics", registerSchematic)
	http.HandleFunc("POST /control", obey)
	go http.Serve(control, nil)
	fmt.Println("ready")
	io.Copy(io.Discard, os.Stdin) // They end with the process that started them.
}

func registerSchematic(w http.ResponseWriter, r *http.Request) {
	body, _ := io.ReadAll(r.Body)
	w.Header().Set("Content-Type", "application/json")
	w.WriteHeader(http.StatusCreated)
	fmt.Fprintf(w, `{"id":"%x"}`, sha256.Sum256(body))
}

// obey does what a test or a hypervisor asks, and answers with the state of the world.
func obey(w http.ResponseWriter, r *http.Request) {
	var order struct {
		Action, Node string
		Faults       []string
	}
	json.NewDecoder(r.Body).Decode(&order)
	world.Lock()
	defer world.Unlock()
	switch order.Action {
	case "faults":
		world.Faults = order.Faults
	case "forget":
		world.Journal, world.Overlaps = nil, nil
	}
	nodes := map[string]any{}
	for _, n := range world.nodes {
		if order.Node == n.name() || order.Node == n.address {
			n.obey(order.Action)
		}
		nodes[n.name()] = n.describe()
	}
	json.NewEncoder(w).Encode(map[string]any{"journal": world.Journal, "overlaps": world.Overlaps, "nodes": nodes})
}
