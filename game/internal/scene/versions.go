package scene

import (
	"image"
	"image/color"
	"slices"

	"github.com/limbic/limbic/internal/session/view"
	"github.com/limbic/limbic/ui/palette"
)

// drawVersionMark draws the letter of the version that someone believes, on its colour.
func (s *drawState) drawVersionMark(key view.VersionKey, at image.Point, side int) {
	letter := phrase{styleTitle, key.Letter()}
	if len(letter.text) > 1 {
		letter.style = styleTag // two characters must fit
	}
	s.ink.outlined(shapeDisc, at, side, palette.Version(key))
	s.ink.write(letter, centredOn(at, s.ink.measure(letter)).Min, shade)
}

// fewVersions is the most that a deed can have and still show the slips that nobody believes. With more, their tags
// would bury the ones that matter.
const fewVersions = 5

// originTag points at a teller with whom a version began. It has their name, since in a crowd its line is hard to follow.
type originTag struct {
	label  string
	slip   bool
	colour color.NRGBA
	teller vec
	box    image.Rectangle
}

// placeOrigins goes by the world's record, so a liar who has no memory of what they made up gets a tag too.
// Lies choose their places first.
func (s *drawState) placeOrigins() (tags []originTag) {
	for _, slips := range [2]bool{false, true} {
		for _, version := range s.Versions {
			if slips && version.Believers == 0 && len(s.Versions) > fewVersions {
				continue
			}
			for _, origin := range version.Origins {
				teller, found := s.knowerSpot(origin.Bearer(), origin.At)
				if origin.Slip != slips || !found || !s.near(teller, 0) {
					continue
				}
				label := origin.Title() + ": " + version.Letter()
				size := s.ink.tagSize(label).Add(image.Pt(4, 4).Mul(s.ink.px(1)))
				box, free := s.roomNear(teller, size)
				if free || !origin.Slip {
					tags = append(tags, originTag{label, origin.Slip, palette.Version(version.VersionKey), teller, box})
					s.occupied.add(box)
				}
			}
		}
	}
	return tags
}

// roomNear finds the nearest free place beside or above a teller's mark. With none, it gives the one at its right.
func (s *drawState) roomNear(teller vec, size image.Point) (box image.Rectangle, free bool) {
	const rings = 12
	directions := [...]vec{{1, 0}, {-1, 0}, {0.7, -0.7}, {-0.7, -0.7}, {0, -1}}
	place := func(ring int, way vec) image.Rectangle {
		reach := float64(s.knowerSide()/2 + s.ink.px(6+12*float64(ring)))
		away := vec{way.x * (reach + float64(size.X)/2), way.y * (reach + float64(size.Y)/2)}
		return centredOn(teller.plus(away).rounded(), size)
	}
	for ring := range rings {
		for _, way := range directions {
			if box := place(ring, way); box.In(s.bubbleLimits().bounds) && s.occupied.free(box) {
				return box, true
			}
		}
	}
	return place(0, directions[0]), false
}

// drawLeaders joins each tag to its teller with dots, which pass behind marks and names. It returns the tags'
// places, for bubbles to avoid.
func (s *drawState) drawLeaders(tags []originTag) (taken []image.Rectangle) {
	for _, tag := range tags {
		end := middle(tag.box)
		length := end.minus(tag.teller).length()
		for along := float64(s.knowerSide()) / 2; along < length; along += 4 * s.ink.scale {
			at := tag.teller.towards(end, along/length).rounded()
			if !slices.ContainsFunc(s.figures, func(f figure) bool { return at.In(f.badge) }) {
				s.ink.outlined(shapeDisc, at, s.ink.px(3), tag.colour)
			}
		}
		taken = append(taken, tag.box)
	}
	return taken
}

// drawOrigins draws a lie's tag filled, and a slip's hollow.
func (s *drawState) drawOrigins(tags []originTag) {
	rim := s.ink.px(1)
	for _, tag := range tags {
		letters, plate := shade, tag.colour
		if tag.slip {
			letters, plate = plate, letters
		}
		s.ink.roundedRect(tag.box, s.ink.px(6), shade)
		s.ink.roundedRect(tag.box.Inset(rim), s.ink.px(5), tag.colour)
		s.ink.tag(tag.label, tag.box.Inset(2*rim), letters, plate)
	}
}
