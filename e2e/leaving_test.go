package e2e

import (
	"os"
	"path/filepath"
	"strconv"
	"strings"
	"syscall"
	"testing"
	"time"

	"github.com/jezek/xgb"
	"github.com/jezek/xgb/xproto"

	"github.com/limbic/limbic/e2e/internal/rig"
)

// pressClose does what a window manager does when its close button is clicked.
func (w *window) pressClose() {
	w.t.Helper()
	must := func(err error) {
		w.t.Helper()
		if err != nil {
			w.t.Fatal(err)
		}
	}
	id, err := strconv.Atoi(w.id)
	must(err)
	server, err := xgb.NewConnDisplay(w.display)
	must(err)
	defer server.Close()
	atom := func(name string) xproto.Atom {
		reply, err := xproto.InternAtom(server, false, uint16(len(name)), name).Reply()
		must(err)
		return reply.Atom
	}
	message := xproto.ClientMessageEvent{
		Format: 32, Window: xproto.Window(id), Type: atom("WM_PROTOCOLS"),
		Data: xproto.ClientMessageDataUnionData32New([]uint32{uint32(atom("WM_DELETE_WINDOW")), 0, 0, 0, 0}),
	}
	must(xproto.SendEventChecked(server, false, message.Window, 0, string(message.Bytes())).Check())
}

func (w *window) awaitEnd() {
	w.t.Helper()
	select {
	case <-w.ended:
	case <-time.After(rig.Patience):
		w.t.Fatal("the window stays open")
	}
}

// clickLast clicks a control that ends the program, so no report follows.
func (w *window) clickLast(control string) {
	w.t.Helper()
	w.moveTo(rig.Middle(w.find(control)))
	w.xdotool("click", "1")
	w.awaitEnd()
}

// anger moves the selected person's slider, and gives the paused run after that.
func (w *window) anger() report {
	w.t.Helper()
	w.drag(rig.Along(w.find("mood/2/track"), 0.98))
	w.until("anger", func(r report) bool { return r.Mood[2] > 0.9 })
	return w.settle()
}

func expectSave(t *testing.T, file string, of report) {
	t.Helper()
	out, err := limbic(t, "", "run", "--load", file, "--for", "0s").CombinedOutput()
	if !strings.Contains(string(out), "hash "+of.Hash) {
		t.Errorf("%s does not have the hash %s: %v\n%s", file, of.Hash, err, out)
	}
}

func onlySaveIn(t *testing.T, dir string) string {
	t.Helper()
	saves, _ := filepath.Glob(filepath.Join(dir, "saves", "*"))
	if len(saves) != 1 {
		t.Fatalf("the saves are %q", saves)
	}
	return saves[0]
}

func openPausedIn(t *testing.T, dir string, args ...string) *window {
	t.Helper()
	skipPixels(t)
	needDisplay(t)
	return openProgram(t, built(t), dir, append(args, "--paused")...)
}

func TestAnInterruptedWindowStillSaves(t *testing.T) {
	for _, signal := range []os.Signal{os.Interrupt, syscall.SIGTERM, syscall.SIGHUP} {
		file := filepath.Join(t.TempDir(), "run.limbic")
		w := openPausedIn(t, scratch, "office", "--at", "1m", "--save", file)
		last := w.settle()
		if err := w.process.Signal(signal); err != nil {
			t.Fatal(err)
		}
		w.awaitEnd()
		expectSave(t, file, last)
	}
}

func TestAChangedRunThatIsInterruptedIsSavedUnasked(t *testing.T) {
	dir := t.TempDir()
	w := openPausedIn(t, dir, "office", "--select", "Ada")
	changed := w.anger()
	if err := w.process.Signal(syscall.SIGHUP); err != nil {
		t.Fatal(err)
	}
	w.awaitEnd()
	file := onlySaveIn(t, dir)
	expectSave(t, file, changed)
	if !strings.Contains(w.output.String(), filepath.Base(file)) {
		t.Errorf("it does not say where: %s", &w.output)
	}
}

func TestRestartingOrClosingAChangedRunAsksFirst(t *testing.T) {
	dir := t.TempDir()
	w := openPausedIn(t, dir, "office", "--at", "1m", "--select", "Ada")
	w.anger()
	w.click("restart")
	w.click("leaving/leave")
	start := w.until("the start", func(r report) bool { return r.Milliseconds == 0 && r.Hash != "" })
	if start.Hash != headlessHash(t, "1", 0) || start.Selected != "Ada" {
		t.Errorf("it starts again with the hash %s, and %q selected", start.Hash, start.Selected)
	}

	changed := w.anger()
	w.pressClose()
	w.click("leaving/stay")
	w.until("the question to go", func(r report) bool { return !r.Shows("leaving/stay") })
	w.pressClose()
	w.clickLast("leaving/save")
	expectSave(t, onlySaveIn(t, dir), changed)
}

func TestASaveKeepsItsRunWhenAnotherScenarioIsOpened(t *testing.T) {
	dir := t.TempDir()
	file := filepath.Join(dir, "day.limbic")
	w := openPausedIn(t, dir, "office", "--at", "2m", "--select", "Ada", "--save", file)
	original := w.settle()
	w.drag(rig.Along(w.find("timeline/played"), 0.3))
	branched := w.anger()
	w.click("scenario/shop")
	w.until("the shop", func(r report) bool { return r.Scenario == "shop" })
	w.pressClose()
	w.awaitEnd()
	expectSave(t, file, branched)

	w = openProgram(t, built(t), dir, file)
	if r := w.settle(); len(r.Branches) != 2 || r.Branches[0].End.Milliseconds() != original.End {
		t.Errorf("the save has the branches %+v", r.Branches)
	}
}
