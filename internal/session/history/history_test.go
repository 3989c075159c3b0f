package history_test

import (
	"bytes"
	"context"
	"errors"
	"fmt"
	"maps"
	"math"
	"os"
	"slices"
	"strings"
	"testing"
	"time"

	"pgregory.net/rapid"

	"github.com/limbic/limbic/internal/base/random"
	"github.com/limbic/limbic/internal/dev/fixture"
	"github.com/limbic/limbic/internal/engine/action"
	"github.com/limbic/limbic/internal/engine/command"
	"github.com/limbic/limbic/internal/engine/event"
	"github.com/limbic/limbic/internal/engine/feature/speech"
	"github.com/limbic/limbic/internal/engine/state"
	"github.com/limbic/limbic/internal/scenario"
	"github.com/limbic/limbic/internal/session/history"
	"github.com/limbic/limbic/internal/session/savefile"
	"github.com/limbic/limbic/internal/session/view"
	"github.com/limbic/limbic/internal/world/crowd"
)

func TestMain(m *testing.M) {
	fixture.SeedProperties(15)
	os.Exit(m.Run())
}

const minute = 60 * state.TicksPerSecond

var roomy = history.Options{Budget: history.DefaultBudget}

func must(t fixture.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatalf("%v", err)
	}
}

func start(t fixture.T, loaded *scenario.Scenario, o history.Options) *history.Player {
	t.Helper()
	p, err := history.Start(loaded, 1, o)
	must(t, err)
	return p
}

func throughAFile(t fixture.T, p *history.Player, o history.Options) *history.Player {
	t.Helper()
	var file bytes.Buffer
	must(t, savefile.Write(&file, p))
	again, err := savefile.Resume(bytes.NewReader(file.Bytes()), int64(file.Len()), o)
	must(t, err)
	return again
}

func finish(t fixture.T, work func(time.Time) (bool, error)) {
	t.Helper()
	// A deadline that has passed gives the smallest slices.
	for more := true; more; {
		var err error
		more, err = work(time.Now())
		must(t, err)
	}
}

func TestSavingInTheMiddleOfThingsGivesTheHashOfAnUnbrokenRun(t *testing.T) {
	if testing.Short() {
		t.Skip("it plays every scenario many times")
	}
	walking := func(e *scenario.Engine) bool {
		return slices.ContainsFunc(e.World.Crowd.Bodies, func(b crowd.Body) bool { return len(b.Path) > 2 })
	}
	grouped := func(e *scenario.Engine) bool {
		return slices.ContainsFunc(e.Scheduler.Runs, func(r *action.Run) bool { return r.Serial != 0 && r.Tree.Purpose == action.ForGroup })
	}
	burning := func(e *scenario.Engine) bool {
		return slices.ContainsFunc(e.Events.Live, func(in *event.Instance) bool { return len(in.Patch.Tiles) > 3 })
	}
	needed := map[string][]func(*scenario.Engine) bool{"shop": {grouped}, "school": {burning, grouped}, "town": {burning, grouped}}
	staged := map[string][]string{"town": {"place.School.with.events.Fire.start=5m"}}
	for _, name := range scenario.Builtins() {
		t.Run(name, func(t *testing.T) {
			loaded, draws := fixture.Builtin(name, staged[name]...), random.For(1, name)
			p, unbroken := start(t, loaded, history.Options{}), fixture.Start(t, loaded, 1)
			for _, busy := range append(needed[name], walking, walking, walking) {
				from := p.Now()
				p.RunTo(from + int32(draws.Below(200)))
				for ; !busy(p.Engine); p.Step() {
					if p.Now() > from+30*minute {
						t.Fatal("the moment to save at never came")
					}
				}
				p = throughAFile(t, p, history.Options{})
			}
			p.RunTo(p.Now() + minute)
			unbroken.Run(p.Now())
			if unbroken.Hash() != p.Engine.Hash() {
				t.Errorf("at %v the hash is %s, not %s", state.Time(p.Now()), p.Engine.Hash(), unbroken.Hash())
			}
		})
	}
}

