package cli

import (
	"context"
	"os"
	"os/signal"
	"syscall"
)

// interruption ends on Ctrl-C, when kill or timeout asks the process to stop, and when its terminal closes.
func interruption() (context.Context, context.CancelFunc) {
	signals := []os.Signal{os.Interrupt, syscall.SIGTERM}
	// Under nohup, a closed terminal must not stop the run.
	if !signal.Ignored(syscall.SIGHUP) {
		signals = append(signals, syscall.SIGHUP)
	}
	return signal.NotifyContext(context.Background(), signals...)
}
