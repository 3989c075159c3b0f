package tiled

import (
	"cmp"
	"math"
	"strconv"
	"strings"

	"golang.org/x/text/unicode/norm"

	"github.com/limbic/limbic/internal/base/problem"
)

// property is a Property with the place where it was set.
type property struct {
	Property
	pos problem.Pos
}

func propertyElements(owner *element) []*element {
	var found []*element
	for _, list := range owner.all("properties") {
		found = append(found, list.children...)
	}
	return found
}

// readProperties gives the properties set on a tile or object itself.
func (l *loader) readProperties(owner *element) []property {
	var properties []property
	for _, e := range propertyElements(owner) {
		p := propertyOf(e)
		usable := l.checkProperty(&p)
		if usable {
			properties = append(properties, p)
		}
	}
	return inherit(properties)
}

func propertyOf(e *element) property {
	value, ok := e.lookup("value")
	if !ok {
		value = string(e.text) // how text of several lines is saved
	}
	return property{Property{Name: norm.NFC.String(e.attr("name")), Type: cmp.Or(e.attr("type"), "string"), Value: value}, e.pos}
}

// checkProperty reports whether p can be used, and tidies its value.
func (l *loader) checkProperty(p *property) bool {
	if p.Name == "" {
		l.warnf(p.pos, "a property without a name is left out")
		return false
	}
	for _, special := range []string{"solid", "tags", "footprint"} {
		if p.Name != special && strings.EqualFold(strings.TrimSpace(p.Name), special) {
			l.warnf(p.pos, "the property %s has no special meaning: did you mean %q?", quote(p.Name), special)
		}
	}
	value, expected := strings.TrimSpace(p.Value), ""
	switch p.Type {
	case "string":
		p.Value = norm.NFC.String(p.Value)
		return true
	case "color", "file":
		return true
	case "bool":
		value, expected = flag(value)
	case "int":
		value, expected = wholeBetween(-1<<53, 1<<53)(value)
	case "object":
		value, expected = count(value)
	case "float":
		if n, err := strconv.ParseFloat(value, 64); err != nil || math.IsNaN(n) || math.IsInf(n, 0) {
			expected = "a number"
		}
	default:
		l.warnf(p.pos, "the property %s is left out: its type, %s, is not read", quote(p.Name), quote(p.Type))
		return false
	}
	if expected != "" {
		l.errorf(p.pos, "the property %s is %s, but must be %s", quote(p.Name), quote(p.Value), expected)
		return false
	}
	p.Value = value
	return true
}

// inherit joins lists of properties. Of those with one name, the last wins.
func inherit(lists ...[]property) []property {
	var joined []property
	places := map[string]int{}
	for _, list := range lists {
		for _, p := range list {
			if place, ok := places[p.Name]; ok {
				joined[place] = p
				continue
			}
			places[p.Name] = len(joined)
			joined = append(joined, p)
		}
	}
	return joined
}

func find(properties []property, name string) (property, bool) {
	for _, p := range properties {
		if p.Name == name {
			return p, true
		}
	}
	return property{}, false
}

// readSolid reads solid, whatever type the designer gave it.
func (l *loader) readSolid(properties []property) bool {
	p, ok := find(properties, "solid")
	if !ok {
		return false
	}
	value, expected := flag(p.Value)
	if expected != "" {
		l.errorf(p.pos, "the property solid is %s, but must be %s", quote(p.Value), expected)
	}
	return value == "true"
}

// footprintRows gives how many of its bottom rows an object stands on.
func (l *loader) footprintRows(properties []property) int {
	p, ok := find(properties, "footprint")
	if !ok {
		return math.MaxInt
	}
	rows, err := strconv.Atoi(strings.TrimSpace(p.Value))
	if err != nil || rows < 1 {
		l.errorf(p.pos, "the property footprint is %s, but must be a number of rows, 1 or more", quote(p.Value))
		return math.MaxInt
	}
	return rows
}

func tagsOf(properties []property) []string {
	p, _ := find(properties, "tags")
	var tags []string
	seen := map[string]bool{"": true}
	for tag := range strings.SplitSeq(p.Value, ",") {
		tag = strings.TrimSpace(tag)
		if !seen[tag] {
			seen[tag] = true
			tags = append(tags, tag)
		}
	}
	return tags
}

// nameReferences turns the ids in object properties into names, once every
// object has been seen.
func (l *loader) nameReferences() {
	name := func(at problem.Pos, properties []Property) {
		for i, p := range properties {
			if p.Type != "object" {
				continue
			}
			id, _ := strconv.Atoi(p.Value)
			target, exists := l.objectNames[id]
			switch {
			case id == 0: // not set
				target = ""
			case !exists:
				l.warnf(at, "the property %s refers to object %d, which is not on the map", quote(p.Name), id)
			case target == "":
				l.warnf(at, "the property %s refers to object %d, which needs a name", quote(p.Name), id)
			}
			properties[i].Value = target
		}
	}
	for _, region := range l.result.Regions {
		name(region.Pos, region.Properties)
	}
	for _, object := range l.result.Objects {
		name(object.Pos, object.Properties)
	}
}
