package cli

import (
	"cmp"
	"errors"
	"fmt"
	"io"
	"slices"
	"time"

	"github.com/limbic/limbic/internal/base/message"
	"github.com/limbic/limbic/internal/engine/feature/stories"
	"github.com/limbic/limbic/internal/engine/state"
	"github.com/limbic/limbic/internal/session"
	"github.com/limbic/limbic/internal/session/view"
)

type storiesCommand struct {
	Scenario string     `arg:"" help:"A folder or a built-in name."`
	Seed     *seed      `placeholder:"N" help:"The same seed gives the same run; 1 when left out."`
	For      simulated  `default:"24h" placeholder:"24h" help:"How much simulated time to run for."`
	Top      uint       `placeholder:"N" help:"Keep only so many of each day's stories, the rarest."`
	JSON     bool       `help:"Print the chronicle as JSON."`
	Set      settings   `sep:"none" placeholder:"KEY=VALUE" help:"Change a value of the scenario, such as mind.model=paper."`
	Agents   *headcount `placeholder:"N" help:"How many agents the city has, or any scenario with repeat:."`
}

type chronicle struct {
	Stories []chronicled `json:"stories"`
}

type chronicled struct {
	// Time is in simulated seconds, and Day counts from 1.
	Time   float64  `json:"time"`
	Day    int      `json:"day"`
	Story  string   `json:"story"`
	Text   string   `json:"text"`
	People []string `json:"people"`
	// Rank is 1 for the rarest of its day.
	Rank int `json:"rank"`

	clock time.Duration
}

// starred is how many of a day's stories are marked as its rarest.
const starred = 3

func (c *storiesCommand) Run(io streams, own own) error {
	s, err := session.Open(session.Options{Scenario: c.Scenario, Seed: c.Seed.orFirst(), Settings: c.Agents.before(c.Set), Extensions: own.extensions})
	if err != nil {
		return err
	}
	defer s.Close()
	if len(stories.Patterns(s.World.Definitions)) == 0 {
		io.tell("this scenario has no stories: to look for")
	}
	all := chronicle{Stories: []chronicled{}}
	s.Listen(func(e state.Entry) {
		if e.Kind == "story" {
			all.add(s.World)
		}
	})
	interrupted, stop := interruption()
	defer stop()
	end := time.Duration(c.For).Round(view.Tick)
	for s.Now() < end && interrupted.Err() == nil {
		s.Run(min(time.Second, end-s.Now()))
	}
	printProblems(io.err, slices.Concat(s.Scenario.Problems, s.World.Journal.Faults))
	all.rank(int(c.Top))
	if c.JSON {
		err = printJSON(io.out, all)
	} else {
		all.print(io.out)
	}
	if s.Now() < end {
		return errors.New("interrupted at " + s.Now().String())
	}
	return err
}

// add takes the story that has just finished.
func (c *chronicle) add(w *state.World) {
	finished := stories.Of(w).Finished
	story, clock := &finished[len(finished)-1], state.Time(w.Clock+w.Now)
	line := chronicled{
		Time: state.Time(w.Now).Seconds(), Day: int(clock/(24*time.Hour)) + 1, Story: story.Name, Text: story.Headline,
		People: []string{}, clock: clock % (24 * time.Hour),
	}
	for _, id := range story.Cast.People(w) {
		line.People = append(line.People, w.NameOf(id))
	}
	c.Stories = append(c.Stories, line)
}

// rank orders each day's stories by how few of their name the whole run has. Unless top is zero, it keeps only so many a day.
func (c *chronicle) rank(top int) {
	counts, ranked := map[string]int{}, map[int]int{}
	rarestFirst := make([]*chronicled, len(c.Stories))
	for i := range c.Stories {
		counts[c.Stories[i].Story]++
		rarestFirst[i] = &c.Stories[i]
	}
	slices.SortStableFunc(rarestFirst, func(a, b *chronicled) int { return cmp.Compare(counts[a.Story], counts[b.Story]) })
	for _, line := range rarestFirst {
		ranked[line.Day]++
		line.Rank = ranked[line.Day]
	}
	c.Stories = slices.DeleteFunc(c.Stories, func(line chronicled) bool { return top > 0 && line.Rank > top })
}

func (c *chronicle) print(out io.Writer) {
	for i, line := range c.Stories {
		if i > 0 && line.Day != c.Stories[i-1].Day {
			fmt.Fprintln(out)
		}
		if i == 0 || line.Day != c.Stories[i-1].Day {
			fmt.Fprintln(out, "Day", line.Day)
		}
		mark := " "
		if line.Rank <= starred {
			mark = "*"
		}
		fmt.Fprintf(out, "%s %02d:%02d  %s\n", mark, int(line.clock.Hours()), int(line.clock.Minutes())%60, message.Printable(line.Text))
	}
}
