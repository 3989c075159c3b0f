package browser

import (
	"testing"

	"github.com/chromedp/chromedp"
	"github.com/chromedp/chromedp/kb"

	"github.com/limbic/limbic/e2e/internal/rig"
)

func TestInABrowserAFieldTakesWhatIsCopiedInThePane(t *testing.T) {
	b := openPage(t, "?scenario=office")
	b.typeAtStart("world.time >= 0 or true")
	b.do(chromedp.KeyEvent(kb.Home, chromedp.KeyModifiers(chromedp.ModifierShift)))
	b.control("x")

	for _, control := range []string{"tab/Debug", "breakpoints/open", "break/expression"} {
		b.clickGame(rig.Middle(b.until(control, func(r report) bool { return r.Shows(control) }).Controls[control]))
	}
	b.do(chromedp.KeyEvent("(" + kb.Enter))
	b.until("the mistake", func(r report) bool { return r.Shows("break/error") })
	b.control("v")
	b.until("the paste to mend it", func(r report) bool { return !r.Shows("break/error") })
	b.do(chromedp.KeyEvent(")" + kb.Enter))
	b.until("the breakpoint", func(r report) bool { return r.Shows("breakpoint/0/remove") })
}
