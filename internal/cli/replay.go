package cli

import (
	"errors"
	"fmt"
	"runtime"

	"github.com/limbic/limbic/internal/base/message"
	"github.com/limbic/limbic/internal/engine/state"
	"github.com/limbic/limbic/internal/session/history"
	"github.com/limbic/limbic/internal/session/savefile"
)

type replayCommand struct {
	File string `arg:"" help:"A save."`
}

func (c *replayCommand) Run(io streams, own own) error {
	recording, err := savefile.ReadFile(c.File)
	if err != nil {
		return err
	}
	ctx, stop := interruption()
	defer stop()
	departure, err := history.Replay(ctx, recording, history.Options{Workers: runtime.GOMAXPROCS(0), Extensions: own.extensions})
	switch {
	case ctx.Err() != nil:
		return errors.New("interrupted")
	case err != nil:
		return err
	case departure != "":
		fmt.Fprintln(io.out, departure)
		return errReported
	}
	current := &recording.Branches[recording.Current]
	fmt.Fprintf(io.out, "%s replays exactly: %v from seed %d, with %s, and agrees with its %s.\n", c.File, state.Time(current.End),
		recording.Seed, message.Counted(len(current.Changes), "change"), message.Counted(len(current.Checkpoints), "checkpoint"))
	for i, b := range recording.Branches {
		if i != recording.Current && !b.Discarded {
			fmt.Fprintf(io.out, "So does %s, to %v, with %s.\n", message.Printable(b.Name), state.Time(b.End), message.Counted(len(b.Checkpoints), "checkpoint"))
		}
	}
	return nil
}
