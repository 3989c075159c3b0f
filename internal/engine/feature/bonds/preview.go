package bonds

import (
	"slices"

	"github.com/limbic/limbic/internal/engine/expr"
	"github.com/limbic/limbic/internal/engine/lang"
	"github.com/limbic/limbic/internal/engine/state"
)

// Nearly every review changes nothing. A preview finds that out while minds think in parallel, and the review is then skipped.

type preview struct {
	// quietAt is the last tick on which a review would have changed nothing.
	quietAt int32
	other   [1]expr.Value
}

func (b *bonds) preview(a *state.Actor, frame *lang.Frame) {
	w, period := b.world, b.period()
	if isItsTurn := a.Index%period == (w.Now-1)%period; !isItsTurn {
		return
	}
	own := b.previews.Of(a)
	// With no stream, a test that draws a number fails, and is left to the review.
	frame.Self, frame.Lead, frame.Random, frame.Slots = a.ID, a.ID, nil, own.other[:]
	if b.isQuiet(a, frame) {
		own.quietAt = w.Now
	}
}

// isQuiet reports whether it is sure that none of an actor's bonds would form or end, and that it remembers all whom it has one to.
func (b *bonds) isQuiet(a *state.Actor, frame *lang.Frame) bool {
	w, kinds, held := b.world, b.definitions.ByEntry[a.Character.Routine].Kinds, *b.held.Of(a)
	if slices.ContainsFunc(kinds, func(k Kind) bool { return k.ReadsOtherMinds }) {
		return false
	}
	mind := w.Peek(a)
	for _, bond := range held {
		_, remembered := mind.Memory(bond.To)
		kind := b.definitions.kindFor(a, bond.Kind)
		if !remembered || !w.Exists(bond.To) || kind != nil && mayHold(frame, kind.Ends, bond.To) {
			return false
		}
	}
	if !slices.ContainsFunc(kinds, func(k Kind) bool { return k.Forms != nil }) {
		return true
	}
	for other := range mind.Remembered(state.AgentType) {
		for _, kind := range kinds {
			if w.Is(other, state.Agent) && indexOf(held, kind.Name, other) < 0 && mayHold(frame, kind.Forms, other) {
				return false
			}
		}
	}
	return true
}

// mayHold is true for a test that holds or fails. One that is missing does not hold.
func mayHold(frame *lang.Frame, test *lang.Expression, other state.ID) bool {
	if test == nil {
		return false
	}
	frame.Slots[0] = expr.RefOf(other)
	v := test.Eval(frame)
	return v.Kind == expr.Failed || v.True()
}
