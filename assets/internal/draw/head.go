package main

import (
	"strings"

	"github.com/limbic/limbic/internal/world/sprite"
)

// A head is drawn in a box 16 pixels wide. Its last rows hold the face.
const (
	headLeft = 4
	headRows = 13
	faceRow  = 6
)

// Faces are 10 by 6 pixels; a side view shows the right half. The letter e is
// a brow, m the mouth, f a flush, q a queasy tint.
const neutral = ".......... .*#....#*. .*#....#*. .f......f. ....uu.... .........."

var faces = map[string]string{
	"happiness":    ".......... ..#....#.. .#.#..#.#. ff......ff ...m**m... ....mm....",
	"sadness":      "...e..e... .ee....ee. .*#....#*. .C......C. .c..mm..c. ...m..m...",
	"acceptance":   ".......... .......... .##....##. PP......PP ...u..u... ....uu....",
	"disgust":      ".......ee. .......... .###...#*. qq......qq ....mmm... ...m..P...",
	"anger":        ".##....##. ..##..##.. .*#....#*. FF......FF ....mm.... ...m..m...",
	"fear":         "iieeiieeiC .*#....#*C .*#....#*. .......... ...m.m.m.. ..m.m.m...",
	"anticipation": ".ee....ee. .#*....#*. .##....##. .f......f. ......m... ....mm....",
	"surprise":     ".ee....ee. .*#....#*. .*#....#*. .......... ....mm.... ....mm....",
}

const (
	frontSkull = `
		....33333333.... ...3333333333... ..333333333333.. ..333333333333.. ..333333333333.. ..333333333333..
		.23333333333332. .23333333333332. ..333333333332.. ..233333333322.. ...2233333322...`
	sideSkull = `
		....33333333.... ...3333333333... ..333333333333.. ..333333333333.. ..333333333333.. ..333333333333..
		..333333323333.. .3333333322333.. ..33333333322... ..3333333322.... ...22333222.....`
)

func (p person) paintHead(c canvas, top int, facing sprite.Facing, face string) {
	skin := common(p.skin)
	skin['e'], skin['m'], skin['u'] = mix(p.hair.dark, ink, 50), mix(red.dark, ink, 60), mix(p.skin.dark, red.dark, 45)
	skin['f'], skin['F'] = mix(p.skin.base, red.base, 28), mix(p.skin.base, red.base, 65)
	skin['q'], skin['i'] = mix(p.skin.base, green.base, 55), mix(p.skin.base, blue.light, 60)
	hair := common(p.hair)
	features := newCanvas(16, headRows+1)
	skull, locks := frontSkull, p.style.front
	switch facing {
	case sprite.Down:
		p.paintFace(features, skin, face)
	case sprite.Up:
		locks = p.style.back()
	default:
		skull, locks = sideSkull, p.style.side
		whole := newCanvas(16, headRows+1)
		p.paintFace(whole, skin, face)
		half := newCanvas(8, headRows+1)
		half.paste(-8, 0, whole)
		features.paste(2, 0, half)
	}
	c.grid(headLeft, top+2, skin, skull)
	fringeShadow := inks{'1': p.skin.shade, '2': p.skin.shade, '3': p.skin.shade, '4': p.skin.shade, 'R': p.skin.shade}
	under := newCanvas(16, headRows)
	under.grid(0, p.style.top+1, fringeShadow, locks)
	under.each(func(x, y int) {
		if c.NRGBAAt(headLeft+x, top+y) == p.skin.base {
			c.dot(headLeft+x, top+y, under.NRGBAAt(x, y))
		}
	})
	c.paste(headLeft, top, features)
	c.grid(headLeft, top+p.style.top, hair, locks)
	p.paintHat(c, top, facing)
}

func (p person) paintFace(c canvas, skin inks, face string) {
	whiskers := common(p.hair)
	if p.has(beard) {
		c.grid(2, 9, whiskers, "2..........2 333......332 2333....3322 .2333333322. ...222222...")
	}
	if p.has(glasses) {
		rims := inks{'x': slate.light, 'o': mix(p.skin.light, sky.light, 45)}
		c.grid(2, faceRow, rims, "............ xooooxxoooox .oooo..oooo.")
	}
	c.grid(3, faceRow, skin, face)
	if p.has(moustache) {
		c.grid(5, 9, whiskers, ".2332. 2....2")
	}
}

func (p person) paintHat(c canvas, top int, facing sprite.Facing) {
	var crown, brim string
	switch {
	case p.has(helmet):
		crown = "......4444...... ....33344333.... ...4333443332... ..43333RR33332.. ..43333RR33332.. ..333333333322.."
		brim = "2444444444444442"
	case p.has(strawHat):
		c.grid(headLeft-1, top-1, common(cream).with("abcd", p.accent),
			"......444433...... .....44333332..... ....4433333332.... ....cccccccbbb.... .4444333333333332. 443333333333333322 .22222......22222.")
	case p.has(peakedCap):
		crown = "................ ....44443333.... ...4433333332... ..433333333332.. .4333333333332.. .33333333333322."
		brim = map[sprite.Facing]string{sprite.Down: "..244444444442..", sprite.Left: "444444422222222.", sprite.Up: ".22222....22222."}[facing]
	}
	c.grid(headLeft, top-1, common(p.accent), crown+" "+brim)
	if p.has(badge) && facing != sprite.Up {
		c.grid(headLeft+map[sprite.Facing]int{sprite.Down: 7, sprite.Left: 3}[facing], top+1, common(yellow), "44 33 32")
	}
}

// hairstyle is hair seen from the front and the left, from row top of the head.
type hairstyle struct {
	top         int
	front, side string
	behind      string // only where the front's outline would be wrong
}

// back fills the outline of the front view with strands, down to the nape.
func (h hairstyle) back() string {
	if h.behind != "" {
		return h.behind
	}
	rows := strings.Fields(h.front)
	for h.top+len(rows) < 11 {
		rows = append(rows, "..2..........2..")
	}
	for y, row := range rows {
		filled := []byte(row)
		for x := strings.IndexAny(row, "1234") + 1; y+h.top > 3 && x < strings.LastIndexAny(row, "1234"); x++ {
			filled[x] = '3'
			if y == len(rows)-1 || x > 11 || y+h.top > 6 && (x+y/3)%3 == 0 {
				filled[x] = '2'
			}
		}
		rows[y] = string(filled)
	}
	return strings.Join(rows, " ")
}
