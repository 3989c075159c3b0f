package sim_test

import (
	"bytes"
	"errors"
	"slices"
	"strings"
	"testing"
	"testing/fstest"
	"time"

	"github.com/limbic/limbic/agents"
	"github.com/limbic/limbic/internal/dev/fixture"
	"github.com/limbic/limbic/sim"
)

func theft(t *testing.T, o sim.Options) *sim.Simulation {
	t.Helper()
	s, err := sim.Load(fixture.Files(fixture.Theft), "test", o)
	must(t, err)
	must(t, s.Control("Pip"))
	return s
}

// stealAndCall has Pip steal, wait for the word to get round, and walk in on Hal.
func stealAndCall(t *testing.T, s *sim.Simulation) {
	t.Helper()
	s.Run(time.Second)
	must(t, s.Do("Pip", "Steal", map[string]string{"loot": "Stool"}))
	s.Run(30 * time.Second)
	must(t, s.Walk("Pip", 14, 6))
	s.Run(30 * time.Second)
}

func got[T any](value T, err error) func(*testing.T) T {
	return func(t *testing.T) T {
		t.Helper()
		must(t, err)
		return value
	}
}

func figure(t *testing.T, s *sim.Simulation, name string) sim.Figure {
	t.Helper()
	for f := range s.Figures() {
		if f.Name == name {
			return f
		}
	}
	t.Fatalf("%s is not on the map", name)
	return sim.Figure{}
}

func thing(s *sim.Simulation, name string) (sim.Thing, bool) {
	for found := range s.Things() {
		if found.Name == name {
			return found, true
		}
	}
	return sim.Thing{}, false
}

func flattened(reasons []sim.Reason) (all []sim.Reason) {
	for _, r := range reasons {
		all = append(append(all, r), flattened(r.Reasons)...)
	}
	return all
}

func TestAPlayerIsShunnedBySomeoneWhoOnlyHeard(t *testing.T) {
	var witnesses []string
	s := theft(t, sim.Options{Witnesses: true, Journal: func(e sim.Entry) {
		if e.Kind == sim.KindWitness && e.Rule == "Steal" {
			witnesses = append(witnesses, e.Agent+" saw "+e.To)
		}
	}})
	stealAndCall(t, s)

	if !slices.Equal(witnesses, []string{"Wren saw Pip"}) {
		t.Errorf("the witnesses are %q", witnesses)
	}
	if stool, _ := thing(s, "Stool"); stool.Holder != "Pip" || stool.Room != "Kitchen" || figure(t, s, "Pip").Carries != "Stool" {
		t.Errorf("the stool is %+v", stool)
	}
	beliefs := got(s.Beliefs("Hal"))(t)
	i := slices.IndexFunc(beliefs, func(b sim.Belief) bool { return b.Rule == "Steal" })
	if i < 0 {
		t.Fatalf("Hal believes %+v", beliefs)
	}
	if b := beliefs[i]; b.Actor != "Pip" || b.With["loot"] != "Stool" || b.Source != agents.Heard || b.Teller != "Wren" || !b.True || b.Certainty >= 1 {
		t.Errorf("Hal believes %+v", b)
	}
	if opinion := got(s.Opinion("Hal", "Pip"))(t); opinion.Level(agents.Disgust) <= 0.6 {
		t.Errorf("Hal thinks %v of Pip", opinion)
	}
	if stories := s.Stories(); len(stories) == 0 || stories[0].Headline != "Hal shuns Pip" || len(stories[0].Moments) != 2 {
		t.Errorf("the stories are %+v", stories)
	}
}

func TestAnOpinionIsExplainedInFieldsWithOrWithoutAPast(t *testing.T) {
	for name, o := range map[string]sim.Options{"checkpoints": {Checkpoints: true}, "recorded": {}, "unrecorded": {Unrecorded: true}} {
		t.Run(name, func(t *testing.T) {
			s := theft(t, o)
			stealAndCall(t, s)
			before := s.Report().Hash
			reasons := flattened(got(s.WhyOpinion("Hal", "Pip"))(t).Sections)
			heard := slices.IndexFunc(reasons, func(r sim.Reason) bool { return r.Way == agents.Heard && r.Who == "Wren" && r.Timed })
			seen := slices.IndexFunc(reasons, func(r sim.Reason) bool { return r.Way == agents.Saw && r.Who == "Pip" && r.Rule == "Steal" })
			if heard < 0 || seen < heard || s.Report().Hash != before {
				t.Errorf("the reasons are %+v", reasons)
			}
		})
	}
}

