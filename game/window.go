package game

import (
	"cmp"
	"fmt"
	"image"
	"time"

	"github.com/hajimehoshi/ebiten/v2"

	"github.com/limbic/limbic/game/internal/scene"
	"github.com/limbic/limbic/internal/session/view"
	"github.com/limbic/limbic/ui"
	"github.com/limbic/limbic/ui/model"
)

// panels is the part of package ui that the window uses.
type panels interface {
	Resize(size image.Point, deviceScale float64)
	World() (bounds image.Rectangle, scale float64)
	HidesWorld() bool
	Covers(at image.Point) bool
	Clickable() bool
	Controls() map[string]image.Rectangle
	Invalidate()
	Changed(screen *ebiten.Image) bool
	Type(stroke view.Stroke)
	Update(pointer view.Pointer, elapsed time.Duration)
	Draw(screen *ebiten.Image)
	DrawWait(screen *ebiten.Image, wait view.Wait)
}

// window is the ebiten.Game.
type window struct {
	options view.Window
	// closed says that the user has closed the window, and unsaved is what options.Unsaved was last told.
	closed, unsaved bool

	state  model.State
	panels panels
	world  *scene.View
	// shown is the setting that world was last given.
	shown *view.Setting
	// jumps is the Timeline.Jumps that world and clock have caught up with.
	jumps int

	relay  *relay
	inputs inputQueue
	// pointer is that of the frame under way. It rests once the frame has acted on it.
	pointer view.Pointer
	asked   asked
	// touched says that the user has done something, if only move the pointer, since the last Draw.
	touched bool
	rest    rest

	clock clock
	pace  float64
	// lastFrame is when the latest frame began, and lastUpdate when the latest Update did.
	lastFrame, lastUpdate time.Time
	mouse                 mouse
	drag                  drag
	carry                 carry
	lastClick             lastClick
	// pendingZoom is the logarithm of the zoom around zoomPivot that easeZoom has yet to apply.
	pendingZoom float64
	zoomPivot   image.Point
	// directed says that the camera's goal is the Director's.
	directed bool
	// still is set for a screenshot, where no real time passes between frames.
	still    bool
	keyboard keyboard
	hovered  view.ID
	// hoveredKind is that of hovered.
	hoveredKind view.Kind
	report      reporter

	size        image.Point
	deviceScale float64
}

// asked is what the last Draw asked the session for. It serves again while a frame waits.
type asked struct {
	setting   *view.Setting
	subject   view.ID
	placement *view.Placement
	prospect  string
	unasked   []view.ID
}

// patience is how long the panels wait for a seek or an explanation, before they show how far it has come.
const patience = 150 * time.Millisecond

func newWindow(o view.Window) (*window, error) {
	w := &window{options: o, relay: newRelay(), clock: newClock(time.Now), report: reporter{send: o.Report}}
	if o.Open != nil {
		w.state.Scenarios = o.Tabs
	}
	w.state.MemoryOverlay = true
	w.state.Saves.Offered = o.Load != nil && o.Saves != ""
	w.state.Saves.Folder = o.Saves
	if o.Screenshot == "" {
		w.state.Patience = patience
	}
	w.state.Open(&jobs{o.Session, w.relay}, o.Scenario)
	w.state.Saves.Target = o.Save
	// Drop this reference, so that the first session can be freed once it has been left.
	w.options.Session = nil
	w.state.Paused = o.Paused
	if o.Select != "" {
		id := o.Session.Find(o.Select)
		if id == 0 {
			return nil, fmt.Errorf("cannot select %q: there is no agent, thing or room of that name", o.Select)
		}
		w.state.Select(id)
		if w.state.Repeated() {
			w.state.Requests.Reveal = id
		}
	}
	if o.Director {
		w.state.ToggleDirector()
		w.state.Paused = o.Paused
	}
	var err error
	w.panels, err = ui.New(&w.state)
	return w, err
}

func (w *window) title() string { return "Limbic: " + w.state.Setting.Name }

// Update runs a frame, or goes on with one that is waiting for a job.
func (w *window) Update() error {
	elapsed := lap(&w.lastUpdate)
	return w.update(w.readInput(elapsed), elapsed)
}

func (w *window) update(in input, elapsed time.Duration) error {
	w.touched = w.touched || !in.isIdle() || in.pointer != w.pointer
	if w.relay.waiting() {
		in.pointer = w.lookAround(in.pointer, elapsed)
	}
	w.inputs.add(in)
	return w.relay.run(w.runFrame)
}

// lap gives the time since a moment, or zero the first time, and moves the moment to now.
func lap(since *time.Time) (elapsed time.Duration) {
	now := time.Now()
	if !since.IsZero() {
		elapsed = now.Sub(*since)
	}
	*since = now
	return elapsed
}

