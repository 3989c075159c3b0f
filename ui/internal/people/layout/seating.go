// Package layout seats people so that those with a bond are near each other, and bends the lines between them.
package layout

import (
	"math"
	"slices"
	"time"

	"github.com/limbic/limbic/ui/internal/geom"
)

// Link joins two people, by their indexes.
type Link struct{ A, B int }

// Seating gives each person one of a fixed set of seats, so that no two portraits overlap. People keep their
// seats as bonds come and go, unless a move would shorten their lines by much. The zero Seating is ready to use.
type Seating struct {
	// Pitch is about how far apart the seats are.
	Pitch float64
	// Moves grows whenever someone is given a seat.
	Moves int

	area  geom.Rect
	seats []geom.Point
	names []string
	// seatOf is indexed by person, and sitter by seat.
	seatOf, sitter []int
	friends        [][]int
	// strain makes a long line count for more than its length. It is zero once everyone is seated,
	// or each new bond across the view would move someone.
	strain float64
	// at is where each person is drawn, on the way to their seat.
	at map[string]geom.Point
	// reviewed is the links as they were when moves were last looked for, sinceReview ago.
	reviewed    []Link
	sinceReview time.Duration
}

const (
	empty = -1
	// worthMoving is by how many pitches a move must shorten the lines. It is more than one new bond usually can.
	worthMoving = 5
	reviewEvery = 3 * time.Second
	// glideTime is how long someone takes to go most of the way to a new seat.
	glideTime = 250 * time.Millisecond
)

// Arrange seats the people within an area. The first call, and one with a new area, puts them there at once.
// While still is set, nobody changes seats for the sake of a bond.
func (s *Seating) Arrange(names []string, links []Link, area geom.Rect, elapsed time.Duration, still bool) {
	// Lengths are measured in pitches, which an empty area would make zero.
	area.W, area.H = max(area.W, 1), max(area.H, 1)
	if area != s.area {
		*s = Seating{area: area, Moves: s.Moves}
	}
	s.friends = make([][]int, len(names))
	for _, link := range links {
		s.friends[link.A] = append(s.friends[link.A], link.B)
		s.friends[link.B] = append(s.friends[link.B], link.A)
	}
	s.sinceReview += elapsed
	switch {
	case s.needsNewSeats(names):
		s.seatAfresh(names)
		s.reviewed, s.sinceReview = slices.Clone(links), 0
	case !slices.Equal(names, s.names):
		s.seatNewcomers(names)
	case !still && s.sinceReview >= reviewEvery && !slices.Equal(links, s.reviewed):
		s.settle(worthMoving * s.Pitch)
		s.reviewed, s.sinceReview = slices.Clone(links), 0
	}
	s.glide(elapsed)
}

// Tidy has the next Arrange seat everyone anew.
func (s *Seating) Tidy() { s.seats = nil }

// Seat is where a person belongs.
func (s *Seating) Seat(person int) geom.Point { return s.seats[s.seatOf[person]] }

// At is where a person is now, which is not yet their Seat while they move.
func (s *Seating) At(person int) geom.Point { return s.at[s.names[person]] }

// needsNewSeats reports whether there are too few seats or far too many, or the people are mostly others.
func (s *Seating) needsNewSeats(names []string) bool {
	staying := 0
	for _, name := range names {
		if _, seated := s.at[name]; seated {
			staying++
		}
	}
	return len(names) > len(s.seats) || 2*len(names) < len(s.seats) || 2*staying < len(names)
}

func (s *Seating) seatAfresh(names []string) {
	s.seats, s.Pitch = seatsFor(len(names), s.area)
	s.names = nil
	s.seatNewcomers(names)
	// Moves that lengthen the lines a little are allowed at first, and then less and less. That gets whole groups
	// past each other, which improving moves alone cannot.
	const rounds = 100
	s.strain = 0.2
	for round := range rounds {
		s.sweep(-4 * s.Pitch * float64(rounds-round) / rounds)
	}
	s.settle(s.Pitch / 100)
	s.strain = 0
}

// seatNewcomers keeps those who are still here where they are, and puts each of the others on the best free seat.
func (s *Seating) seatNewcomers(names []string) {
	seatOf := slices.Repeat([]int{empty}, len(names))
	s.sitter = slices.Repeat([]int{empty}, len(s.seats))
	for person, name := range names {
		if was := slices.Index(s.names, name); was >= 0 {
			seatOf[person] = s.seatOf[was]
			s.sitter[seatOf[person]] = person
		}
	}
	s.names, s.seatOf = slices.Clone(names), seatOf
	for person := range names {
		if seatOf[person] != empty {
			continue
		}
		least := math.Inf(1)
		for seat, sitter := range s.sitter {
			if length := s.length(person, seat, empty); sitter == empty && length < least {
				seatOf[person], least = seat, length
			}
		}
		s.sitter[seatOf[person]] = person
	}
	s.Moves++
}

// length sums a person's lines as they would be from a seat. It leaves out the line to one other person.
func (s *Seating) length(person, seat, except int) (sum float64) {
	for _, friend := range s.friends[person] {
		if friend != except && s.seatOf[friend] != empty {
			line := s.Seat(friend).Sub(s.seats[seat]).Len()
			sum += line + s.strain*line*line/s.Pitch
		}
	}
	return sum
}

// settle makes moves until none is left that gains so much.
func (s *Seating) settle(leastGain float64) {
	for moved := true; moved; {
		moved = s.sweep(leastGain)
	}
}

// sweep tries everyone on every seat, swapping with whoever is there, and keeps the moves that gain more than leastGain.
func (s *Seating) sweep(leastGain float64) (moved bool) {
	for person := range s.names {
		if len(s.friends[person]) == 0 {
			continue
		}
		for seat, other := range s.sitter {
			own := s.seatOf[person]
			if seat == own {
				continue
			}
			gain := s.length(person, own, other) - s.length(person, seat, other)
			if other != empty {
				gain += s.length(other, seat, person) - s.length(other, own, person)
			}
			if gain <= leastGain {
				continue
			}
			s.seatOf[person], s.sitter[seat], s.sitter[own] = seat, person, other
			if other != empty {
				s.seatOf[other] = own
			}
			s.Moves++
			moved = true
		}
	}
	return moved
}

func (s *Seating) glide(elapsed time.Duration) {
	left := math.Exp(-elapsed.Seconds() / glideTime.Seconds())
	at := make(map[string]geom.Point, len(s.names))
	for person, name := range s.names {
		seat := s.Seat(person)
		at[name] = seat
		was, known := s.at[name]
		if way := was.Sub(seat).Mul(left); known && way.Len() > 0.5 {
			at[name] = seat.Add(way)
		}
	}
	s.at = at
}
