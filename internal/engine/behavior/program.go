// Package behavior runs behaviour trees on simulated time. A Program is shared;
// each runner keeps one small Cell for each node.
//
// The nodes follow BehaviorTree.CPP 4.
package behavior

// Kind is what a node does.
type Kind uint8

// The kinds of node. Those from Invert on have exactly one child.
const (
	// Leaf is run by the Host.
	Leaf Kind = iota
	// Sequence and Fallback move on within the tick, and resume at a running child.
	Sequence
	Fallback
	// The reactive forms start from the first child each tick, and halt a
	// running child that they no longer reach.
	ReactiveSequence
	ReactiveFallback
	// Parallel ticks its unfinished children in order. It succeeds when Needs
	// of them have, fails once that cannot happen, and halts the rest.
	Parallel
	// Random draws one child on entry and keeps to it.
	Random
	// Invert swaps success and failure.
	Invert
	// Repeat needs Amount successes; any failure fails it.
	Repeat
	// Retry makes Amount attempts in all.
	Retry
	// While runs its child until its test is false, and fails when the child does.
	While
	// Timeout halts its child and fails after Amount ticks.
	Timeout
	// Scope holds something of the host's, such as arguments or a reservation,
	// for as long as its child runs.
	Scope
)

// Forever is an Amount with no end.
const Forever = -1

// Node is one node. A Program lists them in pre-order, so the first child of
// node i is i+1, and each child's End is where the next one starts.
type Node struct {
	Kind Kind
	// onlyLeaves says that all its children are leaves. It is only for speed.
	onlyLeaves bool
	// Children is how many children it has, and Needs how many of them must succeed in a Parallel.
	Children, Needs uint16
	// End is one past the node's last descendant.
	End int32
}

// Program is a tree.
type Program []Node

// Close completes a node once all its descendants have been appended. Its Needs are then all its children.
func (p Program) Close(i int) {
	node := &p[i]
	node.End, node.Children, node.onlyLeaves = int32(len(p)), 0, true
	for child := i + 1; child < len(p); child = int(p[child].End) {
		node.Children++
		node.onlyLeaves = node.onlyLeaves && p[child].Kind == Leaf
	}
	node.Needs = node.Children
}

// Status is the result of a node's last tick.
type Status uint8

// The statuses. A node that is ticked while not Running starts afresh.
const (
	Idle Status = iota
	Running
	Success
	Failure
	Halted
)

// StatusOf turns a test into Success or Failure.
func StatusOf(ok bool) Status {
	if ok {
		return Success
	}
	return Failure
}

// Cell is the state of one node in one runner.
type Cell struct {
	Status Status
	// Word is the current child, a count or a deadline. A leaf can use it for anything.
	Word int32
}

// Host supplies what a tree means. Each method is told the node's index.
type Host interface {
	// Tick runs a leaf. Its cell is not Running on the first call. A leaf that
	// returns Running should say when it wants the next call: see Runner.WakeAt.
	Tick(node int, cell *Cell) Status
	// Halt stops a running leaf.
	Halt(node int, cell *Cell)
	// Open starts a Scope, which fails when Open does. Close follows every Open
	// that succeeded, however the scope ends.
	Open(node int) bool
	Close(node int)
	// Test evaluates the condition of a While.
	Test(node int) (holds, ok bool)
	// Amount evaluates the count of a Repeat or Retry, or the ticks of a Timeout.
	Amount(node int) (amount int32, ok bool)
	// Draw picks one of the n children of a Random.
	Draw(node, n int) int
}

// Observer is told how a tree runs. It must change nothing.
type Observer interface {
	// Entering comes before each tick of a node, which starts afresh unless it was running.
	Entering(node int, afresh bool)
	Failed(node int)
}
