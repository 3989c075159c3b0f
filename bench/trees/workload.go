// Package trees times one behaviour tree three ways: on Limbic's interpreter, on
// go-behaviortree with one shared tree, and as a hand-written switch.
//
// The tree is a reactive fallback over four reactive sequences. Each has two bit
// tests, an instant action, and a long action that is running three ticks in four.
package trees

const (
	runners  = 10_000
	branches = 4
	// inputTicks is how long a runner's inputs stay the same.
	inputTicks = 8
)

// A version ticks every agent's tree once.
type version interface {
	tick(agents []agent, now int32)
}

// agent is what the leaves read and write. All versions share its methods, so
// that they differ only in how they choose which to call.
type agent struct {
	// inputs has two bits for each branch.
	inputs uint8
	// phase shifts the ends of long actions, so that new inputs cut some short.
	phase uint8
	// halts sums a mark for each long action that was cut short. It is apart from
	// deeds because only Limbic defines when in a tick that happens.
	halts uint16
	// deeds hashes all other actions, in order.
	deeds uint32
}

type deed uint32

const (
	acted deed = iota + 1
	began
	finished
)

func (a *agent) senses(bit uint8) bool { return a.inputs>>(bit&7)&1 != 0 }

func (a *agent) do(d deed, branch uint8) { a.deeds = a.deeds*31 + uint32(d)*branches + uint32(branch) }

func (a *agent) halt(branch uint8) { a.halts += 1 + uint16(branch) }

// work is one tick of a long action.
func (a *agent) work(branch uint8, afresh bool, now int32) (done bool) {
	if afresh {
		a.do(began, branch)
	}
	done = (now+int32(a.phase))&3 == 3
	if done {
		a.do(finished, branch)
	}
	return done
}
