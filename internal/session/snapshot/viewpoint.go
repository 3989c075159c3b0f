package snapshot

import (
	"image"
	"slices"

	"github.com/limbic/limbic/agents"
	"github.com/limbic/limbic/internal/engine/action"
	"github.com/limbic/limbic/internal/engine/expr"
	"github.com/limbic/limbic/internal/engine/state"
	"github.com/limbic/limbic/internal/session/view"
)

// Viewpoint reads only what one actor sees and knows.
type Viewpoint struct {
	reader Reader
	self   *state.Actor
}

// From gives an actor's Viewpoint, which holds until the engine is replaced.
func (v Reader) From(a *state.Actor) Viewpoint { return Viewpoint{v, a} }

// Sees reports whether an agent or a thing is the actor, or in its sight.
func (p Viewpoint) Sees(id view.ID) bool {
	w := p.reader.World
	return state.ID(id) == p.self.ID || w.Exists(state.ID(id)) && w.Sees(p.self, expr.RefOf(state.ID(id)))
}

// KnowsPerson reports whether the actor remembers an agent, and so could go and find them.
func (p Viewpoint) KnowsPerson(id view.ID) bool {
	w := p.reader.World
	_, known := w.Peek(p.self).Memory(state.ID(id))
	return known && w.Actor(state.ID(id)) != nil
}

func (p Viewpoint) seesAny(tiles image.Rectangle) bool {
	w := p.reader.World
	for cell := range w.Grid.CellsIn(tiles.Intersect(w.Grid.Bounds())) {
		if w.SeesTile(p.self, w.Grid.Tile(cell)) {
			return true
		}
	}
	return false
}

// Scene has only what is in sight.
func (p Viewpoint) Scene(sight view.Sight, into *view.Scene) {
	w := p.reader.World
	sight.Viewer = view.ID(p.self.ID)
	p.reader.Scene(sight, into)
	into.Limited, into.Dots, into.Actors = true, into.Dots[:0], p.Actors(into.Actors)
	into.Visible = p.withWalls(into.Visible)
	things := into.Things[:0]
	for _, t := range into.Things {
		carried := slices.ContainsFunc(into.Actors, func(a view.Actor) bool { return a.Carries == t.ID })
		t.ReservedBy = 0
		// The window draws a thing that is left out where the map has it, so one that is seen to be missing must be listed.
		switch home := t.Footprint.Sub(t.Moved); {
		case carried || !t.Hidden && (p.Sees(t.ID) || p.seesAny(t.Footprint)):
			things = append(things, t)
		case !t.Made && p.seesAny(home):
			things = append(things, view.Thing{ID: t.ID, Name: t.Name, Label: t.Label, Object: t.Object, Block: t.Block, Footprint: home, Hidden: true})
		}
	}
	into.Things = things
	into.Events = slices.DeleteFunc(into.Events, func(m view.Marker) bool {
		return !w.SeesTile(p.self, tileOf(m.At)) && !slices.ContainsFunc(m.Tiles, func(tile image.Point) bool { return w.SeesTile(p.self, tile) })
	})
	for i := range into.Events {
		m := &into.Events[i]
		m.Region, m.Tiles = nil, slices.DeleteFunc(m.Tiles, func(tile image.Point) bool { return !w.SeesTile(p.self, tile) })
	}
}

// withWalls adds whatever blocks the sight beside some floor, since its face can be seen.
func (p Viewpoint) withWalls(floor []image.Point) []image.Point {
	grid, all := p.reader.World.Grid, floor
	for _, tile := range floor {
		for cell := range grid.CellsIn(image.Rect(-1, -1, 2, 2).Add(tile).Intersect(grid.Bounds())) {
			if grid.Opaque(cell) {
				all = append(all, grid.Tile(cell))
			}
		}
	}
	return all
}

// Actors keeps those who are in sight, and of them only what shows.
func (p Viewpoint) Actors(all []view.Actor) []view.Actor {
	all = slices.DeleteFunc(all, func(a view.Actor) bool { return !p.Sees(a.ID) })
	for i := range all {
		shown := &all[i]
		shown.Lies, shown.OwnSight = false, false
		if a := p.reader.World.Actor(state.ID(shown.ID)); a != p.self {
			shown.Mood, shown.Doing = faceOf(shown.Emotion), p.seenDoing(a)
		}
	}
	return all
}

