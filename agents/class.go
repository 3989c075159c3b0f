package agents

import (
	"slices"
	"strings"
)

// The two types that mean something to a mind. All others are the host's.
const (
	// PlaceType is the type of a place. A mind gives it to a Thing's Place that
	// it has not seen.
	PlaceType = "room"
	// EventType is the type of a deed, and the one to give an event for
	// [Mind.Experience]. A deed's tags are its rule's name, and "failed" if it failed.
	EventType = "event"
)

// The tags that a mind itself gives to memories of EventType.
const (
	// LieTag is that of a lie that someone was caught telling.
	LieTag = "lie"
	// PlannedTag marks an event that is still to come, or was when the mind heard of it.
	PlannedTag = "planned"
	// FailedTag marks a deed that failed.
	FailedTag = "failed"
)

// Class is a type with a set of tags, numbered by [Model.Class]. The zero Class
// is a place with no tags. A number means the same to every Model, but only until
// the program ends: save the type and tags instead.
type Class int32

// Class numbers a type with its tags. The order of the tags does not matter.
func (*Model) Class(kind string, tags ...string) Class {
	// These buffers stay on the stack, so finding a known class allocates nothing.
	var tagBuffer [32]string
	var keyBuffer [512]byte
	sorted := append(tagBuffer[:0], tags...)
	slices.Sort(sorted)
	sorted = slices.Compact(sorted)
	key := append(append(keyBuffer[:0], kind...), 0)
	for i, tag := range sorted {
		if i > 0 {
			key = append(key, 0)
		}
		key = append(key, tag...)
	}
	if c, ok := catalogue.find(key); ok {
		return c
	}
	return catalogue.add(class{kind, append([]string(nil), sorted...), string(key)})
}

// Describe gives the type and tags of a class. The tags must not be changed.
func (*Model) Describe(c Class) (kind string, tags []string) {
	described := &catalogue.all()[c]
	return described.kind, described.tags
}

type class struct {
	kind string
	tags []string
	key  string
}

// fits is the subset test of equation 5.
func (c *class) fits(p *Participant) bool {
	anyType := p.Type == "" && c.kind != EventType
	if p.Type != c.kind && !anyType {
		return false
	}
	for _, tag := range p.Tags {
		name, unwanted := strings.CutPrefix(tag, "!")
		if slices.Contains(c.tags, name) == unwanted {
			return false
		}
	}
	return true
}

// category is the only distinction that a mind itself draws between types.
type category uint8

const (
	thingCategory category = iota
	placeCategory
	eventCategory
)

func categoryOf(kind string) category {
	switch kind {
	case PlaceType:
		return placeCategory
	case EventType:
		return eventCategory
	}
	return thingCategory
}
