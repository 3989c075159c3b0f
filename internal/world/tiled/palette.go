package tiled

import (
	"cmp"
	"fmt"
	"slices"
	"sort"
)

// The top bits of a tile number (a gid) say how the tile is turned.
const (
	flipX        = 1 << 31
	flipY        = 1 << 30
	flipDiagonal = 1 << 29
	flipBits     = 0xf << 28 // the fourth is for hexagonal maps, but may be left set
)

// palette is the tilesets of a map or template, by ascending first gid.
type palette []paletteEntry

type paletteEntry struct {
	first uint32
	set   *tileset
}

func (l *loader) readPalette(root *element) (palette, bool) {
	var p palette
	taken := map[int]bool{}
	listed := root.all("tileset")
	for _, e := range listed {
		first := e.integer("firstgid")
		if first < 1 || taken[first] {
			l.errorf(e.pos, "the tileset needs a firstgid of 1 or more that no other tileset has")
			continue
		}
		taken[first] = true
		set := l.loadTileset(e)
		if set != nil {
			p = append(p, paletteEntry{uint32(first), set})
		}
	}
	slices.SortFunc(p, func(a, b paletteEntry) int { return cmp.Compare(a.first, b.first) })
	return p, len(p) == len(listed)
}

// sprite gives what a gid shows. The error reads on from the name of the layer or object that has the gid.
func (p palette) sprite(gid uint32) (Sprite, error) {
	bare := gid &^ flipBits
	if bare == 0 {
		return Sprite{}, nil
	}
	after := sort.Search(len(p), func(i int) bool { return p[i].first > bare })
	if after == 0 {
		return Sprite{}, fmt.Errorf("uses tile number (gid) %d, which is in no tileset", bare)
	}
	entry := p[after-1]
	tile, ok := entry.set.tiles[bare-entry.first]
	if !ok {
		return Sprite{}, fmt.Errorf("uses tile number (gid) %d, which is out of range: tileset %s has %d tiles, and none with the id %d",
			bare, quote(entry.set.name), len(entry.set.tiles), bare-entry.first)
	}
	return Sprite{Tile: tile, FlipX: gid&flipX != 0, FlipY: gid&flipY != 0, FlipDiagonal: gid&flipDiagonal != 0}, nil
}
