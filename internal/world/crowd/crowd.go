// Package crowd moves bodies over a grid. It knows them only by number.
//
// Every body claims the one cell where it will come to rest, so two never stop
// on the same tile. On the way they wait, step round each other, swap places
// head-on, and as a last resort squeeze past, so that nobody can hold a doorway.
package crowd

import (
	"image"

	"github.com/limbic/limbic/internal/base/random"
	"github.com/limbic/limbic/internal/world/grid"
)

// State is what a body is doing.
type State uint8

// The states.
const (
	// Still bodies have arrived, or were stopped.
	Still State = iota
	// Planning bodies wait for Plan.
	Planning
	Walking
	// Lost bodies are still because they found no way to their goal.
	Lost
	// Absent bodies are not on the map.
	Absent
)

// A toll is the extra cost of walking over a cell: how many steps a walker would go round to avoid it.
const (
	furnitureToll = 4
	standerToll   = 8
)

// Body is one walker. Others may read it.
type Body struct {
	State State
	// At is the cell that it holds. During a step it is still on its way from From.
	At, From grid.Cell
	// Goal is the cell that it claims.
	Goal grid.Cell
	// Heading is the direction that it last moved or turned in.
	Heading image.Point
	// Passing is set during a step in which it squeezes past another body.
	Passing bool
	// Path is the rest of its way, last step first.
	Path []grid.Cell
	// Gained is the last tick at which it got further along its way than before.
	Gained int32

	stepping bool // its stride has some of a step left
	waited   int32
	shortest int32 // the least length that Path has had on this walk
	noWay    bool  `state:"scratch"` // Plan found no path
	nextHere int32 `state:"scratch"` // 1 + the next body on the same cell
	// wasX and wasY are where it was a tick ago, unless its stride has glided since.
	wasX, wasY float32 `state:"scratch"`
}

// Crowd is all the bodies on one grid.
type Crowd struct {
	Grid   *grid.Grid
	Bodies []Body
	// Index finds the bodies near a tile.
	Index Index `state:"scratch"`
	// HasKey says whether a body can pass a locked door. With nil, none can.
	HasKey func(body, door int32) bool `state:"wiring"`
	// Reopened counts the times that a way may have opened, as when a cell has stopped being dangerous.
	Reopened int32
	// Searched counts the cells that have been tried as spots. It is only for measuring.
	Searched int `state:"scratch"`

	strides   []stride          // by body
	ground    []ground          // by cell
	toll      []uint8           // by cell
	furniture bitSet            // by cell
	hazards   map[grid.Cell]int // how many calls of Endanger hold for each cell
	now       int32

	// astir leaves out the bodies that Move has found at rest, so that it can skip them. It never changes a result.
	astir bitSet `state:"scratch"`

	// The rest is scratch space.
	due     []int32      `state:"scratch"`
	turns   random.Turns `state:"scratch"`
	changed []int32      `state:"scratch"`
	search  spotSearch   `state:"scratch"`
}

// ground says who is on a cell. Each field is 1 + a body's number, or 0 for nobody.
type ground struct {
	first int32 // the first body on it; Body.nextHere leads to the others
	claim int32 // the body whose goal it is
}

// New makes a crowd of absent bodies. Walkers keep off furniture where they can.
func New(g *grid.Grid, bodies int, furniture []grid.Cell) *Crowd {
	n := g.Cells()
	c := &Crowd{
		Grid: g, Bodies: make([]Body, bodies), Index: NewIndex(g.Bounds()),
		strides: make([]stride, bodies), ground: make([]ground, n), toll: make([]uint8, n),
		furniture: make(bitSet, n/64+1), hazards: map[grid.Cell]int{},
	}
	for i := range c.Bodies {
		c.Reset(int32(i))
	}
	for _, cell := range furniture {
		c.furniture.add(int32(cell))
		c.updateToll(cell)
	}
	return c
}

// Place puts an absent body on a cell that nobody claims.
func (c *Crowd) Place(i int32, cell grid.Cell) {
	b := &c.Bodies[i]
	b.State = Still
	b.At, b.From, b.Goal = cell, cell, cell
	c.strides[i].movedAt = -1
	c.setLeft(i, 0)
	c.register(i)
}

// Remove takes a body off the map.
func (c *Crowd) Remove(i int32) {
	if b := &c.Bodies[i]; b.State != Absent {
		c.ground[b.Goal].claim = 0
		c.vacate(i)
		c.Index.Remove(i, c.Grid.Tile(b.At))
		b.Path = b.Path[:0]
		b.Passing = false
		c.setLeft(i, 0)
		c.setState(i, Absent)
	}
}

// Tile gives the tile that a body holds.
func (c *Crowd) Tile(i int32) image.Point { return c.Grid.Tile(c.Bodies[i].At) }

// Moving reports whether a body is on its way, or finishing a step.
func (b *Body) Moving() bool { return b.State == Planning || b.State == Walking || b.stepping }

// Waited gives for how many ticks a walker has been unable to take its next step.
func (b *Body) Waited() int32 { return b.waited }

// Stepping reports whether a body is between two cells, or was a tick ago.
func (c *Crowd) Stepping(i int32) bool { return c.strides[i].movedAt == c.now }

