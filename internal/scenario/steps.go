package scenario

import (
	"fmt"
	"math"
	"slices"

	"github.com/limbic/limbic/agents"
	"github.com/limbic/limbic/internal/engine/feature/needs"

	"github.com/limbic/limbic/internal/base/message"
	"github.com/limbic/limbic/internal/engine/action"
	"github.com/limbic/limbic/internal/engine/behavior"
	"github.com/limbic/limbic/internal/engine/expr"
	"github.com/limbic/limbic/internal/engine/feature/lessons"
	"github.com/limbic/limbic/internal/engine/lang"
	"github.com/limbic/limbic/internal/engine/state"
	"github.com/limbic/limbic/internal/scenario/yamldoc"
	"github.com/limbic/limbic/internal/world/sprite"
)

// step writes a leaf of the tree, reading the parameters that its step declares.
func (b *builder) step(node action.Node, n *yamldoc.Node, c context) {
	node.Step = b.steps[node.Key]
	b.noteStepUsed(node.Key)
	keys := []string{"who"}
	for _, param := range node.Step.Params {
		keys = append(keys, param.Name)
	}
	f := b.Fields(n, node.Key, keys...)
	if !node.Step.Actorless {
		b.needActor(node, c)
	}
	node.Args = make([]action.Arg, len(node.Step.Params))
	for i := range node.Step.Params {
		param := &node.Step.Params[i]
		switch value := f[param.Name]; {
		case value == nil:
		case value.Kind == yamldoc.Empty:
			b.Errorf(value, "%s has no value", param.Name)
		default:
			node.Args[i] = b.arg(param, value, &node.Args[0], c.Scope)
			if local, isLocal := c.Local(value.Text); isLocal && node.Step.Walks && (i == 0 || param.Destination) {
				b.tree.Destinations = append(b.tree.Destinations, local.Slot)
			}
		}
	}
	if node.Step.Params[0].Kind == action.TemplateName && f["to"] != nil {
		b.checkIsThing(f[node.Key], node.Args[0].Index)
	}
	if check := node.Step.Check; check != nil {
		if mistake := check(func(key string) bool { return f[key] != nil }); mistake != "" {
			b.Errorf(n, "%s", mistake)
		}
	}
	if lines := node.Args[0].Lines; len(lines) > 1 && lines[0] != nil {
		node.Detail = fmt.Sprintf("%s (one of %d)", lines[0].Source, len(lines))
	}
	if node.Step.IsCause {
		node.Site = b.site(n)
	}
	if node.Step.HasState {
		node.Slot = b.newSlot()
		node.Names = c.Names
	}
	b.add(behavior.Leaf, node, nil)
}

// arg compiles one parameter. main is the step's first, which has been compiled already.
func (l *loader) arg(param *action.Param, n *yamldoc.Node, main *action.Arg, scope lang.Scope) (arg action.Arg) {
	what := param.Name
	arg.Given = true
	switch param.Kind {
	case action.Test:
		arg.Value = l.expression(n, what, expr.Bool, scope)
	case action.Number:
		if yamldoc.LooksNumeric(n) {
			l.Number(n, what, param.Low, param.High, 0) // only to report a number that is out of range
		}
		arg.Value = l.expression(n, what, expr.Number, scope)
	case action.Target:
		l.OfferWords(n, param.Words...)
		if slices.ContainsFunc(param.Words, n.Is) && !scope.Knows(n.Text) {
			arg.Word = yamldoc.Plain(n.Text)
		} else {
			arg.Value = l.target(n, what, scope)
			l.warnOfSeveral(n, scope)
		}
	case action.Goods:
		if n.Kind == yamldoc.Map {
			arg.Bindings = l.amounts(n, scope)
		} else {
			arg.Word, arg.Value = l.item(n, what, scope)
		}
	case action.Item:
		arg.Word, arg.Value = l.item(n, what, scope)
	case action.Subject:
		arg.Word, arg.Value = l.subject(n, what, scope)
	case action.Alterations, action.Invention:
		arg.Word, arg.Bindings = l.deedFields(n, param, scope)
	case action.AnyValue:
		arg.Value = l.nameOrExpression(n, what, scope)
	case action.Time:
		arg.Duration = l.duration(n, what, scope)
	case action.Lines:
		for _, item := range l.Items(n) {
			arg.Lines = append(arg.Lines, l.template(item, what, scope))
		}
		if len(arg.Lines) == 0 {
			l.Errorf(n, "%s has no lines", what)
		}
	case action.Emotions:
		arg.Effect = l.effect(n, what)
	case action.Assignments:
		l.assignments(&arg, n, scope)
	case action.Word:
		arg.Word = l.Word(n, what, param.Words...)
	case action.Tag:
		arg.Word, _ = l.Text(n, what)
		l.Offer(n, l.tagsSoFar)
		l.changedTags = append(l.changedTags, arg.Word)
	case action.PropName:
		if !n.Is("nothing") {
			arg.Word = l.picture(n, "prop", sprite.Props())
		}
	case action.EffectName:
		arg.Word = l.picture(n, "effect", sprite.Effects())
	case action.EventName:
		arg.Events = l.eventsNamed(n)
	case action.LessonName:
		if name, ok := l.Text(n, what); ok {
			var err error
			arg.Index, err = lessons.Index(scope.Names, name)
			if err != nil {
				l.Errorf(n, "%v", err)
			}
		}
	case action.TemplateName:
		arg.Index = l.templateIndex(n)
	case action.EventValues:
		arg.Bindings = l.eventValues(main.Events, n, scope)
	case action.Traits:
		arg.Traits = l.wantedTraits(n, what)
	}
	return arg
}

