package session

import (
	"testing"
	"time"

	"github.com/limbic/limbic/internal/session/view"
)

func TestASavesNameIsSafeInAnyFolder(t *testing.T) {
	for scenario, want := range map[string]string{
		"School fire": "school-fire-seed7-12m30s",
		"../a: b?":    "a-b-seed7-12m30s",
		"…":           "run-seed7-12m30s",
	} {
		if got := saveName(scenario, 7, 750*time.Second+view.Tick); got != want {
			t.Errorf("%q gave %q, want %q", scenario, got, want)
		}
	}
}
