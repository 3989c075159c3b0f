package tiled

import (
	"cmp"
	"image"
	"io/fs"
	"path"
	"strings"

	"github.com/limbic/limbic/internal/base/problem"
)

// Piece is a tile on its own, for a map that is put together by a program.
type Piece struct {
	// Frames has one picture, or those of its animation, each shown for Milliseconds.
	Frames       []*image.NRGBA
	Milliseconds int
	Solid        bool
	// Rows is how many of its bottom rows it stands on.
	Rows       int
	Properties []Property // without solid and footprint
}

// LoadPieces reads a tileset. It names each tile by its class, or else by the file of its image.
func LoadPieces(fsys fs.FS, file string) (map[string]Piece, error) {
	l := newLoader(fsys)
	if root, _ := l.readDocument(problem.Pos{File: file}, file, "tileset"); root != nil {
		l.readTileset(root)
	}
	if l.errorCount > 0 {
		return nil, l.problems
	}
	names := make([]string, len(l.result.Images))
	for key, index := range l.images {
		names[index] = strings.TrimSuffix(path.Base(key.file), path.Ext(key.file))
	}
	pieces := map[string]Piece{}
	for i, tile := range l.result.Tiles {
		meaning := l.meanings[i]
		piece := Piece{Solid: meaning.solid, Rows: l.footprintRows(meaning.properties), Properties: without(meaning.properties, "solid", "footprint")}
		frames := tile.Frames
		if frames == nil {
			frames = []Frame{{Tile: int32(i + 1)}}
		}
		for _, frame := range frames {
			shown := l.result.Tiles[frame.Tile-1]
			piece.Frames = append(piece.Frames, l.result.Images[shown.Image].SubImage(shown.Rect).(*image.NRGBA))
			piece.Milliseconds = frame.Milliseconds
		}
		pieces[cmp.Or(meaning.class, names[tile.Image])] = piece
	}
	return pieces, nil
}
