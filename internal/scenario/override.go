package scenario

import (
	"cmp"
	"path"
	"slices"
	"strconv"
	"strings"

	"golang.org/x/text/unicode/norm"

	"github.com/limbic/limbic/internal/base/message"
	"github.com/limbic/limbic/internal/base/problem"
	"github.com/limbic/limbic/internal/engine/expr"
	"github.com/limbic/limbic/internal/engine/state"
	"github.com/limbic/limbic/internal/scenario/yamldoc"
)

// unsettable describes the keys that are used before any setting is applied.
var unsettable = map[string]string{"include": "which files are included", "format": "the format", "repeat.scenario": "which scenario is repeated"}

// override applies one KEY=VALUE to the merged document. Settings are numbered from 1.
func (l *loader) override(root *yamldoc.Node, setting string, number int) {
	key, text, hasValue := strings.Cut(setting, "=")
	at := problem.Pos{File: "--set " + key}
	if !hasValue || key == "" {
		l.Problems.Errorf(at, "write it as KEY=VALUE, such as mind.model=paper")
		return
	}
	if fixed := unsettable[yamldoc.Plain(key)]; fixed != "" {
		l.Problems.Errorf(at, "%s cannot be set", fixed)
		return
	}
	if strings.HasPrefix(key, "repeat.") && root.Get("repeat") == nil {
		l.Problems.Errorf(at, notRepeating)
		return
	}
	if strings.TrimSpace(text) == "" {
		l.Problems.Errorf(at, `there is no value after the =; write null to remove it, or "" for empty text`)
		return
	}
	value := yamldoc.Parse([]byte(text), at.File, path.Dir(l.source.Path)+"/", &l.Problems)
	if value == nil {
		return
	}
	if value.Kind != yamldoc.List && value.Kind != yamldoc.Map {
		value.Pos = at
	}
	if steps := strings.Split(key, "."); len(steps) > 1 && yamldoc.Plain(steps[len(steps)-2]) == "vars" {
		l.setBy[value] = number
	}
	l.set(root, key, value, at)
}

// change is a value to be put at a dotted path.
type change struct {
	value *yamldoc.Node
	at    problem.Pos
	// mayAdd lets it define a new name, as it may inside a placement.
	mayAdd bool
	// deferred is set below a placement's with:, where a null is kept until the placement is merged.
	deferred bool
}

// removes reports whether the change takes out the key that it names. Only a var can hold null.
func (c change) removes(parent string) bool {
	return !c.value.Given() && parent != "vars" && !c.deferred
}

// set puts a value at a dotted path, or with null removes what is there.
func (l *loader) set(root *yamldoc.Node, key string, value *yamldoc.Node, at problem.Pos) {
	changed := l.replace(root, strings.Split(norm.NFC.String(key), "."), "", change{value: value, at: at})
	if changed != nil {
		*root = *changed
	}
}

// replace gives a copy of a node with a change at a path, since aliases share nodes.
func (l *loader) replace(n *yamldoc.Node, steps []string, parent string, c change) *yamldoc.Node {
	if len(steps) == 0 {
		return c.value
	}
	changed := &yamldoc.Node{Kind: yamldoc.Map, Pos: c.at}
	if n.Given() {
		*changed = *n
		changed.Items, changed.Pairs = slices.Clone(n.Items), slices.Clone(n.Pairs)
	}
	var slot **yamldoc.Node
	isName := slices.Contains(sections, parent)
	isLast := len(steps) == 1
	removing := isLast && c.removes(parent)
	switch changed.Kind {
	case yamldoc.List:
		i, err := strconv.Atoi(steps[0])
		if err != nil || i < 0 || i >= len(n.Items) {
			l.Problems.Errorf(c.at, "%s is a list, whose items are numbered 0 to %d", parent, len(n.Items)-1)
			return nil
		}
		if isLast && !c.value.Given() {
			changed.Items = slices.Delete(changed.Items, i, i+1)
			return changed
		}
		slot = &changed.Items[i]
	case yamldoc.Map:
		i := slices.IndexFunc(changed.Pairs, func(p yamldoc.Pair) bool {
			if isName {
				return p.Key.Text == steps[0]
			}
			// A fixed key may be spelt loosely, and an emotion replaces its opposite.
			return yamldoc.Plain(p.Key.Text) == yamldoc.Plain(steps[0]) || isLast && sameAxis(p.Key.Text, steps[0])
		})
		switch {
		case i < 0 && (removing || isName && !c.mayAdd):
			l.Problems.Errorf(c.at, "there is no %q under %s%s", steps[0], cmp.Or(parent, "the scenario"), message.Hint(steps[0], keysOf(changed)))
			return nil
		case removing:
			changed.Pairs = slices.Delete(changed.Pairs, i, i+1)
			return changed
		case i < 0:
			i = len(changed.Pairs)
			put(changed, steps[0], &yamldoc.Node{Pos: c.at})
		}
		setsNumericVar := isLast && parent == "vars" && yamldoc.LooksNumeric(changed.Pairs[i].Value)
		if setsNumericVar && !c.value.Quoted && l.value(c.value, "").Kind == expr.Text {
			l.Problems.Errorf(c.at, "the var is a number, and %q is none; to make it text, put it in quotes", c.value.Text)
		}
		changed.Pairs[i].Key = &yamldoc.Node{Kind: yamldoc.Scalar, Pos: changed.Pairs[i].Key.Pos, Text: steps[0]}
		slot = &changed.Pairs[i].Value
	default:
		l.Problems.Errorf(c.at, "%s is one value, and has no %q in it", parent, steps[0])
		return nil
	}
	name := steps[0]
	if isName {
		name = strconv.Quote(name)
	}
	c.deferred = c.deferred || c.mayAdd && yamldoc.Plain(name) == "with"
	c.mayAdd = c.mayAdd || parent == "place"
	*slot = l.replace(*slot, steps[1:], name, c)
	if *slot == nil {
		return nil
	}
	return changed
}

func sameAxis(a, b string) bool {
	first, isEmotion := state.EmotionNamed(a)
	second, alsoIs := state.EmotionNamed(b)
	return isEmotion && alsoIs && first.Axis() == second.Axis()
}
