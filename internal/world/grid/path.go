package grid

import (
	"image"
	"math/bits"
)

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
	// Keys are those of the walker that it searches for.
	Keys Keys

	visits SparseArray[visit]
	open   []entry
	// heuristicWeight multiplies the estimate of the remaining distance, in quarters.
	heuristicWeight uint32
	// tollLength is the length that one unit of toll adds.
	tollLength uint32

	reached SparseArray[bool]
	flooded []Cell
}

type visit struct {
	cost      uint32
	direction uint8
	seen      bool
}

// The values of heuristicWeight. exactWeight finds the cheapest path. greedyWeight is for a search from one
// copy of a repeated grid to another: its path is a little longer, but takes a fraction of the work.
const exactWeight, greedyWeight = 4, 5

// firstEnclosureCheck is how many cells a search expands before it first checks whether its goal is enclosed.
const firstEnclosureCheck = 4096

// entry is a cell on the heap. Its rank has the estimated length of the whole path in the
// high 32 bits, and the estimate of what is left in the low ones, to break ties.
type entry struct {
	rank uint64
	cell Cell
}

// Find appends the cheapest path from one cell to another, last step first and
// without from. Unless toll is nil, entering a cell costs its toll in straight
// steps on top; a Blocked cell can be entered only from another one.
func (f *Finder) Find(g *Grid, from, to Cell, toll []uint8, path []Cell) ([]Cell, bool) {
	if !g.Reaches(from, to, f.Keys) {
		return path, false
	}
	f.heuristicWeight, f.tollLength = exactWeight, Straight
	if g.cornerOf(g.Tile(from)) != g.cornerOf(g.Tile(to)) {
		f.heuristicWeight = greedyWeight
	}
	found := f.search(g, []Cell{from}, to, toll)
	if !found {
		return path, false
	}
	for c := to; c != from; c -= g.steps[f.visits.Get(int32(c)).direction] {
		path = append(path, c)
	}
	return path, true
}

// Length gives the length of the shortest path to a cell from any of some others. It
// keeps off Blocked cells as Find does, but other tolls add nothing.
func (f *Finder) Length(g *Grid, from []Cell, to Cell, toll []uint8) (int, bool) {
	f.heuristicWeight, f.tollLength = exactWeight, 0
	found := f.search(g, from, to, toll)
	if !found {
		return 0, false
	}
	return int(f.visits.Get(int32(to)).cost), true
}

// search reports whether there is a path, and leaves it in the visits.
func (f *Finder) search(g *Grid, from []Cell, to Cell, toll []uint8) bool {
	goal := g.Tile(to)
	f.open = f.open[:0]
	f.visits.Reset(g.Cells())
	for _, start := range from {
		// One of the two is where the walker stands, which may be in a locked door.
		if g.Reaches(start, to, f.Keys) || g.Reaches(to, start, f.Keys) {
			f.visits.Set(int32(start), visit{seen: true})
			f.push(start, 0, Distance(g.Tile(start), goal))
		}
	}
	for expanded, nextCheck := 0, firstEnclosureCheck; len(f.open) > 0; {
		best := f.pop()
		if best.cell == to {
			return true
		}
		// An entry is stale once a cheaper way to its cell has been found.
		cost := uint32(best.rank>>32) - uint32(best.rank)
		if cost == f.visits.Get(int32(best.cell)).cost {
			f.expand(g, best.cell, cost, goal, toll)
		}
		expanded++
		if expanded == nextCheck && toll != nil {
			nextCheck *= 4
			enclosed := f.isEnclosed(g, to, toll, expanded/4)
			if enclosed {
				break
			}
		}
	}
	return false
}

// isEnclosed reports whether Blocked cells cut a goal off from the search. It floods backward from the goal,
// and gives up after most cells. Without it, a search for such a goal would cover the whole grid.
func (f *Finder) isEnclosed(g *Grid, goal Cell, toll []uint8, most int) bool {
	var steps [8]Cell
	f.reached.Reset(g.Cells())
	f.reached.Set(int32(goal), true)
	f.flooded = append(f.flooded[:0], goal)
	for i := 0; i < len(f.flooded); i++ {
		c := f.flooded[i]
		if i == most || f.visits.Get(int32(c)).seen {
			return false
		}
		for _, before := range g.Steps(c, steps[:0]) {
			if !f.reached.Get(int32(before)) && (toll[c] != Blocked || toll[before] == Blocked) {
				f.reached.Set(int32(before), true)
				f.flooded = append(f.flooded, before)
			}
		}
	}
	return true
}

func (f *Finder) expand(g *Grid, c Cell, soFar uint32, goal image.Point, toll []uint8) {
	at := g.Tile(c)
	mayBeBarred := len(g.doors) > 0 && g.flags[c]&besideDoor != 0
	for exits := g.exits[c]; exits != 0; exits &= exits - 1 {
		d := bits.TrailingZeros8(exits) & 7
		next, cost := c+g.steps[d], soFar+Straight
		if mayBeBarred && next != g.Cell(goal) && g.BarsStep(c, next, f.Keys) {
			continue
		}
		if d >= 4 {
			cost = soFar + Diagonal
		}
		if toll != nil {
			if toll[next] == Blocked && toll[c] != Blocked {
				continue
			}
			cost += f.tollLength * uint32(toll[next])
		}
		// A greedy search visits a cell again only if that saves more than a step. A cost that has overflowed is dropped.
		v := f.visits.Get(int32(next))
		if cost > soFar && (!v.seen || cost+(f.heuristicWeight-exactWeight)*Straight < v.cost) {
			f.visits.Set(int32(next), visit{cost, uint8(d), true})
			f.push(next, cost, Distance(at.Add(directions[d]), goal))
		}
	}
}

// push and pop keep a binary heap; container/heap would allocate for each entry.
func (f *Finder) push(c Cell, cost uint32, left int) {
	guess := uint32(left) * f.heuristicWeight / exactWeight
	e := entry{uint64(cost+guess)<<32 | uint64(guess), c}
	i := len(f.open)
	f.open = append(f.open, e)
	for ; i > 0 && f.open[(i-1)/2].rank > e.rank; i = (i - 1) / 2 {
		f.open[i] = f.open[(i-1)/2]
	}
	f.open[i] = e
}

func (f *Finder) pop() entry {
	n := len(f.open) - 1
	best, e := f.open[0], f.open[n]
	i := 0
	for child := 1; child < n; child = 2*i + 1 {
		// The borrow is 1 if the right child is the smaller. A branch would be mispredicted half of the time.
		_, right := bits.Sub64(f.open[min(child+1, n-1)].rank, f.open[child].rank, 0)
		child += int(right)
		if f.open[child].rank >= e.rank {
			break
		}
		f.open[i] = f.open[child]
		i = child
	}
	f.open[i] = e
	f.open = f.open[:n]
	return best
}
