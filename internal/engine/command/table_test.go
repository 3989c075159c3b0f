package command

import (
	"math"
	"math/rand"
	"os"
	"path/filepath"
	"reflect"
	"regexp"
	"slices"
	"strings"
	"testing"
	"testing/quick"
)

// A type that has Apply but is missing from the table would work in a run, and then not be saved.
func TestEveryCommandIsInTheTable(t *testing.T) {
	var listed, written []string
	for _, c := range table {
		listed = append(listed, reflect.TypeOf(c).Name())
	}
	sources, err := filepath.Glob("*.go")
	if err != nil {
		t.Fatal(err)
	}
	applies := regexp.MustCompile(`(?m)^func \((?:\w+ )?\*?(\w+)\) Apply\(`)
	for _, name := range sources {
		source, err := os.ReadFile(name)
		if err != nil {
			t.Fatal(err)
		}
		for _, match := range applies.FindAllSubmatch(source, -1) {
			written = append(written, string(match[1]))
		}
	}
	slices.Sort(listed)
	slices.Sort(written)
	if !slices.Equal(listed, written) {
		t.Errorf("the table has %v, but the commands are %v", listed, written)
	}
}

func TestEveryFieldOfEveryCommandIsSaved(t *testing.T) {
	for name, entry := range table {
		filled := reflect.New(reflect.TypeOf(entry)).Elem()
		for field, value := range filled.Fields() {
			key, _, _ := strings.Cut(field.Tag.Get("json"), ",")
			// A save has these beside a command's own.
			if slices.Contains([]string{"", "-", "tick", "kind", "edition", "note"}, key) {
				t.Fatalf("%s of %s needs a JSON name of its own", field.Name, name)
			}
			sample, _ := quick.Value(field.Type, rand.New(rand.NewSource(1)))
			value.Set(sample)
		}
		if c, _ := reflect.TypeAssert[Command](filled); !Storable(c) {
			t.Errorf("%+v does not come back as it was", c)
		}
	}
}

func TestWhatASaveWouldChangeIsNotStorable(t *testing.T) {
	for _, c := range []Command{nil, SetMood{Value: math.NaN()}, SetOpinion{Value: math.Inf(1)}, Run{Tree: "say: \xff"}, &SetMood{}} {
		if Storable(c) {
			t.Errorf("%#v is storable", c)
		}
	}
}
