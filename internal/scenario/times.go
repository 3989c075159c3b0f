package scenario

import (
	"regexp"
	"strconv"
	"strings"
	"time"

	"github.com/limbic/limbic/internal/engine/behavior"
	"github.com/limbic/limbic/internal/engine/expr"
	"github.com/limbic/limbic/internal/engine/lang"
	"github.com/limbic/limbic/internal/engine/state"
	"github.com/limbic/limbic/internal/scenario/yamldoc"
)

var (
	// writtenAsTime matches a time with its units, such as 1m30s. In a var or an argument it becomes seconds.
	writtenAsTime = regexp.MustCompile(`^(\d+(\.\d+)?(ms|s|m|h))+$`)
	timeLike      = regexp.MustCompile(`^[-+]?[\d.,]+\s*[\pL]+(\s*[\d.,]+\s*[\pL]*)*$`)
	timeUnits     = strings.NewReplacer(" ", "", ",", ".", "seconds", "s", "second", "s", "secs", "s", "sec", "s",
		"minutes", "m", "minute", "m", "mins", "m", "min", "m", "hours", "h", "hour", "h", "days", "d", "day", "d")
)

// ParseTime reads a time such as 500ms, 1m30s or 7d, or a bare number of seconds.
func ParseTime(text string) (time.Duration, bool) {
	text = timeUnits.Replace(strings.ToLower(text))
	if _, err := strconv.ParseFloat(text, 64); err == nil {
		text += "s"
	}
	var days time.Duration
	if count, rest, found := strings.Cut(text, "d"); found {
		// ParseDuration has no days, so they are read as hours and multiplied.
		hours, err := time.ParseDuration(count + "h")
		_, numberErr := strconv.ParseFloat(count, 64)
		if err != nil || numberErr != nil || hours < 0 || hours > state.Longest/24 {
			return 0, false
		}
		days = 24 * hours
		text = "0s" + rest
	}
	d, err := time.ParseDuration(text)
	return days + d, err == nil && d >= 0 && d <= state.Longest-days
}

// duration reads a time, a range, forever, or an expression in seconds.
func (l *loader) duration(n *yamldoc.Node, what string, scope lang.Scope) lang.Duration {
	text, ok := l.Text(n, what)
	d := lang.Duration{Source: text}
	if !ok {
		return lang.Duration{}
	}
	l.OfferWords(n, "forever")
	if n.Is("forever") {
		d.Low = behavior.Forever
		return d
	}
	// A decimal comma would be taken for the gap between two numbers.
	if !strings.Contains(text, ",") || yamldoc.LooksNumeric(n) {
		l.noteFormula(n)
	}
	low, high, isRange := strings.Cut(text, "..")
	if !isRange {
		high = low
	}
	from, hasFrom := ParseTime(low)
	to, hasTo := ParseTime(high)
	switch bare := yamldoc.LooksNumeric(n); {
	case bare && !strings.HasSuffix(text, "%"):
		d.Low = state.Ticks(l.Number(n, what, 0, state.Longest.Seconds(), 0))
		d.High = d.Low
	case hasFrom && hasTo && from > to:
		l.Errorf(n, "the range %s runs backwards", text)
	case hasFrom && hasTo:
		d.Low, d.High = state.Ticks(from.Seconds()), state.Ticks(to.Seconds())
	case isRange || bare || timeLike.MatchString(text):
		l.Errorf(n, "%q is no time from 0 to a year; write it like 500ms, 5s, 1m30s, 2h or 2s..5s", text)
	default:
		d.Seconds = l.expression(n, what, expr.Number, scope)
	}
	return d
}
