// Package codec lays state out as bytes, the same on every CPU. One function for
// each part of the state lists its fields, and serves to write, read and hash it.
//
// State is a series of named sections. Within a section the order of the fields
// is the format of saves. To save something new, give it a Section of its own:
// older saves lack that section, and so read as its defaults. To change the
// fields of a section that has been released, raise its version.
package codec

import (
	"crypto/sha256"
	"encoding/binary"
	"encoding/hex"
	"errors"
	"fmt"
	"math"
)

// Format is the layout of sections that this release writes. It is the first byte of any state.
const Format = 2

// ErrNewer says that a later release wrote the state.
var ErrNewer = errors.New("it was written by a newer release of Limbic")

// Coder writes or reads fields. After the first error it reads only zeros.
type Coder struct {
	// Reading is set when the Coder fills fields in. Otherwise it only looks at them.
	Reading bool
	// Hashing tells a list of fields to leave out those that cannot affect the rest of a run.
	Hashing bool
	// Version is the version that the current section was written in.
	Version int

	data []byte
	err  error
	// unread are the sections that a Reader has yet to be asked for.
	unread []section
	// A text is written in full once in each section, and after that by its number.
	// numbers is the table for writing, and texts the one for reading.
	numbers map[string]int
	texts   []string
}

// Writer appends sections to a buffer.
func Writer(to []byte) *Coder { return &Coder{data: append(to, Format)} }

// Reader reads what a Writer made.
func Reader(data []byte) *Coder {
	c := FieldReader(data)
	format := c.readUvarint()
	if format > Format {
		c.Fail("%w", ErrNewer)
	}
	c.Need(format == Format, "it is of no known format")
	c.findSections()
	return c
}

// FieldWriter writes bare fields, with no format and no sections.
func FieldWriter() *Coder { return &Coder{} }

// FieldReader reads what a FieldWriter made.
func FieldReader(data []byte) *Coder { return &Coder{Reading: true, data: data} }

// Hash gives a short hash of the fields that serialize lists.
func Hash(serialize func(*Coder)) string {
	c := &Coder{Hashing: true}
	serialize(c)
	sum := sha256.Sum256(c.data)
	return hex.EncodeToString(sum[:8])
}

// Written gives a Writer's buffer.
func (c *Coder) Written() []byte { return c.data }

// Close gives a Reader's first error. Leftover bytes are an error, and so is a section that
// nothing asked for, because going on without it would lose what it holds.
func (c *Coder) Close() error {
	c.Need(len(c.data) == 0, "it goes on after its end")
	if len(c.unread) > 0 {
		c.Fail("%w: this one knows no section %q", ErrNewer, c.unread[0].name)
	}
	return c.err
}

// Filling reports whether fields are being read, and all has been well so far.
func (c *Coder) Filling() bool { return c.Reading && c.err == nil }

// Failed reports whether reading has gone wrong.
func (c *Coder) Failed() bool { return c.err != nil }

// Need fails a Reader with a message unless something holds. It reports whether there has been no error so far.
func (c *Coder) Need(holds bool, otherwise string) bool {
	if !holds {
		c.Fail("%s", otherwise)
	}
	return c.err == nil
}

// Fail records a Reader's error, if it is the first. It does nothing while writing.
func (c *Coder) Fail(format string, args ...any) {
	if c.Filling() {
		c.err = fmt.Errorf(format, args...)
		c.data = nil
	}
}

func (c *Coder) readUvarint() uint64 {
	if len(c.data) > 0 && c.data[0] < 0x80 {
		v := c.data[0]
		c.data = c.data[1:]
		return uint64(v)
	}
	v, n := binary.Uvarint(c.data)
	if n <= 0 {
		c.Fail("it ends too soon")
		return 0
	}
	c.data = c.data[n:]
	return v
}

var zeros [8]byte

// take consumes n bytes. After an error it gives eight zeros, which is enough for any number.
func (c *Coder) take(n int) []byte {
	if n > len(c.data) || c.err != nil {
		c.Fail("it ends too soon")
		return zeros[:]
	}
	taken := c.data[:n]
	c.data = c.data[n:]
	return taken
}

// Bits writes or reads all 64 bits of a number, such as a random stream.
func Bits[T ~uint64](c *Coder, v *T) {
	if c.Reading {
		*v = T(binary.LittleEndian.Uint64(c.take(8)))
	} else {
		c.data = binary.LittleEndian.AppendUint64(c.data, uint64(*v))
	}
}

// Floats writes or reads finite numbers, bit for bit.
func (c *Coder) Floats(values ...*float64) {
	for _, v := range values {
		bits := math.Float64bits(*v)
		Bits(c, &bits)
		if c.Reading {
			*v = c.finite(math.Float64frombits(bits))
		}
	}
}

// Float32 is Floats for a float32.
func (c *Coder) Float32(v *float32) {
	if c.Reading {
		*v = float32(c.finite(float64(math.Float32frombits(binary.LittleEndian.Uint32(c.take(4))))))
	} else {
		c.data = binary.LittleEndian.AppendUint32(c.data, math.Float32bits(*v))
	}
}

func (c *Coder) finite(x float64) float64 {
	if math.IsNaN(x) || math.IsInf(x, 0) {
		c.Fail("a number is not finite")
		return 0
	}
	return x
}

// Bools writes or reads up to eight flags, as one byte.
func (c *Coder) Bools(flags ...*bool) {
	var bits byte
	if c.Reading {
		bits = c.take(1)[0]
	}
	for i, flag := range flags {
		if c.Reading {
			*flag = bits&(1<<i) != 0
		} else if *flag {
			bits |= 1 << i
		}
	}
	if !c.Reading {
		c.data = append(c.data, bits)
	}
}

// Given writes or reads whether an optional part follows, and returns that.
func (c *Coder) Given(given bool) bool {
	c.Bools(&given)
	return given
}

// Bytes writes or reads a byte slice. One that is read shares the Reader's data.
func (c *Coder) Bytes(block *[]byte) {
	n := c.Count(len(*block))
	if c.Reading {
		*block = c.take(n)[:n]
	} else {
		c.data = append(c.data, *block...)
	}
}

// Texts writes or reads strings.
func (c *Coder) Texts(values ...*string) {
	for _, v := range values {
		if c.Reading {
			*v = c.readText()
		} else {
			c.writeText(*v)
		}
	}
}

// A text starts with one of these marks, or with firstTextNumber plus its number if it has been written before.
const (
	emptyText = iota
	newText
	firstTextNumber
)

func (c *Coder) writeText(text string) {
	if text == "" {
		c.data = append(c.data, emptyText)
		return
	}
	if number, known := c.numbers[text]; known {
		c.data = binary.AppendUvarint(c.data, uint64(firstTextNumber+number))
		return
	}
	if c.numbers == nil {
		c.numbers = map[string]int{}
	}
	c.numbers[text] = len(c.numbers)
	c.data = append(c.data, newText)
	c.data = binary.AppendUvarint(c.data, uint64(len(text)))
	c.data = append(c.data, text...)
}

func (c *Coder) readText() string {
	mark := c.readUvarint()
	switch {
	case mark == emptyText:
		return ""
	case mark == newText:
		var text []byte
		c.Bytes(&text)
		c.texts = append(c.texts, string(text))
		return c.texts[len(c.texts)-1]
	case mark-firstTextNumber < uint64(len(c.texts)):
		return c.texts[mark-firstTextNumber]
	}
	c.Fail("it refers to a text that it does not have")
	return ""
}
