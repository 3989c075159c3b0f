package palette

import (
	"image/color"

	"github.com/limbic/limbic/internal/session/view"
)

// The colours of what is false, and of the two ways in which that begins.
var (
	False = rgb(0xff6259)
	Slip  = rgb(0xffa04a)
)

// falseVersions leaves out green, which is for the truth, and blue, which is for the selected person's chain.
var falseVersions = [...]color.NRGBA{rgb(0xff8fd0), Slip, False, rgb(0xffd24a), rgb(0xb07be8), rgb(0x2fc6b0)}

// Version is the colour of one version of a deed.
func Version(key view.VersionKey) color.NRGBA {
	switch key.Truth {
	case view.True:
		return Emotion("acceptance")
	case view.LacksActor:
		return Mix(Neutral, Text, 0.6)
	}
	return falseVersions[key.Number%len(falseVersions)]
}

// Side is the colour of one side of a notebook. None is the colour of the truth.
func Side(index int) color.NRGBA {
	sides := [...]color.NRGBA{rgb(0xffd24a), rgb(0xff8fd0), rgb(0x6fd3ff), Slip, rgb(0xb07be8), rgb(0x2fc6b0)}
	return sides[index%len(sides)]
}
