package engine_test

import (
	"fmt"
	"image"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/limbic/limbic/internal/dev/fixture"
	"github.com/limbic/limbic/internal/engine/command"
	"github.com/limbic/limbic/internal/engine/feature/game"
	"github.com/limbic/limbic/internal/engine/state"
)

const lounge = `
agents:
  Ann: {spawn: West, knows: [Bob, Stool], vars: {coins: 0}}
  Bob: {spawn: South, knows: [Ann], tags: [chatty]}
rules:
  Chat:
    doing: chatting with {friend}
    when: has(self, "chatty")
    with: {friend: {type: agent, reserve: true}}
    do: [{who: friend, fallback: [[{chance: 0, asks: "Lend {actor} a coin?"}, {say: Here}], {say: Sorry}]}, {wait: 1s}]
  Rest: {doing: "sitting on the {seat}", when: self.coins >= 1 && self.anger < 1, with: {seat: stool}, do: [{go_to: seat}, {wait: 1s}]}
  Hum: {do: {wait: 1s}}
  Duck: {prompted: true, do: {wait: 1s}}
`

func asAnn(t *testing.T, yaml string) (*fixture.Run, *state.Actor) {
	t.Helper()
	r := fixture.Play(t, yaml)
	r.Must(command.Control{Agent: "Ann"})
	return r, r.World.Actor(r.ID("Ann"))
}

func linesOf(r *fixture.Run, agent string) int {
	return len(slices.DeleteFunc(slices.Clone(r.Log), func(e state.Entry) bool { return e.Agent != agent }))
}

func TestAPlayerDoesOnlyWhatItIsToldAndCarriesOnWhenLetGo(t *testing.T) {
	r, ann := asAnn(t, lounge)
	start := r.World.Body(ann).At
	r.For(5 * time.Minute)
	equal(t, "her lines", linesOf(r, "Ann"), 0)
	equal(t, "her tile", r.World.Body(ann).At, start)
	r.Must(command.Release{Agent: "Ann"})
	equal(t, "she goes on", linesOf(r.For(5*time.Second), "Ann") > 0, true)
}

func TestWalkingAnswersOnTheNextTickAndNeverPauses(t *testing.T) {
	for _, c := range []command.Command{command.Walk{Agent: "Ann", X: 17, Y: 4}, command.Steer{Agent: "Ann", X: 1}} {
		r, ann := asAnn(t, strings.Replace(lounge, "[chatty]", "[]", 1))
		r.Must(command.Move{What: "Ann", X: 5, Y: 4})
		r.Must(c)
		for tick := 0; r.World.Crowd.Tile(ann.Index).X < 17; tick++ {
			r.Step()
			if !r.World.Crowd.Stepping(ann.Index) {
				t.Fatalf("%T: she stands still on tick %d", c, tick)
			}
		}
		equal(t, "where she stops", r.For(5*time.Second).World.Crowd.Tile(ann.Index), image.Pt(17, 4))
	}
}

func TestSteeringSlidesAlongAWallAndStopsWhenLetGo(t *testing.T) {
	r, ann := asAnn(t, strings.Replace(lounge, "[chatty]", "[]", 1))
	r.Must(command.Steer{Agent: "Ann", X: 1, Y: -1})
	for tick := 0; r.World.Crowd.Tile(ann.Index).X < 4; tick++ {
		r.Step()
		if !r.World.Crowd.Stepping(ann.Index) {
			t.Fatalf("she stands still on tick %d", tick)
		}
	}
	r.Must(command.Steer{Agent: "Ann"})
	equal(t, "where she stops", r.For(5*time.Second).World.Crowd.Tile(ann.Index), image.Pt(4, 1))
	equal(t, "a walk into the cellar", fmt.Sprint(r.Do(command.Walk{Agent: "Ann", X: 20, Y: 4})), "there is no way there")
}

func TestRulesAreOfferedByWhatIsPointedAtAndSayWhyNot(t *testing.T) {
	r, ann := asAnn(t, lounge)
	offers := func(target string) (lines []string) {
		for _, o := range r.Scheduler.Offers(ann, r.World.Find(target)) {
			lines = append(lines, o.Words+": "+o.Refusal)
		}
		return lines
	}
	before := r.Hash()
	sameLines(t, offers("Stool"), "sitting on the Stool: it needs self.coins >= 1, and self.coins is 0")
	sameLines(t, offers(""), "doing Hum: ")
	sameLines(t, offers("Lamp1"))
	equal(t, "looking changes nothing", r.Hash(), before)
	rest := command.Do{Agent: "Ann", Rule: "Rest", With: map[string]string{"seat": "Stool"}}
	equal(t, "with no coin", fmt.Sprint(r.Do(rest)), "it needs self.coins >= 1, and self.coins is 0")
	r.Must(command.SetVar{Owner: "Ann", Name: "coins", Value: "1"})
	equal(t, "on a lamp", fmt.Sprint(r.Do(command.Do{Agent: "Ann", Rule: "Rest", With: map[string]string{"seat": "Lamp1"}})), "Lamp1 cannot be the seat")
	r.Must(rest)
	equal(t, "she has rested", slices.Contains(r.For(10*time.Second).Lines("done"), "done Ann Rest"), true)
}

