package codec_test

import (
	"bytes"
	"encoding/hex"
	"math"
	"reflect"
	"slices"
	"strings"
	"testing"

	"github.com/limbic/limbic/internal/base/codec"
	"github.com/limbic/limbic/internal/base/random"
)

// sample has a field of every kind.
type sample struct {
	bits     uint64
	small    int16
	wide     int32
	double   float64
	single   float32
	flags    [3]bool
	block    []byte
	numbers  []int
	texts    []string
	hasExtra bool
	extra    int
}

func (s *sample) serialize(c *codec.Coder) {
	c.Section("s", 1, func() {
		codec.Bits(c, &s.bits)
		codec.Int(c, &s.small)
		codec.Ints(c, &s.wide)
		c.Floats(&s.double)
		c.Float32(&s.single)
		c.Bools(&s.flags[0], &s.flags[1], &s.flags[2])
		c.Bytes(&s.block)
		codec.IntList(c, &s.numbers)
		codec.List(c, &s.texts, func(text *string) { c.Texts(text) })
		s.hasExtra = c.Given(s.hasExtra)
		if s.hasExtra {
			codec.Within(c, &s.extra, 0, 10)
		}
	})
}

func (s *sample) bytes() []byte {
	c := codec.Writer(nil)
	s.serialize(c)
	return c.Written()
}

func randomSample(seed uint64) *sample {
	r := random.For(seed, "sample")
	s := &sample{
		bits: r.Uint64(), small: int16(r.Uint64()), wide: int32(r.Uint64()) >> r.Below(32),
		double: r.Float() - 0.5, single: float32(r.Float()), block: bytes.Repeat([]byte{byte(seed)}, r.Below(200)),
	}
	s.flags[r.Below(3)] = true
	for range r.Below(300) {
		s.numbers = append(s.numbers, r.Between(-200, 200))
		s.texts = append(s.texts, strings.Repeat("é", r.Below(200)))
	}
	if r.Below(2) == 0 {
		s.hasExtra, s.extra = true, r.Below(10)
	}
	return s
}

// Saves depend on these bytes, so they must never change.
func TestTheLayoutOfEveryKindOfField(t *testing.T) {
	s := sample{1, -1, 64, 1, -2, [3]bool{true, false, true}, []byte{9}, []int{1}, []string{"a", "", "a"}, true, 3}
	want := strings.Join([]string{
		"02", "0173", "02", "24000000", // format; the section's name, version and length
		"0100000000000000", "01", "8001", "000000000000f03f", "000000c0", "05", "0109", "0102", "03" + "010161" + "00" + "02", "01", "06",
	}, "")
	if got := hex.EncodeToString(s.bytes()); got != want {
		t.Errorf("got  %s\nwant %s", got, want)
	}
}

func TestWhatIsWrittenReadsBack(t *testing.T) {
	for seed := range uint64(100) {
		var got sample
		c := codec.Reader(randomSample(seed).bytes())
		got.serialize(c)
		err := c.Close()
		if err != nil || !reflect.DeepEqual(&got, randomSample(seed)) {
			t.Fatalf("seed %d reads back as %+v: %v", seed, got, err)
		}
	}
}

func TestDamagedDataGivesAnErrorOrValuesThatAreAllowed(t *testing.T) {
	whole := (&sample{double: 1, single: 1, block: []byte{1}, numbers: []int{1, 2}, texts: []string{"a", "a"}, hasExtra: true}).bytes()
	for at := range whole {
		for value := range 256 {
			damaged := slices.Clone(whole)
			damaged[at] = byte(value)
			var s sample
			c := codec.Reader(damaged)
			s.serialize(c)
			sum := s.double + float64(s.single)
			if math.IsNaN(sum) || math.IsInf(sum, 0) || s.extra < 0 || s.extra > 9 || len(s.numbers) > len(whole) {
				t.Fatalf("with byte %d as %d it reads %+v: %v", at, value, s, c.Close())
			}
		}
	}
}

func TestAfterAnErrorAReaderGivesZerosAndKeepsThatError(t *testing.T) {
	c := codec.FieldReader([]byte{5, 2, 2, 2})
	text, number, flag := "old", 1, true
	c.Texts(&text)
	codec.Int(c, &number)
	c.Bools(&flag)
	err := c.Close()
	if text != "" || number != 0 || flag || err == nil || !strings.Contains(err.Error(), "a text that it does not have") {
		t.Errorf("read %q, %d and %v: %v", text, number, flag, err)
	}
}

func TestARawSectionIsTheSameAsAnyOther(t *testing.T) {
	fields := codec.FieldWriter()
	first.serialize(fields)
	raw, usual := codec.Writer(nil), codec.Writer(nil)
	raw.RawSection("first", 2, fields.Written())
	usual.Section("first", 2, func() { first.serialize(usual) })
	if !bytes.Equal(raw.Written(), usual.Written()) {
		t.Errorf("%x is not %x", raw.Written(), usual.Written())
	}
}
