package explain

import (
	"fmt"
	"slices"
	"strings"

	"github.com/limbic/limbic/agents"
	"github.com/limbic/limbic/internal/base/problem"
	"github.com/limbic/limbic/internal/engine/action"
	"github.com/limbic/limbic/internal/engine/behavior"
	"github.com/limbic/limbic/internal/engine/event"
	"github.com/limbic/limbic/internal/engine/expr"
	"github.com/limbic/limbic/internal/engine/feature/decisions"
	"github.com/limbic/limbic/internal/engine/state"
	"github.com/limbic/limbic/internal/session/snapshot"
	"github.com/limbic/limbic/internal/session/view"
)

// lead words how the agent came to be doing what it is.
func (ex *explainer) lead() (steps []view.Step) {
	run, d := ex.Scheduler.RunOf(ex.actor), ex.trace
	began := ex.World.Now
	if run != nil {
		began = run.Began
	}
	if d.Ended != nil && d.Ended.Tick >= began-beforeStart {
		steps = append(steps, ex.during(d.Ended.Tick).ending(d.Ended))
	}
	switch draw := ex.ownDraw(); {
	case draw != nil:
		steps = append(steps, ex.of(draw).choice(draw)...)
	case run == nil:
	case run.Tree.Purpose == action.ForCommand:
		steps = append(steps, ex.sayAt(began, problem.Pos{}, "you made %s run “%s”.", ex.who, strings.Join(strings.Fields(run.Tree.Script.Text), " ")))
	case run.Tree.Purpose == action.ForRoutine:
		steps = append(steps, ex.say(run.Tree.Pos, "%s follows a routine, again and again, and draws no rules.", ex.who))
	case run.Tree.Purpose == action.ForRule && run.Lead() != ex.actor.ID:
		lead, role := ex.Scheduler.Name(ex.actor, run.Lead()), slices.Index(run.Slots, expr.RefOf(ex.actor.ID))
		step := ex.sayAt(began, run.Tree.Pos, "%s began %s, and took %s into it as “%s”.", lead.Label, run.Tree.Name, ex.who, run.Tree.Roles[role].Name)
		step.Agent = lead.Name
		steps = append(steps, step)
	case run.Event != 0 && d.Handed != nil && d.Handed.Tick == began:
		steps = append(steps, ex.during(began).handout(d.Handed)...)
	case run.Event == 0 && ex.recall() != nil:
		steps = append(steps, ex.sayAt(began, run.Tree.Pos, "you made %s do %s.", ex.who, run.Tree.Name))
	case ex.pending:
		steps = append(steps, ex.sayAt(began, run.Tree.Pos, "%s began %s. That moment is being replayed.", ex.who, run.Tree.Name))
	default:
		reason := "The replay of that moment departs from the recording"
		if ex.player.Off {
			reason = "History is off and nobody was asking then"
		}
		steps = append(steps, ex.sayAt(began, run.Tree.Pos, "%s began %s. %s, so only the next choice can be explained.", ex.who, run.Tree.Name, reason))
	}
	if draw := ex.recall(); draw != nil && ex.of(draw).earlier != nil {
		steps = append(steps, view.Step{Text: "The files have been edited since, and the lines of that choice are as they were then."})
	}
	steps = append(steps, ex.table(began)...)
	for _, reasons := range ex.World.Reasons {
		for _, sentence := range reasons(ex.actor) {
			steps = append(steps, view.Step{Text: snapshot.Capital(sentence)})
		}
	}
	if passed := d.Passed; passed != nil && ex.Events.Find(passed.Instance) != nil && passed.Tick >= ex.World.Now-state.TicksPerSecond {
		steps = append(steps, ex.during(passed.Tick).passedOver(passed))
	}
	return steps
}

func (ex *explainer) ending(e *action.Ending) view.Step {
	switch {
	case e.Status == behavior.Success:
		return ex.sayAt(e.Tick, e.Pos, "%s finished %s.", ex.who, e.Caption)
	case e.Status == behavior.Failure:
		return ex.sayAt(e.Tick, e.Pos, "%s had no luck %s.", ex.who, e.Caption)
	case e.Because != "" && e.Because == e.Event:
		return ex.sayAt(e.Tick, e.Pos, "%s stopped %s, as %s moved on.", ex.who, e.Caption, ex.Interrupter(e.Because))
	case e.Because == "":
		return ex.sayAt(e.Tick, e.Pos, "%s stopped %s.", ex.who, e.Caption)
	}
	return ex.sayAt(e.Tick, e.Pos, "%s stopped %s, because of %s.", ex.who, e.Caption, ex.Interrupter(e.Because))
}

func eventWords(h *action.Handout) string {
	if h.State == "" {
		return "the " + action.Spaced(h.Event)
	}
	return fmt.Sprintf("the %s (%s)", action.Spaced(h.Event), h.State)
}

// boardWords says through which board the news came.
func boardWords(h *action.Handout) string {
	if place, inRegion := strings.CutPrefix(h.Board, "in "); inRegion {
		return "through the board of " + place
	}
	return map[string]string{
		event.FromAfar: "through a board that they subscribe to", event.AsTriggerer: "having triggered it", event.AsParticipant: "being part of it already",
	}[h.Board]
}

