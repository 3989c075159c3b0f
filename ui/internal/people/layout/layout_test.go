package layout

import (
	"fmt"
	"math"
	"slices"
	"testing"
	"time"

	"github.com/limbic/limbic/ui/internal/geom"
)

var area = geom.R(40, 30, 790, 360)

// circles makes a cast in which everyone has a bond with the next two in their circle. The circles are
// interleaved, so the order of the names is no help.
func circles(people, count int) (names []string, links []Link) {
	for i := range people {
		names = append(names, fmt.Sprint("P", i))
		for _, other := range []int{i + count, i + 2*count} {
			if other < people {
				links = append(links, Link{i, other})
			}
		}
	}
	return names, links
}

func places(s *Seating) map[string]geom.Point {
	all := map[string]geom.Point{}
	for person, name := range s.names {
		all[name] = s.At(person)
	}
	return all
}

func meanLength(s *Seating, links []Link) (mean float64) {
	for _, link := range links {
		mean += s.Seat(link.A).Sub(s.Seat(link.B)).Len() / float64(len(links))
	}
	return mean
}

func TestEveryoneHasRoomAndSitsNearTheirBonds(t *testing.T) {
	for _, people := range []int{0, 1, 2, 5, 9, 10, 62, 120} {
		var s Seating
		names, links := circles(people, 9)
		s.Arrange(names, links, area, 0, false)
		for a := range names {
			if !area.Inset(-1, -1).Has(s.At(a)) {
				t.Errorf("of %d, one is at %v", people, s.At(a))
			}
			for b := range a {
				if gap := s.At(a).Sub(s.At(b)).Len(); gap < 44 {
					t.Errorf("of %d, two are %.0f apart", people, gap)
				}
			}
		}
		// Two seats taken at random are about five pitches apart.
		if mean := meanLength(&s, links) / s.Pitch; people >= 62 && mean > 1.6 {
			t.Errorf("of %d, a bond is %.1f pitches long on average", people, mean)
		}
	}
}

func TestEveryoneIsSeatedEvenInNoArea(t *testing.T) {
	for _, people := range []int{2, 12, 62} {
		for _, cramped := range []geom.Rect{geom.R(5, 5, 300, 0), geom.R(5, 5, 0, 300), {}} {
			var s Seating
			names, links := circles(people, 1)
			s.Arrange(names, links, cramped, 0, false)
			for name, at := range places(&s) {
				if !cramped.Inset(-2, -2).Has(at) {
					t.Errorf("of %d in %v, %s is at %v", people, cramped, name, at)
				}
			}
		}
	}
}

func TestPeopleKeepTheirSeatsAsOthersAndBondsComeAndGo(t *testing.T) {
	var s Seating
	names, links := circles(62, 9)
	s.Arrange(names, links, area, 0, false)
	before := places(&s)
	links = append(links[3:], Link{20, 21}, Link{30, 44})
	s.Arrange(names, links, area, time.Minute, false)
	names = append(slices.Clone(names[1:]), "Newcomer")
	s.Arrange(names, nil, area, time.Minute, false)
	for name, at := range places(&s) {
		if was, known := before[name]; known && at != was {
			t.Errorf("%s has moved from %v to %v", name, was, at)
		}
	}
}

func TestManyNewBondsBringPeopleTogetherButNotUnderThePointer(t *testing.T) {
	var s Seating
	names, links := circles(62, 9)
	s.Arrange(names, nil, area, 0, false)
	scattered := meanLength(&s, links)
	s.Arrange(names, links, area, time.Minute, true)
	if meanLength(&s, links) != scattered {
		t.Error("people moved while they were to keep still")
	}
	before := places(&s)
	s.Arrange(names, links, area, time.Millisecond, false)
	if got := meanLength(&s, links); got > 0.7*scattered {
		t.Errorf("a bond is %.0f long on average, and was %.0f", got, scattered)
	}
	for name, at := range places(&s) {
		if jump := at.Sub(before[name]).Len(); jump > 5 {
			t.Errorf("%s jumped by %.0f in a millisecond", name, jump)
		}
	}
}

func TestALineBendsRoundAThirdPersonAndAwayFromItsTwin(t *testing.T) {
	arc := Arc{From: geom.Pt(100, 100), To: geom.Pt(300, 100)}
	ends, between := []geom.Point{arc.From, arc.To}, geom.Pt(200, 100)
	if bend := Route(arc, ends, 20, area, nil); bend != 0 {
		t.Errorf("with nobody in the way it bends by %v", bend)
	}
	if bend := Route(arc, ends, 20, area, []float64{0}); math.Abs(bend) < apart {
		t.Errorf("beside a straight twin it bends by %v", bend)
	}
	arc.Bend = Route(arc, append(ends, between), 20, area, nil)
	if gap := arc.Distance(between); gap < 20 {
		t.Errorf("it passes %v from someone", gap)
	}
}
