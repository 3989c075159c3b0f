package snapshot_test

import (
	"fmt"
	"testing"
	"time"

	"github.com/limbic/limbic/internal/session/view"
)

func TestAlikeItemsAreCountedAfterTheOneInHand(t *testing.T) {
	r := play(t, `
things: {pear: {label: pear, sprite: apple}}
agents:
  Ann: {spawn: West, do: [{make: pear, to: self}, {make: pear, to: self}, {take: Stool}, {wait: forever}]}
`)
	for range 10 * time.Second / view.Tick {
		r.Step()
	}
	var ann view.Subject
	r.read.Subject(r.id("Ann"), &ann)
	words := func(item view.Item) string {
		return fmt.Sprintf("%d %s %t %q", item.Count, item.Label, item.InHand, item.Look.Sprite)
	}
	equal(t, "items", each(ann.Items, words), []string{`1 Stool true ""`, `2 pear false "apple"`})
}
