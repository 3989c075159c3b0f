package game

import (
	"encoding/json"
	"fmt"
	"image"
	"maps"
	"runtime"
	"time"

	"github.com/hajimehoshi/ebiten/v2"

	"github.com/limbic/limbic/internal/session/view"
	"github.com/limbic/limbic/ui/model"
)

// reporter describes what the window shows, so that the end-to-end tests can find controls without fixed
// coordinates. It changes nothing but the pace of frames.
type reporter struct {
	send   func(json []byte) error
	sent   time.Time
	serial int
	// footprint is the memory in use with session, which was first seen in report number opened.
	session   view.Session
	opened    int
	footprint *view.Footprint
}

// reportEvery is the shortest frame of a window that reports. A virtual display sets no pace of its own,
// and the window would take a core from the other tests.
const reportEvery = 40 * time.Millisecond

func (r *reporter) write(w *window) error {
	if r.send == nil {
		return nil
	}
	time.Sleep(reportEvery - time.Since(r.sent))
	r.sent = time.Now()
	r.serial++
	report := w.describe(r.serial)
	report.Footprint = r.measureFootprint(w.state.Session)
	data, err := json.Marshal(report)
	if err == nil {
		err = r.send(data)
	}
	if err != nil {
		return fmt.Errorf("writing the window's report: %w", err)
	}
	return nil
}

// measureFootprint returns nil until some reports after a change of session. That leaves time for the old
// session's images and glyphs to be freed.
func (r *reporter) measureFootprint(session view.Session) *view.Footprint {
	const wait = 60
	switch {
	case session != r.session:
		r.session = session
		r.opened = r.serial
		r.footprint = nil
	case r.serial == r.opened+wait-4:
		runtime.GC()
	case r.serial == r.opened+wait:
		r.footprint = weigh()
	}
	return r.footprint
}

func (w *window) describe(serial int) view.WindowReport {
	s := &w.state
	r := view.WindowReport{
		Serial: serial, FPS: ebiten.ActualFPS(), Size: w.size,
		Cursor: w.pointer.At, Down: w.pointer.Down, Controls: w.controls(),
		Scenario: s.Scenario, Milliseconds: s.Session.Now().Milliseconds(), Paused: s.Paused, Following: s.Following, Speed: s.Pace(),
		Afar: s.Afar, Block: s.InView, Enlarged: string(s.Enlarged), Event: s.Event.ID,
		Directing: s.Director.On, Shown: s.Director.Shown, Story: s.Stories.Unfolded, Asked: s.Question(),
		Selected: s.Subject.Name, Mood: s.Subject.Mood, Opinions: map[string]view.Mood{}, Status: s.Status,
		Knowers: s.Rumour.Knowers, Versions: s.Rumour.Versions, Arrows: w.world.Arrows(),
		End: s.Past.End.Milliseconds(), Branch: s.Past.BranchName(s.Past.Current), Compared: s.Past.BranchName(s.Past.Compared),
		Branches: s.Past.Branches, Difference: s.Past.Difference, Ghosts: w.world.Ghosts(), HistoryBytes: s.Past.Used,
	}
	r.Tool, r.Placement = model.Tools[s.Hands.Tool].Name, w.placement()
	for _, mark := range s.Past.Marks {
		if mark.Kind == view.CommandMark {
			r.Acts = append(r.Acts, mark.Text)
		}
	}
	r.Play, r.Heard, r.Notebook, r.Seed = s.Playing.Play, s.Playing.Heard, s.Playing.Casebook.Notebook, s.Setting.Seed
	if shot := s.Director.Shot; shot != nil {
		r.Subject = shot.Last().Subject
	}
	if s.Toast.Left > 0 {
		r.Toast = s.Toast.Text
	}
	for _, vertex := range s.Memory.Vertices {
		r.Opinions[vertex.Name] = vertex.Opinion
	}
	for _, marker := range s.Scene.Events {
		r.Events = append(r.Events, marker.Name)
	}
	var tree view.Tree
	s.Session.Tree(s.Subject.ID, &tree)
	r.Tree = tree.Title
	for i, node := range tree.Nodes {
		if node.Status == view.Running {
			r.RunningLeaf = i
		}
	}
	if s.Paused {
		r.Hash = s.Session.Hash()
		r.Actors, r.Things = w.findPieces()
	}
	return r
}

// controls adds the live trees on the map to the panels' controls.
func (w *window) controls() map[string]image.Rectangle {
	controls := map[string]image.Rectangle{}
	maps.Copy(controls, w.panels.Controls())
	if !w.panels.HidesWorld() {
		for _, card := range w.world.TreeCards() {
			controls[fmt.Sprintf("map/tree/%s/%d", card.Name, card.Group)] = card.Area
		}
	}
	return controls
}

// findPieces gives a point in the middle of each actor and each thing that a click there would select.
func (w *window) findPieces() (actors, things map[string]image.Point) {
	bounds, scale := w.panels.World()
	stride := max(int(8*scale), 1)
	hits := map[view.ID][]image.Point{}
	for y := bounds.Min.Y; y < bounds.Max.Y; y += stride {
		for x := bounds.Min.X; x < bounds.Max.X; x += stride {
			at := image.Pt(x, y)
			if target := w.world.Pick(at); target.Kind != view.KindRoom && !w.panels.Covers(at) {
				hits[target.ID] = append(hits[target.ID], at)
			}
		}
	}
	actors, things = map[string]image.Point{}, map[string]image.Point{}
	for id, points := range hits {
		if actor, ok := w.state.Actor(id); ok {
			actors[actor.Name] = points[len(points)/2]
		} else if thing, ok := w.state.Session.Piece(id); ok {
			things[thing.Name] = points[len(points)/2]
		}
	}
	return actors, things
}
