package state

import (
	"image"
	"math"
	"slices"

	"github.com/limbic/limbic/agents"
	"github.com/limbic/limbic/internal/base/codec"
	"github.com/limbic/limbic/internal/engine/behavior"
)

// Serialize writes, reads or hashes the whole world with its components. A world that is read must be new.
func (w *World) Serialize(c *codec.Coder) {
	ar := &Archive{Coder: c, world: w, hasBody: map[int32]bool{}}
	ar.population()
	// An edit changes what these mean, so a reload has its own code for them.
	c.Section("world vars", 1, ar.worldVars)
	c.Section("vars", 1, ar.entityVars)
	c.Section("tags", 1, ar.tags)
	c.Section("overworked", 1, ar.overworked)
	c.Section("placements", 1, ar.placements)
	c.Section("minds", 1, func() { ar.EachActor(ar.mindOf) })
	c.Section("bodies", 1, ar.bodies)
	ar.After(ar.settle)
	ar.unedited()
	ar.After(func() { w.spawnAllBut(ar.hasBody) })
	ar.finish()
}

// unedited lists the state that passes through an edit as it is.
func (ar *Archive) unedited() {
	w := ar.world
	ar.Section("clock", 1, ar.clock)
	ar.Section("hours", 1, ar.hours)
	ar.Section("reopenings", 1, func() { codec.Int(ar.Coder, &w.Crowd.Reopened) })
	ar.Section("agents", 1, func() { ar.EachActor(ar.activity) })
	ar.Section("witnessed", 1, func() { ar.EachActor(ar.witnessed) })
	w.Reservations.Serialize(ar)
	for _, c := range w.components {
		c.Serialize(ar)
	}
}

// spawnAllBut starts the agents that are new to a save or a reload. With no free tile, a newcomer stays off the map.
func (w *World) spawnAllBut(placed map[int32]bool) {
	for _, a := range w.Actors {
		if !placed[a.Index] {
			_ = w.spawn(a)
		}
	}
}

func (ar *Archive) clock() {
	w := ar.world
	ar.Times(&w.Now)
	codec.Within(ar.Coder, &w.lastEvent, math.MinInt32, 1)
	w.Crowd.SerializeClock(ar.Coder)
}

func (ar *Archive) hours() {
	w := ar.world
	codec.Bits(ar.Coder, &w.hours)
	ByName(ar, "placement", w.closed, w.spaceName, func(closed *bool) { ar.Bools(closed) })
}

func (ar *Archive) worldVars() {
	w := ar.world
	ByName(ar, "var", w.Values, func(i int) string { return w.Vars[i].Name }, ar.Value)
}

func (ar *Archive) entityVars() {
	states := ar.world.States
	hasVars := func(id ID) bool { return len(states[id].Vars) > 0 }
	ar.EachEntity(hasVars, func(id ID) { ar.Vars(&states[id].Vars) })
}

func (ar *Archive) tags() {
	w := ar.world
	retagged := func(id ID) bool { return !slices.Equal(w.States[id].Tags, w.Entities[id].Tags) }
	ar.EachEntity(retagged, func(id ID) {
		codec.List(ar.Coder, &w.States[id].Tags, func(tag *string) { ar.Texts(tag) })
		if ar.Filling() {
			w.classify(id)
		}
	})
}

func (ar *Archive) placements() {
	w := ar.world
	ar.EachEntity(w.Displaced, func(id ID) {
		entity := &w.States[id]
		// It blocks its new place only once the bodies have been read.
		if ar.Reading {
			w.unblock(id)
		}
		ar.Living(&w.summaries[id].room, Room)
		ar.Living(&entity.Carrier, Agent)
		ar.Point(&entity.Moved)
		ar.Bools(&entity.OffMap)
		if !ar.Filling() {
			return
		}
		ar.Need(w.Is(id, Thing), "something that is no thing has been carried")
		ar.Need(entity.Moved == image.Point{} || w.Entities[id].Tile.Add(entity.Moved).In(w.Grid.Bounds()), "a thing is off the map")
	})
}

func (ar *Archive) bodies() {
	w := ar.world
	isAgent := func(id ID) bool { return w.Is(id, Agent) }
	ar.EachEntity(isAgent, func(id ID) {
		if !ar.Need(isAgent(id), "it takes one kind of thing for another") {
			return
		}
		index := w.Actor(id).Index
		ar.Living(&w.summaries[id].room, Room)
		codec.Int(ar.Coder, &w.ThinkAt[index])
		w.Crowd.Serialize(ar.Coder, index)
		if ar.Reading {
			ar.hasBody[index] = true
		}
	})
}

func (ar *Archive) activity(a *Actor) {
	codec.Bits(ar.Coder, &a.Random)
	ar.Texts(&a.Doing)
	codec.Within(ar.Coder, &a.Run, NoRun, behavior.Never)
	codec.Ints(ar.Coder, &a.Level, &a.LookAt, &a.DecideAt, &a.FreedAt, &a.CameFrom)
	ar.Bools(&a.InGroup, &a.NewRoom, &a.Fresh)
}

func (ar *Archive) witnessed(a *Actor) {
	w := ar.world
	codec.List(ar.Coder, &a.Witnessed, func(i *int32) {
		if ar.Reading {
			*i = int32(len(w.Deeds))
			w.Deeds = append(w.Deeds, agents.Deed{})
		}
		ar.deed(&w.Deeds[*i])
	})
}

func (ar *Archive) deed(d *agents.Deed) {
	ar.IDs(&d.ID)
	ar.Bools(&d.Failed)
	ar.thing(&d.Actor)
	if ar.Reading {
		d.Time = ar.world.Now // no deed waits longer than a tick
	}
	if !ar.Rule(&d.Rule) {
		return
	}
	participants := len(ar.world.Rules[d.Rule].With)
	codec.Within(ar.Coder, &participants, 0, len(d.With)+1)
	for slot := range participants {
		ar.thing(&d.With[slot])
	}
	ar.Need(d.ID < 0 && !slices.ContainsFunc(d.With[:], func(t agents.Thing) bool { return t.ID == d.ID }), "a deed takes part in itself")
}

func (ar *Archive) mindOf(a *Actor) {
	switch {
	case ar.Hashing:
		ar.mind = append(ar.mind[:0], ar.world.Peek(a).Hash()...)
	case !ar.Reading:
		ar.mind = ar.world.Peek(a).Save(ar.mind[:0])
	}
	ar.Bytes(&ar.mind)
	if !ar.Filling() {
		return
	}
	mind, err := ar.world.Model.Restore(ar.mind, ar.rename)
	if err == nil && ar.sitesMoved {
		err = mind.Rebind(ar.world.Model, nil)
	}
	if err != nil {
		ar.Fail("%s: %w", ar.world.NameOf(a.ID), err)
		return
	}
	a.mind, a.published = mind, mind.Mood()
}

// settle works out what follows from the rest, and checks that it agrees.
func (ar *Archive) settle() {
	w := ar.world
	for _, a := range w.Actors {
		room := w.summaries[a.ID].room
		if !ar.Need(w.Present(a) == (room != 0), "an agent is in no room") {
			return
		}
		if room != 0 {
			inside := &w.Inside[w.Entities[room].Rooms[0]]
			*inside = append(*inside, a.Index)
		}
		ar.Need(len(a.Witnessed) == 0 || w.ThinkAt[a.Index] <= w.Now+1, "an agent sleeps on what it has seen")
	}
	for a := range w.dormant() {
		ar.Need(a.Run == NoRun && len(a.Witnessed) == 0, "an agent that was removed is still there")
	}
	w.indexThings()
}
