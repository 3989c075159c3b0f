package scenario

import (
	"math"
	"regexp"
	"slices"
	"strings"

	"github.com/limbic/limbic/agents"
	"github.com/limbic/limbic/internal/base/message"
	"github.com/limbic/limbic/internal/engine/action"
	"github.com/limbic/limbic/internal/engine/expr"
	"github.com/limbic/limbic/internal/engine/lang"
	"github.com/limbic/limbic/internal/engine/state"
	"github.com/limbic/limbic/internal/scenario/keys"
	"github.com/limbic/limbic/internal/scenario/yamldoc"
)

func (l *loader) level(n *yamldoc.Node, fallback int32) int32 {
	return int32(l.Whole(n, "level", 0, action.HighestLevel, int(fallback)))
}

// value reads a plain value: a number, true or false, text, or nothing.
func (l *loader) value(n *yamldoc.Node, what string) expr.Value {
	if !n.Given() {
		return expr.Value{}
	}
	text, _ := l.Text(n, what)
	switch {
	case n.Quoted:
	case yamldoc.LooksNumeric(n):
		return expr.NumberOf(l.Number(n, what, -math.MaxFloat64, math.MaxFloat64, 0))
	case writtenAsTime.MatchString(text):
		if d, ok := ParseTime(text); ok {
			return expr.NumberOf(d.Seconds())
		}
	case n.Is("true") || n.Is("false"):
		return expr.BoolOf(n.Is("true"))
	}
	return expr.TextOf(text)
}

// span reads a number from 0 up to most, or a range of them such as 0.4..0.7.
func (l *loader) span(n *yamldoc.Node, what string, most, fallback float64) (from, to float64, isRange bool) {
	if n == nil || !strings.Contains(n.Text, "..") {
		from = l.Number(n, what, 0, most, fallback)
		return from, from, false
	}
	low, high := *n, *n
	low.Text, high.Text, _ = strings.Cut(strings.ReplaceAll(n.Text, " ", ""), "..")
	from = l.Number(&low, what, 0, most, fallback)
	return from, l.Number(&high, what, from, most, from), true
}

// names reads a map whose keys the designer chooses.
func (l *loader) names(n *yamldoc.Node, what string) (pairs []yamldoc.Pair) {
	for _, p := range l.Pairs(n, what) {
		if hint := yamldoc.SplitHint(n, p); hint != "" && p.Key.Inline {
			l.Errorf(p.Key, "%q has no value%s", p.Key.Text, hint)
		} else if l.checkName(p.Key, what == "set" || what == "things") {
			pairs = append(pairs, p)
		}
	}
	return pairs
}

// checkName reports a name that cannot be used. prefixed allows a placement's prefix, for a name that refers to something.
func (l *loader) checkName(n *yamldoc.Node, prefixed bool) bool {
	switch {
	case strings.TrimSpace(n.Text) == "":
		l.Errorf(n, "a name cannot be empty")
	case strings.Contains(n.Text, state.Separator) && !prefixed:
		l.Errorf(n, "a name cannot have a %s in it: that follows the prefix of a placed scenario", state.Separator)
	case slices.Contains(lang.Reserved, n.Text):
		l.Errorf(n, "the name %q is taken: it has its own meaning in expressions", n.Text)
	default:
		return true
	}
	return false
}

// emotions reads a map whose keys are emotions, and calls a function with each pair.
func (l *loader) emotions(n *yamldoc.Node, what string, each func(agents.Emotion, *yamldoc.Node)) {
	var named [4]*yamldoc.Node
	for _, p := range l.Pairs(n, what) {
		emotion, ok := state.EmotionNamed(p.Key.Text)
		hint := yamldoc.SplitHint(n, p)
		if hint == "" {
			hint = message.Hint(p.Key.Text, state.EmotionNames())
		}
		switch other := named[emotion.Axis()]; {
		case !ok:
			l.Errorf(p.Key, "%q is no emotion%s", p.Key.Text, hint)
		case other != nil:
			l.Errorf(p.Key, "%s and %s are on one axis, so name only one of them", other.Text, p.Key.Text)
		default:
			named[emotion.Axis()] = p.Key
			each(emotion, p.Value)
		}
	}
}

func (l *loader) profile(n *yamldoc.Node, what string) (profile agents.Profile) {
	l.emotions(n, what, func(e agents.Emotion, v *yamldoc.Node) {
		profile = append(profile, agents.Level{Emotion: e, Value: l.Number(v, e.String(), 0, 1, 0.5)})
	})
	return profile
}

// effect is nil only when it was not written.
func (l *loader) effect(n *yamldoc.Node, what string) (effect agents.Effect) {
	if n != nil {
		effect = agents.Effect{}
	}
	l.emotions(n, what, func(e agents.Emotion, v *yamldoc.Node) {
		if v.Kind != yamldoc.Map {
			l.Errorf(v, "an effect says where to and how far, as in %s: {to: 0.9, by: 0.1}", e)
			return
		}
		f := l.shaped(v, keys.Shift)
		if l.Need(v, f, "an effect", "to") && l.Need(v, f, "an effect", "by") {
			effect = append(effect, agents.Shift{Emotion: e, To: l.Number(f["to"], "to", 0, 1, 0.5), By: l.Number(f["by"], "by", 0, 1, 0)})
		}
	})
	return effect
}

