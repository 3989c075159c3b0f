package tiled

import (
	"encoding/xml"
	"image/color"
	"io"
	"slices"
	"strconv"

	gotiled "github.com/lafriks/go-tiled"

	"github.com/limbic/limbic/internal/base/problem"
)

// element is a node of a file in the shape of TMX, whether it was XML or JSON.
// It keeps what go-tiled loses: order, position, and which attributes are absent.
type element struct {
	name     string
	attrs    []xml.Attr
	children []*element
	text     []byte
	pos      problem.Pos
	textPos  problem.Pos
}

func (e *element) lookup(name string) (string, bool) {
	for _, a := range e.attrs {
		if a.Name.Local == name {
			return a.Value, true
		}
	}
	return "", false
}

func (e *element) attr(name string) string {
	value, _ := e.lookup(name)
	return value
}

func (e *element) add(name, value string) {
	e.attrs = append(e.attrs, xml.Attr{Name: xml.Name{Local: name}, Value: value})
}

// integer reads an attribute that validate has checked. An absent one is 0.
func (e *element) integer(name string) int {
	n, _ := strconv.Atoi(e.attr(name))
	return n
}

// color reads an attribute that validate has checked, and reports whether it is there.
func (e *element) color(name string) (color.NRGBA, bool) {
	c, err := gotiled.ParseHexColor(e.attr(name))
	if err != nil {
		return color.NRGBA{}, false
	}
	// Despite the method's name, these are as saved: not multiplied by alpha.
	r, g, b, a := c.RGBA()
	return color.NRGBA{R: uint8(r), G: uint8(g), B: uint8(b), A: uint8(a)}, true
}

// child gives the first child with one of the names, or nil.
func (e *element) child(names ...string) *element {
	for _, c := range e.children {
		if slices.Contains(names, c.name) {
			return c
		}
	}
	return nil
}

func (e *element) all(name string) []*element {
	var found []*element
	for _, c := range e.children {
		if c.name == name {
			found = append(found, c)
		}
	}
	return found
}

// withoutChildren gives e with only its attributes.
func (e *element) withoutChildren() *element {
	return &element{name: e.name, attrs: e.attrs, pos: e.pos}
}

// decode has go-tiled read e into one of its types. An error has been reported already.
func (l *loader) decode(e *element, into xml.Unmarshaler) error {
	tokens := e.appendTokens(nil)
	err := xml.NewTokenDecoder(&tokens).Decode(into)
	if err != nil {
		l.errorf(e.pos, "cannot read this %s: %v", e.name, err)
	}
	return err
}

func (e *element) appendTokens(tokens tokenList) tokenList {
	start := xml.StartElement{Name: xml.Name{Local: e.name}, Attr: e.attrs}
	tokens = append(tokens, start, xml.CharData(e.text))
	for _, c := range e.children {
		tokens = c.appendTokens(tokens)
	}
	return append(tokens, start.End())
}

type tokenList []xml.Token

func (t *tokenList) Token() (xml.Token, error) {
	if len(*t) == 0 {
		return nil, io.EOF
	}
	next := (*t)[0]
	*t = (*t)[1:]
	return next, nil
}

// advance gives the position after text, which starts at from.
func advance(from problem.Pos, text []byte) problem.Pos {
	for _, b := range text {
		from.Column++
		if b == '\n' {
			from.Line, from.Column = from.Line+1, 1
		}
	}
	return from
}
