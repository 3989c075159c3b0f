package tiled

import (
	"cmp"
	"fmt"
	"image"
	"slices"
	"strings"

	"golang.org/x/text/unicode/norm"

	"github.com/limbic/limbic/internal/base/problem"
)

// addObjects adds the objects of a layer, moved by shift pixels, and gives the
// indexes of those that became Objects in drawing order.
func (l *loader) addObjects(layer *flatLayer, shift point) []int {
	var order []int
	depths := map[int]float64{}
	for _, e := range layer.source.all("object") {
		if err := l.spend(e.pos, &l.objects, 1); err != nil {
			break
		}
		o, ok := l.readInstance(e)
		if !ok {
			continue
		}
		o.X, o.Y = o.X+shift.x, o.Y+shift.y
		o.Visible = o.Visible && layer.Visible
		o.Name, o.Class = tidy(o.Name), tidy(o.Class)
		if class := strings.ToLower(o.Class); class == "room" || class == "area" || class == "spawn" {
			o.Class = class
		}
		if name := l.roomOf(o, layer); name != "" {
			o.Name, o.Class = name, "room"
		}
		l.objectNames[int(o.ID)] = o.Name
		if o.Class == "room" || o.Class == "area" {
			l.addRegion(o)
			continue
		}
		index := len(l.result.Objects)
		added := l.addObject(o)
		if added {
			l.result.Objects[index].Marker = layer.hidden
			order = append(order, index)
			depths[index] = o.Y
		}
	}
	if layer.source.attr("draworder") != "index" {
		slices.SortStableFunc(order, func(a, b int) int { return cmp.Compare(depths[a], depths[b]) })
	}
	return order
}

func tidy(name string) string { return norm.NFC.String(strings.TrimSpace(name)) }

// title names an object in a message.
func (o *instance) title() string {
	if o.Name == "" {
		return fmt.Sprintf("object %d", o.ID)
	}
	return "object " + quote(o.Name)
}

func (l *loader) addRegion(o *instance) {
	at, m := o.source.pos, l.result
	if o.Name == "" {
		o.Name = fmt.Sprintf("%s#%d", o.Class, o.ID)
		l.warnf(at, "this %s has no name, and is called %s", o.Class, o.Name)
	}
	outline := l.outline(o)
	within := outline.footprint().Intersect(m.bounds())
	// Each row costs its cells, and a look at every edge.
	if err := l.spend(at, &l.covered, int64(within.Dy())*int64(within.Dx()+len(outline))); err != nil {
		return
	}
	region := Region{Name: o.Name, Area: o.Class == "area", Cells: outline.cells(within, m.Width), Pos: at}
	switch {
	case within.Empty():
		l.warnf(at, "%s %s is outside the map, and is left out", o.Class, quote(o.Name))
		return
	case len(region.Cells) == 0:
		l.warnf(at, "%s %s covers the centre of no tile, and is left out: draw it as a rectangle, ellipse or polygon",
			o.Class, quote(o.Name))
		return
	}
	solid := l.readSolid(o.properties)
	if solid {
		l.warnf(at, "solid has no effect on %s %s", o.Class, quote(o.Name))
	}
	region.Properties = without(o.properties, "solid", "footprint")
	m.Regions = append(m.Regions, region)
}

// addObject adds a thing or spawn, unless it is off the map.
func (l *loader) addObject(o *instance) bool {
	at, m := o.source.pos, l.result
	footprint := l.outline(o).footprint()
	footprint.Min.Y = footprint.Max.Y - min(footprint.Dy(), l.footprintRows(o.properties))
	footprint = footprint.Intersect(m.bounds())
	if footprint.Empty() {
		l.warnf(at, "%s is outside the map, and is left out", o.title())
		return false
	}
	object := Object{
		ID: int(o.ID), Name: o.Name, Class: o.Class,
		Footprint:  footprint,
		Tile:       middleOf(footprint),
		Tags:       tagsOf(o.properties),
		Properties: without(o.properties, "solid", "footprint", "tags"),
		Pos:        at,
		Box:        o.place(l.drawnBox(o)),
		Rotation:   o.Rotation,
	}
	if o.Visible {
		object.Sprite = o.sprite
	}
	solid := l.readSolid(o.properties)
	if solid {
		l.makeSolid(o, &object)
	}
	m.Objects, l.instances = append(m.Objects, object), append(l.instances, o)
	return true
}

// makeSolid makes an object block by its shape.
func (l *loader) makeSolid(o *instance, object *Object) {
	if o.hasOwnShape() && !l.options.Boxes {
		bounds := l.result.bounds()
		if _, isCut := find(o.properties, "footprint"); isCut {
			bounds.Min.Y = object.Footprint.Min.Y
		}
		if parts := l.coverOfObject(o).parts(bounds); parts != nil {
			object.standOn(parts)
		}
	}
	l.markSolid(o.source.pos, object)
}

func (l *loader) markSolid(at problem.Pos, object *Object) {
	object.Solid = true
	c := cover{inside: object.Covered()}
	if err := l.spend(at, &l.covered, c.size()); err != nil {
		return
	}
	m := l.result
	c.apply(m.bounds(), nil, func(p image.Point) { m.Solid[p.Y*m.Width+p.X] = true })
}

func without(properties []property, names ...string) []Property {
	var kept []Property
	for _, p := range properties {
		if !slices.Contains(names, p.Name) {
			kept = append(kept, p.Property)
		}
	}
	return kept
}
