package agents_test

import (
	"encoding/json"
	"fmt"
	"testing"

	. "github.com/limbic/limbic/agents"
)

func TestForgettingTakesOneMemoryAndLeavesTheRest(t *testing.T) {
	for name, settings := range presets {
		s := inHall(t, settings)
		s.know(cup, "cup")
		s.Enter(Thing{ID: yard}, nil)
		s.Keep(hall, true)
		if !s.Forget(hall) || s.Forget(hall) || s.Forget(yard) {
			t.Errorf("%s: it must forget the hall once, and not the yard that it stands in", name)
		}
		_, knowsHall := s.Memory(hall)
		_, knowsCup := s.Memory(cup)
		if knowsHall || !knowsCup {
			t.Errorf("%s: it knows the hall: %v, and the cup that was there: %v", name, knowsHall, knowsCup)
		}
	}
}

func TestEmotionsAndWaysReadAndPrintAsWords(t *testing.T) {
	type both struct {
		Emotion Emotion
		Way     Way
	}
	for way := Never; way <= Planned; way++ {
		var read both
		want := both{Emotion(way % 8), way}
		text, err := json.Marshal(want)
		if err == nil {
			err = json.Unmarshal(text, &read)
		}
		if err != nil || read != want || string(text) != fmt.Sprintf(`{"Emotion":"%v","Way":"%v"}`, want.Emotion, want.Way) {
			t.Errorf("%v is written %s and read as %v: %v", want, text, read, err)
		}
	}
	if err := new(Emotion).UnmarshalText([]byte("joy")); err == nil {
		t.Error("joy is read as an emotion")
	}
}
