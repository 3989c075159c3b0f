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
	// mostDistantBubbles is the limit when zoomed out, where more would hide the map.
	mostDistantBubbles = 2
	// Above pinAboveSpeed, bubbles stay where they appeared: one that followed its speaker could not be read.
	pinAboveSpeed = 2
)

// speechBubble is something said, for as long as it shows.
type speechBubble struct {
	speaker view.ID
	name    string
	text    string
	lie     bool
	spokeAt time.Duration
	// readBy is the real time by which the user can have read it.
	readBy time.Time
	// A pinned bubble stays at feet, where its speaker was, instead of following them.
	pinned bool
	feet   vec

	// The rest is its layout, which is valid for as long as scale and showsName stay the same.
	scale     float64
	showsName bool
	lines     []string
	size      image.Point
	offset    image.Point
	slot      slot
}

// speechBubbles are those on show, oldest first.
type speechBubbles []*speechBubble

func readingTime(sentence string) time.Duration {
	return min(900*time.Millisecond+time.Duration(utf8.RuneCountInString(sentence))*30*time.Millisecond, 3*time.Second)
}

// update removes the bubbles that are over, and adds one for each figure in sight who has begun to speak. At high
// speed, a bubble stays until there has been time to read it.
func (c speechBubbles) update(figures []figure, selected view.ID, most int, speed float64, now time.Time) speechBubbles {
	pinned := speed > pinAboveSpeed
	others := 0
	c = slices.DeleteFunc(c, func(r *speechBubble) bool {
		if r.speaker != selected {
			others++
		}
		overLimit := r.speaker != selected && others > most
		speedChanged := r.pinned != pinned
		if overLimit || speedChanged {
			return true
		}
		if pinned && now.Before(r.readBy) {
			return false
		}
		f := figureOf(figures, r.speaker)
		return f == nil || f.actor.Speech != r.text || f.actor.SpokeAt != r.spokeAt
	})
	for i := range figures {
		f := &figures[i]
		a := f.actor
		full := len(c) >= most && a.ID != selected
		if a.Speech == "" || full || slices.ContainsFunc(c, func(r *speechBubble) bool { return r.speaker == a.ID }) {
			continue
		}
		c = append(c, &speechBubble{
			speaker: a.ID, name: a.Label, text: a.Speech, lie: a.Lies, spokeAt: a.SpokeAt,
			readBy: now.Add(readingTime(a.Speech)), pinned: pinned, feet: f.feet,
		})
	}
	return c
}
