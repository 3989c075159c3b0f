// Package savefile is the file that holds a save, which is also a recording: a
// zip archive with a manifest, the scenario's files, and checkpoints of the state.
package savefile

import (
	"encoding/json"
	"errors"
	"fmt"
	"time"

	"github.com/limbic/limbic/internal/engine/command"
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
	// Unrecorded says that what was done to the run is not listed, so that only its end can be had.
	Unrecorded bool `json:"unrecorded,omitempty"`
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
	// Boxes is that of its scenario.Source.
	Boxes bool `json:"boxes,omitempty"`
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

// editKind is the Kind of a change that is no command.
const editKind = "edit"

// change is a command or an edit. A command's own fields stand beside these.
type change struct {
	changeHeader
	command command.Command
	// unread says why the command could not be read.
	unread error
}

type changeHeader struct {
	Tick    int32  `json:"tick"`
	Kind    string `json:"kind"`
	Edition int    `json:"edition,omitempty"`
	Note    string `json:"note,omitempty"`
}

// MarshalJSON writes the header and the command as one object.
func (c change) MarshalJSON() ([]byte, error) {
	if c.command == nil {
		c.Kind = editKind
		return json.Marshal(c.changeHeader)
	}
	kind, fields, err := command.Encode(c.command)
	if err != nil {
		return nil, err
	}
	c.Kind = kind
	header, err := json.Marshal(c.changeHeader)
	if err != nil {
		return nil, err
	}
	object := map[string]json.RawMessage{}
	if err := errors.Join(json.Unmarshal(fields, &object), json.Unmarshal(header, &object)); err != nil {
		return nil, err
	}
	return json.Marshal(object)
}

// UnmarshalJSON is the inverse of MarshalJSON.
func (c *change) UnmarshalJSON(data []byte) error {
	err := json.Unmarshal(data, &c.changeHeader)
	if err == nil && c.Kind != editKind {
		c.command, c.unread = command.Decode(c.Kind, data)
	}
	return err
}

func (c *change) read(editions []*history.Edition) (history.Change, error) {
	own := history.Change{Tick: c.Tick, Note: c.Note, Command: c.command}
	if c.Kind != editKind {
		return own, c.unread
	}
	if c.Edition < 0 || c.Edition >= len(editions) {
		return own, fmt.Errorf("there is no edition %d", c.Edition)
	}
	own.Edition = editions[c.Edition]
	return own, nil
}
