package e2e

import (
	"bytes"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"image"
	"image/png"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
	"testing"
	"time"

	"github.com/limbic/limbic/e2e/internal/rig"
)

type report = rig.Report

// window is a running Limbic, as a user at the display has it.
type window struct {
	t           testing.TB
	display, id string
	reportPath  string
	output      bytes.Buffer
	process     *os.Process
	ended       chan struct{}
	last        report
	// pressedAt and pressedWhen are those of the last press that the window has seen.
	pressedAt   image.Point
	pressedWhen time.Time
}

func openWindow(t testing.TB, args ...string) *window {
	t.Helper()
	needDisplay(t)
	return openProgram(t, built(t), scratch, args...)
}

// openProgram opens the window of any copy of Limbic, in a folder.
func openProgram(t testing.TB, program, dir string, args ...string) *window {
	t.Helper()
	w := &window{t: t, display: needDisplay(t), reportPath: filepath.Join(t.TempDir(), "report.json"), ended: make(chan struct{})}
	var screen image.Point
	if _, err := fmt.Sscan(w.xdotool("getdisplaygeometry"), &screen.X, &screen.Y); err != nil {
		t.Fatal(err)
	}
	if !slices.Contains(args, "--size") {
		args = append(args, "--size", fmt.Sprintf("%dx%d", min(screen.X, 1280), min(screen.Y, 720)))
	}
	command := onDisplay(t, w.display, program, dir, args...)
	command.Env = append(command.Env, "LIMBIC_WINDOW_REPORT="+w.reportPath)
	command.Stdout, command.Stderr = &w.output, &w.output
	if err := command.Start(); err != nil {
		t.Fatal(err)
	}
	w.process = command.Process
	go func() {
		_ = command.Wait() // the end of the test kills it
		close(w.ended)
	}()
	t.Cleanup(func() { <-w.ended })
	w.until("the window to open", func(r report) bool { return r.Serial > 1 })
	found := w.xdotool("search", "--sync", "--all", "--onlyvisible", "--pid", strconv.Itoa(command.Process.Pid), "--name", "^Limbic")
	w.id, _, _ = strings.Cut(found, "\n")
	return w
}

func (w *window) run(tool string, args ...string) []byte {
	w.t.Helper()
	ctx, cancel := context.WithTimeout(w.t.Context(), rig.Patience)
	defer cancel()
	var complaint bytes.Buffer
	command := exec.CommandContext(ctx, tool, args...)
	command.Env, command.Stderr = append(os.Environ(), "DISPLAY="+w.display), &complaint
	output, err := command.Output()
	if err != nil {
		w.t.Fatalf("%s %q: %v\n%s", tool, args, err, &complaint)
	}
	return output
}

func (w *window) xdotool(args ...string) string {
	w.t.Helper()
	return strings.TrimSpace(string(w.run("xdotool", args...)))
}

// until polls for a report that is newer than the last one and meets a condition.
func (w *window) until(what string, met func(report) bool) report {
	w.t.Helper()
	for deadline := time.After(rig.Patience); ; {
		var r report
		if data, err := os.ReadFile(w.reportPath); err == nil {
			if err := json.Unmarshal(data, &r); err != nil {
				w.t.Fatal(err)
			}
		}
		if r.Serial > w.last.Serial {
			w.last = r
			if met(r) {
				return r
			}
		}
		select {
		case <-w.ended:
			w.t.Fatalf("the program ended while waiting for %s:\n%s", what, &w.output)
		case <-deadline:
			w.last.Controls, w.last.Opinions = nil, nil
			w.t.Fatalf("gave up waiting for %s; the window says %+v", what, w.last)
		case <-time.After(10 * time.Millisecond):
		}
	}
}

// settle waits for the window to take in what was done so far, and to draw it.
func (w *window) settle() report {
	w.t.Helper()
	next := func() report { return w.until("another frame", func(report) bool { return true }) }
	next()
	next()
	return next()
}

func (w *window) find(control string) image.Rectangle {
	w.t.Helper()
	return w.until(control+" to show", func(r report) bool { return r.Shows(control) }).Controls[control]
}

func (w *window) moveTo(at image.Point) {
	w.t.Helper()
	w.xdotool("windowraise", w.id, "mousemove", "--window", w.id, strconv.Itoa(at.X), strconv.Itoa(at.Y))
	w.until(fmt.Sprint("the pointer to reach ", at), func(r report) bool {
		return r.Cursor.Sub(at).In(image.Rect(-1, -1, 2, 2))
	})
}

