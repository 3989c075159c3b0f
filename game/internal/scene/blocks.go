package scene

import (
	"image"
	"iter"
	"slices"

	"github.com/limbic/limbic/internal/session/view"
	"github.com/limbic/limbic/ui/palette"
)

// afarBelow is the size of a tile, in interface pixels, below which a repeated map is drawn from the block's
// mipmap and its people as dots.
const afarBelow = 5

// blocksOf returns a setting's blocks. A map that is not repeated counts as one block.
func blocksOf(setting *view.Setting) view.Blocks {
	if setting.Blocks.Repeated() {
		return setting.Blocks
	}
	return view.Blocks{Count: 1, Columns: 1, Size: image.Pt(setting.Map.Width, setting.Map.Height)}
}

// Afar reports whether people are only dots on a repeated map.
func (v *View) Afar() bool { return v.repeated && v.camera.zoom < v.camera.zoomFor(afarBelow) }

// InView is the block at the middle of the camera, or the upper of two that meet there.
func (v *View) InView() int { return v.blocks.Nearest(v.tileAt(v.camera.centre.minus(vec{0, 1}))) }

func (v *View) tileAt(p vec) image.Point {
	return tileOf(view.Point{X: p.x / v.camera.tile.x, Y: p.y / v.camera.tile.y})
}

// originOf is a block's top left, in map pixels.
func (v *View) originOf(block int) image.Point { return v.tilesToPixels(v.blocks.Tiles(block)).Min }

// tilesIn returns the tiles that show in a rectangle of the screen, plus a margin for tall things that reach in from outside.
func (v *View) tilesIn(r image.Rectangle, proj projection) image.Rectangle {
	const margin = 4
	sight := proj.visible(r)
	return image.Rectangle{Min: v.tileAt(vecOf(sight.Min)), Max: v.tileAt(vecOf(sight.Max))}.Inset(-margin)
}

// originsIn lists the top left corner of each block that shows in a rectangle of the screen.
func (v *View) originsIn(r image.Rectangle, proj projection) (origins []image.Point) {
	for block := range v.blocksUnder(v.tilesIn(r, proj)) {
		origins = append(origins, v.originOf(block))
	}
	return origins
}

// blocksUnder yields the blocks that overlap some tiles. A map that is not repeated always yields its one block,
// because its pictures may lie far outside its tiles.
func (v *View) blocksUnder(tiles image.Rectangle) iter.Seq[int] {
	if !v.repeated {
		tiles = v.blocks.Bounds()
	}
	return v.blocks.Under(tiles)
}

// readScene reads the part of a repeated scenario that is on the given tiles. Those who are selected, hovered,
// followed or have a ghost are included wherever they are.
func (s *drawState) readScene(tiles image.Rectangle) {
	if !s.repeated || s.Look == nil {
		return
	}
	if s.Blind {
		s.Scene = &s.seen
		return
	}
	also := []view.ID{s.Selected, s.Hovered, s.goal.id, s.goal.reveal}
	for i := range s.Frame.Ghosts {
		also = append(also, s.Frame.Ghosts[i].ID)
	}
	slices.Sort(also)
	s.Look(view.Sight{Tiles: tiles, Afar: s.Afar(), Also: slices.Compact(also)}, &s.seen)
	s.Scene = &s.seen
}

// seatDepth returns the depth of the furniture on a tile, so that someone who sits there can be drawn in front of
// it. It is zero outside the map.
func (v *View) seatDepth(tile image.Point) float64 {
	block, ok := v.blocks.At(tile)
	if !ok {
		return 0
	}
	own := tile.Sub(v.blocks.Tiles(block).Min)
	return v.layers.seatDepth[own.Y*v.m.Width+own.X] + float64(v.originOf(block).Y)
}

// isSolid reports whether the map has a wall or solid furniture on a tile. All is solid outside the map.
func (v *View) isSolid(tile image.Point) bool {
	block, ok := v.blocks.At(tile)
	own := tile.Sub(v.blocks.Tiles(block).Min)
	return !ok || v.m.Solid[own.Y*v.m.Width+own.X]
}

// drawEdge outlines a repeated map. If the last row of blocks is short, the outline follows the step.
func (s *drawState) drawEdge() {
	if !s.repeated {
		return
	}
	whole := s.tilesOnScreen(s.blocks.Bounds())
	last := s.tilesOnScreen(s.blocks.Tiles(s.blocks.Count - 1))
	if last.Max.X == whole.Max.X {
		last.Min.Y = last.Max.Y
	}
	corners := [...]image.Point{whole.Min, {whole.Max.X, whole.Min.Y}, {whole.Max.X, last.Min.Y}, {last.Max.X, last.Min.Y}, last.Max, {whole.Min.X, whole.Max.Y}}
	for i, from := range corners {
		side := image.Rectangle{Min: from, Max: corners[(i+1)%len(corners)]}.Canon()
		s.ink.fill(side.Inset(-s.ink.px(1)).Intersect(s.bounds), palette.Mix(palette.Line, palette.Dim, 0.25))
	}
}

// drawBlockNames names each block in its corner. It does so only at middle zooms: further out the names would
// touch, and further in the rooms have labels.
func (s *drawState) drawBlockNames() {
	const leastWidth = 165
	if !s.repeated || s.detail >= detailBars || s.tilesOnScreen(s.blocks.Tiles(0)).Dx() < s.ink.px(leastWidth) {
		return
	}
	for _, block := range s.inSight {
		name := phrase{styleTitle, view.BlockName(block)}
		pad := image.Pt(s.ink.px(5), s.ink.px(2))
		shown := s.tilesOnScreen(s.blocks.Tiles(block)).Intersect(s.bounds).Inset(s.ink.px(4))
		box := image.Rectangle{Max: s.ink.measure(name).Add(pad.Mul(2))}.Add(shown.Min)
		if box.In(shown) && s.occupied.free(box) {
			s.ink.roundedRect(box, s.ink.px(5), palette.Fade(shade, 0.88))
			s.ink.write(name, box.Min.Add(pad), palette.Mix(palette.Accent, white, 0.55))
			s.occupied.add(box)
		}
	}
}
