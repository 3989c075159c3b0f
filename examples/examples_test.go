package examples_test

import (
	"fmt"
	"io/fs"
	"os"
	"path"
	"regexp"
	"slices"
	"strings"
	"testing"
	"testing/fstest"
	"time"

	"github.com/limbic/limbic/agents"
	"github.com/limbic/limbic/sim"
)

// folder is where the tutorial tells its reader to work.
const folder = "examples/mine"

var (
	fileBlock     = regexp.MustCompile("(?s)```yaml title=\"(.+?)\"\n(.*?)```")
	errorBlock    = regexp.MustCompile("(?s)```text\n(.*?)\n```")
	includeAdvice = regexp.MustCompile("`(include: .*?)`")
	includeLine   = regexp.MustCompile("include: .*")
	editAdvice    = regexp.MustCompile("In `(.+?)`, change `(.+?)` to `(.+?)`")
)

func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func read(t *testing.T, name string) string {
	t.Helper()
	data, err := os.ReadFile(name)
	must(t, err)
	return strings.ReplaceAll(string(data), "\r\n", "\n")
}

// checkout is the repository with the reader's files laid over it.
type checkout struct{ saved fstest.MapFS }

func (c checkout) Open(name string) (fs.File, error) {
	if name == folder || strings.HasPrefix(name, folder+"/") {
		return c.saved.Open(name)
	}
	return os.DirFS("..").Open(name)
}

func (c checkout) save(name, text string) {
	c.saved[path.Join(folder, name)] = &fstest.MapFile{Data: []byte(text)}
}

func (c checkout) text(name string) string {
	if file := c.saved[path.Join(folder, name)]; file != nil {
		return string(file.Data)
	}
	return ""
}

// step gives the text under one of the tutorial's numbered headings.
func step(t *testing.T, number int) string {
	t.Helper()
	_, rest, found := strings.Cut(read(t, "../docs/tutorial.md"), fmt.Sprintf("\n## %d. ", number))
	if !found {
		t.Fatalf("the tutorial has no step %d", number)
	}
	text, _, _ := strings.Cut(rest, "\n## ")
	return text
}

// follow saves the files and the include list that a step gives.
func (c checkout) follow(text string) {
	for _, block := range fileBlock.FindAllStringSubmatch(text, -1) {
		c.save(block[1], block[2])
	}
	if advice := includeAdvice.FindStringSubmatch(text); advice != nil {
		c.save("scenario.yaml", includeLine.ReplaceAllLiteralString(c.text("scenario.yaml"), advice[1]))
	}
}

func filesAfter(t *testing.T, last int) checkout {
	t.Helper()
	c := checkout{fstest.MapFS{}}
	c.save("tavern.tmx", read(t, "tavern/tavern.tmx"))
	for number := 1; number <= last; number++ {
		c.follow(step(t, number))
	}
	return c
}

// run is a simulation with the journal of its latest stretch.
type run struct {
	*sim.Simulation
	journal []sim.Entry
}

func (r *run) note(e sim.Entry) { r.journal = append(r.journal, e) }

// play runs a stretch that must have no warning, no problem and nobody stuck.
func (r *run) play(t *testing.T, d time.Duration) {
	t.Helper()
	r.journal = nil
	r.Run(d)
	if warnings := r.Warnings(); len(warnings) > 0 {
		t.Errorf("warnings: %q", warnings)
	}
	for _, e := range r.journal {
		if e.Kind == "stuck" || e.Kind == "problem" {
			t.Errorf("%+v", e)
		}
	}
}

// find gives the entries that agree with every field set in like.
func (r *run) find(like sim.Entry) (found []sim.Entry) {
	fits := func(want, got string) bool { return want == "" || want == got }
	for _, e := range r.journal {
		if fits(like.Kind, e.Kind) && fits(like.Agent, e.Agent) && fits(like.Rule, e.Rule) &&
			fits(like.State, e.State) && fits(like.Text, e.Text) && fits(like.Reason, e.Reason) {
			found = append(found, e)
		}
	}
	return found
}

