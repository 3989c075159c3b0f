package engine_test

import (
	"bytes"
	"context"
	"fmt"
	"strings"
	"testing"
	"time"

	"pgregory.net/rapid"

	"github.com/limbic/limbic/agents"
	"github.com/limbic/limbic/internal/dev/fixture"
	"github.com/limbic/limbic/internal/engine/command"
	"github.com/limbic/limbic/internal/engine/expr"
	"github.com/limbic/limbic/internal/engine/feature/carrying"
	"github.com/limbic/limbic/internal/engine/feature/traits"
	"github.com/limbic/limbic/internal/session/history"
	"github.com/limbic/limbic/internal/session/savefile"
)

const bakery = `
vars: {served: 0}
things:
  lamp: {vars: {lit: false}}
agents:
  Ann: {spawn: West}
  Bob: {spawn: East}
  Guest: {count: 0, vars: {coins: 3}, traits: {job: guest}, mood: {anger: 0.8}, knows: [Stool], do: [{go_to: Stool}, {wait: forever}]}
rules:
  Rest: {do: {wait: 1m}}
events:
  Spill: {at: Stool, lasts: 1m}
`

func TestAMadeThingIsLikeOthersOfItsTypeAndIsFoundAndRemembered(t *testing.T) {
	r := fixture.Play(t, bakery)
	r.Must(command.Run{Tree: "[{make: lamp, at: South}, {remove: Lamp1}, {remove: Lamp2}]"})
	equal(t, "its room", r.Room("lamp#1"), "Hall")
	equal(t, "its var", r.Var("lamp#1.lit"), expr.BoolOf(false))
	r.Must(command.Run{Agent: "Bob", Tree: `[{reserve: 'nearest("lamp")', as: it, do: {take: it}}, {wait: forever}]`})
	r.For(30 * time.Second).Check()
	equal(t, "what Bob carries", carrying.Of(r.World, r.Actor("Bob")).Carries, r.ID("lamp#1"))
	_, known := r.Mind("Ann").Memory(r.ID("lamp#1"))
	equal(t, "Ann remembers it", known, true)
}

func TestAMadePersonStartsAsTheirEntrySays(t *testing.T) {
	r := fixture.Play(t, bakery)
	r.Must(command.Run{Tree: "[{make: Guest, at: East}, {make: Guest, at: Kitchen}]"})
	equal(t, "the second's room", r.Room("Guest2"), "Kitchen")
	equal(t, "coins", r.Var("Guest1.coins"), expr.NumberOf(3))
	equal(t, "is angry", r.Mind("Guest1").Mood().Level(agents.Anger) > 0.79, true)
	equal(t, "trait", traits.PrimedWords(r.World, r.Actor("Guest1")), "job: guest")
	r.For(30 * time.Second).Check()
	equal(t, "where the routine has led", r.Room("Guest1"), "Hall")
}

func TestNeitherANameNorAnIDIsUsedTwice(t *testing.T) {
	r := fixture.Play(t, bakery)
	r.Must(command.Run{Tree: "{make: Guest, at: West}"})
	first := r.ID("Guest1")
	r.For(5 * time.Second).Must(command.Run{Tree: "{remove: Guest1}"})
	r.Engine = restored(t, r.Engine)
	r.Must(command.Run{Tree: "{make: Guest, at: West}"})
	equal(t, "the second has the first's ID", r.ID("Guest2") == first, false)
	_, known := r.Mind("Ann").Memory(first)
	equal(t, "Ann remembers the first", known, true)
}

func TestWhoeverNeedsWhatIsRemovedFailsCleanly(t *testing.T) {
	for _, tree := range []string{
		"{go_to: Stool}", "{take: Stool}", "[{take: Stool}, {drop: Stool, at: Lamp1}]",
		"{reserve: Stool, do: {wait: forever}}", "{follow: Ann}",
	} {
		for _, after := range []time.Duration{time.Second, 12 * time.Second} {
			r := fixture.Play(t, bakery)
			r.Must(command.Run{Agent: "Bob", Tree: tree})
			r.For(after).Must(command.Run{Tree: "[{remove: Stool}, {remove: Ann}]"})
			r.Check()
			r.For(time.Second).Check()
			if r.Doing("Bob") == "Your command" || len(r.World.Journal.Faults) > 0 {
				t.Errorf("%s, removed after %v: Bob does %q, with the faults %v", tree, after, r.Doing("Bob"), r.World.Journal.Faults)
			}
			equal(t, "what Bob carries", carrying.Of(r.World, r.Actor("Bob")).Carries, 0)
		}
	}
}

