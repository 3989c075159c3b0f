package sim

import (
	"github.com/limbic/limbic/internal/engine/feature/carrying"
	"github.com/limbic/limbic/internal/engine/feature/walking"
	"github.com/limbic/limbic/internal/engine/state"
)

// Report is the state of a simulation. As JSON it is what `limbic run --json` prints.
type Report struct {
	Seed uint64 `json:"seed"`
	// Time is in simulated seconds.
	Time float64 `json:"time"`
	// Hash covers the whole state, and is comparable within one release.
	Hash   string           `json:"hash"`
	Vars   map[string]Value `json:"vars"`
	Agents []Agent          `json:"agents"`
	// Locked names the doors that are locked.
	Locked []string `json:"locked"`
}

// Agent is the state of one agent.
type Agent struct {
	Name string `json:"name"`
	// Room is empty outside every room. X and Y are whole tiles from the top left.
	Room string `json:"room"`
	X    int    `json:"x"`
	Y    int    `json:"y"`
	// Away is set while it is not on the map.
	Away bool             `json:"away,omitempty"`
	Vars map[string]Value `json:"vars"`
	// Items names all that it has, and Needs gives each of its needs from 0 to 1.
	Items []string           `json:"items"`
	Needs map[string]float64 `json:"needs"`
	// Bonds names, by kind, those to whom it has one, oldest first.
	Bonds map[string][]string `json:"bonds"`
	Mood  Mood                `json:"mood"`

	Productivity      float64 `json:"productivity"`
	WillingnessToWork float64 `json:"willingness_to_work"`
	WillingnessToRest float64 `json:"willingness_to_rest"`
	Memories          int     `json:"memories"`
	Associations      int     `json:"associations"`
	// Done counts its successes, by rule.
	Done map[string]int `json:"done"`
	// Stuck counts the minutes in which it got nowhere and was in no wait that it chose.
	Stuck int `json:"stuck"`
}

// Mood names the high end of each axis. They go from 0 to 1, neutral at 0.5.
type Mood struct {
	Happiness    float64 `json:"happiness"`
	Acceptance   float64 `json:"acceptance"`
	Anger        float64 `json:"anger"`
	Anticipation float64 `json:"anticipation"`
}

// Report reads the simulation. It changes nothing, but takes a moment: its hash covers every memory.
func (s *Simulation) Report() (report Report) {
	s.turn.take("Report", func() { report = s.report() })
	return report
}

func (s *Simulation) report() Report {
	w := s.session.World
	report := Report{Seed: w.Seed, Time: seconds(w.Now), Hash: s.session.Hash(), Vars: map[string]Value{}, Agents: []Agent{}, Locked: []string{}}
	for i, v := range w.Vars {
		report.Vars[v.Name] = valueOf(w, w.Values[i])
	}
	for _, a := range w.Actors {
		report.Agents = append(report.Agents, s.agentOf(a))
	}
	for _, id := range w.Doors {
		if w.Locked(id) {
			report.Locked = append(report.Locked, w.NameOf(id))
		}
	}
	return report
}

func seconds(ticks int32) float64 { return float64(ticks) / state.TicksPerSecond }

func (s *Simulation) agentOf(a *state.Actor) Agent {
	w := s.session.World
	mind, tile := w.Peek(a), w.Crowd.Tile(a.Index)
	mood := mind.Mood()
	agent := Agent{
		Name: w.NameOf(a.ID), Room: w.NameOf(w.RoomOf(a.ID)), X: tile.X, Y: tile.Y, Away: !w.Present(a),
		Vars: map[string]Value{}, Items: []string{}, Needs: needsOf(w, a), Mood: Mood{mood[0], mood[1], mood[2], mood[3]},
		Bonds: bondsOf(w, a), Productivity: mind.Productivity(), Done: map[string]int{}, Stuck: int(walking.Of(w, a).Stuck),
	}
	agent.WillingnessToWork, agent.WillingnessToRest = mind.Willingness()
	agent.Memories, agent.Associations = mind.Size()
	for _, v := range w.States[a.ID].Vars {
		agent.Vars[v.Name] = valueOf(w, v.Value)
	}
	for _, id := range carrying.Of(w, a).Items {
		agent.Items = append(agent.Items, w.NameOf(id))
	}
	for rule, n := range s.session.Scheduler.RecordOf(a).Done {
		if n > 0 {
			agent.Done[w.Rules[rule].Name] = int(n)
		}
	}
	return agent
}
