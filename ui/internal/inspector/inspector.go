// Package inspector is the panel at the right, which describes the selection.
package inspector

import (
	"strings"

	"github.com/hajimehoshi/ebiten/v2"

	"github.com/limbic/limbic/internal/session/view"
	"github.com/limbic/limbic/ui/internal/geom"
	"github.com/limbic/limbic/ui/internal/graph"
	"github.com/limbic/limbic/ui/internal/kit"
	"github.com/limbic/limbic/ui/internal/tree"
	"github.com/limbic/limbic/ui/internal/words"
	"github.com/limbic/limbic/ui/model"
	"github.com/limbic/limbic/ui/palette"
)

// Inspector keeps what its pages remember from pass to pass.
type Inspector struct {
	state     *model.State
	tree      view.Tree
	portraits portraits
	filter    graph.Filter
	shortlist shortlist
	blockList blockList
	decision  view.Decision
	faces     map[string]*ebiten.Image
	// mindPage titles the page that was last picked on the Mind tab.
	mindPage  string
	tuner     tuner
	explainer explainer
	breaks    breaks

	smallGraph, graph, largeGraph graph.Canvas
	smallTree, fullTree           tree.Canvas
	largeTree, groupTree          tree.Canvas

	scrolls struct {
		cast, subject, memories, bindings, largeBindings, events, debug kit.Scroll
		chain, knowers, lessons, decision, card                         kit.Scroll
	}
}

// New makes an inspector of a state.
func New(state *model.State) *Inspector {
	return &Inspector{state: state, faces: map[string]*ebiten.Image{}}
}

// Draw shows the inspector in r.
func (in *Inspector) Draw(c *kit.Context, r geom.Rect) {
	s := in.state
	c.Round(r, kit.Radius, palette.Panel)
	c.Name("inspector", r)
	r = r.Inset(12, 10)
	in.header(c, r.CutTop(46))
	if s.Repeated() && s.Selected != 0 {
		c.Label(r.CutTop(18).Move(geom.Pt(0, 3)), s.Whereabouts(), kit.Note)
	}
	r.CutTop(6)
	in.tabs(c, r.CutTop(kit.ButtonHeight))
	r.CutTop(8)

	s.Focus = 0
	if v := s.RememberedVertex(); v != nil {
		s.Focus = v.ID
	}
	if s.Agent() != 0 {
		s.Session.Tree(s.Selected, &in.tree)
		in.readWhy(c)
	}
	s.ReadEvent()
	switch {
	case s.Tab == model.Events:
		c.Page("events", r, &in.scrolls.events, in.events)
	case s.Tab == model.Debug && in.tuner.open:
		in.tuning(c, r)
	case s.Tab == model.Debug && in.breaks.open:
		in.breakpoints(c, r)
	case s.Tab == model.Debug:
		c.Page("debug", r, &in.scrolls.debug, in.debug)
	case s.Selected != 0 && s.Agent() == 0 && s.Tab == model.Mind:
		c.Page("subject", r, &in.scrolls.subject, in.subject)
	case s.Agent() == 0 && s.Tab == model.Memory && s.Remembered != "":
		in.rumour(c, r)
	case s.Agent() == 0 && s.Tab == model.Mind:
		in.card(c, &r)
		in.cast(c, r)
	case s.Agent() == 0:
		in.cast(c, r)
	case s.Tab == model.Why || in.explainer.shown.Topic == view.WhyOpinion:
		in.why(c, r)
	case s.Tab == model.Memory:
		in.memory(c, r)
	case s.Tab == model.Tree:
		in.running(c, r)
	default:
		in.mind(c, r)
	}
	s.Typing = c.Typing()
}

func (in *Inspector) tabs(c *kit.Context, r geom.Rect) {
	s := in.state
	tabs := make([]kit.Button, len(model.TabNames))
	for i, name := range model.TabNames {
		tabs[i] = kit.Button{ID: "tab/" + name, Label: name, On: s.Tab == model.Tab(i), Do: func() { s.Tab = model.Tab(i) }}
	}
	if s.Selected != 0 && s.Agent() == 0 {
		tabs[model.Mind].Label = "Facts"
	}
	spare := (r.W - c.ButtonWidth(tabs...)) / float64(len(tabs))
	for i := range tabs {
		tabs[i].MinWidth = c.ButtonWidth(tabs[i]) + spare
	}
	c.Buttons(r, tabs...)
}

func (in *Inspector) header(c *kit.Context, r geom.Rect) {
	s := in.state
	if s.Selected == 0 {
		c.Label(r.CutTop(26), s.Setting.Name, kit.Title)
		places := words.Count(len(s.Setting.Rooms), "room", "rooms")
		if s.Repeated() {
			places = words.Count(s.Setting.Blocks.Count, "block", "blocks")
		}
		counts := words.Count(s.People(), "person", "people") + " · " + places
		if rules := len(s.Setting.Rules); rules > 0 {
			counts += " · " + words.Count(rules, "rule", "rules")
		}
		c.Label(r, counts, kit.Note)
		return
	}
	badge := r.CutLeft(r.H)
	r.CutLeft(10)
	c.Round(badge, kit.Radius, palette.Card)
	about := words.Join(" · ", words.Capital(s.Subject.Doing), s.Subject.Room)
	if actor, ok := s.Actor(s.Selected); ok {
		in.portraits.draw(c, s.Setting, actor, badge)
	} else {
		c.Mark(kit.KindShape(s.Subject.Kind), badge.Mid(), 20, palette.Neutral)
	}
	top := r.CutTop(26)
	c.ButtonsRight(&top, kit.Button{ID: "deselect", Label: "Everyone", Small: true, Tip: "Back to the cast (Esc)", Do: func() { s.Select(0) }})
	c.Lead(&top, words.Capital(s.Subject.Label), kit.Title, 8)
	if !strings.EqualFold(s.Subject.Role, s.Subject.Label) {
		c.Label(top.Move(geom.Pt(0, 2)), s.Subject.Role, kit.Note)
	}
	c.Label(r, about, kit.Note)
}

// canvasHeading titles a canvas and offers to enlarge it.
func (in *Inspector) canvasHeading(c *kit.Context, r geom.Rect, canvas model.Canvas, title, note string) {
	c.ButtonsRight(&r, in.enlargeButton(canvas, title))
	c.Heading(r, title, note)
}

func (in *Inspector) enlargeButton(canvas model.Canvas, title string) kit.Button {
	s := in.state
	button := kit.Button{ID: "enlarge/" + title, Label: "Enlarge", Small: true, On: s.Enlarged == canvas, Tip: "Show it over the world"}
	button.Do = func() {
		if s.Enlarged == canvas {
			s.Enlarged = model.NoCanvas
		} else {
			s.Enlarged = canvas
		}
	}
	return button
}
