package snapshot

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"github.com/limbic/limbic/agents"
	"github.com/limbic/limbic/internal/base/message"
	"github.com/limbic/limbic/internal/engine/action"
	"github.com/limbic/limbic/internal/engine/feature/bonds"
	"github.com/limbic/limbic/internal/engine/feature/game"
	"github.com/limbic/limbic/internal/engine/feature/gossip"
	"github.com/limbic/limbic/internal/engine/state"
	"github.com/limbic/limbic/internal/session/view"
)

// Solution implements view.Session.
func (v Reader) Solution() (steps []view.Finding) {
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
		for i, forgery := range c.Forgeries {
			if v.matters(c, i) {
				steps = append(steps, v.forgeryStep(c, forgery))
			}
		}
	}
	return steps
}

// matters reports whether a forgery belongs in a solution. A slip does only if it blames someone new, or reached the notebook.
func (v Reader) matters(c *gossip.Case, index int) bool {
	f := c.Forgeries[index]
	isNoted := slices.ContainsFunc(game.Of(v.World).Accounts, func(a game.Account) bool { return a.Deed == c.Deed && a.Version == f.Version })
	blamedBefore := slices.ContainsFunc(c.Forgeries[:index], func(earlier gossip.Forgery) bool { return earlier.Actor == f.Actor })
	return !f.Slip || isNoted || f.Actor != 0 && f.Actor != c.Truth.Actor && !blamedBefore
}

// truthSteps tell what was done, and who saw it.
func (v Reader) truthSteps(c *gossip.Case) []view.Finding {
	w, truth := v.World, c.Truth
	done := view.StoryStep{At: state.Time(truth.Time), Subject: w.NameOf(truth.Actor), Text: strings.TrimRight(v.told(c.Deed, truth), ".!")}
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
	var faces []view.Actor
	for _, knower := range v.Knowers(w.KeyOf(c.Deed), nil) {
		if knower.Way == "seen" && !slices.Contains(truth.With[:], state.ID(knower.Agent)) {
			witnesses, faces = append(witnesses, knower.Who), append(faces, v.portrait(state.ID(knower.Agent)))
			seen.Subject = w.NameOf(state.ID(knower.Agent))
		}
	}
	if len(witnesses) > 0 {
		seen.Text = message.Listed(witnesses) + " saw it."
		seen.Why = view.Question{Topic: view.WhyOpinion, Agent: seen.Subject, About: w.KeyOf(c.Deed)}
	}
	return []view.Finding{
		{StoryStep: done, Kind: view.TheDeed, People: v.portraits(append([]state.ID{truth.Actor}, truth.With[:]...)...)},
		{StoryStep: seen, Kind: view.TheWitnesses, People: faces},
	}
}

func (v Reader) forgeryStep(c *gossip.Case, f gossip.Forgery) view.Finding {
	w, teller, listener, words := v.World, v.label(f.By), v.label(f.To), v.told(c.Deed, f.Version)
	step := view.StoryStep{
		At: state.Time(f.At), Subject: w.NameOf(cmp.Or(f.By, f.To)), Why: view.Question{Topic: view.WhyOpinion, Agent: w.NameOf(f.To), About: w.KeyOf(c.Deed)},
	}
	kind := view.ALie
	switch {
	case f.By == 0:
		step.Text = fmt.Sprintf("You whisper to %s: “%s”", listener, words)
	case f.Slip:
		kind = view.ASlip
		step.Text = fmt.Sprintf("%s misremembers, and tells %s of %s.", teller, listener, v.versionWords(c.Deed, f.Version))
	default:
		step.Text = fmt.Sprintf("%s lies to %s%s: “%s”", teller, listener, v.motive(c, f), words)
	}
	return view.Finding{StoryStep: step, Kind: kind, People: v.portraits(f.By, f.To)}
}

// told words a version as a bubble would.
func (v Reader) told(deed state.ID, version agents.Version) string {
	if !version.IsDeed() {
		return v.versionWords(deed, version)
	}
	return v.Scheduler.Told(version, nil)
}

// portraits leaves out whatever is no agent.
func (v Reader) portraits(ids ...state.ID) (people []view.Actor) {
	for _, id := range ids {
		if v.World.Actor(id) != nil {
			people = append(people, v.portrait(id))
		}
	}
	return people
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
