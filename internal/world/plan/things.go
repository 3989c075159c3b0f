package plan

import (
	"cmp"
	"image"
	"image/color"
	"slices"
	"strings"

	"github.com/limbic/limbic/internal/base/message"
	"github.com/limbic/limbic/internal/world/tiled"
)

// thing is a mark that is no room: one cell, or all the cells of a mark with a name.
type thing struct {
	*Mark
	cells image.Rectangle
	// picture names the piece, which has no frames for a door or a spot.
	picture string
	piece   tiled.Piece
	solid   bool
}

// unknownPicture is that of a type that no picture is named after.
const unknownPicture = "parcel"

// longestThing is the most tiles along a side of one thing, whose picture grows with it.
const longestThing = 32

func (b *builder) findThings() {
	named := map[*Mark]bool{}
	for p := range pointsOf(b.bounds()) {
		c := b.at(p)
		if c.mark == nil || c.mark.Room != "" || c.thing != nil {
			continue
		}
		t := &thing{Mark: c.mark, cells: cellAt(p)}
		if named[t.Mark] {
			b.errorf(p, "%s is one thing, so its marks must make one rectangle; take its name off to have several", t.Name)
		}
		if t.Name != "" {
			t.cells, named[t.Mark] = b.rectangleFrom(p), true
		}
		if max(t.cells.Dx(), t.cells.Dy()) > longestThing {
			b.errorf(p, "%s is more than %d tiles long; take its name off to have a thing on each", t.Name, longestThing)
		}
		for own := range pointsOf(t.cells) {
			b.at(own).thing = t
		}
		b.choosePicture(t)
		t.solid = t.piece.Solid && b.at(p).kind == floor
		if t.Solid != nil {
			t.solid = *t.Solid
		}
		b.things = append(b.things, t)
	}
}

// rectangleFrom gives the run of a mark that starts at a cell, with the rows below it that have the same.
func (b *builder) rectangleFrom(corner image.Point) image.Rectangle {
	isMarked := func(r image.Rectangle) bool {
		for p := range pointsOf(r) {
			if b.at(p).mark != b.at(corner).mark {
				return false
			}
		}
		return true
	}
	r := cellAt(corner)
	for isMarked(cellAt(image.Pt(r.Max.X, r.Min.Y))) {
		r.Max.X++
	}
	for isMarked(image.Rect(r.Min.X, r.Max.Y, r.Max.X, r.Max.Y+1)) {
		r.Max.Y++
	}
	return r
}

// asksFor gives the name of the picture that a mark would have. The type "Coffee machine" finds coffee_machine.
func (m *Mark) asksFor() string {
	return cmp.Or(m.Sprite, strings.ToLower(strings.ReplaceAll(m.Type, " ", "_")))
}

// NearPicture gives the picture whose name a mark just misses, if it has none of its own.
func (m *Mark) NearPicture() (name string, found bool) {
	names := Sprites()
	if slices.Contains(names, m.asksFor()) {
		return "", false
	}
	return message.Closest(m.asksFor(), names)
}

func (b *builder) choosePicture(t *thing) {
	name := t.asksFor()
	switch {
	case t.Image != nil:
		t.piece = still(t.Image)
		return
	case t.Spot || t.Door && t.Sprite == "":
		return
	case slices.Contains(chairs, name):
		name = "wooden_chair_" + cmp.Or(t.Facing, b.towardTable(t.cells.Min))
	case aliases[name] != nil:
		name = largestIn(aliases[name], t.cells.Size())
	case furniture()[name].Frames == nil:
		name = unknownPicture
	}
	t.picture, t.piece = name, furniture()[name]
}

// largestIn gives the last of some pictures that can stand on so many cells, or else the first.
func largestIn(names []string, size image.Point) string {
	for _, name := range slices.Backward(names) {
		if p := furniture()[name]; p.Frames[0].Rect.Dx() <= size.X*tile && p.Rows <= size.Y {
			return name
		}
	}
	return names[0]
}

// towardTable turns a chair to something that one sits at, or else to the viewer.
func (b *builder) towardTable(chair image.Point) string {
	for i, facing := range []string{"up", "left", "right"} {
		m := b.at(chair.Add(sides[i])).mark
		if m != nil && slices.Contains([]string{"table", "desk", "counter", "bar"}, m.asksFor()) {
			return facing
		}
	}
	return "down"
}

