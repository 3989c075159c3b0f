package e2e

import (
	"image"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"

	"github.com/limbic/limbic/e2e/internal/rig"
	"github.com/limbic/limbic/internal/session/view"
)

// changeDesktop runs a tool on the display, and at the end of the test runs it again to undo that.
func changeDesktop(t *testing.T, tool string, do, undo []string) {
	t.Helper()
	display := needDisplay(t)
	rig.NeedProgram(t, tool)
	run := func(args []string) {
		// The test's own context is over by the time of its cleanup.
		command := exec.Command(tool, append([]string{"-display", display}, args...)...)
		if output, err := command.CombinedOutput(); err != nil {
			t.Fatalf("%s %q: %v\n%s", tool, args, err, output)
		}
	}
	run(do)
	t.Cleanup(func() { run(undo) })
}

func TestShortcutsFollowTheKeyboardsLayout(t *testing.T) {
	skipPixels(t)
	// The numbers are X11's codes for the keys that the user presses.
	for _, c := range []struct{ layout, variant, on, back, follow, fast, save, list string }{
		{"fr", "", "shift+59", "58", "41", "12", "ctrl+39", "ctrl+32"},
		{"us", "dvorak", "26", "25", "29", "12", "ctrl+47", "ctrl+39"},
		{"ru", "", "61", "59", "41", "12", "ctrl+39", "ctrl+32"},
	} {
		t.Run(c.layout+c.variant, func(t *testing.T) {
			changeDesktop(t, "setxkbmap", []string{"-layout", c.layout, "-variant", c.variant}, []string{"-layout", "us", "-variant", ""})
			dir := t.TempDir()
			w := openProgram(t, built(t), dir, "office", "--at", "10s", "--paused", "--select", "Ada")
			start := w.last.Milliseconds
			w.press(c.on, func(r report) bool { return r.Milliseconds == start+view.Tick.Milliseconds() })
			w.press(c.back, func(r report) bool { return r.Milliseconds == start })
			w.press(c.follow, func(r report) bool { return r.Following })
			w.press(c.list, func(r report) bool { return r.Shows("saves") })
			if _, err := os.Stat(filepath.Join(dir, "saves")); err == nil {
				t.Error("Ctrl+O has saved")
			}
			w.press(c.save, func(r report) bool { return strings.HasPrefix(r.Toast, "Saved as ") })
			w.press(c.fast, func(r report) bool { return r.Speed == 16 })
		})
	}
}

func TestAtOneAndAHalfScaleNothingIsStretched(t *testing.T) {
	const resources = "RESOURCE_MANAGER"
	changeDesktop(t, "xprop", []string{"-root", "-f", resources, "8s", "-set", resources, "Xft.dpi: 144"}, []string{"-root", "-remove", resources})
	w := openWindow(t, "office", "--paused", "--size", "1040x500")
	w.until("a window of one and a half times that size", func(r report) bool { return r.Size == image.Pt(1560, 750) })
	before, tab := w.look(), w.find("scenario/shop")

	// This width is no whole number of the desktop's units. The panels' scale goes by the height, so it stays.
	w.xdotool("windowmove", w.id, "0", "0", "windowsize", w.id, "1582", "750")
	w.until("the window to grow", func(r report) bool { return r.Size.X > 1560 })
	after := w.look()
	if w.last.Size != after.Bounds().Size() {
		t.Errorf("it draws %v pixels in a window of %v", w.last.Size, after.Bounds().Size())
	}
	if blurred := changed(before, after, tab); blurred > 0 {
		t.Errorf("%.0f%% of a tab's pixels have changed", 100*blurred)
	}
}

func TestPasteReplacesAllThatIsSelected(t *testing.T) {
	rig.NeedProgram(t, "xclip")
	w := openWindow(t, "office", "--paused")
	owner := onDisplay(t, w.display, "xclip", scratch, "-quiet", "-selection", "clipboard")
	owner.Stdin = strings.NewReader("world.time\n>= 7\n")
	if err := owner.Start(); err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() { _ = owner.Wait() }) // the end of the test kills it
	w.until("the text to be copied", func(report) bool {
		return onDisplay(t, w.display, "xclip", scratch, "-out", "-selection", "clipboard").Run() == nil
	})

	w.click("tab/Debug")
	w.click("breakpoints/open")
	w.click("break/expression")
	w.typeText("not this (")
	field := w.find("break/expression")
	plain := w.look()
	w.pressAll("ctrl+a")
	if changed(plain, w.look(), field) < 0.05 {
		t.Error("the selection does not show")
	}
	w.pressAll("ctrl+v")
	w.press("Return", func(r report) bool { return r.Shows("breakpoint/0/remove") })
	w.press("4", func(r report) bool { return r.Paused && r.Milliseconds == 7000 })
}
