package tiled

import (
	"image/color"
	"slices"

	gotiled "github.com/lafriks/go-tiled"
)

// flatLayer is a layer with its groups' settings folded in. addLayer fills in its content.
type flatLayer struct {
	Layer
	source *element
	// owners are the groups around it, and then its source.
	owners  []*element
	patches []patch
	// hidden is set when the options hide it.
	hidden bool
}

var topLevel = Layer{Visible: true, Opacity: 1, Tint: color.NRGBA{R: 255, G: 255, B: 255, A: 255}}

// flatten appends the layers in group from bottom to top. Outer is the
// group itself.
func (l *loader) flatten(group *element, outer *flatLayer, flat []*flatLayer) []*flatLayer {
	for _, e := range group.children {
		if !slices.Contains(layerNames, e.name) {
			continue
		}
		if err := l.spend(e.pos, &l.layers, 1); err != nil {
			continue
		}
		// A group has just the attributes that all kinds of layer share.
		var saved gotiled.Group
		if err := l.decode(e.withoutChildren(), &saved); err != nil {
			continue
		}
		layer := Layer{
			Name:    saved.Name,
			Visible: outer.Visible && saved.Visible,
			Opacity: outer.Opacity * min(max(float64(saved.Opacity), 0), 1),
			Tint:    outer.Tint,
			OffsetX: outer.OffsetX + saved.OffsetX,
			OffsetY: outer.OffsetY + saved.OffsetY,
		}
		if tint, ok := e.color("tintcolor"); ok {
			layer.Tint = multiply(outer.Tint, tint)
		}
		for _, p := range propertyElements(e) {
			if p.attr("name") == "solid" && l.options.Solid == nil {
				l.warnf(p.pos, "solid has no effect on a layer: set it on tiles or objects, or name the layer under solid: in the scenario")
			}
		}
		own := &flatLayer{Layer: layer, source: e, owners: append(slices.Clip(outer.owners), e)}
		own.hidden = slices.ContainsFunc(l.options.Hide, own.isIn)
		own.Visible = own.Visible && !own.hidden
		if e.name == "group" {
			flat = l.flatten(e, own, flat)
		} else {
			flat = append(flat, own)
		}
	}
	return flat
}

func multiply(a, b color.NRGBA) color.NRGBA {
	product := func(x, y uint8) uint8 { return uint8((int(x)*int(y) + 127) / 255) }
	return color.NRGBA{R: product(a.R, b.R), G: product(a.G, b.G), B: product(a.B, b.B), A: product(a.A, b.A)}
}

// addLayer fills a layer and adds it to the map, whose size is now known.
func (l *loader) addLayer(layer *flatLayer) {
	m := l.result
	// Objects and pictures are placed from Tiled's origin, not the map's top left.
	shift := point{layer.OffsetX - float64(l.origin.X*m.TileWidth), layer.OffsetY - float64(l.origin.Y*m.TileHeight)}
	switch e := layer.source; e.name {
	case "layer":
		layer.Cells = l.joinPatches(layer.patches)
		for cell, sprite := range layer.Cells {
			if sprite.Tile != 0 && l.meanings[sprite.Tile-1].solid {
				m.addWall(cell)
			}
		}
		l.addMarkedRooms(layer)
	case "objectgroup":
		layer.Objects = l.addObjects(layer, shift)
	case "imagelayer":
		// Before layers had offsets, an image layer was placed by x and y.
		layer.OffsetX, layer.OffsetY = shift.x+float64(e.integer("x")), shift.y+float64(e.integer("y"))
		layer.Picture = l.addPicture(e.child("image"))
	}
	m.Layers = append(m.Layers, layer.Layer)
}

// addPicture makes a tile of an image layer's image, if it has one.
func (l *loader) addPicture(e *element) Sprite {
	if e == nil || e.attr("source") == "" && e.child("data") == nil {
		return Sprite{}
	}
	picture, ok := l.loadImage(e)
	if !ok {
		return Sprite{}
	}
	l.result.Tiles = append(l.result.Tiles, Tile{Image: picture, Rect: l.result.Images[picture].Rect})
	l.meanings = append(l.meanings, tileMeaning{})
	return Sprite{Tile: int32(len(l.result.Tiles))}
}
