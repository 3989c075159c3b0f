// Package plan makes a map from rows of characters, and draws it with the built-in art.
package plan

import (
	"image"
	"slices"

	"github.com/limbic/limbic/internal/base/problem"
	"github.com/limbic/limbic/internal/world/tiled"
)

// The characters that need no legend.
const (
	Wall    = "#"
	Floor   = "."
	Doorway = "+"
	Blank   = " "
)

// LongestSide is the most rows, and the most characters in a row.
const LongestSide = 256

// tile is the side of a tile in pixels.
const tile = 16

// Plan is a map as a scenario writes it.
type Plan struct {
	Rows []Row
	// Legend is in the order in which it is written, which decides the looks of rooms that ask for none.
	Legend []Mark
}

// Row is a line of a plan.
type Row struct {
	Text string
	// Pos is that of its first character if Exact is set, and otherwise that of the whole plan.
	Pos   problem.Pos
	Exact bool
}

// Mark is what a character stands for: a room, or else a thing.
type Mark struct {
	Character string
	Pos       problem.Pos

	// Floor and Wall are among Floors and Walls, or empty.
	Room, Floor, Wall string

	Type, Name string
	// Sprite is among Sprites, and Image a picture of the scenario's own. With neither, the type chooses.
	Sprite string
	Image  *image.NRGBA
	Facing string
	// Solid, when it is not nil, overrules the picture.
	Solid *bool
	// Door makes its cell a doorway. Spot is a place with nothing there.
	Door, Spot bool
}

// Build gives the map, which is nil when any problem is more than a warning. It has a cell for each character.
func Build(p Plan) (*tiled.Map, problem.List) {
	b := &builder{Plan: p, sprites: map[spriteKey]tiled.Sprite{}}
	for _, check := range []func(){b.readCells, b.checkEdges, b.findThings, b.findRooms} {
		check()
		if b.problems.Failed() {
			return nil, b.problems
		}
	}
	b.result = &tiled.Map{Width: b.size.X, Height: b.size.Y, TileWidth: tile, TileHeight: tile}
	b.addWalls()
	b.addRooms()
	b.chooseLooks()
	b.addGround()
	b.addTrimmings()
	b.addThings()
	b.addObjectLayer()
	if slices.Contains(b.result.Solid, true) {
		b.result.Barriers = []tiled.Barrier{{By: tiled.ByPlan}}
	}
	return b.result, b.problems
}

// builder is the state of one Build.
type builder struct {
	Plan
	problems problem.List
	size     image.Point
	cells    []cell
	rooms    []*room
	things   []*thing
	result   *tiled.Map
	// sprites has the pictures that the map has been given so far.
	sprites map[spriteKey]tiled.Sprite
}

// mostProblems is how many are reported. One slip can put a whole row in the wrong.
const mostProblems = 20

// errorf reports a mistake at a character.
func (b *builder) errorf(at image.Point, format string, args ...any) {
	if len(b.problems) >= mostProblems {
		return
	}
	if !b.Rows[at.Y].Exact {
		format, args = "at character %d of row %d, "+format, append([]any{at.X + 1, at.Y + 1}, args...)
	}
	b.problems.Errorf(b.posOf(at), format, args...)
}

func (b *builder) posOf(at image.Point) problem.Pos {
	row := b.Rows[at.Y]
	if row.Exact {
		row.Pos.Column += b.at(at).column
	}
	return row.Pos
}
