package room

import (
	"fmt"
	"testing"

	"github.com/limbic/limbic/internal/engine/state"
)

func TestThePeopleMingleGreetAndTell(t *testing.T) {
	e, err := start(Few, "Hall")
	if err != nil {
		t.Fatal(err)
	}
	counts := map[string]int{}
	e.World.Journal.Listen = func(entry state.Entry) { counts[entry.Kind+entry.Rule]++ }
	e.Run(3 * 60 * state.TicksPerSecond)
	for _, kind := range []string{"doneMingle", "doneGreet", "doneChat", "tell"} {
		if counts[kind] < Few {
			t.Errorf("there is less than one %s for each person: %v", kind, counts)
		}
	}
}

// BenchmarkCrowd is for profiling one size by itself.
func BenchmarkCrowd(b *testing.B) {
	for _, people := range []int{Few, Many} {
		b.Run(fmt.Sprint(people), func(b *testing.B) {
			for b.Loop() {
				e, err := start(people, "Hall")
				if err != nil {
					b.Fatal(err)
				}
				e.Run(20 * 60 * state.TicksPerSecond)
			}
		})
	}
}
