package scene

import (
	"cmp"
	"image"
	"image/color"
	"math"
	"slices"

	"github.com/limbic/limbic/internal/session/view"
	"github.com/limbic/limbic/internal/world/sprite"
	"github.com/limbic/limbic/ui/palette"
)

// headHeight is in the pixels of a person's sheet.
const headHeight = 15

// slightCover is the share of a head that bars may hide.
const slightCover = 0.2

// These are distances from neutral. The strongest emotion gets a bar from the first, and any other from the second.
const (
	firstBarFrom = 0.02
	otherBarFrom = 0.08
)

// roomyFrom is the smallest tile, in interface pixels, at which everyone has room for two bars.
const roomyFrom = 28

var barTrack = palette.Mix(palette.Dim, white, 0.55)

// feeling is the end of an axis that a mood leans to.
type feeling struct {
	emotion string
	color   color.NRGBA
	// lean is the distance from neutral, from 0 to 0.5.
	lean float64
}

// feelingsOf returns the four feelings of a mood, strongest first, and how many of them are worth a bar.
func feelingsOf(mood view.Mood) (all [4]feeling, felt int) {
	for axis, value := range mood {
		end := 1
		if value < 0.5 {
			end = 0
		}
		all[axis] = feeling{view.Emotions[axis][end], palette.Emotions[axis][end], math.Abs(value - 0.5)}
	}
	slices.SortStableFunc(all[:], func(a, b feeling) int { return cmp.Compare(b.lean, a.lean) })
	for from := firstBarFrom; felt < len(all) && all[felt].lean >= from; from = otherBarFrom {
		felt++
	}
	return all, felt
}

// barLength is the share of a bar that a feeling fills. It magnifies the middle of the range, where moods spend most
// of their time.
func barLength(lean float64) float64 {
	rest := 1 - min(lean*2, 1)
	return 1 - rest*rest
}

// barForm is how much of a mood is shown. With no rows it is the empty bar of someone calm. A narrow one has an
// upright bar beside its icon.
type barForm struct {
	rows   int
	narrow bool
}

// iconZoom is a whole number, because such a small picture blurs at any other zoom.
func (s *drawState) iconZoom() int {
	return max(round(clamp(0.55*s.artZoom, s.camera.uiScale, 1.5*s.camera.uiScale)), 1)
}

func (s *drawState) plateSize(form barForm) image.Point {
	size := image.Pt(35, form.rows*sprite.EmoteSize+4)
	switch {
	case form.rows == 0:
		size = image.Pt(18, 7)
	case form.narrow:
		size.X = 21
	}
	return size.Mul(s.iconZoom())
}

// fullestForm is the most that is shown of someone's mood when nothing is in the way.
func (s *drawState) fullestForm(f *figure) barForm {
	_, felt := feelingsOf(f.actor.Mood)
	_, marked := s.highlight(f.actor.ID)
	switch {
	case s.detail < detailNames:
		return barForm{rows: min(felt, 1), narrow: true}
	case marked:
		return barForm{rows: felt}
	case s.tile >= roomyFrom*s.camera.uiScale:
		return barForm{rows: min(felt, 2)}
	}
	return barForm{rows: min(felt, 1)}
}

// smaller returns the next form to try where there is no room for this one.
func (b barForm) smaller() (barForm, bool) {
	if b.rows > 1 {
		return barForm{rows: b.rows - 1}, true
	}
	return barForm{rows: b.rows, narrow: true}, b.rows == 1 && !b.narrow
}

// withBadge is the area of a figure and of the usual place of its bars.
func (s *drawState) withBadge(f *figure) image.Rectangle {
	if s.detail < detailBars {
		return f.body
	}
	return f.body.Union(standingOn(s.overhead(f), s.plateSize(barForm{rows: 1})))
}

func (s *drawState) headOf(f *figure) image.Rectangle {
	head := f.body
	head.Max.Y = min(head.Max.Y, head.Min.Y+round(headHeight*s.artZoom))
	return head
}

// placeBars gives each figure the fullest bars that hide no face and no other bars. Those who stand still go first,
// and only their faces count, so that their bars do not jump as people walk by.
func (s *drawState) placeBars() {
	s.heads.reset()
	s.bodies.reset()
	s.plates.reset()
	for i := range s.figures {
		if f := &s.figures[i]; !f.actor.Walking {
			s.heads.add(s.headOf(f))
			s.bodies.add(f.body)
		}
	}
	selected := figureOf(s.figures, s.Selected)
	if selected != nil && !selected.actor.Walking {
		s.placeBarsOf(selected)
	}
	for _, walking := range [2]bool{false, true} {
		for i := range s.figures {
			if f := &s.figures[i]; f.actor.Walking == walking && (f != selected || walking) {
				s.placeBarsOf(f)
			}
		}
	}
}

