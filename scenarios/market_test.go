package scenarios_test

import (
	"fmt"
	"image"
	"maps"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/limbic/limbic/internal/dev/fixture"
	"github.com/limbic/limbic/internal/engine/command"
	"github.com/limbic/limbic/internal/engine/expr"
	"github.com/limbic/limbic/internal/engine/feature/game"
	"github.com/limbic/limbic/internal/engine/feature/speech"
	"github.com/limbic/limbic/internal/engine/state"
)

const (
	constable = "Constable"
	locals    = 20
	// The market was tuned on seeds 1 to 200, so it is judged on others.
	firstCase, cases = 1001, 200
)

// beat goes round the square, the tavern and the garden.
var beat = []image.Point{{32, 14}, {35, 20}, {20, 21}, {5, 18}, {8, 6}, {22, 4}, {22, 12}}

// detective plays the constable. He gives a player's commands, and reads only the notebook and those in his sight.
type detective struct {
	run   *fixture.Run
	stops int
}

func (d *detective) accounts() []game.Account { return game.Of(d.run.World).Accounts }

func (d *detective) hasAsked(id state.ID) bool {
	return slices.ContainsFunc(game.Of(d.run.World).Interviews, func(i game.Interview) bool { return i.Who == id && i.Asked })
}

func (d *detective) name(id state.ID) string { return d.run.World.NameOf(id) }

func (d *detective) hasTime(until time.Duration) bool {
	return d.run.World.Now < state.Ticks(until.Seconds())
}

// inSight lists those whom he sees, nearest first.
func (d *detective) inSight() (people []state.ID) {
	for _, seen := range new(state.Eyes).InView(d.run.World, d.run.Actor(constable)) {
		if d.run.World.Is(seen.ID, state.Agent) {
			people = append(people, seen.ID)
		}
	}
	return people
}

// find walks the beat until he sees someone who is wanted. It gives zero when the time is up.
func (d *detective) find(until time.Duration, isWanted func(state.ID) bool) state.ID {
	for d.hasTime(until) {
		people := d.inSight()
		if i := slices.IndexFunc(people, isWanted); i >= 0 {
			return people[i]
		}
		if !d.run.World.Body(d.run.Actor(constable)).Moving() {
			stop := beat[d.stops%len(beat)]
			d.stops++
			d.run.Must(command.Walk{Agent: constable, X: stop.X, Y: stop.Y})
		}
		d.run.For(time.Second)
	}
	return 0
}

// finish waits for the end of what he is doing.
func (d *detective) finish() {
	d.run.Until(time.Minute, "the constable is free", func() bool { return d.run.Actor(constable).Run == state.NoRun })
}

// askEveryone takes as long over each answer as someone who reads it would.
func (d *detective) askEveryone() {
	for range locals {
		witness := d.find(7*time.Minute, func(id state.ID) bool { return !d.hasAsked(id) })
		if witness == 0 {
			return
		}
		d.run.Must(command.Ask{Agent: constable, To: d.name(witness), About: "Steal"})
		d.finish()
		d.run.For(8 * time.Second)
	}
}

// do finds someone and does a rule with them. It reports whether there was time.
func (d *detective) do(until time.Duration, rule, participant string, who state.ID) bool {
	for d.find(until, func(id state.ID) bool { return id == who }) != 0 {
		if err := d.run.Do(command.Do{Agent: constable, Rule: rule, With: map[string]string{participant: d.name(who)}}); err == nil {
			d.run.Step()
			if d.run.Scheduler.QuestionFor(d.run.Actor(constable)) != nil {
				d.run.Must(command.Reply{Agent: constable, Yes: true})
			}
			d.finish()
			return true
		}
		d.run.For(time.Second)
	}
	return false
}

// askAboutFriends gives the words in the suspect's bubble.
func (d *detective) askAboutFriends(suspect state.ID) string {
	if !d.do(9*time.Minute, "AskAboutFriends", "person", suspect) {
		return ""
	}
	return speech.Of(d.run.World, d.run.World.Actor(suspect)).Text
}

// firstHand lists the accounts of those who say that they saw who did it.
func (d *detective) firstHand() []game.Account {
	return slices.DeleteFunc(slices.Clone(d.accounts()), func(a game.Account) bool { return a.From != 0 || a.Actor == 0 })
}

// reason picks the suspect whose guilt best explains the first-hand accounts. The thief would claim to have seen
// someone else, and anyone but the thief's friends would name the thief.
func (d *detective) reason() (likeliest state.ID) {
	accounts, misfits := d.firstHand(), map[state.ID]int{}
	for _, a := range accounts {
		misfits[a.Actor] = 0
	}
	suspects := slices.Sorted(maps.Keys(misfits))
	for _, suspect := range suspects {
		friends := d.askAboutFriends(suspect)
		for _, a := range accounts {
			if a.Actor != suspect && a.Teller != suspect && !strings.Contains(friends, d.name(a.Teller)) {
				misfits[suspect]++
			}
		}
		if !slices.ContainsFunc(accounts, func(a game.Account) bool { return a.Teller == suspect }) {
			misfits[suspect] += 2
		}
		if likeliest == 0 || misfits[suspect] < misfits[likeliest] {
			likeliest = suspect
		}
	}
	return likeliest
}

func (d *detective) solve() {
	d.run.Must(command.Control{Agent: constable})
	d.run.Until(3*time.Minute, "the theft is reported", func() bool { return len(d.accounts()) > 0 })
	d.askEveryone()
	if suspect := d.reason(); suspect != 0 {
		d.do(10*time.Minute, "Arrest", "suspect", suspect)
	}
}

