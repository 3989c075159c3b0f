package main

import "github.com/limbic/limbic/internal/world/sprite"

// lowLeafTop is the first row of a low leaf, which is level with the bars of a cell.
const lowLeafTop = 8

func (g gallery) addDoors() {
	sheet := newCanvas(int(sprite.DoorParts)*sprite.DoorPartWidth, 2*sprite.DoorPartHeight)
	for _, kind := range []struct {
		barred     bool
		leaf, open func(c canvas, top int)
		edge       func(canvas)
	}{{false, woodenLeaf, openWoodenLeaf, woodenEdge}, {true, barredLeaf, openBarredLeaf, barredEdge}} {
		for part, paint := range map[sprite.DoorPart]func(canvas){
			sprite.TallLeaf:     func(c canvas) { kind.leaf(c, 0) },
			sprite.TallLeafOpen: func(c canvas) { kind.open(c, 0) },
			sprite.LowLeaf:      func(c canvas) { kind.leaf(c, lowLeafTop) },
			sprite.LowLeafOpen:  func(c canvas) { kind.open(c, lowLeafTop) },
			sprite.LeafEdge:     kind.edge,
			sprite.Padlock:      hung(4, 11, yellow, "..SSSS.. .SS..Ss. .S....s. 44444443 43333332 433##332 433##332 4333#332 32222222"),
		} {
			c := newCanvas(sprite.DoorPartWidth, sprite.DoorPartHeight)
			paint(c)
			at := part.In(kind.barred).Min
			sheet.paste(at.X, at.Y, c)
		}
	}
	g.pictures[sprite.DoorsPath] = sheet
}

func woodenLeaf(c canvas, top int) {
	h := 32 - top
	c.rect(0, top, tile, h, mix(ink, walnut.dark, 40))
	c.panel(0, top+1, 15, h-2, walnut)
	upper := h/2 - 4
	for _, inset := range [][2]int{{top + 4, upper}, {top + upper + 7, h - upper - 11}} {
		c.rect(3, inset[0], 8, inset[1], walnut.light)
		c.rect(3, inset[0], 7, inset[1]-1, walnut.dark)
		c.rect(4, inset[0]+1, 6, inset[1]-2, walnut.shade)
	}
	c.grid(12, top+h/2, common(yellow), "43 32")
}

func openWoodenLeaf(c canvas, top int) {
	c.rect(4, top+3, 2, 29-top, shadow)
	c.rect(0, top, 4, 32-top, mix(ink, walnut.dark, 40))
	c.panel(0, top+1, 3, 30-top, walnut)
	c.rect(4, top+(32-top)/2, 1, 2, yellow.base)
}

func woodenEdge(c canvas) {
	c.rect(12, lowLeafTop+4, 2, 20, shadow)
	c.rect(4, lowLeafTop, 8, 24, mix(ink, walnut.dark, 40))
	c.panel(5, lowLeafTop+1, 6, 16, walnut)
	c.rect(7, lowLeafTop+3, 2, 12, walnut.light)
	c.rect(5, 25, 6, 6, walnut.shade)
	c.rect(3, 19, 1, 2, yellow.base)
	c.rect(12, 19, 1, 2, yellow.base)
}

func barredLeaf(c canvas, top int) {
	h := 31 - top
	c.rect(0, 31, tile, 1, shadow)
	ironBars(c, 2, top, 12, h)
	c.panel(1, top+h/2, 14, 3, slate)
	c.border(0, top, tile, h, ink)
	c.border(1, top+1, 14, h-2, steel.dark)
	c.panel(11, top+h/2-2, 4, 7, steel)
	c.rect(13, top+h/2, 1, 2, ink)
}

func openBarredLeaf(c canvas, top int) {
	c.rect(0, top, 4, 31-top, ink)
	c.rect(1, top+1, 1, 29-top, steel.base)
	c.rect(2, top+1, 1, 29-top, steel.dark)
	c.panel(2, top+(31-top)/2-2, 3, 7, steel)
}

func barredEdge(c canvas) {
	c.rect(11, lowLeafTop+4, 2, 20, shadow)
	c.rect(5, lowLeafTop, 6, 24, ink)
	c.rect(6, lowLeafTop+1, 4, 22, slate.base)
	for y := lowLeafTop + 1; y < 24; y += 4 {
		c.panel(6, y, 4, 3, steel)
	}
	c.rect(7, 25, 1, 6, steel.shade)
}
