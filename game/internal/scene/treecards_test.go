package scene

import (
	"slices"
	"testing"

	"github.com/limbic/limbic/internal/session/view"
)

func TestAnExcerptShowsTheRunningStepAndWhoActsIt(t *testing.T) {
	const steps, firstStep = 9, 4
	for running := firstStep; running < firstStep+steps; running++ {
		tree := view.Tree{Roles: []view.Pair{{Name: "seller", Value: "Sam"}}, Nodes: []view.Node{
			{Parent: -1, Status: view.Running},
			{Parent: 0, Status: view.Succeeded},
			{Parent: 1, Status: view.Succeeded, Leaf: true},
			{Parent: 0, Status: view.Running, Who: "seller"},
		}}
		for range steps {
			tree.Nodes = append(tree.Nodes, view.Node{Parent: 3, Leaf: true})
		}
		tree.Nodes[running].Status = view.Running
		rows := excerpt(tree.Nodes)
		for _, want := range []treeRow{{0, 0}, {3, 1}, {running, 2}, {max(running-1, firstStep), 2}} {
			if len(rows) != excerptRows || !slices.Contains(rows, want) {
				t.Errorf("with node %d running the rows are %v, want %d with %v", running, rows, excerptRows, want)
			}
		}
		if slices.ContainsFunc(rows, func(r treeRow) bool { return r.node == 2 }) {
			t.Errorf("with node %d running, a finished branch is unfolded", running)
		}
		if who := actorOf(&tree, running); who != "Sam" {
			t.Errorf("node %d is acted by %q", running, who)
		}
	}
}

func TestATreeCardKeepsOffItsActorsAndStaysForTheNextEvent(t *testing.T) {
	v := testView()
	place := func(event view.ID, x float64) TreeCard {
		t.Helper()
		scene := &view.Scene{Actors: []view.Actor{actorAt(1, "A", x, 4.5), actorAt(2, "B", x, 7.5)}}
		groups := []view.RunningGroup{{Event: event, Kind: "Deal", Members: []view.ID{1, 2}}}
		s := withBars(v, Frame{Scene: scene, Groups: groups})
		s.placeTreeCards()
		if len(s.cards) != 1 {
			t.Fatalf("at %v there are %d cards", x, len(s.cards))
		}
		card := s.cards[0]
		for _, f := range s.figures {
			if card.Area.Overlaps(f.body.Union(f.badge)) || !card.Area.In(testBounds) {
				t.Errorf("the card is at %v, and %s at %v", card.Area, f.actor.Label, f.body)
			}
		}
		if !card.Area.Overlaps(s.figures[0].body.Union(s.figures[1].body).Inset(-cardReach)) {
			t.Errorf("at %v the card is far away, at %v", x, card.Area)
		}
		return card
	}
	first, next := place(-1, 10), place(-2, 10.2)
	if next.Area != first.Area {
		t.Errorf("the card has moved from %v to %v", first.Area, next.Area)
	}
	if hit, _ := v.TreeCardAt(middle(next.Area).rounded()); hit.Event != -2 {
		t.Errorf("a click finds event %d", hit.Event)
	}
	for x := 0.5; x < 20; x++ {
		place(-2, x)
	}
}