func TestEveryPastMomentIsAsItWasAndPlaysOnAsItDid(t *testing.T) {
	if testing.Short() {
		t.Skip("it loads many edits of every scenario")
	}
	versions := fixture.Versions()
	names := slices.Sorted(maps.Keys(versions))
	rapid.Check(t, func(t *rapid.T) {
		// In turn, so that every scenario is met.
		names = append(names[1:], names[0])
		choices := versions[names[0]]
		p, hashes := start(t, choices[0], roomy), map[int32]string{}
		for range 10 {
			p.RunTo(p.Now() + rapid.Int32Range(0, 900).Draw(t, "ticks"))
			if len(p.Engine.World.Actors) < 16 {
				// A small cast has its checkpoints further apart.
				p.RunTo(p.Now() + rapid.Int32Range(0, 4*minute).Draw(t, "more"))
			}
			// A refusal is as good an answer as any.
			if rapid.IntRange(0, 3).Draw(t, "edit") == 3 {
				_ = p.Reload(rapid.SampledFrom(choices).Draw(t, "version"), "edited")
			} else {
				_ = p.Do(fixture.DrawCommand(t, p.Engine))
			}
			hashes[p.Now()] = p.Engine.Hash()
		}
		original, end := p.Line, p.Now()
		for _, player := range []*history.Player{p, throughAFile(t, p, roomy)} {
			for _, tick := range rapid.Permutation(slices.Sorted(maps.Keys(hashes))).Draw(t, "order")[:min(len(hashes), 4)] {
				must(t, player.Seek(tick))
				if player.Engine.Hash() != hashes[tick] {
					t.Fatalf("tick %d is not as it was", tick)
				}
			}
			player.RunTo(end)
			if player.Engine.Hash() != hashes[end] || len(player.Lines) != 1 || player.Departure != "" {
				t.Fatalf("playing forward ends otherwise: %s", player.Departure)
			}
		}
		recording, err := p.Recording()
		must(t, err)
		if departure, err := history.Replay(context.Background(), recording, history.Options{Workers: 2}); departure != "" || err != nil {
			t.Fatalf("the replay gives %q, %v", departure, err)
		}

		must(t, p.Seek(rapid.Int32Range(0, end).Draw(t, "fork")))
		p.Branch()
		p.RunTo(end)
		comparison := p.Compare(p.Line, original)
		finish(t, comparison.Work)
		if p.Line == original || p.Engine.Hash() != hashes[end] || comparison.Difference != (view.Difference{Checked: state.Time(end)}) {
			t.Fatalf("a branch with no change diverges: %+v", comparison.Difference)
		}
	})
}

const moody = `
agents: {Ann: {spawn: West}, Bob: {spawn: East}}
rules:
  Hum: {when: self.anger < 0.8, do: [{say: La}, {wait: 10s}]}
  Shout: {when: self.anger >= 0.8, do: [{say: Grr}, {wait: 10s}]}
events:
  Bell: {at: Hall, states: {ring: {level: 0, next: [{after: 1h, to: end}]}}}
`

