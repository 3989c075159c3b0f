package state

import (
	"image"

	"github.com/limbic/limbic/agents"
	"github.com/limbic/limbic/internal/base/codec"
	"github.com/limbic/limbic/internal/engine/behavior"
	"github.com/limbic/limbic/internal/engine/expr"
	"github.com/limbic/limbic/internal/world/grid"
)

// Archive writes, reads or hashes what refers to a stage. Entities are kept by
// name, so a release that numbers them otherwise reads the same state.
type Archive struct {
	*codec.Coder
	world *World
	// own gives, by the number that was written, the ID that an entity has here.
	own Renaming
	// sitesMoved says that the lines that causes point to are numbered otherwise here.
	sitesMoved bool
	// dormant finds a removed agent while reading.
	dormant map[ID]*Actor
	// hasBody says, by actor, whose body has been read.
	hasBody []bool
	mind    []byte
}

// EachEntity keeps something of each living entity for which differs holds. The
// others are left out, and so are read as the scenario starts them.
func (k *Archive) EachEntity(differs func(ID) bool, keep func(ID)) {
	if k.Reading {
		k.readEach(func(id ID) {
			if k.Need(k.world.Exists(id), "it refers to something that it does not have") {
				keep(id)
			}
		})
		return
	}
	for id := ID(1); k.world.Exists(id); id++ {
		if differs(id) {
			k.writeID(id)
			keep(id)
		}
	}
	k.writeID(0)
}

// EachActor keeps something of each agent, and of each that an edit has removed.
func (k *Archive) EachActor(keep func(*Actor)) {
	w := k.world
	if k.Reading {
		k.readEach(func(id ID) {
			a := w.Actor(id)
			if a == nil {
				a = k.dormant[id]
			}
			if k.Need(a != nil, "it takes one kind of thing for another") {
				keep(a)
			}
		})
		return
	}
	for i := range w.Actors {
		k.writeID(w.Actors[i].ID)
		keep(&w.Actors[i])
	}
	for i := range w.dormant {
		k.writeID(w.dormant[i].ID)
		keep(&w.dormant[i].Actor)
	}
	k.writeID(0)
}

func (k *Archive) writeID(id ID) { codec.Int(k.Coder, &id) }

// readEach reads IDs up to a zero, and lets read take what follows each.
func (k *Archive) readEach(read func(ID)) {
	listed := make([]bool, len(k.world.Declared)+len(k.world.ghosts))
	for {
		var id ID
		k.IDs(&id)
		if id == 0 || !k.Need(id > 0 && !listed[id], "it lists something twice") {
			return
		}
		listed[id] = true
		read(id)
	}
}

func (k *Archive) rename(id ID) ID {
	if !k.Reading {
		return id
	}
	if !k.Need(int(id) < len(k.own), "it refers to something that it does not have") {
		return 0
	}
	return k.own.ID(id)
}

// IDs keeps entities, deeds and events, or zero.
func (k *Archive) IDs(ids ...*ID) {
	for _, id := range ids {
		codec.Int(k.Coder, id)
		if k.Reading {
			*id = k.rename(*id)
		}
	}
}

// Entities keeps a list of entities, of which edits may have removed some.
func (k *Archive) Entities(ids *[]ID) {
	codec.List(k.Coder, ids, func(id *ID) {
		k.IDs(id)
		k.Need(*id > 0, "it refers to something that it does not have")
	})
}

// Living keeps the ID of an entity of a kind, or zero.
func (k *Archive) Living(id *ID, kind Kind) {
	k.IDs(id)
	if !k.Need(*id == 0 || k.world.Is(*id, kind), "it takes one kind of thing for another") {
		*id = 0
	}
}

// Times keeps moments up to the longest run.
func (k *Archive) Times(times ...*int32) {
	for _, t := range times {
		codec.Within(k.Coder, t, 0, int(LastTick)+1)
	}
}

// Cell keeps a cell of the grid.
func (k *Archive) Cell(cell *grid.Cell) { codec.Within(k.Coder, cell, 0, k.world.Grid.Cells()) }

// Point keeps any point.
func (k *Archive) Point(p *image.Point) { codec.Ints(k.Coder, &p.X, &p.Y) }

// Value keeps a value.
func (k *Archive) Value(v *expr.Value) {
	codec.Within(k.Coder, &v.Kind, int(expr.Nil), int(expr.Any))
	switch v.Kind {
	case expr.Number, expr.Bool:
		k.Floats(&v.Num)
	case expr.Text, expr.Failed:
		k.Texts(&v.Text)
	case expr.Ref:
		k.IDs((*ID)(&v.Ref))
		cell := int32(v.Num)
		codec.Within(k.Coder, &cell, 0, behavior.Never)
		if k.Reading {
			v.Num = float64(cell)
		}
	}
}

// Vars keeps named values.
func (k *Archive) Vars(vars *[]Var) {
	codec.List(k.Coder, vars, func(v *Var) {
		k.Texts(&v.Name)
		k.Value(&v.Value)
	})
}

func (k *Archive) token(t *Token) { codec.Ints(k.Coder, &t.Run, &t.Node) }

func (k *Archive) thing(t *agents.Thing) {
	k.IDs(&t.ID, &t.Place)
	kind, tags := k.world.Model.Describe(t.Class)
	k.Texts(&kind)
	codec.List(k.Coder, &tags, func(tag *string) { k.Texts(tag) })
	if k.Filling() {
		t.Class = k.world.Model.Class(kind, tags...)
	}
	codec.Ints(k.Coder, &t.X, &t.Y)
	k.Bools(&t.Own)
}

// Patch keeps a patch.
func (k *Archive) Patch(p *Patch) {
	k.Cell(&p.Centre)
	codec.List(k.Coder, &p.Tiles, k.Cell)
	codec.Bits(k.Coder, &p.Random)
	k.Need(len(p.Tiles) <= LargestPatch, "an event is too large")
	if blocking := k.Given(p.Blocking); k.Filling() {
		k.world.SetBlocking(p, blocking)
	}
}
