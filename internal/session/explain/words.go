package explain

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"github.com/limbic/limbic/internal/engine/command"

	"github.com/limbic/limbic/agents"
	"github.com/limbic/limbic/internal/base/problem"
	"github.com/limbic/limbic/internal/engine/action"
	"github.com/limbic/limbic/internal/engine/state"
	"github.com/limbic/limbic/internal/scenario"
	"github.com/limbic/limbic/internal/session/history"
	"github.com/limbic/limbic/internal/session/snapshot"
	"github.com/limbic/limbic/internal/session/view"
)

// teller words one agent at one moment.
type teller struct {
	snapshot.Reader
	actor *state.Actor
	// name is its lasting one, and who how it reads.
	name, who string
	trace     *action.Trace
	player    *history.Player
	// earlier, when set, is the scenario whose lines are quoted in place of the present one's.
	earlier *scenario.Scenario
}

// during gives a teller for notes taken during a tick, whose lines an edit may since have moved.
func (t *teller) during(tick int32) *teller {
	return t.after(func(c history.Change) bool { return c.Tick < tick })
}

// of is during for a draw. One that the user forced comes among the changes after its tick.
func (t *teller) of(draw *action.Draw) *teller {
	return t.after(func(c history.Change) bool {
		force, _ := c.Command.(command.ForceRule)
		return c.Tick < draw.Tick || c.Tick == draw.Tick && draw == t.trace.Given && force.Agent == t.name
	})
}

// after gives a teller that quotes the files as they were after the last change that passes a test.
func (t *teller) after(made func(history.Change) bool) *teller {
	then, changes := *t, t.player.Line.Changes
	for len(changes) > 0 && !made(changes[len(changes)-1]) {
		changes = changes[:len(changes)-1]
	}
	then.earlier = t.player.ScenarioAfter(len(changes))
	if then.earlier == t.Scenario {
		then.earlier = nil
	}
	return &then
}

// say makes a sentence about a line of a file, or about none.
func (t *teller) say(at problem.Pos, format string, args ...any) view.Step {
	step := view.Step{Text: snapshot.Capital(fmt.Sprintf(format, args...))}
	if at.Line != 0 {
		step.Source, step.Quote = at.Brief(), strings.TrimSpace(cmp.Or(t.earlier, t.Scenario).Line(at))
	}
	return step
}

// sayAt is say for something that happened at a tick.
func (t *teller) sayAt(tick int32, at problem.Pos, format string, args ...any) view.Step {
	step := t.say(at, "At %s %s", t.clock(tick), fmt.Sprintf(format, args...))
	step.At, step.Timed = state.Time(tick), true
	return step
}

// clock gives the time of day, as the window shows it.
func (t *teller) clock(tick int32) string {
	seconds := (t.World.Clock + tick) / state.TicksPerSecond
	return fmt.Sprintf("%02d:%02d:%02d", seconds/3600%24, seconds/60%60, seconds%60)
}

// remembering makes a step lead to one of the agent's memories.
func (t *teller) remembering(step view.Step, memory string) view.Step {
	step.Agent, step.Memory = t.name, memory
	return step
}

// opinionAt is the question of where an opinion came from, as it stood at a tick.
func (t *teller) opinionAt(of string, tick int32) *view.Question {
	return &view.Question{Topic: view.WhyJudged, Agent: t.name, About: of, At: state.Time(tick)}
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

// listed joins words as in "a, b and c", and counts those beyond the most.
func listed(words []string, most int) string {
	if len(words) > most+1 {
		words = append(slices.Clone(words[:most]), fmt.Sprintf("%d more", len(words)-most))
	}
	if n := len(words); n > 1 {
		return strings.Join(words[:n-1], ", ") + " and " + words[n-1]
	}
	return strings.Join(words, "")
}

// levels words a profile, or with a mood what that has on the profile's axes.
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

// An emotion is worth a word from faint on, and worth tracing unasked from notable on.
const faint, notable = 0.505, 0.53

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

// stirred words the emotions of a mood.
func stirred(mood agents.Mood) string { return cmp.Or(levels(felt(mood), nil), "neutral") }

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
