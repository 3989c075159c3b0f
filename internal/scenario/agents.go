package scenario

import (
	"maps"
	"slices"
	"strconv"
	"strings"

	"github.com/limbic/limbic/internal/action"
	"github.com/limbic/limbic/internal/expr"
	"github.com/limbic/limbic/internal/sprite"
	"github.com/limbic/limbic/internal/stage"
	"github.com/limbic/limbic/internal/suggest"
	"github.com/limbic/limbic/internal/yamldoc"
	"github.com/limbic/limbic/world"
)

const (
	mostAgents = 200_000
	// walkingSpeed is in tiles a second.
	walkingSpeed = 1.6
)

// routine is an agent's tree, which is compiled once every name is known.
type routine struct {
	name         string
	do, doing    *yamldoc.Node
	first, count int
}

func (l *loader) declareAgents(n *yamldoc.Node) (routines []routine) {
	room := 0
	for r := range l.setup.Rooms {
		room += len(l.setup.Grid.Floor(r))
	}
	for _, p := range l.names(n, "agents") {
		f := l.Fields(p.Value, "an agent",
			"spawn", "count", "traits", "mood", "vars", "tags", "owns", "do", "doing", "level", "speed", "sprite", "subscribes", "away")
		first, count := len(l.setup.Actors), l.Whole(f["count"], "count", 0, mostAgents, 1)
		if first+count > min(mostAgents, room) {
			l.Errorf(p.Key, "%s makes %d agents, but the limit is %d and the map has %d free tiles", p.Key.Text, first+count, mostAgents, room)
			count = 0
		}
		l.declareAgent(p.Key, f, count)
		if f["do"] != nil {
			routines = append(routines, routine{p.Key.Text, f["do"], f["doing"], first, len(l.setup.Actors) - first})
		} else if f["level"] != nil {
			l.Errorf(f["level"], "an agent's level is that of its routine, and this one has no do:")
		}
	}
	return routines
}

func (l *loader) declareAgent(key *yamldoc.Node, f yamldoc.Fields, count int) {
	names := l.setup.Names
	cast := stage.Cast{
		Spawn: names.FindPlace(key.Text), Away: l.Bool(f["away"], "away", false), Mood: l.profile(f["mood"], "mood"),
		Traits: l.ownTraits(f["traits"]), Subscribes: l.region(f["subscribes"]), Names: names,
		Speed: int32(l.Number(f["speed"], "speed", 0.1, 20, walkingSpeed) * world.Straight / stage.TicksPerSecond),
	}
	if f["spawn"] != nil {
		cast.Spawn = l.place(f["spawn"], "where an agent starts")
	}
	entity := stage.Entity{Kind: stage.Agent, Type: stage.AgentType, Tags: l.tags(f["tags"]), Vars: l.fieldVars(f["vars"]), Pos: key.Pos}
	level := l.level(f["level"], 0)
	var sprites []string
	for _, item := range l.Items(f["sprite"]) {
		sprites = append(sprites, l.picture(item, "sprite", sprite.People()))
	}
	if f["owns"].Given() && count > 1 {
		l.Errorf(f["owns"], "a thing has one owner, so owns: cannot go with a count")
	}
	for i := range count {
		if entity.Name = key.Text; f["count"] != nil {
			entity.Name += strconv.Itoa(i + 1)
		}
		if other := names.Agents[entity.Name]; other != 0 {
			l.Errorf(key, "there are two agents named %s; the other is at %s", entity.Name, l.setup.Entities[other].Pos)
			return
		}
		cast.ID, cast.Sprite = stage.ID(len(l.setup.Entities)), sprite.DefaultPerson(entity.Name)
		if len(sprites) > 0 {
			cast.Sprite = sprites[i%len(sprites)]
		}
		if count == 1 {
			cast.Owns = l.owns(f["owns"], cast.ID)
		}
		entity.Label, entity.Index = entity.Name, int32(len(l.setup.Actors))
		names.Agents[entity.Name], names.ByType[stage.AgentType] = cast.ID, append(names.ByType[stage.AgentType], cast.ID)
		l.setup.Entities, l.setup.Actors = append(l.setup.Entities, entity), append(l.setup.Actors, cast)
		l.script.Routines = append(l.script.Routines, action.Routine{Level: level})
	}
}

