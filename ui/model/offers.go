package model

import (
	"cmp"
	"image"
	"math"
	"slices"
	"strconv"

	"github.com/limbic/limbic/internal/engine/command"
	"github.com/limbic/limbic/internal/session/view"
	"github.com/limbic/limbic/ui/internal/words"
)

// PointAt is a player's click on something at a tile. It offers what they could do with that, and if there is
// nothing they walk there. at is the pointer, in device pixels.
func (s *State) PointAt(at image.Point, target view.ID, kind view.Kind, tile image.Point) {
	var items []MenuItem
	switch {
	case target == s.Player():
		s.OfferHere(at)
		return
	case target > 0 && kind == view.KindAgent:
		person, _ := s.Actor(target)
		s.OfferPerson(at, person)
		return
	case target > 0 && kind == view.KindThing:
		items = s.offerItems(target)
	}
	if len(items) == 0 {
		s.WalkTo(tile)
		return
	}
	items = append(items, MenuItem{ID: "walk", Label: "Walk here", Do: func() { s.WalkTo(tile) }})
	s.OpenMenu(at, words.Capital(s.PlaceLabel(target)), append(items, s.lookItems(target)...))
}

// OfferHere opens a menu of what the player could do with nothing to point at.
func (s *State) OfferHere(at image.Point) {
	s.Select(s.Player())
	items := s.offerItems(0)
	if len(items) == 0 {
		items = []MenuItem{{ID: "none", Label: "Nothing to do alone", Refusal: "Click a person or a thing."}}
	}
	s.OpenMenu(at, s.Playing.Actor.Label, items)
}

// OfferPerson opens a menu of what the player could do with someone, or say to them.
func (s *State) OfferPerson(at image.Point, person view.Actor) {
	talk := s.Session.Talk()
	var items []MenuItem
	if rule, open := s.inquiry(talk); open {
		items = append(items, s.askItem("question", quoted(rule.Question), person, rule.Name))
	}
	items = slices.Concat(items, s.offerItems(person.ID), []MenuItem{
		{ID: "ask", Label: "Ask about", More: func() []MenuItem { return s.askItems(talk, person) }},
		{ID: "tell", Label: "Tell of", More: func() []MenuItem { return s.tellItems(talk, person) }},
		{ID: "lie", Label: "Lie", More: func() []MenuItem { return s.lieItems(talk, person) }},
	}, s.lookItems(person.ID))
	s.OpenMenu(at, person.Label, items)
}

func (s *State) offerItems(target view.ID) (items []MenuItem) {
	for _, offer := range s.Session.Offers(target) {
		item := s.actItem(offer.Name, words.Capital(offer.Words), offer.Command)
		item.Refusal = words.Capital(offer.Refusal)
		items = append(items, item)
	}
	// What can be done comes first.
	slices.SortStableFunc(items, func(a, b MenuItem) int { return min(len(a.Refusal), 1) - min(len(b.Refusal), 1) })
	return items
}

// playersProspect names what the player could do with a thing, or gives "".
func (s *State) playersProspect(id view.ID) string {
	isThing := slices.ContainsFunc(s.Scene.Things, func(t view.Thing) bool { return t.ID == id })
	if s.Player() == 0 || !isThing {
		return ""
	}
	if items := s.offerItems(id); len(items) > 0 && items[0].Refusal == "" {
		return "click for: " + items[0].Label
	}
	return ""
}

func (s *State) lookItems(target view.ID) []MenuItem {
	if s.Limited() {
		return nil
	}
	return []MenuItem{{ID: "inspect", Label: "Inspect", Do: func() { s.Select(target) }}}
}

func (s *State) actItem(id, label string, c command.Command) MenuItem {
	return MenuItem{ID: id, Label: label, Do: func() {
		if s.move(c) {
			s.Playing.Acted, s.Playing.Heard = true, s.Playing.Speaker
		}
	}}
}

func quoted(speech string) string { return "“" + words.Capital(speech) + "”" }

func (s *State) askItem(id, label string, to view.Actor, about string) MenuItem {
	return s.actItem(id, label, command.Ask{Agent: s.Playing.Actor.Name, To: to.Name, About: about})
}

func (s *State) askItems(talk view.Talk, to view.Actor) []MenuItem {
	about := func(m view.Mention) MenuItem { return s.askItem(m.Name, words.Capital(m.Words), to, m.Name) }
	var rules []MenuItem
	for _, rule := range talk.Rules {
		rules = append(rules, s.askItem(rule.Name, quoted(rule.Question), to, rule.Name))
	}
	return slices.Concat(
		[]MenuItem{s.askItem("news", quoted("any news?"), to, "")},
		submenu("rules", "Who did something", rules),
		s.memoryMenus(talk, to, about))
}

func (s *State) tellItems(talk view.Talk, to view.Actor) []MenuItem {
	return s.memoryMenus(talk, to, func(m view.Mention) MenuItem {
		return s.actItem(m.Name, words.Capital(m.Words), command.Tell{Agent: s.Playing.Actor.Name, To: to.Name, About: m.Name})
	})
}

