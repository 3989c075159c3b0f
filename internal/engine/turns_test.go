package engine_test

import (
	"fmt"
	"slices"
	"testing"
	"time"

	"github.com/limbic/limbic/internal/dev/fixture"
)

func TestAllWhoKeepAskingAreServedEqually(t *testing.T) {
	const cast = "agents:\n  Patient:\n    count: 6\n    spawn: Hall\n    knows: [stool]\n    vars: {served: 0}\n"
	const visit = "[{wait: 5s}, {set: {self.served: self.served + 1}}]"
	for name, rest := range map[string]string{
		"on every tick":  "    do: {retry: forever, do: {reserve: Stool, do: " + visit + "}}\n",
		"with pauses":    "    do: {fallback: [{reserve: Stool, do: " + visit + "}, {wait: 2s}]}\n",
		"for any of two": "    do: {retry: forever, do: {reserve: 'nearest(\"lamp\")', do: " + visit + "}}\n",
		"for a rule":     "rules:\n  Visit: {with: {desk: {type: stool, reserve: true}}, do: " + visit + "}\n",
	} {
		t.Run(name, func(t *testing.T) {
			r := fixture.Play(t, cast+rest).For(10 * time.Minute)
			r.Check()
			served := make([]float64, 6)
			for i := range served {
				served[i] = r.Var(fmt.Sprintf("Patient%d.served", i+1)).Num
			}
			if least := slices.Min(served); least < 14 || slices.Max(served) > least*1.2 {
				t.Errorf("they are served %v times", served)
			}
			equal(t, "hash after a save", restored(t, r.Engine).Hash(), r.Hash())
		})
	}
}

func TestNothingIsKeptForSomeoneWhoAskedOnce(t *testing.T) {
	r := fixture.Play(t, `
agents:
  Ann: {do: [{repeat: 3, do: {reserve: Stool, do: {wait: 1s}}}, {say: done}, {wait: forever}]}
  Bob: {do: [{wait: 0.5s}, {invert: {reserve: Stool, do: {wait: 1s}}}, {wait: forever}]}
`).For(4 * time.Second)
	sameLines(t, r.Lines("say"), "say Ann done")
}

func TestALineForgetsSomeoneWhoStopsAsking(t *testing.T) {
	r := fixture.Play(t, `
agents:
  Ann: {do: {reserve: Stool, do: {wait: 3s}}}
  Bob: {do: [{wait: 1s}, {invert: {retry: 30, do: {reserve: Stool, do: {wait: 1s}}}}, {wait: forever}]}
`).For(4 * time.Second)
	equal(t, "holder", r.Holder("Stool"), "Ann")
}
