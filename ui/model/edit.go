package model

import (
	"image"
	"slices"
	"strconv"

	"github.com/limbic/limbic/internal/engine/command"
	"github.com/limbic/limbic/internal/session/view"
)

// Value is a need or a var that can be changed.
type Value struct {
	view.Var
	// Reading is for plotting it, and is nil unless it is a number.
	Reading *view.Reading
}

// IsNeed reports whether it is a need, which goes from 0 to 1.
func (v Value) IsNeed() bool { return v.Reading != nil && v.Reading.Kind == view.Need }

// Edit is the box in which a Value is changed.
type Edit struct {
	// At is in device pixels.
	At image.Point
	// Owner is zero for a var of the scenario.
	Owner view.Piece
	Name  string
	block int
}

// valuesOf lists the needs and then the vars of a room, a thing or an agent, or for zero the scenario's vars in a block.
func (s *State) valuesOf(owner view.ID, block int) (values []Value) {
	readings, kind := s.Session.Readings(owner, block, nil), view.OwnVar
	if owner == 0 {
		kind = view.WorldVar
	}
	for _, r := range readings {
		if r.Kind == view.Need && owner != 0 {
			text := strconv.FormatFloat(r.Value, 'f', 2, 64)
			values = append(values, Value{view.Var{Name: r.Name, Label: r.Label, Words: text, Text: text}, &r})
		}
	}
	for _, v := range s.Session.Vars(owner, block) {
		value := Value{Var: v}
		if r, isNumber := FindReading(readings, view.Quantity{Kind: kind, Name: v.Name}); isNumber {
			value.Reading = &r
		}
		values = append(values, value)
	}
	return values
}

// OpenEdit opens the box for a need or a var of something, or for zero of the scenario.
func (s *State) OpenEdit(at image.Point, owner view.ID, name string) {
	if !s.HasHands() {
		s.ShowError(errHandsTied)
		return
	}
	p, _ := s.Session.Piece(owner)
	s.Hands.LetGo()
	s.Hands.Edit = &Edit{At: at, Owner: p, Name: name, block: s.Block()}
}

// Edited gives the value that is being changed as it is now, and reports whether there is one.
func (s *State) Edited() (Value, bool) {
	e := s.Hands.Edit
	if e == nil {
		return Value{}, false
	}
	values := s.valuesOf(e.Owner.ID, e.block)
	i := slices.IndexFunc(values, func(v Value) bool { return v.Name == e.Name })
	if i < 0 {
		return Value{}, false
	}
	return values[i], true
}

// SetEdited sets the value and closes its box, which stays open if the value is refused.
func (s *State) SetEdited(text string) {
	e := s.Hands.Edit
	done := s.Act(command.SetVar{Owner: e.Owner.Name, Name: e.Name, Value: text})
	if done {
		s.Hands.Edit = nil
	}
}

// PlotEdited plots the value and closes its box.
func (s *State) PlotEdited(r view.Reading) {
	// A plot is of the selection.
	if owner := s.Hands.Edit.Owner.ID; owner != 0 {
		s.Select(owner)
	}
	s.Plot(r)
	s.Hands.Edit = nil
}