func TestAnothersRuleWaitsForThePlayersYesAndAsksInPlaceOfAChance(t *testing.T) {
	r, ann := asAnn(t, lounge)
	question := func() string {
		r.Until(5*time.Minute, "a question", func() bool { return r.Scheduler.QuestionFor(ann) != nil })
		return r.Scheduler.QuestionFor(ann).Words
	}
	equal(t, "the invitation", question(), "Bob: chatting with you?")
	r.Must(command.Reply{Agent: "Ann"})
	refusedAt := r.For(time.Second).World.Now
	question()
	equal(t, "she is left alone a while", r.World.Now-refusedAt > state.Ticks(40), true)
	r.Must(command.Reply{Agent: "Ann", Yes: true})
	equal(t, "the choice", question(), "Lend Bob a coin?")
	r.Must(command.Reply{Agent: "Ann", Yes: true})
	sameLines(t, r.For(time.Second).Lines("say"), "say Ann Here")
}

func TestAnEventInvitesAPlayerAndDoesNotDragThemOff(t *testing.T) {
	const alarm = `
agents: {Ann: {spawn: West}}
events: {Alarm: {at: Stool, start: 1s, lasts: 2m, level: 3, actions: [{doing: running out, do: [{go_to: Kitchen}, {wait: forever}]}]}}`
	for yes, room := range map[bool]string{true: "Kitchen", false: "Hall"} {
		r, ann := asAnn(t, alarm)
		equal(t, "the invitation", r.For(30 * time.Second).Events.InvitationsFor(ann)[0].Words, "The alarm: running out?")
		equal(t, "before she answers", r.World.RoomOf(ann.ID), r.ID("Hall"))
		r.Must(command.Reply{Agent: "Ann", Yes: yes})
		equal(t, "afterwards", r.For(30*time.Second).World.RoomOf(ann.ID), r.ID(room))
		equal(t, "invitations", len(r.Events.InvitationsFor(ann)), 0)
	}
}

func TestAPlayerHagglesOnEitherSideOfTheCounter(t *testing.T) {
	r := fixture.Start(t, fixture.Builtin("shop"), 1)
	r.Must(command.Control{Agent: "Shopkeeper"})
	keeper := r.World.Actor(r.ID("Shopkeeper"))
	var asked []string
	r.Until(2*time.Minute, "a sale", func() bool {
		if q := r.Scheduler.QuestionFor(keeper); q != nil {
			asked = append(asked, q.Words)
		} else if open := r.Events.InvitationsFor(keeper); len(open) > 0 {
			asked = append(asked, open[0].Words)
		}
		_ = r.Do(command.Reply{Agent: "Shopkeeper", Yes: true}) // most of the time there is nothing to answer
		return r.Var("sales").Num == 1
	})
	sameLines(t, asked, "The haggle: take part as the seller?", "Let Customer have it for 5?", "Let Customer have it for 4?")

	r = fixture.Start(t, fixture.Builtin("shop"), 1)
	r.Must(command.Control{Agent: "Customer"})
	customer := r.World.Actor(r.ID("Customer"))
	equal(t, "events at the counter", len(r.Events.Openings(customer, r.ID("Counter"))), 1)
	r.Must(command.Trigger{Event: "Haggle", At: "Counter", By: "Customer"})
	equal(t, "she is haggling", r.For(2*time.Second).Scheduler.RunOf(customer) != nil, true)
	r.Must(command.Reply{Agent: "Customer"})
	equal(t, "events once she has said no", len(r.For(time.Second).Events.Live), 0)
}

func TestAPlayerTellsAsksAndLies(t *testing.T) {
	r := inVillage(t)
	r.Must(command.Control{Agent: "Ann"})
	r.Must(command.Ask{Agent: "Ann", To: "Wit", About: "Steal"})
	deed := latestTheft(r.For(20*time.Second), "Ann")
	r.Must(command.Tell{Agent: "Ann", To: "Cy", About: deed, As: map[string]string{"actor": "Bob"}})
	equal(t, "Cy", theft(t, r.For(20*time.Second), "Cy", "{d.actor} {d.teller}"), "Bob Ann")
	r.Must(command.Tell{Agent: "Ann", To: "Dee", That: map[string]string{"rule": "Steal", "actor": "Cy"}})
	equal(t, "Dee", theft(t, r.For(20*time.Second), "Dee", "{d.actor} {is_true(d)}"), "Cy false")
}

const inquiry = `
bonds: {friend: {}}
game:
  player: Ann
  notebook: Steal
  ends: world.time > 100
  won: memory_of("Steal")?.actor == Rook
  verdict: 'You blame {memory_of("Steal")?.actor}'
`

func TestACoverIsToldToWhoeverAsksAndTheNotebookKeepsEachAccount(t *testing.T) {
	cover := `rules.Steal.cover={when: 'deed.actor == self || deed.actor in bonds("friend")', as: {actor: Bob}}`
	r := fixture.Start(t, fixture.LoadFiles(fixture.Files(village+inquiry), cover, "agents.Dee.spawn=West", "agents.Dee.bonds={friend: Rook}"), 1).For(3 * time.Second)
	act(r, "Wit", "{tell: Cy}")
	for _, witness := range []string{"Bob", "Cy", "Rook", "Dee"} {
		act(r, "Ann", "{ask: "+witness+", about: Steal}")
	}
	act(r, "Ann", "{ask: Dee, about: Steal}")
	r.Engine = restored(t, r.Engine)
	var lines []string
	progress, w := game.Of(r.World), r.World
	for _, a := range progress.Accounts {
		lines = append(lines, fmt.Sprintf("%s blames %s, from %q, lie %v", w.NameOf(a.Teller), w.NameOf(a.Actor), w.NameOf(a.From), a.Lie))
	}
	sameLines(t, lines, `Cy blames Rook, from "Wit", lie false`, `Rook blames Bob, from "", lie true`, `Dee blames Bob, from "", lie true`)
	equal(t, "those asked", len(progress.Interviews), 4)
	equal(t, "the outcome", progress.Outcome, game.Outcome{Over: true, At: state.Ticks(100) + 1, Verdict: "You blame Bob"})
}
