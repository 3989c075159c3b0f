package words

import (
	"fmt"
	"math"
	"path"
	"slices"
	"strings"
	"time"
	"unicode"
	"unicode/utf8"

	"github.com/limbic/limbic/internal/session/view"
)

// Clock is a time of day, such as 09:05:30.
func Clock(t time.Duration) string {
	seconds := int64(t / time.Second)
	return fmt.Sprintf("%02d:%02d:%02d", seconds/3600%24, seconds/60%60, seconds%60)
}

// Minute is a time of day without its seconds.
func Minute(t time.Duration) string { return Clock(t)[:5] }

// Span is a length of time, such as "2m 05s".
func Span(d time.Duration) string {
	seconds := int64(d / time.Second)
	switch {
	case seconds < 60:
		return fmt.Sprintf("%ds", seconds)
	case seconds < 3600:
		return fmt.Sprintf("%dm %02ds", seconds/60, seconds%60)
	}
	return fmt.Sprintf("%dh %02dm", seconds/3600, seconds/60%60)
}

// Ago says how far back a moment is, in ticks when it is less than a second.
func Ago(d time.Duration) string {
	if d < time.Second {
		return Count(int(d/view.Tick), "tick", "ticks") + " ago"
	}
	return Span(d) + " ago"
}

// Bytes is a size, such as "3.2 MB".
func Bytes(n int64) string {
	if n < 1<<20 {
		return fmt.Sprintf("%d kB", (n+1023)>>10)
	}
	return strings.TrimSuffix(fmt.Sprintf("%.1f", float64(n)/(1<<20)), ".0") + " MB"
}

// Count is a number with the noun that suits it.
func Count(n int, one, many string) string {
	if n == 1 {
		return "1 " + one
	}
	if n >= 1000 && n < 1000*1000 {
		return fmt.Sprintf("%d,%03d %s", n/1000, n%1000, many)
	}
	return fmt.Sprintf("%d %s", n, many)
}

// Number gives a value with at most two decimals, or two digits if it is smaller than that.
func Number(x float64) string {
	switch size := math.Abs(x); {
	case size >= 1e12:
		return fmt.Sprintf("%.4g", x)
	case size < 0.01:
		return fmt.Sprintf("%.2g", x)
	}
	return strings.TrimSuffix(strings.TrimRight(fmt.Sprintf("%.2f", x), "0"), ".")
}

// Lean describes a value by the emotion that it leans to, as a scenario file would: 0.2 on the axis of fear and
// anger is "fear 0.80".
func Lean(axis int, value float64) string {
	if value < 0.5 {
		return fmt.Sprintf("%s %.2f", view.Emotions[axis][0], 1-value)
	}
	return fmt.Sprintf("%s %.2f", view.Emotions[axis][1], value)
}

// neutralWithin is how far from the middle an axis can be and not be worth a word.
const neutralWithin = 0.015

// Feeling names the strongest emotions of a mood, at most limit of them.
func Feeling(mood view.Mood, limit int) string {
	strength := func(axis int) float64 { return math.Abs(mood[axis] - 0.5) }
	axes := []int{0, 1, 2, 3}
	slices.SortStableFunc(axes, func(a, b int) int { return int(math.Round(1e6 * (strength(b) - strength(a)))) })
	var leans []string
	for _, axis := range axes[:limit] {
		if strength(axis) > neutralWithin {
			leans = append(leans, Lean(axis, mood[axis]))
		}
	}
	if len(leans) == 0 {
		return "neutral"
	}
	return strings.Join(leans, ", ")
}

// Join puts a separator between the parts that are not empty.
func Join(separator string, parts ...string) string {
	return strings.Join(slices.DeleteFunc(slices.Clone(parts), func(s string) bool { return s == "" }), separator)
}

// SplitPrefix splits a name such as "Office/Print" into its prefix, if it has one, and the rest.
func SplitPrefix(name string) (prefix, rest string) {
	prefix, rest = path.Split(name)
	return strings.TrimSuffix(prefix, "/"), rest
}

// Capital starts text with a capital letter.
func Capital(text string) string {
	if text == "" {
		return ""
	}
	first, size := utf8.DecodeRuneInString(text)
	return string(unicode.ToUpper(first)) + text[size:]
}
