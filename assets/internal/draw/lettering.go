package main

// letters are 3 by 5 pixels. There are only those that the signs need.
var letters = map[rune]string{
	'A': ".x. x.x xxx x.x x.x", 'B': "xx. x.x xx. x.x xx.", 'C': ".xx x.. x.. x.. .xx", 'E': "xxx x.. xx. x.. xxx",
	'F': "xxx x.. xx. x.. x..", 'H': "x.x x.x xxx x.x x.x", 'I': "xxx .x. .x. .x. xxx", 'L': "x.. x.. x.. x.. xxx",
	'O': "xxx x.x x.x x.x xxx", 'P': "xxx x.x xxx x.. x..", 'R': "xx. x.x xx. x.x x.x", 'S': ".xx x.. .x. ..x xx.",
	'T': "xxx .x. .x. .x. .x.", 'Y': "x.x x.x .x. .x. .x.", '1': ".x. xx. .x. .x. xxx", '2': "xx. ..x .x. x.. xxx",
	'3': "xx. ..x .x. ..x xx.", '+': "... .x. xxx .x. ...", '=': "... xxx ... xxx ...",
	'N': "xxx x.x x.x x.x x.x", 'K': "x.x x.x xx. x.x x.x", 'W': "x.x x.x xxx xxx x.x", 'V': "x.x x.x x.x x.x .x.",
}

// write paints words with each pixel of a letter so many wide and high.
func (c canvas) write(x, y, size int, t tone, words string) {
	line := newCanvas(4*len(words), 5)
	for i, letter := range words {
		line.grid(4*i, 0, inks{'x': t}, letters[letter])
	}
	line.each(func(i, j int) { c.rect(x+i*size, y+j*size, size, size, line.NRGBAAt(i, j)) })
}
