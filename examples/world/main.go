// World runs the built-in office through package sim, with a leaf and a function
// of the game's own, and saves it halfway through that leaf.
package main

import (
	"bytes"
	"fmt"
	"log"
	"time"

	"github.com/limbic/limbic/sim"
)

// juggle throws a ball each second. Its count is in the simulation, so a save has it.
var juggle = sim.Leaf{Keys: []sim.Key{{Name: "juggle"}}, Tick: func(c *sim.Call) sim.Status {
	thrown, _ := c.State().Number()
	if wanted, _ := c.Arg("juggle").Number(); thrown >= wanted {
		return sim.Success
	}
	fmt.Printf("%s throws ball %v.\n", c.Self(), thrown+1)
	c.SetState(sim.Number(thrown + 1))
	c.SetVar(c.Self(), "practice", c.State())
	return c.Sleep(time.Second)
}}

var skill = sim.Function{Name: "skill", Eval: func(at sim.Context, _ []sim.Value) (sim.Value, error) {
	practice, _ := at.Var(at.Self(), "practice").Number()
	return sim.Number(10 * practice), nil
}}

func main() {
	options := sim.Options{Seed: 1, Leaves: []sim.Leaf{juggle}, Functions: []sim.Function{skill}}
	starting := options
	// Your own scenario would have this in its files. The level keeps colleagues from interrupting.
	starting.Set = []string{"agents.Ada.level=1", `agents.Ada.do=[{juggle: 4}, {say: "Skill {skill()}!"}, {wait: forever}]`}
	office, err := sim.Open("office", starting)
	check(err)
	office.Run(2 * time.Second)

	var save bytes.Buffer
	check(office.Save(&save))
	fmt.Println("Saved, and loaded again.")
	office, err = sim.Resume(bytes.NewReader(save.Bytes()), int64(save.Len()), options)
	check(err)
	office.Run(3 * time.Second)
	for figure := range office.Figures() {
		if figure.Name == "Ada" {
			fmt.Printf("Ada, at %.1f, %.1f, says: %s\n", figure.X, figure.Y, figure.Says)
		}
	}
}

func check(err error) {
	if err != nil {
		log.Fatal(err)
	}
}
