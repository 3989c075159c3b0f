package scenario

import "github.com/limbic/limbic/internal/scenario/yamldoc"

// Capacity is the largest world that a place with little memory can run. The zero Capacity sets no limit.
type Capacity struct {
	// Of names that place in messages, as in "a browser".
	Of string
	// Entities are rooms, things and agents.
	Agents, Tiles, Entities int
}

// checkCapacity ends the load, with a problem at a node, if the world has grown too large for the source's capacity.
func (l *loader) checkCapacity(at *yamldoc.Node, agents, tiles, entities int) {
	most := l.source.Capacity
	for _, c := range []struct {
		what       string
		need, most int
	}{{"agents", agents, most.Agents}, {"tiles", tiles, most.Tiles}, {"rooms, things and agents", entities, most.Entities}} {
		if c.most > 0 && c.need > c.most {
			l.Fatalf(at.Pos, "this makes %d %s, but %s has room for %d", c.need, c.what, most.Of, c.most)
		}
	}
}