// handout words how an event gave the agent an action.
func (ex *explainer) handout(h *action.Handout) []view.Step {
	steps := []view.Step{ex.sayAt(h.Tick, h.Pos, "%s had news of %s, %s.", ex.who, eventWords(h), boardWords(h))}
	if h.Busy > 0 && h.Busy < h.Level {
		steps = append(steps, ex.say(h.Pos, "Its level of %d is above the %d of what %s was doing.", h.Level, h.Busy, ex.who))
	}
	if h.Primed != "" {
		steps = append(steps, ex.primed(h))
	}
	row := h.Rows[len(h.Rows)-1]
	if h.Group != "" {
		return append(steps, ex.say(row.Pos, "Its group %s cast %s as %s, a role for %s.", h.Group, ex.who, action.Spaced(h.Role), row.Who))
	}
	step := ex.say(row.Pos, "Row %d of its table, for %s, was the first to match, and gave %s%s.", row.Number, row.Who, row.Action, withValues(row.Test.Values))
	step.Steps = ex.unmatched(h.Rows[:len(h.Rows)-1])
	return append(steps, step)
}

func (ex *explainer) primed(h *action.Handout) view.Step {
	p := &h.Priming
	occasion := map[agents.Way]string{
		agents.Saw: "on entering " + p.Who.Label, agents.Met: "on meeting " + p.Who.Label,
		agents.Heard: "on hearing of an emergency", agents.Felt: "by a step of a tree", agents.Set: "by your command",
	}[p.Cause.Way]
	if occasion == "" {
		return ex.say(ex.World.Entities[ex.actor.ID].Pos, "%s had the trait “%s” at the fore, as from the start.", ex.who, h.Primed)
	}
	return ex.sayAt(p.Cause.Time, p.Pos, "the trait “%s” had come to the fore, %s.", h.Primed, occasion)
}

func (ex *explainer) unmatched(rows []action.RowTried) (steps []view.Step) {
	for _, row := range rows {
		if row.Test.Source != "" {
			steps = append(steps, ex.say(row.Test.Pos, "Row %d did not match, because %s.", row.Number, falseTest(&row.Test)))
		} else {
			steps = append(steps, ex.say(row.Pos, "Row %d is for %s.", row.Number, row.Who))
		}
	}
	return steps
}

// passedOver words why an event that the agent hears of gives it nothing.
func (ex *explainer) passedOver(h *action.Handout) view.Step {
	start := fmt.Sprintf("%s has news of %s, but", ex.who, eventWords(h))
	switch {
	case h.Matched:
		row := h.Rows[len(h.Rows)-1]
		return ex.say(row.Pos, "%s row %d cannot start: %s.", start, row.Number, h.Lacks)
	case h.Outranked:
		return ex.say(h.Pos, "%s its level of %d is not above the %d of what they are doing.", start, h.Level, h.Busy)
	}
	step := ex.say(h.Pos, "%s no row of its table is for them.", start)
	step.Steps = ex.unmatched(h.Rows)
	return step
}

// table words the decision table that the agent has gone by since a tick, if any.
func (ex *explainer) table(since int32) (steps []view.Step) {
	decided, tables := decisions.Of(ex.World, ex.actor), decisions.Tables(ex.World.Definitions)
	i := slices.IndexFunc(tables, func(table *decisions.Table) bool { return table.Name == decided.Table })
	if i < 0 || decided.At < since {
		return nil
	}
	ranking := func(row *decisions.Options) string {
		options := make([]string, len(row.Names))
		for k, name := range row.Names {
			options[k] = fmt.Sprintf("%s %g%%", name, row.Percents[k])
		}
		return row.Winner() + ", the highest of " + listed(options, len(options))
	}
	if row := decisions.RowNamed(tables[i].Emotions, decided.Emotion); row != nil {
		steps = append(steps, ex.sayAt(decided.At, row.Pos, "%s went by the table %s. Its row for %s gave %s.", ex.who, state.Short(decided.Table), row.Name, ranking(row)))
	}
	if row := decisions.RowNamed(tables[i].Decisions, decided.Decision); row != nil {
		steps = append(steps, ex.say(row.Pos, "%s gave %s.", row.Name, ranking(row)))
	}
	return steps
}

// failures words the nodes that have failed in this run and the one before, newest first.
func (ex *explainer) failures() (steps []view.Step) {
	run, ended := ex.Scheduler.RunOf(ex.actor), ex.trace.Ended
	justFailed := ended != nil && ended.Status == behavior.Failure && (run == nil || ended.Tick >= run.Began-beforeStart)
	for _, f := range slices.Backward(ex.trace.Failures) {
		current := run != nil && f.Serial == run.Serial && f.Tick > ex.World.Now-beforeNow
		fatal := justFailed && f.Serial == ended.Serial && f.Tick == ended.Tick
		if !current && !fatal {
			continue
		}
		text := "“" + f.Node.Words() + "” failed"
		if f.Actor.Name != ex.name && f.Actor.Name != "" {
			text += " for " + f.Actor.Label
		}
		if fatal {
			text += ", while " + ended.Caption
		}
		if f.Reason != "" {
			text += ": " + f.Reason
		}
		steps = append(steps, ex.during(f.Tick).sayAt(f.Tick, f.Node.Pos, "%s%s.", text, withValues(f.Values)))
	}
	return steps
}
