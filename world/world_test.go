package world_test

import (
	"image"
	"testing"

	"github.com/limbic/limbic/world"
)

func TestAMapNeedsASizeWithinTheLimitsAndNoWalls(t *testing.T) {
	for _, size := range []image.Point{{0, 0}, {-3, 3}, {40000, 1}, {5000, 5000}} {
		if _, err := world.New(size.X, size.Y, nil); err == nil {
			t.Errorf("%v is not refused", size)
		}
	}
	open, err := world.New(3, 3, nil)
	if err != nil {
		t.Fatal(err)
	}
	if steps, _ := open.Path(image.Pt(0, 0), image.Pt(2, 2)); len(steps) != 2 {
		t.Errorf("the path is %v", steps)
	}
}
