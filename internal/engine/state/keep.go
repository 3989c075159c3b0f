package state

import (
	"image"
	"math"
	"slices"

	"github.com/limbic/limbic/internal/base/codec"
)

// Serialize lists the stage's state, and gives the Keeper for the rest. A stage that is read must be Empty.
func (w *World) Serialize(c *codec.Coder) *Archive {
	k := &Archive{Coder: c, world: w}
	if c.Reading {
		k.hasBody = make([]bool, len(w.Actors))
	}
	if !c.Hashing {
		c.Section("entities", 1, k.names)
	}
	c.Need(!c.Reading || k.own != nil, "it ends too soon")
	c.Section("clock", 1, k.clock)
	c.Section("hours", 1, k.hours)
	c.Section("world vars", 1, k.worldVars)
	c.Section("vars", 1, k.entityVars)
	c.Section("tags", 1, k.tags)
	c.Section("carrying", 1, k.carrying)
	c.Section("reservations", 1, k.reservations)
	c.Section("lines", 1, k.lines)
	c.Section("dormant", 1, k.sleepers)
	c.Section("dormant starts", 1, k.sleepersStarts)
	k.actorSections()
	c.Section("bodies", 1, k.bodies)
	c.Section("reopenings", 1, func() { codec.Int(c, &w.Crowd.Reopened) })
	if c.Filling() {
		k.settle()
	}
	return k
}

// SpawnMissing starts the agents that the save lacks, once all the rest has been read.
func (k *Archive) SpawnMissing() {
	for i, read := range k.hasBody {
		if !read {
			// With no free tile, a newcomer stays off the map.
			_ = k.world.spawn(&k.world.Actors[i])
		}
	}
}

func (k *Archive) clock() {
	w := k.world
	k.Times(&w.Now)
	codec.Within(k.Coder, &w.lastEvent, math.MinInt32, 1)
	w.Crowd.SerializeClock(k.Coder)
}

func (k *Archive) hours() {
	w := k.world
	codec.Bits(k.Coder, &w.hours)
	codec.ByName(k.Coder, "placement", len(w.closed), w.spaceName, func(i int) { k.Bools(&w.closed[i]) })
}

func (k *Archive) worldVars() {
	w := k.world
	codec.ByName(k.Coder, "var", len(w.Vars), func(i int) string { return w.Vars[i].Name }, func(i int) { k.Value(&w.Values[i]) })
}

func (k *Archive) entityVars() {
	states := k.world.States
	hasVars := func(id ID) bool { return len(states[id].Vars) > 0 }
	k.EachEntity(hasVars, func(id ID) { k.Vars(&states[id].Vars) })
}

func (k *Archive) tags() {
	w := k.world
	retagged := func(id ID) bool { return !slices.Equal(w.States[id].Tags, w.Declared[id].Tags) }
	k.EachEntity(retagged, func(id ID) {
		codec.List(k.Coder, &w.States[id].Tags, func(tag *string) { k.Texts(tag) })
		if k.Filling() {
			w.classify(id)
		}
	})
}

func (k *Archive) carrying() {
	w := k.world
	displaced := func(id ID) bool {
		entity := &w.States[id]
		return entity.Carrier != 0 || entity.OffMap || entity.Moved != image.Point{}
	}
	k.EachEntity(displaced, func(id ID) {
		entity := &w.States[id]
		k.Living(&w.summaries[id].room, Room)
		k.Living(&entity.Carrier, Agent)
		k.Point(&entity.Moved)
		k.Bools(&entity.OffMap)
		if !k.Filling() {
			return
		}
		k.Need(w.Is(id, Thing), "something that is no thing has been carried")
		k.Need(entity.Moved == image.Point{} || w.Declared[id].Tile.Add(entity.Moved).In(w.Grid.Bounds()), "a thing is off the map")
		if carrier := w.Actor(entity.Carrier); carrier != nil {
			k.Need(carrier.Carries == 0, "an agent carries two things")
			carrier.Carries = id
		}
	})
}

func (k *Archive) reservations() {
	states := k.world.States
	reserved := func(id ID) bool { return states[id].Holder != 0 || len(states[id].Tokens) > 0 }
	k.EachEntity(reserved, func(id ID) {
		k.Living(&states[id].Holder, Agent)
		codec.List(k.Coder, &states[id].Tokens, k.token)
	})
}

// sleepers keeps who has been removed. The sections on agents then have the rest of them.
func (k *Archive) sleepers() {
	w := k.world
	codec.List(k.Coder, &w.dormant, func(d *sleeper) {
		k.IDs(&d.ID)
		k.Vars(&d.vars)
		k.Need(w.Entity(d.ID) != nil && w.Entity(d.ID).Gone, "an agent that was removed is still there")
	})
	if !k.Filling() {
		return
	}
	k.dormant = make(map[ID]*Actor, len(w.dormant))
	for i := range w.dormant {
		a := &w.dormant[i].Actor
		a.Run, a.mind, a.Done = NoRun, w.Model.NewMind(a.ID, 0), make([]int32, len(w.Rules))
		k.dormant[a.ID] = a
	}
}

func (k *Archive) sleepersStarts() {
	for i := range k.world.dormant {
		k.Vars(&k.world.dormant[i].starts)
	}
}

func (k *Archive) bodies() {
	w := k.world
	isAgent := func(id ID) bool { return w.Is(id, Agent) }
	k.EachEntity(isAgent, func(id ID) {
		if !k.Need(isAgent(id), "it takes one kind of thing for another") {
			return
		}
		index := w.Actor(id).Index
		k.Living(&w.summaries[id].room, Room)
		codec.Int(k.Coder, &w.ThinkAt[index])
		w.Crowd.Serialize(k.Coder, index)
		if k.Reading {
			k.hasBody[index] = true
		}
	})
}

// settle works out what follows from the rest, and checks that it agrees.
func (k *Archive) settle() {
	w := k.world
	for i := range w.Actors {
		a := &w.Actors[i]
		room := w.summaries[a.ID].room
		if !k.Need(w.Present(a) == (room != 0), "an agent is in no room") {
			return
		}
		if room != 0 {
			inside := &w.Inside[w.Declared[room].Rooms[0]]
			*inside = append(*inside, a.Index)
		}
		k.Need(len(a.Witnessed) == 0 || w.ThinkAt[i] <= w.Now+1, "an agent sleeps on what it has seen")
	}
	for i := range w.dormant {
		k.Need(w.dormant[i].Run == NoRun && len(w.dormant[i].Witnessed) == 0, "an agent that was removed is still there")
	}
	w.indexThings()
}
