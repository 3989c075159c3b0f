package engine_test

import (
	"image"
	"strings"
	"testing"
	"time"

	"github.com/limbic/limbic/internal/dev/fixture"
	"github.com/limbic/limbic/internal/scenario"
)

const workshop = `
vars: {made: 0}
agents:
  Ann: {spawn: West, vars: {tired: 0}}
  Bob: {spawn: South, do: [{say: begins}, {go_to: East}, {wait: 10m}]}
rules:
  Make:
    with: {stool: {type: stool, reserve: true}}
    do: [{go_to: stool}, {set: {world.made: world.made + 1, self.tired: self.tired + 1}}, {wait: 20s}]
    result: {happiness: {to: 1, by: 0.1}}
`

func edited(changes ...string) *scenario.Scenario {
	return fixture.LoadFiles(fixture.Files(strings.NewReplacer(changes...).Replace(workshop)))
}

func mustReload(t *testing.T, r *fixture.Run, s *scenario.Scenario) {
	t.Helper()
	if err := r.Reload(s); err != nil {
		t.Fatal(err)
	}
	r.Check()
}

func TestReloadingUnchangedFilesChangesNothingThatHappens(t *testing.T) {
	if testing.Short() {
		t.Skip("it plays every scenario twice")
	}
	for _, name := range scenario.Builtins() {
		loaded := fixture.Builtin(name)
		plain, reloaded := fixture.Start(t, loaded, 3), fixture.Start(t, loaded, 3)
		for range 60 {
			plain.For(7300 * time.Millisecond)
			mustReload(t, reloaded.For(7300*time.Millisecond), loaded)
		}
		for i, entry := range plain.Log {
			if i >= len(reloaded.Log) || reloaded.Log[i] != entry {
				t.Fatalf("%s: the journals part at %+v", name, entry)
			}
		}
		equal(t, name+" has a story", len(plain.Log) > 50, true)
	}
}

func TestAnEditHaltsOnlyTheTreeThatChanged(t *testing.T) {
	r := fixture.Play(t, workshop).For(50 * time.Second)
	mood, made := r.Mind("Ann").Mood(), r.Var("made").Num
	memories, associations := r.Mind("Ann").Size()
	r.Log = nil

	mustReload(t, r, edited("by: 0.1", "by: 0.2", "vars: {made: 0}", "vars: {fresh: 7, made: 0}"))
	sameLines(t, r.Lines("fail"))
	equal(t, "the stool is held by", r.Holder("Stool"), "Ann")
	equal(t, "a new var", r.Var("fresh").Num, 7)

	mustReload(t, r, edited("{wait: 20s}", "{say: new}, {wait: 20s}"))
	sameLines(t, r.Lines("fail"), "fail Ann Make")
	equal(t, "the stool is held by", r.Holder("Stool"), "")
	equal(t, "mood", r.Mind("Ann").Mood(), mood)
	equal(t, "vars", [2]float64{r.Var("made").Num, r.Var("Ann.tired").Num}, [2]float64{made, made})
	m, a := r.Mind("Ann").Size()
	equal(t, "memory", [2]int{m, a}, [2]int{memories, associations})
	sameLines(t, r.For(5*time.Second).Lines("say"), "say Ann new")
}

func TestALiveEventOutlastsARenamedStateAndSaysWhyItEnds(t *testing.T) {
	const leak = `
agents: {Ann: {spawn: West}}
events:
  Leak:
    at: Hall
    start: 0
    actions: [{do: {wait: forever}}]
    states: {drip: {news: Drip, next: {after: 20s, to: flood}}, flood: {}}
`
	load := func(changes ...string) *scenario.Scenario {
		return fixture.LoadFiles(fixture.Files(strings.NewReplacer(changes...).Replace(leak)))
	}
	r := fixture.Play(t, leak).For(5 * time.Second)
	mustReload(t, r, load("drip", "trickle"))
	equal(t, "its state", r.Events.Field(r.Events.Live[0].ID, "state").Text, "trickle")
	near(t, "the flood", r.For(20*time.Second).When("event Leak flood"), r.When("event Leak start")+20)

	for want, changes := range map[string][]string{
		"the leak ends, because an edit removed its state drip": {"drip: {news: Drip, next: {after: 20s, to: flood}}, ", ""},
		"the leak ends, because an edit removed or renamed it":  {"Leak", "Spill"},
	} {
		r = fixture.Play(t, leak).For(5 * time.Second)
		mustReload(t, r, load(changes...))
		equal(t, "live events", len(r.Events.Live), 0)
		equal(t, "the last entry", r.Log[len(r.Log)-1].Text, want)
	}
}

func TestABrokenEditChangesNothing(t *testing.T) {
	r := fixture.Play(t, workshop).For(30 * time.Second)
	hash := r.Hash()
	err := r.Reload(edited("happiness", "hapiness"))
	if err == nil || !strings.Contains(err.Error(), `scenario.yaml:11:14: "hapiness" is no emotion; did you mean "happiness"?`) {
		t.Errorf("got %v", err)
	}
	equal(t, "hash", r.Hash(), hash)
}

func TestSomeoneRemovedAndPutBackHasTheirMindAgain(t *testing.T) {
	r := fixture.Play(t, workshop).For(50 * time.Second)
	mood, opinion, tired := r.Mind("Ann").Mood(), r.Opinion("Ann", "Stool"), r.Var("Ann.tired").Num
	mustReload(t, r, edited("Ann:", "Zed: {}\n  Abe:"))
	equal(t, "Ann exists", r.World.Exists(r.Find("Ann")), false)
	mustReload(t, r.For(30*time.Second), edited())
	equal(t, "mood", r.Mind("Ann").Mood(), mood)
	equal(t, "opinion", r.Opinion("Ann", "Stool"), opinion)
	equal(t, "var", r.Var("Ann.tired").Num, tired)
	_, remembered := r.Mind("Bob").Memory(r.ID("Ann"))
	equal(t, "Bob remembers her", remembered, true)
	equal(t, "she is at work again", r.For(5*time.Second).Doing("Ann"), "Make")
}

func TestSomeoneLeftInANewWallIsMovedOut(t *testing.T) {
	r := fixture.Play(t, workshop).For(30 * time.Second)
	equal(t, "Bob stands at", r.World.Crowd.Tile(r.Actor("Bob").Index), image.Pt(17, 7))
	files := fixture.Files(workshop)
	files["test/map.tmx"].Data = []byte(fixture.Map(strings.Replace(fixture.Plan, "bbbb#ccc#\n###", "bb###ccc#\n###", 1)))
	mustReload(t, r, fixture.LoadFiles(files))
	equal(t, "Bob stands at", r.World.Crowd.Tile(r.Actor("Bob").Index), image.Pt(17, 6))
}
