package scenarios_test

import (
	"cmp"
	"maps"
	"os"
	"slices"
	"strconv"
	"strings"
	"testing"
	"time"

	"github.com/limbic/limbic/agents"
	"github.com/limbic/limbic/internal/dev/fixture"
	"github.com/limbic/limbic/internal/engine/feature/stories"
	"github.com/limbic/limbic/internal/engine/state"
)

// checkNews wants much to be told, and little of it twice or straight back.
func checkNews(t *testing.T, day []state.Entry) (mostTold float64) {
	t.Helper()
	told, byDeed := map[[3]string]bool{}, map[string]float64{}
	var tellings, repeats, returns float64
	for _, e := range day {
		if e.Kind != "tell" {
			continue
		}
		tellings++
		byDeed[e.About]++
		if told[[3]string{e.Agent, e.To, e.About}] {
			repeats++
		}
		if told[[3]string{e.To, e.Agent, e.About}] {
			returns++
		}
		told[[3]string{e.Agent, e.To, e.About}] = true
	}
	mostTold = slices.Max(slices.Collect(maps.Values(byDeed))) / tellings
	t.Logf("%v tellings: %.2f%% repeats, %.2f%% back to a teller, %.0f%% of one deed", tellings, 100*repeats/tellings, 100*returns/tellings, 100*mostTold)
	if tellings < 500 || repeats >= 0.05*tellings || returns >= 0.01*tellings {
		t.Error("there is too little news, or it goes round in circles")
	}
	return mostTold
}

// storiesOf counts the stories of two or more steps by name.
func storiesOf(w *state.World, log []state.Entry) map[string]int {
	counts := map[string]int{}
	for _, e := range log {
		if e.Kind == "story" && len(stories.Patterns(w.Definitions)[stories.Index(w.Definitions, e.Story)].Steps) > 1 {
			counts[e.Story]++
		}
	}
	return counts
}

func checkStories(t *testing.T, day map[string]int) (total int) {
	t.Helper()
	for _, n := range day {
		total += n
	}
	t.Logf("%d stories of %d kinds", total, len(day))
	if total < 10 || len(day) < 5 {
		t.Errorf("a day has too few stories: %v", day)
	}
	return total
}

func checkNoon(t *testing.T, w *state.World) {
	t.Helper()
	var happy, sad int
	for _, a := range w.Actors {
		if level := w.Peek(a).Mood().Level(agents.Happiness); level > 0.5 {
			happy++
		} else if level < 0.5 {
			sad++
		}
	}
	t.Logf("at noon %d are happy and %d sad", happy, sad)
	if 10*min(happy, sad) < len(w.Actors) {
		t.Error("nearly everyone feels the same")
	}
}

// playAWeek gives the person who is most often in its headlines.
func playAWeek(t *testing.T, seed uint64) string {
	r := fixture.Start(t, fixture.Builtin("town"), seed)
	untilNoon := 12*time.Hour - state.Time(r.World.Clock)
	var totals []int
	kinds, fame, bonds := map[string]int{}, map[string]int{}, map[string]bool{}
	for day := range 7 {
		r.Log = r.Log[:0]
		checkNoon(t, r.For(untilNoon).World)
		r.For(24*time.Hour - untilNoon).Check()
		if mostTold := checkNews(t, r.Log); day > 0 && mostTold > 0.25 {
			t.Error("one deed is all that they talk of")
		}
		told := storiesOf(r.World, r.Log)
		totals = append(totals, checkStories(t, told))
		maps.Copy(kinds, told)
		for _, e := range r.Log {
			switch e.Kind {
			case "story":
				fame[e.Agent]++
				fame[e.To]++
			case "bond":
				bonds[e.State] = true
			case "stuck", "problem":
				t.Errorf("%+v", e)
			}
		}
	}
	delete(fame, "")
	star := slices.MaxFunc(slices.Sorted(maps.Keys(fame)), func(a, b string) int { return cmp.Compare(fame[a], fame[b]) })
	t.Logf("seed %d: %v stories a day, of %d kinds, and most of all about %s", seed, totals, len(kinds), star)
	if len(kinds) < 12 || 2*totals[6] < totals[1] || !bonds["start"] || !bonds["end"] {
		t.Error("the week runs out of stories, or bonds do not both form and end")
	}
	return star
}

// A week takes two minutes, so this runs only when asked for: LIMBIC_WEEKS=101,102,103 go test ./scenarios -run Week -v -timeout 1h
func TestATownIsWorthWatchingForAWeek(t *testing.T) {
	seeds := os.Getenv("LIMBIC_WEEKS")
	if seeds == "" {
		t.Skip("set LIMBIC_WEEKS to some seeds, with commas between")
	}
	var stars []string
	for seed := range strings.SplitSeq(seeds, ",") {
		n, err := strconv.ParseUint(seed, 10, 64)
		if err != nil {
			t.Fatal(err)
		}
		stars = append(stars, playAWeek(t, n))
	}
	if len(stars) > 1 && len(slices.Compact(slices.Clone(stars))) == 1 {
		t.Errorf("%s is the star of every week", stars[0])
	}
}
