package snapshot

import (
	"cmp"
	"errors"
	"image"
	"slices"
	"strconv"
	"strings"

	"github.com/limbic/limbic/internal/engine/action"
	"github.com/limbic/limbic/internal/engine/command"
	"github.com/limbic/limbic/internal/engine/expr"
	"github.com/limbic/limbic/internal/engine/state"
	"github.com/limbic/limbic/internal/session/view"
)

var oneTile = image.Rect(0, 0, 1, 1)

// Templates implements view.Session.
func (v Reader) Templates() []view.Piece {
	var people, things []view.Piece
	for i := range v.World.Templates {
		t := &v.World.Templates[i]
		name := t.Entity.Template
		if v.World.TemplateNamed(name) != t {
			continue // an entry under agents: has taken this type's name
		}
		if v.isOfDoors(t) {
			continue
		}
		p := pieceOf(&t.Entity)
		p.Name, p.Label = name, action.Spaced(state.Short(name))
		if t.Entity.Kind == state.Agent {
			p.Kind, p.Label, p.Look.Sprite = view.KindAgent, state.Short(name), t.Character.Sprite
			people = append(people, p)
		} else {
			things = append(things, p)
		}
	}
	return slices.Concat(people, things)
}

// isOfDoors reports whether a template is copied from a door. What it makes would open and lock nothing.
func (v Reader) isOfDoors(t *state.Template) bool {
	ids := t.Entity.Space.ByType[t.Entity.Type]
	return t.Entity.Kind == state.Thing && len(ids) > 0 && v.World.Declared[ids[0]].Door != nil
}

func pieceOf(e *state.Entity) view.Piece {
	p := view.Piece{Kind: view.KindThing, Look: view.Look{Object: view.NoObject}, Drawn: e.Tile, Footprint: oneTile}
	if e.Kind == state.Thing {
		p.Look = view.Look{Sprite: e.Sprite, Object: int(e.Index)}
		p.Footprint = oneTile.Union(e.Footprint.Sub(e.Tile))
	}
	return p
}

// Piece implements view.Session.
func (v Reader) Piece(viewID view.ID) (view.Piece, bool) {
	w, id := v.World, state.ID(viewID)
	if !w.Exists(id) {
		return view.Piece{}, false
	}
	e := w.Entities[id]
	p := pieceOf(e)
	p.ID, p.Kind, p.Name, p.Label, p.Tile = viewID, v.kindOf(id), e.Name, e.Label, tileOf(v.whereIs(id))
	if w.Blocks.Count > 0 {
		p.Drawn = p.Drawn.Sub(w.Blocks.Origin(e.Block))
	}
	if room := w.RoomOf(id); room != 0 && room != id {
		p.Room = v.label(room)
	}
	if a := w.Actor(id); a != nil {
		p.Look.Sprite = a.Character.Sprite
	} else if e.Kind == state.Thing {
		p.Door = v.Thing(id).Door
	}
	return p, true
}

// CheckPlace implements view.Session.
func (v Reader) CheckPlace(p view.Piece, tile image.Point) error {
	w := v.World
	if id := state.ID(p.ID); w.Exists(id) {
		return command.CheckPlace(w, w.Entities[id], id, tile)
	}
	if t := w.TemplateNamed(p.Name); t != nil && p.ID == 0 {
		return command.CheckPlace(w, &t.Entity, 0, tile)
	}
	return errors.New(p.Label + " is gone")
}

// Vars implements view.Session.
func (v Reader) Vars(viewID view.ID, block int) (vars []view.Var) {
	w, frame := v.World, v.Scheduler.NewFrame()
	add := func(name string, value expr.Value) {
		shown := view.Var{Name: name, Label: w.Blocks.Plain(name), Words: value.Words(&frame), Flag: value.Kind == expr.Bool}
		switch value.Kind {
		case expr.Number:
			shown.Text = strconv.FormatFloat(value.Num, 'g', 10, 64)
		case expr.Bool:
			shown.Text = strconv.FormatBool(value == expr.BoolOf(true))
		default:
			shown.Text = cmp.Or(w.NameOf(state.ID(value.Ref)), strings.TrimSpace(value.Text))
		}
		vars = append(vars, shown)
	}
	if id := state.ID(viewID); id != 0 {
		if w.Exists(id) {
			for _, own := range w.States[id].Vars {
				add(own.Name, own.Value)
			}
		}
		return vars
	}
	first, end := v.varsOf(block)
	for i := first; i < end; i++ {
		add(w.Vars[i].Name, w.Values[i])
	}
	return vars
}

// Wording implements view.Session.
func (v Reader) Wording(c command.Command) string { return c.Describe(v.Scheduler).Text }
