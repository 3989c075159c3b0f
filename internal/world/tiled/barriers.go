package tiled

import (
	"image"
	"regexp"
	"slices"

	"github.com/limbic/limbic/internal/base/message"
)

// By is a way in which a map says what blocks.
type By string

// The ways. ByShapes is by the collision shapes of tiles, and ByPlan is for a map that was typed.
const (
	ByProperty By = "property"
	ByLayer    By = "layer"
	ByClass    By = "class"
	ByShapes   By = "shapes"
	ByPlan     By = "plan"
)

// Barrier is what blocks: all that has a property, lies on a layer, or is of a class. Shapes have no Name.
type Barrier struct {
	By   By
	Name Name
}

// solidProperty is Limbic's own way.
var solidProperty = Barrier{By: ByProperty, Name: Name{Text: "solid"}}

// placeClasses mark places, and do not block for being on a layer that does.
var placeClasses = []string{"spawn", "agent", "event"}

var (
	collisionProperty = regexp.MustCompile(`(?i)^(is|has|ge)?[-_ ]?(collides?|collisions?|collidable|collider)$`)
	collisionName     = regexp.MustCompile(`(?i)colli[sd]`)
	negatedName       = regexp.MustCompile(`(?i:(^|[^a-z])(no|non|not|without))[-_ ]?(?i:colli)|[a-z]No[nt]?Colli`)
)

// fits reports whether a name on the map is one that blocks: one that the options give, or else a conventional one.
func (l *loader) fits(by By, name string) bool {
	switch {
	case l.options.Solid != nil:
		return slices.ContainsFunc(l.options.Solid, func(b Barrier) bool { return b.By == by && sameName(b.Name.Text, name) })
	case by == ByProperty:
		return collisionProperty.MatchString(name)
	}
	return by == ByShapes || collisionName.MatchString(name) && !negatedName.MatchString(name)
}

// barriersOf gives the ways in which something with a class and some properties blocks.
func (l *loader) barriersOf(class string, properties []property) (found []Barrier) {
	if class != "" && l.fits(ByClass, class) {
		found = append(found, Barrier{ByClass, Name{Text: class}})
	}
	for _, p := range properties {
		if value, _ := flag(p.Value); value == "true" && p.Name != solidProperty.Name.Text && l.fits(ByProperty, p.Name) {
			found = append(found, Barrier{ByProperty, Name{Text: p.Name}})
		}
	}
	return found
}

// barriersOfLayer gives the ways in which all of a layer blocks, by itself or by a group around it.
func (l *loader) barriersOfLayer(layer *flatLayer) (found []Barrier) {
	for _, e := range layer.owners {
		if name := e.attr("name"); l.fits(ByLayer, name) {
			found = append(found, Barrier{ByLayer, Name{Text: name}})
		}
		found = append(found, l.barriersOf(e.attr("type"), l.layerProperties(e))...)
	}
	return found
}

// layerProperties gives them unchecked, since most mean nothing to Limbic.
func (l *loader) layerProperties(layer *element) []property {
	var own []property
	for _, e := range propertyElements(layer) {
		own = append(own, property{Property: Property{Name: e.attr("name"), Value: e.attr("value")}})
	}
	return inherit(l.defaults[layer.attr("type")], own)
}

func (l *loader) noteBarriers(used ...Barrier) {
	const mostNoted = 100
	for _, b := range used {
		if len(l.result.Barriers) < mostNoted && !slices.Contains(l.result.Barriers, b) {
			l.result.Barriers = append(l.result.Barriers, b)
		}
	}
}

// addBarriers adds what blocks by the options, or by the conventions if nothing is solid.
func (l *loader) addBarriers(layers []*flatLayer) {
	m := l.result
	if slices.Contains(m.Solid, true) {
		l.noteBarriers(solidProperty)
	}
	if l.options.Boxes || l.options.Solid == nil && m.Barriers != nil {
		return
	}
	var later cover
	for _, layer := range layers {
		whole := l.barriersOfLayer(layer)
		l.addBarrierTiles(layer, whole, &later)
		for _, index := range layer.Objects {
			l.addBarrierObject(index, whole, &later)
		}
	}
	isWall := func(p image.Point) bool { return !p.In(m.bounds()) || m.Walls[p.Y*m.Width+p.X] }
	later.apply(m.bounds(), isWall, func(p image.Point) { m.addWall(p.Y*m.Width + p.X) })
	l.checkBarriers()
}

