// Package format1 turns what the first release stored into today's format. It is
// the only code that knows the old layouts. Each function gives data of any other
// format back as it is.
package format1

import "github.com/limbic/limbic/internal/base/codec"

// fieldsOf gives what follows the first byte, if that says format 1.
func fieldsOf(data []byte) (fields []byte, old bool) {
	if len(data) == 0 || data[0] != 1 {
		return nil, false
	}
	return data[1:], true
}

// Mind migrates a saved mind.
func Mind(data []byte) []byte { return asOneSection("mind", data) }

// Samples migrates the samples of a save's plots.
func Samples(data []byte) []byte { return asOneSection("samples", data) }

// asOneSection serves where the old fields are just those of a section's first version.
func asOneSection(name string, data []byte) []byte {
	fields, old := fieldsOf(data)
	if !old {
		return data
	}
	c := codec.Writer(make([]byte, 0, len(data)+len(name)+8))
	c.RawSection(name, 1, fields)
	return c.Written()
}
