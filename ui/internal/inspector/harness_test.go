package inspector

import (
	"image"
	"strings"
	"testing"
	"time"

	"github.com/hajimehoshi/ebiten/v2"

	"github.com/limbic/limbic/internal/session"
	"github.com/limbic/limbic/internal/session/history"
	"github.com/limbic/limbic/internal/session/view"
	"github.com/limbic/limbic/ui/internal/geom"
	"github.com/limbic/limbic/ui/internal/kit"
	"github.com/limbic/limbic/ui/model"
)

// The panel is tall enough for most pages to show whole, and the world's place is beside it.
var (
	panelArea = geom.R(900, 0, 440, 3000)
	worldArea = geom.R(0, 0, 890, 3000)
)

// harness runs an inspector on a real session with no display. It clicks controls by name and reads
// back the text that was drawn.
type harness struct {
	*testing.T
	state     *model.State
	inspector *Inspector
	kit       *kit.Context
	canvas    *ebiten.Image
}

// open pauses a built-in scenario at a moment, with someone or something selected unless the name is empty.
func open(t *testing.T, scenario string, at time.Duration, selected string, settings ...string) *harness {
	t.Helper()
	run, err := session.Open(session.Options{Scenario: scenario, Seed: 1, At: &at, Settings: settings, Budget: history.DefaultBudget})
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(run.Close)
	context, err := kit.New()
	if err != nil {
		t.Fatal(err)
	}
	state := &model.State{}
	state.Open(run, scenario)
	state.Paused = true
	if selected != "" {
		state.Select(run.Find(selected))
		if state.Selected == 0 {
			t.Fatalf("%s has no %s", scenario, selected)
		}
	}
	h := &harness{T: t, state: state, inspector: New(state), kit: context, canvas: ebiten.NewImage(1340, 3000)}
	t.Cleanup(h.canvas.Deallocate)
	h.settle()
	return h
}

// pass draws once, as the window does. A second goes by, so that no two clicks make a double click.
func (h *harness) pass(pointer view.Pointer) {
	h.state.Read()
	h.state.ReadRumour()
	h.state.ReadLessons()
	h.kit.Pass(h.canvas, 1, pointer, time.Second, func() {
		h.inspector.Draw(h.kit, panelArea)
		if h.state.Enlarged != model.NoCanvas {
			h.inspector.DrawEnlarged(h.kit, worldArea)
		}
	})
}

// settle draws with the pointer out of the way. The second pass shows what the first one changed.
func (h *harness) settle() {
	for range 2 {
		h.pass(view.Pointer{At: image.Pt(-1, -1)})
	}
}

// playUntil runs the session a second at a time until something has happened.
func (h *harness) playUntil(what string, happened func() bool) {
	h.Helper()
	for !happened() {
		if h.state.Session.Now() > 10*time.Minute {
			h.Fatal("ten minutes passed without", what)
		}
		for range time.Second / view.Tick {
			h.state.Session.Step()
		}
		h.state.Read()
		h.state.ReadEvent()
	}
	h.settle()
}

// click presses each control in turn.
func (h *harness) click(names ...string) {
	h.Helper()
	for _, name := range names {
		r := h.find(name)
		h.clickAt(r.Min.Add(r.Size().Div(2)))
	}
}

func (h *harness) clickAt(at image.Point) {
	h.pass(view.Pointer{At: at})
	h.pass(view.Pointer{At: at, Down: true, Pressed: true})
	h.pass(view.Pointer{At: at, Released: true})
	h.settle()
}

func (h *harness) find(name string) image.Rectangle {
	h.Helper()
	r, found := h.kit.Named[name]
	if !found {
		h.Fatalf("there is no control %q on this page:\n%s", name, h.text())
	}
	return r
}

// text is all that the last pass wrote, with spaces between the lines so that wrapping does not matter.
func (h *harness) text() string { return strings.Join(h.kit.Texts, " ") }

func (h *harness) shows(phrases ...string) {
	h.Helper()
	for _, phrase := range phrases {
		if phrase == "" {
			h.Error("the test expects an empty phrase, which any page would have")
		}
		if !strings.Contains(h.text(), phrase) {
			h.Errorf("%q is missing from:\n%s", phrase, h.text())
		}
	}
}

func (h *harness) lacks(phrase string) {
	h.Helper()
	if strings.Contains(h.text(), phrase) {
		h.Errorf("%q should not be in:\n%s", phrase, h.text())
	}
}
