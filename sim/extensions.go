package sim

import (
	"errors"
	"fmt"
	"regexp"
	"slices"

	"github.com/limbic/limbic/internal/engine/action"
	"github.com/limbic/limbic/internal/engine/expr"
	"github.com/limbic/limbic/internal/engine/lang"
	"github.com/limbic/limbic/internal/scenario"
	"github.com/limbic/limbic/internal/scenario/keys"
)

var plainName = regexp.MustCompile(`^[a-z][a-z0-9_]*$`)

// treeWords give a tree its shape, so no leaf can have one for a key.
var treeWords = []string{"who", "do", "with", "as", "needs"}

// Compile checks the Leaves and Functions, and gives them in a form that only package tools has a use for.
func (o Options) Compile() (*scenario.Extensions, error) {
	own := &scenario.Extensions{Steps: map[string]*action.Step{}, Functions: map[string]lang.Function{}}
	for i, l := range o.Leaves {
		if err := l.check(); err != nil {
			return nil, fmt.Errorf("option Leaves[%d]: %w", i, err)
		}
		if own.Steps[l.Keys[0].Name] != nil {
			return nil, fmt.Errorf("option Leaves[%d]: there are two named %s", i, l.Keys[0].Name)
		}
		own.Steps[l.Keys[0].Name] = l.compiled()
	}
	for i, f := range o.Functions {
		if err := f.check(); err != nil {
			return nil, fmt.Errorf("option Functions[%d]: %w", i, err)
		}
		if _, twice := own.Functions[f.Name]; twice {
			return nil, fmt.Errorf("option Functions[%d]: there are two named %s", i, f.Name)
		}
		own.Functions[f.Name] = f.compiled()
	}
	return own, nil
}

func checkName(name string, taken bool) error {
	switch {
	case !plainName.MatchString(name):
		return fmt.Errorf("%q is no name: write it in lower case, with _ between words", name)
	case taken:
		return fmt.Errorf("the name %s is taken", name)
	}
	return nil
}

func (l Leaf) check() error {
	if len(l.Keys) == 0 || l.Tick == nil {
		return errors.New("a leaf needs Keys and Tick")
	}
	for i, key := range l.Keys {
		twice := slices.ContainsFunc(l.Keys[:i], func(earlier Key) bool { return earlier.Name == key.Name })
		reserved := slices.Contains(treeWords, key.Name) || keys.Node(key.Name) != nil
		if err := checkName(key.Name, twice || reserved); err != nil {
			return err
		}
	}
	return nil
}

func (f Function) check() error {
	if f.Eval == nil || f.Args < 0 {
		return errors.New("a function needs Eval, and Args from 0 up")
	}
	return checkName(f.Name, !expr.CanName(f.Name, f.Args))
}
