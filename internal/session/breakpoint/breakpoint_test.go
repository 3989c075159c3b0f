package breakpoint_test

import (
	"slices"
	"testing"

	"github.com/limbic/limbic/internal/dev/fixture"
	"github.com/limbic/limbic/internal/engine/command"
	"github.com/limbic/limbic/internal/engine/state"
	"github.com/limbic/limbic/internal/session/breakpoint"
	"github.com/limbic/limbic/internal/session/view"
)

const inn = `
agents:
  Ann: {spawn: West, vars: {coins: 0}, do: {wait: forever}}
  Guest: {count: 0, vars: {coins: 3}, do: {wait: forever}}
stories:
  Brief: {steps: [{make: agent, thing: guest}, {remove: agent, thing: guest}], headline: "{guest} comes and goes"}
`

// watched is a run with breakpoints.
type watched struct {
	*fixture.Run
	breakpoint.Set
	t *testing.T
}

func watch(t *testing.T) *watched { return &watched{Run: fixture.Play(t, inn), t: t} }

func (w *watched) add(b view.Breakpoint) {
	w.t.Helper()
	if err := w.Add(w.Engine, b); err != nil {
		w.t.Fatal(err)
	}
}

// expect runs a tree for the world, and compares the hits of the next second.
func (w *watched) expect(tree string, want ...string) {
	w.t.Helper()
	w.Must(command.Run{Tree: tree})
	var hits []string
	for range state.TicksPerSecond {
		w.Step()
		if hit, reached := w.Set.Check(w.Engine); reached {
			hits = append(hits, hit.Text)
		}
	}
	if !slices.Equal(hits, want) {
		w.t.Errorf("after %s the hits are %q, want %q", tree, hits, want)
	}
}

func TestATestForAnyoneStopsOnceForEachPersonWhoIsMade(t *testing.T) {
	w := watch(t)
	w.add(view.Breakpoint{Kind: view.OnExpression, What: "self.coins > 2"})
	w.expect("{make: Guest, at: South}", "self.coins > 2 has turned true for Guest1")
	// The second guest takes the first one's slot.
	w.expect("[{remove: Guest1}, {make: Guest, at: South}]", "self.coins > 2 has turned true for Guest2")
	w.expect("{remove: Guest2}")
	w.expect("{set: {Ann.coins: 5}}", "self.coins > 2 has turned true for Ann")
}

func TestABreakpointOnSomeoneWhoIsRemovedSaysSoAndStopsNoMore(t *testing.T) {
	w := watch(t)
	w.add(view.Breakpoint{Kind: view.OnExpression, What: "self.coins != 0", Agent: "Ann"})
	w.expect("[{remove: Ann}, {make: Guest, at: South}]")
	if got, want := w.List[0].Broken, `there is no agent "Ann" any more`; got != want {
		t.Errorf("it is broken because %q, want %q", got, want)
	}
}

func TestAfterARewindABreakpointWaitsForItsAgentToBeMadeAgain(t *testing.T) {
	w := watch(t)
	w.expect("{make: Guest, at: South}")
	w.add(view.Breakpoint{Kind: view.OnExpression, What: "self.coins > 2", Agent: "Guest1"})
	// A rewind replaces the engine.
	w.Run = fixture.Play(t, inn)
	w.Attach(w.Engine)
	w.expect("{make: lamp, at: South}")
	w.expect("{make: Guest, at: South}", "self.coins > 2 has turned true for Guest1")
	if broken := w.List[0].Broken; broken != "" {
		t.Errorf("it is still broken: %s", broken)
	}
}

func TestABreakpointStopsOnAStory(t *testing.T) {
	w := watch(t)
	w.add(view.Breakpoint{Kind: view.OnStory, What: "Brief", Agent: "Ann"})
	w.add(view.Breakpoint{Kind: view.OnStory, What: "Brief"})
	w.expect("{make: Guest, at: East}")
	w.expect(`[{wait: 0.5s}, {remove: 'best(agents(), it.coins)'}]`, "Guest1 comes and goes")
	if err := w.Add(w.Engine, view.Breakpoint{Kind: view.OnStory, What: "Brieff"}); err == nil {
		t.Error("a story that there is not was accepted")
	}
}
