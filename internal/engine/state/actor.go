package state

import (
	"image"
	"slices"

	"github.com/limbic/limbic/agents"
	"github.com/limbic/limbic/internal/base/random"
	"github.com/limbic/limbic/internal/engine/expr"
	"github.com/limbic/limbic/internal/engine/learn"
	"github.com/limbic/limbic/internal/world/crowd"
	"github.com/limbic/limbic/internal/world/grid"
)

// NoRun is the Run of an actor that no tree drives.
const NoRun = -1

// Actor is the changing part of an agent.
type Actor struct {
	ID    ID
	Index int32
	// mind is reached through Stage.Mind, or Stage.Peek to read it.
	mind   *agents.Mind
	Random random.Stream
	// Primed is the trait at the fore, with the value that is.
	Primed Var
	// Priming is what brought it there: entering Who (Saw), meeting Who, hearing of an event, or a leaf (Felt).
	Priming agents.Cause

	// Run is the tree that drives it, Level how urgent that is, and Doing its rule's name.
	Run   int32
	Level int32
	Doing string
	// InGroup says that the tree drives others too.
	InGroup bool

	// FreedAt is when its last tree ended. It starts nothing of its own on that tick.
	LookAt, DecideAt, FreedAt int32
	// CameFrom is the grid's room that it was in before this one, or -1.
	CameFrom int32
	// NewRoom says that the mind has yet to take in the room that it entered.
	NewRoom bool
	// Witnessed are those of the stage's Deeds that the mind has yet to take in.
	Witnessed []int32
	// Near are the agents within reach at its last look.
	Near []ID
	// Swaying are the things in view whose sight has moved it.
	Swaying []ID
	// Fresh says that it is to be given the memories that it starts with when it next takes in a room.
	Fresh bool

	Lessons []learn.Progress
	Decided Decided
	Face    Face

	Errand  Errand
	Pursuit Pursuit
	Show    Show
	Speech  Speech
	Prop    string
	Carries ID

	// Done counts its successes, by rule.
	Done []int32
	// Stuck counts the times that it was found stuck.
	Stuck int32

	touched bool
}

// Errand is the walk that a leaf has sent an actor on.
type Errand struct {
	Token  Token
	Target expr.Value
	// Aim is where its target was when the way was chosen.
	Aim grid.Cell
}

// Show is how an actor looks while a leaf runs.
type Show struct {
	Token        Token
	Pose, Effect string
	// Aim is the tile that the effect is aimed at, when Aiming.
	Aim    image.Point
	Aiming bool
}

// Speech is an actor's last words.
type Speech struct {
	Text      string
	At, Until int32
}

func (w *World) newActor(i int32) Actor {
	character := &w.Definitions.Characters[i]
	a := Actor{ID: character.ID, Index: i, Run: NoRun, Fresh: true, Done: make([]int32, len(w.Rules))}
	a.Random = random.For(w.Seed, "agent "+w.Declared[character.ID].Name)
	a.mind = w.Model.NewMind(character.ID, a.Random.Uint64())
	for _, level := range character.Mood {
		a.mind.Feel(agents.Effect{{Emotion: level.Emotion, To: level.Value, By: 1}}, agents.Cause{})
	}
	a.mind.SetPersonality(character.Personality) // only now, or its sensitivity would weaken the starting mood
	w.actorIDs[i], w.shown[i] = a.ID, a.mind.Mood()
	a.Primed = character.firstTrait()
	return a
}

func (c *Character) firstTrait() Var {
	if len(c.Traits) == 0 {
		return Var{}
	}
	return Var{c.Traits[0].Name, c.Traits[0].Values[0]}
}

// Leave takes an actor off the map, with what it carries.
func (w *World) Leave(a *Actor) {
	if a.Carries != 0 {
		w.States[a.Carries].Carrier, w.States[a.Carries].OffMap = 0, true
		a.Carries = 0
	}
	w.exit(a)
	w.Crowd.Remove(a.Index)
	a.Pursuit.End()
	a.Speech, a.Near = Speech{}, a.Near[:0]
}

// Actor gives the actor with an ID, or nil.
func (w *World) Actor(id ID) *Actor {
	if !w.Is(id, Agent) {
		return nil
	}
	return &w.Actors[w.summaries[id].index]
}

// Body gives an actor's body.
func (w *World) Body(a *Actor) *crowd.Body { return &w.Crowd.Bodies[a.Index] }

// Present reports whether an actor is on the map.
func (w *World) Present(a *Actor) bool { return w.Body(a).State != crowd.Absent }

// Peek gives an actor's mind to read. While minds think, only its own actor may.
func (w *World) Peek(a *Actor) *agents.Mind { return a.mind }

// Mind gives an actor's mind to change. While minds think, only its own actor may.
func (w *World) Mind(a *Actor) *agents.Mind {
	if !w.thinking && !a.touched {
		a.touched = true
		w.touched = append(w.touched, a.Index)
	}
	a.mind.Clock = w.Now
	return a.mind
}

// BeginThinking lets minds read each other's moods as they are now, until EndThinking.
func (w *World) BeginThinking() {
	for _, i := range w.touched {
		a := &w.Actors[i]
		w.shown[i], a.touched = a.mind.Mood(), false
	}
	w.touched, w.thinking = w.touched[:0], true
}

// EndThinking must be followed by Publish for each mind that has thought.
func (w *World) EndThinking() { w.thinking, w.Deeds = false, w.Deeds[:0] }

// Thinking reports whether minds are at work in parallel, when no scratch space can be shared.
func (w *World) Thinking() bool { return w.thinking }

// Publish notes the mood that an actor has come to by thinking.
func (w *World) Publish(actor int32, mood agents.Mood) { w.shown[actor] = mood }

// Alert makes an actor's mind work on the next tick.
func (w *World) Alert(a *Actor) { w.ThinkAt[a.Index] = min(w.ThinkAt[a.Index], w.Now+1) }

// FollowBody notes the room that an actor has walked into, and reports whether
// it is a new one. A doorway belongs to the room that was left.
func (w *World) FollowBody(a *Actor) bool {
	cell := w.Body(a).At
	room := w.Grid.Room(cell)
	if w.Grid.Doorway(cell) || w.Rooms[room] == w.summaries[a.ID].room {
		return false
	}
	w.exit(a)
	w.enter(a, room)
	return true
}

func (w *World) enter(a *Actor, room int) {
	w.summaries[a.ID].room = w.Rooms[room]
	at, _ := slices.BinarySearch(w.Inside[room], a.Index)
	w.Inside[room] = slices.Insert(w.Inside[room], at, a.Index)
	a.NewRoom = true
	w.Alert(a)
}

func (w *World) exit(a *Actor) {
	if figure := &w.summaries[a.ID]; figure.room != 0 {
		a.CameFrom = int32(w.Declared[figure.room].Rooms[0])
		inside := &w.Inside[a.CameFrom]
		*inside = slices.DeleteFunc(*inside, func(i int32) bool { return i == a.Index })
		figure.room = 0
	}
}
