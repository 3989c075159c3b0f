package screen

import (
	"image"
	"testing"

	"github.com/limbic/limbic/ui/internal/geom"
)

func TestPanelsShareTheScreenAtAnySizeAndScale(t *testing.T) {
	for _, size := range []image.Point{{800, 500}, {1280, 720}, {1366, 768}, {1080, 1920}, {2560, 1440}, {3840, 2160}} {
		for _, deviceScale := range []float64{1, 1.25, 1.5, 2, 3} {
			f := newFrame(size, deviceScale)
			screen := geom.R(0, 0, float64(size.X)/f.scale, float64(size.Y)/f.scale)
			parts := []geom.Rect{f.top, f.inspector, f.bottom, f.world}
			for i, part := range parts {
				if !screen.Holds(part) {
					t.Errorf("%v at %v: %v is off the screen", size, deviceScale, part)
				}
				for _, other := range parts[:i] {
					if part.Overlaps(other) {
						t.Errorf("%v at %v: %v overlaps %v", size, deviceScale, part, other)
					}
				}
			}
			if f.world.W < 700 || f.world.H < 400 || f.inspector.H < 580 {
				t.Errorf("%v at %v: too little room in %+v", size, deviceScale, f)
			}
		}
	}
}

func TestATinyScreenCutsThePanelsOffAndLeavesThemTheirRoom(t *testing.T) {
	for _, size := range []image.Point{{1, 1}, {20, 900}, {1348, 21}, {294, 159}} {
		if f := newFrame(size, 1); f.world.W < 700 || f.world.H < 400 || f.inspector.H < 580 {
			t.Errorf("%v: too little room in %+v", size, f)
		}
	}
}

func TestThePanelsLayerFollowsEvenASizeThatChangesNoLayout(t *testing.T) {
	panels := sitDown(t, "office", "").panels
	for _, size := range []image.Point{{30, 30}, {200, 100}} {
		panels.Resize(size, 1)
		if got := panels.layer.Bounds().Size(); got != size {
			t.Errorf("the layer is %v on a screen of %v", got, size)
		}
	}
}

func TestShrinkingAWindowPassesThroughFewScales(t *testing.T) {
	for deviceScale, want := range map[float64]int{1: 15, 2: 29} {
		scales := map[float64]bool{}
		for width := 1; width <= 2560; width++ {
			scales[newFrame(image.Pt(width, 1300), deviceScale).scale] = true
		}
		if got := len(scales); got != want || !scales[deviceScale] {
			t.Errorf("at a device scale of %v there are %d", deviceScale, got)
		}
	}
}

func TestScaleFollowsTheDeviceAndGrowsOnAHugeScreen(t *testing.T) {
	if got := newFrame(image.Pt(1920, 1080), 1.5).scale; got != 1.5 {
		t.Errorf("scale is %v at a device scale of 1.5", got)
	}
	if got := newFrame(image.Pt(3840, 2160), 1).scale; got < 2 {
		t.Errorf("scale is %v on a 4K screen", got)
	}
}
