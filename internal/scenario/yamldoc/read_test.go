package yamldoc_test

import (
	"fmt"
	"strings"
	"testing"

	"github.com/limbic/limbic/internal/scenario/yamldoc"
)

func TestTypedValues(t *testing.T) {
	type read func(*yamldoc.Reader, *yamldoc.Node) any
	number := func(r *yamldoc.Reader, n *yamldoc.Node) any { return r.Number(n, "it", -10, 10, 7) }
	whole := func(r *yamldoc.Reader, n *yamldoc.Node) any { return r.Whole(n, "it", 0, 10, 7) }
	truth := func(r *yamldoc.Reader, n *yamldoc.Node) any { return r.Bool(n, "it", true) }
	word := func(r *yamldoc.Reader, n *yamldoc.Node) any { return r.Word(n, "it", "far_left", "right") }
	items := func(r *yamldoc.Reader, n *yamldoc.Node) any { return len(r.Items(n)) }
	fields := func(r *yamldoc.Reader, n *yamldoc.Node) any {
		f := r.Fields(n, "it", "top_speed", "say")
		r.Need(n, f, "it", "top_speed")
		return f["top_speed"].String()
	}
	for _, c := range []struct {
		read             read
		text, want, says string
	}{
		{number, "-10", "-10", ""},
		{number, "1e1", "10", ""},
		{number, ".5", "0.5", ""},
		{number, "0,25", "0.25", ""},
		{number, "0,250", "0.25", ""},
		{number, "50 %", "0.5", ""},
		{number, "'2'", "2", ""},
		{number, "10.1", "7", "must be from -10 to 10"},
		{number, "1,250", "7", "thousands or decimals"},
		{number, "0x1", "7", "must be a number"},
		{number, "NaN", "7", "must be a number"},
		{number, ".inf", "7", "must be a number"},
		{number, "1e999", "7", "must be a number"},
		{number, "", "7", "has no value"},
		{number, "[1]", "7", "not a list"},
		{number, "{name}", "7", "starts with { needs quotes"},
		{whole, "3.0", "3", ""},
		{whole, "3.5", "7", "must be a whole number"},
		{truth, "Off", "false", ""},
		{truth, "YES", "true", ""},
		{truth, "0", "true", "true or false"},
		{word, "Far-Left", "far_left", ""},
		{word, "rigth", "", `did you mean "right"`},
		{items, "", "0", ""},
		{items, "a", "1", ""},
		{items, "[a, b]", "2", ""},
		{fields, "{Top Speed: 1}", "1", ""},
		{fields, "{top_speed: 1, top-speed: 2}", "1", "is here twice"},
		{fields, "{top_speed: 1, sya: 2}", "1", `did you mean "say"`},
		{fields, "{top_speed: 1,5}", "1", "write decimals with a point"},
		{fields, "{top_speed: 1, say: Hi, you}", "1", "text with a comma needs quotes"},
		{fields, "{top_speed: 1, say:Hi}", "1", "a colon needs a space"},
		{fields, "{say: Hi}", "", "needs top_speed:"},
		{fields, "fast", "", `keys with values, not as "fast"`},
	} {
		var r yamldoc.Reader
		got := fmt.Sprint(c.read(&r, mustParse(t, "key: "+c.text).Get("key")))
		if got != c.want || len(r.Problems) != min(len(c.says), 1) || !strings.Contains(r.Problems.Error(), c.says) {
			t.Errorf("%q: want %q and %q, got %q and: %v", c.text, c.want, c.says, got, r.Problems)
		}
	}
}

func TestAnAbsentValueGivesItsDefaultWithNoProblem(t *testing.T) {
	var r yamldoc.Reader
	number, truth, fields := r.Whole(nil, "it", 0, 9, 7), r.Bool(nil, "it", true), r.Fields(nil, "it")
	if number != 7 || !truth || len(fields) > 0 || len(r.Problems) > 0 {
		t.Errorf("got %v, %v and %v: %v", number, truth, fields, r.Problems)
	}
}

func TestTryStopsAfterAHundredPlacesWithMistakes(t *testing.T) {
	list := mustParse(t, strings.Repeat("- x\n", 300))
	var r yamldoc.Reader
	read := 0
	r.Try(func() {
		for _, item := range list.Items {
			r.Number(item, "it", 0, 1, 0)
			r.Bool(item, "it", false)
			read++
		}
	})
	last := r.Problems[len(r.Problems)-1]
	if read != 100 || !strings.Contains(last.Message, "reading stops here") {
		t.Errorf("it read %d, and ends with %v", read, last)
	}
}

func TestTryHidesNoOtherPanic(t *testing.T) {
	defer func() {
		caught := recover()
		if caught != "bug" {
			t.Errorf("caught %v", caught)
		}
	}()
	new(yamldoc.Reader).Try(func() { panic("bug") })
}
