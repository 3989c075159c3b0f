package snapshot_test

import (
	"fmt"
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

func TestAnEndedEventOutlastsItsPeopleAndItsPlace(t *testing.T) {
	r := play(t, `
agents:
  Ann: {spawn: West, traits: {job: drummer}, do: {wait: forever}}
  Cy: {spawn: South, do: {wait: forever}}
events:
  Party:
    at: Stool
    start: 1s
    lasts: 3s
    region: [Hall]
    groups: [{name: Solo, roles: {drummer: {traits: {job: drummer}}}, do: {wait: 1m}}]
`)
	r.For(2 * time.Second)
	party := view.ID(r.Events.Live[0].ID)
	var shown view.Event
	r.read.Event(party, &shown)
	r.For(5 * time.Second)
	r.do("", "[{remove: Ann}, {remove: Stool}]")
	equal(t, "it is found, and has ended", []bool{r.read.Event(party, &shown), shown.Ended}, []bool{true, true})
	equal(t, "its audience", each(shown.Audience, func(l view.Listener) string { return l.Name }), []string{"Cy"})
}

func TestALiveEventShowsItsStatesRowsAndAudience(t *testing.T) {
	r := play(t, `
agents:
  Ann: {spawn: West, traits: {job: guard}, do: {wait: forever}}
  Bob: {spawn: East, do: {wait: forever}}
  Cy: {spawn: South, do: {wait: forever}}
events:
  Fire:
    at: Stool
    start: 1s
    region: [Hall]
    vars: {heat: 7}
    states:
      smoke: {level: 1, next: [{to: blaze, after: 2s}]}
      blaze: {level: 3, next: [{to: end, when: event.heat > 9}]}
    actions:
      - {traits: {job: guard}, state: blaze, do: {wait: 1m}}
`)
	r.For(5 * time.Second)
	marker := r.scene(view.Sight{}).Events[0]
	equal(t, "its marker", []any{marker.State, marker.Level, marker.At, marker.Place, marker.Region},
		[]any{"blaze", 3, view.Point{X: 4.5, Y: 4.5}, r.id("Stool"), []view.ID{r.id("Hall")}})
	var fire view.Event
	equal(t, "it is found", r.read.Event(marker.ID, &fire), true)
	equal(t, "its place and region", append([]string{fire.Place}, fire.Region...), []string{"Stool", "Hall"})
	equal(t, "its age, and its state's", []time.Duration{fire.Age, fire.InState}, []time.Duration{4 * time.Second, 2 * time.Second})
	equal(t, "its vars", fire.Vars, []view.Pair{{Name: "heat", Value: "7"}})
	equal(t, "its state", fire.State, 1)
	equal(t, "its states", fire.States, []view.State{
		{Name: "smoke", Level: 1, Next: []view.Transition{{To: 1, When: "after 2s"}}},
		{Name: "blaze", Level: 3, Next: []view.Transition{{To: -1, When: "when event.heat > 9"}}},
	})
	equal(t, "its rows", fire.Rows, []view.Row{{Who: "job: guard", State: "blaze", Action: "wait: 1m", Actors: []string{"Ann"}}})
	listener := func(l view.Listener) string { return fmt.Sprint(l.Name, ", ", l.Board, ", acting: ", l.Acting) }
	equal(t, "its audience", each(fire.Audience, listener), []string{"Ann, in Hall, acting: true", "Cy, in Hall, acting: false"})

	r.do("", "[{remove: Ann}, {remove: Stool}]")
	r.read.Event(marker.ID, &fire)
	equal(t, "its place, once the stool is gone", fire.Place, "Hall")
	equal(t, "its audience without Ann", each(fire.Audience, listener), []string{"Cy, in Hall, acting: false"})
}
