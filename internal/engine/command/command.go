// Package command is every way in which a running world can be changed from outside.
// To add one, write a type that implements [Command] and list it in the table.
package command

import (
	"encoding/json"
	"fmt"
	"reflect"

	"github.com/limbic/limbic/internal/engine/action"
)

// Command is a change from outside. It names things by name, so it means the same after a reload.
// Its fields are what a save records, under their JSON names.
type Command interface {
	// Apply makes the change, between two ticks. The error is a sentence for the user.
	// A command that is refused may still have drawn on a mind, so it is recorded all the same.
	Apply(*action.Scheduler) error
	// Describe words the change for the timeline. It may be called at any moment.
	Describe(*action.Scheduler) Description
}

// Description is how a command shows on the timeline.
type Description struct {
	Text string
	// About names the agent or place that it concerns, if any.
	About string
	// Dragged says that several in a row come from one drag of a slider, and share a mark.
	Dragged bool
	// Played says that it is a move of a player's, which has no mark and is not taken back.
	Played bool
}

// table has every command under the name that saves know it by. A name never changes.
var table = map[string]Command{
	"mood":    SetMood{},
	"opinion": SetOpinion{},
	"force":   ForceRule{},
	"trigger": Trigger{},
	"advance": Advance{},
	"end":     End{},
	"run":     Run{},

	"move":    Move{},
	"add":     Add{},
	"remove":  Remove{},
	"var":     SetVar{},
	"bond":    SetBond{},
	"lock":    Lock{},
	"whisper": Whisper{},

	"control": Control{},
	"release": Release{},
	"walk":    Walk{},
	"steer":   Steer{},
	"do":      Do{},
	"tell":    Tell{},
	"ask":     Ask{},
	"reply":   Reply{},
}

// Encode gives a command's name, and its fields as a JSON object.
func Encode(c Command) (name string, fields []byte, err error) {
	for name, entry := range table {
		if reflect.TypeOf(entry) == reflect.TypeOf(c) {
			fields, err = json.Marshal(c)
			return name, fields, err
		}
	}
	return "", nil, fmt.Errorf("there is no command %T", c)
}

// Decode is the inverse of Encode. It passes over the fields that the command does not have.
func Decode(name string, fields []byte) (Command, error) {
	entry, known := table[name]
	if !known {
		return nil, fmt.Errorf("there is no kind of change %q", name)
	}
	pointer := reflect.New(reflect.TypeOf(entry))
	if err := json.Unmarshal(fields, pointer.Interface()); err != nil {
		return nil, err
	}
	c, _ := reflect.TypeAssert[Command](pointer.Elem())
	return c, nil
}

// Storable reports whether a save would give a command back as it is. JSON has no NaN, and no text that is not UTF-8.
func Storable(c Command) bool {
	name, fields, err := Encode(c)
	if err != nil {
		return false
	}
	decoded, err := Decode(name, fields)
	return err == nil && reflect.DeepEqual(decoded, c)
}
