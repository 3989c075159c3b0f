package report

import (
	"fmt"
	"io"
	"slices"
	"strings"

	"github.com/limbic/limbic/internal/base/message"
	"github.com/limbic/limbic/internal/engine/state"
	"github.com/limbic/limbic/internal/lab"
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
		fmt.Fprintf(out, "%s  %s\n", mark, message.Printable(heading))
		for _, line := range slices.DeleteFunc(append(details, faults(a)), func(line string) bool { return line == "" }) {
			fmt.Fprintln(out, "      ", message.Printable(line))
		}
	}
	fmt.Fprintf(out, "\n%s\n", summary(r))
}

func checkLines(r *lab.Results, a *lab.Answer) []string {
	result := estimate(&a.Judged)
	if a.Holds && a.Judged.Constant {
		result = mean(&a.Judged) // a remark explains it, in place of an interval
	}
	line := fmt.Sprintf("%s, over %s; it must be %s", result, message.Counted(a.Judged.Seeds, "seed"), needs(a.Bounds))
	if a.HasControl() {
		line = fmt.Sprintf("%s against the control's %s, a difference of %s", mean(&a.Lines[0].Points[0]), mean(&a.Lines[1].Points[0]), line)
	}
	lines := append([]string{line}, remarks(a)...)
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
	// RulesOut is present when every seed gave the same value, and Missing when a seed gave none.
	RulesOut float64 `json:"rules_out,omitempty"`
	Missing  string  `json:"missing,omitempty"`
}

// faultData is the first problem that the scenario met, and on how many seeds it met one.
type faultData struct {
	Fault       string `json:"fault,omitempty"`
	FaultySeeds int    `json:"faulty_seeds,omitempty"`
}

type checkData struct {
	Name    string            `json:"name"`
	Claim   string            `json:"claim"`
	Set     map[string]string `json:"set,omitempty"`
	Holds   bool              `json:"holds"`
	Unclear string            `json:"unclear,omitempty"`
	estimateData
	faultData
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
	faultData
}

func dataOf(e *lab.Estimate) *estimateData {
	data := &estimateData{Mean: e.Mean, Low: e.Low, High: e.High, Seeds: e.Seeds, Missing: e.Missing}
	if e.Constant {
		data.RulesOut = e.RuledOut()
	}
	return data
}

// JSON gives the results to encode.
func JSON(r *lab.Results) Data {
	data := Data{Checks: []checkData{}, Measures: []measureData{}}
	for i := range r.Answers {
		a, set := &r.Answers[i], map[string]string{}
		for k, key := range r.Swept {
			set[key] = a.Cell.Values[k]
		}
		fault := faultData{a.Fault, a.Faulty}
		if a.Bounds != nil {
			check := checkData{
				Name: a.Name, Claim: a.Claim, Set: set, Holds: a.Holds, Unclear: a.Unclear,
				estimateData: *dataOf(&a.Judged), faultData: fault, WorstSeed: a.Worst, Command: seeIt(r, a),
			}
			if a.HasControl() {
				check.Measure, check.Control = dataOf(&a.Lines[0].Points[0]), dataOf(&a.Lines[1].Points[0])
			}
			data.Checks = append(data.Checks, check)
			continue
		}
		for _, line := range a.Lines {
			for point := range line.Points {
				measure := measureData{Name: a.Name, Value: line.Name, Set: set, estimateData: *dataOf(&line.Points[point]), faultData: fault}
				if a.Every > 0 {
					measure.Time = new(state.Time(pointTime(a, point)).Seconds())
				}
				data.Measures = append(data.Measures, measure)
			}
		}
	}
	return data
}
