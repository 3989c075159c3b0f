package explain

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"github.com/limbic/limbic/internal/engine/expr"

	"github.com/limbic/limbic/agents"
	"github.com/limbic/limbic/internal/base/message"
	"github.com/limbic/limbic/internal/base/problem"
	"github.com/limbic/limbic/internal/engine/action"
	"github.com/limbic/limbic/internal/engine/command"
	"github.com/limbic/limbic/internal/engine/state"
	"github.com/limbic/limbic/internal/scenario"
	"github.com/limbic/limbic/internal/session/history"
	"github.com/limbic/limbic/internal/session/snapshot"
	"github.com/limbic/limbic/internal/session/view"
)

// explainer writes the sentences about one agent at one moment.
type explainer struct {
	snapshot.Reader
	actor *state.Actor
	// name is the agent's full name, such as "Office/Ada", and who is what a sentence calls them.
	name, who string
	trace     *action.Trace
	player    *history.Player
	// pending says that the replay which fills the trace in is still under way.
	pending bool
	// earlier, when set, is the scenario whose lines are quoted in place of the present one's.
	earlier *scenario.Scenario
}

// during gives a copy that quotes the files as they were during a tick, since an edit may have moved their lines.
func (ex *explainer) during(tick int32) *explainer {
	return ex.after(func(c history.Change) bool { return c.Tick < tick })
}

// of is during for a draw. A draw that the user forced took place between ticks, so the
// changes that were made at that tick count too, up to the command that forced it.
func (ex *explainer) of(draw *action.Draw) *explainer {
	return ex.after(func(c history.Change) bool {
		force, _ := c.Command.(command.ForceRule)
		forcedIt := c.Tick == draw.Tick && draw == ex.trace.Given && force.Agent == ex.name
		return c.Tick < draw.Tick || forcedIt
	})
}

// after gives a copy that quotes the files as they were after the last change that passes a test.
func (ex *explainer) after(made func(history.Change) bool) *explainer {
	then, changes := *ex, ex.player.Line.Changes
	for len(changes) > 0 && !made(changes[len(changes)-1]) {
		changes = changes[:len(changes)-1]
	}
	then.earlier = ex.player.ScenarioAfter(len(changes))
	if then.earlier == ex.Scenario {
		then.earlier = nil
	}
	return &then
}

// say makes a sentence about a line of a file, or about none.
func (ex *explainer) say(at problem.Pos, format string, args ...any) view.Step {
	step := view.Step{Text: snapshot.Capital(fmt.Sprintf(format, args...))}
	if at.Line != 0 {
		step.Pos, step.Source, step.Quote = at, at.Brief(), strings.TrimSpace(cmp.Or(ex.earlier, ex.Scenario).Line(at))
	}
	return step
}

// sayAt is say for something that happened at a tick.
func (ex *explainer) sayAt(tick int32, at problem.Pos, format string, args ...any) view.Step {
	step := ex.say(at, "At %s %s", ex.clock(tick), fmt.Sprintf(format, args...))
	step.At, step.Timed = state.Time(tick), true
	return step
}

// clock gives the time of day, as the window shows it.
func (ex *explainer) clock(tick int32) string {
	seconds := (ex.World.Clock + tick) / state.TicksPerSecond
	return fmt.Sprintf("%02d:%02d:%02d", seconds/3600%24, seconds/60%60, seconds%60)
}

// remembering makes a step lead to one of the agent's memories.
func (ex *explainer) remembering(step view.Step, memory string) view.Step {
	step.Agent, step.Memory = ex.name, memory
	return step
}

// opinionAt is the question of where an opinion came from, as it stood at a tick.
func (ex *explainer) opinionAt(of string, tick int32) *view.Question {
	return &view.Question{Topic: view.WhyJudged, Agent: ex.name, About: of, At: state.Time(tick)}
}

func percent(share float64) string {
	switch {
	case share < 0.001:
		return "under 0.1%"
	case share < 0.0995:
		return strings.TrimSuffix(fmt.Sprintf("%.1f", 100*share), ".0") + "%"
	}
	return fmt.Sprintf("%.0f%%", 100*share)
}

// listed joins words as in "a, b and c". A list much longer than most is cut short, as in "a, b and 3 more".
func listed(words []string, most int) string {
	if len(words) > most+1 {
		words = append(slices.Clone(words[:most]), fmt.Sprintf("%d more", len(words)-most))
	}
	return message.Listed(words)
}

// levels lists the emotions of a profile with their levels. Given a mood, it takes the levels from that.
func levels(p agents.Profile, mood *agents.Mood) string {
	words := make([]string, len(p))
	for i, l := range p {
		if mood != nil {
			l.Value = mood.Level(l.Emotion)
		}
		words[i] = fmt.Sprintf("%s %.2f", l.Emotion, l.Value)
	}
	return listed(words, len(words))
}

const (
	// faint is the lowest level at which an emotion is mentioned.
	faint = 0.505
	// notable is the lowest at which an answer offers to trace where it came from.
	notable = 0.53
)

// felt lists the emotions of a mood, strongest first.
func felt(mood agents.Mood) (emotions agents.Profile) {
	for e := agents.Sadness; e <= agents.Anticipation; e++ {
		if level := mood.Level(e); level >= faint {
			emotions = append(emotions, agents.Level{Emotion: e, Value: level})
		}
	}
	slices.SortStableFunc(emotions, func(a, b agents.Level) int { return cmp.Compare(b.Value, a.Value) })
	return emotions
}

// moodWords lists the emotions of a mood, or says "neutral".
func moodWords(mood agents.Mood) string { return cmp.Or(levels(felt(mood), nil), "neutral") }

// withValues words what an expression read, such as ": world.hour was 8.2".
func withValues(values []action.Value) string {
	if len(values) == 0 {
		return ""
	}
	words := make([]string, len(values))
	for i, v := range values {
		words[i] = v.Source + " was " + v.Words
	}
	return ": " + listed(words, len(words))
}

// falseTest words a test that did not hold.
func falseTest(test *action.Tested) string {
	values := slices.DeleteFunc(slices.Clone(test.Values), func(v action.Value) bool { return v.Source == test.Source })
	return "“" + test.Source + "” was false" + withValues(values)
}

// weighedWords words what an importance came to.
func weighedWords(w *action.Weighing) string {
	values := slices.DeleteFunc(slices.Clone(w.Values), func(v action.Value) bool { return v.Source == w.Source })
	return "its importance “" + w.Source + "” came to " + expr.NumberOf(w.Value).Words(nil) + withValues(values)
}
