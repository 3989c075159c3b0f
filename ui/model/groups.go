package model

import "github.com/limbic/limbic/internal/session/view"

// ReadGroups reads the groups that are running in the block in view.
func (s *State) ReadGroups() {
	s.Groups = s.Groups[:0]
	if !s.Afar && len(s.Scene.Events) > 0 {
		s.Groups = s.Session.RunningGroups(s.InView, s.Groups)
	}
}

// EnlargeGroup shows the tree of one of a live event's groups over the world.
func (s *State) EnlargeGroup(event view.ID, index int) {
	s.Select(event)
	if s.Event.ID == event {
		s.Enlarged = GroupCanvas
		s.Group = index
	}
}

// followOn chooses a live event of the same kind as the chosen one, if there is one.
func (s *State) followOn() {
	for _, marker := range s.Scene.Events {
		if marker.Name == s.Event.Name {
			s.ChooseEvent(marker.ID)
			return
		}
	}
}
