package model

import (
	"image"
	"slices"
	"testing"
	"time"

	"github.com/limbic/limbic/internal/engine/command"
	"github.com/limbic/limbic/internal/session"
	"github.com/limbic/limbic/internal/session/view"
)

func TestALimitedGameTiesTheHandsUntilItIsLeft(t *testing.T) {
	s := played(t, time.Second, "market")
	run := s.Session.(*session.Session)
	constable, _ := run.Piece(run.Find("Constable"))
	s.Take(MoveTool)
	s.Hold(constable, constable.Tile)
	curtain, err := session.Show(run, constable.Name)
	if err != nil {
		t.Fatal(err)
	}
	s.Session = curtain
	s.Read()

	s.Take(RemoveTool)
	s.OpenEdit(image.Point{}, 0, "thief")
	if s.Hands != (Hands{}) || !s.Toast.Error {
		t.Errorf("the hands are %+v, and the toast %+v", s.Hands, s.Toast)
	}
	if _, items := s.HandsMenu(image.Point{}, constable.ID, constable.Tile); len(items) > 0 {
		t.Errorf("a right click offers %+v", items)
	}
	s.Do(command.Release{Agent: constable.Name})
	s.Read()
	if !s.HasHands() {
		t.Error("the hands stay tied")
	}
}

func TestPlayingSomeonePutsTheToolDown(t *testing.T) {
	s := played(t, 0, "office")
	s.Take(RemoveTool)
	s.PlayAs("Ada")
	if s.Use(s.Session.Find("Ben"), image.Point{}) || s.Player() == 0 {
		t.Error("the player's click on Ben went to the tool")
	}
}

func TestHintsFollowTheFirstClickAndTheLastOutlastsActs(t *testing.T) {
	s := played(t, time.Minute, "office", "card.hints=[First, Last]")
	expect := func(after time.Duration, want string) {
		t.Helper()
		if got := s.NextHint(after); got != want {
			t.Errorf("the hint is %q, want %q", got, want)
		}
	}
	s.Watched = time.Second
	expect(hintPause, "")
	s.Select(s.Session.Find("Ada"))
	expect(hintPause/2, "")
	expect(hintPause/2, "First")
	for _, name := range []string{"Ben", "Cleo", "Dev"} {
		s.Act(command.Remove{What: name})
	}
	expect(hintPause, "Last")
	expect(hintLasts+time.Second, "")
}

func TestAWideThingIsHeldWhereItWasTaken(t *testing.T) {
	s := played(t, 0, "office")
	table, _ := s.Session.Piece(s.Session.Find("KitchenTable"))
	corner := table.Tile.Add(table.Footprint.Min)
	s.Take(MoveTool)
	if !s.PickUp(table.ID, corner) || corner == table.Tile {
		t.Fatalf("%+v was not taken by a corner", table)
	}
	if p := s.Placement(corner); p.Over != table.Tile || p.Refusal != "" {
		t.Errorf("unmoved, it would go to %v from %v: %s", p.Over, table.Tile, p.Refusal)
	}
	s.PutDown(image.Pt(-9, -9))
	if s.Hands.Held == nil || s.Changed || !s.Toast.Error {
		t.Error("what does not fit should stay in hand, with the reason on show")
	}
}

func TestTheTownOffersNoDoorToAddAndItsGravestLiesFirst(t *testing.T) {
	s := played(t, 0, "town")
	offered := func(name string) bool {
		return slices.ContainsFunc(s.Session.Templates(), func(p view.Piece) bool { return p.Name == name })
	}
	if offered("door") || !offered("bench") || !offered("Weaver") {
		t.Errorf("door, bench and Weaver are offered: %v, %v, %v", offered("door"), offered("bench"), offered("Weaver"))
	}
	dora, _ := s.Session.Piece(s.Session.Find("Dora"))
	s.WhisperTo(dora)
	place := func(rule string) int {
		return slices.IndexFunc(s.Hands.Whisper.Inventions, func(d view.Draft) bool { return d.Rule == rule })
	}
	if theft, stroll := place("Steal"), place("Stroll"); theft < 0 || theft > 8 || stroll < theft {
		t.Errorf("a theft is offered at %d, and a stroll at %d", theft, stroll)
	}
}
