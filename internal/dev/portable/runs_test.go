package portable

import (
	"os"
	"regexp"
	"strings"
	"sync"
	"testing"
	"time"

	"github.com/limbic/limbic/internal/scenario"
)

const (
	// formVariable is "short" or "long". Without it nothing is built for another target.
	formVariable = "LIMBIC_PORTABLE"
	// requireVariable set to 1 fails a target that would be skipped.
	requireVariable = "LIMBIC_REQUIRE_TARGETS"
)

// trial is a run, and what its transcript must match for it to prove much.
type trial struct {
	Run
	covers []string
}

func (r trial) name() string { return strings.Join(append([]string{r.Scenario}, r.Set...), ",") }

const (
	decision = `"kind":"decide"`
	gossip   = `"kind":"tell"`
	fire     = `"kind":"event".*"event":"[^"]*Fire"`
)

// earlyFire is needed because a school that is left alone might not burn for days.
const earlyFire = "place.School.with.events.Fire.start=10s..40s"

// trials has every built-in scenario, at the length of the chosen form.
func trials(t *testing.T) (all []trial) {
	form := os.Getenv(formVariable)
	if form != "" && form != "short" && form != "long" {
		t.Fatalf("%s is %q, and must be short or long", formVariable, form)
	}
	for _, name := range scenario.Builtins() {
		add := func(short, long time.Duration, set []string, covers ...string) {
			run := Run{Scenario: name, Set: set, For: short}
			if form == "long" {
				run.For = long
			}
			all = append(all, trial{run, append(covers, `"kind":`)})
		}
		switch name {
		case "office":
			add(15*time.Minute, 3*time.Hour, []string{"mind.model=tuned"}, decision, gossip)
			add(15*time.Minute, 3*time.Hour, []string{"mind.model=paper"}, decision, gossip)
		case "school":
			add(3*time.Minute, 30*time.Minute, nil, fire)
		case "town":
			add(6*time.Minute, time.Hour, []string{earlyFire}, fire, gossip)
		case "city":
			size := "repeat.agents=300"
			if form == "long" {
				size = "repeat.agents=2000"
			}
			// So soon after waking, people have only small news to tell.
			add(100*time.Second, 3*time.Minute, []string{size, earlyFire, "mind.news_threshold=0"}, fire, gossip)
		default:
			add(5*time.Minute, time.Hour, nil)
		}
	}
	if len(all) == 0 {
		t.Fatal("there are no built-in scenarios")
	}
	return all
}

func (r trial) transcript(workers int) (string, error) {
	var out strings.Builder
	r.Workers = workers
	err := r.Transcribe(&out)
	return out.String(), err
}

// references holds a func() (string, error) for each trial's name.
var references sync.Map

// reference is the transcript of this process on one worker.
func (r trial) reference(t *testing.T) string {
	once, _ := references.LoadOrStore(r.name(), sync.OnceValues(func() (string, error) { return r.transcript(1) }))
	transcript, err := once.(func() (string, error))()
	if err != nil {
		t.Fatal(err)
	}
	return transcript
}

func TestTheRunsHaveWhatTheyAreMeantToCover(t *testing.T) {
	if testing.Short() {
		t.Skip("it plays every scenario")
	}
	t.Parallel()
	for _, r := range trials(t) {
		for _, pattern := range r.covers {
			if !regexp.MustCompile(pattern).MatchString(r.reference(t)) {
				t.Errorf("%v of %s has no %s", r.For, r.name(), pattern)
			}
		}
	}
}
