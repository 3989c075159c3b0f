package assist

import (
	"errors"
	"slices"
	"strconv"
	"strings"

	"github.com/limbic/limbic/internal/base/problem"
	"github.com/limbic/limbic/internal/scenario/yamldoc"
)

// WithInclude gives the text of the main file with one more path under include:. All else stays as it is written.
func (p Project) WithInclude(path string) (string, error) {
	t := p.text(p.Source.Path)
	if strings.ContainsFunc(path, func(r rune) bool { return !isInName(r) && r != '.' }) {
		path = strconv.Quote(path)
	}
	root := parse(t)
	list := root.Get("include")
	switch {
	case root == nil:
	case list == nil:
		t = text{strings.TrimRight(strings.Join(t, "\n"), "\n"), "include:", "  - " + path, ""}
	case list.Kind == yamldoc.Scalar:
		only := t.value(t.at(list.Pos))
		t.replace(only, "["+t.in(only)+", "+path+"]")
	case list.Kind == yamldoc.Empty:
		key := t.value(t.at(list.Pos))
		t.replace(span{key.line, key.from, len(t[key.line])}, "include: ["+path+"]")
	case len(list.Items) == 0:
		t.replace(t.value(t.at(list.Pos)), "["+path+"]")
	case list.Inline:
		last := t.value(t.at(list.Items[len(list.Items)-1].Pos))
		t.replace(last, t.in(last)+", "+path)
	default:
		last := t.at(list.Items[len(list.Items)-1].Pos)
		t = slices.Insert(t, last.line+1, t[last.line][:last.from]+path)
	}
	if parse(t).Get("include") == nil {
		return "", errors.New("the main file cannot be read, so it cannot be made to include another")
	}
	return strings.Join(t, "\n"), nil
}

func parse(t text) *yamldoc.Node {
	return yamldoc.Parse([]byte(strings.Join(t, "\n")), "", "", &problem.List{})
}

func (t text) replace(s span, with string) { t[s.line] = t[s.line][:s.from] + with + t[s.line][s.to:] }
