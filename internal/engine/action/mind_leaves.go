package action

import (
	"strings"
	"unicode/utf8"

	"github.com/limbic/limbic/agents"
	"github.com/limbic/limbic/internal/engine/behavior"
	"github.com/limbic/limbic/internal/engine/expr"
	"github.com/limbic/limbic/internal/engine/state"
)

// earshot is how many tiles away someone can be told something.
const earshot = 3

var say = &Step{
	About:  "Shows a line, or one drawn from a list.",
	Params: []Param{{Name: "say", Kind: Lines}},
	Tick: func(c *Call) behavior.Status {
		text, ok := c.Value(0)
		if !ok {
			return behavior.Failure
		}
		// Long enough to read: two seconds, and a tick for each letter.
		ticks := 2*state.TicksPerSecond + int32(min(utf8.RuneCountInString(text.Text), 120))
		c.Actor.Speech = state.Speech{Text: text.Text, At: c.World.Now, Until: c.World.Now + ticks}
		c.World.Log(state.Entry{Kind: "say", Agent: c.World.NameOf(c.Self), Text: text.Text})
		return behavior.Success
	},
}

var feel = &Step{
	IsCause: true,
	About:   "Moves the mood, or an opinion.",
	Params:  []Param{{Name: "feel", Kind: Emotions}, {Name: "about", Kind: Target}},
	Tick: func(c *Call) behavior.Status {
		if c.Args[1].Value == nil {
			c.Feel(c.Args[0].Effect)
			return behavior.Success
		}
		why, mind := c.cause(agents.Felt, 0), c.World.Mind(c.Actor)
		about, ok := c.Target(1)
		if ok {
			c.scheduler.introduce(c.Actor, state.ID(about.Ref), why)
		}
		return behavior.StatusOf(ok && mind.Judge(state.ID(about.Ref), c.Args[0].Effect, why))
	},
}

var soothe = &Step{
	About:  "Takes the mood this share of the way to rest.",
	Params: []Param{{Name: "soothe", Kind: Number, High: 1}},
	Tick: func(c *Call) behavior.Status {
		share, ok := c.Number(0, 0)
		c.World.Mind(c.Actor).Soothe(share)
		return behavior.StatusOf(ok)
	},
}

// show is to a tree what seen is to a rule.
var show = &Step{
	IsCause: true,
	About:   "Moves the mood of onlookers.",
	Params:  []Param{{Name: "show", Kind: Emotions}},
	Tick: func(c *Call) behavior.Status {
		w, why := c.World, c.cause(agents.Saw, c.Self)
		for _, other := range w.Onlookers(w.Crowd.Tile(c.Actor.Index), c.Self, &c.scheduler.eyes) {
			w.Mind(other).Feel(c.Args[0].Effect, why)
		}
		return behavior.StatusOf(w.Present(c.Actor))
	},
}

var tell = &Step{
	IsCause: true,
	About:   "Passes a memory on to this agent.",
	Params:  []Param{{Name: "tell", Kind: Target}, {Name: "about", Kind: Target}},
	Walks:   true,
	Tick: func(c *Call) behavior.Status {
		target, ok := c.Target(0)
		if !ok {
			return behavior.Failure
		}
		w, s := c.World, c.scheduler
		listener := w.Actor(state.ID(target.Ref))
		if listener == nil || listener == c.Actor {
			return c.Fault("tell needs another agent to listen, and %s is none", w.NameOf(state.ID(target.Ref)))
		}
		topic := w.Peek(c.Actor).Striking(listener.ID)
		if c.Args[1].Value != nil {
			about, _ := c.Target(1)
			topic = state.ID(about.Ref)
		}
		s.story = w.Peek(c.Actor).Recount(topic, s.story[:0])
		if len(s.story) == 0 {
			return c.fail("there is nothing to tell %s", listener.ID)
		}
		if status := approach(c, target, earshot, 1); status != behavior.Success {
			return status
		}
		why := c.cause(agents.Heard, c.Self)
		s.introduce(listener, c.Self, agents.Cause{Way: agents.Saw})
		w.Mind(listener).Learn(s.story, why)
		s.Events.Meet(c.Actor, listener)
		s.Events.Meet(listener, c.Actor)
		// One's own deed is told without one's name.
		whole := c.LabelOf(int32(topic))
		words := strings.TrimPrefix(whole, w.Phrases().Join(c.LabelOf(int32(c.Self)), " "))
		s.noteTelling(c.Self, listener, s.story, whole)
		w.Log(state.Entry{Kind: "tell", Agent: w.NameOf(c.Self), To: w.NameOf(listener.ID), About: w.NameOf(topic), Text: words})
		return behavior.Success
	},
	Stop: stopWalking,
}

var read = &Step{
	IsCause: true,
	About:   "Learns the notes on a thing.",
	Params:  []Param{{Name: "read", Kind: Target}},
	Walks:   true,
	Tick: func(c *Call) behavior.Status {
		target, ok := c.Target(0)
		w, id := c.World, state.ID(target.Ref)
		if !ok || !w.Exists(id) {
			return behavior.Failure
		}
		if status := approach(c, target, 1, 1); status != behavior.Success {
			return status
		}
		c.scheduler.introduce(c.Actor, id, agents.Cause{Way: agents.Saw})
		for _, note := range w.Declared[id].Notes {
			about := w.InBlock(note.About, w.BlockOf(id))
			if _, onMap := w.Locate(expr.RefOf(about)); onMap {
				story := [...]agents.Memory{
					{Thing: w.Appearance(about, 0), Opinion: note.Opinion},
					{Thing: w.Appearance(id, 0), Opinion: agents.Neutral()},
				}
				w.Mind(c.Actor).Learn(story[:], c.cause(agents.Read, id))
			}
		}
		w.Log(state.Entry{Kind: "read", Agent: w.NameOf(c.Self), About: w.NameOf(id), Text: w.Declared[id].Label})
		return behavior.Success
	},
	Stop: stopWalking,
}

var prime = &Step{
	IsCause: true,
	About:   "Brings a trait to the fore.",
	Params:  []Param{{Name: "prime", Kind: Traits}},
	Tick: func(c *Call) behavior.Status {
		if !c.World.Prime(c.Actor, c.Args[0].Traits, c.cause(agents.Felt, 0)) {
			return c.fail("%s has no such trait", c.Self)
		}
		return behavior.Success
	},
}

// introduce makes an actor know a room, thing or agent that it does not know yet.
func (s *Scheduler) introduce(a *state.Actor, id state.ID, why agents.Cause) {
	w := s.World
	if _, known := w.Peek(a).Memory(id); known || !w.Exists(id) {
		return
	}
	s.Orient(a, &s.eyes)
	w.Mind(a).Notice(w.Appearance(id, a.ID), why)
}

// Orient lets an actor's mind take in the room that it has entered, if it has not yet.
func (s *Scheduler) Orient(a *state.Actor, eyes *state.Eyes) {
	if a.NewRoom && s.World.Present(a) {
		a.NewRoom, a.LookAt = false, s.World.Now
		room, neighbours := s.World.Surroundings(a, eyes)
		mind := s.World.Mind(a)
		mind.Enter(room, neighbours)
		mind.Feel(s.World.Declared[room.ID].Seen, agents.Cause{Way: agents.Saw, Who: room.ID})
		if a.Fresh {
			a.Fresh = false
			s.World.Acquaint(a)
		}
	}
}
