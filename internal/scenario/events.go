package scenario

import (
	"cmp"
	"slices"
	"strings"

	"github.com/limbic/limbic/internal/engine/feature/traits"

	"github.com/limbic/limbic/internal/base/message"
	"github.com/limbic/limbic/internal/engine/action"
	"github.com/limbic/limbic/internal/engine/event"
	"github.com/limbic/limbic/internal/engine/expr"
	"github.com/limbic/limbic/internal/engine/lang"
	"github.com/limbic/limbic/internal/engine/state"
	"github.com/limbic/limbic/internal/scenario/keys"
	"github.com/limbic/limbic/internal/scenario/yamldoc"
	"github.com/limbic/limbic/internal/world/sprite"
)

// declareEvents notes what triggers need to know: names, vars and roles.
func (l *loader) declareEvents(n *yamldoc.Node) {
	l.firstEvent = len(l.events.Kinds)
	for _, p := range l.names(n, "events") {
		state.Declare(l.space, p.Key.Text, eventsOf, len(l.events.Kinds))
		kind := event.Kind{Name: l.space.Prefix + p.Key.Text, Space: l.space, Starts: l.vars(p.Value.Get("vars"), lang.EventFields)}
		var roles []string
		for _, group := range l.Items(p.Value.Get("groups")) {
			for _, role := range l.names(group.Get("roles"), "roles") {
				roles = append(roles, role.Key.Text)
				if state.FindVar(kind.Vars, role.Key.Text) != nil {
					l.Errorf(role.Key, "%q names both a role and a var of the event", role.Key.Text)
				}
			}
		}
		outline := lang.EventOutline{Name: kind.Name, Roles: roles}
		for _, state := range l.names(p.Value.Get("states"), "states") {
			outline.States = append(outline.States, state.Key.Text)
		}
		l.events.Kinds = append(l.events.Kinds, kind)
		l.outlines = append(l.outlines, outline)
	}
}

func eventsOf(n *state.Namespace) map[string]int { return n.Events }

func (l *loader) readEvents(n *yamldoc.Node) {
	for i, p := range l.names(n, "events") {
		i += l.firstEvent
		r := eventReader{loader: l, kind: &l.events.Kinds[i], scope: l.scope(), stateNames: l.outlines[i].States}
		r.scope.InEvent, r.scope.EventVars = true, varNames(r.kind.Vars)
		r.read(p.Value)
	}
}

// eventReader reads one event.
type eventReader struct {
	*loader
	kind       *event.Kind
	scope      lang.Scope
	stateNames []string
}

// actorless is the scope of what the event evaluates for itself.
func (r *eventReader) actorless() lang.Scope {
	scope := r.scope
	scope.NoSelf = "this part of an event has no actor; use a row under actions:"
	return scope
}

func (r *eventReader) read(n *yamldoc.Node) {
	f, k := r.shaped(n, keys.Event), r.kind
	label, _ := r.Text(f["label"], "label")
	k.Places = r.places(f["at"])
	k.Label = cmp.Or(label, state.Short(k.Name))
	if r.parent != nil {
		k.Label += " (" + strings.TrimSuffix(r.space.Prefix, state.Separator) + ")"
	}
	planning := r.loader.scope()
	planning.NoSelf = "an event's plan belongs to nobody"
	k.Start = r.duration(f["start"], "start", planning)
	k.Every = r.duration(f["every"], "every", planning)
	k.Lasts = r.duration(f["lasts"], "lasts", r.actorless())

	states := r.names(f["states"], "states")
	for _, p := range states {
		if p.Key.Is("start") || p.Key.Is("end") {
			r.Errorf(p.Key, "a state cannot be named %s: the journal uses that word for the event itself", p.Key.Text)
		}
	}
	if len(states) == 0 {
		k.States = []event.State{r.state("", n, f)}
	} else if own := cmp.Or(f["do"], f["news"]); own != nil {
		r.Errorf(own, "an event with states has its do: and news: in each state")
	}
	for _, p := range states {
		own := r.shaped(p.Value, keys.State)
		// A state inherits from the event whatever it does not say itself.
		for _, shared := range keys.StateKeys {
			if key := shared.Name; own[key] == nil && key != "do" && key != "news" {
				own[key] = f[key]
			}
		}
		k.States = append(k.States, r.state(p.Key.Text, p.Value, own))
	}
	for _, item := range r.Items(f["actions"]) {
		k.Rows = append(k.Rows, r.row(item))
	}
	for _, item := range r.Items(f["groups"]) {
		k.Groups = append(k.Groups, r.group(item))
	}
}

