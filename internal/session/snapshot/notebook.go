package snapshot

import (
	"cmp"
	"slices"

	"github.com/limbic/limbic/internal/engine/feature/game"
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
			book.Deeds = append(book.Deeds, view.NotedDeed{Subject: v.World.SubjectOf(account.Class).Name, Question: v.Scheduler.Question(vague, nil), At: state.Time(vague.Time)})
			if room := v.World.Entity(vague.Place); room != nil {
				book.Deeds[len(book.Deeds)-1].Place = v.World.PlaceWords(room)
			}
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
		Teller: v.portrait(account.Teller), At: state.Time(account.At), Words: v.Scheduler.Describe(account.Version), Source: v.claimedSource(account),
		From: v.portrait(account.From).Label, FirstHand: account.From == 0, Lie: account.Lie, Slip: account.Slip,
	})
}

func (v Reader) claimedSource(account game.Account) string {
	rule, slot := v.World.SubjectOf(account.Class).Rule, slices.Index(account.With[:], account.Teller)
	switch {
	case account.From == account.Teller:
		return "heard it somewhere"
	case account.From != 0:
		return "heard it from " + v.label(account.From)
	case account.Teller == account.Actor:
		return "owns up"
	case rule >= 0 && slot >= 0:
		return "was the " + v.Scheduler.Definitions.Rules[rule].Needs[slot].Words
	}
	return "claims to have seen it"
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