// runFrame is the order of work in a frame.
func (w *window) runFrame() error {
	select {
	case <-w.options.Quit:
		return ebiten.Termination
	default:
	}
	elapsed, in := lap(&w.lastFrame), w.inputs.take()
	w.pointer = in.pointer
	w.handleKeys(in)
	w.handleLeaving(in.closing)
	w.handleSaves(in.dropped)
	if w.closed {
		return ebiten.Termination
	}
	w.retune()
	w.edit()
	w.state.Session.Refresh()
	travelled := w.state.Travel()
	if travelled {
		w.panels.Invalidate()
	}
	w.advance(elapsed)
	w.respond(elapsed)
	w.announceUnsaved()
	return w.report.write(w)
}

// respond reads the session as it now stands, and acts on the pointer.
func (w *window) respond(elapsed time.Duration) {
	w.work()
	w.state.Read()
	w.arrange()
	pointer := w.pointer
	w.pointer = resting(pointer)
	w.handleWorld(pointer)
	w.easeZoom(elapsed)
	w.panels.Update(pointer, elapsed)
	w.moveCamera()
	w.shapeCursor(pointer)
}

func (w *window) advance(elapsed time.Duration) {
	s := &w.state
	s.Direct(min(elapsed, longestFrame))
	if s.Paused || s.Pace() != w.pace {
		w.pace = s.Pace()
		w.clock.resetRate()
	}
	switch {
	case s.Past.Seeking():
		// No ticks run until the moment has been reached.
	case s.Requests.Step:
		s.Requests.Step = false
		w.step()
		w.clock.finishBlend()
		w.panels.Invalidate()
	case !s.Paused && !s.Held():
		w.clock.advance(elapsed, w.pace, w.step)
	}
	s.Rate = w.clock.rate
}

// step runs a tick, and reports whether it reached a breakpoint, or something for a player or the Director.
func (w *window) step() (stopped bool) {
	s := &w.state
	s.Session.Step()
	hit, stopped := s.Session.Stopped()
	if stopped {
		s.Read()
		s.StopAt(hit)
		w.panels.Invalidate()
		return true
	}
	slowed := s.ListenForPlayer()
	cued := s.LookForCues()
	return slowed || cued
}

// work gives the session time to fill in plots, compare branches and move the ghosts. It gives more while paused,
// and while the ghosts are behind.
func (w *window) work() {
	budget := 3 * time.Millisecond
	if s := &w.state; s.Paused || s.Past.GhostsLag() {
		budget = frameBudget
	}
	w.state.Session.Work(budget)
}

// arrange updates the panels and the world after a resize, a reload or a jump in time.
func (w *window) arrange() {
	s := &w.state
	switch {
	case w.world == nil:
		w.world = scene.New(s.Setting)
	case w.shown != s.Setting:
		w.world.SetSetting(s.Setting)
		w.panels.Invalidate()
	}
	if w.jumps != s.Past.Jumps {
		w.world.ClearSpeech()
		w.clock.finishBlend()
	}
	w.shown = s.Setting
	w.jumps = s.Past.Jumps
	w.panels.Resize(w.size, w.deviceScale)
	w.world.SetBounds(w.panels.World())
}

// Draw paints the world and then the panels. Whatever changes the world of a paused run changes the panels too.
func (w *window) Draw(screen *ebiten.Image) {
	changed := w.still || w.touched || !w.state.Paused || w.relay.waiting() || w.panels.Changed(screen)
	w.touched = false
	if w.shown == nil || !w.rest.mustDraw(time.Now(), changed) {
		return
	}
	if !w.relay.waiting() {
		w.ask()
	}
	if w.canDrawWorld() && !w.panels.HidesWorld() {
		w.world.Draw(screen, w.frame())
	}
	w.panels.Draw(screen)
	w.panels.DrawWait(screen, w.wait())
}

func (w *window) ask() {
	s := &w.state
	s.ReadGroups()
	w.asked = asked{setting: w.shown, subject: w.subject(), placement: w.placement(), prospect: s.Prospect(w.hovered), unasked: w.unasked()}
}

func (w *window) frame() scene.Frame {
	s := &w.state
	frame := scene.Frame{
		Scene: &s.Scene, Look: s.Session.Scene, Blind: w.relay.waiting(), Cut: w.still, Blend: w.clock.blend(),
		Selected: cmp.Or(s.Selected, w.asked.subject), Hovered: w.hovered, Cursor: w.pointer.At,
		FocusMemory: s.Focus, Way: s.Subject.Way,
		Knowers: s.Rumour.Knowers, Chain: s.Rumour.Chain, Versions: s.Rumour.Versions, Lessons: s.Lessons,
		Placement: w.asked.placement, Prospect: w.asked.prospect,
		Ghosts: s.Past.Ghosts, Groups: s.Groups, Player: s.Player(), Unasked: w.asked.unasked,
	}
	if !s.Paused {
		frame.Speed = s.Pace()
		if frame.Speed == 0 {
			frame.Speed = max(s.Rate, 64)
		}
	}
	if s.MemoryOverlay && s.Agent() != 0 && len(frame.Knowers) == 0 {
		frame.Memory = &s.Memory
	}
	return frame
}