func TestAChangeInThePastStartsABranchAndLeavesTheOriginalWhole(t *testing.T) {
	p := start(t, fixture.LoadFiles(fixture.Files(moody)), roomy)
	p.RunTo(3 * minute)
	must(t, p.Do(command.Trigger{Event: "Bell"}))
	p.RunTo(4 * minute)
	must(t, p.Do(command.End{Instance: p.Engine.Events.Live[0].ID}))
	p.RunTo(5 * minute)
	original, hash := p.Line, p.Engine.Hash()

	must(t, p.Seek(minute))
	if p.Do(command.SetMood{Agent: "Nobody"}) == nil || p.Line != original {
		t.Fatal("a refused command starts a branch")
	}
	must(t, p.Do(command.SetMood{Agent: "Bob", Axis: 2, Value: 1}))
	// An extra deed numbers the later event otherwise.
	must(t, p.Do(command.ForceRule{Agent: "Ann", Rule: "Hum"}))
	if p.Line == original || len(p.Lines) != 2 || p.Line.Change != "You moved Bob's fear–anger" || p.Line.End != minute {
		t.Fatalf("the branch is %+v", p.Line)
	}
	p.RunTo(3*minute + 5)
	if len(p.Engine.Events.Live) != 1 {
		t.Error("the original's trigger is not carried into the branch")
	}
	p.RunTo(5 * minute)
	if len(p.Engine.Events.Live) != 0 {
		t.Error("the original's End does not find its event in the branch")
	}
	c := p.Compare(p.Line, original)
	finish(t, c.Work)
	if want := (view.Parting{Found: true, At: time.Minute, Agent: "Bob", Here: "Bob's anger is 1.00", There: "Bob's anger is 0.50"}); c.Felt != want {
		t.Errorf("the first mood to differ is %+v", c.Felt)
	}
	if !c.Did.Found || c.Did.At != time.Minute || c.Did.Agent != "Ann" || !strings.Contains(c.Did.Here, "because of you") {
		t.Errorf("the first deed to differ is %+v", c.Did)
	}
	other := p.Player(original)
	must(t, other.Seek(5*minute))
	if other.Engine.Hash() != hash || p.Engine.Hash() == hash {
		t.Error("the original has changed, or the branch has not")
	}
}

func TestAnEditInThePastIsNotUndoneByALaterOne(t *testing.T) {
	saying := func(word string) *scenario.Scenario {
		return fixture.LoadFiles(fixture.Files(strings.Replace(moody, "La", word, 1)))
	}
	p := start(t, saying("one"), roomy)
	p.RunTo(2 * minute)
	must(t, p.Reload(saying("two"), "second"))
	p.RunTo(3 * minute)
	must(t, p.Seek(minute))
	must(t, p.Reload(saying("three"), "third"))
	p.RunTo(3 * minute)
	if speech.Of(p.Engine.World, p.Engine.World.Actors[0]).Text != "three" {
		t.Errorf("Ann says %q", speech.Of(p.Engine.World, p.Engine.World.Actors[0]).Text)
	}
}

func TestHistoryThinsWithinItsBudgetAndEveryMomentStays(t *testing.T) {
	if testing.Short() {
		t.Skip("it plays a long run")
	}
	const budget = 2 << 20 // about twelve of the run's thirty checkpoints
	p, hashes := start(t, fixture.Builtin("office"), history.Options{Budget: budget}), map[int32]string{}
	for p.Now() < 240*minute {
		p.RunTo(p.Now() + 37*minute + 1)
		hashes[p.Now()] = p.Engine.Hash()
		if p.Used() > budget || p.Off {
			t.Fatalf("at %v it takes %d bytes, and Off is %v", state.Time(p.Now()), p.Used(), p.Off)
		}
	}
	if p.Notices != 1 || !strings.Contains(p.Notice, "filled its 2 MB") {
		t.Errorf("%d notices, the last %q", p.Notices, p.Notice)
	}
	for tick, hash := range hashes {
		must(t, p.Seek(tick))
		if p.Engine.Hash() != hash || p.Used() > budget {
			t.Errorf("tick %d is not as it was, or history takes %d bytes", tick, p.Used())
		}
	}
}

