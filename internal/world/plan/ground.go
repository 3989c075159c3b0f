package plan

import (
	"cmp"
	"image"
	"image/color"
	"image/draw"
	"slices"

	"github.com/limbic/limbic/internal/world/tiled"
)

// canvas is the picture of a plan's floors and walls, with a row of tiles above it for walls to rise into.
type canvas struct {
	*builder
	*image.NRGBA
	// bodies marks the pixels that walls fill.
	bodies *image.Alpha
	// edged is a wall's top with an edge to the north.
	edged   *image.NRGBA
	patches map[patchKey]*image.NRGBA
}

type patchKey struct {
	name        string
	column, row int
}

func (c *canvas) patch(name string, column, row int) *image.NRGBA {
	key := patchKey{name, column, row}
	if c.patches[key] == nil {
		c.patches[key] = patch(name, column, row)
	}
	return c.patches[key]
}

func (c *canvas) isBody(x, y int) bool { return c.bodies.AlphaAt(x, y).A > 0 }

func (b *builder) addGround() {
	cells := image.Rect(0, -1, b.size.X, b.size.Y)
	pixels := image.Rectangle{cells.Min.Mul(tile), cells.Max.Mul(tile)}
	c := &canvas{
		builder: b, NRGBA: image.NewNRGBA(pixels), bodies: image.NewAlpha(pixels),
		edged: patch("wall_top1", 0, 0), patches: map[patchKey]*image.NRGBA{},
	}
	for p := range pointsOf(cells) {
		c.paintFloor(p)
		if b.isWall(p) {
			draw.Draw(c.bodies, b.bodyOf(p), image.Opaque, image.Point{}, draw.Src)
			b.result.Headroom = max(b.result.Headroom, -p.Y)
		}
	}
	for _, r := range b.rooms {
		c.paintRug(r)
	}
	c.paintShadows()
	c.paintWalls()
	c.cutIntoTiles()
}

// lookAt gives the look of the floor at a pixel, or nil. Floor runs on under the margin of a wall.
// With halved, a doorway in a wall that runs down the plan has the floor of each side.
func (c *canvas) lookAt(x, y int, halved bool) *look {
	p, side := cellOf(x, y), west
	if x%tile >= tile/2 {
		side = east
	}
	switch own := c.drawnAt(p); {
	case own.kind == wall:
		return c.drawnAt(p.Add(side)).look
	case own.kind == doorway && halved && !c.isAcross(p):
		return cmp.Or(c.at(p.Add(side)).look, own.look)
	default:
		return own.look
	}
}

func (c *canvas) paintFloor(p image.Point) {
	whole := pixelsOf(p)
	for _, left := range []int{0, tile / 2} {
		half := image.Rect(whole.Min.X+left, whole.Min.Y, whole.Min.X+left+tile/2, whole.Max.Y)
		if l := c.lookAt(half.Min.X, half.Min.Y, true); l != nil {
			from := c.patch(l.floor, p.X&1, p.Y&1)
			draw.Draw(c.NRGBA, half, from, from.Rect.Min.Add(image.Pt(left, 0)), draw.Src)
		}
	}
	switch {
	case c.at(p).kind == doorway && c.isAcross(p):
		paste(c.NRGBA, c.patch("sill_across", 0, 0), whole.Min)
	case c.at(p).kind == doorway:
		paste(c.NRGBA, c.patch("sill_left", 0, 0), whole.Min.Add(image.Pt(tile/2-1, 0)))
	case c.at(p).kind == floor && c.at(p).look.floor == outdoorFloors[0] && (p.X*7+p.Y*13+p.X*p.Y)%17 == 0:
		paste(c.NRGBA, c.patch("flowers", 0, 0), whole.Min)
	}
}

// paintRug lays a rug in the middle of a room, if nothing stands there and it touches no wall.
func (c *canvas) paintRug(r *room) {
	size := r.bounds.Size()
	size = image.Pt(min(size.X-2, 4+size.X%2), min(size.Y-2, 4-size.Y%2))
	if r.look.rug == "" || size.X < 3 || size.Y < 2 {
		return
	}
	area := image.Rectangle{Max: size}.Add(r.bounds.Min.Add(r.bounds.Size().Sub(size).Div(2)))
	for p := range pointsOf(area.Inset(-1)) {
		if c.at(p).room != r || p.In(area) && c.at(p).thing != nil {
			return
		}
	}
	slice := func(i, from, to int) int { return min(i-from, 1) + max(i-to+2, 0) }
	for p := range pointsOf(area) {
		paste(c.NRGBA, c.patch(r.look.rug, slice(p.X, area.Min.X, area.Max.X), slice(p.Y, area.Min.Y, area.Max.Y)), p.Mul(tile))
	}
}

// paintShadows darkens the floor below each wall and to its right.
func (c *canvas) paintShadows() {
	const below, beside = 3, 2
	for p := range pointsOf(c.Rect) {
		if !c.isBody(p.X, p.Y) && (c.isBody(p.X, p.Y-below) || c.isBody(p.X-beside, p.Y) || c.isBody(p.X-beside, p.Y-below)) {
			c.SetNRGBA(p.X, p.Y, darker(c.NRGBAAt(p.X, p.Y)))
		}
	}
}

// darker shades a colour toward the blue of the art's shadows.
func darker(c color.NRGBA) color.NRGBA {
	shade := func(level uint8, percent int) uint8 { return uint8(int(level) * percent / 100) }
	return color.NRGBA{R: shade(c.R, 76), G: shade(c.G, 74), B: shade(c.B, 84), A: c.A}
}

// cutIntoTiles makes the picture a layer in which equal cells share a tile. Those of the top row include what rises above them.
func (c *canvas) cutIntoTiles() {
	layer, known := newLayer("ground"), map[string]tiled.Sprite{}
	for p := range pointsOf(c.bounds()) {
		area := pixelsOf(p)
		if p.Y == 0 {
			area.Min.Y -= tile
		}
		cut := image.NewNRGBA(image.Rectangle{Max: area.Size()})
		draw.Draw(cut, cut.Rect, c.NRGBA, area.Min, draw.Src)
		s, seen := known[string(cut.Pix)]
		if !seen && slices.Max(cut.Pix) > 0 {
			s = c.addTile(cut)
			known[string(cut.Pix)] = s
		}
		layer.Cells = append(layer.Cells, s)
	}
	c.result.Layers = append(c.result.Layers, layer)
}