// item reads a type of thing, unless something has that name, or else a target.
func (l *loader) item(n *yamldoc.Node, what string, scope lang.Scope) (kind string, target *lang.Expression) {
	l.Offer(n, scope.Types)
	isType := scope.Names.WithType(n.Text) != nil && n.Text != state.AgentType && n.Text != agents.PlaceType
	if n.Kind == yamldoc.Scalar && isType && !scope.Knows(n.Text) {
		return n.Text, nil
	}
	return "", l.target(n, what, scope)
}

// amounts reads vars, each with a number.
func (l *loader) amounts(n *yamldoc.Node, scope lang.Scope) (bindings []action.Binding) {
	var vars []string
	needNames := state.DefinitionsOf[*needs.Definitions](l.world).Names
	for name, isTrait := range l.fields {
		if !isTrait && !slices.Contains(needNames, name) {
			vars = append(vars, name)
		}
	}
	for _, p := range l.names(n, "give") {
		_, isEmotion := state.EmotionNamed(p.Key.Text)
		switch name := p.Key.Text; {
		case isEmotion:
			l.Errorf(p.Key, "%s is an emotion, which cannot be given; move it with feel:", name)
		case slices.Contains(needNames, name):
			l.Errorf(p.Key, "%s is a need, which cannot be given; change it with set: or satisfies:", name)
		case l.fields[name]:
			l.Errorf(p.Key, "%s is a trait, which cannot be given; change it with prime:", name)
		case !slices.Contains(vars, name):
			l.Errorf(p.Key, "no agent or thing has a var %q to give an amount of%s", name, message.Hint(name, vars))
		}
		if yamldoc.LooksNumeric(p.Value) {
			l.Number(p.Value, "an amount", 0, math.MaxFloat64, 0) // only to report one that is negative
		}
		bindings = append(bindings, action.Binding{Name: p.Key.Text, Value: l.expression(p.Value, "an amount", expr.Number, scope)})
	}
	if len(n.Pairs) == 0 {
		l.Errorf(n, "give needs a thing, or amounts such as {coins: 2}")
	}
	return bindings
}

func (l *loader) assignments(arg *action.Arg, n *yamldoc.Node, scope lang.Scope) {
	for _, p := range l.names(n, "set") {
		place := l.expression(p.Key, "what is set", expr.Any, scope)
		if place == nil {
			continue
		}
		if place.Store == nil {
			l.Errorf(p.Key, "%s is not a var, so it cannot be set; emotions move with feel:, and traits with prime:", p.Key.Text)
		}
		value := &lang.Expression{Term: expr.Constant(expr.Value{}), Pos: p.Key.Pos}
		if p.Value.Given() {
			value = l.nameOrExpression(p.Value, "the value of "+p.Key.Text, scope)
		}
		arg.Stores = append(arg.Stores, place.Term)
		arg.Bindings = append(arg.Bindings, action.Binding{Value: value})
	}
}

// eventIndex is -1 after a mistake.
func (l *loader) eventIndex(n *yamldoc.Node) int {
	name, ok := l.Text(n, "an event's name")
	index, names := l.space.Lookup(name, eventsOf)
	if ok && index < 0 {
		l.Errorf(n, "there is no event %q%s", name, message.Hint(name, names))
	}
	return index
}

// eventsNamed gives the nearest event of a name, or else all of that name in
// the placed scenarios, to be told apart by where they are triggered.
func (l *loader) eventsNamed(n *yamldoc.Node) (kinds []int) {
	if index, _ := l.space.Lookup(n.Text, eventsOf); index < 0 {
		for i, k := range l.events.Kinds {
			if state.Short(k.Name) == n.Text && l.space.Holds(k.Space) {
				kinds = append(kinds, i)
			}
		}
	}
	if len(kinds) == 0 {
		return []int{l.eventIndex(n)}
	}
	return kinds
}

// eventValues reads what a trigger binds: the event's roles and vars.
func (l *loader) eventValues(kinds []int, n *yamldoc.Node, scope lang.Scope) (bindings []action.Binding) {
	if len(kinds) == 0 || kinds[0] < 0 {
		return nil
	}
	index := kinds[0]
	kind, roles := &l.events.Kinds[index], l.outlines[index].Roles
	for _, p := range l.names(n, "with") {
		binding := action.Binding{Name: p.Key.Text}
		switch {
		case slices.Contains(roles, binding.Name):
			binding.Value = l.target(p.Value, binding.Name, scope)
		case state.FindVar(kind.Vars, binding.Name) != nil:
			binding.Value = l.nameOrExpression(p.Value, binding.Name, scope)
		default:
			l.Errorf(p.Key, "the event %s has no role or var %q%s", kind.Name, binding.Name,
				message.Hint(binding.Name, slices.Concat(roles, varNames(kind.Vars))))
		}
		bindings = append(bindings, binding)
	}
	return bindings
}

func varNames(vars []state.Var) (names []string) {
	for _, v := range vars {
		names = append(names, v.Name)
	}
	return names
}
