package explain

import (
	"cmp"
	"fmt"
	"slices"

	"github.com/limbic/limbic/agents"
	"github.com/limbic/limbic/internal/base/decision"
	"github.com/limbic/limbic/internal/base/message"
	"github.com/limbic/limbic/internal/base/problem"
	"github.com/limbic/limbic/internal/engine/action"
	"github.com/limbic/limbic/internal/engine/state"
	"github.com/limbic/limbic/internal/session/view"
)

// ownDraw gives the draw in which the agent chose what it is doing, or failed to find anything to do.
func (ex *explainer) ownDraw() *action.Draw {
	run, draw := ex.Scheduler.RunOf(ex.actor), ex.trace.Draw
	if draw == nil {
		return nil
	}
	foundNothing := run == nil && draw.Chosen < 0 && draw.Tick >= ex.actor.FreedAt
	choseThisRun := run != nil && draw.Serial == run.Serial
	if foundNothing || choseThisRun {
		return draw
	}
	return nil
}

// recall gives the draw that found the participants of the agent's own rule.
func (ex *explainer) recall() *action.Draw {
	run := ex.Scheduler.RunOf(ex.actor)
	for _, draw := range [...]*action.Draw{ex.trace.Draw, ex.trace.Given} {
		if run != nil && draw != nil && draw.Serial == run.Serial {
			return draw
		}
	}
	return nil
}

// share is a rule's chance at the first draw.
func share(draw *action.Draw, rule int) float64 {
	total := 0.0
	for i, w := range draw.Weights {
		if !draw.Late[i] {
			total += w
		}
	}
	if draw.Late[rule] || total == 0 {
		return 0
	}
	return draw.Weights[rule] / total
}

// lacking gives the search that made a rule drop out, or -1 if it did not.
func lacking(draw *action.Draw, rule int) int {
	return slices.IndexFunc(draw.Searches, func(s decision.Search) bool { return s.Rule == rule && len(s.Finalists) == 0 })
}

// drawn lists the rules that were in a draw, likeliest first.
func drawn(draw *action.Draw) (rules []int) {
	for i, w := range draw.Weights {
		if w > 0 {
			rules = append(rules, i)
		}
	}
	slices.SortStableFunc(rules, func(a, b int) int { return cmp.Compare(share(draw, b), share(draw, a)) })
	return rules
}

func chances(draw *action.Draw) (list []view.Chance) {
	for _, i := range drawn(draw) {
		chance := view.Chance{Rule: draw.Wants[i].Name, Share: share(draw, i), Chosen: i == draw.Chosen}
		if search := lacking(draw, i); search >= 0 {
			chance.Dropped = "no “" + draw.Rules[i].Needs[draw.Searches[search].Slot].Name + "”"
		}
		list = append(list, chance)
	}
	return list
}

// choice words the draw of the rule that was chosen.
func (ex *explainer) choice(draw *action.Draw) []view.Step {
	var steps []view.Step
	if lost := ex.trace.Outbid; lost != nil && lost != draw && draw.Tick-lost.Tick <= 1 {
		steps = append(steps, ex.sayAt(lost.Tick, lost.Rules[lost.Chosen].Tree.Pos,
			"%s first chose %s, but someone else took what it needs.", ex.who, state.Short(lost.Wants[lost.Chosen].Name)))
	}
	if draw.Chosen < 0 {
		return append(steps, ex.sayAt(draw.Tick, problem.Pos{}, "%s found no rule that could be done, and will try again in a second or two.", ex.who))
	}
	total := 0.0
	for _, w := range draw.Last {
		total += w
	}
	chance := "with a chance of " + percent(draw.Last[draw.Chosen]/total)
	var dropped []string
	for _, search := range draw.Searches {
		if len(search.Finalists) == 0 {
			dropped = append(dropped, state.Short(draw.Wants[search.Rule].Name))
		}
	}
	if len(dropped) > 0 {
		chance += fmt.Sprintf(" once %s had been drawn and dropped", listed(dropped, len(dropped)))
	}
	return append(steps, ex.sayAt(draw.Tick, draw.Rules[draw.Chosen].Tree.Pos, "%s drew %s from %s, %s.",
		ex.who, state.Short(draw.Wants[draw.Chosen].Name), message.Counted(len(drawn(draw)), "rule"), chance), ex.fit(draw, draw.Chosen))
}

// fit words what a rule's chance comes from.
func (ex *explainer) fit(draw *action.Draw, rule int) view.Step {
	wants, importance := &draw.Wants[rule], ""
	if weighed, varies := draw.Weighed[rule]; varies {
		importance = ", and " + weighedWords(&weighed)
	} else if wants.Importance != 1 {
		importance = fmt.Sprintf(", and has importance %g", wants.Importance)
	}
	return ex.say(draw.Rules[rule].Written.Prefers, "%s prefers %s%s. %s's mood was %s.",
		state.Short(wants.Name), cmp.Or(levels(wants.Prefers, nil), "no mood"), importance, ex.who, moodWords(draw.Mood))
}

