package state

import (
	"slices"

	"github.com/limbic/limbic/agents"
)

// Normal is the dominant emotion of someone who has none past the threshold.
const Normal = "normal"

// Blend is an emotion that a scenario names, such as anxious for fear with anticipation.
type Blend struct {
	Name   string
	Levels agents.Profile
}

// Dominant names the emotion furthest from neutral, or Normal. blend is the
// first blend that has that emotion and whose levels are all reached, if any.
func (d *Definitions) Dominant(mood agents.Mood) (emotion, blend string) {
	strongest := mood.Strongest()
	for _, b := range d.Blends {
		if slices.ContainsFunc(b.Levels, func(l agents.Level) bool { return l.Emotion == strongest.Emotion }) &&
			!slices.ContainsFunc(b.Levels, func(l agents.Level) bool { return mood.Level(l.Emotion) < l.Value-1e-9 }) {
			blend = b.Name
			break
		}
	}
	if strongest.Value-0.5 <= d.Threshold+1e-9 {
		return Normal, blend
	}
	return strongest.Emotion.String(), blend
}

// Decided is how an actor last went by a decision table.
type Decided struct {
	Table, Emotion, Decision string
	At                       int32
}

// Sway applies the effects of the things that have just come into an actor's view.
func (w *World) Sway(a *Actor, seen []agents.Thing) {
	kept := 0
	for i, id := range a.Swaying {
		if slices.ContainsFunc(seen, func(t agents.Thing) bool { return t.ID == id }) {
			a.Swaying[kept], kept = a.Swaying[i], kept+1
		}
	}
	a.Swaying = a.Swaying[:kept]
	for _, t := range seen {
		if w.summaries[t.ID].sways && !slices.Contains(a.Swaying, t.ID) {
			a.Swaying = append(a.Swaying, t.ID)
			w.Mind(a).Feel(w.Declared[t.ID].Seen, agents.Cause{Way: agents.Saw, Who: t.ID})
		}
	}
}

// FillMinds gives a new stage's actors their starting memories, with the room to join them to, so that these can be
// read and changed before the first tick. Those who are away stay Fresh, to find where things are when they come.
func (w *World) FillMinds() {
	var eyes Eyes
	for i := range w.Actors {
		a := &w.Actors[i]
		if len(w.Definitions.Characters[i].Knows) == 0 {
			continue
		}
		if w.Present(a) {
			w.Mind(a).Enter(w.Surroundings(a, &eyes))
			a.Fresh = false
		}
		w.Acquaint(a)
	}
}

// Acquaint gives an actor the memories that it has from the start. A commuter has them of both its blocks.
func (w *World) Acquaint(a *Actor) {
	// An opinion that it has come to while away is later than the one that it starts with.
	var settled []ID
	for memory := range a.mind.Memories() {
		if memory.Opinion != agents.Neutral() {
			settled = append(settled, memory.ID)
		}
	}
	w.teach(a, w.Definitions.Characters[a.Index].Knows, settled)
}

// teach leaves the opinions of what is settled as they are.
func (w *World) teach(a *Actor, notes []Note, settled []ID) {
	own, lives := w.BlockOf(a.ID), w.Definitions.Characters[a.Index].Lives
	w.teachOfBlock(a, notes, settled, own)
	if lives != own {
		w.teachOfBlock(a, notes, settled, lives)
	}
}

func (w *World) teachOfBlock(a *Actor, notes []Note, settled []ID, block int32) {
	why := agents.Cause{Way: agents.Knew}
	for _, note := range notes {
		about := w.InBlock(note.About, block)
		if about == 0 {
			continue
		}
		thing := w.Appearance(about, a.ID)
		thing.Own = true // which pins it
		w.Mind(a).Notice(thing, why)
		if slices.Contains(settled, about) {
			continue
		}
		for axis, value := range note.Opinion {
			w.Mind(a).Judge(about, jumpTo(axis, value), why)
		}
	}
}
