// Package digest lays state out as bytes for hashing, the same on every CPU.
package digest

import (
	"crypto/sha256"
	"encoding/binary"
	"encoding/hex"
	"hash"
	"math"
)

// Digest accumulates values. The zero Digest is ready to use.
type Digest struct {
	sum     hash.Hash
	pending []byte
}

type integer interface {
	~int | ~int8 | ~int16 | ~int32 | ~int64 | ~uint8 | ~uint16 | ~uint32 | ~uint64
}

// Ints adds whole numbers, and how many there are.
func Ints[T integer](d *Digest, values ...T) {
	d.word(uint64(len(values)))
	for _, v := range values {
		d.word(uint64(v))
	}
}

// Floats adds numbers, bit for bit.
func Floats[T ~float32 | ~float64](d *Digest, values ...T) {
	for _, v := range values {
		d.word(math.Float64bits(float64(v)))
	}
}

// Bools adds flags.
func (d *Digest) Bools(values ...bool) {
	for _, v := range values {
		if v {
			d.word(1)
		} else {
			d.word(0)
		}
	}
}

// Texts adds strings, each with its length.
func (d *Digest) Texts(values ...string) {
	for _, v := range values {
		d.pending = append(d.pending, v...)
		d.word(uint64(len(v)))
	}
}

// Bytes gives the hash of all that was added.
func (d *Digest) Bytes() []byte {
	d.flush()
	return d.sum.Sum(nil)[:8]
}

// String gives the hash in hexadecimal.
func (d *Digest) String() string { return hex.EncodeToString(d.Bytes()) }

func (d *Digest) word(v uint64) {
	d.pending = binary.LittleEndian.AppendUint64(d.pending, v)
	if len(d.pending) >= 1<<14 {
		d.flush()
	}
}

func (d *Digest) flush() {
	if d.sum == nil {
		d.sum = sha256.New()
	}
	d.sum.Write(d.pending)
	d.pending = d.pending[:0]
}
