package screen

import (
	"image"
	"maps"
	"regexp"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/limbic/limbic/internal/engine/command"
	"github.com/limbic/limbic/internal/session"
	"github.com/limbic/limbic/internal/session/history"
	"github.com/limbic/limbic/internal/session/view"
	"github.com/limbic/limbic/ui/model"
)

// table has all the panels on a real session, with no display.
type table struct {
	*testing.T
	state  *model.State
	panels *Panels
	// read is every text that has been drawn.
	read map[string]bool
}

func sitDown(t *testing.T, scenario, player string) *table {
	t.Helper()
	run, err := session.Open(session.Options{Scenario: scenario, Seed: 3, Budget: history.DefaultBudget})
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(run.Close)
	curtain, err := session.Show(run, player)
	if err != nil {
		t.Fatal(err)
	}
	state := &model.State{}
	state.Open(curtain, scenario)
	panels, err := New(state)
	if err != nil {
		t.Fatal(err)
	}
	return &table{t, state, panels, map[string]bool{}}
}

// pass paints once. A second goes by, so that tips show and no two clicks make a double click.
func (t *table) pass(pointer view.Pointer) {
	t.state.Travel()
	t.state.Read()
	t.panels.Resize(image.Pt(1280, 1400), 1)
	t.panels.Update(pointer, time.Second)
	for _, text := range t.panels.kit.Texts {
		t.read[text] = true
	}
}

func (t *table) hover(control string) image.Point {
	r := t.panels.Controls()[control]
	at := r.Min.Add(r.Size().Div(2))
	t.pass(view.Pointer{At: at})
	t.pass(view.Pointer{At: at})
	return at
}

func (t *table) click(control string) {
	t.Helper()
	t.pass(view.Pointer{})
	if t.panels.Controls()[control].Empty() {
		t.Fatalf("there is no %s among %q", control, slices.Sorted(maps.Keys(t.panels.Controls())))
	}
	at := t.hover(control)
	t.pass(view.Pointer{At: at, Down: true, Pressed: true})
	t.pass(view.Pointer{At: at, Released: true})
	t.pass(view.Pointer{})
}

func (t *table) until(what string, holds func() bool) {
	t.Helper()
	for limit := t.state.Session.Now() + 11*time.Minute; !holds(); t.state.Read() {
		if t.state.Session.Now() > limit {
			t.Fatalf("waited in vain until %s", what)
		}
		for range time.Second / view.Tick {
			t.state.Session.Step()
		}
	}
}

func (t *table) askEveryone() {
	p := &t.state.Playing
	t.until("the theft is reported", func() bool { return len(p.Casebook.Deeds) > 0 })
	for _, person := range p.Casebook.People {
		t.state.Do(command.Ask{Agent: "Constable", To: person.Name, About: "Steal"})
		t.state.Read()
		t.until("he has asked", func() bool { return !p.Busy })
		t.pass(view.Pointer{})
	}
}

// readPages opens each page of the casebook, and rests the pointer on each control there.
func (t *table) readPages() {
	t.pass(view.Pointer{})
	for _, page := range slices.Sorted(maps.Keys(t.panels.Controls())) {
		if !strings.HasPrefix(page, "casebook/") || page == "casebook/again" {
			continue
		}
		t.click(page)
		for _, control := range slices.Sorted(maps.Keys(t.panels.Controls())) {
			t.hover(control)
		}
	}
}

// leaves lists all that can be chosen from some items, and reads their words.
func (t *table) leaves(items []model.MenuItem) (all []model.MenuItem) {
	for _, item := range items {
		t.read[item.Label], t.read[item.Refusal] = true, true
		if item.More != nil {
			all = append(all, t.leaves(item.More())...)
		} else if item.Refusal == "" {
			all = append(all, item)
		}
	}
	return all
}

// giveaway matches what only the watcher of a market can read.
var giveaway = regexp.MustCompile(`(?i)^(lied|slipped|false)\b|\blies to\b|misremember|really|jostle|debt|scruples|robs|robbed|owns up|\bblame[sd]\b|\bI stole`)

func (t *table) giveaways() (found []string) {
	for text := range t.read {
		if giveaway.MatchString(text) {
			found = append(found, text)
		}
	}
	return found
}

