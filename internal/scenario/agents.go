package scenario

import (
	"cmp"
	"slices"
	"strconv"

	"github.com/limbic/limbic/internal/engine/action"
	"github.com/limbic/limbic/internal/engine/state"
	"github.com/limbic/limbic/internal/scenario/keys"
	"github.com/limbic/limbic/internal/scenario/yamldoc"
	"github.com/limbic/limbic/internal/world/grid"
	"github.com/limbic/limbic/internal/world/sprite"
)

const (
	// MostAgents is the most that a scenario can have.
	MostAgents = 200_000
	// walkingSpeed is in tiles a second.
	walkingSpeed = 1.6
)

// agentEntry keeps the keys of an entry under agents: that can be read only once every name is known.
type agentEntry struct {
	name                           string
	do, doing, knows, items, bonds *yamldoc.Node
	// first and count are its range of characters.
	first, count int
	// routine and template are its indexes in the scenario's lists of those.
	routine, template int
}

func (l *loader) declareAgents(n *yamldoc.Node) {
	freeTiles := l.freeTiles()
	for _, p := range l.names(n, "agents") {
		f := l.shaped(l.withEveryone(p.Value), keys.Agent)
		entry := agentEntry{
			name: p.Key.Text, do: f["do"], doing: f["doing"], knows: f["knows"], items: f["items"], bonds: f["bonds"],
			first: len(l.world.Characters), routine: len(l.actions.Routines), template: len(l.world.Templates),
		}
		names, spares := l.agentNames(p.Key, f, freeTiles)
		l.declareAgent(p.Key, f, names, spares)
		l.declareGivenBonds(f["bonds"])
		entry.count = len(l.world.Characters) - entry.first
		l.checkCapacity(p.Key, len(l.world.Characters), 0, len(l.world.Declared))
		l.entries = append(l.entries, entry)
		l.actions.Routines = append(l.actions.Routines, action.Routine{Level: l.level(f["level"], 0)})
		if f["do"] == nil && l.Bool(f["away"], "away", false) {
			l.Warnf(f["away"], "only a routine can make someone appear, and %s has no do:", p.Key.Text)
		}
		if f["do"] == nil && f["level"] != nil {
			l.Errorf(f["level"], "an agent's level is that of its routine, and this one has no do:")
		}
	}
}

// agentNames gives the names of an entry's agents, and those that are left over for make: to use.
func (l *loader) agentNames(key *yamldoc.Node, f yamldoc.Fields, freeTiles int) (names, spares []string) {
	if f["count"] == nil && f["names"] == nil {
		names = []string{key.Text}
	}
	for _, item := range l.Items(f["names"]) {
		if name, ok := l.Text(item, "a name"); ok && l.checkName(item, false) {
			names = append(names, name)
		}
	}
	count := l.Whole(f["count"], "count", 0, MostAgents, len(names))
	if total := len(l.world.Characters) + count; total > min(MostAgents, freeTiles) {
		l.Errorf(key, "%s makes %d agents, but the limit is %d and the map has %d free tiles", key.Text, total, MostAgents, freeTiles)
		return nil, nil
	}
	for i := len(names); i < count; i++ {
		names = append(names, key.Text+strconv.Itoa(i+1))
	}
	return names[:count], names[count:]
}

func (l *loader) declareAgent(key *yamldoc.Node, f yamldoc.Fields, names, spares []string) {
	shared := state.Character{
		Spawn: l.space.FindPlace(key.Text), Away: l.Bool(f["away"], "away", false), Mood: l.profile(f["mood"], "mood"),
		Traits: l.ownTraits(f["traits"]), Subscribes: l.region(f["subscribes"]), Routine: len(l.actions.Routines), Sight: l.sight(f["sight"]),
		Speed: int32(l.Number(f["speed"], "speed", 0.1, 20, walkingSpeed) * grid.Straight / state.TicksPerSecond),
	}
	spawnType := f["spawn"].Get("owned")
	if spawnType != nil {
		l.shaped(f["spawn"], keys.Spawn)
	} else if f["spawn"] != nil {
		shared.Spawn = l.place(f["spawn"], "where an agent starts")
	}
	shared.WrittenMood, shared.WrittenSpawn = shared.Mood, f["spawn"].String()
	starts := l.fieldVars(f["vars"])
	starts.Vars = l.giveNeeds(starts.Vars, f["vars"])
	description := state.Description{Type: state.AgentType, Tags: l.tags(f["tags"]), Vars: starts.Vars, SetBy: starts.SetBy, Pos: key.Pos, Space: l.space}
	var sprites []string
	for _, item := range l.Items(f["sprite"]) {
		sprites = append(sprites, l.picture(item, "sprite", sprite.People()))
	}
	spriteOf := func(i int, name string) string {
		if len(sprites) == 0 {
			return sprite.DefaultPerson(name)
		}
		return sprites[i%len(sprites)]
	}
	template := state.Template{Entity: state.Entity{Description: new(description), Kind: state.Agent, Name: l.space.Prefix + key.Text}, Character: shared}
	template.Character.Sprite = spriteOf(0, key.Text)
	for i, name := range spares {
		template.Spares = append(template.Spares, state.Spare{Name: l.space.Prefix + name, Sprite: spriteOf(len(names)+i, name)})
	}
	l.readPersonality(f["personality"], template.Entity.Name, &template.Character)
	l.addTemplate(key.Text, template)
	// Expressions may ask for the type even if the entry has nobody until one is made.
	l.listAsAgents()
	for i, name := range names {
		character := shared
		character.ID = state.ID(len(l.world.Declared))
		character.Sprite = spriteOf(i, name)
		entity := state.Entity{Description: new(description), Kind: state.Agent, Name: l.space.Prefix + name, Index: int32(len(l.world.Characters))}
		entity.Label = name
		isNew := state.Declare(l.space, name, func(n *state.Namespace) map[string]state.ID { return n.Agents }, character.ID)
		if !isNew {
			l.Errorf(key, "there are two agents named %s; the other is at %s", name, l.world.Declared[l.space.Agents[name]].Pos)
			return
		}
		character.Owns = l.owns(f["owns"], character.ID)
		if spawnType != nil {
			character.Spawn = l.ownedOfType(spawnType, character.Owns)
		}
		l.readPersonality(f["personality"], entity.Name, &character)
		l.listAsAgents(character.ID)
		l.world.Declared = append(l.world.Declared, entity)
		l.world.Characters = append(l.world.Characters, character)
		l.personalities = append(l.personalities, f["personality"])
	}
}

