package state

import (
	"image"
	"slices"

	"github.com/limbic/limbic/internal/base/random"
	"github.com/limbic/limbic/internal/world/grid"
)

// LargestPatch is the most tiles that a patch covers.
const LargestPatch = 400

// Patch is the tiles that something has spread to from its centre, within one room.
type Patch struct {
	Centre grid.Cell
	Tiles  []grid.Cell
	// Blocking says that people keep off its tiles.
	Blocking bool
	Random   random.Stream
}

// Renew makes a patch one with no tiles. How it spreads depends on its name and
// on when it starts, but on no other draw.
func (w *World) Renew(p *Patch, name string, centre grid.Cell) {
	*p = Patch{Centre: centre, Tiles: p.Tiles[:0], Random: random.For(w.Seed+uint64(w.Now)<<32, w.Phrases().Join("patch ", name))}
}

// Resize takes a patch one tile nearer to a size.
func (w *World) Resize(p *Patch, size int) {
	switch n := len(p.Tiles); {
	case n > size:
		if p.Blocking {
			w.Crowd.Secure(p.Tiles[n-1])
		}
		p.Tiles = p.Tiles[:n-1]
	case n < min(size, LargestPatch):
		if cell, ok := w.nextTile(p); ok {
			p.Tiles = append(p.Tiles, cell)
			if p.Blocking {
				w.Crowd.Endanger(cell)
			}
		}
	}
}

// SetBlocking makes people keep off a patch, or lets them back.
func (w *World) SetBlocking(p *Patch, blocking bool) {
	for _, cell := range p.Tiles {
		if blocking && !p.Blocking {
			w.Crowd.Endanger(cell)
		} else if p.Blocking && !blocking {
			w.Crowd.Secure(cell)
		}
	}
	p.Blocking = blocking
}

var sides = [...]image.Point{{0, 1}, {-1, 0}, {1, 0}, {0, -1}}

// nextTile draws a tile beside the patch, nearer ones more often. A patch that
// blocks never takes a tile from under someone, closes a door or cuts anyone off.
func (w *World) nextTile(p *Patch) (best grid.Cell, found bool) {
	if len(p.Tiles) == 0 {
		return p.Centre, true
	}
	const draws = 8
	centre, least := w.Grid.Tile(p.Centre), 0
	for range draws {
		tile := w.Grid.Tile(p.Tiles[p.Random.Below(len(p.Tiles))]).Add(sides[p.Random.Below(len(sides))])
		if !tile.In(w.Grid.Bounds()) {
			continue
		}
		cell, distance := w.Grid.Cell(tile), grid.Distance(centre, tile)
		if w.Grid.Opaque(cell) || w.Grid.Room(cell) != w.Grid.Room(p.Centre) || slices.Contains(p.Tiles, cell) || found && distance >= least {
			continue
		}
		if !p.Blocking || w.Crowd.CanSpare(cell) {
			best, least, found = cell, distance, true
		}
	}
	return best, found
}
