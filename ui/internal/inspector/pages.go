package inspector

import (
	"cmp"
	"math"
	"slices"

	"github.com/limbic/limbic/internal/session/view"
	"github.com/limbic/limbic/ui/internal/geom"
	"github.com/limbic/limbic/ui/internal/kit"
	"github.com/limbic/limbic/ui/model"
)

// page is one thing that the inspector can show below its tabs.
type page struct {
	name string
	// tab is the tab that the page is on. The tab bar is made from these, so a new name adds a tab.
	tab model.Tab
	// offered reports whether the scenario has any use for the page. A tab with no such page is left out. Nil means always.
	offered func(*model.State) bool
	// applies reports whether the page has anything to show. Nil means always.
	applies func(*Inspector) bool
	draw    drawFunc

	// enlarge draws the large version of the page over the world, while State.Enlarged is its canvas.
	canvas  model.Canvas
	enlarge func(in *Inspector, c *kit.Context, title, body geom.Rect)

	// tabLabel, if set, replaces the name on the tab while the page applies.
	tabLabel string
	// explains is set if the page shows State.Explaining, which is too costly to keep fresh otherwise.
	explains bool
	// A page with an opener shows only after that button, at the top of the Debug tab, has been pressed.
	opener func(*Inspector) (button kit.Button, offered bool)
	// A subpage fills the lower part of the Mind page, which has a button for each one that applies.
	subpage bool
}

type drawFunc func(in *Inspector, c *kit.Context, r geom.Rect)

// pages lists every page, and a new one needs only an entry here. The open tab shows the first of
// its pages that applies, or castPage if none does.
var pages = []page{
	{name: "facts", tab: model.Mind, tabLabel: "Facts", applies: placeSelected, draw: scrolling("subject", (*Inspector).facts)},
	{name: "overview", tab: model.Mind, applies: noAgent, draw: (*Inspector).overview},
	{name: "mind", tab: model.Mind, explains: true, draw: (*Inspector).mind},
	{name: "Decisions", tab: model.Mind, subpage: true, applies: hasDecision, draw: scrolling("decisions", (*Inspector).decisionTable)},
	{name: "Learning", tab: model.Mind, subpage: true, applies: hasLessons, draw: scrolling("lessons", (*Inspector).lessons)},
	{name: "Memory and tree", tab: model.Mind, subpage: true, draw: (*Inspector).memoryAndTree},

	{name: "who to ask", tab: model.Why, applies: noAgent, draw: (*Inspector).castToAsk},
	{name: "rule to ask about", tab: model.Why, applies: choosingRule, explains: true, draw: (*Inspector).chooseWhyNot},
	{name: "why", tab: model.Why, explains: true, draw: (*Inspector).why, canvas: model.WhyCanvas, enlarge: (*Inspector).enlargedWhy},

	{name: "rumour", tab: model.Memory, applies: onlyMemoryChosen, draw: (*Inspector).rumour},
	{name: "origin", tab: model.Memory, applies: askingOrigin, explains: true, draw: (*Inspector).why},
	{name: "memory", tab: model.Memory, applies: agentSelected, draw: (*Inspector).memory, canvas: model.MemoryCanvas, enlarge: (*Inspector).enlargedMemory},

	{name: "tree", tab: model.Tree, applies: agentSelected, draw: (*Inspector).agentTree, canvas: model.TreeCanvas, enlarge: (*Inspector).enlargedAgentTree},

	{name: "people", tab: model.People, offered: (*model.State).HasBonds, draw: (*Inspector).people, canvas: model.PeopleCanvas, enlarge: (*Inspector).enlargedPeople},

	{name: "events", tab: model.Events, draw: scrolling("events", (*Inspector).events), canvas: model.GroupCanvas, enlarge: (*Inspector).enlargedGroup},

	{name: "tuning", tab: model.Debug, opener: (*Inspector).tuningButton, draw: (*Inspector).tuning},
	{name: "breakpoints", tab: model.Debug, opener: (*Inspector).breakpointsButton, draw: (*Inspector).breakpoints},
	{name: "debug", tab: model.Debug, draw: scrolling("debug", (*Inspector).debug)},
}

// castPage asks the user to select someone.
var castPage = page{name: "cast", draw: (*Inspector).castToSee}