func TestSomeoneCanRemoveThemselvesAndLeavesWhatTheyCarried(t *testing.T) {
	r := fixture.Play(t, bakery)
	r.Must(command.Run{Agent: "Ann", Tree: "[{take: Stool}, {go_to: Kitchen}, {remove: self}]"})
	r.For(time.Minute).Check()
	equal(t, "Ann exists", r.World.Exists(r.ID("Ann")), false)
	equal(t, "the stool's room", r.Room("Stool"), "Kitchen")
}

func TestAnEventOutlastsItsPlaceButDoesNotStartThereAgain(t *testing.T) {
	r := fixture.Play(t, bakery)
	r.Must(command.Trigger{Event: "Spill"})
	r.For(time.Second).Must(command.Run{Tree: "{remove: Stool}"})
	equal(t, "live events after a save", len(restored(t, r.Engine).Events.Live), 1)
	equal(t, "the refusal", fmt.Sprint(r.Do(command.Trigger{Event: "Spill"})), "the place for the spill has been removed")
}

func TestWhatWasMadeOrRemovedStaysSoThroughAnEdit(t *testing.T) {
	r := fixture.Play(t, bakery)
	r.Must(command.Run{Tree: "[{make: Guest, at: East}, {make: lamp, at: East}, {remove: Bob}, {remove: Sign}]"})
	r.For(time.Second)
	must(t, r.Reload(fixture.LoadFiles(fixture.Files(bakery), "agents.Ann.count=3", "agents.Guest.vars.coins=9")))
	r.Check()
	for name, want := range map[string]bool{"Guest1": true, "lamp#1": true, "Ann3": true, "Bob": false, "Sign": false} {
		equal(t, name+" exists", r.World.Exists(r.ID(name)), want)
	}
	equal(t, "the guest's coins", r.Var("Guest1.coins"), expr.NumberOf(9))
	must(t, r.Reload(fixture.LoadFiles(fixture.Files(bakery), "agents.Guest=null")))
	equal(t, "the guest outlasts their entry", r.World.Exists(r.ID("Guest1")), false)
}

func TestInACityWhatIsMadeBelongsToTheBlockWhereItIsMade(t *testing.T) {
	r := fixture.Start(t, fixture.Builtin("city"), 1)
	r.Must(command.Run{Tree: "[{make: Office/Ada, at: Block2/Office/Kitchen}, {make: printer, at: Block3/Office/Kitchen}]"})
	equal(t, "her block", r.World.BlockOf(r.ID("Block2/Office/Ada1")), 1)
	equal(t, "its room", r.Room("Block3/printer#1"), "Block3/Office/Kitchen")
	r.For(time.Minute).Check()
}

func TestMakingWithoutEndMeetsALimit(t *testing.T) {
	if testing.Short() {
		t.Skip("it makes 100,000 things")
	}
	r := fixture.Play(t, "agents: {Ann: {spawn: East}}")
	r.Must(command.Run{Tree: "{repeat: forever, do: [" + strings.Repeat("{make: lamp, at: Cellar}, ", 1000) + "]}"})
	r.Until(time.Minute, "a fault", func() bool { return len(r.World.Journal.Faults) > 0 })
	equal(t, "the fault", r.World.Journal.Faults[0].Message, "100000 things and agents have been made and not removed, which is the limit")
}