func TestHistorySwitchesOffWhereItCannotFitAndSavingStillWorks(t *testing.T) {
	p := start(t, fixture.Builtin("office"), history.Options{Budget: 1 << 19})
	p.RunTo(minute)
	early := p.Engine.Hash()
	p.RunTo(20 * minute)
	if !p.Off || !strings.Contains(p.Notice, "History is off") || len(p.Line.Checkpoints) > 0 || !errors.Is(p.Seek(0), history.ErrOff) {
		t.Fatalf("Off is %v, with %d checkpoints and the notice %q", p.Off, len(p.Line.Checkpoints), p.Notice)
	}
	again := throughAFile(t, p, roomy)
	if again.Engine.Hash() != p.Engine.Hash() {
		t.Error("the save is of another state")
	}
	must(t, again.Seek(minute))
	if again.Engine.Hash() != early {
		t.Error("with room for history, the save does not rewind")
	}
}

func TestNoBranchIsEverForgotten(t *testing.T) {
	p := start(t, fixture.LoadFiles(fixture.Files(moody)), roomy)
	for range 12 {
		p.RunTo(p.Now() + 50)
		must(t, p.Seek(p.Now()-10))
		p.Branch()
	}
	if len(p.Lines) != 13 || p.Line != p.Lines[12] || p.Notices > 0 {
		t.Errorf("%d lines, and the notice %q", len(p.Lines), p.Notice)
	}
	if shared := history.Shared(p.Line, p.Lines[0]); shared != 40 {
		t.Errorf("the last and the original share %d ticks", shared)
	}
}

// ends describes every line: what it is called, where it leaves the original, and the state at its end.
func ends(t fixture.T, p *history.Player) (lines []string) {
	for _, l := range p.Lines {
		viewer := p.Player(l).Viewer()
		must(t, viewer.Seek(l.End))
		lines = append(lines, fmt.Sprint(l.Name, l.Change, l == p.Line, history.Shared(l, p.Lines[0]), l.End, len(l.Marks), viewer.Engine.Hash()))
	}
	return lines
}

func TestASaveHoldsEveryBranchUpToItsEnd(t *testing.T) {
	loaded := fixture.LoadFiles(fixture.Files(moody))
	rapid.Check(t, func(t *rapid.T) {
		p := start(t, loaded, roomy)
		for range 6 {
			p.RunTo(p.Now() + rapid.Int32Range(1, 10*minute).Draw(t, "ticks"))
			must(t, p.Seek(rapid.Int32Range(0, p.Now()).Draw(t, "back")))
			must(t, p.Do(command.SetMood{Agent: "Bob", Axis: 2, Value: rapid.Float64Range(0, 1).Draw(t, "anger")}))
			if l := rapid.SampledFrom(p.Lines).Draw(t, "line"); l != p.Line && l != p.Lines[0] && rapid.Bool().Draw(t, "discard") {
				p.Discard(l)
			}
		}
		want := ends(t, p)
		// Passing through a run with history off must lose none either.
		again := throughAFile(t, throughAFile(t, p, history.Options{}), roomy)
		if got := ends(t, again); !slices.Equal(got, want) {
			t.Fatalf("the save has\n%q, not\n%q", got, want)
		}
		recording, err := again.Recording()
		must(t, err)
		if departure, err := history.Replay(context.Background(), recording, history.Options{Workers: 1}); departure != "" || err != nil {
			t.Fatalf("the replay gives %q, %v", departure, err)
		}
	})
}

func TestAMomentHasTheSameJournalHoweverItIsReached(t *testing.T) {
	p := start(t, fixture.Builtin("office"), roomy)
	length := func() int { return len(slices.Collect(p.Engine.World.Journal.Latest())) }
	p.RunTo(9 * minute)
	played := length()
	p.Step()
	must(t, p.Seek(9*minute))
	if length() != played {
		t.Errorf("one step back leaves %d entries of %d", length(), played)
	}
}

