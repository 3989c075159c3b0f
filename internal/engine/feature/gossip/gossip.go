// Package gossip passes memories on: from one agent to another, and from the notes on a thing.
package gossip

import (
	"strings"

	"github.com/limbic/limbic/agents"
	"github.com/limbic/limbic/internal/engine/action"
	"github.com/limbic/limbic/internal/engine/behavior"
	"github.com/limbic/limbic/internal/engine/expr"
	"github.com/limbic/limbic/internal/engine/feature/walking"
	"github.com/limbic/limbic/internal/engine/state"
)

// Feature is what the engine registers.
var Feature = action.Feature{
	Steps: []*action.Step{tell, read},
	New:   func(*action.Scheduler) state.Component { return &stories{} },
}

// stories holds the story being told, so that telling allocates nothing.
type stories struct {
	buffer []agents.Memory `state:"scratch"`
}

func (*stories) Serialize(*state.Archive) {}

var tell = &action.Step{
	IsCause: true,
	About:   "Passes a memory on to this agent.",
	Params:  []action.Param{{Name: "tell", Kind: action.Target}, {Name: "about", Kind: action.Target}},
	Walks:   true,
	Tick: func(c *action.Call) behavior.Status {
		target, ok := c.Target("tell")
		if !ok {
			return behavior.Failure
		}
		w := c.World
		listener := w.Actor(state.ID(target.Ref))
		if id := state.ID(target.Ref); id > 0 && !w.Exists(id) {
			return c.Fail("%s is gone", id)
		}
		if listener == nil || listener == c.Actor {
			return c.Fault("tell needs another agent to listen, and %s is none", w.NameOf(state.ID(target.Ref)))
		}
		topic := w.Peek(c.Actor).Striking(listener.ID)
		if c.Has("about") {
			about, _ := c.Target("about")
			topic = state.ID(about.Ref)
		}
		stories := state.ComponentOf[*stories](w)
		story := w.Peek(c.Actor).Recount(topic, stories.buffer[:0])
		stories.buffer = story
		if len(story) == 0 {
			return c.Fail("there is nothing to tell %s", listener.ID)
		}
		if status := walking.Approach(c, target, action.Earshot, 1); status != behavior.Success {
			return status
		}
		why := c.Cause(agents.Heard, c.Self)
		w.Introduce(listener, c.Self, agents.Cause{Way: agents.Saw})
		w.Mind(listener).Learn(story, why)
		w.Met(c.Actor, listener)
		// One's own deed is told without one's name.
		whole := c.LabelOf(int32(topic))
		words := strings.TrimPrefix(whole, w.Phrases().Join(c.LabelOf(int32(c.Self)), " "))
		c.Scheduler.NoteTelling(c.Self, listener, story, whole)
		w.Log(state.Entry{Kind: "tell", Agent: w.NameOf(c.Self), To: w.NameOf(listener.ID), About: w.NameOf(topic), Text: words})
		return behavior.Success
	},
	Stop: walking.Stop,
}

var read = &action.Step{
	IsCause: true,
	About:   "Learns the notes on a thing.",
	Params:  []action.Param{{Name: "read", Kind: action.Target}},
	Walks:   true,
	Tick: func(c *action.Call) behavior.Status {
		target, ok := c.Target("read")
		w, id := c.World, state.ID(target.Ref)
		if !ok || !w.Exists(id) {
			return behavior.Failure
		}
		if status := walking.Approach(c, target, 1, 1); status != behavior.Success {
			return status
		}
		w.Introduce(c.Actor, id, agents.Cause{Way: agents.Saw})
		for _, note := range w.Entities[id].Notes {
			about := w.InBlock(note.About, w.BlockOf(id))
			if _, onMap := w.Locate(expr.RefOf(about)); onMap {
				story := [...]agents.Memory{
					{Thing: w.Appearance(about, 0), Opinion: note.Opinion},
					{Thing: w.Appearance(id, 0), Opinion: agents.Neutral()},
				}
				w.Mind(c.Actor).Learn(story[:], c.Cause(agents.Read, id))
			}
		}
		w.Log(state.Entry{Kind: "read", Agent: w.NameOf(c.Self), About: w.NameOf(id), Text: w.Entities[id].Label})
		return behavior.Success
	},
	Stop: walking.Stop,
}
