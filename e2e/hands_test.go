package e2e

import (
	"image"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/limbic/limbic/e2e/internal/rig"
	"github.com/limbic/limbic/ui/palette"
)

// actAndUndo does something that must leave one mark, which begins with some words. It lets seen check the
// outcome, and then takes it back.
func (w *window) actAndUndo(words string, act func(), seen func(report) bool) {
	w.t.Helper()
	before := w.settle()
	act()
	after := w.until(words, func(r report) bool { return len(r.Acts) > len(before.Acts) && seen(r) })
	if made := after.Acts[len(before.Acts):]; len(made) != 1 || !strings.HasPrefix(made[0], words) || after.Hash == before.Hash {
		w.t.Errorf("the marks are %q, want one for %q; the hash went from %s to %s", made, words, before.Hash, after.Hash)
	}
	w.press("ctrl+z", func(r report) bool { return r.Hash == before.Hash && slices.Equal(r.Acts, before.Acts) })
}

func (w *window) clickAll(controls ...string) {
	w.t.Helper()
	for _, control := range controls {
		w.click(control)
	}
}

// tells reports a toast with some words in it.
func tells(words string) func(report) bool {
	return func(r report) bool { return strings.Contains(r.Toast, words) }
}

func TestMoveAddAndRemoveAndUndoEach(t *testing.T) {
	w := openWindow(t, "office", "--at", "1m", "--paused")
	start := w.settle()
	floor, ada, printer := rig.EmptyFloor(start), start.Actors["Ada"], start.Things["HallPrinter"]

	w.click("hand/move")
	w.actAndUndo("You moved Ada", func() { w.drag(ada, floor) }, func(r report) bool { return rig.Near(r.Actors["Ada"], floor) })
	w.actAndUndo("You moved the hall printer", func() {
		w.drag(printer)
		w.drag(floor)
	}, func(r report) bool { return rig.Near(r.Things["HallPrinter"], floor) })

	w.hold(ada, start.Things["KitchenTable"])
	w.until("the ghost to say why it does not fit", func(r report) bool { return r.Placement != nil && r.Placement.Refusal != "" })
	w.letGo()
	if r := w.until("the refusal", tells("in the way")); r.Hash != start.Hash || r.Placement != nil {
		t.Errorf("a refused move changed the run, or left %+v in hand", r.Placement)
	}

	w.press("i", func(r report) bool { return r.Tool == "Add" && r.Shows("palette") })
	w.click("palette/plant")
	bare, around := w.look(), image.Rect(-30, -30, 30, 30).Add(floor)
	w.moveTo(floor)
	if green := palette.Emotion("acceptance"); share(w.look(), around, green) <= share(bare, around, green) {
		t.Error("no ghost is drawn under the pointer")
	}
	w.actAndUndo("You added a new plant", func() { w.drag(floor) }, func(r report) bool { return len(r.Things) == len(start.Things)+1 })
	w.actAndUndo("You added a new Ben", func() {
		w.click("palette/Ben")
		w.drag(floor)
	}, func(r report) bool { return len(r.Actors) == len(start.Actors)+1 })

	w.click("hand/remove")
	w.actAndUndo("You removed Ada", func() { w.drag(ada) }, func(r report) bool { return r.Actors["Ada"] == image.Point{} })
	w.press("Escape", func(r report) bool { return r.Tool == "Select" })
	w.actAndUndo("You removed the hall printer", func() {
		w.rightClick(printer)
		w.click("menu/remove")
	}, func(r report) bool { return r.Things["HallPrinter"] == image.Point{} })
	w.click("hand/undo")
	w.until("the answer", tells("nothing to take back"))
}

