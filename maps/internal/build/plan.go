package main

import (
	"fmt"
	"image"
	"strings"
)

const tile = 16

// The tile layers, bottom to top.
const (
	floorLayer = iota
	rugLayer
	lightLayer
	shadowLayer
	wallLayer
	trimLayer
)

var layerNames = [...]string{"floor", "rugs", "sunlight", "shadows", "walls", "wall decoration"}

// plan is a map being built. Places are in tiles.
type plan struct {
	tiles   tilesets
	bounds  image.Rectangle
	origin  image.Point    // added to every place
	prefix  string         // put before every name
	counts  map[string]int // how many things of each class are numbered
	layers  [len(layerNames)]map[image.Point]int
	rooms   []object
	things  []object
	missing []string // tile names asked for but not found
}

// object is a Tiled object, in pixels. One with no size or corners is a point.
type object struct {
	identity
	gid, x, y, width, height int
	corners                  []image.Point
	facing, pose             string
	roofless                 bool
}

// identity is what minds know of a thing. Decoration has none.
type identity struct{ name, class, label, tags string }

func newPlan(tiles tilesets, width, height int) *plan {
	p := &plan{tiles: tiles, bounds: image.Rect(0, 0, width, height), counts: map[string]int{}}
	for i := range p.layers {
		p.layers[i] = map[image.Point]int{}
	}
	return p
}

// at runs build with its places counted from the cell x, y.
func (p *plan) at(x, y int, build func(*plan)) {
	before := p.origin
	p.origin = before.Add(image.Pt(x, y))
	build(p)
	p.origin = before
}

// under is like at, and also puts a prefix and a slash before every name.
func (p *plan) under(prefix string, x, y int, build func(*plan)) {
	p.prefix = prefix + "/"
	p.at(x, y, build)
	p.prefix = ""
}

func (p *plan) prefixed(id identity) identity {
	if id.name != "" {
		id.name = p.prefix + id.name
	}
	return id
}

// next is the identity of one more thing of a class: Bed1, then Bed2.
func (p *plan) next(class, label, tags string) identity {
	p.counts[p.prefix+class]++
	return identity{fmt.Sprint(strings.ToUpper(class[:1]), class[1:], p.counts[p.prefix+class]), class, label, tags}
}

// pixel gives the top left corner of a cell on the map.
func (p *plan) pixel(x, y int) image.Point { return image.Pt(x, y).Add(p.origin).Mul(tile) }

func box(x, y, w, h int) image.Rectangle { return image.Rect(x, y, x+w, y+h) }

func cells(r image.Rectangle) []image.Point {
	var all []image.Point
	for y := r.Min.Y; y < r.Max.Y; y++ {
		for x := r.Min.X; x < r.Max.X; x++ {
			all = append(all, image.Pt(x, y))
		}
	}
	return all
}

func (p *plan) find(name string) tileRef {
	ref, ok := p.tiles.byName[name]
	if !ok {
		p.missing = append(p.missing, name)
	}
	return ref
}

// set puts the tile from a column and row of a patch in a cell.
func (p *plan) set(layer int, at image.Point, patch string, column, row int) {
	p.layers[layer][at.Add(p.origin)] = p.find(fmt.Sprintf("%s_%d_%d", patch, column, row)).gid
}

// lay copies a patch to an area of its own size.
func (p *plan) lay(layer int, patch string, area image.Rectangle) {
	for _, at := range cells(area) {
		p.set(layer, at, patch, at.X-area.Min.X, at.Y-area.Min.Y)
	}
}

// repeat covers areas of floor with one tile.
func (p *plan) repeat(patch string, areas ...image.Rectangle) {
	for _, area := range areas {
		for _, at := range cells(area) {
			p.set(rugLayer, at, patch, 0, 0)
		}
	}
}

// rug stretches a patch of three by three tiles over an area.
func (p *plan) rug(patch string, area image.Rectangle) {
	slice := func(i, from, to int) int { return min(i-from, 1) + max(i-to+2, 0) }
	for _, at := range cells(area) {
		p.set(rugLayer, at, patch, slice(at.X, area.Min.X, area.Max.X), slice(at.Y, area.Min.Y, area.Max.Y))
	}
}

// ornament is a picture that minds ignore, and its bottom left cell.
type ornament struct {
	picture string
	x, y    int
}

func (p *plan) decorate(ornaments []ornament) {
	for _, o := range ornaments {
		p.place(o.picture, o.x, o.y, identity{})
	}
}

// row fills areas with an ornament one tile wide, such as a fence.
func (p *plan) row(picture string, areas ...image.Rectangle) {
	for _, area := range areas {
		for _, at := range cells(area) {
			p.place(picture, at.X, at.Y, identity{})
		}
	}
}

// chair places a seat. One that faces up also gets its back as an ornament a
// row lower, which is thus drawn over whoever sits there.
func (p *plan) chair(kind, facing string, x, y int, id identity) {
	p.place(kind+"_chair_"+facing, x, y, id)
	if facing == "up" {
		p.place(kind+"_chair_back", x, y+1, identity{})
	}
}

// place puts a picture with its bottom left in the cell x, y.
func (p *plan) place(picture string, x, y int, id identity) {
	ref, at := p.find(picture), p.pixel(x, y+1)
	p.things = append(p.things, object{identity: p.prefixed(id), gid: ref.gid, x: at.X, y: at.Y, width: ref.width, height: ref.height})
}

// spawn marks a place, and which way someone who stops there faces, if any.
func (p *plan) spawn(name, label string, x, y int, facing string) {
	at := p.pixel(x, y).Add(image.Pt(tile/2, tile/2))
	p.things = append(p.things, object{identity: p.prefixed(thing(name, "spawn", label)), x: at.X, y: at.Y, facing: facing})
}

// door names the cells of a doorway. It has no picture, as the window draws doors.
func (p *plan) door(id identity, area image.Rectangle) {
	at := p.pixel(area.Min.X, area.Min.Y)
	p.things = append(p.things, object{identity: p.prefixed(id), x: at.X, y: at.Y, width: area.Dx() * tile, height: area.Dy() * tile})
}

// roofless marks the room named last as open to the sky, however many walls are around it.
func (p *plan) roofless() { p.rooms[len(p.rooms)-1].roofless = true }

// posed sets how someone who stops on the thing placed last is shown.
func (p *plan) posed(pose, facing string) {
	last := &p.things[len(p.things)-1]
	last.pose, last.facing = pose, facing
}

// region names a rectangle as a room or an area.
func (p *plan) region(id identity, area image.Rectangle) {
	at := p.pixel(area.Min.X, area.Min.Y)
	p.rooms = append(p.rooms, object{identity: p.prefixed(id), x: at.X, y: at.Y, width: area.Dx() * tile, height: area.Dy() * tile})
}

// polygon is like region, for any shape.
func (p *plan) polygon(id identity, corners []image.Point) {
	at := p.pixel(0, 0)
	o := object{identity: p.prefixed(id), x: at.X, y: at.Y}
	for _, corner := range corners {
		o.corners = append(o.corners, corner.Mul(tile))
	}
	p.rooms = append(p.rooms, o)
}

// cover fills areas with a floor of two by two tiles.
func (p *plan) cover(floor string, areas ...image.Rectangle) {
	for _, area := range areas {
		for _, at := range cells(area) {
			on := at.Add(p.origin)
			p.set(floorLayer, at, floor, on.X%2, on.Y%2)
		}
	}
}
