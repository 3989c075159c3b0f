package model

import (
	"slices"
	"strings"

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
	// Someone who starts with a selection has not been led here by a hint.
	s.Hints.begun = s.Hints.begun || !s.EverSelected && s.Agent() != 0 && s.Watched > 0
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
		s.Tab = Mind
		s.CardFolded = false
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

// RoomLabel returns the label of the room with a name, or else the name.
func (s *State) RoomLabel(name string) string {
	for _, room := range s.Setting.Rooms {
		if room.Name == name && room.Label != "" {
			name = room.Label
			break
		}
	}
	return strings.Join(strings.Fields(name), " ")
}

func (s *State) readSelected() {
	found := false
	if s.Selected != 0 {
		found = s.Session.Subject(s.Selected, &s.Subject)
	}
	if !found {
		s.Selected = 0
		s.selectedName = ""
		s.Subject = view.Subject{}
	}
	if s.Agent() != 0 {
		s.Session.Memory(s.Selected, &s.Memory)
		return
	}
	s.Memory = view.Memory{}
	if s.Enlarged != GroupCanvas && s.Enlarged != PeopleCanvas {
		s.Enlarged = NoCanvas
	}
}
