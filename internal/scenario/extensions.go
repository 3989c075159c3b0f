package scenario

import (
	"maps"
	"slices"

	"github.com/limbic/limbic/internal/base/problem"
	"github.com/limbic/limbic/internal/engine"
	"github.com/limbic/limbic/internal/engine/action"
	"github.com/limbic/limbic/internal/engine/expr"
	"github.com/limbic/limbic/internal/engine/lang"
)

// Extensions are an embedding program's own steps and functions. They win over the built-in ones.
type Extensions struct {
	Steps     map[string]*action.Step
	Functions map[string]lang.Function
}

// extend makes the tables of steps, functions and fields: the built-in ones, and the source's extensions.
func (l *loader) extend() {
	l.steps, l.vocabulary = engine.Steps(), engine.Vocabulary()
	if own := l.source.Extensions; own != nil {
		l.addExtensions(own)
	}
	l.stepNames = stepNames(l.steps)
}

func (l *loader) addExtensions(own *Extensions) {
	l.extensionsUsed = map[string]bool{}
	maps.Copy(l.steps, own.Steps)
	for name, f := range own.Functions {
		noting := f
		noting.Compile = func(s lang.Scope, args []expr.Term) (expr.Term, error) {
			l.extensionsUsed["function "+name] = true
			return f.Compile(s, args)
		}
		l.vocabulary.Functions[name] = noting
	}
}

// noteStepUsed records the use of an extension's step. Saves store the word "leaf".
func (l *loader) noteStepUsed(name string) {
	if own := l.source.Extensions; own != nil && own.Steps[name] != nil {
		l.extensionsUsed["leaf "+name] = true
	}
}

// LoadAgain is Load for files that have loaded before, using some extensions. They
// must use the same, or a built-in step or function could stand in for one unnoticed.
func LoadAgain(source Source, used []string, settings ...string) *Scenario {
	s := Load(source, settings...)
	if s.Problems.Failed() {
		return s
	}
	at := problem.Pos{File: source.Show(source.Path)}
	for _, name := range used {
		if !slices.Contains(s.ExtensionsUsed, name) {
			s.Problems.Errorf(at, "it ran with a program's own %s, which is missing", name)
		}
	}
	for _, name := range s.ExtensionsUsed {
		if !slices.Contains(used, name) {
			s.Problems.Errorf(at, "it ran with the built-in %s, which this program replaces", name)
		}
	}
	return s
}