// mostAccused gives whom the most accounts name.
func mostAccused(accounts []game.Account) (most state.ID) {
	votes := map[state.ID]int{}
	for _, a := range accounts {
		if a.Actor != 0 {
			votes[a.Actor]++
		}
		if votes[a.Actor] > votes[most] {
			most = a.Actor
		}
	}
	return most
}

// verdictOf runs a case to its end, and checks that it had one theft, of which the constable knew nothing at first hand.
func verdictOf(t *testing.T, r *fixture.Run) game.Outcome {
	t.Helper()
	r.Until(11*time.Minute, "the verdict", func() bool { return game.Of(r.World).Outcome.Over })
	thefts := 0
	for _, e := range r.Log {
		if e.Kind == "decide" && e.Rule == "Steal" {
			thefts++
		}
	}
	if troubles := r.Lines("stuck", "problem"); thefts != 1 || len(troubles) > 0 {
		t.Errorf("seed %d has %d thefts, and %q", r.World.Seed, thefts, troubles)
	}
	return game.Of(r.World).Outcome
}

func thiefOf(r *fixture.Run) state.ID { return state.ID(r.Var("thief").Ref) }

func TestACarefulPlayerSolvesTheMarketAndAHastyOneDoesNot(t *testing.T) {
	if testing.Short() {
		t.Skip("it plays many cases")
	}
	t.Parallel()
	loaded := fixture.Builtin("market")
	right, thieves, liars, casts := map[string]int{}, map[state.ID]int{}, map[state.ID]int{}, map[string]bool{}
	var reported, ended []float64
	for seed := range uint64(cases) {
		r := fixture.Start(t, loaded, firstCase+seed)
		d := &detective{run: r}
		d.solve()
		outcome, thief := verdictOf(t, r), thiefOf(r)
		var first game.Account
		lied := map[state.ID]bool{}
		for _, a := range d.accounts() {
			if first.Actor == 0 {
				first = a
			}
			if a.Lie {
				lied[a.Teller] = true
			}
		}
		for way, isRight := range map[string]bool{
			"reasoning": outcome.Won, "first accused": first.Actor == thief, "first accuser": first.Teller == thief,
			"most accused": mostAccused(d.accounts()) == thief, "most accused at first hand": mostAccused(d.firstHand()) == thief,
		} {
			if isRight {
				right[way]++
			}
		}
		thieves[thief]++
		for liar := range lied {
			liars[liar]++
		}
		casts[fmt.Sprint(lied)] = true
		reported, ended = append(reported, seconds(d.accounts()[0].At)), append(ended, seconds(outcome.At))
	}
	slices.Sort(reported)
	slices.Sort(ended)
	mostThefts, mostLies := slices.Max(slices.Collect(maps.Values(thieves))), slices.Max(slices.Collect(maps.Values(liars)))
	t.Logf("right in %d cases: %v", cases, right)
	t.Logf("%d thieves, none in more than %d cases; %d sets of liars, and nobody lies in more than %d", len(thieves), mostThefts, len(casts), mostLies)
	t.Logf("reported after %.0f s, and at most %.0f; over after %.0f s", reported[cases/2], reported[cases-1], ended[cases/2])
	if right["reasoning"] < cases*7/10 {
		t.Error("reasoning is right in under 70%")
	}
	if max(right["first accused"], right["first accuser"], right["most accused"]) >= cases/2 {
		t.Error("a guess is right in half")
	}
	if mostThefts > cases/4 || mostLies > cases/3 || len(casts) < cases/2 {
		t.Error("the cases are too much alike")
	}
}

func seconds(ticks int32) float64 { return float64(ticks) / state.TicksPerSecond }

func TestLeftAloneTheConstableMakesAnArrest(t *testing.T) {
	if testing.Short() {
		t.Skip("it runs many cases")
	}
	t.Parallel()
	loaded := fixture.Builtin("market")
	arrests, won := 0, 0
	for seed := range uint64(cases) {
		r := fixture.Start(t, loaded, firstCase+seed)
		if verdictOf(t, r).Won {
			won++
		}
		if r.Var("arrested").Ref != 0 {
			arrests++
		}
	}
	t.Logf("%d arrests in %d cases, %d of them of the thief", arrests, cases, won)
	if arrests < cases*95/100 || won < cases/4 {
		t.Error("he does not work the case")
	}
}

// The player walks the beat from the start, in the hope of catching the thief in the act.
func TestTheConstableSeesNeitherTheTheftNorAConfession(t *testing.T) {
	loaded := fixture.Builtin("market")
	for seed := range uint64(10) {
		r := fixture.Start(t, loaded, firstCase+seed)
		r.Must(command.Control{Agent: constable})
		d := &detective{run: r}
		for d.hasTime(3 * time.Minute) {
			if stop := beat[d.stops%len(beat)]; !r.World.Body(r.Actor(constable)).Moving() {
				d.stops++
				r.Must(command.Walk{Agent: constable, X: stop.X, Y: stop.Y})
			}
			r.Step()
			thief := r.World.Actor(thiefOf(r))
			if thief == nil || !r.World.Sees(r.Actor(constable), expr.RefOf(thief.ID)) {
				continue
			}
			if words := speech.Bubble(r.World, thief); thief.Doing == "Steal" || words.Until > r.World.Now && strings.Contains(words.Text, "I stole") {
				t.Fatalf("seed %d: he sees the thief in %s, saying %q", r.World.Seed, thief.Doing, words.Text)
			}
		}
		if thiefOf(r) == 0 {
			t.Errorf("seed %d has no theft", r.World.Seed)
		}
	}
}
