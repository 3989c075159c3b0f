package state

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"

	"github.com/limbic/limbic/agents"
	"github.com/limbic/limbic/internal/base/random"
	"github.com/limbic/limbic/internal/engine/behavior"
	"github.com/limbic/limbic/internal/engine/expr"
)

// The most things and agents that can have been made and still exist, in all or for each declared agent if that
// comes to more, and the most entities that there can ever be.
const (
	mostMade     = 100_000
	mostMadeEach = 4
	mostEntities = 3 << 20
)

// Make adds a thing or an agent at a place, in that place's block. The error is a sentence for the user.
func (w *World) Make(t *Template, at expr.Value, r *random.Stream) (ID, error) {
	if err := w.checkRoomForMore(); err != nil {
		return 0, err
	}
	tile, onMap := w.Locate(at)
	if !onMap {
		return 0, fmt.Errorf("nothing can be made at %s, which is not on the map", w.NameOf(ID(at.Ref)))
	}
	if t.Entity.Kind == Agent && !w.HasRoomAt(at) {
		return 0, fmt.Errorf("there is no free tile for another %s", t.Entity.Name)
	}
	if w.IsRegion(at) && len(w.Entities[at.Ref].Floor) > 0 {
		floor := w.Entities[at.Ref].Floor
		tile = w.Grid.Tile(floor[r.Below(len(floor))])
	}
	block := w.Blocks.At(tile)
	id := w.addGone(Entity{Kind: t.Entity.Kind, Name: w.freeName(t, block), Tile: tile})
	if t.Entity.Kind == Thing {
		w.bringToLife(id, t, block, noSlot)
		w.settleThing(id)
		return id, nil
	}
	w.bringToLife(id, t, block, w.freeSlot())
	a := w.Actor(id)
	if !w.appearAt(a, at) {
		w.Remove(id)
		return 0, fmt.Errorf("there is no free tile for %s", w.NameOf(id))
	}
	w.ready(a)
	w.Entered(a)
	return id, nil
}

// MakeWith adds a thing that goes wherever an agent goes.
func (w *World) MakeWith(t *Template, carrier *Actor) (ID, error) {
	if err := w.checkRoomForMore(); err != nil {
		return 0, err
	}
	block := w.BlockOf(carrier.ID)
	id := w.addGone(Entity{Kind: Thing, Name: w.freeName(t, block), Tile: w.Crowd.Tile(carrier.Index)})
	w.bringToLife(id, t, block, noSlot)
	w.PutWith(id, carrier)
	return id, nil
}

func (w *World) checkRoomForMore() error {
	switch most := max(mostMade, mostMadeEach*len(w.Characters)); {
	case w.made >= most:
		return fmt.Errorf("%d things and agents have been made and not removed, which is the limit", most)
	case len(w.Entities) >= mostEntities:
		return fmt.Errorf("this run has had %d rooms, things and agents in all, which is the limit", mostEntities)
	}
	return nil
}

// freeName gives a name that nothing has had, such as "Visitor3" or "loaf#7".
func (w *World) freeName(t *Template, block int32) string {
	for _, spare := range t.Spares {
		if name := w.Blocks.Prefix(block) + spare.Name; w.Find(name) == 0 {
			return name
		}
	}
	stem := w.Blocks.Prefix(block) + t.Entity.Name
	for {
		w.numbered[stem]++
		if name := stem + strconv.Itoa(w.numbered[stem]); w.Find(name) == 0 {
			return name
		}
	}
}

// freeSlot gives the lowest slot with no actor. Those of the declared agents are never used again.
func (w *World) freeSlot() int32 {
	first := len(w.Characters)
	if i := slices.Index(w.slots[first:], nil); i >= 0 {
		return int32(first + i)
	}
	return int32(len(w.slots))
}

// addGone adds the record of an entity that does not exist, which is enough for minds to remember it by.
func (w *World) addGone(e Entity) ID {
	id := ID(len(w.Entities))
	w.Entities, w.States = append(w.Entities, &e), append(w.States, EntityState{})
	w.summaries = append(w.summaries, summary{kind: e.Kind, gone: true, slot: noSlot})
	w.undeclared[e.Name] = id
	return id
}

