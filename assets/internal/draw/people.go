package main

import (
	"fmt"

	"github.com/limbic/limbic/internal/world/sprite"
)

// person is one look.
type person struct {
	skin, hair ramp
	style      hairstyle
	top        garment
	shirt      ramp
	accent     ramp // of a tie, stripes, an apron or a hat
	legs       ramp
	features   feature
}

type feature int

const (
	glasses feature = 1 << iota
	beard
	moustache
	skirt
	shortSleeves
	peakedCap
	badge
	helmet
	child
	backpack
	strawHat
	stripedLimbs
)

func (p person) has(f feature) bool { return p.features&f != 0 }

var (
	fair  = newRamp(0xc47c6c, 0xeab094, 0xfcd4b4, 0xffe8d0)
	peach = newRamp(0xb06c54, 0xdc9c74, 0xf2bc90, 0xfcd4ac)
	tan   = newRamp(0x94583c, 0xbc8054, 0xd8a06c, 0xeabc88)
	brown = newRamp(0x6c3c2c, 0x9c6440, 0xbc8254, 0xcc9464)
	deep  = newRamp(0x5c342c, 0x7c4c36, 0x9a6444, 0xb47c54)

	black    = newRamp(0x221c30, 0x2e2840, 0x3e3650, 0x5e5676)
	chestnut = newRamp(0x44262a, 0x60362c, 0x824c32, 0xac7044)
	ginger   = newRamp(0x782e28, 0xa8442a, 0xd46432, 0xf49450)
	blond    = newRamp(0xa06c34, 0xcc9c44, 0xecc464, 0xfce89c)
	silver   = newRamp(0x747088, 0x9c9aac, 0xc6c4d0, 0xeceaf0)
)

func cast() map[string]person {
	people := map[string]person{
		"ada":         {fair, ginger, longHair, cardigan, green, paper, navy, 0},
		"ben":         {peach, blond, spikyHair, shirtAndTie, blue, yellow, slate, 0},
		"cleo":        {deep, black, afro, jumper, yellow, paper, teal, skirt},
		"dev":         {brown, black, partedHair, hoodie, red, paper, navy, glasses},
		"eli":         {tan, chestnut, shortHair, stripes, paper, orange, navy, beard},
		"fay":         {fair, pink, bob, jumper, purple, paper, slate, skirt},
		"gus":         {peach, silver, balding, cardigan, teal, paper, walnut, moustache},
		"hana":        {peach, black, bun, cardigan, pink, paper, denim, 0},
		"manager":     {tan, silver, partedHair, suit, slate, red, slate, 0},
		"child":       {peach, chestnut, pigtails, stripes, yellow, red, blue, child | shortSleeves},
		"firefighter": {brown, black, shortHair, stripes, navy, yellow, navy, helmet},
		"policeman":   {peach, chestnut, shortHair, shirtAndTie, blue, navy, navy, peakedCap | badge | moustache},
		"teacher":     {brown, chestnut, bun, cardigan, purple, cream, navy, skirt | glasses},
		"student":     {deep, black, spikyHair, hoodie, green, paper, navy, child},
		"mother":      {peach, chestnut, longHair, jumper, red, cream, teal, skirt},
		"mentor":      {peach, silver, balding, cardigan, orange, cream, walnut, beard | glasses},
		"novice":      {tan, chestnut, spikyHair, jumper, teal, paper, navy, backpack | shortSleeves},
		"warden":      {deep, black, shortHair, stripes, orange, paper, slate, helmet},
		"shopkeeper":  {fair, chestnut, shortHair, apron, paper, green, slate, peakedCap | moustache},
		"guard":       {tan, black, shortHair, shirtAndTie, navy, slate, slate, peakedCap | badge},
		"prisoner1":   {peach, ginger, spikyHair, stripes, paper, slate, paper, stripedLimbs | beard},
		"prisoner2":   {deep, black, afro, stripes, paper, slate, paper, stripedLimbs},
		"prisoner3":   {fair, blond, ponytail, stripes, paper, slate, paper, stripedLimbs},
		"prisoner4":   {brown, silver, balding, stripes, paper, slate, paper, stripedLimbs | glasses | moustache},
	}
	for i, p := range []person{
		{tan, black, longHair, jumper, orange, paper, navy, 0},
		{fair, chestnut, partedHair, shirtAndTie, paper, blue, navy, glasses},
		{deep, black, shortHair, hoodie, green, paper, slate, 0},
		{fair, blond, ponytail, stripes, paper, red, blue, shortSleeves},
		{brown, teal, headscarf, cardigan, cream, teal, navy, skirt},
		{fair, ginger, spikyHair, jumper, navy, paper, oak, beard},
		{brown, black, afro, cardigan, sky, paper, slate, glasses},
		{peach, silver, bun, cardigan, purple, cream, slate, skirt | glasses},
		{peach, chestnut, shortHair, jumper, yellow, red, blue, peakedCap | shortSleeves},
		{deep, black, ponytail, suit, red, yellow, slate, skirt},
		{brown, black, balding, shirtAndTie, pink, navy, slate, beard},
		{peach, blue, bob, hoodie, slate, sky, denim, 0},
		{tan, ginger, pigtails, stripes, teal, paper, navy, 0},
		{deep, silver, shortHair, suit, sage, red, slate, 0},
		{fair, blond, longHair, jumper, blue, paper, paper, skirt | shortSleeves},
		{fair, black, spikyHair, stripes, purple, yellow, slate, shortSleeves},
		{tan, silver, shortHair, apron, sky, walnut, slate, strawHat | beard},
		{deep, black, pigtails, jumper, pink, paper, purple, child | skirt},
		{fair, silver, bob, cardigan, red, cream, slate, skirt | glasses},
		{brown, black, shortHair, stripes, paper, blue, red, child | shortSleeves | backpack},
		{peach, ginger, bun, apron, yellow, paper, walnut, skirt},
		{deep, silver, balding, cardigan, oak, paper, navy, glasses | moustache},
		{tan, purple, headscarf, jumper, sage, yellow, slate, skirt},
		{fair, ginger, shortHair, hoodie, orange, blue, denim, child | peakedCap},
		{brown, chestnut, longHair, jumper, paper, teal, teal, strawHat | skirt | shortSleeves},
		{peach, black, partedHair, suit, navy, yellow, navy, moustache},
		{deep, chestnut, afro, apron, purple, orange, slate, shortSleeves},
		{fair, blond, bob, stripes, green, paper, blue, child},
		{brown, silver, bun, jumper, teal, yellow, red, skirt},
		{tan, green, spikyHair, hoodie, purple, paper, slate, backpack},
		{peach, silver, shortHair, shirtAndTie, cream, sage, walnut, peakedCap | glasses},
		{tan, black, ponytail, cardigan, yellow, navy, denim, glasses},
	} {
		people[fmt.Sprint("person", i+1)] = p
	}
	return people
}