// otherRules words the rules that were dropped, and sums up the rest.
func (ex *explainer) otherRules(draw *action.Draw) (steps []view.Step) {
	var undrawn, barred []view.Step
	order := drawn(draw)
	for i := range draw.Rules {
		if !slices.Contains(order, i) {
			order = append(order, i)
		}
	}
	for _, i := range order {
		switch bar, isBarred := draw.Barred[i]; {
		case i == draw.Chosen || bar.Elsewhere:
		case lacking(draw, i) >= 0:
			steps = append(steps, ex.fate(draw, i))
		case isBarred || draw.Weights[i] == 0:
			barred = append(barred, ex.fate(draw, i))
		default:
			undrawn = append(undrawn, ex.fate(draw, i))
		}
	}
	if len(undrawn) > 0 {
		steps = append(steps, view.Step{Text: message.Counted(len(undrawn), "other rule") + " could have been drawn.", Steps: undrawn})
	}
	if len(barred) > 0 {
		steps = append(steps, view.Step{Text: message.Counted(len(barred), "rule") + " could not be drawn.", Steps: barred})
	}
	return steps
}

// fate words what became of a rule that was not chosen.
func (ex *explainer) fate(draw *action.Draw, i int) view.Step {
	rule, name := &draw.Rules[i], state.Short(draw.Wants[i].Name)
	bar, barred := draw.Barred[i]
	switch search := lacking(draw, i); {
	case bar.Elsewhere:
		return ex.say(rule.Tree.Pos, "%s is a rule of another place than the one whose rules %s was following.", draw.Wants[i].Name, ex.who)
	case bar.Prompted:
		return ex.say(rule.Tree.Pos, "%s is never drawn: only an event gives it.", name)
	case bar.Unimportant:
		weighed := draw.Weighed[i]
		return ex.say(weighed.Pos, "%s was out, because %s.", name, weighedWords(&weighed))
	case barred:
		return ex.say(bar.Test.Pos, "%s was out, because %s.", name, falseTest(&bar.Test))
	case search >= 0:
		need := &rule.Needs[draw.Searches[search].Slot]
		step := ex.say(need.Pos, "%s was drawn (%s) and dropped: nothing would do for “%s”.", name, percent(share(draw, i)), need.Name)
		if draw.Late[i] {
			step = ex.say(need.Pos, "%s came onto the shortlist once others were dropped, and was drawn and dropped in turn: nothing would do for “%s”.", name, need.Name)
		}
		step.Steps = ex.turnedDown(draw, search)
		if len(step.Steps) == 0 {
			step.Steps = []view.Step{ex.noneRecalled(draw, search)}
		}
		return step
	case draw.Late[i]:
		return ex.say(rule.Written.Prefers, "%s came onto the shortlist once others were dropped, and was not drawn.", name)
	case draw.Weights[i] == 0:
		return ex.say(rule.Written.Prefers, "%s was not on the shortlist of those that suit the mood best.", name)
	}
	return ex.say(rule.Tree.Pos, "%s had a chance of %s, and was not drawn.", name, percent(share(draw, i)))
}

func (ex *explainer) whyNot(name string) (view.Explanation, error) {
	w := ex.World
	index, names := w.SpaceOf(ex.actor).Lookup(name, state.RulesOf)
	if index < 0 {
		index, _ = w.Entities[ex.actor.ID].Space.Lookup(name, state.RulesOf)
	}
	if index < 0 {
		return view.Explanation{}, message.Unknown("there is no rule %q%s", name, message.Hint(name, names))
	}
	full := w.Rules[index].Name
	if ex.actor.Doing == full {
		x := ex.whyThis()
		x.Headline = fmt.Sprintf("%s is doing %s.", ex.who, state.Short(full))
		return x, nil
	}
	var x view.Explanation
	run, draw, inDraw := ex.Scheduler.RunOf(ex.actor), ex.ownDraw(), -1
	notDoing := fmt.Sprintf("%s is %s, and not doing %s.", ex.who, ex.Doing(ex.actor), state.Short(full))
	if draw != nil {
		// The draw may be from before an edit.
		inDraw = slices.IndexFunc(draw.Wants, func(r agents.Rule) bool { return r.Name == full })
	}
	leadsOwnRule := run != nil && run.Tree.Purpose == action.ForRule && run.Lead() == ex.actor.ID && run.Event == 0
	switch {
	case draw == nil && run == nil:
		x.Headline = fmt.Sprintf("%s is %s, and has yet to draw a rule.", ex.who, ex.Doing(ex.actor))
	case draw == nil && leadsOwnRule && ex.recall() == nil:
		// There are no notes to say whether it was drawn.
		x.Headline = notDoing
	case draw == nil:
		x.Headline = fmt.Sprintf("%s is %s, and did not choose that by a draw.", ex.who, ex.Doing(ex.actor))
	case inDraw < 0:
		x.Headline = fmt.Sprintf("%s came with an edit, after %s last chose.", state.Short(full), ex.who)
	default:
		fate := ex.of(draw).fate(draw, inDraw)
		fate.At, fate.Timed = state.Time(draw.Tick), true
		steps := []view.Step{fate}
		if _, barred := draw.Barred[inDraw]; !barred {
			steps = append(steps, ex.of(draw).fit(draw, inDraw))
		}
		x.Headline, x.Chances = notDoing, chances(draw)
		section(&x, "Why not "+state.Short(full), steps)
	}
	section(&x, "What happened instead", ex.lead())
	return x, nil
}
