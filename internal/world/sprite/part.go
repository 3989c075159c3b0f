package sprite

import "strings"

// Part is an optional strip of an effect. Its file is beside the effect's own, as NAME.PART.png.
type Part string

// The parts that an effect can have.
const (
	// Under loops on the floor of each tile that an event covers.
	Under Part = "under"
	// Over rises from those tiles, playing once on the way.
	Over Part = "over"
	// Dense replaces the effect on tiles that are surrounded by others of the event.
	Dense Part = "dense"
	// Jet pours from the hands when the effect is aimed.
	Jet Part = "jet"
	// Thrown flies from the hands, one at a time, when the effect is aimed.
	Thrown Part = "thrown"
	// Light is the light that the effect gives at night. It is coarse: LightGrain of its pixels go to a tile.
	Light Part = "light"
)

// LightGrain is how many pixels of an effect's Light go to a tile.
const LightGrain = 4

// Parts lists every Part.
var Parts = []Part{Under, Over, Dense, Jet, Thrown, Light}

// Of names this part of an effect, which is a built-in name or a PNG file.
func (p Part) Of(effect string) string {
	if stem, isFile := strings.CutSuffix(effect, ".png"); isFile {
		return stem + "." + string(p) + ".png"
	}
	return effect + "." + string(p)
}
