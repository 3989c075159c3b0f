package behavior

import (
	"fmt"
	"slices"
	"testing"

	"pgregory.net/rapid"

	"github.com/limbic/limbic/internal/base/random"
)

func anyTree(r *random.Stream, depth int) tree {
	t := tree{name: fmt.Sprint(r.Below(1000)), amount: int32(r.Between(Forever, 4)), broken: r.Below(30) == 0}
	if depth == 0 || r.Below(6) == 0 {
		t.amount *= int32(r.Below(2))
		for range 4 {
			t.results = append(t.results, StatusOf(r.Below(3) > 0))
		}
		return t
	}
	t.kind = Kind(r.Between(int(Sequence), int(Scope)))
	children := 1
	if t.kind < Invert {
		children = r.Below(5)
	}
	t.needs = r.Between(min(1, children), children)
	for range children {
		t.children = append(t.children, anyTree(r, depth-1))
	}
	return t
}

// forTrees checks a property of twenty trees for each seed.
func forTrees(t *testing.T, check func(*rapid.T, tree, *random.Stream)) {
	rapid.Check(t, func(t *rapid.T) {
		r, depth := random.Stream(rapid.Uint64().Draw(t, "seed")), rapid.IntRange(2, 6).Draw(t, "depth")
		for range 20 {
			check(t, anyTree(&r, depth), &r)
		}
	})
}

// checkActive holds that the host has open just what the tree says is running.
// The play itself refuses a second halt or close, and a tick that does not end.
func (p *play) checkActive() {
	for i, node := range p.program {
		running := p.cells[i].Status == Running
		if (node.Kind == Leaf || node.Kind == Scope) && p.active[i] != running {
			p.fail("node %d is running: %v, but active: %v, after %v", i, running, p.active[i], p.log)
		}
		if !running && slices.Contains(p.active[i:node.End], true) {
			p.fail("something runs on below node %d, after %v", i, p.log)
		}
	}
}

func TestHaltingReachesEachRunningNodeOnceAndClosesEveryScope(t *testing.T) {
	forTrees(t, func(t *rapid.T, root tree, r *random.Stream) {
		p := newPlay(root, t.Fatalf)
		for now := range int32(30) {
			p.tickAt(now)
			p.checkActive()
			if r.Below(6) > 0 {
				continue
			}
			before, logged := slices.Clone(p.cells), len(p.log)
			for _, active := range p.active {
				if active {
					logged++
				}
			}
			p.Halt(p.program, p.cells)
			p.Halt(p.program, p.cells)
			p.checkActive()
			if len(p.log) != logged {
				t.Fatalf("halting logged %d too many in %v", len(p.log)-logged, p.log)
			}
			for i, want := range before {
				if want.Status == Running {
					want = Cell{Status: Halted}
				}
				if p.cells[i] != want {
					t.Fatalf("halting left node %d as %v, want %v", i, p.cells[i], want)
				}
			}
		}
	})
}

func TestSleepingUntilTheWakeTimeChangesNothing(t *testing.T) {
	forTrees(t, func(t *rapid.T, root tree, _ *random.Stream) {
		eager, sleepy, wake := newPlay(root, t.Fatalf), newPlay(root, t.Fatalf), int32(0)
		for now := range int32(40) {
			eager.tickAt(now)
			if now < wake {
				continue
			}
			var status Status
			status, wake = sleepy.tickAt(now)
			if status != Running {
				wake = 0
			} else if wake <= now {
				t.Fatalf("at %d it wants to wake at %d", now, wake)
			}
		}
		if !slices.Equal(eager.log, sleepy.log) {
			t.Fatalf("ticking always: %v\nsleeping: %v", eager.log, sleepy.log)
		}
	})
}

type idleObserver struct{}

func (idleObserver) Entering(int, bool) {}
func (idleObserver) Failed(int)         {}

// An observer turns off the short cuts for reactive nodes.
func TestAnObserverChangesNothing(t *testing.T) {
	forTrees(t, func(t *rapid.T, inner tree, r *random.Stream) {
		leaves := of(ReactiveSequence, anyTree(r, 0), anyTree(r, 0), anyTree(r, 0))
		root := of(ReactiveFallback, of(ReactiveSequence, anyTree(r, 0), anyTree(r, 1), inner), leaves, of(ReactiveSequence, anyTree(r, 1), anyTree(r, 0)))
		plain, observed := newPlay(root, t.Fatalf), newPlay(root, t.Fatalf)
		observed.Observer = idleObserver{}
		for now := range int32(30) {
			status, wake := plain.tickAt(now)
			wantStatus, wantWake := observed.tickAt(now)
			if status != wantStatus || wake != wantWake || !slices.Equal(plain.cells, observed.cells) || !slices.Equal(plain.log, observed.log) {
				t.Fatalf("plain: %v, %d, %v, %v\nobserved: %v, %d, %v, %v", status, wake, plain.cells, plain.log, wantStatus, wantWake, observed.cells, observed.log)
			}
		}
	})
}

func TestNestedEndlessLoopsCannotHangATick(t *testing.T) {
	for _, ticks := range []int32{0, 1} {
		root := leaf("a", ticks, Success)
		for depth := range 30 {
			root = counted([]Kind{Repeat, While, Retry}[depth%3], Forever, root)
		}
		p := newPlay(root, t.Fatalf)
		for now := range int32(10) {
			if status, wake := p.tickAt(now); status != Running || wake != now+1 {
				t.Fatalf("tick %d gives %v and wakes at %d", now, status, wake)
			}
		}
	}
}
