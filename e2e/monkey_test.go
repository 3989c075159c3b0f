package e2e

import (
	"cmp"
	"image"
	"maps"
	"math/rand/v2"
	"os"
	"slices"
	"strconv"
	"testing"
	"time"

	"github.com/limbic/limbic/e2e/internal/rig"
	"github.com/limbic/limbic/internal/scenario"
	"github.com/limbic/limbic/internal/session/view"
)

var monkeyKeys = []string{
	"space", "period", "comma", "Left", "Right", "shift+Left", "shift+Right", "End", "1", "2", "3", "4", "4", "Tab", "Tab", "shift+Tab",
	"f", "Home", "m", "Escape", "F1", "ctrl+s", "ctrl+o", "Return", "BackSpace", "a", "parenleft", "quotedbl", "greater",
	"p", "e", "y", "n", "w", "Down",
	"v", "g", "i", "x", "r", "ctrl+z", "ctrl+z",
}

// monkey does anything, and waits for nothing but the next frame.
type monkey struct {
	*window
	*rand.Rand
	// acts has the words of some that it has done, and played the names of those whom it has played.
	acts, played map[string]bool
}

func TestRandomInputNeitherCrashesNorGrowsTheWindow(t *testing.T) {
	length, err := time.ParseDuration(os.Getenv("LIMBIC_MONKEY"))
	if err != nil {
		t.Skip("set LIMBIC_MONKEY to a duration, such as 10m")
	}
	seed, err := strconv.ParseUint(cmp.Or(os.Getenv("LIMBIC_MONKEY_SEED"), "1"), 10, 64)
	if err != nil {
		t.Fatal(err)
	}
	// The draw queues are found in the memory profile. At its usual rate, their smaller blocks would be missed by chance.
	t.Setenv("GODEBUG", "memprofilerate=2048")
	m := monkey{openWindow(t), rand.New(rand.NewPCG(seed, 0)), map[string]bool{}, map[string]bool{}}
	const rounds = 5
	var held []view.Footprint
	for range rounds {
		acts := 0
		for end := time.Now().Add(length / rounds); time.Now().Before(end); acts++ {
			m.act()
			m.until("another frame", func(report) bool { return true })
		}
		held = append(held, m.footprintAtRest())
		t.Logf("after %d acts: %+v", acts, held[len(held)-1])
	}
	t.Logf("it played %q, and among its marks were %q", slices.Sorted(maps.Keys(m.played)), slices.Sorted(maps.Keys(m.acts)))
	if len(m.acts) == 0 || len(m.played) == 0 {
		t.Error("it must both use the hands and play someone, which may take a longer run")
	}
	// The first rounds fill the caches of letters and sprites.
	early, late := held[1], held[rounds-1]
	if late.HeapBytes > early.HeapBytes*5/4 || late.ImageBytes > early.ImageBytes*5/4 || late.Goroutines > early.Goroutines+2 {
		t.Errorf("it grew from %+v to %+v", early, late)
	}
	// One heavy frame can enlarge these at any time, so they are held to a ceiling.
	if late.QueueBytes > 64<<20 {
		t.Errorf("the draw queues have grown to %d bytes", late.QueueBytes)
	}
}

func (m monkey) act() {
	switch n := m.IntN(100); {
	case n < 30:
		m.clickAny("")
	case n < 42:
		m.reachIn()
	case n < 54:
		m.point(m.anywhere(), "click", "--repeat", strconv.Itoa(1+m.IntN(2)), "--delay", "40", "1")
	case n < 66:
		m.point(m.anywhere(), "mousedown", "1")
		for range 3 {
			m.point(m.anywhere(), "sleep", "0.04")
		}
		m.xdotool("mouseup", "1")
	case n < 76:
		m.point(m.anywhere(), "click", "--repeat", strconv.Itoa(1+m.IntN(12)), "--delay", "5", strconv.Itoa(4+m.IntN(2)))
	case n < 80:
		m.play()
	case n < 96:
		m.xdotool("windowfocus", m.id, "key", monkeyKeys[m.IntN(len(monkeyKeys))])
	case n < 99:
		m.resize(image.Pt(20+m.IntN(1580), 20+m.IntN(880)))
	default:
		builtins := scenario.Builtins()
		m.point(rig.Middle(m.last.Controls["scenario/"+builtins[m.IntN(len(builtins))]]), "click", "1")
	}
}

