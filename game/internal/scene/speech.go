package scene

import (
	"image"
	"slices"
	"time"
	"unicode/utf8"

	"github.com/limbic/limbic/internal/session/view"
)

const (
	mostBubbles = 10
	// overheard is how many show from afar, where more would bury the map.
	overheard = 2
	// Above hurriedSpeed a bubble that kept up with its speaker could not be read.
	hurriedSpeed = 2
)

// remark is something said, for as long as its bubble shows.
type remark struct {
	speaker view.ID
	name    string
	text    string
	spokeAt time.Duration
	// readBy is the real time by which it can have been read.
	readBy time.Time
	// A pinned remark stays where it was made.
	pinned bool
	feet   vec

	// The rest is its layout, which holds for the scale.
	scale  float64
	signed bool
	lines  []string
	size   image.Point
	offset image.Point
	slot   slot
}

// chatter is the remarks on show, oldest first.
type chatter []*remark

func readingTime(sentence string) time.Duration {
	return min(900*time.Millisecond+time.Duration(utf8.RuneCountInString(sentence))*30*time.Millisecond, 3*time.Second)
}

// update drops what is over and adds what the figures in sight have begun to
// say. In a hurry, a remark stays until it can have been read.
func (c chatter) update(figures []figure, selected view.ID, most int, speed float64, now time.Time) chatter {
	hurried := speed > hurriedSpeed
	others := 0
	c = slices.DeleteFunc(c, func(r *remark) bool {
		if r.speaker != selected {
			others++
		}
		if r.pinned != hurried || r.speaker != selected && others > most {
			return true
		}
		if hurried && now.Before(r.readBy) {
			return false
		}
		f := figureOf(figures, r.speaker)
		return f == nil || f.actor.Speech != r.text || f.actor.SpokeAt != r.spokeAt
	})
	for i := range figures {
		f := &figures[i]
		a := f.actor
		if a.Speech == "" || len(c) >= most && a.ID != selected ||
			slices.ContainsFunc(c, func(r *remark) bool { return r.speaker == a.ID }) {
			continue
		}
		c = append(c, &remark{
			speaker: a.ID, name: a.Label, text: a.Speech, spokeAt: a.SpokeAt,
			readBy: now.Add(readingTime(a.Speech)), pinned: hurried, feet: f.feet,
		})
	}
	return c
}
