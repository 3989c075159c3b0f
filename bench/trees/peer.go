package trees

import bt "github.com/joeycumines/go-behaviortree"

// peer runs one shared go-behaviortree tree, whose leaves act on the current
// agent. Its Selector and Sequence keep no state, which makes them reactive.
type peer struct {
	root     bt.Node
	underWay []underWay

	agent   *agent
	current *underWay
	now     int32
}

// nodeMaker is the type of bt.New.
type nodeMaker func(tick bt.Tick, children ...bt.Node) bt.Node

// bareNode is the fastest node that the peer allows. One from bt.New also
// offers its place in the source to the peer's printer, on every tick.
//
//go:noinline
func bareNode(tick bt.Tick, children ...bt.Node) bt.Node {
	return func() (bt.Tick, []bt.Node) { return tick, children }
}

func newPeer(node nodeMaker) *peer {
	p := &peer{underWay: make([]underWay, runners)}
	var sequences []bt.Node
	for b := range uint8(branches) {
		sequences = append(sequences, node(bt.Sequence,
			node(p.bitTest(2*b)), node(p.bitTest(2*b+1)), node(p.instantAction(b)), node(p.longAction(b))))
	}
	p.root = node(bt.Selector, sequences...)
	return p
}

func (p *peer) tick(agents []agent, now int32) {
	p.now = now
	for i := range agents {
		p.agent, p.current = &agents[i], &p.underWay[i]
		// No leaf returns an error.
		if status, _ := p.root.Tick(); status == bt.Failure {
			p.current.halt(p.agent)
		}
	}
}

// The makers of leaves are not inlined, since the compiler would then inline
// nothing within their closures, and so slow the peer.
//
//go:noinline
func (p *peer) bitTest(bit uint8) bt.Tick {
	return func([]bt.Node) (bt.Status, error) {
		if p.agent.senses(bit) {
			return bt.Success, nil
		}
		return bt.Failure, nil
	}
}

//go:noinline
func (p *peer) instantAction(branch uint8) bt.Tick {
	return func([]bt.Node) (bt.Status, error) {
		p.agent.do(acted, branch)
		return bt.Success, nil
	}
}

//go:noinline
func (p *peer) longAction(branch uint8) bt.Tick {
	return func([]bt.Node) (bt.Status, error) {
		if p.current.work(p.agent, branch, p.now) {
			return bt.Success, nil
		}
		return bt.Running, nil
	}
}
