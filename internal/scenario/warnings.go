package scenario

import (
	"cmp"
	"slices"
	"strings"

	"github.com/limbic/limbic/agents"
	"github.com/limbic/limbic/internal/base/message"
	"github.com/limbic/limbic/internal/engine/event"
	"github.com/limbic/limbic/internal/engine/expr"
	"github.com/limbic/limbic/internal/engine/feature/traits"
	"github.com/limbic/limbic/internal/engine/state"
	"github.com/limbic/limbic/internal/scenario/yamldoc"
	"github.com/limbic/limbic/internal/world/grid"
)

// warn looks for what is well written but can never happen.
func (l *loader) warn() {
	top := l.top
	l.warnOfUnusedTypes()
	for i, p := range l.names(top["rules"], "rules") {
		for slot, need := range l.names(p.Value.Get("with"), "with") {
			l.warnOfParticipant(p.Key.Text, need.Key, &l.world.Rules[l.firstRule+i].With[slot])
		}
	}
	for i, p := range l.names(top["events"], "events") {
		kind := &l.events.Kinds[l.firstEvent+i]
		hasLevel := slices.ContainsFunc(kind.States, func(s event.State) bool { return s.Level > 0 })
		if len(kind.Rows) > 0 && !hasLevel {
			l.Warnf(p.Key, "nobody takes the actions of %s: one's own level must be below the event's, which is 0", p.Key.Text)
		}
		for k, group := range l.Items(p.Value.Get("groups")) {
			l.warnOfGroup(group, &kind.Groups[k])
		}
	}
}

func (l *loader) warnOfParticipant(rule string, at *yamldoc.Node, wanted *agents.Participant) {
	if wanted.Type == agents.EventType {
		return
	}
	// A tag that some tree adds or removes rules nothing out.
	tags := slices.DeleteFunc(slices.Clone(wanted.Tags), func(tag string) bool { return slices.Contains(l.changedTags, strings.TrimPrefix(tag, "!")) })
	hasType, held := false, []string{}
	for e := range l.possibleEntities {
		if wanted.Type == "" || e.Type == wanted.Type {
			hasType = true
			held = append(held, e.Tags...)
			if state.HasTags(e.Tags, tags) {
				return
			}
		}
	}
	if !hasType {
		types := append(l.scope().Types(), agents.EventType)
		hint := cmp.Or(l.typeAdvice(at.Text, wanted.Type), message.Hint(wanted.Type, types))
		l.Warnf(at, "%s can never happen: nothing on the map has the type %q%s", rule, wanted.Type, hint)
		return
	}
	hint := ""
	if i := slices.IndexFunc(tags, func(tag string) bool { return tag[0] != '!' && !slices.Contains(held, tag) }); i >= 0 {
		hint = message.Hint(tags[i], held)
	}
	l.Warnf(at, "%s can never happen: no %s has the tags %s%s", rule, at.Text, strings.Join(tags, ", "), hint)
}

// possibleEntities yields what the scenario declares, and then what its trees can make.
func (l *loader) possibleEntities(yield func(*state.Description) bool) {
	for _, e := range l.world.Declared[1:] {
		if !yield(e.Description) {
			return
		}
	}
	for _, i := range l.made {
		if !yield(l.world.Templates[i].Entity.Description) {
			return
		}
	}
}

func (l *loader) warnOfGroup(at *yamldoc.Node, group *event.Group) {
	needed := 0
	fitsAnyRole := map[int]bool{}
	for _, role := range group.Roles {
		if l.canMakeSomeoneFor(&role.Who) {
			continue
		}
		fitting := 0
		for i := range l.world.Characters {
			if couldPass(&l.world.Characters[i], &role.Who) {
				fitting++
				fitsAnyRole[i] = true
			}
		}
		needed += role.Fewest
		if fitting < role.Fewest {
			l.Warnf(at, "this group can never be cast: %s needs %d, and %d of the agents would do", role.Name, role.Fewest, fitting)
			return
		}
	}
	if len(fitsAnyRole) < needed {
		l.Warnf(at, "this group can never be cast: its roles need %d agents, and %d would do", needed, len(fitsAnyRole))
	}
}

// canMakeSomeoneFor reports whether a tree makes agents who could pass a filter. There may then be any number of them.
func (l *loader) canMakeSomeoneFor(filter *traits.Filter) bool {
	return slices.ContainsFunc(l.made, func(i int) bool {
		t := &l.world.Templates[i]
		return t.Entity.Kind == state.Agent && couldPass(&t.Character, filter)
	})
}

// couldPass reports whether a character has the traits that a filter asks for. Its test is left for the run.
func couldPass(character *state.Character, filter *traits.Filter) bool {
	holds := func(wanted state.Trait) bool {
		return slices.ContainsFunc(character.Traits, func(t state.Trait) bool {
			return t.Name == wanted.Name && slices.ContainsFunc(t.Values, func(v expr.Value) bool { return slices.Contains(wanted.Values, v) })
		})
	}
	for _, wanted := range filter.Traits {
		if !holds(wanted) {
			return false
		}
	}
	return len(filter.Primed) == 0 || slices.ContainsFunc(filter.Primed, holds)
}

// warnOfUnreachableRooms finds the rooms that have no floor, or that nobody can walk to.
func (l *loader) warnOfUnreachableRooms() {
	g := l.world.Grid
	var starts []state.ID
	for _, character := range l.world.Characters {
		starts = append(starts, character.Spawn)
	}
	starts = slices.Compact(slices.Sorted(slices.Values(starts)))
	for room, id := range l.world.Rooms[1:] {
		e := &l.world.Declared[id]
		reached := len(starts) == 0 || slices.ContainsFunc(starts, func(start state.ID) bool {
			// A start that is anywhere, or on furniture, could be next to any room.
			tile := l.world.Declared[start].Tile
			return start == 0 || !g.Walkable(tile) || g.ReachesAny(g.Cell(tile), e.Floor, grid.MasterKey)
		})
		if len(g.Floor(room+1)) == 0 {
			l.Problems.Warnf(e.Pos, "the room %s has no tile to stand on", e.Name)
		} else if !reached {
			l.Problems.Warnf(e.Pos, "nobody can walk to the room %s from where they start", e.Name)
		}
	}
}
