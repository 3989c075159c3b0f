package behavior

import (
	"flag"
	"fmt"
)

// The command line can still override these.
func init() {
	_ = flag.Set("rapid.seed", "1")
	_ = flag.Set("rapid.nofailfile", "true")
}

// tree is a node as a test writes it.
type tree struct {
	kind     Kind
	name     string
	amount   int32 // a count, the ticks of a timeout or leaf, or the times that a While holds
	needs    int
	broken   bool     // its Open, Test or Amount fails
	results  []Status // of a leaf's runs in turn; the last one repeats
	children []tree
}

func leaf(name string, ticks int32, results ...Status) tree {
	return tree{name: name, amount: ticks, results: results}
}

func of(kind Kind, children ...tree) tree {
	return tree{kind: kind, needs: len(children), children: children}
}

func counted(kind Kind, amount int32, child tree) tree {
	return tree{kind: kind, amount: amount, children: []tree{child}}
}

func needing(needs int, children ...tree) tree {
	return tree{kind: Parallel, needs: needs, children: children}
}

func scoped(name string, child tree) tree {
	return tree{kind: Scope, name: name, children: []tree{child}}
}

func broken(t tree) tree {
	t.broken = true
	return t
}

// play is one run of a tree. It is the Host, and logs what the tree does.
type play struct {
	Runner
	program Program
	cells   []Cell
	nodes   []tree
	uses    []int
	active  []bool // leaves that run, and scopes that are open
	now     int32
	calls   int // of the host, in this tick
	log     []string
	fail    func(format string, args ...any)
}

func newPlay(root tree, fail func(string, ...any)) *play {
	p := &play{fail: fail}
	p.add(root)
	p.Host, p.cells = playHost{p}, make([]Cell, len(p.nodes))
	p.uses, p.active = make([]int, len(p.nodes)), make([]bool, len(p.nodes))
	return p
}

func (p *play) add(t tree) {
	i := len(p.nodes)
	p.nodes = append(p.nodes, t)
	p.program = append(p.program, Node{Kind: t.kind})
	for _, child := range t.children {
		p.add(child)
	}
	p.program.Close(i)
	p.program[i].Needs = uint16(t.needs)
}

func (p *play) tickAt(now int32) (Status, int32) {
	p.now, p.calls = now, 0
	status, wake := p.Tick(p.program, p.cells, now)
	if status != Running {
		p.note(map[Status]string{Success: "success", Failure: "failure"}[status])
	}
	return status, wake
}

func (p *play) note(what string) { p.log = append(p.log, fmt.Sprintf("%d:%s", p.now, what)) }

// use counts a call of the host, and gives how many the node has had before.
func (p *play) use(node int) int {
	p.calls++
	if p.calls > 10*len(p.nodes) {
		p.fail("tick %d does not end", p.now)
	}
	p.uses[node]++
	return p.uses[node] - 1
}

func (p *play) setActive(node int, active bool, what string) {
	if p.active[node] == active {
		p.fail("node %d gets %q out of turn, after %v", node, what, p.log)
	}
	p.active[node] = active
	p.note(what)
}

type playHost struct{ *play }

// Tick logs "a" as a leaf starts, and "a." as it ends in a later tick.
func (h playHost) Tick(node int, cell *Cell) Status {
	t := &h.nodes[node]
	if cell.Status != Running {
		h.use(node)
		h.setActive(node, true, t.name)
		cell.Word = After(h.now, t.amount)
	}
	if h.now < cell.Word {
		h.WakeAt(cell.Word)
		return Running
	}
	if cell.Status == Running {
		h.setActive(node, false, t.name+".")
	}
	h.active[node] = false
	return t.results[min(h.uses[node], len(t.results))-1]
}

func (h playHost) Halt(node int, _ *Cell) { h.setActive(node, false, "halt-"+h.nodes[node].name) }

func (h playHost) Open(node int) bool {
	h.use(node)
	if !h.nodes[node].broken {
		h.setActive(node, true, "open-"+h.nodes[node].name)
	}
	return !h.nodes[node].broken
}

func (h playHost) Close(node int) { h.setActive(node, false, "close-"+h.nodes[node].name) }

func (h playHost) Test(node int) (holds, ok bool) {
	t := &h.nodes[node]
	return int32(h.use(node)) < t.amount || t.amount == Forever, !t.broken
}

func (h playHost) Amount(node int) (int32, bool) { return h.nodes[node].amount, !h.nodes[node].broken }

// Draw takes the second child first, and then each in turn.
func (h playHost) Draw(node, n int) int { return (h.use(node) + 1) % n }
