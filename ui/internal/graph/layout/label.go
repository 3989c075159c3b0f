package layout

import "github.com/limbic/limbic/ui/internal/geom"

// Mark is a drawn vertex that may get a label.
type Mark struct {
	Name string
	Box  geom.Rect
	// Label is the size of its label. With no width it has none.
	Label geom.Point
	// If there is no other place, the label of an Important mark may cover Minor marks.
	Minor, Important bool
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
			sides[mark.Name] = side
			taken = append(taken, label)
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
	for _, overMinor := range []bool{false, mark.Important} {
		// Try -1 is the side that the label had last time.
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

// beside returns the label's rectangle on one side of its mark. Sides 0 to 3 are below, above, right and left. 4
// and 5 are below and above, lined up with the mark's left edge, and 6 and 7 with its right.
func beside(mark Mark, side int, bounds geom.Rect) geom.Rect {
	box := mark.Box
	label := geom.Around(mark.Box.Mid(), mark.Label.X, mark.Label.Y)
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
	label.X = geom.Clamp(label.X, bounds.X, bounds.Right()-label.W)
	label.Y = box.Bottom() + 1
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
