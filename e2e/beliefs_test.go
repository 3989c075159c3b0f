package e2e

import (
	"os"
	"path/filepath"
	"testing"

	"github.com/limbic/limbic/internal/dev/fixture"
	"github.com/limbic/limbic/internal/session/view"
	"github.com/limbic/limbic/ui/palette"
)

// slander has Rook steal from Vic and blame Bob to Ann, who tells Cy.
const slander = `
agents:
  Rook: {spawn: West, knows: [Vic, Bob, Ann], vars: {done: false}}
  Vic: {spawn: West, do: {wait: forever}}
  Bob: {spawn: Cellar, do: {wait: forever}}
  Ann: {spawn: Lamp1, do: [{wait: 30s}, {tell: Cy, about: Steal}, {go_to: Lamp1}, {wait: forever}]}
  Cy: {spawn: East, do: {wait: forever}}
rules:
  Steal:
    when: "!self.done"
    doing: stealing from {victim}
    with: {victim: {type: agent, aware: false, when: victim == Vic}}
    do: {set: {self.done: true}}
    reputation: {disgust: {to: 1, by: 0.4}}
    seen: {disgust: {to: 1, by: 0.4}}
  Blame:
    when: self.done
    do: [{tell: Ann, about: memory_of("Steal"), as: {actor: Bob}}, {go_to: Stool}, {wait: forever}]
`

func TestAFalseBeliefShowsItsVersionsAndLeadsBackToTheLiar(t *testing.T) {
	folder := t.TempDir()
	if err := os.CopyFS(folder, fixture.Files(slander)); err != nil {
		t.Fatal(err)
	}
	w := openWindow(t, filepath.Join(folder, "test"), "--at", "1m", "--paused", "--select", "Cy")
	hash := w.settle().Hash
	w.click("tab/Memory")
	if row := w.find("striking/0"); share(w.look(), row, palette.False) < 0.02 {
		t.Error("Cy's most striking memory is not marked as false")
	}

	w.click("striking/0")
	r := w.until("the legend", func(r report) bool { return r.Shows("rumour/version/B") })
	if len(r.Versions) != 3 {
		t.Fatalf("the versions are %+v", r.Versions)
	}
	picture, aboveLegend := w.look(), r.Controls["world"]
	aboveLegend.Max.Y = r.Controls["rumour"].Min.Y
	for _, version := range r.Versions {
		colour := palette.Version(version.VersionKey)
		if share(picture, r.Controls["rumour/version/"+version.Letter()], colour) == 0 {
			t.Errorf("the legend lacks the colour of version %s", version.Letter())
		}
		// A mark is a disc 15 pixels wide or more, less its letter.
		if pixels := share(picture, aboveLegend, colour) * float64(aboveLegend.Dx()*aboveLegend.Dy()); pixels < 80*float64(version.Believers) {
			t.Errorf("%.0f pixels of the map show the %d who believe version %s", pixels, version.Believers, version.Letter())
		}
	}
	if lie := r.Versions[2]; lie.Truth != view.Altered || lie.Believers != 2 {
		t.Errorf("the lie is %+v", lie)
	}

	w.click("why/origin")
	w.click(w.firstLink("/agent/Rook"))
	if r := w.until("the liar to be selected", func(r report) bool { return r.Selected == "Rook" }); r.Hash != hash {
		t.Error("looking changed the run")
	}
}
