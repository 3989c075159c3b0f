package model

// Speeds are simulated seconds per real second. Zero is as fast as possible.
var Speeds = [...]float64{1, 4, 16, 0}

// SetSpeed runs at one of Speeds.
func (s *State) SetSpeed(index int) {
	s.TakeOver()
	s.Speed = index
	s.Paused = false
}

// Step pauses and asks for one tick.
func (s *State) Step() {
	s.TakeOver()
	s.Paused = true
	s.Requests.Step = true
}

// Pace is the simulated seconds wanted each real second, and 0 for as many as possible.
func (s *State) Pace() float64 {
	if s.Director.On {
		return s.Director.pace
	}
	return Speeds[s.Speed]
}
