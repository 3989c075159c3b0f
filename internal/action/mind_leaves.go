package action

import (
	"strings"
	"unicode/utf8"

	"github.com/limbic/limbic/agents"
	"github.com/limbic/limbic/internal/behavior"
	"github.com/limbic/limbic/internal/expr"
	"github.com/limbic/limbic/internal/stage"
)

// earshot is how many tiles away someone can be told something.
const earshot = 3

var say = &Leaf{
	About:  "Shows a line, or one drawn from a list.",
	Params: []Param{{Name: "say", Kind: Lines}},
	Tick: func(c *Call) behavior.Status {
		text, ok := c.Value(0)
		if !ok {
			return behavior.Failure
		}
		// Long enough to read: two seconds, and a tick for each letter.
		ticks := 2*stage.TicksPerSecond + int32(min(utf8.RuneCountInString(text.Text), 120))
		c.Actor.Speech = stage.Speech{Text: text.Text, At: c.Stage.Now, Until: c.Stage.Now + ticks}
		c.Stage.Log(stage.Entry{Kind: "say", Agent: c.Stage.NameOf(c.Self), Text: text.Text})
		return behavior.Success
	},
}

var feel = &Leaf{
	Sways:  true,
	About:  "Moves the mood, or an opinion.",
	Params: []Param{{Name: "feel", Kind: Emotions}, {Name: "about", Kind: Target}},
	Tick: func(c *Call) behavior.Status {
		if c.Args[1].Value == nil {
			c.Feel(c.Args[0].Effect)
			return behavior.Success
		}
		why, mind := c.cause(agents.Felt, 0), c.Stage.Mind(c.Actor)
		about, ok := c.Target(1)
		if ok {
			c.director.introduce(c.Actor, stage.ID(about.Ref), why)
		}
		return behavior.StatusOf(ok && mind.Judge(stage.ID(about.Ref), c.Args[0].Effect, why))
	},
}

var soothe = &Leaf{
	About:  "Takes the mood this share of the way to rest.",
	Params: []Param{{Name: "soothe", Kind: Number, High: 1}},
	Tick: func(c *Call) behavior.Status {
		share, ok := c.Number(0, 0)
		c.Stage.Mind(c.Actor).Soothe(share)
		return behavior.StatusOf(ok)
	},
}

// show is to a tree what seen is to a rule.
var show = &Leaf{
	Sways:  true,
	About:  "Moves the mood of onlookers.",
	Params: []Param{{Name: "show", Kind: Emotions}},
	Tick: func(c *Call) behavior.Status {
		s, why := c.Stage, c.cause(agents.Saw, c.Self)
		for _, other := range s.Onlookers(s.Crowd.Tile(c.Actor.Index), c.Self, &c.director.eyes) {
			s.Mind(other).Feel(c.Args[0].Effect, why)
		}
		return behavior.StatusOf(s.Present(c.Actor))
	},
}

var tell = &Leaf{
	Sways:  true,
	About:  "Passes a memory on to this agent.",
	Params: []Param{{Name: "tell", Kind: Target}, {Name: "about", Kind: Target}},
	Walks:  true,
	Tick: func(c *Call) behavior.Status {
		target, ok := c.Target(0)
		if !ok {
			return behavior.Failure
		}
		s, d := c.Stage, c.director
		listener := s.Actor(stage.ID(target.Ref))
		if listener == nil || listener == c.Actor {
			return c.Fault("tell needs another agent to listen, and %s is none", s.NameOf(stage.ID(target.Ref)))
		}
		topic := s.Peek(c.Actor).Striking(listener.ID)
		if c.Args[1].Value != nil {
			about, _ := c.Target(1)
			topic = stage.ID(about.Ref)
		}
		d.story = s.Peek(c.Actor).Recount(topic, d.story[:0])
		if len(d.story) == 0 {
			return c.fail("there is nothing to tell %s", listener.ID)
		}
		if status := approach(c, target, earshot, 1); status != behavior.Success {
			return status
		}
		why := c.cause(agents.Heard, c.Self)
		d.introduce(listener, c.Self, agents.Cause{Way: agents.Saw})
		s.Mind(listener).Learn(d.story, why)
		d.Events.Meet(c.Actor, listener)
		d.Events.Meet(listener, c.Actor)
		// One's own deed is told without one's name.
		whole := c.LabelOf(int32(topic))
		words := strings.TrimPrefix(whole, s.Scribe().Join(c.LabelOf(int32(c.Self)), " "))
		d.noteTelling(c.Self, listener, d.story, whole)
		s.Log(stage.Entry{Kind: "tell", Agent: s.NameOf(c.Self), To: s.NameOf(listener.ID), About: s.NameOf(topic), Text: words})
		return behavior.Success
	},
	Stop: stopWalking,
}

var read = &Leaf{
	Sways:  true,
	About:  "Learns the notes on a thing.",
	Params: []Param{{Name: "read", Kind: Target}},
	Walks:  true,
	Tick: func(c *Call) behavior.Status {
		target, ok := c.Target(0)
		s, id := c.Stage, stage.ID(target.Ref)
		if !ok || !s.Exists(id) {
			return behavior.Failure
		}
		if status := approach(c, target, 1, 1); status != behavior.Success {
			return status
		}
		c.director.introduce(c.Actor, id, agents.Cause{Way: agents.Saw})
		for _, note := range s.Entities[id].Notes {
			about := s.InBlock(note.About, s.BlockOf(id))
			if _, onMap := s.Locate(expr.RefOf(about)); onMap {
				story := [...]agents.Memory{
					{Thing: s.Appearance(about, 0), Opinion: note.Opinion},
					{Thing: s.Appearance(id, 0), Opinion: agents.Neutral()},
				}
				s.Mind(c.Actor).Learn(story[:], c.cause(agents.Read, id))
			}
		}
		s.Log(stage.Entry{Kind: "read", Agent: s.NameOf(c.Self), About: s.NameOf(id), Text: s.Entities[id].Label})
		return behavior.Success
	},
	Stop: stopWalking,
}

var prime = &Leaf{
	Sways:  true,
	About:  "Brings a trait to the fore.",
	Params: []Param{{Name: "prime", Kind: Traits}},
	Tick: func(c *Call) behavior.Status {
		if !c.Stage.Prime(c.Actor, c.Args[0].Traits, c.cause(agents.Felt, 0)) {
			return c.fail("%s has no such trait", c.Self)
		}
		return behavior.Success
	},
}

// introduce makes an actor know a room, thing or agent that it does not know yet.
func (d *Director) introduce(a *stage.Actor, id stage.ID, why agents.Cause) {
	s := d.Stage
	if _, known := s.Peek(a).Memory(id); known || !s.Exists(id) {
		return
	}
	d.Orient(a, &d.eyes)
	s.Mind(a).Notice(s.Appearance(id, a.ID), why)
}

// Orient lets an actor's mind take in the room that it has entered, if it has not yet.
func (d *Director) Orient(a *stage.Actor, eyes *stage.Eyes) {
	if a.NewRoom && d.Stage.Present(a) {
		a.NewRoom, a.LookAt = false, d.Stage.Now
		room, neighbours := d.Stage.Surroundings(a, eyes)
		mind := d.Stage.Mind(a)
		mind.Enter(room, neighbours)
		mind.Feel(d.Stage.Entities[room.ID].Seen, agents.Cause{Way: agents.Saw, Who: room.ID})
		if a.Fresh {
			a.Fresh = false
			d.Stage.Acquaint(a)
		}
	}
}
