// Game is a small game on package sim. Steal a pot, give the potter time to talk, and call on the baker.
package main

import (
	"log"
	"time"

	"github.com/hajimehoshi/ebiten/v2"
	"github.com/hajimehoshi/ebiten/v2/inpututil"
)

// window gives a game its keys and its picture.
type window struct {
	*game
	painter
}

func (w *window) Update() error {
	w.steer(axis(ebiten.KeyA, ebiten.KeyD), axis(ebiten.KeyW, ebiten.KeyS))
	for _, key := range inpututil.AppendJustPressedKeys(nil) {
		switch key {
		case ebiten.KeyE:
			w.tell(w.act())
		case ebiten.KeyY:
			w.tell(w.askWhy())
		case ebiten.KeyF5:
			w.tell(w.save())
		case ebiten.KeyF9:
			w.tell(w.load())
			w.painter = newPainter(w.world)
		}
	}
	w.world.Run(time.Second / time.Duration(ebiten.TPS()))
	return nil
}

func axis(back, forth ebiten.Key) (direction int) {
	if ebiten.IsKeyPressed(back) {
		direction--
	}
	if ebiten.IsKeyPressed(forth) {
		direction++
	}
	return direction
}

func (w *window) Draw(screen *ebiten.Image) { w.paint(screen, w.message) }

func (w *window) Layout(int, int) (width, height int) { return w.size() }

func main() {
	g, err := newGame("lane", "lane.limbic")
	if err != nil {
		log.Fatal(err)
	}
	ebiten.SetWindowTitle("Potter's Lane")
	ebiten.SetWindowSize(1152, 576)
	if err := ebiten.RunGame(&window{g, newPainter(g.world)}); err != nil {
		log.Fatal(err)
	}
}
