package state

import (
	"fmt"
	"reflect"
)

// Component is the state that a feature has in one world.
type Component interface {
	// Serialize lists all of it. The one list serves to save, load, hash and reload.
	Serialize(*Archive)
}

// Add gives a world a component. Components are serialized in the order that they are added.
func (w *World) Add(c Component) { w.components = append(w.components, c) }

// ComponentOf gives a world's component of a type.
func ComponentOf[T Component](w *World) T {
	for _, c := range w.components {
		if own, ok := c.(T); ok {
			return own
		}
	}
	panic(fmt.Sprintf("the feature of %v is not registered", reflect.TypeFor[T]()))
}

// FeatureDefinitions is what a scenario defines for one feature. It is shared and never changed.
type FeatureDefinitions interface {
	// Repeat gives every block its own, when the scenario is repeated.
	Repeat(*Definitions)
}

// DefinitionsOf gives the scenario's definitions of a type.
func DefinitionsOf[T FeatureDefinitions](d *Definitions) T {
	for _, f := range d.Features {
		if own, ok := f.(T); ok {
			return own
		}
	}
	panic(fmt.Sprintf("the scenario has no %v", reflect.TypeFor[T]()))
}

// PerAgent holds a T for each agent, which starts as the zero T. The world keeps it in step as agents come and go.
type PerAgent[T any] struct{ items []T }

// column is a PerAgent of any type.
type column interface{ reset(slot int32) }

// NewPerAgent makes a PerAgent for a world.
func NewPerAgent[T any](w *World) *PerAgent[T] {
	p := &PerAgent[T]{items: make([]T, len(w.slots))}
	w.columns = append(w.columns, p)
	return p
}

// Of gives an actor's T. The pointer holds until the next agent is made.
func (p *PerAgent[T]) Of(a *Actor) *T { return &p.items[a.Index] }

// BySlot gives every T, for a scan that must be quick. A slot with no agent has the zero T.
func (p *PerAgent[T]) BySlot() []T { return p.items }

// Serialize lists each agent's T, in a section of its own.
func (p *PerAgent[T]) Serialize(ar *Archive, section string, version int, fields func(*T)) {
	ar.Section(section, version, func() {
		ar.EachActor(func(a *Actor) { fields(p.Of(a)) })
	})
}

func (p *PerAgent[T]) reset(slot int32) {
	var zero T
	p.items = setAt(p.items, slot, zero)
}

// setAt sets an item of a slice, which it first lengthens if need be.
func setAt[T any](items []T, i int32, item T) []T {
	items = append(items, make([]T, max(int(i)+1-len(items), 0))...)
	items[i] = item
	return items
}
