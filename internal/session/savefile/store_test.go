package savefile_test

import (
	"io"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/limbic/limbic/internal/dev/fixture"
	"github.com/limbic/limbic/internal/engine/command"
	"github.com/limbic/limbic/internal/session/history"
	"github.com/limbic/limbic/internal/session/savefile"
)

func store(t *testing.T, name string, p *history.Player) (note string) {
	t.Helper()
	note, err := savefile.Store(name, func(w io.Writer) error { return savefile.Write(w, p) })
	must(t, err)
	return note
}

func hashIn(t *testing.T, name string) string {
	t.Helper()
	p, err := savefile.Open(name, roomy)
	must(t, err)
	return p.Engine.Hash()
}

func TestASaveIsReplacedOnlyByOneThatHoldsAllOfItsRun(t *testing.T) {
	started := func(yaml string, seed uint64, ticks int32) *history.Player {
		p, err := history.Start(fixture.LoadFiles(fixture.Files(yaml)), seed, roomy)
		must(t, err)
		p.RunTo(ticks)
		return p
	}
	first := func() *history.Player {
		p := started(busy, 1, 100)
		must(t, p.Do(command.SetMood{Agent: "Ann", Value: 0.9}))
		p.RunTo(200)
		return p
	}
	longer, commanded, branched, pruned := first(), first(), first(), first()
	longer.RunTo(300)
	must(t, commanded.Do(command.SetMood{Agent: "Bob", Value: 0.1}))
	for _, p := range []*history.Player{branched, pruned} {
		must(t, p.Seek(50))
		must(t, p.Do(command.SetMood{Agent: "Bob", Value: 0.1}))
	}
	pruned.Discard(pruned.Lines[0])

	for what, c := range map[string]struct {
		next     *history.Player
		replaces bool
	}{
		"the same run":             {first(), true},
		"the run, played on":       {longer, true},
		"the run, with a command":  {commanded, true},
		"the run, with a branch":   {branched, true},
		"a branch without the run": {pruned, false},
		"less of the run":          {started(busy, 1, 50), false},
		"the run with no command":  {started(busy, 1, 300), false},
		"another seed":             {started(busy, 2, 300), false},
		"another scenario":         {started("agents: {Zed: {}}", 1, 300), false},
	} {
		dir := t.TempDir()
		name, aside := filepath.Join(dir, "day.limbic"), filepath.Join(dir, "day-earlier.limbic")
		store(t, name, first())
		note := store(t, name, c.next)
		if hashIn(t, name) != c.next.Engine.Hash() || (note == "") != c.replaces {
			t.Errorf("%s: it is not what the file holds, or the note is %q", what, note)
		}
		if !c.replaces && (!strings.Contains(note, aside) || hashIn(t, aside) != first().Engine.Hash()) {
			t.Errorf("%s: the earlier run is not where %q says", what, note)
		}
	}
}

func TestARunThatCannotBeSavedWhereAskedIsSavedElsewhere(t *testing.T) {
	t.Chdir(t.TempDir())
	p := played(t)
	must(t, os.WriteFile("locked.limbic", saved(t, p), 0o444))
	p.RunTo(800)
	for name, instead := range map[string]string{"locked.limbic": "locked.limbic", "gone/day.limbic": "day.limbic"} {
		instead = filepath.Join(savefile.Folder, instead)
		_, err := savefile.Store(name, func(w io.Writer) error { return savefile.Write(w, p) })
		if err == nil || !strings.Contains(err.Error(), "saved as "+instead) || hashIn(t, instead) != p.Engine.Hash() {
			t.Errorf("%s: %v", name, err)
		}
	}
	if hashIn(t, "locked.limbic") != played(t).Engine.Hash() {
		t.Error("the read-only save has changed")
	}
}

func TestNewSavesNeverShareAName(t *testing.T) {
	dir := filepath.Join(t.TempDir(), "saves")
	for _, want := range []string{"run.limbic", "run-2.limbic", "run-3.limbic"} {
		file, err := savefile.StoreNew(dir, "run", func(io.Writer) error { return nil })
		if err != nil || file != filepath.Join(dir, want) {
			t.Errorf("got %s and %v, want %s", file, err, want)
		}
	}
}
