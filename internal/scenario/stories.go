package scenario

import (
	"cmp"
	"maps"
	"regexp"
	"slices"
	"strings"

	"github.com/limbic/limbic/internal/base/codec"
	"github.com/limbic/limbic/internal/base/message"
	"github.com/limbic/limbic/internal/engine/behavior"
	"github.com/limbic/limbic/internal/engine/expr"
	"github.com/limbic/limbic/internal/engine/feature/stories"
	"github.com/limbic/limbic/internal/engine/lang"
	"github.com/limbic/limbic/internal/engine/state"
	"github.com/limbic/limbic/internal/scenario/keys"
	"github.com/limbic/limbic/internal/scenario/yamldoc"
)

// storyKeys has, for each kind of step, the keys that it takes besides room: and when:.
var storyKeys = map[string][]string{
	"done": {"actor", "with", "deed"}, "fail": {"actor", "with", "deed"},
	"tell": tellingKeys, "lie": tellingKeys, "slip": tellingKeys,
	"event": {"actor", "at", "state"}, "plan": {"actor", "deed"}, "cast": {"actor", "role"}, "group": {"state"},
	"bond": {"actor", "to", "state"}, "enter": {"actor"},
	"give": {"actor", "to", "thing"}, "make": {"actor", "to", "thing"}, "remove": {"actor", "thing"},
}

var tellingKeys = []string{"actor", "to", "of", "with", "deed", "state"}

// storyFields has the field that each key gives a name to.
var storyFields = map[string]stories.Field{
	"actor": stories.Actor, "to": stories.To, "room": stories.Room, "of": stories.Doer, "deed": stories.About, "thing": stories.About, "at": stories.About,
}

// mostStorySteps limits both steps: and unless:.
const mostStorySteps = 16

// storyReader reads one story.
type storyReader struct {
	*loader
	// bound has the names so far.
	bound []lang.Local
}

func (l *loader) readStories(n *yamldoc.Node) {
	for _, p := range l.names(n, "stories") {
		r := storyReader{loader: l}
		l.stories.Patterns = append(l.stories.Patterns, r.story(p.Key, p.Value))
	}
}

func (r *storyReader) story(key, n *yamldoc.Node) stories.Pattern {
	f := r.shaped(n, keys.Story)
	p := stories.Pattern{Name: r.space.Prefix + key.Text, Pos: key.Pos, Once: r.Bool(f["once"], "once", false), Within: r.within(f["within"])}
	steps, unless := r.Items(f["steps"]), r.Items(f["unless"])
	if len(steps) == 0 || len(steps) > mostStorySteps || len(unless) > mostStorySteps {
		r.Errorf(cmp.Or(f["steps"], key), "a story needs from 1 to %d steps:, and has at most as many under unless:", mostStorySteps)
		return p
	}
	var digest codec.Digest
	for _, item := range steps {
		p.Steps = append(p.Steps, r.step(item))
		digest.Texts(item.String())
	}
	p.Names = slices.Clip(r.bound)
	for _, item := range unless {
		// A name that only an unless has stands for anyone.
		r.bound = p.Names
		p.Unless = append(p.Unless, r.step(item))
		digest.Texts("unless", item.String())
	}
	p.Fingerprint, r.bound = digest.String(), p.Names
	if r.Need(n, f, "a story", "headline") {
		p.Headline = r.template(f["headline"], "headline", r.storyScope())
	}
	return p
}

func (r *storyReader) within(n *yamldoc.Node) int32 {
	text, given := r.Text(n, "within")
	if !given || n.Is("forever") {
		return behavior.Never
	}
	d, isTime := ParseTime(text)
	if !isTime {
		r.Errorf(n, "within is one time, such as 2h, and not %q", text)
	}
	return state.Ticks(d.Seconds())
}

func (r *storyReader) storyScope() lang.Scope {
	scope := r.scope()
	scope.Locals, scope.NoRandom = r.bound, "stories only watch"
	return scope
}

func (r *storyReader) step(n *yamldoc.Node) (step stories.Step) {
	f := r.shaped(n, keys.StoryStep)
	kinds := slices.DeleteFunc(slices.Sorted(maps.Keys(storyKeys)), func(kind string) bool { return f[kind] == nil })
	if len(kinds) != 1 || len(r.Items(f[kinds[0]])) == 0 {
		r.Errorf(n, "a step of a story needs exactly one of %s:", strings.Join(slices.Sorted(maps.Keys(storyKeys)), ":, "))
		return step
	}
	step = stories.Step{Kind: kinds[0], Known: stories.NameSet(1<<len(r.bound) - 1)}
	var terms []stories.Term
	for _, p := range n.Pairs {
		key := yamldoc.Plain(p.Key.Text)
		takes := slices.Concat(storyKeys[step.Kind], []string{"room", "when"})
		if field, isField := storyFields[key]; isField && slices.Contains(takes, key) {
			terms = append(terms, r.term(field, p.Value, &step))
		} else if f[key] != nil && key != step.Kind && !slices.Contains(takes, key) {
			r.Errorf(p.Key, "a step with %s: has no %s:; it takes %s:", step.Kind, key, strings.Join(takes, ":, "))
		}
	}
	for _, item := range r.Items(f[step.Kind]) {
		subject, states := r.storySubject(step.Kind, item)
		option := stories.Option{Subject: subject, Terms: slices.Concat(terms, r.participantTerms(subject, f["with"], &step))}
		if !slices.ContainsFunc(step.Options, func(other stories.Option) bool { return other.Subject == subject }) {
			step.Options = append(step.Options, option)
		}
		step.States = r.storyStates(step.Kind, cmp.Or(f["state"], f["role"]), states)
	}
	step.When = r.expression(f["when"], "when", expr.Bool, r.storyScope())
	return step
}

