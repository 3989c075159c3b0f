package trees

import "github.com/limbic/limbic/internal/engine/behavior"

// limbic runs the tree as the engine does: one Runner and one Program, cells
// for each agent, and leaves behind the Host interface.
type limbic struct {
	// Host is nil: this tree has no node that needs its other methods.
	behavior.Host

	runner  behavior.Runner
	program behavior.Program
	leaves  []leaf // by node
	cells   []behavior.Cell
	agent   *agent
	now     int32
}

type leafKind uint8

const (
	bitTest leafKind = iota
	instantAction
	longAction
)

type leaf struct {
	kind leafKind
	// of is the bit of a test, or the branch of an action.
	of uint8
}

func newLimbic() *limbic {
	l := &limbic{}
	l.runner.Host = l
	add := func(kind behavior.Kind, meaning leaf) int {
		l.program, l.leaves = append(l.program, behavior.Node{Kind: kind}), append(l.leaves, meaning)
		return len(l.program) - 1
	}
	root := add(behavior.ReactiveFallback, leaf{})
	for b := range uint8(branches) {
		branch := add(behavior.ReactiveSequence, leaf{})
		for _, meaning := range []leaf{{bitTest, 2 * b}, {bitTest, 2*b + 1}, {instantAction, b}, {longAction, b}} {
			node := add(behavior.Leaf, meaning)
			l.program.Close(node)
		}
		l.program.Close(branch)
	}
	l.program.Close(root)
	l.cells = make([]behavior.Cell, runners*len(l.program))
	return l
}

func (l *limbic) tick(agents []agent, now int32) {
	l.now = now
	n := len(l.program)
	for i := range agents {
		l.agent = &agents[i]
		l.runner.Tick(l.program, l.cells[i*n:(i+1)*n], now)
	}
}

// Tick implements behavior.Host.
func (l *limbic) Tick(node int, cell *behavior.Cell) behavior.Status {
	switch leaf := l.leaves[node]; leaf.kind {
	case bitTest:
		return behavior.StatusOf(l.agent.senses(leaf.of))
	case instantAction:
		l.agent.do(acted, leaf.of)
	case longAction:
		if !l.agent.work(leaf.of, cell.Status != behavior.Running, l.now) {
			return behavior.Running
		}
	}
	return behavior.Success
}

// Halt implements behavior.Host.
func (l *limbic) Halt(node int, _ *behavior.Cell) { l.agent.halt(l.leaves[node].of) }
