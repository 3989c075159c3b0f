package main

import "image/color"

type tone = color.NRGBA

// ramp is one material from shadow to highlight. Shadows lean to violet and
// highlights to yellow, as under warm light.
type ramp struct{ dark, shade, base, light tone }

func hex(rgb uint32) tone {
	return tone{R: uint8(rgb >> 16), G: uint8(rgb >> 8), B: uint8(rgb), A: 255}
}

func newRamp(dark, shade, base, light uint32) ramp {
	return ramp{hex(dark), hex(shade), hex(base), hex(light)}
}

var (
	ink     = hex(0x2a2238)
	white   = hex(0xfffdf5)
	shadow  = faded(hex(0x261c48), 64)
	sunbeam = faded(hex(0xfff0be), 40)

	oak    = newRamp(0x8a5638, 0xb87c48, 0xdca565, 0xf0c688)
	walnut = newRamp(0x472a30, 0x683c34, 0x8a5239, 0xab6d47)
	paper  = newRamp(0xa9a3ad, 0xd3ccc6, 0xf0eadc, 0xfffdf5)
	cream  = newRamp(0xb39a80, 0xd6c2a0, 0xeddfc0, 0xf9f0d9)
	steel  = newRamp(0x666c88, 0x8e97ae, 0xb6bfd0, 0xdde4ec)
	slate  = newRamp(0x2f2d44, 0x3e405a, 0x535874, 0x707896)
	red    = newRamp(0x7c2c42, 0xb03c48, 0xdc5650, 0xf48870)
	orange = newRamp(0x9c4c34, 0xcc6e3c, 0xf0944a, 0xffbc74)
	yellow = newRamp(0xa8742e, 0xdba43a, 0xf7cc50, 0xffea94)
	green  = newRamp(0x245046, 0x34784c, 0x54a454, 0x90d06c)
	teal   = newRamp(0x225664, 0x2c8084, 0x3eaca2, 0x7cd6be)
	blue   = newRamp(0x2c3c78, 0x3c5ea8, 0x5488d8, 0x88b4f0)
	navy   = newRamp(0x242a4a, 0x2e3a64, 0x3e5084, 0x586ea6)
	sky    = newRamp(0x5898d0, 0x7cbce8, 0xa8dcf4, 0xdcf6fc)
	purple = newRamp(0x4c3474, 0x7450a4, 0x9c70cc, 0xc49ce8)
	pink   = newRamp(0x9c4470, 0xd0648c, 0xf08cac, 0xffbccc)
	sage   = newRamp(0x48695e, 0x638a72, 0x83a888, 0xaac8a2)
	denim  = newRamp(0x4c5878, 0x66779a, 0x7d90b0, 0x9fb2cc)
)

func faded(c tone, alpha uint8) tone {
	c.A = alpha
	return c
}

// mix goes the given percentage of the way from a to b.
func mix(a, b tone, percent int) tone {
	part := func(a, b uint8) uint8 { return uint8((int(a)*(100-percent) + int(b)*percent) / 100) }
	return tone{R: part(a.R, b.R), G: part(a.G, b.G), B: part(a.B, b.B), A: part(a.A, b.A)}
}

// inks says which colour each letter of a text grid stands for.
type inks map[rune]tone

// with adds a ramp under four letters, darkest first.
func (k inks) with(letters string, r ramp) inks {
	for i, c := range []tone{r.dark, r.shade, r.base, r.light} {
		k[rune(letters[i])] = c
	}
	return k
}

// common gives the letters that most grids use: a capital is a colour's base
// and the small letter its shade. The digits 1 to 4 are the main material.
func common(main ramp) inks {
	k := inks{'#': ink, '*': white}.with("1234", main)
	for letter, r := range map[rune]ramp{
		'r': red, 'o': orange, 'y': yellow, 'g': green, 't': teal, 'b': blue, 'c': sky,
		'v': purple, 'p': pink, 'w': paper, 's': steel, 'k': slate, 'n': walnut, 'a': oak,
	} {
		k[letter], k[letter-'a'+'A'] = r.shade, r.base
	}
	return k
}
