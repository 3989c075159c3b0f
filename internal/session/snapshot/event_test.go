package snapshot_test

import (
	"slices"
	"testing"
	"time"

	"github.com/limbic/limbic/internal/dev/fixture"
	"github.com/limbic/limbic/internal/session/snapshot"
	"github.com/limbic/limbic/internal/session/view"
)

func TestAnEndedEventShowsHowItsTreeEnded(t *testing.T) {
	for lasts, want := range map[string]view.NodeStatus{"3s": view.Halted, "1m": view.Succeeded} {
		r := fixture.Play(t, `
agents:
  Ann: {spawn: West, traits: {job: drummer}, do: {wait: forever}}
events:
  Party:
    at: Stool
    start: 1s
    lasts: `+lasts+`
    region: [Hall]
    groups:
      - name: Solo
        roles: {drummer: {traits: {job: drummer}}}
        do: [{wait: 500ms}, {wait: 4s}]
  Later: {at: Stool, start: 8s, lasts: 1m}
`).For(2 * time.Second)
		v, party := snapshot.Reader{Engine: r.Engine}, view.ID(r.Events.Live[0].ID)
		runs := func(node view.Node) bool { return node.Status == view.Running }
		var shown view.Event
		if !v.Event(party, &shown) || shown.Ended || !slices.ContainsFunc(shown.Groups[0].Tree.Nodes, runs) {
			t.Fatalf("while it is live it shows as %+v", shown)
		}
		r.For(10 * time.Second)
		if !v.Event(party, &shown) || !shown.Ended || shown.Name != "Party" || shown.Age > 5*time.Second {
			t.Fatalf("once it is over it shows as %+v", shown)
		}
		if nodes := shown.Groups[0].Tree.Nodes; slices.ContainsFunc(nodes, runs) || nodes[len(nodes)-1].Status != want {
			t.Errorf("when it lasts %s its tree ends as %+v", lasts, nodes)
		}
	}
}
