package codec

import (
	"crypto/sha256"
	"encoding/binary"
	"encoding/hex"
	"hash"
	"io"
)

// Digest makes a short fingerprint of some texts. The zero Digest is ready to use.
type Digest struct{ sum hash.Hash }

// Texts adds strings, each with its length.
func (d *Digest) Texts(values ...string) {
	if d.sum == nil {
		d.sum = sha256.New()
	}
	for _, v := range values {
		// Writing to a hash never fails.
		_, _ = io.WriteString(d.sum, v)
		d.sum.Write(binary.LittleEndian.AppendUint64(nil, uint64(len(v))))
	}
}

// String gives the fingerprint in hexadecimal.
func (d *Digest) String() string {
	d.Texts()
	return hex.EncodeToString(d.sum.Sum(nil)[:8])
}
