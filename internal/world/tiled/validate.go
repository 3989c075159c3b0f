package tiled

import (
	"encoding/xml"
	"fmt"
	"math"
	"slices"
	"strconv"
	"strings"

	gotiled "github.com/lafriks/go-tiled"
)

// valueKind checks an attribute's text. It gives the text as go-tiled wants it,
// or else what was expected.
type valueKind func(text string) (normalized, expected string)

// elementKind is the attributes and children that are read in an element.
type elementKind struct {
	attrs    map[string]valueKind
	children []string
}

var layerNames = []string{"layer", "objectgroup", "imagelayer", "group"}

var shapeNames = []string{"point", "ellipse", "capsule", "polygon", "polyline"}

var layerAttrs = map[string]valueKind{
	"name": anyText, "visible": flag, "opacity": number, "tintcolor": hexColor, "draworder": anyText, "class": anyText,
	"offsetx": number, "offsety": number, "x": whole, "y": whole, "width": count, "height": count,
}

var elementKinds = map[string]elementKind{
	"map": {map[string]valueKind{
		"orientation": anyText, "width": count, "height": count, "tilewidth": count, "tileheight": count,
		"infinite": flag, "backgroundcolor": hexColor,
	}, append([]string{"tileset"}, layerNames...)},
	"template": {nil, []string{"tileset", "object"}},

	"project":       {nil, []string{"propertyTypes"}},
	"propertyTypes": {map[string]valueKind{"name": anyText}, []string{"members"}},
	"members":       {map[string]valueKind{"name": anyText, "type": anyText, "value": anyText}, nil},

	"tileset": {map[string]valueKind{
		"firstgid": count, "source": anyText, "name": anyText, "tilewidth": count, "tileheight": count,
		"spacing": count, "margin": count, "columns": count, "objectalignment": anyText, "tilerendersize": anyText, "fillmode": anyText,
	}, []string{"image", "tileoffset", "tile"}},
	"tileoffset": {map[string]valueKind{"x": whole, "y": whole}, nil},
	"image":      {map[string]valueKind{"source": anyText, "trans": hexColor}, []string{"data"}},
	"tile": {map[string]valueKind{
		"id": count, "gid": tileNumber, "type": anyText, "class": anyText,
		"x": count, "y": count, "width": count, "height": count,
	}, []string{"image", "properties", "animation", "objectgroup"}},
	"animation": {nil, []string{"frame"}},
	"frame":     {map[string]valueKind{"tileid": count, "duration": count}, nil},

	"group":       {layerAttrs, append([]string{"properties"}, layerNames...)},
	"layer":       {layerAttrs, []string{"properties", "data"}},
	"objectgroup": {layerAttrs, []string{"properties", "object"}},
	"imagelayer":  {layerAttrs, []string{"image"}},
	"data":        {map[string]valueKind{"encoding": anyText, "compression": anyText}, []string{"chunk", "tile"}},
	"chunk":       {map[string]valueKind{"x": whole, "y": whole, "width": count, "height": count}, []string{"tile"}},

	"object": {map[string]valueKind{
		"id": count, "name": anyText, "type": anyText, "class": anyText, "template": anyText, "gid": tileNumber,
		"x": number, "y": number, "width": number, "height": number, "rotation": number, "visible": flag,
	}, append([]string{"properties"}, shapeNames...)},
	"polygon":    {map[string]valueKind{"points": pointList}, nil},
	"polyline":   {map[string]valueKind{"points": pointList}, nil},
	"properties": {nil, []string{"property"}},
	"property":   {map[string]valueKind{"name": anyText, "type": anyText, "value": anyText}, nil},
}

// validate prepares e and its descendants for go-tiled. It drops what Limbic does not read, and checks
// and normalizes the rest, since go-tiled's own errors would not say which value is wrong.
func (l *loader) validate(e *element) {
	kind := elementKinds[e.name]
	written := e.attrs
	e.attrs = make([]xml.Attr, 0, min(len(written), len(kind.attrs)))
	for _, a := range written {
		name := a.Name.Local
		check, read := kind.attrs[name]
		if !read || a.Value == "" && name != "value" {
			continue
		}
		normalized, expected := check(a.Value)
		if expected != "" {
			l.errorf(e.pos, "the %s's %s is %s, but must be %s", e.name, name, quote(a.Value), expected)
		} else if _, twice := e.lookup(name); twice {
			l.errorf(e.pos, "the %s's %s is given twice", e.name, name)
		} else {
			e.add(name, normalized)
		}
	}
	// Tiled 1.9 wrote class where every other version writes type.
	if class := e.attr("class"); class != "" {
		e.attrs = slices.DeleteFunc(e.attrs, func(a xml.Attr) bool { return a.Name.Local == "class" || a.Name.Local == "type" })
		e.add("type", class)
	}
	children := e.children
	e.children = nil
	for _, c := range children {
		switch {
		case slices.Contains(kind.children, c.name):
			l.validate(c)
			e.children = append(e.children, c)
		case c.name == "tileproperties" || c.name == "propertytypes":
			l.errorf(c.pos, "this is the JSON format of Tiled 1.1: save the file again in a newer Tiled")
		case (e.name == "map" || e.name == "group") && c.name != "properties" && c.name != "editorsettings":
			l.warnf(c.pos, "%s is not a kind of layer, and is left out", quote(c.name))
		}
	}
}

func anyText(text string) (normalized, expected string) { return text, "" }

func number(text string) (normalized, expected string) {
	text = strings.TrimSpace(text)
	if n, err := strconv.ParseFloat(text, 64); err != nil || math.IsNaN(n) || math.Abs(n) > maxNumber {
		return "", fmt.Sprintf("a number from %d to %d", -maxNumber, maxNumber)
	}
	return text, ""
}

var (
	whole      = wholeBetween(-maxNumber, maxNumber)
	count      = wholeBetween(0, maxNumber)
	tileNumber = wholeBetween(0, math.MaxUint32)
)

// wholeBetween accepts 16.0 too, as scripts that write JSON often give it.
func wholeBetween(low, high int64) valueKind {
	return func(text string) (normalized, expected string) {
		n, err := strconv.ParseFloat(strings.TrimSpace(text), 64)
		if err != nil || n != math.Trunc(n) || n < float64(low) || n > float64(high) {
			return "", fmt.Sprintf("a whole number from %d to %d", low, high)
		}
		return strconv.FormatInt(int64(n), 10), ""
	}
}

func flag(text string) (normalized, expected string) {
	set, err := strconv.ParseBool(strings.TrimSpace(text))
	if err != nil {
		return "", "true or false"
	}
	return strconv.FormatBool(set), ""
}

func hexColor(text string) (normalized, expected string) {
	if _, err := gotiled.ParseHexColor(text); err != nil {
		return "", "a colour such as #ff8800"
	}
	return text, ""
}

func pointList(text string) (normalized, expected string) {
	points := strings.Fields(text)
	for _, point := range points {
		x, y, _ := strings.Cut(point, ",")
		_, wrongX := number(x)
		_, wrongY := number(y)
		if wrongX != "" || wrongY != "" {
			return "", `a list of points such as "0,0 16,0 16,32"`
		}
	}
	return strings.Join(points, " "), ""
}
