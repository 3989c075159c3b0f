package scene

import (
	"image/color"
	"time"

	"github.com/limbic/limbic/ui/palette"
)

// sky is the light out of doors at one time of day.
type sky struct {
	// tint multiplies the colours of whatever no lamp lights.
	tint color.NRGBA
	// night goes from 0, when lamps are off, to 1, when they are fully on.
	night float64
}

var (
	daylight  = sky{white, 0}
	moonlight = sky{color.NRGBA{R: 88, G: 102, B: 172, A: 255}, 1}
)

// skies is the course of a day, by the hour. Between two of them, one blends into the other.
var skies = []struct {
	hour float64
	sky
}{
	{0, moonlight},
	{4.5, moonlight},
	{5.5, sky{color.NRGBA{R: 132, G: 124, B: 190, A: 255}, 1}},
	{6.25, sky{color.NRGBA{R: 228, G: 176, B: 184, A: 255}, 0.5}},
	{6.75, sky{color.NRGBA{R: 255, G: 222, B: 196, A: 255}, 0}},
	{7.5, daylight},
	{17.25, daylight},
	{18.25, sky{color.NRGBA{R: 255, G: 230, B: 196, A: 255}, 0}},
	{19, sky{color.NRGBA{R: 244, G: 184, B: 160, A: 255}, 0.5}},
	{19.75, sky{color.NRGBA{R: 152, G: 126, B: 184, A: 255}, 1}},
	{20.75, moonlight},
	{24, moonlight},
}

// skyAt gives the sky at a time after the first day's midnight.
func skyAt(clock time.Duration) sky {
	hour := (clock % (24 * time.Hour)).Hours()
	next := 1
	for skies[next].hour <= hour {
		next++
	}
	from, to := skies[next-1], skies[next]
	share := (hour - from.hour) / (to.hour - from.hour)
	return sky{palette.Mix(from.tint, to.tint, share), from.night + (to.night-from.night)*share}
}

// tints reports whether the sky changes any colour. Marks on the floor then go over the lighting, as their colours have meanings.
func (k sky) tints() bool { return k != daylight }
