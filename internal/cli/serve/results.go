package serve

import (
	"bytes"
	"image"
	"image/png"

	"github.com/limbic/limbic/agents"
	"github.com/limbic/limbic/sim"
)

// JSON has moods by name and times in seconds, as the report does. These types add them to those of package sim.

// list keeps an empty list from being written as null.
func list[T any](items []T) []T {
	if items == nil {
		return []T{}
	}
	return items
}

func named(m agents.Mood) sim.Mood {
	return sim.Mood{Happiness: m[0], Acceptance: m[1], Anger: m[2], Anticipation: m[3]}
}

func opinion(s *sim.Simulation, p *params) (sim.Mood, error) {
	mood, err := s.Opinion(p.Agent, p.Of)
	return named(mood), err
}

func offers(s *sim.Simulation, p *params) ([]sim.Offer, error) {
	found, err := s.Offers(p.Agent, p.Target)
	return list(found), err
}

type figure struct {
	sim.Figure
	Mood  sim.Mood `json:"mood"`
	Frame [4]int   `json:"frame"`
}

func figures(s *sim.Simulation) []figure {
	all := []figure{}
	for f := range s.Figures() {
		all = append(all, figure{f, named(f.Mood), [4]int{f.Frame.Min.X, f.Frame.Min.Y, f.Frame.Dx(), f.Frame.Dy()}})
	}
	return all
}

type belief struct {
	sim.Belief
	Time float64 `json:"time"`
}

func beliefs(s *sim.Simulation, p *params) ([]belief, error) {
	held, err := s.Beliefs(p.Agent)
	all := []belief{}
	for _, b := range held {
		all = append(all, belief{b, b.At.Seconds()})
	}
	return all, err
}

type story struct {
	sim.Story
	Moments []moment `json:"moments"`
}

type moment struct {
	sim.Moment
	Time float64 `json:"time"`
}

func stories(s *sim.Simulation) []story {
	all := []story{}
	for _, found := range s.Stories() {
		own := story{Story: found}
		for _, m := range found.Moments {
			own.Moments = append(own.Moments, moment{m, m.At.Seconds()})
		}
		all = append(all, own)
	}
	return all
}

// pictured is a map with its pictures as PNG, which JSON has in base 64. A client may have no other way to them.
type pictured struct {
	sim.Map
	Pictures [][]byte `json:"pictures"`
}

func mapOf(s *sim.Simulation, _ *params) (pictured, error) {
	m := pictured{s.Map(), [][]byte{}}
	for _, picture := range m.Map.Pictures {
		data, err := asPNG(picture)
		if err != nil {
			return m, err
		}
		m.Pictures = append(m.Pictures, data)
	}
	return m, nil
}

func sheet(s *sim.Simulation, p *params) ([]byte, error) {
	picture, err := s.Sheet(p.Name)
	if err != nil {
		return nil, err
	}
	return asPNG(picture)
}

func asPNG(picture image.Image) ([]byte, error) {
	var data bytes.Buffer
	err := png.Encode(&data, picture)
	return data.Bytes(), err
}
