// Package speech is the lines that agents say aloud.
package speech

import (
	"unicode"
	"unicode/utf8"

	"github.com/limbic/limbic/internal/base/codec"
	"github.com/limbic/limbic/internal/engine/action"
	"github.com/limbic/limbic/internal/engine/behavior"
	"github.com/limbic/limbic/internal/engine/state"
)

// Feature is what the engine registers.
var Feature = action.Feature{Steps: []*action.Step{say}, New: newSpeakers}

// Speech is some words, which show from At until Until.
type Speech struct {
	Text      string
	At, Until int32
}

func speechOf(text string, now int32) Speech {
	// Long enough to read: two seconds, and a tick for each letter.
	ticks := 2*state.TicksPerSecond + int32(min(utf8.RuneCountInString(text), 120))
	return Speech{Text: text, At: now, Until: now + ticks}
}

// Remark is speech that may be a lie.
type Remark struct {
	Speech
	Lie bool
}

// speakers has each agent's last line, and the last thing that it told or asked.
type speakers struct {
	speech *state.PerAgent[Speech]
	topics *state.PerAgent[Remark]
}

// Of gives an actor's last line.
func Of(w *state.World, a *state.Actor) *Speech { return state.ComponentOf[*speakers](w).speech.Of(a) }

// Mention shows what an actor tells or asks. The words get their capital letter when they are shown.
func Mention(w *state.World, a *state.Actor, words string) {
	*state.ComponentOf[*speakers](w).topics.Of(a) = Remark{Speech: speechOf(words, w.Now)}
}

// MarkLie notes, for the watcher, that an actor does not believe what it has just mentioned.
func MarkLie(w *state.World, a *state.Actor) { state.ComponentOf[*speakers](w).topics.Of(a).Lie = true }

// Bubble gives the later of an actor's line and its mention, or both if they came on one tick.
func Bubble(w *state.World, a *state.Actor) Remark {
	line, topic := *Of(w, a), *state.ComponentOf[*speakers](w).topics.Of(a)
	if topic.Until <= w.Now || topic.At < line.At {
		return Remark{Speech: line}
	}
	first, size := utf8.DecodeRuneInString(topic.Text)
	words := w.Phrases().Join(string(unicode.ToUpper(first)), topic.Text[size:])
	if line.Text != "" && line.At == topic.At {
		words = w.Phrases().Join(line.Text, " ", words)
	}
	return Remark{Speech{Text: words, At: topic.At, Until: max(topic.Until, line.Until)}, topic.Lie}
}

func newSpeakers(s *action.Scheduler) state.Component {
	w := s.World
	all := &speakers{state.NewPerAgent[Speech](w), state.NewPerAgent[Remark](w)}
	w.OnLeave = append(w.OnLeave, func(a *state.Actor) { *all.speech.Of(a), *all.topics.Of(a) = Speech{}, Remark{} })
	return all
}

func (all *speakers) Serialize(ar *state.Archive) {
	fields := func(s *Speech) {
		ar.Texts(&s.Text)
		codec.Ints(ar.Coder, &s.At, &s.Until)
	}
	all.speech.Serialize(ar, "speech", 1, fields)
	all.topics.Serialize(ar, "topics", 1, func(r *Remark) {
		fields(&r.Speech)
		ar.Bools(&r.Lie)
	})
}

var say = &action.Step{
	About:  "Shows a line, or one drawn from a list.",
	Params: []action.Param{{Name: "say", Kind: action.Lines}},
	Start: func(c *action.Call) behavior.Status {
		w := c.World
		line, ok := c.Value("say")
		if !ok {
			return behavior.Failure
		}
		*Of(w, c.Actor) = speechOf(line.Text, w.Now)
		w.Log(state.Entry{Kind: "say", Agent: w.NameOf(c.Self), Text: line.Text})
		return behavior.Success
	},
}