func (g gallery) addPeople() {
	for name, p := range cast() {
		g.pictures[sprite.PersonPath(name)] = p.sheet()
	}
}

func (p person) sheet() canvas {
	sheet := newCanvas(sprite.SheetWidth, sprite.SheetHeight)
	for facing := sprite.Down; facing <= sprite.Up; facing++ {
		for action := sprite.Stand; action <= sprite.SitTalk; action++ {
			for frame := range action.Frames() {
				at := sprite.Frame(action, facing, frame).Min
				sheet.paste(at.X, at.Y, p.figure(action, facing, frame, neutral))
			}
		}
		// An overlay holds only the pixels in which a face differs from the neutral one.
		plain := p.figure(sprite.Stand, facing, 0, neutral)
		for _, emotion := range sprite.Emotions {
			place, _ := sprite.Face(emotion, facing)
			moved := p.figure(sprite.Stand, facing, 0, faces[emotion])
			moved.each(func(x, y int) {
				if t := moved.NRGBAAt(x, y); t != plain.NRGBAAt(x, y) {
					sheet.dot(place.Min.X+x, place.Min.Y+y, t)
				}
			})
		}
	}
	return sheet
}

func (p person) figure(action sprite.Action, facing sprite.Facing, frame int, face string) canvas {
	if facing == sprite.Right {
		return p.figure(action, sprite.Left, frame, face).mirrored()
	}
	c := newCanvas(sprite.FrameWidth, sprite.FrameHeight)
	s := newStance(p, action, facing, frame)
	if !s.seated {
		c.oval(5, 27, 14, 5, shadow)
	}
	c.outlined(func(c canvas) {
		p.paintBody(c, s)
		if p.has(stripedLimbs) {
			p.paintStripes(c, s)
		}
		p.paintHead(c, s.neck-headRows, facing, face)
	})
	return c
}
