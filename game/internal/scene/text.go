package scene

import (
	"image"
	"image/color"
	"math"
	"sort"
	"strings"

	"github.com/hajimehoshi/ebiten/v2/text/v2"

	"github.com/limbic/limbic/ui/fonts"
	"github.com/limbic/limbic/ui/palette"
)

// style is a font at a size.
type style uint8

const (
	styleTag style = iota
	styleTitle
	styleBody
	styleCount
)

var styleFonts = [styleCount]struct {
	family fonts.Family
	size   float64
}{styleTag: {fonts.Medium, 10.5}, styleTitle: {fonts.Medium, 12}, styleBody: {fonts.Regular, 12}}

// widestLine is in interface pixels. A longer label ends in an ellipsis.
const widestLine = 240

type phrase struct {
	style style
	text  string
}

// textCache keeps each line of text that has been drawn as one picture.
type textCache struct {
	faces   [styleCount]text.Face
	sizes   [styleCount]float64
	phrases map[phrase]patch
	// fits holds phrases as they were shortened to fit a width.
	fits map[fit]phrase
}

type fit struct {
	phrase
	width int
}

func newTextCache(scale float64) textCache {
	l := textCache{phrases: map[phrase]patch{}, fits: map[fit]phrase{}}
	set := fonts.NewSet(scale)
	for s, font := range styleFonts {
		l.faces[s], l.sizes[s] = set.Face(font.family, font.size), set.Pixels(font.size)
	}
	return l
}

func (l *textCache) lineHeight(s style) int { return round(l.sizes[s] * 1.25) }

func (k *ink) wrap(s style, sentence string, width float64, mostLines int) []string {
	return wrap(sentence, width*k.scale, mostLines, func(line string) float64 { return text.AdvanceAt(line, len(line), k.faces[s]) })
}

// fitted shortens a phrase to a width in device pixels.
func (k *ink) fitted(p phrase, width int) phrase {
	short, ok := k.fits[fit{p, width}]
	if !ok {
		short = phrase{p.style, strings.Join(k.wrap(p.style, p.text, float64(width)/k.scale, 1), "")}
		k.fits[fit{p, width}] = short
	}
	return short
}

// textPatch returns the picture of a line of text. It has a margin of one pixel at each side, for glyphs that overhang.
func (k *ink) textPatch(p phrase) patch {
	found, ok := k.phrases[p]
	if !ok {
		face := k.faces[p.style]
		line := strings.Join(k.wrap(p.style, p.text, widestLine, 1), "")
		found = k.atlas.reserve(image.Pt(int(math.Ceil(text.AdvanceAt(line, len(line), face)))+2, k.lineHeight(p.style)))
		var options text.DrawOptions
		baseline := math.Round(k.sizes[p.style] * 0.97)
		options.GeoM.Translate(float64(found.rect.Min.X+1), float64(found.rect.Min.Y)+baseline-face.Metrics().HAscent)
		text.Draw(cropped(found.texture, found.rect), line, face, &options)
		k.phrases[p] = found
	}
	return found
}

func (k *ink) measure(p phrase) image.Point { return k.textPatch(p).rect.Size() }

func (k *ink) write(p phrase, topLeft image.Point, c color.NRGBA) {
	from := k.textPatch(p)
	k.add(from, quadAt(vecOf(topLeft), vecOf(from.rect.Size())), c)
}

func (k *ink) tagSize(label string) image.Point {
	return k.measure(phrase{styleTag, label}).Add(image.Pt(2*k.px(3), 0))
}

// tag writes a label on a rounded background. r should be of tagSize.
func (k *ink) tag(label string, r image.Rectangle, letters, plate color.NRGBA) {
	k.roundedRect(r, k.px(4), plate)
	k.write(phrase{styleTag, label}, r.Min.Add(image.Pt(k.px(3), 0)), letters)
}

var tagPlate = palette.Fade(shade, 0.8)

// wrap breaks a sentence at spaces, and inside a word that is itself too wide.
// What does not fit in mostLines gives way to an ellipsis.
func wrap(sentence string, width float64, mostLines int, measure func(string) float64) []string {
	var lines []string
	rest := []rune(strings.Join(strings.Fields(sentence), " "))
	for len(rest) > 0 {
		fits := fittingRunes(rest, "", width, measure)
		if fits == len(rest) {
			return append(lines, string(rest))
		}
		if len(lines) == mostLines-1 {
			return append(lines, strings.TrimSpace(string(rest[:fittingRunes(rest, "…", width, measure)]))+"…")
		}
		end, next := fits, fits
		for i := fits; i > 0; i-- {
			if rest[i] == ' ' {
				end, next = i, i+1
				break
			}
		}
		lines, rest = append(lines, string(rest[:end])), rest[next:]
	}
	return lines
}

// fittingRunes returns how many runes fit in width with the suffix after them. It is at least one, so that
// wrapping always makes progress.
func fittingRunes(runes []rune, suffix string, width float64, measure func(string) float64) int {
	longest := min(len(runes), int(width)+1)
	if measure(string(runes[:longest])+suffix) <= width {
		return longest
	}
	return max(sort.Search(longest, func(n int) bool { return measure(string(runes[:n+1])+suffix) > width }), 1)
}
