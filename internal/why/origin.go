package why

import (
	"cmp"
	"fmt"
	"math"
	"slices"
	"strings"

	"github.com/limbic/limbic/agents"
	"github.com/limbic/limbic/internal/action"
	"github.com/limbic/limbic/internal/history"
	"github.com/limbic/limbic/internal/inspect"
	"github.com/limbic/limbic/internal/problem"
	"github.com/limbic/limbic/internal/stage"
	"github.com/limbic/limbic/internal/suggest"
	"github.com/limbic/limbic/internal/view"
)

// mostTellers is how many tellings one answer goes back through.
const mostTellers = 8

// origin tells where an opinion came from, back through each teller to what happened.
func origin(p *history.Player, q view.Question) (x view.Explanation, err error) {
	now := p
	if tick := stage.Ticks(q.At.Seconds()); tick > 0 && tick != p.Now() && noReplay(p) == "" {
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
	memory, known := t.Stage.Peek(t.actor).Memory(id)
	if id == 0 {
		return x, fmt.Errorf("nothing is named %q%s", q.About, suggest.Hint(q.About, t.Stage.Names.All()))
	} else if !known {
		x.Headline = fmt.Sprintf("%s does not remember %s.", t.who, t.about(id))
		return x, nil
	}
	x.Headline = fmt.Sprintf("%s's opinion of %s is %s.", t.who, strings.TrimPrefix(t.about(id), t.who+" "), stirred(memory.Opinion))
	steps, err := trace(p, t, memory)
	section(&x, "Where it came from", steps)
	return x, err
}

// find looks a name up as the agent's own files would, or else from the top.
func (t *teller) find(name string) stage.ID {
	s, block := t.Stage, t.Stage.BlockOf(t.actor.ID)
	return cmp.Or(s.FindFrom(s.Names, block, name), t.Find(name), s.FindFrom(s.Entities[t.actor.ID].Space, block, name))
}

// about words a memory in full.
func (t *teller) about(id stage.ID) string {
	if memory, known := t.Stage.Peek(t.actor).Memory(id); known && id < 0 {
		return t.Director.Describe(memory)
	}
	return t.Director.Name(t.actor, id).Label
}

// formative gives what did most to make a memory as it is.
func formative(m *agents.Memory) agents.Cause {
	if m.Swayed.Way == agents.Never {
		return m.Source
	}
	return m.Swayed
}

// trace goes back to the moment that formed a memory, and from a telling on to the teller's own.
func trace(p *history.Player, t *teller, memory agents.Memory) (steps []view.Step, err error) {
	key := t.Stage.KeyOf(memory.ID)
	for {
		why, held := formative(&memory), memory
		if hindrance := noReplay(p); hindrance != "" {
			return append(steps, t.formed(memory.ID, why, nil), view.Step{Text: hindrance + ", so it cannot be followed further back."}), nil
		}
		then, before, err := revisit(p, t.name, key, why.Time)
		if err != nil {
			return steps, err
		}
		// An edit since may have renumbered what the cause refers to.
		after, _ := then.Stage.Peek(then.actor).Memory(then.Find(key))
		if same := formative(&after); same.Time == why.Time && same.Way == why.Way {
			t, memory, why = then, after, same
		}
		telling := then.tellingOf(key, why)
		step := t.formed(memory.ID, why, telling)
		step.Text += t.course(memory.ID, why.Way, before, after.Opinion, held.Opinion.Strongest())
		if steps = append(steps, step); telling == nil {
			return steps, nil
		}
		if len(steps) == mostTellers {
			steps[len(steps)-1].More = &view.Question{Topic: view.WhyOpinion, Agent: telling.Teller, About: key, At: stage.Time(why.Time)}
			return steps, nil
		}
		if t, err = tellerAt(then.Engine, telling.Teller); err != nil {
			return steps, err
		}
		memory = telling.Story[key]
	}
}

// course words what a tick did to the emotion that an opinion came to hold most, and what became of it.
func (t *teller) course(id stage.ID, way agents.Way, before, after agents.Mood, held agents.Level) (text string) {
	from, to := before.Level(held.Emotion), after.Level(held.Emotion)
	subject := fmt.Sprintf("%s's %s toward %s", t.who, held.Emotion, t.pronoun(id))
	switch {
	case to-from < 0.01:
	case way == agents.Knew:
		text, subject = fmt.Sprintf(" %s was then %.2f.", inspect.Capital(subject), to), "it"
	default:
		text, subject = fmt.Sprintf(" %s went from %.2f to %.2f.", inspect.Capital(subject), from, to), "it"
	}
	if math.Abs(held.Value-to) >= 0.02 {
		text += fmt.Sprintf(" Later steps made %s %.2f.", subject, held.Value)
	}
	return text
}

func (t *teller) pronoun(id stage.ID) string {
	if id < 0 {
		return "it"
	}
	return t.about(id)
}

// revisit replays one tick with notes on an agent. It also gives the opinion of something just before.
func revisit(p *history.Player, agent, of string, tick int32) (then *teller, before agents.Mood, err error) {
	dossier := &action.Dossier{Agent: agent}
	scout := scoutWith(p, dossier)
	if err := scout.Seek(tick - 1); err != nil {
		return nil, before, err
	}
	before = agents.Neutral()
	if a, err := scout.Engine.Actor(agent); err == nil && tick > 0 {
		memory, _ := scout.Engine.Stage.Peek(a).Memory(scout.Engine.Find(of))
		before = memory.Opinion
	}
	scout.RunTo(min(tick, p.Line.End))
	if then, err = tellerAt(scout.Engine, agent); err == nil {
		then.dossier = dossier
	}
	return then, before, err
}

// tellingOf finds the story that a cause stands for, if it is one.
func (t *teller) tellingOf(key string, why agents.Cause) *action.Telling {
	i := slices.IndexFunc(t.dossier.Told, func(telling action.Telling) bool {
		_, included := telling.Story[key]
		return included && why.Way == agents.Heard && telling.Tick == why.Time && telling.Teller == t.Stage.NameOf(why.Who)
	})
	if i < 0 {
		return nil
	}
	return &t.dossier.Told[i]
}

// formed words the cause of a memory or of the opinion of it. The step leads to the memory of what happened.
func (t *teller) formed(id stage.ID, why agents.Cause, telling *action.Telling) view.Step {
	s, at, key := t.Stage, t.lineOf(why, id > 0), t.Stage.KeyOf(id)
	source := t.about(why.Who)
	var step view.Step
	switch deed, isDeed := t.DeedOf(s.Peek(t.actor), why); {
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
		step = t.sayAt(why.Time, at, "%s was moved by a step of %s.", t.who, t.MoodCause(s.Peek(t.actor), why))
	case why.Rule != 0:
		actor, words := t.who, t.RuleWords(s.Peek(t.actor), why)
		if why.Who != 0 {
			actor = source
		}
		if why.Way == agents.Saw {
			words = t.who + " saw " + actor + " " + words
		} else {
			words = actor + " was " + words
		}
		if step = t.sayAt(why.Time, at, "%s.", words); isDeed {
			key = s.KeyOf(deed.ID)
		}
	case why.Who < 0:
		step, key = t.sayAt(why.Time, at, "%s saw %s.", t.who, source), s.KeyOf(why.Who)
	default:
		step = t.sayAt(why.Time, at, "%s saw %s, and has had no reason to think more of it.", t.who, t.about(id))
	}
	return t.remembering(step, key)
}
