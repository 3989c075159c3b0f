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
func origin(p *history.Player, q view.Question) (x view.Explanation, err error) {
	now := p
	if tick := state.Ticks(q.At.Seconds()); tick > 0 && tick != p.Now() && noReplay(p) == "" {
		now = p.Scout()
		if err := now.Seek(tick); err != nil {
			return x, err
		}
	}
	t, err := tellerAt(now.Engine, q.Agent)
	if err != nil {
		return x, err
	}
	id := t.find(q.About)
	memory, known := t.World.Peek(t.actor).Memory(id)
	if id == 0 {
		return x, fmt.Errorf("nothing is named %q%s", q.About, message.Hint(q.About, t.World.Names.All()))
	} else if !known {
		x.Headline = fmt.Sprintf("%s does not remember %s.", t.who, t.about(id))
		return x, nil
	}
	x.Headline = fmt.Sprintf("%s's opinion of %s is %s.", t.who, strings.TrimPrefix(t.about(id), t.who+" "), stirred(memory.Opinion))
	topic := view.WhyJudged
	if q.Topic == view.WhyKnown {
		topic = view.WhyKnown
	}
	steps, forked, err := trace(p, t, memory, topic)
	if err != nil || !forked || q.Topic != view.WhyOpinion {
		section(&x, "Where it came from", steps)
		return x, err
	}
	news, _, err := trace(p, t, memory, view.WhyKnown)
	section(&x, "How "+t.who+" came to know of it", news)
	section(&x, "What made the opinion", steps)
	return x, err
}

// find looks a name up as the agent's own files would, or else from the top.
func (t *teller) find(name string) state.ID {
	w, block := t.World, t.World.BlockOf(t.actor.ID)
	return cmp.Or(w.FindFrom(w.Names, block, name), t.Find(name), w.FindFrom(w.Entities[t.actor.ID].Space, block, name))
}

// about words a memory in full.
func (t *teller) about(id state.ID) string {
	if memory, known := t.World.Peek(t.actor).Memory(id); known && id < 0 {
		return t.Scheduler.Describe(memory)
	}
	return t.Scheduler.Name(t.actor, id).Label
}

// formative gives what did most to make a memory as it is.
func formative(m *agents.Memory) agents.Cause {
	if m.Swayed.Way == agents.Never {
		return m.Source
	}
	return m.Swayed
}

// forks reports whether a memory and the opinion of it did not come by the same telling, or both at first hand.
func forks(m *agents.Memory) bool {
	told := func(why agents.Cause) bool { return why.Way == agents.Heard || why.Way == agents.Read }
	return formative(m) != m.Source && (told(formative(m)) || told(m.Source))
}

// trace goes back to the moment that made a memory, or for WhyJudged the opinion of it, and
// from a telling on to the teller's own. It reports whether any memory on the way forks.
func trace(p *history.Player, t *teller, memory agents.Memory, topic view.Topic) (steps []view.Step, forked bool, err error) {
	key, causeOf := t.World.KeyOf(memory.ID), formative
	if topic == view.WhyKnown {
		causeOf = func(m *agents.Memory) agents.Cause { return m.Source }
	}
	for {
		why, held := causeOf(&memory), memory
		forked = forked || forks(&memory)
		if hindrance := noReplay(p); hindrance != "" {
			return append(steps, t.formed(&held, memory.ID, why, nil), view.Step{Text: hindrance + ", so it cannot be followed further back."}), forked, nil
		}
		then, before, err := revisit(p, t.name, key, why.Time)
		if err != nil {
			return steps, forked, err
		}
		if then == nil {
			return append(steps, t.formed(&held, memory.ID, why, nil)), forked, nil
		}
		// An edit since may have renumbered what the cause refers to.
		after, _ := then.World.Peek(then.actor).Memory(then.Find(key))
		if same := causeOf(&after); same.Time == why.Time && same.Way == why.Way {
			t, memory, why = then, after, same
		}
		telling := then.tellingOf(key, why)
		step := t.formed(&held, memory.ID, why, telling)
		step.Text += t.course(memory.ID, why, before, after.Opinion, held.Opinion.Strongest())
		steps = append(steps, step)
		source, told := then.toldBy(key, why, telling)
		if source == "" {
			return steps, forked, nil
		}
		if len(steps) == mostTellers {
			steps[len(steps)-1].More = &view.Question{Topic: topic, Agent: source, About: key, At: state.Time(why.Time)}
			return steps, forked, nil
		}
		t, err = lastSeen(p, then.Engine, source)
		if t == nil {
			return steps, forked, err
		}
		memory = told
	}
}

// lastSeen gives an explainer of an agent in an engine, or a tick earlier if that tick removed them.
// It gives nil if they were not there then either.
func lastSeen(p *history.Player, e *scenario.Engine, agent string) (*teller, error) {
	if t, err := tellerAt(e, agent); err == nil {
		return t, nil
	}
	scout := p.Scout()
	if err := scout.Seek(e.World.Now - 1); err != nil {
		return nil, err
	}
	t, _ := tellerAt(scout.Engine, agent)
	return t, nil
}

