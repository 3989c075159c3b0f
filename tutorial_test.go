package main

import (
	"fmt"
	"os"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/limbic/limbic/internal/cli"
	"github.com/limbic/limbic/internal/dev/manual"
	"github.com/limbic/limbic/sim"
)

// reader is a run that someone watches, with the journal of its latest stretch.
type reader struct {
	*sim.Simulation
	t       *testing.T
	journal []sim.Entry
}

func (r *reader) note(e sim.Entry) { r.journal = append(r.journal, e) }

func (r *reader) must(err error) {
	r.t.Helper()
	if err != nil {
		r.t.Fatal(err)
	}
}

// play runs a stretch that must have no warning, no problem and nobody stuck.
func (r *reader) play(d time.Duration) {
	r.t.Helper()
	r.journal = nil
	r.Run(d)
	if trouble := slices.Concat(r.find(sim.Entry{Kind: "stuck"}), r.find(sim.Entry{Kind: "problem"})); len(trouble)+len(r.Warnings()) > 0 {
		r.t.Errorf("%+v %q", trouble, r.Warnings())
	}
}

// find gives the entries that agree with every field set in like. Its Agent and Text need only be a part of theirs.
func (r *reader) find(like sim.Entry) (found []sim.Entry) {
	fits := func(want, got string) bool { return want == "" || want == got }
	for _, e := range r.journal {
		if fits(like.Kind, e.Kind) && fits(like.Rule, e.Rule) && fits(like.Room, e.Room) && fits(like.State, e.State) &&
			strings.Contains(e.Agent, like.Agent) && strings.Contains(e.Text, like.Text) && (e.Lie || !like.Lie) {
			found = append(found, e)
		}
	}
	return found
}

func (r *reader) expect(like sim.Entry) sim.Entry {
	r.t.Helper()
	found := r.find(like)
	if len(found) == 0 {
		r.t.Fatalf("the journal has nothing like %+v", like)
	}
	return found[0]
}

// command runs a line of the manual, and gives what it prints.
func (r *reader) command(line string) string {
	r.t.Helper()
	var out strings.Builder
	if status := cli.Main(strings.Fields(line)[1:], &out, &out); status != 0 {
		r.t.Fatalf("%s: %s", line, &out)
	}
	return out.String()
}

const innFile = "inn/scenario.yaml"

func (r *reader) save(text string) error {
	r.must(os.WriteFile(innFile, []byte(text), 0o600))
	return r.Reload()
}

// results has, for each step of the tutorial, a test of what it promises.
var results = map[string]func(*reader, manual.Section){
	"1. Start": func(r *reader, _ manual.Section) {
		r.play(2 * time.Minute)
		r.expect(sim.Entry{Kind: "done", Rule: "Stroll"})
		r.expect(sim.Entry{Kind: "say", Text: "Hello, Guest"})
	},
	"2. Draw the inn": func(r *reader, _ manual.Section) {
		r.play(10 * time.Minute)
		r.expect(sim.Entry{Kind: "enter", Room: "Snug"})
		r.expect(sim.Entry{Kind: "enter", Room: "Yard"})
	},
	"3. People": func(r *reader, _ manual.Section) {
		r.play(2 * time.Minute)
		r.expect(sim.Entry{Kind: "say", Agent: "Keeper", Text: "Fresh ale!"})
		r.expect(sim.Entry{Kind: "decide", Agent: "Rook"})
	},
	"4. Moods": func(r *reader, _ manual.Section) {
		r.play(5 * time.Minute)
		r.expect(sim.Entry{Kind: "done", Rule: "Drink"})
		r.expect(sim.Entry{Kind: "done", Rule: "Darts"})
	},
	"5. A mistake": func(r *reader, step manual.Section) {
		right, printed := read(r.t, innFile), strings.TrimSpace(step.Block("text"))
		from, to := step.Change()
		if err := r.save(strings.Replace(right, from, to, 1)); err == nil || printed == "" || !strings.Contains(err.Error(), printed) {
			r.t.Fatalf("got  %v\nwant %s", err, printed)
		}
		r.journal = nil
		r.Run(5 * time.Minute)
		r.expect(sim.Entry{Kind: "done", Rule: "Drink"})
		before := r.Report().Agents
		r.must(r.save(right))
		for i, after := range r.Report().Agents {
			if after.Mood != before[i].Mood || after.Memories != before[i].Memories {
				r.t.Errorf("saving changed %+v to %+v", before[i], after)
			}
		}
	},
	"6. A rumour": func(r *reader, _ manual.Section) {
		r.play(15 * time.Minute)
		r.expect(sim.Entry{Kind: "tell", Agent: "Guest", Text: "Rook"})
		if thefts := r.find(sim.Entry{Kind: "done", Rule: "Steal"}); len(thefts) != len(r.find(sim.Entry{Kind: "done", Rule: "Steal", Agent: "Rook"})) {
			r.t.Errorf("others steal too: %+v", thefts)
		}
	},
	"7. A lie": func(r *reader, _ manual.Section) {
		r.play(time.Hour)
		r.expect(sim.Entry{Kind: "tell", Agent: "Rook", Lie: true})
		r.expect(sim.Entry{Kind: "tell", Agent: "Rook", State: "caught"})
		if accused := r.find(sim.Entry{Kind: "say", Text: "you thief!"}); len(accused) == len(r.find(sim.Entry{Kind: "say", Text: "Rook, you thief!"})) {
			r.t.Errorf("nobody is wrongly accused: %+v", accused)
		}
	},
	"8. A story": func(r *reader, step manual.Section) {
		const ending = ", on the word of Rook"
		r.play(time.Hour)
		r.expect(sim.Entry{Kind: "story", Text: ending})
		if printed := r.command(step.Block("sh")); !strings.Contains(printed, ending) {
			r.t.Errorf("the command prints %s", printed)
		}
	},
}

func TestEachStepOfTheTutorialGivesItsResultFromAnEmptyFolder(t *testing.T) {
	sections, finished := manual.Sections(read(t, "docs/tutorial.md")), read(t, "examples/inn/scenario.yaml")
	steps := sections[1 : len(sections)-1]
	if len(steps) != len(results) {
		t.Fatalf("the tutorial has %d steps, and %d are tested", len(steps), len(results))
	}
	// A reader saves at moments of their own, which makes another run as a seed does.
	seeds := uint64(5)
	if testing.Short() {
		seeds = 1
	}
	for seed := uint64(1); seed <= seeds; seed++ {
		t.Run(fmt.Sprint("seed ", seed), func(t *testing.T) {
			t.Chdir(t.TempDir())
			r := &reader{t: t}
			create, window, _ := strings.Cut(steps[0].Block("sh"), "\n")
			r.command(create)
			var err error
			r.Simulation, err = sim.Open(strings.Fields(window)[1], sim.Options{Seed: seed, Journal: r.note})
			r.must(err)
			for _, step := range steps {
				t.Log(step.Title)
				r.must(r.save(step.Follow(read(t, innFile))))
				results[step.Title](r, step)
			}
			if read(t, innFile) != finished {
				t.Error("the tutorial ends with another file than examples/inn has")
			}
		})
	}
}
