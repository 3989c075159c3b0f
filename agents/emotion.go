package agents

import (
	"fmt"
	"math"
)

// Emotion is one end of one of the four axes of a Mood.
type Emotion uint8

// The emotions, in opposite pairs.
const (
	Sadness Emotion = iota
	Happiness
	Disgust
	Acceptance
	Fear
	Anger
	Surprise
	Anticipation
)

var emotionNames = [...]string{
	"sadness", "happiness", "disgust", "acceptance", "fear", "anger", "surprise", "anticipation",
}

// String gives the emotion's name in lower case.
func (e Emotion) String() string {
	if e > Anticipation {
		return fmt.Sprintf("Emotion(%d)", uint8(e))
	}
	return emotionNames[e]
}

// MarshalText gives the emotion's name.
func (e Emotion) MarshalText() ([]byte, error) { return wordFor(e, emotionNames[:], "emotion") }

// UnmarshalText reads an emotion's name.
func (e *Emotion) UnmarshalText(text []byte) error {
	return readWord(e, text, emotionNames[:], "emotion")
}

// Axis is the emotion's index in a Mood. It panics for a value that is none of the eight.
func (e Emotion) Axis() int {
	if e > Anticipation {
		panic("agents: an Emotion is none of the eight")
	}
	return int(e) / 2
}

// onAxis turns a level of this emotion into a value of its axis, and back.
func (e Emotion) onAxis(level float64) float64 {
	if e%2 == 0 {
		return 1 - level
	}
	return level
}

// levelChange turns a move along this emotion's axis into a change of its level.
func (e Emotion) levelChange(by float64) float64 {
	if e%2 == 0 {
		return 0 - by // -by would turn 0 into -0
	}
	return by
}

const neutral = 0.5

// Mood holds happiness, acceptance, anger and anticipation, each in [0, 1] and
// neutral at 0.5. Below 0.5 the opposite emotion shows. An opinion is a Mood too.
type Mood [4]float64

// Neutral is the mood with no emotion.
func Neutral() Mood { return Mood{neutral, neutral, neutral, neutral} }

// Level gives how strong an emotion is: fear at 0.9 is anger at 0.1.
func (m Mood) Level(e Emotion) float64 { return e.onAxis(m[e.Axis()]) }

// Strongest gives the emotion furthest from neutral, the first on a tie.
func (m Mood) Strongest() Level {
	best := Level{Happiness, m[0]}
	for e := Sadness; e <= Anticipation; e++ {
		if level := m.Level(e); level > best.Value {
			best = Level{e, level}
		}
	}
	return best
}

// Level is an emotion at a strength in [0, 1], where 0.5 is neutral.
type Level struct {
	Emotion Emotion
	Value   float64
}

// Profile is a mood that names only some axes, each at most once.
type Profile []Level

// Mood fills in the axes that the profile leaves out with neutral.
func (p Profile) Mood() Mood {
	mood := Neutral()
	for _, l := range p {
		mood[l.Emotion.Axis()] = l.Emotion.onAxis(l.Value)
	}
	return mood
}

// score is the mean squared difference over the named axes (equation 4).
func (p Profile) score(m Mood) float64 {
	sum := 0.0
	for _, l := range p {
		d := m.Level(l.Emotion) - l.Value
		sum += float64(d * d)
	}
	return sum / float64(max(len(p), 1))
}

// distance is the mean absolute difference over the named axes.
func (p Profile) distance(m Mood) float64 {
	sum := 0.0
	for _, l := range p {
		sum += math.Abs(m.Level(l.Emotion) - l.Value)
	}
	return sum / float64(max(len(p), 1))
}

// Shift moves the level of an emotion toward To, by at most By and never past it.
// Both are in [0, 1]. With By left out it does nothing.
type Shift struct {
	Emotion Emotion
	To, By  float64
}

// Effect is what something does to a mood or an opinion.
type Effect []Shift

// apply is the paper's Adjust (equation 14), with every step multiplied by share.
func (e Effect) apply(m Mood, share float64) Mood {
	for _, s := range e {
		axis := s.Emotion.Axis()
		m[axis] = moveTo(m[axis], s.Emotion.onAxis(clampUnit(s.To)), float64(s.By*share))
	}
	return m
}

// moveTo goes from x toward target by at most step, and never past it.
func moveTo(x, target, step float64) float64 {
	switch {
	case !(step > 0): // or NaN
		return x
	case x < target:
		return min(x+step, target)
	default:
		return max(x-step, target)
	}
}

// soothed is equation 7.
func (m Mood) soothed(rate float64, resting Mood) Mood {
	for axis, x := range m {
		m[axis] = clampUnit(float64(rate*resting[axis]) + float64((1-rate)*x))
	}
	return m
}

// clampUnit keeps x within [0, 1]. What is not a number becomes neutral.
func clampUnit(x float64) float64 {
	if math.IsNaN(x) {
		return neutral
	}
	return min(max(x, 0), 1)
}
