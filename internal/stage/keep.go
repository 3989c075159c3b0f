package stage

import (
	"image"
	"math"

	"github.com/limbic/limbic/agents"
	"github.com/limbic/limbic/internal/behavior"
	"github.com/limbic/limbic/internal/codec"
	"github.com/limbic/limbic/internal/expr"
	"github.com/limbic/limbic/internal/world"
)

// Keeper writes, reads or hashes what refers to a stage. Entities are kept by
// name, so a release that numbers them otherwise reads the same state.
type Keeper struct {
	*codec.Coder
	stage *Stage
	// own gives, by the number that was written, the ID that an entity has here.
	own Renaming
	// sitesMoved says that the lines that causes point to are numbered otherwise here.
	sitesMoved bool
	mind       []byte
}

// Keep lists the stage's state, and gives the Keeper for the rest. A stage that is read must be Empty.
func (s *Stage) Keep(c *codec.Coder) *Keeper {
	k := &Keeper{Coder: c, stage: s}
	if !c.Hashing {
		k.names()
	}
	k.Times(&s.Now)
	codec.Within(c, &s.lastEvent, math.MinInt32, 1)
	codec.Bits(c, &s.hours)
	codec.ByName(c, "placement", len(s.closed), s.spaceName, func(i int) { c.Bools(&s.closed[i]) })
	codec.ByName(c, "var", len(s.Vars), func(i int) string { return s.Vars[i].Name }, func(i int) { k.Value(&s.Values[i]) })
	for written := ID(1); s.Exists(written) && !c.Failed(); written++ {
		if id := k.rename(written); c.Need(s.Exists(id), "something of the scenario is missing") {
			k.state(id)
		}
	}
	codec.List(c, &s.dormant, func(d *sleeper) {
		k.IDs(&d.ID)
		k.actor(&d.Actor)
		k.Vars(&d.vars)
		c.Need(s.Entity(d.ID) != nil && s.Entity(d.ID).Gone && d.Run == NoRun && len(d.Witnessed) == 0, "an agent that was removed is still there")
	})
	s.Crowd.KeepClock(c)
	if !c.Hashing {
		s.Journal.keepFaults(c)
	}
	if c.Filling() {
		k.settle()
	}
	return k
}

// names keeps the legend of every later ID.
func (k *Keeper) names() {
	s := k.stage
	sites := s.SitesKey
	k.Texts(&sites)
	k.sitesMoved = sites != s.SitesKey

	n := k.Count(len(s.Entities) + len(s.ghosts) - 1)
	if k.Reading {
		k.own = make(Renaming, 1, len(s.Entities))
	}
	var ids map[entityKey]ID
	var unread Nature
	taken := make([]bool, len(s.Entities))
	for written := ID(1); int(written) <= n && !k.Failed(); written++ {
		e := Entity{Nature: &unread}
		if !k.Reading {
			e = *s.Entity(written)
		}
		k.entity(&e)
		if !k.Reading {
			continue
		}
		id := written
		if e.Gone {
			id, s.ghosts = ID(len(s.Entities)+len(s.ghosts)), append(s.ghosts, e)
		} else if !s.Is(id, e.Kind) || s.Entities[id].Name != e.Name {
			if ids == nil {
				ids = s.idsByName()
			}
			id = ids[entityKey{e.Kind, e.Name}]
		}
		if k.own = append(k.own, id); id == 0 || !e.Gone && taken[id] {
			k.Fail("its scenario has nothing named %q", e.Name)
		} else if !e.Gone {
			taken[id] = true
		}
	}
	k.Need(n+1 == len(s.Entities)+len(s.ghosts), "something of the scenario is missing")
}

func (k *Keeper) entity(e *Entity) {
	codec.Within(k.Coder, &e.Kind, int(Room), int(Agent)+1)
	// Each name comes once, so a number for it would be no gain.
	name := []byte(e.Name)
	if k.Bytes(&name); k.Reading {
		e.Name = string(name)
	}
	if k.Bools(&e.Gone); e.Gone {
		if k.Reading {
			e.Nature = &Nature{}
		}
		k.Texts(&e.Label, &e.Type)
		k.Point(&e.Tile)
		k.Need(e.Label != "", "something has no label")
	}
}

func (k *Keeper) rename(id ID) ID {
	if !k.Reading {
		return id
	}
	if !k.Need(int(id) < len(k.own), "it refers to something that it does not have") {
		return 0
	}
	return k.own.ID(id)
}

// IDs keeps entities, deeds and events, or zero.
func (k *Keeper) IDs(ids ...*ID) {
	for _, id := range ids {
		if codec.Int(k.Coder, id); k.Reading {
			*id = k.rename(*id)
		}
	}
}

