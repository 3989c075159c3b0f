package action

import (
	"math"

	"github.com/limbic/limbic/internal/engine/lang"

	"github.com/limbic/limbic/internal/engine/behavior"
	"github.com/limbic/limbic/internal/engine/expr"
	"github.com/limbic/limbic/internal/engine/state"
)

// host gives the nodes of one run at a time their meaning. It implements behavior.Host.
type host struct {
	scheduler *Scheduler
	runner    behavior.Runner
	run       *Run
	frame     lang.Frame
	call      Call
	// subject is the member of the run that there is a trace on, if any.
	subject *state.Actor
	excuse  excuse
}

func (h *host) init(s *Scheduler) { h.scheduler, h.runner.Host, h.frame = s, h, s.NewFrame() }

func (h *host) attach(run *Run) {
	h.run, h.frame.Lead = run, run.Lead()
	h.frame.Slots, h.frame.Event, h.frame.Random = run.Slots, run.Event, &run.Random
	h.observe()
}

// at makes a node's actor the frame's self.
func (h *host) at(node int) *Node {
	n := &h.run.Tree.Nodes[node]
	h.frame.Self = h.run.Lead()
	if n.Who != Lead {
		h.frame.Self = state.ID(h.run.Slots[n.Who].Ref)
	}
	return n
}

func (h *host) callAt(node int, cell *behavior.Cell) (*Step, *Call) {
	n := h.at(node)
	h.call = Call{
		Frame: &h.frame, Actor: h.frame.World.Actor(h.frame.Self), Run: h.run, Cell: cell,
		Scheduler: h.scheduler, host: h, node: n, index: node,
	}
	return n.Step, &h.call
}

func (h *host) Tick(node int, cell *behavior.Cell) behavior.Status {
	step, call := h.callAt(node, cell)
	if call.Actor == nil && !step.Actorless {
		return call.Fail("there is nobody to do it", 0)
	}
	if call.Starting() {
		h.scheduler.StepsBegun++
	}
	// A step with no Tick is never running, unless a damaged save says so.
	tick := step.Tick
	if tick == nil || step.Start != nil && call.Starting() {
		tick = step.Start
	}
	status := tick(call)
	if status != behavior.Running {
		h.run.Progress = h.frame.World.Now
		if step.Stop != nil {
			step.Stop(call)
		}
	}
	return status
}

func (h *host) Halt(node int, cell *behavior.Cell) {
	step, call := h.callAt(node, cell)
	if call.Actor == nil && !step.Actorless {
		return // its actor has been removed, with all that the step held
	}
	if step.Halt != nil {
		step.Halt(call)
	}
	if step.Stop != nil {
		step.Stop(call)
	}
}

func (h *host) Open(node int) bool {
	n, w := h.at(node), h.frame.World
	h.frame.Missed = h.frame.Missed[:0]
	for _, b := range n.Bindings {
		h.frame.Seeking = n.Seeking
		v, ok := h.frame.Eval(b.Value)
		h.frame.Seeking = lang.ToUse
		if !ok {
			h.excuse = excuse{words: "a value could not be worked out"}
			return false
		}
		h.run.Slots[b.Slot] = v
	}
	if !n.Reserves {
		return true
	}
	if !w.Exists(h.frame.Self) {
		h.excuse = excuse{words: "there is nobody to do it"}
		return false
	}
	id := h.reserved(n)
	if w.Is(id, state.Agent) {
		return h.frame.Check(n.Pos, expr.Fail("%s is an agent; cast agents with reserve: true in a rule's with:", w.NameOf(id)))
	}
	if !w.Exists(id) {
		for _, taken := range h.frame.Missed {
			w.Reservations.Ask(taken, h.frame.Self)
		}
		h.excuse = excuse{words: "there is nothing to reserve"}
		return false
	}
	h.excuse = excuse{"someone else has %s", id}
	if w.Reservations.Available(id, h.frame.Self) {
		h.excuse.words = "it is someone else's turn for %s"
	}
	return w.Reservations.Reserve(id, h.frame.Self, state.Token{Run: h.run.Serial, Node: int32(node)})
}

func (h *host) Close(node int) {
	if n := &h.run.Tree.Nodes[node]; n.Reserves {
		h.frame.World.Reservations.Release(h.reserved(n), state.Token{Run: h.run.Serial, Node: int32(node)})
	}
}

func (h *host) reserved(n *Node) state.ID { return state.ID(h.run.Slots[n.Bindings[0].Slot].Ref) }

func (h *host) Test(node int) (holds, ok bool) {
	v, ok := h.frame.Eval(h.at(node).Expression)
	return v.True(), ok
}

func (h *host) Amount(node int) (int32, bool) {
	n := h.at(node)
	if h.run.Tree.Program[node].Kind == behavior.Timeout {
		return n.Duration.Draw(&h.frame)
	}
	if n.Expression == nil {
		return behavior.Forever, true
	}
	v, ok := h.frame.Eval(n.Expression)
	if ok && (v.Num < 0 || v.Num != math.Trunc(v.Num)) {
		ok = h.frame.Check(n.Pos, expr.Fail("%s is %v, but a count is a whole number from 0 up", n.Expression.Source, v.Num))
	}
	return int32(min(max(v.Num, 0), math.MaxInt32)), ok
}

func (h *host) Draw(node, n int) int {
	picker := h.at(node).Picker
	if a := h.frame.World.Actor(h.frame.Self); picker != nil && a != nil {
		return picker.Pick(h.frame.World, a)
	}
	return h.run.Random.Below(n)
}

// Vacant is the leaf that lets a tree pass over a place in a role that nobody has.
var Vacant = &Step{
	Actorless: true,
	Start:     func(c *Call) behavior.Status { return behavior.StatusOf(c.Actor == nil) },
}
