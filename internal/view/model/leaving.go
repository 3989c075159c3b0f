package model

// Destination is what is to take the run's place: a tab's Scenario, or the path of a Save.
type Destination struct{ Scenario, Save string }

// MayLeave reports whether the run can be thrown away. One with unsaved
// changes or tuned numbers can only be when the same is asked for again, and is Leaving till then.
func (s *State) MayLeave(to Destination) bool {
	if (s.Changed || s.Status.Unsaved > 0) && s.Leaving != to {
		s.Leaving, s.Help = to, false
		return false
	}
	s.Stay()
	return true
}

// Asking reports whether the user has yet to say if the run is to be left.
func (s *State) Asking() bool { return s.Leaving != Destination{} }

// Stay keeps the run.
func (s *State) Stay() { s.Leaving = Destination{} }
