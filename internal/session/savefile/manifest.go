// Package savefile is the file that holds a save, which is also a recording: a
// zip archive with a manifest, the scenario's files, and checkpoints of the state.
package savefile

import (
	"fmt"
	"time"

	"github.com/limbic/limbic/internal/session/history"
	"github.com/limbic/limbic/internal/session/view"
)

// Format is the version of saves that this release writes, and the newest that it reads.
const Format = 2

const manifestName = "limbic.json"

// manifest is limbic.json. Times are in ticks.
type manifest struct {
	Format int `json:"format"`
	// Seed is text because JSON readers round large numbers.
	Seed uint64 `json:"seed,string"`
	Hash string `json:"hash"`
	// Leftover is in nanoseconds.
	Leftover time.Duration `json:"leftover,omitempty"`
	// Editions are the scenario as it started, and after each edit.
	Editions []edition `json:"editions"`
	Branches []branch  `json:"branches"`
	Current  int       `json:"current"`
	Forks    int       `json:"forks"`
}

// branch is a history.Branch.
type branch struct {
	Name        string       `json:"name"`
	Change      string       `json:"change,omitempty"`
	Parent      int          `json:"parent"`
	From        int32        `json:"from"`
	End         int32        `json:"end"`
	Discarded   bool         `json:"discarded,omitempty"`
	Changes     []change     `json:"changes,omitempty"`
	Checkpoints []checkpoint `json:"checkpoints,omitempty"`
	Marks       []mark       `json:"marks,omitempty"`
	// Samples names the entry of the archive that holds them.
	Samples string `json:"samples,omitempty"`
}

type edition struct {
	Main string `json:"main"`
	// Root is the folder on disk that the paths start from. It is kept only for a scenario that has absolute paths in it.
	Root     string   `json:"root,omitempty"`
	Settings []string `json:"settings,omitempty"`
	// Uses names the leaves and functions of an embedding program that it needs.
	Uses []string `json:"uses,omitempty"`
	// Files gives, for each of its paths, the entry of the archive that holds it.
	Files map[string]string `json:"files"`
}

type checkpoint struct {
	Tick int32 `json:"tick"`
	// Applied is how many of the changes have been made by then.
	Applied int    `json:"applied"`
	Entry   string `json:"entry"`
}

type mark struct {
	Tick  int32  `json:"tick"`
	Kind  string `json:"kind"`
	Level int    `json:"level,omitempty"`
	Text  string `json:"text"`
	About string `json:"about,omitempty"`
}

var markKinds = []string{view.EventMark: "event", view.CommandMark: "command", view.EditMark: "edit"}

// change is a command or an edit. Kind says which of the other fields it has.
type change struct {
	Tick     int32   `json:"tick"`
	Kind     string  `json:"kind"`
	Agent    string  `json:"agent,omitempty"`
	Of       string  `json:"of,omitempty"`
	Axis     int     `json:"axis,omitempty"`
	Value    float64 `json:"value,omitempty"`
	Rule     string  `json:"rule,omitempty"`
	Event    string  `json:"event,omitempty"`
	At       string  `json:"at,omitempty"`
	Instance view.ID `json:"instance,omitempty"`
	Edition  int     `json:"edition,omitempty"`
	Note     string  `json:"note,omitempty"`
}

func changeOf(command view.Command) change {
	switch c := command.(type) {
	case view.SetMood:
		return change{Kind: "mood", Agent: c.Agent, Axis: c.Axis, Value: c.Value}
	case view.SetOpinion:
		return change{Kind: "opinion", Agent: c.Agent, Of: c.Of, Axis: c.Axis, Value: c.Value}
	case view.ForceRule:
		return change{Kind: "force", Agent: c.Agent, Rule: c.Rule}
	case view.Trigger:
		return change{Kind: "trigger", Event: c.Event, At: c.At, Agent: c.By}
	case view.Advance:
		return change{Kind: "advance", Event: c.Event, At: c.At, Instance: c.Instance}
	case view.End:
		return change{Kind: "end", Event: c.Event, At: c.At, Instance: c.Instance}
	}
	return change{Kind: "edit"}
}

func (c *change) read(editions []*history.Edition) (history.Change, error) {
	own := history.Change{Tick: c.Tick, Note: c.Note}
	switch c.Kind {
	case "mood":
		own.Command = view.SetMood{Agent: c.Agent, Axis: c.Axis, Value: c.Value}
	case "opinion":
		own.Command = view.SetOpinion{Agent: c.Agent, Of: c.Of, Axis: c.Axis, Value: c.Value}
	case "force":
		own.Command = view.ForceRule{Agent: c.Agent, Rule: c.Rule}
	case "trigger":
		own.Command = view.Trigger{Event: c.Event, At: c.At, By: c.Agent}
	case "advance":
		own.Command = view.Advance{Instance: c.Instance, Event: c.Event, At: c.At}
	case "end":
		own.Command = view.End{Instance: c.Instance, Event: c.Event, At: c.At}
	case "edit":
		if c.Edition < 0 || c.Edition >= len(editions) {
			return own, fmt.Errorf("there is no edition %d", c.Edition)
		}
		own.Edition = editions[c.Edition]
	default:
		return own, fmt.Errorf("there is no kind of change %q", c.Kind)
	}
	return own, nil
}
