package view

import "time"

// Storyteller gives the stories that the engine has found.
type Storyteller interface {
	// Stories lists the latest that the current branch has finished, oldest first. In the past it still has those
	// that come later. It is shared, and cheap enough for every frame.
	Stories() []Story
	// UnderWay lists a few unfinished stories of each name in a block, the furthest along and rarest first.
	UnderWay(block int) []Story
	// Cues appends a block's steps that have happened after a moment, and those that someone is busy with.
	Cues(block int, after time.Duration, into []Cue) []Cue
}

// Story is one that has finished, or is under way. It refers to everyone by name, so it holds through reloads and seeks.
type Story struct {
	// Name is for a breakpoint, and Title is the name in words. Headline is empty until it has finished.
	Name, Title, Headline string
	// People have only a Name, a Label and a Sprite. Those who were gone when it was read are left out.
	People []Actor
	// Steps has at least one, of the Length that finishes it.
	Steps  []StoryStep
	Length int
	Block  int
	// Rarity is 1 if no other of its name had finished when it was read, and less for each that had.
	Rarity float64
}

// Last is its latest step.
func (s *Story) Last() *StoryStep { return &s.Steps[len(s.Steps)-1] }

// Progress is the share of its steps that it has.
func (s *Story) Progress() float64 { return float64(len(s.Steps)) / float64(s.Length) }

// StoryStep is something that happened in a story.
type StoryStep struct {
	// Serial numbers the steps of a branch in order. Stories can share a step.
	Serial int
	At     time.Duration
	Text   string
	// Subject names who or what to look at. Rule is set for a deed, and Event for a step of an event.
	Subject, Rule, Event string
	// Why is the question that explains it, at its moment. It has no Agent for what nobody did.
	Why Question
}

// Cue is a story whose last step is worth a look now.
type Cue struct {
	Story
	// Foreseen says that the step has yet to happen, and may not.
	Foreseen bool
	// Topic is the same for cues that would look alike.
	Topic string
}