func (r *run) expect(t *testing.T, like sim.Entry) sim.Entry {
	t.Helper()
	found := r.find(like)
	if len(found) == 0 {
		t.Fatalf("the journal has nothing like %+v", like)
	}
	return found[0]
}

// tavernAt does as the reader does: it opens the tavern at step 2, and saves each
// later step into the running game a few minutes after the one before.
func tavernAt(t *testing.T, last int) (*run, checkout) {
	t.Helper()
	c, r := filesAfter(t, 2), &run{}
	var err error
	r.Simulation, err = sim.Load(c, folder, sim.Options{Seed: 1, Journal: r.note})
	must(t, err)
	for number := 3; number <= last; number++ {
		r.play(t, 3*time.Minute)
		c.follow(step(t, number))
		must(t, r.Reload())
	}
	return r, c
}

func TestTheKeeperRepeatsARoutine(t *testing.T) {
	r, _ := tavernAt(t, 2)
	r.play(t, 2*time.Minute)
	if calls := r.find(sim.Entry{Kind: "say", Agent: "Keeper", Text: "Fresh ale!"}); len(calls) < 3 {
		t.Errorf("the keeper called %d times, want 3 or more", len(calls))
	}
}

func TestOnlyTheAngryQuarrel(t *testing.T) {
	r, _ := tavernAt(t, 3)
	r.play(t, 5*time.Minute)
	r.expect(t, sim.Entry{Kind: "done", Rule: "Drink"})
	r.expect(t, sim.Entry{Kind: "done", Rule: "Darts"})
	r.expect(t, sim.Entry{Kind: "done", Rule: "Quarrel", Agent: "Grump"})
	for _, e := range r.find(sim.Entry{Kind: "decide", Rule: "Quarrel"}) {
		if e.Agent != "Grump" {
			t.Errorf("%s quarrels unprovoked", e.Agent)
		}
	}
	must(t, r.SetMood("Guest1", agents.Anger, 1))
	r.play(t, time.Minute)
	r.expect(t, sim.Entry{Kind: "decide", Rule: "Quarrel", Agent: "Guest1"})
}

func TestGuestsTellOfQuarrels(t *testing.T) {
	r, _ := tavernAt(t, 4)
	r.play(t, 5*time.Minute)
	r.expect(t, sim.Entry{Kind: "say", Text: "Have you heard?"})
	if told := r.expect(t, sim.Entry{Kind: "tell"}); !strings.Contains(told.Text, "quarrelling") {
		t.Errorf("told of %q, want a quarrel", told.Text)
	}
}

func TestTheMistakeIsReportedAsPrintedAndCostsNothing(t *testing.T) {
	r, c := tavernAt(t, 5)
	edit, printed := editAdvice.FindStringSubmatch(step(t, 5)), errorBlock.FindStringSubmatch(step(t, 5))
	if edit == nil || printed == nil {
		t.Fatal("step 5 lacks its edit or its error")
	}
	name, right := edit[1], c.text(edit[1])
	c.save(name, strings.Replace(right, edit[2], edit[3], 1))
	if err := r.Reload(); err == nil || !strings.Contains(err.Error(), printed[1]) {
		t.Fatalf("got %v\nwant %s", err, printed[1])
	}
	r.Run(5 * time.Minute)
	r.expect(t, sim.Entry{Kind: "done", Rule: "Gossip"})

	before := r.Report().Agents
	c.save(name, right)
	must(t, r.Reload())
	for i, after := range r.Report().Agents {
		if after.Mood != before[i].Mood || after.Memories != before[i].Memories {
			t.Errorf("saving changed %+v to %+v", before[i], after)
		}
	}
}

func TestTheToastComesByItselfAndGathersEveryone(t *testing.T) {
	r, _ := tavernAt(t, 6)
	due := r.Now() + 5*time.Minute + sim.Tick
	r.play(t, 6*time.Minute)
	if cast := r.expect(t, sim.Entry{Kind: "cast", Agent: "Keeper", Text: "host"}); cast.Time > due.Seconds() {
		t.Errorf("the toast came at %v s, want it by %v", cast.Time, due)
	}
	if cheers := r.find(sim.Entry{Kind: "say", Text: "Cheers!"}); len(cheers) != 5 {
		t.Errorf("%d guests cheered, want 5", len(cheers))
	}
	r.expect(t, sim.Entry{Kind: "event", State: "end"})
}

