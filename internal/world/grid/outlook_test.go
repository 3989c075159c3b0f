package grid

import (
	"image"
	"testing"

	"github.com/limbic/limbic/internal/base/random"
)

func TestAnOutlookSeesWhatSeesDoes(t *testing.T) {
	r, seen, hidden := random.Stream(1), 0, 0
	for range 60 {
		plan := Plan{Width: r.Between(1, 80), Height: r.Between(1, 24)}
		walls := r.Float() / 3
		for range plan.Width * plan.Height {
			plan.Opaque = append(plan.Opaque, r.Float() < walls)
		}
		g := NewGrid(plan)
		for range 20 {
			from := image.Pt(r.Below(plan.Width), r.Below(plan.Height))
			outlook := g.OutlookFrom(from)
			for cell := range g.CellsIn(image.Rectangle{from, from}.Inset(-reach - 2)) {
				to := g.Tile(cell)
				want := g.Sees(from, to)
				if outlook.Sees(to.Sub(from)) != want {
					t.Fatalf("from %v to %v in a grid of %v, Sees gives %v", from, to, g.Bounds(), want)
				}
				if want {
					seen++
				} else {
					hidden++
				}
			}
		}
	}
	if seen < 1000 || hidden < 1000 {
		t.Errorf("only %d tiles were seen and %d hidden", seen, hidden)
	}
}
