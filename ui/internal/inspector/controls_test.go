package inspector

import (
	"fmt"
	"image"
	"math"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/limbic/limbic/internal/session/view"
	"github.com/limbic/limbic/ui/model"
)

func TestAMoodSliderSetsTheMood(t *testing.T) {
	h := office(t, "Ada")
	track := h.find("mood/2/track")
	h.clickAt(image.Pt(track.Min.X+track.Dx()*9/10, track.Min.Y+track.Dy()/2))
	if got := h.state.Subject.Mood[2]; math.Abs(got-0.9) > 0.015 {
		t.Errorf("anger is %v after a click at nine tenths of its track", got)
	}
}

func TestARuleButtonForcesTheRule(t *testing.T) {
	h := office(t, "Ada", "tab/Debug", "rule/Wander")
	h.state.Session.Step()
	h.click("tab/Tree")
	h.shows("TREE Wander")
}

func TestATriggeredEventBecomesTheChosenOne(t *testing.T) {
	h := office(t, "", "tab/Events")
	for _, kind := range h.state.Setting.Events {
		h.click("trigger/" + kind.Name)
		if !strings.HasSuffix(h.state.Toast.Text, "It starts on the next tick.") {
			t.Errorf("the toast for %s is %q", kind.Name, h.state.Toast.Text)
		}
		h.state.Session.Step()
		h.settle()
		if h.state.Event.Name != kind.Name {
			t.Errorf("the page describes %q after %s was triggered", h.state.Event.Name, kind.Name)
		}
	}
}

func TestAnOpinionOfAPlaceLeadsToItsHoldersMemory(t *testing.T) {
	h := office(t, "Ada")
	room := h.state.Memory.Vertices[slices.IndexFunc(h.state.Memory.Vertices, func(v view.Vertex) bool { return v.Kind == view.KindRoom })]
	h.state.Select(room.ID)
	h.settle()
	h.click("opinion-of/Ada")
	if s := h.state; s.Subject.Name != "Ada" || s.Tab != model.Memory || s.Remembered != room.Name {
		t.Errorf("showing %q on the %s tab of %s, want Ada's memory of %s", s.Remembered, s.Tab, s.Subject.Name, room.Name)
	}
}

func TestACityListsItsCastByBlock(t *testing.T) {
	h := open(t, "city", 0, "", "repeat.agents=300")
	h.shows("300 people", fmt.Sprintf("%s %d people", view.BlockName(0), len(h.state.Session.CastOf(0, nil))))
	h.click("cast/" + h.state.Session.CastOf(0, nil)[0].Name)
	h.shows("Belongs to " + view.BlockName(0))
}

func TestLookingAtEveryTabChangesNothing(t *testing.T) {
	watched := open(t, "office", 2*time.Minute, "Ada", sociable...)
	for _, p := range pages {
		watched.click("tab/" + string(p.tab))
		watched.state.Session.Step()
	}
	unwatched := open(t, "office", watched.state.Session.Now(), "", sociable...)
	if watched.state.Session.Hash() != unwatched.state.Session.Hash() {
		t.Error("the run that was inspected differs from one that was not")
	}
}