func TestNoPanelGivesTheSecretAwayUntilTheVerdict(t *testing.T) {
	g := sitDown(t, "market", "Constable")
	s := g.state
	g.askEveryone()
	g.readPages()
	for _, person := range s.Playing.Casebook.People {
		s.OfferPerson(image.Point{}, person.Actor)
		g.leaves(s.Menu.Items)
	}
	// None of the ways to another mind or moment leads anywhere.
	now := s.Scene.Now
	for _, try := range []func(){s.Escape, func() { s.SelectNext(1) }, s.PlaySelected, s.ToggleCasebook, s.ToggleDirector, s.StepBack, s.Undo, func() { s.Take(model.MoveTool) }} {
		try()
		g.pass(view.Pointer{})
		if s.Subject.Name != "Constable" || !s.Limited() || s.Scene.Now != now || !g.panels.Controls()["inspector"].Empty() {
			t.Fatalf("%s is on show at %v", s.Subject.Name, s.Scene.Now)
		}
	}
	if found := g.giveaways(); len(found) > 0 {
		t.Errorf("the panels say %q", found)
	}

	g.until("the market closes", s.VerdictShown)
	g.readPages()
	if !g.read["lied"] || len(g.giveaways()) < 3 {
		t.Errorf("after the verdict they say only %q", g.giveaways())
	}
}

func TestTheVerdictVisitsTheDeedAndEachLie(t *testing.T) {
	g := sitDown(t, "market", "Constable")
	s := g.state
	g.askEveryone()
	g.until("the market closes", s.VerdictShown)
	accounts := len(s.Playing.Casebook.Latest().Sides)
	for _, finding := range s.Playing.Verdict.Findings {
		g.click("verdict/next")
		if s.Scene.Now != finding.At || s.Subject.Name != finding.Subject || s.Player() != 0 {
			t.Errorf("%q shows %s at %v", finding.Text, s.Subject.Name, s.Scene.Now)
		}
		if liar, _ := s.Actor(s.Selected); finding.Kind == view.ALie && !liar.Lies {
			t.Errorf("in %q the liar says %q", finding.Text, liar.Speech)
		}
		if len(s.Playing.Casebook.Latest().Sides) != accounts || !s.Playing.Casebook.Open {
			t.Error("the notebook has gone back in time, or has closed")
		}
	}
	if len(s.Playing.Verdict.Findings) < 3 || len(s.Past.Branches) != 1 {
		t.Errorf("there are %d findings and %d branches", len(s.Playing.Verdict.Findings), len(s.Past.Branches))
	}
}

func TestAllThatIsOfferedToSayCanBeSaid(t *testing.T) {
	for scenario, names := range map[string][2]string{"market": {"Constable", "Gus"}, "office": {"Ada", "Ben"}, "town": {"Dora", "Lulu"}} {
		g := sitDown(t, scenario, "")
		s := g.state
		for range 2 * time.Minute / view.Tick {
			s.Session.Step()
		}
		s.Read()
		s.PlayAs(names[0])
		other, _ := s.Actor(s.Session.Find(names[1]))
		s.OfferPerson(image.Point{}, other)
		talk := slices.DeleteFunc(s.Menu.Items, func(item model.MenuItem) bool { return item.More == nil })
		leaves := g.leaves(talk)
		if len(leaves) < 20 {
			t.Errorf("%s has only %d things to say", names[0], len(leaves))
		}
		for i := 0; i < len(leaves); i += 1 + len(leaves)/300 {
			s.Toast = model.Toast{}
			leaves[i].Do()
			if s.Toast.Error {
				t.Fatalf("in the %s, %q gives: %s", scenario, leaves[i].Label, s.Toast.Text)
			}
		}
	}
}

func TestAKeyMovesThePlayerOnTheNextTickAndAtAnEvenPace(t *testing.T) {
	g := sitDown(t, "market", "Constable")
	s := g.state
	var strides []float64
	for range 30 {
		s.Steer(image.Pt(0, 1))
		s.Session.Step()
		s.Read()
		strides = append(strides, s.Playing.Actor.At.Y-s.Playing.Actor.Was.Y)
	}
	if slowest := slices.Min(strides); slowest <= 0 || slices.Max(strides) > 1.2*slowest {
		t.Errorf("the strides are %.2f", strides)
	}
}

