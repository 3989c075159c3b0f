package tiled

import (
	"bytes"
	"encoding/json"
	"errors"
	"strings"
	"unicode/utf8"

	"github.com/limbic/limbic/internal/base/problem"
)

// parseJSON gives the root of a JSON file in the shape of TMX, or nil. A file
// that does not give its type is taken to be of the expected kind.
func (l *loader) parseJSON(file string, text []byte, kind string) *element {
	start := problem.Pos{File: file, Line: 1, Column: 1}
	if !utf8.Valid(text) {
		l.errorf(advance(start, text[:bytes.IndexRune(text, utf8.RuneError)]), "invalid JSON: the text is not UTF-8")
		return nil
	}
	err := json.Unmarshal(text, &struct{}{})
	if syntax, ok := errors.AsType[*json.SyntaxError](err); ok {
		l.errorf(advance(start, text[:max(syntax.Offset-1, 0)]), "invalid JSON: %v", syntax)
		return nil
	}
	p := &jsonParser{loader: l, text: text, decoder: json.NewDecoder(bytes.NewReader(text)), pos: start}
	p.decoder.UseNumber()
	document := &element{}
	if err := p.member(document, kind, 1); err != nil {
		if !errors.Is(err, errReported) {
			l.errorf(p.pos, "invalid JSON: %v", err)
		}
		return nil
	}
	root := document.children[0]
	if declared := root.attr("type"); declared != "" {
		root.name = declared
	}
	reshape(root)
	return root
}

// errReported ends the walk after a problem that the user has been told of.
var errReported = errors.New("reported")

// jsonParser walks valid JSON. An object becomes an element named by its key, a
// list repeats its key, and any other value becomes an attribute.
type jsonParser struct {
	*loader
	text    []byte
	decoder *json.Decoder
	count   int
	offset  int
	pos     problem.Pos // of offset
}

// next moves to the start of the next value, and gives its first byte.
func (p *jsonParser) next() byte {
	rest := bytes.TrimLeft(p.text[p.decoder.InputOffset():], " \t\r\n,:")
	offset := len(p.text) - len(rest)
	p.pos = advance(p.pos, p.text[p.offset:offset])
	p.offset = offset
	return rest[0]
}

// member reads the value of key into parent.
func (p *jsonParser) member(parent *element, key string, depth int) error {
	first := p.next()
	if first == '{' {
		p.count++
	}
	ok := p.checkNesting(p.pos, p.count, depth)
	if !ok {
		return errReported
	}
	if first == '{' || first == '[' && key != "data" {
		return p.container(parent, key, first == '{', depth)
	}
	var raw json.RawMessage
	if err := p.decoder.Decode(&raw); err != nil {
		return err
	}
	value := string(raw)
	if first == '"' {
		if err := json.Unmarshal(raw, &value); err != nil {
			return err
		}
	}
	switch {
	case first == 'n': // null
	case key == "data":
		// A list of tile numbers is CSV between brackets.
		parent.text = []byte(strings.Trim(value, "[]"))
		parent.textPos = advance(p.pos, raw[:1])
	case len(parent.attrs) < maxJSONAttributes:
		parent.add(key, value)
	}
	return nil
}

// maxJSONAttributes is far more than Tiled gives any element. Only long lists of
// numbers that are never read, such as those of terrain sets, go past it.
const maxJSONAttributes = 256

// container reads an object or a list, with its brackets.
func (p *jsonParser) container(parent *element, key string, isObject bool, depth int) error {
	if isObject {
		e := &element{name: key, pos: p.pos, textPos: p.pos}
		parent.children = append(parent.children, e)
		parent = e
	}
	if _, err := p.decoder.Token(); err != nil {
		return err
	}
	for p.decoder.More() {
		if isObject {
			token, err := p.decoder.Token()
			if err != nil {
				return err
			}
			key, _ = token.(string)
		}
		if err := p.member(parent, key, depth+1); err != nil {
			return err
		}
	}
	_, err := p.decoder.Token()
	return err
}