func TestABadNameLeadsBackToTheLieWithOrWithoutAPast(t *testing.T) {
	for _, o := range []sim.Options{{Checkpoints: true}, {Unrecorded: true}} {
		s := theft(t, o)
		s.Run(time.Second)
		must(t, s.RunStep("Pip", "{tell: Hal, that: {rule: Steal, actor: Wren, loot: Stool}}"))
		s.Run(30 * time.Second)
		reasons := flattened(got(s.WhyOpinion("Hal", "Wren"))(t).Sections)
		if !slices.ContainsFunc(reasons, func(r sim.Reason) bool { return r.Lie && r.Who == "Pip" }) {
			t.Errorf("with %+v the reasons are %+v", o, reasons)
		}
	}
}

func TestWalkingAnswersOnTheNextTickAndIsDrawnBetweenTicks(t *testing.T) {
	s := theft(t, sim.Options{})
	s.Step()
	must(t, s.Steer("Pip", 1, 0))
	s.Run(sim.Tick + sim.Tick/2)
	pip := figure(t, s, "Pip")
	x, _ := pip.At(s.Fraction())
	if s.Fraction() != 0.5 || pip.WasX != 1.5 || x <= pip.WasX || x >= pip.X || pip.Facing != "right" || pip.Pose != "walk" {
		t.Errorf("at %v he is drawn at %v: %+v", s.Fraction(), x, pip)
	}
	if sheet := got(s.Sheet(pip.Sprite))(t); pip.Frame.Empty() || !pip.Frame.In(sheet.Bounds()) {
		t.Errorf("the frame %v is not in %v", pip.Frame, sheet.Bounds())
	}
}

func TestOffersSayWhyARuleCannotBeDone(t *testing.T) {
	s := theft(t, sim.Options{})
	s.Step()
	if offers := got(s.Offers("Pip", "Stool"))(t); len(offers) != 1 || offers[0].With["loot"] != "Stool" || offers[0].Refusal != "" {
		t.Errorf("the offers are %+v", offers)
	}
	must(t, s.SetVar("Pip", "coins", sim.Number(9)))
	if offers := got(s.Offers("Pip", "Stool"))(t); len(offers) != 1 || !strings.Contains(offers[0].Refusal, "coins") {
		t.Errorf("the offers are %+v", offers)
	}
}

func TestReadingGivesWhatWasSet(t *testing.T) {
	s := theft(t, sim.Options{})
	for _, c := range []struct {
		owner, name string
		value       sim.Value
	}{
		{"", "shuns", sim.Number(4)}, {"", "motto", sim.Text("12")}, {"", "motto", sim.Text(`say "true"`)},
		{"Pip", "coins", sim.Number(0.1)}, {"Pip", "hunger", sim.Number(0.5)}, {"Old box", "weight", sim.Number(7)},
	} {
		must(t, s.SetVar(c.owner, c.name, c.value))
		if read := got(s.Var(c.owner, c.name))(t); read != c.value {
			t.Errorf("%+v reads as %v", c, read)
		}
	}
	must(t, s.SetBond("Pip", "cousin", "Hal", true))
	if needs, bonds := got(s.Needs("Pip"))(t), got(s.Bonds("Pip"))(t); needs["hunger"] != 0.5 || !slices.Equal(bonds["cousin"], []string{"Wren", "Hal"}) {
		t.Errorf("he has %v and %v", needs, bonds)
	}
	if sum := got(s.Eval("self.coins + world.shuns", "Pip"))(t); sum != sim.Number(4.1) {
		t.Errorf("the sum is %v", sum)
	}
	if list := got(s.Eval("agents(Kitchen)", ""))(t).List(); !slices.Equal(list, []sim.Value{sim.Text("Hal")}) {
		t.Errorf("the list is %v", list)
	}
}

