package game

import (
	"math"
	"time"

	"github.com/limbic/limbic/internal/session/view"
)

// zoomByWheel zooms a plain map at once, and leaves the zoom of a repeated one to easeZoom.
func (w *window) zoomByWheel(p view.Pointer) {
	const zoomPerNotch, zoomPerNotchAfar = 1.2, 1.4
	switch {
	case w.state.Afar:
		w.pendingZoom += p.Wheel * math.Log(zoomPerNotchAfar)
		w.zoomPivot = p.At
	case w.state.Repeated():
		w.pendingZoom += p.Wheel * math.Log(zoomPerNotch)
		w.zoomPivot = p.At
	default:
		w.world.ZoomAt(p.At, math.Pow(zoomPerNotch, p.Wheel))
	}
}

// easeZoom spreads each turn of the wheel over a few frames, since it takes many turns to zoom through a repeated map.
func (w *window) easeZoom(elapsed time.Duration) {
	const easeSeconds, least = 0.06, 0.004
	step := w.pendingZoom * (1 - math.Exp(-elapsed.Seconds()/easeSeconds))
	if math.Abs(w.pendingZoom) < least {
		step = w.pendingZoom
	}
	w.pendingZoom -= step
	w.world.ZoomAt(w.zoomPivot, math.Exp(step))
}

// moveCamera carries out the requests for the camera, and tells the state where the camera is.
func (w *window) moveCamera() {
	s := &w.state
	asked := &s.Requests
	if asked.Fit || asked.Follow || asked.Block != nil || asked.Reveal != 0 || w.directed && !s.Director.On {
		w.takeCamera()
	}
	if s.Director.On {
		w.directCamera()
	} else {
		w.steerCamera()
	}
	s.InView = w.world.InView()
	s.Afar = w.world.Afar()
}

// takeCamera switches the Director off, and leaves the camera where it is.
func (w *window) takeCamera() {
	w.state.TakeOver()
	if w.directed {
		w.directed = false
		w.world.Halt()
	}
}

func (w *window) directCamera() {
	s := &w.state
	w.directed = true
	s.Following = false
	switch {
	case s.Director.Shot != nil:
		w.world.Track(w.subject())
	case s.Director.InLongLull():
		w.world.DrawBack(s.Director.Block())
	default:
		// At full speed, whoever was on show would drag the camera all over the map.
		w.world.Halt()
	}
}

// subject is who or what the Director shows, or zero.
func (w *window) subject() view.ID {
	if shot := w.state.Director.Shot; shot != nil {
		return w.state.Session.Find(shot.Last().Subject)
	}
	return 0
}

func (w *window) steerCamera() {
	s := &w.state
	following := w.world.Following() != 0
	if s.Requests.Fit {
		following = false
		w.pendingZoom = 0
		w.world.Fit()
	}
	if block := s.Requests.Block; block != nil {
		following = false
		w.pendingZoom = 0
		s.Requests.Block = nil
		w.world.ShowBlock(*block)
	}
	if s.Requests.Follow {
		following = !following
	}
	target := s.Followed()
	switch {
	case s.Requests.Accompany || following && s.Player() != 0:
		w.world.Accompany(target)
	case following:
		w.world.Follow(target)
	default:
		target = 0
		w.world.Follow(0)
	}
	if s.Requests.Reveal != 0 && !s.Requests.Accompany && !s.Limited() {
		w.world.Reveal(s.Requests.Reveal)
	}
	s.Following = target != 0
	s.Requests.Fit = false
	s.Requests.Follow = false
	s.Requests.Accompany = false
	s.Requests.Reveal = 0
}
