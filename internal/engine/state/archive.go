package state

import (
	"image"

	"github.com/limbic/limbic/agents"
	"github.com/limbic/limbic/internal/base/codec"
	"github.com/limbic/limbic/internal/engine/behavior"
	"github.com/limbic/limbic/internal/engine/expr"
	"github.com/limbic/limbic/internal/world/grid"
)

// Archive lists the fields of a world, to write, read or hash them. Entities are stored by name,
// so a release that numbers them otherwise reads the same state. A reload is a write and a read too:
// that is how every ID gets its new number.
type Archive struct {
	*codec.Coder
	// Reloading says that the state is passing to the world of an edited scenario.
	Reloading bool
	// Before is the world that the state comes from, while a reload reads.
	Before *World

	world *World
	// ids gives, by the number that was written, the ID that an entity has here.
	ids Renaming
	// outlives says which entities a reload writes.
	outlives func(ID) bool
	// sitesMoved says that the lines that causes point to are numbered otherwise here.
	sitesMoved bool
	// hasBody says, by slot, whose body has been read.
	hasBody map[int32]bool
	after   []func()
	mind    []byte
}

// After puts off a check or a repair until all components have been read. It is not called for a write, or after an error.
func (ar *Archive) After(finish func()) { ar.after = append(ar.after, finish) }

func (ar *Archive) finish() {
	for _, finish := range ar.after {
		if ar.Filling() {
			finish()
		}
	}
}

// EachEntity lists something of each entity that exists and for which differs holds.
// The others are left out, and so are read as they start.
func (ar *Archive) EachEntity(differs func(ID) bool, fields func(ID)) {
	if ar.Reading {
		ar.readEach(func(id ID) {
			if ar.Need(ar.world.Exists(id), "it refers to something that it does not have") {
				fields(id)
			}
		})
		return
	}
	for id := range ar.world.All() {
		if differs(id) && (!ar.Reloading || ar.outlives(id)) {
			ar.writeID(id)
			fields(id)
		}
	}
	ar.writeID(0)
}

// EachActor lists something of each agent, the dormant ones included.
func (ar *Archive) EachActor(fields func(*Actor)) {
	w := ar.world
	if ar.Reading {
		ar.readEach(func(id ID) {
			if slot := w.summaries[id].slot; ar.Need(slot != noSlot, "it takes one kind of thing for another") {
				fields(w.slots[slot])
			}
		})
		return
	}
	for _, a := range w.slots {
		if a != nil && (!ar.Reloading || ar.outlives(a.ID) || w.sleepsThroughEdits(a.ID)) {
			ar.writeID(a.ID)
			fields(a)
		}
	}
	ar.writeID(0)
}

// Named lists an index into n items by that item's name, and reports whether there is one of that name.
// In a save a missing name is an error. In a reload it is what the edit removed.
func (ar *Archive) Named(what string, index *int, n int, nameOf func(int) string) bool {
	var name string
	if !ar.Reading {
		name = nameOf(*index)
	}
	ar.Texts(&name)
	if !ar.Filling() {
		return !ar.Failed()
	}
	// Lists seldom change their order, so the caller's guess is tried first.
	for offset := range n {
		if i := (max(*index, 0) + offset) % n; nameOf(i) == name {
			*index = i
			return true
		}
	}
	if !ar.Reloading {
		ar.Fail("its scenario has no %s %q", what, name)
	}
	return false
}

// ByName lists each of some items under its name.
func ByName[T any](ar *Archive, what string, items []T, nameOf func(int) string, fields func(*T)) {
	for i := range ar.Count(len(items)) {
		if ar.Named(what, &i, len(items), nameOf) {
			fields(&items[i])
		} else {
			fields(new(T))
		}
	}
}

// Rule is Named for a rule.
func (ar *Archive) Rule(index *int) bool {
	rules := ar.world.Rules
	return ar.Named("rule", index, len(rules), func(i int) string { return rules[i].Name })
}

// Site lists the number of the line that a cause points to. It is lost when the lines have been numbered afresh.
func (ar *Archive) Site(site *int32) {
	codec.Int(ar.Coder, site)
	if ar.sitesMoved {
		*site = 0
	}
}

