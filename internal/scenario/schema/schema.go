// Package schema describes scenario files to editors, as JSON Schema. It is made
// from the tables that the loader reads.
package schema

import (
	"cmp"
	"slices"
	"strings"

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

// step has no anyOf, and nor has the rest. When no choice of one fits, editors complain about the first, which is seldom the one that was meant.
func step() *jsonschema.Schema {
	s := closedMap()
	s.Title, s.Types, s.Items = "A step, or a list of steps", []string{"object", "array"}, stepRef()
	shapes := keys.Steps(engine.Steps())
	for _, shape := range shapes {
		// The key that names a step can also be a further key of others, as do: is.
		isThis := with(shape.What)
		for _, other := range shapes {
			if other != shape && slices.Contains(other.Names(), shape.What) {
				isThis.AllOf = append(isThis.AllOf, &jsonschema.Schema{Not: with(other.What)})
			}
		}
		own := of(keys.Form{Kind: keys.Keyed, Shape: shape})
		own.Title = "The step " + shape.What
		s.AllOf = append(s.AllOf, &jsonschema.Schema{If: isThis, Then: own})
		for _, key := range shape.Keys[1:] {
			s.Properties[key.Name] = cmp.Or(s.Properties[key.Name], &jsonschema.Schema{})
		}
		s.Properties[shape.What] = &jsonschema.Schema{Description: shape.Keys[0].About}
	}
	return s
}

// with is the schema of a map that has a key.
func with(key string) *jsonschema.Schema {
	return &jsonschema.Schema{Type: "object", Required: []string{key}}
}

// either tells two forms apart. Only the second is a map, or else it is a step, which lacks the first key of the other.
func either(a, b keys.Form) *jsonschema.Schema {
	if b.Kind == keys.Step {
		return &jsonschema.Schema{If: with(a.Shape.Keys[0].Name), Then: of(a), Else: of(b)}
	}
	return &jsonschema.Schema{If: &jsonschema.Schema{Types: []string{"object", "null"}}, Then: of(b), Else: of(a)}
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
		s.Title = strings.ToUpper(f.Shape.What[:1]) + f.Shape.What[1:]
		for _, key := range f.Shape.Keys {
			s.Properties[key.Name] = of(key.Form)
			s.Properties[key.Name].Description = key.About
		}
	case keys.List:
		s.If, s.Then, s.Else = &jsonschema.Schema{Type: "array"}, &jsonschema.Schema{Items: of(f.Of[0])}, of(f.Of[0])
	case keys.Named:
		s.Types, s.AdditionalProperties = []string{"object", "null"}, of(f.Of[0])
	case keys.ByEmotion:
		s = closedMap()
		s.Title = "Emotions"
		for _, emotion := range append(state.EmotionNames(), "awaitance") {
			s.Properties[emotion] = of(f.Of[0])
		}
	case keys.Either:
		return either(f.Of[0], f.Of[1])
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
