package scenarios_test

import (
	"fmt"
	"testing"
	"time"

	"github.com/limbic/limbic/internal/dev/fixture"
)

func TestACityOfAnySizeHasThatManyPeopleAndNoFault(t *testing.T) {
	if testing.Short() {
		t.Skip("it plays several cities")
	}
	t.Parallel()
	// The last block ends among the townsfolk, in the office, in the school and in the shops.
	for _, size := range []int{1, 20, 50, 56, 59, 61, 63, 108, 121} {
		loaded := fixture.Builtin("city", fmt.Sprint("repeat.agents=", size), "place.School.with.events.Fire.start=1m")
		r := fixture.Start(t, loaded, 1).For(4 * time.Minute)
		r.Check()
		if len(r.World.Actors) != size || len(loaded.Problems) > 0 || len(r.Lines("problem", "stuck")) > 0 {
			t.Errorf("%d people of %d, with %v %q", len(r.World.Actors), size, loaded.Problems, r.Lines("problem", "stuck"))
		}
	}
}

func TestOneInTenCommutesAndGetsToWork(t *testing.T) {
	if testing.Short() {
		t.Skip("it plays a morning of a city")
	}
	t.Parallel()
	r := fixture.Start(t, fixture.Builtin("city", "repeat.agents=248"), 1)
	w, commuters, arrived := r.World, 0, map[int]bool{}
	for range 12 {
		r.For(time.Minute)
		commuters = 0
		for i, character := range w.Characters {
			if own := w.BlockOf(character.ID); character.Lives != own {
				commuters++
				if w.BlockOf(w.RoomOf(character.ID)) == own {
					arrived[i] = true
				}
			}
		}
	}
	r.Check()
	if commuters != 24 || len(arrived) != commuters || len(r.Lines("problem", "stuck")) > 0 {
		t.Errorf("%d of %d commuters reached their block, with %q", len(arrived), commuters, r.Lines("problem", "stuck"))
	}
}
