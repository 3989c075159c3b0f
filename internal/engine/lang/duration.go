package lang

import (
	"github.com/limbic/limbic/internal/engine/behavior"
	"github.com/limbic/limbic/internal/engine/expr"
	"github.com/limbic/limbic/internal/engine/state"
)

// Duration is a time, a range to draw from, or an expression in seconds.
type Duration struct {
	Low, High int32 // ticks, or behavior.Forever
	Seconds   *Expression
	// Source is how it was written; it is empty when there is no duration.
	Source string
}

// Draw gives the duration in ticks, or behavior.Forever.
func (d *Duration) Draw(f *Frame) (ticks int32, ok bool) {
	if d.Seconds == nil {
		if d.Low == behavior.Forever {
			return d.Low, true
		}
		return int32(f.Random.Between(int(d.Low), int(d.High))), true
	}
	v, ok := f.Eval(d.Seconds)
	if ok && v.Num < 0 {
		return 0, f.Check(d.Seconds.Pos, expr.Fail("%s is %v, and a time cannot be negative", d.Source, v.Num))
	}
	return state.Ticks(v.Num), ok
}
