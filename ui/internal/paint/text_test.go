package paint

import "testing"

func TestEveryFamilyFallsBackForChinese(t *testing.T) {
	loaded, err := loadFonts()
	if err != nil {
		t.Fatal(err)
	}
	p := &Painter{fonts: loaded, Scale: 2}
	for _, family := range []Family{Regular, Medium, Mono} {
		style := Style{Family: family, Size: 12}
		// Nothing has a glyph for U+0378.
		if got, boxes := p.Width("小明", style), p.Width("\u0378\u0378", style); got != 24 || boxes == got || boxes == 0 {
			t.Errorf("in family %d, 小明 is %v wide, and two boxes are %v", family, got, boxes)
		}
	}
}