func TestPlotsGiveWhatTheAgentReallyHad(t *testing.T) {
	p := start(t, fixture.Builtin("office"), roomy)
	truth := map[time.Duration][2]view.Mood{}
	for ; p.Now() <= 20*minute; p.Step() {
		ada, _ := p.Engine.World.ActorNamed("Ada")
		mind := p.Engine.World.Peek(ada)
		memory, _ := mind.Memory(p.Engine.Find("Manager"))
		truth[state.Time(p.Now())] = [2]view.Mood{mind.Mood(), memory.Opinion}
	}
	probe := p.NewProbe(p.Line, view.Curve{Agent: "Ada", OpinionOf: "Manager"})
	finish(t, probe.Work)
	opinions, progress := probe.Plot(nil)
	moods := p.Line.Samples.Of("Ada", nil)
	if progress != 1 || len(opinions) != len(moods) || len(moods) < 256 || !opinions[0].Unknown || opinions[len(moods)-1].Mood[2] > 0.4 {
		t.Fatalf("%d opinions at progress %v, and %d moods", len(opinions), progress, len(moods))
	}
	for i, mood := range moods {
		if want := truth[mood.Time]; math.Abs(mood.Mood[2]-want[0][2]) > 1e-4 || opinions[i].Mood != want[1] {
			t.Fatalf("at %v the plots have %v and %v, not %v", mood.Time, mood.Mood, opinions[i].Mood, want)
		}
	}
}

// A change that the recording does not list stands for another release's engine doing otherwise.
func TestARecordingThatReplaysOtherwiseOpensWholeAndSaysWhere(t *testing.T) {
	p := start(t, fixture.Builtin("office"), roomy)
	p.RunTo(10 * minute)
	must(t, p.Engine.Do(command.SetOpinion{Agent: "Ben", Of: "Desk2", Value: 0.51}))
	p.RunTo(20 * minute)
	recording, err := p.Recording()
	must(t, err)
	departure, err := history.Replay(context.Background(), recording, history.Options{Workers: 1})
	must(t, err)
	if !strings.Contains(departure, "between 8m32s and 17m4s") || !strings.Contains(departure, "Ben") {
		t.Errorf("the replay says %q", departure)
	}
	again := throughAFile(t, p, roomy)
	must(t, again.Seek(0))
	again.RunTo(20 * minute)
	if again.Engine.Hash() != p.Engine.Hash() || again.Notices != 1 || !strings.Contains(again.Notice, departure) {
		t.Errorf("played through, it ends otherwise than recorded, or says %q", again.Notice)
	}
}

func TestMarksKeepWhatMattersInALongRun(t *testing.T) {
	p := start(t, fixture.LoadFiles(fixture.Files(moody+"  Tick: {at: Kitchen, every: 1s, level: 0}\n  Boom: {at: Hall, start: 5s, level: 3}")), roomy)
	for range 20 {
		must(t, p.Do(command.SetMood{Agent: "Ann", Value: 0.9}))
		p.Step()
	}
	p.RunTo(120 * minute)
	count := func(text string) (n int) {
		for _, m := range p.Line.Marks {
			if strings.HasPrefix(m.Text, text) {
				n++
			}
		}
		return n
	}
	if n := len(p.Line.Marks); n < 1000 || n > 2048 || count("You moved Ann's") != 1 || count("The boom starts at Hall") != 1 {
		t.Errorf("%d marks, starting %+v", n, p.Line.Marks[:3])
	}
}

func TestAReplayThatDepartsAfterTheLastButOneCheckpointStillEndsAsRecorded(t *testing.T) {
	p := start(t, fixture.Builtin("office"), roomy)
	p.RunTo(minute)
	must(t, p.Engine.Do(command.SetOpinion{Agent: "Ben", Of: "Desk2", Value: 0.51}))
	p.RunTo(2 * minute)
	again := throughAFile(t, p, roomy)
	must(t, again.Seek(0))
	again.RunTo(2 * minute)
	if again.Engine.Hash() != p.Engine.Hash() || !strings.Contains(again.Notice, "between 0s and 2m0s") {
		t.Errorf("played through, it ends otherwise than recorded, or says %q", again.Notice)
	}
}
