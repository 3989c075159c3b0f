package session_test

import (
	"math"
	"testing"
	"time"

	"github.com/limbic/limbic/internal/session"
	"github.com/limbic/limbic/internal/session/view"
)

func TestAnOpinionWithNoAgentIsTheMeanOfThoseWhoHaveOne(t *testing.T) {
	at := time.Minute
	s, err := session.Open(session.Options{Scenario: "office", Seed: 1, At: &at, Budget: 64 << 20})
	if err != nil {
		t.Fatal(err)
	}
	defer s.Close()
	curve := view.Curve{OpinionOf: "Manager"}
	s.Plot(curve, nil)
	s.Work(time.Minute)
	samples, _ := s.Plot(curve, nil)
	var subject view.Subject
	s.Subject(s.Find("Manager"), &subject)
	want := 0.0
	for _, opinion := range subject.Opinions {
		want += opinion.Mood[2] / float64(len(subject.Opinions))
	}
	if last := samples[len(samples)-1]; len(subject.Opinions) < 2 || last.Unknown || last.Time != at || math.Abs(last.Mood[2]-want) > 1e-9 {
		t.Errorf("the plot ends at %+v, want %v from %d opinions", last, want, len(subject.Opinions))
	}
}
