package snapshot

import (
	"slices"
	"strings"

	"github.com/limbic/limbic/agents"
	"github.com/limbic/limbic/internal/engine/feature/gossip"
	"github.com/limbic/limbic/internal/engine/state"
	"github.com/limbic/limbic/internal/session/view"
)

// Versions implements view.Session.
func (v Reader) Versions(name string) []view.Version {
	all := v.versionsOf(v.Find(name))
	if all == nil {
		return nil
	}
	for _, a := range v.World.Actors {
		if belief, known := v.World.Peek(a).Belief(all.deed); known {
			all.find(belief.Version).Believers++
		}
	}
	return slices.DeleteFunc(all.shown, func(version view.Version) bool {
		return version.Truth == view.LacksActor && version.Believers == 0 && len(version.Origins) == 0
	})
}

// versionList numbers the versions of one deed. held and shown run side by side.
type versionList struct {
	reader   Reader
	deed     state.ID
	held     []agents.Version
	shown    []view.Version
	numbered int
}

// versionsOf starts from the world's record rather than from the minds, so that a version keeps its letter as
// believers come and go. It gives nil for a deed that nobody can be wrong about.
func (v Reader) versionsOf(deed state.ID) *versionList {
	c := gossip.Of(v.World).Case(deed)
	if c == nil {
		return nil
	}
	all := &versionList{reader: v, deed: deed}
	if !c.Invented {
		all.find(c.Truth)
	}
	if !c.Invented && c.Truth.IsDeed() {
		unsolved := c.Truth
		unsolved.Actor, unsolved.Anonymous = 0, true
		all.find(unsolved)
	}
	for _, f := range c.Forgeries {
		origin := view.Origin{
			By: view.ID(f.By), To: view.ID(f.To), Teller: v.Label(view.ID(f.By)), Listener: v.label(f.To), When: state.Time(f.At), Slip: f.Slip,
		}
		if v.World.Blocks.Count > 0 {
			origin.At = v.whereIs(state.ID(origin.Bearer()))
		}
		version := all.find(f.Version)
		version.Origins = append(version.Origins, origin)
	}
	return all
}

// find gives a version's entry, and adds one if there is none. The pointer holds until the next call.
func (l *versionList) find(version agents.Version) *view.Version {
	for i := range l.held {
		if l.held[i].Matches(&version) {
			return &l.shown[i]
		}
	}
	key := view.VersionKey{Truth: l.reader.truthOf(l.deed, version)}
	if key.Truth != view.LacksActor {
		l.numbered++
		key.Number = l.numbered
	}
	l.held = append(l.held, version)
	l.shown = append(l.shown, view.Version{VersionKey: key, Words: l.reader.versionWords(l.deed, version)})
	return &l.shown[len(l.shown)-1]
}

func (v Reader) truthOf(deed state.ID, version agents.Version) view.Truth {
	record := gossip.Of(v.World)
	switch c := record.Case(deed); {
	case c != nil && c.Invented:
		return view.Invented
	case !record.IsTrue(deed, version):
		return view.Altered
	case version.Anonymous:
		return view.LacksActor
	}
	return view.True
}

// versionWords describes a version. A rule's wording may leave out the very thing that is wrong, so it adds that.
func (v Reader) versionWords(deed state.ID, version agents.Version) string {
	w, words := v.World, v.Scheduler.Describe(version)
	c := gossip.Of(w).Case(deed)
	if c == nil || !version.IsDeed() {
		return words
	}
	first := c.Truth
	if c.Invented {
		first = c.Forgeries[0].Version
	}
	for slot, id := range version.With {
		if id > 0 && id != first.With[slot] && !strings.Contains(words, v.label(id)) {
			words += " with " + v.the(id)
		}
	}
	if w.SubjectOf(version.Class).Planned {
		return words // a plan's words have its room and time already
	}
	if room := w.Entity(version.Place); room != nil && version.Place != first.Place {
		words += " in " + w.PlaceWords(room)
	}
	if version.Time != first.Time && first.IsDeed() {
		words += " " + w.When(version.Time, w.Now)
	}
	return words
}

// addBelief fills in what a mind believes of a deed or an event, and how that stands.
func (v Reader) addBelief(mind *agents.Mind, deed state.ID, vertex *view.Vertex) {
	belief, known := mind.Belief(deed)
	if !known {
		return
	}
	vertex.Detail = v.versionWords(deed, belief.Version)
	vertex.Truth, vertex.Certainty = v.truthOf(deed, belief.Version), belief.Certainty
	if v.World.SubjectOf(belief.Class).Planned {
		vertex.Plan, vertex.Label = true, "plan: "+vertex.Label
	}
	for rival := range mind.Rivals(deed) {
		vertex.Rivals = append(vertex.Rivals, view.Rival{
			Words: v.versionWords(deed, rival.Version), Source: v.source(rival.Source),
			Truth: v.truthOf(deed, rival.Version), Certainty: rival.Certainty,
		})
	}
}
