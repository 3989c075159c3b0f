package stage

import (
	"slices"

	"github.com/limbic/limbic/agents"
	"github.com/limbic/limbic/internal/expr"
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

func (s *Setup) idsByName() map[entityKey]ID {
	ids := map[entityKey]ID{}
	for id := range s.Entities {
		ids[entityKey{s.Entities[id].Kind, s.Entities[id].Name}] = ID(id)
	}
	return ids
}

// Successor makes an empty stage for an edited setup, and matches the entities
// of this one to it by kind and name. Those with no match become its ghosts.
// This stage is left as it is.
func (s *Stage) Successor(setup *Setup) (*Stage, Renaming, error) {
	next, err := Empty(setup, s.Seed)
	if err != nil {
		return nil, nil, err
	}
	ids := setup.idsByName()
	rename := make(Renaming, len(s.Entities)+len(s.ghosts))
	for id := ID(1); int(id) < len(rename); id++ {
		e := s.Entity(id)
		key := entityKey{e.Kind, e.Name}
		rename[id] = ids[key]
		delete(ids, key)
		if rename[id] == 0 {
			rename[id] = ID(len(setup.Entities) + len(next.ghosts))
			next.ghosts = append(next.ghosts, Entity{Nature: &Nature{Label: e.Label, Type: e.Type}, Kind: e.Kind, Name: e.Name, Tile: e.Tile, Gone: true})
		}
	}
	return next, rename, nil
}

// Adopt takes over the minds, places, vars and reservations of the stage before.
// The trees that the edit ends must have been halted on that stage first.
func (s *Stage) Adopt(old *Stage, rename Renaming) {
	s.Now, s.lastEvent, s.Journal = old.Now, old.lastEvent, old.Journal
	s.Journal.Faults, s.hours = nil, old.hours
	closed := map[string]bool{}
	for i := range old.closed {
		closed[old.spaceName(i)] = old.closed[i]
	}
	for i := range s.closed {
		s.closed[i] = closed[s.spaceName(i)]
	}
	s.adoptWorldVars(old, rename)
	for i := range old.Actors {
		if a := &old.Actors[i]; !s.Exists(rename[a.ID]) || !s.Exists(rename.ID(a.Carries)) {
			old.Drop(a, old.Crowd.Tile(a.Index))
		}
	}
	for id := ID(1); int(id) < len(old.Entities); id++ {
		if s.Exists(rename[id]) {
			s.adoptState(rename[id], old, id, rename)
		}
	}
	s.indexThings()

	placed := make([]bool, len(s.Actors))
	for i := range old.Actors {
		before := &old.Actors[i]
		kept := s.renamed(before, old, rename)
		if a := s.adoptActor(&kept); a != nil {
			placed[a.Index] = true
			s.adoptBody(a, old, before, rename.ID(old.figures[before.ID].room))
		} else {
			s.dormant = append(s.dormant, sleeper{kept, rename.Vars(old.States[before.ID].Vars), old.Entities[before.ID].Vars})
		}
	}
	for i := range old.dormant {
		s.adoptSleeper(&old.dormant[i], old, rename)
	}
	for i := range s.Actors {
		if !placed[i] {
			// With no free tile, a newcomer stays off the map.
			_ = s.spawn(&s.Actors[i])
		}
	}
	// Only now is everyone where a mind would learn that they are.
	for i := range old.Setup.Actors {
		earlier := &old.Setup.Actors[i]
		if a := s.Actor(rename[earlier.ID]); a != nil {
			s.restartMind(a, earlier, rename)
		}
	}
}

// sleeper is an agent that an edit removed.
type sleeper struct {
	Actor
	// starts are the starting values that its vars had, or none if they are not known.
	vars, starts []Var
}

func (s *Stage) adoptSleeper(d *sleeper, old *Stage, rename Renaming) {
	kept := s.renamed(&d.Actor, old, rename)
	a := s.adoptActor(&kept)
	if a == nil {
		s.dormant = append(s.dormant, sleeper{kept, rename.Vars(d.vars), d.starts})
		return
	}
	starts := s.Entities[a.ID].starts()
	earlier := starts
	if len(d.starts) > 0 {
		earlier.Vars = d.starts
	}
	s.States[a.ID].Vars = rename.Resume(d.vars, earlier, starts)
}

func (s *Stage) adoptState(id ID, old *Stage, was ID, rename Renaming) {
	state, before := &s.States[id], &old.States[was]
	e, wasEntity := &s.Entities[id], &old.Entities[was]
	state.Vars = rename.Resume(before.Vars, wasEntity.starts(), e.starts())
	state.Tags = resumeTags(before.Tags, wasEntity.Tags, e.Tags)
	s.classify(id)
	state.Holder, state.Tokens = rename.ID(before.Holder), before.Tokens
	state.Line = s.adoptLine(before.Line, rename)
	state.Carrier, state.Removed = rename.ID(before.Carrier), before.Removed
	if at := wasEntity.Tile.Add(before.Moved); at != wasEntity.Tile && at.In(s.Grid.Bounds()) {
		state.Moved = at.Sub(e.Tile)
	}
}

// renamed gives an actor of the stage before with the numbers of this one.
func (s *Stage) renamed(before *Actor, old *Stage, rename Renaming) Actor {
	kept := *before
	kept.ID, kept.Carries, kept.Errand.Target = rename[before.ID], rename.ID(before.Carries), rename.Value(before.Errand.Target)
	_ = kept.mind.Rebind(s.Model, rename.ID) // Successor gives each ID one of its own
	kept.Priming.Who = rename.ID(kept.Priming.Who)
	if s.SitesKey != old.SitesKey {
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
	kept.Done = make([]int32, len(s.Rules))
	for i, r := range s.Rules {
		if j := slices.IndexFunc(old.Rules, func(o agents.Rule) bool { return o.Name == r.Name }); j >= 0 {
			kept.Done[i] = before.Done[j]
		}
	}
	return kept
}

// adoptActor gives the agent of the same name its mind, or gives nil when there is none.
func (s *Stage) adoptActor(kept *Actor) *Actor {
	a := s.Actor(kept.ID)
	if a == nil {
		return nil
	}
	if _, holds := s.HeldOf(a, Trait{kept.Primed.Name, []expr.Value{kept.Primed.Value}}); !holds {
		kept.Primed, kept.Priming = a.Primed, agents.Cause{}
	}
	kept.Index = a.Index
	kept.mind.SetPersonality(s.Setup.Actors[a.Index].Personality)
	*a, s.shown[a.Index] = *kept, kept.mind.Mood()
	return a
}

func (s *Stage) adoptBody(a *Actor, old *Stage, before *Actor, was ID) {
	s.ThinkAt[a.Index] = old.ThinkAt[before.Index]
	if !s.Crowd.Adopt(a.Index, old.Crowd, before.Index) || !s.Present(a) {
		return
	}
	cell := s.Body(a).At
	room := s.Grid.Room(cell)
	if s.Grid.Doorway(cell) && s.Exists(was) {
		room = s.Entities[was].Rooms[0]
	}
	think, newRoom := s.ThinkAt[a.Index], a.NewRoom
	s.enter(a, room)
	if s.Rooms[room] == was && s.Body(a).State == old.Body(before).State {
		s.ThinkAt[a.Index], a.NewRoom = think, newRoom
	}
}
