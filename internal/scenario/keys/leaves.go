package keys

import (
	"cmp"
	"fmt"
	"maps"
	"slices"
	"strings"

	"github.com/limbic/limbic/internal/engine/action"
)

// Steps gives the shape of every step: the Nodes, a do: by itself, and some leaves. Each is named by its first key.
func Steps(leaves map[string]*action.Step) []*Shape {
	shapes := append(slices.Clone(Nodes), node(body))
	for _, name := range slices.Sorted(maps.Keys(leaves)) {
		var keys []Key
		for _, param := range leaves[name].Params {
			keys = append(keys, Key{param.Name, formOf(param), takes(param)})
		}
		keys[0].About = leaves[name].About
		shapes = append(shapes, node(keys...))
	}
	return shapes
}

func formOf(param action.Param) Form {
	switch param.Kind {
	case action.Number:
		return Between(param.Low, param.High)
	case action.Word:
		return OneOf(param.Words...)
	case action.Lines:
		return ListOf(One)
	case action.Emotions:
		return Effect
	case action.Assignments, action.EventValues, action.Alterations, action.Invention:
		return NamesOf(One)
	case action.Goods:
		return Goods
	case action.Traits:
		return Traits
	}
	return One
}

var kindsOfParam = map[action.ParamKind]string{
	action.Test: "A test.", action.Target: "Someone or something, by name or as an expression.", action.Time: "A time, such as 5s or 1m..2m.",
	action.Lines: "Text, or several to draw from.", action.Emotions: "Emotions, each with to: and by:.", action.EventName: "An event.",
	action.EventValues: "Values for the event's roles and vars.", action.LessonName: "A lesson under learning:.",
	action.Item: "A thing, or a type of thing.", action.Subject: "A memory, or the name of a rule or an event.",
	action.PropName: "A built-in prop or a PNG file.", action.EffectName: "A built-in effect or a PNG file.",
	action.Alterations: "The fields of the deed that are told otherwise.", action.Invention: "A deed that never happened: its rule and fields.",
}

// takes words what a parameter's value is.
func takes(param action.Param) string {
	switch param.Kind {
	case action.Number:
		return fmt.Sprintf("A number from %g to %g, or an expression.", param.Low, param.High)
	case action.Word:
		return "One of " + strings.Join(param.Words, ", ") + "."
	}
	return cmp.Or(kindsOfParam[param.Kind], "A value.")
}
