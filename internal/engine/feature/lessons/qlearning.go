package lessons

import (
	"image"
	"math"
	"slices"

	"github.com/limbic/limbic/internal/base/random"
	"github.com/limbic/limbic/internal/engine/state"
)

// tolerance is how close two values must be to count as equal.
const tolerance = 1e-9

// Lesson is a goal among some rooms. It is shared and never changed.
type Lesson struct {
	Name     string
	Discount float64
	// Rooms are those from which the goal can be reached, and Goals where episodes end.
	Rooms, Goals []state.ID
	// Exits lists the moves from each of Rooms, with the reward of each.
	Exits map[state.ID][]Valued
	// Doors says where each move crosses, for drawing.
	Doors map[Move]Door
}

// copyOf makes the same lesson for other rooms, which lie so many tiles away.
func copyOf(l *Lesson, name string, rename func(state.ID) state.ID, away image.Point) *Lesson {
	own := &Lesson{Name: name, Discount: l.Discount, Exits: map[state.ID][]Valued{}, Doors: map[Move]Door{}}
	for _, goal := range l.Goals {
		own.Goals = append(own.Goals, rename(goal))
	}
	for _, room := range l.Rooms {
		own.Rooms = append(own.Rooms, rename(room))
		for _, exit := range l.Exits[room] {
			move, door := Move{rename(exit.From), rename(exit.To)}, l.Doors[exit.Move]
			own.Exits[move.From] = append(own.Exits[move.From], Valued{move, exit.Value})
			own.Doors[move] = Door{door.X + float64(away.X), door.Y + float64(away.Y), door.Heading}
		}
	}
	return own
}

// Door is a point in tiles, and the direction in which it is crossed.
type Door struct {
	X, Y    float64
	Heading image.Point
}

// Move is a step from one room to the next.
type Move struct{ From, To state.ID }

// Valued is a move with a reward, a Q-value or an expression.
type Valued struct {
	Move
	Value float64
}

// Table holds a value for some moves, in the order that they were added.
type Table []Valued

// Get gives the value of a move, or zero.
func (t Table) Get(m Move) (value float64, known bool) {
	if i := slices.IndexFunc(t, func(v Valued) bool { return v.Move == m }); i >= 0 {
		return t[i].Value, true
	}
	return 0, false
}

// Set changes or adds the value of a move.
func (t *Table) Set(m Move, value float64) {
	if i := slices.IndexFunc(*t, func(v Valued) bool { return v.Move == m }); i >= 0 {
		(*t)[i].Value = value
	} else {
		*t = append(*t, Valued{m, value})
	}
}

// Best gives the highest Q-value of the moves from a room. At a goal it is zero.
func (l *Lesson) Best(q Table, room state.ID) float64 {
	best := 0.0
	for i, exit := range l.Exits[room] {
		if value, _ := q.Get(exit.Move); i == 0 || value > best {
			best = value
		}
	}
	return best
}

// worth is R(s,a) + discount × max Q(next, ·).
func (l *Lesson) worth(q Table, m Move) float64 {
	reward, _ := Table(l.Exits[m.From]).Get(m)
	return reward + float64(l.Discount*l.Best(q, m.To))
}

// Update learns from having made a move.
func (l *Lesson) Update(q *Table, m Move) { q.Set(m, l.worth(*q, m)) }

// Learned reports whether no move could teach anything more.
func (l *Lesson) Learned(q Table) bool {
	for _, room := range l.Rooms {
		for _, exit := range l.Exits[room] {
			if value, known := q.Get(exit.Move); !known || math.Abs(value-l.worth(q, exit.Move)) > tolerance {
				return false
			}
		}
	}
	return true
}

// Rehearse learns from one imagined episode: random moves from a random room to a goal.
func (l *Lesson) Rehearse(q *Table, r *random.Stream) {
	const longestEpisode = 1000
	room := l.Rooms[r.Below(len(l.Rooms))]
	for range longestEpisode {
		exits := l.Exits[room]
		if len(exits) == 0 {
			return
		}
		move := exits[r.Below(len(exits))].Move
		l.Update(q, move)
		room = move.To
	}
}

// Expression is the face that a move earns from one who has learnt q: 1 for a
// best move, and otherwise Q(s,a) / max Q(s,·). One who sees no way shows nothing.
func (l *Lesson) Expression(q Table, m Move) (ratio float64, shown bool) {
	value, known := q.Get(m)
	best := l.Best(q, m.From)
	switch {
	case !known || best <= 0:
		return 0, false
	case value >= best-tolerance:
		return 1, true
	}
	return max(value/best, 0), true
}

// ByValue picks the move with the highest Q-value.
func (l *Lesson) ByValue(q Table, room state.ID, r *random.Stream) (Move, bool) {
	return l.pick(room, r, func(m Move) float64 {
		value, _ := q.Get(m)
		return value
	})
}

// ByCuriosity picks a move that has not been tried, or else any.
func (l *Lesson) ByCuriosity(q Table, room state.ID, r *random.Stream) (Move, bool) {
	return l.pick(room, r, func(m Move) float64 {
		if _, known := q.Get(m); known {
			return 0
		}
		return 1
	})
}

// ByExpression picks a move that was smiled at, else one that is untried, else
// the least frowned at. If a frown ranked above an untried move, a learner would walk in circles.
func (l *Lesson) ByExpression(seen Table, room state.ID, r *random.Stream) (Move, bool) {
	const smiledAt, untried = 3, 2
	return l.pick(room, r, func(m Move) float64 {
		ratio, known := seen.Get(m)
		switch {
		case !known:
			return untried
		case ratio >= 1:
			return smiledAt
		}
		return ratio
	})
}

// pick draws among the moves of the highest rank.
func (l *Lesson) pick(room state.ID, r *random.Stream, rank func(Move) float64) (picked Move, found bool) {
	highest, ties := 0.0, 0
	for _, exit := range l.Exits[room] {
		own := rank(exit.Move)
		if ties == 0 || own > highest+tolerance {
			highest, ties = own, 0
		}
		if own >= highest-tolerance {
			ties++
			if r.Below(ties) == 0 {
				picked = exit.Move
			}
		}
	}
	return picked, ties > 0
}

// Fewest gives the moves of the shortest way from a room to a goal.
func (l *Lesson) Fewest(from state.ID) int {
	reached := []state.ID{from}
	for moves, start := 0, 0; start < len(reached); moves++ {
		for end := len(reached); start < end; start++ {
			if slices.Contains(l.Goals, reached[start]) {
				return moves
			}
			for _, exit := range l.Exits[reached[start]] {
				if !slices.Contains(reached, exit.To) {
					reached = append(reached, exit.To)
				}
			}
		}
	}
	return 0
}
