package model

import (
	"slices"

	"github.com/limbic/limbic/internal/session/view"
)

// Plotted is the need or var on the timeline. It is zero while the timeline plots something else.
type Plotted struct {
	view.Quantity
	Label string
	// Thing names the thing or room whose var it is, and stays when the selection moves on.
	// Without one, a need or an own var is the selected person's, or everyone's mean.
	Thing, ThingLabel string
}

// Readings lists what can be plotted: the selection's needs and vars, or else everyone's, and then the scenario's vars.
func (s *State) Readings() []view.Reading { return s.Session.Readings(s.Selected, s.Block(), nil) }

// Plot puts one of the Readings on the timeline.
func (s *State) Plot(r view.Reading) {
	s.Past.Plotted = Plotted{Quantity: r.Quantity, Label: r.Label}
	if r.Kind == view.OwnVar && s.Selected != 0 && s.Agent() == 0 {
		s.Past.Plotted.Thing, s.Past.Plotted.ThingLabel = s.Subject.Name, s.Subject.Label
	}
}

// Plots reports whether the timeline shows this one of the Readings.
func (s *State) Plots(r view.Reading) bool {
	p := &s.Past.Plotted
	if p.Quantity != r.Quantity {
		return false
	}
	switch {
	case r.Kind == view.WorldVar:
		return true
	case p.Thing != "":
		return p.Thing == s.Subject.Name
	}
	return s.Selected == s.Agent()
}

// FindReading looks for a quantity among some readings.
func FindReading(readings []view.Reading, q view.Quantity) (view.Reading, bool) {
	i := slices.IndexFunc(readings, func(r view.Reading) bool { return r.Quantity == q })
	if i < 0 {
		return view.Reading{}, false
	}
	return readings[i], true
}