func TestMakingPlacingRemovingAndTriggering(t *testing.T) {
	s := theft(t, sim.Options{})
	visitor, lamp := got(s.Make("Visitor", 3, 2))(t), got(s.Make("lamp", 12, 2))(t)
	must(t, s.Place(visitor, 12, 5))
	must(t, s.Remove("Stool"))
	must(t, s.TriggerWith("Alarm", "", map[string]sim.Value{"loudness": sim.Number(7)}))
	s.Run(time.Second)

	_, stoolIsThere := thing(s, "Stool")
	made, _ := thing(s, lamp)
	if f := figure(t, s, visitor); f.X != 12.5 || f.Y != 5.5 || stoolIsThere || made.Room != "Kitchen" {
		t.Errorf("there are %+v and %+v, and the stool: %v", f, made, stoolIsThere)
	}
	if events := s.Events(); len(events) != 1 || events[0].Place != "Sign" || got(s.Var("", "shuns"))(t) != sim.Number(7) {
		t.Errorf("the events are %+v", events)
	}
}

func TestTheMapHasItsWallsRoomsAndSprites(t *testing.T) {
	m := theft(t, sim.Options{}).Map()
	walls := strings.Count(fixture.Plan, "#")
	if m.Width != 23 || !m.Walls[0] || m.Walls[m.Width+1] || m.Rooms[m.Width+10] != "Kitchen" || len(m.Layers[0].Sprites) != walls {
		t.Fatalf("the map is %+v", m)
	}
	last := m.Layers[0].Sprites[walls-1]
	if last.X != 22*16 || last.Y != 8*16 || m.Tiles[last.Tile].Image.Bounds().Dx() != 16 || len(m.Pictures) != 1 {
		t.Errorf("the last wall is %+v of %+v", last, m.Tiles)
	}
}

func TestEveryKindOfMapCanBeDrawn(t *testing.T) {
	plan := fstest.MapFS{"scenario.yaml": {Data: []byte("format: 1\nmap: {plan: \"####\\n#.b#\\n####\", legend: {b: bed}}\nagents: {Ann: {}}")}}
	worlds := []*sim.Simulation{got(sim.Load(plan, ".", sim.Options{}))(t), got(sim.Open("city", sim.Options{Set: []string{"repeat.agents=100"}}))(t)}
	for _, s := range worlds {
		m, drawn := s.Map(), 0
		for thing := range s.Things() {
			if thing.Sprite.Width > 0 && !m.Tiles[thing.Sprite.Tile].Image.Bounds().Empty() {
				drawn++
			}
		}
		for _, tile := range m.Tiles {
			if !tile.Image.Bounds().In(m.Pictures[tile.Picture].Bounds()) {
				t.Errorf("%+v is not in its picture", tile.Rect)
			}
		}
		if drawn == 0 || len(m.Layers[0].Sprites) == 0 {
			t.Errorf("%d things are drawn, and %d tiles of floor", drawn, len(m.Layers[0].Sprites))
		}
	}
}

func TestErrorsHaveKindsAndChangeNothing(t *testing.T) {
	s := theft(t, sim.Options{})
	must(t, s.SetVar("Pip", "coins", sim.Number(9)))
	before := s.Report().Hash
	second := func(_ sim.Value, err error) error { return err }
	for i, c := range []struct{ err, kind error }{
		{s.Control("Pipp"), sim.ErrUnknown},
		{s.Do("Pip", "Stael", nil), sim.ErrUnknown},
		{s.Do("Pip", "Steal", map[string]string{"loot": "Nothing"}), sim.ErrUnknown},
		{s.SetVar("", "none", sim.Number(1)), sim.ErrUnknown},
		{s.Trigger("Alarum", ""), sim.ErrUnknown},
		{s.TriggerWith("Alarm", "", map[string]sim.Value{"volume": {}}), sim.ErrUnknown},
		{s.Remove("Nothing"), sim.ErrUnknown},
		{second(s.Var("Pip", "coin")), sim.ErrUnknown},
		{second(s.Eval("1", "Nobody")), sim.ErrUnknown},
		{s.Do("Pip", "Steal", nil), sim.ErrRefused},
		{s.Place("Pip", 0, 0), sim.ErrRefused},
		{s.Walk("Hal", 2, 2), sim.ErrRefused},
		{s.SetVar("Pip", "coins", sim.Text("many")), sim.ErrRefused},
		{s.SetMood("Pip", agents.Fear, 2), sim.ErrRefused},
	} {
		if !errors.Is(c.err, c.kind) {
			t.Errorf("error %d is %v, which is not %v", i, c.err, c.kind)
		}
	}
	if s.Report().Hash != before {
		t.Error("an error changed the run")
	}
}

