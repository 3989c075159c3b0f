package main

import "github.com/limbic/limbic/internal/world/sprite"

var (
	spring = ramp{blue.shade, blue.base, sky.shade, sky.light}
	froth  = ramp{steel.shade, mix(steel.base, sky.base, 40), mix(white, sky.light, 50), white}
)

// addSprays draws what flies from the hands when an effect is aimed.
func (g gallery) addSprays() {
	g.addPart("water", sprite.Jet, strip(tile, effectFrames, waterJet))
	g.addPart("foam", sprite.Jet, strip(effectSize, effectFrames, func(c canvas, frame int) {
		c.billow(tile, tile, 4+frame*3/2, froth, uint8(250-frame*12))
	}))
	g.addPart("splash", sprite.Thrown, strip(effectSize, effectFrames, thrownWater))
	g.addPart("flap", sprite.Thrown, strip(effectSize, effectFrames, swipe))
}

// waterJet is tight at the nozzle, and frays into drops.
func waterJet(c canvas, frame int) {
	thick := 2 + frame/3
	c.round(4, 8-thick/2, 8, thick+1, spring.shade)
	c.rect(4, 8-thick/2, 8, thick, spring.base)
	c.rect(5, 8-thick/2, 4, 1, white)
	for drop := range frame / 2 {
		c.rect(2+scatter(drop, frame, 11), 8+(drop%2*2-1)*(3+scatter(frame, drop, frame/2+1)), 2, 1, []tone{spring.light, spring.base}[drop%2])
	}
}

// drops fly out from the middle of the picture and fall.
func (c canvas) drops(count, frame int) {
	for i := range count {
		age := (frame + i*3) % effectFrames
		x, y := 15+(i*2-count+1)*(age+2)*3/(2*count), 18-age*(7+i%3-age)*4/5
		c.rect(x, y, 2, 3-age/4, spring.shade)
		c.rect(x, y, 2-age/5, 2-age/4, []tone{white, spring.light, spring.base}[i%3])
	}
}

func spatter(c canvas, frame int) {
	steam(c, frame)
	c.ring(10-frame%4*2, 17-frame%4, 12+frame%4*4, 5+frame%4*2, faded(spring.light, uint8(230-frame%4*50)))
	c.drops(10, frame)
}

func splash(c canvas, frame int) {
	c.oval(5, 16, 22, 8, faded(spring.base, 150))
	spatter(c, frame)
}

// thrownWater is a bucketful in the air, flying to the right.
func thrownWater(c canvas, frame int) {
	long, thick := 12+frame*2, 6+frame/2
	left := tile - long/2
	for i, t := range []tone{spring.shade, spring.base} {
		c.oval(left, 14, long-2, 5-2*i, t)
		c.oval(left+long/2-1, tile-thick/2, long/2+1-i, thick-2*i, t)
	}
	c.rect(left+long/2+1, tile-thick/2+1, long/4, 1, white)
	c.rect(left+3, 15, long/3, 1, spring.light)
	for drop := range 2 + frame {
		c.rect(left+scatter(drop, 1, long), 15+(drop%2*2-1)*(thick/2+2+scatter(drop, 2, 3)), 2, 2, []tone{spring.light, spring.base, spring.shade}[drop%3])
	}
}

func foam(c canvas, frame int) {
	for i := range 4 {
		age := (frame + i*2) % effectFrames
		c.billow(tile+(i*2-3)*(age+3)/4, 19-age*(1+i%2)/2, 9+age, froth, uint8(250-age*24))
	}
}

// swipe is a cloth that cracks to the right, and then only the gust from it.
func swipe(c canvas, frame int) {
	if frame < 3 {
		c.outlined(func(c canvas) {
			for x := range 12 {
				cloth, wide := pink, min(4+x, 8)
				if x == 7 || x == 9 {
					cloth = paper
				}
				ripple := []int{0, 0, 1, 1, 1, 0, 0, -1, -1, -1}[(x+frame*4)%10]
				c.rect(7+x, tile-wide/2+ripple, 1, wide, []tone{cloth.light, cloth.base, cloth.shade}[ripple+1])
			}
		})
	}
	for i := range 2 {
		x, h := 21+i*4, 3+frame/2+i*2
		c.line(faded(white, uint8(250-frame*18)), x, tile-h, x+2, tile-h/2, x+2, tile+h/2, x, tile+h)
	}
}

func dust(c canvas, frame int) {
	age := frame % 4
	for _, side := range []int{-1, 1} {
		c.billow(tile+side*(4+age*2), 20-age, 6+age, paper, uint8(220-age*50))
	}
	sparks(c, frame+1)
}
