package model

// Destination is what is to take the run's place: a tab's Scenario, the path of a Save,
// the same scenario from its start, or nothing.
type Destination struct {
	Scenario, Save string
	Restart, Quit  bool
}

// Unsaved reports whether closing the window would lose something that the user has done.
func (s *State) Unsaved() bool { return s.runUnsaved() || s.Status.Unsaved > 0 }

func (s *State) runUnsaved() bool { return s.Changed && s.Saves.Target == "" }

// MayLeave reports whether the run can be left with nothing lost. If not, the user is asked, and it is Leaving till then.
func (s *State) MayLeave(to Destination) bool {
	// Tuned numbers go on through a restart.
	if s.runUnsaved() || s.Unsaved() && !to.Restart {
		s.Leaving, s.Help = to, false
		return false
	}
	return true
}

// Asking reports whether the user has yet to say if the run is to be left.
func (s *State) Asking() bool { return s.Leaving != Destination{} }

// Stay keeps the run.
func (s *State) Stay() { s.Leaving = Destination{} }
