package scene

import (
	"image"
	"path"
	"slices"

	"github.com/limbic/limbic/internal/session/view"
)

// These are in interface pixels.
const (
	cardWidth  = 196
	cardHeader = 19
	cardRow    = 15
	cardPad    = 4
	// cardReach is how far its actors may walk from a card before it goes after them.
	cardReach = 110
	// noticeHeight is the strip at the top of the world where the window puts its hint and its banner.
	noticeHeight = 38
)

// speechRoom is kept clear above each actor, in interface pixels, so that a bubble need not dodge the card.
var speechRoom = vec{130, 36}

const mostTreeCards = 3

// TreeCard is the small live tree of a running group, as it was last drawn.
type TreeCard struct {
	Event view.ID
	// Name is the event's, and Group indexes its groups.
	Name  string
	Group int
	Area  image.Rectangle
}

// groupKind is the same for a group in each event of one kind.
type groupKind struct {
	event string
	index int
}

// TreeCards lists the live trees on the map. It is shared.
func (v *View) TreeCards() []TreeCard { return v.cards }

// TreeCardAt finds the live tree at a point.
func (v *View) TreeCardAt(p image.Point) (TreeCard, bool) {
	i := slices.IndexFunc(v.cards, func(c TreeCard) bool { return p.In(c.Area) })
	if i < 0 {
		return TreeCard{}, false
	}
	return v.cards[i], true
}

// placeTreeCards finds a place for the tree of each group in sight. Call it once the badges are placed.
func (s *drawState) placeTreeCards() {
	s.cards = s.cards[:0]
	if s.detail < detailBars {
		return
	}
	for i := range s.Groups {
		group := &s.Groups[i]
		area, ok := s.placeTreeCard(group)
		if ok && len(s.cards) < mostTreeCards {
			s.cards = append(s.cards, TreeCard{group.Event, path.Base(group.Kind), group.Index, area})
			s.occupied.add(area)
		}
	}
}

// placeTreeCard leaves a card where it was for as long as it can, because moving text is hard to read. The next
// event of the same kind takes over that place.
func (s *drawState) placeTreeCard(group *view.RunningGroup) (area image.Rectangle, ok bool) {
	actors, keepClear := s.roomFor(group)
	if actors.Empty() {
		return area, false
	}
	scale := s.camera.uiScale
	bounds := s.bounds.Inset(round(cardPad * scale))
	bounds.Min.Y += round(noticeHeight * scale)
	bounds.Max.X -= round(s.camera.rail())
	size := vec{cardWidth, cardHeader + excerptRows*cardRow + cardPad}.times(scale).rounded()

	kind, origin := groupKind{group.Kind, group.Index}, s.toScreen(group.At).rounded()
	offset, placed := s.cardOffsets[kind]
	area = image.Rectangle{Max: size}.Add(origin.Add(offset))
	if placed && area.In(bounds) && area.Overlaps(actors.Inset(-round(cardReach*scale))) && !slices.ContainsFunc(keepClear, area.Overlaps) {
		return area, true
	}
	// If there is room, leave some slack, so that the next step that someone takes does not move the card again, and
	// keep off those who are near by.
	var roomy []image.Rectangle
	for _, r := range keepClear {
		roomy = append(roomy, r.Inset(-round(s.tile/2)))
	}
	roomy = append(roomy, s.peopleIn(actors.Inset(-size.X))...)
	for _, taken := range [2][]image.Rectangle{roomy, keepClear} {
		place := slot{preferred: centredOn(middle(actors).rounded(), size)}
		place.place(placementLimits{bounds: bounds, reach: vecOf(bounds.Size()).length()}, taken)
		if place.shown {
			s.cardOffsets[kind] = place.rect().Min.Sub(origin)
			return place.rect(), true
		}
	}
	return area, false
}

// roomFor returns the area of a group's actors who are in sight, and all that its card must not cover.
func (s *drawState) roomFor(group *view.RunningGroup) (actors image.Rectangle, keepClear []image.Rectangle) {
	for _, id := range group.Members {
		if f := figureOf(s.figures, id); f != nil && f.body.Overlaps(s.bounds) {
			person := f.body.Union(f.badge)
			speech := standingOn(image.Pt(f.anchor.X, person.Min.Y), speechRoom.times(s.camera.uiScale).rounded())
			actors = actors.Union(person)
			keepClear = append(keepClear, speech.Union(person.Inset(-round(cardRow*s.camera.uiScale))))
		}
	}
	// The actors are likely to come to the event's spot, if they are not there yet.
	keepClear = append(keepClear, centredOn(s.toScreen(group.At).rounded(), vec{4, 4}.times(s.tile).rounded()))
	if selected := figureOf(s.figures, s.Selected); selected != nil {
		keepClear = append(keepClear, selected.body.Union(selected.badge))
	}
	return actors, append(keepClear, s.cardAreas()...)
}

// peopleIn returns the areas of the people in r, or of some of them in a crowd.
func (s *drawState) peopleIn(r image.Rectangle) (areas []image.Rectangle) {
	const most = 24 // placing a card takes time by the cube of this
	for i := range s.figures {
		if f := &s.figures[i]; f.body.Overlaps(r) && len(areas) < most {
			areas = append(areas, f.body.Union(f.badge))
		}
	}
	return areas
}

func (s *drawState) cardAreas() (areas []image.Rectangle) {
	for _, card := range s.cards {
		areas = append(areas, card.Area.Inset(-round(cardPad*s.camera.uiScale)))
	}
	return areas
}
