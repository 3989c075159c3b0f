// Package inspector is the panel at the right, which describes the selection.
// The table in pages.go lists all that it can show.
package inspector

import (
	"strings"
	"time"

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

// Inspector holds the state that its pages keep between passes.
type Inspector struct {
	state *model.State
	pages []page
	// opened names the page whose opener has been pressed, if any.
	opened string
	// later is done once the page has been drawn, since the rest of the page is still about the old selection.
	later func()
	// scrolls holds the position of each scrolling area, by its ID.
	scrolls map[string]*kit.Scroll

	// tree is the selected agent's, read once in each pass.
	tree      view.Tree
	faces     map[string]*ebiten.Image
	filter    graph.Filter
	shortlist shortlist
	blockList blockList

	mindPage        mindPage
	peoplePage      peoplePage
	tuningPage      tuningPage
	whyPage         whyPage
	breakpointsPage breakpointsPage

	smallGraph, graph, largeGraph graph.Canvas
	smallTree, fullTree           tree.Canvas
	largeTree, groupTree          tree.Canvas
}

// New makes an inspector that shows and changes a state.
func New(state *model.State) *Inspector {
	return &Inspector{state: state, pages: pages, scrolls: map[string]*kit.Scroll{}, faces: map[string]*ebiten.Image{}}
}

// Draw shows the inspector in r.
func (in *Inspector) Draw(c *kit.Context, r geom.Rect) {
	s := in.state
	c.Round(r, kit.Radius, palette.Panel)
	c.Name("inspector", r)
	r = r.Inset(12, 10)
	in.header(c, r.CutTop(46))
	if s.Repeated() && s.Selected != 0 {
		c.Label(r.CutTop(18).Move(geom.Pt(0, 3)), s.BlockSummary(), kit.Note)
	}
	r.CutTop(6)
	in.tabBar(c, r.CutTop(kit.ButtonHeight))
	r.CutTop(8)

	in.read(c.Elapsed)
	in.pageOn(s.Tab).draw(in, c, r)
	if in.later != nil {
		in.later()
		in.later = nil
	}
}

// read refreshes what the pages show. It comes after the tabs, since a click on one changes what is needed.
func (in *Inspector) read(elapsed time.Duration) {
	s := in.state
	s.Focus = 0
	if v := s.RememberedVertex(); v != nil {
		s.Focus = v.ID
	}
	if s.Agent() != 0 {
		s.Session.Tree(s.Selected, &in.tree)
		in.readWhy(elapsed)
	}
	s.ReadEvent()
	s.ReadBonds(elapsed)
}

// scrollArea draws a scrolling column in r, and remembers its position under id.
func (in *Inspector) scrollArea(c *kit.Context, id string, r geom.Rect, fill func(*kit.Column)) {
	if in.scrolls[id] == nil {
		in.scrolls[id] = &kit.Scroll{}
	}
	c.ScrollArea(id, r, in.scrolls[id], fill)
}

// header names the selection, or the scenario when nothing is selected.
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
		c.Portrait(s.Setting, actor, badge)
	} else {
		c.Mark(kit.KindShape(s.Subject.Kind), badge.Mid(), 20, palette.Neutral)
	}
	top := r.CutTop(26)
	c.ButtonsRight(&top, kit.Button{ID: "deselect", Label: "Everyone", Small: true, Tip: "Back to the cast (Esc)", Do: func() { s.Select(0) }})
	if s.Agent() != 0 && s.Agent() != s.Player() {
		c.ButtonsRight(&top, kit.Button{ID: "play/as", Label: "Play as", Small: true, Tip: "Walk, talk and act as " + s.Subject.Label + " (P)", Do: s.PlaySelected})
	}
	c.CutLabel(&top, words.Capital(s.Subject.Label), kit.Title, 8)
	if !strings.EqualFold(s.Subject.Role, s.Subject.Label) {
		c.Label(top.Move(geom.Pt(0, 2)), s.Subject.Role, kit.Note)
	}
	c.Label(r, about, kit.Note)
}
