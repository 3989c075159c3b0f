package engine

import (
	"maps"

	"github.com/limbic/limbic/internal/engine/feature/game"
	"github.com/limbic/limbic/internal/engine/feature/steering"

	"github.com/limbic/limbic/internal/engine/feature/stories"

	"github.com/limbic/limbic/internal/engine/feature/bonds"
	"github.com/limbic/limbic/internal/engine/feature/doors"
	"github.com/limbic/limbic/internal/engine/feature/lists"
	"github.com/limbic/limbic/internal/engine/feature/needs"
	"github.com/limbic/limbic/internal/engine/feature/queueing"

	"github.com/limbic/limbic/internal/engine/action"
	"github.com/limbic/limbic/internal/engine/event"
	"github.com/limbic/limbic/internal/engine/feature/carrying"
	"github.com/limbic/limbic/internal/engine/feature/decisions"
	"github.com/limbic/limbic/internal/engine/feature/feelings"
	"github.com/limbic/limbic/internal/engine/feature/gossip"
	"github.com/limbic/limbic/internal/engine/feature/lessons"
	"github.com/limbic/limbic/internal/engine/feature/lifecycle"
	"github.com/limbic/limbic/internal/engine/feature/logic"
	"github.com/limbic/limbic/internal/engine/feature/speech"
	"github.com/limbic/limbic/internal/engine/feature/traits"
	"github.com/limbic/limbic/internal/engine/feature/waiting"
	"github.com/limbic/limbic/internal/engine/feature/walking"
	"github.com/limbic/limbic/internal/engine/lang"
)

// features are the parts of the scenario language. To add one, write its package and list it here.
// Their hooks run in this order.
var features = []action.Feature{
	logic.Feature,
	lists.Feature,
	walking.Feature,
	waiting.Feature,
	carrying.Feature,
	doors.Feature,
	queueing.Feature,
	speech.Feature,
	feelings.Feature,
	gossip.Feature,
	needs.Feature,
	bonds.Feature,
	traits.Feature,
	decisions.Feature,
	lessons.Feature,
	lifecycle.Feature,
	event.Feature,
	steering.Feature,
	stories.Feature,
	game.Feature,
}

// Steps makes a table of every built-in step, by name.
func Steps() map[string]*action.Step {
	steps := map[string]*action.Step{}
	for _, f := range features {
		for _, step := range f.Steps {
			steps[step.Name()] = step
		}
	}
	return steps
}

// Vocabulary makes the tables of every built-in function and field.
func Vocabulary() lang.Vocabulary {
	v := lang.Core()
	maps.Copy(v.Fields, action.Fields())
	for _, f := range features {
		maps.Copy(v.Functions, f.Functions)
		maps.Copy(v.Fields, f.Fields)
		maps.Copy(v.Setters, f.Setters)
	}
	return v
}
