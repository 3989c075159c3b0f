// Package queueing is waiting for a thing or a room in a line, in order of arrival.
package queueing

import (
	"fmt"
	"image"
	"strings"

	"github.com/limbic/limbic/internal/engine/action"
	"github.com/limbic/limbic/internal/engine/behavior"
	"github.com/limbic/limbic/internal/engine/expr"
	"github.com/limbic/limbic/internal/engine/feature/walking"
	"github.com/limbic/limbic/internal/engine/lang"
	"github.com/limbic/limbic/internal/engine/state"
	"github.com/limbic/limbic/internal/world/grid"
)

// Feature is what the engine registers.
var Feature = action.Feature{
	Functions: map[string]lang.Function{"queue": {Usage: "queue(thing)", About: "Those in line for a thing, the first first.", Fewest: 1, Most: 1, Compile: queueOf}},
	New:       newQueues,
}

// How many ticks pass between two looks at whether the queue has moved, and at whether the ground under it has changed.
const (
	lookEvery   = 5
	surveyEvery = 2 * state.TicksPerSecond
)

// Wait is the step that a reserve: with queue: true starts with. It walks to the end of the queue, moves up
// with it, and succeeds when its actor can reserve. The actor is then still first, until it does.
var Wait = &action.Step{
	Params: []action.Param{{Name: "queue", Kind: action.Target}},
	Walks:  true,
	Tick:   waitInLine,
	Stop:   walking.Stop,
	Halt:   leave,
}

func waitInLine(c *action.Call) behavior.Status {
	status := moveUp(c)
	if status == behavior.Failure {
		leave(c)
	}
	return status
}

func moveUp(c *action.Call) behavior.Status {
	w, queues := c.World, &c.World.Reservations
	target, ok := c.Target("queue")
	id := state.ID(target.Ref)
	switch {
	case !ok || !w.Exists(id):
		return c.Fail("there is nothing to queue for", 0)
	case w.Is(id, state.Agent):
		return c.Fault("%s is an agent; queue for a thing or a room", w.NameOf(id))
	case queues.Holder(id) == c.Self:
		return behavior.Success
	}
	ahead, joined := queues.Ahead(id, c.Self)
	isItsTurn := ahead == 0 && queues.Reservable(id, c.Self)
	if joined && !isItsTurn && keepsItsPlace(c, ahead) {
		return c.Wait(w.Now + lookEvery)
	}
	c.Cell.Word = 0
	if status := walking.CheckWay(c, target); status != behavior.Success {
		return status
	}
	if isItsTurn && (joined || w.Near(c.Actor, target, 2) || w.Within(c.Self, id)) {
		return behavior.Success
	}
	place, before := placeInLine(w, c.Actor, target, ahead)
	status := walking.StandAt(c, place)
	switch {
	case status == behavior.Failure:
		return status
	case status == behavior.Running:
		return c.Until(w.Now + min(max(halfway(w, c.Actor), lookEvery), surveyEvery))
	case !joined:
		queues.Join(id, c.Self, c.Token())
	}
	if heading := w.Grid.Tile(before).Sub(w.Crowd.Tile(c.Actor.Index)); heading != (image.Point{}) {
		w.Body(c.Actor).Heading = heading
	}
	c.Cell.Word = int32(ahead) + 1
	return c.Wait(w.Now + lookEvery)
}

// halfway gives how many ticks an actor takes over half of its walk. The end of the line matters little until then.
func halfway(w *state.World, a *state.Actor) int32 {
	return int32(len(w.Body(a).Path)) * grid.Straight / max(2*a.Character.Speed, 1)
}

// keepsItsPlace reports whether an actor can stay where it stands without laying out the line again, which is costly.
// The cell's Word has its number in the queue once it stands there.
func keepsItsPlace(c *action.Call, ahead int) bool {
	isSurveyDue := (c.World.Now+c.Actor.Index)%surveyEvery < lookEvery
	return c.Cell.Word == int32(ahead)+1 && !isSurveyDue && !c.World.Body(c.Actor).Moving()
}

func leave(c *action.Call) {
	target, _ := c.Value("queue")
	c.World.Reservations.Leave(state.ID(target.Ref), c.Token())
}

func queueOf(s lang.Scope, args []expr.Term) (expr.Term, error) {
	thing, err := s.Target(args[0])
	return lang.ListTerm(thing, func(f *lang.Frame, v expr.Value) {
		for id := range f.World.Reservations.Queue(state.ID(v.Ref)) {
			f.Add(id)
		}
	}), err
}

// queues only words and watches them. The world's Reservations keep them, since they decide who may reserve.
type queues struct{}

func newQueues(s *action.Scheduler) state.Component {
	w := s.World
	w.OnTick = append(w.OnTick, func() { findDeadlocks(s) })
	w.Facts = append(w.Facts, func(id state.ID) []state.Fact {
		var names []string
		for waiter := range w.Reservations.Queue(id) {
			names = append(names, w.Entities[waiter].Label)
		}
		if len(names) == 0 {
			return nil
		}
		return []state.Fact{{Name: "queue", Value: strings.Join(names, ", ")}}
	})
	w.Reasons = append(w.Reasons, func(a *state.Actor) (sentences []string) {
		for id := range w.All() {
			if ahead, joined := w.Reservations.Ahead(id, a.ID); joined {
				sentences = append(sentences, fmt.Sprintf("%s is number %d in the queue for %s.", w.The(a.ID), ahead+1, w.The(id)))
			}
		}
		return sentences
	})
	return queues{}
}

func (queues) Serialize(*state.Archive) {}
