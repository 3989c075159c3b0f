package timeline

import (
	"cmp"
	"math"
	"time"

	"github.com/limbic/limbic/internal/session/view"
	"github.com/limbic/limbic/ui/internal/geom"
	"github.com/limbic/limbic/ui/internal/kit"
	"github.com/limbic/limbic/ui/internal/words"
	"github.com/limbic/limbic/ui/model"
	"github.com/limbic/limbic/ui/palette"
)

// whatIf lists the branches, and where the current one first differs from the compared one.
type whatIf struct {
	scroll kit.Scroll
	// confirming names the branch whose Discard has been pressed once.
	confirming string
	// followed is the branch that the list last scrolled to.
	followed int
}

const (
	branchHeight     = 23
	lineHeight       = 14.5
	differenceHeight = 3*lineHeight + 2
	// terseHeight is the height of a difference that shows only its title.
	terseHeight = 20
)

func (w *whatIf) draw(c *kit.Context, s *model.State, top, r geom.Rect) {
	p := &s.Past
	if p.Off {
		c.Placeholder(r, "There are no branches while history is off.")
		return
	}
	label, tip := p.BranchOffer()
	start := kit.Button{ID: "branch/new", Label: label, Tip: tip, Small: true, Do: func() { s.ChangeBranches(view.Brancher.Branch) }}
	c.Buttons(top.CutRight(c.ButtonWidth(start)), start)
	last, acted := s.LastAct()
	if acted && !p.Outdated {
		without := kit.Button{ID: "branch/without", Label: "Without it", Small: true, Tip: "Compare with a run without your last act\n" + last.Text, Do: s.CompareWithout}
		top.CutRight(4)
		c.Buttons(top.CutRight(c.ButtonWidth(without)), without)
	}
	if len(p.Branches) < 2 && acted && !p.Outdated {
		c.Placeholder(r, last.Text+". Press “Without it” to see what difference that makes.")
		return
	}
	if len(p.Branches) < 2 {
		c.Placeholder(r, "Drag the timeline back, then move a slider, trigger an event or edit a rule, and resume. That plays on as a branch, to compare with the original.")
		return
	}
	list := r
	if p.Comparing() {
		// With many branches, there is room to show only one of the two differences in full.
		listed := float64(len(p.Branches)) * branchHeight
		terse := listed > r.H-2*differenceHeight
		if terse {
			listed = min(listed, math.Floor((r.H-differenceHeight-terseHeight)/branchHeight)*branchHeight)
		}
		list = r.CutTop(listed)
		difference(&kit.Column{Context: c, X: r.X, Y: r.Y + 2, W: r.W}, s, terse)
	}
	c.ScrollArea("whatif", list, &w.scroll, func(column *kit.Column) {
		for i := range p.Branches {
			w.branch(c, s, column.Take(branchHeight), i)
		}
	})
	if w.followed != p.Current {
		above := float64(p.Current) * branchHeight
		w.scroll.Offset = geom.Clamp(w.scroll.Offset, above+branchHeight-list.H, above)
		w.followed = p.Current
		c.NeedsRedraw = true
	}
}

// forked reports whether a branch is not the original. Its index does not say, since the original can be discarded.
func forked(b view.Branch) bool { return b.From > 0 || b.Change != "" }

// branch is a row that switches to a branch when it is clicked.
func (w *whatIf) branch(c *kit.Context, s *model.State, row geom.Rect, i int) {
	p := &s.Past
	b := p.Branches[i]
	id := "branch/" + b.Name
	current := i == p.Current
	compared := i == p.Compared
	if !c.Over(row) && w.confirming == b.Name {
		w.confirming = ""
	}
	buttons := w.buttons(s, id, i)
	if current {
		buttons = laterActs(c, s)
	}
	if len(buttons) > 0 {
		c.Buttons(row.CutRight(c.ButtonWidth(buttons...)), buttons...)
		row.CutRight(4)
	}
	change := b.Change
	played := "From " + words.Clock(s.Setting.Clock+b.From) + " to " + words.Clock(s.Setting.Clock+b.End)
	if forked(b) {
		change = cmp.Or(change, "nothing changed yet")
	}
	clicked := c.Item(id, row.Inset(0, 0.5), current)
	if clicked && !current {
		s.ChangeBranches(func(b view.Brancher) error { return b.Switch(i) })
	}
	whole := row
	row = row.Inset(5, 0)
	line := row.CutLeft(16)
	if current || compared {
		swatch(c, line, compared)
	}
	row.CutLeft(6)
	name, hint := kit.Small, "Click to switch to it"
	if current {
		name, hint = name.Strong().In(palette.Accent), "You are on this one"
	}
	c.CutLabel(&row, b.Name, name, 8)
	c.Label(row, change, kit.Note)
	c.Tip(whole, words.Join("\n", b.Name, words.Capital(change), played, hint))
}

// laterActs gives a button that lists the acts that the current branch will come to, if there are any.
func laterActs(c *kit.Context, s *model.State) []kit.Button {
	const id = "branch/later"
	later := len(s.Session.Later())
	if later == 0 {
		return nil
	}
	clock := func(at time.Duration) string { return words.Clock(s.Setting.Clock + at) }
	return []kit.Button{{
		ID: id, Label: words.Count(later, "act", "acts") + " to come ▼", Small: true,
		Tip: "What you did later happens on this branch too, unless you drop it",
		Do:  func() { s.OfferToDrop(c.Under(id), clock) },
	}}
}

func (w *whatIf) buttons(s *model.State, id string, i int) []kit.Button {
	name := s.Past.BranchName(i)
	compared := i == s.Past.Compared
	compare := kit.Button{ID: id + "/compare", Label: "Compare", Small: true, On: compared, Tip: "Show it as ghosts and dashed curves"}
	compare.Do = func() {
		with := i
		if compared {
			with = view.NoBranch
		}
		s.ChangeBranches(func(b view.Brancher) error { return b.Compare(with) })
	}
	discard := kit.Button{ID: id + "/discard", Label: "Discard", Small: true, Tip: "Forget " + name + " for good", Do: func() { w.confirming = name }}
	if w.confirming == name {
		discard.Label = "Sure?"
		discard.On = true
		discard.Do = func() {
			w.confirming = ""
			s.ChangeBranches(func(b view.Brancher) error { return b.Discard(i) })
		}
	}
	discard.MinWidth = discardWidth
	return []kit.Button{compare, discard}
}

// discardWidth keeps the button under the pointer when it asks again.
const discardWidth = 60