// faceOf gives a mood that says no more than that an emotion shows.
func faceOf(emotion string) view.Mood {
	mood := view.Mood(agents.Neutral())
	for axis, ends := range view.Emotions {
		if end := slices.Index(ends[:], emotion); end >= 0 {
			mood[axis] = [...]float64{0.2, 0.8}[end]
		}
	}
	return mood
}

// seenDoing words a rule that is meant to go unnoticed just as it words doing nothing.
func (p Viewpoint) seenDoing(a *state.Actor) string {
	run := p.reader.Scheduler.RunOf(a)
	switch {
	case run == nil || p.isCovert(run):
		return ""
	case run.Lead() != a.ID && run.Tree.Purpose == action.ForRule && !p.Sees(view.ID(run.Lead())):
		return ""
	case run.Lead() != a.ID && run.Tree.Purpose == action.ForRule:
		return "with " + p.reader.label(run.Lead())
	}
	return run.Caption
}

func (p Viewpoint) isCovert(run *action.Run) bool {
	if run.Tree.Purpose != action.ForRule {
		return false
	}
	rule := &p.reader.World.Rules[run.Tree.Part]
	return rule.Secret || p.reader.Scheduler.Definitions.Rules[run.Tree.Part].Noticed != nil ||
		slices.ContainsFunc(rule.With, func(other agents.Participant) bool { return other.Unaware })
}

// Subject describes the actor, but for what others think of it. Of anything else in sight it gives only the name.
func (p Viewpoint) Subject(id view.ID, into *view.Subject) bool {
	v := p.reader
	if !p.Sees(id) {
		return false
	}
	if state.ID(id) != p.self.ID {
		*into = view.Subject{ID: id, Kind: v.kindOf(state.ID(id)), Name: v.World.NameOf(state.ID(id)), Label: v.label(state.ID(id)), Mood: agents.Neutral()}
		return true
	}
	found := v.Subject(id, into)
	// Facts tell who has reserved it, and Moved can name who did a deed that it knows only in part.
	into.Opinions, into.Facts, into.Moved = nil, nil, [4]string{}
	return found
}

// Memory is the actor's own, with nothing in it that comes of comparing it with the world.
func (p Viewpoint) Memory(into *view.Memory) {
	v, mind := p.reader, p.reader.World.Peek(p.self)
	v.Memory(view.ID(p.self.ID), into)
	for i := range into.Vertices {
		vertex, id := &into.Vertices[i], state.ID(into.Vertices[i].ID)
		vertex.Truth, vertex.Rivals, vertex.Detail = view.True, nil, vertex.Label
		if belief, isDeed := mind.Belief(id); isDeed {
			vertex.Detail = v.Scheduler.Describe(belief.Version)
			if belief.IsDeed() {
				// A rule's name can say more than its wording does.
				vertex.Label = v.Scheduler.Activity(belief.Version, nil)
			}
			for rival := range mind.Rivals(id) {
				vertex.Rivals = append(vertex.Rivals, view.Rival{Words: v.Scheduler.Describe(rival.Version), Source: v.source(rival.Source), Certainty: rival.Certainty})
			}
		}
	}
}

// Talk lists only the rules of the notebook, and those of which the actor remembers a deed.
func (p Viewpoint) Talk() view.Talk {
	w := p.reader.World
	return p.reader.talk(func(rule string) bool {
		return len(slices.Collect(w.Peek(p.self).OfClass(w.Model.Class(agents.EventType, rule)))) > 0
	})
}

// Notebook marks no account as a lie or a slip.
func (p Viewpoint) Notebook() view.Notebook {
	book := p.reader.Notebook()
	for _, deed := range book.Deeds {
		for _, side := range deed.Sides {
			for i := range side.Accounts {
				side.Accounts[i].Lie, side.Accounts[i].Slip = false, false
			}
		}
	}
	return book
}

// Witness gives an entry as the actor has it, and reports whether it has it at all. Call it as the entry is made.
// With sight off it goes only by whom the entry names, for one that was made earlier.
func (p Viewpoint) Witness(e state.Entry, sight bool) (state.Entry, bool) {
	w := p.reader.World
	own := e.Agent == w.NameOf(p.self.ID)
	e.Lie, e.Slip = false, false
	switch e.Kind {
	case "say", "tell", "ask":
		e.State = "" // whether the listener believed it
		return e, own || e.To == w.NameOf(p.self.ID) || sight && p.Sees(view.ID(w.Find(e.Agent)))
	case "decide", "give", "read", "lock", "unlock", "surprise", "blocked":
		return e, own
	}
	return e, false
}
