package crowd

import (
	"image"
	"slices"
	"strings"
	"testing"

	"github.com/limbic/limbic/internal/world/grid"
)

// twoRooms joins two rooms of 6 by 7 with a passage one tile wide.
func twoRooms(passage int) *grid.Grid {
	rows := slices.Repeat([]string{"111111" + strings.Repeat("#", passage) + "222222"}, 7)
	rows[3] = strings.ReplaceAll(rows[3], "#", ".")
	return sketch(rows...)
}

func TestTenEachWayAllGetThrough(t *testing.T) {
	for _, c := range []struct {
		name        string
		passage     int
		stander     bool
		mostSeconds float64
		mostShared  float64
	}{
		{"door", 1, false, 30, 0.01},
		{"door with someone in it", 1, true, 30, 0.08},
		{"corridor", 20, false, 45, 0.01},
		{"corridor with someone in its door", 20, true, 45, 0.05},
	} {
		for _, spread := range []int32{0, 2} {
			s := newScene(t, twoRooms(c.passage), 21)
			if c.stander {
				s.Place(20, s.cell(6, 3))
			}
			last, goals := 11+c.passage, make([]grid.Cell, 20)
			for i := range int32(10) {
				x, y := int(i/5), 1+int(i%5)
				goals[i], goals[10+i] = s.cell(last-x, y), s.cell(x, y)
				s.Place(i, s.cell(2+x, y))
				s.Place(10+i, s.cell(last-2-x, y))
			}
			for i, goal := range goals {
				s.Walk(int32(i), goal, walking+spread*int32(i*3%7-3))
			}
			seconds := float64(s.settle(4000)) / 20
			for i, goal := range goals {
				s.expect(int32(i), Still, goal)
			}
			shared := float64(s.shared) / float64(s.moving)
			t.Logf("%s, spread of speeds %d: %.1f s, %.2f%% of it on a shared cell", c.name, spread, seconds, 100*shared)
			if seconds > c.mostSeconds || shared > c.mostShared {
				t.Errorf("want at most %v s and %v%%", c.mostSeconds, 100*c.mostShared)
			}
		}
	}
}

func TestABodyThatIsBoxedInByAnObstacleIsLiftedOut(t *testing.T) {
	s := newScene(t, sketch("1111", "1###", "1111", "####"), 1)
	s.Place(0, s.cell(3, 2))
	if pushed := s.Obstruct(image.Rect(2, 2, 4, 3)); len(pushed) != 1 {
		t.Errorf("%v were pushed", pushed)
	}
	s.settle(100)
	s.expect(0, Still, s.cell(3, 0))
}

func TestAWalkTakesItsLengthOverItsSpeed(t *testing.T) {
	s := newScene(t, twoRooms(1), 1)
	s.send(s.cell(0, 0), s.cell(5, 3))
	if got, want := s.settle(200), int32((3*grid.Diagonal+2*grid.Straight)/walking); got != want {
		t.Errorf("it took %d ticks, want %d", got, want)
	}
}

func TestWalkersGoRoundStandersAndFurniture(t *testing.T) {
	g := twoRooms(1)
	const table = 3*13 + 3
	s := newScene(t, g, 2, table)
	s.Place(1, s.cell(1, 3))
	s.send(s.cell(0, 3), s.cell(5, 3))
	for range 150 {
		s.advance()
		if s.Bodies[0].At == table || s.shared > 0 {
			t.Fatalf("it walks over %v", s.Tile(0))
		}
	}
	s.expect(0, Still, s.cell(5, 3))
}

func TestDangerTurnsAWalkerBackAndMovesAStander(t *testing.T) {
	s := newScene(t, twoRooms(1), 2)
	s.send(s.cell(0, 3), s.cell(12, 3))
	s.Place(1, s.cell(10, 0))
	s.advance()
	s.Endanger(s.cell(6, 3))
	s.Endanger(s.cell(10, 0))
	s.settle(200)
	s.expect(0, Lost, s.cell(5, 3))
	if s.Dangerous(s.Bodies[1].At) {
		t.Error("the stander stays in danger")
	}
	s.Secure(s.cell(6, 3))
	s.Walk(0, s.cell(12, 3), walking)
	s.settle(200)
	s.expect(0, Still, s.cell(12, 3))
}

func TestStoppingInADoorStepsAside(t *testing.T) {
	s := newScene(t, twoRooms(1), 1)
	s.send(s.cell(5, 3), s.cell(12, 3))
	s.advance()
	s.Stop(0)
	s.settle(100)
	if s.Grid.Threshold(s.Bodies[0].At) || s.Tile(0).X > 8 {
		t.Errorf("it rests at %v", s.Tile(0))
	}
}

// lostOnAStander leaves body 0 lost on the cell of body 1, with its goal beyond danger.
func lostOnAStander(t *testing.T) *scene {
	s := newScene(t, sketch("......"), 3)
	s.Place(1, 3)
	s.send(4, 0)
	for s.Bodies[0].At != 3 && s.tick < 50 {
		s.advance()
	}
	s.Endanger(2)
	for s.Bodies[0].State != Lost && s.tick < 100 {
		s.advance()
	}
	return s
}

func TestALostBodyGivesUpItsGoalOnceItsCellIsFree(t *testing.T) {
	s := lostOnAStander(t)
	s.Remove(1)
	s.settle(100)
	s.expect(0, Lost, 3)
}

func TestALostBodyStepsAsideToWhereItCanGo(t *testing.T) {
	s := lostOnAStander(t)
	s.Place(2, 4)
	s.settle(100)
	s.expect(0, Still, 5)
}

func TestAWalkerAdoptedInItsLastStepArrives(t *testing.T) {
	s := newScene(t, sketch("..."), 1)
	s.send(0, 1)
	s.advance()
	s.reload(sketch("...."))
	s.settle(100)
	s.expect(0, Still, 1)
}

func TestAdoptingKeepsAWalkOrFindsAnother(t *testing.T) {
	s := newScene(t, sketch(".....", "....."), 2)
	s.send(0, 4)
	s.Place(1, 9)
	s.advance()
	old := s.Crowd
	path := slices.Clone(old.Bodies[0].Path)
	s.reload(s.Grid)
	if s.Bodies[0].State != Walking || s.strides[0].left != old.strides[0].left {
		t.Errorf("on the same ground it becomes %+v", s.Bodies[0])
	}
	s.Walk(0, 3, walking)
	s.advance()
	if !slices.Equal(old.Bodies[0].Path, path) {
		t.Error("the new crowd writes to the old one")
	}
	s.reload(sketch("..#..", "....#"))
	s.settle(200)
	s.expect(0, Still, 3)
	if at := s.Bodies[1].At; at != 4 && at != 8 {
		t.Errorf("the one in the new wall went to %v", s.Tile(1))
	}
}

func TestSomeoneHeldUpStepsForwardAtOnce(t *testing.T) {
	for wait := range int32(retryEvery) {
		s := newScene(t, sketch("....."), 2)
		s.Place(1, 1)
		s.Walk(1, 2, 1) // so slowly that it holds the next cell for long
		s.send(0, 4)
		for range 2*grid.Straight/walking + heldUpAfter + wait {
			s.advance()
		}
		if b := &s.Bodies[0]; b.At != 1 || b.waited < heldUpAfter {
			t.Fatalf("it is not held up: %+v", *b)
		}
		s.Remove(1)
		s.advance()
		if s.Bodies[0].At != 2 {
			t.Errorf("it waits on, %d ticks into its pause", wait)
		}
	}
}