func TestThingsAndPeopleComeAndGoAmongReloadsSavesAndRewinds(t *testing.T) {
	loaded := fixture.Versions()
	rapid.Check(t, func(t *rapid.T) {
		versions := loaded[rapid.SampledFrom([]string{"office", "school", "shop", "evacuation", "office", "shop", "town", "city"}).Draw(t, "scenario")]
		keeping := history.Options{Workers: 1, Budget: history.DefaultBudget}
		p, err := history.Start(versions[0], rapid.Uint64().Draw(t, "seed"), keeping)
		must(t, err)
		for range 20 {
			p.RunTo(p.Now() + rapid.Int32Range(0, 200).Draw(t, "ticks"))
			// A refusal is as good an answer as any.
			switch rapid.IntRange(0, 11).Draw(t, "act") {
			case 0:
				_ = p.Reload(versions[rapid.IntRange(0, len(versions)-1).Draw(t, "version")], "")
			case 1:
				p = savedAndOpened(t, p, keeping)
			case 2:
				must(t, p.Seek(rapid.Int32Range(0, p.Now()).Draw(t, "back to")))
			case 3, 4:
				_ = p.Do(fixture.DrawCommand(t, p.Engine))
			default:
				_ = p.Do(fixture.DrawMakeOrRemove(t, p.Engine))
			}
			fixture.Watch(t, p.Engine).Check()
			fixture.LookAtEverything(p.Engine)
			equal(t, "the hash after a save", restored(t, p.Engine).Hash(), p.Engine.Hash())
		}
		recording, err := p.Recording()
		must(t, err)
		departure, err := history.Replay(context.Background(), recording, history.Options{Workers: 2})
		must(t, err)
		equal(t, "the replay's departure", departure, "")
	})
}

func savedAndOpened(t *rapid.T, p *history.Player, keeping history.Options) *history.Player {
	var file bytes.Buffer
	must(t, savefile.Write(&file, p))
	opened, err := savefile.Resume(bytes.NewReader(file.Bytes()), int64(file.Len()), keeping)
	must(t, err)
	must(t, opened.Seek(p.Now()))
	equal(t, "the hash of the opened save", opened.Engine.Hash(), p.Engine.Hash())
	return opened
}

func TestExpressionsSayWhatTheyCanOfWhatIsGone(t *testing.T) {
	r := fixture.Play(t, bakery)
	r.Must(command.Run{Agent: "Ann", Tree: `[{remove: Lamp1}, {say: "{Lamp1.name} {Lamp1.type} {Lamp1.present == false ? 'gone' : 'here'}"}, {check: Lamp1.lit}]`})
	sameLines(t, r.Lines("say"), "say Ann Lamp1 lamp gone")
	equal(t, "the fault", r.World.Journal.Faults[0].Message, "Lamp1 has been removed, so there is no Lamp1.lit; test Lamp1.present first")
}

func TestTheJournalHasARemovalWhenItHappens(t *testing.T) {
	r := fixture.Play(t, "agents: {Ann: {do: [{remove: self}, {say: bye}, {wait: 1s}]}}").For(3 * time.Second)
	sameLines(t, r.Lines("say", "remove"), "say Ann bye", "remove Ann ")
}

func TestAGroupSaysWhoseRemovalEndedIt(t *testing.T) {
	r := fixture.Play(t, `
agents: {Ann: {spawn: West, do: {wait: forever}}}
events: {Meeting: {at: Stool, start: 1s, groups: [{roles: {guest: {}}, do: {wait: forever}}]}}
`).For(5 * time.Second)
	r.Must(command.Run{Tree: "{remove: Ann}"})
	var reason string
	for _, e := range r.For(time.Second).Log {
		if e.Kind == "group" && e.State == "failed" {
			reason = e.Reason
		}
	}
	equal(t, "the reason", reason, "it was interrupted by Ann being removed")
}

func TestMadePeopleTakeTheNamesAndSpritesThatAreLeftOver(t *testing.T) {
	r := fixture.Play(t, "agents: {Guest: {count: 1, names: [Ann, Bob, Cy], sprite: [ada, ben, cleo], do: {wait: forever}}}")
	r.Must(command.Run{Tree: "[{make: Guest, at: Hall}, {remove: 'best(agents(), it == Ann ? 0 : 1)'}, {make: Guest, at: Hall}, {make: Guest, at: Hall}]"})
	var cast []string
	saved := restored(t, r.For(time.Second).Engine)
	for _, a := range saved.World.Actors {
		cast = append(cast, saved.World.NameOf(a.ID)+" "+a.Character.Sprite)
	}
	sameLines(t, cast, "Ann ada", "Cy cleo", "Guest1 ada")
}