// toldBy names who passed a memory on, with their own memory of it. It gives "" where a chain begins.
func (t *teller) toldBy(key string, why agents.Cause, telling *action.Telling) (string, agents.Memory) {
	if telling != nil {
		return telling.Teller, telling.Story[key]
	}
	// A place is learnt from a story of something in it, and need be no part of that story.
	if source := t.World.Actor(why.Who); source != nil && why.Way == agents.Heard {
		if told, known := t.World.Peek(source).Memory(t.Find(key)); known && told.Source.Time < why.Time {
			return t.World.NameOf(why.Who), told
		}
	}
	return "", agents.Memory{}
}

// course words what a tick did to the emotion that an opinion came to hold most, and what became of it.
func (t *teller) course(id state.ID, why agents.Cause, before, after agents.Mood, held agents.Level) (text string) {
	from, to := before.Level(held.Emotion), after.Level(held.Emotion)
	subject := fmt.Sprintf("%s's %s toward %s", t.who, held.Emotion, t.pronoun(id))
	switch {
	case to-from < 0.01 && (why.Way != agents.Set || from-to < 0.01):
	case why.Way == agents.Knew || why.Time == 0 && why.Way == agents.Set:
		text, subject = fmt.Sprintf(" %s was then %.2f.", snapshot.Capital(subject), to), "it"
	default:
		text, subject = fmt.Sprintf(" %s went from %.2f to %.2f.", snapshot.Capital(subject), from, to), "it"
	}
	if math.Abs(held.Value-to) >= 0.02 {
		text += fmt.Sprintf(" Later steps made %s %.2f.", subject, held.Value)
	}
	return text
}

func (t *teller) pronoun(id state.ID) string {
	if id < 0 {
		return "it"
	}
	return t.about(id)
}

// revisit replays one tick with notes on an agent. It also gives the opinion of something just before.
// then is nil if that tick removed the agent.
func revisit(p *history.Player, agent, of string, tick int32) (then *teller, before agents.Mood, err error) {
	notes := &action.Trace{Agent: agent}
	scout := scoutWith(p, notes)
	if err := scout.Seek(tick - 1); err != nil {
		return nil, before, err
	}
	before = agents.Neutral()
	if a, err := scout.Engine.World.ActorNamed(agent); err == nil && tick > 0 {
		memory, _ := scout.Engine.World.Peek(a).Memory(scout.Engine.Find(of))
		before = memory.Opinion
	}
	scout.RunTo(min(tick, p.Line.End))
	then, err = tellerAt(scout.Engine, agent)
	if err != nil {
		return nil, before, nil
	}
	then.trace = notes
	return then, before, nil
}

// tellingOf finds the story that a cause stands for, if it is one.
func (t *teller) tellingOf(key string, why agents.Cause) *action.Telling {
	i := slices.IndexFunc(t.trace.Told, func(telling action.Telling) bool {
		_, included := telling.Story[key]
		return included && why.Way == agents.Heard && telling.Tick == why.Time && telling.Teller == t.World.NameOf(why.Who)
	})
	if i < 0 {
		return nil
	}
	return &t.trace.Told[i]
}

// formed words the cause of a memory or of the opinion of it. The step leads to the memory of what happened.
func (t *teller) formed(held *agents.Memory, id state.ID, why agents.Cause, telling *action.Telling) view.Step {
	w, at, key := t.World, t.lineOf(why, id > 0), t.World.KeyOf(id)
	source := t.about(why.Who)
	var step view.Step
	switch deed, isDeed := t.DeedOf(w.Peek(t.actor), why); {
	case telling != nil:
		step, key = t.sayAt(why.Time, at, "%s told %s about %s.", source, t.who, telling.Topic.Label), telling.Topic.Name
	case why.Way == agents.Heard && why.Who > 0:
		step = t.sayAt(why.Time, at, "%s told %s.", source, t.who)
	case why.Way == agents.Heard:
		step = t.sayAt(why.Time, at, "%s had news of %s.", t.who, source)
	case why.Way == agents.Read:
		step = t.sayAt(why.Time, at, "%s read about %s on %s.", t.who, t.about(id), source)
	case why.Way == agents.Knew:
		step = t.say(at, "%s has known %s from the start.", t.who, t.about(id))
	case why.Way == agents.Set:
		step = t.sayAt(why.Time, problem.Pos{}, "you stepped in.")
	case why.Way == agents.Felt:
		step = t.sayAt(why.Time, at, "%s was moved by a step of %s.", t.who, t.MoodCause(w.Peek(t.actor), why))
	case why.Rule != 0:
		actor, words := t.who, t.RuleWords(w.Peek(t.actor), why)
		if why.Who != 0 {
			actor = source
		}
		if why.Way == agents.Saw {
			words = t.who + " saw " + actor + " " + words
		} else {
			words = actor + " was " + words
		}
		step = t.sayAt(why.Time, at, "%s.", words)
		if isDeed {
			key = w.KeyOf(deed.ID)
		}
	case why.Who < 0:
		step, key = t.sayAt(why.Time, at, "%s saw %s.", t.who, source), w.KeyOf(why.Who)
	case held.Swayed.Way != agents.Never:
		step = t.sayAt(why.Time, at, "%s saw %s.", t.who, t.about(id))
	default:
		step = t.sayAt(why.Time, at, "%s saw %s, and has had no reason to think more of it.", t.who, t.about(id))
	}
	return t.remembering(step, key)
}
