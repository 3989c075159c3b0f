// Package schema describes scenario files to editors, as JSON Schema. It is made
// from the tables that the loader reads.
package schema

import (
	"github.com/google/jsonschema-go/jsonschema"

	"github.com/limbic/limbic/internal/engine"
	"github.com/limbic/limbic/internal/engine/state"
	"github.com/limbic/limbic/internal/scenario/keys"
)

// FileName is what the schema is called beside a scenario.
const FileName = "limbic.schema.json"

// Scenario gives the schema of a main or an included file. It checks shapes,
// keys as the manual spells them, and ranges; only the loader can check names.
func Scenario() *jsonschema.Schema {
	root := of(keys.Form{Kind: keys.Keyed, Shape: keys.Scenario})
	root.Schema, root.Title = "https://json-schema.org/draft/2020-12/schema", "A Limbic scenario"
	root.PatternProperties = map[string]*jsonschema.Schema{"^x-": {Description: "A place for YAML anchors."}}
	root.Defs = map[string]*jsonschema.Schema{"step": step()}
	return root
}

func stepRef() *jsonschema.Schema { return &jsonschema.Schema{Ref: "#/$defs/step"} }

func step() *jsonschema.Schema {
	choices := []*jsonschema.Schema{{Type: "array", Items: stepRef()}}
	for _, shape := range keys.Steps(engine.Steps()) {
		choice := of(keys.Form{Kind: keys.Keyed, Shape: shape})
		// Unlike other maps, a step cannot be null, and needs the key that names it.
		choice.Types, choice.Type = nil, "object"
		choice.Required = []string{shape.Keys[0].Name}
		choices = append(choices, choice)
	}
	return &jsonschema.Schema{AnyOf: choices}
}

func of(f keys.Form) *jsonschema.Schema {
	s := &jsonschema.Schema{}
	switch f.Kind {
	case keys.Scalar:
		s.Types = []string{"string", "number", "boolean", "null"}
	case keys.Number:
		// Text may be a percentage, a range or an expression.
		s.Types, s.Minimum, s.Maximum = []string{"number", "string"}, &f.Low, &f.High
	case keys.Switch:
		s.Enum = []any{true, false, "yes", "no", "on", "off"}
	case keys.Word:
		for _, word := range f.Words {
			s.Enum = append(s.Enum, word)
		}
	case keys.Keyed:
		s = closedMap()
		for _, key := range f.Shape.Keys {
			s.Properties[key.Name] = of(key.Form)
			s.Properties[key.Name].Description = key.About
		}
	case keys.List:
		s.AnyOf = []*jsonschema.Schema{{Type: "array", Items: of(f.Of[0])}, of(f.Of[0])}
	case keys.Named:
		s.Types, s.AdditionalProperties = []string{"object", "null"}, of(f.Of[0])
	case keys.ByEmotion:
		s = closedMap()
		for _, emotion := range append(state.EmotionNames(), "awaitance") {
			s.Properties[emotion] = of(f.Of[0])
		}
	case keys.Either:
		for _, choice := range f.Of {
			s.AnyOf = append(s.AnyOf, of(choice))
		}
	case keys.Step:
		return stepRef()
	}
	return s
}

// closedMap is the schema of a map that allows only the properties that are then added to it.
func closedMap() *jsonschema.Schema {
	return &jsonschema.Schema{
		Types:                []string{"object", "null"},
		Properties:           map[string]*jsonschema.Schema{},
		AdditionalProperties: &jsonschema.Schema{Not: &jsonschema.Schema{}},
	}
}
