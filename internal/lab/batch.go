package lab

import (
	"context"
	"fmt"
	"strconv"
	"strings"
	"sync"
	"sync/atomic"
)

// Job is one run: a trial, and the index of a seed.
type Job struct {
	Trial int `json:"trial"`
	Seed  int `json:"run"`
}

// Runs holds the readings of each run that is finished.
type Runs map[Job][]Reading

// Shard is one of Of equal parts of a batch, counted from 1.
type Shard struct {
	Number int `json:"number"`
	Of     int `json:"of"`
}

// Whole is the only shard of a batch that is not split.
var Whole = Shard{1, 1}

const mostShards = 100_000

// Parse reads I/N.
func (s *Shard) Parse(text string) error {
	number, of, _ := strings.Cut(text, "/")
	// A part that is not a number stays zero, which is not valid.
	s.Number, _ = strconv.Atoi(number)
	s.Of, _ = strconv.Atoi(of)
	if !s.valid() {
		return fmt.Errorf("%q is no shard; write I/N with I from 1 to N, such as 2/8", text)
	}
	return nil
}

func (s Shard) valid() bool { return s.Number >= 1 && s.Number <= s.Of && s.Of <= mostShards }

func (s Shard) String() string { return fmt.Sprintf("%d/%d", s.Number, s.Of) }

// Jobs lists a shard's runs, a seed at a time. Each shard gets its share of every trial, however long those are.
func (p *Plan) Jobs(s Shard) (jobs []Job) {
	for seed := range p.Seeds {
		for trial := range p.Points {
			if job := (Job{trial, seed}); p.owns(s, job) {
				jobs = append(jobs, job)
			}
		}
	}
	return jobs
}

// owns reports whether a job is in the plan and falls to a shard. Jobs are dealt to the shards in rotation.
func (p *Plan) owns(s Shard, job Job) bool {
	inPlan := job.Trial >= 0 && job.Trial < len(p.Points) && job.Seed >= 0 && job.Seed < p.Seeds
	return inPlan && (job.Trial*p.Seeds+job.Seed)%s.Of == s.Number-1
}

// Run does jobs, each in a fresh world, so that a result depends on nothing but its job.
// It calls done with one result at a time, and stops if done returns an error.
func (b *Batch) Run(ctx context.Context, jobs []Job, workers int, done func(Job, []Reading) error) error {
	ctx, stop := context.WithCancelCause(ctx)
	defer stop(nil)
	var next atomic.Int64
	var group sync.WaitGroup
	var mu sync.Mutex
	for range min(workers, len(jobs)) {
		group.Go(func() {
			for {
				i := int(next.Add(1) - 1)
				if i >= len(jobs) {
					return
				}
				readings := run(ctx, b.trials[jobs[i].Trial], b.FirstSeed+uint64(jobs[i].Seed))
				if readings == nil {
					return
				}
				mu.Lock()
				if err := done(jobs[i], readings); err != nil {
					stop(err)
				}
				mu.Unlock()
			}
		})
	}
	group.Wait()
	return context.Cause(ctx)
}

// RunAll runs a whole batch in memory.
func (b *Batch) RunAll(ctx context.Context, workers int) (*Results, error) {
	runs := Runs{}
	err := b.Run(ctx, b.Jobs(Whole), workers, func(job Job, readings []Reading) error {
		runs[job] = readings
		return nil
	})
	if err != nil {
		return nil, err
	}
	return b.Judge(runs), nil
}
