package state

import (
	"github.com/limbic/limbic/internal/base/prefetch"
)

// Prefetch reads what some actors will need as they think, their memories aside. It changes nothing.
func (eyes *Eyes) Prefetch(w *World, actors []int32) {
	sum := 0
	for _, i := range actors {
		a := w.slots[i]
		sum += int(a.ID) + int(a.Run) + len(a.Witnessed) + int(w.Crowd.Bodies[i].At)
	}
	eyes.tiles = eyes.tiles[:0]
	for _, i := range actors {
		a := w.slots[i]
		if a.LookAt <= w.Now || a.NewRoom {
			eyes.tiles = append(eyes.tiles, w.Crowd.Tile(i))
		}
	}
	w.Crowd.Index.Prefetch(eyes.tiles, w.SightRadius)
	w.things.Prefetch(eyes.tiles, w.SightRadius)
	prefetch.Done(sum)
}
