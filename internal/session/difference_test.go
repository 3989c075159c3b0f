package session_test

import (
	"testing"
	"time"

	"github.com/limbic/limbic/internal/engine/command"
)

func TestTheFirstDifferenceFollowsEveryMoveOfASliderAtItsMoment(t *testing.T) {
	ts := open(t)
	ts.must(ts.Seek(3 * time.Second))
	const anger = 2
	for _, move := range []struct {
		to   float64
		want string
	}{{0.85, "Ann's anger is 0.85"}, {1, "Ann's anger is 1.00"}, {ts.mood()[anger], ""}} {
		ts.must(ts.Do(command.SetMood{Agent: "Ann", Axis: anger, Value: move.to}))
		if felt := ts.timeline().Difference.Felt; felt.Here != move.want {
			t.Errorf("with the slider at %v the first difference is %+v", move.to, felt)
		}
	}
}
