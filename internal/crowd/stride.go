package crowd

// stride is all that most ticks need of a body. They lie side by side, so that
// a tick goes over thousands without waiting on memory.
type stride struct {
	speed   int32 // length per tick
	left    int32 // of the current step
	movedAt int32
	gait    gait
	// glided says that its last move stayed within one step, which leaves wasX and wasY as they were.
	glided bool
}

// gait is what Move last found a body to need. It only saves work.
type gait uint8

const (
	unsure gait = iota
	// resting needs nothing, and gliding only to go on with its step.
	resting
	gliding
)

// glide moves a body whose step does not end on this tick, and reports whether it is one.
func (s *stride) glide(now int32) bool {
	if s.gait != gliding || s.left <= s.speed {
		return false
	}
	s.left, s.movedAt, s.glided = s.left-s.speed, now, true
	return true
}
