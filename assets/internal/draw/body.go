package main

import (
	"image"

	"github.com/limbic/limbic/internal/world/sprite"
)

// garment is a torso eight pixels wide. The digits are the shirt, and a to d the accent.
type garment struct{ front, side, back string }

const (
	plainBack = "22222222 43333332 33333332 33333332 33333332 22222222"
	plainSide = "222222 433332 333332 333332 333332 222222"
)

var (
	jumper      = garment{"32dddd23 433dd332 43333332 33333332 33333332 22222222", "d22222 433332 333332 333332 333332 222222", plainBack}
	cardigan    = garment{"32bbbb23 434cc432 434cc432 332cc232 332cc232 222bb222", "b22222 c43332 c33332 c33332 c33332 b22222", plainBack}
	shirtAndTie = garment{"3**bb**3 433cc332 433cc332 333cb332 333cb332 22222222", "**2222 c33332 c33332 b33332 333332 222222", plainBack}
	suit        = garment{"4**bb**4 34*cc*42 34*cc*42 334cb432 33344332 22211222", "**2222 c*4332 c43332 b33332 333332 222222", plainBack}
	hoodie      = garment{"44222244 33d33d32 33d33d32 33333332 32222232 22222222", "222444 d33442 d33332 333332 223332 222222", "24444442 32444422 33222232 33333332 33333332 22222222"}
	stripes     = garment{"32222223 cccccccb 43333332 cccccccb 33333332 bbbbbbbb", "222222 cccccb 333332 cccccb 333332 bbbbbb", "22222222 cccccccb 33333332 cccccccb 33333332 bbbbbbbb"}
	apron       = garment{"32b22b23 33cccc32 33cddc32 bccccccb 3cbbbbc2 2cccccc2", "2b2222 cc3332 cc3332 ccbbbb cc3332 cc2222", "22b22b22 43333332 33333332 bbbccbbb 333bb332 22222222"}
)

// stance places the limbs for one frame. Side views face left.
type stance struct {
	facing    sprite.Facing
	seated    bool
	neck, hip int            // the first rows of torso and legs
	stride    int            // -1, 0 or 1: which foot leads
	hands     [2]image.Point // top left of each: left then right, or far then near
}

func newStance(p person, action sprite.Action, facing sprite.Facing, frame int) stance {
	drop := sprite.FaceOffset(action, frame).Y
	s := stance{facing: facing, neck: 19 + drop, hip: 25 + drop}
	reach := 4
	if p.has(child) {
		s.neck, s.hip, reach = s.neck+4, s.hip+2, 2
	}
	s.seated = action == sprite.Sit || action == sprite.SitUse || action == sprite.SitTalk
	if action == sprite.Walk || action == sprite.CarryWalk {
		s.stride = []int{1, 0, -1, 0}[frame]
	}
	front := [2]image.Point{{6, reach - s.stride}, {16, reach + s.stride}}
	side := [2]image.Point{{11 - 3*s.stride, reach}, {11 + 3*s.stride, reach}}
	switch action {
	case sprite.Sit:
		front, side[1] = [2]image.Point{{7, reach}, {15, reach}}, image.Pt(9, reach-1)
	case sprite.Use, sprite.SitUse:
		front = [2]image.Point{{8, reach - 1 - frame}, {14, reach - 2 + frame}}
		side = [2]image.Point{{4, 1 + frame}, {5, 3 - frame}}
		if facing == sprite.Up {
			front = [2]image.Point{{5, 2 * frame}, {17, 2 - 2*frame}}
		}
	case sprite.Talk, sprite.SitTalk:
		front = [][2]image.Point{{{6, reach}, {19, -1}}, {{4, 2}, {19, 2}}}[frame]
		side[1] = image.Pt(4+frame, 2*frame)
	case sprite.Carry, sprite.CarryWalk:
		front = [2]image.Point{{5, reach - 1}, {17, reach - 1}}
		side = [2]image.Point{{6, reach - 2}, {7, reach - 1}}
	}
	s.hands = front
	if facing == sprite.Left {
		s.hands = side
	}
	for i := range s.hands {
		s.hands[i].Y += s.neck
	}
	return s
}

