package sim

import (
	"errors"

	"github.com/limbic/limbic/internal/base/message"
	"github.com/limbic/limbic/internal/base/problem"
)

// The kinds of error, for errors.Is. An error's own text says more.
var (
	// ErrUnknown is for a name that stands for nothing, or for what is gone.
	ErrUnknown = message.ErrUnknown
	// ErrRefused is for an act that cannot be done, such as a rule whose test fails.
	ErrRefused = errors.New("refused")
	// ErrOutOfTurn is for a call from within a [Leaf], a [Function] or the Journal, or after one of them has panicked.
	ErrOutOfTurn = errors.New("out of turn")
)

// Problem is a mistake in a file, a step or an expression. It has the fields File, Line, Column, Message, and Source,
// the text of that line. An error has one for each mistake, and errors.As with a **Problem gives the first.
type Problem = problem.Problem

// kinded gives an error a kind, and keeps its words.
type kinded struct {
	error
	kind error
}

func (k kinded) Unwrap() []error { return []error{k.error, k.kind} }

// refusal marks an act's error as ErrRefused, unless it is of another kind.
func refusal(err error) error {
	_, isProblem := errors.AsType[*Problem](err)
	if err == nil || isProblem || errors.Is(err, ErrUnknown) {
		return err
	}
	return kinded{err, ErrRefused}
}