func TestATriggeredToastLeavesTheGuestsHappier(t *testing.T) {
	r, _ := tavernAt(t, 6)
	before := r.Report().Agents
	must(t, r.Trigger("Toast", ""))
	r.play(t, sim.Tick)
	for ; r.find(sim.Entry{Kind: "event", State: "end"}) == nil; r.play(t, sim.Tick) {
		if r.Now() > time.Hour {
			t.Fatal("the toast never ends")
		}
	}
	for i, after := range r.Report().Agents {
		if after.Name != "Keeper" && after.Mood.Happiness <= before[i].Mood.Happiness {
			t.Errorf("%s went from %+v to %+v", after.Name, before[i].Mood, after.Mood)
		}
	}
}

func TestTheTutorialEndsAtTheFinishedTavern(t *testing.T) {
	c := filesAfter(t, 7)
	finished, err := os.ReadDir("tavern")
	must(t, err)
	if len(finished) != len(c.saved) {
		t.Errorf("the tavern has %d files, and the tutorial makes %d", len(finished), len(c.saved))
	}
	for _, file := range finished {
		if read(t, path.Join("tavern", file.Name())) != c.text(file.Name()) {
			t.Errorf("%s differs from the tutorial's", file.Name())
		}
	}
}

func hospital(t *testing.T, seed uint64, set ...string) *run {
	t.Helper()
	r := &run{}
	var err error
	r.Simulation, err = sim.Open("./hospital", sim.Options{Seed: seed, Set: set, Journal: r.note})
	must(t, err)
	return r
}

func TestTheCrashTeamDropsItsWorkAndRevivesThePatient(t *testing.T) {
	if testing.Short() {
		t.Skip("it runs many seeds")
	}
	for seed := uint64(1); seed <= 20; seed++ {
		t.Run(fmt.Sprint("seed ", seed), func(t *testing.T) {
			r := hospital(t, seed)
			// Each stretch holds one arrest, so the second finds whatever the first left behind.
			for range 2 {
				r.play(t, 6*time.Minute)
				start := r.expect(t, sim.Entry{Kind: "event", State: "start"})
				for _, role := range []string{"doctor", "nurse", "porter"} {
					cast := r.expect(t, sim.Entry{Kind: "cast", Text: role})
					if !strings.HasPrefix(strings.ToLower(cast.Agent), role) || cast.Time > start.Time+1 {
						t.Errorf("after an arrest at %v s: %+v", start.Time, cast)
					}
				}
				staff := func(e sim.Entry) bool { return e.Agent == "Doctor" || e.Agent == "Porter" }
				if !slices.ContainsFunc(r.find(sim.Entry{Kind: "fail", Reason: "Arrest"}), staff) {
					t.Error("the arrest interrupted neither the doctor nor the porter")
				}
				r.expect(t, sim.Entry{Kind: "event", State: "revived"})
				r.expect(t, sim.Entry{Kind: "event", State: "end"})
				// PutAway is possible only once the defibrillator has been carried off.
				r.expect(t, sim.Entry{Kind: "done", Agent: "Porter", Rule: "PutAway"})
			}
		})
	}
}

func TestWithNoPorterNobodyIsCastAndTheWarningSaysWhy(t *testing.T) {
	r := hospital(t, 1, "agents.Porter.traits.job=visitor")
	r.Run(5 * time.Minute)
	if !slices.ContainsFunc(r.Warnings(), func(w string) bool { return strings.Contains(w, "porter needs 1") }) {
		t.Errorf("no warning names the porter: %q", r.Warnings())
	}
	if cast := r.find(sim.Entry{Kind: "cast"}); cast != nil {
		t.Errorf("cast without a porter: %+v", cast)
	}
	r.expect(t, sim.Entry{Kind: "event", State: "too_late"})
	r.expect(t, sim.Entry{Kind: "event", State: "end"})
}
