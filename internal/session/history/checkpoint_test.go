package history_test

import (
	"context"
	"errors"
	"testing"

	"github.com/limbic/limbic/internal/dev/fixture"
	"github.com/limbic/limbic/internal/session/history"
)

func TestLargeCheckpointsArePackedAndStillRewindAndSave(t *testing.T) {
	tight := history.Options{Budget: 12 << 20}
	p := start(t, fixture.Builtin("city", "repeat.agents=800"), tight)
	first := p.Engine.Hash()
	p.RunTo(10)
	again := throughAFile(t, p, tight)
	for _, player := range []*history.Player{p, again} {
		must(t, player.Seek(0))
		if player.Line.Checkpoints[0].State != nil || player.Engine.Hash() != first {
			t.Errorf("it holds %d plain bytes, and goes back to %s, not %s", len(player.Line.Checkpoints[0].State), player.Engine.Hash(), first)
		}
	}
}

func TestAViewerApartOutlivesItsLineAndStopsWhenTold(t *testing.T) {
	p := start(t, fixture.Builtin("office"), roomy)
	p.RunTo(minute)
	ctx, cancel := context.WithCancel(t.Context())
	viewer := p.Apart(ctx)
	p.Discard(p.Line)
	must(t, viewer.Seek(minute))
	if viewer.Engine.Hash() != p.Engine.Hash() {
		t.Error("it replays to another state")
	}
	must(t, viewer.Seek(0))
	cancel()
	if err := viewer.Seek(minute); !errors.Is(err, context.Canceled) || viewer.Now() != 0 {
		t.Errorf("it went on to tick %d, with %v", viewer.Now(), err)
	}
}
