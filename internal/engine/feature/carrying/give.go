package carrying

import (
	"math"
	"strings"

	"github.com/limbic/limbic/agents"
	"github.com/limbic/limbic/internal/engine/action"
	"github.com/limbic/limbic/internal/engine/behavior"
	"github.com/limbic/limbic/internal/engine/expr"
	"github.com/limbic/limbic/internal/engine/feature/walking"
	"github.com/limbic/limbic/internal/engine/state"
	"github.com/limbic/limbic/internal/world/grid"
)

// give checks on every tick, and moves everything on its last. Whatever stops it, nothing is left half given.
var give = &action.Step{
	About: "Walks to the other party, and moves a thing or amounts of vars, all or nothing.",
	Params: []action.Param{
		{Name: "give", Kind: action.Goods},
		{Name: "to", Kind: action.Target, Destination: true},
		{Name: "from", Kind: action.Target, Destination: true},
	},
	Actorless: true,
	Walks:     true,
	Check: func(given func(string) bool) string {
		if !given("to") && !given("from") {
			return "give needs to: or from:, or it would be from self to self"
		}
		return ""
	},
	Tick: func(c *action.Call) behavior.Status {
		var amounts [8]float64
		t := transfer{amounts: amounts[:0]}
		status := t.findParties(c)
		if status == behavior.Success {
			status = t.findGoods(c)
		}
		if status == behavior.Success && c.Actor != nil && t.from != t.to {
			status = t.approach(c)
		}
		if status == behavior.Success && t.from != t.to {
			t.carryOut(c)
		}
		return status
	},
	Stop: func(c *action.Call) {
		if c.Actor != nil {
			walking.Stop(c)
		}
	},
}

// transfer is a thing, or an amount for each of the step's vars, that could pass from one party to another now.
type transfer struct {
	from, to, thing state.ID
	amounts         []float64
}

func (t *transfer) findParties(c *action.Call) behavior.Status {
	from, hasFrom := c.TargetOr("from", expr.RefOf(c.Self))
	to, hasTo := c.TargetOr("to", expr.RefOf(c.Self))
	if !hasFrom || !hasTo {
		return behavior.Failure
	}
	t.from, t.to = state.ID(from.Ref), state.ID(to.Ref)
	if c.Actor != nil && !c.Starting() && walking.IsOwn(c) {
		// It keeps to the party that it set off for, whoever is nearest or best by now.
		*t.other(c) = state.ID(walking.Target(c).Ref)
	}
	for _, id := range [...]state.ID{t.from, t.to} {
		switch {
		case id == 0:
			return c.Fault("give needs both from: and to: where it has no actor")
		case id < 0:
			return c.Fault("nothing can be given to a deed or an event, or taken from one")
		case !c.World.Exists(id):
			return c.Fail("%s is gone", id)
		}
	}
	return behavior.Success
}

// other points to the party that the actor walks to: the giver, unless that is itself.
func (t *transfer) other(c *action.Call) *state.ID {
	if t.from == c.Self {
		return &t.to
	}
	return &t.from
}

func (t *transfer) findGoods(c *action.Call) behavior.Status {
	if len(c.Arg("give").Bindings) > 0 {
		return t.findAmounts(c)
	}
	w := c.World
	thing, status := Item(c, "give", t.from)
	switch {
	case status != behavior.Success:
		return status
	case thing > 0 && !w.Exists(thing):
		return c.Fail("%s is gone", thing)
	case !w.Is(thing, state.Thing):
		return c.Fault("only a thing or an amount of a var can be given, and %s is neither", w.KeyOf(thing))
	case !w.Is(t.to, state.Agent):
		return c.Fault("only a person can be given a thing, and %s is none; drop it there", w.KeyOf(t.to))
	case w.States[thing].Carrier != t.from:
		return c.Fail(w.Phrases().Join("%s does not have ", w.The(thing)), t.from)
	}
	t.thing = thing
	return behavior.Success
}

