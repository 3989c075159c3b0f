package cli

import (
	"context"
	"errors"
	"fmt"
	"os"
	"os/signal"
	"runtime"

	"github.com/limbic/limbic/internal/history"
	"github.com/limbic/limbic/internal/savefile"
	"github.com/limbic/limbic/internal/stage"
	"github.com/limbic/limbic/internal/words"
)

type replayCommand struct {
	File string `arg:"" help:"A save."`
}

func (c *replayCommand) Run(io streams) error {
	recording, err := savefile.ReadFile(c.File)
	if err != nil {
		return err
	}
	ctx, stop := signal.NotifyContext(context.Background(), os.Interrupt)
	defer stop()
	departure, err := history.Replay(ctx, recording, runtime.GOMAXPROCS(0))
	switch {
	case ctx.Err() != nil:
		return errors.New("interrupted")
	case err != nil:
		return err
	case departure != "":
		fmt.Fprintln(io.out, departure)
		return errReported
	}
	fmt.Fprintf(io.out, "%s replays exactly: %v from seed %d, with %s, and agrees with its %s.\n", c.File, stage.Time(recording.End()),
		recording.Seed, words.Counted(len(recording.Changes), "change"), words.Counted(len(recording.Checkpoints), "checkpoint"))
	return nil
}