// drag presses at the first point and lets go at the last.
func (w *window) drag(path ...image.Point) {
	w.t.Helper()
	w.hold(path...)
	w.letGo()
}

func (w *window) hold(path ...image.Point) {
	w.t.Helper()
	w.moveTo(path[0])
	// Two clicks on one spot would be a double click on a fast machine, and not on a slow one.
	if path[0].Sub(w.pressedAt).In(image.Rect(-8, -8, 9, 9)) {
		time.Sleep(500*time.Millisecond - time.Since(w.pressedWhen))
		w.settle()
	}
	w.xdotool("mousedown", "1")
	w.until("the press", func(r report) bool { return r.Down })
	w.pressedAt, w.pressedWhen = path[0], time.Now()
	for _, at := range path[1:] {
		w.moveTo(at)
	}
}

func (w *window) letGo() {
	w.t.Helper()
	w.xdotool("mouseup", "1")
	w.until("the release", func(r report) bool { return !r.Down })
}

// click aims again when the control has moved while the pointer was on its way.
func (w *window) click(control string) {
	w.t.Helper()
	at := rig.Middle(w.find(control))
	w.moveTo(at)
	for !at.In(w.last.Controls[control]) {
		at = rig.Middle(w.find(control))
		w.moveTo(at)
	}
	w.drag(at)
}

func (w *window) rightClick(at image.Point) {
	w.t.Helper()
	w.moveTo(at)
	w.xdotool("click", "3")
	w.find("menu")
}

// doubleClick lets the window see each half, however slow its frames. The xdotool for the
// second half starts beforehand, since on a busy machine that takes longer than a double click may.
func (w *window) doubleClick(at image.Point) {
	w.t.Helper()
	second := onDisplay(w.t, w.display, "xdotool", scratch, "-")
	script, err := second.StdinPipe()
	if err == nil {
		err = second.Start()
	}
	if err != nil {
		w.t.Fatal(err)
	}
	w.drag(at)
	_, err = fmt.Fprintln(script, "click 1")
	if err := errors.Join(err, script.Close(), second.Wait()); err != nil {
		w.t.Fatal(err)
	}
}

func (w *window) wheel(at image.Point, notches int) {
	w.t.Helper()
	w.moveTo(at)
	button := "4"
	if notches < 0 {
		button, notches = "5", -notches
	}
	w.xdotool("click", "--repeat", strconv.Itoa(notches), "--delay", "20", button)
	w.settle()
}

// press presses a key and waits for what it should do.
func (w *window) press(key string, done func(report) bool) report {
	w.t.Helper()
	w.xdotool("windowfocus", "--sync", w.id)
	// With no delay the key is up again before it can repeat.
	w.xdotool("key", "--delay", "0", key)
	r := w.until("the effect of "+key, done)
	// A modifier counts for the whole frame in which it is let go, so the next key must wait.
	if strings.Contains(key, "+") {
		w.settle()
	}
	return r
}

// pressAll presses keys in turn, each in a frame of its own.
func (w *window) pressAll(keys ...string) {
	w.t.Helper()
	for _, key := range keys {
		w.press(key, func(report) bool { return true })
		w.settle()
	}
}

// typeText types into the field that has the keyboard.
func (w *window) typeText(text string) {
	w.t.Helper()
	w.xdotool("windowfocus", "--sync", w.id)
	w.xdotool("type", text)
	w.settle()
}

func (w *window) pause() report {
	w.t.Helper()
	return w.press("space", func(r report) bool { return r.Paused })
}

// clickActor clicks someone in the world, who must be standing still.
func (w *window) clickActor(name string) {
	w.t.Helper()
	at, ok := w.settle().Actors[name]
	if !ok {
		w.t.Fatalf("%s is not in sight: %v", name, w.last.Actors)
	}
	w.drag(at)
	w.until(name+" to be selected", func(r report) bool { return r.Selected == name })
}

// look reads the window's pixels from the display.
func (w *window) look() image.Image {
	w.t.Helper()
	if !hasPixels() {
		w.t.Fatal("a test that skips pixels has none to look at")
	}
	w.xdotool("windowraise", w.id)
	w.settle()
	picture, err := png.Decode(bytes.NewReader(w.run("import", "-silent", "-window", w.id, "-quality", "10", "png24:-")))
	if err != nil {
		w.t.Fatal(err)
	}
	return picture
}
