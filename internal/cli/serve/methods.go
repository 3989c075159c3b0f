package serve

import (
	"encoding/json"
	"fmt"
	"slices"
	"time"

	"github.com/limbic/limbic/sim"
)

type method struct {
	// takes names its parameters. Those that end in ? can be left out.
	takes string
	call  func(*Server, *params) (json.RawMessage, error)
}

// methods has each under its name. A name never changes.
var methods = map[string]method{
	"run":      own("seconds kinds?", (*Server).run),
	"save":     own("path", (*Server).save),
	"report":   look((*sim.Simulation).Report),
	"warnings": look(func(s *sim.Simulation) []string { return list(s.Warnings()) }),
	"map":      ask("", mapOf),
	"sheet":    ask("name", sheet),
	"things":   look(func(s *sim.Simulation) []sim.Thing { return list(slices.Collect(s.Things())) }),
	"events":   look(func(s *sim.Simulation) []sim.Event { return list(s.Events()) }),
	"figures":  look(figures),
	"stories":  look(stories),

	"eval":    ask("expression self?", func(s *sim.Simulation, p *params) (sim.Value, error) { return s.Eval(p.Expression, p.Self) }),
	"var":     ask("owner? name", func(s *sim.Simulation, p *params) (sim.Value, error) { return s.Var(p.Owner, p.Name) }),
	"needs":   ask("agent", func(s *sim.Simulation, p *params) (map[string]float64, error) { return s.Needs(p.Agent) }),
	"bonds":   ask("agent", func(s *sim.Simulation, p *params) (map[string][]string, error) { return s.Bonds(p.Agent) }),
	"prompt":  ask("agent", func(s *sim.Simulation, p *params) (string, error) { return s.Prompt(p.Agent) }),
	"make":    ask("template x y", func(s *sim.Simulation, p *params) (string, error) { return s.Make(p.Template, p.X, p.Y) }),
	"opinion": ask("agent of", opinion),
	"beliefs": ask("agent", beliefs),
	"offers":  ask("agent target?", offers),
	"why":     ask("agent about? not?", func(s *sim.Simulation, p *params) (Explanation, error) { return Why(s, p.Agent, p.About, p.Not) }),

	"control": act("agent", func(s *sim.Simulation, p *params) error { return s.Control(p.Agent) }),
	"release": act("agent", func(s *sim.Simulation, p *params) error { return s.Release(p.Agent) }),
	"walk":    act("agent x y", func(s *sim.Simulation, p *params) error { return s.Walk(p.Agent, p.X, p.Y) }),
	"steer":   act("agent x y", func(s *sim.Simulation, p *params) error { return s.Steer(p.Agent, p.X, p.Y) }),
	"do_rule": act("agent rule with?", func(s *sim.Simulation, p *params) error { return s.Do(p.Agent, p.Rule, p.names()) }),
	"reply":   act("agent yes", func(s *sim.Simulation, p *params) error { return s.Reply(p.Agent, p.Yes) }),
	"do":      act("step agent?", runStep),

	"set_var":     act("owner? name value", func(s *sim.Simulation, p *params) error { return s.SetVar(p.Owner, p.Name, p.Value) }),
	"set_mood":    act("agent emotion level", func(s *sim.Simulation, p *params) error { return s.SetMood(p.Agent, p.Emotion, p.Level) }),
	"set_opinion": act("agent of emotion level", func(s *sim.Simulation, p *params) error { return s.SetOpinion(p.Agent, p.Of, p.Emotion, p.Level) }),
	"set_bond":    act("agent bond to held", func(s *sim.Simulation, p *params) error { return s.SetBond(p.Agent, p.Bond, p.To, p.Held) }),
	"force_rule":  act("agent rule", func(s *sim.Simulation, p *params) error { return s.ForceRule(p.Agent, p.Rule) }),
	"trigger":     act("event at? with?", func(s *sim.Simulation, p *params) error { return s.TriggerWith(p.Event, p.At, p.With) }),
	"place":       act("name x y", func(s *sim.Simulation, p *params) error { return s.Place(p.Name, p.X, p.Y) }),
	"remove":      act("name", func(s *sim.Simulation, p *params) error { return s.Remove(p.Name) }),
	"lock":        act("door locked", func(s *sim.Simulation, p *params) error { return s.Lock(p.Door, p.Locked) }),
	"whisper":     act("agent deed with?", func(s *sim.Simulation, p *params) error { return s.Whisper(p.Agent, p.Deed, p.names()) }),
	"rewind":      act("seconds", rewind),
	"reload":      act("scenario?", reload),
}

// null is the result of a method that has none.
type null *struct{}

func own[Result any](takes string, call func(*Server, *params) (Result, error)) method {
	return method{takes, func(s *Server, p *params) (json.RawMessage, error) {
		result, err := call(s, p)
		if err != nil {
			return nil, err
		}
		return json.Marshal(result)
	}}
}

func ask[Result any](takes string, call func(*sim.Simulation, *params) (Result, error)) method {
	return own(takes, func(s *Server, p *params) (Result, error) { return call(s.Simulation, p) })
}

func look[Result any](call func(*sim.Simulation) Result) method {
	return ask("", func(s *sim.Simulation, _ *params) (Result, error) { return call(s), nil })
}

func act(takes string, call func(*sim.Simulation, *params) error) method {
	return ask(takes, func(s *sim.Simulation, p *params) (null, error) { return nil, call(s, p) })
}

// longestRun is the most that one request can run for, since its journal is held until the end.
const longestRun = 24 * time.Hour

type ran struct {
	// Time is in simulated seconds, and Fraction is that of the next tick.
	Time     float64     `json:"time"`
	Fraction float64     `json:"fraction"`
	Journal  []sim.Entry `json:"journal"`
}

// Note is the simulation's Journal.
func (s *Server) Note(e sim.Entry) {
	if s.wanted == nil || slices.Contains(s.wanted, e.Kind) {
		s.journal = append(s.journal, e)
	}
}

// run also gives what the commands since the last run have logged.
func (s *Server) run(p *params) (ran, error) {
	if p.Seconds < 0 || p.Seconds > longestRun.Seconds() {
		return ran{}, &failure{Code: codeParams, Message: fmt.Sprintf("run: seconds goes from 0 to %v", longestRun.Seconds())}
	}
	earlier := s.journal
	s.journal, s.wanted = nil, p.Kinds
	for _, e := range earlier {
		s.Note(e)
	}
	s.Simulation.Run(p.time())
	result := ran{s.Simulation.Now().Seconds(), s.Simulation.Fraction(), list(s.journal)}
	s.journal, s.wanted = nil, nil
	return result, nil
}

func rewind(s *sim.Simulation, p *params) error {
	if p.Seconds < 0 {
		return &failure{Code: codeParams, Message: "rewind: seconds count from 0, the start of the run"}
	}
	return s.Rewind(p.time())
}

func runStep(s *sim.Simulation, p *params) error {
	step, err := p.stepAsYAML()
	if err != nil {
		return err
	}
	return s.RunStep(p.Agent, step)
}

func reload(s *sim.Simulation, p *params) error {
	if p.Scenario == "" {
		return s.Reload()
	}
	return s.ReloadFrom(p.Scenario)
}
