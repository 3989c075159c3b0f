package game

import (
	"testing"
	"time"

	"github.com/hajimehoshi/ebiten/v2"
)

func TestAHeldKeyRepeatsAfterAPauseUntilItIsLetGo(t *testing.T) {
	var r repeater
	repeats := func(down bool, frames int) (n int) {
		for range frames {
			if r.due(down, 10*time.Millisecond) {
				n++
			}
		}
		return n
	}
	r.start(ebiten.KeyComma)
	if got := [4]int{repeats(true, 40), repeats(true, 80), repeats(false, 1), repeats(true, 100)}; got != [4]int{0, 10, 0, 0} {
		t.Errorf("it repeated %v times", got)
	}
}
