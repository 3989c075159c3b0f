package agents_test

import (
	"math"
	"strings"
	"testing"

	. "github.com/limbic/limbic/agents"
)

func TestBothPresetsStartFromTheSameNumbers(t *testing.T) {
	for name, s := range presets {
		got := [...]float64{s.Soothe, s.W0, s.Wplus, s.Wmin, s.OpinionLimit, s.ParticipantWeight, s.SightEffect}
		if want := [...]float64{0.1, 0.005, 0.005, 0.001, 0.3, 0.2, 0.01}; got != want {
			t.Errorf("%s has %v, want %v", name, got, want)
		}
	}
}

func TestBadSettingsAreNamed(t *testing.T) {
	for want, spoil := range map[string]func(*Settings){
		"Soothe":      func(s *Settings) { s.Soothe = 1.5 },
		"Wmin":        func(s *Settings) { s.Wmin = 0 },
		"W0":          func(s *Settings) { s.W0 = s.Wmin / 2 },
		"EventWeight": func(s *Settings) { s.EventWeight = s.Wmin / 2 },
		"Temperature": func(s *Settings) { s.Temperature = math.NaN() },
		"Shortlist":   func(s *Settings) { s.Shortlist = -1 },
	} {
		settings := Tuned()
		spoil(&settings)
		if _, err := NewModel(settings, nil); err == nil || !strings.Contains(err.Error(), "setting "+want) {
			t.Errorf("a bad %s gives %v", want, err)
		}
	}
}

func TestBadRulesAreNamed(t *testing.T) {
	for want, rule := range map[string]Rule{
		"named twice":                  {Prefers: Profile{{Fear, .9}, {Anger, .1}}},
		"no emotion 8":                 {Seen: Effect{{8, 1, 1}}},
		"Result: 2 is not from 0 to 1": {Result: Effect{{Anger, 1, 2}}},
		"With[0].Limit: NaN":           {With: []Participant{{Limit: math.NaN()}}},
		"importance is -1":             {Importance: -1},
		"9 participants":               {With: make([]Participant, MaxParticipants+1)},
	} {
		rule.Name = "Odd"
		_, err := NewModel(Tuned(), []Rule{rule})
		if err == nil || !strings.Contains(err.Error(), want) || !strings.Contains(err.Error(), `rule 0, "Odd"`) {
			t.Errorf("got %v, want %s", err, want)
		}
	}
}

func TestClassesIgnoreTheOrderOfTags(t *testing.T) {
	model := newModel(t, Tuned())
	c := model.Class("cup", "red", "full")
	if c != model.Class("cup", "full", "red", "red") || c == model.Class("cup", "red") || c == model.Class("jug", "red", "full") {
		t.Error("a class is not exactly a type with a set of tags")
	}
	if kind, tags := model.Describe(c); kind != "cup" || strings.Join(tags, " ") != "full red" {
		t.Errorf("it is described as %s %v", kind, tags)
	}
}
