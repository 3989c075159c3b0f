package codec

import (
	"encoding/binary"
	"slices"
)

// section is a part of a Reader's data. In bytes it is its name, its version,
// the length of its fields in four bytes, and the fields.
type section struct {
	name    []byte
	version int
	fields  []byte
}

const lengthSize = 4

// Section writes or reads the fields that serialize lists, under a name. Version is the one that
// this release writes, from 1 up. A Reader whose data lacks the section does not
// call serialize, so the fields stay at their defaults. Sections do not nest.
func (c *Coder) Section(name string, version int, serialize func()) {
	if c.Reading {
		c.readSection(name, version, serialize)
		return
	}
	c.beginSection(name, version)
	start := len(c.data)
	serialize()
	binary.LittleEndian.PutUint32(c.data[start-lengthSize:], uint32(len(c.data)-start))
}

// RawSection writes a section whose fields are laid out already.
func (c *Coder) RawSection(name string, version int, fields []byte) {
	c.Section(name, version, func() { c.data = append(c.data, fields...) })
}

func (c *Coder) beginSection(name string, version int) {
	c.Count(len(name))
	c.data = append(c.data, name...)
	Int(c, &version)
	c.data = append(c.data, zeros[:lengthSize]...)
	c.Version = version
	clear(c.numbers)
}

func (c *Coder) findSections() {
	for len(c.data) > 0 {
		var s section
		c.Bytes(&s.name)
		Int(c, &s.version)
		length := binary.LittleEndian.Uint32(c.take(lengthSize))
		c.Need(uint64(length) <= uint64(len(c.data)), "it ends too soon")
		c.Need(s.version > 0, "a section has no version")
		if c.Failed() {
			return
		}
		s.fields = c.take(int(length))
		c.unread = append(c.unread, s)
	}
}

func (c *Coder) readSection(name string, newest int, serialize func()) {
	i := slices.IndexFunc(c.unread, func(s section) bool { return string(s.name) == name })
	if i < 0 || c.Failed() {
		return
	}
	s := c.unread[i]
	c.unread = slices.Delete(c.unread, i, i+1)
	if s.version > newest {
		c.Fail("%w: its section %q is of version %d, and this release reads up to %d", ErrNewer, name, s.version, newest)
		return
	}
	c.data = s.fields
	c.Version = s.version
	c.texts = c.texts[:0]
	serialize()
	if len(c.data) > 0 {
		c.Fail("its section %q goes on after its end", name)
	}
}