func (p person) paintBody(c canvas, s stance) {
	cloth := common(p.shirt).with("abcd", p.accent)
	if s.facing == sprite.Left {
		p.paintArm(c, image.Pt(11, s.neck+1), s.hands[0], p.shirt.dark)
		c.grid(9, s.neck, cloth, p.top.side)
		p.paintSideLegs(c, s)
		p.paintBackpack(c, s)
		p.paintArm(c, image.Pt(11, s.neck+1), s.hands[1], mix(p.shirt.shade, p.shirt.dark, 35))
		return
	}
	torso := p.top.front
	if s.facing == sprite.Up {
		torso = p.top.back
	}
	c.grid(8, s.neck, cloth, torso)
	p.paintFrontLegs(c, s)
	p.paintBackpack(c, s)
	p.paintArm(c, image.Pt(6, s.neck+1), s.hands[0], mix(p.shirt.base, p.shirt.shade, 60))
	p.paintArm(c, image.Pt(16, s.neck+1), s.hands[1], mix(p.shirt.shade, p.shirt.dark, 25))
}

// paintStripes carries the shirt's stripes on over the sleeves and trousers.
func (p person) paintStripes(c canvas, s stance) {
	for y := s.neck + 1; y < soleRow; y += 2 {
		for x := range sprite.FrameWidth {
			if under := c.NRGBAAt(x, y); under.A == 255 && under != p.skin.base {
				c.dot(x, y, p.accent.base)
			}
		}
	}
}

func (p person) paintBackpack(c canvas, s stance) {
	if !p.has(backpack) {
		return
	}
	switch s.facing {
	case sprite.Down:
		c.grid(8, s.neck, common(orange), ".3....3. .3....3. .3YYYY3. .2....2. 2......2")
	case sprite.Up:
		c.grid(8, s.neck, common(orange), ".444444. 44333332 41111112 433YY332 43222232 43333332 .222222.")
	default:
		c.grid(14, s.neck-1, common(orange), "..443. 344332 .31112 .4333Y .43322 .43322 ..222.")
	}
}

func (p person) paintArm(c canvas, shoulder, hand image.Point, sleeve tone) {
	forearm := sleeve
	if p.has(shortSleeves) {
		forearm = p.skin.shade
	}
	for _, d := range []image.Point{{0, 0}, {1, 0}, {0, 1}, {1, 1}} {
		c.line(forearm, shoulder.X+d.X, shoulder.Y+d.Y, hand.X+d.X, hand.Y+d.Y)
	}
	c.rect(shoulder.X, shoulder.Y, 2, 2, sleeve)
	c.rect(hand.X, hand.Y, 2, 2, p.skin.base)
}

// soleRow is the lowest row of a standing figure, above its rim.
const soleRow = 29

func (p person) shin() tone {
	if p.has(skirt) {
		return p.skin.shade
	}
	return p.legs.base
}

func (p person) paintFrontLegs(c canvas, s stance) {
	if s.seated && s.facing == sprite.Up {
		c.rect(8, s.hip, 8, 1, p.legs.shade)
		return
	}
	for i, x := range []int{8, 13} {
		sole := soleRow
		if s.stride == 2*i-1 {
			sole -= 2
		}
		c.rect(x, s.hip, 3, sole-s.hip, p.shin())
		c.rect(x, sole, 3, 1, walnut.shade)
	}
	c.rect(8, s.hip, 8, 1, p.legs.base)
	switch {
	case s.seated:
		c.rect(7, s.hip, 10, 1, p.legs.light)
	case p.has(skirt):
		c.rect(7, s.hip+1, 10, 1, p.legs.shade)
	default:
		c.rect(11, s.hip+1, 2, 1, p.legs.shade)
	}
}

func (p person) paintSideLegs(c canvas, s stance) {
	if s.seated {
		c.rect(6, s.hip, 2, soleRow-s.hip, p.shin())
		c.rect(6, s.hip-1, 9, 2, p.legs.base)
		c.rect(5, soleRow, 3, 1, walnut.shade)
		return
	}
	for i, colour := range []tone{mix(p.shin(), ink, 30), p.shin()} {
		foot := 11 + (1-2*i)*s.stride*3
		for d := range 3 {
			c.line(colour, 11+d, s.hip, foot+d, soleRow-1)
		}
		c.rect(foot-1, soleRow, 4, 1, walnut.shade)
	}
	c.rect(9, s.hip, 6, 1, p.legs.base)
	if p.has(skirt) {
		c.rect(8, s.hip+1, 8, 1, p.legs.shade)
	}
}
