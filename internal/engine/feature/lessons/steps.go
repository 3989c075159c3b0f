package lessons

import (
	"github.com/limbic/limbic/internal/engine/action"
	"github.com/limbic/limbic/internal/engine/behavior"
	"github.com/limbic/limbic/internal/engine/expr"
	"github.com/limbic/limbic/internal/engine/feature/walking"
	"github.com/limbic/limbic/internal/engine/state"
	"github.com/limbic/limbic/internal/world/grid"
)

// stepsIn is how far into a room a move goes.
const stepsIn = 2

// faceLasts is how many ticks an expression shows.
const faceLasts = 2 * state.TicksPerSecond

var explore = moveStep("explore", "Walks into a neighbouring room, and learns its worth.",
	func(c *action.Call, l *Lesson, p *Progress, room state.ID) (Move, bool) {
		return l.ByCuriosity(p.Values, room, c.Random)
	},
	func(l *Lesson, p *Progress, m Move) { l.Update(&p.Values, m) })

var headFor = moveStep("head_for", "Walks into the room that it has learnt is best.",
	func(c *action.Call, l *Lesson, p *Progress, room state.ID) (Move, bool) {
		return l.ByValue(p.Values, room, c.Random)
	},
	func(l *Lesson, p *Progress, m Move) { l.Update(&p.Values, m) })

// try never reads a Q-value.
var try = moveStep("try", "Makes one move by remembered expressions.",
	func(c *action.Call, l *Lesson, p *Progress, room state.ID) (Move, bool) {
		return l.ByExpression(p.Seen, room, c.Random)
	},
	func(l *Lesson, p *Progress, m Move) { p.Count(l, m) })

// moveStep makes a step that picks a neighbouring room and walks into it. It
// fails at the goal, and outside the lesson's rooms.
func moveStep(name, about string, pick func(*action.Call, *Lesson, *Progress, state.ID) (Move, bool), made func(*Lesson, *Progress, Move)) *action.Step {
	noMove := func(c *action.Call) behavior.Status {
		return c.Fail("the lesson has no move from %s", c.World.RoomOf(c.Self))
	}
	walk := func(c *action.Call, target expr.Value, pace float64) behavior.Status {
		status := walking.Walk(c, target, pace, 0)
		if status == behavior.Success {
			lesson := lessonOf(c, name)
			progress := Of(c.World, c.Actor).study(lesson)
			made(lesson, progress, progress.Making)
			progress.Last = progress.Making
		}
		return status
	}
	return &action.Step{
		About:  about,
		Params: []action.Param{{Name: name, Kind: action.LessonName}, walking.Pace},
		Start: func(c *action.Call) behavior.Status {
			lesson := lessonOf(c, name)
			progress := Of(c.World, c.Actor).study(lesson)
			pace, ok := c.Number("pace", 1)
			if !ok {
				return noMove(c)
			}
			progress.Making, ok = pick(c, lesson, progress, c.World.RoomOf(c.Self))
			if !ok {
				return noMove(c)
			}
			target, ok := intoRoom(c.World, c.Actor, progress.Making)
			if !ok {
				return noMove(c)
			}
			return walk(c, target, pace)
		},
		Tick: func(c *action.Call) behavior.Status {
			pace, ok := c.Number("pace", 1)
			if !ok {
				return noMove(c)
			}
			return walk(c, walking.Target(c), pace)
		},
		Stop: walking.Stop,
	}
}

func lessonOf(c *action.Call, param string) *Lesson { return inBlock(c.Frame, c.Arg(param).Index) }

// intoRoom gives a spot a little way through the door of a move.
func intoRoom(w *state.World, a *state.Actor, m Move) (expr.Value, bool) {
	before, cell, ok := Crossing(w.Definitions, w.Body(a).At, m.From, m.To)
	heading := w.Grid.Tile(cell).Sub(w.Grid.Tile(before))
	for range stepsIn {
		if next := w.Grid.Tile(cell).Add(heading); w.Grid.Walkable(next) && w.Rooms[w.Grid.Room(w.Grid.Cell(next))] == m.To {
			cell = w.Grid.Cell(next)
		}
	}
	return state.Pinpoint(m.To, cell), ok
}

var rehearse = &action.Step{
	About:  "Learns from one imagined episode.",
	Params: []action.Param{{Name: "rehearse", Kind: action.LessonName}},
	Start: func(c *action.Call) behavior.Status {
		lesson := lessonOf(c, "rehearse")
		lesson.Rehearse(&Of(c.World, c.Actor).study(lesson).Values, c.Random)
		return behavior.Success
	},
}

// readFace remembers how the nearest onlooker who knows the way takes the last move.
var readFace = &action.Step{
	About:  "Remembers how an onlooker takes the last move.",
	Params: []action.Param{{Name: "read_face", Kind: action.LessonName}},
	Start: func(c *action.Call) behavior.Status {
		w, lesson := c.World, lessonOf(c, "read_face")
		progress := Of(c.World, c.Actor).study(lesson)
		for _, other := range c.Onlookers() {
			theirs := Of(w, other).Studied(lesson)
			if theirs == nil || other.Character.Expressionless {
				continue
			}
			if ratio, shown := lesson.Expression(theirs.Values, progress.Last); shown {
				progress.Seen.Set(progress.Last, ratio)
				Of(w, other).Face = Face{Ratio: ratio, Until: w.Now + faceLasts}
				walking.TurnTo(w, c.Actor, expr.RefOf(other.ID))
				w.Log(state.Entry{
					Kind: "face", Agent: w.NameOf(other.ID), To: w.NameOf(c.Self), Text: FaceOf(ratio),
					About: w.NameOf(progress.Last.From), Room: w.NameOf(progress.Last.To),
				})
				return behavior.Success
			}
		}
		return c.Fail("nobody in sight shows how the move was", 0)
	},
}

// Crossing finds the nearest way from a cell into a neighbouring room, through
// no third one. It gives the last cell before that room and the first in it.
func Crossing(d *state.Definitions, from grid.Cell, here, next state.ID) (before, inside grid.Cell, ok bool) {
	queue, seen := []grid.Cell{from}, map[grid.Cell]bool{from: true}
	var steps [8]grid.Cell
	for i := 0; i < len(queue); i++ {
		for _, cell := range d.Grid.Steps(queue[i], steps[:0]) {
			switch room := d.Grid.Room(cell); {
			case seen[cell] || grid.Distance(d.Grid.Tile(queue[i]), d.Grid.Tile(cell)) > grid.Straight:
			case d.Rooms[room] == next:
				return queue[i], cell, true
			case d.Rooms[room] == here || room == grid.Outside:
				seen[cell], queue = true, append(queue, cell)
			}
		}
	}
	return 0, 0, false
}
