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
func (l *loader) addObjects(layer *element, shift point, visible bool) []int {
	var order []int
	depths := map[int]float64{}
	for _, e := range layer.all("object") {
		if err := l.spend(e.pos, &l.objects, 1); err != nil {
			break
		}
		o, ok := l.readInstance(e)
		if !ok {
			continue
		}
		o.X, o.Y = o.X+shift.x, o.Y+shift.y
		o.Visible = o.Visible && visible
		o.Name, o.Class = norm.NFC.String(strings.TrimSpace(o.Name)), norm.NFC.String(strings.TrimSpace(o.Class))
		if class := strings.ToLower(o.Class); class == "room" || class == "area" || class == "spawn" {
			o.Class = class
		}
		l.objectNames[int(o.ID)] = o.Name
		if o.Class == "room" || o.Class == "area" {
			l.addRegion(o)
			continue
		}
		index := len(l.result.Objects)
		added := l.addObject(o)
		if added {
			order = append(order, index)
			depths[index] = o.Y
		}
	}
	if layer.attr("draworder") != "index" {
		slices.SortStableFunc(order, func(a, b int) int { return cmp.Compare(depths[a], depths[b]) })
	}
	return order
}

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
		l.errorf(at, "this %s (%s) needs a name", o.Class, o.title())
		return
	}
	outline := l.outline(o)
	within := outline.footprint().Intersect(image.Rect(0, 0, m.Width, m.Height))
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
	footprint = footprint.Intersect(image.Rect(0, 0, m.Width, m.Height))
	if footprint.Empty() {
		l.warnf(at, "%s is outside the map, and is left out", o.title())
		return false
	}
	solid := l.readSolid(o.properties)
	if solid {
		l.makeSolid(at, footprint)
	}
	object := Object{
		ID: int(o.ID), Name: o.Name, Class: o.Class,
		Footprint:  footprint,
		Tile:       footprint.Min.Add(image.Pt((footprint.Dx()-1)/2, footprint.Dy()/2)),
		Solid:      solid,
		Tags:       tagsOf(o.properties),
		Properties: without(o.properties, "solid", "footprint", "tags"),
		Pos:        at,
		Box:        o.place(l.localBox(o)),
		Rotation:   o.Rotation,
	}
	if o.Visible {
		object.Sprite = o.sprite
	}
	m.Objects = append(m.Objects, object)
	return true
}

func (l *loader) makeSolid(at problem.Pos, footprint image.Rectangle) {
	if err := l.spend(at, &l.covered, int64(footprint.Dx()*footprint.Dy())); err != nil {
		return
	}
	for y := footprint.Min.Y; y < footprint.Max.Y; y++ {
		for x := footprint.Min.X; x < footprint.Max.X; x++ {
			l.result.Solid[y*l.result.Width+x] = true
		}
	}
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
