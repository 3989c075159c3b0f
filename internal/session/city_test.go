package session_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/limbic/limbic/internal/engine/command"
	"github.com/limbic/limbic/internal/engine/state"
	"github.com/limbic/limbic/internal/session"
	"github.com/limbic/limbic/internal/session/history"
	"github.com/limbic/limbic/internal/session/view"
)

func openCity(t *testing.T, agents int, budget int64) testSession {
	t.Helper()
	s, err := session.Open(session.Options{Scenario: "city", Seed: 1, Settings: []string{fmt.Sprint("repeat.agents=", agents)}, Budget: budget})
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(s.Close)
	return testSession{Session: s, t: t}
}

func TestACitysSceneHasOnlyWhatIsAskedFor(t *testing.T) {
	ts := openCity(t, 200, 0)
	blocks, ada := ts.Setting().Blocks, ts.Find("Block3/Office/Ada")
	var scene view.Scene
	ts.Scene(view.Sight{Tiles: blocks.Bounds(), Afar: true, Also: []view.ID{ada}}, &scene)
	if len(scene.Dots) < 180 || len(scene.Things) > 0 || len(scene.Actors) != 1 || scene.Actors[0].ID != ada {
		t.Errorf("from afar there are %d dots, %d things and the actors %v", len(scene.Dots), len(scene.Things), scene.Actors)
	}
	second := blocks.Tiles(1)
	ts.Scene(view.Sight{Tiles: second}, &scene)
	outside := func(a view.Actor) bool { return a.At.X < float64(second.Min.X) || a.At.Y > float64(second.Max.Y) }
	if len(scene.Dots) > 0 || len(scene.Actors) < 40 || slices.ContainsFunc(scene.Actors, outside) {
		t.Errorf("close up there are %d dots and the actors %v", len(scene.Dots), scene.Actors)
	}
	if len(scene.Things) == 0 || slices.ContainsFunc(scene.Things, func(thing view.Thing) bool { return thing.Block != 1 && !thing.Hidden }) {
		t.Errorf("close up the things are %v", scene.Things)
	}
}

func TestACitysJournalOutlastsTheEnginesAndARewind(t *testing.T) {
	ts := openCity(t, 124, history.DefaultBudget)
	ts.must(ts.Do(command.Trigger{Event: "Block2/School/Fire"}))
	ts.playTo(20 * time.Second)
	ada := ts.Find("Block2/Office/Ada")
	own, first := ts.Journal(ada, 300, nil), ts.JournalOf(0, 4096, nil)
	if len(own) == 0 || !slices.ContainsFunc(first, func(l view.Line) bool { return l.Headline && strings.HasPrefix(l.Text, "Block 2: ") }) {
		t.Fatalf("Ada has the lines %v, and the first block %v", own, first)
	}
	for _, line := range first {
		if line.Kind == "decide" && ts.BlockOf(line.About) != 0 {
			t.Errorf("the first block has the line %+v", line)
		}
	}
	for range state.JournalLength {
		ts.World.Log(state.Entry{Kind: "enter", Agent: "Block2/Abe"})
	}
	if got := ts.Journal(ada, 300, nil); !slices.Equal(got, own) {
		t.Errorf("once the engine's journal has moved on, Ada has %v", got)
	}

	ts.must(ts.Seek(5 * time.Second))
	ts.playTo(20 * time.Second)
	if !slices.Equal(ts.Journal(ada, 300, nil), own) || !slices.Equal(ts.JournalOf(0, 4096, nil), first) {
		t.Error("the same stretch played again has other lines")
	}
}

func TestALargeCastKeepsItsPlotsWhereCheckpointsCannotFit(t *testing.T) {
	ts := openCity(t, 600, 5<<20)
	if timeline := ts.timeline(); !timeline.Off || !timeline.Plotting || !strings.Contains(timeline.Notice, "--history") {
		t.Errorf("from the start the timeline is %+v", timeline)
	}
	before, _ := ts.Plot(view.Curve{}, nil)
	ts.playTo(8 * time.Second)
	if after, _ := ts.Plot(view.Curve{}, nil); len(before) != 1 || len(after) != 2 || after[1].Time != ts.Now() || after[1].Memories <= after[0].Memories {
		t.Errorf("the plot went from %v to %v", before, after)
	}
}