func (l *loader) sight(n *yamldoc.Node) state.Sight {
	f := l.shaped(n, keys.Sight)
	sight := state.NewSight(l.Whole(f["range"], "range", 0, 64, l.world.SightRadius), l.Number(f["cone"], "cone", 0, state.AllRound, state.AllRound), n != nil)
	l.world.FarthestSight = max(l.world.FarthestSight, sight.Range)
	return sight
}

// listAsAgents lets agents be found by their type, from the current namespace and from those above it.
func (l *loader) listAsAgents(ids ...state.ID) {
	for n := l.space; n != nil; n = n.Parent {
		n.ByType[state.AgentType] = append(n.ByType[state.AgentType], ids...)
	}
}

// owns reads names, and {type: T} for the next thing of that type that nobody owns yet.
func (l *loader) owns(n *yamldoc.Node, owner state.ID) (owned []state.ID) {
	for _, item := range l.Items(n) {
		var id state.ID
		if item.Kind == yamldoc.Map {
			id = l.nextUnowned(item)
		} else {
			id = l.place(item, "owned", state.Thing, state.Room)
		}
		if id == 0 {
			continue
		}
		owned = append(owned, id)
		// Of several owners, the first is the one that .owner gives.
		e := &l.world.Declared[id]
		e.Owner = cmp.Or(e.Owner, owner)
	}
	return owned
}

// nextUnowned reads {type: T}. It gives zero after a mistake.
func (l *loader) nextUnowned(n *yamldoc.Node) state.ID {
	f := l.shaped(n, keys.Owned)
	if !l.Need(n, f, "owns", "type") {
		return 0
	}
	l.Offer(f["type"], l.scope().Types)
	kind := f["type"].Text
	ids := l.ofType(kind)
	i := slices.IndexFunc(ids, func(id state.ID) bool { return l.world.Declared[id].Owner == 0 })
	if i < 0 || kind == state.AgentType {
		l.Errorf(f["type"], "the map has too few things of the type %q for everyone to own one", kind)
		return 0
	}
	return ids[i]
}

func (l *loader) ownedOfType(kind *yamldoc.Node, owned []state.ID) state.ID {
	l.Offer(kind, l.scope().Types)
	i := slices.IndexFunc(owned, func(id state.ID) bool { return l.world.Declared[id].Type == kind.Text })
	if i < 0 {
		l.Errorf(kind, "the agent owns no %s to start at", kind)
		return 0
	}
	return owned[i]
}

func (l *loader) readRoutines() {
	for _, entry := range l.entries {
		knows, items := l.notes(entry.knows), l.startingItems(entry.items, entry.count)
		l.giveBonds(entry)
		title, _ := l.Text(entry.doing, "doing")
		var tree *action.Tree
		if entry.do != nil {
			tree = &action.Tree{
				Key: "routine " + l.space.Prefix + entry.name, Name: entry.name + "'s routine",
				Title: cmp.Or(title, "following a routine"), Purpose: action.ForRoutine,
			}
			l.buildTree(tree, entry.do, context{Scope: l.scope(), who: action.Lead}, "")
		}
		l.actions.Routines[entry.routine].Tree = tree
		template := &l.world.Templates[entry.template].Character
		template.Knows, template.Items = knows, items
		for i := entry.first; i < entry.first+entry.count; i++ {
			l.world.Characters[i].Knows, l.world.Characters[i].Items = knows, items
		}
	}
}
