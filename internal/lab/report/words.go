// Package report writes a batch's results: as text, JSON, tidy CSV, and one HTML page with plots.
package report

import (
	"cmp"
	"fmt"
	"math"
	"strconv"
	"strings"

	"github.com/limbic/limbic/internal/base/message"
	"github.com/limbic/limbic/internal/engine/state"
	"github.com/limbic/limbic/internal/lab"
	"github.com/limbic/limbic/internal/scenario"
)

// digits is how many decimals it takes to show an estimate's margin to two figures.
func digits(e *lab.Estimate) int {
	if margin := (e.High - e.Low) / 2; margin > 1e-14*math.Abs(e.Mean) {
		return max(1-magnitude(margin), 0)
	}
	return ownDigits(e.Mean)
}

// ownDigits is how many decimals to show of a value that has no margin.
func ownDigits(x float64) int {
	// Rounding to twelve figures removes floating-point noise.
	x, _ = strconv.ParseFloat(strconv.FormatFloat(x, 'g', 12, 64), 64)
	_, all, _ := strings.Cut(strconv.FormatFloat(x, 'f', -1, 64), ".")
	// It must not look rounder than it is, as 0.99999 would at four decimals.
	decimals := max(4, 2-magnitude(x))
	for decimals < len(all) && strings.HasSuffix(strconv.FormatFloat(x, 'f', decimals, 64), "0") {
		decimals++
	}
	return min(decimals, len(all))
}

// magnitude is the power of ten of a number's first figure.
func magnitude(x float64) int {
	_, exponent, _ := strings.Cut(strconv.FormatFloat(x, 'e', -1, 64), "e")
	n, _ := strconv.Atoi(exponent)
	return n
}

func number(x float64, decimals int) string {
	if size := math.Abs(x); size >= 1e15 || decimals > 8 && size < 1e-4 {
		// A negative zero equals zero, so Or drops its sign.
		return strconv.FormatFloat(cmp.Or(x, 0), 'g', 4, 64)
	}
	text := strconv.FormatFloat(x, 'f', decimals, 64)
	if strings.Trim(text, "-0.") == "" {
		return strings.TrimPrefix(text, "-")
	}
	return text
}

func mean(e *lab.Estimate) string {
	if !e.Known() {
		return "no value"
	}
	if e.Constant {
		return number(e.Mean, ownDigits(e.Mean))
	}
	return number(e.Mean, digits(e))
}

func interval(e *lab.Estimate) string {
	switch {
	case !e.Known():
		return "no interval"
	case e.Low == e.High:
		return inEveryRun(e)
	case e.Mean == e.Low && e.Constant:
		return "under " + number(e.High, digits(e))
	case e.Mean == e.High && e.Constant:
		return "over " + number(e.Low, digits(e))
	}
	return number(e.Low, digits(e)) + " to " + number(e.High, digits(e))
}

func inEveryRun(e *lab.Estimate) string {
	if e.Seeds < len(e.BySeed) {
		return "in every run with a value"
	}
	return "in every run"
}

// estimate formats a mean with its interval.
func estimate(e *lab.Estimate) string {
	if !e.Known() {
		return "no value"
	}
	if e.Low == e.High {
		return mean(e) + " " + inEveryRun(e)
	}
	return fmt.Sprintf("%s (95%%: %s)", mean(e), interval(e))
}

// remarks lists what a check's numbers do not say by themselves.
func remarks(a *lab.Answer) (lines []string) {
	e := &a.Judged
	if a.Holds && e.Constant {
		rate := number(e.RuledOut(), 2-magnitude(e.RuledOut()))
		lines = append(lines, fmt.Sprintf("%s %s, which rules out other results at a rate of %s or more", mean(e), inEveryRun(e), rate))
	}
	if a.Unclear != "" {
		lines = append(lines, "nothing was shown: "+a.Unclear)
	}
	if missing := gaps(e); missing != "" {
		lines = append(lines, missing)
	}
	return lines
}

