package crowd

import (
	"testing"

	"pgregory.net/rapid"

	"github.com/limbic/limbic/internal/base/random"
	"github.com/limbic/limbic/internal/world/grid"
)

func anyGrid(r *random.Stream) *grid.Grid {
	p, walls := grid.Plan{Width: r.Between(7, 9), Height: 7, Rooms: make([][]grid.Cell, 2)}, r.Below(35)
	for c := range p.Width * p.Height {
		p.Solid = append(p.Solid, r.Below(100) < walls)
		room := min(c/p.Width/4, 1)
		p.Rooms[room] = append(p.Rooms[room], grid.Cell(c))
	}
	return grid.NewGrid(p)
}

// stir places an absent body, or sends one somewhere. It reports whether it sent it.
func (s *scene) stir(i int32, r *random.Stream) bool {
	cell := grid.Cell(r.Below(s.Grid.Cells()))
	switch {
	case !s.Grid.Walkable(s.Grid.Tile(cell)) || !s.CanRest(i, cell):
	case s.Bodies[i].State == Absent:
		s.Place(i, cell)
	default:
		s.Walk(i, cell, int32(r.Between(walking, 5*walking)))
		delete(s.intruding, i) // it may get lost afresh within one tick
		return true
	}
	return false
}

func TestEverybodyArrivesAndSeldomSharesACell(t *testing.T) {
	moving, shared := 0, 0
	rapid.Check(t, func(t *rapid.T) {
		r := random.Stream(rapid.Uint64().Draw(t, "seed"))
		s, goals := newScene(t, anyGrid(&r), r.Between(2, 12)), map[int32]grid.Cell{}
		for range 100 {
			if i := int32(r.Below(len(s.Bodies))); s.stir(i, &r) {
				goals[i] = s.Bodies[i].Goal
			}
			s.advance()
		}
		s.settle(1000)
		for i, goal := range goals {
			s.expect(i, Still, goal)
		}
		moving, shared = moving+s.moving, shared+s.shared
	})
	share := 100 * float64(shared) / float64(moving)
	t.Logf("in cramped mazes, %.2f%% of walking is on a shared cell", share)
	if share > 3 {
		t.Error("want at most 3%")
	}
}

func TestAnyCallsKeepTheCrowdSound(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		r := random.Stream(rapid.Uint64().Draw(t, "seed"))
		s := newScene(t, anyGrid(&r), r.Between(2, 14), 3, 20)
		for range 300 {
			i, cell := int32(r.Below(len(s.Bodies))), grid.Cell(r.Below(s.Grid.Cells()))
			switch call := r.Below(100); {
			case call < 40:
				s.stir(i, &r)
			case call < 50:
				s.Stop(i)
			case call < 53:
				s.Remove(i)
			case call < 58:
				s.Endanger(cell)
			case call < 65 && s.Dangerous(cell):
				s.Secure(cell)
			case call == 99 && r.Below(2) == 0:
				s.reload(anyGrid(&r))
			}
			s.checkBooks()
			s.advance()
		}
		s.settle(1500)
		for i := range int32(len(s.Bodies)) {
			b := &s.Bodies[i]
			if _, claimed := s.Claimant(b.At); b.State != Absent && !claimed {
				t.Fatalf("body %d rests without claiming its cell: %+v", i, *b)
			}
		}
	})
}
