package state

import (
	"image"

	"github.com/limbic/limbic/agents"
)

// summary is what looking needs of an entity. They lie side by side and are small,
// because in a city each look would else wait on memory a hundred times.
type summary struct {
	// These repeat the entity's.
	kind         Kind
	owned, sways bool
	index        int32

	class agents.Class
	// room is the entity of the room that a thing or agent is in.
	room ID
	// loose marks a thing that is carried or removed. Any other is at tile, and is seen and heard from eye.
	loose     bool
	tile, eye point
}

type point struct{ x, y int16 }

func pointOf(p image.Point) point { return point{int16(p.X), int16(p.Y)} }

func (p point) wide() image.Point { return image.Pt(int(p.x), int(p.y)) }

func (e *Entity) summary() summary {
	return summary{kind: e.Kind, owned: e.Owner != 0, sways: e.Seen != nil, index: e.Index, tile: pointOf(e.Tile)}
}
