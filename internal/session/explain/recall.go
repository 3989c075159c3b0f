package explain

import (
	"cmp"
	"fmt"
	"math"
	"slices"
	"strings"

	"github.com/limbic/limbic/agents"
	"github.com/limbic/limbic/internal/base/decision"
	"github.com/limbic/limbic/internal/base/message"
	"github.com/limbic/limbic/internal/engine/action"
	"github.com/limbic/limbic/internal/engine/state"
	"github.com/limbic/limbic/internal/session/snapshot"
	"github.com/limbic/limbic/internal/session/view"
)

// mostNamed is how many candidates of one kind get a sentence or a name.
const mostNamed = 4

// participants words how each of a rule's was found.
func (t *teller) participants(draw *action.Draw, rule int) (steps []view.Step) {
	run := t.Scheduler.RunOf(t.actor)
	for slot, need := range draw.Rules[rule].Needs {
		search := slices.IndexFunc(draw.Searches, func(s decision.Search) bool { return s.Rule == rule && s.Slot == slot && len(s.Finalists) > 0 })
		if search >= 0 {
			steps = append(steps, t.found(draw, search))
			continue
		}
		given := t.Scheduler.Name(t.actor, state.ID(run.Slots[slot].Ref))
		step := t.say(need.Pos, "For “%s”, %s was pointed out and not recalled.", need.Name, given.Label)
		steps = append(steps, t.remembering(step, given.Name))
	}
	return steps
}

func (t *teller) found(draw *action.Draw, index int) view.Step {
	search := &draw.Searches[index]
	need, wants := &draw.Rules[search.Rule].Needs[search.Slot], &draw.Wants[search.Rule].With[search.Slot]
	chosen := &search.Finalists[search.Chosen]
	named := draw.Names[chosen.ID]
	how := "which came to mind at once"
	switch {
	case search.Scanned:
		how = "by going through every memory, since no association led to one"
	case len(search.Walk) > 1:
		path := make([]string, len(search.Walk))
		for i, id := range search.Walk {
			path[i] = strings.TrimPrefix(strings.TrimPrefix(draw.Names[id].Label, "the "), "memory of ")
		}
		how = "by way of " + strings.Join(path, " → ")
	}
	step := t.remembering(t.say(need.Pos, "For “%s”, %s recalled %s, %s.", need.Name, t.who, named.Label, how), named.Name)
	if opinion := agents.Mood(chosen.Opinion); len(wants.Opinion) > 0 {
		step.Steps = append(step.Steps, t.judged(draw, chosen, wants.Opinion, t.say(need.Pos, "The rule wants an opinion near %s, and %s's of %s was %s.",
			levels(wants.Opinion, nil), t.who, named.Label, levels(wants.Opinion, &opinion))))
	} else if opinion.Strongest().Value >= notable {
		step.Steps = append(step.Steps, t.judged(draw, chosen, wants.Opinion, t.say(need.Pos, "%s's opinion of %s was %s.", t.who, named.Label, stirred(opinion))))
	}
	if len(search.Finalists) > 1 {
		total, shares := 0.0, make([]string, len(search.Finalists))
		for _, c := range search.Finalists {
			total += c.Weight
		}
		for i, c := range search.Finalists {
			shares[i] = fmt.Sprintf("%s %s", draw.Names[c.ID].Label, percent(c.Weight/total))
		}
		step.Steps = append(step.Steps, t.say(need.Pos, "The draw was among %s.", listed(shares, len(shares))))
	}
	if others := t.turnedDown(draw, index); len(others) > 0 {
		step.Steps = append(step.Steps, view.Step{Text: "Others came to mind and would not do.", Steps: others})
	}
	return step
}

