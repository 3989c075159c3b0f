package explain

import (
	"cmp"
	"fmt"
	"math"
	"slices"
	"strings"

	"github.com/limbic/limbic/agents"
	"github.com/limbic/limbic/internal/base/message"
	"github.com/limbic/limbic/internal/base/problem"
	"github.com/limbic/limbic/internal/engine/action"
	"github.com/limbic/limbic/internal/engine/state"
	"github.com/limbic/limbic/internal/scenario"
	"github.com/limbic/limbic/internal/session/history"
	"github.com/limbic/limbic/internal/session/snapshot"
	"github.com/limbic/limbic/internal/session/view"
)

// mostTellers is how many tellings one answer goes back through.
const mostTellers = 8

// origin tells where a memory and the opinion of it came from, back through each teller to what happened.
// Unless it may replay, it goes by what they remember now.
func origin(p *history.Player, q view.Question, mayReplay bool) (x view.Explanation, err error) {
	now := p
	if tick := state.Ticks(q.At.Seconds()); tick > 0 && tick != p.Now() && mayReplay {
		now = p.Viewer()
		if err := now.Seek(tick); err != nil {
			return x, err
		}
	}
	ex, err := explainerAt(now.Engine, q.Agent)
	if err != nil {
		return x, err
	}
	id := ex.find(q.About)
	memory, known := ex.World.Peek(ex.actor).Memory(id)
	if id == 0 {
		return x, message.Unknown("nothing is named %q%s", q.About, message.Hint(q.About, ex.World.Names.All()))
	}
	if !known {
		x.Headline = fmt.Sprintf("%s does not remember %s.", ex.who, ex.about(id))
		return x, nil
	}
	x.Headline = fmt.Sprintf("%s's opinion of %s is %s.", ex.who, strings.TrimPrefix(ex.about(id), ex.who+" "), moodWords(memory.Opinion))
	topic := view.WhyJudged
	if q.Topic == view.WhyKnown {
		topic = view.WhyKnown
	}
	if q.Topic == view.WhyOpinion {
		section(&x, "How sure "+ex.who+" is", ex.certainty(id))
	}
	chain := func(topic view.Topic) (steps []view.Step, forked bool, err error) {
		if mayReplay {
			return trace(p, ex, memory, topic)
		}
		return ex.recollect(memory, causeFor(topic)(&memory)), forks(&memory), nil
	}
	steps, forked, err := chain(topic)
	if err != nil || !forked || q.Topic != view.WhyOpinion {
		section(&x, "Where it came from", steps)
		return x, err
	}
	news, _, err := chain(view.WhyKnown)
	section(&x, "How "+ex.who+" came to know of it", news)
	section(&x, "What made the opinion", steps)
	return x, err
}

// find looks a name up as the agent's own files would, or else from the top.
func (ex *explainer) find(name string) state.ID {
	w, block := ex.World, ex.World.BlockOf(ex.actor.ID)
	return cmp.Or(w.FindFrom(w.Names, block, name), ex.Find(name), w.FindFrom(w.Entities[ex.actor.ID].Space, block, name))
}

// about words a memory in full.
func (ex *explainer) about(id state.ID) string {
	if memory, known := ex.World.Peek(ex.actor).Memory(id); known && id < 0 {
		return ex.Scheduler.Describe(memory.Version())
	}
	return ex.Scheduler.Name(ex.actor, id).Label
}

// formative gives what did most to make a memory as it is.
func formative(m *agents.Memory) agents.Cause {
	if m.Swayed.Way == agents.Never {
		return m.Source
	}
	return m.Swayed
}

// causeFor gives the function that picks the cause which a topic asks about.
func causeFor(topic view.Topic) func(*agents.Memory) agents.Cause {
	if topic == view.WhyKnown {
		return func(m *agents.Memory) agents.Cause { return m.Source }
	}
	return formative
}

// forks reports whether a memory and the opinion of it need separate chains:
// they have different causes, and at least one of them came at second hand.
func forks(m *agents.Memory) bool {
	told := func(why agents.Cause) bool { return why.Way == agents.Heard || why.Way == agents.Read }
	return formative(m) != m.Source && (told(formative(m)) || told(m.Source))
}

