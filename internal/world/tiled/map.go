// Package tiled reads Tiled maps into plain data: what blocks, the rooms and
// things, and the layers to draw.
package tiled

import (
	"image"
	"image/color"

	"github.com/limbic/limbic/internal/base/problem"
)

// Map is a loaded map. Cells are counted from its top left, row by row.
type Map struct {
	Width, Height         int // in tiles
	TileWidth, TileHeight int // in pixels
	Headroom              int // how many rows above the top one its walls rise into
	Background            color.NRGBA
	Solid                 []bool    // by cell
	Walls                 []bool    // the solid cells that are no things, which also block sight
	Barriers              []Barrier // the ways in which it says what blocks
	Regions               []Region  // objects of class room or area, in file order
	Objects               []Object  // every other object, spawns included, in file order
	Layers                []Layer   // bottom to top, groups flattened
	Tiles                 []Tile    // every tile that a Sprite can name
	Images                []*image.NRGBA
	Files                 []string // every file read, the map first
}

func (m *Map) bounds() image.Rectangle { return image.Rect(0, 0, m.Width, m.Height) }

// Property is a custom property of an object.
type Property struct {
	Name string
	// Type is "string", "float", "int", "bool", "color", "file" or "object".
	Type string
	// Value is the text as saved; for an object reference it is that object's name.
	Value string
}

// Region is a room, or an area that holds rooms.
type Region struct {
	Name       string
	Area       bool
	Cells      []int32 // those whose centre lies inside its shape, ascending
	Properties []Property
	Pos        problem.Pos
}

// Object is a thing or a spawn.
type Object struct {
	ID          int
	Name, Class string // Name may be empty
	// Footprint is the tiles that it stands on: one for a point, never empty.
	Footprint image.Rectangle
	Tile      image.Point // the middle of the footprint
	// Parts is set for a solid object that fills only some of its Footprint.
	Parts []image.Rectangle
	Solid bool
	// Marker is set for one that at most names a place: the shape of a wall, or an object on a layer that the options hide.
	Marker     bool
	Door       bool // only in a plan
	Tags       []string
	Properties []Property // inherited ones too; without tags, solid and footprint
	Pos        problem.Pos

	// Sprite is how a visible tile object is drawn, in Box (map pixels) turned
	// by Rotation degrees about its bottom left. Other objects have none.
	// Box has the tile's Offset in it already.
	Sprite   Sprite
	Box      Box
	Rotation float64
}

// Covered gives the tiles that it blocks if it is solid.
func (o *Object) Covered() []image.Rectangle {
	if o.Parts == nil {
		return []image.Rectangle{o.Footprint}
	}
	return o.Parts
}

// Box is a rectangle in map pixels.
type Box struct{ X, Y, Width, Height float64 }

// Layer is one drawable layer, with its groups' offsets, opacity, tint and
// visibility folded in. It fills one of Cells, Objects and Picture.
type Layer struct {
	Name             string
	Visible          bool
	Opacity          float64
	Tint             color.NRGBA // opaque white when there is none
	OffsetX, OffsetY float64     // in pixels; objects have it in their Box already
	Cells            []Sprite    // by cell
	Objects          []int       // indexes into Map.Objects, in drawing order
	Picture          Sprite      // an image layer, with its top left at the offset
}

// Sprite is a tile with its flips. The zero Sprite draws nothing.
type Sprite struct {
	Tile                       int32 // 1 + an index into Map.Tiles
	FlipX, FlipY, FlipDiagonal bool
}

// Tile is a piece of an image. In a cell, its bottom left corner stands on the
// cell's, moved by Offset.
type Tile struct {
	Image  int // index into Map.Images
	Rect   image.Rectangle
	Offset image.Point
	Frames []Frame // its animation, if any
	// OnGrid scales it to fill a cell. With KeepsAspect it is never stretched, there or as an object.
	OnGrid, KeepsAspect bool
}

// Frame is one step of a tile's animation.
type Frame struct {
	Tile         int32 // as in Sprite
	Milliseconds int
}