// judged makes a step about a candidate lead to where the opinion of it came
// from, unless its strongest emotion has nothing to do with what the rule wants.
func (t *teller) judged(draw *action.Draw, c *decision.Candidate, wanted agents.Profile, step view.Step) view.Step {
	name, strongest := draw.Names[c.ID].Name, agents.Mood(c.Opinion).Strongest()
	matters := len(wanted) == 0 || slices.ContainsFunc(wanted, func(l agents.Level) bool { return l.Emotion.Axis() == strongest.Emotion.Axis() })
	step = t.remembering(step, name)
	if matters && strongest.Value >= notable {
		step.More = t.opinionAt(name, draw.Tick)
	}
	return step
}

// turnedDown words the candidates of a search that would not do, the nearest misses first.
func (t *teller) turnedDown(draw *action.Draw, index int) (steps []view.Step) {
	search := &draw.Searches[index]
	need, wanted := &draw.Rules[search.Rule].Needs[search.Slot], draw.Wants[search.Rule].With[search.Slot].Opinion
	var groups []group
	for _, r := range draw.Refused[index] {
		if step := t.say(need.Pos, "%s", r.Reason); r.Reason != "" {
			groups = join(groups, step, r.Who)
		} else {
			groups = join(groups, t.say(r.Test.Pos, "Ruled out, because %s", falseTest(&r.Test)), r.Who)
		}
	}
	for _, c := range slices.SortedStableFunc(slices.Values(search.Unfit), func(a, b decision.Candidate) int { return cmp.Compare(a.Distance, b.Distance) }) {
		opinion := agents.Mood(c.Opinion)
		step, wants := t.say(need.Pos, "Not found where last sought"), fmt.Sprintf("the rule wants %s, give or take %.2f", levels(wanted, nil), c.Limit)
		switch {
		case c.Lost:
		case !slices.ContainsFunc(wanted, func(l agents.Level) bool { return math.Abs(opinion.Level(l.Emotion)-0.5) >= notable-0.5 }):
			step = t.say(need.Pos, "The opinion is about neutral, and %s", wants)
		default:
			step = t.judged(draw, &c, wanted, t.say(need.Pos, "The opinion is %s, and %s", levels(wanted, &opinion), wants))
		}
		groups = join(groups, step, draw.Names[c.ID])
	}
	for i, g := range groups {
		if i == 2*mostNamed {
			return append(steps, view.Step{Text: fmt.Sprintf("And others, for %s.", message.Counted(len(groups)-i, "more reason"))})
		}
		g.Text = fmt.Sprintf("%s: %s.", snapshot.Capital(listed(g.labels, mostNamed)), strings.ToLower(g.Text[:1])+g.Text[1:])
		steps = append(steps, t.remembering(g.Step, g.first))
	}
	return steps
}

// group is the candidates that one sentence is true of.
type group struct {
	view.Step
	first  string
	labels []string
}

func join(groups []group, step view.Step, who action.Named) []group {
	i := slices.IndexFunc(groups, func(g group) bool { return g.Text == step.Text })
	if i < 0 {
		i, groups = len(groups), append(groups, group{Step: step, first: who.Name})
	}
	groups[i].labels = append(groups[i].labels, who.Label)
	return groups
}

func (t *teller) noneRecalled(draw *action.Draw, index int) view.Step {
	search := &draw.Searches[index]
	need, wants := &draw.Rules[search.Rule].Needs[search.Slot], &draw.Wants[search.Rule].With[search.Slot]
	kind := cmp.Or(action.Spaced(wants.Type), "thing")
	if len(wants.Tags) > 0 {
		kind += " tagged " + listed(wants.Tags, len(wants.Tags))
	}
	var taken []string
	for _, earlier := range draw.Searches[:index] {
		if earlier.Rule == search.Rule && len(earlier.Finalists) > 0 && (wants.Type == "" || draw.Wants[search.Rule].With[earlier.Slot].Type == wants.Type) {
			taken = append(taken, draw.Names[earlier.Finalists[earlier.Chosen].ID].Label)
		}
	}
	if len(taken) > 0 {
		kind += " other than " + listed(taken, len(taken))
	}
	if search.Scanned {
		return t.say(need.Pos, "%s remembers no %s.", t.who, kind)
	}
	return t.say(need.Pos, "No association led %s to any %s.", t.who, kind)
}
