package crowd

import (
	"math"
	"slices"

	"github.com/limbic/limbic/internal/base/random"
	"github.com/limbic/limbic/internal/world/grid"
)

// How many ticks a walker waits before it squeezes past. A queue at a door takes
// a while, and with less patience the whole queue would end up on one tile.
const (
	patienceWithStanders = 10
	patienceWithWalkers  = 400
)

// A walker that has waited for heldUpAfter ticks looks for a way round only once in retryEvery, or a queue
// would cost more than a crowd that walks. It still steps forward on the first tick that it can.
const (
	heldUpAfter = 20
	retryEvery  = 16
)

// longestDeadlock is the most walkers that are checked for waiting on each other.
const longestDeadlock = 12

// stepAsideSpeed is the least speed of a body that steps aside by itself.
const stepAsideSpeed = grid.Straight / 14

// Walk sends a body to a cell that nobody else claims, at speed per tick in the
// units of grid.Straight. Plan must be called before it sets off.
func (c *Crowd) Walk(i int32, goal grid.Cell, speed int32) {
	b := &c.Bodies[i]
	c.ground[b.Goal].claim = 0
	c.ground[goal].claim = i + 1
	c.strides[i].speed = max(speed, 1)
	b.Goal = goal
	b.shortest = math.MaxInt32
	b.waited = 0
	// It finishes the step that it is in, but drops the rest of its old path.
	b.Path = b.Path[:0]
	b.noWay = false
	if goal == b.At {
		c.setState(i, Walking)
	} else {
		c.setState(i, Planning)
	}
}

// Plan finds the path of a Planning body. It writes only to that body's path,
// so different bodies can plan at once, each with its own finder.
func (c *Crowd) Plan(i int32, finder *grid.Finder) {
	if b := &c.Bodies[i]; b.State == Planning {
		var found bool
		finder.Keys = c.Keys(i)
		b.Path, found = finder.Find(c.Grid, b.At, b.Goal, c.toll, b.Path[:0])
		b.noWay = !found
	}
}

// planAgain makes a walker drop its path, and look for another to the same goal.
func (c *Crowd) planAgain(i int32) {
	b := &c.Bodies[i]
	b.Path = b.Path[:0]
	b.shortest = math.MaxInt32
	c.setState(i, Planning)
}

// Stop ends a walk. A body that would be left in someone's way steps aside.
func (c *Crowd) Stop(i int32) {
	if b := &c.Bodies[i]; b.State == Planning || b.State == Walking {
		c.rest(i, Still)
		if b.Goal != b.At || c.Grid.Threshold(b.At) {
			c.stepAside(i)
		}
	}
}

// rest ends a body's walk, and makes its cell its goal unless another body claims that.
func (c *Crowd) rest(i int32, state State) {
	b := &c.Bodies[i]
	b.Path = b.Path[:0]
	b.noWay = false
	if c.ground[b.At].claim == 0 {
		c.ground[b.Goal].claim = 0
		c.ground[b.At].claim = i + 1
		b.Goal = b.At
	}
	c.setState(i, state)
}

func (c *Crowd) stepAside(i int32) {
	b := &c.Bodies[i]
	spot, ok := c.SpotNear(i, []grid.Cell{b.At}, 0)
	if ok && spot != b.At {
		c.Walk(i, spot, max(c.strides[i].speed, stepAsideSpeed))
	}
}

// Move advances every body by one tick. Lots decide who gets a cell that two
// want. It lists those that may have changed rooms, came to rest or need Plan;
// the list is valid until the next call.
func (c *Crowd) Move(now int32, lots random.Lots) []int32 {
	c.now = now
	c.changed, c.due = c.changed[:0], c.due[:0]
	for i := range c.astir.all {
		switch s := &c.strides[i]; {
		case s.mayGlide():
			s.glide(now)
		case s.left == 0 && c.keepsWaiting(i):
			c.Bodies[i].waited++
		default:
			c.due = append(c.due, i)
		}
	}
	c.turns.Sort(c.due, lots)
	for batch := range slices.Chunk(c.due, prefetchBatch) {
		c.prefetch(batch)
		for _, i := range batch {
			c.moveBody(i)
		}
	}
	return c.changed
}

// keepsWaiting reports whether a walker that is held up lets this tick go by.
func (c *Crowd) keepsWaiting(i int32) bool {
	b := &c.Bodies[i]
	isHeldUp := b.State == Walking && b.waited >= heldUpAfter
	return isHeldUp && (c.now+i)%retryEvery != 0 && len(b.Path) > 0 && c.IsOccupied(b.next())
}

