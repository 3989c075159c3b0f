package world

import "image"

// The lengths of a step. Their ratio is √2 to six figures, so whole numbers
// find the paths that real ones would.
const (
	Straight = 408
	Diagonal = 577
)

// Blocked is the toll of a cell that cannot be entered.
const Blocked = 255

// Distance is the length of the shortest path between two tiles on open ground.
func Distance(a, b image.Point) int {
	dx, dy := max(a.X-b.X, b.X-a.X), max(a.Y-b.Y, b.Y-a.Y)
	return Diagonal*min(dx, dy) + Straight*(max(dx, dy)-min(dx, dy))
}

// Finder searches for paths with A*. It is scratch space for one goroutine, and
// the zero Finder is ready to use.
type Finder struct {
	visits []visit
	open   []entry
	stamp  uint32
}

type visit struct {
	stamp     uint32
	cost      uint32
	direction uint8
}

// entry orders by estimated length, and then by what is left, in one number.
type entry struct {
	rank uint64
	cell Cell
}

// Find appends the cheapest path from one cell to another, last step first and
// without from. Unless toll is nil, entering a cell costs its toll in straight
// steps on top; a Blocked cell can be entered only from another one.
func (f *Finder) Find(g *Grid, from, to Cell, toll []uint8, path []Cell) ([]Cell, bool) {
	if !g.Connected(from, to) {
		return path, false
	}
	if f.stamp++; len(f.visits) != g.Cells() || f.stamp == 0 {
		f.visits, f.stamp = make([]visit, g.Cells()), 1
	}
	goal := g.Tile(to)
	f.open = f.open[:0]
	f.visits[from] = visit{stamp: f.stamp}
	f.push(from, 0, Distance(g.Tile(from), goal))
	for len(f.open) > 0 {
		best := f.pop()
		if best.cell == to {
			for c := to; c != from; c -= g.Cell(directions[f.visits[c].direction]) {
				path = append(path, c)
			}
			return path, true
		}
		// An entry is stale once a cheaper way to its cell has been found.
		if cost := uint32(best.rank>>32) - uint32(best.rank); cost == f.visits[best.cell].cost {
			f.expand(g, best.cell, goal, toll)
		}
	}
	return path, false
}

func (f *Finder) expand(g *Grid, c Cell, goal image.Point, toll []uint8) {
	at, soFar := g.Tile(c), f.visits[c].cost
	for d, step := range directions {
		if g.exits[c]&(1<<d) == 0 {
			continue
		}
		next, cost := c+g.Cell(step), soFar+Straight
		if d >= 4 {
			cost = soFar + Diagonal
		}
		if toll != nil {
			if toll[next] == Blocked && toll[c] != Blocked {
				continue
			}
			cost += Straight * uint32(toll[next])
		}
		if v := &f.visits[next]; cost > soFar && (v.stamp != f.stamp || cost < v.cost) {
			*v = visit{f.stamp, cost, uint8(d)}
			f.push(next, cost, Distance(at.Add(step), goal))
		}
	}
}

// push and pop keep a binary heap; container/heap would allocate for each entry.
func (f *Finder) push(c Cell, cost uint32, left int) {
	e, i := entry{uint64(cost+uint32(left))<<32 | uint64(left), c}, len(f.open)
	f.open = append(f.open, e)
	for ; i > 0 && f.open[(i-1)/2].rank > e.rank; i = (i - 1) / 2 {
		f.open[i] = f.open[(i-1)/2]
	}
	f.open[i] = e
}

func (f *Finder) pop() entry {
	n := len(f.open) - 1
	best, e, i := f.open[0], f.open[n], 0
	for child := 1; child < n; child = 2*i + 1 {
		if child+1 < n && f.open[child+1].rank < f.open[child].rank {
			child++
		}
		if f.open[child].rank >= e.rank {
			break
		}
		f.open[i], i = f.open[child], child
	}
	f.open[i] = e
	f.open = f.open[:n]
	return best
}
