package state

import (
	"slices"

	"github.com/limbic/limbic/agents"
	"github.com/limbic/limbic/internal/engine/expr"
)

// Renaming maps the IDs of one stage to those of the next.
type Renaming []ID

// ID gives the new value of an ID.
func (r Renaming) ID(id ID) ID {
	if id <= 0 {
		return id
	}
	return r[id]
}

// Value gives a value with any reference in it renamed.
func (r Renaming) Value(v expr.Value) expr.Value {
	if v.Kind == expr.Ref {
		v.Ref = int32(r.ID(ID(v.Ref)))
	}
	return v
}

// Vars gives a copy of some vars with their references renamed.
func (r Renaming) Vars(vars []Var) []Var { return r.Resume(vars, Starts{}, Starts{}) }

// entityKey is what an entity is known by from one setup to the next.
type entityKey struct {
	kind Kind
	name string
}

func (d *Definitions) idsByName() map[entityKey]ID {
	ids := map[entityKey]ID{}
	for id := range d.Declared {
		ids[entityKey{d.Declared[id].Kind, d.Declared[id].Name}] = ID(id)
	}
	return ids
}

// Successor makes an empty stage for an edited setup, and matches the entities
// of this one to it by kind and name. Those with no match become its ghosts.
// This stage is left as it is.
func (w *World) Successor(setup *Definitions) (*World, Renaming, error) {
	next, err := Empty(setup, w.Seed)
	if err != nil {
		return nil, nil, err
	}
	ids := setup.idsByName()
	rename := make(Renaming, len(w.Declared)+len(w.ghosts))
	for id := ID(1); int(id) < len(rename); id++ {
		e := w.Entity(id)
		key := entityKey{e.Kind, e.Name}
		rename[id] = ids[key]
		delete(ids, key)
		if rename[id] == 0 {
			rename[id] = ID(len(setup.Declared) + len(next.ghosts))
			next.ghosts = append(next.ghosts, Entity{Description: &Description{Label: e.Label, Type: e.Type}, Kind: e.Kind, Name: e.Name, Tile: e.Tile, Gone: true})
		}
	}
	return next, rename, nil
}

// Adopt takes over the minds, places, vars and reservations of the stage before.
// The trees that the edit ends must have been halted on that stage first.
func (w *World) Adopt(old *World, rename Renaming) {
	w.Now, w.lastEvent, w.Journal = old.Now, old.lastEvent, old.Journal
	w.Journal.Faults, w.hours = nil, old.hours
	closed := map[string]bool{}
	for i := range old.closed {
		closed[old.spaceName(i)] = old.closed[i]
	}
	for i := range w.closed {
		w.closed[i] = closed[w.spaceName(i)]
	}
	w.adoptWorldVars(old, rename)
	for i := range old.Actors {
		if a := &old.Actors[i]; !w.Exists(rename[a.ID]) || !w.Exists(rename.ID(a.Carries)) {
			old.Drop(a, old.Crowd.Tile(a.Index))
		}
	}
	for id := ID(1); int(id) < len(old.Declared); id++ {
		if w.Exists(rename[id]) {
			w.adoptState(rename[id], old, id, rename)
		}
	}
	w.indexThings()

	placed := make([]bool, len(w.Actors))
	for i := range old.Actors {
		before := &old.Actors[i]
		kept := w.renamed(before, old, rename)
		if a := w.adoptActor(&kept); a != nil {
			placed[a.Index] = true
			w.adoptBody(a, old, before, rename.ID(old.summaries[before.ID].room))
		} else {
			w.dormant = append(w.dormant, sleeper{kept, rename.Vars(old.States[before.ID].Vars), old.Declared[before.ID].Vars})
		}
	}
	for i := range old.dormant {
		w.adoptSleeper(&old.dormant[i], old, rename)
	}
	for i := range w.Actors {
		if !placed[i] {
			// With no free tile, a newcomer stays off the map.
			_ = w.spawn(&w.Actors[i])
		}
	}
	// Only now is everyone where a mind would learn that they are.
	for i := range old.Definitions.Characters {
		earlier := &old.Definitions.Characters[i]
		if a := w.Actor(rename[earlier.ID]); a != nil {
			w.restartMind(a, earlier, rename)
		}
	}
}

// sleeper is an agent that an edit removed.
type sleeper struct {
	Actor
	// starts are the starting values that its vars had, or none if they are not known.
	vars, starts []Var
}

