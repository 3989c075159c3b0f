package timeline

import (
	"cmp"
	"math"
	"time"

	"github.com/limbic/limbic/internal/session/view"
	"github.com/limbic/limbic/ui/internal/geom"
	"github.com/limbic/limbic/ui/internal/kit"
	"github.com/limbic/limbic/ui/internal/paint"
	"github.com/limbic/limbic/ui/internal/words"
	"github.com/limbic/limbic/ui/model"
	"github.com/limbic/limbic/ui/palette"
)

// whatIf lists the branches, and where the current one first differs from the compared one.
type whatIf struct {
	scroll kit.Scroll
	// doomed names the branch whose Discard has been pressed once.
	doomed string
	// followed is the branch that the list last scrolled to.
	followed int
}

const (
	branchHeight  = 23
	lineHeight    = 14.5
	partingHeight = 3*lineHeight + 2
	// terseHeight is a difference's title alone.
	terseHeight = 20
)

func (w *whatIf) draw(c *kit.Context, s *model.State, top, r geom.Rect) {
	p := &s.Past
	if p.Off {
		c.Placeholder(r, "There are no branches while history is off.")
		return
	}
	label, tip := p.BranchOffer()
	start := kit.Button{ID: "branch/new", Label: label, Tip: tip, Small: true, Do: func() { s.ChangeBranches(view.Session.Branch) }}
	c.Buttons(top.CutRight(c.ButtonWidth(start)), start)
	if len(p.Branches) < 2 {
		c.Placeholder(r, "Drag the timeline back, then move a slider, trigger an event or edit a rule, and resume. That plays on as a branch, to compare with the original.")
		return
	}
	list := r
	if p.Comparing() {
		// Many branches leave room for the sentences of only one difference.
		listed := float64(len(p.Branches)) * branchHeight
		terse := listed > r.H-2*partingHeight
		if terse {
			listed = min(listed, math.Floor((r.H-partingHeight-terseHeight)/branchHeight)*branchHeight)
		}
		list = r.CutTop(listed)
		difference(&kit.Column{Context: c, X: r.X, Y: r.Y + 2, W: r.W}, s, terse)
	}
	c.Page("whatif", list, &w.scroll, func(column *kit.Column) {
		for i := range p.Branches {
			w.branch(c, s, column.Take(branchHeight), i)
		}
	})
	if w.followed != p.Current {
		above := float64(p.Current) * branchHeight
		w.scroll.Offset = geom.Clamp(w.scroll.Offset, above+branchHeight-list.H, above)
		w.followed, c.Unsettled = p.Current, true
	}
}

// forked tells a branch from the original, which need not be first, as it can be discarded.
func forked(b view.Branch) bool { return b.From > 0 || b.Change != "" }

// branch is a row that switches to a branch when it is clicked.
func (w *whatIf) branch(c *kit.Context, s *model.State, row geom.Rect, i int) {
	p := &s.Past
	b := p.Branches[i]
	id, current, compared := "branch/"+b.Name, i == p.Current, i == p.Compared
	if !c.Over(row) && w.doomed == b.Name {
		w.doomed = ""
	}
	if !current {
		buttons := w.buttons(s, id, i)
		c.Buttons(row.CutRight(c.ButtonWidth(buttons...)), buttons...)
		row.CutRight(4)
	}
	change, played := b.Change, "From "+words.Clock(s.Setting.Clock+b.From)+" to "+words.Clock(s.Setting.Clock+b.End)
	if forked(b) {
		change = cmp.Or(change, "nothing changed yet")
	}
	if c.Item(id, row.Inset(0, 0.5), current) && !current {
		s.ChangeBranches(func(session view.Session) error { return session.Switch(i) })
	}
	whole := row
	row = row.Inset(5, 0)
	if line := row.CutLeft(16); current || compared {
		swatch(c, line, compared)
	}
	row.CutLeft(6)
	name, hint := kit.Small, "Click to switch to it"
	if current {
		name, hint = name.Strong().In(palette.Accent), "You are on this one"
	}
	c.Lead(&row, b.Name, name, 8)
	c.Label(row, change, kit.Note)
	c.Tip(whole, words.Join("\n", b.Name, words.Capital(change), played, hint))
}

func (w *whatIf) buttons(s *model.State, id string, i int) []kit.Button {
	name, compared := s.Past.BranchName(i), i == s.Past.Compared
	compare := kit.Button{ID: id + "/compare", Label: "Compare", Small: true, On: compared, Tip: "Show it as ghosts and dashed curves"}
	compare.Do = func() {
		with := i
		if compared {
			with = view.NoBranch
		}
		s.ChangeBranches(func(session view.Session) error { return session.Compare(with) })
	}
	discard := kit.Button{ID: id + "/discard", Label: "Discard", Small: true, Tip: "Forget " + name + " for good", Do: func() { w.doomed = name }}
	if w.doomed == name {
		discard.Label, discard.On = "Sure?", true
		discard.Do = func() {
			w.doomed = ""
			s.ChangeBranches(func(session view.Session) error { return session.Discard(i) })
		}
	}
	discard.MinWidth = discardWidth
	return []kit.Button{compare, discard}
}

// discardWidth keeps the button under the pointer when it asks again.
const discardWidth = 60

func difference(column *kit.Column, s *model.State, terse bool) {
	d := s.Past.Difference
	if d.Felt.Found {
		height := partingHeight
		if terse && d.Did.Found {
			height = terseHeight
		}
		parting(column.Context, s, column.Take(height), "difference/felt", "First felt differently", d.Felt)
	}
	if d.Did.Found {
		parting(column.Context, s, column.Take(partingHeight), "difference/did", "First went differently", d.Did)
		return
	}
	text := "No difference"
	if d.Felt.Found {
		text = "Nothing has gone differently"
	}
	text += " up to " + words.Clock(s.Setting.Clock+d.Checked) + "."
	if d.Checked < s.Past.End-5*time.Second {
		text = "Still comparing, now at " + words.Clock(s.Setting.Clock+d.Checked) + "…"
	}
	column.Label(column.Take(terseHeight).Inset(5, 0), text, kit.Note)
}

// parting words a difference on both branches, and goes to it when it is clicked.
func parting(c *kit.Context, s *model.State, whole geom.Rect, id, title string, p view.Parting) {
	if c.Item(id, whole, false) {
		s.Visit(p.At, p.Agent)
	}
	r := whole.Inset(5, 0)
	top := r.CutTop(lineHeight)
	c.Mark(paint.Fork, top.CutLeft(16).Mid(), 11, palette.Bygone)
	top.CutLeft(6)
	c.Lead(&top, title, kit.Caption.In(palette.Bygone), 6)
	c.Label(top, words.Clock(s.Setting.Clock+p.At), kit.Tiny)
	for i, sentence := range [2]string{p.Here, p.There} {
		if r.H < lineHeight {
			break
		}
		row := r.CutTop(lineHeight)
		swatch(c, row.CutLeft(16), i == 1)
		row.CutLeft(6)
		c.Label(row, sentence, kit.Small)
	}
	c.Tip(whole, words.Join("\n", "Go to this moment", s.Past.BranchName(s.Past.Current)+": "+p.Here, s.Past.BranchName(s.Past.Compared)+": "+p.There))
}
