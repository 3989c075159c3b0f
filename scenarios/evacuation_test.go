package scenarios_test

import (
	"math"
	"slices"
	"strings"
	"sync"
	"testing"
	"time"

	"github.com/limbic/limbic/internal/engine/command"
	"github.com/limbic/limbic/internal/engine/feature/lessons"

	"github.com/limbic/limbic/agents"
	"github.com/limbic/limbic/internal/dev/fixture"
	"github.com/limbic/limbic/internal/engine/state"
	"github.com/limbic/limbic/internal/scenario"
)

func progress(r *fixture.Run, name string) lessons.Progress {
	if p := lessons.Of(r.World, r.Actor(name)).Studied(lessons.All(r.World.Definitions)[0]); p != nil {
		return *p
	}
	return lessons.Progress{}
}

func attempts(r *fixture.Run, n int) []int32 {
	r.Until(6*time.Hour, "enough attempts", func() bool { return int(progress(r, "Novice").Finished) >= n })
	return progress(r, "Novice").Attempts
}

func TestTheMentorLearnsTheKnownValuesAndTheNoviceTheBestWay(t *testing.T) {
	want := map[string]float64{"BF": 100, "EF": 100, "AE": 80, "DB": 80, "DE": 80, "BD": 64, "CD": 64, "EA": 64, "ED": 64, "DC": 51.2}
	loaded := fixture.Builtin("evacuation")
	for seed := range uint64(100) {
		r := fixture.Start(t, loaded, seed)
		moves, q := attempts(r, 4), progress(r, "Mentor").Values
		for _, v := range q {
			if move := r.World.NameOf(v.From) + r.World.NameOf(v.To); math.Abs(v.Value-want[move]) > 1e-9 || len(q) != len(want) {
				t.Fatalf("seed %d: of %d values, that of %s is %v, want %v", seed, len(q), move, v.Value, want[move])
			}
		}
		if !slices.Equal(moves[1:], []int32{3, 3, 3}) || len(progress(r, "Novice").Values) > 0 || len(r.Lines("stuck", "problem")) > 0 {
			t.Errorf("seed %d: the novice takes %v moves, with %q", seed, moves, r.Lines("stuck", "problem"))
		}
	}
}

func TestWithAnExpressionlessMentorTheNoviceWalksAtRandom(t *testing.T) {
	if testing.Short() {
		t.Skip("it runs many seeds")
	}
	for start, want := range map[string]float64{"C": 8, "A": 6.5, "B": 4.5, "D": 7, "E": 5.5} {
		loaded := fixture.Builtin("evacuation", "agents.Mentor.personality.expressive=false", "vars.start="+start)
		var n, sum, squares float64
		for seed := range uint64(4) {
			r := fixture.Start(t, loaded, seed)
			for _, moves := range attempts(r, 100) {
				n, sum, squares = n+1, sum+float64(moves), squares+float64(moves*moves)
			}
			if len(progress(r, "Novice").Seen) > 0 {
				t.Fatal("the novice remembers a face")
			}
		}
		mean := sum / n
		t.Logf("from %s: %.2f moves over %v attempts", start, mean, n)
		if standardError := math.Sqrt((squares/n - mean*mean) / n); math.Abs(mean-want) > 3*standardError {
			t.Errorf("from %s the mean is %.2f, want %v", start, mean, want)
		}
	}
}

func TestTheSameFilesLearnAnotherHouse(t *testing.T) {
	// Only the map and the names in it change. The lodger knows the old house by name, and stays out.
	loaded := fixture.Builtin("evacuation", "map=../../maps/office.tmx", "learning.WayOut={goal: Facilities}", "vars.start=ManagerRoom",
		"agents.Mentor.spawn=ManagerRoom", "agents.Novice.spawn=ManagerRoom", "agents.Lodger={count: 0, vars: {stumbles: 0}}",
		"things={}", "events.SmokeAlarm={}", "trees.Read=[]", "trees.Cook=[]", "trees.CheckTheRooms=[]", "trees.Hide=[]", "trees.RunOutside=[]")
	for seed := range uint64(20) {
		r := fixture.Start(t, loaded, seed)
		moves := attempts(r, 3)
		first, _ := progress(r, "Mentor").Values.Get(lessons.Move{From: r.ID("ManagerRoom"), To: r.ID("Workspace")})
		if moves[2] != 4 || math.Abs(first-51.2) > 1e-9 {
			t.Errorf("seed %d: %v moves, and the first is worth %v; want 4 and 51.2", seed, moves, first)
		}
	}
}

// calmHouse has no alarm, and keeps the novice in C to be run to.
var calmHouse = sync.OnceValue(func() *scenario.Scenario {
	return fixture.Builtin("evacuation", "events.SmokeAlarm.start=1h", "agents.Novice.do={wait: forever}")
})

// lodgerFeeling runs the calm house with the lodger's mood held where it is put.
func lodgerFeeling(t *testing.T, seed uint64, mood agents.Mood, d time.Duration) *fixture.Run {
	r := fixture.Start(t, calmHouse(), seed)
	for range state.Ticks(d.Seconds()) {
		for axis, value := range mood {
			r.Must(command.SetMood{Agent: "Lodger", Axis: axis, Value: value})
		}
		r.Step()
	}
	return r
}

func TestTheLodgersTableDiffersByEmotion(t *testing.T) {
	for want, mood := range map[string]agents.Mood{
		"Carry on: Read":             {0.5, 0.5, 0.4, 0.5},
		"Investigate: CheckTheRooms": {0.5, 0.5, 0.38, 0.7},
		"Retreat: RunToFriends":      {0.5, 0.5, 0.1, 0.5},
		"Complain: Shout":            {0.5, 0.5, 0.9, 0.5},
	} {
		if got := lodgerFeeling(t, 1, mood, time.Second).Lines("choose"); !slices.Equal(got, []string{"choose Lodger " + want}) {
			t.Errorf("in the mood %v: %q, want %s", mood, got, want)
		}
	}
}

func TestTheSmokeAlarmTakesTheLodgerThroughAllFour(t *testing.T) {
	loaded := fixture.Builtin("evacuation")
	for seed := range uint64(20) {
		var rows []string
		for _, e := range fixture.Start(t, loaded, seed).For(200 * time.Second).Log {
			if e.Kind == "choose" {
				rows = append(rows, e.State)
			}
		}
		if got := strings.Join(slices.Compact(rows), " "); got != "normal anxious fear anger normal" {
			t.Errorf("seed %d: %s", seed, got)
		}
	}
}

func TestInAPanicTheLodgerMovesAndActsWorse(t *testing.T) {
	flee := func(fear float64) (seconds, stumbles float64) {
		for seed := range uint64(20) {
			r := lodgerFeeling(t, seed, agents.Mood{0.5, 0.5, 1 - fear, 0.5}, 30*time.Second)
			seconds, stumbles = seconds+r.When("enter Lodger C")/20, stumbles+r.Var("Lodger.stumbles").Num/20
		}
		return seconds, stumbles
	}
	afraidSeconds, afraidStumbles := flee(0.67)
	panicSeconds, panicStumbles := flee(0.95)
	if afraidSeconds <= 0 || panicSeconds < 1.4*afraidSeconds || panicStumbles < 2*afraidStumbles {
		t.Errorf("afraid: %.1f s and %.1f stumbles; in a panic: %.1f s and %.1f", afraidSeconds, afraidStumbles, panicSeconds, panicStumbles)
	}
}