// addWalls makes walls of the cells inside a shape at once. Its cuts are put off, since they depend on all the other walls.
func (m *Map) addWalls(shape cover, shift image.Point, later *cover) {
	inside := cover{inside: shape.inside}
	inside.apply(m.bounds().Sub(shift), nil, func(p image.Point) { m.addWall((p.Y+shift.Y)*m.Width + p.X + shift.X) })
	for _, k := range shape.cuts {
		later.cuts = append(later.cuts, cut{k.cell.Add(shift), k.beyond.Add(shift)})
	}
}

func (m *Map) addWall(cell int) { m.Solid[cell], m.Walls[cell] = true, true }

func (l *loader) addBarrierTiles(layer *flatLayer, whole []Barrier, later *cover) {
	type tileBarrier struct {
		whole bool
		shape cover
	}
	m, known := l.result, map[Sprite]tileBarrier{}
	for cell, s := range layer.Cells {
		if s.Tile == 0 {
			continue
		}
		b, seen := known[s]
		if !seen {
			meaning := &l.meanings[s.Tile-1]
			used := slices.Concat(whole, l.barriersOf(meaning.class, meaning.properties))
			b.whole = len(used) > 0
			if !b.whole && l.fits(ByShapes, "") {
				b.shape = l.coverOfCell(layer.source.pos, s)
			}
			if b.shape.size() > 0 {
				used = append(used, Barrier{By: ByShapes})
			}
			l.noteBarriers(used...)
			known[s] = b
		}
		if b.whole {
			m.addWall(cell)
		}
		if err := l.spend(layer.source.pos, &l.covered, b.shape.size()); err != nil {
			return
		}
		m.addWalls(b.shape, image.Pt(cell%m.Width, cell/m.Width), later)
	}
}

// addBarrierObject makes a wall of a shape that is there only to block. Anything else that blocks is a solid thing.
func (l *loader) addBarrierObject(index int, whole []Barrier, later *cover) {
	o, object := l.instances[index], &l.result.Objects[index]
	own := l.barriersOf(o.Class, o.properties)
	used := slices.Concat(whole, own)
	isBare := o.sprite.Tile == 0 && (o.Class == "" || l.fits(ByClass, o.Class) || collisionName.MatchString(o.Class))
	switch {
	case object.Solid || own == nil && slices.Contains(placeClasses, o.Class):
	case len(used) > 0 && isBare:
		shape := l.coverOfObject(o)
		if shape.size() == 0 {
			shape.inside = []image.Rectangle{object.Footprint}
		}
		l.result.addWalls(shape, image.Point{}, later)
		object.Marker = true
	case len(used) > 0:
		l.makeSolid(o, object)
	case o.sprite.Tile != 0 && l.fits(ByShapes, ""):
		if parts := l.coverOfTileObject(o).parts(l.result.bounds()); parts != nil {
			object.standOn(parts)
			l.markSolid(o.source.pos, object)
			used = []Barrier{{By: ByShapes}}
		}
	}
	l.noteBarriers(used...)
}

// checkBarriers reports each of the options that blocks nothing, which is most likely misspelt.
func (l *loader) checkBarriers() {
	known := map[By][]string{}
	note := func(class string, properties []property) {
		if class != "" {
			known[ByClass] = append(known[ByClass], class)
		}
		for _, p := range properties {
			known[ByProperty] = append(known[ByProperty], p.Name)
		}
	}
	for _, o := range l.instances {
		note(o.Class, o.properties)
	}
	for _, meaning := range l.meanings {
		note(meaning.class, meaning.properties)
	}
	for _, asked := range l.options.Solid {
		name := asked.Name.Text
		isUsed := slices.ContainsFunc(l.result.Barriers, func(b Barrier) bool { return b.By == asked.By && sameName(b.Name.Text, name) })
		switch {
		case isUsed || asked.By == ByProperty && name == solidProperty.Name.Text:
		case asked.By == ByShapes:
			l.warnf(asked.Name.Pos, "no tile on the map has a collision shape that blocks")
		case asked.By == ByLayer || slices.ContainsFunc(known[asked.By], func(own string) bool { return sameName(own, name) }):
			l.warnf(asked.Name.Pos, "nothing on the map blocks by the %s %s", asked.By, quote(name))
		default:
			l.errorf(asked.Name.Pos, "nothing on the map has the %s %s%s", asked.By, quote(name), message.Hint(name, known[asked.By]))
		}
	}
}