// gaps describes the seeds that gave no value, if any.
func gaps(e *lab.Estimate) string {
	if n := len(e.BySeed) - e.Seeds; n > 0 {
		return fmt.Sprintf("%s gave no value: %s", message.Counted(n, "seed"), e.Missing)
	}
	return ""
}

// seriesGaps describes the points of a series that lack some seed's value, if any.
func seriesGaps(line lab.Line) string {
	points, worst := 0, &line.Points[0]
	for i := range line.Points {
		if e := &line.Points[i]; e.Seeds < len(e.BySeed) {
			points++
			if e.Seeds < worst.Seeds {
				worst = e
			}
		}
	}
	if points == 0 {
		return ""
	}
	return fmt.Sprintf("at %d of %s, up to %s", points, message.Counted(len(line.Points), "point"), gaps(worst))
}

// faults describes the problems that the scenario met in an answer's runs, if any.
func faults(a *lab.Answer) string {
	if a.Faulty == 0 {
		return ""
	}
	return fmt.Sprintf("on %s the scenario met a problem: %s", message.Counted(a.Faulty, "seed"), a.Fault)
}

// needs describes the bounds that a check's interval must be within.
func needs(b *scenario.Bounds) string {
	plain := func(x float64) string {
		if power := magnitude(x); power < -8 || power >= 15 {
			return exact(x)
		}
		return strconv.FormatFloat(x, 'f', -1, 64)
	}
	switch {
	case b.Strict && b.Low == 0:
		return "above 0"
	case b.Strict:
		return "below 0"
	case b.Low == -scenario.Unbounded:
		return "at most " + plain(b.High)
	case b.High == scenario.Unbounded:
		return "at least " + plain(b.Low)
	case b.Low == b.High:
		return "exactly " + plain(b.Low)
	}
	return "from " + plain(b.Low) + " to " + plain(b.High)
}

// verdict gives a check's outcome as one word, in capitals if it is not the expected one.
func verdict(r *lab.Results, a *lab.Answer) string {
	word := "fails"
	if a.Holds {
		word = "holds"
	} else if r.Without && a.Unclear != "" {
		word = "unclear"
	}
	if r.Unexpected(a) {
		return strings.ToUpper(word)
	}
	return word
}

// seeIt gives the command that shows a check's worst seed in the window.
func seeIt(r *lab.Results, a *lab.Answer) string {
	command := fmt.Sprintf("limbic %s --seed %d --check=%s", message.Argument(r.Scenario), a.Worst, message.ForShell(a.Name))
	if r.Without {
		command += " --without"
	}
	for _, setting := range a.Cell.Set {
		command += " --set " + message.ForShell(setting)
	}
	return command
}

// pointTime gives when a point of a line is read, in ticks.
func pointTime(a *lab.Answer, point int) int32 { return int32(point) * a.Every }

// brief writes a time without its zeros, such as 1h30m.
func brief(ticks int32) string {
	text := state.Time(ticks).String()
	if strings.HasSuffix(text, "m0s") {
		text = strings.TrimSuffix(text, "0s")
	}
	if strings.HasSuffix(text, "h0m") {
		text = strings.TrimSuffix(text, "0m")
	}
	return text
}

func seedWords(p *lab.Plan) string {
	return fmt.Sprintf("seeds %d to %d", p.FirstSeed, p.FirstSeed+uint64(p.Seeds-1))
}

// summary counts how the checks came out.
func summary(r *lab.Results) string {
	checks, asExpected := 0, 0
	for i := range r.Answers {
		if a := &r.Answers[i]; a.Bounds != nil {
			checks++
			if !r.Unexpected(a) {
				asExpected++
			}
		}
	}
	switch {
	case checks == 0:
		return "Measured on " + seedWords(r.Plan) + "."
	case r.Without:
		return fmt.Sprintf("With causes removed, %d of %s failed, on %s. All should.", asExpected, message.Counted(checks, "check"), seedWords(r.Plan))
	}
	return fmt.Sprintf("%d of %s held, on %s.", asExpected, message.Counted(checks, "check"), seedWords(r.Plan))
}
