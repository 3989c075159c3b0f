// Package speech is the lines that agents say aloud.
package speech

import (
	"unicode/utf8"

	"github.com/limbic/limbic/internal/base/codec"
	"github.com/limbic/limbic/internal/engine/action"
	"github.com/limbic/limbic/internal/engine/behavior"
	"github.com/limbic/limbic/internal/engine/state"
)

// Feature is what the engine registers.
var Feature = action.Feature{Steps: []*action.Step{say}, New: newSpeakers}

// Speech is an agent's last words, which show from At until Until.
type Speech struct {
	Text      string
	At, Until int32
}

type speakers struct{ speech *state.PerAgent[Speech] }

// Of gives an actor's last words.
func Of(w *state.World, a *state.Actor) *Speech { return state.ComponentOf[*speakers](w).speech.Of(a) }

func newSpeakers(s *action.Scheduler) state.Component {
	w := s.World
	all := &speakers{state.NewPerAgent[Speech](w)}
	w.OnLeave = append(w.OnLeave, func(a *state.Actor) { *all.speech.Of(a) = Speech{} })
	return all
}

func (all *speakers) Serialize(ar *state.Archive) {
	all.speech.Serialize(ar, "speech", 1, func(s *Speech) {
		ar.Texts(&s.Text)
		codec.Ints(ar.Coder, &s.At, &s.Until)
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
		// Long enough to read: two seconds, and a tick for each letter.
		ticks := 2*state.TicksPerSecond + int32(min(utf8.RuneCountInString(line.Text), 120))
		*Of(w, c.Actor) = Speech{Text: line.Text, At: w.Now, Until: w.Now + ticks}
		w.Log(state.Entry{Kind: "say", Agent: w.NameOf(c.Self), Text: line.Text})
		return behavior.Success
	},
}
