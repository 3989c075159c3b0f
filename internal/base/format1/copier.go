package format1

import (
	"github.com/limbic/limbic/internal/base/codec"
)

// copier reads fields of the old state and writes them to one of the new sections.
// It checks little: the sections are checked when they are read.
type copier struct{ from, to *codec.Coder }

func (c copier) readInt() (v int32) {
	codec.Int(c.from, &v)
	return v
}

func (c copier) writeInts(values ...int32) {
	for _, v := range values {
		codec.Int(c.to, &v)
	}
}

func (c copier) int() int32 {
	v := c.readInt()
	c.writeInts(v)
	return v
}

func (c copier) ints(n int) {
	for range n {
		c.int()
	}
}

func (c copier) text() (v string) {
	c.from.Texts(&v)
	c.to.Texts(&v)
	return v
}

func (c copier) texts(n int) {
	for range n {
		c.text()
	}
}

func (c copier) bytes() {
	var v []byte
	c.from.Bytes(&v)
	c.to.Bytes(&v)
}

// bits copies eight bytes: a random stream or a float.
func (c copier) bits() {
	var v uint64
	codec.Bits(c.from, &v)
	codec.Bits(c.to, &v)
}

func (c copier) float32s(n int) {
	for range n {
		var v float32
		c.from.Float32(&v)
		c.to.Float32(&v)
	}
}

// flags copies a byte of up to four flags, and gives the first.
func (c copier) flags() bool {
	var f [4]bool
	c.from.Bools(&f[0], &f[1], &f[2], &f[3])
	c.to.Bools(&f[0], &f[1], &f[2], &f[3])
	return f[0]
}

func (c copier) list(each func()) { c.times(c.to.Count(c.from.Count(0)), each) }

func (c copier) times(n int, each func()) {
	for i := 0; i < n && !c.from.Failed(); i++ {
		each()
	}
}

func (c copier) intList() { c.list(func() { c.int() }) }

func (c copier) textList() { c.list(func() { c.text() }) }

// The kinds of value that have something after their kind.
const (
	numberValue = 1
	boolValue   = 2
	textValue   = 3
	refValue    = 4
	failedValue = 5
)

func (c copier) value() {
	kind := c.int()
	switch kind {
	case numberValue, boolValue:
		c.bits()
	case textValue, failedValue:
		c.text()
	case refValue:
		c.ints(2)
	}
}

func (c copier) vars() {
	c.list(func() {
		c.text()
		c.value()
	})
}
