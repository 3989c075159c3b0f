package crowd

import (
	"flag"
	"image"
	"math"
	"strings"

	"github.com/limbic/limbic/internal/base/random"
	"github.com/limbic/limbic/internal/world/grid"
)

// The command line can still override these.
func init() {
	_ = flag.Set("rapid.seed", "1")
	_ = flag.Set("rapid.nofailfile", "true")
}

// walking is about 1.4 tiles a second, at 20 ticks a second.
const walking = grid.Straight / 14

// patienceOfTheLost is how long a lost body may stay on another's tile.
const patienceOfTheLost = 8

type fataler interface {
	Fatalf(format string, args ...any)
}

// scene ticks a crowd as the engine does, and checks it after every tick.
type scene struct {
	*Crowd
	t      fataler
	finder grid.Finder
	tick   int32
	// Of the ticks that bodies spend moving, shared are on a cell with another.
	moving, shared int
	intruding      map[int32]int // ticks at rest on another's cell, with room to leave
}

// sketch reads # as a wall and a digit as a room.
func sketch(rows ...string) *grid.Grid {
	p := grid.Plan{Width: len(rows[0]), Height: len(rows), Rooms: make([][]grid.Cell, 9)}
	for i, c := range strings.Join(rows, "") {
		p.Solid = append(p.Solid, c == '#')
		if c >= '1' && c <= '9' {
			p.Rooms[c-'1'] = append(p.Rooms[c-'1'], grid.Cell(i))
		}
	}
	return grid.NewGrid(p)
}

func newScene(t fataler, g *grid.Grid, bodies int, furniture ...grid.Cell) *scene {
	return &scene{Crowd: New(g, bodies, furniture), t: t, intruding: map[int32]int{}}
}

func (s *scene) cell(x, y int) grid.Cell { return s.Grid.Cell(image.Pt(x, y)) }

// send places body 0 and sets it walking.
func (s *scene) send(from, to grid.Cell) {
	s.Place(0, from)
	s.Walk(0, to, walking)
}

// reload adopts every body into a new crowd.
func (s *scene) reload(g *grid.Grid) {
	old := s.Crowd
	s.Crowd = New(g, len(old.Bodies), nil)
	for i := range int32(len(old.Bodies)) {
		s.Adopt(i, old, i)
	}
	s.checkBooks()
}

func (s *scene) advance() {
	s.tick++
	before := make([]grid.Cell, len(s.Bodies))
	for i := range s.Bodies {
		before[i] = s.Bodies[i].At
		s.Plan(int32(i), &s.finder)
	}
	listed := map[int32]bool{}
	for _, i := range s.Move(s.tick, random.NewLottery(1).At(s.tick)) {
		listed[i] = true
	}
	for i := range int32(len(s.Bodies)) {
		b := &s.Bodies[i]
		if b.At != before[i] {
			s.checkStep(i, before[i], listed[i])
		}
		if b.Moving() {
			s.moving++
			if s.ground[b.At].first != i+1 || b.nextHere != 0 {
				s.shared++
			}
		}
		s.checkRest(i)
	}
	s.checkBooks()
}

// checkRest holds that a body rests only on the cell that it claims, and so never
// with another, unless it has just got lost or has had nowhere to go.
func (s *scene) checkRest(i int32) {
	b := &s.Bodies[i]
	ticks, already := s.intruding[i]
	switch {
	case b.State == Absent || b.Moving() || b.Goal == b.At:
		delete(s.intruding, i)
	case !s.canLeave(b.At):
		s.intruding[i] = 0
	case ticks >= patienceOfTheLost || !already && b.State != Lost:
		s.t.Fatalf("tick %d: body %d rests on a cell that is not its own: %+v", s.tick, i, *b)
	default:
		s.intruding[i]++
	}
}

// canLeave reports whether a free cell is a safe step away.
func (s *scene) canLeave(cell grid.Cell) bool {
	for _, next := range s.Grid.Steps(cell, nil) {
		if _, claimed := s.Claimant(next); !claimed && !s.Dangerous(next) {
			return true
		}
	}
	return false
}

func (s *scene) checkStep(i int32, from grid.Cell, listed bool) {
	a, b := s.Grid.Tile(from), s.Tile(i)
	switch {
	case grid.Distance(a, b) > grid.Diagonal:
		s.t.Fatalf("body %d jumps from %v to %v", i, a, b)
	case !s.Grid.Walkable(image.Pt(a.X, b.Y)) || !s.Grid.Walkable(image.Pt(b.X, a.Y)):
		s.t.Fatalf("body %d cuts the corner from %v to %v", i, a, b)
	case s.Dangerous(s.Bodies[i].At) && !s.Dangerous(from):
		s.t.Fatalf("body %d walks into danger at %v", i, b)
	case !listed && s.Grid.Room(from) != s.Grid.Room(s.Bodies[i].At):
		s.t.Fatalf("Move does not list body %d, which entered %v", i, b)
	}
}

// checkBooks compares claims, occupants, tolls and the index with the bodies.
func (s *scene) checkBooks() {
	present, claims, occupants := 0, 0, 0
	for i := range int32(len(s.Bodies)) {
		b := &s.Bodies[i]
		if b.State == Absent {
			continue
		}
		present++
		x, y, _, _ := s.Position(i)
		if at := s.Tile(i); !s.Grid.Walkable(at) || math.Abs(x-.5-float64(at.X)) > 1 || math.Abs(y-.5-float64(at.Y)) > 1 {
			s.t.Fatalf("body %d holds %v and is drawn at %v, %v", i, at, x, y)
		}
		if owner, ok := s.Claimant(b.Goal); !ok || owner != i {
			s.t.Fatalf("the goal of body %d is claimed by %d", i, owner)
		}
	}
	for cell := range grid.Cell(s.Grid.Cells()) {
		if _, ok := s.Claimant(cell); ok {
			claims++
		}
		for i := s.ground[cell].first; i != 0; i = s.Bodies[i-1].nextHere {
			occupants++
			if s.Bodies[i-1].At != cell {
				s.t.Fatalf("body %d is listed on %v", i-1, s.Grid.Tile(cell))
			}
		}
		kept := s.toll[cell]
		s.updateToll(cell)
		if kept != s.toll[cell] {
			s.t.Fatalf("%v has a stale toll of %d", s.Grid.Tile(cell), kept)
		}
	}
	indexed := s.Index.Within(image.Pt(0, 0), 1000, nil)
	for _, n := range indexed {
		if at := s.Tile(n.Number()); n.Offset() != at {
			s.t.Fatalf("body %d is not indexed at %v", n.Number(), at)
		}
	}
	if claims != present || occupants != present || len(indexed) != present {
		s.t.Fatalf("%d bodies have %d claims, %d cells and %d entries", present, claims, occupants, len(indexed))
	}
}

// settle ticks until all have been at rest for a while, and gives the time until the last one stopped.
func (s *scene) settle(limit int32) (ticks int32) {
	start, last := s.tick, s.tick
	for s.tick < last+2*patienceOfTheLost {
		moving := s.moving
		s.advance()
		if s.moving > moving {
			last = s.tick
		}
		if last-start > limit {
			s.t.Fatalf("they still move after %d ticks: %+v", limit, s.Bodies)
		}
	}
	return last - start
}

func (s *scene) expect(i int32, state State, at grid.Cell) {
	if b := &s.Bodies[i]; b.State != state || b.At != at || b.Goal != at {
		s.t.Fatalf("body %d is %+v, want state %d on cell %d", i, *b, state, at)
	}
}
