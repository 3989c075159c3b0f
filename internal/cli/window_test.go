package cli

import "testing"

func TestTheWindowOpensOnTheTabOfABuiltInScenario(t *testing.T) {
	for scenario, want := range map[string]string{"shop": "shop", "./my-shop": ""} {
		w := &windowCommand{Scenario: scenario}
		if got := w.showing(nil, streams{}).Scenario; got != want {
			t.Errorf("%s opens on the tab %q, want %q", scenario, got, want)
		}
	}
}