// trace goes back to the moment that made a memory, or for WhyJudged the opinion of it. If someone told
// it, trace goes on with that person's memory. It reports whether any memory on the way forks.
func trace(p *history.Player, ex *explainer, memory agents.Memory, topic view.Topic) (steps []view.Step, forked bool, err error) {
	key, causeOf := ex.World.KeyOf(memory.ID), causeFor(topic)
	for {
		why, held := causeOf(&memory), memory
		forked = forked || forks(&memory)
		then, before, err := revisit(p, ex.name, key, why.Time)
		if err != nil {
			return steps, forked, err
		}
		if then == nil {
			return append(steps, ex.formed(&held, memory.ID, why, nil)), forked, nil
		}
		// An edit since may have renumbered what the cause refers to.
		after, _ := then.World.Peek(then.actor).Memory(then.Find(key))
		if same := causeOf(&after); same.Time == why.Time && same.Way == why.Way {
			ex, memory, why = then, after, same
		}
		telling := then.tellingOf(key, why)
		step := ex.formed(&held, memory.ID, why, telling)
		step.Text += ex.course(memory.ID, why, before, after.Opinion, held.Opinion.Strongest())
		steps = append(steps, step)
		if telling != nil && slices.Contains(telling.Altered, key) {
			return append(steps, then.falsehood(telling, step)), forked, nil
		}
		source, told := then.toldBy(key, why, telling)
		if source == "" {
			return steps, forked, nil
		}
		if len(steps) == mostTellers {
			steps[len(steps)-1].More = &view.Question{Topic: topic, Agent: source, About: key, At: state.Time(why.Time)}
			return steps, forked, nil
		}
		ex, err = lastSeen(p, then.Engine, source)
		if ex == nil {
			return steps, forked, err
		}
		memory = told
	}
}

// lastSeen gives an explainer of an agent in an engine, or a tick earlier if that tick removed them.
// It gives nil if they were not there then either.
func lastSeen(p *history.Player, e *scenario.Engine, agent string) (*explainer, error) {
	if ex, err := explainerAt(e, agent); err == nil {
		return ex, nil
	}
	viewer := p.Viewer()
	if err := viewer.Seek(e.World.Now - 1); err != nil {
		return nil, err
	}
	ex, _ := explainerAt(viewer.Engine, agent)
	return ex, nil
}

// toldBy names who passed a memory on, with their own memory of it. It gives "" where a chain begins.
func (ex *explainer) toldBy(key string, why agents.Cause, telling *action.Telling) (string, agents.Memory) {
	if telling != nil {
		return telling.Teller, telling.Story[key]
	}
	// Hearing of a thing also teaches the room that it is in, and the telling need not list that room.
	if source := ex.World.Actor(why.Who); source != nil && why.Way == agents.Heard {
		if told, known := ex.World.Peek(source).Memory(ex.Find(key)); known && told.Source.Time < why.Time {
			return ex.World.NameOf(why.Who), told
		}
	}
	return "", agents.Memory{}
}

// course says how one tick changed the emotion that is now strongest in an opinion, and how it has changed since.
func (ex *explainer) course(id state.ID, why agents.Cause, before, after agents.Mood, held agents.Level) (text string) {
	from, to := before.Level(held.Emotion), after.Level(held.Emotion)
	subject := fmt.Sprintf("%s's %s toward %s", ex.who, held.Emotion, ex.pronoun(id))
	rose := to-from >= 0.01
	loweredByUser := why.Way == agents.Set && from-to >= 0.01
	fromTheStart := why.Way == agents.Knew || why.Time == 0 && why.Way == agents.Set
	switch {
	case !rose && !loweredByUser:
	case fromTheStart:
		text, subject = fmt.Sprintf(" %s was then %.2f.", snapshot.Capital(subject), to), "it"
	default:
		text, subject = fmt.Sprintf(" %s went from %.2f to %.2f.", snapshot.Capital(subject), from, to), "it"
	}
	if math.Abs(held.Value-to) >= 0.02 {
		text += fmt.Sprintf(" Later steps made %s %.2f.", subject, held.Value)
	}
	return text
}

func (ex *explainer) pronoun(id state.ID) string {
	if id < 0 {
		return "it"
	}
	return ex.about(id)
}