// memoryMenus sorts all that the player remembers into lists.
func (s *State) memoryMenus(talk view.Talk, to view.Actor, item func(view.Mention) MenuItem) []MenuItem {
	others := slices.DeleteFunc(slices.Clone(talk.People), func(m view.Mention) bool { return m.Name == to.Name || m.Name == s.Playing.Actor.Name })
	return slices.Concat(
		submenu("deeds", "Something that happened", itemsFor(talk.Deeds, item)),
		submenu("people", "A person", itemsFor(others, item)),
		submenu("things", "A thing", itemsFor(talk.Things, item)))
}

func itemsFor(mentions []view.Mention, item func(view.Mention) MenuItem) (items []MenuItem) {
	for _, m := range mentions {
		items = append(items, item(m))
	}
	return items
}

// lieItems offers to put a real deed down to someone else, or to make one up.
func (s *State) lieItems(talk view.Talk, to view.Actor) []MenuItem {
	lie := command.Tell{Agent: s.Playing.Actor.Name, To: to.Name}
	var blames, inventions []MenuItem
	for i, deed := range talk.Deeds {
		if !deed.Blames {
			continue
		}
		blames = append(blames, MenuItem{ID: strconv.Itoa(i), Label: words.Capital(deed.Words), Title: "Say that it was", More: func() []MenuItem {
			return itemsFor(talk.People, func(actor view.Mention) MenuItem {
				lie := lie
				lie.About, lie.As = deed.Name, map[string]string{"actor": actor.Name}
				return s.actItem(actor.Name, actor.Words, lie)
			})
		}})
	}
	for _, rule := range talk.Rules {
		if rule.IsEvent {
			continue
		}
		inventions = append(inventions, MenuItem{ID: rule.Name, Label: words.Capital(rule.Words), Title: "Say that it was", More: func() []MenuItem {
			return itemsFor(talk.People, func(actor view.Mention) MenuItem { return s.inventItem(lie, rule, actor, talk.People) })
		}})
	}
	return slices.Concat(submenu("blame", "Blame someone else for", blames), submenu("invent", "Make up a deed", inventions))
}

// inventItem says that an actor did a rule, after asking with whom if it takes two.
func (s *State) inventItem(lie command.Tell, rule view.RuleMention, actor view.Mention, people []view.Mention) MenuItem {
	if rule.Other == "" {
		lie.That = map[string]string{"rule": rule.Name, "actor": actor.Name}
		return s.actItem(actor.Name, actor.Words, lie)
	}
	return MenuItem{ID: actor.Name, Label: actor.Words, Title: actor.Words + " " + rule.Words + ": who?", More: func() []MenuItem {
		others := slices.DeleteFunc(slices.Clone(people), func(m view.Mention) bool { return m == actor })
		return itemsFor(others, func(other view.Mention) MenuItem {
			lie := lie
			lie.That = map[string]string{"rule": rule.Name, "actor": actor.Name, rule.Other: other.Name}
			return s.actItem(other.Name, other.Words, lie)
		})
	}}
}

// inquiry gives what the game's player is asking around about, once the notebook has something in it.
func (s *State) inquiry(talk view.Talk) (rule view.RuleMention, open bool) {
	if !s.inquiring() {
		return rule, false
	}
	i := slices.IndexFunc(talk.Rules, func(r view.RuleMention) bool { return r.Name == s.Playing.Casebook.Latest().Subject })
	if i < 0 {
		return rule, false
	}
	return talk.Rules[i], true
}

func (s *State) inquiring() bool {
	p := &s.Playing
	return s.Player() != 0 && p.Actor.Name == p.Game.Player && !p.Game.Over && len(p.Casebook.Deeds) > 0
}

// Unasked lists those in the scene whom the game's player has yet to hear from, nearest first.
func (s *State) Unasked() (people []view.Actor) {
	if !s.inquiring() {
		return nil
	}
	for _, actor := range s.Scene.Actors {
		if actor.ID != s.Player() && !s.Playing.Casebook.HasHeard(actor.ID) {
			people = append(people, actor)
		}
	}
	from := s.Playing.Actor.At
	distance := func(a view.Actor) float64 { return math.Hypot(a.At.X-from.X, a.At.Y-from.Y) }
	slices.SortStableFunc(people, func(a, b view.Actor) int { return cmp.Compare(distance(a), distance(b)) })
	return people
}

// AskNearest puts the notebook's question to the first of the Unasked.
func (s *State) AskNearest() {
	rule, open := s.inquiry(s.Session.Talk())
	switch people := s.Unasked(); {
	case !open:
	case len(people) == 0:
		s.ShowMessage("You have heard from everyone in sight.")
	default:
		s.CloseMenu()
		s.askItem("", "", people[0], rule.Name).Do()
	}
}
