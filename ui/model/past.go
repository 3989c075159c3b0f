package model

import (
	"slices"
	"time"

	"github.com/limbic/limbic/internal/session/view"
)

// Past is the window's state of the timeline and its branches.
type Past struct {
	view.Timeline
	// Ghosts are the compared branch's agents, unless HideGhosts.
	Ghosts     []view.Actor
	HideGhosts bool
	// WhatIf shows the branches in place of the journal.
	WhatIf bool
	// Picking opens the list of the memories, or the needs and vars, that can be plotted.
	Picking bool
	Plotted Plotted

	spareGhosts []view.Actor
	request     travelRequest
	// travelled tells the next Read that any change of setting came from travelling, so that it announces no reload.
	travelled bool
}

// travelRequest is a move in time or between branches, which Travel carries out once in each frame.
type travelRequest struct {
	change  func(view.Brancher) error
	seeking bool
	to      time.Duration
	// begun says that a frame has gone part of the way.
	begun bool
	// show names who or what to select on arrival.
	show string
	// then, if set, is called after that.
	then func()
}

// Seeking reports whether the Moment has yet to be reached.
func (p *Past) Seeking() bool { return p.request.seeking }

// Replaying reports whether the seek is a long one, whose way is on show.
func (p *Past) Replaying() bool { return p.request.begun }

// GoTo pauses, and asks the game loop to go to a moment.
func (s *State) GoTo(at time.Duration) { s.Visit(at, "") }

// VisitMark goes to a mark and selects what it is about. For an event's mark, a selected agent stays selected.
func (s *State) VisitMark(m view.Mark) {
	if m.Kind == view.EventMark && s.Agent() != 0 {
		m.About = ""
	}
	if m.Kind == view.StoryMark {
		s.unfoldMarked(m)
	}
	s.Visit(m.At, m.About)
}

// Visit is GoTo, and then selects someone or something by name.
func (s *State) Visit(at time.Duration, name string) {
	if s.Limited() {
		s.ShowMessage("The past opens when the game is over.")
		return
	}
	s.TakeOver()
	s.Paused = true
	if s.Past.Off {
		s.ShowMessage("History is off, so there is no going back.")
		return
	}
	t := &s.Past.request
	t.seeking = true
	t.to = min(max(at, 0), s.Past.End).Round(view.Tick)
	t.show = name
	t.then = nil
}

// Moment is the time on show, or the time being sought.
func (s *State) Moment() time.Duration {
	if s.Past.request.seeking {
		return s.Past.request.to
	}
	return s.Scene.Now
}

// Skip goes forward or back from the Moment, within what has been played.
func (s *State) Skip(by time.Duration) { s.GoTo(s.Moment() + by) }

// StepBack goes back one tick.
func (s *State) StepBack() { s.Skip(-view.Tick) }

// GoToEnd goes as far as the branch has been played, and runs on if it was running.
func (s *State) GoToEnd() {
	if s.InPast() {
		paused := s.Paused
		s.GoTo(s.Past.End)
		s.Paused = paused
	}
}

// InPast reports whether the branch has been played beyond the Moment.
func (s *State) InPast() bool { return s.Moment() < s.Past.End }

// ChangeBranches asks the game loop to start, switch, compare or discard a branch.
func (s *State) ChangeBranches(change func(view.Brancher) error) { s.Past.request.change = change }

// Travel carries out the pending move in time or between branches, and reports whether there was one. However many
// were asked for during a frame, it seeks only once.
func (s *State) Travel() bool {
	t := s.Past.request
	s.Past.request = travelRequest{}
	if t.change == nil && t.show == "" && t.then == nil && (!t.seeking || t.to == s.Session.Now()) {
		return false
	}
	s.TakeOver()
	var err error
	switch {
	case t.change != nil:
		err = t.change(s.Session)
	case t.to != s.Session.Now() && s.Patience > 0:
		// The replay can take seconds, so do a little in each frame and keep the request until it is done.
		var there bool
		there, err = s.Session.Approach(t.to, s.Patience)
		if !there && err == nil {
			t.begun = true
			s.Past.request = t
			t.show, t.then = "", nil // select only on arrival
		}
	case t.to != s.Session.Now():
		err = s.Session.Seek(t.to)
	}
	s.Past.travelled = true
	s.Read()
	s.forgetLaterEvents()
	if err != nil {
		s.ShowError(err)
		return true
	}
	if id := s.Session.Find(t.show); t.show != "" && id != 0 {
		s.Show(id)
	}
	if t.then != nil {
		t.then()
	}
	return true
}

// forgetLaterEvents keeps the chosen event only if it is live at the moment travelled to. An enlarged tree
// goes on to one of its kind that is.
func (s *State) forgetLaterEvents() {
	s.pending = pendingEvent{}
	// On another branch the same number may be another event's.
	s.EventLive = slices.ContainsFunc(s.Scene.Events, func(m view.Marker) bool { return m.ID == s.Event.ID && m.Name == s.Event.Name })
	if !s.EventLive && s.Enlarged == GroupCanvas {
		s.followOn()
	}
	if !s.EventLive {
		s.Event = view.Event{}
		if s.Enlarged == GroupCanvas {
			s.Enlarged = NoCanvas
		}
	}
}

// readPast reads the timeline and the ghosts, and reports whether time or the branch has jumped.
func (s *State) readPast() (jumped bool) {
	p := &s.Past
	jumps := p.Jumps
	notices := p.Notices
	branches := len(p.Branches)
	s.Session.Timeline(&p.Timeline)
	if branches > 0 && len(p.Branches) > branches {
		p.WhatIf = true
	}
	if p.Notices != notices {
		s.Toast = Toast{Text: p.Notice, Left: readingTime(p.Notice)}
	}
	// The last ghosts may be drawn while the next are being read.
	ghosts := p.spareGhosts[:0]
	if p.Comparing() && !p.HideGhosts {
		ghosts = s.Session.Ghosts(ghosts)
	}
	p.Ghosts, p.spareGhosts = ghosts, p.Ghosts
	return p.Jumps != jumps
}

// Comparing reports whether there is a compared branch.
func (p *Past) Comparing() bool { return p.BranchName(p.Compared) != "" && p.Compared != p.Current }

// GhostsLag reports whether ghosts are wanted, but their branch has yet to reach this moment.
func (p *Past) GhostsLag() bool { return p.Comparing() && !p.HideGhosts && len(p.Ghosts) == 0 }

// BranchName names a branch, or gives "" when there is no such branch.
func (p *Past) BranchName(index int) string {
	if index < 0 || index >= len(p.Branches) {
		return ""
	}
	return p.Branches[index].Name
}

// BranchOffer returns the label and tip of the button that starts a branch.
func (p *Past) BranchOffer() (label, tip string) {
	if p.Outdated {
		return "Branch with today's files", "This moment runs under the files as they were. Play on from it under the files as they are."
	}
	return "Branch here", "Start another branch at this moment. A slider, an event or an edit in the past starts one too."
}

// WhyOff explains why there is no history, and how to get it.
func (p *Past) WhyOff() string {
	const still = " You can save, but not rewind, branch or plot. "
	if p.Budget == 0 {
		return "History is switched off by --history 0." + still + "Start without that to keep it."
	}
	return "History is off: it does not fit in its memory budget, even thinned." + still + "Start with a larger --history to keep it."
}
