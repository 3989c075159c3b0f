package lessons

import (
	"slices"

	"github.com/limbic/limbic/internal/base/codec"
	"github.com/limbic/limbic/internal/engine/state"
)

// attemptsKept is how many of the first attempts are kept one by one.
const attemptsKept = 200

// Progress is what one agent has learnt of one lesson.
type Progress struct {
	Lesson string
	// Values are its Q-values, and Seen the expressions that its moves have earned.
	Values, Seen Table
	// Making is the move under way and Last the one before. Moves counts those of
	// the attempt that began in Began.
	Making, Last Move
	Began        state.ID
	Moves        int32
	// Attempts holds the moves of the first attempts that reached the goal.
	// Finished counts them all, and Latest is the moves of the last one.
	Attempts         []int32
	Finished, Latest int32
}

// Count notes a move of an attempt. One that does not go on from the last begins a new attempt.
func (p *Progress) Count(l *Lesson, m Move) {
	if p.Moves == 0 || p.Last.To != m.From {
		p.Moves, p.Began = 0, m.From
	}
	p.Moves++
	if slices.Contains(l.Goals, m.To) {
		if len(p.Attempts) < attemptsKept {
			p.Attempts = append(p.Attempts, p.Moves)
		}
		p.Finished, p.Latest, p.Moves = p.Finished+1, p.Moves, 0
	}
}

func (p *Progress) serialize(ar *state.Archive) {
	ar.Texts(&p.Lesson)
	for _, table := range []*Table{&p.Values, &p.Seen} {
		codec.List(ar.Coder, table, func(v *Valued) {
			ar.IDs(&v.From, &v.To)
			ar.Floats(&v.Value)
		})
	}
	ar.IDs(&p.Making.From, &p.Making.To, &p.Last.From, &p.Last.To, &p.Began)
	codec.Ints(ar.Coder, &p.Moves, &p.Finished, &p.Latest)
	codec.IntList(ar.Coder, &p.Attempts)
}
