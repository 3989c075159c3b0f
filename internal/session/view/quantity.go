package view

// QuantityKind says where a Quantity is kept.
type QuantityKind uint8

// The kinds of quantity.
const (
	// OwnVar is a var of an agent, a thing or a room, and WorldVar one of the scenario.
	OwnVar QuantityKind = iota
	WorldVar
	Need
)

// Quantity names a number that can be plotted. The zero Quantity is none.
type Quantity struct {
	Kind QuantityKind
	// Name has a block's prefix, for a WorldVar of a repeated scenario.
	Name string
}

// Reading is a Quantity as it is now.
type Reading struct {
	Quantity
	Label string
	Value float64
}
