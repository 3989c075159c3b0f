package words

import (
	"slices"
	"testing"
	"time"
	"unicode/utf8"

	"github.com/limbic/limbic/internal/session/view"
)

func letters(text string) float64 { return float64(utf8.RuneCountInString(text)) }

func TestWrap(t *testing.T) {
	for prose, want := range map[string][]string{
		"":                    {""},
		"one two three four":  {"one two", "three", "four"},
		"a\nb":                {"a", "b"},
		"a überlängstewort b": {"a", "überlän", "gstewor", "t b"},
	} {
		if got := Wrap(prose, 7, letters); !slices.Equal(got, want) {
			t.Errorf("%q wraps to %q, want %q", prose, got, want)
		}
	}
	if got := Wrap("abc", -5, letters); !slices.Equal(got, []string{"a", "b", "c"}) {
		t.Errorf("with no room it wraps to %q", got)
	}
}

func TestShorten(t *testing.T) {
	for width, want := range map[float64]string{11: "café, crème", 10: "café, crè…", 7: "café…", 1: "…", 0: ""} {
		if got := Shorten("café, crème", width, letters); got != want {
			t.Errorf("at %v: got %q, want %q", width, got, want)
		}
	}
}

func TestPhrases(t *testing.T) {
	for _, c := range [][2]string{
		{Clock(33*time.Hour + 5*time.Minute + 7900*time.Millisecond), "09:05:07"},
		{Span(125 * time.Second), "2m 05s"},
		{Feeling(view.Mood{0.6, 0.5, 0.2, 0.55}, 2), "fear 0.80, happiness 0.60"},
		{Feeling(view.Mood{0.5, 0.51, 0.5, 0.5}, 4), "neutral"},
	} {
		if c[0] != c[1] {
			t.Errorf("got %q, want %q", c[0], c[1])
		}
	}
}
