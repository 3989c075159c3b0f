package plan

import (
	"image"
	"iter"
	"slices"
	"unicode/utf8"

	"golang.org/x/text/unicode/norm"

	"github.com/limbic/limbic/internal/base/message"
)

type kind uint8

const (
	blank kind = iota
	wall
	floor
	doorway
)

var kinds = map[string]kind{Blank: blank, Wall: wall, Floor: floor, Doorway: doorway}

type cell struct {
	kind kind
	// column counts the code points before it in its row, as editors do.
	column int
	mark   *Mark
	thing  *thing
	room   *room
	look   *look
}

var (
	north = image.Pt(0, -1)
	east  = image.Pt(1, 0)
	south = image.Pt(0, 1)
	west  = image.Pt(-1, 0)
	sides = []image.Point{north, west, east, south}
)

// Characters splits text into characters as a reader sees them: a letter with its accents is one.
func Characters(text string) iter.Seq[string] {
	return func(yield func(string) bool) {
		for text != "" {
			end := norm.NFC.NextBoundaryInString(text, true)
			if !yield(text[:end]) {
				return
			}
			text = text[end:]
		}
	}
}

func (b *builder) bounds() image.Rectangle { return image.Rectangle{Max: b.size} }

// at gives a cell. Those beyond the plan are blank.
func (b *builder) at(p image.Point) *cell {
	if !p.In(b.bounds()) {
		return &cell{}
	}
	return &b.cells[p.Y*b.size.X+p.X]
}

// pointsOf goes through a rectangle in reading order.
func pointsOf(r image.Rectangle) iter.Seq[image.Point] {
	return func(yield func(image.Point) bool) {
		for y := r.Min.Y; y < r.Max.Y; y++ {
			for x := r.Min.X; x < r.Max.X; x++ {
				if !yield(image.Pt(x, y)) {
					return
				}
			}
		}
	}
}

func cellAt(p image.Point) image.Rectangle { return image.Rectangle{p, p.Add(image.Pt(1, 1))} }

func (b *builder) readCells() {
	rows := make([][]string, len(b.Rows))
	for y, row := range b.Rows {
		rows[y] = slices.Collect(Characters(row.Text))
		b.size = image.Pt(max(b.size.X, len(rows[y])), y+1)
		if max(b.size.X, b.size.Y) > LongestSide {
			b.problems.Errorf(row.Pos, "a plan can have at most %d rows of %d characters; draw a larger map in Tiled", LongestSide, LongestSide)
			return
		}
	}
	marks := map[string]*Mark{}
	for i := range b.Legend {
		marks[b.Legend[i].Character] = &b.Legend[i]
	}
	b.cells = make([]cell, b.size.X*b.size.Y)
	used := map[string]bool{}
	for y, row := range rows {
		column := 0
		for x := range b.size.X {
			written := Blank
			if x < len(row) {
				written = row[x]
			}
			at, character := image.Pt(x, y), norm.NFC.String(written)
			c := b.at(at)
			c.column, c.mark = column, marks[character]
			column += utf8.RuneCountInString(written)
			fixed, isFixed := kinds[character]
			switch {
			case isFixed:
				c.kind = fixed
			case c.mark != nil && c.mark.Door:
				c.kind = doorway
			case c.mark != nil:
				c.kind = floor
			case !used[character]:
				b.reportUnknown(at, character)
			}
			used[character] = true
		}
	}
	for _, m := range b.Legend {
		if !used[m.Character] && !b.problems.Failed() {
			b.problems.Warnf(m.Pos, "the plan has no %q", m.Character)
		}
	}
}

func (b *builder) reportUnknown(at image.Point, character string) {
	if character == "\t" {
		b.errorf(at, "the plan has a tab; write . for floor, or spaces for nothing")
		return
	}
	known := []string{Wall, Floor, Doorway}
	for _, m := range b.Legend {
		known = append(known, m.Character)
	}
	b.errorf(at, "the legend has no %q%s", character, message.Hint(character, known))
}

// checkEdges refuses floor that ends in nothing, which is most often a row one character short. A doorway may lead out.
func (b *builder) checkEdges() {
	hasFloor, reported := false, -1
	for p := range pointsOf(b.bounds()) {
		hasFloor = hasFloor || b.at(p).kind == floor
		isFloor := func(side image.Point) bool { return b.at(p.Add(side)).kind == floor }
		if b.at(p).kind != blank || p.Y == reported || !slices.ContainsFunc(sides, isFloor) {
			continue
		}
		reported = p.Y
		if b.at(p).column >= utf8.RuneCountInString(b.Rows[p.Y].Text) {
			b.errorf(p, "this row ends after %d of %d characters, and leaves floor with no wall; fill it with # or .", p.X, b.size.X)
		} else {
			b.errorf(p, "a space is nothing, and leaves the floor beside it with no wall; write . for floor or # for a wall")
		}
	}
	if !hasFloor {
		b.problems.Errorf(b.Rows[0].Pos, "the plan has no floor; write . for it")
	}
}

// flood visits the cells that can be reached from some, through those that claim accepts. claim must accept a cell only once.
func (b *builder) flood(from []image.Point, claim func(to, from image.Point) bool) []image.Point {
	for i := 0; i < len(from); i++ {
		for _, side := range sides {
			to := from[i].Add(side)
			claimed := to.In(b.bounds()) && claim(to, from[i])
			if claimed {
				from = append(from, to)
			}
		}
	}
	return from
}

func (b *builder) addWalls() {
	m := b.result
	for _, c := range b.cells {
		m.Walls = append(m.Walls, c.kind == wall || c.kind == blank)
	}
	m.Solid = slices.Clone(m.Walls)
}
