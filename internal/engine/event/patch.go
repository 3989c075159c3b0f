package event

import (
	"image"
	"slices"

	"github.com/limbic/limbic/internal/base/codec"
	"github.com/limbic/limbic/internal/base/random"
	"github.com/limbic/limbic/internal/engine/state"
	"github.com/limbic/limbic/internal/world/grid"
)

// LargestPatch is the most tiles that a patch covers.
const LargestPatch = 400

// Patch is the tiles that something has spread to from its centre, within one room.
type Patch struct {
	Centre grid.Cell
	Tiles  []grid.Cell
	// Blocking says that people keep off its tiles, but for those that are Spared because that would cut someone off.
	Blocking bool
	Spared   []grid.Cell
	Random   random.Stream
}

// Renew empties a patch. How it spreads depends on its name and
// on when it starts, but on no other draw.
func (p *Patch) Renew(w *state.World, name string, centre grid.Cell) {
	*p = Patch{Centre: centre, Tiles: p.Tiles[:0], Spared: p.Spared[:0], Random: random.For(w.Seed+uint64(w.Now)<<32, w.Phrases().Join("patch ", name))}
}

// Resize takes a patch one tile nearer to a size.
func (p *Patch) Resize(w *state.World, size int) {
	switch n := len(p.Tiles); {
	case n > size:
		if p.Blocking {
			p.free(w, p.Tiles[n-1])
		}
		p.Tiles = p.Tiles[:n-1]
	case n < min(size, LargestPatch):
		if cell, ok := p.nextTile(w); ok {
			p.Tiles = append(p.Tiles, cell)
			if p.Blocking {
				p.block(w, cell)
			}
		}
	}
}

// SetBlocking makes people keep off a patch, or lets them back.
func (p *Patch) SetBlocking(w *state.World, blocking bool) {
	for _, cell := range p.Tiles {
		if blocking && !p.Blocking {
			p.block(w, cell)
		} else if p.Blocking && !blocking {
			p.free(w, cell)
		}
	}
	p.Blocking = blocking
}

func (p *Patch) block(w *state.World, cell grid.Cell) {
	if w.Crowd.Dangerous(cell) || w.Crowd.CanSpare(cell) {
		w.Crowd.Endanger(cell)
	} else {
		p.Spared = append(p.Spared, cell)
	}
}

func (p *Patch) free(w *state.World, cell grid.Cell) {
	if i := slices.Index(p.Spared, cell); i >= 0 {
		p.Spared = slices.Delete(p.Spared, i, i+1)
	} else {
		w.Crowd.Secure(cell)
	}
}

// Blocks reports whether people keep off one of a patch's tiles.
func (p *Patch) Blocks(cell grid.Cell) bool { return p.Blocking && !slices.Contains(p.Spared, cell) }

var sides = [...]image.Point{{0, 1}, {-1, 0}, {1, 0}, {0, -1}}

// nextTile draws a tile beside the patch, nearer ones more often. A patch that
// blocks never takes a tile from under someone, closes a door or cuts anyone off.
func (p *Patch) nextTile(w *state.World) (best grid.Cell, found bool) {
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
		if !p.Blocking || w.Crowd.IsVacant(cell) && w.Crowd.CanSpare(cell) {
			best, least, found = cell, distance, true
		}
	}
	return best, found
}

func (p *Patch) serialize(ar *state.Archive) {
	ar.Cell(&p.Centre)
	codec.List(ar.Coder, &p.Tiles, ar.Cell)
	codec.Bits(ar.Coder, &p.Random)
	ar.Need(len(p.Tiles) <= LargestPatch, "an event is too large")
	ar.Bools(&p.Blocking)
}

// blockAgain is SetBlocking for a patch that has been read into a new world, whose crowd does not yet know of it.
func (p *Patch) blockAgain(w *state.World, blocking bool) {
	if !p.Blocking || !blocking {
		p.Blocking, p.Spared = false, p.Spared[:0]
		p.SetBlocking(w, blocking)
		return
	}
	for _, cell := range p.Tiles {
		if p.Blocks(cell) {
			w.Crowd.Endanger(cell)
		}
	}
}
