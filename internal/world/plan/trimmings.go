package plan

import (
	"image"

	"github.com/limbic/limbic/internal/world/sprite"
	"github.com/limbic/limbic/internal/world/tiled"
)

// addTrimmings adds what is only there to be looked at: windows with their sunlight, paintings, and the doors of plain doorways.
func (b *builder) addTrimmings() {
	sunlight := newLayer("sunlight")
	sunlight.Cells = make([]tiled.Sprite, len(b.cells))
	leaves := map[sprite.DoorPart]tiled.Piece{}
	for _, part := range []sprite.DoorPart{sprite.LowLeaf, sprite.LowLeafOpen} {
		leaves[part] = still(doorSheet().SubImage(part.In(false)).(*image.NRGBA))
	}
	for p := range pointsOf(b.bounds()) {
		if b.isBare(p) && !b.isBare(p.Add(west)) {
			b.trimWall(p, sunlight.Cells)
		}
		if c := b.at(p); c.kind == doorway && c.thing == nil {
			b.addOpenDoor(p, leaves)
		}
	}
	b.result.Layers = append(b.result.Layers, sunlight)
}

// isBare reports whether a cell is a tall wall of a room indoors, with nothing on it or high in front of it.
func (b *builder) isBare(p image.Point) bool {
	front := b.at(p.Add(south))
	if b.at(p).kind != wall || !b.isTall(p) || front.kind != floor || front.look.outdoors {
		return false
	}
	for _, side := range []image.Point{{}, west, east} {
		t := b.at(p.Add(south).Add(side)).thing
		if t == nil || t.piece.Frames == nil {
			continue
		}
		shown := filled(t.piece.Frames[0])
		isHigh := t.hangs() || shown.Dy() > 3*tile/2
		if isHigh && (side == image.Point{} || shown.Dx() > t.cells.Dx()*tile) {
			return false
		}
	}
	return true
}

// trimWall spreads windows and paintings along the bare wall that starts at a cell. Only an outer wall has windows.
func (b *builder) trimWall(start image.Point, sunlight []tiled.Sprite) {
	const width, spacing = 2, 4
	length := 1
	for b.isBare(start.Add(east.Mul(length))) {
		length++
	}
	count := (length + 1) / spacing
	for i := range count {
		centre := (2*i + 1) * length * tile / (2 * count)
		on := start.Add(east.Mul(centre / tile))
		name := []string{"painting_hills", "painting"}[(on.X+on.Y)%2]
		if i%2 == 0 && b.at(on.Add(north)).kind == blank {
			name = "window"
			b.shine(image.Pt(on.X-width/2, on.Y+1), sunlight)
		}
		piece := furniture()[name]
		b.addOrnament(piece, on, image.Pt(start.X*tile+centre, b.hangingFoot(piece.Frames[0], on)))
	}
}

// shine lays a patch of sunlight, if there is floor for it.
func (b *builder) shine(corner image.Point, sunlight []tiled.Sprite) {
	area := image.Rect(0, 0, 3, 2)
	for p := range pointsOf(area.Add(corner)) {
		if b.at(p).kind != floor {
			return
		}
	}
	for p := range pointsOf(area) {
		sunlight[(corner.Y+p.Y)*b.size.X+corner.X+p.X] = b.spriteOf(still(patch("sunlight", p.X, p.Y)), image.Point{})
	}
}

// addOpenDoor hangs a leaf on each wall that a doorway meets. In a wall that runs down the plan, only the upper one shows.
func (b *builder) addOpenDoor(p image.Point, leaves map[sprite.DoorPart]tiled.Piece) {
	area := pixelsOf(p)
	switch foot := image.Pt(area.Min.X+tile/2, area.Max.Y); {
	case !b.isAcross(p) && b.at(p.Add(north)).kind == wall:
		b.addOrnament(leaves[sprite.LowLeaf], p, image.Pt(area.Max.X, area.Min.Y+3))
	case !b.isAcross(p):
	case b.at(p.Add(west)).kind == wall:
		b.addOrnament(leaves[sprite.LowLeafOpen], p, foot)
	case b.at(p.Add(east)).kind == wall:
		b.addOrnament(leaves[sprite.LowLeafOpen], p, foot)
		b.result.Objects[len(b.result.Objects)-1].Sprite.FlipX = true
	}
}

func (b *builder) addOrnament(piece tiled.Piece, at, foot image.Point) {
	o := tiled.Object{Footprint: cellAt(at), Tile: at, Properties: piece.Properties}
	b.show(&o, piece, image.Point{}, foot)
	b.result.Objects = append(b.result.Objects, o)
}
