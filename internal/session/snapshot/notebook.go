package snapshot

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"github.com/limbic/limbic/agents"
	"github.com/limbic/limbic/internal/engine/action"
	"github.com/limbic/limbic/internal/engine/feature/bonds"
	"github.com/limbic/limbic/internal/engine/feature/game"
	"github.com/limbic/limbic/internal/engine/feature/gossip"
	"github.com/limbic/limbic/internal/engine/state"
	"github.com/limbic/limbic/internal/session/view"
)

// Notebook implements view.Session.
func (v Reader) Notebook() (book view.Notebook) {
	progress := game.Of(v.World)
	var deeds []state.ID
	var latest int32
	for _, account := range progress.Accounts {
		if !slices.Contains(deeds, account.Deed) {
			vague := account.Version
			vague.Actor, vague.Anonymous = 0, vague.IsDeed()
			deeds, latest = append(deeds, account.Deed), max(latest, min(account.Time, account.At))
			book.Deeds = append(book.Deeds, view.NotedDeed{Question: v.Scheduler.Question(vague, nil)})
		}
		v.addAccount(&book.Deeds[slices.Index(deeds, account.Deed)], account)
	}
	book.People = v.acquaintances(progress, latest)
	return book
}

func (v Reader) addAccount(deed *view.NotedDeed, account game.Account) {
	side := slices.IndexFunc(deed.Sides, func(s view.Side) bool { return s.Blamed.ID == view.ID(account.Actor) })
	if side < 0 {
		side = len(deed.Sides)
		deed.Sides = append(deed.Sides, view.Side{Blamed: v.portrait(account.Actor)})
	}
	deed.Sides[side].Accounts = append(deed.Sides[side].Accounts, view.Account{
		Teller: v.portrait(account.Teller), Words: v.Scheduler.Describe(account.Version), Source: v.claimedSource(account),
		FirstHand: account.From == 0, Lie: account.Lie, Slip: account.Slip,
	})
}

func (v Reader) claimedSource(account game.Account) string {
	switch {
	case account.From == account.Teller:
		return "heard it somewhere"
	case account.From != 0:
		return "heard it from " + v.label(account.From)
	case account.Teller == account.Actor:
		return "owns up"
	case slices.Contains(account.With[:], account.Teller):
		return "it happened to them"
	}
	return "saw it"
}

// acquaintances lists by label whom the player knows, and whether they have been asked since a tick.
func (v Reader) acquaintances(progress *game.Progress, since int32) (people []view.Acquaintance) {
	player := v.World.Actor(progress.Player)
	if player == nil {
		return nil
	}
	for id := range v.World.Peek(player).Remembered(state.AgentType) {
		if id == player.ID {
			continue
		}
		person := view.Acquaintance{Actor: v.portrait(id)}
		if i := slices.IndexFunc(progress.Interviews, func(i game.Interview) bool { return i.Who == id }); i >= 0 {
			interview := progress.Interviews[i]
			person.Asked, person.Remark = interview.Asked && interview.AskedAt >= since, interview.Remark
		}
		people = append(people, person)
	}
	slices.SortFunc(people, func(a, b view.Acquaintance) int {
		return cmp.Or(cmp.Compare(a.Label, b.Label), cmp.Compare(a.ID, b.ID))
	})
	return people
}

// Solution implements view.Session.
func (v Reader) Solution() (steps []view.StoryStep) {
	w := v.World
	truths := map[state.ID]agents.Version{}
	var deeds []state.ID
	for _, name := range game.Of(w).Notebook {
		for _, a := range w.Actors {
			for deed := range w.Peek(a).OfClass(w.Model.Class(agents.EventType, name)) {
				belief, _ := w.Peek(a).Belief(deed)
				truths[deed], deeds = belief.Version, append(deeds, deed)
			}
		}
	}
	slices.Sort(deeds)
	for _, deed := range slices.Backward(slices.Compact(deeds)) {
		// Without a case, whatever anyone believes is true.
		c := cmp.Or(gossip.Of(w).Case(deed), &gossip.Case{Deed: deed, Truth: truths[deed]})
		if !c.Invented {
			steps = append(steps, v.truthSteps(c)...)
		}
		for _, forgery := range c.Forgeries {
			steps = append(steps, v.forgeryStep(c, forgery))
		}
	}
	return steps
}

// truthSteps tell what was done, and who saw it.
func (v Reader) truthSteps(c *gossip.Case) []view.StoryStep {
	w, truth := v.World, c.Truth
	done := view.StoryStep{At: state.Time(truth.Time), Subject: w.NameOf(truth.Actor), Text: "What happened: " + v.Scheduler.Describe(truth)}
	if room := w.Entity(truth.Place); room != nil && truth.IsDeed() {
		done.Text += ", in " + w.PlaceWords(room)
	}
	done.Text += "."
	if truth.Actor != 0 {
		// A deed is dated by its end, so its actor was still at it a tick before.
		done.At = state.Time(max(truth.Time-1, 0))
		done.Why = view.Question{Agent: done.Subject}
	}
	// Witnesses take a deed in on the next tick.
	seen := view.StoryStep{At: min(state.Time(truth.Time+1), state.Time(w.Now)), Subject: done.Subject, Text: "Nobody saw it."}
	var witnesses []string
	for _, knower := range v.Knowers(w.KeyOf(c.Deed), nil) {
		if knower.Way == "seen" && !slices.Contains(truth.With[:], state.ID(knower.Agent)) {
			witnesses = append(witnesses, knower.Who)
			seen.Subject = w.NameOf(state.ID(knower.Agent))
		}
	}
	if len(witnesses) > 0 {
		seen.Text = "Who really saw it: " + strings.Join(witnesses, ", ") + "."
		seen.Why = view.Question{Topic: view.WhyOpinion, Agent: seen.Subject, About: w.KeyOf(c.Deed)}
	}
	return []view.StoryStep{done, seen}
}

func (v Reader) forgeryStep(c *gossip.Case, f gossip.Forgery) view.StoryStep {
	w, teller, listener, words := v.World, v.label(f.By), v.label(f.To), v.versionWords(c.Deed, f.Version)
	step := view.StoryStep{
		At: state.Time(f.At), Subject: w.NameOf(f.To), Why: view.Question{Topic: view.WhyOpinion, Agent: w.NameOf(f.To), About: w.KeyOf(c.Deed)},
	}
	switch {
	case f.By == 0:
		step.Text = fmt.Sprintf("You whisper to %s of %s.", listener, words)
	case f.Slip:
		step.Text = fmt.Sprintf("A slip: %s misremembers, and tells %s of %s.", teller, listener, words)
	default:
		step.Text = fmt.Sprintf("A lie: %s tells %s of %s%s.", teller, listener, words, v.motive(c, f))
	}
	return step
}

// motive names the bond that a liar has to whoever really did it.
func (v Reader) motive(c *gossip.Case, f gossip.Forgery) string {
	liar := v.World.Actor(f.By)
	switch {
	case c.Invented || liar == nil || f.Actor == c.Truth.Actor:
		return ""
	case f.By == c.Truth.Actor:
		return ", to shift the blame"
	}
	for _, bond := range bonds.Of(v.World, liar) {
		if bond.To == c.Truth.Actor {
			return ", to cover for their " + action.Spaced(bond.Kind) + " " + v.label(bond.To)
		}
	}
	return ""
}
