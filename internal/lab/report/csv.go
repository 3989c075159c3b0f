package report

import (
	"encoding/csv"
	"io"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"github.com/limbic/limbic/internal/engine/state"
	"github.com/limbic/limbic/internal/lab"
)

var plainNumber = regexp.MustCompile(`^-?[0-9]+(\.[0-9]+)?$`)

// asText keeps a spreadsheet from taking a user's words for a formula.
func asText(texts ...string) []string {
	safe := slices.Clone(texts)
	for i, text := range safe {
		start := strings.TrimLeft(text, " \t\r\n")
		looksLikeFormula := start != "" && strings.ContainsAny(start[:1], "=+-@")
		if looksLikeFormula && !plainNumber.MatchString(text) {
			safe[i] = "'" + text
		}
	}
	return safe
}

func exact(x float64) string { return strconv.FormatFloat(x, 'g', -1, 64) }

// eachEstimate visits every estimate, with the columns that identify it. judged marks the one that decides a check.
func eachEstimate(r *lab.Results, visit func(a *lab.Answer, columns []string, e *lab.Estimate, judged bool)) {
	for i := range r.Answers {
		a := &r.Answers[i]
		columns := func(value, time string) []string {
			return asText(slices.Concat([]string{a.Name}, a.Cell.Values, []string{value, time})...)
		}
		for _, line := range a.Lines {
			for point := range line.Points {
				time := ""
				if a.Every > 0 {
					time = strconv.FormatFloat(state.Time(pointTime(a, point)).Seconds(), 'f', -1, 64)
				}
				visit(a, columns(line.Name, time), &line.Points[point], a.Bounds != nil && !a.HasControl())
			}
		}
		if a.HasControl() {
			visit(a, columns("difference", ""), &a.Judged, true)
		}
	}
}

// table starts a table with its heading. Errors need no checking here, because a csv.Writer keeps its first for Error.
func table(w io.Writer, r *lab.Results, more ...string) *csv.Writer {
	t := csv.NewWriter(w)
	_ = t.Write(asText(slices.Concat([]string{"name"}, r.Swept, []string{"value", "time"}, more)...))
	return t
}

// readings writes a row for each number that each seed gave.
func readings(w io.Writer, r *lab.Results) error {
	t := table(w, r, "seed", "reading")
	eachEstimate(r, func(_ *lab.Answer, columns []string, e *lab.Estimate, _ bool) {
		for seed, x := range e.BySeed {
			reading := ""
			if x != nil {
				reading = exact(*x)
			}
			_ = t.Write(append(columns, strconv.FormatUint(r.FirstSeed+uint64(seed), 10), reading))
		}
	})
	t.Flush()
	return t.Error()
}

// means writes a row for each estimate.
func means(w io.Writer, r *lab.Results) error {
	t := table(w, r, "seeds", "mean", "low", "high", "holds", "claim", "unclear", "missing", "fault")
	eachEstimate(r, func(a *lab.Answer, columns []string, e *lab.Estimate, judged bool) {
		numbers, holds, unclear := []string{"", "", ""}, "", ""
		if e.Known() {
			numbers = []string{exact(e.Mean), exact(e.Low), exact(e.High)}
		}
		if judged {
			holds, unclear = strconv.FormatBool(a.Holds), a.Unclear
		}
		_ = t.Write(slices.Concat(columns, []string{strconv.Itoa(e.Seeds)}, numbers, asText(holds, a.Claim, unclear, e.Missing, a.Fault)))
	})
	t.Flush()
	return t.Error()
}
