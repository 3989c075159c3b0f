package scene

import (
	"image"
	"iter"
	"slices"

	"github.com/limbic/limbic/internal/session/view"
	"github.com/limbic/limbic/ui/palette"
)

// afarBelow is the size of a tile, in interface pixels, under which a repeated
// map is drawn from postcards and its people as dots.
const afarBelow = 5

// blocksOf takes a map that is not repeated for a single block.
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
func (v *View) originOf(block int) image.Point { return v.groundOf(v.blocks.Tiles(block)).Min }

// tilesIn gives the tiles that show in a rectangle of a picture, with a margin for what stands up from them.
func (v *View) tilesIn(r image.Rectangle, l lens) image.Rectangle {
	const margin = 4
	sight := l.sight(r)
	return image.Rectangle{Min: v.tileAt(vecOf(sight.Min)), Max: v.tileAt(vecOf(sight.Max))}.Inset(-margin)
}

// originsIn lists the top left of each block that shows in a rectangle of a picture.
func (v *View) originsIn(r image.Rectangle, l lens) (origins []image.Point) {
	for block := range v.blocksUnder(v.tilesIn(r, l)) {
		origins = append(origins, v.originOf(block))
	}
	return origins
}

// blocksUnder always has a single map, whose pictures may lie far outside its tiles.
func (v *View) blocksUnder(tiles image.Rectangle) iter.Seq[int] {
	if !v.repeated {
		tiles = v.blocks.Bounds()
	}
	return v.blocks.Under(tiles)
}

// look reads as much of a repeated scenario as some tiles need, and whoever is singled out.
func (s *shot) look(tiles image.Rectangle) {
	if !s.repeated || s.Look == nil {
		return
	}
	also := []view.ID{s.Selected, s.Hovered, s.pursuit.id, s.pursuit.reveal}
	for i := range s.Frame.Ghosts {
		also = append(also, s.Frame.Ghosts[i].ID)
	}
	slices.Sort(also)
	s.Look(view.Sight{Tiles: tiles, Afar: s.Afar(), Also: slices.Compact(also)}, &s.seen)
	s.Scene = &s.seen
}

// seatDepth is the depth of what one would be sitting on at a tile, or zero.
func (v *View) seatDepth(tile image.Point) float64 {
	block, ok := v.blocks.At(tile)
	if !ok {
		return 0
	}
	own := tile.Sub(v.blocks.Tiles(block).Min)
	return v.stage.seatDepth[own.Y*v.m.Width+own.X] + float64(v.originOf(block).Y)
}

// drawEdge rims a repeated map, round the step that a short last row leaves.
func (s *shot) drawEdge() {
	if !s.repeated {
		return
	}
	whole, last := s.tilesOnScreen(s.blocks.Bounds()), s.tilesOnScreen(s.blocks.Tiles(s.blocks.Count-1))
	if last.Max.X == whole.Max.X {
		last.Min.Y = last.Max.Y
	}
	corners := [...]image.Point{whole.Min, {whole.Max.X, whole.Min.Y}, {whole.Max.X, last.Min.Y}, {last.Max.X, last.Min.Y}, last.Max, {whole.Min.X, whole.Max.Y}}
	for i, from := range corners {
		side := image.Rectangle{Min: from, Max: corners[(i+1)%len(corners)]}.Canon()
		s.ink.fill(side.Inset(-s.ink.px(1)).Intersect(s.bounds), palette.Mix(palette.Line, palette.Dim, 0.25))
	}
}

// drawBlockNames names each block in its corner, between the zoom where names would touch and that where rooms have their own.
func (s *shot) drawBlockNames() {
	const leastWidth = 165
	if !s.repeated || s.detail >= detailBars || s.tilesOnScreen(s.blocks.Tiles(0)).Dx() < s.ink.px(leastWidth) {
		return
	}
	for _, block := range s.inSight {
		name, pad := phrase{styleTitle, view.BlockName(block)}, image.Pt(s.ink.px(5), s.ink.px(2))
		shown := s.tilesOnScreen(s.blocks.Tiles(block)).Intersect(s.bounds).Inset(s.ink.px(4))
		if box := (image.Rectangle{Max: s.ink.measure(name).Add(pad.Mul(2))}).Add(shown.Min); box.In(shown) && s.crowding.free(box) {
			s.ink.plate(box, s.ink.px(5), palette.Fade(shade, 0.88))
			s.ink.write(name, box.Min.Add(pad), palette.Mix(palette.Accent, white, 0.55))
			s.crowding.take(box)
		}
	}
}
