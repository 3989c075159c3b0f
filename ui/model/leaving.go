package model

// Destination is where the user wants to go from the current run: to another Scenario, to the Save at a path, to a
// Restart, or to Quit. A Restart can take the NextSeed. The zero value is nowhere.
type Destination struct {
	Scenario, Save string
	Restart, Quit  bool
	NextSeed       bool
}

// Unsaved reports whether closing the window would lose something that the user has done.
func (s *State) Unsaved() bool { return s.runUnsaved() || s.Status.Unsaved > 0 }

func (s *State) runUnsaved() bool { return s.Changed && s.Saves.Target == "" }

// RequestLeave reports whether the run can be left without losing anything. If not, it sets Leaving, which makes
// the window ask the user.
func (s *State) RequestLeave(to Destination) bool {
	// A game that was played out and left alone is done with.
	verdict := s.Playing.Verdict
	if to.NextSeed && verdict != nil && verdict.untouched && len(s.Past.Branches) < 2 {
		return true
	}
	// A restart keeps the tuned numbers, so they are no reason to ask.
	if s.runUnsaved() || s.Unsaved() && !to.Restart {
		s.Leaving = to
		s.Help = false
		return false
	}
	return true
}

// Asking reports whether the user has yet to say if the run is to be left.
func (s *State) Asking() bool { return s.Leaving != Destination{} }

// Stay cancels the request to leave.
func (s *State) Stay() { s.Leaving = Destination{} }
