package sim

import (
	"cmp"
	"fmt"
	"strings"
	"time"

	"github.com/limbic/limbic/internal/engine/expr"
	"github.com/limbic/limbic/internal/engine/lang"
	"github.com/limbic/limbic/internal/engine/state"
)

// Function is one of your own that expressions can call.
type Function struct {
	// Name wins over a built-in function of scenarios, so a later release cannot take it from you.
	Name string
	// Args is how many values it takes.
	Args int
	// Eval must change nothing, and give the same for the same arguments and vars.
	// With several Workers it is called from several goroutines at once. An
	// error fails the step or rule that asked, and is listed in [Simulation.Warnings].
	Eval func(at Context, args []Value) (Value, error)
}

// Context is where a [Function] or [Leaf] is called from. It is valid only during that call.
type Context struct {
	frame *lang.Frame
	names *state.Namespace
}

// Self names the agent who is acting or deciding. It is empty in an event's own expressions.
func (c Context) Self() string { return c.frame.World.NameOf(c.frame.Self) }

// Now gives the simulated time since the start.
func (c Context) Now() time.Duration { return state.Time(c.frame.World.Now) }

// Var reads a var of an agent, thing or room, or with no owner one under the
// scenario's vars:. It gives nothing when there is none. Traits, emotions and
// fields such as x are no vars: let the scenario pass those as arguments.
func (c Context) Var(owner, name string) Value {
	w := c.frame.World
	v := c.frame.WorldVar(c.names, name)
	if owner != "" {
		v = state.FindVar(w.States[c.find(owner)].Vars, name)
	}
	if v == nil {
		return Value{}
	}
	return valueOf(w, *v)
}

// find tries a whole name first, since that is what Self and a Value give.
func (c Context) find(name string) state.ID {
	w, block := c.frame.World, c.frame.Block()
	if id := w.FindFrom(w.Names, block, name); id != 0 {
		return id
	}
	return w.FindFrom(c.names, block, name)
}

func (f Function) compiled() lang.Function {
	usage := fmt.Sprintf("%s(...) with %d values", f.Name, f.Args)
	if f.Args < 2 {
		usage = f.Name + "(" + strings.Repeat("value", f.Args) + ")"
	}
	return lang.Function{Usage: usage, Fewest: f.Args, Most: f.Args, Compile: func(s lang.Scope, terms []expr.Term) (expr.Term, error) {
		for _, term := range terms {
			if _, err := term.Expect(expr.Any); err != nil {
				return term, err
			}
		}
		return lang.Computed(func(frame *lang.Frame) expr.Value {
			args := make([]Value, len(terms))
			for i, term := range terms {
				args[i] = valueOf(frame.World, term.Eval(frame))
				if args[i].value.Kind == expr.Failed {
					return args[i].value
				}
			}
			result, err := f.Eval(Context{frame, s.Names}, args)
			if err := cmp.Or(err, result.mistake()); err != nil {
				return expr.Fail("%s: %v", f.Name, err)
			}
			return result.value
		}), nil
	}}
}