func TestMistakesCarryTheirPosition(t *testing.T) {
	s := theft(t, sim.Options{})
	_, inFile := sim.Load(fixture.Files("agents:\n  Ann: {spawn: Nowhere}\n"), "test", sim.Options{})
	_, inExpression := s.Eval("1 + wrold.shuns", "")
	for _, c := range []struct {
		err          error
		line, column int
	}{{inFile, 4, 16}, {inExpression, 1, 1}, {s.RunStep("Pip", "- wait: 1s\n- go_too: Hall"), 2, 3}} {
		p, is := errors.AsType[*sim.Problem](c.err)
		if !is || p.Line != c.line || p.Column != c.column {
			t.Errorf("%v is at %+v, want %d:%d", c.err, p, c.line, c.column)
		}
	}
}

func saved(t *testing.T, s *sim.Simulation) []byte {
	t.Helper()
	var save bytes.Buffer
	must(t, s.Save(&save))
	return save.Bytes()
}

func TestASaveGoesOnUnderNewerFilesAndReloadsThem(t *testing.T) {
	for _, o := range []sim.Options{{}, {Unrecorded: true}} {
		s := theft(t, o)
		stealAndCall(t, s)
		patched := func(words string) *fstest.MapFile {
			return fixture.Files(strings.Replace(fixture.Theft, "Go away", words, 1))["test/scenario.yaml"]
		}
		files := fixture.Files("")
		s = resume(t, saved(t, s))
		for round, words := range []string{"Be off", "Shoo"} {
			files["test/scenario.yaml"] = patched(words)
			if round == 0 {
				must(t, s.ReloadFS(files, "test"))
			} else {
				must(t, s.Reload())
			}
			must(t, s.ForceRule("Hal", "Shun"))
			s.Step()
			if says := figure(t, s, "Hal").Says; says != words+", Pip." {
				t.Errorf("with %+v Hal says %q", o, says)
			}
		}
		if again := resume(t, saved(t, s)); again.Report().Hash != s.Report().Hash || again.Recorded() == o.Unrecorded {
			t.Errorf("with %+v the patched run does not save whole", o)
		}
	}
}

func TestAnUnrecordedSaveDoesNotGrowWithInput(t *testing.T) {
	sizeAfter := func(o sim.Options, turns int) (int, string) {
		s := theft(t, o)
		for i := range turns {
			must(t, s.SetVar("", "shuns", sim.Number(float64(i*i%9973))))
		}
		s.Run(time.Second)
		return len(saved(t, s)), s.Report().Hash
	}
	few, _ := sizeAfter(sim.Options{Unrecorded: true}, 10)
	many, hash := sizeAfter(sim.Options{Unrecorded: true}, 5000)
	recorded, recordedHash := sizeAfter(sim.Options{}, 5000)
	if many > few+50 || recorded < many+5000 || hash != recordedHash {
		t.Errorf("%d bytes, %d after much input, and %d when recorded; hashes %s and %s", few, many, recorded, hash, recordedHash)
	}
}

func TestRewindingPlaysTheSameAgain(t *testing.T) {
	s := theft(t, sim.Options{Checkpoints: true})
	stealAndCall(t, s)
	end, hash := s.Now(), s.Report().Hash
	must(t, s.Rewind(time.Second/2))
	if stool, _ := thing(s, "Stool"); stool.Holder != "" {
		t.Errorf("before the theft the stool is %+v", stool)
	}
	s.Run(end - s.Now())
	if s.Report().Hash != hash {
		t.Error("it went otherwise")
	}
	s = theft(t, sim.Options{Unrecorded: true})
	s.Run(time.Second)
	if err := s.Rewind(0); !errors.Is(err, sim.ErrRefused) {
		t.Errorf("with no past it gave %v", err)
	}
}
