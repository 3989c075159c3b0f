package agents

import (
	"slices"
	"strings"
	"sync"
	"sync/atomic"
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

// Class is a type with a set of tags, numbered by [Model.Class]. The zero Class
// is a place with no tags. A number means the same to every Model, but only until
// the program ends: save the type and tags in its stead.
type Class int32

// Class numbers a type with its tags. The order of the tags does not matter.
func (*Model) Class(kind string, tags ...string) Class {
	// Finding a known class allocates nothing while it fits in these.
	var tagRoom [32]string
	var keyRoom [512]byte
	sorted := append(tagRoom[:0], tags...)
	slices.Sort(sorted)
	sorted = slices.Compact(sorted)
	key := append(append(keyRoom[:0], kind...), 0)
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
	if p.Type != c.kind && (p.Type != "" || c.kind == EventType) {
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

// classSort is what a mind makes of a type.
type classSort uint8

const (
	thingSort classSort = iota
	placeSort
	eventSort
)

func sortOf(kind string) classSort {
	switch kind {
	case PlaceType:
		return placeSort
	case EventType:
		return eventSort
	}
	return thingSort
}

// catalogue is shared by all models, so that their minds can pass things and stories
// to each other. The order of its numbers varies, so nothing may depend on that.
var catalogue = newCatalogue()

// classCatalogue only grows. Each addition publishes a longer table, so reading one takes no lock.
type classCatalogue struct {
	table atomic.Pointer[classTable]
	lock  sync.RWMutex
	byKey map[string]Class
}

// classTable is by Class. It has the sorts apart, since every look reads them.
type classTable struct {
	sorts   []classSort
	classes []class
}

func newCatalogue() *classCatalogue {
	c := &classCatalogue{byKey: map[string]Class{}}
	c.table.Store(&classTable{})
	c.add(class{kind: PlaceType, key: PlaceType + "\x00"}) // the zero Class
	return c
}

func (c *classCatalogue) all() []class { return c.table.Load().classes }

func (c *classCatalogue) sorts() []classSort { return c.table.Load().sorts }

func (c *classCatalogue) find(key []byte) (Class, bool) {
	c.lock.RLock()
	defer c.lock.RUnlock()
	number, ok := c.byKey[string(key)]
	return number, ok
}

func (c *classCatalogue) add(added class) Class {
	c.lock.Lock()
	defer c.lock.Unlock()
	if _, known := c.byKey[added.key]; !known {
		old := c.table.Load()
		c.byKey[added.key] = Class(len(old.classes))
		c.table.Store(&classTable{append(old.sorts, sortOf(added.kind)), append(old.classes, added)})
	}
	return c.byKey[added.key]
}

// filter knows which classes have a type and tags. Participants that ask for the same share one.
type filter struct {
	wanted *Participant
	known  atomic.Pointer[fitting]
}

// fitting is by Class.
type fitting []bool

func (f fitting) admits(c Class) bool { return int(c) < len(f) && f[c] }

// fitting covers every class so far. Minds that extend it at the same time agree on what they add.
func (f *filter) fitting() fitting {
	var known fitting
	if p := f.known.Load(); p != nil {
		known = *p
	}
	classes := catalogue.all()
	if len(known) >= len(classes) {
		return known
	}
	longer := make(fitting, len(classes))
	for i := copy(longer, known); i < len(longer); i++ {
		longer[i] = classes[i].fits(f.wanted)
	}
	f.known.Store(&longer)
	return longer
}