func (c *Crowd) moveBody(i int32) {
	b := &c.Bodies[i]
	switch {
	case b.Moving():
		c.advance(i)
		c.strides[i].gliding = b.State != Planning
	case b.State == Absent || b.Goal == b.At && !c.Dangerous(b.At):
		c.astir.remove(i)
	case (c.now+i)%8 == 0:
		// It stands on a cell that is dangerous or is another's. Every eighth tick it tries to claim that, or to leave.
		c.rest(i, b.State)
		if b.Goal != b.At || c.Dangerous(b.At) {
			c.stepAside(i)
		}
		c.changed = append(c.changed, i)
	}
}

func (c *Crowd) advance(i int32) {
	b := &c.Bodies[i]
	if b.State == Planning {
		switch {
		case b.noWay:
			c.rest(i, Lost)
		case len(b.Path) > 0 || b.At == b.Goal:
			b.State = Walking
		}
		c.changed = append(c.changed, i)
	}
	s := &c.strides[i]
	for budget := s.speed; ; {
		if b.stepping {
			if s.movedAt != c.now {
				x, y := c.interpolate(b, s.left)
				b.wasX, b.wasY = float32(x), float32(y)
				s.movedAt = c.now
				s.glided = false
			}
			used := min(budget, s.left)
			budget -= used
			c.setLeft(i, s.left-used)
			if b.stepping {
				return
			}
			b.Passing = false
		}
		if b.State != Walking {
			return
		}
		if len(b.Path) == 0 {
			c.rest(i, Still)
			c.changed = append(c.changed, i)
			return
		}
		stepped := c.tryStep(i)
		if !stepped {
			b.waited++
			return
		}
	}
}

func (b *Body) next() grid.Cell { return b.Path[len(b.Path)-1] }

// wants reports whether a body's next step is onto a cell.
func (b *Body) wants(cell grid.Cell) bool { return len(b.Path) > 0 && b.next() == cell }

// tryStep starts a body's next step if it can: onto a free cell, round whoever is in the way,
// by swapping with someone who is coming the other way, or at last by squeezing past.
func (c *Crowd) tryStep(i int32) bool {
	b := &c.Bodies[i]
	next := b.next()
	if c.Dangerous(next) && !c.Dangerous(b.At) || c.isBarred(i, next) {
		c.planAgain(i)
		c.changed = append(c.changed, i)
		return false
	}
	if c.ground[next].first == 0 {
		c.step(i, false)
		return true
	}
	j := c.ground[next].first - 1
	other := &c.Bodies[j]
	headOn := other.State == Walking && other.wants(b.At)
	if headOn || !other.stepping {
		if detour, ok := c.sidestep(b); ok {
			b.Path[len(b.Path)-1] = detour
			c.step(i, false)
			return true
		}
	}
	if headOn && !other.stepping && !c.Dangerous(b.At) && !c.isBarred(j, b.At) {
		c.step(j, true)
		c.step(i, true)
		return true
	}
	patience := int32(patienceWithStanders)
	if other.Moving() && !c.inDeadlock(i) {
		patience = patienceWithWalkers
	}
	if b.waited < patience {
		return false
	}
	c.step(i, true)
	return true
}

// sidestep finds a free cell that can replace the next one of a body's path, because it also leads to the one after.
func (c *Crowd) sidestep(b *Body) (grid.Cell, bool) {
	if len(b.Path) < 2 {
		return 0, false
	}
	after := b.Path[len(b.Path)-2]
	var steps [8]grid.Cell
	for _, cell := range c.Grid.Steps(b.At, steps[:0]) {
		if c.ground[cell].first == 0 && c.toll[cell] == 0 && cell != b.From && !c.Grid.IsDoor(cell) && c.isStep(cell, after) {
			return cell, true
		}
	}
	return 0, false
}

func (c *Crowd) isStep(from, to grid.Cell) bool {
	var steps [8]grid.Cell
	return slices.Contains(c.Grid.Steps(from, steps[:0]), to)
}

// inDeadlock reports whether those that a walker waits for are waiting for it.
func (c *Crowd) inDeadlock(i int32) bool {
	j := i
	for range longestDeadlock {
		b := &c.Bodies[j]
		if b.stepping || len(b.Path) == 0 || c.ground[b.next()].first == 0 {
			return false
		}
		j = c.ground[b.next()].first - 1
		if j == i {
			return true
		}
	}
	return false
}

func (c *Crowd) step(i int32, passing bool) {
	b := &c.Bodies[i]
	c.vacate(i)
	b.From, b.At = b.At, b.next()
	b.Path = b.Path[:len(b.Path)-1]
	c.occupy(i)
	from, at := c.Grid.Tile(b.From), c.Grid.Tile(b.At)
	c.Index.Move(i, from, at)
	c.setLeft(i, int32(grid.Distance(from, at)))
	b.Heading = at.Sub(from)
	b.Passing = passing
	b.waited = 0
	if left := int32(len(b.Path)); left < b.shortest {
		b.shortest = left
		b.Gained = c.now
	}
	if c.Grid.Threshold(b.From) || c.Grid.Threshold(b.At) {
		c.changed = append(c.changed, i)
	}
}
