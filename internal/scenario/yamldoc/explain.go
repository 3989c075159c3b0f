package yamldoc

import (
	"errors"
	"fmt"
	"regexp"
	"strings"

	"go.yaml.in/yaml/v4"
)

var (
	bareNegation = regexp.MustCompile(`(^|[\s\[{,])![\w(]`)
	bareBrace    = regexp.MustCompile(`:\s+\{[^}:]*\}\s*\S`)
)

// explain rewords the parser's error by its likely cause.
func (p *parser) explain(err error) {
	var located *yaml.LoadError
	if !errors.As(err, &located) {
		p.problems.Errorf(p.at(1, 1), "this is not YAML: %v", err)
		return
	}
	at, message := p.fromLibrary(located.Mark.Line, located.Mark.Column), located.Message
	opened := p.fromLibrary(located.ContextMark.Line, located.ContextMark.Column)
	line := p.lines[at.Line-1]
	indent := line[:len(line)-len(strings.TrimLeft(line, " \t"))]
	says := func(part string) bool { return strings.Contains(message, part) }
	outdented, spaces := p.outdentedAbove(at.Line - 1)
	switch {
	case strings.Contains(indent, "\t"):
		message = "this line is indented with a tab; YAML needs spaces"
	case spaces > 0:
		message = fmt.Sprintf("this line is indented too little for line %d below it; move it %d to the right", at.Line, spaces)
		at = p.at(outdented+1, indentOf(p.lines[outdented])+1)
	case says("max depth"):
		message = fmt.Sprintf("values are nested more than %d deep", deepest)
	case says("unknown anchor"):
		message += "; text that starts with * needs quotes"
	case says("escape") || says("hexdecimal") || says("hexadecimal"):
		message = `a backslash in double quotes starts an escape; use single quotes, or / in a path`
	case bareNegation.MatchString(line) && !strings.Contains(line, `"!`) && !strings.Contains(line, `'!`):
		message = "YAML reads a leading ! as a tag; put the whole value in quotes"
	case strings.Contains(located.ContextMsg, "quoted scalar"):
		at, message = opened, "this quote is never closed"
	case bareBrace.MatchString(line):
		message = "text with { } in it needs quotes"
	case says("',' or ']'") || says("',' or '}'"):
		if at.Line != opened.Line {
			at, message = opened, "this bracket is never closed"
		} else {
			message = "a comma or a closing bracket is missing here, or text with special characters needs quotes"
		}
	case says("mapping values are not allowed"):
		message = "a colon cannot stand here: check the indentation of this line, or put text with a colon in quotes"
	case says("could not find expected ':'"):
		at, message = opened, "this line needs a colon after its key"
	case (says("expected key") || says("'-' indicator")) && at.Column-1 > len(indent):
		message = "the value goes on after its end; put all of it in one pair of quotes"
	case says("expected key") || says("'-' indicator") || says("block sequence entries"):
		message = "this line is not indented like the others of its level"
	case says("cannot start any token"):
		message = "text that starts with this character needs quotes"
	}
	p.problems.Errorf(at, "%s", message)
}
