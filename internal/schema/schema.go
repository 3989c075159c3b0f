// Package schema describes scenario files to editors, as JSON Schema. It is made
// from the tables that the loader reads.
package schema

import (
	"maps"
	"slices"

	"github.com/google/jsonschema-go/jsonschema"

	"github.com/limbic/limbic/internal/action"
	"github.com/limbic/limbic/internal/format"
	"github.com/limbic/limbic/internal/stage"
)

// FileName is what the schema is called beside a scenario.
const FileName = "limbic.schema.json"

// Scenario gives the schema of a main or an included file. It checks shapes,
// keys as the manual spells them, and ranges; only the loader can check names.
func Scenario() *jsonschema.Schema {
	root := of(format.Form{Kind: format.Keyed, Shape: format.Scenario})
	root.Schema, root.Title = "https://json-schema.org/draft/2020-12/schema", "A Limbic scenario"
	root.PatternProperties = map[string]*jsonschema.Schema{"^x-": {Description: "A place for YAML anchors."}}
	root.Defs = map[string]*jsonschema.Schema{"step": step()}
	return root
}

func stepRef() *jsonschema.Schema { return &jsonschema.Schema{Ref: "#/$defs/step"} }

func step() *jsonschema.Schema {
	shapes := append(slices.Clone(format.Nodes), &format.Shape{Keys: []format.Key{{Name: "do", Form: format.Form{Kind: format.Step}}, format.Who}})
	leaves := action.Steps()
	for _, name := range slices.Sorted(maps.Keys(leaves)) {
		shape := &format.Shape{}
		for _, param := range leaves[name].Params {
			shape.Keys = append(shape.Keys, format.Key{Name: param.Name, Form: formOf(param)})
		}
		shape.Keys[0].About, shape.Keys = leaves[name].About, append(shape.Keys, format.Who)
		shapes = append(shapes, shape)
	}
	choices := []*jsonschema.Schema{{Type: "array", Items: stepRef()}}
	for _, shape := range shapes {
		choice := of(format.Form{Kind: format.Keyed, Shape: shape})
		choice.Types, choice.Type, choice.Required = nil, "object", []string{shape.Keys[0].Name}
		choices = append(choices, choice)
	}
	return &jsonschema.Schema{AnyOf: choices}
}

func formOf(param action.Param) format.Form {
	switch param.Kind {
	case action.Number:
		return format.Between(param.Low, param.High)
	case action.Word:
		return format.OneOf(param.Words...)
	case action.Lines:
		return format.ListOf(format.One)
	case action.Emotions:
		return format.Effect
	case action.Assignments, action.EventValues:
		return format.NamesOf(format.One)
	case action.Traits:
		return format.Traits
	}
	return format.One
}

func of(f format.Form) *jsonschema.Schema {
	s := &jsonschema.Schema{}
	nothingElse := &jsonschema.Schema{Not: &jsonschema.Schema{}}
	switch f.Kind {
	case format.Scalar:
		s.Types = []string{"string", "number", "boolean", "null"}
	case format.Number:
		// Text may be a percentage, a range or an expression.
		s.Types, s.Minimum, s.Maximum = []string{"number", "string"}, &f.Low, &f.High
	case format.Switch:
		s.Enum = []any{true, false, "yes", "no", "on", "off"}
	case format.Word:
		for _, word := range f.Words {
			s.Enum = append(s.Enum, word)
		}
	case format.Keyed:
		s.Types, s.Properties, s.AdditionalProperties = []string{"object", "null"}, map[string]*jsonschema.Schema{}, nothingElse
		for _, key := range f.Shape.Keys {
			s.Properties[key.Name] = of(key.Form)
			s.Properties[key.Name].Description = key.About
		}
	case format.List:
		s.AnyOf = []*jsonschema.Schema{{Type: "array", Items: of(f.Of[0])}, of(f.Of[0])}
	case format.Named:
		s.Types, s.AdditionalProperties = []string{"object", "null"}, of(f.Of[0])
	case format.ByEmotion:
		s.Types, s.Properties, s.AdditionalProperties = []string{"object", "null"}, map[string]*jsonschema.Schema{}, nothingElse
		for _, emotion := range append(stage.EmotionNames(), "awaitance") {
			s.Properties[emotion] = of(f.Of[0])
		}
	case format.Either:
		for _, choice := range f.Of {
			s.AnyOf = append(s.AnyOf, of(choice))
		}
	case format.Step:
		return stepRef()
	}
	return s
}
