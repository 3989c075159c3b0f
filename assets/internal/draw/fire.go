package main

import "github.com/limbic/limbic/internal/world/sprite"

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
	edge := flame{tongues: []tongue{{-7, 7, 17}, {0, 9, 30}, {7, 7, 21}}, seed: 1}
	heart := flame{tongues: []tongue{{-8, 7, 28}, {1, 9, 40}, {9, 6, 23}}, seed: 5, warmth: 2}
	g.pictures[sprite.EffectPath("fire")] = strip(flameSize, flameFrames, edge.paint)
	g.addPart("fire", sprite.Dense, strip(flameSize, flameFrames, heart.paint))
	g.addPart("fire", sprite.Under, strip(6*tile, 6, firelight))
	g.addPart("fire", sprite.Light, strip(11*sprite.LightGrain, 6, fireglow))
	g.addPart("fire", sprite.Over, strip(3*tile, puffFrames, func(c canvas, age int) {
		puff(c, age, 18, 135)
		sparks(c, age/2)
	}))
	g.addPart("smoke", sprite.Over, strip(3*tile, puffFrames, func(c canvas, age int) { puff(c, age, 8, 85) }))
}

// turbulence is smooth noise from -50 to 50, in lumps w by h, that repeats
// upward once in a loop of the flames.
func turbulence(x, y, w, h, seed int) int {
	corner := func(i, j int) int { return scatter(x/w+i+seed*97, (y/h+j)%(flameFrames*flameRise/h), 101) }
	across := func(j int) int { return corner(0, j)*(w-x%w) + corner(1, j)*(x%w) }
	return (across(0)*(h-y%h)+across(1)*(y%h))/(w*h) - 50
}

type tongue struct{ x, halfWidth, height int }

// flame is the fire on one tile. In the heart of a blaze it has no dark edge,
// so that it melts into its neighbours.
type flame struct {
	tongues []tongue
	seed    int
	warmth  int // how much brighter than a lone flame
}

// heat is greatest low in each tongue, and is torn by turbulence as it rises.
func (f flame) heat(x, y, frame int) int {
	up, flow := flameFoot-y, y+frame*flameRise
	heat := -100
	for i, t := range f.tongues {
		height := t.height + t.height*turbulence(0, frame*flameRise, 1, 18, f.seed+i+7)/130
		aside := x - flameSize/2 - t.x + turbulence(0, flow, 1, 12, f.seed+i)*up/190
		heat = max(heat, 96+t.height-100*up/height-100*aside*aside/(t.halfWidth*t.halfWidth))
	}
	foot := max(3+scatter(x/3, f.seed, 3)+(x-flameSize/2)*(x-flameSize/2)/50-up, 0)
	return heat - 5*foot*foot + (2*turbulence(x, flow, 5, 12, f.seed)+turbulence(x, flow, 3, 6, f.seed+1))*min(up+12, 30)/80
}

func (f flame) paint(c canvas, frame int) {
	c.each(func(x, y int) {
		if heat := f.heat(x, y, frame); heat > 0 && y > 0 {
			// Near the floor it is bright right to its edge.
			coolest := max(2+f.warmth-(flameFoot-y)/9, f.warmth/2)
			c.dot(x, y, embers[min(max((heat+12+f.warmth*8)/23, min(coolest, 2)), len(embers)-1)])
		}
	})
	for i := range 2 {
		age := (frame + i*5) % flameFrames
		c.rect(flameSize/2-9+i*17+age*(2*i-1)/3+scatter(age, i, 2), 34-age*3, 1, 2-age/8, embers[5-age/4])
	}
}

// firelight is a flickering pool of light around a scorch.
func firelight(c canvas, frame int) {
	side := c.Rect.Dx()
	reach := side/2 - []int{0, 5, 2, 7, 1, 4}[frame]
	for band := range 7 {
		r := reach - band*5
		c.oval(side/2-r, side/2+2-r*4/5, 2*r, r*8/5, faded(mix(hex(0xff6a20), hex(0xffc040), band*16), 11))
	}
	c.oval(side/2-16, side/2-3, 32, 16, faded(hex(0x7a2420), 60))
	c.oval(side/2-13, side/2-1, 26, 12, faded(hex(0x4a1820), 90))
}

// fireglow is what flames light at night: nearly white close to them, and orange further off.
func fireglow(c canvas, frame int) {
	side := c.Rect.Dx()
	reach := side - []int{2, 5, 3, 6, 2, 4}[frame]
	c.each(func(x, y int) {
		dx, dy := 2*x+1-side, 2*y+1-side
		left := max(100-100*(dx*dx+dy*dy)/(reach*reach), 0)
		strength := left * left / 100
		c.dot(x, y, faded(mix(hex(0xff9048), hex(0xfff0d0), strength), uint8(255*strength/100)))
	})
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

const puffFrames = 20

// puff is the life of one ball of smoke, which swells and pales. It is unseen
// for the given percentage of its life, until it has risen clear of its source.
func puff(c canvas, age, unseen, alpha int) {
	life := (age + 1) * 100 / (puffFrames + 1)
	pale := func(t tone) tone { return mix(t, paper.dark, life/2) }
	alpha = alpha * min(max(life-unseen, 0)*5, 100, (100-life)*5/2) / 100
	middle := c.Rect.Dx() / 2
	c.billow(middle, middle, 9+life/4, ramp{shade: pale(soot.shade), base: pale(soot.base), light: pale(soot.light)}, uint8(alpha))
}

func sparks(c canvas, age int) {
	for i, drift := range []int{-5, 4} {
		if life := age - i; life > 0 && life < 9 {
			c.rect(c.Rect.Dx()/2+drift*life/4+scatter(life, i, 2), 20-life*2, 1, 2-life/6, embers[5-life/2])
		}
	}
}

func smoke(c canvas, frame int) {
	for i := range 3 {
		age := (frame + i*3) % effectFrames
		c.billow(11+i*5, 20-age*3/2, 10+age, ramp{shade: soot.light, base: mix(soot.light, paper.dark, 40), light: paper.dark}, uint8(170-age*20))
	}
}
