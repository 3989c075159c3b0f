package scenario

import (
	"cmp"
	"slices"
	"strings"
	"time"

	"github.com/limbic/limbic/agents"
	"github.com/limbic/limbic/internal/base/message"
	"github.com/limbic/limbic/internal/engine/action"
	"github.com/limbic/limbic/internal/engine/expr"
	"github.com/limbic/limbic/internal/engine/lang"
	"github.com/limbic/limbic/internal/engine/state"
	"github.com/limbic/limbic/internal/scenario/keys"
	"github.com/limbic/limbic/internal/scenario/yamldoc"
)

// defaultNewsLasts is for the tuned model. In the paper's, news never ages.
const defaultNewsLasts = 4 * time.Hour

func (l *loader) readNewsLasts(n *yamldoc.Node, newsWritten bool) {
	s := &l.world.Settings
	text, given := l.Text(n, "news_lasts")
	lasts, isTime := ParseTime(text)
	switch {
	case !given && s.News:
		s.NewsLasts = state.Ticks(defaultNewsLasts.Seconds())
	case !given || n.Is("forever"):
	case !isTime || lasts == 0:
		l.Errorf(n, "news_lasts is a time above 0 such as 4h, or forever, not %q", text)
	default:
		// Under the paper's model, asking for news that ages asks for news.
		s.News, s.NewsLasts = s.News || !newsWritten, state.Ticks(lasts.Seconds())
	}
}

// readPublicity reads how a rule's deeds get known: noticed: and told:.
func (l *loader) readPublicity(rule *action.Rule, f yamldoc.Fields, scope lang.Scope) {
	if n := f["noticed"]; n != nil && yamldoc.LooksNumeric(n) {
		l.Number(n, "noticed", 0, 1, 1) // only to report a chance that is out of range
	}
	witness := lang.Local{Name: "witness", Slot: action.ExtraSlot, Kind: expr.Ref, OnMap: true}
	rule.Noticed = l.expression(f["noticed"], "noticed", expr.Any, scope.With(witness))
	if x := rule.Noticed; x != nil && !slices.Contains([]expr.Kind{expr.Number, expr.Bool, expr.Any}, x.Kind) {
		l.Errorf(f["noticed"], "noticed is a chance or a test, and %s is %s", x.Source, x.Kind)
	}
	rule.Told = l.template(f["told"], "told", scope.With(lang.Local{Name: "actor", Slot: action.ExtraSlot, Kind: expr.Any}))
}

// cover reads the lie that some tell of a rule's deeds.
func (l *loader) cover(n *yamldoc.Node) *action.Cover {
	f := l.shaped(n, keys.Cover)
	if n == nil || !l.Need(n, f, "cover", "as") {
		return nil
	}
	scope := l.scope().With(lang.Local{Name: "deed", Kind: expr.Ref}).With(lang.Local{Name: "listener", Slot: 1, Kind: expr.Ref, OnMap: true})
	cover := &action.Cover{When: l.expression(f["when"], "when", expr.Bool, scope), Pos: n.Pos}
	cover.As.Word, cover.As.Bindings = l.deedFields(f["as"], &action.Param{Name: "as", Kind: action.Alterations}, scope)
	return cover
}

// deedTags gives the tags that name a rule or an event their placement's prefix, as memories have it.
func deedTags(tags []string, scope lang.Scope) (full []string, namesAny bool) {
	for _, tag := range tags {
		name, unwanted := strings.CutPrefix(tag, "!")
		namesAny = namesAny || !unwanted
		if prefixed, _ := scope.FullName(name); prefixed != "" {
			tag = strings.TrimSuffix(tag, name) + prefixed
		}
		full = append(full, tag)
	}
	return full, namesAny
}

// offerKinds tells an editor what a participant's type: can be, and the tags: of a deed.
func (l *loader) offerKinds(participant yamldoc.Fields, scope lang.Scope) {
	l.Offer(participant["type"], func() []string { return append(scope.Types(), agents.EventType) })
	for _, tag := range l.Items(participant["tags"]) {
		if participant["type"].Is(agents.EventType) {
			l.Offer(tag, func() []string {
				_, subjects := scope.FullName(tag.Text)
				return subjects
			})
		}
	}
}

// subject reads the name of a rule or an event, unless something else has that name, or else a target.
func (l *loader) subject(n *yamldoc.Node, what string, scope lang.Scope) (name string, target *lang.Expression) {
	if n.Kind != yamldoc.Scalar || scope.Knows(n.Text) {
		return "", l.target(n, what, scope)
	}
	if name, err := scope.SubjectNamed(n.Text); err == nil {
		return name, nil
	}
	_, rules := scope.FullName(n.Text)
	l.OfferWords(n, rules...)
	if nearest, isNear := message.Closest(n.Text, rules); isNear && wordsOnly.MatchString(n.Text) {
		l.Errorf(n, "no rule, event, participant or thing is named %q; did you mean %q?", n.Text, nearest)
		return "", nil
	}
	return "", l.target(n, what, scope)
}

// deedFields reads the as: or that: of a lie. rule is "" when it names none.
func (l *loader) deedFields(n *yamldoc.Node, param *action.Param, scope lang.Scope) (rule string, fields []action.Binding) {
	participants := slices.Concat(l.world.Participants...)
	if named := n.Get("rule"); named != nil {
		if index := l.ruleIndex(named); index >= 0 {
			rule, _ = scope.FullName(named.Text)
			participants = l.world.Participants[index]
		}
	} else if param.Kind == action.Invention && n.Kind == yamldoc.Map {
		l.Errorf(n, "that: needs the rule: of the deed that it invents")
	}
	known := slices.Concat([]string{"rule", "actor", "room", "time"}, participants)
	for _, p := range l.names(n, param.Name) {
		field := action.Binding{Name: p.Key.Text}
		switch {
		case field.Name == "rule":
			continue
		case !slices.Contains(known, field.Name):
			l.Errorf(p.Key, "a deed has no field %q to tell of%s", field.Name, message.Hint(field.Name, known))
		case field.Name == "time" && !slices.Contains(participants, field.Name):
			field.Value = l.expression(p.Value, "time", expr.Number, scope)
		case !p.Value.Given() || p.Value.Is("nil"):
			field.Value = &lang.Expression{Term: expr.Constant(expr.Value{}), Pos: p.Key.Pos}
		default:
			field.Value = l.target(p.Value, field.Name, scope)
		}
		fields = append(fields, field)
	}
	if n.Kind == yamldoc.Map && len(n.Pairs) == 0 {
		l.Errorf(n, "%s: needs a field, as in {actor: Bob}", param.Name)
	}
	return rule, fields
}

// isDeed reports whether a participant, as written, is a memory of a deed or an event.
func isDeed(participant *yamldoc.Node) bool {
	kind := cmp.Or(participant.Get("type"), participant)
	return kind.Text == agents.EventType
}
