package browser

import (
	"image"
	"slices"
	"testing"

	"github.com/chromedp/chromedp"

	"github.com/limbic/limbic/e2e/internal/rig"
)

func TestInABrowserHandsWorkAndAreUndone(t *testing.T) {
	b := openTab(t, image.Pt(1180, 640))
	b.visit(serveSite(t) + "?scenario=office")
	b.until("the office to run", func(r report) bool { return r.Milliseconds > 0 })
	b.do(chromedp.KeyEvent(" "))
	start := b.until("the pause", func(r report) bool { return r.Paused })
	floor := rig.EmptyFloor(start)

	b.clickGame(rig.Middle(start.Controls["hand/move"]))
	b.dragGame(start.Actors["Ada"], floor)
	moved := b.until("Ada to be moved", func(r report) bool { return rig.Near(r.Actors["Ada"], floor) })

	b.pointAt(start.Things["HallPrinter"])
	b.mouse(chromedp.MousePressed, b.last.Cursor, chromedp.ButtonRight, chromedp.ClickCount(1))
	b.until("the menu", func(r report) bool { return r.Shows("menu/remove") })
	b.mouse(chromedp.MouseReleased, b.last.Cursor, chromedp.ButtonRight, chromedp.ClickCount(1))
	b.clickGame(rig.Middle(b.last.Controls["menu/remove"]))
	b.until("two marks", func(r report) bool {
		return slices.Equal(r.Acts, []string{"You moved Ada", "You removed the hall printer"})
	})

	for _, earlier := range []report{moved, start} {
		b.controlGame("z")
		b.until("the act to be taken back", func(r report) bool { return r.Hash == earlier.Hash && len(r.Acts) == len(earlier.Acts) })
	}
}
