package decisions

import (
	"slices"

	"github.com/limbic/limbic/internal/base/problem"
	"github.com/limbic/limbic/internal/engine/state"
)

// Table is a decision table, after Shihab and Chalabi: the dominant emotion
// selects a decision, and the decision an action.
type Table struct {
	Name                string
	Emotions, Decisions []Options
	// Actions names the trees, in the order of a decide node's children.
	Actions []string
}

// Options is one row of a table.
type Options struct {
	Pos      problem.Pos
	Name     string
	Names    []string
	Percents []float64
}

// Winner gives the option with the highest percentage, the first on a tie.
func (o *Options) Winner() string { return o.Names[slices.Index(o.Percents, slices.Max(o.Percents))] }

// RowNamed gives the row with the first of the names that any has, or nil.
func RowNamed(rows []Options, names ...string) *Options {
	for _, name := range names {
		if i := slices.IndexFunc(rows, func(o Options) bool { return o.Name == name }); i >= 0 {
			return &rows[i]
		}
	}
	return nil
}

// Pick implements action.Picker. It gives the index of an actor's action. An emotion with no row goes by
// normal's, and a decision with no row is an action itself.
func (t *Table) Pick(w *state.World, a *state.Actor) int {
	emotion, blend := w.Dominant(w.Peek(a).Mood())
	row := RowNamed(t.Emotions, blend, emotion, state.Normal)
	decision := row.Winner()
	action, words := decision, decision
	if actions := RowNamed(t.Decisions, decision); actions != nil {
		action = actions.Winner()
		words += ": " + action
	}
	last := Of(w, a)
	if last.Table != t.Name || last.Emotion != row.Name {
		w.Log(state.Entry{Kind: "choose", Agent: w.NameOf(a.ID), State: row.Name, About: action, Text: words})
	}
	*last = Decided{Table: t.Name, Emotion: row.Name, Decision: decision, At: w.Now}
	return slices.Index(t.Actions, action)
}
