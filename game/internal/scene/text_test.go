package scene

import (
	"testing"

	"github.com/hajimehoshi/ebiten/v2/text/v2"
)

func TestNamesInAnyScriptGetRealGlyphs(t *testing.T) {
	face := newTextCache(1).faces[styleBody]
	plain := &text.GoTextFace{Source: regularFont(), Size: 12}
	width := func(line string, face text.Face) float64 { return text.AdvanceAt(line, len(line), face) }
	if got := width("小明", face); got != 24 || got == width("小明", plain) {
		t.Errorf("小明 is %v wide, and two of the Go font's boxes are %v", got, width("小明", plain))
	}
	if width("Zoë", face) != width("Zoë", plain) || face.Metrics() != plain.Metrics() {
		t.Error("the fallback changed what the Go font can draw")
	}
}
