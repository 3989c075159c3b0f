package codec_test

import (
	"errors"
	"math"
	"slices"
	"strings"
	"testing"

	"github.com/limbic/limbic/internal/base/codec"
)

type record struct {
	count   int32
	weight  float64
	on, off bool
	names   []string
}

func (r *record) serialize(c *codec.Coder) {
	codec.Int(c, &r.count)
	c.Floats(&r.weight)
	c.Bools(&r.on, &r.off)
	codec.List(c, &r.names, func(name *string) { c.Texts(name) })
}

func (r *record) equal(other *record) bool {
	return r.count == other.count && r.weight == other.weight && r.on == other.on && r.off == other.off && slices.Equal(r.names, other.names)
}

var (
	first  = record{count: math.MinInt32, weight: 0.1, on: true, names: []string{"Ada", "", "Ada", "Café"}}
	second = record{count: 7, off: true, names: []string{"Café", "Ben"}}
)

func written() []byte {
	c := codec.Writer(nil)
	c.Section("first", 1, func() { first.serialize(c) })
	c.Section("second", 3, func() { second.serialize(c) })
	return c.Written()
}

func TestSectionsAreReadByNameInAnyOrder(t *testing.T) {
	var a, b record
	c := codec.Reader(written())
	c.Section("second", 3, func() { b.serialize(c) })
	c.Section("first", 1, func() { a.serialize(c) })
	if err := c.Close(); err != nil || !a.equal(&first) || !b.equal(&second) {
		t.Errorf("read %+v and %+v: %v", a, b, err)
	}
}

func TestASectionThatIsAbsentKeepsItsDefaults(t *testing.T) {
	var ignored record
	added := record{count: 5}
	c := codec.Reader(written())
	c.Section("first", 1, func() { ignored.serialize(c) })
	c.Section("added", 1, func() { added.serialize(c) })
	c.Section("second", 3, func() { ignored.serialize(c) })
	if err := c.Close(); err != nil || added.count != 5 {
		t.Errorf("the count is %d: %v", added.count, err)
	}
}

func TestASectionIsToldTheVersionThatItWasWrittenIn(t *testing.T) {
	var ignored record
	var version int
	c := codec.Reader(written())
	c.Section("second", 4, func() {
		version = c.Version
		ignored.serialize(c)
	})
	if version != 3 {
		t.Errorf("it is told %d", version)
	}
}

func TestWhatALaterReleaseAddedIsRefusedAndNotDropped(t *testing.T) {
	var ignored record
	for says, newest := range map[string]map[string]int{
		`knows no section "second"`:         {"first": 1},
		`section "second" is of version 3,`: {"first": 1, "second": 2},
	} {
		c := codec.Reader(written())
		for name, version := range newest {
			c.Section(name, version, func() { ignored.serialize(c) })
		}
		if err := c.Close(); !errors.Is(err, codec.ErrNewer) || !strings.Contains(err.Error(), says) {
			t.Errorf("want %q, got %v", says, err)
		}
	}
	if err := codec.Reader([]byte{codec.Format + 1}).Close(); !errors.Is(err, codec.ErrNewer) {
		t.Errorf("a later format gives %v", err)
	}
}

func TestASectionCannotBeReadPastItsEndNorShortOfIt(t *testing.T) {
	var ignored record
	for says, serialize := range map[string]func(*codec.Coder){
		"ends too soon":         func(c *codec.Coder) { ignored.serialize(c); ignored.serialize(c) },
		"goes on after its end": func(c *codec.Coder) { codec.Int(c, &ignored.count) },
	} {
		c := codec.Reader(written())
		c.Section("first", 1, func() { serialize(c) })
		if err := c.Close(); err == nil || !strings.Contains(err.Error(), says) {
			t.Errorf("want %q, got %v", says, err)
		}
	}
}

func TestDataThatIsCutWithinASectionIsRefused(t *testing.T) {
	whole := written()
	for size := range whole {
		var a, b record
		c := codec.Reader(whole[:size])
		c.Section("first", 1, func() { a.serialize(c) })
		c.Section("second", 3, func() { b.serialize(c) })
		between := size == 1 || a.equal(&first) && b.equal(&record{})
		if c.Close() == nil && !between {
			t.Errorf("%d bytes read as %+v and %+v", size, a, b)
		}
	}
}

func TestValuesOutOfRangeAreRefused(t *testing.T) {
	big, infinite := 70000, math.Inf(1)
	var small uint16
	for says, pair := range map[string][2]func(*codec.Coder){
		"70000 is out of range":    {func(c *codec.Coder) { codec.Int(c, &big) }, func(c *codec.Coder) { codec.Int(c, &small) }},
		"70000 is not from 0 to 9": {func(c *codec.Coder) { codec.Int(c, &big) }, func(c *codec.Coder) { codec.Within(c, new(int), 0, 10) }},
		"not finite":               {func(c *codec.Coder) { c.Floats(&infinite) }, func(c *codec.Coder) { c.Floats(new(float64)) }},
		"ends too soon":            {func(c *codec.Coder) { c.Count(big) }, func(c *codec.Coder) { codec.IntList(c, new([]int)) }},
	} {
		writer := codec.FieldWriter()
		pair[0](writer)
		reader := codec.FieldReader(writer.Written())
		pair[1](reader)
		if err := reader.Close(); err == nil || !strings.Contains(err.Error(), says) {
			t.Errorf("want %q, got %v", says, err)
		}
	}
}

func TestTheHashFollowsEveryField(t *testing.T) {
	hashes := map[string]bool{}
	for _, r := range []record{{}, {count: 1}, {weight: 1}, {on: true}, {off: true}, {names: []string{""}}, {names: []string{"a"}}} {
		hashes[codec.Hash(r.serialize)] = true
	}
	if len(hashes) != 7 {
		t.Errorf("seven records have %d hashes", len(hashes))
	}
}
