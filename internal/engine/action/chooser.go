package action

import (
	"image"
	"slices"

	"github.com/limbic/limbic/internal/engine/lang"
	"github.com/limbic/limbic/internal/engine/route"

	"github.com/limbic/limbic/agents"
	"github.com/limbic/limbic/internal/engine/expr"
	"github.com/limbic/limbic/internal/engine/state"
	"github.com/limbic/limbic/internal/world/grid"
)

// ownLevel stands for the level of whichever rule is being considered.
const ownLevel = -1

// Earshot is how many tiles away someone can be told something.
const Earshot = 3

// Chooser answers a mind's questions while it decides. It implements
// agents.Host, and changes nothing but the actor that it serves.
type Chooser struct {
	Frame     lang.Frame
	scheduler *Scheduler
	actor     *state.Actor
	level     int32
	space     *state.Namespace
	slots     [agents.MaxParticipants]expr.Value
	// importances are by rule, and score is that of the candidate last offered.
	importances []float64
	score       float64
	// draw is nil unless there is a trace on the actor.
	draw *Draw
}

// NewChooser makes a chooser for one goroutine.
func (s *Scheduler) NewChooser(thinking bool) Chooser {
	c := Chooser{Frame: s.NewFrame(), scheduler: s, importances: make([]float64, len(s.Definitions.Rules))}
	c.Frame.Thinking = thinking
	return c
}

// Decide lets an actor choose a rule.
func (c *Chooser) Decide(a *state.Actor) (agents.Choice, bool) {
	c.serve(a, ownLevel)
	choice, chosen := c.Frame.World.Mind(a).Decide(c)
	if c.draw != nil {
		rule := -1
		if chosen {
			rule = choice.Rule
		}
		c.scheduler.Trace.Draw = c.finishDraw(rule)
	}
	return choice, chosen
}

func (c *Chooser) serve(a *state.Actor, level int32) {
	c.actor, c.level, c.space = a, level, c.Frame.World.SpaceOf(a)
	c.Frame.Self, c.Frame.Lead, c.Frame.Random, c.Frame.Slots = a.ID, a.ID, &a.Random, c.slots[:]
	c.Frame.Missed = c.Frame.Missed[:0]
	c.startDraw()
}

// Allows implements agents.Host.
func (c *Chooser) Allows(index int) bool {
	rule := &c.scheduler.Definitions.Rules[index]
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
		return false
	}
	c.importances[index] = 1
	if rule.Importance != nil {
		c.importances[index] = c.weigh(index, rule.Importance)
	}
	return c.importances[index] > 0
}

// highestImportance is the same as for one that is a fixed number.
const highestImportance = 1e6

func (c *Chooser) weigh(index int, importance *lang.Expression) float64 {
	c.Frame.Readings = c.Frame.Readings[:0]
	v, _ := c.Frame.Eval(importance)
	c.noteImportance(index, importance, v.Num)
	return min(v.Num, highestImportance)
}

// Importance implements decision.Judge.
func (c *Chooser) Importance(rule int) float64 { return c.importances[rule] }

// TakesBest implements decision.Judge.
func (c *Chooser) TakesBest(rule, slot int) bool {
	return c.scheduler.Definitions.Rules[rule].Needs[slot].Best != nil
}

// Score implements decision.Judge.
func (c *Chooser) Score() float64 { return c.score }

// firstFalse finds a part of a test that is false whoever takes part. A part that
// needs a random number, or has a fault, is left to the whole test.
func (c *Chooser) firstFalse(parts []*lang.Expression) *lang.Expression {
	stream := c.Frame.Random
	c.Frame.Random = nil
	i := slices.IndexFunc(parts, func(part *lang.Expression) bool {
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
func (c *Chooser) holds(test *lang.Expression) bool {
	c.Frame.Readings = c.Frame.Readings[:0]
	return c.Frame.Holds(test)
}

// Offers implements agents.Host. The distance is as the crow flies, to where
// the actor believes the candidate to be.
func (c *Chooser) Offers(index int, found []state.ID, candidate agents.Thing) (seconds float64, ok bool) {
	w, rule, id := c.Frame.World, &c.scheduler.Definitions.Rules[index], candidate.ID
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
	if need.Best != nil {
		score, _ := c.Frame.Eval(need.Best)
		if score.Kind != expr.Number {
			c.refuse(id, "without a value for "+need.Best.Source, nil)
			return 0, false
		}
		c.score = score.Num
	}
	if id < 0 {
		return 0, true
	}
	length := grid.Distance(w.Crowd.Tile(c.actor.Index), image.Pt(int(candidate.X), int(candidate.Y)))
	return float64(length) / float64(c.actor.Character.Speed*state.TicksPerSecond), true
}

// obstacle says why a candidate cannot be had, or is empty. It trusts the
// actor's belief that a thing is still there.
func (c *Chooser) obstacle(id state.ID, need *Need, space *state.Namespace, level int32) string {
	w := c.Frame.World
	switch other := w.Actor(id); {
	case id < 0 && need.TakesAnyDeed && w.Peek(c.actor).IsSecret(id):
		return "their secret"
	case id < 0:
	case !w.Exists(id):
		return "gone"
	case !w.Belongs(id, space, w.BlockOf(c.actor.ID)):
		return "outside the place that the rule is for"
	case need.Own > 0 && !w.Owns(c.actor.ID, id):
		return "not their own"
	case need.Own < 0 && w.Owns(c.actor.ID, id):
		return "their own"
	case other != nil && !w.Present(other):
		return "away"
	case other != nil && need.HasTraits != nil && !need.HasTraits(w, other):
		return "without the traits"
	case need.MustReach && route.LockedOut(w, c.actor, expr.RefOf(id)) && !w.Near(c.actor, expr.RefOf(id), Earshot):
		return "behind a locked door"
	case c.scheduler.obtainable(c.actor, need, id, level):
	case other != nil:
		return "too busy"
	default:
		c.Frame.Missed = append(c.Frame.Missed, id)
		return "taken"
	}
	return ""
}

// nearestFit finds a participant in the world rather than in memory, whatever the actor thinks of it.
func (c *Chooser) nearestFit(index int, found []state.ID) state.ID {
	// This is no recall of the mind's, so it stays out of the notes.
	defer func(draw *Draw) { c.draw = draw }(c.draw)
	c.draw = nil
	w := c.Frame.World
	wanted := &w.Rules[index].With[len(found)]
	offered := func(t agents.Thing) bool {
		if t.ID == c.actor.ID || slices.Contains(found, t.ID) || !fitsParticipant(w, t, wanted) {
			return false
		}
		_, ok := c.Offers(index, found, t)
		return ok
	}
	var candidates []state.ID
	block := w.BlockOf(c.actor.ID)
	for id := range w.All() {
		if kind := w.Entities[id].Kind; kind != state.Spot && kind != state.Area && w.BlockOf(id) == block && offered(w.Appearance(id, c.actor.ID)) {
			candidates = append(candidates, id)
		}
	}
	if best := route.Closest(w, c.actor, candidates); best != 0 {
		return best
	}
	for memory := range w.Peek(c.actor).Memories() {
		if memory.ID < 0 && offered(memory.Thing) {
			return memory.ID
		}
	}
	return 0
}
