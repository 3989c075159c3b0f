package tiled

import (
	"cmp"
	"slices"

	gotiled "github.com/lafriks/go-tiled"
)

// template is an object saved in a file of its own, for others to start from.
type template struct {
	object     *element
	properties []property
	palette    palette
	bytes      int
}

// instance is an object together with all that it inherits.
type instance struct {
	gotiled.Object
	source     *element
	shape      string // one of shapeNames; empty for a rectangle
	sprite     Sprite
	properties []property
}

// loadTemplate gives the template that an object names, or nil.
func (l *loader) loadTemplate(object *element) *template {
	file, ok := l.resolveAttr(object, "template")
	if !ok {
		return nil
	}
	if t, seen := l.templates[file]; seen {
		return t
	}
	l.templates[file] = nil
	root, size := l.readDocument(object.pos, file, "template")
	if root == nil {
		return nil
	}
	t := &template{object: root.child("object"), bytes: size}
	if t.object == nil {
		l.errorf(root.pos, "the template holds no object")
		return nil
	}
	t.palette, ok = l.readPalette(root)
	if !ok {
		return nil
	}
	t.properties = l.readProperties(t.object)
	l.templates[file] = t
	return t
}

// readInstance reads an object. What it sets itself wins over its template, and
// that over its tile, and that over its class.
func (l *loader) readInstance(e *element) (*instance, bool) {
	base := &template{object: &element{}}
	if e.attr("template") != "" {
		base = l.loadTemplate(e)
		if base == nil {
			return nil, false
		}
		if err := l.spend(e.pos, &l.bytes, int64(base.bytes)); err != nil {
			return nil, false
		}
	}
	merged := e.withoutChildren()
	merged.attrs = slices.Clone(e.attrs)
	for _, a := range base.object.attrs {
		if _, own := e.lookup(a.Name.Local); !own && a.Name.Local != "id" {
			merged.attrs = append(merged.attrs, a)
		}
	}
	o := &instance{source: e}
	if shape := cmp.Or(e.child(shapeNames...), base.object.child(shapeNames...)); shape != nil {
		o.shape = shape.name
		merged.children = []*element{shape}
	}
	if err := l.decode(merged, &o.Object); err != nil {
		return nil, false
	}

	// A gid that comes from the template refers to the template's own tilesets.
	tiles := base.palette
	if e.attr("gid") != "" {
		tiles = l.palette
	}
	var err error
	o.sprite, err = tiles.sprite(o.GID)
	if err != nil {
		l.errorf(e.pos, "%s %v", o.title(), err)
		return nil, false
	}
	var tile tileMeaning
	if o.sprite.Tile != 0 {
		tile = l.meanings[o.sprite.Tile-1]
	}
	o.Class = cmp.Or(o.Class, tile.class)
	defaults := l.defaults[tidy(o.Class)]
	if err := l.spend(e.pos, &l.bytes, savedBytes(defaults)+savedBytes(tile.properties)); err != nil {
		return nil, false
	}
	o.properties = inherit(defaults, tile.properties, base.properties, l.readProperties(e))
	return o, true
}

// savedBytes is about what the properties would take if they were written out.
func savedBytes(properties []property) int64 {
	var total int64
	for _, p := range properties {
		total += int64(len(`<property name="" type="" value=""/>`) + len(p.Name) + len(p.Type) + len(p.Value))
	}
	return total
}
