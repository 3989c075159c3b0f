package model

import (
	"slices"
	"time"

	"github.com/limbic/limbic/internal/engine/command"
	"github.com/limbic/limbic/internal/session/view"
)

// ChooseEvent makes a live event the one that the panels describe.
func (s *State) ChooseEvent(id view.ID) {
	// Read into the spare, so that a failed read leaves the chosen event as it was.
	found := s.Session.Event(id, &s.spareEvent)
	switch {
	case found:
		s.Event, s.spareEvent = s.spareEvent, s.Event
		s.EventLive = !s.Event.Ended
	case id == s.Event.ID && s.EventLive:
		// A reload has removed the event. Clear it, or it would go on looking live.
		s.Event = view.Event{}
		s.EventLive = false
	}
}

// ReadEvent refreshes the chosen event. Once it has ended, the most urgent live one takes its place, or
// while its tree is enlarged, the next of its kind.
func (s *State) ReadEvent() {
	if s.pending.name != "" && s.Scene.Now > s.pending.since {
		for _, marker := range s.Scene.Events {
			if marker.Name == s.pending.name && !slices.Contains(s.pending.older, marker.ID) {
				s.ChooseEvent(marker.ID)
			}
		}
		s.pending = pendingEvent{}
	}
	if s.EventLive {
		s.ChooseEvent(s.Event.ID)
	}
	if !s.EventLive && s.Enlarged == GroupCanvas {
		s.followOn()
	}
	if s.EventLive || s.Enlarged == GroupCanvas {
		return
	}
	if live := slices.Concat(s.LiveEvents()); len(live) > 0 {
		s.ChooseEvent(slices.MaxFunc(live, func(a, b view.Marker) int { return a.Level - b.Level }).ID)
	}
}

// pendingEvent is an event that the user has triggered, and that starts on the next tick. older lists the events
// that were live before, to tell the new one from them.
type pendingEvent struct {
	name  string
	since time.Duration
	older []view.ID
}

// Trigger starts an event, which becomes the chosen one.
func (s *State) Trigger(command command.Trigger) (done bool) {
	done = s.Do(command)
	if !done {
		return false
	}
	s.pending = pendingEvent{name: command.Event, since: s.Scene.Now}
	for _, marker := range s.Scene.Events {
		s.pending.older = append(s.pending.older, marker.ID)
	}
	return true
}

// TriggerFor returns the command that starts an event at the selection, and the label of that place. If the event
// has places and none is the selection's, the command names none and the engine picks one at random.
func (s *State) TriggerFor(kind view.EventKind) (command command.Trigger, where string) {
	command.Event = kind.Name
	if len(kind.Places) == 0 {
		if s.Agent() != 0 {
			command.By = s.Subject.Name
		}
		command.At = s.Subject.Name
		return command, s.Subject.Label
	}
	for _, place := range kind.Places {
		mine := s.Selected != 0 && (place.Name == s.Subject.Name || place.Owner == s.Subject.Name)
		if mine || len(kind.Places) == 1 {
			command.At = place.Name
			return command, place.Label
		}
	}
	return command, ""
}
