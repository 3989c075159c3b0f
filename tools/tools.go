// Package tools gives a game its own build of the limbic command, in which scenarios and saves
// can use the game's leaves and functions:
//
//	func main() {
//		tools.Main(sim.Options{Leaves: mygame.Leaves, Functions: mygame.Functions})
//	}
//
// That program has the window, check, run, why, lab and all the other commands. Unlike package sim, it needs Ebitengine.
package tools

import (
	"os"

	"github.com/limbic/limbic/internal/cli"
	"github.com/limbic/limbic/sim"
)

// Main runs the program's command line, and exits. Of the options it takes only Leaves and Functions.
//
// The window and why replay the past, and the lab runs many worlds at once. So a leaf must keep
// all its state in the simulation, and do nothing outside it that may not be done twice.
func Main(o sim.Options) {
	program := cli.Program{Own: o, In: os.Stdin, Out: os.Stdout, Err: os.Stderr}
	os.Exit(program.Main(os.Args[1:]))
}
