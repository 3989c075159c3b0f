package main

import "github.com/limbic/limbic/internal/sprite"

const (
	flameSize   = 5 * tile
	flameFrames = 12
	// flameFoot is the row on which flames stand: the bottom of their tile.
	flameFoot = flameSize/2 + tile/2
	// flameRise is how far the turbulence climbs in a frame.
	flameRise = 6
)

// embers go from the coolest part of a flame to the hottest.
var embers = []tone{hex(0xb42a30), hex(0xe8482a), hex(0xfa7e26), hex(0xffb232), hex(0xffe066), hex(0xfff8c8)}

func (g gallery) addFire() {
	g.pictures[sprite.EffectPath("fire")] = strip(flameSize, flameFrames, flames(13, 33, 1))
	g.addPart("fire", sprite.Dense, strip(flameSize, flameFrames, flames(17, 45, 2)))
	g.addPart("fire", sprite.Under, strip(6*tile, 6, firelight))
	g.addPart("fire", sprite.Over, strip(effectSize, 12, func(c canvas, age int) {
		puff(c, age)
		sparks(c, age)
	}))
	g.addPart("smoke", sprite.Over, strip(effectSize, 12, puff))
}

// turbulence is smooth noise from -50 to 50, in lumps w by h, that repeats
// upward once in a loop of the flames.
func turbulence(x, y, w, h, seed int) int {
	corner := func(i, j int) int { return scatter(x/w+i+seed*97, (y/h+j)%(flameFrames*flameRise/h), 101) }
	across := func(j int) int { return corner(0, j)*(w-x%w) + corner(1, j)*(x%w) }
	return (across(0)*(h-y%h)+across(1)*(y%h))/(w*h) - 50
}

// flames colours a field of heat that is greatest low in the middle, and is torn
// into tongues by turbulence as it rises.
func flames(halfWidth, height, seed int) func(c canvas, frame int) {
	return func(c canvas, frame int) {
		c.each(func(x, y int) {
			up, flow := flameFoot-y, y+frame*flameRise
			aside := x - flameSize/2 + turbulence(0, flow, 1, 12, seed+2)*up/260
			// Its foot is rounded, and ragged.
			foot := max(5-up, 0)
			heat := 118 - 105*up/height - 100*aside*aside/(halfWidth*halfWidth) - 3*foot*foot
			heat += (3*turbulence(x+aside, flow, 9, 18, seed) + turbulence(x, flow, 3, 6, seed+1)) * min(up+10, 30) / 105
			if heat > 0 && y > 0 {
				c.dot(x, y, embers[min((heat+8)/22, len(embers)-1)])
			}
		})
	}
}

// firelight is a flickering pool of light around a scorch.
func firelight(c canvas, frame int) {
	side := c.Rect.Dx()
	reach := side/2 - []int{0, 5, 2, 7, 1, 4}[frame]
	for band := range 7 {
		r := reach - band*5
		c.oval(side/2-r, side/2+2-r*4/5, 2*r, r*8/5, faded(mix(hex(0xff6a20), hex(0xffc040), band*16), 13))
	}
	c.oval(side/2-13, side/2-3, 26, 15, faded(hex(0x5a1c20), 70))
	c.oval(side/2-10, side/2-1, 20, 11, faded(hex(0x3a1420), 110))
}

// billow is a lumpy ball, lit from the top left. It is painted as one sheet, so
// that it fades evenly.
func (c canvas) billow(x, y, size int, colour ramp, alpha uint8) {
	sheet := newCanvas(c.Rect.Dx(), c.Rect.Dy())
	lump := size * 2 / 3
	for _, at := range [][2]int{{1, 0}, {0, 1}, {3, 1}, {2, 3}, {0, 2}} {
		left, top := x-size/2+at[0]*size/8, y-size/2+at[1]*size/8
		sheet.oval(left, top, lump, lump, colour.shade)
		sheet.oval(left, top, lump-1, lump-2, colour.base)
		sheet.oval(left+1, top+1, lump/2, lump/3, colour.light)
	}
	sheet.each(func(i, j int) {
		if t := sheet.NRGBAAt(i, j); t.A > 0 {
			c.dot(i, j, faded(t, alpha))
		}
	})
}

var soot = newRamp(0x2c2834, 0x443e4c, 0x57505e, 0x6e6672)

// puff is the life of one ball of smoke, which swells and pales.
func puff(c canvas, age int) {
	pale := func(t tone) tone { return mix(t, paper.dark, age*5) }
	alpha := []uint8{0, 0, 20, 70, 120, 150, 150, 130, 105, 78, 50, 22}[age]
	c.billow(tile, tile, 6+age*3/2, ramp{shade: pale(soot.shade), base: pale(soot.base), light: pale(soot.light)}, alpha)
}

func sparks(c canvas, age int) {
	for i, drift := range []int{-5, 4} {
		if life := age - i; life > 0 && life < 9 {
			c.rect(tile+drift*life/4+scatter(life, i, 2), 18-life*2, 1, 2-life/6, embers[5-life/2])
		}
	}
}

func smoke(c canvas, frame int) {
	for i := range 3 {
		age := (frame + i*3) % effectFrames
		c.billow(11+i*5, 20-age*3/2, 8+age, soot, uint8(220-age*24))
	}
}
