package scenario

import (
	"slices"

	"github.com/limbic/limbic/internal/engine/state"
	"github.com/limbic/limbic/internal/scenario/yamldoc"
)

// vars reads the starting values of some vars. fields are the built-in ones of the vars' owner.
func (l *loader) vars(n *yamldoc.Node, fields []string) (starts state.Starts) {
	for _, p := range l.names(n, "vars") {
		l.warnIfHiding(p.Key, "var", fields)
		l.warnIfYesOrNo(p.Value)
		starts.Vars = append(starts.Vars, state.Var{Name: p.Key.Text, Value: l.value(p.Value, "the var "+p.Key.Text)})
		noteSetBy(&starts.SetBy, p.Key.Text, l.setBy[p.Value])
	}
	return starts
}

// noteSetBy makes a table only when it is needed, as few vars come from a setting.
func noteSetBy(table *map[string]int, name string, setting int) {
	if setting == 0 {
		return
	}
	if *table == nil {
		*table = map[string]int{}
	}
	(*table)[name] = setting
}

func (l *loader) warnIfHiding(name *yamldoc.Node, what string, fields []string) {
	if slices.Contains(fields, name.Text) {
		l.Warnf(name, "the %s %s hides the built-in field of that name, which expressions then cannot read; give it another name", what, name.Text)
	}
}

// warnIfYesOrNo points out a word that is true or false after a key such as away:,
// but text in a var or trait, which may be compared with "no".
func (l *loader) warnIfYesOrNo(n *yamldoc.Node) {
	if truth, isTruth := n.Truth(); isTruth && !n.Quoted && !n.Is("true") && !n.Is("false") {
		l.Warnf(n, "%s is read as text here; write %t, or put it in quotes to mean the word", n.Text, truth)
	}
}
