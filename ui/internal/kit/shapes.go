package kit

import (
	"github.com/limbic/limbic/internal/session/view"
	"github.com/limbic/limbic/ui/internal/paint"
)

// KindShape is the marker of a kind of subject or memory.
func KindShape(kind view.Kind) paint.Shape {
	switch kind {
	case view.KindRoom:
		return paint.Square
	case view.KindAgent:
		return paint.Person
	case view.KindEvent:
		return paint.Diamond
	}
	return paint.Disc
}

// WayShape is the marker of a way of coming to know something.
func WayShape(way string) paint.Shape {
	switch way {
	case "done":
		return paint.Diamond
	case "seen":
		return paint.Disc
	case "read":
		return paint.Square
	case "heard":
		return paint.ArrowDown
	}
	return paint.Person
}
