package timeline

import (
	"image/color"
	"math"

	"github.com/limbic/limbic/internal/session/view"
	"github.com/limbic/limbic/ui/internal/kit"
	"github.com/limbic/limbic/ui/internal/paint"
	"github.com/limbic/limbic/ui/palette"
)

// markGap is the least room between the middles of two marks.
const markGap = 16

// pin is a mark that is drawn. others counts the nearby marks that it stands for.
type pin struct {
	view.Mark
	others int
}

// rank puts the user's commands and edits above any event or story, and orders those by level.
func rank(m view.Mark) int {
	if m.Kind == view.CommandMark || m.Kind == view.EditMark {
		return math.MaxInt
	}
	return m.Level
}

// mergeMarks appends a pin for each group of marks that are too close to draw apart. The pin shows the highest
// ranked, or the earliest of equals.
func mergeMarks(marks []view.Mark, scale scale, into []pin) []pin {
	for _, mark := range marks {
		n := len(into)
		if n == 0 || scale.x(mark.At)-scale.x(into[n-1].At) >= markGap {
			into = append(into, pin{Mark: mark})
			continue
		}
		last := &into[n-1]
		last.others++
		if rank(mark) > rank(last.Mark) {
			last.Mark = mark
		}
	}
	return into
}

func (p pin) look() (shape paint.Shape, size float64, colour color.NRGBA) {
	switch {
	case p.Kind == view.CommandMark:
		return paint.Square, 9, palette.Text
	case p.Kind == view.EditMark:
		return paint.ArrowDown, 12, kit.Good
	case p.Kind == view.StoryMark:
		return paint.Flag, 13, kit.Active
	case p.Level >= 3:
		return paint.Diamond, 13, kit.Bad
	case p.Level == 2:
		return paint.Diamond, 11, kit.Wary
	}
	return paint.Diamond, 8, kit.Wary
}