// placeBarsOf tries above the head, and then under the feet of someone who stands still. With no room in either
// place, only the selected and the hovered have bars.
func (s *drawState) placeBarsOf(f *figure) {
	for _, underfoot := range [2]bool{false, !f.actor.Walking} {
		for form, more := s.fullestForm(f), true; more; form, more = form.smaller() {
			size := s.plateSize(form)
			plate := standingOn(s.overhead(f), size)
			if underfoot {
				plate = standingOn(f.anchor.Add(image.Pt(0, size.Y)), size)
			}
			if s.hasRoom(form, plate) {
				f.bars, f.badge = form, plate
				s.plates.add(plate)
				return
			}
		}
	}
	if _, marked := s.highlight(f.actor.ID); marked {
		f.bars = barForm{rows: min(s.fullestForm(f).rows, 1), narrow: true}
		f.badge = standingOn(s.overhead(f), s.plateSize(f.bars))
		s.plates.add(f.badge)
	}
}

// hasRoom reports whether a plate hides no face and no other plate. A wide one must not hide a body or a
// room's sign either.
func (s *drawState) hasRoom(form barForm, plate image.Rectangle) bool {
	wide := form.rows > 0 && !form.narrow
	if wide && (s.bodies.worstCover(plate) > slightCover/2 || !s.occupied.free(plate)) {
		return false
	}
	return s.heads.worstCover(plate) <= slightCover && s.plates.free(plate)
}

// drawBars draws a pale plate with a row for each emotion: its icon says which, and its bar how strong.
func (s *drawState) drawBars(f *figure) {
	if f.badge.Empty() {
		return
	}
	s.occupied.add(f.badge)
	zoom := s.iconZoom()
	// part takes a rectangle in the pixels of an icon, from the plate's corner.
	part := func(x, y, width, height int) image.Rectangle {
		return image.Rect(x*zoom, y*zoom, (x+width)*zoom, (y+height)*zoom).Add(f.badge.Min)
	}
	s.ink.roundedRect(f.badge, 4*zoom, shade)
	s.ink.roundedRect(f.badge.Inset(zoom), 3*zoom, bubblePaper)
	if f.bars.rows == 0 {
		s.ink.fill(part(4, 3, 10, 1), palette.Dim)
	}
	feelings, _ := feelingsOf(f.actor.Mood)
	for row, felt := range feelings[:f.bars.rows] {
		top := 2 + row*sprite.EmoteSize
		s.drawIcon(felt.emotion, part(2, top, sprite.EmoteSize, sprite.EmoteSize))
		track := part(14, top+2, 18, 7)
		bar := track
		bar.Max.X = track.Min.X + max(round(barLength(felt.lean)*float64(track.Dx())), 3*zoom)
		if f.bars.narrow {
			track = part(14, top, 5, sprite.EmoteSize)
			bar = track
			bar.Min.Y = track.Max.Y - max(round(barLength(felt.lean)*float64(track.Dy())), 3*zoom)
		}
		s.ink.fill(track, barTrack)
		// The dark edge shows the length of a pale bar too.
		s.ink.fill(bar, palette.Mix(felt.color, shade, 0.65))
		s.ink.fill(bar.Inset(zoom), felt.color)
	}
}

// drawIcon draws an emotion's icon from the ink's own atlas, so that all bars go in one batch.
func (s *drawState) drawIcon(emotion string, to image.Rectangle) {
	from, ok := sprite.Emote(emotion)
	if !ok || s.art.emotes == nil {
		return
	}
	icon, ok := s.ink.icons[emotion]
	if !ok {
		icon = s.ink.atlas.paint(from.Size(), func(x, y int) color.NRGBA { return s.art.emotes.NRGBAAt(from.Min.X+x, from.Min.Y+y) })
		s.ink.icons[emotion] = icon
	}
	s.ink.add(icon, quadOf(to), white)
}

// drawDistantMood is for people too small for bars: the icon of an emotion that shows on the face, or else a dot.
// Sleepers get neither, since they are no larger than life and it would hide them.
func (s *drawState) drawDistantMood(f *figure) {
	if f.actor.InBed {
		return
	}
	side := sprite.EmoteSize * s.iconZoom()
	f.badge = standingOn(s.overhead(f), image.Pt(side, side))
	if f.actor.Emotion != "" && len(s.figures) <= fewPeople && s.occupied.free(f.badge) {
		s.drawIcon(f.actor.Emotion, f.badge)
		s.occupied.add(f.badge)
		return
	}
	f.badge = standingOn(s.overhead(f), image.Pt(s.dotSide(), s.dotSide()))
	s.ink.outlined(shapeDisc, middle(f.badge).rounded(), s.dotSide(), palette.Mood(f.actor.Mood))
}