func TestATapTakesAStepAndAMoveInThePastDropsThoseThatCameNext(t *testing.T) {
	g := sitDown(t, "shop", "Shopkeeper")
	s := g.state
	run := func(length time.Duration) view.Point {
		for range length / view.Tick {
			s.Steer(image.Point{})
			s.Session.Step()
			s.Read()
		}
		return s.Playing.Actor.At
	}
	home := run(2 * time.Second)
	s.Steer(image.Pt(1, 0))
	if at := run(2 * time.Second); at != (view.Point{X: home.X + 1, Y: home.Y}) {
		t.Fatalf("a tap leads from %v to %v", home, at)
	}
	s.GoTo(time.Second)
	s.Travel()
	s.WalkTo(image.Pt(int(home.X), int(home.Y)))
	if at := run(3 * time.Second); at != home || len(s.Past.Branches) != 2 {
		t.Errorf("told to stay at %v he is at %v, with %d branches", home, at, len(s.Past.Branches))
	}
}

func TestAHeldKeyLeadsRoundTheStalls(t *testing.T) {
	g := sitDown(t, "market", "Constable")
	s := g.state
	for y := 14; y <= 20; y++ {
		s.WalkTo(image.Pt(37, y))
		g.until("he is at the east end", func() bool { return s.Playing.Actor.At.X > 34 && s.Playing.Actor.At.Y > 12 && len(s.Subject.Way) == 0 })
		s.Steer(image.Pt(-1, 0))
		for range 20 * time.Second / view.Tick {
			s.Session.Step()
		}
		s.Read()
		if at := s.Playing.Actor.At; at.X > 14 {
			t.Errorf("going west from row %d he is caught at %v", y, at)
		}
		s.Steer(image.Point{})
	}
}

func TestAQuestionSlowsTheRunAndWalkingAwayEndsTheGroup(t *testing.T) {
	g := sitDown(t, "shop", "Shopkeeper")
	s, p := g.state, &g.state.Playing
	s.SetSpeed(2)
	for slowed := false; !slowed && s.Session.Now() < time.Minute; slowed = s.ListenForPlayer() {
		s.Session.Step()
	}
	if s.Read(); s.Pace() != 1 || p.Prompt == "" {
		t.Fatalf("at %g× the prompt is %q", s.Pace(), p.Prompt)
	}
	asked := s.Scene.Now
	g.until("a third of the wait is over", func() bool { return s.Scene.Now >= asked+5*time.Second })
	if p.Patience < 0.6 || p.Patience > 0.7 {
		t.Errorf("five seconds into the wait, %.2f of it is left", p.Patience)
	}
	g.click("prompt/yes")
	g.until("the haggle", func() bool { return p.InGroup })
	g.click("play/stop")
	left := s.Scene.Now
	g.until("a moment later", func() bool { return s.Scene.Now > left })
	if p.Busy || len(s.Scene.Events) > 0 {
		t.Errorf("he is %q, and there are %+v", p.Actor.Doing, s.Scene.Events)
	}
}

func TestAnArrestNeedsATheftAndAYes(t *testing.T) {
	g := sitDown(t, "market", "Constable")
	s, p := g.state, &g.state.Playing
	g.click("casebook/Notebook")
	g.click("person/Gus")
	g.click("menu/Arrest")
	if !g.read["Arrest Gus"] || !g.read["10:00 left"] || p.Busy || !s.MenuOpen() || !s.Held() {
		t.Fatalf("before the theft he is %q, and the menu is %+v", p.Actor.Doing, s.Menu)
	}
	s.CloseMenu()
	g.until("the theft is reported", func() bool { return len(p.Casebook.Deeds) > 0 })
	for _, answer := range []string{"", "prompt/no", "prompt/yes"} {
		g.click("person/Gus")
		g.click("menu/Arrest")
		g.until("he is asked", func() bool { return p.Prompt != "" })
		if answer != "" {
			g.click(answer)
		}
		g.until("he is free", func() bool { return !p.Busy })
		if s.VerdictShown() != (answer == "prompt/yes") {
			t.Errorf("after %q the game is %+v", answer, p.Game)
		}
	}
}

func TestAnotherCaseAsksFirstOnceTheRunHasBeenChangedAfterTheVerdict(t *testing.T) {
	g := sitDown(t, "market", "Constable")
	s, next := g.state, model.Destination{Restart: true, NextSeed: true}
	g.until("the market closes", s.VerdictShown)
	if !s.RequestLeave(next) {
		t.Error("a case that has just ended asks before the next")
	}
	s.PlayAs("Pia")
	if s.RequestLeave(next) {
		t.Error("what was done after the verdict is dropped unasked")
	}
}
