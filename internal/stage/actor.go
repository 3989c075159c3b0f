package stage

import (
	"image"
	"slices"

	"github.com/limbic/limbic/agents"
	"github.com/limbic/limbic/internal/crowd"
	"github.com/limbic/limbic/internal/expr"
	"github.com/limbic/limbic/internal/learn"
	"github.com/limbic/limbic/internal/random"
	"github.com/limbic/limbic/internal/world"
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
	Aim world.Cell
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

func (s *Stage) newActor(i int32) Actor {
	cast := &s.Setup.Actors[i]
	a := Actor{ID: cast.ID, Index: i, Run: NoRun, Fresh: true, Done: make([]int32, len(s.Rules))}
	a.Random = random.For(s.Seed, "agent "+s.Entities[cast.ID].Name)
	a.mind = s.Model.NewMind(cast.ID, a.Random.Uint64())
	for _, level := range cast.Mood {
		a.mind.Feel(agents.Effect{{Emotion: level.Emotion, To: level.Value, By: 1}}, agents.Cause{})
	}
	a.mind.SetPersonality(cast.Personality) // only now, or its sensitivity would weaken the starting mood
	s.actorIDs[i], s.shown[i] = a.ID, a.mind.Mood()
	a.Primed = cast.firstTrait()
	return a
}

func (c *Cast) firstTrait() Var {
	if len(c.Traits) == 0 {
		return Var{}
	}
	return Var{c.Traits[0].Name, c.Traits[0].Values[0]}
}

// Leave takes an actor off the map, with what it carries.
func (s *Stage) Leave(a *Actor) {
	if a.Carries != 0 {
		s.States[a.Carries].Carrier, s.States[a.Carries].Removed = 0, true
		a.Carries = 0
	}
	s.exit(a)
	s.Crowd.Remove(a.Index)
	a.Pursuit.End()
	a.Speech, a.Near = Speech{}, a.Near[:0]
}

// Actor gives the actor with an ID, or nil.
func (s *Stage) Actor(id ID) *Actor {
	if !s.Is(id, Agent) {
		return nil
	}
	return &s.Actors[s.figures[id].index]
}

// Body gives an actor's body.
func (s *Stage) Body(a *Actor) *crowd.Body { return &s.Crowd.Bodies[a.Index] }

// Present reports whether an actor is on the map.
func (s *Stage) Present(a *Actor) bool { return s.Body(a).State != crowd.Absent }

// Peek gives an actor's mind to read. While minds think, only its own actor may.
func (s *Stage) Peek(a *Actor) *agents.Mind { return a.mind }

// Mind gives an actor's mind to change. While minds think, only its own actor may.
func (s *Stage) Mind(a *Actor) *agents.Mind {
	if !s.thinking && !a.touched {
		a.touched = true
		s.touched = append(s.touched, a.Index)
	}
	a.mind.Clock = s.Now
	return a.mind
}

// BeginThinking lets minds read each other's moods as they are now, until EndThinking.
func (s *Stage) BeginThinking() {
	for _, i := range s.touched {
		a := &s.Actors[i]
		s.shown[i], a.touched = a.mind.Mood(), false
	}
	s.touched, s.thinking = s.touched[:0], true
}

// EndThinking must be followed by Publish for each mind that has thought.
func (s *Stage) EndThinking() { s.thinking, s.Deeds = false, s.Deeds[:0] }

// Thinking reports whether minds are at work in parallel, when no scratch space can be shared.
func (s *Stage) Thinking() bool { return s.thinking }

// Publish notes the mood that an actor has come to by thinking.
func (s *Stage) Publish(actor int32, mood agents.Mood) { s.shown[actor] = mood }

// Alert makes an actor's mind work on the next tick.
func (s *Stage) Alert(a *Actor) { s.ThinkAt[a.Index] = min(s.ThinkAt[a.Index], s.Now+1) }

// FollowBody notes the room that an actor has walked into, and reports whether
// it is a new one. A doorway belongs to the room that was left.
func (s *Stage) FollowBody(a *Actor) bool {
	cell := s.Body(a).At
	room := s.Grid.Room(cell)
	if s.Grid.Doorway(cell) || s.Rooms[room] == s.figures[a.ID].room {
		return false
	}
	s.exit(a)
	s.enter(a, room)
	return true
}

func (s *Stage) enter(a *Actor, room int) {
	s.figures[a.ID].room = s.Rooms[room]
	at, _ := slices.BinarySearch(s.Inside[room], a.Index)
	s.Inside[room] = slices.Insert(s.Inside[room], at, a.Index)
	a.NewRoom = true
	s.Alert(a)
}

func (s *Stage) exit(a *Actor) {
	if figure := &s.figures[a.ID]; figure.room != 0 {
		a.CameFrom = int32(s.Entities[figure.room].Rooms[0])
		inside := &s.Inside[a.CameFrom]
		*inside = slices.DeleteFunc(*inside, func(i int32) bool { return i == a.Index })
		figure.room = 0
	}
}