func TestWhisperAndChangeValuesAndUndoEach(t *testing.T) {
	skipPixels(t)
	w := openWindow(t, "office", "--at", "5m", "--paused", "--set", "needs={thirst: {fills_in: 5h}}", "--set", "bonds={friend: {}}")
	start := w.settle()
	ada := start.Actors["Ada"]

	w.click("hand/whisper")
	w.actAndUndo("You whispered to Ada", func() {
		w.drag(ada)
		w.clickAll("whisper/deed/0", "whisper/send")
	}, func(r report) bool { return len(r.Knowers) > 1 })
	w.actAndUndo("You whispered to Ada", func() {
		w.drag(ada)
		w.clickAll("whisper/invent", "whisper/rule/Argue", "whisper/blank/actor", "menu/Ben", "whisper/send")
	}, func(r report) bool { return len(r.Knowers) == 1 })

	w.clickAll("hand/select", "tab/Mind")
	w.actAndUndo("You set Ada's thirst to 0.", func() {
		w.click("need/thirst")
		w.drag(rig.Along(w.find("edit/slider/track"), 0.5), rig.Along(w.find("edit/slider/track"), 0.9))
	}, tells("Ctrl+Z"))
	w.actAndUndo("You made Ben Ada's friend", func() {
		w.rightClick(ada)
		w.clickAll("menu/bond", "menu/friend", "menu/Ben")
	}, func(r report) bool { return r.Shows("bond/friend/Ben") })
	w.actAndUndo("You set pages to 41", func() {
		w.rightClick(rig.EmptyFloor(start))
		w.clickAll("menu/world", "menu/pages")
		w.find("edit/field")
		w.typeText("many")
		w.press("Return", tells("number"))
		w.pressAll("ctrl+a")
		w.typeText("41")
		w.pressAll("Return")
	}, func(r report) bool { return !r.Shows("edit") && r.Tool == "Select" && r.Paused })
}

func TestLockADoorAndUndoIt(t *testing.T) {
	skipPixels(t)
	w := openWindow(t, "town", "--paused")
	door := w.settle().Things["Door3"]
	w.actAndUndo("You locked", func() {
		w.drag(door)
		w.click("menu/lock")
	}, tells("Ctrl+Z"))
	w.click("hand/move")
	w.drag(door)
	w.until("the lock", tells("You locked"))
	w.actAndUndo("You unlocked", func() { w.drag(door) }, tells("Ctrl+Z"))
}

func TestABranchDropsAnActThatItInherits(t *testing.T) {
	skipPixels(t)
	w := openWindow(t, "office", "--at", "2m", "--paused")
	w.rightClick(w.settle().Actors["Ada"])
	w.click("menu/remove")
	w.runTo(130 * time.Second)

	w.clickAll("page/whatif", "branch/without")
	w.until("the run without it", func(r report) bool { return r.Branch == "Original" && r.Compared != "" && len(r.Acts) == 1 })

	w.goToMinute(1)
	w.clickAll("branch/new", "branch/later", "menu/drop/0")
	w.until("nothing to come", func(r report) bool { return tells("Dropped: You removed Ada")(r) && !r.Shows("branch/later") })
	if r := w.runTo(130 * time.Second); r.Hash != headlessHash(t, "1", r.Milliseconds) {
		t.Error("the branch is not the run that nobody touched")
	}
	w.click("branch/Original")
	w.until("the original to keep the act", func(r report) bool { return len(r.Acts) == 1 && r.Actors["Ada"] == image.Point{} })
}

func TestHintsLeadFromAClickToTheHandsAndTheMarket(t *testing.T) {
	skipPixels(t)
	w := openWindow(t)
	w.until("the office to move", func(r report) bool { return r.Scenario == "office" && r.Milliseconds > 0 && r.Shows("hint") })
	w.pause()
	w.clickActor("Ada")
	first := w.find("hint/card")
	w.click("hand/move")
	w.find("guide")
	w.drag(w.last.Actors["Ada"], rig.EmptyFloor(w.last))
	w.until("the next hint", func(r report) bool { return r.Shows("hint/card") && r.Controls["hint/card"] != first })

	w.clickAll("scenario/market", "leaving/leave")
	w.until("a game with no hands", func(r report) bool { return r.Play.Game.Limited && !r.Shows("hands") })
	if r := w.press("x", tells("until the game is over")); r.Tool != "Select" {
		t.Errorf("during the game, the key took the hand %s", r.Tool)
	}
}