// Position gives where a body is in tiles, and where it was a tick ago.
func (c *Crowd) Position(i int32) (x, y, wasX, wasY float64) {
	b, s := &c.Bodies[i], &c.strides[i]
	x, y = c.interpolate(b, s.left)
	switch {
	case s.movedAt != c.now:
		return x, y, x, y
	case s.glided:
		wasX, wasY = c.interpolate(b, s.left+s.speed)
		return x, y, float64(float32(wasX)), float64(float32(wasY))
	}
	return x, y, float64(b.wasX), float64(b.wasY)
}

// setLeft sets how much of a body's step is left.
func (c *Crowd) setLeft(i, left int32) {
	c.strides[i].left = left
	c.Bodies[i].stepping = left > 0
}

// Furnished reports whether walkers keep off a cell where they can.
func (c *Crowd) Furnished(cell grid.Cell) bool { return c.furniture.has(int32(cell)) }

// interpolate gives a body's position in tiles when so much of its step is left.
func (c *Crowd) interpolate(b *Body, left int32) (x, y float64) {
	at, from := c.Grid.Tile(b.At), c.Grid.Tile(b.From)
	back := float64(left) / float64(max(grid.Distance(at, from), 1))
	dx, dy := float64(back*float64(from.X-at.X)), float64(back*float64(from.Y-at.Y))
	return float64(at.X) + 0.5 + dx, float64(at.Y) + 0.5 + dy
}

// Claimant gives the body that rests on a cell or is heading for it.
func (c *Crowd) Claimant(cell grid.Cell) (body int32, ok bool) {
	return c.ground[cell].claim - 1, c.ground[cell].claim != 0
}

// Endanger makes walkers keep off a cell, until Secure has been called as many times.
func (c *Crowd) Endanger(cell grid.Cell) {
	c.hazards[cell]++
	c.updateToll(cell)
}

// Secure undoes one call of Endanger.
func (c *Crowd) Secure(cell grid.Cell) {
	c.hazards[cell]--
	if c.hazards[cell] == 0 {
		delete(c.hazards, cell)
		c.Reopened++
	}
	c.updateToll(cell)
}

// Dangerous reports whether walkers keep off a cell.
func (c *Crowd) Dangerous(cell grid.Cell) bool { return c.toll[cell] == grid.Blocked }

// WalkLength gives how far a body has to walk to the nearest of some cells, and
// whether it can. Danger round those cells does not count, since a walker stops at its edge.
func (c *Crowd) WalkLength(i int32, to []grid.Cell, finder *grid.Finder) (int, bool) {
	at, toll := c.Bodies[i].At, c.toll
	if c.Dangerous(at) {
		// The body may walk out of danger. But this search runs backward, and could not walk in to reach it.
		toll = nil
	}
	finder.Keys = c.Keys(i)
	return finder.Length(c.Grid, to, at, toll)
}

// register adds a body, whose cells are set, to every table that bodies are looked up in.
func (c *Crowd) register(i int32) {
	b := &c.Bodies[i]
	c.ground[b.Goal].claim = i + 1
	c.occupy(i)
	c.Index.Add(i, c.Grid.Tile(b.At))
	c.updateToll(b.At)
}

func (c *Crowd) setState(i int32, state State) {
	c.Bodies[i].State = state
	c.updateToll(c.Bodies[i].At)
}

// updateToll works out a cell's toll again. Call it after any change to the cell, or to the state of a body on it.
func (c *Crowd) updateToll(cell grid.Cell) {
	c.toll[cell] = 0
	if c.Furnished(cell) {
		c.toll[cell] = furnitureToll
	}
	for i := c.ground[cell].first; i != 0; i = c.Bodies[i-1].nextHere {
		c.rouse(i - 1)
		if state := c.Bodies[i-1].State; state == Still || state == Lost {
			c.toll[cell] = furnitureToll + standerToll
		}
	}
	if c.hazards[cell] > 0 {
		c.toll[cell] = grid.Blocked
	}
}

// occupy lists a body on its cell in order of number, so that the list does not
// depend on who came first.
func (c *Crowd) occupy(i int32) {
	link := &c.ground[c.Bodies[i].At].first
	for *link != 0 && *link <= i {
		link = &c.Bodies[*link-1].nextHere
	}
	c.Bodies[i].nextHere = *link
	*link = i + 1
}

func (c *Crowd) vacate(i int32) {
	link := &c.ground[c.Bodies[i].At].first
	for *link != i+1 {
		link = &c.Bodies[*link-1].nextHere
	}
	*link = c.Bodies[i].nextHere
}

// Reset makes an absent body as new. With the number after the last, it adds one.
func (c *Crowd) Reset(i int32) {
	if int(i) == len(c.Bodies) {
		c.Bodies, c.strides = append(c.Bodies, Body{}), append(c.strides, stride{})
	}
	if int(i) == 64*len(c.astir) {
		c.astir = append(c.astir, 0)
	}
	c.Bodies[i], c.strides[i] = Body{State: Absent, Heading: image.Pt(0, 1)}, stride{}
}