func agentSelected(in *Inspector) bool    { return in.state.Agent() != 0 }
func noAgent(in *Inspector) bool          { return in.state.Agent() == 0 }
func placeSelected(in *Inspector) bool    { return noAgent(in) && in.state.Selected != 0 }
func onlyMemoryChosen(in *Inspector) bool { return noAgent(in) && in.state.Remembered != "" }
func hasDecision(in *Inspector) bool      { return in.mindPage.hasDecision }
func hasLessons(in *Inspector) bool       { return len(in.state.Lessons) > 0 }
func choosingRule(in *Inspector) bool     { return in.whyPage.choosing }

func askingOrigin(in *Inspector) bool {
	return agentSelected(in) && in.state.Question().Topic == view.WhyOpinion
}

// scrolling makes a page of a function that fills a column.
func scrolling(id string, fill func(*Inspector, *kit.Column)) drawFunc {
	return func(in *Inspector, c *kit.Context, r geom.Rect) {
		in.scrollArea(c, id, r, func(column *kit.Column) { fill(in, column) })
	}
}

func (p page) appliesTo(in *Inspector) bool {
	if p.opener != nil && in.opened != p.name {
		return false
	}
	return p.applies == nil || p.applies(in)
}

// pageOn returns the page that a tab would show now.
func (in *Inspector) pageOn(tab model.Tab) page {
	for _, p := range in.pages {
		if p.tab == tab && !p.subpage && p.appliesTo(in) {
			return p
		}
	}
	return castPage
}

// enlargedPage returns the page whose canvas is over the world, or the zero page.
func (in *Inspector) enlargedPage() page {
	for _, p := range in.pages {
		if p.enlarge != nil && p.canvas == in.state.Enlarged {
			return p
		}
	}
	return page{}
}

// tabBar draws a button for each tab, stretched to fill r.
func (in *Inspector) tabBar(c *kit.Context, r geom.Rect) {
	s := in.state
	var tabs []model.Tab
	for _, p := range in.pages {
		if !slices.Contains(tabs, p.tab) && (p.offered == nil || p.offered(s)) {
			tabs = append(tabs, p.tab)
		}
	}
	buttons := make([]kit.Button, len(tabs))
	for i, tab := range tabs {
		label := cmp.Or(in.pageOn(tab).tabLabel, string(tab))
		buttons[i] = kit.Button{ID: "tab/" + string(tab), Label: label, On: s.Tab == tab, Snug: true, Do: func() { s.Tab = tab }}
	}
	spare := (r.W - c.ButtonWidth(buttons...)) / float64(len(buttons))
	for i := range buttons {
		// Each gets whole units, or their rounding would add up and overrun r.
		buttons[i].MinWidth = c.ButtonWidth(buttons[i]) + math.Floor(spare*float64(i+1)) - math.Floor(spare*float64(i))
	}
	c.Buttons(r, buttons...)
}

// openers draws the pages' opening buttons from the right of r, and cuts their space from r.
func (in *Inspector) openers(c *kit.Context, r *geom.Rect) {
	for _, p := range in.pages {
		if p.opener == nil {
			continue
		}
		button, offered := p.opener(in)
		if offered {
			button.ID = p.name + "/open"
			button.Do = func() { in.opened = p.name }
			c.ButtonsRight(r, button)
		}
	}
}

// backButton leaves the page that an opener led to.
func (in *Inspector) backButton() kit.Button {
	return kit.Button{ID: in.opened + "/close", Label: "Back", Small: true, Do: func() { in.opened = "" }}
}

// subpage draws the chosen subpage, under a row of buttons if there are several to choose from.
func (in *Inspector) subpage(c *kit.Context, r geom.Rect) {
	var offered []page
	for _, p := range in.pages {
		if p.subpage && p.appliesTo(in) {
			offered = append(offered, p)
		}
	}
	chosen := slices.IndexFunc(offered, func(p page) bool { return p.name == in.mindPage.subpage })
	shown := offered[max(chosen, 0)]
	if len(offered) > 1 {
		buttons := make([]kit.Button, len(offered))
		for i, p := range offered {
			buttons[i] = kit.Button{ID: "mind/" + p.name, Label: p.name, Small: true, On: p.name == shown.name, Do: func() { in.mindPage.subpage = p.name }}
		}
		c.Buttons(r.CutTop(28), buttons...)
	}
	shown.draw(in, c, r)
}
