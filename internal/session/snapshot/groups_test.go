package snapshot_test

import (
	"testing"
	"time"

	"github.com/limbic/limbic/internal/session/view"
)

func TestAGroupIsListedOnlyWhileItRuns(t *testing.T) {
	r := play(t, `
agents:
  Ann: {spawn: West, traits: {job: drummer}, do: {wait: forever}}
events:
  Party:
    at: Stool
    start: 1s
    lasts: 1m
    region: [Hall]
    groups:
      - {name: Duet, roles: {singer: {traits: {job: singer}}}, do: {wait: 4s}}
      - {name: Solo, roles: {drummer: {traits: {job: drummer}}}, do: {wait: 4s}}
`)
	r.For(2 * time.Second)
	groups := r.read.RunningGroups(0, nil)
	if len(groups) != 1 {
		t.Fatalf("got %+v", groups)
	}
	solo := groups[0]
	equal(t, "its event", solo.Event, r.scene(view.Sight{}).Events[0].ID)
	equal(t, "its index", solo.Index, 1)
	equal(t, "its members", solo.Members, []view.ID{r.id("Ann")})
	equal(t, "its root", solo.Tree.Nodes[0].Status, view.Running)
	equal(t, "the groups of another block", len(r.read.RunningGroups(1, nil)), 0)
	r.For(5 * time.Second)
	equal(t, "the groups once it is done", len(r.read.RunningGroups(0, nil)), 0)
}
