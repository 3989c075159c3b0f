// Package gossip passes memories on: told, asked for or read. Its [Record] knows which of them are false.
package gossip

import (
	"github.com/limbic/limbic/internal/engine/action"
	"github.com/limbic/limbic/internal/engine/expr"
	"github.com/limbic/limbic/internal/engine/lang"
	"github.com/limbic/limbic/internal/engine/state"
)

// Feature is what the engine registers.
var Feature = action.Feature{
	Steps: []*action.Step{tell, ask, read},
	Functions: map[string]lang.Function{
		"is_true":  {Usage: "is_true(deed) or is_true(who, deed)", About: "Whether a deed happened as it is believed.", Fewest: 1, Most: 2, Compile: isTrue},
		"news_for": {Usage: "news_for(listener)", About: "The deed that self would tell someone, or nil.", Fewest: 1, Most: 1, Compile: newsFor},
	},
	New: newRecord,
}

func isTrue(s lang.Scope, args []expr.Term) (expr.Term, error) {
	term, err := s.OnActor(args, expr.Bool, func(f *lang.Frame, a *state.Actor, deed expr.Value) expr.Value {
		id := state.ID(deed.Ref)
		if id > 0 {
			return expr.Fail("%s is no deed, so it is neither true nor false", f.NameOf(deed.Ref))
		}
		belief, known := f.World.Peek(a).Belief(id)
		return expr.BoolOf(known && Of(f.World).IsTrue(id, belief.Version))
	})
	if err == nil && len(args) == 2 {
		err = s.CheckMindOf(args[0])
	}
	return term, err
}

// newsFor gives what self would tell a listener of its own accord.
func newsFor(s lang.Scope, args []expr.Term) (expr.Term, error) {
	return s.OnActor(args, expr.Ref, func(f *lang.Frame, a *state.Actor, listener expr.Value) expr.Value {
		mind := f.World.Peek(a)
		memories, _ := mind.Size()
		f.Lists().Spend(memories)
		return expr.RefOf(mind.StrikingAt(state.ID(listener.Ref), f.World.Now))
	})
}
