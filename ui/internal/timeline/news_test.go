package timeline

import (
	"slices"
	"testing"
	"time"

	"github.com/limbic/limbic/internal/session/view"
)

func TestNewsKeepsWhatIsNewHoweverItIsRead(t *testing.T) {
	line := func(seconds time.Duration, kind, text string) view.Line {
		return view.Line{Time: seconds * time.Second, Kind: kind, Text: text}
	}
	journal := []view.Line{
		line(0, "decide", "Ada is weaving"), line(0, "decide", "Ben is weaving"), line(0, "command", "You move a mood"),
		line(0, "command", "You move a mood"), line(5, "say", "Ada: “Hello.”"), line(9, "decide", "Ben is stealing"),
		line(500, "decide", "Ada is weaving"), line(700, "decide", "Ben is weaving"), line(700, "decide", "Ada is stealing"),
	}
	journal = append(journal, line(705, "tell", "Ada tells Ben about the weather"))
	journal = append(journal, slices.Repeat([]view.Line{line(710, "tell", "Ada tells Ben about the theft")}, tellingsPerLine+1)...)
	var want []view.Line
	for _, i := range []int{0, 2, 3, 5, 8, 10} {
		want = append(want, journal[i])
	}
	for _, stride := range []int{1, 3, len(journal)} {
		n := newNews([]view.Actor{{Label: "Ada"}, {Label: "Ben"}})
		for end := stride; end < len(journal)+stride; end += stride {
			n.add(journal[:min(end, len(journal))])
			n.add(journal[:min(end, len(journal))])
		}
		if !slices.Equal(n.lines, want) {
			t.Errorf("read %d at a time, the news is %v", stride, n.lines)
		}
	}
}
