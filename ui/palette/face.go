package palette

import (
	"image"
	"image/color"
	"math"
	"slices"

	"github.com/limbic/limbic/internal/session/view"
)

// FaceSide is the width and height of a face, in pixels of the art.
const FaceSide = 16

// faces are in the order of view.Faces. The features cover the middle ten by ten pixels: # is dark, and o is white.
var faces = [len(view.Faces)]struct {
	skin     color.NRGBA
	features [10]string
}{
	{Emotion("acceptance"), [10]string{
		"          ",
		"  #    #  ",
		"  #    #  ",
		"  #    #  ",
		"          ",
		"#        #",
		"##      ##",
		" ###  ### ",
		"   ####   ",
		"          ",
	}},
	{Emotion("anticipation"), [10]string{
		"          ",
		"          ",
		" ##    ## ",
		" ##    ## ",
		"          ",
		"          ",
		"   ####   ",
		"  #    #  ",
		" #      # ",
		"          ",
	}},
	{Emotion("anger"), [10]string{
		"##      ##",
		" ###  ### ",
		"  ##  ##  ",
		" o#    #o ",
		"          ",
		"          ",
		"  ######  ",
		" #oooooo# ",
		" ######## ",
		"          ",
	}},
}

// FaceColor is the colour of one of view.Faces, and Neutral for any other name.
func FaceColor(name string) color.NRGBA {
	if i := slices.Index(view.Faces[:], name); i >= 0 {
		return faces[i].skin
	}
	return Neutral
}

// Face draws one of view.Faces. Any other name gives a blank one.
func Face(name string) *image.NRGBA {
	const radius, margin = FaceSide / 2, 3
	picture := image.NewNRGBA(image.Rect(0, 0, FaceSide, FaceSide))
	skin := FaceColor(name)
	for y := range FaceSide {
		for x := range FaceSide {
			dx, dy := float64(x)+0.5-radius, float64(y)+0.5-radius
			switch distance := math.Hypot(dx, dy); {
			case distance > radius:
			case distance > radius-1:
				picture.SetNRGBA(x, y, Mix(skin, Background, 0.75))
			case math.Hypot(dx+1, dy+1) > radius-0.7:
				picture.SetNRGBA(x, y, Mix(skin, Background, 0.2))
			default:
				picture.SetNRGBA(x, y, skin)
			}
		}
	}
	if i := slices.Index(view.Faces[:], name); i >= 0 {
		inks := map[rune]color.NRGBA{'#': Background, 'o': rgb(0xffffff)}
		for y, row := range faces[i].features {
			for x, mark := range row {
				if ink, ok := inks[mark]; ok {
					picture.SetNRGBA(x+margin, y+margin, ink)
				}
			}
		}
	}
	return picture
}
