package assist

import (
	"slices"

	"github.com/limbic/limbic/internal/engine/expr"
	"github.com/limbic/limbic/internal/engine/lang"
	"github.com/limbic/limbic/internal/engine/state"
	"github.com/limbic/limbic/internal/scenario"
	"github.com/limbic/limbic/internal/scenario/keys"
	"github.com/limbic/limbic/internal/world/sprite"
)

// ownWords are explained here. Where each can be used is for the loader to say.
var ownWords = map[string]string{
	"self": "Whoever acts.", "actor": "The rule's own agent, even under who:.", "it": "Each item of the list.",
	"world": "The scenario's vars, and the time.", "event": "The event that this is part of.",
	"other": "The one at the far end of the bond.", "witness": "Each onlooker.", "was": "The value of was:.",
	"deed": "The deed that is told of.", "listener": "The one who is told.",
}

// builtIn gives the words of the language: those of expressions, and for a key also the fixed keys and the steps.
func builtIn(source scenario.Source, isKey bool) []*family {
	leaves, vocabulary := source.Language()
	words := newFamily()
	for word, about := range ownWords {
		words.add(word, entry{kind: Local, what: "built-in name", about: about})
	}
	for name, f := range vocabulary.Functions {
		words.add(name, entry{kind: Function, what: f.Usage, about: f.About})
	}
	for name, help := range expr.Help {
		words.add(name, entry{kind: Function, what: help.Usage, about: help.About})
	}
	fields := vocabulary.FieldNames()
	for name := range vocabulary.Setters {
		fields = append(fields, name)
	}
	families := []*family{
		words,
		alike(state.EmotionNames(), entry{kind: Field, what: "emotion", about: "From 0 to 1, where 0.5 is neutral."}),
		alike(fields, entry{kind: Field, what: "built-in field"}),
		alike(lang.Scope{Definitions: &state.Definitions{}}.DeedFieldNames(), entry{kind: Field, what: "field of a deed", about: "As self believes it."}),
		alike(lang.WorldFields, entry{kind: Field, what: "field of the world", about: "time is the seconds since the start, and hour the time of day."}),
		alike(lang.EventFields, entry{kind: Field, what: "field of the event"}),
		alike(slices.Concat(sprite.People(), sprite.Props(), sprite.Effects()), entry{kind: Value, what: "built-in picture"}),
	}
	if !isKey {
		return families
	}
	steps := newFamily()
	for _, shape := range keys.Steps(leaves) {
		own := ofShape(shape)
		own.entries[shape.What] = entry{kind: Step, what: "step", about: shape.Keys[0].About}
		steps.add(shape.What, own.entries[shape.What])
		families = append(families, own)
	}
	steps.add(keys.Who.Name, entry{kind: Key, what: "key of any step", about: keys.Who.About})
	return appendShapes(append(families, steps), keys.Form{Shape: keys.Scenario})
}

func alike(words []string, e entry) *family {
	f := newFamily()
	for _, word := range words {
		f.add(word, e)
	}
	return f
}

func ofShape(shape *keys.Shape) *family {
	f := newFamily()
	for _, key := range shape.Keys {
		f.add(key.Name, entry{kind: Key, what: "key of " + shape.What, about: key.About})
	}
	return f
}

// appendShapes adds the keys of each shape within a form.
func appendShapes(families []*family, form keys.Form) []*family {
	for _, inner := range form.Of {
		families = appendShapes(families, inner)
	}
	if form.Shape != nil {
		families = append(families, ofShape(form.Shape))
		for _, key := range form.Shape.Keys {
			families = appendShapes(families, key.Form)
		}
	}
	return families
}
