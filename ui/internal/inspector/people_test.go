package inspector

import (
	"image"
	"testing"
	"time"

	"github.com/limbic/limbic/internal/engine/command"
	"github.com/limbic/limbic/internal/session/view"
	"github.com/limbic/limbic/ui/model"
)

// sociable gives the office a need, bonds and a type of thing to make.
var sociable = []string{
	"needs={thirst: {fills_in: 20m}}",
	"bonds={friend: {}, rival: {}}",
	"agents.Ada.bonds={friend: [Ben], rival: [Manager]}",
	"agents.Ben.bonds={friend: [Ada]}",
	"things={pear: {label: pear, sprite: apple, vars: {weight: 3}}}",
}

func sociableOffice(t *testing.T, selected string, clicks ...string) *harness {
	t.Helper()
	h := open(t, "office", 2*time.Minute, selected, sociable...)
	h.click(clicks...)
	return h
}

func (h *harness) expectSelected(name string) {
	h.Helper()
	if got := h.state.Subject.Name; got != name {
		h.Errorf("%q is selected, want %q", got, name)
	}
}

func TestAScenarioWithNoNeedsItemsOrBondsShowsNone(t *testing.T) {
	h := office(t, "Ada")
	for _, word := range []string{"People", "HAS", "BONDS"} {
		h.lacks(word)
	}
}

// plotEdited does what the Plot button of the open box does.
func (h *harness) plotEdited() {
	h.Helper()
	value, open := h.state.Edited()
	if !open || value.Reading == nil {
		h.Fatalf("the box of a number is not open: %+v", value)
	}
	h.state.PlotEdited(*value.Reading)
}

func TestAClickOnANeedOrANumberOffersToPlotIt(t *testing.T) {
	h := sociableOffice(t, "Ada")
	h.shows("0.10 thirst")
	h.click("need/thirst")
	h.plotEdited()
	if got := h.state.Past.Plotted; got != (model.Plotted{Quantity: view.Quantity{Kind: view.Need, Name: "thirst"}, Label: "thirst"}) {
		t.Errorf("after a click on the need, %+v is plotted", got)
	}
	h.click("tab/Tree", "var/calls")
	h.plotEdited()
	if got := h.state.Past.Plotted; got != (model.Plotted{Quantity: view.Quantity{Kind: view.OwnVar, Name: "calls"}, Label: "calls"}) {
		t.Errorf("after a click on the var, %+v is plotted", got)
	}
}

func TestAlikeItemsAreCountedAndLeadToTheThing(t *testing.T) {
	h := sociableOffice(t, "Ada")
	for range 3 {
		h.state.Do(command.Run{Tree: "{make: pear, to: Ada}"})
		h.state.Session.Step()
	}
	h.settle()
	h.shows("HAS pear ×3")
	pear := h.state.Subject.Items[0]
	if pictureOf(h.kit, h.state.Setting, pear).image == nil {
		t.Error("the pear has no picture")
	}
	h.click("item/"+pear.Name, "var/weight")
	h.plotEdited()
	h.expectSelected(pear.Name)
	if got := h.state.Past.Plotted; got.Name != "weight" || got.Thing != pear.Name {
		t.Errorf("%+v is plotted", got)
	}
}

func TestABondLeadsToTheOtherPerson(t *testing.T) {
	h := sociableOffice(t, "Ada")
	h.shows("BONDS Ben friend Manager rival")
	h.click("bond/rival/Manager")
	h.expectSelected("Manager")
	h.shows("BONDS none")
	h.click("tab/People", "bond-list/Ada/rival/Manager")
	h.expectSelected("Ada")
	h.click("people/person/Ben")
	h.expectSelected("Ben")
}

func TestAHoverSaysSinceWhenUnlessThatKindIsHidden(t *testing.T) {
	h := sociableOffice(t, "", "tab/People")
	seat := h.find("people/person/Ada")
	onAda := view.Pointer{At: seat.Min.Add(image.Pt(5, 5))}
	h.pass(onAda)
	h.shows("friend: Ben, mutual, from the start", "rival: Manager, from the start")

	h.click("bonds/rival")
	h.pass(onAda)
	h.shows("friend: Ben")
	h.lacks("rival: Manager")
	h.lacks("rival Manager")
	if now := h.find("people/person/Ada"); now != seat {
		t.Errorf("hiding a kind moved Ada from %v to %v", seat, now)
	}
}