// places reads names, or all things of a type.
func (r *eventReader) places(n *yamldoc.Node) (places []state.ID) {
	for _, item := range r.Items(n) {
		if item.Kind == yamldoc.Map {
			places = append(places, r.placesOfType(item)...)
			continue
		}
		r.Offer(item, r.space.All)
		id := r.space.Agents[item.Text]
		if id == 0 {
			id = r.place(item, "where an event happens")
		}
		if id != 0 {
			places = append(places, id)
		}
	}
	return places
}

// placesOfType reads {type: T}, which tags and traits can narrow.
func (r *eventReader) placesOfType(n *yamldoc.Node) (places []state.ID) {
	f := r.shaped(n, keys.At)
	kind, _ := r.Text(f["type"], "type")
	tags := r.tags(f["tags"])
	who := r.filter(f, nil)
	for _, id := range r.space.ByType[kind] {
		e := &r.world.Declared[id]
		hasTraits := f["traits"] == nil || e.Kind == state.Agent && couldPass(&r.world.Characters[e.Index], &who)
		if hasTraits && state.HasTags(e.Tags, tags) {
			places = append(places, id)
		}
	}
	r.kind.MadePlaces = append(r.kind.MadePlaces, event.MadePlace{Type: kind, Tags: tags, Who: who})
	isOnlyMade := r.types[kind] != nil && r.types[kind].model != nil || kind == state.AgentType && r.hasTemplateFor(&who)
	if r.Need(n, f, "at", "type") && len(places) == 0 && !isOnlyMade {
		r.Errorf(n, "nothing on the map is %s%s", n, message.Hint(kind, r.scope.Types()))
	}
	return places
}

// hasTemplateFor reports whether an entry that has nobody until one is made could pass a filter.
func (r *eventReader) hasTemplateFor(who *traits.Filter) bool {
	return slices.ContainsFunc(r.entries, func(e agentEntry) bool {
		return e.count == 0 && couldPass(&r.world.Templates[e.template].Character, who)
	})
}

func (r *eventReader) state(name string, n *yamldoc.Node, f yamldoc.Fields) event.State {
	current := event.State{
		Name: name, Level: r.level(f["level"], 1), Region: r.region(f["region"]), Site: r.site(n),
		Seen: r.effect(f["seen"], "seen"), Heard: r.effect(f["heard"], "heard"), Impression: r.effect(f["impression"], "impression"),
		News:   r.template(f["news"], "news", r.actorless()),
		Spread: r.expression(f["spread"], "spread", expr.Number, r.actorless()), Blocks: r.Bool(f["blocks"], "blocks", false),
	}
	if spread := f["spread"]; spread != nil && yamldoc.LooksNumeric(spread) && !r.source.Saved {
		r.Number(spread, "spread", 0, event.LargestPatch, 0)
	}
	if f["effect"] != nil && !f["effect"].Is("nothing") {
		current.Effect = r.picture(f["effect"], "effect", sprite.Effects())
	}
	if f["do"] != nil {
		current.Do = &action.Tree{Key: "event " + r.kind.Name + " state " + name, Name: r.kind.Name, Purpose: action.ForState, Part: len(r.kind.States)}
		r.buildTree(current.Do, f["do"], context{Scope: r.actorless(), who: action.Lead}, "")
	}
	for _, item := range r.Items(f["next"]) {
		current.Next = append(current.Next, r.transition(item))
	}
	return current
}

func (r *eventReader) transition(n *yamldoc.Node) event.Transition {
	f := r.shaped(n, keys.Transition)
	t := event.Transition{
		After: r.duration(f["after"], "after", r.actorless()), When: r.expression(f["when"], "when", expr.Bool, r.actorless()), To: event.End,
	}
	if r.Need(n, f, "a transition", "to") && !f["to"].Is("end") {
		t.To = r.stateIndex(f["to"], "end")
	}
	return t
}

func (r *eventReader) stateIndex(n *yamldoc.Node, others ...string) int {
	name, ok := r.Text(n, "a state's name")
	i := slices.Index(r.stateNames, name)
	if ok && i < 0 {
		r.Errorf(n, "the event %s has no state %q%s", r.kind.Name, name, message.Hint(name, slices.Concat(r.stateNames, others)))
	}
	return i
}

func (r *eventReader) stateList(n *yamldoc.Node) (states []int) {
	for _, item := range r.Items(n) {
		states = append(states, r.stateIndex(item))
	}
	return states
}
