package model

import (
	"cmp"
	"slices"
	"time"

	"github.com/limbic/limbic/internal/session/view"
)

// StoryList is one of the lists of the Stories view.
type StoryList int

// The lists.
const (
	Newest StoryList = iota
	Rarest
	UnderWay
)

// Stories is the window's state of the Stories view.
type Stories struct {
	// Shown puts the view in place of the journal.
	Shown bool
	List  StoryList
	// Unfolded is the story whose steps are on show, or nil. It is a copy, so it stays while its steps are visited.
	Unfolded *view.Story

	// finished has the block's stories, oldest first, and ranked has them rarest first.
	finished, ranked []view.Story
	finishedOf       storiesVersion
	underWay         []view.Story
	underWayOf       storiesVersion
	// underWayRead is State.Watched as it was when underWay was read.
	underWayRead time.Duration
	marks        []view.Mark
}

// storiesVersion changes when a list of stories is out of date.
type storiesVersion struct {
	pastVersion
	block, latest int
}

// underWayEvery limits how often the stories under way are read, since that goes through all of them.
const underWayEvery = time.Second

// HasStories reports whether the scenario has any to find.
func (s *State) HasStories() bool { return len(s.Setting.Stories) > 0 }

// ListStories gives one of the lists for the panels' Block, in the order to show it.
func (s *State) ListStories(list StoryList, into []view.Story) []view.Story {
	const most = 100
	switch list {
	case UnderWay:
		return append(into, s.storiesUnderWay()...)
	case Rarest:
		s.readFinished()
		ranked := s.Stories.ranked
		return append(into, ranked[:min(len(ranked), most)]...)
	}
	finished := s.readFinished()
	for _, story := range slices.Backward(finished[max(len(finished)-most, 0):]) {
		into = append(into, story)
	}
	return into
}

func (s *State) storiesVersion(latest int) storiesVersion {
	return storiesVersion{pastVersion{s.Past.Jumps, s.Past.Current, s.Setting.Version}, s.Block(), latest}
}

func (s *State) readFinished() []view.Story {
	t, all, latest := &s.Stories, s.Session.Stories(), 0
	if len(all) > 0 {
		latest = all[len(all)-1].Last().Serial
	}
	version := s.storiesVersion(latest)
	if version == t.finishedOf {
		return t.finished
	}
	t.finishedOf, t.finished = version, t.finished[:0]
	counts := map[string]int{}
	for _, story := range all {
		if story.Block == version.block {
			t.finished = append(t.finished, story)
			counts[story.Name]++
		}
	}
	t.ranked = append(t.ranked[:0], t.finished...)
	slices.SortFunc(t.ranked, func(a, b view.Story) int {
		return cmp.Or(counts[a.Name]-counts[b.Name], b.Last().Serial-a.Last().Serial, cmp.Compare(a.Headline, b.Headline))
	})
	return t.finished
}

func (s *State) storiesUnderWay() []view.Story {
	t, version := &s.Stories, s.storiesVersion(int(s.Scene.Now/view.Tick))
	isElsewhere := version.block != t.underWayOf.block
	isDue := version != t.underWayOf && (t.underWay == nil || s.Watched-t.underWayRead >= underWayEvery)
	if isElsewhere || isDue {
		t.underWay = append([]view.Story{}, s.Session.UnderWay(version.block)...)
		t.underWayOf, t.underWayRead = version, s.Watched
	}
	return t.underWay
}

// Marks gives the timeline's marks with one for each finished story, oldest first. It holds until the next call.
func (s *State) Marks() []view.Mark {
	// A story outranks an everyday event where marks crowd, but not a grave one.
	const level = 2
	marks, others := s.Stories.marks[:0], s.Past.Marks
	finished := s.readFinished()
	for i := range finished {
		last := finished[i].Last()
		for len(others) > 0 && others[0].At <= last.At {
			marks, others = append(marks, others[0]), others[1:]
		}
		marks = append(marks, view.Mark{At: last.At, Kind: view.StoryMark, Level: level, Text: finished[i].Headline, About: last.Subject})
	}
	marks = append(marks, others...)
	s.Stories.marks = marks
	return marks
}

// ShowStories brings the Stories view up.
func (s *State) ShowStories() {
	s.Stories.Shown = true
	s.Past.WhatIf = false
}

// Unfold shows the steps of a story.
func (s *State) Unfold(story view.Story) {
	s.ShowStories()
	s.Stories.Unfolded = &story
}

func (s *State) unfoldMarked(m view.Mark) {
	for _, story := range s.readFinished() {
		if story.Last().At == m.At && story.Headline == m.Text {
			s.Unfold(story)
		}
	}
}

// VisitStep goes to the moment of a step, and to who it is about.
func (s *State) VisitStep(step view.StoryStep) {
	s.Enlarged = NoCanvas
	s.Visit(step.At, step.Subject)
}

// ExplainStep is VisitStep, and then asks why. With history off it asks at this moment.
func (s *State) ExplainStep(step view.StoryStep) {
	s.VisitStep(step)
	if !s.Past.Seeking() {
		s.askAbout(step)
		return
	}
	s.Past.request.then = func() { s.askAbout(step) }
}

func (s *State) askAbout(step view.StoryStep) {
	why := view.Step{Agent: step.Why.Agent, Memory: step.Why.About}
	if why.Agent == "" {
		s.Tab = Events
		if i := slices.IndexFunc(s.Scene.Events, func(m view.Marker) bool { return m.Name == step.Event }); i >= 0 {
			s.ChooseEvent(s.Scene.Events[i].ID)
		}
		return
	}
	found := s.ShowAgent(why)
	if !found {
		return
	}
	s.Remembered = why.Memory
	if s.RememberedVertex() != nil {
		s.AskOrigin()
		return
	}
	s.Remembered = ""
	s.AskWhy()
}
