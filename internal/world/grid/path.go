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
	visits SparseArray[visit]
	open   []entry
	// haste is how much the way that is left counts, in quarters.
	haste uint32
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

// exact is the haste that finds the cheapest path, and hurried that of a search
// from one copy of a repeated grid to another. Such a path is a little
// longer, and takes a small part of the work.
const exact, hurried = 4, 5

// firstDoubt is how many cells a search expands before it asks whether its goal is shut in.
const firstDoubt = 4096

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
	f.haste, f.tollLength = exact, Straight
	if g.cornerOf(g.Tile(from)) != g.cornerOf(g.Tile(to)) {
		f.haste = hurried
	}
	if !f.search(g, []Cell{from}, to, toll) {
		return path, false
	}
	for c := to; c != from; c -= g.steps[f.visits.Get(int32(c)).direction] {
		path = append(path, c)
	}
	return path, true
}

// Length gives that of the shortest path to a cell from any of some others. It
// keeps off Blocked cells as Find does, but other tolls add nothing.
func (f *Finder) Length(g *Grid, from []Cell, to Cell, toll []uint8) (int, bool) {
	f.haste, f.tollLength = exact, 0
	if !f.search(g, from, to, toll) {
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
		if g.Connected(start, to) {
			f.visits.Set(int32(start), visit{seen: true})
			f.push(start, 0, Distance(g.Tile(start), goal))
		}
	}
	for expanded, doubt := 0, firstDoubt; len(f.open) > 0; {
		best := f.pop()
		if best.cell == to {
			return true
		}
		// An entry is stale once a cheaper way to its cell has been found.
		if cost := uint32(best.rank>>32) - uint32(best.rank); cost == f.visits.Get(int32(best.cell)).cost {
			f.expand(g, best.cell, cost, goal, toll)
		}
		expanded++
		if expanded == doubt && toll != nil {
			doubt *= 4
			if f.shutIn(g, to, toll, expanded/4) {
				break
			}
		}
	}
	return false
}

// shutIn reports whether Blocked cells leave a goal in a pocket of at most so
// many that the search has not reached. It would else go over the whole grid.
func (f *Finder) shutIn(g *Grid, goal Cell, toll []uint8, most int) bool {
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
	for exits := g.exits[c]; exits != 0; exits &= exits - 1 {
		d := bits.TrailingZeros8(exits) & 7
		next, cost := c+g.steps[d], soFar+Straight
		if d >= 4 {
			cost = soFar + Diagonal
		}
		if toll != nil {
			if toll[next] == Blocked && toll[c] != Blocked {
				continue
			}
			cost += f.tollLength * uint32(toll[next])
		}
		// In a hurry, a cell is not worth going over again for less than a step.
		if v := f.visits.Get(int32(next)); cost > soFar && (!v.seen || cost+(f.haste-exact)*Straight < v.cost) {
			f.visits.Set(int32(next), visit{cost, uint8(d), true})
			f.push(next, cost, Distance(at.Add(directions[d]), goal))
		}
	}
}

// push and pop keep a binary heap; container/heap would allocate for each entry.
func (f *Finder) push(c Cell, cost uint32, left int) {
	guess := uint32(left) * f.haste / exact
	e, i := entry{uint64(cost+guess)<<32 | uint64(guess), c}, len(f.open)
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
		// Either child is as likely, so a branch here would be mispredicted half the time.
		_, right := bits.Sub64(f.open[min(child+1, n-1)].rank, f.open[child].rank, 0)
		child += int(right)
		if f.open[child].rank >= e.rank {
			break
		}
		f.open[i], i = f.open[child], child
	}
	f.open[i] = e
	f.open = f.open[:n]
	return best
}
