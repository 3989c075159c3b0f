package layout

import "github.com/limbic/limbic/ui/internal/geom"

// Mark is a drawn vertex that may get a label.
type Mark struct {
	Name string
	Box  geom.Rect
	// Label is the size of its label. With no width it has none.
	Label geom.Point
	// As a last resort, the label of an Insistent mark can cover Minor ones.
	Minor, Insistent bool
}

// Labeller places labels, and keeps each on the side that it had while it can.
type Labeller struct{ sides map[string]int }

const sideCount = 8

// Place appends a rectangle for each mark's label, empty where there is no
// room for it. Earlier marks choose first. Labels stay inside bounds and never
// overlap each other.
func (l *Labeller) Place(marks []Mark, bounds geom.Rect, into []geom.Rect) []geom.Rect {
	sides := make(map[string]int, len(l.sides))
	var taken []geom.Rect
	for _, mark := range marks {
		label, side := l.find(mark, marks, taken, bounds)
		if !label.Empty() {
			sides[mark.Name], taken = side, append(taken, label)
		}
		into = append(into, label)
	}
	l.sides = sides
	return into
}

func (l *Labeller) find(mark Mark, marks []Mark, taken []geom.Rect, bounds geom.Rect) (geom.Rect, int) {
	if mark.Label.X == 0 || !bounds.Has(mark.Box.Mid()) {
		return geom.Rect{}, 0
	}
	for _, overMinor := range []bool{false, mark.Insistent} {
		for try := -1; try < sideCount; try++ {
			side := try
			if try < 0 {
				side = l.sides[mark.Name]
			}
			if label := beside(mark, side, bounds); bounds.Holds(label) && free(label, marks, taken, overMinor) {
				return label, side
			}
		}
	}
	return geom.Rect{}, 0
}

// beside tries below, above, right and left, then below and above off centre.
func beside(mark Mark, side int, bounds geom.Rect) geom.Rect {
	box, label := mark.Box, geom.Around(mark.Box.Mid(), mark.Label.X, mark.Label.Y)
	switch side {
	case 2:
		label.X = box.Right() + 1
		return label
	case 3:
		label.X = box.X - 1 - label.W
		return label
	case 4, 5:
		label.X = box.X - 2
	case 6, 7:
		label.X = box.Right() + 2 - label.W
	}
	label.X, label.Y = geom.Clamp(label.X, bounds.X, bounds.Right()-label.W), box.Bottom()+1
	if side%2 == 1 {
		label.Y = box.Y - 1 - label.H
	}
	return label
}

func free(label geom.Rect, marks []Mark, taken []geom.Rect, overMinor bool) bool {
	for _, other := range taken {
		if other.Inset(-1, 0).Overlaps(label) {
			return false
		}
	}
	for _, mark := range marks {
		if (!mark.Minor || !overMinor) && mark.Box.Overlaps(label) {
			return false
		}
	}
	return true
}