func (w *World) adoptSleeper(d *sleeper, old *World, rename Renaming) {
	kept := w.renamed(&d.Actor, old, rename)
	a := w.adoptActor(&kept)
	if a == nil {
		w.dormant = append(w.dormant, sleeper{kept, rename.Vars(d.vars), d.starts})
		return
	}
	starts := w.Declared[a.ID].starts()
	earlier := starts
	if len(d.starts) > 0 {
		earlier.Vars = d.starts
	}
	w.States[a.ID].Vars = rename.Resume(d.vars, earlier, starts)
}

func (w *World) adoptState(id ID, old *World, was ID, rename Renaming) {
	entity, before := &w.States[id], &old.States[was]
	e, wasEntity := &w.Declared[id], &old.Declared[was]
	entity.Vars = rename.Resume(before.Vars, wasEntity.starts(), e.starts())
	entity.Tags = resumeTags(before.Tags, wasEntity.Tags, e.Tags)
	w.classify(id)
	entity.Holder, entity.Tokens = rename.ID(before.Holder), before.Tokens
	entity.Line = w.adoptLine(before.Line, rename)
	entity.Carrier, entity.OffMap = rename.ID(before.Carrier), before.OffMap
	if at := wasEntity.Tile.Add(before.Moved); at != wasEntity.Tile && at.In(w.Grid.Bounds()) {
		entity.Moved = at.Sub(e.Tile)
	}
}

// renamed gives an actor of the stage before with the numbers of this one.
func (w *World) renamed(before *Actor, old *World, rename Renaming) Actor {
	kept := *before
	kept.ID, kept.Carries, kept.Errand.Target = rename[before.ID], rename.ID(before.Carries), rename.Value(before.Errand.Target)
	_ = kept.mind.Rebind(w.Model, rename.ID) // Successor gives each ID one of its own
	kept.Priming.Who = rename.ID(kept.Priming.Who)
	if w.SitesKey != old.SitesKey {
		kept.Priming.Site = 0
	}
	kept.touched, kept.Witnessed = false, nil
	for i, id := range kept.Near {
		kept.Near[i] = rename[id]
	}
	for i, id := range kept.Swaying {
		kept.Swaying[i] = rename[id]
	}
	kept.Pursuit.Bound = rename.Value(kept.Pursuit.Bound)
	for i, goal := range kept.Pursuit.Goals {
		kept.Pursuit.Goals[i].Target = rename.Value(goal.Target)
	}
	for i := range kept.Lessons {
		kept.Lessons[i].Rename(rename.ID)
	}
	kept.Done = make([]int32, len(w.Rules))
	for i, r := range w.Rules {
		if j := slices.IndexFunc(old.Rules, func(o agents.Rule) bool { return o.Name == r.Name }); j >= 0 {
			kept.Done[i] = before.Done[j]
		}
	}
	return kept
}

// adoptActor gives the agent of the same name its mind, or gives nil when there is none.
func (w *World) adoptActor(kept *Actor) *Actor {
	a := w.Actor(kept.ID)
	if a == nil {
		return nil
	}
	if _, holds := w.HeldOf(a, Trait{kept.Primed.Name, []expr.Value{kept.Primed.Value}}); !holds {
		kept.Primed, kept.Priming = a.Primed, agents.Cause{}
	}
	kept.Index = a.Index
	kept.mind.SetPersonality(w.Definitions.Characters[a.Index].Personality)
	*a, w.shown[a.Index] = *kept, kept.mind.Mood()
	return a
}

func (w *World) adoptBody(a *Actor, old *World, before *Actor, was ID) {
	w.ThinkAt[a.Index] = old.ThinkAt[before.Index]
	if !w.Crowd.Adopt(a.Index, old.Crowd, before.Index) || !w.Present(a) {
		return
	}
	cell := w.Body(a).At
	room := w.Grid.Room(cell)
	if w.Grid.Doorway(cell) && w.Exists(was) {
		room = w.Declared[was].Rooms[0]
	}
	think, newRoom := w.ThinkAt[a.Index], a.NewRoom
	w.enter(a, room)
	if w.Rooms[room] == was && w.Body(a).State == old.Body(before).State {
		w.ThinkAt[a.Index], a.NewRoom = think, newRoom
	}
}
