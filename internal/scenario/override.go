package scenario

import (
	"path"
	"slices"
	"strconv"
	"strings"

	"github.com/limbic/limbic/internal/expr"
	"github.com/limbic/limbic/internal/problem"
	"github.com/limbic/limbic/internal/stage"
	"github.com/limbic/limbic/internal/suggest"
	"github.com/limbic/limbic/internal/yamldoc"
)

// override applies one KEY=VALUE to the merged document.
func (l *loader) override(root *yamldoc.Node, setting string) {
	key, text, hasValue := strings.Cut(setting, "=")
	at := problem.Pos{File: "--set " + key}
	if !hasValue || key == "" {
		l.Problems.Errorf(at, "write it as KEY=VALUE, such as mind.model=paper")
		return
	}
	if fixed := map[string]string{"include": "which files are included", "format": "the format", "repeat.scenario": "which scenario is repeated"}[yamldoc.Plain(key)]; fixed != "" {
		l.Problems.Errorf(at, "%s cannot be set", fixed)
		return
	}
	if strings.HasPrefix(key, "repeat.") && root.Get("repeat") == nil {
		l.Problems.Errorf(at, notRepeating)
		return
	}
	value := yamldoc.Parse([]byte(text), at.File, path.Dir(l.source.Path)+"/", &l.Problems)
	if value == nil {
		return
	}
	if value.Kind != yamldoc.List && value.Kind != yamldoc.Map {
		value.Pos = at
	}
	l.set(root, key, value, at)
}

// set puts a value at a dotted path.
func (l *loader) set(root *yamldoc.Node, key string, value *yamldoc.Node, at problem.Pos) {
	if changed := l.replace(root, strings.Split(key, "."), "", value, at, false); changed != nil {
		*root = *changed
	}
}

// replace gives a copy of a node with the value at a path, since aliases share nodes.
// A name must be there already, unless mayAdd.
func (l *loader) replace(n *yamldoc.Node, steps []string, parent string, value *yamldoc.Node, at problem.Pos, mayAdd bool) *yamldoc.Node {
	if len(steps) == 0 {
		return value
	}
	changed := &yamldoc.Node{Kind: yamldoc.Map, Pos: at}
	if n.Given() {
		*changed = *n
		changed.Items, changed.Pairs = slices.Clone(n.Items), slices.Clone(n.Pairs)
	}
	var slot **yamldoc.Node
	isName := slices.Contains(sections, parent)
	switch changed.Kind {
	case yamldoc.List:
		i, err := strconv.Atoi(steps[0])
		if err != nil || i < 0 || i >= len(n.Items) {
			l.Problems.Errorf(at, "%s is a list, whose items are numbered 0 to %d", parent, len(n.Items)-1)
			return nil
		}
		slot = &changed.Items[i]
	case yamldoc.Map:
		i := slices.IndexFunc(changed.Pairs, func(p yamldoc.Pair) bool {
			return p.Key.Text == steps[0] || !isName && (yamldoc.Plain(p.Key.Text) == yamldoc.Plain(steps[0]) || len(steps) == 1 && sameAxis(p.Key.Text, steps[0]))
		})
		if i < 0 && isName && !mayAdd {
			l.Problems.Errorf(at, "there is no %q under %s%s", steps[0], parent, suggest.Hint(steps[0], keysOf(changed)))
			return nil
		} else if i < 0 {
			i = len(changed.Pairs)
			put(changed, steps[0], &yamldoc.Node{Pos: at})
		}
		if old := changed.Pairs[i].Value; len(steps) == 1 && parent == "vars" && yamldoc.LooksNumeric(old) && !value.Quoted && l.value(value, "").Kind == expr.Text {
			l.Problems.Errorf(at, "the var is a number, and %q is none; to make it text, put it in quotes", value.Text)
		}
		changed.Pairs[i].Key = &yamldoc.Node{Kind: yamldoc.Scalar, Pos: changed.Pairs[i].Key.Pos, Text: steps[0]}
		slot = &changed.Pairs[i].Value
	default:
		l.Problems.Errorf(at, "%s is one value, and has no %q in it", parent, steps[0])
		return nil
	}
	name := steps[0]
	if isName {
		name = strconv.Quote(name)
	}
	// What a placement changes is checked when it is merged.
	if *slot = l.replace(*slot, steps[1:], name, value, at, mayAdd || parent == "place"); *slot == nil {
		return nil
	}
	return changed
}

func sameAxis(a, b string) bool {
	first, isEmotion := stage.EmotionNamed(a)
	second, alsoIs := stage.EmotionNamed(b)
	return isEmotion && alsoIs && first.Axis() == second.Axis()
}