// site numbers a node's position, for causes to point to. A command has no line to point to.
func (l *loader) site(n *yamldoc.Node) int32 {
	if l.running != nil {
		return 0
	}
	l.world.Sites = append(l.world.Sites, n.Pos)
	l.sites.Texts(n.Pos.Brief())
	return int32(len(l.world.Sites))
}

// expression is nil when the node is missing or mistaken.
func (l *loader) expression(n *yamldoc.Node, what string, want expr.Kind, scope lang.Scope) *lang.Expression {
	text, ok := l.Text(n, what)
	if !ok {
		return nil
	}
	l.noteFormula(n)
	// Forms such as 50% and 1m30s are values that the expression language cannot read.
	isNumber := yamldoc.LooksNumeric(n) && (want == expr.Number || want == expr.Any)
	isTime := want == expr.Any && writtenAsTime.MatchString(text)
	if isNumber || isTime {
		plain := *n
		plain.Quoted = false
		term := expr.Constant(l.value(&plain, what))
		term.Source = text
		return &lang.Expression{Term: term, Pos: n.Pos}
	}
	if n.Is("true") || n.Is("false") {
		text = strings.ToLower(text)
	}
	scope.TraitCompared = func(trait string, with expr.Value) { l.warnIfUnheld(n, trait, with) }
	term, err := expr.Compile(text, want, scope)
	return l.compiled(n, term, err)
}

func (l *loader) compiled(n *yamldoc.Node, term expr.Term, err error) *lang.Expression {
	if err != nil {
		l.Errorf(n, "%v", err)
		return nil
	}
	return &lang.Expression{Term: term, Pos: n.Pos}
}

var wordsOnly = regexp.MustCompile(`^[\pL\pM\pN_' -]+$`)

// nameOrExpression reads a name, even one with spaces, or else an expression.
func (l *loader) nameOrExpression(n *yamldoc.Node, what string, scope lang.Scope) *lang.Expression {
	if n == nil || n.Kind != yamldoc.Scalar || !scope.Knows(n.Text) || yamldoc.LooksNumeric(n) {
		return l.expression(n, what, expr.Any, scope)
	}
	if _, isLocal := scope.Local(n.Text); !isLocal {
		l.checkUnambiguous(n)
	}
	term, err := scope.Name(n.Text)
	term.Source = n.Text
	if err == nil {
		term, err = term.Expect(expr.Any)
	}
	return l.compiled(n, term, err)
}

func (l *loader) target(n *yamldoc.Node, what string, scope lang.Scope) *lang.Expression {
	if n == nil {
		return nil
	}
	looksLikeName := n.Kind == yamldoc.Scalar && wordsOnly.MatchString(n.Text) && !strings.HasPrefix(n.Text, "'")
	if looksLikeName && !scope.Knows(n.Text) {
		l.Offer(n, scope.Words)
		l.Errorf(n, "no parameter, role, participant, agent or place is named %q%s", n.Text, message.Hint(n.Text, scope.Choices()))
		return nil
	}
	if yamldoc.LooksNumeric(n) && scope.Knows(n.Text) {
		term, err := scope.Name(n.Text)
		return l.compiled(n, term, err)
	}
	x := l.nameOrExpression(n, what, scope)
	if x == nil {
		return nil
	}
	term, err := scope.Target(x.Term)
	return l.compiled(n, term, err)
}

// template reads text in which {...} holds an expression.
func (l *loader) template(n *yamldoc.Node, what string, scope lang.Scope) *lang.Expression {
	text, ok := l.Text(n, what)
	if !ok {
		return nil
	}
	// In "say: We are #1", the comment was surely meant as text.
	commentLooksLikeText := len(n.Comment) > 1 && n.Comment[1] != ' ' && n.Comment[1] != '#'
	if !n.Quoted && commentLooksLikeText {
		l.Errorf(n, "YAML reads %q as a comment; put the whole text in quotes, or a space after the #", n.Comment)
	}
	term, err := expr.Template(text, scope)
	return l.compiled(n, term, err)
}

// tags reads a list of tags, or several in one value with commas between.
func (l *loader) tags(n *yamldoc.Node) (tags []string) {
	for _, item := range l.Items(n) {
		text, _ := l.Text(item, "a tag")
		l.Offer(item, l.tagsSoFar)
		for tag := range strings.SplitSeq(text, ",") {
			if name, negated := strings.CutPrefix(strings.TrimSpace(tag), "!"); negated {
				tags = append(tags, "!"+strings.TrimSpace(name))
			} else if name != "" {
				tags = append(tags, name)
			}
		}
	}
	return tags
}

func (l *loader) tagsSoFar() (tags []string) {
	for e := range l.possibleEntities {
		tags = append(tags, e.Tags...)
	}
	return append(tags, l.changedTags...)
}