// term reads a name. That of an agent or a place stands for it, and any other binds at its first use.
func (r *storyReader) term(field stories.Field, n *yamldoc.Node, step *stories.Step) stories.Term {
	term := stories.Term{Field: field}
	name, ok := r.Text(n, "a name")
	r.Offer(n, r.storyScope().Choices)
	term.Name = slices.IndexFunc(r.bound, func(l lang.Local) bool { return l.Name == name })
	if term.Name < 0 {
		term.Fixed = r.space.Find(name)
	}
	switch {
	case !ok || term.Fixed != 0:
		return term
	case term.Name >= 0:
	case !storyName.MatchString(name) || slices.Contains(lang.Reserved, name):
		r.Errorf(n, "%q is no agent or place, and cannot be a name of the story; put a test under when:", name)
		return term
	case len(r.bound) == stories.MostNames:
		r.Errorf(n, "a story can have at most %d names", stories.MostNames)
		return term
	default:
		term.Name = len(r.bound)
		r.bound = append(r.bound, lang.Local{Name: name, Slot: term.Name, Kind: expr.Ref})
	}
	step.Uses |= 1 << term.Name
	return term
}

var storyName = regexp.MustCompile(`^[\pL_][\pL\pM\pN_]*$`)

func (r *storyReader) participantTerms(subject string, with *yamldoc.Node, step *stories.Step) (terms []stories.Term) {
	var participants []string
	if rule, isRule := r.world.Names.Rules[subject]; isRule {
		participants = r.world.Participants[rule]
	}
	for _, p := range r.names(with, "with") {
		slot := slices.Index(participants, p.Key.Text)
		if slot < 0 && !r.Problems.Failed() {
			r.Errorf(p.Key, "%s has no participant %q%s", cmp.Or(subject, "anything"), p.Key.Text, message.Hint(p.Key.Text, participants))
		}
		terms = append(terms, r.term(stories.With+stories.Field(max(slot, 0)), p.Value, step))
	}
	return terms
}

// storySubject gives the full name of what a step is about, and the states that such a step can have.
func (r *storyReader) storySubject(kind string, n *yamldoc.Node) (subject string, states []string) {
	name, _ := r.Text(n, kind)
	switch kind {
	case "done", "fail":
		if r.ruleIndex(n) >= 0 {
			subject, _ = r.scope().FullName(name)
		}
		return subject, nil
	case "tell", "lie", "slip":
		subject, err := r.scope().SubjectNamed(name)
		if err != nil && name != "anything" {
			r.Errorf(n, "%v", err)
		}
		return subject, []string{"news", "knew", "convinced", "doubted", "caught"}
	case "event", "plan", "cast", "group":
		return r.storyEvent(kind, n)
	case "bond":
		r.checkAmong(n, "bond", r.allBonds.Names)
		return name, []string{"start", "end"}
	case "enter":
		return r.world.Declared[r.place(n, "a room", state.Room)].Name, nil
	}
	choices := append(r.scope().Types(), state.AgentType)
	if kind == "give" {
		choices = slices.AppendSeq(choices, maps.Keys(r.fields))
	}
	r.checkAmong(n, "type or var", choices)
	return name, nil
}

func (r *storyReader) storyEvent(kind string, n *yamldoc.Node) (subject string, states []string) {
	index := r.eventIndex(n)
	if index < 0 {
		return "", nil
	}
	switch outline := &r.outlines[index]; kind {
	case "event":
		states = slices.Concat([]string{"start", "end"}, outline.States)
	case "cast":
		states = outline.Roles
	case "group":
		states = []string{"done", "failed", "waiting"}
	}
	return r.events.Kinds[index].Name, states
}

// defaultStoryStates are for a step that names none. Other kinds then take any.
var defaultStoryStates = map[string][]string{"event": {"start"}, "bond": {"start"}, "group": {"done"}}

func (r *storyReader) storyStates(kind string, n *yamldoc.Node, choices []string) (states []string) {
	if n == nil {
		return defaultStoryStates[kind]
	}
	for _, item := range r.Items(n) {
		r.checkAmong(item, "state or role", choices)
		states = append(states, item.Text)
	}
	return states
}

func (r *storyReader) checkAmong(n *yamldoc.Node, what string, choices []string) {
	if name, ok := r.Text(n, what); ok && !slices.Contains(choices, name) {
		r.Errorf(n, "there is no %s %q%s", what, name, message.Hint(name, choices))
	}
}

// storyIndex finds the story that a node names, or gives -1.
func (l *loader) storyIndex(n *yamldoc.Node) int {
	index := stories.Index(l.world, n.Text)
	if name, ok := l.Text(n, "story"); ok && index < 0 {
		l.Errorf(n, "there is no story %q%s", name, message.Hint(name, stories.Names(l.world)))
	}
	return index
}
