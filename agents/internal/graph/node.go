package graph

// link is the slot of an edge, as listed at one of its ends. A vertex lists its
// pinned edges first, and otherwise the oldest first.
type link = uint16

// fewLinks is how many links fit in a node. Five vertices in six have no more;
// the rest are hubs, whose links are in Graph.links.
const fewLinks = 3

type node struct {
	key    int32 // zero in a free slot
	degree uint16
	// cells holds its links. In a hub it holds the three numbers below instead.
	cells [fewLinks]uint16
}

// The cells of a hub.
const (
	hubStart  = iota // its first block
	hubBlocks        // how many it has
	hubPins          // how many of its links are pinned, or staleSums
)

// staleSums says that a hub's sums and pins must be counted again.
const staleSums = 1<<16 - 1

func (n *node) isHub() bool { return n.degree > fewLinks }

func (n *node) invalidateSums() {
	if n.isHub() {
		n.cells[hubPins] = staleSums
	}
}

func freeNode(next uint16) node { return node{cells: [fewLinks]uint16{next}} }

func (n *node) nextFree() uint16 { return n.cells[0] }
