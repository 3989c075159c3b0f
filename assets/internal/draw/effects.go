package main

import "github.com/limbic/limbic/internal/world/sprite"

// Effects reach half a tile past their own on every side.
const (
	effectSize   = 2 * tile
	effectFrames = 8
)

// strip is a row of square frames.
func strip(size, frames int, paint func(c canvas, frame int)) canvas {
	row := newCanvas(frames*size, size)
	for frame := range frames {
		c := newCanvas(size, size)
		paint(c, frame)
		row.paste(frame*size, 0, c)
	}
	return row
}

func (g gallery) addEffects() {
	for name, paint := range map[string]func(c canvas, frame int){
		"ring": ring, "alert": alert, "steam": steam, "sparkle": sparkle, "notes": notes, "zzz": zzz,
		"stop": stopSign, "smoke": smoke, "water": spatter, "splash": splash, "foam": foam, "flap": dust,
		"heart": hearts, "sweat": sweat, "question": question, "grumble": grumble,
	} {
		g.pictures[sprite.EffectPath(name)] = strip(effectSize, effectFrames, paint)
	}
	g.pictures[sprite.EffectPath("bell")] = strip(3*tile, effectFrames, func(c canvas, frame int) {
		// It lies over an alarm bell, which hangs high on its wall.
		bell := newCanvas(effectSize, effectSize)
		ringingBell(bell, frame)
		c.paste(tile/2, -2, bell)
	})
	g.addFire()
	g.addSprays()
}

func (g gallery) addPart(effect string, part sprite.Part, picture canvas) {
	g.pictures[sprite.EffectPath(part.Of(effect))] = picture
}

// ring is a handset that rattles between spreading waves.
func ring(c canvas, frame int) {
	waves := newCanvas(effectSize, effectSize)
	waves.stamp(7-frame%4/2, 8, yellow, ".* *4 4. 4. 4. *4 .*")
	if frame%4 > 0 {
		waves.stamp(4-frame%4, 5, yellow, "..44 .43. 43.. 43.. 3... 3... 3... 3... 3... 43.. 43.. .43. ..44")
	}
	c.paste(0, 0, waves)
	c.paste(0, 0, waves.mirrored())
	c.stamp(11, 5, red, []string{
		"......443. ...4443333 .443332.32 43332..... 332....... 32........",
		".344...... 3333444... 23.233344. .....23334 .......233 ........23",
	}[frame%2])
}

func alert(c canvas, frame int) {
	hop := []int{0, 1, 2, 2, 1, 0, 0, 0}[frame]
	c.stamp(10, 3-hop, []ramp{yellow, orange}[frame/4], `
		.....4.....
		....443....
		....4#3....
		...43#33...
		...43#33...
		..433#333..
		..4333333..
		.4333#3333.
		43333333332
		22222222222`)
}

func steam(c canvas, frame int) {
	for puff := range 3 {
		age := (frame + puff*3) % effectFrames
		size := 4 + age/2
		x, y := 12+puff*4-size/2+age/2%2, 14-age*3/2
		c.oval(x, y+1, size, size, faded(steel.shade, uint8(150-age*18)))
		c.oval(x, y, size, size, faded(white, uint8(240-age*26)))
	}
}

func sparkle(c canvas, frame int) {
	stars := []string{
		"..... ..... ..*.. ..... .....", "..... ..3.. .3*3. ..3.. .....",
		"..3.. ..4.. 34*43 ..4.. ..3..", "..... ..3.. .3*3. ..3.. .....",
	}
	for i, at := range [][2]int{{4, 6}, {22, 12}, {15, 2}, {6, 19}} {
		if age := (frame + i*2) % effectFrames; age < 6 {
			c.stamp(at[0], at[1], yellow, stars[[]int{0, 1, 2, 2, 3, 0}[age]])
		}
	}
}

func notes(c canvas, frame int) {
	c.stamp(4+frame/2%2, 9-frame, pink, "..43. ..3.3 ..3.. 443.. 332..")
	later := (frame + effectFrames/2) % effectFrames
	c.stamp(22+later/2%2, 9-later, sky, "..44444 ..3...3 ..3...3 443.443 332.332")
}

func zzz(c canvas, frame int) {
	c.stamp(17, 12, sky, "444 .3. 333")
	if frame >= 2 {
		c.stamp(21, 7, sky, "4444 ..3. .3.. 3333")
	}
	if frame >= 4 {
		c.stamp(26, 1, sky, "44444 ...3. ..3.. .3... 33333")
	}
}

func ringingBell(c canvas, frame int) {
	waves := newCanvas(effectSize, effectSize)
	waves.stamp(6-frame%2, 12, yellow, ".* *4 4. 4. 4. 4. *4 .*")
	if frame%4 > 0 {
		waves.stamp(4-frame%4, 8, yellow, "...4 ..43 .43. 43.. 43.. 3... 3... 3... 3... 3... 3... 43.. 43.. .43. ..43 ...4")
	}
	c.paste(0, 0, waves)
	c.paste(0, 0, waves.mirrored())
	gong := red
	if frame%4 < 2 {
		gong = ramp{red.shade, red.base, red.light, white}
	}
	c.stamp(10+frame%2*2, 10, gong, gongGrid)
}

// stopSign is held up beside the head.
func stopSign(c canvas, frame int) {
	y := 7 - frame/2%2
	c.outlined(func(c canvas) {
		c.rect(25, y+10, 1, 11, steel.base)
		c.grid(20, y, common(red), `
			...*****...
			..*33333*..
			.*3433333*.
			*343333333*
			*3*******3*
			*3*******2*
			*333333332*
			.*3333322*.
			..*32222*..
			...*****...`)
	})
}
