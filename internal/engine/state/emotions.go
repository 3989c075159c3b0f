package state

import (
	"slices"
	"strings"

	"github.com/limbic/limbic/agents"
)

// Normal is the dominant emotion of someone who has none past the threshold.
const Normal = "normal"

// Blend is an emotion that a scenario names, such as anxious for fear with anticipation.
type Blend struct {
	Name   string
	Levels agents.Profile
}

// Dominant names the emotion furthest from neutral, or Normal. blend is the
// first blend that has that emotion and whose levels are all reached, if any.
func (d *Definitions) Dominant(mood agents.Mood) (emotion, blend string) {
	strongest := mood.Strongest()
	for _, b := range d.Blends {
		if slices.ContainsFunc(b.Levels, func(l agents.Level) bool { return l.Emotion == strongest.Emotion }) &&
			!slices.ContainsFunc(b.Levels, func(l agents.Level) bool { return mood.Level(l.Emotion) < l.Value-1e-9 }) {
			blend = b.Name
			break
		}
	}
	if strongest.Value-0.5 <= d.Threshold+1e-9 {
		return Normal, blend
	}
	return strongest.Emotion.String(), blend
}

// EmotionNames lists the emotions.
func EmotionNames() (names []string) {
	for e := agents.Sadness; e <= agents.Anticipation; e++ {
		names = append(names, e.String())
	}
	return names
}

// EmotionNamed finds an emotion. The paper's word for anticipation is accepted too.
func EmotionNamed(name string) (agents.Emotion, bool) {
	name = strings.ToLower(name)
	if name == "awaitance" {
		return agents.Anticipation, true
	}
	i := slices.Index(EmotionNames(), name)
	return agents.Emotion(max(i, 0)), i >= 0
}

// WayWord says how a memory was made: done, seen, read, heard, or known from the start.
func WayWord(way agents.Way) string {
	switch way {
	case agents.Did, agents.Befell, agents.Planned:
		return "done"
	case agents.Saw, agents.Caught:
		return "seen"
	case agents.Read:
		return "read"
	case agents.Heard:
		return "heard"
	}
	return "known"
}