// addThings numbers the things of each type by themselves, so that an edit keeps the names of the other types.
func (b *builder) addThings() {
	counts := map[string]int{}
	for _, t := range b.things {
		counts[t.Type]++
		o := tiled.Object{
			ID: counts[t.Type], Name: t.Name, Class: t.Type, Pos: b.posOf(t.cells.Min), Solid: t.solid, Door: t.Door,
			Footprint: t.cells, Tile: t.cells.Min.Add(image.Pt((t.cells.Dx()-1)/2, t.cells.Dy()/2)),
			Properties: slices.Clone(t.piece.Properties),
		}
		if t.Facing != "" {
			o.Properties = slices.DeleteFunc(o.Properties, func(p tiled.Property) bool { return p.Name == "facing" })
			o.Properties = append(o.Properties, tiled.Property{Name: "facing", Type: "string", Value: t.Facing})
		}
		if t.piece.Frames != nil {
			b.dress(&o, t)
		}
		for p := range pointsOf(t.cells) {
			b.result.Solid[p.Y*b.size.X+p.X] = t.solid
		}
		b.result.Objects = append(b.result.Objects, o)
	}
}

// dress gives an object its picture, centred on its cells. Furniture grows to cover them.
func (b *builder) dress(o *tiled.Object, t *thing) {
	var more image.Point
	first := t.piece.Frames[0]
	if t.piece.Solid {
		more = image.Pt(max(t.cells.Dx()-first.Rect.Dx()/tile, 0), max(t.cells.Dy()-t.piece.Rows, 0))
	}
	foot, shown := t.cells.Max.Y*tile, filled(first)
	switch above := t.cells.Min.Add(north); {
	case t.hangs() && b.at(above).kind == wall:
		foot = b.hangingFoot(first, above)
	case !t.piece.Solid && !slices.ContainsFunc(t.piece.Properties, isPose):
		// Such a picture is drawn as if on a table or a wall, and comes down to the floor.
		const aboveEdge = 2
		foot += first.Rect.Dy() - shown.Max.Y - aboveEdge
	}
	b.show(o, t.piece, more, image.Pt((t.cells.Min.X+t.cells.Max.X)*tile/2, foot))
}

func (t *thing) hangs() bool { return slices.Contains(hangings, t.picture) }

func isPose(p tiled.Property) bool { return p.Name == "pose" }

// hangingFoot gives where a picture's bottom edge goes on the face of a wall.
func (b *builder) hangingFoot(p *image.NRGBA, on image.Point) int {
	base, shown := (on.Y+1)*tile, filled(p)
	top := base - b.faceHeight(on) + 2
	if !b.isTall(on) {
		top = min(top, base-2-shown.Dy())
	}
	return top - shown.Min.Y + p.Rect.Dy()
}

// show stands a piece with the middle of its bottom edge on a pixel.
func (b *builder) show(o *tiled.Object, piece tiled.Piece, more, foot image.Point) {
	size := piece.Frames[0].Rect.Size().Add(more.Mul(tile))
	o.Sprite = b.spriteOf(piece, more)
	o.Box = tiled.Box{X: float64(foot.X - size.X/2), Y: float64(foot.Y - size.Y), Width: float64(size.X), Height: float64(size.Y)}
}

func newLayer(name string) tiled.Layer {
	return tiled.Layer{Name: name, Visible: true, Opacity: 1, Tint: color.NRGBA{R: 255, G: 255, B: 255, A: 255}}
}

// addObjectLayer draws the objects from back to front.
func (b *builder) addObjectLayer() {
	m, layer := b.result, newLayer("things")
	for i := range m.Objects {
		layer.Objects = append(layer.Objects, i)
	}
	slices.SortStableFunc(layer.Objects, func(i, j int) int {
		return cmp.Compare(m.Objects[i].Box.Y+m.Objects[i].Box.Height, m.Objects[j].Box.Y+m.Objects[j].Box.Height)
	})
	m.Layers = append(m.Layers, layer)
}
