package scenario

import (
	"fmt"
	"path"
	"slices"

	"github.com/limbic/limbic/internal/engine/action"
	"github.com/limbic/limbic/internal/engine/state"
	"github.com/limbic/limbic/internal/scenario/yamldoc"
)

// scriptFile stands for a file in the positions of a command's tree.
const scriptFile = "command"

// longestScript is the most bytes of a command's tree.
const longestScript = 64 << 10

// compileScript implements action.Definitions.Compile. Several engines may call it at once.
func (s *Scenario) compileScript(script action.Script, running *state.World) (*action.Tree, error) {
	if len(script.Text) > longestScript {
		return nil, fmt.Errorf("a command's tree can have at most %d KB", longestScript>>10)
	}
	part := slices.IndexFunc(s.parts, func(p *part) bool { return p.space.Prefix == script.Space })
	if part < 0 {
		return nil, fmt.Errorf("nothing is placed as %s", script.Space)
	}
	l := s.reopen()
	l.part, l.running = s.parts[part], running
	c := context{Scope: l.scope(), who: action.Lead}
	if !script.ForAgent {
		c.NoSelf = "the world runs this command; give it to an agent"
	}
	tree := &action.Tree{Key: action.ScriptKey, Name: "Your command", Title: "doing as you said", Purpose: action.ForCommand, Script: script}
	l.Try(func() {
		if root := yamldoc.Parse([]byte(script.Text), scriptFile, path.Dir(l.file)+"/", &l.Problems); root != nil {
			l.buildTree(tree, root, c, "")
		}
	})
	if !l.Problems.Failed() {
		return tree, nil
	}
	problems := l.Problems.Sorted()
	s.Quote(problems)
	for i := range problems {
		if p := &problems[i]; p.File == scriptFile {
			p.Source = quote(yamldoc.Lines([]byte(script.Text)), p.Line)
		}
	}
	return nil, problems
}
