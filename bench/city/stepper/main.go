// Stepper runs a repeated scenario for the city's benchmark. It uses only what every release exports,
// so that the same source can be built against any of them.
//
//	stepper FOLDER AGENTS WORKERS
//
// For each number on its input it runs that many ticks, and prints the nanoseconds that each took.
// At the end of its input it prints the hash.
package main

import (
	"bufio"
	"errors"
	"fmt"
	"os"
	"strconv"
	"time"

	"github.com/limbic/limbic/sim"
)

func main() {
	if err := run(os.Args[1:]); err != nil {
		fmt.Fprintln(os.Stderr, "stepper:", err)
		os.Exit(1)
	}
}

func run(args []string) error {
	if len(args) != 3 {
		return errors.New("it takes a folder, a number of agents and a number of workers")
	}
	workers, err := strconv.Atoi(args[2])
	if err != nil {
		return err
	}
	s, err := sim.Open(args[0], sim.Options{Seed: 1, Workers: workers, Set: []string{"repeat.agents=" + args[1]}})
	if err != nil {
		return err
	}
	in, out := bufio.NewScanner(os.Stdin), bufio.NewWriter(os.Stdout)
	for in.Scan() {
		ticks, err := strconv.Atoi(in.Text())
		if err != nil {
			return err
		}
		for range ticks {
			began := time.Now()
			s.Step()
			fmt.Fprintln(out, time.Since(began).Nanoseconds())
		}
		if err := out.Flush(); err != nil {
			return err
		}
	}
	fmt.Fprintln(out, s.Report().Hash)
	return errors.Join(in.Err(), out.Flush())
}
