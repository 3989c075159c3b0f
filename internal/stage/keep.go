package stage

import (
	"image"
	"math"
	"slices"

	"github.com/limbic/limbic/internal/codec"
)

// Keep lists the stage's state, and gives the Keeper for the rest. A stage that is read must be Empty.
func (s *Stage) Keep(c *codec.Coder) *Keeper {
	k := &Keeper{Coder: c, stage: s}
	if c.Reading {
		k.hasBody = make([]bool, len(s.Actors))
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
	c.Section("reopenings", 1, func() { codec.Int(c, &s.Crowd.Reopened) })
	if c.Filling() {
		k.settle()
	}
	return k
}

// SpawnMissing starts the agents that the save lacks, once all the rest has been read.
func (k *Keeper) SpawnMissing() {
	for i, read := range k.hasBody {
		if !read {
			// With no free tile, a newcomer stays off the map.
			_ = k.stage.spawn(&k.stage.Actors[i])
		}
	}
}

func (k *Keeper) clock() {
	s := k.stage
	k.Times(&s.Now)
	codec.Within(k.Coder, &s.lastEvent, math.MinInt32, 1)
	s.Crowd.KeepClock(k.Coder)
}

func (k *Keeper) hours() {
	s := k.stage
	codec.Bits(k.Coder, &s.hours)
	codec.ByName(k.Coder, "placement", len(s.closed), s.spaceName, func(i int) { k.Bools(&s.closed[i]) })
}

func (k *Keeper) worldVars() {
	s := k.stage
	codec.ByName(k.Coder, "var", len(s.Vars), func(i int) string { return s.Vars[i].Name }, func(i int) { k.Value(&s.Values[i]) })
}

func (k *Keeper) entityVars() {
	states := k.stage.States
	hasVars := func(id ID) bool { return len(states[id].Vars) > 0 }
	k.EachEntity(hasVars, func(id ID) { k.Vars(&states[id].Vars) })
}

func (k *Keeper) tags() {
	s := k.stage
	retagged := func(id ID) bool { return !slices.Equal(s.States[id].Tags, s.Entities[id].Tags) }
	k.EachEntity(retagged, func(id ID) {
		codec.List(k.Coder, &s.States[id].Tags, func(tag *string) { k.Texts(tag) })
		if k.Filling() {
			s.classify(id)
		}
	})
}

func (k *Keeper) carrying() {
	s := k.stage
	displaced := func(id ID) bool {
		state := &s.States[id]
		return state.Carrier != 0 || state.Removed || state.Moved != image.Point{}
	}
	k.EachEntity(displaced, func(id ID) {
		state := &s.States[id]
		k.Living(&s.figures[id].room, Room)
		k.Living(&state.Carrier, Agent)
		k.Point(&state.Moved)
		k.Bools(&state.Removed)
		if !k.Filling() {
			return
		}
		k.Need(s.Is(id, Thing), "something that is no thing has been carried")
		k.Need(state.Moved == image.Point{} || s.Entities[id].Tile.Add(state.Moved).In(s.Grid.Bounds()), "a thing is off the map")
		if carrier := s.Actor(state.Carrier); carrier != nil {
			k.Need(carrier.Carries == 0, "an agent carries two things")
			carrier.Carries = id
		}
	})
}

func (k *Keeper) reservations() {
	states := k.stage.States
	reserved := func(id ID) bool { return states[id].Holder != 0 || len(states[id].Tokens) > 0 }
	k.EachEntity(reserved, func(id ID) {
		k.Living(&states[id].Holder, Agent)
		codec.List(k.Coder, &states[id].Tokens, k.token)
	})
}

// sleepers keeps who has been removed. The sections on agents then have the rest of them.
func (k *Keeper) sleepers() {
	s := k.stage
	codec.List(k.Coder, &s.dormant, func(d *sleeper) {
		k.IDs(&d.ID)
		k.Vars(&d.vars)
		k.Need(s.Entity(d.ID) != nil && s.Entity(d.ID).Gone, "an agent that was removed is still there")
	})
	if !k.Filling() {
		return
	}
	k.dormant = make(map[ID]*Actor, len(s.dormant))
	for i := range s.dormant {
		a := &s.dormant[i].Actor
		a.Run, a.mind, a.Done = NoRun, s.Model.NewMind(a.ID, 0), make([]int32, len(s.Rules))
		k.dormant[a.ID] = a
	}
}

func (k *Keeper) sleepersStarts() {
	for i := range k.stage.dormant {
		k.Vars(&k.stage.dormant[i].starts)
	}
}

func (k *Keeper) bodies() {
	s := k.stage
	isAgent := func(id ID) bool { return s.Is(id, Agent) }
	k.EachEntity(isAgent, func(id ID) {
		if !k.Need(isAgent(id), "it takes one kind of thing for another") {
			return
		}
		index := s.Actor(id).Index
		k.Living(&s.figures[id].room, Room)
		codec.Int(k.Coder, &s.ThinkAt[index])
		s.Crowd.Keep(k.Coder, index)
		if k.Reading {
			k.hasBody[index] = true
		}
	})
}

// settle works out what follows from the rest, and checks that it agrees.
func (k *Keeper) settle() {
	s := k.stage
	for i := range s.Actors {
		a := &s.Actors[i]
		room := s.figures[a.ID].room
		if !k.Need(s.Present(a) == (room != 0), "an agent is in no room") {
			return
		}
		if room != 0 {
			inside := &s.Inside[s.Entities[room].Rooms[0]]
			*inside = append(*inside, a.Index)
		}
		k.Need(len(a.Witnessed) == 0 || s.ThinkAt[i] <= s.Now+1, "an agent sleeps on what it has seen")
	}
	for i := range s.dormant {
		k.Need(s.dormant[i].Run == NoRun && len(s.dormant[i].Witnessed) == 0, "an agent that was removed is still there")
	}
	s.indexThings()
}
