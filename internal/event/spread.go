package event

import (
	"image"
	"slices"

	"github.com/limbic/limbic/world"
)

const (
	// spreadEvery is how many ticks pass between two changes of an event's tiles, by one tile.
	spreadEvery = 4
	// widestSpread is the most tiles that one event covers.
	widestSpread = 400
)

var sides = [...]image.Point{{0, 1}, {-1, 0}, {1, 0}, {0, -1}}

// spread grows or shrinks an event toward the size that its state asks for.
func (d *Desk) spread(in *Instance) {
	state := d.StateOf(in)
	if (d.stage.Now-in.Started)%spreadEvery != 0 {
		return
	}
	size := 0
	if state.Spread != nil {
		v, _ := d.frameOf(in).Eval(state.Spread)
		size = int(min(max(v.Num, 0), widestSpread))
	} else if state.Effect != "" || state.Blocks {
		size = 1
	}
	switch n := len(in.Tiles); {
	case n > size:
		if in.Blocking {
			d.stage.Crowd.Secure(in.Tiles[n-1])
		}
		in.Tiles = in.Tiles[:n-1]
	case n < size:
		if cell, ok := d.nextTile(in); ok {
			if in.Tiles = append(in.Tiles, cell); in.Blocking {
				d.stage.Crowd.Endanger(cell)
			}
		}
	}
}

// nextTile draws a tile beside the event's own, nearer ones more often. It
// stays in its room, and one that blocks never takes a tile from under
// someone, closes a door or cuts anyone off.
func (d *Desk) nextTile(in *Instance) (best world.Cell, found bool) {
	if len(in.Tiles) == 0 {
		return in.Cell, true
	}
	const draws = 6
	grid := d.stage.Grid
	centre, least := grid.Tile(in.Cell), 0
	for range draws {
		tile := grid.Tile(in.Tiles[in.Random.Below(len(in.Tiles))]).Add(sides[in.Random.Below(len(sides))])
		if !tile.In(grid.Bounds()) {
			continue
		}
		cell, distance := grid.Cell(tile), world.Distance(centre, tile)
		if grid.Opaque(cell) || d.stage.Rooms[grid.Room(cell)] != in.Room || slices.Contains(in.Tiles, cell) || found && distance >= least {
			continue
		}
		if !in.Blocking || d.stage.Crowd.CanSpare(cell) {
			best, least, found = cell, distance, true
		}
	}
	return best, found
}

// block makes people keep off an event's tiles, or lets them back.
func (d *Desk) block(in *Instance, blocking bool) {
	for _, cell := range in.Tiles {
		if blocking && !in.Blocking {
			d.stage.Crowd.Endanger(cell)
		} else if in.Blocking && !blocking {
			d.stage.Crowd.Secure(cell)
		}
	}
	in.Blocking = blocking
}