// bringToLife turns a record into a copy of a template. An agent takes the slot, and is not yet on the map.
func (w *World) bringToLife(id ID, t *Template, block, slot int32) {
	record, e := w.Entities[id], t.Entity
	e.Footprint = e.Footprint.Add(record.Tile.Sub(e.Tile))
	e.Name, e.Tile, e.Block = record.Name, record.Tile, block
	if e.Kind == Agent {
		e.Description = new(*e.Description)
		e.Label = Short(e.Name)
	}
	*record = e
	w.resetEntity(id)
	made := &w.blocks[block].made
	*made = append(*made, id)
	w.made++
	if e.Kind != Agent {
		return
	}
	character := w.CharacterIn(t.Character, block)
	character.ID = id
	if i := slices.IndexFunc(t.Spares, func(s Spare) bool { return s.Name == w.Blocks.Plain(e.Name) }); i >= 0 {
		character.Sprite = t.Spares[i].Sprite
	}
	a := &Actor{}
	w.seat(a, id, &character, slot)
	w.Actors, w.blocks[block].actors = withActor(w.Actors, a), withActor(w.blocks[block].actors, a)
	for _, hook := range w.onStart {
		hook(a)
	}
}

// withActor gives a new list, since a loop may be running over the old one.
func withActor(actors []*Actor, a *Actor) []*Actor {
	i, _ := slices.BinarySearchFunc(actors, a.Index, func(other *Actor, slot int32) int { return cmp.Compare(other.Index, slot) })
	return slices.Concat(actors[:i], []*Actor{a}, actors[i:])
}

func withoutActor(actors []*Actor, a *Actor) []*Actor {
	i := slices.Index(actors, a)
	return slices.Concat(actors[:i], actors[i+1:])
}

// resetEntity gives an entity the state that it starts with.
func (w *World) resetEntity(id ID) {
	e := w.Entities[id]
	w.States[id] = EntityState{Vars: slices.Clone(e.Vars), Tags: e.Tags}
	w.summaries[id] = summary{
		kind: e.Kind, owned: e.Owner != 0, movesOnSight: e.Seen != nil, blocking: e.Solid && w.IsDeclared(id),
		block: e.Block, slot: noSlot, tile: pointOf(e.Tile),
	}
	w.classify(id)
}

func (w *World) addDeclaredActors() {
	// One allocation keeps them side by side.
	actors := make([]Actor, len(w.Characters))
	for i := range actors {
		a, character := &actors[i], &w.Characters[i]
		w.seat(a, character.ID, character, int32(i))
		block := &w.blocks[w.BlockOf(a.ID)]
		w.Actors, block.actors = append(w.Actors, a), append(block.actors, a)
	}
}

// addDormant gives a slot to an agent that an edit took out, for its mind and all else that it had.
func (w *World) addDormant(id ID) {
	slot := w.freeSlot()
	w.seat(&Actor{}, id, &Character{ID: id}, slot)
	w.ThinkAt[slot] = behavior.Never
}

// seat starts an actor in a slot.
func (w *World) seat(a *Actor, id ID, character *Character, slot int32) {
	*a = Actor{ID: id, Index: slot, Character: character, Run: NoRun, Fresh: true, Random: random.For(w.Seed, "agent "+w.Entities[id].Name)}
	a.mind = w.Model.NewMind(id, a.Random.Uint64())
	for _, level := range character.Mood {
		a.mind.Feel(agents.Effect{{Emotion: level.Emotion, To: level.Value, By: 1}}, agents.Cause{})
	}
	a.mind.SetPersonality(character.Personality) // only now, or its sensitivity would weaken the starting mood
	a.published = a.mind.Mood()
	w.clearSlot(slot)
	w.slots[slot], w.actorIDs[slot], w.ThinkAt[slot] = a, id, 0
	w.summaries[id].slot = slot
}

// clearSlot empties a slot in all that goes by slot, and adds the slots up to it if it is new.
func (w *World) clearSlot(slot int32) {
	for i := min(slot, int32(len(w.slots))); i <= slot; i++ {
		w.slots, w.actorIDs = setAt(w.slots, i, nil), setAt(w.actorIDs, i, 0)
		w.ThinkAt = setAt(w.ThinkAt, i, behavior.Never)
		w.Crowd.Reset(i)
		for _, c := range w.columns {
			c.reset(i)
		}
	}
}

// Remove takes a thing or an agent out of the world for good. Minds go on remembering it.
func (w *World) Remove(id ID) {
	w.announceRemoval(id)
	block := &w.blocks[w.BlockOf(id)]
	if a := w.Actor(id); a != nil {
		w.Leave(a)
		w.clearSlot(a.Index)
		w.Actors, block.actors = withoutActor(w.Actors, a), withoutActor(block.actors, a)
	} else {
		w.lift(id)
	}
	if i := slices.Index(block.made, id); i >= 0 {
		block.made = slices.Delete(block.made, i, i+1)
		w.made--
	}
	w.States[id], w.summaries[id] = EntityState{}, summary{kind: w.Entities[id].Kind, gone: true, slot: noSlot}
}

func (w *World) announceRemoval(id ID) {
	for _, hook := range w.OnRemove {
		hook(id)
	}
	w.Reservations.forget(id)
}
