package agents

import (
	"math"
	"testing"
)

func TestKnownScoreWeightAndDistance(t *testing.T) {
	mood, prefers := Mood{.5, .5, .1, .1}, Profile{{Happiness, .6}, {Anger, .4}}
	model, err := NewModel(Paper(), []Rule{{Prefers: prefers}})
	if err != nil {
		t.Fatal(err)
	}
	mind := model.NewMind(1, 1)
	mind.mood = mood
	mind.Decide(nil)
	used := model.searches.Get()
	got := [3]float64{used.scores[0], used.weights[0], prefers.distance(mood)}
	for i, want := range [3]float64{0.05, 0.95, 0.2} {
		if math.Abs(got[i]-want) > 1e-12 {
			t.Fatalf("score, weight and distance are %v, want 0.05, 0.95 and 0.2", got)
		}
	}
}

func TestDecayIsTheExponential(t *testing.T) {
	for x := 0.0; x < 700; x += 0.37 {
		if got, want := expNegative(x), math.Exp(-x); math.Abs(got/want-1) > 1e-11 {
			t.Fatalf("decay(%v) is %v, want %v", x, got, want)
		}
	}
}
