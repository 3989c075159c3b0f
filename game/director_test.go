package game

import (
	"testing"
	"time"

	"github.com/limbic/limbic/internal/session"
	"github.com/limbic/limbic/internal/session/view"
)

// A slow machine: 30 frames a second, and time for 20 ticks in each.
const slowFrame, ticksPerFrame = time.Second / 30, 20

func openSession(t *testing.T, scenario string, settings ...string) *session.Session {
	t.Helper()
	s, err := session.Open(session.Options{Scenario: scenario, Seed: 1, Settings: settings})
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(s.Close)
	return s
}

// direct leaves the Director alone for some real time, with no wall clock, and calls watch after each frame.
func direct(s view.Session, length time.Duration, watch func(*window)) {
	var now time.Time
	w := &window{clock: newClock(func() time.Time {
		now = now.Add(frameBudget / ticksPerFrame)
		return now
	})}
	w.state.Open(s, "")
	w.state.ToggleDirector()
	for range length / slowFrame {
		w.advance(slowFrame)
		watch(w)
	}
}

func TestTheDirectorShowsTenStepsOfTheTownInTenMinutes(t *testing.T) {
	const readable = 3 * time.Second
	s := openSession(t, "town")
	// captioned has, by their serials, how long each step that happened was on show.
	captioned := map[int]time.Duration{}
	var subject view.ID
	var held time.Duration
	direct(s, 10*time.Minute, func(w *window) {
		if next := w.subject(); next != subject {
			if subject != 0 && held < readable {
				t.Errorf("at %v the camera leaves %s after only %v", s.Now(), s.Label(subject), held)
			}
			subject, held = next, 0
		}
		held += slowFrame
		if shot := w.state.Director.Shot; shot != nil && !shot.Foreseen && subject != 0 {
			if captioned[shot.Last().Serial] == 0 {
				t.Logf("%v, %v late: %s %d/%d: %s", s.Now(), s.Now()-shot.Last().At, shot.Title, len(shot.Steps), shot.Length, shot.Last().Text)
			}
			captioned[shot.Last().Serial] += slowFrame
		}
	})
	steps := 0
	for _, shown := range captioned {
		if shown >= readable {
			steps++
		}
	}
	if steps < 10 || s.Now() < 30*time.Minute {
		t.Errorf("it showed %d steps, and got to %v", steps, s.Now())
	}
	t.Logf("%d steps in %v", steps, s.Now())
}

func TestTheDirectorForeseesADeedAndChangesNothing(t *testing.T) {
	const story = `stories={Tiff: {steps: [{done: Argue, actor: a}, {done: DrinkWater, actor: a}], headline: "{a} cools off"}}`
	s := openSession(t, "office", story)
	var foreseen *view.Cue
	fulfilled := 0
	direct(s, time.Minute, func(w *window) {
		shot := w.state.Director.Shot
		switch {
		case shot == nil:
			foreseen = nil
		case shot.Foreseen:
			foreseen = shot
		case foreseen != nil && shot.Headline != "" && foreseen.Steps[0] == shot.Steps[0]:
			foreseen = nil
			fulfilled++
		}
	})
	if fulfilled == 0 {
		t.Error("no ending was on show, with the story so far, before it happened")
	}
	undirected := openSession(t, "office", story)
	undirected.Run(s.Now())
	if s.Hash() != undirected.Hash() {
		t.Error("the Director has changed the run")
	}
}

func TestTheDirectorRunsFlatOutThroughALullAndStopsForItsEnd(t *testing.T) {
	s := openSession(t, "office", "events.ScarySpeech.start=20m",
		`stories={Meeting: {steps: [{event: ScarySpeech, state: speaking}], headline: A speech}}`)
	var lull, reached time.Duration
	direct(s, 45*time.Second, func(w *window) {
		if w.state.Director.Shown == 0 {
			lull += slowFrame
		} else if reached == 0 {
			reached = s.Now()
		}
	})
	if len(s.Stories()) != 1 {
		t.Fatalf("by %v there are %d stories", s.Now(), len(s.Stories()))
	}
	at := s.Stories()[0].Last().At
	if least := at / view.Tick / ticksPerFrame * slowFrame; lull > least+time.Second || reached < at || reached > at+time.Second {
		t.Errorf("the step at %v showed at %v, after %v where the machine needs %v", at, reached, lull, least)
	}
}
