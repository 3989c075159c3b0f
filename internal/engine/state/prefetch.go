package state

import (
	"image"

	"github.com/limbic/limbic/internal/base/prefetch"
)

// Prefetch reads what some actors will need as they think, their memories aside. It changes nothing.
func (eyes *Eyes) Prefetch(w *World, actors []int32) {
	sum := 0
	for _, i := range actors {
		a := w.slots[i]
		sum += int(a.ID) + int(a.Run) + len(a.Witnessed) + int(w.Crowd.Bodies[i].At) + len(a.Character.Owns)
	}
	eyes.tiles = eyes.tiles[:0]
	for _, i := range actors {
		a := w.slots[i]
		sum += int(a.mind.Clock)
		if a.LookAt <= w.Now || a.NewRoom {
			eyes.tiles = append(eyes.tiles, w.Crowd.Tile(i))
		}
	}
	for _, at := range eyes.tiles {
		for y := max(at.Y-w.SightRadius, 0); y < min(at.Y+w.SightRadius+1, w.Grid.Bounds().Max.Y); y++ {
			if w.Grid.Opaque(w.Grid.Cell(image.Pt(at.X, y))) {
				sum++
			}
		}
	}
	w.Crowd.Index.Prefetch(eyes.tiles, w.SightRadius)
	w.things.Prefetch(eyes.tiles, w.SightRadius)
	prefetch.Done(sum)
}
