package tiled

import (
	"bytes"
	"encoding/xml"
	"errors"
	"io"
	"strings"

	"golang.org/x/text/encoding/htmlindex"

	"github.com/limbic/limbic/internal/base/problem"
)

// parseXML gives the root element, or nil. converted says that the text had a byte order mark
// and is UTF-8 by now, whatever encoding it declares.
func (l *loader) parseXML(file string, text []byte, converted bool) *element {
	decoder := xml.NewDecoder(bytes.NewReader(text))
	decoder.CharsetReader = func(label string, input io.Reader) (io.Reader, error) {
		if converted || strings.EqualFold(label, "utf-16") {
			return input, nil
		}
		encoding, err := htmlindex.Get(label)
		if err != nil {
			return nil, errors.New("unknown encoding: save the file as UTF-8")
		}
		return encoding.NewDecoder().Reader(input), nil
	}
	here := func() problem.Pos {
		line, column := decoder.InputPos()
		return problem.Pos{File: file, Line: line, Column: column}
	}

	document := &element{}
	open := []*element{document}
	for count := 0; ; {
		at, parent := here(), open[len(open)-1]
		token, err := decoder.Token()
		if errors.Is(err, io.EOF) && len(document.children) > 0 {
			return document.children[0]
		}
		if err != nil {
			l.errorf(here(), "invalid XML: %s", xmlCause(err))
			return nil
		}
		switch token := token.(type) {
		case xml.StartElement:
			count++
			ok := l.checkNesting(at, count, len(open))
			if !ok {
				return nil
			}
			if parent == document && len(document.children) > 0 {
				l.errorf(at, "invalid XML: there is more after the end of the %s", document.children[0].name)
				return nil
			}
			e := &element{name: token.Name.Local, attrs: token.Attr, pos: at, textPos: here()}
			parent.children = append(parent.children, e)
			open = append(open, e)
		case xml.EndElement:
			open = open[:len(open)-1]
		case xml.CharData:
			if parent.name == "data" || parent.name == "chunk" || parent.name == "property" {
				parent.text = append(parent.text, token...)
			}
		}
	}
}

func xmlCause(err error) string {
	syntax, ok := errors.AsType[*xml.SyntaxError](err)
	switch {
	case errors.Is(err, io.EOF), ok && strings.HasPrefix(syntax.Msg, "unexpected EOF"):
		return "the file ends too soon"
	case ok:
		return syntax.Msg
	}
	return strings.TrimPrefix(err.Error(), "xml: ")
}

func (l *loader) checkNesting(at problem.Pos, count, depth int) bool {
	switch {
	case count > maxElements:
		l.errorf(at, "the file is too large: it has more than %d elements", maxElements)
	case depth > maxDepth:
		l.errorf(at, "elements are nested more than %d deep", maxDepth)
	default:
		return true
	}
	return false
}
