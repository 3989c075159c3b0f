package model

import "time"

// Past is what the window holds of the timeline.
type Past struct{}

// GoTo pauses, and asks the game loop to go to a moment.
func (s *State) GoTo(at time.Duration) { _ = at }
