package main

import (
	"bufio"
	"errors"
	"fmt"
	"io"
	"os"
	"os/exec"
	"slices"
	"strconv"
	"time"

	"github.com/limbic/limbic/internal/engine/state"
)

// turn is how long one run goes on before the next has the machine, so that all meet the same noise.
const turn = 10 * second

// timing is one run of a city, in a process of its own.
type timing struct {
	program, city   string
	agents, workers int

	ticks []time.Duration
	hash  string

	process *exec.Cmd
	in      io.WriteCloser
	out     *bufio.Reader
}

// timeInTurns runs each for the same simulated time.
func timeInTurns(length int32, runs ...*timing) (err error) {
	defer func() {
		for _, t := range runs {
			err = errors.Join(err, t.finish())
		}
	}()
	for _, t := range runs {
		if err := t.start(); err != nil {
			return err
		}
	}
	for done := int32(0); done < length; done += turn {
		for _, t := range runs {
			if err := t.run(min(turn, length-done)); err != nil {
				return err
			}
		}
	}
	return nil
}

// start returns once the city has loaded and taken its first tick, which is not timed.
func (t *timing) start() (err error) {
	process := exec.Command(t.program, t.city, strconv.Itoa(t.agents), strconv.Itoa(t.workers))
	process.Stderr = os.Stderr
	t.in, err = process.StdinPipe()
	if err != nil {
		return err
	}
	out, err := process.StdoutPipe()
	if err != nil {
		return err
	}
	if err := process.Start(); err != nil {
		return err
	}
	t.process, t.out = process, bufio.NewReader(out)
	err = t.run(1)
	t.ticks = nil
	return err
}

func (t *timing) run(ticks int32) error {
	if _, err := fmt.Fprintln(t.in, ticks); err != nil {
		return err
	}
	for range ticks {
		var took time.Duration
		if _, err := fmt.Fscanln(t.out, &took); err != nil {
			return fmt.Errorf("%s stopped: %w", t.city, err)
		}
		t.ticks = append(t.ticks, took)
	}
	return nil
}

func (t *timing) finish() error {
	if t.process == nil {
		return nil
	}
	closeErr := t.in.Close()
	_, readErr := fmt.Fscanln(t.out, &t.hash)
	return errors.Join(closeErr, readErr, t.process.Wait())
}

func (t *timing) timesRealTime() float64 {
	var total time.Duration
	for _, took := range t.ticks {
		total += took
	}
	return state.Time(int32(len(t.ticks))).Seconds() / total.Seconds()
}

// perAgent is the microseconds that a simulated second of one agent takes.
func (t *timing) perAgent() float64 { return 1e6 / t.timesRealTime() / float64(t.agents) }

// slowest gives the milliseconds that the slowest 1% of ticks start at.
func (t *timing) slowest() float64 {
	return slices.Sorted(slices.Values(t.ticks))[len(t.ticks)*99/100].Seconds() * 1000
}
