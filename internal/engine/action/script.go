package action

import (
	"fmt"
	"slices"

	"github.com/limbic/limbic/internal/base/random"
	"github.com/limbic/limbic/internal/engine/state"
)

// Script is a tree that a command gives, in the scenario's language. A save keeps this text, and compiles it again.
type Script struct {
	Text string
	// ForAgent says that an agent runs it. Space is then the prefix of that agent's namespace.
	ForAgent bool
	Space    string
}

// scriptLevel is above any that a scenario can give, so that only another command interrupts a script.
const scriptLevel = HighestLevel + 1

// HighestLevel bounds the level of rules, routines and events.
const HighestLevel = 1000

// mostScripts is how many the world can be running at once.
const mostScripts = 1000

// RunScript makes an actor drop what it does and run a tree, or with no actor runs it for the world.
// The tree has its first turn at once.
func (s *Scheduler) RunScript(a *state.Actor, text string) error {
	w := s.World
	script, order := Script{Text: text}, Order{Level: scriptLevel, Because: "you"}
	if a != nil {
		script.ForAgent, script.Space = true, w.Entities[a.ID].Space.Prefix
		order.Members, order.Random = []state.ID{a.ID}, &a.Random
	} else {
		order.Random = new(random.For(w.Seed, fmt.Sprint("script ", w.Now, " ", s.serial)))
	}
	if a == nil && len(s.scripts) >= mostScripts {
		return fmt.Errorf("the world is running %d commands, which is the limit", mostScripts)
	}
	tree, err := s.Definitions.Compile(script, w)
	if err != nil {
		return err
	}
	order.Tree = tree
	index := s.Start(order)
	if a == nil {
		s.scripts = append(s.scripts, index)
	}
	s.tick(index)
	return nil
}

func (s *Scheduler) tickScripts() {
	// A turn can end any of them, which takes it off the list.
	for _, index := range slices.Clone(s.scripts) {
		if slices.Contains(s.scripts, index) {
			s.TickActorless(index)
		}
	}
}

// find gives a tree by its key, or compiles it again if a command gave it. It is nil when the scenario has no such tree.
func (d *Definitions) find(key string, script Script, w *state.World) *Tree {
	if key != ScriptKey {
		return d.Trees[key]
	}
	tree, _ := d.Compile(script, w)
	return tree
}

// ScriptKey is the Key of every tree that a command gave.
const ScriptKey = "command"