func (ar *Archive) writeID(id ID) { codec.Int(ar.Coder, &id) }

// readEach reads IDs up to a zero, and lets read take what follows each.
func (ar *Archive) readEach(read func(ID)) {
	listed := make([]bool, len(ar.world.Entities))
	for {
		var id ID
		ar.IDs(&id)
		if id == 0 || !ar.Need(id > 0 && !listed[id], "it lists something twice") {
			return
		}
		listed[id] = true
		read(id)
	}
}

func (ar *Archive) rename(id ID) ID {
	if !ar.Reading {
		return id
	}
	if !ar.Need(int(id) < len(ar.ids), "it refers to something that it does not have") {
		return 0
	}
	return ar.ids.ID(id)
}

// IDs lists entities, deeds and events, or zero.
func (ar *Archive) IDs(ids ...*ID) {
	for _, id := range ids {
		codec.Int(ar.Coder, id)
		if ar.Reading {
			*id = ar.rename(*id)
		}
	}
}

// Entities lists a list of entities, some of which may be gone.
func (ar *Archive) Entities(ids *[]ID) {
	codec.List(ar.Coder, ids, func(id *ID) {
		ar.IDs(id)
		ar.Need(*id > 0, "it refers to something that it does not have")
	})
}

// Living lists the ID of an entity of a kind, or zero.
func (ar *Archive) Living(id *ID, kind Kind) {
	ar.IDs(id)
	if !ar.Need(*id == 0 || ar.world.Is(*id, kind), "it takes one kind of thing for another") {
		*id = 0
	}
}

// Times lists moments up to the longest run.
func (ar *Archive) Times(times ...*int32) {
	for _, t := range times {
		codec.Within(ar.Coder, t, 0, int(LastTick)+1)
	}
}

// Cell lists a cell of the grid.
func (ar *Archive) Cell(cell *grid.Cell) { codec.Within(ar.Coder, cell, 0, ar.world.Grid.Cells()) }

// Point lists any point.
func (ar *Archive) Point(p *image.Point) { codec.Ints(ar.Coder, &p.X, &p.Y) }

// Value lists a value.
func (ar *Archive) Value(v *expr.Value) {
	codec.Within(ar.Coder, &v.Kind, int(expr.Nil), int(expr.Any))
	switch v.Kind {
	case expr.Number, expr.Bool:
		ar.Floats(&v.Num)
	case expr.Text, expr.Failed:
		ar.Texts(&v.Text)
	case expr.Ref:
		ar.IDs((*ID)(&v.Ref))
		cell := int32(v.Num)
		codec.Within(ar.Coder, &cell, 0, behavior.Never)
		if ar.Reading {
			v.Num = float64(cell)
		}
	}
}

// Vars lists named values.
func (ar *Archive) Vars(vars *[]Var) {
	codec.List(ar.Coder, vars, func(v *Var) {
		ar.Texts(&v.Name)
		ar.Value(&v.Value)
	})
}

// Token lists a token.
func (ar *Archive) Token(t *Token) { codec.Ints(ar.Coder, &t.Run, &t.Node) }

func (ar *Archive) thing(t *agents.Thing) {
	ar.IDs(&t.ID, &t.Place)
	ar.class(&t.Class)
	codec.Ints(ar.Coder, &t.X, &t.Y)
	ar.Bools(&t.Own)
}

func (ar *Archive) class(class *agents.Class) {
	kind, tags := ar.world.Model.Describe(*class)
	ar.Texts(&kind)
	codec.List(ar.Coder, &tags, func(tag *string) { ar.Texts(tag) })
	if ar.Filling() {
		*class = ar.world.Model.Class(kind, tags...)
	}
}

// Account lists a version of a deed.
func (ar *Archive) Account(v *agents.Version) {
	ar.class(&v.Class)
	ar.IDs(&v.Actor, &v.Place)
	ar.Bools(&v.Anonymous)
	for slot := range v.With {
		ar.IDs(&v.With[slot])
	}
	codec.Int(ar.Coder, &v.Time)
	if ar.Before != nil {
		v.With = ar.world.Model.Reseat(ar.Before.Model, v.Class, v.With)
	}
}