func (t *transfer) findAmounts(c *action.Call) behavior.Status {
	w := c.World
	for _, b := range c.Arg("give").Bindings {
		amount, ok := c.Eval(b.Value)
		has, gets := stock(w, t.from, b.Name), stock(w, t.to, b.Name)
		left, fitsGiver := add(has.Num, -amount.Num)
		_, fitsReceiver := add(gets.Num, amount.Num)
		switch {
		case !ok:
			return behavior.Failure
		case !canHave(w, t.to, b.Name):
			return c.Fault("%s is a place with no %s of its own; give them to a person or a thing", w.KeyOf(t.to), b.Name)
		case amount.Num < 0:
			return c.Fault("%s is %v, and an amount cannot be negative; swap from: and to:", b.Value.Source, amount.Num)
		case has.Kind != expr.Number || gets.Kind != expr.Number:
			return c.Fault("the %s of %s and %s are not both numbers", b.Name, w.KeyOf(t.from), w.KeyOf(t.to))
		case left < 0:
			return c.Fail(w.Phrases().Join("%s has too few ", b.Name), t.from)
		case !fitsGiver:
			return c.Fault("%s has too many %s to count %v off them", w.KeyOf(t.from), b.Name, amount.Num)
		case !fitsReceiver:
			return c.Fault("%s cannot have so many %s", w.KeyOf(t.to), b.Name)
		}
		t.amounts = append(t.amounts, amount.Num)
	}
	return behavior.Success
}

// add sums two amounts, and reports whether a number can hold the sum to a millionth. One that
// misses a round figure only by a rounding error becomes that figure, so that 0.3 pays 0.1 three times.
func add(a, b float64) (sum float64, fits bool) {
	const parts, largestRounded, roundingError = 1e6, 1e9, 1e-13
	sum = a + b
	round, size := math.Round(float64(sum*parts))/parts, max(math.Abs(a), math.Abs(b))
	if size < largestRounded && math.Abs(round-sum) <= float64(size*roundingError) {
		sum = round
	}
	return sum, max(math.Abs(sum-a-b), math.Abs(sum-b-a)) < 1/parts
}

// canHave reports whether an entity can be given an amount. A place can only if it has that var already.
func canHave(w *state.World, id state.ID, name string) bool {
	return w.Is(id, state.Agent) || w.Is(id, state.Thing) || state.FindVar(w.States[id].Vars, name) != nil
}

// stock gives an entity's var. With none, it has zero.
func stock(w *state.World, id state.ID, name string) expr.Value {
	if v := state.FindVar(w.States[id].Vars, name); v != nil && v.Kind != expr.Nil {
		return *v
	}
	return expr.NumberOf(0)
}

func (t *transfer) approach(c *action.Call) behavior.Status {
	w, other := c.World, expr.RefOf(*t.other(c))
	if w.IsRegion(other) && w.Within(c.Self, *t.other(c)) || isAcrossCounter(w, c.Actor, other) {
		walking.TurnTo(w, c.Actor, other)
		return behavior.Success
	}
	return walking.Approach(c, other, 1, 1)
}

// isAcrossCounter reports whether only one tile of furniture is between an actor who stands and another party.
func isAcrossCounter(w *state.World, a *state.Actor, other expr.Value) bool {
	from := w.Crowd.Tile(a.Index)
	to, _ := w.Locate(other)
	if grid.Distance(from, to) != 2*grid.Straight || w.Body(a).Moving() || !w.Near(a, other, 2) {
		return false
	}
	between := from.Add(to).Div(2)
	return !w.Grid.Walkable(between) && !w.Grid.IsDoor(w.Grid.Cell(between))
}

func (t *transfer) carryOut(c *action.Call) {
	w := c.World
	entry := state.Entry{Kind: "give", Agent: w.NameOf(c.Self), From: w.NameOf(t.from), To: w.NameOf(t.to)}
	for i, b := range c.Arg("give").Bindings {
		amount := t.amounts[i]
		left, _ := add(stock(w, t.from, b.Name).Num, -amount)
		got, _ := add(stock(w, t.to, b.Name).Num, amount)
		state.SetVar(&w.States[t.from].Vars, b.Name, expr.NumberOf(left))
		state.SetVar(&w.States[t.to].Vars, b.Name, expr.NumberOf(got))
		entry.About, entry.Text = b.Name, amountWords(w, amount, b.Name)
		w.Log(entry)
	}
	if t.thing == 0 {
		return
	}
	receiver, wasInArms := w.Actor(t.to), !w.States[t.thing].Stowed
	Stow(w, receiver, t.thing)
	if wasInArms && Of(w, receiver).Carries == 0 {
		Take(w, receiver, t.thing)
	}
	w.Introduce(receiver, t.thing, agents.Cause{Way: agents.Saw})
	c.Scheduler.Wake(w.Actor(t.from)) // it may be on its way to put the thing down
	entry.About, entry.Text = w.NameOf(t.thing), w.The(t.thing)
	w.Log(entry)
}

// amountWords gives "3 coins", or "1 coin".
func amountWords(w *state.World, amount float64, name string) string {
	if amount == 1 && !strings.HasSuffix(name, "ss") {
		name = strings.TrimSuffix(name, "s")
	}
	return w.Phrases().Join(expr.NumberOf(amount).Words(nil), " ", name)
}
