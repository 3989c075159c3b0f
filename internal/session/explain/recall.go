package explain

import (
	"cmp"
	"fmt"
	"math"
	"slices"
	"strings"

	"github.com/limbic/limbic/internal/engine/expr"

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

// participants says how each participant of a rule was found.
func (ex *explainer) participants(draw *action.Draw, rule int) (steps []view.Step) {
	run := ex.Scheduler.RunOf(ex.actor)
	for slot, need := range draw.Rules[rule].Needs {
		search := slices.IndexFunc(draw.Searches, func(s decision.Search) bool { return s.Rule == rule && s.Slot == slot && len(s.Finalists) > 0 })
		if search >= 0 {
			steps = append(steps, ex.found(draw, search))
			continue
		}
		given := ex.Scheduler.Name(ex.actor, state.ID(run.Slots[slot].Ref))
		step := ex.say(need.Pos, "For “%s”, %s was pointed out and not recalled.", need.Name, given.Label)
		steps = append(steps, ex.remembering(step, given.Name))
	}
	return steps
}

func (ex *explainer) found(draw *action.Draw, index int) view.Step {
	search := &draw.Searches[index]
	need, wants := &draw.Rules[search.Rule].Needs[search.Slot], &draw.Wants[search.Rule].With[search.Slot]
	chosen := &search.Finalists[search.Chosen]
	named := draw.Names[chosen.ID]
	how := "which came to mind at once"
	switch {
	case need.Best != nil:
		how = "for which " + need.Best.Source + " was highest"
	case search.Scanned:
		how = "by going through every memory, since no association led to one"
	case len(search.Walk) > 1:
		path := make([]string, len(search.Walk))
		for i, id := range search.Walk {
			path[i] = strings.TrimPrefix(strings.TrimPrefix(draw.Names[id].Label, "the "), "memory of ")
		}
		how = "by way of " + strings.Join(path, " → ")
	}
	step := ex.remembering(ex.say(need.Pos, "For “%s”, %s recalled %s, %s.", need.Name, ex.who, named.Label, how), named.Name)
	if opinion := agents.Mood(chosen.Opinion); len(wants.Opinion) > 0 {
		sentence := ex.say(need.Pos, "The rule wants an opinion near %s, and %s's of %s was %s.",
			levels(wants.Opinion, nil), ex.who, named.Label, levels(wants.Opinion, &opinion))
		step.Steps = append(step.Steps, ex.judged(draw, chosen, wants.Opinion, sentence))
	} else if opinion.Strongest().Value >= notable {
		sentence := ex.say(need.Pos, "%s's opinion of %s was %s.", ex.who, named.Label, moodWords(opinion))
		step.Steps = append(step.Steps, ex.judged(draw, chosen, wants.Opinion, sentence))
	}
	if need.Best != nil {
		scores := make([]string, len(search.Finalists))
		for i, c := range search.Finalists {
			scores[i] = draw.Names[c.ID].Label + " " + expr.NumberOf(c.Weight).Words(nil)
		}
		step.Steps = append(step.Steps, ex.say(need.Best.Pos, "The highest were %s.", listed(scores, len(scores))))
	} else if len(search.Finalists) > 1 {
		total, shares := 0.0, make([]string, len(search.Finalists))
		for _, c := range search.Finalists {
			total += c.Weight
		}
		for i, c := range search.Finalists {
			shares[i] = fmt.Sprintf("%s %s", draw.Names[c.ID].Label, percent(c.Weight/total))
		}
		step.Steps = append(step.Steps, ex.say(need.Pos, "The draw was among %s.", listed(shares, len(shares))))
	}
	if others := ex.turnedDown(draw, index); len(others) > 0 {
		step.Steps = append(step.Steps, view.Step{Text: "Others came to mind and would not do.", Steps: others})
	}
	return step
}

// judged makes a step about a candidate lead to where the opinion of it came
// from, unless its strongest emotion has nothing to do with what the rule wants.
func (ex *explainer) judged(draw *action.Draw, c *decision.Candidate, wanted agents.Profile, step view.Step) view.Step {
	name, strongest := draw.Names[c.ID].Name, agents.Mood(c.Opinion).Strongest()
	matters := len(wanted) == 0 || slices.ContainsFunc(wanted, func(l agents.Level) bool { return l.Emotion.Axis() == strongest.Emotion.Axis() })
	step = ex.remembering(step, name)
	if matters && strongest.Value >= notable {
		step.More = ex.opinionAt(name, draw.Tick)
	}
	return step
}

// turnedDown words the candidates of a search that would not do, the nearest misses first.
func (ex *explainer) turnedDown(draw *action.Draw, index int) (steps []view.Step) {
	search := &draw.Searches[index]
	need, wanted := &draw.Rules[search.Rule].Needs[search.Slot], draw.Wants[search.Rule].With[search.Slot].Opinion
	var groups []group
	for _, r := range draw.Refused[index] {
		if r.Reason != "" {
			groups = join(groups, ex.say(need.Pos, "%s", r.Reason), r.Who)
		} else {
			groups = join(groups, ex.say(r.Test.Pos, "Ruled out, because %s", falseTest(&r.Test)), r.Who)
		}
	}
	byDistance := func(a, b decision.Candidate) int { return cmp.Compare(a.Distance, b.Distance) }
	for _, c := range slices.SortedStableFunc(slices.Values(search.Unfit), byDistance) {
		opinion := agents.Mood(c.Opinion)
		isNotable := func(l agents.Level) bool { return math.Abs(opinion.Level(l.Emotion)-0.5) >= notable-0.5 }
		wants := fmt.Sprintf("the rule wants %s, give or take %.2f", levels(wanted, nil), c.Limit)
		var step view.Step
		switch {
		case c.Lost:
			step = ex.say(need.Pos, "Not found where last sought")
		case !slices.ContainsFunc(wanted, isNotable):
			step = ex.say(need.Pos, "The opinion is about neutral, and %s", wants)
		default:
			step = ex.judged(draw, &c, wanted, ex.say(need.Pos, "The opinion is %s, and %s", levels(wanted, &opinion), wants))
		}
		groups = join(groups, step, draw.Names[c.ID])
	}
	for i, g := range groups {
		if i == 2*mostNamed {
			return append(steps, view.Step{Text: fmt.Sprintf("And others, for %s.", message.Counted(len(groups)-i, "more reason"))})
		}
		g.Text = fmt.Sprintf("%s: %s.", snapshot.Capital(listed(g.labels, mostNamed)), strings.ToLower(g.Text[:1])+g.Text[1:])
		steps = append(steps, ex.remembering(g.Step, g.first))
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
		i = len(groups)
		groups = append(groups, group{Step: step, first: who.Name})
	}
	groups[i].labels = append(groups[i].labels, who.Label)
	return groups
}

func (ex *explainer) noneRecalled(draw *action.Draw, index int) view.Step {
	search := &draw.Searches[index]
	need, wants := &draw.Rules[search.Rule].Needs[search.Slot], &draw.Wants[search.Rule].With[search.Slot]
	kind := cmp.Or(action.Spaced(wants.Type), "thing")
	if len(wants.Tags) > 0 {
		kind += " tagged " + listed(wants.Tags, len(wants.Tags))
	}
	var taken []string
	for _, earlier := range draw.Searches[:index] {
		if earlier.Rule != search.Rule || len(earlier.Finalists) == 0 {
			continue
		}
		if wants.Type == "" || draw.Wants[search.Rule].With[earlier.Slot].Type == wants.Type {
			taken = append(taken, draw.Names[earlier.Finalists[earlier.Chosen].ID].Label)
		}
	}
	if len(taken) > 0 {
		kind += " other than " + listed(taken, len(taken))
	}
	if search.Scanned {
		return ex.say(need.Pos, "%s remembers no %s.", ex.who, kind)
	}
	return ex.say(need.Pos, "No association led %s to any %s.", ex.who, kind)
}
