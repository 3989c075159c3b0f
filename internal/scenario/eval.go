package scenario

import (
	"errors"
	"slices"

	"github.com/limbic/limbic/internal/base/problem"
	"github.com/limbic/limbic/internal/engine/expr"
	"github.com/limbic/limbic/internal/engine/state"
)

// Eval works out an expression now, for an agent or with nil for nobody. It changes nothing.
// For a list it gives the items too. The error is a problem.List.
func (e *Engine) Eval(source string, self *state.Actor) (value expr.Value, items []expr.Value, err error) {
	value, items, err = e.eval(source, self)
	if err != nil {
		at := problem.Pos{File: "expression", Line: 1, Column: 1}
		return expr.Value{}, nil, problem.List{{Pos: at, Message: err.Error(), Source: quote([]string{source}, 1)}}
	}
	return value, items, nil
}

func (e *Engine) eval(source string, self *state.Actor) (value expr.Value, items []expr.Value, err error) {
	scope, frame := e.Scenario.watching(e.World.Names), e.Scheduler.NewFrame()
	scope.Running = e.World
	if self == nil {
		scope.NoSelf = "no agent was given to be self"
	} else {
		scope.Names, frame.Self, frame.Lead = e.World.Entities[self.ID].Space, self.ID, self.ID
	}
	term, err := expr.CompileAnyOrList(source, scope)
	if err != nil {
		return value, nil, err
	}
	value = term.Eval(&frame)
	switch value.Kind {
	case expr.Failed:
		return value, nil, errors.New(value.Text)
	case expr.List:
		items = slices.Clone(frame.Lists().Items(value))
	}
	return value, items, nil
}
