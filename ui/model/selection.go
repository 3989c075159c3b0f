package model

import (
	"slices"
	"strings"
	"time"

	"github.com/limbic/limbic/internal/session/view"
)

// Select chooses an agent, thing, room or live event. Zero chooses nobody.
func (s *State) Select(id view.ID) {
	if id < 0 {
		s.ChooseEvent(id)
		s.Tab = Events
		return
	}
	if id != s.Selected {
		s.Focus = 0
		s.DropQuestion()
	}
	s.Selected = id
	s.readSelected()
	s.selectedName = s.Subject.Name
	s.EverSelected = s.EverSelected || s.Agent() != 0
	if s.Selected != 0 && s.Agent() == 0 && s.Tab != Debug {
		s.Tab = Mind
	}
}

// Show selects something and brings it into sight.
func (s *State) Show(id view.ID) {
	s.Select(id)
	s.Requests.Reveal = id
}

// ShowCard brings up the scenario's card, if it has one.
func (s *State) ShowCard() {
	if s.Setting.Card.About != "" {
		s.Select(0)
		s.Tab, s.CardFolded = Mind, false
	}
}

// SelectNext moves the selection through the Cast, forward or back.
func (s *State) SelectNext(step int) {
	cast := s.Cast()
	if len(cast) == 0 {
		return
	}
	i := slices.IndexFunc(cast, func(a view.Actor) bool { return a.ID == s.Selected })
	if i < 0 && step < 0 {
		i = 0
	}
	s.Show(cast[(i+step+len(cast))%len(cast)].ID)
}

// Agent is the selection when it is an agent, and otherwise zero.
func (s *State) Agent() view.ID {
	if s.Subject.Kind != view.KindAgent {
		return 0
	}
	return s.Selected
}

// Actor finds an agent.
func (s *State) Actor(id view.ID) (view.Actor, bool) {
	if s.Repeated() {
		return s.Session.Actor(id)
	}
	i := slices.IndexFunc(s.Scene.Actors, func(a view.Actor) bool { return a.ID == id })
	if i < 0 {
		return view.Actor{}, false
	}
	return s.Scene.Actors[i], true
}

// RememberedVertex is the chosen memory as the selected agent has it, or nil.
func (s *State) RememberedVertex() *view.Vertex {
	i := slices.IndexFunc(s.Memory.Vertices, func(v view.Vertex) bool { return v.Name == s.Remembered })
	if i < 0 {
		return nil
	}
	return &s.Memory.Vertices[i]
}

// ChooseEvent makes a live event the one that the panels describe.
func (s *State) ChooseEvent(id view.ID) {
	// The spare keeps the chosen event safe from a read that fails.
	switch {
	case s.Session.Event(id, &s.spareEvent):
		s.Event, s.spareEvent, s.EventLive = s.spareEvent, s.Event, !s.spareEvent.Ended
	case id == s.Event.ID && s.EventLive:
		// An edit took it away, and the last sight of it would go on looking live.
		s.Event, s.EventLive = view.Event{}, false
	}
}

// ReadEvent refreshes the chosen event. Once it has ended, the most urgent live one takes its place.
func (s *State) ReadEvent() {
	if s.awaited.name != "" && s.Scene.Now > s.awaited.since {
		for _, marker := range s.Scene.Events {
			if marker.Name == s.awaited.name && !slices.Contains(s.awaited.older, marker.ID) {
				s.ChooseEvent(marker.ID)
			}
		}
		s.awaited = awaited{}
	}
	if s.EventLive {
		s.ChooseEvent(s.Event.ID)
	}
	if s.EventLive || s.Enlarged == GroupCanvas {
		return
	}
	if live := slices.Concat(s.LiveEvents()); len(live) > 0 {
		s.ChooseEvent(slices.MaxFunc(live, func(a, b view.Marker) int { return a.Level - b.Level }).ID)
	}
}

// awaited is an event that the user has triggered, and that starts on the next tick.
type awaited struct {
	name  string
	since time.Duration
	older []view.ID
}

// Trigger starts an event, which becomes the chosen one.
func (s *State) Trigger(command view.Trigger) (done bool) {
	if !s.Do(command) {
		return false
	}
	s.awaited = awaited{name: command.Event, since: s.Scene.Now}
	for _, marker := range s.Scene.Events {
		s.awaited.older = append(s.awaited.older, marker.ID)
	}
	return true
}

// TriggerFor aims an event at the selection, and says where that is. With no
// place in the command, the engine draws one.
func (s *State) TriggerFor(kind view.EventKind) (command view.Trigger, where string) {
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

// PlaceLabel names a thing, room or agent, or gives "".
func (s *State) PlaceLabel(id view.ID) string {
	if s.Repeated() {
		return s.Session.Label(id)
	}
	for _, thing := range s.Scene.Things {
		if thing.ID == id {
			return thing.Label
		}
	}
	for _, room := range s.Setting.Rooms {
		if room.ID == id {
			return room.Label
		}
	}
	actor, _ := s.Actor(id)
	return actor.Label
}

// RoomLabel words a room's name for display.
func (s *State) RoomLabel(name string) string {
	for _, room := range s.Setting.Rooms {
		if room.Name == name && room.Label != "" {
			name = room.Label
			break
		}
	}
	return strings.Join(strings.Fields(name), " ")
}
