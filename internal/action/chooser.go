package action

import (
	"image"
	"slices"

	"github.com/limbic/limbic/agents"
	"github.com/limbic/limbic/internal/expr"
	"github.com/limbic/limbic/internal/stage"
	"github.com/limbic/limbic/internal/world"
)

// ownLevel stands for the level of whichever rule is being considered.
const ownLevel = -1

// Chooser answers a mind's questions while it decides. It implements
// agents.Host, and changes nothing but the actor that it serves.
type Chooser struct {
	Frame    stage.Frame
	director *Director
	actor    *stage.Actor
	level    int32
	space    *stage.Namespace
	slots    [agents.MaxParticipants]expr.Value
	// draw is nil unless there is a dossier on the actor.
	draw *Draw
}

// NewChooser makes a chooser for one goroutine.
func (d *Director) NewChooser(thinking bool) Chooser {
	c := Chooser{Frame: d.NewFrame(), director: d}
	c.Frame.Thinking = thinking
	return c
}

// Decide lets an actor choose a rule.
func (c *Chooser) Decide(a *stage.Actor) (agents.Choice, bool) {
	c.serve(a, ownLevel)
	choice, chosen := c.Frame.Stage.Mind(a).Decide(c)
	if c.draw != nil {
		rule := -1
		if chosen {
			rule = choice.Rule
		}
		c.director.Dossier.Draw = c.finishDraw(rule)
	}
	return choice, chosen
}

func (c *Chooser) serve(a *stage.Actor, level int32) {
	c.actor, c.level, c.space = a, level, c.Frame.Stage.SpaceOf(a)
	c.Frame.Self, c.Frame.Lead, c.Frame.Random, c.Frame.Slots = a.ID, a.ID, &a.Random, c.slots[:]
	c.Frame.Missed = c.Frame.Missed[:0]
	c.startDraw()
}

// Allows implements agents.Host.
func (c *Chooser) Allows(index int) bool {
	rule := &c.director.Script.Rules[index]
	if rule.Space != c.space || rule.Prompted {
		c.bar(index, nil)
		return false
	}
	failed := rule.When
	if c.holds(rule.When) {
		failed = c.firstFalse(rule.Musts)
	}
	if failed != nil {
		c.bar(index, failed)
	}
	return failed == nil
}

// firstFalse finds a part of a test that is false whoever takes part. A part that
// needs a random number, or has a fault, is left to the whole test.
func (c *Chooser) firstFalse(parts []*stage.Expression) *stage.Expression {
	stream := c.Frame.Random
	c.Frame.Random = nil
	i := slices.IndexFunc(parts, func(part *stage.Expression) bool {
		c.Frame.Readings = c.Frame.Readings[:0]
		v := part.Eval(&c.Frame)
		return v.Kind != expr.Failed && !v.True()
	})
	c.Frame.Random = stream
	if i < 0 {
		return nil
	}
	return parts[i]
}

// holds runs a test, leaving only its own readings in the frame.
func (c *Chooser) holds(test *stage.Expression) bool {
	c.Frame.Readings = c.Frame.Readings[:0]
	return c.Frame.Holds(test)
}

// Offers implements agents.Host. The distance is as the crow flies, to where
// the actor believes the candidate to be.
func (c *Chooser) Offers(index int, found []stage.ID, candidate agents.Thing) (seconds float64, ok bool) {
	s, rule, id := c.Frame.Stage, &c.director.Script.Rules[index], candidate.ID
	need, level := &rule.Needs[len(found)], c.level
	if level == ownLevel {
		level = rule.Level
	}
	if obstacle := c.obstacle(id, need, rule.Space, level); obstacle != "" {
		c.refuse(id, obstacle, nil)
		return 0, false
	}
	for i, earlier := range found {
		c.slots[i] = expr.RefOf(earlier)
	}
	c.slots[len(found)] = expr.RefOf(id)
	for _, test := range need.Tests {
		if !c.holds(test) {
			c.refuse(id, "", test)
			return 0, false
		}
	}
	if id < 0 {
		return 0, true
	}
	length := world.Distance(s.Crowd.Tile(c.actor.Index), image.Pt(int(candidate.X), int(candidate.Y)))
	return float64(length) / float64(s.Setup.Actors[c.actor.Index].Speed*stage.TicksPerSecond), true
}

// obstacle says why a candidate cannot be had, or is empty. It trusts the
// actor's belief that a thing is still there.
func (c *Chooser) obstacle(id stage.ID, need *Need, space *stage.Namespace, level int32) string {
	s := c.Frame.Stage
	switch other := s.Actor(id); {
	case id < 0:
	case !s.Exists(id):
		return "gone"
	case !s.Belongs(id, space, s.BlockOf(c.actor.ID)):
		return "outside the place that the rule is for"
	case need.Own > 0 && !s.Owns(c.actor.ID, id):
		return "not their own"
	case need.Own < 0 && s.Owns(c.actor.ID, id):
		return "their own"
	case other != nil && !s.Present(other):
		return "away"
	case other != nil && !s.HasTraits(other, &need.Traits):
		return "without the traits"
	case c.director.obtainable(c.actor, need, id, level):
	case other != nil:
		return "too busy"
	default:
		c.Frame.Missed = append(c.Frame.Missed, id)
		return "taken"
	}
	return ""
}

// nearestFit finds a participant in the world rather than in memory, whatever the actor thinks of it.
func (c *Chooser) nearestFit(index int, found []stage.ID) stage.ID {
	// This is no recall of the mind's, so it stays out of the notes.
	defer func(draw *Draw) { c.draw = draw }(c.draw)
	c.draw = nil
	s := c.Frame.Stage
	wanted := &s.Rules[index].With[len(found)]
	offered := func(t agents.Thing) bool {
		kind, tags := s.Model.Describe(t.Class)
		fits := (kind == wanted.Type || wanted.Type == "" && kind != agents.EventType) && stage.HasTags(tags, wanted.Tags)
		if t.ID == c.actor.ID || slices.Contains(found, t.ID) || !fits {
			return false
		}
		_, ok := c.Offers(index, found, t)
		return ok
	}
	var candidates []stage.ID
	block := s.BlockOf(c.actor.ID)
	for id := stage.ID(1); s.Exists(id); id++ {
		if kind := s.Entities[id].Kind; kind != stage.Spot && kind != stage.Area && s.BlockOf(id) == block && offered(s.Appearance(id, c.actor.ID)) {
			candidates = append(candidates, id)
		}
	}
	if best := s.Closest(c.actor, candidates); best != 0 {
		return best
	}
	for memory := range s.Peek(c.actor).Memories() {
		if memory.ID < 0 && offered(memory.Thing) {
			return memory.ID
		}
	}
	return 0
}
