// Ownbuild is a game's build of the tools, with one step of its own.
package main

import (
	"github.com/limbic/limbic/sim"
	"github.com/limbic/limbic/tools"
)

func main() {
	juggle := sim.Leaf{Keys: []sim.Key{{Name: "juggle"}}, Tick: func(*sim.Call) sim.Status { return sim.Running }}
	tools.Main(sim.Options{Leaves: []sim.Leaf{juggle}})
}
