package e2e

import (
	"image"
	"slices"
	"testing"
	"time"

	"github.com/limbic/limbic/ui/palette"
)

// flames is how much of r has the bright orange of fire.
func flames(picture image.Image, r image.Rectangle) float64 {
	count := 0
	for y := r.Min.Y; y < r.Max.Y; y++ {
		for x := r.Min.X; x < r.Max.X; x++ {
			if red, green, blue, _ := picture.At(x, y).RGBA(); red>>8 > 235 && green>>8 > 60 && green>>8 < 190 && blue>>8 < 70 {
				count++
			}
		}
	}
	return float64(count) / float64(r.Dx()*r.Dy())
}

func TestStartTheFireByAClickAndSeeItsTrees(t *testing.T) {
	w := openWindow(t, "school", "--set", "events.Fire.start=forever", "--at", "2s", "--paused")
	w.click("cast/Teacher")
	w.until("the teacher's routine", func(r report) bool { return r.Tree == "Teacher's routine" })
	calm := flames(w.look(), w.find("world"))

	w.click("tab/Events")
	w.click("trigger/Fire")
	w.runTo(3 * time.Minute)
	w.goToMinute(0)
	w.skipUntil("her pouring water", func(r report) bool { return slices.Contains(r.Events, "Fire") && r.Tree == "PourWater" })
	w.click("tab/Tree")
	running := palette.Emotion("happiness")
	if share(w.look(), w.find("tree"), running) < 0.002 {
		t.Error("no node of her tree is lit")
	}
	first := w.settle().RunningLeaf
	w.skipUntil("her tree moving on", func(r report) bool { return r.Tree == "PourWater" && r.RunningLeaf != first })

	w.skipUntil("her leading the class away", func(r report) bool { return r.Tree == "LeadAwayFromSchool" })
	if burning := flames(w.look(), w.find("world")); burning < calm+0.002 {
		t.Errorf("%.4f of the world is flames, and %.4f was before", burning, calm)
	}
}

func TestSwitchToTheShopAndSeeTheGroupsTree(t *testing.T) {
	w := openWindow(t, "office")
	w.click("scenario/shop")
	w.click("cast/Shopkeeper")
	w.pause()
	w.runTo(3 * time.Minute)
	w.goToMinute(0)
	w.click("tab/Events")
	w.skipUntil("a haggle", func(r report) bool { return r.Tree == "Haggle" })
	if share(w.look(), w.find("group/0"), palette.Emotion("happiness")) < 0.002 {
		t.Error("no node of the group's tree is lit")
	}
}