// revisit replays one tick with notes on an agent. It also gives the opinion of something just before.
// then is nil if that tick removed the agent.
func revisit(p *history.Player, agent, of string, tick int32) (then *explainer, before agents.Mood, err error) {
	notes := &action.Trace{Agent: agent}
	viewer := tracingViewer(p, notes)
	if err := viewer.Seek(tick - 1); err != nil {
		return nil, before, err
	}
	before = agents.Neutral()
	if a, err := viewer.Engine.World.ActorNamed(agent); err == nil && tick > 0 {
		memory, _ := viewer.Engine.World.Peek(a).Memory(viewer.Engine.Find(of))
		before = memory.Opinion
	}
	viewer.RunTo(min(tick, p.Line.End))
	then, err = explainerAt(viewer.Engine, agent)
	if err != nil {
		return nil, before, nil
	}
	then.trace = notes
	return then, before, nil
}

// tellingOf finds the story that a cause stands for, if it is one.
func (ex *explainer) tellingOf(key string, why agents.Cause) *action.Telling {
	i := slices.IndexFunc(ex.trace.Told, func(telling action.Telling) bool {
		_, included := telling.Story[key]
		return included && why.Way == agents.Heard && telling.Tick == why.Time && telling.Teller == ex.World.NameOf(why.Who)
	})
	if i < 0 {
		return nil
	}
	return &ex.trace.Told[i]
}

// formed words the cause of a memory or of the opinion of it. The step leads to the memory of what happened.
func (ex *explainer) formed(held *agents.Memory, id state.ID, why agents.Cause, telling *action.Telling) view.Step {
	w, at, key := ex.World, ex.lineOf(why, id > 0), ex.World.KeyOf(id)
	source := ex.about(why.Who)
	var step view.Step
	switch deed, isDeed := ex.DeedOf(w.Peek(ex.actor), why); {
	case telling != nil:
		step, key = ex.sayAt(why.Time, at, "%s told %s about %s%s.", source, ex.who, telling.Topic.Label, asItTurnedOut(telling)), telling.Topic.Name
	case why.Way == agents.Caught:
		step = ex.sayAt(why.Time, at, "%s caught %s in a lie.", ex.who, source)
	case why.Way == agents.Planned:
		step = ex.sayAt(why.Time, at, "%s made the plan.", ex.who)
	case why.Way == agents.Befell:
		step = ex.sayAt(why.Time, at, "someone was %s, and %s did not see who.", ex.RuleWords(w.Peek(ex.actor), why), ex.who)
	case why.Way == agents.Heard && why.Who > 0:
		step = ex.sayAt(why.Time, at, "%s told %s.", source, ex.who)
	case why.Way == agents.Heard:
		step = ex.sayAt(why.Time, at, "%s had news of %s.", ex.who, source)
	case why.Way == agents.Read:
		step = ex.sayAt(why.Time, at, "%s read about %s on %s.", ex.who, ex.about(id), source)
	case why.Way == agents.Knew:
		step = ex.say(at, "%s has known %s from the start.", ex.who, ex.about(id))
	case why.Way == agents.Set && why.Hops > 0:
		step = ex.sayAt(why.Time, problem.Pos{}, "you whispered it to %s.", ex.who)
	case why.Way == agents.Set:
		step = ex.sayAt(why.Time, problem.Pos{}, "you stepped in.")
	case why.Way == agents.Felt:
		step = ex.sayAt(why.Time, at, "%s was moved by a step of %s.", ex.who, ex.MoodCause(w.Peek(ex.actor), why))
	case why.Rule != 0:
		actor, words := ex.who, ex.RuleWords(w.Peek(ex.actor), why)
		if why.Who != 0 {
			actor = source
		}
		if why.Way == agents.Saw {
			words = ex.who + " saw " + actor + " " + words
		} else {
			words = actor + " was " + words
		}
		step = ex.sayAt(why.Time, at, "%s.", words)
		if isDeed {
			key = w.KeyOf(deed.ID)
		}
	case why.Who < 0:
		step, key = ex.sayAt(why.Time, at, "%s saw %s.", ex.who, source), w.KeyOf(why.Who)
	case held.Swayed.Way != agents.Never:
		step = ex.sayAt(why.Time, at, "%s saw %s.", ex.who, ex.about(id))
	default:
		step = ex.sayAt(why.Time, at, "%s saw %s, and has had no reason to think more of it.", ex.who, ex.about(id))
	}
	step.Cause = ex.causeOf(why)
	return ex.remembering(step, key)
}

func (ex *explainer) causeOf(why agents.Cause) view.Cause {
	cause := view.Cause{Way: why.Way, Who: ex.World.NameOf(why.Who)}
	if why.Rule != 0 {
		cause.Rule = ex.World.Rules[why.Rule-1].Name
	}
	return cause
}
