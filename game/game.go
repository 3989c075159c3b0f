package game

import (
	"errors"
	"fmt"
	"image"

	"github.com/hajimehoshi/ebiten/v2"

	"github.com/limbic/limbic/internal/session/view"
)

// Run shows the window until it is closed. It closes the session that it is given, and any that it opens later.
func Run(o view.Window) error {
	w, err := newWindow(o)
	if err != nil {
		o.Session.Close()
		return err
	}
	defer func() { w.state.Session.Close() }()

	monitor := ebiten.Monitor()
	if monitor == nil {
		return fmt.Errorf("cannot open a window: %w", view.ErrNoDisplay)
	}
	size := windowSize(image.Pt(o.Width, o.Height), image.Pt(monitor.Size()))
	ebiten.SetWindowSize(size.X, size.Y)
	ebiten.SetWindowTitle(w.title())
	ebiten.SetWindowResizingMode(ebiten.WindowResizingModeEnabled)
	ebiten.SetScreenClearedEveryFrame(false)
	ebiten.SetTPS(ebiten.SyncWithFPS)
	ebiten.SetWindowClosingHandled(true)
	var game ebiten.Game = w
	if o.Screenshot != "" {
		game = &screenshot{window: w, path: o.Screenshot, size: size}
	}
	err = ebiten.RunGame(game)
	w.relay.abandon()
	return errors.Join(err, w.saveAtEnd())
}

// windowSize returns the size that was asked for. A side that was left out takes most of the monitor.
func windowSize(asked, monitor image.Point) image.Point {
	side := func(asked, monitor, least, most int) int {
		switch {
		case asked > 0:
			return asked
		case monitor <= 0:
			return least
		}
		return min(max(monitor*9/10, least), most, monitor)
	}
	return image.Pt(side(asked.X, monitor.X, 1280, 1920), side(asked.Y, monitor.Y, 720, 1080))
}
