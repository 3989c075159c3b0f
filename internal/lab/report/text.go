package report

import (
	"fmt"
	"io"
	"slices"
	"strings"

	"github.com/limbic/limbic/internal/lab"
	"github.com/limbic/limbic/internal/stage"
	"github.com/limbic/limbic/internal/words"
)

// pointsPrinted is how many of a series' points the text gives.
const pointsPrinted = 5

// Text writes the results for a terminal.
func Text(out io.Writer, r *lab.Results) {
	for i := range r.Answers {
		a, mark := &r.Answers[i], "value"
		heading, details := a.Name+": "+a.Claim, valueLines(a)
		if a.Bounds != nil {
			mark, details = verdict(r, a), checkLines(r, a)
		}
		if label := r.Label(a.Cell); label != "" {
			heading += " [" + label + "]"
		}
		fmt.Fprintf(out, "%s  %s\n", mark, words.Printable(heading))
		for _, line := range slices.DeleteFunc(append(details, faults(a)), func(line string) bool { return line == "" }) {
			fmt.Fprintln(out, "      ", words.Printable(line))
		}
	}
	fmt.Fprintf(out, "\n%s\n", summary(r))
}

func checkLines(r *lab.Results, a *lab.Answer) []string {
	line := fmt.Sprintf("%s, over %s; it must be %s", estimate(&a.Judged), words.Counted(a.Judged.Seeds, "seed"), needs(a.Bounds))
	if a.HasControl() {
		line = fmt.Sprintf("%s against the control's %s, a difference of %s", mean(&a.Lines[0].Points[0]), mean(&a.Lines[1].Points[0]), line)
	}
	lines := []string{line, gaps(&a.Judged)}
	if r.Unexpected(a) {
		lines = append(lines, fmt.Sprintf("see seed %d with: %s", a.Worst, seeIt(r, a)))
	}
	return lines
}

func valueLines(a *lab.Answer) (lines []string) {
	for _, line := range a.Lines {
		if a.Every == 0 {
			lines = append(lines, line.Name+": "+estimate(&line.Points[0]), gaps(&line.Points[0]))
			continue
		}
		var parts []string
		for k := range pointsPrinted {
			point := k * (len(line.Points) - 1) / (pointsPrinted - 1)
			parts = append(parts, fmt.Sprintf("%s at %s", mean(&line.Points[point]), brief(pointTime(a, point))))
		}
		lines = append(lines, line.Name+": "+strings.Join(slices.Compact(parts), ", "), seriesGaps(line))
	}
	return lines
}

// Data is the results as `limbic lab --json` prints them.
type Data struct {
	Checks   []checkData   `json:"checks"`
	Measures []measureData `json:"measures"`
}

// estimateData has zeros when there are fewer than two seeds.
type estimateData struct {
	Mean  float64 `json:"mean"`
	Low   float64 `json:"low"`
	High  float64 `json:"high"`
	Seeds int     `json:"seeds"`
}

type checkData struct {
	Name  string            `json:"name"`
	Claim string            `json:"claim"`
	Set   map[string]string `json:"set,omitempty"`
	Holds bool              `json:"holds"`
	estimateData
	// Measure and Control are the two sides of a difference.
	Measure   *estimateData `json:"measure,omitempty"`
	Control   *estimateData `json:"control,omitempty"`
	WorstSeed uint64        `json:"worst_seed"`
	Command   string        `json:"command"`
}

type measureData struct {
	Name  string            `json:"name"`
	Value string            `json:"value"`
	Set   map[string]string `json:"set,omitempty"`
	// Time is in simulated seconds, for a point of a series.
	Time *float64 `json:"time,omitempty"`
	estimateData
}

func dataOf(e *lab.Estimate) *estimateData { return &estimateData{e.Mean, e.Low, e.High, e.Seeds} }

// JSON gives the results to encode.
func JSON(r *lab.Results) Data {
	data := Data{Checks: []checkData{}, Measures: []measureData{}}
	for i := range r.Answers {
		a, set := &r.Answers[i], map[string]string{}
		for k, key := range r.Swept {
			set[key] = a.Cell.Values[k]
		}
		if a.Bounds != nil {
			check := checkData{Name: a.Name, Claim: a.Claim, Set: set, Holds: a.Holds, estimateData: *dataOf(&a.Judged), WorstSeed: a.Worst, Command: seeIt(r, a)}
			if a.HasControl() {
				check.Measure, check.Control = dataOf(&a.Lines[0].Points[0]), dataOf(&a.Lines[1].Points[0])
			}
			data.Checks = append(data.Checks, check)
			continue
		}
		for _, line := range a.Lines {
			for point := range line.Points {
				measure := measureData{Name: a.Name, Value: line.Name, Set: set, estimateData: *dataOf(&line.Points[point])}
				if a.Every > 0 {
					measure.Time = new(stage.Time(pointTime(a, point)).Seconds())
				}
				data.Measures = append(data.Measures, measure)
			}
		}
	}
	return data
}
