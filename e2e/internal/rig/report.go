package rig

import (
	"image"
	"maps"
	"slices"
	"strings"

	"github.com/limbic/limbic/internal/session/view"
)

// Report is what the game says that it shows.
type Report struct{ view.WindowReport }

func (r Report) Shows(control string) bool { return !r.Controls[control].Empty() }

// Named lists what follows a prefix in the names of controls.
func (r Report) Named(prefix string) []string {
	var names []string
	for _, name := range slices.Sorted(maps.Keys(r.Controls)) {
		if rest, ok := strings.CutPrefix(name, prefix); ok {
			names = append(names, rest)
		}
	}
	return names
}

func Middle(r image.Rectangle) image.Point { return r.Min.Add(r.Max).Div(2) }

// Along is the point that is a share of the way across r.
func Along(r image.Rectangle, share float64) image.Point {
	return image.Pt(r.Min.X+int(share*float64(r.Dx())), Middle(r).Y)
}

// Links lists the controls of the outline whose names have a part, such as "/moment".
func (r Report) Links(part string) []string {
	var found []string
	for _, name := range r.Named("why/") {
		if strings.Contains(name, part) {
			found = append(found, "why/"+name)
		}
	}
	slices.SortFunc(found, func(a, b string) int { return r.Controls[a].Min.Y - r.Controls[b].Min.Y })
	return found
}

// EmptyFloor is a point of the office's meeting room where nothing stands.
func EmptyFloor(r Report) image.Point {
	return r.Things["MeetingChair5"].Add(r.Things["MeetingChair5"].Sub(r.Things["MeetingChair4"]))
}

func Near(a, b image.Point) bool { return a.Sub(b).In(image.Rect(-28, -28, 29, 29)) }
