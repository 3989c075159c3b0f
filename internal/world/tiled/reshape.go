package tiled

import (
	"cmp"
	"strings"
)

// reshape rewrites an element read from JSON, and all below it, as TMX has it.
func reshape(e *element) {
	parsed := e.children
	e.children = nil
	for _, c := range parsed {
		switch c.name {
		case "layers":
			c.name = strings.TrimPrefix(c.attr("type"), "tile")
		case "tilesets", "tiles", "objects", "chunks":
			c.name = strings.TrimSuffix(c.name, "s")
		case "properties":
			c.name = "property"
			wrap(e, "properties", c)
			continue
		case "animation":
			c.name = "frame"
			wrap(e, "animation", c)
			continue
		case "polygon", "polyline":
			addPoint(e, c)
			continue
		}
		reshape(c)
		e.children = append(e.children, c)
	}

	switch e.name {
	case "layer":
		data := &element{name: "data", children: e.all("chunk"), text: e.text, pos: e.pos, textPos: e.textPos}
		data.add("encoding", cmp.Or(e.attr("encoding"), "csv"))
		data.add("compression", e.attr("compression"))
		e.children = append(e.children, data)
	case "tileset", "tile", "imagelayer":
		if source := e.attr("image"); source != "" {
			picture := &element{name: "image", pos: e.pos}
			picture.add("source", source)
			picture.add("trans", e.attr("transparentcolor"))
			e.children = append(e.children, picture)
		}
	case "object":
		for _, shape := range []string{"ellipse", "capsule", "point"} {
			if e.attr(shape) == "true" {
				e.children = append(e.children, &element{name: shape, pos: e.pos})
			}
		}
	}
	if line := e.child("polygon", "polyline"); line != nil {
		line.add("points", string(line.text))
	}
}

// wrap puts item, one of a list, in parent's child called name.
func wrap(parent *element, name string, item *element) *element {
	last := len(parent.children) - 1
	if last < 0 || parent.children[last].name != name {
		parent.children = append(parent.children, &element{name: name, pos: item.pos})
		last++
	}
	list := parent.children[last]
	list.children = append(list.children, item)
	return list
}

// addPoint gathers the points of an object's polygon or polyline as text.
func addPoint(object, point *element) {
	line := wrap(object, point.name, point)
	line.children = nil
	line.text = append(line.text, point.attr("x")+","+point.attr("y")+" "...)
}
