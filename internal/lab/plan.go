// Package lab tests a scenario's checks over many seeds, and takes its measures.
package lab

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"strings"

	"golang.org/x/text/unicode/norm"

	"github.com/limbic/limbic/internal/base/codec"
	"github.com/limbic/limbic/internal/base/message"
	"github.com/limbic/limbic/internal/engine/state"
	"github.com/limbic/limbic/internal/scenario"
)

// defaultSeeds is how many seeds a batch has when nothing asks for more.
const defaultSeeds = 30

// The limits of a batch.
const (
	mostCells  = 256
	mostTrials = 1024
	mostPoints = 20_000_000 // numbers in all
)

// Request is what a user asks of the lab.
type Request struct {
	scenario.Selection
	// Scenario is a folder or a built-in name.
	Scenario string
	// Set holds KEY=V1,V2: several values sweep.
	Set []string
	// Seeds is zero for as many as the checks ask for.
	Seeds     int
	FirstSeed uint64
	// Extensions may be nil.
	Extensions *scenario.Extensions
}

// Plan is a whole batch as plain data: enough to judge and report its runs on any machine.
type Plan struct {
	// Scenario is as it was asked for, and Title its own name.
	Scenario  string `json:"scenario"`
	Title     string `json:"title"`
	Seeds     int    `json:"seeds"`
	FirstSeed uint64 `json:"first_seed,string"`
	Without   bool   `json:"without,omitempty"`
	// Swept are the keys that have several values.
	Swept []string `json:"swept,omitempty"`
	Cells []Cell   `json:"cells"`
	// Points gives, for each trial, how many numbers each of its measures has.
	Points [][]int `json:"points"`
	// Fingerprint is the same for batches that give the same runs.
	Fingerprint string `json:"fingerprint"`
}

// Cell is one point of a sweep. Its questions number trials across the whole plan.
type Cell struct {
	// Set holds all of its settings, and Values those of the swept keys.
	Set       []string            `json:"set,omitempty"`
	Values    []string            `json:"values,omitempty"`
	Questions []scenario.Question `json:"questions"`
}

// Label gives a cell's swept settings as KEY=VALUE pairs. It is empty if nothing is swept.
func (p *Plan) Label(c *Cell) string {
	words := make([]string, len(p.Swept))
	for i, key := range p.Swept {
		words[i] = key + "=" + c.Values[i]
	}
	return strings.Join(words, ", ")
}

// Batch is a plan with the trials that it runs.
type Batch struct {
	Plan
	// Warnings name the --set flags that a question overrides with its own set:.
	Warnings []string
	trials   []*scenario.Trial
}

// Prepare loads and checks all that a request needs. A problem.List is the error for mistakes in the files.
func Prepare(r Request) (*Batch, error) {
	source, err := scenario.Locate(r.Scenario)
	if err != nil {
		return nil, err
	}
	source.Extensions = r.Extensions
	return PrepareFrom(source, r)
}

// PrepareFrom is Prepare for a scenario that has been found.
func PrepareFrom(source scenario.Source, r Request) (_ *Batch, err error) {
	b := &Batch{Plan: Plan{Scenario: r.Scenario, Seeds: r.Seeds, FirstSeed: r.FirstSeed, Without: r.Without}}
	b.Swept, b.Cells, err = sweep(r.Set)
	if err != nil {
		return nil, err
	}
	asked := defaultSeeds
	for i := range b.Cells {
		if err := b.study(&b.Cells[i], scenario.Load(source, b.Cells[i].Set...), r); err != nil {
			return nil, err
		}
		for _, q := range b.Cells[i].Questions {
			asked = max(asked, q.Seeds)
		}
	}
	b.Seeds = cmp.Or(b.Seeds, asked)
	if b.FirstSeed+uint64(b.Seeds-1) < b.FirstSeed {
		return nil, errors.New("the last seed would be past the largest that there is")
	}
	if b.numbers() > mostPoints {
		return nil, fmt.Errorf("the batch would give %d numbers, and the most is %d; use fewer seeds, or series with fewer points", b.numbers(), mostPoints)
	}
	b.Fingerprint, err = b.fingerprint()
	return b, err
}

// study adds the questions and trials of one cell to the batch.
func (b *Batch) study(cell *Cell, loaded *scenario.Scenario, r Request) error {
	if loaded.Problems.Failed() {
		return loaded.Problems
	}
	names := loaded.QuestionNames()
	selection := scenario.Selection{Without: r.Without}
	for _, only := range r.Only {
		only = norm.NFC.String(only) // as the names in files are
		// A comma separates names, unless the whole text is itself a name.
		parts := []string{only}
		if !slices.Contains(names, only) {
			parts = splitValues(only)
		}
		for _, name := range parts {
			if !slices.Contains(names, name) {
				return fmt.Errorf("--only: there is no check or measure %q%s", name, message.Hint(name, names))
			}
		}
		selection.Only = append(selection.Only, parts...)
	}
	study, problems := loaded.Study(selection)
	switch {
	case problems.Failed():
		return problems
	case len(study.Questions) == 0 && r.Without:
		return fmt.Errorf("none of those checks of %s says how to remove its cause", r.Scenario)
	case len(study.Questions) == 0:
		return fmt.Errorf("%s has nothing under checks: or measures: to run", r.Scenario)
	case len(b.trials)+len(study.Trials) > mostTrials:
		return fmt.Errorf("the sweep needs more than %d variants of the scenario; use --only, or fewer values", mostTrials)
	}
	for _, q := range study.Questions {
		b.warnOfOverrides(cell.Set, q.Name, study.Trials[q.Values[0].Trial].Set)
		for i := range q.Values {
			q.Values[i].Trial += len(b.trials)
		}
	}
	for _, t := range study.Trials {
		points := make([]int, len(t.Measures))
		for i, m := range t.Measures {
			points[i] = m.Points()
		}
		b.Points = append(b.Points, points)
	}
	b.Title = loaded.Name
	cell.Questions = study.Questions
	b.trials = append(b.trials, study.Trials...)
	return nil
}

func (b *Batch) warnOfOverrides(given []string, name string, own []string) {
	for _, setting := range given {
		key, _, _ := strings.Cut(setting, "=")
		for _, change := range own {
			path, _, _ := strings.Cut(change, "=")
			warning := fmt.Sprintf("--set %s does not change %s, which sets %s itself", key, name, path)
			if strings.HasPrefix(key+".", path+".") && !slices.Contains(b.Warnings, warning) {
				b.Warnings = append(b.Warnings, warning)
			}
		}
	}
}

func (p *Plan) numbers() (n int64) {
	for _, trial := range p.Points {
		for _, points := range trial {
			n += int64(points) * int64(p.Seeds)
		}
	}
	return n
}

// fingerprint identifies the batch. It includes the hash of a short run, so that shards from
// releases that behave differently are unlikely to be merged.
func (b *Batch) fingerprint() (string, error) {
	e, err := b.trials[0].Scenario.Start(b.FirstSeed, 1)
	if err != nil {
		return "", err
	}
	e.Run(min(20*state.TicksPerSecond, b.trials[0].Measures[0].For))
	var d codec.Digest
	d.Texts(e.Hash(), fmt.Sprint(b.Seeds, b.FirstSeed))
	for _, t := range b.trials {
		d.Texts(t.Fingerprint)
		for _, m := range t.Measures {
			d.Texts(m.Key)
		}
	}
	for _, cell := range b.Cells {
		for _, q := range cell.Questions {
			d.Texts(q.Name)
		}
	}
	return d.String(), nil
}
