package action

import (
	"github.com/limbic/limbic/internal/engine/behavior"
	"github.com/limbic/limbic/internal/engine/expr"
	"github.com/limbic/limbic/internal/engine/learn"
	"github.com/limbic/limbic/internal/engine/state"
	"github.com/limbic/limbic/internal/session/view"
)

// stepsIn is how far into a room a move goes.
const stepsIn = 2

// faceLasts is how many ticks an expression shows.
const faceLasts = 2 * state.TicksPerSecond

var explore = moveLeaf("explore", "Walks into a neighbouring room, and learns its worth.",
	func(c *Call, l *learn.Lesson, p *learn.Progress, room state.ID) (learn.Move, bool) {
		return l.ByCuriosity(p.Values, room, c.Random)
	},
	func(l *learn.Lesson, p *learn.Progress, m learn.Move) { l.Update(&p.Values, m) })

var headFor = moveLeaf("head_for", "Walks into the room that it has learnt is best.",
	func(c *Call, l *learn.Lesson, p *learn.Progress, room state.ID) (learn.Move, bool) {
		return l.ByValue(p.Values, room, c.Random)
	},
	func(l *learn.Lesson, p *learn.Progress, m learn.Move) { l.Update(&p.Values, m) })

// try never reads a Q-value.
var try = moveLeaf("try", "Makes one move by remembered expressions.",
	func(c *Call, l *learn.Lesson, p *learn.Progress, room state.ID) (learn.Move, bool) {
		return l.ByExpression(p.Seen, room, c.Random)
	},
	func(l *learn.Lesson, p *learn.Progress, m learn.Move) { p.Count(l, m) })

// moveLeaf makes a leaf that picks a neighbouring room and walks into it. It
// fails at the goal, and outside the lesson's rooms.
func moveLeaf(name, about string, pick func(*Call, *learn.Lesson, *learn.Progress, state.ID) (learn.Move, bool),
	made func(*learn.Lesson, *learn.Progress, learn.Move)) *Step {
	return &Step{
		About:  about,
		Params: []Param{{Name: name, Kind: LessonName}, paceParam},
		Tick: func(c *Call) behavior.Status {
			w, a, lesson := c.World, c.Actor, c.Lesson(c.Args[0].Lesson)
			progress, target := a.Study(lesson), a.Errand.Target
			pace, ok := c.Number(1, 1)
			if c.Starting() && ok {
				progress.Making, ok = pick(c, lesson, progress, w.RoomOf(a.ID))
				if ok {
					target, ok = intoRoom(w, a, progress.Making)
				}
			}
			if !ok {
				return c.fail("the lesson has no move from %s", w.RoomOf(a.ID))
			}
			status := walk(c, target, pace, 0)
			if status == behavior.Success {
				made(lesson, progress, progress.Making)
				progress.Last = progress.Making
			}
			return status
		},
		Stop: stopWalking,
	}
}

// intoRoom gives a spot a little way through the door of a move.
func intoRoom(w *state.World, a *state.Actor, m learn.Move) (expr.Value, bool) {
	before, cell, ok := w.Crossing(w.Body(a).At, m.From, m.To)
	heading := w.Grid.Tile(cell).Sub(w.Grid.Tile(before))
	for range stepsIn {
		if next := w.Grid.Tile(cell).Add(heading); w.Grid.Walkable(next) && w.Rooms[w.Grid.Room(w.Grid.Cell(next))] == m.To {
			cell = w.Grid.Cell(next)
		}
	}
	return state.Pinpoint(m.To, cell), ok
}

var rehearse = &Step{
	About:  "Learns from one imagined episode.",
	Params: []Param{{Name: "rehearse", Kind: LessonName}},
	Tick: func(c *Call) behavior.Status {
		lesson := c.Lesson(c.Args[0].Lesson)
		lesson.Rehearse(&c.Actor.Study(lesson).Values, c.Random)
		return behavior.Success
	},
}

// readFace remembers how the nearest onlooker who knows the way takes the last move.
var readFace = &Step{
	About:  "Remembers how an onlooker takes the last move.",
	Params: []Param{{Name: "read_face", Kind: LessonName}},
	Tick: func(c *Call) behavior.Status {
		w, lesson := c.World, c.Lesson(c.Args[0].Lesson)
		progress := c.Actor.Study(lesson)
		for _, other := range w.Onlookers(w.Crowd.Tile(c.Actor.Index), c.Self, &c.scheduler.eyes) {
			theirs := other.Studied(lesson)
			if theirs == nil || w.Definitions.Characters[other.Index].Expressionless {
				continue
			}
			if ratio, shown := lesson.Expression(theirs.Values, progress.Last); shown {
				progress.Seen.Set(progress.Last, ratio)
				other.Face = state.Face{Ratio: ratio, Until: w.Now + faceLasts}
				turnTo(w, c.Actor, expr.RefOf(other.ID))
				w.Log(state.Entry{
					Kind: "face", Agent: w.NameOf(other.ID), To: w.NameOf(c.Self), Text: FaceOf(ratio),
					About: w.NameOf(progress.Last.From), Room: w.NameOf(progress.Last.To),
				})
				return behavior.Success
			}
		}
		return c.fail("nobody in sight shows how the move was", 0)
	},
}

// FaceOf names an expression. A move that wastes more than a quarter of the best one's worth earns a scowl.
func FaceOf(ratio float64) string {
	switch {
	case ratio >= 1:
		return view.Faces[0]
	case ratio >= 0.75:
		return view.Faces[1]
	}
	return view.Faces[2]
}
