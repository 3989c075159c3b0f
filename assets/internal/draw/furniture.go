package main

import "slices"

// furniture gets new pieces at its end, because maps know its tiles by number.
func furniture() []piece {
	return slices.Concat(desks(), seats(), machines(), kitchenPieces(), furnishings(), plants(), wallPieces(),
		schoolPieces(), emergencyPieces(), shopPieces(), frontPieces(), streetPieces(), vehicles(),
		homePieces(), gardenPieces(), marketPieces(), craftPieces(), prisonPieces(), oldTownPieces(), storePieces())
}

// grounded paints a rimmed thing over a soft shadow that spans w pixels from x.
func (c canvas) grounded(x, w int, paint func(canvas)) {
	c.round(x, c.Rect.Dy()-6, w, 6, shadow)
	c.outlined(paint)
}

// tabletop is a wooden surface with its grain and front edge.
func (c canvas) tabletop(x, y, w, h int, wood ramp) {
	c.rect(x, y, w, h, mix(wood.base, wood.light, 35))
	for j := 1; j < h-1; j += 2 {
		for i := 0; i+6 < w; i += 6 {
			if scatter(i, j, 4) == 0 {
				c.rect(x+i+j%3, y+j, 5, 1, mix(wood.base, wood.shade, 12))
			}
		}
	}
	c.rect(x, y+h-1, w, 1, wood.light)
	c.rect(x, y+h, w, 2, wood.shade)
}

// lying paints a small grid that lies on a surface, with a thin shadow.
func (c canvas) lying(x, y int, main ramp, rows string) {
	shade := common(main)
	for letter := range shade {
		shade[letter] = faded(shadow, 90)
	}
	c.grid(x+1, y+1, shade, rows)
	c.grid(x, y, common(main), rows)
}

// Small things for desks, counters and shelves.
const (
	mugGrid    = "4nn4. 33333 3332.3 33223"
	sheetGrid  = "****** *sss** ****** *ssss* ****** *ss*** WWWWWW"
	booksGrid  = ".3333334. .2******. RRRRRRRR. r*******. .YYYYYYYY .y*******"
	cactusGrid = "..P.. ..G.. G.Gg. GGGgG ..Ggg .OOO. .Ooo."
	photoGrid  = "333333 3CCCC3 3CoCy3 3GRGB3 222222"
	pensGrid   = "R..B R.YB 3333 3332 3332"
	lampGrid   = "..3443.. .333333. 22222222 ...YY... ....s... ....s... ....s... ..SSSs.."
)