// Entities keeps a list of entities, of which edits may have removed some.
func (k *Keeper) Entities(ids *[]ID) {
	codec.List(k.Coder, ids, func(id *ID) {
		k.IDs(id)
		k.Need(*id > 0, "it refers to something that it does not have")
	})
}

// Living keeps the ID of an entity of a kind, or zero.
func (k *Keeper) Living(id *ID, kind Kind) {
	if k.IDs(id); !k.Need(*id == 0 || k.stage.Is(*id, kind), "it takes one kind of thing for another") {
		*id = 0
	}
}

// Times keeps moments up to the longest run.
func (k *Keeper) Times(times ...*int32) {
	for _, t := range times {
		codec.Within(k.Coder, t, 0, int(LastTick)+1)
	}
}

// Cell keeps a cell of the grid.
func (k *Keeper) Cell(cell *world.Cell) { codec.Within(k.Coder, cell, 0, k.stage.Grid.Cells()) }

// Point keeps any point.
func (k *Keeper) Point(p *image.Point) { codec.Ints(k.Coder, &p.X, &p.Y) }

// Value keeps a value.
func (k *Keeper) Value(v *expr.Value) {
	codec.Within(k.Coder, &v.Kind, int(expr.Nil), int(expr.Any))
	switch v.Kind {
	case expr.Number, expr.Bool:
		k.Floats(&v.Num)
	case expr.Text, expr.Failed:
		k.Texts(&v.Text)
	case expr.Ref:
		k.IDs((*ID)(&v.Ref))
		cell := int32(v.Num)
		if codec.Within(k.Coder, &cell, 0, behavior.Never); k.Reading {
			v.Num = float64(cell)
		}
	}
}

// Vars keeps named values.
func (k *Keeper) Vars(vars *[]Var) {
	codec.List(k.Coder, vars, func(v *Var) {
		k.Texts(&v.Name)
		k.Value(&v.Value)
	})
}

func (k *Keeper) token(t *Token) { codec.Ints(k.Coder, &t.Run, &t.Node) }

func (k *Keeper) state(id ID) {
	s := k.stage
	state, e := &s.States[id], &s.Entities[id]
	k.Vars(&state.Vars)
	codec.List(k.Coder, &state.Tags, func(tag *string) { k.Texts(tag) })
	k.Living(&s.figures[id].room, Room)
	k.Living(&state.Carrier, Agent)
	k.Living(&state.Holder, Agent)
	k.Point(&state.Moved)
	k.Bools(&state.Removed)
	codec.List(k.Coder, &state.Tokens, k.token)
	if k.Filling() {
		s.classify(id)
		k.Need(e.Kind == Thing || state.Carrier == 0 && state.Moved == image.Point{}, "something that is no thing has been carried")
		k.Need(state.Moved == image.Point{} || e.Tile.Add(state.Moved).In(s.Grid.Bounds()), "a thing is off the map")
	}
	if a := s.Actor(id); a != nil {
		k.actor(a)
		codec.Int(k.Coder, &s.ThinkAt[a.Index])
		s.Crowd.Keep(k.Coder, a.Index)
	}
}

func (k *Keeper) thing(t *agents.Thing) {
	k.IDs(&t.ID, &t.Place)
	kind, tags := k.stage.Model.Describe(t.Class)
	k.Texts(&kind)
	if codec.List(k.Coder, &tags, func(tag *string) { k.Texts(tag) }); k.Filling() {
		t.Class = k.stage.Model.Class(kind, tags...)
	}
	codec.Ints(k.Coder, &t.X, &t.Y)
	k.Bools(&t.Own)
}

// Patch keeps a patch.
func (k *Keeper) Patch(p *Patch) {
	k.Cell(&p.Centre)
	codec.List(k.Coder, &p.Tiles, k.Cell)
	codec.Bits(k.Coder, &p.Random)
	k.Need(len(p.Tiles) <= LargestPatch, "an event is too large")
	if blocking := k.Given(p.Blocking); k.Filling() {
		k.stage.Block(p, blocking)
	}
}

// settle works out what follows from the rest, and checks that it agrees.
func (k *Keeper) settle() {
	s := k.stage
	for i := range s.Actors {
		a := &s.Actors[i]
		room := s.figures[a.ID].room
		if !k.Need(s.Present(a) == (room != 0), "an agent is in no room") {
			return
		}
		if room != 0 {
			inside := &s.Inside[s.Entities[room].Rooms[0]]
			*inside = append(*inside, a.Index)
		}
		k.Need(len(a.Witnessed) == 0 || s.ThinkAt[i] <= s.Now+1, "an agent sleeps on what it has seen")
		k.Need(a.Carries == 0 || s.Is(a.Carries, Thing) && s.States[a.Carries].Carrier == a.ID, "an agent carries what is not carried")
	}
	s.indexThings()
}
