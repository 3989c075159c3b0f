package agents

import (
	"cmp"
	"math"
	"slices"
)

// Reason is a part of what makes a feeling as strong as it is.
type Reason struct {
	// Cause is that of the latest push, and Times counts the pushes that differ only in their Time.
	Cause Cause
	Times int
	// Amount is how much of the level above neutral is still owed to them.
	Amount float64
}

// Reasons gives what makes an emotion stronger than neutral, the largest first.
// Whatever weakens a feeling takes from each of its reasons in proportion. A change
// whose Way is [Set] replaces all earlier reasons. The Way of a resting mood is [Calmed].
// A mind keeps three reasons on each axis, so the amounts may not add up to the whole.
func (m *Mind) Reasons(e Emotion) []Reason {
	strength := m.mood.Level(e) - neutral
	var reasons []Reason
	for _, entry := range m.accounts[e.Axis()] {
		if amount := float64(entry.share) * strength; amount > 0 {
			reasons = append(reasons, Reason{Cause: entry.why, Times: int(entry.times), Amount: amount})
		}
	}
	slices.SortStableFunc(reasons, func(a, b Reason) int { return cmp.Compare(b.Amount, a.Amount) })
	return reasons
}

// account divides one axis's distance from neutral among its causes. It holds
// shares rather than amounts, so that a move toward neutral leaves it untouched.
type account [3]accountEntry

type accountEntry struct {
	why   Cause
	times int32
	share float32
}

// note records that a cause moved the axis. Only a move away from neutral earns a share.
func (a *account) note(before, after float64, why Cause) {
	was, is := math.Abs(before-neutral), math.Abs(after-neutral)
	crossed := (before < neutral) != (after < neutral)
	if crossed || is == 0 || why.Way == Set {
		*a = account{}
		was = 0
	}
	if is <= was {
		return
	}
	kept := was / is
	for i := range a {
		a[i].share = float32(float64(a[i].share) * kept)
	}
	e := a.entryFor(why)
	e.why = why
	e.times = min(e.times, math.MaxInt32-1) + 1
	e.share = min(e.share+float32(1-kept), 1)
}

// entryFor finds a cause's entry, whatever its time. A new cause takes the place of the smallest.
func (a *account) entryFor(why Cause) *accountEntry {
	smallest := &a[0]
	for i := range a {
		e := &a[i]
		why.Time = e.why.Time
		if e.times > 0 && e.why == why {
			return e
		}
		if e.share < smallest.share {
			smallest = e
		}
	}
	*smallest = accountEntry{}
	return smallest
}

// accountFromLastMoves is for old saves, which have no accounts. It puts each feeling down to what last moved it.
func (m *Mind) accountFromLastMoves() {
	for axis, last := range m.moved {
		m.accounts[axis].note(clampUnit(m.mood[axis]-last.by), m.mood[axis], last.why)
	}
}