func (l *loader) owns(n *yamldoc.Node, owner stage.ID) (owned []stage.ID) {
	for _, item := range l.Items(n) {
		id := l.place(item, "owned", stage.Thing, stage.Room)
		if e := &l.setup.Entities[id]; id != 0 {
			// Of several owners, the first is the one that .owner gives.
			if owned = append(owned, id); e.Owner == 0 {
				e.Owner = owner
			}
		}
	}
	return owned
}

func (l *loader) traitValues(p yamldoc.Pair) (values []expr.Value) {
	for _, item := range l.Items(p.Value) {
		if v := l.value(item, "a value of "+p.Key.Text); v.Kind != expr.Nil {
			values = append(values, v)
		}
	}
	return values
}

func (l *loader) ownTraits(n *yamldoc.Node) (traits []stage.Trait) {
	for _, p := range l.names(n, "traits") {
		l.declareField(p.Key.Pos, p.Key.Text, true)
		if values := l.traitValues(p); len(values) > 0 {
			traits = append(traits, stage.Trait{Name: p.Key.Text, Values: values})
		} else {
			l.Errorf(p.Key, "the trait %s has no value", p.Key.Text)
		}
	}
	return traits
}

// wantedTraits reads the traits of a filter, and warns of those that nobody holds.
func (l *loader) wantedTraits(n *yamldoc.Node, what string) (traits []stage.Trait) {
	for _, p := range l.names(n, what) {
		trait := stage.Trait{Name: p.Key.Text, Values: l.traitValues(p)}
		if len(trait.Values) == 0 {
			l.Errorf(p.Key, "the trait %s has no value", trait.Name)
		}
		held := l.heldValues(trait.Name)
		if len(held) == 0 {
			known := slices.DeleteFunc(slices.Collect(maps.Keys(l.fields)), func(name string) bool { return !l.fields[name] })
			l.Warnf(p.Key, "no agent has the trait %q%s", trait.Name, suggest.Hint(trait.Name, known))
		}
		for _, v := range trait.Values {
			if word := v.Words(nil); len(held) > 0 && !slices.Contains(held, word) {
				l.Warnf(p.Value, "no agent's %s is %q%s", trait.Name, word, suggest.Hint(word, held))
			}
		}
		traits = append(traits, trait)
	}
	return traits
}

func (l *loader) heldValues(trait string) []string {
	held := map[expr.Value]bool{}
	for i := range l.setup.Actors {
		for _, t := range l.setup.Actors[i].Traits {
			for _, v := range t.Values {
				if t.Name == trait {
					held[v] = true
				}
			}
		}
	}
	var words []string
	for v := range held {
		words = append(words, v.Words(nil))
	}
	return words
}

// filter reads the traits, primed and when of a row, role or participant.
func (l *loader) filter(f yamldoc.Fields, when *stage.Expression) stage.Filter {
	filter := stage.Filter{Traits: l.wantedTraits(f["traits"], "traits"), Primed: l.wantedTraits(f["primed"], "primed"), When: when}
	var words []string
	for _, key := range []string{"primed", "traits", "when"} {
		if f[key].Given() {
			words = append(words, f[key].Brief())
		}
	}
	filter.Words = strings.Join(words, ", ")
	return filter
}

func (l *loader) readRoutines(routines []routine) {
	for _, r := range routines {
		title, _ := l.Text(r.doing, "doing")
		if title == "" {
			title = "following a routine"
		}
		tree := &action.Tree{Key: "routine " + r.name, Name: r.name + "'s routine", Title: title, Purpose: action.ForRoutine}
		l.buildTree(tree, r.do, context{Scope: l.scope(), who: action.Lead}, "")
		for i := range r.count {
			l.script.Routines[r.first+i].Tree = tree
		}
	}
}
