// Package palette holds the colours of the window and of feelings.
package palette

import (
	"image/color"
	"math"

	"github.com/limbic/limbic/internal/session/view"
)

// The colours of surfaces, from the back to the front, and of what is on them.
var (
	Background = rgb(0x12141c)
	Panel      = rgb(0x1b1e2a)
	Card       = rgb(0x252a3a)
	Line       = rgb(0x343b50)
	Text       = rgb(0xe8eaf2)
	Dim        = rgb(0x949bb3)
	Accent     = rgb(0x6ea8fe)
)

// Ghost is the colour of whatever belongs to a compared branch.
var Ghost = rgb(0xd6ecff)

// Past is the colour of the controls while the window shows the past.
var Past = rgb(0xffd24a)

// Neutral is the colour of having no feeling either way.
var Neutral = rgb(0x9a9eab)

// Emotions colours the low and the high end of each axis, as view.Emotions names them.
var Emotions = [4][2]color.NRGBA{
	{rgb(0x5b8def), rgb(0xffd24a)},
	{rgb(0xb07be8), rgb(0x8fd96b)},
	{rgb(0x2fc6b0), rgb(0xff6259)},
	{rgb(0x6fd3ff), rgb(0xffa04a)},
}

// Moods rarely stray far from neutral, so colour saturates early.
const (
	greyWithin = 0.02
	fullAt     = 0.2
)

// Emotion is the colour of a named emotion, and Neutral for any other name.
func Emotion(name string) color.NRGBA {
	for axis, ends := range view.Emotions {
		for end, emotion := range ends {
			if emotion == name {
				return Emotions[axis][end]
			}
		}
	}
	return Neutral
}

// Axis is the colour of the end of an axis that a value leans to.
func Axis(axis int, value float64) color.NRGBA {
	if value < 0.5 {
		return Emotions[axis][0]
	}
	return Emotions[axis][1]
}

// Mood returns the colour of a mood or an opinion: Neutral when it is calm, shading toward the colour of its
// strongest emotion as that grows.
func Mood(mood view.Mood) color.NRGBA {
	strongest := 0
	for axis, value := range mood {
		if math.Abs(value-0.5) > math.Abs(mood[strongest]-0.5) {
			strongest = axis
		}
	}
	strength := (math.Abs(mood[strongest]-0.5) - greyWithin) / (fullAt - greyWithin)
	rest := 1 - unit(strength)
	return Mix(Neutral, Axis(strongest, mood[strongest]), 1-rest*rest)
}

// Intensity is how far a mood or an opinion is from neutral on its strongest axis, from 0 to 0.5.
func Intensity(mood view.Mood) float64 {
	strongest := 0.0
	for _, value := range mood {
		strongest = max(strongest, math.Abs(value-0.5))
	}
	return strongest
}

// Mix goes from one colour at 0 to another at 1.
func Mix(from, to color.NRGBA, share float64) color.NRGBA {
	share = unit(share)
	mix := func(a, b uint8) uint8 { return uint8(math.Round(float64(a) + (float64(b)-float64(a))*share)) }
	return color.NRGBA{R: mix(from.R, to.R), G: mix(from.G, to.G), B: mix(from.B, to.B), A: mix(from.A, to.A)}
}

// Fade multiplies a colour's opacity.
func Fade(c color.NRGBA, opacity float64) color.NRGBA {
	c.A = uint8(math.Round(float64(c.A) * unit(opacity)))
	return c
}

func unit(x float64) float64 { return min(max(x, 0), 1) }

func rgb(hex uint32) color.NRGBA {
	return color.NRGBA{R: uint8(hex >> 16), G: uint8(hex >> 8), B: uint8(hex), A: 0xff}
}
