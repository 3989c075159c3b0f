package game

import (
	"image"
	"math"
	"testing"
)

func TestEveryClickIsAPressAndThenARelease(t *testing.T) {
	// In a frame the button is up (.), held (-), newly down (v) or clicked and up again (c).
	for frames, want := range map[string]string{
		"v--..":  "P  R ",
		"c..":    "PR ",
		"cc...":  "PRPR ",
		"v-v-..": "P RPR ",
	} {
		var m mouse
		got := ""
		for _, frame := range frames {
			p := m.next(image.Point{}, frame == 'v' || frame == '-', frame == 'v' || frame == 'c', 0)
			switch {
			case p.Pressed && p.Released:
				got += "!"
			case p.Pressed:
				got += "P"
			case p.Released:
				got += "R"
			default:
				got += " "
			}
		}
		if got != want {
			t.Errorf("%q gave %q, want %q", frames, got, want)
		}
	}
}

func TestAWheelOrATrackpadGoesAsFarOnEverySystem(t *testing.T) {
	for _, c := range []struct {
		what, system string
		turn, want   float64
	}{
		{"a notch", "linux", 1, 1},
		{"two notches back", "windows", -2, -2},
		{"a swipe of 100 pixels", "js", 100, 1},
		{"a swipe of 100 pixels", "darwin", 10, 1},
		{"a swipe of 3 pixels back", "darwin", -0.1 - 0.2, -0.03},
		{"a slow notch", "darwin", 6554.0 / 65536, 6554.0 / 65536},
	} {
		if got := notches(c.turn, c.system); math.Abs(got-c.want) > 1e-9 {
			t.Errorf("%s on %s gives %v notches, want %v", c.what, c.system, got, c.want)
		}
	}
}

func TestWindowSuitsTheMonitor(t *testing.T) {
	for _, c := range []struct{ asked, monitor, want image.Point }{
		{image.Pt(800, 600), image.Pt(1920, 1080), image.Pt(800, 600)},
		{image.Point{}, image.Pt(1920, 1080), image.Pt(1728, 972)},
		{image.Point{}, image.Pt(1366, 768), image.Pt(1280, 720)},
		{image.Point{}, image.Pt(1024, 600), image.Pt(1024, 600)},
		{image.Point{}, image.Pt(3840, 2160), image.Pt(1920, 1080)},
		{image.Point{}, image.Point{}, image.Pt(1280, 720)},
	} {
		if got := windowSize(c.asked, c.monitor); got != c.want {
			t.Errorf("asking for %v on %v gave %v, want %v", c.asked, c.monitor, got, c.want)
		}
	}
}