// play takes someone over, or if it has, walks about and chooses from a menu.
func (m monkey) play() {
	if m.last.Play.Actor.ID == 0 {
		m.xdotool("windowfocus", m.id, "key", "Tab", "sleep", "0.1", "key", "p")
		return
	}
	m.played[m.last.Play.Actor.Name] = true
	key := string("wasd"[m.IntN(4)])
	m.xdotool("windowfocus", m.id, "keydown", key, "sleep", "0.3", "keyup", key, "key", "space")
	if people := slices.Sorted(maps.Keys(m.settle().Actors)); len(people) > 0 {
		m.point(m.last.Actors[people[m.IntN(len(people))]], "click", "1")
	}
	for range 4 {
		if items := m.settle().Named("menu/"); len(items) > 0 {
			m.point(rig.Middle(m.last.Controls["menu/"+items[m.IntN(len(items))]]), "click", "1")
		}
	}
}

// clickAny clicks one of the controls whose names have a prefix, if there is one.
func (m monkey) clickAny(prefix string) {
	if names := m.last.Named(prefix); len(names) > 0 {
		m.point(m.within(m.last.Controls[prefix+names[m.IntN(len(names))]]), "click", "1")
	}
}

// reachIn begins an act of the hands and goes on with it for a few clicks, which chance alone would seldom do.
func (m monkey) reachIn() {
	m.clickAny("hand/")
	// The people are reported only while the run is paused.
	if !m.last.Paused && m.IntN(3) > 0 {
		m.xdotool("windowfocus", m.id, "key", "space")
	}
	people := slices.SortedFunc(maps.Values(m.settle().Actors), func(a, b image.Point) int { return cmp.Or(a.X-b.X, a.Y-b.Y) })
	for range 6 {
		r := m.settle()
		open := slices.IndexFunc(handPanels, r.Shows)
		switch {
		case r.Shows("whisper/send") && m.IntN(2) == 0:
			m.clickAny("whisper/send")
		case open >= 0:
			m.clickAny(handPanels[open] + "/")
		case len(people) > 0 && m.IntN(2) == 0:
			m.point(people[m.IntN(len(people))], "click", m.eitherButton())
		default:
			m.point(m.within(r.Controls["world"]), "click", m.eitherButton())
		}
	}
	if r := m.settle(); len(r.Acts) > 0 {
		m.acts[r.Acts[len(r.Acts)-1]] = true
	}
}

// handPanels are those that an act opens, uppermost first.
var handPanels = []string{"menu", "edit", "whisper", "palette"}

func (m monkey) eitherButton() string { return []string{"1", "1", "3"}[m.IntN(3)] }

func (m monkey) within(r image.Rectangle) image.Point {
	return r.Min.Add(image.Pt(m.IntN(max(r.Dx(), 1)), m.IntN(max(r.Dy(), 1))))
}

func (m monkey) anywhere() image.Point { return m.within(image.Rectangle{Max: m.last.Size}) }

func (m monkey) point(at image.Point, then ...string) {
	m.xdotool(append([]string{"mousemove", "--window", m.id, "--", strconv.Itoa(at.X), strconv.Itoa(at.Y)}, then...)...)
}

func (m monkey) resize(size image.Point) {
	m.xdotool("windowmove", m.id, "0", "0", "windowsize", m.id, strconv.Itoa(size.X), strconv.Itoa(size.Y))
}

// footprintAtRest weighs the program in the same state each time: the first scenario, newly opened.
func (m monkey) footprintAtRest() view.Footprint {
	size := image.Pt(1280, 720)
	m.resize(size)
	m.until("the size", func(r report) bool { return r.Size == size })
	for _, name := range []string{scenario.Builtins()[1], scenario.Builtins()[0]} {
		// A click may only close something, or be asked about.
		for tries := 0; m.settle().Scenario != name; tries++ {
			if tries == 5 {
				m.t.Fatalf("the tab of %s does not work", name)
			}
			m.click("scenario/" + name)
			if m.settle().Shows("leaving/leave") {
				m.click("leaving/leave")
			}
		}
	}
	return *m.until("the footprint", func(r report) bool { return r.Footprint != nil }).Footprint
}
