package agents

import (
	"fmt"
	"slices"
	"strings"

	"github.com/limbic/limbic/agents/internal/room"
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
// is a place with no tags. The number holds for one Model value only: ask again
// after a [Mind.Rebind], and save the type and tags in its stead.
type Class int32

// Model is the settings and rules that many minds share. Make one with [NewModel].
type Model struct {
	settings Settings
	rules    []modelRule
	classes  []class
	sorts    []classSort // by class
	byKey    map[string]Class
	filters  map[string][]*filter // by type
	searches room.Shelf[search]
}

type modelRule struct {
	Rule
	// scored is Prefers, with neutral added where the settings ask for it.
	scored       Profile
	done, failed Class
	filters      []*filter // by participant
}

// filter knows which classes have a type and tags. Participants that ask for the same share one.
type filter struct {
	wanted  *Participant
	fitting []bool // by class, as far as the last that fits
}

func (f *filter) admits(c Class) bool { return int(c) < len(f.fitting) && f.fitting[c] }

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

type class struct {
	kind string
	tags []string
	key  string
}

// NewModel checks settings and rules. Rules are known by their index from then
// on, and the slices in them must not be changed.
func NewModel(settings Settings, rules []Rule) (*Model, error) {
	if err := settings.check(); err != nil {
		return nil, err
	}
	m := &Model{settings: settings, byKey: map[string]Class{}, filters: map[string][]*filter{}}
	for i, r := range rules {
		if err := r.check(); err != nil {
			return nil, fmt.Errorf("rule %d, %q: %w", i, r.Name, err)
		}
		scored := r.Prefers
		if settings.UnnamedNeutral {
			full := r.Prefers.Mood()
			scored = Profile{{Happiness, full[0]}, {Acceptance, full[1]}, {Anger, full[2]}, {Anticipation, full[3]}}
		}
		own := modelRule{Rule: r, scored: scored}
		for slot := range r.With {
			own.filters = append(own.filters, m.filterFor(&r.With[slot]))
		}
		m.rules = append(m.rules, own)
	}
	m.Class(PlaceType) // the zero Class
	for i := range m.rules {
		r := &m.rules[i]
		r.done, r.failed = m.Class(EventType, r.Name), m.Class(EventType, r.Name, "failed")
	}
	return m, nil
}

func (m *Model) filterFor(p *Participant) *filter {
	same := m.filters[p.Type]
	if i := slices.IndexFunc(same, func(f *filter) bool { return slices.Equal(f.wanted.Tags, p.Tags) }); i >= 0 {
		return same[i]
	}
	m.filters[p.Type] = append(same, &filter{wanted: p})
	return m.filters[p.Type][len(same)]
}

// Class numbers a type with its tags. The order of the tags does not matter.
func (m *Model) Class(kind string, tags ...string) Class {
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
	if c, ok := m.byKey[string(key)]; ok {
		return c
	}
	return m.addClass(class{kind, append([]string(nil), sorted...), string(key)})
}

func (m *Model) addClass(c class) Class {
	m.byKey[c.key] = Class(len(m.classes))
	m.classes, m.sorts = append(m.classes, c), append(m.sorts, sortOf(c.kind))
	for _, f := range slices.Concat(m.filters[c.kind], m.filters[""]) {
		if c.fits(f.wanted) {
			f.fitting = append(f.fitting, make([]bool, len(m.classes)-len(f.fitting))...)
			f.fitting[len(m.classes)-1] = true
		}
	}
	return m.byKey[c.key]
}

// Describe gives the type and tags of a class. The tags must not be changed.
func (m *Model) Describe(c Class) (kind string, tags []string) {
	return m.classes[c].kind, m.classes[c].tags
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
